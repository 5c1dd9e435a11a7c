#include "grader/harness/sanitizer.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __has_feature
#define __has_feature(name) 0 /* NOLINT: gcc lacks clang's name */
#endif

#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)

#include <sanitizer/common_interface_defs.h>
#include <sanitizer/lsan_interface.h>

void sanitizer_start(void)
{
}

bool sanitizer_finds_leak(void)
{
#ifdef __linux__
    return __lsan_do_recoverable_leak_check();
#else
    return false;
#endif
}

void sanitizer_print_stack(void)
{
    __sanitizer_print_stack_trace();
}

#else

/* On Windows, abort would end with a status that exit could have given. */
static void on_abort(int number)
{
    (void)number;
    fputs("\nSanitizer: ABRT\n", stderr); /* NOLINT: abort is synchronous */
    _Exit(1);
}

#ifdef _WIN32
#include <windows.h>

/* There is too little stack left for the C library. */
static LONG WINAPI on_exception(EXCEPTION_POINTERS *fault)
{
    if (fault->ExceptionRecord->ExceptionCode != EXCEPTION_STACK_OVERFLOW)
        return EXCEPTION_CONTINUE_SEARCH;
    static const char report[] = "\nSanitizer: stack-overflow\n";
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), report, sizeof report - 1,
              &(DWORD){0}, NULL);
    return TerminateProcess(GetCurrentProcess(), 1);
}
#endif

void sanitizer_start(void)
{
    setvbuf(stderr, NULL, _IONBF, 0);
    signal(SIGABRT, on_abort);
#ifdef _WIN32
    SetThreadStackGuarantee(&(ULONG){1 << 16}); /* room for the handler */
    AddVectoredExceptionHandler(TRUE, on_exception);
#endif
}

#ifndef __EMSCRIPTEN__ /* the lab has these two in src/web/wasm/grader/test/ */
bool sanitizer_finds_leak(void)
{
    return false;
}

void sanitizer_print_stack(void)
{
}
#endif

/* The compiler still plants its checks for undefined behavior, and one that
 * fails calls a handler below. The first argument always begins with this. */
typedef struct {
    const char *file;
    uint32_t line, column;
    const struct {
        uint16_t kind, info; /* info / 2 is the base-2 logarithm of its bits */
    } * type;
} Place;

/* The words are the sanitizer's own, by which the grader knows the fault. A
 * debugger stops at the abort. */
static _Noreturn void fail(const Place *place, const char *fault)
{
    fprintf(stderr, "\n%s:%u: runtime error: %s\n", place->file,
            (unsigned)place->line, fault);
    abort();
}

/* An operand that is wider than a pointer comes by its address. */
static bool is_zero(const Place *place, const void *operand)
{
    size_t bytes = ((size_t)1 << (place->type->info >> 1)) / 8;
    return bytes > sizeof operand ? memcmp(operand, (char[16]){0}, bytes) == 0
                                  : !operand;
}

/* WebAssembly holds a function to its number of parameters. */
#define UNARY(check, fault)                                    \
    void __ubsan_handle_##check##_abort(void *place, void *a); \
    void __ubsan_handle_##check##_abort(void *place, void *a)  \
    {                                                          \
        (void)a;                                               \
        fail(place, fault);                                    \
    }
#define BINARY(check, fault)                                            \
    void __ubsan_handle_##check##_abort(void *place, void *a, void *b); \
    void __ubsan_handle_##check##_abort(void *place, void *a, void *b)  \
    {                                                                   \
        (void)a, (void)b;                                               \
        fail(place, fault);                                             \
    }
#define MISMATCH (a ? "insufficient space for an object" : "null pointer")
#define DIVISION (is_zero(place, b) ? "division by zero" : "integer overflow")

#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wbuiltin-declaration-mismatch"
UNARY(type_mismatch, MISMATCH)
UNARY(type_mismatch_v1, MISMATCH)
UNARY(out_of_bounds, "index out of bounds for type")
BINARY(divrem_overflow, DIVISION)
BINARY(add_overflow, "integer overflow")
BINARY(sub_overflow, "integer overflow")
BINARY(mul_overflow, "integer overflow")
UNARY(negate_overflow, "integer overflow")
BINARY(shift_out_of_bounds, "shift past the width of its type")

#endif
