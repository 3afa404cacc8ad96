// The tuner on the simulated device, with a clock that plants the times of an invented machine.
#include <gmock/gmock.h>

#include <cmath>
#include <cstring>
#include <functional>
#include <random>
#include <utility>

#include "tests/device/to_call.h"
#include "tests/support/installation.h"
#include "tests/support/process.h"

extern "C" {
#include "src/profile/choose.h"
#include "src/tile/packing.h"
#include "tuner/measure/ceilings.h"
#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"
}

namespace {

// A slow machine, so that the calls near its crossovers are quick to run for real.
double PlantedCpuSeconds(const call &timed, int threads) {
  return 5e-6 + call_flops(&timed) / (precision_is_double(timed.precision) ? 8e9 : 16e9) / threads;
}

double PlantedGpuSeconds(const call &timed) {
  return 300e-6 + call_flops(&timed) / 200e9 +
         static_cast<double>(packed_bytes_moved(&timed)) / 2e9;
}

class Tuner : public testing::Test {
 protected:
  void SetUp() override {
    error cause;
    ASSERT_TRUE(cpu_blas_open("libopenblas.so.0", SPELLING_PLAIN, &cpu_, &cause)) << cause.text;
    ASSERT_TRUE(ceiling_start_gpu(SimulatorPath().c_str(), 0, {64 * MIB, 0}, &gpu_, &cause));
    hidden_getrf_ = std::exchange(cpu_.routines[routine_find("dgetrf")], nullptr);
    timer_open(&timer_, &cpu_, &gpu_);
    timer_.clock_context = this;
    timer_.clock = [](void *self, const run *finished) {
      return static_cast<Tuner *>(self)->Read(finished);
    };
    tuning_ = {&timer_, profile_.get(), 2, 15};
  }

  void TearDown() override {
    timer_close(&timer_);
    gpu_close(&gpu_);
  }

  double Read(const run *finished) {
    if (!finished) return now_;
    const call &timed = *finished->call;
    if (finished->resident_runs) {
      if (finished->resident_runs == 1) now_ += lone_launch_seconds_(finished->kernel);
      return now_ += finished->resident_runs * resident_seconds_(timed, finished->kernel);
    }
    double seconds =
        finished->plan ? PlantedGpuSeconds(timed) : PlantedCpuSeconds(timed, finished->threads);
    return now_ += seconds * distort_(*finished);
  }

  static void Spoil(const run &finished) {
    const call &timed = *finished.call;
    const union element wrong = {{1e9, 1e9}};
    std::memcpy(call_address(&timed, OPERAND_C, timed.m - 1, timed.n - 1), &wrong,
                precision_bytes(timed.precision));
  }

  // The size of a shape from which `takes_gpu` holds.
  static int Crossover(int routine, shape form,
                       const std::function<bool(const call &)> &takes_gpu) {
    int size = 16;
    while (size < 20000 && !takes_gpu(shape_of_size(routine, form, size))) size += 1 + size / 100;
    return size;
  }

  // Tunes the kernel rules alone, for a GPU so slow that the calls are quick to run for real.
  void TuneKernels(double seconds = 16) {
    for (double &rate : profile_->gpu.gemm_gigaflops) rate = 10;
    tune_kernels(&tuning_, seconds);
    ASSERT_FALSE(timer_.broken) << timer_.error.text;
  }

  std::string Engine(const char *words, bool fast_math = false) {
    const plan given = {BACKEND_GPU, nullptr, fast_math, profile_->rules, profile_->rule_count};
    const call resident = ToCall(words);
    return engine_name(gpu_.api, engine_choose(gpu_.api, gpu_.device, &given, &resident).kernel);
  }

  double now_ = 0;
  std::function<double(const run &)> distort_ = [](const run &) { return 1; };
  std::function<double(const call &, int)> resident_seconds_ = [](const call &, int) {
    return 2e-3;
  };
  // The wait that a batch hides.
  std::function<double(int)> lone_launch_seconds_ = [](int) { return 0; };
  cpu_blas cpu_ = {};
  any_function *hidden_getrf_ = nullptr;  // Without it, a whole run leaves LAPACK out.
  gpu gpu_ = {};
  timer timer_ = {};
  std::unique_ptr<profile> profile_ = std::make_unique<profile>();
  tuning tuning_ = {};
};

TEST_F(Tuner, FindsPlantedCrossoversForEachShapeAndThreadCount) {
  tuning_.seconds = 18;
  // The ceilings come from the real clock and steer the draws before these, so start afresh.
  tuning_.report_context = &tuning_;
  tuning_.report = [](void *context, const char *step, double) {
    if (CountOf(step, "staging")) static_cast<tuning *>(context)->random = 1;
  };
  ASSERT_TRUE(tune_profile(&tuning_)) << timer_.error.text;
  EXPECT_LE(now_, 18.1);  // The last measurement may run over.
  EXPECT_TRUE(tuning_.lacks_solver);
  ASSERT_EQ(profile_->section_count, 2);
  const gpu_facts &facts = profile_->gpu;
  EXPECT_LT(facts.margin, 1.2);
  // The ceilings are the simulator's real ones, which the planted clock does not reach.
  profile_->gpu = {0, facts.margin, facts.margin_microseconds};
  for (int threads : {1, 2}) {
    for (int position = 0; position < 30; position++) {
      for (shape form : {SHAPE_SQUARE, SHAPE_RANK_K, SHAPE_TALL, SHAPE_WIDE, SHAPE_LONG_K}) {
        const int routine = routine_in_turn(position);
        const int planted = Crossover(routine, form, [&](const call &timed) {
          return PlantedGpuSeconds(timed) * facts.margin + 1e-6 * facts.margin_microseconds <
                 PlantedCpuSeconds(timed, threads);
        });
        const int found = Crossover(routine, form, [&](const call &timed) {
          return profile_choose(profile_.get(), &timed, threads, threads).use_gpu;
        });
        EXPECT_NEAR(found, planted, 0.05 * planted)
            << routine_name(routine) << ", " << shape_names[form] << ", " << threads << " threads";
      }
    }
  }
  EXPECT_GT(tuning_.score.calls, 50);
  tuning_.score = {};
  tune_score(&tuning_, now_ + 1);
  EXPECT_LT(std::exp(tuning_.score.log_regret / tuning_.score.calls), 1.02);
  EXPECT_LE(tuning_.score.worst_slowdown, 1);
  EXPECT_FALSE(tuning_was_noisy(&tuning_));
}

// The rate doubles between the longest calls of the usual rounds and the long ones.
TEST_F(Tuner, SeesARateThatGoesOnRisingFarBeyondTheCrossover) {
  distort_ = [](const run &finished) {
    return !finished.plan && PlantedCpuSeconds(*finished.call, 1) > 0.015 ? 0.5 : 1.0;
  };
  thread_costs &section = profile_->thread_costs[0] = {1, staging_default(1)};
  tune_level_3_costs(&tuning_, &section, 10);
  ASSERT_FALSE(timer_.broken) << timer_.error.text;
  for (const char *words : {"dgemm n=2000", "strsm n=2000", "zherk n=2000"}) {
    const call large = ToCall(words);
    const cost_units units = cost_units_of(&large);
    const double predicted = cost_seconds(&section.routines[call_routine(&large)].cpu, &units);
    EXPECT_NEAR(predicted / PlantedCpuSeconds(large, 1), 0.5, 0.15) << words;
  }
}

TEST_F(Tuner, ListsTheSolversAndVectorRoutinesThatWin) {
  cpu_.routines[routine_find("dgetrf")] = hidden_getrf_;
  gpu_.capacity = 256 * MIB;
  *profile_ = {
      .has_gpu = true, .gpu = {1, 1.15, 20, 4, 4, {400, 400, 400, 400}}, .section_count = 2};
  for (int threads : {1, 2}) {
    thread_costs &measured =
        profile_->thread_costs[threads - 1] = {threads, staging_default(threads)};
    for (const char *gemm : {"dgemm", "zgemm"})
      measured.routines[routine_find(gemm)].cpu.microseconds[COST_GFLOP] = 1e6 / 8 / threads;
  }
  distort_ = [](const run &finished) {
    const operation timed = finished.call->operation;
    if (finished.plan) return timed == OPERATION_GEQRF ? 20.0 : 1.0;
    return timed == OPERATION_TRMV ? 100.0 : 1.0;
  };
  tune_vectors(&tuning_, 30);
  tune_lapack_costs(&tuning_, now_ + 1.2);
  ASSERT_FALSE(timer_.broken) << timer_.error.text;
  const auto takes_gpu = [&](const char *words, int threads = 2) {
    const call asked = ToCall(words);
    return profile_choose(profile_.get(), &asked, threads, threads).use_gpu;
  };
  EXPECT_TRUE(takes_gpu("dtrmv n=3000"));
  EXPECT_FALSE(takes_gpu("dgemv n=3000"));
  EXPECT_FALSE(takes_gpu("daxpy n=100000000"));
  EXPECT_FALSE(takes_gpu("dgetrf n=250"));
  EXPECT_TRUE(takes_gpu("dgetrf n=800"));
  EXPECT_TRUE(takes_gpu("dsyevd n=500"));
  EXPECT_FALSE(takes_gpu("dgeqrf n=800"));
  EXPECT_FALSE(takes_gpu("dgetrs n=5000 nrhs=1"));
  // There was no time for these.
  EXPECT_TRUE(takes_gpu("chegvx n=2000", 1));
  EXPECT_FALSE(takes_gpu("chegvx n=200", 1));
}

// The CPU's times have terms in the order, its square and its cube, and gemm's pace is a bound.
TEST_F(Tuner, LongRunsFindTheCpusTimeForLargeMatrices) {
  cpu_.routines[routine_find("dgetrf")] = hidden_getrf_;
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (!routine_table[routine].family) continue;
    const std::string name = routine_name(routine);
    if (name != "dgetrf" && name != "dpotrf" && name != "dsyevd") cpu_.routines[routine] = nullptr;
  }
  gpu_.capacity = 256 * MIB;
  *profile_ = {
      .has_gpu = true, .gpu = {1, 1.15, 20, 4, 4, {400, 400, 400, 400}}, .section_count = 1};
  thread_costs &section = profile_->thread_costs[0] = {1, staging_default(1)};
  section.routines[routine_find("dgemm")].cpu.microseconds[COST_GFLOP] = 1e6 / 8;
  const auto seconds_of = [](const call &timed) {
    const auto order = static_cast<double>(timed.n);
    const bool waits = call_family(&timed)->tuning.waits_for_memory;
    return call_flops(&timed) / 8e9 * (waits ? 8 : 1) + (waits ? 2e-6 : 2e-8) * order * order +
           (waits ? 0 : 4e-5) * order;
  };
  distort_ = [&](const run &finished) {
    return finished.plan ? 1 : seconds_of(*finished.call) / PlantedCpuSeconds(*finished.call, 1);
  };
  tune_lapack_costs(&tuning_, 200);
  ASSERT_FALSE(timer_.broken) << timer_.error.text;
  for (const char *words : {"dgetrf n=192", "dgetrf n=800", "dpotrf n=800", "dpotrf n=9000",
                            "dsyevd n=192", "dsyevd n=3000 jobz=V"}) {
    const call asked = ToCall(words);
    const double predicted = profile_choose(profile_.get(), &asked, 1, 1).cpu_seconds;
    EXPECT_NEAR(predicted / seconds_of(asked), 1, 0.25) << words;
  }
}

TEST_F(Tuner, FindsTheLengthFromWhichSharingAStridedCopyGains) {
  profile_->section_count = 3;
  for (int i = 0; i < 3; i++) profile_->thread_costs[i].threads = i + 1;
  distort_ = [](const run &finished) {
    const bool gains = finished.threads == 3 && finished.call->n > 1500;
    return finished.plan && gains ? 0.001 : 1.0;
  };
  tune_strided_copies(&tuning_, 30);
  EXPECT_EQ(profile_->thread_costs[0].strided_copy_length, 0);
  EXPECT_EQ(profile_->thread_costs[1].strided_copy_length, 0);
  EXPECT_EQ(profile_->thread_costs[2].strided_copy_length, 2048);
}

TEST_F(Tuner, TakesAFasterCandidateButDropsOneThatIsFastAndWrong) {
  distort_ = [](const run &finished) {
    const staging &tried = finished.plan->staging;
    if (tried.slot_bytes == 4 * MIB) Spoil(finished);
    return tried.slot_bytes == 4 * MIB ? 0.1 : tried.slot_bytes == MIB ? 0.8 : 1;
  };
  EXPECT_EQ(tune_staging(&tuning_, 2, 100).slot_bytes, MIB);
  EXPECT_EQ(tuning_.dropped_candidates, 1);
}

TEST_F(Tuner, FindsWherePlantedVariantsWin) {
  std::minstd_rand random(1);
  resident_seconds_ = [&](const call &timed, int kernel) {
    const std::string name = engine_name(gpu_.api, kernel);
    double factor = name == "cublas" ? 1 : 1.01;
    if (name == "sim_any_call" && timed.operation == OPERATION_GEMM) {
      factor = timed.k <= 32 || rule_alignment(&timed, 16) < 16 ? 0.7 : 1.3;
    }
    if (name == "sim_any_call" && timed.operation == OPERATION_TRMM)
      factor = rule_is_in_place(&timed) ? 0.5 : 2;
    if (name == "sim_whole_tiles") factor = timed.k <= 32 ? 0.5 : 1.5;
    if (name == "sim_fast") factor = std::min({timed.m, timed.n, timed.k}) > 40 ? 0.25 : 3;
    return 200e-6 * factor * (1 + 0.01 * static_cast<double>(random() % 5));
  };
  TuneKernels();
  EXPECT_EQ(Engine("dgemm n=96 k=16"), "sim_whole_tiles");
  EXPECT_EQ(Engine("dgemm n=98 k=16"), "sim_any_call");
  EXPECT_EQ(Engine("dgemm n=96"), "cublas");
  EXPECT_EQ(Engine("dgemm n=98 lda=99"), "sim_any_call");
  EXPECT_EQ(Engine("dtrmm n=96"), "sim_any_call");
  EXPECT_EQ(Engine("dsyrk n=96"), "cublas");
  EXPECT_EQ(Engine("sgemm n=96"), "cublas");
  EXPECT_EQ(Engine("sgemm n=96", true), "sim_fast");
  EXPECT_EQ(Engine("sgemm m=16 n=96 k=96", true), "cublas");
  EXPECT_LT(profile_->rule_count, 100);
}

TEST_F(Tuner, TellsTheSidesOfATriangleApart) {
  resident_seconds_ = [](const call &timed, int kernel) {
    const bool has_long_order = call_has_side(&timed) && timed.k > 64;
    return kernel == DEVICE_CUBLAS ? 200e-6 : has_long_order ? 100e-6 : 400e-6;
  };
  TuneKernels();
  EXPECT_NE(Engine("dtrsm side=L m=256 n=16"), "cublas");
  EXPECT_EQ(Engine("dtrsm side=R m=256 n=16"), "cublas");
  EXPECT_EQ(Engine("dtrsm side=L m=16 n=256"), "cublas");
  EXPECT_NE(Engine("dtrsm side=R m=16 n=256"), "cublas");
}

TEST_F(Tuner, DoesNotChargeARunnerUpForItsLaunch) {
  const int runner_up = text_find("sim_any_call", gpu_.api->kernels);
  lone_launch_seconds_ = [=](int kernel) { return kernel == runner_up ? 20e-6 : 10e-6; };
  resident_seconds_ = [=](const call &, int kernel) {
    return kernel == DEVICE_CUBLAS ? 8e-6 : kernel == runner_up ? 5.5e-6 : 5e-6;
  };
  TuneKernels(3);
  EXPECT_EQ(Engine("dgemm n=98"), "sim_any_call");
}

TEST_F(Tuner, FindsAWinThatOnlyLongCallsShow) {
  // The usual trials end at 8 million operations.
  resident_seconds_ = [](const call &timed, int kernel) {
    return kernel == DEVICE_CUBLAS ? 200e-6 : call_flops(&timed) > 10e6 ? 100e-6 : 220e-6;
  };
  TuneKernels();
  EXPECT_EQ(Engine("dsyrk n=32"), "cublas");
  EXPECT_NE(Engine("dsyrk n=512"), "cublas");
}

TEST_F(Tuner, UsesNoVariantIfOneIsFastAndWrong) {
  // One variant leaves the output as it was.
  static const device_api *const real = gpu_.api;
  device_api idle = *real;
  idle.compute = [](device *open, int stream, const call *resident, int kernel) {
    return kernel == 1 ? DEVICE_OK : real->compute(open, stream, resident, kernel);
  };
  gpu_.api = &idle;
  resident_seconds_ = [](const call &, int kernel) {
    return kernel == 1 ? 1e-3 : kernel == 0 ? 2e-3 : 4e-3;
  };
  TuneKernels();
  EXPECT_EQ(tuning_.dropped_candidates, 1);
  EXPECT_EQ(profile_->rule_count, 1);
  EXPECT_STREQ(tuning_.without_kernels, "one gave a wrong result");
  gpu_.api = real;
}

TEST_F(Tuner, RefusesAGpuThatIsWrongForARoutine) {
  distort_ = [](const run &finished) {
    if (finished.plan && call_routine(finished.call) == routine_find("csymm")) Spoil(finished);
    return 1;
  };
  EXPECT_FALSE(tune_profile(&tuning_));
  EXPECT_THAT(timer_.error.text, testing::ContainsRegex("csymm .*result is wrong"));
}

TEST_F(Tuner, NoticesANoisyMachineAndWidensTheMargin) {
  std::minstd_rand random(1);
  distort_ = [&random](const run &) { return 1 + 2.0 * static_cast<double>(random() % 100) / 100; };
  tuning_.seconds = 8;
  ASSERT_TRUE(tune_profile(&tuning_)) << timer_.error.text;
  EXPECT_TRUE(tuning_was_noisy(&tuning_));
  EXPECT_GT(profile_->gpu.margin, 1.25);
}

TEST_F(Tuner, SaysWhenTheBudgetIsTooSmall) {
  tuning_.seconds = 0.1;
  EXPECT_FALSE(tune_profile(&tuning_));
  EXPECT_THAT(timer_.error.text, testing::HasSubstr("larger budget"));
}

TEST_F(Tuner, AProgramsOwnShapeCorrectsTheCosts) {
  profile_estimate(1e13, 1e13, profile_.get());
  used_shape used = {shape_of_size(routine_find("zgemm"), SHAPE_SQUARE, 150), 2, 1, 1000};
  ASSERT_FALSE(profile_choose(profile_.get(), &used.call, 2, 2).use_gpu);
  for (int time = 0; time < 2; time++) ASSERT_TRUE(tune_shapes(&tuning_, &used, 1));
  EXPECT_EQ(profile_->shape_count, 1);
  const choice refined = profile_choose(profile_.get(), &used.call, 2, 2);
  EXPECT_TRUE(refined.use_gpu);
  EXPECT_NEAR(refined.gpu_seconds, PlantedGpuSeconds(used.call), 1e-9);
}

// The check behind the tuner and the benchmark.
TEST_F(Tuner, VerificationPassesRightResultsAndCatchesOneWrongElement) {
  uint64_t random = 5;
  for (int i = 0; i < 600; i++) {
    call drawn = shape_draw(routine_in_turn(i % 30), SHAPE_ANY, &random);
    if (call_flops(&drawn) > 3e8) continue;
    ASSERT_TRUE(timer_bind(&timer_, drawn));
    const call &live = timer_.workload.call;
    cpu_run(cpu_.routines, &live);
    ASSERT_TRUE(workload_verify(&timer_.workload)) << i;
    const int64_t at = std::min(live.m, live.n) / 2;
    scalar element = scalar_load(live.precision, call_address(&live, OPERAND_C, at, at));
    element.real += 0.5;
    scalar_store(live.precision, element, call_address(&live, OPERAND_C, at, at));
    ASSERT_FALSE(workload_verify(&timer_.workload)) << i;
  }
}

}  // namespace
