/* A figure and the playground have no files. */
#include "web/wasm/session.h"

Status session_load_points(Settings *settings, const Section *section,
                           const KeySpec *key, Error *error)
{
    return settings_reject(settings, section, key->name, error,
                           "%s names a file, which only the lab and the "
                           "desktop's program can read",
                           key->name);
}
