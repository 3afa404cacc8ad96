#ifndef SRC_PLAN_BACKEND_H_
#define SRC_PLAN_BACKEND_H_

// What the user may ask for. What ran is always CPU or one of the last three.
enum backend {
  BACKEND_AUTO,
  BACKEND_CPU,
  BACKEND_GPU,
  BACKEND_CUBLAS,
  BACKEND_KERNEL,
  BACKEND_CUSOLVER
};
enum { BACKEND_COUNT = BACKEND_CUSOLVER + 1 };

extern const char *const backend_names[BACKEND_COUNT + 1];

#endif  // SRC_PLAN_BACKEND_H_
