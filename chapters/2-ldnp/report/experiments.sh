#!/usr/bin/env bash
# experiments.sh MOTIONLAB FOLDER
#
# Runs experiments.c, which is part of the simulator, and leaves the data, the
# plots and a summary in FOLDER.
# shellcheck source=src/make/student/experiments.sh
. "$(dirname "$0")/../../../src/make/student/experiments.sh"

measure
publish
