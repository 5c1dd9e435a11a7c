#!/usr/bin/env bash
# lab_libraries.sh CACHE OUT: unpacks the sources of the grader's libraries in
# OUT, ready for emcc, and puts what the lab offers of them in OUT/source.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1 out=$2

# unpack NAME ARCHIVE SHA256 [TAR'S OPTION]...
unpack() {
    "$here/debian_archive.sh" "$cache" "$2" "$3"
    mkdir -p "$out/$1"
    tar -xf "$cache/$2" -C "$out/$1" --strip-components=1 "${@:4}"
}

rm -rf "$out"
mkdir -p "$out/source"
unpack glib glib2.0_2.74.6.orig.tar.xz \
    069cf7e51cd261eb163aaf06c8d1754c6835f31252180aff5814e5afc7757fbc \
    --exclude=tests --wildcards --no-wildcards-match-slash '*/glib' '*/LICENSES'
unpack pcre2 pcre2_10.42.orig.tar.gz \
    c33b418e3b936ee3153de2c61cc638e7e4fe3156022a5c77d0711bcbb9d64f1f
unpack jansson jansson_2.14.orig.tar.gz \
    c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b
unpack libarchive libarchive_3.6.2.orig.tar.xz \
    9e2c1b80d5fbe59b61308fdfab6c79b5021d7ff4ff2489fb12daf0a96a83551d \
    --exclude=test --wildcards --no-wildcards-match-slash '*/libarchive' '*/COPYING'
unpack zlib zlib_1.2.13.dfsg.orig.tar.bz2 \
    71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1
unpack jpeg libjpeg-turbo_2.1.5.orig.tar.gz \
    254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c
cd "$out"

cp pcre2/src/{config.h.generic,config.h}
cp pcre2/src/{pcre2.h.generic,pcre2.h}
cp pcre2/src/{pcre2_chartables.c.dist,pcre2_chartables.c}
sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' \
    jansson/src/jansson_config.h.in >jansson/src/jansson_config.h
touch jansson/src/jansson_private_config.h

# The answers that CMake would find for libjpeg-turbo and libarchive.
cat >jpeg/answers.sed <<'END'
s/@JPEG_LIB_VERSION@/62/; s/@VERSION@/2.1.5/; s/@LIBJPEG_TURBO_VERSION_NUMBER@/2001005/
s/@CMAKE_PROJECT_NAME@/libjpeg-turbo/; s/@BUILD@//; s/@COPYRIGHT_YEAR@/1991-2023/
s/@BITS_IN_JSAMPLE@/8/; s/@SIZE_T@/4/; s/@THREAD_LOCAL@//; s/@INLINE@/inline __attribute__((always_inline))/
s/#cmakedefine (D_ARITH_CODING_SUPPORTED|MEM_SRCDST_SUPPORTED|HAVE_BUILTIN_CTZL)/#define \1/
/#cmakedefine/d
END
for header in jpeg/{jconfig,jconfigint,jversion}.h; do
    sed -E -f jpeg/answers.sed "$header.in" >"$header"
done
{
    printf '#define HAVE_%s 1\n' {CTYPE,ERRNO,FCNTL,INTTYPES,LANGINFO,LIMITS,LOCALE,SIGNAL,STDARG,STDINT}_H \
        {POLL,PTHREAD,STDLIB,STRING,SYS_STAT,SYS_TIME,SYS_TYPES,SYS_WAIT,TIME,UNISTD,WCHAR,ZLIB}_H \
        DECL_{SIZE,SSIZE,UINT32,UINT64,UINTMAX}_MAX DECL_INT{32,64,MAX}_{MIN,MAX} \
        EILSEQ FCNTL FORK FSTAT LOCALTIME_R MBRTOWC NL_LANGINFO PIPE POLL \
        WCHAR_T WCRTOMB WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE
    printf '#define %s\n' 'SIZEOF_WCHAR_T 4' '__LIBARCHIVE_CONFIG_H_INCLUDED 1'
} >libarchive/libarchive/config.h

# The rest are the answers that GLib's Meson build would find for wasm32.
cat >glib/answers.sed <<'END'
s/@gint16@/short/; s/@gint16_modifier@/"h"/; s/@gint16_format@/"hi"/; s/@guint16_format@/"hu"/
s/@gint32@/int/; s/@gint32_modifier@/""/; s/@gint32_format@/"i"/; s/@guint32_format@/"u"/
s/@gint64@/long long/; s/@gint64_modifier@/"ll"/; s/@gint64_format@/"lli"/; s/@guint64_format@/"llu"/
s/@gint64_constant@/(val##LL)/; s/@guint64_constant@/(val##ULL)/; s/@glib_extension@//
s/@glib_(void_p|long|size_t|ssize_t)@/4/; s/@g(long|int|size)bits@/32/
s/@glib_(size|intptr)_type_define@/long/; s/@glib_msize_type@/LONG/
s/@g(s?size|intptr)_modifier@/"l"/; s/@g(size|uintptr)_format@/"lu"/; s/@g(ssize|intptr)_format@/"li"/
s/@glib_gpi_cast@/(glong)/; s/@glib_gpui_cast@/(gulong)/
s/@GLIB_MAJOR_VERSION@/2/; s/@GLIB_MINOR_VERSION@/74/; s/@GLIB_MICRO_VERSION@/6/
s/@glib_os@/#define G_OS_UNIX/; s/@glib_vacopy@/#define G_VA_COPY va_copy/
s/@g_threads_impl_def@/POSIX/; s/@g_module_suffix@/so/; s/@g_pid_type@/int/; s/@g_pid_format@/"i"/
s/@g_bs_native@/LE/; s/@g_bs_alien@/BE/; s/@g_byte_order@/G_LITTLE_ENDIAN/; s/@g_pollfd_format@/"%d"/
s/@g_(pollin|af_unix|msg_oob)@/1/; s/@g_(pollpri|af_inet|msg_peek)@/2/; s/@g_(pollout|msg_dontroute)@/4/
s/@g_pollerr@/8/; s/@g_af_inet6@/10/; s/@g_pollhup@/16/; s/@g_pollnval@/32/
s|@g_dir_separator@|/|; s/@g_searchpath_separator@/:/
s/#mesondefine (GLIB_HAVE_ALLOCA_H|GLIB_USING_SYSTEM_PRINTF|G_ATOMIC_LOCK_FREE)/#define \1/
/#mesondefine/d
END
sed -E -f glib/answers.sed glib/glib/glibconfig.h.in >glib/glibconfig.h
{
    printf '#define HAVE_%s 1\n' C99_SNPRINTF C99_VSNPRINTF CLOCK_GETTIME DIRENT_H LANGINFO_CODESET \
        LOCALE_H LOCALTIME_R LSTAT MEMALIGN POSIX_MEMALIGN READLINK STDINT_H STPCPY STRERROR_R \
        STRSIGNAL SYS_SELECT_H SYS_TIME_H UNISTD_H UNIX98_PRINTF VASPRINTF VSNPRINTF
    printf '#define %s\n' 'ENABLE_NLS 1' 'USE_SYSTEM_PRINTF 1' 'THREADS_POSIX 1' '_GLIB_EXTERN extern' \
        'SIZEOF_CHAR 1' 'SIZEOF_INT 4' 'SIZEOF_LONG 4' 'SIZEOF_SIZE_T 4' 'SIZEOF_VOID_P 4' 'SIZEOF_WCHAR_T 4' \
        'ALIGNOF_GUINT32 4' 'ALIGNOF_GUINT64 8' 'ALIGNOF_UNSIGNED_LONG 4' \
        'GETTEXT_PACKAGE "glib20"' 'GLIB_LOCALE_DIR ""' 'GLIB_CHARSETALIAS_DIR ""' \
        'GLIB_RUNSTATEDIR ""' 'GLIB_LOCALSTATEDIR ""'
} >glib/config.h

# WebAssembly traps on a call through a function pointer of another type.
sed -i -E 's/g_s?list_foreach \(list, \(GFunc\) free_func, NULL\);/'\
'for (__typeof__ (list) l = list; l; l = l->next) free_func (l->data);/' glib/glib/g{,s}list.c

tar -czf source/glib.tar.gz glib
tail -n +1 glib/LICENSES/LGPL-2.1-or-later.txt pcre2/LICENCE jansson/LICENSE \
    libarchive/COPYING zlib/LICENSE jpeg/{LICENSE.md,README.ijg} >source/grader-notices.txt
