BENCHES += gib
COOKING_BENCH := $(addprefix build/bench/gib/,step race)

$(COOKING_BENCH): build/bench/%: build/obj/tests/bench/%.o $(REFERENCE)
	$(call say,link,$@)
	mkdir -p $(@D)
	$(LINK) $^ $(PHYSICS_LIBS) $(BASE_LIBS) -o $@

# A loop as short as the plain pass is a third slower if it straddles two lines
# of the cache, which would flatter the step.
DEFINES_tests/bench/gib/step.c := -falign-loops=64

bench-gib: $(COOKING_BENCH)
	tests/bench/gib/run.sh build/bench/gib
