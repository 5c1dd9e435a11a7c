#!/usr/bin/env bash
# run.sh EXPORT MOTIONLAB: times each shipped scene's frames, or those of the
# scenes named in $BENCH_SCENES.
set -euo pipefail
export LC_ALL=C
TIMEFORMAT='%R %U %S'
export=$1 motionlab=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

printf '\n%-14s %8s %10s %7s %9s %8s %8s\n' Frames 'draw ms' 'export ms' frames 'render s' 'plays s' 'CPU ms'
for scene in chapters/*/scenes/*.ini; do
    name=$(basename "$scene" .ini)
    [[ " ${BENCH_SCENES:-$name} " == *" $name "* ]] || continue
    milliseconds=$("$export" "$scene" "$work/$name")
    seconds=$({ time "$motionlab" render "$scene" --out "$work/$name" 2>"$work/log"; } 2>&1) ||
        { cat "$work/log" >&2 && exit 1; }
    frames=("$work/$name"/*.jpg)
    echo "$name $milliseconds ${#frames[@]} $seconds" |
        awk '{ printf "  %-12s %8.1f %10.1f %7d %9.1f %8.1f %8.1f\n", $1, $2, $3, $4, $5, $4 / 15, 1e3 * ($6 + $7) / $4 }' |
        tee -a "$work/rows"
    rm -r "${work:?}/$name"
done

printf '\n%-60s %8s   %s\n' Ratios measured target
awk 'function target(label, value, aim) { printf "  %-58s %8.2f   %s\n", label, value, aim }
    { draw += $2; export += $3; target("the scene \047" $1 "\047: playing time over rendering time", $6 / $5, "over 1") }
    $3 / $2 > worst { worst = $3 / $2; dearest = $1 }
    { quick += $6 >= $5 }
    NR == 1 || $6 / $5 < least { least = $6 / $5; laggard = $1 }
    END {
        target("share of the scenes that render as fast as they play", quick / NR, "1")
        target("cost of exporting a frame over drawing it, all scenes", export / draw, "at most 1.3")
        target("  at worst, in \047" dearest "\047", worst, "")
        printf "\n%d of %d scenes keep up. The slowest is \047%s\047, at %.2f.\n", quick, NR, laggard, least
    }' "$work/rows"
