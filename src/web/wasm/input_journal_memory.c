/* The present attempt grows in memory, in place of viewer/input_journal_file.c.
 * The page can ask for it at any step, and earlier attempts are not kept. */
#include "web/wasm/session.h"

#include <stdlib.h>
#include <string.h>

static char *text;
static size_t size;

Status journal_file_claim(Journal *journal, Error *error)
{
    journal->partial = journal->path;
    return error->status;
}

Status journal_file_open(Journal *journal, Error *error)
{
    free(text);
    text = NULL;
    journal->file = open_memstream(&text, &size);
    return journal->file ? STATUS_OK
                         : error_system(error, "write", journal->path);
}

void journal_file_drop(Journal *journal, bool only)
{
    (void)journal, (void)only;
}

Status journal_file_keep(Journal *journal, long long steps, Error *error)
{
    (void)journal, (void)steps;
    return error->status;
}

/* What was changed before the first step is no event, but it shows. */
static bool is_untouched(void)
{
    const Player *player = &session->player;
    Camera home = simulation_camera(&session->sim);
    return !player->journal.eventful && text && !strstr(text, "\nbefore ") &&
           player->stage.layers == session->sim.file.layers &&
           memcmp(&player->stage.camera, &home, sizeof home) == 0;
}

/* An attempt that reached the size limit has its last line already. */
void session_tell_recording(const char *kind)
{
    FILE *file = session->player.journal.file;
    char end[32] = "";
    if (file && fflush(file) == 0)
        snprintf(end, sizeof end, "%lld end\n", session->sim.steps);
    TELL(kind, text, end, is_untouched() ? "yes" : "");
}

ENTRY void live_recording(void)
{
    session_tell_recording("recording");
}
