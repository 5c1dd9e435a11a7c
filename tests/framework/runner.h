/* The end of each Check program's main. */
#ifndef TESTS_RUNNER_H
#define TESTS_RUNNER_H

#include <check.h>

static inline int run_group(const char *name, TCase *group)
{
    Suite *suite = suite_create(name);
    tcase_set_timeout(group, 300); /* against a hang; nothing here is timed */
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}

#endif
