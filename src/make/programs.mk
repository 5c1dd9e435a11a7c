# The simulator, once from starter/ and once from solutions/, and the grader.
CHAPTERS := $(sort $(patsubst src/%/exercises.json,%,$(wildcard src/*/exercises.json)))
CHAPTERS := $(foreach name,$(sort $(foreach name,$(CHAPTERS),$(or $(notdir \
    $(wildcard chapters/[0-9]*-$(name))),-$(name)))),$(lastword $(subst -, ,$(name))))
EDITIONS := $(wildcard starter solutions)
objects = $(patsubst %.c,build/obj/%.o,$(wildcard $1))

# A file that is not C is linked as a string: page.css as `const char page_css[]`.
embedded = $(patsubst src/%,build/obj/build/embedded/%.o,$(wildcard $1))
build/embedded/%.c: src/%
	mkdir -p $(@D)
	{ echo 'const char $(subst .,_,$(notdir $*))[] = {'; \
	  od -An -v -tx1 $< | sed "s/[0-9a-f][0-9a-f]/'\\\\x&',/g"; echo '0};'; } >$@

CORE := $(call objects,src/core/*.c)
GIVEN := $(call objects,$(CHAPTERS:%=src/%/*.c) $(CHAPTERS:%=chapters/*-%/given/*.c))

# A scene's hooks make themselves known, so it is enough to link them. Make cannot
# handle every name, and a C file that has no hooks is left alone.
hooks_in = $(call objects,$(shell grep -ls '^ *HOOKS[^A-Z_]' $1 </dev/null | grep '^[A-Za-z0-9_./-]*$$'))
GIVEN += $(call hooks_in,chapters/*/scenes/*.c)
OWN_HOOKS := $(call hooks_in,starter/scenes/*.c)

BASE := $(call objects,$(filter-out %/archive.c %/zip.c,$(wildcard src/base/*.c)) \
    $(OS_FILES:%=src/base/os/%.c)) $(if $(filter windows,$(SYSTEM)),build/obj/manifest.o)
STUDIES := $(wildcard $(CHAPTERS:%=chapters/*-%/report/experiments.c))
EXPERIMENTS := $(call objects,$(STUDIES)) build/obj/build/experiments.o
SIMULATOR := $(BASE) $(call objects,src/io/*.c src/simulator/*.c) build/obj/build/models.o $(EXPERIMENTS)
VIEWER := $(SIMULATOR) $(call objects,src/viewer/*.c $(VIEWER_OS_FILES:%=src/viewer/os/%.c)) \
    $(call embedded,src/viewer/shaders/*.glsl)

# Class marking and confinement are the staff's. Each is built where both its
# source and its libraries are found.
GRADER := $(BASE) $(call objects,src/base/archive.c src/base/zip.c src/io/jpeg.c src/grader/main.c \
    $(patsubst %,src/grader/%/*.c,engine submission student $(if $(WITH_CLASS),class class/showcase)) \
    src/grader/sandbox/cell.c src/grader/sandbox/confine_$(CONFINEMENT).c) \
    $(call embedded,src/grader/student/readme_form.md) \
    $(if $(WITH_CLASS),build/obj/src/io/ini.o \
        $(call embedded,$(addprefix src/grader/class/showcase/*.,html css ass))) \
    $(if $(WITH_CLASS),$(call embedded,src/grader/class/*.html src/grader/class/*.css)) \
    $(if $(WITH_MARKING),$(call objects,src/grader/class/marking/*.c) \
        $(call embedded,$(addprefix src/grader/class/marking/web/*.,html css js)))
DEFINES_src/grader/main.c := $(if $(WITH_CLASS),-DWITH_CLASS) $(if $(WITH_MARKING),-DWITH_MARKING)

# Only the files that were tangled, so that a stray copy does no harm.
STUDENT_FILES := $(shell sed -n 's|.*  starter/\(.*\.c\)$$|\1|p' src/*/starter.sha256)
exercises_in = $(patsubst %.c,build/obj/$1/%.o,$(filter-out $(SOLVED),$(STUDENT_FILES))) \
    $(SOLVED:%.c=build/obj/solutions/%.o)

.PHONY: all
all: $(EDITIONS:%=build/%/motionlab) build/motionlab-grade

build/flags: FORCE
	$(call remember,$@,$(COMPILE) $(LINK) $(WITH_CLASS)$(WITH_MARKING) $(CONFINEMENT))

build/obj/starter/%.o: WARNINGS = $(STARTER_WARNINGS)
$(filter-out $(GRADER),$(GIVEN) $(VIEWER)): | build/have/view
build/obj/%.o: %.c build/flags | build/have/grade
	$(call say,compile,$<)
	mkdir -p $(@D)
	$(COMPILE) $(DEFINES_$<) $(WARNINGS) -c $< -o $@

build/obj/manifest.o: src/base/os/windows.rc src/base/os/windows.manifest
	mkdir -p $(@D)
	windres -O coff -i $< -o $@

# Each chapter has a model, and a second one if its exercises have scenes.
MODELS := $(CHAPTERS:%=%_model) \
    $(patsubst src/%/sketches.c,%_sketches,$(wildcard $(CHAPTERS:%=src/%/sketches.c)))
build/models.list: FORCE
	$(call remember,$@,$(CHAPTERS) $(GIVEN) $(STUDENT_FILES) $(SOLVED) $(OWN_HOOKS) $(STUDIES))

build/models.c: build/models.list src/make/programs.mk
	{ echo '#include "simulator/simulation.h"'; \
	  printf 'extern const Model %s;\n' $(MODELS); \
	  echo 'const Model *const models[] = {$(MODELS:%=&%,) NULL};'; } >$@

STUDIED := $(foreach name,$(CHAPTERS),$(if $(filter %-$(name)/report/experiments.c,$(STUDIES)),$(name)))
build/experiments.c: build/models.list src/make/programs.mk
	{ echo '#include "simulator/study_host.h"'; \
	  for name in $(STUDIED); do echo "Experiments $${name}_experiments;"; done; \
	  echo 'const ChapterExperiments chapter_experiments[] = {'; \
	  for name in $(STUDIED); do echo "{\"$$name\", $${name}_experiments},"; done; \
	  echo '{0}};'; } >$@

build/starter/motionlab: $(call exercises_in,starter)
build/solutions/motionlab: $(call exercises_in,solutions)
$(EDITIONS:%=build/%/motionlab): $(CORE) $(GIVEN) $(VIEWER) $(OWN_HOOKS) | build/course.made
	$(call say,link,$@)
	mkdir -p $(@D)
	$(LINK) $^ $(PHYSICS_LIBS) $(VIEWER_LIBS) -o $@

# A link that fails leaves the old grader, which `make update` can still use.
build/motionlab-grade: $(GRADER) $(CORE) | build/course.made
	$(call say,link,$@)
	$(LINK) $^ $(GRADER_LIBS) -lm -o $@.new
	mv -f $@.new $@$(if $(filter windows,$(SYSTEM)),.exe)

-include $(shell find build/obj -name '*.d' 2>/dev/null)
