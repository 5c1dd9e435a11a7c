/* A test's entry, and the parts of the C library that Emscripten leaves to its
 * JavaScript. */
#include "grader/harness/sanitizer.h"
#include "web/wasm/grader/test/heap.h"
#include "web/wasm/grader/test/host.h"

#include <assert.h>
#include <emscripten/heap.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

int main(int argc, char **argv);

static char verdict_path[] = "verdict";

__attribute__((export_name("run_request"))) void run_request(void)
{
    static char request[1 << 13];
    host_request(request, sizeof request);
    main(3, (char *[]){"suite", request, verdict_path, NULL});
}

/* There is no file to read, and what is written is lost. */
FILE *fopen(const char *path, const char *mode)
{
    errno = ENOENT;
    return *mode == 'r'
               ? NULL
               : fdopen(path == verdict_path ? HOST_VERDICT : HOST_SINK, "w");
}

/* fdopen asks these of a descriptor, and does without an answer. */
long __syscall_fcntl64(long file, long command, ...)
{
    return -ENOSYS;
}

long __syscall_ioctl(long file, long request, ...)
{
    return -ENOSYS;
}

void __call_sighandler(void (*handler)(int), int number)
{
    handler(number);
}

void sanitizer_print_stack(void)
{
    host_note_stack();
}

void _Exit(int status)
{
    if (status == 0)
        heap_audit();
    host_exit(status & 0xff);
}

void exit(int status)
{
    _Exit(status);
}

/* The harness has a handler, which reports it. */
void abort(void)
{
    host_note_stack();
    raise(SIGABRT);
    host_exit(128 + SIGABRT);
}

void __assert_fail(const char *claim, const char *file, int line,
                   const char *function)
{
    fprintf(stderr, "%s:%d: %s: Assertion `%s' failed.\n", file, line, function,
            claim);
    abort();
}

clock_t clock(void)
{
    return (clock_t)(host_seconds_run() * CLOCKS_PER_SEC);
}

int clock_gettime(clockid_t which, struct timespec *now)
{
    double seconds = which == CLOCK_REALTIME ? host_date() : host_seconds_run();
    now->tv_sec = (time_t)seconds;
    now->tv_nsec = (long)(1e9 * (seconds - (double)now->tv_sec));
    return 0;
}

int timespec_get(struct timespec *now, int base)
{
    clock_gettime(CLOCK_REALTIME, now);
    return base;
}

int gettimeofday(struct timeval *now, void *zone)
{
    struct timespec exact;
    clock_gettime(CLOCK_REALTIME, &exact);
    *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *copy)
{
    time_t now = (time_t)host_date();
    return copy ? *copy = now : now;
}

int nanosleep(const struct timespec *span, struct timespec *left)
{
    double end = host_seconds_run() + (double)span->tv_sec +
                 1e-9 * (double)span->tv_nsec;
    while (host_seconds_run() < end)
        continue;
    return 0;
}

size_t emscripten_get_heap_size(void)
{
    return __builtin_wasm_memory_size(0) * WASM_PAGE_SIZE;
}

/* Growing is slow, so it takes a few megabytes more if it can. */
int emscripten_resize_heap(size_t size)
{
    size_t pages = (size - emscripten_get_heap_size()) / WASM_PAGE_SIZE + 1;
    return __builtin_wasm_memory_grow(0, pages + 64) != (size_t)-1 ||
           __builtin_wasm_memory_grow(0, pages) != (size_t)-1;
}

__attribute__((target("bulk-memory"))) void *
emscripten_memcpy_big(void *to, const void *from, size_t size)
{
    return __builtin_memmove(to, from, size);
}

void _emscripten_throw_longjmp(void)
{
    host_unwind();
}

/* The second result of a function in the making of setjmp. */
static int second_result;

void setTempRet0(int value)
{
    second_result = value;
}

int getTempRet0(void)
{
    return second_result;
}
