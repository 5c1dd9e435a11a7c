# shellcheck disable=SC2016 source=tests/framework/grader.bash
. "$BATS_TEST_DIRNAME/grader.bash"

# A ruined exercise earns nothing, and the next is graded as ever.
ruins() {
    sabotage "$1"
    grade 1 --chapter warmup
    verdict warmup/fall "$2" 0 "${3//LINE/work/warmup/fall.c:$line}"
    verdict warmup/bounce passed 5
    [ "$(wc -c <result.json)" -lt 5000 ]
}

@test "the solutions earn full marks, and each main chapter has 100" {
    grade 0
    jq -e '.version == 1 and all(.exercises[]; .status == "passed" and
        .score == .max_score and .message == "")' result.json
    jq -e '[.exercises[] | select(.extra_credit | not)] | group_by(.id | split("/")[0])
        | map(map(.max_score) | add) | sort | .[0] == 10 and all(.[1:][]; . == 100)' result.json
    jq -e '.score - .max_score == ([.exercises[] | select(.extra_credit).score] | add)' result.json
}

@test "the stubs compile, and earn nothing" {
    rm -r work
    mkdir work
    cp -r "$root"/build/tangled/*/starter/* work
    grade 1
    jq -e '.score == 0 and (.exercises | length) >= 14 and all(.exercises[];
        (.status == "not_started" or .status == "waiting") and (.message | test("warn") | not))' result.json
}

@test "full marks do not need extra credit" {
    cp "$root"/build/tangled/1-constraints/starter/constraints/{rk4,rattle,noise,xpbd}.c work/constraints
    grade 0 --chapter constraints
    jq -e '.score == 100 and .max_score == 100' result.json
}

@test "a compile error" {
    ruins 'int int;' compile_error "LINE:"
}

@test "a wrong type is shown with the type that was expected" {
    ruins 'vec3_scale(g, h);' compile_error "note: "
    [[ $output != *"included from"* ]]
}

@test "a library function with no header is told which, if it is the first error" {
    cp "$root/solutions/warmup/fall.c" work/warmup/fall.c
    echo 'int shout(void) { return printf("%d", 1); }' >>work/warmup/fall.c
    grade 1 --exercise warmup/fall
    verdict warmup/fall compile_error 0 "Add #include <stdio.h> at the top"
    sed -i 's/return printf/helper(); &/' work/warmup/fall.c
    grade 1 --exercise warmup/fall
    verdict warmup/fall compile_error 0 "A helper must be in this file"
}

@test "a call to nothing" {
    ruins 'void gone(void); gone();' compile_error "nothing defines gone, which your code calls"
}

@test "a function under the wrong name" {
    sed -i 's/ball_fall(/ball_drop(/' work/warmup/fall.c
    grade 1 --exercise warmup/fall
    verdict warmup/fall compile_error 0 "nothing defines ball_fall. Keep the stub's function"
}

@test "a null pointer" {
    ruins 'ball = getenv("NO") ? ball : 0;' crashed "null pointer"
}

@test "an overrun" {
    ruins 'ball[1].x.x = 1;' crashed "past the end of an array at LINE"
}

@test "undefined behavior" {
    ruins 'volatile int i = 2147483647; i++;' crashed "overflowed an int at LINE"
}

@test "the JSON gives an editor the places, the diagnosis and the prints" {
    sabotage 'int unused; puts("here"); abort();'
    grade 1 --exercise fall
    jq -e --argjson line "$line" '.exercises[0] | .diagnosis == "Your code called abort."
        and .prints == "here" and (.places | map(.kind) == ["trap", "warning"]
        and all(.file == "work/warmup/fall.c" and .line == $line))' result.json
    grade 1 --exercise fall --staff
    jq -e '.exercises[0] | .places == [] and .prints == ""' result.json
}

@test "abort" {
    ruins 'abort();' crashed "called abort at LINE"
}

@test "leaving by exit" {
    ruins 'exit(0);' crashed "exit status 0"
}

@test "leaving before main" {
    echo '__attribute__((constructor)) static void early(void) { _exit(0); }' >>work/warmup/fall.c
    ruins '' crashed "exit status 0"
}

@test "an endless loop" {
    ruins 'for (volatile int i = 0;;) i = 1;' timed_out "still running"
}

@test "endless output" {
    ruins 'for (;;) puts("hello, hello, hello, hello");' timed_out "printed more than"
}

@test "endless memory" {
    ruins 'for (;;) { char *volatile p = malloc(1 << 24); for (int i = 0; i < 1 << 24; i += 4096) p[i] = 1; }' crashed "more memory"
}

@test "a sum that is never started does not pass by luck" {
    sabotage 'Vec3 sum; ball->x = vec3_add(ball->x, sum);'
    grade 1 --exercise fall
    verdict warmup/fall failed 2 "never given a value"
}

@test "a leak" {
    sabotage 'void *volatile p = malloc(64); p = 0; (void)p;'
    grade 1 --exercise fall
    verdict warmup/fall failed 4 "allocated at work/warmup/fall.c:$line is never freed"
}

@test "a child that is left running neither hangs the grader nor outlives it" {
    # The child keeps a lock on `held` for as long as it lives.
    sed -i '1i #include <sys/file.h>' work/warmup/fall.c
    sabotage "FILE *f = fopen(\"$PWD/held\", \"a\"); int child = flock(fileno(f), LOCK_SH) ? -1 : fork(); \
if (!child) { sleep(60); fclose(fopen(\"$PWD/alive\", \"w\")); _exit(0); } \
if (child > 0) fputs(\"forked\", f); fclose(f);"
    grade 0 --exercise fall
    grep -q forked held
    flock --wait 10 held true
    [ ! -e alive ]
}

@test "an index outside a GSL matrix is caught, with its line" {
    sed -i 's/gsl_matrix_set_zero(A);/& gsl_matrix_set(A, 99, 0, 1);/' work/constraints/assemble.c
    grade 1 --exercise constraints/assemble
    verdict constraints/assemble crashed 0 "gave GSL an index" "work/constraints/assemble.c:"
    run -0 "$grader" debug work --exercise constraints/assemble <<<$'continue\nbacktrace\nquit'
    says "misused_gsl" "at starter/constraints/assemble.c:"
}

@test "a wrong answer gets part marks, the input, both values, the section and its prints" {
    sabotage 'printf("h is %g \\x1b[2J\\xff\\n", h);'
    sed -i 's|h \* h / 2|h * h|' work/warmup/fall.c
    run -1 "$grader" check work --exercise 0.1
    says "FAIL 0.1 Falling 2/5" "twice as far" "With x = (" "h = 0.331" \
        "expected x = (" "got (" "section 0.2" "h is 0.331 ?[2Jÿ"
}

@test "Check's and the sanitizers' variables do not change a result" {
    sabotage 'ball[1].x.x = 1;'
    CK_RUN_CASE=none CK_FORK=yes ASAN_OPTIONS=exitcode=0 grade 1 --chapter warmup
    verdict warmup/fall crashed 0
    verdict warmup/bounce passed 5
}

@test "an exercise waits on a named prerequisite, and is graded once that passes" {
    cp -r "$root/build/course" course
    jq '.exercises[1].needs = ["warmup/fall"]' "$root/src/warmup/exercises.json" >course/src/warmup/exercises.json
    printf 'GRADED_TEST(both, 1)\n{ expect_ok(ball_fall(&(Ball){0}, vec3(0, 0, 0), 1)); }\n' \
        >>course/tests/public/warmup/bounce.c
    grade 0 --course course --exercise bounce
    sabotage 'h *= 2;'
    grade 1 --course course --exercise bounce
    verdict warmup/bounce waiting 0 "exercise 0.1, Falling (warmup/fall)"
    jq -e '.exercises | length == 1' result.json
}

@test "a broken suite or compiler is the grader's fault, not the student's" {
    cp -r "$root/build/course" course
    echo 'int int;' >>course/tests/public/warmup/fall.c
    grade 3 --course course --chapter warmup
    verdict warmup/fall grader_fault 0
    verdict warmup/bounce passed 5
    CC=no-such-compiler run -3 "$grader" check work --chapter warmup
    says "cannot find 'no-such-compiler'" "no total"
}

@test "a bundle with no exercise, a bad id or a nameless test is refused in words" {
    cp -r "$root/build/course" course
    echo 'GRADED_TEST(, 1) {}' >>course/tests/public/warmup/fall.c
    grade 3 --course course --exercise warmup/fall
    verdict warmup/fall grader_fault 0 'write GRADED_TEST(name, weight)'
    mkdir -p bare/src/warmup
    jq '.exercises[0].id = "fall"' course/src/warmup/exercises.json >bare/src/warmup/exercises.json
    run -2 "$grader" check work --course bare
    says 'its id must be CHAPTER/NAME'
    jq '.exercises = []' course/src/warmup/exercises.json >bare/src/warmup/exercises.json
    run -2 "$grader" check work --course bare
    says 'has no exercises'
}

@test "CRLF, a BOM, spaces in the path and a folder around starter/ are fine" {
    mkdir "my work"
    mv work "my work/starter"
    sed -i -e 's/$/\r/' -e '1s/^/\xef\xbb\xbf/' "my work"/starter/warmup/*.c
    mkdir "temporary files"
    TMPDIR="$PWD/temporary files" run -0 "$grader" check "my work/" --chapter warmup
    rmdir "temporary files"
}

@test "an answer that still ends as the stub did is told so" {
    sed -i 's/return STATUS_OK/return STATUS_NOT_STARTED/' work/warmup/fall.c
    grade 1 --exercise fall
    verdict warmup/fall not_started 0 "still returns STATUS_NOT_STARTED"
}

@test "a missing file is not started" {
    rm work/warmup/fall.c
    grade 1 --chapter warmup
    verdict warmup/fall not_started 0 "no file work/warmup/fall.c"
}

@test "bad usage names the nearest choice" {
    run -2 "$grader" check work --exercise constraints/rood
    says "did you mean 'constraints/rod'"
    run -2 "$grader" check work --chapter constraint
    says "did you mean 'constraints'"
    run -2 "$grader" check nowhere
    mkdir empty
    run -2 "$grader" check empty
    says "holds no exercise"
    run -2 "$grader" check work --format yaml
}

@test "every chapter and exercise that is named is graded" {
    sabotage 'h *= 2;'
    grade 1 --exercise fall --exercise pin
    jq -e '[.exercises[].id] == ["warmup/fall", "constraints/pin"]' result.json
    grade 1 --chapter 0 --chapter constraints --exercise rod --exercise fall
    jq -e '[.exercises[].id] == ["warmup/fall", "constraints/rod"]' result.json
    grade 1 --chapter warmup --chapter constraints
    jq -e '.max_score == 110' result.json
    run -2 "$grader" check work --exercise rood --exercise bounce
    says "no exercise 'rood'"
}

@test "an option may be cut short, and one that is given twice says which counts" {
    run -0 "$grader" check --ex=bounce --form json --format tap -- work
    says "'json' is passed over" "TAP version 13"
    run -2 "$grader" check work --c warmup
    says "unknown option --c"
    run -2 "$grader" check work --chapter
    says "--chapter needs a value"
}

@test "a killed run's scratch folder goes with the next run, and a live one stays" {
    export TMPDIR=$PWD/tmp
    mkdir tmp
    sabotage "fclose(fopen(\"$PWD/begun\", \"w\")); pause();"
    "$grader" check work --exercise fall 3>&- &
    until [ -e begun ]; do sleep 0.1; done
    grade 0 --exercise bounce
    [ -n "$(ls -A tmp)" ]
    kill -KILL $!
    wait $! || [ $? = 137 ]
    grade 0 --exercise bounce
    rmdir tmp
}

@test "a library in the user's own prefix is found" {
    own_prefix
    LD_LIBRARY_PATH=$prefix/lib grade 0 --exercise fall
    grade 3 --exercise fall
    verdict warmup/fall grader_fault 0 "LD_LIBRARY_PATH" libown.so
    [[ $output != *ulimit* ]]
}

@test "a header of the student's own is refused, with the reason" {
    touch work/warmup/mine.h
    sed -i '1i #include "mine.h"' work/warmup/fall.c
    grade 1 --exercise fall
    verdict warmup/fall compile_error 0 "graded as one file" "work/warmup/fall.c:1"
}

@test "warnings are shown, but only a few" {
    sabotage "$(printf 'int unused%d; ' {1..30})"
    grade 0 --exercise fall
    verdict warmup/fall passed 5 "The compiler warns" "unused variable" "..."
    [ "$(grep -c unused <<<"$output")" = 8 ]
}

@test "only what changed is compiled again, and a header counts" {
    cp -r "$root/build/course" course
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\nexec cc "$@"\n' "$PWD" >spy
    chmod +x spy
    compiled() {
        rm -f calls
        CC=./spy MOTIONLAB_CACHE=cache grade "$1" --course course --chapter warmup
        sed -n 's/.* -c .* //p' calls | sort | xargs
    }
    [[ $(compiled 0) == *src/grader/harness/main.c* ]]
    [ "$(compiled 0)" = "" ]
    sabotage 'h *= 2;'
    [ "$(compiled 1)" = starter/warmup/fall.c ]
    echo >>course/tests/public/warmup/bounce.c
    [ "$(compiled 1)" = "starter/warmup/bounce.c tests/public/warmup/bounce.c" ]
    echo '#error the header has changed' >>course/src/warmup/ball.h
    compiled 1
    verdict warmup/bounce compile_error 0 "the header has changed"
}

@test "TAP fails on a stub, skips unearned extra credit, and keeps prints in comments" {
    cp "$root"/build/course/starter/constraints/{pin,rk4}.c work/constraints
    sabotage 'puts("ok 9 - forged"); h *= 2;'
    run -1 "$grader" check work --chapter constraints --format tap
    [ "${lines[0]}" = "TAP version 13" ]
    says "not ok 2 - constraints/pin Pin: not_started, 0/8" "# SKIP extra credit" "1..13"
    run -1 "$grader" check work --chapter warmup --format tap
    says "forged"
    [ "$(grep -c '^ok' <<<"$output")" = 1 ]
}

@test "JUnit is well-formed, whatever the student prints" {
    sabotage 'puts("]]></failure>\\x01\\xff\&"); h *= 2;'
    "$grader" check work --chapter warmup --format junit >junit.xml || [ $? = 1 ]
    run -0 xmllint --xpath 'concat(//testsuite/@tests, " ", //testsuite/@failures, " ", //failure)' junit.xml
    says "2 1 " "]]></failure>?ÿ&"
}

@test "hints come one at a time, and then end" {
    run -0 "$grader" hint 1.3
    says "1.3 Rod" "Hint 1 of 3"
    [[ $output != *"Hint 2"* ]]
    run -0 "$grader" hint constraints/rod 9
    says "Hint 3 of 3" "no more hints"
    run -2 "$grader" hint rod none
}

@test "debug stops in the student's code, in the test that fails" {
    sabotage 'double mine = 2 * h; h = mine;'
    run -0 "$grader" debug work --chapter warmup <<<$'next\nprint mine / h / 4\nquit'
    says "FAIL 0.1" "Breakpoint 1, ball_fall" "double mine" '$1 = 0.25'
}
