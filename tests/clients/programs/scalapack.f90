! A product and a solve on a grid of 2 by 2 ranks. Each rank checks its own part, with no BLAS.
program scalapack
  implicit none
  integer, parameter :: n = 200, edge = 32
  integer, external :: numroc, indxl2g
  integer :: context, grid_rows, grid_columns, row, column, layout(9), info, i, j
  integer, allocatable :: rows(:), columns(:), pivots(:)
  double precision, allocatable :: whole_a(:, :), whole_x(:, :), a(:, :), x(:, :), b(:, :)

  call sl_init(context, 2, 2)
  call blacs_gridinfo(context, grid_rows, grid_columns, row, column)
  rows = [(indxl2g(i, edge, row, 0, grid_rows), i = 1, numroc(n, edge, row, 0, grid_rows))]
  columns = [(indxl2g(j, edge, column, 0, grid_columns), &
              j = 1, numroc(n, edge, column, 0, grid_columns))]
  call descinit(layout, n, n, edge, edge, 0, 0, context, size(rows), info)

  whole_a = reshape([((mod(i * j + i, 11) - 5 + merge(6 * n, 0, i == j), i = 1, n), j = 1, n)], &
                    [n, n])
  whole_x = reshape([((mod(i * j + j, 13) - 6, i = 1, n), j = 1, n)], [n, n])
  a = whole_a(rows, columns)
  x = whole_x(rows, columns)
  allocate (b(size(rows), size(columns)), pivots(size(rows) + edge))

  call pdgemm('N', 'N', n, n, n, 1d0, a, 1, 1, layout, x, 1, 1, layout, 0d0, b, 1, 1, layout)
  do j = 1, size(columns)
    do i = 1, size(rows)
      if (b(i, j) /= sum(whole_a(rows(i), :) * whole_x(:, columns(j)))) error stop 'pdgemm'
    end do
  end do

  call pdgesv(n, n, a, 1, 1, layout, pivots, b, 1, 1, layout, info)
  if (info /= 0 .or. .not. all(abs(b - x) < 1d-10)) error stop 'pdgesv'
  print '(a)', 'right'
  call blacs_exit(0)
end program
