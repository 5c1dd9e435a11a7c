/* The order in which GSL leaves equal eigenvalues hangs on the last digit of
 * hypot, and the suites' tables were made with a C library that rounds it
 * better than musl does. The linker's --wrap puts this in its place. */
#include <math.h>

double __real_hypot(double x, double y);

/* One step of Newton's method, in quadruple precision. */
double __wrap_hypot(double x, double y)
{
    double near = __real_hypot(x, y);
    if (near == 0 || !isfinite(near))
        return near;
    long double square = (long double)x * x + (long double)y * y;
    return (double)((near + square / near) / 2);
}
