#!/usr/bin/env bash
# gnuplot.sh CACHE OUT: unpacks gnuplot's source in OUT, ready to compile with
# the SVG terminal alone. None of its files is changed.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1 out=$2 archive=gnuplot_5.4.4+dfsg1.orig.tar.xz
"$here/../../../make/debian_archive.sh" "$cache" $archive \
    53af9bba3dc5344df2a746abf8c93e014403897304a385e720c3df9e3731b593

rm -rf "$out" && mkdir -p "$out/ours"
tar -xf "$cache/$archive" -C "$out" --strip-components=1 \
    --wildcards '*/src/*' '*/term/*' '*/Copyright'

# Its short list of terminals has just this one, and ours is found first.
echo '#include "svg.trm"' >"$out/ours/dumb.trm"

# These are the answers that its configure would spend minutes on.
{
    printf '#define HAVE_%s 1\n' ATEXIT DECL_SIGNGAM DIRENT_H ERF ERFC ERRNO_H FLOAT_H FSEEKO GETCWD \
        INTTYPES_H JN LGAMMA LIMITS_H LOCALE_H MATH_H MEMCPY MEMMOVE MEMSET OFF_T SLEEP STDBOOL_H \
        STDINT_H STDLIB_H STPCPY STRCASECMP STRCHR STRCSPN STRDUP STRERROR STRINGIZE STRING_H \
        STRNCASECMP STRNDUP STRNLEN STRRCHR STRSTR SYS_STAT_H SYS_TIME_H SYS_TYPES_H TGAMMA TIME_H \
        TIME_T_IN_TIME_H UNISTD_H USLEEP VFPRINTF
    printf '#define %s 1\n' STDC_HEADERS USE_STATS SHORT_TERMLIST NO_BITMAP_SUPPORT NO_GIH
    printf '#define %s\n' 'VERSION_MAJOR "5.4"' 'DEFAULTTERM "svg"' 'HELPFILE ""' 'CONTACT ""'
} >"$out/ours/config.h"
