// The tiled gemm kernel. All four precisions multiply and add on FP64 tensor cores;
// single-precision elements are widened on their way out of shared memory, so their products are
// exact.
#ifndef KERNELS_GEMM_CUH_
#define KERNELS_GEMM_CUH_

#include "kernels/gemm_panel.cuh"
#include "kernels/gemm_store.cuh"

// Copies run `stages - 1` stages ahead of the multiplication, and fragments one step ahead.
template <typename Config>
class Pipeline {
  using Index = typename Config::Index;
  using PanelA = Panel<Config, Config::m>;
  using PanelB = Panel<Config, Config::n>;
  static constexpr int quads = Config::quads;

  struct Fragments {
    Fragment<Config::planes, 2 * quads> a[Config::fragments_m];
    Fragment<Config::planes, quads> b[Config::fragments_n];
  };

 public:
  static constexpr int stage_bytes = PanelA::bytes + PanelB::bytes;

  __device__ Pipeline(const product &p, const char *shared)
      : p_(p), shared_(shared), a_(p.a, Config::warp_row()), b_(p.b, Config::warp_column()) {}

  // Starts the first copies. No stage beyond the work's own depth is touched.
  __device__ void start(const Work<Config> &work) {
    a_.start(work.row, work.k_begin, p_.m);
    b_.start(work.column, work.k_begin, p_.n);
    k_to_copy_ = work.k_end - work.k_begin;
    write_stage_ = 0;
#pragma unroll 1
    for (int stage = 0; stage < Config::stages - 1; stage++) {
      can_copy_unchecked(work) ? copy<false, 0, 1>() : copy<true, 0, 1>();
      end_stage();
    }
  }

  __device__ void multiply(const Work<Config> &work, typename Config::WarpSums &sums) {
    Fragments fragments[2];
    Index stages_left = (work.k_end - work.k_begin - 1) / Config::k + 1;
    read_stage_ = 0;
    wait_for_stage();
    read(0, fragments[0]);
#pragma unroll 1
    for (; can_copy_unchecked(work); stages_left--) multiply_stage<false>(true, fragments, sums);
#pragma unroll 1
    for (; stages_left > 0; stages_left--) multiply_stage<true>(stages_left > 1, fragments, sums);
  }

 private:
  __device__ static int next(int stage) {
    return stage == (Config::stages - 1) * stage_bytes ? 0 : stage + stage_bytes;
  }

  __device__ int k_in_stage() const { return min(k_to_copy_, Index{Config::k}); }

  __device__ bool can_copy_unchecked(const Work<Config> &work) const {
    return work.is_whole && k_to_copy_ >= Config::k;
  }

  // The barrier comes before the last step, whose fragments are in registers by then. That step's
  // multiplications hide the first reads from the next stage.
  template <bool checked>
  __device__ __forceinline__ void multiply_stage(bool has_next, Fragments (&fragments)[2],
                                                 typename Config::WarpSums &sums) {
    constexpr int last = Config::steps - 1;
    if (checked) copy<true, 0, 1>();
    unrolled<last>([&](auto step) {
      read(step + 1, fragments[(step + 1) % 2]);
      if (!checked) copy<false, decltype(step)::value, last>();
      add_products(fragments[step % 2], sums);
    });
    end_stage();
    wait_for_stage();
    if (has_next) read_stage_ = next(read_stage_);
    read(0, fragments[0]);
    add_products(fragments[last % 2], sums);
  }

  template <bool checked, int share, int shares>
  __device__ void copy() const {
    if (checked && (Config::full_tiles || k_to_copy_ == 0)) return;
    const unsigned stage = shared_address(shared_) + write_stage_;
    a_.template copy<checked, share, shares>(stage, k_in_stage());
    b_.template copy<checked, share, shares>(stage + PanelA::bytes, k_in_stage());
  }

  __device__ void end_stage() {
    commit_copies();
    a_.advance();
    b_.advance();
    k_to_copy_ -= k_in_stage();
    write_stage_ = next(write_stage_);
  }

  __device__ static void wait_for_stage() {
    wait_for_copies<Config::stages - 2>();
    __syncthreads();
  }

  __device__ void read(int step, Fragments &fragments) const {
    const char *stage = shared_ + read_stage_;
#pragma unroll
    for (int q = 0; q < quads; q++) {
      const int inner = 4 * (step * quads + q);
#pragma unroll
      for (int j = 0; j < Config::fragments_n; j++) {
        fragments.b[j].set(q, b_.read(stage + PanelA::bytes, 8 * j, inner));
      }
#pragma unroll
      for (int i = 0; i < 2 * Config::fragments_m; i++) {
        fragments.a[i / 2].set(2 * q + i % 2, a_.read(stage, 8 * i, inner));
      }
    }
  }

  __device__ static void add_products(const Fragments &fragments, typename Config::WarpSums &sums) {
#pragma unroll
    for (int i = 0; i < Config::fragments_m; i++) {
#pragma unroll
      for (int j = 0; j < Config::fragments_n; j++) {
        sums[i][j].template add<quads>(fragments.a[i], fragments.b[j]);
      }
    }
  }

  const product &p_;
  const char *shared_;
  PanelA a_;
  PanelB b_;
  Index k_to_copy_;
  int write_stage_, read_stage_;  // In bytes.
};

template <typename Config>
__global__ __launch_bounds__(Config::threads,
                             Config::promised_blocks) void gemm(const __grid_constant__ product p) {
  extern __shared__ __align__(128) char shared[];
  Pipeline<Config> pipeline(p, shared);
  Worklist<Config> worklist;
  Work<Config> work;
  bool more = worklist.first(p, work);
  wait_for_previous_kernel();
  if (!more || !gate_is_open(p.gate)) return;

  pipeline.start(work);
  while (more) {
    typename Config::WarpSums sums = {};
    prefetch_output(p, work);
    pipeline.multiply(work, sums);
    const Work<Config> done = work;
    more = worklist.next(p, work);
    if (more) {
      // The next tile's first copies overlap this one's stores.
      __syncthreads();
      pipeline.start(work);
    } else {
      let_next_kernel_start();
    }
    store_tile(p, done, sums);
  }
}

#endif  // KERNELS_GEMM_CUH_
