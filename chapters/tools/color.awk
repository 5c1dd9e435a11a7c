# Colors C for the notes, and makes chunk names safe for TeX. It runs after
# noidx, so cross-references pass through untouched.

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
        if (!in_comment)
            emit(token, style_of(token))
    }
}

keyword == "@text" && in_code { color(argument); next }

keyword == "@defn" || keyword == "@use" || $2 == "chunkbegin" {
    gsub(/_/, "\\_")
}

{ print }
