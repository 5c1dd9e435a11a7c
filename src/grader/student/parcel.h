/* A chapter's submission, while it is being packed. */
#ifndef GRADER_STUDENT_PARCEL_H
#define GRADER_STUDENT_PARCEL_H

#include "base/zip.h"
#include "grader/student/kit.h"
#include "grader/submission/frames.h"

#include <jansson.h>

typedef struct {
    Kit *kit;
    Pool *pool;
    const char *chapter, *work; /* as in "warmup" and "starter/warmup" */
    ZipEntry *entries;
    int count;
    int64_t bytes;
    bool full; /* a file was left out for want of room */
    Strings missing;
} Parcel;

/* Prints a line on what is packed, or keeps one on what is missing. */
void parcel_holds(const char *label, const char *format, ...) PRINTF_LIKE(2, 3);
#define parcel_lacks(parcel, ...)                   \
    strings_add((parcel)->pool, &(parcel)->missing, \
                pool_format((parcel)->pool, __VA_ARGS__))

/* The entry of that name, or NULL. It is good until the next is added. */
ZipEntry *parcel_find(const Parcel *parcel, const char *name);

/* Adds an entry, in place of any of its name. A file that cannot be read, or
 * would take the zip past the grader's limits, is left out and reported. */
void parcel_add(Parcel *parcel, ZipEntry entry);

/* Adds the files of a folder under `prefix`, less litter and whatever would
 * mislead a grader. C files go under the parcel's `work` if that is the
 * folder. Returns the names of those that it took. */
Strings parcel_add_folder(Parcel *parcel, const char *folder,
                          const char *prefix);

/* Adds the chapter's scenes, from the folder that has every chapter's. */
void parcel_add_course_scenes(Parcel *parcel, const char *scenes);

/* Each packs and checks its part. They follow parcel_add_folder of `work`. */
Status parcel_add_readme(Parcel *parcel);
void parcel_add_report(Parcel *parcel);

/* `chosen` is the required animation's folder, or NULL to find it. Each
 * animation that is packed is described in `list`, for submission.json. */
void parcel_add_animations(Parcel *parcel, const char *chosen, json_t *list);

/* The JPEG files in a folder, named as frames_check likes them. */
Files animation_frames(Pool *pool, const char *folder);

/* The --size that they were rendered with, or NULL if it is the standard. */
const char *animation_odd_size(Pool *pool, const char *folder);

#endif
