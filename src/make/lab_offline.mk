# The lab's service worker. It lists every file that the lab needs, the book's
# among them, so sealing is the last step of whatever builds the lab.
LAB_PARTS += $(LAB_BUILD)/offline/service_worker.js build/web/seal_site.mjs

$(LAB_BUILD)/offline/service_worker.js: $(wildcard src/web/lab/offline/*.ts) $(NPM)
	$(ESBUILD) $(FOR_PAGES) --format=iife src/web/lab/offline/service_worker.ts --outfile=$@

build/web/seal_site.mjs: $(wildcard src/web/lab/offline/*.ts) $(NPM)
	$(ESBUILD) $(FOR_NODE) src/web/lab/offline/seal_site.ts --outfile=$@

SEAL_LAB = node build/web/seal_site.mjs $(SITE) $(LAB_BUILD)/offline/service_worker.js

site-lab:
	$(SEAL_LAB)

test-site-lab-work: build/motionlab-grade build/course.made
