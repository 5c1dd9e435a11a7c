# make looks for libraries while it reads the makefiles, before `setup` could
# install them. So the other goals wait for setup, and get a fresh make.
LATER := $(filter-out setup,$(MAKECMDGOALS))

.PHONY: setup after-setup $(LATER)
setup:
	@bash src/make/setup.sh $(NEEDS)
$(LATER): after-setup
	@:
after-setup: setup
	+@$(MAKE) $(LATER)
