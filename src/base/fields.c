#include "src/base/fields.h"

#include <string.h>

#include "src/base/text.h"

static bool store(const struct field *field, const char *value) {
  int64_t integer = 0;
  switch (field->kind) {
    case FIELD_INTEGER:
      return text_to_integer(value, (int64_t)field->low, (int64_t)field->high, field->target);
    case FIELD_NUMBER:
      return text_to_number(value, field->low, field->high, field->target);
    case FIELD_STRING:
      if (!*value || (double)strlen(value) >= field->high) return false;
      memcpy(field->target, value, strlen(value) + 1);
      return true;
    case FIELD_BYTES:
      if (!text_to_bytes(value, &integer)) return false;
      if ((double)integer < field->low || (double)integer > field->high) return false;
      break;
    case FIELD_CHOICE:
      integer = text_find(value, field->choices);
      if (integer < 0) return false;
      break;
  }
  *(int64_t *)field->target = integer;
  return true;
}

static void describe(const struct field *field, struct text *text) {
  switch (field->kind) {
    case FIELD_INTEGER:
      text_add(text, "a whole number from %.0f to %.0f", field->low, field->high);
      break;
    case FIELD_NUMBER:
      text_add(text, "a number from %g to %g, with a decimal point", field->low, field->high);
      break;
    case FIELD_STRING:
      text_add(text, "1 to %.0f characters", field->high - 1);
      break;
    case FIELD_BYTES:
      text_add(text, "a size from ");
      text_add_bytes(text, (int64_t)field->low);
      text_add(text, " to ");
      text_add_bytes(text, (int64_t)field->high);
      break;
    case FIELD_CHOICE:
      for (int i = 0; field->choices[i]; i++) {
        if (i > 0) text_add(text, field->choices[i + 1] ? ", " : " or ");
        text_add(text, "%s", field->choices[i]);
      }
      break;
  }
}

bool field_read(struct field *field, const char *value, struct error *error) {
  field->seen = store(field, value);
  if (field->seen) return true;
  struct text text = text_in(error->text, sizeof error->text);
  text_add(&text, "%s takes ", field->name);
  describe(field, &text);
  text_add(&text, ", not '%.80s'", value);
  return false;
}

bool fields_read_pair(struct field *fields, int count, const char *name, const char *value,
                      struct error *error) {
  for (int i = 0; i < count; i++) {
    if (!text_equal(name, fields[i].name)) continue;
    if (fields[i].seen) return error_set(error, "%s is given twice", fields[i].name);
    return field_read(&fields[i], value, error);
  }
  struct text text = text_in(error->text, sizeof error->text);
  text_add(&text, "'%.80s' is none of", name);
  for (int i = 0; i < count; i++) text_add(&text, "%s %s", i ? "," : "", fields[i].name);
  return false;
}

bool fields_check_complete(const struct field *fields, int count, struct error *error) {
  for (int i = 0; i < count; i++) {
    if (!fields[i].seen && !fields[i].optional) {
      return error_set(error, "%s is missing", fields[i].name);
    }
  }
  return true;
}

bool fields_read_words(struct field *fields, int count, char *words, struct error *error) {
  for (char *word; (word = text_next_word(&words));) {
    const char *value = text_split_pair(word);
    if (!value) return error_set(error, "'%.80s' is not of the form name=value", word);
    if (!fields_read_pair(fields, count, word, value, error)) return false;
  }
  return fields_check_complete(fields, count, error);
}
