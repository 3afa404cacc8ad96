// How many inputs of each kind and group the GPU finished.
#ifndef TESTS_HARD_INPUTS_SHARES_H_
#define TESTS_HARD_INPUTS_SHARES_H_

#include <map>
#include <mutex>

#include "tests/hard_inputs/input.h"

namespace hard_inputs {

class Shares {
 public:
  // Threads may call this at once.
  void Add(const Input &input, bool is_from_gpu);

  int InputCount() const;

  // In Markdown: a row for each kind, and a column for each group.
  std::string Table() const;

 private:
  struct Count {
    int inputs = 0, on_gpu = 0;
  };

  // Over the kinds that match, where null matches all, and over a set of groups.
  Count Sum(const Kind *kind, unsigned groups) const;
  std::string Row(const std::string &name, const Kind *kind) const;

  std::mutex lock_;
  std::map<std::pair<const Kind *, Group>, Count> counts_;
};

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_SHARES_H_
