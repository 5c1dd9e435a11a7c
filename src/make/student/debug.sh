#!/usr/bin/env bash
# debug.sh CHAPTER EXERCISE
#
# Opens an exercise's first failing test in gdb. Either name may be empty.
# shellcheck source=src/make/student/next.sh
. src/make/student/next.sh

id=$(chosen_exercise "$1" "$2")
exec "$grader" debug starter --exercise "$id"
