#include "src/runtime/placement.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/thread.h"
#include "src/runtime/node.h"
#include "src/runtime/peers.h"
#include "src/settings/environment.h"
#include "src/topology/claim.h"

enum { MOST_VISIBLE = 64 };

static const double seconds_between_counts = 0.25;

struct visible_gpus {
  int count;
  struct device_address addresses[MOST_VISIBLE];
  cpu_set_t near[MOST_VISIBLE];
};

static int claims[MOST_GPUS];
static int claims_held;
// The first GPU that this rank claims; written before `has_claim`.
static struct device_address first_gpu;
static atomic_bool has_claim;

static bool claim_gpu(const struct device_address *gpu, int number) {
  int claim = claim_take(gpu->identity, number);
  if (claim < 0) return false;
  claims[claims_held++] = claim;
  if (claims_held == 1) first_gpu = *gpu;
  atomic_store(&has_claim, true);
  return true;
}

// The first free claim before `end` at one of some GPUs, lowest first; the GPU's index, or -1.
static int claim_any_gpu(const struct visible_gpus *visible, const int *gpus, int count, int rank,
                         int end) {
  for (int turn = 0; turn < end * count; turn++) {
    int index = gpus[(rank + turn) % count];
    if (claim_gpu(&visible->addresses[index], turn / count)) return index;
  }
  return -1;
}

// Ranks cannot tell from their numbers which of them share a socket, so they take claims in turn. A
// far GPU is better than more than a fair share of ranks on a near one.
static int choose_nearest(const struct visible_gpus *visible, struct job_place place) {
  int all[MOST_VISIBLE];
  int nearest[MOST_VISIBLE];
  int count = 0;
  int most = 0;
  for (int index = 0; index < visible->count; index++) {
    cpu_set_t both;
    CPU_AND(&both, &visible->near[index], node_allowed_cpus());
    if (CPU_COUNT(&both) > most) count = 0;
    most = (int)max64(most, CPU_COUNT(&both));
    if (CPU_COUNT(&both) == most) nearest[count++] = index;
    all[index] = index;
  }
  if (count == 0) return 0;
  int fair = (int)min64(divide_up(place.ranks, visible->count), CLAIMS_A_SUBJECT);
  int index = claim_any_gpu(visible, nearest, count, place.rank, fair);
  if (index < 0) index = claim_any_gpu(visible, all, visible->count, place.rank, fair);
  if (index < 0) index = claim_any_gpu(visible, nearest, count, place.rank, CLAIMS_A_SUBJECT);
  return index < 0 ? nearest[place.rank % count] : index;
}

// The first of those that the fewest processes use.
static int choose_least_used(const struct visible_gpus *visible) {
  int all[MOST_VISIBLE];
  for (int index = 0; index < MOST_VISIBLE; index++) all[index] = index;
  return (int)max64(claim_any_gpu(visible, all, visible->count, 0, CLAIMS_A_SUBJECT), 0);
}

static bool is_among(const struct placed_gpu *gpus, int count, int index) {
  for (int i = 0; i < count; i++) {
    if (gpus[i].index == index) return true;
  }
  return false;
}

int placement_choose(const struct device_api *api, bool asked, struct placed_gpu chosen[MOST_GPUS],
                     struct error *error) {
  const struct settings *settings = settings_get();
  struct visible_gpus *visible = calloc(1, sizeof *visible);
  if (!visible) return error_set(error, "out of memory");
  if (api->list(visible->addresses, MOST_VISIBLE, &visible->count) != DEVICE_OK) {
    free(visible);
    return error_set(error, "%s", api->last_error());
  }
  const char *buses[MOST_VISIBLE];
  for (int i = 0; i < visible->count; i++) buses[i] = visible->addresses[i].bus;
  topology_find_near_cpus(buses, visible->count, visible->near);

  struct job_place place = node_job_place();
  bool takes_all = settings->uses_all_gpus && !settings->gpu_count && place.ranks == 1;
  int count = (int)clamp64(takes_all ? visible->count : settings->gpu_count, 1, MOST_GPUS);
  for (int i = 0; i < count; i++) {
    int index = takes_all ? i : settings->gpus[i];
    if (!takes_all && !settings->gpu_count) {
      index = place.ranks > 1 ? choose_nearest(visible, place) : choose_least_used(visible);
    } else if (index < visible->count && !is_among(chosen, i, index)) {
      claim_any_gpu(visible, &index, 1, 0, CLAIMS_A_SUBJECT);
    }
    chosen[i] = (struct placed_gpu){index};
    if (index < visible->count) chosen[i].near = visible->near[index];
  }
  if (!asked && !takes_all && !settings->gpu_count &&
      visible->addresses[chosen->index].is_exclusive) {
    count = error_set(error, "the GPU is in exclusive-process mode; set %sGPUS to use it",
                      SETTINGS_PREFIX);
  }
  free(visible);
  return count;
}

static int seen_at_first_gpu(void) {
  static _Atomic double counted_at;
  static atomic_int seen;
  if (!atomic_load(&has_claim) || settings_get()->reproducible) return 0;
  double now = clock_seconds();
  double before = atomic_load(&counted_at);
  if (now > before + seconds_between_counts &&
      atomic_compare_exchange_strong(&counted_at, &before, now)) {
    struct blocked_interrupts interrupts;
    thread_block_interrupts(&interrupts);
    atomic_store(&seen, claim_count(first_gpu.identity));
    thread_restore_interrupts(&interrupts);
  }
  return atomic_load(&seen);
}

struct sharing placement_even_sharing(struct job_place place, int cpus) {
  if (place.ranks == 1) return (struct sharing){1};
  return (struct sharing){(int)divide_up(place.ranks, place.gpus),
                          (int)max64(cpus / place.ranks, 1)};
}

struct sharing placement_sharing(void) {
  struct job_place place = node_job_place();
  struct sharing sharing = placement_even_sharing(place, node_online_cpus());
  sharing.has_mps = node_has_mps();
  if (settings_get()->reproducible) return sharing;
  int at_work = (int)max64(peers_count(), place.ranks);
  if (at_work == 1) return sharing;
  int on_gpu = (int)divide_up(peers_count(), node_gpus());
  if (atomic_load(&has_claim)) {
    on_gpu = (int)min64(seen_at_first_gpu(), at_work);
    at_work = (int)clamp64((int64_t)on_gpu * node_gpus(), place.ranks, at_work);
  }
  sharing.ranks_on_gpu = (int)max64(sharing.ranks_on_gpu, on_gpu);
  if (at_work > 1) sharing.copy_threads = (int)max64(node_online_cpus() / at_work, 1);
  return sharing;
}

int placement_memory_sharers(void) {
  return (int)max64(placement_sharing().ranks_on_gpu, seen_at_first_gpu());
}

void placement_disown(void) {
  atomic_store(&has_claim, false);
  while (claims_held > 0) claim_release(claims[--claims_held]);
}
