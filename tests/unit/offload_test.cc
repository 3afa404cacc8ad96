// The pipeline on the simulated device: tiling, scarce memory, persistence and recovery.
#include <gtest/gtest.h>

#include <array>

#include "tests/device/random_call.h"
#include "tests/device/simulated.h"
#include "tests/device/to_call.h"

extern "C" {
#include "src/offload/offload.h"
#include "src/tile/terms.h"
#include "src/tile/tiling.h"
}

namespace {

class Offload : public SimulatedTest {
 protected:
  void SetUp() override {
    ASSERT_NO_FATAL_FAILURE(SimulatedTest::SetUp());
    plan_.backend = BACKEND_CUBLAS;
    plan_.staging = {2, 3, STAGING_MIN_SLOT, 2048, false};
    Reopen(MIB);
  }

  // The simulator ends the test here if anything leaked or is still in flight.
  void TearDown() override { gpu_close(&gpu_); }

  void Reopen(int64_t capacity) {
    if (gpu_.device) gpu_close(&gpu_);
    *sim_ = {1, GIB, ++seed_};
    sim_->single_to_double = 2;
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    error cause;
    ASSERT_TRUE(gpu_open(api_, 0, {capacity, 0}, &cpus, &gpu_, &cause)) << cause.text;
  }

  offload Run(const Case &described) {
    Problem problem(described);
    call call = ToCall(problem);
    offload result;
    offload_run(&gpu_, &call, &plan_, &result);
    if (result.status != OFFLOAD_DONE) offload_recover(&cpu_, &call, &result);
    EXPECT_TRUE(problem.Check());
    return result;
  }

  template <typename = void>  // A list in braces is a Case.
  offload Run(const RandomCall &original) {
    RandomCall made = original;
    call call = made.Bound();
    offload result;
    offload_run(&gpu_, &call, &plan_, &result);
    if (result.status != OFFLOAD_DONE) offload_recover(&cpu_, &call, &result);
    EXPECT_TRUE(made.Follows(original));
    return result;
  }

  // Fails each of a clean run's operations in turn. Returns how often the CPU finished a part.
  template <typename Described>
  int SweepFailures(const Described &described, int64_t capacity, int64_t stride) {
    Reopen(capacity);
    EXPECT_EQ(Run(described).status, OFFLOAD_DONE);
    int partial = 0;
    for (int64_t at = 1, count = sim_->operations; at <= count && !HasFailure(); at += stride) {
      Reopen(capacity);
      sim_->fail_at = at;
      sim_->failure = seed_ % 4;
      SCOPED_TRACE(testing::Message() << "operation " << at << ", failure " << sim_->failure);
      offload result = Run(described);
      EXPECT_EQ(result.status, sim_->failure & SIM_FOR_GOOD ? OFFLOAD_LOST : OFFLOAD_FAILED);
      partial += result.gpu_share > 0 && result.gpu_share < 1;
    }
    return partial;
  }

  gpu gpu_ = {};
  plan plan_ = {};
  int64_t seed_ = 0;
};

class EachRoutine : public Offload, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(Offload, EachRoutine, testing::ValuesIn(AllRoutines()), ParameterAsName);

TEST_P(EachRoutine, StaysInsideAnyMemoryCap) {
  for (int64_t capacity : {3 * KIB, 10 * KIB, 40 * KIB}) {
    for (const Case &call : AllFlags(GetParam(), 45, 38, 51)) {
      Reopen(capacity);
      plan_.forced_tile = call.seed % 2 ? 7 : 0;
      plan_.staging.threads = 1 + static_cast<int>(call.seed % 3);
      ASSERT_EQ(Run(call).status, OFFLOAD_DONE) << call;
      ASSERT_LE(sim_->peak_device_bytes, capacity);
    }
  }
}

TEST_P(EachRoutine, SharesSlotsAmongThreads) {
  std::vector<Case> cases = AllFlags(GetParam(), 310, 290, 40);
  Reopen(64 * MIB);
  plan_.staging.threads = 4;
  for (size_t i : {size_t{0}, cases.size() - 1}) {
    plan_.staging.streaming = i == 0;
    plan_.forced_tile = i == 0 ? 0 : 200;
    ASSERT_EQ(Run(cases[i]).status, OFFLOAD_DONE);
  }
}

TEST_P(EachRoutine, CpuFinishesAfterAnyFailure) {
  plan_.forced_tile = 5;
  int partial = 0;
  for (const Case &call : AllFlags(GetParam(), 13, 12, 9)) {
    partial += SweepFailures(call, call.seed % 2 ? MIB : 4 * KIB, 3);
  }
  EXPECT_GT(partial, 0);
}

// These have several tiles and far more input than output, so passes over all tiles lead.
TEST_F(Offload, CpuFinishesAfterAFailureInALeadingPass) {
  plan_.forced_tile = 4;
  for (const char *routine : {"dgemm", "zherk", "ssyr2k"}) {
    EXPECT_GT(SweepFailures(Case{routine, 7, 7, 61}, MIB, 2), 0) << routine;
  }
}

TEST_F(Offload, AllTilesStartBeforeOneEndsWhereTheDownloadIsShortAndMemoryAllows) {
  plan_.forced_tile = 32;
  const auto steps_before_a_download = [&](const char *text, int64_t capacity) {
    const call whole = ToCall(text);
    cut chosen;
    schedule lists;
    EXPECT_TRUE(tiling_cut(&whole, &plan_, capacity, &chosen));
    EXPECT_LE(chosen.device_bytes, capacity);
    EXPECT_TRUE(tiling_schedule(&whole, &chosen, MIB, &lists));
    EXPECT_EQ(lists.repeated_bytes, 0);
    const int64_t steps = lists.downloads[0].after_steps;
    schedule_free(&lists);
    return steps;
  };
  const int64_t block = int64_t{32} * 32 * 8;  // There are 72 in each input and 36 in the output.
  EXPECT_EQ(steps_before_a_download("dgemm n=192 k=384", 180 * block), 36 * 6 + 6);
  EXPECT_EQ(steps_before_a_download("dgemm n=192 k=384", 179 * block), 12);
  EXPECT_EQ(steps_before_a_download("dgemm n=192 k=64", GIB), 2);
}

TEST_F(Offload, OnlyLargeCallsWithALongInnerDimensionLeadByThemselves) {
  plan_.staging = staging_default(16);
  const auto lead_depth = [&](const char *text, residence of_a = RESIDES_PAGEABLE) {
    call whole = ToCall(text);
    whole.residences[OPERAND_A] = of_a;
    cut chosen;
    EXPECT_TRUE(tiling_cut(&whole, &plan_, 40 * GIB, &chosen));
    return chosen.lead_depth;
  };
  EXPECT_EQ(lead_depth("zgemm n=6144"), 3072);
  EXPECT_EQ(lead_depth("zgemm n=6144", RESIDES_ON_DEVICE), 0);
  EXPECT_GT(lead_depth("dgemm n=3072 k=30000"), 15000);
  EXPECT_EQ(lead_depth("zherk n=6144"), 3072);
  for (const char *text :
       {"dgemm n=1000", "dgemm n=6144", "dgemm n=6144 k=500", "dtrsm n=6144", "dtrmm n=6144"}) {
    EXPECT_EQ(lead_depth(text), 0) << text;
  }
}

TEST_P(EachRoutine, SplitsIntoAHeadAndARest) {
  const std::vector<std::array<int, 3>> shapes = {{520, 9, 11}, {9, 520, 11}, {9, 11, 520}};
  int splits = 0;
  for (auto [m, n, k] : shapes) {
    for (const Case &described : AllFlags(GetParam(), m, n, k)) {
      if (described.has_side() && described.k > 100) continue;
      if (described.is_rank_update() && n > 100) continue;
      Problem problem(described);
      call rest = ToCall(problem);
      call head;
      for (; tile_split_head(&rest, 0.1, &head); splits++) cpu_run(cpu_.routines, &head);
      cpu_run(cpu_.routines, &rest);
      ASSERT_TRUE(problem.Check());
    }
  }
  EXPECT_GT(splits, 0);
}

class LowerLevels : public Offload, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(Level1, LowerLevels, testing::ValuesIn(RoutinesOf(LEVEL_1)),
                         ParameterAsName);
INSTANTIATE_TEST_SUITE_P(Level2, LowerLevels, testing::ValuesIn(RoutinesOf(LEVEL_2)),
                         ParameterAsName);

TEST_P(LowerLevels, CpuFinishesAfterAnyFailure) {
  plan_.forced_tile = routine_level(routine_find(GetParam().c_str())) == LEVEL_1 ? 2 : 4;
  int swept = 0;
  for (unsigned seed = 0; swept < 4; seed++) {
    // The last is so large that a matrix comes down in several parts.
    const RandomCall call(GetParam(), seed, swept < 3 ? 9 : 130, swept < 3 ? 14 : 150);
    if (call_is_trivial(&call.written)) continue;
    if (++swept == 4) plan_.forced_tile = 0;
    SweepFailures(call, MIB, 1);
  }
}

TEST_F(Offload, StreamsOperandsThatAreLargerThanTheDevice) {
  Reopen(8 * KIB);
  for (const char *routine :
       {"daxpy", "zswap", "srot", "cdotc", "dnrm2", "izamax", "dgemv", "zgerc"}) {
    for (unsigned seed = 0; seed < 8; seed++) {
      const int size = routine_level(routine_find(routine)) == LEVEL_1 ? 9000 : 150;
      const RandomCall call(routine, seed, size / 2, size);
      if (call_is_trivial(&call.written)) continue;
      EXPECT_EQ(Run(call).status, OFFLOAD_DONE) << routine;
    }
  }
  EXPECT_GT(sim_->uploaded_bytes, 100 * sim_->peak_device_bytes);
}

// Here a tile needs several downloads, so that a failure can leave part of one.
TEST_F(Offload, CpuFinishesAPartlyCommittedTile) {
  plan_.forced_tile = 100;
  for (const char *routine : {"zgemm", "zhemm", "zher2k", "ztrmm", "ztrsm"}) {
    int partial = 0;
    for (const Case &call : AllFlags(routine, 104, 107, 5)) {
      if (call.transa == 'N' && call.transb == 'N' && call.diag == 'N') {
        partial += SweepFailures(call, 4 * MIB, 1);
      }
    }
    EXPECT_GT(partial, 0) << routine;
  }
}

TEST_F(Offload, MovesEachByteOnceAndNeverUploadsC) {
  Reopen(64 * MIB);
  plan_.forced_tile = 32;
  Run({"dgemm", 128, 96, 64});
  EXPECT_EQ(sim_->uploaded_bytes, (128 + 96) * 64 * 8);
  EXPECT_EQ(sim_->downloaded_bytes, 128 * 96 * 8);
}

TEST_F(Offload, MovesOnlyTheTilesOfTheReferencedTriangle) {
  const int64_t tile_bytes = int64_t{32} * 32 * 8;
  Reopen(64 * MIB);
  plan_.forced_tile = 32;
  Run({"dsyrk", 128, 128, 32});
  EXPECT_EQ(sim_->uploaded_bytes, 4 * tile_bytes);
  EXPECT_EQ(sim_->downloaded_bytes, 10 * tile_bytes);
  Reopen(64 * MIB);
  Run({"dsymm", 128, 32, 128});
  EXPECT_EQ(sim_->uploaded_bytes, (10 + 4) * tile_bytes);
}

TEST_F(Offload, KeepsItsBuffersBetweenCalls) {
  Run({"dgemm", 100, 100, 100});
  int64_t allocations = sim_->allocations;
  Run({"zherk", 60, 60, 60});
  Run({"dgemm", 100, 100, 100});
  EXPECT_EQ(sim_->allocations, allocations);
  gpu_release_memory(&gpu_);
  EXPECT_EQ(sim_->device_bytes + sim_->pinned_bytes, 0);
  EXPECT_EQ(Run({"dgemm", 100, 100, 100}).status, OFFLOAD_DONE);
}

TEST_F(Offload, PinnedMemoryDoesNotGrowWithTheProblem) {
  Reopen(256 * MIB);
  plan_.staging = staging_default(16);
  plan_.staging.threads = 2;
  Run({"dgemm", 8, 8, 8});
  int64_t pinned = sim_->peak_pinned_bytes;
  EXPECT_EQ(Run({"dgemm", 3100, 3100, 2}).status, OFFLOAD_DONE);
  EXPECT_EQ(sim_->peak_pinned_bytes, pinned);
  EXPECT_LE(pinned, 256 * MIB);
}

TEST_F(Offload, SettlesForWhatAPartlyFullDeviceHas) {
  Reopen(GIB);
  sim_->memory_bytes = 9 * MIB;
  EXPECT_EQ(Run({"dgemm", 1500, 1400, 3}).status, OFFLOAD_DONE);
  const int64_t allocations = sim_->allocations;
  EXPECT_EQ(Run({"dgemm", 1500, 1400, 3}).status, OFFLOAD_DONE);
  EXPECT_EQ(sim_->allocations, allocations);
}

TEST_F(Offload, DeclinesWhatScarceMemoryWouldSlowPastThePlansLimit) {
  plan_.slowdown_limit = 3;
  EXPECT_EQ(Run({"dgemm", 150, 150, 150}).status, OFFLOAD_DONE);
  Reopen(64 * KIB);
  EXPECT_EQ(Run({"dgemm", 150, 150, 150}).status, OFFLOAD_NO_MEMORY);
  EXPECT_EQ(sim_->uploaded_bytes, 0);
}

TEST_F(Offload, AFullDeviceLeavesTheCallToTheCpu) {
  sim_->memory_bytes = 0;
  EXPECT_EQ(Run({"dgemm", 50, 50, 50}).status, OFFLOAD_NO_MEMORY);
  sim_->memory_bytes = GIB;
  EXPECT_EQ(Run({"dgemm", 50, 50, 50}).status, OFFLOAD_DONE);
}

TEST_F(Offload, RulesPickAnEngineForEachTile) {
  rule rules[2];
  error cause;
  char first[] = "dgemm max_k=4 use=cublas";
  char second[] = "any aligned=16 use=sim_whole_tiles";
  ASSERT_TRUE(rule_parse(first, &rules[0], &cause) && rule_parse(second, &rules[1], &cause));
  plan_ = {BACKEND_GPU, nullptr, false, rules, 2, plan_.staging, 8};
  EXPECT_EQ(Run({"dgemm", 16, 16, 4}).backend, BACKEND_CUBLAS);
  // Of these nine tiles, the variant can run the four whole ones.
  EXPECT_EQ(Run({"dgemm", 19, 19, 8}).backend, BACKEND_KERNEL);
  EXPECT_EQ(sim_->kernel_computes, 4);
  plan_.backend = BACKEND_CUBLAS;
  EXPECT_EQ(Run({"dgemm", 16, 16, 8}).backend, BACKEND_CUBLAS);
}

}  // namespace
