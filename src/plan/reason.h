// Why a call ran where it did. The names are part of the log's format.
#ifndef SRC_PLAN_REASON_H_
#define SRC_PLAN_REASON_H_

enum reason {
  REASON_SMALL,
  REASON_TRIVIAL,
  REASON_FORCED,
  REASON_MIN_SIZE,
  REASON_PROFILE,
  REASON_RESIDENT,
  REASON_NO_GPU,
  REASON_TOO_EARLY,
  REASON_NOT_STARTED,
  REASON_STARTING,
  REASON_BUSY,
  REASON_GPU_MEMORY,
  REASON_GPU_FAILED,
  REASON_UNSUITED,
  REASON_CHECK_FAILED,
  REASON_FORKED,
  REASON_EXITING,
  REASON_STRIDED_COPY,
  REASON_ROUNDING,
  REASON_SLOWER,
  REASON_COUNT
};

extern const char *const reason_names[REASON_COUNT + 1];

// A phrase for a call that stayed on the CPU for this reason.
const char *reason_for_cpu(enum reason reason);

// What a user can do about much time on the CPU for that reason.
const char *reason_remedy(enum reason reason);

#endif  // SRC_PLAN_REASON_H_
