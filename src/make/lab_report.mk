# Handing in from the lab: the experiments, their plots, and the zip.
LAB_PARTS += $(addprefix $(LAB)/,handin.json study-worker.js plot-worker.js preview.js gnuplot.wasm)
HANDIN := src/web/lab/handin

$(LAB)/handin.json: $(HANDIN)/gather_plan.ts src/grader/student/readme_form.md build/course.list \
    $(wildcard $(OFFERED:%=chapters/*-%/report/*)) $(NPM)
	mkdir -p $(@D)
	$(ESBUILD) $(FOR_NODE) $< --outfile=build/web/gather_plan.mjs
	node build/web/gather_plan.mjs $(filter %/readme_form.md,$^) $(filter %/experiments.sh,$^) >$@

$(LAB)/study-worker.js: $(HANDIN)/study_worker.ts $(wildcard src/web/live/*.ts) \
    $(LAB_BUILD)/scene/motionlab.mjs $(NPM)
	$(ESBUILD) $(FOR_PAGES) $(WITH_LAB_MODULE) $< --outfile=$@

# The preview has KaTeX and a Markdown parser, so it is loaded only when it is wanted.
$(LAB)/preview.js: $(HANDIN)/preview.ts src/grader/class/marking/web/formulas.js $(NPM)
	$(ESBUILD) $(FOR_PAGES) $< --outfile=$@

GNUPLOT := $(LAB_BUILD)/gnuplot
GNUPLOT_OBJECTS := $(patsubst %,$(GNUPLOT)/src/%.o,alloc axis boundary breaders color command contour \
    datablock datafile dynarray encoding eval external fit gadgets getcolor graph3d graphics help hidden3d \
    history internal interpol jitter libcerf matrix misc mouse multiplot parse plot plot2d plot3d pm3d \
    readline save scanner set show specfun standard stats stdfn tables tabulate term time unset util \
    util3d variable version voxelgrid vplot)

$(GNUPLOT).made: $(HANDIN)/gnuplot.sh | build/have/wasm
	$(call say,unpack,gnuplot)
	$< '$(WASM_CACHE)' $(GNUPLOT)
	touch $@

# A plot takes a few milliseconds, so it is the time to build that is kept short.
$(GNUPLOT_OBJECTS): %.o: $(GNUPLOT).made
	$(call say,emcc,$*.c)
	$(RUN_EMCC) -O1 -w -DHAVE_CONFIG_H $(addprefix -I$(GNUPLOT)/,ours src term) -c $*.c -o $@

$(GNUPLOT)/gnuplot.mjs: $(GNUPLOT_OBJECTS)
	$(call say,link,$@)
	$(RUN_EMCC) -O1 -g0 $^ -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_BIGINT -sASSERTIONS=0 \
	    -sINVOKE_RUN=0 -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB \
	    -sEXPORTED_RUNTIME_METHODS=callMain,FS -o $@

# Its license asks that the notice go with every copy.
$(LAB)/gnuplot.wasm: $(GNUPLOT)/gnuplot.mjs
	mkdir -p $(@D)
	cp $(GNUPLOT)/Copyright $(@D)/gnuplot-copyright.txt
	cp $(<:.mjs=.wasm) $@

$(LAB)/plot-worker.js: $(HANDIN)/plot_worker.ts $(GNUPLOT)/gnuplot.mjs $(NPM)
	$(ESBUILD) $(FOR_PAGES) --alias:gnuplot-module=./$(GNUPLOT)/gnuplot.mjs $< --outfile=$@

# The tests hold the lab against the desktop's programs.
test-site-lab-handin test-site-lab-experiments: build/motionlab-grade build/solutions/motionlab
test-site-lab-zip: build/motionlab-grade
test-site-lab-handin: build/rerun/motionlab
