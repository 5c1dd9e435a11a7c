# The course bundle, which is all that the programs know of the chapters.
BUNDLED := $(wildcard src/core/* src/grader/suite.* $(CHAPTERS:%=src/%/*) \
    $(CHAPTERS:%=tests/public/%/*))
SCENES := $(wildcard chapters/*/scenes/*.ini)

build/course.list: FORCE
	$(call remember,$@,$(BUNDLED) $(SCENES))

build/course.made: $(BUNDLED) $(SCENES) build/course.list
	$(call say,gather,build/course)
	rm -rf build/course.new && mkdir build/course.new
	cp --parents $(BUNDLED) build/course.new
	for scenes in $(sort $(dir $(SCENES))); do \
	    chapter=$${scenes#chapters/*-}; \
	    install -D -m 644 -t build/course.new/scenes/$${chapter%%/*} $$scenes*.ini; \
	done
	rm -rf build/course && mv build/course.new build/course
	touch $@
