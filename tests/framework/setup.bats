# make setup, against a stand-in for apt and a list of made-up packages.
# shellcheck disable=SC2016 source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

setup() {
    enter_scratch
    mkdir -p src/make bin
    cp "$root/Makefile" .
    cp "$root"/src/make/setup.{mk,sh} src/make
    printf '%s\n' 'present grade command:bash' 'widget grade command:widget' 'quill author command:quill' \
        'a view command:bash' 'b develop command:bash' 'c bench command:bash' >src/make/packages.txt
    for tool in bash make awk dirname env chmod touch echo; do ln -s "$(type -P $tool)" bin/; done
    fake id 'echo 0'
    fake apt-get 'echo "$*" >>calls; for p; do case $p in widget | quill) touch bin/$p; chmod +x bin/$p ;; esac; done'
}

fake() { printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
isolated() { PATH=$PWD/bin "$@"; }

@test "it installs only what is missing, and then nothing" {
    isolated make setup
    grep -q 'install .*recommends widget quill$' calls
    rm calls
    isolated make setup
    [ ! -e calls ]
}

@test "NEEDS narrows it" {
    isolated make setup NEEDS=grade
    grep -q 'recommends widget$' calls
}

@test "it uses sudo when it is not root" {
    fake id 'echo 1000'
    fake sudo 'echo sudo >>calls; "$@"'
    isolated make setup
    grep -qx sudo calls
}

@test "with no sudo, no apt, or a failing apt, it names the packages" {
    fake apt-get 'exit 100'
    run -2 isolated make setup
    says "widget quill"
    fake id 'echo 1000'
    run -2 isolated make setup
    says "no sudo" "widget quill"
    rm bin/apt-get
    run -2 isolated make setup
    says "no apt" "widget quill"
}

@test "later goals wait for it under -j, and get a make that sees what it installed" {
    printf 'FOUND := $(wildcard bin/widget)\none two:\n\t@echo $@ sees $(FOUND)\n' >src/make/config.mk
    touch src/make/{programs,bundle,student}.mk
    run -0 isolated make -j 8 one setup two
    says "one sees bin/widget" "two sees bin/widget"
}

@test "SET passes several settings, and a vector keeps its spaces" {
    cp "$root/src/make/student.mk" src/make
    cp "$root/src/make/config.mk" src/make
    touch src/make/{programs,bundle}.mk
    fake show 'printf "<%s>" "$@"'
    run -0 make -s frames MOTIONLAB=bin/show SCENE='my scene.ini' SET='a.b=1 c.d=0 -1 e.f=x'
    [ "$output" = "<render><my scene.ini><--set><a.b=1><--set><c.d=0 -1><--set><e.f=x>" ]
}
