#!/usr/bin/env bash
# best.sh RUNS COMMAND...: runs a command that prints one line of numbers, and prints the least of
# each. Other work on the machine can double the time of a single run.
set -euo pipefail
for ((run = 0; run < $1; run++)); do "${@:2}"; done |
    awk '{ for (i = 1; i <= NF; i++) if (NR == 1 || $i < least[i]) least[i] = $i }
        END { for (i = 1; i <= NF; i++) printf "%s%s", least[i], i < NF ? " " : "\n" }'
