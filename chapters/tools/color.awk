# Colors C for the notes, links each identifier to its definition, and makes
# chunk names safe for TeX. It runs after noidx and identifiers.awk.

BEGIN {
    split("break case const continue default do else enum extern for goto " \
          "if inline restrict return sizeof static struct switch typedef " \
          "union while", names)
    for (i in names)
        style[names[i]] = "codekeyword"
    split("bool char double float int long size_t unsigned void", names)
    for (i in names)
        style[names[i]] = "codetype"
}

# A kern of nothing keeps TeX from joining -- or '' into one sign.
function emit(text, macro,    cut) {
    if (text == "")
        return
    if (match(text, /--|''|<<|>>|,,/)) {
        cut = RSTART
        emit(substr(text, 1, cut), macro)
        print "@literal \\kern0pt{}"
        return emit(substr(text, cut + 1), macro)
    }
    if (macro == "")
        print "@text " text
    else
        print "@literal \\" macro "{\n@text " text "\n@literal }"
}

function style_of(token) {
    if (token in style)
        return style[token]
    if (token ~ /^#/)
        return "codekeyword"
    if (token ~ /^["'0-9]/)
        return "codeliteral"
    return token ~ /^([A-Z][a-z]+[A-Za-z0-9]*|gsl_(matrix|vector))$/ && \
        token !~ /^Jdot/ ? "codetype" : ""
}

# A plain word such as "step" is a function's name only if it is called.
function is_linked(token, rest) {
    return token in definitions && (token ~ /[A-Z_]/ || rest ~ /^\(/)
}

# A name that is defined twice leads to the latest definition.
function emit_linked(token, style,    macro) {
    macro = token == defining ? "codedefinition" : "codeuse"
    if (token == defining) {
        definitions[token]++
        defining = ""
    }
    print "@literal \\" macro "{" token "}{" \
        (definitions[token] ? definitions[token] : 1) "}{"
    emit(token, style)
    print "@literal }"
}

function color(text,    end, token, start) {
    while (text != "") {
        if (in_comment) {
            end = index(text, "*/")
            in_comment = !end
            end = end ? end + 1 : length(text)
            emit(substr(text, 1, end), "codecomment")
            text = substr(text, end + 1)
            continue
        }
        if (!match(text, /\/\*|"([^"\\]|\\.)*"|'([^'\\]|\\.)'|#?[A-Za-z_][A-Za-z0-9_]*|[0-9][0-9.]*(e-?[0-9]+)?/))
            return emit(text)
        start = RSTART
        token = substr(text, start, RLENGTH)
        emit(substr(text, 1, start - 1))
        in_comment = token == "/*"
        text = substr(text, start + (in_comment ? 0 : length(token)))
        if (is_linked(token, text))
            emit_linked(token, style_of(token))
        else if (!in_comment)
            emit(token, style_of(token))
    }
}

keyword == "@identifier" { definitions[argument] = 0; next }
keyword == "@defines" { defining = argument; next }
keyword == "@text" && in_code { color(argument); next }

# Prose links the name that starts a quotation, but not in a heading.
keyword == "@text" && argument ~ /^\\(sub)?section/ { in_heading = 1 }
keyword == "@nl" { in_heading = 0 }
keyword == "@quote" || keyword == "@endquote" { quoting = keyword == "@quote" }
keyword == "@text" && quoting && !in_heading && match(argument, /^[A-Za-z0-9_]+/) {
    name = substr(argument, 1, RLENGTH)
    rest = substr(argument, RLENGTH + 1)
    if (rest ~ /^($|\()/ && is_linked(name, rest)) {
        emit_linked(name)
        emit(rest)
        next
    }
}

keyword == "@defn" || keyword == "@use" || $2 == "chunkbegin" {
    gsub(/_/, "\\_")
}

{ print }
