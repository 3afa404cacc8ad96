// Single instructions of compute capability 8.0 and later. Older GPUs never launch these kernels.
#ifndef KERNELS_PTX_CUH_
#define KERNELS_PTX_CUH_

#include <stdint.h>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#define PTX_FROM_SM80(...) __trap()
#else
#define PTX_FROM_SM80(...) asm volatile(__VA_ARGS__)
#endif

constexpr int warp_threads = 32;

// In a tensor-core fragment, a thread is one of four members of one of eight groups.
__device__ inline int lane_group() { return threadIdx.x % warp_threads / 4; }
__device__ inline int lane_member() { return threadIdx.x % 4; }

__device__ inline unsigned shared_address(const void *pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

// If `wanted`, starts to fill `bytes` of shared memory: from `from` if that `exists`, else with
// zeros. Wide copies bypass the first-level cache unless they are `cached`.
template <int bytes, bool cached>
__device__ void copy_async(bool wanted, unsigned to, const void *from, bool exists) {
  const int valid_bytes = exists ? bytes : 0;
  if constexpr (bytes == 16 && !cached) {
    PTX_FROM_SM80(
        "{.reg .pred p; setp.ne.b32 p, %0, 0; @p cp.async.cg.shared.global [%1], [%2], 16, %3;}" ::
            "r"(int{wanted}),
        "r"(to), "l"(from), "r"(valid_bytes)
        : "memory");
  } else {
    PTX_FROM_SM80(
        "{.reg .pred p; setp.ne.b32 p, %0, 0; @p cp.async.ca.shared.global [%1], [%2], %4, %3;}" ::
            "r"(int{wanted}),
        "r"(to), "l"(from), "r"(valid_bytes), "n"(bytes)
        : "memory");
  }
}

__device__ inline void commit_copies() { PTX_FROM_SM80("cp.async.commit_group;" ::: "memory"); }

// Waits until at most `pending` of this thread's committed groups are in flight.
template <int pending>
__device__ void wait_for_copies() {
  PTX_FROM_SM80("cp.async.wait_group %0;" ::"n"(pending) : "memory");
}

// A call's kernels may start before the previous one has ended. Each waits with the first function
// before it touches memory that another writes, and calls the second as its own end comes near.
__device__ inline void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

__device__ inline void let_next_kernel_start() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

__device__ inline void prefetch_to_l2(const void *address) {
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

// c += a b on FP64 tensor cores: 16 by 8 outputs, and 4 * quads along k. With g the thread's group
// and t its member number:
//   a[2 q + h] is row g + 8 h at k = t + 4 q;  b[q] is column g at k = t + 4 q;
//   c[2 h + e] is row g + 8 h of column 2 t + e.
template <int quads>
__device__ void tensor_multiply_add(double (&c)[4], const double (&a)[2 * quads],
                                    const double (&b)[quads]) {
#if __CUDA_ARCH__ < 900
  for (int q = 0; q < quads; q++) {
    for (int h = 0; h < 2; h++) {
      PTX_FROM_SM80("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1},{%2},{%3},{%0,%1};"
                    : "+d"(c[2 * h]), "+d"(c[2 * h + 1])
                    : "d"(a[2 * q + h]), "d"(b[q]));
    }
  }
#else
  if constexpr (quads == 1) {
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3},{%4,%5},{%6},{%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0]), "d"(a[1]), "d"(b[0]));
  } else {
    static_assert(quads == 2);
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 "
        "{%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
  }
#endif
}

#endif  // KERNELS_PTX_CUH_
