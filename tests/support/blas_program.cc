#include "tests/support/blas_program.h"

#include <sstream>

namespace {

Environment Prefixed(const Environment &settings) {
  Environment prefixed;
  for (const auto &[name, value] : settings) prefixed["SWITCHBLAS_" + name] = value;
  return prefixed;
}

}  // namespace

std::vector<std::string> JsonValues(const std::string &text, const std::string &name) {
  const std::string key = '"' + name + "\":";
  std::vector<std::string> values;
  for (size_t at = 0; (at = text.find(key, at)) != std::string::npos;) {
    at += key.size();
    const bool quoted = text[at] == '"';
    at += quoted;
    values.push_back(text.substr(at, text.find_first_of(quoted ? "\"" : ",}", at) - at));
  }
  return values;
}

std::string ThresholdProfile(int min_size, double start_seconds) {
  std::ostringstream text;
  text << "switchblas-profile 1\n[machine]\nprocessor = Invented\ncores = 2\nnuma_nodes = 1\n"
       << "gpu = Invented\ncpu_library = OpenBLAS\ncpu_kernel = Invented\n"
       << "[gpu]\nstart_seconds = " << start_seconds << "\nmargin = 1\nmargin_microseconds = 0\n"
       << "[threads 2]\nstaging copy_threads=2 slot=256K depth=4 tile=512 stores=cached\n"
       << "dgemm min_size=" << min_size << "\nend\n";
  return text.str();
}

std::string Replaced(std::string text, const std::string &from, const std::string &to) {
  return text.replace(text.find(from), from.size(), to);
}

Finished BlasProgramTest::RunProgram(const std::string &steps, const Environment &settings,
                                     const Environment &others) {
  std::vector<std::string> command = {Installed("libexec/switchblas/blas_program")};
  std::istringstream words(steps);
  for (std::string word; words >> word;) command.push_back(word);
  const Environment preloaded = {{"LD_PRELOAD", Installed("lib/libswitchblas-preload.so")}};
  return last_ = scratch_.Run(command, preloaded + Prefixed(settings) + others);
}

std::string BlasProgramTest::Routes(const std::string &steps, const Environment &settings,
                                    const Environment &others) {
  const Environment logged = {{"LOG", "calls"}, {"LOG_FILE", scratch_.Write("calls.log", "")}};
  EXPECT_EQ(RunProgram(steps, logged + settings, others).status, 0) << last_.err;
  const std::string log = scratch_.Read("calls.log");
  const std::vector<std::string> backends = JsonValues(log, "backend");
  const std::vector<std::string> reasons = JsonValues(log, "reason");
  std::string routes;
  for (size_t i = 0; i < backends.size(); i++)
    routes += (i ? " " : "") + backends[i] + "/" + reasons.at(i);
  return routes;
}

Finished BlasProgramTest::Command(std::vector<std::string> words, const Environment &settings,
                                  const Environment &others) {
  words.insert(words.begin(), Installed("bin/switchblas"));
  return last_ = scratch_.Run(words, Prefixed(settings) + others);
}
