/* Rectangles of a picture's pixels, so that a pass can keep to where it has
 * work to do. */
#ifndef VIEWER_REGION_H
#define VIEWER_REGION_H

#include "core/canvas.h"
#include "viewer/lens.h"

/* From (left, bottom) up to, but not including, (right, top). */
typedef struct {
    int left, bottom, right, top;
} Region;

static inline bool region_is_empty(Region region)
{
    return region.left >= region.right || region.bottom >= region.top;
}

/* Each holds all that the lens sees of a canvas's solids and meshes, or of
 * their shadows on its backdrop. `light` is a unit vector toward the light, and
 * a shadow spreads by `blur`, in the world. */
Region region_of_shapes(const Canvas *canvas, const Lens *lens);
Region region_of_shadows(const Canvas *canvas, const Lens *lens, Vec3 light,
                         double blur);

/* The least region that holds both. */
Region region_join(Region a, Region b);

/* Cuts what is left of `outer`, without `inner`, into parts that do not
 * overlap, and returns their number. `inner` is inside `outer`, or empty. */
int region_subtract(Region outer, Region inner, Region parts[4]);

#endif
