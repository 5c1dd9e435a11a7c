#!/usr/bin/env bash
# hint.sh CHAPTER EXERCISE
#
# Prints the hints that were seen before, and one more. Either name may be empty.
# shellcheck source=src/make/student/next.sh
. src/make/student/next.sh

id=$(chosen_exercise "$1" "$2")
total=$(course | jq -rs --arg id "$id" '.[].exercises[] | select(.id == $id) | .hints | length')
counter=build/hints/$id
seen=$(grep -sxE '[1-9][0-9]?' "$counter" || echo 0)
[ "$seen" -ge "$total" ] || seen=$((seen + 1))

"$grader" hint "$id" "$seen"
[ "$seen" = "$total" ] || echo "Try it first. 'make hint EX=$id' then gives the next."
mkdir -p "${counter%/*}"
echo "$seen" >"$counter"
