#include "src/base/error.h"

#include "src/base/text.h"

bool error_set(struct error *error, const char *format, ...) {
  struct text text = text_in(error->text, sizeof error->text);
  va_list arguments;
  va_start(arguments, format);
  text_add_list(&text, format, arguments);
  va_end(arguments);
  return false;
}

bool error_prefix(struct error *error, const char *format, ...) {
  struct error cause = *error;
  struct text text = text_in(error->text, sizeof error->text);
  va_list arguments;
  va_start(arguments, format);
  text_add_list(&text, format, arguments);
  va_end(arguments);
  text_add(&text, ": %s", cause.text);
  return false;
}
