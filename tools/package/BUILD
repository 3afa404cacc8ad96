exports_files([
    "switchblas.pc",
    "switchblas-config.cmake",
])
