# Checks the chunks of one edition, and prints the names of its roots.
# noweb itself passes over an undefined chunk, and drops a misspelled one.

keyword == "@defn" {
    chunk = argument
    if (!(chunk in defined)) {
        defined[chunk] = here()
        order[++count] = chunk
    }
}

keyword == "@use" && in_code {
    used[argument] = 1
    use_name[++uses] = argument
    use_place[uses] = here()
    child[chunk, ++children[chunk]] = argument
}

keyword == "@text" && in_code && argument ~ /[^ -~]/ {
    fail("code must be ASCII, with spaces for tabs")
}

function visit(name,    i) {
    if (state[name] == "open")
        fail_at(defined[name], "<<" name ">> contains itself")
    if (state[name] == "done")
        return
    state[name] = "open"
    for (i = 1; i <= children[name]; i++)
        visit(child[name, i])
    state[name] = "done"
}

END {
    for (i = 1; i <= uses; i++)
        if (!(use_name[i] in defined))
            fail_at(use_place[i], "<<" use_name[i] ">> is not defined for " \
                    edition "/")
    for (i = 1; i <= count; i++) {
        visit(order[i])
        if (order[i] in used)
            continue
        if (order[i] !~ /^[a-z][a-z0-9_]*\.(c|h|md)$/)
            fail_at(defined[order[i]], "<<" order[i] ">> is never used in " \
                    edition "/, and is not a file name; is it misspelled?")
        print order[i], defined[order[i]]
    }
}
