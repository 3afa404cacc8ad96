// Child processes and scratch files.
#ifndef TESTS_SUPPORT_PROCESS_H_
#define TESTS_SUPPORT_PROCESS_H_

#include <map>
#include <string>
#include <vector>

using Environment = std::map<std::string, std::string>;

struct Finished {
  int status = -1;  // The exit status, or 128 plus the signal.
  std::string out, err;
};

// A folder that is removed with the object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;

  std::string Path(const std::string &name = "") const { return folder_ + "/" + name; }
  std::string Write(const std::string &name, const std::string &content) const;
  std::string Read(const std::string &name) const;

  // Runs a program in this folder. Of this process's environment it gets only what the machine's
  // libraries need.
  Finished Run(const std::vector<std::string> &command, const Environment &environment = {},
               const std::string &input = "/dev/null") const;

 private:
  std::string folder_;
};

std::string ReadFile(const std::string &path);
int CountOf(const std::string &text, const std::string &part);

// `base` with `more` added, which wins.
Environment operator+(const Environment &base, Environment more);

#endif  // TESTS_SUPPORT_PROCESS_H_
