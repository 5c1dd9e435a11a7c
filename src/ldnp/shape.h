/* Tangled from chapters/2-ldnp/04-symmetric.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_SHAPE_H
#define LDNP_SHAPE_H

#include "core/status.h"
#include "core/vec3.h"

#include <gsl/gsl_eigen.h>
#include <stdbool.h>

typedef struct {
    double m[3][3]; /* m[row][column] */
} Mat3;

typedef struct {
    Vec3 mean;
    Mat3 covariance;
} Moments;

typedef struct {
    Vec3 e[3];          /* units at right angles, with e[2] = e[0] x e[1] */
    double variance[3]; /* along each: largest first, and never negative */
} Axes;

typedef struct {
    Vec3 center;
    double half[3]; /* half its width along each axis */
} OrientedBox;

/* Finds the mean and the covariance of `count` points. Returns
 * STATUS_DEGENERATE, leaving *moments unchanged, if there are none. */
Status moments_measure(const Vec3 *x, int count, Moments *moments);

/* Finds the principal axes of a finite covariance, with GSL. `work` is GSL's
 * workspace for size 3. Returns STATUS_NUMERICAL if GSL fails. */
Status axes_symmetric(const Mat3 *covariance, gsl_eigen_symmv_workspace *work,
                      Axes *axes);

/* Finds the principal axes of any finite covariance, by power iteration,
 * inverse iteration and a cross product. */
Status axes_power(const Mat3 *covariance, Axes *axes);

/* Finds the principal axes of any finite covariance, without iterating. */
Status axes_direct(const Mat3 *covariance, Axes *axes);

/* Finds the smallest box with the given axes that holds the points. Returns
 * STATUS_DEGENERATE if there are none. */
Status box_fit(const Vec3 *x, int count, const Axes *axes, OrientedBox *box);

/* A row of A, counting from 0. */
static inline Vec3 mat3_row(const Mat3 *A, int row)
{
    return vec3(A->m[row][0], A->m[row][1], A->m[row][2]);
}

/* The matrix with these rows. */
static inline Mat3 mat3_of_rows(Vec3 a, Vec3 b, Vec3 c)
{
    return (Mat3){{{a.x, a.y, a.z}, {b.x, b.y, b.z}, {c.x, c.y, c.z}}};
}

/* A v */
static inline Vec3 mat3_apply(const Mat3 *A, Vec3 v)
{
    return vec3(vec3_dot(mat3_row(A, 0), v), vec3_dot(mat3_row(A, 1), v),
                vec3_dot(mat3_row(A, 2), v));
}

/* A B */
static inline Mat3 mat3_multiply(const Mat3 *A, const Mat3 *B)
{
    Mat3 product;
    for (int j = 0; j < 3; j++)
        for (int k = 0; k < 3; k++)
            product.m[j][k] = A->m[j][0] * B->m[0][k] +
                              A->m[j][1] * B->m[1][k] + A->m[j][2] * B->m[2][k];
    return product;
}

/* A / divisor + shift I */
static inline Mat3 mat3_rescale(const Mat3 *A, double divisor, double shift)
{
    Mat3 result;
    for (int j = 0; j < 3; j++)
        for (int k = 0; k < 3; k++)
            result.m[j][k] = A->m[j][k] / divisor + (j == k ? shift : 0);
    return result;
}

/* The sum of the diagonal, which is also the sum of the eigenvalues. */
static inline double mat3_trace(const Mat3 *A)
{
    return A->m[0][0] + A->m[1][1] + A->m[2][2];
}

#endif
