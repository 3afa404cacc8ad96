#ifndef KERNELS_RANGE_CUH_
#define KERNELS_RANGE_CUH_

// Whether fast arithmetic can take a value: it is finite, and neither its products, their low parts
// nor their sums come near the ends of the type's range.
__device__ inline bool is_ordinary(float value) {
  return value == 0 || (fabsf(value) >= 0x1p-50f && fabsf(value) <= 0x1p50f);
}

__device__ inline bool is_ordinary(double value) { return fabs(value) <= 0x1p480; }

#endif  // KERNELS_RANGE_CUH_
