#!/usr/bin/env bash
# reset.sh CHAPTER EXERCISE
#
# Brings back an exercise's stub, or a file such as CHAPTER/report.md, and keeps
# the student's version under backups/.
# shellcheck source=src/make/student/common.sh
. src/make/student/common.sh
require jq

[ -n "$2" ] || die "Say which: make reset EX=$(course | jq -rs '.[0].exercises[0].id')"
stubs=build/course
file=starter/${2#starter/}
[[ $file != *..* && -f $stubs/$file.c ]] && file=$file.c
[[ $file != *..* && -f $stubs/$file ]] || file=starter/$(exercise_named "$1" "$2").c
[ -f "$stubs/$file" ] || die "There is no stub of $file here; 'make doctor' may say why."

if cmp -s "$stubs/$file" "$file"; then
    echo "$file is the stub already."
    exit 0
fi
make_scratch "$file"
install -m 644 "$stubs/$file" "$scratch/stub"
if [ -e "$file" ]; then
    backup=$(backup_folder reset)
    cp -p --parents "$file" "$backup"
    echo "Your version is kept as $backup/$file"
fi
mv "$scratch/stub" "$file"
echo "$file is the stub again."
