/* Parts of the C library that a student may call, though no given code does.
 * They need JavaScript, which Emscripten writes only for what it has linked. */
#include "web/wasm/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef void (*Function)(void);

ENTRY Function library_function(int i);
Function library_function(int i)
{
    static const Function functions[] = {
        (Function)abort, (Function)clock,         (Function)exit,
        (Function)fopen, (Function)clock_gettime, (Function)getenv,
        (Function)time};
    return functions[i];
}
