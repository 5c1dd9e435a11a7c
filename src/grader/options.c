#include "grader/options.h"

#include "core/spelling.h"

#include <getopt.h>

static Status refuse(const char *typed, const Option *options, Error *error)
{
    Spelling spelling = {.typed = typed + (typed[1] == '-' ? 2 : 1)};
    for (; options->name; options++)
        spelling_offer(&spelling, options->name);
    return error_set(error, STATUS_BAD_INPUT,
                     "unknown option %s; did you mean --%s? See --help", typed,
                     spelling.nearest ? spelling.nearest : "help");
}

Status options_parse(Pool *pool, int argc, char **argv, const Option *options,
                     char ***operands, int *count, Error *error)
{
    struct option *table = NULL;
    int size = 0;
    for (const Option *o = options; o->name; o++)
        POOL_PUSH(pool, table, size,
                  (struct option){o->name,
                                  o->value ? required_argument : no_argument});
    POOL_PUSH(pool, table, size, (struct option){0});

    opterr = 0;
    for (int code, which = 0;
         (code = getopt_long(argc, argv, ":", table, &which)) != -1;) {
        if (code == ':')
            return error_set(error, STATUS_BAD_INPUT, "%s needs a value",
                             argv[optind - 1]);
        if (code != 0)
            return refuse(optopt ? pool_format(pool, "-%c", optopt)
                                 : argv[optind - 1],
                          options, error);
        if (options[which].value)
            *options[which].value = optarg;
        else
            *options[which].flag = true;
    }
    *operands = argv + optind;
    *count = argc - optind;
    return STATUS_OK;
}
