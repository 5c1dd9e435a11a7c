/* Chapter 3 under the user's hand and the sanitizers, and its grid's helpers. */
#include "gib/draw.h"
#include "gib/noise.h"
#include "runner.h"
#include "simulator/simulation.h"

/* AddressSanitizer's count; GCC ships no header for it. */
size_t __sanitizer_get_current_allocated_bytes(void); /* NOLINT */

static Simulation sim;

/* A level pan with a heap in its middle, and no script. */
static const Portion *open_pan(void)
{
    const char *settings[] = {"pose.held.tilt=0",
                              "heap.rice.center=0 0",
                              "heap.rice.radius=0.07",
                              "gib.grid=40",
                              "gib.grains=30",
                              "scene.dt=0.01",
                              NULL};
    Error error = {0};
    ck_assert_msg(simulation_open(&sim, "slide", settings, &error) == STATUS_OK,
                  "%s", error.message);
    return ((Kitchen *)sim.state)->dishes->portions;
}

static void play(int steps)
{
    Error error = {0};
    size_t before = __sanitizer_get_current_allocated_bytes();
    Status status = simulation_advance(&sim, sim.steps + steps, &error);
    size_t after = __sanitizer_get_current_allocated_bytes();
    ck_assert_msg(status == STATUS_OK, "%s", error.message);
    ck_assert(after == before);
}

static bool key(EventType type, int code, bool shift)
{
    return sim.file.model->input(sim.state,
                                 &(Event){type, code, .shift = shift});
}

static bool point(EventType type, double x, double z, bool shift)
{
    return sim.file.model->input(
        sim.state, &(Event){type, 0, {x, 1, z}, {0, -1, 0}, shift});
}

static double depth_at(const Portion *rice, double x, double z)
{
    return grid_sample(&((Kitchen *)sim.state)->grid, rice->h, vec2(x, z));
}

START_TEST(j_throws_the_heap_above_the_rim_and_catches_it)
{
    const Portion *rice = open_pan();
    key(EVENT_KEY_DOWN, 'j', false);
    play(25);
    ck_assert(rice->heap.volume == 0 && rice->flight.offset.y > 0.05);
    play(50);
    ck_assert(rice->flight.volume == 0 && rice->spilled == 0);
    ck_assert(rice->grain_count == 30);
    simulation_close(&sim);
}
END_TEST

START_TEST(keys_shake_and_pour)
{
    const Portion *rice = open_pan();
    key(EVENT_KEY_DOWN, 'd', false);
    play(8);
    ck_assert(rice->heap.centroid.x < -0.005); /* it is left behind */
    key(EVENT_KEY_UP, 'd', false);
    key(EVENT_KEY_DOWN, 'k', false);
    play(100);
    ck_assert(rice->path > 0.2);
    key(EVENT_KEY_DOWN, 'k', false);
    play(100);
    ck_assert(vec2_length(rice->v) == 0);

    key(EVENT_KEY_DOWN, ARROW_DOWN, true);
    play(200);
    ck_assert(rice->heap.centroid.y > 0.09 &&
              rice->spilled > rice->heap.volume);
    key(EVENT_KEY_UP, ARROW_DOWN, false);
    play(100);
    ck_assert(rice->flight.launched == 0); /* none of that needs extra credit */
    simulation_close(&sim);
}
END_TEST

START_TEST(the_spatula_cuts_only_where_it_is_dragged)
{
    const Portion *rice = open_pan();
    ck_assert(!point(EVENT_POINTER_DOWN, 0.5, 0, false)); /* the camera's */
    key(EVENT_KEY_DOWN, 'u', false);
    play(10);
    double middle = depth_at(rice, 0, 0);
    ck_assert(point(EVENT_POINTER_DOWN, 0, -0.095, false));
    play(40);
    ck_assert(depth_at(rice, 0, 0) == middle);
    for (int k = -9; k <= 9; k++) {
        point(EVENT_POINTER_MOVE, 0, 0.01 * k, false);
        play(3);
    }
    point(EVENT_POINTER_UP, 0, 0.09, false);
    play(30);
    ck_assert(depth_at(rice, 0, 0) < 0.02 * middle);
    ck_assert(fmin(depth_at(rice, -0.045, 0), depth_at(rice, 0.045, 0)) > 0.01);
    simulation_close(&sim);
}
END_TEST

START_TEST(a_wild_hand_loses_nothing)
{
    static const int keys[] = {'w', 'a', 's', 'd',        'j',
                               'k', 'u', 'z', ARROW_LEFT, ARROW_UP};
    const Portion *rice = open_pan();
    Canvas canvas = {0};
    play(1);
    double whole = rice->heap.volume;
    for (int k = 0; k < 300; k++) {
        EventType type = (EventType)(5 * noise_at(_i, k, 0));
        bool shift = noise_at(_i, k, 1) < 0.2;
        if (type <= EVENT_KEY_UP)
            key(type, keys[(int)(COUNT_OF(keys) * noise_at(_i, k, 2))], shift);
        else
            point(type, 0.3 * noise_at(_i, k, 3) - 0.15,
                  0.3 * noise_at(_i, k, 4) - 0.15, shift);
        play(4);
        if (k % 30 == 0)
            simulation_draw(&sim, ~0U, &canvas);
    }
    double sum = rice->heap.volume + rice->flight.volume + rice->spilled;
    ck_assert_double_eq_tol(sum / whole, 1, 1e-12);
    canvas_free(&canvas);
    simulation_close(&sim);
}
END_TEST

START_TEST(a_span_behind_a_line_has_just_the_cells_behind_it)
{
    static const Vec2 ways[] = {{1, 0},     {-1, 0},     {0, 1},
                                {-0.0, -1}, {0.6, -0.8}, {-0.8, -0.6},
                                {1e-17, 1}};
    Pool pool = {0};
    Grid grid = grid_create(&pool, (Pan){PAN_WOK, 4.5, 1}, 9);
    int wrong = 0;
    for (int m = 0; m < COUNT_OF(ways) * 25; m++) {
        Vec2 u = ways[m / 25];
        double line = m % 25 / 2.0 - 6;
        for (int k = 0; k < 81; k++) {
            int i = k % 9, j = k / 9;
            Span span = grid_behind(&grid, j, u, line);
            wrong += (i >= span.first && i < span.end) !=
                     (grid_has(&grid, i, j) &&
                      vec2_dot(grid_center(&grid, k), u) < line);
        }
    }
    ck_assert_int_eq(wrong, 0);
    pool_free(&pool);
}
END_TEST

/* Each result is compared with samples that are taken one at a time. */
START_TEST(rows_of_samples_are_the_samples_of_their_cells)
{
    static const int sizes[] = {2, 9, 21, 40};
    int n = sizes[_i / 2];
    Pool pool = {0};
    Grid grid = grid_create(&pool, (Pan){_i % 2 ? PAN_BOX : PAN_WOK, 1, 1}, n);
    double *h = grid_field(&pool, &grid), worst = 0;
    double *added = grid_field(&pool, &grid), *set = grid_field(&pool, &grid);
    for (int k = 0; k < n * n; k++)
        h[k] = noise_at(1, k, 0);
    for (int m = 0; m < 60; m++) {
        double far = m % 3 == 0 ? 5 : 0.5;
        Vec2 one = {far * (noise_at(2, m, 0) - 0.5), noise_at(2, m, 1) - 0.5};
        Vec2 other = {(m % 7 - 3) * grid.width, far * (m % 5 - 2) / 4};
        for (int k = 0; k < n * n; k++)
            added[k] = set[k] = 7;
        for (int j = 0; j < n; j++) {
            int row = grid_row(&grid, j);
            grid_add_samples(&grid, h, j, one, added + row);
            grid_sum_samples(&grid, h, j, one, other, set + row);
        }
        for (int k = 0; k < n * n; k++) {
            Vec2 p = grid_center(&grid, k);
            double a = grid_sample(&grid, h, vec2_sub(p, one));
            double b = grid_sample(&grid, h, vec2_sub(p, other));
            bool in = grid_has(&grid, k % n, k / n);
            worst = fmax(worst, fabs(added[k] - (in ? 7 + a : 7)));
            worst = fmax(worst, fabs(set[k] - (in ? a + b : 7)));
        }
    }
    ck_assert_double_lt(worst, 1e-12);
    pool_free(&pool);
}
END_TEST

/* Around a vertex whose triangles close up, each neighbor comes once before it
 * and once after it. The mesh is coarser where grains cover it. */
START_TEST(the_mesh_of_the_food_has_no_crack_above_the_floor)
{
    open_pan();
    const Kitchen *kitchen = sim.state;
    const Pan *pan = &kitchen->grid.pan;
    Canvas canvas = {0};
    Brush brush = {&canvas, kitchen,           kitchen->dishes,
                   pan,     kitchen->cook.now, pan->radius};
    canvas_clear(&canvas, _i ? 1U << LAYER_GRAINS : 0);
    draw_food(&brush, 0);
    int *balance = POOL_NEW(&sim.pool, int, canvas.vertex_count), above = 0;
    for (int k = 0; k < canvas.index_count; k++) {
        const unsigned *corners = canvas.indices + (k - k % 3);
        balance[corners[k % 3]] +=
            (int)corners[(k + 1) % 3] - (int)corners[(k + 2) % 3];
    }
    for (int k = 0; k < canvas.vertex_count; k++) {
        const float *x = canvas.vertices[k].position;
        if (pose_locate(&brush.pose, vec3(x[0], x[1], x[2])).y > 1e-6) {
            ck_assert_int_eq(balance[k], 0);
            above++;
        }
    }
    ck_assert_int_gt(above, 300);
    canvas_free(&canvas);
    simulation_close(&sim);
}
END_TEST

/* The step builds it only near the wall, and clears only where it was. */
START_TEST(the_narrowed_surface_is_the_whole_surface)
{
    const Portion *rice = open_pan();
    const Grid *grid = &((Kitchen *)sim.state)->grid;
    double *whole = grid_field(&sim.pool, grid), worst = 0;
    point(EVENT_POINTER_DOWN, 0, 0, true);
    for (int k = 0; k < 40; k++) {
        point(EVENT_POINTER_MOVE, 0.15 * cos(0.3 * k), 0.15 * sin(0.3 * k),
              true);
        play(k == 0 ? 50 : 8);
        ck_assert(rice->bank.a > 0);
        ck_assert(surface_build(grid, &rice->bank, whole) == STATUS_OK);
        for (int c = 0; c < grid->n * grid->n; c++)
            worst = fmax(worst, fabs(whole[c] - rice->T[c]));
    }
    ck_assert(worst == 0);
    simulation_close(&sim);
}
END_TEST

/* Tiles are ruled out by bounds, which must hold for a bank of any size and
 * direction, and where the grid does not end on a whole tile. */
START_TEST(no_tile_with_a_bank_on_it_is_ruled_out)
{
    const char *settings[] = {
        (const char *[]){"pan.shape=skillet", "pan.shape=wok",
                         "pan.shape=box"}[_i % 3],
        (const char *[]){"gib.grid=13", "gib.grid=101"}[_i / 3 % 2],
        _i / 6 ? "gib.roughness=0.5" : "gib.roughness=0", NULL};
    Error error = {0};
    ck_assert(simulation_open(&sim, "slide", settings, &error) == STATUS_OK);
    Kitchen *kitchen = sim.state;
    Portion *rice = kitchen->dishes->portions;
    const Grid *grid = &kitchen->grid;
    double *whole = grid_field(&sim.pool, grid);
    int wrong = 0, covered = 0;
    for (int k = 0; k < 60; k++) {
        Vec2 u = {cos(0.7 * k), sin(0.7 * k)};
        rice->f = vec3(u.x, -2 * noise_at(1, k, 0), u.y);
        rice->heap.volume = 1e-3 * pow(noise_at(1, k, 1), 3);
        ck_assert(portion_fit_bank(kitchen, rice, u, &error) == STATUS_OK);
        ck_assert(surface_build(grid, &rice->bank, whole) == STATUS_OK);
        for (int c = 0; c < grid_cells(grid); c++) {
            wrong += whole[c] != rice->T[c];
            covered += whole[c] > 0;
        }
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(covered, 60);
    simulation_close(&sim);
}
END_TEST

int main(void)
{
    TCase *group = tcase_create("all");
    tcase_add_test(group, j_throws_the_heap_above_the_rim_and_catches_it);
    tcase_add_test(group, keys_shake_and_pour);
    tcase_add_test(group, the_spatula_cuts_only_where_it_is_dragged);
    tcase_add_loop_test(group, a_wild_hand_loses_nothing, 0, 3);
    tcase_add_test(group, a_span_behind_a_line_has_just_the_cells_behind_it);
    tcase_add_loop_test(group, rows_of_samples_are_the_samples_of_their_cells,
                        0, 8);
    tcase_add_loop_test(
        group, the_mesh_of_the_food_has_no_crack_above_the_floor, 0, 2);
    tcase_add_test(group, the_narrowed_surface_is_the_whole_surface);
    tcase_add_loop_test(group, no_tile_with_a_bank_on_it_is_ruled_out, 0, 12);
    return run_group("gib_hand", group);
}
