# Only profiles that the tuner measured belong here.
filegroup(
    name = "profiles",
    srcs = glob(["*.profile"]),
    visibility = ["//:__pkg__"],
)
