if contains(get(ENV, "LD_PRELOAD", ""), "libswitchblas-preload.so")
    using LinearAlgebra
    BLAS.lbt_forward("libswitchblas-preload.so"; suffix_hint="64_")
end
