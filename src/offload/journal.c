#include "src/offload/journal.h"

#include <sys/mman.h>

#include "src/base/arithmetic.h"
#include "src/call/lapack.h"
#include "src/offload/copy.h"
#include "src/tile/packing.h"
#include "src/topology/topology.h"

#define LARGEST_KEPT_BYTES (4 * MIB)
#define LARGEST_UNASKED_BYTES (32 * MIB)  // Reading the limits takes longer than a short call.
#define HEADROOM_BYTES (256 * MIB)        // For the program's other threads.

void journal_release(struct journal *journal) {
  if (journal->data) munmap(journal->data, (size_t)journal->bytes);
  *journal = (struct journal){0};
}

void journal_close(struct journal *journal) {
  if (journal->bytes > LARGEST_KEPT_BYTES) journal_release(journal);
}

static bool reserve(struct journal *journal, int64_t bytes) {
  if (bytes <= journal->bytes) return true;
  journal_release(journal);
  bytes = round_up(bytes, 2 * MIB);
  if (bytes > LARGEST_UNASKED_BYTES && bytes + HEADROOM_BYTES > topology_free_memory())
    return false;
  void *memory =
      mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return false;
  madvise(memory, (size_t)bytes, MADV_HUGEPAGE);
  *journal = (struct journal){memory, bytes};
  return true;
}

// Places the saves from `first` on that fit in some memory. Returns the first that does not.
static int64_t place(const struct call *call, struct schedule *schedule, int64_t first,
                     struct journal memory) {
  for (; first < schedule->save_count; first++) {
    struct transfer *save = &schedule->saves[first];
    int64_t bytes = packed_bytes(call->precision, &save->block);
    if (bytes > memory.bytes) break;
    save->saved_at = memory.data;
    memory = (struct journal){memory.data + bytes, memory.bytes - bytes};
  }
  return first;
}

bool journal_open(struct journal *journal, const struct call *call, struct schedule *schedule) {
  int64_t first = 0;
  for (int kind = 0; kind < WORK_KINDS; kind++) {
    if (!call_takes(call, (enum argument)(ARGUMENT_LWORK + kind))) continue;
    int64_t bytes = call->lapack.work_lengths[kind] * lapack_work_element_bytes(call, kind);
    first = place(call, schedule, first, (struct journal){call->lapack.work[kind], bytes});
  }
  int64_t bytes = 0;
  for (int64_t i = first; i < schedule->save_count; i++)
    bytes += packed_bytes(call->precision, &schedule->saves[i].block);
  return reserve(journal, bytes) && place(call, schedule, first, *journal) == schedule->save_count;
}

void journal_restore(const struct call *call, const struct schedule *schedule) {
  for (int64_t i = 0; i < schedule->save_count; i++) {
    const struct transfer *save = &schedule->saves[i];
    copy_commit(call, &save->block, save->saved_at, (struct scalar){0, 0}, false);
  }
}
