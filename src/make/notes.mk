#:
#: For instructors. With CODE=solutions, the students' commands use the reference.
#: make demo               tangle, grade the solutions, render, and weave
#: make tangle             chapters into src/, starter/ and solutions/
#: make notes              both editions of the book, and each chapter alone
.PHONY: notes demo
NOTES := build/notes/student.pdf build/notes/instructor.pdf
notes: $(NOTES)

FIGURES := $(FOLDERS:%=build/notes/figures/%.made)
build/notes/figures/%.made: build/solutions/motionlab chapters/tools/figures.sh \
    $$(wildcard chapters/%/figures.sh chapters/%/scenes/* chapters/%/report/*)
	$(call say,figures,chapters/$*)
	rm -rf $(@D)/$(call name_of,$*) && mkdir -p $(@D)
	if [ -f chapters/$*/figures.sh ]; then \
	    chapters/$*/figures.sh $< $(@D)/$(call name_of,$*); fi
	touch $@

define edition_rules
build/notes/$1/%.tex: build/tangled/%.fresh | build/have/author
	mkdir -p $$(@D)
	chapters/tools/weave.sh chapters/$$* $1 >$$@
build/notes/$1.pdf: $(FOLDERS:%=build/notes/$1/%.tex)
endef
$(foreach edition,student instructor,$(eval $(call edition_rules,$(edition))))

$(NOTES): build/notes/%.pdf: $(FIGURES) chapters/tools/motionlab.sty \
    $(wildcard chapters/*/*.bib)
	$(call say,typeset,$@)
	chapters/tools/typeset.sh build/notes $* $(FOLDERS)

demo: build/solutions/motionlab build/motionlab-grade | build/have/author
	$(MAKE) grade CODE=solutions
	$(MAKE) frames CODE=solutions SCENE=chain
	$(MAKE) notes
	printf '%s\n' '' 'Done. The results are here:' \
	    '  starter/, solutions/, src/   the stubs, the answers and the given code' \
	    '  frames/chain/                the animation, as JPEG frames' \
	    '  build/notes/student.pdf      the notes' \
	    '  build/notes/instructor.pdf   the notes with solutions' '' \
	    'To play with the chain:   make view CODE=solutions' \
	    'To start as a student:    make grade CHAPTER=warmup'
