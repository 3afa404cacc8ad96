// The variants of MATH=fast. Each product is queued twice, in fast and in IEEE arithmetic, and a
// gate on the GPU lets one of the two run; the host never waits to learn which.
#include "kernels/job.h"
#include "src/base/arithmetic.h"

enum {
  SPLIT_CAPABILITY = 900,
  SPLIT_WORKSPACE_BYTES = 128 << 20,
  // Of a piece, in real numbers. Splitting its factors then takes a tenth of multiplying them.
  SPLIT_EDGE = 4096,
  // FP32's own error is so small on shorter sums that the split would more than double it.
  SPLIT_SHORTEST_K = 32,
};

static const double split_multiply_adds_a_cycle = 230;
static const double split_fixed_cycles = 25000;

static struct gate new_gate(struct job *job) {
  struct kernel_lane *lane = job->lane;
  if (!job_is_live(job)) return (struct gate){0};
  // A word that happened to hold the ticket would cost only speed, but bits must be repeatable.
  if (lane->last_ticket == 0) {
    job->result = cudaMemsetAsync(lane->gate_word, 0, sizeof(unsigned), lane->stream);
  }
  if (job_is_live(job)) lane->last_ticket = lane->last_ticket % UINT32_MAX + 1;
  return (struct gate){lane->gate_word, lane->last_ticket};
}

static void queue_fallback(struct job *job, struct product product) {
  if (!job->lane && !job->only_checks) return;  // It is not expected to run.
  product.gate.runs_if_written = true;
  job_tiled(job, NULL, product);
}

static void split_piece(struct job *job, struct product piece, int64_t parts) {
  piece.gate = new_gate(job);
  struct split split = {piece, job->lane ? job->lane->split_workspace : NULL,
                        (int)divide_up(piece.m * parts, SPLIT_TILE),
                        (int)divide_up(piece.n, SPLIT_TILE),
                        (int)divide_up(piece.k * parts, SPLIT_DEPTH)};
  int64_t tiles = (int64_t)split.rows * split.columns;
  job->cycles += split_fixed_cycles + (double)(divide_up(tiles, job->gpu->processors) * piece.k *
                                               parts * SPLIT_TILE * SPLIT_TILE) /
                                          split_multiply_adds_a_cycle;
  job_launch(job, split_fill_launch(&split), &split);
  job_launch(job, split_multiply_launch(&split, job->gpu->processors), &split);
  queue_fallback(job, piece);
}

// An edge of at most `most`, in whole `step`s, that cuts `size` into nearly equal parts.
static int64_t even_edge(int64_t size, int64_t most, int64_t step) {
  return round_up(divide_up(size, divide_up(size, most / step * step)), step);
}

// Asks only once, since a refusal is slow.
static bool has_split_workspace(struct kernel_lane *lane) {
  if (!lane->split_workspace && !lane->lacks_split_workspace) {
    lane->lacks_split_workspace =
        cudaMalloc(&lane->split_workspace, SPLIT_WORKSPACE_BYTES) != cudaSuccess;
  }
  return !lane->lacks_split_workspace;
}

static void split_product(struct job *job, struct product product) {
  if (job->gpu->capability != SPLIT_CAPABILITY || product.k < SPLIT_SHORTEST_K) {
    job->result = cudaErrorNotSupported;
  }
  if (job_is_live(job) && !has_split_workspace(job->lane)) {
    job_tiled(job, NULL, product);
    return;
  }
  int64_t parts = precision_is_complex(product.precision) ? 2 : 1;
  int64_t m = even_edge(product.m * parts, SPLIT_EDGE, SPLIT_TILE) / parts;
  int64_t n = even_edge(product.n, SPLIT_EDGE, SPLIT_TILE);
  int64_t room = SPLIT_WORKSPACE_BYTES / SPLIT_BYTES_A_NUMBER / (m * parts + n);
  int64_t k = even_edge(product.k * parts, room, SPLIT_DEPTH) / parts;
  for (int64_t column = 0; column < product.n; column += n) {
    for (int64_t row = 0; row < product.m; row += m) {
      for (int64_t inner = 0; inner < product.k && job->result == cudaSuccess; inner += k) {
        struct product piece =
            product_piece(product, row, column, inner, min64(m, product.m - row),
                          min64(n, product.n - column), min64(k, product.k - inner));
        if (inner > 0) piece.beta = (struct scalar){1, 0};
        split_piece(job, piece, parts);
      }
    }
  }
}

void job_fast(struct job *job, struct product product) {
  if (job->variant->kind == VARIANT_SPLIT_TF32) {
    split_product(job, product);
    return;
  }
  product.gate = new_gate(job);
  job_launch(job, scan_launch(job->gpu->processors), &product);
  job_tiled(job, job->variant, product);
  queue_fallback(job, product);
}
