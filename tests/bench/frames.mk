BENCHES += frames

build/bench/frames/export: build/obj/tests/bench/frames/export.o $(CORE) $(GIVEN) \
    $(call exercises_in,solutions) $(filter-out %/main.o,$(VIEWER))
	$(call say,link,$@)
	mkdir -p $(@D)
	$(LINK) $^ $(PHYSICS_LIBS) $(VIEWER_LIBS) -o $@

bench-frames: build/bench/frames/export build/solutions/motionlab
	tests/bench/frames/run.sh $^
