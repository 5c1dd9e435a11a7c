# The live figures and the playground: the simulator as WebAssembly, and the page
# code that drives it. docs/live.md explains them.
WASM := build/wasm
WASM_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/motionlab-sources
EMCC ?= emcc

# Debian's Emscripten needs the path if the Node that runs it is not Debian's. It
# starts twice as fast under Debian's Python as through a version manager's.
EMCC_PYTHON := $(if $(filter /usr/bin/emcc,$(shell command -v $(EMCC))),EMSDK_PYTHON=/usr/bin/python3)
RUN_EMCC = NODE_PATH=/usr/share/nodejs $(EMCC_PYTHON) $(EMCC)

WASM_FLAGS := -O3 -msimd128 -fno-math-errno -isystem $(WASM)/lib/include
WASM_LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -Isrc -fopenmp-simd -ffp-contract=off

# The live module holds the solutions, so it names no function and no source file:
# there are no assertions, and a hook's file keeps only its last name.
LIVE_FLAGS := -flto -DNDEBUG -Wno-builtin-macro-redefined -D__FILE__=__FILE_NAME__ \
    -Wno-unused-variable -Wno-unused-function -Wno-unused-parameter

# Only these parts of the libraries are used. If a model calls another, the
# linker names the function, and its file belongs here.
WASM_GSL := err/error err/stream block/init sys/prec sys/infnan sys/fdiv sys/coerce sys/hypot \
    $(addprefix vector/,vector init view subvector oper swap copy) \
    $(addprefix matrix/,matrix init view submatrix rowcol oper swap copy) blas/blas \
    $(addprefix cblas/,daxpy dcopy ddot dgemv dger dnrm2 dscal dsymv dsyr2 xerbla) \
    $(addprefix linalg/,svd bidiag householder symmtd inline) eigen/symmv eigen/sort \
    rng/rng rng/inline rng/mt rng/taus randist/sphere randist/shuffle \
    specfunc/ellint specfunc/elljac

# These are for what a student might call as well, in the lab.
WASM_GSL += vector/minmax matrix/minmax matrix/getset eigen/symm sys/pow_int sys/minmax \
    $(addprefix linalg/,lu cholesky) $(addprefix permutation/,init permutation permute inline) \
    $(addprefix cblas/,dasum dgemm dswap dsyrk dtrsm dtrsv idamax)
WASM_SUITESPARSE := LDL/Source/ldl SuiteSparse_config/SuiteSparse_config \
    $(addprefix AMD/Source/amd_,1 2 aat order post_tree postorder preprocess valid)
WASM_LIBRARY := $(patsubst %,$(WASM)/lib/%.o,$(WASM_GSL:%=gsl/%) $(WASM_SUITESPARSE:%=suitesparse/%))

$(WASM)/lib.made: src/make/wasm_libraries.sh | build/have/wasm
	$(call say,unpack,GSL and SuiteSparse)
	$< '$(WASM_CACHE)' $(WASM)/lib
	touch $@

# The lab links these too, so they are plain objects.
$(WASM)/lib/%.o: $(WASM)/lib.made $(WASM)/flags
	$(call say,emcc,$(@:.o=.c))
	$(RUN_EMCC) $(WASM_FLAGS) -w -DNDEBUG -DNTIMER -I$(WASM)/lib/gsl -I$(WASM)/lib/include/suitesparse \
	    -c $(@:.o=.c) -o $@

# All but the exercises that needs no files and no GLUT, by the native objects' names.
# src/web/wasm/ has the browser's side of the rest.
WASM_SIMULATOR := $(CORE) $(GIVEN) build/obj/build/models.o $(call embedded,src/viewer/shaders/*.glsl) \
    $(call objects,src/web/wasm/*.c $(patsubst %,src/io/%.c,color ini keyframes scene schema value) \
        $(patsubst %,src/simulator/%.c,cue dials simulation tripod) \
        $(patsubst %,src/viewer/%.c,backdrop captions controls dots font gl input_journal lens overlay \
            player region renderer scene_program shapes stage surface surface_finish))
WASM_OURS := $(patsubst build/obj/%,$(WASM)/obj/%,$(WASM_SIMULATOR) $(call exercises_in,solutions))

$(WASM)/flags: FORCE
	$(call remember,$@,$(EMCC) $(WASM_FLAGS))

# $(call wasm_compile,FLAGS) is the recipe for an object of the project's. What only
# a browser runs meets no other compiler, so there a warning is an error.
define wasm_compile
$(call say,emcc,$<)
mkdir -p $(@D)
$(RUN_EMCC) $(WASM_FLAGS) $(WASM_LANGUAGE) $(if $(filter src/web/%,$<),$(WARNINGS) -Werror,-Wall) \
    -Wno-pass-failed $1 -MMD -MP -c $< -o $@
endef

$(WASM)/obj/%.o: %.c $(WASM)/flags $(WASM)/lib.made
	$(call wasm_compile,$(LIVE_FLAGS))

# What src/web/live/engine.ts expects of a module. The stack is as deep as the desktop's.
WASM_GLUE := -msimd128 --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web \
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB \
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,GL

$(WASM)/motionlab.mjs: $(WASM_OURS) $(WASM_LIBRARY)
	$(call say,link,$(WASM)/motionlab.wasm)
	$(RUN_EMCC) -O3 -g0 $(WASM_GLUE) $^ -o $@

-include $(wildcard $(WASM_OURS:.o=.d))

# Whatever bundles src/web/live/engine.ts finds the module by this name.
WITH_MODULE := --alias:motionlab-module=./$(WASM)/motionlab.mjs
LIVE_SCENES := $(sort $(wildcard $(OFFERED:%=chapters/*-%/scenes/*.ini))) $(filter %.ini,$(MODULES))

$(WASM)/scenes.json: src/web/live/gather_scenes.ts $(LIVE_SCENES) build/course.list $(NPM)
	$(ESBUILD) $(FOR_NODE) $< --outfile=build/web/gather_scenes.mjs
	node build/web/gather_scenes.mjs $(LIVE_SCENES) >$@

site-live: $(WASM)/motionlab.mjs $(WASM)/scenes.json $(NPM)
	$(call say,bundle,$(SITE)/live)
	rm -rf $(SITE)/live
	$(ESBUILD) $(FOR_PAGES) $(WITH_MODULE) --splitting --outdir=$(SITE)/live \
	    $(addprefix src/web/live/,live.ts playground.ts live.css playground.css)
	$(ESBUILD) $(FOR_PAGES) $(WITH_MODULE) src/web/live/worker.ts --outdir=$(SITE)/live
	cp -R $(WASM)/motionlab.wasm $(WASM)/scenes.json $(WASM)/lib/source $(SITE)/live
	cp src/web/live/license.txt $(SITE)/live
	tail -n +1 $(patsubst %,build/web/node_modules/%/LICENSE,uplot fflate @codemirror/view \
	    @lezer/highlight style-mod w3c-keyname crelt) | sed 's|build/web/node_modules/||' \
	    >$(SITE)/live/source/notices.txt

# The tests hold the module against the native program.
test-site-live-scenes test-site-playground: build/solutions/motionlab
