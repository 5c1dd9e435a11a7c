#!/usr/bin/env bash
# run.sh PROGRAMS MOTIONLAB: times the shaping step, beside SciPy's if it is there.
set -euo pipefail
export LC_ALL=C
programs=$1 motionlab=$2 here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# row TITLE SCENE SKIPPED TIMED [SETTING]...: sets ms, cpu and kilobytes.
row() {
    local title=$1 clusters particles
    shift
    "$here/../best.sh" 3 "$programs/step" "$@" >"$work/result"
    read -r ms cpu kilobytes clusters particles <"$work/result"
    printf '%-44s %8.2f %8.2f %10d %9d\n' "$title" "$ms" "$cpu" "$particles" "$clusters"
}

ratio() { awk "BEGIN { printf \"%.3g\", ($1) / ($2) }"; }
target() { printf '%-60s %8s   %s\n' "$@" >>"$work/targets"; }

# clumped COUNT: a tenth in a haze, and the rest in nine balls, the densest of
# which is a million times as dense as the haze.
clumped() {
    local i=0 size
    sed '/^count/d' "$here/uniform.ini"
    echo "count = $(($1 / 10))"
    for size in 0.3 0.2 0.15 0.1 0.07 0.05 0.03 0.02 0.0124; do
        printf '[cloud c%d]\nsize = %s\ncount = %d\nposition = %de-1 %de-1 %de-1\n' \
            $i $size $(($1 / 10)) $((i % 3 * 6 - 6)) $((2 * (i - i % 3) - 6)) $((i * 7 % 9 - 4))
        i=$((i + 1))
    done
}

# whole CLUSTERING: the seconds that a run of the uniform cloud takes, from its start.
whole() {
    local start=$EPOCHREALTIME
    "$motionlab" run "$uniform" --until 1 --every 1 --set ldnp.clustering="$1" --write clusters="$work/whole.csv"
    echo "$EPOCHREALTIME - $start"
}

find_python() {
    for python in /usr/bin/python3 python3; do
        "$python" -c 'import scipy' 2>/dev/null && return
    done
}

uniform=$here/uniform.ini
printf '%-44s %8s %8s %10s %9s\n' "One step, on $(nproc) cores" ms 'CPU ms' particles clusters
row 'uniform, k-means' "$uniform" 3 40
large=$ms large_cpu=$cpu memory=$kilobytes
row '  with axes = direct' "$uniform" 3 40 ldnp.axes=direct
direct=$ms
row '  with clustering = fuse' "$uniform" 3 40 ldnp.clustering=fuse
fused=$ms fused_cpu=$cpu
row '  and six times the clusters' "$uniform" 3 10 ldnp.clustering=fuse ldnp.radius=0.042
fine_cpu=$cpu
row '  a tenth as many' "$uniform" 3 40 cloud.all.count=100000 ldnp.clusters=1000
small=$ms small_cpu=$cpu

if find_python; then
    "$motionlab" export "$uniform" --until 0.01 --every 0.01 --out "$work" 2>/dev/null
    "$motionlab" run "$uniform" --until 0 --write clusters="$work/clusters.csv"
    "$python" "$here/peer.py" "$work" "$work/clusters.csv" >"$work/result"
    read -r peer peer_cpu gap <"$work/result"
    printf '%-44s %8.2f %8.2f\n' 'uniform, k-means, in SciPy and NumPy' "$peer" "$peer_cpu"
    target 'speed over SciPy and NumPy' "$(ratio "$peer" "$large")" 'at least 50'
    target '  by CPU time' "$(ratio "$peer_cpu" "$large_cpu")" ''
    target '  with axes = direct' "$(ratio "$peer" "$direct")" ''
    target "gap between their step and ours, over the distance moved" "$gap" 'rounding'
else
    echo "SciPy is missing, so it is left out; 'make setup NEEDS=bench' installs it."
fi
target 'cost of fusing over k-means, best step' "$(ratio "$fused" "$large")" 'at most 2'
target '  by CPU time, mean step' "$(ratio "$fused_cpu" "$large_cpu")" 'at most 2'
target '  whole runs of 100 steps' "$(ratio "$(whole fuse)" "$(whole kmeans)")" 'at most 2'
target 'cost of fusing six times the clusters, by CPU time' "$(ratio "$fine_cpu" "$fused_cpu")" 'aim 1'
target 'peak bytes for each particle' "$(ratio "1024 * $memory" 1e6)" 'under 200'
target 'cost of ten times the particles and centers, uniform' "$(ratio "$large" "$small")" 'at most 13'
target '  by CPU time' "$(ratio "$large_cpu" "$small_cpu")" ''

clumped 1000000 >"$work/large.ini"
clumped 100000 >"$work/small.ini"
row 'clumped, k-means' "$work/large.ini" 3 40
large=$ms large_cpu=$cpu
row '  a tenth as many' "$work/small.ini" 3 40 ldnp.clusters=1000
target 'cost of ten times the particles and centers, clumped' "$(ratio "$large" "$ms")" 'at most 13'
target '  by CPU time' "$(ratio "$large_cpu" "$cpu")" ''

splash=$here/../../../chapters/2-ldnp/scenes/splash.ini
row "the scene 'splash' at 1 s, fuse" "$splash" 500 30
row '  with k-means, renewing a tenth' "$splash" 500 30 ldnp.clustering=kmeans \
    ldnp.clusters=600 ldnp.renew=0.1

echo
"$programs/eigen"
printf '\n%-60s %8s   %s\n' Ratios measured target
cat "$work/targets"
