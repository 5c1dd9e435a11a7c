#include "../../public/ldnp/clouds.h"
#include "ldnp/centers.h"

enum {
    COUNT = 350,
    K = 7
};

static Pool pool;
static Vec3 x[COUNT], want[K];
static int want_label[COUNT], want_size[K];

static void take_round_by_brute_force(void)
{
    for (int i = 0; i < COUNT; i++) {
        want_label[i] = 0;
        for (int j = 1; j < K; j++)
            if (distance_between(x[i], want[j]) <
                distance_between(x[i], want[want_label[i]]))
                want_label[i] = j;
    }
    for (int j = 0; j < K; j++) {
        want_size[j] = 0;
        for (int i = 0; i < COUNT; i++)
            if (want_label[i] == j)
                want[j] = vec3_add_scaled(want[j], 1.0 / ++want_size[j],
                                          vec3_sub(x[i], want[j]));
    }
}

/* The first `strays` centers start far from every particle. */
static void expect_rounds(int calls, int rounds, int strays)
{
    Vec3 center[K], sum[K];
    int size[K], label[COUNT] = {0};
    for (int i = 0; i < COUNT; i++)
        x[i] = vec3_add_scaled(vec3(4, -9, 2), 3, scattered(i + 700 + rounds));
    for (int j = 0; j < K; j++) {
        want[j] = center[j] = j < strays ? vec3(-80, 30 * j, 5) : x[j];
        sum[j] = vec3(-555, 555, 5);
        size[j] = -3;
    }
    for (int call = 0; call < calls; call++)
        expect_ok(kmeans_refine(&(Finder){.pool = &pool}, x, COUNT, rounds,
                                &(Clustering){K, center, size, sum, label}));
    for (int round = 0; round < calls * rounds; round++)
        take_round_by_brute_force();
    for (int j = 0; j < K; j++) {
        expect_vec3("a center", center[j], want[j], 1e-10,
                    "A center is wrong.");
        expect_near("a size", size[j], want_size[j], 0, "A size is wrong.");
    }
    for (int i = 0; i < COUNT; i++)
        expect_near("a label", label[i], want_label[i], 0, "A label is wrong.");
}

GRADED_TEST(one_round, 4)
{
    expect_rounds(1, 1, 0);
}

GRADED_TEST(two_rounds, 3)
{
    expect_rounds(1, 2, 0);
    expect_rounds(1, 4, 0);
}

GRADED_TEST(empty_cluster, 3)
{
    expect_rounds(1, 1, 2);
}

GRADED_TEST(settles_in_space, 4)
{
    expect_rounds(45, 1, 0);
}
