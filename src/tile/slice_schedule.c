#include "src/tile/slice_schedule.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/tile/packing.h"
#include "src/tile/slice.h"

// The most downloads that are sure to fit in the ring together.
enum { LARGEST_HELD_GROUP = 2 };

struct builder {
  const struct call *call;
  const struct slicing *slicing;
  struct schedule *schedule;
  int64_t transfer_bytes;
  bool all_or_nothing;  // The CPU could not carry on after some of the slices.
  bool in_one_lane;
};

// What must have ended before a place is used again.
struct vacancy {
  int64_t steps, downloads;
};

// Turns a step into one on a single vector of it.
static struct scheduled_step on_vector(const struct scheduled_step *step, enum operand vector,
                                       int routine) {
  struct scheduled_step other = *step;
  other.call = call_of_routine(routine);
  other.call.n = call_vector_length(&step->call, vector);
  call_complete_sizes(&other.call);
  for (enum operand operand = OPERAND_B; operand < OPERAND_COUNT; operand++) {
    other.call.operands[operand] = step->call.operands[vector];
    other.call.residences[operand] = step->call.residences[vector];
    other.offsets[operand] = step->offsets[vector];
  }
  return other;
}

// Negates the imaginary parts, as a real vector.
static void conjugate(struct builder *builder, const struct scheduled_step *step,
                      enum operand vector) {
  enum precision real = precision_real(step->call.precision);
  struct scheduled_step negation = on_vector(step, vector, ROUTINE(OPERATION_SCAL, real));
  struct matrix *parts = &negation.call.operands[OPERAND_B];
  *parts = (struct matrix){(char *)parts->data + precision_bytes(real), 2 * llabs(parts->ld)};
  negation.offsets[OPERAND_B] += precision_bytes(real);
  negation.call.alpha.real = -1;
  schedule_add_step(builder->schedule, &negation);
}

static void add_conjugated_steps(struct builder *builder, const struct scheduled_step *step) {
  const struct call *call = builder->call;
  for (enum operand vector = OPERAND_B; vector < OPERAND_COUNT; vector++) {
    if (!call_storage(call, vector) || !call_reads(call, vector)) continue;
    if (call_is_in_place(call, vector) && slice_copies(call, vector)) {
      struct scheduled_step copy =
          on_vector(step, vector, ROUTINE(OPERATION_COPY, call->precision));
      copy.call.operands[OPERAND_B] = call->operands[vector];
      copy.call.residences[OPERAND_B] = call->residences[vector];
      schedule_add_step(builder->schedule, &copy);
    }
    conjugate(builder, step, vector);
  }
  schedule_add_step(builder->schedule, step);
  for (enum operand vector = OPERAND_B; vector < OPERAND_COUNT; vector++) {
    if (call_writes(call, vector)) conjugate(builder, step, vector);
  }
}

static struct scheduled_step step_of(const struct builder *builder, int64_t slice) {
  const struct call *call = builder->call;
  const struct slicing *slicing = builder->slicing;
  struct scheduled_step step = {slice_call(call, slicing, slice, slice + 1),
                                .lane = builder->in_one_lane ? 0 : slice};
  step.call.conjugates_vectors = false;
  if (builder->schedule->results) step.call.result = &builder->schedule->results[slice];
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (!slice_copies(call, operand)) continue;
    int64_t *ld = &step.call.operands[operand].ld;
    *ld = call_storage(call, operand) == STORAGE_VECTOR
              ? *ld != 0
              : packed_ld(call->precision, slice_block(call, slicing, slice, operand).rows);
    step.call.residences[operand] = RESIDES_PAGEABLE;
    step.offsets[operand] = slicing->offsets[operand];
    if (slicing->is_sliced[operand]) {
      step.offsets[operand] += slice % slicing->places * slicing->place_bytes;
    }
  }
  return step;
}

// An operand that is not sliced goes up with the first slice and comes down with the last.
static void add_transfers(struct builder *builder, const struct scheduled_step *step, int64_t slice,
                          enum direction direction, struct vacancy after) {
  const struct call *call = builder->call;
  bool upward = direction == UPWARD;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    bool is_due =
        builder->slicing->is_sliced[operand] || slice == (upward ? 0 : builder->slicing->count - 1);
    if (!is_due || !slice_copies(call, operand) || call_is_in_place(call, operand) ||
        !(upward ? call_reads : call_writes)(call, operand)) {
      continue;
    }
    struct transfer whole = {.block = slice_block(call, builder->slicing, slice, operand),
                             .device_offset = step->offsets[operand],
                             .after_steps = after.steps,
                             .after_downloads = after.downloads,
                             .tile = slice};
    schedule_add_transfers(builder->schedule, call, direction, whole, builder->transfer_bytes);
  }
}

// Has the downloads from `first` on committed together or not at all, if the ring can hold them.
static bool hold_together(struct schedule *schedule, int64_t first) {
  if (schedule->download_count - first > LARGEST_HELD_GROUP) return false;
  for (int64_t i = first; i < schedule->download_count; i++) {
    schedule->downloads[i].confirmed_with = schedule->download_count;
  }
  return true;
}

static void add_slice(struct builder *builder, int64_t slice, struct vacancy *vacancy) {
  struct schedule *schedule = builder->schedule;
  struct scheduled_step step = step_of(builder, slice);
  add_transfers(builder, &step, slice, UPWARD, *vacancy);
  step.after_uploads = schedule->upload_count;
  step.after_downloads = vacancy->downloads;
  if (builder->call->conjugates_vectors) {
    add_conjugated_steps(builder, &step);
  } else {
    schedule_add_step(schedule, &step);
  }
  int64_t first = schedule->download_count;
  add_transfers(builder, &step, slice, DOWNWARD, (struct vacancy){schedule->step_count});
  builder->all_or_nothing |= !hold_together(schedule, first);
  *vacancy = (struct vacancy){schedule->step_count, schedule->download_count};
}

void slice_schedule_build(const struct call *call, const struct slicing *slicing,
                          int64_t slot_bytes, struct schedule *schedule) {
  struct builder builder = {call, slicing, schedule,
                            schedule_usual_transfer_bytes(call, slot_bytes)};
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    builder.in_one_lane |= call_writes(call, operand) && !slicing->is_sliced[operand];
  }
  builder.all_or_nothing = builder.in_one_lane;
  struct vacancy *vacancies = calloc((size_t)slicing->places, sizeof *vacancies);
  bool has_result = call_description(call)->result != RESULT_VOID;
  if (has_result) schedule->results = calloc((size_t)slicing->count, sizeof *schedule->results);
  schedule->out_of_memory = !vacancies || (has_result && !schedule->results);
  for (int64_t slice = 0; slice < slicing->count && !schedule->out_of_memory; slice++) {
    add_slice(&builder, slice, &vacancies[slice % slicing->places]);
  }
  free(vacancies);
  if (builder.all_or_nothing && !hold_together(schedule, 0))
    schedule_add_saves(schedule, call, schedule->downloads, schedule->download_count);
}
