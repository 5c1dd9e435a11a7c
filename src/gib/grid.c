/* Tangled from chapters/3-gib/21-grid.nw.
 * Edit the chapter, not this file. */
#include "gib/grid.h"

#include <assert.h>
#include <stddef.h>

double *grid_field(Pool *pool, const Grid *grid)
{
    assert(grid->n > 0);
    return POOL_NEW(pool, double, grid_row(grid, grid->n));
}

Grid grid_create(Pool *pool, Pan pan, int n)
{
    assert(n >= 2 && pan.radius > 0);
    Grid grid = {.pan = pan, .n = n, .width = 2 * pan.radius / n};
    double *at = POOL_NEW(pool, double, n), *floor = grid_field(pool, &grid);
    Span *rows = POOL_NEW(pool, Span, n);
    for (int i = 0; i < n; i++)
        at[i] = (i - (n - 1) / 2.0) * grid.width;
    for (int j = 0; j < n; j++) {
        /* Find the span of this row, and its floor. */
        int first = 0;
        while (first < n / 2 &&
               pan_inset(&pan, vec2(at[first], at[j])) < 0.25 * grid.width)
            first++;
        rows[j] = (Span){first, n - first};
        for (int i = first; i < n - first; i++)
            floor[grid_row(&grid, j) + i] = pan_floor(&pan, vec2(at[i], at[j]));
    }
    grid.at = at;
    grid.rows = rows;
    grid.floor = floor;
    return grid;
}

/* Whether cell (i, j) is on the side of the line where its row starts. */
static bool comes_first(const Grid *grid, int i, int j, Vec2 u, double line)
{
    return (vec2_dot(vec2(grid->at[i], grid->at[j]), u) < line) == (u.x >= 0);
}

/* A division finds about where the line crosses, and the test settles it. */
Span grid_behind(const Grid *grid, int j, Vec2 u, double line)
{
    Span row = grid->rows[j];
    double x = (line - grid->at[j] * u.y) * (1 / (u.x == 0 ? 1e-300 : u.x));
    double guess = (x - grid->at[0]) * (1 / grid->width) + 1;
    guess = guess > row.first ? guess : row.first;
    int i = guess < row.end ? (int)guess : row.end;
    while (i > row.first && !comes_first(grid, i - 1, j, u, line))
        i--;
    while (i < row.end && comes_first(grid, i, j, u, line))
        i++;
    return u.x >= 0 ? (Span){row.first, i} : (Span){i, row.end};
}

static double cell(const Grid *grid, const double *field, int i, int j)
{
    bool within = i >= 0 && i < grid->n && j >= 0 && j < grid->n;
    return within ? field[grid_row(grid, j) + i] : 0;
}

/* Splits a number of cells into a whole part and a fraction. */
static int whole(const Grid *grid, double cells, double *fraction)
{
    if (!(fabs(cells) < 2 * grid->n))
        cells = 2 * grid->n; /* anywhere far outside will do */
    int below = (int)cells - (cells < (int)cells);
    *fraction = cells - below;
    return below;
}

static double between(const Grid *grid, const double *field, int i, int j,
                      Vec2 t)
{
    double near =
        (1 - t.x) * cell(grid, field, i, j) + t.x * cell(grid, field, i + 1, j);
    double far = (1 - t.x) * cell(grid, field, i, j + 1) +
                 t.x * cell(grid, field, i + 1, j + 1);
    return (1 - t.y) * near + t.y * far;
}

double grid_sample(const Grid *grid, const double *field, Vec2 p)
{
    Vec2 t;
    int i = whole(grid, (p.x - grid->at[0]) / grid->width, &t.x);
    int j = whole(grid, (p.y - grid->at[0]) / grid->width, &t.y);
    return between(grid, field, i, j, t);
}

/* How the cells of one row sample a field that has been shifted. */
typedef struct {
    const double *field;
    int di, low;           /* cell i samples just beyond cell (i + di, low) */
    Vec2 t;                /* by these fractions */
    const double *a, *b;   /* the rows low and low + 1 */
    double a0, a1, b0, b1; /* the weights of two cells in each */
} Stencil;

static inline Stencil stencil_for(const Grid *grid, const double *field, int j,
                                  Vec2 shift)
{
    Vec2 t;
    int n = grid->n, di = whole(grid, -shift.x / grid->width, &t.x);
    int low = j + whole(grid, -shift.y / grid->width, &t.y), high = low + 1;
    /* Find the two rows to read, and the four weights. */
    bool has_low = low >= 0 && low < n, has_high = high >= 0 && high < n;
    const double *a = field + grid_row(grid, has_low ? low : 0);
    const double *b = field + grid_row(grid, has_high ? high : 0);
    double wa = has_low ? 1 - t.y : 0, wb = has_high ? t.y : 0;
    return (Stencil){field, di, low, t, a, b,
                     wa * (1 - t.x), wa * t.x, wb * (1 - t.x), wb * t.x};
}

#define ONE(row, i) ((row)[i])
#define FOUR(row, i) (*(const Lanes *)((row) + (i)))
#define WEIGHED(s, READ, i)                   \
    ((s).a0 * READ((s).a, (i) + (s).di) +     \
     (s).a1 * READ((s).a, (i) + (s).di + 1) + \
     (s).b0 * READ((s).b, (i) + (s).di) +     \
     (s).b1 * READ((s).b, (i) + (s).di + 1))

static inline double weighed(const Grid *grid, const Stencil *s, int i)
{
    int from = i + s->di, last = grid->n - 1;
    if (from == -1 || from == last)
        return between(grid, s->field, from, s->low, s->t);
    return from >= 0 && from < last ? WEIGHED(*s, ONE, i) : 0;
}

static Span carefree(const Grid *grid, const Stencil *s, Span span)
{
    int first = -s->di, end = grid->n - 1 - s->di;
    first = first > span.first ? first : span.first;
    end = end < span.end ? end : span.end;
    return first + 8 <= end ? (Span){first, end} : (Span){span.end, span.end};
}

void grid_sum_samples(const Grid *grid, const double *field, int j, Vec2 one,
                      Vec2 other, double *out)
{
    Span row = grid->rows[j];
    Stencil p = stencil_for(grid, field, j, one);
    Stencil q = stencil_for(grid, field, j, other);
    /* Sum the samples, with care at the ends. */
    Span easy = carefree(grid, &p, carefree(grid, &q, row));
    for (int i = row.first; i < easy.first; i++)
        out[i] = weighed(grid, &p, i) + weighed(grid, &q, i);
    for (int i = easy.end; i < row.end; i++)
        out[i] = weighed(grid, &p, i) + weighed(grid, &q, i);
    int n = grid->n;
    int ahead = p.low + 2 < n && q.low + 2 < n && j + 1 < n ? n : 0;
    for (int next = easy.first; next < easy.end; next += 8) {
        ptrdiff_t i = next < easy.end - 8 ? next : easy.end - 8;
        __builtin_prefetch(p.b + ahead + i + p.di);
        __builtin_prefetch(q.b + ahead + i + q.di);
        __builtin_prefetch(out + ahead + i, 1);
        for (ptrdiff_t m = i; m < i + 8; m += 4)
            *(Lanes *)(out + m) = WEIGHED(p, FOUR, m) + WEIGHED(q, FOUR, m);
    }
}

void grid_add_samples(const Grid *grid, const double *field, int j, Vec2 shift,
                      double *out)
{
    Stencil s = stencil_for(grid, field, j, shift);
    Span row = grid->rows[j], easy = carefree(grid, &s, row);
    /* Add the samples, with care at the ends. */
    int i = row.first;
    for (; i < easy.first; i++)
        out[i] += weighed(grid, &s, i);
    for (; i + 4 <= easy.end; i += 4)
        *(Lanes *)(out + i) += WEIGHED(s, FOUR, i);
    for (; i < row.end; i++)
        out[i] += weighed(grid, &s, i);
}

/* The cell before a coordinate, kept within the grid; NaN gives the first. */
static int clamped(const Grid *grid, double x, double *fraction)
{
    double cells = (x - grid->at[0]) / grid->width, last = grid->n - 1;
    cells = cells > 0 ? (cells < last ? cells : last) : 0;
    int i = cells < last ? (int)cells : grid->n - 2;
    *fraction = cells - i;
    return i;
}

double grid_probe(const Grid *grid, const double *field, Vec2 p, Vec2 *slope)
{
    Vec2 t;
    int i = clamped(grid, p.x, &t.x), j = clamped(grid, p.y, &t.y);
    const double *a = field + grid_row(grid, j) + i, *b = a + grid->n;
    double near = a[0] + t.x * (a[1] - a[0]), far = b[0] + t.x * (b[1] - b[0]);
    double rise = (1 - t.y) * (a[1] - a[0]) + t.y * (b[1] - b[0]);
    *slope = vec2_scale(1 / grid->width, vec2(rise, far - near));
    return near + t.y * (far - near);
}
