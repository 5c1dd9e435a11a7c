/* Folders and paths. */
#ifndef IO_FOLDER_H
#define IO_FOLDER_H

#include "core/pool.h"

#include <stdbool.h>

bool path_is_file(const char *path);
bool path_is_folder(const char *path);

/* What follows the last slash. */
const char *path_base(const char *path);

/* Makes a folder, and any that lead to it. */
Status folder_make(const char *path, Error *error);

/* Removes a scratch folder and all that it holds, following no links. */
void folder_remove(const char *path);

/* Lists the names in a folder that end with `suffix`, sorted and ended by
 * NULL. Hidden names are left out, and an unreadable folder is empty. */
const char **folder_list(Pool *pool, const char *path, const char *suffix);

/* Finds the course bundle that was built or installed with this program.
 * `edition` is "course" or "course-staff". Returns NULL if there is none. */
const char *folder_of_course(Pool *pool, const char *edition);

#endif
