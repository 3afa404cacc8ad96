// The reference BLAS's symbols that OpenBLAS lacks: two variables of its CBLAS layer, two absolute
// values, and the subroutine forms through which that layer calls Fortran functions.
#include <complex.h>
#include <string.h>

#include "src/api/forward.h"
#include "src/base/arithmetic.h"

EXPORTED int RowMajorStrg;
EXPORTED int CBLAS_CallFromC;

typedef const void *in;

// Defines NAME_as_subroutine for the function NAME_, whose parameter lists follow.
#define AS_SUBROUTINE(type, name, arguments, ...)                           \
  type name##_(__VA_ARGS__);                                                \
  static void name##_as_subroutine(__VA_ARGS__, __typeof__(type) *result) { \
    *result = name##_ arguments;                                            \
  }
#define OF_SCALAR(type, name) AS_SUBROUTINE(type, name, (x), in x)
#define OF_VECTOR(type, name) AS_SUBROUTINE(type, name, (n, x, incx), in n, in x, in incx)
#define OF_VECTORS(type, name) \
  AS_SUBROUTINE(type, name, (n, x, incx, y, incy), in n, in x, in incx, in y, in incy)

OF_SCALAR(float, scabs1)
OF_SCALAR(double, dcabs1)
OF_VECTOR(float, sasum)
OF_VECTOR(double, dasum)
OF_VECTOR(float, scasum)
OF_VECTOR(double, dzasum)
OF_VECTOR(float, snrm2)
OF_VECTOR(double, dnrm2)
OF_VECTOR(float, scnrm2)
OF_VECTOR(double, dznrm2)
OF_VECTOR(int, isamax)
OF_VECTOR(int, idamax)
OF_VECTOR(int, icamax)
OF_VECTOR(int, izamax)
OF_VECTORS(float, sdot)
OF_VECTORS(double, ddot)
OF_VECTORS(double, dsdot)
OF_VECTORS(float complex, cdotc)
OF_VECTORS(float complex, cdotu)
OF_VECTORS(double complex, zdotc)
OF_VECTORS(double complex, zdotu)
AS_SUBROUTINE(float, sdsdot, (n, sb, x, incx, y, incy), in n, in sb, in x, in incx, in y, in incy)

#define SUBROUTINE(name) \
  { #name "sub_", (any_function *)name##_as_subroutine }

any_function *reference_extra(const char *name) {
  static const struct {
    const char *name;
    any_function *function;
  } extras[] = {{"cblas_scabs1", (any_function *)scabs1_},
                {"cblas_dcabs1", (any_function *)dcabs1_},
                SUBROUTINE(scabs1),
                SUBROUTINE(dcabs1),
                SUBROUTINE(sasum),
                SUBROUTINE(dasum),
                SUBROUTINE(scasum),
                SUBROUTINE(dzasum),
                SUBROUTINE(snrm2),
                SUBROUTINE(dnrm2),
                SUBROUTINE(scnrm2),
                SUBROUTINE(dznrm2),
                SUBROUTINE(isamax),
                SUBROUTINE(idamax),
                SUBROUTINE(icamax),
                SUBROUTINE(izamax),
                SUBROUTINE(sdot),
                SUBROUTINE(ddot),
                SUBROUTINE(dsdot),
                SUBROUTINE(cdotc),
                SUBROUTINE(cdotu),
                SUBROUTINE(zdotc),
                SUBROUTINE(zdotu),
                SUBROUTINE(sdsdot)};
  for (int i = 0; i < COUNT_OF(extras); i++) {
    if (strcmp(name, extras[i].name) == 0) return extras[i].function;
  }
  return NULL;
}
