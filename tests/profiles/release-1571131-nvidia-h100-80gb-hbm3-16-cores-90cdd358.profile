switchblas-profile 3

[machine]
processor = Intel(R) Xeon(R) Processor, model 143
cores = 16
numa_nodes = 1
gpu = NVIDIA H100 80GB HBM3
cpu_library = OpenBLAS
cpu_kernel = Haswell

[gpu]
start_seconds = 0.6246
margin = 1.285
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 43.68
link_down_gbytes = 50.7
cublas_sgemm_gflops = 50861
cublas_dgemm_gflops = 59914
cublas_cgemm_gflops = 52368
cublas_zgemm_gflops = 57713

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=108
sgemm  cpu call=0 gflop=15482 a_mb=153 b_mb=136.8 c_mb=31.65 k1000=2.673 ramp=0
sgemm  gpu call=37.78 gflop=0 a_mb=172.4 b_mb=222 c_mb=186.5 k1000=18.56 ramp=0
dgemm  min_size=81
dgemm  cpu call=0 gflop=33893 a_mb=79.22 b_mb=114.6 c_mb=1.385 k1000=0 ramp=0
dgemm  gpu call=34.13 gflop=324.2 a_mb=126.5 b_mb=195.2 c_mb=198.8 k1000=0 ramp=0
cgemm  min_size=64
cgemm  cpu call=0 gflop=15821 a_mb=107.3 b_mb=103.1 c_mb=36.74 k1000=0 ramp=0
cgemm  gpu call=38.13 gflop=0 a_mb=162.4 b_mb=214.5 c_mb=201.6 k1000=6.648 ramp=0
zgemm  min_size=51
zgemm  cpu call=0 gflop=31765 a_mb=84.26 b_mb=60.29 c_mb=14.85 k1000=2.838 ramp=0
zgemm  gpu call=24.72 gflop=929.5 a_mb=148.3 b_mb=179.3 c_mb=171.5 k1000=0 ramp=0
ssymm  min_size=112
ssymm  cpu call=0 gflop=16052 a_mb=363.4 b_mb=99.18 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=49.41 gflop=195.1 a_mb=440.5 b_mb=350.9 c_mb=0 k1000=0 ramp=0
dsymm  min_size=89
dsymm  cpu call=0 gflop=30886 a_mb=249.2 b_mb=145.9 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=36.92 gflop=0 a_mb=391.1 b_mb=405.7 c_mb=0 k1000=0 ramp=0
csymm  min_size=62
csymm  cpu call=0.2496 gflop=15773 a_mb=307.6 b_mb=96.11 c_mb=0 k1000=0 ramp=0
csymm  gpu call=49.56 gflop=300 a_mb=365 b_mb=335.9 c_mb=0 k1000=0 ramp=0
zsymm  min_size=53
zsymm  cpu call=0 gflop=30521 a_mb=119.9 b_mb=108.4 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=42.57 gflop=788.3 a_mb=341.5 b_mb=298.2 c_mb=0 k1000=0 ramp=0
chemm  min_size=64
chemm  cpu call=0 gflop=15227 a_mb=339.4 b_mb=111.6 c_mb=0 k1000=0 ramp=0
chemm  gpu call=48.99 gflop=96.87 a_mb=363.3 b_mb=341.1 c_mb=0 k1000=2.227 ramp=0
zhemm  min_size=52
zhemm  cpu call=0 gflop=29887 a_mb=177.2 b_mb=124.8 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=36.86 gflop=988.6 a_mb=380.6 b_mb=312.9 c_mb=0 k1000=0 ramp=0
ssyrk  min_size=110
ssyrk  cpu call=0.2605 gflop=18957 a_mb=177.9 b_mb=0 c_mb=27.86 k1000=14.81 ramp=0
ssyrk  gpu call=43.47 gflop=377.9 a_mb=137.2 b_mb=0 c_mb=242.9 k1000=6.752 ramp=0
dsyrk  min_size=102
dsyrk  cpu call=0 gflop=37800 a_mb=179.1 b_mb=0 c_mb=31.28 k1000=0.3448 ramp=0
dsyrk  gpu call=28.95 gflop=76.74 a_mb=191.5 b_mb=0 c_mb=227 k1000=0 ramp=0
csyrk  min_size=70
csyrk  cpu call=5.179 gflop=16500 a_mb=206.8 b_mb=0 c_mb=26.81 k1000=0 ramp=0
csyrk  gpu call=39.05 gflop=0 a_mb=195.9 b_mb=0 c_mb=220.6 k1000=0 ramp=0
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=37543 a_mb=121 b_mb=0 c_mb=9.799 k1000=0 ramp=0
zsyrk  gpu call=33.8 gflop=497.1 a_mb=167.3 b_mb=0 c_mb=185.2 k1000=0 ramp=0
cherk  min_size=67
cherk  cpu call=0.3763 gflop=16766 a_mb=194.4 b_mb=0 c_mb=32.07 k1000=0 ramp=6.643
cherk  gpu call=43.64 gflop=371.1 a_mb=119.1 b_mb=0 c_mb=210.7 k1000=0 ramp=0
zherk  min_size=66
zherk  cpu call=0 gflop=35245 a_mb=163.5 b_mb=0 c_mb=13.2 k1000=5.82 ramp=0
zherk  gpu call=34.73 gflop=824 a_mb=151.7 b_mb=0 c_mb=199.8 k1000=0.2682 ramp=0
ssyr2k min_size=84
ssyr2k cpu call=0 gflop=17579 a_mb=432.4 b_mb=0 c_mb=49.69 k1000=3.311 ramp=0
ssyr2k gpu call=48.88 gflop=26.94 a_mb=297.7 b_mb=0 c_mb=275.1 k1000=52.23 ramp=0
dsyr2k min_size=80
dsyr2k cpu call=0 gflop=39247 a_mb=210.9 b_mb=0 c_mb=8.059 k1000=9.454 ramp=0
dsyr2k gpu call=45.77 gflop=2717 a_mb=143.4 b_mb=0 c_mb=198.6 k1000=69.3 ramp=12.21
csyr2k min_size=56
csyr2k cpu call=0 gflop=16782 a_mb=305.9 b_mb=0 c_mb=48.9 k1000=0 ramp=0
csyr2k gpu call=54.45 gflop=146.7 a_mb=283.9 b_mb=0 c_mb=227.3 k1000=0 ramp=0
zsyr2k min_size=50
zsyr2k cpu call=0 gflop=37681 a_mb=166.3 b_mb=0 c_mb=0 k1000=12.99 ramp=0
zsyr2k gpu call=45.12 gflop=1210 a_mb=269.1 b_mb=0 c_mb=179.5 k1000=0.09423 ramp=0
cher2k min_size=58
cher2k cpu call=0 gflop=16884 a_mb=349.6 b_mb=0 c_mb=17.58 k1000=0 ramp=1.765
cher2k gpu call=49.33 gflop=125 a_mb=314 b_mb=0 c_mb=195.4 k1000=0 ramp=9.672
zher2k min_size=50
zher2k cpu call=0 gflop=37909 a_mb=142.5 b_mb=0 c_mb=0 k1000=23.7 ramp=0
zher2k gpu call=38.9 gflop=1250 a_mb=208 b_mb=0 c_mb=183.6 k1000=26.53 ramp=14.89
strmm  min_size=154
strmm  cpu call=0 gflop=15846 a_mb=215.4 b_mb=0 c_mb=149.4 k1000=0 ramp=0
strmm  gpu call=57.68 gflop=0 a_mb=372.1 b_mb=0 c_mb=348.5 k1000=49.07 ramp=0
dtrmm  min_size=114
dtrmm  cpu call=0 gflop=36457 a_mb=141.5 b_mb=0 c_mb=141.1 k1000=0 ramp=0
dtrmm  gpu call=37.45 gflop=1829 a_mb=376.3 b_mb=0 c_mb=284.8 k1000=69.59 ramp=0
ctrmm  min_size=80
ctrmm  cpu call=0 gflop=17704 a_mb=153.3 b_mb=0 c_mb=122.9 k1000=0 ramp=30.79
ctrmm  gpu call=54.64 gflop=142.8 a_mb=334.6 b_mb=0 c_mb=289.9 k1000=23.75 ramp=19.94
ztrmm  min_size=67
ztrmm  cpu call=0 gflop=36517 a_mb=93.85 b_mb=0 c_mb=148.6 k1000=0 ramp=0
ztrmm  gpu call=55.37 gflop=1228 a_mb=315.4 b_mb=0 c_mb=266.9 k1000=20.23 ramp=0
strsm  min_size=160
strsm  cpu call=0 gflop=15807 a_mb=231.3 b_mb=0 c_mb=177.4 k1000=0 ramp=0
strsm  gpu call=33.53 gflop=288 a_mb=327.4 b_mb=0 c_mb=247 k1000=49.77 ramp=98.13
dtrsm  min_size=106
dtrsm  cpu call=0 gflop=33608 a_mb=204.3 b_mb=0 c_mb=319.6 k1000=0 ramp=0
dtrsm  gpu call=41.14 gflop=899.5 a_mb=432.6 b_mb=0 c_mb=268.9 k1000=0 ramp=26.55
ctrsm  min_size=66
ctrsm  cpu call=0 gflop=20899 a_mb=176.6 b_mb=0 c_mb=558.4 k1000=0 ramp=5.376
ctrsm  gpu call=41.54 gflop=549 a_mb=400.6 b_mb=0 c_mb=299.1 k1000=281.4 ramp=0
ztrsm  min_size=66
ztrsm  cpu call=1.764 gflop=35654 a_mb=131 b_mb=0 c_mb=400 k1000=0 ramp=0
ztrsm  gpu call=48.01 gflop=1138 a_mb=390 b_mb=0 c_mb=253.5 k1000=78.29 ramp=10.07
sgetrf min_size=544
sgetrf cpu call=0 gflop=15639 a_mb=1352 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=2146 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=34084 a_mb=2132 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.38 a_mb=500 b_mb=0 c_mb=0 k1000=3147 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=15881 a_mb=1412 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.19 a_mb=500 b_mb=0 c_mb=0 k1000=2850 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=31843 a_mb=681 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.65 a_mb=500 b_mb=0 c_mb=0 k1000=2819 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=15639 a_mb=0 b_mb=1037 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.32 a_mb=250 b_mb=500 c_mb=0 k1000=1087 ramp=0
dgetrs min_size=272
dgetrs cpu call=0 gflop=34084 a_mb=0 b_mb=1202 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.38 a_mb=250 b_mb=500 c_mb=0 k1000=1248 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=15881 a_mb=0 b_mb=3669 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.19 a_mb=250 b_mb=500 c_mb=0 k1000=1511 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=31843 a_mb=0 b_mb=1827 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.65 a_mb=250 b_mb=500 c_mb=0 k1000=2061 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=15639 a_mb=1468 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.32 a_mb=500 b_mb=500 c_mb=0 k1000=3592 ramp=0
dgesv  min_size=427
dgesv  cpu call=0 gflop=34084 a_mb=1168 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.38 a_mb=500 b_mb=500 c_mb=0 k1000=3850 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=15881 a_mb=1853 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.19 a_mb=500 b_mb=500 c_mb=0 k1000=3348 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=31843 a_mb=1105 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.65 a_mb=500 b_mb=500 c_mb=0 k1000=4254 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=15639 a_mb=667.3 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=1848 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=34084 a_mb=711.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.38 a_mb=500 b_mb=0 c_mb=0 k1000=2267 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=15881 a_mb=813.8 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.19 a_mb=500 b_mb=0 c_mb=0 k1000=2256 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=31843 a_mb=871.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.65 a_mb=500 b_mb=0 c_mb=0 k1000=3106 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=15639 a_mb=0 b_mb=780 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.32 a_mb=250 b_mb=500 c_mb=0 k1000=990.2 ramp=0
dpotrs min_size=272
dpotrs cpu call=0 gflop=34084 a_mb=0 b_mb=954.1 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.38 a_mb=250 b_mb=500 c_mb=0 k1000=1375 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=15881 a_mb=0 b_mb=3213 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.19 a_mb=250 b_mb=500 c_mb=0 k1000=1206 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=31843 a_mb=0 b_mb=1429 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.65 a_mb=250 b_mb=500 c_mb=0 k1000=1750 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=15639 a_mb=1353 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.32 a_mb=500 b_mb=500 c_mb=0 k1000=2167 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=34084 a_mb=1246 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.38 a_mb=500 b_mb=500 c_mb=0 k1000=2805 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=15881 a_mb=2550 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.19 a_mb=500 b_mb=500 c_mb=0 k1000=3007 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=31843 a_mb=1308 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.65 a_mb=500 b_mb=500 c_mb=0 k1000=3176 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=15639 a_mb=2232 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=3515 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=34084 a_mb=1570 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.38 a_mb=500 b_mb=0 c_mb=0 k1000=3268 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=15881 a_mb=2132 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.19 a_mb=500 b_mb=0 c_mb=0 k1000=3388 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=31843 a_mb=1462 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.65 a_mb=500 b_mb=0 c_mb=0 k1000=3901 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=15639 a_mb=2115 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=1494 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=34084 a_mb=1531 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.38 a_mb=500 b_mb=0 c_mb=0 k1000=1297 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=15881 a_mb=1965 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.19 a_mb=500 b_mb=0 c_mb=0 k1000=1435 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=31843 a_mb=1248 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.65 a_mb=500 b_mb=0 c_mb=0 k1000=1690 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=46918 a_mb=7726 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=9484 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=102252 a_mb=3005 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.38 a_mb=500 b_mb=0 c_mb=0 k1000=8929 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=40598 a_mb=3.076e-12 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.19 a_mb=500 b_mb=0 c_mb=0 k1000=8303 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=95530 a_mb=3919 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.65 a_mb=500 b_mb=0 c_mb=0 k1000=9384 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=46918 a_mb=7491 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=9909 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=102252 a_mb=3365 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.38 a_mb=500 b_mb=0 c_mb=0 k1000=8879 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=40437 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.19 a_mb=500 b_mb=0 c_mb=0 k1000=8572 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=88640 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.65 a_mb=500 b_mb=0 c_mb=0 k1000=11148 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=46354 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.32 a_mb=500 b_mb=500 c_mb=0 k1000=12094 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=102252 a_mb=1324 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.38 a_mb=500 b_mb=500 c_mb=0 k1000=11733 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=47644 a_mb=3102 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.19 a_mb=500 b_mb=500 c_mb=0 k1000=11111 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=78490 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.65 a_mb=500 b_mb=500 c_mb=0 k1000=14683 ramp=0
ssygvx min_size=272
ssygvx cpu call=0 gflop=46918 a_mb=724.8 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.32 a_mb=250 b_mb=500 c_mb=250 k1000=12062 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=96061 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.38 a_mb=250 b_mb=500 c_mb=250 k1000=11961 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=42267 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.19 a_mb=250 b_mb=500 c_mb=250 k1000=11361 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=95530 a_mb=107.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.65 a_mb=250 b_mb=500 c_mb=250 k1000=14390 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=97
sgemm  cpu call=11.04 gflop=8537 a_mb=111.1 b_mb=239.5 c_mb=37.63 k1000=18.25 ramp=0
sgemm  gpu call=19.77 gflop=0 a_mb=73.86 b_mb=81.02 c_mb=84.57 k1000=26.71 ramp=124.9
dgemm  min_size=86
dgemm  cpu call=0 gflop=15907 a_mb=99.22 b_mb=229.7 c_mb=60.11 k1000=28.39 ramp=8.99
dgemm  gpu call=61.58 gflop=831.2 a_mb=93.27 b_mb=113.4 c_mb=88.81 k1000=51.01 ramp=34.54
cgemm  min_size=79
cgemm  cpu call=7.377 gflop=8155 a_mb=80.6 b_mb=172.1 c_mb=66.25 k1000=33.06 ramp=0
cgemm  gpu call=64.73 gflop=0 a_mb=108.9 b_mb=118.1 c_mb=114.6 k1000=43.78 ramp=21.44
zgemm  min_size=65
zgemm  cpu call=0 gflop=14435 a_mb=88.72 b_mb=230.7 c_mb=47.69 k1000=0 ramp=17.09
zgemm  gpu call=49.83 gflop=574.1 a_mb=80.69 b_mb=108 c_mb=90.31 k1000=6.545 ramp=54.23
ssymm  min_size=133
ssymm  cpu call=3.946 gflop=8104 a_mb=448.6 b_mb=200 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=14.01 gflop=0 a_mb=206.5 b_mb=137.5 c_mb=0 k1000=15.7 ramp=179.2
dsymm  min_size=96
dsymm  cpu call=0 gflop=14687 a_mb=444 b_mb=251.9 c_mb=0 k1000=35.5 ramp=0
dsymm  gpu call=16.01 gflop=254.5 a_mb=215.9 b_mb=185.4 c_mb=0 k1000=165.4 ramp=102.1
csymm  min_size=81
csymm  cpu call=6.695 gflop=7920 a_mb=311.2 b_mb=189.7 c_mb=0 k1000=0 ramp=0
csymm  gpu call=0 gflop=0 a_mb=150.5 b_mb=133.2 c_mb=0 k1000=174.8 ramp=164.4
zsymm  min_size=67
zsymm  cpu call=0 gflop=16096 a_mb=277.1 b_mb=159.5 c_mb=0 k1000=0 ramp=7.496
zsymm  gpu call=14.38 gflop=585 a_mb=177.5 b_mb=102.5 c_mb=0 k1000=71.95 ramp=147.9
chemm  min_size=81
chemm  cpu call=0 gflop=8281 a_mb=255 b_mb=105.3 c_mb=0 k1000=0 ramp=22.92
chemm  gpu call=34.16 gflop=61.26 a_mb=304.2 b_mb=160 c_mb=0 k1000=0 ramp=99.82
zhemm  min_size=68
zhemm  cpu call=0 gflop=15705 a_mb=258.9 b_mb=143.6 c_mb=0 k1000=0 ramp=13.1
zhemm  gpu call=0 gflop=859.8 a_mb=170.7 b_mb=17.24 c_mb=0 k1000=39.03 ramp=195.8
ssyrk  min_size=106
ssyrk  cpu call=19.97 gflop=10838 a_mb=302.9 b_mb=0 c_mb=33.04 k1000=0 ramp=14.8
ssyrk  gpu call=13.42 gflop=144.9 a_mb=40.83 b_mb=0 c_mb=109.3 k1000=19.73 ramp=149.2
dsyrk  min_size=106
dsyrk  cpu call=0 gflop=19733 a_mb=300.7 b_mb=0 c_mb=35.35 k1000=0 ramp=70.8
dsyrk  gpu call=87.42 gflop=0 a_mb=133.3 b_mb=0 c_mb=141.1 k1000=1.87 ramp=0
csyrk  min_size=64
csyrk  cpu call=8.219 gflop=10604 a_mb=270.2 b_mb=0 c_mb=0 k1000=0 ramp=56.84
csyrk  gpu call=7.649 gflop=0 a_mb=58.86 b_mb=0 c_mb=95.01 k1000=4.669 ramp=151.6
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=20292 a_mb=234.4 b_mb=0 c_mb=0 k1000=0 ramp=83.68
zsyrk  gpu call=29.77 gflop=324 a_mb=80.76 b_mb=0 c_mb=110.3 k1000=0 ramp=94.46
cherk  min_size=64
cherk  cpu call=7.163 gflop=10321 a_mb=273.3 b_mb=0 c_mb=0.2965 k1000=0 ramp=53.37
cherk  gpu call=8.592 gflop=0 a_mb=69.76 b_mb=0 c_mb=121.9 k1000=8.93 ramp=149.5
zherk  min_size=67
zherk  cpu call=0 gflop=21391 a_mb=186.7 b_mb=0 c_mb=0.4522 k1000=11.08 ramp=83.85
zherk  gpu call=56.16 gflop=559.5 a_mb=93.2 b_mb=0 c_mb=122.1 k1000=0 ramp=47.93
ssyr2k min_size=101
ssyr2k cpu call=0 gflop=9503 a_mb=347.1 b_mb=0 c_mb=32.81 k1000=5.876 ramp=0
ssyr2k gpu call=50.32 gflop=5.635 a_mb=176.2 b_mb=0 c_mb=158 k1000=0 ramp=84.21
dsyr2k min_size=81
dsyr2k cpu call=0 gflop=18979 a_mb=288.1 b_mb=0 c_mb=34.96 k1000=2.881 ramp=0
dsyr2k gpu call=87.8 gflop=258.9 a_mb=333.2 b_mb=0 c_mb=156.4 k1000=0 ramp=0
csyr2k min_size=78
csyr2k cpu call=0 gflop=8752 a_mb=348.4 b_mb=0 c_mb=39.88 k1000=0 ramp=0
csyr2k gpu call=20.82 gflop=0 a_mb=163.6 b_mb=0 c_mb=105.7 k1000=0 ramp=142.6
zsyr2k min_size=65
zsyr2k cpu call=0 gflop=18957 a_mb=224.7 b_mb=0 c_mb=29.34 k1000=9.825 ramp=0
zsyr2k gpu call=23.46 gflop=337.3 a_mb=195.8 b_mb=0 c_mb=144.4 k1000=0 ramp=102.8
cher2k min_size=69
cher2k cpu call=0 gflop=8679 a_mb=311.4 b_mb=0 c_mb=56.02 k1000=20.13 ramp=0
cher2k gpu call=23.24 gflop=4.497 a_mb=100.3 b_mb=0 c_mb=144.2 k1000=43.52 ramp=134.6
zher2k min_size=68
zher2k cpu call=0 gflop=19495 a_mb=211.8 b_mb=0 c_mb=8.614 k1000=0 ramp=0
zher2k gpu call=6.803 gflop=515.6 a_mb=75.72 b_mb=0 c_mb=70.05 k1000=0 ramp=181.1
strmm  min_size=211
strmm  cpu call=10.25 gflop=8714 a_mb=223.1 b_mb=0 c_mb=53.42 k1000=0 ramp=0
strmm  gpu call=0 gflop=565.7 a_mb=124 b_mb=0 c_mb=19.32 k1000=0 ramp=339.8
dtrmm  min_size=198
dtrmm  cpu call=0 gflop=18448 a_mb=250.7 b_mb=0 c_mb=93.72 k1000=0 ramp=0
dtrmm  gpu call=0 gflop=2053 a_mb=109.7 b_mb=0 c_mb=21.46 k1000=133.3 ramp=332
ctrmm  min_size=115
ctrmm  cpu call=2.37 gflop=9528 a_mb=272.6 b_mb=0 c_mb=99.09 k1000=0 ramp=0
ctrmm  gpu call=10.99 gflop=94.54 a_mb=172.9 b_mb=0 c_mb=138.5 k1000=5.379 ramp=251.9
ztrmm  min_size=108
ztrmm  cpu call=0 gflop=18759 a_mb=186.1 b_mb=0 c_mb=92.45 k1000=0 ramp=0
ztrmm  gpu call=0 gflop=333.6 a_mb=180.1 b_mb=0 c_mb=97.15 k1000=0 ramp=272.7
strsm  min_size=229
strsm  cpu call=0 gflop=8507 a_mb=258.1 b_mb=0 c_mb=114.4 k1000=0 ramp=7.942
strsm  gpu call=0 gflop=0 a_mb=153.8 b_mb=0 c_mb=142.8 k1000=122.2 ramp=278.6
dtrsm  min_size=164
dtrsm  cpu call=15.46 gflop=18179 a_mb=233.1 b_mb=0 c_mb=202.1 k1000=0 ramp=0
dtrsm  gpu call=0 gflop=1201 a_mb=134.6 b_mb=0 c_mb=67.32 k1000=53.73 ramp=298.2
ctrsm  min_size=68
ctrsm  cpu call=0 gflop=10372 a_mb=201.1 b_mb=0 c_mb=354.6 k1000=0 ramp=66.1
ctrsm  gpu call=0 gflop=88.55 a_mb=191.2 b_mb=0 c_mb=151.9 k1000=426.1 ramp=248.9
ztrsm  min_size=75
ztrsm  cpu call=30.51 gflop=18645 a_mb=149.2 b_mb=0 c_mb=216.2 k1000=0 ramp=0
ztrsm  gpu call=11.93 gflop=486.5 a_mb=153.5 b_mb=0 c_mb=139.3 k1000=317.3 ramp=196.1
sgetrf min_size=384
sgetrf cpu call=0 gflop=8727 a_mb=1878 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=2379 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=16289 a_mb=1493 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.38 a_mb=250 b_mb=0 c_mb=0 k1000=2984 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=8234 a_mb=2382 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.19 a_mb=250 b_mb=0 c_mb=0 k1000=2688 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=14615 a_mb=1830 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.65 a_mb=250 b_mb=0 c_mb=0 k1000=3208 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=8727 a_mb=0 b_mb=189.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.32 a_mb=125 b_mb=250 c_mb=0 k1000=1330 ramp=0
dgetrs min_size=272
dgetrs cpu call=0 gflop=16289 a_mb=0 b_mb=979.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.38 a_mb=125 b_mb=250 c_mb=0 k1000=1729 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=8234 a_mb=0 b_mb=1883 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.19 a_mb=125 b_mb=250 c_mb=0 k1000=1990 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=14615 a_mb=0 b_mb=1290 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.65 a_mb=125 b_mb=250 c_mb=0 k1000=2433 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=8727 a_mb=2087 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.32 a_mb=250 b_mb=250 c_mb=0 k1000=3371 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=16289 a_mb=1858 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.38 a_mb=250 b_mb=250 c_mb=0 k1000=3860 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=8234 a_mb=3227 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.19 a_mb=250 b_mb=250 c_mb=0 k1000=4044 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=14615 a_mb=2053 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.65 a_mb=250 b_mb=250 c_mb=0 k1000=4546 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=8727 a_mb=880.5 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=1465 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=16289 a_mb=1004 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.38 a_mb=250 b_mb=0 c_mb=0 k1000=1627 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=8234 a_mb=1541 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.19 a_mb=250 b_mb=0 c_mb=0 k1000=1759 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=14615 a_mb=1139 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.65 a_mb=250 b_mb=0 c_mb=0 k1000=2155 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=8727 a_mb=0 b_mb=23.5 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.32 a_mb=125 b_mb=250 c_mb=0 k1000=1212 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=16289 a_mb=0 b_mb=655.2 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.38 a_mb=125 b_mb=250 c_mb=0 k1000=1645 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=8234 a_mb=0 b_mb=1414 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.19 a_mb=125 b_mb=250 c_mb=0 k1000=1558 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=14615 a_mb=0 b_mb=1165 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.65 a_mb=125 b_mb=250 c_mb=0 k1000=1847 ramp=0
sposv  min_size=734
sposv  cpu call=0 gflop=8727 a_mb=1161 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.32 a_mb=250 b_mb=250 c_mb=0 k1000=1904 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=16289 a_mb=1528 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.38 a_mb=250 b_mb=250 c_mb=0 k1000=2273 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=8234 a_mb=2515 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.19 a_mb=250 b_mb=250 c_mb=0 k1000=2665 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=14615 a_mb=1726 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.65 a_mb=250 b_mb=250 c_mb=0 k1000=3166 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=8727 a_mb=3865 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=3770 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=16289 a_mb=2877 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.38 a_mb=250 b_mb=0 c_mb=0 k1000=3699 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=8234 a_mb=3611 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.19 a_mb=250 b_mb=0 c_mb=0 k1000=3607 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=14615 a_mb=3496 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.65 a_mb=250 b_mb=0 c_mb=0 k1000=4403 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=8727 a_mb=3955 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=1654 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=16289 a_mb=3135 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.38 a_mb=250 b_mb=0 c_mb=0 k1000=1329 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=8234 a_mb=3736 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.19 a_mb=250 b_mb=0 c_mb=0 k1000=1595 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=14615 a_mb=3692 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.65 a_mb=250 b_mb=0 c_mb=0 k1000=1956 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=26182 a_mb=15551 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=9854 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=48867 a_mb=9727 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.38 a_mb=250 b_mb=0 c_mb=0 k1000=9454 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=24701 a_mb=11000 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.19 a_mb=250 b_mb=0 c_mb=0 k1000=8894 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=43846 a_mb=11268 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.65 a_mb=250 b_mb=0 c_mb=0 k1000=10492 ramp=0
ssyevd min_size=384
ssyevd cpu call=0 gflop=26182 a_mb=14932 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=9949 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=48867 a_mb=9748 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.38 a_mb=250 b_mb=0 c_mb=0 k1000=9368 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=24701 a_mb=11628 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.19 a_mb=250 b_mb=0 c_mb=0 k1000=9194 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=43846 a_mb=10623 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.65 a_mb=250 b_mb=0 c_mb=0 k1000=11102 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=26182 a_mb=29993 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.32 a_mb=250 b_mb=250 c_mb=0 k1000=12389 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=48867 a_mb=24321 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.38 a_mb=250 b_mb=250 c_mb=0 k1000=12136 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=24701 a_mb=30292 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.19 a_mb=250 b_mb=250 c_mb=0 k1000=11994 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=43846 a_mb=19831 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.65 a_mb=250 b_mb=250 c_mb=0 k1000=14046 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=26182 a_mb=19613 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.32 a_mb=125 b_mb=250 c_mb=125 k1000=10891 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=48867 a_mb=10776 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.38 a_mb=125 b_mb=250 c_mb=125 k1000=12252 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=24701 a_mb=18980 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.19 a_mb=125 b_mb=250 c_mb=125 k1000=11982 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=43846 a_mb=15017 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.65 a_mb=125 b_mb=250 c_mb=125 k1000=14583 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=132
sgemm  cpu call=0 gflop=4385 a_mb=53.74 b_mb=197.4 c_mb=0.3716 k1000=0.4678 ramp=56.07
sgemm  gpu call=42.05 gflop=0 a_mb=36.46 b_mb=36.69 c_mb=44.66 k1000=12.61 ramp=113.4
dgemm  min_size=108
dgemm  cpu call=7.8 gflop=8620 a_mb=72.55 b_mb=133.5 c_mb=2.798 k1000=0.4397 ramp=40.95
dgemm  gpu call=99.31 gflop=180.2 a_mb=61.31 b_mb=63.25 c_mb=68.27 k1000=13.2 ramp=17.27
cgemm  min_size=82
cgemm  cpu call=0 gflop=4120 a_mb=37.44 b_mb=138.4 c_mb=19.63 k1000=19.3 ramp=27.98
cgemm  gpu call=41.87 gflop=0 a_mb=32.54 b_mb=42.62 c_mb=25.63 k1000=0 ramp=114.3
zgemm  min_size=89
zgemm  cpu call=0 gflop=8447 a_mb=32.13 b_mb=115.2 c_mb=11.22 k1000=5.706 ramp=27.96
zgemm  gpu call=96.61 gflop=91.52 a_mb=55.6 b_mb=67.88 c_mb=68.04 k1000=0 ramp=14.97
ssymm  min_size=171
ssymm  cpu call=18.62 gflop=4601 a_mb=225.9 b_mb=102.6 c_mb=0 k1000=7.96 ramp=0
ssymm  gpu call=16.48 gflop=64.52 a_mb=22.66 b_mb=11.12 c_mb=0 k1000=132.4 ramp=186.4
dsymm  min_size=126
dsymm  cpu call=0.7478 gflop=9376 a_mb=188.7 b_mb=50.19 c_mb=0 k1000=9.289 ramp=53.41
dsymm  gpu call=40.34 gflop=307.1 a_mb=60.29 b_mb=40.89 c_mb=0 k1000=215.1 ramp=112.8
csymm  min_size=118
csymm  cpu call=8.25 gflop=4269 a_mb=145.2 b_mb=93.09 c_mb=0 k1000=68.34 ramp=0
csymm  gpu call=26.34 gflop=0 a_mb=26.47 b_mb=73.85 c_mb=0 k1000=275.8 ramp=118.7
zsymm  min_size=93
zsymm  cpu call=9.345 gflop=8092 a_mb=175.6 b_mb=119.5 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=0 gflop=94.75 a_mb=58.88 b_mb=0.6555 c_mb=0 k1000=182.4 ramp=197
chemm  min_size=102
chemm  cpu call=10.88 gflop=4053 a_mb=177.4 b_mb=138.5 c_mb=0 k1000=0 ramp=0
chemm  gpu call=16.45 gflop=65.66 a_mb=46.94 b_mb=4.577 c_mb=0 k1000=120.1 ramp=187.6
zhemm  min_size=90
zhemm  cpu call=4.226 gflop=8066 a_mb=159.2 b_mb=87.6 c_mb=0 k1000=0 ramp=20.66
zhemm  gpu call=24.91 gflop=214 a_mb=108.2 b_mb=45.82 c_mb=0 k1000=250.6 ramp=127.7
ssyrk  min_size=123
ssyrk  cpu call=4.177 gflop=3900 a_mb=321.1 b_mb=0 c_mb=46.44 k1000=0 ramp=39.01
ssyrk  gpu call=28.61 gflop=0 a_mb=6.074 b_mb=0 c_mb=62.69 k1000=7.743 ramp=154
dsyrk  min_size=107
dsyrk  cpu call=0 gflop=10196 a_mb=192.7 b_mb=0 c_mb=13.17 k1000=12.43 ramp=69.88
dsyrk  gpu call=126.1 gflop=380.2 a_mb=31.07 b_mb=0 c_mb=73.78 k1000=17.28 ramp=9.69
csyrk  min_size=70
csyrk  cpu call=0 gflop=4822 a_mb=254.7 b_mb=0 c_mb=19.9 k1000=0 ramp=65.92
csyrk  gpu call=3.796 gflop=0 a_mb=15 b_mb=0 c_mb=45.17 k1000=1.764 ramp=193
zsyrk  min_size=66
zsyrk  cpu call=0 gflop=10778 a_mb=159.7 b_mb=0 c_mb=0 k1000=21.57 ramp=61.29
zsyrk  gpu call=28.92 gflop=107 a_mb=23.94 b_mb=0 c_mb=44.76 k1000=5.694 ramp=137.4
cherk  min_size=69
cherk  cpu call=0 gflop=4164 a_mb=327.3 b_mb=0 c_mb=42.15 k1000=1.83 ramp=43.18
cherk  gpu call=19.96 gflop=0 a_mb=36.44 b_mb=0 c_mb=54.85 k1000=3.045 ramp=140.4
zherk  min_size=68
zherk  cpu call=0 gflop=10805 a_mb=190.4 b_mb=0 c_mb=0 k1000=7.492 ramp=60.33
zherk  gpu call=40.37 gflop=241.9 a_mb=23.67 b_mb=0 c_mb=44.64 k1000=5.267 ramp=126.9
ssyr2k min_size=152
ssyr2k cpu call=2.08 gflop=3897 a_mb=362.8 b_mb=0 c_mb=42.48 k1000=3.218 ramp=0
ssyr2k gpu call=42.38 gflop=4.792 a_mb=0 b_mb=0 c_mb=48.83 k1000=20.77 ramp=162
dsyr2k min_size=110
dsyr2k cpu call=7.816 gflop=8872 a_mb=234 b_mb=0 c_mb=15.98 k1000=9.868 ramp=0
dsyr2k gpu call=149.1 gflop=288.3 a_mb=79.32 b_mb=0 c_mb=57.15 k1000=0 ramp=46.09
csyr2k min_size=115
csyr2k cpu call=3.064 gflop=3931 a_mb=348.4 b_mb=0 c_mb=42.06 k1000=12.43 ramp=0
csyr2k gpu call=21.03 gflop=12.56 a_mb=10.41 b_mb=0 c_mb=12.56 k1000=7.772 ramp=195.4
zsyr2k min_size=75
zsyr2k cpu call=1.246 gflop=9052 a_mb=185.4 b_mb=0 c_mb=0 k1000=4.334 ramp=17.93
zsyr2k gpu call=55.78 gflop=552.6 a_mb=0 b_mb=0 c_mb=27.74 k1000=0 ramp=140.4
cher2k min_size=83
cher2k cpu call=1.981 gflop=4434 a_mb=226.2 b_mb=0 c_mb=0 k1000=37.5 ramp=10.15
cher2k gpu call=14.95 gflop=11.92 a_mb=0 b_mb=0 c_mb=18.67 k1000=27.24 ramp=194.1
zher2k min_size=89
zher2k cpu call=8.185 gflop=9313 a_mb=144.4 b_mb=0 c_mb=0 k1000=19.64 ramp=12
zher2k gpu call=36.87 gflop=523.6 a_mb=0 b_mb=0 c_mb=22.05 k1000=0 ramp=165.5
strmm  min_size=202
strmm  cpu call=8.015 gflop=4196 a_mb=194.1 b_mb=0 c_mb=28.67 k1000=0 ramp=7.257
strmm  gpu call=81.91 gflop=96.04 a_mb=59.29 b_mb=0 c_mb=80.42 k1000=104.6 ramp=119.5
dtrmm  min_size=183
dtrmm  cpu call=6.319 gflop=9018 a_mb=178.9 b_mb=0 c_mb=50.63 k1000=0 ramp=0
dtrmm  gpu call=13.21 gflop=433.1 a_mb=29.28 b_mb=0 c_mb=0 k1000=0 ramp=333.1
ctrmm  min_size=142
ctrmm  cpu call=0 gflop=4608 a_mb=159.6 b_mb=0 c_mb=41.12 k1000=0 ramp=25.77
ctrmm  gpu call=25.15 gflop=20.58 a_mb=34.38 b_mb=0 c_mb=48.11 k1000=0 ramp=265.6
ztrmm  min_size=136
ztrmm  cpu call=7.002 gflop=9613 a_mb=123.4 b_mb=0 c_mb=38.38 k1000=0 ramp=0
ztrmm  gpu call=9.662 gflop=280.7 a_mb=48.77 b_mb=0 c_mb=37.6 k1000=0 ramp=260.8
strsm  min_size=233
strsm  cpu call=17.42 gflop=4177 a_mb=232.6 b_mb=0 c_mb=49.58 k1000=0 ramp=0
strsm  gpu call=8.489 gflop=76.59 a_mb=43.05 b_mb=0 c_mb=0.2119 k1000=0 ramp=355.3
dtrsm  min_size=179
dtrsm  cpu call=9.468 gflop=9956 a_mb=167.3 b_mb=0 c_mb=91.69 k1000=17.9 ramp=0
dtrsm  gpu call=23.82 gflop=433 a_mb=31.1 b_mb=0 c_mb=30.36 k1000=105.2 ramp=251
ctrsm  min_size=132
ctrsm  cpu call=19.78 gflop=4966 a_mb=209.1 b_mb=0 c_mb=243.4 k1000=0 ramp=0
ctrsm  gpu call=0 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=471.1 ramp=359.8
ztrsm  min_size=140
ztrsm  cpu call=9.599 gflop=9709 a_mb=144.5 b_mb=0 c_mb=98.25 k1000=0 ramp=16.07
ztrsm  gpu call=22.72 gflop=497.8 a_mb=59.48 b_mb=0 c_mb=11.34 k1000=3.919 ramp=287.1
sgetrf min_size=544
sgetrf cpu call=0 gflop=4514 a_mb=839.1 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=2462 ramp=0
dgetrf min_size=544
dgetrf cpu call=0 gflop=8830 a_mb=850.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.38 a_mb=125 b_mb=0 c_mb=0 k1000=2720 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=4169 a_mb=1504 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.19 a_mb=125 b_mb=0 c_mb=0 k1000=2970 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=8526 a_mb=778.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.65 a_mb=125 b_mb=0 c_mb=0 k1000=3621 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=4514 a_mb=0 b_mb=103.2 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.32 a_mb=62.5 b_mb=125 c_mb=0 k1000=1301 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=8830 a_mb=0 b_mb=364.6 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.38 a_mb=62.5 b_mb=125 c_mb=0 k1000=1619 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=4169 a_mb=0 b_mb=1000 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.19 a_mb=62.5 b_mb=125 c_mb=0 k1000=1581 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=8526 a_mb=0 b_mb=421.1 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=2230 ramp=0
sgesv  min_size=863
sgesv  cpu call=0 gflop=4514 a_mb=1038 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.32 a_mb=125 b_mb=125 c_mb=0 k1000=3318 ramp=0
dgesv  min_size=609
dgesv  cpu call=0 gflop=8830 a_mb=1035 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.38 a_mb=125 b_mb=125 c_mb=0 k1000=4167 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=4169 a_mb=2410 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.19 a_mb=125 b_mb=125 c_mb=0 k1000=3610 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=8526 a_mb=1244 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.65 a_mb=125 b_mb=125 c_mb=0 k1000=4504 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=4514 a_mb=601.9 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=1268 ramp=0
dpotrf min_size=768
dpotrf cpu call=0 gflop=8830 a_mb=691.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.38 a_mb=125 b_mb=0 c_mb=0 k1000=1739 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=4169 a_mb=1138 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.19 a_mb=125 b_mb=0 c_mb=0 k1000=1630 ramp=0
zpotrf min_size=384
zpotrf cpu call=0 gflop=8526 a_mb=678.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.65 a_mb=125 b_mb=0 c_mb=0 k1000=2001 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=4514 a_mb=0 b_mb=5.854 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.32 a_mb=62.5 b_mb=125 c_mb=0 k1000=1062 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=8830 a_mb=0 b_mb=294.3 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.38 a_mb=62.5 b_mb=125 c_mb=0 k1000=1282 ramp=0
cpotrs min_size=272
cpotrs cpu call=0 gflop=4169 a_mb=0 b_mb=773.3 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.19 a_mb=62.5 b_mb=125 c_mb=0 k1000=1533 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=8526 a_mb=0 b_mb=337.7 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.65 a_mb=62.5 b_mb=125 c_mb=0 k1000=1888 ramp=0
sposv  min_size=925
sposv  cpu call=0 gflop=4514 a_mb=957.1 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.32 a_mb=125 b_mb=125 c_mb=0 k1000=1814 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=8830 a_mb=1096 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.38 a_mb=125 b_mb=125 c_mb=0 k1000=2389 ramp=0
cposv  min_size=462
cposv  cpu call=0 gflop=4169 a_mb=1647 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.19 a_mb=125 b_mb=125 c_mb=0 k1000=2275 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=8526 a_mb=977 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.65 a_mb=125 b_mb=125 c_mb=0 k1000=3250 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=4514 a_mb=3658 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=3842 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=8830 a_mb=2641 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.38 a_mb=125 b_mb=0 c_mb=0 k1000=4022 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=4169 a_mb=3719 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.19 a_mb=125 b_mb=0 c_mb=0 k1000=3741 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=8526 a_mb=3643 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.65 a_mb=125 b_mb=0 c_mb=0 k1000=4503 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=4514 a_mb=3615 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=1857 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=8830 a_mb=2854 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.38 a_mb=125 b_mb=0 c_mb=0 k1000=2010 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=4169 a_mb=3506 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.19 a_mb=125 b_mb=0 c_mb=0 k1000=1886 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=8526 a_mb=3835 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.65 a_mb=125 b_mb=0 c_mb=0 k1000=2772 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=13542 a_mb=15966 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=9788 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=26489 a_mb=11052 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.38 a_mb=125 b_mb=0 c_mb=0 k1000=9534 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=12506 a_mb=14942 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.19 a_mb=125 b_mb=0 c_mb=0 k1000=9176 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=25578 a_mb=14427 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.65 a_mb=125 b_mb=0 c_mb=0 k1000=11133 ramp=0
ssyevd min_size=384
ssyevd cpu call=0 gflop=13542 a_mb=17082 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=10010 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=26489 a_mb=10226 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.38 a_mb=125 b_mb=0 c_mb=0 k1000=9934 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=12506 a_mb=14668 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.19 a_mb=125 b_mb=0 c_mb=0 k1000=9486 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=25578 a_mb=12329 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.65 a_mb=125 b_mb=0 c_mb=0 k1000=11217 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=13542 a_mb=31062 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.32 a_mb=125 b_mb=125 c_mb=0 k1000=11195 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=26489 a_mb=27359 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.38 a_mb=125 b_mb=125 c_mb=0 k1000=11827 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=12506 a_mb=37212 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.19 a_mb=125 b_mb=125 c_mb=0 k1000=11492 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=25578 a_mb=24661 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.65 a_mb=125 b_mb=125 c_mb=0 k1000=14314 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=13542 a_mb=20080 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.32 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11567 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=26489 a_mb=13057 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.38 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11928 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=12506 a_mb=19614 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.19 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11435 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=25578 a_mb=16255 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.65 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=14594 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=128
sgemm  cpu call=22.06 gflop=2732 a_mb=0 b_mb=69.54 c_mb=18.26 k1000=30.44 ramp=15.96
sgemm  gpu call=74.69 gflop=0 a_mb=25.35 b_mb=24.1 c_mb=23.89 k1000=0 ramp=78.22
dgemm  min_size=113
dgemm  cpu call=21.35 gflop=5410 a_mb=15.91 b_mb=71.82 c_mb=9.628 k1000=40.14 ramp=19.41
dgemm  gpu call=23.91 gflop=94.01 a_mb=0.8025 b_mb=21.43 c_mb=13.08 k1000=15.25 ramp=128.8
cgemm  min_size=130
cgemm  cpu call=15.87 gflop=2380 a_mb=2.353 b_mb=40.72 c_mb=20.84 k1000=45.33 ramp=10.61
cgemm  gpu call=42.18 gflop=29.41 a_mb=0 b_mb=3.346 c_mb=8.701 k1000=0 ramp=123.1
zgemm  min_size=72
zgemm  cpu call=19.28 gflop=4699 a_mb=9.328 b_mb=49.45 c_mb=16.95 k1000=75.83 ramp=0
zgemm  gpu call=42.5 gflop=175 a_mb=13.5 b_mb=15.96 c_mb=12.65 k1000=0 ramp=109.9
ssymm  min_size=172
ssymm  cpu call=22.81 gflop=2768 a_mb=80 b_mb=98.1 c_mb=0 k1000=17.29 ramp=6.92
ssymm  gpu call=48.51 gflop=38.02 a_mb=11.98 b_mb=0 c_mb=0 k1000=60.66 ramp=148.4
dsymm  min_size=159
dsymm  cpu call=29.62 gflop=6847 a_mb=96.04 b_mb=21.52 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=43.06 gflop=299.9 a_mb=17.95 b_mb=0 c_mb=0 k1000=96.63 ramp=127.4
csymm  min_size=123
csymm  cpu call=0 gflop=2458 a_mb=59.78 b_mb=0 c_mb=0 k1000=52.76 ramp=44.01
csymm  gpu call=13.04 gflop=4.084 a_mb=0.4955 b_mb=0 c_mb=0 k1000=134.5 ramp=173.2
zsymm  min_size=114
zsymm  cpu call=6.171 gflop=4567 a_mb=33.1 b_mb=48.15 c_mb=0 k1000=126.4 ramp=14.55
zsymm  gpu call=23.01 gflop=113.5 a_mb=24.66 b_mb=0 c_mb=0 k1000=92.07 ramp=158.5
chemm  min_size=150
chemm  cpu call=9.272 gflop=2264 a_mb=82.24 b_mb=63.78 c_mb=0 k1000=83.63 ramp=6.627
chemm  gpu call=12.02 gflop=0 a_mb=0.7884 b_mb=0 c_mb=0 k1000=206.7 ramp=164.2
zhemm  min_size=112
zhemm  cpu call=0 gflop=4433 a_mb=35.35 b_mb=56.81 c_mb=0 k1000=118 ramp=25.31
zhemm  gpu call=20.11 gflop=82.47 a_mb=0 b_mb=0 c_mb=0 k1000=251.2 ramp=159.5
ssyrk  min_size=107
ssyrk  cpu call=14.98 gflop=2167 a_mb=221.2 b_mb=0 c_mb=22.56 k1000=15.57 ramp=13.8
ssyrk  gpu call=27.89 gflop=35.01 a_mb=0 b_mb=0 c_mb=21.79 k1000=3.501 ramp=151.9
dsyrk  min_size=105
dsyrk  cpu call=0 gflop=4967 a_mb=140.8 b_mb=0 c_mb=8.939 k1000=24.98 ramp=58.16
dsyrk  gpu call=51.32 gflop=33.26 a_mb=18.19 b_mb=0 c_mb=26.74 k1000=6.92 ramp=110.8
csyrk  min_size=66
csyrk  cpu call=0 gflop=2075 a_mb=186 b_mb=0 c_mb=20.3 k1000=66.84 ramp=44.54
csyrk  gpu call=19.3 gflop=0 a_mb=0 b_mb=0 c_mb=22.26 k1000=6.4 ramp=168.2
zsyrk  min_size=70
zsyrk  cpu call=0.8991 gflop=4894 a_mb=123.5 b_mb=0 c_mb=1.222 k1000=93.52 ramp=52.77
zsyrk  gpu call=13.19 gflop=93.19 a_mb=0 b_mb=0 c_mb=4.169 k1000=18.12 ramp=172.2
cherk  min_size=65
cherk  cpu call=0 gflop=1827 a_mb=262.3 b_mb=0 c_mb=16.33 k1000=11.2 ramp=48.58
cherk  gpu call=30.92 gflop=0 a_mb=0 b_mb=0 c_mb=17.76 k1000=0 ramp=153.9
zherk  min_size=77
zherk  cpu call=0.07884 gflop=4149 a_mb=205.6 b_mb=0 c_mb=14.2 k1000=29.97 ramp=41.9
zherk  gpu call=15.24 gflop=45.17 a_mb=0 b_mb=0 c_mb=5.315 k1000=0 ramp=178.5
ssyr2k min_size=129
ssyr2k cpu call=6.566 gflop=2176 a_mb=243.4 b_mb=0 c_mb=4.475 k1000=27.86 ramp=2.119
ssyr2k gpu call=32.94 gflop=0 a_mb=0 b_mb=0 c_mb=17.52 k1000=0.0612 ramp=167.1
dsyr2k min_size=122
dsyr2k cpu call=2.084 gflop=4266 a_mb=258.9 b_mb=0 c_mb=15.27 k1000=5.634 ramp=0
dsyr2k gpu call=40.34 gflop=67.38 a_mb=6.794 b_mb=0 c_mb=8.897 k1000=0 ramp=173.7
csyr2k min_size=96
csyr2k cpu call=2.237 gflop=1970 a_mb=340 b_mb=0 c_mb=11.85 k1000=0 ramp=6.949
csyr2k gpu call=39.68 gflop=0 a_mb=0 b_mb=0 c_mb=18.06 k1000=0.3977 ramp=157
zsyr2k min_size=96
zsyr2k cpu call=5.891 gflop=4319 a_mb=209.4 b_mb=0 c_mb=0.2325 k1000=13.23 ramp=5.186
zsyr2k gpu call=32.98 gflop=183.2 a_mb=7.535 b_mb=0 c_mb=10.27 k1000=0 ramp=162.4
cher2k min_size=106
cher2k cpu call=2.556 gflop=2059 a_mb=303.6 b_mb=0 c_mb=5.476 k1000=1.228 ramp=10.94
cher2k gpu call=33.8 gflop=0 a_mb=19.97 b_mb=0 c_mb=27.55 k1000=7.5 ramp=147.4
zher2k min_size=86
zher2k cpu call=8.196 gflop=4341 a_mb=218.2 b_mb=0 c_mb=1.253 k1000=0.2235 ramp=0
zher2k gpu call=28.89 gflop=6.706 a_mb=0 b_mb=0 c_mb=16.09 k1000=0 ramp=177.9
strmm  min_size=219
strmm  cpu call=0.9921 gflop=2143 a_mb=220.6 b_mb=0 c_mb=11.06 k1000=0 ramp=17.15
strmm  gpu call=105.3 gflop=4.576 a_mb=31.29 b_mb=0 c_mb=44.76 k1000=0 ramp=140.1
dtrmm  min_size=194
dtrmm  cpu call=0.9313 gflop=4390 a_mb=233 b_mb=0 c_mb=26.4 k1000=0 ramp=0
dtrmm  gpu call=56.52 gflop=107.5 a_mb=0 b_mb=0 c_mb=14.14 k1000=181.4 ramp=199.1
ctrmm  min_size=143
ctrmm  cpu call=8.458 gflop=2591 a_mb=128.4 b_mb=0 c_mb=1.385 k1000=9.979 ramp=22.13
ctrmm  gpu call=40.96 gflop=26.08 a_mb=8.096 b_mb=0 c_mb=9.252 k1000=0 ramp=233.3
ztrmm  min_size=171
ztrmm  cpu call=9.771 gflop=4739 a_mb=139.3 b_mb=0 c_mb=19.24 k1000=0 ramp=0
ztrmm  gpu call=52.08 gflop=119.2 a_mb=0 b_mb=0 c_mb=20.22 k1000=140.7 ramp=183.9
strsm  min_size=212
strsm  cpu call=11.52 gflop=2106 a_mb=173.5 b_mb=0 c_mb=22.79 k1000=65.46 ramp=0
strsm  gpu call=65.31 gflop=0 a_mb=14.59 b_mb=0 c_mb=11.53 k1000=0 ramp=251.2
dtrsm  min_size=205
dtrsm  cpu call=16.9 gflop=5612 a_mb=159.9 b_mb=0 c_mb=25.61 k1000=0 ramp=0
dtrsm  gpu call=68.52 gflop=130.1 a_mb=16.09 b_mb=0 c_mb=11.65 k1000=0 ramp=217.3
ctrsm  min_size=222
ctrsm  cpu call=20.83 gflop=2432 a_mb=220.7 b_mb=0 c_mb=116.6 k1000=0 ramp=0
ctrsm  gpu call=0 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=429.8 ramp=315.1
ztrsm  min_size=174
ztrsm  cpu call=24.22 gflop=4639 a_mb=116.7 b_mb=0 c_mb=56.33 k1000=0 ramp=0
ztrsm  gpu call=27.06 gflop=71.17 a_mb=0 b_mb=0 c_mb=27.44 k1000=203 ramp=211.9
sgetrf min_size=544
sgetrf cpu call=0 gflop=2778 a_mb=499.3 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=2269 ramp=0
dgetrf min_size=544
dgetrf cpu call=0 gflop=5509 a_mb=462.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=2884 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1254 a_mb=940.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=5785 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=4737 a_mb=504.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=3090 ramp=0
sgetrs min_size=1152
sgetrs cpu call=0 gflop=1099 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.32 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=2527 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=5509 a_mb=0 b_mb=26.29 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.38 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1658 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1254 a_mb=0 b_mb=13.48 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.19 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=2734 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=4737 a_mb=0 b_mb=123 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.65 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=2121 ramp=0
sgesv  min_size=863
sgesv  cpu call=0 gflop=2778 a_mb=500.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.32 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=3287 ramp=0
dgesv  min_size=609
dgesv  cpu call=0 gflop=5509 a_mb=607 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.38 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=3932 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=1254 a_mb=1711 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.19 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=8250 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4737 a_mb=566.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.65 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=4531 ramp=0
spotrf min_size=1088
spotrf cpu call=0 gflop=2778 a_mb=200.5 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=1176 ramp=0
dpotrf min_size=768
dpotrf cpu call=0 gflop=5509 a_mb=422.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=1374 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=1254 a_mb=337.2 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=3225 ramp=0
zpotrf min_size=384
zpotrf cpu call=0 gflop=4737 a_mb=435.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=1824 ramp=0
spotrs min_size=1152
spotrs cpu call=0 gflop=1254 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.32 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1760 ramp=0
dpotrs min_size=544
dpotrs cpu call=0 gflop=5253 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.38 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1212 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=1238 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.19 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=3526 ramp=0
zpotrs min_size=384
zpotrs cpu call=0 gflop=4737 a_mb=0 b_mb=41.81 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.65 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=2031 ramp=0
sposv  min_size=1388
sposv  cpu call=0 gflop=1381 a_mb=360.9 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.32 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=3341 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=5509 a_mb=493.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.38 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=2481 ramp=0
cposv  min_size=551
cposv  cpu call=0 gflop=1254 a_mb=660 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.19 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=4423 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=4737 a_mb=605.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.65 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=2794 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=2778 a_mb=3428 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=3849 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=5509 a_mb=2490 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=4111 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1254 a_mb=2078 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=7808 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4737 a_mb=3888 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=4436 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2778 a_mb=3827 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=2068 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=5509 a_mb=2572 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=1632 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1254 a_mb=2403 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=5312 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4737 a_mb=4018 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=2792 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=4144 a_mb=15148 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=19098 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=16527 a_mb=11910 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=9230 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3761 a_mb=13667 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=19567 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=14210 a_mb=13561 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=10541 ramp=0
ssyevd min_size=384
ssyevd cpu call=0 gflop=8334 a_mb=17116 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=9958 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=16527 a_mb=12141 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=9651 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=3761 a_mb=12565 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=19274 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=14210 a_mb=13947 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=11617 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=4144 a_mb=32322 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.32 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=23345 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=16527 a_mb=26082 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.38 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=13032 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=3761 a_mb=26809 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.19 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=25396 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=14210 a_mb=27447 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.65 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=14443 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=4144 a_mb=20874 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.32 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=23528 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=16527 a_mb=14559 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.38 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=11894 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=3761 a_mb=19489 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.19 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=24682 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=14210 a_mb=17871 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.65 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=14418 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=126
sgemm  cpu call=0 gflop=2724 a_mb=20.06 b_mb=34.77 c_mb=3.359 k1000=20.56 ramp=93.94
sgemm  gpu call=101.5 gflop=0 a_mb=16.54 b_mb=18.62 c_mb=18.41 k1000=6.666 ramp=95.58
dgemm  min_size=141
dgemm  cpu call=8.386 gflop=6163 a_mb=4.414 b_mb=32.21 c_mb=18 k1000=116.5 ramp=31.31
dgemm  gpu call=89.74 gflop=140.2 a_mb=14.6 b_mb=11.4 c_mb=11.56 k1000=0 ramp=114.4
cgemm  min_size=115
cgemm  cpu call=2.022 gflop=2499 a_mb=0 b_mb=21.47 c_mb=4.752 k1000=76 ramp=47.49
cgemm  gpu call=99.6 gflop=0 a_mb=14.07 b_mb=18.03 c_mb=21.36 k1000=5.365 ramp=88.08
zgemm  min_size=77
zgemm  cpu call=26.6 gflop=4736 a_mb=13.88 b_mb=23.77 c_mb=15.04 k1000=99.72 ramp=10.25
zgemm  gpu call=41.04 gflop=132.4 a_mb=6.777 b_mb=7.413 c_mb=5.273 k1000=1.208 ramp=151.6
ssymm  min_size=174
ssymm  cpu call=0 gflop=2872 a_mb=0 b_mb=140 c_mb=0 k1000=248.9 ramp=19.51
ssymm  gpu call=68.59 gflop=0 a_mb=0.7864 b_mb=0 c_mb=0 k1000=96.48 ramp=162.6
dsymm  min_size=139
dsymm  cpu call=7.359 gflop=7812 a_mb=0 b_mb=0 c_mb=0 k1000=107.6 ramp=51.85
dsymm  gpu call=56.07 gflop=147 a_mb=8.625 b_mb=0 c_mb=0 k1000=113.7 ramp=151.1
csymm  min_size=136
csymm  cpu call=8.605 gflop=2380 a_mb=61.8 b_mb=44.7 c_mb=0 k1000=81.96 ramp=25.9
csymm  gpu call=85.19 gflop=0 a_mb=31.82 b_mb=0 c_mb=0 k1000=24.06 ramp=152
zsymm  min_size=130
zsymm  cpu call=24.72 gflop=4925 a_mb=49.26 b_mb=38.96 c_mb=0 k1000=121.2 ramp=0
zsymm  gpu call=61.55 gflop=50.22 a_mb=15.49 b_mb=0 c_mb=0 k1000=113.5 ramp=161
chemm  min_size=143
chemm  cpu call=0 gflop=2376 a_mb=64.96 b_mb=20.39 c_mb=0 k1000=54.31 ramp=58.06
chemm  gpu call=55.2 gflop=0 a_mb=18.87 b_mb=0 c_mb=0 k1000=93.36 ramp=166.3
zhemm  min_size=123
zhemm  cpu call=0 gflop=4942 a_mb=8.44 b_mb=0.1649 c_mb=0 k1000=201.9 ramp=43.92
zhemm  gpu call=57.07 gflop=50.38 a_mb=10.05 b_mb=0 c_mb=0 k1000=265 ramp=154.5
ssyrk  min_size=104
ssyrk  cpu call=0 gflop=2104 a_mb=91.27 b_mb=0 c_mb=9.944 k1000=93.83 ramp=78.74
ssyrk  gpu call=37.27 gflop=1.05 a_mb=0 b_mb=0 c_mb=6.723 k1000=0 ramp=191.2
dsyrk  min_size=103
dsyrk  cpu call=36.39 gflop=3330 a_mb=214.9 b_mb=0 c_mb=42.59 k1000=72.14 ramp=0
dsyrk  gpu call=91.36 gflop=129.6 a_mb=0 b_mb=0 c_mb=20.69 k1000=21.08 ramp=116.7
csyrk  min_size=72
csyrk  cpu call=41.24 gflop=1441 a_mb=361.9 b_mb=0 c_mb=34.85 k1000=89.65 ramp=0
csyrk  gpu call=28.35 gflop=0 a_mb=0 b_mb=0 c_mb=6.885 k1000=0 ramp=196.3
zsyrk  min_size=70
zsyrk  cpu call=80.36 gflop=4607 a_mb=0 b_mb=0 c_mb=14.01 k1000=391.7 ramp=0
zsyrk  gpu call=72.7 gflop=87.9 a_mb=0 b_mb=0 c_mb=10.91 k1000=0 ramp=141.5
cherk  min_size=70
cherk  cpu call=26.67 gflop=1342 a_mb=375.4 b_mb=0 c_mb=54.85 k1000=50.98 ramp=0
cherk  gpu call=32.17 gflop=0 a_mb=0 b_mb=0 c_mb=4.281 k1000=0 ramp=193.6
zherk  min_size=63
zherk  cpu call=75.64 gflop=3843 a_mb=94.12 b_mb=0 c_mb=18.04 k1000=213.9 ramp=0
zherk  gpu call=53.6 gflop=52.09 a_mb=0 b_mb=0 c_mb=9.301 k1000=0 ramp=170.6
ssyr2k min_size=101
ssyr2k cpu call=0 gflop=2368 a_mb=364.2 b_mb=0 c_mb=15.03 k1000=40.13 ramp=13.15
ssyr2k gpu call=73.07 gflop=0 a_mb=19.41 b_mb=0 c_mb=17.7 k1000=2.67 ramp=156.6
dsyr2k min_size=104
dsyr2k cpu call=0 gflop=3990 a_mb=448.7 b_mb=0 c_mb=14.62 k1000=9.781 ramp=0
dsyr2k gpu call=103.8 gflop=125.8 a_mb=2.122 b_mb=0 c_mb=11.04 k1000=0 ramp=168.3
csyr2k min_size=58
csyr2k cpu call=0 gflop=2277 a_mb=438.9 b_mb=0 c_mb=11.17 k1000=25.22 ramp=21.67
csyr2k gpu call=59.01 gflop=0 a_mb=0 b_mb=0 c_mb=14.28 k1000=2.206 ramp=181.1
zsyr2k min_size=73
zsyr2k cpu call=0 gflop=4109 a_mb=417.4 b_mb=0 c_mb=13.91 k1000=0 ramp=6.91
zsyr2k gpu call=67.85 gflop=75.4 a_mb=0 b_mb=0 c_mb=10.95 k1000=0 ramp=182.2
cher2k min_size=66
cher2k cpu call=5.878 gflop=2092 a_mb=476.9 b_mb=0 c_mb=15.76 k1000=43.24 ramp=0.2076
cher2k gpu call=69.1 gflop=5.043 a_mb=0 b_mb=0 c_mb=14.86 k1000=22.25 ramp=160
zher2k min_size=53
zher2k cpu call=0 gflop=4819 a_mb=253.2 b_mb=0 c_mb=0 k1000=76.22 ramp=26.29
zher2k gpu call=65.64 gflop=139.6 a_mb=0 b_mb=0 c_mb=11.46 k1000=0 ramp=175.3
strmm  min_size=188
strmm  cpu call=0 gflop=2222 a_mb=319.1 b_mb=0 c_mb=0.3929 k1000=64.94 ramp=33.48
strmm  gpu call=113.5 gflop=24.03 a_mb=13.91 b_mb=0 c_mb=12.28 k1000=0 ramp=179.6
dtrmm  min_size=149
dtrmm  cpu call=0 gflop=5018 a_mb=364.2 b_mb=0 c_mb=46.01 k1000=13.13 ramp=0
dtrmm  gpu call=153.1 gflop=0 a_mb=12.77 b_mb=0 c_mb=41.38 k1000=225.1 ramp=99.97
ctrmm  min_size=108
ctrmm  cpu call=0 gflop=2309 a_mb=326.5 b_mb=0 c_mb=37.49 k1000=185.1 ramp=2.918
ctrmm  gpu call=67.45 gflop=0 a_mb=6.151 b_mb=0 c_mb=0 k1000=0 ramp=248.5
ztrmm  min_size=105
ztrmm  cpu call=0 gflop=5516 a_mb=300.7 b_mb=0 c_mb=7.984 k1000=48.34 ramp=30.18
ztrmm  gpu call=83.79 gflop=53.84 a_mb=10.57 b_mb=0 c_mb=6.642 k1000=105.5 ramp=194.4
strsm  min_size=237
strsm  cpu call=6.577 gflop=2144 a_mb=395.8 b_mb=0 c_mb=45.51 k1000=0 ramp=0
strsm  gpu call=84.64 gflop=22.55 a_mb=0 b_mb=0 c_mb=0 k1000=63.29 ramp=239.3
dtrsm  min_size=128
dtrsm  cpu call=2.947 gflop=5845 a_mb=289.2 b_mb=0 c_mb=60.18 k1000=76.05 ramp=0
dtrsm  gpu call=58.84 gflop=17.55 a_mb=12.55 b_mb=0 c_mb=3.545 k1000=46.23 ramp=229.6
ctrsm  min_size=186
ctrsm  cpu call=16.7 gflop=2320 a_mb=474 b_mb=0 c_mb=105.8 k1000=0 ramp=28.08
ctrsm  gpu call=96.04 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=574.7 ramp=251.3
ztrsm  min_size=108
ztrsm  cpu call=0 gflop=5759 a_mb=270.8 b_mb=0 c_mb=46.19 k1000=0 ramp=46.89
ztrsm  gpu call=64.95 gflop=111.6 a_mb=0 b_mb=0 c_mb=0 k1000=213.3 ramp=232.1
dspmv  min_size=204
dspmv  cpu call=0 gflop=290801 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=91956 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=102
scopy  cpu call=0 gflop=981244 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=248436 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=128
dcopy  cpu call=0 gflop=1851188 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=476112 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=81
ccopy  cpu call=0 gflop=942829 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=249383 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1973853 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=564193 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=256
sswap  cpu call=0 gflop=720028 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=346959 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=204
dswap  cpu call=0 gflop=1443513 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=728097 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  min_size=204
cswap  cpu call=0 gflop=798919 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  gpu call=0 gflop=395918 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=162
zswap  cpu call=0 gflop=1489448 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=807375 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=162
srotm  cpu call=0 gflop=229740 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=82785 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=128
drotm  cpu call=0 gflop=348710 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=147776 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  min_size=162
snrm2  cpu call=0 gflop=324776 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  gpu call=0 gflop=71659 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=625221 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=157670 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scnrm2 min_size=204
scnrm2 cpu call=0 gflop=311259 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scnrm2 gpu call=0 gflop=77538 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 min_size=162
dznrm2 cpu call=0 gflop=659350 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 gpu call=0 gflop=154668 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax min_size=162
isamax cpu call=0 gflop=913518 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax gpu call=0 gflop=154694 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=128
idamax cpu call=0 gflop=1134740 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=263274 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
icamax min_size=128
icamax cpu call=0 gflop=603583 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
icamax gpu call=0 gflop=137578 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=102
izamax cpu call=0 gflop=1188126 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=340200 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin min_size=256
isamin cpu call=0 gflop=897392 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin gpu call=0 gflop=168127 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin min_size=204
idamin cpu call=0 gflop=1355046 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin gpu call=0 gflop=428509 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
icamin min_size=128
icamin cpu call=0 gflop=796208 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
icamin gpu call=0 gflop=204398 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin min_size=102
izamin cpu call=0 gflop=1734014 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin gpu call=0 gflop=340707 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=2763 a_mb=1901 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=2498 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=6224 a_mb=810.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=2733 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=2507 a_mb=1881 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=2892 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=4763 a_mb=1840 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=3081 ramp=0
sgetrs min_size=768
sgetrs cpu call=0 gflop=2198 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.32 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1264 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=5107 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.38 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1613 ramp=0
cgetrs min_size=384
cgetrs cpu call=0 gflop=2507 a_mb=0 b_mb=26.96 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.19 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1367 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=4763 a_mb=0 b_mb=6.236 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.65 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1948 ramp=0
sgesv  min_size=431
sgesv  cpu call=0 gflop=2763 a_mb=1793 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.32 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=3460 ramp=0
dgesv  min_size=609
dgesv  cpu call=0 gflop=6224 a_mb=710.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.38 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=3768 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=2507 a_mb=3423 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.19 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=4125 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4763 a_mb=3946 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.65 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=5113 ramp=0
spotrf min_size=1088
spotrf cpu call=0 gflop=2763 a_mb=145.6 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=1295 ramp=0
dpotrf min_size=768
dpotrf cpu call=0 gflop=6224 a_mb=187.4 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=1346 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=2507 a_mb=674.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=1612 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=4763 a_mb=772.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=1887 ramp=0
spotrs min_size=768
spotrs cpu call=0 gflop=2507 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.32 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=880.2 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=6031 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.38 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1299 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=2475 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.19 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1763 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=4763 a_mb=0 b_mb=899.3 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.65 a_mb=32.71 b_mb=65.41 c_mb=0 k1000=1939 ramp=0
sposv  min_size=925
sposv  cpu call=0 gflop=2763 a_mb=721.8 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.32 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=1670 ramp=0
dposv  min_size=520
dposv  cpu call=0 gflop=6224 a_mb=1256 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.38 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=2249 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=2507 a_mb=1320 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.19 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=2212 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=4763 a_mb=1262 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.65 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=2784 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=2763 a_mb=4898 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=3989 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=6224 a_mb=3356 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=3992 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=2507 a_mb=4157 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=3904 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4763 a_mb=5438 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=4606 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2763 a_mb=5403 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=2674 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=6224 a_mb=4483 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=2547 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=2507 a_mb=4806 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=2656 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4763 a_mb=4921 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=3778 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=8288 a_mb=30296 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=9549 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=18673 a_mb=20184 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=9764 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=7522 a_mb=27334 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=9783 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=14289 a_mb=20937 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=10694 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=8288 a_mb=31058 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.32 a_mb=65.41 b_mb=0 c_mb=0 k1000=9670 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=18673 a_mb=17460 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.38 a_mb=65.41 b_mb=0 c_mb=0 k1000=9903 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=7522 a_mb=25130 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.19 a_mb=65.41 b_mb=0 c_mb=0 k1000=9637 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=14289 a_mb=22449 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.65 a_mb=65.41 b_mb=0 c_mb=0 k1000=12024 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=8288 a_mb=64643 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.32 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=11672 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=18673 a_mb=39532 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.38 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=13115 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=7522 a_mb=53619 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.19 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=12698 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=14289 a_mb=35198 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.65 a_mb=65.41 b_mb=65.41 c_mb=0 k1000=14889 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=8288 a_mb=41747 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.32 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=11764 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=18673 a_mb=27994 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.38 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=12927 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=7522 a_mb=38978 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.19 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=12341 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=14289 a_mb=27731 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.65 a_mb=32.71 b_mb=65.41 c_mb=32.71 k1000=15705 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=32 max_n=12288 max_k=384 use=s_16x16_element
sgemm max_m=16 min_n=12289 max_k=384 unaligned=16 use=s_16x64_element
sgemm max_m=16 min_n=12289 max_k=384 aligned=16 use=s_16x128
sgemm max_m=16 max_n=32 min_k=385 use=s_16x16_element
sgemm max_m=16 min_n=33 min_k=385 unaligned=16 use=s_16x64_element
sgemm max_m=16 min_n=33 min_k=385 aligned=16 use=s_16x128
sgemm min_m=17 max_m=32 min_k=385 unaligned=16 use=s_32x32_element
sgemm min_m=17 max_m=32 min_k=385 aligned=16 use=s_32x32
sgemm min_m=33 max_m=12288 max_n=32 max_k=768 use=s_16x16_element
sgemm min_m=12289 max_n=16 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=12289 max_n=32 max_k=768 aligned=16 use=s_128x16
sgemm min_m=33 max_m=64 max_n=16 min_k=769 use=s_64x16_element
sgemm min_m=65 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm min_m=65 max_n=16 min_k=769 aligned=16 use=s_128x16
sgemm min_m=33 min_n=17 max_n=32 min_k=769 unaligned=16 use=s_32x32_element
sgemm min_m=33 min_n=17 max_n=32 min_k=769 aligned=16 use=s_32x32
sgemm min_m=33 max_m=384 min_n=33 max_n=768 max_k=384 unaligned=16 use=s_16x16_element
sgemm min_m=33 max_m=384 min_n=33 max_n=160 min_k=385 max_k=12288 unaligned=16 use=s_32x32_element
sgemm min_m=33 max_m=384 min_n=769 max_n=12288 max_k=160 unaligned=16 use=s_32x32_element
sgemm min_m=385 max_m=12288 min_n=33 max_n=160 max_k=384 unaligned=16 use=s_32x32_element
sgemm min_m=385 min_n=161 max_n=12288 max_k=64 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=1537 max_n=12288 min_k=65 unaligned=16 use=s_64x64_element
sgemm min_m=33 max_m=160 min_n=33 max_n=12288 max_k=12288 aligned=16 use=s_32x32
sgemm min_m=161 max_m=12288 min_n=33 max_n=160 max_k=12288 aligned=16 use=s_32x32
sgemm min_m=12289 min_n=33 max_n=160 max_k=12288 aligned=16 use=s_128x64
sgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=161 max_m=768 min_n=1537 max_n=12288 max_k=12288 aligned=16 use=s_64x64
sgemm min_m=769 min_n=161 max_n=12288 max_k=12288 aligned=16 use=s_64x64
sgemm min_m=33 min_n=33 max_n=12288 min_k=12289 aligned=16 use=s_64x64
sgemm min_m=33 max_m=12288 min_n=12289 max_k=768 unaligned=16 use=s_64x64_element
sgemm min_m=33 max_m=12288 min_n=12289 max_k=12288 aligned=16 use=s_64x64
sgemm min_m=12289 min_n=12289 use=s_general
dgemm max_m=160 max_n=768 max_k=768 unaligned=16 use=d_16x16_element
dgemm max_m=160 max_n=768 max_k=768 aligned=16 use=d_16x16
dgemm max_m=16 max_n=32 min_k=769 use=d_16x16_element
dgemm max_m=16 min_n=33 max_n=768 min_k=769 use=d_16x64
dgemm max_m=16 min_n=33 max_n=768 min_k=769 use=d_16x64_element
dgemm min_m=17 max_m=32 max_n=768 min_k=769 use=d_32x32_element
dgemm min_m=33 max_m=160 max_n=384 min_k=769 max_k=12288 use=d_32x32_element
dgemm min_m=161 max_m=1536 max_n=160 max_k=384 use=d_16x16
dgemm min_m=161 max_m=1536 max_n=160 max_k=384 use=d_16x16_element
dgemm min_m=161 max_m=1536 max_n=16 min_k=385 max_k=12288 use=d_64x16_element
dgemm min_m=161 max_m=768 min_n=17 max_n=160 min_k=385 max_k=1536 use=d_32x32_element
dgemm min_m=161 max_m=1536 min_n=161 max_n=768 max_k=160 use=d_32x32_element
dgemm max_m=16 min_n=769 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=769 max_k=3072 aligned=16 use=d_16x64
dgemm min_m=17 max_m=32 min_n=769 max_k=1536 use=d_32x32_element
dgemm min_m=33 max_m=384 min_n=769 max_n=3072 max_k=160 use=d_32x32_element
dgemm min_m=33 max_m=1536 min_n=3073 max_k=160 unaligned=16 use=d_64x64_element
dgemm min_m=33 max_m=1536 min_n=3073 max_k=64 aligned=16 use=d_64x64
dgemm min_m=1537 max_n=16 unaligned=16 use=d_64x16_element
dgemm min_m=1537 min_n=17 max_n=32 max_k=12288 unaligned=16 use=d_32x32_element
dgemm min_m=1537 min_n=33 max_k=160 unaligned=16 use=d_64x64_element
dgemm min_m=1537 min_n=1537 min_k=161 unaligned=16 use=d_128x64_element
dgemm min_m=1537 max_m=12288 max_n=64 max_k=160 aligned=16 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=32 aligned=16 use=d_128x16
dgemm min_m=1537 max_n=16 min_k=161 aligned=16 use=d_128x16
dgemm min_m=1537 min_n=17 max_n=32 min_k=161 max_k=12288 aligned=16 use=d_64x32
dgemm min_m=1537 min_n=65 max_k=64 aligned=16 use=d_64x64
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=64 max_n=3072 max_k=1536 use=c_16x16_element
cgemm max_m=64 min_n=3073 max_k=1536 unaligned=16 use=c_16x64_element
cgemm max_m=64 min_n=3073 max_k=1536 aligned=16 use=c_16x64
cgemm max_m=32 max_n=32 min_k=1537 use=c_16x16_element
cgemm min_m=33 max_m=64 max_n=32 min_k=1537 use=c_64x16_element
cgemm max_m=64 min_n=33 min_k=1537 use=c_16x64
cgemm max_m=64 min_n=33 min_k=1537 use=c_16x64_element
cgemm min_m=65 max_m=3072 max_n=64 max_k=1536 use=c_16x16_element
cgemm min_m=3073 max_n=64 max_k=1536 unaligned=16 use=c_64x16_element
cgemm min_m=3073 max_n=64 max_k=1536 aligned=16 use=c_64x16
cgemm min_m=65 max_n=64 min_k=1537 use=c_64x16_element
cgemm min_m=65 max_m=768 min_n=65 max_n=384 max_k=1536 use=c_16x16_element
cgemm min_m=65 max_m=768 min_n=65 max_n=160 min_k=1537 unaligned=16 use=c_32x32_element
cgemm min_m=65 max_m=768 min_n=65 max_n=384 min_k=1537 aligned=16 use=c_32x32
cgemm min_m=65 max_m=768 min_n=385 max_n=1536 max_k=160 unaligned=16 use=c_64x16_element
cgemm min_m=65 max_m=768 min_n=1537 min_k=65 max_k=1536 unaligned=16 use=c_16x64_element
cgemm min_m=65 max_m=768 min_n=385 aligned=16 use=c_32x32
cgemm min_m=769 min_n=65 max_n=768 max_k=384 unaligned=16 use=c_64x16_element
cgemm min_m=769 min_n=769 min_k=161 unaligned=16 use=c_32x32_element
cgemm min_m=769 max_m=12288 min_n=65 max_n=1536 aligned=16 use=c_32x32
cgemm min_m=769 max_m=12288 min_n=1537 aligned=16 use=c_64x32
cgemm min_m=12289 min_n=65 aligned=16 use=c_64x32
zgemm min_m=769 min_n=1537 min_k=161 use=z_64x32_3m
zgemm max_m=160 max_n=32 max_k=12288 use=z_16x16
zgemm max_m=160 min_n=33 max_n=1536 max_k=160 use=z_16x16
zgemm max_m=160 min_n=1537 max_n=3072 max_k=160 use=z_16x64
zgemm max_m=160 min_n=33 max_n=384 min_k=161 max_k=12288 use=z_32x32
zgemm max_m=64 min_n=385 max_n=3072 min_k=161 max_k=768 use=z_16x64
zgemm max_m=16 min_n=385 max_n=3072 min_k=769 max_k=12288 unaligned=32 use=z_16x64
zgemm min_m=17 max_m=160 min_n=385 max_n=1536 min_k=1537 max_k=12288 unaligned=32 use=z_32x32
zgemm max_m=16 min_n=3073 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=32 min_n=3073 max_k=768 use=z_32x32
zgemm min_m=33 max_m=160 min_n=3073 max_k=64 use=z_64x32
zgemm min_m=33 max_m=64 min_n=12289 min_k=65 max_k=768 use=z_64x64
zgemm min_m=161 max_m=1536 max_n=64 max_k=768 use=z_16x16
zgemm min_m=161 max_m=1536 max_n=64 min_k=769 max_k=3072 unaligned=32 use=z_64x16
zgemm min_m=1537 max_n=16 max_k=1536 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=17 max_n=64 max_k=160 use=z_64x16
zgemm min_m=12289 min_n=17 max_n=64 max_k=768 use=z_64x32
zgemm min_m=161 max_m=1536 min_n=65 max_n=1536 max_k=64 use=z_32x32
zgemm min_m=1537 min_n=65 max_n=1536 max_k=160 use=z_64x32
zgemm min_m=161 max_m=12288 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_general
zgemm min_m=385 max_m=3072 min_n=3073 min_k=161 unaligned=32 use=z_64x64
zgemm min_m=3073 min_n=769 min_k=161 unaligned=32 use=z_64x64
ssymm max_m=16 unaligned=16 use=s_16x64_element
ssymm min_m=17 max_m=32 unaligned=16 use=s_32x32_element
ssymm min_m=33 max_m=12288 max_n=160 unaligned=16 use=s_32x32_element
ssymm min_m=33 max_m=160 min_n=161 max_n=12288 unaligned=16 use=s_32x32_element
ssymm min_m=161 max_m=384 min_n=1537 max_n=12288 min_k=385 unaligned=16 use=s_32x32_element
ssymm min_m=33 max_m=1536 min_n=12289 unaligned=16 use=s_64x64_element
ssymm min_m=1537 max_m=12288 min_n=1537 unaligned=16 use=s_64x64_element
ssymm min_m=12289 max_n=32 min_k=33 unaligned=16 use=s_64x16_element
ssymm min_m=12289 min_n=33 unaligned=16 use=s_128x64_element
ssymm max_n=3072 max_k=32 aligned=16 use=s_128x16
ssymm min_n=3073 max_k=32 aligned=16 use=s_16x128
ssymm max_m=160 max_n=1536 min_k=33 max_k=768 aligned=16 use=s_16x16
ssymm min_m=161 max_m=1536 max_n=1536 min_k=33 max_k=768 aligned=16 use=s_32x32
ssymm max_m=1536 min_n=1537 min_k=33 max_k=768 aligned=16 use=s_64x64
ssymm min_m=1537 min_k=33 max_k=768 aligned=16 use=s_64x64
ssymm max_m=16 min_k=769 aligned=16 use=s_16x128
ssymm min_m=17 max_m=384 min_k=769 aligned=16 use=s_32x32
ssymm min_m=385 max_n=16 min_k=769 aligned=16 use=s_128x16
ssymm min_m=385 min_n=17 max_n=384 min_k=769 aligned=16 use=s_32x32
ssymm min_m=385 min_n=385 min_k=769 aligned=16 use=s_64x64
dsymm max_m=3072 max_k=16 unaligned=16 use=d_16x64_element
dsymm max_m=3072 max_k=16 aligned=16 use=d_16x64
dsymm max_m=3072 max_n=160 min_k=17 max_k=768 unaligned=16 use=d_16x16_element
dsymm max_m=3072 max_n=160 min_k=17 max_k=768 aligned=16 use=d_16x16
dsymm max_m=160 min_n=161 max_n=3072 min_k=17 max_k=1536 unaligned=16 use=d_32x32_element
dsymm max_m=160 min_n=161 max_n=3072 min_k=17 max_k=768 aligned=16 use=d_16x16
dsymm min_m=17 max_m=160 min_n=3073 min_k=17 max_k=160 use=d_64x64
dsymm min_m=17 max_m=160 min_n=3073 min_k=17 max_k=160 use=d_64x64_element
dsymm min_m=161 max_m=1536 min_n=161 max_n=1536 min_k=161 max_k=384 use=d_32x32
dsymm min_m=161 max_m=1536 min_n=161 max_n=1536 min_k=161 max_k=384 use=d_32x32_element
dsymm min_m=3073 max_n=32 max_k=32 use=d_64x16_element
dsymm min_m=3073 min_n=33 max_n=160 min_k=33 max_k=160 use=d_64x64_element
csymm max_m=160 max_n=3072 unaligned=16 use=c_16x16_element
csymm max_m=160 min_n=3073 unaligned=16 use=c_16x64_element
csymm min_m=161 max_m=1536 max_n=160 unaligned=16 use=c_16x16_element
csymm min_m=1537 max_n=384 unaligned=16 use=c_64x16_element
csymm min_m=161 max_m=3072 min_n=769 unaligned=16 use=c_16x64_element
csymm min_m=3073 min_n=385 unaligned=16 use=c_64x32_element
csymm max_m=3072 max_n=1536 max_k=160 aligned=16 use=c_16x16
csymm max_m=3072 min_n=1537 max_k=160 aligned=16 use=c_16x64
csymm min_m=3073 max_k=160 aligned=16 use=c_64x16
csymm max_m=16 min_k=161 aligned=16 use=c_16x16
csymm min_m=17 max_n=160 min_k=161 aligned=16 use=c_16x16
csymm min_m=17 min_n=161 min_k=161 aligned=16 use=c_32x32
zsymm max_m=3072 max_n=3072 max_k=64 use=z_16x16
zsymm max_m=16 min_n=3073 max_k=64 use=z_16x64
zsymm min_m=17 max_m=32 min_n=3073 max_k=64 use=z_32x32
zsymm min_m=33 max_m=3072 min_n=3073 max_k=64 use=z_64x32
zsymm max_m=384 max_n=384 min_k=65 use=z_16x16
zsymm max_m=32 min_n=385 max_n=1536 min_k=65 use=z_16x64
zsymm min_m=33 max_m=160 min_n=385 min_k=65 max_k=768 use=z_32x32
zsymm min_m=3073 max_n=16 max_k=16 use=z_64x16
zsymm min_m=3073 min_n=17 max_n=64 min_k=17 max_k=64 use=z_64x32
chemm max_n=16 unaligned=16 use=c_64x16_element
chemm max_m=768 min_n=17 max_n=1536 max_k=768 unaligned=16 use=c_16x16_element
chemm min_m=33 max_m=768 min_n=1537 max_k=768 unaligned=16 use=c_16x64_element
chemm max_m=160 min_n=17 min_k=769 unaligned=16 use=c_16x16_element
chemm min_m=161 max_m=768 min_n=17 min_k=769 unaligned=16 use=c_16x64_element
chemm min_m=769 min_n=17 min_k=17 max_k=384 unaligned=16 use=c_64x16_element
chemm min_m=769 min_n=17 min_k=385 unaligned=16 use=c_64x32_element
chemm max_m=768 max_n=768 aligned=16 use=c_16x16
chemm max_m=768 min_n=769 max_k=384 aligned=16 use=c_16x64
chemm max_m=160 min_n=769 min_k=385 aligned=16 use=c_16x16
chemm min_m=161 max_m=768 min_n=769 min_k=385 aligned=16 use=c_32x32
chemm min_m=769 max_m=3072 max_n=64 aligned=16 use=c_16x16_element
chemm min_m=3073 max_n=64 aligned=16 use=c_64x16
chemm min_m=769 min_n=65 aligned=16 use=c_32x32
zhemm max_m=3072 max_n=3072 max_k=64 use=z_16x16
zhemm max_m=160 max_n=768 min_k=65 max_k=384 use=z_16x16
zhemm min_m=161 max_m=3072 max_n=160 min_k=65 max_k=768 use=z_64x16
zhemm max_m=32 min_n=3073 max_k=32 use=z_16x64
zhemm min_m=33 max_m=64 min_n=3073 min_k=33 max_k=64 use=z_64x32
zhemm min_m=3073 max_n=16 max_k=16 use=z_64x16
zhemm min_m=3073 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
ssyrk max_n=16 min_k=65 use=s_16x16_element
ssyrk min_n=17 max_n=1536 unaligned=16 use=s_32x32_element
ssyrk min_n=17 max_n=1536 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 use=s_general
dsyrk max_n=16 min_k=161 use=d_16x16
dsyrk max_n=16 min_k=161 use=d_16x16_element
dsyrk min_n=17 max_n=384 min_k=33 max_k=1536 unaligned=16 use=d_16x16_element
dsyrk min_n=17 max_n=384 min_k=33 max_k=1536 aligned=16 use=d_16x16
dsyrk min_n=385 max_n=1536 max_k=160 use=d_32x32_element
dsyrk min_n=17 max_n=32 min_k=1537 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=1537 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=768 min_k=1537 max_k=12288 aligned=16 use=d_64x32
dsyrk min_n=33 max_n=768 min_k=12289 aligned=16 use=d_64x64
dsyrk min_n=1537 max_n=12288 max_k=768 use=d_64x64
dsyrk min_n=1537 max_n=12288 max_k=768 use=d_64x64_element
dsyrk min_n=12289 max_k=768 unaligned=16 use=d_general
dsyrk min_n=12289 max_k=768 aligned=16 use=d_128x64_index64
csyrk max_n=768 unaligned=16 use=c_16x16_element
csyrk max_n=64 aligned=16 use=c_16x16
csyrk min_n=65 max_n=768 min_k=33 max_k=12288 aligned=16 use=c_16x16_element
csyrk min_n=65 max_n=768 min_k=12289 aligned=16 use=c_32x32
csyrk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_64x16_element
csyrk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 use=z_16x16
zsyrk min_n=17 max_n=384 max_k=768 use=z_16x16
zsyrk min_n=385 max_n=1536 max_k=384 use=z_32x32
zsyrk min_n=17 max_n=64 min_k=769 max_k=12288 use=z_16x16
zsyrk min_n=65 max_n=384 min_k=769 max_k=12288 use=z_32x32
zsyrk min_n=17 max_n=768 min_k=12289 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=64 use=c_16x16_element
cherk min_n=65 max_n=384 min_k=17 max_k=1536 use=c_16x16_element
cherk min_n=65 max_n=384 min_k=1537 use=c_32x32_element
cherk min_n=385 max_n=768 use=c_16x16_element
cherk min_n=769 max_n=12288 max_k=64 unaligned=16 use=c_16x64_element
cherk min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cherk min_n=769 max_n=12288 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 use=z_16x16
zherk min_n=17 max_n=768 max_k=160 use=z_16x16
zherk min_n=17 max_n=160 min_k=161 max_k=1536 use=z_16x16
zherk min_n=17 max_n=384 min_k=1537 unaligned=32 use=z_32x32
zherk min_n=17 max_n=768 min_k=1537 aligned=32 use=z_32x32
zherk min_n=769 max_n=12288 max_k=160 use=z_64x32
zherk min_n=769 max_n=1536 min_k=161 aligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=768 unaligned=32 use=z_64x64
zherk min_n=1537 max_n=12288 min_k=161 aligned=32 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=16 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=768 max_k=768 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=1536 min_k=769 unaligned=16 use=s_32x32_element
ssyr2k max_n=768 max_k=12288 aligned=16 use=s_32x32
ssyr2k max_n=32 min_k=12289 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=768 min_k=12289 aligned=16 use=s_64x64
ssyr2k min_n=769 max_n=1536 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 min_k=65 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 min_k=65 aligned=16 use=s_64x64
ssyr2k min_n=12289 min_k=161 use=s_general
dsyr2k max_n=16 use=d_16x16
dsyr2k max_n=16 use=d_16x16_element
dsyr2k min_n=17 max_n=384 max_k=160 use=d_16x16_element
dsyr2k min_n=385 max_n=1536 max_k=64 use=d_32x32_element
dsyr2k min_n=17 max_n=32 min_k=769 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=769 max_k=3072 unaligned=16 use=d_32x32_element
dsyr2k min_n=33 max_n=768 min_k=3073 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=160 min_k=769 max_k=12288 aligned=16 use=d_16x16
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyr2k min_n=1537 max_n=12288 max_k=384 unaligned=16 use=d_64x64_element
dsyr2k min_n=3073 max_n=12288 min_k=385 unaligned=16 use=d_128x64_element
dsyr2k min_n=12289 unaligned=16 use=d_general
csyr2k max_n=160 use=c_16x16_element
csyr2k min_n=161 max_n=384 max_k=1536 use=c_16x16_element
csyr2k min_n=161 max_n=384 min_k=1537 use=c_32x32_element
csyr2k min_n=385 max_n=768 min_k=65 unaligned=16 use=c_16x16_element
csyr2k min_n=769 max_n=1536 min_k=65 unaligned=16 use=c_32x32_element
csyr2k min_n=1537 max_n=12288 min_k=33 max_k=384 unaligned=16 use=c_64x16_element
csyr2k min_n=1537 max_n=12288 min_k=385 unaligned=16 use=c_64x32_element
csyr2k min_n=385 max_n=768 min_k=33 aligned=16 use=c_16x16
csyr2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
csyr2k min_n=12289 min_k=33 use=c_general
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=768 max_k=64 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=65 max_k=1536 use=z_16x16
zsyr2k min_n=17 max_n=384 min_k=1537 use=z_32x32
zsyr2k min_n=769 max_n=12288 max_k=64 use=z_64x32
zsyr2k min_n=1537 max_n=12288 min_k=65 max_k=1536 use=z_64x64
cher2k max_n=64 unaligned=16 use=c_16x16_element
cher2k max_n=64 aligned=16 use=c_16x16
cher2k min_n=65 max_n=384 max_k=12288 use=c_16x16_element
cher2k min_n=65 max_n=384 min_k=12289 use=c_32x32_element
cher2k min_n=385 max_n=768 use=c_16x16
cher2k min_n=385 max_n=768 use=c_16x16_element
cher2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
cher2k min_n=12289 min_k=33 use=c_general
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=384 max_k=64 use=z_16x16
zher2k min_n=17 max_n=160 min_k=65 max_k=1536 use=z_16x16
zher2k min_n=17 max_n=384 min_k=1537 use=z_32x32
zher2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zher2k min_n=12289 max_k=160 use=z_general
zher2k min_n=1537 max_n=12288 min_k=161 max_k=12288 aligned=32 use=z_64x64
strmm min_m=33 max_m=160 min_n=385 max_n=12288 min_k=33 max_k=160 use=s_triangular
strmm max_m=384 min_n=33 min_k=161 use=s_triangular
strmm min_m=385 min_k=33 use=s_triangular
dtrmm min_m=17 max_n=768 max_k=160 output=separate use=d_triangular
dtrmm max_m=64 min_n=12289 max_k=768 output=separate use=d_triangular
dtrmm min_m=65 max_m=768 min_n=769 max_k=768 output=separate use=d_triangular
dtrmm max_m=160 max_n=1536 min_k=33 max_k=384 output=in_place use=d_triangular
dtrmm min_m=161 min_n=17 max_n=12288 min_k=65 max_k=384 output=in_place use=d_triangular
dtrmm min_k=385 output=in_place use=d_triangular
ctrmm min_m=17 max_m=160 min_n=33 max_n=384 min_k=17 max_k=384 output=separate use=c_triangular
ctrmm min_m=161 max_m=12288 min_n=17 min_k=65 max_k=384 use=c_triangular
ctrmm min_m=12289 max_n=384 max_k=384 output=in_place use=c_triangular
ctrmm min_k=385 use=c_triangular
ztrmm max_m=12288 max_n=160 max_k=768 output=separate use=z_triangular
ztrmm min_m=12289 min_n=17 max_n=160 min_k=17 max_k=160 output=separate use=z_triangular
ztrmm min_m=161 max_n=160 output=in_place use=z_triangular
ztrmm min_m=33 max_m=64 min_n=3073 min_k=17 max_k=64 use=z_triangular
ztrmm min_m=65 max_m=768 min_n=161 min_k=65 max_k=384 output=separate use=z_triangular
ztrmm min_n=161 min_k=65 output=in_place use=z_triangular
strsm min_m=65 max_m=1536 max_n=64 min_k=33 max_k=384 use=s_triangular
strsm min_n=65 max_n=384 min_k=65 max_k=384 use=s_triangular
strsm min_m=33 max_m=384 min_n=385 min_k=33 max_k=384 unaligned=16 use=s_triangular
strsm min_k=385 use=s_triangular
dtrsm max_m=1536 min_k=17 max_k=160 unaligned=16 use=d_triangular
dtrsm max_m=1536 max_n=384 min_k=33 max_k=160 aligned=16 use=d_triangular
dtrsm max_m=160 min_n=385 max_n=12288 max_k=160 aligned=16 use=d_triangular
dtrsm max_m=1536 min_k=161 use=d_triangular
dtrsm min_m=1537 use=d_triangular
ctrsm min_n=161 max_n=3072 min_k=161 unaligned=16 use=c_triangular
ctrsm min_m=12289 max_n=384 max_k=1536 aligned=16 use=c_triangular
ctrsm min_m=769 min_n=385 max_n=768 max_k=1536 aligned=16 use=c_triangular
ctrsm min_n=769 max_n=3072 min_k=769 aligned=16 use=c_triangular
ctrsm min_n=3073 min_k=65 use=c_triangular
ztrsm max_m=384 max_n=768 min_k=33 use=z_triangular
ztrsm max_m=384 min_n=769 use=z_triangular
ztrsm min_m=385 use=z_triangular
any use=cublas

end
