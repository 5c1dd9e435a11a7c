# Cuts the staff's files into secrets, and prints a line for each telling piece:
#
#     KIND <tab> FILE:LINE of its secret <tab> the piece, with no white space
#
# A secret is a chunk or a paragraph of a solution, a mistake or an alternative,
# or a whole solved file or hidden suite. `kind`, set between the file names,
# says what follows. Pieces of the files of kind "open" are no secret in the
# solved files and hidden suites that come later, and those of kind "given", the
# solutions of dropped exercises, are none anywhere.

function squeezed(text) {
    gsub(/[ \t\r]/, "", text)
    return text
}

function emit(piece, what) {
    if (kind == "given")
        is_given[piece] = 1
    if (!((place, piece) in seen || piece in is_given))
        print what "\t" place "\t" piece
    seen[place, piece] = 1
}

# The line without its comments, which the notes do not print as they stand.
function code_of(line,    at, kept) {
    for (kept = ""; (at = index(line, in_comment ? "*/" : "/*")); in_comment = !in_comment) {
        kept = kept (in_comment ? "" : substr(line, 1, at - 1))
        line = substr(line, at + 2)
    }
    line = squeezed(kept (in_comment ? "" : line))
    gsub(/@<</, "<<", line)
    return line ~ /^(#include|<<.*>>$)/ ? "" : line
}

# Only runs of plain words look the same in the source and on the page.
function take_prose(line, what,    count, runs, i) {
    gsub(/\[\[[^]]*\]\]|\$[^$]*\$|\\[a-zA-Z]+([{][^}]*[}])?/, "|", line)
    count = split(line, runs, /[^a-zA-Z0-9 ,.;:]/)
    for (i = 1; i <= count; i++)
        if (runs[i] ~ /[a-z] [a-z]+ [a-z]+ [a-z]/ && length(squeezed(runs[i])) >= 20)
            emit(squeezed(runs[i]), what)
}

function start_secret() { place = FILENAME ":" FNR + 1 }

function take_noweb(    piece) {
    if ($0 ~ /^[ \t]*\\begin[{](solution|mistake|alternative|overfit)[}]/) {
        inside = 1
        start_secret()
    } else if ($0 ~ /^[ \t]*\\end[{](solution|mistake|alternative|overfit)[}]/) {
        inside = in_chunk = 0
    } else if ($0 ~ /^<<.*>>=/ || $0 ~ /^@([ \t\r]|$)/) {
        in_chunk = $0 !~ /^@/
        start_secret()
    } else if (inside && in_chunk) {
        if (kind != "solution")
            sub(/^([+] |- .*)/, "") # an edit's own text is the lines that it adds
        if (length(piece = code_of($0)) >= 8)
            emit(piece, kind)
    } else if (inside && squeezed($0) == "") {
        start_secret()
    } else if (inside) {
        take_prose($0, kind " (its prose)")
    }
}

FNR == 1 {
    inside = in_chunk = in_comment = 0
    place = FILENAME ":1"
    sub(/^build\/tangled\/[^\/]*\//, "", place)
}

FILENAME ~ /\.nw$/ { take_noweb(); next }

length(piece = code_of($0)) < 8 || /Tangled from/ { next }
kind == "open" { is_open[piece] = 1; next }
!(piece in is_open) { emit(piece, kind) }
