/* An error handler for libjpeg, whose own would end the program. */
#ifndef IO_JPEG_TRAP_H
#define IO_JPEG_TRAP_H

#include <setjmp.h>
#include <stdio.h> /* before jpeglib.h, which needs it */

#include <jpeglib.h>

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
} Trap;

/* For manager.error_exit. */
static inline void spring(j_common_ptr codec)
{
    longjmp(((Trap *)codec->err)->escape, 1);
}

#endif
