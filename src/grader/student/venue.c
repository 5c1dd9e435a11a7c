#include "grader/student/venue.h"

const Venue venue = {.zip_folder = "build/",
                     .set_limit = "add its limit in MB, as in LIMIT=2",
                     .film = "press V in the window, or run 'make frames' with",
                     .make_plots = "make report CHAPTER={}",
                     .renew_plots = "'make report CHAPTER={}'",
                     .choose_animation = "add ANIMATION={}",
                     .choose_another = "name that, as in ANIMATION={}"};

/* It is built here, and not beforehand by make, because work that does not
 * compile must still be handed in. It finds its scenes in course/, beside it. */
void venue_add_executable(Parcel *parcel)
{
    Pool *pool = parcel->pool;
    const char *trouble = kit_make(parcel->kit, SIMULATOR_TARGET);
    if (trouble) {
        parcel_lacks(parcel, "The executable, which does not build: %s",
                     trouble);
        return;
    }
    parcel_add(parcel,
               (ZipEntry){path_base(SIMULATOR), SIMULATOR, .executable = true});
    Strings libraries = os_libraries(pool, SIMULATOR);
    for (int i = 0; i < libraries.count; i++)
        parcel_add(parcel, (ZipEntry){path_base(libraries.items[i]),
                                      libraries.items[i], .executable = true});
    parcel_add_course_scenes(parcel, "build/course/scenes");
    parcel_holds("executable", "%s, for %s", path_base(SIMULATOR),
                 text_trim(KIT_TRY(parcel->kit, "uname", "-sm").output));
}
