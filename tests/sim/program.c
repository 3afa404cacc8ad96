// The program's own memory and queued work.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "tests/sim/sim.h"

// OpenBLAS's strided kernels may load one element too many.
enum { MOST_QUEUED = 16, MARGIN = 4096 };

struct owned {
  struct owned *next;
  struct location location;
  char *start;
  char *content;  // `start`, unless that is closed to the CPU.
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct owned *all;
static _Thread_local struct copy queued[MOST_QUEUED];
static _Thread_local int queued_count;

static void *map(size_t bytes, int protection) {
  void *memory =
      mmap(NULL, bytes + (size_t)2 * MARGIN, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) abort();
  return (char *)memory + MARGIN;
}

static void unmap(char *memory, size_t bytes) {
  munmap(memory - MARGIN, bytes + (size_t)2 * MARGIN);
}

static void *allocate(int residence, int device, size_t bytes) {
  static char contexts[64];
  struct owned *owned = malloc(sizeof *owned);
  if (!owned) abort();
  owned->content = map(bytes, PROT_READ | PROT_WRITE);
  owned->start = residence == RESIDES_ON_DEVICE ? map(bytes, PROT_NONE) : owned->content;
  owned->location = (struct location){(enum residence)residence, device, &contexts[device], 1,
                                      owned->start + bytes};
  pthread_mutex_lock(&lock);
  owned->next = all;
  all = owned;
  pthread_mutex_unlock(&lock);
  return owned->start;
}

static void release(void *memory) {
  pthread_mutex_lock(&lock);
  struct owned **link = &all;
  while ((*link)->start != memory) link = &(*link)->next;
  struct owned *owned = *link;
  *link = owned->next;
  pthread_mutex_unlock(&lock);
  size_t bytes = (size_t)(owned->location.end - owned->start);
  if (owned->start != owned->content) unmap(owned->content, bytes);
  unmap(owned->start, bytes);
  free(owned);
}

static struct owned owner_of(const void *address) {
  struct owned found = {0};
  pthread_mutex_lock(&lock);
  for (const struct owned *owned = all; owned; owned = owned->next) {
    if ((uintptr_t)address >= (uintptr_t)owned->start &&
        (uintptr_t)address < (uintptr_t)owned->location.end)
      found = *owned;
  }
  pthread_mutex_unlock(&lock);
  return found;
}

struct location sim_locate(const void *address) {
  return owner_of(address).location;
}

void *sim_reach(const void *address) {
  const struct owned owner = owner_of(address);
  return owner.start ? owner.content + ((const char *)address - owner.start) : (void *)address;
}

static void copy_later(void *to, const void *from, size_t bytes) {
  sim_require(queued_count < MOST_QUEUED, "a test queues few copies");
  queued[queued_count++] = (struct copy){to, from, bytes};
}

void sim_run_program(void) {
  for (int i = 0; i < queued_count; i++)
    memcpy(sim_reach(queued[i].to), sim_reach(queued[i].from), queued[i].bytes);
  queued_count = 0;
}

const struct sim_program *switchblas_device_program(void) {
  static const struct sim_program program = {allocate, release, copy_later, sim_run_program};
  return &program;
}
