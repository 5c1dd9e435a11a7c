/* Stands in for GSL's eigensolver, in the suites of exercises that must do
 * without it. */
#ifndef TESTS_WITHOUT_GSL_H
#define TESTS_WITHOUT_GSL_H

#include "axes.h"

#include <gsl/gsl_errno.h>

int gsl_eigen_symmv(gsl_matrix *A, gsl_vector *eval, gsl_matrix *evec,
                    gsl_eigen_symmv_workspace *w)
{
    (void)A, (void)eval, (void)evec, (void)w;
    expect_true(false, "This exercise must find the axes without GSL.",
                "expected no call to gsl_eigen_symmv, got one");
    return GSL_FAILURE;
}

#endif
