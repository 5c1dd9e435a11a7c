#include "../../public/ldnp/signs.h"

static const Vec3 origin = {0, 0, 0};

GRADED_TEST(turning_slowly, 3)
{
    for (int i = 50; i < 80; i++) {
        Vec3 e[3];
        scattered_frame(i, e);
        Axes last = flipped(e, 0);
        double c = cos((i - 45) * DEGREE), s = sin((i - 45) * DEGREE);
        Vec3 turned[] = {in_frame(e, c, 0, s), e[1], in_frame(e, -s, 0, c)};
        expect_rule(&(Guide){.rule = ORIENT_LAST}, origin, &last,
                    flipped(turned, 0), "An axis has flipped.");
    }
}

/* The largest component is positive if it outweighs the most negative. */
static bool leans_negative(Vec3 e)
{
    return fmax(e.x, fmax(e.y, e.z)) + fmin(e.x, fmin(e.y, e.z)) < 0;
}

GRADED_TEST(world, 2)
{
    for (int i = 80; i < 110; i++) {
        Vec3 e[3];
        scattered_frame(i, e);
        Axes want = flipped(e, leans_negative(e[0]) + 2 * leans_negative(e[1]));
        Axes past = flipped(want.e, 3);
        expect_rule(&(Guide){.rule = ORIENT_WORLD}, origin, &past, want,
                    "The world's rule is not kept.");
        expect_rule(&(Guide){.rule = ORIENT_LAST}, origin, NULL, want,
                    "The world's rule is not kept.");
    }
}

GRADED_TEST(vector, 3)
{
    for (int i = 110; i < 140; i++) {
        Vec3 e[3];
        scattered_frame(i, e);
        Guide guide = {ORIENT_VECTOR, in_frame(e, 0.02, i % 3 - 1, 0.3)};
        expect_rule(&guide, scattered(i), NULL, flipped(e, 0),
                    "The axes do not agree with the vector.");
    }
}

/* Three runs of a switchback, in a slanted plane, go one way, back, and on
 * again. A frame that leans along the first must turn over on the second. */
GRADED_TEST(curve, 4)
{
    static const double corners[][2] = {{0, 0},  {30, 0}, {30, 0}, {30, 4},
                                        {12, 4}, {12, 8}, {40, 8}};
    static const double means[][3] = {{12, 1, 0},   {2, 4.2, 0}, {20, 3, 1},
                                      {25, 5.5, 1}, {20, 7, 0},  {38, 4.5, 0}};
    Vec3 plane[3], curve[COUNT_OF(corners)];
    scattered_frame(140, plane);
    for (int i = 0; i < COUNT_OF(corners); i++)
        curve[i] = in_frame(plane, corners[i][0], corners[i][1], 0);
    Vec3 e[] = {in_frame(plane, 0.6, 0.8, 0), in_frame(plane, 0, 0, 1),
                in_frame(plane, 0.8, -0.6, 0)};
    Guide guide = {ORIENT_CURVE, origin, curve, COUNT_OF(curve)};
    for (int i = 0; i < COUNT_OF(means); i++)
        expect_rule(&guide, in_frame(plane, means[i][0], means[i][1], 0.5),
                    NULL, flipped(e, (int)means[i][2]),
                    "The axes do not follow the nearest segment.");
}
