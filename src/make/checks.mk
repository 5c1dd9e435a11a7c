#:
#: For maintainers.
#: make test               every test, or make test-NAME for tests/framework/NAME.*
#: make lint               format, static analysis, warnings, and fresh tangles
SCRIPTED := $(basename $(notdir $(wildcard tests/framework/*.bats)))
COMPILED := $(basename $(notdir $(wildcard tests/framework/*.c)))
TOOLS := $(patsubst tests/framework/tools/%.c,build/test/%,\
    $(wildcard tests/framework/tools/*.c))

# No test reads starter/, where someone may be working. These simulators take
# their stubs from the fresh tangle: all of them, or only the extra credit.
FRESH_STUBS := $(wildcard $(FOLDERS:%=build/tangled/%/starter/*/*.c))
EXTRA := $(if $(filter test% build/test/%,$(MAKECMDGOALS)),\
    $(shell jq -r '.exercises[] | select(.extra).id' src/*/exercises.json))
SIMULATORS := build/test/stubs build/test/required

build/obj/build/tangled/%.o: WARNINGS = $(STARTER_WARNINGS) -Werror
build/test/stubs: $(call objects,$(FRESH_STUBS))
build/test/required: $(call objects,$(filter $(EXTRA:%=\%/%.c),$(FRESH_STUBS))) \
    $(filter-out $(EXTRA:%=\%/%.o),$(call exercises_in,solutions))
$(SIMULATORS): $(CORE) $(GIVEN) $(VIEWER) | build/course.made
	$(call say,link,$@)
	mkdir -p $(@D)
	$(LINK) $^ $(PHYSICS_LIBS) $(VIEWER_LIBS) -o $@

build/test/scenes.tap: build/test/headless
build/test/headless: $(call objects,tests/framework/headless/main.c) $(CORE) $(GIVEN) \
    $(SIMULATOR) $(call exercises_in,solutions) | build/course.made
	mkdir -p $(@D)
	$(LINK) $^ $(PHYSICS_LIBS) $(SIMULATOR_LIBS) -o $@

$(TOOLS): build/test/%: tests/framework/tools/%.c | build/have/develop
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(CFLAGS) $< $(call pkg,--libs libjpeg libseccomp) -lm -o $@

# Check suites link everything that needs no OpenGL, under the sanitizers.
SANITIZE := $(CC) $(LANGUAGE) -g -O1 -fno-pie -fsanitize=address,undefined \
    -fno-sanitize-recover=all $(OPENMP)
SANITIZED := $(patsubst build/obj/%,build/sanitized/%,$(CORE) $(GIVEN) $(SIMULATOR) \
    $(call exercises_in,solutions) $(call objects,src/viewer/lens.c src/viewer/region.c src/viewer/surface*.c))
build/sanitized/%.o: %.c | build/have/view build/have/develop
	mkdir -p $(@D)
	$(SANITIZE) -MMD -MP -c $< -o $@
$(COMPILED:%=build/test/%): build/test/%: build/sanitized/tests/framework/%.o \
    $(SANITIZED) | build/course.made
	$(call say,link,$@)
	mkdir -p $(@D)
	$(SANITIZE) -no-pie $^ $(PHYSICS_LIBS) $(SIMULATOR_LIBS) $(call pkg,--libs check) -o $@
-include $(shell find build/sanitized -name '*.d' 2>/dev/null)

# Every file runs to its end, whatever the others do, and leaves its TAP.
UNNESTED := env -u MAKEFLAGS -u MAKELEVEL -u MFLAGS
RESULTS := $(patsubst %,build/test/%.tap,$(SCRIPTED) $(COMPILED))
show_result = awk -v name='$(or $*,$(basename $(@F)))' -f src/make/tally.awk $@
summarize = awk -f src/make/tally.awk $^

# $(call run_bats,FILE,ENVIRONMENT)
run_bats = $(UNNESTED) $2 bats --tap --print-output-on-failure $1 >$@ 2>&1 || \
    grep -q '^not ok' $@ || echo 'not ok bats' >>$@

build/test/course.tap: build/tailor
build/test/notes.tap: $(call pdfs,warmup,student instructor,book)
build/test/slides.tap: slides build/notes/student.pdf
$(SCRIPTED:%=build/test/%.tap): build/test/%.tap: FORCE build/solutions/motionlab \
    build/motionlab-grade $(SIMULATORS) $(TOOLS) | build/have/develop
	$(call run_bats,tests/framework/$*.bats)
	$(show_result)
$(COMPILED:%=build/test/%.tap): build/test/%.tap: build/test/% FORCE
	CK_VERBOSITY=silent CK_TAP_LOG_FILE_NAME=- $< >$@ 2>&1 || \
	    grep -q '^not ok' $@ || echo 'not ok $*' >>$@
	$(show_result)

.PHONY: test lint
test: $(RESULTS)
	$(summarize)
test-%: build/test/%.tap
	$(summarize)

#: make test-released      what the last release made and offered still works
# Checkouts may share RELEASED, where that release and its files are kept.
RELEASED ?= build/released
build/test/released.tap: FORCE build/solutions/motionlab build/motionlab-grade \
    | build/have/develop build/have/author build/have/publish
	mkdir -p $(@D)
	$(UNNESTED) tests/release/released_build.sh $(RELEASED)
	$(call run_bats,tests/release/released.bats,RELEASED='$(abspath $(RELEASED))')
	$(show_result)

#: make test-export        an exported series opens in ParaView and Blender
build/test/export.tap: FORCE build/solutions/motionlab | build/have/develop build/have/export
	mkdir -p $(@D)
	$(call run_bats,tests/release/export.bats)
	$(show_result)

#: make test-given         give each exercise solved in turn, and look for leaks
#: make test-instructor    the manual's changed course, in a fresh clone
build/test/given.tap: build/tailor build/motionlab-grade
build/test/given.tap build/test/instructor.tap: build/test/%.tap: FORCE \
    | build/have/develop build/have/author build/have/publish
	mkdir -p $(@D)
	$(call run_bats,tests/release/$*.bats)
	$(show_result)

#: make sanitize           make test, on programs built under ASan and UBSan;
#:                         or sanitize-NAME
#: make distcheck          install from the tarball and a clone, by gcc and clang
#: make rootcheck          the README's commands in a minimal Debian; needs root
.PHONY: sanitize distcheck rootcheck
sanitize: dist
	$(UNNESTED) tests/release/sanitize.sh $(TARBALL) test
sanitize-%: dist
	$(UNNESTED) tests/release/sanitize.sh $(TARBALL) test-$*
distcheck: dist | build/have/develop build/have/fuzz
	$(UNNESTED) TARBALL=$(TARBALL) bats --print-output-on-failure tests/release/dist.bats
rootcheck: dist | build/have/release
	$(UNNESTED) tests/release/root.sh $(TARBALL) $(STEPS)

include src/make/lint.mk
