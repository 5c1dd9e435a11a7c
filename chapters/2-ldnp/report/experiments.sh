#!/usr/bin/env bash
# experiments.sh MOTIONLAB FOLDER
#
# Runs the experiments of the report on a simulator, and leaves their data,
# their plots and a summary in FOLDER.
# shellcheck source=src/make/student/experiments.sh
. "$(dirname "$0")/../../../src/make/student/experiments.sh"

# count_clusters NAME SIZE
count_clusters() {
    local radius
    for radius in 0.07 0.1 0.14 0.2 0.28 0.4; do
        table log "$work/box.ini" 0 1 "cloud.box.size=$2" ldnp.radius=$radius |
            awk -v radius=$radius '{ print radius, $2 }'
    done >"$work/count-$1.dat"
    note "count.slope.$1" "$(awk '{ x = log($1); y = log($2); X += x; Y += y; XX += x * x; XY += x * y }
        END { printf "%.2f", (NR * XY - X * Y) / (NR * XX - X * X) }' "$work/count-$1.dat")"
}

renew() {
    table log tendrils 3 0.1 "ldnp.renew=$1" | awk '{ print $1, $3 }' >"$work/renew-$1.dat"
    note "renew.final_linearity.$1" "$(awk 'END { printf "%.2f", $2 }' "$work/renew-$1.dat")"
}

# The growth is taken between t = 2 and t = 4, when the start is forgotten.
swirl() {
    local w
    for w in 15 17 19 21 23 25 27 29 31; do
        table clusters "$work/box.ini" 4 2 'cloud.box.size=100 0.1 0.1' cloud.box.count=200 \
            scene.dt=0.001 ldnp.clustering=kmeans ldnp.clusters=1 ldnp.drag=4 \
            'ldnp.toward_axes=36 0 0' "ldnp.around_axes=$w 0 0" |
            awk -v w=$w '{ before = now; now = $8 } END { print w, log(now / before) / 4 }'
    done >"$work/swirl.dat"
    note swirl.limit "$(awk 'rate < 0 && $2 >= 0 { printf "%.1f", w - rate * ($1 - w) / ($2 - rate) }
        { w = $1; rate = $2 }' "$work/swirl.dat")"
}

echo "Measuring cluster counts, linearity and swirl ..."
printf '%s\n' '[scene]' 'model = ldnp' '[cloud box]' 'shape = box' 'count = 50000' >"$work/box.ini"
count_clusters solid '1 1 1'
count_clusters sheet '1 0 1'
count_clusters line '1 0 0'
swirl
for share in 0 0.1 1; do renew $share; done
rm "$work/box.ini"

publish
