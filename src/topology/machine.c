#include <dlfcn.h>
#include <hwloc.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/base/loader_lock.h"
#include "src/base/text.h"
#include "src/topology/topology.h"

#define HWLOC_FUNCTION(library, name) ((__typeof__(name) *)dlsym(library, #name))

static const char *info_of(hwloc_obj_t object, const char *name) {
  for (unsigned i = 0; object && i < object->infos_count; i++) {
    if (strcmp(object->infos[i].name, name) == 0) return object->infos[i].value;
  }
  return NULL;
}

// Virtual machines give many processors one name, so the model number is part of it.
static void name_processor(hwloc_obj_t package, struct topology *topology) {
  const char *model = info_of(package, "CPUModel");
  const char *number = info_of(package, "CPUModelNumber");
  if (!number) number = info_of(package, "CPUPart");
  if (!model && !number) return;
  char name[96];
  text_format(name, sizeof name, "%s", model ? model : "unnamed");
  text_format(topology->processor, sizeof topology->processor, "%s, model %s", text_trim(name),
              number ? number : "unknown");
}

static void read_topology(void *library, hwloc_topology_t machine, struct topology *topology) {
  __typeof__(hwloc_get_type_depth) *depth_of = HWLOC_FUNCTION(library, hwloc_get_type_depth);
  __typeof__(hwloc_get_nbobjs_by_depth) *count = HWLOC_FUNCTION(library, hwloc_get_nbobjs_by_depth);
  __typeof__(hwloc_get_obj_by_depth) *object = HWLOC_FUNCTION(library, hwloc_get_obj_by_depth);
  int core_depth = depth_of(machine, HWLOC_OBJ_CORE);
  if (core_depth < 0) core_depth = depth_of(machine, HWLOC_OBJ_PU);
  int package_depth = depth_of(machine, HWLOC_OBJ_PACKAGE);
  topology->cores = (int)count(machine, core_depth);
  topology->numa_nodes = (int)count(machine, HWLOC_TYPE_DEPTH_NUMANODE);
  name_processor(object(machine, package_depth < 0 ? 0 : package_depth, 0), topology);
}

// hwloc loads its plugins with the first topology, and unloads them with the last.
static hwloc_topology_t open_machine(void **library) {
  hwloc_topology_t machine = NULL;
  loader_lock();
  *library = dlopen("libhwloc.so.15", RTLD_LAZY | RTLD_LOCAL);
  if (!*library || HWLOC_FUNCTION(*library, hwloc_topology_init)(&machine) != 0) machine = NULL;
  dlerror();
  loader_unlock();
  return machine;
}

static void close_machine(void *library, hwloc_topology_t machine) {
  loader_lock();
  HWLOC_FUNCTION(library, hwloc_topology_destroy)(machine);
  loader_unlock();
}

// NULL without hwloc. Only PCI devices are asked for, since hwloc finds GPUs by starting their
// drivers.
static hwloc_topology_t load_machine(bool with_pci, void **library) {
  hwloc_topology_t machine = open_machine(library);
  if (!machine) return NULL;
  unsigned long flags = HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED;
#if HWLOC_API_VERSION >= 0x20500
  // Otherwise hwloc moves the calling thread to each core in turn.
  flags |= HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING;
#endif
  __typeof__(hwloc_topology_set_flags) *set_flags =
      HWLOC_FUNCTION(*library, hwloc_topology_set_flags);
  if (set_flags(machine, flags) != 0) set_flags(machine, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED);
  if (with_pci) {
    HWLOC_FUNCTION(*library, hwloc_topology_set_type_filter)
    (machine, HWLOC_OBJ_PCI_DEVICE, HWLOC_TYPE_FILTER_KEEP_ALL);
  }
  if (HWLOC_FUNCTION(*library, hwloc_topology_load)(machine) == 0) return machine;
  close_machine(*library, machine);
  return NULL;
}

void topology_describe(struct topology *topology) {
  *topology = (struct topology){"unknown", (int)sysconf(_SC_NPROCESSORS_ONLN), 1};
  void *library;
  hwloc_topology_t machine = load_machine(false, &library);
  if (!machine) return;
  read_topology(library, machine, topology);
  close_machine(library, machine);
}

static bool has_address(hwloc_obj_t device, const char *bus) {
  const struct hwloc_pcidev_attr_s *pci = &device->attr->pcidev;
  char own[32];
  text_format(own, sizeof own, "%04x:%02x:%02x.%x", (unsigned)pci->domain, pci->bus, pci->dev,
              pci->func);
  return text_equal(own, bus);
}

void topology_find_near_cpus(const char *const *buses, int count, cpu_set_t *near) {
  for (int i = 0; i < count; i++) CPU_ZERO(&near[i]);
  // On one NUMA node everything is near, and looking takes tens of milliseconds.
  if (!getenv("HWLOC_XMLFILE") && access("/sys/devices/system/node/node1", F_OK) != 0) return;
  void *library;
  hwloc_topology_t machine = load_machine(true, &library);
  if (!machine) return;
  __typeof__(hwloc_bitmap_isset) *is_set = HWLOC_FUNCTION(library, hwloc_bitmap_isset);
  for (hwloc_obj_t device =
           HWLOC_FUNCTION(library, hwloc_get_obj_by_depth)(machine, HWLOC_TYPE_DEPTH_PCI_DEVICE, 0);
       device; device = device->next_cousin) {
    hwloc_obj_t owner = device;
    while (!owner->cpuset) owner = owner->parent;
    for (int i = 0; i < count; i++) {
      if (!has_address(device, buses[i])) continue;
      for (unsigned cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (is_set(owner->cpuset, cpu)) CPU_SET(cpu, &near[i]);
      }
    }
  }
  close_machine(library, machine);
}

bool topology_has_gpu(void) {
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  if (visible && (!*visible || *visible == '-' || text_equal(visible, "NoDevFiles"))) return false;
  // The second is the GPU under the Windows Subsystem for Linux.
  return access("/dev/nvidiactl", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
}

bool topology_has_mps(void) {
  const char *folder = getenv("CUDA_MPS_PIPE_DIRECTORY");
  char path[PATH_MAX];
  return text_format(path, sizeof path, "%s/control", folder ? folder : "/tmp/nvidia-mps") &&
         access(path, F_OK) == 0;
}
