/* How students' files and the suites are compiled, on every system. The lab's
 * build reads these too. */
#ifndef GRADER_ENGINE_FLAGS_H
#define GRADER_ENGINE_FLAGS_H

#define SUITE_FLAGS                                                \
    "-std=c11 -D_XOPEN_SOURCE=700 -g -O1 -fno-omit-frame-pointer " \
    "-fno-sanitize-recover=all "                                   \
    "-Wall -Wextra -Wno-unused-parameter "                         \
    "-Werror=implicit-function-declaration "                       \
    "-Wmissing-prototypes -Wfloat-conversion -Werror=return-type " \
    "-ffp-contract=off -Werror=incompatible-pointer-types -Isrc"

/* The checks that harness/sanitizer.c can report with no library's help. */
#define PLAIN_CHECKS                                                   \
    "-fsanitize=null,bounds,object-size,shift,integer-divide-by-zero," \
    "signed-integer-overflow"

#endif
