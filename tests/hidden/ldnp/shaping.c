#include "../../public/ldnp/clouds.h"
#include "ldnp/shaping.h"

enum {
    COUNT = 24
};

/* In the cluster's own frame the ten forces are a thrust, three springs and a
 * turn. Returns their sum. The offsets come in opposite pairs. */
static Vec3 expect_forces(Weights weights, const Vec3 e[3])
{
    const double *t = weights.along, *b = weights.toward, *w = weights.around;
    Vec3 mean = {-7, 12, 3}, r[COUNT], x[COUNT], a[COUNT], sum = {0, 0, 0};
    for (int i = 0; i < COUNT; i++) {
        r[i] = vec3_scale(i % 2 ? 2 : -2, scattered(i / 2 + 60));
        x[i] = vec3_add(mean, in_frame(e, r[i].x, r[i].y, r[i].z));
        a[i] = vec3(-321, 654, 987);
    }
    Axes axes = {{e[0], e[1], e[2]}, {5, 0.5, 0}};
    expect_ok(shaping_forces(&weights, mean, &axes, x, COUNT, a));
    double all = b[0] + b[1] + b[2] + weights.center;
    for (int i = 0; i < COUNT; i++) {
        Vec3 turn = vec3_cross(vec3(w[0], w[1], w[2]), r[i]);
        expect_vec3("a", a[i],
                    in_frame(e, t[0] - (all - b[0]) * r[i].x + turn.x,
                             t[1] - (all - b[1]) * r[i].y + turn.y,
                             t[2] - (all - b[2]) * r[i].z + turn.z),
                    1e-11, "An acceleration is wrong.");
        sum = vec3_add(sum, a[i]);
    }
    return sum;
}

GRADED_TEST(to_the_center, 2)
{
    expect_forces((Weights){.center = -3.5}, upright);
}

GRADED_TEST(along, 2)
{
    expect_forces((Weights){.along = {-1.5, 7, 0.25}}, upright);
}

GRADED_TEST(toward, 3)
{
    expect_forces((Weights){.toward = {6, -0.5, 2.5}}, upright);
}

GRADED_TEST(around, 3)
{
    expect_forces((Weights){.around = {-4, 1.5, 9}}, upright);
}

GRADED_TEST(all_ten_in_a_slanted_frame, 2)
{
    Vec3 e[3];
    scattered_frame(77, e);
    expect_forces((Weights){{3, -1, 2}, {5, -2, 1}, {-1, 4, 6}, 1.5}, e);
}

GRADED_TEST(no_net_force, 2)
{
    Vec3 e[3];
    scattered_frame(78, e);
    expect_vec3(
        "the sum of a",
        expect_forces((Weights){{0, 0, 0}, {7, 1, -3}, {2, -5, 1}, -2}, e),
        vec3(0, 0, 0), 1e-10, "These forces must cancel.");
}
