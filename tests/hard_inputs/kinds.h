// The kinds of matrix. A new kind is one more element of a list in kinds.cc.
#ifndef TESTS_HARD_INPUTS_KINDS_H_
#define TESTS_HARD_INPUTS_KINDS_H_

#include "tests/hard_inputs/input.h"

namespace hard_inputs {

const std::vector<Kind> &AllKinds();

// Throws if there is none of that name.
const Kind &KindNamed(const std::string &name);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_KINDS_H_
