#include "tests/device/random_call.h"

#include <dlfcn.h>

#include <cstring>
#include <random>

#include "tests/support/blas.h"

namespace {

constexpr operand operands[] = {OPERAND_A, OPERAND_B, OPERAND_C};
constexpr int largest_exact_solve = 12;

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int Between(int low, int high) { return std::uniform_int_distribution(low, high)(engine_); }
  scalar Small(int most) { return {1.0 * Between(-most, most), 1.0 * Between(-most, most)}; }

  // Any of these may lie on a diagonal.
  scalar Unit(precision precision) {
    const double sign = Between(0, 1) ? 1 : -1;
    return precision_is_complex(precision) && Between(0, 1) ? scalar{0, sign} : scalar{sign, 0};
  }

 private:
  std::mt19937 engine_;
};

bool Solves(const call &call) {
  return call.operation == OPERATION_TRSM ||
         (call.operation >= OPERATION_TRSV && call.operation <= OPERATION_TPSV);
}

void DrawArgument(call &call, argument which, Dice &dice, int smallest, int largest) {
  if (argument_is_flag(which)) {
    while (!call_set_flag(&call, which, "LRUNTC"[dice.Between(0, 5)]) ||
           !call_argument_is_valid(&call, which)) {
    }
  } else if (which <= ARGUMENT_KU) {
    const bool is_band = which >= ARGUMENT_K && call_storage(&call, OPERAND_A) == STORAGE_BAND;
    *call_integer(&call, which) = is_band ? dice.Between(0, 5) : dice.Between(smallest, largest);
  } else if (argument_is_scalar(which)) {
    element value;
    scalar_store(call.precision, dice.Small(2), &value);
    call_set_from_address(&call, which, &value);
  }
}

word CblasFlag(const call *call, argument flag) {
  const char letter = call_flag_letter(call, flag);
  if (flag == ARGUMENT_SIDE) return letter == 'L' ? 141 : 142;
  if (flag == ARGUMENT_UPLO) return letter == 'U' ? 121 : 122;
  if (flag == ARGUMENT_DIAG) return letter == 'N' ? 131 : 132;
  return letter == 'N' ? 111 : letter == 'T' ? 112 : 113;
}

// Real scalars travel in their own registers, and a float in the low half of one.
template <typename Result>
void Invoke(void *function, const std::vector<double> &reals, const word *words, element *result) {
  const Result value = reinterpret_cast<Result (*)(double, double, WORD_PARAMETERS)>(function)(
      reals[0], reals[1], ALL_WORDS(words));
  if (result) std::memcpy(result, &value, sizeof value);
}

void *OpenBlasSymbol(const std::string &name) {
  static void *const library = dlopen("libopenblas.so.0", RTLD_NOW);
  return dlsym(library, name.c_str());
}

}  // namespace

std::vector<std::string> RoutinesOf(enum routine_level level) {
  std::vector<std::string> names;
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (routine_name(routine) && routine_level(routine) == level)
      names.emplace_back(routine_name(routine));
  }
  return names;
}

RandomCall::RandomCall(const std::string &routine, unsigned seed, int smallest, int largest)
    : written(call_of_routine(routine_find(routine.c_str()))),
      cblas(seed % 3 > 0),
      row_major(seed % 3 == 2) {
  Dice dice(seed);
  if (Solves(written)) largest = std::min(largest, largest_exact_solve);
  for (const unsigned char *at = call_description(&written)->arguments; *at; at++) {
    DrawArgument(written, argument(*at), dice, std::min(smallest, largest), largest);
  }
  if (routine == "scasum" && written.n > 8) written.n &= ~7;  // See cpu_run.
  call_complete_sizes(&written);
  const int64_t order = std::max({written.m, written.n, written.k + 1});
  const int64_t bytes = precision_bytes(written.precision);
  for (operand which : operands) {
    if (!call_storage(&written, which)) continue;
    const bool is_vector = call_storage(&written, which) == STORAGE_VECTOR;
    int64_t &ld = written.operands[which].ld;
    do {
      ld = is_vector ? dice.Between(-3, 2) : order + dice.Between(0, 2);
    } while (ld == 0 && call_level(&written) != LEVEL_1);
    arrays[which].resize((std::abs(ld) * order + 1) * bytes);
    for (size_t at = 0; at < arrays[which].size(); at += bytes) {
      const bool is_unit = which == OPERAND_A && Solves(written);
      scalar_store(written.precision, is_unit ? dice.Unit(written.precision) : dice.Small(3),
                   &arrays[which][at]);
    }
  }
  const precision real = precision_real(written.precision);
  for (int i = 0; i < 5; i++) {
    scalar_store(real, {1.0 * dice.Between(-2, i ? 2 : 1)},
                 reinterpret_cast<char *>(rotation_.data()) + i * precision_bytes(real));
  }
}

RandomCall::Addresses RandomCall::OwnAddresses() {
  return {arrays[0].data(), arrays[1].data(), arrays[2].data()};
}

call RandomCall::On(const Addresses &addresses) {
  call bound = written;
  for (operand which : operands) bound.operands[which].data = addresses[which];
  if (call_is_triangular(&bound)) bound.operands[OPERAND_C] = bound.operands[OPERAND_B];
  bound.parameters = rotation_.data();
  bound.result = &result;
  return bound;
}

call RandomCall::Bound() {
  cblas = row_major = false;
  return On(OwnAddresses());
}

void RandomCall::RunIn(void *(*find)(const std::string &), const Addresses &addresses) {
  const call bound = On(addresses);
  const routine *description = call_description(&bound);
  argument_list list;
  cblas ? call_list_by_value(&bound, CblasFlag, &list) : call_list_for_fortran(&bound, &list);
  std::vector<word> words;
  std::vector<double> reals;
  if (cblas && call_level(&bound) != LEVEL_1) words.push_back(row_major ? 101 : 102);
  for (int i = 0; i < list.count; i++) {
    const auto which = argument(cblas ? description->arguments[i] : 0);
    const bool is_real =
        !precision_is_complex(bound.precision) || description->real_scalars & ARGUMENT_BIT(which);
    argument_is_scalar(which) && is_real ? reals.push_back(list.values[i].doubles[0])
                                         : words.push_back(list.words[i]);
  }
  const bool stores = cblas && description->result == RESULT_ELEMENT;
  if (stores) words.push_back(reinterpret_cast<word>(&result));
  words.resize(std::size(list.words));
  reals.resize(2);
  const std::string name = description->name;
  void *function = find(cblas ? "cblas_" + name + (stores ? "_sub" : "") : name + "_");
  auto invoke = Invoke<double>;
  if (description->result == RESULT_INTEGER) invoke = Invoke<int>;
  if (description->result == RESULT_ELEMENT && bound.precision == PRECISION_Z)
    invoke = Invoke<std::complex<double>>;
  if (description->result == RESULT_ELEMENT && bound.precision == PRECISION_C)
    invoke = Invoke<std::complex<float>>;
  invoke(function, reals, words.data(), stores || !description->result ? nullptr : &result);
}

void RandomCall::Run() { Run(OwnAddresses()); }

void RandomCall::Run(const Addresses &addresses) { RunIn(LibrarySymbol, addresses); }

// Older ones lack gemmt, so that is one triangle of a gemm.
void RandomCall::RunInOpenBlas() {
  if (written.operation != OPERATION_GEMMT) return RunIn(OpenBlasSymbol, OwnAddresses());
  RandomCall full = *this;
  full.written.operation = OPERATION_GEMM;
  full.RunInOpenBlas();
  const bool is_lower = (written.uplo == PART_LOWER) != row_major;
  const int64_t bytes = precision_bytes(written.precision);
  for (int64_t j = 0; j < written.n; j++) {
    const int64_t at = (j * written.operands[OPERAND_C].ld + (is_lower ? j : 0)) * bytes;
    std::memcpy(&arrays[OPERAND_C][at], &full.arrays[OPERAND_C][at],
                (is_lower ? written.n - j : j + 1) * bytes);
  }
}

std::complex<double> RandomCall::Result() const {
  const result_kind kind = call_description(&written)->result;
  if (kind == RESULT_INTEGER) return static_cast<int32_t>(result.index);
  const scalar value = scalar_load(
      kind == RESULT_REAL ? precision_real(written.precision) : written.precision, &result);
  return {value.real, value.imaginary};
}

testing::AssertionResult RandomCall::Follows(RandomCall before) const {
  before.cblas = cblas;
  before.row_major = row_major;
  before.RunInOpenBlas();
  char buffer[256];
  text words = text_in(buffer, sizeof buffer);
  call_print(&written, &words);
  auto failure = testing::AssertionFailure() << buffer
                                             << (row_major ? " row-major"
                                                 : cblas   ? " CBLAS"
                                                           : " Fortran")
                                             << ": ";
  const double tolerance = written.operation == OPERATION_NRM2 ? 1e-6 : 0;
  if (!(std::abs(Result() - before.Result()) <= tolerance * std::abs(before.Result()))) {
    return failure << "the result is " << Result() << ", not " << before.Result();
  }
  const precision real = precision_real(written.precision);
  for (operand which : operands) {
    for (size_t at = 0; at < arrays[which].size(); at += precision_bytes(real)) {
      const double found = scalar_load(real, &arrays[which][at]).real;
      const double wanted = scalar_load(real, &before.arrays[which][at]).real;
      if (found == wanted) continue;
      return failure << "number " << at / precision_bytes(real) << " of operand "
                     << "ABC"[which] << " is " << found << ", not " << wanted;
    }
  }
  return testing::AssertionSuccess();
}
