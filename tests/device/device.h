// A device for tests that run single engines on resident operands. Its failures throw.
#ifndef TESTS_DEVICE_DEVICE_H_
#define TESTS_DEVICE_DEVICE_H_

#include <string>
#include <vector>

#include "tests/device/to_call.h"

extern "C" {
#include "tuner/measure/resident.h"
}

// The plugin for "sim" or "cuda", which needs no GPU; NULL if it is not installed.
const device_api *PluginFor(const std::string &route);

// The names of a plugin's variants.
std::vector<std::string> VariantsOf(const std::string &route);

// Where a call's operands lie on the device.
struct Placement {
  int shift = 0;               // In elements, past an aligned address.
  bool separate_trmm = false;  // The output gets memory of its own.
  int64_t span = 0;            // If not 0, the columns are spread over this many elements.
};

class TestDevice {
 public:
  // Opened once, and entered by the main thread. NULL if the machine has no GPU; one that the
  // product cannot open throws.
  static TestDevice *For(const std::string &route);

  int Find(const std::string &variant) const;
  std::string Describe(int kernel) const;

  // The largest span that the device has room for, up to a little over 2^32 elements.
  int64_t LargestSpan(precision precision) const;

  // Copies a host call up, runs it, and copies the output back. Unless they are spread, operands
  // get allocations of their exact size. False, with nothing done, if the variant declines.
  bool Run(const call &host, int kernel, Placement placement = {});

  void Require(device_status status) const;

  gpu state = {};

 private:
  char *Allocate(int64_t bytes);
  void Copy(const call &host, const call &placed, operand which, bool up);

  int64_t spread_bytes_ = 0;
  char *spread_ = nullptr;
};

#endif  // TESTS_DEVICE_DEVICE_H_
