BENCHES += regrade
bench-regrade: build/motionlab-grade
	tests/bench/regrade/run.sh build/bench/regrade
