# The lab's grader: the desktop's own, compiled by emcc, and the course's suites
# as objects. docs/lab-design.md explains it.
LAB_LIBRARIES := $(LAB_BUILD)/lib
LAB_GRADER := $(LAB_BUILD)/grader

# Only these parts of the libraries are used. If the grader calls another, the
# linker names the function, and its file belongs here.
LAB_FILES_glib := $(addprefix glib/glib/,glib-init libcharset/localcharset $(addprefix g,array charset \
    checksum convert dir environ error fileutils gettext hash list main markup mem messages option \
    pattern printf quark refcount regex shell slice slist stdio strfuncs string testutils thread \
    thread-posix uniprop utf8 utils))
LAB_FILES_pcre2 := $(addprefix pcre2/src/pcre2_,auto_possess chartables compile config context error \
    extuni find_bracket jit_compile match match_data newline ord2utf pattern_info script_run \
    string_utils study substring tables ucd valid_utf xclass)
LAB_FILES_jansson := $(addprefix jansson/src/,dump error hashtable hashtable_seed load memory \
    pack_unpack strbuffer strconv utf value)
LAB_FILES_libarchive := $(addprefix libarchive/libarchive/archive_,acl check_magic cmdline cryptor entry \
    entry_sparse entry_xattr hmac options ppmd7 ppmd8 random rb read read_add_passphrase read_open_fd \
    string string_sprintf util virtual write write_open_file write_set_format write_set_format_zip \
    write_set_options write_set_passphrase $(addprefix read_support_filter_,bzip2 gzip program xz) \
    $(addprefix read_support_format_,7zip tar zip)) libarchive/libarchive/filter_fork_posix
LAB_FILES_zlib := $(addprefix zlib/,adler32 crc32 deflate inffast inflate inftrees trees zutil)
LAB_FILES_jpeg := $(addprefix jpeg/,turbojpeg $(addprefix j,aricom comapi error fdctflt fdctfst fdctint \
    idctflt idctfst idctint idctred memmgr memnobs quant1 quant2 simd_none utils) \
    $(addprefix jc,apimin apistd coefct color dctmgr huff init mainct marker master param phuff prepct \
    sample) $(addprefix jd,apimin apistd arith atadst-tj atasrc-tj coefct color dctmgr huff input mainct \
    marker master merge phuff postct sample))
LAB_LIBRARY := $(patsubst %,$(LAB_LIBRARIES)/%.a,glib pcre2 jansson libarchive zlib jpeg)
LAB_INCLUDES := $(patsubst %,-isystem $(LAB_LIBRARIES)/%,glib glib/glib jansson/src \
    libarchive/libarchive jpeg)

$(LAB_LIBRARIES).made: src/make/lab_libraries.sh | build/have/wasm
	$(call say,unpack,the libraries of the grader)
	$< '$(WASM_CACHE)' $(LAB_LIBRARIES)
	mkdir $(LAB_LIBRARIES)/check
	cp "$$($(PKG_CONFIG) --variable=includedir check)"/check{,_stdint}.h $(LAB_LIBRARIES)/check
	touch $@

LAB_FLAGS_glib := -I../glib -I../glib/glib -idirafter ../pcre2/src -DGLIB_COMPILATION -D_GNU_SOURCE \
    -DG_LOG_DOMAIN='"GLib"' -DHAVE_PTHREAD_CONDATTR_SETCLOCK -D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
LAB_FLAGS_pcre2 := -DHAVE_CONFIG_H -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE
LAB_FLAGS_jansson := -I../jansson/src -DHAVE_STDINT_H -DHAVE_UNISTD_H
LAB_FLAGS_libarchive := -I../zlib -DHAVE_CONFIG_H
LAB_FLAGS_jpeg := -I../jpeg

# Starting emcc takes as long as compiling most of these files, so it starts once.
$(LAB_LIBRARY): $(LAB_LIBRARIES)/%.a: $(LAB_LIBRARIES).made
	$(call say,emcc,$@)
	rm -rf $@ $@.objects && mkdir $@.objects
	cd $@.objects && $(RUN_EMCC) -O1 -w $(LAB_FLAGS_$*) -c $(LAB_FILES_$*:%=../%.c)
	$(EMAR) qcsD $@ $@.objects/*.o

LAB_GRADER_SOURCES := $(filter-out %_native.c,$(wildcard src/core/*.c src/base/*.c src/grader/engine/*.c \
        src/grader/submission/*.c src/web/wasm/grader/*.c src/web/wasm/handin/grader/*.c)) \
    src/base/os/posix.c src/io/jpeg.c src/grader/sandbox/cell.c src/grader/sandbox/confine_none.c \
    $(patsubst %,src/grader/student/%.c,check hint kit chores submit parcel animations writing) \
    build/embedded/grader/student/readme_form.md.c
LAB_GRADER_OBJECTS := $(LAB_GRADER_SOURCES:%.c=$(LAB_GRADER)/obj/%.o)
$(LAB_GRADER)/obj/%.o: %.c $(WASM)/flags $(WASM)/lib.made $(LAB_LIBRARIES).made
	$(call wasm_compile,-O1 $(LAB_INCLUDES) $(LAB_TEST_FLAGS))
-include $(shell find $(LAB_GRADER)/obj -name '*.d' 2>/dev/null)

# Asyncify tidies its own code only if it has a level to optimize at. That halves
# the module and the time to pack a zip, and links sooner than -O2.
$(LAB_GRADER)/grader.mjs: $(LAB_GRADER_OBJECTS) $(LAB_LIBRARY)
	$(call say,link,$(@:.mjs=.wasm))
	$(RUN_EMCC) -O1 -g0 $^ --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_BIGINT \
	    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 \
	    -sBINARYEN_EXTRA_PASSES=--optimize-level=1 -sEXPORTED_RUNTIME_METHODS=ccall,FS \
	    -Wl,--wrap=flock -o $@

# What stands in for Check's runner and the system, in each test. They define the
# C library's own functions, with its parameters.
LAB_TEST_OBJECTS := $(patsubst %.c,$(LAB_GRADER)/obj/%.o,$(wildcard src/web/wasm/grader/test/*.c))
$(LAB_TEST_OBJECTS): LAB_TEST_FLAGS := -isystem $(LAB_LIBRARIES)/check -fno-builtin \
    -Wno-unused-parameter -Wno-missing-prototypes

LAB_COURSE_PARTS := common $(OFFERED)
$(LAB_GRADER)/course/%.made: src/web/lab/grader/pack_course.sh src/grader/engine/flags.h \
    build/course.made $(WASM)/lib.made $(LAB_LIBRARIES).made $(LAB_TEST_OBJECTS)
	$(call say,emcc,the suites of $*)
	EMNM='$(patsubst %emcc,%emnm,$(EMCC))' $< $* $(@:.made=) env $(RUN_EMCC) \
	    -isystem '$(abspath $(WASM))/lib/include' -isystem '$(abspath $(LAB_LIBRARIES))/check'
	$(if $(filter common,$*),mkdir $(@:.made=)/test && cp $(LAB_TEST_OBJECTS) $(@:.made=)/test)
	touch $@

$(LAB)/grader/grader.wasm: $(LAB_GRADER)/grader.mjs $(LAB_COURSE_PARTS:%=$(LAB_GRADER)/course/%.made) \
    build/web/pack.mjs
	$(call say,pack,$(@D))
	rm -rf $(@D) && mkdir -p $(@D)/course
	for part in $(LAB_COURSE_PARTS); do \
	    node build/web/pack.mjs pieces $(LAB_GRADER)/course/$$part $(@D)/course/$$part; \
	done
	mkdir -p $(LAB)/source && cp $(LAB_LIBRARIES)/source/* $(LAB)/source
	cp $(LAB_GRADER)/grader.wasm $@

$(LAB)/grader-worker.js: $(LAB_GRADER)/grader.mjs
$(LAB)/grader-worker.js $(LAB)/test-worker.js $(LAB)/pace-worker.js: $(LAB)/%-worker.js: \
    $(wildcard src/web/lab/grader/*.ts) $(NPM)
	$(ESBUILD) $(FOR_PAGES) --alias:grader-module=./$(LAB_GRADER)/grader.mjs \
	    src/web/lab/grader/$*_worker.ts --outfile=$@

LAB_GRADER_PARTS := $(LAB)/grader/grader.wasm $(patsubst %,$(LAB)/%-worker.js,grader test pace)
LAB_PARTS += $(LAB_GRADER_PARTS)
