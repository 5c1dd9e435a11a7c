#include "clouds.h"
#include "ldnp/centers.h"

static Pool pool;
static Roster roster;

static void fuse(const Vec3 *x, int count, double radius)
{
    roster_clear(&roster, &pool, radius, count + 1);
    expect_ok(fuse_centers(x, count, &roster));
}

static void expect_count(int count, const char *advice)
{
    expect_near("the number of centers", roster.count, count, 0, advice);
}

GRADED_TEST(by_hand, 3)
{
    Vec3 x[] = {{0, 0, 0}, {0.5, 0, 0}, {1.25, 0, 0}, {2, 0, 0}, {2.5, 0, 0}};
    given("radius 1, and particles at x = 0, 0.5, 1.25, 2, 2.5");
    fuse(x, 5, 1);
    suspect(roster.count == 0,
            "No center was added. A particle with no candidates at all has "
            "none near, and so becomes a center.");
    suspect(
        roster.count == 1,
        "There is only one center. A candidate may be far away, so measure "
        "its distance; and compare with centers, not with other particles.");
    suspect(roster.count > 3,
            "Some particle became a center although one was near. Decide only "
            "after you have tried every candidate.");
    expect_count(3, "The wrong particles became centers.");
    suspect(roster.center[0].x > 2, "Visit the particles from first to last.");
    for (size_t j = 0; j < 3; j++)
        expect_vec3("a center", roster.center[j], x[2 * j], 0,
                    "A center is the position of the particle that made it.");
}

GRADED_TEST(radius_is_a_length, 2)
{
    given("radius 4, and particles at the origin and (0, 0, 3)");
    fuse((Vec3[]){{0, 0, 0}, {0, 0, 3}}, 2, 4);
    expect_count(1, "A squared distance must be compared with the squared "
                    "radius, not with the radius.");
    given("radius 4, and particles at the origin and (3, 0, 3)");
    fuse((Vec3[]){{0, 0, 0}, {3, 0, 3}}, 2, 4);
    expect_count(2, "These are 4.24 apart. Measure in all three dimensions, "
                    "and compare like with like: both squared, or neither.");
}

GRADED_TEST(ties_and_duplicates, 1)
{
    given("radius 5, and particles at the origin, twice, and (0, 3, 4)");
    fuse((Vec3[]){{0, 0, 0}, {0, 0, 0}, {0, 3, 4}}, 3, 5);
    expect_count(1, "A distance of exactly the radius counts as within it, and "
                    "so does a distance of zero.");
}

GRADED_TEST(covers_a_far_cloud, 4)
{
    static Vec3 x[1500];
    for (int i = 0; i < COUNT_OF(x); i++)
        x[i] = vec3_add(scattered(i), vec3(5e6, -3e5, 0));
    given("radius 0.3, and 1500 particles in a cube far from the origin");
    fuse(x, COUNT_OF(x), 0.3);
    for (int j = 0; j < roster.count; j++) {
        for (int k = 0; k < j; k++) {
            double d = distance_between(roster.center[j], roster.center[k]);
            expect_true(
                d > 0.3,
                "Two centers are within the radius of each other. "
                "Decide only after you have tried every candidate.",
                "expected centers %d and %d to be over 0.3 apart, got %g", k, j,
                d);
        }
    }
    for (int i = 0; i < COUNT_OF(x); i++) {
        double least = INFINITY;
        for (int j = 0; j < roster.count; j++)
            least = fmin(least, distance_between(x[i], roster.center[j]));
        expect_true(
            least <= 0.3,
            "A particle has no center within the radius. A candidate "
            "may be far away, so measure its distance, in doubles.",
            "expected a center within 0.3 of particle %d, got one at %g", i,
            least);
    }
}

GRADED_TEST(roster_in_use, 2)
{
    Vec3 x[] = {{0.5, 0, 0}, {3, 0, 0}, {6, 0, 0}};
    given("radius 1, a center already at the origin, and particles at x = "
          "0.5, 3");
    roster_clear(&roster, &pool, 1, 2);
    roster_add(&roster, vec3(0, 0, 0));
    expect_status(fuse_centers(x, 2, &roster), STATUS_OK,
                  "The roster need not start empty, so the first particle is "
                  "not always a center.");
    expect_count(2, "The roster's earlier centers count like any others.");
    expect_vec3("center 0", roster.center[0], vec3(0, 0, 0), 0,
                "The roster's earlier centers must stay.");
    given("a full roster, and a particle that needs a center");
    expect_status(fuse_centers(x, 3, &roster), STATUS_BAD_INPUT,
                  "When roster_add fails, return its status. TRY does that.");
}
