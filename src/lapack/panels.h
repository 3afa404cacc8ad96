// What the methods that go by panels share. A panel is a range of columns that is uploaded, brought
// up to date, finished, checked and downloaded, while its neighbours travel.
//
// In core, the device holds the operands whole. Out of core it holds one panel, and the finished
// part of the matrix passes by it in narrower chunks. Each view here may be transposed.
#ifndef SRC_LAPACK_PANELS_H_
#define SRC_LAPACK_PANELS_H_

#include "src/lapack/compose.h"

struct panels {
  struct steps *out;
  bool is_out_of_core;
  int64_t width;  // The largest.
  int64_t chunk_width;
  struct view panel, chunks[2];  // Arrays in the scratch area.
  int turn;
};

// False if panels do not suit the call, or do not fit.
bool panels_open(struct steps *out, struct panels *panels);

// Where the panel, or the chunk, that begins at column `first` ends.
int64_t panels_end(const struct panels *panels, int64_t first, int64_t columns);
int64_t panels_chunk_end(const struct panels *panels, int64_t first, int64_t columns);

// These take a block of an operand and return its view on the device. The chunk must be finished,
// and its view lasts until the second next.
struct view panels_upload(struct panels *panels, struct view block);
struct view panels_chunk(struct panels *panels, struct view block);

void panels_download(struct panels *panels, struct view block, struct view on_device);

// Row i of a plain matrix on the device becomes what row `order[i]` was.
void panels_reorder(struct panels *panels, struct view matrix, struct view order);

// A new shared array of probes.
static inline struct view panels_probes(struct panels *panels, int64_t rows) {
  return steps_allocate(panels->out, AREA_SHARED, panels->out->call->precision, rows,
                        PROBE_COLUMNS);
}

#endif  // SRC_LAPACK_PANELS_H_
