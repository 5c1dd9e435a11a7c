#: make bench              speed and memory, as ratios to peers; or bench-NAME
# Each tests/bench/NAME.mk adds NAME to BENCHES, and has a rule bench-NAME.
BENCHES :=
REFERENCE := $(CORE) $(GIVEN) $(call exercises_in,solutions) \
    $(call objects,$(filter-out %/jpeg.c %/reel.c,$(wildcard src/io/*.c)))
build/obj/tests/%.o: WARNINGS += -Wno-conversion
include $(wildcard tests/bench/*.mk)

# One at a time, so that none disturbs another's clock.
.PHONY: bench $(BENCHES:%=bench-%)
bench:
	$(foreach name,$(BENCHES),$(MAKE) bench-$(name);)
