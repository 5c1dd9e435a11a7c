# The lab's simulator, in parts: the browser links them with the student's files.
LAB_PARTS += $(LAB)/scene-worker.js
LAB_PACKS += scene

LAB_GIVEN := $(call lab_objects,$(filter-out %/wasm/point_files.o,$(WASM_SIMULATOR)) \
    $(EXPERIMENTS) $(call objects,src/io/points*.c src/simulator/study.c src/simulator/curve.c \
        src/web/wasm/scene/point_files.c src/web/wasm/handin/experiments.c))
LAB_STUBS := $(STUDENT_FILES:%.c=$(LAB_BUILD)/stubs/starter/%.o)

# A chapter that the course leaves out is still linked, with its shipped stubs.
$(LAB_BUILD)/stubs/starter/%.c: build/course.made
	mkdir -p $(@D)
	stub=build/course/starter/$*.c; [ -f $$stub ] || stub=src/stubs/$*.c; cmp -s $$stub $@ || cp $$stub $@

$(LAB_STUBS): %.o: %.c $(WASM)/flags $(WASM)/lib.made
	$(call wasm_compile,-w -fmacro-prefix-map=$(LAB_BUILD)/stubs/=)
-include $(wildcard $(LAB_STUBS:.o=.d))

# Only the glue of this link is shipped. At -O1, Emscripten leaves a module's
# imports and exports as its linker wrote them, so the glue fits the browser's.
$(LAB_BUILD)/scene/motionlab.mjs: $(LAB_GIVEN) $(LAB_STUBS) $(WASM_LIBRARY) \
    $(LAB_BUILD)/obj/src/web/wasm/scene/library.o
	$(call say,link,$@)
	mkdir -p $(@D)
	$(RUN_EMCC) -O1 -g0 $(WASM_GLUE) -sWASM_BIGINT -sASSERTIONS=0 $^ -o $@

$(LAB_BUILD)/packs/scene.made: $(LAB_BUILD)/scene/motionlab.mjs src/web/lab/scene/link_lists.ts $(NPM)
	rm -rf $(@:.made=) && mkdir -p $(@:.made=)/scene
	$(RUN_EMCC) -r $(LAB_GIVEN) -o $(@:.made=)/scene/given.o
	cp -R $(LAB_BUILD)/stubs/starter $(@:.made=)/scene && rm $(@:.made=)/scene/starter/*/*.d
	$(ESBUILD) $(FOR_NODE) src/web/lab/scene/link_lists.ts --outfile=build/web/link_lists.mjs
	node build/web/link_lists.mjs $(<:.mjs=.wasm) $(@:.made=)/scene
	touch $@

# Whatever in the lab bundles src/web/live/engine.ts needs this.
WITH_LAB_MODULE := --alias:motionlab-module=./$(LAB_BUILD)/scene/motionlab.mjs

$(LAB)/scene-worker.js: $(wildcard src/web/live/*.ts src/web/lab/scene/*.ts) \
    $(LAB_BUILD)/scene/motionlab.mjs $(NPM)
	$(ESBUILD) $(FOR_PAGES) $(WITH_LAB_MODULE) src/web/lab/scene/worker.ts --outfile=$@

# The test runs the module under Node too, and holds it against the native programs.
test-site-lab-scene: FOR_NODE += $(WITH_LAB_MODULE)
test-site-lab-scene: build/solutions/motionlab build/motionlab-grade
