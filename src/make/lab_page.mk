#: make test-lab-quick     the lab's warm-up in Chromium
#: make test-lab           all of the lab, in Chromium and Firefox; slow
# The lab's page: its script, its styles, and what it knows of the course.
LAB_PARTS += $(LAB)/lab.js $(LAB)/course.json $(SITE)/assets/site.js lab-places

$(LAB)/lab.js: $(shell find src/web/lab src/web/live src/web/site -type f) $(NPM)
	$(call say,bundle,$@)
	$(ESBUILD) $(FOR_PAGES) --format=iife --target=es2017 src/web/lab/early.ts --outdir=$(@D)
	cp src/web/lab/index.html $(@D)
	$(ESBUILD) $(FOR_PAGES) --outdir=$(@D) src/web/lab/lab.css src/web/lab/lab.ts

$(LAB)/course.json: build/course.made $(wildcard src/web/lab/*course.ts) $(NPM)
	$(ESBUILD) $(FOR_NODE) src/web/lab/print_course.ts --outfile=build/web/print_course.mjs
	mkdir -p $(@D)
	node build/web/print_course.mjs build/course >$@

# The leak check reads what the lab carries packed, but for its objects.
LAB_PARTS += build/web/unpack_lab.mjs
build/web/unpack_lab.mjs: src/web/lab/unpack_lab.ts $(NPM)
	$(ESBUILD) $(FOR_NODE) $< --outfile=$@
CHECK_LAB = node build/web/unpack_lab.mjs $(SITE) $(LAB_BUILD)/unpacked && \
    TANGLED=$(TANGLED) src/release/handout/leaks.sh $(LAB_BUILD)/unpacked o

# The weaver writes the places in the book. A lab that is built alone has none.
.PHONY: lab-places test-lab test-lab-quick
lab-places:
	mkdir -p $(SITE)
	(set -o noclobber; echo '{}' >$(SITE)/places.json) 2>/dev/null || true

test-lab-quick: site-lab | build/have/chromium
	$(ESBUILD) $(FOR_NODE) tests/site/lab_quick.ts --outfile=build/web/tests/lab_quick.mjs
	SITE=$(SITE) BROWSERS=$${BROWSERS:-chromium} node --enable-source-maps build/web/tests/lab_quick.mjs

test-lab: test-lab-quick \
    $(patsubst tests/site/%.test.ts,test-site-%,$(wildcard tests/site/lab-*.test.ts))
