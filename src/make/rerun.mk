# The simulator with which `class` renders each student's frames again. Its
# exercises lie in a shared library, so that the grader can put a student's in
# their place without linking the rest.
RERUN_SOURCES := $(patsubst build/obj/%.o,%.c,$(call exercises_in,src/stubs))

build/rerun/libwork.so: $(RERUN_SOURCES) build/course.made build/models.list
	$(call say,link,$@)
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) -w -O1 -fPIC -shared $(RERUN_SOURCES) -o $@

build/rerun/motionlab: $(CORE) $(GIVEN) $(VIEWER) build/rerun/libwork.so
	$(call say,link,$@)
	$(LINK) -s -rdynamic $(filter %.o,$^) -Lbuild/rerun -lwork -Wl,-rpath,'$$ORIGIN' \
	    -Wl,--no-as-needed $(PHYSICS_LIBS) $(VIEWER_LIBS) -o $@

# Grading needs no OpenGL, so the grader does not ask for it, but keeps it fresh.
ifneq ($(WITH_CLASS),)
all install-staff build/test/flags.tap build/test/report.tap: build/rerun/motionlab
build/motionlab-grade: | $(wildcard build/rerun/motionlab)
endif
