# Joins the tables headed "Ratios" in the benchmarks' outputs into one, and marks
# each figure that misses its target. It fails only if a benchmark did.

function misses(measured, target,    bound) {
    if (measured !~ /^[0-9.]/ || !match(target, /^(at least|at most|over|under) [0-9][0-9.,e-]*/))
        return 0
    bound = substr(target, 1, RLENGTH)
    gsub(/^[a-z ]*|,/, "", bound)
    measured += 0
    bound += 0
    return target ~ /^at least/ ? measured < bound : target ~ /^at most/ ? measured > bound : \
        target ~ /^over/ ? measured <= bound : measured >= bound
}

function row(label, measured, target, mark) {
    printf "%-64s %9s   %s%s\n", label, measured, target, mark
}

BEGIN { print ""; row("All ratios", "measured", "target") }

FNR == 1 {
    name = FILENAME
    gsub(/.*\/|\.txt$/, "", name)
    print name
    in_table = 0
}

$0 == "FAILED" { print "  the benchmark failed; see " FILENAME; failed = 1; next }
/^Ratios .*measured/ { in_table = 1; next }
$0 == "" { in_table = 0 }

# Three spaces come before the target, and a target has no three in a row.
in_table && match($0, /.*[^ ]   /) {
    label = substr($0, 1, RLENGTH - 3)
    target = substr($0, RLENGTH + 1)
    measured = label
    sub(/.* /, "", measured)
    sub(/ +[^ ]+$/, "", label)
    sub(/^(  )?/, "  ", label)
    row(label, measured, target, misses(measured, target) ? "   MISSED" : "")
}

END { exit failed }
