#!/usr/bin/env bash
# submit.sh CHAPTER ANIMATION
#
# Builds a chapter's zip, regrades it, and says what is missing. The zip is made
# whatever is missing, but the exit status is then 1. Either name may be empty.
# shellcheck source=src/make/student/common.sh
. src/make/student/common.sh
require jq zip

missing=()
lacks() { missing+=("$*"); }
holds() { printf '  %-11s %s\n' "$1" "$2"; }
is_marked() { jq -e --arg id "$1" 'any(.manual[]; .id == $id)' "src/$chapter/exercises.json" >/dev/null; }

# copy_work FROM TO [FIND TEST]...: copies a folder's files, less editors' litter.
copy_work() {
    [ -d "$1" ] || return 0
    mkdir -p "$2"
    (cd "$1" && find -L . -name '.?*' -prune -o -type f ! -name '*~' ! -name '#*#' ! -name '*.o' \
        ! -name '*:Zone.Identifier' "${@:3}" -print0 | xargs -0 -r cp -L --parents -t "$2")
}

# own_words FILE FORM: counts the words on lines that are not the form's.
own_words() { tr -d '\r' <"$1" | { grep -vxFf "$2" || true; } | wc -w; }

require_name() { ! grep -qE $'^Name:[ \r]*$' "$1" || lacks "Your name, at the top of $1"; }

readme_form() {
    cat <<END
# $(jq -r .title "src/$chapter/exercises.json")

Name:

## What works, and what does not

## The animation

## Extra credit

## Help and sources that I used
END
}

# Whatever is not code goes to the top, where a marker looks first.
add_writing() {
    local readme=$work/README.md found
    copy_work "$work" "$top" ! -name '*.[ch]'
    found=$(find "$work" -maxdepth 1 -type f -iname 'readme*' ! -name '*~' | sort | sed -n 1p)
    if [ -z "$found" ]; then
        readme_form | tee "$readme" >"$top/README.md"
        lacks "Your README. There is now a form to fill in, $readme"
    elif [ "$(own_words "$found" <(readme_form))" = 0 ]; then
        lacks "Your README: $found is not filled in."
    else
        holds README "$found"
        require_name "$found"
    fi
}

add_sources() {
    copy_work "$work" "$top/$work" -name '*.[ch]'
    holds sources "$(find "$top/$work" -type f | wc -l) files from $work/"
    copy_work starter/scenes "$top/scenes" ! -path ./README.md
    local scenes=("$top"/scenes/*)
    [ ${#scenes[@]} = 0 ] || holds scenes "${scenes[*]##*/}"
}

# The simulator finds the chapter's scenes in course/, beside it.
add_executable() {
    if ! remake "$simulator" >"$scratch/log" 2>&1; then
        lacks "The executable, which does not build: $(grep -m 1 -E 'error|missing|undefined|No rule' "$scratch/log")"
        return
    fi
    cp "$simulator" "$top/motionlab"
    copy_work "build/course/scenes/$chapter" "$top/course/scenes/$chapter"
    holds executable "motionlab, for Linux on $(uname -m)"
}

add_plots() {
    local plots=build/report/starter/$chapter scripts=(chapters/*-"$chapter"/report/experiments.sh)
    [ ${#scripts[@]} -gt 0 ] || return 0
    if [ ! -d "$plots" ]; then
        lacks "The report's plots: make report CHAPTER=$chapter"
        return
    fi
    copy_work "$plots" "$top/plots"
    holds plots "$plots/"
    [ -z "$(find "$work" -name '*.c' -newer "$(find "$plots" -type f -printf '%T@ %p\n' |
        sort -n | sed -n '$s/[^ ]* //p')")" ] ||
        holds '' "They are older than your code; 'make report CHAPTER=$chapter' renews them."
}

add_report() {
    local report=$work/report.md others link words=0
    is_marked report || return 0
    others=$(find "$work" -maxdepth 1 -type f -iname 'report*' ! -name report.md ! -name '*~' -size +0)
    [ ! -f "$report" ] || words=$(own_words "$report" "build/course/$report")
    if [ "$words" -ge 20 ]; then
        holds report "$report, with $words words of yours"
        require_name "$report"
    elif [ -n "$others" ]; then
        holds report "${others//$'\n'/ }"
        [ "$words" -gt 0 ] || rm -f "$top/report.md"
    else
        lacks "The report: answer the questions in $report"
    fi
    add_plots
    [ -f "$top/report.md" ] || return 0
    sed -i "s|(\.\./\.\./build/report/starter/$chapter/|(plots/|g" "$top/report.md"
    while read -r link; do
        [[ $link == *://* || -f $top/${link//%20/ } || ($link == plots/* && ! -d $top/plots) ]] ||
            lacks "The picture $link, which the report shows. Keep pictures in $work/."
    done < <(grep -oP '!\[[^]]*\]\(\K[^) ]+' "$top/report.md")
}

# Newest first, leaving out those that are named after another chapter's scene.
list_animations() {
    local first name scenes
    for first in frames/*/000.jpg; do
        name=${first#frames/}
        name=${name%/*}
        scenes=(chapters/*/scenes/"${name%-take[0-9]*}".in[i])
        [[ ${#scenes[@]} -gt 0 && ${scenes[*]} != *-$chapter/* ]] ||
            printf '%s %s\n' "$(stat -c %.9Y "$first")" "${first%/*}"
    done | sort -rn | cut -d ' ' -f 2-
}

add_animation() {
    local animations=("$animation")
    if [ -z "$animation" ]; then
        is_marked animation || return 0
        mapfile -t animations < <(list_animations)
    fi
    if [ ${#animations[@]} = 0 ]; then
        lacks "The animation: press V in the window, or run 'make frames' with your scene."
        return
    fi
    animation=${animations[0]%/}
    copy_work "$animation" "$top/frames" '(' -iname '*.jpg' -o -iname '*.jpeg' ')'
    holds animation "$(find "$top/frames" -type f | wc -l) frames from $animation/"
    [ "$(find "$top/frames" -type f | wc -l)" -ge 45 ] ||
        holds '' "That is under three seconds. Is it only a trial?"
    [ ${#animations[@]} = 1 ] ||
        holds '' "It is the newest of ${#animations[@]}; for another, add ANIMATION=${animations[1]}"
    "$grader" frames "$animation" >"$scratch/log" 2>&1 ||
        lacks "A valid animation: $(cat "$scratch/log")"
}

regrade() {
    local marks status=0
    marks=$("$grader" check "$zip" --chapter "$chapter" --format json) || status=$?
    [ $status -le 1 ] || die "$zip was made, but could not be graded." \
        "$(jq -r '.exercises[] | select(.status == "grader_fault") | .message' <<<"$marks" | head -n 5)"
    echo "On the public tests, the zip itself scores $(score_in "$marks")."
    while read -r line; do lacks "$line"; done < <(jq -r '.exercises[] |
        select(.status != "passed" and (.extra_credit | not)) |
        "Exercise \(.number) \(.title): \(.status | sub("_"; " ")), \(.score)/\(.max_score)"' <<<"$marks")
}

[[ -n $1 || $(course | jq -rs length) == 1 ]] ||
    die "Say which chapter: make submit CHAPTER=$(course | jq -rs 'map(.name) | join(", or ")')"
chapter=$(chapter_named "${1:-$(course | jq -rs '.[0].name')}")
animation=$(typed "$2")
[[ -z $animation || -d $animation ]] || die "There is no folder $animation."
work=starter/$chapter simulator=build/starter/motionlab zip=build/$chapter-submission.zip
[ -d "$work" ] || die "There is no $work/ to hand in."
make_scratch "$zip"
top=$scratch/$chapter-submission
mkdir "$top"

echo "Packing $zip"
add_writing
add_sources
add_executable
add_report
add_animation
jq -n --arg chapter "$chapter" '{version: 1, chapter: $chapter}' >"$top/submission.json"
(cd "$scratch" && zip -q -r -X -n .jpg:.png submission.zip "${top##*/}")
mv "$scratch/submission.zip" "$zip"
echo
regrade

if [ ${#missing[@]} = 0 ]; then
    echo "Nothing is missing. Upload $zip ($(size_of "$zip"))."
else
    printf '\nStill missing:\n'
    printf '  - %s\n' "${missing[@]}"
    printf '\nYou may upload %s as it is, for the marks that it earns.\n' "$zip"
    exit 1
fi
