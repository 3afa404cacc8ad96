#include <inttypes.h>
#include <stdlib.h>

#include "src/base/replace.h"
#include "src/call/call_text.h"
#include "src/profile/schema.h"

// Four significant digits, and no exponent for ordinary sizes.
static void print_number(struct text *text, double value) {
  text_add(text, value >= 1000 ? "%.0f" : "%.4g", value);
}

static void print_fields(struct text *text, const struct field *fields, int count) {
  for (const struct field *field = fields; field < fields + count; field++) {
    if (field->kind == FIELD_STRING && !*(const char *)field->target) continue;
    if (field->kind == FIELD_NUMBER && field->optional && *(const double *)field->target == 0)
      continue;
    text_add(text, "%s = ", field->name);
    if (field->kind == FIELD_STRING) text_add(text, "%s", (const char *)field->target);
    if (field->kind == FIELD_INTEGER) text_add(text, "%" PRId64, *(const int64_t *)field->target);
    if (field->kind == FIELD_NUMBER) print_number(text, *(const double *)field->target);
    text_add(text, "\n");
  }
}

static void print_cost(struct text *text, int routine, const char *engine,
                       const struct cost *cost) {
  text_add(text, "%-6s %s", routine_name(routine), engine);
  for (int i = 0; i < COST_TERM_COUNT; i++) {
    text_add(text, " %s=", cost_term_names[i]);
    print_number(text, cost->microseconds[i]);
  }
  text_add(text, "\n");
}

static void print_thread_costs(struct text *text, const struct thread_costs *section) {
  text_add(text, "\n[threads %d]\nstaging ", section->threads);
  staging_print(&section->staging, text);
  text_add(text, "\n");
  if (section->strided_copy_length)
    text_add(text, "%s min_size=%" PRId64 "\n", PROFILE_STRIDED_COPY, section->strided_copy_length);
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    const struct routine_costs *costs = &section->routines[routine];
    if (!costs->listed) continue;
    text_add(text, "%-6s min_size=%" PRId64 "\n", routine_name(routine), costs->min_size);
    if (!costs->has_costs) continue;
    print_cost(text, routine, "cpu", &costs->cpu);
    print_cost(text, routine, "gpu", &costs->gpu);
  }
}

void profile_print(const struct profile *profile, struct text *text) {
  struct schema schema = schema_of((struct profile *)profile);
  text_add(text, "%s %d\n\n[machine]\n", PROFILE_SIGNATURE, PROFILE_FORMAT);
  print_fields(text, schema.machine, COUNT_OF(schema.machine));
  if (profile->has_gpu) {
    text_add(text, "\n[gpu]\n");
    print_fields(text, schema.gpu, COUNT_OF(schema.gpu));
    text_add(
        text,
        "\n# From min_size (the cube root of the volume) upward, a call goes to the GPU where\n"
        "# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,\n"
        "# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.\n"
        "# For calls like those under [shapes], the measured times decide instead.\n");
  }
  for (int i = 0; i < profile->section_count; i++)
    print_thread_costs(text, &profile->thread_costs[i]);
  if (profile->shape_count) text_add(text, "\n[shapes]\n");
  for (int i = 0; i < profile->shape_count; i++) {
    const struct measured_shape *shape = &profile->shapes[i];
    call_print(&shape->call, text);
    text_add(text, ": threads=%" PRId64 " cpu=", shape->threads);
    print_number(text, shape->cpu_microseconds);
    text_add(text, " gpu=");
    print_number(text, shape->gpu_microseconds);
    text_add(text, "\n");
  }
  if (profile->rule_count) text_add(text, "\n[kernels]\n");
  for (int i = 0; i < profile->rule_count; i++) {
    rule_print(&profile->rules[i], text);
    text_add(text, "\n");
  }
  text_add(text, "\nend\n");
}

bool profile_write(const char *path, const struct profile *profile, struct error *error) {
  char *buffer = malloc(PROFILE_MAX_BYTES);
  if (!buffer) return error_set(error, "out of memory");
  struct text text = text_in(buffer, PROFILE_MAX_BYTES);
  profile_print(profile, &text);
  bool written = file_replace(path, buffer, text.length, error);
  free(buffer);
  return written;
}
