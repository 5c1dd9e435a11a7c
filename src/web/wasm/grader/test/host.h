/* What a test's module asks of lab/grader/instance.ts, beside WASI's calls. A
 * test is linked in the browser, with none of Emscripten's JavaScript. */
#ifndef WEB_WASM_GRADER_TEST_HOST_H
#define WEB_WASM_GRADER_TEST_HOST_H

#include <stddef.h>

#define HOST(name) __attribute__((import_module("lab"), import_name(#name)))

/* Descriptors: the verdict, and any other file, whose bytes are only counted. */
enum {
    HOST_VERDICT = 3,
    HOST_SINK = 4
};

/* Copies the request, with its final zero. */
HOST(request) void host_request(char *text, size_t size);

HOST(exit) _Noreturn void host_exit(int status);
HOST(out_of_memory) _Noreturn void host_out_of_memory(void);

/* Unwinds to the innermost call that a function with a setjmp made. */
HOST(unwind) _Noreturn void host_unwind(void);

/* The lines on the stack now will be added to the test's output. */
HOST(note_stack) void host_note_stack(void);

/* Noting the stack of every allocation would be slow. So once one is known to
 * be lost, the host runs the test again, and then names that one to watch. */
HOST(note_loss) void host_note_loss(unsigned serial);
HOST(watched) unsigned host_watched(void);

/* Since this instance began, and since 1970. */
HOST(seconds_run) double host_seconds_run(void);
HOST(date) double host_date(void);

#endif
