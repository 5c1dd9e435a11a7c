/* Exercise 3.6: Existence probability
 * 14 points, about 25 minutes. Read section 3.6 of the notes.
 *
 * Find the loose share by equation (3.11). A cell counts if its center is
 * strictly behind the line, and an empty heap has no loose share. Then fill E
 * by equation (3.9), in which d is shift and e is fan. Set every cell that is
 * inside the pan, and no other.
 *
 *     make grade EX=gib/existence
 *     make view SCENE=gib-existence
 *
 * What you should see: Your scatter is pink. It is two rough copies of the
 * heap, half as tall, and they stand in the gold hoops. The blue line is the
 * dividing line, and the gauge on the right is your loose share, with a
 * threshold of a tenth. As the line crosses the heap, the gauge jumps to a
 * tenth, and then climbs to its ring at 1.
 *
 * Tangled from chapters/3-gib/06-existence.nw.
 * Edit the chapter, not this file. */
#include "gib/heap.h"

/* Finds the share of h's `volume` that lies behind the line p . u = line. A
 * share that is not above `threshold` is reported as zero. */
Status existence_loose(const Grid *grid, const double *h, double volume, Vec2 u,
                       double line, double threshold, double *loose)
{
    /* Find the share that is still on its way. */
    double behind = 0;
    for (int j = 0; j < grid->n; j++) {
        Span span = grid_behind(grid, j, u, line);
        behind += span_sum(span, h + grid_row(grid, j));
    }
    behind *= grid->width * grid->width;
    *loose = volume > 0 && behind > threshold * volume ? behind / volume : 0;
    return STATUS_OK;
}

/* Sets every cell of E that is inside the pan to the scatter's depth. */
Status existence_scatter(const Grid *grid, const double *h, Vec2 shift,
                         Vec2 fan, const double *luck, double *E)
{
    /* Scatter the heap ahead of itself. */
    Vec2 left = vec2_add(shift, fan), right = vec2_sub(shift, fan);
    for (int j = 0; j < grid->n; j++) {
        int row = grid_row(grid, j), end = row + grid->rows[j].end;
        grid_sum_samples(grid, h, j, left, right, E + row);
        for (int k = row + grid->rows[j].first; k < end; k++)
            E[k] *= 0.5 * luck[k];
    }
    return STATUS_OK;
}
