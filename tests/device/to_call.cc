#include "tests/device/to_call.h"

#include <stdexcept>

call ToCall(const Problem &problem) {
  const Case &from = problem.call;
  call to = call_of_routine(routine_find(from.routine.c_str()));
  const char letters[] = {from.side, from.uplo, from.transa, from.transb, from.diag};
  for (int flag = ARGUMENT_SIDE; flag <= ARGUMENT_DIAG; flag++) {
    if (call_takes(&to, argument(flag)))
      call_set_flag(&to, argument(flag), letters[flag - ARGUMENT_SIDE]);
  }
  to.m = from.m;
  to.n = from.n;
  to.k = from.k;
  to.alpha = {from.alpha.real(), from.alpha.imag()};
  if (!from.is_triangular()) to.beta = {from.beta.real(), from.beta.imag()};
  const Matrix &b = from.is_triangular() ? problem.c : problem.b;
  to.operands[OPERAND_A] = {problem.a.data, problem.a.ld};
  to.operands[OPERAND_B] = {b.data, b.ld};
  to.operands[OPERAND_C] = {problem.c.data, problem.c.ld};
  return to;
}

call ToCall(const std::string &words) {
  call parsed;
  error cause;
  if (!call_parse(words.c_str(), &parsed, &cause)) throw std::invalid_argument(cause.text);
  return parsed;
}
