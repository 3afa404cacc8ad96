switchblas-profile 1

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H100 80GB HBM3
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.4624
margin = 1.276
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 54.78
link_down_gbytes = 54.88
cublas_sgemm_gflops = 50777
cublas_dgemm_gflops = 60379
cublas_cgemm_gflops = 52779
cublas_zgemm_gflops = 57779

# From min_size (the cube root of m*n*k) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=8 tile=2048 stores=streaming
sgemm  min_size=120
sgemm  cpu call=0 gflop=6219 a_mb=96.01 b_mb=87.01 c_mb=31.56 k1000=0.5116 ramp=0
sgemm  gpu call=42.61 gflop=0 a_mb=99.02 b_mb=115.7 c_mb=114 k1000=0 ramp=19.04
dgemm  min_size=98
dgemm  cpu call=0 gflop=13124 a_mb=58.02 b_mb=124 c_mb=11.19 k1000=12.66 ramp=0
dgemm  gpu call=37.65 gflop=0 a_mb=99.16 b_mb=117.7 c_mb=120.2 k1000=14.04 ramp=0
cgemm  min_size=83
cgemm  cpu call=0 gflop=6374 a_mb=65.48 b_mb=135.1 c_mb=18.81 k1000=4.004 ramp=0
cgemm  gpu call=36.6 gflop=30.99 a_mb=94.82 b_mb=117.9 c_mb=120.1 k1000=16.09 ramp=7.053
zgemm  min_size=64
zgemm  cpu call=0 gflop=11996 a_mb=62.29 b_mb=78.25 c_mb=28.63 k1000=14.8 ramp=0
zgemm  gpu call=43.83 gflop=121.5 a_mb=97.77 b_mb=95.32 c_mb=114.5 k1000=8.659 ramp=0
ssymm  min_size=143
ssymm  cpu call=1.226 gflop=5955 a_mb=291.7 b_mb=107.2 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=37.72 gflop=107 a_mb=171 b_mb=194.1 c_mb=0 k1000=63.7 ramp=25.83
dsymm  min_size=101
dsymm  cpu call=1.642 gflop=13950 a_mb=169 b_mb=67 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=32.54 gflop=371.6 a_mb=167 b_mb=171.7 c_mb=0 k1000=79.36 ramp=25.97
csymm  min_size=82
csymm  cpu call=0 gflop=5933 a_mb=253.8 b_mb=121.6 c_mb=0 k1000=0 ramp=5.818
csymm  gpu call=40.27 gflop=95.22 a_mb=191.9 b_mb=167.2 c_mb=0 k1000=0 ramp=38.8
zsymm  min_size=70
zsymm  cpu call=0 gflop=11664 a_mb=133.3 b_mb=110.5 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=41.18 gflop=121 a_mb=149.4 b_mb=204.5 c_mb=0 k1000=165.1 ramp=0
chemm  min_size=79
chemm  cpu call=0 gflop=6035 a_mb=320.8 b_mb=119 c_mb=0 k1000=0 ramp=0
chemm  gpu call=43.93 gflop=0 a_mb=196.1 b_mb=240.8 c_mb=0 k1000=58.8 ramp=3.211
zhemm  min_size=74
zhemm  cpu call=0 gflop=11949 a_mb=136.2 b_mb=98.07 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=44.49 gflop=174.9 a_mb=162.9 b_mb=200.5 c_mb=0 k1000=118 ramp=0
ssyrk  min_size=138
ssyrk  cpu call=2.564 gflop=6005 a_mb=206.6 b_mb=0 c_mb=46.23 k1000=1.722 ramp=0
ssyrk  gpu call=23.31 gflop=280.6 a_mb=14.47 b_mb=0 c_mb=127.1 k1000=76.13 ramp=45.91
dsyrk  min_size=104
dsyrk  cpu call=0 gflop=12854 a_mb=167.1 b_mb=0 c_mb=23.73 k1000=0 ramp=0
dsyrk  gpu call=22.35 gflop=0 a_mb=95.6 b_mb=0 c_mb=117.9 k1000=6.415 ramp=41.14
csyrk  min_size=89
csyrk  cpu call=0.875 gflop=6031 a_mb=154.5 b_mb=0 c_mb=35.38 k1000=0 ramp=0
csyrk  gpu call=28.12 gflop=67.75 a_mb=66.01 b_mb=0 c_mb=124.2 k1000=36.5 ramp=30.98
zsyrk  min_size=70
zsyrk  cpu call=1.4 gflop=14301 a_mb=111.2 b_mb=0 c_mb=27.41 k1000=0 ramp=0
zsyrk  gpu call=35.69 gflop=0 a_mb=106.4 b_mb=0 c_mb=122.6 k1000=17.81 ramp=1.682
cherk  min_size=87
cherk  cpu call=1.006 gflop=6462 a_mb=74.54 b_mb=0 c_mb=30.63 k1000=25.97 ramp=0.2986
cherk  gpu call=30.52 gflop=29.61 a_mb=85.18 b_mb=0 c_mb=135.8 k1000=32.74 ramp=19.21
zherk  min_size=69
zherk  cpu call=6.052 gflop=14330 a_mb=99.87 b_mb=0 c_mb=15.5 k1000=0 ramp=0
zherk  gpu call=33.14 gflop=0 a_mb=111.2 b_mb=0 c_mb=125.2 k1000=8.76 ramp=5.371
ssyr2k min_size=162
ssyr2k cpu call=0 gflop=6079 a_mb=285.7 b_mb=0 c_mb=64.85 k1000=9.622 ramp=9.841
ssyr2k gpu call=32.27 gflop=135 a_mb=59.18 b_mb=0 c_mb=128.8 k1000=178.5 ramp=79.54
dsyr2k min_size=99
dsyr2k cpu call=0.2282 gflop=12869 a_mb=233 b_mb=0 c_mb=46.95 k1000=0 ramp=0
dsyr2k gpu call=43.2 gflop=54.42 a_mb=200 b_mb=0 c_mb=143.9 k1000=5.049 ramp=10.61
csyr2k min_size=82
csyr2k cpu call=0 gflop=6178 a_mb=218.6 b_mb=0 c_mb=67.67 k1000=21.99 ramp=1.372
csyr2k gpu call=31.93 gflop=86.76 a_mb=116.4 b_mb=0 c_mb=142.2 k1000=81 ramp=40.29
zsyr2k min_size=59
zsyr2k cpu call=0 gflop=14198 a_mb=204.4 b_mb=0 c_mb=39.24 k1000=0 ramp=5.194
zsyr2k gpu call=44.91 gflop=40.8 a_mb=189.3 b_mb=0 c_mb=141.6 k1000=20.74 ramp=2.521
cher2k min_size=81
cher2k cpu call=0 gflop=5974 a_mb=261 b_mb=0 c_mb=65.5 k1000=0 ramp=5.652
cher2k gpu call=32.61 gflop=37.41 a_mb=145.6 b_mb=0 c_mb=137.7 k1000=53.64 ramp=39.49
zher2k min_size=63
zher2k cpu call=0 gflop=13957 a_mb=211.8 b_mb=0 c_mb=45.37 k1000=3.477 ramp=0
zher2k gpu call=38.41 gflop=177 a_mb=163.7 b_mb=0 c_mb=139.3 k1000=32.63 ramp=14.68
strmm  min_size=241
strmm  cpu call=2.676 gflop=5989 a_mb=134.7 b_mb=0 c_mb=98.96 k1000=0 ramp=0
strmm  gpu call=55.23 gflop=45.66 a_mb=154.6 b_mb=0 c_mb=217.1 k1000=123.3 ramp=0
dtrmm  min_size=181
dtrmm  cpu call=4.374 gflop=12960 a_mb=123 b_mb=0 c_mb=86.27 k1000=0 ramp=0
dtrmm  gpu call=46.9 gflop=556 a_mb=146.7 b_mb=0 c_mb=188.5 k1000=157.8 ramp=0
ctrmm  min_size=86
ctrmm  cpu call=0 gflop=11915 a_mb=21.34 b_mb=0 c_mb=118.6 k1000=138.8 ramp=0
ctrmm  gpu call=43.98 gflop=170.9 a_mb=150.1 b_mb=0 c_mb=183.9 k1000=169.6 ramp=0
ztrmm  min_size=70
ztrmm  cpu call=17.13 gflop=20358 a_mb=7.667 b_mb=0 c_mb=136.6 k1000=45.27 ramp=0
ztrmm  gpu call=45.54 gflop=242.9 a_mb=151.5 b_mb=0 c_mb=201.5 k1000=141.6 ramp=0.4714
strsm  min_size=101
strsm  cpu call=0 gflop=8446 a_mb=92.61 b_mb=0 c_mb=917.2 k1000=77.41 ramp=0
strsm  gpu call=22.62 gflop=0 a_mb=139.2 b_mb=0 c_mb=221.1 k1000=340.5 ramp=18.85
dtrsm  min_size=102
dtrsm  cpu call=0 gflop=31183 a_mb=1.572 b_mb=0 c_mb=493.9 k1000=223.8 ramp=0
dtrsm  gpu call=0 gflop=398.9 a_mb=124.6 b_mb=0 c_mb=169.7 k1000=517.1 ramp=42.62
ctrsm  min_size=66
ctrsm  cpu call=7.041 gflop=8739 a_mb=102.9 b_mb=0 c_mb=860.4 k1000=73.33 ramp=8.04
ctrsm  gpu call=23.33 gflop=217.8 a_mb=158.7 b_mb=0 c_mb=131.6 k1000=287.9 ramp=65.26
ztrsm  min_size=65
ztrsm  cpu call=0 gflop=16434 a_mb=27.32 b_mb=0 c_mb=445.9 k1000=247.6 ramp=0
ztrsm  gpu call=13.04 gflop=171.7 a_mb=144.4 b_mb=0 c_mb=188.1 k1000=633.2 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=118
sgemm  cpu call=0 gflop=3204 a_mb=42.93 b_mb=85.75 c_mb=29.61 k1000=9.948 ramp=40.64
sgemm  gpu call=31.35 gflop=0 a_mb=30.11 b_mb=57.22 c_mb=49.23 k1000=0 ramp=80.67
dgemm  min_size=111
dgemm  cpu call=0 gflop=7099 a_mb=36.67 b_mb=101.9 c_mb=11.24 k1000=19.27 ramp=13.71
dgemm  gpu call=60.67 gflop=24.86 a_mb=49.1 b_mb=50.7 c_mb=56.29 k1000=0 ramp=30.85
cgemm  min_size=86
cgemm  cpu call=12.05 gflop=3364 a_mb=34.57 b_mb=107.9 c_mb=36.53 k1000=28.41 ramp=0
cgemm  gpu call=40.58 gflop=9.028 a_mb=29.18 b_mb=46.46 c_mb=50.17 k1000=16.6 ramp=65.07
zgemm  min_size=70
zgemm  cpu call=10.46 gflop=7094 a_mb=42.03 b_mb=64.66 c_mb=5.293 k1000=7.451 ramp=0
zgemm  gpu call=54.01 gflop=37.14 a_mb=47.28 b_mb=46.49 c_mb=54.56 k1000=0 ramp=31.84
ssymm  min_size=154
ssymm  cpu call=0 gflop=3236 a_mb=170.8 b_mb=83.05 c_mb=0 k1000=0 ramp=35.1
ssymm  gpu call=28.01 gflop=86.85 a_mb=65.61 b_mb=45.1 c_mb=0 k1000=58.81 ramp=109.7
dsymm  min_size=136
dsymm  cpu call=12.27 gflop=7148 a_mb=152.4 b_mb=59.56 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=10.2 gflop=171 a_mb=62.76 b_mb=18.45 c_mb=0 k1000=28.2 ramp=137.8
csymm  min_size=105
csymm  cpu call=10.2 gflop=3394 a_mb=194.8 b_mb=96.65 c_mb=0 k1000=0 ramp=0
csymm  gpu call=13.41 gflop=56.38 a_mb=64.24 b_mb=14.18 c_mb=0 k1000=20.07 ramp=143.1
zsymm  min_size=87
zsymm  cpu call=0 gflop=7039 a_mb=81.97 b_mb=31.12 c_mb=0 k1000=8.859 ramp=25.2
zsymm  gpu call=23.08 gflop=127.1 a_mb=55.93 b_mb=43 c_mb=0 k1000=101 ramp=104.4
chemm  min_size=95
chemm  cpu call=0 gflop=3563 a_mb=156.3 b_mb=44.74 c_mb=0 k1000=0 ramp=34.08
chemm  gpu call=12.31 gflop=38.02 a_mb=45.42 b_mb=28.67 c_mb=0 k1000=150.9 ramp=119.3
zhemm  min_size=97
zhemm  cpu call=6.353 gflop=7077 a_mb=66.83 b_mb=55.03 c_mb=0 k1000=69.38 ramp=0
zhemm  gpu call=31.33 gflop=0 a_mb=68.67 b_mb=79.61 c_mb=0 k1000=210.1 ramp=61.52
ssyrk  min_size=105
ssyrk  cpu call=0 gflop=3494 a_mb=200.8 b_mb=0 c_mb=13.74 k1000=4.439 ramp=64.1
ssyrk  gpu call=5.632 gflop=47.23 a_mb=0 b_mb=0 c_mb=48.34 k1000=67.34 ramp=116.8
dsyrk  min_size=108
dsyrk  cpu call=0 gflop=7046 a_mb=137.3 b_mb=0 c_mb=2.405 k1000=2.901 ramp=59.29
dsyrk  gpu call=33.49 gflop=50.86 a_mb=23.44 b_mb=0 c_mb=56.5 k1000=23.49 ramp=74.26
csyrk  min_size=76
csyrk  cpu call=0 gflop=3262 a_mb=200.9 b_mb=0 c_mb=4.777 k1000=0 ramp=60.37
csyrk  gpu call=13.94 gflop=0.4271 a_mb=22.13 b_mb=0 c_mb=55.75 k1000=35.35 ramp=97.38
zsyrk  min_size=68
zsyrk  cpu call=0 gflop=7856 a_mb=122.6 b_mb=0 c_mb=3.965 k1000=0 ramp=57.79
zsyrk  gpu call=0.1348 gflop=67.25 a_mb=8.466 b_mb=0 c_mb=32.45 k1000=26.67 ramp=124.5
cherk  min_size=74
cherk  cpu call=0 gflop=3466 a_mb=197.5 b_mb=0 c_mb=5.961 k1000=0 ramp=55.94
cherk  gpu call=13.02 gflop=20.05 a_mb=16.03 b_mb=0 c_mb=52.11 k1000=33.46 ramp=99.62
zherk  min_size=67
zherk  cpu call=0 gflop=7743 a_mb=100.8 b_mb=0 c_mb=0 k1000=0 ramp=64.77
zherk  gpu call=16.33 gflop=35.91 a_mb=20.83 b_mb=0 c_mb=48.84 k1000=30.08 ramp=89.66
ssyr2k min_size=189
ssyr2k cpu call=2.146 gflop=3184 a_mb=212.6 b_mb=0 c_mb=25.46 k1000=27.91 ramp=17.59
ssyr2k gpu call=32.9 gflop=51.18 a_mb=0 b_mb=0 c_mb=49.85 k1000=169.5 ramp=126.8
dsyr2k min_size=89
dsyr2k cpu call=7.373 gflop=6164 a_mb=239 b_mb=0 c_mb=21.84 k1000=4.784 ramp=0.927
dsyr2k gpu call=18.74 gflop=99.85 a_mb=37.21 b_mb=0 c_mb=46.01 k1000=14.87 ramp=109.7
csyr2k min_size=106
csyr2k cpu call=0 gflop=3168 a_mb=183.1 b_mb=0 c_mb=30 k1000=19.52 ramp=8.489
csyr2k gpu call=14.03 gflop=55.62 a_mb=0 b_mb=0 c_mb=48.3 k1000=55.31 ramp=131.3
zsyr2k min_size=65
zsyr2k cpu call=0 gflop=6774 a_mb=178.2 b_mb=0 c_mb=37.15 k1000=0 ramp=9.44
zsyr2k gpu call=13.68 gflop=0 a_mb=65.58 b_mb=0 c_mb=47.87 k1000=12.62 ramp=107.5
cher2k min_size=111
cher2k cpu call=0 gflop=2882 a_mb=242.1 b_mb=0 c_mb=39.29 k1000=2.416 ramp=4.758
cher2k gpu call=16.79 gflop=13.66 a_mb=23.34 b_mb=0 c_mb=54.96 k1000=56.85 ramp=113.3
zher2k min_size=84
zher2k cpu call=10.41 gflop=6826 a_mb=166.3 b_mb=0 c_mb=43.87 k1000=2.201 ramp=0
zher2k gpu call=27.18 gflop=0 a_mb=74.56 b_mb=0 c_mb=49.52 k1000=10.53 ramp=85.19
strmm  min_size=258
strmm  cpu call=0 gflop=3204 a_mb=136.7 b_mb=0 c_mb=39.83 k1000=0 ramp=28.83
strmm  gpu call=54.85 gflop=89.17 a_mb=53.35 b_mb=0 c_mb=90.79 k1000=117.1 ramp=78.88
dtrmm  min_size=226
dtrmm  cpu call=1.889 gflop=7473 a_mb=82.04 b_mb=0 c_mb=34.61 k1000=45.96 ramp=0
dtrmm  gpu call=77.84 gflop=79.95 a_mb=57.91 b_mb=0 c_mb=95.17 k1000=135.2 ramp=48.72
ctrmm  min_size=113
ctrmm  cpu call=0 gflop=5373 a_mb=94.79 b_mb=0 c_mb=109.1 k1000=119.5 ramp=0
ctrmm  gpu call=5.163 gflop=45.11 a_mb=31.16 b_mb=0 c_mb=51.93 k1000=45.79 ramp=193.1
ztrmm  min_size=96
ztrmm  cpu call=0 gflop=8676 a_mb=47.98 b_mb=0 c_mb=121.1 k1000=158.1 ramp=0
ztrmm  gpu call=13.99 gflop=133.9 a_mb=42.51 b_mb=0 c_mb=50.95 k1000=132.5 ramp=156.6
strsm  min_size=102
strsm  cpu call=21.92 gflop=5038 a_mb=96.7 b_mb=0 c_mb=349.8 k1000=120.4 ramp=0
strsm  gpu call=37.18 gflop=0 a_mb=46.29 b_mb=0 c_mb=79.83 k1000=221.1 ramp=119.8
dtrsm  min_size=118
dtrsm  cpu call=0 gflop=20387 a_mb=99.31 b_mb=0 c_mb=71.61 k1000=0 ramp=60.69
dtrsm  gpu call=26.54 gflop=198.6 a_mb=42.29 b_mb=0 c_mb=55.19 k1000=384 ramp=118.2
ctrsm  min_size=65
ctrsm  cpu call=0 gflop=4033 a_mb=124.5 b_mb=0 c_mb=536.9 k1000=135.8 ramp=13.9
ctrsm  gpu call=0 gflop=70.47 a_mb=10.9 b_mb=0 c_mb=56.19 k1000=331.8 ramp=170.8
ztrsm  min_size=70
ztrsm  cpu call=0 gflop=7714 a_mb=45.31 b_mb=0 c_mb=326.8 k1000=196.2 ramp=0
ztrsm  gpu call=0 gflop=184 a_mb=34.72 b_mb=0 c_mb=44.21 k1000=437.1 ramp=159.3

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=108
sgemm  cpu call=0 gflop=1970 a_mb=13.36 b_mb=31.74 c_mb=7.705 k1000=38.29 ramp=46.25
sgemm  gpu call=38.05 gflop=3.079 a_mb=5.697 b_mb=14.36 c_mb=21.39 k1000=5.276 ramp=102.2
dgemm  min_size=152
dgemm  cpu call=0 gflop=3685 a_mb=12.9 b_mb=59.13 c_mb=1.436 k1000=28.08 ramp=30.02
dgemm  gpu call=120.8 gflop=0 a_mb=25.7 b_mb=28.13 c_mb=34.94 k1000=10.68 ramp=1.261
cgemm  min_size=102
cgemm  cpu call=0 gflop=1948 a_mb=10.64 b_mb=47.67 c_mb=0 k1000=49.95 ramp=33.66
cgemm  gpu call=37.51 gflop=0 a_mb=14.4 b_mb=12.56 c_mb=21.29 k1000=0 ramp=94.59
zgemm  min_size=79
zgemm  cpu call=0 gflop=3801 a_mb=0 b_mb=16.28 c_mb=3.095 k1000=41.83 ramp=36.53
zgemm  gpu call=103.8 gflop=17.75 a_mb=17.17 b_mb=23.29 c_mb=30.35 k1000=3.453 ramp=23.52
ssymm  min_size=194
ssymm  cpu call=0 gflop=1894 a_mb=105.6 b_mb=42.49 c_mb=0 k1000=21.94 ramp=36.98
ssymm  gpu call=33.2 gflop=45.63 a_mb=20.28 b_mb=0 c_mb=0 k1000=52.62 ramp=123.6
dsymm  min_size=171
dsymm  cpu call=13.7 gflop=3925 a_mb=59.42 b_mb=34.49 c_mb=0 k1000=75.07 ramp=0
dsymm  gpu call=59.95 gflop=81.26 a_mb=35.67 b_mb=10.31 c_mb=0 k1000=18.18 ramp=92.58
csymm  min_size=122
csymm  cpu call=3.977 gflop=2039 a_mb=77.86 b_mb=25.29 c_mb=0 k1000=28.96 ramp=22.09
csymm  gpu call=16.21 gflop=5.201 a_mb=17.23 b_mb=0 c_mb=0 k1000=109.2 ramp=135.5
zsymm  min_size=109
zsymm  cpu call=6.873 gflop=4061 a_mb=32.98 b_mb=15.64 c_mb=0 k1000=61.16 ramp=14.88
zsymm  gpu call=35.34 gflop=78.71 a_mb=20.86 b_mb=0 c_mb=0 k1000=50.01 ramp=116.6
chemm  min_size=120
chemm  cpu call=0.2332 gflop=1993 a_mb=49.1 b_mb=0 c_mb=0 k1000=53.61 ramp=36.11
chemm  gpu call=28.64 gflop=10.52 a_mb=26.66 b_mb=0 c_mb=0 k1000=79.54 ramp=120.1
zhemm  min_size=107
zhemm  cpu call=0 gflop=3994 a_mb=36.74 b_mb=0 c_mb=0 k1000=62.33 ramp=30.2
zhemm  gpu call=36.02 gflop=122.5 a_mb=20.14 b_mb=3.328 c_mb=0 k1000=107.9 ramp=100
ssyrk  min_size=151
ssyrk  cpu call=0 gflop=1535 a_mb=233.9 b_mb=0 c_mb=18.02 k1000=0 ramp=51.42
ssyrk  gpu call=14.93 gflop=28.37 a_mb=0 b_mb=0 c_mb=19.39 k1000=60.67 ramp=111.6
dsyrk  min_size=124
dsyrk  cpu call=0 gflop=3249 a_mb=157.4 b_mb=0 c_mb=3.438 k1000=0 ramp=54.21
dsyrk  gpu call=38.6 gflop=0 a_mb=18.55 b_mb=0 c_mb=24.7 k1000=12.21 ramp=79.6
csyrk  min_size=91
csyrk  cpu call=0 gflop=1754 a_mb=163.5 b_mb=0 c_mb=4.24 k1000=3.191 ramp=48.78
csyrk  gpu call=11.46 gflop=7.017 a_mb=0 b_mb=0 c_mb=16.89 k1000=26.34 ramp=121.7
zsyrk  min_size=81
zsyrk  cpu call=0 gflop=3407 a_mb=156.4 b_mb=0 c_mb=15.6 k1000=0 ramp=43.22
zsyrk  gpu call=16.13 gflop=9.608 a_mb=0 b_mb=0 c_mb=16.95 k1000=22.69 ramp=112
cherk  min_size=96
cherk  cpu call=0 gflop=1645 a_mb=185.7 b_mb=0 c_mb=7.454 k1000=0 ramp=51.33
cherk  gpu call=7.555 gflop=0.2634 a_mb=0 b_mb=0 c_mb=19.79 k1000=33.45 ramp=125.3
zherk  min_size=96
zherk  cpu call=0 gflop=3705 a_mb=162.2 b_mb=0 c_mb=4.391 k1000=0 ramp=36.51
zherk  gpu call=10.77 gflop=0 a_mb=0 b_mb=0 c_mb=12.26 k1000=19.76 ramp=126.9
ssyr2k min_size=250
ssyr2k cpu call=0 gflop=1544 a_mb=258.2 b_mb=0 c_mb=8.704 k1000=5.954 ramp=28.43
ssyr2k gpu call=34.28 gflop=4.802 a_mb=0 b_mb=0 c_mb=19.53 k1000=163 ramp=123.5
dsyr2k min_size=103
dsyr2k cpu call=1.516 gflop=3058 a_mb=254.2 b_mb=0 c_mb=13.27 k1000=7.154 ramp=0
dsyr2k gpu call=81.06 gflop=37.06 a_mb=24.44 b_mb=0 c_mb=31 k1000=9.342 ramp=58.73
csyr2k min_size=144
csyr2k cpu call=5.03 gflop=1582 a_mb=172.6 b_mb=0 c_mb=8.888 k1000=13.06 ramp=8.937
csyr2k gpu call=17.64 gflop=5.999 a_mb=0 b_mb=0 c_mb=19.39 k1000=52.39 ramp=133.5
zsyr2k min_size=100
zsyr2k cpu call=0 gflop=3324 a_mb=119.3 b_mb=0 c_mb=11.09 k1000=8.36 ramp=31.89
zsyr2k gpu call=49.65 gflop=42.43 a_mb=6.443 b_mb=0 c_mb=23.96 k1000=29.55 ramp=88.89
cher2k min_size=130
cher2k cpu call=0 gflop=1538 a_mb=159.9 b_mb=0 c_mb=4.666 k1000=5.559 ramp=30.6
cher2k gpu call=26.88 gflop=1.421 a_mb=4.512 b_mb=0 c_mb=24.01 k1000=46.57 ramp=121.8
zher2k min_size=112
zher2k cpu call=0 gflop=3516 a_mb=119.5 b_mb=0 c_mb=9.623 k1000=16.82 ramp=19.71
zher2k gpu call=13.49 gflop=0 a_mb=0 b_mb=0 c_mb=19.86 k1000=24 ramp=129.1
strmm  min_size=226
strmm  cpu call=0 gflop=1592 a_mb=130.2 b_mb=0 c_mb=8.28 k1000=0 ramp=49.31
strmm  gpu call=82.87 gflop=38.18 a_mb=24.2 b_mb=0 c_mb=35.93 k1000=31.86 ramp=101.6
dtrmm  min_size=235
dtrmm  cpu call=0 gflop=4004 a_mb=73.12 b_mb=0 c_mb=0 k1000=49.19 ramp=22.39
dtrmm  gpu call=67.12 gflop=138.5 a_mb=21.86 b_mb=0 c_mb=19.5 k1000=0 ramp=128
ctrmm  min_size=156
ctrmm  cpu call=0 gflop=2657 a_mb=96.35 b_mb=0 c_mb=47.13 k1000=0 ramp=38.62
ctrmm  gpu call=46.31 gflop=7.321 a_mb=22.58 b_mb=0 c_mb=36.3 k1000=0 ramp=144.3
ztrmm  min_size=150
ztrmm  cpu call=0 gflop=4038 a_mb=68.52 b_mb=0 c_mb=73.43 k1000=131.7 ramp=0
ztrmm  gpu call=43.1 gflop=0 a_mb=20.52 b_mb=0 c_mb=24.35 k1000=0 ramp=159.6
strsm  min_size=175
strsm  cpu call=0 gflop=2259 a_mb=115.6 b_mb=0 c_mb=242.2 k1000=174.8 ramp=0
strsm  gpu call=2.51 gflop=0 a_mb=1.581 b_mb=0 c_mb=0 k1000=148.8 ramp=243.8
dtrsm  min_size=160
dtrsm  cpu call=0 gflop=7118 a_mb=63.32 b_mb=0 c_mb=168.3 k1000=163.3 ramp=0
dtrsm  gpu call=33.77 gflop=0 a_mb=0 b_mb=0 c_mb=27.43 k1000=376.1 ramp=144.1
ctrsm  min_size=95
ctrsm  cpu call=0 gflop=2123 a_mb=98.33 b_mb=0 c_mb=275 k1000=245.4 ramp=0
ctrsm  gpu call=12.03 gflop=0 a_mb=0 b_mb=0 c_mb=32.43 k1000=303.6 ramp=164.9
ztrsm  min_size=115
ztrsm  cpu call=0 gflop=4101 a_mb=62.55 b_mb=0 c_mb=154.3 k1000=208.7 ramp=0
ztrsm  gpu call=19.8 gflop=25.34 a_mb=0 b_mb=0 c_mb=19.45 k1000=413.5 ramp=162.7

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=186
sgemm  cpu call=0 gflop=1364 a_mb=0 b_mb=3.599 c_mb=10.48 k1000=39.29 ramp=43.85
sgemm  gpu call=45.3 gflop=0 a_mb=9.701 b_mb=11.35 c_mb=8.515 k1000=2.859 ramp=93.89
dgemm  min_size=156
dgemm  cpu call=4.421 gflop=2267 a_mb=4.334 b_mb=17.89 c_mb=3.605 k1000=28.17 ramp=31.79
dgemm  gpu call=60.54 gflop=0 a_mb=15.4 b_mb=16.73 c_mb=13.93 k1000=0 ramp=66.8
cgemm  min_size=112
cgemm  cpu call=0 gflop=1137 a_mb=0 b_mb=14.82 c_mb=3.367 k1000=44.21 ramp=34.88
cgemm  gpu call=44.18 gflop=0 a_mb=10.39 b_mb=11.36 c_mb=9.59 k1000=1.739 ramp=93.26
zgemm  min_size=99
zgemm  cpu call=15.21 gflop=1883 a_mb=8.084 b_mb=59.06 c_mb=5.512 k1000=101.2 ramp=0
zgemm  gpu call=74.04 gflop=0 a_mb=16.34 b_mb=14.87 c_mb=13.48 k1000=3.066 ramp=56.93
ssymm  min_size=244
ssymm  cpu call=0 gflop=1337 a_mb=14.45 b_mb=9.994 c_mb=0 k1000=89.02 ramp=34.51
ssymm  gpu call=63.42 gflop=37.57 a_mb=17.6 b_mb=0 c_mb=0 k1000=2.497 ramp=108.1
dsymm  min_size=196
dsymm  cpu call=4.723 gflop=2287 a_mb=16.19 b_mb=0 c_mb=0 k1000=133.6 ramp=19.54
dsymm  gpu call=73.93 gflop=61.59 a_mb=17.32 b_mb=1.063 c_mb=0 k1000=31.36 ramp=88.67
csymm  min_size=154
csymm  cpu call=0 gflop=1108 a_mb=12.1 b_mb=0 c_mb=0 k1000=170.1 ramp=24.24
csymm  gpu call=39.38 gflop=6.551 a_mb=16.36 b_mb=0 c_mb=0 k1000=55.69 ramp=113.9
zsymm  min_size=144
zsymm  cpu call=0 gflop=2343 a_mb=0 b_mb=0 c_mb=0 k1000=137.6 ramp=21.85
zsymm  gpu call=49.65 gflop=28.5 a_mb=13.76 b_mb=2.78 c_mb=0 k1000=74.13 ramp=98.74
chemm  min_size=146
chemm  cpu call=0 gflop=1159 a_mb=11.9 b_mb=0 c_mb=0 k1000=76.78 ramp=41.88
chemm  gpu call=30.87 gflop=7.486 a_mb=12.23 b_mb=0 c_mb=0 k1000=41.56 ramp=125.8
zhemm  min_size=143
zhemm  cpu call=9.744 gflop=2448 a_mb=7.397 b_mb=2.562 c_mb=0 k1000=103.5 ramp=10.44
zhemm  gpu call=41.04 gflop=24.92 a_mb=16.71 b_mb=0 c_mb=0 k1000=74.05 ramp=106.4
ssyrk  min_size=122
ssyrk  cpu call=0 gflop=689 a_mb=182.4 b_mb=0 c_mb=6.33 k1000=3.484 ramp=61.29
ssyrk  gpu call=14.12 gflop=22.62 a_mb=0 b_mb=0 c_mb=8.815 k1000=41.08 ramp=121.9
dsyrk  min_size=116
dsyrk  cpu call=0 gflop=1480 a_mb=155.3 b_mb=0 c_mb=1.939 k1000=5.857 ramp=46.56
dsyrk  gpu call=26.9 gflop=0 a_mb=7.609 b_mb=0 c_mb=11.73 k1000=13.97 ramp=104.6
csyrk  min_size=89
csyrk  cpu call=12.14 gflop=677.2 a_mb=200 b_mb=0 c_mb=14.72 k1000=2.827 ramp=25.82
csyrk  gpu call=16.73 gflop=7.049 a_mb=0 b_mb=0 c_mb=11.75 k1000=29.39 ramp=114.8
zsyrk  min_size=73
zsyrk  cpu call=14.56 gflop=1778 a_mb=135.9 b_mb=0 c_mb=3.057 k1000=15.9 ramp=28.47
zsyrk  gpu call=12.11 gflop=0.1886 a_mb=0.1248 b_mb=0 c_mb=10.64 k1000=20.42 ramp=119.6
cherk  min_size=85
cherk  cpu call=16.02 gflop=662.4 a_mb=234.1 b_mb=0 c_mb=18.6 k1000=1.835 ramp=0
cherk  gpu call=5.546 gflop=6.243 a_mb=0 b_mb=0 c_mb=5.844 k1000=26.8 ramp=129.8
zherk  min_size=70
zherk  cpu call=17.97 gflop=1426 a_mb=184.8 b_mb=0 c_mb=15.74 k1000=0 ramp=9.393
zherk  gpu call=18.22 gflop=3.261 a_mb=4.571 b_mb=0 c_mb=11.08 k1000=22.71 ramp=107.1
ssyr2k min_size=269
ssyr2k cpu call=4.112 gflop=806.4 a_mb=268.7 b_mb=0 c_mb=2.79 k1000=15.54 ramp=20.94
ssyr2k gpu call=39.37 gflop=12.66 a_mb=4.516 b_mb=0 c_mb=9.895 k1000=167.5 ramp=115.1
dsyr2k min_size=103
dsyr2k cpu call=8.758 gflop=1614 a_mb=214.4 b_mb=0 c_mb=6.346 k1000=26.68 ramp=0
dsyr2k gpu call=48.46 gflop=34.06 a_mb=1.689 b_mb=0 c_mb=13.79 k1000=13.92 ramp=99.76
csyr2k min_size=153
csyr2k cpu call=3.545 gflop=803.8 a_mb=174.1 b_mb=0 c_mb=3.321 k1000=18.46 ramp=11.78
csyr2k gpu call=23.09 gflop=2.126 a_mb=0 b_mb=0 c_mb=11.07 k1000=52.39 ramp=126.1
zsyr2k min_size=84
zsyr2k cpu call=0 gflop=1675 a_mb=133.3 b_mb=0 c_mb=4.148 k1000=1.949 ramp=29.27
zsyr2k gpu call=32.32 gflop=2.398 a_mb=5.407 b_mb=0 c_mb=12.36 k1000=17.79 ramp=114.1
cher2k min_size=166
cher2k cpu call=2.901 gflop=770.2 a_mb=188.4 b_mb=0 c_mb=5.931 k1000=13.24 ramp=7.92
cher2k gpu call=21.45 gflop=5.885 a_mb=0 b_mb=0 c_mb=11.58 k1000=51.23 ramp=126.1
zher2k min_size=119
zher2k cpu call=0 gflop=1660 a_mb=144.3 b_mb=0 c_mb=4.163 k1000=0 ramp=21.52
zher2k gpu call=35.02 gflop=22.11 a_mb=0 b_mb=0 c_mb=12.42 k1000=20.5 ramp=111.1
strmm  min_size=217
strmm  cpu call=0 gflop=882.4 a_mb=134.3 b_mb=0 c_mb=0 k1000=5.699 ramp=34.34
strmm  gpu call=71.15 gflop=27.6 a_mb=12.13 b_mb=0 c_mb=12.71 k1000=0 ramp=130.9
dtrmm  min_size=166
dtrmm  cpu call=0 gflop=1946 a_mb=106 b_mb=0 c_mb=8.027 k1000=34.62 ramp=6.776
dtrmm  gpu call=75.65 gflop=26.52 a_mb=14.66 b_mb=0 c_mb=17.54 k1000=0 ramp=118.8
ctrmm  min_size=125
ctrmm  cpu call=0 gflop=1124 a_mb=131.9 b_mb=0 c_mb=52.33 k1000=96.42 ramp=0
ctrmm  gpu call=20.09 gflop=26.73 a_mb=0 b_mb=0 c_mb=3.93 k1000=59.85 ramp=167.6
ztrmm  min_size=179
ztrmm  cpu call=0 gflop=2065 a_mb=99.82 b_mb=0 c_mb=46.05 k1000=55.39 ramp=0
ztrmm  gpu call=72.48 gflop=46 a_mb=12.18 b_mb=0 c_mb=10.75 k1000=0 ramp=133.4
strsm  min_size=200
strsm  cpu call=5.6 gflop=1306 a_mb=100.2 b_mb=0 c_mb=90.96 k1000=134 ramp=43.56
strsm  gpu call=44.98 gflop=0 a_mb=0 b_mb=0 c_mb=0.2848 k1000=206.7 ramp=165.6
dtrsm  min_size=251
dtrsm  cpu call=0 gflop=3847 a_mb=56.39 b_mb=0 c_mb=59.84 k1000=141.5 ramp=20.63
dtrsm  gpu call=38.86 gflop=0 a_mb=0 b_mb=0 c_mb=14.45 k1000=298.9 ramp=157.4
ctrsm  min_size=136
ctrsm  cpu call=0 gflop=1062 a_mb=74.4 b_mb=0 c_mb=119.6 k1000=221.9 ramp=26.41
ctrsm  gpu call=44.82 gflop=0 a_mb=1.556 b_mb=0 c_mb=17.44 k1000=264 ramp=145
ztrsm  min_size=182
ztrsm  cpu call=0 gflop=2042 a_mb=64.89 b_mb=0 c_mb=72.58 k1000=187.1 ramp=11.07
ztrsm  gpu call=30.44 gflop=0 a_mb=0 b_mb=0 c_mb=22.83 k1000=487.1 ramp=124.7

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=134
sgemm  cpu call=0 gflop=692.3 a_mb=0 b_mb=20.72 c_mb=4.643 k1000=22.11 ramp=53.11
sgemm  gpu call=61.18 gflop=0 a_mb=17.56 b_mb=21.06 c_mb=19.67 k1000=1.9 ramp=50.32
dgemm  min_size=105
dgemm  cpu call=5.887 gflop=1175 a_mb=0.8426 b_mb=16.04 c_mb=0.5832 k1000=48.36 ramp=30.14
dgemm  gpu call=65.17 gflop=0 a_mb=20.36 b_mb=19.35 c_mb=18.21 k1000=0 ramp=40.31
cgemm  min_size=158
cgemm  cpu call=5.872 gflop=668 a_mb=0 b_mb=0 c_mb=1.187 k1000=56.35 ramp=29.92
cgemm  gpu call=51.91 gflop=1.389 a_mb=18.52 b_mb=17.19 c_mb=18.02 k1000=4.649 ramp=56.23
zgemm  min_size=74
zgemm  cpu call=0 gflop=1165 a_mb=0 b_mb=0 c_mb=0 k1000=102.5 ramp=30.59
zgemm  gpu call=69.45 gflop=0 a_mb=19.81 b_mb=20.68 c_mb=18.74 k1000=0 ramp=33.91
ssymm  min_size=237
ssymm  cpu call=0 gflop=758.9 a_mb=14.88 b_mb=0 c_mb=0 k1000=111 ramp=28.79
ssymm  gpu call=48.99 gflop=19.89 a_mb=21.82 b_mb=23.28 c_mb=0 k1000=49.95 ramp=69.9
dsymm  min_size=234
dsymm  cpu call=11.27 gflop=1421 a_mb=18.49 b_mb=10.13 c_mb=0 k1000=46.99 ramp=14.44
dsymm  gpu call=59.04 gflop=13.7 a_mb=26.29 b_mb=19.68 c_mb=0 k1000=23.88 ramp=63.73
csymm  min_size=146
csymm  cpu call=0.969 gflop=615.5 a_mb=6.661 b_mb=0 c_mb=0 k1000=145.7 ramp=25.82
csymm  gpu call=37.2 gflop=16.2 a_mb=22.21 b_mb=3.063 c_mb=0 k1000=0 ramp=101
zsymm  min_size=120
zsymm  cpu call=3.273 gflop=1263 a_mb=3.673 b_mb=0 c_mb=0 k1000=155 ramp=18.56
zsymm  gpu call=42.6 gflop=14.48 a_mb=22.73 b_mb=17.44 c_mb=0 k1000=76.02 ramp=70.31
chemm  min_size=150
chemm  cpu call=0 gflop=665.9 a_mb=0 b_mb=0 c_mb=0 k1000=132.2 ramp=25.1
chemm  gpu call=46.31 gflop=25.43 a_mb=12.45 b_mb=0 c_mb=0 k1000=39.18 ramp=89.96
zhemm  min_size=163
zhemm  cpu call=12.68 gflop=1341 a_mb=0 b_mb=0 c_mb=0 k1000=142.1 ramp=7.109
zhemm  gpu call=50.47 gflop=14.68 a_mb=23.35 b_mb=16.15 c_mb=0 k1000=37.63 ramp=70.79
ssyrk  min_size=121
ssyrk  cpu call=32.41 gflop=350.9 a_mb=178.5 b_mb=0 c_mb=11.91 k1000=21.73 ramp=7.431
ssyrk  gpu call=16.93 gflop=20.08 a_mb=0 b_mb=0 c_mb=16.33 k1000=72.84 ramp=91.63
dsyrk  min_size=122
dsyrk  cpu call=11.3 gflop=922 a_mb=87.21 b_mb=0 c_mb=6.225 k1000=86.03 ramp=41.86
dsyrk  gpu call=34.35 gflop=0 a_mb=17.29 b_mb=0 c_mb=18.15 k1000=2.301 ramp=73.36
csyrk  min_size=87
csyrk  cpu call=14.46 gflop=260.2 a_mb=288.6 b_mb=0 c_mb=7.021 k1000=0 ramp=14.73
csyrk  gpu call=23.98 gflop=9.574 a_mb=11.38 b_mb=0 c_mb=15.8 k1000=27.45 ramp=83.97
zsyrk  min_size=71
zsyrk  cpu call=53.78 gflop=681.6 a_mb=218.5 b_mb=0 c_mb=7.336 k1000=0 ramp=0
zsyrk  gpu call=26.43 gflop=11.75 a_mb=6.912 b_mb=0 c_mb=18.89 k1000=34.48 ramp=76.92
cherk  min_size=93
cherk  cpu call=22.12 gflop=305.1 a_mb=232.3 b_mb=0 c_mb=7.968 k1000=0 ramp=15.86
cherk  gpu call=21.46 gflop=14.11 a_mb=4.058 b_mb=0 c_mb=16.8 k1000=32.65 ramp=88.11
zherk  min_size=72
zherk  cpu call=37.76 gflop=724.7 a_mb=198.2 b_mb=0 c_mb=7.396 k1000=0 ramp=0
zherk  gpu call=26.58 gflop=0 a_mb=14.91 b_mb=0 c_mb=18.81 k1000=17.18 ramp=75.35
ssyr2k min_size=238
ssyr2k cpu call=10.92 gflop=458.9 a_mb=267.1 b_mb=0 c_mb=1.176 k1000=12.71 ramp=23.69
ssyr2k gpu call=64.13 gflop=4.535 a_mb=39.49 b_mb=0 c_mb=21.22 k1000=158.2 ramp=63.97
dsyr2k min_size=97
dsyr2k cpu call=8.645 gflop=777.5 a_mb=275.8 b_mb=0 c_mb=4.667 k1000=11 ramp=0
dsyr2k gpu call=48.54 gflop=22.86 a_mb=23.5 b_mb=0 c_mb=21.37 k1000=14.26 ramp=71.03
csyr2k min_size=111
csyr2k cpu call=0.02416 gflop=454.7 a_mb=131.1 b_mb=0 c_mb=0.2795 k1000=49.61 ramp=25.43
csyr2k gpu call=32.71 gflop=18.64 a_mb=5.335 b_mb=0 c_mb=19.66 k1000=55.6 ramp=91.38
zsyr2k min_size=83
zsyr2k cpu call=0.2136 gflop=829.4 a_mb=159.3 b_mb=0 c_mb=8.174 k1000=15.4 ramp=18.06
zsyr2k gpu call=49.55 gflop=16.9 a_mb=24.39 b_mb=0 c_mb=21.79 k1000=23.95 ramp=67.15
cher2k min_size=108
cher2k cpu call=0 gflop=462.3 a_mb=126.1 b_mb=0 c_mb=0 k1000=36.69 ramp=27.33
cher2k gpu call=35.94 gflop=14.29 a_mb=13.98 b_mb=0 c_mb=21.22 k1000=52.37 ramp=79.33
zher2k min_size=72
zher2k cpu call=13.78 gflop=923.6 a_mb=126.9 b_mb=0 c_mb=0.4908 k1000=20.12 ramp=26.88
zher2k gpu call=60.66 gflop=4.733 a_mb=32.11 b_mb=0 c_mb=24.32 k1000=21.62 ramp=56.68
strmm  min_size=206
strmm  cpu call=0 gflop=481.8 a_mb=133.4 b_mb=0 c_mb=2.351 k1000=54.43 ramp=14.91
strmm  gpu call=75.81 gflop=0 a_mb=19.25 b_mb=0 c_mb=36.75 k1000=50.87 ramp=68.11
dtrmm  min_size=196
dtrmm  cpu call=0 gflop=904.2 a_mb=131.4 b_mb=0 c_mb=5.318 k1000=0 ramp=9.578
dtrmm  gpu call=71.14 gflop=0 a_mb=19.1 b_mb=0 c_mb=31.17 k1000=27.96 ramp=83.44
ctrmm  min_size=140
ctrmm  cpu call=0 gflop=588.3 a_mb=100.2 b_mb=0 c_mb=31.23 k1000=117.8 ramp=0
ctrmm  gpu call=62.84 gflop=0 a_mb=18.97 b_mb=0 c_mb=41 k1000=101.2 ramp=57.67
ztrmm  min_size=171
ztrmm  cpu call=0 gflop=950.8 a_mb=121.7 b_mb=0 c_mb=24.78 k1000=5.791 ramp=5.903
ztrmm  gpu call=63.66 gflop=6.944 a_mb=20.17 b_mb=0 c_mb=27.99 k1000=33.62 ramp=95.89
strsm  min_size=287
strsm  cpu call=32.87 gflop=537.3 a_mb=140.6 b_mb=0 c_mb=65.96 k1000=121.6 ramp=0
strsm  gpu call=53.15 gflop=0 a_mb=3.205 b_mb=0 c_mb=29.75 k1000=255.4 ramp=91.2
dtrsm  min_size=261
dtrsm  cpu call=0 gflop=1628 a_mb=96.3 b_mb=0 c_mb=60.08 k1000=155.4 ramp=0
dtrsm  gpu call=46.8 gflop=0 a_mb=8.458 b_mb=0 c_mb=28.98 k1000=330.8 ramp=98.19
ctrsm  min_size=112
ctrsm  cpu call=0 gflop=465.2 a_mb=150.7 b_mb=0 c_mb=91.03 k1000=187.7 ramp=0
ctrsm  gpu call=40.5 gflop=0 a_mb=7.927 b_mb=0 c_mb=27.22 k1000=274 ramp=109.3
ztrsm  min_size=227
ztrsm  cpu call=8.333 gflop=964.2 a_mb=94.65 b_mb=0 c_mb=51.15 k1000=136.1 ramp=0
ztrsm  gpu call=24 gflop=0 a_mb=8.293 b_mb=0 c_mb=28.79 k1000=409.4 ramp=107

[kernels]
any use=cublas

end
