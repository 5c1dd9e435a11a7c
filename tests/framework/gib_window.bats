# Chapter 3 in the real window.
# shellcheck source=tests/framework/window.bash
. "$BATS_TEST_DIRNAME/window.bash"

# A level pan seen from above, with a plain heap and no grains, to draw quickly.
open_pan() {
    printf '%s\n' '[scene]' 'model = gib' 'dt = 0.01' '[gib]' 'grains = 0' 'grid = 32' 'material = lava' \
        '[pan]' 'shape = box' '[heap a]' 'radius = 0.05' \
        '[view]' 'target = 0 0 0' 'yaw = 0' 'pitch = 80' 'readouts = no' >s.ini
    open_paused s.ini --out f "$@"
    read -r middle_x middle_y < <(xdotool getwindowgeometry --shell "$window" |
        awk -F = '{ v[$1] = $2 } END { print v["WIDTH"] / 2, v["HEIGHT"] / 2 }')
}

point() { xdotool mousemove --window "$window" $((middle_x + $1)) $((middle_y + $2)); }

# play SECONDS: goes on for at least that long, and pauses.
play() {
    local end
    end=$(awk "BEGIN { print $(now) + $1 }")
    xdotool key space
    eventually past "$end"
    xdotool key space
    eventually titled paused
}

# Sets x, y and count, for the lava's orange, in a picture of 640 by 480.
find_heap() {
    snapshot now
    find_color now.jpg orange
    echo "$count pixels about ($x, $y)"
    holds "$count > 20"
}

@test "a cursor key, and a drag with Shift, tilt the heap to that side" {
    open_pan
    xdotool keydown Left
    play 0.9
    xdotool keyup Left
    find_heap
    holds "$x < 260"
    xdotool key r
    eventually titled 't = 0 s'
    point 0 0
    xdotool keydown shift mousedown 1
    point 0 -220
    xdotool keyup shift
    play 0.9
    xdotool mouseup 1
    find_heap
    holds "$y < 190"
}

@test "a drag carries the pan" {
    open_pan --set gib.static_friction=20
    point 0 0
    xdotool mousedown 1
    point 120 0
    play 0.5
    find_heap
    holds "$x > 380"
    xdotool mouseup 1
}

@test "keys show the surface, the probability, the section and the force" {
    open_paused slide --out f --set scene.dt=0.1
    xdotool key t b x f period
    eventually titled 't = 0.1 s'
    snapshot marked
    shown=
    for layer in surface probability section force; do
        shown+=" $layer"
        "$motionlab" render slide --from 0.1 --frames 1 --out $layer --set scene.dt=0.1 --set "view.show=$shown"
    done
    cmp marked.jpg force/000.jpg
    [ "$(cksum {surface,probability,section,force}/000.jpg | cut -d ' ' -f 1 | sort -u | wc -l)" = 4 ]
}
