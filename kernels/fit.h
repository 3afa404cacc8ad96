// How a tiled variant fits a product: whether it can form it, on what grid, and in about what time.
#ifndef KERNELS_FIT_H_
#define KERNELS_FIT_H_

#include "kernels/kernels.h"
#include "kernels/launch.h"

struct fit {
  int64_t splits;
  double cycles;
};

bool fit_is_possible(const struct kernel_gpu *gpu, const struct variant *variant,
                     const struct product *product);

// Depends on the GPU's type and the sizes alone, so a product always gets the same bits.
struct fit fit_product(const struct kernel_gpu *gpu, const struct variant *variant,
                       const struct product *product);

// Sets the product's splits and bands, and returns the launch that goes with them.
struct launch fit_launch(const struct kernel_gpu *gpu, const struct variant *variant,
                         struct fit fit, struct product *product);

// An IEEE variant that can form the product, and the one that should be quickest; or NULL.
const struct variant *fit_any_variant(const struct kernel_gpu *gpu, const struct product *product);
const struct variant *fit_best_variant(const struct kernel_gpu *gpu, const struct product *product);

// The elements from a factor's first to just after its last.
int64_t factor_span(const struct factor *factor, int64_t outers, int64_t k);

#endif  // KERNELS_FIT_H_
