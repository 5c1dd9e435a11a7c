/* The one picture of a simulation, which the window and the frames share. */
#ifndef VIEWER_STAGE_H
#define VIEWER_STAGE_H

#include "viewer/overlay.h"
#include "viewer/renderer.h"
#include "simulator/simulation.h"

enum {
    MARGIN = 14 /* pixels between text and the picture's edge */
};

typedef struct {
    Simulation *sim;
    Camera camera; /* as the user has placed it, at t = 0 */
    Camera shot;   /* as the last picture was composed */
    unsigned layers;
    bool readouts_apart; /* a web page shows them, so the picture does not */
    Canvas canvas;
    Renderer renderer;
    Overlay overlay;
} Stage;

/* Needs a current context. Call stage_close whether or not this succeeds. */
Status stage_open(Stage *stage, Simulation *sim, Error *error);
void stage_close(Stage *stage);

/* Where the camera is at the present step. */
Camera stage_camera(const Stage *stage);

/* Draws the present state, with its labels, caption and live figures. */
void stage_draw(Stage *stage, const Target *target);

/* The rest of stage_draw, once the canvas is filled. The first takes the camera
 * and the captions from the simulation. The second does not touch it, so it
 * may move on meanwhile. */
void stage_compose(Stage *stage, const Target *target);
void stage_paint(Stage *stage, const Target *target);

/* In captions.c: adds the labels, the title and the figures to the overlay. */
void stage_write_captions(Stage *stage, const Target *target);

#endif
