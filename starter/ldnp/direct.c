/* Exercise 2.10: A direct eigensolver
 * Extra credit, 10 points, about 60 minutes. Read section 2.13 of the notes.
 *
 * Find the axes without GSL and without iterating. The result must satisfy
 * equation (2.7), and equation (2.6) to twelve digits of the largest
 * variance, for clouds of every shape and size. Use it with axes = direct.
 *
 *     make grade EX=ldnp/direct
 *
 * Tangled from chapters/2-ldnp/13-direct.nw.
 * This file is yours to edit. */
#include "ldnp/shape.h"

/* Helper functions of your own can go here. */

/* Finds the principal axes of any finite covariance, without iterating. */
Status axes_direct(const Mat3 *covariance, Axes *axes)
{
    /* Solve for the lone axis, and then across it. */
    return STATUS_NOT_STARTED; /* Replace this line with your answer. */
}
