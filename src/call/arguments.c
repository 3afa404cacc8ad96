#include "src/call/arguments.h"

#include <stddef.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "integers are passed at either width");

// Indexed by the flag's value.
static const char *const flag_letters[ARGUMENT_M] = {[ARGUMENT_SIDE] = "LR",
                                                     [ARGUMENT_UPLO] = " LU",
                                                     [ARGUMENT_TRANSA] = "NTC",
                                                     [ARGUMENT_TRANSB] = "NTC",
                                                     [ARGUMENT_DIAG] = "NU"};

const char *argument_name(const struct call *call, enum argument argument) {
  static const char *const names[ARGUMENT_COUNT] = {
      "",    "side", "uplo", "transa", "transb", "diag", "m", "n", "k", "kl", "ku",
      "lda", "ldb",  "ldc",  "alpha",  "beta",   "c",    "s", "a", "b", "c",  "param"};
  if (call_storage(call, OPERAND_B) == STORAGE_VECTOR) {
    if (argument == ARGUMENT_LDB || argument == ARGUMENT_LDC) {
      return argument == ARGUMENT_LDB ? "incx" : "incy";
    }
    if (argument == ARGUMENT_B || argument == ARGUMENT_C) return argument == ARGUMENT_B ? "x" : "y";
  }
  return names[argument];
}

char call_flag_letter(const struct call *call, enum argument flag) {
  int values[ARGUMENT_M] = {
      0, call->side, call->uplo, call->transa, call->transb, call->unit_diagonal};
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
  return true;
}

int64_t *call_integer(const struct call *call, enum argument argument) {
  const int64_t *const sizes[] = {&call->m, &call->n, &call->k, &call->kl, &call->ku};
  return (int64_t *)(argument < ARGUMENT_LDA ? sizes[argument - ARGUMENT_M]
                                             : &call->operands[argument - ARGUMENT_LDA].ld);
}

static bool is_first_scalar(enum argument argument) {
  return argument == ARGUMENT_ALPHA || argument == ARGUMENT_COSINE;
}

void call_set_from_address(struct call *call, enum argument argument, void *address) {
  if (argument_is_scalar(argument)) {
    bool is_real = call_description(call)->real_scalars & ARGUMENT_BIT(argument);
    *(is_first_scalar(argument) ? &call->alpha : &call->beta) =
        scalar_load(is_real ? precision_real(call->precision) : call->precision, address);
  } else if (argument == ARGUMENT_PARAMETERS) {
    call->parameters = address;
  } else {
    call->operands[argument - ARGUMENT_A].data = address;
  }
}

int64_t call_tightest_ld(const struct call *call, enum operand operand) {
  return max64(1, call_block(call, operand).rows);
}

bool call_argument_is_valid(const struct call *call, enum argument argument) {
  if (argument == ARGUMENT_TRANSA && call_is_rank_update(call)) {
    return call->transa != (call_is_hermitian(call) ? TRANSPOSE_PLAIN : TRANSPOSE_CONJUGATE);
  }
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
      scalar_store(call->precision, is_first_scalar(argument) ? call->alpha : call->beta, value);
    } else if (argument == ARGUMENT_PARAMETERS) {
      *passed = (word)call->parameters;
    } else {
      *passed = (word)call->operands[argument - ARGUMENT_A].data;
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
