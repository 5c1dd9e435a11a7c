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

@test "a drag carries the pan, and J throws the heap" {
    open_pan --set gib.static_friction=20
    point 0 0
    xdotool mousedown 1
    point 120 0
    play 0.5
    find_heap
    holds "$x > 380"
    xdotool mouseup 1 key q
    ends_with 0

    open_pan --set view.pitch=20 --set scene.speed=0.1 --set pan.rim=0.005 --set view.radius=0.4
    xdotool key j
    play 0.17
    find_heap
    holds "$y < 170"
}

@test "the surface, the probability, the section and the force come and go" {
    open_paused slide --out f --set scene.speed=0.05
    play 0.02
    snapshot plain
    for key in t b x f; do
        before=$(picture)
        xdotool key $key
        eventually differs_from "$before"
        snapshot marked
        run ! cmp -s plain.jpg marked.jpg
        marked=$(picture)
        xdotool key $key
        eventually differs_from "$marked"
    done
    snapshot again
    cmp plain.jpg again.jpg
}
