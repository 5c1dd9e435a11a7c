#include "constraints/noise.h"
#include "grader/suite.h"

static Lattice lattice;

/* Unrelated gradients, or one everywhere if `only` is given. */
static void fill_lattice(const Vec3 *only)
{
    for (int i = 0; i < 256; i++) {
        lattice.shuffle[i] = (unsigned char)(2 * i * i + 37 * i + 11);
        lattice.gradient[i] =
            only ? *only : vec3(sin(3 * i), cos(5 * i), sin(7 * i + 1));
    }
}

static double noise(Vec3 p)
{
    double value = NAN;
    expect_ok(noise_at(&lattice, p, &value));
    return value;
}

static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static void expect_along_each_axis(double at, double want)
{
    for (int k = 0; k < 3; k++) {
        Vec3 p = vec3_add_scaled(vec3(0.6, 0.6, 0.6), at - 0.6, axes[k]);
        fill_lattice(&axes[k]);
        given("every gradient (%g, %g, %g), p = (%g, %g, %g)", axes[k].x,
              axes[k].y, axes[k].z, p.x, p.y, p.z);
        double value = noise(p);
        suspect(near(value, 0, 1e-12),
                "The ramps cancel, as they do when blended in straight "
                "proportion. Blend them by the fade, and keep the fade out of "
                "the ramps themselves.");
        suspect(near(value, -0.646484375, 1e-12),
                "The near and far weights are exchanged. A corner counts for "
                "most when the point is close to it.");
        suspect(near(fabs(value), 0.09375, 1e-12),
                "This is the cubic fade. Ours is of the fifth degree, which "
                "makes the second derivative continuous too.");
        suspect(near(value, 0.25, 1e-12),
                "Every corner uses the offset from the lowest one. Each ramp "
                "should be measured from its own corner.");
        suspect(at < 0, "The noise is wrong where a coordinate is negative. A "
                        "cast rounds toward zero; the cell needs floor.");
        expect_near("N", value, want, 1e-12, "The blend is wrong.");
    }
}

GRADED_TEST(blends_by_the_fade, 1)
{
    expect_along_each_axis(0.25, 0.146484375);
}

GRADED_TEST(negative_coordinates, 1)
{
    expect_along_each_axis(-2.25, -0.146484375);
}

/* Just beside a lattice point, on any side, only its own ramp is felt. */
GRADED_TEST(follows_each_gradient, 2)
{
    const double h = 1e-4;
    fill_lattice(NULL);
    for (int side = 0; side < 8; side++) {
        int i = 3 * side, j = 300 - side, k = 7 + side;
        Vec3 step = vec3(side & 1 ? h : -h, side & 2 ? 2 * h : -2 * h,
                         side & 4 ? 3 * h : -3 * h);
        Vec3 p = vec3_add(vec3(i + 1, j, k), step);
        given("unrelated gradients, p = (%.8g, %.8g, %.8g)", p.x, p.y, p.z);
        expect_near("N", noise(p),
                    vec3_dot(lattice_gradient(&lattice, i + 1, j, k), step),
                    1e-8,
                    "Next to a lattice point the noise should be that point's "
                    "own ramp. A corner has the wrong gradient or weight.");
    }
}

GRADED_TEST(wind_field, 1)
{
    fill_lattice(NULL);
    Wind wind = {&lattice, .strength = 3, .size = 2, .period = 4};
    Vec2 a = {NAN, NAN};
    given("A = 3, l = 2, tau = 4, x = (1.4, 2.6), t = 1");
    expect_ok(wind_at(&wind, vec2(1.4, 2.6), 1, &a));
    Vec3 p = vec3(0.7, 1.3, 0.25);
    Vec2 want = vec2(3 * noise(p), 3 * noise(vec3_add(p, WIND_OFFSET)));
    expect_true(
        want.x != want.y, "The noise should vary from place to place.",
        "expected different values at two distant points, got %g at both",
        want.x / 3);
    double at_time_zero = 3 * noise(vec3(0.7, 1.3, 0));
    suspect(a.x == a.y, "The two components are equal, so the wind only ever "
                        "blows along one diagonal.");
    suspect(near(a.x, at_time_zero, 1e-12),
            "The wind never changes. Time is the third coordinate.");
    expect_vec2("a", a, want, 1e-12,
                "The wind does not sample your noise where it should.");
}
