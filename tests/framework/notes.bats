# shellcheck source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

notes=$root/build/notes
squeeze() { tr -d ' \n\f'; }
text_of() { pdftotext -layout "$1" - | squeeze; }

# The lines that only the solutions have, squeezed, and long enough to be telling.
secret_lines() {
    cat "$root"/build/tangled/*/{starter,src}/*/*.[ch] | tr -d ' ' >public
    cat "$root"/build/tangled/*/solutions/*/*.c | tr -d ' ' | grep -vxFf public |
        grep -v '^/\?\*' | awk 'length >= 24' | sort -u
}

@test "the student's PDFs hold no line of a solution, and the instructor's holds all" {
    secret_lines >secrets
    holds "$(wc -l <secrets) > 80"
    text_of "$notes/instructor.pdf" >instructor
    for pdf in "$notes"/*student.pdf; do text_of "$pdf"; done >student
    while read -r line; do
        grep -qF -e "$line" instructor || { echo "not in the instructor's: $line" && false; }
        run ! grep -qF -e "$line" student
    done <secrets
}

@test "nor do they hold a solution's prose, or its chunks' names" {
    text_of "$notes/student.pdf" >student
    text_of "$notes/instructor.pdf" >instructor
    for phrase in Solution "Instructor" "Place one row and its mirror image" "Accept any value" \
        "Lifting the ball out of the floor adds"; do
        grep -qF "$(squeeze <<<"$phrase")" instructor
        run ! grep -qF "$(squeeze <<<"$phrase")" student
    done
}

@test "stubs cite the numbers that both editions print" {
    for labels in "$root"/build/tangled/*/labels; do
        folder=$(basename "$(dirname "$labels")")
        while read -r label number; do
            for edition in student instructor; do
                grep -qF "\\newlabel{$label}{{$number}" "$notes/$edition/$folder.aux" ||
                    { echo "$label is not $number in the $edition's" && false; }
            done
        done <"$labels"
    done
}

@test "no line is overfull, and no font is a bitmap" {
    for edition in student instructor; do
        run ! grep '^Overfull' "$notes/$edition/book.log"
        run -0 pdffonts "$notes/$edition.pdf"
        [[ $output != *"Type 3"* ]]
    done
}

@test "each chapter stands alone" {
    text_of "$notes/constraints-student.pdf" >alone
    grep -q Baumgarte alone
    run ! grep -qE 'bouncingball|\?\?' alone
}
