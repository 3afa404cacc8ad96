// What every engine must get right, through the public symbols.
//
//   conformance_test cpu|sim|cuda [SETTING=VALUE...]
//
// The library reads its settings once, so each route is a run of its own.
#include "tests/conformance/route.h"
#include "tests/support/route.h"

// ThreadSanitizer cannot see the loader's lock, which orders the making and reading of a link map.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((visibility("default"))) const char *__tsan_default_suppressions() {
  return "race:ld-linux";
}

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  route = argc > 1 ? argv[1] : "";
  if (route != "cpu" && route != "sim" && route != "cuda") {
    std::cerr << "usage: conformance_test cpu|sim|cuda [SETTING=VALUE...]\n";
    return 2;
  }
  for (const auto &[name, value] : RouteSettings(route)) setenv(name.c_str(), value.c_str(), 1);
  for (int i = 2; i < argc; i++) putenv(argv[i]);
  return RUN_ALL_TESTS();
}
