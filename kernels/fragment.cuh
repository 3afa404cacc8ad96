// Real and complex products of tensor-core fragments. ptx.cuh gives the layouts.
#ifndef KERNELS_FRAGMENT_CUH_
#define KERNELS_FRAGMENT_CUH_

#include "kernels/element.cuh"
#include "kernels/ptx.cuh"

template <int number>
struct Constant {
  static constexpr int value = number;
  __device__ constexpr operator int() const { return number; }
};

// Calls visit(0), ... visit(count - 1) with constants, which `#pragma unroll` does not promise.
template <int count, typename Visit>
__device__ __forceinline__ void unrolled(Visit visit) {
  if constexpr (count > 0) {
    unrolled<count - 1>(visit);
    visit(Constant<count - 1>{});
  }
}

// A plane is the real parts, the imaginary parts or, for the 3M method, their sums.
template <int planes, int count>
struct Fragment {
  double plane[planes][count];

  template <typename W>
  __device__ void set(int index, W value) {
    for (int i = 0; i < W::parts; i++) plane[i][index] = value.part[i];
    if constexpr (planes == 3) plane[2][index] = value.part[0] + value.part[1];
  }
};

// A thread's four of 16 by 8 sums.
template <int planes>
struct Sums {
  double plane[planes][4];

  template <int quads>
  __device__ void add(const Fragment<planes, 2 * quads> &a, const Fragment<planes, quads> &b) {
    if constexpr (planes == 2) {
      double negated[quads];
      for (int q = 0; q < quads; q++) negated[q] = -b.plane[1][q];
      tensor_multiply_add<quads>(plane[0], a.plane[0], b.plane[0]);
      tensor_multiply_add<quads>(plane[1], a.plane[0], b.plane[1]);
      tensor_multiply_add<quads>(plane[0], a.plane[1], negated);
      tensor_multiply_add<quads>(plane[1], a.plane[1], b.plane[0]);
    } else {
      for (int i = 0; i < planes; i++) tensor_multiply_add<quads>(plane[i], a.plane[i], b.plane[i]);
    }
  }

  __device__ auto operator[](int index) const {
    if constexpr (planes == 1) {
      return D{plane[0][index]};
    } else if constexpr (planes == 2) {
      return Z{plane[0][index], plane[1][index]};
    } else {
      return Z{plane[0][index] - plane[1][index],
               plane[2][index] - plane[0][index] - plane[1][index]};
    }
  }
};

#endif  // KERNELS_FRAGMENT_CUH_
