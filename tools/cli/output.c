// Words and JSON that several subcommands print.
#include <stdio.h>

#include "src/call/call_text.h"
#include "tools/cli/cli.h"

const char *cli_call_words(const struct call *call) {
  static char words[256];
  struct text text = text_in(words, sizeof words);
  call_print(call, &text);
  return words;
}

void cli_print_json_string(const char *name, const char *value) {
  printf(value ? "\"%s\":\"" : "\"%s\":null", name);
  if (!value) return;
  for (const unsigned char *at = (const unsigned char *)value; *at; at++) {
    printf(*at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
  }
  printf("\"");
}

void cli_print_json_call(const struct call *call) {
  char members[256];
  struct text text = text_in(members, sizeof members);
  call_print_json(call, &text);
  printf("\"call\":\"%s\",%s,\"flops\":%.0f", cli_call_words(call), members, call_flops(call));
}

static const char *const origins[][2] = {
    [PROFILE_GIVEN] = {"given", "named by the user"},
    [PROFILE_OWN] = {"own", "measured on this type of node"},
    [PROFILE_BORROWED] = {"nearest", "the nearest shipped one, used with a wider margin"},
    [PROFILE_ESTIMATED] = {"estimate", "a cautious estimate"},
};

const char *cli_origin_name(const struct found_profile *found) { return origins[found->origin][0]; }

const char *cli_origin_phrase(const struct found_profile *found) {
  return origins[found->origin][1];
}
