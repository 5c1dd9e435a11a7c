#!/usr/bin/env bash
# sanitize.sh TARBALL GOAL
#
# Makes GOAL in build/sanitize/, a copy of the tree whose programs are built
# under AddressSanitizer and UndefinedBehaviorSanitizer. Any report fails it,
# even from a run that a test expected to fail.
set -euo pipefail
tree=$PWD/build/sanitize
mkdir -p "$tree"

# Files that have not changed keep their dates, so a second run builds little.
rm -rf "$tree.new" && mkdir "$tree.new"
tar -xf "$1" -C "$tree.new" --strip-components=1 --touch
(cd "$tree.new" && find . -type f | while read -r file; do
    ! cmp -s "$file" "$tree/$file" || touch -r "$tree/$file" "$file"
done)
[ ! -d "$tree/build" ] || mv "$tree/build" "$tree.new"
rm -rf "$tree" && mv "$tree.new" "$tree"
mkdir -m 1777 "$tree/reports"

# The options are linked in, since in the environment they would also reach the
# students' programs that the grader runs. Mesa's driver is kept loaded, or what
# its globals point to would look leaked. It and libXext lose a little memory
# when a window closes.
mkdir -p "$tree/build"
cat >"$tree/build/options.c" <<OPTIONS
const char *__asan_default_options(void) { return "log_path='$tree/reports/asan'"; }
const char *__ubsan_default_options(void) { return "log_path='$tree/reports/ubsan'"; }
const char *__lsan_default_options(void) { return "print_suppressions=0"; }
const char *__lsan_default_suppressions(void) { return "leak:_dri.so\nleak:libXext.so"; }
int dlclose(void *library) { (void)library; return 0; }
OPTIONS

# For the same reason the flags are in a makefile, which make prefers by name.
cat >"$tree/GNUmakefile" <<FLAGS
override CFLAGS := -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all
override LDFLAGS := build/options.c
override LTO :=
include Makefile
FLAGS

status=0
make -C "$tree" "$2" || status=$?
if find "$tree/reports" -type f -exec head -v -n 20 {} + | grep .; then
    echo "The sanitizers' whole reports are in build/sanitize/reports/." >&2
    exit 1
fi
exit $status
