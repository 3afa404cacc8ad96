// Single instructions of compute capability 9.0 alone: bulk copies, their barriers, and wgmma.
#ifndef KERNELS_HOPPER_CUH_
#define KERNELS_HOPPER_CUH_

#include "kernels/ptx.cuh"

#ifdef __CUDA_ARCH_FEAT_SM90_ALL
#define PTX_ON_SM90(...) asm volatile(__VA_ARGS__)
#else
#define PTX_ON_SM90(...) __trap()
#endif

constexpr int warpgroup_threads = 4 * warp_threads;

// Orders the loads and stores of shared memory that came before, in this thread or through a
// barrier, before its later bulk copies. A barrier alone does not.
__device__ inline void fence_before_bulk_copies() {
  PTX_ON_SM90("fence.proxy.async.shared::cta;" ::: "memory");
}

// A phase ends after the set number of arrivals, and all the bytes that they announced.
class Barrier {
 public:
  __device__ void initialise(int arrivals) {
    PTX_ON_SM90("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(address()), "r"(arrivals)
                : "memory");
    fence_before_bulk_copies();
  }

  __device__ void arrive() {
    PTX_ON_SM90("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(address()) : "memory");
  }

  __device__ void arrive_expecting(int bytes) {
    PTX_ON_SM90("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address()),
                "r"(bytes)
                : "memory");
  }

  // Waits for the end of a phase, counted from 0. It is the current or the previous one.
  __device__ void wait(unsigned phase) {
    PTX_ON_SM90(
        "{.reg .pred p; again: mbarrier.try_wait.parity.shared::cta.b64 p, [%0], %1; @!p bra "
        "again;}" ::"r"(address()),
        "r"(phase % 2)
        : "memory");
  }

  // The same with less power, and up to twice `nanoseconds` later.
  __device__ void wait_sleeping(unsigned phase, unsigned nanoseconds) {
    PTX_ON_SM90(
        "{.reg .pred p; again: mbarrier.test_wait.parity.shared::cta.b64 p, [%0], %1; @p bra done; "
        "nanosleep.u32 %2; bra again; done:}" ::"r"(address()),
        "r"(phase % 2), "r"(nanoseconds)
        : "memory");
  }

  // Starts a copy to shared memory whose bytes count towards the current phase.
  __device__ void copy(void *to, const void *from, int bytes) {
    PTX_ON_SM90(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::
            "r"(shared_address(to)),
        "l"(from), "r"(bytes), "r"(address())
        : "memory");
  }

  // The same for the box of a tensor map that starts at (x, y). What lies outside becomes zero.
  __device__ void copy_box(void *to, const void *map, int x, int y) {
    PTX_ON_SM90(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, "
        "{%2, %3}], [%4];" ::"r"(shared_address(to)),
        "l"(map), "r"(x), "r"(y), "r"(address())
        : "memory");
  }

  __device__ void copy_box(void *to, const void *map, int x, int y, int z) {
    PTX_ON_SM90(
        "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, "
        "{%2, %3, %4}], [%5];" ::"r"(shared_address(to)),
        "l"(map), "r"(x), "r"(y), "r"(z), "r"(address())
        : "memory");
  }

 private:
  __device__ unsigned address() { return shared_address(&state_); }
  uint64_t state_;
};

// A whole warpgroup calls these, to be left with so many registers a thread.
template <int count>
__device__ void give_up_registers() {
  PTX_ON_SM90("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(count));
}

template <int count>
__device__ void take_registers() {
  PTX_ON_SM90("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(count));
}

constexpr int swizzle_alignment = 1024;

// A matrix for wgmma has rows of 32 floats along k, and starts on a multiple of 1024 bytes. The
// 16-byte pieces of a row are permuted, so that the same piece of eight rows meets all banks.
__device__ inline int swizzled_piece(int row, int piece) { return piece ^ row % 8; }

// Describes such a matrix from `first`, which is a multiple of 8 floats into its first row.
__device__ inline uint64_t describe_swizzled(const float *first) {
  constexpr uint64_t eight_rows_apart = uint64_t{1024 / 16} << 32;
  constexpr uint64_t swizzle_128_bytes = uint64_t{1} << 62;
  return shared_address(first) / 16 % (1 << 14) | eight_rows_apart | swizzle_128_bytes;
}

#define EIGHT_FROM(i)                                                                         \
  "+f"(d[i]), "+f"(d[i + 1]), "+f"(d[i + 2]), "+f"(d[i + 3]), "+f"(d[i + 4]), "+f"(d[i + 5]), \
      "+f"(d[i + 6]), "+f"(d[i + 7])
#define ALL_SUMS                                                                                \
  EIGHT_FROM(0), EIGHT_FROM(8), EIGHT_FROM(16), EIGHT_FROM(24), EIGHT_FROM(32), EIGHT_FROM(40), \
      EIGHT_FROM(48), EIGHT_FROM(56)

__device__ inline void warpgroup_begin(float (&d)[64]) {
  PTX_ON_SM90("wgmma.fence.sync.aligned;" : ALL_SUMS::"memory");
}

// Starts d = a b^T, plus d if `adds`, for 64 rows of a, 128 of b and 8 along k. In warp w of the
// warpgroup, d[4 j + 2 h + e] is a's row 16 w + g + 8 h times b's row 8 j + 2 t + e.
__device__ inline void warpgroup_multiply_tf32(float (&d)[64], uint64_t a, uint64_t b, bool adds) {
  PTX_ON_SM90(
      "{.reg .pred p; setp.ne.b32 p, %66, 0; wgmma.mma_async.sync.aligned.m64n128k8.f32.tf32.tf32 "
      "{%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22,%23,"
      "%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,"
      "%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63},%64,%65,p,1,1;}"
      : ALL_SUMS
      : "l"(a), "l"(b), "r"(int{adds}));
}

__device__ inline void warpgroup_finish(float (&d)[64]) {
  PTX_ON_SM90("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"
              : ALL_SUMS::"memory");
}

#undef ALL_SUMS
#undef EIGHT_FROM

#endif  // KERNELS_HOPPER_CUH_
