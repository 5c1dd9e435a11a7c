#include "cells.h"
#include "gib/heap.h"
#include "grader/harness/model.h"

static bool model_is_behind(Vec2 p, Vec2 u, double line)
{
    double along = term("a cell's p . u", vec2_dot(p, u));
    if (slip("You sum what is ahead of the line, which has arrived. The loose "
             "share is behind it."))
        return along > line;
    if (slip("You sum what is on the line or ahead of it, which has arrived. "
             "The loose share is behind it."))
        return along >= line;
    if (slip("A cell that is exactly on the line counts as behind it. It "
             "must be strictly behind."))
        return along <= line;
    if (slip("You compare a cell's x with the line. A cell is behind by its "
             "dot product with u."))
        return p.x < line;
    if (slip("You sum the whole heap. Only the cells behind the line count."))
        return true;
    if (slip("Your line always runs through the pan's center. It lies where "
             "p . u equals the argument line."))
        return along < 0;
    return along < line;
}

static double model_loose_depth(const Grid *grid, const double *h, int k)
{
    if (slip("You read the first row of h for every row. Row j starts at "
             "grid_row(grid, j), and a span counts from there."))
        return h[k % grid->n];
    if (slip("You add the floor's height to each depth. The loose share is a "
             "share of the material alone."))
        return h[k] + grid->floor[k];
    return term("a loose cell's depth", h[k]);
}

static double model_behind(const Grid *grid, const double *h, Vec2 u,
                           double line)
{
    double sum = 0;
    for (int k = 0; k < grid->n * grid->n; k++)
        if (model_visits(grid, k) &&
            model_is_behind(model_center(grid, k), u, line))
            sum += model_loose_depth(grid, h, k);
    return term("the sum of the depths behind the line", sum);
}

static double model_share(const Grid *grid, double sum, double volume)
{
    double area = term("a cell's area", grid->width * grid->width);
    if (slip("You divide a sum of depths by a volume. The sum needs the "
             "cell's area to become a volume."))
        area = 1;
    if (slip("The loose volume has only one factor of the width. A cell's "
             "area is its width squared."))
        area = grid->width;
    if (slip("You report the loose volume. Make it a share of the heap's."))
        volume = 1;
    return term("the share", sum * area / term("the heap's volume", volume));
}

static bool model_is_above(const Grid *grid, double share, double volume,
                           double threshold)
{
    if (slip("You compare the loose volume with the threshold. The threshold "
             "is a share of the volume, and not a volume."))
        return share * volume > threshold;
    if (slip("You compare a sum of depths with the threshold. The threshold "
             "is a share of the heap's volume."))
        return share * volume > threshold * grid->width * grid->width;
    if (slip("You compare the share with the threshold times the volume. The "
             "threshold is a share already."))
        return share > threshold * volume;
    if (slip("The threshold has no effect. A share that is not above it is "
             "reported as zero."))
        return true;
    if (slip("A share that equals the threshold counts as loose. It must be "
             "above it."))
        return share >= threshold;
    if (slip("The test of the threshold is the wrong way around: you report "
             "small shares, and drop large ones."))
        return share < threshold;
    return share > term("the threshold", threshold);
}

static Status model_existence_loose(const Grid *grid, const double *h,
                                    double volume, Vec2 u, double line,
                                    double threshold, double *loose)
{
    if (volume == 0) {
        if (!slip("For an empty heap you leave *loose as it came. Set it to "
                  "zero."))
            *loose = 0;
        if (slip("For an empty heap you divide zero by zero, and get NaN. It "
                 "has no loose share."))
            *loose = NAN;
        return STATUS_OK;
    }
    u = term_vec2("the direction u", u);
    double sum = model_behind(grid, h, u, term("the line's place", line));
    double share = model_share(grid, sum, volume), low = 0;
    bool above = model_is_above(grid, share, volume, threshold);
    if (slip("You subtract the threshold from the share. Above the threshold, "
             "the whole share counts."))
        share -= threshold;
    if (slip("You report 1 when the share is above the threshold. Report the "
             "share itself."))
        share = 1;
    if (slip("A small share is raised to the threshold. It should be zero."))
        low = threshold;
    if (slip("When the share is not above the threshold, you leave *loose as "
             "it came. Set it to zero."))
        low = *loose;
    *loose = above ? share : low;
    return STATUS_OK;
}

#define LUCK_AT_SOURCE                                              \
    "You sample the luck where the material sets out. Multiply by " \
    "the luck of the cell that receives."

typedef struct {
    const Grid *grid;
    const double *h, *luck;
    Vec2 shift, fan;
} Scatter;

static double model_cell_of(const Grid *grid, const double *h, double i,
                            double j)
{
    bool within = i >= 0 && i < grid->n && j >= 0 && j < grid->n;
    return within ? h[(int)j * grid->n + (int)i] : 0;
}

/* The interpolant, as a sum of one tent for each cell. */
static double model_sample(const Scatter *s, Vec2 p)
{
    const Grid *grid = s->grid;
    double x = (p.x - grid->at[0]) / grid->width, sum = 0;
    double z = (p.y - grid->at[0]) / grid->width;
    if (slip("You take each sample from the nearest cell. A shift need not be "
             "a whole number of cells: interpolate."))
        return model_cell_of(grid, s->h, round(x), round(z));
    for (int m = 0; m < 4; m++) {
        double i = floor(x) + m % 2, j = floor(z) + (m > 1);
        sum += (1 - fabs(x - i)) * (1 - fabs(z - j)) *
               model_cell_of(grid, s->h, i, j);
    }
    return slip(LUCK_AT_SOURCE) ? sum * grid_sample(grid, s->luck, p) : sum;
}

static Vec2 model_samples(const Scatter *s, Vec2 p)
{
    Vec2 one = vec2_add(s->shift, s->fan), two = vec2_sub(s->shift, s->fan);
    if (slip("The heap is scattered uphill, against the shift. What arrives at "
             "a cell comes from behind it. If you use grid_add_samples, "
             "it subtracts its shift by itself."))
        one = vec2_scale(-1, one), two = vec2_scale(-1, two);
    if (slip("All of the heap moves by the shift plus the fan. Half goes to "
             "each side."))
        two = one;
    if (slip("All of the heap moves by the shift minus the fan. Half goes to "
             "each side."))
        one = two;
    if (slip("The fan has no effect, so the heap never spreads sideways."))
        one = two = s->shift;
    if (slip("Your two samples differ in the sign of the shift, as if shift "
             "and fan were swapped. Both move ahead, one to each side."))
        two = vec2_scale(-1, two);
    if (slip("Your second sample is the mirror image of the first, so half of "
             "the heap goes backward. Only the fan changes its sign."))
        two = vec2_scale(-1, one);
    if (slip("One sample moves by the shift, and the other by the fan. Both "
             "move by the shift, with the fan added or subtracted."))
        one = s->shift, two = s->fan;
    return vec2(model_sample(s, vec2_sub(p, one)),
                model_sample(s, vec2_sub(p, two)));
}

static double model_luck(const Scatter *s, int k)
{
    if (slip("The luck has no effect. It multiplies each cell's height.") ||
        slip(LUCK_AT_SOURCE))
        return 1;
    if (slip("You read the first row of the luck for every row. Index it as "
             "you do E."))
        return s->luck[k % s->grid->n];
    if (slip("You read the luck with row and column swapped. Cell (i, j) has "
             "the index j * n + i."))
        return s->luck[model_transposed(s->grid, k)];
    if (slip("You sample the luck one shift behind the cell. Multiply by the "
             "luck of the cell that receives."))
        return grid_sample(s->grid, s->luck,
                           vec2_sub(model_center(s->grid, k), s->shift));
    return term("the luck", s->luck[k]);
}

static double model_height(const Scatter *s, int k)
{
    Vec2 both = model_samples(s, model_center(s->grid, k));
    double luck = model_luck(s, k);
    if (slip("You add the two samples and do not halve the sum. Each way has "
             "a probability of one half."))
        return luck * (both.x + both.y);
    if (slip("Only one of the two samples is halved. Put "
             "parentheses around the sum."))
        return luck * (both.x + both.y / 2);
    if (slip("Only the first sample has the luck, and only the second is "
             "halved. Put parentheses around the sum."))
        return luck * both.x + both.y / 2;
    if (slip("You add the luck to the height. It multiplies it."))
        return luck + (both.x + both.y) / 2;
    double one = term("the sample at p - shift - fan", both.x);
    double two = term("the sample at p - shift + fan", both.y);
    return luck * (one + two) / 2;
}

static void model_store(const Scatter *s, int k, double *E)
{
    if (slip("You add the samples to what E held before. It still holds the "
             "last step's heights. Clear it before you add to it."))
        E[k] = E[k] * s->luck[k] / 2 + model_height(s, k);
    else if (slip("You add each height to what E held before. It should "
                  "replace it."))
        E[k] += model_height(s, k);
    else if (s->h[k] != 0 || !slip("You pass over the cells where h is zero. "
                                   "Material arrives on bare floor too."))
        E[k] = model_height(s, k);
}

/* As when grid_add_samples is given E for every row. */
static void model_pile_in_first_row(const Scatter *s, double *E)
{
    const Grid *grid = s->grid;
    for (int j = 0; j < grid->n; j++) {
        int row = grid_row(grid, j);
        for (int i = grid->rows[j].first; i < grid->rows[j].end; i++)
            E[row + i] = 0;
        grid_add_samples(grid, s->h, j, vec2_add(s->shift, s->fan), E);
        grid_add_samples(grid, s->h, j, vec2_sub(s->shift, s->fan), E);
        for (int i = grid->rows[j].first; i < grid->rows[j].end; i++)
            E[row + i] *= s->luck[row + i] / 2;
    }
}

/* As when grid_sum_samples is. */
static Status model_sum_in_first_row(const Scatter *s, double *E)
{
    const Grid *grid = s->grid;
    for (int j = 0; j < grid->n; j++) {
        int row = grid_row(grid, j);
        grid_sum_samples(grid, s->h, j, vec2_add(s->shift, s->fan),
                         vec2_sub(s->shift, s->fan), E);
        for (int i = grid->rows[j].first; i < grid->rows[j].end; i++)
            E[row + i] *= s->luck[row + i] / 2;
    }
    return STATUS_OK;
}

static Status model_existence_scatter(const Grid *grid, const double *h,
                                      Vec2 shift, Vec2 fan, const double *luck,
                                      double *E)
{
    double unit = 1;
    if (slip("You take the shift and the fan for numbers of cells. They are "
             "in meters."))
        unit = grid->width;
    if (slip("You divide the shift and the fan by the cells' width. The "
             "samplers take them in meters."))
        unit = 1 / grid->width;
    Scatter s = {grid, h, luck, term_vec2("the shift", vec2_scale(unit, shift)),
                 term_vec2("the fan", vec2_scale(unit, fan))};
    if (slip("Every row's sums end up in the first row of E. "
             "grid_sum_samples writes to the one row that it is given."))
        return model_sum_in_first_row(&s, E);
    for (int k = 0; k < grid->n * grid->n; k++)
        if (model_visits(grid, k))
            model_store(&s, k, E);
        else if (slip("You write to cells of E that are outside the pan. Keep "
                      "to each row's span, also when you clear it."))
            E[k] = 0;
    if (slip("Every row's samples end up in the first row of E. "
             "grid_add_samples writes to the one row that it is given."))
        model_pile_in_first_row(&s, E);
    return STATUS_OK;
}

#include "../../public/gib/existence.c"
