// dgemm with bulk tensor copies, for compute capability 9.0. One thread fills a ring of stages, and
// runs on into the next tile. Two warpgroups multiply, each at its own pace, so that one has the
// tensor cores while the other stores.
#ifndef KERNELS_BULK_GEMM_CUH_
#define KERNELS_BULK_GEMM_CUH_

#include "kernels/bulk_sums.cuh"

template <typename Config>
class BulkRing {
 public:
  static constexpr int stage_bytes = (Config::m + Config::n) / BULK_EDGE * square_bytes;

  // Each role goes round with a cursor of its own.
  struct Cursor {
    int stage = 0;
    unsigned lap = 0;

    __device__ void advance() {
      if (++stage < Config::stages) return;
      stage = 0;
      lap++;
    }
  };

  __device__ void initialise(int stage) {
    full_[stage].initialise(1);
    empty_[stage].initialise(BULK_MULTIPLYING_WARPS);
  }

  __device__ void fill(const bulk_product &bulk) {
    BulkWorklist<Config> worklist(bulk);
    Cursor at;
    for (unsigned turn = 0;; turn++) {
      const BulkWork work = worklist.next();
      wait_until_empty(at);
      queue_[turn % queue_length] = work;
      if (work.k == 0) break;
      for (int k = work.k_first; k < work.k_first + work.k; k += BULK_EDGE, at.advance()) {
        wait_until_empty(at);
        fence_before_bulk_copies();
        Barrier &full = full_[at.stage];
        char *a = stages_[at.stage];
        char *b = a + Config::m / BULK_EDGE * square_bytes;
        full.arrive_expecting(stage_bytes);
        copy<Config::m>(full, a, bulk.a, bulk.product.a.inner_is_contiguous, work.row, k);
        copy<Config::n>(full, b, bulk.b, bulk.product.b.inner_is_contiguous, work.column, k);
      }
    }
    full_[at.stage].arrive();
  }

  __device__ __forceinline__ void consume(const bulk_product &bulk) {
    const product &p = bulk.product;
    Cursor at;
    for (unsigned turn = 0;; turn++) {
      full_[at.stage].wait(at.lap);
      const BulkWork &work = queue_[turn % queue_length];
      if (work.k == 0) return;
      BulkSums<Config> sums;
      if (p.a.inner_is_contiguous) {
        p.b.inner_is_contiguous ? multiply<true, true>(p, work, at, sums)
                                : multiply<true, false>(p, work, at, sums);
      } else {
        p.b.inner_is_contiguous ? multiply<false, true>(p, work, at, sums)
                                : multiply<false, false>(p, work, at, sums);
      }
      if (work.parts == 1 || sums.join_parts(bulk, work)) sums.store(p, work);
    }
  }

 private:
  // Each piece of work takes a stage at least, and is read until its sums are stored.
  static constexpr int queue_length = 16;
  static_assert(queue_length > Config::stages + 1);
  static constexpr int prefetch_depth = 6 * BULK_EDGE;
  static constexpr int nap_nanoseconds = 600;  // Far less than a full ring lasts.

  __device__ void wait_until_empty(Cursor at) {
    if (at.lap > 0) empty_[at.stage].wait_sleeping(at.lap - 1, nap_nanoseconds);
  }

  // By now the warp has used all that it loaded from there. An earlier arrival could overtake loads
  // that are queued behind another warp's stores.
  __device__ void release_previous(Cursor at) {
    __syncwarp();
    if (threadIdx.x % warp_threads == 0 && (at.stage | at.lap))
      empty_[(at.stage ? at.stage : Config::stages) - 1].arrive();
  }

  // A line of the copy has 128 bytes at most.
  template <int extent>
  __device__ static void copy(Barrier &full, char *to, const bulk_factor &maps,
                              bool inner_is_contiguous, int outer, int k) {
    if (inner_is_contiguous) return full.copy_box(to, &maps.matrix, k, outer);
    if (outer + extent <= maps.outers_in_squares)
      return full.copy_box(to, &maps.squares, 0, k, outer / BULK_EDGE);
#pragma unroll
    for (int i = 0; i < extent / BULK_EDGE; i++)
      full.copy_box(to + i * square_bytes, &maps.matrix, outer + i * BULK_EDGE, k);
  }

  template <bool a_is_turned, bool b_is_turned, int steps>
  __device__ __forceinline__ void multiply_stage(Cursor &at, BulkSums<Config> &sums) {
    full_[at.stage].wait(at.lap);
    release_previous(at);
#pragma unroll
    for (int step = 0; step < steps; step++)
      sums.template add_step<a_is_turned, b_is_turned>(stages_[at.stage], step);
    at.advance();
  }

  template <bool a_is_turned, bool b_is_turned>
  __device__ __forceinline__ void multiply(const product &p, const BulkWork &work, Cursor &at,
                                           BulkSums<Config> &sums) {
    int left = work.k;
    int prefetch_at = reads_output(p) ? prefetch_depth : 0;
#pragma unroll 1
    for (; left > BULK_EDGE / 2; left -= BULK_EDGE) {
      if (left <= prefetch_at) {
        sums.prefetch_output(p, work);
        prefetch_at = 0;
      }
      multiply_stage<a_is_turned, b_is_turned, 2>(at, sums);
    }
    if (left > 0) multiply_stage<a_is_turned, b_is_turned, 1>(at, sums);
  }

  char stages_[Config::stages][stage_bytes];
  Barrier full_[Config::stages], empty_[Config::stages];
  BulkWork queue_[queue_length];
};

// Registers are handed over by whole warpgroups, so the copying thread comes with one.
constexpr int bulk_threads = BULK_MULTIPLYING_WARPS * warp_threads + warpgroup_threads;

template <typename Config>
__global__ __launch_bounds__(bulk_threads,
                             1) void bulk_gemm(const __grid_constant__ bulk_product bulk) {
  static_assert(Config::threads == BULK_MULTIPLYING_WARPS * warp_threads);
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
  extern __shared__ char memory[];
  // The shuffle keeps the compiler from working the address out again at each stage.
  const unsigned address = __shfl_sync(~0U, shared_address(memory), 0);
  auto &ring = *static_cast<BulkRing<Config> *>(
      __cvta_shared_to_generic(address + -address % swizzle_alignment));
  if (threadIdx.x < Config::stages) ring.initialise(threadIdx.x);
  __syncthreads();
  wait_for_previous_kernel();
  if (threadIdx.x >= Config::threads) {
    give_up_registers<40>();
    if (threadIdx.x == Config::threads) ring.fill(bulk);
  } else {
    take_registers<232>();
    if (threadIdx.x >= warpgroup_threads && bulk.head_start_nanoseconds)
      __nanosleep(bulk.head_start_nanoseconds);
    ring.consume(bulk);
  }
#else
  __trap();
#endif
}

#endif  // KERNELS_BULK_GEMM_CUH_
