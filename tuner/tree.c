#include "tuner/tree.h"

#include <math.h>
#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"

enum feature {
  FEATURE_M,
  FEATURE_N,
  FEATURE_K,
  FEATURE_ALIGNMENT,
  FEATURE_IN_PLACE,
  FEATURE_COUNT
};
enum { NO_KERNEL = -1, FEWEST_TRIALS_A_LEAF = 4, LARGEST_ALIGNMENT = 64 };

// Being slower than the fallback counts this many times.
static const double slowdown_weight = 4;
// Longer calls count for more: they vary less, and they speak for those too long to try.
static const double typical_seconds = 80e-6;
// In the sum of the trials' log times. Smaller gains would fit noise.
static const double worthwhile_split = 0.3;
static const double worthwhile_rule = 0.1;

struct tree {
  const char *const *kernels;
  int kernel_count;
  struct rule *rules;
  int count, room;
};

static int64_t value_of(const struct trial *trial, enum feature feature) {
  const struct call *call = &trial->call;
  const int64_t values[] = {call->m, call->n, call->k, rule_alignment(call, LARGEST_ALIGNMENT),
                            rule_is_in_place(call)};
  return values[feature];
}

// Against leaving the trial to the fallback; negative is better.
static double loss_of(const struct trial *trial, int kernel) {
  if (trial->seconds[kernel] == 0) return 0;
  double ratio = log(trial->seconds[kernel] / trial->fallback_seconds);
  double weight = fmin(fmax(sqrt(trial->fallback_seconds / typical_seconds), 0.5), 3);
  return weight * (log(TREE_MARGIN) + (ratio > 0 ? slowdown_weight * ratio : ratio));
}

// A leaf names two variants, since the first may be one that runs only some calls.
struct leaf {
  int first, second;
  double loss;
};

// Sums over some trials: [i][j] is the loss with variant i first and j second, and [i][i] with i
// alone.
struct losses {
  double of[TRIAL_MOST_KERNELS][TRIAL_MOST_KERNELS];
  int kernels[TRIAL_MOST_KERNELS];  // Those that run any trial of the node.
  int count;
};

static void add_trial(struct losses *losses, const struct trial *trial) {
  double alone[TRIAL_MOST_KERNELS];
  for (int i = 0; i < losses->count; i++) alone[i] = loss_of(trial, losses->kernels[i]);
  for (int i = 0; i < losses->count; i++) {
    bool runs = trial->seconds[losses->kernels[i]] > 0;
    for (int j = 0; j < losses->count; j++) losses->of[i][j] += alone[runs ? i : j];
  }
}

static struct leaf best_leaf(const struct losses *losses) {
  struct leaf best = {NO_KERNEL, NO_KERNEL, 0};
  for (int i = 0; i < losses->count; i++) {
    for (int j = 0; j < losses->count; j++) {
      double loss = losses->of[i][j] + worthwhile_rule * (i == j ? 1 : 2);
      if (loss >= best.loss) continue;
      best = (struct leaf){losses->kernels[i], i == j ? NO_KERNEL : losses->kernels[j], loss};
    }
  }
  return best;
}

static void start_losses(const struct tree *tree, const struct trial *trials, int count,
                         struct losses *losses) {
  *losses = (struct losses){0};
  for (int kernel = 0; kernel < tree->kernel_count; kernel++) {
    bool runs = false;
    for (int i = 0; i < count && !runs; i++) runs = trials[i].seconds[kernel] > 0;
    if (runs) losses->kernels[losses->count++] = kernel;
  }
}

static int by_feature(const void *a, const void *b, void *feature) {
  int64_t first = value_of(a, *(enum feature *)feature);
  int64_t second = value_of(b, *(enum feature *)feature);
  return (first > second) - (first < second);
}

static void sort_by(struct trial *trials, int count, enum feature feature) {
  qsort_r(trials, (size_t)count, sizeof *trials, by_feature, &feature);
}

struct cut_point {
  enum feature feature;
  int below;  // Trials before it, in the feature's order.
  double loss;
};

// `work` is scratch, and so are the `count` values of `before`.
static void try_feature(const struct tree *tree, struct trial *trials, int count,
                        enum feature feature, struct losses *work, double *before,
                        struct cut_point *best) {
  sort_by(trials, count, feature);
  start_losses(tree, trials, count, work);
  for (int i = 0; i < count; i++) {
    before[i] = best_leaf(work).loss;
    add_trial(work, &trials[i]);
  }
  start_losses(tree, trials, count, work);
  for (int i = count - 1; i >= FEWEST_TRIALS_A_LEAF; i--) {
    add_trial(work, &trials[i]);
    if (count - i < FEWEST_TRIALS_A_LEAF ||
        value_of(&trials[i - 1], feature) == value_of(&trials[i], feature)) {
      continue;
    }
    double loss = before[i] + best_leaf(work).loss;
    if (loss < best->loss) *best = (struct cut_point){feature, i, loss};
  }
}

// A round number, as kernels' tiles are, from `low` up to about half-way to `high`.
static int64_t threshold_between(int64_t low, int64_t high) {
  high = clamp64(square_root_down(2 * low * high), low + 1, high);
  int64_t step = (int64_t)1 << 30;
  while (round_up(low, step) >= high) step /= 2;
  return round_up(low, step);
}

// Narrows two copies of a rule to the calls with the feature at most `low`, and at least `high`.
static void narrow(enum feature feature, int64_t low, int64_t high, struct rule *lower,
                   struct rule *upper) {
  if (feature == FEATURE_IN_PLACE) {
    lower->output = RULE_SEPARATE;
    upper->output = RULE_IN_PLACE;
  } else if (feature == FEATURE_ALIGNMENT) {
    lower->conditions[RULE_UNALIGNED] = upper->conditions[RULE_ALIGNED] = high;
  } else {
    int64_t threshold = threshold_between(low, high);
    lower->conditions[RULE_MAX_M + 2 * feature] = threshold;
    upper->conditions[RULE_MIN_M + 2 * feature] = threshold + 1;
  }
}

static void add_rule(struct tree *tree, struct rule rule, int kernel) {
  if (kernel == NO_KERNEL || tree->count == tree->room) return;
  text_format(rule.engine, sizeof rule.engine, "%s", tree->kernels[kernel]);
  tree->rules[tree->count++] = rule;
}

static void grow(struct tree *tree, struct trial *trials, int count, struct rule box,
                 struct losses *work, double *before) {
  start_losses(tree, trials, count, work);
  for (int i = 0; i < count; i++) add_trial(work, &trials[i]);
  struct leaf leaf = best_leaf(work);
  struct cut_point best = {.loss = leaf.loss - worthwhile_split};
  for (enum feature feature = FEATURE_M; feature < FEATURE_COUNT; feature++) {
    try_feature(tree, trials, count, feature, work, before, &best);
  }
  if (best.below == 0) {
    add_rule(tree, box, leaf.first);
    add_rule(tree, box, leaf.second);
    return;
  }
  sort_by(trials, count, best.feature);
  struct rule upper = box;
  narrow(best.feature, value_of(&trials[best.below - 1], best.feature),
         value_of(&trials[best.below], best.feature), &box, &upper);
  grow(tree, trials, best.below, box, work, before);
  grow(tree, trials + best.below, count - best.below, upper, work, before);
}

int tree_fit(struct trial *trials, int count, const char *const *kernels, struct rule *rules,
             int room) {
  struct tree tree = {.kernels = kernels, .rules = rules, .room = room};
  while (tree.kernel_count < TRIAL_MOST_KERNELS && kernels[tree.kernel_count]) tree.kernel_count++;
  struct losses *work = malloc(sizeof *work);
  double *before = calloc((size_t)count + 1, sizeof *before);
  if (work && before && count >= FEWEST_TRIALS_A_LEAF) {
    grow(&tree, trials, count, (struct rule){.routine = call_routine(&trials->call)}, work, before);
  }
  free(work);
  free(before);
  return tree.count;
}
