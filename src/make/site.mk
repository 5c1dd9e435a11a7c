#: make site               the web edition, in build/site/; or EDITION=instructor
#: make serve              the same, and show it at http://127.0.0.1:8000/, or PORT=N
#: make test-site          the site in Chromium and Firefox
.PHONY: site site-live serve test-site test-weaver
ifneq ($(filter site% serve test-site%,$(MAKECMDGOALS)),)
$(if $(filter-out student instructor,$(EDITION)),$(error EDITION is student or instructor))
endif
SITE_EDITION := $(or $(EDITION),student)
SITE := build/site$(if $(filter instructor,$(EDITION)),-instructor)
-include src/make/wasm.mk src/make/lab.mk

# A course file sets VIDEOS, and the site then has no compiled reference.
site: $(SITE)/index.html $(SITE)/assets/site.js site-lab $(if $(VIDEOS),,site-live)
	$(SEAL_LAB)
ifeq ($(SITE_EDITION),student)
	$(call say,check,$(SITE) for leaks)
	TANGLED=$(TANGLED) src/release/handout/leaks.sh $(SITE) jpg woff2 wasm mp4 gz xz bin && \
	    $(CHECK_LAB) || { rm -rf $(SITE); echo "No site was made." >&2; exit 1; }
endif

WEAVER := build/web/weaver.mjs
$(WEAVER): $(wildcard chapters/tools/html/*.ts) $(NPM)
	$(ESBUILD) $(FOR_NODE) chapters/tools/html/main.ts --outfile=$@

# An exercise's own scene has no picture in the PDF, but needs one here.
build/notes/sketches/%.made: build/solutions/motionlab chapters/tools/figures.sh \
    chapters/tools/html/sketches.sh
	$(call say,sketches,chapters/$*)
	rm -rf $(@D)/$(call name_of,$*)
	chapters/tools/html/sketches.sh $< $(@D)/$(call name_of,$*) \
	    $(basename $(notdir $(wildcard src/$(call name_of,$*)/$(call name_of,$*)-*.ini)))
	touch $@

build/web/course: FORCE
	$(call remember,$@,$(TANGLED) $(OFFERED_FOLDERS) $(VIDEOS))

$(SITE)/index.html: $(WEAVER) build/web/course $(STYLES) \
    $(foreach made,$(TANGLED)/%.$(if $(COURSE_FILE),made,fresh) build/notes/figures/%.made \
        build/notes/sketches/%.made,$(OFFERED_FOLDERS:%=$(made))) \
    $(wildcard chapters/book/*.tex chapters/*/*.bib chapters/*/live.txt chapters/tools/html/*.sh \
        tests/answers/*/*.nw src/core/*.h $(TANGLED)/course.tex) \
    | build/have/author $(if $(VIDEOS),build/have/movie)
	$(call say,weave,$(SITE))
	node $(WEAVER) --edition $(SITE_EDITION) --tangled $(TANGLED) $(if $(VIDEOS),--videos) \
	    $(SITE) $(OFFERED_FOLDERS)

# Every browser that the site is for reads WOFF2, so KaTeX's other fonts stay out.
$(SITE)/assets/site.js: $(wildcard src/web/site/*) $(NPM)
	$(call say,bundle,$(@D))
	rm -rf $(@D)
	$(ESBUILD) $(FOR_PAGES) --outdir=$(@D) --asset-names='[name]' --loader:.woff2=file \
	    --loader:.woff=empty --loader:.ttf=empty --loader:.svg=copy \
	    $(addprefix src/web/site/,site.css search.ts icon.svg)
	$(ESBUILD) $(FOR_PAGES) --format=iife src/web/site/site.ts --outfile=$@

serve: site
	$(NPM_BIN)/esbuild --servedir=$(SITE) --serve=127.0.0.1:$(or $(PORT),8000) --watch=forever

# Each tests/site/NAME.test.ts is a target too: make test-site-NAME. Even a
# headless Firefox has WebGL only with a display.
SITE_TESTS := $(filter-out $(if $(VIDEOS),test-site-live%),\
    $(patsubst tests/site/%.test.ts,test-site-%,$(wildcard tests/site/*.test.ts)))
.PHONY: $(SITE_TESTS)
test-site: test-weaver $(SITE_TESTS)
test-site-numbering: build/notes/$(SITE_EDITION).pdf
$(SITE_TESTS): test-site-%: site | build/have/browsers
	$(ESBUILD) $(FOR_NODE) tests/site/$*.test.ts --outfile=build/web/tests/$*.mjs
	SITE=$(SITE) xvfb-run -a node --enable-source-maps build/web/tests/$*.mjs

test-weaver: $(WEAVER) | build/have/author
	$(ESBUILD) $(FOR_NODE) tests/site/weaver.ts --outfile=build/web/tests/weaver.mjs
	node --enable-source-maps build/web/tests/weaver.mjs
