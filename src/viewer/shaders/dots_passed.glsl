/* A pixel of the dots' surface. Directions are in the lens's frame. */
uniform sampler2D depths;
const float none = 1e5; /* a depth past this marks a pixel with no dot */
PASSED vec2 own, uv;    /* in the surface's own pixels, and in its textures */
PASSED vec2 ray;        /* x and y, at a unit of depth */
flat PASSED vec3 lamp, up, surround;
flat PASSED vec3 map_x, map_y, map_z, map_eye; /* that frame, in the shadow map */
flat PASSED vec2 perspective; /* the buffer's depth is x + y / distance */
flat PASSED vec2 last_pixel;
flat PASSED float unit, dot_radius, lift, lens_focal, bend_limit;
