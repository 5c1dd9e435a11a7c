#: make handout            the students' zip, of every chapter or of CHAPTER="a b"
HANDED_OUT := $(if $(CHAPTER),$(filter $(addprefix %-,$(CHAPTER)) \
    $(addsuffix -%,$(CHAPTER)),$(FOLDERS)),$(FOLDERS))
UNKNOWN_CHAPTERS := $(filter-out $(subst -, ,$(FOLDERS)),$(CHAPTER))

.PHONY: handout
handout: $(if $(UNKNOWN_CHAPTERS),,build/notes/student.pdf) | build/have/author
	$(if $(UNKNOWN_CHAPTERS),echo "There is no chapter '$(UNKNOWN_CHAPTERS)';" \
	    "the chapters are: $(CHAPTERS)." >&2; exit 2)
	$(call say,pack,build/handout.zip)
	src/make/handout/pack.sh build/handout.zip $(HANDED_OUT)
