LAB_BUILD := build/lab
lab_objects = $(patsubst build/obj/%,$(LAB_BUILD)/obj/%,$1)
$(LAB_BUILD)/obj/%.o: %.c $(WASM)/flags $(WASM)/lib.made
	$(call wasm_compile,$(LAB_FLAGS))
xx: $(WASM_LIBRARY) $(call lab_objects,$(WASM_SIMULATOR) $(call exercises_in,starter))
