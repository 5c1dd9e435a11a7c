#!/usr/bin/env bash
# wasm_libraries.sh CACHE OUT: unpacks the sources of GSL, AMD and LDL in OUT,
# ready to compile, and puts the archives that the site offers in OUT/source.
# What CACHE lacks is fetched from Debian 12's source packages.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1 out=$2
gsl=gsl_2.7.1+dfsg.orig.tar.gz
suitesparse=suitesparse_5.12.0+dfsg.orig.tar.xz

"$here/debian_archive.sh" "$cache" $gsl \
    e560d6b9c6e254e46769bbb03583c00ecafbdd51b062c55db23b3b9612868567
"$here/debian_archive.sh" "$cache" $suitesparse \
    bb106c43049138c19675cd70322e72ff8e4fd8bdcab3a096307fd78488913faf

rm -rf "$out"
mkdir -p "$out"/{gsl,suitesparse,source,include/gsl,include/suitesparse}
tar -xf "$cache/$gsl" -C "$out/gsl" --strip-components=1
tar -xf "$cache/$suitesparse" -C "$out/suitesparse" --strip-components=1 \
    --wildcards '*/AMD/*' '*/LDL/*' '*/SuiteSparse_config/*'
cp "$cache/$gsl" "$out/source/gsl.tar.gz"
cp "$out/gsl/COPYING" "$out/source/GPL-3.txt"
tar -czf "$out/source/suitesparse.tar.gz" -C "$out" suitesparse

cd "$out"
cp gsl/gsl_*.h gsl/*/gsl_*.h include/gsl
cp suitesparse/{AMD,LDL}/Include/*.h suitesparse/SuiteSparse_config/*.h include/suitesparse

# These are the answers that GSL's configure would spend minutes on.
sed -E 's/#undef (HAVE_(DECL_(ACOSH|ASINH|ATANH|EXPM1|FREXP|HYPOT|IS[A-Z]*|LDEXP|LOG1P)|INLINE|C99_INLINE|EXIT_.*|IEEE_COMPARISONS))$/#define \1 1/' \
    gsl/config.h.in >gsl/config.h
