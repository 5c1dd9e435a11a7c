# shellcheck shell=bash disable=SC2034
# Shared by the scripts behind the student's commands, which run in the kit's
# top folder.
set -euo pipefail
shopt -s nullglob inherit_errexit
export LC_ALL=C

grader=build/motionlab-grade
manifest_title='Motion Lab hand-out, format'
manifest_version=1
machinery='(Makefile|src/|tests/|chapters/)' # what a student has no call to change

die() {
    printf '%s\n' "$@" >&2
    exit 2
}

# require COMMAND...
require() {
    local tool
    for tool; do
        command -v "$tool" >/dev/null || die "This needs $tool, which 'make setup' installs."
    done
}

# make_scratch NEIGHBOR: sets $scratch to a new folder that goes when the script
# ends. It is beside NEIGHBOR, so that a result can be moved there in one step.
make_scratch() {
    mkdir -p "$(dirname "$1")"
    scratch=$(mktemp -d "$(cd "$(dirname "$1")" && pwd)/.unfinished-XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 130' INT TERM HUP
}

size_of() { numfmt --to=si --suffix=B "$(stat -c %s "$1")"; }

# remake TARGET: a make of its own, which picks its own number of jobs, but
# keeps the variables that the student typed.
remake() {
    local variables=
    [[ " ${MAKEFLAGS:-}" != *' -- '* ]] || variables="-- ${MAKEFLAGS#*-- }"
    MAKEFLAGS=$variables MAKELEVEL=0 make "$1"
}

# typed PATH: the path that was meant, since make leaves a ~ as it is.
typed() { printf '%s\n' "${1/#\~\//$HOME/}"; }

# backup_folder LABEL: makes a new folder under backups/, and prints its name.
backup_folder() {
    local base folder n=1
    base=backups/$(date +%Y-%m-%d-%H%M%S)-$1
    mkdir -p backups
    for ((;;)); do
        folder=$base$([ $n = 1 ] || echo "-$n")
        [ -e "$folder" ] || break
        n=$((n + 1))
    done
    mkdir "$folder"
    echo "$folder"
}

# Prints each chapter's exercises.json, in the order of the book.
course() { grep -H '^  "number"' src/*/exercises.json | sort -n -k 3 | cut -d : -f 1 | xargs cat; }

# chapter_named NAME-OR-NUMBER: prints the chapter's name.
chapter_named() {
    course | jq -rs --arg c "$1" '.[] | select(.name == $c or "\(.number)" == $c) | .name' | grep . ||
        die "There is no chapter '$1'. The chapters are: $(course | jq -rs 'map(.name) | join(", ")')."
}

# exercise_named CHAPTER NAME: prints the id of an exercise that is named as
# `make grade` allows. The chapter may be empty.
exercise_named() {
    local chapter='' ids
    [ -z "$1" ] || chapter=$(chapter_named "$1")
    ids=$(course | jq -rs --arg c "$chapter" --arg e "$2" '.[] | select($c == "" or .name == $c) |
        .exercises[] | select([.id, .number, (.id | split("/")[1]), "starter/\(.id).c"] |
        index($e)) | .id')
    [[ $ids != *$'\n'* ]] || die "'$2' could be ${ids//$'\n'/ or }; give the whole name."
    [ -n "$ids" ] || die "There is no exercise '$2'. The exercises are:" \
        "$(course | jq -rs --arg c "$chapter" '.[] | select($c == "" or .name == $c) |
            "  \(.name): \([.exercises[].id | split("/")[1]] | join(" "))"')"
    echo "$ids"
}

# print_manifest CHAPTERS: from lines of sha256sum on standard input.
print_manifest() {
    printf '%s\n' "# $manifest_title $manifest_version" "# chapters: $1"
    sort -k 2
    echo '# end'
}

# score_in MARKS: the total in the grader's JSON, with the extra credit apart.
score_in() {
    jq -r '([.exercises[] | select(.extra_credit) | .score] | add // 0) as $extra |
        "\(.score - $extra)/\(.max_score)" +
        if $extra > 0 then ", and \($extra) of extra credit" else "" end' <<<"$1"
}

# Prints a line for each file in starter/ that is not as it was handed out.
changed_files() {
    cat src/*/starter.sha256 | { sha256sum -c 2>/dev/null || true; } | sed -n 's/: FAILED$//p'
}
