# shellcheck shell=bash
# For a chapter's own report/experiments.sh, which is run as
#
#     experiments.sh MOTIONLAB FOLDER
#
# and writes its data into $work. That replaces FOLDER's only when it is whole.
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true # which a Mac's bash lacks
export LC_ALL=C
motionlab=$1 out=$2
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=src/make/scratch.sh
. "$(dirname "${BASH_SOURCE[0]}")/../scratch.sh"
make_scratch "$out"
work=$scratch

# table TABLE SCENE UNTIL EVERY [SETTING]...: prints the table with no header,
# and fails if the run does. A bare KEY=VALUE belongs to the section $section.
section=scene
table() {
    local arguments=(run "$2" --write "$1=-" --until "$3" --every "$4") setting
    shift 4
    for setting; do
        [[ ${setting%%=*} == *.* ]] || setting=$section.$setting
        arguments+=(--set "$setting")
    done
    "$motionlab" "${arguments[@]}" | tail -n +2 | tr , ' '
}

# note NAME VALUE: a line of the summary.
note() { printf '%-34s %s\n' "$1" "$2" >>"$work/summary.txt"; }

# Runs the chapter's experiments.c. If optional work crashes the simulator, it
# starts again without that.
before_plots=''
measure() {
    local folder=${here%/*} arguments status
    folder=${folder##*/}
    arguments=(experiments "${folder#*-}" --inputs "$here" --out "$work")
    until "$motionlab" "${arguments[@]}"; do
        status=$?
        [ -f "$work/.trying" ] || exit "$status"
        arguments+=(--without "$(cat "$work/.trying")")
        rm "$work/.trying"
    done
    before_plots=$(tr '\n' ';' <"$work/.before-plots.gp")
}

# Draws plots.gp after the commands in $before_plots, and moves all to FOLDER,
# in place of any files listed in $outdated.
outdated=()
publish() {
    command -v gnuplot >/dev/null || { echo "gnuplot is missing; run 'make setup'." >&2 && exit 2; }
    (cd "$work" && gnuplot -e "$before_plots" "$here/plots.gp")
    mkdir -p "$out"
    [ ${#outdated[@]} = 0 ] || rm -f "${outdated[@]}"
    mv "$work"/* "$out"
    cat "$out/summary.txt"
    echo "The plots, their data and this summary are in $out/"
}
