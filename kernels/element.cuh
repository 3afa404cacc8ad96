// Matrix elements of the four precisions, and arithmetic on them.
#ifndef KERNELS_ELEMENT_CUH_
#define KERNELS_ELEMENT_CUH_

#include "kernels/product.h"

template <typename RealType, int part_count>
struct alignas(sizeof(RealType) * part_count) Element {
  using Real = RealType;
  static constexpr int parts = part_count;
  static constexpr precision code = sizeof(Real) == 4 ? (parts == 1 ? PRECISION_S : PRECISION_C)
                                                      : (parts == 1 ? PRECISION_D : PRECISION_Z);
  Real part[parts];
};

using S = Element<float, 1>;
using D = Element<double, 1>;
using C = Element<float, 2>;
using Z = Element<double, 2>;

template <typename E>
using Wide = Element<double, E::parts>;

// Calls `function` with a value of the precision's element type.
template <typename Function>
auto with_element(precision precision, Function function) {
  switch (precision) {
    case PRECISION_S:
      return function(S{});
    case PRECISION_D:
      return function(D{});
    case PRECISION_C:
      return function(C{});
    default:
      return function(Z{});
  }
}

template <typename To, typename From>
__device__ To convert(From from) {
  To to;
  for (int i = 0; i < To::parts; i++) to.part[i] = static_cast<typename To::Real>(from.part[i]);
  return to;
}

// Flips a sign bit on the integer units, which have time to spare.
__device__ inline double negated_if(bool condition, double value) {
  return __hiloint2double(__double2hiint(value) ^ (condition ? INT32_MIN : 0),
                          __double2loint(value));
}

template <typename E>
__device__ Wide<E> widened(E element, bool conjugate) {
  Wide<E> wide = convert<Wide<E>>(element);
  if constexpr (E::parts == 2) wide.part[1] = negated_if(conjugate, wide.part[1]);
  return wide;
}

// a b + c
__device__ inline D multiply_add(D a, D b, D c) { return {fma(a.part[0], b.part[0], c.part[0])}; }

__device__ inline Z multiply_add(Z a, Z b, Z c) {
  return {fma(a.part[0], b.part[0], fma(-a.part[1], b.part[1], c.part[0])),
          fma(a.part[0], b.part[1], fma(a.part[1], b.part[0], c.part[1]))};
}

// scale x + y. A real scale keeps the parts apart, so that an infinite one makes no NaN.
template <typename E>
__device__ E scale_add(scalar scale, E x, E y) {
  const typename E::Real real = scale.real;
  for (int i = 0; i < E::parts; i++) y.part[i] = fma(real, x.part[i], y.part[i]);
  if constexpr (E::parts == 2) {
    if (const typename E::Real imaginary = scale.imaginary; imaginary != 0) {
      y.part[0] = fma(-imaginary, x.part[1], y.part[0]);
      y.part[1] = fma(imaginary, x.part[0], y.part[1]);
    }
  }
  return y;
}

#endif  // KERNELS_ELEMENT_CUH_
