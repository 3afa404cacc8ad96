switchblas-profile 2

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.5908
margin = 1.337
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 51.13
link_down_gbytes = 54.02
cublas_sgemm_gflops = 50126
cublas_dgemm_gflops = 58445
cublas_cgemm_gflops = 51558
cublas_zgemm_gflops = 56152

# From min_size (the cube root of m*n*k) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=103
sgemm  cpu call=0 gflop=7447 a_mb=114.5 b_mb=111.2 c_mb=14.17 k1000=2.884 ramp=0
sgemm  gpu call=40.03 gflop=0 a_mb=119 b_mb=132.1 c_mb=142.3 k1000=0 ramp=7.346
dgemm  min_size=102
dgemm  cpu call=0 gflop=17255 a_mb=57.35 b_mb=108.8 c_mb=18.21 k1000=12.73 ramp=0
dgemm  gpu call=35.95 gflop=392.5 a_mb=110.9 b_mb=122 c_mb=142.2 k1000=5.114 ramp=0
cgemm  min_size=66
cgemm  cpu call=1.19 gflop=6971 a_mb=67.95 b_mb=182.6 c_mb=41.77 k1000=6.518 ramp=0
cgemm  gpu call=38.26 gflop=20.83 a_mb=100.7 b_mb=155 c_mb=135.2 k1000=0 ramp=0
zgemm  min_size=61
zgemm  cpu call=0 gflop=14221 a_mb=78.3 b_mb=84.51 c_mb=28.73 k1000=0 ramp=0
zgemm  gpu call=36.75 gflop=176.7 a_mb=108.2 b_mb=113 c_mb=132.4 k1000=0 ramp=0
ssymm  min_size=105
ssymm  cpu call=2.194 gflop=7345 a_mb=303.9 b_mb=118.3 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=41.53 gflop=219 a_mb=202.4 b_mb=190.4 c_mb=0 k1000=14.98 ramp=42.82
dsymm  min_size=101
dsymm  cpu call=0 gflop=15776 a_mb=222.2 b_mb=102.9 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=17.88 gflop=407.3 a_mb=166.7 b_mb=230.2 c_mb=0 k1000=94.95 ramp=42.19
csymm  min_size=76
csymm  cpu call=0 gflop=7281 a_mb=267.2 b_mb=115.9 c_mb=0 k1000=0 ramp=2.186
csymm  gpu call=38.6 gflop=229.7 a_mb=181.8 b_mb=195.6 c_mb=0 k1000=38.37 ramp=26.06
zsymm  min_size=66
zsymm  cpu call=0 gflop=14610 a_mb=132.4 b_mb=103.1 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=32.61 gflop=210.6 a_mb=195.9 b_mb=231.9 c_mb=0 k1000=58.48 ramp=16.3
chemm  min_size=82
chemm  cpu call=2.33 gflop=7151 a_mb=292.1 b_mb=140.9 c_mb=0 k1000=0 ramp=0
chemm  gpu call=45.1 gflop=55.93 a_mb=193.5 b_mb=248 c_mb=0 k1000=47.44 ramp=3.358
zhemm  min_size=60
zhemm  cpu call=0 gflop=12757 a_mb=273.9 b_mb=125.4 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=24.93 gflop=310.9 a_mb=184.6 b_mb=210.7 c_mb=0 k1000=75.37 ramp=35.42
ssyrk  min_size=146
ssyrk  cpu call=0 gflop=7081 a_mb=226.9 b_mb=0 c_mb=57.64 k1000=0 ramp=0
ssyrk  gpu call=43.29 gflop=213.1 a_mb=75.06 b_mb=0 c_mb=171.3 k1000=28.98 ramp=2.349
dsyrk  min_size=103
dsyrk  cpu call=0 gflop=16478 a_mb=122.6 b_mb=0 c_mb=20.91 k1000=17.76 ramp=0
dsyrk  gpu call=30.99 gflop=1410 a_mb=58.77 b_mb=0 c_mb=136.8 k1000=30.06 ramp=17.09
csyrk  min_size=70
csyrk  cpu call=0 gflop=7561 a_mb=129.2 b_mb=0 c_mb=48.7 k1000=9.5 ramp=0
csyrk  gpu call=35.38 gflop=135.1 a_mb=90.47 b_mb=0 c_mb=166.8 k1000=25.74 ramp=12
zsyrk  min_size=66
zsyrk  cpu call=0 gflop=15966 a_mb=158.2 b_mb=0 c_mb=44.7 k1000=0 ramp=0
zsyrk  gpu call=35.18 gflop=46.27 a_mb=125 b_mb=0 c_mb=147.3 k1000=0 ramp=0
cherk  min_size=69
cherk  cpu call=0.585 gflop=7115 a_mb=151 b_mb=0 c_mb=56.22 k1000=16.18 ramp=0
cherk  gpu call=40.69 gflop=0 a_mb=117.2 b_mb=0 c_mb=170.6 k1000=2.659 ramp=0
zherk  min_size=65
zherk  cpu call=0 gflop=16197 a_mb=89.76 b_mb=0 c_mb=72.57 k1000=19.28 ramp=0
zherk  gpu call=36.97 gflop=405.9 a_mb=98.99 b_mb=0 c_mb=136 k1000=0 ramp=4.798
ssyr2k min_size=90
ssyr2k cpu call=0 gflop=8194 a_mb=257.3 b_mb=0 c_mb=66.74 k1000=7.672 ramp=0
ssyr2k gpu call=53.55 gflop=109.5 a_mb=233.6 b_mb=0 c_mb=177.1 k1000=0 ramp=0
dsyr2k min_size=92
dsyr2k cpu call=0 gflop=14770 a_mb=245.2 b_mb=0 c_mb=67.29 k1000=0.003072 ramp=0
dsyr2k gpu call=34.87 gflop=305.5 a_mb=187.4 b_mb=0 c_mb=158.3 k1000=1.114 ramp=32.94
csyr2k min_size=67
csyr2k cpu call=0 gflop=7805 a_mb=177.5 b_mb=0 c_mb=39.72 k1000=14.66 ramp=12.77
csyr2k gpu call=42.13 gflop=27.79 a_mb=230.1 b_mb=0 c_mb=164.4 k1000=0 ramp=15.58
zsyr2k min_size=54
zsyr2k cpu call=0 gflop=15959 a_mb=271.6 b_mb=0 c_mb=50 k1000=0 ramp=0
zsyr2k gpu call=42.31 gflop=193.8 a_mb=244.4 b_mb=0 c_mb=149.2 k1000=0 ramp=0
cher2k min_size=68
cher2k cpu call=0 gflop=7368 a_mb=221.9 b_mb=0 c_mb=65.57 k1000=22.41 ramp=0
cher2k gpu call=48.17 gflop=85.53 a_mb=222.7 b_mb=0 c_mb=167.7 k1000=11.51 ramp=0
zher2k min_size=52
zher2k cpu call=0 gflop=17920 a_mb=171.6 b_mb=0 c_mb=9.355 k1000=21.52 ramp=0
zher2k gpu call=42.71 gflop=395.4 a_mb=216.9 b_mb=0 c_mb=146.7 k1000=13.15 ramp=0
strmm  min_size=191
strmm  cpu call=3.602 gflop=7327 a_mb=171.4 b_mb=0 c_mb=73.8 k1000=0 ramp=0
strmm  gpu call=56.33 gflop=357.4 a_mb=185.3 b_mb=0 c_mb=197.8 k1000=113.1 ramp=0
dtrmm  min_size=170
dtrmm  cpu call=4.376 gflop=17227 a_mb=117 b_mb=0 c_mb=51.67 k1000=0 ramp=0
dtrmm  gpu call=21.59 gflop=1037 a_mb=141.3 b_mb=0 c_mb=227.1 k1000=304.4 ramp=0
ctrmm  min_size=76
ctrmm  cpu call=0 gflop=12387 a_mb=74.19 b_mb=0 c_mb=267.8 k1000=57.15 ramp=0
ctrmm  gpu call=49.25 gflop=175.3 a_mb=199.4 b_mb=0 c_mb=225.5 k1000=119.6 ramp=0
ztrmm  min_size=70
ztrmm  cpu call=7.694 gflop=26430 a_mb=40.32 b_mb=0 c_mb=163.3 k1000=0 ramp=0
ztrmm  gpu call=49.34 gflop=278.3 a_mb=253.5 b_mb=0 c_mb=250.4 k1000=0 ramp=0
strsm  min_size=102
strsm  cpu call=0 gflop=8766 a_mb=200.4 b_mb=0 c_mb=1185 k1000=27.99 ramp=0
strsm  gpu call=62.04 gflop=6.826 a_mb=211.3 b_mb=0 c_mb=237.9 k1000=125.3 ramp=8.871
dtrsm  min_size=101
dtrsm  cpu call=0 gflop=35342 a_mb=19.38 b_mb=0 c_mb=488.2 k1000=217.4 ramp=0
dtrsm  gpu call=0 gflop=0 a_mb=195.8 b_mb=0 c_mb=188.8 k1000=130 ramp=95.98
ctrsm  min_size=68
ctrsm  cpu call=22.83 gflop=11325 a_mb=129.4 b_mb=0 c_mb=923.7 k1000=36.75 ramp=0
ctrsm  gpu call=33.48 gflop=190.3 a_mb=229.5 b_mb=0 c_mb=230.2 k1000=412.8 ramp=0
ztrsm  min_size=64
ztrsm  cpu call=0 gflop=21791 a_mb=42.25 b_mb=0 c_mb=561.2 k1000=88.8 ramp=0
ztrsm  gpu call=16.51 gflop=0 a_mb=196.8 b_mb=0 c_mb=218.4 k1000=421.4 ramp=11.44

[threads 2]
staging copy_threads=2 slot=2M depth=8 tile=2048 stores=streaming
sgemm  min_size=109
sgemm  cpu call=10.03 gflop=4583 a_mb=57.48 b_mb=75.56 c_mb=39.63 k1000=0.4003 ramp=20.48
sgemm  gpu call=30.28 gflop=21.71 a_mb=37.93 b_mb=46.34 c_mb=68.48 k1000=10.44 ramp=77.58
dgemm  min_size=104
dgemm  cpu call=13.27 gflop=8243 a_mb=48.84 b_mb=141.1 c_mb=28.16 k1000=0 ramp=0
dgemm  gpu call=52.63 gflop=281.5 a_mb=49.19 b_mb=53.46 c_mb=61.3 k1000=16.05 ramp=37.57
cgemm  min_size=83
cgemm  cpu call=0 gflop=4657 a_mb=41.27 b_mb=68.54 c_mb=26.59 k1000=30.69 ramp=20.16
cgemm  gpu call=45.28 gflop=26.74 a_mb=53.93 b_mb=65.81 c_mb=62.11 k1000=12.43 ramp=42.96
zgemm  min_size=83
zgemm  cpu call=0 gflop=8092 a_mb=62.17 b_mb=102.9 c_mb=27.49 k1000=2.566 ramp=12.39
zgemm  gpu call=53.34 gflop=116.8 a_mb=53.63 b_mb=60.49 c_mb=70.34 k1000=5.993 ramp=24.46
ssymm  min_size=126
ssymm  cpu call=0 gflop=3413 a_mb=245.8 b_mb=163.1 c_mb=0 k1000=7.823 ramp=32.18
ssymm  gpu call=20.99 gflop=5.498 a_mb=84.9 b_mb=62.77 c_mb=0 k1000=21.39 ramp=131.2
dsymm  min_size=147
dsymm  cpu call=5.787 gflop=9242 a_mb=171.2 b_mb=32.74 c_mb=0 k1000=16.17 ramp=13.3
dsymm  gpu call=0 gflop=289.2 a_mb=61.62 b_mb=39.36 c_mb=0 k1000=123.4 ramp=151.3
csymm  min_size=95
csymm  cpu call=16.95 gflop=4096 a_mb=235 b_mb=106.9 c_mb=0 k1000=0 ramp=0
csymm  gpu call=15.69 gflop=16.82 a_mb=83.68 b_mb=88.22 c_mb=0 k1000=86.99 ramp=105.9
zsymm  min_size=80
zsymm  cpu call=0 gflop=8452 a_mb=66.66 b_mb=50.99 c_mb=0 k1000=25.7 ramp=23.8
zsymm  gpu call=6.226 gflop=34.76 a_mb=98.87 b_mb=75.5 c_mb=0 k1000=130.6 ramp=112.3
chemm  min_size=98
chemm  cpu call=0 gflop=4088 a_mb=244.5 b_mb=64.87 c_mb=0 k1000=0 ramp=27.19
chemm  gpu call=5.651 gflop=19.92 a_mb=71.1 b_mb=77.9 c_mb=0 k1000=152.4 ramp=117.2
zhemm  min_size=86
zhemm  cpu call=0 gflop=8070 a_mb=108.3 b_mb=41.19 c_mb=0 k1000=0 ramp=36.92
zhemm  gpu call=18.9 gflop=164.3 a_mb=84.86 b_mb=74.87 c_mb=0 k1000=170 ramp=92.71
ssyrk  min_size=129
ssyrk  cpu call=0 gflop=4790 a_mb=208.4 b_mb=0 c_mb=10.02 k1000=0 ramp=63.86
ssyrk  gpu call=25.02 gflop=0 a_mb=42.89 b_mb=0 c_mb=67.67 k1000=4.408 ramp=84.39
dsyrk  min_size=106
dsyrk  cpu call=4.56 gflop=7247 a_mb=199.5 b_mb=0 c_mb=32.75 k1000=0 ramp=42.77
dsyrk  gpu call=45.72 gflop=155 a_mb=51.43 b_mb=0 c_mb=66.02 k1000=0 ramp=53.23
csyrk  min_size=77
csyrk  cpu call=0 gflop=3906 a_mb=245.5 b_mb=0 c_mb=20.61 k1000=0 ramp=44.95
csyrk  gpu call=27.34 gflop=0 a_mb=52.86 b_mb=0 c_mb=69.11 k1000=2.09 ramp=72.06
zsyrk  min_size=64
zsyrk  cpu call=0.8006 gflop=8689 a_mb=155.1 b_mb=0 c_mb=29.66 k1000=0 ramp=45.44
zsyrk  gpu call=32.3 gflop=0 a_mb=64.81 b_mb=0 c_mb=68.8 k1000=0 ramp=63.15
cherk  min_size=72
cherk  cpu call=0 gflop=4538 a_mb=168.9 b_mb=0 c_mb=1.807 k1000=0 ramp=61.9
cherk  gpu call=27.62 gflop=2.518 a_mb=45.04 b_mb=0 c_mb=68.19 k1000=0.5662 ramp=84.04
zherk  min_size=73
zherk  cpu call=0 gflop=9164 a_mb=123.5 b_mb=0 c_mb=38.24 k1000=13.29 ramp=56.13
zherk  gpu call=20.62 gflop=0 a_mb=45.02 b_mb=0 c_mb=53.27 k1000=3.094 ramp=89.57
ssyr2k min_size=85
ssyr2k cpu call=0 gflop=3396 a_mb=324.1 b_mb=0 c_mb=36.58 k1000=3.94 ramp=17.26
ssyr2k gpu call=28.36 gflop=0 a_mb=70.35 b_mb=0 c_mb=68.67 k1000=1.939 ramp=105.7
dsyr2k min_size=95
dsyr2k cpu call=0 gflop=7209 a_mb=270.3 b_mb=0 c_mb=47.31 k1000=14.21 ramp=0
dsyr2k gpu call=54.02 gflop=109.5 a_mb=106.7 b_mb=0 c_mb=70.33 k1000=0 ramp=55.76
csyr2k min_size=73
csyr2k cpu call=1.41 gflop=3189 a_mb=318.6 b_mb=0 c_mb=81.7 k1000=1.577 ramp=0
csyr2k gpu call=21.14 gflop=0 a_mb=65.83 b_mb=0 c_mb=64.68 k1000=3.447 ramp=108
zsyr2k min_size=69
zsyr2k cpu call=0 gflop=8552 a_mb=155.7 b_mb=0 c_mb=22.85 k1000=0 ramp=22.22
zsyr2k gpu call=46.1 gflop=239 a_mb=84.75 b_mb=0 c_mb=65.02 k1000=0 ramp=60.15
cher2k min_size=78
cher2k cpu call=0 gflop=3436 a_mb=297.9 b_mb=0 c_mb=72.55 k1000=0 ramp=0
cher2k gpu call=26.32 gflop=0 a_mb=69.1 b_mb=0 c_mb=67 k1000=0 ramp=102.7
zher2k min_size=63
zher2k cpu call=11.47 gflop=8409 a_mb=158.8 b_mb=0 c_mb=38.67 k1000=26.46 ramp=0
zher2k gpu call=26.88 gflop=165.3 a_mb=73.11 b_mb=0 c_mb=58.13 k1000=0 ramp=87.06
strmm  min_size=204
strmm  cpu call=6.395 gflop=3776 a_mb=165.1 b_mb=0 c_mb=64.97 k1000=40.64 ramp=0
strmm  gpu call=44.24 gflop=77.2 a_mb=73.4 b_mb=0 c_mb=82.81 k1000=35.32 ramp=135.2
dtrmm  min_size=196
dtrmm  cpu call=5.864 gflop=9827 a_mb=111.4 b_mb=0 c_mb=44.95 k1000=0 ramp=0
dtrmm  gpu call=53.91 gflop=337.1 a_mb=77.58 b_mb=0 c_mb=67.56 k1000=6.699 ramp=157.4
ctrmm  min_size=109
ctrmm  cpu call=0 gflop=5787 a_mb=120.2 b_mb=0 c_mb=83.21 k1000=0 ramp=62.02
ctrmm  gpu call=26.33 gflop=127.2 a_mb=67.05 b_mb=0 c_mb=46.61 k1000=0 ramp=183.7
ztrmm  min_size=84
ztrmm  cpu call=4.879 gflop=10177 a_mb=77.51 b_mb=0 c_mb=136.1 k1000=163.7 ramp=0
ztrmm  gpu call=7.877 gflop=0 a_mb=67.31 b_mb=0 c_mb=73.51 k1000=0 ramp=203.7
strsm  min_size=104
strsm  cpu call=8.958 gflop=4824 a_mb=130 b_mb=0 c_mb=580.7 k1000=132.7 ramp=0
strsm  gpu call=44.52 gflop=0 a_mb=57.33 b_mb=0 c_mb=102.3 k1000=179.7 ramp=107.3
dtrsm  min_size=103
dtrsm  cpu call=0 gflop=22237 a_mb=0 b_mb=0 c_mb=142.9 k1000=355.1 ramp=0
dtrsm  gpu call=0 gflop=270 a_mb=68.36 b_mb=0 c_mb=58.36 k1000=151.7 ramp=188.2
ctrsm  min_size=71
ctrsm  cpu call=24.06 gflop=6863 a_mb=41.1 b_mb=0 c_mb=350.1 k1000=49.05 ramp=58.85
ctrsm  gpu call=0 gflop=106.7 a_mb=19.29 b_mb=0 c_mb=53.04 k1000=409.8 ramp=206.6
ztrsm  min_size=69
ztrsm  cpu call=49.97 gflop=10263 a_mb=102.4 b_mb=0 c_mb=254.7 k1000=0 ramp=0
ztrsm  gpu call=0 gflop=309.8 a_mb=73 b_mb=0 c_mb=35.49 k1000=168.9 ramp=205.4

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=142
sgemm  cpu call=0 gflop=2899 a_mb=34.53 b_mb=7.105 c_mb=0 k1000=18.73 ramp=60.3
sgemm  gpu call=41.64 gflop=0 a_mb=23.74 b_mb=22.1 c_mb=37.15 k1000=6.265 ramp=74.45
dgemm  min_size=106
dgemm  cpu call=0 gflop=6264 a_mb=1.623 b_mb=38.29 c_mb=2.028 k1000=29.62 ramp=31.45
dgemm  gpu call=79.35 gflop=89.69 a_mb=23.62 b_mb=36.49 c_mb=32.41 k1000=10.54 ramp=34.4
cgemm  min_size=76
cgemm  cpu call=14.67 gflop=2611 a_mb=24.82 b_mb=65.48 c_mb=32.6 k1000=38.64 ramp=0
cgemm  gpu call=35.27 gflop=18.85 a_mb=8.118 b_mb=23.9 c_mb=23.68 k1000=0 ramp=92.35
zgemm  min_size=79
zgemm  cpu call=10.19 gflop=6425 a_mb=9.203 b_mb=28.21 c_mb=14.47 k1000=51.01 ramp=0.8601
zgemm  gpu call=54.06 gflop=122.4 a_mb=15.55 b_mb=25.49 c_mb=27.25 k1000=0 ramp=63.78
ssymm  min_size=146
ssymm  cpu call=4.619 gflop=2551 a_mb=135.8 b_mb=127.4 c_mb=0 k1000=54.7 ramp=0
ssymm  gpu call=27.2 gflop=12.91 a_mb=40.9 b_mb=13.43 c_mb=0 k1000=22.71 ramp=136.1
dsymm  min_size=140
dsymm  cpu call=9.166 gflop=5655 a_mb=104.8 b_mb=59.95 c_mb=0 k1000=0 ramp=9.579
dsymm  gpu call=38.38 gflop=227.9 a_mb=36.64 b_mb=0 c_mb=0 k1000=2.278 ramp=145.7
csymm  min_size=112
csymm  cpu call=12.26 gflop=3209 a_mb=63.83 b_mb=0 c_mb=0 k1000=4.549 ramp=25.43
csymm  gpu call=21.5 gflop=22.4 a_mb=32.06 b_mb=0 c_mb=0 k1000=114.1 ramp=126.2
zsymm  min_size=98
zsymm  cpu call=0 gflop=5386 a_mb=35.42 b_mb=31.2 c_mb=0 k1000=144.3 ramp=5.413
zsymm  gpu call=19.75 gflop=114.7 a_mb=35.24 b_mb=0.6195 c_mb=0 k1000=95.19 ramp=131
chemm  min_size=97
chemm  cpu call=0 gflop=2981 a_mb=85.65 b_mb=21.74 c_mb=0 k1000=0 ramp=33.72
chemm  gpu call=12.03 gflop=18.79 a_mb=33.95 b_mb=0 c_mb=0 k1000=27.54 ramp=154.7
zhemm  min_size=99
zhemm  cpu call=1.907 gflop=5577 a_mb=66.39 b_mb=27.73 c_mb=0 k1000=56.21 ramp=12.95
zhemm  gpu call=8.495 gflop=110.6 a_mb=28.26 b_mb=0 c_mb=0 k1000=86.97 ramp=147.4
ssyrk  min_size=115
ssyrk  cpu call=0 gflop=2098 a_mb=268.2 b_mb=0 c_mb=33.8 k1000=0 ramp=47.9
ssyrk  gpu call=9.699 gflop=16.64 a_mb=0 b_mb=0 c_mb=15.29 k1000=1.977 ramp=150.2
dsyrk  min_size=108
dsyrk  cpu call=8.466 gflop=4998 a_mb=179 b_mb=0 c_mb=1.403 k1000=6.775 ramp=48.78
dsyrk  gpu call=34.17 gflop=127.8 a_mb=5.901 b_mb=0 c_mb=27.24 k1000=11.12 ramp=97.46
csyrk  min_size=65
csyrk  cpu call=7.541 gflop=2417 a_mb=201.6 b_mb=0 c_mb=37.67 k1000=0 ramp=27.04
csyrk  gpu call=15.91 gflop=29.48 a_mb=6.678 b_mb=0 c_mb=17.45 k1000=0 ramp=128.9
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=4616 a_mb=182.7 b_mb=0 c_mb=14.74 k1000=0 ramp=47.44
zsyrk  gpu call=12.12 gflop=125.2 a_mb=5.501 b_mb=0 c_mb=9.143 k1000=0 ramp=132.2
cherk  min_size=93
cherk  cpu call=3.534 gflop=2092 a_mb=218.8 b_mb=0 c_mb=41.82 k1000=0 ramp=33.69
cherk  gpu call=12.72 gflop=0 a_mb=11.74 b_mb=0 c_mb=19.9 k1000=10.85 ramp=132.8
zherk  min_size=76
zherk  cpu call=0 gflop=4292 a_mb=179.9 b_mb=0 c_mb=21.85 k1000=0 ramp=41.38
zherk  gpu call=24.75 gflop=79.51 a_mb=9.862 b_mb=0 c_mb=20.16 k1000=4.818 ramp=109.3
ssyr2k min_size=104
ssyr2k cpu call=0 gflop=2488 a_mb=240.6 b_mb=0 c_mb=13.01 k1000=20.08 ramp=21.33
ssyr2k gpu call=20.67 gflop=10.89 a_mb=3.405 b_mb=0 c_mb=23.22 k1000=0 ramp=137.8
dsyr2k min_size=81
dsyr2k cpu call=0 gflop=3997 a_mb=305.6 b_mb=0 c_mb=26.45 k1000=14.91 ramp=0
dsyr2k gpu call=30.82 gflop=85.18 a_mb=0 b_mb=0 c_mb=10.73 k1000=0 ramp=149.6
csyr2k min_size=89
csyr2k cpu call=4.852 gflop=1924 a_mb=253.4 b_mb=0 c_mb=38.76 k1000=14.41 ramp=0
csyr2k gpu call=19.55 gflop=0 a_mb=4.48 b_mb=0 c_mb=28.15 k1000=0 ramp=137.9
zsyr2k min_size=52
zsyr2k cpu call=0 gflop=5130 a_mb=84.64 b_mb=0 c_mb=8.841 k1000=36.55 ramp=30.47
zsyr2k gpu call=30.99 gflop=11.46 a_mb=24.31 b_mb=0 c_mb=21.81 k1000=0 ramp=119
cher2k min_size=75
cher2k cpu call=0 gflop=2117 a_mb=218 b_mb=0 c_mb=36.9 k1000=20.64 ramp=6.945
cher2k gpu call=21.22 gflop=12.48 a_mb=9.69 b_mb=0 c_mb=22.1 k1000=0 ramp=129.7
zher2k min_size=89
zher2k cpu call=4.184 gflop=4141 a_mb=205.5 b_mb=0 c_mb=48.92 k1000=9.052 ramp=5.549
zher2k gpu call=23.36 gflop=100.5 a_mb=0 b_mb=0 c_mb=13.35 k1000=0 ramp=134.2
strmm  min_size=208
strmm  cpu call=2.232 gflop=2819 a_mb=137.4 b_mb=0 c_mb=1.602 k1000=0 ramp=36.24
strmm  gpu call=39.94 gflop=90.12 a_mb=23.38 b_mb=0 c_mb=15.2 k1000=16.54 ramp=176.8
dtrmm  min_size=152
dtrmm  cpu call=0 gflop=5214 a_mb=166.1 b_mb=0 c_mb=29.99 k1000=70.48 ramp=0
dtrmm  gpu call=72.35 gflop=191.8 a_mb=31.26 b_mb=0 c_mb=34.45 k1000=7.085 ramp=149.5
ctrmm  min_size=146
ctrmm  cpu call=0 gflop=3170 a_mb=58.53 b_mb=0 c_mb=102 k1000=220.8 ramp=0
ctrmm  gpu call=45.38 gflop=56.24 a_mb=23.91 b_mb=0 c_mb=0 k1000=4.604 ramp=183.1
ztrmm  min_size=117
ztrmm  cpu call=0 gflop=6891 a_mb=54.38 b_mb=0 c_mb=75.45 k1000=214.4 ramp=0
ztrmm  gpu call=42.01 gflop=78.59 a_mb=17.92 b_mb=0 c_mb=22.56 k1000=0 ramp=204.4
strsm  min_size=111
strsm  cpu call=7.944 gflop=3034 a_mb=107.5 b_mb=0 c_mb=319.9 k1000=233.1 ramp=0
strsm  gpu call=53.47 gflop=32.96 a_mb=24.85 b_mb=0 c_mb=22.65 k1000=52.25 ramp=187.9
dtrsm  min_size=112
dtrsm  cpu call=0 gflop=10335 a_mb=47.63 b_mb=0 c_mb=173.5 k1000=328.6 ramp=0
dtrsm  gpu call=34.74 gflop=0 a_mb=23.83 b_mb=0 c_mb=32.68 k1000=172 ramp=149.4
ctrsm  min_size=107
ctrsm  cpu call=0 gflop=3378 a_mb=101.6 b_mb=0 c_mb=213.2 k1000=168.1 ramp=58.02
ctrsm  gpu call=0 gflop=35.95 a_mb=0 b_mb=0 c_mb=0 k1000=352.1 ramp=258.2
ztrsm  min_size=70
ztrsm  cpu call=16.02 gflop=5795 a_mb=92.52 b_mb=0 c_mb=194.3 k1000=88.57 ramp=0
ztrsm  gpu call=1.701 gflop=90.94 a_mb=5.777 b_mb=0 c_mb=12.04 k1000=271.9 ramp=205.3

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=87
sgemm  cpu call=0 gflop=2006 a_mb=0 b_mb=15.3 c_mb=12.09 k1000=40.21 ramp=44.3
sgemm  gpu call=46.15 gflop=0 a_mb=1.914 b_mb=13.09 c_mb=10.73 k1000=0 ramp=98.34
dgemm  min_size=133
dgemm  cpu call=3.664 gflop=3792 a_mb=7.132 b_mb=16.67 c_mb=1.161 k1000=38.72 ramp=36.18
dgemm  gpu call=63.4 gflop=21.47 a_mb=11.58 b_mb=15.14 c_mb=13.07 k1000=0 ramp=77.27
cgemm  min_size=52
cgemm  cpu call=2.161 gflop=1916 a_mb=0 b_mb=19.67 c_mb=7.913 k1000=80.19 ramp=32.11
cgemm  gpu call=23.09 gflop=9.275 a_mb=0 b_mb=5.379 c_mb=2.741 k1000=0 ramp=118.7
zgemm  min_size=88
zgemm  cpu call=3.35 gflop=3523 a_mb=6.107 b_mb=5.449 c_mb=10.5 k1000=92.08 ramp=18.17
zgemm  gpu call=64.75 gflop=104.8 a_mb=8.03 b_mb=12.62 c_mb=9.416 k1000=0 ramp=75.64
ssymm  min_size=202
ssymm  cpu call=6.389 gflop=2177 a_mb=34.21 b_mb=0 c_mb=0 k1000=50.45 ramp=37.84
ssymm  gpu call=44.79 gflop=9.681 a_mb=15.13 b_mb=0 c_mb=0 k1000=19.81 ramp=119.4
dsymm  min_size=181
dsymm  cpu call=5.442 gflop=3747 a_mb=65.33 b_mb=39.66 c_mb=0 k1000=3.933 ramp=13.12
dsymm  gpu call=38.1 gflop=63.25 a_mb=10.9 b_mb=0 c_mb=0 k1000=21.93 ramp=141.5
csymm  min_size=104
csymm  cpu call=0.1241 gflop=2133 a_mb=19.55 b_mb=0 c_mb=0 k1000=81.13 ramp=33.21
csymm  gpu call=33.16 gflop=6.721 a_mb=14.42 b_mb=0 c_mb=0 k1000=34.27 ramp=132.9
zsymm  min_size=84
zsymm  cpu call=6.832 gflop=3814 a_mb=0.9565 b_mb=15 c_mb=0 k1000=146.9 ramp=4.966
zsymm  gpu call=25.32 gflop=42.39 a_mb=16.37 b_mb=0 c_mb=0 k1000=54.88 ramp=134.1
chemm  min_size=137
chemm  cpu call=0 gflop=2003 a_mb=14.82 b_mb=0 c_mb=0 k1000=115.1 ramp=26.45
chemm  gpu call=29.99 gflop=0 a_mb=13.67 b_mb=0 c_mb=0 k1000=82.15 ramp=122.2
zhemm  min_size=110
zhemm  cpu call=0 gflop=3996 a_mb=29.37 b_mb=5.725 c_mb=0 k1000=70.69 ramp=24.13
zhemm  gpu call=9.546 gflop=28.11 a_mb=8.3 b_mb=0 c_mb=0 k1000=169.1 ramp=135.6
ssyrk  min_size=108
ssyrk  cpu call=0 gflop=1556 a_mb=110.2 b_mb=0 c_mb=6.697 k1000=32.56 ramp=73.24
ssyrk  gpu call=38.15 gflop=3.982 a_mb=0 b_mb=0 c_mb=9.265 k1000=2.219 ramp=120.9
dsyrk  min_size=106
dsyrk  cpu call=0 gflop=3121 a_mb=113.4 b_mb=0 c_mb=0.04238 k1000=31.22 ramp=68.91
dsyrk  gpu call=63.65 gflop=41.76 a_mb=12.25 b_mb=0 c_mb=13.77 k1000=0.4828 ramp=82.77
csyrk  min_size=72
csyrk  cpu call=18.12 gflop=1096 a_mb=205.6 b_mb=0 c_mb=27.6 k1000=20.58 ramp=2.024
csyrk  gpu call=41.4 gflop=19.07 a_mb=1.436 b_mb=0 c_mb=10.6 k1000=0 ramp=103.8
zsyrk  min_size=64
zsyrk  cpu call=23.93 gflop=2225 a_mb=216.4 b_mb=0 c_mb=12.2 k1000=15.89 ramp=3.237
zsyrk  gpu call=10.49 gflop=19.27 a_mb=0 b_mb=0 c_mb=3.503 k1000=0 ramp=141.5
cherk  min_size=69
cherk  cpu call=10.38 gflop=1207 a_mb=196.9 b_mb=0 c_mb=3.583 k1000=21.57 ramp=34.97
cherk  gpu call=14.8 gflop=8.579 a_mb=0 b_mb=0 c_mb=6.907 k1000=0 ramp=141.1
zherk  min_size=76
zherk  cpu call=17.16 gflop=2036 a_mb=239.6 b_mb=0 c_mb=21.39 k1000=0 ramp=0
zherk  gpu call=30.79 gflop=5.925 a_mb=6.015 b_mb=0 c_mb=9.129 k1000=1.8 ramp=110.2
ssyr2k min_size=84
ssyr2k cpu call=0 gflop=1436 a_mb=262.8 b_mb=0 c_mb=0 k1000=4.3 ramp=49.09
ssyr2k gpu call=48.62 gflop=6.497 a_mb=0 b_mb=0 c_mb=10.99 k1000=2.539 ramp=114.5
dsyr2k min_size=83
dsyr2k cpu call=0 gflop=2279 a_mb=362.6 b_mb=0 c_mb=15.79 k1000=21.25 ramp=1.612
dsyr2k gpu call=79.35 gflop=28.99 a_mb=19.87 b_mb=0 c_mb=12.13 k1000=0 ramp=97.74
csyr2k min_size=79
csyr2k cpu call=0 gflop=1345 a_mb=221.8 b_mb=0 c_mb=21.49 k1000=10.91 ramp=18.89
csyr2k gpu call=39.49 gflop=0 a_mb=7.533 b_mb=0 c_mb=11.89 k1000=1.267 ramp=118.8
zsyr2k min_size=71
zsyr2k cpu call=4.01 gflop=2745 a_mb=261.5 b_mb=0 c_mb=25.17 k1000=1.897 ramp=0
zsyr2k gpu call=19.8 gflop=18.06 a_mb=0 b_mb=0 c_mb=6.783 k1000=0 ramp=146.5
cher2k min_size=90
cher2k cpu call=10.6 gflop=1223 a_mb=214.2 b_mb=0 c_mb=22.21 k1000=16.8 ramp=9.291
cher2k gpu call=48.75 gflop=7.282 a_mb=0 b_mb=0 c_mb=10.9 k1000=0 ramp=111.2
zher2k min_size=85
zher2k cpu call=0 gflop=2839 a_mb=209.6 b_mb=0 c_mb=16.42 k1000=0 ramp=18.76
zher2k gpu call=18.83 gflop=45.05 a_mb=0 b_mb=0 c_mb=5.723 k1000=0 ramp=146.2
strmm  min_size=149
strmm  cpu call=0 gflop=1715 a_mb=167 b_mb=0 c_mb=5.311 k1000=42.01 ramp=38.62
strmm  gpu call=83.4 gflop=0 a_mb=14.3 b_mb=0 c_mb=24.53 k1000=0 ramp=121
dtrmm  min_size=152
dtrmm  cpu call=4.088 gflop=3917 a_mb=134.1 b_mb=0 c_mb=12.29 k1000=47.82 ramp=9.629
dtrmm  gpu call=86.3 gflop=217.5 a_mb=9.439 b_mb=0 c_mb=10.96 k1000=0 ramp=140.5
ctrmm  min_size=112
ctrmm  cpu call=0 gflop=2270 a_mb=126.8 b_mb=0 c_mb=59.39 k1000=255.9 ramp=5.944
ctrmm  gpu call=67.49 gflop=0 a_mb=10.35 b_mb=0 c_mb=20.95 k1000=48.5 ramp=129
ztrmm  min_size=133
ztrmm  cpu call=0 gflop=3901 a_mb=130.1 b_mb=0 c_mb=64.9 k1000=132.6 ramp=0
ztrmm  gpu call=63.42 gflop=40.67 a_mb=6.445 b_mb=0 c_mb=10.9 k1000=0 ramp=181.7
strsm  min_size=170
strsm  cpu call=4.9 gflop=1756 a_mb=162.8 b_mb=0 c_mb=254.8 k1000=231.6 ramp=0
strsm  gpu call=54.32 gflop=0 a_mb=5.155 b_mb=0 c_mb=3.086 k1000=42.65 ramp=186.2
dtrsm  min_size=156
dtrsm  cpu call=0 gflop=6685 a_mb=119.3 b_mb=0 c_mb=125.6 k1000=199.9 ramp=0
dtrsm  gpu call=56.99 gflop=0 a_mb=7.072 b_mb=0 c_mb=24.4 k1000=166.2 ramp=125.6
ctrsm  min_size=119
ctrsm  cpu call=0 gflop=1898 a_mb=105.6 b_mb=0 c_mb=195.4 k1000=346.5 ramp=0
ctrsm  gpu call=82.12 gflop=0 a_mb=0 b_mb=0 c_mb=34.33 k1000=417.8 ramp=95.26
ztrsm  min_size=130
ztrsm  cpu call=0 gflop=3465 a_mb=96.97 b_mb=0 c_mb=124.1 k1000=241.6 ramp=0
ztrsm  gpu call=31.52 gflop=26.28 a_mb=7.625 b_mb=0 c_mb=6.588 k1000=168.2 ramp=178.3

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=99
sgemm  cpu call=1.212 gflop=1412 a_mb=0 b_mb=12.02 c_mb=1.361 k1000=44.32 ramp=53.84
sgemm  gpu call=60.66 gflop=2.488 a_mb=12.36 b_mb=18.45 c_mb=16.05 k1000=8.694 ramp=63.56
dgemm  min_size=83
dgemm  cpu call=27.8 gflop=2404 a_mb=7.667 b_mb=33.99 c_mb=5.812 k1000=59.64 ramp=5.49
dgemm  gpu call=58.49 gflop=14.29 a_mb=18.5 b_mb=15.53 c_mb=14.36 k1000=0 ramp=66.95
cgemm  min_size=82
cgemm  cpu call=16.38 gflop=1298 a_mb=0 b_mb=10.77 c_mb=0.9046 k1000=71.22 ramp=23.42
cgemm  gpu call=54.78 gflop=4.716 a_mb=15.13 b_mb=15.12 c_mb=15.6 k1000=9.563 ramp=66.66
zgemm  min_size=67
zgemm  cpu call=7.092 gflop=2490 a_mb=0 b_mb=0.06177 c_mb=0 k1000=145.9 ramp=27.29
zgemm  gpu call=60.62 gflop=36.33 a_mb=15.24 b_mb=15.06 c_mb=14.24 k1000=0 ramp=61.36
ssymm  min_size=257
ssymm  cpu call=15.81 gflop=1518 a_mb=34.62 b_mb=0 c_mb=0 k1000=62.44 ramp=15.19
ssymm  gpu call=60.19 gflop=35.52 a_mb=19.82 b_mb=2.506 c_mb=0 k1000=16.32 ramp=92.65
dsymm  min_size=145
dsymm  cpu call=13.81 gflop=2833 a_mb=8.82 b_mb=0 c_mb=0 k1000=123.5 ramp=12.03
dsymm  gpu call=48.74 gflop=97.61 a_mb=14.99 b_mb=0 c_mb=0 k1000=0 ramp=127
csymm  min_size=92
csymm  cpu call=0 gflop=1225 a_mb=34.94 b_mb=0 c_mb=0 k1000=181.4 ramp=31.94
csymm  gpu call=50.67 gflop=21.31 a_mb=19.58 b_mb=0 c_mb=0 k1000=24.67 ramp=100
zsymm  min_size=75
zsymm  cpu call=20.81 gflop=2668 a_mb=0 b_mb=0 c_mb=0 k1000=144.4 ramp=6.628
zsymm  gpu call=43.54 gflop=38.84 a_mb=21.51 b_mb=7.252 c_mb=0 k1000=30.2 ramp=104.1
chemm  min_size=76
chemm  cpu call=10.43 gflop=1366 a_mb=0.8355 b_mb=0 c_mb=0 k1000=140.9 ramp=16.18
chemm  gpu call=47.55 gflop=22.58 a_mb=17.96 b_mb=0.09774 c_mb=0 k1000=47.65 ramp=96.19
zhemm  min_size=119
zhemm  cpu call=15.02 gflop=2808 a_mb=6.237 b_mb=0 c_mb=0 k1000=170.2 ramp=7.135
zhemm  gpu call=16.46 gflop=45.67 a_mb=14.46 b_mb=0 c_mb=0 k1000=61.82 ramp=135.5
ssyrk  min_size=115
ssyrk  cpu call=34.36 gflop=631.9 a_mb=287.7 b_mb=0 c_mb=14.54 k1000=15 ramp=12.57
ssyrk  gpu call=42.55 gflop=18.13 a_mb=2.375 b_mb=0 c_mb=10.76 k1000=0 ramp=104.2
dsyrk  min_size=102
dsyrk  cpu call=37.57 gflop=1534 a_mb=224.2 b_mb=0 c_mb=11.52 k1000=62.95 ramp=20.55
dsyrk  gpu call=38.64 gflop=36.78 a_mb=12.53 b_mb=0 c_mb=15.06 k1000=0 ramp=97.27
csyrk  min_size=70
csyrk  cpu call=38.97 gflop=614.3 a_mb=337.7 b_mb=0 c_mb=15.61 k1000=0 ramp=0
csyrk  gpu call=34.18 gflop=24.29 a_mb=0.5947 b_mb=0 c_mb=11.95 k1000=17.37 ramp=102.4
zsyrk  min_size=66
zsyrk  cpu call=58.27 gflop=1373 a_mb=324.4 b_mb=0 c_mb=7.182 k1000=0 ramp=0
zsyrk  gpu call=34.21 gflop=0 a_mb=18.81 b_mb=0 c_mb=15.1 k1000=0 ramp=93.71
cherk  min_size=79
cherk  cpu call=26.63 gflop=628.7 a_mb=242.5 b_mb=0 c_mb=17.01 k1000=171.8 ramp=12.26
cherk  gpu call=32.62 gflop=14.07 a_mb=3.244 b_mb=0 c_mb=11.96 k1000=0 ramp=108.9
zherk  min_size=66
zherk  cpu call=76.9 gflop=1334 a_mb=249.4 b_mb=0 c_mb=10.27 k1000=0 ramp=0
zherk  gpu call=44.1 gflop=7.556 a_mb=14.14 b_mb=0 c_mb=16.26 k1000=0 ramp=84.87
ssyr2k min_size=95
ssyr2k cpu call=4.426 gflop=856.7 a_mb=429.6 b_mb=0 c_mb=7.683 k1000=10.95 ramp=21.49
ssyr2k gpu call=67.52 gflop=9.706 a_mb=24.85 b_mb=0 c_mb=16.86 k1000=1.51 ramp=78.25
dsyr2k min_size=87
dsyr2k cpu call=3.543 gflop=1829 a_mb=370.9 b_mb=0 c_mb=3.519 k1000=0 ramp=21.03
dsyr2k gpu call=51.29 gflop=31.29 a_mb=29.18 b_mb=0 c_mb=13.83 k1000=0 ramp=97.5
csyr2k min_size=53
csyr2k cpu call=14.19 gflop=1087 a_mb=173.6 b_mb=0 c_mb=3.69 k1000=56.26 ramp=0
csyr2k gpu call=44.51 gflop=13.51 a_mb=18.64 b_mb=0 c_mb=16.54 k1000=2.176 ramp=94.98
zsyr2k min_size=55
zsyr2k cpu call=0 gflop=1830 a_mb=248.2 b_mb=0 c_mb=11.41 k1000=41.57 ramp=17.91
zsyr2k gpu call=39.52 gflop=39.78 a_mb=25.05 b_mb=0 c_mb=15.16 k1000=0 ramp=101.6
cher2k min_size=106
cher2k cpu call=0 gflop=873.7 a_mb=315.3 b_mb=0 c_mb=7.332 k1000=19.55 ramp=12.36
cher2k gpu call=53.88 gflop=10.4 a_mb=21.99 b_mb=0 c_mb=15.68 k1000=2.409 ramp=92.84
zher2k min_size=55
zher2k cpu call=3.609 gflop=1970 a_mb=222.1 b_mb=0 c_mb=4.354 k1000=22.68 ramp=25
zher2k gpu call=30.66 gflop=66.76 a_mb=13.49 b_mb=0 c_mb=12.65 k1000=0 ramp=115.5
strmm  min_size=148
strmm  cpu call=11.95 gflop=1135 a_mb=211.8 b_mb=0 c_mb=0 k1000=65.16 ramp=13
strmm  gpu call=91.69 gflop=19.08 a_mb=18.94 b_mb=0 c_mb=23.88 k1000=0 ramp=97.09
dtrmm  min_size=103
dtrmm  cpu call=0 gflop=2196 a_mb=173.3 b_mb=0 c_mb=15.01 k1000=125.9 ramp=0.2605
dtrmm  gpu call=84.7 gflop=31.85 a_mb=16.72 b_mb=0 c_mb=26.1 k1000=0 ramp=122
ctrmm  min_size=118
ctrmm  cpu call=0 gflop=1275 a_mb=181.7 b_mb=0 c_mb=35.76 k1000=232.8 ramp=0
ctrmm  gpu call=93.43 gflop=3.259 a_mb=19.07 b_mb=0 c_mb=36.48 k1000=79.37 ramp=58.16
ztrmm  min_size=103
ztrmm  cpu call=0 gflop=2260 a_mb=155.5 b_mb=0 c_mb=37.64 k1000=99.45 ramp=0
ztrmm  gpu call=38.67 gflop=30.73 a_mb=7.246 b_mb=0 c_mb=13.68 k1000=0 ramp=181.5
strsm  min_size=152
strsm  cpu call=39.72 gflop=1242 a_mb=204.2 b_mb=0 c_mb=124.6 k1000=110.7 ramp=0
strsm  gpu call=82 gflop=3.378 a_mb=12.34 b_mb=0 c_mb=20.26 k1000=96.52 ramp=109.3
dtrsm  min_size=122
dtrsm  cpu call=0 gflop=3618 a_mb=129.5 b_mb=0 c_mb=97.73 k1000=216.5 ramp=0
dtrsm  gpu call=71.86 gflop=0 a_mb=15.39 b_mb=0 c_mb=33.72 k1000=129.3 ramp=88.14
ctrsm  min_size=159
ctrsm  cpu call=0 gflop=1300 a_mb=164.4 b_mb=0 c_mb=105.1 k1000=288 ramp=15.62
ctrsm  gpu call=78.88 gflop=0 a_mb=0 b_mb=0 c_mb=33.25 k1000=449.1 ramp=88.28
ztrsm  min_size=117
ztrsm  cpu call=0 gflop=2584 a_mb=135.4 b_mb=0 c_mb=36.38 k1000=37.57 ramp=61.53
ztrsm  gpu call=44.85 gflop=0 a_mb=14.2 b_mb=0 c_mb=24.89 k1000=254.5 ramp=118.3

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 max_k=12288 use=s_split_tf32
sgemm min_m=385 max_m=768 min_n=1537 min_k=12289 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 max_k=12288 use=s_split_tf32
sgemm min_m=1537 min_n=385 max_n=768 min_k=12289 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=3073 min_k=17 max_k=32 use=s_split_tf32
sgemm min_m=12289 min_n=12289 min_k=33 max_k=160 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=32 max_n=12288 max_k=768 unaligned=16 use=s_16x16_element
sgemm max_m=16 max_n=32 min_k=769 unaligned=16 use=s_16x16_element
sgemm max_m=16 min_n=33 max_n=1536 min_k=769 unaligned=16 use=s_16x64_element
sgemm min_m=17 max_m=32 max_n=768 min_k=769 unaligned=16 use=s_32x32_element
sgemm max_m=16 min_n=12289 min_k=33 max_k=1536 unaligned=16 use=s_16x64_element
sgemm min_m=33 max_m=160 max_n=1536 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=12288 max_n=16 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=161 max_m=1536 min_n=17 max_n=160 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=1537 max_m=12288 min_n=17 max_n=160 max_k=384 unaligned=16 use=s_32x32_element
sgemm min_m=161 max_m=768 min_n=161 max_n=1536 max_k=768 unaligned=16 use=s_32x32_element
sgemm min_m=769 max_m=12288 min_n=161 max_n=1536 max_k=64 unaligned=16 use=s_64x64_element
sgemm min_m=12289 max_n=32 min_k=17 max_k=768 unaligned=16 use=s_64x16_element
sgemm min_m=12289 min_n=33 max_n=64 min_k=17 max_k=768 unaligned=16 use=s_128x64_element
sgemm min_m=12289 min_n=65 max_n=1536 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=33 max_n=16 min_k=769 unaligned=16 use=s_64x16_element
sgemm min_m=33 max_m=384 min_n=17 max_n=160 min_k=769 max_k=12288 unaligned=16 use=s_32x32_element
sgemm min_m=33 max_m=64 min_n=161 max_n=1536 min_k=769 unaligned=16 use=s_64x64_element
sgemm min_m=385 min_n=17 max_n=32 min_k=769 unaligned=16 use=s_32x32_element
sgemm min_m=33 max_m=160 min_n=1537 max_n=12288 max_k=384 unaligned=16 use=s_32x32_element
sgemm min_m=161 max_m=768 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=1537 max_k=3072 unaligned=16 use=s_64x64_element
sgemm max_m=1536 max_n=32 max_k=32 aligned=16 use=s_16x16_element
sgemm max_m=1536 max_n=32 min_k=33 max_k=768 aligned=16 use=s_16x16
sgemm min_m=1537 max_n=32 max_k=768 aligned=16 use=s_128x16
sgemm max_m=64 max_n=16 min_k=769 aligned=16 use=s_16x16
sgemm min_m=65 max_n=16 min_k=769 aligned=16 use=s_128x16
sgemm min_n=17 max_n=32 min_k=769 aligned=16 use=s_32x32
sgemm max_m=160 min_n=33 max_n=1536 max_k=64 aligned=16 use=s_16x16_element
sgemm max_m=160 min_n=33 max_n=1536 min_k=65 max_k=768 aligned=16 use=s_16x16
sgemm max_m=160 min_n=1537 max_n=12288 max_k=768 aligned=16 use=s_32x32
sgemm max_m=16 min_n=33 max_n=12288 min_k=769 aligned=16 use=s_16x128
sgemm min_m=17 max_m=32 min_n=33 max_n=12288 min_k=769 aligned=16 use=s_32x32
sgemm min_m=33 max_m=160 min_n=33 max_n=3072 min_k=769 max_k=12288 aligned=16 use=s_32x32
sgemm min_m=33 max_m=160 min_n=33 max_n=3072 min_k=12289 aligned=16 use=s_64x64
sgemm min_m=33 max_m=160 min_n=3073 max_n=12288 min_k=769 aligned=16 use=s_64x64
sgemm min_m=161 max_m=3072 min_n=33 max_n=160 max_k=12288 aligned=16 use=s_32x32
sgemm min_m=3073 min_n=33 max_n=160 max_k=12288 aligned=16 use=s_128x64_full
sgemm min_m=3073 min_n=33 max_n=160 max_k=12288 aligned=16 use=s_128x16
sgemm min_m=161 max_m=1536 min_n=161 max_n=768 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=161 max_m=384 min_n=769 max_n=1536 max_k=12288 aligned=16 use=s_32x32
sgemm min_m=385 max_m=1536 min_n=769 max_n=1536 max_k=12288 aligned=16 use=s_64x64
sgemm min_m=1537 min_n=161 max_n=1536 max_k=12288 aligned=16 use=s_64x64
sgemm min_m=161 min_n=33 max_n=1536 min_k=12289 aligned=16 use=s_64x64
sgemm min_m=161 min_n=1537 max_n=12288 aligned=16 use=s_64x64
sgemm max_m=32 min_n=12289 aligned=16 use=s_16x128
sgemm min_m=33 max_m=12288 min_n=12289 aligned=16 use=s_64x64
sgemm min_m=12289 min_n=12289 aligned=16 use=s_general
dgemm max_m=1536 max_n=160 max_k=768 unaligned=16 use=d_16x16_element
dgemm max_m=1536 max_n=160 max_k=768 aligned=16 use=d_16x16
dgemm min_m=1537 max_m=12288 max_n=32 max_k=384 use=d_16x16_element
dgemm min_m=1537 max_m=12288 min_n=33 max_n=160 max_k=64 use=d_32x32_element
dgemm min_m=1537 max_m=12288 min_n=33 max_n=160 min_k=65 max_k=384 use=d_64x32
dgemm min_m=12289 max_n=32 max_k=64 unaligned=16 use=d_64x16_element
dgemm min_m=12289 max_n=16 max_k=768 aligned=16 use=d_128x16
dgemm min_m=12289 min_n=17 max_n=32 max_k=32 aligned=16 use=d_128x16
dgemm min_m=12289 min_n=33 max_n=160 max_k=32 use=d_64x64_element
dgemm max_m=64 min_n=161 max_n=3072 max_k=384 unaligned=16 use=d_16x16_element
dgemm min_m=65 max_m=384 min_n=161 max_n=3072 max_k=160 unaligned=16 use=d_32x32_element
dgemm max_m=160 min_n=161 max_n=3072 min_k=385 max_k=768 unaligned=16 use=d_16x64_element
dgemm max_m=64 min_n=161 max_n=3072 max_k=768 aligned=16 use=d_16x16
dgemm min_m=65 max_m=384 min_n=161 max_n=768 max_k=384 aligned=16 use=d_16x16
dgemm min_m=65 max_m=384 min_n=769 max_n=3072 max_k=160 aligned=16 use=d_16x64
dgemm max_m=16 min_n=3073 max_k=768 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=3073 max_k=768 aligned=16 use=d_16x64
dgemm min_m=17 max_m=64 min_n=3073 max_n=12288 max_k=384 use=d_16x64
dgemm min_m=17 max_m=64 min_n=3073 max_n=12288 max_k=384 use=d_16x64_element
dgemm min_m=65 max_m=384 min_n=3073 max_n=12288 max_k=160 use=d_64x64_element
dgemm min_m=17 max_m=32 min_n=12289 max_k=768 use=d_32x32_element
dgemm min_m=33 max_m=384 min_n=12289 max_k=160 unaligned=16 use=d_64x64_element
dgemm min_m=33 max_m=384 min_n=12289 max_k=160 aligned=16 use=d_64x64
dgemm min_m=385 max_m=1536 min_n=161 max_n=768 max_k=160 use=d_32x32_element
dgemm min_m=1537 min_n=161 max_n=768 max_k=160 use=d_64x64
dgemm min_m=385 min_n=769 max_k=160 unaligned=16 use=d_64x64_element
dgemm min_m=385 min_n=769 max_k=64 aligned=16 use=d_64x64
dgemm max_m=16 max_n=32 min_k=769 unaligned=16 use=d_16x16_element
dgemm max_m=16 max_n=32 min_k=769 aligned=16 use=d_16x16
dgemm max_m=16 min_n=33 min_k=769 unaligned=16 use=d_16x64_element
dgemm max_m=16 min_n=33 min_k=769 aligned=16 use=d_16x64
dgemm min_m=17 max_m=32 max_n=3072 min_k=769 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=160 max_n=160 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dgemm min_m=33 max_m=160 min_n=161 max_n=768 min_k=769 max_k=12288 unaligned=16 use=d_64x64_element
dgemm min_m=161 max_m=12288 max_n=16 min_k=769 unaligned=16 use=d_64x16_element
dgemm min_m=1537 min_n=3073 min_k=769 max_k=12288 unaligned=16 use=d_128x64_element
dgemm min_m=17 max_m=384 max_n=32 min_k=769 max_k=12288 aligned=16 use=d_16x16
dgemm min_m=385 max_m=3072 max_n=16 min_k=769 max_k=12288 aligned=16 use=d_128x16
dgemm min_m=385 max_m=3072 min_n=17 max_n=32 min_k=769 max_k=12288 aligned=16 use=d_64x32
dgemm min_m=17 max_m=32 min_n=33 max_n=12288 min_k=769 max_k=12288 aligned=16 use=d_32x32_element
dgemm min_m=33 max_m=768 min_n=33 max_n=160 min_k=769 max_k=12288 aligned=16 use=d_64x32
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=1537 min_n=385 max_n=768 min_k=385 use=c_split_tf32
cgemm min_m=769 min_n=769 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=1537 max_n=12288 min_k=17 max_k=64 unaligned=16 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=160 max_n=1536 max_k=1536 unaligned=16 use=c_16x16_element
cgemm min_m=161 max_m=3072 max_n=64 max_k=1536 unaligned=16 use=c_16x16_element
cgemm min_m=161 max_m=768 min_n=65 max_n=384 max_k=768 unaligned=16 use=c_16x16_element
cgemm min_m=769 max_m=3072 min_n=65 max_n=384 max_k=160 unaligned=16 use=c_64x16_element
cgemm min_m=3073 max_n=384 max_k=1536 unaligned=16 use=c_64x16_element
cgemm min_m=161 max_m=768 min_n=385 max_n=1536 max_k=160 unaligned=16 use=c_16x64_element
cgemm min_m=1537 min_n=385 max_n=1536 min_k=161 max_k=1536 unaligned=16 use=c_32x32_element
cgemm max_m=32 max_n=16 min_k=1537 unaligned=16 use=c_16x16_element
cgemm min_m=33 max_n=16 min_k=1537 unaligned=16 use=c_64x16_element
cgemm max_m=64 min_n=17 max_n=384 min_k=1537 max_k=12288 unaligned=16 use=c_16x16_element
cgemm max_m=32 min_n=385 max_n=1536 min_k=1537 max_k=12288 unaligned=16 use=c_16x64_element
cgemm min_m=17 max_m=64 min_n=17 max_n=32 min_k=12289 unaligned=16 use=c_32x32_element
cgemm max_m=64 min_n=33 max_n=1536 min_k=12289 unaligned=16 use=c_16x64_element
cgemm min_m=65 max_m=384 min_n=17 max_n=64 min_k=1537 unaligned=16 use=c_64x16_element
cgemm min_m=385 min_n=17 max_n=32 min_k=1537 unaligned=16 use=c_64x32_element
cgemm max_m=3072 min_n=1537 max_k=32 unaligned=16 use=c_16x64_element
cgemm max_m=32 min_n=1537 max_n=12288 min_k=33 max_k=768 unaligned=16 use=c_16x16_element
cgemm max_m=16 min_n=1537 max_n=12288 min_k=769 unaligned=16 use=c_16x64_element
cgemm max_m=32 min_n=12289 min_k=33 unaligned=16 use=c_16x64_element
cgemm min_m=33 max_m=768 min_n=1537 max_n=12288 min_k=33 max_k=160 unaligned=16 use=c_16x64_element
cgemm min_m=385 min_n=1537 min_k=161 max_k=12288 unaligned=16 use=c_32x32_element
cgemm max_m=3072 max_n=64 aligned=16 use=c_16x16
cgemm min_m=3073 max_m=12288 max_n=64 max_k=160 aligned=16 use=c_64x16_element
cgemm min_m=3073 max_m=12288 max_n=64 min_k=161 aligned=16 use=c_64x16
cgemm min_m=12289 max_n=64 aligned=16 use=c_64x16
cgemm max_m=64 min_n=65 max_n=3072 max_k=1536 aligned=16 use=c_16x16
cgemm max_m=64 min_n=65 max_n=3072 min_k=1537 aligned=16 use=c_16x64
cgemm max_m=64 min_n=3073 aligned=16 use=c_16x64
cgemm min_m=65 max_m=384 min_n=65 max_n=768 max_k=3072 aligned=16 use=c_16x16
cgemm min_m=385 max_m=768 min_n=65 max_n=384 max_k=1536 aligned=16 use=c_16x16
cgemm min_m=385 max_m=768 min_n=385 max_n=768 max_k=3072 aligned=16 use=c_32x32
cgemm min_m=65 max_m=768 min_n=65 max_n=768 min_k=3073 aligned=16 use=c_32x32
cgemm min_m=769 min_n=65 max_n=768 aligned=16 use=c_32x32
cgemm min_m=65 max_m=1536 min_n=769 max_k=160 aligned=16 use=c_16x64
cgemm min_m=1537 min_n=769 max_k=160 aligned=16 use=c_64x32
cgemm min_m=65 min_n=769 min_k=161 aligned=16 use=c_32x32
zgemm min_m=3073 min_n=385 max_n=1536 min_k=161 max_k=12288 unaligned=32 use=z_64x32_3m
zgemm min_m=769 min_n=1537 min_k=161 max_k=12288 use=z_64x32_3m
zgemm max_m=768 max_n=32 max_k=1536 use=z_16x16
zgemm max_m=384 max_n=32 min_k=1537 max_k=12288 unaligned=32 use=z_32x32
zgemm max_m=160 max_n=32 min_k=1537 max_k=12288 aligned=32 use=z_16x16
zgemm min_m=161 max_m=768 max_n=32 min_k=1537 max_k=12288 aligned=32 use=z_64x16
zgemm max_m=160 min_n=33 max_n=768 max_k=768 use=z_16x16
zgemm max_m=32 min_n=33 max_n=768 min_k=769 max_k=12288 use=z_16x64
zgemm min_m=33 max_m=160 min_n=33 max_n=384 min_k=769 max_k=12288 use=z_32x32
zgemm min_m=161 max_m=768 min_n=33 max_n=160 max_k=384 use=z_16x16
zgemm min_m=161 max_m=768 min_n=161 max_n=768 max_k=384 use=z_32x32
zgemm min_m=161 max_m=768 min_n=33 max_n=384 min_k=385 max_k=768 unaligned=32 use=z_32x32
zgemm max_m=16 min_n=769 max_k=768 use=z_16x64
zgemm max_m=16 min_n=769 min_k=769 aligned=32 use=z_16x64
zgemm min_m=17 max_m=160 min_n=769 max_n=12288 max_k=160 use=z_16x64
zgemm min_m=17 max_m=64 min_n=769 max_n=1536 min_k=161 max_k=1536 aligned=32 use=z_16x64
zgemm min_m=161 max_m=768 min_n=769 max_n=12288 max_k=64 use=z_64x32
zgemm min_m=161 max_m=768 min_n=769 max_n=12288 min_k=65 max_k=160 unaligned=32 use=z_64x32
zgemm min_m=17 max_m=32 min_n=12289 max_k=32 use=z_16x64
zgemm min_m=17 max_m=32 min_n=12289 min_k=33 max_k=768 use=z_32x32
zgemm min_m=33 max_m=768 min_n=12289 max_k=384 unaligned=32 use=z_64x32
zgemm min_m=33 max_m=768 min_n=12289 max_k=160 aligned=32 use=z_64x32
zgemm min_m=769 max_m=3072 max_n=64 max_k=160 use=z_16x16
zgemm min_m=3073 max_m=12288 max_n=64 max_k=160 use=z_64x16
zgemm min_m=769 max_m=12288 min_n=65 max_n=160 max_k=64 use=z_32x32
zgemm min_m=769 max_m=12288 min_n=161 max_k=160 use=z_64x32
zgemm min_m=769 max_m=1536 min_n=3073 min_k=161 max_k=1536 unaligned=32 use=z_64x64
zgemm min_m=1537 max_m=12288 min_n=1537 min_k=161 max_k=12288 unaligned=32 use=z_64x64
zgemm min_m=12289 max_n=16 max_k=384 use=z_64x16
zgemm min_m=12289 min_n=17 max_n=12288 max_k=384 use=z_64x32
zgemm min_m=12289 min_n=12289 max_k=384 use=z_general
ssymm max_m=32 max_n=12288 use=s_16x16_element
ssymm min_m=33 max_m=384 max_n=384 unaligned=16 use=s_16x16_element
ssymm min_m=385 max_m=3072 max_n=64 unaligned=16 use=s_64x16_element
ssymm min_m=3073 max_n=16 unaligned=16 use=s_64x16_element
ssymm min_m=3073 min_n=17 max_n=160 unaligned=16 use=s_32x32_element
ssymm min_m=33 max_m=768 max_n=384 aligned=16 use=s_16x16
ssymm min_m=769 max_n=16 aligned=16 use=s_128x16
ssymm min_m=769 min_n=17 max_n=384 aligned=16 use=s_32x32
ssymm min_m=33 max_m=160 min_n=385 max_n=3072 use=s_16x16_element
ssymm min_m=33 max_m=64 min_n=3073 max_n=12288 use=s_64x16_element
ssymm min_m=161 max_m=768 min_n=385 max_n=1536 use=s_32x32
ssymm min_m=161 max_m=768 min_n=1537 max_n=12288 use=s_64x64
ssymm min_m=769 min_n=385 max_n=12288 use=s_64x64
ssymm max_m=16 min_n=12289 unaligned=16 use=s_16x64_element
ssymm min_m=17 max_m=32 min_n=12289 unaligned=16 use=s_32x32_element
ssymm min_m=33 max_m=384 min_n=12289 unaligned=16 use=s_64x64_element
ssymm max_m=32 min_n=12289 aligned=16 use=s_16x128
ssymm min_m=33 max_m=12288 min_n=12289 aligned=16 use=s_64x64
dsymm max_m=160 max_n=3072 unaligned=16 use=d_16x16_element
dsymm max_m=160 max_n=3072 aligned=16 use=d_16x16
dsymm max_m=64 min_n=3073 max_n=12288 use=d_16x64_element
dsymm max_m=16 min_n=12289 unaligned=16 use=d_16x64_element
dsymm max_m=32 min_n=12289 aligned=16 use=d_16x64
dsymm min_m=65 max_m=160 min_n=3073 unaligned=16 use=d_64x64_element
dsymm min_m=161 max_m=384 max_n=64 use=d_16x16
dsymm min_m=161 max_m=384 max_n=64 use=d_16x16_element
dsymm min_m=385 max_m=1536 max_n=16 aligned=16 use=d_64x16_element
dsymm min_m=161 max_m=768 min_n=65 max_n=768 use=d_32x32
csymm max_m=384 max_n=768 unaligned=16 use=c_16x16_element
csymm min_m=385 max_n=160 unaligned=16 use=c_16x16_element
csymm min_m=385 max_m=1536 min_n=385 max_n=768 unaligned=16 use=c_16x64_element
csymm min_m=1537 min_n=161 max_n=768 unaligned=16 use=c_64x16_element
csymm max_m=768 max_n=768 aligned=16 use=c_16x16
csymm min_m=769 max_n=32 aligned=16 use=c_16x16_element
csymm min_m=769 min_n=33 max_n=160 aligned=16 use=c_16x16
csymm min_m=769 min_n=161 max_n=768 aligned=16 use=c_32x32
csymm max_m=768 min_n=769 unaligned=16 use=c_16x64_element
csymm min_m=769 max_m=12288 min_n=769 unaligned=16 use=c_32x32_element
csymm max_m=160 min_n=769 aligned=16 use=c_16x64
csymm min_m=161 max_m=12288 min_n=769 aligned=16 use=c_32x32
zsymm max_m=160 max_n=768 use=z_16x16
zsymm max_m=16 min_n=769 use=z_16x64
zsymm min_m=17 max_m=160 min_n=769 max_n=12288 use=z_16x64
zsymm min_m=17 max_m=32 min_n=12289 use=z_32x32
zsymm min_m=33 max_m=64 min_n=12289 use=z_64x32
zsymm min_m=65 max_m=160 min_n=12289 unaligned=32 use=z_32x32
zsymm min_m=161 max_m=1536 max_n=16 use=z_16x16
zsymm min_m=161 max_m=384 min_n=17 max_n=384 aligned=32 use=z_16x16
zsymm min_m=385 max_m=1536 min_n=17 max_n=64 aligned=32 use=z_32x32
chemm max_m=768 max_n=160 unaligned=16 use=c_16x16_element
chemm max_m=768 max_n=160 aligned=16 use=c_16x16
chemm min_m=769 max_n=16 use=c_16x16_element
chemm min_m=769 min_n=17 max_n=32 use=c_32x32_element
chemm min_m=769 max_m=3072 min_n=33 max_n=160 use=c_16x16_element
chemm min_m=3073 min_n=33 max_n=64 use=c_16x16_element
chemm min_m=3073 min_n=65 max_n=160 use=c_32x32_element
chemm max_m=32 min_n=161 max_n=768 use=c_16x64_element
chemm min_m=33 max_m=384 min_n=161 max_n=768 use=c_16x16_element
chemm max_m=384 min_n=769 unaligned=16 use=c_16x64_element
chemm max_m=384 min_n=769 aligned=16 use=c_16x64
chemm min_m=385 max_m=1536 min_n=769 unaligned=16 use=c_32x32_element
chemm min_m=1537 min_n=161 unaligned=16 use=c_32x32_element
chemm min_m=385 min_n=161 max_n=384 aligned=16 use=c_64x16
chemm min_m=385 min_n=385 aligned=16 use=c_32x32
zhemm max_m=64 max_n=3072 use=z_16x16
zhemm max_m=16 min_n=3073 use=z_16x64
zhemm min_m=17 max_m=32 min_n=3073 use=z_32x32
zhemm min_m=33 max_m=64 min_n=3073 max_n=12288 use=z_32x32
zhemm min_m=33 max_m=64 min_n=12289 use=z_64x64
zhemm min_m=65 max_m=384 max_n=384 use=z_16x16
zhemm min_m=65 max_m=160 min_n=385 use=z_32x32
ssyrk max_n=384 min_k=33 max_k=1536 unaligned=16 use=s_16x16_element
ssyrk min_n=385 max_n=1536 max_k=160 unaligned=16 use=s_64x16_element
ssyrk min_n=385 max_n=1536 min_k=161 max_k=1536 unaligned=16 use=s_32x32_element
ssyrk max_n=64 min_k=1537 max_k=12288 unaligned=16 use=s_16x64_element
ssyrk min_n=65 max_n=768 min_k=1537 max_k=12288 unaligned=16 use=s_32x32_element
ssyrk max_n=16 min_k=12289 unaligned=16 use=s_16x16_element
ssyrk min_n=17 max_n=1536 min_k=12289 unaligned=16 use=s_32x32_element
ssyrk max_n=16 min_k=33 aligned=16 use=s_16x16
ssyrk min_n=17 max_n=384 min_k=65 max_k=1536 aligned=16 use=s_16x16
ssyrk min_n=17 max_n=32 min_k=1537 aligned=16 use=s_32x32_element
ssyrk min_n=33 max_n=384 min_k=1537 max_k=12288 aligned=16 use=s_32x32
ssyrk min_n=33 max_n=384 min_k=12289 aligned=16 use=s_64x64
ssyrk min_n=385 max_n=1536 min_k=17 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=3072 max_k=768 unaligned=16 use=s_64x64_element
ssyrk min_n=3073 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 max_k=160 unaligned=16 use=s_general
ssyrk min_n=12289 max_k=12288 aligned=16 use=s_general
dsyrk max_n=384 min_k=17 max_k=768 unaligned=16 use=d_16x16_element
dsyrk max_n=64 min_k=769 max_k=12288 unaligned=16 use=d_16x64_element
dsyrk min_n=65 max_n=384 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dsyrk max_n=160 min_k=161 max_k=12288 aligned=16 use=d_16x16
dsyrk min_n=161 max_n=384 min_k=33 max_k=768 aligned=16 use=d_16x16
dsyrk max_n=16 min_k=12289 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyrk min_n=385 max_n=1536 max_k=384 unaligned=16 use=d_32x32_element
dsyrk min_n=1537 max_n=12288 max_k=768 unaligned=16 use=d_64x64_element
dsyrk min_n=12289 max_k=768 unaligned=16 use=d_general
dsyrk min_n=385 max_n=768 min_k=33 max_k=768 aligned=16 use=d_32x32
dsyrk min_n=769 max_n=12288 max_k=384 aligned=16 use=d_64x64
dsyrk min_n=12289 max_k=384 aligned=16 use=d_128x64_index64
csyrk max_n=768 min_k=65 unaligned=16 use=c_16x16_element
csyrk max_n=768 min_k=33 aligned=16 use=c_16x16
csyrk min_n=769 max_n=1536 unaligned=16 use=c_32x32_element
csyrk min_n=1537 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
csyrk min_n=1537 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 max_k=64 aligned=16 use=c_64x16
csyrk min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 min_k=65 use=z_16x16
zsyrk min_n=17 max_n=64 min_k=65 max_k=12288 use=z_16x16
zsyrk min_n=17 max_n=64 min_k=12289 use=z_32x32
zsyrk min_n=385 max_n=768 max_k=32 use=z_32x32
zsyrk min_n=65 max_n=768 min_k=33 max_k=160 use=z_16x16
zsyrk min_n=65 max_n=384 min_k=769 use=z_32x32
zsyrk min_n=769 max_n=1536 max_k=384 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyrk min_n=12289 max_k=384 use=z_general
cherk max_n=64 min_k=161 unaligned=16 use=c_16x16_element
cherk min_n=65 max_n=384 max_k=768 unaligned=16 use=c_16x16_element
cherk min_n=65 max_n=384 min_k=769 unaligned=16 use=c_32x32_element
cherk min_n=385 max_n=12288 max_k=64 unaligned=16 use=c_16x64_element
cherk min_n=385 max_n=768 min_k=65 unaligned=16 use=c_16x16_element
cherk min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cherk max_n=160 min_k=65 aligned=16 use=c_16x16
cherk min_n=161 max_n=768 max_k=1536 aligned=16 use=c_16x16_element
cherk min_n=161 max_n=768 min_k=1537 aligned=16 use=c_32x32
cherk min_n=769 max_n=12288 max_k=64 aligned=16 use=c_64x32
cherk min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
cherk min_n=12289 use=c_general
zherk max_n=16 use=z_16x16
zherk min_n=17 max_n=160 min_k=65 max_k=12288 use=z_16x16
zherk min_n=161 max_n=384 max_k=768 use=z_16x16
zherk min_n=161 max_n=384 min_k=769 max_k=12288 aligned=32 use=z_32x32
zherk min_n=17 max_n=384 min_k=12289 use=z_32x32
zherk min_n=385 max_n=1536 max_k=384 unaligned=32 use=z_32x32
zherk min_n=385 max_n=1536 min_k=17 max_k=1536 aligned=32 use=z_32x32
zherk min_n=385 max_n=1536 min_k=3073 aligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=16 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=160 max_k=12288 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=160 min_k=12289 unaligned=16 use=s_32x32_element
ssyr2k min_n=161 max_n=1536 unaligned=16 use=s_32x32_element
ssyr2k min_n=3073 max_n=12288 min_k=161 unaligned=16 use=s_64x64_element
ssyr2k max_n=64 max_k=64 aligned=16 use=s_16x16_element
ssyr2k max_n=64 min_k=65 max_k=768 aligned=16 use=s_16x16
ssyr2k max_n=64 min_k=769 max_k=12288 aligned=16 use=s_16x16_element
ssyr2k min_n=65 max_n=1536 max_k=12288 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 max_k=12288 aligned=16 use=s_64x64
ssyr2k max_n=32 min_k=12289 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=768 min_k=12289 aligned=16 use=s_64x64
ssyr2k min_n=769 max_n=12288 min_k=12289 aligned=16 use=s_32x32
dsyr2k max_n=16 unaligned=16 use=d_16x16_element
dsyr2k max_n=16 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=384 max_k=768 unaligned=16 use=d_16x16_element
dsyr2k min_n=17 max_n=384 max_k=768 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=64 min_k=769 max_k=12288 unaligned=16 use=d_16x64_element
dsyr2k min_n=65 max_n=384 min_k=769 max_k=12288 unaligned=16 use=d_32x32_element
dsyr2k min_n=17 max_n=160 min_k=769 max_k=12288 aligned=16 use=d_16x16
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyr2k min_n=385 max_n=1536 max_k=64 use=d_32x32_element
dsyr2k min_n=385 max_n=768 min_k=3073 unaligned=16 use=d_64x64_element
dsyr2k min_n=1537 max_n=12288 max_k=160 unaligned=16 use=d_64x64_element
dsyr2k min_n=1537 max_n=12288 min_k=17 max_k=64 aligned=16 use=d_64x64
dsyr2k min_n=12289 max_k=160 unaligned=16 use=d_general
csyr2k max_n=768 max_k=768 unaligned=16 use=c_16x16_element
csyr2k max_n=768 max_k=768 aligned=16 use=c_16x16
csyr2k max_n=64 min_k=769 use=c_16x16_element
csyr2k min_n=65 max_n=384 min_k=769 unaligned=16 use=c_32x32_element
csyr2k min_n=385 max_n=768 min_k=769 unaligned=16 use=c_16x16_element
csyr2k min_n=65 max_n=768 min_k=769 max_k=3072 aligned=16 use=c_16x16_element
csyr2k min_n=65 max_n=384 min_k=3073 aligned=16 use=c_64x32_element
csyr2k min_n=385 max_n=768 min_k=3073 aligned=16 use=c_32x32
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
zsyr2k max_n=768 max_k=32 use=z_16x16
zsyr2k max_n=64 min_k=33 max_k=384 unaligned=32 use=z_16x16
zsyr2k max_n=384 min_k=33 max_k=160 aligned=32 use=z_16x16
zsyr2k max_n=16 min_k=385 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=385 max_k=12288 use=z_16x16
zsyr2k min_n=17 max_n=160 min_k=12289 use=z_32x32
zsyr2k min_n=161 max_n=384 min_k=1537 use=z_32x32
zsyr2k min_n=769 max_n=1536 max_k=32 use=z_64x32
zsyr2k min_n=769 max_n=1536 min_k=33 max_k=160 unaligned=32 use=z_32x32
zsyr2k min_n=769 max_n=1536 min_k=161 max_k=768 aligned=32 use=z_32x32
zsyr2k min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyr2k min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zsyr2k min_n=1537 max_n=12288 min_k=1537 max_k=3072 unaligned=32 use=z_64x32
zsyr2k min_n=12289 use=z_general
cher2k max_n=384 max_k=32 use=c_16x16_element
cher2k max_n=768 min_k=33 max_k=1536 unaligned=16 use=c_16x16_element
cher2k max_n=768 min_k=33 max_k=1536 aligned=16 use=c_16x16
cher2k max_n=768 min_k=1537 use=c_16x16_element
cher2k min_n=1537 max_n=12288 max_k=64 use=c_16x64
cher2k min_n=1537 max_n=12288 min_k=65 max_k=160 unaligned=16 use=c_16x64_element
cher2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
cher2k min_n=12289 min_k=17 max_k=768 aligned=16 use=c_general
zher2k max_n=384 max_k=160 use=z_16x16
zher2k max_n=160 min_k=161 max_k=768 unaligned=32 use=z_16x64
zher2k max_n=384 min_k=769 max_k=3072 unaligned=32 use=z_32x32
zher2k max_n=160 min_k=161 max_k=3072 aligned=32 use=z_16x16
zher2k max_n=16 min_k=3073 use=z_16x16
zher2k min_n=17 max_n=384 min_k=3073 use=z_32x32
zher2k min_n=385 max_n=1536 max_k=160 unaligned=32 use=z_32x32
zher2k min_n=769 max_n=1536 max_k=12288 aligned=32 use=z_32x32
zher2k min_n=1537 max_n=12288 max_k=768 unaligned=32 use=z_64x64
zher2k min_n=1537 max_n=12288 max_k=160 aligned=32 use=z_64x32
zher2k min_n=1537 max_n=12288 min_k=161 max_k=12288 aligned=32 use=z_64x64
zher2k min_n=12289 use=z_general
strmm max_m=32 max_n=160 output=separate use=s_triangular
strmm max_m=160 min_n=161 max_n=12288 output=separate use=s_triangular
strmm max_m=160 min_n=385 output=in_place use=s_triangular
strmm min_m=161 use=s_triangular
dtrmm max_m=160 max_n=12288 output=separate use=d_triangular
dtrmm min_m=161 max_m=1536 max_n=64 output=separate use=d_triangular
dtrmm min_m=33 max_n=12288 output=in_place use=d_triangular
dtrmm min_m=33 max_m=384 min_n=12289 output=separate use=d_triangular
dtrmm min_m=161 max_m=12288 min_n=12289 output=in_place use=d_triangular
ctrmm min_m=17 max_m=160 min_n=33 max_n=12288 output=separate use=c_triangular
ctrmm min_m=33 max_m=160 min_n=12289 output=separate use=c_triangular
ctrmm min_m=65 max_m=160 min_n=1537 output=in_place use=c_triangular
ctrmm min_m=161 max_m=384 min_n=65 use=c_triangular
ctrmm min_m=385 use=c_triangular
ztrmm max_m=64 max_n=3072 output=separate use=z_triangular
ztrmm min_m=65 max_m=768 max_n=160 output=separate use=z_triangular
ztrmm max_m=160 min_n=769 output=in_place use=z_triangular
ztrmm min_m=161 output=in_place use=z_triangular
strsm max_m=64 min_n=65 max_n=768 unaligned=16 use=s_triangular
strsm min_m=17 max_m=64 min_n=769 use=s_triangular
strsm min_m=65 use=s_triangular
dtrsm max_m=32 min_n=769 use=d_triangular
dtrsm min_m=33 use=d_triangular
ctrsm max_m=64 min_n=769 aligned=16 use=c_triangular
ctrsm min_m=65 max_m=768 min_n=769 use=c_triangular
ctrsm min_m=1537 max_m=12288 min_n=161 max_n=384 unaligned=16 use=c_triangular
ctrsm min_m=769 min_n=385 use=c_triangular
ztrsm max_n=1536 unaligned=32 use=z_triangular
ztrsm min_m=33 max_n=1536 aligned=32 use=z_triangular
ztrsm min_n=1537 use=z_triangular
any use=cublas

end
