exports_files([
    "entry_points.py",
    "routine_table.py",
])

# What both of them import.
filegroup(
    name = "abi",
    srcs = ["table.py"],
    visibility = ["//src:__subpackages__"],
)
