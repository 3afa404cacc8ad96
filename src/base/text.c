#include "src/base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"

static const char blanks[] = " \t\r\n";
static const char byte_suffixes[] = "KMGT";

// glibc returns a static object for this locale, so there is nothing to free.
static locale_t c_locale(void) { return newlocale(LC_ALL_MASK, "C", (locale_t)0); }

struct text text_in(char *buffer, size_t capacity) {
  buffer[0] = '\0';
  return (struct text){.data = buffer, .capacity = capacity};
}

void text_add_list(struct text *text, const char *format, va_list arguments) {
  size_t room = text->capacity - text->length;
  locale_t previous = uselocale(c_locale());
  int wanted = vsnprintf(text->data + text->length, room, format, arguments);
  uselocale(previous);
  text->length += (size_t)clamp64(wanted, 0, (int64_t)room - 1);
}

void text_add(struct text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_add_list(text, format, arguments);
  va_end(arguments);
}

void text_add_bytes(struct text *text, int64_t bytes) {
  int power = 0;
  for (; bytes > 0 && bytes % KIB == 0 && byte_suffixes[power]; power++) bytes /= KIB;
  text_add(text, "%" PRId64, bytes);
  if (power > 0) text_add(text, "%c", byte_suffixes[power - 1]);
}

bool text_format(char *buffer, size_t capacity, const char *format, ...) {
  struct text text = text_in(buffer, capacity);
  va_list arguments;
  va_start(arguments, format);
  text_add_list(&text, format, arguments);
  va_end(arguments);
  return text.length + 1 < capacity;
}

char text_lower(char letter) {
  if (letter >= 'A' && letter <= 'Z') return (char)(letter - 'A' + 'a');
  return letter;
}

bool text_starts_with(const char *text, const char *prefix) {
  for (; *prefix; text++, prefix++) {
    if (text_lower(*text) != text_lower(*prefix)) return false;
  }
  return true;
}

bool text_equal(const char *a, const char *b) {
  return text_starts_with(a, b) && a[strlen(b)] == 0;
}

int text_find(const char *word, const char *const *words) {
  for (int i = 0; words[i]; i++) {
    if (text_equal(word, words[i])) return i;
  }
  return -1;
}

int text_distance(const char *a, const char *b) {
  enum { LONGEST = 63 };
  int length = (int)strnlen(b, LONGEST);
  int row[LONGEST + 1];
  for (int j = 0; j <= LONGEST; j++) row[j] = j;
  for (int i = 0; a[i] && i < LONGEST; i++) {
    int diagonal = row[0]++;
    for (int j = 1; j <= length; j++) {
      int replaced = diagonal + (text_lower(a[i]) != text_lower(b[j - 1]));
      diagonal = row[j];
      row[j] = (int)min64(replaced, min64(row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

char *text_trim(char *text) {
  text += strspn(text, blanks);
  size_t length = strlen(text);
  while (length > 0 && strchr(blanks, text[length - 1])) text[--length] = '\0';
  return text;
}

char *text_next_word(char **rest) {
  char *word = *rest + strspn(*rest, blanks);
  if (!*word) return NULL;
  *rest = word + strcspn(word, blanks);
  if (**rest) *(*rest)++ = '\0';
  return word;
}

char *text_split_pair(char *pair) {
  char *equals = strchr(pair, '=');
  if (!equals) return NULL;
  *equals = '\0';
  text_trim(pair);
  return text_trim(equals + 1);
}

bool text_to_integer(const char *word, int64_t low, int64_t high, int64_t *value) {
  char *end;
  errno = 0;
  long long parsed = strtoll_l(word, &end, 10, c_locale());
  if (end == word || *end || errno || parsed < low || parsed > high) return false;
  *value = parsed;
  return true;
}

// Reads a decimal number and returns what follows it, or NULL. Refuses nan, inf and hexadecimal.
static const char *read_decimal(const char *word, double *value) {
  char *end;
  *value = strtod_l(word, &end, c_locale());
  bool is_decimal = end > word && (size_t)(end - word) <= strspn(word, "0123456789+-.eE");
  return is_decimal ? end : NULL;
}

bool text_to_number(const char *word, double low, double high, double *value) {
  double parsed;
  const char *rest = read_decimal(word, &parsed);
  if (!rest || *rest || parsed < low || parsed > high) return false;
  *value = parsed;
  return true;
}

bool text_to_bytes(const char *word, int64_t *value) {
  static const char *const endings[] = {"", "B", "iB", NULL};
  double bytes;
  const char *rest = read_decimal(word, &bytes);
  if (!rest) return false;
  rest += strspn(rest, blanks);
  for (int power = 0; byte_suffixes[power]; power++) {
    if (text_lower(*rest) == text_lower(byte_suffixes[power])) {
      bytes *= (double)(KIB << (10 * power));
      rest++;
      break;
    }
  }
  if (text_find(rest, endings) < 0 || bytes < 0 || bytes > 1e18) return false;
  *value = (int64_t)bytes;
  return true;
}

char text_upper(char letter) {
  return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

uint32_t text_hash(const char *text) {
  uint32_t hash = 0;
  for (; *text; text++) hash = hash * 16777619U + (unsigned char)text_lower(*text);
  return hash;
}
