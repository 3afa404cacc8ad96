#include "tests/scenario/scenario.h"

#include <cmath>
#include <random>
#include <set>
#include <sstream>

extern "C" {
#include "src/call/call_text.h"
}

namespace {

constexpr int kCallsInScenario = 8;

// The standard's distributions differ between libraries; its generators do not.
class Random {
 public:
  explicit Random(unsigned seed) : generator_(seed) {}

  int Below(int end) { return static_cast<int>(generator_() % end); }
  bool Percent(int chance) { return Below(100) < chance; }

  // Uniform in its logarithm.
  int Between(double low, double high) {
    return static_cast<int>(std::lround(low * std::pow(high / low, Below(1001) / 1000.0)));
  }

  template <typename Value = std::string>
  Value OneOf(const std::vector<Value> &values) {
    return values[Below(static_cast<int>(values.size()))];
  }

 private:
  std::mt19937 generator_;
};

std::string NameOf(const std::string &words) { return words.substr(0, words.find(' ')); }

int DrawRoutine(Random &random) {
  if (random.Percent(15)) return ROUTINE(OPERATION_GEMM, random.Below(PRECISION_COUNT));
  const int level =
      random.OneOf<int>({LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_3, LEVEL_LAPACK, LEVEL_LAPACK});
  for (;;) {
    const int routine = random.Below(ROUTINE_COUNT);
    if (routine_name(routine) && routine_level(routine) == level) return routine;
  }
}

// A large size puts many calls over the floor of the automatic choice, and keeps all of them short.
int DrawSize(Random &random, const call &of, bool is_large) {
  if (random.Percent(2)) return 0;
  if (!is_large) return random.Between(1, 90);
  if (call_level(&of) == LEVEL_1) return random.Between(7e5, 2.2e6);
  if (call_level(&of) == LEVEL_2) return random.Between(900, 1450);
  if (call_family(&of)) return random.Between(110, 210);
  return random.Percent(40) ? 8 * random.Between(12, 44) : random.Between(100, 350);
}

char DrawFlag(Random &random, call of, argument flag) {
  for (;;) {
    const char letter = static_cast<char>('A' + random.Below(26));
    if (call_set_flag(&of, flag, letter)) return letter;
  }
}

// The call may be invalid.
std::string DrawWords(Random &random, int routine, bool is_large) {
  const call of = call_of_routine(routine);
  std::ostringstream words;
  words << routine_name(routine);
  for (int i = ARGUMENT_SIDE; i < ARGUMENT_LDA + OPERAND_COUNT; i++) {
    const auto taken = static_cast<argument>(i);
    if (!call_takes(&of, taken)) continue;
    const std::string name = std::string(" ") + argument_name(&of, taken) + "=";
    const bool is_band = call_storage(&of, OPERAND_A) == STORAGE_BAND;
    if (argument_is_flag(taken)) {
      words << name << DrawFlag(random, of, taken);
    } else if (i <= ARGUMENT_KU) {
      words << name << DrawSize(random, of, is_large && !(is_band && i >= ARGUMENT_K));
    } else if (i < ARGUMENT_LWORK) {
      if (random.Percent(50)) words << name << 1 + random.Below(3);
    } else if (i >= ARGUMENT_LDA && random.Percent(15)) {
      const bool is_vector =
          call_storage(&of, static_cast<operand>(i - ARGUMENT_LDA)) == STORAGE_VECTOR;
      words << name << (is_vector ? random.OneOf<int>({-1, 0, 2}) : random.Between(90, 1300));
    }
  }
  if (call_takes(&of, ARGUMENT_ALPHA) && random.Percent(5)) words << " alpha=0";
  if (call_takes(&of, ARGUMENT_BETA) && random.Percent(30)) words << " beta=0";
  if (call_level(&of) == LEVEL_3 && random.Percent(15)) words << " layout=row";
  return words.str();
}

bool Parse(const std::string &words, call *parsed) {
  error ignored;
  return call_parse(words.c_str(), parsed, &ignored);
}

std::string DrawCall(Random &random) {
  const int routine = DrawRoutine(random);
  const bool is_large = random.Percent(routine_level(routine) < LEVEL_3 ? 50 : 80);
  for (call parsed;;) {
    std::string words = DrawWords(random, routine, is_large);
    if (Parse(words, &parsed)) return words;
  }
}

void DrawThreadCosts(Random &random, int threads, const std::set<std::string> &routines,
                     std::ostream &text) {
  text << "[threads " << threads << "]\nstaging copy_threads=" << 1 + random.Below(threads)
       << " slot=" << random.OneOf({"64K", "256K"})
       << " depth=4 tile=" << random.OneOf({"128", "256", "1024"}) << " stores=cached\n";
  for (const std::string &routine : routines) {
    if (random.Percent(12)) continue;
    const bool is_light = routine_level(routine_find(routine.c_str())) < LEVEL_3;
    text << routine << " min_size=" << random.Between(10, is_light ? 130 : 260) << "\n";
    if (random.Percent(20)) continue;
    text << routine << " cpu call=" << random.Between(300, 9e5)
         << " gflop=" << random.Between(1e3, 1e6) << " a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n"
         << routine << " gpu call=" << random.Between(100, 9e4)
         << " gflop=" << random.Between(100, 1e5) << " a_mb=" << random.Between(50, 9e3)
         << " b_mb=100 c_mb=100 k1000=0 ramp=0\n";
  }
}

void DrawShapes(Random &random, const std::vector<std::string> &calls, std::ostream &text) {
  text << "[shapes]\n";
  for (const std::string &words : calls) {
    call parsed;
    if (!Parse(words, &parsed) || call_is_trivial(&parsed) || random.Percent(70)) continue;
    text << words << ": threads=" << 1 + random.Below(2) << " cpu=" << random.Between(300, 9e5)
         << " gpu=" << random.Between(100, 9e4) << "\n";
  }
}

void DrawRules(Random &random, const std::set<std::string> &routines, std::ostream &text) {
  text << "[kernels]\n";
  for (int count = random.Below(5); count > 0; count--) {
    const std::string routine = random.OneOf<std::string>({routines.begin(), routines.end()});
    text << (routine_level(routine_find(routine.c_str())) == LEVEL_3 ? routine : "any");
    if (random.Percent(60))
      text << random.OneOf({" min_m=", " max_m=", " max_n=", " min_k="}) << random.Between(30, 250);
    if (random.Percent(30))
      text << random.OneOf({" aligned=16", " aligned=128", " unaligned=256", " output=in_place",
                            " output=separate"});
    text << " use="
         << random.OneOf({"cublas", "sim_whole_tiles", "sim_any_call", "sim_fast", "absent"})
         << "\n";
  }
}

std::string DrawProfile(Random &random, const std::vector<std::string> &calls) {
  if (random.Percent(4)) return "end\n";  // For a node without a GPU.
  std::set<std::string> routines;
  for (const std::string &words : calls) {
    std::string name = NameOf(words);
    if (name.substr(1) == "gemmt") name = name.substr(0, 1) + "syr2k";  // Its costs are used.
    if (random.Percent(90) || routines.empty()) routines.insert(name);
  }
  std::ostringstream text;
  text << "[gpu]\nstart_seconds = " << random.OneOf({"0", "0.01", "0.1", "1000"})
       << "\nmargin = " << random.OneOf({"1", "1.25", "2"})
       << "\nmargin_microseconds = " << random.OneOf({"0", "500"}) << "\n";
  if (random.Percent(40)) {
    // So fast that the CPU gets no share of a call: how much it takes would depend on timing.
    text << "link_up_gbytes = " << random.Between(1, 50) << "\nlink_down_gbytes = 20\n";
    for (const char precision : {'s', 'd', 'c', 'z'})
      text << "cublas_" << precision << "gemm_gflops = " << random.Between(500, 9000) << "\n";
  }
  for (const int threads :
       random.OneOf<std::vector<int>>({{1}, {2}, {1, 2}, {1, 2}, {1, 4}, {1, 2, 8}, {4, 16}})) {
    DrawThreadCosts(random, threads, routines, text);
  }
  DrawShapes(random, calls, text);
  DrawRules(random, routines, text);
  text << "end\n";
  return text.str();
}

void DrawSettings(Random &random, Scenario &scenario) {
  auto set = [&](int chance, const std::string &name, const std::vector<std::string> &values) {
    if (random.Percent(chance)) scenario.variables[name] = random.OneOf(values);
  };
  // Either setting keeps START=eager from taking effect.
  const bool may_force = random.Percent(55);
  const std::vector<std::string> backends = {"auto", "cpu", "gpu", "gpu", "cublas", "kernel"};
  const std::vector<std::string> sizes = {"0", "8", "40", "130", "200"};
  set(may_force ? 35 : 0, "SWITCHBLAS_BACKEND", backends);
  set(may_force ? 25 : 0, "SWITCHBLAS_MIN_SIZE", sizes);
  for (const std::string &words : scenario.calls) {
    std::string name = NameOf(words);
    for (char &letter : name) letter = text_upper(letter);
    set(may_force ? 15 : 0, "SWITCHBLAS_BACKEND_" + name, backends);
    set(may_force ? 15 : 0, "SWITCHBLAS_MIN_SIZE_" + name, sizes);
  }
  set(12, "SWITCHBLAS_LAPACK", {"0", "0", "1"});
  set(15, "SWITCHBLAS_REPRODUCIBLE", {"1"});
  set(25, "SWITCHBLAS_COPY_THREADS", {"1", "2"});
  set(25, "SWITCHBLAS_TILE", {"40", "64", "100"});
  set(20, "SWITCHBLAS_KERNEL", {"sim_whole_tiles", "sim_any_call", "sim_fast"});
  set(15, "SWITCHBLAS_MATH", {"fast"});
  set(25, "SWITCHBLAS_START", {"eager"});
  set(30, "SWITCHBLAS_LOG", {"calls"});
  set(100, "OPENBLAS_NUM_THREADS", {"1", "2"});
  // Without the log, the first call would race with an eager start to find the profile.
  if (scenario.source == ProfileSource::kFolder && scenario.variables.count("SWITCHBLAS_START"))
    scenario.variables["SWITCHBLAS_LOG"] = "calls";
  if (scenario.source == ProfileSource::kOption) {
    scenario.variables["SIM_MEMORY"] = "8G";  // Ample even for one of many ranks.
    return;
  }
  set(35, "SWITCHBLAS_GPU_MEMORY", {"96K", "300K", "700K", "2M", "2G", "10%", "40%", "90%"});
  set(35, "SIM_MEMORY", {"200K", "600K", "1500K", "4M"});
  set(12, "SIM_NO_SOLVER", {"1"});
}

void DrawJob(Random &random, Scenario &scenario) {
  if (random.Percent(55)) return;
  const int count = random.OneOf<int>({1, 2, 2, 3, 4, 8, 64});
  const std::string ranks = std::to_string(count);
  const std::string rank = std::to_string(random.Below(count));
  scenario.launcher = random.OneOf<Environment>(
      {{{"OMPI_COMM_WORLD_LOCAL_RANK", rank}, {"OMPI_COMM_WORLD_LOCAL_SIZE", ranks}},
       {{"MV2_COMM_WORLD_LOCAL_RANK", rank}, {"MV2_COMM_WORLD_LOCAL_SIZE", ranks}},
       {{"MPI_LOCALRANKID", rank}, {"MPI_LOCALNRANKS", ranks}},
       {{"PALS_LOCAL_RANKID", rank}, {"PALS_LOCAL_SIZE", ranks}},
       {{"SLURM_LOCALID", rank}, {"SLURM_STEP_TASKS_PER_NODE", ranks}}});
  // With --profile, --ranks divides the cores of the profile's node and not of this one.
  if (scenario.source != ProfileSource::kOption && random.Percent(40))
    scenario.ranks_option = count;
  scenario.launcher["SLURM_GPUS_ON_NODE"] =
      scenario.ranks_option ? "1" : random.OneOf({"1", "2", "8"});
}

}  // namespace

Scenario DrawScenario(unsigned seed) {
  Random random(seed);
  Scenario scenario;
  for (int i = 0; i < kCallsInScenario; i++) scenario.calls.push_back(DrawCall(random));
  using Source = ProfileSource;
  scenario.source =
      random.OneOf<Source>({Source::kNone, Source::kFolder, Source::kOption, Source::kNamedFile,
                            Source::kNamedFile, Source::kNamedFile});
  if (scenario.source == Source::kNone) {
    // The estimate gives the GPU no smaller call.
    scenario.calls[0] = "zgemm n=" + std::to_string(random.Between(250, 400));
  } else {
    scenario.profile = DrawProfile(random, scenario.calls);
  }
  DrawSettings(random, scenario);
  DrawJob(random, scenario);
  return scenario;
}

std::string LevelOf(const std::string &routine) {
  const int level = routine_level(routine_find(routine.c_str()));
  if (level == LEVEL_LAPACK) return "LAPACK";
  return "level " + std::to_string(level - LEVEL_1 + 1);
}
