#include "kernels/fit.h"

#include "src/base/arithmetic.h"

// A rough multiprocessor, in its own cycles. The tuner measures what this model only guesses.
static const double multiply_adds_a_cycle = 128;
static const double cache_bytes_a_cycle = 30;
static const double memory_bytes_a_cycle = 15;
static const double copy_latency = 1200;
static const double barrier_cycles = 200;
static const double tile_cycles = 1500;
static const double launch_cycles = 5000;
static const double slower_path = 1.03;  // For each option that makes a variant more general.

// Leaves room to add a tile or a grid to a size without overflow.
static const int64_t largest_32_bit_size = INT32_MAX;

enum { USUAL_BAND_BITS = 3, MOST_BANDS = 65535 };  // Bands are the grid's y.

static double larger(double a, double b) { return a > b ? a : b; }

int64_t factor_span(const struct factor *factor, int64_t outers, int64_t k) {
  return factor->inner_is_contiguous ? (outers - 1) * factor->ld + k
                                     : (k - 1) * factor->ld + outers;
}

static bool can_load(const struct kernel_gpu *gpu, const struct variant *variant,
                     const struct factor *factor, int64_t span) {
  int64_t element = precision_bytes(variant->precision);
  bool wide = !(variant->options & (OPTION_ELEMENT_LOADS | OPTION_TEXTURE_LOADS));
  int64_t alignment = wide ? WIDE_LOAD_BYTES : element;
  if (((int64_t)(uintptr_t)factor->data | factor->ld * element) & (alignment - 1)) return false;
  if ((variant->options & OPTION_TEXTURE_LOADS) &&
      span + gpu->texture_alignment > gpu->texture_elements) {
    return false;
  }
  return (variant->options & OPTION_INDEX64) || span <= largest_32_bit_size;
}

bool fit_is_possible(const struct kernel_gpu *gpu, const struct variant *variant,
                     const struct product *product) {
  if (variant->kind != VARIANT_TILED || variant->precision != product->precision ||
      variant->stages * variant->stage_bytes > gpu->shared_bytes ||
      (uintptr_t)product->c.data % (uintptr_t)precision_bytes(product->precision) ||
      !can_load(gpu, variant, &product->a, factor_span(&product->a, product->m, product->k)) ||
      !can_load(gpu, variant, &product->b, factor_span(&product->b, product->n, product->k))) {
    return false;
  }
  const struct stairs *stairs = &product->stairs;
  if (stairs->step % (stairs->by_rows ? variant->tile_m : variant->tile_n)) return false;
  if ((variant->options & OPTION_FULL_TILES) &&
      (product->m % variant->tile_m || product->n % variant->tile_n ||
       product->k % variant->tile_k || product->part != PART_FULL)) {
    return false;
  }
  if (!(variant->options & OPTION_INDEX64)) {
    return (product->n - 1) * product->c.ld + product->m <= largest_32_bit_size;
  }
  return (variant->options & OPTION_FIXED_GRID) ||
         divide_up(product->m, variant->tile_m) * divide_up(product->n, variant->tile_n) <=
             INT32_MAX / 2;
}

// Shared memory is taken only for the stages that a short k fills.
static int shared_bytes_for(const struct variant *variant, int64_t k) {
  return variant->stage_bytes * (int)min64(variant->stages, divide_up(k, variant->tile_k));
}

static int64_t resident_blocks(const struct kernel_gpu *gpu, const struct variant *variant,
                               int64_t k) {
  enum { RESERVED_BYTES = 1024 };
  return min64(variant->blocks_per_processor, (gpu->shared_bytes + RESERVED_BYTES) /
                                                  (shared_bytes_for(variant, k) + RESERVED_BYTES));
}

// The time of `count` blocks that share a multiprocessor, each on `k`.
static double wave_cycles(const struct variant *variant, int64_t count, int64_t k) {
  double element = (double)precision_bytes(variant->precision);
  double products = precision_is_complex(variant->precision) ? 4 : 1;
  if (variant->options & OPTION_3M) products = 3;
  double area = variant->tile_m * variant->tile_n;
  double multiplying = area * variant->tile_k * products / multiply_adds_a_cycle;
  double copying =
      (variant->tile_m + variant->tile_n) * variant->tile_k * element / cache_bytes_a_cycle;
  // A block of fewer than four warps cannot use all four tensor cores.
  double alone = multiplying * larger(1, 128.0 / variant->threads) + barrier_cycles;
  double stage = larger((double)count * (larger(multiplying, copying) + 0.1 * copying),
                        larger(alone, copy_latency / (variant->stages - 1)));
  double storing = area * element / memory_bytes_a_cycle;
  return count ? (double)divide_up(k, variant->tile_k) * stage + storing + tile_cycles : 0;
}

static double cycles_for(const struct kernel_gpu *gpu, const struct variant *variant,
                         const struct product *product, int64_t tiles, int64_t splits) {
  int64_t k = divide_up(product->k, product->stairs.step ? 2 : splits);
  int64_t each = divide_up(tiles * splits, gpu->processors);
  int64_t resident = resident_blocks(gpu, variant, k);
  int64_t full_waves = each / resident;
  double cycles = (double)full_waves * wave_cycles(variant, resident, k) +
                  wave_cycles(variant, each % resident, k);
  if (product->stairs.step) cycles += wave_cycles(variant, 1, product->k) / 2;
  if (splits > 1) {
    double bytes = (double)(splits * product->m * product->n * 8) *
                   (precision_is_complex(product->precision) ? 2 : 1);
    cycles += launch_cycles + 2 * bytes / (memory_bytes_a_cycle * gpu->processors);
  }
  return cycles + launch_cycles;
}

struct fit fit_product(const struct kernel_gpu *gpu, const struct variant *variant,
                       const struct product *product) {
  int64_t rows = divide_up(product->m, variant->tile_m);
  int64_t columns = divide_up(product->n, variant->tile_n);
  int64_t tiles = rows * columns;
  if (product->part != PART_FULL) tiles = (tiles + max64(rows, columns)) / 2;
  struct fit fit = {.splits = 1};
  fit.cycles = cycles_for(gpu, variant, product, tiles, 1);

  // Tries the splits of k that give every multiprocessor the same number of blocks.
  int64_t sum_bytes = precision_is_complex(product->precision) ? 16 : 8;
  int64_t most = min64(KERNEL_PARTIALS_BYTES / sum_bytes / product->m / product->n,
                       product->k / variant->tile_k / 2);
  int64_t resident = resident_blocks(gpu, variant, product->k);
  bool may_pay = most > 1 && !product->stairs.step && fit.cycles > 2.5 * launch_cycles &&
                 tiles < resident * gpu->processors;
  for (int64_t each = resident + 1; each > 0 && may_pay;
       each = each > 4 && each <= resident ? each / 2 : each - 1) {
    int64_t splits = clamp64(each * gpu->processors / tiles, 1, most);
    double cycles = cycles_for(gpu, variant, product, tiles, splits);
    if (cycles >= fit.cycles) continue;
    fit.cycles = cycles;
    fit.splits = splits;
  }
  if (variant->options & OPTION_INDEX64) fit.cycles *= slower_path;
  if (variant->options & OPTION_ELEMENT_LOADS) fit.cycles *= slower_path;
  if (variant->options & OPTION_TEXTURE_LOADS) fit.cycles = 1.5 * fit.cycles + launch_cycles;
  return fit;
}

struct launch fit_launch(const struct kernel_gpu *gpu, const struct variant *variant,
                         struct fit fit, struct product *product) {
  product->split_k = round_up(divide_up(product->k, fit.splits), variant->tile_k);
  product->splits = divide_up(product->k, product->split_k);
  // The last band is filled up with blocks that have nothing to do; there should be few of them.
  int64_t rows = divide_up(product->m, variant->tile_m);
  int bits = USUAL_BAND_BITS;
  while (4 * round_up(rows, 1 << bits) > 5 * rows) bits--;
  while (divide_up(rows, (int64_t)1 << bits) > MOST_BANDS) bits++;
  product->band_bits = bits;
  product->band_tiles = divide_up(product->n, variant->tile_n) << bits;
  product->bands = divide_up(rows, (int64_t)1 << bits);

  dim3 grid = {(unsigned)product->band_tiles, (unsigned)product->bands, (unsigned)product->splits};
  if (variant->options & OPTION_FIXED_GRID) {
    int64_t blocks = min64(product->band_tiles * product->bands * product->splits,
                           resident_blocks(gpu, variant, product->split_k) * gpu->processors);
    grid = (dim3){(unsigned)blocks, 1, 1};
  }
  return (struct launch){(const void *)variant->function,
                         grid,
                         {(unsigned)variant->threads, 1, 1},
                         shared_bytes_for(variant, product->split_k)};
}

const struct variant *fit_any_variant(const struct kernel_gpu *gpu, const struct product *product) {
  for (const struct variant *variant = variants; variant < variants + variant_count; variant++) {
    if (!variant_is_fast(variant) && fit_is_possible(gpu, variant, product)) return variant;
  }
  return NULL;
}

static const struct variant *best_without(const struct kernel_gpu *gpu,
                                          const struct product *product, unsigned options) {
  const struct variant *best = NULL;
  double best_cycles = 0;
  for (const struct variant *variant = variants; variant < variants + variant_count; variant++) {
    if (variant->precision != product->precision || (variant->options & options) ||
        !fit_is_possible(gpu, variant, product)) {
      continue;
    }
    double cycles = fit_product(gpu, variant, product).cycles;
    if (best && cycles >= best_cycles) continue;
    best = variant;
    best_cycles = cycles;
  }
  return best;
}

// This is on the path of every launch of a solve, so it weighs the plain variants alone if it can.
const struct variant *fit_best_variant(const struct kernel_gpu *gpu,
                                       const struct product *product) {
  const struct variant *plain = best_without(gpu, product, ~0U);
  return plain ? plain : best_without(gpu, product, OPTION_3M | OPTION_TEXTURE_LOADS);
}
