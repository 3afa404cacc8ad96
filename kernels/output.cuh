// How a finished sum becomes an element of C.
#ifndef KERNELS_OUTPUT_CUH_
#define KERNELS_OUTPUT_CUH_

#include "kernels/element.cuh"

__device__ inline bool gate_is_open(const gate &gate) {
  return !gate.word || (*gate.word == gate.ticket) == gate.runs_if_written;
}

__device__ inline bool reads_output(const product &p) {
  return p.beta.real != 0 || p.beta.imaginary != 0;
}

template <typename Index>
__device__ bool is_in_output(const product &p, Index row, Index column) {
  return row < Index(p.m) && column < Index(p.n) && (p.part != PART_LOWER || row >= column) &&
         (p.part != PART_UPPER || row <= column);
}

// alpha sum + beta old. `old` is zero where beta is.
template <typename E, typename Sum>
__device__ E finished(const product &p, Sum sum, E old, bool on_diagonal) {
  E value = scale_add(p.alpha, convert<E>(sum), scale_add(p.beta, old, E{}));
  if constexpr (E::parts == 2) {
    if (on_diagonal && p.real_diagonal) value.part[1] = 0;
  }
  return value;
}

#endif  // KERNELS_OUTPUT_CUH_
