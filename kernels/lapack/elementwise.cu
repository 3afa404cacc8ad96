// The primitives that write each element of a view from at most two others.
#include "kernels/lapack/view.cuh"

namespace {

constexpr int block_rows = 64;
constexpr int block_columns = 4;
constexpr int64_t most_grid_columns = 1024;

dim3 grid_over(const view &matrix) {
  const int64_t across = (matrix.columns + block_columns - 1) / block_columns;
  return dim3((matrix.rows + block_rows - 1) / block_rows,
              across < most_grid_columns ? across : most_grid_columns);
}

template <typename Function>
__device__ void for_each_element(const view &matrix, Function function) {
  const int64_t row = int64_t{blockIdx.x} * block_rows + threadIdx.x;
  if (row >= matrix.rows) return;
  for (int64_t column = blockIdx.y * block_columns + threadIdx.y; column < matrix.columns;
       column += gridDim.y * block_columns) {
    if (!is_outside(matrix.part, row, column)) function(row, column);
  }
}

template <typename From, typename To>
__global__ void copy(const view from, const view to, const int64_t *columns, const int64_t *rows) {
  for_each_element(to, [&](int64_t row, int64_t column) {
    const int64_t source_row = rows ? rows[row] : row;
    const int64_t source_column = columns ? columns[column] : column;
    const int64_t i = from.transpose ? source_column : source_row;
    const int64_t j = from.transpose ? source_row : source_column;
    Wide<From> value = element_of<From>(from, i, j);
    if (from.form == FORM_HERMITIAN_PART) {
      const Wide<From> mirror = widened(stored<From>(from, j, i), true);
      for (int k = 0; k < From::parts; k++) value.part[k] = (value.part[k] + mirror.part[k]) / 2;
    }
    stored<To>(to, row, column) = convert<To>(value);
  });
}

template <typename E>
__global__ void identity(const view matrix) {
  for_each_element(matrix, [&](int64_t row, int64_t column) {
    stored<E>(matrix, row, column) = row == column ? E{1} : E{};
  });
}

// Multiples of the golden ratio spread evenly and never repeat.
__device__ double perturbation_of(int64_t row) {
  const double multiple = 0.6180339887498949 * static_cast<double>(row);
  return multiple - floor(multiple) - 0.5;
}

template <typename E>
__global__ void scale(const view matrix, const double *numbers) {
  for_each_element(matrix, [&](int64_t row, int64_t column) {
    Wide<E> value = widened(stored<E>(matrix, row, column), false);
    for (int k = 0; k < E::parts; k++) {
      if (fabs(value.part[k]) < numbers[SCALE_NEGLIGIBLE]) value.part[k] = 0;
      if (k == 0 && row == column)
        value.part[k] += numbers[SCALE_PERTURBATION] * perturbation_of(row);
      value.part[k] *= numbers[SCALE_FACTOR];
    }
    stored<E>(matrix, row, column) = convert<E>(value);
  });
}

template <typename E>
__global__ void combine(const view x, const view weights, const view y, const int64_t *others) {
  for_each_element(y, [&](int64_t row, int64_t column) {
    Wide<E> sum = multiply_add(widened(stored<E>(x, row, column), false),
                               widened(stored<E>(weights, column, WEIGHT_OWN), false), Wide<E>{});
    if (others) {
      sum = multiply_add(widened(stored<E>(x, row, others[column]), false),
                         widened(stored<E>(weights, column, WEIGHT_OTHER), false), sum);
    }
    stored<E>(y, row, column) = convert<E>(sum);
  });
}

}  // namespace

cudaError_t primitive_copy(const view *views, cudaStream_t stream) {
  return with_element(views[0].precision, [&](auto element) {
    using From = decltype(element);
    return launch_kernel(
        precision_is_double(views[1].precision) ? copy<From, Wide<From>>
                                                : copy<From, Element<float, From::parts>>,
        grid_over(views[1]), dim3(block_rows, block_columns), stream, views[0], views[1],
        static_cast<const int64_t *>(views[2].data), static_cast<const int64_t *>(views[3].data));
  });
}

cudaError_t primitive_identity(const view *views, cudaStream_t stream) {
  return with_element(views[0].precision, [&](auto element) {
    return launch_kernel(identity<decltype(element)>, grid_over(views[0]),
                         dim3(block_rows, block_columns), stream, views[0]);
  });
}

cudaError_t primitive_scale(const view *views, cudaStream_t stream) {
  return with_element(views[0].precision, [&](auto element) {
    return launch_kernel(scale<decltype(element)>, grid_over(views[0]),
                         dim3(block_rows, block_columns), stream, views[0],
                         static_cast<const double *>(views[1].data));
  });
}

cudaError_t primitive_combine(const view *views, cudaStream_t stream) {
  return with_element(views[0].precision, [&](auto element) {
    return launch_kernel(combine<decltype(element)>, grid_over(views[2]),
                         dim3(block_rows, block_columns), stream, views[0], views[1], views[2],
                         static_cast<const int64_t *>(views[3].data));
  });
}
