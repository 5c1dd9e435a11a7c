#!/usr/bin/env bash
# shellcheck source=chapters/tools/figures.sh
. "$(dirname "$0")/../tools/figures.sh"

still ball ball 3.3
