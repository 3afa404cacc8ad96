#include "src/profile/schema.h"

static struct field measured(const char *name, double *target) {
  return (struct field){name, FIELD_NUMBER, target, .high = 1e9, .optional = true};
}

struct schema schema_of(struct profile *profile) {
  struct identity *node = &profile->identity;
  struct gpu_facts *gpu = &profile->gpu;
  return (struct schema){
      .machine = {{"processor", FIELD_STRING, node->processor, .high = sizeof node->processor},
                  {"cores", FIELD_INTEGER, &node->cores, .low = 1, .high = 1 << 20},
                  {"numa_nodes", FIELD_INTEGER, &node->numa_nodes, .low = 1, .high = 1 << 20},
                  {"gpu", FIELD_STRING, node->gpu, .high = sizeof node->gpu},
                  {"cpu_library", FIELD_STRING, node->cpu_library,
                   .high = sizeof node->cpu_library},
                  {"cpu_kernel", FIELD_STRING, node->cpu_kernel, .high = sizeof node->cpu_kernel}},
      .gpu = {
          {"start_seconds", FIELD_NUMBER, &gpu->start_seconds, .high = 3600},
          {"margin", FIELD_NUMBER, &gpu->margin, .low = 1, .high = 100},
          {"margin_microseconds", FIELD_NUMBER, &gpu->margin_microseconds, .high = 1e9},
          {"software", FIELD_STRING, gpu->software, .high = sizeof gpu->software, .optional = true},
          measured("shared_start_seconds", &gpu->shared.start_seconds),
          measured("shared_turn_microseconds", &gpu->shared.turn_microseconds),
          measured("mps_start_seconds", &gpu->shared_by_mps.start_seconds),
          measured("mps_turn_microseconds", &gpu->shared_by_mps.turn_microseconds),
          measured("link_up_gbytes", &gpu->up_gigabytes),
          measured("link_down_gbytes", &gpu->down_gigabytes),
          measured("cublas_sgemm_gflops", &gpu->gemm_gigaflops[PRECISION_S]),
          measured("cublas_dgemm_gflops", &gpu->gemm_gigaflops[PRECISION_D]),
          measured("cublas_cgemm_gflops", &gpu->gemm_gigaflops[PRECISION_C]),
          measured("cublas_zgemm_gflops", &gpu->gemm_gigaflops[PRECISION_Z])}};
}
