#!/usr/bin/env bash
# pack_course.sh PART OUT EMCC...: fills OUT with one part of build/course, and
# compiles its C files for the lab's tests, each beside its source. PART is a
# chapter's name, or "common" for what every chapter needs.
set -euo pipefail
shopt -s nullglob
part=$1 out=$2 emcc=("${@:3}")
text=$(printf 'SUITE_FLAGS\nPLAIN_CHECKS\n' | "${emcc[@]}" -E -P -include src/grader/engine/flags.h -xc - |
    sed 's/" "//g; s/"//g' | tr '\n' ' ')
read -ra flags <<<"$text"
course=$PWD/build/course

# compile FOLDER ARGUMENT...: the objects name their sources as the desktop's do.
compile() {
    (cd "$out/$1" && "${emcc[@]}" "${flags[@]}" -g0 -w -I"$course/src" -ffile-prefix-map="$course/=" -c "${@:2}")
}

# A suite may define a function of GSL's, and find the real one with dlsym. That
# takes a shared library, so here the linker's --wrap does the same.
interpose() {
    local names
    grep -qa gsl_ "$out/${1%.c}.o" || return 0
    mapfile -t names < <("$EMNM" --defined-only "$out/${1%.c}.o" | sed -n 's/.* T \(gsl_\)/\1/p')
    ((${#names[@]})) || return 0
    local wrapper=$out/${1%/*}/wrapper
    {
        for name in "${names[@]}"; do echo "#define $name __wrap_$name"; done
        echo "#include \"$course/$1\""
        echo 'void *dlsym(void *library, const char *name) {'
        for name in "${names[@]}"; do
            echo "extern __typeof__($name) __real_$name;"
            echo "if (!__builtin_strcmp(name, \"$name\")) return (void *)__real_$name;"
        done
        echo 'return 0; }'
    } >"$wrapper.c"
    compile "${1%/*}" wrapper.c
    mv "$wrapper.o" "$out/${1%.c}.o"
    rm "$wrapper.c"
    echo "${names[@]/#/--wrap=}" >"$out/${1%.c}.link"
}

take() { (cd build/course && cp -R --parents "$@" "$OLDPWD/$out"); }
list() { (cd build/course && for pattern; do compgen -G "$pattern" || :; done); }

rm -rf "$out" && mkdir -p "$out"
if [ "$part" = common ]; then
    mapfile -t files < <(list 'src/core' 'src/grader' 'src/*/exercises.json' starter)
    mapfile -t sources < <(list 'src/grader/harness/*.c' src/core/{status,pool}.c)
else
    mapfile -t sources < <(jq -r '[.exercises[] | "tests/public/\(.id).c", "src/\(.uses[])"] | unique[]' \
        "build/course/src/$part/exercises.json")
    mapfile -t files < <(list "src/$part/*.h" "tests/public/$part" "scenes/$part" "${sources[@]}")
fi
take "${files[@]}"
for folder in $(printf '%s\n' "${sources[@]%/*}" | sort -u); do
    mapfile -t own < <(printf '%s\n' "${sources[@]}" | grep "^$folder/")
    compile "$folder" "${own[@]/#/$course/}"
done
for source in "${sources[@]}"; do
    [[ $source != tests/* ]] || interpose "$source"
done
