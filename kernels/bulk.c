// Launches the gemm kernel with bulk tensor copies.
#include "kernels/job.h"
#include "src/base/arithmetic.h"

enum {
  BULK_CAPABILITY = 900,
  // So that the kernel can count tiles, and shared stages times blocks, in 32 bits.
  LARGEST_SIDE = 1 << 21,
  LONGEST_K = 1 << 20,
  HEAD_START_NANOSECONDS = 2500,  // About as long as a warpgroup takes to store.
  AREA_QUICK_TO_STORE = 64 * 64,  // With such tiles, a head start costs more than it hides.
};

// A rough multiprocessor, in the unit of fit.c.
static const double multiply_adds_a_cycle = 128;
static const double cache_bytes_a_cycle = 30;
static const double copying_share = 0.08;  // Of its time, which the multiplication does not hide.
static const double join_cycles = 2000;
static const double launch_cycles = 8000;

static bool can_copy(const struct factor *factor) {
  return ((uintptr_t)factor->data | (uintptr_t)factor->ld * sizeof(double)) % WIDE_LOAD_BYTES == 0;
}

static bool is_possible(const struct job *job, const struct product *product) {
  return job->gpu->capability == BULK_CAPABILITY &&
         job->gpu->processors <= BULK_MOST_SHARED_TILES &&
         job->variant->ring_bytes <= job->gpu->shared_bytes && can_copy(&product->a) &&
         can_copy(&product->b) && max64(product->m, product->n) <= LARGEST_SIDE &&
         product->k < LONGEST_K;
}

static int64_t count_tiles(const struct variant *variant, const struct product *product) {
  int64_t columns = divide_up(product->n, variant->tile_n);
  if (product->part == PART_FULL) return columns * divide_up(product->m, variant->tile_m);
  int64_t tiles = 0;
  for (int column = 0; column < columns; column++) {
    const struct tile_rows rows = tile_rows_of(product, variant->tile_m, variant->tile_n, column);
    tiles += rows.end - rows.first;
  }
  return tiles;
}

// Shares the last wave's tiles among as many blocks as pays, and returns the product's cycles. It
// depends on the GPU's type and the sizes alone, so a product always gets the same bits.
static double share_last_wave(const struct job *job, struct bulk_product *bulk) {
  const struct variant *variant = job->variant;
  int64_t processors = job->gpu->processors;
  int64_t tiles = count_tiles(variant, &bulk->product);
  int64_t left = tiles % processors;
  int64_t stages = divide_up(bulk->product.k, BULK_EDGE);
  int64_t area = (int64_t)variant->tile_m * variant->tile_n;
  int64_t tile_bytes = area * (int64_t)sizeof(double);
  double stage_cycles = (double)(area * BULK_EDGE) / multiply_adds_a_cycle +
                        copying_share * (variant->tile_m + variant->tile_n) * BULK_EDGE *
                            sizeof(double) / cache_bytes_a_cycle;
  double part_cycles = (double)tile_bytes / cache_bytes_a_cycle / 2;
  double last_wave = left ? (double)stages * stage_cycles : 0;
  bulk->whole_tiles = (unsigned)tiles;
  bulk->sharers = 1;
  int64_t most = min64(min64(processors, left * stages), KERNEL_PARTIALS_BYTES / tile_bytes - left);
  for (int64_t parts = 2; left > 0 && (parts - 1) * left < most; parts += 1 + parts / 4) {
    int64_t sharers = min64(parts * left, most);
    double cycles = (double)divide_up(left * stages, sharers) * stage_cycles + join_cycles +
                    (double)(parts + 1) * part_cycles;
    if (cycles >= last_wave) continue;
    last_wave = cycles;
    bulk->whole_tiles = (unsigned)(tiles - left);
    bulk->shared_tiles = (unsigned)left;
    bulk->sharers = (unsigned)sharers;
  }
  int64_t full_waves = tiles / processors;
  return (double)(full_waves * stages) * stage_cycles + last_wave + part_cycles + launch_cycles;
}

static bool encode(const struct kernel_gpu *gpu, const struct factor *factor, cuuint32_t rank,
                   const cuuint64_t *sizes, const cuuint32_t *box, CUtensorMap *map) {
  const cuuint64_t pitches[] = {(cuuint64_t)factor->ld * sizeof(double),
                                BULK_EDGE * sizeof(double)};
  return gpu->encode_tensor_map(map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, rank, factor->data, sizes,
                                pitches, box, (const cuuint32_t[]){1, 1, 1},
                                CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                                CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                                CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS;
}

static cudaError_t map_factor(const struct kernel_gpu *gpu, const struct factor *factor,
                              int64_t outers, int64_t k, int tile_edge, struct bulk_factor *maps) {
  bool turned = factor->inner_is_contiguous;
  // CUDA's manual shows only rising pitches, so a driver may refuse this map.
  if (!turned && outers >= tile_edge &&
      encode(gpu, factor, 3,
             (const cuuint64_t[]){BULK_EDGE, (cuuint64_t)k, (cuuint64_t)outers / BULK_EDGE},
             (const cuuint32_t[]){BULK_EDGE, BULK_EDGE, (cuuint32_t)tile_edge / BULK_EDGE},
             &maps->squares)) {
    maps->outers_in_squares = (int)outers / BULK_EDGE * BULK_EDGE;
  }
  const cuuint64_t sizes[] = {(cuuint64_t)(turned ? k : outers), (cuuint64_t)(turned ? outers : k)};
  const cuuint32_t box[] = {BULK_EDGE, turned ? (cuuint32_t)tile_edge : BULK_EDGE};
  return encode(gpu, factor, 2, sizes, box, &maps->matrix) ? cudaSuccess : cudaErrorInvalidValue;
}

void job_bulk(struct job *job, const struct product *product) {
  if (job->result == cudaSuccess && !is_possible(job, product)) job->result = cudaErrorNotSupported;
  if (job->result != cudaSuccess || job->only_checks) return;
  struct bulk_product bulk = {.product = *product};
  job->cycles += share_last_wave(job, &bulk);
  struct kernel_lane *lane = job->lane;
  if (!lane) return;

  const struct variant *variant = job->variant;
  job->result = map_factor(job->gpu, &product->a, product->m, product->k, variant->tile_m, &bulk.a);
  if (job_is_live(job))
    job->result =
        map_factor(job->gpu, &product->b, product->n, product->k, variant->tile_n, &bulk.b);
  if (job_is_live(job) && !lane->has_cleared_arrivals) {
    job->result = cudaMemsetAsync(lane->arrivals, 0, KERNEL_ARRIVALS_BYTES, lane->stream);
    lane->has_cleared_arrivals = job_is_live(job);
  }
  bulk.product.partials = lane->partials;
  bulk.arrivals = lane->arrivals;
  int64_t processors = job->gpu->processors;
  if (bulk.whole_tiles >= processors && variant->tile_m * variant->tile_n > AREA_QUICK_TO_STORE)
    bulk.head_start_nanoseconds = HEAD_START_NANOSECONDS;
  unsigned blocks = (unsigned)clamp64(bulk.whole_tiles, bulk.sharers, processors);
  job_launch(job,
             (struct launch){(const void *)variant->bulk_function,
                             {blocks, 1, 1},
                             {(unsigned)variant->threads, 1, 1},
                             variant->ring_bytes},
             &bulk);
}
