# buildifier: disable=native-sh-test
sh_test(
    name = "check_structure_test",
    srcs = ["check_structure_test.sh"],
    args = ["$(location //tools:check_structure.py)"],
    data = ["//tools:check_structure.py"],
)
