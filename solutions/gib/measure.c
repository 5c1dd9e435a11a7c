/* Exercise 3.1: Volume and centroid
 * 8 points, about 15 minutes. Read section 3.1 of the notes.
 *
 * Fill in the measure from equation (3.1). The floor plays no part: h is a
 * depth. If the volume is zero, the centroid is (0, 0).
 *
 *     make grade EX=gib/measure
 *     make view SCENE=gib-measure
 *
 * What you should see: Two heaps circle and trade their material. A gold hoop
 * marks their true centroid, and the red pin, which is yours, stays in it.
 * The column on the right is a gauge of your volume, and stays at the ring
 * that marks the true one.
 *
 * Tangled from chapters/3-gib/01-field.nw.
 * Edit the chapter, not this file. */
#include "gib/heap.h"

/* Finds the volume and the centroid of the field h. An empty field has its
 * centroid at (0, 0). */
Status measure_field(const Grid *grid, const double *h, Measure *measure)
{
    /* Sum the columns, and their moments. */
    double total = 0;
    Vec2 moment = {0, 0};
    for (int j = 0; j < grid->n; j++) {
        const double *row = h + grid_row(grid, j);
        SpanSums sums = span_sum_and_dot(grid->rows[j], row, grid->at);
        total += sums.sum;
        moment.x += sums.dot;
        moment.y += sums.sum * grid->at[j];
    }
    *measure = (Measure){.volume = total * grid->width * grid->width};
    if (total > 0)
        measure->centroid = vec2(moment.x / total, moment.y / total);
    return STATUS_OK;
}
