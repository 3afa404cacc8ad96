// Eigen's products under EIGEN_USE_BLAS, against its lazy ones, which use no BLAS.
#include <Eigen/Core>
#include <cstdio>

int main() {
  using Eigen::MatrixXd;
  const MatrixXd a = (4 * MatrixXd::Random(67, 53)).array().round();
  const MatrixXd b = (4 * MatrixXd::Random(53, 45)).array().round();
  const MatrixXd expected = a.lazyProduct(b);
  const MatrixXd c = a * b;
  const Eigen::VectorXd y = a * b.col(0);

  MatrixXd lower = a.topRows(53).triangularView<Eigen::Lower>();
  lower.diagonal().setConstant(64);
  MatrixXd x = lower.lazyProduct(b);
  lower.triangularView<Eigen::Lower>().solveInPlace(x);

  const bool right = c == expected && y == expected.col(0) && x.isApprox(b);
  std::puts(right ? "right" : "wrong");
  return !right;
}
