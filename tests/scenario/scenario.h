// Seeded random calls, with a profile, settings and a job that bear on their routes.
#ifndef TESTS_SCENARIO_SCENARIO_H_
#define TESTS_SCENARIO_SCENARIO_H_

#include "tests/support/process.h"

enum class ProfileSource {
  kNone,
  kNamedFile,  // By SWITCHBLAS_PROFILE.
  kFolder,     // Likewise, so that the node must be identified.
  kOption,     // The same file by --profile. Nothing then depends on this node's GPU.
};

struct Scenario {
  std::vector<std::string> calls;
  ProfileSource source = ProfileSource::kNone;
  std::string profile;    // All that follows its [machine] section.
  Environment variables;  // All but the profile's path, the plugin's and the launcher's.
  Environment launcher;
  int ranks_option = 0;  // If not 0, --ranks can stand in for the launcher.
};

// A seed gives the same scenario with any compiler. No route in it depends on timing.
Scenario DrawScenario(unsigned seed);

// "level 1", "level 2", "level 3" or "LAPACK".
std::string LevelOf(const std::string &routine);

#endif  // TESTS_SCENARIO_SCENARIO_H_
