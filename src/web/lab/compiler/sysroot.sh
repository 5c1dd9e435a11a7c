#!/usr/bin/env bash
# sysroot.sh EMSCRIPTEN RESOURCES OUT: gathers in OUT the headers and libraries
# that C needs, from Emscripten's sysroot and the compiler's tar of resources.
set -euo pipefail
emscripten=$1 resources=$2 out=$3

mkdir -p "$out"/{include,lib,clang}
cp -RL "$emscripten"/include/{*.h,bits,sys,wasi,emscripten} "$out/include"
cp "$emscripten"/lib/wasm32-emscripten/lib{c,dlmalloc,compiler_rt,stubs,noexit,GL-webgl2,html5,standalonewasm-memgrow}.a "$out/lib"
tar -xf "$resources" -C "$out/clang" --wildcards --no-wildcards-match-slash \
    'include/__std*.h' 'include/std*.h' include/{float,inttypes,iso646,limits,tgmath}.h
