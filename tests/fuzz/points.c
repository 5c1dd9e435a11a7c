/* A point file: PLY, OBJ, or columns. */
#include "io/points.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = as_file(data, size);
    Pool pool = {0};
    Points points = {0};
    Error error = {0};
    if (accepted(points_load(&pool, path, &points, &error), &error, path)) {
        insist(points.count > 0, "an accepted file has a point");
        for (int i = 0; i < points.count; i++)
            insist(isfinite(points.x[i].x) && isfinite(points.x[i].y) &&
                       isfinite(points.x[i].z),
                   "every point is finite");
    }
    pool_free(&pool);
    return 0;
}
