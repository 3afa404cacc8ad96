// Which tiles, and which parts of k, a block of the bulk kernel works on.
#ifndef KERNELS_BULK_WORK_CUH_
#define KERNELS_BULK_WORK_CUH_

#include "kernels/bulk_product.h"

struct BulkWork {
  int row, column;
  int k_first, k;  // A k of 0 ends the block's work.
  // Of a shared tile: its number, the first of the blocks that have a part of it, and how many do.
  int shared_tile, first_sharer, parts;
};

template <typename Config>
class BulkWorklist {
 public:
  __device__ explicit BulkWorklist(const bulk_product &bulk)
      : bulk_(bulk),
        stages_(((int)bulk.product.k - 1) / BULK_EDGE + 1),
        at_(run_start(blockIdx.x)) {}

  __device__ BulkWork next() {
    BulkWork work = {0, 0, 0, 0, 0, 0, 1};
    if (whole_tile_ < bulk_.whole_tiles) {
      place(whole_tile_, work);
      whole_tile_ += gridDim.x;
      work.k = bulk_.product.k;
    } else if (const unsigned run_end = run_start(blockIdx.x + 1); at_ < run_end) {
      work.shared_tile = at_ / stages_;
      const unsigned tile_start = work.shared_tile * stages_;
      const unsigned end = min(run_end, tile_start + stages_);
      place(bulk_.whole_tiles + work.shared_tile, work);
      work.k_first = (at_ - tile_start) * BULK_EDGE;
      work.k = min((end - tile_start) * BULK_EDGE, unsigned(bulk_.product.k)) - work.k_first;
      work.first_sharer = sharer_of(tile_start);
      work.parts = sharer_of(tile_start + stages_ - 1) - work.first_sharer + 1;
      at_ = end;
    }
    return work;
  }

 private:
  // Tiles are numbered down narrow bands, so that those which run together share inputs in the
  // cache.
  static constexpr int band_rows = 12;

  __device__ unsigned run_start(unsigned block) const {
    return min(block, bulk_.sharers) * bulk_.shared_tiles * stages_ / bulk_.sharers;
  }

  __device__ int sharer_of(unsigned stage) const {
    return ((stage + 1) * bulk_.sharers - 1) / (bulk_.shared_tiles * stages_);
  }

  // The numbers must not fall from one call to the next.
  __device__ void place(unsigned tile, BulkWork &work) {
    for (;;) {
      const tile_rows rows = tile_rows_of(&bulk_.product, Config::m, Config::n, column_);
      const int first = max(rows.first, band_);
      const int count = max(0, min(rows.end, band_ + band_rows) - first);
      if (tile < passed_ + count) {
        work.row = (first + tile - passed_) * Config::m;
        work.column = column_ * Config::n;
        return;
      }
      passed_ += count;
      if (++column_ * Config::n < int(bulk_.product.n)) continue;
      column_ = 0;
      band_ += band_rows;
    }
  }

  const bulk_product &bulk_;
  const unsigned stages_;  // Of a whole tile.
  unsigned whole_tile_ = blockIdx.x;
  unsigned at_;  // In the shared tiles' stages.
  int band_ = 0, column_ = 0;
  unsigned passed_ = 0;  // The tiles before that column of that band.
};

#endif  // KERNELS_BULK_WORK_CUH_
