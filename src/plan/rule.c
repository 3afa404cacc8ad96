#include "src/plan/rule.h"

#include <inttypes.h>

#include "src/base/arithmetic.h"
#include "src/base/fields.h"
#include "src/plan/backend.h"

static const char *const condition_names[RULE_CONDITION_COUNT] = {
    "min_m", "max_m", "min_n", "max_n", "min_k", "max_k", "aligned", "unaligned"};

static const char *const output_names[] = {"any", "in_place", "separate", NULL};

bool rule_is_in_place(const struct call *call) {
  return call->operation == OPERATION_TRSM ||
         (call->operation == OPERATION_TRMM &&
          call->operands[OPERAND_B].data == call->operands[OPERAND_C].data);
}

int64_t rule_alignment(const struct call *call, int64_t most) {
  uint64_t bits = (uint64_t)most;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (call_block(call, operand).rows == 0) continue;
    const struct matrix *matrix = &call->operands[operand];
    bits |= (uintptr_t)matrix->data | (uint64_t)(matrix->ld * precision_bytes(call->precision));
  }
  return (int64_t)(bits & -bits);
}

static bool is_aligned(const struct call *call, int64_t bytes) {
  return rule_alignment(call, bytes) == bytes;
}

bool rule_matches(const struct rule *rule, const struct call *call) {
  if (rule->routine != RULE_ANY_ROUTINE && rule->routine != call_routine(call)) return false;
  const int64_t *asked = rule->conditions;
  const int64_t sizes[] = {call->m, call->n, call->k};
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    int64_t most = asked[RULE_MAX_M + 2 * i];
    if (sizes[i] < asked[RULE_MIN_M + 2 * i] || (most && sizes[i] > most)) return false;
  }
  if (rule->output && rule_is_in_place(call) != (rule->output == RULE_IN_PLACE)) return false;
  if (asked[RULE_ALIGNED] && !is_aligned(call, asked[RULE_ALIGNED])) return false;
  return !asked[RULE_UNALIGNED] || !is_aligned(call, asked[RULE_UNALIGNED]);
}

void rule_print(const struct rule *rule, struct text *text) {
  text_add(text, "%s", rule->routine == RULE_ANY_ROUTINE ? "any" : routine_name(rule->routine));
  for (int i = 0; i < RULE_CONDITION_COUNT; i++) {
    if (rule->conditions[i])
      text_add(text, " %s=%" PRId64, condition_names[i], rule->conditions[i]);
  }
  if (rule->output) text_add(text, " output=%s", output_names[rule->output]);
  text_add(text, " use=%s", rule->engine);
}

bool rule_parse(char *words, struct rule *rule, struct error *error) {
  const char *name = text_next_word(&words);
  if (!name) return error_set(error, "the rule is empty");
  *rule = (struct rule){.routine = routine_find(name)};
  if (rule->routine == RULE_ANY_ROUTINE ? !text_equal(name, "any")
                                        : routine_level(rule->routine) != LEVEL_3) {
    return error_set(error, "'%.80s' is neither a level-3 routine nor 'any'", name);
  }
  return rule_parse_terms(words, rule, error);
}

bool rule_parse_terms(char *words, struct rule *rule, struct error *error) {
  struct field fields[RULE_CONDITION_COUNT + 2] = {
      [RULE_CONDITION_COUNT] = {"output", FIELD_CHOICE, &rule->output, .choices = output_names,
                                .optional = true},
      {"use", FIELD_STRING, rule->engine, .high = RULE_NAME_CAPACITY}};
  for (int i = 0; i < RULE_CONDITION_COUNT; i++) {
    fields[i] = (struct field){condition_names[i], FIELD_INTEGER,     &rule->conditions[i],
                               .low = 1,           .high = INT32_MAX, .optional = true};
  }
  if (!fields_read_words(fields, COUNT_OF(fields), words, error)) return false;
  for (char *letter = rule->engine; *letter; letter++) *letter = text_lower(*letter);
  int backend = text_find(rule->engine, backend_names);
  if (backend >= 0 && backend != BACKEND_CUBLAS) {
    return error_set(error, "use takes cublas or a kernel variant's name, not '%s'", rule->engine);
  }
  for (int i = RULE_ALIGNED; i <= RULE_UNALIGNED; i++) {
    if (rule->conditions[i] & (rule->conditions[i] - 1)) {
      return error_set(error, "%s takes a power of two", condition_names[i]);
    }
  }
  return true;
}
