#include "tuner/model/trial.h"

#include <math.h>

enum { NEIGHBOURS = 12 };

// Distances are in doublings of a size. Beyond this size the GPU is full, and they count for less.
static const double saturating_size = 2048;
static const double saturated_share = 0.5;
static const double alignment_distance = 3;
static const double in_place_distance = 4;
static const double nearest_distance = 0.7;  // A closer trial is no more telling.

// In logs. One great win among the neighbours must not outweigh several losses.
static const double largest_gain = 0.7;
static const double caution = 0.25;            // In standard deviations of the neighbours.
static const double trust_in_estimates = 0.5;  // Against all the neighbours' weight.

static void locate(const struct call *call, float place[TRIAL_DIMENSIONS]) {
  const int64_t sizes[] = {call->m, call->n, call->k};
  for (int i = 0; i < 3; i++) {
    double doublings = log2((double)sizes[i] / saturating_size);
    place[i] = (float)(doublings > 0 ? saturated_share * doublings : doublings);
  }
  int64_t good = trial_good_alignment(call->precision);
  bool aligned = rule_alignment(call, good) == good;
  place[3] = (float)(aligned * alignment_distance);
  place[4] = (float)(rule_is_in_place(call) * in_place_distance);
}

void trial_start(const struct candidates *candidates, const struct call *call,
                 struct trial *trial) {
  const struct device_api *api = candidates->api;
  *trial = (struct trial){*call};
  locate(call, trial->place);
  int runners = 0;
  for (int kernel = 0; kernel < candidates->count; kernel++) {
    bool runs = candidates->verified[kernel] && api->can_run(candidates->device, kernel, call);
    trial->estimates[kernel] = runs;
    runners += runs;
  }
  if (runners < 2) return;
  double least = INFINITY;
  for (int kernel = 0; kernel < candidates->count; kernel++) {
    if (trial->estimates[kernel] == 0) continue;
    trial->estimates[kernel] = (float)api->estimate(candidates->device, kernel, call);
    if (!api->is_fast(kernel)) least = fmin(least, trial->estimates[kernel]);
  }
  for (int kernel = 0; kernel < candidates->count; kernel++)
    trial->estimates[kernel] /= (float)least;
}

double trial_best_seconds(const struct candidates *candidates, const struct trial *trial) {
  double least = INFINITY;
  for (int kernel = 0; kernel < candidates->count; kernel++) {
    if (trial->seconds[kernel] > 0 && trial->seconds[kernel] < least &&
        !candidates->api->is_fast(kernel)) {
      least = trial->seconds[kernel];
    }
  }
  return least;
}

struct neighbour {
  const struct trial *trial;
  double weight;
};

// Finds the nearest, with weights that add up to 1, and returns how many.
static int find_neighbours(const struct trial *measured, int count, const struct trial *trial,
                           struct neighbour found[NEIGHBOURS + 1]) {
  int kept = 0;
  for (const struct trial *other = measured; other < measured + count; other++) {
    double squared = nearest_distance * nearest_distance;
    for (int i = 0; i < TRIAL_DIMENSIONS; i++) {
      squared += (other->place[i] - trial->place[i]) * (other->place[i] - trial->place[i]);
    }
    struct neighbour next = {other, 1 / (squared * squared)};
    int at = kept;
    for (; at > 0 && found[at - 1].weight < next.weight; at--) found[at] = found[at - 1];
    found[at] = next;
    kept += kept < NEIGHBOURS;
  }
  double sum = 0;
  for (int i = 0; i < kept; i++) sum += found[i].weight;
  for (int i = 0; i < kept; i++) found[i].weight /= sum;
  return kept;
}

void trial_predict(const struct candidates *candidates, const struct trial *measured, int count,
                   struct trial *trial) {
  struct neighbour neighbours[NEIGHBOURS + 1];
  double bests[NEIGHBOURS];
  count = find_neighbours(measured, count, trial, neighbours);
  double mean = 0;
  double squares = 0;
  for (int i = 0; i < count; i++) {
    bests[i] = trial_best_seconds(candidates, neighbours[i].trial);
    double ratio = fmax(log(bests[i] / neighbours[i].trial->cublas_seconds), -largest_gain);
    mean += neighbours[i].weight * ratio;
    squares += neighbours[i].weight * ratio * ratio;
  }
  double best = exp(mean + caution * sqrt(fmax(squares - mean * mean, 0)));
  trial->cublas_seconds = 1;
  for (int kernel = 0; kernel < candidates->count; kernel++) {
    if (trial->estimates[kernel] == 0) continue;
    double error = 0;
    double weight = trust_in_estimates;
    for (int i = 0; i < count; i++) {
      const struct trial *other = neighbours[i].trial;
      if (other->seconds[kernel] == 0) continue;
      error +=
          neighbours[i].weight * log(other->seconds[kernel] / bests[i] / other->estimates[kernel]);
      weight += neighbours[i].weight;
    }
    trial->seconds[kernel] = (float)(best * trial->estimates[kernel] * exp(error / weight));
  }
}
