switchblas-profile 3

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.5883
margin = 1.342
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 54.5
link_down_gbytes = 54.62
cublas_sgemm_gflops = 50453
cublas_dgemm_gflops = 57980
cublas_cgemm_gflops = 52550
cublas_zgemm_gflops = 57948

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=89
sgemm  cpu call=4.294 gflop=8636 a_mb=143.1 b_mb=145.6 c_mb=5.119 k1000=0 ramp=0
sgemm  gpu call=51.35 gflop=0 a_mb=111.6 b_mb=142.2 c_mb=128.8 k1000=7.494 ramp=16.59
dgemm  min_size=91
dgemm  cpu call=0 gflop=16741 a_mb=95.31 b_mb=229.6 c_mb=29.7 k1000=0 ramp=0
dgemm  gpu call=37.36 gflop=0 a_mb=117.1 b_mb=155.9 c_mb=143.4 k1000=30.8 ramp=0
cgemm  min_size=74
cgemm  cpu call=1.004 gflop=7524 a_mb=161 b_mb=202.6 c_mb=54.9 k1000=0 ramp=0
cgemm  gpu call=45.77 gflop=0 a_mb=121.2 b_mb=136.9 c_mb=147.8 k1000=22.1 ramp=0
zgemm  min_size=69
zgemm  cpu call=0 gflop=15660 a_mb=88.17 b_mb=143 c_mb=52.23 k1000=3.857 ramp=0
zgemm  gpu call=39.75 gflop=0 a_mb=111 b_mb=141.1 c_mb=136.2 k1000=0 ramp=0
ssymm  min_size=119
ssymm  cpu call=0 gflop=7914 a_mb=371.6 b_mb=156.1 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=41.5 gflop=0 a_mb=231 b_mb=235.9 c_mb=0 k1000=53.67 ramp=36.4
dsymm  min_size=94
dsymm  cpu call=0 gflop=20440 a_mb=232.8 b_mb=78.56 c_mb=0 k1000=26.16 ramp=0
dsymm  gpu call=20.02 gflop=0 a_mb=146.9 b_mb=302.3 c_mb=0 k1000=344.2 ramp=1.8
csymm  min_size=76
csymm  cpu call=0 gflop=7165 a_mb=462.4 b_mb=162.3 c_mb=0 k1000=0 ramp=7.265
csymm  gpu call=38.01 gflop=76.42 a_mb=238.5 b_mb=199.8 c_mb=0 k1000=40.81 ramp=45.26
zsymm  min_size=59
zsymm  cpu call=0 gflop=16627 a_mb=198.6 b_mb=101.6 c_mb=0 k1000=0 ramp=1.416
zsymm  gpu call=25.88 gflop=272.4 a_mb=162.7 b_mb=268.4 c_mb=0 k1000=225.8 ramp=12.49
chemm  min_size=70
chemm  cpu call=0 gflop=7910 a_mb=304.6 b_mb=110.5 c_mb=0 k1000=0 ramp=27.2
chemm  gpu call=17.44 gflop=152.9 a_mb=154.1 b_mb=122 c_mb=0 k1000=86.09 ramp=103.3
zhemm  min_size=58
zhemm  cpu call=0 gflop=15542 a_mb=237.9 b_mb=117.3 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=39.97 gflop=64.66 a_mb=180.4 b_mb=257 c_mb=0 k1000=157.2 ramp=3.304
ssyrk  min_size=131
ssyrk  cpu call=0 gflop=10240 a_mb=175.7 b_mb=0 c_mb=50.18 k1000=16.08 ramp=0
ssyrk  gpu call=27.34 gflop=0.1819 a_mb=108.5 b_mb=0 c_mb=159.6 k1000=22.67 ramp=50.2
dsyrk  min_size=103
dsyrk  cpu call=3.717 gflop=17609 a_mb=214.7 b_mb=0 c_mb=54.67 k1000=0 ramp=0
dsyrk  gpu call=48.55 gflop=0 a_mb=132.8 b_mb=0 c_mb=158.3 k1000=0 ramp=5.309
csyrk  min_size=70
csyrk  cpu call=0 gflop=9143 a_mb=141.4 b_mb=0 c_mb=43.74 k1000=8.452 ramp=0
csyrk  gpu call=37.88 gflop=197.3 a_mb=95.45 b_mb=0 c_mb=152.5 k1000=0 ramp=27.28
zsyrk  min_size=65
zsyrk  cpu call=0 gflop=20271 a_mb=139.6 b_mb=0 c_mb=73.54 k1000=0 ramp=0
zsyrk  gpu call=46.11 gflop=164.4 a_mb=115.1 b_mb=0 c_mb=150 k1000=0 ramp=0
cherk  min_size=69
cherk  cpu call=4.761 gflop=7784 a_mb=178.5 b_mb=0 c_mb=88.11 k1000=10.73 ramp=0
cherk  gpu call=40.57 gflop=7.812 a_mb=125.3 b_mb=0 c_mb=163.5 k1000=0 ramp=15.23
zherk  min_size=70
zherk  cpu call=0 gflop=20950 a_mb=129.3 b_mb=0 c_mb=36.74 k1000=32.31 ramp=3.248
zherk  gpu call=39.75 gflop=0 a_mb=122.7 b_mb=0 c_mb=158.5 k1000=0 ramp=9.018
ssyr2k min_size=91
ssyr2k cpu call=0 gflop=9924 a_mb=295.6 b_mb=0 c_mb=104.6 k1000=8.311 ramp=0
ssyr2k gpu call=49.2 gflop=271.9 a_mb=163.5 b_mb=0 c_mb=166.8 k1000=0 ramp=45.51
dsyr2k min_size=88
dsyr2k cpu call=0 gflop=21624 a_mb=147.3 b_mb=0 c_mb=56.02 k1000=32.6 ramp=0
dsyr2k gpu call=43.81 gflop=578.2 a_mb=174.4 b_mb=0 c_mb=167.5 k1000=0 ramp=40.84
csyr2k min_size=68
csyr2k cpu call=0 gflop=8074 a_mb=378.2 b_mb=0 c_mb=159.9 k1000=2.769 ramp=0
csyr2k gpu call=52.83 gflop=0 a_mb=227.9 b_mb=0 c_mb=181.6 k1000=22.48 ramp=6.891
zsyr2k min_size=58
zsyr2k cpu call=0 gflop=20900 a_mb=219.6 b_mb=0 c_mb=83.72 k1000=20.45 ramp=0
zsyr2k gpu call=49.73 gflop=0 a_mb=264.2 b_mb=0 c_mb=169.2 k1000=0 ramp=0
cher2k min_size=62
cher2k cpu call=12.76 gflop=8428 a_mb=222.7 b_mb=0 c_mb=59.06 k1000=17.31 ramp=0
cher2k gpu call=54.28 gflop=0 a_mb=247.5 b_mb=0 c_mb=157.5 k1000=1.072 ramp=9.814
zher2k min_size=51
zher2k cpu call=4.487 gflop=20996 a_mb=215.8 b_mb=0 c_mb=56.12 k1000=14.96 ramp=0
zher2k gpu call=53.37 gflop=158.4 a_mb=264.6 b_mb=0 c_mb=164.7 k1000=0 ramp=0
strmm  min_size=169
strmm  cpu call=0 gflop=8930 a_mb=243.8 b_mb=0 c_mb=109.4 k1000=0 ramp=0
strmm  gpu call=61.39 gflop=54.2 a_mb=192.4 b_mb=0 c_mb=241.6 k1000=73.7 ramp=23.7
dtrmm  min_size=161
dtrmm  cpu call=0 gflop=22107 a_mb=116.2 b_mb=0 c_mb=70.94 k1000=14.17 ramp=0
dtrmm  gpu call=23.68 gflop=97.23 a_mb=157.8 b_mb=0 c_mb=282.6 k1000=338.4 ramp=0
ctrmm  min_size=74
ctrmm  cpu call=0 gflop=14434 a_mb=192.4 b_mb=0 c_mb=249.5 k1000=0 ramp=23.98
ctrmm  gpu call=31.13 gflop=0 a_mb=191.3 b_mb=0 c_mb=175.5 k1000=0 ramp=131.2
ztrmm  min_size=67
ztrmm  cpu call=55.64 gflop=23488 a_mb=93.08 b_mb=0 c_mb=224.3 k1000=0 ramp=0
ztrmm  gpu call=69.39 gflop=176.4 a_mb=180 b_mb=0 c_mb=233 k1000=202.4 ramp=0
strsm  min_size=106
strsm  cpu call=0 gflop=12284 a_mb=61.84 b_mb=0 c_mb=1141 k1000=166.3 ramp=0
strsm  gpu call=61.47 gflop=0 a_mb=167.3 b_mb=0 c_mb=264.5 k1000=246.3 ramp=2.361
dtrsm  min_size=101
dtrsm  cpu call=4.753 gflop=52010 a_mb=0 b_mb=0 c_mb=346.4 k1000=287.1 ramp=0
dtrsm  gpu call=1.024 gflop=664.1 a_mb=172.7 b_mb=0 c_mb=115 k1000=149.6 ramp=156.4
ctrsm  min_size=66
ctrsm  cpu call=0 gflop=11130 a_mb=13.1 b_mb=0 c_mb=1211 k1000=238.4 ramp=0
ctrsm  gpu call=1.921 gflop=480.1 a_mb=102.6 b_mb=0 c_mb=112.2 k1000=414.6 ramp=174.8
ztrsm  min_size=66
ztrsm  cpu call=0.3495 gflop=22760 a_mb=8.654 b_mb=0 c_mb=651.7 k1000=401.2 ramp=0
ztrsm  gpu call=26.58 gflop=0 a_mb=200 b_mb=0 c_mb=164.8 k1000=258.8 ramp=88.43
sgetrf min_size=544
sgetrf cpu call=0 gflop=8780 a_mb=2847 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.64 a_mb=500 b_mb=0 c_mb=0 k1000=1694 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=17087 a_mb=2009 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.49 a_mb=500 b_mb=0 c_mb=0 k1000=1864 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=7626 a_mb=1405 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.06 a_mb=500 b_mb=0 c_mb=0 k1000=1919 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=15798 a_mb=1310 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.51 a_mb=500 b_mb=0 c_mb=0 k1000=1927 ramp=0
sgetrs min_size=272
sgetrs cpu call=0 gflop=8780 a_mb=0 b_mb=3339 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.64 a_mb=250 b_mb=500 c_mb=0 k1000=563.9 ramp=0
dgetrs min_size=192
dgetrs cpu call=0 gflop=17087 a_mb=0 b_mb=6866 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.49 a_mb=250 b_mb=500 c_mb=0 k1000=785.5 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=7626 a_mb=0 b_mb=5629 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.06 a_mb=250 b_mb=500 c_mb=0 k1000=1033 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=15798 a_mb=0 b_mb=2999 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.51 a_mb=250 b_mb=500 c_mb=0 k1000=1200 ramp=0
sgesv  min_size=427
sgesv  cpu call=0 gflop=8780 a_mb=1668 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.64 a_mb=500 b_mb=500 c_mb=0 k1000=2569 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=17087 a_mb=2490 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.49 a_mb=500 b_mb=500 c_mb=0 k1000=3170 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=7626 a_mb=3038 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.06 a_mb=500 b_mb=500 c_mb=0 k1000=2743 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=15798 a_mb=1842 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.51 a_mb=500 b_mb=500 c_mb=0 k1000=3252 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=8780 a_mb=1583 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.64 a_mb=500 b_mb=0 c_mb=0 k1000=1602 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=17087 a_mb=943.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.49 a_mb=500 b_mb=0 c_mb=0 k1000=1205 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=7626 a_mb=1684 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.06 a_mb=500 b_mb=0 c_mb=0 k1000=1585 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=15798 a_mb=1753 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.51 a_mb=500 b_mb=0 c_mb=0 k1000=2117 ramp=0
spotrs min_size=272
spotrs cpu call=0 gflop=8780 a_mb=0 b_mb=3314 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.64 a_mb=250 b_mb=500 c_mb=0 k1000=1159 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=17087 a_mb=0 b_mb=5042 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.49 a_mb=250 b_mb=500 c_mb=0 k1000=962.5 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=7626 a_mb=0 b_mb=4107 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.06 a_mb=250 b_mb=500 c_mb=0 k1000=749.9 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=15798 a_mb=0 b_mb=3014 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.51 a_mb=250 b_mb=500 c_mb=0 k1000=1300 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=8780 a_mb=4027 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.64 a_mb=500 b_mb=500 c_mb=0 k1000=1694 ramp=0
dposv  min_size=367
dposv  cpu call=0 gflop=17087 a_mb=3729 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.49 a_mb=500 b_mb=500 c_mb=0 k1000=2580 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=7626 a_mb=2688 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.06 a_mb=500 b_mb=500 c_mb=0 k1000=2071 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=15798 a_mb=2716 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.51 a_mb=500 b_mb=500 c_mb=0 k1000=2569 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=8780 a_mb=2421 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.64 a_mb=500 b_mb=0 c_mb=0 k1000=3122 ramp=0
dgeqrf min_size=384
dgeqrf cpu call=0 gflop=17087 a_mb=1478 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.49 a_mb=500 b_mb=0 c_mb=0 k1000=3052 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=7626 a_mb=2147 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.06 a_mb=500 b_mb=0 c_mb=0 k1000=2770 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=15798 a_mb=2876 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.51 a_mb=500 b_mb=0 c_mb=0 k1000=3012 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=8780 a_mb=1878 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.64 a_mb=500 b_mb=0 c_mb=0 k1000=706.8 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=17087 a_mb=2387 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.49 a_mb=500 b_mb=0 c_mb=0 k1000=1326 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=7626 a_mb=5481 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.06 a_mb=500 b_mb=0 c_mb=0 k1000=1275 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=15798 a_mb=2767 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.51 a_mb=500 b_mb=0 c_mb=0 k1000=1623 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=26340 a_mb=17032 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.64 a_mb=500 b_mb=0 c_mb=0 k1000=9331 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=51262 a_mb=10901 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.49 a_mb=500 b_mb=0 c_mb=0 k1000=8663 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=22878 a_mb=5174 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.06 a_mb=500 b_mb=0 c_mb=0 k1000=7925 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=47394 a_mb=13561 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.51 a_mb=500 b_mb=0 c_mb=0 k1000=9298 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=26340 a_mb=17499 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.64 a_mb=500 b_mb=0 c_mb=0 k1000=9573 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=51262 a_mb=8976 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.49 a_mb=500 b_mb=0 c_mb=0 k1000=9855 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=22878 a_mb=5104 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.06 a_mb=500 b_mb=0 c_mb=0 k1000=8400 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=47394 a_mb=14362 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.51 a_mb=500 b_mb=0 c_mb=0 k1000=10846 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=26340 a_mb=23499 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.64 a_mb=500 b_mb=500 c_mb=0 k1000=10262 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=51262 a_mb=18889 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.49 a_mb=500 b_mb=500 c_mb=0 k1000=11532 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=22878 a_mb=16586 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.06 a_mb=500 b_mb=500 c_mb=0 k1000=10782 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=47394 a_mb=20123 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.51 a_mb=500 b_mb=500 c_mb=0 k1000=13906 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=26340 a_mb=11453 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.64 a_mb=250 b_mb=500 c_mb=250 k1000=11874 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=51262 a_mb=14306 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.49 a_mb=250 b_mb=500 c_mb=250 k1000=11395 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=22878 a_mb=19463 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.06 a_mb=250 b_mb=500 c_mb=250 k1000=10820 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=47394 a_mb=17102 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.51 a_mb=250 b_mb=500 c_mb=250 k1000=15916 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=121
sgemm  cpu call=15.63 gflop=5765 a_mb=92.1 b_mb=130.8 c_mb=24.78 k1000=6.852 ramp=0
sgemm  gpu call=35.37 gflop=0 a_mb=39.83 b_mb=53.45 c_mb=61.95 k1000=0 ramp=89.58
dgemm  min_size=99
dgemm  cpu call=13.86 gflop=9828 a_mb=45.56 b_mb=167.9 c_mb=49.44 k1000=1.605 ramp=0
dgemm  gpu call=46.61 gflop=203.3 a_mb=44.3 b_mb=66.18 c_mb=54.31 k1000=0 ramp=61.81
cgemm  min_size=57
cgemm  cpu call=3.096 gflop=5560 a_mb=42.59 b_mb=134.5 c_mb=38.61 k1000=60.86 ramp=0
cgemm  gpu call=29.16 gflop=0 a_mb=28.95 b_mb=56.63 c_mb=52.69 k1000=7.999 ramp=84.31
zgemm  min_size=78
zgemm  cpu call=1.598 gflop=10558 a_mb=36.55 b_mb=83.81 c_mb=20.78 k1000=27.27 ramp=27.45
zgemm  gpu call=81.35 gflop=249.6 a_mb=60.94 b_mb=60.46 c_mb=71.06 k1000=0 ramp=0
ssymm  min_size=104
ssymm  cpu call=12.3 gflop=4588 a_mb=297.7 b_mb=193.2 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=15.39 gflop=0 a_mb=79.49 b_mb=69.5 c_mb=0 k1000=120.9 ramp=123.2
dsymm  min_size=135
dsymm  cpu call=0 gflop=10832 a_mb=168.1 b_mb=143 c_mb=0 k1000=79.94 ramp=0
dsymm  gpu call=0 gflop=0 a_mb=56.28 b_mb=80.26 c_mb=0 k1000=170.1 ramp=149.1
csymm  min_size=82
csymm  cpu call=5.766 gflop=4457 a_mb=220.1 b_mb=208.9 c_mb=0 k1000=78.93 ramp=0
csymm  gpu call=25.96 gflop=0 a_mb=133 b_mb=81.1 c_mb=0 k1000=0 ramp=128
zsymm  min_size=78
zsymm  cpu call=16.11 gflop=10691 a_mb=107.1 b_mb=69.12 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=23.34 gflop=16.8 a_mb=86.17 b_mb=98.11 c_mb=0 k1000=98.35 ramp=108
chemm  min_size=75
chemm  cpu call=6.118 gflop=4717 a_mb=383.6 b_mb=110.6 c_mb=0 k1000=0 ramp=12.93
chemm  gpu call=11.31 gflop=66.01 a_mb=83.32 b_mb=21.49 c_mb=0 k1000=18.83 ramp=166.3
zhemm  min_size=54
zhemm  cpu call=2.17 gflop=12143 a_mb=1.54 b_mb=0 c_mb=0 k1000=0 ramp=34.09
zhemm  gpu call=10.57 gflop=137.9 a_mb=88.06 b_mb=44.93 c_mb=0 k1000=36.79 ramp=136.7
ssyrk  min_size=101
ssyrk  cpu call=0 gflop=5814 a_mb=141.1 b_mb=0 c_mb=0 k1000=7.36 ramp=88.27
ssyrk  gpu call=32.23 gflop=14.9 a_mb=36.36 b_mb=0 c_mb=71.51 k1000=11.86 ramp=93.34
dsyrk  min_size=104
dsyrk  cpu call=0 gflop=11024 a_mb=204.7 b_mb=0 c_mb=20.5 k1000=0 ramp=36.21
dsyrk  gpu call=35.11 gflop=0 a_mb=57.59 b_mb=0 c_mb=64.43 k1000=0.1391 ramp=82.74
csyrk  min_size=66
csyrk  cpu call=0 gflop=5190 a_mb=158.2 b_mb=0 c_mb=12.03 k1000=0 ramp=72.29
csyrk  gpu call=21.57 gflop=0 a_mb=29.57 b_mb=0 c_mb=63.74 k1000=0 ramp=114.6
zsyrk  min_size=71
zsyrk  cpu call=0 gflop=9892 a_mb=190.1 b_mb=0 c_mb=56.51 k1000=0 ramp=52.8
zsyrk  gpu call=35.3 gflop=0 a_mb=50.68 b_mb=0 c_mb=65.88 k1000=0 ramp=73.12
cherk  min_size=66
cherk  cpu call=0 gflop=4736 a_mb=212.8 b_mb=0 c_mb=15.18 k1000=0 ramp=68.45
cherk  gpu call=9.633 gflop=42.48 a_mb=0 b_mb=0 c_mb=43 k1000=15.12 ramp=152
zherk  min_size=64
zherk  cpu call=5.263 gflop=11372 a_mb=145.7 b_mb=0 c_mb=17.37 k1000=10.5 ramp=46.42
zherk  gpu call=24.07 gflop=137.5 a_mb=15.59 b_mb=0 c_mb=44.14 k1000=0.8734 ramp=113.8
ssyr2k min_size=83
ssyr2k cpu call=0 gflop=4677 a_mb=369.9 b_mb=0 c_mb=71.98 k1000=8.036 ramp=0
ssyr2k gpu call=26.39 gflop=1.248 a_mb=48.42 b_mb=0 c_mb=65.18 k1000=13.2 ramp=135.3
dsyr2k min_size=85
dsyr2k cpu call=4.281 gflop=7504 a_mb=300.5 b_mb=0 c_mb=85.51 k1000=8.893 ramp=0
dsyr2k gpu call=31.59 gflop=304.6 a_mb=63.08 b_mb=0 c_mb=58.66 k1000=1.676 ramp=121.2
csyr2k min_size=87
csyr2k cpu call=0 gflop=4673 a_mb=228.5 b_mb=0 c_mb=55.69 k1000=15.64 ramp=12.67
csyr2k gpu call=33.89 gflop=0 a_mb=59.01 b_mb=0 c_mb=65.6 k1000=7.381 ramp=108.7
zsyr2k min_size=63
zsyr2k cpu call=0 gflop=9716 a_mb=172.8 b_mb=0 c_mb=54.71 k1000=28.22 ramp=10.14
zsyr2k gpu call=40.67 gflop=59.42 a_mb=83.68 b_mb=0 c_mb=67.94 k1000=8.974 ramp=78.12
cher2k min_size=66
cher2k cpu call=0 gflop=4085 a_mb=323 b_mb=0 c_mb=93.56 k1000=4.076 ramp=8.381
cher2k gpu call=33.06 gflop=0 a_mb=89.74 b_mb=0 c_mb=63.59 k1000=0 ramp=103.2
zher2k min_size=62
zher2k cpu call=0 gflop=10548 a_mb=211.1 b_mb=0 c_mb=22.88 k1000=0 ramp=13.58
zher2k gpu call=16.75 gflop=163 a_mb=46.37 b_mb=0 c_mb=54.73 k1000=0 ramp=140.2
strmm  min_size=228
strmm  cpu call=12.32 gflop=4822 a_mb=202.1 b_mb=0 c_mb=89.12 k1000=0 ramp=0
strmm  gpu call=48.53 gflop=0 a_mb=83.83 b_mb=0 c_mb=82.92 k1000=0 ramp=169.9
dtrmm  min_size=157
dtrmm  cpu call=0 gflop=11970 a_mb=209.6 b_mb=0 c_mb=45.2 k1000=0 ramp=0
dtrmm  gpu call=28.92 gflop=64.79 a_mb=64.81 b_mb=0 c_mb=84.2 k1000=68.57 ramp=182.6
ctrmm  min_size=103
ctrmm  cpu call=0 gflop=8418 a_mb=141.2 b_mb=0 c_mb=173.6 k1000=0 ramp=12.58
ctrmm  gpu call=13.55 gflop=44.42 a_mb=62.75 b_mb=0 c_mb=25.27 k1000=0 ramp=237.6
ztrmm  min_size=83
ztrmm  cpu call=16.81 gflop=15413 a_mb=117.5 b_mb=0 c_mb=115.2 k1000=12.89 ramp=0
ztrmm  gpu call=56.3 gflop=117.4 a_mb=58.55 b_mb=0 c_mb=102.7 k1000=251.8 ramp=109.2
strsm  min_size=104
strsm  cpu call=0 gflop=7562 a_mb=44.64 b_mb=0 c_mb=626.3 k1000=330.5 ramp=0
strsm  gpu call=24.04 gflop=126.9 a_mb=13.83 b_mb=0 c_mb=57.48 k1000=201.1 ramp=193.6
dtrsm  min_size=101
dtrsm  cpu call=0 gflop=26966 a_mb=78.47 b_mb=0 c_mb=233.4 k1000=309.1 ramp=0
dtrsm  gpu call=0 gflop=278 a_mb=72.97 b_mb=0 c_mb=25.61 k1000=120 ramp=228.9
ctrsm  min_size=74
ctrsm  cpu call=0 gflop=7369 a_mb=85.89 b_mb=0 c_mb=662.6 k1000=288.3 ramp=0
ctrsm  gpu call=0 gflop=289 a_mb=9.316 b_mb=0 c_mb=3.777 k1000=354.6 ramp=269.3
ztrsm  min_size=67
ztrsm  cpu call=8.972 gflop=14291 a_mb=18.97 b_mb=0 c_mb=356.3 k1000=264.9 ramp=0
ztrsm  gpu call=20.79 gflop=0 a_mb=142.5 b_mb=0 c_mb=78.33 k1000=94.04 ramp=173.5
sgetrf min_size=272
sgetrf cpu call=0 gflop=5887 a_mb=2281 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.64 a_mb=250 b_mb=0 c_mb=0 k1000=1970 ramp=0
dgetrf min_size=272
dgetrf cpu call=0 gflop=10085 a_mb=1946 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.49 a_mb=250 b_mb=0 c_mb=0 k1000=2387 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=5614 a_mb=1166 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.06 a_mb=250 b_mb=0 c_mb=0 k1000=2316 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=10628 a_mb=433.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.51 a_mb=250 b_mb=0 c_mb=0 k1000=2545 ramp=0
sgetrs min_size=272
sgetrs cpu call=0 gflop=5887 a_mb=0 b_mb=3595 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.64 a_mb=125 b_mb=250 c_mb=0 k1000=1086 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=10085 a_mb=0 b_mb=2388 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.49 a_mb=125 b_mb=250 c_mb=0 k1000=1207 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=5614 a_mb=0 b_mb=2562 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.06 a_mb=125 b_mb=250 c_mb=0 k1000=1371 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=10628 a_mb=0 b_mb=710.6 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.51 a_mb=125 b_mb=250 c_mb=0 k1000=1313 ramp=0
sgesv  min_size=604
sgesv  cpu call=0 gflop=5887 a_mb=2130 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.64 a_mb=250 b_mb=250 c_mb=0 k1000=2907 ramp=0
dgesv  min_size=427
dgesv  cpu call=0 gflop=10085 a_mb=1752 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.49 a_mb=250 b_mb=250 c_mb=0 k1000=3268 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=5614 a_mb=4405 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.06 a_mb=250 b_mb=250 c_mb=0 k1000=3001 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=10628 a_mb=1090 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.51 a_mb=250 b_mb=250 c_mb=0 k1000=3608 ramp=0
spotrf min_size=384
spotrf cpu call=0 gflop=5887 a_mb=1705 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.64 a_mb=250 b_mb=0 c_mb=0 k1000=1196 ramp=0
dpotrf min_size=272
dpotrf cpu call=0 gflop=10085 a_mb=1141 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.49 a_mb=250 b_mb=0 c_mb=0 k1000=1134 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=5614 a_mb=855.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.06 a_mb=250 b_mb=0 c_mb=0 k1000=1255 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=10628 a_mb=526.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.51 a_mb=250 b_mb=0 c_mb=0 k1000=1710 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=5887 a_mb=0 b_mb=1348 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.64 a_mb=125 b_mb=250 c_mb=0 k1000=565.5 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=10085 a_mb=0 b_mb=2888 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.49 a_mb=125 b_mb=250 c_mb=0 k1000=1164 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=5614 a_mb=0 b_mb=2710 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.06 a_mb=125 b_mb=250 c_mb=0 k1000=939.4 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=10628 a_mb=0 b_mb=1176 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.51 a_mb=125 b_mb=250 c_mb=0 k1000=1302 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=5887 a_mb=3241 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.64 a_mb=250 b_mb=250 c_mb=0 k1000=1649 ramp=0
dposv  min_size=367
dposv  cpu call=0 gflop=10085 a_mb=1878 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.49 a_mb=250 b_mb=250 c_mb=0 k1000=1747 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=5614 a_mb=3203 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.06 a_mb=250 b_mb=250 c_mb=0 k1000=2080 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=10628 a_mb=1864 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.51 a_mb=250 b_mb=250 c_mb=0 k1000=2589 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=5887 a_mb=3722 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.64 a_mb=250 b_mb=0 c_mb=0 k1000=3589 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=10085 a_mb=2263 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.49 a_mb=250 b_mb=0 c_mb=0 k1000=3487 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=5614 a_mb=3718 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.06 a_mb=250 b_mb=0 c_mb=0 k1000=3197 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=10628 a_mb=2548 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.51 a_mb=250 b_mb=0 c_mb=0 k1000=3724 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=5887 a_mb=3356 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.64 a_mb=250 b_mb=0 c_mb=0 k1000=1159 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=10085 a_mb=3372 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.49 a_mb=250 b_mb=0 c_mb=0 k1000=878.8 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=5614 a_mb=3614 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.06 a_mb=250 b_mb=0 c_mb=0 k1000=1449 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=10628 a_mb=2736 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.51 a_mb=250 b_mb=0 c_mb=0 k1000=1666 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=17660 a_mb=13970 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.64 a_mb=250 b_mb=0 c_mb=0 k1000=9164 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=30255 a_mb=10464 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.49 a_mb=250 b_mb=0 c_mb=0 k1000=8658 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=16841 a_mb=12469 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.06 a_mb=250 b_mb=0 c_mb=0 k1000=8242 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=31885 a_mb=11321 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.51 a_mb=250 b_mb=0 c_mb=0 k1000=9610 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=17660 a_mb=13631 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.64 a_mb=250 b_mb=0 c_mb=0 k1000=9404 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=30255 a_mb=10234 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.49 a_mb=250 b_mb=0 c_mb=0 k1000=9895 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=16841 a_mb=9070 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.06 a_mb=250 b_mb=0 c_mb=0 k1000=8329 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=31885 a_mb=10907 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.51 a_mb=250 b_mb=0 c_mb=0 k1000=11021 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=17660 a_mb=29091 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.64 a_mb=250 b_mb=250 c_mb=0 k1000=10705 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=30255 a_mb=30646 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.49 a_mb=250 b_mb=250 c_mb=0 k1000=11378 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=16841 a_mb=32235 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.06 a_mb=250 b_mb=250 c_mb=0 k1000=10900 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=31885 a_mb=27243 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.51 a_mb=250 b_mb=250 c_mb=0 k1000=14191 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=17660 a_mb=17390 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.64 a_mb=125 b_mb=250 c_mb=125 k1000=11476 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=30255 a_mb=18870 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.49 a_mb=125 b_mb=250 c_mb=125 k1000=11060 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=16841 a_mb=22618 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.06 a_mb=125 b_mb=250 c_mb=125 k1000=10914 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=31885 a_mb=14592 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.51 a_mb=125 b_mb=250 c_mb=125 k1000=13148 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=111
sgemm  cpu call=0 gflop=3603 a_mb=25.32 b_mb=50.54 c_mb=30.83 k1000=65.03 ramp=37.56
sgemm  gpu call=56.42 gflop=0 a_mb=14.98 b_mb=21.08 c_mb=26.48 k1000=18 ramp=76.5
dgemm  min_size=117
dgemm  cpu call=8.778 gflop=7335 a_mb=0 b_mb=43.79 c_mb=6.172 k1000=40.47 ramp=26.45
dgemm  gpu call=60.47 gflop=184.9 a_mb=15.57 b_mb=8.526 c_mb=19.45 k1000=8.861 ramp=90.68
cgemm  min_size=91
cgemm  cpu call=0 gflop=3688 a_mb=3.026 b_mb=57.07 c_mb=9.802 k1000=43.83 ramp=40.21
cgemm  gpu call=34.01 gflop=0 a_mb=14.94 b_mb=14.04 c_mb=23.04 k1000=0 ramp=107.9
zgemm  min_size=71
zgemm  cpu call=7.734 gflop=7637 a_mb=2.411 b_mb=22.42 c_mb=42.45 k1000=89.67 ramp=0.1645
zgemm  gpu call=12.38 gflop=132 a_mb=8.275 b_mb=13.41 c_mb=8.764 k1000=0 ramp=128.4
ssymm  min_size=118
ssymm  cpu call=12.97 gflop=3551 a_mb=131.3 b_mb=128.5 c_mb=0 k1000=37.64 ramp=0
ssymm  gpu call=46.93 gflop=9.653 a_mb=35.17 b_mb=15.32 c_mb=0 k1000=55.33 ramp=114.5
dsymm  min_size=94
dsymm  cpu call=27.78 gflop=7590 a_mb=97.68 b_mb=36.88 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=14.87 gflop=31.3 a_mb=11.1 b_mb=0 c_mb=0 k1000=105.7 ramp=179.8
csymm  min_size=111
csymm  cpu call=5.257 gflop=3920 a_mb=39.08 b_mb=50.33 c_mb=0 k1000=175.7 ramp=0
csymm  gpu call=24.29 gflop=7.68 a_mb=21.74 b_mb=0 c_mb=0 k1000=106 ramp=141.8
zsymm  min_size=82
zsymm  cpu call=0 gflop=7432 a_mb=37.52 b_mb=17.32 c_mb=0 k1000=33.03 ramp=30.18
zsymm  gpu call=2.827 gflop=99.67 a_mb=0 b_mb=0 c_mb=0 k1000=184.2 ramp=163.2
chemm  min_size=102
chemm  cpu call=0 gflop=3563 a_mb=74.55 b_mb=74.85 c_mb=0 k1000=222.2 ramp=3.176
chemm  gpu call=13.88 gflop=1.189 a_mb=0 b_mb=0 c_mb=0 k1000=179.2 ramp=147.5
zhemm  min_size=80
zhemm  cpu call=8.623 gflop=7462 a_mb=65.52 b_mb=33.28 c_mb=0 k1000=26.11 ramp=12.57
zhemm  gpu call=46.91 gflop=66.24 a_mb=44.63 b_mb=25.1 c_mb=0 k1000=65.71 ramp=105.8
ssyrk  min_size=114
ssyrk  cpu call=0 gflop=2894 a_mb=289.6 b_mb=0 c_mb=23.62 k1000=0 ramp=57.36
ssyrk  gpu call=56.79 gflop=0 a_mb=15.12 b_mb=0 c_mb=37.68 k1000=0 ramp=86.74
dsyrk  min_size=105
dsyrk  cpu call=8.76 gflop=5589 a_mb=235.1 b_mb=0 c_mb=24.73 k1000=10.85 ramp=40.69
dsyrk  gpu call=42.4 gflop=125.6 a_mb=13.32 b_mb=0 c_mb=25.71 k1000=0 ramp=103.8
csyrk  min_size=77
csyrk  cpu call=0 gflop=2881 a_mb=202.5 b_mb=0 c_mb=14.48 k1000=0 ramp=61.34
csyrk  gpu call=31.66 gflop=22.82 a_mb=4.202 b_mb=0 c_mb=18.46 k1000=0 ramp=132.6
zsyrk  min_size=65
zsyrk  cpu call=0 gflop=5396 a_mb=267.8 b_mb=0 c_mb=31.74 k1000=0 ramp=19.36
zsyrk  gpu call=29.28 gflop=53.46 a_mb=0 b_mb=0 c_mb=18.01 k1000=0 ramp=125.3
cherk  min_size=73
cherk  cpu call=0 gflop=2644 a_mb=205.5 b_mb=0 c_mb=19.9 k1000=7.756 ramp=54.06
cherk  gpu call=18.02 gflop=0 a_mb=0 b_mb=0 c_mb=16.85 k1000=6.441 ramp=146.7
zherk  min_size=76
zherk  cpu call=0 gflop=5956 a_mb=206.9 b_mb=0 c_mb=42.07 k1000=13.81 ramp=16.24
zherk  gpu call=23.04 gflop=124.5 a_mb=1.714 b_mb=0 c_mb=13.04 k1000=0 ramp=129.6
ssyr2k min_size=113
ssyr2k cpu call=7.674 gflop=2933 a_mb=384.6 b_mb=0 c_mb=23.36 k1000=13.28 ramp=0
ssyr2k gpu call=43.6 gflop=0 a_mb=20.39 b_mb=0 c_mb=29.59 k1000=0 ramp=123.5
dsyr2k min_size=81
dsyr2k cpu call=9.082 gflop=6858 a_mb=245.6 b_mb=0 c_mb=13.89 k1000=9.723 ramp=0
dsyr2k gpu call=48.77 gflop=146.4 a_mb=4.873 b_mb=0 c_mb=26.01 k1000=0 ramp=122.8
csyr2k min_size=78
csyr2k cpu call=3.915 gflop=2827 a_mb=274.1 b_mb=0 c_mb=37.23 k1000=0.1314 ramp=13.09
csyr2k gpu call=41.91 gflop=0 a_mb=0 b_mb=0 c_mb=31.78 k1000=0 ramp=121.7
zsyr2k min_size=64
zsyr2k cpu call=0 gflop=7972 a_mb=82.54 b_mb=0 c_mb=4.748 k1000=38.05 ramp=27.42
zsyr2k gpu call=19.77 gflop=73.56 a_mb=0 b_mb=0 c_mb=21.68 k1000=0 ramp=145.8
cher2k min_size=61
cher2k cpu call=1.04 gflop=3584 a_mb=168.5 b_mb=0 c_mb=0 k1000=24.78 ramp=16.57
cher2k gpu call=32.56 gflop=0 a_mb=0 b_mb=0 c_mb=25.4 k1000=13.65 ramp=132.8
zher2k min_size=59
zher2k cpu call=0 gflop=7319 a_mb=164.3 b_mb=0 c_mb=2.436 k1000=9.167 ramp=16.13
zher2k gpu call=27.19 gflop=0 a_mb=0 b_mb=0 c_mb=23.44 k1000=0 ramp=145.6
strmm  min_size=192
strmm  cpu call=0 gflop=3317 a_mb=163.4 b_mb=0 c_mb=12.17 k1000=51.92 ramp=39.47
strmm  gpu call=69.02 gflop=111.1 a_mb=22.53 b_mb=0 c_mb=10.76 k1000=1.181 ramp=166.8
dtrmm  min_size=108
dtrmm  cpu call=0 gflop=8016 a_mb=132.7 b_mb=0 c_mb=2.655 k1000=0 ramp=32.6
dtrmm  gpu call=55.25 gflop=349.1 a_mb=6.345 b_mb=0 c_mb=12.96 k1000=71.5 ramp=188.5
ctrmm  min_size=132
ctrmm  cpu call=0 gflop=4471 a_mb=92.3 b_mb=0 c_mb=127.9 k1000=200.9 ramp=0
ctrmm  gpu call=32.8 gflop=1.577 a_mb=16.81 b_mb=0 c_mb=26.88 k1000=0 ramp=206.8
ztrmm  min_size=108
ztrmm  cpu call=7.017 gflop=9032 a_mb=109.6 b_mb=0 c_mb=86.36 k1000=112.6 ramp=0
ztrmm  gpu call=72.15 gflop=196.5 a_mb=11.67 b_mb=0 c_mb=0 k1000=14.24 ramp=214.6
strsm  min_size=107
strsm  cpu call=6.124 gflop=4286 a_mb=181.5 b_mb=0 c_mb=227 k1000=0 ramp=142.9
strsm  gpu call=64.91 gflop=69.67 a_mb=18.6 b_mb=0 c_mb=0 k1000=22.42 ramp=209.9
dtrsm  min_size=115
dtrsm  cpu call=0 gflop=12217 a_mb=38.13 b_mb=0 c_mb=295.4 k1000=235.4 ramp=0
dtrsm  gpu call=46.06 gflop=8.079 a_mb=9.723 b_mb=0 c_mb=30.83 k1000=160.6 ramp=151.9
ctrsm  min_size=88
ctrsm  cpu call=0 gflop=3632 a_mb=141.3 b_mb=0 c_mb=362.7 k1000=249.6 ramp=30.33
ctrsm  gpu call=34.5 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=427.4 ramp=224.6
ztrsm  min_size=74
ztrsm  cpu call=17.77 gflop=8048 a_mb=76.28 b_mb=0 c_mb=235.4 k1000=119.8 ramp=0
ztrsm  gpu call=27.27 gflop=199.9 a_mb=23.03 b_mb=0 c_mb=0 k1000=107 ramp=210.8
sgetrf min_size=544
sgetrf cpu call=0 gflop=3661 a_mb=1502 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.64 a_mb=125 b_mb=0 c_mb=0 k1000=2151 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=7389 a_mb=1219 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.49 a_mb=125 b_mb=0 c_mb=0 k1000=2404 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=3707 a_mb=798.4 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.06 a_mb=125 b_mb=0 c_mb=0 k1000=2317 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=7670 a_mb=542.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.51 a_mb=125 b_mb=0 c_mb=0 k1000=3179 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=3661 a_mb=0 b_mb=1687 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.64 a_mb=62.5 b_mb=125 c_mb=0 k1000=1236 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=7389 a_mb=0 b_mb=2117 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=1475 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=3707 a_mb=0 b_mb=1219 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.06 a_mb=62.5 b_mb=125 c_mb=0 k1000=1347 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=7670 a_mb=0 b_mb=878.2 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.51 a_mb=62.5 b_mb=125 c_mb=0 k1000=1835 ramp=0
sgesv  min_size=427
sgesv  cpu call=0 gflop=3661 a_mb=1748 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.64 a_mb=125 b_mb=125 c_mb=0 k1000=3303 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=7389 a_mb=1195 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.49 a_mb=125 b_mb=125 c_mb=0 k1000=3498 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=3707 a_mb=4300 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.06 a_mb=125 b_mb=125 c_mb=0 k1000=3229 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=7670 a_mb=871.9 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.51 a_mb=125 b_mb=125 c_mb=0 k1000=4010 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=3661 a_mb=1170 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.64 a_mb=125 b_mb=0 c_mb=0 k1000=1211 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=7389 a_mb=901.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.49 a_mb=125 b_mb=0 c_mb=0 k1000=1333 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=3707 a_mb=930.1 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.06 a_mb=125 b_mb=0 c_mb=0 k1000=1429 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=7670 a_mb=692.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.51 a_mb=125 b_mb=0 c_mb=0 k1000=1934 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=3661 a_mb=0 b_mb=1576 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.64 a_mb=62.5 b_mb=125 c_mb=0 k1000=783.2 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=7389 a_mb=0 b_mb=1388 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=1386 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=3707 a_mb=0 b_mb=859.6 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.06 a_mb=62.5 b_mb=125 c_mb=0 k1000=1065 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=7670 a_mb=0 b_mb=95.96 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.51 a_mb=62.5 b_mb=125 c_mb=0 k1000=1742 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=3661 a_mb=1755 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.64 a_mb=125 b_mb=125 c_mb=0 k1000=1680 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=7389 a_mb=1655 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.49 a_mb=125 b_mb=125 c_mb=0 k1000=1954 ramp=0
cposv  min_size=462
cposv  cpu call=0 gflop=3707 a_mb=2232 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.06 a_mb=125 b_mb=125 c_mb=0 k1000=2252 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=7670 a_mb=1049 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.51 a_mb=125 b_mb=125 c_mb=0 k1000=2972 ramp=0
sgeqrf min_size=272
sgeqrf cpu call=0 gflop=3661 a_mb=4124 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.64 a_mb=125 b_mb=0 c_mb=0 k1000=3680 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=7389 a_mb=2755 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.49 a_mb=125 b_mb=0 c_mb=0 k1000=3735 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=3707 a_mb=3254 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.06 a_mb=125 b_mb=0 c_mb=0 k1000=3640 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=7670 a_mb=3257 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.51 a_mb=125 b_mb=0 c_mb=0 k1000=4129 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=3661 a_mb=4246 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.64 a_mb=125 b_mb=0 c_mb=0 k1000=1816 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=7389 a_mb=2633 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.49 a_mb=125 b_mb=0 c_mb=0 k1000=1755 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=3707 a_mb=3395 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.06 a_mb=125 b_mb=0 c_mb=0 k1000=1596 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=7670 a_mb=3859 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.51 a_mb=125 b_mb=0 c_mb=0 k1000=2567 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=10983 a_mb=16582 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.64 a_mb=125 b_mb=0 c_mb=0 k1000=9585 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=22166 a_mb=13641 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.49 a_mb=125 b_mb=0 c_mb=0 k1000=8999 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=11122 a_mb=19258 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.06 a_mb=125 b_mb=0 c_mb=0 k1000=8829 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=23011 a_mb=15713 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.51 a_mb=125 b_mb=0 c_mb=0 k1000=9619 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=10983 a_mb=19043 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.64 a_mb=125 b_mb=0 c_mb=0 k1000=9501 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=22166 a_mb=10634 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.49 a_mb=125 b_mb=0 c_mb=0 k1000=9353 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=11122 a_mb=14235 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.06 a_mb=125 b_mb=0 c_mb=0 k1000=8799 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=23011 a_mb=22037 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.51 a_mb=125 b_mb=0 c_mb=0 k1000=10729 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=10983 a_mb=43992 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.64 a_mb=125 b_mb=125 c_mb=0 k1000=10690 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=22166 a_mb=22567 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.49 a_mb=125 b_mb=125 c_mb=0 k1000=11243 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=11122 a_mb=39692 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.06 a_mb=125 b_mb=125 c_mb=0 k1000=11099 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=23011 a_mb=31613 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.51 a_mb=125 b_mb=125 c_mb=0 k1000=13713 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=10983 a_mb=27365 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.64 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=10626 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=22166 a_mb=17393 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.49 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11537 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=11122 a_mb=28316 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.06 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11143 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=23011 a_mb=20544 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.51 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=13752 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=183
sgemm  cpu call=19.95 gflop=2583 a_mb=9.843 b_mb=26.69 c_mb=17.32 k1000=59.2 ramp=0
sgemm  gpu call=62.63 gflop=0 a_mb=9.493 b_mb=13.7 c_mb=13.94 k1000=0 ramp=80.79
dgemm  min_size=172
dgemm  cpu call=3.983 gflop=4624 a_mb=4.959 b_mb=14.02 c_mb=0.2867 k1000=39.77 ramp=34.7
dgemm  gpu call=69.78 gflop=43.06 a_mb=8.825 b_mb=13.43 c_mb=11.17 k1000=1.712 ramp=83.06
cgemm  min_size=86
cgemm  cpu call=13.92 gflop=2305 a_mb=3.008 b_mb=13.65 c_mb=18.25 k1000=85.89 ramp=0
cgemm  gpu call=50.29 gflop=0 a_mb=14.31 b_mb=7.978 c_mb=11.12 k1000=0.2869 ramp=86.39
zgemm  min_size=108
zgemm  cpu call=4.091 gflop=4443 a_mb=0 b_mb=3.828 c_mb=0 k1000=57.04 ramp=30.7
zgemm  gpu call=63.57 gflop=23.19 a_mb=8.727 b_mb=8.027 c_mb=13.91 k1000=0 ramp=77.47
ssymm  min_size=166
ssymm  cpu call=4.153 gflop=2360 a_mb=35.64 b_mb=59.04 c_mb=0 k1000=170.3 ramp=0
ssymm  gpu call=56.38 gflop=18.59 a_mb=15 b_mb=0 c_mb=0 k1000=35.96 ramp=106
dsymm  min_size=215
dsymm  cpu call=30.51 gflop=4567 a_mb=37.7 b_mb=13.79 c_mb=0 k1000=28.2 ramp=0
dsymm  gpu call=43.19 gflop=60.1 a_mb=0.2478 b_mb=0 c_mb=0 k1000=112.8 ramp=129
csymm  min_size=120
csymm  cpu call=6.886 gflop=2107 a_mb=35.56 b_mb=39.6 c_mb=0 k1000=172.4 ramp=0
csymm  gpu call=52.18 gflop=0.6376 a_mb=17.98 b_mb=10.32 c_mb=0 k1000=106.3 ramp=97.11
zsymm  min_size=94
zsymm  cpu call=0 gflop=4170 a_mb=0 b_mb=0 c_mb=0 k1000=121.9 ramp=34.61
zsymm  gpu call=24.88 gflop=47 a_mb=0.9571 b_mb=0 c_mb=0 k1000=206.3 ramp=130.6
chemm  min_size=162
chemm  cpu call=5.326 gflop=2220 a_mb=48.81 b_mb=0 c_mb=0 k1000=30.63 ramp=32.45
chemm  gpu call=18.94 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=191.5 ramp=129.3
zhemm  min_size=108
zhemm  cpu call=4.276 gflop=4142 a_mb=0 b_mb=33.34 c_mb=0 k1000=222.4 ramp=1.949
zhemm  gpu call=31.65 gflop=30.11 a_mb=17.55 b_mb=0 c_mb=0 k1000=52.72 ramp=131.5
ssyrk  min_size=119
ssyrk  cpu call=5.082 gflop=1299 a_mb=274.5 b_mb=0 c_mb=9.875 k1000=0 ramp=49.92
ssyrk  gpu call=29.48 gflop=0 a_mb=0 b_mb=0 c_mb=9.564 k1000=6.047 ramp=129.2
dsyrk  min_size=104
dsyrk  cpu call=0.5497 gflop=2777 a_mb=172.3 b_mb=0 c_mb=22.93 k1000=32.08 ramp=41.84
dsyrk  gpu call=43.48 gflop=108.1 a_mb=0 b_mb=0 c_mb=9.004 k1000=0 ramp=113.6
csyrk  min_size=74
csyrk  cpu call=29.41 gflop=1426 a_mb=216.9 b_mb=0 c_mb=16.2 k1000=5.642 ramp=0
csyrk  gpu call=27.5 gflop=0 a_mb=0 b_mb=0 c_mb=8.368 k1000=0 ramp=130.4
zsyrk  min_size=66
zsyrk  cpu call=30.2 gflop=2635 a_mb=263.3 b_mb=0 c_mb=17.26 k1000=69.3 ramp=0
zsyrk  gpu call=47.99 gflop=29.06 a_mb=5.906 b_mb=0 c_mb=13.67 k1000=0 ramp=93.29
cherk  min_size=70
cherk  cpu call=19.3 gflop=1207 a_mb=265.2 b_mb=0 c_mb=25.38 k1000=19.72 ramp=0
cherk  gpu call=18.81 gflop=0 a_mb=0 b_mb=0 c_mb=2.535 k1000=0 ramp=142.7
zherk  min_size=65
zherk  cpu call=40.84 gflop=2586 a_mb=169.3 b_mb=0 c_mb=32.79 k1000=31.19 ramp=0
zherk  gpu call=27.03 gflop=13.51 a_mb=0 b_mb=0 c_mb=6.714 k1000=0 ramp=128.3
ssyr2k min_size=100
ssyr2k cpu call=8.416 gflop=1738 a_mb=397.5 b_mb=0 c_mb=19.89 k1000=3.575 ramp=0
ssyr2k gpu call=50.3 gflop=0 a_mb=0 b_mb=0 c_mb=10.26 k1000=0 ramp=126.9
dsyr2k min_size=87
dsyr2k cpu call=8.55 gflop=3613 a_mb=271.1 b_mb=0 c_mb=0 k1000=25.73 ramp=9.463
dsyr2k gpu call=37.3 gflop=87.03 a_mb=0 b_mb=0 c_mb=4.455 k1000=0 ramp=134.7
csyr2k min_size=66
csyr2k cpu call=2.627 gflop=1840 a_mb=190.5 b_mb=0 c_mb=12.54 k1000=27.54 ramp=22.88
csyr2k gpu call=54.08 gflop=13.47 a_mb=0 b_mb=0 c_mb=13.14 k1000=3.081 ramp=108.8
zsyr2k min_size=70
zsyr2k cpu call=9.954 gflop=3518 a_mb=227.3 b_mb=0 c_mb=18.13 k1000=0 ramp=0
zsyr2k gpu call=45.48 gflop=84.67 a_mb=0 b_mb=0 c_mb=10.88 k1000=0 ramp=119.6
cher2k min_size=77
cher2k cpu call=0 gflop=1873 a_mb=204 b_mb=0 c_mb=7.336 k1000=24.11 ramp=18.99
cher2k gpu call=45.92 gflop=0 a_mb=0 b_mb=0 c_mb=11.54 k1000=0 ramp=121.9
zher2k min_size=77
zher2k cpu call=0 gflop=4178 a_mb=109.1 b_mb=0 c_mb=10.97 k1000=43.5 ramp=23.24
zher2k gpu call=32.74 gflop=117.1 a_mb=0 b_mb=0 c_mb=9.201 k1000=0 ramp=134.7
strmm  min_size=207
strmm  cpu call=0.8554 gflop=2087 a_mb=182.3 b_mb=0 c_mb=5.431 k1000=20.77 ramp=35.85
strmm  gpu call=67.81 gflop=16.09 a_mb=10.58 b_mb=0 c_mb=13.89 k1000=0 ramp=142.4
dtrmm  min_size=142
dtrmm  cpu call=0 gflop=4500 a_mb=212 b_mb=0 c_mb=0.2053 k1000=0 ramp=16.31
dtrmm  gpu call=64.92 gflop=128.3 a_mb=0 b_mb=0 c_mb=1.818 k1000=0 ramp=182.8
ctrmm  min_size=121
ctrmm  cpu call=0 gflop=2306 a_mb=212.5 b_mb=0 c_mb=74.35 k1000=64.03 ramp=3.452
ctrmm  gpu call=52.51 gflop=14.32 a_mb=0 b_mb=0 c_mb=3.558 k1000=0 ramp=172.7
ztrmm  min_size=113
ztrmm  cpu call=0 gflop=4749 a_mb=111.7 b_mb=0 c_mb=52.12 k1000=184.7 ramp=5.381
ztrmm  gpu call=83.66 gflop=70.91 a_mb=2.236 b_mb=0 c_mb=0 k1000=2.017 ramp=184.8
strsm  min_size=143
strsm  cpu call=23.84 gflop=2674 a_mb=160.4 b_mb=0 c_mb=245 k1000=107 ramp=0
strsm  gpu call=51.13 gflop=0 a_mb=5.648 b_mb=0 c_mb=0 k1000=0.1673 ramp=209.7
dtrsm  min_size=124
dtrsm  cpu call=0 gflop=8497 a_mb=78.46 b_mb=0 c_mb=95.98 k1000=133.5 ramp=37.07
dtrsm  gpu call=48.12 gflop=24.53 a_mb=0 b_mb=0 c_mb=5.208 k1000=125.3 ramp=158.5
ctrsm  min_size=138
ctrsm  cpu call=0 gflop=2372 a_mb=155.1 b_mb=0 c_mb=205.3 k1000=230.3 ramp=9.253
ctrsm  gpu call=45.88 gflop=3.033 a_mb=0 b_mb=0 c_mb=3.911 k1000=347.7 ramp=197.7
ztrsm  min_size=108
ztrsm  cpu call=0 gflop=4479 a_mb=59.19 b_mb=0 c_mb=111 k1000=333.2 ramp=10.3
ztrsm  gpu call=37.08 gflop=98.49 a_mb=4.827 b_mb=0 c_mb=0 k1000=210.9 ramp=175.2
sgetrf min_size=384
sgetrf cpu call=0 gflop=2612 a_mb=891 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=2291 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=4649 a_mb=900.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=2571 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=2314 a_mb=1047 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.06 a_mb=62.5 b_mb=0 c_mb=0 k1000=2493 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=4447 a_mb=818.9 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.51 a_mb=62.5 b_mb=0 c_mb=0 k1000=3440 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=2612 a_mb=0 b_mb=747.9 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.64 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1207 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=4649 a_mb=0 b_mb=785.7 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1453 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=2314 a_mb=0 b_mb=541.6 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.06 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1490 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=4447 a_mb=0 b_mb=346.3 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.51 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1862 ramp=0
sgesv  min_size=427
sgesv  cpu call=0 gflop=2612 a_mb=1714 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.64 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3205 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=4649 a_mb=1132 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4029 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=2314 a_mb=3881 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.06 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3614 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4447 a_mb=1357 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.51 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4178 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=2612 a_mb=723.2 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=1101 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=4649 a_mb=763.1 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=1355 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=2314 a_mb=741.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.06 a_mb=62.5 b_mb=0 c_mb=0 k1000=1492 ramp=0
zpotrf min_size=384
zpotrf cpu call=0 gflop=4447 a_mb=386.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.51 a_mb=62.5 b_mb=0 c_mb=0 k1000=1793 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=2612 a_mb=0 b_mb=528.6 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.64 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=806.2 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=4649 a_mb=0 b_mb=782.8 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1162 ramp=0
cpotrs min_size=272
cpotrs cpu call=0 gflop=2314 a_mb=0 b_mb=460 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.06 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1070 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=4447 a_mb=0 b_mb=239 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.51 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1555 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=2612 a_mb=1685 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.64 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=1724 ramp=0
dposv  min_size=520
dposv  cpu call=0 gflop=4649 a_mb=1314 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2342 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=2314 a_mb=1224 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.06 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2041 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=4447 a_mb=686.8 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.51 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2634 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=2612 a_mb=4089 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=3674 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=4649 a_mb=2353 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=3915 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=2314 a_mb=4877 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.06 a_mb=62.5 b_mb=0 c_mb=0 k1000=3691 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4447 a_mb=3573 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.51 a_mb=62.5 b_mb=0 c_mb=0 k1000=4091 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2612 a_mb=3827 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=2136 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=4649 a_mb=2637 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=2173 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=2314 a_mb=3078 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.06 a_mb=62.5 b_mb=0 c_mb=0 k1000=2166 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4447 a_mb=3945 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.51 a_mb=62.5 b_mb=0 c_mb=0 k1000=2765 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=7835 a_mb=21648 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=9580 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=13946 a_mb=14254 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=9192 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=6942 a_mb=23464 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.06 a_mb=62.5 b_mb=0 c_mb=0 k1000=8537 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=13340 a_mb=19297 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.51 a_mb=62.5 b_mb=0 c_mb=0 k1000=10161 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=7835 a_mb=18266 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.64 a_mb=62.5 b_mb=0 c_mb=0 k1000=9510 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=13946 a_mb=12891 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=9118 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=6942 a_mb=18539 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.06 a_mb=62.5 b_mb=0 c_mb=0 k1000=8966 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=13340 a_mb=24264 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.51 a_mb=62.5 b_mb=0 c_mb=0 k1000=11431 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=7835 a_mb=57472 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.64 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=9585 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=13946 a_mb=31109 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=11822 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=6942 a_mb=37707 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.06 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=11636 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=13340 a_mb=33696 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.51 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13830 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=7835 a_mb=25055 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.64 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11325 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=13946 a_mb=18349 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.49 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11785 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=6942 a_mb=31935 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.06 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11283 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=13340 a_mb=23881 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.51 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=13826 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=147
sgemm  cpu call=0 gflop=1387 a_mb=3.369 b_mb=3.616 c_mb=0 k1000=36.78 ramp=49.98
sgemm  gpu call=60.73 gflop=0 a_mb=15.28 b_mb=14.46 c_mb=17.16 k1000=13.53 ramp=57.62
dgemm  min_size=113
dgemm  cpu call=14.62 gflop=2519 a_mb=0 b_mb=16.7 c_mb=4.319 k1000=72.54 ramp=10.82
dgemm  gpu call=36.52 gflop=0 a_mb=14.18 b_mb=16.46 c_mb=13.49 k1000=1.779 ramp=79.42
cgemm  min_size=92
cgemm  cpu call=14.14 gflop=1325 a_mb=5.159 b_mb=8.261 c_mb=7.106 k1000=93.76 ramp=8.811
cgemm  gpu call=47.71 gflop=0 a_mb=14.92 b_mb=12.83 c_mb=16.5 k1000=11.41 ramp=66.56
zgemm  min_size=74
zgemm  cpu call=17.42 gflop=2431 a_mb=0 b_mb=3.805 c_mb=10.94 k1000=172 ramp=0
zgemm  gpu call=50.91 gflop=0 a_mb=15.11 b_mb=16.7 c_mb=16.21 k1000=0 ramp=67.61
ssymm  min_size=232
ssymm  cpu call=11.43 gflop=1442 a_mb=33.58 b_mb=0 c_mb=0 k1000=47.48 ramp=31.91
ssymm  gpu call=58.58 gflop=17.67 a_mb=22.14 b_mb=5.233 c_mb=0 k1000=21.67 ramp=89.79
dsymm  min_size=203
dsymm  cpu call=16.69 gflop=2449 a_mb=27.82 b_mb=34.16 c_mb=0 k1000=100.4 ramp=0
dsymm  gpu call=55.64 gflop=59.24 a_mb=17.8 b_mb=0 c_mb=0 k1000=0 ramp=123.2
csymm  min_size=137
csymm  cpu call=14.16 gflop=1308 a_mb=9.764 b_mb=0 c_mb=0 k1000=93.06 ramp=17.99
csymm  gpu call=48.5 gflop=17.32 a_mb=18.61 b_mb=0 c_mb=0 k1000=30.22 ramp=99.56
zsymm  min_size=106
zsymm  cpu call=12.31 gflop=2536 a_mb=2.815 b_mb=0 c_mb=0 k1000=256.6 ramp=1.533
zsymm  gpu call=31.63 gflop=34.11 a_mb=18.1 b_mb=0 c_mb=0 k1000=32.5 ramp=129.4
chemm  min_size=149
chemm  cpu call=4.807 gflop=1280 a_mb=21.64 b_mb=0 c_mb=0 k1000=119.9 ramp=23.65
chemm  gpu call=43.2 gflop=17.48 a_mb=15.68 b_mb=0 c_mb=0 k1000=42.63 ramp=108.1
zhemm  min_size=118
zhemm  cpu call=10.23 gflop=2447 a_mb=0 b_mb=0 c_mb=0 k1000=185.9 ramp=11.08
zhemm  gpu call=38.66 gflop=36.44 a_mb=21.48 b_mb=2.558 c_mb=0 k1000=11.27 ramp=111.3
ssyrk  min_size=131
ssyrk  cpu call=37.33 gflop=631.1 a_mb=241.5 b_mb=0 c_mb=25.62 k1000=35.19 ramp=0
ssyrk  gpu call=41.18 gflop=5.723 a_mb=2.197 b_mb=0 c_mb=13.5 k1000=2.934 ramp=103.8
dsyrk  min_size=101
dsyrk  cpu call=51.19 gflop=1155 a_mb=294.8 b_mb=0 c_mb=12.56 k1000=0 ramp=0
dsyrk  gpu call=45.87 gflop=5.594 a_mb=12.89 b_mb=0 c_mb=15.37 k1000=0 ramp=90.65
csyrk  min_size=81
csyrk  cpu call=48.29 gflop=607.6 a_mb=272.3 b_mb=0 c_mb=15.38 k1000=23.34 ramp=0
csyrk  gpu call=32.19 gflop=0 a_mb=3.613 b_mb=0 c_mb=11.44 k1000=8.444 ramp=110.6
zsyrk  min_size=74
zsyrk  cpu call=45.95 gflop=1234 a_mb=201.6 b_mb=0 c_mb=17.28 k1000=385.9 ramp=0
zsyrk  gpu call=44.01 gflop=3.006 a_mb=12.22 b_mb=0 c_mb=14.86 k1000=0 ramp=89.03
cherk  min_size=77
cherk  cpu call=26.88 gflop=473.6 a_mb=380.2 b_mb=0 c_mb=17.54 k1000=0 ramp=0
cherk  gpu call=26.98 gflop=15.83 a_mb=0 b_mb=0 c_mb=11.26 k1000=0 ramp=113.2
zherk  min_size=65
zherk  cpu call=68.96 gflop=1436 a_mb=253.9 b_mb=0 c_mb=9.046 k1000=82.32 ramp=0
zherk  gpu call=40.19 gflop=6.768 a_mb=11.52 b_mb=0 c_mb=15.11 k1000=0 ramp=91.84
ssyr2k min_size=117
ssyr2k cpu call=0 gflop=846 a_mb=372 b_mb=0 c_mb=5.38 k1000=11.97 ramp=42.68
ssyr2k gpu call=49.11 gflop=6.614 a_mb=6.892 b_mb=0 c_mb=14.58 k1000=0 ramp=104.8
dsyr2k min_size=112
dsyr2k cpu call=3.535 gflop=1658 a_mb=424.8 b_mb=0 c_mb=9.575 k1000=22.15 ramp=0
dsyr2k gpu call=33.83 gflop=28.67 a_mb=13.82 b_mb=0 c_mb=11.48 k1000=0 ramp=117.6
csyr2k min_size=54
csyr2k cpu call=5.097 gflop=942.4 a_mb=303 b_mb=0 c_mb=11.97 k1000=13.05 ramp=0
csyr2k gpu call=49.6 gflop=4.445 a_mb=15.89 b_mb=0 c_mb=16.1 k1000=1.288 ramp=94.97
zsyr2k min_size=61
zsyr2k cpu call=0 gflop=1812 a_mb=269.1 b_mb=0 c_mb=16.63 k1000=21.31 ramp=11.33
zsyr2k gpu call=28.38 gflop=55.02 a_mb=0 b_mb=0 c_mb=9.148 k1000=0 ramp=122.1
cher2k min_size=67
cher2k cpu call=12.13 gflop=925 a_mb=284.6 b_mb=0 c_mb=6.754 k1000=14.23 ramp=0
cher2k gpu call=54.96 gflop=3.32 a_mb=23.46 b_mb=0 c_mb=17.42 k1000=0 ramp=85.06
zher2k min_size=53
zher2k cpu call=0 gflop=1874 a_mb=242.2 b_mb=0 c_mb=6.364 k1000=6.32 ramp=26.08
zher2k gpu call=22.72 gflop=45.47 a_mb=1.477 b_mb=0 c_mb=8.77 k1000=0 ramp=138.8
strmm  min_size=199
strmm  cpu call=3.304 gflop=1097 a_mb=192 b_mb=0 c_mb=7.357 k1000=65.24 ramp=12.73
strmm  gpu call=75.51 gflop=6.002 a_mb=16.84 b_mb=0 c_mb=20.93 k1000=11.88 ramp=103.1
dtrmm  min_size=127
dtrmm  cpu call=0 gflop=2009 a_mb=232.4 b_mb=0 c_mb=15.42 k1000=15.79 ramp=9.518
dtrmm  gpu call=50.52 gflop=34.22 a_mb=6.949 b_mb=0 c_mb=14.09 k1000=17.28 ramp=159.8
ctrmm  min_size=92
ctrmm  cpu call=0 gflop=1129 a_mb=150.7 b_mb=0 c_mb=48.01 k1000=210.5 ramp=0
ctrmm  gpu call=60.06 gflop=12.51 a_mb=11.1 b_mb=0 c_mb=11.51 k1000=30 ramp=126.6
ztrmm  min_size=121
ztrmm  cpu call=0 gflop=2252 a_mb=190.7 b_mb=0 c_mb=43.72 k1000=2.007 ramp=0
ztrmm  gpu call=89.73 gflop=0.02205 a_mb=13.6 b_mb=0 c_mb=18.8 k1000=0 ramp=146.4
strsm  min_size=142
strsm  cpu call=9.037 gflop=1062 a_mb=193.2 b_mb=0 c_mb=141.9 k1000=205.6 ramp=0
strsm  gpu call=84.38 gflop=0 a_mb=14.24 b_mb=0 c_mb=23 k1000=59.73 ramp=108.2
dtrsm  min_size=117
dtrsm  cpu call=0 gflop=3146 a_mb=225.1 b_mb=0 c_mb=79.64 k1000=196.6 ramp=0
dtrsm  gpu call=28.83 gflop=0 a_mb=6.627 b_mb=0 c_mb=14.59 k1000=185.1 ramp=136.8
ctrsm  min_size=196
ctrsm  cpu call=14.42 gflop=1069 a_mb=236.4 b_mb=0 c_mb=114.7 k1000=159.9 ramp=0
ctrsm  gpu call=47.69 gflop=0 a_mb=0 b_mb=0 c_mb=9.766 k1000=369 ramp=157.3
ztrsm  min_size=125
ztrsm  cpu call=0 gflop=2177 a_mb=142.3 b_mb=0 c_mb=70.5 k1000=218.1 ramp=0
ztrsm  gpu call=27.99 gflop=0 a_mb=8.922 b_mb=0 c_mb=18.52 k1000=234.8 ramp=138.9
dspmv  min_size=204
dspmv  cpu call=0 gflop=152971 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=69394 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=162
scopy  cpu call=0 gflop=773485 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=180357 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=128
dcopy  cpu call=0 gflop=1598874 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=361003 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=128
ccopy  cpu call=0 gflop=837335 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=197164 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1647559 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=327424 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=162
sswap  cpu call=0 gflop=823009 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=243137 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=204
dswap  cpu call=0 gflop=1558290 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=530643 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  min_size=204
cswap  cpu call=0 gflop=801558 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  gpu call=0 gflop=301786 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=102
zswap  cpu call=0 gflop=1542371 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=495742 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=279226 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=81246 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=128
drotm  cpu call=0 gflop=418366 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=115739 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  min_size=256
snrm2  cpu call=0 gflop=293328 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
snrm2  gpu call=0 gflop=56861 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=204
dnrm2  cpu call=0 gflop=515465 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=120259 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scnrm2 min_size=204
scnrm2 cpu call=0 gflop=263571 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scnrm2 gpu call=0 gflop=54241 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 min_size=102
dznrm2 cpu call=0 gflop=859213 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dznrm2 gpu call=0 gflop=125951 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=204
idamax cpu call=0 gflop=1214277 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=218494 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=162
izamax cpu call=0 gflop=1628132 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=299302 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=1396 a_mb=1875 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.64 a_mb=52.43 b_mb=0 c_mb=0 k1000=2202 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=2543 a_mb=6899 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=34.49 a_mb=52.43 b_mb=0 c_mb=0 k1000=3098 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=1331 a_mb=1040 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=38.06 a_mb=52.43 b_mb=0 c_mb=0 k1000=2294 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=2440 a_mb=808.7 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.51 a_mb=52.43 b_mb=0 c_mb=0 k1000=3398 ramp=0
sgetrs min_size=544
sgetrs cpu call=0 gflop=1396 a_mb=0 b_mb=410.2 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.64 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=1167 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=2543 a_mb=0 b_mb=444.6 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=34.49 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=1431 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=1331 a_mb=0 b_mb=867.8 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=38.06 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=1302 ramp=0
zgetrs min_size=384
zgetrs cpu call=0 gflop=2366 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.51 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=1548 ramp=0
sgesv  min_size=304
sgesv  cpu call=0 gflop=1396 a_mb=3696 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.64 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=3402 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=2543 a_mb=1409 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=34.49 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=4006 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=1331 a_mb=2880 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=38.06 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=3480 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=2440 a_mb=1050 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.51 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=4615 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=1396 a_mb=624.8 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.64 a_mb=52.43 b_mb=0 c_mb=0 k1000=1065 ramp=0
dpotrf min_size=192
dpotrf cpu call=0 gflop=2543 a_mb=3092 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=34.49 a_mb=52.43 b_mb=0 c_mb=0 k1000=1789 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=1331 a_mb=605.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=38.06 a_mb=52.43 b_mb=0 c_mb=0 k1000=1412 ramp=0
zpotrf min_size=192
zpotrf cpu call=0 gflop=2440 a_mb=565.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.51 a_mb=52.43 b_mb=0 c_mb=0 k1000=1623 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=1396 a_mb=0 b_mb=415.6 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.64 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=780.6 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=2543 a_mb=0 b_mb=495.9 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=34.49 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=1049 ramp=0
cpotrs min_size=272
cpotrs cpu call=0 gflop=1331 a_mb=0 b_mb=157.3 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=38.06 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=950.6 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=2440 a_mb=0 b_mb=346.3 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.51 a_mb=26.21 b_mb=52.43 c_mb=0 k1000=1351 ramp=0
sposv  min_size=462
sposv  cpu call=0 gflop=1396 a_mb=1472 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.64 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=1624 ramp=0
dposv  min_size=367
dposv  cpu call=0 gflop=2543 a_mb=1345 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=34.49 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=2389 ramp=0
cposv  min_size=462
cposv  cpu call=0 gflop=1331 a_mb=2106 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=38.06 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=2211 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=2440 a_mb=1054 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.51 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=2562 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=1396 a_mb=4079 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.64 a_mb=52.43 b_mb=0 c_mb=0 k1000=3718 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=2543 a_mb=2937 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=34.49 a_mb=52.43 b_mb=0 c_mb=0 k1000=3833 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=1331 a_mb=5356 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=38.06 a_mb=52.43 b_mb=0 c_mb=0 k1000=3664 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=2440 a_mb=3628 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.51 a_mb=52.43 b_mb=0 c_mb=0 k1000=4213 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1396 a_mb=3925 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.64 a_mb=52.43 b_mb=0 c_mb=0 k1000=1461 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=2543 a_mb=3084 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=34.49 a_mb=52.43 b_mb=0 c_mb=0 k1000=1989 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=1331 a_mb=4481 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=38.06 a_mb=52.43 b_mb=0 c_mb=0 k1000=1690 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=2440 a_mb=3728 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.51 a_mb=52.43 b_mb=0 c_mb=0 k1000=2584 ramp=0
ssyev  min_size=192
ssyev  cpu call=0 gflop=4189 a_mb=22779 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.64 a_mb=52.43 b_mb=0 c_mb=0 k1000=9435 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=7629 a_mb=16490 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=34.49 a_mb=52.43 b_mb=0 c_mb=0 k1000=8934 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=3992 a_mb=17375 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=38.06 a_mb=52.43 b_mb=0 c_mb=0 k1000=8715 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=7319 a_mb=15489 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.51 a_mb=52.43 b_mb=0 c_mb=0 k1000=10547 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=4189 a_mb=20584 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.64 a_mb=52.43 b_mb=0 c_mb=0 k1000=9449 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=7629 a_mb=16313 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=34.49 a_mb=52.43 b_mb=0 c_mb=0 k1000=9123 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=3992 a_mb=22257 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=38.06 a_mb=52.43 b_mb=0 c_mb=0 k1000=8919 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=7319 a_mb=19751 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.51 a_mb=52.43 b_mb=0 c_mb=0 k1000=11065 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=4189 a_mb=54127 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.64 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=9598 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=7629 a_mb=31016 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=34.49 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=11084 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=3992 a_mb=35507 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=38.06 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=11003 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=7319 a_mb=35395 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.51 a_mb=52.43 b_mb=52.43 c_mb=0 k1000=13769 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=4189 a_mb=39710 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.64 a_mb=26.21 b_mb=52.43 c_mb=26.21 k1000=10869 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=7629 a_mb=23770 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=34.49 a_mb=26.21 b_mb=52.43 c_mb=26.21 k1000=11588 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=3992 a_mb=33994 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=38.06 a_mb=26.21 b_mb=52.43 c_mb=26.21 k1000=11136 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=7319 a_mb=19604 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.51 a_mb=26.21 b_mb=52.43 c_mb=26.21 k1000=13729 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=12289 min_n=12289 min_k=17 max_k=160 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=16 max_n=12288 max_k=1536 use=s_16x16_element
sgemm max_m=16 max_n=32 min_k=1537 unaligned=16 use=s_16x16_element
sgemm max_m=16 min_n=33 max_n=1536 min_k=1537 unaligned=16 use=s_16x64_element
sgemm max_m=16 max_n=64 min_k=1537 aligned=16 use=s_16x16
sgemm max_m=16 min_n=65 max_n=12288 min_k=1537 aligned=16 use=s_16x128
sgemm max_m=16 min_n=12289 use=s_16x128
sgemm min_m=17 max_m=768 max_n=160 max_k=384 unaligned=16 use=s_16x16_element
sgemm min_m=17 max_m=768 max_n=160 min_k=385 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=17 max_m=160 min_n=161 max_n=1536 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=160 unaligned=16 use=s_32x32_element
sgemm min_m=769 max_m=12288 max_n=160 max_k=64 unaligned=16 use=s_32x32_element
sgemm min_m=769 max_m=12288 max_n=32 min_k=65 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=12289 max_n=32 min_k=17 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=12289 min_n=33 max_n=1536 min_k=17 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=17 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm min_m=17 max_m=768 min_n=17 max_n=160 min_k=769 max_k=12288 unaligned=16 use=s_32x32_element
sgemm min_m=17 max_m=384 min_n=1537 max_n=12288 max_k=64 unaligned=16 use=s_64x16_element
sgemm min_m=1537 min_n=1537 min_k=33 max_k=3072 unaligned=16 use=s_64x64_element
sgemm min_m=17 max_m=1536 max_n=160 max_k=32 aligned=16 use=s_16x16_element
sgemm min_m=17 max_m=1536 max_n=160 min_k=33 max_k=768 aligned=16 use=s_16x16
sgemm min_m=1537 max_n=160 max_k=768 aligned=16 use=s_128x16
sgemm min_m=17 max_m=64 max_n=16 min_k=769 aligned=16 use=s_16x16
sgemm min_m=65 max_n=16 min_k=769 aligned=16 use=s_128x16
sgemm min_m=17 min_n=17 max_n=160 min_k=769 aligned=16 use=s_32x32
sgemm min_m=17 max_m=160 min_n=161 max_n=12288 aligned=16 use=s_32x32
sgemm min_m=17 max_m=32 min_n=12289 aligned=16 use=s_16x128
sgemm min_m=33 max_m=160 min_n=12289 min_k=65 aligned=16 use=s_64x64
sgemm min_m=161 max_m=3072 min_n=161 max_n=384 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=161 max_m=768 min_n=385 max_n=1536 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=769 max_m=3072 min_n=385 max_n=1536 max_k=3072 aligned=16 use=s_64x64
sgemm min_m=161 max_m=3072 min_n=161 max_n=1536 min_k=3073 aligned=16 use=s_64x64
sgemm min_m=161 max_m=3072 min_n=1537 aligned=16 use=s_64x64
sgemm min_m=3073 min_n=161 aligned=16 use=s_128x64_full
sgemm min_m=3073 min_n=161 aligned=16 use=s_64x64
dgemm max_m=768 max_n=64 max_k=768 unaligned=16 use=d_16x16_element
dgemm max_m=160 max_n=64 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dgemm max_m=768 max_n=64 max_k=1536 aligned=16 use=d_16x16
dgemm max_m=384 max_n=64 min_k=1537 max_k=12288 aligned=16 use=d_32x32
dgemm max_m=32 max_n=16 min_k=12289 use=d_16x16
dgemm max_m=32 min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dgemm min_m=769 max_m=3072 max_n=64 max_k=384 use=d_16x16_element
dgemm min_m=3073 max_m=12288 max_n=64 max_k=64 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=32 unaligned=16 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=32 aligned=16 use=d_128x16
dgemm max_m=32 min_n=65 max_n=3072 max_k=384 unaligned=16 use=d_16x16_element
dgemm max_m=16 min_n=65 max_n=3072 min_k=385 unaligned=16 use=d_16x64_element
dgemm min_m=17 max_m=32 min_n=65 max_n=3072 min_k=385 max_k=12288 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=384 min_n=65 max_n=3072 max_k=160 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=3073 unaligned=16 use=d_16x64_element
dgemm min_m=17 max_m=32 min_n=3073 max_k=768 unaligned=16 use=d_32x32_element
dgemm max_m=384 min_n=65 max_n=1536 max_k=160 aligned=16 use=d_16x16
dgemm max_m=160 min_n=65 max_n=768 min_k=161 max_k=768 aligned=16 use=d_16x16
dgemm max_m=32 min_n=65 max_n=768 min_k=769 max_k=12288 aligned=16 use=d_16x64
dgemm max_m=64 min_n=1537 max_n=12288 max_k=160 aligned=16 use=d_16x64_element
dgemm max_m=32 min_n=12289 max_k=384 aligned=16 use=d_16x64
dgemm min_m=65 max_m=384 min_n=1537 max_k=64 aligned=16 use=d_64x64
dgemm min_m=385 max_m=3072 min_n=65 max_n=384 max_k=160 use=d_32x32_element
dgemm min_m=385 min_n=769 max_k=64 unaligned=16 use=d_64x64_element
dgemm min_m=385 min_n=385 max_k=64 aligned=16 use=d_64x64
dgemm min_m=1537 min_n=3073 min_k=65 max_k=12288 unaligned=16 use=d_128x64_element
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=161 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=12288 max_n=32 max_k=768 unaligned=16 use=c_16x16_element
cgemm max_m=12288 max_n=32 min_k=769 max_k=12288 unaligned=16 use=c_64x16_element
cgemm max_m=32 max_n=16 min_k=12289 unaligned=16 use=c_16x16_element
cgemm min_m=33 max_m=12288 max_n=16 min_k=12289 unaligned=16 use=c_64x16_element
cgemm min_m=33 max_m=12288 min_n=17 max_n=32 min_k=12289 unaligned=16 use=c_64x32_element
cgemm max_m=384 min_n=33 max_n=768 max_k=384 unaligned=16 use=c_16x16_element
cgemm min_m=385 max_m=12288 min_n=33 max_n=384 max_k=64 unaligned=16 use=c_64x16_element
cgemm max_m=160 min_n=33 max_n=768 min_k=385 unaligned=16 use=c_16x64_element
cgemm min_m=161 max_m=384 min_n=33 max_n=160 min_k=385 unaligned=16 use=c_64x16_element
cgemm max_m=1536 max_n=64 aligned=16 use=c_16x16
cgemm min_m=1537 max_m=12288 max_n=64 max_k=768 aligned=16 use=c_64x16_element
cgemm min_m=1537 max_m=12288 max_n=32 min_k=769 aligned=16 use=c_64x16
cgemm max_m=768 min_n=65 max_n=768 max_k=3072 aligned=16 use=c_16x16
cgemm max_m=16 min_n=65 max_n=768 min_k=3073 aligned=16 use=c_16x64_element
cgemm min_m=17 max_m=768 min_n=65 max_n=768 min_k=3073 aligned=16 use=c_32x32
cgemm min_m=769 max_m=12288 min_n=65 max_n=768 aligned=16 use=c_32x32
cgemm min_m=12289 max_n=384 max_k=12288 unaligned=16 use=c_64x16_element
cgemm min_m=12289 max_n=768 max_k=12288 aligned=16 use=c_64x16
cgemm max_m=64 min_n=769 max_n=3072 max_k=768 use=c_16x16_element
cgemm max_m=64 min_n=769 max_n=3072 min_k=769 use=c_16x64_element
cgemm max_m=64 min_n=3073 min_k=17 unaligned=16 use=c_16x64_element
cgemm max_m=64 min_n=3073 aligned=16 use=c_16x64
cgemm min_m=65 max_m=768 min_n=769 max_n=12288 max_k=384 unaligned=16 use=c_16x64_element
cgemm min_m=65 max_m=768 min_n=12289 min_k=33 unaligned=16 use=c_16x64_element
cgemm min_m=769 min_n=769 min_k=161 max_k=12288 unaligned=16 use=c_32x32_element
cgemm min_m=65 max_m=384 min_n=769 max_k=64 aligned=16 use=c_16x64
cgemm min_m=769 min_n=769 max_k=64 aligned=16 use=c_64x32
cgemm min_m=65 min_n=769 min_k=65 aligned=16 use=c_32x32
zgemm min_m=769 min_n=1537 min_k=161 max_k=12288 use=z_64x32_3m
zgemm max_m=384 max_n=768 max_k=160 use=z_16x16
zgemm min_m=385 max_m=1536 max_n=64 max_k=160 use=z_16x16
zgemm min_m=385 max_m=1536 min_n=65 max_n=768 max_k=160 use=z_32x32
zgemm min_m=1537 max_m=12288 max_n=160 max_k=64 use=z_64x16
zgemm min_m=1537 max_m=12288 min_n=161 max_n=768 max_k=64 use=z_64x32
zgemm max_m=32 min_n=769 max_k=160 use=z_16x64
zgemm min_m=33 max_m=160 min_n=769 max_n=12288 max_k=64 use=z_16x64
zgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=161 max_m=12288 min_n=769 max_k=160 use=z_64x32
zgemm max_m=384 max_n=160 min_k=161 max_k=1536 use=z_16x16
zgemm max_m=384 max_n=160 min_k=1537 max_k=12288 unaligned=32 use=z_32x32
zgemm max_m=160 max_n=64 min_k=1537 max_k=12288 aligned=32 use=z_16x16
zgemm max_m=16 min_n=161 min_k=161 max_k=12288 unaligned=32 use=z_16x64
zgemm min_m=17 max_m=160 min_n=161 max_n=768 min_k=161 max_k=12288 unaligned=32 use=z_32x32
zgemm min_m=17 max_m=32 min_n=769 min_k=161 max_k=1536 unaligned=32 use=z_32x32
zgemm max_m=32 min_n=161 max_n=1536 min_k=161 max_k=3072 aligned=32 use=z_16x64
zgemm max_m=16 min_n=1537 min_k=161 max_k=1536 aligned=32 use=z_16x64
zgemm min_m=769 max_m=12288 min_n=1537 min_k=161 max_k=1536 unaligned=32 use=z_64x64
zgemm min_m=12289 max_n=16 max_k=768 use=z_64x16
zgemm min_m=12289 min_n=17 max_n=12288 max_k=384 use=z_64x32
zgemm min_m=12289 min_n=12289 max_k=384 use=z_general
ssymm max_m=768 max_n=384 unaligned=16 use=s_16x16_element
ssymm max_m=768 max_n=384 aligned=16 use=s_16x16
ssymm max_m=160 min_n=385 max_n=3072 unaligned=16 use=s_16x16_element
ssymm max_m=768 min_n=385 max_n=3072 aligned=16 use=s_32x32
ssymm max_m=32 min_n=3073 unaligned=16 use=s_16x64_element
ssymm min_m=33 max_m=384 min_n=3073 unaligned=16 use=s_64x64_element
ssymm max_m=64 min_n=3073 aligned=16 use=s_16x128
ssymm min_m=65 max_m=768 min_n=3073 aligned=16 use=s_64x64
ssymm min_m=769 max_n=16 unaligned=16 use=s_64x16_element
ssymm min_m=769 max_n=16 aligned=16 use=s_128x16
ssymm min_m=1537 min_n=17 max_n=160 unaligned=16 use=s_32x32_element
ssymm min_m=769 min_n=17 max_n=384 aligned=16 use=s_32x32
ssymm min_m=769 min_n=385 use=s_64x64
dsymm max_m=160 max_n=1536 unaligned=16 use=d_16x16_element
dsymm max_m=160 max_n=1536 aligned=16 use=d_16x16
dsymm max_m=64 min_n=1537 max_n=12288 use=d_32x32_element
dsymm max_m=32 min_n=12289 use=d_16x64
dsymm min_m=161 max_m=384 max_n=160 use=d_16x16
dsymm min_m=161 max_m=384 max_n=160 use=d_16x16_element
csymm max_n=160 unaligned=16 use=c_16x16_element
csymm max_n=160 aligned=16 use=c_16x16
csymm max_m=384 min_n=161 max_n=1536 use=c_16x16_element
csymm max_m=384 min_n=1537 unaligned=16 use=c_16x64_element
csymm max_m=384 min_n=1537 aligned=16 use=c_16x64
csymm min_m=769 min_n=161 max_n=1536 unaligned=16 use=c_64x16_element
csymm min_m=385 min_n=1537 unaligned=16 use=c_32x32_element
csymm min_m=385 min_n=161 aligned=16 use=c_32x32
zsymm max_m=160 max_n=768 use=z_16x16
zsymm max_m=32 min_n=769 use=z_16x64
zsymm min_m=33 max_m=160 min_n=769 max_n=12288 use=z_16x64
zsymm min_m=161 max_m=768 max_n=64 use=z_64x16
chemm max_m=768 max_n=384 unaligned=16 use=c_16x16_element
chemm max_m=768 min_n=385 unaligned=16 use=c_16x64_element
chemm min_m=769 max_n=16 unaligned=16 use=c_64x16_element
chemm min_m=769 min_n=17 unaligned=16 use=c_32x32_element
chemm max_m=160 max_n=1536 aligned=16 use=c_16x16
chemm max_m=160 min_n=1537 max_n=12288 aligned=16 use=c_16x64_element
chemm max_m=160 min_n=12289 aligned=16 use=c_16x64
chemm min_m=161 max_n=160 aligned=16 use=c_16x16
chemm min_m=385 min_n=161 max_n=384 aligned=16 use=c_64x16
chemm min_m=161 min_n=385 aligned=16 use=c_32x32
zhemm max_m=64 max_n=3072 use=z_16x16
zhemm max_m=16 min_n=3073 use=z_16x64
zhemm min_m=17 max_m=32 min_n=3073 use=z_32x32
zhemm min_m=33 max_m=64 min_n=3073 use=z_64x64
zhemm min_m=65 max_m=384 max_n=384 use=z_16x16
zhemm min_m=65 max_m=160 min_n=385 use=z_32x32
zhemm min_m=385 max_m=1536 min_n=33 max_n=160 unaligned=32 use=z_64x16
ssyrk max_n=16 min_k=17 unaligned=16 use=s_16x16_element
ssyrk min_n=17 max_n=384 min_k=17 max_k=1536 unaligned=16 use=s_16x16_element
ssyrk min_n=17 max_n=384 min_k=1537 unaligned=16 use=s_32x32_element
ssyrk min_n=385 max_n=1536 max_k=3072 unaligned=16 use=s_32x32_element
ssyrk min_n=385 max_n=768 min_k=3073 unaligned=16 use=s_64x64_element
ssyrk max_n=32 min_k=33 aligned=16 use=s_16x16
ssyrk min_n=33 max_n=160 min_k=33 max_k=12288 aligned=16 use=s_16x16
ssyrk min_n=33 max_n=160 min_k=12289 aligned=16 use=s_64x64
ssyrk min_n=161 max_n=1536 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 max_k=384 use=s_general
dsyrk max_n=160 min_k=161 max_k=12288 unaligned=16 use=d_16x64_element
dsyrk max_n=160 max_k=12288 aligned=16 use=d_16x16
dsyrk min_n=385 max_n=1536 max_k=384 unaligned=16 use=d_32x32_element
dsyrk min_n=1537 max_n=12288 max_k=768 unaligned=16 use=d_64x64_element
dsyrk min_n=12289 max_k=1536 unaligned=16 use=d_general
dsyrk min_n=161 max_n=768 min_k=33 max_k=384 aligned=16 use=d_32x32
dsyrk min_n=769 max_n=12288 max_k=384 aligned=16 use=d_64x64
dsyrk min_n=12289 max_k=384 aligned=16 use=d_128x64_index64
dsyrk max_n=16 min_k=12289 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
csyrk max_n=160 min_k=385 unaligned=16 use=c_16x16_element
csyrk max_n=160 min_k=161 aligned=16 use=c_16x16
csyrk min_n=161 max_n=384 min_k=65 max_k=3072 use=c_16x16_element
csyrk min_n=161 max_n=384 min_k=3073 use=c_32x32_element
csyrk min_n=385 max_n=768 min_k=33 use=c_16x16_element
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
zsyrk min_n=1537 max_n=12288 max_k=384 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=385 max_k=12288 aligned=32 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=64 unaligned=16 use=c_16x16_element
cherk min_n=65 max_n=768 min_k=33 max_k=12288 unaligned=16 use=c_16x16_element
cherk min_n=65 max_n=768 min_k=12289 unaligned=16 use=c_32x32_element
cherk max_n=160 aligned=16 use=c_16x16
cherk min_n=161 max_n=768 max_k=1536 aligned=16 use=c_16x16_element
cherk min_n=161 max_n=768 min_k=1537 aligned=16 use=c_32x32
cherk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cherk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cherk min_n=769 max_n=12288 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 use=z_16x16
zherk min_n=17 max_n=160 min_k=17 max_k=12288 use=z_16x16
zherk min_n=161 max_n=384 max_k=768 use=z_16x16
zherk min_n=17 max_n=384 min_k=12289 use=z_32x32
zherk min_n=385 max_n=1536 max_k=384 use=z_32x32
zherk min_n=769 max_n=1536 min_k=385 max_k=1536 aligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=3072 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=768 max_k=384 use=s_16x16_element
ssyr2k max_n=16 min_k=385 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=768 min_k=385 unaligned=16 use=s_32x32_element
ssyr2k max_n=768 min_k=385 max_k=3072 aligned=16 use=s_32x32
ssyr2k max_n=32 min_k=3073 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=768 min_k=3073 aligned=16 use=s_64x64
ssyr2k min_n=769 max_n=1536 min_k=161 unaligned=16 use=s_32x32_element
ssyr2k min_n=769 max_n=1536 min_k=17 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 min_k=769 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 aligned=16 use=s_64x64
dsyr2k max_n=16 unaligned=16 use=d_16x16_element
dsyr2k max_n=16 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=384 max_k=160 use=d_16x16
dsyr2k min_n=17 max_n=384 max_k=160 use=d_16x16_element
dsyr2k min_n=17 max_n=384 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dsyr2k min_n=17 max_n=160 min_k=161 max_k=12288 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyr2k min_n=385 max_n=768 min_k=1537 unaligned=16 use=d_64x64_element
dsyr2k min_n=769 max_n=12288 max_k=160 unaligned=16 use=d_64x64_element
dsyr2k min_n=12289 max_k=160 unaligned=16 use=d_general
csyr2k max_n=384 max_k=1536 unaligned=16 use=c_16x16_element
csyr2k max_n=384 max_k=1536 aligned=16 use=c_16x16
csyr2k max_n=64 min_k=1537 use=c_16x16_element
csyr2k min_n=65 max_n=384 min_k=1537 use=c_32x32_element
csyr2k min_n=385 max_n=768 min_k=33 use=c_16x16_element
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=64 max_k=12288 use=z_16x16
zsyr2k min_n=17 max_n=64 min_k=12289 use=z_32x32
zsyr2k min_n=65 max_n=768 max_k=64 use=z_16x16
zsyr2k min_n=65 max_n=160 min_k=65 max_k=1536 use=z_16x16
zsyr2k min_n=65 max_n=384 min_k=1537 use=z_32x32
zsyr2k min_n=769 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyr2k min_n=12289 max_k=160 use=z_general
cher2k max_n=768 unaligned=16 use=c_16x16_element
cher2k max_n=768 aligned=16 use=c_16x16
cher2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=17 aligned=16 use=c_32x32
cher2k min_n=12289 min_k=17 aligned=16 use=c_general
zher2k max_n=768 max_k=32 use=z_16x16
zher2k min_n=769 max_n=12288 max_k=32 use=z_64x32
zher2k max_n=16 min_k=161 use=z_16x16
zher2k min_n=17 max_n=160 min_k=33 max_k=3072 use=z_16x16
zher2k min_n=17 max_n=160 min_k=3073 use=z_32x32
zher2k min_n=1537 max_n=12288 min_k=33 max_k=1536 unaligned=32 use=z_64x64
zher2k min_n=161 max_n=384 min_k=1537 aligned=32 use=z_32x32
zher2k min_n=769 max_n=12288 min_k=33 max_k=160 aligned=32 use=z_64x32
zher2k min_n=12289 max_k=160 use=z_general
strmm min_m=33 max_m=160 min_n=161 max_n=12288 use=s_triangular
strmm max_m=160 min_n=12289 output=in_place use=s_triangular
strmm min_m=161 use=s_triangular
dtrmm max_m=64 min_n=17 max_n=12288 output=separate use=d_triangular
dtrmm min_m=65 max_m=160 max_n=12288 use=d_triangular
dtrmm min_m=65 max_m=160 min_n=12289 output=separate use=d_triangular
dtrmm min_m=161 max_m=1536 max_n=64 output=separate use=d_triangular
dtrmm min_m=161 max_m=384 min_n=1537 output=separate use=d_triangular
dtrmm min_m=161 output=in_place use=d_triangular
ctrmm min_m=33 max_m=160 min_n=33 output=separate use=c_triangular
ctrmm min_m=161 use=c_triangular
ztrmm max_m=32 max_n=12288 output=separate use=z_triangular
ztrmm min_m=33 max_m=64 min_n=161 output=separate use=z_triangular
ztrmm max_m=160 min_n=769 output=in_place use=z_triangular
ztrmm min_m=161 output=in_place use=z_triangular
strsm min_m=17 max_m=384 min_n=161 use=s_triangular
strsm min_m=385 use=s_triangular
dtrsm max_m=32 min_n=3073 use=d_triangular
dtrsm min_m=33 use=d_triangular
ctrsm min_m=1537 max_n=32 aligned=16 use=c_triangular
ctrsm min_n=769 use=c_triangular
ztrsm max_m=32 min_n=769 use=z_triangular
ztrsm min_m=33 use=z_triangular
any use=cublas

end
