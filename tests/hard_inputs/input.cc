#include "tests/hard_inputs/input.h"

#include <sstream>

namespace hard_inputs {

std::string Input::Routine() const {
  return precision + std::string(IsComplex(precision) ? family->complex_name : family->real_name);
}

std::string Input::Description() const {
  std::ostringstream text;
  text << kind->name << ": " << Routine();
  if (itype) text << " itype=" << itype;
  if (job) text << " jobz=" << job;
  if (range) text << " range=" << range;
  if (uplo) text << " uplo=" << uplo;
  if (trans) text << " trans=" << trans;
  text << " m=" << m << " n=" << n;
  if (k) text << " k=" << k;
  text << " seed=" << seed << ";";
  return text.str();
}

}  // namespace hard_inputs
