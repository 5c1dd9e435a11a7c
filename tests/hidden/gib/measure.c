#include "gib/heap.h"
#include "random.h"

GRADED_TEST(volume, 3)
{
    for (PanShape shape = PAN_SKILLET; shape <= PAN_BOX; shape++) {
        Grid grid = pan_of(shape, 19 + 3 * (int)shape);
        double *h = any_field(&grid, -0.01, 0.04);
        Measure m = {NAN, {NAN, NAN}};
        expect_ok(measure_field(&grid, h, &m));
        expect_near("the volume's ratio", m.volume / volume_of(&grid, h), 1,
                    1e-10, "The volume is wrong.");
    }
}

/* The moment about the centroid is zero. */
GRADED_TEST(centroid, 3)
{
    Grid grid = pan_of(PAN_WOK, 27);
    double *h = any_field(&grid, -0.2, 0.04);
    Measure m = {NAN, {NAN, NAN}};
    expect_ok(measure_field(&grid, h, &m));
    Vec2 moment = {0, 0};
    for (int k = 0; k < 27 * 27; k++)
        moment = vec2_add_scaled(moment, h[k],
                                 vec2_sub(center(&grid, k), m.centroid));
    expect_vec2("the moment", moment, vec2(0, 0), 1e-10,
                "The centroid is wrong.");
}

GRADED_TEST(nearly_empty, 2)
{
    Grid grid = pan_of(PAN_SKILLET, 13);
    double *h = filled(&grid, 0);
    Measure m = {7, {8, 9}};
    expect_ok(measure_field(&grid, h, &m));
    expect_vec3("the measure", raised(m.centroid, m.volume), vec3(0, 0, 0), 0,
                "An empty field measures zero.");
    h[100] = 3e-25;
    expect_ok(measure_field(&grid, h, &m));
    expect_vec2("the centroid", m.centroid, center(&grid, 100), 1e-12,
                "A speck still has a place.");
}
