switchblas-profile 3

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.7265
margin = 1.295
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 54.67
link_down_gbytes = 54.62
cublas_sgemm_gflops = 49552
cublas_dgemm_gflops = 59261
cublas_cgemm_gflops = 52397
cublas_zgemm_gflops = 57542

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=124
sgemm  cpu call=0 gflop=13977 a_mb=144.1 b_mb=191.7 c_mb=69.35 k1000=11.19 ramp=0
sgemm  gpu call=60.48 gflop=0 a_mb=146.1 b_mb=214 c_mb=238.7 k1000=46.11 ramp=0
dgemm  min_size=94
dgemm  cpu call=1.405 gflop=32385 a_mb=65.42 b_mb=198.1 c_mb=35.08 k1000=16.24 ramp=0
dgemm  gpu call=61.13 gflop=0 a_mb=169.4 b_mb=167.7 c_mb=201.9 k1000=43.81 ramp=0
cgemm  min_size=67
cgemm  cpu call=0 gflop=13483 a_mb=152.7 b_mb=333.3 c_mb=53.77 k1000=0 ramp=0
cgemm  gpu call=60.1 gflop=0 a_mb=176.1 b_mb=205.1 c_mb=223.6 k1000=0 ramp=5.981
zgemm  min_size=55
zgemm  cpu call=0 gflop=31807 a_mb=77.86 b_mb=94.13 c_mb=32.44 k1000=27.56 ramp=0
zgemm  gpu call=49.14 gflop=117.6 a_mb=164.2 b_mb=173.7 c_mb=214.6 k1000=40.76 ramp=0
ssymm  min_size=101
ssymm  cpu call=1.094 gflop=14028 a_mb=553.2 b_mb=225.9 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=54.15 gflop=0 a_mb=322.1 b_mb=381.9 c_mb=0 k1000=188.4 ramp=18.94
dsymm  min_size=88
dsymm  cpu call=0 gflop=32968 a_mb=225.4 b_mb=119.4 c_mb=0 k1000=41.45 ramp=0
dsymm  gpu call=47.07 gflop=372.3 a_mb=270.3 b_mb=392.8 c_mb=0 k1000=228.8 ramp=0
csymm  min_size=68
csymm  cpu call=0 gflop=14035 a_mb=569.3 b_mb=241.2 c_mb=0 k1000=0 ramp=0
csymm  gpu call=47.93 gflop=0 a_mb=326.7 b_mb=429.6 c_mb=0 k1000=251.7 ramp=0.2067
zsymm  min_size=55
zsymm  cpu call=0 gflop=29893 a_mb=195.1 b_mb=159 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=54.97 gflop=241.4 a_mb=285.5 b_mb=360.4 c_mb=0 k1000=151.2 ramp=3.991
chemm  min_size=64
chemm  cpu call=0 gflop=14252 a_mb=517.7 b_mb=169.2 c_mb=0 k1000=0 ramp=0
chemm  gpu call=53.44 gflop=0 a_mb=277.3 b_mb=400.1 c_mb=0 k1000=216.1 ramp=0
zhemm  min_size=57
zhemm  cpu call=0 gflop=30471 a_mb=260.6 b_mb=130.4 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=58.46 gflop=228.3 a_mb=331.1 b_mb=382.3 c_mb=0 k1000=56.67 ramp=0
ssyrk  min_size=110
ssyrk  cpu call=0 gflop=12843 a_mb=386.9 b_mb=0 c_mb=149.3 k1000=0 ramp=0
ssyrk  gpu call=58.93 gflop=0 a_mb=195 b_mb=0 c_mb=279.6 k1000=2.559 ramp=0
dsyrk  min_size=104
dsyrk  cpu call=0 gflop=27946 a_mb=294.8 b_mb=0 c_mb=87.68 k1000=6.986 ramp=0
dsyrk  gpu call=57.78 gflop=308.1 a_mb=154.9 b_mb=0 c_mb=255.1 k1000=12.51 ramp=0
csyrk  min_size=65
csyrk  cpu call=0 gflop=14369 a_mb=261.9 b_mb=0 c_mb=124.5 k1000=0 ramp=0
csyrk  gpu call=37.88 gflop=0 a_mb=126.1 b_mb=0 c_mb=218.5 k1000=0 ramp=76.46
zsyrk  min_size=65
zsyrk  cpu call=0 gflop=33854 a_mb=205.5 b_mb=0 c_mb=76.93 k1000=0 ramp=0
zsyrk  gpu call=34.87 gflop=0 a_mb=159.3 b_mb=0 c_mb=233.8 k1000=0 ramp=39.13
cherk  min_size=75
cherk  cpu call=0 gflop=14691 a_mb=262.4 b_mb=0 c_mb=87.43 k1000=4.695 ramp=0
cherk  gpu call=42.5 gflop=74.41 a_mb=116.6 b_mb=0 c_mb=240.9 k1000=2.855 ramp=57.51
zherk  min_size=65
zherk  cpu call=0 gflop=33384 a_mb=198.2 b_mb=0 c_mb=75.28 k1000=0 ramp=8.055
zherk  gpu call=41.83 gflop=0 a_mb=183.3 b_mb=0 c_mb=256.2 k1000=0 ramp=10.28
ssyr2k min_size=104
ssyr2k cpu call=0 gflop=13678 a_mb=421.7 b_mb=0 c_mb=230.6 k1000=32.6 ramp=0
ssyr2k gpu call=44.11 gflop=812.7 a_mb=0 b_mb=0 c_mb=242.8 k1000=88.07 ramp=103.3
dsyr2k min_size=82
dsyr2k cpu call=0 gflop=34722 a_mb=223.7 b_mb=0 c_mb=35.18 k1000=48.11 ramp=0
dsyr2k gpu call=33.75 gflop=3505 a_mb=0 b_mb=0 c_mb=167.4 k1000=98.21 ramp=103.4
csyr2k min_size=66
csyr2k cpu call=0 gflop=15137 a_mb=374 b_mb=0 c_mb=77.88 k1000=0 ramp=0
csyr2k gpu call=64.99 gflop=0 a_mb=381.5 b_mb=0 c_mb=295.3 k1000=0 ramp=0
zsyr2k min_size=51
zsyr2k cpu call=0 gflop=38092 a_mb=69.91 b_mb=0 c_mb=80.25 k1000=80.75 ramp=0
zsyr2k gpu call=25.68 gflop=1831 a_mb=133.9 b_mb=0 c_mb=128.9 k1000=19.79 ramp=115.6
cher2k min_size=63
cher2k cpu call=0 gflop=15698 a_mb=309.1 b_mb=0 c_mb=117.4 k1000=14.69 ramp=0
cher2k gpu call=67.07 gflop=338.5 a_mb=268.3 b_mb=0 c_mb=272.6 k1000=8.9 ramp=12.78
zher2k min_size=50
zher2k cpu call=0 gflop=33120 a_mb=353.2 b_mb=0 c_mb=173.6 k1000=0 ramp=0
zher2k gpu call=44.76 gflop=247.5 a_mb=291.5 b_mb=0 c_mb=238 k1000=0 ramp=47.26
strmm  min_size=192
strmm  cpu call=3.008 gflop=14554 a_mb=293.4 b_mb=0 c_mb=182.4 k1000=0 ramp=0
strmm  gpu call=69.26 gflop=457.2 a_mb=347.6 b_mb=0 c_mb=346.6 k1000=95.88 ramp=0
dtrmm  min_size=132
dtrmm  cpu call=0 gflop=32195 a_mb=220.8 b_mb=0 c_mb=184.4 k1000=0 ramp=0
dtrmm  gpu call=13.46 gflop=829.2 a_mb=262.2 b_mb=0 c_mb=334.3 k1000=129.2 ramp=89.13
ctrmm  min_size=64
ctrmm  cpu call=0 gflop=24917 a_mb=10.97 b_mb=0 c_mb=442.6 k1000=140.9 ramp=0
ctrmm  gpu call=19.88 gflop=0 a_mb=281.6 b_mb=0 c_mb=349.1 k1000=59.26 ramp=148.1
ztrmm  min_size=65
ztrmm  cpu call=20.42 gflop=43656 a_mb=101.3 b_mb=0 c_mb=327.6 k1000=0 ramp=8.868
ztrmm  gpu call=22.44 gflop=292.2 a_mb=303.6 b_mb=0 c_mb=337.9 k1000=169.5 ramp=79.51
strsm  min_size=102
strsm  cpu call=0 gflop=20207 a_mb=218.3 b_mb=0 c_mb=1529 k1000=147.9 ramp=0
strsm  gpu call=21.54 gflop=753.4 a_mb=300.6 b_mb=0 c_mb=123.4 k1000=0 ramp=269.4
dtrsm  min_size=101
dtrsm  cpu call=0 gflop=54229 a_mb=58 b_mb=0 c_mb=1348 k1000=355 ramp=0
dtrsm  gpu call=32.5 gflop=0 a_mb=312.8 b_mb=0 c_mb=352.3 k1000=137.1 ramp=87.09
ctrsm  min_size=67
ctrsm  cpu call=0 gflop=24201 a_mb=77.36 b_mb=0 c_mb=1060 k1000=261 ramp=0
ctrsm  gpu call=73.16 gflop=1369 a_mb=258.2 b_mb=0 c_mb=307.6 k1000=496.4 ramp=0
ztrsm  min_size=64
ztrsm  cpu call=0 gflop=34930 a_mb=69.14 b_mb=0 c_mb=967.1 k1000=374.1 ramp=0
ztrsm  gpu call=33.13 gflop=0 a_mb=293.2 b_mb=0 c_mb=325.2 k1000=333.6 ramp=59.73
sgetrf min_size=384
sgetrf cpu call=0 gflop=14175 a_mb=2520 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.66 a_mb=500 b_mb=0 c_mb=0 k1000=2182 ramp=0
dgetrf min_size=272
dgetrf cpu call=0 gflop=32677 a_mb=1165 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.42 a_mb=500 b_mb=0 c_mb=0 k1000=2315 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=13615 a_mb=2025 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=2342 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=31907 a_mb=1487 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=35.83 a_mb=500 b_mb=0 c_mb=0 k1000=2729 ramp=0
sgetrs min_size=192
sgetrs cpu call=0 gflop=14175 a_mb=0 b_mb=5636 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.66 a_mb=250 b_mb=500 c_mb=0 k1000=1109 ramp=0
dgetrs min_size=192
dgetrs cpu call=0 gflop=32677 a_mb=0 b_mb=6035 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.42 a_mb=250 b_mb=500 c_mb=0 k1000=1789 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=13615 a_mb=0 b_mb=4463 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=39.32 a_mb=250 b_mb=500 c_mb=0 k1000=1739 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=31907 a_mb=0 b_mb=2690 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=35.83 a_mb=250 b_mb=500 c_mb=0 k1000=2353 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=14175 a_mb=3034 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.66 a_mb=500 b_mb=500 c_mb=0 k1000=2970 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=32677 a_mb=2580 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.42 a_mb=500 b_mb=500 c_mb=0 k1000=3889 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=13615 a_mb=3330 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=39.32 a_mb=500 b_mb=500 c_mb=0 k1000=3425 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=31907 a_mb=921.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=35.83 a_mb=500 b_mb=500 c_mb=0 k1000=3704 ramp=0
spotrf min_size=384
spotrf cpu call=0 gflop=14175 a_mb=1619 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.66 a_mb=500 b_mb=0 c_mb=0 k1000=1602 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=32677 a_mb=883.3 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.42 a_mb=500 b_mb=0 c_mb=0 k1000=1814 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=13615 a_mb=1825 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=2141 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=31907 a_mb=726.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=35.83 a_mb=500 b_mb=0 c_mb=0 k1000=2493 ramp=0
spotrs min_size=192
spotrs cpu call=0 gflop=14175 a_mb=0 b_mb=5897 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.66 a_mb=250 b_mb=500 c_mb=0 k1000=1285 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=32677 a_mb=0 b_mb=5463 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.42 a_mb=250 b_mb=500 c_mb=0 k1000=1719 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=13615 a_mb=0 b_mb=3887 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=39.32 a_mb=250 b_mb=500 c_mb=0 k1000=1319 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=31907 a_mb=0 b_mb=1073 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=35.83 a_mb=250 b_mb=500 c_mb=0 k1000=1734 ramp=0
sposv  min_size=367
sposv  cpu call=0 gflop=14175 a_mb=5318 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.66 a_mb=500 b_mb=500 c_mb=0 k1000=2387 ramp=0
dposv  min_size=367
dposv  cpu call=0 gflop=32677 a_mb=4127 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.42 a_mb=500 b_mb=500 c_mb=0 k1000=3216 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=13615 a_mb=3940 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=39.32 a_mb=500 b_mb=500 c_mb=0 k1000=3097 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=31907 a_mb=1422 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=35.83 a_mb=500 b_mb=500 c_mb=0 k1000=3149 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=14175 a_mb=3671 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.66 a_mb=500 b_mb=0 c_mb=0 k1000=3470 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=32677 a_mb=3021 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.42 a_mb=500 b_mb=0 c_mb=0 k1000=3267 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=13615 a_mb=5093 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=3516 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=31907 a_mb=1968 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=35.83 a_mb=500 b_mb=0 c_mb=0 k1000=3679 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=14175 a_mb=2737 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.66 a_mb=500 b_mb=0 c_mb=0 k1000=1891 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=32677 a_mb=2004 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.42 a_mb=500 b_mb=0 c_mb=0 k1000=1866 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=13615 a_mb=3926 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=1734 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=31907 a_mb=2722 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=35.83 a_mb=500 b_mb=0 c_mb=0 k1000=2829 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=42526 a_mb=16255 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.66 a_mb=500 b_mb=0 c_mb=0 k1000=8902 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=98030 a_mb=11215 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.42 a_mb=500 b_mb=0 c_mb=0 k1000=9305 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=40845 a_mb=13459 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=8758 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=95721 a_mb=11519 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=35.83 a_mb=500 b_mb=0 c_mb=0 k1000=9658 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=42526 a_mb=16178 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.66 a_mb=500 b_mb=0 c_mb=0 k1000=9757 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=98030 a_mb=5899 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.42 a_mb=500 b_mb=0 c_mb=0 k1000=8540 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=40845 a_mb=9616 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=39.32 a_mb=500 b_mb=0 c_mb=0 k1000=8951 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=95721 a_mb=11262 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=35.83 a_mb=500 b_mb=0 c_mb=0 k1000=11032 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=42526 a_mb=42647 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.66 a_mb=500 b_mb=500 c_mb=0 k1000=11862 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=98030 a_mb=14868 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.42 a_mb=500 b_mb=500 c_mb=0 k1000=12829 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=40845 a_mb=31700 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=39.32 a_mb=500 b_mb=500 c_mb=0 k1000=12509 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=95721 a_mb=1501 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=35.83 a_mb=500 b_mb=500 c_mb=0 k1000=15666 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=42526 a_mb=23032 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.66 a_mb=250 b_mb=500 c_mb=250 k1000=10877 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=98030 a_mb=11556 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.42 a_mb=250 b_mb=500 c_mb=250 k1000=12729 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=40845 a_mb=20080 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=39.32 a_mb=250 b_mb=500 c_mb=250 k1000=12693 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=95721 a_mb=9592 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=35.83 a_mb=250 b_mb=500 c_mb=250 k1000=15349 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=118
sgemm  cpu call=0 gflop=8888 a_mb=114.8 b_mb=122.1 c_mb=60.02 k1000=31.1 ramp=21.92
sgemm  gpu call=44.94 gflop=0 a_mb=69.51 b_mb=62.22 c_mb=80.67 k1000=29.84 ramp=122.6
dgemm  min_size=104
dgemm  cpu call=0 gflop=16181 a_mb=7.569 b_mb=174.4 c_mb=23.94 k1000=30.27 ramp=44.95
dgemm  gpu call=79.6 gflop=0 a_mb=77.35 b_mb=89.58 c_mb=109.4 k1000=28.52 ramp=41.85
cgemm  min_size=77
cgemm  cpu call=0 gflop=8431 a_mb=88.25 b_mb=151 c_mb=30.08 k1000=25.85 ramp=19.11
cgemm  gpu call=15.06 gflop=202.3 a_mb=30.35 b_mb=61.03 c_mb=57.5 k1000=51.28 ramp=155.4
zgemm  min_size=68
zgemm  cpu call=13.08 gflop=16907 a_mb=57.94 b_mb=76.35 c_mb=32.76 k1000=65.62 ramp=0
zgemm  gpu call=68.86 gflop=602.5 a_mb=68.92 b_mb=73.64 c_mb=96.39 k1000=59.67 ramp=39.98
ssymm  min_size=147
ssymm  cpu call=0 gflop=8267 a_mb=371.7 b_mb=163.7 c_mb=0 k1000=0 ramp=35.35
ssymm  gpu call=0 gflop=171.3 a_mb=98.48 b_mb=0 c_mb=0 k1000=95.57 ramp=257.7
dsymm  min_size=101
dsymm  cpu call=0 gflop=16074 a_mb=345.1 b_mb=119.2 c_mb=0 k1000=104.7 ramp=0
dsymm  gpu call=67.56 gflop=0 a_mb=127.1 b_mb=178.2 c_mb=0 k1000=242 ramp=65.1
csymm  min_size=86
csymm  cpu call=5.218 gflop=8049 a_mb=295.8 b_mb=159.7 c_mb=0 k1000=0 ramp=22.4
csymm  gpu call=0 gflop=0 a_mb=94.71 b_mb=44.23 c_mb=0 k1000=154.4 ramp=235
zsymm  min_size=66
zsymm  cpu call=6.762 gflop=17307 a_mb=205 b_mb=95.67 c_mb=0 k1000=41.34 ramp=0
zsymm  gpu call=60.4 gflop=125 a_mb=182.4 b_mb=135.4 c_mb=0 k1000=138.3 ramp=91.5
chemm  min_size=85
chemm  cpu call=0 gflop=8468 a_mb=282.1 b_mb=175.1 c_mb=0 k1000=0 ramp=17.32
chemm  gpu call=0 gflop=0 a_mb=135.1 b_mb=82.58 c_mb=0 k1000=0 ramp=258.4
zhemm  min_size=65
zhemm  cpu call=0.7704 gflop=16345 a_mb=244.6 b_mb=49.63 c_mb=0 k1000=0 ramp=46.9
zhemm  gpu call=78.55 gflop=241.1 a_mb=124.7 b_mb=178.2 c_mb=0 k1000=256.9 ramp=42.56
ssyrk  min_size=109
ssyrk  cpu call=5.038 gflop=8719 a_mb=321.4 b_mb=0 c_mb=19.29 k1000=0 ramp=91.56
ssyrk  gpu call=31.71 gflop=0 a_mb=48.16 b_mb=0 c_mb=84.79 k1000=15.54 ramp=158.1
dsyrk  min_size=103
dsyrk  cpu call=29.35 gflop=14131 a_mb=398.2 b_mb=0 c_mb=52.49 k1000=0 ramp=0
dsyrk  gpu call=90.93 gflop=0 a_mb=81.07 b_mb=0 c_mb=122.3 k1000=0 ramp=33.21
csyrk  min_size=82
csyrk  cpu call=0 gflop=8454 a_mb=229.6 b_mb=0 c_mb=0.6298 k1000=0 ramp=93.49
csyrk  gpu call=13.31 gflop=0 a_mb=31.13 b_mb=0 c_mb=70.97 k1000=1.514 ramp=191.3
zsyrk  min_size=65
zsyrk  cpu call=0 gflop=18950 a_mb=171.2 b_mb=0 c_mb=0 k1000=0 ramp=80.95
zsyrk  gpu call=42.86 gflop=0 a_mb=78.62 b_mb=0 c_mb=96.28 k1000=0 ramp=111.3
cherk  min_size=64
cherk  cpu call=0 gflop=8847 a_mb=230.9 b_mb=0 c_mb=0 k1000=0 ramp=83.23
cherk  gpu call=39.2 gflop=120.4 a_mb=58.13 b_mb=0 c_mb=101 k1000=0 ramp=119.3
zherk  min_size=70
zherk  cpu call=0 gflop=18189 a_mb=219 b_mb=0 c_mb=37.95 k1000=0 ramp=63.96
zherk  gpu call=36.82 gflop=125.1 a_mb=53.12 b_mb=0 c_mb=84 k1000=9.962 ramp=119.4
ssyr2k min_size=86
ssyr2k cpu call=15.07 gflop=8083 a_mb=378.1 b_mb=0 c_mb=71.32 k1000=21.07 ramp=0
ssyr2k gpu call=36.14 gflop=177.3 a_mb=19 b_mb=0 c_mb=99.67 k1000=34.05 ramp=174.1
dsyr2k min_size=100
dsyr2k cpu call=0 gflop=15609 a_mb=499 b_mb=0 c_mb=32.09 k1000=0 ramp=0
dsyr2k gpu call=112 gflop=614.9 a_mb=140 b_mb=0 c_mb=105.2 k1000=0 ramp=51.46
csyr2k min_size=80
csyr2k cpu call=0 gflop=7351 a_mb=448.6 b_mb=0 c_mb=87.49 k1000=0 ramp=3.357
csyr2k gpu call=71.18 gflop=5.825 a_mb=182.4 b_mb=0 c_mb=111 k1000=0 ramp=85.58
zsyr2k min_size=69
zsyr2k cpu call=0 gflop=18324 a_mb=283.8 b_mb=0 c_mb=44.77 k1000=0 ramp=0.3461
zsyr2k gpu call=45.83 gflop=572.6 a_mb=93.45 b_mb=0 c_mb=78.61 k1000=0 ramp=133
cher2k min_size=74
cher2k cpu call=0.3166 gflop=7514 a_mb=407.6 b_mb=0 c_mb=49.16 k1000=0 ramp=7.825
cher2k gpu call=20.55 gflop=0 a_mb=39.72 b_mb=0 c_mb=80.32 k1000=0 ramp=218.4
zher2k min_size=74
zher2k cpu call=0 gflop=18658 a_mb=194.1 b_mb=0 c_mb=47.89 k1000=37.65 ramp=14.67
zher2k gpu call=13.97 gflop=169 a_mb=65.71 b_mb=0 c_mb=52.58 k1000=0 ramp=193.1
strmm  min_size=166
strmm  cpu call=5.435 gflop=8301 a_mb=284.9 b_mb=0 c_mb=79.18 k1000=0 ramp=21.18
strmm  gpu call=80.9 gflop=318 a_mb=103.8 b_mb=0 c_mb=120.7 k1000=77.67 ramp=155.3
dtrmm  min_size=186
dtrmm  cpu call=0 gflop=18360 a_mb=157.8 b_mb=0 c_mb=19.03 k1000=0 ramp=60.76
dtrmm  gpu call=84.2 gflop=998.6 a_mb=84.6 b_mb=0 c_mb=88.5 k1000=116.1 ramp=157.2
ctrmm  min_size=94
ctrmm  cpu call=0 gflop=12206 a_mb=127.9 b_mb=0 c_mb=183.8 k1000=26.72 ramp=55.65
ctrmm  gpu call=16.28 gflop=42.23 a_mb=84.29 b_mb=0 c_mb=44.01 k1000=3.189 ramp=326.6
ztrmm  min_size=89
ztrmm  cpu call=12.54 gflop=24461 a_mb=97.32 b_mb=0 c_mb=155.2 k1000=115.9 ramp=0
ztrmm  gpu call=0 gflop=514.7 a_mb=51.78 b_mb=0 c_mb=71.59 k1000=415.4 ramp=259.4
strsm  min_size=101
strsm  cpu call=0 gflop=7808 a_mb=254.1 b_mb=0 c_mb=1206 k1000=204.1 ramp=0
strsm  gpu call=1.408 gflop=0 a_mb=60.9 b_mb=0 c_mb=55.18 k1000=0 ramp=432.1
dtrsm  min_size=102
dtrsm  cpu call=0 gflop=31650 a_mb=96.31 b_mb=0 c_mb=559.8 k1000=297.8 ramp=0
dtrsm  gpu call=23.93 gflop=0 a_mb=90.19 b_mb=0 c_mb=77.34 k1000=105.9 ramp=273.8
ctrsm  min_size=69
ctrsm  cpu call=0 gflop=13411 a_mb=0 b_mb=0 c_mb=524.3 k1000=485.9 ramp=0
ctrsm  gpu call=0 gflop=717.8 a_mb=0 b_mb=0 c_mb=0 k1000=476.1 ramp=342.3
ztrsm  min_size=67
ztrsm  cpu call=12.78 gflop=21558 a_mb=74.58 b_mb=0 c_mb=457 k1000=252.5 ramp=0
ztrsm  gpu call=20.34 gflop=451.5 a_mb=89 b_mb=0 c_mb=66.11 k1000=189.4 ramp=265.7
sgetrf min_size=272
sgetrf cpu call=0 gflop=9036 a_mb=2630 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.66 a_mb=250 b_mb=0 c_mb=0 k1000=2636 ramp=0
dgetrf min_size=272
dgetrf cpu call=0 gflop=16389 a_mb=2028 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.42 a_mb=250 b_mb=0 c_mb=0 k1000=2743 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=8498 a_mb=2807 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=2639 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=16989 a_mb=1068 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=35.83 a_mb=250 b_mb=0 c_mb=0 k1000=2612 ramp=0
sgetrs min_size=272
sgetrs cpu call=0 gflop=9036 a_mb=0 b_mb=3080 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.66 a_mb=125 b_mb=250 c_mb=0 k1000=1473 ramp=0
dgetrs min_size=192
dgetrs cpu call=0 gflop=16389 a_mb=0 b_mb=3740 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.42 a_mb=125 b_mb=250 c_mb=0 k1000=1731 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=8498 a_mb=0 b_mb=2793 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=39.32 a_mb=125 b_mb=250 c_mb=0 k1000=1748 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=16989 a_mb=0 b_mb=495 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=35.83 a_mb=125 b_mb=250 c_mb=0 k1000=1912 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=9036 a_mb=4257 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.66 a_mb=250 b_mb=250 c_mb=0 k1000=3430 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=16389 a_mb=2713 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.42 a_mb=250 b_mb=250 c_mb=0 k1000=4082 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=8498 a_mb=3355 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=39.32 a_mb=250 b_mb=250 c_mb=0 k1000=4027 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=16989 a_mb=2224 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=35.83 a_mb=250 b_mb=250 c_mb=0 k1000=4666 ramp=0
spotrf min_size=384
spotrf cpu call=0 gflop=9036 a_mb=1512 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.66 a_mb=250 b_mb=0 c_mb=0 k1000=1515 ramp=0
dpotrf min_size=272
dpotrf cpu call=0 gflop=16389 a_mb=1710 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.42 a_mb=250 b_mb=0 c_mb=0 k1000=1605 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=8498 a_mb=1425 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=1781 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=16989 a_mb=940.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=35.83 a_mb=250 b_mb=0 c_mb=0 k1000=2119 ramp=0
spotrs min_size=272
spotrs cpu call=0 gflop=9036 a_mb=0 b_mb=2304 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.66 a_mb=125 b_mb=250 c_mb=0 k1000=1329 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=16389 a_mb=0 b_mb=3500 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.42 a_mb=125 b_mb=250 c_mb=0 k1000=1807 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=8498 a_mb=0 b_mb=1943 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=39.32 a_mb=125 b_mb=250 c_mb=0 k1000=1308 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=16989 a_mb=0 b_mb=24.29 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=35.83 a_mb=125 b_mb=250 c_mb=0 k1000=2163 ramp=0
sposv  min_size=367
sposv  cpu call=0 gflop=9036 a_mb=3788 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.66 a_mb=250 b_mb=250 c_mb=0 k1000=1872 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=16389 a_mb=2715 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.42 a_mb=250 b_mb=250 c_mb=0 k1000=2663 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=8498 a_mb=2686 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=39.32 a_mb=250 b_mb=250 c_mb=0 k1000=2500 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=16989 a_mb=2047 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=35.83 a_mb=250 b_mb=250 c_mb=0 k1000=2853 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=9036 a_mb=4679 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.66 a_mb=250 b_mb=0 c_mb=0 k1000=3644 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=16389 a_mb=3674 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.42 a_mb=250 b_mb=0 c_mb=0 k1000=3627 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=8498 a_mb=3954 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=3715 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=16989 a_mb=3430 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=35.83 a_mb=250 b_mb=0 c_mb=0 k1000=4484 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=9036 a_mb=5266 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.66 a_mb=250 b_mb=0 c_mb=0 k1000=2381 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=16389 a_mb=3313 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.42 a_mb=250 b_mb=0 c_mb=0 k1000=2098 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=8498 a_mb=5027 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=2273 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=16989 a_mb=3562 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=35.83 a_mb=250 b_mb=0 c_mb=0 k1000=3074 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=27108 a_mb=18726 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.66 a_mb=250 b_mb=0 c_mb=0 k1000=9747 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=49168 a_mb=12378 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.42 a_mb=250 b_mb=0 c_mb=0 k1000=9244 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=25494 a_mb=17622 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=9163 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=50968 a_mb=17042 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=35.83 a_mb=250 b_mb=0 c_mb=0 k1000=10150 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=27108 a_mb=17618 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.66 a_mb=250 b_mb=0 c_mb=0 k1000=9814 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=49168 a_mb=13027 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.42 a_mb=250 b_mb=0 c_mb=0 k1000=9462 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=25494 a_mb=17021 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=39.32 a_mb=250 b_mb=0 c_mb=0 k1000=9265 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=50968 a_mb=18181 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=35.83 a_mb=250 b_mb=0 c_mb=0 k1000=11392 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=27108 a_mb=60855 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.66 a_mb=250 b_mb=250 c_mb=0 k1000=11591 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=49168 a_mb=38810 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.42 a_mb=250 b_mb=250 c_mb=0 k1000=12734 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=25494 a_mb=52230 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=39.32 a_mb=250 b_mb=250 c_mb=0 k1000=11906 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=50968 a_mb=27169 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=35.83 a_mb=250 b_mb=250 c_mb=0 k1000=14429 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=27108 a_mb=29972 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.66 a_mb=125 b_mb=250 c_mb=125 k1000=12155 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=49168 a_mb=17650 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.42 a_mb=125 b_mb=250 c_mb=125 k1000=12926 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=25494 a_mb=28820 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=39.32 a_mb=125 b_mb=250 c_mb=125 k1000=11754 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=50968 a_mb=20814 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=35.83 a_mb=125 b_mb=250 c_mb=125 k1000=14631 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=128
sgemm  cpu call=6.106 gflop=5498 a_mb=21.86 b_mb=46.05 c_mb=2.402 k1000=41.93 ramp=39.7
sgemm  gpu call=56.46 gflop=0 a_mb=7.288 b_mb=20.67 c_mb=30.06 k1000=0 ramp=144.3
dgemm  min_size=96
dgemm  cpu call=18.33 gflop=9760 a_mb=20.6 b_mb=100.9 c_mb=27.86 k1000=38.4 ramp=0
dgemm  gpu call=156.4 gflop=149 a_mb=29.9 b_mb=42.86 c_mb=51.61 k1000=0 ramp=23.16
cgemm  min_size=103
cgemm  cpu call=17.03 gflop=4770 a_mb=46.9 b_mb=70.13 c_mb=6.605 k1000=67.22 ramp=0
cgemm  gpu call=36.34 gflop=36.24 a_mb=0 b_mb=8.195 c_mb=3.052 k1000=14.47 ramp=173.8
zgemm  min_size=64
zgemm  cpu call=16.91 gflop=9189 a_mb=25.15 b_mb=79.08 c_mb=14.97 k1000=88.94 ramp=5.23
zgemm  gpu call=87.2 gflop=203.7 a_mb=13.26 b_mb=27.98 c_mb=34.62 k1000=0 ramp=97.49
ssymm  min_size=189
ssymm  cpu call=18.46 gflop=4771 a_mb=180.4 b_mb=101.7 c_mb=0 k1000=55.58 ramp=0
ssymm  gpu call=72.66 gflop=28.47 a_mb=31.02 b_mb=0 c_mb=0 k1000=104.5 ramp=167.5
dsymm  min_size=102
dsymm  cpu call=0 gflop=8274 a_mb=164.8 b_mb=91.43 c_mb=0 k1000=138.9 ramp=11.54
dsymm  gpu call=62.21 gflop=67.44 a_mb=36.94 b_mb=0 c_mb=0 k1000=131.1 ramp=176.7
csymm  min_size=111
csymm  cpu call=6.008 gflop=4811 a_mb=103.9 b_mb=89.2 c_mb=0 k1000=146.3 ramp=0
csymm  gpu call=15.29 gflop=0 a_mb=11.71 b_mb=0 c_mb=0 k1000=201.9 ramp=224.9
zsymm  min_size=98
zsymm  cpu call=5.899 gflop=9654 a_mb=72.59 b_mb=0 c_mb=0 k1000=0 ramp=42.65
zsymm  gpu call=58.14 gflop=138.8 a_mb=25.84 b_mb=0 c_mb=0 k1000=268.9 ramp=152.2
chemm  min_size=122
chemm  cpu call=12.96 gflop=4508 a_mb=129.3 b_mb=67.37 c_mb=0 k1000=118.5 ramp=0
chemm  gpu call=37.7 gflop=56.14 a_mb=15.86 b_mb=0 c_mb=0 k1000=206.3 ramp=184.1
zhemm  min_size=101
zhemm  cpu call=0 gflop=9848 a_mb=51.74 b_mb=32.81 c_mb=0 k1000=188.4 ramp=6.001
zhemm  gpu call=39.37 gflop=163 a_mb=18.46 b_mb=27.56 c_mb=0 k1000=310.8 ramp=152
ssyrk  min_size=120
ssyrk  cpu call=0 gflop=3859 a_mb=384.4 b_mb=0 c_mb=23.83 k1000=0 ramp=71.54
ssyrk  gpu call=60.66 gflop=15.57 a_mb=18.84 b_mb=0 c_mb=49.49 k1000=14.79 ramp=122.9
dsyrk  min_size=107
dsyrk  cpu call=2.805 gflop=7760 a_mb=314 b_mb=0 c_mb=8.7 k1000=16.69 ramp=69.31
dsyrk  gpu call=56.1 gflop=143.7 a_mb=1.435 b_mb=0 c_mb=30.25 k1000=18.15 ramp=141.3
csyrk  min_size=81
csyrk  cpu call=0 gflop=4096 a_mb=257.3 b_mb=0 c_mb=25.25 k1000=24.68 ramp=49.84
csyrk  gpu call=7.335 gflop=0 a_mb=0 b_mb=0 c_mb=6.346 k1000=1.229 ramp=230.5
zsyrk  min_size=73
zsyrk  cpu call=0 gflop=7567 a_mb=282.2 b_mb=0 c_mb=55.64 k1000=39.01 ramp=32.75
zsyrk  gpu call=40.68 gflop=144.1 a_mb=0 b_mb=0 c_mb=14.49 k1000=9.302 ramp=172.7
cherk  min_size=86
cherk  cpu call=0 gflop=3811 a_mb=277.7 b_mb=0 c_mb=28.94 k1000=47.24 ramp=41.66
cherk  gpu call=24.28 gflop=0 a_mb=0 b_mb=0 c_mb=28.09 k1000=16.54 ramp=192.2
zherk  min_size=67
zherk  cpu call=0 gflop=6926 a_mb=374 b_mb=0 c_mb=45.28 k1000=0 ramp=22.02
zherk  gpu call=32.47 gflop=0 a_mb=15.51 b_mb=0 c_mb=18.64 k1000=0 ramp=175
ssyr2k min_size=145
ssyr2k cpu call=0 gflop=4014 a_mb=408.7 b_mb=0 c_mb=26.93 k1000=17.69 ramp=39.14
ssyr2k gpu call=67.04 gflop=0 a_mb=0 b_mb=0 c_mb=39.62 k1000=26.67 ramp=158.3
dsyr2k min_size=89
dsyr2k cpu call=0 gflop=6724 a_mb=523.6 b_mb=0 c_mb=45.98 k1000=0 ramp=0
dsyr2k gpu call=113.6 gflop=126.3 a_mb=69.73 b_mb=0 c_mb=50.12 k1000=0 ramp=77.66
csyr2k min_size=81
csyr2k cpu call=0 gflop=3344 a_mb=502.5 b_mb=0 c_mb=49.98 k1000=2.735 ramp=0
csyr2k gpu call=65.14 gflop=0 a_mb=28.08 b_mb=0 c_mb=29.01 k1000=0 ramp=161.9
zsyr2k min_size=85
zsyr2k cpu call=0 gflop=9591 a_mb=222.4 b_mb=0 c_mb=36.83 k1000=25.81 ramp=3.117
zsyr2k gpu call=40.26 gflop=202.2 a_mb=0 b_mb=0 c_mb=15.12 k1000=0 ramp=181.1
cher2k min_size=104
cher2k cpu call=2.502 gflop=3716 a_mb=391.2 b_mb=0 c_mb=36.27 k1000=0 ramp=0
cher2k gpu call=36.39 gflop=0 a_mb=0 b_mb=0 c_mb=25.21 k1000=4.705 ramp=203
zher2k min_size=82
zher2k cpu call=4.182 gflop=8857 a_mb=311.8 b_mb=0 c_mb=33.12 k1000=0 ramp=0
zher2k gpu call=63.98 gflop=131.6 a_mb=20.59 b_mb=0 c_mb=22.92 k1000=0 ramp=150.6
strmm  min_size=245
strmm  cpu call=6.698 gflop=4484 a_mb=259.9 b_mb=0 c_mb=46.52 k1000=0 ramp=19.65
strmm  gpu call=70.33 gflop=167.8 a_mb=20.05 b_mb=0 c_mb=0 k1000=0.4475 ramp=249.9
dtrmm  min_size=167
dtrmm  cpu call=0 gflop=9609 a_mb=218 b_mb=0 c_mb=22.64 k1000=0 ramp=24.76
dtrmm  gpu call=109.4 gflop=344.3 a_mb=37.52 b_mb=0 c_mb=27.12 k1000=2.183 ramp=187
ctrmm  min_size=133
ctrmm  cpu call=0 gflop=6470 a_mb=87.82 b_mb=0 c_mb=122.1 k1000=171.2 ramp=0
ctrmm  gpu call=42.15 gflop=35.21 a_mb=0 b_mb=0 c_mb=1.304 k1000=42.83 ramp=287.5
ztrmm  min_size=117
ztrmm  cpu call=18.2 gflop=11600 a_mb=146 b_mb=0 c_mb=132.7 k1000=0 ramp=0
ztrmm  gpu call=3.731 gflop=67.4 a_mb=0 b_mb=0 c_mb=0 k1000=253.2 ramp=315.6
strsm  min_size=117
strsm  cpu call=0 gflop=5025 a_mb=255.9 b_mb=0 c_mb=490.5 k1000=281.9 ramp=0
strsm  gpu call=51.49 gflop=0 a_mb=10.07 b_mb=0 c_mb=0 k1000=0 ramp=330.4
dtrsm  min_size=107
dtrsm  cpu call=0 gflop=18475 a_mb=71.39 b_mb=0 c_mb=189.2 k1000=471.8 ramp=0
dtrsm  gpu call=69.15 gflop=374.9 a_mb=13.92 b_mb=0 c_mb=0 k1000=87.03 ramp=253.6
ctrsm  min_size=90
ctrsm  cpu call=0 gflop=5212 a_mb=147.2 b_mb=0 c_mb=453.2 k1000=389.2 ramp=0
ctrsm  gpu call=91.83 gflop=94.99 a_mb=0 b_mb=0 c_mb=0 k1000=330.9 ramp=266.9
ztrsm  min_size=98
ztrsm  cpu call=25.3 gflop=11820 a_mb=155.6 b_mb=0 c_mb=229.3 k1000=71.77 ramp=0
ztrsm  gpu call=35.65 gflop=114.5 a_mb=14.17 b_mb=0 c_mb=0 k1000=205.6 ramp=280.1
sgetrf min_size=384
sgetrf cpu call=0 gflop=5538 a_mb=1488 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.66 a_mb=125 b_mb=0 c_mb=0 k1000=2302 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=9907 a_mb=1427 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.42 a_mb=125 b_mb=0 c_mb=0 k1000=2989 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=4801 a_mb=1379 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=2800 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=9249 a_mb=686.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=35.83 a_mb=125 b_mb=0 c_mb=0 k1000=3360 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=5538 a_mb=0 b_mb=958 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.66 a_mb=62.5 b_mb=125 c_mb=0 k1000=1340 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=9907 a_mb=0 b_mb=1447 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.42 a_mb=62.5 b_mb=125 c_mb=0 k1000=1957 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=4801 a_mb=0 b_mb=732.2 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=39.32 a_mb=62.5 b_mb=125 c_mb=0 k1000=1573 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=9249 a_mb=0 b_mb=754.9 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=35.83 a_mb=62.5 b_mb=125 c_mb=0 k1000=2364 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=5538 a_mb=3224 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.66 a_mb=125 b_mb=125 c_mb=0 k1000=3567 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=9907 a_mb=1823 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.42 a_mb=125 b_mb=125 c_mb=0 k1000=4031 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=4801 a_mb=2755 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=39.32 a_mb=125 b_mb=125 c_mb=0 k1000=3728 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=9249 a_mb=1909 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=35.83 a_mb=125 b_mb=125 c_mb=0 k1000=4929 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=5538 a_mb=1278 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.66 a_mb=125 b_mb=0 c_mb=0 k1000=1406 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=9907 a_mb=1170 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.42 a_mb=125 b_mb=0 c_mb=0 k1000=1555 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=4801 a_mb=1022 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=1634 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=9249 a_mb=1047 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=35.83 a_mb=125 b_mb=0 c_mb=0 k1000=2175 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=5538 a_mb=0 b_mb=1732 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.66 a_mb=62.5 b_mb=125 c_mb=0 k1000=1340 ramp=0
dpotrs min_size=272
dpotrs cpu call=0 gflop=9907 a_mb=0 b_mb=1907 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.42 a_mb=62.5 b_mb=125 c_mb=0 k1000=1633 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=4801 a_mb=0 b_mb=979.2 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=39.32 a_mb=62.5 b_mb=125 c_mb=0 k1000=1329 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=9249 a_mb=0 b_mb=702.6 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=35.83 a_mb=62.5 b_mb=125 c_mb=0 k1000=2183 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=5538 a_mb=2632 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.66 a_mb=125 b_mb=125 c_mb=0 k1000=1830 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=9907 a_mb=1793 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.42 a_mb=125 b_mb=125 c_mb=0 k1000=2377 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=4801 a_mb=2418 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=39.32 a_mb=125 b_mb=125 c_mb=0 k1000=2569 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=9249 a_mb=1334 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=35.83 a_mb=125 b_mb=125 c_mb=0 k1000=3078 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=5538 a_mb=4098 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.66 a_mb=125 b_mb=0 c_mb=0 k1000=3813 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=9907 a_mb=3313 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.42 a_mb=125 b_mb=0 c_mb=0 k1000=3941 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=4801 a_mb=3720 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=3867 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=9249 a_mb=4385 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=35.83 a_mb=125 b_mb=0 c_mb=0 k1000=4397 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=5538 a_mb=4660 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.66 a_mb=125 b_mb=0 c_mb=0 k1000=2386 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=9907 a_mb=3647 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.42 a_mb=125 b_mb=0 c_mb=0 k1000=2102 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=4801 a_mb=3533 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=2589 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=9249 a_mb=4434 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=35.83 a_mb=125 b_mb=0 c_mb=0 k1000=3440 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=16613 a_mb=18903 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.66 a_mb=125 b_mb=0 c_mb=0 k1000=9624 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=29721 a_mb=13579 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.42 a_mb=125 b_mb=0 c_mb=0 k1000=9292 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=14403 a_mb=21106 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=9011 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=27746 a_mb=20403 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=35.83 a_mb=125 b_mb=0 c_mb=0 k1000=10374 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=16613 a_mb=24325 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.66 a_mb=125 b_mb=0 c_mb=0 k1000=9505 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=29721 a_mb=13825 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.42 a_mb=125 b_mb=0 c_mb=0 k1000=9559 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=14403 a_mb=20560 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=39.32 a_mb=125 b_mb=0 c_mb=0 k1000=9133 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=27746 a_mb=20434 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=35.83 a_mb=125 b_mb=0 c_mb=0 k1000=11613 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=16613 a_mb=64822 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.66 a_mb=125 b_mb=125 c_mb=0 k1000=11838 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=29721 a_mb=35903 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.42 a_mb=125 b_mb=125 c_mb=0 k1000=12792 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=14403 a_mb=48495 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=39.32 a_mb=125 b_mb=125 c_mb=0 k1000=11274 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=27746 a_mb=35575 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=35.83 a_mb=125 b_mb=125 c_mb=0 k1000=15367 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=16613 a_mb=30171 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.66 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11222 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=29721 a_mb=21679 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.42 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=12870 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=14403 a_mb=31835 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=39.32 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=12121 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=27746 a_mb=24480 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=35.83 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=14363 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=193
sgemm  cpu call=6.775 gflop=3064 a_mb=5.2 b_mb=0 c_mb=2.061 k1000=64.48 ramp=45.34
sgemm  gpu call=94.13 gflop=0 a_mb=10.69 b_mb=6.154 c_mb=21.88 k1000=9.35 ramp=92.26
dgemm  min_size=110
dgemm  cpu call=20.84 gflop=5365 a_mb=8.617 b_mb=6.338 c_mb=28.2 k1000=106.7 ramp=0
dgemm  gpu call=110.9 gflop=145.8 a_mb=9.2 b_mb=5.153 c_mb=14.11 k1000=15.29 ramp=80.46
cgemm  min_size=104
cgemm  cpu call=0 gflop=2556 a_mb=0 b_mb=2.173 c_mb=4.626 k1000=80.85 ramp=43.77
cgemm  gpu call=38.4 gflop=0 a_mb=0 b_mb=0 c_mb=3.891 k1000=0.03445 ramp=149.5
zgemm  min_size=70
zgemm  cpu call=14.63 gflop=5515 a_mb=10.23 b_mb=1.539 c_mb=11.2 k1000=155.8 ramp=7.038
zgemm  gpu call=90.85 gflop=236.9 a_mb=0.6448 b_mb=0 c_mb=5.219 k1000=0 ramp=106.8
ssymm  min_size=203
ssymm  cpu call=0 gflop=2935 a_mb=102 b_mb=11.82 c_mb=0 k1000=27.51 ramp=54.32
ssymm  gpu call=59.27 gflop=0 a_mb=18.32 b_mb=0 c_mb=0 k1000=94.71 ramp=151.5
dsymm  min_size=159
dsymm  cpu call=22.1 gflop=5456 a_mb=74.66 b_mb=27.1 c_mb=0 k1000=23.3 ramp=0
dsymm  gpu call=88.82 gflop=30.9 a_mb=12.06 b_mb=0 c_mb=0 k1000=105.5 ramp=134.2
csymm  min_size=124
csymm  cpu call=0.8525 gflop=2412 a_mb=55.38 b_mb=74.76 c_mb=0 k1000=217.4 ramp=0
csymm  gpu call=45.31 gflop=0 a_mb=2.322 b_mb=0 c_mb=0 k1000=136.2 ramp=167.2
zsymm  min_size=147
zsymm  cpu call=13.71 gflop=5023 a_mb=11.41 b_mb=24.17 c_mb=0 k1000=137.7 ramp=6.593
zsymm  gpu call=52.25 gflop=22.87 a_mb=7.965 b_mb=0 c_mb=0 k1000=238 ramp=141.3
chemm  min_size=165
chemm  cpu call=3.427 gflop=2608 a_mb=56.14 b_mb=0 c_mb=0 k1000=103.6 ramp=32.71
chemm  gpu call=56.17 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=195.3 ramp=145.2
zhemm  min_size=132
zhemm  cpu call=16.12 gflop=4954 a_mb=47.65 b_mb=31.57 c_mb=0 k1000=126.4 ramp=0
zhemm  gpu call=45.46 gflop=2.451 a_mb=9.348 b_mb=0 c_mb=0 k1000=237 ramp=158.7
ssyrk  min_size=102
ssyrk  cpu call=14.88 gflop=2165 a_mb=232.5 b_mb=0 c_mb=8.186 k1000=30.78 ramp=47.7
ssyrk  gpu call=49.99 gflop=0 a_mb=1.703 b_mb=0 c_mb=17.02 k1000=0 ramp=148.8
dsyrk  min_size=111
dsyrk  cpu call=0 gflop=4124 a_mb=224.1 b_mb=0 c_mb=1.411 k1000=35.13 ramp=76.55
dsyrk  gpu call=83.65 gflop=0 a_mb=17.8 b_mb=0 c_mb=20.01 k1000=7.207 ramp=98.25
csyrk  min_size=74
csyrk  cpu call=31.25 gflop=1887 a_mb=210.9 b_mb=0 c_mb=28.6 k1000=79.5 ramp=0
csyrk  gpu call=23.4 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=8.257 ramp=191.4
zsyrk  min_size=67
zsyrk  cpu call=45.44 gflop=3446 a_mb=258.8 b_mb=0 c_mb=18.73 k1000=84.32 ramp=0
zsyrk  gpu call=70.69 gflop=0 a_mb=17.87 b_mb=0 c_mb=15.62 k1000=0 ramp=111.3
cherk  min_size=71
cherk  cpu call=21.72 gflop=1241 a_mb=354 b_mb=0 c_mb=47.43 k1000=56.69 ramp=0
cherk  gpu call=40.84 gflop=0 a_mb=5.795 b_mb=0 c_mb=13.76 k1000=2.256 ramp=152.8
zherk  min_size=64
zherk  cpu call=74.42 gflop=3866 a_mb=196.7 b_mb=0 c_mb=10.8 k1000=52.44 ramp=0
zherk  gpu call=49.65 gflop=60.92 a_mb=0 b_mb=0 c_mb=8.39 k1000=10.76 ramp=137.3
ssyr2k min_size=104
ssyr2k cpu call=6.58 gflop=2222 a_mb=458.2 b_mb=0 c_mb=21.76 k1000=13.2 ramp=0
ssyr2k gpu call=72.37 gflop=0 a_mb=0 b_mb=0 c_mb=16.63 k1000=16.88 ramp=145
dsyr2k min_size=108
dsyr2k cpu call=0 gflop=4646 a_mb=377.3 b_mb=0 c_mb=6.429 k1000=41.91 ramp=12.26
dsyr2k gpu call=104.9 gflop=15.34 a_mb=28.04 b_mb=0 c_mb=14.94 k1000=14.76 ramp=100.6
csyr2k min_size=88
csyr2k cpu call=0 gflop=2019 a_mb=396.6 b_mb=0 c_mb=16.43 k1000=25.86 ramp=14.82
csyr2k gpu call=52.02 gflop=0 a_mb=0 b_mb=0 c_mb=15.12 k1000=5.209 ramp=160.5
zsyr2k min_size=88
zsyr2k cpu call=9.853 gflop=4726 a_mb=250.4 b_mb=0 c_mb=13.44 k1000=23.4 ramp=0
zsyr2k gpu call=46.19 gflop=27.55 a_mb=0 b_mb=0 c_mb=0.4768 k1000=1.247 ramp=173.3
cher2k min_size=88
cher2k cpu call=0 gflop=1957 a_mb=399.2 b_mb=0 c_mb=22.98 k1000=17.28 ramp=0
cher2k gpu call=58.52 gflop=0 a_mb=0 b_mb=0 c_mb=8.433 k1000=0 ramp=158.3
zher2k min_size=87
zher2k cpu call=2.12 gflop=4736 a_mb=254 b_mb=0 c_mb=12.45 k1000=23.34 ramp=13.36
zher2k gpu call=64.79 gflop=22.18 a_mb=0 b_mb=0 c_mb=6.846 k1000=6.148 ramp=148.5
strmm  min_size=160
strmm  cpu call=0 gflop=2417 a_mb=240.8 b_mb=0 c_mb=21.62 k1000=73.59 ramp=21.41
strmm  gpu call=85.91 gflop=3.981 a_mb=1.249 b_mb=0 c_mb=2.676 k1000=0 ramp=214.9
dtrmm  min_size=154
dtrmm  cpu call=13.02 gflop=5482 a_mb=221.5 b_mb=0 c_mb=10.47 k1000=0 ramp=0
dtrmm  gpu call=131.6 gflop=385 a_mb=6.255 b_mb=0 c_mb=0 k1000=11.48 ramp=164.4
ctrmm  min_size=132
ctrmm  cpu call=0 gflop=3721 a_mb=156.3 b_mb=0 c_mb=30.3 k1000=126 ramp=17.29
ctrmm  gpu call=69.68 gflop=0 a_mb=0 b_mb=0 c_mb=1.017 k1000=0 ramp=229.6
ztrmm  min_size=157
ztrmm  cpu call=19.24 gflop=6273 a_mb=146.3 b_mb=0 c_mb=41.58 k1000=0.6783 ramp=2.693
ztrmm  gpu call=78.15 gflop=22.47 a_mb=0 b_mb=0 c_mb=19.38 k1000=226.2 ramp=191.8
strsm  min_size=187
strsm  cpu call=16.34 gflop=3321 a_mb=260.1 b_mb=0 c_mb=275.7 k1000=127.3 ramp=0
strsm  gpu call=65.81 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=297.9
dtrsm  min_size=152
dtrsm  cpu call=0 gflop=9273 a_mb=179.9 b_mb=0 c_mb=124.7 k1000=146.6 ramp=25.83
dtrsm  gpu call=111.3 gflop=133.6 a_mb=3.26 b_mb=0 c_mb=0 k1000=84.22 ramp=177.2
ctrsm  min_size=118
ctrsm  cpu call=0 gflop=2438 a_mb=219.2 b_mb=0 c_mb=270.2 k1000=329.8 ramp=0
ctrsm  gpu call=30.03 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=369.6 ramp=281.5
ztrsm  min_size=134
ztrsm  cpu call=0 gflop=4789 a_mb=216 b_mb=0 c_mb=149.4 k1000=278.7 ramp=0
ztrsm  gpu call=69.77 gflop=116.1 a_mb=2.41 b_mb=0 c_mb=0 k1000=180.7 ramp=216.7
sgetrf min_size=384
sgetrf cpu call=0 gflop=3074 a_mb=1528 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.66 a_mb=62.5 b_mb=0 c_mb=0 k1000=2428 ramp=0
dgetrf min_size=272
dgetrf cpu call=0 gflop=5410 a_mb=1022 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.42 a_mb=62.5 b_mb=0 c_mb=0 k1000=2783 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=2560 a_mb=1025 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=39.32 a_mb=62.5 b_mb=0 c_mb=0 k1000=2684 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=5527 a_mb=407.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=35.83 a_mb=62.5 b_mb=0 c_mb=0 k1000=3068 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=3074 a_mb=0 b_mb=837.8 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.66 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1437 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=5410 a_mb=0 b_mb=840 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.42 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1646 ramp=0
cgetrs min_size=408
cgetrs cpu call=0 gflop=702.4 a_mb=0 b_mb=106.6 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=39.32 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2734 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=5527 a_mb=0 b_mb=138.5 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=35.83 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2126 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=3074 a_mb=2123 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.66 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3267 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=5410 a_mb=1259 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.42 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4250 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=702.4 a_mb=1414 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=39.32 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=7159 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=5527 a_mb=779.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=35.83 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4816 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=3074 a_mb=919.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.66 a_mb=62.5 b_mb=0 c_mb=0 k1000=1230 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=5410 a_mb=815.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.42 a_mb=62.5 b_mb=0 c_mb=0 k1000=1553 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=2560 a_mb=932.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=39.32 a_mb=62.5 b_mb=0 c_mb=0 k1000=1617 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=5527 a_mb=492.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=35.83 a_mb=62.5 b_mb=0 c_mb=0 k1000=1910 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=3074 a_mb=0 b_mb=622 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.66 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1211 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=5410 a_mb=0 b_mb=752.1 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.42 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1386 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=702.4 a_mb=0 b_mb=556.5 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=39.32 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2833 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=5527 a_mb=0 b_mb=39.87 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=35.83 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1692 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=3074 a_mb=1775 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.66 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=1843 ramp=0
dposv  min_size=655
dposv  cpu call=0 gflop=5410 a_mb=1457 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.42 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2235 ramp=0
cposv  min_size=551
cposv  cpu call=0 gflop=702.4 a_mb=663.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=39.32 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4203 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=5527 a_mb=1090 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=35.83 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3139 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=3074 a_mb=4274 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.66 a_mb=62.5 b_mb=0 c_mb=0 k1000=3801 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=5410 a_mb=3157 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.42 a_mb=62.5 b_mb=0 c_mb=0 k1000=3933 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=2560 a_mb=4109 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=39.32 a_mb=62.5 b_mb=0 c_mb=0 k1000=3973 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=5527 a_mb=4348 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=35.83 a_mb=62.5 b_mb=0 c_mb=0 k1000=4422 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=3074 a_mb=5112 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.66 a_mb=62.5 b_mb=0 c_mb=0 k1000=2720 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=5410 a_mb=3234 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.42 a_mb=62.5 b_mb=0 c_mb=0 k1000=2712 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=702.4 a_mb=2972 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=39.32 a_mb=62.5 b_mb=0 c_mb=0 k1000=5354 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=5527 a_mb=4509 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=35.83 a_mb=62.5 b_mb=0 c_mb=0 k1000=3467 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=9221 a_mb=23885 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.66 a_mb=62.5 b_mb=0 c_mb=0 k1000=8992 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=16231 a_mb=15286 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.42 a_mb=62.5 b_mb=0 c_mb=0 k1000=9310 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=2107 a_mb=12820 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=39.32 a_mb=62.5 b_mb=0 c_mb=0 k1000=18379 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=16582 a_mb=21402 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=35.83 a_mb=62.5 b_mb=0 c_mb=0 k1000=10996 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=9221 a_mb=22536 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.66 a_mb=62.5 b_mb=0 c_mb=0 k1000=9736 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=16231 a_mb=14991 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.42 a_mb=62.5 b_mb=0 c_mb=0 k1000=9395 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=7679 a_mb=26600 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=39.32 a_mb=62.5 b_mb=0 c_mb=0 k1000=9321 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=16582 a_mb=20425 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=35.83 a_mb=62.5 b_mb=0 c_mb=0 k1000=11485 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=9221 a_mb=65278 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.66 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=10879 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=16231 a_mb=33806 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.42 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=12552 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=2107 a_mb=22827 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=39.32 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=23331 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=16582 a_mb=36139 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=35.83 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=14271 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=9221 a_mb=34641 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.66 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11453 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=16231 a_mb=21597 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.42 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=12344 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=2107 a_mb=16443 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=39.32 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=23600 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=16582 a_mb=27810 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=35.83 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=15384 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=186
sgemm  cpu call=7.733 gflop=1612 a_mb=2.722 b_mb=0 c_mb=0 k1000=53.01 ramp=47.67
sgemm  gpu call=73.68 gflop=0 a_mb=11.84 b_mb=9.88 c_mb=12.83 k1000=11.89 ramp=83.2
dgemm  min_size=120
dgemm  cpu call=24.4 gflop=2886 a_mb=8.367 b_mb=19.22 c_mb=16.1 k1000=98.67 ramp=0
dgemm  gpu call=107.8 gflop=0 a_mb=19.47 b_mb=20.68 c_mb=17.93 k1000=0 ramp=49.56
cgemm  min_size=97
cgemm  cpu call=16.39 gflop=1400 a_mb=0 b_mb=7.609 c_mb=6.884 k1000=139.5 ramp=13.38
cgemm  gpu call=67.33 gflop=0 a_mb=11.92 b_mb=14.57 c_mb=12.49 k1000=1.676 ramp=88.62
zgemm  min_size=88
zgemm  cpu call=18.54 gflop=2707 a_mb=0 b_mb=0 c_mb=4.33 k1000=169.4 ramp=22.09
zgemm  gpu call=75.02 gflop=9.606 a_mb=16.92 b_mb=18.68 c_mb=15.21 k1000=0 ramp=71.03
ssymm  min_size=234
ssymm  cpu call=20.68 gflop=1881 a_mb=25.54 b_mb=0 c_mb=0 k1000=32.5 ramp=25.43
ssymm  gpu call=70.24 gflop=9.636 a_mb=18.56 b_mb=0 c_mb=0 k1000=12.99 ramp=126.4
dsymm  min_size=148
dsymm  cpu call=26.89 gflop=3129 a_mb=22.4 b_mb=6.271 c_mb=0 k1000=111.2 ramp=0
dsymm  gpu call=88.16 gflop=55.63 a_mb=16.66 b_mb=10.26 c_mb=0 k1000=75.51 ramp=90.88
csymm  min_size=152
csymm  cpu call=11.11 gflop=1624 a_mb=21.05 b_mb=0 c_mb=0 k1000=142.2 ramp=12.94
csymm  gpu call=54.43 gflop=6.188 a_mb=15.5 b_mb=0 c_mb=0 k1000=67.52 ramp=129.1
zsymm  min_size=120
zsymm  cpu call=23.83 gflop=2972 a_mb=3.751 b_mb=12.9 c_mb=0 k1000=148.6 ramp=0
zsymm  gpu call=62.78 gflop=56.73 a_mb=14.86 b_mb=0 c_mb=0 k1000=105.5 ramp=111.9
chemm  min_size=162
chemm  cpu call=13.16 gflop=1627 a_mb=0 b_mb=0 c_mb=0 k1000=166.2 ramp=12.1
chemm  gpu call=68.45 gflop=18.52 a_mb=16.09 b_mb=0 c_mb=0 k1000=58.34 ramp=114.7
zhemm  min_size=125
zhemm  cpu call=20.99 gflop=3080 a_mb=6.764 b_mb=0 c_mb=0 k1000=120.1 ramp=5.544
zhemm  gpu call=41.09 gflop=50.31 a_mb=11.53 b_mb=0.4869 c_mb=0 k1000=132.1 ramp=131.2
ssyrk  min_size=115
ssyrk  cpu call=59.95 gflop=903.5 a_mb=259.6 b_mb=0 c_mb=12.79 k1000=20.58 ramp=0
ssyrk  gpu call=52.15 gflop=8.256 a_mb=1.236 b_mb=0 c_mb=9.472 k1000=3.486 ramp=128.4
dsyrk  min_size=112
dsyrk  cpu call=42.75 gflop=2429 a_mb=101.8 b_mb=0 c_mb=6.473 k1000=519.4 ramp=26.92
dsyrk  gpu call=85.3 gflop=13.4 a_mb=12.22 b_mb=0 c_mb=14.1 k1000=0 ramp=88.59
csyrk  min_size=74
csyrk  cpu call=41.62 gflop=417.7 a_mb=432.3 b_mb=0 c_mb=28.42 k1000=0 ramp=0
csyrk  gpu call=36.19 gflop=1.304 a_mb=3.123 b_mb=0 c_mb=7.672 k1000=0.6625 ramp=141.1
zsyrk  min_size=64
zsyrk  cpu call=60.13 gflop=1206 a_mb=312.9 b_mb=0 c_mb=12.89 k1000=174.1 ramp=23.73
zsyrk  gpu call=42.71 gflop=7.452 a_mb=9.81 b_mb=0 c_mb=11.71 k1000=3.238 ramp=118.6
cherk  min_size=72
cherk  cpu call=40.21 gflop=669.4 a_mb=388.8 b_mb=0 c_mb=12.94 k1000=0 ramp=15.43
cherk  gpu call=31.45 gflop=0.3117 a_mb=0 b_mb=0 c_mb=6.557 k1000=0 ramp=152.3
zherk  min_size=73
zherk  cpu call=97.79 gflop=1558 a_mb=252.6 b_mb=0 c_mb=8.739 k1000=56.29 ramp=0
zherk  gpu call=69.86 gflop=20.1 a_mb=12.58 b_mb=0 c_mb=13.27 k1000=0.2179 ramp=102.8
ssyr2k min_size=85
ssyr2k cpu call=5.747 gflop=1099 a_mb=540.1 b_mb=0 c_mb=8.383 k1000=2.436 ramp=19.61
ssyr2k gpu call=54.82 gflop=0 a_mb=2.953 b_mb=0 c_mb=11.6 k1000=1.405 ramp=140.2
dsyr2k min_size=94
dsyr2k cpu call=0 gflop=2036 a_mb=527 b_mb=0 c_mb=13.15 k1000=10.48 ramp=0
dsyr2k gpu call=51.13 gflop=0 a_mb=18.28 b_mb=0 c_mb=11.35 k1000=0 ramp=130.2
csyr2k min_size=63
csyr2k cpu call=1.5 gflop=1063 a_mb=365.4 b_mb=0 c_mb=20.4 k1000=20.71 ramp=15.55
csyr2k gpu call=61.45 gflop=3.063 a_mb=1.318 b_mb=0 c_mb=12.39 k1000=0 ramp=131.6
zsyr2k min_size=70
zsyr2k cpu call=0.2013 gflop=2806 a_mb=196.5 b_mb=0 c_mb=0.474 k1000=62.76 ramp=28.93
zsyr2k gpu call=50.45 gflop=69.68 a_mb=8.291 b_mb=0 c_mb=11.97 k1000=0 ramp=128
cher2k min_size=71
cher2k cpu call=0 gflop=1061 a_mb=378.1 b_mb=0 c_mb=1.394 k1000=8.188 ramp=33.75
cher2k gpu call=57.98 gflop=7.285 a_mb=0 b_mb=0 c_mb=12.65 k1000=10.54 ramp=130
zher2k min_size=68
zher2k cpu call=0 gflop=2510 a_mb=271.4 b_mb=0 c_mb=0 k1000=67.71 ramp=10.88
zher2k gpu call=49.71 gflop=67.03 a_mb=7.207 b_mb=0 c_mb=13.07 k1000=0 ramp=127.3
strmm  min_size=171
strmm  cpu call=6.507 gflop=1131 a_mb=312 b_mb=0 c_mb=29.83 k1000=37.58 ramp=0
strmm  gpu call=102.6 gflop=11.92 a_mb=13.89 b_mb=0 c_mb=21.76 k1000=51.6 ramp=106.8
dtrmm  min_size=127
dtrmm  cpu call=10.09 gflop=2701 a_mb=256.6 b_mb=0 c_mb=12.51 k1000=0 ramp=0
dtrmm  gpu call=65.57 gflop=88.73 a_mb=9.706 b_mb=0 c_mb=0 k1000=0.845 ramp=180.4
ctrmm  min_size=100
ctrmm  cpu call=0 gflop=1415 a_mb=291.7 b_mb=0 c_mb=55.57 k1000=115.7 ramp=0
ctrmm  gpu call=96.97 gflop=8.54 a_mb=13.22 b_mb=0 c_mb=17.24 k1000=34.08 ramp=129.5
ztrmm  min_size=114
ztrmm  cpu call=0.9398 gflop=2915 a_mb=199.1 b_mb=0 c_mb=32.23 k1000=172.2 ramp=0
ztrmm  gpu call=58.46 gflop=14.51 a_mb=0 b_mb=0 c_mb=12.3 k1000=306.6 ramp=153.7
strsm  min_size=165
strsm  cpu call=0 gflop=1356 a_mb=243.4 b_mb=0 c_mb=135.6 k1000=227.8 ramp=31.08
strsm  gpu call=101 gflop=10.87 a_mb=9.66 b_mb=0 c_mb=5.523 k1000=3.554 ramp=186.2
dtrsm  min_size=127
dtrsm  cpu call=0 gflop=4063 a_mb=187.6 b_mb=0 c_mb=74.67 k1000=320.2 ramp=0
dtrsm  gpu call=89.47 gflop=0 a_mb=12.44 b_mb=0 c_mb=25.03 k1000=140.5 ramp=120.3
ctrsm  min_size=112
ctrsm  cpu call=3.213 gflop=1199 a_mb=194.6 b_mb=0 c_mb=138.3 k1000=329.3 ramp=0
ctrsm  gpu call=125.4 gflop=0 a_mb=0 b_mb=0 c_mb=44.78 k1000=452.6 ramp=87.06
ztrsm  min_size=114
ztrsm  cpu call=6.613 gflop=2511 a_mb=194.2 b_mb=0 c_mb=74.67 k1000=190.4 ramp=9.949
ztrsm  gpu call=54.17 gflop=41.73 a_mb=4.366 b_mb=0 c_mb=11.03 k1000=250.6 ramp=158.5
dspmv  min_size=204
dspmv  cpu call=0 gflop=232962 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=85846 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=162
scopy  cpu call=0 gflop=883963 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=213682 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=128
dcopy  cpu call=0 gflop=1897236 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=415662 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=81
ccopy  cpu call=0 gflop=930262 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=174607 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1963615 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=404407 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=162
sswap  cpu call=0 gflop=1110677 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=281978 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=128
dswap  cpu call=0 gflop=2146412 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=640955 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=102
zswap  cpu call=0 gflop=2241682 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=755081 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=403314 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=82920 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=81
drotm  cpu call=0 gflop=471771 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=112141 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  min_size=256
snrm2  cpu call=0 gflop=422197 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  gpu call=0 gflop=65128 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=836896 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=153031 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 min_size=102
dznrm2 cpu call=0 gflop=843609 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 gpu call=0 gflop=137495 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax min_size=256
isamax cpu call=0 gflop=587470 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamax gpu call=0 gflop=138511 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=204
idamax cpu call=0 gflop=2190999 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=261267 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=162
izamax cpu call=0 gflop=1420455 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=352634 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin min_size=256
isamin cpu call=0 gflop=934042 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
isamin gpu call=0 gflop=133667 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin min_size=204
idamin cpu call=0 gflop=2223002 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamin gpu call=0 gflop=440837 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin min_size=102
izamin cpu call=0 gflop=2434417 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamin gpu call=0 gflop=408502 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=1620 a_mb=1948 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=40.66 a_mb=53.75 b_mb=0 c_mb=0 k1000=2251 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=2932 a_mb=1687 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.42 a_mb=53.75 b_mb=0 c_mb=0 k1000=2976 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=1405 a_mb=1462 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=39.32 a_mb=53.75 b_mb=0 c_mb=0 k1000=2676 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=2712 a_mb=823 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=35.83 a_mb=53.75 b_mb=0 c_mb=0 k1000=3416 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=1620 a_mb=0 b_mb=344 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=40.66 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1235 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=2932 a_mb=0 b_mb=556.7 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.42 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1503 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=1405 a_mb=0 b_mb=213.2 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=39.32 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1367 ramp=0
zgetrs min_size=384
zgetrs cpu call=0 gflop=2712 a_mb=0 b_mb=217.4 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=35.83 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1860 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=1620 a_mb=2291 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=40.66 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=3204 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=2932 a_mb=2106 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.42 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=4023 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=1405 a_mb=2829 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=39.32 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=3579 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=2712 a_mb=1493 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=35.83 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=4409 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=1620 a_mb=817 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=40.66 a_mb=53.75 b_mb=0 c_mb=0 k1000=1158 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=2932 a_mb=1057 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.42 a_mb=53.75 b_mb=0 c_mb=0 k1000=1451 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=1405 a_mb=627.3 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=39.32 a_mb=53.75 b_mb=0 c_mb=0 k1000=1449 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=2712 a_mb=594.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=35.83 a_mb=53.75 b_mb=0 c_mb=0 k1000=1721 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=1620 a_mb=0 b_mb=263.3 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=40.66 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=805.2 ramp=0
dpotrs min_size=544
dpotrs cpu call=0 gflop=2932 a_mb=0 b_mb=503.5 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.42 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1216 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=1405 a_mb=0 b_mb=1113 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=39.32 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1416 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=2712 a_mb=0 b_mb=176.5 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=35.83 a_mb=26.88 b_mb=53.75 c_mb=0 k1000=1431 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=1620 a_mb=1590 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=40.66 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=1778 ramp=0
dposv  min_size=520
dposv  cpu call=0 gflop=2932 a_mb=1393 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.42 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=2151 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=1405 a_mb=1327 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=39.32 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=2102 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=2712 a_mb=1311 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=35.83 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=2659 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=1620 a_mb=5573 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=40.66 a_mb=53.75 b_mb=0 c_mb=0 k1000=3750 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=2932 a_mb=3802 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.42 a_mb=53.75 b_mb=0 c_mb=0 k1000=4066 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=1405 a_mb=3844 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=39.32 a_mb=53.75 b_mb=0 c_mb=0 k1000=3821 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=2712 a_mb=4593 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=35.83 a_mb=53.75 b_mb=0 c_mb=0 k1000=4451 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1620 a_mb=6407 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=40.66 a_mb=53.75 b_mb=0 c_mb=0 k1000=2725 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=2932 a_mb=3249 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.42 a_mb=53.75 b_mb=0 c_mb=0 k1000=2544 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=1405 a_mb=5945 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=39.32 a_mb=53.75 b_mb=0 c_mb=0 k1000=2677 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=2712 a_mb=5059 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=35.83 a_mb=53.75 b_mb=0 c_mb=0 k1000=3104 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=4860 a_mb=27470 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=40.66 a_mb=53.75 b_mb=0 c_mb=0 k1000=8994 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=8796 a_mb=16428 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.42 a_mb=53.75 b_mb=0 c_mb=0 k1000=9141 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=4214 a_mb=25640 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=39.32 a_mb=53.75 b_mb=0 c_mb=0 k1000=9190 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=8135 a_mb=22337 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=35.83 a_mb=53.75 b_mb=0 c_mb=0 k1000=10391 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=4860 a_mb=26822 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=40.66 a_mb=53.75 b_mb=0 c_mb=0 k1000=9871 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=8796 a_mb=18069 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.42 a_mb=53.75 b_mb=0 c_mb=0 k1000=9408 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=4214 a_mb=25201 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=39.32 a_mb=53.75 b_mb=0 c_mb=0 k1000=9248 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=8135 a_mb=24045 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=35.83 a_mb=53.75 b_mb=0 c_mb=0 k1000=11303 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=4860 a_mb=63716 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=40.66 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=11700 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=8796 a_mb=34628 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.42 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=12178 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=4214 a_mb=45653 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=39.32 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=11665 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=8135 a_mb=34881 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=35.83 a_mb=53.75 b_mb=53.75 c_mb=0 k1000=14293 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=4860 a_mb=37938 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=40.66 a_mb=26.88 b_mb=53.75 c_mb=26.88 k1000=10696 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=8796 a_mb=28280 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.42 a_mb=26.88 b_mb=53.75 c_mb=26.88 k1000=12087 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=4214 a_mb=32887 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=39.32 a_mb=26.88 b_mb=53.75 c_mb=26.88 k1000=11800 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=8135 a_mb=27983 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=35.83 a_mb=26.88 b_mb=53.75 c_mb=26.88 k1000=14671 ramp=0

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
