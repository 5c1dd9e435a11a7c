#!/usr/bin/env bash
# run.sh: grades made-up classes, and prints the table. Each run starts with an
# empty cache, and no two students share a file. SCALE=10 makes each class a
# tenth of the size.
set -euo pipefail
export LC_ALL=C
scale=${SCALE:-1}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

ratio() { awk "BEGIN { printf \"%.2f\", ($1) / ($2) }"; }
least() { printf '%s\n' "$@" | sort -g | sed -n 1p; }
target() { printf '  %-58s %8s   %s\n' "$@"; }

# measure CHAPTER COUNT CORES: sets seconds, and the grader's own kilobytes.
measure() {
    local count=$(($2 / scale)) made=$scratch/$1-$2 started run peak
    [ -d "$made" ] || FRAMES=3 tests/framework/tools/make_class.sh "$made" "$1" $count
    rm -rf "$scratch/out" "$scratch/cache"
    started=$EPOCHREALTIME
    MOTIONLAB_CACHE=$scratch/cache taskset -c "$3" build/motionlab-grade class \
        "$made/blackboard.zip" --chapter "$1" --out "$scratch/out" >"$scratch/log" 2>&1 &
    run=$!
    # The peak that `time` reports would be the compiler's.
    while peak=$(awk '$1 == "VmHWM:" { print $2 }' /proc/$run/status 2>/dev/null) && [ -n "$peak" ]; do
        kilobytes=$peak
        sleep 0.1
    done
    wait $run || { cat "$scratch/log" && exit 1; }
    seconds=$(ratio "$EPOCHREALTIME - $started" 1)
    diff <(cut -f 3 "$made/expected.tsv") <(sed -E '1d; s/"[^,]*"//' "$scratch/out/grades.csv" | cut -d , -f 4)
    printf '  %-12s %11d %6d %10.1f %12.1f\n' "$1" $count "$(taskset -c "$3" nproc)" "$seconds" \
        "$(ratio "$kilobytes" 1024)"
}

mapfile -t cores < <(taskset -cp $$ | sed 's/.*: //' | tr , '\n' |
    awk -F - '{ for (core = $1; core <= $NF; core++) print core }')
[ ${#cores[@]} -ge 2 ] || { echo "This benchmark needs two cores." && exit 0; }
one=${cores[0]} two=${cores[0]},${cores[1]}

printf '\n  %-12s %11s %6s %10s %12s\n' Chapter submissions cores seconds 'peak MB'
# The short runs take turns, and the best of each counts, since a shared
# machine changes speed from one minute to the next.
alone=1e9 few_seconds=1e9
for _ in 1 2 3; do
    measure warmup 30 "$one"
    alone=$(least "$alone" "$seconds")
    measure warmup 30 "$two"
    few_seconds=$(least "$few_seconds" "$seconds")
done
few_kilobytes=$kilobytes
measure warmup 300 "$two"
many_seconds=$seconds many_kilobytes=$kilobytes
measure constraints 100 "$two"

printf '\n%-60s %8s   %s\n' Ratios measured target
target 'speed on two cores over that on one' "$(ratio "$alone" "$few_seconds")" 'at least 1.7'
target 'time for each submission, 300 over 30' "$(ratio "$many_seconds / 10" "$few_seconds")" 'about 1'
target "the grader's peak memory, 300 over 30" "$(ratio "$many_kilobytes" "$few_kilobytes")" 'about 1'
target 'minutes for 100 submissions of constraints, on two cores' \
    "$(ratio "$seconds * $scale" 60)" 'aim 5'
