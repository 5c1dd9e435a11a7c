/* Times the three eigensolvers on the covariances of one to six random points,
 * so that coincident, collinear and flat clouds are among them. */
#include "clock.h"
#include "ldnp/shape.h"

#include <gsl/gsl_rng.h>
#include <stdio.h>

enum {
    COUNT = 30000
};

static Mat3 matrices[COUNT];
static Axes answers[COUNT];
static gsl_eigen_symmv_workspace *work;

static Status by_gsl(const Mat3 *covariance, Axes *axes)
{
    return axes_symmetric(covariance, work, axes);
}

/* The largest |C e - lambda e|, over the trace. */
static double worst_residual(void)
{
    double worst = 0;
    for (int i = 0; i < 3 * COUNT; i++) {
        const Mat3 *C = &matrices[i / 3];
        Vec3 e = answers[i / 3].e[i % 3];
        Vec3 miss = vec3_add_scaled(mat3_apply(C, e),
                                    -answers[i / 3].variance[i % 3], e);
        double residual = vec3_length(miss) / fmax(mat3_trace(C), 1e-300);
        if (isnan(residual))
            return residual;
        worst = fmax(worst, residual);
    }
    return worst;
}

static void report(const char *name, Status (*solve)(const Mat3 *, Axes *))
{
    double least = INFINITY;
    for (int run = 0; run < 7; run++) {
        double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        for (int i = 0; i < COUNT; i++)
            solve(&matrices[i], &answers[i]);
        least = fmin(least, milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start);
    }
    printf("%-44s %8.0f %12.1e\n", name, 1e6 * least / COUNT, worst_residual());
}

int main(void)
{
    gsl_rng *random = gsl_rng_alloc(gsl_rng_taus2);
    work = gsl_eigen_symmv_alloc(3);
    for (int i = 0; i < COUNT; i++) {
        Vec3 x[6];
        for (int k = 0; k < 6; k++) {
            x[k].x = gsl_rng_uniform(random);
            x[k].y = gsl_rng_uniform(random);
            x[k].z = gsl_rng_uniform(random);
        }
        Moments moments = {0};
        moments_measure(x, 1 + i % 6, &moments);
        matrices[i] = moments.covariance;
    }
    printf("%-44s %8s %12s\n", "Eigensolvers", "ns each", "residual");
    report("symmetric (GSL)", by_gsl);
    report("power", axes_power);
    report("direct", axes_direct);
    gsl_eigen_symmv_free(work);
    gsl_rng_free(random);
    return 0;
}
