/* As much of Check's runner as harness/main.c uses: one test, run in place.
 * Check's own passes its messages through temporary files. */
#include <check.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

static const TTest *only_test;
static jmp_buf end_of_test;
static char failure[2000];

Suite *suite_create(const char *name)
{
    return NULL;
}

TCase *tcase_create(const char *name)
{
    return NULL;
}

void _tcase_add_test(TCase *group, const TTest *test, int signal,
                     int exit_status, int start, int end)
{
    only_test = test;
}

void suite_add_tcase(Suite *suite, TCase *group)
{
}

SRunner *srunner_create(Suite *suite)
{
    return NULL;
}

void srunner_set_fork_status(SRunner *runner, enum fork_status status)
{
}

void srunner_run(SRunner *runner, const char *suite, const char *group,
                 enum print_output printing)
{
    if (setjmp(end_of_test) == 0)
        only_test->fn(0);
}

void srunner_free(SRunner *runner)
{
}

TestResult **srunner_results(SRunner *runner)
{
    static TestResult *results[1];
    return results;
}

const char *tr_msg(TestResult *result)
{
    return failure;
}

void _mark_point(const char *file, int line)
{
}

void _ck_assert_failed(const char *file, int line, const char *expression,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (format)
        vsnprintf(failure, sizeof failure, format, arguments);
    else
        snprintf(failure, sizeof failure, "%s", expression);
    va_end(arguments);
    longjmp(end_of_test, 1);
}
