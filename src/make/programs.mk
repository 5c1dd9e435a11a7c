# The simulator, once from starter/ and once from solutions/, and the grader.
CHAPTERS := $(shell grep -H '^  "number"' src/*/exercises.json | \
    sort -n -k 3 | cut -d / -f 2)
EDITIONS := $(wildcard starter solutions)
objects = $(patsubst %.c,build/obj/%.o,$(wildcard $1))

CORE := $(call objects,src/core/*.c)
GIVEN := $(call objects,$(CHAPTERS:%=src/%/*.c))
VIEWER := $(call objects,src/viewer/*.c src/io/*.c) build/obj/build/models.o
GRADER := $(filter-out %/suite.o,$(call objects,src/grader/*.c \
    src/io/folder.c src/io/terminal.c src/io/text.c))

# Only the files that were tangled, so that a stray copy does no harm.
STUDENT_FILES := $(shell sed -n 's|.*  starter/\(.*\.c\)$$|\1|p' src/*/starter.sha256)
exercises_in = $(patsubst %.c,build/obj/$1/%.o,$(STUDENT_FILES))

.PHONY: all
all: $(EDITIONS:%=build/%/motionlab) build/motionlab-grade

build/flags: FORCE
	$(call remember,$@,$(COMPILE) $(LINK))

build/obj/starter/%.o: WARNINGS = $(STARTER_WARNINGS)
$(filter-out $(GRADER),$(GIVEN) $(VIEWER)): | build/have/view
build/obj/%.o: %.c build/flags | build/have/grade
	$(call say,compile,$<)
	mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) -c $< -o $@

build/models.list: FORCE
	$(call remember,$@,$(CHAPTERS) $(GIVEN) $(STUDENT_FILES))

build/models.c: build/models.list
	{ echo '#include "viewer/simulation.h"'; \
	  printf 'extern const Model %s_model;\n' $(CHAPTERS); \
	  echo 'const Model *const models[] = {$(CHAPTERS:%=&%_model,) NULL};'; } >$@

build/starter/motionlab: $(call exercises_in,starter)
build/solutions/motionlab: $(call exercises_in,solutions)
$(EDITIONS:%=build/%/motionlab): $(CORE) $(GIVEN) $(VIEWER) | build/course.made
	$(call say,link,$@)
	mkdir -p $(@D)
	$(LINK) $^ $(PHYSICS_LIBS) $(VIEWER_LIBS) -o $@

build/motionlab-grade: $(GRADER) $(CORE) | build/course.made
	$(call say,link,$@)
	$(LINK) $^ $(GRADER_LIBS) -lm -o $@

-include $(shell find build/obj -name '*.d' 2>/dev/null)
