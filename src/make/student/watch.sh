#!/usr/bin/env bash
# watch.sh CHAPTER EXERCISE
#
# Regrades on every save, and shows the next thing to do. With no chapter or
# exercise, it follows the file that was saved last.
# shellcheck source=src/make/student/next.sh
. src/make/student/next.sh

only='' pinned=''
[ -z "$1" ] || only=$(chapter_named "$1")
[ -z "$2" ] || pinned=$(exercise_named "$1" "$2")
make_scratch build/watch
grading=''
trap 'stop_grading; echo; exit 0' INT TERM HUP

# Polling works where change notices do not, as in WSL's and Docker's shared
# folders. An editor may remove a file for a moment while it saves.
state_of() { find "$@" -name '[!.]*.[ch]' -printf '%C@ %s %p\n' 2>/dev/null || true; }

unchanged() { [ "$(state_of starter src tests/public)" = "$seen" ]; }

stop_grading() {
    [ -z "$grading" ] || { kill "$grading" && wait "$grading"; } 2>/dev/null || true
    grading=''
}

# grade_chapter NAME: leaves the grader's JSON in the scratch folder. The first
# time this takes seconds, so a save cuts it short.
grade_chapter() {
    local status=0
    "$grader" check starter --chapter "$1" --format json >"$scratch/marks" &
    grading=$!
    while kill -0 "$grading" 2>/dev/null; do
        unchanged || { stop_grading && return 1; }
        sleep 0.1
    done
    wait "$grading" || status=$?
    grading=''
    [ $status -le 1 ]
}

show_progress() {
    jq -r --arg score "$(score_in "$1")" '"\nChapter \(.exercises[0].id | split("/")[0]): \($score)   " +
        ([.exercises[] | select(.extra_credit | not) |
          {passed: "+", not_started: ".", waiting: "."}[.status] // "x"] | "[\(join(""))]")' <<<"$1"
}

# show_next MARKS ID
show_next() {
    local status
    status=$(jq -r --arg id "$2" '.exercises[] | select(.id == $id) | .status' <<<"$1")
    course | jq -rs --arg id "$2" --arg status "$status" '.[].exercises[] | select(.id == $id) |
        if $status == "not_started" then
            "Next: \(.number) \(.title), about \(.minutes) minutes.",
            "      Read section \(.section) of the notes, and fill in starter/\(.id).c"
        else
            "Next: mend \(.number) \(.title), in starter/\(.id).c",
            "      make hint EX=\(.id)" +
                if $status == "compile_error" then "" else "      make debug EX=\(.id)" end
        end'
}

# show_finish MARKS CHAPTER
show_finish() {
    echo "Every required exercise of this chapter passes."
    jq -r '[.exercises[] | select(.status != "passed") | "starter/\(.id).c"] |
        select(length > 0) | "For extra credit: \(join(" "))"' <<<"$1"
    course | jq -rs --arg c "$2" '(map(.name) | index($c)) as $at |
        if .[$at].manual != [] then "Next: make submit CHAPTER=\($c) says what else to hand in."
        elif .[$at + 1] then .[$at + 1].exercises[0] |
            "Next: read section \(.section) of the notes, and fill in starter/\(.id).c"
        else empty end'
}

# The saved exercise is graded first and alone, so that its verdict is quick.
regrade() {
    local current chapter marks next
    current=${pinned:-$(last_edited "$only")}
    chapter=${current%/*}
    chapter=${chapter:-${only:-$(course | jq -rs '.[0].name')}}
    if [ -t 1 ]; then printf '\033[H\033[2J'; fi
    if [ -n "$current" ]; then
        "$grader" check starter --exercise "$current" || [ $? = 1 ] || return 0
    fi
    grade_chapter "$chapter" || return 0
    marks=$(<"$scratch/marks")
    show_progress "$marks"
    next=$(next_in "$marks" "$current")
    if [ -n "$next" ]; then show_next "$marks" "$next"; else show_finish "$marks" "$chapter"; fi
}

given=$(state_of src tests/public)
while true; do
    seen=$(state_of starter src tests/public)
    if [ "$(state_of src tests/public)" != "$given" ]; then
        given=$(state_of src tests/public)
        remake "$grader" || true
    fi
    regrade
    printf '\nWatching starter/ since %(%H:%M:%S)T. Save to regrade; Ctrl-C stops.\n' -1
    while unchanged; do sleep 0.25; done
    sleep 0.05
done
