#include "src/route/correction.h"

// The CPU's times scatter around the profile's by less than this.
static const double least_slowdown_to_leave_cpu = 1.5;

// A profile that is further off describes another machine, and so misjudges the GPU as well.
static const double most_speed_up_of_cpu_alone = 2;

// Round trips take at most this share of the time.
static const double round_trip_share = 0.01;
static const double shortest_round_trip_seconds = 20e-6;

// Before the start, a look at the GPU goes through a further library of the driver's.
static const double seconds_between_estimates = 2;

// The GPU has freed once its delay has fallen by this factor.
static const double freeing_ratio = 4;

// LAPACK waits for the GPU at each check, and between the panels of a factorisation.
static const double waits_of_blas = 2;
static const double least_waits_of_lapack = 10;
static const double seconds_between_waits = 200e-6;

double route_delay_seconds(const struct route_facts *facts) {
  return facts->round_trip_seconds > ROUTE_IDLE_ROUND_TRIP_SECONDS ? facts->round_trip_seconds : 0;
}

static double count_waits(const struct call *call, double gpu_seconds) {
  return call_family(call) ? least_waits_of_lapack + gpu_seconds / seconds_between_waits
                           : waits_of_blas;
}

// Whether corrected times give the GPU a call that the profile does not.
static bool leaves_cpu(const struct route_facts *facts, const struct call *call,
                       const struct choice *corrected, double cpu_slowdown) {
  double size = (double)corrected->min_size;
  return cpu_slowdown >= least_slowdown_to_leave_cpu &&
         call_volume(call) * cpu_slowdown >= size * size * size &&
         choice_favours_gpu(corrected, &facts->profile->gpu);
}

void route_correct(const struct route_facts *facts, const struct call *call, struct route *route) {
  struct choice *choice = &route->choice;
  if (choice->cpu_seconds <= 0 || choice->gpu_seconds <= 0) return;
  struct correction correction = facts->correction;
  double delay = route_delay_seconds(facts);
  struct forecast *forecast = &route->forecast;
  *forecast = (struct forecast){
      .predicted = {choice->cpu_seconds,
                    choice->gpu_seconds + delay * count_waits(call, choice->gpu_seconds)},
      .favoured = choice->use_gpu ? ON_GPU : ON_CPU,
      .gpu_is_ready = facts->gpu_is_ready,
      .gpu_has_freed = freeing_ratio * delay < correction.delay_seconds,
      .delay_seconds = delay};
  if (forecast->gpu_has_freed) correction.slowdown[ON_GPU] = correction.debt_seconds[ON_GPU] = 0;

  double cpu_slowdown = correction.slowdown[ON_CPU] > 0 ? correction.slowdown[ON_CPU] : 1;
  double gpu_slowdown = correction.slowdown[ON_GPU] > 0 ? correction.slowdown[ON_GPU] : 1;
  if (correction.slowdown[ON_GPU] == 0)
    cpu_slowdown = max_real(cpu_slowdown, 1 / most_speed_up_of_cpu_alone);
  choice->cpu_seconds = forecast->corrected[ON_CPU] = cpu_slowdown * forecast->predicted[ON_CPU];
  choice->gpu_seconds = forecast->corrected[ON_GPU] = gpu_slowdown * forecast->predicted[ON_GPU];

  double gain = choice->cpu_seconds - choice->gpu_seconds;
  forecast->is_disputed =
      choice->use_gpu ? gain < 0 : leaves_cpu(facts, call, choice, cpu_slowdown);
  double loss = choice->use_gpu ? -gain : gain;
  bool is_trial = facts->gpu_is_ready &&
                  loss + correction.debt_seconds[forecast->favoured] <= TIMINGS_TRIAL_SECONDS;
  if (forecast->is_disputed && !is_trial) choice->use_gpu = !choice->use_gpu;
}

bool route_may_estimate_round_trip(const struct route_facts *facts) {
  return !facts->gpu_is_ready && facts->gpu_obstacle == REASON_NOT_STARTED &&
         !facts->has_timed_round_trip && facts->round_trip_age > seconds_between_estimates;
}

// A call of the BLAS loses little to a busy GPU, so its own time can serve as the first look.
bool route_needs_round_trip(const struct route_facts *facts, const struct call *call,
                            const struct route *route) {
  const struct forecast *forecast = &route->forecast;
  bool is_in_question = route->choice.use_gpu || forecast->favoured == ON_GPU;
  if (!forecast->gpu_is_ready)
    return is_in_question && forecast->delay_seconds > 0 && route_may_estimate_round_trip(facts);
  bool may_be_busy = forecast->is_disputed || forecast->delay_seconds > 0;
  double cost = max_real(facts->round_trip_seconds, shortest_round_trip_seconds);
  return !facts->has_timed_round_trip && is_in_question && (call_family(call) || may_be_busy) &&
         facts->round_trip_age * round_trip_share > cost;
}
