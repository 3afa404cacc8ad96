#include "src/resident/operand_location.h"

#include <stdatomic.h>

#include "src/device/locate.h"
#include "src/device/plugin.h"
#include "src/settings/environment.h"

typedef struct location locator(const void *pointer);

// NULL while the program can have no memory but pageable.
static locator *find_locator(void) {
  static locator *_Atomic of_plugin;
  static atomic_bool asked_plugin;
  const char *plugin = settings_get()->plugin;
  if (*plugin && !atomic_load(&asked_plugin)) {
    struct error ignored;
    const struct device_api *api = plugin_load(plugin, &ignored);
    atomic_store(&of_plugin, api ? api->locate : NULL);
    atomic_store(&asked_plugin, true);
  }
  if (atomic_load(&of_plugin)) return atomic_load(&of_plugin);
  return locate_has_driver() ? locate_with_driver : NULL;
}

static void include(struct operand_location *where, const struct location *location) {
  struct location *owner = &where->owner;
  if (location->residence == RESIDES_ON_DEVICE && owner->residence == RESIDES_ON_DEVICE &&
      location->index != owner->index) {
    where->other_gpu = location->index;
  }
  if (location->residence >= RESIDES_MANAGED && location->residence > owner->residence) {
    *owner = *location;
  }
}

struct operand_location operand_location_of_arrays(const void *const *arrays, int count) {
  struct operand_location where = {.other_gpu = -1};
  locator *locate = find_locator();
  for (int i = 0; locate && i < count; i++) {
    const struct location location = locate(arrays[i]);
    include(&where, &location);
  }
  return where;
}

struct operand_location operand_location_of_call(struct call *call) {
  struct operand_location where = {.other_gpu = -1};
  locator *locate = find_locator();
  for (enum operand operand = OPERAND_A; locate && operand < OPERAND_COUNT; operand++) {
    const char *data = call->operands[operand].data;
    if (!data) continue;
    const struct location location = locate(data);
    // A program may pin only the start of an array.
    bool overruns = location.residence == RESIDES_PINNED &&
                    call_span_bytes(call, operand) > location.end - data;
    call->residences[operand] = overruns ? RESIDES_PAGEABLE : location.residence;
    include(&where, &location);
  }
  return where;
}
