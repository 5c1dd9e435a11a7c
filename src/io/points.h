/* Point clouds as other programs write them: PLY, CSV or XYZ, and OBJ. */
#ifndef IO_POINTS_H
#define IO_POINTS_H

#include "core/points.h"
#include "core/settings.h"

/* Reads the file into arrays from `pool`. The format is told by content. A
 * failure names the file, and the line or byte. */
Status points_load(Pool *pool, const char *path, Points *points, Error *error);

/* Loads the file of each KEY_POINTS that was given. */
Status points_load_all(Settings *settings, Error *error);

#endif
