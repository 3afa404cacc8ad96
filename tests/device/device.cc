#include "tests/device/device.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <stdexcept>

#include "tests/device/gpu_facts.h"
#include "tests/support/installation.h"

const device_api *PluginFor(const std::string &route) {
  error cause;
  return plugin_load(Installed("lib/switchblas/device-" + route + ".so").c_str(), &cause);
}

std::vector<std::string> VariantsOf(const std::string &route) {
  const device_api *api = PluginFor(route);
  if (!api) return {};
  return {api->kernels, api->kernels + engine_count_kernels(api)};
}

TestDevice *TestDevice::For(const std::string &route) {
  static auto &opened = *new std::map<std::string, TestDevice>;
  if (route == "cuda" && !HasGpu()) return nullptr;
  TestDevice &tested = opened[route];
  if (tested.state.device) return &tested;
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof cpus, &cpus);
  error cause = {"the plugin does not load"};
  const device_api *api = PluginFor(route);
  if (!api || !gpu_open(api, 0, {}, &cpus, &tested.state, &cause))
    throw std::runtime_error(cause.text);
  tested.Require(api->enter(tested.state.device));
  const staging rings = staging_default(1);
  tested.Require(gpu_reserve_rings(&tested.state, &rings));
  tested.spread_bytes_ = route == "sim" ? 16 * MIB : std::min(GpuFreeBytes() / 2, 36 * GIB);
  return &tested;
}

void TestDevice::Require(device_status status) const {
  if (status != DEVICE_OK) throw std::runtime_error(state.api->last_error());
}

int TestDevice::Find(const std::string &variant) const {
  const int kernel = text_find(variant.c_str(), state.api->kernels);
  if (kernel < 0) throw std::invalid_argument("no variant " + variant);
  return kernel;
}

std::string TestDevice::Describe(int kernel) const {
  char buffer[256];
  text words = text_in(buffer, sizeof buffer);
  state.api->describe(kernel, &words);
  return buffer;
}

int64_t TestDevice::LargestSpan(precision precision) const {
  return std::min(spread_bytes_ / precision_bytes(precision), int64_t{9} << 29);
}

char *TestDevice::Allocate(int64_t bytes) {
  void *memory = nullptr;
  Require(state.api->allocate(state.device, MEMORY_DEVICE, bytes, &memory));
  return static_cast<char *>(memory);
}

// With the padding between columns, unless the device has another leading dimension.
void TestDevice::Copy(const call &host, const call &placed, operand which, bool up) {
  const block whole = call_block(&host, which);
  const bool spread = host.operands[which].ld != placed.operands[which].ld;
  const int64_t bytes = call_span_bytes(&host, which);
  if (bytes > state.rings.bytes) throw std::length_error("an operand is too large for this test");
  char *pinned = state.rings.data;
  if (bytes > 0) std::memcpy(pinned, host.operands[which].data, bytes);
  for (int64_t j = 0; bytes > 0 && j < (spread ? whole.columns : 1); j++) {
    char *near = pinned + (call_address(&host, which, 0, j) - call_address(&host, which, 0, 0));
    char *far = call_address(&placed, which, 0, j);
    Require(
        state.api->copy(state.device, up ? DEVICE_UPLOAD_STREAM : DEVICE_DOWNLOAD_STREAM,
                        {up ? far : near, up ? near : far,
                         size_t(spread ? whole.rows * precision_bytes(host.precision) : bytes)}));
  }
  Require(state.api->drain(state.device));
  if (!up) std::memcpy(host.operands[which].data, pinned, bytes);
}

bool TestDevice::Run(const call &host, int kernel, Placement placement) {
  const int64_t element = precision_bytes(host.precision);
  const int64_t largest = round_up(std::max({host.m, host.n, host.k}), 16);
  const bool in_place =
      call_is_triangular(&host) && !(placement.separate_trmm && host.operation == OPERATION_TRMM);
  if (placement.span && !spread_) spread_ = Allocate(spread_bytes_);
  call placed = host;
  std::vector<char *> allocations;
  for (operand which : {OPERAND_A, OPERAND_B, OPERAND_C}) {
    matrix &operand = placed.operands[which];
    if (placement.span) {
      operand = {spread_ + which * largest * element,
                 std::min(placement.span, LargestSpan(host.precision)) / largest / 16 * 16};
    } else if (const int64_t bytes = call_span_bytes(&host, which)) {
      allocations.push_back(Allocate(bytes + placement.shift * element));
      operand.data = allocations.back() + placement.shift * element;
    }
  }
  if (in_place) placed.operands[OPERAND_B] = placed.operands[OPERAND_C];
  const bool runs = kernel == DEVICE_CUBLAS || state.api->can_run(state.device, kernel, &placed);
  if (runs) {
    for (operand which : {OPERAND_A, OPERAND_B, OPERAND_C}) Copy(host, placed, which, true);
    Require(resident_run(&state, &placed, kernel, 1));
    Copy(host, placed, OPERAND_C, false);
  }
  for (char *memory : allocations) state.api->release(state.device, MEMORY_DEVICE, memory);
  return runs;
}
