BENCHES += lab

bench-lab: site-lab build/motionlab-grade $(FOLDERS:%=build/tangled/%.fresh) | build/have/browsers
	$(ESBUILD) $(FOR_NODE) tests/bench/lab/regrade.ts --outfile=build/web/bench-lab.mjs
	SITE=$(SITE) node --enable-source-maps build/web/bench-lab.mjs
