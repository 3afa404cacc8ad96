#include "src/profile/schema.h"

static struct field rate(const char *name, double *target) {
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
          rate("link_up_gbytes", &gpu->up_gigabytes),
          rate("link_down_gbytes", &gpu->down_gigabytes),
          rate("cublas_sgemm_gflops", &gpu->gemm_gigaflops[PRECISION_S]),
          rate("cublas_dgemm_gflops", &gpu->gemm_gigaflops[PRECISION_D]),
          rate("cublas_cgemm_gflops", &gpu->gemm_gigaflops[PRECISION_C]),
          rate("cublas_zgemm_gflops", &gpu->gemm_gigaflops[PRECISION_Z])}};
}
