/* Regions of a picture, against points that are projected one at a time. */
#include "viewer/region.h"
#include "runner.h"

enum {
    WIDTH = 641,
    HEIGHT = 479
};

static Canvas canvas;
static const Vec3 light = {-0.48, 0.8, 0.36};

static Lens look(int turn)
{
    canvas_clear(&canvas, 0);
    canvas.backdrop = (Backdrop){{0, -0.2, 0}, {1, 0, 0}, {0, 0, -1}, 0.1};
    return lens_for(&(Camera){.radius = 1, .yaw = 47 * turn, .pitch = 35},
                    WIDTH, HEIGHT);
}

static Region with_pixel_of(Region region, const Lens *lens, Vec3 point)
{
    Vec2 pixel;
    ck_assert(lens_project(lens, point, &pixel));
    int x = (int)floor(pixel.x), y = (int)floor(HEIGHT - pixel.y);
    return region_join(region, (Region){x, y, x + 1, y + 1});
}

static void check_fit(Region found, Region least)
{
    const int room[] = {least.left - found.left, least.bottom - found.bottom,
                        found.right - least.right, found.top - least.top};
    for (int i = 0; i < COUNT_OF(room); i++) {
        ck_assert_int_ge(room[i], 1);
        ck_assert_int_le(room[i], 14);
    }
}

/* The unit sphere, or the side of the unit cylinder. */
static Vec3 on_unit(SolidKind kind, int i)
{
    double z = i / 1999.0, r = 1;
    if (kind == SOLID_SPHERE)
        z = 2 * z - 1, r = sqrt(1 - z * z);
    return vec3(r * cos(2.39996 * i), r * sin(2.39996 * i), z);
}

START_TEST(a_region_fits_a_solid_and_its_shadow)
{
    Lens lens = look(_i);
    SolidKind kind = _i % 2 ? SOLID_SPHERE : SOLID_CYLINDER;
    Vec3 origin = {0.2, 0.1, -0.1};
    Vec3 axes[3] = {{0.06, 0.08, 0}, {0, 0, 0.15}, {0.24, -0.18, 0}};
    canvas_solid(&canvas, kind, origin, axes, COLOR_BLUE);
    Region solid = {0}, shadow = {0};
    for (int i = 0; i < 2000; i++) {
        Vec3 unit = on_unit(kind, i);
        Vec3 p = vec3_add_scaled(origin, unit.x, axes[0]);
        p = vec3_add_scaled(p, unit.y, axes[1]);
        p = vec3_add_scaled(p, unit.z, axes[2]);
        solid = with_pixel_of(solid, &lens, p);
        p = vec3_add_scaled(p, -(p.y + 0.2) / light.y, light);
        shadow = with_pixel_of(shadow, &lens, p);
    }
    check_fit(region_of_shapes(&canvas, &lens), solid);
    check_fit(region_of_shadows(&canvas, &lens, light, 0), shadow);
}
END_TEST

START_TEST(a_region_fits_a_mesh)
{
    Lens lens = look(_i);
    ck_assert(region_is_empty(region_of_shapes(&canvas, &lens)));
    Region mesh = {0};
    for (int i = 0; i < 2000; i += 333) {
        Vec3 p = vec3_scale(0.4, on_unit(SOLID_CYLINDER, i));
        canvas_vertex(&canvas, p, light, COLOR_BLUE);
        mesh = with_pixel_of(mesh, &lens, p);
    }
    check_fit(region_of_shapes(&canvas, &lens), mesh);
}
END_TEST

START_TEST(what_cannot_be_projected_may_be_anywhere)
{
    Lens lens = look(0);
    const Vec3 places[] = {
        lens.eye, vec3_scale(2, lens.eye), {NAN, 0, 0}, {0, INFINITY, 0}};
    canvas_rod(&canvas, vec3(0, 0, 0), vec3(0.1, 0, 0), 0.01, COLOR_BLUE);
    canvas_sphere(&canvas, places[_i], 0.01, COLOR_BLUE);
    Region found = region_of_shapes(&canvas, &lens);
    ck_assert_mem_eq(&found, (&(Region){0, 0, WIDTH, HEIGHT}), sizeof found);
}
END_TEST

START_TEST(a_region_and_the_rest_cover_each_pixel_once)
{
    Region parts[5] = {{_i % 3, _i / 3 % 3, 1 + _i / 9 % 3, 1 + _i / 27}};
    int count = 1 + region_subtract((Region){0, 0, 3, 3}, parts[0], parts + 1);
    for (int y = -1; y <= 3; y++) {
        for (int x = -1; x <= 3; x++) {
            int covers = 0;
            for (const Region *r = parts; r < parts + count; r++)
                covers += x >= r->left && x < r->right && y >= r->bottom &&
                          y < r->top;
            ck_assert_int_eq(covers, x >= 0 && x < 3 && y >= 0 && y < 3);
        }
    }
}
END_TEST

int main(void)
{
    TCase *group = tcase_create("all");
    tcase_add_loop_test(group, a_region_fits_a_solid_and_its_shadow, 0, 8);
    tcase_add_loop_test(group, a_region_fits_a_mesh, 0, 3);
    tcase_add_loop_test(group, what_cannot_be_projected_may_be_anywhere, 0, 4);
    tcase_add_loop_test(group, a_region_and_the_rest_cover_each_pixel_once, 0,
                        81);
    return run_group("region", group);
}
