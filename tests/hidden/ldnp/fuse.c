#include "../../public/ldnp/clouds.h"
#include "ldnp/centers.h"

enum {
    MOST = 900
};

static Pool pool;
static Roster roster;
static Vec3 x[MOST];

/* The roster starts with the first `kept` particles. The centers must then be
 * those that a comparison with every earlier center finds. */
static void expect_centers(int kept, int count, double radius)
{
    static Vec3 want[MOST];
    int wanted = 0;
    roster_clear(&roster, &pool, radius, count + 1);
    for (int i = 0; i < kept; i++)
        roster_add(&roster, x[i]);
    expect_ok(fuse_centers(x + kept, count - kept, &roster));
    for (int i = 0; i < count; i++) {
        bool covered = false;
        for (int j = 0; j < wanted && i >= kept; j++)
            covered |= distance_between(x[i], want[j]) <= radius;
        if (!covered)
            want[wanted++] = x[i];
    }
    expect_near("the number of centers", roster.count, wanted, 0,
                "The wrong particles became centers.");
    for (int j = 0; j < wanted; j++)
        expect_vec3("a center", roster.center[j], want[j], 0,
                    "The wrong particles became centers.");
}

GRADED_TEST(by_hand, 3)
{
    static const double along[] = {-3, -2.25, -1.5, -0.75, 0.25, 0.5, 1.75};
    for (int i = 0; i < COUNT_OF(along); i++)
        x[i] = vec3(along[i], 2, -1);
    expect_centers(0, COUNT_OF(along), 1);
}

GRADED_TEST(radius_is_a_length, 2)
{
    for (int i = 0; i < 40; i++) {
        double radius = i < 20 ? 0.02 : 70;
        x[0] = scattered(i + 100);
        x[1] = vec3_add_scaled(x[0], (i % 2 ? 0.9 : 1.1) * radius,
                               vec3_unit(scattered(i)));
        expect_centers(0, 2, radius);
    }
}

GRADED_TEST(ties_and_duplicates, 1)
{
    x[0] = x[2] = vec3(1, 1, 1);
    x[1] = vec3(3, -2, 7);
    expect_centers(0, 3, 7);
}

GRADED_TEST(covers_a_far_cloud, 4)
{
    for (int i = 0; i < MOST; i++)
        x[i] = vec3_add_scaled(vec3(-4e5, 7e6, 2e6), 2, scattered(i + 2000));
    expect_centers(0, MOST, 0.55);
}

GRADED_TEST(roster_in_use, 2)
{
    for (int i = 0; i < 60; i++)
        x[i] = vec3_scale(2, scattered(i % 50 + 300));
    expect_centers(10, 60, 1);
    roster_clear(&roster, &pool, 1, 3);
    expect_status(fuse_centers(x, 60, &roster), STATUS_BAD_INPUT,
                  "A failure of roster_add is lost.");
}
