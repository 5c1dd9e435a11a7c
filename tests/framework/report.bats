# shellcheck source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

experiments=$root/chapters/1-constraints/report/experiments.sh
result() { awk -v key="$1" '$1 == key { print $2 }' "my report/summary.txt"; }

@test "the report runs without extra credit, and finds what theory predicts" {
    run -0 "$experiments" "$root/build/test/required" "my report"
    says "Leaving out rk4" "Leaving out rattle"
    for plot in drift baumgarte damping energy order; do
        [ "$(head -c 4 "my report/$plot.png" | tail -c 3)" = PNG ]
        grep -q "constraints/$plot.png" "$root/solutions/constraints/report.md"
    done
    holds "($(result order.euler) - 1)^2 < 0.05^2 && ($(result order.midpoint) - 2)^2 < 0.05^2"
    holds "($(result baumgarte.limit.euler) / 2000 - 1)^2 < 0.02^2"
    holds "($(result baumgarte.limit.symplectic) / 828.4 - 1)^2 < 0.02^2"
    holds "($(result damping.limit.euler) / 166.67 - 1)^2 < 0.01^2"
    holds "$(result drift.largest_error.b=0) > 10 * $(result drift.largest_error.b=100)"
    # Questions 3 and 5 rest on these contrasts.
    holds "($(result baumgarte.ring_limit.symplectic) / 828.4 - 1)^2 < 0.02^2"
    holds "$(result baumgarte.ring_limit.euler) < 2000 / 20"
    holds "$(result energy.largest_error.symplectic) > 10 * $(result energy.largest_error.spring)"
}

@test "with stubs it names the exercise, and leaves nothing" {
    run -1 "$experiments" "$root/build/test/stubs" report
    says "waiting for exercise 1."
    [ -z "$(ls)" ]
}

@test "the folder of a killed run goes with the next, and that of a live one stays" {
    true & wait $!
    mkdir "report.$!.killed" "report.$$.living"
    run -1 bash "$experiments" "$root/build/test/stubs" report
    [ "$(ls)" = "report.$$.living" ]
}

# The simulator in build/rerun/ takes its exercises from a library.
@test "extra credit that crashes is left out, and the rest is measured" {
    [ -x "$root/build/rerun/motionlab" ] || skip "this grader has no class tools"
    cp "$root"/solutions/constraints/*.c .
    echo 'void rk4_step(void) { __builtin_trap(); }' >rk4.c
    cc -std=gnu11 -w -O2 -fPIC -shared -I"$root/build/course/src" ./*.c -o work.so
    printf '#!/bin/sh\nLD_PRELOAD="%s" exec "%s" "$@"\n' "$PWD/work.so" "$root/build/rerun/motionlab" >simulator
    chmod +x simulator
    run -0 "$experiments" ./simulator "my report"
    says "Leaving out rk4"
    [ -z "$(result order.rk4)" ]
    holds "($(result order.rattle) - 2)^2 < 0.05^2"
}

@test "a chapter's experiments may be a script alone" {
    mkdir -p kit/src/make/student kit/chapters/9-mine/report
    cp "$root/src/make/scratch.sh" kit/src/make
    cp "$root/src/make/student/experiments.sh" kit/src/make/student
    # shellcheck disable=SC2016 # the script expands these
    { sed '/^measure$/,$d' "$experiments" && echo 'note rows "$(table log ball 1 0.5 | wc -l)"; publish'; } \
        >kit/chapters/9-mine/report/experiments.sh
    touch kit/chapters/9-mine/report/plots.gp
    run -0 bash kit/chapters/9-mine/report/experiments.sh "$motionlab" "my report"
    [ "$(result rows)" = 3 ]
}

@test "experiments that do not exist are refused" {
    run -2 "$motionlab" experiments constraint --inputs . --out out
    says "no experiments for 'constraint'" "constraints"
    run -2 "$motionlab" experiments constraints
    says "make report"
    [ -z "$(ls)" ]
}
