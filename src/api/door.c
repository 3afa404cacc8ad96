#include "src/api/door.h"

#include <string.h>

static enum dispatch_result enter(struct dispatch *dispatch, const int letters[FLAG_COUNT],
                                  bool row_major) {
  struct call *call = &dispatch->call;
  for (enum call_flag flag = FLAG_SIDE; flag < FLAG_COUNT; flag++) {
    if (call_takes_flag(call, flag) && !call_set_flag(call, flag, (char)letters[flag])) {
      return DISPATCH_FORWARD;
    }
  }
  call_complete_sizes(call);
  if (call_is_triangular(call)) call->operands[OPERAND_C] = call->operands[OPERAND_B];
  if (row_major) *call = call_other_layout(call);
  return call_is_valid(call) ? dispatch_begin(dispatch) : DISPATCH_FORWARD;
}

enum dispatch_result door_fortran(struct dispatch *dispatch, const int flags[FLAG_COUNT]) {
  return enter(dispatch, flags, false);
}

enum dispatch_result door_cblas(struct dispatch *dispatch, const int flags[FLAG_COUNT],
                                int layout) {
  // Each flag's values are consecutive, in the order of these letters.
  static const struct {
    unsigned first;
    const char *letters;
  } values[FLAG_COUNT] = {[FLAG_SIDE] = {CBLAS_LEFT, "LR"},
                          [FLAG_UPLO] = {121, "UL"},
                          [FLAG_TRANSA] = {111, "NTC"},
                          [FLAG_TRANSB] = {111, "NTC"},
                          [FLAG_DIAG] = {131, "NU"}};
  if (layout != CBLAS_ROW_MAJOR && layout != CBLAS_COLUMN_MAJOR) return DISPATCH_FORWARD;
  int letters[FLAG_COUNT];
  for (int flag = 0; flag < FLAG_COUNT; flag++) {
    unsigned position = (unsigned)flags[flag] - values[flag].first;
    letters[flag] = position < strlen(values[flag].letters) ? values[flag].letters[position] : '?';
  }
  return enter(dispatch, letters, layout == CBLAS_ROW_MAJOR);
}
