# What a student types.
CODE ?= starter
SCENE ?= chain
ifeq ($(filter $(CODE),starter solutions),)
$(error CODE is starter or solutions, not '$(CODE)')
endif
MOTIONLAB := build/$(CODE)/motionlab

# In SET, a word with an equals sign starts a setting, and any other continues
# one, so that a vector can have its spaces.
space := $(subst ,, )
marked = $(strip $(SCENE) $(foreach word,$(SET),$(if $(findstring =,$(word)),@@)$(word)))
SCENE_ARGUMENTS = '$(subst $(space)@@,' --set ',$(marked))'

.PHONY: help grade view frames report
help:
	sed -n 's/^#: \{0,1\}//p' src/make/student.mk \
	    $(wildcard $(patsubst %,src/make/%.mk,notes handout platforms install checks answers fuzz bench))

#: make setup              install what is missing; NEEDS="grade view" for less
#: make                    build the programs
#:
#: For students.
#: make grade              grade everything, or CHAPTER=name, or EX=chapter/name
#: make view SCENE=chain   open a window; SET="scene.dt=0.002 ..." changes a run
#: make frames SCENE=chain render JPEG frames to frames/; FRAMES=30 for fewer
#: make report             run the report's experiments and plot them
grade: build/motionlab-grade
	CC='$(CC)' build/motionlab-grade check $(CODE) \
	    $(CHAPTER:%=--chapter %) $(EX:%=--exercise %) $(FORMAT:%=--format %)

view: $(MOTIONLAB)
	$(MOTIONLAB) view $(SCENE_ARGUMENTS)

frames: $(MOTIONLAB)
	$(MOTIONLAB) render $(SCENE_ARGUMENTS) $(FRAMES:%=--frames %)

# A chapter has experiments if it has a report/ folder.
REPORTS := $(wildcard chapters/*-$(or $(CHAPTER),*)/report/experiments.sh)
report: $(MOTIONLAB)
	$(if $(REPORTS),,echo "No chapter '$(CHAPTER)' has experiments." >&2; exit 2)
	for script in $(REPORTS); do \
	    chapter=$${script#chapters/*-}; \
	    $$script $(MOTIONLAB) build/report/$(CODE)/$${chapter%%/*}; \
	done
