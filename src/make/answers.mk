#: make test-answers       grade every known mistake and alternative; CHAPTER= or EX=
# One target for each exercise, so that they run side by side.
ANSWERED := $(shell awk -F '"' -v chapter='$(CHAPTER)' -v wanted='$(EX)' \
    '$$2 == "id" { id = $$4; split(id, part, "/") } \
     $$2 == "number" && $$4 != "" { split($$4, number, "."); \
         if ((chapter == "" || chapter == part[1] || chapter == number[1]) && \
             (wanted == "" || wanted == id || wanted == part[2] || wanted "" == $$4)) print id }' \
    src/*/exercises.json)

build/answers/%.tap: FORCE build/motionlab-grade $(FOLDERS:%=build/tangled/%.fresh) \
    | build/have/develop
	mkdir -p $(@D)
	tests/answers/check.sh chapters/$(filter %-$(*D),$(FOLDERS)) $(*F) >$@
	$(show_result)

.PHONY: test-answers
test-answers: $(ANSWERED:%=build/answers/%.tap)
	$(if $^,$(summarize),$(error No exercise matches CHAPTER=$(CHAPTER) EX=$(EX)))

# The instructor's edition lists the mistakes.
$(foreach folder,$(FOLDERS),$(eval build/notes/instructor/$(folder).tex: \
    $(wildcard tests/answers/$(call name_of,$(folder)) tests/answers/$(call name_of,$(folder))/*.nw)))
