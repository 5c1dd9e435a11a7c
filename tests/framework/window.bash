# shellcheck shell=bash
# Drives the real window on a display of its own. The tests wait for states, as
# the title bar gives them, and never for a length of time.
# shellcheck source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

setup() {
    enter_scratch
    Xvfb -displayfd 4 -screen 0 1024x768x24 -nolisten tcp -noreset 4>display 2>xvfb.log 3>&- &
    server=$!
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

teardown() {
    cat log || true
    kill ${viewer:+"$viewer"} "$server" 2>/dev/null || true
    wait
}

eventually() {
    for _ in {1..1200}; do
        "$@" && return
        sleep 0.05
    done
    echo "never: $* (title: $(title))"
    return 1
}

title() { xdotool getwindowname "$window"; }
titled() { [[ $(title) == *$1* ]]; }
now() { title | sed 's/.*t = \(.*\) s/\1/'; }
past() { holds "$(now) >= $1" >/dev/null; }
picture() { xwd -silent -id "$window" | sha256sum; }
shows() { [ "$(picture)" = "$1" ]; }
differs_from() { ! shows "$1"; }
found_window() { window=$(xdotool search --name '^Motion Lab: '); }
gone() { ! kill -0 "$viewer" 2>/dev/null; }

# open SCENE [OPTION]...; with no window manager, keys go where the pointer is.
open() {
    xdotool mousemove 400 300
    "$motionlab" view "$@" 2>log 3>&- &
    viewer=$!
    eventually found_window
}

# Pauses at t = 0.
open_paused() {
    open "$@"
    xdotool key space r
    eventually titled 'paused, t = 0 s'
}

# ends_with STATUS
ends_with() {
    local code=0
    eventually gone
    wait "$viewer" || code=$?
    viewer=
    [ $code = "$1" ]
}

# Records the present picture, while paused, as NAME.jpg. Needs --out f.
snapshot() {
    xdotool key v
    eventually titled recording
    xdotool key v
    eventually test -e f/000.jpg
    mv f/000.jpg "$1.jpg"
}
