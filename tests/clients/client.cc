#include "tests/clients/client.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "tests/support/blas_program.h"

namespace fs = std::filesystem;

std::string Program(const std::string &name) {
  return fs::canonical("tests/clients/programs/" + name);
}

std::string ProgramOf(const std::string &environment, const std::string &name) {
  // Bazel gives each test a HOME of its own.
  const passwd *user = getpwuid(getuid());
  const char *chosen = std::getenv("CLIENT_ENVIRONMENTS");
  const fs::path all =
      chosen ? fs::path(chosen) : fs::path(user ? user->pw_dir : "/") / ".cache/switchblas/clients";
  return fs::exists(all / environment / "packages") ? all / environment / "bin" / name : "";
}

Words Lines(const std::string &text) {
  Words lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string ClientTest::Alone(const Words &command, const Environment &environment) const {
  const Environment usual = {
      {"HOME", scratch_.Path()}, {"TMPDIR", scratch_.Path()}, {"OPENBLAS_NUM_THREADS", "1"}};
  const Finished finished = scratch_.Run(command, usual + environment);
  EXPECT_EQ(finished.status, 0) << testing::PrintToString(command) << "\n"
                                << finished.out << finished.err;
  EXPECT_THAT(finished.err, testing::Not(testing::HasSubstr("switchblas: ")));
  return finished.out;
}

std::string ClientTest::Switched(Words command, const Environment &environment) const {
  const Environment forced = {{"SWITCHBLAS_PLUGIN", SimulatorPath()},
                              {"SWITCHBLAS_BACKEND", "gpu"},
                              {"SWITCHBLAS_LOG", "calls"},
                              {"SWITCHBLAS_LOG_FILE", scratch_.Write("calls.log", "")}};
  command.insert(command.begin(), {Installed("bin/switchblas"), "run", "--"});
  return Alone(command, forced + environment);
}

Words ClientTest::Logged(const std::string &symbol, const std::string &member) const {
  const std::string mark = R"("symbol":")" + symbol + '"';
  Words values;
  for (const std::string &line : Lines(scratch_.Read("calls.log"))) {
    if (line.find(mark) != std::string::npos) values.push_back(JsonValues(line, member).at(0));
  }
  return values;
}

void ClientTest::ExpectOnDevice(const Words &symbols) const {
  for (const std::string &symbol : symbols) {
    const Words reasons = Logged(symbol, "reason");
    const Words shares = Logged(symbol, "gpu_share");
    EXPECT_TRUE(std::count(shares.begin(), shares.end(), "1")) << "no " << symbol << " ran there";
    for (size_t i = 0; i < reasons.size(); i++) {
      if (reasons[i] == "trivial") continue;
      ASSERT_EQ(reasons[i] + " " + shares[i], "forced 1") << symbol;
    }
  }
}
