// Fortran, Eigen and ScaLAPACK programs, built for the system's BLAS and then run unchanged.
#include <filesystem>
#include <set>

#include "tests/clients/client.h"

namespace {

using Compiled = ClientTest;

TEST_F(Compiled, FortranRunsOnTheDevice) {
  SKIP_UNLESS_INSTALLED(Succeeds({"gfortran", "--version"}), "gfortran");
  Alone({"gfortran", "-fexternal-blas", Program("products.f90"), "-lblas", "-o", "client"});
  EXPECT_EQ(Switched({"./client"}), "right\n");
  ExpectOnDevice({"dgemm_", "sgemm_", "sdot_", "zdotc_"});
}

TEST_F(Compiled, EigenRunsOnTheDevice) {
  const std::string eigen = "/usr/include/eigen3";
  SKIP_UNLESS_INSTALLED(std::filesystem::exists(eigen), "Eigen");
  Alone({"g++", "-DEIGEN_USE_BLAS", "-I" + eigen, Program("eigen.cpp"), "-lblas", "-o", "client"});
  EXPECT_EQ(Switched({"./client"}), "right\n");
  ExpectOnDevice({"dgemm_", "dgemv_", "dtrsm_"});
}

TEST_F(Compiled, EveryRankOfScalapackRunsOnTheDevice) {
  const std::string library = "-lscalapack-openmpi";
  SKIP_UNLESS_INSTALLED(Succeeds({"gfortran", "-shared", library, "-o", "probe.so"}) &&
                            Succeeds({"mpirun", "--version"}),
                        "ScaLAPACK with gfortran and Open MPI");
  Alone({"gfortran", Program("scalapack.f90"), library, "-o", "client"});
  // The ranks talk through shared memory, whatever network the machine has.
  const std::string printed =
      Switched({"mpirun", "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "--mca",
                "pml", "ob1", "--mca", "btl", "self,vader", "-np", "4", "./client"});
  EXPECT_EQ(CountOf(printed, "right"), 4);
  ExpectOnDevice({"dgemm_", "dtrsm_", "dger_", "idamax_"});
  const Words ranks = Logged("dgemm_", "rank");
  EXPECT_THAT(std::set(ranks.begin(), ranks.end()), testing::ElementsAre("0", "1", "2", "3"));
}

}  // namespace
