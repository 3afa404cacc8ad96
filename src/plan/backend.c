#include "src/plan/backend.h"

const char *const backend_names[BACKEND_COUNT + 1] = {"auto",   "cpu",    "gpu",
                                                      "cublas", "kernel", "cusolver"};
