#include "src/call/arguments.h"

#include <stddef.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"
#include "src/call/lapack.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "integers are passed at either width");

// Indexed by the flag's value.
static const char *const flag_letters[ARGUMENT_M] = {
    [ARGUMENT_SIDE] = "LR",    [ARGUMENT_UPLO] = " LU", [ARGUMENT_TRANSA] = "NTC",
    [ARGUMENT_TRANSB] = "NTC", [ARGUMENT_DIAG] = "NU",  [ARGUMENT_JOBZ] = "NV",
    [ARGUMENT_RANGE] = "AVI"};

const char *argument_name(const struct call *call, enum argument argument) {
  static const char *const names[ARGUMENT_A] = {
      "",    "side", "uplo",  "transa", "transb", "diag", "jobz",  "range",  "m",      "n",
      "k",   "kl",   "ku",    "itype",  "il",     "iu",   "lwork", "lrwork", "liwork", "lda",
      "ldb", "ldc",  "alpha", "beta",   "c",      "s",    "vl",    "vu"};
  if (call_storage(call, OPERAND_B) == STORAGE_VECTOR &&
      (argument == ARGUMENT_LDB || argument == ARGUMENT_LDC)) {
    return argument == ARGUMENT_LDB ? "incx" : "incy";
  }
  return names[argument];
}

char call_flag_letter(const struct call *call, enum argument flag) {
  int values[ARGUMENT_M] = {0,
                            call->side,
                            call->uplo,
                            call->transa,
                            call->transb,
                            call->unit_diagonal,
                            call->lapack.computes_vectors,
                            call->lapack.range};
  return flag_letters[flag][values[flag]];
}

bool call_set_flag(struct call *call, enum argument flag, char letter) {
  const char *letters = flag_letters[flag];
  int value = 0;
  while (letters[value] && text_lower(letters[value]) != text_lower(letter)) value++;
  if (!letters[value] || letter == ' ') return false;
  if (letters[value] == 'C' && !precision_is_complex(call->precision)) value = TRANSPOSE_PLAIN;
  if (flag == ARGUMENT_SIDE) call->side = (enum side)value;
  if (flag == ARGUMENT_UPLO) call->uplo = (enum part)value;
  if (flag == ARGUMENT_TRANSA) call->transa = (enum transpose)value;
  if (flag == ARGUMENT_TRANSB) call->transb = (enum transpose)value;
  if (flag == ARGUMENT_DIAG) call->unit_diagonal = value;
  if (flag == ARGUMENT_JOBZ) call->lapack.computes_vectors = value;
  if (flag == ARGUMENT_RANGE) call->lapack.range = (enum eigenvalue_range)value;
  return true;
}

int64_t *call_integer(const struct call *call, enum argument argument) {
  const struct lapack_arguments *lapack = &call->lapack;
  const int64_t *const sizes[] = {&call->m,
                                  &call->n,
                                  &call->k,
                                  &call->kl,
                                  &call->ku,
                                  &lapack->itype,
                                  &lapack->il,
                                  &lapack->iu,
                                  &lapack->work_lengths[0],
                                  &lapack->work_lengths[1],
                                  &lapack->work_lengths[2]};
  return (int64_t *)(argument < ARGUMENT_LDA ? sizes[argument - ARGUMENT_M]
                                             : &call->operands[argument - ARGUMENT_LDA].ld);
}

struct scalar *call_scalar(const struct call *call, enum argument argument) {
  return (struct scalar *)((argument - ARGUMENT_ALPHA) % 2 ? &call->beta : &call->alpha);
}

static void **pointer_of(const struct call *call, enum argument argument) {
  if (argument <= ARGUMENT_C) return (void **)&call->operands[argument - ARGUMENT_A].data;
  const struct lapack_arguments *lapack = &call->lapack;
  void *const *const others[] = {
      &call->parameters, &lapack->pivots, &lapack->values,  &lapack->found,   &lapack->ifail,
      &lapack->abstol,   &lapack->info,   &lapack->work[0], &lapack->work[1], &lapack->work[2]};
  return (void **)others[argument - ARGUMENT_PARAMETERS];
}

void call_set_from_address(struct call *call, enum argument argument, void *address) {
  if (argument_is_scalar(argument)) {
    bool is_real = call_description(call)->real_scalars & ARGUMENT_BIT(argument);
    *call_scalar(call, argument) =
        scalar_load(is_real ? precision_real(call->precision) : call->precision, address);
  } else {
    *pointer_of(call, argument) = address;
  }
}

int64_t call_tightest_ld(const struct call *call, enum operand operand) {
  return max64(1, call_block(call, operand).rows);
}

bool call_argument_is_valid(const struct call *call, enum argument argument) {
  if (argument == ARGUMENT_TRANSA && call_is_rank_update(call)) {
    return call->transa != (call_is_hermitian(call) ? TRANSPOSE_PLAIN : TRANSPOSE_CONJUGATE);
  }
  if (call_level(call) == LEVEL_LAPACK && !lapack_argument_is_valid(call, argument)) return false;
  if (!argument_is_integer(argument) || call_level(call) == LEVEL_1) return true;
  int64_t value = *call_integer(call, argument);
  if (argument < ARGUMENT_LDA) return value >= 0;
  enum operand operand = (enum operand)(argument - ARGUMENT_LDA);
  if (call_storage(call, operand) == STORAGE_VECTOR) return value != 0;
  return value >= call_tightest_ld(call, operand);
}

bool call_is_valid(const struct call *call) {
  for (const unsigned char *at = call_description(call)->arguments; *at; at++) {
    if (!call_argument_is_valid(call, *at)) return false;
  }
  return true;
}

static void list_arguments(const struct call *call,
                           word (*flag_value)(const struct call *, enum argument),
                           struct argument_list *list) {
  const unsigned char *arguments = call_description(call)->arguments;
  memset(list->words, 0, sizeof list->words);
  for (list->count = 0; arguments[list->count]; list->count++) {
    enum argument argument = arguments[list->count];
    union element *value = &list->values[list->count];
    word *passed = &list->words[list->count];
    *passed = (word)value;
    if (argument_is_flag(argument)) {
      value->index = (unsigned char)call_flag_letter(call, argument);
      if (flag_value) *passed = flag_value(call, argument);
    } else if (argument_is_integer(argument)) {
      value->index = *call_integer(call, argument);
      if (flag_value) *passed = value->index;
    } else if (argument_is_scalar(argument)) {
      // A routine that takes a real scalar reads the first half.
      scalar_store(call->precision, *call_scalar(call, argument), value);
    } else {
      *passed = (word)*pointer_of(call, argument);
    }
  }
}

void call_list_for_fortran(const struct call *call, struct argument_list *list) {
  list_arguments(call, NULL, list);
  for (const unsigned char *at = call_description(call)->arguments; *at; at++) {
    if (argument_is_flag(*at)) list->words[list->count++] = 1;
  }
}

void call_list_by_value(const struct call *call,
                        word (*flag_value)(const struct call *call, enum argument flag),
                        struct argument_list *list) {
  list_arguments(call, flag_value, list);
}
