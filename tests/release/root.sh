#!/usr/bin/env bash
# root.sh TARBALL [STEP]...
#
# Proves the first commands of the README, and of the hand-out's, on a Debian
# that has only make, git and apt. Each step gets a fresh root and a fresh clone.
#
#   demo      make setup demo, and then make handout
#   test      make setup test
#   student   the hand-out's commands, on demo's zip or else build/handout.zip
#   gradescope, autolab   that package, beside `check --staff`; see platforms.bash
#
# It needs root, the network and 4 GB. SUITE and MIRROR go to mmdebstrap.
set -euo pipefail
tarball=$1
shift
[ $# -gt 0 ] || set -- demo test student gradescope autolab
[ "$(id -u)" = 0 ] || { echo "A chroot needs root; try 'sudo make rootcheck'." >&2 && exit 2; }
for step; do
    [[ $step =~ ^(demo|test|student|gradescope|autolab)$ ]] ||
        { echo "The steps are demo, test, student, gradescope and autolab." >&2 && exit 2; }
done

work=$(mktemp -d /var/tmp/motionlab-root.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT
root=$work/root handout=build/handout.zip

# inside SCRIPT: the mounts last only as long as the script does. The root is a
# mount's root, not a chroot, since bubblewrap cannot start in one.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$0" "$0" && cd "$0"
        mount -t proc proc proc && mount --rbind /dev dev
        mount --move . /
        exec chroot . env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin bash -exc "$1"
    ' "$root" "cd /root; $1" </dev/null
}

clone() {
    mkdir "$root/root/upstream"
    tar -xf "$tarball" -C "$root/root/upstream" --strip-components=1
    inside 'cd upstream; git init -q; git add -A
        git -c user.name=rootcheck -c user.email=rootcheck@localhost commit -qm Release
        git clone -q file:///root/upstream ../motionlab'
}

step_demo() {
    clone
    inside 'cd motionlab; make setup demo
        ls frames/chain/000.jpg build/notes/student.pdf build/notes/instructor.pdf
        make handout'
    handout=$work/handout.zip
    cp "$root/root/motionlab/build/handout.zip" "$handout"
}

step_test() {
    clone
    inside 'cd motionlab; make setup test'
}

# A student gets no TeX and no noweb. The answers come from outside.
step_student() {
    unzip -q "$handout" -d "$root/root"
    cp -r solutions/warmup "$root/root/answers"
    inside 'cd motionlab; make setup; make doctor
        if command -v pdflatex notangle; then exit 1; fi
        make grade CHAPTER=warmup | grep -i "not started"
        cp ../answers/*.c starter/warmup
        make grade CHAPTER=warmup
        make frames SCENE=ball FRAMES=15
        echo "Both exercises work." >starter/warmup/README.md
        make submit CHAPTER=warmup'
}

# shellcheck source=tests/release/platforms.bash
. "$(dirname "$0")/platforms.bash"

env -u TMPDIR mmdebstrap --quiet --variant=apt --include=make,git "${SUITE:-bookworm}" \
    "$work/minimal" ${MIRROR:+"$MIRROR"}
for step; do
    rm -rf --one-file-system "$root"
    cp -a "$work/minimal" "$root"
    SECONDS=0
    "step_$step"
    echo "rootcheck: $step passed in $SECONDS s"
done
