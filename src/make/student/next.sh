# shellcheck shell=bash
# Where a student has got to, and what comes next.
# shellcheck source=src/make/student/common.sh
. src/make/student/common.sh
require jq

# last_edited CHAPTER: the exercise that was changed last, if any was. The
# chapter may be empty.
last_edited() {
    local id newest='' changed
    changed=$'\n'$(changed_files)$'\n'
    for id in $(course | jq -rs --arg c "$1" '.[] | select($c == "" or .name == $c) | .exercises[].id'); do
        [[ $changed == *$'\n'starter/$id.c$'\n'* ]] || continue
        [[ -n $newest && ! starter/$id.c -nt starter/$newest.c ]] || newest=$id
    done
    echo "$newest"
}

# next_in MARKS CURRENT: the exercise to work on, or nothing if all the required
# ones pass. The current one keeps its place until it passes; then come those
# that were begun, and then the rest.
next_in() {
    jq -r --arg current "$2" '[.exercises[] | select(.status != "passed" and .status != "waiting")] |
        map(select(.id == $current and .status != "not_started")) +
        map(select(.status != "not_started" and (.extra_credit | not))) +
        map(select(.extra_credit | not)) | .[0].id // empty' <<<"$1"
}

# chosen_exercise CHAPTER NAME: the exercise that is named, or else the next one,
# from the chapter that was edited last onward.
chosen_exercise() {
    local only='' current chapter marks next
    if [ -n "$2" ]; then
        exercise_named "$1" "$2"
        return
    fi
    [ -z "$1" ] || only=$(chapter_named "$1")
    current=$(last_edited "$only")
    for chapter in ${only:-$(course | jq -rs --arg c "${current%/*}" 'map(.name) | .[index($c) // 0:][]')}; do
        marks=$("$grader" check starter --chapter "$chapter" --format json) || [ $? = 1 ] || exit 2
        next=$(next_in "$marks" "$current")
        [ -z "$next" ] || { echo "$next" && return; }
    done
    die "Every required exercise passes. For another, add EX= and its name."
}
