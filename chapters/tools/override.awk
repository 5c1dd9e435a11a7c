# Follows answers.awk. For each answer it writes out/ID.pipeline, the chunks of
# the file `root` with one of them overridden, and prints a line about it.

# Adds chunk `name`, and all that it uses, to the set `found`.
function reach(name, found,    used, count, i) {
    if (name in found)
        return
    found[name] = 1
    count = split(parts[name], used, "\n")
    for (i = 1; i < count; i++)
        reach(used[i], found)
}

function whole(name,    i, body) {
    for (i = 1; i <= lines[name]; i++)
        body = body raw[name, i] "@nl\n"
    return body
}

# "-" or "+" for a line of an edit, "" for a blank one, and "?" for plain code.
function sign_of(a, i) {
    if (text["@" a, i] ~ /^[-+]( |$)/)
        return substr(text["@" a, i], 1, 1)
    return trim(text["@" a, i]) == "" ? "" : "?"
}

function fail_in(a, i, message) {
    fail_at(file[a] ":" (target_line[a] + i), message)
}

# Where the target holds the `count` lines that answer a removes, from its
# line `first` on. Indentation does not count.
function locate(a, first, count,    start, i, found) {
    for (start = 1; start + count - 1 <= lines[target[a]]; start++) {
        for (i = 0; i < count; i++)
            if (trim(text[target[a], start + i]) != \
                trim(substr(text["@" a, first + i], 2)))
                break
        if (i == count && found)
            fail_in(a, first, "this matches <<" target[a] ">> twice; remove " \
                    "and restore a neighboring line too")
        if (i == count)
            found = start
    }
    if (!found)
        fail_in(a, first, "<<" target[a] ">> no longer has " \
                (count == 1 ? "this line" : "these lines, one after another"))
    return found
}

function edited(a,    i, first, at, k, removed, added, body) {
    for (i = 1; i <= lines["@" a]; i += (i == first)) {
        if (sign_of(a, i) == "?")
            fail_in(a, i, "each line of an edit starts with '- ' or '+ '")
        for (first = i; sign_of(a, i) == "-"; i++)
            continue
        at = i > first ? locate(a, first, i - first) : 0
        for (k = 0; k < i - first; k++)
            if (removed[at + k]++)
                fail_in(a, first + k, "this line is already removed")
        for (; sign_of(a, i) == "+"; i++)
            added[at] = added[at] "@text " substr(raw["@" a, i], 9) \
                (text["@" a, i] == "+" ? "\n" : "") "@nl\n"
    }
    for (i = 0; i <= lines[target[a]]; i++)
        body = body added[i] (i && !removed[i] ? raw[target[a], i] "@nl\n" : "")
    return body
}

function define(name, body, path) {
    printf "@begin code 0\n@defn %s\n@nl\n%s@end code 0\n", name, body > path
}

function write_answer(a,    path, body, name, wanted) {
    if (!(target[a] in solution))
        fail_in(a, 0, "<<" target[a] ">> is no part of the solved " root)
    body = sign_of(a, 1) ~ /[-+]/ ? edited(a) : whole("@" a)
    if (body == whole(target[a]))
        fail_in(a, 0, "this override changes nothing")
    path = out "/" id[a] ".pipeline"
    print "@file " file[a] > path
    define(target[a], body, path)
    reach(root, wanted)
    reach("@" a, wanted)
    for (name in wanted) {
        if (!lines[name] && name != "@" a)
            fail_in(a, 0, "<<" name ">> is not defined")
        if (name != target[a] && name != "@" a)
            define(name, whole(name), path)
    }
    close(path)
}

END {
    reach(root, solution)
    for (a = 1; a <= answers; a++) {
        write_answer(a)
        print kind[a] "\t" id[a] "\t" place[a] "\t" phrase[a]
    }
}
