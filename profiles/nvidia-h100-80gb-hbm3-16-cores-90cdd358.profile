switchblas-profile 3

[machine]
processor = Intel(R) Xeon(R) Processor, model 143
cores = 16
numa_nodes = 1
gpu = NVIDIA H100 80GB HBM3
cpu_library = OpenBLAS
cpu_kernel = Haswell

[gpu]
start_seconds = 0.633
margin = 1.308
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 45.61
link_down_gbytes = 48.25
cublas_sgemm_gflops = 50825
cublas_dgemm_gflops = 60990
cublas_cgemm_gflops = 52735
cublas_zgemm_gflops = 57772

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=101
sgemm  cpu call=0 gflop=16631 a_mb=65.68 b_mb=97.96 c_mb=26.98 k1000=12.38 ramp=0
sgemm  gpu call=36.53 gflop=167.9 a_mb=125.4 b_mb=182.8 c_mb=208.7 k1000=47.97 ramp=0
dgemm  min_size=81
dgemm  cpu call=0 gflop=31546 a_mb=96.08 b_mb=120.8 c_mb=43.64 k1000=5.017 ramp=0
dgemm  gpu call=27.16 gflop=1872 a_mb=153.9 b_mb=167.2 c_mb=166 k1000=12.39 ramp=0
cgemm  min_size=58
cgemm  cpu call=0 gflop=15894 a_mb=67.47 b_mb=114.3 c_mb=28.99 k1000=0 ramp=0
cgemm  gpu call=36.55 gflop=452.3 a_mb=145 b_mb=176.7 c_mb=161.6 k1000=21.96 ramp=0
zgemm  min_size=51
zgemm  cpu call=0 gflop=31431 a_mb=54.26 b_mb=34.84 c_mb=31.14 k1000=23.25 ramp=0
zgemm  gpu call=29.74 gflop=1732 a_mb=109.4 b_mb=140.3 c_mb=174 k1000=33.98 ramp=0
ssymm  min_size=108
ssymm  cpu call=0 gflop=15169 a_mb=395.7 b_mb=158.5 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=47.93 gflop=0 a_mb=413 b_mb=412 c_mb=0 k1000=14.69 ramp=0
dsymm  min_size=87
dsymm  cpu call=0 gflop=29444 a_mb=272.7 b_mb=151.3 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=36.35 gflop=1112 a_mb=377.8 b_mb=372.4 c_mb=0 k1000=0 ramp=0
csymm  min_size=67
csymm  cpu call=0 gflop=15621 a_mb=276.9 b_mb=89.25 c_mb=0 k1000=0 ramp=0
csymm  gpu call=48.05 gflop=421.8 a_mb=369.3 b_mb=310.1 c_mb=0 k1000=0 ramp=0
zsymm  min_size=53
zsymm  cpu call=0 gflop=30029 a_mb=104.6 b_mb=119 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=42.36 gflop=855 a_mb=316.3 b_mb=343.6 c_mb=0 k1000=0 ramp=0
chemm  min_size=62
chemm  cpu call=0 gflop=15330 a_mb=265.1 b_mb=126.4 c_mb=0 k1000=0 ramp=0
chemm  gpu call=45.6 gflop=345.3 a_mb=394.4 b_mb=318.8 c_mb=0 k1000=0 ramp=0
zhemm  min_size=56
zhemm  cpu call=0 gflop=30746 a_mb=172.6 b_mb=89.01 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=35.31 gflop=1311 a_mb=383.2 b_mb=316.6 c_mb=0 k1000=0 ramp=0
ssyrk  min_size=104
ssyrk  cpu call=0.665 gflop=18697 a_mb=120.9 b_mb=0 c_mb=39.7 k1000=28.44 ramp=0
ssyrk  gpu call=42.63 gflop=291.9 a_mb=161.7 b_mb=0 c_mb=230.7 k1000=9.662 ramp=0
dsyrk  min_size=102
dsyrk  cpu call=0 gflop=37027 a_mb=182 b_mb=0 c_mb=41.32 k1000=0 ramp=0
dsyrk  gpu call=35.44 gflop=1292 a_mb=151 b_mb=0 c_mb=211.5 k1000=0 ramp=0
csyrk  min_size=67
csyrk  cpu call=0.7638 gflop=16068 a_mb=197.1 b_mb=0 c_mb=33.79 k1000=14.72 ramp=7.358
csyrk  gpu call=44.43 gflop=359.1 a_mb=128 b_mb=0 c_mb=211.7 k1000=0 ramp=0
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=35307 a_mb=138.8 b_mb=0 c_mb=41.96 k1000=6.814 ramp=0
zsyrk  gpu call=37.05 gflop=1808 a_mb=57.22 b_mb=0 c_mb=191.1 k1000=56.66 ramp=0
cherk  min_size=66
cherk  cpu call=3.426 gflop=15617 a_mb=246.5 b_mb=0 c_mb=41.86 k1000=0.3312 ramp=0
cherk  gpu call=43.06 gflop=279.1 a_mb=147.9 b_mb=0 c_mb=212.7 k1000=1.335 ramp=0
zherk  min_size=64
zherk  cpu call=0 gflop=36649 a_mb=147 b_mb=0 c_mb=8.801 k1000=0 ramp=0
zherk  gpu call=36.07 gflop=824.1 a_mb=152.1 b_mb=0 c_mb=191.1 k1000=0 ramp=0
ssyr2k min_size=81
ssyr2k cpu call=0 gflop=18255 a_mb=325.1 b_mb=0 c_mb=55.58 k1000=9.273 ramp=0
ssyr2k gpu call=51.62 gflop=0 a_mb=368.2 b_mb=0 c_mb=247.7 k1000=0 ramp=0
dsyr2k min_size=81
dsyr2k cpu call=0 gflop=37056 a_mb=284.8 b_mb=0 c_mb=43.29 k1000=0 ramp=0
dsyr2k gpu call=44.26 gflop=845.6 a_mb=304.4 b_mb=0 c_mb=252.9 k1000=0 ramp=0
csyr2k min_size=59
csyr2k cpu call=1.45 gflop=16549 a_mb=306.2 b_mb=0 c_mb=39.37 k1000=1.012 ramp=0
csyr2k gpu call=50.78 gflop=142.8 a_mb=297.5 b_mb=0 c_mb=245.2 k1000=2.556 ramp=0
zsyr2k min_size=51
zsyr2k cpu call=0 gflop=36391 a_mb=213.9 b_mb=0 c_mb=35.85 k1000=0 ramp=0
zsyr2k gpu call=46.17 gflop=1258 a_mb=264.8 b_mb=0 c_mb=188.9 k1000=2.722 ramp=0
cher2k min_size=56
cher2k cpu call=0.9173 gflop=15843 a_mb=353.1 b_mb=0 c_mb=79.78 k1000=7.084 ramp=0
cher2k gpu call=52.91 gflop=189.6 a_mb=267.1 b_mb=0 c_mb=240.5 k1000=2.776 ramp=0
zher2k min_size=50
zher2k cpu call=0 gflop=37710 a_mb=186.3 b_mb=0 c_mb=10.31 k1000=16 ramp=0
zher2k gpu call=46.42 gflop=1297 a_mb=263 b_mb=0 c_mb=179.2 k1000=9.091 ramp=0
strmm  min_size=160
strmm  cpu call=0 gflop=15690 a_mb=189.7 b_mb=0 c_mb=140.5 k1000=0 ramp=0
strmm  gpu call=63.23 gflop=152.6 a_mb=409.8 b_mb=0 c_mb=344.6 k1000=0 ramp=0
dtrmm  min_size=111
dtrmm  cpu call=0 gflop=33874 a_mb=188.6 b_mb=0 c_mb=181.8 k1000=0 ramp=0
dtrmm  gpu call=48.43 gflop=1840 a_mb=381.5 b_mb=0 c_mb=282.7 k1000=0 ramp=21.14
ctrmm  min_size=70
ctrmm  cpu call=0 gflop=16673 a_mb=250.9 b_mb=0 c_mb=234.3 k1000=0 ramp=0
ctrmm  gpu call=53.57 gflop=236.6 a_mb=421 b_mb=0 c_mb=304.8 k1000=0 ramp=0
ztrmm  min_size=66
ztrmm  cpu call=0 gflop=36275 a_mb=109.4 b_mb=0 c_mb=149.5 k1000=0 ramp=0
ztrmm  gpu call=46.41 gflop=1565 a_mb=372 b_mb=0 c_mb=300.6 k1000=0 ramp=0
strsm  min_size=158
strsm  cpu call=0 gflop=15349 a_mb=245.9 b_mb=0 c_mb=184.7 k1000=0 ramp=0
strsm  gpu call=49.71 gflop=327.2 a_mb=374.7 b_mb=0 c_mb=313.9 k1000=159.5 ramp=0
dtrsm  min_size=108
dtrsm  cpu call=0 gflop=37348 a_mb=153 b_mb=0 c_mb=295.8 k1000=0 ramp=0
dtrsm  gpu call=53.92 gflop=1018 a_mb=472.8 b_mb=0 c_mb=280.1 k1000=0 ramp=0
ctrsm  min_size=64
ctrsm  cpu call=32.95 gflop=19796 a_mb=143.4 b_mb=0 c_mb=446 k1000=0 ramp=0
ctrsm  gpu call=33.82 gflop=392.8 a_mb=472.9 b_mb=0 c_mb=235.5 k1000=143.5 ramp=69.39
ztrsm  min_size=66
ztrsm  cpu call=0 gflop=36190 a_mb=93.8 b_mb=0 c_mb=427.6 k1000=0 ramp=0
ztrsm  gpu call=42.56 gflop=889.9 a_mb=479.2 b_mb=0 c_mb=292.7 k1000=0 ramp=0
sgetrf min_size=544
sgetrf cpu call=0 gflop=16725 a_mb=1304 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.35 a_mb=500 b_mb=0 c_mb=0 k1000=2247 ramp=0
dgetrf min_size=272
dgetrf cpu call=0 gflop=31800 a_mb=1522 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=32.79 a_mb=500 b_mb=0 c_mb=0 k1000=3091 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=15946 a_mb=1415 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.93 a_mb=500 b_mb=0 c_mb=0 k1000=2732 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=31490 a_mb=796.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.62 a_mb=500 b_mb=0 c_mb=0 k1000=2607 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=16725 a_mb=0 b_mb=769.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.35 a_mb=250 b_mb=500 c_mb=0 k1000=989.1 ramp=0
dgetrs min_size=272
dgetrs cpu call=0 gflop=31800 a_mb=0 b_mb=1750 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=32.79 a_mb=250 b_mb=500 c_mb=0 k1000=1244 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=15946 a_mb=0 b_mb=3635 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.93 a_mb=250 b_mb=500 c_mb=0 k1000=1381 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=31490 a_mb=0 b_mb=2038 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.62 a_mb=250 b_mb=500 c_mb=0 k1000=1738 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=16725 a_mb=1386 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.35 a_mb=500 b_mb=500 c_mb=0 k1000=3375 ramp=0
dgesv  min_size=427
dgesv  cpu call=0 gflop=31800 a_mb=1380 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=32.79 a_mb=500 b_mb=500 c_mb=0 k1000=3944 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=15946 a_mb=1609 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.93 a_mb=500 b_mb=500 c_mb=0 k1000=3208 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=31490 a_mb=1094 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.62 a_mb=500 b_mb=500 c_mb=0 k1000=4085 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=16725 a_mb=549.9 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.35 a_mb=500 b_mb=0 c_mb=0 k1000=1869 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=31800 a_mb=851.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=32.79 a_mb=500 b_mb=0 c_mb=0 k1000=2239 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=15946 a_mb=878.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.93 a_mb=500 b_mb=0 c_mb=0 k1000=2186 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=31490 a_mb=896.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.62 a_mb=500 b_mb=0 c_mb=0 k1000=3082 ramp=0
spotrs min_size=272
spotrs cpu call=0 gflop=16725 a_mb=0 b_mb=391.2 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.35 a_mb=250 b_mb=500 c_mb=0 k1000=998.9 ramp=0
dpotrs min_size=272
dpotrs cpu call=0 gflop=31800 a_mb=0 b_mb=1200 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=32.79 a_mb=250 b_mb=500 c_mb=0 k1000=1048 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=15946 a_mb=0 b_mb=3333 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.93 a_mb=250 b_mb=500 c_mb=0 k1000=1245 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=31490 a_mb=0 b_mb=1485 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.62 a_mb=250 b_mb=500 c_mb=0 k1000=1671 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=16725 a_mb=619.2 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.35 a_mb=500 b_mb=500 c_mb=0 k1000=2128 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=31800 a_mb=1579 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=32.79 a_mb=500 b_mb=500 c_mb=0 k1000=2819 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=15946 a_mb=2530 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.93 a_mb=500 b_mb=500 c_mb=0 k1000=2893 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=31490 a_mb=1657 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.62 a_mb=500 b_mb=500 c_mb=0 k1000=3335 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=16725 a_mb=2001 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.35 a_mb=500 b_mb=0 c_mb=0 k1000=3432 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=31800 a_mb=1870 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=32.79 a_mb=500 b_mb=0 c_mb=0 k1000=3227 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=15946 a_mb=2155 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.93 a_mb=500 b_mb=0 c_mb=0 k1000=3308 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=31490 a_mb=1350 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.62 a_mb=500 b_mb=0 c_mb=0 k1000=3503 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=16725 a_mb=2102 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.35 a_mb=500 b_mb=0 c_mb=0 k1000=1227 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=31800 a_mb=1597 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=32.79 a_mb=500 b_mb=0 c_mb=0 k1000=982.8 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=15946 a_mb=1829 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.93 a_mb=500 b_mb=0 c_mb=0 k1000=1252 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=31490 a_mb=1235 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.62 a_mb=500 b_mb=0 c_mb=0 k1000=1583 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=50174 a_mb=6476 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.35 a_mb=500 b_mb=0 c_mb=0 k1000=9564 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=95401 a_mb=3311 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=32.79 a_mb=500 b_mb=0 c_mb=0 k1000=8916 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=40342 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.93 a_mb=500 b_mb=0 c_mb=0 k1000=8337 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=94470 a_mb=3410 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.62 a_mb=500 b_mb=0 c_mb=0 k1000=9379 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=50174 a_mb=4716 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.35 a_mb=500 b_mb=0 c_mb=0 k1000=9890 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=95401 a_mb=3165 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=32.79 a_mb=500 b_mb=0 c_mb=0 k1000=8925 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=39723 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.93 a_mb=500 b_mb=0 c_mb=0 k1000=8616 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=87788 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.62 a_mb=500 b_mb=0 c_mb=0 k1000=11019 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=45336 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.35 a_mb=500 b_mb=500 c_mb=0 k1000=12154 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=95401 a_mb=2840 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=32.79 a_mb=500 b_mb=500 c_mb=0 k1000=11591 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=47837 a_mb=3017 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.93 a_mb=500 b_mb=500 c_mb=0 k1000=11201 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=77103 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.62 a_mb=500 b_mb=500 c_mb=0 k1000=14977 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=46374 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.35 a_mb=250 b_mb=500 c_mb=250 k1000=12146 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=90783 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=32.79 a_mb=250 b_mb=500 c_mb=250 k1000=11789 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=41511 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.93 a_mb=250 b_mb=500 c_mb=250 k1000=11477 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=93747 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.62 a_mb=250 b_mb=500 c_mb=250 k1000=14474 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=89
sgemm  cpu call=11.85 gflop=8445 a_mb=109.4 b_mb=192.8 c_mb=41.59 k1000=12.26 ramp=0
sgemm  gpu call=32.09 gflop=0 a_mb=94.71 b_mb=77.35 c_mb=109.6 k1000=33.95 ramp=71
dgemm  min_size=91
dgemm  cpu call=3.759 gflop=15870 a_mb=115.4 b_mb=208 c_mb=50.43 k1000=25.56 ramp=0
dgemm  gpu call=61.6 gflop=452.9 a_mb=104.3 b_mb=75.33 c_mb=109.3 k1000=67.06 ramp=10.7
cgemm  min_size=63
cgemm  cpu call=8.033 gflop=7987 a_mb=63.05 b_mb=173.5 c_mb=44.43 k1000=18.84 ramp=0
cgemm  gpu call=26.03 gflop=0 a_mb=85.43 b_mb=108.2 c_mb=86.37 k1000=18.83 ramp=82.4
zgemm  min_size=56
zgemm  cpu call=0 gflop=15743 a_mb=49.02 b_mb=144.1 c_mb=44.53 k1000=28.01 ramp=15.26
zgemm  gpu call=71.19 gflop=561.9 a_mb=94.93 b_mb=105.7 c_mb=110 k1000=16.26 ramp=0
ssymm  min_size=136
ssymm  cpu call=10.47 gflop=7857 a_mb=407.7 b_mb=165.7 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=5.345 gflop=229.1 a_mb=125.1 b_mb=72.28 c_mb=0 k1000=119.1 ramp=162
dsymm  min_size=84
dsymm  cpu call=0 gflop=17318 a_mb=249.6 b_mb=83.55 c_mb=0 k1000=0 ramp=44.47
dsymm  gpu call=40.43 gflop=616.7 a_mb=167.9 b_mb=138.4 c_mb=0 k1000=96.92 ramp=107.9
csymm  min_size=83
csymm  cpu call=0 gflop=7909 a_mb=247.9 b_mb=65.83 c_mb=0 k1000=0 ramp=39.11
csymm  gpu call=7.978 gflop=186 a_mb=150.4 b_mb=21.02 c_mb=0 k1000=27.2 ramp=190.1
zsymm  min_size=71
zsymm  cpu call=0 gflop=15181 a_mb=221.7 b_mb=107.7 c_mb=0 k1000=0 ramp=21.21
zsymm  gpu call=11.61 gflop=714.2 a_mb=125 b_mb=122.2 c_mb=0 k1000=212.8 ramp=114
chemm  min_size=69
chemm  cpu call=0 gflop=8071 a_mb=201.6 b_mb=88.87 c_mb=0 k1000=0 ramp=33.32
chemm  gpu call=6.759 gflop=203.1 a_mb=142.4 b_mb=41.8 c_mb=0 k1000=28.55 ramp=193
zhemm  min_size=68
zhemm  cpu call=0 gflop=14041 a_mb=234.7 b_mb=180.6 c_mb=0 k1000=0 ramp=15.92
zhemm  gpu call=35.86 gflop=117 a_mb=208.5 b_mb=161.8 c_mb=0 k1000=31.58 ramp=91.38
ssyrk  min_size=110
ssyrk  cpu call=0 gflop=9567 a_mb=277.9 b_mb=0 c_mb=23.59 k1000=0 ramp=83.74
ssyrk  gpu call=19.22 gflop=0 a_mb=86.4 b_mb=0 c_mb=102.4 k1000=0 ramp=129.5
dsyrk  min_size=102
dsyrk  cpu call=0 gflop=20368 a_mb=230.7 b_mb=0 c_mb=26.66 k1000=0 ramp=81.99
dsyrk  gpu call=89.21 gflop=170 a_mb=107.9 b_mb=0 c_mb=128.9 k1000=7.275 ramp=0
csyrk  min_size=64
csyrk  cpu call=0 gflop=9360 a_mb=271.9 b_mb=0 c_mb=0 k1000=0 ramp=83.39
csyrk  gpu call=11.93 gflop=0 a_mb=42.39 b_mb=0 c_mb=91.76 k1000=0 ramp=149.7
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=21098 a_mb=198.2 b_mb=0 c_mb=0 k1000=0 ramp=72.3
zsyrk  gpu call=34.93 gflop=68.18 a_mb=86.22 b_mb=0 c_mb=104.9 k1000=0 ramp=80.6
cherk  min_size=65
cherk  cpu call=0 gflop=9619 a_mb=205.3 b_mb=0 c_mb=0 k1000=0 ramp=87.64
cherk  gpu call=0 gflop=3.379 a_mb=14.23 b_mb=0 c_mb=74.9 k1000=2.407 ramp=193
zherk  min_size=65
zherk  cpu call=0 gflop=19600 a_mb=234.2 b_mb=0 c_mb=1.867 k1000=0 ramp=73.08
zherk  gpu call=20.74 gflop=166.9 a_mb=74.3 b_mb=0 c_mb=87.7 k1000=2.009 ramp=114.2
ssyr2k min_size=98
ssyr2k cpu call=0.4362 gflop=9053 a_mb=310.7 b_mb=0 c_mb=29.82 k1000=12.03 ramp=0
ssyr2k gpu call=18.21 gflop=135 a_mb=49.09 b_mb=0 c_mb=101.1 k1000=0.51 ramp=177.8
dsyr2k min_size=98
dsyr2k cpu call=0 gflop=18439 a_mb=236.3 b_mb=0 c_mb=32.7 k1000=10.67 ramp=0
dsyr2k gpu call=45.7 gflop=741.4 a_mb=120.9 b_mb=0 c_mb=124.7 k1000=0.7029 ramp=91.6
csyr2k min_size=76
csyr2k cpu call=1.229 gflop=8256 a_mb=329.1 b_mb=0 c_mb=24.17 k1000=0 ramp=0
csyr2k gpu call=26.57 gflop=112.2 a_mb=106.5 b_mb=0 c_mb=102.7 k1000=0 ramp=132.8
zsyr2k min_size=74
zsyr2k cpu call=0 gflop=18621 a_mb=150.5 b_mb=0 c_mb=30.59 k1000=43.33 ramp=0
zsyr2k gpu call=2.728 gflop=572.8 a_mb=41.83 b_mb=0 c_mb=36.2 k1000=0 ramp=194.3
cher2k min_size=78
cher2k cpu call=1.019 gflop=8309 a_mb=292.8 b_mb=0 c_mb=40.27 k1000=0 ramp=0
cher2k gpu call=21.98 gflop=0 a_mb=103.2 b_mb=0 c_mb=91.2 k1000=0.3396 ramp=159.1
zher2k min_size=65
zher2k cpu call=1.393 gflop=18654 a_mb=179.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zher2k gpu call=44.07 gflop=1175 a_mb=88.08 b_mb=0 c_mb=67.6 k1000=0 ramp=101.3
strmm  min_size=213
strmm  cpu call=0 gflop=8029 a_mb=202.7 b_mb=0 c_mb=44.6 k1000=0 ramp=33.94
strmm  gpu call=35.33 gflop=198.9 a_mb=137.3 b_mb=0 c_mb=93.57 k1000=0 ramp=236.3
dtrmm  min_size=197
dtrmm  cpu call=0.4156 gflop=18169 a_mb=190.5 b_mb=0 c_mb=90.99 k1000=0 ramp=0
dtrmm  gpu call=0 gflop=919.3 a_mb=95.81 b_mb=0 c_mb=41.3 k1000=0 ramp=331.1
ctrmm  min_size=120
ctrmm  cpu call=0 gflop=8987 a_mb=243.5 b_mb=0 c_mb=124.3 k1000=0 ramp=0
ctrmm  gpu call=28.37 gflop=132.4 a_mb=131.2 b_mb=0 c_mb=101.8 k1000=30.83 ramp=215.7
ztrmm  min_size=99
ztrmm  cpu call=5.423 gflop=19413 a_mb=132.2 b_mb=0 c_mb=56.29 k1000=0 ramp=0
ztrmm  gpu call=0 gflop=631.5 a_mb=123.4 b_mb=0 c_mb=82.41 k1000=0 ramp=273.9
strsm  min_size=227
strsm  cpu call=9.613 gflop=9256 a_mb=165.5 b_mb=0 c_mb=61.92 k1000=0 ramp=0
strsm  gpu call=45.52 gflop=273 a_mb=119 b_mb=0 c_mb=94.3 k1000=112.7 ramp=216
dtrsm  min_size=104
dtrsm  cpu call=8.786 gflop=18068 a_mb=167.4 b_mb=0 c_mb=186.5 k1000=0 ramp=0
dtrsm  gpu call=0 gflop=909.4 a_mb=127.6 b_mb=0 c_mb=37.53 k1000=0 ramp=309.7
ctrsm  min_size=80
ctrsm  cpu call=6.835 gflop=9048 a_mb=210 b_mb=0 c_mb=488.8 k1000=0 ramp=0
ctrsm  gpu call=0 gflop=424.3 a_mb=105.2 b_mb=0 c_mb=29.55 k1000=157.2 ramp=349.6
ztrsm  min_size=80
ztrsm  cpu call=24.81 gflop=18775 a_mb=89.97 b_mb=0 c_mb=201 k1000=0 ramp=0
ztrsm  gpu call=30.72 gflop=748 a_mb=142.9 b_mb=0 c_mb=95.08 k1000=124.7 ramp=207
sgetrf min_size=544
sgetrf cpu call=0 gflop=8613 a_mb=2002 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.35 a_mb=250 b_mb=0 c_mb=0 k1000=2299 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=16235 a_mb=1621 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=32.79 a_mb=250 b_mb=0 c_mb=0 k1000=2970 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=8055 a_mb=2406 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.93 a_mb=250 b_mb=0 c_mb=0 k1000=2772 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=15860 a_mb=1856 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.62 a_mb=250 b_mb=0 c_mb=0 k1000=3008 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=8613 a_mb=0 b_mb=230.9 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.35 a_mb=125 b_mb=250 c_mb=0 k1000=1311 ramp=0
dgetrs min_size=272
dgetrs cpu call=0 gflop=16235 a_mb=0 b_mb=888.1 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=32.79 a_mb=125 b_mb=250 c_mb=0 k1000=1732 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=8055 a_mb=0 b_mb=2052 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.93 a_mb=125 b_mb=250 c_mb=0 k1000=1889 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=15860 a_mb=0 b_mb=1346 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.62 a_mb=125 b_mb=250 c_mb=0 k1000=2251 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=8613 a_mb=2210 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.35 a_mb=250 b_mb=250 c_mb=0 k1000=3505 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=16235 a_mb=1842 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=32.79 a_mb=250 b_mb=250 c_mb=0 k1000=3845 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=8055 a_mb=3288 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.93 a_mb=250 b_mb=250 c_mb=0 k1000=3816 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=15860 a_mb=2210 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.62 a_mb=250 b_mb=250 c_mb=0 k1000=4767 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=8613 a_mb=984.7 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.35 a_mb=250 b_mb=0 c_mb=0 k1000=1416 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=16235 a_mb=1117 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=32.79 a_mb=250 b_mb=0 c_mb=0 k1000=1722 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=8055 a_mb=1634 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.93 a_mb=250 b_mb=0 c_mb=0 k1000=1642 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=15860 a_mb=1067 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.62 a_mb=250 b_mb=0 c_mb=0 k1000=2386 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=8613 a_mb=0 b_mb=150.7 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.35 a_mb=125 b_mb=250 c_mb=0 k1000=1047 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=16235 a_mb=0 b_mb=821.6 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=32.79 a_mb=125 b_mb=250 c_mb=0 k1000=1584 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=8055 a_mb=0 b_mb=1727 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.93 a_mb=125 b_mb=250 c_mb=0 k1000=2197 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=15860 a_mb=0 b_mb=1024 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.62 a_mb=125 b_mb=250 c_mb=0 k1000=2024 ramp=0
sposv  min_size=734
sposv  cpu call=0 gflop=8613 a_mb=1303 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.35 a_mb=250 b_mb=250 c_mb=0 k1000=1920 ramp=0
dposv  min_size=655
dposv  cpu call=0 gflop=16235 a_mb=1698 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=32.79 a_mb=250 b_mb=250 c_mb=0 k1000=2254 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=8055 a_mb=2700 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.93 a_mb=250 b_mb=250 c_mb=0 k1000=2695 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=15860 a_mb=1620 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.62 a_mb=250 b_mb=250 c_mb=0 k1000=2995 ramp=0
sgeqrf min_size=272
sgeqrf cpu call=0 gflop=8613 a_mb=3885 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.35 a_mb=250 b_mb=0 c_mb=0 k1000=3769 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=16235 a_mb=2844 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=32.79 a_mb=250 b_mb=0 c_mb=0 k1000=3707 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=8055 a_mb=3750 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.93 a_mb=250 b_mb=0 c_mb=0 k1000=3867 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=15860 a_mb=3554 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.62 a_mb=250 b_mb=0 c_mb=0 k1000=4509 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=8613 a_mb=4080 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.35 a_mb=250 b_mb=0 c_mb=0 k1000=1889 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=16235 a_mb=2882 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=32.79 a_mb=250 b_mb=0 c_mb=0 k1000=1835 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=8055 a_mb=3691 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.93 a_mb=250 b_mb=0 c_mb=0 k1000=1780 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=15860 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.62 a_mb=250 b_mb=0 c_mb=0 k1000=2018 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=25840 a_mb=15261 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.35 a_mb=250 b_mb=0 c_mb=0 k1000=9739 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=48706 a_mb=9855 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=32.79 a_mb=250 b_mb=0 c_mb=0 k1000=9350 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=24166 a_mb=12329 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.93 a_mb=250 b_mb=0 c_mb=0 k1000=9253 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=47581 a_mb=10109 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.62 a_mb=250 b_mb=0 c_mb=0 k1000=10248 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=25840 a_mb=14853 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.35 a_mb=250 b_mb=0 c_mb=0 k1000=10070 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=48706 a_mb=9195 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=32.79 a_mb=250 b_mb=0 c_mb=0 k1000=9551 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=24166 a_mb=11906 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.93 a_mb=250 b_mb=0 c_mb=0 k1000=9465 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=47581 a_mb=10664 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.62 a_mb=250 b_mb=0 c_mb=0 k1000=12250 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=25840 a_mb=31510 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.35 a_mb=250 b_mb=250 c_mb=0 k1000=11634 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=48706 a_mb=25268 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=32.79 a_mb=250 b_mb=250 c_mb=0 k1000=12274 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=24166 a_mb=33248 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.93 a_mb=250 b_mb=250 c_mb=0 k1000=11819 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=47581 a_mb=18576 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.62 a_mb=250 b_mb=250 c_mb=0 k1000=14638 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=25840 a_mb=19864 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.35 a_mb=125 b_mb=250 c_mb=125 k1000=10739 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=48706 a_mb=11554 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=32.79 a_mb=125 b_mb=250 c_mb=125 k1000=12318 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=24166 a_mb=20266 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.93 a_mb=125 b_mb=250 c_mb=125 k1000=12104 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=47581 a_mb=12760 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.62 a_mb=125 b_mb=250 c_mb=125 k1000=14151 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=91
sgemm  cpu call=15.19 gflop=4604 a_mb=51.11 b_mb=147.7 c_mb=27.74 k1000=14.32 ramp=0
sgemm  gpu call=81.91 gflop=0 a_mb=41.17 b_mb=57.85 c_mb=52.92 k1000=0 ramp=48.88
dgemm  min_size=88
dgemm  cpu call=7.391 gflop=8906 a_mb=53.15 b_mb=157.9 c_mb=13.17 k1000=35.96 ramp=9.599
dgemm  gpu call=48.66 gflop=329.6 a_mb=44.91 b_mb=41.28 c_mb=48.85 k1000=0 ramp=71.57
cgemm  min_size=108
cgemm  cpu call=0.5465 gflop=4221 a_mb=2.736 b_mb=73.8 c_mb=39.38 k1000=45.69 ramp=21.64
cgemm  gpu call=3.33 gflop=0 a_mb=23.32 b_mb=30.32 c_mb=23.98 k1000=1.058 ramp=154.6
zgemm  min_size=68
zgemm  cpu call=11.05 gflop=8458 a_mb=27.99 b_mb=95.28 c_mb=23.2 k1000=45.6 ramp=0.7518
zgemm  gpu call=25.51 gflop=419.9 a_mb=23.5 b_mb=26.75 c_mb=27.43 k1000=0 ramp=110
ssymm  min_size=170
ssymm  cpu call=9.45 gflop=4435 a_mb=187.8 b_mb=76.7 c_mb=0 k1000=30.95 ramp=20.01
ssymm  gpu call=29.9 gflop=60.19 a_mb=37.82 b_mb=0 c_mb=0 k1000=87.62 ramp=165.9
dsymm  min_size=114
dsymm  cpu call=1.707 gflop=8534 a_mb=205.5 b_mb=160.7 c_mb=0 k1000=87.97 ramp=0
dsymm  gpu call=0 gflop=133.2 a_mb=34.95 b_mb=34.38 c_mb=0 k1000=191.4 ramp=177.5
csymm  min_size=123
csymm  cpu call=8.873 gflop=4064 a_mb=173.6 b_mb=110.3 c_mb=0 k1000=0 ramp=0
csymm  gpu call=15.42 gflop=0 a_mb=46.53 b_mb=47.65 c_mb=0 k1000=179.5 ramp=145.3
zsymm  min_size=91
zsymm  cpu call=6.935 gflop=7575 a_mb=120.6 b_mb=88.38 c_mb=0 k1000=0 ramp=9.635
zsymm  gpu call=0 gflop=157.6 a_mb=59.71 b_mb=27.69 c_mb=0 k1000=81.89 ramp=185.6
chemm  min_size=112
chemm  cpu call=7.596 gflop=3903 a_mb=218.4 b_mb=117.7 c_mb=0 k1000=8.792 ramp=0
chemm  gpu call=12 gflop=13.11 a_mb=59.85 b_mb=0 c_mb=0 k1000=84.08 ramp=192.3
zhemm  min_size=96
zhemm  cpu call=3.065 gflop=7978 a_mb=126.6 b_mb=89.19 c_mb=0 k1000=0 ramp=21.47
zhemm  gpu call=0 gflop=246.3 a_mb=54.48 b_mb=20.94 c_mb=0 k1000=126.6 ramp=181.2
ssyrk  min_size=137
ssyrk  cpu call=0 gflop=4822 a_mb=216.8 b_mb=0 c_mb=0 k1000=7.102 ramp=66.9
ssyrk  gpu call=17.51 gflop=0 a_mb=26.29 b_mb=0 c_mb=51.33 k1000=3.521 ramp=152.9
dsyrk  min_size=107
dsyrk  cpu call=0 gflop=9772 a_mb=234.3 b_mb=0 c_mb=37.95 k1000=0 ramp=44.41
dsyrk  gpu call=58.34 gflop=0 a_mb=49.68 b_mb=0 c_mb=59.62 k1000=7.525 ramp=79.08
csyrk  min_size=73
csyrk  cpu call=0 gflop=4540 a_mb=282.6 b_mb=0 c_mb=25.36 k1000=0 ramp=46.99
csyrk  gpu call=3.919 gflop=0 a_mb=0 b_mb=0 c_mb=21.85 k1000=0 ramp=191.8
zsyrk  min_size=71
zsyrk  cpu call=0 gflop=9907 a_mb=179.7 b_mb=0 c_mb=0 k1000=10.63 ramp=58.95
zsyrk  gpu call=27.08 gflop=281.2 a_mb=0 b_mb=0 c_mb=25.61 k1000=5.016 ramp=143
cherk  min_size=75
cherk  cpu call=0 gflop=4627 a_mb=277 b_mb=0 c_mb=5.442 k1000=0 ramp=52.01
cherk  gpu call=2.417 gflop=0 a_mb=5.617 b_mb=0 c_mb=24.02 k1000=0 ramp=191.9
zherk  min_size=66
zherk  cpu call=3.089 gflop=9315 a_mb=219.4 b_mb=0 c_mb=0 k1000=0 ramp=54.84
zherk  gpu call=47.12 gflop=161.4 a_mb=26.7 b_mb=0 c_mb=49.21 k1000=1.427 ramp=95.76
ssyr2k min_size=128
ssyr2k cpu call=2.969 gflop=4199 a_mb=277.3 b_mb=0 c_mb=22.87 k1000=13.37 ramp=0
ssyr2k gpu call=15.49 gflop=38.07 a_mb=4.558 b_mb=0 c_mb=25.09 k1000=0 ramp=187.3
dsyr2k min_size=121
dsyr2k cpu call=3.95 gflop=8851 a_mb=222 b_mb=0 c_mb=9.628 k1000=7.93 ramp=0
dsyr2k gpu call=8.564 gflop=272.4 a_mb=11.01 b_mb=0 c_mb=9.46 k1000=0 ramp=192.4
csyr2k min_size=78
csyr2k cpu call=3.636 gflop=4170 a_mb=262.1 b_mb=0 c_mb=5.823 k1000=6.143 ramp=6.681
csyr2k gpu call=14.63 gflop=8.251 a_mb=0 b_mb=0 c_mb=54.81 k1000=0 ramp=175.7
zsyr2k min_size=80
zsyr2k cpu call=0 gflop=8343 a_mb=218.9 b_mb=0 c_mb=13.35 k1000=0 ramp=4.108
zsyr2k gpu call=17.97 gflop=253.8 a_mb=0 b_mb=0 c_mb=34.18 k1000=0 ramp=173
cher2k min_size=88
cher2k cpu call=0 gflop=3876 a_mb=294.1 b_mb=0 c_mb=7.796 k1000=3.655 ramp=19.03
cher2k gpu call=47.55 gflop=7.077 a_mb=36.47 b_mb=0 c_mb=39.06 k1000=0 ramp=134.9
zher2k min_size=80
zher2k cpu call=0 gflop=8349 a_mb=227.5 b_mb=0 c_mb=27.98 k1000=5.403 ramp=0
zher2k gpu call=13.8 gflop=196.8 a_mb=0 b_mb=0 c_mb=14.26 k1000=9.708 ramp=180.8
strmm  min_size=224
strmm  cpu call=7.894 gflop=3940 a_mb=184.8 b_mb=0 c_mb=42.22 k1000=5.704 ramp=0
strmm  gpu call=51.69 gflop=0 a_mb=59.79 b_mb=0 c_mb=78.23 k1000=16.25 ramp=182.4
dtrmm  min_size=199
dtrmm  cpu call=0 gflop=9095 a_mb=167.9 b_mb=0 c_mb=42.02 k1000=0 ramp=0
dtrmm  gpu call=55.82 gflop=356.9 a_mb=21.74 b_mb=0 c_mb=29.46 k1000=0 ramp=243
ctrmm  min_size=162
ctrmm  cpu call=9.026 gflop=4680 a_mb=139.7 b_mb=0 c_mb=35.77 k1000=31.4 ramp=0
ctrmm  gpu call=39.42 gflop=64.51 a_mb=48.36 b_mb=0 c_mb=53.38 k1000=24.46 ramp=198.2
ztrmm  min_size=127
ztrmm  cpu call=0.9071 gflop=8839 a_mb=146.8 b_mb=0 c_mb=47.07 k1000=0 ramp=0
ztrmm  gpu call=0 gflop=489.2 a_mb=9.906 b_mb=0 c_mb=23.63 k1000=0 ramp=296
strsm  min_size=262
strsm  cpu call=7.686 gflop=4088 a_mb=207.8 b_mb=0 c_mb=30.57 k1000=0 ramp=26.32
strsm  gpu call=29.8 gflop=0 a_mb=47.69 b_mb=0 c_mb=41.17 k1000=67.73 ramp=262.1
dtrsm  min_size=207
dtrsm  cpu call=13.41 gflop=8434 a_mb=180 b_mb=0 c_mb=97.15 k1000=0 ramp=0
dtrsm  gpu call=22.28 gflop=264.3 a_mb=38.43 b_mb=0 c_mb=20.2 k1000=58.15 ramp=262.6
ctrsm  min_size=125
ctrsm  cpu call=0 gflop=5077 a_mb=138 b_mb=0 c_mb=164.7 k1000=0 ramp=61.4
ctrsm  gpu call=0 gflop=100.1 a_mb=0 b_mb=0 c_mb=0 k1000=382.8 ramp=320.6
ztrsm  min_size=136
ztrsm  cpu call=15.16 gflop=9004 a_mb=143.7 b_mb=0 c_mb=120.5 k1000=0 ramp=0
ztrsm  gpu call=14.59 gflop=415.5 a_mb=37.48 b_mb=0 c_mb=0 k1000=43.2 ramp=285.3
sgetrf min_size=544
sgetrf cpu call=0 gflop=4715 a_mb=827 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.35 a_mb=125 b_mb=0 c_mb=0 k1000=2477 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=9128 a_mb=898.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=32.79 a_mb=125 b_mb=0 c_mb=0 k1000=2861 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=4251 a_mb=1545 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.93 a_mb=125 b_mb=0 c_mb=0 k1000=2811 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=8530 a_mb=837.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.62 a_mb=125 b_mb=0 c_mb=0 k1000=3706 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=4715 a_mb=0 b_mb=23.93 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.35 a_mb=62.5 b_mb=125 c_mb=0 k1000=1373 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=9128 a_mb=0 b_mb=404.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=32.79 a_mb=62.5 b_mb=125 c_mb=0 k1000=1703 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=4251 a_mb=0 b_mb=1175 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.93 a_mb=62.5 b_mb=125 c_mb=0 k1000=1784 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=8530 a_mb=0 b_mb=406.2 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.62 a_mb=62.5 b_mb=125 c_mb=0 k1000=2306 ramp=0
sgesv  min_size=863
sgesv  cpu call=0 gflop=4715 a_mb=1124 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.35 a_mb=125 b_mb=125 c_mb=0 k1000=3369 ramp=0
dgesv  min_size=609
dgesv  cpu call=0 gflop=9128 a_mb=1102 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=32.79 a_mb=125 b_mb=125 c_mb=0 k1000=4237 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=4251 a_mb=2557 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.93 a_mb=125 b_mb=125 c_mb=0 k1000=3737 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=8530 a_mb=1341 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.62 a_mb=125 b_mb=125 c_mb=0 k1000=4468 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=4715 a_mb=657.7 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.35 a_mb=125 b_mb=0 c_mb=0 k1000=1290 ramp=0
dpotrf min_size=768
dpotrf cpu call=0 gflop=9128 a_mb=860.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=32.79 a_mb=125 b_mb=0 c_mb=0 k1000=1544 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=4251 a_mb=1122 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.93 a_mb=125 b_mb=0 c_mb=0 k1000=1636 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=8530 a_mb=769.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.62 a_mb=125 b_mb=0 c_mb=0 k1000=2000 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=4596 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.35 a_mb=62.5 b_mb=125 c_mb=0 k1000=964 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=9128 a_mb=0 b_mb=283.6 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=32.79 a_mb=62.5 b_mb=125 c_mb=0 k1000=1498 ramp=0
cpotrs min_size=272
cpotrs cpu call=0 gflop=4251 a_mb=0 b_mb=871.2 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.93 a_mb=62.5 b_mb=125 c_mb=0 k1000=1472 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=8530 a_mb=0 b_mb=322.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.62 a_mb=62.5 b_mb=125 c_mb=0 k1000=2227 ramp=0
sposv  min_size=925
sposv  cpu call=0 gflop=4715 a_mb=883.5 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.35 a_mb=125 b_mb=125 c_mb=0 k1000=1809 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=9128 a_mb=1055 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=32.79 a_mb=125 b_mb=125 c_mb=0 k1000=2402 ramp=0
cposv  min_size=462
cposv  cpu call=0 gflop=4251 a_mb=1617 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.93 a_mb=125 b_mb=125 c_mb=0 k1000=2344 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=8530 a_mb=1074 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.62 a_mb=125 b_mb=125 c_mb=0 k1000=3258 ramp=0
sgeqrf min_size=272
sgeqrf cpu call=0 gflop=4715 a_mb=3664 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.35 a_mb=125 b_mb=0 c_mb=0 k1000=3904 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=9128 a_mb=2728 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=32.79 a_mb=125 b_mb=0 c_mb=0 k1000=4064 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=4251 a_mb=3539 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.93 a_mb=125 b_mb=0 c_mb=0 k1000=3892 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=8530 a_mb=3774 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.62 a_mb=125 b_mb=0 c_mb=0 k1000=4573 ramp=0
sorgqr min_size=272
sorgqr cpu call=0 gflop=4715 a_mb=3669 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.35 a_mb=125 b_mb=0 c_mb=0 k1000=1481 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=9128 a_mb=3034 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=32.79 a_mb=125 b_mb=0 c_mb=0 k1000=1614 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=4251 a_mb=3709 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.93 a_mb=125 b_mb=0 c_mb=0 k1000=2114 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=8530 a_mb=4058 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.62 a_mb=125 b_mb=0 c_mb=0 k1000=3465 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=14146 a_mb=16559 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.35 a_mb=125 b_mb=0 c_mb=0 k1000=9798 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=27384 a_mb=10542 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=32.79 a_mb=125 b_mb=0 c_mb=0 k1000=9333 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=12753 a_mb=15795 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.93 a_mb=125 b_mb=0 c_mb=0 k1000=9301 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=25591 a_mb=13263 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.62 a_mb=125 b_mb=0 c_mb=0 k1000=10498 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=14146 a_mb=16713 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.35 a_mb=125 b_mb=0 c_mb=0 k1000=10176 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=27384 a_mb=10462 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=32.79 a_mb=125 b_mb=0 c_mb=0 k1000=9445 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=12753 a_mb=16204 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.93 a_mb=125 b_mb=0 c_mb=0 k1000=9038 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=25591 a_mb=12300 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.62 a_mb=125 b_mb=0 c_mb=0 k1000=11598 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=14146 a_mb=33176 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.35 a_mb=125 b_mb=125 c_mb=0 k1000=11428 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=27384 a_mb=29292 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=32.79 a_mb=125 b_mb=125 c_mb=0 k1000=11991 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=12753 a_mb=38106 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.93 a_mb=125 b_mb=125 c_mb=0 k1000=11700 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=25591 a_mb=25287 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.62 a_mb=125 b_mb=125 c_mb=0 k1000=14862 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=14146 a_mb=18483 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.35 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11491 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=27384 a_mb=13751 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=32.79 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11493 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=12753 a_mb=21149 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.93 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=12431 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=25591 a_mb=16405 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.62 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=14578 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=129
sgemm  cpu call=15.36 gflop=2576 a_mb=8.131 b_mb=92.81 c_mb=5.587 k1000=20.28 ramp=27.83
sgemm  gpu call=64.69 gflop=0 a_mb=20.93 b_mb=22.43 c_mb=20.78 k1000=10.46 ramp=80.37
dgemm  min_size=138
dgemm  cpu call=0 gflop=6312 a_mb=0 b_mb=39 c_mb=2.786 k1000=59.63 ramp=49.15
dgemm  gpu call=39.35 gflop=246.5 a_mb=0 b_mb=9.343 c_mb=8.701 k1000=7.802 ramp=122.8
cgemm  min_size=138
cgemm  cpu call=9.538 gflop=2282 a_mb=5.352 b_mb=59.37 c_mb=3.531 k1000=43.46 ramp=23.18
cgemm  gpu call=41.23 gflop=4.185 a_mb=0 b_mb=9.718 c_mb=13.82 k1000=0 ramp=122.2
zgemm  min_size=64
zgemm  cpu call=8.381 gflop=4709 a_mb=0 b_mb=29.47 c_mb=9.571 k1000=82.23 ramp=22.66
zgemm  gpu call=68.95 gflop=77.86 a_mb=12.18 b_mb=22.13 c_mb=21.71 k1000=5.111 ramp=75.34
ssymm  min_size=184
ssymm  cpu call=19.7 gflop=2681 a_mb=77.2 b_mb=109.5 c_mb=0 k1000=68.85 ramp=0
ssymm  gpu call=29.68 gflop=0 a_mb=25.67 b_mb=0 c_mb=0 k1000=49.11 ramp=166.3
dsymm  min_size=108
dsymm  cpu call=12.75 gflop=5048 a_mb=93.2 b_mb=111.8 c_mb=0 k1000=80.97 ramp=0
dsymm  gpu call=16.51 gflop=34.05 a_mb=7.09 b_mb=0 c_mb=0 k1000=43.46 ramp=196.7
csymm  min_size=161
csymm  cpu call=8.596 gflop=2555 a_mb=68.94 b_mb=9.873 c_mb=0 k1000=7.554 ramp=26.71
csymm  gpu call=16.41 gflop=1.444 a_mb=15.36 b_mb=2.432 c_mb=0 k1000=117 ramp=162.6
zsymm  min_size=106
zsymm  cpu call=0 gflop=4212 a_mb=45.66 b_mb=45.45 c_mb=0 k1000=185.2 ramp=26.97
zsymm  gpu call=23.02 gflop=36.99 a_mb=0 b_mb=10.53 c_mb=0 k1000=279.4 ramp=142.1
chemm  min_size=138
chemm  cpu call=0 gflop=2330 a_mb=75.92 b_mb=0 c_mb=0 k1000=0 ramp=53.97
chemm  gpu call=20.1 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=161 ramp=151.2
zhemm  min_size=118
zhemm  cpu call=11.33 gflop=4268 a_mb=57.75 b_mb=42.98 c_mb=0 k1000=78.92 ramp=13.81
zhemm  gpu call=0 gflop=0 a_mb=9.834 b_mb=0 c_mb=0 k1000=200 ramp=190.8
ssyrk  min_size=128
ssyrk  cpu call=11.7 gflop=2090 a_mb=173 b_mb=0 c_mb=32.49 k1000=29.47 ramp=26.75
ssyrk  gpu call=32.99 gflop=0 a_mb=0 b_mb=0 c_mb=23.41 k1000=12.04 ramp=137.8
dsyrk  min_size=102
dsyrk  cpu call=0 gflop=4337 a_mb=187.2 b_mb=0 c_mb=13.46 k1000=27.44 ramp=45.8
dsyrk  gpu call=45.9 gflop=153.5 a_mb=10.67 b_mb=0 c_mb=17.92 k1000=0 ramp=118.3
csyrk  min_size=72
csyrk  cpu call=12.39 gflop=1683 a_mb=279.5 b_mb=0 c_mb=19.78 k1000=11.96 ramp=21.85
csyrk  gpu call=28.87 gflop=0 a_mb=6.374 b_mb=0 c_mb=21.89 k1000=0 ramp=136.3
zsyrk  min_size=67
zsyrk  cpu call=0 gflop=4402 a_mb=199.8 b_mb=0 c_mb=18.54 k1000=61.52 ramp=23.01
zsyrk  gpu call=23.86 gflop=78.21 a_mb=0 b_mb=0 c_mb=12.48 k1000=3.905 ramp=142.7
cherk  min_size=67
cherk  cpu call=12.56 gflop=2247 a_mb=185.3 b_mb=0 c_mb=14.56 k1000=32.06 ramp=28.12
cherk  gpu call=10.95 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0.422 ramp=174.7
zherk  min_size=65
zherk  cpu call=0 gflop=4409 a_mb=228.3 b_mb=0 c_mb=25.17 k1000=47.29 ramp=15.01
zherk  gpu call=6.877 gflop=67.72 a_mb=0 b_mb=0 c_mb=7.389 k1000=0 ramp=170.5
ssyr2k min_size=92
ssyr2k cpu call=0 gflop=1944 a_mb=303.9 b_mb=0 c_mb=9.184 k1000=10.34 ramp=14.01
ssyr2k gpu call=35.19 gflop=0 a_mb=11.36 b_mb=0 c_mb=19.74 k1000=1.828 ramp=149.1
dsyr2k min_size=121
dsyr2k cpu call=10.46 gflop=4457 a_mb=237 b_mb=0 c_mb=8.044 k1000=0 ramp=0
dsyr2k gpu call=59.91 gflop=81.35 a_mb=0 b_mb=0 c_mb=17.26 k1000=0 ramp=142.5
csyr2k min_size=93
csyr2k cpu call=4.971 gflop=1893 a_mb=355.9 b_mb=0 c_mb=15.39 k1000=6.272 ramp=0
csyr2k gpu call=32.24 gflop=0 a_mb=0 b_mb=0 c_mb=23.36 k1000=9.246 ramp=153.1
zsyr2k min_size=83
zsyr2k cpu call=0 gflop=3942 a_mb=238.3 b_mb=0 c_mb=20.97 k1000=0 ramp=7.181
zsyr2k gpu call=15.82 gflop=46.31 a_mb=0 b_mb=0 c_mb=11.51 k1000=0 ramp=172.3
cher2k min_size=100
cher2k cpu call=0 gflop=1943 a_mb=332.4 b_mb=0 c_mb=17.68 k1000=10.95 ramp=6.851
cher2k gpu call=28.02 gflop=0 a_mb=0 b_mb=0 c_mb=15.08 k1000=9.824 ramp=159.5
zher2k min_size=85
zher2k cpu call=1.183 gflop=4219 a_mb=179.4 b_mb=0 c_mb=4.482 k1000=0 ramp=17.05
zher2k gpu call=13.78 gflop=73.79 a_mb=0 b_mb=0 c_mb=13.89 k1000=0 ramp=175.2
strmm  min_size=210
strmm  cpu call=19.32 gflop=2026 a_mb=188.7 b_mb=0 c_mb=19.18 k1000=0 ramp=0
strmm  gpu call=96.47 gflop=19.46 a_mb=21.55 b_mb=0 c_mb=36.19 k1000=0 ramp=144.9
dtrmm  min_size=164
dtrmm  cpu call=12.8 gflop=4216 a_mb=191.7 b_mb=0 c_mb=21.01 k1000=0 ramp=0
dtrmm  gpu call=54.84 gflop=83.19 a_mb=0 b_mb=0 c_mb=16.78 k1000=72.26 ramp=214.1
ctrmm  min_size=198
ctrmm  cpu call=11.91 gflop=2267 a_mb=138.7 b_mb=0 c_mb=40.14 k1000=0 ramp=0
ctrmm  gpu call=34.43 gflop=0 a_mb=0.9655 b_mb=0 c_mb=11.9 k1000=0 ramp=233.4
ztrmm  min_size=113
ztrmm  cpu call=5.549 gflop=4488 a_mb=126.2 b_mb=0 c_mb=17.81 k1000=125.6 ramp=0
ztrmm  gpu call=38.05 gflop=135.2 a_mb=0 b_mb=0 c_mb=13.14 k1000=0 ramp=245.3
strsm  min_size=283
strsm  cpu call=8.482 gflop=2200 a_mb=171.5 b_mb=0 c_mb=1.472 k1000=45.11 ramp=27.9
strsm  gpu call=114.5 gflop=0 a_mb=29.14 b_mb=0 c_mb=22.65 k1000=3.821 ramp=171
dtrsm  min_size=211
dtrsm  cpu call=12 gflop=4805 a_mb=186.2 b_mb=0 c_mb=41.31 k1000=0 ramp=0
dtrsm  gpu call=38.63 gflop=93.74 a_mb=6.829 b_mb=0 c_mb=14.88 k1000=110 ramp=205
ctrsm  min_size=143
ctrsm  cpu call=27.42 gflop=2434 a_mb=198.1 b_mb=0 c_mb=95.7 k1000=39.25 ramp=0
ctrsm  gpu call=61.56 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=324.4 ramp=256.8
ztrsm  min_size=149
ztrsm  cpu call=15.47 gflop=3861 a_mb=152.3 b_mb=0 c_mb=90.56 k1000=0 ramp=0
ztrsm  gpu call=17.4 gflop=76.29 a_mb=8.331 b_mb=0 c_mb=7.875 k1000=199.8 ramp=237.3
sgetrf min_size=384
sgetrf cpu call=0 gflop=2632 a_mb=1317 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=2635 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=6361 a_mb=428.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=3053 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1176 a_mb=1095 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=5768 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=4730 a_mb=2001 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=3447 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=1156 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.35 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2592 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=6361 a_mb=0 b_mb=1217 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=32.79 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2274 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1176 a_mb=0 b_mb=126.4 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.93 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2858 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=4730 a_mb=0 b_mb=1016 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.62 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2473 ramp=0
sgesv  min_size=431
sgesv  cpu call=0 gflop=2632 a_mb=2285 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.35 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=3545 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=6361 a_mb=1554 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=32.79 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=4630 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=1176 a_mb=1612 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.93 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=7981 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4730 a_mb=3016 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.62 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=5463 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=2632 a_mb=1229 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=1448 ramp=0
dpotrf min_size=768
dpotrf cpu call=0 gflop=6361 a_mb=823.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=1865 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=1176 a_mb=405.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=3051 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=4730 a_mb=1271 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=2225 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=1146 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.35 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1938 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=6361 a_mb=0 b_mb=657.7 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=32.79 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1489 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=1176 a_mb=0 b_mb=145.9 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.93 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2197 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=4730 a_mb=0 b_mb=1105 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.62 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2187 ramp=0
sposv  min_size=1101
sposv  cpu call=0 gflop=1472 a_mb=538.8 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.35 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=3345 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=6361 a_mb=1454 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=32.79 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=2640 ramp=0
cposv  min_size=551
cposv  cpu call=0 gflop=1176 a_mb=1107 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.93 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=4990 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=4730 a_mb=1849 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.62 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=3391 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=2632 a_mb=4947 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=3957 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=6361 a_mb=4455 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=4077 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1176 a_mb=2998 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=8013 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4730 a_mb=4862 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=4825 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2632 a_mb=5858 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=2689 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=6361 a_mb=4430 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=3740 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1176 a_mb=3246 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=5872 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4730 a_mb=5391 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=3944 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=4415 a_mb=13118 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=19238 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=19084 a_mb=19236 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=9931 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3529 a_mb=12872 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=17209 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=14190 a_mb=21483 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=10960 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=7895 a_mb=24304 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=10257 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=19084 a_mb=17378 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=9995 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=3529 a_mb=12826 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=19436 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=14190 a_mb=21815 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=12186 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=4415 a_mb=31010 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.35 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=22262 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=19084 a_mb=42603 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=32.79 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=14274 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=3529 a_mb=23358 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.93 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=24763 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=14190 a_mb=45773 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.62 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=15546 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=4415 a_mb=19808 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.35 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=23216 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=19084 a_mb=24853 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=32.79 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=13732 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=3529 a_mb=20283 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.93 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=26788 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=14190 a_mb=30169 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.62 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=17161 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=149
sgemm  cpu call=10.14 gflop=2918 a_mb=5.209 b_mb=10.09 c_mb=21.27 k1000=21.31 ramp=61.9
sgemm  gpu call=66.57 gflop=2.836 a_mb=8.605 b_mb=10.85 c_mb=13.14 k1000=4.94 ramp=120.1
dgemm  min_size=135
dgemm  cpu call=0 gflop=7096 a_mb=1.3 b_mb=13.58 c_mb=0 k1000=63.57 ramp=53.75
dgemm  gpu call=85.65 gflop=193.5 a_mb=7.146 b_mb=16.43 c_mb=14.89 k1000=0 ramp=100.6
cgemm  min_size=110
cgemm  cpu call=20.11 gflop=2341 a_mb=11.28 b_mb=8.834 c_mb=20.73 k1000=80.82 ramp=15.3
cgemm  gpu call=42.63 gflop=6.251 a_mb=15.28 b_mb=0 c_mb=11.23 k1000=8.217 ramp=131
zgemm  min_size=58
zgemm  cpu call=26.72 gflop=4515 a_mb=4.334 b_mb=5.09 c_mb=13.75 k1000=145.3 ramp=9.71
zgemm  gpu call=19.82 gflop=39.5 a_mb=10.43 b_mb=3.254 c_mb=4.383 k1000=0 ramp=154.7
ssymm  min_size=140
ssymm  cpu call=6.479 gflop=3012 a_mb=55.17 b_mb=10.31 c_mb=0 k1000=24.72 ramp=72.88
ssymm  gpu call=58.87 gflop=24.34 a_mb=20.31 b_mb=0 c_mb=0 k1000=23.52 ramp=158.9
dsymm  min_size=145
dsymm  cpu call=2.56 gflop=6104 a_mb=36.01 b_mb=36.34 c_mb=0 k1000=136.5 ramp=37.46
dsymm  gpu call=38.46 gflop=3.226 a_mb=15.87 b_mb=0 c_mb=0 k1000=0 ramp=223
csymm  min_size=100
csymm  cpu call=11.43 gflop=2571 a_mb=2.247 b_mb=0 c_mb=0 k1000=157.2 ramp=24.45
csymm  gpu call=43.28 gflop=5.04 a_mb=10.39 b_mb=0 c_mb=0 k1000=105.3 ramp=159.3
zsymm  min_size=72
zsymm  cpu call=0 gflop=4264 a_mb=23.2 b_mb=0 c_mb=0 k1000=99.49 ramp=69.44
zsymm  gpu call=1.386 gflop=3.428 a_mb=5.937 b_mb=0 c_mb=0 k1000=113 ramp=221.7
chemm  min_size=120
chemm  cpu call=9.168 gflop=2305 a_mb=10.04 b_mb=0 c_mb=0 k1000=36.46 ramp=61.63
chemm  gpu call=46.75 gflop=0 a_mb=25.41 b_mb=0 c_mb=0 k1000=65.98 ramp=165.1
zhemm  min_size=91
zhemm  cpu call=0 gflop=4379 a_mb=9.847 b_mb=5.718 c_mb=0 k1000=149.2 ramp=50.64
zhemm  gpu call=47.14 gflop=37.77 a_mb=9.891 b_mb=0 c_mb=0 k1000=139 ramp=170.8
ssyrk  min_size=101
ssyrk  cpu call=13.91 gflop=2090 a_mb=61.26 b_mb=0 c_mb=6.921 k1000=51.99 ramp=97.88
ssyrk  gpu call=24.42 gflop=0 a_mb=0 b_mb=0 c_mb=6.662 k1000=6.577 ramp=185.3
dsyrk  min_size=106
dsyrk  cpu call=0 gflop=3374 a_mb=172.3 b_mb=0 c_mb=14.7 k1000=76.25 ramp=63.49
dsyrk  gpu call=44.12 gflop=32.62 a_mb=9.894 b_mb=0 c_mb=10.39 k1000=0 ramp=158.4
csyrk  min_size=67
csyrk  cpu call=46.68 gflop=1662 a_mb=256.3 b_mb=0 c_mb=19.06 k1000=47.25 ramp=0
csyrk  gpu call=23.27 gflop=0 a_mb=0 b_mb=0 c_mb=12.92 k1000=15.53 ramp=172.4
zsyrk  min_size=72
zsyrk  cpu call=63.13 gflop=3652 a_mb=136 b_mb=0 c_mb=12.29 k1000=211.6 ramp=0
zsyrk  gpu call=39.45 gflop=29.26 a_mb=0 b_mb=0 c_mb=10.51 k1000=0 ramp=159.5
cherk  min_size=67
cherk  cpu call=44.62 gflop=1415 a_mb=410.1 b_mb=0 c_mb=18.57 k1000=29.09 ramp=3.476
cherk  gpu call=22.99 gflop=0 a_mb=1.542 b_mb=0 c_mb=6.001 k1000=0 ramp=185.7
zherk  min_size=66
zherk  cpu call=83.83 gflop=3391 a_mb=136.5 b_mb=0 c_mb=28.41 k1000=297 ramp=0
zherk  gpu call=27.43 gflop=10.95 a_mb=4.135 b_mb=0 c_mb=7.857 k1000=0 ramp=179.8
ssyr2k min_size=80
ssyr2k cpu call=23.04 gflop=1980 a_mb=334.8 b_mb=0 c_mb=5.968 k1000=15.7 ramp=0
ssyr2k gpu call=36.53 gflop=4.361 a_mb=0 b_mb=0 c_mb=10.94 k1000=7.71 ramp=190.7
dsyr2k min_size=89
dsyr2k cpu call=4.319 gflop=4352 a_mb=368.1 b_mb=0 c_mb=11.52 k1000=17.9 ramp=0
dsyr2k gpu call=40.04 gflop=69.03 a_mb=0 b_mb=0 c_mb=9.007 k1000=0 ramp=189.5
csyr2k min_size=70
csyr2k cpu call=0 gflop=1869 a_mb=496.6 b_mb=0 c_mb=6.727 k1000=0 ramp=3.213
csyr2k gpu call=40.47 gflop=0 a_mb=0 b_mb=0 c_mb=23.09 k1000=25.05 ramp=168
zsyr2k min_size=62
zsyr2k cpu call=7.597 gflop=4057 a_mb=275.5 b_mb=0 c_mb=10.82 k1000=44.54 ramp=13.81
zsyr2k gpu call=24.84 gflop=34.57 a_mb=0 b_mb=0 c_mb=10.61 k1000=0 ramp=202.7
cher2k min_size=61
cher2k cpu call=0.7169 gflop=2494 a_mb=265.1 b_mb=0 c_mb=0 k1000=80.82 ramp=5.837
cher2k gpu call=49.07 gflop=3.902 a_mb=0 b_mb=0 c_mb=11.39 k1000=0 ramp=175.7
zher2k min_size=53
zher2k cpu call=11.27 gflop=4388 a_mb=239.8 b_mb=0 c_mb=0 k1000=120.5 ramp=14.97
zher2k gpu call=8.919 gflop=8.204 a_mb=0 b_mb=0 c_mb=10.78 k1000=0 ramp=224.7
strmm  min_size=107
strmm  cpu call=0 gflop=2042 a_mb=280.5 b_mb=0 c_mb=4.581 k1000=135.2 ramp=15.33
strmm  gpu call=93.26 gflop=51.5 a_mb=14.6 b_mb=0 c_mb=8.834 k1000=56.88 ramp=163.1
dtrmm  min_size=126
dtrmm  cpu call=0 gflop=4518 a_mb=378 b_mb=0 c_mb=37.46 k1000=70.95 ramp=0
dtrmm  gpu call=65.02 gflop=28.54 a_mb=0 b_mb=0 c_mb=8.657 k1000=0 ramp=260.4
ctrmm  min_size=103
ctrmm  cpu call=0 gflop=1878 a_mb=218 b_mb=0 c_mb=47.58 k1000=303.8 ramp=0.2269
ctrmm  gpu call=55.28 gflop=22.36 a_mb=9.997 b_mb=0 c_mb=0.9396 k1000=0 ramp=232
ztrmm  min_size=82
ztrmm  cpu call=0 gflop=4746 a_mb=251.2 b_mb=0 c_mb=0 k1000=68.88 ramp=34.84
ztrmm  gpu call=57.52 gflop=16.46 a_mb=0 b_mb=0 c_mb=22.97 k1000=126.5 ramp=216.9
strsm  min_size=192
strsm  cpu call=16.64 gflop=2137 a_mb=306.2 b_mb=0 c_mb=27.47 k1000=63.83 ramp=0
strsm  gpu call=90.73 gflop=0 a_mb=0 b_mb=0 c_mb=11.37 k1000=103.8 ramp=196.5
dtrsm  min_size=117
dtrsm  cpu call=0 gflop=4677 a_mb=238.6 b_mb=0 c_mb=15.31 k1000=0 ramp=69.33
dtrsm  gpu call=53.7 gflop=35.12 a_mb=6.526 b_mb=0 c_mb=4.843 k1000=82.81 ramp=226.3
ctrsm  min_size=172
ctrsm  cpu call=0 gflop=2828 a_mb=315.4 b_mb=0 c_mb=67.79 k1000=47.61 ramp=69.66
ctrsm  gpu call=215.5 gflop=0 a_mb=0 b_mb=0 c_mb=18.07 k1000=532.9 ramp=109.5
ztrsm  min_size=67
ztrsm  cpu call=0 gflop=4472 a_mb=176.5 b_mb=0 c_mb=28.48 k1000=122.1 ramp=72.7
ztrsm  gpu call=30.58 gflop=66.53 a_mb=5.837 b_mb=0 c_mb=0 k1000=236.6 ramp=242.2
dspmv  min_size=128
dspmv  cpu call=0 gflop=410806 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=102606 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=102
scopy  cpu call=0 gflop=1194373 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=286806 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=128
dcopy  cpu call=0 gflop=2306075 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=563336 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=81
ccopy  cpu call=0 gflop=1262827 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=312616 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=64
zcopy  cpu call=0 gflop=2289108 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=550282 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=256
sswap  cpu call=0 gflop=1017082 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=394506 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=204
dswap  cpu call=0 gflop=1804843 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=833735 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=162
zswap  cpu call=0 gflop=1888187 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=928816 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=242799 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=83810 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=128
drotm  cpu call=0 gflop=370244 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=152724 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  min_size=162
snrm2  cpu call=0 gflop=378459 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  gpu call=0 gflop=79381 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=746226 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=179506 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 min_size=162
dznrm2 cpu call=0 gflop=728740 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 gpu call=0 gflop=173722 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax min_size=162
isamax cpu call=0 gflop=745337 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax gpu call=0 gflop=171749 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=128
idamax cpu call=0 gflop=1610094 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=339430 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=102
izamax cpu call=0 gflop=1637992 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=373397 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin min_size=256
isamin cpu call=0 gflop=795705 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin gpu call=0 gflop=182076 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin min_size=204
idamin cpu call=0 gflop=1754964 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin gpu call=0 gflop=493109 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin min_size=102
izamin cpu call=0 gflop=1616340 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin gpu call=0 gflop=408905 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=2943 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=2485 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=7120 a_mb=836.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=2912 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=2352 a_mb=2190 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=2884 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=4528 a_mb=1675 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=3232 ramp=0
sgetrs min_size=768
sgetrs cpu call=0 gflop=2312 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.35 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1296 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=7120 a_mb=0 b_mb=665.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=32.79 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1811 ramp=0
cgetrs min_size=384
cgetrs cpu call=0 gflop=2352 a_mb=0 b_mb=252.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.93 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1429 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=4528 a_mb=0 b_mb=721.7 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.62 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=2283 ramp=0
sgesv  min_size=431
sgesv  cpu call=0 gflop=2943 a_mb=1735 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.35 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=3544 ramp=0
dgesv  min_size=609
dgesv  cpu call=0 gflop=7120 a_mb=1392 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=32.79 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=4396 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=2352 a_mb=3224 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.93 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=3991 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4528 a_mb=2672 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.62 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=5411 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=2943 a_mb=653.9 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=1194 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=7120 a_mb=587.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=1587 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=2352 a_mb=810.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=1526 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=4528 a_mb=1051 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=2180 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=2291 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.35 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=968.8 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=7120 a_mb=0 b_mb=394.9 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=32.79 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1446 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=2352 a_mb=0 b_mb=291.9 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.93 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=1099 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=4528 a_mb=0 b_mb=803.3 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.62 a_mb=31.32 b_mb=62.65 c_mb=0 k1000=3152 ramp=0
sposv  min_size=734
sposv  cpu call=0 gflop=2943 a_mb=1078 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.35 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=1672 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=7120 a_mb=565 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=32.79 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=2650 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=2352 a_mb=2215 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.93 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=2495 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=4528 a_mb=2964 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.62 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=2877 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=2943 a_mb=4824 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=3854 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=7120 a_mb=3559 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=4159 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=2352 a_mb=5997 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=4006 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4528 a_mb=7004 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=4934 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2943 a_mb=6607 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=2899 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=7120 a_mb=4395 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=2925 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=2352 a_mb=6493 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=2936 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4528 a_mb=7699 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=4239 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=8830 a_mb=26236 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=9619 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=21360 a_mb=20843 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=9870 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=7057 a_mb=25744 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=8604 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=13583 a_mb=21995 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=11239 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=8830 a_mb=28451 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.35 a_mb=62.65 b_mb=0 c_mb=0 k1000=9696 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=21360 a_mb=18609 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=32.79 a_mb=62.65 b_mb=0 c_mb=0 k1000=9772 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=7057 a_mb=25653 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.93 a_mb=62.65 b_mb=0 c_mb=0 k1000=9718 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=13583 a_mb=23260 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.62 a_mb=62.65 b_mb=0 c_mb=0 k1000=11454 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=8830 a_mb=62021 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.35 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=11131 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=21360 a_mb=40088 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=32.79 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=13657 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=7057 a_mb=46716 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.93 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=12382 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=13583 a_mb=38710 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.62 a_mb=62.65 b_mb=62.65 c_mb=0 k1000=15509 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=8830 a_mb=39616 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.35 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=11608 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=21360 a_mb=23822 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=32.79 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=13330 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=7057 a_mb=40567 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.93 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=13394 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=13583 a_mb=35729 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.62 a_mb=31.32 b_mb=62.65 c_mb=31.32 k1000=16042 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=12289 min_n=12289 min_k=17 max_k=160 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=32 max_n=12288 max_k=768 use=s_16x16_element
sgemm max_m=16 max_n=32 min_k=769 use=s_16x16_element
sgemm max_m=16 min_n=33 max_n=1536 min_k=769 unaligned=16 use=s_16x64_element
sgemm max_m=16 min_n=33 max_n=12288 min_k=769 aligned=16 use=s_16x128
sgemm min_m=17 max_m=32 max_n=160 min_k=769 unaligned=16 use=s_32x32_element
sgemm min_m=17 max_m=32 max_n=12288 min_k=769 aligned=16 use=s_32x32
sgemm max_m=32 min_n=12289 use=s_16x128
sgemm min_m=33 max_m=1536 max_n=160 max_k=384 use=s_16x16_element
sgemm min_m=1537 max_m=12288 max_n=160 max_k=64 unaligned=16 use=s_32x32_element
sgemm min_m=1537 max_m=12288 max_n=160 max_k=384 aligned=16 use=s_64x16_element
sgemm min_m=12289 max_n=32 min_k=17 max_k=384 unaligned=16 use=s_64x16_element
sgemm min_m=12289 max_n=32 max_k=384 aligned=16 use=s_128x16
sgemm min_m=12289 min_n=33 max_n=160 min_k=17 max_k=384 unaligned=16 use=s_128x64_element
sgemm min_m=12289 min_n=33 max_n=160 max_k=384 aligned=16 use=s_128x64
sgemm min_m=33 max_m=64 max_n=16 min_k=385 use=s_64x16_element
sgemm min_m=65 max_n=16 min_k=385 unaligned=16 use=s_64x16_element
sgemm min_m=65 max_n=16 min_k=385 aligned=16 use=s_128x16
sgemm min_m=33 max_m=384 min_n=17 max_n=160 min_k=385 max_k=12288 unaligned=16 use=s_32x32_element
sgemm min_m=385 min_n=17 max_n=32 min_k=385 unaligned=16 use=s_32x32_element
sgemm min_m=33 min_n=17 max_n=160 min_k=385 aligned=16 use=s_32x32
sgemm min_m=33 max_m=160 min_n=161 max_n=1536 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=160 unaligned=16 use=s_32x32_element
sgemm min_m=33 max_m=64 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=s_16x64_element
sgemm min_m=65 max_m=768 min_n=1537 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=33 max_m=384 min_n=161 max_n=3072 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=33 max_m=160 min_n=3073 max_n=12288 max_k=160 aligned=16 use=s_16x128
sgemm min_m=33 max_m=384 min_n=3073 min_k=161 max_k=3072 aligned=16 use=s_64x64
sgemm min_m=385 max_m=1536 min_n=161 max_n=768 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=385 max_m=1536 min_n=769 max_k=3072 aligned=16 use=s_64x64
sgemm min_m=33 max_m=1536 min_n=161 min_k=3073 use=s_64x64
sgemm min_m=12289 min_n=161 max_n=1536 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=1537 max_k=12288 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=161 aligned=16 use=s_64x64
dgemm max_m=64 max_n=1536 max_k=160 unaligned=16 use=d_16x16_element
dgemm max_m=64 max_n=1536 min_k=161 max_k=1536 unaligned=16 use=d_16x64_element
dgemm max_m=64 max_n=1536 max_k=1536 aligned=16 use=d_16x16
dgemm min_m=65 max_m=768 max_n=160 max_k=768 unaligned=16 use=d_16x16_element
dgemm min_m=65 max_m=768 max_n=160 max_k=1536 aligned=16 use=d_16x16
dgemm min_m=65 max_m=768 min_n=161 max_n=1536 max_k=160 use=d_32x32_element
dgemm max_m=16 max_n=32 min_k=1537 use=d_16x16_element
dgemm max_m=16 min_n=33 max_n=1536 min_k=1537 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=33 max_n=1536 min_k=1537 aligned=16 use=d_16x64
dgemm min_m=17 max_m=32 max_n=768 min_k=1537 use=d_32x32_element
dgemm min_m=33 max_m=160 max_n=160 min_k=1537 max_k=12288 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=384 max_n=160 min_k=1537 max_k=12288 aligned=16 use=d_64x32
dgemm max_m=16 min_n=1537 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=1537 max_k=768 aligned=16 use=d_16x64
dgemm min_m=17 max_m=32 min_n=1537 max_k=384 use=d_32x32_element
dgemm min_m=33 max_m=160 min_n=1537 max_n=12288 max_k=64 use=d_32x32_element
dgemm min_m=161 max_m=768 min_n=1537 max_k=160 use=d_64x64
dgemm min_m=769 max_m=3072 max_n=64 max_k=384 use=d_16x16_element
dgemm min_m=769 max_m=3072 min_n=65 max_n=384 max_k=160 use=d_32x32_element
dgemm min_m=3073 max_m=12288 max_n=64 max_k=160 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=64 unaligned=16 use=d_64x16_element
dgemm min_m=12289 min_n=33 max_n=384 max_k=64 use=d_64x64
dgemm min_m=769 max_n=16 min_k=385 max_k=12288 use=d_128x16
dgemm min_m=769 min_n=385 max_k=64 unaligned=16 use=d_64x64_element
dgemm min_m=769 min_n=385 max_k=64 aligned=16 use=d_64x64
dgemm min_m=1537 min_n=1537 min_k=65 max_k=12288 unaligned=16 use=d_128x64_element
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=384 max_n=768 max_k=384 unaligned=16 use=c_16x16_element
cgemm min_m=385 max_m=1536 max_n=160 max_k=384 unaligned=16 use=c_16x16_element
cgemm min_m=1537 max_m=12288 max_n=384 max_k=160 unaligned=16 use=c_64x16_element
cgemm max_m=32 max_n=32 min_k=385 unaligned=16 use=c_16x16_element
cgemm min_m=33 max_m=12288 max_n=32 min_k=385 unaligned=16 use=c_64x16_element
cgemm max_m=64 min_n=33 max_n=768 min_k=385 unaligned=16 use=c_16x64_element
cgemm min_m=65 max_m=160 min_n=33 max_n=384 min_k=385 unaligned=16 use=c_32x32_element
cgemm min_m=161 max_m=12288 min_n=65 max_n=160 min_k=3073 unaligned=16 use=c_64x32_element
cgemm min_m=12289 max_n=768 unaligned=16 use=c_64x16_element
cgemm max_m=3072 max_n=64 aligned=16 use=c_16x16
cgemm min_m=3073 max_n=64 aligned=16 use=c_64x16
cgemm max_m=384 min_n=65 max_n=768 max_k=3072 aligned=16 use=c_16x16
cgemm max_m=16 min_n=65 max_n=768 min_k=3073 aligned=16 use=c_16x64
cgemm min_m=17 max_m=384 min_n=65 max_n=768 min_k=3073 aligned=16 use=c_32x32
cgemm min_m=385 min_n=65 max_n=768 aligned=16 use=c_32x32
cgemm max_m=64 min_n=769 max_n=3072 max_k=768 use=c_16x16_element
cgemm max_m=64 min_n=3073 max_n=12288 max_k=768 use=c_16x64_element
cgemm max_m=64 min_n=12289 min_k=17 max_k=768 unaligned=16 use=c_16x64_element
cgemm max_m=64 min_n=12289 max_k=768 aligned=16 use=c_16x64
cgemm max_m=64 min_n=769 min_k=769 use=c_16x64_element
cgemm min_m=65 max_m=768 min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cgemm min_m=769 min_n=1537 max_k=32 unaligned=16 use=c_64x16_element
cgemm min_m=769 min_n=769 min_k=161 max_k=12288 unaligned=16 use=c_32x32_element
cgemm min_m=65 min_n=769 max_k=64 aligned=16 use=c_16x64
cgemm min_m=65 min_n=769 min_k=65 aligned=16 use=c_32x32
zgemm min_m=769 min_n=3073 min_k=161 max_k=12288 aligned=32 use=z_64x32_3m
zgemm max_m=16 max_n=160 max_k=12288 use=z_16x16
zgemm min_m=17 max_m=384 max_n=160 max_k=768 use=z_16x16
zgemm min_m=17 max_m=384 max_n=32 min_k=769 max_k=12288 unaligned=32 use=z_64x16
zgemm min_m=17 max_m=160 max_n=32 min_k=769 max_k=12288 aligned=32 use=z_16x16
zgemm min_m=17 max_m=160 min_n=33 max_n=160 min_k=769 max_k=12288 use=z_32x32
zgemm min_m=385 max_m=1536 max_n=160 max_k=160 use=z_16x16
zgemm max_m=384 min_n=161 max_n=768 max_k=160 use=z_16x16
zgemm max_m=16 min_n=161 max_n=768 min_k=161 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=160 min_n=161 max_n=768 min_k=161 max_k=12288 unaligned=32 use=z_32x32
zgemm min_m=385 max_m=1536 min_n=161 max_n=768 max_k=160 use=z_32x32
zgemm max_m=16 min_n=769 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=160 min_n=769 max_n=12288 max_k=64 use=z_16x64
zgemm min_m=161 max_m=1536 min_n=769 max_n=12288 max_k=64 use=z_64x32
zgemm min_m=161 max_m=1536 min_n=769 max_n=12288 min_k=65 max_k=160 unaligned=32 use=z_64x32
zgemm min_m=17 max_m=32 min_n=12289 max_k=160 use=z_32x32
zgemm min_m=33 max_m=1536 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=769 max_m=1536 min_n=1537 min_k=161 max_k=3072 unaligned=32 use=z_64x64
zgemm min_m=1537 max_n=16 max_k=768 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=17 max_n=160 max_k=64 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=161 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=17 max_n=1536 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_general
zgemm min_m=1537 min_n=769 min_k=161 max_k=12288 unaligned=32 use=z_64x64
ssymm max_m=768 max_n=384 use=s_16x16_element
ssymm min_m=769 max_n=16 use=s_128x16
ssymm min_m=769 max_n=16 use=s_64x16_element
ssymm min_m=769 min_n=17 max_n=160 unaligned=16 use=s_32x32_element
ssymm min_m=769 min_n=17 max_n=384 aligned=16 use=s_32x32
ssymm max_m=160 min_n=385 max_n=3072 use=s_16x16_element
ssymm max_m=64 min_n=3073 max_n=12288 use=s_16x64_element
ssymm min_m=385 max_m=1536 min_n=769 max_n=12288 unaligned=16 use=s_64x64_element
ssymm min_m=161 max_m=768 min_n=385 max_n=1536 aligned=16 use=s_32x32
ssymm min_m=385 max_m=768 min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssymm min_m=769 min_n=385 max_n=12288 aligned=16 use=s_64x64
ssymm max_m=32 min_n=12289 unaligned=16 use=s_16x64_element
ssymm max_m=32 min_n=12289 aligned=16 use=s_16x128
ssymm min_m=33 max_m=12288 min_n=12289 unaligned=16 use=s_64x64_element
ssymm min_m=33 max_m=12288 min_n=12289 aligned=16 use=s_64x64
dsymm max_m=384 max_n=160 unaligned=16 use=d_16x16_element
dsymm max_m=768 max_n=160 aligned=16 use=d_16x16
dsymm max_m=16 min_n=161 unaligned=16 use=d_16x64_element
dsymm max_m=16 min_n=161 aligned=16 use=d_16x64
dsymm min_m=17 max_m=160 min_n=161 max_n=1536 use=d_16x16_element
dsymm min_m=17 max_m=32 min_n=1537 use=d_32x32_element
dsymm min_m=33 max_m=64 min_n=1537 max_n=12288 use=d_32x32_element
csymm max_n=160 unaligned=16 use=c_16x16_element
csymm max_n=160 aligned=16 use=c_16x16
csymm max_m=384 min_n=161 max_n=768 use=c_16x16_element
csymm max_m=384 min_n=769 unaligned=16 use=c_16x64_element
csymm max_m=384 min_n=769 aligned=16 use=c_16x64
csymm min_m=385 max_m=1536 min_n=161 max_n=1536 unaligned=16 use=c_16x64_element
csymm min_m=1537 min_n=161 max_n=1536 unaligned=16 use=c_64x16_element
csymm min_m=385 min_n=1537 unaligned=16 use=c_32x32_element
csymm min_m=385 min_n=161 aligned=16 use=c_32x32
zsymm max_m=160 max_n=1536 use=z_16x16
zsymm max_m=160 min_n=1537 max_n=12288 unaligned=32 use=z_32x32
zsymm max_m=64 min_n=1537 max_n=12288 aligned=32 use=z_16x64
zsymm max_m=32 min_n=12289 use=z_16x64
zsymm min_m=33 max_m=160 min_n=12289 use=z_64x32
zsymm min_m=161 max_m=768 max_n=160 use=z_16x16
chemm max_m=384 max_n=768 use=c_16x16_element
chemm max_m=384 min_n=769 unaligned=16 use=c_16x64_element
chemm max_m=16 min_n=769 aligned=16 use=c_16x64
chemm min_m=17 max_m=384 min_n=769 max_n=12288 aligned=16 use=c_16x64
chemm min_m=17 max_m=384 min_n=12289 aligned=16 use=c_32x32
chemm min_m=385 max_n=384 unaligned=16 use=c_16x16_element
chemm min_m=385 max_n=160 aligned=16 use=c_16x16
chemm min_m=385 min_n=161 max_n=384 aligned=16 use=c_64x16
chemm min_m=385 min_n=385 unaligned=16 use=c_32x32_element
chemm min_m=385 min_n=385 aligned=16 use=c_32x32
zhemm max_m=160 max_n=1536 use=z_16x16
zhemm max_m=64 min_n=1537 max_n=3072 use=z_16x16
zhemm max_m=16 min_n=3073 use=z_16x64
zhemm min_m=17 max_m=32 min_n=3073 use=z_32x32
zhemm min_m=33 max_m=160 min_n=3073 use=z_64x64
zhemm min_m=161 max_m=384 max_n=160 use=z_16x16
ssyrk max_n=16 min_k=33 use=s_16x16_element
ssyrk min_n=17 max_n=160 min_k=17 max_k=3072 use=s_16x16_element
ssyrk min_n=161 max_n=1536 max_k=3072 unaligned=16 use=s_32x32_element
ssyrk min_n=161 max_n=1536 max_k=3072 aligned=16 use=s_32x32
ssyrk min_n=17 max_n=32 min_k=3073 unaligned=16 use=s_32x32_element
ssyrk min_n=33 max_n=768 min_k=3073 unaligned=16 use=s_64x64_element
ssyrk min_n=17 max_n=1536 min_k=3073 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 max_k=384 use=s_general
dsyrk max_n=160 max_k=12288 unaligned=16 use=d_16x16_element
dsyrk max_n=160 max_k=12288 aligned=16 use=d_16x16
dsyrk min_n=161 max_n=384 max_k=768 use=d_16x16_element
dsyrk max_n=16 min_k=12289 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyrk min_n=385 max_n=1536 max_k=160 use=d_32x32_element
dsyrk min_n=385 max_n=1536 min_k=161 max_k=384 unaligned=16 use=d_32x32_element
dsyrk min_n=1537 max_n=12288 max_k=768 unaligned=16 use=d_64x64_element
dsyrk min_n=12289 max_k=1536 unaligned=16 use=d_general
dsyrk min_n=1537 max_n=12288 max_k=384 aligned=16 use=d_64x64
dsyrk min_n=12289 max_k=384 aligned=16 use=d_128x64_index64
csyrk max_n=160 min_k=161 unaligned=16 use=c_16x16_element
csyrk min_n=161 max_n=384 min_k=161 unaligned=16 use=c_32x32_element
csyrk max_n=384 min_k=65 max_k=3072 aligned=16 use=c_16x16_element
csyrk max_n=160 min_k=3073 aligned=16 use=c_16x16
csyrk min_n=161 max_n=384 min_k=3073 aligned=16 use=c_64x32_element
csyrk min_n=385 max_n=768 use=c_16x16_element
csyrk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
csyrk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 use=z_16x16
zsyrk min_n=17 max_n=64 min_k=33 max_k=12288 use=z_16x16
zsyrk min_n=17 max_n=64 min_k=12289 use=z_32x32
zsyrk min_n=65 max_n=384 max_k=768 use=z_16x16
zsyrk min_n=65 max_n=384 min_k=769 use=z_32x32
zsyrk min_n=385 max_n=1536 max_k=384 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=160 unaligned=16 use=c_16x16_element
cherk max_n=160 aligned=16 use=c_16x16
cherk min_n=161 max_n=768 max_k=1536 use=c_16x16_element
cherk min_n=161 max_n=384 min_k=1537 use=c_32x32_element
cherk min_n=385 max_n=768 min_k=1537 unaligned=16 use=c_16x16_element
cherk min_n=385 max_n=768 min_k=1537 aligned=16 use=c_32x32
cherk min_n=769 max_n=1536 unaligned=16 use=c_32x32_element
cherk min_n=1537 max_n=12288 unaligned=16 use=c_16x64_element
cherk min_n=769 max_n=12288 max_k=64 aligned=16 use=c_16x64
cherk min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 min_k=33 use=z_16x16
zherk min_n=17 max_n=160 min_k=33 max_k=12288 use=z_16x16
zherk min_n=17 max_n=160 min_k=12289 use=z_32x32
zherk min_n=161 max_n=768 max_k=160 use=z_16x16
zherk min_n=161 max_n=768 min_k=161 max_k=768 unaligned=32 use=z_32x32
zherk min_n=161 max_n=384 min_k=769 unaligned=32 use=z_32x32
zherk min_n=161 max_n=768 min_k=1537 aligned=32 use=z_32x32
zherk min_n=769 max_n=1536 max_k=384 unaligned=32 use=z_32x32
zherk min_n=769 max_n=1536 max_k=3072 aligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=768 max_k=160 use=s_16x16_element
ssyr2k max_n=16 min_k=161 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=1536 min_k=161 unaligned=16 use=s_32x32_element
ssyr2k max_n=32 min_k=161 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=768 min_k=161 max_k=12288 aligned=16 use=s_32x32
ssyr2k min_n=33 max_n=768 min_k=12289 aligned=16 use=s_64x64
ssyr2k min_n=769 max_n=1536 min_k=161 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 min_k=769 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 min_k=17 aligned=16 use=s_64x64
dsyr2k max_n=384 max_k=160 use=d_16x16_element
dsyr2k max_n=32 min_k=161 max_k=768 unaligned=16 use=d_16x16_element
dsyr2k max_n=384 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dsyr2k max_n=160 min_k=161 max_k=12288 aligned=16 use=d_16x16
dsyr2k max_n=16 min_k=12289 use=d_16x16_element
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyr2k min_n=385 max_n=1536 max_k=64 unaligned=16 use=d_32x32_element
dsyr2k min_n=385 max_n=768 min_k=1537 unaligned=16 use=d_64x64_element
dsyr2k min_n=1537 max_n=12288 max_k=160 unaligned=16 use=d_64x64_element
dsyr2k min_n=12289 max_k=160 unaligned=16 use=d_general
csyr2k max_n=64 unaligned=16 use=c_16x16_element
csyr2k min_n=65 max_n=768 max_k=1536 unaligned=16 use=c_16x16_element
csyr2k min_n=65 max_n=768 min_k=1537 unaligned=16 use=c_32x32_element
csyr2k max_n=160 aligned=16 use=c_16x16
csyr2k min_n=161 max_n=768 min_k=33 max_k=3072 aligned=16 use=c_16x16_element
csyr2k min_n=161 max_n=768 min_k=3073 aligned=16 use=c_32x32
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=160 max_k=12288 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=12289 use=z_32x32
zsyr2k min_n=161 max_n=768 max_k=32 use=z_16x16
zsyr2k min_n=161 max_n=768 min_k=1537 use=z_32x32
zsyr2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=12289 max_k=160 use=z_general
zsyr2k min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
cher2k max_n=768 max_k=1536 unaligned=16 use=c_16x16_element
cher2k max_n=768 max_k=1536 aligned=16 use=c_16x16
cher2k max_n=64 min_k=1537 use=c_16x16_element
cher2k min_n=65 max_n=768 min_k=1537 unaligned=16 use=c_32x32_element
cher2k min_n=65 max_n=768 min_k=1537 aligned=16 use=c_16x16
cher2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=768 max_k=32 use=z_16x16
zher2k min_n=17 max_n=160 min_k=33 max_k=3072 use=z_16x16
zher2k min_n=17 max_n=384 min_k=3073 use=z_32x32
zher2k min_n=769 max_n=1536 max_k=64 use=z_32x32
zher2k min_n=1537 max_n=12288 max_k=160 use=z_64x32
zher2k min_n=1537 max_n=12288 min_k=161 max_k=768 use=z_64x64
zher2k min_n=12289 max_k=160 use=z_general
strmm min_m=17 max_m=160 min_n=385 max_n=12288 use=s_triangular
strmm max_m=160 min_n=12289 output=in_place use=s_triangular
strmm min_m=161 use=s_triangular
dtrmm min_m=17 max_m=160 min_n=17 max_n=12288 output=separate use=d_triangular
dtrmm min_m=161 max_m=1536 max_n=32 output=separate use=d_triangular
dtrmm min_m=65 max_n=12288 output=in_place use=d_triangular
dtrmm min_m=33 max_m=384 min_n=12289 output=separate use=d_triangular
dtrmm min_m=161 max_m=12288 min_n=12289 output=in_place use=d_triangular
ctrmm min_m=17 max_m=160 min_n=33 max_n=12288 output=separate use=c_triangular
ctrmm min_m=161 use=c_triangular
ztrmm max_m=64 max_n=12288 output=separate use=z_triangular
ztrmm min_m=65 max_m=768 min_n=33 max_n=160 output=separate use=z_triangular
ztrmm min_m=17 max_m=160 min_n=769 output=in_place use=z_triangular
ztrmm min_m=161 output=in_place use=z_triangular
strsm min_m=17 max_m=384 min_n=161 use=s_triangular
strsm min_m=385 use=s_triangular
dtrsm min_m=33 use=d_triangular
ctrsm min_m=385 max_m=1536 min_n=769 max_n=1536 aligned=16 use=c_triangular
ctrsm min_m=33 max_m=1536 min_n=1537 use=c_triangular
ctrsm min_m=1537 min_n=385 use=c_triangular
ztrsm max_m=32 min_n=1537 use=z_triangular
ztrsm min_m=33 use=z_triangular
any use=cublas

end
