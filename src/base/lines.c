#include "src/base/lines.h"

#include <string.h>

#include "src/base/text.h"

int lines_visit(char *text, size_t length, bool (*visit)(void *context, char *line), void *context,
                struct error *error) {
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  const char *end = text + length;
  if (text_starts_with(text, byte_order_mark)) text += strlen(byte_order_mark);
  int number = 0;
  while (text < end) {
    number++;
    char *line = text;
    text += strcspn(text, "\r\n");
    bool is_text =
        text == end || *text || error_set(error, "a NUL byte; save the file as UTF-8 text");
    bool crlf = text[0] == '\r' && text[1] == '\n';
    *text = '\0';
    if (text < end) text += crlf ? 2 : 1;
    if (is_text && visit(context, line)) continue;
    error_prefix(error, "line %d", number);
    return -1;
  }
  return number;
}
