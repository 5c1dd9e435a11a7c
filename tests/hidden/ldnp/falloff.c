#include "../../public/ldnp/clouds.h"
#include "ldnp/shaping.h"

enum {
    COUNT = 15
};

static const double radius = 0.6;
static const Vec3 mean = {-3, 1, 8};
static Vec3 x[COUNT], a[COUNT];

/* Member i is i tenths of the radius from the mean. */
static void place_members(void)
{
    for (int i = 0; i < COUNT; i++)
        x[i] = vec3_add_scaled(mean, 0.1 * i * radius,
                               vec3_unit(scattered(i + 30)));
}

static double share_of(int falloff, int i)
{
    double middle = i < 10 ? pow(1 - 0.01 * i * i, 2) : 0;
    return falloff == FALLOFF_MIDDLE ? middle : 1 - middle;
}

GRADED_TEST(shares, 3)
{
    place_members();
    for (int falloff = FALLOFF_MIDDLE; falloff <= FALLOFF_BORDER; falloff++) {
        Vec3 push = {2, -5, 3};
        for (int i = 0; i < COUNT; i++)
            a[i] = push;
        expect_ok(falloff_apply((Falloff)falloff, radius, mean, x, COUNT, a));
        for (int i = 0; i < COUNT; i++)
            expect_vec3("a", a[i], vec3_scale(share_of(falloff, i), push),
                        1e-11, "A share is wrong.");
    }
}

/* One vector is added to all before they are scaled, and it leaves the cluster
 * its share of the plain mean. Those two facts settle every acceleration. */
GRADED_TEST(balance, 3)
{
    place_members();
    for (int falloff = FALLOFF_MIDDLE; falloff <= FALLOFF_BORDER; falloff++) {
        Vec3 plain = {0, 0, 0}, net = {0, 0, 0};
        for (int i = 0; i < COUNT; i++) {
            a[i] = scattered(i + 90);
            plain = vec3_add_scaled(plain, 1.0 / COUNT, a[i]);
        }
        expect_ok(falloff_apply((Falloff)falloff, radius, mean, x, COUNT, a));
        Vec3 c = vec3_add_scaled(vec3_scale(-1, scattered(95)),
                                 1 / share_of(falloff, 5), a[5]);
        for (int i = 0; i < COUNT; i++) {
            double f = share_of(falloff, i);
            expect_vec3("a", a[i],
                        vec3_scale(f, vec3_add(scattered(i + 90), c)), 1e-10,
                        "The correction is not the same for all.");
            net = vec3_add(net, vec3_add_scaled(a[i], -f, plain));
        }
        expect_vec3("the force gained", net, vec3(0, 0, 0), 1e-10,
                    "The cluster gains a net force.");
    }
}

GRADED_TEST(all_or_nothing, 2)
{
    place_members();
    for (int i = 0; i < COUNT; i++)
        a[i] = scattered(i);
    expect_ok(falloff_apply(FALLOFF_NONE, radius, mean, x, COUNT, a));
    for (int i = 0; i < COUNT; i++)
        expect_vec3("a", a[i], scattered(i), 1e-12,
                    "With no falloff, nothing changes.");
    x[1] = x[2] = mean;
    expect_ok(falloff_apply(FALLOFF_BORDER, radius, mean, x, 3, a));
    for (int i = 0; i < 3; i++)
        expect_vec3("a", a[i], vec3(0, 0, 0), 0,
                    "A share of zero leaves nothing.");
}
