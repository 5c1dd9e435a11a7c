# Finds the stubs and solutions of the exercises that are marked `given`, and
# puts a line "@given" before each one's marker, for regions.awk. They are the
# regions that define a chunk of the exercise's file, so the answer to a
# question in the prose nearby stays hidden.

{ stream[++count] = $0 }

keyword == "@text" && !in_code {
    if (argument ~ /^[ \t]*\\begin[{](stub|solution)[}]/)
        region = count
    else if (argument ~ /^[ \t]*\\end[{](stub|solution)[}]/)
        region = 0
    if (argument ~ /^[ \t]*\\begin[{]exercise[}]/) {
        split(argument, parts, /[{}]/)
        exercise = parts[4]
    }
    if (exercise != "" && argument ~ /[{,] *given *(,[^{}]*)?[}][ \t]*(%.*)?$/)
        roots[exercise ".c"] = 1
}
line_ended { exercise = "" }

keyword == "@defn" { chunk = argument; place[chunk, ++places[chunk]] = region }
keyword == "@use" && in_code { child[chunk, ++children[chunk]] = argument }

function reveal(name,    i) {
    if (revealed[name]++)
        return
    for (i = 1; i <= places[name]; i++)
        is_given[place[name, i]] = 1
    for (i = 1; i <= children[name]; i++)
        reveal(child[name, i])
}

END {
    for (root in roots)
        reveal(root)
    for (i = 1; i <= count; i++)
        print (i in is_given ? "@given\n" : "") stream[i]
}
