#include "viewer/stage.h"

#include <assert.h>

Status stage_open(Stage *stage, Simulation *sim, Error *error)
{
    *stage = (Stage){.sim = sim,
                     .camera = simulation_camera(sim),
                     .layers = sim->file.layers};
    TRY(gl_start(error));
    TRY(renderer_create(&stage->renderer, error));
    return overlay_create(&stage->overlay, error);
}

void stage_close(Stage *stage)
{
    shapes_free(&stage->renderer.shapes);
    dots_free(&stage->renderer.dots);
    overlay_free(&stage->overlay);
    canvas_free(&stage->canvas);
}

Camera stage_camera(const Stage *stage)
{
    return tripod_carry(&stage->sim->tripod, stage->camera);
}

void stage_compose(Stage *stage, const Target *target)
{
    assert(stage->overlay.font); /* it is open */
    double scale = stage->overlay.font->scale;
    Target page = {(int)ceil(target->width / scale),
                   (int)ceil(target->height / scale)};
    stage->shot = stage_camera(stage);
    stage->renderer.backdrop.hairline = fmax(scale, 1);
    stage_write_captions(stage, &page);
}

void stage_paint(Stage *stage, const Target *target)
{
    renderer_draw(&stage->renderer, &stage->canvas, &stage->shot, target);
    overlay_flush(&stage->overlay, target);
    glFlush();
}

void stage_draw(Stage *stage, const Target *target)
{
    simulation_draw(stage->sim, stage->layers, &stage->canvas);
    stage_compose(stage, target);
    stage_paint(stage, target);
}
