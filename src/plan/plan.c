#include "src/plan/plan.h"

#include <inttypes.h>

#include "src/base/fields.h"

static const char *const store_names[] = {"cached", "streaming", NULL};

// One thread cannot fill a longer ring while the link empties it.
#define RING_BYTES_OF_ONE_THREAD (8 * MIB)

void plan_save_memory(struct plan *plan) {
  struct staging *staging = &plan->staging;
  staging->depth =
      (int)min64(staging->depth, max64(RING_BYTES_OF_ONE_THREAD / staging->slot_bytes, 2));
  plan->has_one_compute_stream = true;
}

struct staging staging_default(int threads) {
  return (struct staging){.threads = (int)clamp64(threads, 1, 16),
                          .depth = 16,
                          .slot_bytes = 2 * MIB,
                          .tile = 2048,
                          .streaming = threads <= 8};
}

void staging_print(const struct staging *staging, struct text *text) {
  text_add(text, "copy_threads=%d slot=", staging->threads);
  text_add_bytes(text, staging->slot_bytes);
  text_add(text, " depth=%d tile=%" PRId64 " stores=%s", staging->depth, staging->tile,
           store_names[staging->streaming]);
}

bool staging_parse(char *words, struct staging *staging, struct error *error) {
  int64_t threads = 0;
  int64_t depth = 0;
  int64_t stores = 0;
  struct field fields[] = {
      {"copy_threads", FIELD_INTEGER, &threads, .low = 1, .high = STAGING_MAX_THREADS},
      {"slot", FIELD_BYTES, &staging->slot_bytes, .low = STAGING_MIN_SLOT, .high = 64 * MIB},
      {"depth", FIELD_INTEGER, &depth, .low = 2, .high = STAGING_MAX_DEPTH},
      {"tile", FIELD_INTEGER, &staging->tile, .low = 16, .high = 65536},
      {"stores", FIELD_CHOICE, &stores, .choices = store_names},
  };
  if (!fields_read_words(fields, COUNT_OF(fields), words, error)) return false;
  staging->threads = (int)threads;
  staging->depth = (int)depth;
  staging->streaming = stores == 1;
  return staging->slot_bytes * depth <= STAGING_MAX_RING ||
         error_set(error, "slot times depth is over %" PRId64 "M", STAGING_MAX_RING / MIB);
}
