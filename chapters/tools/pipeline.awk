# Shared by every filter, and named before it on awk's command line: follows a
# noweb pipeline's place in the source, so that errors can name file and line.
#
#   keyword, argument   the two parts of the present pipeline line
#   here()              "file:line"
#   in_code             whether this is a code chunk

function here() { return source_file ":" source_line }

function fail_at(place, message) {
    print place ": " message > "/dev/stderr"
    failed = 1
    exit 1
}

function fail(message) { fail_at(here(), message) }

function trim(text) {
    sub(/^[ \t\n]+/, "", text)
    sub(/[ \t\n]+$/, "", text)
    return text
}

{
    if (line_ended)
        source_line++
    keyword = $1
    argument = substr($0, length(keyword) + 2)
    line_ended = keyword == "@nl" || $0 == "@index nl"
    if (keyword == "@file") {
        source_file = argument
        source_line = 1
    } else if (keyword == "@line") {
        source_line = argument + 0
    } else if (keyword == "@begin") {
        in_code = $2 == "code"
    }
}

# `exit` runs the END rules; a filter that failed must not go on to its own.
END { if (failed) exit 1 }
