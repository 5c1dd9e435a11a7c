/* Chapter 2's searches against brute force, and the point readers on every
 * damaged copy of a file, under the sanitizers. */
#include "io/points.h"
#include "ldnp/finder.h"
#include "ldnp/sieve.h"
#include "runner.h"

#include <gsl/gsl_rng.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    COUNT = 5000,
    SHAPES = 6
};

static Pool pool;
static Vec3 x[COUNT];

/* Uniform, flat, far off, clumped, on a lattice with many ties, and tiny. Each
 * run of fifty lies close together, as a cluster does. */
static void scatter(int shape)
{
    gsl_rng *random = gsl_rng_alloc(gsl_rng_taus2);
    double u[6] = {0};
    for (int i = 0; i < COUNT; i++) {
        for (int k = i % 50 ? 3 : 0; k < 6; k++)
            u[k] = 2 * gsl_rng_uniform(random) - 1;
        Vec3 p = vec3_add_scaled(vec3(u[0], u[1], u[2]), 0.1,
                                 vec3(u[3], u[4], u[5]));
        Vec3 shapes[SHAPES] = {
            p,
            vec3(p.x, 0, p.z),
            vec3_add(p, vec3(5e8, -7e8, 0)),
            vec3_scale(pow(10, -(i / 50 % 7)), p),
            vec3(round(3 * p.x), round(3 * p.y), round(3 * p.z)),
            vec3_scale(1e-60, p)};
        x[i] = shapes[shape];
    }
    gsl_rng_free(random);
}

/* Any order of the groups must give the same answers. */
static const int *shuffled_groups(void)
{
    static int order[COUNT / 50];
    for (int k = 0; k < COUNT_OF(order); k++)
        order[k] = 37 * k % COUNT_OF(order);
    return order;
}

static double gap(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

START_TEST(the_finder_agrees_with_brute_force)
{
    static int label[COUNT], group[COUNT / 50 + 1];
    static Vec3 center[COUNT];
    scatter(_i);
    for (int g = 0; g < COUNT_OF(group); g++)
        group[g] = 50 * g;
    for (int trial = 0; trial < 8; trial++) {
        int k = (int[]){1, 40, 700, 300}[trial / 2], wrong = 0;
        for (int j = 0; j < k; j++)
            center[j] = x[j * 7 % COUNT];
        Finder finder = {&pool, group, trial % 2 ? COUNT / 50 : 0};
        finder.order = trial >= 6 ? shuffled_groups() : NULL;
        memset(label, 0, sizeof label);
        finder_assign(&finder, x, COUNT, center, k, label);
        for (int i = 0; i < COUNT; i++) {
            double found = gap(x[i], center[label[i]]);
            for (int j = 0; j < k; j++)
                wrong += gap(x[i], center[j]) < found * (1 - 1e-9);
        }
        ck_assert_int_eq(wrong, 0);
    }
}
END_TEST

/* On the lattice, many particles are at exactly the radius. */
START_TEST(screening_agrees_with_brute_force)
{
    static int stray[COUNT], group[COUNT / 50 + 1];
    static Vec3 center[300];
    double radius = (double[SHAPES]){0.15, 0.05, 0.15, 1e-3, 1, 1.5e-61}[_i];
    scatter(_i);
    for (int g = 0; g < COUNT_OF(group); g++)
        group[g] = 50 * g;
    for (int j = 0, i = 0; j < COUNT_OF(center); j++, i += 7)
        center[j] = x[i];
    for (int grouped = 0; grouped < 3; grouped++) {
        Finder finder = {&pool, group, grouped ? COUNT / 50 : 0};
        finder.order = grouped == 2 ? shuffled_groups() : NULL;
        memset(stray, -1, sizeof stray);
        finder_screen(&finder, x, COUNT, center, COUNT_OF(center), radius,
                      stray);
        int wrong = 0, strays = 0;
        for (int i = 0; i < COUNT; i++) {
            bool far = true;
            for (int j = 0; j < COUNT_OF(center); j++)
                far = far && gap(x[i], center[j]) > radius;
            wrong += stray[i] != far;
            strays += far;
        }
        ck_assert(wrong == 0 && strays > 0 && strays < COUNT);
    }
}
END_TEST

/* The floats that sift the particles cannot tell these from the plane halfway
 * between the centers. */
START_TEST(a_near_tie_goes_to_the_nearer_center)
{
    double size = (double[]){1, 1e-90, 1e90}[_i];
    Vec3 axis = {2.0 / 7, 3.0 / 7, 6.0 / 7}, across = vec3_any_normal(axis);
    Vec3 center[] = {vec3_scale(-size, axis), vec3_scale(size, axis)};
    int label[200];
    for (int i = 0; i < COUNT_OF(label); i++)
        x[i] = vec3_add_scaled(vec3_scale(size * sin(i), across),
                               size * (i % 3 ? 1e-12 : -1e-12), axis);
    finder_assign(&(Finder){.pool = &pool}, x, COUNT_OF(label), center, 2,
                  label);
    for (int i = 0; i < COUNT_OF(label); i++)
        ck_assert_int_eq(label[i], i % 3 != 0);
}
END_TEST

/* The particles lie off the plane by every amount around the limit of doubt,
 * and one that is far from the rest moves the middle of the block. With a
 * hundred more centers, the numbers of the rivals take more bits. */
START_TEST(no_call_is_too_close_to_be_made_right)
{
    Vec3 axis = {2.0 / 7, 3.0 / 7, 6.0 / 7}, across = vec3_any_normal(axis);
    Vec3 center[102];
    int label[250], wrong = 0;
    for (int trial = 0; trial < 200; trial++) {
        double width = pow(10, trial % 5 - 2), apart = 1 + 0.01 * trial;
        for (int j = 0; j < COUNT_OF(center); j++)
            center[j] = vec3_scale((j % 2 ? 1 : -1) * apart *
                                       (1 + (j > 1) * 1e-3 * (j + 50)),
                                   axis);
        for (int i = 0; i < COUNT_OF(label); i++) {
            double off = (i % 3 ? 1 : -1) * pow(10, -9 + 7.0 * i / 250);
            x[i] =
                vec3_add_scaled(vec3_scale(width * sin(i), across), off, axis);
        }
        x[0] = vec3_scale(-0.1 * (trial % 7 + 1), axis);
        finder_assign(&(Finder){.pool = &pool}, x, COUNT_OF(label), center,
                      _i ? COUNT_OF(center) : 2, label);
        for (int i = 0; i < COUNT_OF(label); i++)
            wrong += label[i] != (i % 3 != 0);
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

START_TEST(spans_hold_each_near_point_once)
{
    scatter(_i);
    HashGrid grid = {0};
    int count = 300 << _i % 5;
    hashgrid_build(&grid, &pool, x, count, 0.1);
    for (int i = 0; i < count; i += 13) {
        Span spans[GRID_SPANS];
        int found = 0, near = 0;
        for (int s = hashgrid_spans(&grid, x[i], 0.19, spans); s-- > 0;)
            for (int slot = spans[s].first; slot < spans[s].end; slot++)
                found += gap(x[i], x[grid.item[slot]]) <= 0.19;
        for (int j = 0; j < count; j++)
            near += gap(x[i], x[j]) <= 0.19;
        ck_assert_int_eq(found, near);
    }
}
END_TEST

/* The first point is the grid's origin. Far from it the floats lose their
 * digits, and farther still they overflow. The longest reach is more than the
 * grid can serve, and gives spans that do not fit in the sieve at once. */
START_TEST(the_sieve_finds_each_near_point_once)
{
    static unsigned char hits[SIEVE_QUERIES][COUNT];
    double far = (double[]){0, 3e3, 1e7, 1e60}[_i / 2];
    double radius = _i % 2 ? 0.5 : 1.0 / 16;
    scatter(0);
    for (int i = 1; i < COUNT; i += 2)
        x[i] = vec3_add(x[i - 1], vec3(radius, 0, 0));
    x[0].x = -far;
    HashGrid grid = {0};
    hashgrid_build(&grid, &pool, x, COUNT, 0.13);
    Sieve sieve;
    sieve_start(&sieve, &grid, radius);
    const Vec3 *asked = x + 2;
    for (int q = 0; q < SIEVE_QUERIES; q++)
        sieve_ask(&sieve, asked[q], 1.001 * radius);
    memset(hits, 0, sizeof hits);
    while (sieve_sift(&sieve)) {
        for (int n = 0; n < sieve.hit_count; n++) {
            Hit hit = sieve_hit(&sieve, n);
            hits[hit.query][grid.item[hit.slot]]++;
        }
    }
    int wrong = 0;
    for (int q = 0; q < SIEVE_QUERIES; q++) {
        for (int j = 0; j < COUNT; j++) {
            double distance = gap(asked[q], x[j]);
            int most = far > 0 || distance < 1.001 * radius;
            wrong += hits[q][j] < (distance <= radius) || hits[q][j] > most;
        }
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

static Status load(const char *bytes, size_t size, Points *points)
{
    char path[] = "build/test/points-XXXXXX";
    int file = mkstemp(path);
    ck_assert(file >= 0 && write(file, bytes, size) == (ssize_t)size);
    close(file);
    Error error = {0};
    Status status = points_load(&pool, path, points, &error);
    remove(path);
    ck_assert(status == STATUS_OK || strstr(error.message, path));
    return status;
}

START_TEST(a_damaged_file_is_refused_or_finite)
{
    static const char *const samples[] = {
        "ply\nformat binary_big_endian 1.0\nelement vertex 1\nproperty float "
        "x\n"
        "property char y\nproperty double z\nelement face 1\n"
        "property list char short i\nend_header\nAAAABCCCCCCCC\2DDEE",
        "ply\nformat ascii 1.0\nelement vertex 1\nproperty list int int i\n"
        "property int x\nproperty int y\nproperty int z\nend_header\n1 5 1 2 3",
        "# a\n\"x\";y;z;vx;vy;vz\n1,5;2;3;4;5;6\n", "v 1 2 3\nv 4 5 6\n"};
    size_t size = strlen(samples[_i]);
    Points points = {0};
    ck_assert(load(samples[_i], size, &points) == STATUS_OK);
    for (size_t at = 0; at < size; at++) {
        Status cut = load(samples[_i], at, &points);
        ck_assert(_i > 1 || cut == STATUS_BAD_INPUT);
        for (const char *c = "\n 9-\";\377"; *c; c++) {
            char *copy = pool_format(&pool, "%s", samples[_i]);
            copy[at] = *c;
            if (load(copy, size, &points) == STATUS_OK)
                ck_assert(points.count > 0 &&
                          isfinite(vec3_length(points.x[0])));
        }
    }
}
END_TEST

int main(void)
{
    TCase *group = tcase_create("all");
    tcase_add_loop_test(group, the_finder_agrees_with_brute_force, 0, SHAPES);
    tcase_add_loop_test(group, screening_agrees_with_brute_force, 0, SHAPES);
    tcase_add_loop_test(group, a_near_tie_goes_to_the_nearer_center, 0, 3);
    tcase_add_loop_test(group, no_call_is_too_close_to_be_made_right, 0, 2);
    tcase_add_loop_test(group, spans_hold_each_near_point_once, 0, SHAPES);
    tcase_add_loop_test(group, the_sieve_finds_each_near_point_once, 0, 8);
    tcase_add_loop_test(group, a_damaged_file_is_refused_or_finite, 0, 4);
    return run_group("search", group);
}
