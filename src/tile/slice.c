#include "src/tile/slice.h"

#include <float.h>

#include "src/base/arithmetic.h"
#include "src/tile/packing.h"
#include "src/tile/schedule.h"

enum { USUAL_PLACES = 16, MOST_SLICES = 1 << 18, PLACE_ALIGNMENT = 256 };

static bool can_be_sliced(const struct call *call) {
  return !call->conjugates_vectors &&
         (call_level(call) == LEVEL_1 || call->operation == OPERATION_GEMV ||
          call->operation == OPERATION_GER || call->operation == OPERATION_GERC);
}

static bool follows_slices(const struct call *call, bool by_rows, enum operand operand) {
  if (call_storage(call, operand) != STORAGE_VECTOR) return call_storage(call, operand);
  return call->operands[operand].ld && call_vector_follows_rows(call, operand) == by_rows;
}

bool slice_copies(const struct call *call, enum operand operand) {
  if (call_block(call, operand).rows == 0) return false;
  return !call_is_in_place(call, operand) ||
         (call->conjugates_vectors && operand != OPERAND_A && !call_writes(call, operand));
}

static struct block block_of_slices(const struct call *call, const struct slicing *slicing,
                                    int64_t first, int64_t end, enum operand operand) {
  struct block block = call_block(call, operand);
  if (!slicing->is_sliced[operand]) return block;
  bool down = slicing->by_rows || operand != OPERAND_A;
  int64_t *size = down ? &block.rows : &block.columns;
  *(down ? &block.row : &block.column) = first * slicing->width;
  *size = min64(*size, end * slicing->width) - first * slicing->width;
  return block;
}

struct block slice_block(const struct call *call, const struct slicing *slicing, int64_t slice,
                         enum operand operand) {
  return block_of_slices(call, slicing, slice, slice + 1, operand);
}

struct call slice_call(const struct call *call, const struct slicing *slicing, int64_t first,
                       int64_t end) {
  struct call part = *call;
  int64_t *size = slicing->by_rows ? &part.m : &part.n;
  *size = min64(*size, end * slicing->width) - first * slicing->width;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (!slicing->is_sliced[operand]) continue;
    struct block block = block_of_slices(call, slicing, first, end, operand);
    if (call->operands[operand].ld < 0) block.row += block.rows - 1;
    part.operands[operand].data = call_address(call, operand, block.row, block.column);
  }
  if (first > 0 && call_takes(call, ARGUMENT_BETA) && !slicing->is_sliced[OPERAND_C]) {
    part.beta = (struct scalar){1, 0};
  }
  return part;
}

// The widest slice in which each operand is one transfer.
static int64_t usual_width(const struct call *call, const struct slicing *slicing, int64_t bytes) {
  int64_t element = precision_bytes(call->precision);
  int64_t width = slicing->by_rows ? call->m : call->n;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (!slicing->is_sliced[operand] || !slice_copies(call, operand)) continue;
    int64_t most = bytes / 64 * 64 / element;
    if (operand == OPERAND_A) {
      most =
          slicing->by_rows ? most / call->n / 16 * 16 : most / packed_ld(call->precision, call->m);
    }
    width = clamp64(most, 1, width);
  }
  return width;
}

// Lays the operands out for the present width. False if not even one place fits.
static bool fill_memory(const struct call *call, int64_t capacity, struct cut *cut) {
  struct slicing *slicing = &cut->slicing;
  int64_t bytes[2] = {0, 0};  // Of the operands that stay, and of those in one place.
  for (int sliced = 0; sliced < 2; sliced++) {
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
      if (slicing->is_sliced[operand] != sliced || !slice_copies(call, operand)) continue;
      struct block block = slice_block(call, slicing, 0, operand);
      slicing->offsets[operand] = bytes[0] + bytes[1];
      bytes[sliced] += round_up(packed_bytes(call->precision, &block), PLACE_ALIGNMENT);
    }
  }
  slicing->count = divide_up(slicing->by_rows ? call->m : call->n, slicing->width);
  slicing->place_bytes = bytes[1];
  slicing->places =
      clamp64((capacity - bytes[0]) / max64(bytes[1], 1), 1, min64(slicing->count, USUAL_PLACES));
  cut->device_bytes = bytes[0] + slicing->places * bytes[1];
  return cut->device_bytes <= capacity;
}

static bool fit_slices(const struct call *call, const struct plan *plan, int64_t capacity,
                       bool by_rows, struct cut *cut) {
  int64_t extent = by_rows ? call->m : call->n;
  struct slicing *slicing = &cut->slicing;
  *cut = (struct cut){.slicing = {.by_rows = by_rows, .width = extent}};
  int64_t narrowest = extent;
  if (can_be_sliced(call)) {
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
      slicing->is_sliced[operand] = follows_slices(call, by_rows, operand);
    }
    narrowest = divide_up(extent, MOST_SLICES);
    int64_t width =
        usual_width(call, slicing, schedule_usual_transfer_bytes(call, plan->staging.slot_bytes));
    if (plan->forced_tile)
      width = plan->forced_tile * (call_level(call) == LEVEL_1 ? plan->forced_tile : 1);
    slicing->width = clamp64(width, narrowest, extent);
  }
  while (!fill_memory(call, capacity, cut)) {
    if (slicing->width == narrowest) return false;
    slicing->width = max64(slicing->width / 2, narrowest);
    cut->shrunk = true;
  }
  cut->tile = slice_call(call, slicing, 0, 1);
  return true;
}

// Whole columns travel best, unless they are too long.
bool slice_choose(const struct call *call, const struct plan *plan, int64_t capacity,
                  struct cut *cut) {
  bool is_tall = can_be_sliced(call) && call->m > call->n;
  bool by_rows = is_tall && packed_ld(call->precision, call->m) * precision_bytes(call->precision) >
                                schedule_usual_transfer_bytes(call, plan->staging.slot_bytes);
  return fit_slices(call, plan, capacity, by_rows, cut) ||
         (is_tall && fit_slices(call, plan, capacity, true, cut));
}

// As iamax measures it.
static double magnitude(const struct call *call, int64_t index) {
  struct scalar value = scalar_load(call->precision, call_address(call, OPERAND_B, index - 1, 0));
  double sum = __builtin_fabs(value.real) + __builtin_fabs(value.imaginary);
  return precision_is_double(call->precision) ? sum : (float)sum;
}

static int64_t combine_indices(const struct call *call, const struct slicing *slicing,
                               const union element *results) {
  double sign = call->operation == OPERATION_IAMAX ? 1 : -1;
  int64_t best = max64(results[0].index, 1);
  for (int64_t i = 1; i < slicing->count; i++) {
    int64_t index = i * slicing->width + max64(results[i].index, 1);
    if (sign * magnitude(call, index) > sign * magnitude(call, best)) best = index;
  }
  return best;
}

void slice_combine(const struct call *call, const struct slicing *slicing,
                   const union element *results) {
  enum result_kind kind = call_description(call)->result;
  if (kind == RESULT_INTEGER) {
    call->result->index = combine_indices(call, slicing, results);
    return;
  }
  enum precision precision =
      kind == RESULT_REAL ? precision_real(call->precision) : call->precision;
  struct scalar sum = {0, 0};
  double largest = 0;
  for (int64_t i = 0; i < slicing->count; i++) {
    struct scalar part = scalar_load(precision, &results[i]);
    sum = (struct scalar){sum.real + part.real, sum.imaginary + part.imaginary};
    if (part.real > largest) largest = part.real;
  }
  if (call->operation == OPERATION_NRM2 && largest > 0 && largest <= DBL_MAX) {
    double squares = 0;
    for (int64_t i = 0; i < slicing->count; i++) {
      double scaled = scalar_load(precision, &results[i]).real / largest;
      squares += scaled * scaled;
    }
    sum.real = largest * __builtin_sqrt(squares);
  }
  scalar_store(precision, sum, call->result);
}
