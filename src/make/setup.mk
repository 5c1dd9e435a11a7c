# make looks for libraries while it reads the makefiles, before `setup` could
# install them. So the other goals wait for setup, and get a fresh make.
LATER := $(filter-out setup,$(MAKECMDGOALS))

# For the staff, the need `study` also brings what packs a hand-out.
ALSO := $(if $(and $(filter study,$(NEEDS)),$(wildcard src/make/handout.mk)),publish) \
    $(if $(filter test-ports%,$(LATER)),ports) $(if $(filter test-export,$(LATER)),export) \
    $(if $(filter site% serve test-site% test-lab% test-weaver lint lint-web,$(LATER)),web) \
    $(if $(filter site% serve test-site% test-lab% bench bench-live bench-lab,$(LATER)),web wasm) \
    $(if $(filter test-site% test-lab bench bench-lab,$(LATER)),browsers) \
    $(if $(filter test-lab-quick,$(LATER)),chromium)

.PHONY: setup after-setup $(LATER)
setup:
	@bash src/make/setup.sh $(NEEDS)
	$(if $(strip $(ALSO)),@bash src/make/setup.sh $(ALSO))
$(LATER): after-setup
	@:
after-setup: setup
	+@$(MAKE) $(LATER)
