# R's products and factorisations, against sums that use no BLAS.
set.seed(1)
whole_numbers <- function(m, n) matrix(as.double(sample(-4:4, m * n, TRUE)), m, n)
product <- function(a, b) apply(b, 2, function(column) colSums(t(a) * column))
is_near <- function(x, y) max(abs(x - y)) < 1e-8

a <- whole_numbers(67, 53)
b <- whole_numbers(53, 45)
z <- a + 1i * whole_numbers(67, 53)
stopifnot(
  a %*% b == product(a, b),
  z %*% b == product(z, b),
  crossprod(a) == product(t(a), a),
  a %*% b[, 1] == product(a, b)[, 1]
)

a <- whole_numbers(150, 150)
x <- whole_numbers(150, 7)
positive <- product(a, t(a)) + 150 * diag(150)
upper <- chol(positive)
pairs <- eigen(positive)
stopifnot(
  is_near(product(t(upper), upper), positive),
  is_near(backsolve(upper, product(upper, x)), x),
  is_near(solve(positive, product(positive, x)), x),
  is_near(product(pairs$vectors, t(pairs$vectors) * pairs$values), positive)
)
cat("right\n")
