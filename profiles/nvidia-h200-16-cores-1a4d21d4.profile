switchblas-profile 4

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.3848
margin = 1.299
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
shared_start_seconds = 0.07983
shared_turn_microseconds = 280.5
mps_start_seconds = 0.06634
mps_turn_microseconds = 4.704
link_up_gbytes = 54.29
link_down_gbytes = 54.58
cublas_sgemm_gflops = 50640
cublas_dgemm_gflops = 59429
cublas_cgemm_gflops = 52443
cublas_zgemm_gflops = 58291

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=121
sgemm  cpu call=6.101 gflop=9355 a_mb=116 b_mb=155.8 c_mb=49.54 k1000=0 ramp=0
sgemm  gpu call=58.9 gflop=0 a_mb=130.7 b_mb=146.9 c_mb=159.6 k1000=0 ramp=0
dgemm  min_size=86
dgemm  cpu call=0 gflop=23983 a_mb=59.97 b_mb=167 c_mb=17.71 k1000=1.517 ramp=0
dgemm  gpu call=39.72 gflop=338.4 a_mb=118.6 b_mb=166.9 c_mb=149.7 k1000=1.25 ramp=0
cgemm  min_size=70
cgemm  cpu call=0 gflop=9816 a_mb=112.2 b_mb=194.8 c_mb=82.69 k1000=0 ramp=0
cgemm  gpu call=47.62 gflop=0 a_mb=126.3 b_mb=134 c_mb=144 k1000=0 ramp=20.23
zgemm  min_size=58
zgemm  cpu call=0 gflop=23229 a_mb=39.02 b_mb=48.31 c_mb=77.42 k1000=19.73 ramp=0
zgemm  gpu call=45.61 gflop=242.9 a_mb=111.7 b_mb=133.3 c_mb=141.9 k1000=0 ramp=0
ssymm  min_size=111
ssymm  cpu call=0 gflop=10048 a_mb=506.2 b_mb=169.3 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=59.6 gflop=126.3 a_mb=292.3 b_mb=280.9 c_mb=0 k1000=55.08 ramp=0
dsymm  min_size=87
dsymm  cpu call=0 gflop=22898 a_mb=425.1 b_mb=87.27 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=40.34 gflop=87.53 a_mb=225.5 b_mb=276.5 c_mb=0 k1000=206.6 ramp=0
csymm  min_size=66
csymm  cpu call=0 gflop=9951 a_mb=550 b_mb=183.7 c_mb=0 k1000=0 ramp=0
csymm  gpu call=42.71 gflop=0 a_mb=233.4 b_mb=297.2 c_mb=0 k1000=164.3 ramp=0
zsymm  min_size=56
zsymm  cpu call=0 gflop=20669 a_mb=271.8 b_mb=145.3 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=54.81 gflop=137.7 a_mb=254.4 b_mb=244.2 c_mb=0 k1000=81.58 ramp=0
chemm  min_size=67
chemm  cpu call=3.492 gflop=9095 a_mb=514.3 b_mb=247.3 c_mb=0 k1000=0 ramp=0
chemm  gpu call=34.13 gflop=0 a_mb=235.8 b_mb=212.3 c_mb=0 k1000=0.1674 ramp=78.61
zhemm  min_size=62
zhemm  cpu call=0 gflop=20229 a_mb=311.8 b_mb=152 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=42.6 gflop=338.3 a_mb=236.7 b_mb=213.6 c_mb=0 k1000=1.856 ramp=38.44
ssyrk  min_size=118
ssyrk  cpu call=0 gflop=11303 a_mb=189.6 b_mb=0 c_mb=30.37 k1000=18.37 ramp=20.94
ssyrk  gpu call=55.01 gflop=695.4 a_mb=0 b_mb=0 c_mb=168.7 k1000=33.12 ramp=27.23
dsyrk  min_size=107
dsyrk  cpu call=0 gflop=24488 a_mb=191.4 b_mb=0 c_mb=25.35 k1000=8.925 ramp=0
dsyrk  gpu call=50.97 gflop=303.4 a_mb=123 b_mb=0 c_mb=179.6 k1000=6.656 ramp=0
csyrk  min_size=76
csyrk  cpu call=4.748 gflop=9617 a_mb=198.3 b_mb=0 c_mb=91.73 k1000=0 ramp=0
csyrk  gpu call=39.09 gflop=81.83 a_mb=122.9 b_mb=0 c_mb=159.1 k1000=0 ramp=31.92
zsyrk  min_size=65
zsyrk  cpu call=13.57 gflop=27756 a_mb=65.08 b_mb=0 c_mb=0.6917 k1000=24.04 ramp=0
zsyrk  gpu call=49.4 gflop=670.6 a_mb=112.7 b_mb=0 c_mb=145.7 k1000=0 ramp=0
cherk  min_size=74
cherk  cpu call=0 gflop=9744 a_mb=238.3 b_mb=0 c_mb=104.7 k1000=0.002601 ramp=0
cherk  gpu call=32.16 gflop=210.5 a_mb=108.2 b_mb=0 c_mb=150.9 k1000=0 ramp=48.92
zherk  min_size=64
zherk  cpu call=0 gflop=28398 a_mb=100.2 b_mb=0 c_mb=25.8 k1000=11.62 ramp=0
zherk  gpu call=42.66 gflop=429.6 a_mb=135.5 b_mb=0 c_mb=162.2 k1000=0 ramp=0
ssyr2k min_size=116
ssyr2k cpu call=0 gflop=12671 a_mb=216.9 b_mb=0 c_mb=83.2 k1000=21.21 ramp=0
ssyr2k gpu call=59.47 gflop=70.73 a_mb=245.1 b_mb=0 c_mb=188.6 k1000=2.714 ramp=28.73
dsyr2k min_size=92
dsyr2k cpu call=0 gflop=24860 a_mb=214.6 b_mb=0 c_mb=8.593 k1000=20.45 ramp=0
dsyr2k gpu call=23.09 gflop=966.1 a_mb=109.7 b_mb=0 c_mb=145.7 k1000=18.74 ramp=101.8
csyr2k min_size=56
csyr2k cpu call=7.721 gflop=12313 a_mb=94.05 b_mb=0 c_mb=34.18 k1000=47.09 ramp=0
csyr2k gpu call=57.43 gflop=0 a_mb=278.2 b_mb=0 c_mb=202.4 k1000=0 ramp=9.849
zsyr2k min_size=50
zsyr2k cpu call=4.597 gflop=24880 a_mb=184.5 b_mb=0 c_mb=106.4 k1000=34.71 ramp=0
zsyr2k gpu call=55.27 gflop=374.6 a_mb=241.1 b_mb=0 c_mb=181.5 k1000=1.4 ramp=0
cher2k min_size=57
cher2k cpu call=0 gflop=11343 a_mb=182.2 b_mb=0 c_mb=49.48 k1000=19.38 ramp=22.63
cher2k gpu call=62.85 gflop=94.06 a_mb=243 b_mb=0 c_mb=202.5 k1000=0 ramp=0
zher2k min_size=51
zher2k cpu call=6.311 gflop=28355 a_mb=36.42 b_mb=0 c_mb=68.85 k1000=62.67 ramp=0
zher2k gpu call=28.35 gflop=174.2 a_mb=189.2 b_mb=0 c_mb=132.6 k1000=0 ramp=77.21
strmm  min_size=180
strmm  cpu call=0 gflop=11233 a_mb=223.4 b_mb=0 c_mb=124.1 k1000=0 ramp=0
strmm  gpu call=50.08 gflop=0 a_mb=219.6 b_mb=0 c_mb=283 k1000=156.4 ramp=0
dtrmm  min_size=136
dtrmm  cpu call=0 gflop=24893 a_mb=162 b_mb=0 c_mb=90.97 k1000=0 ramp=0
dtrmm  gpu call=30.1 gflop=835 a_mb=202.7 b_mb=0 c_mb=213.4 k1000=122.3 ramp=55.94
ctrmm  min_size=69
ctrmm  cpu call=16.12 gflop=19562 a_mb=140.6 b_mb=0 c_mb=169.5 k1000=0 ramp=0
ctrmm  gpu call=49.54 gflop=238.5 a_mb=204.9 b_mb=0 c_mb=239.5 k1000=212.7 ramp=0
ztrmm  min_size=64
ztrmm  cpu call=25.24 gflop=32764 a_mb=0 b_mb=0 c_mb=259.6 k1000=97.29 ramp=0
ztrmm  gpu call=41.48 gflop=280 a_mb=189.1 b_mb=0 c_mb=258.4 k1000=433.3 ramp=0
strsm  min_size=101
strsm  cpu call=3 gflop=12393 a_mb=172.9 b_mb=0 c_mb=1759 k1000=66.13 ramp=0
strsm  gpu call=20.44 gflop=0 a_mb=191.1 b_mb=0 c_mb=182.6 k1000=0 ramp=263.7
dtrsm  min_size=102
dtrsm  cpu call=0 gflop=53139 a_mb=0 b_mb=0 c_mb=487.6 k1000=404.4 ramp=0
dtrsm  gpu call=21.75 gflop=1727 a_mb=188.1 b_mb=0 c_mb=137.8 k1000=160.6 ramp=110.4
ctrsm  min_size=66
ctrsm  cpu call=24.72 gflop=11792 a_mb=180.1 b_mb=0 c_mb=1367 k1000=0.8347 ramp=0
ctrsm  gpu call=24.51 gflop=500.2 a_mb=188.8 b_mb=0 c_mb=168.9 k1000=275.8 ramp=134.1
ztrsm  min_size=64
ztrsm  cpu call=0 gflop=26779 a_mb=61.72 b_mb=0 c_mb=713 k1000=270.9 ramp=0
ztrsm  gpu call=9.096 gflop=562.6 a_mb=194.5 b_mb=0 c_mb=158.9 k1000=189.1 ramp=128.7
sgetrf min_size=408
sgetrf cpu call=0 gflop=663.9 a_mb=646.2 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=5179 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1222 a_mb=572.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=5926 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=590 a_mb=554 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=5732 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1128 a_mb=369.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=6925 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=663.9 a_mb=0 b_mb=579.6 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=2682 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=1222 a_mb=0 b_mb=237.1 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=0 k1000=3374 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=590 a_mb=0 b_mb=147.9 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=0 k1000=2986 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1128 a_mb=0 b_mb=125.4 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=0 k1000=4242 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=663.9 a_mb=770.3 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=8116 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1222 a_mb=500.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=8780 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=590 a_mb=957.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=9048 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1128 a_mb=473.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=10920 ramp=0
spotrf min_size=816
spotrf cpu call=0 gflop=663.9 a_mb=349.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=2161 ramp=0
dpotrf min_size=408
dpotrf cpu call=0 gflop=1222 a_mb=452.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=2880 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=590 a_mb=320.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=2886 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1128 a_mb=232.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=3382 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=663.9 a_mb=0 b_mb=166 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=1772 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=1222 a_mb=0 b_mb=267 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=0 k1000=3010 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=590 a_mb=0 b_mb=133 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=0 k1000=2340 ramp=0
zpotrs min_size=576
zpotrs cpu call=0 gflop=1128 a_mb=0 b_mb=126.2 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=0 k1000=3351 ramp=0
sposv  min_size=693
sposv  cpu call=0 gflop=663.9 a_mb=587 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=3254 ramp=0
dposv  min_size=1388
dposv  cpu call=0 gflop=1222 a_mb=984.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=4513 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=590 a_mb=1035 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=4501 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1128 a_mb=654.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=5636 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=663.9 a_mb=2692 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=8499 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1222 a_mb=1719 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=8235 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=590 a_mb=2113 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=8895 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1128 a_mb=2121 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=10170 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=663.9 a_mb=2246 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=4056 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1222 a_mb=1887 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=4845 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=590 a_mb=1847 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=5345 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1128 a_mb=2049 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=6795 ramp=0
ssyev  min_size=408
ssyev  cpu call=0 gflop=1992 a_mb=12202 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=19921 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3665 a_mb=9866 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=19056 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1770 a_mb=10866 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=21023 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3383 a_mb=10874 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=20381 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1992 a_mb=12173 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=21332 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=3665 a_mb=8853 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=20990 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=1770 a_mb=11272 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=22249 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3383 a_mb=10393 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=25850 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1992 a_mb=23757 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=25027 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3665 a_mb=13829 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=28602 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1770 a_mb=20664 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=29542 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3383 a_mb=17987 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=36255 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1992 a_mb=18443 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=250 k1000=23671 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=3665 a_mb=12707 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=250 k1000=29912 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1770 a_mb=14725 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=250 k1000=28586 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3383 a_mb=11899 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=250 k1000=34063 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=663.9 a_mb=1047 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=3464 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1222 a_mb=941 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=4791 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=590 a_mb=770.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=4130 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1128 a_mb=763.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=5720 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1992 a_mb=11616 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=250 k1000=20128 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=3665 a_mb=9243 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=250 k1000=21607 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1770 a_mb=11889 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=250 k1000=22037 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3383 a_mb=9564 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=250 k1000=24693 ramp=0
ssyevx min_size=408
ssyevx cpu call=0 gflop=1992 a_mb=12448 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=250 k1000=19968 ramp=0
dsyevx min_size=408
dsyevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevx gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=250 k1000=18912 ramp=0
cheevx min_size=408
cheevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevx gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=250 k1000=18912 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3383 a_mb=10523 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=250 k1000=22732 ramp=0
ssygv  min_size=408
ssygv  cpu call=0 gflop=1992 a_mb=18758 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=23298 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=25392 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=25392 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3383 a_mb=15108 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=29864 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=663.9 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.49 a_mb=500 b_mb=250 c_mb=0 k1000=3080 ramp=0
dsygst min_size=288
dsygst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.65 a_mb=500 b_mb=250 c_mb=0 k1000=3738 ramp=0
chegst min_size=288
chegst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.14 a_mb=500 b_mb=250 c_mb=0 k1000=3738 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1128 a_mb=1484 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.31 a_mb=500 b_mb=250 c_mb=0 k1000=5465 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=663.9 a_mb=0 b_mb=276.5 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=1084 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=1222 a_mb=0 b_mb=85.13 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=0 k1000=1442 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=590 a_mb=0 b_mb=26.4 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=0 k1000=1654 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=1128 a_mb=0 b_mb=30.46 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=0 k1000=1913 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=663.9 a_mb=812.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=1867 ramp=0
dtrtri min_size=408
dtrtri cpu call=0 gflop=1222 a_mb=384.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=1973 ramp=0
ctrtri min_size=408
ctrtri cpu call=0 gflop=590 a_mb=398.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=1878 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1128 a_mb=318.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=2429 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=663.9 a_mb=1290 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=2561 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1222 a_mb=818.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=3156 ramp=0
cpotri min_size=288
cpotri cpu call=0 gflop=590 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=3251 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=1128 a_mb=928.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=3444 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=663.9 a_mb=0 b_mb=411.1 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=4096 ramp=0
dormqr min_size=576
dormqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=0 k1000=4832 ramp=0
cunmqr min_size=576
cunmqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=0 k1000=4832 ramp=0
zunmqr min_size=408
zunmqr cpu call=0 gflop=1128 a_mb=0 b_mb=114.5 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=0 k1000=5260 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=663.9 a_mb=5160 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=13881 ramp=0
dgels  min_size=414
dgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
dgels  gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=17201 ramp=0
cgels  min_size=414
cgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
cgels  gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=17201 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1128 a_mb=4696 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=18000 ramp=0
sgesdd min_size=288
sgesdd cpu call=0 gflop=1992 a_mb=13251 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=250 k1000=53543 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=3665 a_mb=8303 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesdd gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=250 k1000=57040 ramp=0
cgesdd min_size=288
cgesdd cpu call=0 gflop=1770 a_mb=9812 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=250 k1000=49759 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3383 a_mb=8029 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=250 k1000=59818 ramp=0
sgesvd min_size=408
sgesvd cpu call=0 gflop=1992 a_mb=14358 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=250 k1000=53368 ramp=0
dgesvd min_size=408
dgesvd cpu call=0 gflop=3665 a_mb=8025 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=250 k1000=54890 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1770 a_mb=11004 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=250 k1000=50383 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3383 a_mb=8014 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=250 k1000=59697 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1992 a_mb=0 b_mb=52979 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=48575 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=3665 a_mb=0 b_mb=33326 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=0 k1000=52182 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1770 a_mb=0 b_mb=110354 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=0 k1000=53852 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3383 a_mb=0 b_mb=81622 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=0 k1000=62556 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1992 a_mb=51906 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=250 k1000=435737 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=250 k1000=586637 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=250 k1000=586637 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3383 a_mb=51328 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=250 k1000=1018607 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=1992 a_mb=55590 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=250 k1000=414073 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=250 k1000=615466 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=250 k1000=615466 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3383 a_mb=48481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=250 k1000=850582 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=663.9 a_mb=2809 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=10814 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.65 a_mb=500 b_mb=0 c_mb=0 k1000=11012 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.14 a_mb=500 b_mb=0 c_mb=0 k1000=11012 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1128 a_mb=2008 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.31 a_mb=500 b_mb=0 c_mb=0 k1000=13534 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=663.9 a_mb=0 b_mb=11140 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=6978 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.65 a_mb=250 b_mb=500 c_mb=0 k1000=6823 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.14 a_mb=250 b_mb=500 c_mb=0 k1000=6823 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1128 a_mb=0 b_mb=3179 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.31 a_mb=250 b_mb=500 c_mb=0 k1000=6078 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=663.9 a_mb=4382 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=13918 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=15227 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=15227 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1128 a_mb=2687 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=18377 ramp=0
sgecon min_size=2304
sgecon cpu call=0 gflop=663.9 a_mb=292.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=4034 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dgecon gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=5314 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cgecon gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=5314 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1128 a_mb=468.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=7944 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=663.9 a_mb=516.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=4115 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=5292 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=5292 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1128 a_mb=520.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=8734 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1992 a_mb=86026 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=49147 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelss gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=52587 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelss gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=52587 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3383 a_mb=72571 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=62972 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=663.9 a_mb=1743 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=15209 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrt gpu call=0 gflop=33.65 a_mb=500 b_mb=500 c_mb=0 k1000=15791 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrt gpu call=0 gflop=38.14 a_mb=500 b_mb=500 c_mb=0 k1000=15791 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1128 a_mb=1064 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.31 a_mb=500 b_mb=500 c_mb=0 k1000=15589 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=663.9 a_mb=363 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=8358 ramp=0
dtrcon min_size=3264
dtrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=9504 ramp=0
ctrcon min_size=3264
ctrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=9504 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=1128 a_mb=1241 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=10481 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=2048
sgemm  min_size=81
sgemm  cpu call=13.82 gflop=6731 a_mb=70.83 b_mb=111.2 c_mb=55.04 k1000=34.65 ramp=8.564
sgemm  gpu call=35.09 gflop=0 a_mb=25.9 b_mb=45.03 c_mb=68.49 k1000=17.91 ramp=107.6
dgemm  min_size=104
dgemm  cpu call=0 gflop=14065 a_mb=13.23 b_mb=130.7 c_mb=1.923 k1000=12.66 ramp=37.2
dgemm  gpu call=45.3 gflop=109.3 a_mb=51.07 b_mb=68.72 c_mb=58.62 k1000=0 ramp=80.47
cgemm  min_size=68
cgemm  cpu call=0 gflop=6459 a_mb=64.22 b_mb=183.1 c_mb=27.58 k1000=13.08 ramp=25.06
cgemm  gpu call=15.68 gflop=34.08 a_mb=45.81 b_mb=46.17 c_mb=49.33 k1000=0 ramp=119.7
zgemm  min_size=62
zgemm  cpu call=19.17 gflop=14526 a_mb=30.25 b_mb=52.6 c_mb=16.04 k1000=32.11 ramp=1.257
zgemm  gpu call=48.48 gflop=527.6 a_mb=41.43 b_mb=40.02 c_mb=51.18 k1000=0 ramp=74.28
ssymm  min_size=143
ssymm  cpu call=7.29 gflop=6465 a_mb=253.3 b_mb=192 c_mb=0 k1000=66.59 ramp=0
ssymm  gpu call=41.3 gflop=0 a_mb=84.81 b_mb=87.38 c_mb=0 k1000=135.1 ramp=106.9
dsymm  min_size=97
dsymm  cpu call=0 gflop=13227 a_mb=230.6 b_mb=90.07 c_mb=0 k1000=0 ramp=24.17
dsymm  gpu call=12.63 gflop=0 a_mb=91.83 b_mb=89.94 c_mb=0 k1000=121.1 ramp=141.2
csymm  min_size=82
csymm  cpu call=6.55 gflop=6346 a_mb=295.3 b_mb=151.1 c_mb=0 k1000=0 ramp=2.682
csymm  gpu call=6.107 gflop=0 a_mb=83.59 b_mb=33.2 c_mb=0 k1000=82.53 ramp=179.6
zsymm  min_size=71
zsymm  cpu call=9.31 gflop=13347 a_mb=178.2 b_mb=111.1 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=7.359 gflop=0 a_mb=72.24 b_mb=89.94 c_mb=0 k1000=244.5 ramp=133.8
chemm  min_size=74
chemm  cpu call=0 gflop=6560 a_mb=249.1 b_mb=64.58 c_mb=0 k1000=0 ramp=42.27
chemm  gpu call=11.06 gflop=0 a_mb=76.96 b_mb=54.39 c_mb=0 k1000=152 ramp=151.5
zhemm  min_size=75
zhemm  cpu call=0 gflop=13393 a_mb=150.2 b_mb=75.85 c_mb=0 k1000=0 ramp=22.68
zhemm  gpu call=36.78 gflop=136.1 a_mb=101.5 b_mb=66.25 c_mb=0 k1000=120.4 ramp=112.3
ssyrk  min_size=115
ssyrk  cpu call=0 gflop=6992 a_mb=244.8 b_mb=0 c_mb=12.07 k1000=0 ramp=86.2
ssyrk  gpu call=34.75 gflop=27.35 a_mb=30.12 b_mb=0 c_mb=71.34 k1000=13.89 ramp=111.6
dsyrk  min_size=101
dsyrk  cpu call=37.81 gflop=15087 a_mb=132.6 b_mb=0 c_mb=10.82 k1000=27.4 ramp=18.87
dsyrk  gpu call=48.05 gflop=397 a_mb=20.4 b_mb=0 c_mb=72.74 k1000=24.83 ramp=83.3
csyrk  min_size=68
csyrk  cpu call=1.64 gflop=6683 a_mb=194.1 b_mb=0 c_mb=0 k1000=0 ramp=82.93
csyrk  gpu call=18.82 gflop=96.41 a_mb=15.77 b_mb=0 c_mb=60.24 k1000=0 ramp=131.9
zsyrk  min_size=65
zsyrk  cpu call=0 gflop=14083 a_mb=181.9 b_mb=0 c_mb=27.45 k1000=0.6314 ramp=57.01
zsyrk  gpu call=47.72 gflop=0 a_mb=71.04 b_mb=0 c_mb=78.71 k1000=0 ramp=57.69
cherk  min_size=66
cherk  cpu call=0 gflop=6808 a_mb=199.7 b_mb=0 c_mb=9.334 k1000=0 ramp=72.45
cherk  gpu call=20.82 gflop=33.38 a_mb=15.83 b_mb=0 c_mb=64.88 k1000=0 ramp=138.5
zherk  min_size=69
zherk  cpu call=0 gflop=14409 a_mb=123.5 b_mb=0 c_mb=5.535 k1000=9.47 ramp=87.83
zherk  gpu call=49.66 gflop=81.43 a_mb=64.23 b_mb=0 c_mb=70.97 k1000=0 ramp=68.03
ssyr2k min_size=105
ssyr2k cpu call=0.7643 gflop=6168 a_mb=187.9 b_mb=0 c_mb=25.39 k1000=35.73 ramp=47.94
ssyr2k gpu call=43.73 gflop=0 a_mb=63.42 b_mb=0 c_mb=72.04 k1000=0 ramp=138.3
dsyr2k min_size=89
dsyr2k cpu call=0 gflop=11893 a_mb=304.7 b_mb=0 c_mb=23.98 k1000=14.58 ramp=15.63
dsyr2k gpu call=41.34 gflop=210.6 a_mb=62.32 b_mb=0 c_mb=66.61 k1000=22.42 ramp=119.6
csyr2k min_size=53
csyr2k cpu call=2.993 gflop=5986 a_mb=273.8 b_mb=0 c_mb=81.61 k1000=17.17 ramp=5.108
csyr2k gpu call=29.63 gflop=0 a_mb=54.01 b_mb=0 c_mb=64.95 k1000=7.223 ramp=142.3
zsyr2k min_size=63
zsyr2k cpu call=0 gflop=12659 a_mb=287.1 b_mb=0 c_mb=139 k1000=0 ramp=0.6189
zsyr2k gpu call=36.45 gflop=122.2 a_mb=84.1 b_mb=0 c_mb=62.64 k1000=0 ramp=103.9
cher2k min_size=70
cher2k cpu call=0 gflop=5441 a_mb=387.6 b_mb=0 c_mb=125 k1000=0.1133 ramp=0
cher2k gpu call=18.75 gflop=29.96 a_mb=0 b_mb=0 c_mb=49.81 k1000=0 ramp=178.4
zher2k min_size=69
zher2k cpu call=1.506 gflop=13295 a_mb=235.2 b_mb=0 c_mb=104.5 k1000=28.18 ramp=9.127
zher2k gpu call=38.09 gflop=71.96 a_mb=92.51 b_mb=0 c_mb=48.89 k1000=0 ramp=112.7
strmm  min_size=201
strmm  cpu call=0 gflop=6968 a_mb=182.2 b_mb=0 c_mb=45.46 k1000=0 ramp=47.59
strmm  gpu call=51.02 gflop=115 a_mb=71.56 b_mb=0 c_mb=68.05 k1000=0 ramp=199.1
dtrmm  min_size=180
dtrmm  cpu call=4.171 gflop=14708 a_mb=170.1 b_mb=0 c_mb=69.23 k1000=0 ramp=0
dtrmm  gpu call=14.54 gflop=412.8 a_mb=57.75 b_mb=0 c_mb=46.02 k1000=41.13 ramp=235
ctrmm  min_size=83
ctrmm  cpu call=0 gflop=9678 a_mb=175.6 b_mb=0 c_mb=184.8 k1000=0 ramp=49.14
ctrmm  gpu call=1.06 gflop=51.72 a_mb=31.72 b_mb=0 c_mb=9.989 k1000=0 ramp=326.7
ztrmm  min_size=89
ztrmm  cpu call=11.43 gflop=19881 a_mb=100.3 b_mb=0 c_mb=166.4 k1000=40.86 ramp=0
ztrmm  gpu call=93.72 gflop=267.1 a_mb=56.48 b_mb=0 c_mb=121.1 k1000=448.7 ramp=50.94
strsm  min_size=105
strsm  cpu call=0 gflop=11566 a_mb=4.318 b_mb=0 c_mb=589.8 k1000=126.5 ramp=99.26
strsm  gpu call=115.1 gflop=374.7 a_mb=0 b_mb=0 c_mb=91.39 k1000=345.6 ramp=54
dtrsm  min_size=101
dtrsm  cpu call=0 gflop=28762 a_mb=41.71 b_mb=0 c_mb=479.3 k1000=277.5 ramp=0
dtrsm  gpu call=14.15 gflop=360.7 a_mb=44.59 b_mb=0 c_mb=56.16 k1000=224.1 ramp=202
ctrsm  min_size=67
ctrsm  cpu call=0 gflop=7535 a_mb=149.9 b_mb=0 c_mb=651.7 k1000=1.068 ramp=123.7
ctrsm  gpu call=8.747 gflop=107.1 a_mb=0 b_mb=0 c_mb=44.51 k1000=446.6 ramp=267.1
ztrsm  min_size=68
ztrsm  cpu call=8.791 gflop=17492 a_mb=22.68 b_mb=0 c_mb=376.1 k1000=334.7 ramp=0
ztrsm  gpu call=21.29 gflop=379.1 a_mb=82.14 b_mb=0 c_mb=55.12 k1000=231.6 ramp=183.4
sgetrf min_size=408
sgetrf cpu call=0 gflop=663.9 a_mb=646.2 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=5179 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1222 a_mb=572.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=5926 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=590 a_mb=554 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=5732 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1128 a_mb=369.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=6925 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=663.9 a_mb=0 b_mb=579.6 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=2682 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=1222 a_mb=0 b_mb=237.1 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=0 k1000=3374 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=590 a_mb=0 b_mb=147.9 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=0 k1000=2986 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1128 a_mb=0 b_mb=125.4 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=0 k1000=4242 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=663.9 a_mb=770.3 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=8116 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1222 a_mb=500.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=8780 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=590 a_mb=957.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=9048 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1128 a_mb=473.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=10920 ramp=0
spotrf min_size=816
spotrf cpu call=0 gflop=663.9 a_mb=349.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=2161 ramp=0
dpotrf min_size=408
dpotrf cpu call=0 gflop=1222 a_mb=452.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=2880 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=590 a_mb=320.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=2886 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1128 a_mb=232.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=3382 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=663.9 a_mb=0 b_mb=166 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=1772 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=1222 a_mb=0 b_mb=267 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=0 k1000=3010 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=590 a_mb=0 b_mb=133 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=0 k1000=2340 ramp=0
zpotrs min_size=576
zpotrs cpu call=0 gflop=1128 a_mb=0 b_mb=126.2 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=0 k1000=3351 ramp=0
sposv  min_size=693
sposv  cpu call=0 gflop=663.9 a_mb=587 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=3254 ramp=0
dposv  min_size=1388
dposv  cpu call=0 gflop=1222 a_mb=984.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=4513 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=590 a_mb=1035 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=4501 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1128 a_mb=654.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=5636 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=663.9 a_mb=2692 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=8499 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1222 a_mb=1719 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=8235 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=590 a_mb=2113 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=8895 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1128 a_mb=2121 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=10170 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=663.9 a_mb=2246 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=4056 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1222 a_mb=1887 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=4845 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=590 a_mb=1847 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=5345 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1128 a_mb=2049 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=6795 ramp=0
ssyev  min_size=408
ssyev  cpu call=0 gflop=1992 a_mb=12202 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=19921 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3665 a_mb=9866 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=19056 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1770 a_mb=10866 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=21023 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3383 a_mb=10874 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=20381 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1992 a_mb=12173 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=21332 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=3665 a_mb=8853 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=20990 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=1770 a_mb=11272 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=22249 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3383 a_mb=10393 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=25850 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1992 a_mb=23757 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=25027 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3665 a_mb=13829 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=28602 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1770 a_mb=20664 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=29542 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3383 a_mb=17987 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=36255 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1992 a_mb=18443 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=125 k1000=23671 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=3665 a_mb=12707 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=125 k1000=29912 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1770 a_mb=14725 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=125 k1000=28586 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3383 a_mb=11899 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=125 k1000=34063 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=663.9 a_mb=1047 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=3464 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1222 a_mb=941 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=4791 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=590 a_mb=770.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=4130 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1128 a_mb=763.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=5720 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1992 a_mb=11616 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=125 k1000=20128 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=3665 a_mb=9243 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=125 k1000=21607 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1770 a_mb=11889 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=125 k1000=22037 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3383 a_mb=9564 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=125 k1000=24693 ramp=0
ssyevx min_size=408
ssyevx cpu call=0 gflop=1992 a_mb=12448 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=125 k1000=19968 ramp=0
dsyevx min_size=408
dsyevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevx gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=125 k1000=18912 ramp=0
cheevx min_size=408
cheevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevx gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=125 k1000=18912 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3383 a_mb=10523 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=125 k1000=22732 ramp=0
ssygv  min_size=408
ssygv  cpu call=0 gflop=1992 a_mb=18758 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=23298 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=25392 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=25392 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3383 a_mb=15108 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=29864 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=663.9 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.49 a_mb=250 b_mb=125 c_mb=0 k1000=3080 ramp=0
dsygst min_size=288
dsygst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.65 a_mb=250 b_mb=125 c_mb=0 k1000=3738 ramp=0
chegst min_size=288
chegst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.14 a_mb=250 b_mb=125 c_mb=0 k1000=3738 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1128 a_mb=1484 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.31 a_mb=250 b_mb=125 c_mb=0 k1000=5465 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=663.9 a_mb=0 b_mb=276.5 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=1084 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=1222 a_mb=0 b_mb=85.13 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=0 k1000=1442 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=590 a_mb=0 b_mb=26.4 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=0 k1000=1654 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=1128 a_mb=0 b_mb=30.46 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=0 k1000=1913 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=663.9 a_mb=812.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=1867 ramp=0
dtrtri min_size=408
dtrtri cpu call=0 gflop=1222 a_mb=384.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=1973 ramp=0
ctrtri min_size=408
ctrtri cpu call=0 gflop=590 a_mb=398.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=1878 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1128 a_mb=318.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=2429 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=663.9 a_mb=1290 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=2561 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1222 a_mb=818.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=3156 ramp=0
cpotri min_size=288
cpotri cpu call=0 gflop=590 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=3251 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=1128 a_mb=928.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=3444 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=663.9 a_mb=0 b_mb=411.1 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=4096 ramp=0
dormqr min_size=576
dormqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=0 k1000=4832 ramp=0
cunmqr min_size=576
cunmqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=0 k1000=4832 ramp=0
zunmqr min_size=408
zunmqr cpu call=0 gflop=1128 a_mb=0 b_mb=114.5 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=0 k1000=5260 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=663.9 a_mb=5160 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=13881 ramp=0
dgels  min_size=414
dgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
dgels  gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=17201 ramp=0
cgels  min_size=414
cgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
cgels  gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=17201 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1128 a_mb=4696 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=18000 ramp=0
sgesdd min_size=288
sgesdd cpu call=0 gflop=1992 a_mb=13251 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=125 k1000=53543 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=3665 a_mb=8303 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesdd gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=125 k1000=57040 ramp=0
cgesdd min_size=288
cgesdd cpu call=0 gflop=1770 a_mb=9812 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=125 k1000=49759 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3383 a_mb=8029 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=125 k1000=59818 ramp=0
sgesvd min_size=408
sgesvd cpu call=0 gflop=1992 a_mb=14358 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=125 k1000=53368 ramp=0
dgesvd min_size=408
dgesvd cpu call=0 gflop=3665 a_mb=8025 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=125 k1000=54890 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1770 a_mb=11004 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=125 k1000=50383 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3383 a_mb=8014 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=125 k1000=59697 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1992 a_mb=0 b_mb=52979 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=48575 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=3665 a_mb=0 b_mb=33326 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=0 k1000=52182 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1770 a_mb=0 b_mb=110354 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=0 k1000=53852 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3383 a_mb=0 b_mb=81622 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=0 k1000=62556 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1992 a_mb=51906 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=125 k1000=435737 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=125 k1000=586637 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=125 k1000=586637 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3383 a_mb=51328 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=125 k1000=1018607 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=1992 a_mb=55590 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=125 k1000=414073 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=125 k1000=615466 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=125 k1000=615466 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3383 a_mb=48481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=125 k1000=850582 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=663.9 a_mb=2809 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=10814 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.65 a_mb=250 b_mb=0 c_mb=0 k1000=11012 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.14 a_mb=250 b_mb=0 c_mb=0 k1000=11012 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1128 a_mb=2008 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.31 a_mb=250 b_mb=0 c_mb=0 k1000=13534 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=663.9 a_mb=0 b_mb=11140 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=6978 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.65 a_mb=125 b_mb=250 c_mb=0 k1000=6823 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.14 a_mb=125 b_mb=250 c_mb=0 k1000=6823 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1128 a_mb=0 b_mb=3179 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.31 a_mb=125 b_mb=250 c_mb=0 k1000=6078 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=663.9 a_mb=4382 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=13918 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=15227 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=15227 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1128 a_mb=2687 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=18377 ramp=0
sgecon min_size=2304
sgecon cpu call=0 gflop=663.9 a_mb=292.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=4034 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dgecon gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=5314 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cgecon gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=5314 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1128 a_mb=468.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=7944 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=663.9 a_mb=516.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=4115 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=5292 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=5292 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1128 a_mb=520.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=8734 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1992 a_mb=86026 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=49147 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelss gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=52587 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelss gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=52587 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3383 a_mb=72571 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=62972 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=663.9 a_mb=1743 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=15209 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrt gpu call=0 gflop=33.65 a_mb=250 b_mb=250 c_mb=0 k1000=15791 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrt gpu call=0 gflop=38.14 a_mb=250 b_mb=250 c_mb=0 k1000=15791 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1128 a_mb=1064 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.31 a_mb=250 b_mb=250 c_mb=0 k1000=15589 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=663.9 a_mb=363 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=8358 ramp=0
dtrcon min_size=3264
dtrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=9504 ramp=0
ctrcon min_size=3264
ctrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=9504 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=1128 a_mb=1241 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=10481 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=2048
sgemm  min_size=135
sgemm  cpu call=0 gflop=3719 a_mb=12.28 b_mb=67.79 c_mb=14.69 k1000=29.66 ramp=49.95
sgemm  gpu call=39.68 gflop=12.11 a_mb=2.329 b_mb=16.09 c_mb=20.37 k1000=8.645 ramp=121.6
dgemm  min_size=100
dgemm  cpu call=0 gflop=6240 a_mb=3.85 b_mb=88.1 c_mb=14.75 k1000=44.05 ramp=51.57
dgemm  gpu call=73.46 gflop=0 a_mb=18.47 b_mb=27.05 c_mb=26.02 k1000=0 ramp=88.92
cgemm  min_size=103
cgemm  cpu call=0 gflop=3406 a_mb=43.93 b_mb=66.68 c_mb=22.53 k1000=59.09 ramp=26.88
cgemm  gpu call=20.78 gflop=0 a_mb=0 b_mb=13.77 c_mb=15.81 k1000=19.15 ramp=137.1
zgemm  min_size=83
zgemm  cpu call=2.552 gflop=8063 a_mb=11.24 b_mb=14.67 c_mb=4.828 k1000=73.52 ramp=20.87
zgemm  gpu call=41.3 gflop=79.11 a_mb=15.38 b_mb=10.29 c_mb=10.09 k1000=2.265 ramp=112.9
ssymm  min_size=146
ssymm  cpu call=22.53 gflop=4105 a_mb=156.1 b_mb=55.53 c_mb=0 k1000=6.27 ramp=0
ssymm  gpu call=38.16 gflop=0 a_mb=30.85 b_mb=0 c_mb=0 k1000=62.48 ramp=154.2
dsymm  min_size=86
dsymm  cpu call=18.67 gflop=7650 a_mb=102.8 b_mb=57.05 c_mb=0 k1000=41.13 ramp=0
dsymm  gpu call=11.36 gflop=21.13 a_mb=21.52 b_mb=15.75 c_mb=0 k1000=183.4 ramp=154.7
csymm  min_size=114
csymm  cpu call=0 gflop=3410 a_mb=84.51 b_mb=92.09 c_mb=0 k1000=194.6 ramp=7.327
csymm  gpu call=14.15 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=193.9 ramp=159.1
zsymm  min_size=108
zsymm  cpu call=4.859 gflop=7282 a_mb=78.52 b_mb=40.15 c_mb=0 k1000=12.68 ramp=19.31
zsymm  gpu call=46.63 gflop=1.962 a_mb=32.81 b_mb=29.66 c_mb=0 k1000=231.8 ramp=100.3
chemm  min_size=114
chemm  cpu call=1.214 gflop=3560 a_mb=70.52 b_mb=103.1 c_mb=0 k1000=158.7 ramp=0
chemm  gpu call=31.45 gflop=0 a_mb=16.65 b_mb=10.88 c_mb=0 k1000=151.4 ramp=148
zhemm  min_size=100
zhemm  cpu call=9.06 gflop=7210 a_mb=54.88 b_mb=54.99 c_mb=0 k1000=88.98 ramp=8.796
zhemm  gpu call=29.73 gflop=38.75 a_mb=36.62 b_mb=0 c_mb=0 k1000=111.9 ramp=152.1
ssyrk  min_size=103
ssyrk  cpu call=2.607 gflop=3266 a_mb=272 b_mb=0 c_mb=7.93 k1000=0 ramp=77.74
ssyrk  gpu call=17.08 gflop=0 a_mb=0 b_mb=0 c_mb=19.55 k1000=0 ramp=162
dsyrk  min_size=103
dsyrk  cpu call=31.62 gflop=6614 a_mb=233.8 b_mb=0 c_mb=14.5 k1000=21.69 ramp=22.99
dsyrk  gpu call=54.87 gflop=35.12 a_mb=21.71 b_mb=0 c_mb=34.19 k1000=6.434 ramp=98.4
csyrk  min_size=74
csyrk  cpu call=0 gflop=2823 a_mb=255.3 b_mb=0 c_mb=32.39 k1000=3.482 ramp=41.54
csyrk  gpu call=17.04 gflop=0 a_mb=0.1086 b_mb=0 c_mb=11.25 k1000=0 ramp=168.6
zsyrk  min_size=77
zsyrk  cpu call=0 gflop=7266 a_mb=112 b_mb=0 c_mb=13.92 k1000=72.58 ramp=45.69
zsyrk  gpu call=40.2 gflop=32.18 a_mb=15.81 b_mb=0 c_mb=18.07 k1000=0 ramp=113.5
cherk  min_size=77
cherk  cpu call=3.208 gflop=2984 a_mb=218.8 b_mb=0 c_mb=30.49 k1000=21.6 ramp=52.93
cherk  gpu call=22.24 gflop=0 a_mb=0 b_mb=0 c_mb=13.86 k1000=0 ramp=160.8
zherk  min_size=64
zherk  cpu call=0 gflop=6045 a_mb=243.3 b_mb=0 c_mb=36.87 k1000=0 ramp=34.28
zherk  gpu call=29.48 gflop=77.93 a_mb=2.941 b_mb=0 c_mb=12.12 k1000=0 ramp=137.1
ssyr2k min_size=107
ssyr2k cpu call=7.438 gflop=3433 a_mb=244.3 b_mb=0 c_mb=13.71 k1000=36.15 ramp=27.87
ssyr2k gpu call=46.92 gflop=0 a_mb=15.16 b_mb=0 c_mb=33.04 k1000=24.36 ramp=133.6
dsyr2k min_size=103
dsyr2k cpu call=4.094 gflop=5622 a_mb=383 b_mb=0 c_mb=30.74 k1000=5.73 ramp=0
dsyr2k gpu call=59.48 gflop=150.6 a_mb=0.3373 b_mb=0 c_mb=7.078 k1000=0 ramp=154.2
csyr2k min_size=64
csyr2k cpu call=1.869 gflop=2640 a_mb=379.3 b_mb=0 c_mb=61.02 k1000=17.62 ramp=0
csyr2k gpu call=35.82 gflop=0 a_mb=0 b_mb=0 c_mb=20.88 k1000=0 ramp=156.4
zsyr2k min_size=65
zsyr2k cpu call=4.573 gflop=6197 a_mb=264.5 b_mb=0 c_mb=55.21 k1000=0.7621 ramp=0
zsyr2k gpu call=45.11 gflop=116.3 a_mb=2.881 b_mb=0 c_mb=17.4 k1000=0 ramp=134.8
cher2k min_size=53
cher2k cpu call=10.92 gflop=3137 a_mb=232.9 b_mb=0 c_mb=26.75 k1000=28.97 ramp=0
cher2k gpu call=28.16 gflop=0 a_mb=0 b_mb=0 c_mb=30.68 k1000=2.295 ramp=160.6
zher2k min_size=75
zher2k cpu call=0 gflop=6508 a_mb=211.5 b_mb=0 c_mb=52.58 k1000=3.694 ramp=23.34
zher2k gpu call=45.3 gflop=124.2 a_mb=1.24 b_mb=0 c_mb=10.1 k1000=0 ramp=145.9
strmm  min_size=211
strmm  cpu call=0 gflop=3409 a_mb=226.6 b_mb=0 c_mb=33.36 k1000=0 ramp=31.85
strmm  gpu call=81.31 gflop=0 a_mb=28.94 b_mb=0 c_mb=41.2 k1000=0 ramp=162
dtrmm  min_size=215
dtrmm  cpu call=14.74 gflop=8600 a_mb=117.5 b_mb=0 c_mb=20.54 k1000=0 ramp=1.05
dtrmm  gpu call=78.75 gflop=384.5 a_mb=25.86 b_mb=0 c_mb=11.12 k1000=0 ramp=172.8
ctrmm  min_size=122
ctrmm  cpu call=0 gflop=5073 a_mb=179.7 b_mb=0 c_mb=87.58 k1000=119.4 ramp=18.17
ctrmm  gpu call=19.3 gflop=0 a_mb=0 b_mb=0 c_mb=3.103 k1000=7.728 ramp=264.6
ztrmm  min_size=110
ztrmm  cpu call=8.627 gflop=10606 a_mb=93.74 b_mb=0 c_mb=89.77 k1000=114 ramp=0
ztrmm  gpu call=61.41 gflop=69.55 a_mb=9.821 b_mb=0 c_mb=20.12 k1000=260.3 ramp=182.8
strsm  min_size=135
strsm  cpu call=23.35 gflop=6308 a_mb=111.3 b_mb=0 c_mb=306.3 k1000=172.9 ramp=0
strsm  gpu call=140.6 gflop=0 a_mb=15.95 b_mb=0 c_mb=102.5 k1000=318.9 ramp=0
dtrsm  min_size=113
dtrsm  cpu call=14.67 gflop=13961 a_mb=158.5 b_mb=0 c_mb=185.4 k1000=246.4 ramp=0
dtrsm  gpu call=36.03 gflop=6.246 a_mb=10.12 b_mb=0 c_mb=0 k1000=85.88 ramp=232.6
ctrsm  min_size=104
ctrsm  cpu call=0 gflop=5346 a_mb=132.8 b_mb=0 c_mb=260.9 k1000=307.2 ramp=22.28
ctrsm  gpu call=48.94 gflop=0 a_mb=0 b_mb=0 c_mb=25.59 k1000=538.8 ramp=183.8
ztrsm  min_size=77
ztrsm  cpu call=0 gflop=7097 a_mb=58.18 b_mb=0 c_mb=247 k1000=454.2 ramp=0
ztrsm  gpu call=22.49 gflop=111.7 a_mb=15.39 b_mb=0 c_mb=0 k1000=150.5 ramp=243.4
sgetrf min_size=408
sgetrf cpu call=0 gflop=663.9 a_mb=646.2 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=5179 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1222 a_mb=572.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=5926 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=590 a_mb=554 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=5732 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1128 a_mb=369.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=6925 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=663.9 a_mb=0 b_mb=579.6 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=2682 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=1222 a_mb=0 b_mb=237.1 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=3374 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=590 a_mb=0 b_mb=147.9 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=0 k1000=2986 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1128 a_mb=0 b_mb=125.4 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=4242 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=663.9 a_mb=770.3 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=8116 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1222 a_mb=500.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=8780 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=590 a_mb=957.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=9048 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1128 a_mb=473.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=10920 ramp=0
spotrf min_size=816
spotrf cpu call=0 gflop=663.9 a_mb=349.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=2161 ramp=0
dpotrf min_size=408
dpotrf cpu call=0 gflop=1222 a_mb=452.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=2880 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=590 a_mb=320.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=2886 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1128 a_mb=232.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=3382 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=663.9 a_mb=0 b_mb=166 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=1772 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=1222 a_mb=0 b_mb=267 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=3010 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=590 a_mb=0 b_mb=133 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=0 k1000=2340 ramp=0
zpotrs min_size=576
zpotrs cpu call=0 gflop=1128 a_mb=0 b_mb=126.2 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=3351 ramp=0
sposv  min_size=693
sposv  cpu call=0 gflop=663.9 a_mb=587 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=3254 ramp=0
dposv  min_size=1388
dposv  cpu call=0 gflop=1222 a_mb=984.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=4513 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=590 a_mb=1035 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=4501 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1128 a_mb=654.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=5636 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=663.9 a_mb=2692 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=8499 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1222 a_mb=1719 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=8235 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=590 a_mb=2113 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=8895 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1128 a_mb=2121 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=10170 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=663.9 a_mb=2246 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=4056 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1222 a_mb=1887 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=4845 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=590 a_mb=1847 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=5345 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1128 a_mb=2049 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=6795 ramp=0
ssyev  min_size=408
ssyev  cpu call=0 gflop=1992 a_mb=12202 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=19921 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3665 a_mb=9866 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=19056 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1770 a_mb=10866 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=21023 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3383 a_mb=10874 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=20381 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1992 a_mb=12173 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=21332 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=3665 a_mb=8853 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=20990 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=1770 a_mb=11272 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=22249 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3383 a_mb=10393 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=25850 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1992 a_mb=23757 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=25027 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3665 a_mb=13829 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=28602 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1770 a_mb=20664 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=29542 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3383 a_mb=17987 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=36255 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1992 a_mb=18443 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=23671 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=3665 a_mb=12707 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=29912 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1770 a_mb=14725 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=28586 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3383 a_mb=11899 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=34063 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=663.9 a_mb=1047 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=3464 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1222 a_mb=941 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=4791 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=590 a_mb=770.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=4130 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1128 a_mb=763.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=5720 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1992 a_mb=11616 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=20128 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=3665 a_mb=9243 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=21607 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1770 a_mb=11889 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=22037 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3383 a_mb=9564 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=24693 ramp=0
ssyevx min_size=408
ssyevx cpu call=0 gflop=1992 a_mb=12448 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=19968 ramp=0
dsyevx min_size=408
dsyevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevx gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=18912 ramp=0
cheevx min_size=408
cheevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevx gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=18912 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3383 a_mb=10523 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=22732 ramp=0
ssygv  min_size=408
ssygv  cpu call=0 gflop=1992 a_mb=18758 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=23298 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=25392 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=25392 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3383 a_mb=15108 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=29864 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=663.9 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.49 a_mb=125 b_mb=62.5 c_mb=0 k1000=3080 ramp=0
dsygst min_size=288
dsygst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.65 a_mb=125 b_mb=62.5 c_mb=0 k1000=3738 ramp=0
chegst min_size=288
chegst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.14 a_mb=125 b_mb=62.5 c_mb=0 k1000=3738 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1128 a_mb=1484 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.31 a_mb=125 b_mb=62.5 c_mb=0 k1000=5465 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=663.9 a_mb=0 b_mb=276.5 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=1084 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=1222 a_mb=0 b_mb=85.13 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=1442 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=590 a_mb=0 b_mb=26.4 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=0 k1000=1654 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=1128 a_mb=0 b_mb=30.46 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=1913 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=663.9 a_mb=812.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=1867 ramp=0
dtrtri min_size=408
dtrtri cpu call=0 gflop=1222 a_mb=384.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=1973 ramp=0
ctrtri min_size=408
ctrtri cpu call=0 gflop=590 a_mb=398.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=1878 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1128 a_mb=318.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=2429 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=663.9 a_mb=1290 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=2561 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1222 a_mb=818.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=3156 ramp=0
cpotri min_size=288
cpotri cpu call=0 gflop=590 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=3251 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=1128 a_mb=928.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=3444 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=663.9 a_mb=0 b_mb=411.1 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=4096 ramp=0
dormqr min_size=576
dormqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=4832 ramp=0
cunmqr min_size=576
cunmqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=0 k1000=4832 ramp=0
zunmqr min_size=408
zunmqr cpu call=0 gflop=1128 a_mb=0 b_mb=114.5 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=5260 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=663.9 a_mb=5160 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=13881 ramp=0
dgels  min_size=414
dgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
dgels  gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=17201 ramp=0
cgels  min_size=414
cgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
cgels  gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=17201 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1128 a_mb=4696 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=18000 ramp=0
sgesdd min_size=288
sgesdd cpu call=0 gflop=1992 a_mb=13251 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=53543 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=3665 a_mb=8303 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesdd gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=57040 ramp=0
cgesdd min_size=288
cgesdd cpu call=0 gflop=1770 a_mb=9812 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=49759 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3383 a_mb=8029 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=59818 ramp=0
sgesvd min_size=408
sgesvd cpu call=0 gflop=1992 a_mb=14358 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=53368 ramp=0
dgesvd min_size=408
dgesvd cpu call=0 gflop=3665 a_mb=8025 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=54890 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1770 a_mb=11004 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=50383 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3383 a_mb=8014 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=59697 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1992 a_mb=0 b_mb=52979 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=48575 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=3665 a_mb=0 b_mb=33326 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=52182 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1770 a_mb=0 b_mb=110354 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=0 k1000=53852 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3383 a_mb=0 b_mb=81622 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=62556 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1992 a_mb=51906 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=435737 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=586637 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=586637 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3383 a_mb=51328 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=1018607 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=1992 a_mb=55590 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=62.5 k1000=414073 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=62.5 k1000=615466 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=62.5 k1000=615466 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3383 a_mb=48481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=62.5 k1000=850582 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=663.9 a_mb=2809 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=10814 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.65 a_mb=125 b_mb=0 c_mb=0 k1000=11012 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.14 a_mb=125 b_mb=0 c_mb=0 k1000=11012 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1128 a_mb=2008 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.31 a_mb=125 b_mb=0 c_mb=0 k1000=13534 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=663.9 a_mb=0 b_mb=11140 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=6978 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=6823 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.14 a_mb=62.5 b_mb=125 c_mb=0 k1000=6823 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1128 a_mb=0 b_mb=3179 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=6078 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=663.9 a_mb=4382 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=13918 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=15227 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=15227 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1128 a_mb=2687 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=18377 ramp=0
sgecon min_size=2304
sgecon cpu call=0 gflop=663.9 a_mb=292.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=4034 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dgecon gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=5314 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cgecon gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=5314 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1128 a_mb=468.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=7944 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=663.9 a_mb=516.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=4115 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=5292 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=5292 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1128 a_mb=520.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=8734 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1992 a_mb=86026 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=49147 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelss gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=52587 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelss gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=52587 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3383 a_mb=72571 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=62972 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=663.9 a_mb=1743 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=15209 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrt gpu call=0 gflop=33.65 a_mb=125 b_mb=125 c_mb=0 k1000=15791 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrt gpu call=0 gflop=38.14 a_mb=125 b_mb=125 c_mb=0 k1000=15791 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1128 a_mb=1064 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.31 a_mb=125 b_mb=125 c_mb=0 k1000=15589 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=663.9 a_mb=363 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=8358 ramp=0
dtrcon min_size=3264
dtrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=9504 ramp=0
ctrcon min_size=3264
ctrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=9504 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=1128 a_mb=1241 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=10481 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=2048
sgemm  min_size=175
sgemm  cpu call=0 gflop=2342 a_mb=0 b_mb=14.13 c_mb=0 k1000=22.73 ramp=66.82
sgemm  gpu call=50.11 gflop=0.6063 a_mb=0 b_mb=6.935 c_mb=10.55 k1000=20.38 ramp=112.8
dgemm  min_size=120
dgemm  cpu call=7.081 gflop=4576 a_mb=0 b_mb=27.43 c_mb=6.806 k1000=52.49 ramp=26.06
dgemm  gpu call=88.73 gflop=134.3 a_mb=8.22 b_mb=11.21 c_mb=6.007 k1000=0 ramp=79
cgemm  min_size=69
cgemm  cpu call=9.766 gflop=2083 a_mb=6.717 b_mb=28.74 c_mb=15.7 k1000=69.62 ramp=14.12
cgemm  gpu call=44.42 gflop=0 a_mb=0 b_mb=2.323 c_mb=10.38 k1000=14.02 ramp=112.5
zgemm  min_size=91
zgemm  cpu call=0 gflop=4167 a_mb=0 b_mb=14.38 c_mb=15.57 k1000=109.4 ramp=16.02
zgemm  gpu call=97.47 gflop=65.68 a_mb=8.008 b_mb=10.22 c_mb=6.594 k1000=0 ramp=76.99
ssymm  min_size=250
ssymm  cpu call=13.92 gflop=2643 a_mb=69.02 b_mb=25.44 c_mb=0 k1000=59.87 ramp=5.853
ssymm  gpu call=82.22 gflop=0 a_mb=12.97 b_mb=17.33 c_mb=0 k1000=90.46 ramp=83.41
dsymm  min_size=187
dsymm  cpu call=29.31 gflop=4748 a_mb=57.36 b_mb=0 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=49.12 gflop=95.61 a_mb=9.921 b_mb=0 c_mb=0 k1000=98.34 ramp=125.5
csymm  min_size=160
csymm  cpu call=0 gflop=2183 a_mb=0 b_mb=18.98 c_mb=0 k1000=218.7 ramp=12.76
csymm  gpu call=35.57 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=144.9 ramp=130.8
zsymm  min_size=143
zsymm  cpu call=15.77 gflop=4288 a_mb=35.49 b_mb=23.59 c_mb=0 k1000=109.3 ramp=0
zsymm  gpu call=30.41 gflop=41.92 a_mb=7.715 b_mb=0 c_mb=0 k1000=189.9 ramp=128.6
chemm  min_size=141
chemm  cpu call=2.128 gflop=2470 a_mb=34.69 b_mb=0 c_mb=0 k1000=70.8 ramp=37.08
chemm  gpu call=61.2 gflop=0 a_mb=15.78 b_mb=0 c_mb=0 k1000=53.67 ramp=129.7
zhemm  min_size=114
zhemm  cpu call=0.08553 gflop=4357 a_mb=6.415 b_mb=1.111 c_mb=0 k1000=130.8 ramp=26.98
zhemm  gpu call=34 gflop=45.31 a_mb=2.88 b_mb=0 c_mb=0 k1000=223.2 ramp=122.1
ssyrk  min_size=123
ssyrk  cpu call=0 gflop=1776 a_mb=129.5 b_mb=0 c_mb=1.034 k1000=89.53 ramp=71.27
ssyrk  gpu call=31.21 gflop=0 a_mb=0 b_mb=0 c_mb=6.015 k1000=0 ramp=144.6
dsyrk  min_size=113
dsyrk  cpu call=0 gflop=3224 a_mb=148 b_mb=0 c_mb=4.879 k1000=93.53 ramp=57.05
dsyrk  gpu call=45.71 gflop=25.16 a_mb=12.41 b_mb=0 c_mb=10.38 k1000=0 ramp=111.8
csyrk  min_size=79
csyrk  cpu call=20.99 gflop=1011 a_mb=324.8 b_mb=0 c_mb=49.7 k1000=4.868 ramp=0
csyrk  gpu call=24.19 gflop=0 a_mb=0 b_mb=0 c_mb=8.318 k1000=4.605 ramp=140.5
zsyrk  min_size=68
zsyrk  cpu call=37.2 gflop=3814 a_mb=69 b_mb=0 c_mb=8.093 k1000=246.6 ramp=0.3603
zsyrk  gpu call=52.92 gflop=30.12 a_mb=8.92 b_mb=0 c_mb=14.45 k1000=0 ramp=98.82
cherk  min_size=77
cherk  cpu call=0 gflop=1725 a_mb=74.44 b_mb=0 c_mb=7.319 k1000=191.5 ramp=47.59
cherk  gpu call=22.56 gflop=0 a_mb=6.003 b_mb=0 c_mb=8.464 k1000=0 ramp=143.8
zherk  min_size=65
zherk  cpu call=41.85 gflop=2910 a_mb=181.8 b_mb=0 c_mb=19.65 k1000=66.99 ramp=0
zherk  gpu call=55.57 gflop=26.61 a_mb=9.757 b_mb=0 c_mb=14.87 k1000=0 ramp=97.93
ssyr2k min_size=85
ssyr2k cpu call=6.937 gflop=1606 a_mb=398.6 b_mb=0 c_mb=11.28 k1000=1.107 ramp=23.97
ssyr2k gpu call=58.91 gflop=0 a_mb=9.252 b_mb=0 c_mb=8.202 k1000=0 ramp=125.6
dsyr2k min_size=83
dsyr2k cpu call=4.91 gflop=2952 a_mb=371.1 b_mb=0 c_mb=17.25 k1000=29.74 ramp=5.241
dsyr2k gpu call=72.17 gflop=96.61 a_mb=5.879 b_mb=0 c_mb=8.707 k1000=0 ramp=115.8
csyr2k min_size=84
csyr2k cpu call=7.56 gflop=1804 a_mb=254.7 b_mb=0 c_mb=8.624 k1000=11.12 ramp=0
csyr2k gpu call=37.12 gflop=0 a_mb=0 b_mb=0 c_mb=6.25 k1000=0 ramp=146.2
zsyr2k min_size=67
zsyr2k cpu call=1.139 gflop=3467 a_mb=220 b_mb=0 c_mb=13.85 k1000=6.789 ramp=26.78
zsyr2k gpu call=43.19 gflop=102.1 a_mb=0 b_mb=0 c_mb=6.94 k1000=0 ramp=135
cher2k min_size=100
cher2k cpu call=4.213 gflop=1556 a_mb=373.2 b_mb=0 c_mb=23.59 k1000=0 ramp=3.521
cher2k gpu call=36.36 gflop=0 a_mb=0 b_mb=0 c_mb=5.177 k1000=0 ramp=155.1
zher2k min_size=72
zher2k cpu call=0 gflop=3646 a_mb=179.8 b_mb=0 c_mb=13.5 k1000=11.48 ramp=29.6
zher2k gpu call=45.19 gflop=63.26 a_mb=2.613 b_mb=0 c_mb=5.243 k1000=0 ramp=144.4
strmm  min_size=214
strmm  cpu call=2.413 gflop=1981 a_mb=195.6 b_mb=0 c_mb=0 k1000=0 ramp=47.14
strmm  gpu call=90.81 gflop=0 a_mb=14.02 b_mb=0 c_mb=19.93 k1000=0 ramp=139.8
dtrmm  min_size=165
dtrmm  cpu call=0 gflop=4541 a_mb=104.2 b_mb=0 c_mb=0 k1000=107.6 ramp=27.64
dtrmm  gpu call=89.36 gflop=108.4 a_mb=11.2 b_mb=0 c_mb=11.55 k1000=0 ramp=147.3
ctrmm  min_size=181
ctrmm  cpu call=0 gflop=2384 a_mb=98.57 b_mb=0 c_mb=73.88 k1000=236.9 ramp=0
ctrmm  gpu call=87.67 gflop=0 a_mb=10.38 b_mb=0 c_mb=13.46 k1000=0 ramp=152.8
ztrmm  min_size=110
ztrmm  cpu call=0 gflop=4856 a_mb=131.2 b_mb=0 c_mb=61.27 k1000=158 ramp=0
ztrmm  gpu call=85.44 gflop=44.22 a_mb=0 b_mb=0 c_mb=0 k1000=128.4 ramp=190.1
strsm  min_size=206
strsm  cpu call=52.75 gflop=2781 a_mb=173.3 b_mb=0 c_mb=181.5 k1000=85.89 ramp=0
strsm  gpu call=217.4 gflop=0 a_mb=13.31 b_mb=0 c_mb=37.06 k1000=176.9 ramp=0
dtrsm  min_size=151
dtrsm  cpu call=0 gflop=7028 a_mb=146 b_mb=0 c_mb=160.9 k1000=168.6 ramp=0
dtrsm  gpu call=60.38 gflop=0 a_mb=5.4 b_mb=0 c_mb=9.342 k1000=100.8 ramp=170.2
ctrsm  min_size=143
ctrsm  cpu call=13.05 gflop=1727 a_mb=217.2 b_mb=0 c_mb=229.7 k1000=257.7 ramp=0
ctrsm  gpu call=108.1 gflop=0 a_mb=0 b_mb=0 c_mb=23.62 k1000=436.7 ramp=118.9
ztrsm  min_size=119
ztrsm  cpu call=19.11 gflop=4237 a_mb=152.2 b_mb=0 c_mb=119.5 k1000=116.6 ramp=0
ztrsm  gpu call=36.06 gflop=35.88 a_mb=0 b_mb=0 c_mb=0 k1000=192.7 ramp=197
sgetrf min_size=408
sgetrf cpu call=0 gflop=663.9 a_mb=646.2 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=5179 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1222 a_mb=572.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=5926 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=590 a_mb=554 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=5732 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1128 a_mb=369.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=6925 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=663.9 a_mb=0 b_mb=579.6 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2682 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=1222 a_mb=0 b_mb=237.1 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=3374 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=590 a_mb=0 b_mb=147.9 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2986 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1128 a_mb=0 b_mb=125.4 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4242 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=663.9 a_mb=770.3 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=8116 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1222 a_mb=500.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=8780 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=590 a_mb=957.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=9048 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1128 a_mb=473.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=10920 ramp=0
spotrf min_size=816
spotrf cpu call=0 gflop=663.9 a_mb=349.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=2161 ramp=0
dpotrf min_size=408
dpotrf cpu call=0 gflop=1222 a_mb=452.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=2880 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=590 a_mb=320.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=2886 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1128 a_mb=232.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=3382 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=663.9 a_mb=0 b_mb=166 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1772 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=1222 a_mb=0 b_mb=267 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=3010 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=590 a_mb=0 b_mb=133 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2340 ramp=0
zpotrs min_size=576
zpotrs cpu call=0 gflop=1128 a_mb=0 b_mb=126.2 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=3351 ramp=0
sposv  min_size=693
sposv  cpu call=0 gflop=663.9 a_mb=587 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3254 ramp=0
dposv  min_size=1388
dposv  cpu call=0 gflop=1222 a_mb=984.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4513 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=590 a_mb=1035 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4501 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1128 a_mb=654.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=5636 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=663.9 a_mb=2692 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=8499 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1222 a_mb=1719 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=8235 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=590 a_mb=2113 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=8895 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1128 a_mb=2121 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=10170 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=663.9 a_mb=2246 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=4056 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1222 a_mb=1887 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=4845 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=590 a_mb=1847 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=5345 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1128 a_mb=2049 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=6795 ramp=0
ssyev  min_size=408
ssyev  cpu call=0 gflop=1992 a_mb=12202 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=19921 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3665 a_mb=9866 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=19056 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1770 a_mb=10866 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=21023 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3383 a_mb=10874 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=20381 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1992 a_mb=12173 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=21332 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=3665 a_mb=8853 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=20990 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=1770 a_mb=11272 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=22249 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3383 a_mb=10393 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=25850 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1992 a_mb=23757 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=25027 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3665 a_mb=13829 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=28602 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1770 a_mb=20664 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=29542 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3383 a_mb=17987 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=36255 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1992 a_mb=18443 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=23671 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=3665 a_mb=12707 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=29912 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1770 a_mb=14725 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=28586 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3383 a_mb=11899 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=34063 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=663.9 a_mb=1047 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=3464 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1222 a_mb=941 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=4791 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=590 a_mb=770.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=4130 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1128 a_mb=763.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=5720 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1992 a_mb=11616 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.49 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=20128 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=3665 a_mb=9243 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.65 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=21607 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1770 a_mb=11889 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.14 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=22037 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3383 a_mb=9564 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.31 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=24693 ramp=0
ssyevx min_size=408
ssyevx cpu call=0 gflop=1992 a_mb=12448 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.49 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=19968 ramp=0
dsyevx min_size=408
dsyevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevx gpu call=0 gflop=33.65 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=18912 ramp=0
cheevx min_size=408
cheevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevx gpu call=0 gflop=38.14 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=18912 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3383 a_mb=10523 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.31 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=22732 ramp=0
ssygv  min_size=408
ssygv  cpu call=0 gflop=1992 a_mb=18758 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=23298 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=25392 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=25392 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3383 a_mb=15108 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=29864 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=663.9 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.49 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=3080 ramp=0
dsygst min_size=288
dsygst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.65 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=3738 ramp=0
chegst min_size=288
chegst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.14 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=3738 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1128 a_mb=1484 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.31 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=5465 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=663.9 a_mb=0 b_mb=276.5 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1084 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=1222 a_mb=0 b_mb=85.13 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1442 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=590 a_mb=0 b_mb=26.4 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1654 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=1128 a_mb=0 b_mb=30.46 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1913 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=663.9 a_mb=812.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=1867 ramp=0
dtrtri min_size=408
dtrtri cpu call=0 gflop=1222 a_mb=384.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=1973 ramp=0
ctrtri min_size=408
ctrtri cpu call=0 gflop=590 a_mb=398.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=1878 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1128 a_mb=318.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=2429 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=663.9 a_mb=1290 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=2561 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1222 a_mb=818.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=3156 ramp=0
cpotri min_size=288
cpotri cpu call=0 gflop=590 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=3251 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=1128 a_mb=928.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=3444 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=663.9 a_mb=0 b_mb=411.1 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4096 ramp=0
dormqr min_size=576
dormqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4832 ramp=0
cunmqr min_size=576
cunmqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4832 ramp=0
zunmqr min_size=408
zunmqr cpu call=0 gflop=1128 a_mb=0 b_mb=114.5 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=5260 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=663.9 a_mb=5160 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13881 ramp=0
dgels  min_size=414
dgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
dgels  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=17201 ramp=0
cgels  min_size=414
cgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
cgels  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=17201 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1128 a_mb=4696 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=18000 ramp=0
sgesdd min_size=288
sgesdd cpu call=0 gflop=1992 a_mb=13251 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.49 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=53543 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=3665 a_mb=8303 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesdd gpu call=0 gflop=33.65 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=57040 ramp=0
cgesdd min_size=288
cgesdd cpu call=0 gflop=1770 a_mb=9812 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.14 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=49759 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3383 a_mb=8029 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.31 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=59818 ramp=0
sgesvd min_size=408
sgesvd cpu call=0 gflop=1992 a_mb=14358 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.49 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=53368 ramp=0
dgesvd min_size=408
dgesvd cpu call=0 gflop=3665 a_mb=8025 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.65 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=54890 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1770 a_mb=11004 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.14 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=50383 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3383 a_mb=8014 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.31 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=59697 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1992 a_mb=0 b_mb=52979 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=48575 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=3665 a_mb=0 b_mb=33326 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=52182 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1770 a_mb=0 b_mb=110354 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=53852 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3383 a_mb=0 b_mb=81622 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=62556 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1992 a_mb=51906 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.49 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=435737 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.65 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=586637 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.14 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=586637 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3383 a_mb=51328 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.31 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=1018607 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=1992 a_mb=55590 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=414073 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=615466 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=615466 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3383 a_mb=48481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=850582 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=663.9 a_mb=2809 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=10814 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.65 a_mb=62.5 b_mb=0 c_mb=0 k1000=11012 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.14 a_mb=62.5 b_mb=0 c_mb=0 k1000=11012 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1128 a_mb=2008 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=13534 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=663.9 a_mb=0 b_mb=11140 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=6978 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.65 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=6823 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.14 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=6823 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1128 a_mb=0 b_mb=3179 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=6078 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=663.9 a_mb=4382 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13918 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=15227 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=15227 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1128 a_mb=2687 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=18377 ramp=0
sgecon min_size=2304
sgecon cpu call=0 gflop=663.9 a_mb=292.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.49 a_mb=31.25 b_mb=0 c_mb=0 k1000=4034 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dgecon gpu call=0 gflop=33.65 a_mb=31.25 b_mb=0 c_mb=0 k1000=5314 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cgecon gpu call=0 gflop=38.14 a_mb=31.25 b_mb=0 c_mb=0 k1000=5314 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1128 a_mb=468.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.31 a_mb=31.25 b_mb=0 c_mb=0 k1000=7944 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=663.9 a_mb=516.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.49 a_mb=31.25 b_mb=0 c_mb=0 k1000=4115 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.65 a_mb=31.25 b_mb=0 c_mb=0 k1000=5292 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.14 a_mb=31.25 b_mb=0 c_mb=0 k1000=5292 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1128 a_mb=520.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.31 a_mb=31.25 b_mb=0 c_mb=0 k1000=8734 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1992 a_mb=86026 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=49147 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelss gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=52587 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelss gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=52587 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3383 a_mb=72571 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=62972 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=663.9 a_mb=1743 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=15209 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrt gpu call=0 gflop=33.65 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=15791 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrt gpu call=0 gflop=38.14 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=15791 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1128 a_mb=1064 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=15589 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=663.9 a_mb=363 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.49 a_mb=31.25 b_mb=0 c_mb=0 k1000=8358 ramp=0
dtrcon min_size=3264
dtrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.65 a_mb=31.25 b_mb=0 c_mb=0 k1000=9504 ramp=0
ctrcon min_size=3264
ctrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.14 a_mb=31.25 b_mb=0 c_mb=0 k1000=9504 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=1128 a_mb=1241 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.31 a_mb=31.25 b_mb=0 c_mb=0 k1000=10481 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
strided_copy min_size=2048
sgemm  min_size=98
sgemm  cpu call=16.88 gflop=1305 a_mb=0 b_mb=21.26 c_mb=17.85 k1000=43.57 ramp=22.04
sgemm  gpu call=61.52 gflop=0 a_mb=16.26 b_mb=17.27 c_mb=18.57 k1000=1.579 ramp=57.03
dgemm  min_size=85
dgemm  cpu call=7.283 gflop=2422 a_mb=0 b_mb=7.883 c_mb=9.612 k1000=81.14 ramp=16.01
dgemm  gpu call=69.02 gflop=5.947 a_mb=17.31 b_mb=15.84 c_mb=15.19 k1000=0 ramp=57.62
cgemm  min_size=83
cgemm  cpu call=13.99 gflop=1173 a_mb=0 b_mb=14.67 c_mb=9.057 k1000=100.6 ramp=11.41
cgemm  gpu call=59.07 gflop=0 a_mb=15.32 b_mb=18.06 c_mb=15.56 k1000=1.277 ramp=59.29
zgemm  min_size=57
zgemm  cpu call=17.07 gflop=2249 a_mb=0 b_mb=6.196 c_mb=2.805 k1000=164.5 ramp=9.494
zgemm  gpu call=39.73 gflop=0 a_mb=15.65 b_mb=16.43 c_mb=13.53 k1000=0 ramp=74.5
ssymm  min_size=221
ssymm  cpu call=8.328 gflop=1523 a_mb=16.64 b_mb=1.794 c_mb=0 k1000=61.27 ramp=33.05
ssymm  gpu call=56.64 gflop=31.96 a_mb=21.5 b_mb=2.687 c_mb=0 k1000=4.798 ramp=93.67
dsymm  min_size=196
dsymm  cpu call=21.44 gflop=2356 a_mb=21.13 b_mb=33.61 c_mb=0 k1000=91.24 ramp=0
dsymm  gpu call=43.06 gflop=58.62 a_mb=19.43 b_mb=9.812 c_mb=0 k1000=61.66 ramp=92.35
csymm  min_size=146
csymm  cpu call=8.973 gflop=1142 a_mb=21.42 b_mb=26.73 c_mb=0 k1000=203.5 ramp=0
csymm  gpu call=42.36 gflop=13.66 a_mb=18.03 b_mb=0 c_mb=0 k1000=50.44 ramp=99.76
zsymm  min_size=91
zsymm  cpu call=16.81 gflop=2340 a_mb=5.445 b_mb=0 c_mb=0 k1000=219.4 ramp=5.074
zsymm  gpu call=29.54 gflop=46.93 a_mb=16.56 b_mb=0 c_mb=0 k1000=93.7 ramp=100.3
chemm  min_size=123
chemm  cpu call=11.2 gflop=1302 a_mb=11.99 b_mb=0 c_mb=0 k1000=98.39 ramp=17.91
chemm  gpu call=44.73 gflop=16.72 a_mb=19.02 b_mb=0.1014 c_mb=0 k1000=11.77 ramp=105.3
zhemm  min_size=102
zhemm  cpu call=9.498 gflop=2416 a_mb=1.476 b_mb=0 c_mb=0 k1000=165.7 ramp=22.75
zhemm  gpu call=21.8 gflop=40.56 a_mb=14.5 b_mb=0 c_mb=0 k1000=137.3 ramp=109.7
ssyrk  min_size=129
ssyrk  cpu call=30.11 gflop=662.5 a_mb=282.4 b_mb=0 c_mb=14.9 k1000=8.346 ramp=5.376
ssyrk  gpu call=41.1 gflop=7.875 a_mb=5.169 b_mb=0 c_mb=11.96 k1000=0.2026 ramp=96.53
dsyrk  min_size=116
dsyrk  cpu call=24.86 gflop=816.2 a_mb=317.5 b_mb=0 c_mb=21.45 k1000=40.8 ramp=0
dsyrk  gpu call=48.05 gflop=9.15 a_mb=10.85 b_mb=0 c_mb=15.68 k1000=0 ramp=83.67
csyrk  min_size=78
csyrk  cpu call=11.2 gflop=459 a_mb=409.2 b_mb=0 c_mb=14.1 k1000=0 ramp=15.84
csyrk  gpu call=27.27 gflop=15.78 a_mb=1.882 b_mb=0 c_mb=10.14 k1000=0 ramp=111.5
zsyrk  min_size=66
zsyrk  cpu call=71.05 gflop=1439 a_mb=233.8 b_mb=0 c_mb=8.558 k1000=0 ramp=0
zsyrk  gpu call=35.83 gflop=22.95 a_mb=7.696 b_mb=0 c_mb=14.3 k1000=0 ramp=92.38
cherk  min_size=75
cherk  cpu call=22.5 gflop=382.1 a_mb=413.8 b_mb=0 c_mb=21.64 k1000=0 ramp=0
cherk  gpu call=30.4 gflop=5.582 a_mb=4.649 b_mb=0 c_mb=12.46 k1000=1.62 ramp=105.4
zherk  min_size=70
zherk  cpu call=60.57 gflop=1076 a_mb=262.7 b_mb=0 c_mb=13.38 k1000=0 ramp=0
zherk  gpu call=35.53 gflop=18.01 a_mb=10.23 b_mb=0 c_mb=14.52 k1000=0 ramp=92.33
ssyr2k min_size=105
ssyr2k cpu call=0 gflop=940.4 a_mb=367.1 b_mb=0 c_mb=4.811 k1000=17.36 ramp=33.82
ssyr2k gpu call=43.4 gflop=0 a_mb=11.92 b_mb=0 c_mb=13.92 k1000=0 ramp=104.7
dsyr2k min_size=88
dsyr2k cpu call=7.765 gflop=1685 a_mb=342.8 b_mb=0 c_mb=11.74 k1000=15.33 ramp=2.415
dsyr2k gpu call=32.77 gflop=40.58 a_mb=11.46 b_mb=0 c_mb=11.1 k1000=0 ramp=130.4
csyr2k min_size=70
csyr2k cpu call=0 gflop=1086 a_mb=136.2 b_mb=0 c_mb=0.7374 k1000=49.26 ramp=29.85
csyr2k gpu call=50.78 gflop=7.646 a_mb=20.4 b_mb=0 c_mb=17.7 k1000=0 ramp=88.3
zsyr2k min_size=56
zsyr2k cpu call=4.471 gflop=1942 a_mb=234 b_mb=0 c_mb=11.69 k1000=53.59 ramp=0
zsyr2k gpu call=25.57 gflop=46.72 a_mb=10.52 b_mb=0 c_mb=13.68 k1000=0 ramp=115.8
cher2k min_size=61
cher2k cpu call=1.039 gflop=919.8 a_mb=204.8 b_mb=0 c_mb=2.724 k1000=36.96 ramp=27.93
cher2k gpu call=35.32 gflop=9.483 a_mb=1.524 b_mb=0 c_mb=13.16 k1000=0 ramp=115.8
zher2k min_size=73
zher2k cpu call=0 gflop=1933 a_mb=205 b_mb=0 c_mb=2.166 k1000=33.28 ramp=21.83
zher2k gpu call=66.92 gflop=26.56 a_mb=26.04 b_mb=0 c_mb=17.07 k1000=0 ramp=76.66
strmm  min_size=290
strmm  cpu call=0 gflop=1027 a_mb=244.9 b_mb=0 c_mb=3.946 k1000=25.06 ramp=27.95
strmm  gpu call=90.98 gflop=0 a_mb=19.72 b_mb=0 c_mb=29.22 k1000=12.41 ramp=83.95
dtrmm  min_size=138
dtrmm  cpu call=5.668 gflop=2115 a_mb=213.9 b_mb=0 c_mb=9.551 k1000=0 ramp=6.349
dtrmm  gpu call=37.59 gflop=81.1 a_mb=11.09 b_mb=0 c_mb=9.639 k1000=0 ramp=152.3
ctrmm  min_size=129
ctrmm  cpu call=0 gflop=1490 a_mb=130.8 b_mb=0 c_mb=31.38 k1000=171.4 ramp=1.436
ctrmm  gpu call=54.7 gflop=11.67 a_mb=14.33 b_mb=0 c_mb=10.62 k1000=0 ramp=136.4
ztrmm  min_size=140
ztrmm  cpu call=0 gflop=2319 a_mb=163.9 b_mb=0 c_mb=38.45 k1000=53.33 ramp=1.93
ztrmm  gpu call=83.6 gflop=0 a_mb=9.582 b_mb=0 c_mb=25.16 k1000=173.6 ramp=107.1
strsm  min_size=221
strsm  cpu call=10.19 gflop=1231 a_mb=193.5 b_mb=0 c_mb=70.72 k1000=71.81 ramp=81.99
strsm  gpu call=179 gflop=0 a_mb=17.23 b_mb=0 c_mb=40.69 k1000=152.6 ramp=0
dtrsm  min_size=158
dtrsm  cpu call=0 gflop=4556 a_mb=90 b_mb=0 c_mb=70.48 k1000=171.3 ramp=0
dtrsm  gpu call=47.97 gflop=66.77 a_mb=10.72 b_mb=0 c_mb=14.55 k1000=95.98 ramp=128.6
ctrsm  min_size=162
ctrsm  cpu call=1.611 gflop=1100 a_mb=182.6 b_mb=0 c_mb=112.5 k1000=292.3 ramp=0
ctrsm  gpu call=44.19 gflop=0 a_mb=0 b_mb=0 c_mb=28.94 k1000=478.1 ramp=116.9
ztrsm  min_size=134
ztrsm  cpu call=5.252 gflop=2102 a_mb=125.1 b_mb=0 c_mb=66.06 k1000=209.3 ramp=1.715
ztrsm  gpu call=44.5 gflop=35.64 a_mb=6.837 b_mb=0 c_mb=21.55 k1000=250.2 ramp=114.5
dspmv  min_size=204
dspmv  cpu call=0 gflop=219744 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=76110 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=102
scopy  cpu call=0 gflop=840966 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=166026 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=128
dcopy  cpu call=0 gflop=1710966 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=342478 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=128
ccopy  cpu call=0 gflop=945450 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=175266 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1640146 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=363312 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=162
sswap  cpu call=0 gflop=961996 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=240704 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=128
dswap  cpu call=0 gflop=2215971 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=582830 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  min_size=128
cswap  cpu call=0 gflop=1071691 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  gpu call=0 gflop=335037 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=102
zswap  cpu call=0 gflop=2230572 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=717935 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=389410 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=80116 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=81
drotm  cpu call=0 gflop=444172 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=111815 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  min_size=162
snrm2  cpu call=0 gflop=428636 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  gpu call=0 gflop=64775 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=809158 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=126189 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 min_size=162
dznrm2 cpu call=0 gflop=868276 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 gpu call=0 gflop=136147 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax min_size=256
isamax cpu call=0 gflop=561174 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax gpu call=0 gflop=117565 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=128
idamax cpu call=0 gflop=1856348 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=248757 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=102
izamax cpu call=0 gflop=1954510 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=335218 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=1328 a_mb=1292 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=2590 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=2444 a_mb=1146 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=2963 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=1180 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=2866 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=2256 a_mb=739.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=3462 ramp=0
sgetrs min_size=768
sgetrs cpu call=0 gflop=1328 a_mb=0 b_mb=1159 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=1341 ramp=0
dgetrs min_size=768
dgetrs cpu call=0 gflop=2444 a_mb=0 b_mb=474.2 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=1687 ramp=0
cgetrs min_size=384
cgetrs cpu call=0 gflop=1180 a_mb=0 b_mb=295.9 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=1493 ramp=0
zgetrs min_size=384
zgetrs cpu call=0 gflop=2256 a_mb=0 b_mb=250.8 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=2121 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=1328 a_mb=1541 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=4058 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=2444 a_mb=1001 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=4390 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=1180 a_mb=1914 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=4524 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=2256 a_mb=946.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=5460 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=1328 a_mb=699.6 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=1080 ramp=0
dpotrf min_size=272
dpotrf cpu call=0 gflop=2444 a_mb=904.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=1440 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=1180 a_mb=640.2 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=1443 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=2256 a_mb=464.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=1691 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=1328 a_mb=0 b_mb=332 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=886 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=2444 a_mb=0 b_mb=533.9 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=1505 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=1180 a_mb=0 b_mb=266.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=1170 ramp=0
zpotrs min_size=384
zpotrs cpu call=0 gflop=2256 a_mb=0 b_mb=252.4 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=1676 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=1328 a_mb=1174 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=1627 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=2444 a_mb=1970 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=2256 ramp=0
cposv  min_size=520
cposv  cpu call=0 gflop=1180 a_mb=2070 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=2250 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=2256 a_mb=1309 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=2818 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=1328 a_mb=5383 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=4250 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=2444 a_mb=3439 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=4118 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=1180 a_mb=4226 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=4448 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=2256 a_mb=4241 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=5085 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1328 a_mb=4493 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=2028 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=2444 a_mb=3774 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=2423 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=1180 a_mb=3693 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=2673 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=2256 a_mb=4099 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=3397 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=3983 a_mb=24403 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=9960 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=7331 a_mb=19731 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=9528 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=3540 a_mb=21732 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=10511 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=6767 a_mb=21748 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=10190 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=3983 a_mb=24346 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=10666 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=7331 a_mb=17706 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=10495 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=3540 a_mb=22545 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=11124 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=6767 a_mb=20785 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=12925 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=3983 a_mb=47514 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=12514 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=7331 a_mb=27658 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=14301 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=3540 a_mb=41328 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=14771 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=6767 a_mb=35975 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=18127 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=3983 a_mb=36886 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=26.32 k1000=11836 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=7331 a_mb=25413 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=26.32 k1000=14956 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=3540 a_mb=29450 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=26.32 k1000=14293 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=6767 a_mb=23799 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=26.32 k1000=17031 ramp=0
sgetri min_size=192
sgetri cpu call=0 gflop=1328 a_mb=2094 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=1732 ramp=0
dgetri min_size=272
dgetri cpu call=0 gflop=2444 a_mb=1882 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=2395 ramp=0
cgetri min_size=192
cgetri cpu call=0 gflop=1180 a_mb=1541 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=2065 ramp=0
zgetri min_size=192
zgetri cpu call=0 gflop=2256 a_mb=1526 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=2860 ramp=0
ssyevr min_size=272
ssyevr cpu call=0 gflop=3983 a_mb=23231 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.49 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=10064 ramp=0
dsyevr min_size=192
dsyevr cpu call=0 gflop=7331 a_mb=18487 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.65 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=10804 ramp=0
cheevr min_size=192
cheevr cpu call=0 gflop=3540 a_mb=23778 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.14 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=11019 ramp=0
zheevr min_size=192
zheevr cpu call=0 gflop=6767 a_mb=19129 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.31 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=12347 ramp=0
ssyevx min_size=272
ssyevx cpu call=0 gflop=3983 a_mb=24897 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.49 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=9984 ramp=0
dsyevx min_size=272
dsyevx cpu call=0 gflop=7331 a_mb=18601 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevx gpu call=0 gflop=33.65 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=9456 ramp=0
cheevx min_size=408
cheevx cpu call=0 gflop=3665 a_mb=9300 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevx gpu call=0 gflop=38.14 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=18912 ramp=0
zheevx min_size=192
zheevx cpu call=0 gflop=6767 a_mb=21046 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.31 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=11366 ramp=0
ssygv  min_size=272
ssygv  cpu call=0 gflop=3983 a_mb=37516 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=11649 ramp=0
dsygv  min_size=192
dsygv  cpu call=0 gflop=7331 a_mb=21680 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=12696 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=3665 a_mb=10840 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=25392 ramp=0
zhegv  min_size=192
zhegv  cpu call=0 gflop=6767 a_mb=30216 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=14932 ramp=0
ssygst min_size=192
ssygst cpu call=0 gflop=1328 a_mb=5153 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.49 a_mb=52.63 b_mb=26.32 c_mb=0 k1000=1540 ramp=0
dsygst min_size=192
dsygst cpu call=0 gflop=2444 a_mb=2221 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.65 a_mb=52.63 b_mb=26.32 c_mb=0 k1000=1869 ramp=0
chegst min_size=288
chegst cpu call=0 gflop=1222 a_mb=1110 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.14 a_mb=52.63 b_mb=26.32 c_mb=0 k1000=3738 ramp=0
zhegst min_size=192
zhegst cpu call=0 gflop=2256 a_mb=2968 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.31 a_mb=52.63 b_mb=26.32 c_mb=0 k1000=2732 ramp=0
strtrs min_size=768
strtrs cpu call=0 gflop=1328 a_mb=0 b_mb=553.1 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=542.1 ramp=0
dtrtrs min_size=768
dtrtrs cpu call=0 gflop=2444 a_mb=0 b_mb=170.3 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=720.8 ramp=0
ctrtrs min_size=544
ctrtrs cpu call=0 gflop=1180 a_mb=0 b_mb=52.81 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=826.8 ramp=0
ztrtrs min_size=544
ztrtrs cpu call=0 gflop=2256 a_mb=0 b_mb=60.92 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=956.4 ramp=0
strtri min_size=272
strtri cpu call=0 gflop=1328 a_mb=1625 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=933.6 ramp=0
dtrtri min_size=272
dtrtri cpu call=0 gflop=2444 a_mb=769.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=986.7 ramp=0
ctrtri min_size=272
ctrtri cpu call=0 gflop=1180 a_mb=797.8 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=938.8 ramp=0
ztrtri min_size=272
ztrtri cpu call=0 gflop=2256 a_mb=637 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=1214 ramp=0
spotri min_size=192
spotri cpu call=0 gflop=1328 a_mb=2579 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=1280 ramp=0
dpotri min_size=272
dpotri cpu call=0 gflop=2444 a_mb=1638 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=1578 ramp=0
cpotri min_size=192
cpotri cpu call=0 gflop=1180 a_mb=2047 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=1625 ramp=0
zpotri min_size=192
zpotri cpu call=0 gflop=2256 a_mb=1858 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=1722 ramp=0
sormqr min_size=544
sormqr cpu call=0 gflop=1328 a_mb=0 b_mb=822.1 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=2048 ramp=0
dormqr min_size=384
dormqr cpu call=0 gflop=2444 a_mb=0 b_mb=610 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=2416 ramp=0
cunmqr min_size=576
cunmqr cpu call=0 gflop=1222 a_mb=0 b_mb=305 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=4832 ramp=0
zunmqr min_size=272
zunmqr cpu call=0 gflop=2256 a_mb=0 b_mb=229.1 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=2630 ramp=0
sgels  min_size=276
sgels  cpu call=0 gflop=1328 a_mb=10321 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=6941 ramp=0
dgels  min_size=276
dgels  cpu call=0 gflop=2444 a_mb=7605 b_mb=0 c_mb=0 k1000=0 ramp=0
dgels  gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=8600 ramp=0
cgels  min_size=414
cgels  cpu call=0 gflop=1222 a_mb=3803 b_mb=0 c_mb=0 k1000=0 ramp=0
cgels  gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=17201 ramp=0
zgels  min_size=276
zgels  cpu call=0 gflop=2256 a_mb=9392 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=9000 ramp=0
sgesdd min_size=192
sgesdd cpu call=0 gflop=3983 a_mb=26502 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.49 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=26771 ramp=0
dgesdd min_size=272
dgesdd cpu call=0 gflop=7331 a_mb=16607 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesdd gpu call=0 gflop=33.65 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=28520 ramp=0
cgesdd min_size=192
cgesdd cpu call=0 gflop=3540 a_mb=19623 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.14 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=24880 ramp=0
zgesdd min_size=192
zgesdd cpu call=0 gflop=6767 a_mb=16059 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.31 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=29909 ramp=0
sgesvd min_size=272
sgesvd cpu call=0 gflop=3983 a_mb=28715 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.49 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=26684 ramp=0
dgesvd min_size=272
dgesvd cpu call=0 gflop=7331 a_mb=16050 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.65 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=27445 ramp=0
cgesvd min_size=192
cgesvd cpu call=0 gflop=3540 a_mb=22009 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.14 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=25192 ramp=0
zgesvd min_size=192
zgesvd cpu call=0 gflop=6767 a_mb=16028 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.31 a_mb=26.32 b_mb=26.32 c_mb=26.32 k1000=29848 ramp=0
sgelsd min_size=192
sgelsd cpu call=0 gflop=3983 a_mb=0 b_mb=105957 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=24287 ramp=0
dgelsd min_size=192
dgelsd cpu call=0 gflop=7331 a_mb=0 b_mb=66653 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=26091 ramp=0
cgelsd min_size=192
cgelsd cpu call=0 gflop=3540 a_mb=0 b_mb=220708 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=26926 ramp=0
zgelsd min_size=192
zgelsd cpu call=0 gflop=6767 a_mb=0 b_mb=163245 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=31278 ramp=0
sgeev  min_size=544
sgeev  cpu call=0 gflop=3983 a_mb=103812 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.49 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=217869 ramp=0
dgeev  min_size=384
dgeev  cpu call=0 gflop=7331 a_mb=86923 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.65 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=293318 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=3665 a_mb=43462 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.14 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=586637 ramp=0
zgeev  min_size=384
zgeev  cpu call=0 gflop=6767 a_mb=102657 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.31 a_mb=26.32 b_mb=0 c_mb=26.32 k1000=509304 ramp=0
sgeevx min_size=384
sgeevx cpu call=0 gflop=3983 a_mb=111180 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=26.32 k1000=207037 ramp=0
dgeevx min_size=384
dgeevx cpu call=0 gflop=7331 a_mb=88467 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=26.32 k1000=307733 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=3665 a_mb=44233 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=26.32 k1000=615466 ramp=0
zgeevx min_size=384
zgeevx cpu call=0 gflop=6767 a_mb=96962 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=26.32 k1000=425291 ramp=0
ssytrf min_size=544
ssytrf cpu call=0 gflop=1328 a_mb=5618 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.49 a_mb=52.63 b_mb=0 c_mb=0 k1000=5407 ramp=0
dsytrf min_size=384
dsytrf cpu call=0 gflop=2444 a_mb=4156 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.65 a_mb=52.63 b_mb=0 c_mb=0 k1000=5506 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=1222 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.14 a_mb=52.63 b_mb=0 c_mb=0 k1000=11012 ramp=0
zsytrf min_size=272
zsytrf cpu call=0 gflop=2256 a_mb=4017 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.31 a_mb=52.63 b_mb=0 c_mb=0 k1000=6767 ramp=0
ssytrs min_size=192
ssytrs cpu call=0 gflop=1328 a_mb=0 b_mb=22280 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.49 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=3489 ramp=0
dsytrs min_size=192
dsytrs cpu call=0 gflop=2444 a_mb=0 b_mb=10854 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.65 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=3411 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1222 a_mb=0 b_mb=5427 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.14 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=6823 ramp=0
zsytrs min_size=192
zsytrs cpu call=0 gflop=2256 a_mb=0 b_mb=6358 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.31 a_mb=26.32 b_mb=52.63 c_mb=0 k1000=3039 ramp=0
ssysv  min_size=734
ssysv  cpu call=0 gflop=1328 a_mb=8763 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=6959 ramp=0
dsysv  min_size=734
dsysv  cpu call=0 gflop=2444 a_mb=7390 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=7613 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=1222 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=15227 ramp=0
zsysv  min_size=367
zsysv  cpu call=0 gflop=2256 a_mb=5374 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=9189 ramp=0
sgecon min_size=1536
sgecon cpu call=0 gflop=1328 a_mb=585.7 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.49 a_mb=26.32 b_mb=0 c_mb=0 k1000=2017 ramp=0
dgecon min_size=1088
dgecon cpu call=0 gflop=2444 a_mb=541.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dgecon gpu call=0 gflop=33.65 a_mb=26.32 b_mb=0 c_mb=0 k1000=2657 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1222 a_mb=270.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cgecon gpu call=0 gflop=38.14 a_mb=26.32 b_mb=0 c_mb=0 k1000=5314 ramp=0
zgecon min_size=544
zgecon cpu call=0 gflop=2256 a_mb=937.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.31 a_mb=26.32 b_mb=0 c_mb=0 k1000=3972 ramp=0
spocon min_size=1536
spocon cpu call=0 gflop=1328 a_mb=1034 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.49 a_mb=26.32 b_mb=0 c_mb=0 k1000=2057 ramp=0
dpocon min_size=1536
dpocon cpu call=0 gflop=2444 a_mb=867.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.65 a_mb=26.32 b_mb=0 c_mb=0 k1000=2646 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=1222 a_mb=433.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.14 a_mb=26.32 b_mb=0 c_mb=0 k1000=5292 ramp=0
zpocon min_size=1088
zpocon cpu call=0 gflop=2256 a_mb=1042 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.31 a_mb=26.32 b_mb=0 c_mb=0 k1000=4367 ramp=0
sgelss min_size=192
sgelss cpu call=0 gflop=3983 a_mb=172052 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=24574 ramp=0
dgelss min_size=192
dgelss cpu call=0 gflop=7331 a_mb=126579 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelss gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=26294 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=3665 a_mb=63290 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelss gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=52587 ramp=0
zgelss min_size=192
zgelss cpu call=0 gflop=6767 a_mb=145142 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=31486 ramp=0
sgeqrt min_size=768
sgeqrt cpu call=0 gflop=1328 a_mb=3486 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.49 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=7604 ramp=0
dgeqrt min_size=544
dgeqrt cpu call=0 gflop=2444 a_mb=1787 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrt gpu call=0 gflop=33.65 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=7895 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1222 a_mb=893.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrt gpu call=0 gflop=38.14 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=15791 ramp=0
zgeqrt min_size=272
zgeqrt cpu call=0 gflop=2256 a_mb=2129 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.31 a_mb=52.63 b_mb=52.63 c_mb=0 k1000=7795 ramp=0
strcon min_size=6144
strcon cpu call=0 gflop=1328 a_mb=726 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.49 a_mb=26.32 b_mb=0 c_mb=0 k1000=4179 ramp=0
dtrcon min_size=2176
dtrcon cpu call=0 gflop=2444 a_mb=553.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.65 a_mb=26.32 b_mb=0 c_mb=0 k1000=4752 ramp=0
ctrcon min_size=3264
ctrcon cpu call=0 gflop=1222 a_mb=276.9 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.14 a_mb=26.32 b_mb=0 c_mb=0 k1000=9504 ramp=0
ztrcon min_size=544
ztrcon cpu call=0 gflop=2256 a_mb=2483 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.31 a_mb=26.32 b_mb=0 c_mb=0 k1000=5240 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=160 max_n=1536 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=12288 max_n=160 max_k=768 unaligned=16 use=s_32x32_element
sgemm min_m=161 max_m=1536 min_n=161 max_n=1536 max_k=160 unaligned=16 use=s_32x32_element
sgemm min_m=12289 max_n=16 max_k=768 unaligned=16 use=s_64x16_element
sgemm max_m=32 max_n=16 min_k=769 unaligned=16 use=s_16x16_element
sgemm min_m=33 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm min_n=17 max_n=32 min_k=769 unaligned=16 use=s_32x32_element
sgemm max_m=16 min_n=33 max_n=1536 min_k=769 unaligned=16 use=s_16x64_element
sgemm min_m=17 max_m=160 min_n=33 max_n=384 min_k=769 max_k=12288 unaligned=16 use=s_32x32_element
sgemm max_m=64 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=s_16x64_element
sgemm min_m=65 max_m=1536 min_n=1537 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=1537 unaligned=16 use=s_128x64_element
sgemm max_m=160 max_n=768 max_k=1536 aligned=16 use=s_16x16
sgemm max_m=160 min_n=769 max_n=12288 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=161 max_m=768 max_n=1536 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=161 max_m=768 min_n=1537 max_n=12288 max_k=1536 aligned=16 use=s_64x64
sgemm min_m=769 max_m=12288 max_n=384 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=12289 max_n=32 max_k=1536 aligned=16 use=s_128x16
sgemm min_m=12289 min_n=33 max_n=384 max_k=1536 aligned=16 use=s_128x64
sgemm min_m=769 min_n=385 max_n=12288 max_k=1536 aligned=16 use=s_64x64
sgemm max_m=16 max_n=64 min_k=1537 aligned=16 use=s_16x16
sgemm max_m=16 min_n=65 max_n=12288 min_k=1537 aligned=16 use=s_16x128
sgemm min_m=17 max_m=32 max_n=12288 min_k=1537 aligned=16 use=s_32x32
sgemm min_m=33 max_n=16 min_k=1537 aligned=16 use=s_128x16
sgemm min_m=33 min_n=17 max_n=160 min_k=1537 aligned=16 use=s_32x32
sgemm min_m=33 min_n=161 max_n=12288 min_k=1537 aligned=16 use=s_64x64
sgemm max_m=32 min_n=12289 max_k=12288 aligned=16 use=s_16x128
sgemm min_m=33 max_m=12288 min_n=12289 max_k=12288 aligned=16 use=s_64x64
sgemm max_m=12288 min_n=12289 min_k=12289 aligned=16 use=s_general
sgemm min_m=12289 min_n=12289 aligned=16 use=s_general
dgemm max_m=1536 max_n=160 max_k=384 unaligned=16 use=d_16x16_element
dgemm max_m=1536 max_n=160 max_k=384 aligned=16 use=d_16x16
dgemm max_m=64 min_n=161 max_n=3072 max_k=384 use=d_16x16_element
dgemm min_m=65 max_m=384 min_n=161 max_n=3072 max_k=160 use=d_32x32_element
dgemm min_m=385 max_m=1536 min_n=161 max_n=768 max_k=160 use=d_32x32_element
dgemm max_m=16 max_n=32 min_k=385 use=d_16x16_element
dgemm max_m=16 min_n=33 max_n=3072 min_k=385 use=d_16x64
dgemm max_m=16 min_n=33 max_n=3072 min_k=385 use=d_16x64_element
dgemm min_m=17 max_m=32 max_n=384 min_k=385 unaligned=16 use=d_32x32_element
dgemm min_m=17 max_m=32 max_n=1536 min_k=385 max_k=12288 aligned=16 use=d_32x32
dgemm min_m=33 max_m=768 max_n=16 min_k=385 use=d_64x16_element
dgemm min_m=33 max_m=768 min_n=17 max_n=64 min_k=385 max_k=3072 use=d_64x16_element
dgemm min_m=33 max_m=384 min_n=17 max_n=32 min_k=3073 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=384 min_n=17 max_n=32 min_k=3073 aligned=16 use=d_64x32
dgemm min_m=33 max_m=160 min_n=65 max_n=768 min_k=385 max_k=12288 use=d_64x32
dgemm max_m=16 min_n=3073 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=3073 max_k=384 aligned=16 use=d_16x64
dgemm min_m=17 max_m=32 min_n=3073 max_k=384 use=d_32x32_element
dgemm min_m=33 max_m=1536 min_n=3073 max_k=32 use=d_64x64
dgemm min_m=33 max_m=1536 min_n=3073 max_k=32 use=d_64x64_element
dgemm min_m=1537 max_m=12288 max_n=16 max_k=384 use=d_16x16_element
dgemm min_m=1537 max_m=12288 min_n=17 max_n=64 max_k=160 use=d_32x32_element
dgemm min_m=12289 max_n=32 max_k=32 unaligned=16 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=32 aligned=16 use=d_128x16
dgemm min_m=1537 min_n=65 max_k=64 unaligned=16 use=d_64x64_element
dgemm min_m=1537 min_n=65 max_k=64 aligned=16 use=d_64x64
dgemm min_m=1537 min_n=1537 min_k=65 unaligned=16 use=d_128x64_element
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=384 max_n=1536 max_k=384 unaligned=16 use=c_16x16_element
cgemm min_m=385 max_m=1536 max_n=160 max_k=384 unaligned=16 use=c_16x16_element
cgemm max_m=32 max_n=32 min_k=385 unaligned=16 use=c_16x16_element
cgemm max_m=32 min_n=33 max_n=1536 min_k=385 unaligned=16 use=c_16x64_element
cgemm min_m=33 max_m=1536 max_n=16 min_k=385 unaligned=16 use=c_64x16_element
cgemm min_m=33 max_m=384 min_n=17 max_n=160 min_k=385 max_k=12288 unaligned=16 use=c_64x16_element
cgemm min_m=33 max_m=768 min_n=17 max_n=160 min_k=12289 unaligned=16 use=c_64x32_element
cgemm min_m=33 max_m=64 min_n=161 max_n=768 min_k=385 unaligned=16 use=c_16x64_element
cgemm max_m=384 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cgemm max_m=16 min_n=12289 unaligned=16 use=c_16x64_element
cgemm min_m=385 max_m=1536 min_n=1537 min_k=161 max_k=1536 unaligned=16 use=c_32x32_element
cgemm min_m=1537 max_m=12288 max_n=160 max_k=64 unaligned=16 use=c_64x16_element
cgemm min_m=1537 max_n=768 min_k=65 max_k=768 unaligned=16 use=c_64x16_element
cgemm min_m=1537 min_n=769 min_k=161 unaligned=16 use=c_64x32_element
cgemm max_m=3072 max_n=160 aligned=16 use=c_16x16
cgemm max_m=160 min_n=161 max_n=1536 max_k=1536 aligned=16 use=c_16x16
cgemm max_m=160 min_n=161 max_n=1536 min_k=1537 aligned=16 use=c_16x64
cgemm max_m=160 min_n=1537 aligned=16 use=c_16x64
cgemm min_m=161 max_m=3072 min_n=161 max_k=32 aligned=16 use=c_16x64
cgemm min_m=161 max_m=3072 min_n=161 min_k=33 aligned=16 use=c_32x32
cgemm min_m=3073 max_n=384 aligned=16 use=c_64x16
cgemm min_m=3073 min_n=385 aligned=16 use=c_64x32
zgemm min_m=769 max_m=1536 min_n=3073 min_k=161 use=z_64x32_3m
zgemm min_m=1537 min_n=769 min_k=161 use=z_64x32_3m
zgemm max_m=160 max_n=32 max_k=12288 use=z_16x16
zgemm max_m=160 min_n=33 max_n=768 max_k=768 use=z_16x16
zgemm max_m=16 min_n=33 max_n=768 min_k=769 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=64 min_n=33 max_n=768 min_k=769 max_k=12288 use=z_32x32
zgemm max_m=32 min_n=769 max_n=3072 max_k=384 use=z_16x16
zgemm max_m=16 min_n=3073 max_k=768 use=z_16x64
zgemm min_m=17 max_m=32 min_n=3073 max_k=384 use=z_32x32
zgemm min_m=33 max_m=160 min_n=769 max_n=12288 max_k=160 use=z_16x64
zgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=161 max_m=1536 max_n=160 max_k=160 use=z_16x16
zgemm min_m=161 max_m=1536 max_n=64 min_k=161 max_k=768 aligned=32 use=z_64x16
zgemm min_m=161 max_m=1536 min_n=161 max_n=1536 max_k=160 use=z_32x32
zgemm min_m=1537 max_n=16 max_k=768 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=17 max_n=64 max_k=160 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=65 max_n=1536 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=17 max_n=1536 max_k=384 use=z_64x32
zgemm min_m=161 max_n=16 min_k=769 max_k=12288 unaligned=32 use=z_64x16
zgemm min_m=161 max_m=12288 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_general
zgemm min_m=385 max_m=1536 min_n=3073 min_k=161 max_k=1536 unaligned=32 use=z_64x64
zgemm min_m=1537 min_n=1537 min_k=161 max_k=1536 unaligned=32 use=z_64x64
ssymm max_m=384 max_n=384 use=s_16x16_element
ssymm min_m=385 max_m=12288 max_n=160 max_k=1536 unaligned=16 use=s_32x32_element
ssymm min_m=1537 max_n=64 min_k=1537 unaligned=16 use=s_64x16_element
ssymm min_m=385 max_m=12288 max_n=384 aligned=16 use=s_32x32
ssymm min_m=12289 max_n=32 aligned=16 use=s_128x16
ssymm min_m=12289 min_n=33 max_n=384 aligned=16 use=s_128x64
ssymm max_m=16 min_n=385 unaligned=16 use=s_16x64_element
ssymm min_m=17 max_m=160 min_n=385 max_n=12288 min_k=17 max_k=3072 unaligned=16 use=s_32x32_element
ssymm min_m=17 max_m=384 min_n=385 min_k=3073 unaligned=16 use=s_32x32_element
ssymm max_m=768 min_n=385 max_n=1536 aligned=16 use=s_32x32
ssymm max_m=32 min_n=1537 aligned=16 use=s_16x128
ssymm min_m=33 max_m=768 min_n=1537 min_k=33 max_k=768 aligned=16 use=s_64x64
ssymm min_m=33 max_m=768 min_n=1537 min_k=769 aligned=16 use=s_32x32
ssymm min_m=769 min_n=385 use=s_64x64
dsymm max_m=1536 max_k=16 unaligned=16 use=d_16x64_element
dsymm max_m=1536 max_k=16 aligned=16 use=d_16x64
dsymm max_m=160 max_n=1536 min_k=17 max_k=768 use=d_16x16_element
dsymm min_m=17 max_m=32 min_n=1537 min_k=17 max_k=12288 unaligned=16 use=d_32x32_element
dsymm min_m=33 max_m=160 min_n=1537 min_k=33 max_k=3072 unaligned=16 use=d_64x64_element
dsymm min_m=17 max_m=160 min_n=1537 max_n=12288 min_k=17 max_k=160 aligned=16 use=d_64x32
dsymm min_m=161 max_m=1536 max_n=160 min_k=17 max_k=768 use=d_16x16_element
dsymm min_m=1537 max_m=12288 max_n=64 max_k=64 use=d_64x16_element
dsymm min_m=12289 max_n=32 max_k=32 use=d_128x16
dsymm min_m=12289 max_n=32 max_k=32 use=d_64x16_element
csymm max_m=768 max_n=384 unaligned=16 use=c_16x16_element
csymm max_m=32 min_n=385 max_n=12288 max_k=32 unaligned=16 use=c_16x16_element
csymm min_m=33 max_m=384 min_n=385 max_n=1536 min_k=33 unaligned=16 use=c_16x16_element
csymm max_m=768 min_n=1537 min_k=33 unaligned=16 use=c_16x64_element
csymm min_m=769 max_n=768 unaligned=16 use=c_64x16_element
csymm min_m=769 min_n=769 unaligned=16 use=c_32x32_element
csymm max_m=1536 max_n=3072 max_k=160 aligned=16 use=c_16x16
csymm max_m=1536 min_n=3073 max_k=160 aligned=16 use=c_16x64
csymm min_m=1537 max_k=160 aligned=16 use=c_64x16
csymm max_m=160 min_k=161 aligned=16 use=c_16x16
csymm min_m=161 max_n=160 min_k=161 aligned=16 use=c_16x16
csymm min_m=161 min_n=161 min_k=161 aligned=16 use=c_32x32
zsymm max_m=3072 max_n=3072 max_k=64 use=z_16x16
zsymm max_m=32 min_n=3073 max_k=64 use=z_16x64
zsymm min_m=33 max_m=3072 min_n=3073 max_k=64 use=z_64x32
zsymm max_m=384 max_n=384 min_k=65 use=z_16x16
zsymm max_m=160 min_n=385 max_n=1536 min_k=65 max_k=768 use=z_16x64
zsymm min_m=65 max_m=160 min_n=1537 min_k=65 max_k=160 unaligned=32 use=z_32x32
zsymm min_m=3073 max_n=16 max_k=16 use=z_64x16
zsymm min_m=3073 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
chemm max_n=16 unaligned=16 use=c_64x16_element
chemm max_m=768 min_n=17 max_n=384 unaligned=16 use=c_16x16_element
chemm max_m=160 min_n=385 max_n=1536 max_k=384 unaligned=16 use=c_16x16_element
chemm max_m=384 min_n=1537 max_n=12288 max_k=384 unaligned=16 use=c_16x64_element
chemm max_m=64 min_n=385 min_k=385 unaligned=16 use=c_16x64_element
chemm min_m=65 max_m=768 min_n=1537 min_k=385 unaligned=16 use=c_16x64_element
chemm min_m=769 min_n=17 min_k=17 max_k=1536 unaligned=16 use=c_64x16_element
chemm min_m=769 min_n=17 min_k=1537 unaligned=16 use=c_64x32_element
chemm max_m=3072 max_n=1536 max_k=160 aligned=16 use=c_16x16
chemm max_m=3072 min_n=1537 max_k=160 aligned=16 use=c_16x64
chemm min_m=3073 max_k=160 aligned=16 use=c_64x16
chemm max_m=160 min_k=161 aligned=16 use=c_16x16_element
chemm min_m=161 max_n=160 min_k=161 aligned=16 use=c_16x16
chemm min_m=161 max_m=768 min_n=161 max_n=384 min_k=161 aligned=16 use=c_16x16
chemm min_m=769 min_n=161 max_n=384 min_k=161 aligned=16 use=c_64x16
chemm min_m=161 min_n=385 min_k=161 aligned=16 use=c_32x32
zhemm max_m=3072 max_n=3072 max_k=64 use=z_16x16
zhemm max_m=32 min_n=3073 max_k=64 use=z_16x64
zhemm min_m=33 max_m=3072 min_n=3073 max_k=64 use=z_64x32
zhemm max_m=384 max_n=384 min_k=65 use=z_16x16
zhemm min_m=65 max_m=160 min_n=385 min_k=65 max_k=160 use=z_32x32
zhemm min_m=385 max_m=3072 max_n=160 min_k=65 max_k=768 aligned=32 use=z_64x16
zhemm min_m=3073 max_n=16 max_k=16 use=z_64x16
zhemm min_m=3073 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
ssyrk max_n=16 use=s_16x16_element
ssyrk min_n=17 max_n=384 min_k=17 max_k=384 unaligned=16 use=s_16x16_element
ssyrk min_n=17 max_n=384 min_k=385 unaligned=16 use=s_32x32_element
ssyrk min_n=385 max_n=1536 unaligned=16 use=s_32x32_element
ssyrk min_n=17 max_n=32 aligned=16 use=s_32x32
ssyrk min_n=33 max_n=768 max_k=3072 aligned=16 use=s_32x32
ssyrk min_n=33 max_n=768 min_k=3073 aligned=16 use=s_64x64
ssyrk min_n=769 max_n=1536 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 use=s_general
dsyrk max_n=384 max_k=1536 unaligned=16 use=d_16x16_element
dsyrk max_n=384 max_k=1536 aligned=16 use=d_16x16
dsyrk max_n=16 min_k=1537 use=d_16x16
dsyrk max_n=16 min_k=1537 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=1537 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=1537 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=384 min_k=1537 aligned=16 use=d_64x64
dsyrk min_n=385 max_n=1536 max_k=160 use=d_32x32_element
dsyrk min_n=1537 max_n=12288 max_k=384 unaligned=16 use=d_64x64_element
dsyrk min_n=3073 max_n=12288 min_k=385 unaligned=16 use=d_128x64_element
dsyrk min_n=12289 unaligned=16 use=d_general
dsyrk min_n=1537 max_n=12288 max_k=768 aligned=16 use=d_64x64
dsyrk min_n=12289 max_k=768 aligned=16 use=d_128x64_index64
csyrk max_n=64 min_k=33 unaligned=16 use=c_16x16_element
csyrk max_n=64 min_k=17 aligned=16 use=c_16x16
csyrk min_n=65 max_n=384 min_k=65 max_k=768 use=c_16x16_element
csyrk min_n=65 max_n=384 min_k=769 use=c_32x32_element
csyrk min_n=385 max_n=768 use=c_16x16_element
csyrk min_n=769 max_n=12288 max_k=64 unaligned=16 use=c_16x64_element
csyrk min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 use=z_16x16
zsyrk min_n=17 max_n=384 min_k=17 max_k=384 use=z_16x16
zsyrk min_n=17 max_n=384 min_k=385 use=z_32x32
zsyrk min_n=385 max_n=1536 max_k=384 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=64 unaligned=16 use=c_16x16_element
cherk max_n=64 aligned=16 use=c_16x16
cherk min_n=65 max_n=768 min_k=33 max_k=3072 use=c_16x16_element
cherk min_n=65 max_n=768 min_k=3073 unaligned=16 use=c_64x32_element
cherk min_n=65 max_n=768 min_k=3073 aligned=16 use=c_32x32
cherk min_n=769 max_n=12288 max_k=64 unaligned=16 use=c_16x64_element
cherk min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cherk min_n=769 max_n=12288 max_k=32 aligned=16 use=c_16x64
cherk min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 min_k=17 use=z_16x16
zherk min_n=17 max_n=384 min_k=17 max_k=768 use=z_16x16
zherk min_n=17 max_n=384 min_k=769 use=z_32x32
zherk min_n=385 max_n=768 max_k=160 use=z_16x16
zherk min_n=769 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=16 unaligned=16 use=s_16x16_element
ssyr2k max_n=16 aligned=16 use=s_16x16
ssyr2k min_n=17 max_n=768 max_k=160 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=1536 min_k=161 unaligned=16 use=s_32x32_element
ssyr2k min_n=17 max_n=1536 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 min_k=161 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 min_k=33 aligned=16 use=s_64x64
ssyr2k min_n=12289 min_k=161 use=s_general
dsyr2k max_n=768 max_k=160 unaligned=16 use=d_16x16_element
dsyr2k max_n=768 max_k=160 aligned=16 use=d_16x16
dsyr2k max_n=16 min_k=769 unaligned=16 use=d_16x16_element
dsyr2k max_n=16 min_k=161 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=160 min_k=161 max_k=3072 use=d_16x16
dsyr2k min_n=17 max_n=160 min_k=161 max_k=3072 use=d_16x16_element
dsyr2k min_n=17 max_n=32 min_k=3073 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=3073 unaligned=16 use=d_general
dsyr2k min_n=33 max_n=384 min_k=3073 aligned=16 use=d_64x64
dsyr2k min_n=769 max_n=12288 min_k=33 max_k=160 unaligned=16 use=d_64x64_element
dsyr2k min_n=3073 max_k=64 aligned=16 use=d_64x64
dsyr2k min_n=3073 min_k=161 unaligned=16 use=d_128x64_element
csyr2k max_n=160 unaligned=16 use=c_16x16_element
csyr2k max_n=160 aligned=16 use=c_16x16
csyr2k min_n=161 max_n=768 use=c_16x16_element
csyr2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
csyr2k min_n=12289 min_k=33 use=c_general
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=160 max_k=3072 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=3073 use=z_32x32
zsyr2k min_n=161 max_n=768 max_k=64 use=z_16x16
zsyr2k min_n=161 max_n=384 min_k=769 use=z_32x32
zsyr2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=1537 max_n=12288 min_k=161 use=z_64x64
zsyr2k min_n=12289 max_k=160 use=z_general
cher2k max_n=64 unaligned=16 use=c_16x16_element
cher2k min_n=65 max_n=768 max_k=1536 unaligned=16 use=c_16x16_element
cher2k min_n=65 max_n=768 min_k=1537 unaligned=16 use=c_32x32_element
cher2k max_n=160 aligned=16 use=c_16x16
cher2k min_n=161 max_n=768 aligned=16 use=c_16x16_element
cher2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
cher2k min_n=12289 min_k=65 use=c_general
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=160 max_k=3072 use=z_16x16
zher2k min_n=17 max_n=160 min_k=3073 use=z_32x32
zher2k min_n=161 max_n=768 max_k=32 use=z_16x16
zher2k min_n=161 max_n=384 min_k=769 use=z_32x32
zher2k min_n=769 max_n=1536 max_k=32 unaligned=32 use=z_64x32
zher2k min_n=1537 max_n=12288 max_k=160 use=z_64x32
zher2k min_n=1537 max_n=12288 min_k=161 use=z_64x64
zher2k min_n=12289 use=z_general
strmm min_m=161 max_m=12288 min_n=33 max_n=160 min_k=33 max_k=160 output=separate use=s_triangular
strmm min_m=33 max_n=384 min_k=161 use=s_triangular
strmm min_n=385 min_k=65 use=s_triangular
dtrmm max_m=64 min_n=33 output=separate use=d_triangular
dtrmm min_m=65 max_m=160 min_k=17 max_k=160 output=separate use=d_triangular
dtrmm min_m=161 max_m=12288 max_n=32 max_k=3072 output=separate use=d_triangular
dtrmm min_m=161 min_n=33 max_n=768 min_k=33 max_k=384 output=separate use=d_triangular
dtrmm max_m=12288 max_n=12288 min_k=65 output=in_place use=d_triangular
dtrmm max_m=12288 min_n=12289 min_k=161 output=in_place use=d_triangular
dtrmm min_m=12289 max_n=12288 min_k=33 output=in_place use=d_triangular
ctrmm min_m=33 max_m=384 min_n=33 min_k=33 max_k=160 output=separate use=c_triangular
ctrmm min_k=161 use=c_triangular
ztrmm max_m=12288 max_n=12288 max_k=64 output=separate use=z_triangular
ztrmm min_m=17 max_m=64 min_n=1537 max_k=64 output=in_place use=z_triangular
ztrmm min_m=161 max_m=12288 min_n=33 max_k=64 output=in_place use=z_triangular
ztrmm max_m=768 max_n=160 min_k=65 output=separate use=z_triangular
ztrmm min_m=33 max_m=160 min_n=161 min_k=65 max_k=384 output=separate use=z_triangular
ztrmm max_m=12288 min_k=65 output=in_place use=z_triangular
ztrmm min_m=12289 min_n=33 max_n=160 min_k=33 max_k=160 output=separate use=z_triangular
ztrmm min_m=12289 max_n=12288 min_k=17 output=in_place use=z_triangular
strsm min_m=12289 min_n=17 max_n=1536 max_k=32 aligned=16 use=s_triangular
strsm max_m=1536 min_n=17 max_n=1536 min_k=33 max_k=160 unaligned=16 use=s_triangular
strsm min_m=33 max_m=1536 max_n=160 min_k=65 max_k=160 aligned=16 use=s_triangular
strsm max_m=1536 min_n=161 max_n=1536 min_k=161 use=s_triangular
strsm min_m=1537 max_n=1536 min_k=33 use=s_triangular
strsm min_n=1537 min_k=33 use=s_triangular
dtrsm max_m=32 min_n=12289 max_k=32 aligned=16 use=d_triangular
dtrsm max_m=64 min_n=65 min_k=33 use=d_triangular
dtrsm min_m=65 max_m=12288 min_k=33 use=d_triangular
dtrsm min_m=12289 use=d_triangular
ctrsm max_m=160 min_n=161 max_n=1536 min_k=161 use=c_triangular
ctrsm min_m=161 max_m=1536 min_n=161 max_n=1536 min_k=385 max_k=1536 unaligned=16 use=c_triangular
ctrsm max_m=1536 min_n=1537 max_n=12288 min_k=33 use=c_triangular
ctrsm max_m=1536 min_n=12289 min_k=17 use=c_triangular
ctrsm min_m=3073 min_n=17 max_n=384 min_k=17 max_k=384 use=c_triangular
ctrsm min_m=1537 min_n=385 use=c_triangular
ztrsm max_m=1536 max_n=1536 min_k=33 use=z_triangular
ztrsm max_m=1536 min_n=1537 use=z_triangular
ztrsm min_m=1537 use=z_triangular
any use=cublas

end
