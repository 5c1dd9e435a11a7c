/* The GLSL of the scene, as pieces for gl_program. */
#ifndef VIEWER_SHADERS_H
#define VIEWER_SHADERS_H

extern const char *const shape_vertex[], *const shape_fragment[];
extern const char *const depth_fragment[];
extern const char *const backdrop_vertex[], *const backdrop_fragment[],
                                                *const wood_fragment[];

#endif
