#!/usr/bin/env bash
# typeset.sh NOTES EDITION FOLDER...
#
# Typesets NOTES/EDITION.pdf from the woven chapters in NOTES/EDITION/, and
# each chapter alone as NOTES/NAME-EDITION.pdf, with the book's page numbers.
set -euo pipefail
shopt -s nullglob
root=$PWD notes=$(realpath "$1") edition=$2
shift 2
cd "$notes/$edition"

# TeX looks in the fresh tangle first, so that \listfile shows a stub and never
# someone's answer. Links keep spaces in the checkout's path away from it.
ln -sfn ../figures figures
ln -sfn "$root/chapters" chapters
search=.:chapters/tools
for folder; do
    ln -sfn "$root/build/tangled/$folder" "tangled-$folder"
    search+=:tangled-$folder
done
export TEXINPUTS=$search: max_print_line=1000 FORCE_SOURCE_DATE=1
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-0}

# write_driver JOB FRONT-MATTER PREAMBLE
write_driver() {
    local folder bibliographies=(chapters/*/*.bib)
    {
        printf '%s\n' '\documentclass[11pt,oneside]{book}' \
            "\\usepackage[$edition]{motionlab}" "$3" '\begin{document}' "$2"
        for folder in "${folders[@]}"; do
            printf '\\startchapter{%s}{%s}\n' "${folder%%-*}" "${folder#*-}"
            printf '\\InputIfFileExists{figures/%s/measured}{}{}\n' "${folder#*-}"
            printf '\\include{%s}\n' "$folder"
        done
        printf '%s\n' '\phantomsection\addcontentsline{toc}{chapter}{Bibliography}' \
            '\bibliographystyle{plain}' \
            "\\bibliography{$(IFS=, && echo "${bibliographies[*]%.bib}")}" \
            '\end{document}'
    } >"$1.tex"
}

latex() {
    pdflatex -interaction=batchmode -halt-on-error -file-line-error "$@" >/dev/null && return
    grep -A 6 -m 1 -E '^(!|[^ ]+:[0-9]+: )' "${*: -1}.log" >&2
    echo "LaTeX failed; the woven text and the whole log are in $notes/$edition/" >&2
    rm -f ./*.aux
    exit 1
}

folders=("$@")
write_driver book '\frontmatter\frontpage\tableofcontents\mainmatter' ''
latex -draftmode book
if grep -q '^\\citation' ./*.aux; then
    bibtex -terse book
fi
for _ in 1 2 3 4; do
    before=$(cat ./*.aux | cksum)
    latex book
    [ "$(cat ./*.aux | cksum)" != "$before" ] || break
done
if grep -E 'Warning: (Reference|Citation|Label) .*(undefined|multiply)' book.log >&2; then
    echo "The $edition edition has broken references." >&2
    exit 1
fi
grep '^Overfull' book.log >&2 || true

for folder; do
    write_driver alone '' "\\includeonly{$folder}"
    cp book.aux alone.aux
    [ ! -f book.bbl ] || cp book.bbl alone.bbl
    if ! grep -q '^\\citation' "$folder.aux"; then
        sed -i '/bibliography/d' alone.tex
    fi
    latex alone
    mv alone.pdf "../${folder#*-}-$edition.pdf"
    rm alone.*
done
mv book.pdf "../$edition.pdf"
