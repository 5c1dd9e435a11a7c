# The lab's Help: its own page of the manual, and those that a hand-out carries.
HELP_PAGES := docs/lab.md $(shell grep -o 'docs/[a-z]*\.md' src/release/handout/allowed.txt) \
    $(wildcard $(foreach folder,$(OFFERED_FOLDERS),docs/$(call name_of,$(folder)).md))
LAB_PARTS += $(LAB)/help/places.json

$(LAB_BUILD)/help.list: FORCE
	$(call remember,$@,$(HELP_PAGES))

$(LAB)/help/places.json: $(HELP_PAGES) $(LAB_BUILD)/help.list src/web/lab/page/routes.ts \
    $(wildcard src/web/lab/help/* src/web/site/*.ts) $(NPM)
	$(call say,write,$(@D))
	rm -rf $(@D)
	$(ESBUILD) $(FOR_PAGES) --format=iife --outdir=$(@D) $(addprefix src/web/lab/help/help.,ts css)
	$(ESBUILD) $(FOR_NODE) src/web/lab/help/write_help.ts --outfile=build/web/write_help.mjs
	node build/web/write_help.mjs src/web/lab/help/frame.html $(@D) $(HELP_PAGES)
