#include "src/call/call_text.h"

#include <inttypes.h>
#include <string.h>

#include "src/base/arithmetic.h"

const char *const call_flag_names[FLAG_COUNT + 1] = {"side", "uplo", "transa", "transb", "diag"};

// Indexed by the flag's value.
static const char *const flag_letters[FLAG_COUNT] = {"LR", " LU", "NTC", "NTC", "NU"};
static const char *const size_names[] = {"m", "n", "k", NULL};
static const char *const ld_names[] = {"lda", "ldb", "ldc", NULL};

bool call_takes_flag(const struct call *call, enum call_flag flag) {
  switch (flag) {
    case FLAG_SIDE:
      return call_has_side(call);
    case FLAG_UPLO:
      return call->operation != OPERATION_GEMM;
    case FLAG_TRANSA:
      return !call_has_side(call) || call_is_triangular(call);
    case FLAG_TRANSB:
      return call->operation == OPERATION_GEMM;
    default:
      return call_is_triangular(call);
  }
}

char call_flag_letter(const struct call *call, enum call_flag flag) {
  int values[FLAG_COUNT] = {call->side, call->uplo, call->transa, call->transb,
                            call->unit_diagonal};
  return flag_letters[flag][values[flag]];
}

bool call_set_flag(struct call *call, enum call_flag flag, char letter) {
  const char *letters = flag_letters[flag];
  int value = 0;
  while (letters[value] && text_lower(letters[value]) != text_lower(letter)) value++;
  if (!letters[value] || letter == ' ') return false;
  if (letters[value] == 'C' && !precision_is_complex(call->precision)) value = TRANSPOSE_PLAIN;
  if (flag == FLAG_SIDE) call->side = (enum side)value;
  if (flag == FLAG_UPLO) call->uplo = (enum part)value;
  if (flag == FLAG_TRANSA) call->transa = (enum transpose)value;
  if (flag == FLAG_TRANSB) call->transb = (enum transpose)value;
  if (flag == FLAG_DIAG) call->unit_diagonal = value;
  return true;
}

static bool takes_operand(const struct call *call, enum operand operand) {
  if (operand == OPERAND_B) return !call_is_rank_update(call) || call_is_rank_2k(call);
  return operand == OPERAND_A || !call_is_triangular(call);
}

static int64_t tightest_ld(const struct call *call, enum operand operand) {
  struct block block = call_block(call, operand);
  return max64(1, block.rows);
}

void call_set_leading_dimensions(struct call *call, int64_t padding) {
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    call->operands[operand].ld = tightest_ld(call, operand) + padding;
  }
}

// A call while it is read. Sizes of -1 and leading dimensions of 0 were not given.
struct draft {
  struct call call;
  int64_t sizes[3];
  bool row_major;
  const char *names[16];  // Of the fields so far, NULL-terminated; a call has fewer.
  int name_count;
};

static bool read_field(struct draft *draft, const char *name, const char *value,
                       struct error *error) {
  struct call *call = &draft->call;
  int size = text_find(name, size_names);
  int operand = text_find(name, ld_names);
  int flag = text_find(name, call_flag_names);
  bool ok;
  if (size >= 0) {
    ok = text_to_integer(value, 0, INT32_MAX, &draft->sizes[size]);
  } else if (operand >= 0 && takes_operand(call, (enum operand)operand)) {
    ok = text_to_integer(value, 1, INT32_MAX, &call->operands[operand].ld);
  } else if (flag >= 0 && call_takes_flag(call, (enum call_flag)flag)) {
    ok = call_set_flag(call, (enum call_flag)flag, value[0]);
  } else if (text_equal(name, "alpha")) {
    ok = text_to_number(value, -1e30, 1e30, &call->alpha.real);
  } else if (text_equal(name, "beta") && !call_is_triangular(call)) {
    ok = text_to_number(value, -1e30, 1e30, &call->beta.real);
  } else if (text_equal(name, "layout")) {
    draft->row_major = text_starts_with(value, "row");
    ok = draft->row_major || text_starts_with(value, "col");
  } else {
    return error_set(error, "%s takes no '%s'", routine_name(call_routine(call)), name);
  }
  return ok || error_set(error, "'%s' is not a valid %s", value, name);
}

static bool settle_sizes(struct draft *draft, struct error *error) {
  struct call *call = &draft->call;
  const int64_t *given = draft->sizes;
  int64_t usual = given[1] >= 0 ? given[1] : given[given[0] >= 0 ? 0 : 2];
  if (usual < 0) return error_set(error, "no size is given; add n=4096, for example");
  int64_t *sizes[] = {&call->m, &call->n, &call->k};
  for (int i = 0; i < 3; i++) *sizes[i] = given[i] >= 0 ? given[i] : usual;
  call_complete_sizes(call);
  for (int i = 0; i < 3; i++) {
    if (given[i] >= 0 && given[i] != *sizes[i]) {
      return error_set(error, "%s follows from the other sizes here, and is %" PRId64,
                       size_names[i], *sizes[i]);
    }
  }
  return true;
}

static bool settle_leading_dimensions(struct call *call, struct error *error) {
  if (call_is_triangular(call)) call->operands[OPERAND_C] = call->operands[OPERAND_B];
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    int64_t *ld = &call->operands[operand].ld;
    if (*ld == 0) *ld = tightest_ld(call, operand);
    if (*ld < tightest_ld(call, operand)) {
      return error_set(error, "a leading dimension of %" PRId64 " is too small for %" PRId64, *ld,
                       tightest_ld(call, operand));
    }
  }
  return true;
}

bool call_parse(const char *words, struct call *call, struct error *error) {
  char copy[512];
  if (!text_format(copy, sizeof copy, "%s", words)) return error_set(error, "the call is too long");
  char *rest = copy;
  const char *name = text_next_word(&rest);
  int routine = name ? routine_find(name) : -1;
  if (routine < 0) {
    return error_set(error, "'%s' is not a level-3 routine such as dgemm", name ? name : "");
  }
  struct draft draft = {.call = call_of_routine(routine), .sizes = {-1, -1, -1}};
  if (!call_is_triangular(&draft.call)) draft.call.beta.real = 1;
  for (char *word; (word = text_next_word(&rest));) {
    const char *value = text_split_pair(word);
    if (!value) return error_set(error, "'%s' is not of the form name=value", word);
    const char *field = text_equal(word, "trans") ? "transa" : word;
    if (text_find(field, draft.names) >= 0) return error_set(error, "%s is given twice", field);
    if (!read_field(&draft, field, value, error)) return false;
    draft.names[draft.name_count++] = field;
  }
  if (!settle_sizes(&draft, error)) return false;
  *call = draft.row_major ? call_other_layout(&draft.call) : draft.call;
  if (!settle_leading_dimensions(call, error)) return false;
  return call_is_valid(call) || error_set(error, "%s does not take transa=%c", name,
                                          call_flag_letter(&draft.call, FLAG_TRANSA));
}

static struct call as_written(const struct call *call) {
  return call->was_row_major ? call_other_layout(call) : *call;
}

void call_print(const struct call *call, struct text *text) {
  struct call written = as_written(call);
  struct call usual = call_of_routine(call_routine(call));
  text_add(text, "%s", routine_name(call_routine(call)));
  if (!call_is_rank_update(call)) text_add(text, " m=%" PRId64, written.m);
  text_add(text, " n=%" PRId64, written.n);
  if (!call_has_side(call)) text_add(text, " k=%" PRId64, written.k);
  for (enum call_flag flag = FLAG_SIDE; flag < FLAG_COUNT; flag++) {
    char letter = call_flag_letter(&written, flag);
    if (letter != call_flag_letter(&usual, flag)) {
      text_add(text, " %s=%c", call_flag_names[flag], letter);
    }
  }
  if (call->was_row_major) text_add(text, " layout=row");
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    struct block block = call_block(&written, operand);
    int64_t ld = written.operands[operand].ld;
    if (takes_operand(call, operand) && ld > (call->was_row_major ? block.columns : block.rows)) {
      text_add(text, " %s=%" PRId64, ld_names[operand], ld);
    }
  }
  if (call->alpha.real != 1) text_add(text, " alpha=%g", call->alpha.real);
  if (!call_is_triangular(call) && call->beta.real != 1)
    text_add(text, " beta=%g", call->beta.real);
}

void call_print_json(const struct call *call, struct text *text) {
  struct call written = as_written(call);
  text_add(text, "\"routine\":\"%s\",\"m\":%" PRId64 ",\"n\":%" PRId64 ",\"k\":%" PRId64,
           routine_name(call_routine(call)), written.m, written.n, written.k);
  text_add(text, ",\"layout\":\"%s\"", call->was_row_major ? "row" : "column");
  for (enum call_flag flag = FLAG_SIDE; flag < FLAG_COUNT; flag++) {
    if (!call_takes_flag(call, flag)) continue;
    text_add(text, ",\"%s\":\"%c\"", call_flag_names[flag], call_flag_letter(&written, flag));
  }
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (!takes_operand(call, operand)) continue;
    text_add(text, ",\"%s\":%" PRId64, ld_names[operand], written.operands[operand].ld);
  }
}
