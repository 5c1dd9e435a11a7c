#!/usr/bin/env bash
# Tries each thing that the kit needs, and says how to mend what fails. Exits
# with 1 if grading or rendering cannot work.
[ "$(uname)" = Linux ] || {
    echo "PROBLEM  Motion Lab needs Linux. On a Mac, use the dev container; see docs/students.md."
    exit 1
}
# shellcheck source=src/make/student/common.sh
. src/make/student/common.sh
problems=0
read -ra cc <<<"${CC:-cc}"

# tell TAG HEADLINE [ADVICE]...
tell() {
    printf '%-8s %s\n' "$1" "$2"
    [ $# -lt 3 ] || printf '%s\n' "${@:3}" | sed 's/^/         /'
    [ "$1" != PROBLEM ] || problems=$((problems + 1))
}

# attempt COMMAND...: runs it quietly; `complaint` then gives what it said.
attempt() { "$@" >"$scratch/log" 2>&1; }
complaint() { { grep -m 3 -iE 'error|cannot|denied' "$scratch/log" || tail -n 3 "$scratch/log"; } | sed 's/^/> /'; }

# check_packages NEED TAG PURPOSE
check_packages() {
    if attempt bash src/make/setup.sh --check "$1"; then
        tell ok "the packages for $3"
    else
        tell "$2" "packages for $3 are missing: $(tail -n 1 "$scratch/log" | sed 's/^ *//')" \
            "Run 'make setup'."
        return 1
    fi
}

check_folder() {
    local free
    free=$(df -Pm . | awk 'NR == 2 { print $4 }')
    if [ "$free" -lt 200 ]; then
        tell PROBLEM "only $free MB of this disk is free" "A build and its frames need about 200 MB."
    fi
    if [[ $PWD == /mnt/[a-z]/* ]] && grep -qsi microsoft /proc/version; then
        tell note "this folder is on a Windows drive, where WSL builds slowly" \
            "Move it into your Linux home folder."
    fi
    if [ -n "$(find Makefile src starter -type f -newermt '2 minutes' -print -quit)" ]; then
        tell PROBLEM "some files are dated in the future, which confuses make" \
            "Check the clock, and run: find . -type f -exec touch {} +"
    fi
}

check_files() {
    local given lost
    lost=$(cut -c 67- src/*/starter.sha256 | while read -r file; do
        [ -f "$file" ] || echo "make reset EX=${file#starter/}"
    done)
    [ -z "$lost" ] || tell PROBLEM "files are missing from starter/; these bring back their stubs:" "$lost"
    [ -f MANIFEST ] || return 0
    given=$(grep -E "  $machinery" MANIFEST | { sha256sum -c 2>/dev/null || true; } |
        sed -n 's/: FAILED.*//p')
    if [ -z "$given" ]; then
        tell ok "the given files are as they were handed out"
    else
        tell note "these given files are changed or missing, and the staff will grade with their own:" \
            "$(head -n 8 <<<"$given")" "'make update FROM=' your hand-out's zip brings them back."
    fi
}

check_compiler() {
    echo 'int main(void) { return 0; }' >"$scratch/probe.c"
    local build=("${cc[@]}" "$scratch/probe.c" -o "$scratch/probe")
    if ! attempt "${build[@]}"; then
        tell PROBLEM "the compiler, ${cc[*]}, cannot build a program" "$(complaint)"
    elif ! attempt "$scratch/probe"; then
        tell PROBLEM "programs cannot run from this folder" "$(complaint)" \
            "Its disk may be mounted noexec. Move the folder into your home folder."
    elif ! attempt "${build[@]}" -no-pie -fsanitize=address,undefined; then
        tell PROBLEM "${cc[*]} lacks the sanitizers, which the grader needs" "$(complaint)" \
            "Use gcc, as in 'make grade CC=gcc'."
    elif ! attempt env ASAN_OPTIONS=detect_leaks=0 timeout 20 "$scratch/probe"; then
        tell PROBLEM "AddressSanitizer cannot start" "$(complaint)" \
            "It needs 'ulimit -v' to be unlimited (it is $(ulimit -v)), and no LD_PRELOAD."
    else
        tell ok "the compiler and its sanitizers"
        return 0
    fi
    return 1
}

# The stubs are graded, so that the student's own mistakes are not the news.
check_grader() {
    local first status=0
    attempt remake "$grader" ||
        { tell PROBLEM "the grader does not build" "$(complaint)" "Try 'make clean'." && return; }
    first=$(sed -n 's/.*"id": "\(.*\/.*\)".*/\1/p' src/*/exercises.json | sed -n 1p)
    attempt "$grader" check build/course/starter --exercise "$first" --format json || status=$?
    if [ $status = 1 ] && grep -q '"not_started"' "$scratch/log"; then
        tell ok "the grader builds and runs a test"
    else
        tell PROBLEM "the grader cannot grade the stub of $first" \
            "$(grep -m 1 '"message"' "$scratch/log" || complaint)"
    fi
}

check_simulator() {
    local scenes=(chapters/*/scenes/*.ini)
    if ! attempt remake build/starter/motionlab; then
        tell PROBLEM "the simulator does not build" "$(complaint)" \
            "If that names a file in starter/, 'make grade' explains it."
    elif ! attempt build/starter/motionlab render "${scenes[0]}" --frames 1 --out "$scratch/frames"; then
        tell PROBLEM "the simulator cannot draw a frame" "$(complaint)" \
            "It needs OpenGL 3.3. Try Mesa's own renderer: export LIBGL_ALWAYS_SOFTWARE=1"
    else
        tell ok "the simulator builds and draws a frame"
    fi
}

check_display() {
    if [ -n "${DISPLAY:-}" ]; then
        tell ok "DISPLAY is $DISPLAY, which is where 'make view' will open its window"
    elif grep -qsi microsoft /proc/version; then
        tell note "there is no display, so 'make view' cannot open a window" \
            "Run 'wsl --update' in Windows. 'make frames' and 'make movie' need no display."
    else
        tell note "there is no display, so 'make view' cannot open a window" \
            "Over ssh, connect with 'ssh -X'. 'make frames' and 'make movie' need no display."
    fi
}

if ! mkdir -p build 2>/dev/null || [ ! -w build ]; then
    tell PROBLEM "you cannot write in $PWD/build" "Was make once run with sudo? Then: sudo rm -r build"
    exit 1
fi
make_scratch build/doctor
check_folder
check_files
can_grade=false can_view=false
check_packages grade PROBLEM grading && check_compiler && can_grade=true
check_packages view PROBLEM "the simulator" && can_view=$can_grade
check_packages study note "hints, debugging and submitting" || true
check_packages movie note movies || true
if $can_grade; then check_grader; fi
if $can_view; then check_simulator; fi
check_display

[ $problems = 0 ] || { printf '\nMend the first problem, and run this again.\n' && exit 1; }
printf "\nAll is well. Start with 'make watch'.\n"
