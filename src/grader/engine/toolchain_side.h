/* Between toolchain.c and a side, which is all that knows how a test is built
 * and run. A side defines toolchain_find, and toolchain.h's toolchain_compile,
 * toolchain_object, toolchain_link and toolchain_test. The desktop's is
 * toolchain_native.c, and the lab's is in src/web/wasm/grader/. */
#ifndef GRADER_ENGINE_TOOLCHAIN_SIDE_H
#define GRADER_ENGINE_TOOLCHAIN_SIDE_H

#include "grader/engine/toolchain.h"

/* Given the course, the folder and the cache, sets the compiler, the libraries
 * and the digest, and clears `sanitized` if that cannot be had. */
Status toolchain_find(Pool *pool, Toolchain *tools, Error *error);

/* A name that this program has not used before, alone or in a folder. */
const char *toolchain_fresh_name(Pool *pool);
const char *toolchain_fresh_path(Pool *pool, const char *folder);

#endif
