/* Exercise 2.5: Principal axes by iteration
 * 16 points, about 45 minutes. Read section 2.5 of the notes.
 *
 * Find the longest axis by power iteration, the shortest by inverse
 * iteration, and the middle one by a cross product, without GSL. The result
 * must satisfy equation (2.7), and equation (2.6) to within a millionth of
 * the largest variance. That holds for round, flat, collinear and coincident
 * clouds, of any size. The header ldnp/shape.h has helpers for matrices.
 *
 *     make grade EX=ldnp/power
 *
 * Tangled from chapters/2-ldnp/05-power.nw.
 * This file is yours to edit. */
#include "ldnp/shape.h"

/* Helper functions of your own can go here. */

/* Finds the principal axes of any finite covariance, by power iteration,
 * inverse iteration and a cross product. */
Status axes_power(const Mat3 *covariance, Axes *axes)
{
    /* Iterate for the longest and the shortest axis. */
    return STATUS_NOT_STARTED; /* Replace this line with your answer. */
}
