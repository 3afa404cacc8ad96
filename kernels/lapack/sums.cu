// The primitives that sum along each row or column of a view, in one pass and in a fixed order.
#include "kernels/lapack/view.cuh"

namespace {

constexpr int threads = 512;

// The rows or columns that a block sums. Neighbouring threads always read down a stored column.
constexpr int rows_a_block = 16;
constexpr int columns_a_block = 4;

// A `Sum` has `count` doubles that start at 0, and these functions:
//   add(totals, element, inner)   takes in one element
//   merge(index, a, b)            combines two parts of one of the doubles
//   store(totals, line)           writes a line's result
template <typename E, bool by_columns, typename Sum>
__global__ void __launch_bounds__(threads) sum_lines(const view matrix, const Sum sum) {
  constexpr int lines = by_columns ? columns_a_block : rows_a_block;
  constexpr int slices = threads / lines;
  __shared__ double parts[Sum::count][threads];
  const int slice = by_columns ? threadIdx.x % slices : threadIdx.x / lines;
  const int64_t line =
      int64_t{blockIdx.x} * lines + (by_columns ? threadIdx.x / slices : threadIdx.x % lines);
  const bool exists = line < (by_columns ? matrix.columns : matrix.rows);

  // A triangle's line begins or ends at the diagonal.
  int64_t first = 0;
  int64_t end = !exists ? 0 : by_columns ? matrix.rows : matrix.columns;
  if (matrix.part != PART_FULL && !is_mirrored(matrix)) {
    if ((matrix.part == PART_LOWER) == by_columns) {
      first = line / slices * slices;
    } else {
      end = min(end, line + 1);
    }
  }
  double totals[Sum::count] = {};
#pragma unroll 4
  for (int64_t inner = first + slice; inner < end; inner += slices) {
    sum.add(totals, element_of<E>(matrix, by_columns ? inner : line, by_columns ? line : inner),
            inner);
  }

  for (int half = slices / 2; half > 0; half /= 2) {
    for (int i = 0; i < Sum::count; i++) parts[i][threadIdx.x] = totals[i];
    __syncthreads();
    for (int i = 0; i < Sum::count && slice < half; i++) {
      totals[i] = Sum::merge(i, totals[i], parts[i][threadIdx.x + half * (by_columns ? 1 : lines)]);
    }
    __syncthreads();
  }
  if (exists && slice == 0) sum.store(totals, line);
}

template <typename E>
struct Norms {
  static constexpr int count = NORM_COUNT;
  view norms;

  __device__ void add(double *totals, Wide<E> element, int64_t) const {
    for (int k = 0; k < E::parts; k++) {
      const double part = element.part[k];
      totals[NORM_LARGEST] = fmax(totals[NORM_LARGEST], isnan(part) ? INFINITY : fabs(part));
      totals[NORM_EUCLIDEAN] = fma(part, part, totals[NORM_EUCLIDEAN]);
    }
  }

  __device__ static double merge(int index, double a, double b) {
    return index == NORM_LARGEST ? fmax(a, b) : a + b;
  }

  __device__ void store(const double *totals, int64_t column) const {
    stored<double>(norms, column, NORM_LARGEST) = totals[NORM_LARGEST];
    stored<double>(norms, column, NORM_EUCLIDEAN) = sqrt(totals[NORM_EUCLIDEAN]);
  }
};

template <typename E>
struct Product {
  static constexpr int squares = PROBE_COUNT * E::parts;
  static constexpr int count = squares + 1;
  view x, y, addend;

  __device__ void add(double *totals, Wide<E> element, int64_t inner) const {
    for (int probe = 0; probe < PROBE_COUNT; probe++) {
      Wide<E> total;
      for (int k = 0; k < E::parts; k++) total.part[k] = totals[probe * E::parts + k];
      total = multiply_add(element, widened(stored<E>(x, inner, probe), false), total);
      for (int k = 0; k < E::parts; k++) totals[probe * E::parts + k] = total.part[k];
    }
    const double magnitude = stored<E>(x, inner, PROBE_MAGNITUDE).part[0];
    for (int k = 0; k < E::parts; k++) {
      const double term = element.part[k] * magnitude;
      totals[squares] = fma(term, term, totals[squares]);
    }
  }

  __device__ static double merge(int, double a, double b) { return a + b; }

  __device__ void store(const double *totals, int64_t row) const {
    for (int probe = 0; probe < PROBE_COUNT; probe++) {
      Wide<E> total;
      for (int k = 0; k < E::parts; k++)
        total.part[k] = totals[probe * E::parts + k] + earlier(row, probe, k);
      stored<E>(y, row, probe) = convert<E>(total);
    }
    const double magnitude = earlier(row, PROBE_MAGNITUDE, 0);
    stored<E>(y, row, PROBE_MAGNITUDE) =
        convert<E>(Wide<E>{sqrt(fma(magnitude, magnitude, totals[squares]))});
  }

  __device__ double earlier(int64_t row, int column, int part) const {
    return addend.rows ? stored<E>(addend, row, column).part[part] : 0;
  }
};

template <typename E, bool by_columns, typename Sum>
cudaError_t launch_sums(const view &matrix, const Sum &sum, cudaStream_t stream) {
  const int64_t blocks = by_columns ? (matrix.columns + columns_a_block - 1) / columns_a_block
                                    : (matrix.rows + rows_a_block - 1) / rows_a_block;
  return launch_kernel(sum_lines<E, by_columns, Sum>, dim3(blocks), dim3(threads), stream, matrix,
                       sum);
}

}  // namespace

cudaError_t primitive_norms(const view *views, cudaStream_t stream) {
  return with_element(views[0].precision, [&](auto element) {
    using E = decltype(element);
    return launch_sums<E, true>(views[0], Norms<E>{views[1]}, stream);
  });
}

cudaError_t primitive_probe(const view *views, cudaStream_t stream) {
  return with_element(views[0].precision, [&](auto element) {
    using E = decltype(element);
    const Product<E> product = {views[1], views[2], views[3]};
    return views[0].transpose ? launch_sums<E, true>(views[0], product, stream)
                              : launch_sums<E, false>(views[0], product, stream);
  });
}
