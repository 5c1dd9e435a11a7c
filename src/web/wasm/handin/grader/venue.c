/* The lab's side of grader/student/venue.h. */
#include "grader/student/venue.h"

const Venue venue = {.zip_folder = "",
                     .set_limit = "give its limit here, and make the zip again",
                     .film = "press Film at",
                     .make_plots = "run the experiments, on the report's page",
                     .renew_plots = "running the experiments again",
                     .choose_animation = "choose it as the required one",
                     .choose_another = "choose that, and make the zip again"};

/* The staff build a student's code themselves, and need no executable. The
 * scenes still go in, since frames are checked against those that made them. */
void venue_add_executable(Parcel *parcel)
{
    parcel_add_course_scenes(
        parcel, course_path(parcel->pool, &parcel->kit->course, "scenes"));
}
