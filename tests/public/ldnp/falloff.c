#include "clouds.h"
#include "ldnp/shaping.h"

static const char *name_of(Falloff falloff)
{
    return falloff == FALLOFF_MIDDLE ? "FALLOFF_MIDDLE" : "FALLOFF_BORDER";
}

/* A push that is the same for all is simply scaled, which shows the share. */
static double share_at(Falloff falloff, double distance)
{
    Vec3 mean = {5, 6, 7}, a[] = {{0, 1, 0}, {0, 1, 0}};
    Vec3 x[] = {vec3_add_scaled(mean, distance, slanted[0]), {6, 6, 7}};
    given("%s, radius 2, and a member %g from the mean", name_of(falloff),
          distance);
    expect_ok(falloff_apply(falloff, 2, mean, x, 2, a));
    return a[0].y;
}

GRADED_TEST(shares, 3)
{
    double f = share_at(FALLOFF_MIDDLE, 1);
    suspect(near(f, 7.0 / 16, 1e-9), "The middle and the border are swapped.");
    suspect(near(f, 0.75, 1e-9) || near(f, 0.25, 1e-9),
            "There are two squares in the share: of u, and of the bracket.");
    suspect(near(f, 0, 1e-9),
            "Nothing is left of a push that is the same for all. Is u measured "
            "from the mean, in radii? Does c include the plain mean?");
    expect_near("its share", f, 9.0 / 16, 1e-12, "The share is wrong.");
    expect_near("its share", share_at(FALLOFF_BORDER, 1), 7.0 / 16, 1e-12,
                "The border's share is 1 less the middle's.");
    expect_near("its share", share_at(FALLOFF_MIDDLE, 4), 0, 1e-12,
                "Beyond the radius the formula rises again. Keep u at most 1.");
    expect_near("its share", share_at(FALLOFF_BORDER, 4), 1, 1e-12,
                "Beyond the radius the border's share stays at 1.");
}

static void expect_no_net_force(Falloff falloff)
{
    Vec3 x[] = {{1, 0, 0}, {0, 0.5, 1}, {0, 1, -0.5}, {-1, -1.5, -0.5}}, a[4];
    for (int i = 0; i < 4; i++)
        a[i] = vec3_scale(-1, x[i]);
    given("%s, radius 2, four members about the origin in space, and a = -r",
          name_of(falloff));
    expect_ok(falloff_apply(falloff, 2, vec3(0, 0, 0), x, 4, a));
    expect_vec3("the sum of a",
                vec3_add(vec3_add(a[0], a[1]), vec3_add(a[2], a[3])),
                vec3(0, 0, 0), 1e-12,
                "The cluster gains a net force. The correction c is a vector, "
                "and uses the same shares as the scaling.");
}

GRADED_TEST(balance, 3)
{
    Vec3 x[] = {{0, 0, -1}, {0, 0, -1}, {0, 0, 0}, {0, 0, 2}};
    Vec3 a[] = {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}, {0, 0, -2}};
    given("FALLOFF_MIDDLE, radius 2, members at z = -1, -1, 0, 2, and a = -r");
    expect_ok(falloff_apply(FALLOFF_MIDDLE, 2, vec3(0, 0, 0), x, 4, a));
    suspect(near(a[0].z, 9.0 / 16, 1e-9),
            "You only scale, so the cluster gains a net force. Add c first.");
    suspect(!near(a[3].z, 0, 1e-9),
            "A member whose share is zero is pushed. Add c before you scale.");
    expect_vec3("a[0]", a[0], vec3(0, 0, 9.0 / 34), 1e-12,
                "The correction c is wrong. Its second mean divides by the sum "
                "of the shares.");
    expect_vec3("a[2]", a[2], vec3(0, 0, -9.0 / 17), 1e-12,
                "Find c from the accelerations as they were given.");
    expect_no_net_force(FALLOFF_MIDDLE);
    expect_no_net_force(FALLOFF_BORDER);
}

GRADED_TEST(all_or_nothing, 2)
{
    Vec3 x = {1, 2, 3}, a = {4, 5, 6};
    given("FALLOFF_NONE");
    expect_ok(falloff_apply(FALLOFF_NONE, 2, vec3(0, 2, 3), &x, 1, &a));
    expect_vec3("a", a, vec3(4, 5, 6), 1e-12,
                "With no falloff, nothing changes.");
    given("FALLOFF_BORDER, and one member, at the mean");
    expect_ok(falloff_apply(FALLOFF_BORDER, 2, x, &x, 1, &a));
    suspect(isnan(a.x), "The shares sum to zero here, and you divide by that.");
    expect_vec3("a", a, vec3(0, 0, 0), 0, "A share of zero leaves nothing.");
}
