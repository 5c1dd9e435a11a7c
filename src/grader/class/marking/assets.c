/* The page's own files, which are linked in, and KaTeX, which is the system's. */
#include "grader/class/marking/session.h"

#include <glib.h>
#include <string.h>

#ifndef KATEX_FOLDER
#define KATEX_FOLDER "/usr/share/javascript/katex"
#endif

extern const char marking_html[], page_css[], marking_css[], code_js[],
    comments_js[], dom_js[], formulas_js[], keys_js[], main_js[], names_js[],
    player_js[], roster_js[], rubric_js[], store_js[], work_js[];

static const char *const own[][2] = {{"marking.html", marking_html},
                                     {"marking.css", marking_css},
                                     {"page.css", page_css},
                                     {"code.js", code_js},
                                     {"comments.js", comments_js},
                                     {"dom.js", dom_js},
                                     {"formulas.js", formulas_js},
                                     {"keys.js", keys_js},
                                     {"main.js", main_js},
                                     {"names.js", names_js},
                                     {"player.js", player_js},
                                     {"roster.js", roster_js},
                                     {"rubric.js", rubric_js},
                                     {"store.js", store_js},
                                     {"work.js", work_js}};

static const char *const types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".woff2", "font/woff2"}};

void assets_find(Exchange *exchange)
{
    Pool *pool = exchange->pool;
    const char *path = *exchange->path ? exchange->path : own[0][0];
    const char *katex = pattern_find(
        pool, "^katex/(katex\\.min\\.(css|js)|fonts/[\\w-]+\\.woff2)$",
        text_one_line(pool, path));
    bool found =
        *katex &&
        file_read(pool, pool_format(pool, "%s/%s", KATEX_FOLDER, katex),
                  FILE_LIMIT, &exchange->answer, &(Error){0}) == STATUS_OK;
    for (int i = 0; i < COUNT_OF(own); i++) {
        if (strcmp(path, own[i][0]) == 0) {
            exchange->answer = bytes_of_text(own[i][1]);
            found = true;
        }
    }
    for (int i = 0; found && i < COUNT_OF(types); i++)
        if (g_str_has_suffix(path, types[i][0]))
            exchange->type = types[i][1];
}
