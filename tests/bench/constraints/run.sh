#!/usr/bin/env bash
# run.sh FOLDER: runs the programs in FOLDER, and prints the tables.
set -euo pipefail
export LC_ALL=C
bin=$1 scenes=chapters/1-constraints/scenes
fast=(constraints.solver=sparse constraints.integrator=symplectic)

# measure PROGRAM ARGUMENT...: sets `first` and `second` from its result.
measure() {
    local line
    line=$("$bin/$1" "${@:2}" | grep '^result')
    read -r _ first second <<<"$line"
}
ratio() { awk "BEGIN { printf \"%.2f\", ($1) / ($2) }"; }
target() { printf '  %-58s %8s   %s\n' "$@"; }

race() {
    local links=$1 peer time error
    printf '\n%-34s %10s %12s %8s\n' "The drop, $links links, for 1 s" us/step 'rod error' ratio
    measure ours "$links" chain.links="$links" "${fast[@]}" constraints.baumgarte=500
    time=$first error=$second
    printf '  %-32s %10.2f %12.1e\n' 'Motion Lab: sparse, symplectic' "$time" "$error"
    for peer in chipmunk ode; do
        if [ ! -x "$bin/$peer" ]; then
            echo "  $peer is left out, since it did not build; see $bin/$peer.log"
            continue
        fi
        measure $peer "$links"
        printf '  %-32s %10.2f %12.1e %8s\n' "$peer" "$first" "$second" "$(ratio "$first" "$time")"
        [ "$links" = 100 ] || continue
        speedup[$peer]=$(ratio "$first" "$time")
        [ $peer != ode ] || error_ratio=$(ratio "$error" "$second")
    done
}

# A hub with this many spokes is the tree that is hardest to order.
star() {
    awk -v n="$1" 'BEGIN {
        print "[scene]\ndt = 1e-4\n[particle hub]"
        for (i = 0; i < n; i++)
            printf "[particle p%d]\nposition = %.17g %.17g\nvelocity = %.17g %.17g\n" \
                "[rod r%d]\nbetween = hub p%d\n", i, cos(i), sin(i), -sin(i), cos(i), i, i
    }' >"$bin/star.ini"
    measure ours "$bin/star.ini" 100 "${fast[@]}"
}

declare -A speedup=([chipmunk]=- [ode]=-)
error_ratio=-
race 11
race 100
echo "  Debian builds Chipmunk with its debug checks on."

printf '\n%-60s %8s   %s\n' Ratios measured target
target 'speed over Chipmunk, 100 links' "${speedup[chipmunk]}" 'at least 3; aim 10'
target "speed over ODE's exact stepper, 100 links" "${speedup[ode]}" 'at least 8'
target "rod error over ODE's, 100 links" "$error_ratio" 'at most 1.1'

measure ours $scenes/drop.ini 1000 chain.links=1000 scene.dt=1e-4 "${fast[@]}"
small_time=$first small_memory=$second
measure ours $scenes/drop.ini 100 chain.links=100000 scene.dt=1e-6 "${fast[@]}"
target 'cost of a link at 100,000 links over that at 1,000' \
    "$(ratio "$first / 100" "$small_time")" 'at most 1.5'
target 'peak kilobytes for each added link' \
    "$(ratio "$second - $small_memory" 99000)" 'under 1'

star 2000
small_time=$first
star 20000
target 'cost of a spoke at 20,000 on one hub over that at 2,000' \
    "$(ratio "$first / 10" "$small_time")" 'about 1'

measure factor $scenes/drop.ini chain.links=100 "${fast[@]}"
target "our factoring's speed over SuiteSparse LDL's, chain" "$(ratio "$second" "$first")" 'over 1'
measure factor $scenes/net.ini
target "our factoring's speed over SuiteSparse LDL's, net" "$(ratio "$second" "$first")" 'over 1'

for name in chain net; do
    measure ours $scenes/$name.ini 300
    target "the scene '$name': simulated time over computing time" "$(ratio 1000 "$first")" 'over 1'
done
