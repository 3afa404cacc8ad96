switchblas-profile 4

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.3633
margin = 1.328
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
shared_start_seconds = 0.07778
shared_turn_microseconds = 281
mps_start_seconds = 0.06089
mps_turn_microseconds = 4.538
link_up_gbytes = 54.71
link_down_gbytes = 54.78
cublas_sgemm_gflops = 50527
cublas_dgemm_gflops = 58096
cublas_cgemm_gflops = 52588
cublas_zgemm_gflops = 57828

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=98
sgemm  cpu call=3.344 gflop=10648 a_mb=79.37 b_mb=144.4 c_mb=1.498 k1000=1.479 ramp=0
sgemm  gpu call=50.17 gflop=47.93 a_mb=103.3 b_mb=149.7 c_mb=133.5 k1000=0 ramp=0
dgemm  min_size=91
dgemm  cpu call=0 gflop=17187 a_mb=66.65 b_mb=169 c_mb=36.09 k1000=0 ramp=0
dgemm  gpu call=40.66 gflop=9.311 a_mb=103.5 b_mb=143 c_mb=138.1 k1000=0 ramp=0
cgemm  min_size=63
cgemm  cpu call=0 gflop=10786 a_mb=3.468 b_mb=82.19 c_mb=54.54 k1000=33.05 ramp=0
cgemm  gpu call=45.1 gflop=58.64 a_mb=105 b_mb=134.2 c_mb=139.7 k1000=0 ramp=0
zgemm  min_size=55
zgemm  cpu call=0 gflop=17486 a_mb=44 b_mb=95.58 c_mb=19.58 k1000=0 ramp=16.73
zgemm  gpu call=38.8 gflop=96.98 a_mb=107.3 b_mb=126.7 c_mb=123.5 k1000=0 ramp=0
ssymm  min_size=122
ssymm  cpu call=0 gflop=7391 a_mb=460.7 b_mb=185 c_mb=0 k1000=23.44 ramp=0
ssymm  gpu call=46.58 gflop=113.6 a_mb=183.1 b_mb=274.9 c_mb=0 k1000=122.6 ramp=0
dsymm  min_size=96
dsymm  cpu call=0 gflop=20606 a_mb=212.4 b_mb=63.26 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=20.21 gflop=389.2 a_mb=172.2 b_mb=215.6 c_mb=0 k1000=169.3 ramp=30.12
csymm  min_size=66
csymm  cpu call=0 gflop=7165 a_mb=654.8 b_mb=191.4 c_mb=0 k1000=0 ramp=0
csymm  gpu call=20.58 gflop=234.2 a_mb=158.4 b_mb=151.2 c_mb=0 k1000=56.24 ramp=90.06
zsymm  min_size=55
zsymm  cpu call=4.845 gflop=19930 a_mb=157.2 b_mb=58.93 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=50.59 gflop=452 a_mb=189.8 b_mb=204.8 c_mb=0 k1000=74.54 ramp=0
chemm  min_size=63
chemm  cpu call=0 gflop=7377 a_mb=395.4 b_mb=231.9 c_mb=0 k1000=0 ramp=0
chemm  gpu call=22.13 gflop=216 a_mb=203.1 b_mb=155 c_mb=0 k1000=20.85 ramp=81.78
zhemm  min_size=66
zhemm  cpu call=0 gflop=19866 a_mb=209 b_mb=68.97 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=16.82 gflop=562.1 a_mb=129.9 b_mb=166.9 c_mb=0 k1000=209.3 ramp=48.51
ssyrk  min_size=101
ssyrk  cpu call=8.317 gflop=9499 a_mb=114.1 b_mb=0 c_mb=80.95 k1000=17.73 ramp=0
ssyrk  gpu call=38.44 gflop=75.01 a_mb=98.55 b_mb=0 c_mb=151.7 k1000=11.66 ramp=32.19
dsyrk  min_size=101
dsyrk  cpu call=0 gflop=20383 a_mb=112.4 b_mb=0 c_mb=35.45 k1000=31.51 ramp=0
dsyrk  gpu call=32.99 gflop=435.3 a_mb=81.17 b_mb=0 c_mb=135.9 k1000=4.443 ramp=35.13
csyrk  min_size=75
csyrk  cpu call=1.57 gflop=9528 a_mb=154.7 b_mb=0 c_mb=16.95 k1000=12.09 ramp=0
csyrk  gpu call=36.9 gflop=110.3 a_mb=93.33 b_mb=0 c_mb=133.7 k1000=17.4 ramp=23.44
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=19658 a_mb=164.9 b_mb=0 c_mb=75.34 k1000=9.06 ramp=0
zsyrk  gpu call=44.6 gflop=367.7 a_mb=106 b_mb=0 c_mb=132 k1000=0 ramp=0
cherk  min_size=76
cherk  cpu call=0 gflop=9489 a_mb=118.1 b_mb=0 c_mb=20.52 k1000=0 ramp=22.46
cherk  gpu call=35.64 gflop=90.38 a_mb=100.9 b_mb=0 c_mb=137.6 k1000=0 ramp=30.87
zherk  min_size=64
zherk  cpu call=14.08 gflop=20307 a_mb=79.66 b_mb=0 c_mb=25.91 k1000=27.66 ramp=0
zherk  gpu call=44.72 gflop=420.6 a_mb=93.78 b_mb=0 c_mb=133.5 k1000=6.646 ramp=0
ssyr2k min_size=103
ssyr2k cpu call=3.425 gflop=10068 a_mb=102.6 b_mb=0 c_mb=74.17 k1000=45.07 ramp=0
ssyr2k gpu call=47.6 gflop=131.2 a_mb=135.7 b_mb=0 c_mb=162.2 k1000=53.93 ramp=29.32
dsyr2k min_size=91
dsyr2k cpu call=0 gflop=17948 a_mb=252.8 b_mb=0 c_mb=82.1 k1000=7.892 ramp=0
dsyr2k gpu call=58.15 gflop=99.05 a_mb=237.8 b_mb=0 c_mb=149 k1000=0 ramp=2.26
csyr2k min_size=68
csyr2k cpu call=5.102 gflop=9809 a_mb=171.8 b_mb=0 c_mb=0 k1000=33.43 ramp=0
csyr2k gpu call=44.92 gflop=168.3 a_mb=114.3 b_mb=0 c_mb=134.7 k1000=35.75 ramp=44.02
zsyr2k min_size=51
zsyr2k cpu call=13.63 gflop=18420 a_mb=162.9 b_mb=0 c_mb=3.601 k1000=34.75 ramp=27.99
zsyr2k gpu call=47.8 gflop=263 a_mb=186.9 b_mb=0 c_mb=127.4 k1000=0 ramp=20.68
cher2k min_size=68
cher2k cpu call=5.495 gflop=9745 a_mb=246.3 b_mb=0 c_mb=36.93 k1000=18.04 ramp=0
cher2k gpu call=53.77 gflop=37.88 a_mb=230.7 b_mb=0 c_mb=162.5 k1000=8.306 ramp=0
zher2k min_size=51
zher2k cpu call=20.09 gflop=18363 a_mb=254.7 b_mb=0 c_mb=23.07 k1000=6.776 ramp=0
zher2k gpu call=57.27 gflop=215.2 a_mb=202.9 b_mb=0 c_mb=142.7 k1000=0 ramp=0
strmm  min_size=198
strmm  cpu call=9.002 gflop=7674 a_mb=154.9 b_mb=0 c_mb=94.21 k1000=59 ramp=0
strmm  gpu call=59.18 gflop=186.3 a_mb=153.3 b_mb=0 c_mb=220.3 k1000=157.1 ramp=0
dtrmm  min_size=132
dtrmm  cpu call=15.52 gflop=19084 a_mb=145.7 b_mb=0 c_mb=97.71 k1000=0 ramp=0
dtrmm  gpu call=49.43 gflop=237.3 a_mb=176.5 b_mb=0 c_mb=213.2 k1000=185.9 ramp=0
ctrmm  min_size=67
ctrmm  cpu call=0 gflop=7305 a_mb=51.14 b_mb=0 c_mb=403.3 k1000=420 ramp=0
ctrmm  gpu call=44.49 gflop=190.6 a_mb=132.7 b_mb=0 c_mb=214.3 k1000=233.6 ramp=20.79
ztrmm  min_size=66
ztrmm  cpu call=26.29 gflop=18512 a_mb=223.2 b_mb=0 c_mb=277.4 k1000=18.82 ramp=0
ztrmm  gpu call=34.74 gflop=363 a_mb=161.9 b_mb=0 c_mb=181.5 k1000=245.3 ramp=38.12
strsm  min_size=108
strsm  cpu call=0 gflop=13248 a_mb=144.9 b_mb=0 c_mb=1197 k1000=0 ramp=0
strsm  gpu call=42.36 gflop=150.1 a_mb=178 b_mb=0 c_mb=207.4 k1000=285.7 ramp=0
dtrsm  min_size=101
dtrsm  cpu call=0 gflop=31918 a_mb=35.69 b_mb=0 c_mb=764.4 k1000=286.4 ramp=0
dtrsm  gpu call=15.95 gflop=502.3 a_mb=141.9 b_mb=0 c_mb=176.4 k1000=270.2 ramp=56.6
ctrsm  min_size=64
ctrsm  cpu call=32.15 gflop=14781 a_mb=0 b_mb=0 c_mb=667.6 k1000=234.4 ramp=0
ctrsm  gpu call=40.48 gflop=196 a_mb=124.4 b_mb=0 c_mb=191.7 k1000=449.5 ramp=0
ztrsm  min_size=66
ztrsm  cpu call=0 gflop=31798 a_mb=0 b_mb=0 c_mb=618.3 k1000=78.3 ramp=0
ztrsm  gpu call=38.66 gflop=230.7 a_mb=156.2 b_mb=0 c_mb=213.3 k1000=392.4 ramp=0
sgetrf min_size=576
sgetrf cpu call=0 gflop=558.6 a_mb=668.1 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=5072 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=981.3 a_mb=117.4 b_mb=0 c_mb=0 k1000=2445 ramp=0
dgetrf gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=5702 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=551.2 a_mb=500.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=5295 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=984.7 a_mb=461 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=6996 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=558.6 a_mb=0 b_mb=325.9 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=0 k1000=2659 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=981.3 a_mb=0 b_mb=548.2 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=0 k1000=3124 ramp=0
cgetrs min_size=816
cgetrs cpu call=0 gflop=551.2 a_mb=0 b_mb=192.4 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=0 k1000=2774 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=984.7 a_mb=0 b_mb=158.8 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=0 k1000=4562 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=558.6 a_mb=849.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=7497 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1022 a_mb=411.2 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dgesv  gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=8520 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=551.2 a_mb=876.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=8234 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=984.7 a_mb=462.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=10899 ramp=0
spotrf min_size=1152
spotrf cpu call=0 gflop=558.6 a_mb=409.7 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=2193 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=981.3 a_mb=212.2 b_mb=0 c_mb=0 k1000=535.4 ramp=0
dpotrf gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=2580 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=551.2 a_mb=241.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=2752 ramp=0
zpotrf min_size=288
zpotrf cpu call=0 gflop=984.7 a_mb=278.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=3398 ramp=0
spotrs min_size=576
spotrs cpu call=0 gflop=558.6 a_mb=0 b_mb=260.2 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=0 k1000=1777 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=981.3 a_mb=0 b_mb=289.7 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=0 k1000=2000 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=551.2 a_mb=0 b_mb=105.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=0 k1000=2059 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=984.7 a_mb=0 b_mb=123.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=0 k1000=2796 ramp=0
sposv  min_size=983
sposv  cpu call=0 gflop=558.6 a_mb=779.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=3321 ramp=0
dposv  min_size=1101
dposv  cpu call=0 gflop=981.3 a_mb=812.9 b_mb=0 c_mb=0 k1000=20.6 ramp=0
dposv  gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=4839 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=551.2 a_mb=433.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=4180 ramp=0
zposv  min_size=780
zposv  cpu call=0 gflop=984.7 a_mb=394.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=5601 ramp=0
sgeqrf min_size=408
sgeqrf cpu call=0 gflop=558.6 a_mb=1873 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=8121 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=981.3 a_mb=915.2 b_mb=0 c_mb=0 k1000=2208 ramp=0
dgeqrf gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=8257 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=551.2 a_mb=1766 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=8174 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=984.7 a_mb=2045 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=9998 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=558.6 a_mb=2681 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=4846 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=981.3 a_mb=1158 b_mb=0 c_mb=0 k1000=601.5 ramp=0
dorgqr gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=4233 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=551.2 a_mb=2158 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=5010 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=984.7 a_mb=1936 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=6466 ramp=0
ssyev  min_size=576
ssyev  cpu call=0 gflop=1676 a_mb=11060 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=19798 ramp=0
dsyev  min_size=408
dsyev  cpu call=0 gflop=2944 a_mb=5560 b_mb=0 c_mb=0 k1000=2702 ramp=0
dsyev  gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=18636 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1654 a_mb=10779 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=22143 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=2954 a_mb=10786 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=21148 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1676 a_mb=11204 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=20807 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=4912 a_mb=5606 b_mb=0 c_mb=0 k1000=3293 ramp=0
dsyevd gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=20531 ramp=0
cheevd min_size=408
cheevd cpu call=0 gflop=1654 a_mb=7787 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=20488 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=2954 a_mb=9314 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=24675 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1676 a_mb=28949 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=27844 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3387 a_mb=10201 b_mb=0 c_mb=0 k1000=5739 ramp=0
dsygvd gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=27011 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1654 a_mb=20704 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=27319 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=2954 a_mb=16948 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=34090 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1676 a_mb=16891 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=250 k1000=25816 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=22780 a_mb=3969 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=250 k1000=27566 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1654 a_mb=17351 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=250 k1000=27651 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=2954 a_mb=11148 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=250 k1000=34893 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=558.6 a_mb=1074 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=3147 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=981.3 a_mb=642.7 b_mb=0 c_mb=0 k1000=1336 ramp=0
dgetri gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=4553 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=551.2 a_mb=802.9 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=3944 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=984.7 a_mb=966.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=5019 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1676 a_mb=10419 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=250 k1000=19806 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=7873 a_mb=5864 b_mb=0 c_mb=0 k1000=3134 ramp=0
dsyevr gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=250 k1000=21168 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1654 a_mb=11164 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=250 k1000=22356 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=2954 a_mb=9833 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=250 k1000=24930 ramp=0
ssyevx min_size=576
ssyevx cpu call=0 gflop=1676 a_mb=9841 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=250 k1000=19890 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
dsyevx gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=250 k1000=18577 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
cheevx gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=250 k1000=18577 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=2954 a_mb=10256 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=250 k1000=21246 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=1676 a_mb=12826 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=24007 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
dsygv  gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=23156 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
chegv  gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=23156 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=2954 a_mb=13552 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=30349 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=558.6 a_mb=1999 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.82 a_mb=500 b_mb=250 c_mb=0 k1000=2440 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
dsygst gpu call=0 gflop=33.31 a_mb=500 b_mb=250 c_mb=0 k1000=3506 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
chegst gpu call=0 gflop=38.08 a_mb=500 b_mb=250 c_mb=0 k1000=3506 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=984.7 a_mb=1364 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.45 a_mb=500 b_mb=250 c_mb=0 k1000=4612 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=558.6 a_mb=0 b_mb=88.99 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=0 k1000=778.5 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=0 k1000=1302 ramp=0
ctrtrs min_size=1152
ctrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=0 k1000=1302 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=984.7 a_mb=0 b_mb=62.04 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=0 k1000=1824 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=558.6 a_mb=764.4 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=1693 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
dtrtri gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=1976 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
ctrtri gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=1976 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=984.7 a_mb=307.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=2242 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=558.6 a_mb=1141 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=2427 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
dpotri gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=2856 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
cpotri gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=2856 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=984.7 a_mb=697.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=3341 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=558.6 a_mb=0 b_mb=383.5 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=0 k1000=3732 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=0 k1000=4269 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=0 k1000=4269 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=984.7 a_mb=0 b_mb=130.8 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=0 k1000=4661 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=558.6 a_mb=4911 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=11838 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
dgels  gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=13912 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
cgels  gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=13912 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=984.7 a_mb=4591 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=16891 ramp=0
sgesdd min_size=576
sgesdd cpu call=0 gflop=1676 a_mb=12634 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=250 k1000=52454 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=4307 a_mb=7007 b_mb=0 c_mb=0 k1000=2121 ramp=0
dgesdd gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=250 k1000=55558 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=1654 a_mb=8341 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=250 k1000=51078 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=2954 a_mb=6170 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=250 k1000=57654 ramp=0
sgesvd min_size=576
sgesvd cpu call=0 gflop=1676 a_mb=11557 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=250 k1000=52356 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=3932 a_mb=7579 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=250 k1000=54727 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1654 a_mb=8824 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=250 k1000=50206 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=2954 a_mb=7773 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=250 k1000=59412 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1676 a_mb=27108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=0 k1000=48737 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=11720 a_mb=13719 b_mb=0 c_mb=0 k1000=6.378e-12 ramp=0
dgelsd gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=0 k1000=51641 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1654 a_mb=23005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=0 k1000=51187 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=2954 a_mb=18140 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=0 k1000=62336 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1676 a_mb=41925 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=250 k1000=345791 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeev  gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=250 k1000=498118 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeev  gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=250 k1000=498118 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=2954 a_mb=51440 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=250 k1000=932758 ramp=0
sgeevx min_size=816
sgeevx cpu call=0 gflop=1676 a_mb=51024 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=250 k1000=421575 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=250 k1000=601716 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=250 k1000=601716 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=2954 a_mb=47507 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=250 k1000=890143 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=558.6 a_mb=2435 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.82 a_mb=500 b_mb=0 c_mb=0 k1000=10559 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dsytrf gpu call=0 gflop=33.31 a_mb=500 b_mb=0 c_mb=0 k1000=10669 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
csytrf gpu call=0 gflop=38.08 a_mb=500 b_mb=0 c_mb=0 k1000=10669 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=984.7 a_mb=2052 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.45 a_mb=500 b_mb=0 c_mb=0 k1000=12509 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=558.6 a_mb=0 b_mb=10062 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.82 a_mb=250 b_mb=500 c_mb=0 k1000=5296 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.31 a_mb=250 b_mb=500 c_mb=0 k1000=6277 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.08 a_mb=250 b_mb=500 c_mb=0 k1000=6277 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=984.7 a_mb=0 b_mb=3928 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.45 a_mb=250 b_mb=500 c_mb=0 k1000=7585 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=558.6 a_mb=3950 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=13253 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=14204 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=14204 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=984.7 a_mb=3108 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=19420 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=558.6 a_mb=290.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=3849 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
dgecon gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=5008 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
cgecon gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=5008 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=984.7 a_mb=330.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=7639 ramp=0
spocon min_size=3264
spocon cpu call=0 gflop=558.6 a_mb=402.4 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=3958 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=5524 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=5524 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=984.7 a_mb=462.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=8431 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1676 a_mb=56410 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=45952 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
dgelss gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=52275 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
cgelss gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=52275 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=2954 a_mb=62399 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=63563 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=558.6 a_mb=1467 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.82 a_mb=500 b_mb=500 c_mb=0 k1000=12856 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
dgeqrt gpu call=0 gflop=33.31 a_mb=500 b_mb=500 c_mb=0 k1000=14468 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
cgeqrt gpu call=0 gflop=38.08 a_mb=500 b_mb=500 c_mb=0 k1000=14468 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=984.7 a_mb=1151 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.45 a_mb=500 b_mb=500 c_mb=0 k1000=16688 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=558.6 a_mb=278.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=7939 ramp=0
dtrcon min_size=4608
dtrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=8876 ramp=0
ctrcon min_size=4608
ctrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=8876 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=984.7 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=10207 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=2048
sgemm  min_size=89
sgemm  cpu call=6.803 gflop=7962 a_mb=32.47 b_mb=85.01 c_mb=0 k1000=18.57 ramp=0
sgemm  gpu call=41.62 gflop=12.06 a_mb=53.53 b_mb=73.97 c_mb=61.17 k1000=0 ramp=54.34
dgemm  min_size=85
dgemm  cpu call=10.91 gflop=12670 a_mb=11.36 b_mb=115.1 c_mb=19.64 k1000=18.3 ramp=0
dgemm  gpu call=62.87 gflop=168.6 a_mb=47.86 b_mb=44.35 c_mb=53.78 k1000=17.52 ramp=32.92
cgemm  min_size=78
cgemm  cpu call=6.992 gflop=7667 a_mb=0 b_mb=72.04 c_mb=0 k1000=21.47 ramp=0
cgemm  gpu call=41.03 gflop=56.13 a_mb=35.34 b_mb=56.04 c_mb=63.74 k1000=19.78 ramp=44.43
zgemm  min_size=67
zgemm  cpu call=8.431 gflop=13204 a_mb=16.06 b_mb=39.42 c_mb=13.94 k1000=22.25 ramp=0
zgemm  gpu call=45.66 gflop=184.5 a_mb=38.08 b_mb=52.53 c_mb=49.41 k1000=4.872 ramp=40.55
ssymm  min_size=131
ssymm  cpu call=0 gflop=6431 a_mb=171.6 b_mb=49.13 c_mb=0 k1000=0 ramp=28.9
ssymm  gpu call=31.98 gflop=105.7 a_mb=68.32 b_mb=54.25 c_mb=0 k1000=49.9 ramp=107.3
dsymm  min_size=110
dsymm  cpu call=0 gflop=9851 a_mb=159.7 b_mb=14.79 c_mb=0 k1000=0 ramp=44.78
dsymm  gpu call=0 gflop=327.9 a_mb=43.33 b_mb=33.81 c_mb=0 k1000=149.7 ramp=130.1
csymm  min_size=75
csymm  cpu call=0 gflop=6402 a_mb=129.3 b_mb=77.97 c_mb=0 k1000=69.06 ramp=0
csymm  gpu call=17.49 gflop=95.8 a_mb=64.3 b_mb=57.92 c_mb=0 k1000=128.3 ramp=98.86
zsymm  min_size=79
zsymm  cpu call=0 gflop=9885 a_mb=128.4 b_mb=98.11 c_mb=0 k1000=48.65 ramp=0
zsymm  gpu call=15.29 gflop=195.7 a_mb=83.52 b_mb=75.23 c_mb=0 k1000=156.2 ramp=86.66
chemm  min_size=70
chemm  cpu call=4.833 gflop=6367 a_mb=212.8 b_mb=76.2 c_mb=0 k1000=0 ramp=0
chemm  gpu call=41.41 gflop=47.26 a_mb=113.1 b_mb=103.4 c_mb=0 k1000=32.86 ramp=62.14
zhemm  min_size=72
zhemm  cpu call=8.024 gflop=9484 a_mb=159.4 b_mb=101.6 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=31.87 gflop=194.7 a_mb=66.1 b_mb=94.65 c_mb=0 k1000=182.4 ramp=51.54
ssyrk  min_size=117
ssyrk  cpu call=10.22 gflop=7517 a_mb=126.1 b_mb=0 c_mb=25.67 k1000=5.39 ramp=25.87
ssyrk  gpu call=28.14 gflop=59.87 a_mb=34.61 b_mb=0 c_mb=52.76 k1000=0 ramp=100
dsyrk  min_size=103
dsyrk  cpu call=19.21 gflop=10998 a_mb=160.9 b_mb=0 c_mb=33.95 k1000=0 ramp=13.3
dsyrk  gpu call=36.7 gflop=188.3 a_mb=31.77 b_mb=0 c_mb=57.51 k1000=0.7558 ramp=71.21
csyrk  min_size=67
csyrk  cpu call=13.59 gflop=7423 a_mb=49.38 b_mb=0 c_mb=0 k1000=14.61 ramp=24.65
csyrk  gpu call=18.78 gflop=131.3 a_mb=0 b_mb=0 c_mb=39.68 k1000=7.084 ramp=111
zsyrk  min_size=66
zsyrk  cpu call=0 gflop=10955 a_mb=167.3 b_mb=0 c_mb=45.19 k1000=6.969 ramp=31.65
zsyrk  gpu call=23.69 gflop=212.8 a_mb=28.94 b_mb=0 c_mb=47.08 k1000=0 ramp=83.91
cherk  min_size=74
cherk  cpu call=9.216 gflop=7439 a_mb=64.37 b_mb=0 c_mb=4.214 k1000=22.72 ramp=24.66
cherk  gpu call=20.16 gflop=125.7 a_mb=2.115 b_mb=0 c_mb=44.31 k1000=3.254 ramp=108
zherk  min_size=68
zherk  cpu call=0 gflop=11287 a_mb=122 b_mb=0 c_mb=34.47 k1000=0 ramp=43.13
zherk  gpu call=28.6 gflop=206.9 a_mb=29.84 b_mb=0 c_mb=50.3 k1000=0 ramp=77.94
ssyr2k min_size=96
ssyr2k cpu call=9.459 gflop=6570 a_mb=103.5 b_mb=0 c_mb=0 k1000=25.78 ramp=0
ssyr2k gpu call=41.31 gflop=0 a_mb=115.8 b_mb=0 c_mb=69.76 k1000=13.71 ramp=72.27
dsyr2k min_size=88
dsyr2k cpu call=0 gflop=12754 a_mb=172.2 b_mb=0 c_mb=0 k1000=21.97 ramp=0
dsyr2k gpu call=44.74 gflop=73.74 a_mb=105.7 b_mb=0 c_mb=66.76 k1000=13.32 ramp=57.89
csyr2k min_size=85
csyr2k cpu call=11.39 gflop=6489 a_mb=0 b_mb=0 c_mb=0 k1000=30.67 ramp=0
csyr2k gpu call=46.73 gflop=91.88 a_mb=46.75 b_mb=0 c_mb=61.31 k1000=0 ramp=71.06
zsyr2k min_size=62
zsyr2k cpu call=4.628 gflop=13686 a_mb=69.2 b_mb=0 c_mb=8.905 k1000=25.24 ramp=0
zsyr2k gpu call=49.28 gflop=131.5 a_mb=91.89 b_mb=0 c_mb=68.18 k1000=0 ramp=46.35
cher2k min_size=89
cher2k cpu call=4.855 gflop=6632 a_mb=0 b_mb=0 c_mb=18.16 k1000=38.02 ramp=0
cher2k gpu call=42.38 gflop=41.65 a_mb=86.92 b_mb=0 c_mb=64.34 k1000=2.857 ramp=68.39
zher2k min_size=69
zher2k cpu call=7.751 gflop=13206 a_mb=0 b_mb=0 c_mb=62.06 k1000=44.27 ramp=0
zher2k gpu call=65.34 gflop=176.6 a_mb=86.11 b_mb=0 c_mb=65.49 k1000=0 ramp=25.58
strmm  min_size=167
strmm  cpu call=7.354 gflop=6103 a_mb=144.4 b_mb=0 c_mb=60.8 k1000=0 ramp=0
strmm  gpu call=29.81 gflop=197.2 a_mb=39.85 b_mb=0 c_mb=32.3 k1000=0 ramp=199.9
dtrmm  min_size=173
dtrmm  cpu call=0 gflop=10303 a_mb=155.1 b_mb=0 c_mb=41.62 k1000=0 ramp=12.44
dtrmm  gpu call=15.18 gflop=397.5 a_mb=37.07 b_mb=0 c_mb=46.26 k1000=131.3 ramp=162.8
ctrmm  min_size=88
ctrmm  cpu call=0 gflop=6231 a_mb=135.3 b_mb=0 c_mb=200.3 k1000=83.62 ramp=15.15
ctrmm  gpu call=21.52 gflop=198.7 a_mb=33.42 b_mb=0 c_mb=28.51 k1000=0 ramp=223
ztrmm  min_size=90
ztrmm  cpu call=12.7 gflop=9755 a_mb=117.7 b_mb=0 c_mb=198 k1000=6.698 ramp=0
ztrmm  gpu call=0 gflop=425.9 a_mb=24.05 b_mb=0 c_mb=33.74 k1000=233.8 ramp=181.1
strsm  min_size=103
strsm  cpu call=39.13 gflop=7632 a_mb=157.3 b_mb=0 c_mb=411.3 k1000=0 ramp=29.13
strsm  gpu call=23.59 gflop=175.2 a_mb=57.93 b_mb=0 c_mb=0.1829 k1000=34.08 ramp=236.3
dtrsm  min_size=104
dtrsm  cpu call=0 gflop=17904 a_mb=62.84 b_mb=0 c_mb=299.9 k1000=261.2 ramp=0
dtrsm  gpu call=0 gflop=283.5 a_mb=32.2 b_mb=0 c_mb=63.26 k1000=186.5 ramp=174.8
ctrsm  min_size=65
ctrsm  cpu call=17.47 gflop=7488 a_mb=71.63 b_mb=0 c_mb=506.2 k1000=118.8 ramp=0
ctrsm  gpu call=15.31 gflop=51.49 a_mb=44.8 b_mb=0 c_mb=65.19 k1000=332.6 ramp=155.3
ztrsm  min_size=67
ztrsm  cpu call=5.603 gflop=17295 a_mb=43.3 b_mb=0 c_mb=278.3 k1000=0 ramp=25.34
ztrsm  gpu call=18.05 gflop=251.3 a_mb=79.33 b_mb=0 c_mb=53.6 k1000=90.97 ramp=172.4
sgetrf min_size=576
sgetrf cpu call=0 gflop=558.6 a_mb=668.1 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=5072 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=981.3 a_mb=117.4 b_mb=0 c_mb=0 k1000=2445 ramp=0
dgetrf gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=5702 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=551.2 a_mb=500.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=5295 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=984.7 a_mb=461 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=6996 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=558.6 a_mb=0 b_mb=325.9 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=0 k1000=2659 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=981.3 a_mb=0 b_mb=548.2 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=0 k1000=3124 ramp=0
cgetrs min_size=816
cgetrs cpu call=0 gflop=551.2 a_mb=0 b_mb=192.4 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=0 k1000=2774 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=984.7 a_mb=0 b_mb=158.8 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=0 k1000=4562 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=558.6 a_mb=849.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=7497 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1022 a_mb=411.2 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dgesv  gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=8520 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=551.2 a_mb=876.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=8234 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=984.7 a_mb=462.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=10899 ramp=0
spotrf min_size=1152
spotrf cpu call=0 gflop=558.6 a_mb=409.7 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=2193 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=981.3 a_mb=212.2 b_mb=0 c_mb=0 k1000=535.4 ramp=0
dpotrf gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=2580 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=551.2 a_mb=241.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=2752 ramp=0
zpotrf min_size=288
zpotrf cpu call=0 gflop=984.7 a_mb=278.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=3398 ramp=0
spotrs min_size=576
spotrs cpu call=0 gflop=558.6 a_mb=0 b_mb=260.2 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=0 k1000=1777 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=981.3 a_mb=0 b_mb=289.7 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=0 k1000=2000 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=551.2 a_mb=0 b_mb=105.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=0 k1000=2059 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=984.7 a_mb=0 b_mb=123.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=0 k1000=2796 ramp=0
sposv  min_size=983
sposv  cpu call=0 gflop=558.6 a_mb=779.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=3321 ramp=0
dposv  min_size=1101
dposv  cpu call=0 gflop=981.3 a_mb=812.9 b_mb=0 c_mb=0 k1000=20.6 ramp=0
dposv  gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=4839 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=551.2 a_mb=433.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=4180 ramp=0
zposv  min_size=780
zposv  cpu call=0 gflop=984.7 a_mb=394.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=5601 ramp=0
sgeqrf min_size=408
sgeqrf cpu call=0 gflop=558.6 a_mb=1873 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=8121 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=981.3 a_mb=915.2 b_mb=0 c_mb=0 k1000=2208 ramp=0
dgeqrf gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=8257 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=551.2 a_mb=1766 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=8174 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=984.7 a_mb=2045 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=9998 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=558.6 a_mb=2681 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=4846 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=981.3 a_mb=1158 b_mb=0 c_mb=0 k1000=601.5 ramp=0
dorgqr gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=4233 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=551.2 a_mb=2158 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=5010 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=984.7 a_mb=1936 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=6466 ramp=0
ssyev  min_size=576
ssyev  cpu call=0 gflop=1676 a_mb=11060 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=19798 ramp=0
dsyev  min_size=408
dsyev  cpu call=0 gflop=2944 a_mb=5560 b_mb=0 c_mb=0 k1000=2702 ramp=0
dsyev  gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=18636 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1654 a_mb=10779 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=22143 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=2954 a_mb=10786 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=21148 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1676 a_mb=11204 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=20807 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=4912 a_mb=5606 b_mb=0 c_mb=0 k1000=3293 ramp=0
dsyevd gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=20531 ramp=0
cheevd min_size=408
cheevd cpu call=0 gflop=1654 a_mb=7787 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=20488 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=2954 a_mb=9314 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=24675 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1676 a_mb=28949 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=27844 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3387 a_mb=10201 b_mb=0 c_mb=0 k1000=5739 ramp=0
dsygvd gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=27011 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1654 a_mb=20704 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=27319 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=2954 a_mb=16948 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=34090 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1676 a_mb=16891 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=125 k1000=25816 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=22780 a_mb=3969 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=125 k1000=27566 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1654 a_mb=17351 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=125 k1000=27651 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=2954 a_mb=11148 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=125 k1000=34893 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=558.6 a_mb=1074 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=3147 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=981.3 a_mb=642.7 b_mb=0 c_mb=0 k1000=1336 ramp=0
dgetri gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=4553 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=551.2 a_mb=802.9 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=3944 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=984.7 a_mb=966.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=5019 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1676 a_mb=10419 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=125 k1000=19806 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=7873 a_mb=5864 b_mb=0 c_mb=0 k1000=3134 ramp=0
dsyevr gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=125 k1000=21168 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1654 a_mb=11164 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=125 k1000=22356 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=2954 a_mb=9833 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=125 k1000=24930 ramp=0
ssyevx min_size=576
ssyevx cpu call=0 gflop=1676 a_mb=9841 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=125 k1000=19890 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
dsyevx gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=125 k1000=18577 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
cheevx gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=125 k1000=18577 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=2954 a_mb=10256 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=125 k1000=21246 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=1676 a_mb=12826 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=24007 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
dsygv  gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=23156 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
chegv  gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=23156 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=2954 a_mb=13552 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=30349 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=558.6 a_mb=1999 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.82 a_mb=250 b_mb=125 c_mb=0 k1000=2440 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
dsygst gpu call=0 gflop=33.31 a_mb=250 b_mb=125 c_mb=0 k1000=3506 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
chegst gpu call=0 gflop=38.08 a_mb=250 b_mb=125 c_mb=0 k1000=3506 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=984.7 a_mb=1364 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.45 a_mb=250 b_mb=125 c_mb=0 k1000=4612 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=558.6 a_mb=0 b_mb=88.99 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=0 k1000=778.5 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=0 k1000=1302 ramp=0
ctrtrs min_size=1152
ctrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=0 k1000=1302 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=984.7 a_mb=0 b_mb=62.04 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=0 k1000=1824 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=558.6 a_mb=764.4 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=1693 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
dtrtri gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=1976 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
ctrtri gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=1976 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=984.7 a_mb=307.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=2242 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=558.6 a_mb=1141 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=2427 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
dpotri gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=2856 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
cpotri gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=2856 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=984.7 a_mb=697.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=3341 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=558.6 a_mb=0 b_mb=383.5 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=0 k1000=3732 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=0 k1000=4269 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=0 k1000=4269 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=984.7 a_mb=0 b_mb=130.8 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=0 k1000=4661 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=558.6 a_mb=4911 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=11838 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
dgels  gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=13912 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
cgels  gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=13912 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=984.7 a_mb=4591 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=16891 ramp=0
sgesdd min_size=576
sgesdd cpu call=0 gflop=1676 a_mb=12634 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=125 k1000=52454 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=4307 a_mb=7007 b_mb=0 c_mb=0 k1000=2121 ramp=0
dgesdd gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=125 k1000=55558 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=1654 a_mb=8341 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=125 k1000=51078 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=2954 a_mb=6170 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=125 k1000=57654 ramp=0
sgesvd min_size=576
sgesvd cpu call=0 gflop=1676 a_mb=11557 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=125 k1000=52356 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=3932 a_mb=7579 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=125 k1000=54727 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1654 a_mb=8824 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=125 k1000=50206 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=2954 a_mb=7773 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=125 k1000=59412 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1676 a_mb=27108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=0 k1000=48737 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=11720 a_mb=13719 b_mb=0 c_mb=0 k1000=6.378e-12 ramp=0
dgelsd gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=0 k1000=51641 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1654 a_mb=23005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=0 k1000=51187 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=2954 a_mb=18140 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=0 k1000=62336 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1676 a_mb=41925 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=125 k1000=345791 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeev  gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=125 k1000=498118 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeev  gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=125 k1000=498118 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=2954 a_mb=51440 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=125 k1000=932758 ramp=0
sgeevx min_size=816
sgeevx cpu call=0 gflop=1676 a_mb=51024 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=125 k1000=421575 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=125 k1000=601716 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=125 k1000=601716 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=2954 a_mb=47507 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=125 k1000=890143 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=558.6 a_mb=2435 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.82 a_mb=250 b_mb=0 c_mb=0 k1000=10559 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dsytrf gpu call=0 gflop=33.31 a_mb=250 b_mb=0 c_mb=0 k1000=10669 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
csytrf gpu call=0 gflop=38.08 a_mb=250 b_mb=0 c_mb=0 k1000=10669 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=984.7 a_mb=2052 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.45 a_mb=250 b_mb=0 c_mb=0 k1000=12509 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=558.6 a_mb=0 b_mb=10062 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.82 a_mb=125 b_mb=250 c_mb=0 k1000=5296 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.31 a_mb=125 b_mb=250 c_mb=0 k1000=6277 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.08 a_mb=125 b_mb=250 c_mb=0 k1000=6277 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=984.7 a_mb=0 b_mb=3928 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.45 a_mb=125 b_mb=250 c_mb=0 k1000=7585 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=558.6 a_mb=3950 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=13253 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=14204 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=14204 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=984.7 a_mb=3108 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=19420 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=558.6 a_mb=290.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=3849 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
dgecon gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=5008 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
cgecon gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=5008 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=984.7 a_mb=330.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=7639 ramp=0
spocon min_size=3264
spocon cpu call=0 gflop=558.6 a_mb=402.4 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=3958 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=5524 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=5524 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=984.7 a_mb=462.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=8431 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1676 a_mb=56410 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=45952 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
dgelss gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=52275 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
cgelss gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=52275 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=2954 a_mb=62399 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=63563 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=558.6 a_mb=1467 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.82 a_mb=250 b_mb=250 c_mb=0 k1000=12856 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
dgeqrt gpu call=0 gflop=33.31 a_mb=250 b_mb=250 c_mb=0 k1000=14468 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
cgeqrt gpu call=0 gflop=38.08 a_mb=250 b_mb=250 c_mb=0 k1000=14468 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=984.7 a_mb=1151 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.45 a_mb=250 b_mb=250 c_mb=0 k1000=16688 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=558.6 a_mb=278.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=7939 ramp=0
dtrcon min_size=4608
dtrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=8876 ramp=0
ctrcon min_size=4608
ctrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=8876 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=984.7 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=10207 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=2048
sgemm  min_size=99
sgemm  cpu call=26.13 gflop=3352 a_mb=35.75 b_mb=50.95 c_mb=49.83 k1000=31.35 ramp=0
sgemm  gpu call=59.31 gflop=19.04 a_mb=20.56 b_mb=16.88 c_mb=31.61 k1000=16.32 ramp=63.47
dgemm  min_size=87
dgemm  cpu call=0 gflop=6036 a_mb=24.4 b_mb=77.29 c_mb=35.16 k1000=33.7 ramp=18.25
dgemm  gpu call=58.11 gflop=58.63 a_mb=19.04 b_mb=21.79 c_mb=24.6 k1000=0 ramp=66.1
cgemm  min_size=106
cgemm  cpu call=6.554 gflop=3376 a_mb=39.51 b_mb=71.88 c_mb=59.69 k1000=56.83 ramp=0
cgemm  gpu call=18.65 gflop=54.51 a_mb=0 b_mb=5.954 c_mb=1.907 k1000=1.287 ramp=127.4
zgemm  min_size=77
zgemm  cpu call=13.37 gflop=6143 a_mb=33.91 b_mb=42.81 c_mb=46.24 k1000=56.71 ramp=0
zgemm  gpu call=32.17 gflop=89.78 a_mb=9.941 b_mb=18.18 c_mb=17.38 k1000=0 ramp=87.43
ssymm  min_size=162
ssymm  cpu call=0.7824 gflop=3306 a_mb=102.5 b_mb=98.9 c_mb=0 k1000=154.8 ramp=0
ssymm  gpu call=25.94 gflop=65.83 a_mb=5.301 b_mb=0 c_mb=0 k1000=101.9 ramp=119.6
dsymm  min_size=129
dsymm  cpu call=2.933 gflop=6321 a_mb=64.96 b_mb=70.51 c_mb=0 k1000=199.5 ramp=0
dsymm  gpu call=31.33 gflop=171.7 a_mb=16.49 b_mb=0 c_mb=0 k1000=98.19 ramp=131.4
csymm  min_size=108
csymm  cpu call=0 gflop=3273 a_mb=97.93 b_mb=130.9 c_mb=0 k1000=140 ramp=1.043
csymm  gpu call=23.34 gflop=58.76 a_mb=17.34 b_mb=0 c_mb=0 k1000=83.58 ramp=131.3
zsymm  min_size=94
zsymm  cpu call=0 gflop=6228 a_mb=80.29 b_mb=81.17 c_mb=0 k1000=183 ramp=0
zsymm  gpu call=16.54 gflop=163.6 a_mb=21.23 b_mb=0 c_mb=0 k1000=171.9 ramp=118.8
chemm  min_size=101
chemm  cpu call=0 gflop=3270 a_mb=119.3 b_mb=104.1 c_mb=0 k1000=87.69 ramp=12.26
chemm  gpu call=36.98 gflop=61.14 a_mb=33.6 b_mb=0 c_mb=0 k1000=1.739 ramp=124.7
zhemm  min_size=91
zhemm  cpu call=0 gflop=6351 a_mb=86.48 b_mb=48.64 c_mb=0 k1000=44.86 ramp=24.71
zhemm  gpu call=26.99 gflop=164.1 a_mb=34.9 b_mb=2.49 c_mb=0 k1000=36.7 ramp=120.8
ssyrk  min_size=106
ssyrk  cpu call=5.016 gflop=3413 a_mb=215.8 b_mb=0 c_mb=11.87 k1000=4.937 ramp=72.79
ssyrk  gpu call=24.44 gflop=43.89 a_mb=0.5172 b_mb=0 c_mb=21.35 k1000=3.225 ramp=128.1
dsyrk  min_size=103
dsyrk  cpu call=21.94 gflop=5342 a_mb=240.6 b_mb=0 c_mb=20.75 k1000=5.38 ramp=30.62
dsyrk  gpu call=31.94 gflop=96.72 a_mb=0 b_mb=0 c_mb=24.67 k1000=0 ramp=108
csyrk  min_size=64
csyrk  cpu call=0 gflop=3441 a_mb=195.3 b_mb=0 c_mb=3.675 k1000=8.275 ramp=58.23
csyrk  gpu call=43.34 gflop=53.96 a_mb=0 b_mb=0 c_mb=26.75 k1000=4.41 ramp=92.24
zsyrk  min_size=71
zsyrk  cpu call=0 gflop=5858 a_mb=137.6 b_mb=0 c_mb=30.84 k1000=42.63 ramp=42.57
zsyrk  gpu call=31.07 gflop=111.1 a_mb=0 b_mb=0 c_mb=17.64 k1000=0 ramp=106.1
cherk  min_size=69
cherk  cpu call=0 gflop=3484 a_mb=171.4 b_mb=0 c_mb=3.722 k1000=8.767 ramp=59.82
cherk  gpu call=24.58 gflop=39.5 a_mb=6.71 b_mb=0 c_mb=17.27 k1000=0.416 ramp=122.7
zherk  min_size=68
zherk  cpu call=0 gflop=5508 a_mb=197.2 b_mb=0 c_mb=52.35 k1000=21.79 ramp=27.42
zherk  gpu call=40.81 gflop=115.8 a_mb=0 b_mb=0 c_mb=17.53 k1000=0 ramp=99.32
ssyr2k min_size=97
ssyr2k cpu call=7.283 gflop=3272 a_mb=398.2 b_mb=0 c_mb=37.11 k1000=0 ramp=0
ssyr2k gpu call=47.59 gflop=50.95 a_mb=0 b_mb=0 c_mb=23.52 k1000=21.47 ramp=107.1
dsyr2k min_size=88
dsyr2k cpu call=14.12 gflop=6316 a_mb=258.9 b_mb=0 c_mb=21.19 k1000=33.85 ramp=0
dsyr2k gpu call=44.54 gflop=137.9 a_mb=12.24 b_mb=0 c_mb=10.08 k1000=0 ramp=121.3
csyr2k min_size=97
csyr2k cpu call=0 gflop=3495 a_mb=226.6 b_mb=0 c_mb=16.81 k1000=2.302 ramp=15.71
csyr2k gpu call=41.77 gflop=55.26 a_mb=0 b_mb=0 c_mb=16.59 k1000=0 ramp=112.6
zsyr2k min_size=73
zsyr2k cpu call=6.085 gflop=6511 a_mb=202.7 b_mb=0 c_mb=65.06 k1000=12.34 ramp=0
zsyr2k gpu call=41.98 gflop=173.9 a_mb=0 b_mb=0 c_mb=12.44 k1000=0 ramp=107.6
cher2k min_size=94
cher2k cpu call=0 gflop=3483 a_mb=180.4 b_mb=0 c_mb=0 k1000=11.79 ramp=30.6
cher2k gpu call=51.95 gflop=57.9 a_mb=0 b_mb=0 c_mb=18.98 k1000=0 ramp=99.6
zher2k min_size=73
zher2k cpu call=0 gflop=6545 a_mb=176.3 b_mb=0 c_mb=69.89 k1000=14.52 ramp=17.01
zher2k gpu call=48.47 gflop=168.4 a_mb=3.621 b_mb=0 c_mb=16.92 k1000=0 ramp=95.83
strmm  min_size=197
strmm  cpu call=0 gflop=3296 a_mb=160.9 b_mb=0 c_mb=34.21 k1000=58.72 ramp=23.56
strmm  gpu call=73.33 gflop=27.93 a_mb=29.5 b_mb=0 c_mb=50.66 k1000=0 ramp=121.7
dtrmm  min_size=165
dtrmm  cpu call=0 gflop=4664 a_mb=129.9 b_mb=0 c_mb=72.88 k1000=133.3 ramp=0
dtrmm  gpu call=24.25 gflop=111.4 a_mb=7.827 b_mb=0 c_mb=37.02 k1000=150.4 ramp=148.4
ctrmm  min_size=115
ctrmm  cpu call=0 gflop=3165 a_mb=197.2 b_mb=0 c_mb=154 k1000=171.8 ramp=0
ctrmm  gpu call=52.79 gflop=68.93 a_mb=12.58 b_mb=0 c_mb=20.77 k1000=0 ramp=175.2
ztrmm  min_size=114
ztrmm  cpu call=0 gflop=4454 a_mb=112.2 b_mb=0 c_mb=162.9 k1000=214.8 ramp=0
ztrmm  gpu call=23.3 gflop=160 a_mb=13.11 b_mb=0 c_mb=15.55 k1000=114.5 ramp=189.7
strsm  min_size=114
strsm  cpu call=9.916 gflop=3386 a_mb=128.9 b_mb=0 c_mb=493.2 k1000=146.4 ramp=0
strsm  gpu call=22.53 gflop=95.15 a_mb=0 b_mb=0 c_mb=0 k1000=11.95 ramp=262.4
dtrsm  min_size=124
dtrsm  cpu call=0 gflop=8215 a_mb=69.78 b_mb=0 c_mb=321.5 k1000=285.4 ramp=0
dtrsm  gpu call=23.18 gflop=125.5 a_mb=8.959 b_mb=0 c_mb=16.78 k1000=71.92 ramp=193
ctrsm  min_size=91
ctrsm  cpu call=0 gflop=3705 a_mb=93.59 b_mb=0 c_mb=346.9 k1000=209.3 ramp=57.4
ctrsm  gpu call=44.38 gflop=74.01 a_mb=0 b_mb=0 c_mb=5.631 k1000=237.7 ramp=184.3
ztrsm  min_size=68
ztrsm  cpu call=5.201 gflop=8534 a_mb=56.9 b_mb=0 c_mb=209.1 k1000=221.8 ramp=0
ztrsm  gpu call=12.37 gflop=110.4 a_mb=4.845 b_mb=0 c_mb=15 k1000=164.5 ramp=195
sgetrf min_size=576
sgetrf cpu call=0 gflop=558.6 a_mb=668.1 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=5072 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=981.3 a_mb=117.4 b_mb=0 c_mb=0 k1000=2445 ramp=0
dgetrf gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=5702 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=551.2 a_mb=500.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=5295 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=984.7 a_mb=461 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=6996 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=558.6 a_mb=0 b_mb=325.9 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=0 k1000=2659 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=981.3 a_mb=0 b_mb=548.2 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=3124 ramp=0
cgetrs min_size=816
cgetrs cpu call=0 gflop=551.2 a_mb=0 b_mb=192.4 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=0 k1000=2774 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=984.7 a_mb=0 b_mb=158.8 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=0 k1000=4562 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=558.6 a_mb=849.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=7497 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1022 a_mb=411.2 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dgesv  gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=8520 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=551.2 a_mb=876.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=8234 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=984.7 a_mb=462.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=10899 ramp=0
spotrf min_size=1152
spotrf cpu call=0 gflop=558.6 a_mb=409.7 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=2193 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=981.3 a_mb=212.2 b_mb=0 c_mb=0 k1000=535.4 ramp=0
dpotrf gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=2580 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=551.2 a_mb=241.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=2752 ramp=0
zpotrf min_size=288
zpotrf cpu call=0 gflop=984.7 a_mb=278.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=3398 ramp=0
spotrs min_size=576
spotrs cpu call=0 gflop=558.6 a_mb=0 b_mb=260.2 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=0 k1000=1777 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=981.3 a_mb=0 b_mb=289.7 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=2000 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=551.2 a_mb=0 b_mb=105.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=0 k1000=2059 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=984.7 a_mb=0 b_mb=123.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=0 k1000=2796 ramp=0
sposv  min_size=983
sposv  cpu call=0 gflop=558.6 a_mb=779.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=3321 ramp=0
dposv  min_size=1101
dposv  cpu call=0 gflop=981.3 a_mb=812.9 b_mb=0 c_mb=0 k1000=20.6 ramp=0
dposv  gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=4839 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=551.2 a_mb=433.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=4180 ramp=0
zposv  min_size=780
zposv  cpu call=0 gflop=984.7 a_mb=394.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=5601 ramp=0
sgeqrf min_size=408
sgeqrf cpu call=0 gflop=558.6 a_mb=1873 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=8121 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=981.3 a_mb=915.2 b_mb=0 c_mb=0 k1000=2208 ramp=0
dgeqrf gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=8257 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=551.2 a_mb=1766 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=8174 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=984.7 a_mb=2045 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=9998 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=558.6 a_mb=2681 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=4846 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=981.3 a_mb=1158 b_mb=0 c_mb=0 k1000=601.5 ramp=0
dorgqr gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=4233 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=551.2 a_mb=2158 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=5010 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=984.7 a_mb=1936 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=6466 ramp=0
ssyev  min_size=576
ssyev  cpu call=0 gflop=1676 a_mb=11060 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=19798 ramp=0
dsyev  min_size=408
dsyev  cpu call=0 gflop=2944 a_mb=5560 b_mb=0 c_mb=0 k1000=2702 ramp=0
dsyev  gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=18636 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1654 a_mb=10779 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=22143 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=2954 a_mb=10786 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=21148 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1676 a_mb=11204 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=20807 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=4912 a_mb=5606 b_mb=0 c_mb=0 k1000=3293 ramp=0
dsyevd gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=20531 ramp=0
cheevd min_size=408
cheevd cpu call=0 gflop=1654 a_mb=7787 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=20488 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=2954 a_mb=9314 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=24675 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1676 a_mb=28949 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=27844 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3387 a_mb=10201 b_mb=0 c_mb=0 k1000=5739 ramp=0
dsygvd gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=27011 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1654 a_mb=20704 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=27319 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=2954 a_mb=16948 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=34090 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1676 a_mb=16891 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=25816 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=22780 a_mb=3969 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=27566 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1654 a_mb=17351 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=27651 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=2954 a_mb=11148 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=34893 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=558.6 a_mb=1074 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=3147 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=981.3 a_mb=642.7 b_mb=0 c_mb=0 k1000=1336 ramp=0
dgetri gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=4553 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=551.2 a_mb=802.9 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=3944 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=984.7 a_mb=966.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=5019 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1676 a_mb=10419 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=19806 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=7873 a_mb=5864 b_mb=0 c_mb=0 k1000=3134 ramp=0
dsyevr gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=21168 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1654 a_mb=11164 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=22356 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=2954 a_mb=9833 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=24930 ramp=0
ssyevx min_size=576
ssyevx cpu call=0 gflop=1676 a_mb=9841 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=19890 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
dsyevx gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=18577 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
cheevx gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=18577 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=2954 a_mb=10256 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=21246 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=1676 a_mb=12826 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=24007 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
dsygv  gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=23156 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
chegv  gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=23156 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=2954 a_mb=13552 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=30349 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=558.6 a_mb=1999 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.82 a_mb=125 b_mb=62.5 c_mb=0 k1000=2440 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
dsygst gpu call=0 gflop=33.31 a_mb=125 b_mb=62.5 c_mb=0 k1000=3506 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
chegst gpu call=0 gflop=38.08 a_mb=125 b_mb=62.5 c_mb=0 k1000=3506 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=984.7 a_mb=1364 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.45 a_mb=125 b_mb=62.5 c_mb=0 k1000=4612 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=558.6 a_mb=0 b_mb=88.99 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=0 k1000=778.5 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=1302 ramp=0
ctrtrs min_size=1152
ctrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=0 k1000=1302 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=984.7 a_mb=0 b_mb=62.04 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=0 k1000=1824 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=558.6 a_mb=764.4 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=1693 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
dtrtri gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=1976 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
ctrtri gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=1976 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=984.7 a_mb=307.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=2242 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=558.6 a_mb=1141 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=2427 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
dpotri gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=2856 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
cpotri gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=2856 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=984.7 a_mb=697.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=3341 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=558.6 a_mb=0 b_mb=383.5 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=0 k1000=3732 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=4269 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=0 k1000=4269 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=984.7 a_mb=0 b_mb=130.8 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=0 k1000=4661 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=558.6 a_mb=4911 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=11838 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
dgels  gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=13912 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
cgels  gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=13912 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=984.7 a_mb=4591 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=16891 ramp=0
sgesdd min_size=576
sgesdd cpu call=0 gflop=1676 a_mb=12634 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=52454 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=4307 a_mb=7007 b_mb=0 c_mb=0 k1000=2121 ramp=0
dgesdd gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=55558 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=1654 a_mb=8341 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=51078 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=2954 a_mb=6170 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=57654 ramp=0
sgesvd min_size=576
sgesvd cpu call=0 gflop=1676 a_mb=11557 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=52356 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=3932 a_mb=7579 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=54727 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1654 a_mb=8824 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=50206 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=2954 a_mb=7773 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=59412 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1676 a_mb=27108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=0 k1000=48737 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=11720 a_mb=13719 b_mb=0 c_mb=0 k1000=6.378e-12 ramp=0
dgelsd gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=51641 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1654 a_mb=23005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=0 k1000=51187 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=2954 a_mb=18140 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=0 k1000=62336 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1676 a_mb=41925 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=345791 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeev  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=498118 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeev  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=498118 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=2954 a_mb=51440 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=932758 ramp=0
sgeevx min_size=816
sgeevx cpu call=0 gflop=1676 a_mb=51024 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=62.5 k1000=421575 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=62.5 k1000=601716 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=62.5 k1000=601716 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=2954 a_mb=47507 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=62.5 k1000=890143 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=558.6 a_mb=2435 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.82 a_mb=125 b_mb=0 c_mb=0 k1000=10559 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dsytrf gpu call=0 gflop=33.31 a_mb=125 b_mb=0 c_mb=0 k1000=10669 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
csytrf gpu call=0 gflop=38.08 a_mb=125 b_mb=0 c_mb=0 k1000=10669 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=984.7 a_mb=2052 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.45 a_mb=125 b_mb=0 c_mb=0 k1000=12509 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=558.6 a_mb=0 b_mb=10062 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.82 a_mb=62.5 b_mb=125 c_mb=0 k1000=5296 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.31 a_mb=62.5 b_mb=125 c_mb=0 k1000=6277 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.08 a_mb=62.5 b_mb=125 c_mb=0 k1000=6277 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=984.7 a_mb=0 b_mb=3928 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.45 a_mb=62.5 b_mb=125 c_mb=0 k1000=7585 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=558.6 a_mb=3950 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=13253 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=14204 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=14204 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=984.7 a_mb=3108 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=19420 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=558.6 a_mb=290.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=3849 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
dgecon gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=5008 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
cgecon gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=5008 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=984.7 a_mb=330.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=7639 ramp=0
spocon min_size=3264
spocon cpu call=0 gflop=558.6 a_mb=402.4 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=3958 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=5524 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=5524 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=984.7 a_mb=462.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=8431 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1676 a_mb=56410 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=45952 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
dgelss gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=52275 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
cgelss gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=52275 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=2954 a_mb=62399 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=63563 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=558.6 a_mb=1467 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.82 a_mb=125 b_mb=125 c_mb=0 k1000=12856 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
dgeqrt gpu call=0 gflop=33.31 a_mb=125 b_mb=125 c_mb=0 k1000=14468 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
cgeqrt gpu call=0 gflop=38.08 a_mb=125 b_mb=125 c_mb=0 k1000=14468 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=984.7 a_mb=1151 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.45 a_mb=125 b_mb=125 c_mb=0 k1000=16688 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=558.6 a_mb=278.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=7939 ramp=0
dtrcon min_size=4608
dtrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=8876 ramp=0
ctrcon min_size=4608
ctrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=8876 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=984.7 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=10207 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=2048
sgemm  min_size=182
sgemm  cpu call=8.623 gflop=2140 a_mb=11.19 b_mb=17.2 c_mb=7.57 k1000=21.59 ramp=33.83
sgemm  gpu call=57.36 gflop=24.89 a_mb=10.22 b_mb=6.704 c_mb=13.02 k1000=0 ramp=77.31
dgemm  min_size=90
dgemm  cpu call=12.52 gflop=3878 a_mb=0 b_mb=18.27 c_mb=6.855 k1000=49.59 ramp=24.41
dgemm  gpu call=54.6 gflop=40.87 a_mb=3.294 b_mb=11.14 c_mb=8.896 k1000=1.273 ramp=83.28
cgemm  min_size=115
cgemm  cpu call=8.681 gflop=2096 a_mb=0 b_mb=4.921 c_mb=10.45 k1000=88.09 ramp=19.34
cgemm  gpu call=43.66 gflop=27.02 a_mb=5.057 b_mb=9.572 c_mb=9.772 k1000=0.6881 ramp=86.52
zgemm  min_size=71
zgemm  cpu call=15.36 gflop=3842 a_mb=11.96 b_mb=15.53 c_mb=17.6 k1000=99.07 ramp=0.7862
zgemm  gpu call=51.71 gflop=21.31 a_mb=11.39 b_mb=13.77 c_mb=12.26 k1000=0 ramp=70.76
ssymm  min_size=214
ssymm  cpu call=0 gflop=1955 a_mb=94.87 b_mb=23.05 c_mb=0 k1000=19.26 ramp=43.94
ssymm  gpu call=61.24 gflop=23.1 a_mb=15.25 b_mb=0 c_mb=0 k1000=17.64 ramp=100.6
dsymm  min_size=168
dsymm  cpu call=0 gflop=4090 a_mb=25.07 b_mb=28.19 c_mb=0 k1000=165.3 ramp=6.574
dsymm  gpu call=61.94 gflop=108.5 a_mb=10.56 b_mb=0 c_mb=0 k1000=40.79 ramp=109.5
csymm  min_size=131
csymm  cpu call=0 gflop=1942 a_mb=46.04 b_mb=21.02 c_mb=0 k1000=168.9 ramp=19.87
csymm  gpu call=52.1 gflop=21.68 a_mb=13.51 b_mb=0 c_mb=0 k1000=43.37 ramp=102.1
zsymm  min_size=110
zsymm  cpu call=9.934 gflop=4117 a_mb=26.3 b_mb=20.47 c_mb=0 k1000=91.91 ramp=5.959
zsymm  gpu call=36.1 gflop=108.2 a_mb=13.7 b_mb=0 c_mb=0 k1000=67.19 ramp=101.1
chemm  min_size=147
chemm  cpu call=6.255 gflop=1987 a_mb=52.02 b_mb=0 c_mb=0 k1000=0 ramp=43.5
chemm  gpu call=60.52 gflop=21.86 a_mb=17.76 b_mb=0 c_mb=0 k1000=3.093 ramp=106.3
zhemm  min_size=116
zhemm  cpu call=4.367 gflop=3966 a_mb=31.36 b_mb=43.34 c_mb=0 k1000=138 ramp=0
zhemm  gpu call=41.02 gflop=106.9 a_mb=10.79 b_mb=0 c_mb=0 k1000=103 ramp=99.52
ssyrk  min_size=109
ssyrk  cpu call=3.291 gflop=2150 a_mb=103.2 b_mb=0 c_mb=0 k1000=35.43 ramp=61.78
ssyrk  gpu call=46.6 gflop=12.59 a_mb=0 b_mb=0 c_mb=12.47 k1000=5.149 ramp=102.2
dsyrk  min_size=117
dsyrk  cpu call=0 gflop=3235 a_mb=138.1 b_mb=0 c_mb=4.147 k1000=95.45 ramp=65.59
dsyrk  gpu call=47.15 gflop=19.41 a_mb=10.28 b_mb=0 c_mb=11.63 k1000=0 ramp=90.79
csyrk  min_size=66
csyrk  cpu call=38.51 gflop=2246 a_mb=37.86 b_mb=0 c_mb=8.897 k1000=70.88 ramp=0
csyrk  gpu call=21.25 gflop=11.76 a_mb=0 b_mb=0 c_mb=4.113 k1000=0 ramp=130.2
zsyrk  min_size=64
zsyrk  cpu call=43.68 gflop=3304 a_mb=116.6 b_mb=0 c_mb=22.39 k1000=79.95 ramp=0
zsyrk  gpu call=21.68 gflop=39.02 a_mb=0 b_mb=0 c_mb=10.1 k1000=12.02 ramp=117.9
cherk  min_size=69
cherk  cpu call=11.37 gflop=2022 a_mb=174.4 b_mb=0 c_mb=6.957 k1000=28.34 ramp=13.91
cherk  gpu call=30.69 gflop=10.37 a_mb=1.389 b_mb=0 c_mb=7.184 k1000=0 ramp=120.3
zherk  min_size=66
zherk  cpu call=42 gflop=3501 a_mb=53.16 b_mb=0 c_mb=19.9 k1000=217.6 ramp=0
zherk  gpu call=50.48 gflop=45.04 a_mb=1.915 b_mb=0 c_mb=12.12 k1000=0 ramp=90.3
ssyr2k min_size=85
ssyr2k cpu call=13.69 gflop=1933 a_mb=316 b_mb=0 c_mb=1.423 k1000=21.08 ramp=8.173
ssyr2k gpu call=41.76 gflop=20.25 a_mb=0 b_mb=0 c_mb=9.169 k1000=0 ramp=118.3
dsyr2k min_size=98
dsyr2k cpu call=0 gflop=3422 a_mb=330.4 b_mb=0 c_mb=1.287 k1000=28.19 ramp=15.15
dsyr2k gpu call=49 gflop=48.74 a_mb=0 b_mb=0 c_mb=9.599 k1000=0 ramp=114.8
csyr2k min_size=79
csyr2k cpu call=9.401 gflop=1995 a_mb=177.4 b_mb=0 c_mb=3.067 k1000=38.01 ramp=1.267
csyr2k gpu call=46.48 gflop=22.19 a_mb=0 b_mb=0 c_mb=10.16 k1000=4.055 ramp=107.2
zsyr2k min_size=83
zsyr2k cpu call=0 gflop=3796 a_mb=155.4 b_mb=0 c_mb=8.917 k1000=25.64 ramp=23.51
zsyr2k gpu call=33.58 gflop=47.45 a_mb=0 b_mb=0 c_mb=9.336 k1000=0 ramp=118.8
cher2k min_size=93
cher2k cpu call=0 gflop=2066 a_mb=136.5 b_mb=0 c_mb=0 k1000=36.93 ramp=25.13
cher2k gpu call=51.25 gflop=22.63 a_mb=0 b_mb=0 c_mb=10.88 k1000=11.48 ramp=101.8
zher2k min_size=57
zher2k cpu call=8.412 gflop=3783 a_mb=182.1 b_mb=0 c_mb=13.21 k1000=42.33 ramp=0
zher2k gpu call=38.84 gflop=49.69 a_mb=2.304 b_mb=0 c_mb=8.88 k1000=0 ramp=107.9
strmm  min_size=188
strmm  cpu call=0 gflop=1709 a_mb=204.6 b_mb=0 c_mb=17.37 k1000=7.359 ramp=30.34
strmm  gpu call=68.79 gflop=30.61 a_mb=4.559 b_mb=0 c_mb=15.59 k1000=0 ramp=132.1
dtrmm  min_size=188
dtrmm  cpu call=19.71 gflop=3281 a_mb=167.1 b_mb=0 c_mb=25.71 k1000=0 ramp=0
dtrmm  gpu call=46.7 gflop=102 a_mb=5.323 b_mb=0 c_mb=5.922 k1000=7.412 ramp=161.6
ctrmm  min_size=114
ctrmm  cpu call=0 gflop=1653 a_mb=188.8 b_mb=0 c_mb=94.54 k1000=162.2 ramp=0
ctrmm  gpu call=77.34 gflop=27.58 a_mb=7.511 b_mb=0 c_mb=13.48 k1000=0 ramp=145.3
ztrmm  min_size=133
ztrmm  cpu call=0 gflop=3250 a_mb=138.9 b_mb=0 c_mb=77.64 k1000=154.3 ramp=0
ztrmm  gpu call=27.08 gflop=107.4 a_mb=0.5263 b_mb=0 c_mb=0 k1000=79.58 ramp=180.7
strsm  min_size=167
strsm  cpu call=0 gflop=2076 a_mb=174.1 b_mb=0 c_mb=172.7 k1000=280.7 ramp=0.3069
strsm  gpu call=52.96 gflop=0 a_mb=1.499 b_mb=0 c_mb=14.04 k1000=133.9 ramp=135
dtrsm  min_size=136
dtrsm  cpu call=0 gflop=4931 a_mb=104 b_mb=0 c_mb=160 k1000=175.4 ramp=0
dtrsm  gpu call=45.01 gflop=0 a_mb=4.091 b_mb=0 c_mb=31.87 k1000=152.4 ramp=119
ctrsm  min_size=107
ctrsm  cpu call=0 gflop=2051 a_mb=124 b_mb=0 c_mb=208.7 k1000=274.7 ramp=0
ctrsm  gpu call=61.11 gflop=0 a_mb=0 b_mb=0 c_mb=4.985 k1000=150.8 ramp=163.4
ztrsm  min_size=97
ztrsm  cpu call=25.95 gflop=4826 a_mb=146.9 b_mb=0 c_mb=111 k1000=0.2212 ramp=0
ztrsm  gpu call=25.55 gflop=25.5 a_mb=6.464 b_mb=0 c_mb=15.81 k1000=108.6 ramp=173.5
sgetrf min_size=576
sgetrf cpu call=0 gflop=558.6 a_mb=668.1 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=5072 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=981.3 a_mb=117.4 b_mb=0 c_mb=0 k1000=2445 ramp=0
dgetrf gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=5702 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=551.2 a_mb=500.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=5295 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=984.7 a_mb=461 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=6996 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=558.6 a_mb=0 b_mb=325.9 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2659 ramp=0
dgetrs min_size=1152
dgetrs cpu call=0 gflop=981.3 a_mb=0 b_mb=548.2 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=3124 ramp=0
cgetrs min_size=816
cgetrs cpu call=0 gflop=551.2 a_mb=0 b_mb=192.4 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2774 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=984.7 a_mb=0 b_mb=158.8 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4562 ramp=0
sgesv  min_size=914
sgesv  cpu call=0 gflop=558.6 a_mb=849.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=7497 ramp=0
dgesv  min_size=647
dgesv  cpu call=0 gflop=1022 a_mb=411.2 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dgesv  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=8520 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=551.2 a_mb=876.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=8234 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=984.7 a_mb=462.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=10899 ramp=0
spotrf min_size=1152
spotrf cpu call=0 gflop=558.6 a_mb=409.7 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=2193 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=981.3 a_mb=212.2 b_mb=0 c_mb=0 k1000=535.4 ramp=0
dpotrf gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=2580 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=551.2 a_mb=241.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=2752 ramp=0
zpotrf min_size=288
zpotrf cpu call=0 gflop=984.7 a_mb=278.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=3398 ramp=0
spotrs min_size=576
spotrs cpu call=0 gflop=558.6 a_mb=0 b_mb=260.2 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1777 ramp=0
dpotrs min_size=576
dpotrs cpu call=0 gflop=981.3 a_mb=0 b_mb=289.7 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2000 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=551.2 a_mb=0 b_mb=105.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2059 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=984.7 a_mb=0 b_mb=123.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2796 ramp=0
sposv  min_size=983
sposv  cpu call=0 gflop=558.6 a_mb=779.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3321 ramp=0
dposv  min_size=1101
dposv  cpu call=0 gflop=981.3 a_mb=812.9 b_mb=0 c_mb=0 k1000=20.6 ramp=0
dposv  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4839 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=551.2 a_mb=433.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4180 ramp=0
zposv  min_size=780
zposv  cpu call=0 gflop=984.7 a_mb=394.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=5601 ramp=0
sgeqrf min_size=408
sgeqrf cpu call=0 gflop=558.6 a_mb=1873 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=8121 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=981.3 a_mb=915.2 b_mb=0 c_mb=0 k1000=2208 ramp=0
dgeqrf gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=8257 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=551.2 a_mb=1766 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=8174 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=984.7 a_mb=2045 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=9998 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=558.6 a_mb=2681 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=4846 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=981.3 a_mb=1158 b_mb=0 c_mb=0 k1000=601.5 ramp=0
dorgqr gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=4233 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=551.2 a_mb=2158 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=5010 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=984.7 a_mb=1936 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=6466 ramp=0
ssyev  min_size=576
ssyev  cpu call=0 gflop=1676 a_mb=11060 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=19798 ramp=0
dsyev  min_size=408
dsyev  cpu call=0 gflop=2944 a_mb=5560 b_mb=0 c_mb=0 k1000=2702 ramp=0
dsyev  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=18636 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1654 a_mb=10779 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=22143 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=2954 a_mb=10786 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=21148 ramp=0
ssyevd min_size=408
ssyevd cpu call=0 gflop=1676 a_mb=11204 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=20807 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=4912 a_mb=5606 b_mb=0 c_mb=0 k1000=3293 ramp=0
dsyevd gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=20531 ramp=0
cheevd min_size=408
cheevd cpu call=0 gflop=1654 a_mb=7787 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=20488 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=2954 a_mb=9314 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=24675 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=1676 a_mb=28949 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=27844 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=3387 a_mb=10201 b_mb=0 c_mb=0 k1000=5739 ramp=0
dsygvd gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=27011 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1654 a_mb=20704 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=27319 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=2954 a_mb=16948 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=34090 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=1676 a_mb=16891 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=25816 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=22780 a_mb=3969 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=27566 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1654 a_mb=17351 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=27651 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=2954 a_mb=11148 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=34893 ramp=0
sgetri min_size=288
sgetri cpu call=0 gflop=558.6 a_mb=1074 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=3147 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=981.3 a_mb=642.7 b_mb=0 c_mb=0 k1000=1336 ramp=0
dgetri gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=4553 ramp=0
cgetri min_size=288
cgetri cpu call=0 gflop=551.2 a_mb=802.9 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=3944 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=984.7 a_mb=966.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=5019 ramp=0
ssyevr min_size=408
ssyevr cpu call=0 gflop=1676 a_mb=10419 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.82 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=19806 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=7873 a_mb=5864 b_mb=0 c_mb=0 k1000=3134 ramp=0
dsyevr gpu call=0 gflop=33.31 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=21168 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=1654 a_mb=11164 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.08 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=22356 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=2954 a_mb=9833 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.45 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=24930 ramp=0
ssyevx min_size=576
ssyevx cpu call=0 gflop=1676 a_mb=9841 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.82 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=19890 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
dsyevx gpu call=0 gflop=33.31 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=18577 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
cheevx gpu call=0 gflop=38.08 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=18577 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=2954 a_mb=10256 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.45 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=21246 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=1676 a_mb=12826 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=24007 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
dsygv  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=23156 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
chegv  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=23156 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=2954 a_mb=13552 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=30349 ramp=0
ssygst min_size=288
ssygst cpu call=0 gflop=558.6 a_mb=1999 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.82 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=2440 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
dsygst gpu call=0 gflop=33.31 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=3506 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
chegst gpu call=0 gflop=38.08 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=3506 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=984.7 a_mb=1364 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.45 a_mb=62.5 b_mb=31.25 c_mb=0 k1000=4612 ramp=0
strtrs min_size=1152
strtrs cpu call=0 gflop=558.6 a_mb=0 b_mb=88.99 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=778.5 ramp=0
dtrtrs min_size=1152
dtrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1302 ramp=0
ctrtrs min_size=1152
ctrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1302 ramp=0
ztrtrs min_size=816
ztrtrs cpu call=0 gflop=984.7 a_mb=0 b_mb=62.04 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1824 ramp=0
strtri min_size=408
strtri cpu call=0 gflop=558.6 a_mb=764.4 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=1693 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
dtrtri gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=1976 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
ctrtri gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=1976 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=984.7 a_mb=307.5 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=2242 ramp=0
spotri min_size=288
spotri cpu call=0 gflop=558.6 a_mb=1141 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=2427 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
dpotri gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=2856 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
cpotri gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=2856 ramp=0
zpotri min_size=288
zpotri cpu call=0 gflop=984.7 a_mb=697.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=3341 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=558.6 a_mb=0 b_mb=383.5 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=3732 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4269 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4269 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=984.7 a_mb=0 b_mb=130.8 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=4661 ramp=0
sgels  min_size=414
sgels  cpu call=0 gflop=558.6 a_mb=4911 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=11838 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
dgels  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13912 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
cgels  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13912 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=984.7 a_mb=4591 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=16891 ramp=0
sgesdd min_size=576
sgesdd cpu call=0 gflop=1676 a_mb=12634 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.82 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=52454 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=4307 a_mb=7007 b_mb=0 c_mb=0 k1000=2121 ramp=0
dgesdd gpu call=0 gflop=33.31 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=55558 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=1654 a_mb=8341 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.08 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=51078 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=2954 a_mb=6170 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.45 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=57654 ramp=0
sgesvd min_size=576
sgesvd cpu call=0 gflop=1676 a_mb=11557 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.82 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=52356 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=3932 a_mb=7579 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.31 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=54727 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=1654 a_mb=8824 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.08 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=50206 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=2954 a_mb=7773 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.45 a_mb=31.25 b_mb=31.25 c_mb=31.25 k1000=59412 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=1676 a_mb=27108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=48737 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=11720 a_mb=13719 b_mb=0 c_mb=0 k1000=6.378e-12 ramp=0
dgelsd gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=51641 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=1654 a_mb=23005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=51187 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=2954 a_mb=18140 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=62336 ramp=0
sgeev  min_size=816
sgeev  cpu call=0 gflop=1676 a_mb=41925 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.82 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=345791 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeev  gpu call=0 gflop=33.31 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=498118 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeev  gpu call=0 gflop=38.08 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=498118 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=2954 a_mb=51440 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.45 a_mb=31.25 b_mb=0 c_mb=31.25 k1000=932758 ramp=0
sgeevx min_size=816
sgeevx cpu call=0 gflop=1676 a_mb=51024 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=421575 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=601716 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=601716 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=2954 a_mb=47507 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=31.25 k1000=890143 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=558.6 a_mb=2435 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.82 a_mb=62.5 b_mb=0 c_mb=0 k1000=10559 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
dsytrf gpu call=0 gflop=33.31 a_mb=62.5 b_mb=0 c_mb=0 k1000=10669 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
csytrf gpu call=0 gflop=38.08 a_mb=62.5 b_mb=0 c_mb=0 k1000=10669 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=984.7 a_mb=2052 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.45 a_mb=62.5 b_mb=0 c_mb=0 k1000=12509 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=558.6 a_mb=0 b_mb=10062 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.82 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=5296 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.31 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=6277 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.08 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=6277 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=984.7 a_mb=0 b_mb=3928 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.45 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=7585 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=558.6 a_mb=3950 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13253 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=14204 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=14204 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=984.7 a_mb=3108 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=19420 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=558.6 a_mb=290.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.82 a_mb=31.25 b_mb=0 c_mb=0 k1000=3849 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
dgecon gpu call=0 gflop=33.31 a_mb=31.25 b_mb=0 c_mb=0 k1000=5008 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
cgecon gpu call=0 gflop=38.08 a_mb=31.25 b_mb=0 c_mb=0 k1000=5008 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=984.7 a_mb=330.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.45 a_mb=31.25 b_mb=0 c_mb=0 k1000=7639 ramp=0
spocon min_size=3264
spocon cpu call=0 gflop=558.6 a_mb=402.4 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.82 a_mb=31.25 b_mb=0 c_mb=0 k1000=3958 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.31 a_mb=31.25 b_mb=0 c_mb=0 k1000=5524 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.08 a_mb=31.25 b_mb=0 c_mb=0 k1000=5524 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=984.7 a_mb=462.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.45 a_mb=31.25 b_mb=0 c_mb=0 k1000=8431 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=1676 a_mb=56410 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=45952 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
dgelss gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=52275 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
cgelss gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=52275 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=2954 a_mb=62399 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=63563 ramp=0
sgeqrt min_size=1152
sgeqrt cpu call=0 gflop=558.6 a_mb=1467 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.82 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=12856 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
dgeqrt gpu call=0 gflop=33.31 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=14468 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
cgeqrt gpu call=0 gflop=38.08 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=14468 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=984.7 a_mb=1151 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.45 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=16688 ramp=0
strcon min_size=9216
strcon cpu call=0 gflop=558.6 a_mb=278.6 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.82 a_mb=31.25 b_mb=0 c_mb=0 k1000=7939 ramp=0
dtrcon min_size=4608
dtrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.31 a_mb=31.25 b_mb=0 c_mb=0 k1000=8876 ramp=0
ctrcon min_size=4608
ctrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.08 a_mb=31.25 b_mb=0 c_mb=0 k1000=8876 ramp=0
ztrcon min_size=2048
ztrcon cpu call=0 gflop=984.7 a_mb=1024 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.45 a_mb=31.25 b_mb=0 c_mb=0 k1000=10207 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
strided_copy min_size=2048
sgemm  min_size=195
sgemm  cpu call=0 gflop=1096 a_mb=1.042 b_mb=26.45 c_mb=2.921 k1000=56.06 ramp=48.37
sgemm  gpu call=56.89 gflop=0 a_mb=13.45 b_mb=15.87 c_mb=15.68 k1000=5.735 ramp=64.1
dgemm  min_size=81
dgemm  cpu call=0.1244 gflop=1917 a_mb=0 b_mb=29.28 c_mb=10.01 k1000=99.44 ramp=27.33
dgemm  gpu call=51.62 gflop=0 a_mb=12.08 b_mb=14.5 c_mb=11.26 k1000=0 ramp=82.43
cgemm  min_size=116
cgemm  cpu call=4.669 gflop=1095 a_mb=0 b_mb=20.04 c_mb=3.464 k1000=88.35 ramp=26.91
cgemm  gpu call=59.61 gflop=0.5355 a_mb=15.39 b_mb=12 c_mb=16.82 k1000=8.698 ramp=60.04
zgemm  min_size=84
zgemm  cpu call=28.63 gflop=1953 a_mb=8.579 b_mb=12.61 c_mb=10.84 k1000=130.5 ramp=0
zgemm  gpu call=53.08 gflop=0 a_mb=10.7 b_mb=16.92 c_mb=12.19 k1000=0 ramp=70.6
ssymm  min_size=235
ssymm  cpu call=1.709 gflop=1152 a_mb=30.62 b_mb=48.58 c_mb=0 k1000=126.9 ramp=17.71
ssymm  gpu call=51.28 gflop=8.468 a_mb=22.53 b_mb=10.53 c_mb=0 k1000=17.35 ramp=94.68
dsymm  min_size=95
dsymm  cpu call=14.38 gflop=1929 a_mb=22.41 b_mb=27.51 c_mb=0 k1000=189.9 ramp=0
dsymm  gpu call=59.95 gflop=0 a_mb=17.48 b_mb=22.09 c_mb=0 k1000=72.86 ramp=92.81
csymm  min_size=135
csymm  cpu call=4.281 gflop=1190 a_mb=19.96 b_mb=1.038 c_mb=0 k1000=90.21 ramp=36.72
csymm  gpu call=49.62 gflop=10.12 a_mb=21.67 b_mb=7.446 c_mb=0 k1000=30.38 ramp=93.78
zsymm  min_size=149
zsymm  cpu call=8.93 gflop=1944 a_mb=15.08 b_mb=16.91 c_mb=0 k1000=171.3 ramp=18.21
zsymm  gpu call=27.64 gflop=15.28 a_mb=16.21 b_mb=6.819 c_mb=0 k1000=145.5 ramp=97.55
chemm  min_size=129
chemm  cpu call=13.29 gflop=1169 a_mb=24.54 b_mb=15.14 c_mb=0 k1000=157.7 ramp=8.86
chemm  gpu call=48.66 gflop=13.81 a_mb=18.61 b_mb=1.279 c_mb=0 k1000=38.67 ramp=96.46
zhemm  min_size=120
zhemm  cpu call=4.118 gflop=1913 a_mb=15.32 b_mb=29.56 c_mb=0 k1000=283.5 ramp=5.838
zhemm  gpu call=33.47 gflop=0.2499 a_mb=17.53 b_mb=20.46 c_mb=0 k1000=130 ramp=89.6
ssyrk  min_size=134
ssyrk  cpu call=38.99 gflop=653.3 a_mb=384.8 b_mb=0 c_mb=17.98 k1000=0 ramp=0
ssyrk  gpu call=43.22 gflop=12.87 a_mb=0 b_mb=0 c_mb=14.09 k1000=10.01 ramp=97.9
dsyrk  min_size=102
dsyrk  cpu call=43.32 gflop=1874 a_mb=84.82 b_mb=0 c_mb=4.588 k1000=298.9 ramp=21.09
dsyrk  gpu call=37.56 gflop=6.895 a_mb=9.64 b_mb=0 c_mb=14.01 k1000=0 ramp=98.98
csyrk  min_size=77
csyrk  cpu call=37.8 gflop=716.5 a_mb=306.1 b_mb=0 c_mb=10.97 k1000=45.97 ramp=0
csyrk  gpu call=38.49 gflop=7.997 a_mb=6.358 b_mb=0 c_mb=14.57 k1000=12.84 ramp=91.63
zsyrk  min_size=64
zsyrk  cpu call=71.77 gflop=1597 a_mb=205 b_mb=0 c_mb=7.362 k1000=41.86 ramp=0
zsyrk  gpu call=28.65 gflop=5.44 a_mb=10.45 b_mb=0 c_mb=13.58 k1000=0 ramp=100.6
cherk  min_size=75
cherk  cpu call=43.75 gflop=660.5 a_mb=367.9 b_mb=0 c_mb=11.81 k1000=0 ramp=0
cherk  gpu call=35.48 gflop=12.69 a_mb=0.2637 b_mb=0 c_mb=13.93 k1000=0 ramp=102.8
zherk  min_size=65
zherk  cpu call=84.06 gflop=1693 a_mb=151.9 b_mb=0 c_mb=10.21 k1000=61.47 ramp=0
zherk  gpu call=34.17 gflop=7.218 a_mb=9.973 b_mb=0 c_mb=13.74 k1000=0 ramp=95.91
ssyr2k min_size=132
ssyr2k cpu call=14.16 gflop=993.1 a_mb=427.2 b_mb=0 c_mb=1.085 k1000=0 ramp=18.96
ssyr2k gpu call=42.88 gflop=17.43 a_mb=0 b_mb=0 c_mb=9.251 k1000=0 ramp=115
dsyr2k min_size=93
dsyr2k cpu call=20.49 gflop=1995 a_mb=323 b_mb=0 c_mb=7.472 k1000=43.97 ramp=0
dsyr2k gpu call=38.96 gflop=10.15 a_mb=17.56 b_mb=0 c_mb=13.93 k1000=0 ramp=111.7
csyr2k min_size=75
csyr2k cpu call=3.196 gflop=1039 a_mb=295.7 b_mb=0 c_mb=0 k1000=24.26 ramp=11.07
csyr2k gpu call=49.57 gflop=18.44 a_mb=0 b_mb=0 c_mb=11.69 k1000=0 ramp=98.42
zsyr2k min_size=59
zsyr2k cpu call=0 gflop=2099 a_mb=258.4 b_mb=0 c_mb=2.297 k1000=19.03 ramp=9.115
zsyr2k gpu call=37.5 gflop=12.24 a_mb=17.25 b_mb=0 c_mb=14.04 k1000=0 ramp=104.9
cher2k min_size=58
cher2k cpu call=6.847 gflop=1062 a_mb=260 b_mb=0 c_mb=2.332 k1000=71.93 ramp=1.784
cher2k gpu call=47.71 gflop=12.82 a_mb=10.97 b_mb=0 c_mb=13.18 k1000=0 ramp=96.49
zher2k min_size=62
zher2k cpu call=5.205 gflop=2266 a_mb=127.8 b_mb=0 c_mb=0 k1000=90.6 ramp=27.06
zher2k gpu call=52.44 gflop=5.581 a_mb=24.85 b_mb=0 c_mb=18.84 k1000=0 ramp=77.01
strmm  min_size=127
strmm  cpu call=4.899 gflop=970.4 a_mb=237.7 b_mb=0 c_mb=17.29 k1000=66.51 ramp=4.823
strmm  gpu call=81.26 gflop=0 a_mb=16.71 b_mb=0 c_mb=25.24 k1000=0 ramp=102.7
dtrmm  min_size=175
dtrmm  cpu call=0 gflop=1938 a_mb=144.5 b_mb=0 c_mb=19.07 k1000=156.3 ramp=0
dtrmm  gpu call=39.85 gflop=18.97 a_mb=8.199 b_mb=0 c_mb=13.86 k1000=60.01 ramp=145.7
ctrmm  min_size=101
ctrmm  cpu call=0 gflop=929.6 a_mb=271.4 b_mb=0 c_mb=61.79 k1000=107.8 ramp=0
ctrmm  gpu call=111.5 gflop=0 a_mb=20.29 b_mb=0 c_mb=24.86 k1000=31.82 ramp=76.32
ztrmm  min_size=122
ztrmm  cpu call=0 gflop=1902 a_mb=149.1 b_mb=0 c_mb=44.48 k1000=209.9 ramp=0
ztrmm  gpu call=12.58 gflop=24.42 a_mb=6.513 b_mb=0 c_mb=6.407 k1000=186.1 ramp=159.6
strsm  min_size=115
strsm  cpu call=26.41 gflop=836.5 a_mb=200.6 b_mb=0 c_mb=132.3 k1000=212.3 ramp=0
strsm  gpu call=44.22 gflop=12.95 a_mb=3.991 b_mb=0 c_mb=6.652 k1000=153.3 ramp=133.9
dtrsm  min_size=133
dtrsm  cpu call=0 gflop=2042 a_mb=218.2 b_mb=0 c_mb=119.8 k1000=96.16 ramp=0
dtrsm  gpu call=45.02 gflop=0 a_mb=9.301 b_mb=0 c_mb=17.82 k1000=106.1 ramp=132.8
ctrsm  min_size=141
ctrsm  cpu call=5.544 gflop=850.7 a_mb=182.9 b_mb=0 c_mb=134.5 k1000=249.6 ramp=0
ctrsm  gpu call=70.13 gflop=8.323 a_mb=5.78 b_mb=0 c_mb=7.338 k1000=201.2 ramp=136.5
ztrsm  min_size=150
ztrsm  cpu call=0 gflop=2183 a_mb=126.2 b_mb=0 c_mb=88.1 k1000=170.2 ramp=0
ztrsm  gpu call=20.51 gflop=0 a_mb=2.01 b_mb=0 c_mb=13.71 k1000=234.2 ramp=152.5
dspmv  min_size=128
dspmv  cpu call=0 gflop=167496 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=67995 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=162
scopy  cpu call=0 gflop=758880 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=157425 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=128
dcopy  cpu call=0 gflop=1513684 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=347067 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=128
ccopy  cpu call=0 gflop=766209 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=158467 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1381814 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=352150 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=162
sswap  cpu call=0 gflop=815248 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=238352 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=128
dswap  cpu call=0 gflop=1919120 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=503958 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  min_size=128
cswap  cpu call=0 gflop=742708 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  gpu call=0 gflop=251080 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=162
zswap  cpu call=0 gflop=1505073 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=485024 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=383350 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=80574 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=81
drotm  cpu call=0 gflop=428005 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=108706 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=695433 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=118960 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin min_size=256
isamin cpu call=0 gflop=349823 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin gpu call=0 gflop=101251 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin min_size=204
idamin cpu call=0 gflop=1407918 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin gpu call=0 gflop=392963 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin min_size=162
izamin cpu call=0 gflop=699116 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin gpu call=0 gflop=282451 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=384
sgetrf cpu call=0 gflop=1117 a_mb=1336 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=2536 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=1963 a_mb=234.8 b_mb=0 c_mb=0 k1000=4889 ramp=0
dgetrf gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=2851 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=1102 a_mb=1001 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=2647 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=1969 a_mb=922 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=3498 ramp=0
sgetrs min_size=768
sgetrs cpu call=0 gflop=1117 a_mb=0 b_mb=651.7 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1329 ramp=0
dgetrs min_size=768
dgetrs cpu call=0 gflop=1963 a_mb=0 b_mb=1096 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1562 ramp=0
cgetrs min_size=544
cgetrs cpu call=0 gflop=1102 a_mb=0 b_mb=384.9 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1387 ramp=0
zgetrs min_size=384
zgetrs cpu call=0 gflop=1969 a_mb=0 b_mb=317.7 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=2281 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=1117 a_mb=1700 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=3748 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=2045 a_mb=822.4 b_mb=0 c_mb=0 k1000=2.259e-12 ramp=0
dgesv  gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=4260 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=1102 a_mb=1753 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=4117 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=1969 a_mb=924.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=5449 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=1117 a_mb=819.5 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=1097 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=1963 a_mb=424.3 b_mb=0 c_mb=0 k1000=1071 ramp=0
dpotrf gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=1290 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=1102 a_mb=482.9 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=1376 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=1969 a_mb=557.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=1699 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=1117 a_mb=0 b_mb=520.3 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=888.6 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=1963 a_mb=0 b_mb=579.4 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=999.9 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=1102 a_mb=0 b_mb=210.2 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1029 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=1969 a_mb=0 b_mb=246.2 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1398 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=1117 a_mb=1560 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=1660 ramp=0
dposv  min_size=734
dposv  cpu call=0 gflop=1963 a_mb=1626 b_mb=0 c_mb=0 k1000=41.21 ramp=0
dposv  gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=2419 ramp=0
cposv  min_size=520
cposv  cpu call=0 gflop=1102 a_mb=867.3 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=2090 ramp=0
zposv  min_size=520
zposv  cpu call=0 gflop=1969 a_mb=788.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=2800 ramp=0
sgeqrf min_size=272
sgeqrf cpu call=0 gflop=1117 a_mb=3746 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=4060 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=1963 a_mb=1830 b_mb=0 c_mb=0 k1000=4417 ramp=0
dgeqrf gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=4128 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=1102 a_mb=3532 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=4087 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=1969 a_mb=4090 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=4999 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1117 a_mb=5362 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=2423 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=1963 a_mb=2316 b_mb=0 c_mb=0 k1000=1203 ramp=0
dorgqr gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=2116 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=1102 a_mb=4316 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=2505 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=1969 a_mb=3873 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=3233 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=3351 a_mb=22121 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=9899 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=5888 a_mb=11120 b_mb=0 c_mb=0 k1000=5404 ramp=0
dsyev  gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=9318 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=3307 a_mb=21558 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=11071 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=5908 a_mb=21573 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=10574 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=3351 a_mb=22409 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=10403 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=9824 a_mb=11212 b_mb=0 c_mb=0 k1000=6585 ramp=0
dsyevd gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=10265 ramp=0
cheevd min_size=272
cheevd cpu call=0 gflop=3307 a_mb=15574 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=10244 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=5908 a_mb=18628 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=12337 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=3351 a_mb=57898 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=13922 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=6774 a_mb=20402 b_mb=0 c_mb=0 k1000=11478 ramp=0
dsygvd gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=13506 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=3307 a_mb=41409 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=13660 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=5908 a_mb=33897 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=17045 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=3351 a_mb=33781 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=26.13 k1000=12908 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=45559 a_mb=7938 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=26.13 k1000=13783 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=3307 a_mb=34702 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=26.13 k1000=13826 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=5908 a_mb=22296 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=26.13 k1000=17447 ramp=0
sgetri min_size=192
sgetri cpu call=0 gflop=1117 a_mb=2148 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=1573 ramp=0
dgetri min_size=272
dgetri cpu call=0 gflop=1963 a_mb=1285 b_mb=0 c_mb=0 k1000=2671 ramp=0
dgetri gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=2277 ramp=0
cgetri min_size=192
cgetri cpu call=0 gflop=1102 a_mb=1606 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=1972 ramp=0
zgetri min_size=192
zgetri cpu call=0 gflop=1969 a_mb=1933 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=2509 ramp=0
ssyevr min_size=272
ssyevr cpu call=0 gflop=3351 a_mb=20838 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.82 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=9903 ramp=0
dsyevr min_size=192
dsyevr cpu call=0 gflop=15746 a_mb=11729 b_mb=0 c_mb=0 k1000=6269 ramp=0
dsyevr gpu call=0 gflop=33.31 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=10584 ramp=0
cheevr min_size=192
cheevr cpu call=0 gflop=3307 a_mb=22327 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.08 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=11178 ramp=0
zheevr min_size=192
zheevr cpu call=0 gflop=5908 a_mb=19666 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.45 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=12465 ramp=0
ssyevx min_size=384
ssyevx cpu call=0 gflop=3351 a_mb=19682 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevx gpu call=0 gflop=39.82 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=9945 ramp=0
dsyevx min_size=192
dsyevx cpu call=0 gflop=5888 a_mb=10968 b_mb=0 c_mb=0 k1000=8217 ramp=0
dsyevx gpu call=0 gflop=33.31 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=9288 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=2944 a_mb=5484 b_mb=0 c_mb=0 k1000=4108 ramp=0
cheevx gpu call=0 gflop=38.08 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=18577 ramp=0
zheevx min_size=192
zheevx cpu call=0 gflop=5908 a_mb=20512 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.45 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=10623 ramp=0
ssygv  min_size=192
ssygv  cpu call=0 gflop=3351 a_mb=25651 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=12004 ramp=0
dsygv  min_size=192
dsygv  cpu call=0 gflop=5888 a_mb=14462 b_mb=0 c_mb=0 k1000=12488 ramp=0
dsygv  gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=11578 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=2944 a_mb=7231 b_mb=0 c_mb=0 k1000=6244 ramp=0
chegv  gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=23156 ramp=0
zhegv  min_size=192
zhegv  cpu call=0 gflop=5908 a_mb=27104 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=15175 ramp=0
ssygst min_size=192
ssygst cpu call=0 gflop=1117 a_mb=3997 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.82 a_mb=52.26 b_mb=26.13 c_mb=0 k1000=1220 ramp=0
dsygst min_size=272
dsygst cpu call=0 gflop=1963 a_mb=3113 b_mb=0 c_mb=0 k1000=353.7 ramp=0
dsygst gpu call=0 gflop=33.31 a_mb=52.26 b_mb=26.13 c_mb=0 k1000=1753 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=981.3 a_mb=1557 b_mb=0 c_mb=0 k1000=176.9 ramp=0
chegst gpu call=0 gflop=38.08 a_mb=52.26 b_mb=26.13 c_mb=0 k1000=3506 ramp=0
zhegst min_size=192
zhegst cpu call=0 gflop=1969 a_mb=2727 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.45 a_mb=52.26 b_mb=26.13 c_mb=0 k1000=2306 ramp=0
strtrs min_size=768
strtrs cpu call=0 gflop=1117 a_mb=0 b_mb=178 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=389.2 ramp=0
dtrtrs min_size=768
dtrtrs cpu call=0 gflop=1963 a_mb=0 b_mb=212.4 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=651 ramp=0
ctrtrs min_size=1152
ctrtrs cpu call=0 gflop=981.3 a_mb=0 b_mb=106.2 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1302 ramp=0
ztrtrs min_size=544
ztrtrs cpu call=0 gflop=1969 a_mb=0 b_mb=124.1 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=912.1 ramp=0
strtri min_size=272
strtri cpu call=0 gflop=1117 a_mb=1529 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=846.7 ramp=0
dtrtri min_size=544
dtrtri cpu call=0 gflop=1963 a_mb=539.6 b_mb=0 c_mb=0 k1000=1147 ramp=0
dtrtri gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=987.9 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=981.3 a_mb=269.8 b_mb=0 c_mb=0 k1000=573.4 ramp=0
ctrtri gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=1976 ramp=0
ztrtri min_size=272
ztrtri cpu call=0 gflop=1969 a_mb=615 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=1121 ramp=0
spotri min_size=192
spotri cpu call=0 gflop=1117 a_mb=2281 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=1213 ramp=0
dpotri min_size=272
dpotri cpu call=0 gflop=1963 a_mb=755.7 b_mb=0 c_mb=0 k1000=2262 ramp=0
dpotri gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=1428 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=981.3 a_mb=377.8 b_mb=0 c_mb=0 k1000=1131 ramp=0
cpotri gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=2856 ramp=0
zpotri min_size=192
zpotri cpu call=0 gflop=1969 a_mb=1395 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=1671 ramp=0
sormqr min_size=544
sormqr cpu call=0 gflop=1117 a_mb=0 b_mb=767 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=1866 ramp=0
dormqr min_size=544
dormqr cpu call=0 gflop=1963 a_mb=0 b_mb=400.8 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=2134 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=981.3 a_mb=0 b_mb=200.4 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=4269 ramp=0
zunmqr min_size=384
zunmqr cpu call=0 gflop=1969 a_mb=0 b_mb=261.6 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=2331 ramp=0
sgels  min_size=276
sgels  cpu call=0 gflop=1117 a_mb=9821 b_mb=0 c_mb=0 k1000=0 ramp=0
sgels  gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=5919 ramp=0
dgels  min_size=293
dgels  cpu call=0 gflop=1963 a_mb=5924 b_mb=0 c_mb=0 k1000=202.4 ramp=0
dgels  gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=6956 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=981.3 a_mb=2962 b_mb=0 c_mb=0 k1000=101.2 ramp=0
cgels  gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=13912 ramp=0
zgels  min_size=276
zgels  cpu call=0 gflop=1969 a_mb=9182 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=8446 ramp=0
sgesdd min_size=384
sgesdd cpu call=0 gflop=3351 a_mb=25269 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesdd gpu call=0 gflop=39.82 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=26227 ramp=0
dgesdd min_size=272
dgesdd cpu call=0 gflop=8615 a_mb=14013 b_mb=0 c_mb=0 k1000=4242 ramp=0
dgesdd gpu call=0 gflop=33.31 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=27779 ramp=0
cgesdd min_size=272
cgesdd cpu call=0 gflop=3307 a_mb=16681 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesdd gpu call=0 gflop=38.08 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=25539 ramp=0
zgesdd min_size=192
zgesdd cpu call=0 gflop=5908 a_mb=12340 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.45 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=28827 ramp=0
sgesvd min_size=384
sgesvd cpu call=0 gflop=3351 a_mb=23115 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesvd gpu call=0 gflop=39.82 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=26178 ramp=0
dgesvd min_size=192
dgesvd cpu call=0 gflop=7864 a_mb=15158 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesvd gpu call=0 gflop=33.31 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=27364 ramp=0
cgesvd min_size=192
cgesvd cpu call=0 gflop=3307 a_mb=17647 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesvd gpu call=0 gflop=38.08 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=25103 ramp=0
zgesvd min_size=192
zgesvd cpu call=0 gflop=5908 a_mb=15547 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.45 a_mb=26.13 b_mb=26.13 c_mb=26.13 k1000=29706 ramp=0
sgelsd min_size=192
sgelsd cpu call=0 gflop=3351 a_mb=54216 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=24369 ramp=0
dgelsd min_size=192
dgelsd cpu call=0 gflop=23440 a_mb=27438 b_mb=0 c_mb=0 k1000=1.276e-11 ramp=0
dgelsd gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=25821 ramp=0
cgelsd min_size=192
cgelsd cpu call=0 gflop=3307 a_mb=46009 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=25594 ramp=0
zgelsd min_size=192
zgelsd cpu call=0 gflop=5908 a_mb=36280 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=31168 ramp=0
sgeev  min_size=544
sgeev  cpu call=0 gflop=3351 a_mb=83851 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.82 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=172895 ramp=0
dgeev  min_size=384
dgeev  cpu call=0 gflop=26999 a_mb=69444 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
dgeev  gpu call=0 gflop=33.31 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=249059 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=13499 a_mb=34722 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeev  gpu call=0 gflop=38.08 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=498118 ramp=0
zgeev  min_size=384
zgeev  cpu call=0 gflop=5908 a_mb=102880 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.45 a_mb=26.13 b_mb=0 c_mb=26.13 k1000=466379 ramp=0
sgeevx min_size=544
sgeevx cpu call=0 gflop=3351 a_mb=102049 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeevx gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=26.13 k1000=210787 ramp=0
dgeevx min_size=384
dgeevx cpu call=0 gflop=40069 a_mb=75687 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeevx gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=26.13 k1000=300858 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=20035 a_mb=37843 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeevx gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=26.13 k1000=601716 ramp=0
zgeevx min_size=384
zgeevx cpu call=0 gflop=5908 a_mb=95013 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=26.13 k1000=445072 ramp=0
ssytrf min_size=768
ssytrf cpu call=0 gflop=1117 a_mb=4869 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.82 a_mb=52.26 b_mb=0 c_mb=0 k1000=5279 ramp=0
dsytrf min_size=384
dsytrf cpu call=0 gflop=4887 a_mb=3597 b_mb=0 c_mb=0 k1000=2.259e-12 ramp=0
dsytrf gpu call=0 gflop=33.31 a_mb=52.26 b_mb=0 c_mb=0 k1000=5334 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=2444 a_mb=1798 b_mb=0 c_mb=0 k1000=1.129e-12 ramp=0
csytrf gpu call=0 gflop=38.08 a_mb=52.26 b_mb=0 c_mb=0 k1000=10669 ramp=0
zsytrf min_size=272
zsytrf cpu call=0 gflop=1969 a_mb=4104 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.45 a_mb=52.26 b_mb=0 c_mb=0 k1000=6254 ramp=0
ssytrs min_size=192
ssytrs cpu call=0 gflop=1117 a_mb=0 b_mb=20125 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.82 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=2648 ramp=0
dsytrs min_size=192
dsytrs cpu call=0 gflop=1963 a_mb=0 b_mb=9130 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.31 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=3138 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=981.3 a_mb=0 b_mb=4565 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.08 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=6277 ramp=0
zsytrs min_size=192
zsytrs cpu call=0 gflop=1969 a_mb=0 b_mb=7856 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.45 a_mb=26.13 b_mb=52.26 c_mb=0 k1000=3793 ramp=0
ssysv  min_size=734
ssysv  cpu call=0 gflop=1117 a_mb=7899 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=6627 ramp=0
dsysv  min_size=734
dsysv  cpu call=0 gflop=4938 a_mb=6540 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=7102 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=2469 a_mb=3270 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=14204 ramp=0
zsysv  min_size=367
zsysv  cpu call=0 gflop=1969 a_mb=6215 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=9710 ramp=0
sgecon min_size=1088
sgecon cpu call=0 gflop=1117 a_mb=581.8 b_mb=0 c_mb=0 k1000=0 ramp=0
sgecon gpu call=0 gflop=39.82 a_mb=26.13 b_mb=0 c_mb=0 k1000=1924 ramp=0
dgecon min_size=1088
dgecon cpu call=0 gflop=137647 a_mb=283.3 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
dgecon gpu call=0 gflop=33.31 a_mb=26.13 b_mb=0 c_mb=0 k1000=2504 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=68823 a_mb=141.7 b_mb=0 c_mb=0 k1000=7.972e-13 ramp=0
cgecon gpu call=0 gflop=38.08 a_mb=26.13 b_mb=0 c_mb=0 k1000=5008 ramp=0
zgecon min_size=768
zgecon cpu call=0 gflop=1969 a_mb=661 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.45 a_mb=26.13 b_mb=0 c_mb=0 k1000=3819 ramp=0
spocon min_size=2176
spocon cpu call=0 gflop=1117 a_mb=804.9 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.82 a_mb=26.13 b_mb=0 c_mb=0 k1000=1979 ramp=0
dpocon min_size=1536
dpocon cpu call=0 gflop=309737 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.31 a_mb=26.13 b_mb=0 c_mb=0 k1000=2762 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=154868 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.08 a_mb=26.13 b_mb=0 c_mb=0 k1000=5524 ramp=0
zpocon min_size=768
zpocon cpu call=0 gflop=1969 a_mb=925 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.45 a_mb=26.13 b_mb=0 c_mb=0 k1000=4215 ramp=0
sgelss min_size=192
sgelss cpu call=0 gflop=3351 a_mb=112821 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelss gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=22976 ramp=0
dgelss min_size=192
dgelss cpu call=0 gflop=436644 a_mb=76681 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
dgelss gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=26137 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=218322 a_mb=38340 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
cgelss gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=52275 ramp=0
zgelss min_size=192
zgelss cpu call=0 gflop=5908 a_mb=124798 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=31782 ramp=0
sgeqrt min_size=768
sgeqrt cpu call=0 gflop=1117 a_mb=2933 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrt gpu call=0 gflop=39.82 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=6428 ramp=0
dgeqrt min_size=544
dgeqrt cpu call=0 gflop=2386 a_mb=1738 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
dgeqrt gpu call=0 gflop=33.31 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=7234 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=1193 a_mb=868.9 b_mb=0 c_mb=0 k1000=1.594e-12 ramp=0
cgeqrt gpu call=0 gflop=38.08 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=14468 ramp=0
zgeqrt min_size=272
zgeqrt cpu call=0 gflop=1969 a_mb=2303 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.45 a_mb=52.26 b_mb=52.26 c_mb=0 k1000=8344 ramp=0
strcon min_size=6144
strcon cpu call=0 gflop=1117 a_mb=557.3 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.82 a_mb=26.13 b_mb=0 c_mb=0 k1000=3970 ramp=0
dtrcon min_size=3072
dtrcon cpu call=0 gflop=271544 a_mb=156.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.31 a_mb=26.13 b_mb=0 c_mb=0 k1000=4438 ramp=0
ctrcon min_size=4608
ctrcon cpu call=0 gflop=135772 a_mb=78.32 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.08 a_mb=26.13 b_mb=0 c_mb=0 k1000=8876 ramp=0
ztrcon min_size=384
ztrcon cpu call=0 gflop=1969 a_mb=2048 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.45 a_mb=26.13 b_mb=0 c_mb=0 k1000=5103 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=12288 max_n=32 max_k=768 use=s_16x16_element
sgemm min_m=12289 max_n=16 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=12289 max_n=32 max_k=768 aligned=16 use=s_128x16
sgemm max_m=32 max_n=16 min_k=769 unaligned=16 use=s_16x16_element
sgemm min_m=33 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm max_m=64 max_n=16 min_k=769 aligned=16 use=s_16x16
sgemm min_m=65 max_n=16 min_k=769 aligned=16 use=s_128x16
sgemm max_m=12288 min_n=17 max_n=32 min_k=769 unaligned=16 use=s_32x32_element
sgemm min_n=17 max_n=32 min_k=769 aligned=16 use=s_32x32
sgemm max_m=1536 min_n=33 max_n=384 max_k=384 unaligned=16 use=s_16x16_element
sgemm max_m=160 min_n=33 max_n=384 min_k=385 max_k=12288 unaligned=16 use=s_32x32_element
sgemm max_m=160 min_n=385 max_n=12288 max_k=1536 unaligned=16 use=s_32x32_element
sgemm min_m=161 max_m=1536 min_n=385 max_k=160 unaligned=16 use=s_64x64_element
sgemm max_m=16 min_n=33 max_n=1536 min_k=12289 unaligned=16 use=s_16x64_element
sgemm min_m=1537 max_m=12288 min_n=33 max_n=160 max_k=160 unaligned=16 use=s_32x32_element
sgemm min_m=1537 min_n=1537 min_k=17 unaligned=16 use=s_128x64_element
sgemm max_m=16 min_n=33 max_n=12288 max_k=768 aligned=16 use=s_16x16_element
sgemm max_m=16 min_n=33 max_n=12288 min_k=769 aligned=16 use=s_16x128
sgemm min_m=17 max_m=32 min_n=33 max_n=12288 aligned=16 use=s_32x32
sgemm min_m=33 max_m=160 min_n=33 max_n=12288 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=161 max_m=768 min_n=33 max_n=1536 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=161 max_m=768 min_n=1537 max_n=12288 max_k=3072 aligned=16 use=s_64x64
sgemm min_m=769 max_m=12288 min_n=33 max_n=384 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=12289 min_n=33 max_n=384 max_k=3072 aligned=16 use=s_128x64
sgemm min_m=769 min_n=385 max_n=12288 max_k=3072 aligned=16 use=s_64x64
sgemm min_m=33 min_n=33 max_n=12288 min_k=3073 aligned=16 use=s_64x64
sgemm max_m=32 min_n=12289 max_k=12288 aligned=16 use=s_16x128
sgemm min_m=33 max_m=12288 min_n=12289 max_k=12288 aligned=16 use=s_64x64
sgemm max_m=12288 min_n=12289 min_k=12289 aligned=16 use=s_general
sgemm min_m=12289 min_n=12289 aligned=16 use=s_general
dgemm max_m=160 max_n=1536 max_k=768 unaligned=16 use=d_16x16_element
dgemm max_m=160 max_n=1536 max_k=768 aligned=16 use=d_16x16
dgemm max_m=160 min_n=1537 max_n=12288 max_k=160 use=d_32x32_element
dgemm max_m=16 min_n=12289 max_k=768 unaligned=16 use=d_16x64_element
dgemm min_m=161 max_m=1536 max_n=160 max_k=768 use=d_16x16
dgemm min_m=161 max_m=1536 max_n=160 max_k=768 use=d_16x16_element
dgemm min_m=1537 max_n=16 max_k=768 use=d_64x16_element
dgemm min_m=1537 max_m=12288 min_n=17 max_n=160 max_k=160 use=d_32x32_element
dgemm min_m=12289 min_n=17 max_n=32 max_k=384 unaligned=16 use=d_32x32_element
dgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=160 use=d_32x32_element
dgemm min_m=161 max_m=384 min_n=1537 max_n=12288 max_k=64 use=d_64x64_element
dgemm min_m=769 min_n=161 max_k=160 unaligned=16 use=d_64x64_element
dgemm min_m=769 max_m=3072 min_n=161 max_n=768 max_k=160 aligned=16 use=d_64x64
dgemm min_m=1537 min_n=769 max_k=64 aligned=16 use=d_128x64_bulk
dgemm max_m=32 max_n=16 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_n=16 min_k=769 unaligned=16 use=d_64x16_element
dgemm max_m=768 min_n=17 max_n=32 min_k=769 unaligned=16 use=d_32x32_element
dgemm max_m=16 min_n=33 min_k=769 unaligned=16 use=d_16x64_element
dgemm min_m=17 max_m=32 min_n=33 max_n=3072 min_k=769 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=64 min_n=33 max_n=768 min_k=769 unaligned=16 use=d_64x64_element
dgemm min_m=1537 min_n=1537 min_k=769 unaligned=16 use=d_128x64_element
dgemm max_m=32 max_n=1536 min_k=769 max_k=12288 aligned=16 use=d_16x64
dgemm max_m=32 max_n=16 min_k=12289 aligned=16 use=d_16x16
dgemm min_m=33 max_m=768 max_n=160 min_k=769 max_k=12288 aligned=16 use=d_64x32
dgemm min_m=769 max_m=12288 max_n=16 min_k=769 aligned=16 use=d_128x16
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=3073 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 min_n=1537 min_k=65 use=c_split_tf32
cgemm max_m=160 max_n=1536 max_k=384 unaligned=16 use=c_16x16_element
cgemm max_m=32 max_n=32 min_k=385 unaligned=16 use=c_16x16_element
cgemm min_m=33 max_m=160 max_n=32 min_k=385 unaligned=16 use=c_64x16_element
cgemm max_m=160 min_n=33 max_n=1536 min_k=385 unaligned=16 use=c_16x64_element
cgemm max_m=16 min_n=1537 unaligned=16 use=c_16x64_element
cgemm min_m=17 max_m=160 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cgemm min_m=161 max_k=32 unaligned=16 use=c_64x16_element
cgemm min_m=161 max_m=3072 max_n=64 min_k=33 max_k=768 unaligned=16 use=c_16x16_element
cgemm min_m=161 max_m=3072 min_n=65 max_n=768 min_k=33 max_k=160 unaligned=16 use=c_64x16_element
cgemm min_m=3073 max_n=768 min_k=33 max_k=768 unaligned=16 use=c_64x16_element
cgemm min_m=161 max_n=16 min_k=769 unaligned=16 use=c_64x16_element
cgemm min_m=161 max_m=768 min_n=17 max_n=160 min_k=769 unaligned=16 use=c_64x32_element
cgemm min_m=385 max_m=1536 min_n=1537 min_k=161 unaligned=16 use=c_32x32_element
cgemm min_m=1537 min_n=769 min_k=161 unaligned=16 use=c_64x32_element
cgemm max_m=160 max_n=64 max_k=1536 aligned=16 use=c_16x16_element
cgemm min_m=161 max_m=3072 max_n=64 max_k=1536 aligned=16 use=c_16x16
cgemm max_m=384 min_n=65 max_n=768 max_k=1536 aligned=16 use=c_16x16
cgemm min_m=385 max_m=3072 min_n=65 max_n=768 max_k=1536 aligned=16 use=c_32x32
cgemm min_m=3073 max_n=768 max_k=1536 aligned=16 use=c_64x16
cgemm max_m=32 max_n=64 min_k=1537 aligned=16 use=c_16x16
cgemm min_m=33 max_n=16 min_k=1537 aligned=16 use=c_64x16
cgemm min_m=33 min_n=17 max_n=32 min_k=1537 aligned=16 use=c_32x32
cgemm min_m=33 max_m=1536 min_n=33 max_n=64 min_k=1537 aligned=16 use=c_64x16
cgemm max_m=16 min_n=65 max_n=768 min_k=1537 aligned=16 use=c_16x64_element
cgemm min_m=17 min_n=65 max_n=768 min_k=1537 aligned=16 use=c_32x32
cgemm max_m=64 min_n=769 aligned=16 use=c_16x64
cgemm min_m=65 max_m=1536 min_n=769 aligned=16 use=c_32x32
cgemm min_m=1537 min_n=769 aligned=16 use=c_64x32
zgemm min_m=769 max_m=3072 min_n=1537 min_k=161 use=z_64x32_3m
zgemm min_m=3073 min_n=769 min_k=161 use=z_64x32_3m
zgemm max_m=160 max_n=32 max_k=12288 use=z_16x16
zgemm max_m=160 min_n=33 max_n=768 max_k=768 use=z_16x16
zgemm max_m=16 min_n=33 max_n=768 min_k=769 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=64 min_n=33 max_n=768 min_k=769 max_k=12288 use=z_32x32
zgemm max_m=32 min_n=769 max_n=3072 max_k=384 use=z_16x16
zgemm max_m=16 min_n=3073 max_k=768 use=z_16x64
zgemm min_m=17 max_m=32 min_n=3073 max_k=384 use=z_32x32
zgemm min_m=33 max_m=160 min_n=769 max_n=12288 max_k=160 use=z_16x64
zgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=161 max_m=1536 max_n=64 max_k=768 use=z_16x16
zgemm min_m=1537 max_n=16 max_k=768 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=17 max_n=64 max_k=160 use=z_64x16
zgemm min_m=12289 min_n=17 max_n=64 max_k=768 use=z_64x32
zgemm min_m=161 max_m=768 max_n=16 min_k=769 max_k=12288 aligned=32 use=z_64x16
zgemm min_m=769 max_n=16 min_k=769 max_k=12288 unaligned=32 use=z_64x16
zgemm min_m=161 max_m=1536 min_n=65 max_n=1536 max_k=160 use=z_32x32
zgemm min_m=1537 min_n=65 max_n=1536 max_k=160 use=z_64x32
zgemm min_m=161 max_m=12288 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_general
zgemm min_m=1537 min_n=769 max_n=3072 min_k=161 max_k=768 unaligned=32 use=z_64x64
zgemm min_m=385 min_n=3073 min_k=161 max_k=3072 unaligned=32 use=z_64x64
ssymm max_m=768 max_n=384 unaligned=16 use=s_16x16_element
ssymm max_m=32 min_n=385 unaligned=16 use=s_16x64_element
ssymm min_m=33 max_m=160 min_n=385 max_n=3072 min_k=33 max_k=768 unaligned=16 use=s_16x16_element
ssymm min_m=33 max_m=160 min_n=3073 unaligned=16 use=s_64x64_element
ssymm min_m=769 max_m=12288 max_n=160 unaligned=16 use=s_32x32_element
ssymm min_m=12289 max_n=32 unaligned=16 use=s_64x16_element
ssymm min_m=12289 min_n=33 max_n=160 unaligned=16 use=s_128x64_element
ssymm max_m=3072 max_n=160 max_k=768 aligned=16 use=s_16x16
ssymm min_m=3073 max_n=160 max_k=768 aligned=16 use=s_128x64_full
ssymm min_m=3073 max_n=160 max_k=768 aligned=16 use=s_128x16
ssymm min_m=769 max_n=16 min_k=769 aligned=16 use=s_128x16
ssymm min_m=769 min_n=17 max_n=160 min_k=769 aligned=16 use=s_32x32
ssymm max_m=64 min_n=161 max_n=1536 aligned=16 use=s_16x16
ssymm min_m=65 max_m=1536 min_n=161 max_n=1536 aligned=16 use=s_32x32
ssymm max_m=32 min_n=1537 aligned=16 use=s_16x128
ssymm min_m=33 max_m=1536 min_n=1537 aligned=16 use=s_64x64
ssymm min_m=1537 min_n=161 aligned=16 use=s_64x64
dsymm max_m=384 max_n=384 use=d_16x16_element
dsymm max_m=16 min_n=385 max_k=12288 unaligned=16 use=d_16x64_element
dsymm min_m=17 max_m=32 min_n=385 max_k=12288 unaligned=16 use=d_32x32_element
dsymm min_m=33 max_m=160 min_n=385 min_k=33 max_k=3072 unaligned=16 use=d_64x64_element
dsymm max_m=160 min_n=385 max_n=12288 max_k=768 aligned=16 use=d_32x32
dsymm min_m=385 max_m=12288 max_n=160 max_k=160 use=d_32x32_element
dsymm min_m=385 max_m=12288 max_n=32 min_k=161 use=d_64x32
dsymm min_m=12289 min_n=33 max_n=160 max_k=160 unaligned=16 use=d_128x64_element
dsymm min_m=12289 max_n=16 max_k=160 aligned=16 use=d_128x16
dsymm min_m=12289 min_n=17 max_n=160 max_k=160 aligned=16 use=d_64x64_bulk
csymm max_m=160 max_n=3072 use=c_16x16_element
csymm max_m=160 min_n=3073 unaligned=16 use=c_16x64_element
csymm max_m=160 min_n=3073 max_k=160 aligned=16 use=c_16x64
csymm max_m=160 min_n=3073 min_k=161 aligned=16 use=c_16x16_element
csymm min_m=161 max_m=1536 max_n=160 max_k=32 unaligned=16 use=c_16x64_element
csymm min_m=161 max_m=1536 max_n=160 min_k=33 max_k=1536 unaligned=16 use=c_16x16_element
csymm min_m=1537 max_n=160 max_k=1536 unaligned=16 use=c_64x16_element
csymm min_m=161 max_m=768 max_n=160 max_k=1536 aligned=16 use=c_16x16
csymm min_m=769 max_n=160 max_k=1536 aligned=16 use=c_64x16
csymm min_m=161 max_n=160 min_k=1537 use=c_16x16_element
csymm min_m=161 max_m=1536 min_n=1537 min_k=769 unaligned=16 use=c_16x64_element
csymm min_m=1537 min_n=161 min_k=385 unaligned=16 use=c_32x32_element
csymm min_m=161 min_n=161 min_k=161 aligned=16 use=c_32x32
zsymm max_m=160 max_n=1536 max_k=768 use=z_16x16
zsymm max_m=160 min_n=1537 max_n=12288 max_k=160 use=z_32x32
zsymm max_m=32 min_n=12289 max_k=32 use=z_16x64
zsymm min_m=33 max_m=160 min_n=12289 min_k=33 max_k=160 use=z_64x32
zsymm min_m=161 max_m=3072 max_n=160 max_k=384 unaligned=32 use=z_32x32
zsymm min_m=161 max_m=3072 max_n=160 max_k=768 aligned=32 use=z_64x16
zsymm min_m=3073 max_n=16 max_k=16 use=z_64x16
zsymm min_m=3073 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
chemm max_m=384 max_n=768 use=c_16x16
chemm max_m=384 max_n=768 use=c_16x16_element
chemm max_m=32 min_n=769 max_n=12288 max_k=32 use=c_16x16_element
chemm max_m=32 min_n=12289 max_k=32 use=c_16x64
chemm max_m=384 min_n=769 min_k=33 unaligned=16 use=c_16x64_element
chemm max_m=384 min_n=769 min_k=33 max_k=1536 aligned=16 use=c_16x64
chemm max_m=384 min_n=769 min_k=1537 aligned=16 use=c_16x16_element
chemm min_m=385 max_m=3072 max_n=160 use=c_16x16_element
chemm min_m=3073 max_n=160 use=c_64x16_element
chemm min_m=385 min_n=161 max_n=1536 min_k=161 unaligned=16 use=c_64x16_element
chemm min_m=385 min_n=1537 min_k=161 unaligned=16 use=c_32x32_element
chemm min_m=385 min_n=161 min_k=161 aligned=16 use=c_32x32
zhemm max_m=1536 max_n=3072 max_k=64 use=z_16x16
zhemm max_m=32 min_n=3073 max_k=64 use=z_16x64
zhemm min_m=33 max_m=1536 min_n=3073 max_k=64 use=z_64x32
zhemm max_m=384 max_n=384 min_k=65 use=z_16x16
zhemm min_m=65 max_m=160 min_n=385 min_k=65 max_k=160 use=z_32x32
zhemm min_m=385 max_m=1536 max_n=160 min_k=65 max_k=768 aligned=32 use=z_16x16
zhemm min_m=1537 max_m=12288 max_n=64 max_k=64 use=z_32x32
zhemm min_m=12289 max_n=16 max_k=16 use=z_64x16
zhemm min_m=12289 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
ssyrk max_n=384 max_k=384 use=s_16x16_element
ssyrk min_n=385 max_n=1536 max_k=384 use=s_32x32
ssyrk min_n=385 max_n=1536 max_k=384 use=s_32x32_element
ssyrk max_n=1536 min_k=385 max_k=12288 unaligned=16 use=s_32x32_element
ssyrk max_n=1536 min_k=385 max_k=12288 aligned=16 use=s_32x32
ssyrk max_n=16 min_k=12289 use=s_16x16_element
ssyrk min_n=17 max_n=32 min_k=12289 unaligned=16 use=s_32x32_element
ssyrk min_n=33 max_n=768 min_k=12289 unaligned=16 use=s_64x64_element
ssyrk min_n=17 max_n=32 min_k=12289 aligned=16 use=s_32x32
ssyrk min_n=33 max_n=1536 min_k=12289 aligned=16 use=s_64x64
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 use=s_general
dsyrk max_n=16 min_k=161 use=d_16x16
dsyrk max_n=16 min_k=161 use=d_16x16_element
dsyrk min_n=17 max_n=384 min_k=17 max_k=768 use=d_16x16_element
dsyrk min_n=385 max_n=1536 max_k=160 use=d_32x32_element
dsyrk min_n=17 max_n=32 min_k=769 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=769 unaligned=16 use=d_64x64_element
dsyrk min_n=385 max_n=768 min_k=1537 unaligned=16 use=d_128x128_element
dsyrk min_n=33 max_n=160 min_k=769 max_k=12288 aligned=16 use=d_32x32
dsyrk min_n=161 max_n=1536 min_k=769 max_k=12288 aligned=16 use=d_64x64_bulk
dsyrk min_n=33 max_n=768 min_k=12289 aligned=16 use=d_64x64
dsyrk min_n=1537 max_n=12288 max_k=768 unaligned=16 use=d_64x64_element
dsyrk min_n=3073 max_n=12288 min_k=769 unaligned=16 use=d_128x64_element
dsyrk min_n=12289 unaligned=16 use=d_general
dsyrk min_n=1537 max_n=3072 max_k=160 aligned=16 use=d_64x64_bulk
dsyrk min_n=3073 max_k=768 aligned=16 use=d_128x128_bulk
csyrk max_n=64 min_k=385 unaligned=16 use=c_16x16_element
csyrk min_n=65 max_n=160 min_k=385 unaligned=16 use=c_32x32_element
csyrk max_n=160 aligned=16 use=c_16x16
csyrk min_n=161 max_n=768 max_k=3072 use=c_16x16_element
csyrk min_n=161 max_n=384 min_k=3073 use=c_64x32_element
csyrk min_n=385 max_n=768 min_k=3073 unaligned=16 use=c_16x16_element
csyrk min_n=385 max_n=768 min_k=3073 aligned=16 use=c_64x32
csyrk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
csyrk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 min_k=161 use=z_16x16
zsyrk min_n=17 max_n=384 min_k=33 max_k=384 use=z_16x16
zsyrk min_n=17 max_n=384 min_k=385 use=z_32x32
zsyrk min_n=385 max_n=1536 max_k=160 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=160 unaligned=16 use=c_16x16_element
cherk min_n=161 max_n=384 min_k=161 unaligned=16 use=c_32x32_element
cherk max_n=384 min_k=65 aligned=16 use=c_16x16
cherk min_n=385 max_n=768 min_k=17 use=c_16x16_element
cherk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_64x16_element
cherk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cherk min_n=769 max_n=12288 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 use=z_16x16
zherk min_n=17 max_n=384 max_k=768 use=z_16x16
zherk min_n=17 max_n=384 min_k=769 use=z_32x32
zherk min_n=385 max_n=1536 max_k=384 use=z_32x32
zherk min_n=385 max_n=768 min_k=3073 use=z_64x64
zherk min_n=769 max_n=1536 min_k=769 unaligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=16 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=768 max_k=384 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=1536 min_k=385 unaligned=16 use=s_32x32_element
ssyr2k max_n=32 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=1536 max_k=12288 aligned=16 use=s_32x32
ssyr2k min_n=33 max_n=1536 min_k=12289 aligned=16 use=s_64x64
ssyr2k min_n=1537 max_n=12288 min_k=769 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 min_k=33 aligned=16 use=s_64x64
ssyr2k min_n=12289 min_k=65 aligned=16 use=s_general
dsyr2k max_n=384 max_k=160 use=d_16x16_element
dsyr2k min_n=385 max_n=1536 max_k=32 use=d_32x32_element
dsyr2k max_n=16 min_k=769 use=d_16x16
dsyr2k max_n=16 min_k=769 use=d_16x16_element
dsyr2k min_n=17 max_n=160 min_k=161 max_k=12288 unaligned=16 use=d_32x32_element
dsyr2k min_n=17 max_n=160 min_k=161 max_k=12288 aligned=16 use=d_16x16
dsyr2k min_n=161 max_n=768 min_k=769 max_k=12288 use=d_64x64_bulk
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=768 min_k=12289 aligned=16 use=d_64x64
dsyr2k min_n=1537 max_n=12288 max_k=64 unaligned=16 use=d_64x64_element
dsyr2k min_n=3073 max_n=12288 min_k=161 unaligned=16 use=d_128x64_element
dsyr2k min_n=12289 unaligned=16 use=d_general
dsyr2k min_n=3073 min_k=17 max_k=160 aligned=16 use=d_128x128_bulk
csyr2k max_n=768 use=c_16x16_element
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=160 max_k=1536 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=1537 use=z_32x32
zsyr2k min_n=161 max_n=768 max_k=64 use=z_16x16
zsyr2k min_n=161 max_n=384 min_k=769 max_k=12288 use=z_32x32
zsyr2k min_n=161 max_n=768 min_k=12289 use=z_64x64
zsyr2k min_n=769 max_n=1536 max_k=768 use=z_32x32
zsyr2k min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=12289 max_k=160 use=z_general
zsyr2k min_n=1537 max_n=12288 min_k=161 max_k=3072 use=z_64x64
cher2k max_n=160 use=c_16x16_element
cher2k min_n=161 max_n=768 unaligned=16 use=c_16x16_element
cher2k min_n=161 max_n=768 max_k=1536 aligned=16 use=c_16x16
cher2k min_n=161 max_n=384 min_k=1537 aligned=16 use=c_16x64
cher2k min_n=385 max_n=768 min_k=1537 aligned=16 use=c_64x32
cher2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 aligned=16 use=c_32x32
cher2k min_n=12289 min_k=65 use=c_general
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=768 max_k=32 use=z_16x16
zher2k min_n=17 max_n=160 min_k=33 max_k=1536 use=z_16x16
zher2k min_n=17 max_n=384 min_k=1537 use=z_32x32
zher2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zher2k min_n=12289 max_k=160 use=z_general
zher2k min_n=1537 min_k=161 use=z_64x64
strmm min_m=33 max_m=384 min_n=33 max_n=384 min_k=33 max_k=160 output=separate use=s_triangular
strmm min_m=33 min_n=65 min_k=33 max_k=160 output=in_place use=s_triangular
strmm min_k=161 use=s_triangular
dtrmm max_m=768 max_n=32 output=separate use=d_triangular
dtrmm min_n=33 max_n=160 max_k=384 output=separate use=d_triangular
dtrmm max_m=160 min_n=161 max_n=12288 min_k=17 max_k=384 output=separate use=d_triangular
dtrmm min_m=33 max_m=384 min_n=12289 max_k=384 output=separate use=d_triangular
dtrmm max_m=16 min_n=33 min_k=385 output=separate use=d_triangular
dtrmm max_n=1536 min_k=33 output=in_place use=d_triangular
dtrmm min_n=1537 min_k=161 output=in_place use=d_triangular
ctrmm min_m=17 max_m=1536 min_n=17 max_n=12288 min_k=17 max_k=160 output=separate use=c_triangular
ctrmm max_m=384 min_n=33 min_k=161 use=c_triangular
ctrmm min_m=385 min_k=161 use=c_triangular
ztrmm max_m=160 max_n=12288 max_k=384 output=separate use=z_triangular
ztrmm min_m=161 max_m=12288 max_n=64 max_k=768 output=separate use=z_triangular
ztrmm max_m=768 max_n=768 min_k=161 output=in_place use=z_triangular
ztrmm max_m=768 min_n=769 min_k=17 output=in_place use=z_triangular
ztrmm min_m=769 min_k=33 output=in_place use=z_triangular
strsm max_m=12288 min_n=33 max_n=12288 min_k=33 max_k=64 unaligned=16 use=s_triangular
strsm max_m=12288 min_k=65 use=s_triangular
strsm min_m=12289 max_n=12288 min_k=17 use=s_triangular
dtrsm max_m=32 min_n=12289 max_k=32 aligned=16 use=d_triangular
dtrsm max_m=768 min_k=33 use=d_triangular
dtrsm min_m=769 use=d_triangular
ctrsm min_m=12289 max_n=32 max_k=384 aligned=16 use=c_triangular
ctrsm min_m=17 max_m=768 min_n=1537 max_k=768 unaligned=16 use=c_triangular
ctrsm max_m=3072 min_n=161 max_n=3072 min_k=161 max_k=768 aligned=16 use=c_triangular
ctrsm max_m=3072 min_n=3073 max_k=768 aligned=16 use=c_triangular
ctrsm min_m=3073 min_n=33 max_k=768 use=c_triangular
ctrsm min_n=769 min_k=769 use=c_triangular
ztrsm min_m=17 max_m=1536 max_n=768 max_k=64 unaligned=32 use=z_triangular
ztrsm max_m=1536 max_n=768 min_k=65 use=z_triangular
ztrsm max_m=1536 min_n=769 use=z_triangular
ztrsm min_m=1537 use=z_triangular
any use=cublas

end
