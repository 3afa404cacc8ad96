// Searches the staging parameters, one at a time, on the real offload path.
#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

enum { REPEATS = 9 };

// A probe is long enough to fill the rings many times.
static const double probe_seconds = 7e-3;
// Smaller gains are noise, and the defaults are known to be sound on other shapes.
static const double worthwhile_ratio = 0.93;

enum parameter { THREADS, STORES, SLOT, DEPTH, TILE, PARAMETER_COUNT };

// The two other values of a parameter to try.
static struct staging vary(struct staging staging, enum parameter parameter, bool larger,
                           int cores) {
  switch (parameter) {
    case THREADS:
      staging.threads =
          larger ? (int)min64(cores, STAGING_MAX_THREADS) : (3 * staging.threads + 3) / 4;
      break;
    case STORES:
      staging.streaming = larger;
      break;
    case SLOT:  // At the same size of ring.
      staging.slot_bytes = larger ? 2 * staging.slot_bytes : staging.slot_bytes / 2;
      staging.depth = larger ? staging.depth / 2 : 2 * staging.depth;
      break;
    case DEPTH:
      staging.depth = larger ? 2 * staging.depth : staging.depth / 2;
      break;
    default:
      staging.tile = larger ? 2 * staging.tile : staging.tile / 2;
  }
  return staging;
}

static bool is_same(const struct staging *a, const struct staging *b) {
  return a->threads == b->threads && a->depth == b->depth && a->slot_bytes == b->slot_bytes &&
         a->tile == b->tile && a->streaming == b->streaming;
}

static struct plan plan_with(struct staging staging) {
  return (struct plan){.backend = BACKEND_CUBLAS, .staging = staging};
}

// Binds the smallest square dgemm that takes `seconds`, or the largest shape.
static void bind_probe(struct timer *timer, struct staging staging, double seconds) {
  struct plan plan = plan_with(staging);
  for (int64_t order = 256; order <= SHAPE_LARGEST; order *= 2) {
    timer_bind(timer, shape_of_size(ROUTINE(OPERATION_GEMM, PRECISION_D), SHAPE_SQUARE, order));
    timer_time(timer, &plan);
    // Doubling the order takes at least four times as long.
    if (timer_time(timer, &plan) >= seconds / 2) return;
  }
}

// Runs the two in turn, so that a drift in the machine's speed hits both.
static bool is_faster(struct timer *timer, struct staging candidate, struct staging best) {
  struct plan plans[] = {plan_with(candidate), plan_with(best)};
  double ratios[REPEATS];
  for (int i = 0; i < REPEATS; i++) {
    double seconds = timer_time(timer, &plans[0]);
    ratios[i] = seconds / timer_time(timer, &plans[1]);
  }
  return median_of(ratios, REPEATS) < worthwhile_ratio;
}

struct staging tune_staging(struct tuning *tuning, int threads, double until) {
  struct timer *timer = tuning->timer;
  struct staging best = staging_default(threads);
  double began = timer_now(timer);
  bind_probe(timer, best, probe_seconds);
  for (enum parameter parameter = THREADS; parameter < PARAMETER_COUNT; parameter++) {
    // Only a larger call has tiles as large as the limit.
    if (parameter == TILE) {
      if (2 * timer_now(timer) > began + until || threads < tuning->threads) break;
      bind_probe(timer, best, 4 * probe_seconds);
    }
    const struct staging origin = best;
    for (int larger = 0; larger < 2 && timer_now(timer) < until && !timer->broken; larger++) {
      tuning_report(tuning, "staging");
      struct staging candidate = vary(origin, parameter, larger, threads);
      if (is_same(&candidate, &origin)) continue;
      struct plan plan = plan_with(candidate);
      if (!timer_check(timer, &plan)) {
        tuning->dropped_candidates++;
      } else if (is_faster(timer, candidate, best)) {
        best = candidate;
      }
    }
  }
  return best;
}
