#!/usr/bin/env bash
# run.sh PROGRAMS: chapter 3's table of speeds, and its race. All times are CPU time.
set -euo pipefail
export LC_ALL=C
programs=$1 here=$(dirname "$0")
best=$here/../best.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

ratio() { awk "BEGIN { printf \"%.3g\", ($1) / ($2) }"; }
target() { printf '%-60s %8s   %s\n' "$@" >>"$work/targets"; }
declare -A steady full pass bytes

# size GRID GRAINS: a row of the table.
size() {
    local cells key=$1,$2
    "$best" 7 "$programs/step" steady "$here/tilt.ini" "gib.grid=$1" "gib.grains=$2" >"$work/result"
    read -r "steady[$key]" _ <"$work/result"
    "$best" 7 "$programs/step" full "$here/swirl.ini" "gib.grid=$1" "gib.grains=$2" >"$work/result"
    read -r "full[$key]" "pass[$key]" cells "bytes[$key]" <"$work/result"
    printf '%6d %8d %7d %11.4f %11.4f %11.5f %10.0f\n' "$1" "$cells" "$2" "${steady[$key]}" "${full[$key]}" \
        "${pass[$key]}" "$(ratio 1000 "${full[$key]}")"
}

# race TITLE WORD [SETTING]...: sets ms.
race() {
    local title=$1 word=$2 rounds distance
    shift 2
    "$best" "${runs:-15}" "$programs/race" "$word" "$here/tilt.ini" gib.grid=256 "$@" >"$work/result"
    read -r ms rounds distance <"$work/result"
    printf '%-52s %9.1f %8d %9.4f\n' "$title" "$ms" "$rounds" "$distance"
}

least() { awk "BEGIN { print ($1 < $2 ? $1 : $2) }"; }

printf '%6s %8s %7s %11s %11s %11s %10s\n' grid cells grains 'steady, ms' 'full, ms' 'a pass, ms' 'full, Hz'
for grains in 0 670 6700; do size 21 $grains; done
size 64 670
for grid in 64 128 256 512 1024; do size $grid 0; done
target 'cost of a cell at 1024 across, over that at 256' "$(ratio "${full[1024,0]}" "16 * ${full[256,0]}")" \
    'at most 2; linear is 1'
target 'bytes for each cell, at 1024 across' "$(ratio "${bytes[1024,0]}" 1024^2)" 'under 64'
for grid in 256 1024; do
    target "a steady step in plain passes, at $grid across" "$(ratio "${steady[$grid,0]}" "${pass[$grid,0]}")" 'aim 4'
    target "a full step in plain passes, at $grid across" "$(ratio "${full[$grid,0]}" "${pass[$grid,0]}")" 'at most 12'
done

printf '\n%-52s %9s %8s %9s\n' 'To rest at 40 degrees, 256 across' ms rounds meters
race 'surface, at the default step of 0.005 s' model
usual=$ms
race 'surface, at a step of 1/60 s' model scene.dt=0.0166666667
sixtieth=$ms
race 'surface, at a step of 1/30 s' model scene.dt=0.0333333333
surface=$ms tuned=1e9
runs=1 race 'adjacent, as taught, shedding 0.8' model gib.method=adjacent gib.shed=0.8
taught=$ms
# From about 2.2 the rule flings the heap up the wall, which is not the same job.
for omega in 1.8 1.99 2.02 2.05 2.1; do
    race "adjacent, in place and over-relaxed by $omega" $omega
    tuned=$(least "$tuned" "$ms")
done
target 'speed to rest over the adjacent grid, each at its best' "$(ratio "$tuned" "$surface")" 'at least 20'
target '  at a step of 1/60 s' "$(ratio "$tuned" "$sixtieth")" ''
target '  at the default step' "$(ratio "$tuned" "$usual")" 'at least 20'
target '  over the adjacent grid as taught' "$(ratio "$taught" "$surface")" ''

printf '\n%-60s %8s   %s\n' Ratios measured target
cat "$work/targets"
