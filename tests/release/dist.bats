# `make distcheck`: what a stranger does with a release. Each test builds the
# whole kit, in a path with spaces, and deletes it before trying the programs.
# shellcheck source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/../framework/common.bash"

unpack() {
    mkdir "$1"
    tar -xf "$root/$TARBALL" -C "$1" --strip-components=1
}

# build_and_delete MAKE-ARGUMENT...: any warning fails it.
build_and_delete() {
    run -0 make -C "the source" all "$@"
    [[ $output != *warning:* ]]
    cp -r "the source"/{solutions,starter} .
    scenes=("the source"/chapters/*/scenes/*.ini)
    rm -r "the source"
}

# works PREFIX [OPTION]: every scene renders, and a zip is graded.
works() {
    local scene
    PATH="$1/bin:$PATH" XDG_CACHE_HOME=$PWD/cache
    export XDG_CACHE_HOME
    for scene in "${scenes[@]}"; do
        motionlab render "$(basename "$scene" .ini)" --frames 2 --out frames
    done
    zip -qr answers.zip solutions
    motionlab-grade check answers.zip --format json "${@:2}" |
        jq -e '.max_score >= 100 and all(.exercises[]; .status == "passed")'
    run -1 motionlab-grade check starter --chapter warmup
}

@test "from the tarball, with gcc, through DESTDIR" {
    unpack "the source"
    build_and_delete install CC=gcc CFLAGS='-O2 -g -Werror' PREFIX="$PWD/a prefix" DESTDIR="$PWD/a stage"
    [ ! -e "a prefix" ]
    mv "a stage$PWD/a prefix" .
    [ -z "$(find "a stage" -type f)" ]
    strings "a prefix/bin/motionlab" | grep -q -e 'GNU.* -O2'
    works "$PWD/a prefix"
    run -2 motionlab-grade check solutions --staff
}

@test "from a clone, with clang and no OpenMP, for the staff" {
    unpack upstream
    git -C upstream init -q
    git -C upstream add -A
    git -C upstream -c user.name=distcheck -c user.email=distcheck@localhost commit -qm Release
    git clone -q "file://$PWD/upstream" "the source"
    rm -rf upstream
    build_and_delete install-staff CC=clang OPENMP= PREFIX="$PWD/a prefix"
    run -0 readelf -d -p .comment "a prefix/bin/motionlab"
    [[ $output == *"clang version"* && $output != *omp.so* ]]
    works "$PWD/a prefix" --staff
}
