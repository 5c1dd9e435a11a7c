/* What differs between `submit` on the desktop and in the lab. The lab's side
 * is in src/web/wasm/handin/grader/. */
#ifndef GRADER_STUDENT_VENUE_H
#define GRADER_STUDENT_VENUE_H

#include "grader/student/parcel.h"

/* How a student does each thing there, as part of a sentence. */
typedef struct {
    const char *zip_folder; /* with its slash, or "" */
    const char *set_limit;
    const char *film;                              /* a scene follows */
    const char *make_plots, *renew_plots;          /* {} is the chapter */
    const char *choose_animation, *choose_another; /* {} is its folder */
} Venue;

extern const Venue venue;

#define venue_phrase(pool, name, word) \
    text_replace(pool, venue.name, "{}", word)

void venue_add_executable(Parcel *parcel);

#endif
