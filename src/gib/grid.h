/* Tangled from chapters/3-gib/21-grid.nw.
 * Edit the chapter, not this file. */
#ifndef GIB_GRID_H
#define GIB_GRID_H

#include "core/pool.h"
#include "gib/pan.h"

typedef struct {
    int first, end; /* the cells first <= i < end of one row */
} Span;

/* Cell (i, j) is at x = at[i], z = at[j], and has the index j * n + i in every
 * field. A field is zero in the cells that lie outside the pan. */
typedef struct {
    Pan pan;
    int n;               /* cells across */
    double width;        /* of a cell */
    const double *at;    /* n coordinates of the cells' centers */
    const Span *rows;    /* n spans: the cells that are inside the pan */
    const double *floor; /* a field: the height of the pan's inner surface */
} Grid;

/* A grid of n by n cells that just covers the pan. It lives in the pool. */
Grid grid_create(Pool *pool, Pan pan, int n);

/* A field of zeros. */
double *grid_field(Pool *pool, const Grid *grid);

/* The sums of a[i], and of a[i] * b[i], over a span. They keep several partial
 * sums, which makes them some times faster than a plain loop. */
static inline double span_sum(Span span, const double *a);
static inline double span_dot(Span span, const double *a, const double *b);

/* Both of those, from one reading of a. */
typedef struct {
    double sum, dot;
} SpanSums;
static inline SpanSums span_sum_and_dot(Span span, const double *a,
                                        const double *b);

/* The index of cell (0, j), so that h + grid_row(grid, j) is a row of h. */
static inline int grid_row(const Grid *grid, int j);

/* Whether cell (i, j) is inside the pan. Any i and j may be asked about. */
static inline bool grid_has(const Grid *grid, int i, int j);

/* The cells of row j that are inside the pan and have p . u < line. */
Span grid_behind(const Grid *grid, int j, Vec2 u, double line);

/* The field at any point, by bilinear interpolation. It is taken to be zero
 * in every cell beyond the grid. */
double grid_sample(const Grid *grid, const double *field, Vec2 p);

/* Adds grid_sample(grid, field, p - shift) to out[i], for the center p of each
 * cell (i, j) of row j that is inside the pan. `out` is one row, such as
 * E + grid_row(grid, j). It is far faster than one cell at a time. */
void grid_add_samples(const Grid *grid, const double *field, int j, Vec2 shift,
                      double *out);

/* Sets out[i] to the sum of two such samples, which have these shifts. It is
 * faster than clearing the row and adding each. */
void grid_sum_samples(const Grid *grid, const double *field, int j, Vec2 one,
                      Vec2 other, double *out);

/* As grid_sample, but level from the outermost cells' centers outward, and
 * with the gradient. */
double grid_probe(const Grid *grid, const double *field, Vec2 p, Vec2 *slope);

static inline int grid_row(const Grid *grid, int j)
{
    return j * grid->n;
}

static inline bool grid_has(const Grid *grid, int i, int j)
{
    return j >= 0 && j < grid->n && i >= grid->rows[j].first &&
           i < grid->rows[j].end;
}

/* Four numbers that the processor adds at once. A compiler may not make such
 * partial sums unasked, because they round differently. */
typedef double Lanes __attribute__((vector_size(32), aligned(8), may_alias));

static inline SpanSums span_sum_and_dot(Span span, const double *a,
                                        const double *b)
{
    Lanes even = {0}, odd = {0}, even_ab = {0}, odd_ab = {0};
    int i = span.first;
    /* Add eight cells at a time to the partial sums. */
    for (; i + 8 <= span.end; i += 8) {
        Lanes low = *(const Lanes *)(a + i), high = *(const Lanes *)(a + i + 4);
        even += low;
        odd += high;
        even_ab += low * *(const Lanes *)(b + i);
        odd_ab += high * *(const Lanes *)(b + i + 4);
    }
    /* Combine the partial sums, and add what is left over. */
    Lanes s = even + odd, d = even_ab + odd_ab;
    SpanSums sums = {(s[0] + s[1]) + (s[2] + s[3]),
                     (d[0] + d[1]) + (d[2] + d[3])};
    for (; i < span.end; i++) {
        sums.sum += a[i];
        sums.dot += a[i] * b[i];
    }
    return sums;
}

static inline double span_sum(Span span, const double *a)
{
    return span_sum_and_dot(span, a, a).sum;
}

static inline double span_dot(Span span, const double *a, const double *b)
{
    return span_sum_and_dot(span, a, b).dot;
}

#endif
