#include "constraints/noise.h"
#include "inputs.h"

static Lattice lattice;

static Vec3 any_vec3(double low, double high)
{
    double x = between(low, high), y = between(low, high);
    return vec3(x, y, between(low, high));
}

static void scramble(bool one_gradient)
{
    for (int i = 0; i < 256; i++) {
        lattice.shuffle[i] = (unsigned char)(6 * i * i + 91 * i + 200);
        lattice.gradient[i] =
            one_gradient && i > 0 ? lattice.gradient[0] : any_vec3(-1, 1);
    }
}

static double sample(Vec3 p)
{
    double value = NAN;
    given("p = (%g, %g, %g)", p.x, p.y, p.z);
    expect_ok(noise_at(&lattice, p, &value));
    return value;
}

/* A lattice point's weight at a distance d along one axis. */
static double bump(double d)
{
    double u = fmax(0, 1 - fabs(d));
    return 6 * pow(u, 5) - 15 * pow(u, 4) + 10 * pow(u, 3);
}

/* Sums a bump about every nearby lattice point, and so needs no cell. */
static void expect_noise(double low, double high)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec3 p = any_vec3(low, high);
        double sum = 0;
        for (int c = 0; c < 27; c++) {
            int i = (int)p.x + c % 3 - 1, j = (int)p.y + c / 3 % 3 - 1,
                k = (int)p.z + c / 9 - 1;
            Vec3 d = vec3_sub(p, vec3(i, j, k));
            sum += bump(d.x) * bump(d.y) * bump(d.z) *
                   vec3_dot(lattice_gradient(&lattice, i, j, k), d);
        }
        expect_near("N", sample(p), sum, 1e-10, "The noise is wrong.");
    }
}

GRADED_TEST(blends_by_the_fade, 1)
{
    scramble(true);
    expect_noise(0, 9);
}

GRADED_TEST(negative_coordinates, 1)
{
    scramble(true);
    expect_noise(-9, 2);
}

/* This close to a lattice point, only its own ramp is felt. */
GRADED_TEST(follows_each_gradient, 2)
{
    scramble(false);
    for (int trial = 1; trial <= TRIALS; trial++) {
        int i = 29 * trial, j = trial + 4, k = 700 - 13 * trial;
        Vec3 d = any_vec3(-3e-4, 3e-4);
        expect_near("N", sample(vec3_add(vec3(i, j, k), d)),
                    vec3_dot(lattice_gradient(&lattice, i, j, k), d), 1e-8,
                    "A corner has the wrong gradient or weight.");
    }
}

GRADED_TEST(wind_field, 1)
{
    scramble(false);
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec3 p = any_vec3(0, 5), scale = any_vec3(0.2, 6);
        Wind wind = {&lattice, scale.x, scale.y, scale.z};
        Vec2 a = {NAN, NAN};
        expect_ok(wind_at(&wind, vec2(p.x * wind.size, p.y * wind.size),
                          p.z * wind.period, &a));
        Vec2 want = vec2(sample(p), sample(vec3_add(p, WIND_OFFSET)));
        expect_true(want.x != want.y, "The noise should vary.",
                    "expected two values, got %g twice", want.x);
        expect_vec2("a", a, vec2_scale(wind.strength, want), 1e-9,
                    "The wind is wrong.");
    }
}
