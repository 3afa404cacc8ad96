switchblas-profile 3

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.6504
margin = 1.3
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 52.45
link_down_gbytes = 54.33
cublas_sgemm_gflops = 49149
cublas_dgemm_gflops = 59569
cublas_cgemm_gflops = 51762
cublas_zgemm_gflops = 57898

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=112
sgemm  cpu call=0 gflop=11266 a_mb=140.2 b_mb=140.1 c_mb=65.43 k1000=12.55 ramp=0
sgemm  gpu call=55.95 gflop=0 a_mb=127.1 b_mb=159.5 c_mb=170.2 k1000=27.77 ramp=0
dgemm  min_size=85
dgemm  cpu call=0 gflop=23419 a_mb=75.39 b_mb=174.5 c_mb=50.1 k1000=12.84 ramp=0
dgemm  gpu call=42.92 gflop=435.5 a_mb=125.4 b_mb=160.7 c_mb=165.2 k1000=26.64 ramp=0
cgemm  min_size=61
cgemm  cpu call=0 gflop=10894 a_mb=45.75 b_mb=238.9 c_mb=92.41 k1000=25.94 ramp=0
cgemm  gpu call=48.25 gflop=0 a_mb=125.3 b_mb=176.4 c_mb=169.2 k1000=27.08 ramp=0
zgemm  min_size=56
zgemm  cpu call=0 gflop=23842 a_mb=61.96 b_mb=88.65 c_mb=39.83 k1000=30.12 ramp=0
zgemm  gpu call=43.04 gflop=751.8 a_mb=118.1 b_mb=134 c_mb=153.3 k1000=11.16 ramp=0
ssymm  min_size=108
ssymm  cpu call=0 gflop=11338 a_mb=517.3 b_mb=160.9 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=45.19 gflop=0 a_mb=243 b_mb=338.5 c_mb=0 k1000=147.4 ramp=11.56
dsymm  min_size=90
dsymm  cpu call=0 gflop=25173 a_mb=174.5 b_mb=119.7 c_mb=0 k1000=100 ramp=0
dsymm  gpu call=54.69 gflop=293.7 a_mb=239.3 b_mb=357.9 c_mb=0 k1000=88.67 ramp=0
csymm  min_size=66
csymm  cpu call=3.142 gflop=11647 a_mb=381.9 b_mb=153.3 c_mb=0 k1000=3.47 ramp=0
csymm  gpu call=44.52 gflop=0 a_mb=262.5 b_mb=342.6 c_mb=0 k1000=170 ramp=0
zsymm  min_size=57
zsymm  cpu call=0 gflop=22181 a_mb=242 b_mb=187.6 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=32.63 gflop=164.5 a_mb=261.9 b_mb=250.5 c_mb=0 k1000=19.67 ramp=64.11
chemm  min_size=66
chemm  cpu call=0.4214 gflop=10264 a_mb=608 b_mb=231.4 c_mb=0 k1000=0 ramp=0
chemm  gpu call=53.72 gflop=91.81 a_mb=279.2 b_mb=298.4 c_mb=0 k1000=97.76 ramp=0
zhemm  min_size=56
zhemm  cpu call=0 gflop=23078 a_mb=180.4 b_mb=150.2 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=47.24 gflop=0 a_mb=329.4 b_mb=317.6 c_mb=0 k1000=0 ramp=13.32
ssyrk  min_size=105
ssyrk  cpu call=0 gflop=11994 a_mb=234.4 b_mb=0 c_mb=71.9 k1000=16.68 ramp=0
ssyrk  gpu call=41.6 gflop=0 a_mb=132.3 b_mb=0 c_mb=207.8 k1000=14.1 ramp=28.46
dsyrk  min_size=101
dsyrk  cpu call=0 gflop=23432 a_mb=266.2 b_mb=0 c_mb=55.91 k1000=0 ramp=0
dsyrk  gpu call=54.6 gflop=164.9 a_mb=137.6 b_mb=0 c_mb=179.3 k1000=1.386 ramp=3.451
csyrk  min_size=66
csyrk  cpu call=0 gflop=11444 a_mb=198.8 b_mb=0 c_mb=52.65 k1000=18.68 ramp=0
csyrk  gpu call=32.11 gflop=0 a_mb=149.5 b_mb=0 c_mb=181.3 k1000=3.798 ramp=40.9
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=24691 a_mb=187.9 b_mb=0 c_mb=86.98 k1000=0 ramp=3.769
zsyrk  gpu call=47.97 gflop=122 a_mb=138.3 b_mb=0 c_mb=185.3 k1000=0 ramp=0
cherk  min_size=70
cherk  cpu call=0 gflop=11130 a_mb=253 b_mb=0 c_mb=59.27 k1000=0 ramp=0
cherk  gpu call=47.38 gflop=0 a_mb=144.5 b_mb=0 c_mb=215.7 k1000=0.1821 ramp=1.841
zherk  min_size=64
zherk  cpu call=0 gflop=24538 a_mb=181.8 b_mb=0 c_mb=62.63 k1000=0 ramp=9.677
zherk  gpu call=47.92 gflop=385.8 a_mb=114.5 b_mb=0 c_mb=174.3 k1000=0 ramp=7.599
ssyr2k min_size=95
ssyr2k cpu call=0 gflop=11732 a_mb=348.7 b_mb=0 c_mb=94.71 k1000=14.36 ramp=8.043
ssyr2k gpu call=74.52 gflop=0 a_mb=286.5 b_mb=0 c_mb=231.1 k1000=10.67 ramp=0
dsyr2k min_size=81
dsyr2k cpu call=0 gflop=25876 a_mb=195.8 b_mb=0 c_mb=73.76 k1000=27.98 ramp=0
dsyr2k gpu call=52.1 gflop=1202 a_mb=226.6 b_mb=0 c_mb=194.6 k1000=12.11 ramp=24.84
csyr2k min_size=52
csyr2k cpu call=0 gflop=11377 a_mb=372.8 b_mb=0 c_mb=174.8 k1000=9.776 ramp=1.437
csyr2k gpu call=60.03 gflop=194.3 a_mb=296.6 b_mb=0 c_mb=205.1 k1000=0 ramp=0
zsyr2k min_size=50
zsyr2k cpu call=0 gflop=27279 a_mb=251.9 b_mb=0 c_mb=120.7 k1000=13.37 ramp=0
zsyr2k gpu call=50.02 gflop=366.3 a_mb=224.8 b_mb=0 c_mb=182.3 k1000=5.355 ramp=31.08
cher2k min_size=62
cher2k cpu call=1.195 gflop=11755 a_mb=341.2 b_mb=0 c_mb=113.6 k1000=0 ramp=0
cher2k gpu call=65.83 gflop=0 a_mb=293.8 b_mb=0 c_mb=195.1 k1000=0 ramp=0
zher2k min_size=51
zher2k cpu call=0 gflop=27931 a_mb=208.4 b_mb=0 c_mb=101.2 k1000=41.02 ramp=0
zher2k gpu call=54.33 gflop=563.8 a_mb=265.4 b_mb=0 c_mb=176.9 k1000=25.31 ramp=0
strmm  min_size=155
strmm  cpu call=4.733 gflop=12510 a_mb=196 b_mb=0 c_mb=128.8 k1000=0 ramp=0
strmm  gpu call=76.55 gflop=445.6 a_mb=261.5 b_mb=0 c_mb=239.2 k1000=53.47 ramp=14.45
dtrmm  min_size=110
dtrmm  cpu call=0.7719 gflop=24002 a_mb=227.8 b_mb=0 c_mb=123.3 k1000=0 ramp=14.56
dtrmm  gpu call=34.81 gflop=279.9 a_mb=216.5 b_mb=0 c_mb=300.1 k1000=294.5 ramp=0
ctrmm  min_size=64
ctrmm  cpu call=0 gflop=17228 a_mb=58.3 b_mb=0 c_mb=377.6 k1000=200.7 ramp=0
ctrmm  gpu call=54.78 gflop=0 a_mb=265 b_mb=0 c_mb=293.8 k1000=71.17 ramp=32.88
ztrmm  min_size=64
ztrmm  cpu call=4.682 gflop=34162 a_mb=178.6 b_mb=0 c_mb=364.3 k1000=0 ramp=0
ztrmm  gpu call=62.97 gflop=0 a_mb=239.3 b_mb=0 c_mb=309.2 k1000=186.4 ramp=0
strsm  min_size=101
strsm  cpu call=0 gflop=16019 a_mb=94.54 b_mb=0 c_mb=1301 k1000=197.9 ramp=0
strsm  gpu call=28.34 gflop=190.1 a_mb=209.9 b_mb=0 c_mb=239.4 k1000=244.3 ramp=91.44
dtrsm  min_size=103
dtrsm  cpu call=0 gflop=56697 a_mb=0 b_mb=0 c_mb=746.7 k1000=224.9 ramp=0
dtrsm  gpu call=67.02 gflop=0 a_mb=333.4 b_mb=0 c_mb=307.9 k1000=50.96 ramp=0
ctrsm  min_size=68
ctrsm  cpu call=0 gflop=16740 a_mb=69.2 b_mb=0 c_mb=1264 k1000=188.9 ramp=0
ctrsm  gpu call=57.1 gflop=56.83 a_mb=298.3 b_mb=0 c_mb=261 k1000=313.6 ramp=16.67
ztrsm  min_size=64
ztrsm  cpu call=0 gflop=28773 a_mb=69.11 b_mb=0 c_mb=877.8 k1000=122.8 ramp=0
ztrsm  gpu call=60.44 gflop=0 a_mb=311.8 b_mb=0 c_mb=279.4 k1000=142.6 ramp=0
sgetrf min_size=384
sgetrf cpu call=0 gflop=11435 a_mb=1844 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.69 a_mb=500 b_mb=0 c_mb=0 k1000=1762 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=23713 a_mb=1595 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.57 a_mb=500 b_mb=0 c_mb=0 k1000=2290 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=10986 a_mb=2460 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.64 a_mb=500 b_mb=0 c_mb=0 k1000=2133 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=23935 a_mb=883.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.54 a_mb=500 b_mb=0 c_mb=0 k1000=2097 ramp=0
sgetrs min_size=192
sgetrs cpu call=0 gflop=11435 a_mb=0 b_mb=6108 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.69 a_mb=250 b_mb=500 c_mb=0 k1000=1014 ramp=0
dgetrs min_size=192
dgetrs cpu call=0 gflop=23713 a_mb=0 b_mb=6375 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.57 a_mb=250 b_mb=500 c_mb=0 k1000=1422 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=10986 a_mb=0 b_mb=4672 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.64 a_mb=250 b_mb=500 c_mb=0 k1000=1143 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=23935 a_mb=0 b_mb=1941 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.54 a_mb=250 b_mb=500 c_mb=0 k1000=1390 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=11435 a_mb=2761 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.69 a_mb=500 b_mb=500 c_mb=0 k1000=3120 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=23713 a_mb=2376 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.57 a_mb=500 b_mb=500 c_mb=0 k1000=3782 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=10986 a_mb=2594 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.64 a_mb=500 b_mb=500 c_mb=0 k1000=3264 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=23935 a_mb=968.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.54 a_mb=500 b_mb=500 c_mb=0 k1000=3366 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=11435 a_mb=2147 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.69 a_mb=500 b_mb=0 c_mb=0 k1000=1541 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=23713 a_mb=1109 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.57 a_mb=500 b_mb=0 c_mb=0 k1000=1684 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=10986 a_mb=2352 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.64 a_mb=500 b_mb=0 c_mb=0 k1000=1845 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=23935 a_mb=1469 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.54 a_mb=500 b_mb=0 c_mb=0 k1000=1821 ramp=0
spotrs min_size=192
spotrs cpu call=0 gflop=11435 a_mb=0 b_mb=5919 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.69 a_mb=250 b_mb=500 c_mb=0 k1000=940.2 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=23713 a_mb=0 b_mb=5372 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.57 a_mb=250 b_mb=500 c_mb=0 k1000=1255 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=10986 a_mb=0 b_mb=3605 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.64 a_mb=250 b_mb=500 c_mb=0 k1000=1267 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=23935 a_mb=0 b_mb=2986 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.54 a_mb=250 b_mb=500 c_mb=0 k1000=1939 ramp=0
sposv  min_size=367
sposv  cpu call=0 gflop=11435 a_mb=4223 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.69 a_mb=500 b_mb=500 c_mb=0 k1000=2062 ramp=0
dposv  min_size=367
dposv  cpu call=0 gflop=23713 a_mb=3748 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.57 a_mb=500 b_mb=500 c_mb=0 k1000=2862 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=10986 a_mb=4046 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.64 a_mb=500 b_mb=500 c_mb=0 k1000=2446 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=23935 a_mb=2198 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.54 a_mb=500 b_mb=500 c_mb=0 k1000=2989 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=11435 a_mb=4040 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.69 a_mb=500 b_mb=0 c_mb=0 k1000=3643 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=23713 a_mb=2113 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.57 a_mb=500 b_mb=0 c_mb=0 k1000=3094 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=10986 a_mb=3110 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.64 a_mb=500 b_mb=0 c_mb=0 k1000=3333 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=23935 a_mb=2455 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.54 a_mb=500 b_mb=0 c_mb=0 k1000=3527 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=11435 a_mb=2772 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.69 a_mb=500 b_mb=0 c_mb=0 k1000=1525 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=23713 a_mb=2918 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.57 a_mb=500 b_mb=0 c_mb=0 k1000=1524 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=10986 a_mb=3014 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.64 a_mb=500 b_mb=0 c_mb=0 k1000=1512 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=23935 a_mb=2816 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.54 a_mb=500 b_mb=0 c_mb=0 k1000=2022 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=34304 a_mb=14372 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.69 a_mb=500 b_mb=0 c_mb=0 k1000=9538 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=71138 a_mb=8395 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.57 a_mb=500 b_mb=0 c_mb=0 k1000=9200 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=32959 a_mb=12988 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.64 a_mb=500 b_mb=0 c_mb=0 k1000=8434 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=71804 a_mb=11998 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.54 a_mb=500 b_mb=0 c_mb=0 k1000=9150 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=34304 a_mb=13966 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.69 a_mb=500 b_mb=0 c_mb=0 k1000=9527 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=71138 a_mb=8221 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.57 a_mb=500 b_mb=0 c_mb=0 k1000=8934 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=32959 a_mb=11716 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.64 a_mb=500 b_mb=0 c_mb=0 k1000=8869 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=71804 a_mb=9051 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.54 a_mb=500 b_mb=0 c_mb=0 k1000=11191 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=34304 a_mb=39739 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.69 a_mb=500 b_mb=500 c_mb=0 k1000=11264 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=71138 a_mb=13145 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.57 a_mb=500 b_mb=500 c_mb=0 k1000=11812 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=32959 a_mb=29854 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.64 a_mb=500 b_mb=500 c_mb=0 k1000=12116 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=71804 a_mb=9720 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.54 a_mb=500 b_mb=500 c_mb=0 k1000=14329 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=34304 a_mb=16260 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.69 a_mb=250 b_mb=500 c_mb=250 k1000=10992 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=71138 a_mb=6473 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.57 a_mb=250 b_mb=500 c_mb=250 k1000=12366 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=32959 a_mb=17523 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.64 a_mb=250 b_mb=500 c_mb=250 k1000=11527 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=71804 a_mb=12974 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.54 a_mb=250 b_mb=500 c_mb=250 k1000=14052 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=98
sgemm  cpu call=17.05 gflop=7734 a_mb=70.27 b_mb=97.71 c_mb=16.85 k1000=21.56 ramp=0
sgemm  gpu call=81.13 gflop=0 a_mb=76.93 b_mb=85.39 c_mb=108.2 k1000=44.47 ramp=0
dgemm  min_size=117
dgemm  cpu call=6.414 gflop=12834 a_mb=65.58 b_mb=139.4 c_mb=51.04 k1000=16.23 ramp=0
dgemm  gpu call=104 gflop=313.7 a_mb=61.73 b_mb=81.69 c_mb=90.4 k1000=18.76 ramp=0
cgemm  min_size=67
cgemm  cpu call=0 gflop=6884 a_mb=18.39 b_mb=110.2 c_mb=2.264 k1000=29.23 ramp=43.72
cgemm  gpu call=29.78 gflop=0 a_mb=38.8 b_mb=52.14 c_mb=66.39 k1000=12.28 ramp=109.5
zgemm  min_size=64
zgemm  cpu call=7.068 gflop=13749 a_mb=40.02 b_mb=83.22 c_mb=42.45 k1000=30.77 ramp=0
zgemm  gpu call=59.93 gflop=192.8 a_mb=41.76 b_mb=74.81 c_mb=66.8 k1000=0 ramp=52.01
ssymm  min_size=139
ssymm  cpu call=3.718 gflop=6065 a_mb=392 b_mb=148.1 c_mb=0 k1000=34.36 ramp=11.51
ssymm  gpu call=26.83 gflop=6.703 a_mb=95.61 b_mb=92.67 c_mb=0 k1000=90.65 ramp=143
dsymm  min_size=112
dsymm  cpu call=5.475 gflop=13709 a_mb=170.4 b_mb=70.59 c_mb=0 k1000=0 ramp=33.56
dsymm  gpu call=0 gflop=0 a_mb=54.16 b_mb=74.74 c_mb=0 k1000=192.2 ramp=180.8
csymm  min_size=94
csymm  cpu call=0 gflop=6678 a_mb=226.7 b_mb=99.79 c_mb=0 k1000=85 ramp=19.34
csymm  gpu call=16.03 gflop=90.58 a_mb=64.74 b_mb=55.02 c_mb=0 k1000=230.7 ramp=134.7
zsymm  min_size=75
zsymm  cpu call=0 gflop=13045 a_mb=92.98 b_mb=118.3 c_mb=0 k1000=219.5 ramp=2.937
zsymm  gpu call=28.1 gflop=230.9 a_mb=124.4 b_mb=82.41 c_mb=0 k1000=67.52 ramp=128.2
chemm  min_size=82
chemm  cpu call=0 gflop=6691 a_mb=257.7 b_mb=43.63 c_mb=0 k1000=0 ramp=43.97
chemm  gpu call=20.45 gflop=125 a_mb=85.98 b_mb=0 c_mb=0 k1000=63 ramp=179.3
zhemm  min_size=66
zhemm  cpu call=16.03 gflop=13031 a_mb=196.1 b_mb=95.84 c_mb=0 k1000=24.8 ramp=0
zhemm  gpu call=10.17 gflop=0 a_mb=87.84 b_mb=69.37 c_mb=0 k1000=115.6 ramp=166.8
ssyrk  min_size=105
ssyrk  cpu call=0 gflop=6705 a_mb=271.1 b_mb=0 c_mb=9.738 k1000=0 ramp=84.47
ssyrk  gpu call=24.86 gflop=0 a_mb=52.17 b_mb=0 c_mb=83.44 k1000=0.09808 ramp=118.3
dsyrk  min_size=102
dsyrk  cpu call=10.9 gflop=13349 a_mb=253.4 b_mb=0 c_mb=6.129 k1000=0 ramp=54.45
dsyrk  gpu call=74.84 gflop=159.1 a_mb=87.4 b_mb=0 c_mb=94.16 k1000=0 ramp=20.12
csyrk  min_size=69
csyrk  cpu call=0 gflop=7013 a_mb=182.6 b_mb=0 c_mb=10.64 k1000=15.55 ramp=71.11
csyrk  gpu call=8.04 gflop=0 a_mb=28.56 b_mb=0 c_mb=47.46 k1000=7.414 ramp=164.9
zsyrk  min_size=65
zsyrk  cpu call=15.04 gflop=14964 a_mb=118 b_mb=0 c_mb=2.801 k1000=0 ramp=49.73
zsyrk  gpu call=59.01 gflop=17.49 a_mb=77.5 b_mb=0 c_mb=91.33 k1000=0 ramp=33.97
cherk  min_size=71
cherk  cpu call=0 gflop=6402 a_mb=234.8 b_mb=0 c_mb=20.2 k1000=0 ramp=69.19
cherk  gpu call=24.96 gflop=0 a_mb=41.56 b_mb=0 c_mb=64.39 k1000=8.343 ramp=123.9
zherk  min_size=65
zherk  cpu call=0 gflop=14885 a_mb=162.4 b_mb=0 c_mb=0 k1000=0 ramp=81.35
zherk  gpu call=49.11 gflop=293.2 a_mb=50.43 b_mb=0 c_mb=69 k1000=0 ramp=75.48
ssyr2k min_size=88
ssyr2k cpu call=0 gflop=6280 a_mb=330.3 b_mb=0 c_mb=38.02 k1000=2.393 ramp=24.5
ssyr2k gpu call=35.26 gflop=62.99 a_mb=43.02 b_mb=0 c_mb=60.37 k1000=0 ramp=153.9
dsyr2k min_size=95
dsyr2k cpu call=4.769 gflop=12304 a_mb=357.1 b_mb=0 c_mb=18.05 k1000=0 ramp=0
dsyr2k gpu call=40.42 gflop=501.9 a_mb=38.45 b_mb=0 c_mb=62.36 k1000=0 ramp=139.7
csyr2k min_size=74
csyr2k cpu call=5.426 gflop=6055 a_mb=325.9 b_mb=0 c_mb=31.32 k1000=9.205 ramp=0
csyr2k gpu call=6.711 gflop=26.97 a_mb=30.56 b_mb=0 c_mb=24.26 k1000=0 ramp=203.3
zsyr2k min_size=62
zsyr2k cpu call=0 gflop=13117 a_mb=274.2 b_mb=0 c_mb=85.76 k1000=0 ramp=0
zsyr2k gpu call=40.72 gflop=323.9 a_mb=61.45 b_mb=0 c_mb=59.53 k1000=0 ramp=112.5
cher2k min_size=64
cher2k cpu call=2.958 gflop=5916 a_mb=342.8 b_mb=0 c_mb=79.05 k1000=12.38 ramp=0
cher2k gpu call=30.77 gflop=0 a_mb=61.07 b_mb=0 c_mb=58.96 k1000=0 ramp=145.9
zher2k min_size=64
zher2k cpu call=0 gflop=13648 a_mb=261.9 b_mb=0 c_mb=90.78 k1000=0 ramp=0
zher2k gpu call=30.9 gflop=170.2 a_mb=88.64 b_mb=0 c_mb=59.44 k1000=0 ramp=123.3
strmm  min_size=202
strmm  cpu call=1.249 gflop=6682 a_mb=204 b_mb=0 c_mb=33.64 k1000=0 ramp=43.04
strmm  gpu call=53.78 gflop=464.4 a_mb=52.3 b_mb=0 c_mb=0 k1000=8.991 ramp=224.4
dtrmm  min_size=157
dtrmm  cpu call=10.61 gflop=15255 a_mb=134 b_mb=0 c_mb=0 k1000=0 ramp=32.79
dtrmm  gpu call=94.62 gflop=793 a_mb=69.76 b_mb=0 c_mb=79.1 k1000=146.2 ramp=106.5
ctrmm  min_size=100
ctrmm  cpu call=0 gflop=8692 a_mb=200.9 b_mb=0 c_mb=332.8 k1000=71.38 ramp=0
ctrmm  gpu call=11.31 gflop=0 a_mb=53.8 b_mb=0 c_mb=68.23 k1000=0 ramp=281.1
ztrmm  min_size=93
ztrmm  cpu call=8.201 gflop=18456 a_mb=133.5 b_mb=0 c_mb=186.6 k1000=83.86 ramp=0
ztrmm  gpu call=105 gflop=316.1 a_mb=103.3 b_mb=0 c_mb=110.5 k1000=51.84 ramp=91.14
strsm  min_size=104
strsm  cpu call=22.06 gflop=7530 a_mb=211.2 b_mb=0 c_mb=912.1 k1000=68.92 ramp=0
strsm  gpu call=11.33 gflop=271.9 a_mb=40.35 b_mb=0 c_mb=0 k1000=90.02 ramp=295.1
dtrsm  min_size=102
dtrsm  cpu call=0 gflop=28089 a_mb=67.23 b_mb=0 c_mb=345.3 k1000=330.2 ramp=0
dtrsm  gpu call=1.82 gflop=638.2 a_mb=46.43 b_mb=0 c_mb=11.77 k1000=134.2 ramp=274.1
ctrsm  min_size=70
ctrsm  cpu call=13.58 gflop=8891 a_mb=53.76 b_mb=0 c_mb=680.1 k1000=226.3 ramp=0
ctrsm  gpu call=12.93 gflop=148.4 a_mb=50.1 b_mb=0 c_mb=0 k1000=266.9 ramp=284.9
ztrsm  min_size=71
ztrsm  cpu call=1.395 gflop=16499 a_mb=51.91 b_mb=0 c_mb=434.1 k1000=320.6 ramp=0
ztrsm  gpu call=19.62 gflop=285.6 a_mb=75.36 b_mb=0 c_mb=61.76 k1000=151.7 ramp=221.9
sgetrf min_size=384
sgetrf cpu call=0 gflop=7825 a_mb=2155 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.69 a_mb=250 b_mb=0 c_mb=0 k1000=2024 ramp=0
dgetrf min_size=272
dgetrf cpu call=0 gflop=13084 a_mb=2042 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.57 a_mb=250 b_mb=0 c_mb=0 k1000=2613 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=6917 a_mb=1511 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.64 a_mb=250 b_mb=0 c_mb=0 k1000=2519 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=13831 a_mb=1463 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.54 a_mb=250 b_mb=0 c_mb=0 k1000=2356 ramp=0
sgetrs min_size=272
sgetrs cpu call=0 gflop=7825 a_mb=0 b_mb=3151 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.69 a_mb=125 b_mb=250 c_mb=0 k1000=1218 ramp=0
dgetrs min_size=192
dgetrs cpu call=0 gflop=13084 a_mb=0 b_mb=5184 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.57 a_mb=125 b_mb=250 c_mb=0 k1000=2048 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=6917 a_mb=0 b_mb=2824 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.64 a_mb=125 b_mb=250 c_mb=0 k1000=1573 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=13831 a_mb=0 b_mb=937.5 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.54 a_mb=125 b_mb=250 c_mb=0 k1000=1697 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=7825 a_mb=3843 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.69 a_mb=250 b_mb=250 c_mb=0 k1000=3039 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=13084 a_mb=4991 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.57 a_mb=250 b_mb=250 c_mb=0 k1000=3793 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=6917 a_mb=3251 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.64 a_mb=250 b_mb=250 c_mb=0 k1000=3807 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=13831 a_mb=1396 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.54 a_mb=250 b_mb=250 c_mb=0 k1000=4117 ramp=0
spotrf min_size=384
spotrf cpu call=0 gflop=7825 a_mb=1450 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.69 a_mb=250 b_mb=0 c_mb=0 k1000=1298 ramp=0
dpotrf min_size=272
dpotrf cpu call=0 gflop=13084 a_mb=1766 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.57 a_mb=250 b_mb=0 c_mb=0 k1000=1400 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=6917 a_mb=1223 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.64 a_mb=250 b_mb=0 c_mb=0 k1000=1484 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=13831 a_mb=1119 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.54 a_mb=250 b_mb=0 c_mb=0 k1000=1928 ramp=0
spotrs min_size=272
spotrs cpu call=0 gflop=7825 a_mb=0 b_mb=2540 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.69 a_mb=125 b_mb=250 c_mb=0 k1000=1073 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=13084 a_mb=0 b_mb=3239 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.57 a_mb=125 b_mb=250 c_mb=0 k1000=1417 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=6917 a_mb=0 b_mb=1922 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.64 a_mb=125 b_mb=250 c_mb=0 k1000=1246 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=13831 a_mb=0 b_mb=902 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.54 a_mb=125 b_mb=250 c_mb=0 k1000=1560 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=7825 a_mb=3370 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.69 a_mb=250 b_mb=250 c_mb=0 k1000=2013 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=13084 a_mb=2524 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.57 a_mb=250 b_mb=250 c_mb=0 k1000=2647 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=6917 a_mb=2447 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.64 a_mb=250 b_mb=250 c_mb=0 k1000=2366 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=13831 a_mb=1578 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.54 a_mb=250 b_mb=250 c_mb=0 k1000=2788 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=7825 a_mb=6624 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.69 a_mb=250 b_mb=0 c_mb=0 k1000=3546 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=13084 a_mb=2877 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.57 a_mb=250 b_mb=0 c_mb=0 k1000=3597 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=6917 a_mb=3574 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.64 a_mb=250 b_mb=0 c_mb=0 k1000=3571 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=13831 a_mb=3037 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.54 a_mb=250 b_mb=0 c_mb=0 k1000=3966 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=7825 a_mb=4890 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.69 a_mb=250 b_mb=0 c_mb=0 k1000=1717 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=13084 a_mb=5985 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.57 a_mb=250 b_mb=0 c_mb=0 k1000=2069 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=6917 a_mb=4681 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.64 a_mb=250 b_mb=0 c_mb=0 k1000=2267 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=13831 a_mb=3717 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.54 a_mb=250 b_mb=0 c_mb=0 k1000=2660 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=23474 a_mb=17041 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.69 a_mb=250 b_mb=0 c_mb=0 k1000=9657 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=39253 a_mb=11572 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.57 a_mb=250 b_mb=0 c_mb=0 k1000=8929 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=20752 a_mb=16752 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.64 a_mb=250 b_mb=0 c_mb=0 k1000=9276 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=41492 a_mb=15903 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.54 a_mb=250 b_mb=0 c_mb=0 k1000=10356 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=23474 a_mb=18060 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.69 a_mb=250 b_mb=0 c_mb=0 k1000=10058 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=39253 a_mb=12066 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.57 a_mb=250 b_mb=0 c_mb=0 k1000=9336 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=20752 a_mb=16527 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.64 a_mb=250 b_mb=0 c_mb=0 k1000=8841 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=41492 a_mb=12956 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.54 a_mb=250 b_mb=0 c_mb=0 k1000=11397 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=23474 a_mb=55986 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.69 a_mb=250 b_mb=250 c_mb=0 k1000=9658 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=39253 a_mb=32871 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.57 a_mb=250 b_mb=250 c_mb=0 k1000=12113 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=20752 a_mb=41047 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.64 a_mb=250 b_mb=250 c_mb=0 k1000=11683 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=41492 a_mb=27305 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.54 a_mb=250 b_mb=250 c_mb=0 k1000=13893 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=23474 a_mb=25733 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.69 a_mb=125 b_mb=250 c_mb=125 k1000=10905 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=39253 a_mb=16212 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.57 a_mb=125 b_mb=250 c_mb=125 k1000=12218 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=20752 a_mb=29599 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.64 a_mb=125 b_mb=250 c_mb=125 k1000=11622 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=41492 a_mb=23532 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.54 a_mb=125 b_mb=250 c_mb=125 k1000=13980 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=140
sgemm  cpu call=0 gflop=4151 a_mb=10.27 b_mb=41.86 c_mb=8.46 k1000=46.41 ramp=43.38
sgemm  gpu call=30.47 gflop=27.63 a_mb=0 b_mb=8.822 c_mb=13.17 k1000=11.03 ramp=142.5
dgemm  min_size=117
dgemm  cpu call=13.64 gflop=7179 a_mb=10.36 b_mb=86.74 c_mb=43.62 k1000=53.55 ramp=0
dgemm  gpu call=96.18 gflop=181.1 a_mb=17.59 b_mb=25.76 c_mb=30.97 k1000=24.56 ramp=60.15
cgemm  min_size=90
cgemm  cpu call=0 gflop=3737 a_mb=28.36 b_mb=65.23 c_mb=9.382 k1000=71.74 ramp=23.64
cgemm  gpu call=25.47 gflop=0 a_mb=5.213 b_mb=12.01 c_mb=13.96 k1000=1.743 ramp=141.2
zgemm  min_size=83
zgemm  cpu call=7.669 gflop=8222 a_mb=7.345 b_mb=22.49 c_mb=37.98 k1000=96.58 ramp=0
zgemm  gpu call=98.83 gflop=171.3 a_mb=26 b_mb=26.86 c_mb=28.92 k1000=0.5948 ramp=50.93
ssymm  min_size=174
ssymm  cpu call=12.24 gflop=4065 a_mb=171.9 b_mb=106.7 c_mb=0 k1000=17.61 ramp=0
ssymm  gpu call=38.4 gflop=0 a_mb=37.34 b_mb=0 c_mb=0 k1000=31.94 ramp=169.6
dsymm  min_size=158
dsymm  cpu call=11.56 gflop=7968 a_mb=122.7 b_mb=51.64 c_mb=0 k1000=0 ramp=9.884
dsymm  gpu call=24.72 gflop=61.27 a_mb=13.75 b_mb=0 c_mb=0 k1000=186.1 ramp=174.1
csymm  min_size=115
csymm  cpu call=11.21 gflop=3558 a_mb=131.8 b_mb=75.75 c_mb=0 k1000=61.23 ramp=0
csymm  gpu call=26.8 gflop=0 a_mb=28.12 b_mb=0 c_mb=0 k1000=118.6 ramp=162.6
zsymm  min_size=108
zsymm  cpu call=0 gflop=7531 a_mb=70.94 b_mb=21.78 c_mb=0 k1000=0 ramp=37.55
zsymm  gpu call=10.95 gflop=119.5 a_mb=25.69 b_mb=0 c_mb=0 k1000=107.2 ramp=189.3
chemm  min_size=111
chemm  cpu call=3.739 gflop=3916 a_mb=130 b_mb=0 c_mb=0 k1000=39.11 ramp=40.11
chemm  gpu call=17.14 gflop=0 a_mb=24.38 b_mb=0 c_mb=0 k1000=163.1 ramp=167.4
zhemm  min_size=103
zhemm  cpu call=9.315 gflop=7646 a_mb=90.79 b_mb=28.75 c_mb=0 k1000=44.47 ramp=13.6
zhemm  gpu call=15.19 gflop=79.85 a_mb=31.58 b_mb=0 c_mb=0 k1000=132.9 ramp=168.9
ssyrk  min_size=109
ssyrk  cpu call=0 gflop=3490 a_mb=239.8 b_mb=0 c_mb=2.834 k1000=5.98 ramp=80.19
ssyrk  gpu call=20.12 gflop=0 a_mb=4.225 b_mb=0 c_mb=25.01 k1000=1.286 ramp=157.5
dsyrk  min_size=107
dsyrk  cpu call=43.36 gflop=6968 a_mb=233.9 b_mb=0 c_mb=18.06 k1000=23.2 ramp=1.82
dsyrk  gpu call=76.81 gflop=0 a_mb=34.19 b_mb=0 c_mb=36.93 k1000=9.598 ramp=72.02
csyrk  min_size=74
csyrk  cpu call=0 gflop=3492 a_mb=149.5 b_mb=0 c_mb=9.311 k1000=50.5 ramp=55.42
csyrk  gpu call=17.74 gflop=0 a_mb=0 b_mb=0 c_mb=23.76 k1000=2.799 ramp=159.8
zsyrk  min_size=74
zsyrk  cpu call=0 gflop=6116 a_mb=259 b_mb=0 c_mb=62.57 k1000=3.115 ramp=12.32
zsyrk  gpu call=40.96 gflop=128 a_mb=0 b_mb=0 c_mb=13.69 k1000=0.9814 ramp=127.4
cherk  min_size=65
cherk  cpu call=0 gflop=2878 a_mb=291.5 b_mb=0 c_mb=34.31 k1000=0.3835 ramp=47.69
cherk  gpu call=14.45 gflop=0 a_mb=8.214 b_mb=0 c_mb=17.55 k1000=0 ramp=163.2
zherk  min_size=79
zherk  cpu call=0 gflop=8384 a_mb=88.64 b_mb=0 c_mb=6.029 k1000=42.99 ramp=61.75
zherk  gpu call=37.36 gflop=56.13 a_mb=12.11 b_mb=0 c_mb=19.47 k1000=5.335 ramp=127.5
ssyr2k min_size=96
ssyr2k cpu call=2.868 gflop=3092 a_mb=476.1 b_mb=0 c_mb=22.87 k1000=4.746 ramp=0.1894
ssyr2k gpu call=42.71 gflop=21.88 a_mb=0.9345 b_mb=0 c_mb=17.75 k1000=0 ramp=151.9
dsyr2k min_size=85
dsyr2k cpu call=9.327 gflop=5929 a_mb=327.5 b_mb=0 c_mb=35.84 k1000=19.3 ramp=0
dsyr2k gpu call=41.71 gflop=75.14 a_mb=0 b_mb=0 c_mb=17.56 k1000=0 ramp=175.6
csyr2k min_size=103
csyr2k cpu call=8.978 gflop=3099 a_mb=250.8 b_mb=0 c_mb=21.32 k1000=26.04 ramp=11.32
csyr2k gpu call=18.54 gflop=0 a_mb=0 b_mb=0 c_mb=13.21 k1000=6.365 ramp=186.7
zsyr2k min_size=66
zsyr2k cpu call=0.928 gflop=7492 a_mb=142.1 b_mb=0 c_mb=21.57 k1000=21.33 ramp=28.3
zsyr2k gpu call=61.55 gflop=174.2 a_mb=0 b_mb=0 c_mb=21.68 k1000=0 ramp=122.2
cher2k min_size=90
cher2k cpu call=9.184 gflop=3076 a_mb=322.3 b_mb=0 c_mb=39.84 k1000=0 ramp=0
cher2k gpu call=28.39 gflop=0 a_mb=0 b_mb=0 c_mb=0.1163 k1000=0 ramp=176.6
zher2k min_size=88
zher2k cpu call=0 gflop=6965 a_mb=191.4 b_mb=0 c_mb=67.07 k1000=18.8 ramp=10.72
zher2k gpu call=53.6 gflop=342 a_mb=6.008 b_mb=0 c_mb=3.156 k1000=0 ramp=134.1
strmm  min_size=143
strmm  cpu call=2.071 gflop=3445 a_mb=212.2 b_mb=0 c_mb=11.51 k1000=0 ramp=47.33
strmm  gpu call=53.25 gflop=90.98 a_mb=9.143 b_mb=0 c_mb=0 k1000=13.69 ramp=222.3
dtrmm  min_size=158
dtrmm  cpu call=0 gflop=7734 a_mb=110.4 b_mb=0 c_mb=9.095 k1000=121.6 ramp=28.29
dtrmm  gpu call=97.93 gflop=348.7 a_mb=21.67 b_mb=0 c_mb=3.123 k1000=0 ramp=203.4
ctrmm  min_size=123
ctrmm  cpu call=0 gflop=5041 a_mb=182.2 b_mb=0 c_mb=77.07 k1000=44.44 ramp=56.86
ctrmm  gpu call=25.72 gflop=35.47 a_mb=0.1788 b_mb=0 c_mb=0 k1000=26.33 ramp=261.6
ztrmm  min_size=112
ztrmm  cpu call=0 gflop=10011 a_mb=58.72 b_mb=0 c_mb=65.46 k1000=74.95 ramp=40.82
ztrmm  gpu call=83.64 gflop=136.9 a_mb=25.46 b_mb=0 c_mb=8.734 k1000=0 ramp=203.6
strsm  min_size=108
strsm  cpu call=18.23 gflop=4066 a_mb=157 b_mb=0 c_mb=478.3 k1000=136.5 ramp=22.07
strsm  gpu call=55.07 gflop=2.995 a_mb=18.96 b_mb=0 c_mb=2.212 k1000=0 ramp=264.3
dtrsm  min_size=121
dtrsm  cpu call=0 gflop=12754 a_mb=48.85 b_mb=0 c_mb=300.6 k1000=283.1 ramp=0
dtrsm  gpu call=41.75 gflop=0 a_mb=9.43 b_mb=0 c_mb=3.441 k1000=95.19 ramp=239.8
ctrsm  min_size=97
ctrsm  cpu call=0 gflop=3765 a_mb=65.21 b_mb=0 c_mb=477 k1000=328.7 ramp=0
ctrsm  gpu call=35.66 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=182.2 ramp=283.3
ztrsm  min_size=82
ztrsm  cpu call=17.19 gflop=9355 a_mb=92.89 b_mb=0 c_mb=203.6 k1000=159 ramp=0
ztrsm  gpu call=71.01 gflop=135.2 a_mb=32.47 b_mb=0 c_mb=26.17 k1000=146.6 ramp=169.9
sgetrf min_size=384
sgetrf cpu call=0 gflop=4186 a_mb=849.4 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.69 a_mb=125 b_mb=0 c_mb=0 k1000=2321 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=7318 a_mb=1269 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.57 a_mb=125 b_mb=0 c_mb=0 k1000=2609 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=3763 a_mb=1056 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.64 a_mb=125 b_mb=0 c_mb=0 k1000=2687 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=8256 a_mb=651.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.54 a_mb=125 b_mb=0 c_mb=0 k1000=3416 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=4186 a_mb=0 b_mb=1643 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.69 a_mb=62.5 b_mb=125 c_mb=0 k1000=1292 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=7318 a_mb=0 b_mb=2045 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.57 a_mb=62.5 b_mb=125 c_mb=0 k1000=1631 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=3763 a_mb=0 b_mb=1331 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.64 a_mb=62.5 b_mb=125 c_mb=0 k1000=1494 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=8256 a_mb=0 b_mb=268.8 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.54 a_mb=62.5 b_mb=125 c_mb=0 k1000=1992 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=4186 a_mb=3399 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.69 a_mb=125 b_mb=125 c_mb=0 k1000=3468 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=7318 a_mb=1688 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.57 a_mb=125 b_mb=125 c_mb=0 k1000=3918 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=3763 a_mb=2781 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.64 a_mb=125 b_mb=125 c_mb=0 k1000=3575 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=8256 a_mb=697.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.54 a_mb=125 b_mb=125 c_mb=0 k1000=4734 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=4186 a_mb=1307 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.69 a_mb=125 b_mb=0 c_mb=0 k1000=1320 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=7318 a_mb=1355 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.57 a_mb=125 b_mb=0 c_mb=0 k1000=1658 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=3763 a_mb=1161 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.64 a_mb=125 b_mb=0 c_mb=0 k1000=1499 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=8256 a_mb=595.9 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.54 a_mb=125 b_mb=0 c_mb=0 k1000=1708 ramp=0
spotrs min_size=272
spotrs cpu call=0 gflop=4186 a_mb=0 b_mb=3016 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.69 a_mb=62.5 b_mb=125 c_mb=0 k1000=1036 ramp=0
dpotrs min_size=272
dpotrs cpu call=0 gflop=7318 a_mb=0 b_mb=1581 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.57 a_mb=62.5 b_mb=125 c_mb=0 k1000=1295 ramp=0
cpotrs min_size=272
cpotrs cpu call=0 gflop=3763 a_mb=0 b_mb=751 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.64 a_mb=62.5 b_mb=125 c_mb=0 k1000=1147 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=8256 a_mb=0 b_mb=462.4 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.54 a_mb=62.5 b_mb=125 c_mb=0 k1000=1833 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=4186 a_mb=3662 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.69 a_mb=125 b_mb=125 c_mb=0 k1000=1721 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=7318 a_mb=2139 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.57 a_mb=125 b_mb=125 c_mb=0 k1000=2117 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=3763 a_mb=1837 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.64 a_mb=125 b_mb=125 c_mb=0 k1000=2110 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=8256 a_mb=1183 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.54 a_mb=125 b_mb=125 c_mb=0 k1000=3041 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=4186 a_mb=3820 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.69 a_mb=125 b_mb=0 c_mb=0 k1000=3802 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=7318 a_mb=2729 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.57 a_mb=125 b_mb=0 c_mb=0 k1000=3831 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=3763 a_mb=3474 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.64 a_mb=125 b_mb=0 c_mb=0 k1000=3646 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=8256 a_mb=3434 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.54 a_mb=125 b_mb=0 c_mb=0 k1000=4232 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=4186 a_mb=3841 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.69 a_mb=125 b_mb=0 c_mb=0 k1000=2281 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=7318 a_mb=2529 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.57 a_mb=125 b_mb=0 c_mb=0 k1000=1909 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=3763 a_mb=3621 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.64 a_mb=125 b_mb=0 c_mb=0 k1000=2218 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=8256 a_mb=3583 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.54 a_mb=125 b_mb=0 c_mb=0 k1000=3001 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=12559 a_mb=18151 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.69 a_mb=125 b_mb=0 c_mb=0 k1000=9565 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=21954 a_mb=12982 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.57 a_mb=125 b_mb=0 c_mb=0 k1000=9135 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=11290 a_mb=19394 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.64 a_mb=125 b_mb=0 c_mb=0 k1000=8912 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=24768 a_mb=18416 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.54 a_mb=125 b_mb=0 c_mb=0 k1000=10237 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=12559 a_mb=18198 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.69 a_mb=125 b_mb=0 c_mb=0 k1000=9774 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=21954 a_mb=12506 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.57 a_mb=125 b_mb=0 c_mb=0 k1000=9650 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=11290 a_mb=20901 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.64 a_mb=125 b_mb=0 c_mb=0 k1000=9261 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=24768 a_mb=15310 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.54 a_mb=125 b_mb=0 c_mb=0 k1000=10997 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=12559 a_mb=62108 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.69 a_mb=125 b_mb=125 c_mb=0 k1000=10226 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=21954 a_mb=24476 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.57 a_mb=125 b_mb=125 c_mb=0 k1000=12152 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=11290 a_mb=41436 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.64 a_mb=125 b_mb=125 c_mb=0 k1000=11099 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=24768 a_mb=30075 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.54 a_mb=125 b_mb=125 c_mb=0 k1000=13968 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=12559 a_mb=28661 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.69 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=10730 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=21954 a_mb=16151 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.57 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11915 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=11290 a_mb=30746 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.64 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11456 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=24768 a_mb=23659 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.54 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=14661 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=130
sgemm  cpu call=0 gflop=2035 a_mb=0 b_mb=46.37 c_mb=17.84 k1000=44.94 ramp=43.33
sgemm  gpu call=75.43 gflop=0 a_mb=10.42 b_mb=10.15 c_mb=15.16 k1000=11.2 ramp=86.15
dgemm  min_size=158
dgemm  cpu call=0 gflop=3979 a_mb=8.719 b_mb=27.67 c_mb=10.76 k1000=47.44 ramp=35.5
dgemm  gpu call=101.2 gflop=107.8 a_mb=16.51 b_mb=17.9 c_mb=16.15 k1000=1.327 ramp=59.07
cgemm  min_size=117
cgemm  cpu call=6.63 gflop=2357 a_mb=0 b_mb=15.57 c_mb=19.18 k1000=84.59 ramp=9.711
cgemm  gpu call=27.2 gflop=0 a_mb=10.52 b_mb=0.691 c_mb=9.097 k1000=21.01 ramp=128
zgemm  min_size=105
zgemm  cpu call=0 gflop=4065 a_mb=5.621 b_mb=4.938 c_mb=6.527 k1000=96.58 ramp=25.47
zgemm  gpu call=88.97 gflop=61.28 a_mb=13.66 b_mb=18.16 c_mb=16.38 k1000=0 ramp=62.08
ssymm  min_size=229
ssymm  cpu call=2.225 gflop=2437 a_mb=52.03 b_mb=0 c_mb=0 k1000=64.48 ramp=37.45
ssymm  gpu call=50.39 gflop=3.183 a_mb=0 b_mb=0 c_mb=0 k1000=99.63 ramp=129.7
dsymm  min_size=206
dsymm  cpu call=15.96 gflop=4143 a_mb=49.21 b_mb=45.65 c_mb=0 k1000=87.29 ramp=0
dsymm  gpu call=83.1 gflop=120.7 a_mb=6.957 b_mb=0 c_mb=0 k1000=39.57 ramp=135.4
csymm  min_size=137
csymm  cpu call=19.64 gflop=2356 a_mb=20.19 b_mb=5.568 c_mb=0 k1000=88.15 ramp=5.468
csymm  gpu call=68.49 gflop=13.77 a_mb=12.48 b_mb=0 c_mb=0 k1000=69.35 ramp=115.9
zsymm  min_size=133
zsymm  cpu call=12.88 gflop=4448 a_mb=19.66 b_mb=7.541 c_mb=0 k1000=115.4 ramp=0
zsymm  gpu call=18.36 gflop=10.71 a_mb=0 b_mb=0 c_mb=0 k1000=115.7 ramp=178.6
chemm  min_size=141
chemm  cpu call=2.48 gflop=2084 a_mb=24.58 b_mb=18.47 c_mb=0 k1000=125.3 ramp=21.21
chemm  gpu call=54.17 gflop=8.754 a_mb=11.57 b_mb=0 c_mb=0 k1000=73.35 ramp=128.8
zhemm  min_size=117
zhemm  cpu call=14.62 gflop=4226 a_mb=37.03 b_mb=23.26 c_mb=0 k1000=100.7 ramp=0
zhemm  gpu call=57 gflop=49.62 a_mb=14.44 b_mb=0 c_mb=0 k1000=90.88 ramp=132.2
ssyrk  min_size=131
ssyrk  cpu call=9.851 gflop=1961 a_mb=151.8 b_mb=0 c_mb=15.81 k1000=41.28 ramp=29.24
ssyrk  gpu call=41.52 gflop=6.074 a_mb=0 b_mb=0 c_mb=5.814 k1000=5.246 ramp=134.6
dsyrk  min_size=111
dsyrk  cpu call=0 gflop=1982 a_mb=304.6 b_mb=0 c_mb=14.71 k1000=7.452 ramp=38.94
dsyrk  gpu call=33.18 gflop=30.14 a_mb=1.282 b_mb=0 c_mb=3.898 k1000=5.125 ramp=139.4
csyrk  min_size=81
csyrk  cpu call=16.66 gflop=1697 a_mb=147.6 b_mb=0 c_mb=13.64 k1000=81.42 ramp=6.912
csyrk  gpu call=17.68 gflop=0 a_mb=0 b_mb=0 c_mb=2.186 k1000=0 ramp=161.2
zsyrk  min_size=66
zsyrk  cpu call=41.88 gflop=3002 a_mb=219.7 b_mb=0 c_mb=18.71 k1000=23.94 ramp=0
zsyrk  gpu call=39.06 gflop=64 a_mb=3.337 b_mb=0 c_mb=8.28 k1000=0.1912 ramp=126
cherk  min_size=81
cherk  cpu call=28.12 gflop=1607 a_mb=161.1 b_mb=0 c_mb=24.98 k1000=45.54 ramp=0
cherk  gpu call=21.22 gflop=0 a_mb=0 b_mb=0 c_mb=4.888 k1000=0 ramp=152.6
zherk  min_size=68
zherk  cpu call=10.26 gflop=1848 a_mb=371.7 b_mb=0 c_mb=23.73 k1000=0 ramp=0
zherk  gpu call=45.62 gflop=0 a_mb=11.88 b_mb=0 c_mb=13.75 k1000=0 ramp=108.9
ssyr2k min_size=98
ssyr2k cpu call=0 gflop=1547 a_mb=378.4 b_mb=0 c_mb=20.64 k1000=7.164 ramp=30.25
ssyr2k gpu call=64.77 gflop=4.425 a_mb=0 b_mb=0 c_mb=6.399 k1000=4.717 ramp=128.2
dsyr2k min_size=90
dsyr2k cpu call=10.64 gflop=3108 a_mb=377 b_mb=0 c_mb=10.73 k1000=18.61 ramp=0
dsyr2k gpu call=67.56 gflop=45.6 a_mb=0 b_mb=0 c_mb=10.59 k1000=0.8378 ramp=141.9
csyr2k min_size=98
csyr2k cpu call=0 gflop=1720 a_mb=238.9 b_mb=0 c_mb=5.998 k1000=21.79 ramp=25.6
csyr2k gpu call=42.89 gflop=0 a_mb=0 b_mb=0 c_mb=9.691 k1000=2.596 ramp=145.3
zsyr2k min_size=103
zsyr2k cpu call=7.315 gflop=3452 a_mb=241.2 b_mb=0 c_mb=22.05 k1000=5.405 ramp=0.6756
zsyr2k gpu call=47.87 gflop=86.09 a_mb=1.997 b_mb=0 c_mb=6.79 k1000=0 ramp=136.3
cher2k min_size=105
cher2k cpu call=0 gflop=1815 a_mb=225.6 b_mb=0 c_mb=5.382 k1000=23.21 ramp=23.55
cher2k gpu call=38.18 gflop=0 a_mb=0 b_mb=0 c_mb=5.927 k1000=0 ramp=145.7
zher2k min_size=89
zher2k cpu call=5.14 gflop=3603 a_mb=205.5 b_mb=0 c_mb=14.91 k1000=1.546 ramp=16.19
zher2k gpu call=79.18 gflop=213.1 a_mb=0 b_mb=0 c_mb=9.167 k1000=0 ramp=109.4
strmm  min_size=170
strmm  cpu call=0 gflop=2009 a_mb=192.4 b_mb=0 c_mb=1.385 k1000=38.66 ramp=32.05
strmm  gpu call=84.44 gflop=25.14 a_mb=7.612 b_mb=0 c_mb=9.037 k1000=0 ramp=165.4
dtrmm  min_size=209
dtrmm  cpu call=0 gflop=4273 a_mb=138.5 b_mb=0 c_mb=10.03 k1000=76.55 ramp=16.36
dtrmm  gpu call=122.3 gflop=139.2 a_mb=5.239 b_mb=0 c_mb=6.211 k1000=0 ramp=159.6
ctrmm  min_size=157
ctrmm  cpu call=0 gflop=2328 a_mb=147.9 b_mb=0 c_mb=65.14 k1000=156.6 ramp=6.675
ctrmm  gpu call=80.35 gflop=19.52 a_mb=10.49 b_mb=0 c_mb=6.688 k1000=46.19 ramp=153.7
ztrmm  min_size=139
ztrmm  cpu call=0 gflop=4777 a_mb=107.6 b_mb=0 c_mb=68.02 k1000=115.2 ramp=0
ztrmm  gpu call=103.9 gflop=49.85 a_mb=15.21 b_mb=0 c_mb=17.14 k1000=44.96 ramp=139.3
strsm  min_size=177
strsm  cpu call=30.71 gflop=2710 a_mb=172.6 b_mb=0 c_mb=184.8 k1000=143.1 ramp=0
strsm  gpu call=72.97 gflop=0 a_mb=0 b_mb=0 c_mb=8.347 k1000=134.7 ramp=165.1
dtrsm  min_size=181
dtrsm  cpu call=0 gflop=7138 a_mb=158.5 b_mb=0 c_mb=110.5 k1000=249.8 ramp=0
dtrsm  gpu call=53.87 gflop=0 a_mb=0 b_mb=0 c_mb=7.878 k1000=167.7 ramp=177.8
ctrsm  min_size=123
ctrsm  cpu call=0 gflop=2886 a_mb=70.45 b_mb=0 c_mb=124.5 k1000=115.4 ramp=76.89
ctrsm  gpu call=71.73 gflop=0 a_mb=0 b_mb=0 c_mb=12.96 k1000=230.5 ramp=176.3
ztrsm  min_size=132
ztrsm  cpu call=0.7167 gflop=4356 a_mb=131.9 b_mb=0 c_mb=117.8 k1000=317 ramp=0
ztrsm  gpu call=52.39 gflop=128.5 a_mb=0 b_mb=0 c_mb=0 k1000=159.5 ramp=190.6
sgetrf min_size=544
sgetrf cpu call=0 gflop=2072 a_mb=994.2 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.69 a_mb=62.5 b_mb=0 c_mb=0 k1000=2346 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=4032 a_mb=885.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.57 a_mb=62.5 b_mb=0 c_mb=0 k1000=2580 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=2367 a_mb=765.6 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=2401 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=4076 a_mb=411.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.54 a_mb=62.5 b_mb=0 c_mb=0 k1000=3016 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=2072 a_mb=0 b_mb=671.1 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.69 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1251 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=4032 a_mb=0 b_mb=894.7 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.57 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1481 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=556.6 a_mb=0 b_mb=157.4 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.64 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2621 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=4076 a_mb=0 b_mb=296.3 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.54 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1992 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=2072 a_mb=2254 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.69 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3177 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=4032 a_mb=1237 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.57 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3873 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=556.6 a_mb=959.8 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.64 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=7637 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4076 a_mb=598.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.54 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4320 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=2072 a_mb=895.2 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.69 a_mb=62.5 b_mb=0 c_mb=0 k1000=1229 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=4032 a_mb=872.4 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.57 a_mb=62.5 b_mb=0 c_mb=0 k1000=1450 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=556.6 a_mb=328.9 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=2893 ramp=0
zpotrf min_size=384
zpotrf cpu call=0 gflop=4076 a_mb=599.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.54 a_mb=62.5 b_mb=0 c_mb=0 k1000=1799 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=2072 a_mb=0 b_mb=708.5 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.69 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=873.7 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=4032 a_mb=0 b_mb=834.4 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.57 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1142 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=556.6 a_mb=0 b_mb=169.6 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.64 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1934 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=4076 a_mb=0 b_mb=163.8 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.54 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1535 ramp=0
sposv  min_size=925
sposv  cpu call=0 gflop=2072 a_mb=1720 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.69 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=1744 ramp=0
dposv  min_size=655
dposv  cpu call=0 gflop=4032 a_mb=1376 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.57 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2107 ramp=0
cposv  min_size=693
cposv  cpu call=0 gflop=556.6 a_mb=684 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.64 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4190 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=4076 a_mb=1023 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.54 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2763 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=2072 a_mb=3812 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.69 a_mb=62.5 b_mb=0 c_mb=0 k1000=3839 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=4032 a_mb=3139 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.57 a_mb=62.5 b_mb=0 c_mb=0 k1000=3956 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=556.6 a_mb=2090 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=7312 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4076 a_mb=4066 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.54 a_mb=62.5 b_mb=0 c_mb=0 k1000=4442 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2072 a_mb=4068 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.69 a_mb=62.5 b_mb=0 c_mb=0 k1000=2249 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=4032 a_mb=2775 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.57 a_mb=62.5 b_mb=0 c_mb=0 k1000=2214 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=556.6 a_mb=2291 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=4142 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4076 a_mb=3853 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.54 a_mb=62.5 b_mb=0 c_mb=0 k1000=3398 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=6217 a_mb=19226 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.69 a_mb=62.5 b_mb=0 c_mb=0 k1000=9615 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=12096 a_mb=13647 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.57 a_mb=62.5 b_mb=0 c_mb=0 k1000=8962 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1670 a_mb=13722 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=17683 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=12227 a_mb=19410 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.54 a_mb=62.5 b_mb=0 c_mb=0 k1000=10347 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=6217 a_mb=19349 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.69 a_mb=62.5 b_mb=0 c_mb=0 k1000=9790 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=12096 a_mb=15646 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.57 a_mb=62.5 b_mb=0 c_mb=0 k1000=9536 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=1670 a_mb=12425 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=18207 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=12227 a_mb=21390 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.54 a_mb=62.5 b_mb=0 c_mb=0 k1000=11451 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=6217 a_mb=49342 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.69 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=11461 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=12096 a_mb=26861 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.57 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=12311 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1670 a_mb=21453 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.64 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=23821 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=12227 a_mb=33442 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.54 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13831 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=6217 a_mb=29329 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.69 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11064 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=12096 a_mb=18524 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.57 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11082 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1670 a_mb=17253 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.64 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=23218 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=12227 a_mb=27145 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.54 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=13915 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=140
sgemm  cpu call=21.16 gflop=1380 a_mb=5.889 b_mb=9.23 c_mb=15.96 k1000=55.63 ramp=8.261
sgemm  gpu call=85.75 gflop=10.67 a_mb=18.95 b_mb=19.91 c_mb=18.26 k1000=0 ramp=47.08
dgemm  min_size=147
dgemm  cpu call=26.25 gflop=2206 a_mb=8.24 b_mb=27.5 c_mb=4.936 k1000=71.17 ramp=4.803
dgemm  gpu call=82.11 gflop=6 a_mb=19.36 b_mb=23.93 c_mb=17.22 k1000=0 ramp=47.99
cgemm  min_size=86
cgemm  cpu call=6.596 gflop=1104 a_mb=2.844 b_mb=17.26 c_mb=10.72 k1000=93.59 ramp=25.67
cgemm  gpu call=48.15 gflop=0 a_mb=16.96 b_mb=16.86 c_mb=14.69 k1000=0.02579 ramp=74.76
zgemm  min_size=109
zgemm  cpu call=26.04 gflop=2242 a_mb=4.672 b_mb=6.547 c_mb=6.815 k1000=148.7 ramp=1.675e-05
zgemm  gpu call=54.16 gflop=0.3975 a_mb=17.88 b_mb=19.12 c_mb=15.4 k1000=0 ramp=68.7
ssymm  min_size=276
ssymm  cpu call=8.777 gflop=1478 a_mb=30.54 b_mb=0 c_mb=0 k1000=30.14 ramp=34.71
ssymm  gpu call=67.66 gflop=28.41 a_mb=18.07 b_mb=2.101 c_mb=0 k1000=23.1 ramp=95.55
dsymm  min_size=240
dsymm  cpu call=15.16 gflop=2402 a_mb=16.25 b_mb=32 c_mb=0 k1000=140.6 ramp=0
dsymm  gpu call=71.5 gflop=115.9 a_mb=14.55 b_mb=3.549 c_mb=0 k1000=21.06 ramp=116
csymm  min_size=150
csymm  cpu call=12.45 gflop=1343 a_mb=0 b_mb=0 c_mb=0 k1000=128 ramp=11.14
csymm  gpu call=46.4 gflop=23.28 a_mb=10.55 b_mb=0.2916 c_mb=0 k1000=55.54 ramp=108.8
zsymm  min_size=203
zsymm  cpu call=27.67 gflop=2544 a_mb=1.984 b_mb=0 c_mb=0 k1000=109.6 ramp=1.982
zsymm  gpu call=28.2 gflop=55.22 a_mb=15.53 b_mb=0 c_mb=0 k1000=81.17 ramp=134.3
chemm  min_size=135
chemm  cpu call=4.544 gflop=1293 a_mb=0 b_mb=0 c_mb=0 k1000=180.4 ramp=15.41
chemm  gpu call=51.7 gflop=23.2 a_mb=16.45 b_mb=0 c_mb=0 k1000=30.81 ramp=107.1
zhemm  min_size=125
zhemm  cpu call=20.93 gflop=2429 a_mb=13.51 b_mb=0.9917 c_mb=0 k1000=119.6 ramp=6.34
zhemm  gpu call=44.65 gflop=63.66 a_mb=17.66 b_mb=0.3923 c_mb=0 k1000=104.8 ramp=104.5
ssyrk  min_size=118
ssyrk  cpu call=34.32 gflop=700.2 a_mb=239.9 b_mb=0 c_mb=20.51 k1000=86.79 ramp=0
ssyrk  gpu call=38.42 gflop=37.06 a_mb=0 b_mb=0 c_mb=6.19 k1000=0 ramp=115.9
dsyrk  min_size=112
dsyrk  cpu call=52.16 gflop=1524 a_mb=131.6 b_mb=0 c_mb=14.02 k1000=117.5 ramp=14.3
dsyrk  gpu call=43.18 gflop=33.7 a_mb=14.06 b_mb=0 c_mb=14.22 k1000=0 ramp=98.93
csyrk  min_size=78
csyrk  cpu call=35.32 gflop=529.7 a_mb=416 b_mb=0 c_mb=10.92 k1000=0 ramp=2.865
csyrk  gpu call=30.82 gflop=11.66 a_mb=0 b_mb=0 c_mb=9.555 k1000=3.391 ramp=124.5
zsyrk  min_size=72
zsyrk  cpu call=71.82 gflop=1607 a_mb=59.29 b_mb=0 c_mb=10.79 k1000=730.2 ramp=0
zsyrk  gpu call=46.68 gflop=18.91 a_mb=14.22 b_mb=0 c_mb=15.91 k1000=0 ramp=93.09
cherk  min_size=65
cherk  cpu call=26.09 gflop=420.4 a_mb=365.2 b_mb=0 c_mb=18.91 k1000=0 ramp=0
cherk  gpu call=29.3 gflop=8.971 a_mb=3.284 b_mb=0 c_mb=11.14 k1000=0 ramp=119.7
zherk  min_size=64
zherk  cpu call=62.44 gflop=1541 a_mb=125.9 b_mb=0 c_mb=11.38 k1000=351.4 ramp=0
zherk  gpu call=48.27 gflop=23.63 a_mb=17.04 b_mb=0 c_mb=14.6 k1000=0 ramp=87.82
ssyr2k min_size=111
ssyr2k cpu call=1.023 gflop=752.1 a_mb=508 b_mb=0 c_mb=9.44 k1000=6.922 ramp=9.699
ssyr2k gpu call=52.71 gflop=21.86 a_mb=0 b_mb=0 c_mb=12.59 k1000=0 ramp=108.6
dsyr2k min_size=87
dsyr2k cpu call=5.231 gflop=1695 a_mb=424.5 b_mb=0 c_mb=5.021 k1000=0 ramp=0
dsyr2k gpu call=44.8 gflop=123.1 a_mb=0 b_mb=0 c_mb=12.11 k1000=0 ramp=129.4
csyr2k min_size=55
csyr2k cpu call=4.437 gflop=835.1 a_mb=357.5 b_mb=0 c_mb=8.088 k1000=21.56 ramp=0
csyr2k gpu call=41.95 gflop=18.08 a_mb=3.309 b_mb=0 c_mb=13.06 k1000=13.44 ramp=113.3
zsyr2k min_size=62
zsyr2k cpu call=2.24 gflop=1574 a_mb=280.1 b_mb=0 c_mb=18.3 k1000=0 ramp=10.39
zsyr2k gpu call=38.09 gflop=52.36 a_mb=16.89 b_mb=0 c_mb=13.3 k1000=0 ramp=110.3
cher2k min_size=74
cher2k cpu call=5.124 gflop=870.2 a_mb=326.4 b_mb=0 c_mb=10.75 k1000=13.54 ramp=0
cher2k gpu call=41.44 gflop=15.78 a_mb=0.5095 b_mb=0 c_mb=14.32 k1000=0 ramp=117.6
zher2k min_size=58
zher2k cpu call=0 gflop=1853 a_mb=221.9 b_mb=0 c_mb=4.399 k1000=24.13 ramp=19.17
zher2k gpu call=46.66 gflop=65.67 a_mb=21.72 b_mb=0 c_mb=14.75 k1000=0 ramp=97.75
strmm  min_size=149
strmm  cpu call=0 gflop=960.6 a_mb=261.4 b_mb=0 c_mb=0 k1000=0 ramp=36.02
strmm  gpu call=85.85 gflop=22.17 a_mb=18.38 b_mb=0 c_mb=19.73 k1000=14.95 ramp=104.2
dtrmm  min_size=172
dtrmm  cpu call=0 gflop=2502 a_mb=164.7 b_mb=0 c_mb=0.08791 k1000=10.62 ramp=16.98
dtrmm  gpu call=48.4 gflop=113.7 a_mb=10.29 b_mb=0 c_mb=10.53 k1000=2.407 ramp=167.1
ctrmm  min_size=100
ctrmm  cpu call=0 gflop=1094 a_mb=202 b_mb=0 c_mb=45.88 k1000=218.6 ramp=0
ctrmm  gpu call=65.32 gflop=19.81 a_mb=14.43 b_mb=0 c_mb=16.3 k1000=54.02 ramp=118.2
ztrmm  min_size=148
ztrmm  cpu call=0 gflop=2287 a_mb=162.2 b_mb=0 c_mb=37.19 k1000=134.3 ramp=0
ztrmm  gpu call=81.88 gflop=29.98 a_mb=23.16 b_mb=0 c_mb=25.21 k1000=0 ramp=113.4
strsm  min_size=143
strsm  cpu call=22.09 gflop=1197 a_mb=177.3 b_mb=0 c_mb=94.95 k1000=235.1 ramp=17.02
strsm  gpu call=79.27 gflop=23.8 a_mb=9.487 b_mb=0 c_mb=12.93 k1000=75.32 ramp=125.5
dtrsm  min_size=179
dtrsm  cpu call=0 gflop=3913 a_mb=122 b_mb=0 c_mb=67.22 k1000=253.6 ramp=0
dtrsm  gpu call=43.01 gflop=38.24 a_mb=7.003 b_mb=0 c_mb=15.93 k1000=159.8 ramp=137.2
ctrsm  min_size=164
ctrsm  cpu call=5.998 gflop=982.3 a_mb=245.6 b_mb=0 c_mb=118.9 k1000=226.1 ramp=0
ctrsm  gpu call=64.27 gflop=0 a_mb=0 b_mb=0 c_mb=30.93 k1000=294.1 ramp=109.8
ztrsm  min_size=145
ztrsm  cpu call=0.9615 gflop=1995 a_mb=165.7 b_mb=0 c_mb=78.29 k1000=166.8 ramp=0
ztrsm  gpu call=51.02 gflop=22.01 a_mb=11.6 b_mb=0 c_mb=27.87 k1000=259.5 ramp=110
dspmv  min_size=204
dspmv  cpu call=0 gflop=240691 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=94845 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=102
scopy  cpu call=0 gflop=870646 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=200895 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=81
dcopy  cpu call=0 gflop=1978379 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=412604 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=81
ccopy  cpu call=0 gflop=910353 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=212009 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1758187 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=375782 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=162
sswap  cpu call=0 gflop=1038077 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=315669 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=128
dswap  cpu call=0 gflop=2113674 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=535253 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  min_size=128
cswap  cpu call=0 gflop=1088546 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  gpu call=0 gflop=328872 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=102
zswap  cpu call=0 gflop=2133425 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=669402 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=378003 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=90688 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=81
drotm  cpu call=0 gflop=443918 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=117813 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  min_size=162
snrm2  cpu call=0 gflop=495497 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  gpu call=0 gflop=81332 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=817155 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=165502 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 min_size=102
dznrm2 cpu call=0 gflop=828914 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 gpu call=0 gflop=149678 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax min_size=256
isamax cpu call=0 gflop=815923 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax gpu call=0 gflop=157552 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=204
idamax cpu call=0 gflop=1509599 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=311335 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=162
izamax cpu call=0 gflop=2577903 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=356163 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin min_size=256
isamin cpu call=0 gflop=1041075 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin gpu call=0 gflop=150962 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin min_size=204
idamin cpu call=0 gflop=1431634 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin gpu call=0 gflop=420086 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin min_size=102
izamin cpu call=0 gflop=1755660 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin gpu call=0 gflop=335615 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=1398 a_mb=1841 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.69 a_mb=54.47 b_mb=0 c_mb=0 k1000=2214 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=2248 a_mb=1628 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.57 a_mb=54.47 b_mb=0 c_mb=0 k1000=2841 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=1113 a_mb=1049 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.64 a_mb=54.47 b_mb=0 c_mb=0 k1000=2388 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=2252 a_mb=848.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.54 a_mb=54.47 b_mb=0 c_mb=0 k1000=3547 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=1398 a_mb=0 b_mb=335.3 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.69 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=1193 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=2248 a_mb=0 b_mb=458.2 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.57 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=1411 ramp=0
cgetrs min_size=384
cgetrs cpu call=0 gflop=1113 a_mb=0 b_mb=314.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.64 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=1311 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=2252 a_mb=0 b_mb=689 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.54 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=1787 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=1398 a_mb=2164 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.69 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=3114 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=2248 a_mb=2085 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.57 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=3997 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=1113 a_mb=1920 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.64 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=3819 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=2252 a_mb=1297 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.54 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=4586 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=1398 a_mb=776.3 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.69 a_mb=54.47 b_mb=0 c_mb=0 k1000=1137 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=2248 a_mb=843.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.57 a_mb=54.47 b_mb=0 c_mb=0 k1000=1386 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=1113 a_mb=657.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.64 a_mb=54.47 b_mb=0 c_mb=0 k1000=1446 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=2252 a_mb=455.9 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.54 a_mb=54.47 b_mb=0 c_mb=0 k1000=1774 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=1398 a_mb=0 b_mb=297.9 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.69 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=758.7 ramp=0
dpotrs min_size=544
dpotrs cpu call=0 gflop=2248 a_mb=0 b_mb=592.8 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.57 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=1201 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=1113 a_mb=0 b_mb=339.2 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.64 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=966.8 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=2252 a_mb=0 b_mb=127.9 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.54 a_mb=27.24 b_mb=54.47 c_mb=0 k1000=1284 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=1398 a_mb=2283 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.69 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=1750 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=2248 a_mb=2057 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.57 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=2179 ramp=0
cposv  min_size=462
cposv  cpu call=0 gflop=1113 a_mb=1368 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.64 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=2095 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=2252 a_mb=1115 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.54 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=2606 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=1398 a_mb=6705 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.69 a_mb=54.47 b_mb=0 c_mb=0 k1000=3515 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=2248 a_mb=3190 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.57 a_mb=54.47 b_mb=0 c_mb=0 k1000=3892 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=1113 a_mb=4179 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.64 a_mb=54.47 b_mb=0 c_mb=0 k1000=3656 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=2252 a_mb=4442 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.54 a_mb=54.47 b_mb=0 c_mb=0 k1000=4476 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1398 a_mb=6603 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.69 a_mb=54.47 b_mb=0 c_mb=0 k1000=2307 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=2248 a_mb=3568 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.57 a_mb=54.47 b_mb=0 c_mb=0 k1000=2148 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=1113 a_mb=4583 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.64 a_mb=54.47 b_mb=0 c_mb=0 k1000=2071 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=2252 a_mb=4924 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.54 a_mb=54.47 b_mb=0 c_mb=0 k1000=2454 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=4194 a_mb=26080 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.69 a_mb=54.47 b_mb=0 c_mb=0 k1000=8921 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=6745 a_mb=16369 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.57 a_mb=54.47 b_mb=0 c_mb=0 k1000=9186 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=3340 a_mb=27444 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.64 a_mb=54.47 b_mb=0 c_mb=0 k1000=8841 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=6756 a_mb=17915 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.54 a_mb=54.47 b_mb=0 c_mb=0 k1000=9709 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=4194 a_mb=27240 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.69 a_mb=54.47 b_mb=0 c_mb=0 k1000=9929 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=6745 a_mb=15959 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.57 a_mb=54.47 b_mb=0 c_mb=0 k1000=9580 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=3340 a_mb=24849 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.64 a_mb=54.47 b_mb=0 c_mb=0 k1000=9103 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=6756 a_mb=19887 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.54 a_mb=54.47 b_mb=0 c_mb=0 k1000=11440 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=4194 a_mb=47192 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.69 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=10915 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=6745 a_mb=33361 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.57 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=10958 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=3340 a_mb=42906 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.64 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=11911 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=6756 a_mb=34697 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.54 a_mb=54.47 b_mb=54.47 c_mb=0 k1000=14014 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=4194 a_mb=44326 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.69 a_mb=27.24 b_mb=54.47 c_mb=27.24 k1000=11373 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=6745 a_mb=27337 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.57 a_mb=27.24 b_mb=54.47 c_mb=27.24 k1000=12463 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=3340 a_mb=34505 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.64 a_mb=27.24 b_mb=54.47 c_mb=27.24 k1000=11609 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=6756 a_mb=30847 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.54 a_mb=27.24 b_mb=54.47 c_mb=27.24 k1000=14084 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=12289 min_n=3073 min_k=17 max_k=160 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=160 max_n=1536 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=1536 max_n=160 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=384 unaligned=16 use=s_32x32_element
sgemm min_m=1537 max_m=12288 max_n=64 max_k=768 unaligned=16 use=s_32x32_element
sgemm min_m=12289 max_n=32 min_k=17 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=12289 min_n=33 max_n=64 min_k=17 max_k=768 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=65 max_n=1536 max_k=160 unaligned=16 use=s_64x64_element
sgemm max_m=32 max_n=16 min_k=769 unaligned=16 use=s_16x16_element
sgemm min_m=33 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm max_m=16 min_n=17 max_n=1536 min_k=769 unaligned=16 use=s_16x64_element
sgemm min_m=17 max_m=768 min_n=17 max_n=160 min_k=769 max_k=12288 unaligned=16 use=s_32x32_element
sgemm min_m=769 min_n=17 max_n=32 min_k=769 unaligned=16 use=s_32x32_element
sgemm max_m=160 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=s_16x64_element
sgemm min_m=161 max_m=768 min_n=1537 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=1537 min_k=65 max_k=12288 unaligned=16 use=s_128x64_element
sgemm max_m=160 max_n=768 max_k=64 aligned=16 use=s_16x16_element
sgemm max_m=160 max_n=768 min_k=65 max_k=768 aligned=16 use=s_16x16
sgemm max_m=32 min_n=769 max_n=12288 max_k=768 aligned=16 use=s_16x16_element
sgemm min_m=33 max_m=160 min_n=769 max_n=12288 max_k=768 aligned=16 use=s_32x32
sgemm max_m=16 max_n=64 min_k=769 aligned=16 use=s_16x16
sgemm max_m=16 min_n=65 max_n=12288 min_k=769 aligned=16 use=s_16x128
sgemm min_m=17 max_m=160 max_n=12288 min_k=769 aligned=16 use=s_32x32
sgemm max_m=32 min_n=12289 aligned=16 use=s_16x128
sgemm min_m=33 max_m=160 min_n=12289 min_k=161 aligned=16 use=s_64x64
sgemm min_m=161 max_n=768 max_k=16 aligned=16 use=s_128x16
sgemm min_m=161 max_m=1536 max_n=160 min_k=17 max_k=768 aligned=16 use=s_16x16
sgemm min_m=1537 max_n=160 min_k=17 max_k=768 aligned=16 use=s_128x64_full
sgemm min_m=1537 max_n=160 min_k=17 max_k=768 aligned=16 use=s_128x16
sgemm min_m=161 max_n=16 min_k=769 aligned=16 use=s_128x16
sgemm min_m=161 min_n=17 max_n=160 min_k=769 aligned=16 use=s_32x32
sgemm min_m=161 max_m=1536 min_n=161 max_n=768 min_k=17 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=161 max_m=1536 min_n=161 max_n=768 min_k=3073 aligned=16 use=s_64x64
sgemm min_m=1537 min_n=161 max_n=768 min_k=17 aligned=16 use=s_64x64
sgemm min_m=161 min_n=769 aligned=16 use=s_64x64
dgemm max_m=160 max_n=1536 max_k=384 unaligned=16 use=d_16x16_element
dgemm max_m=160 max_n=160 min_k=385 max_k=12288 unaligned=16 use=d_32x32_element
dgemm max_m=32 min_n=161 max_n=1536 min_k=385 max_k=12288 unaligned=16 use=d_16x64_element
dgemm max_m=160 max_n=160 max_k=12288 aligned=16 use=d_16x16
dgemm max_m=160 min_n=161 max_n=1536 max_k=768 aligned=16 use=d_16x16
dgemm max_m=32 min_n=161 max_n=768 min_k=769 max_k=12288 aligned=16 use=d_32x32_element
dgemm max_m=16 max_n=32 min_k=12289 use=d_16x16_element
dgemm max_m=16 min_n=33 max_n=1536 min_k=12289 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=1537 unaligned=16 use=d_16x64_element
dgemm min_m=17 max_m=32 min_n=1537 max_k=768 unaligned=16 use=d_32x32_element
dgemm max_m=32 min_n=1537 max_k=768 aligned=16 use=d_16x64
dgemm min_m=33 max_m=160 min_n=1537 max_n=12288 max_k=64 use=d_16x64_element
dgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=d_64x64
dgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=d_64x64_element
dgemm min_m=161 max_m=1536 max_n=160 max_k=768 unaligned=16 use=d_16x16_element
dgemm min_m=161 max_m=1536 max_n=160 max_k=768 aligned=16 use=d_16x16
dgemm min_m=161 max_m=1536 min_n=161 max_n=768 max_k=160 use=d_32x32_element
dgemm min_m=1537 max_m=12288 max_n=160 max_k=160 unaligned=16 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=64 unaligned=16 use=d_64x16_element
dgemm min_m=12289 min_n=33 max_n=768 max_k=32 unaligned=16 use=d_64x64_element
dgemm min_m=1537 max_n=16 max_k=768 aligned=16 use=d_128x16
dgemm min_m=1537 max_m=12288 min_n=17 max_n=160 max_k=384 aligned=16 use=d_64x32
dgemm min_m=12289 min_n=33 max_n=160 max_k=64 aligned=16 use=d_64x64
dgemm min_m=1537 min_n=161 max_n=768 max_k=160 aligned=16 use=d_64x64
dgemm min_m=161 max_m=12288 max_n=16 min_k=769 unaligned=16 use=d_64x16_element
dgemm min_m=161 max_m=3072 max_n=16 min_k=769 max_k=12288 aligned=16 use=d_128x16
dgemm min_m=161 max_m=1536 min_n=17 max_n=160 min_k=769 max_k=3072 aligned=16 use=d_64x32
dgemm min_m=161 min_n=769 max_k=64 unaligned=16 use=d_64x64_element
dgemm min_m=161 min_n=769 max_k=64 aligned=16 use=d_64x64
dgemm min_m=1537 min_n=3073 min_k=65 max_k=12288 unaligned=16 use=d_128x64_element
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=1536 max_n=160 max_k=768 unaligned=16 use=c_16x16_element
cgemm max_m=32 max_n=32 min_k=769 max_k=12288 unaligned=16 use=c_16x64_element
cgemm max_m=32 max_n=16 min_k=12289 unaligned=16 use=c_16x16_element
cgemm min_m=33 max_m=1536 max_n=32 min_k=769 unaligned=16 use=c_64x16_element
cgemm max_m=160 min_n=33 max_n=160 min_k=769 unaligned=16 use=c_16x64_element
cgemm max_m=1536 max_n=160 aligned=16 use=c_16x16
cgemm min_m=1537 max_m=3072 max_n=64 max_k=1536 use=c_16x16_element
cgemm min_m=3073 max_n=160 max_k=1536 unaligned=16 use=c_64x16_element
cgemm min_m=3073 max_n=160 max_k=1536 aligned=16 use=c_64x16
cgemm min_m=1537 max_n=32 min_k=1537 use=c_64x16_element
cgemm max_m=160 min_n=161 max_n=1536 max_k=768 unaligned=16 use=c_16x16_element
cgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=160 unaligned=16 use=c_16x64_element
cgemm max_m=384 min_n=1537 max_k=768 unaligned=16 use=c_16x64_element
cgemm max_m=64 min_n=161 min_k=769 unaligned=16 use=c_16x64_element
cgemm min_m=1537 min_n=161 max_n=1536 min_k=33 max_k=1536 unaligned=16 use=c_64x16_element
cgemm min_m=769 min_n=1537 min_k=161 max_k=12288 unaligned=16 use=c_32x32_element
cgemm max_m=384 min_n=161 max_n=1536 max_k=1536 aligned=16 use=c_16x16
cgemm min_m=385 max_m=3072 min_n=161 max_n=1536 max_k=1536 aligned=16 use=c_32x32
cgemm max_m=64 min_n=1537 max_k=1536 aligned=16 use=c_16x64
cgemm min_m=65 max_m=3072 min_n=1537 max_k=32 aligned=16 use=c_16x64
cgemm min_m=65 max_m=3072 min_n=1537 min_k=33 max_k=1536 aligned=16 use=c_32x32
cgemm min_m=3073 min_n=161 max_k=1536 aligned=16 use=c_64x32
cgemm max_m=64 min_n=161 min_k=1537 aligned=16 use=c_16x64
cgemm min_m=65 min_n=161 min_k=1537 aligned=16 use=c_32x32
zgemm min_m=769 min_n=1537 min_k=161 max_k=12288 use=z_64x32_3m
zgemm max_m=160 max_n=768 max_k=768 use=z_16x16
zgemm max_m=160 max_n=160 min_k=769 max_k=12288 use=z_32x32
zgemm max_m=16 min_n=161 max_n=768 min_k=769 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=160 min_n=161 max_n=768 min_k=769 max_k=12288 unaligned=32 use=z_32x32
zgemm max_m=16 min_n=769 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=64 min_n=769 max_n=12288 max_k=384 use=z_16x64
zgemm min_m=65 max_m=160 min_n=769 max_n=12288 max_k=64 use=z_32x32
zgemm min_m=17 max_m=32 min_n=12289 max_k=768 use=z_32x32
zgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=161 max_m=1536 max_n=160 max_k=384 use=z_16x16
zgemm min_m=161 max_m=768 max_n=16 min_k=385 max_k=12288 use=z_64x16
zgemm min_m=161 max_m=768 min_n=17 max_n=160 min_k=385 max_k=1536 use=z_64x16
zgemm min_m=161 max_m=1536 min_n=161 max_n=1536 max_k=160 use=z_32x32
zgemm min_m=1537 max_n=16 max_k=768 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=17 max_n=160 max_k=64 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=161 max_n=1536 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=17 max_n=1536 max_k=384 use=z_64x32
zgemm min_m=161 max_m=12288 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_general
zgemm min_m=769 min_n=1537 min_k=161 max_k=1536 unaligned=32 use=z_64x64
ssymm max_m=768 max_n=384 use=s_16x16_element
ssymm max_m=160 min_n=385 max_n=3072 use=s_16x16_element
ssymm min_m=161 max_m=768 min_n=385 max_n=3072 use=s_32x32
ssymm max_m=32 min_n=3073 unaligned=16 use=s_16x64_element
ssymm max_m=32 min_n=3073 aligned=16 use=s_16x128
ssymm min_m=33 max_m=768 min_n=3073 unaligned=16 use=s_64x64_element
ssymm min_m=33 max_m=768 min_n=3073 aligned=16 use=s_64x64
ssymm min_m=769 max_n=16 use=s_64x16_element
ssymm min_m=769 min_n=17 max_n=64 unaligned=16 use=s_64x16_element
ssymm min_m=769 min_n=17 max_n=384 aligned=16 use=s_32x32
ssymm min_m=769 min_n=385 use=s_64x64
dsymm max_m=160 max_n=1536 unaligned=16 use=d_16x16_element
dsymm max_m=160 max_n=1536 aligned=16 use=d_16x16
dsymm max_m=32 min_n=1537 unaligned=16 use=d_16x64_element
dsymm max_m=32 min_n=1537 aligned=16 use=d_16x64
dsymm min_m=33 max_m=64 min_n=1537 max_n=12288 use=d_16x64_element
dsymm min_m=65 max_m=160 min_n=1537 unaligned=16 use=d_64x64_element
dsymm min_m=161 max_m=768 max_n=160 use=d_16x16_element
dsymm min_m=769 max_m=3072 max_n=64 unaligned=16 use=d_32x32_element
csymm max_m=768 max_n=768 use=c_16x16_element
csymm max_m=768 min_n=769 unaligned=16 use=c_16x64_element
csymm max_m=64 min_n=769 max_n=3072 aligned=16 use=c_64x16
csymm max_m=64 min_n=3073 aligned=16 use=c_16x64
csymm min_m=65 max_m=768 min_n=769 aligned=16 use=c_32x32
csymm min_m=769 max_n=32 use=c_64x16_element
csymm min_m=769 min_n=33 max_n=160 unaligned=16 use=c_16x16_element
csymm min_m=769 min_n=33 max_n=160 aligned=16 use=c_16x16
csymm min_m=769 min_n=161 max_n=768 unaligned=16 use=c_64x16_element
csymm min_m=769 min_n=769 unaligned=16 use=c_32x32_element
csymm min_m=769 min_n=161 aligned=16 use=c_32x32
zsymm max_m=160 max_n=768 use=z_16x16
zsymm max_m=32 min_n=769 use=z_16x64
zsymm min_m=33 max_m=64 min_n=769 max_n=12288 use=z_16x64
zsymm min_m=33 max_m=64 min_n=12289 use=z_64x32
zsymm min_m=65 max_m=160 min_n=769 unaligned=32 use=z_32x32
zsymm min_m=161 max_m=384 max_n=160 use=z_16x16
chemm max_n=160 unaligned=16 use=c_16x16_element
chemm max_n=160 aligned=16 use=c_16x16
chemm max_m=384 min_n=161 max_n=768 unaligned=16 use=c_16x16_element
chemm max_m=1536 min_n=769 unaligned=16 use=c_16x64_element
chemm min_m=1537 min_n=161 unaligned=16 use=c_32x32_element
chemm max_m=384 min_n=161 max_n=1536 aligned=16 use=c_16x16
chemm max_m=384 min_n=1537 aligned=16 use=c_16x64
chemm min_m=385 min_n=161 aligned=16 use=c_32x32
zhemm max_m=64 max_n=1536 use=z_16x16
zhemm max_m=16 min_n=1537 use=z_16x64
zhemm min_m=17 max_m=32 min_n=1537 use=z_32x32
zhemm min_m=33 max_m=64 min_n=1537 max_n=12288 use=z_32x32
zhemm min_m=33 max_m=64 min_n=12289 use=z_64x32
zhemm min_m=65 max_m=384 max_n=384 use=z_16x16
zhemm min_m=65 max_m=160 min_n=385 use=z_32x32
ssyrk max_n=160 max_k=12288 unaligned=16 use=s_16x16_element
ssyrk max_n=160 min_k=65 max_k=12288 aligned=16 use=s_16x16
ssyrk max_n=16 min_k=12289 use=s_16x16_element
ssyrk min_n=17 max_n=160 min_k=12289 unaligned=16 use=s_32x32_element
ssyrk min_n=17 max_n=160 min_k=12289 aligned=16 use=s_32x32
ssyrk min_n=161 max_n=1536 max_k=3072 unaligned=16 use=s_32x32_element
ssyrk min_n=161 max_n=768 min_k=3073 unaligned=16 use=s_64x64_element
ssyrk min_n=161 max_n=1536 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 max_k=384 use=s_general
dsyrk max_n=64 min_k=161 max_k=12288 unaligned=16 use=d_16x64_element
dsyrk min_n=65 max_n=160 min_k=161 max_k=12288 unaligned=16 use=d_16x16_element
dsyrk max_n=160 min_k=65 max_k=12288 aligned=16 use=d_16x16
dsyrk min_n=161 max_n=384 max_k=768 use=d_16x16_element
dsyrk max_n=16 min_k=12289 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyrk min_n=385 max_n=1536 max_k=384 unaligned=16 use=d_32x32_element
dsyrk min_n=1537 max_n=12288 max_k=768 unaligned=16 use=d_64x64_element
dsyrk min_n=12289 max_k=1536 unaligned=16 use=d_general
dsyrk min_n=385 max_n=768 min_k=33 max_k=1536 aligned=16 use=d_64x32
dsyrk min_n=769 max_n=12288 max_k=384 aligned=16 use=d_64x64
dsyrk min_n=12289 max_k=384 aligned=16 use=d_128x64_index64
csyrk max_n=768 min_k=33 unaligned=16 use=c_16x16_element
csyrk max_n=768 min_k=33 aligned=16 use=c_16x16
csyrk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_64x16_element
csyrk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 max_k=64 aligned=16 use=c_16x64
csyrk min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 min_k=65 use=z_16x16
zsyrk min_n=65 max_n=768 max_k=384 use=z_16x16
zsyrk min_n=17 max_n=384 min_k=385 use=z_32x32
zsyrk min_n=385 max_n=768 min_k=3073 use=z_32x32
zsyrk min_n=769 max_n=1536 max_k=768 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=12288 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=768 unaligned=16 use=c_16x16_element
cherk min_n=769 max_n=12288 max_k=64 unaligned=16 use=c_16x64_element
cherk min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cherk max_n=160 aligned=16 use=c_16x16
cherk min_n=161 max_n=12288 max_k=64 aligned=16 use=c_16x64
cherk min_n=161 max_n=768 min_k=65 max_k=1536 aligned=16 use=c_16x16_element
cherk min_n=161 max_n=768 min_k=1537 aligned=16 use=c_32x32
cherk min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 use=z_16x16
zherk min_n=17 max_n=160 min_k=17 max_k=12288 use=z_16x16
zherk min_n=161 max_n=384 max_k=768 use=z_16x16
zherk min_n=17 max_n=384 min_k=12289 use=z_32x32
zherk min_n=385 max_n=1536 max_k=384 use=z_32x32
zherk min_n=769 max_n=1536 min_k=385 max_k=1536 aligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=16 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=384 max_k=768 unaligned=16 use=s_16x16_element
ssyr2k min_n=385 max_n=1536 max_k=768 unaligned=16 use=s_32x32_element
ssyr2k min_n=17 max_n=1536 min_k=769 unaligned=16 use=s_32x32_element
ssyr2k min_n=1537 max_n=12288 min_k=769 unaligned=16 use=s_64x64_element
ssyr2k max_n=768 max_k=160 aligned=16 use=s_16x16_element
ssyr2k max_n=32 min_k=161 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=768 min_k=161 max_k=12288 aligned=16 use=s_32x32
ssyr2k min_n=33 max_n=768 min_k=12289 aligned=16 use=s_64x64
ssyr2k min_n=769 max_n=1536 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 aligned=16 use=s_64x64
dsyr2k max_n=32 max_k=12288 unaligned=16 use=d_16x16_element
dsyr2k min_n=33 max_n=160 max_k=160 unaligned=16 use=d_16x16_element
dsyr2k min_n=161 max_n=768 max_k=160 unaligned=16 use=d_16x64_element
dsyr2k min_n=33 max_n=384 min_k=1537 max_k=12288 unaligned=16 use=d_32x32_element
dsyr2k min_n=385 max_n=768 min_k=1537 max_k=12288 unaligned=16 use=d_64x64_element
dsyr2k min_n=769 max_n=12288 max_k=160 unaligned=16 use=d_64x64_element
dsyr2k min_n=12289 max_k=160 unaligned=16 use=d_general
dsyr2k max_n=160 max_k=12288 aligned=16 use=d_16x16
dsyr2k min_n=161 max_n=1536 max_k=32 aligned=16 use=d_128x16
dsyr2k max_n=16 min_k=12289 use=d_16x16
dsyr2k max_n=16 min_k=12289 use=d_16x16_element
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=768 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
csyr2k max_n=384 max_k=1536 unaligned=16 use=c_16x16_element
csyr2k max_n=384 max_k=1536 aligned=16 use=c_16x16
csyr2k max_n=64 min_k=1537 use=c_16x16_element
csyr2k min_n=65 max_n=384 min_k=1537 use=c_32x32_element
csyr2k min_n=385 max_n=768 min_k=65 use=c_16x16_element
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
zsyr2k max_n=768 max_k=160 use=z_16x16
zsyr2k max_n=16 min_k=385 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=161 max_k=1536 use=z_16x16
zsyr2k min_n=17 max_n=768 min_k=1537 use=z_32x32
zsyr2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyr2k min_n=12289 max_k=160 use=z_general
cher2k max_n=768 unaligned=16 use=c_16x16_element
cher2k max_n=768 aligned=16 use=c_16x16
cher2k min_n=1537 max_k=32 use=c_16x64
cher2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
cher2k min_n=12289 min_k=33 aligned=16 use=c_general
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=384 max_k=64 use=z_16x16
zher2k min_n=17 max_n=160 min_k=65 max_k=1536 use=z_16x16
zher2k min_n=17 max_n=160 min_k=1537 unaligned=32 use=z_32x32
zher2k min_n=17 max_n=384 min_k=1537 aligned=32 use=z_32x32
zher2k min_n=385 max_n=1536 max_k=160 aligned=32 use=z_32x32
zher2k min_n=1537 max_n=12288 max_k=160 use=z_64x32
zher2k min_n=1537 max_n=12288 min_k=161 max_k=768 use=z_64x64
zher2k min_n=12289 use=z_general
strmm min_m=17 max_m=160 min_n=161 max_n=12288 use=s_triangular
strmm max_m=160 min_n=12289 output=in_place use=s_triangular
strmm min_m=161 use=s_triangular
dtrmm max_m=160 max_n=12288 output=separate use=d_triangular
dtrmm min_m=161 max_m=1536 max_n=64 output=separate use=d_triangular
dtrmm min_m=33 max_n=12288 output=in_place use=d_triangular
dtrmm min_m=33 max_m=384 min_n=12289 output=separate use=d_triangular
dtrmm min_m=161 max_m=12288 min_n=12289 output=in_place use=d_triangular
ctrmm min_m=17 max_m=384 min_n=33 output=separate use=c_triangular
ctrmm min_m=65 max_m=384 min_n=161 output=in_place use=c_triangular
ctrmm min_m=385 use=c_triangular
ztrmm max_m=32 max_n=3072 output=separate use=z_triangular
ztrmm max_m=32 min_n=385 output=in_place use=z_triangular
ztrmm min_m=33 max_m=160 min_n=161 use=z_triangular
ztrmm min_m=161 max_m=384 max_n=768 output=separate use=z_triangular
ztrmm min_m=161 output=in_place use=z_triangular
strsm min_m=17 use=s_triangular
dtrsm max_m=16 min_n=12289 use=d_triangular
dtrsm min_m=33 use=d_triangular
ctrsm min_m=3073 max_n=64 aligned=16 use=c_triangular
ctrsm min_m=1537 min_n=385 max_n=768 unaligned=16 use=c_triangular
ctrsm min_n=161 max_n=768 aligned=16 use=c_triangular
ctrsm min_n=769 use=c_triangular
ztrsm max_m=32 min_n=65 use=z_triangular
ztrsm min_m=33 use=z_triangular
any use=cublas

end
