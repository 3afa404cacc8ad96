switchblas-profile 4

[machine]
processor = Intel(R) Xeon(R) Processor, model 143
cores = 16
numa_nodes = 1
gpu = NVIDIA H100 80GB HBM3
cpu_library = OpenBLAS
cpu_kernel = SapphireRapids

[gpu]
start_seconds = 0.3769
margin = 1.368
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
shared_start_seconds = 0.08371
shared_turn_microseconds = 282.1
mps_start_seconds = 0.06509
mps_turn_microseconds = 5.289
link_up_gbytes = 42.09
link_down_gbytes = 45.65
cublas_sgemm_gflops = 50711
cublas_dgemm_gflops = 59566
cublas_cgemm_gflops = 52479
cublas_zgemm_gflops = 57447

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=136
sgemm  cpu call=0 gflop=8364 a_mb=132.4 b_mb=117.1 c_mb=42.73 k1000=15.56 ramp=0
sgemm  gpu call=26.39 gflop=439.6 a_mb=168 b_mb=241.7 c_mb=230.3 k1000=0 ramp=0
dgemm  min_size=105
dgemm  cpu call=0 gflop=18618 a_mb=45.48 b_mb=156.6 c_mb=99.05 k1000=26.56 ramp=0
dgemm  gpu call=18.06 gflop=1615 a_mb=174.7 b_mb=189.5 c_mb=230.9 k1000=0 ramp=0
cgemm  min_size=65
cgemm  cpu call=0 gflop=8358 a_mb=108.4 b_mb=185.9 c_mb=24.22 k1000=1.927 ramp=0
cgemm  gpu call=37.04 gflop=540.3 a_mb=178.7 b_mb=215.1 c_mb=170.8 k1000=0 ramp=0
zgemm  min_size=54
zgemm  cpu call=0 gflop=18927 a_mb=62.48 b_mb=116 c_mb=20.68 k1000=0 ramp=0
zgemm  gpu call=23.8 gflop=1960 a_mb=150.9 b_mb=195.8 c_mb=153.2 k1000=0 ramp=0
ssymm  min_size=119
ssymm  cpu call=0 gflop=9037 a_mb=342.8 b_mb=150.1 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=49.86 gflop=690.9 a_mb=426.6 b_mb=328.5 c_mb=0 k1000=0 ramp=0
dsymm  min_size=90
dsymm  cpu call=0 gflop=18802 a_mb=235.5 b_mb=95.61 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=33.53 gflop=1440 a_mb=441.4 b_mb=361.9 c_mb=0 k1000=0 ramp=0
csymm  min_size=78
csymm  cpu call=0 gflop=9036 a_mb=272.8 b_mb=116.3 c_mb=0 k1000=0 ramp=0
csymm  gpu call=54.6 gflop=867.6 a_mb=310.4 b_mb=266.3 c_mb=0 k1000=0 ramp=0
zsymm  min_size=70
zsymm  cpu call=0 gflop=18806 a_mb=78.13 b_mb=78.74 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=42.54 gflop=1954 a_mb=299.9 b_mb=291.3 c_mb=0 k1000=0 ramp=0
chemm  min_size=67
chemm  cpu call=11.23 gflop=8994 a_mb=264 b_mb=144.9 c_mb=0 k1000=0 ramp=0
chemm  gpu call=40.43 gflop=762 a_mb=324.2 b_mb=325.2 c_mb=0 k1000=30.93 ramp=0
zhemm  min_size=75
zhemm  cpu call=1.051 gflop=18847 a_mb=116.7 b_mb=45.96 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=37.48 gflop=1807 a_mb=375 b_mb=295.4 c_mb=0 k1000=0 ramp=0
ssyrk  min_size=118
ssyrk  cpu call=4.346 gflop=11124 a_mb=0 b_mb=0 c_mb=81.66 k1000=63.87 ramp=0
ssyrk  gpu call=41.78 gflop=644.3 a_mb=132.3 b_mb=0 c_mb=247.2 k1000=7.211 ramp=0
dsyrk  min_size=103
dsyrk  cpu call=0 gflop=21828 a_mb=117.6 b_mb=0 c_mb=31.42 k1000=16.46 ramp=0
dsyrk  gpu call=39.19 gflop=1757 a_mb=113.8 b_mb=0 c_mb=218.7 k1000=18.57 ramp=0
csyrk  min_size=72
csyrk  cpu call=8.87 gflop=10856 a_mb=24.95 b_mb=0 c_mb=0 k1000=24.9 ramp=0
csyrk  gpu call=46.05 gflop=785 a_mb=101.6 b_mb=0 c_mb=194.3 k1000=5.715 ramp=0
zsyrk  min_size=65
zsyrk  cpu call=0 gflop=22284 a_mb=48.5 b_mb=0 c_mb=27.18 k1000=43.44 ramp=0
zsyrk  gpu call=34.57 gflop=2028 a_mb=79.29 b_mb=0 c_mb=193.8 k1000=44.55 ramp=0
cherk  min_size=87
cherk  cpu call=0 gflop=10970 a_mb=0 b_mb=0 c_mb=26.41 k1000=41.68 ramp=0
cherk  gpu call=44.39 gflop=801.9 a_mb=76.06 b_mb=0 c_mb=224.7 k1000=22.14 ramp=0
zherk  min_size=71
zherk  cpu call=0 gflop=21921 a_mb=86.19 b_mb=0 c_mb=34.62 k1000=8.25 ramp=0
zherk  gpu call=35.29 gflop=1802 a_mb=96.8 b_mb=0 c_mb=230.6 k1000=10.65 ramp=0
ssyr2k min_size=103
ssyr2k cpu call=7.33 gflop=11386 a_mb=38.68 b_mb=0 c_mb=3.696 k1000=40.9 ramp=0
ssyr2k gpu call=55.85 gflop=709.1 a_mb=285.6 b_mb=0 c_mb=229.8 k1000=15.88 ramp=0
dsyr2k min_size=90
dsyr2k cpu call=0 gflop=23641 a_mb=90.38 b_mb=0 c_mb=18.76 k1000=41.7 ramp=0
dsyr2k gpu call=42.61 gflop=1991 a_mb=302.7 b_mb=0 c_mb=190.5 k1000=0 ramp=0
csyr2k min_size=79
csyr2k cpu call=0 gflop=10857 a_mb=70.82 b_mb=0 c_mb=0 k1000=25.6 ramp=0
csyr2k gpu call=48.29 gflop=736.1 a_mb=294.6 b_mb=0 c_mb=191.9 k1000=0 ramp=0
zsyr2k min_size=54
zsyr2k cpu call=0 gflop=23363 a_mb=169.3 b_mb=0 c_mb=0 k1000=25.56 ramp=0
zsyr2k gpu call=42.49 gflop=2095 a_mb=277 b_mb=0 c_mb=178.1 k1000=0 ramp=0
cher2k min_size=59
cher2k cpu call=6.171 gflop=11149 a_mb=16.37 b_mb=0 c_mb=0 k1000=34.55 ramp=0
cher2k gpu call=53.64 gflop=827.9 a_mb=238 b_mb=0 c_mb=174.6 k1000=0 ramp=0
zher2k min_size=58
zher2k cpu call=0 gflop=23244 a_mb=84.3 b_mb=0 c_mb=0 k1000=72.98 ramp=0
zher2k gpu call=42.2 gflop=2153 a_mb=269.2 b_mb=0 c_mb=154.3 k1000=10.01 ramp=0
strmm  min_size=201
strmm  cpu call=2.471 gflop=8898 a_mb=260.7 b_mb=0 c_mb=86.11 k1000=0 ramp=0
strmm  gpu call=58.45 gflop=742.4 a_mb=459.1 b_mb=0 c_mb=292 k1000=0 ramp=0
dtrmm  min_size=186
dtrmm  cpu call=0 gflop=19587 a_mb=173.1 b_mb=0 c_mb=114.1 k1000=0 ramp=0
dtrmm  gpu call=26.84 gflop=1662 a_mb=433.6 b_mb=0 c_mb=335.9 k1000=0 ramp=0
ctrmm  min_size=79
ctrmm  cpu call=9.63 gflop=8466 a_mb=307.1 b_mb=0 c_mb=450.8 k1000=0 ramp=0
ctrmm  gpu call=55.16 gflop=767.5 a_mb=433.1 b_mb=0 c_mb=290.8 k1000=0 ramp=0
ztrmm  min_size=67
ztrmm  cpu call=16.54 gflop=19666 a_mb=238.8 b_mb=0 c_mb=258 k1000=0 ramp=0
ztrmm  gpu call=38.33 gflop=1806 a_mb=462.1 b_mb=0 c_mb=298 k1000=0 ramp=0
strsm  min_size=107
strsm  cpu call=0 gflop=12874 a_mb=171.2 b_mb=0 c_mb=915.8 k1000=139.4 ramp=0
strsm  gpu call=70.56 gflop=1285 a_mb=443.4 b_mb=0 c_mb=234.9 k1000=84.52 ramp=0
dtrsm  min_size=114
dtrsm  cpu call=0 gflop=36144 a_mb=80.21 b_mb=0 c_mb=649.2 k1000=231.8 ramp=0
dtrsm  gpu call=42.34 gflop=3191 a_mb=483 b_mb=0 c_mb=284.6 k1000=0 ramp=0
ctrsm  min_size=69
ctrsm  cpu call=0 gflop=11999 a_mb=142 b_mb=0 c_mb=1095 k1000=186.5 ramp=0
ctrsm  gpu call=62.96 gflop=1109 a_mb=494.8 b_mb=0 c_mb=265.3 k1000=78.03 ramp=0
ztrsm  min_size=66
ztrsm  cpu call=3.753 gflop=34700 a_mb=0 b_mb=0 c_mb=476.2 k1000=0 ramp=0
ztrsm  gpu call=47.82 gflop=3849 a_mb=437.2 b_mb=0 c_mb=216.5 k1000=0 ramp=0
sgetrf min_size=288
sgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
sgetrf gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=7423 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
dgetrf gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=7423 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
cgetrf gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=7423 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1141 a_mb=615.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=7970 ramp=0
sgetrs min_size=576
sgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=0 k1000=3803 ramp=0
dgetrs min_size=576
dgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=0 k1000=3803 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=0 k1000=3803 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1141 a_mb=0 b_mb=401.6 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=0 k1000=4454 ramp=0
sgesv  min_size=641
sgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=10772 ramp=0
dgesv  min_size=641
dgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=10772 ramp=0
cgesv  min_size=641
cgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=10772 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1141 a_mb=1436 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=14923 ramp=0
spotrf min_size=576
spotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
spotrf gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=3717 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
dpotrf gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=3717 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
cpotrf gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=3717 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1141 a_mb=478 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=3748 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=0 k1000=3497 ramp=0
dpotrs min_size=816
dpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=0 k1000=3497 ramp=0
cpotrs min_size=816
cpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=0 k1000=3497 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=1141 a_mb=0 b_mb=729.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=0 k1000=5329 ramp=0
sposv  min_size=780
sposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=7316 ramp=0
dposv  min_size=780
dposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=7316 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=7316 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1141 a_mb=813.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=6067 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
sgeqrf gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=9769 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
dgeqrf gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=9769 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
cgeqrf gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=9769 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1141 a_mb=3537 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=10621 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
sorgqr gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=6474 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
dorgqr gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=6474 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
cungqr gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=6474 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1141 a_mb=2753 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=7981 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
ssyev  gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=19776 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
dsyev  gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=19776 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
cheev  gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=19776 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=25203 ramp=0
ssyevd min_size=288
ssyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
ssyevd gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=24234 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
dsyevd gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=24234 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
cheevd gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=24234 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3422 a_mb=15985 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=30249 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
ssygvd gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=33229 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
dsygvd gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=33229 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
chegvd gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=33229 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3422 a_mb=19307 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=38581 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=250 k1000=33904 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=250 k1000=33904 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=250 k1000=33904 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3422 a_mb=15110 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=250 k1000=38220 ramp=0
sgetri min_size=408
sgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=7116 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=7116 ramp=0
cgetri min_size=408
cgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=7116 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1141 a_mb=965.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=7302 ramp=0
ssyevr min_size=288
ssyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=250 k1000=29596 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=250 k1000=29596 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=250 k1000=29596 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=250 k1000=30480 ramp=0
ssyevx min_size=288
ssyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
ssyevx gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=250 k1000=21341 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
dsyevx gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=250 k1000=21341 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
cheevx gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=250 k1000=21341 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3422 a_mb=14363 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=250 k1000=24882 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=28519 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=28519 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=28519 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3422 a_mb=11180 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=31851 ramp=0
ssygst min_size=408
ssygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.44 a_mb=500 b_mb=250 c_mb=0 k1000=6811 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.58 a_mb=500 b_mb=250 c_mb=0 k1000=6811 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.11 a_mb=500 b_mb=250 c_mb=0 k1000=6811 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1141 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.81 a_mb=500 b_mb=250 c_mb=0 k1000=6709 ramp=0
strtrs min_size=816
strtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=0 k1000=1539 ramp=0
dtrtrs min_size=816
dtrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=0 k1000=1539 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=0 k1000=1539 ramp=0
ztrtrs min_size=576
ztrtrs cpu call=0 gflop=1141 a_mb=0 b_mb=224.6 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=0 k1000=2815 ramp=0
strtri min_size=816
strtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=2723 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=2723 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=2723 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1141 a_mb=748.8 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=3320 ramp=0
spotri min_size=408
spotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=3349 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=3349 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=3349 ramp=0
zpotri min_size=408
zpotri cpu call=0 gflop=1141 a_mb=1737 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=5766 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=0 k1000=7976 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=0 k1000=7976 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=0 k1000=7976 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=1141 a_mb=0 b_mb=373.1 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=0 k1000=10316 ramp=0
sgels  min_size=440
sgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
sgels  gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=21873 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
dgels  gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=21873 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
cgels  gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=21873 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1141 a_mb=6244 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=25011 ramp=0
sgesdd min_size=408
sgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesdd gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=250 k1000=55765 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesdd gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=250 k1000=55765 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesdd gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=250 k1000=55765 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3422 a_mb=13530 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=250 k1000=70575 ramp=0
sgesvd min_size=288
sgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesvd gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=250 k1000=49464 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesvd gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=250 k1000=49464 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesvd gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=250 k1000=49464 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3422 a_mb=11481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=250 k1000=72456 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=0 k1000=58544 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=0 k1000=58544 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=0 k1000=58544 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3422 a_mb=21075 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=0 k1000=73993 ramp=0
sgeev  min_size=640
sgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=250 k1000=615516 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=250 k1000=615516 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=250 k1000=615516 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3422 a_mb=46718 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=250 k1000=846102 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
sgeevx gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=250 k1000=700663 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeevx gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=250 k1000=700663 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeevx gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=250 k1000=700663 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3422 a_mb=59552 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=250 k1000=1072746 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.44 a_mb=500 b_mb=0 c_mb=0 k1000=12379 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.58 a_mb=500 b_mb=0 c_mb=0 k1000=12379 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.11 a_mb=500 b_mb=0 c_mb=0 k1000=12379 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1141 a_mb=2925 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.81 a_mb=500 b_mb=0 c_mb=0 k1000=14043 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.44 a_mb=250 b_mb=500 c_mb=0 k1000=12295 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.58 a_mb=250 b_mb=500 c_mb=0 k1000=12295 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.11 a_mb=250 b_mb=500 c_mb=0 k1000=12295 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1141 a_mb=0 b_mb=3686 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.81 a_mb=250 b_mb=500 c_mb=0 k1000=10504 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=16617 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=16617 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=16617 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1141 a_mb=5300 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=23176 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
sgecon gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=7569 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
dgecon gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=7569 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
cgecon gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=7569 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1141 a_mb=805.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=11885 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=6537 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=6537 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=6537 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1141 a_mb=1083 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=11640 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
sgelss gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=65385 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
dgelss gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=65385 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
cgelss gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=65385 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3422 a_mb=80766 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=73704 ramp=0
sgeqrt min_size=1024
sgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
sgeqrt gpu call=0 gflop=39.44 a_mb=500 b_mb=500 c_mb=0 k1000=18687 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
dgeqrt gpu call=0 gflop=33.58 a_mb=500 b_mb=500 c_mb=0 k1000=18687 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
cgeqrt gpu call=0 gflop=38.11 a_mb=500 b_mb=500 c_mb=0 k1000=18687 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1141 a_mb=1607 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.81 a_mb=500 b_mb=500 c_mb=0 k1000=20918 ramp=0
strcon min_size=2304
strcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=9816 ramp=0
dtrcon min_size=2304
dtrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=9816 ramp=0
ctrcon min_size=2304
ctrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=9816 ramp=0
ztrcon min_size=2304
ztrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=9816 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=1024
sgemm  min_size=126
sgemm  cpu call=7.431 gflop=3965 a_mb=87.89 b_mb=246.2 c_mb=82.99 k1000=20.81 ramp=11.19
sgemm  gpu call=68.07 gflop=153.6 a_mb=90.39 b_mb=118.9 c_mb=118.3 k1000=0 ramp=29.11
dgemm  min_size=90
dgemm  cpu call=17.18 gflop=8310 a_mb=44.38 b_mb=225.6 c_mb=87.18 k1000=24.99 ramp=0
dgemm  gpu call=69.27 gflop=347.8 a_mb=107.3 b_mb=149.7 c_mb=142.2 k1000=0 ramp=0
cgemm  min_size=75
cgemm  cpu call=15.17 gflop=4012 a_mb=98.2 b_mb=252.7 c_mb=28.24 k1000=4.153 ramp=16.07
cgemm  gpu call=78.59 gflop=126.6 a_mb=116.4 b_mb=120.5 c_mb=125.8 k1000=0 ramp=0
zgemm  min_size=63
zgemm  cpu call=7.952 gflop=8612 a_mb=58.09 b_mb=152.5 c_mb=51.6 k1000=46.13 ramp=11.24
zgemm  gpu call=63.05 gflop=496.7 a_mb=110.6 b_mb=136.4 c_mb=100.4 k1000=7.886 ramp=0
ssymm  min_size=170
ssymm  cpu call=18.85 gflop=4325 a_mb=407.8 b_mb=143.1 c_mb=0 k1000=0 ramp=0.4658
ssymm  gpu call=46.47 gflop=199 a_mb=215.7 b_mb=134.6 c_mb=0 k1000=58.06 ramp=110.9
dsymm  min_size=172
dsymm  cpu call=4.529 gflop=8715 a_mb=243.1 b_mb=252.3 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=15.96 gflop=491.6 a_mb=223.6 b_mb=147.6 c_mb=0 k1000=56.12 ramp=139.5
csymm  min_size=98
csymm  cpu call=22.06 gflop=4390 a_mb=250.5 b_mb=109.4 c_mb=0 k1000=139.4 ramp=0
csymm  gpu call=34.46 gflop=301.7 a_mb=200.5 b_mb=47.96 c_mb=0 k1000=0 ramp=149
zsymm  min_size=82
zsymm  cpu call=0 gflop=9222 a_mb=82.36 b_mb=130.5 c_mb=0 k1000=107.9 ramp=34.8
zsymm  gpu call=0 gflop=733.5 a_mb=151.5 b_mb=94.32 c_mb=0 k1000=128.9 ramp=154.4
chemm  min_size=73
chemm  cpu call=13.08 gflop=4440 a_mb=207.2 b_mb=98 c_mb=0 k1000=210.7 ramp=0
chemm  gpu call=36.75 gflop=273.6 a_mb=204.2 b_mb=73.58 c_mb=0 k1000=66.91 ramp=121.5
zhemm  min_size=89
zhemm  cpu call=21.96 gflop=9423 a_mb=115.9 b_mb=112 c_mb=0 k1000=28.29 ramp=0
zhemm  gpu call=65.17 gflop=529.9 a_mb=206.9 b_mb=183.8 c_mb=0 k1000=54.06 ramp=38.16
ssyrk  min_size=103
ssyrk  cpu call=18.75 gflop=4702 a_mb=305.6 b_mb=0 c_mb=62.39 k1000=0 ramp=60.64
ssyrk  gpu call=31.23 gflop=244.5 a_mb=27.4 b_mb=0 c_mb=111 k1000=40.96 ramp=107.2
dsyrk  min_size=103
dsyrk  cpu call=28.42 gflop=10812 a_mb=243.2 b_mb=0 c_mb=35.86 k1000=40.95 ramp=9.465
dsyrk  gpu call=49.39 gflop=529.5 a_mb=67.1 b_mb=0 c_mb=100.2 k1000=41.59 ramp=59.68
csyrk  min_size=73
csyrk  cpu call=0 gflop=4950 a_mb=208.2 b_mb=0 c_mb=4.219 k1000=0 ramp=105.8
csyrk  gpu call=26.82 gflop=264.8 a_mb=24.91 b_mb=0 c_mb=91.77 k1000=27.03 ramp=121.4
zsyrk  min_size=70
zsyrk  cpu call=0 gflop=11628 a_mb=121.7 b_mb=0 c_mb=0 k1000=0 ramp=96.01
zsyrk  gpu call=82.18 gflop=494 a_mb=85.31 b_mb=0 c_mb=112.8 k1000=0 ramp=0
cherk  min_size=76
cherk  cpu call=0 gflop=4849 a_mb=240.9 b_mb=0 c_mb=41.49 k1000=0 ramp=85.18
cherk  gpu call=47.69 gflop=80.36 a_mb=116.4 b_mb=0 c_mb=156.1 k1000=0 ramp=35.03
zherk  min_size=66
zherk  cpu call=0.3734 gflop=11710 a_mb=95.39 b_mb=0 c_mb=0 k1000=0 ramp=106.3
zherk  gpu call=43.72 gflop=459.3 a_mb=82.73 b_mb=0 c_mb=100.3 k1000=0 ramp=60.28
ssyr2k min_size=110
ssyr2k cpu call=16.15 gflop=5514 a_mb=192.4 b_mb=0 c_mb=21.28 k1000=32.23 ramp=0
ssyr2k gpu call=78.41 gflop=150.7 a_mb=249 b_mb=0 c_mb=124 k1000=2.825 ramp=28.31
dsyr2k min_size=106
dsyr2k cpu call=11.52 gflop=10916 a_mb=169.5 b_mb=0 c_mb=28.06 k1000=38.25 ramp=0
dsyr2k gpu call=10.23 gflop=611.7 a_mb=103.7 b_mb=0 c_mb=48.21 k1000=0 ramp=171.7
csyr2k min_size=83
csyr2k cpu call=3.7 gflop=5532 a_mb=143.3 b_mb=0 c_mb=0 k1000=54.65 ramp=0
csyr2k gpu call=25.89 gflop=325.8 a_mb=87.7 b_mb=0 c_mb=62.62 k1000=14.47 ramp=139.4
zsyr2k min_size=67
zsyr2k cpu call=7.805 gflop=10944 a_mb=181.1 b_mb=0 c_mb=25.67 k1000=14.33 ramp=0
zsyr2k gpu call=79.14 gflop=453.8 a_mb=187 b_mb=0 c_mb=115.6 k1000=0 ramp=8.683
cher2k min_size=109
cher2k cpu call=3.809 gflop=5252 a_mb=239.3 b_mb=0 c_mb=0 k1000=12.46 ramp=0
cher2k gpu call=58.17 gflop=223.3 a_mb=188.1 b_mb=0 c_mb=97.1 k1000=0 ramp=67.13
zher2k min_size=79
zher2k cpu call=18.84 gflop=11159 a_mb=114.2 b_mb=0 c_mb=23.42 k1000=44.86 ramp=0
zher2k gpu call=66.39 gflop=601.7 a_mb=134.5 b_mb=0 c_mb=85.93 k1000=0 ramp=60.83
strmm  min_size=320
strmm  cpu call=17.51 gflop=4193 a_mb=235.6 b_mb=0 c_mb=84.32 k1000=0 ramp=0
strmm  gpu call=47.54 gflop=100.5 a_mb=204.4 b_mb=0 c_mb=215.6 k1000=0 ramp=162.7
dtrmm  min_size=223
dtrmm  cpu call=17.71 gflop=8987 a_mb=221.1 b_mb=0 c_mb=71.78 k1000=0 ramp=0
dtrmm  gpu call=0 gflop=672.8 a_mb=180.5 b_mb=0 c_mb=90.37 k1000=0 ramp=266.7
ctrmm  min_size=124
ctrmm  cpu call=0 gflop=3850 a_mb=247.8 b_mb=0 c_mb=293.9 k1000=163.2 ramp=0
ctrmm  gpu call=40.04 gflop=94.24 a_mb=214.9 b_mb=0 c_mb=218.1 k1000=0 ramp=149.7
ztrmm  min_size=102
ztrmm  cpu call=0 gflop=9052 a_mb=103.8 b_mb=0 c_mb=179.2 k1000=350 ramp=0
ztrmm  gpu call=0 gflop=533.9 a_mb=188.4 b_mb=0 c_mb=121.7 k1000=0 ramp=246
strsm  min_size=120
strsm  cpu call=0 gflop=5015 a_mb=309.6 b_mb=0 c_mb=787.9 k1000=160.2 ramp=0
strsm  gpu call=0 gflop=370 a_mb=113.8 b_mb=0 c_mb=65.61 k1000=0 ramp=371.3
dtrsm  min_size=121
dtrsm  cpu call=0 gflop=17025 a_mb=120.3 b_mb=0 c_mb=271.6 k1000=501.3 ramp=0
dtrsm  gpu call=0 gflop=693 a_mb=178.5 b_mb=0 c_mb=63.26 k1000=0 ramp=302.4
ctrsm  min_size=65
ctrsm  cpu call=13.39 gflop=5423 a_mb=288.4 b_mb=0 c_mb=719.4 k1000=6.577 ramp=0
ctrsm  gpu call=44.61 gflop=104.1 a_mb=203.2 b_mb=0 c_mb=153.1 k1000=173.7 ramp=210.6
ztrsm  min_size=74
ztrsm  cpu call=0 gflop=16083 a_mb=51.56 b_mb=0 c_mb=296.2 k1000=360 ramp=0
ztrsm  gpu call=0 gflop=279.8 a_mb=146.4 b_mb=0 c_mb=140.6 k1000=360.7 ramp=188.5
sgetrf min_size=288
sgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
sgetrf gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=7423 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
dgetrf gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=7423 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
cgetrf gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=7423 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1141 a_mb=615.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=7970 ramp=0
sgetrs min_size=576
sgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=0 k1000=3803 ramp=0
dgetrs min_size=576
dgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=0 k1000=3803 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=0 k1000=3803 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1141 a_mb=0 b_mb=401.6 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=0 k1000=4454 ramp=0
sgesv  min_size=641
sgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=10772 ramp=0
dgesv  min_size=641
dgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=10772 ramp=0
cgesv  min_size=641
cgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=10772 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1141 a_mb=1436 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=14923 ramp=0
spotrf min_size=576
spotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
spotrf gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=3717 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
dpotrf gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=3717 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
cpotrf gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=3717 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1141 a_mb=478 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=3748 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=0 k1000=3497 ramp=0
dpotrs min_size=816
dpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=0 k1000=3497 ramp=0
cpotrs min_size=816
cpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=0 k1000=3497 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=1141 a_mb=0 b_mb=729.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=0 k1000=5329 ramp=0
sposv  min_size=780
sposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=7316 ramp=0
dposv  min_size=780
dposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=7316 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=7316 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1141 a_mb=813.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=6067 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
sgeqrf gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=9769 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
dgeqrf gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=9769 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
cgeqrf gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=9769 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1141 a_mb=3537 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=10621 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
sorgqr gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=6474 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
dorgqr gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=6474 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
cungqr gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=6474 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1141 a_mb=2753 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=7981 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
ssyev  gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=19776 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
dsyev  gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=19776 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
cheev  gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=19776 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=25203 ramp=0
ssyevd min_size=288
ssyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
ssyevd gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=24234 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
dsyevd gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=24234 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
cheevd gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=24234 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3422 a_mb=15985 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=30249 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
ssygvd gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=33229 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
dsygvd gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=33229 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
chegvd gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=33229 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3422 a_mb=19307 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=38581 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=125 k1000=33904 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=125 k1000=33904 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=125 k1000=33904 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3422 a_mb=15110 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=125 k1000=38220 ramp=0
sgetri min_size=408
sgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=7116 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=7116 ramp=0
cgetri min_size=408
cgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=7116 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1141 a_mb=965.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=7302 ramp=0
ssyevr min_size=288
ssyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=125 k1000=29596 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=125 k1000=29596 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=125 k1000=29596 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=125 k1000=30480 ramp=0
ssyevx min_size=288
ssyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
ssyevx gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=125 k1000=21341 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
dsyevx gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=125 k1000=21341 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
cheevx gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=125 k1000=21341 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3422 a_mb=14363 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=125 k1000=24882 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=28519 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=28519 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=28519 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3422 a_mb=11180 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=31851 ramp=0
ssygst min_size=408
ssygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.44 a_mb=250 b_mb=125 c_mb=0 k1000=6811 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.58 a_mb=250 b_mb=125 c_mb=0 k1000=6811 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.11 a_mb=250 b_mb=125 c_mb=0 k1000=6811 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1141 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.81 a_mb=250 b_mb=125 c_mb=0 k1000=6709 ramp=0
strtrs min_size=816
strtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=0 k1000=1539 ramp=0
dtrtrs min_size=816
dtrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=0 k1000=1539 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=0 k1000=1539 ramp=0
ztrtrs min_size=576
ztrtrs cpu call=0 gflop=1141 a_mb=0 b_mb=224.6 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=0 k1000=2815 ramp=0
strtri min_size=816
strtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=2723 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=2723 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=2723 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1141 a_mb=748.8 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=3320 ramp=0
spotri min_size=408
spotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=3349 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=3349 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=3349 ramp=0
zpotri min_size=408
zpotri cpu call=0 gflop=1141 a_mb=1737 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=5766 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=0 k1000=7976 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=0 k1000=7976 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=0 k1000=7976 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=1141 a_mb=0 b_mb=373.1 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=0 k1000=10316 ramp=0
sgels  min_size=440
sgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
sgels  gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=21873 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
dgels  gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=21873 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
cgels  gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=21873 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1141 a_mb=6244 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=25011 ramp=0
sgesdd min_size=408
sgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesdd gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=125 k1000=55765 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesdd gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=125 k1000=55765 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesdd gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=125 k1000=55765 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3422 a_mb=13530 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=125 k1000=70575 ramp=0
sgesvd min_size=288
sgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesvd gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=125 k1000=49464 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesvd gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=125 k1000=49464 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesvd gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=125 k1000=49464 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3422 a_mb=11481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=125 k1000=72456 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=0 k1000=58544 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=0 k1000=58544 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=0 k1000=58544 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3422 a_mb=21075 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=0 k1000=73993 ramp=0
sgeev  min_size=640
sgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=125 k1000=615516 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=125 k1000=615516 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=125 k1000=615516 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3422 a_mb=46718 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=125 k1000=846102 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
sgeevx gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=125 k1000=700663 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeevx gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=125 k1000=700663 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeevx gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=125 k1000=700663 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3422 a_mb=59552 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=125 k1000=1072746 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.44 a_mb=250 b_mb=0 c_mb=0 k1000=12379 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.58 a_mb=250 b_mb=0 c_mb=0 k1000=12379 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.11 a_mb=250 b_mb=0 c_mb=0 k1000=12379 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1141 a_mb=2925 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.81 a_mb=250 b_mb=0 c_mb=0 k1000=14043 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.44 a_mb=125 b_mb=250 c_mb=0 k1000=12295 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.58 a_mb=125 b_mb=250 c_mb=0 k1000=12295 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.11 a_mb=125 b_mb=250 c_mb=0 k1000=12295 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1141 a_mb=0 b_mb=3686 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.81 a_mb=125 b_mb=250 c_mb=0 k1000=10504 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=16617 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=16617 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=16617 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1141 a_mb=5300 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=23176 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
sgecon gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=7569 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
dgecon gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=7569 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
cgecon gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=7569 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1141 a_mb=805.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=11885 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=6537 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=6537 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=6537 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1141 a_mb=1083 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=11640 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
sgelss gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=65385 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
dgelss gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=65385 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
cgelss gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=65385 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3422 a_mb=80766 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=73704 ramp=0
sgeqrt min_size=1024
sgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
sgeqrt gpu call=0 gflop=39.44 a_mb=250 b_mb=250 c_mb=0 k1000=18687 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
dgeqrt gpu call=0 gflop=33.58 a_mb=250 b_mb=250 c_mb=0 k1000=18687 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
cgeqrt gpu call=0 gflop=38.11 a_mb=250 b_mb=250 c_mb=0 k1000=18687 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1141 a_mb=1607 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.81 a_mb=250 b_mb=250 c_mb=0 k1000=20918 ramp=0
strcon min_size=2304
strcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=9816 ramp=0
dtrcon min_size=2304
dtrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=9816 ramp=0
ctrcon min_size=2304
ctrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=9816 ramp=0
ztrcon min_size=2304
ztrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=9816 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=1024
sgemm  min_size=166
sgemm  cpu call=0 gflop=2096 a_mb=37.17 b_mb=129.1 c_mb=42.44 k1000=45.44 ramp=40.47
sgemm  gpu call=45.07 gflop=78.73 a_mb=29.47 b_mb=41.28 c_mb=69.65 k1000=44.6 ramp=64.84
dgemm  min_size=148
dgemm  cpu call=32.1 gflop=4370 a_mb=30.02 b_mb=98.34 c_mb=47.27 k1000=30.1 ramp=0
dgemm  gpu call=89.34 gflop=83.61 a_mb=74.7 b_mb=60.13 c_mb=76.7 k1000=16.5 ramp=0
cgemm  min_size=99
cgemm  cpu call=0 gflop=2173 a_mb=37.3 b_mb=95.6 c_mb=11.39 k1000=43.13 ramp=47.83
cgemm  gpu call=30.89 gflop=114.5 a_mb=20.68 b_mb=31.93 c_mb=39.34 k1000=40.5 ramp=98.1
zgemm  min_size=98
zgemm  cpu call=0 gflop=4582 a_mb=22.19 b_mb=27.45 c_mb=45.53 k1000=45.18 ramp=45.17
zgemm  gpu call=72.45 gflop=235.9 a_mb=47.27 b_mb=46.3 c_mb=42.04 k1000=0 ramp=39.12
ssymm  min_size=171
ssymm  cpu call=0 gflop=2217 a_mb=112.3 b_mb=166 c_mb=0 k1000=129.7 ramp=3.015
ssymm  gpu call=61.39 gflop=110.2 a_mb=49.59 b_mb=59.04 c_mb=0 k1000=124.8 ramp=81.03
dsymm  min_size=171
dsymm  cpu call=0 gflop=4529 a_mb=70 b_mb=107.4 c_mb=0 k1000=185.9 ramp=12.15
dsymm  gpu call=0 gflop=400.2 a_mb=11.19 b_mb=0 c_mb=0 k1000=249.5 ramp=172.9
csymm  min_size=137
csymm  cpu call=0 gflop=2239 a_mb=107.8 b_mb=138.6 c_mb=0 k1000=154 ramp=0.1862
csymm  gpu call=33.23 gflop=101.8 a_mb=60.82 b_mb=55.41 c_mb=0 k1000=81.5 ramp=113.5
zsymm  min_size=86
zsymm  cpu call=0 gflop=4777 a_mb=14.17 b_mb=25.26 c_mb=0 k1000=269.8 ramp=35.34
zsymm  gpu call=8.42 gflop=295.7 a_mb=58.12 b_mb=29.94 c_mb=0 k1000=203 ramp=143.9
chemm  min_size=108
chemm  cpu call=0 gflop=2372 a_mb=105.9 b_mb=36.7 c_mb=0 k1000=109.8 ramp=39.89
chemm  gpu call=23.48 gflop=115 a_mb=34.78 b_mb=38.69 c_mb=0 k1000=187.3 ramp=126.3
zhemm  min_size=94
zhemm  cpu call=0 gflop=4555 a_mb=66.11 b_mb=98.89 c_mb=0 k1000=274.7 ramp=0
zhemm  gpu call=27.64 gflop=169.5 a_mb=100.7 b_mb=76.08 c_mb=0 k1000=85.76 ramp=114.1
ssyrk  min_size=117
ssyrk  cpu call=20.1 gflop=2517 a_mb=258 b_mb=0 c_mb=44.58 k1000=0 ramp=44.01
ssyrk  gpu call=60.56 gflop=29.83 a_mb=47.4 b_mb=0 c_mb=86.57 k1000=32.96 ramp=40.41
dsyrk  min_size=113
dsyrk  cpu call=15.29 gflop=5057 a_mb=240.5 b_mb=0 c_mb=34.39 k1000=0 ramp=49.38
dsyrk  gpu call=73.24 gflop=72.2 a_mb=61.7 b_mb=0 c_mb=63.02 k1000=0 ramp=50.58
csyrk  min_size=75
csyrk  cpu call=0 gflop=2685 a_mb=177.4 b_mb=0 c_mb=10.84 k1000=0 ramp=76.92
csyrk  gpu call=25.23 gflop=0 a_mb=53.04 b_mb=0 c_mb=78.12 k1000=0 ramp=116.4
zsyrk  min_size=64
zsyrk  cpu call=22.93 gflop=5186 a_mb=228.1 b_mb=0 c_mb=77.08 k1000=0 ramp=0
zsyrk  gpu call=40.63 gflop=261.4 a_mb=15.36 b_mb=0 c_mb=52.28 k1000=0 ramp=107.1
cherk  min_size=66
cherk  cpu call=1.23 gflop=2570 a_mb=217.2 b_mb=0 c_mb=13.5 k1000=3.776 ramp=65.86
cherk  gpu call=14.05 gflop=88.9 a_mb=7.517 b_mb=0 c_mb=45.55 k1000=7.48 ramp=159
zherk  min_size=65
zherk  cpu call=0 gflop=5274 a_mb=220.8 b_mb=0 c_mb=33.44 k1000=0 ramp=49.12
zherk  gpu call=45.5 gflop=259.9 a_mb=22.39 b_mb=0 c_mb=42.54 k1000=2.942 ramp=98.57
ssyr2k min_size=136
ssyr2k cpu call=9.877 gflop=2575 a_mb=287.1 b_mb=0 c_mb=22.13 k1000=22.83 ramp=5.247
ssyr2k gpu call=56.87 gflop=121.2 a_mb=0 b_mb=0 c_mb=46.54 k1000=10.03 ramp=118.3
dsyr2k min_size=135
dsyr2k cpu call=19.32 gflop=5534 a_mb=133.4 b_mb=0 c_mb=15.75 k1000=112.1 ramp=0
dsyr2k gpu call=77.24 gflop=255.8 a_mb=32.97 b_mb=0 c_mb=50.36 k1000=3.057 ramp=115.6
csyr2k min_size=100
csyr2k cpu call=21.01 gflop=2603 a_mb=154.2 b_mb=0 c_mb=0 k1000=36.73 ramp=0
csyr2k gpu call=43.1 gflop=114.3 a_mb=0 b_mb=0 c_mb=44.61 k1000=2.258 ramp=139.1
zsyr2k min_size=86
zsyr2k cpu call=6.62 gflop=5179 a_mb=214.8 b_mb=0 c_mb=6.723 k1000=0 ramp=0
zsyr2k gpu call=51.18 gflop=218.3 a_mb=59.63 b_mb=0 c_mb=50.08 k1000=0 ramp=89.97
cher2k min_size=115
cher2k cpu call=15.54 gflop=2713 a_mb=81.38 b_mb=0 c_mb=1.598 k1000=49.16 ramp=0
cher2k gpu call=37.06 gflop=61.06 a_mb=55.02 b_mb=0 c_mb=49.74 k1000=0 ramp=121.9
zher2k min_size=102
zher2k cpu call=21.29 gflop=5474 a_mb=121.7 b_mb=0 c_mb=8.259 k1000=35.37 ramp=0
zher2k gpu call=48.92 gflop=224 a_mb=44.77 b_mb=0 c_mb=53.53 k1000=0 ramp=116.4
strmm  min_size=279
strmm  cpu call=16.07 gflop=2134 a_mb=227.2 b_mb=0 c_mb=29.6 k1000=0 ramp=10.62
strmm  gpu call=70.72 gflop=154.3 a_mb=48.02 b_mb=0 c_mb=37.17 k1000=0 ramp=196.6
dtrmm  min_size=309
dtrmm  cpu call=0 gflop=4669 a_mb=111.9 b_mb=0 c_mb=10.88 k1000=13.36 ramp=48.78
dtrmm  gpu call=6.62 gflop=358.7 a_mb=44.05 b_mb=0 c_mb=55.48 k1000=0 ramp=248.5
ctrmm  min_size=162
ctrmm  cpu call=0 gflop=1973 a_mb=310.4 b_mb=0 c_mb=120.8 k1000=0 ramp=28.12
ctrmm  gpu call=26.12 gflop=169.2 a_mb=42.36 b_mb=0 c_mb=20.7 k1000=0 ramp=243
ztrmm  min_size=172
ztrmm  cpu call=0 gflop=4169 a_mb=137.7 b_mb=0 c_mb=138.5 k1000=58.69 ramp=0
ztrmm  gpu call=0 gflop=617.5 a_mb=2.091 b_mb=0 c_mb=0 k1000=19.52 ramp=313.1
strsm  min_size=156
strsm  cpu call=0 gflop=2791 a_mb=125.1 b_mb=0 c_mb=309 k1000=358.5 ramp=0
strsm  gpu call=64.48 gflop=135.2 a_mb=35.11 b_mb=0 c_mb=61.45 k1000=138.8 ramp=169.7
dtrsm  min_size=153
dtrsm  cpu call=0 gflop=7148 a_mb=78.19 b_mb=0 c_mb=184.6 k1000=395.6 ramp=0
dtrsm  gpu call=20.38 gflop=547.5 a_mb=0 b_mb=0 c_mb=26.34 k1000=105.2 ramp=263
ctrsm  min_size=114
ctrsm  cpu call=0 gflop=2974 a_mb=42.07 b_mb=0 c_mb=233.2 k1000=354.7 ramp=70.05
ctrsm  gpu call=9.872 gflop=123.3 a_mb=100.6 b_mb=0 c_mb=0 k1000=0 ramp=341.8
ztrsm  min_size=103
ztrsm  cpu call=15.72 gflop=7066 a_mb=86.86 b_mb=0 c_mb=141.4 k1000=90.75 ramp=28.62
ztrsm  gpu call=0 gflop=485.9 a_mb=34.74 b_mb=0 c_mb=16.35 k1000=139.4 ramp=268.1
sgetrf min_size=288
sgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
sgetrf gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=7423 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
dgetrf gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=7423 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
cgetrf gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=7423 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1141 a_mb=615.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=7970 ramp=0
sgetrs min_size=576
sgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=0 k1000=3803 ramp=0
dgetrs min_size=576
dgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=0 k1000=3803 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=0 k1000=3803 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1141 a_mb=0 b_mb=401.6 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=0 k1000=4454 ramp=0
sgesv  min_size=641
sgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=10772 ramp=0
dgesv  min_size=641
dgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=10772 ramp=0
cgesv  min_size=641
cgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=10772 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1141 a_mb=1436 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=14923 ramp=0
spotrf min_size=576
spotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
spotrf gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=3717 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
dpotrf gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=3717 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
cpotrf gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=3717 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1141 a_mb=478 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=3748 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=0 k1000=3497 ramp=0
dpotrs min_size=816
dpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=0 k1000=3497 ramp=0
cpotrs min_size=816
cpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=0 k1000=3497 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=1141 a_mb=0 b_mb=729.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=0 k1000=5329 ramp=0
sposv  min_size=780
sposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=7316 ramp=0
dposv  min_size=780
dposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=7316 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=7316 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1141 a_mb=813.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=6067 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
sgeqrf gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=9769 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
dgeqrf gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=9769 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
cgeqrf gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=9769 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1141 a_mb=3537 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=10621 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
sorgqr gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=6474 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
dorgqr gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=6474 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
cungqr gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=6474 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1141 a_mb=2753 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=7981 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
ssyev  gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=19776 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
dsyev  gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=19776 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
cheev  gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=19776 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=25203 ramp=0
ssyevd min_size=288
ssyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
ssyevd gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=24234 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
dsyevd gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=24234 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
cheevd gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=24234 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3422 a_mb=15985 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=30249 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
ssygvd gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=33229 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
dsygvd gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=33229 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
chegvd gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=33229 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3422 a_mb=19307 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=38581 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=33904 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=33904 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=33904 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3422 a_mb=15110 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=38220 ramp=0
sgetri min_size=408
sgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=7116 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=7116 ramp=0
cgetri min_size=408
cgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=7116 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1141 a_mb=965.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=7302 ramp=0
ssyevr min_size=288
ssyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.44 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=29596 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.58 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=29596 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.11 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=29596 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.81 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=30480 ramp=0
ssyevx min_size=288
ssyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
ssyevx gpu call=0 gflop=39.44 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=21341 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
dsyevx gpu call=0 gflop=33.58 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=21341 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
cheevx gpu call=0 gflop=38.11 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=21341 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3422 a_mb=14363 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.81 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=24882 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=28519 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=28519 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=28519 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3422 a_mb=11180 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=31851 ramp=0
ssygst min_size=408
ssygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.44 a_mb=125 b_mb=62.5 c_mb=0 k1000=6811 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.58 a_mb=125 b_mb=62.5 c_mb=0 k1000=6811 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.11 a_mb=125 b_mb=62.5 c_mb=0 k1000=6811 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1141 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.81 a_mb=125 b_mb=62.5 c_mb=0 k1000=6709 ramp=0
strtrs min_size=816
strtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=0 k1000=1539 ramp=0
dtrtrs min_size=816
dtrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=0 k1000=1539 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=0 k1000=1539 ramp=0
ztrtrs min_size=576
ztrtrs cpu call=0 gflop=1141 a_mb=0 b_mb=224.6 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=0 k1000=2815 ramp=0
strtri min_size=816
strtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=2723 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=2723 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=2723 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1141 a_mb=748.8 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=3320 ramp=0
spotri min_size=408
spotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=3349 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=3349 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=3349 ramp=0
zpotri min_size=408
zpotri cpu call=0 gflop=1141 a_mb=1737 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=5766 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=0 k1000=7976 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=0 k1000=7976 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=0 k1000=7976 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=1141 a_mb=0 b_mb=373.1 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=0 k1000=10316 ramp=0
sgels  min_size=440
sgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
sgels  gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=21873 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
dgels  gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=21873 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
cgels  gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=21873 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1141 a_mb=6244 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=25011 ramp=0
sgesdd min_size=408
sgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesdd gpu call=0 gflop=39.44 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=55765 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesdd gpu call=0 gflop=33.58 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=55765 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesdd gpu call=0 gflop=38.11 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=55765 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3422 a_mb=13530 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.81 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=70575 ramp=0
sgesvd min_size=288
sgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesvd gpu call=0 gflop=39.44 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=49464 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesvd gpu call=0 gflop=33.58 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=49464 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesvd gpu call=0 gflop=38.11 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=49464 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3422 a_mb=11481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.81 a_mb=62.5 b_mb=62.5 c_mb=62.5 k1000=72456 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=0 k1000=58544 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=0 k1000=58544 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=0 k1000=58544 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3422 a_mb=21075 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=0 k1000=73993 ramp=0
sgeev  min_size=640
sgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.44 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=615516 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.58 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=615516 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.11 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=615516 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3422 a_mb=46718 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.81 a_mb=62.5 b_mb=0 c_mb=62.5 k1000=846102 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
sgeevx gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=62.5 k1000=700663 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeevx gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=62.5 k1000=700663 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeevx gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=62.5 k1000=700663 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3422 a_mb=59552 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=62.5 k1000=1072746 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.44 a_mb=125 b_mb=0 c_mb=0 k1000=12379 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.58 a_mb=125 b_mb=0 c_mb=0 k1000=12379 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.11 a_mb=125 b_mb=0 c_mb=0 k1000=12379 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1141 a_mb=2925 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.81 a_mb=125 b_mb=0 c_mb=0 k1000=14043 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.44 a_mb=62.5 b_mb=125 c_mb=0 k1000=12295 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.58 a_mb=62.5 b_mb=125 c_mb=0 k1000=12295 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.11 a_mb=62.5 b_mb=125 c_mb=0 k1000=12295 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1141 a_mb=0 b_mb=3686 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.81 a_mb=62.5 b_mb=125 c_mb=0 k1000=10504 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=16617 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=16617 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=16617 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1141 a_mb=5300 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=23176 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
sgecon gpu call=0 gflop=39.44 a_mb=62.5 b_mb=0 c_mb=0 k1000=7569 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
dgecon gpu call=0 gflop=33.58 a_mb=62.5 b_mb=0 c_mb=0 k1000=7569 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
cgecon gpu call=0 gflop=38.11 a_mb=62.5 b_mb=0 c_mb=0 k1000=7569 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1141 a_mb=805.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.81 a_mb=62.5 b_mb=0 c_mb=0 k1000=11885 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.44 a_mb=62.5 b_mb=0 c_mb=0 k1000=6537 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.58 a_mb=62.5 b_mb=0 c_mb=0 k1000=6537 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.11 a_mb=62.5 b_mb=0 c_mb=0 k1000=6537 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1141 a_mb=1083 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.81 a_mb=62.5 b_mb=0 c_mb=0 k1000=11640 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
sgelss gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=65385 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
dgelss gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=65385 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
cgelss gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=65385 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3422 a_mb=80766 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=73704 ramp=0
sgeqrt min_size=1024
sgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
sgeqrt gpu call=0 gflop=39.44 a_mb=125 b_mb=125 c_mb=0 k1000=18687 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
dgeqrt gpu call=0 gflop=33.58 a_mb=125 b_mb=125 c_mb=0 k1000=18687 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
cgeqrt gpu call=0 gflop=38.11 a_mb=125 b_mb=125 c_mb=0 k1000=18687 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1141 a_mb=1607 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.81 a_mb=125 b_mb=125 c_mb=0 k1000=20918 ramp=0
strcon min_size=2304
strcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.44 a_mb=62.5 b_mb=0 c_mb=0 k1000=9816 ramp=0
dtrcon min_size=2304
dtrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.58 a_mb=62.5 b_mb=0 c_mb=0 k1000=9816 ramp=0
ctrcon min_size=2304
ctrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.11 a_mb=62.5 b_mb=0 c_mb=0 k1000=9816 ramp=0
ztrcon min_size=2304
ztrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.81 a_mb=62.5 b_mb=0 c_mb=0 k1000=9816 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
strided_copy min_size=1024
sgemm  min_size=165
sgemm  cpu call=0 gflop=991.8 a_mb=25.88 b_mb=131.1 c_mb=24.12 k1000=38.84 ramp=43.7
sgemm  gpu call=109.6 gflop=0 a_mb=36.61 b_mb=47.21 c_mb=48.36 k1000=5.909 ramp=17.77
dgemm  min_size=138
dgemm  cpu call=0 gflop=2205 a_mb=8.05 b_mb=52.25 c_mb=28.09 k1000=104.8 ramp=25.65
dgemm  gpu call=55.26 gflop=112.3 a_mb=23.51 b_mb=12.72 c_mb=26.34 k1000=0.576 ramp=91.11
cgemm  min_size=115
cgemm  cpu call=0 gflop=1111 a_mb=0.3939 b_mb=46.01 c_mb=14.66 k1000=128.6 ramp=35.74
cgemm  gpu call=55.68 gflop=46.35 a_mb=11.04 b_mb=23.4 c_mb=13.72 k1000=5.858 ramp=95.96
zgemm  min_size=119
zgemm  cpu call=6.737 gflop=2338 a_mb=0 b_mb=9.793 c_mb=19.4 k1000=229.5 ramp=21.62
zgemm  gpu call=23.42 gflop=186.3 a_mb=12.06 b_mb=4.804 c_mb=0 k1000=1.138 ramp=129.3
ssymm  min_size=109
ssymm  cpu call=11.28 gflop=1068 a_mb=83.56 b_mb=182.4 c_mb=0 k1000=109.3 ramp=0
ssymm  gpu call=52.69 gflop=54.68 a_mb=30.2 b_mb=17.99 c_mb=0 k1000=69.77 ramp=106.4
dsymm  min_size=220
dsymm  cpu call=0 gflop=2247 a_mb=34.45 b_mb=82.82 c_mb=0 k1000=275.9 ramp=0
dsymm  gpu call=22.14 gflop=123.2 a_mb=0 b_mb=14.2 c_mb=0 k1000=236.6 ramp=142.1
csymm  min_size=142
csymm  cpu call=0 gflop=1199 a_mb=0 b_mb=44.07 c_mb=0 k1000=331 ramp=18.85
csymm  gpu call=30.14 gflop=69.98 a_mb=3.839 b_mb=0 c_mb=0 k1000=94.44 ramp=139
zsymm  min_size=182
zsymm  cpu call=3.675 gflop=2360 a_mb=0 b_mb=65.6 c_mb=0 k1000=352.1 ramp=0
zsymm  gpu call=6.746 gflop=142.3 a_mb=0 b_mb=0 c_mb=0 k1000=246.3 ramp=162.8
chemm  min_size=183
chemm  cpu call=0 gflop=1149 a_mb=77.03 b_mb=70.2 c_mb=0 k1000=164 ramp=24.71
chemm  gpu call=36.7 gflop=25.11 a_mb=26.26 b_mb=49.95 c_mb=0 k1000=154.2 ramp=98.23
zhemm  min_size=170
zhemm  cpu call=0 gflop=2383 a_mb=3.16 b_mb=46.03 c_mb=0 k1000=254.3 ramp=28.48
zhemm  gpu call=0 gflop=126.6 a_mb=0 b_mb=0 c_mb=0 k1000=296.5 ramp=171.5
ssyrk  min_size=122
ssyrk  cpu call=32.76 gflop=1155 a_mb=256 b_mb=0 c_mb=28.78 k1000=4.128 ramp=0
ssyrk  gpu call=37.79 gflop=49.92 a_mb=0 b_mb=0 c_mb=15.68 k1000=0.01678 ramp=145.4
dsyrk  min_size=108
dsyrk  cpu call=49.11 gflop=2826 a_mb=146.4 b_mb=0 c_mb=23.81 k1000=22.34 ramp=20.1
dsyrk  gpu call=73.8 gflop=0 a_mb=41.23 b_mb=0 c_mb=32.12 k1000=0 ramp=77.45
csyrk  min_size=72
csyrk  cpu call=17.16 gflop=1096 a_mb=287.9 b_mb=0 c_mb=27.99 k1000=0 ramp=18.07
csyrk  gpu call=20.61 gflop=46.25 a_mb=0 b_mb=0 c_mb=23.13 k1000=3.01 ramp=140.4
zsyrk  min_size=71
zsyrk  cpu call=27.67 gflop=2404 a_mb=257.2 b_mb=0 c_mb=22.75 k1000=0 ramp=0
zsyrk  gpu call=18.42 gflop=153.5 a_mb=0 b_mb=0 c_mb=3.634 k1000=0 ramp=157.3
cherk  min_size=100
cherk  cpu call=7.026 gflop=1164 a_mb=241.9 b_mb=0 c_mb=6.443 k1000=0.07069 ramp=33.97
cherk  gpu call=17.49 gflop=28.63 a_mb=12.1 b_mb=0 c_mb=15.93 k1000=6.735 ramp=154.4
zherk  min_size=72
zherk  cpu call=16.33 gflop=2525 a_mb=217.3 b_mb=0 c_mb=4.186 k1000=0 ramp=52.28
zherk  gpu call=17.31 gflop=130.3 a_mb=2.442 b_mb=0 c_mb=11.32 k1000=0 ramp=156.5
ssyr2k min_size=108
ssyr2k cpu call=11.64 gflop=1519 a_mb=247.9 b_mb=0 c_mb=0 k1000=24.17 ramp=21.33
ssyr2k gpu call=31.92 gflop=52.13 a_mb=0 b_mb=0 c_mb=26.32 k1000=9.653 ramp=145.8
dsyr2k min_size=114
dsyr2k cpu call=21.69 gflop=2494 a_mb=253.4 b_mb=0 c_mb=2.331 k1000=49.31 ramp=0
dsyr2k gpu call=63.61 gflop=42.22 a_mb=50.81 b_mb=0 c_mb=19.96 k1000=0 ramp=127.9
csyr2k min_size=81
csyr2k cpu call=24.39 gflop=1592 a_mb=128.5 b_mb=0 c_mb=0 k1000=37.23 ramp=0
csyr2k gpu call=50.57 gflop=38.58 a_mb=23.38 b_mb=0 c_mb=33.41 k1000=6.834 ramp=113.2
zsyr2k min_size=79
zsyr2k cpu call=10.78 gflop=2738 a_mb=104 b_mb=0 c_mb=0 k1000=45.82 ramp=34.64
zsyr2k gpu call=33.03 gflop=151.4 a_mb=0 b_mb=0 c_mb=4.573 k1000=0 ramp=156.7
cher2k min_size=118
cher2k cpu call=10.52 gflop=1566 a_mb=141.8 b_mb=0 c_mb=0 k1000=32.75 ramp=9.062
cher2k gpu call=38.89 gflop=55.17 a_mb=0 b_mb=0 c_mb=19.96 k1000=0 ramp=144
zher2k min_size=109
zher2k cpu call=18.79 gflop=2576 a_mb=201.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zher2k gpu call=23.49 gflop=142.2 a_mb=0 b_mb=0 c_mb=11.54 k1000=0 ramp=162.4
strmm  min_size=228
strmm  cpu call=0 gflop=1097 a_mb=154.9 b_mb=0 c_mb=37.11 k1000=122.1 ramp=0.1073
strmm  gpu call=68.34 gflop=78.65 a_mb=0 b_mb=0 c_mb=11.56 k1000=0 ramp=198.5
dtrmm  min_size=177
dtrmm  cpu call=4.123 gflop=2299 a_mb=126.3 b_mb=0 c_mb=21.9 k1000=0 ramp=14.74
dtrmm  gpu call=40.72 gflop=199.9 a_mb=0 b_mb=0 c_mb=15.14 k1000=0 ramp=224
ctrmm  min_size=157
ctrmm  cpu call=0 gflop=1080 a_mb=158.7 b_mb=0 c_mb=77.18 k1000=163.5 ramp=0
ctrmm  gpu call=48.89 gflop=68.93 a_mb=0 b_mb=0 c_mb=19.03 k1000=0 ramp=203.6
ztrmm  min_size=205
ztrmm  cpu call=0 gflop=2022 a_mb=202.2 b_mb=0 c_mb=72.55 k1000=0 ramp=0
ztrmm  gpu call=22.54 gflop=224.7 a_mb=0 b_mb=0 c_mb=0 k1000=35.6 ramp=257.3
strsm  min_size=151
strsm  cpu call=22.77 gflop=1234 a_mb=180 b_mb=0 c_mb=163.7 k1000=285.3 ramp=0
strsm  gpu call=51.9 gflop=0 a_mb=0 b_mb=0 c_mb=54.56 k1000=141.3 ramp=182.8
dtrsm  min_size=167
dtrsm  cpu call=0 gflop=3257 a_mb=87.14 b_mb=0 c_mb=98.94 k1000=337.5 ramp=0
dtrsm  gpu call=33.31 gflop=159.6 a_mb=3.776 b_mb=0 c_mb=20.06 k1000=7.199 ramp=237.4
ctrsm  min_size=162
ctrsm  cpu call=0 gflop=1172 a_mb=213.5 b_mb=0 c_mb=184.1 k1000=253.4 ramp=16.31
ctrsm  gpu call=79.13 gflop=51.74 a_mb=0 b_mb=0 c_mb=15.09 k1000=57.83 ramp=245.1
ztrsm  min_size=131
ztrsm  cpu call=0 gflop=2956 a_mb=154.4 b_mb=0 c_mb=119.3 k1000=153.9 ramp=0
ztrsm  gpu call=7.304 gflop=0 a_mb=14.07 b_mb=0 c_mb=48.2 k1000=160.6 ramp=214.1
sgetrf min_size=288
sgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
sgetrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=7423 ramp=0
dgetrf min_size=288
dgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
dgetrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=7423 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
cgetrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=7423 ramp=0
zgetrf min_size=288
zgetrf cpu call=0 gflop=1141 a_mb=615.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=7970 ramp=0
sgetrs min_size=576
sgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3803 ramp=0
dgetrs min_size=576
dgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3803 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3803 ramp=0
zgetrs min_size=576
zgetrs cpu call=0 gflop=1141 a_mb=0 b_mb=401.6 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=4454 ramp=0
sgesv  min_size=641
sgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10772 ramp=0
dgesv  min_size=641
dgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10772 ramp=0
cgesv  min_size=641
cgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10772 ramp=0
zgesv  min_size=456
zgesv  cpu call=0 gflop=1141 a_mb=1436 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=14923 ramp=0
spotrf min_size=576
spotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
spotrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=3717 ramp=0
dpotrf min_size=576
dpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
dpotrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=3717 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
cpotrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=3717 ramp=0
zpotrf min_size=408
zpotrf cpu call=0 gflop=1141 a_mb=478 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=3748 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3497 ramp=0
dpotrs min_size=816
dpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3497 ramp=0
cpotrs min_size=816
cpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3497 ramp=0
zpotrs min_size=408
zpotrs cpu call=0 gflop=1141 a_mb=0 b_mb=729.1 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=5329 ramp=0
sposv  min_size=780
sposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=7316 ramp=0
dposv  min_size=780
dposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=7316 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=7316 ramp=0
zposv  min_size=551
zposv  cpu call=0 gflop=1141 a_mb=813.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=6067 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
sgeqrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=9769 ramp=0
dgeqrf min_size=288
dgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
dgeqrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=9769 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
cgeqrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=9769 ramp=0
zgeqrf min_size=288
zgeqrf cpu call=0 gflop=1141 a_mb=3537 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=10621 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
sorgqr gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=6474 ramp=0
dorgqr min_size=288
dorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
dorgqr gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=6474 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
cungqr gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=6474 ramp=0
zungqr min_size=288
zungqr cpu call=0 gflop=1141 a_mb=2753 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=7981 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
ssyev  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=19776 ramp=0
dsyev  min_size=288
dsyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
dsyev  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=19776 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
cheev  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=19776 ramp=0
zheev  min_size=288
zheev  cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=25203 ramp=0
ssyevd min_size=288
ssyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
ssyevd gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=24234 ramp=0
dsyevd min_size=288
dsyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
dsyevd gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=24234 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
cheevd gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=24234 ramp=0
zheevd min_size=288
zheevd cpu call=0 gflop=3422 a_mb=15985 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=30249 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
ssygvd gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=33229 ramp=0
dsygvd min_size=288
dsygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
dsygvd gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=33229 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
chegvd gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=33229 ramp=0
zhegvd min_size=288
zhegvd cpu call=0 gflop=3422 a_mb=19307 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=38581 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=33904 ramp=0
dsygvx min_size=288
dsygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=33904 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=33904 ramp=0
zhegvx min_size=288
zhegvx cpu call=0 gflop=3422 a_mb=15110 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=38220 ramp=0
sgetri min_size=408
sgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=7116 ramp=0
dgetri min_size=408
dgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=7116 ramp=0
cgetri min_size=408
cgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=7116 ramp=0
zgetri min_size=288
zgetri cpu call=0 gflop=1141 a_mb=965.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=7302 ramp=0
ssyevr min_size=288
ssyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=29596 ramp=0
dsyevr min_size=288
dsyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=29596 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=29596 ramp=0
zheevr min_size=288
zheevr cpu call=0 gflop=3422 a_mb=11549 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=30480 ramp=0
ssyevx min_size=288
ssyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
ssyevx gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=21341 ramp=0
dsyevx min_size=288
dsyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
dsyevx gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=21341 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
cheevx gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=21341 ramp=0
zheevx min_size=288
zheevx cpu call=0 gflop=3422 a_mb=14363 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=24882 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=28519 ramp=0
dsygv  min_size=288
dsygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=28519 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=28519 ramp=0
zhegv  min_size=288
zhegv  cpu call=0 gflop=3422 a_mb=11180 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=31851 ramp=0
ssygst min_size=408
ssygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.44 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=6811 ramp=0
dsygst min_size=408
dsygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.58 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=6811 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.11 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=6811 ramp=0
zhegst min_size=288
zhegst cpu call=0 gflop=1141 a_mb=2576 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.81 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=6709 ramp=0
strtrs min_size=816
strtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1539 ramp=0
dtrtrs min_size=816
dtrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1539 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1539 ramp=0
ztrtrs min_size=576
ztrtrs cpu call=0 gflop=1141 a_mb=0 b_mb=224.6 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=2815 ramp=0
strtri min_size=816
strtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=2723 ramp=0
dtrtri min_size=816
dtrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=2723 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=2723 ramp=0
ztrtri min_size=408
ztrtri cpu call=0 gflop=1141 a_mb=748.8 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=3320 ramp=0
spotri min_size=408
spotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=3349 ramp=0
dpotri min_size=408
dpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=3349 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=3349 ramp=0
zpotri min_size=408
zpotri cpu call=0 gflop=1141 a_mb=1737 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=5766 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=7976 ramp=0
dormqr min_size=816
dormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=7976 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=7976 ramp=0
zunmqr min_size=576
zunmqr cpu call=0 gflop=1141 a_mb=0 b_mb=373.1 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=10316 ramp=0
sgels  min_size=440
sgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
sgels  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=21873 ramp=0
dgels  min_size=440
dgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
dgels  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=21873 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
cgels  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=21873 ramp=0
zgels  min_size=414
zgels  cpu call=0 gflop=1141 a_mb=6244 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=25011 ramp=0
sgesdd min_size=408
sgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesdd gpu call=0 gflop=39.44 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=55765 ramp=0
dgesdd min_size=408
dgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesdd gpu call=0 gflop=33.58 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=55765 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesdd gpu call=0 gflop=38.11 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=55765 ramp=0
zgesdd min_size=288
zgesdd cpu call=0 gflop=3422 a_mb=13530 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.81 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=70575 ramp=0
sgesvd min_size=288
sgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesvd gpu call=0 gflop=39.44 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=49464 ramp=0
dgesvd min_size=288
dgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
dgesvd gpu call=0 gflop=33.58 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=49464 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesvd gpu call=0 gflop=38.11 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=49464 ramp=0
zgesvd min_size=288
zgesvd cpu call=0 gflop=3422 a_mb=11481 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.81 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=72456 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=58544 ramp=0
dgelsd min_size=288
dgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=58544 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=58544 ramp=0
zgelsd min_size=288
zgelsd cpu call=0 gflop=3422 a_mb=21075 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=73993 ramp=0
sgeev  min_size=640
sgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=615516 ramp=0
dgeev  min_size=640
dgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=615516 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=615516 ramp=0
zgeev  min_size=640
zgeev  cpu call=0 gflop=3422 a_mb=46718 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=846102 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
sgeevx gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=700663 ramp=0
dgeevx min_size=640
dgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgeevx gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=700663 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeevx gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=700663 ramp=0
zgeevx min_size=640
zgeevx cpu call=0 gflop=3422 a_mb=59552 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=1072746 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=12379 ramp=0
dsytrf min_size=2048
dsytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=12379 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=12379 ramp=0
zsytrf min_size=2048
zsytrf cpu call=0 gflop=1141 a_mb=2925 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=14043 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=12295 ramp=0
dsytrs min_size=1024
dsytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=12295 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=12295 ramp=0
zsytrs min_size=1024
zsytrs cpu call=0 gflop=1141 a_mb=0 b_mb=3686 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=10504 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=16617 ramp=0
dsysv  min_size=2048
dsysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=16617 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=16617 ramp=0
zsysv  min_size=2048
zsysv  cpu call=0 gflop=1141 a_mb=5300 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=23176 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
sgecon gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=0 k1000=7569 ramp=0
dgecon min_size=2048
dgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
dgecon gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=0 k1000=7569 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
cgecon gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=0 k1000=7569 ramp=0
zgecon min_size=2048
zgecon cpu call=0 gflop=1141 a_mb=805.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=0 k1000=11885 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=0 k1000=6537 ramp=0
dpocon min_size=2304
dpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=0 k1000=6537 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=0 k1000=6537 ramp=0
zpocon min_size=2048
zpocon cpu call=0 gflop=1141 a_mb=1083 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=0 k1000=11640 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
sgelss gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=65385 ramp=0
dgelss min_size=288
dgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
dgelss gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=65385 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
cgelss gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=65385 ramp=0
zgelss min_size=288
zgelss cpu call=0 gflop=3422 a_mb=80766 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=73704 ramp=0
sgeqrt min_size=1024
sgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
sgeqrt gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=18687 ramp=0
dgeqrt min_size=1024
dgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
dgeqrt gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=18687 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
cgeqrt gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=18687 ramp=0
zgeqrt min_size=1024
zgeqrt cpu call=0 gflop=1141 a_mb=1607 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=20918 ramp=0
strcon min_size=2304
strcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0
dtrcon min_size=2304
dtrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0
ctrcon min_size=2304
ctrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0
ztrcon min_size=2304
ztrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
strided_copy min_size=1024
sgemm  min_size=141
sgemm  cpu call=0 gflop=1012 a_mb=14.82 b_mb=101.4 c_mb=24.33 k1000=62.52 ramp=26.01
sgemm  gpu call=78.29 gflop=15.44 a_mb=18.16 b_mb=13.32 c_mb=23.68 k1000=16.44 ramp=68.83
dgemm  min_size=151
dgemm  cpu call=24.61 gflop=2281 a_mb=13.5 b_mb=19.17 c_mb=23.5 k1000=114.6 ramp=3.268
dgemm  gpu call=52.22 gflop=21.57 a_mb=21.39 b_mb=20.65 c_mb=17.91 k1000=0.3432 ramp=89.32
cgemm  min_size=87
cgemm  cpu call=0 gflop=1092 a_mb=18.26 b_mb=11.77 c_mb=5.297 k1000=77.82 ramp=44.49
cgemm  gpu call=34.74 gflop=33.07 a_mb=0 b_mb=0 c_mb=12.95 k1000=5.107 ramp=122
zgemm  min_size=86
zgemm  cpu call=15.39 gflop=2257 a_mb=5.265 b_mb=26.85 c_mb=14.02 k1000=138.5 ramp=17.95
zgemm  gpu call=42.47 gflop=36.51 a_mb=15.09 b_mb=18.77 c_mb=13.82 k1000=0.8206 ramp=103.3
ssymm  min_size=249
ssymm  cpu call=6.203 gflop=947 a_mb=72.21 b_mb=112.7 c_mb=0 k1000=155.9 ramp=0
ssymm  gpu call=50.62 gflop=17.37 a_mb=26.8 b_mb=9.086 c_mb=0 k1000=13.06 ramp=128.3
dsymm  min_size=258
dsymm  cpu call=0 gflop=1905 a_mb=26.33 b_mb=41.48 c_mb=0 k1000=65.1 ramp=43.87
dsymm  gpu call=58.95 gflop=44.19 a_mb=8.831 b_mb=21.39 c_mb=0 k1000=160.2 ramp=109.4
csymm  min_size=67
csymm  cpu call=0 gflop=1038 a_mb=0 b_mb=2.262 c_mb=0 k1000=228 ramp=45.56
csymm  gpu call=46.5 gflop=27.2 a_mb=9.226 b_mb=0 c_mb=0 k1000=66.05 ramp=128.4
zsymm  min_size=118
zsymm  cpu call=2.101 gflop=1867 a_mb=0 b_mb=47.86 c_mb=0 k1000=377.6 ramp=3.928
zsymm  gpu call=25.38 gflop=63.6 a_mb=6.972 b_mb=0 c_mb=0 k1000=168.1 ramp=154.4
chemm  min_size=183
chemm  cpu call=0 gflop=1009 a_mb=24.5 b_mb=0 c_mb=0 k1000=166.6 ramp=52.4
chemm  gpu call=52.77 gflop=12.57 a_mb=15.56 b_mb=20.12 c_mb=0 k1000=92.1 ramp=108
zhemm  min_size=115
zhemm  cpu call=3.564 gflop=1919 a_mb=0 b_mb=0 c_mb=0 k1000=416.5 ramp=28.72
zhemm  gpu call=22.84 gflop=66.63 a_mb=0 b_mb=0 c_mb=0 k1000=277.8 ramp=137.5
ssyrk  min_size=119
ssyrk  cpu call=50.66 gflop=1084 a_mb=244.4 b_mb=0 c_mb=18.96 k1000=8.631 ramp=0
ssyrk  gpu call=45.43 gflop=28.34 a_mb=0 b_mb=0 c_mb=16.25 k1000=3.283 ramp=131.5
dsyrk  min_size=105
dsyrk  cpu call=46.5 gflop=1431 a_mb=295.6 b_mb=0 c_mb=19.22 k1000=0 ramp=0
dsyrk  gpu call=39.7 gflop=11.2 a_mb=13.17 b_mb=0 c_mb=14.39 k1000=0 ramp=133.6
csyrk  min_size=73
csyrk  cpu call=33.85 gflop=977.5 a_mb=342.9 b_mb=0 c_mb=0 k1000=0 ramp=6.461
csyrk  gpu call=27.39 gflop=29.54 a_mb=0 b_mb=0 c_mb=8.2 k1000=19.02 ramp=144.2
zsyrk  min_size=66
zsyrk  cpu call=66.23 gflop=1311 a_mb=343.9 b_mb=0 c_mb=7.103 k1000=0 ramp=0
zsyrk  gpu call=39.18 gflop=15.78 a_mb=10.85 b_mb=0 c_mb=16.6 k1000=0 ramp=129.8
cherk  min_size=76
cherk  cpu call=13.34 gflop=911.6 a_mb=419.5 b_mb=0 c_mb=6.406 k1000=0 ramp=28.07
cherk  gpu call=10.87 gflop=25.16 a_mb=0 b_mb=0 c_mb=7.741 k1000=0 ramp=185.1
zherk  min_size=66
zherk  cpu call=106.1 gflop=1436 a_mb=295.6 b_mb=0 c_mb=12.45 k1000=0 ramp=0
zherk  gpu call=55.34 gflop=7.594 a_mb=14.9 b_mb=0 c_mb=19.81 k1000=0.1964 ramp=110.5
ssyr2k min_size=172
ssyr2k cpu call=0 gflop=978.8 a_mb=347.5 b_mb=0 c_mb=9.173 k1000=0 ramp=52.01
ssyr2k gpu call=55.56 gflop=28.31 a_mb=0 b_mb=0 c_mb=17.67 k1000=21.5 ramp=127.1
dsyr2k min_size=81
dsyr2k cpu call=19.41 gflop=1371 a_mb=396.5 b_mb=0 c_mb=25.73 k1000=7.008 ramp=0
dsyr2k gpu call=41.42 gflop=52.75 a_mb=14.06 b_mb=0 c_mb=16.04 k1000=0 ramp=150.9
csyr2k min_size=76
csyr2k cpu call=0 gflop=1135 a_mb=95.31 b_mb=0 c_mb=0 k1000=91.92 ramp=53.84
csyr2k gpu call=33.07 gflop=25.7 a_mb=0 b_mb=0 c_mb=10.61 k1000=10.33 ramp=164.8
zsyr2k min_size=55
zsyr2k cpu call=11.95 gflop=1608 a_mb=214.8 b_mb=0 c_mb=22.58 k1000=20.28 ramp=44.38
zsyr2k gpu call=45 gflop=47.64 a_mb=21.14 b_mb=0 c_mb=23.67 k1000=0 ramp=113.6
cher2k min_size=78
cher2k cpu call=0 gflop=1073 a_mb=171.3 b_mb=0 c_mb=0.7751 k1000=43.58 ramp=39.81
cher2k gpu call=48.83 gflop=29.18 a_mb=0 b_mb=0 c_mb=14.54 k1000=0 ramp=135
zher2k min_size=65
zher2k cpu call=18.18 gflop=1530 a_mb=277.7 b_mb=0 c_mb=18.26 k1000=5.588 ramp=11.06
zher2k gpu call=35.05 gflop=57.26 a_mb=10.35 b_mb=0 c_mb=19.17 k1000=0 ramp=145.5
strmm  min_size=165
strmm  cpu call=0 gflop=693 a_mb=296.2 b_mb=0 c_mb=0 k1000=0 ramp=70
strmm  gpu call=76.6 gflop=27.38 a_mb=5.619 b_mb=0 c_mb=20.96 k1000=0 ramp=162.5
dtrmm  min_size=203
dtrmm  cpu call=0 gflop=1061 a_mb=235 b_mb=0 c_mb=66.67 k1000=3.413 ramp=0
dtrmm  gpu call=49.07 gflop=60.44 a_mb=6.45 b_mb=0 c_mb=22.46 k1000=90.96 ramp=171.8
ctrmm  min_size=147
ctrmm  cpu call=0 gflop=547.1 a_mb=444.4 b_mb=0 c_mb=73.87 k1000=76.25 ramp=0
ctrmm  gpu call=59.92 gflop=36.59 a_mb=0 b_mb=0 c_mb=10.21 k1000=51.18 ramp=176.5
ztrmm  min_size=123
ztrmm  cpu call=0 gflop=813.1 a_mb=333.3 b_mb=0 c_mb=78.8 k1000=0 ramp=0
ztrmm  gpu call=23.27 gflop=68.39 a_mb=0 b_mb=0 c_mb=9.592 k1000=188.4 ramp=217.4
strsm  min_size=216
strsm  cpu call=27.37 gflop=1450 a_mb=178.5 b_mb=0 c_mb=119.1 k1000=270.4 ramp=0
strsm  gpu call=132.5 gflop=0 a_mb=0 b_mb=0 c_mb=47.45 k1000=194.2 ramp=49.21
dtrsm  min_size=124
dtrsm  cpu call=11.06 gflop=2092 a_mb=220 b_mb=0 c_mb=89.84 k1000=166.2 ramp=0
dtrsm  gpu call=52.4 gflop=31.81 a_mb=8.075 b_mb=0 c_mb=27.63 k1000=133.7 ramp=152.7
ctrsm  min_size=138
ctrsm  cpu call=0 gflop=1326 a_mb=301.8 b_mb=0 c_mb=95.62 k1000=83.23 ramp=44.93
ctrsm  gpu call=86.81 gflop=0 a_mb=0 b_mb=0 c_mb=22.23 k1000=224.7 ramp=156.6
ztrsm  min_size=101
ztrsm  cpu call=0 gflop=2092 a_mb=191.9 b_mb=0 c_mb=74.16 k1000=258.9 ramp=0
ztrsm  gpu call=69.78 gflop=0 a_mb=37.91 b_mb=0 c_mb=21.8 k1000=116.3 ramp=153.2
dspmv  min_size=128
dspmv  cpu call=0 gflop=396043 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=98626 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrsv  min_size=204
dtrsv  cpu call=0 gflop=575660 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrsv  gpu call=0 gflop=189820 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrsv  min_size=162
ztrsv  cpu call=0 gflop=351349 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrsv  gpu call=0 gflop=102931 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=81
dcopy  cpu call=0 gflop=3074765 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=580205 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=128
dswap  cpu call=0 gflop=2904714 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=1062593 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=128
drotm  cpu call=0 gflop=543041 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=173772 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=128
dnrm2  cpu call=0 gflop=1156215 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=201099 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=128
idamax cpu call=0 gflop=2762944 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=415598 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin min_size=128
idamin cpu call=0 gflop=1695540 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin gpu call=0 gflop=445465 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=288
sgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
sgetrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=7423 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=2339 a_mb=937.8 b_mb=0 c_mb=0 k1000=6027 ramp=0
dgetrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=3712 ramp=0
cgetrf min_size=288
cgetrf cpu call=0 gflop=1170 a_mb=468.9 b_mb=0 c_mb=0 k1000=3014 ramp=0
cgetrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=7423 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=2281 a_mb=1231 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=3985 ramp=0
sgetrs min_size=576
sgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3803 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=2339 a_mb=0 b_mb=1184 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1901 ramp=0
cgetrs min_size=576
cgetrs cpu call=0 gflop=1170 a_mb=0 b_mb=591.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3803 ramp=0
zgetrs min_size=384
zgetrs cpu call=0 gflop=2281 a_mb=0 b_mb=803.3 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=2227 ramp=0
sgesv  min_size=641
sgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10772 ramp=0
dgesv  min_size=427
dgesv  cpu call=0 gflop=2531 a_mb=2216 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=5386 ramp=0
cgesv  min_size=641
cgesv  cpu call=0 gflop=1266 a_mb=1108 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10772 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=2281 a_mb=2872 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=7461 ramp=0
spotrf min_size=576
spotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
spotrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=3717 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=2339 a_mb=1437 b_mb=0 c_mb=0 k1000=1264 ramp=0
dpotrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=1858 ramp=0
cpotrf min_size=576
cpotrf cpu call=0 gflop=1170 a_mb=718.6 b_mb=0 c_mb=0 k1000=631.9 ramp=0
cpotrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=3717 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=2281 a_mb=955.9 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=1874 ramp=0
spotrs min_size=816
spotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3497 ramp=0
dpotrs min_size=544
dpotrs cpu call=0 gflop=2339 a_mb=0 b_mb=1170 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1748 ramp=0
cpotrs min_size=816
cpotrs cpu call=0 gflop=1170 a_mb=0 b_mb=585.1 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3497 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=2281 a_mb=0 b_mb=1458 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=2665 ramp=0
sposv  min_size=780
sposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=7316 ramp=0
dposv  min_size=520
dposv  cpu call=0 gflop=2682 a_mb=3269 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=3658 ramp=0
cposv  min_size=780
cposv  cpu call=0 gflop=1341 a_mb=1635 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=7316 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=2281 a_mb=1627 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=3033 ramp=0
sgeqrf min_size=288
sgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
sgeqrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=9769 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=2339 a_mb=4010 b_mb=0 c_mb=0 k1000=2985 ramp=0
dgeqrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=4884 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=1170 a_mb=2005 b_mb=0 c_mb=0 k1000=1493 ramp=0
cgeqrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=9769 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=2281 a_mb=7073 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=5311 ramp=0
sorgqr min_size=288
sorgqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
sorgqr gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=6474 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=2339 a_mb=4413 b_mb=0 c_mb=0 k1000=1141 ramp=0
dorgqr gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=3237 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=1170 a_mb=2206 b_mb=0 c_mb=0 k1000=570.3 ramp=0
cungqr gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=6474 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=2281 a_mb=5506 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=3991 ramp=0
ssyev  min_size=288
ssyev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
ssyev  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=19776 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=7018 a_mb=19704 b_mb=0 c_mb=0 k1000=6968 ramp=0
dsyev  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=9888 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=3509 a_mb=9852 b_mb=0 c_mb=0 k1000=3484 ramp=0
cheev  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=19776 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=6844 a_mb=23098 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=12602 ramp=0
ssyevd min_size=288
ssyevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
ssyevd gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=24234 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=15567 a_mb=22712 b_mb=0 c_mb=0 k1000=83.56 ramp=0
dsyevd gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=12117 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=7783 a_mb=11356 b_mb=0 c_mb=0 k1000=41.78 ramp=0
cheevd gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=24234 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=6844 a_mb=31970 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=15125 ramp=0
ssygvd min_size=288
ssygvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
ssygvd gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=33229 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=11838 a_mb=35017 b_mb=0 c_mb=0 k1000=13196 ramp=0
dsygvd gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=16615 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=5919 a_mb=17508 b_mb=0 c_mb=0 k1000=6598 ramp=0
chegvd gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=33229 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=6844 a_mb=38614 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=19290 ramp=0
ssygvx min_size=288
ssygvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=33904 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=76969 a_mb=9144 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=16952 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=38485 a_mb=4572 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=33904 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=6844 a_mb=30220 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=33.94 k1000=19110 ramp=0
sgetri min_size=408
sgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetri gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=7116 ramp=0
dgetri min_size=272
dgetri cpu call=0 gflop=3175 a_mb=2259 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetri gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=3558 ramp=0
cgetri min_size=408
cgetri cpu call=0 gflop=1588 a_mb=1130 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetri gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=7116 ramp=0
zgetri min_size=192
zgetri cpu call=0 gflop=2281 a_mb=1931 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetri gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=3651 ramp=0
ssyevr min_size=288
ssyevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevr gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=29596 ramp=0
dsyevr min_size=192
dsyevr cpu call=0 gflop=22348 a_mb=17590 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevr gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=14798 ramp=0
cheevr min_size=288
cheevr cpu call=0 gflop=11174 a_mb=8795 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevr gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=29596 ramp=0
zheevr min_size=192
zheevr cpu call=0 gflop=6844 a_mb=23099 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevr gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=15240 ramp=0
ssyevx min_size=288
ssyevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
ssyevx gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=21341 ramp=0
dsyevx min_size=192
dsyevx cpu call=0 gflop=7018 a_mb=22708 b_mb=0 c_mb=0 k1000=3073 ramp=0
dsyevx gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=10671 ramp=0
cheevx min_size=288
cheevx cpu call=0 gflop=3509 a_mb=11354 b_mb=0 c_mb=0 k1000=1537 ramp=0
cheevx gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=21341 ramp=0
zheevx min_size=192
zheevx cpu call=0 gflop=6844 a_mb=28727 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevx gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=12441 ramp=0
ssygv  min_size=288
ssygv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=28519 ramp=0
dsygv  min_size=192
dsygv  cpu call=0 gflop=8684 a_mb=27798 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=14260 ramp=0
chegv  min_size=288
chegv  cpu call=0 gflop=4342 a_mb=13899 b_mb=0 c_mb=0 k1000=0 ramp=0
chegv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=28519 ramp=0
zhegv  min_size=192
zhegv  cpu call=0 gflop=6844 a_mb=22359 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=15926 ramp=0
ssygst min_size=408
ssygst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygst gpu call=0 gflop=39.44 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=6811 ramp=0
dsygst min_size=272
dsygst cpu call=0 gflop=5453 a_mb=4168 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygst gpu call=0 gflop=33.58 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=3406 ramp=0
chegst min_size=408
chegst cpu call=0 gflop=2726 a_mb=2084 b_mb=0 c_mb=0 k1000=0 ramp=0
chegst gpu call=0 gflop=38.11 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=6811 ramp=0
zhegst min_size=192
zhegst cpu call=0 gflop=2281 a_mb=5151 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegst gpu call=0 gflop=34.81 a_mb=67.88 b_mb=33.94 c_mb=0 k1000=3354 ramp=0
strtrs min_size=816
strtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
strtrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1539 ramp=0
dtrtrs min_size=544
dtrtrs cpu call=0 gflop=2339 a_mb=0 b_mb=349.8 c_mb=0 k1000=0 ramp=0
dtrtrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=769.5 ramp=0
ctrtrs min_size=816
ctrtrs cpu call=0 gflop=1170 a_mb=0 b_mb=174.9 c_mb=0 k1000=0 ramp=0
ctrtrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1539 ramp=0
ztrtrs min_size=384
ztrtrs cpu call=0 gflop=2281 a_mb=0 b_mb=449.2 c_mb=0 k1000=0 ramp=0
ztrtrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=1407 ramp=0
strtri min_size=816
strtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
strtri gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=2723 ramp=0
dtrtri min_size=544
dtrtri cpu call=0 gflop=4169 a_mb=946.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrtri gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=1361 ramp=0
ctrtri min_size=816
ctrtri cpu call=0 gflop=2084 a_mb=473.1 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrtri gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=2723 ramp=0
ztrtri min_size=272
ztrtri cpu call=0 gflop=2281 a_mb=1498 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrtri gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=1660 ramp=0
spotri min_size=408
spotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
spotri gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=3349 ramp=0
dpotri min_size=272
dpotri cpu call=0 gflop=3953 a_mb=2757 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotri gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=1674 ramp=0
cpotri min_size=408
cpotri cpu call=0 gflop=1977 a_mb=1378 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotri gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=3349 ramp=0
zpotri min_size=272
zpotri cpu call=0 gflop=2281 a_mb=3474 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotri gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=2883 ramp=0
sormqr min_size=816
sormqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
sormqr gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=7976 ramp=0
dormqr min_size=544
dormqr cpu call=0 gflop=2339 a_mb=0 b_mb=882.6 c_mb=0 k1000=0 ramp=0
dormqr gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=3988 ramp=0
cunmqr min_size=816
cunmqr cpu call=0 gflop=1170 a_mb=0 b_mb=441.3 c_mb=0 k1000=0 ramp=0
cunmqr gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=7976 ramp=0
zunmqr min_size=384
zunmqr cpu call=0 gflop=2281 a_mb=0 b_mb=746.2 c_mb=0 k1000=0 ramp=0
zunmqr gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=5158 ramp=0
sgels  min_size=440
sgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
sgels  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=21873 ramp=0
dgels  min_size=293
dgels  cpu call=0 gflop=2339 a_mb=10998 b_mb=0 c_mb=0 k1000=901.1 ramp=0
dgels  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10936 ramp=0
cgels  min_size=440
cgels  cpu call=0 gflop=1170 a_mb=5499 b_mb=0 c_mb=0 k1000=450.5 ramp=0
cgels  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=21873 ramp=0
zgels  min_size=276
zgels  cpu call=0 gflop=2281 a_mb=12487 b_mb=0 c_mb=0 k1000=0 ramp=0
zgels  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=12506 ramp=0
sgesdd min_size=408
sgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesdd gpu call=0 gflop=39.44 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=55765 ramp=0
dgesdd min_size=272
dgesdd cpu call=0 gflop=14971 a_mb=23469 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgesdd gpu call=0 gflop=33.58 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=27883 ramp=0
cgesdd min_size=408
cgesdd cpu call=0 gflop=7485 a_mb=11734 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesdd gpu call=0 gflop=38.11 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=55765 ramp=0
zgesdd min_size=192
zgesdd cpu call=0 gflop=6844 a_mb=27059 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesdd gpu call=0 gflop=34.81 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=35288 ramp=0
sgesvd min_size=288
sgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
sgesvd gpu call=0 gflop=39.44 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=49464 ramp=0
dgesvd min_size=192
dgesvd cpu call=0 gflop=13184 a_mb=21298 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
dgesvd gpu call=0 gflop=33.58 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=24732 ramp=0
cgesvd min_size=288
cgesvd cpu call=0 gflop=6592 a_mb=10649 b_mb=0 c_mb=0 k1000=4.518e-12 ramp=0
cgesvd gpu call=0 gflop=38.11 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=49464 ramp=0
zgesvd min_size=192
zgesvd cpu call=0 gflop=6844 a_mb=22963 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesvd gpu call=0 gflop=34.81 a_mb=33.94 b_mb=33.94 c_mb=33.94 k1000=36228 ramp=0
sgelsd min_size=288
sgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
sgelsd gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=58544 ramp=0
dgelsd min_size=192
dgelsd cpu call=0 gflop=100936 a_mb=22011 b_mb=0 c_mb=0 k1000=0 ramp=0
dgelsd gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=29272 ramp=0
cgelsd min_size=288
cgelsd cpu call=0 gflop=50468 a_mb=11005 b_mb=0 c_mb=0 k1000=0 ramp=0
cgelsd gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=58544 ramp=0
zgelsd min_size=192
zgelsd cpu call=0 gflop=6844 a_mb=42150 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelsd gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=36997 ramp=0
sgeev  min_size=640
sgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeev  gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=615516 ramp=0
dgeev  min_size=384
dgeev  cpu call=0 gflop=46720 a_mb=57815 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeev  gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=307758 ramp=0
cgeev  min_size=640
cgeev  cpu call=0 gflop=23360 a_mb=28908 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeev  gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=615516 ramp=0
zgeev  min_size=384
zgeev  cpu call=0 gflop=6844 a_mb=93436 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeev  gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=33.94 k1000=423051 ramp=0
sgeevx min_size=640
sgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
sgeevx gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=700663 ramp=0
dgeevx min_size=384
dgeevx cpu call=0 gflop=18658 a_mb=92913 b_mb=0 c_mb=0 k1000=1.807e-11 ramp=0
dgeevx gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=350332 ramp=0
cgeevx min_size=640
cgeevx cpu call=0 gflop=9329 a_mb=46457 b_mb=0 c_mb=0 k1000=9.035e-12 ramp=0
cgeevx gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=700663 ramp=0
zgeevx min_size=384
zgeevx cpu call=0 gflop=6844 a_mb=119103 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeevx gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=33.94 k1000=536373 ramp=0
ssytrf min_size=2048
ssytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
ssytrf gpu call=0 gflop=39.44 a_mb=67.88 b_mb=0 c_mb=0 k1000=12379 ramp=0
dsytrf min_size=384
dsytrf cpu call=0 gflop=19301 a_mb=5065 b_mb=0 c_mb=0 k1000=0 ramp=0
dsytrf gpu call=0 gflop=33.58 a_mb=67.88 b_mb=0 c_mb=0 k1000=6190 ramp=0
csytrf min_size=2048
csytrf cpu call=0 gflop=9650 a_mb=2533 b_mb=0 c_mb=0 k1000=0 ramp=0
csytrf gpu call=0 gflop=38.11 a_mb=67.88 b_mb=0 c_mb=0 k1000=12379 ramp=0
zsytrf min_size=272
zsytrf cpu call=0 gflop=2281 a_mb=5851 b_mb=0 c_mb=0 k1000=0 ramp=0
zsytrf gpu call=0 gflop=34.81 a_mb=67.88 b_mb=0 c_mb=0 k1000=7021 ramp=0
ssytrs min_size=1024
ssytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
ssytrs gpu call=0 gflop=39.44 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=12295 ramp=0
dsytrs min_size=192
dsytrs cpu call=0 gflop=2339 a_mb=0 b_mb=20350 c_mb=0 k1000=0 ramp=0
dsytrs gpu call=0 gflop=33.58 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=6148 ramp=0
csytrs min_size=1024
csytrs cpu call=0 gflop=1170 a_mb=0 b_mb=10175 c_mb=0 k1000=0 ramp=0
csytrs gpu call=0 gflop=38.11 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=12295 ramp=0
zsytrs min_size=192
zsytrs cpu call=0 gflop=2281 a_mb=0 b_mb=7372 c_mb=0 k1000=0 ramp=0
zsytrs gpu call=0 gflop=34.81 a_mb=33.94 b_mb=67.88 c_mb=0 k1000=5252 ramp=0
ssysv  min_size=2048
ssysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
ssysv  gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=16617 ramp=0
dsysv  min_size=520
dsysv  cpu call=0 gflop=7703 a_mb=11336 b_mb=0 c_mb=0 k1000=0 ramp=0
dsysv  gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=8309 ramp=0
csysv  min_size=2048
csysv  cpu call=0 gflop=3851 a_mb=5668 b_mb=0 c_mb=0 k1000=0 ramp=0
csysv  gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=16617 ramp=0
zsysv  min_size=367
zsysv  cpu call=0 gflop=2281 a_mb=10600 b_mb=0 c_mb=0 k1000=0 ramp=0
zsysv  gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=11588 ramp=0
sgecon min_size=2048
sgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
sgecon gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=0 k1000=7569 ramp=0
dgecon min_size=1088
dgecon cpu call=0 gflop=2339 a_mb=1158 b_mb=0 c_mb=0 k1000=913 ramp=0
dgecon gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=0 k1000=3785 ramp=0
cgecon min_size=2048
cgecon cpu call=0 gflop=1170 a_mb=579.2 b_mb=0 c_mb=0 k1000=456.5 ramp=0
cgecon gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=0 k1000=7569 ramp=0
zgecon min_size=768
zgecon cpu call=0 gflop=2281 a_mb=1611 b_mb=0 c_mb=0 k1000=0 ramp=0
zgecon gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=0 k1000=5942 ramp=0
spocon min_size=2304
spocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
spocon gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=0 k1000=6537 ramp=0
dpocon min_size=1536
dpocon cpu call=0 gflop=316818 a_mb=711.9 b_mb=0 c_mb=0 k1000=0 ramp=0
dpocon gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=0 k1000=3268 ramp=0
cpocon min_size=2304
cpocon cpu call=0 gflop=158409 a_mb=356 b_mb=0 c_mb=0 k1000=0 ramp=0
cpocon gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=0 k1000=6537 ramp=0
zpocon min_size=1088
zpocon cpu call=0 gflop=2281 a_mb=2167 b_mb=0 c_mb=0 k1000=0 ramp=0
zpocon gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=0 k1000=5820 ramp=0
sgelss min_size=288
sgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
sgelss gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=65385 ramp=0
dgelss min_size=192
dgelss cpu call=0 gflop=220177 a_mb=115386 b_mb=0 c_mb=0 k1000=7.228e-11 ramp=0
dgelss gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=32692 ramp=0
cgelss min_size=288
cgelss cpu call=0 gflop=110088 a_mb=57693 b_mb=0 c_mb=0 k1000=3.614e-11 ramp=0
cgelss gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=65385 ramp=0
zgelss min_size=192
zgelss cpu call=0 gflop=6844 a_mb=161531 b_mb=0 c_mb=0 k1000=0 ramp=0
zgelss gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=36852 ramp=0
sgeqrt min_size=1024
sgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
sgeqrt gpu call=0 gflop=39.44 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=18687 ramp=0
dgeqrt min_size=544
dgeqrt cpu call=0 gflop=4283 a_mb=2726 b_mb=0 c_mb=0 k1000=6.378e-12 ramp=0
dgeqrt gpu call=0 gflop=33.58 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=9344 ramp=0
cgeqrt min_size=1024
cgeqrt cpu call=0 gflop=2141 a_mb=1363 b_mb=0 c_mb=0 k1000=3.189e-12 ramp=0
cgeqrt gpu call=0 gflop=38.11 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=18687 ramp=0
zgeqrt min_size=384
zgeqrt cpu call=0 gflop=2281 a_mb=3213 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrt gpu call=0 gflop=34.81 a_mb=67.88 b_mb=67.88 c_mb=0 k1000=10459 ramp=0
strcon min_size=2304
strcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
strcon gpu call=0 gflop=39.44 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0
dtrcon min_size=1536
dtrcon cpu call=0 gflop=105320 a_mb=1268 b_mb=0 c_mb=0 k1000=0 ramp=0
dtrcon gpu call=0 gflop=33.58 a_mb=33.94 b_mb=0 c_mb=0 k1000=4908 ramp=0
ctrcon min_size=2304
ctrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ctrcon gpu call=0 gflop=38.11 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0
ztrcon min_size=2304
ztrcon cpu call=0 gflop=52660 a_mb=634.2 b_mb=0 c_mb=0 k1000=0 ramp=0
ztrcon gpu call=0 gflop=34.81 a_mb=33.94 b_mb=0 c_mb=0 k1000=9816 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=12288 max_n=32 max_k=768 use=s_16x16_element
sgemm min_m=12289 max_n=16 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=12289 min_n=17 max_n=32 max_k=768 unaligned=16 use=s_32x32_element
sgemm min_m=12289 max_n=32 max_k=768 aligned=16 use=s_128x16
sgemm max_m=32 max_n=16 min_k=769 use=s_16x16_element
sgemm min_m=33 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm min_m=33 max_n=16 min_k=769 aligned=16 use=s_128x16
sgemm max_m=1536 min_n=17 max_n=32 min_k=769 unaligned=16 use=s_32x32_element
sgemm min_n=17 max_n=32 min_k=769 aligned=16 use=s_32x32
sgemm max_m=32 min_n=33 max_n=12288 max_k=768 use=s_16x16_element
sgemm max_m=32 min_n=12289 max_k=32 use=s_16x128
sgemm max_m=16 min_n=33 max_n=64 min_k=769 use=s_16x64_element
sgemm max_m=16 min_n=65 min_k=769 unaligned=16 use=s_16x64_element
sgemm max_m=16 min_n=65 min_k=769 aligned=16 use=s_16x128
sgemm min_m=17 max_m=32 min_n=33 max_n=768 min_k=769 unaligned=16 use=s_32x32_element
sgemm min_m=17 max_m=32 min_n=33 min_k=769 aligned=16 use=s_32x32
sgemm min_m=33 max_m=160 min_n=33 max_n=1536 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=33 max_m=160 min_n=33 max_n=768 min_k=769 max_k=12288 unaligned=16 use=s_32x32_element
sgemm min_m=161 max_m=3072 min_n=33 max_n=160 max_k=384 unaligned=16 use=s_16x16_element
sgemm min_m=161 min_n=161 max_n=1536 max_k=64 unaligned=16 use=s_64x64_element
sgemm min_m=33 max_m=64 min_n=1537 max_n=12288 max_k=1536 unaligned=16 use=s_32x32_element
sgemm min_m=65 max_m=768 min_n=1537 max_k=64 unaligned=16 use=s_64x64_element
sgemm min_m=769 min_n=1537 min_k=33 unaligned=16 use=s_128x64_element
sgemm min_m=33 max_m=160 min_n=33 max_n=12288 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=161 max_m=1536 min_n=33 max_n=768 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=161 max_m=1536 min_n=769 max_n=12288 max_k=3072 aligned=16 use=s_64x64
sgemm min_m=33 max_m=1536 min_n=33 max_n=12288 min_k=3073 aligned=16 use=s_64x64
sgemm min_m=1537 max_m=12288 min_n=33 max_n=160 aligned=16 use=s_32x32
sgemm min_m=12289 min_n=33 max_n=160 aligned=16 use=s_128x64
sgemm min_m=1537 min_n=161 max_n=12288 aligned=16 use=s_64x64
sgemm min_m=33 max_m=12288 min_n=12289 aligned=16 use=s_64x64
sgemm min_m=12289 min_n=12289 aligned=16 use=s_general
dgemm max_m=16 max_n=32 use=d_16x16
dgemm max_m=16 max_n=32 use=d_16x16_element
dgemm max_m=16 min_n=33 max_n=12288 max_k=768 use=d_16x16_element
dgemm max_m=16 min_n=33 max_n=12288 min_k=769 use=d_16x64
dgemm max_m=16 min_n=33 max_n=12288 min_k=769 use=d_16x64_element
dgemm min_m=17 max_m=160 max_n=768 max_k=768 use=d_16x16_element
dgemm min_m=17 max_m=160 min_n=769 max_n=12288 max_k=64 unaligned=16 use=d_32x32_element
dgemm min_m=17 max_m=160 min_n=769 max_n=12288 max_k=160 aligned=16 use=d_16x64
dgemm min_m=161 max_m=1536 max_n=64 max_k=768 use=d_16x16_element
dgemm min_m=161 max_m=1536 min_n=65 max_n=768 max_k=160 use=d_32x32_element
dgemm min_m=17 max_m=32 max_n=1536 min_k=769 use=d_32x32_element
dgemm min_m=33 max_m=768 max_n=16 min_k=769 use=d_64x16_element
dgemm min_m=33 max_m=384 min_n=17 max_n=32 min_k=769 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=160 min_n=33 max_n=384 min_k=769 unaligned=16 use=d_64x64_element
dgemm min_m=33 max_m=768 min_n=17 max_n=32 min_k=769 aligned=16 use=d_64x32
dgemm min_m=33 max_m=384 min_n=33 max_n=160 min_k=769 max_k=12288 aligned=16 use=d_64x32
dgemm max_m=16 min_n=12289 max_k=64 unaligned=16 use=d_16x64_element
dgemm min_m=1537 max_m=12288 max_n=160 max_k=160 use=d_32x32_element
dgemm min_m=1537 max_n=16 min_k=161 use=d_128x16
dgemm min_m=1537 min_n=1537 min_k=65 unaligned=16 use=d_128x64_element
dgemm min_m=1537 min_n=385 max_k=160 aligned=16 use=d_128x64_bulk
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=1536 max_n=160 max_k=768 unaligned=16 use=c_16x16_element
cgemm max_m=64 min_n=161 max_n=3072 max_k=768 unaligned=16 use=c_16x16_element
cgemm min_m=65 max_m=1536 min_n=161 max_n=1536 max_k=160 unaligned=16 use=c_16x64_element
cgemm max_m=1536 min_n=3073 max_k=768 unaligned=16 use=c_16x64_element
cgemm min_m=1537 max_m=12288 max_n=32 max_k=768 unaligned=16 use=c_16x16_element
cgemm min_m=1537 max_m=12288 min_n=33 max_k=768 unaligned=16 use=c_64x16_element
cgemm max_m=32 max_n=160 min_k=769 unaligned=16 use=c_16x16_element
cgemm min_m=33 max_m=384 max_n=160 min_k=769 unaligned=16 use=c_64x16_element
cgemm max_m=160 min_n=161 min_k=769 unaligned=16 use=c_16x64_element
cgemm min_m=385 max_m=12288 max_n=32 min_k=769 unaligned=16 use=c_64x16_element
cgemm min_m=769 max_m=12288 min_n=1537 min_k=769 unaligned=16 use=c_64x32_element
cgemm min_m=12289 unaligned=16 use=c_64x16_element
cgemm max_m=3072 max_n=160 aligned=16 use=c_16x16
cgemm min_m=3073 max_n=160 aligned=16 use=c_64x16
cgemm max_m=384 min_n=161 max_n=768 max_k=1536 aligned=16 use=c_16x16
cgemm max_m=16 min_n=161 max_n=768 min_k=1537 aligned=16 use=c_16x64
cgemm min_m=17 max_m=384 min_n=161 max_n=768 min_k=1537 aligned=16 use=c_32x32
cgemm min_m=385 min_n=161 max_n=768 aligned=16 use=c_32x32
cgemm min_n=769 max_k=64 aligned=16 use=c_16x64
cgemm max_m=64 min_n=769 min_k=65 aligned=16 use=c_16x64_element
cgemm min_m=65 min_n=769 min_k=65 aligned=16 use=c_32x32
zgemm min_m=1537 min_n=385 max_n=1536 min_k=161 unaligned=32 use=z_64x32_3m
zgemm min_m=769 min_n=1537 min_k=161 use=z_64x32_3m
zgemm max_m=160 max_n=1536 max_k=160 use=z_16x16
zgemm max_m=160 max_n=160 min_k=161 max_k=3072 use=z_16x16
zgemm max_m=64 min_n=161 max_n=1536 min_k=161 max_k=3072 use=z_16x64
zgemm max_m=16 max_n=1536 min_k=3073 max_k=12288 use=z_16x64
zgemm min_m=17 max_m=64 max_n=768 min_k=3073 max_k=12288 use=z_32x32
zgemm min_m=17 max_m=32 max_n=384 min_k=12289 aligned=32 use=z_32x32
zgemm max_m=16 min_n=1537 use=z_16x64
zgemm min_m=17 max_m=160 min_n=1537 max_n=3072 max_k=160 use=z_16x64
zgemm min_m=17 max_m=32 min_n=3073 max_k=768 use=z_32x32
zgemm min_m=33 max_m=160 min_n=3073 max_k=160 use=z_64x32
zgemm min_m=161 max_m=3072 max_n=64 max_k=384 use=z_16x16
zgemm min_m=3073 max_n=16 max_k=384 use=z_64x16
zgemm min_m=3073 max_m=12288 min_n=17 max_n=64 max_k=160 use=z_32x32
zgemm min_m=12289 min_n=17 max_n=64 max_k=384 use=z_64x32
zgemm min_m=161 max_m=1536 min_n=65 max_n=768 max_k=160 use=z_32x32
zgemm min_m=161 max_m=1536 min_n=769 max_k=160 use=z_64x32
zgemm min_m=161 max_m=1536 min_n=3073 min_k=161 max_k=12288 unaligned=32 use=z_64x64
zgemm min_m=1537 min_n=65 max_n=12288 max_k=160 use=z_64x32
zgemm min_m=1537 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=1537 min_n=12289 max_k=160 use=z_general
zgemm min_m=1537 min_n=769 min_k=161 unaligned=32 use=z_64x64
ssymm max_m=64 max_k=32 unaligned=16 use=s_16x64_element
ssymm min_m=65 max_k=32 unaligned=16 use=s_64x16_element
ssymm max_m=3072 max_k=32 aligned=16 use=s_16x128
ssymm min_m=3073 max_k=32 aligned=16 use=s_128x16
ssymm max_m=3072 max_n=160 min_k=33 max_k=768 use=s_16x16_element
ssymm max_m=160 min_n=161 max_n=3072 min_k=33 max_k=768 unaligned=16 use=s_16x16_element
ssymm max_m=768 min_n=3073 min_k=33 max_k=768 unaligned=16 use=s_64x64_element
ssymm max_m=3072 min_n=161 max_n=1536 min_k=33 max_k=768 aligned=16 use=s_32x32
ssymm max_m=3072 min_n=1537 min_k=33 max_k=768 aligned=16 use=s_64x64
ssymm min_m=12289 min_n=33 max_n=768 min_k=33 max_k=768 unaligned=16 use=s_128x64_element
ssymm min_m=3073 min_n=33 max_n=768 min_k=33 max_k=768 aligned=16 use=s_64x64
ssymm max_m=16 min_k=769 use=s_16x64_element
ssymm min_m=17 max_m=160 min_n=769 min_k=769 unaligned=16 use=s_32x32_element
ssymm min_m=17 max_m=384 min_n=769 min_k=769 aligned=16 use=s_32x32
ssymm min_m=385 max_n=16 min_k=769 use=s_64x16_element
ssymm min_m=769 min_n=17 max_n=160 min_k=769 unaligned=16 use=s_32x32_element
ssymm min_m=769 min_n=17 max_n=384 min_k=769 aligned=16 use=s_32x32
ssymm min_m=385 min_n=385 min_k=769 use=s_64x64
dsymm max_m=1536 max_n=160 max_k=768 unaligned=16 use=d_16x16_element
dsymm max_m=1536 max_n=160 max_k=384 aligned=16 use=d_16x16
dsymm max_m=16 min_n=161 max_n=12288 use=d_16x64_element
dsymm min_m=17 max_m=160 min_n=161 max_n=1536 min_k=17 max_k=768 use=d_16x16_element
dsymm min_m=17 max_m=64 min_n=1537 max_n=12288 min_k=17 max_k=64 use=d_32x32_element
dsymm min_m=1537 max_n=32 max_k=160 unaligned=16 use=d_64x16_element
dsymm min_m=1537 min_n=33 max_n=160 max_k=160 unaligned=16 use=d_64x64_element
dsymm min_m=1537 max_m=12288 max_n=64 max_k=160 aligned=16 use=d_64x16_element
csymm max_m=768 max_n=768 unaligned=16 use=c_16x16_element
csymm min_m=769 max_n=768 unaligned=16 use=c_64x16_element
csymm min_n=769 max_k=384 unaligned=16 use=c_16x64_element
csymm max_m=64 min_n=769 min_k=385 unaligned=16 use=c_16x16_element
csymm min_m=65 min_n=769 min_k=385 unaligned=16 use=c_32x32_element
csymm max_m=768 max_n=384 aligned=16 use=c_16x16
csymm min_m=769 max_n=384 aligned=16 use=c_64x16
csymm max_m=16 min_n=385 max_k=16 aligned=16 use=c_16x64
csymm max_m=16 min_n=385 min_k=17 aligned=16 use=c_16x16
csymm min_m=17 min_n=385 aligned=16 use=c_32x32
zsymm max_m=3072 max_n=3072 max_k=64 use=z_16x16
zsymm max_m=32 min_n=3073 max_k=64 use=z_16x64
zsymm min_m=33 max_m=3072 min_n=3073 max_k=64 use=z_64x32
zsymm max_m=1536 max_n=160 min_k=65 max_k=384 use=z_16x16
zsymm max_m=160 min_n=161 min_k=65 max_k=768 use=z_32x32
zsymm max_m=32 min_n=769 max_n=3072 min_k=769 max_k=3072 aligned=32 use=z_16x64
zsymm min_m=3073 max_n=16 max_k=16 use=z_64x16
zsymm min_m=3073 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
chemm max_m=1536 max_n=1536 max_k=160 use=c_16x16_element
chemm max_m=160 min_n=1537 max_k=160 unaligned=16 use=c_16x64_element
chemm max_m=160 min_n=1537 max_k=160 aligned=16 use=c_16x64
chemm min_m=1537 max_n=160 max_k=160 unaligned=16 use=c_64x16_element
chemm min_m=1537 max_n=160 max_k=160 aligned=16 use=c_64x16
chemm max_m=160 min_k=161 use=c_16x16_element
chemm min_m=161 max_n=160 min_k=161 use=c_16x16_element
chemm min_m=161 max_m=384 min_n=161 max_n=768 min_k=161 use=c_16x16_element
chemm min_m=3073 min_n=161 max_n=768 min_k=161 unaligned=16 use=c_64x16_element
chemm min_m=769 min_n=161 max_n=768 min_k=161 aligned=16 use=c_32x32
chemm min_m=161 max_m=1536 min_n=1537 min_k=161 unaligned=16 use=c_32x32_element
chemm min_m=1537 min_n=769 min_k=161 unaligned=16 use=c_32x32_element
chemm min_m=161 min_n=769 min_k=161 aligned=16 use=c_32x32
zhemm max_m=3072 max_n=3072 max_k=64 use=z_16x16
zhemm max_m=160 max_n=768 min_k=65 use=z_16x16
zhemm min_m=161 max_m=3072 max_n=160 min_k=65 max_k=384 use=z_32x32
zhemm max_m=16 min_n=3073 max_k=16 use=z_16x64
zhemm min_m=17 max_m=32 min_n=3073 min_k=17 max_k=32 use=z_32x32
zhemm min_m=33 max_m=64 min_n=3073 min_k=33 max_k=64 use=z_64x32
zhemm min_m=3073 max_n=16 max_k=16 use=z_64x16
zhemm min_m=3073 min_n=17 max_n=160 min_k=17 max_k=160 use=z_64x32
ssyrk max_n=160 min_k=17 max_k=768 use=s_16x16_element
ssyrk max_n=16 min_k=769 unaligned=16 use=s_16x16_element
ssyrk max_n=16 min_k=769 aligned=16 use=s_16x16
ssyrk min_n=17 max_n=160 min_k=769 unaligned=16 use=s_32x32_element
ssyrk min_n=17 max_n=160 min_k=769 aligned=16 use=s_32x32
ssyrk min_n=161 max_n=1536 max_k=3072 unaligned=16 use=s_32x32_element
ssyrk min_n=161 max_n=1536 min_k=3073 unaligned=16 use=s_64x64_element
ssyrk min_n=161 max_n=1536 max_k=12288 aligned=16 use=s_32x32
ssyrk min_n=161 max_n=1536 min_k=12289 aligned=16 use=s_64x64
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 use=s_general
dsyrk max_n=160 min_k=17 max_k=12288 unaligned=16 use=d_16x16_element
dsyrk max_n=160 min_k=65 max_k=12288 aligned=16 use=d_16x16
dsyrk max_n=16 min_k=12289 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyrk min_n=33 max_n=160 min_k=12289 use=d_64x64
dsyrk min_n=33 max_n=160 min_k=12289 use=d_64x64_element
dsyrk min_n=161 max_n=768 max_k=384 use=d_32x32
dsyrk min_n=161 max_n=768 max_k=384 use=d_32x32_element
dsyrk min_n=769 max_n=12288 max_k=384 unaligned=16 use=d_64x64_element
dsyrk min_n=12289 max_k=768 unaligned=16 use=d_general
dsyrk min_n=769 max_n=3072 max_k=768 aligned=16 use=d_64x64_bulk
dsyrk min_n=3073 max_k=768 aligned=16 use=d_128x128_bulk
dsyrk min_n=161 max_n=768 min_k=1537 unaligned=16 use=d_64x64_element
dsyrk min_n=161 max_n=1536 min_k=769 aligned=16 use=d_64x64_bulk
dsyrk min_n=3073 max_n=12288 min_k=1537 unaligned=16 use=d_128x64_element
csyrk max_n=64 min_k=65 use=c_16x16_element
csyrk min_n=65 max_n=768 max_k=1536 use=c_16x16_element
csyrk min_n=65 max_n=768 min_k=1537 use=c_32x32_element
csyrk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
csyrk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 use=z_16x16
zsyrk min_n=17 max_n=384 max_k=1536 use=z_16x16
zsyrk min_n=17 max_n=384 min_k=1537 use=z_32x32
zsyrk min_n=385 max_n=768 max_k=768 use=z_32x32
zsyrk min_n=769 max_n=12288 max_k=64 use=z_64x32
zsyrk min_n=769 max_n=1536 min_k=65 max_k=384 use=z_32x32
zsyrk min_n=1537 max_n=12288 min_k=65 max_k=768 use=z_64x64
zsyrk min_n=12289 max_k=160 use=z_general
cherk max_n=160 unaligned=16 use=c_16x16_element
cherk max_n=160 aligned=16 use=c_16x16
cherk min_n=161 max_n=768 use=c_16x16_element
cherk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_64x16_element
cherk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cherk min_n=769 max_n=12288 max_k=64 aligned=16 use=c_64x32
cherk min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 min_k=33 use=z_16x16
zherk min_n=17 max_n=160 max_k=12288 use=z_16x16
zherk min_n=17 max_n=160 min_k=12289 use=z_32x32
zherk min_n=161 max_n=768 max_k=160 use=z_16x16
zherk min_n=161 max_n=384 min_k=161 aligned=32 use=z_32x32
zherk min_n=769 max_n=1536 max_k=384 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=768 unaligned=32 use=z_64x64
zherk min_n=1537 max_n=12288 max_k=384 aligned=32 use=z_64x32
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=384 max_k=384 unaligned=16 use=s_16x16_element
ssyr2k max_n=1536 min_k=385 max_k=12288 unaligned=16 use=s_32x32_element
ssyr2k max_n=16 min_k=12289 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=160 min_k=12289 unaligned=16 use=s_32x32_element
ssyr2k min_n=161 max_n=1536 min_k=12289 unaligned=16 use=s_64x64_element
ssyr2k max_n=16 aligned=16 use=s_16x16
ssyr2k min_n=17 max_n=160 max_k=3072 aligned=16 use=s_16x16
ssyr2k min_n=17 max_n=160 min_k=3073 aligned=16 use=s_32x32
ssyr2k min_n=161 max_n=1536 max_k=3072 aligned=16 use=s_32x32
ssyr2k min_n=161 max_n=1536 min_k=3073 aligned=16 use=s_64x64
ssyr2k min_n=1537 max_n=12288 min_k=385 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyr2k min_n=12289 min_k=385 use=s_general
dsyr2k max_n=768 max_k=160 use=d_16x16_element
dsyr2k max_n=64 min_k=161 max_k=12288 unaligned=16 use=d_16x16_element
dsyr2k max_n=160 min_k=769 max_k=12288 aligned=16 use=d_32x32
dsyr2k min_n=161 max_n=1536 min_k=1537 max_k=12288 use=d_64x64_bulk
dsyr2k max_n=16 min_k=12289 unaligned=16 use=d_16x16_element
dsyr2k max_n=16 min_k=12289 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyr2k min_n=1537 max_n=12288 max_k=384 unaligned=16 use=d_64x64_element
dsyr2k min_n=3073 max_n=12288 min_k=769 unaligned=16 use=d_128x64_element
dsyr2k min_n=12289 unaligned=16 use=d_general
csyr2k max_n=160 use=c_16x16_element
csyr2k min_n=161 max_n=384 max_k=1536 use=c_16x16_element
csyr2k min_n=161 max_n=384 min_k=1537 use=c_32x32_element
csyr2k min_n=385 max_n=768 min_k=65 use=c_16x16_element
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=17 aligned=16 use=c_32x32
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=160 max_k=3072 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=3073 use=z_32x32
zsyr2k min_n=161 max_n=768 max_k=160 use=z_16x16
zsyr2k min_n=161 max_n=768 min_k=1537 max_k=12288 aligned=32 use=z_32x32
zsyr2k min_n=161 max_n=384 min_k=12289 use=z_64x64
zsyr2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=1537 max_n=12288 min_k=161 aligned=32 use=z_64x64
zsyr2k min_n=12289 max_k=160 use=z_general
cher2k max_n=768 unaligned=16 use=c_16x16_element
cher2k max_n=768 aligned=16 use=c_16x16
cher2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 aligned=16 use=c_32x32
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=160 max_k=3072 use=z_16x16
zher2k min_n=161 max_n=1536 max_k=64 aligned=32 use=z_32x32
zher2k min_n=161 max_n=384 min_k=769 max_k=3072 unaligned=32 use=z_64x16
zher2k min_n=769 max_n=1536 min_k=65 max_k=768 aligned=32 use=z_32x32
zher2k min_n=17 max_n=384 min_k=3073 use=z_32x32
zher2k min_n=1537 max_n=12288 max_k=384 use=z_64x32
zher2k min_n=12289 max_k=384 use=z_general
zher2k min_n=1537 max_n=12288 min_k=385 max_k=1536 aligned=32 use=z_64x64
strmm min_m=17 max_m=384 max_n=12288 min_k=161 max_k=384 use=s_triangular
strmm max_m=384 min_k=385 use=s_triangular
strmm min_m=385 use=s_triangular
dtrmm max_m=32 min_k=65 output=separate use=d_triangular
dtrmm min_m=33 max_m=768 min_k=65 max_k=384 output=separate use=d_triangular
dtrmm max_m=12288 min_n=33 max_k=160 output=in_place use=d_triangular
dtrmm min_k=161 output=in_place use=d_triangular
ctrmm min_m=33 max_m=3072 min_k=17 max_k=160 output=separate use=c_triangular
ctrmm min_m=1537 min_n=33 min_k=17 max_k=160 output=in_place use=c_triangular
ctrmm min_k=161 use=c_triangular
ztrmm max_m=768 max_n=3072 max_k=160 output=separate use=z_triangular
ztrmm max_m=768 max_n=768 max_k=32 output=in_place use=z_triangular
ztrmm max_m=12288 min_k=33 output=in_place use=z_triangular
ztrmm min_m=12289 max_n=12288 min_k=65 output=in_place use=z_triangular
strsm max_m=384 min_n=161 min_k=33 use=s_triangular
strsm min_m=385 min_k=17 use=s_triangular
dtrsm min_k=33 use=d_triangular
ctrsm max_m=768 min_n=161 min_k=65 use=c_triangular
ctrsm min_m=769 max_m=12288 min_k=161 use=c_triangular
ctrsm min_m=12289 use=c_triangular
ztrsm max_m=12288 max_n=1536 min_k=33 use=z_triangular
ztrsm min_m=12289 max_n=1536 min_k=17 use=z_triangular
ztrsm min_n=1537 use=z_triangular
any use=cublas

end
