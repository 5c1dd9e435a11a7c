# What can be shown of a Mac without one. Nothing built here can be run: see
# macos/prefix.sh for what stands in for Homebrew and for Apple's frameworks.
# The C library's headers and symbols are Apple's own, as zig ships them.
# shellcheck source=tests/ports/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

# grader_flags MACRO: as toolchain_native.c defines it for a Mac.
grader_flags() {
    grep -v '^#include' "$root/src/grader/engine/toolchain_native.c" | clang -target arm64-apple-macos13 -E -dM - |
        sed -n "s/^#define $1 //p" | tr -d '",'
}

# builds_for PROCESSOR: the Makefile takes this machine for a Mac.
builds_for() {
    needs micromamba clang
    kept zig conda_create zig=0.15
    "$BATS_TEST_DIRNAME/macos/prefix.sh" brew
    printf '%s\n' '#!/bin/sh' "[ \$1 != -dumpmachine ] || exec echo $1-apple-darwin" \
        "exec '$made/bin/zig' cc -target $1-macos.13.0 -F'$PWD/brew/Frameworks' \"\$@\"" >brew/bin/cc
    chmod +x brew/bin/cc
    export PATH=$PWD/brew/bin:$PATH PKG_CONFIG_LIBDIR=$PWD/brew/lib/pkgconfig
    export ZIG_GLOBAL_CACHE_DIR=$made/cache ZIG_LOCAL_CACHE_DIR=$PWD/zig
    enter_handout
    run -0 make -k CFLAGS='-O0 -fno-sanitize=undefined -Werror' LTO=
    for program in build/motionlab-grade build/starter/motionlab; do
        [ "$(od -A n -N 4 -t x4 $program)" = " feedfacf" ] # Mach-O
    done
    flags="-std=c11 -D_XOPEN_SOURCE=700 -Isrc $(grader_flags COMPILE_FLAGS) $(pkg-config --cflags check gsl)"
    for file in src/grader/harness/*.c tests/public/*/*.c; do
        # shellcheck disable=SC2086 # a list of flags
        cc $flags -fno-sanitize=undefined -Wall -Werror -c "$file" -o suite.o
    done
}

@test "the hand-out compiles and links for Apple silicon" { builds_for aarch64; }
@test "the hand-out compiles and links for an Intel Mac" { builds_for x86_64; }

@test "with the grader's flags for a Mac, clang makes a dSYM as it links" {
    needs clang
    flags=$(grader_flags LINK_FLAGS)
    touch suite
    # shellcheck disable=SC2086 # a list of flags
    run -0 clang -### -target arm64-apple-macos13 -g -fsanitize=address,undefined $flags -o public suite
    says dsymutil public.dSYM
}
