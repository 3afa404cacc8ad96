switchblas-profile 3

[machine]
processor = Invented 9000, model 1
cores = 8
numa_nodes = 2
gpu = Invented GPU
cpu_library = OpenBLAS
cpu_kernel = Haswell

[gpu]
start_seconds = 1.5
margin = 1.25
margin_microseconds = 0
software = CUDA driver 12.4, cuBLAS 12.4
link_up_gbytes = 25
link_down_gbytes = 24.5
cublas_sgemm_gflops = 18000
cublas_dgemm_gflops = 9000
cublas_cgemm_gflops = 18500
cublas_zgemm_gflops = 9100

[threads 2]
staging copy_threads=2 slot=1M depth=8 tile=1024 stores=streaming
dgemm  min_size=100
dgemm  cpu call=0 gflop=20000 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dgemm  gpu call=400 gflop=200 a_mb=100 b_mb=100 c_mb=100 k1000=0 ramp=0

[threads 8]
staging copy_threads=6 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=500
dgemm  min_size=200
dgemm  cpu call=0 gflop=5000 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dgemm  gpu call=400 gflop=200 a_mb=50 b_mb=50 c_mb=50 k1000=0 ramp=0
ztrsm  min_size=64
ztrsm  cpu call=1 gflop=2 a_mb=3 b_mb=4 c_mb=5 k1000=6 ramp=7
ztrsm  gpu call=0.5 gflop=1.5 a_mb=2.5 b_mb=3.5 c_mb=4.5 k1000=5.5 ramp=6.5
zgbmv  min_size=64
zgbmv  cpu call=0 gflop=900000 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zgbmv  gpu call=0 gflop=300000 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=200
dgetrf min_size=900
dgetrf cpu call=0 gflop=6000 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=900 gflop=100 a_mb=60 b_mb=0 c_mb=0 k1000=3000 ramp=0

[shapes]
dgemm m=3000 n=3000 k=500 transa=T: threads=8 cpu=9000 gpu=12000

[kernels]
dgemm min_m=64 max_k=32 aligned=16 use=narrow
dgemm unaligned=16 use=scalar_loads
dtrmm min_m=65 output=in_place use=recursive
dtrmm max_n=512 output=separate use=recursive
any use=cublas

end
