// A routine's calls are sorted into a grid of cells, by sizes, alignment and whether they are in
// place. Each cell gets predicted times, and the grid is cut into the boxes that lose the least
// time, at a price for each rule. Trying every way to cut finds a win that needs several conditions
// at once.
#include "tuner/model/rules.h"

#include <math.h>
#include <stdlib.h>

#include "tuner/workload/shapes.h"
#include "tuner/workload/workload.h"

// The last axis has two classes: unaligned and aligned or, for trmm, separate and in place.
enum axis { AXIS_M, AXIS_N, AXIS_K, AXIS_LAYOUT, AXIS_COUNT };
enum { SIZE_CLASSES = 10, POINTS = 2, NO_KERNEL = -1 };

// Each class's largest size, and two sizes that stand for it: a round one and a ragged one.
static const struct {
  int64_t most, sizes[POINTS];
} size_classes[SIZE_CLASSES] = {{16, {16, 11}},       {32, {32, 23}},       {64, {64, 45}},
                                {160, {128, 91}},     {384, {256, 301}},    {768, {512, 603}},
                                {1536, {1024, 1207}}, {3072, {2048, 2413}}, {12288, {8192, 4827}},
                                {0, {1048576, 58617}}};

// A variant must win by this much, and being slower than the fallback counts this many times.
static const double margin = 1.03;
static const double slowdown_weight = 2;
// In the sum of log times, for each root of the cells that hold calls.
static const double rule_price = 0.06;
static const double typical_flops = 3e8;
static const double flops_a_byte = 15;
static const double most_flops = 2e13;  // A larger cell follows its neighbours.

struct box {
  int from[AXIS_COUNT], to[AXIS_COUNT];  // `to` is exclusive.
};

// The best that can be done with a box.
struct verdict {
  float loss;
  bool known;
  int16_t axis, at;  // Where to cut, unless `at` is 0.
  int16_t kernel;    // Of an uncut box.
};

struct grid {
  const struct candidates *candidates;
  int routine;
  int extents[AXIS_COUNT], cells;
  struct trial *points;
  float (*losses)[TRIAL_MOST_KERNELS];  // Of each point against its fallback; negative is better.
  // Over the cells up to each, on every axis: of each of `kernels`, and then of each cell's best.
  double (*sums)[TRIAL_MOST_KERNELS + 1];
  int kernels[TRIAL_MOST_KERNELS], kernel_count;  // Those that gain anywhere.
  struct verdict *verdicts;
  double price;
  struct rule_list *list;
};

static bool layout_is_output(const struct grid *grid) {
  return call_of_routine(grid->routine).operation == OPERATION_TRMM;
}

static int coordinate(const struct grid *grid, int cell, enum axis axis) {
  for (enum axis later = AXIS_COUNT - 1; later > axis; later--) cell /= grid->extents[later];
  return cell % grid->extents[axis];
}

static int cell_at(const struct grid *grid, const int *position) {
  int cell = 0;
  for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++)
    cell = cell * grid->extents[axis] + position[axis];
  return cell;
}

// Where there is a side, k is A's order: m on the left and n on the right. So rules tell the sides
// apart by k, and most cells hold no call.
static bool holds_side(const struct grid *grid, int cell, enum side side) {
  return coordinate(grid, cell, AXIS_K) ==
         coordinate(grid, cell, side == SIDE_LEFT ? AXIS_M : AXIS_N);
}

static bool holds_calls(const struct grid *grid, int cell) {
  const struct call call = call_of_routine(grid->routine);
  return !call_has_side(&call) || holds_side(grid, cell, SIDE_LEFT) ||
         holds_side(grid, cell, SIDE_RIGHT);
}

// False if the cell holds none, or if the call is absurdly large. The two points of a cell that
// holds both sides take one each.
static bool call_in_cell(const struct grid *grid, int cell, int point, struct call *call) {
  static _Alignas(64) char elsewhere;
  if (!holds_calls(grid, cell)) return false;
  int64_t sizes[3];
  for (int i = 0; i < 3; i++) sizes[i] = size_classes[coordinate(grid, cell, i)].sizes[point];
  *call = call_of_routine(grid->routine);
  if (call_has_side(call) && holds_side(grid, cell, SIDE_RIGHT) &&
      (point == 1 || !holds_side(grid, cell, SIDE_LEFT))) {
    call->side = SIDE_RIGHT;
  }
  shape_resize(call, sizes[0], sizes[1], sizes[2], 0);
  int layout = coordinate(grid, cell, AXIS_LAYOUT);
  if (layout_is_output(grid) && layout == 0) call->operands[OPERAND_B].data = &elsewhere;
  bool excess = !layout_is_output(grid) && layout == 0;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    call->operands[operand].ld = round_up(call->operands[operand].ld, 16) + excess;
  }
  return call_flops(call) <= most_flops;
}

// Longer calls count for more. So do skinny ones, which have few cells but need variants of their
// own.
static double weight_of(const struct call *call) {
  double bytes =
      call_bytes(call, OPERAND_A) + call_bytes(call, OPERAND_B) + call_bytes(call, OPERAND_C);
  double work = fmax(call_flops(call), flops_a_byte * bytes);
  int small_sizes = (call->m <= 64) + (call->n <= 64) + (call->k <= 64);
  return fmin(fmax(sqrt(work / typical_flops), 0.4), 3) * (small_sizes == 2 ? 2 : 1);
}

// Against what the rules so far would choose.
static void weigh_points(struct grid *grid, const struct rule_list *list, bool fast) {
  const struct candidates *candidates = grid->candidates;
  const struct plan plan = {BACKEND_GPU, .rules = list->rules, .rule_count = list->count};
  bool gains[TRIAL_MOST_KERNELS] = {0};
  for (int i = 0; i < POINTS * grid->cells; i++) {
    const struct trial *point = &grid->points[i];
    double fallback = 0;
    double weight = weight_of(&point->call);
    for (int kernel = 0; kernel < candidates->count; kernel++) {
      grid->losses[i][kernel] = 0;
      if (point->seconds[kernel] == 0 || candidates->api->is_fast(kernel) != fast) continue;
      if (fallback == 0) {
        int chosen = engine_choose(candidates->api, candidates->device, &plan, &point->call).kernel;
        fallback = chosen == DEVICE_CUBLAS ? point->cublas_seconds : point->seconds[chosen];
      }
      double ratio = log(margin * point->seconds[kernel] / fallback);
      grid->losses[i][kernel] = (float)(weight * (ratio > 0 ? slowdown_weight * ratio : ratio));
      gains[kernel] |= ratio < 0;
    }
  }
  grid->kernel_count = 0;
  for (int kernel = 0; kernel < candidates->count; kernel++) {
    if (gains[kernel]) grid->kernels[grid->kernel_count++] = kernel;
  }
}

static void sum_cells(struct grid *grid) {
  for (int cell = 0; cell < grid->cells; cell++) {
    double least = 0;
    for (int i = 0; i < grid->kernel_count; i++) {
      grid->sums[cell][i] = 0;
      for (int point = 0; point < POINTS; point++) {
        grid->sums[cell][i] += grid->losses[POINTS * cell + point][grid->kernels[i]];
      }
      least = fmin(least, grid->sums[cell][i]);
    }
    grid->sums[cell][grid->kernel_count] = least;
  }
  int stride = grid->cells;
  for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) {
    stride /= grid->extents[axis];
    for (int cell = 0; cell < grid->cells; cell++) {
      if (coordinate(grid, cell, axis) == 0) continue;
      for (int i = 0; i <= grid->kernel_count; i++)
        grid->sums[cell][i] += grid->sums[cell - stride][i];
    }
  }
}

// The best single engine for a box, from the sums at its corners. No cut can do better than
// `*bound`.
static struct verdict judge_uncut(const struct grid *grid, const struct box *box, double *bound) {
  double losses[TRIAL_MOST_KERNELS + 1];
  for (int i = 0; i <= grid->kernel_count; i++) losses[i] = grid->price;
  for (int corner = 0; corner < 1 << AXIS_COUNT; corner++) {
    int position[AXIS_COUNT];
    bool outside = false;
    for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) {
      position[axis] = (corner >> axis & 1 ? box->from : box->to)[axis] - 1;
      outside |= position[axis] < 0;
    }
    if (outside) continue;
    const double *sums = grid->sums[cell_at(grid, position)];
    double sign = __builtin_parity((unsigned)corner) ? -1 : 1;
    for (int i = 0; i <= grid->kernel_count; i++) losses[i] += sign * sums[i];
  }
  *bound = losses[grid->kernel_count];
  struct verdict best = {.known = true, .kernel = NO_KERNEL};
  for (int i = 0; i < grid->kernel_count; i++) {
    if (losses[i] >= best.loss) continue;
    best.loss = (float)losses[i];
    best.kernel = (int16_t)grid->kernels[i];
  }
  return best;
}

static int range_count(int extent) { return extent * (extent + 1) / 2; }

// Few boxes are worth cutting finely, so a cut that gains less than half a rule's price is not
// sought.
static const struct verdict *judge(const struct grid *grid, const struct box *box) {
  int index = 0;
  for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) {
    index =
        index * range_count(grid->extents[axis]) + range_count(box->to[axis] - 1) + box->from[axis];
  }
  struct verdict *verdict = &grid->verdicts[index];
  if (verdict->known) return verdict;
  double bound;
  *verdict = judge_uncut(grid, box, &bound);
  for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) {
    for (int at = box->from[axis] + 1;
         at < box->to[axis] && verdict->loss > bound + grid->price / 2; at++) {
      struct box lower = *box;
      struct box upper = *box;
      lower.to[axis] = upper.from[axis] = at;
      float loss = judge(grid, &lower)->loss + judge(grid, &upper)->loss;
      if (loss < verdict->loss - 1e-3)
        *verdict = (struct verdict){loss, true, (int16_t)axis, (int16_t)at};
    }
  }
  return verdict;
}

static void add_rule(struct grid *grid, const struct box *box, int kernel) {
  if (kernel == NO_KERNEL || grid->list->count == RULES_MOST) return;
  struct rule *rule = &grid->list->rules[grid->list->count++];
  *rule = (struct rule){.routine = grid->routine};
  text_format(rule->engine, sizeof rule->engine, "%s", grid->candidates->api->kernels[kernel]);
  for (enum axis axis = AXIS_M; axis <= AXIS_K; axis++) {
    if (box->from[axis] > 0)
      rule->conditions[RULE_MIN_M + 2 * axis] = size_classes[box->from[axis] - 1].most + 1;
    if (grid->extents[axis] > 1)
      rule->conditions[RULE_MAX_M + 2 * axis] = size_classes[box->to[axis] - 1].most;
  }
  int from = box->from[AXIS_LAYOUT];
  int to = box->to[AXIS_LAYOUT];
  if (layout_is_output(grid)) {
    rule->output = from == 1 ? RULE_IN_PLACE : to == 1 ? RULE_SEPARATE : RULE_ANY_OUTPUT;
  } else {
    int64_t alignment = trial_good_alignment(call_of_routine(grid->routine).precision);
    if (from == 1 || to == 1)
      rule->conditions[from == 1 ? RULE_ALIGNED : RULE_UNALIGNED] = alignment;
  }
}

// A variant that runs only some of a box's calls, and is worth a rule of its own for those.
static int find_specialist(const struct grid *grid, const struct box *box, int usual) {
  double gains[TRIAL_MOST_KERNELS] = {0};
  for (int i = 0; i < POINTS * grid->cells; i++) {
    bool inside = true;
    for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) {
      int at = coordinate(grid, i / POINTS, axis);
      inside &= at >= box->from[axis] && at < box->to[axis];
    }
    for (int j = 0; inside && j < grid->kernel_count; j++) {
      int kernel = grid->kernels[j];
      if (grid->points[i].seconds[kernel] > 0)
        gains[j] += grid->losses[i][usual] - grid->losses[i][kernel];
    }
  }
  int best = NO_KERNEL;
  double most = grid->price / 2;
  for (int j = 0; j < grid->kernel_count; j++) {
    if (gains[j] <= most) continue;
    most = gains[j];
    best = grid->kernels[j];
  }
  return best;
}

static void add_rules(struct grid *grid, const struct box *box) {
  const struct verdict *verdict = judge(grid, box);
  if (verdict->at) {
    struct box lower = *box;
    struct box upper = *box;
    lower.to[verdict->axis] = upper.from[verdict->axis] = verdict->at;
    add_rules(grid, &lower);
    add_rules(grid, &upper);
  } else if (verdict->kernel != NO_KERNEL) {
    add_rule(grid, box, find_specialist(grid, box, verdict->kernel));
    add_rule(grid, box, verdict->kernel);
  }
}

static void fit_list(struct grid *grid, struct fitted_rules *fitted, bool fast) {
  weigh_points(grid, &fitted->ieee, fast);
  if (grid->kernel_count == 0) return;
  sum_cells(grid);
  struct box whole = {0};
  size_t boxes = 1;
  for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) {
    whole.to[axis] = grid->extents[axis];
    boxes *= (size_t)range_count(grid->extents[axis]);
  }
  grid->verdicts = workload_allocate((int64_t)boxes, sizeof *grid->verdicts);
  grid->list = fast ? &fitted->fast : &fitted->ieee;
  add_rules(grid, &whole);
  free(grid->verdicts);
}

void rules_fit(const struct candidates *candidates, const struct trial *measured, int count,
               struct fitted_rules *fitted) {
  fitted->fast.count = fitted->ieee.count = 0;
  if (count == 0) return;
  const struct call *any = &measured->call;
  struct grid grid = {candidates,
                      call_routine(any),
                      {call_is_rank_update(any) ? 1 : SIZE_CLASSES, SIZE_CLASSES, SIZE_CLASSES, 2},
                      1};
  for (enum axis axis = AXIS_M; axis < AXIS_COUNT; axis++) grid.cells *= grid.extents[axis];
  int filled = 0;
  for (int cell = 0; cell < grid.cells; cell++) filled += holds_calls(&grid, cell);
  grid.price = rule_price * sqrt(filled);
  grid.points = workload_allocate((int64_t)POINTS * grid.cells, sizeof *grid.points);
  grid.losses = workload_allocate((int64_t)POINTS * grid.cells, sizeof *grid.losses);
  grid.sums = workload_allocate(grid.cells, sizeof *grid.sums);
  for (int i = 0; i < POINTS * grid.cells; i++) {
    struct call call;
    if (!call_in_cell(&grid, i / POINTS, i % POINTS, &call)) continue;
    trial_start(candidates, &call, &grid.points[i]);
    trial_predict(candidates, measured, count, &grid.points[i]);
  }
  fit_list(&grid, fitted, false);
  fit_list(&grid, fitted, true);
  free(grid.points);
  free(grid.losses);
  free(grid.sums);
}
