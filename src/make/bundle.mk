# The course bundle, which is all that the programs know of the chapters.
BUNDLED := $(wildcard src/core/* src/grader/suite.* $(CHAPTERS:%=src/%/*) \
    $(CHAPTERS:%=tests/public/%/*))
SCENES := $(wildcard chapters/*/scenes/*.ini)

# Pristine stubs: a hand-out has them in src/stubs/, and a clone tangles them.
STUBS := $(wildcard src/stubs/*/* build/tangled/*/starter/*/*)

build/course.list: FORCE
	$(call remember,$@,$(BUNDLED) $(SCENES) $(STUBS))

build/course.made: $(BUNDLED) $(SCENES) $(STUBS) build/course.list
	$(call say,gather,build/course)
	rm -rf build/course.new && mkdir build/course.new
	cp --parents $(BUNDLED) build/course.new
	for scenes in $(sort $(dir $(SCENES))); do \
	    chapter=$${scenes#chapters/*-}; \
	    install -D -m 644 -t build/course.new/scenes/$${chapter%%/*} $$scenes*.ini; \
	done
	for stubs in $(sort $(dir $(STUBS))); do \
	    install -D -m 644 -t build/course.new/starter/$$(basename $$stubs) $$stubs*; \
	done
	rm -rf build/course && mv build/course.new build/course
	touch $@
