! Calls by name, with gfortran's hidden lengths and complex results, and MATMUL under
! -fexternal-blas, against sums that use no BLAS.
program products
  implicit none
  integer, parameter :: m = 67, n = 45, k = 53
  double precision :: a(m, k), b(k, n), c(m, n), expected(m, n)
  complex(kind(1d0)) :: z(k)
  complex(kind(1d0)), external :: zdotc
  real, external :: sdot
  integer :: i, j

  a = reshape([(mod(i * i, 11) - 5, i = 1, m * k)], shape(a))
  b = reshape([(mod(i * i, 13) - 6, i = 1, k * n)], shape(b))
  expected = reshape([((sum(a(i, :) * b(:, j)), i = 1, m), j = 1, n)], shape(c))

  c = expected
  call dgemm('No transpose', 'No transpose', m, n, k, 2d0, a, m, b, k, -1d0, c, m)
  if (any(c /= expected)) error stop 'dgemm'
  if (any(matmul(real(a), real(b)) /= expected)) error stop 'matmul'
  if (sdot(k, real(a(1, :)), 1, real(b(:, 1)), 1) /= expected(1, 1)) error stop 'sdot'
  z = cmplx(b(:, 1), b(:, 2), kind(1d0))
  if (zdotc(k, z, 1, z(k:1:-1) + (0, 1), 1) /= sum(conjg(z) * (z(k:1:-1) + (0, 1)))) &
    error stop 'zdotc'
  print '(a)', 'right'
end program
