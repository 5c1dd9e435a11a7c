# Chapter 2 in the real window.
# shellcheck source=tests/framework/window.bash
. "$BATS_TEST_DIRNAME/window.bash"
export OMP_WAIT_POLICY=passive

@test "each weight, and the feature size, can be changed while the scene runs" {
    local small=(--set cloud.saddle.count=1500 --set view.readouts=no --set ldnp.drag=1)
    open_paused clusters --out f "${small[@]}"
    # Tab passes five settings on its way to the first weight.
    xdotool key f Tab Tab Tab Tab
    for _ in {1..10}; do xdotool key bracketright Tab; done
    xdotool key r
    for _ in {1..10}; do xdotool key period; done
    eventually titled 't = 0.1 s'
    snapshot turned
    "$motionlab" render clusters --from 0.1 --frames 1 --out set "${small[@]}" \
        --set ldnp.radius=0.33 --set 'ldnp.along_axes=0.5 0.5 0.5' --set 'ldnp.toward_axes=5 5 5' \
        --set 'ldnp.around_axes=5 5 5' --set ldnp.toward_center=5
    cmp turned.jpg set/000.jpg
}

@test "clusters, axes and boxes come and go" {
    open_paused tendrils --out f --set cloud.ball.count=1500
    snapshot plain
    for key in c a b; do
        xdotool key $key
        snapshot marked
        run ! cmp -s plain.jpg marked.jpg
        xdotool key $key
    done
    snapshot again
    cmp plain.jpg again.jpg
}
