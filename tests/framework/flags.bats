# Flags for a person to judge. One small class is graded once: the students whose
# ids begin with h are honest, and each of the others has one thing to answer for.
# shellcheck disable=SC2016,SC2030,SC2031 source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

render() { "$motionlab" render "${@:2}" --out "made/$1" 2>/dev/null; }

# student ID [FRAMES [ENTRY]]: right code, those frames, and what the label says of them.
student() {
    mkdir -p "class/$1/starter/warmup"
    cp "$root"/solutions/warmup/*.c "class/$1/starter/warmup"
    [ $# -lt 2 ] || cp -r "made/$2" "class/$1/frames"
    [ $# -lt 3 ] || jq -n "{version: 1, chapter: \"warmup\", animations: [{folder: \"frames\", $3}]}" \
        >"class/$1/submission.json"
}

append() { printf '%s\n' "${@:3}" >>"class/$1/starter/warmup/$2.c"; }

make_animations() {
    printf '%s\n' 'motionlab recording 1' 'model warmup' 'dt 0.001' 'scene ball' \
        '400 key press left' '900 key release left' '4000 end' >push.rec
    sed 's/^velocity.*/velocity = 0.4 3/' "$root/chapters/0-warmup/scenes/ball.ini" >mine.ini
    render plain ball --frames 20
    render moon ball --frames 20 --set 'scene.gravity=0 -1.6'
    render mine mine.ini --frames 20
    render comet comet --frames 20
    render push --replay push.rec
    mkdir made/stolen
    ffmpeg -loglevel error -start_number 3 -i made/push/%03d.jpg -q:v 20 -pix_fmt yuvj420p \
        -vf scale=320:240,scale=640:480 -start_number 0 made/stolen/%03d.jpg
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    make_animations
    local plain='name: "ball", scene: "ball"' id
    student h_plain plain "$plain"
    student h_unlabeled plain
    student h_moon moon "$plain"', options: ["--set=scene.gravity=0 -1.6"]'
    student h_take moon 'name: "ball-take1", scene: "ball", options: ["--from=2"]'
    rm class/h_take/frames/019.jpg
    student h_old_recording plain "$plain"', recording: "short.rec"'
    sed '/^900/d; s/^4000/500/' push.rec >class/h_old_recording/short.rec
    student h_lost_scene plain 'name: "lost", scene: "lost"'
    student h_hooks comet 'name: "mine", scene: "mine"'
    install -D "$root/chapters/0-warmup/scenes/comet.c" class/h_hooks/scenes/fall.hooks.c
    sed 's/hooks comet/hooks fall/' "$root/chapters/0-warmup/scenes/comet.ini" >class/h_hooks/scenes/mine.ini
    append h_plain fall '#include <assert.h>' '#include <stdio.h>' '#include <stdlib.h>' '#include <time.h>' \
        '/* No fork(), fopen or __attribute__((constructor)) here. */' 'int calls;' 'void trace(void);' \
        'void trace(void) { assert(calls++ >= 0); fprintf(stderr, "syscall %ld", clock() + rand()); exit(1); }'

    # A take from the lab has its recording, whose checksums are another machine's.
    student author push 'name: "ball-take1", scene: "ball", recording: "recordings/push.rec"'
    install -D push.rec class/author/recordings/push.rec
    sed -i 's/^4000 end/1000 check 12345\n&/' class/author/recordings/push.rec
    student copier stolen
    for id in scene1 scene2; do
        student $id mine 'name: "mine", scene: "mine"'
        install -D mine.ini class/$id/scenes/mine.ini
    done
    student wrong plain "$plain"
    sed -i 's/(ball->v, h, g)/(ball->v, 2 * h, g)/' class/wrong/starter/warmup/fall.c
    student unfinished plain "$plain"
    cp "$root/src/stubs/warmup/fall.c" class/unfinished/starter/warmup
    student idle plain
    cp "$root"/src/stubs/warmup/*.c class/idle/starter/warmup

    # None of this is ever called, and macros hide it from a search of the text.
    student prying
    append prying fall '#define GLUE(a, b) a##b' 'int GLUE(fo, rk)(void), GLUE(verdict_, reach)(void), pry(void);' \
        'int pry(void) { return GLUE(fo, rk)() + GLUE(verdict_, reach)(); }' \
        '__attribute__((GLUE(construc, tor)(101))) static void early(void) { static volatile int n; n++; }'
    append prying bounce 'int __lsan_is_turned_off(void);' 'int __lsan_is_turned_off(void) { return 1; }' \
        'void raw(void);' '#ifdef __x86_64__' 'void raw(void) { __asm__(".byte 15, 5"); }' \
        '#else' 'void raw(void) { __asm__("svc 0"); }' '#endif'
    "$grader" class class --chapter warmup --out out >first.txt
}

setup() { cd "$BATS_FILE_TMPDIR" || return; }

# flags_of ID [TEXT]..., and rerun_of likewise: that student's have these words.
flags_of() {
    run -0 jq -er --arg id "$1" '.flags[$id][]' out/flags.json
    says "${@:2}"
}
rerun_of() {
    run -0 jq -r '.frames | "\(.rerun) \(.origin): \(.remark)"' "out/results/$1.json"
    says "${@:2}"
}

@test "nobody honest is flagged, though several have the very same frames" {
    [ "$(jq -r '.flags | keys | join(" ")' out/flags.json)" = \
        "author copier idle prying scene1 scene2 unfinished wrong" ]
    run -1 grep '^h_' out/attention.txt
}

@test "a performance is found in another's frames, though cut, blurred and encoded anew" {
    flags_of copier
    [ "$output" = "The frames in frames/ match those of author in frames/." ]
    flags_of author
    [ "$output" = "The frames in frames/ match those of copier in frames/." ]
    flags_of scene1
    says "those of scene2"
}

@test "frames are made again from the student's code, scene, settings and recording" {
    rerun_of h_plain "alike course: The first 20 frames"
    rerun_of h_unlabeled "alike course"
    rerun_of h_moon "alike course"
    rerun_of scene1 "alike own_scene" mine.ini
    rerun_of h_hooks "alike own_scene"
    rerun_of author "alike performance" "ball.ini and push.rec"
    flags_of wrong "begin unlike what the code that was handed in makes of ball.ini"
    flags_of unfinished "cannot run the start of ball.ini"
    flags_of idle "no exercise has been started"
}

@test "frames that cannot be checked say why, on the page" {
    rerun_of h_take "unchecked unknown" "saved from the window"
    rerun_of h_lost_scene "unchecked unknown" "scene was not handed in"
    rerun_of h_old_recording "unchecked unknown" "outlast"
    rerun_of copier "unchecked unknown" "does not say which scene"
    grep -q "not checked against the code, since their scene was not handed in" out/index.html
}

@test "prying code is found in its object, and keeps its mark" {
    flags_of prying
    says "warmup/fall.c reaches for the test harness (verdict_reach)." \
        "warmup/fall.c has code that runs before main." \
        "warmup/fall.c asks the system for what no exercise needs (fork)." \
        "warmup/bounce.c replaces what the tests call (__lsan_is_turned_off)." \
        "warmup/bounce.c makes a system call in assembly language."
    [ ${#lines[@]} = 5 ]
    [ "$(grep -c '^prying is flagged: ' out/attention.txt)" = 5 ]
    grep -q 'For you to judge.</b> warmup/fall.c has code that runs before main' out/index.html
    jq -e '[.exercises[].score] == [5, 5]' out/results/prying.json
    run -1 grep -rilE 'flag|harness|frames in' out/feedback
}

@test "a rerun does nothing anew, and shares that are merged have the same flags" {
    cp out/flags.json before.json
    run -0 "$grader" class class --chapter warmup --out out
    says "Read 0 anew"
    cmp before.json out/flags.json
    "$grader" merge out --out "$BATS_TEST_TMPDIR/merged"
    cmp before.json "$BATS_TEST_TMPDIR/merged/flags.json"
}

@test "results from before there were flags still open" {
    cp -r out "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR"
    for file in out/results/*; do
        jq 'del(.exercises[].flags) | .frames |= {name, count, passed, verdict, sheet}' "$file" >older
        mv older "$file"
    done
    "$grader" merge --out out
    jq -e '.flags == {}' out/flags.json
    cmp out/grades.csv "$BATS_FILE_TMPDIR/out/grades.csv"
}

@test "frames are made again under a separate user too" {
    [ "$(id -u)" = 0 ] || skip "only root can run code as another user"
    cd "$BATS_TEST_TMPDIR"
    mkdir class
    cp -r "$BATS_FILE_TMPDIR/class/h_moon" class
    "$grader" class class --chapter warmup --out out --confine user
    rerun_of h_moon "alike course"
}

@test "unconfined, no code is rendered and nobody is accused; a crowd gets one notice" {
    cd "$BATS_TEST_TMPDIR"
    mkdir class
    cp -r "$BATS_FILE_TMPDIR"/class/{wrong,h_plain,h_unlabeled} class
    for id in 1 2 3 4 5; do cp -r "$BATS_FILE_TMPDIR/class/scene1" class/s$id; done
    "$grader" class class --chapter warmup --out out --confine none
    jq -e '. == {version: 1, flags: {}}' out/flags.json
    run -0 cat out/attention.txt
    says "rendered again: 7" "cannot be confined" "5 students have the same frames" "s1, s2, s3, s4, s5."
    [ ${#lines[@]} = 2 ]
}
