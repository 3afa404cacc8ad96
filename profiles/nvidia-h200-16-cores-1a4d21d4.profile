switchblas-profile 1

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.7085
margin = 1.364
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 54.67
link_down_gbytes = 54.79
cublas_sgemm_gflops = 49640
cublas_dgemm_gflops = 61052
cublas_cgemm_gflops = 50373
cublas_zgemm_gflops = 56543

# From min_size (the cube root of m*n*k) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=109
sgemm  cpu call=0 gflop=8529 a_mb=121.3 b_mb=113.1 c_mb=54.86 k1000=0 ramp=9.246
sgemm  gpu call=11.55 gflop=0 a_mb=97.45 b_mb=115.3 c_mb=156.6 k1000=0 ramp=108.6
dgemm  min_size=101
dgemm  cpu call=0 gflop=19434 a_mb=63.07 b_mb=180.2 c_mb=55.07 k1000=21.8 ramp=0
dgemm  gpu call=51.14 gflop=0 a_mb=114.8 b_mb=159.6 c_mb=183.6 k1000=41.21 ramp=0
cgemm  min_size=77
cgemm  cpu call=0 gflop=8482 a_mb=118.7 b_mb=197.7 c_mb=97.15 k1000=7.435 ramp=0
cgemm  gpu call=39.11 gflop=0 a_mb=145.7 b_mb=169.8 c_mb=167.6 k1000=12.23 ramp=31.13
zgemm  min_size=65
zgemm  cpu call=0 gflop=20550 a_mb=42.51 b_mb=114.5 c_mb=41.46 k1000=16.86 ramp=0
zgemm  gpu call=50.82 gflop=0 a_mb=136.7 b_mb=144.2 c_mb=157.4 k1000=29.13 ramp=0
ssymm  min_size=111
ssymm  cpu call=3.199 gflop=9441 a_mb=433.3 b_mb=103.4 c_mb=0 k1000=13.84 ramp=0
ssymm  gpu call=62.11 gflop=0 a_mb=280.1 b_mb=297.2 c_mb=0 k1000=23.4 ramp=31.59
dsymm  min_size=106
dsymm  cpu call=0 gflop=22126 a_mb=286.9 b_mb=106.3 c_mb=0 k1000=1.409 ramp=0
dsymm  gpu call=43.6 gflop=45.06 a_mb=209.5 b_mb=327.8 c_mb=0 k1000=247.4 ramp=0
csymm  min_size=71
csymm  cpu call=0 gflop=8546 a_mb=398.4 b_mb=224.4 c_mb=0 k1000=24.79 ramp=0
csymm  gpu call=39.03 gflop=54.42 a_mb=249.3 b_mb=220.7 c_mb=0 k1000=0 ramp=91.5
zsymm  min_size=57
zsymm  cpu call=0 gflop=16953 a_mb=323.2 b_mb=176.3 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=52.34 gflop=0 a_mb=256.1 b_mb=290.4 c_mb=0 k1000=134.3 ramp=8.339
chemm  min_size=74
chemm  cpu call=6.659 gflop=8309 a_mb=504.5 b_mb=136.9 c_mb=0 k1000=0 ramp=0
chemm  gpu call=68.07 gflop=0 a_mb=353.1 b_mb=297.1 c_mb=0 k1000=0 ramp=0
zhemm  min_size=70
zhemm  cpu call=0 gflop=18315 a_mb=331.1 b_mb=161.7 c_mb=0 k1000=0 ramp=2.259
zhemm  gpu call=25.57 gflop=0 a_mb=215.8 b_mb=240.4 c_mb=0 k1000=130.1 ramp=86.88
ssyrk  min_size=122
ssyrk  cpu call=9.534 gflop=8279 a_mb=296 b_mb=0 c_mb=95.78 k1000=0 ramp=0
ssyrk  gpu call=28.73 gflop=0 a_mb=105.5 b_mb=0 c_mb=172.5 k1000=62.71 ramp=52.76
dsyrk  min_size=101
dsyrk  cpu call=0 gflop=17685 a_mb=280.5 b_mb=0 c_mb=79.92 k1000=0 ramp=0
dsyrk  gpu call=16.3 gflop=0 a_mb=103.6 b_mb=0 c_mb=158 k1000=37.2 ramp=73.99
csyrk  min_size=67
csyrk  cpu call=5.91 gflop=8813 a_mb=156.7 b_mb=0 c_mb=95.46 k1000=12.44 ramp=0
csyrk  gpu call=23.63 gflop=0 a_mb=94.06 b_mb=0 c_mb=198.4 k1000=36.01 ramp=65.31
zsyrk  min_size=64
zsyrk  cpu call=0 gflop=22085 a_mb=82.42 b_mb=0 c_mb=30.68 k1000=36.31 ramp=34.56
zsyrk  gpu call=42.26 gflop=0 a_mb=124.3 b_mb=0 c_mb=178.9 k1000=63.33 ramp=0
cherk  min_size=73
cherk  cpu call=0 gflop=8295 a_mb=257.2 b_mb=0 c_mb=60.1 k1000=0 ramp=0
cherk  gpu call=43.62 gflop=0 a_mb=145.7 b_mb=0 c_mb=201.6 k1000=29.44 ramp=6.954
zherk  min_size=67
zherk  cpu call=0 gflop=19224 a_mb=153.9 b_mb=0 c_mb=48.18 k1000=0 ramp=27.86
zherk  gpu call=44.97 gflop=0 a_mb=147.9 b_mb=0 c_mb=173.5 k1000=11.85 ramp=0
ssyr2k min_size=134
ssyr2k cpu call=3.888 gflop=9676 a_mb=295.2 b_mb=0 c_mb=88.91 k1000=13.95 ramp=0
ssyr2k gpu call=59.35 gflop=421.2 a_mb=63.07 b_mb=0 c_mb=199.2 k1000=229.3 ramp=52.55
dsyr2k min_size=107
dsyr2k cpu call=0 gflop=22553 a_mb=123.2 b_mb=0 c_mb=69.92 k1000=58.46 ramp=0
dsyr2k gpu call=33.65 gflop=0 a_mb=277.9 b_mb=0 c_mb=196.8 k1000=17.21 ramp=41.54
csyr2k min_size=75
csyr2k cpu call=0 gflop=9276 a_mb=340.3 b_mb=0 c_mb=91.6 k1000=0 ramp=0
csyr2k gpu call=38.03 gflop=0 a_mb=272.6 b_mb=0 c_mb=181 k1000=35.52 ramp=57.35
zsyr2k min_size=52
zsyr2k cpu call=16.59 gflop=23474 a_mb=139.7 b_mb=0 c_mb=56.58 k1000=14.35 ramp=0
zsyr2k gpu call=61.73 gflop=465.8 a_mb=234.4 b_mb=0 c_mb=200.9 k1000=30.24 ramp=0
cher2k min_size=70
cher2k cpu call=0 gflop=8769 a_mb=385 b_mb=0 c_mb=110.2 k1000=6.827 ramp=0
cher2k gpu call=34.87 gflop=269.3 a_mb=142.5 b_mb=0 c_mb=180.5 k1000=55.35 ramp=77.01
zher2k min_size=55
zher2k cpu call=1.875 gflop=20431 a_mb=308.2 b_mb=0 c_mb=60.06 k1000=0 ramp=0
zher2k gpu call=57.59 gflop=0 a_mb=306.3 b_mb=0 c_mb=184.6 k1000=21.01 ramp=0
strmm  min_size=203
strmm  cpu call=13.44 gflop=8493 a_mb=189 b_mb=0 c_mb=131 k1000=0 ramp=0
strmm  gpu call=65.39 gflop=7.886 a_mb=222.7 b_mb=0 c_mb=286.1 k1000=142.6 ramp=0
dtrmm  min_size=150
dtrmm  cpu call=0 gflop=19162 a_mb=169 b_mb=0 c_mb=119 k1000=0 ramp=9.037
dtrmm  gpu call=20.5 gflop=478.9 a_mb=185 b_mb=0 c_mb=250.6 k1000=224.4 ramp=56.76
ctrmm  min_size=72
ctrmm  cpu call=0 gflop=14044 a_mb=53.32 b_mb=0 c_mb=332.4 k1000=143.9 ramp=0
ctrmm  gpu call=42.19 gflop=524.2 a_mb=215.7 b_mb=0 c_mb=173 k1000=0 ramp=101.5
ztrmm  min_size=67
ztrmm  cpu call=0.3041 gflop=25817 a_mb=93.18 b_mb=0 c_mb=338.1 k1000=0 ramp=0
ztrmm  gpu call=48.77 gflop=432.2 a_mb=239.9 b_mb=0 c_mb=259.8 k1000=0 ramp=54.27
strsm  min_size=101
strsm  cpu call=0 gflop=15154 a_mb=123.5 b_mb=0 c_mb=1258 k1000=0 ramp=0
strsm  gpu call=16 gflop=40.27 a_mb=172 b_mb=0 c_mb=280.1 k1000=224.4 ramp=150
dtrsm  min_size=105
dtrsm  cpu call=0 gflop=45632 a_mb=39.94 b_mb=0 c_mb=632.7 k1000=193.7 ramp=0
dtrsm  gpu call=5.143 gflop=35.81 a_mb=274.9 b_mb=0 c_mb=268.3 k1000=640.1 ramp=6.724
ctrsm  min_size=65
ctrsm  cpu call=0 gflop=10540 a_mb=63.17 b_mb=0 c_mb=1247 k1000=249.6 ramp=0
ctrsm  gpu call=39.49 gflop=239.7 a_mb=266 b_mb=0 c_mb=269.3 k1000=357.4 ramp=18.69
ztrsm  min_size=64
ztrsm  cpu call=0 gflop=23838 a_mb=89.6 b_mb=0 c_mb=783.6 k1000=60.06 ramp=0
ztrsm  gpu call=10.65 gflop=151.8 a_mb=216.2 b_mb=0 c_mb=298 k1000=736.2 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=111
sgemm  cpu call=0 gflop=5904 a_mb=52.68 b_mb=158.7 c_mb=44.96 k1000=7.501 ramp=40.4
sgemm  gpu call=48.75 gflop=0 a_mb=59 b_mb=86.46 c_mb=78.33 k1000=0 ramp=91.2
dgemm  min_size=96
dgemm  cpu call=28.65 gflop=12889 a_mb=72.82 b_mb=94.22 c_mb=17.4 k1000=13.48 ramp=0
dgemm  gpu call=92.59 gflop=0 a_mb=94.69 b_mb=87.68 c_mb=89.32 k1000=0 ramp=16.04
cgemm  min_size=85
cgemm  cpu call=8.882 gflop=6343 a_mb=44.52 b_mb=118.6 c_mb=39.53 k1000=36.98 ramp=0
cgemm  gpu call=98.6 gflop=0 a_mb=77.16 b_mb=117.7 c_mb=95.52 k1000=0.793 ramp=13.7
zgemm  min_size=63
zgemm  cpu call=13.48 gflop=13878 a_mb=28.46 b_mb=37.95 c_mb=35.36 k1000=36.74 ramp=0
zgemm  gpu call=58.35 gflop=164.9 a_mb=51.56 b_mb=59.99 c_mb=73.04 k1000=7.579 ramp=79.03
ssymm  min_size=141
ssymm  cpu call=0 gflop=5839 a_mb=302 b_mb=71.24 c_mb=0 k1000=0 ramp=55.04
ssymm  gpu call=26.12 gflop=109.9 a_mb=109.6 b_mb=29.12 c_mb=0 k1000=0 ramp=198.1
dsymm  min_size=112
dsymm  cpu call=0 gflop=10986 a_mb=293 b_mb=160.2 c_mb=0 k1000=0 ramp=22.99
dsymm  gpu call=0 gflop=243.4 a_mb=103.4 b_mb=23.83 c_mb=0 k1000=7.415 ramp=227.1
csymm  min_size=104
csymm  cpu call=8.508 gflop=6477 a_mb=159.3 b_mb=71.76 c_mb=0 k1000=0 ramp=14.67
csymm  gpu call=21.75 gflop=159 a_mb=85.76 b_mb=29.21 c_mb=0 k1000=37.67 ramp=194.2
zsymm  min_size=84
zsymm  cpu call=0 gflop=11066 a_mb=178.5 b_mb=142.6 c_mb=0 k1000=167.6 ramp=0
zsymm  gpu call=78.74 gflop=0 a_mb=129.7 b_mb=147.4 c_mb=0 k1000=104.7 ramp=56.09
chemm  min_size=101
chemm  cpu call=0 gflop=6605 a_mb=292 b_mb=86.49 c_mb=0 k1000=0 ramp=17.97
chemm  gpu call=11.09 gflop=0 a_mb=84.02 b_mb=62.71 c_mb=0 k1000=143.3 ramp=186.8
zhemm  min_size=69
zhemm  cpu call=0 gflop=11990 a_mb=134.3 b_mb=76.09 c_mb=0 k1000=0 ramp=40.38
zhemm  gpu call=72.22 gflop=54.66 a_mb=101.6 b_mb=119.9 c_mb=0 k1000=78.14 ramp=91.96
ssyrk  min_size=112
ssyrk  cpu call=19.7 gflop=6312 a_mb=283 b_mb=0 c_mb=19.86 k1000=0 ramp=32
ssyrk  gpu call=35.76 gflop=151.6 a_mb=0 b_mb=0 c_mb=87.29 k1000=90.57 ramp=80.88
dsyrk  min_size=104
dsyrk  cpu call=19.41 gflop=12575 a_mb=276.8 b_mb=0 c_mb=30.23 k1000=0 ramp=0
dsyrk  gpu call=40.84 gflop=0 a_mb=66.18 b_mb=0 c_mb=82.22 k1000=9.456 ramp=79.87
csyrk  min_size=79
csyrk  cpu call=0 gflop=5503 a_mb=220.4 b_mb=0 c_mb=32.08 k1000=0 ramp=67.8
csyrk  gpu call=17 gflop=0 a_mb=60.18 b_mb=0 c_mb=92.01 k1000=29.95 ramp=110.9
zsyrk  min_size=64
zsyrk  cpu call=3.69 gflop=13163 a_mb=209.2 b_mb=0 c_mb=65.33 k1000=0 ramp=21.05
zsyrk  gpu call=3.035 gflop=12.3 a_mb=52.25 b_mb=0 c_mb=62.95 k1000=19.33 ramp=140.5
cherk  min_size=74
cherk  cpu call=8.698 gflop=5606 a_mb=264.6 b_mb=0 c_mb=79.71 k1000=0 ramp=24.17
cherk  gpu call=16.43 gflop=0 a_mb=48.25 b_mb=0 c_mb=80.25 k1000=26.56 ramp=126.3
zherk  min_size=64
zherk  cpu call=21.81 gflop=12957 a_mb=224.4 b_mb=0 c_mb=65.59 k1000=0 ramp=0
zherk  gpu call=17.93 gflop=0 a_mb=55.33 b_mb=0 c_mb=67.63 k1000=16.69 ramp=104.7
ssyr2k min_size=189
ssyr2k cpu call=13.06 gflop=6642 a_mb=138 b_mb=0 c_mb=62.04 k1000=39.43 ramp=0
ssyr2k gpu call=51.8 gflop=149 a_mb=0 b_mb=0 c_mb=69.27 k1000=191.9 ramp=149
dsyr2k min_size=105
dsyr2k cpu call=3.285 gflop=11023 a_mb=298.2 b_mb=0 c_mb=51.36 k1000=9.288 ramp=0
dsyr2k gpu call=49.76 gflop=0 a_mb=90.62 b_mb=0 c_mb=99.52 k1000=23.56 ramp=96.98
csyr2k min_size=89
csyr2k cpu call=0 gflop=5899 a_mb=283.1 b_mb=0 c_mb=37.63 k1000=13.21 ramp=0
csyr2k gpu call=13.16 gflop=0 a_mb=73.61 b_mb=0 c_mb=77.5 k1000=31.64 ramp=178.3
zsyr2k min_size=66
zsyr2k cpu call=11.72 gflop=13835 a_mb=180.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zsyr2k gpu call=58.13 gflop=0 a_mb=137.8 b_mb=0 c_mb=96.71 k1000=18.05 ramp=64.81
cher2k min_size=84
cher2k cpu call=4.201 gflop=4780 a_mb=400.8 b_mb=0 c_mb=51.37 k1000=7.664 ramp=0
cher2k gpu call=34.89 gflop=0 a_mb=98.62 b_mb=0 c_mb=89.34 k1000=61.08 ramp=125
zher2k min_size=65
zher2k cpu call=12.11 gflop=13122 a_mb=121.7 b_mb=0 c_mb=0 k1000=31.44 ramp=16.01
zher2k gpu call=44.24 gflop=72.02 a_mb=91.32 b_mb=0 c_mb=74.85 k1000=24.21 ramp=110.9
strmm  min_size=193
strmm  cpu call=5.868 gflop=5540 a_mb=240.6 b_mb=0 c_mb=141.3 k1000=0 ramp=0
strmm  gpu call=69.21 gflop=125 a_mb=87.76 b_mb=0 c_mb=137.2 k1000=105.1 ramp=109.3
dtrmm  min_size=132
dtrmm  cpu call=0 gflop=13447 a_mb=178.1 b_mb=0 c_mb=27.96 k1000=0 ramp=41.22
dtrmm  gpu call=104.5 gflop=432.7 a_mb=80.59 b_mb=0 c_mb=112.1 k1000=154.7 ramp=66.79
ctrmm  min_size=99
ctrmm  cpu call=0 gflop=9968 a_mb=63.54 b_mb=0 c_mb=184.8 k1000=139.1 ramp=0
ctrmm  gpu call=24.73 gflop=127 a_mb=91.95 b_mb=0 c_mb=58.96 k1000=0 ramp=238.3
ztrmm  min_size=80
ztrmm  cpu call=19.42 gflop=16268 a_mb=117.9 b_mb=0 c_mb=156.9 k1000=13.97 ramp=0
ztrmm  gpu call=57.95 gflop=137.1 a_mb=86.11 b_mb=0 c_mb=84.51 k1000=56.09 ramp=174.9
strsm  min_size=103
strsm  cpu call=6.211 gflop=9357 a_mb=136.9 b_mb=0 c_mb=586.3 k1000=230.9 ramp=0
strsm  gpu call=0 gflop=0 a_mb=27.8 b_mb=0 c_mb=99.68 k1000=454.3 ramp=213.5
dtrsm  min_size=101
dtrsm  cpu call=0 gflop=27492 a_mb=0 b_mb=0 c_mb=379.7 k1000=397.5 ramp=0
dtrsm  gpu call=28.91 gflop=289.2 a_mb=15.23 b_mb=0 c_mb=63.66 k1000=697.7 ramp=168.8
ctrsm  min_size=72
ctrsm  cpu call=3.803 gflop=7658 a_mb=141.5 b_mb=0 c_mb=620.6 k1000=294.6 ramp=0
ctrsm  gpu call=0 gflop=219.4 a_mb=48.16 b_mb=0 c_mb=62.22 k1000=435.1 ramp=222.7
ztrsm  min_size=68
ztrsm  cpu call=0 gflop=11742 a_mb=160.7 b_mb=0 c_mb=451.8 k1000=323.6 ramp=0
ztrsm  gpu call=51.11 gflop=0 a_mb=52 b_mb=0 c_mb=144.9 k1000=944.9 ramp=39.3

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=149
sgemm  cpu call=4.352 gflop=3426 a_mb=50.34 b_mb=30.71 c_mb=37.72 k1000=38.19 ramp=28.76
sgemm  gpu call=90.66 gflop=33 a_mb=32.11 b_mb=22.26 c_mb=48.33 k1000=24.08 ramp=56.1
dgemm  min_size=139
dgemm  cpu call=10.69 gflop=6512 a_mb=24.03 b_mb=79.13 c_mb=16.26 k1000=31.88 ramp=11.22
dgemm  gpu call=136.9 gflop=59.82 a_mb=42.12 b_mb=41.11 c_mb=48.8 k1000=3.977 ramp=0
cgemm  min_size=112
cgemm  cpu call=1.71 gflop=3185 a_mb=14.21 b_mb=62.47 c_mb=30.13 k1000=61.11 ramp=21.55
cgemm  gpu call=53.05 gflop=0 a_mb=26.1 b_mb=19.73 c_mb=21.82 k1000=5.431 ramp=116.8
zgemm  min_size=74
zgemm  cpu call=0 gflop=6781 a_mb=15.11 b_mb=18.87 c_mb=6.709 k1000=85.81 ramp=29.14
zgemm  gpu call=123.7 gflop=0 a_mb=44.37 b_mb=32.76 c_mb=39.15 k1000=0 ramp=24.56
ssymm  min_size=174
ssymm  cpu call=0 gflop=3370 a_mb=121.2 b_mb=56.28 c_mb=0 k1000=56.09 ramp=33.03
ssymm  gpu call=51.63 gflop=89.37 a_mb=40.19 b_mb=0 c_mb=0 k1000=53.63 ramp=145.1
dsymm  min_size=148
dsymm  cpu call=8.068 gflop=6950 a_mb=52.92 b_mb=78.6 c_mb=0 k1000=121.3 ramp=0
dsymm  gpu call=45.52 gflop=136.4 a_mb=35.15 b_mb=9.507 c_mb=0 k1000=0 ramp=151.4
csymm  min_size=139
csymm  cpu call=7.548 gflop=3416 a_mb=90.62 b_mb=42.13 c_mb=0 k1000=80.28 ramp=7.705
csymm  gpu call=49.52 gflop=41.73 a_mb=30.38 b_mb=0 c_mb=0 k1000=67.6 ramp=153.8
zsymm  min_size=95
zsymm  cpu call=0 gflop=7042 a_mb=38.72 b_mb=6.188 c_mb=0 k1000=109.1 ramp=29.34
zsymm  gpu call=58.31 gflop=144.8 a_mb=25.2 b_mb=17.5 c_mb=0 k1000=181.9 ramp=111
chemm  min_size=95
chemm  cpu call=5.142 gflop=3477 a_mb=141.6 b_mb=64.19 c_mb=0 k1000=107 ramp=0
chemm  gpu call=40.84 gflop=14.63 a_mb=34.17 b_mb=0 c_mb=0 k1000=117.8 ramp=149.9
zhemm  min_size=106
zhemm  cpu call=0 gflop=6516 a_mb=101.7 b_mb=60.45 c_mb=0 k1000=162.4 ramp=0
zhemm  gpu call=62.8 gflop=98.63 a_mb=51.67 b_mb=0 c_mb=0 k1000=8.841 ramp=131.7
ssyrk  min_size=111
ssyrk  cpu call=0 gflop=3033 a_mb=216.8 b_mb=0 c_mb=12.15 k1000=12.02 ramp=78.5
ssyrk  gpu call=20 gflop=35.68 a_mb=0 b_mb=0 c_mb=36.7 k1000=61.47 ramp=126.1
dsyrk  min_size=102
dsyrk  cpu call=25.83 gflop=5738 a_mb=163.6 b_mb=0 c_mb=7.56 k1000=17.79 ramp=40.65
dsyrk  gpu call=55.59 gflop=186 a_mb=4.101 b_mb=0 c_mb=31.58 k1000=20.39 ramp=89.45
csyrk  min_size=64
csyrk  cpu call=0 gflop=2421 a_mb=303.6 b_mb=0 c_mb=52.81 k1000=0 ramp=22.68
csyrk  gpu call=13.23 gflop=29.85 a_mb=0 b_mb=0 c_mb=27.91 k1000=36.84 ramp=138.7
zsyrk  min_size=69
zsyrk  cpu call=0 gflop=5558 a_mb=190.1 b_mb=0 c_mb=35.6 k1000=27.03 ramp=32.72
zsyrk  gpu call=15.17 gflop=20.12 a_mb=0 b_mb=0 c_mb=29.15 k1000=35.82 ramp=131.7
cherk  min_size=106
cherk  cpu call=0 gflop=2403 a_mb=256.9 b_mb=0 c_mb=31.21 k1000=0 ramp=43.76
cherk  gpu call=21.4 gflop=4.004 a_mb=21.21 b_mb=0 c_mb=32.27 k1000=40.55 ramp=114.2
zherk  min_size=66
zherk  cpu call=0 gflop=5142 a_mb=206.9 b_mb=0 c_mb=30.62 k1000=9.145 ramp=32.74
zherk  gpu call=24.5 gflop=99.56 a_mb=0.7732 b_mb=0 c_mb=26.09 k1000=27.5 ramp=124.9
ssyr2k min_size=203
ssyr2k cpu call=5.415 gflop=2126 a_mb=439.2 b_mb=0 c_mb=56.61 k1000=0 ramp=0
ssyr2k gpu call=75.2 gflop=0 a_mb=43.81 b_mb=0 c_mb=31.44 k1000=153.4 ramp=116.1
dsyr2k min_size=114
dsyr2k cpu call=1.477 gflop=5661 a_mb=348.7 b_mb=0 c_mb=27.65 k1000=10.26 ramp=0
dsyr2k gpu call=91.49 gflop=46.25 a_mb=36.4 b_mb=0 c_mb=47.77 k1000=9.272 ramp=78.05
csyr2k min_size=93
csyr2k cpu call=5.239 gflop=2607 a_mb=317 b_mb=0 c_mb=46.91 k1000=1.409 ramp=0
csyr2k gpu call=28.24 gflop=11.77 a_mb=0 b_mb=0 c_mb=27.4 k1000=59.61 ramp=161.4
zsyr2k min_size=72
zsyr2k cpu call=24.24 gflop=7160 a_mb=69.3 b_mb=0 c_mb=15.31 k1000=57.48 ramp=0
zsyr2k gpu call=94.12 gflop=73.42 a_mb=38.43 b_mb=0 c_mb=42.8 k1000=28.11 ramp=65.08
cher2k min_size=130
cher2k cpu call=6.883 gflop=2892 a_mb=219.7 b_mb=0 c_mb=31.47 k1000=23.83 ramp=0
cher2k gpu call=37.97 gflop=8.449 a_mb=0 b_mb=0 c_mb=39.78 k1000=62.76 ramp=140
zher2k min_size=99
zher2k cpu call=10.67 gflop=6655 a_mb=97.45 b_mb=0 c_mb=5.448 k1000=37.53 ramp=28.18
zher2k gpu call=66.71 gflop=0 a_mb=39.56 b_mb=0 c_mb=42.88 k1000=22.74 ramp=96.02
strmm  min_size=210
strmm  cpu call=6.174 gflop=2865 a_mb=146.3 b_mb=0 c_mb=64.66 k1000=64.38 ramp=0
strmm  gpu call=82.9 gflop=68.63 a_mb=30.95 b_mb=0 c_mb=46.2 k1000=65.14 ramp=115.7
dtrmm  min_size=163
dtrmm  cpu call=0 gflop=7248 a_mb=109.3 b_mb=0 c_mb=14.46 k1000=82.44 ramp=10.58
dtrmm  gpu call=45.58 gflop=320.9 a_mb=18.31 b_mb=0 c_mb=7.43 k1000=1.831 ramp=203.9
ctrmm  min_size=95
ctrmm  cpu call=0 gflop=4218 a_mb=135.7 b_mb=0 c_mb=116.8 k1000=93.39 ramp=9.329
ctrmm  gpu call=13.38 gflop=0 a_mb=13.87 b_mb=0 c_mb=35.62 k1000=0 ramp=244.8
ztrmm  min_size=111
ztrmm  cpu call=0 gflop=8714 a_mb=63.65 b_mb=0 c_mb=57.24 k1000=0 ramp=49.54
ztrmm  gpu call=94.75 gflop=16.82 a_mb=34.06 b_mb=0 c_mb=46.73 k1000=0 ramp=142.8
strsm  min_size=135
strsm  cpu call=2.501 gflop=3424 a_mb=150.5 b_mb=0 c_mb=406.2 k1000=243.9 ramp=0
strsm  gpu call=12.8 gflop=0 a_mb=2.366 b_mb=0 c_mb=8.059 k1000=283.7 ramp=269.8
dtrsm  min_size=120
dtrsm  cpu call=0 gflop=11750 a_mb=53.99 b_mb=0 c_mb=282.2 k1000=244.6 ramp=0
dtrsm  gpu call=48.5 gflop=0 a_mb=26.81 b_mb=0 c_mb=52.26 k1000=369.9 ramp=152.8
ctrsm  min_size=80
ctrsm  cpu call=0 gflop=3927 a_mb=143.2 b_mb=0 c_mb=313.6 k1000=308.9 ramp=0
ctrsm  gpu call=0 gflop=0 a_mb=6.232 b_mb=0 c_mb=37.04 k1000=387.1 ramp=218.1
ztrsm  min_size=89
ztrsm  cpu call=38.35 gflop=7913 a_mb=98.28 b_mb=0 c_mb=184.5 k1000=70.45 ramp=0
ztrsm  gpu call=41.11 gflop=37.33 a_mb=3.883 b_mb=0 c_mb=32.3 k1000=655.9 ramp=138.7

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=196
sgemm  cpu call=0 gflop=2295 a_mb=4.592 b_mb=33.56 c_mb=12.64 k1000=26.95 ramp=42.47
sgemm  gpu call=106.5 gflop=10.53 a_mb=18.19 b_mb=18.9 c_mb=17.86 k1000=0 ramp=81.63
dgemm  min_size=167
dgemm  cpu call=22.46 gflop=4519 a_mb=8.702 b_mb=51.93 c_mb=18.99 k1000=54.51 ramp=0
dgemm  gpu call=120.3 gflop=14.95 a_mb=18.58 b_mb=22.91 c_mb=23.07 k1000=4.659 ramp=53.23
cgemm  min_size=138
cgemm  cpu call=9.803 gflop=2173 a_mb=8.02 b_mb=16.51 c_mb=21.48 k1000=45.86 ramp=17.56
cgemm  gpu call=74.11 gflop=0 a_mb=10.28 b_mb=17.08 c_mb=18.52 k1000=1.567 ramp=106.1
zgemm  min_size=76
zgemm  cpu call=0 gflop=3622 a_mb=17.29 b_mb=26.9 c_mb=13.07 k1000=102.8 ramp=22.84
zgemm  gpu call=101.6 gflop=18.55 a_mb=17.12 b_mb=19.17 c_mb=19.75 k1000=0 ramp=71.85
ssymm  min_size=218
ssymm  cpu call=4.723 gflop=2000 a_mb=76.74 b_mb=93.5 c_mb=0 k1000=152.3 ramp=0
ssymm  gpu call=45.53 gflop=44.33 a_mb=14.37 b_mb=0 c_mb=0 k1000=79.45 ramp=152.9
dsymm  min_size=138
dsymm  cpu call=0 gflop=4039 a_mb=55.83 b_mb=37.45 c_mb=0 k1000=175.2 ramp=19.81
dsymm  gpu call=93.67 gflop=43.75 a_mb=26.46 b_mb=18 c_mb=0 k1000=98.48 ramp=95.18
csymm  min_size=144
csymm  cpu call=4.966 gflop=2241 a_mb=57.96 b_mb=59.07 c_mb=0 k1000=144.3 ramp=0
csymm  gpu call=65.77 gflop=13.31 a_mb=15.38 b_mb=0 c_mb=0 k1000=109.9 ramp=137.1
zsymm  min_size=117
zsymm  cpu call=6.786 gflop=4459 a_mb=31.97 b_mb=5.118 c_mb=0 k1000=100.6 ramp=17.75
zsymm  gpu call=71.82 gflop=63.67 a_mb=18.59 b_mb=0 c_mb=0 k1000=96.35 ramp=128.7
chemm  min_size=132
chemm  cpu call=13.92 gflop=2078 a_mb=54.52 b_mb=47.29 c_mb=0 k1000=132.8 ramp=0
chemm  gpu call=40.13 gflop=7.6 a_mb=8.396 b_mb=0 c_mb=0 k1000=140.9 ramp=157
zhemm  min_size=126
zhemm  cpu call=2.466 gflop=4182 a_mb=12.29 b_mb=58.44 c_mb=0 k1000=239.7 ramp=0
zhemm  gpu call=55.59 gflop=5.706 a_mb=19.9 b_mb=21.08 c_mb=0 k1000=156.6 ramp=125.5
ssyrk  min_size=107
ssyrk  cpu call=0 gflop=1507 a_mb=232.8 b_mb=0 c_mb=21.1 k1000=31.3 ramp=50.66
ssyrk  gpu call=31.32 gflop=24.94 a_mb=0 b_mb=0 c_mb=17.47 k1000=54.62 ramp=131.6
dsyrk  min_size=107
dsyrk  cpu call=0 gflop=2983 a_mb=244.3 b_mb=0 c_mb=10.28 k1000=0 ramp=51.77
dsyrk  gpu call=41.33 gflop=0 a_mb=10.96 b_mb=0 c_mb=22.05 k1000=12.78 ramp=119.9
csyrk  min_size=81
csyrk  cpu call=0 gflop=1527 a_mb=162.6 b_mb=0 c_mb=23.95 k1000=67.15 ramp=42.01
csyrk  gpu call=23.52 gflop=18.41 a_mb=0 b_mb=0 c_mb=19.12 k1000=25.34 ramp=148.6
zsyrk  min_size=73
zsyrk  cpu call=20.55 gflop=3561 a_mb=266.1 b_mb=0 c_mb=4.915 k1000=11.42 ramp=0
zsyrk  gpu call=10.96 gflop=0 a_mb=0 b_mb=0 c_mb=17.27 k1000=37.36 ramp=147.9
cherk  min_size=72
cherk  cpu call=38.4 gflop=1377 a_mb=213.4 b_mb=0 c_mb=16.45 k1000=11.58 ramp=0
cherk  gpu call=14.92 gflop=7.564 a_mb=0 b_mb=0 c_mb=19.85 k1000=36.14 ramp=145.9
zherk  min_size=70
zherk  cpu call=38.71 gflop=2772 a_mb=254.1 b_mb=0 c_mb=22.88 k1000=0 ramp=0
zherk  gpu call=17.02 gflop=26.62 a_mb=0 b_mb=0 c_mb=10.11 k1000=20.74 ramp=150.8
ssyr2k min_size=238
ssyr2k cpu call=12.69 gflop=1773 a_mb=281.2 b_mb=0 c_mb=23.2 k1000=53.68 ramp=11.29
ssyr2k gpu call=70.79 gflop=12.32 a_mb=0 b_mb=0 c_mb=27.18 k1000=181.4 ramp=130.6
dsyr2k min_size=90
dsyr2k cpu call=16.61 gflop=3730 a_mb=306.2 b_mb=0 c_mb=13.68 k1000=3.499 ramp=0
dsyr2k gpu call=81.23 gflop=55.92 a_mb=8.703 b_mb=0 c_mb=27.1 k1000=8.199 ramp=124.7
csyr2k min_size=127
csyr2k cpu call=0 gflop=1568 a_mb=228.8 b_mb=0 c_mb=19.99 k1000=14.03 ramp=26.46
csyr2k gpu call=44.13 gflop=11.04 a_mb=0 b_mb=0 c_mb=20.08 k1000=58.95 ramp=160.6
zsyr2k min_size=51
zsyr2k cpu call=0 gflop=3969 a_mb=171.2 b_mb=0 c_mb=3.307 k1000=19.13 ramp=27.12
zsyr2k gpu call=36.26 gflop=0 a_mb=0 b_mb=0 c_mb=17.77 k1000=29.99 ramp=158.2
cher2k min_size=115
cher2k cpu call=5.792 gflop=1672 a_mb=264.3 b_mb=0 c_mb=4.974 k1000=28.26 ramp=5.12
cher2k gpu call=28.46 gflop=9.458 a_mb=0 b_mb=0 c_mb=27.04 k1000=61.08 ramp=159
zher2k min_size=85
zher2k cpu call=0 gflop=3543 a_mb=198 b_mb=0 c_mb=0 k1000=17.68 ramp=38.17
zher2k gpu call=86.44 gflop=2.982 a_mb=20.95 b_mb=0 c_mb=26.95 k1000=18.57 ramp=110.1
strmm  min_size=116
strmm  cpu call=9.629 gflop=1754 a_mb=215.6 b_mb=0 c_mb=27.82 k1000=123.7 ramp=0
strmm  gpu call=64.86 gflop=69.85 a_mb=9.771 b_mb=0 c_mb=16.17 k1000=95.26 ramp=148.2
dtrmm  min_size=191
dtrmm  cpu call=0 gflop=3998 a_mb=139.9 b_mb=0 c_mb=4.272 k1000=219.3 ramp=14.12
dtrmm  gpu call=96.95 gflop=261.3 a_mb=15.85 b_mb=0 c_mb=8.477 k1000=20.92 ramp=146.8
ctrmm  min_size=124
ctrmm  cpu call=0 gflop=2149 a_mb=123.4 b_mb=0 c_mb=78.31 k1000=286.6 ramp=0
ctrmm  gpu call=67.65 gflop=55.7 a_mb=12.44 b_mb=0 c_mb=17.68 k1000=0 ramp=175.1
ztrmm  min_size=119
ztrmm  cpu call=0 gflop=4241 a_mb=101.9 b_mb=0 c_mb=68.72 k1000=219.8 ramp=0
ztrmm  gpu call=108.3 gflop=131.9 a_mb=0 b_mb=0 c_mb=12.72 k1000=0 ramp=168.3
strsm  min_size=127
strsm  cpu call=13.82 gflop=2250 a_mb=142.7 b_mb=0 c_mb=223.9 k1000=258.8 ramp=0
strsm  gpu call=131 gflop=0 a_mb=0 b_mb=0 c_mb=43.01 k1000=394.1 ramp=61.07
dtrsm  min_size=161
dtrsm  cpu call=0 gflop=7530 a_mb=29.67 b_mb=0 c_mb=132.6 k1000=440.8 ramp=0
dtrsm  gpu call=121.6 gflop=0 a_mb=0 b_mb=0 c_mb=40.86 k1000=490.7 ramp=86.91
ctrsm  min_size=129
ctrsm  cpu call=0 gflop=2100 a_mb=179.1 b_mb=0 c_mb=161.2 k1000=309.8 ramp=26.79
ctrsm  gpu call=54.37 gflop=18.59 a_mb=0 b_mb=0 c_mb=15.81 k1000=345.7 ramp=179.9
ztrsm  min_size=107
ztrsm  cpu call=4.621 gflop=4613 a_mb=130.3 b_mb=0 c_mb=132.7 k1000=222 ramp=0
ztrsm  gpu call=77.66 gflop=87.44 a_mb=10.14 b_mb=0 c_mb=26.73 k1000=629.6 ramp=110.8

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=195
sgemm  cpu call=0 gflop=1430 a_mb=4.231 b_mb=0 c_mb=12.4 k1000=53.51 ramp=64.64
sgemm  gpu call=64.6 gflop=25.67 a_mb=13.07 b_mb=9.084 c_mb=11.56 k1000=0.07673 ramp=111.1
dgemm  min_size=135
dgemm  cpu call=32.13 gflop=3002 a_mb=10.75 b_mb=10.59 c_mb=12.03 k1000=81.95 ramp=2.218
dgemm  gpu call=127.5 gflop=29.91 a_mb=21.38 b_mb=16.76 c_mb=18.58 k1000=0 ramp=55.25
cgemm  min_size=144
cgemm  cpu call=8.125 gflop=1545 a_mb=8.19 b_mb=4.634 c_mb=1.959 k1000=60.59 ramp=27
cgemm  gpu call=82.38 gflop=15.72 a_mb=13.39 b_mb=9.356 c_mb=14.26 k1000=14.59 ramp=99.08
zgemm  min_size=96
zgemm  cpu call=3.729 gflop=2412 a_mb=22.39 b_mb=15.22 c_mb=13.91 k1000=155 ramp=17.7
zgemm  gpu call=105.7 gflop=10.86 a_mb=18.05 b_mb=21.97 c_mb=18.5 k1000=7.797 ramp=63.1
ssymm  min_size=254
ssymm  cpu call=7.645 gflop=1762 a_mb=24.11 b_mb=0 c_mb=0 k1000=59.92 ramp=37.03
ssymm  gpu call=54.74 gflop=64.59 a_mb=4.704 b_mb=0 c_mb=0 k1000=118.2 ramp=131.6
dsymm  min_size=99
dsymm  cpu call=20.02 gflop=2500 a_mb=38.61 b_mb=47.05 c_mb=0 k1000=115.1 ramp=0
dsymm  gpu call=84.98 gflop=88.06 a_mb=16.16 b_mb=2.486 c_mb=0 k1000=34.86 ramp=114.2
csymm  min_size=157
csymm  cpu call=7.239 gflop=1392 a_mb=17.33 b_mb=0 c_mb=0 k1000=102.9 ramp=29.24
csymm  gpu call=70.83 gflop=33.16 a_mb=19.81 b_mb=0 c_mb=0 k1000=28.2 ramp=135.2
zsymm  min_size=120
zsymm  cpu call=0 gflop=2341 a_mb=25.53 b_mb=23.8 c_mb=0 k1000=205.2 ramp=25.66
zsymm  gpu call=74.81 gflop=38.98 a_mb=17.93 b_mb=9.657 c_mb=0 k1000=134.1 ramp=109.3
chemm  min_size=149
chemm  cpu call=11.71 gflop=1404 a_mb=27.81 b_mb=0 c_mb=0 k1000=93.11 ramp=21.5
chemm  gpu call=67.24 gflop=30.06 a_mb=13.21 b_mb=0 c_mb=0 k1000=108.3 ramp=121
zhemm  min_size=116
zhemm  cpu call=27.91 gflop=2696 a_mb=30.2 b_mb=40.19 c_mb=0 k1000=40.01 ramp=0
zhemm  gpu call=46.85 gflop=34.66 a_mb=14.15 b_mb=4.245 c_mb=0 k1000=65.2 ramp=136.6
ssyrk  min_size=134
ssyrk  cpu call=34.52 gflop=772.3 a_mb=237.3 b_mb=0 c_mb=29.15 k1000=37.26 ramp=3.812
ssyrk  gpu call=27.05 gflop=29.44 a_mb=0 b_mb=0 c_mb=13.42 k1000=62.92 ramp=127.7
dsyrk  min_size=103
dsyrk  cpu call=65.83 gflop=1755 a_mb=176.7 b_mb=0 c_mb=17.65 k1000=85.64 ramp=0
dsyrk  gpu call=33.67 gflop=80.24 a_mb=1.93 b_mb=0 c_mb=14.18 k1000=33.77 ramp=123.3
csyrk  min_size=70
csyrk  cpu call=15.75 gflop=714.4 a_mb=386.2 b_mb=0 c_mb=8.887 k1000=0 ramp=36.73
csyrk  gpu call=19.16 gflop=20.71 a_mb=2.518 b_mb=0 c_mb=13.41 k1000=39.59 ramp=138.1
zsyrk  min_size=63
zsyrk  cpu call=76.72 gflop=1856 a_mb=271.1 b_mb=0 c_mb=5.797 k1000=0 ramp=0
zsyrk  gpu call=28.92 gflop=26.54 a_mb=12.22 b_mb=0 c_mb=13.13 k1000=20.76 ramp=125.6
cherk  min_size=81
cherk  cpu call=32.64 gflop=626.2 a_mb=303.9 b_mb=0 c_mb=18.47 k1000=0 ramp=11.54
cherk  gpu call=16.78 gflop=14.52 a_mb=0 b_mb=0 c_mb=13.18 k1000=37.13 ramp=142.3
zherk  min_size=66
zherk  cpu call=80.94 gflop=1342 a_mb=264.9 b_mb=0 c_mb=21.82 k1000=0 ramp=0
zherk  gpu call=38.28 gflop=41.79 a_mb=0 b_mb=0 c_mb=14.8 k1000=33.5 ramp=116.4
ssyr2k min_size=177
ssyr2k cpu call=0 gflop=789.7 a_mb=580.4 b_mb=0 c_mb=12.89 k1000=0 ramp=14.91
ssyr2k gpu call=72.59 gflop=23.28 a_mb=0 b_mb=0 c_mb=17.6 k1000=183 ramp=138.4
dsyr2k min_size=109
dsyr2k cpu call=9.711 gflop=1930 a_mb=404.5 b_mb=0 c_mb=10.59 k1000=0 ramp=0
dsyr2k gpu call=72.41 gflop=87.51 a_mb=7.894 b_mb=0 c_mb=20.28 k1000=17.07 ramp=119.9
csyr2k min_size=110
csyr2k cpu call=0 gflop=998.1 a_mb=372.5 b_mb=0 c_mb=18.05 k1000=9.512 ramp=9.402
csyr2k gpu call=33.08 gflop=23.52 a_mb=0 b_mb=0 c_mb=19.63 k1000=61.79 ramp=153.3
zsyr2k min_size=57
zsyr2k cpu call=0 gflop=2000 a_mb=229.7 b_mb=0 c_mb=0.607 k1000=27.39 ramp=64.29
zsyr2k gpu call=53.85 gflop=64.62 a_mb=0 b_mb=0 c_mb=15.13 k1000=17.56 ramp=145.3
cher2k min_size=66
cher2k cpu call=0 gflop=1112 a_mb=295.4 b_mb=0 c_mb=0 k1000=0 ramp=38.89
cher2k gpu call=53.89 gflop=25.33 a_mb=0 b_mb=0 c_mb=25.71 k1000=50.21 ramp=135.9
zher2k min_size=68
zher2k cpu call=6.995 gflop=2357 a_mb=149.9 b_mb=0 c_mb=1.629 k1000=55.52 ramp=44.82
zher2k gpu call=63.32 gflop=62.82 a_mb=0 b_mb=0 c_mb=20.65 k1000=33.69 ramp=130.7
strmm  min_size=155
strmm  cpu call=0 gflop=1125 a_mb=254.9 b_mb=0 c_mb=2.95 k1000=35.3 ramp=41.16
strmm  gpu call=78.91 gflop=0 a_mb=12.02 b_mb=0 c_mb=46.16 k1000=125.7 ramp=90.87
dtrmm  min_size=109
dtrmm  cpu call=0 gflop=2650 a_mb=259.9 b_mb=0 c_mb=17.34 k1000=53.04 ramp=9.452
dtrmm  gpu call=107.5 gflop=0 a_mb=22.81 b_mb=0 c_mb=39.31 k1000=62.58 ramp=92.34
ctrmm  min_size=103
ctrmm  cpu call=0 gflop=1312 a_mb=243.7 b_mb=0 c_mb=62.8 k1000=217.3 ramp=0
ctrmm  gpu call=64.66 gflop=16.88 a_mb=13.4 b_mb=0 c_mb=34.66 k1000=132.7 ramp=119.2
ztrmm  min_size=145
ztrmm  cpu call=9.942 gflop=3347 a_mb=188.4 b_mb=0 c_mb=22.69 k1000=0 ramp=7.206
ztrmm  gpu call=104.5 gflop=58.71 a_mb=15.86 b_mb=0 c_mb=23.88 k1000=36.15 ramp=137.1
strsm  min_size=187
strsm  cpu call=2.874 gflop=1321 a_mb=213.5 b_mb=0 c_mb=167.5 k1000=275.5 ramp=0
strsm  gpu call=63.33 gflop=0 a_mb=0 b_mb=0 c_mb=21.37 k1000=310.5 ramp=172.8
dtrsm  min_size=129
dtrsm  cpu call=0 gflop=4324 a_mb=167.9 b_mb=0 c_mb=81.82 k1000=385.1 ramp=0
dtrsm  gpu call=117.6 gflop=0 a_mb=0 b_mb=0 c_mb=40.65 k1000=542.3 ramp=73.92
ctrsm  min_size=151
ctrsm  cpu call=0 gflop=1739 a_mb=200 b_mb=0 c_mb=59.16 k1000=339.9 ramp=38.66
ctrsm  gpu call=46.74 gflop=0 a_mb=0 b_mb=0 c_mb=27.99 k1000=452.5 ramp=148.2
ztrsm  min_size=119
ztrsm  cpu call=0 gflop=2083 a_mb=145.5 b_mb=0 c_mb=107.8 k1000=313.7 ramp=0
ztrsm  gpu call=67.38 gflop=0 a_mb=0 b_mb=0 c_mb=62.16 k1000=775.6 ramp=51.69

[kernels]
any use=cublas

end
