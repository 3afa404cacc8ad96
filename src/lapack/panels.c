#include "src/lapack/panels.h"

#include "src/base/arithmetic.h"

enum {
  ALIGNMENT = 16,  // In elements, for the kernels' wide loads.
  TILE_EDGE = 128,
  WIDEST_CHUNK = 1024,  // Products with so many terms run at full speed.
  CHUNKS_IN_MEMORY = 8,
  // In core, the first panel's upload and the last one's download overlap nothing. Those two have
  // one part of the columns each, and the others two.
  PARTS = 8,
};

// With less, the steps of several panels cost about as much as the transfers that they hide.
#define LEAST_BYTES_IN_CORE (192 * MIB)

static int64_t rounded_width(int64_t width) {
  int64_t step = width >= 4L * TILE_EDGE ? TILE_EDGE : ALIGNMENT;
  return width / step * step;
}

static struct view allocate(struct steps *out, int64_t length, int64_t width) {
  return steps_allocate(out, AREA_SCRATCH, out->call->precision, round_up(length, ALIGNMENT),
                        round_up(width, ALIGNMENT));
}

static bool choose_widths_out_of_core(struct panels *panels, int64_t rows, int64_t columns) {
  const struct steps *out = panels->out;
  int64_t room = out->panelling.device_bytes /
                 (round_up(rows, ALIGNMENT) * precision_bytes(out->call->precision));
  panels->chunk_width = clamp64(rounded_width(room / CHUNKS_IN_MEMORY), ALIGNMENT, WIDEST_CHUNK);
  panels->width = min64(rounded_width(room - 2 * panels->chunk_width), columns);
  if (out->panelling.forced_width) {
    panels->chunk_width = min64(panels->chunk_width, out->panelling.forced_width);
    panels->width = min64(panels->width, out->panelling.forced_width);
  }
  return panels->width > 0;
}

bool panels_open(struct steps *out, struct panels *panels) {
  const struct view a = compose_operand(out, OPERAND_A);
  int64_t forced = out->panelling.forced_width;
  *panels = (struct panels){out, out->panelling.device_bytes > 0};
  if (panels->is_out_of_core) {
    int64_t columns = max64(call_writes(out->call, OPERAND_A) ? a.columns : 0,
                            compose_operand(out, OPERAND_B).columns);
    if (!choose_widths_out_of_core(panels, a.rows, columns)) return false;
    panels->panel = allocate(out, a.rows, panels->width);
    for (int i = 0; i < 2; i++) panels->chunks[i] = allocate(out, a.rows, panels->chunk_width);
    return true;
  }
  int64_t order = min64(a.rows, a.columns);
  bool is_small = order * order < LEAST_BYTES_IN_CORE / precision_bytes(a.precision);
  if (!call_writes(out->call, OPERAND_A) || (forced ? a.columns <= forced : is_small)) return false;
  panels->chunk_width = forced ? forced : round_up(divide_up(a.columns, PARTS), TILE_EDGE);
  panels->width = forced ? forced : 2 * panels->chunk_width;
  return true;
}

int64_t panels_end(const struct panels *panels, int64_t first, int64_t columns) {
  bool is_narrow = first == 0 && !panels->is_out_of_core;
  return min64(first + (is_narrow ? panels->chunk_width : panels->width), columns);
}

int64_t panels_chunk_end(const struct panels *panels, int64_t first, int64_t columns) {
  return panels->is_out_of_core ? min64(first + panels->chunk_width, columns) : columns;
}

// An array's memory, in the shape of `block` and read like it.
static struct view shaped_like(struct view array, struct view block) {
  array.rows = block.rows;
  array.columns = block.columns;
  array.ld = round_up(block.rows, ALIGNMENT);
  return view_transposed(view_as(array, block.part, block.form), block.transpose);
}

static struct view next_chunk(struct panels *panels, struct view block) {
  if (panels->is_out_of_core) return shaped_like(panels->chunks[panels->turn++ % 2], block);
  if (!panels->chunks[0].rows)
    panels->chunks[0] = allocate(panels->out, panels->out->call->m, panels->chunk_width);
  return shaped_like(panels->chunks[0], block);
}

struct view panels_upload(struct panels *panels, struct view block) {
  const struct view on_device = panels->is_out_of_core ? shaped_like(panels->panel, block) : block;
  COMPOSE(panels->out, STEP_UPLOAD, block, on_device);
  return on_device;
}

struct view panels_chunk(struct panels *panels, struct view block) {
  if (!panels->is_out_of_core) return block;
  const struct view on_device = next_chunk(panels, block);
  COMPOSE(panels->out, STEP_UPLOAD, block, on_device);
  return on_device;
}

void panels_download(struct panels *panels, struct view block, struct view on_device) {
  COMPOSE(panels->out, STEP_DOWNLOAD, block, on_device);
}

void panels_reorder(struct panels *panels, struct view matrix, struct view order) {
  const struct view array = next_chunk(panels, matrix);
  for (int64_t first = 0; first < matrix.columns; first += panels->chunk_width) {
    const struct view part =
        view_columns(matrix, first, min64(first + panels->chunk_width, matrix.columns));
    const struct view held = shaped_like(array, part);
    COMPOSE(panels->out, STEP_COPY, part, held, {0}, order);
    COMPOSE(panels->out, STEP_COPY, held, part);
  }
}
