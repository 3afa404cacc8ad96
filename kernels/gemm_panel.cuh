// One factor's way from global memory, through a stage of shared memory, into fragments.
//
// A stage keeps the factor's own orientation, which is a run-time value: tensor cores leave nine
// issue slots in ten free, and that pays for the address arithmetic. A line is a contiguous run.
#ifndef KERNELS_GEMM_PANEL_CUH_
#define KERNELS_GEMM_PANEL_CUH_

#include "kernels/gemm_config.cuh"

template <typename Config, int extent>
class Panel {
  using E = typename Config::E;
  using Index = typename Config::Index;

  // The 128 bytes that are read together are 4 positions of k by 8, 4 or 2 outer ones. These
  // pitches put them in different banks.
  static constexpr int inner_pitch = Config::k + 4;
  static constexpr int outer_pitch = extent + 32 / sizeof(E);

  // Every block of a skinny product reads the same small factor, which would swamp the few slices
  // of the second-level cache that hold it.
  static constexpr bool cached = 4 * extent <= (Config::m > Config::n ? Config::m : Config::n);

  static constexpr int width = Config::copy_bytes / sizeof(E);
  static constexpr int all_copies = extent * Config::k / width;
  static constexpr int copies = (all_copies + Config::threads - 1) / Config::threads;
  static_assert(Config::threads % (extent / width) == 0 &&
                Config::threads % (Config::k / width) == 0);

 public:
  static constexpr int bytes =
      sizeof(E) * (extent * inner_pitch > Config::k * outer_pitch ? extent * inner_pitch
                                                                  : Config::k * outer_pitch);

  // `warp_outer` is where this warp's fragments start.
  __device__ Panel(const factor &source, int warp_outer) : source_(source) {
    const bool turned = source.inner_is_contiguous;
    position_ =
        (turned ? threadIdx.x % (Config::k / width) : threadIdx.x % (extent / width)) * width;
    line_ = turned ? threadIdx.x / (Config::k / width) : threadIdx.x / (extent / width);
    write_offset_ = (line_ * pitch() + position_) * sizeof(E);
    read_offset_ = offset_of(warp_outer + lane_group(), lane_member());
  }

  // Aims at the tile that starts at (outer, inner), in a factor with `size` outer positions.
  __device__ void start(Index outer, Index inner, Index size) {
    const bool turned = source_.inner_is_contiguous;
    offset_ = (turned ? inner : outer) + position_ +
              ((turned ? outer : inner) + line_) * Index(source_.ld);
    outer_left_ = min(size - outer, Index{extent});
  }

  __device__ void advance() {
    offset_ += source_.inner_is_contiguous ? Config::k : Config::k * Index(source_.ld);
  }

  // Starts one of `shares` of the copies that fill `stage`, of which `inner_left` positions exist.
  // Unless `checked`, the whole stage must exist.
  template <bool checked, int share, int shares>
  __device__ void copy(unsigned stage, int inner_left) const {
    const bool turned = source_.inner_is_contiguous;
    const int line_step =
        Config::threads * width / Config::k * turned + Config::threads * width / extent * !turned;
    const E *data = static_cast<const E *>(source_.data);
    const int lines_left = (turned ? outer_left_ : inner_left) - line_;
    const int elements_left = (turned ? inner_left : outer_left_) - position_;
    const bool wanted = all_copies >= Config::threads || threadIdx.x < all_copies;
    // Unrolled, the checks would take registers from the main loop.
#pragma unroll(checked ? 2 : copies)
    for (int i = share * copies / shares; i < (share + 1) * copies / shares; i++) {
      const unsigned to = stage + write_offset_ + i * line_step * pitch() * sizeof(E);
      const Index from = offset_ + i * line_step * Index(source_.ld);
      int elements = i * line_step < lines_left ? max(0, min(elements_left, width)) : 0;
      if (!checked) elements = width;
      if constexpr (Config::texture_loads) {
        static_assert(sizeof(E) == sizeof(int));
        int bits = 0;
        if (wanted && elements)
          bits = tex1Dfetch<int>(source_.texture, source_.texture_offset + from);
        if (wanted) *static_cast<int *>(__cvta_shared_to_generic(to)) = bits;
      } else if (elements == 0 || elements == width) {
        copy_async<Config::copy_bytes, cached>(wanted, to, data + from, elements > 0);
      } else {
        for (int e = 0; e < width; e++) {
          copy_async<sizeof(E), true>(wanted, to + e * sizeof(E), data + from + e, e < elements);
        }
      }
    }
  }

  // The element at this thread's place in the fragment that starts at (outer, inner).
  __device__ Wide<E> read(const char *stage, int outer, int inner) const {
    return widened(*reinterpret_cast<const E *>(stage + read_offset_ + offset_of(outer, inner)),
                   source_.conjugate);
  }

 private:
  __device__ int pitch() const { return source_.inner_is_contiguous ? inner_pitch : outer_pitch; }

  __device__ int offset_of(int outer, int inner) const {
    const int outer_stride = source_.inner_is_contiguous ? inner_pitch * sizeof(E) : sizeof(E);
    const int inner_stride = source_.inner_is_contiguous ? sizeof(E) : outer_pitch * sizeof(E);
    return outer * outer_stride + inner * inner_stride;
  }

  const factor &source_;
  int position_, line_;  // Of this thread's first copy.
  int write_offset_, read_offset_;
  Index offset_;
  int outer_left_;
};

#endif  // KERNELS_GEMM_PANEL_CUH_
