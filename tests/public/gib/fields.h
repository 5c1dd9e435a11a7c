/* Small grids and fields for chapter 3's suites. */
#ifndef TESTS_FIELDS_H
#define TESTS_FIELDS_H

#include "gib/grid.h"
#include "grader/suite.h"

static Pool pool;

/* A flat, square pan of n by n cells. Its rim is 1 high. */
static inline Grid box(int n, double width)
{
    return grid_create(&pool, (Pan){PAN_BOX, n * width / 2, 1}, n);
}

/* A wok of radius 2.5 and 5 cells across, whose floor is x^2 + z^2. Its four
 * corner cells are outside. */
static inline Grid wok(void)
{
    return grid_create(&pool, (Pan){PAN_WOK, 2.5, 6.25}, 5);
}

/* A field that has one value everywhere inside the pan. */
static inline double *filled(const Grid *grid, double value)
{
    double *field = grid_field(&pool, grid);
    for (int j = 0; j < grid->n; j++)
        for (int i = grid->rows[j].first; i < grid->rows[j].end; i++)
            field[grid_row(grid, j) + i] = value;
    return field;
}

static inline double total(const Grid *grid, const double *field)
{
    return span_sum((Span){0, grid->n * grid->n}, field);
}

/* Cell (i, j) of a field on the Grid that is called `grid`. */
#define CELL(field, i, j) (field)[grid_row(&grid, j) + (i)]

#endif
