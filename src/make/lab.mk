#: make site-lab           only the site's lab, in build/site/lab/
# The lab, and the compiler that it carries. docs/lab-design.md explains them.
LAB := $(SITE)/lab
LAB_BUILD := build/lab
EMAR ?= $(patsubst %emcc,%emar,$(EMCC))
EM_CONFIG_TOOL ?= $(patsubst %emcc,%em-config,$(EMCC))

# Each lab_NAME.mk adds its targets to LAB_PARTS. The compiler sees the files of
# every pack in LAB_PACKS, which packs/NAME.made leaves in packs/NAME/.
LAB_PARTS := $(LAB)/packs/index.json $(LAB)/compiler-worker.js $(LAB)/license.txt
LAB_PACKS := sysroot headers

# The browser's linker takes plain objects. They go by the native objects' names.
lab_objects = $(patsubst build/obj/%,$(LAB_BUILD)/obj/%,$1)
$(LAB_BUILD)/obj/%.o: %.c $(WASM)/flags $(WASM)/lib.made
	$(call wasm_compile,$(LAB_FLAGS))
-include $(shell find $(LAB_BUILD)/obj -name '*.d' 2>/dev/null)

include $(sort $(wildcard src/make/lab_*.mk))

CLANG := build/web/node_modules/@yowasp/clang/gen
$(LAB_BUILD)/packs/sysroot.made: src/web/lab/compiler/sysroot.sh $(WASM_LIBRARY) \
    $(LAB_BUILD)/scene/motionlab.mjs $(NPM)
	rm -rf $(@:.made=)
	$< "$$($(EM_CONFIG_TOOL) CACHE)/sysroot" $(CLANG)/llvm-resources.tar $(@:.made=)/sysroot
	cp -R $(WASM)/lib/include/* $(@:.made=)/sysroot/include
	$(EMAR) qcsD $(@:.made=)/sysroot/lib/libgsl.a $(WASM_LIBRARY)
	touch $@

$(LAB_BUILD)/packs/headers.made: build/course.made
	rm -rf $(@:.made=) && mkdir -p $(@:.made=)
	(cd build/course && find src -name '*.h' | tar -cf - -T -) | tar -xf - -C $(@:.made=)
	touch $@

PACKER := build/web/pack.mjs
$(PACKER): src/web/lab/compiler/pack.ts src/web/lab/compiler/packs.ts $(NPM)
	$(ESBUILD) $(FOR_NODE) $< --outfile=$@

$(LAB_BUILD)/pieces/compiler.json: $(PACKER)
	$(call say,pack,the compiler)
	node $(PACKER) pieces $(CLANG)/llvm.core.wasm $(@:.json=)

$(LAB_BUILD)/pieces/%.json: $(LAB_BUILD)/packs/%.made $(PACKER)
	$(call say,pack,$(<:.made=))
	node $(PACKER) pieces $(<:.made=) $(@:.json=)

$(LAB)/packs/index.json: $(patsubst %,$(LAB_BUILD)/pieces/%.json,compiler $(LAB_PACKS))
	rm -rf $(@D) && mkdir -p $(@D)
	cp $(^:.json=/*) $(@D)
	node $(PACKER) index $^ >$@

$(LAB)/compiler-worker.js: $(wildcard src/web/lab/compiler/*.ts) $(NPM)
	$(ESBUILD) $(FOR_PAGES) src/web/lab/compiler/worker.ts --outfile=$@

# A site with no live figures has GSL too, so the lab makes its own offer. Debian
# keeps Emscripten's license apart from Emscripten.
$(LAB)/license.txt: src/web/lab/license.txt src/web/lab/notices.ts $(WASM)/lib.made $(NPM)
	mkdir -p $(@D)/source
	cp $(WASM)/lib/source/* $(@D)/source
	cp build/web/node_modules/@bjorn3/browser_wasi_shim/LICENSE-APACHE $(@D)/source/Apache-2.0.txt
	root=$$($(EM_CONFIG_TOOL) EMSCRIPTEN_ROOT); own=$$root/LICENSE; \
	    [ -f "$$own" ] || own=/usr/share/doc/emscripten/copyright; \
	    cat "$$own" "$$root/system/lib/libc/musl/COPYRIGHT" >$(@D)/source/emscripten.txt
	$(ESBUILD) $(FOR_NODE) src/web/lab/notices.ts --outfile=build/web/notices.mjs
	node build/web/notices.mjs build/web/node_modules src/web/lab src/web/live >$(@D)/source/notices.txt
	cp $< $@

.PHONY: site-lab
site-lab: $(LAB_PARTS)
