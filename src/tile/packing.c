#include "src/tile/packing.h"

#include "src/base/arithmetic.h"

int64_t packed_ld(enum precision precision, int64_t rows) {
  int64_t bytes = precision_bytes(precision);
  return round_up(rows * bytes, rows * bytes >= 512 ? 64 : 16) / bytes;
}

int64_t packed_bytes_moved(const struct call *call) {
  return (int64_t)(call_bytes_in(call) + call_bytes_out(call));
}

int64_t packed_bytes(enum precision precision, const struct block *block) {
  return packed_ld(precision, block->rows) * block->columns * precision_bytes(precision);
}
