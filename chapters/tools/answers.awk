# Reads a solved chapter, a line "@answers", and files of known answers. It
# leaves these for override.awk or mistakes.awk, which run at the end:
#
#   lines[C], text[C, i], raw[C, i]   chunk C: each line as written, and as
#                                     pipeline; answer a's chunk is C = "@" a
#   parts[C]                          the chunks that it uses, one to a line
#   kind, id, phrase, place, prose    of each answer a, from 1 to `answers`
#   target[a], target_line[a]         the chunk that it overrides, and where
#   exercise_id[e], exercise_title[e] of each graded exercise, 1 to `exercises`

function open_answer(marker,    groups) {
    if (open)
        fail_at(place[open], "this " kind[open] " is never closed")
    open = ++answers
    place[open] = here()
    file[open] = source_file
    split(marker, groups, /[{}]+/)
    kind[open] = groups[2]
    id[open] = groups[3]
    phrase[open] = groups[4]
    if (marker !~ /^\\begin[{]mistake[}][{][a-z0-9-]+[}][{][^{}\t]+[}]$/ &&
        marker !~ /^\\begin[{](alternative|overfit)[}][{][a-z0-9-]+[}]$/)
        fail("expected \\begin{mistake}{id}{phrase}, \\begin{alternative}{id} " \
             "or \\begin{overfit}{id}, with an id of a-z, 0-9 and hyphens")
    if ((source_file, id[open]) in taken)
        fail("'" id[open] "' is already used at " taken[source_file, id[open]])
    taken[source_file, id[open]] = here()
}

function close_answer(marker) {
    if (!open || marker != "\\end{" kind[open] "}")
        fail(marker " does not match a \\begin")
    if (!(open in target))
        fail_at(place[open], "this " kind[open] " overrides no chunk")
    if (prose[open] == "")
        fail_at(place[open], "this " kind[open] " needs a sentence of prose")
    open = 0
}

function require_closed() {
    if (open)
        fail_at(place[open], "this " kind[open] " is never closed")
}

function take_prose(line,    groups) {
    if (!in_answers) {
        if (line ~ /^\\begin[{]exercise[}]/ && line !~ /[{,] *given *[,}]/) {
            split(line, groups, /[}][{]/)
            exercise_id[++exercises] = groups[2]
            exercise_title[exercises] = groups[3]
        }
    } else if (line ~ /^\\begin[{]/) {
        open_answer(line)
    } else if (line ~ /^\\end[{]/) {
        close_answer(line)
    } else if (open && line != "" && line !~ /^%/) {
        prose[open] = prose[open] held "@nl\n"
    }
}

function open_chunk(name) {
    chunk = name
    if (!in_answers)
        return
    if (!open)
        fail("<<" name ">> is outside any mistake, alternative or overfit")
    if (open in target)
        fail("an answer overrides one chunk; to change more, override the " \
             "chunk that holds them all")
    target[open] = name
    target_line[open] = source_line
    chunk = "@" open
}

keyword == "@answers" { in_answers = 1 }
keyword == "@file" { require_closed() }
keyword == "@defn" { open_chunk(argument); on_heading = 1 }
keyword == "@text" { written = written argument }

keyword == "@use" {
    written = written "<<" argument ">>"
    if (in_code)
        parts[chunk] = parts[chunk] argument "\n"
}

keyword ~ /^@(text|use|quote|endquote)$/ && $0 != "@text " { held = held $0 "\n" }

line_ended {
    if (!in_code) {
        take_prose(trim(written))
    } else if (keyword == "@nl" && !on_heading) {
        if (written ~ /^\\end[{]/)
            fail("a marker inside code; end the chunk first with a line of @")
        text[chunk, ++lines[chunk]] = written
        raw[chunk, lines[chunk]] = held
    }
    written = held = on_heading = ""
}

END { require_closed() }
