/* structures line|sheet RADIUS <STATE
 *
 * Prints the share of a state table's particles that belong to long, smooth,
 * curved structures. It shares no code with the simulator.
 *
 * Each particle gets a direction from those within a quarter of the feature
 * radius: a line's tangent, or a sheet's normal. Two are joined if they are
 * within a tenth of the radius and their directions within 4 degrees, so a gap
 * or a crease ends a structure. One counts if it spans over three radii, and
 * its direction turns by over 45 degrees. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST = 100000
};

typedef struct {
    double x[3], direction[3];
    double span; /* of a root: how far its farthest member is from its first */
    int parent, first, turned;
} Particle;

static Particle p[MOST];
static int count;

static double dot(const double *a, const double *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static double squared_gap(int i, int j)
{
    double d[] = {p[i].x[0] - p[j].x[0], p[i].x[1] - p[j].x[1],
                  p[i].x[2] - p[j].x[2]};
    return dot(d, d);
}

static int by_x(const void *a, const void *b)
{
    double d = ((const Particle *)a)->x[0] - ((const Particle *)b)->x[0];
    return (d > 0) - (d < 0);
}

static int root(int i)
{
    while (p[i].parent != i)
        i = p[i].parent = p[p[i].parent].parent;
    return i;
}

static void find_direction(int i, int from, double reach, int is_sheet)
{
    double sum[3] = {0}, C[3][3] = {{0}}, n = 0, *e = p[i].direction;
    for (int j = from; j < count && p[j].x[0] < p[i].x[0] + reach; j++) {
        if (squared_gap(i, j) > reach * reach)
            continue;
        n++;
        for (int a = 0; a < 3; a++) {
            sum[a] += p[j].x[a];
            for (int b = 0; b < 3; b++)
                C[a][b] += p[j].x[a] * p[j].x[b];
        }
    }
    for (int k = 0; k < 9; k++)
        C[k / 3][k % 3] -= sum[k / 3] * sum[k % 3] / n;
    double trace = C[0][0] + C[1][1] + C[2][2];
    memcpy(e, (double[]){0.5, 0.6, 0.7}, sizeof sum);
    for (int round = 0; round < 60; round++) {
        for (int a = 0; a < 3; a++)
            sum[a] = is_sheet ? trace * e[a] - dot(C[a], e) : dot(C[a], e);
        for (int a = 0; a < 3; a++)
            e[a] = n > 4 ? sum[a] / sqrt(dot(sum, sum)) : 0;
    }
}

static double alignment(int i, int j)
{
    return fabs(dot(p[i].direction, p[j].direction));
}

static void join(double reach)
{
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count && p[j].x[0] < p[i].x[0] + reach; j++)
            if (squared_gap(i, j) < reach * reach &&
                alignment(i, j) > cos(M_PI / 45))
                p[root(j)].parent = root(i);
}

static void read_state(void)
{
    for (char line[512]; count < MOST && fgets(line, sizeof line, stdin);) {
        char *rest = line;
        double row[5];
        for (int k = 0; k < 5 && *line != 't'; k++)
            row[k] = strtod(rest + (k > 0), &rest);
        if (*line == 't')
            continue;
        if (row[1] == 0)
            count = 0; /* only the last time is kept */
        memcpy(p[count++].x, row + 2, sizeof(double[3]));
    }
    qsort(p, (size_t)count, sizeof *p, by_x);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    double radius = strtod(argv[2], NULL);
    read_state();
    for (int i = 0, from = 0; i < count; i++) {
        while (p[from].x[0] < p[i].x[0] - radius / 4)
            from++;
        find_direction(i, from, radius / 4, strcmp(argv[1], "sheet") == 0);
        p[i].parent = i;
        p[i].first = -1;
    }
    join(radius / 10);
    for (int i = 0; i < count; i++) {
        Particle *whole = &p[root(i)];
        if (whole->first < 0)
            whole->first = i;
        whole->span = fmax(whole->span, sqrt(squared_gap(i, whole->first)));
        whole->turned |= alignment(i, whole->first) < cos(M_PI / 4);
    }
    int belonging = 0;
    for (int i = 0; i < count; i++)
        belonging += p[root(i)].span > 3 * radius && p[root(i)].turned;
    printf("%.3f\n", count ? (double)belonging / count : 0);
    return 0;
}
