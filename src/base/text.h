// Reading and writing words and numbers, whatever the program's locale.
#ifndef SRC_BASE_TEXT_H_
#define SRC_BASE_TEXT_H_

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A terminated string that grows inside the caller's buffer. What does not fit is cut off.
struct text {
  char *data;
  size_t length, capacity;
};

struct text text_in(char *buffer, size_t capacity);
void text_add(struct text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_add_list(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

// Adds a byte count as text_to_bytes reads it, with the largest exact suffix.
void text_add_bytes(struct text *text, int64_t bytes);

// Replaces the buffer's content. False if it was cut off.
bool text_format(char *buffer, size_t capacity, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

char text_lower(char letter);
char text_upper(char letter);

// Comparisons ignore letter case.
bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);

// The position of `word` in the NULL-terminated `words`, or -1.
int text_find(const char *word, const char *const *words);

// The number of insertions, deletions and replacements between two words.
int text_distance(const char *a, const char *b);

// Ignores letter case too. Profiles are named by it, so it must never change.
uint32_t text_hash(const char *text);

// Strips blanks from both ends, in place.
char *text_trim(char *text);

// Cuts the next blank-separated word off `*rest`, in place. NULL at the end.
char *text_next_word(char **rest);

// Cuts "name=value" in place, leaves the trimmed name and returns the trimmed value, or NULL.
char *text_split_pair(char *pair);

// Each reads the whole of `word`, or returns false and leaves `*value` alone.
bool text_to_integer(const char *word, int64_t low, int64_t high, int64_t *value);
bool text_to_number(const char *word, double low, double high, double *value);
bool text_to_bytes(const char *word, int64_t *value);  // 4096, 512K, 1.5G, 2GiB, 2GB: powers of 2

#endif  // SRC_BASE_TEXT_H_
