// The variants in words.
#include <pthread.h>

#include "kernels/kernels.h"

static const char *names[MOST_VARIANTS + 1];

static void list_names(void) {
  for (int i = 0; i < variant_count; i++) names[i] = variants[i].name;
}

const char *const *kernel_names(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, list_names);
  return names;
}

static void describe_tiled(const struct variant *variant, struct text *words) {
  unsigned options = variant->options;
  const char *loads = options & OPTION_ELEMENT_LOADS ? "element-wise" : "wide";
  text_add(words, "%dx%d tiles, %d-bit index, %s loads, %s, %s%s", variant->tile_m, variant->tile_n,
           options & OPTION_INDEX64 ? 64 : 32, options & OPTION_TEXTURE_LOADS ? "texture" : loads,
           options & OPTION_FULL_TILES ? "full tiles only" : "bounds checks",
           options & OPTION_FIXED_GRID ? "a fixed grid" : "a block per tile",
           options & OPTION_3M ? ", 3M arithmetic" : "");
}

void kernel_describe(int variant, struct text *words) {
  if (variants[variant].kind == VARIANT_TILED) {
    describe_tiled(&variants[variant], words);
  } else if (variants[variant].kind == VARIANT_BULK) {
    text_add(words, "%dx%d tiles, 64-bit index, wide loads by bulk tensor copies, a fixed grid",
             variants[variant].tile_m, variants[variant].tile_n);
  } else if (variants[variant].kind == VARIANT_TRIANGULAR) {
    text_add(words, "recursion on the tiled variants");
  } else {
    text_add(words, "three TF32 products");
  }
}
