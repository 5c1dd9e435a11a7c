#include "clouds.h"
#include "ldnp/centers.h"

enum {
    MOST = 600
};

static Pool pool;
static Vec3 center[MOST], sum[MOST];
static int size[MOST], label[MOST];
static const Vec3 line[] = {{0, 0, 0}, {2, 0, 0}, {3.5, 0, 0}, {11, 0, 0}};

static void refine(const Vec3 *x, int count, int k, int rounds)
{
    for (int j = 0; j < MOST; j++) {
        sum[j] = vec3(1000, 1000, 1000);
        size[j] = 100;
        label[j] = 0;
    }
    expect_ok(kmeans_refine(&(Finder){.pool = &pool}, x, count, rounds,
                            &(Clustering){k, center, size, sum, label}));
}

static void refine_line(int rounds)
{
    given("particles at x = 0, 2, 3.5, 11, centers at 0 and 3, and %d round%s",
          rounds, rounds == 1 ? "" : "s");
    center[0] = vec3(0, 0, 0);
    center[1] = vec3(3, 0, 0);
    refine(line, 4, 2, rounds);
}

GRADED_TEST(one_round, 4)
{
    refine_line(1);
    suspect(center[1].y != 0 || size[1] > 100,
            "The sums and sizes hold garbage at first. Clear them.");
    suspect(near(center[1].x, 16.5, 1e-12),
            "This is the sum of the members. Divide it by their number.");
    suspect(near(center[1].x, 16.5 / 4, 1e-12),
            "You divide by the number of all particles, and not by the size of "
            "this cluster.");
    suspect(center[1].x == 0, "In C, 1 / size is 0 when size is an int.");
    suspect(center[1].x == 3, "The centers did not move.");
    suspect(center[1].x > 7, "You do more rounds than were asked for.");
    expect_vec3("center 1", center[1], vec3(5.5, 0, 0), 1e-12,
                "A center must move to the mean of its members.");
    expect_near("label[1]", label[1], 1, 0,
                "The labels must be those that the centers were averaged from. "
                "Do not assign again after the last move.");
    expect_near("size[1]", size[1], 3, 0, "The sizes must be left filled in.");
}

GRADED_TEST(two_rounds, 3)
{
    refine_line(2);
    suspect(near(center[1].x, 5.5, 1e-12),
            "The second round changed nothing. Call finder_assign in every "
            "round, with the centers as they then are.");
    suspect(size[0] + size[1] != 4,
            "The sums and sizes must be cleared in every round.");
    expect_vec3("center 1", center[1], vec3(7.25, 0, 0), 1e-12,
                "The second round is wrong.");
    expect_vec3("center 0", center[0], vec3(1, 0, 0), 1e-12,
                "The second round is wrong.");
}

GRADED_TEST(empty_cluster, 3)
{
    given("particles at x = 0, 2, 3.5, 11, and centers at 1 and (50, 60, 70)");
    center[0] = vec3(1, 0, 0);
    center[1] = vec3(50, 60, 70);
    refine(line, 4, 2, 1);
    suspect(isnan(center[1].x), "A center with no members has no mean: you "
                                "divide zero by zero. Leave it where it is.");
    suspect(vec3_length(center[1]) == 0,
            "A center with no members has jumped to the origin. Add up in "
            "sum, so that its old place is not lost.");
    expect_vec3("center 1", center[1], vec3(50, 60, 70), 0,
                "Start from the centers that you are given, and leave an empty "
                "one where it is.");
    expect_near("size[1]", size[1], 0, 0, "An empty cluster has size 0.");
}

GRADED_TEST(settles_in_space, 4)
{
    static Vec3 x[MOST];
    for (int i = 0; i < MOST; i++)
        x[i] = scattered(i);
    for (int j = 0; j < 12; j++)
        center[j] = x[j];
    given("600 particles in a cube, 12 centers, and 60 calls of one round");
    for (int call = 0; call < 60; call++)
        refine(x, MOST, 12, 1);
    Vec3 pull[12] = {{0, 0, 0}};
    for (int i = 0; i < MOST; i++) {
        expect_true(label[i] >= 0 && label[i] < 12, "A label names no center.",
                    "expected label[%d] from 0 to 11, got %d", i, label[i]);
        Vec3 own = center[label[i]];
        pull[label[i]] = vec3_add(pull[label[i]], vec3_sub(x[i], own));
        for (int j = 0; j < 12; j++)
            expect_true(distance_between(x[i], own) <=
                            distance_between(x[i], center[j]) + 1e-9,
                        "The rounds do not settle. Each call must go on from "
                        "the centers that it is given.",
                        "expected particle %d to go to center %d, which is "
                        "nearer, got center %d",
                        i, j, label[i]);
    }
    for (int j = 0; j < 12; j++)
        expect_vec3("the sum of the offsets from a center", pull[j],
                    vec3(0, 0, 0), 1e-9,
                    "A center is not the mean of its members in x, y and z.");
}
