// Facts for tests of the pure routing decision.
#ifndef TESTS_UNIT_ROUTE_FIXTURE_H_
#define TESTS_UNIT_ROUTE_FIXTURE_H_

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <memory>

extern "C" {
#include "src/call/call_text.h"
#include "src/route/route.h"
}

constexpr const char *kGemm = "dgemm n=200";
constexpr const char *kLu = "dgetrf n=400";        // Its family has no screening.
constexpr const char *kCholesky = "dpotrf n=400";  // This one's has.
constexpr const char *kUnlisted = "sgemm n=200";

inline call Parsed(const char *words) {
  call parsed;
  error cause;
  EXPECT_TRUE(call_parse(words, &parsed, &cause)) << cause.text;
  return parsed;
}

// Begins with a running GPU, no setting, and a profile that favours the GPU for its routines.
class Route : public testing::Test {
 protected:
  Route() {
    std::fill_n(settings_->backends, ROUTINE_COUNT + 1, SETTING_UNSET);
    std::fill_n(settings_->min_sizes, ROUTINE_COUNT + 1, SETTING_UNSET);
    std::fill_n(settings_->cpu_shares, ROUTINE_COUNT, SETTING_UNSET);
    settings_->lapack = 1;
    profile_->has_gpu = true;
    profile_->gpu.start_seconds = 2;
    profile_->gpu.margin = 1.5;
    profile_->section_count = 1;
    profile_->thread_costs[0].threads = 1;
    profile_->thread_costs[0].staging = staging_default(1);
    Predict(1, 0.01);
    facts_.settings = settings_.get();
    facts_.thread_backend = SETTING_UNSET;
    facts_.threads = 1;
    facts_.profile = profile_.get();
    facts_.may_have_gpu = facts_.gpu_is_ready = facts_.routine_is_loaded = true;
  }

  void Predict(double cpu_seconds, double gpu_seconds) {
    for (const char *name : {"dgemm", "dgetrf", "dgetrs", "dpotrf"}) {
      routine_costs &costs = profile_->thread_costs[0].routines[routine_find(name)];
      costs.listed = costs.has_costs = true;
      costs.cpu.microseconds[COST_CALL] = 1e6 * cpu_seconds;
      costs.gpu.microseconds[COST_CALL] = 1e6 * gpu_seconds;
    }
  }

  void StopGpu(reason obstacle) {
    facts_.gpu_is_ready = facts_.routine_is_loaded = false;
    facts_.gpu_obstacle = obstacle;
  }

  void Force(int64_t choice) { settings_->backends[ROUTINE_COUNT] = choice; }

  route Decide(const char *words) const {
    const call parsed = Parsed(words);
    return route_decide(&facts_, &parsed);
  }

  // "action/reason".
  std::string Answer(const char *words) const {
    static const std::map<route_action, std::string> actions = {
        {ROUTE_CPU, "cpu"},
        {ROUTE_GPU, "gpu"},
        {ROUTE_CPU_WHILE_STARTING, "cpu-meanwhile"},
        {ROUTE_SHARED_COPY, "shared"},
        {ROUTE_NOWHERE, "nowhere"},
        {ROUTE_READ_PROFILE, "read"},
        {ROUTE_WAIT_FOR_START, "wait"},
        {ROUTE_TIME_ROUND_TRIP, "time"}};
    const route answer = Decide(words);
    return actions.at(answer.action) + "/" + reason_names[answer.reason];
  }

  std::unique_ptr<settings> settings_ = std::make_unique<settings>();
  std::unique_ptr<profile> profile_ = std::make_unique<profile>();
  route_facts facts_ = {};
};

#endif  // TESTS_UNIT_ROUTE_FIXTURE_H_
