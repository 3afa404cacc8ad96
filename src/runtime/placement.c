#include "src/runtime/placement.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/runtime/node.h"
#include "src/topology/gpu_claim.h"

enum { MOST_VISIBLE = 64 };

static const double seconds_between_counts = 0.25;

struct survey {
  int count;
  struct device_address addresses[MOST_VISIBLE];
  cpu_set_t near[MOST_VISIBLE];
};

static int seats[MOST_GPUS];
static int seat_count;
// The first GPU that this rank sits at; written before `seated`.
static struct device_address first_gpu;
static atomic_bool seated;

static bool sit(const struct device_address *gpu, int number) {
  int seat = seat_take(gpu->identity, number);
  if (seat < 0) return false;
  seats[seat_count++] = seat;
  if (seat_count == 1) first_gpu = *gpu;
  atomic_store(&seated, true);
  return true;
}

// The first free seat before `end` at one of some GPUs, lowest first; the GPU's index, or -1.
static int sit_at_any(const struct survey *survey, const int *gpus, int count, int rank, int end) {
  for (int turn = 0; turn < end * count; turn++) {
    int index = gpus[(rank + turn) % count];
    if (sit(&survey->addresses[index], turn / count)) return index;
  }
  return -1;
}

// Ranks cannot tell from their numbers which of them share a socket, so they take seats in turn. A
// far GPU is better than more than a fair share of company on a near one.
static int choose_nearest(const struct survey *survey, struct job_place place) {
  int all[MOST_VISIBLE];
  int nearest[MOST_VISIBLE];
  int count = 0;
  int most = 0;
  for (int index = 0; index < survey->count; index++) {
    cpu_set_t both;
    CPU_AND(&both, &survey->near[index], node_allowed_cpus());
    if (CPU_COUNT(&both) > most) count = 0;
    most = (int)max64(most, CPU_COUNT(&both));
    if (CPU_COUNT(&both) == most) nearest[count++] = index;
    all[index] = index;
  }
  if (count == 0) return 0;
  int fair = (int)min64(divide_up(place.ranks, survey->count), SEATS_A_GPU);
  int index = sit_at_any(survey, nearest, count, place.rank, fair);
  if (index < 0) index = sit_at_any(survey, all, survey->count, place.rank, fair);
  if (index < 0) index = sit_at_any(survey, nearest, count, place.rank, SEATS_A_GPU);
  return index < 0 ? nearest[place.rank % count] : index;
}

int placement_choose(const struct device_api *api, bool asked, struct placed_gpu chosen[MOST_GPUS],
                     struct error *error) {
  const struct settings *settings = settings_get();
  struct survey *survey = calloc(1, sizeof *survey);
  if (!survey) return error_set(error, "out of memory");
  if (api->list(survey->addresses, MOST_VISIBLE, &survey->count) != DEVICE_OK) {
    free(survey);
    return error_set(error, "%s", api->last_error());
  }
  const char *buses[MOST_VISIBLE];
  for (int i = 0; i < survey->count; i++) buses[i] = survey->addresses[i].bus;
  topology_find_near_cpus(buses, survey->count, survey->near);

  struct job_place place = node_job_place();
  bool takes_all = settings->uses_all_gpus && !settings->gpu_count && place.ranks == 1;
  int count = (int)clamp64(takes_all ? survey->count : settings->gpu_count, 1, MOST_GPUS);
  for (int i = 0; i < count; i++) {
    int index = takes_all ? i : settings->gpus[i];
    if (place.ranks > 1 && !settings->gpu_count) {
      index = choose_nearest(survey, place);
    } else if (place.ranks > 1 && index < survey->count) {
      sit_at_any(survey, &index, 1, 0, SEATS_A_GPU);
    }
    chosen[i] = (struct placed_gpu){index};
    if (index < survey->count) chosen[i].near = survey->near[index];
  }
  if (!asked && !takes_all && !settings->gpu_count &&
      survey->addresses[chosen->index].is_exclusive) {
    count = error_set(error, "the GPU is in exclusive-process mode; set %sGPUS to use it",
                      SETTINGS_PREFIX);
  }
  free(survey);
  return count;
}

static int seen_at_first_gpu(void) {
  static _Atomic double counted_at;
  static atomic_int seen;
  if (!atomic_load(&seated) || settings_get()->reproducible) return 0;
  double now = clock_seconds();
  double before = atomic_load(&counted_at);
  if (now > before + seconds_between_counts &&
      atomic_compare_exchange_strong(&counted_at, &before, now)) {
    atomic_store(&seen, seat_count_taken(first_gpu.identity));
  }
  return atomic_load(&seen);
}

struct company placement_company(void) {
  struct job_place place = node_job_place();
  if (place.ranks == 1) return (struct company){1};
  return (struct company){(int)max64(divide_up(place.ranks, place.gpus), seen_at_first_gpu()),
                          (int)max64(node_online_cpus() / place.ranks, 1)};
}

void placement_disown(void) {
  atomic_store(&seated, false);
  while (seat_count > 0) seat_leave(seats[--seat_count]);
}
