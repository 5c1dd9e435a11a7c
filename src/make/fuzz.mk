#: make fuzz               libFuzzer on each parser, or fuzz-NAME; FUZZ_SECONDS=60 each
# tests/fuzz/NAME.c is a target, and tests/fuzz/seeds/NAME/ has inputs to start
# from. What it learns stays in build/fuzz/NAME.corpus, and what fails is saved
# beside that; `build/fuzz/NAME FILE` runs one input again.
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 60
FUZZ_CC := clang $(LANGUAGE) -g -O1 -fsanitize=address,undefined \
    -fno-sanitize-recover=all
FUZZ_SEEDS_scene := $(wildcard chapters/*/scenes)

build/fuzz/obj/%.o: %.c | build/have/view build/have/fuzz
	mkdir -p $(@D)
	$(FUZZ_CC) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@
-include $(shell find build/fuzz/obj -name '*.d' 2>/dev/null)

# From an archive, each target takes only what it calls. A thin one can hold
# two files of one name.
build/fuzz/kit.a: $(patsubst build/obj/%,build/fuzz/obj/%,$(filter-out %/main.o,\
    $(sort $(CORE) $(GIVEN) $(VIEWER) $(GRADER) $(call exercises_in,solutions))))
	rm -f $@ && ar qcsT $@ $^

$(FUZZERS:%=build/fuzz/%): build/fuzz/%: build/fuzz/obj/tests/fuzz/%.o build/fuzz/kit.a
	$(call say,link,$@)
	$(FUZZ_CC) -fsanitize=fuzzer $^ $(PHYSICS_LIBS) $(VIEWER_LIBS) $(GRADER_LIBS) -o $@

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)
$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/% build/course.made
	mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -artifact_prefix=$<- \
	    $(patsubst %,-dict=%,$(wildcard tests/fuzz/$*.dict)) $<.corpus \
	    $(wildcard tests/fuzz/seeds/$*) $(FUZZ_SEEDS_$*) >$<.log 2>&1 || \
	    { grep -v '^#[0-9]' $<.log | tail -n 60; exit 1; }
	echo "  $*: no failure; $$(tail -n 1 $<.log)"
