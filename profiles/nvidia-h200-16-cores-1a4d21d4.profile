switchblas-profile 3

[machine]
processor = Intel(R) Xeon(R) Processor, model 207
cores = 16
numa_nodes = 1
gpu = NVIDIA H200
cpu_library = OpenBLAS
cpu_kernel = Cooperlake

[gpu]
start_seconds = 0.5175
margin = 1.346
margin_microseconds = 20
software = CUDA driver 13.0, cuBLAS 13.1
link_up_gbytes = 54.52
link_down_gbytes = 54.83
cublas_sgemm_gflops = 50645
cublas_dgemm_gflops = 60291
cublas_cgemm_gflops = 52736
cublas_zgemm_gflops = 58426

# From min_size (the cube root of the volume) upward, a call goes to the GPU where
# gpu * margin + margin_microseconds < cpu. Costs are microseconds for each call,
# Gflop, megabyte of A, B and C, 1000 of k, and root of all megabytes.
# For calls like those under [shapes], the measured times decide instead.

[threads 1]
staging copy_threads=1 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=85
sgemm  cpu call=0 gflop=6103 a_mb=101.6 b_mb=105.6 c_mb=72.36 k1000=14.62 ramp=0
sgemm  gpu call=45.28 gflop=23.57 a_mb=98.7 b_mb=124.5 c_mb=133.7 k1000=20.46 ramp=0
dgemm  min_size=98
dgemm  cpu call=0 gflop=15788 a_mb=52.35 b_mb=128.3 c_mb=15.94 k1000=1.997 ramp=0
dgemm  gpu call=36.14 gflop=366.3 a_mb=99.15 b_mb=122.3 c_mb=115.6 k1000=8.418 ramp=8.448
cgemm  min_size=63
cgemm  cpu call=0 gflop=7279 a_mb=51.49 b_mb=126.3 c_mb=25.36 k1000=14.95 ramp=0
cgemm  gpu call=39.23 gflop=0 a_mb=97.59 b_mb=137.5 c_mb=123.6 k1000=0 ramp=3.027
zgemm  min_size=65
zgemm  cpu call=0 gflop=14277 a_mb=61.1 b_mb=57.76 c_mb=29.97 k1000=0 ramp=0
zgemm  gpu call=32.73 gflop=470.1 a_mb=96.18 b_mb=97.55 c_mb=111.1 k1000=0 ramp=9.825
ssymm  min_size=119
ssymm  cpu call=0 gflop=6991 a_mb=252.5 b_mb=121.5 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=38.5 gflop=0 a_mb=189.7 b_mb=236 c_mb=0 k1000=25.32 ramp=38.51
dsymm  min_size=100
dsymm  cpu call=11.05 gflop=13128 a_mb=214.5 b_mb=112.9 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=50.95 gflop=39.43 a_mb=225.5 b_mb=249.6 c_mb=0 k1000=0 ramp=0
csymm  min_size=76
csymm  cpu call=3.598 gflop=6425 a_mb=206.8 b_mb=139.3 c_mb=0 k1000=0 ramp=7.853
csymm  gpu call=40.13 gflop=73.89 a_mb=214.7 b_mb=210.3 c_mb=0 k1000=0 ramp=30.78
zsymm  min_size=66
zsymm  cpu call=0 gflop=12689 a_mb=162.6 b_mb=109.4 c_mb=0 k1000=0 ramp=0
zsymm  gpu call=17.04 gflop=171.7 a_mb=148.6 b_mb=186 c_mb=0 k1000=94.09 ramp=54.68
chemm  min_size=71
chemm  cpu call=0 gflop=6425 a_mb=322.1 b_mb=171.7 c_mb=0 k1000=0 ramp=0
chemm  gpu call=42.49 gflop=19.6 a_mb=186.4 b_mb=230.5 c_mb=0 k1000=64.58 ramp=10.19
zhemm  min_size=62
zhemm  cpu call=0 gflop=14883 a_mb=104.9 b_mb=83.98 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=26.84 gflop=0 a_mb=152.2 b_mb=263 c_mb=0 k1000=224.5 ramp=0
ssyrk  min_size=130
ssyrk  cpu call=0 gflop=7274 a_mb=161.2 b_mb=0 c_mb=61.2 k1000=16.4 ramp=0
ssyrk  gpu call=40.24 gflop=127.8 a_mb=83.77 b_mb=0 c_mb=144.3 k1000=0 ramp=25.21
dsyrk  min_size=105
dsyrk  cpu call=4.557 gflop=14695 a_mb=106.8 b_mb=0 c_mb=31.98 k1000=23.67 ramp=0
dsyrk  gpu call=45.55 gflop=519.8 a_mb=89.67 b_mb=0 c_mb=138.9 k1000=0 ramp=0
csyrk  min_size=82
csyrk  cpu call=0 gflop=6531 a_mb=175.9 b_mb=0 c_mb=44.44 k1000=0 ramp=0
csyrk  gpu call=42.92 gflop=0 a_mb=133.6 b_mb=0 c_mb=135.1 k1000=0 ramp=0
zsyrk  min_size=64
zsyrk  cpu call=4.253 gflop=16447 a_mb=87.56 b_mb=0 c_mb=20.79 k1000=0 ramp=0
zsyrk  gpu call=40.14 gflop=321.6 a_mb=96.92 b_mb=0 c_mb=132.8 k1000=0 ramp=0
cherk  min_size=76
cherk  cpu call=2.658 gflop=6371 a_mb=164.8 b_mb=0 c_mb=50.7 k1000=1.563 ramp=0
cherk  gpu call=39.44 gflop=35.91 a_mb=113.8 b_mb=0 c_mb=136.3 k1000=0.06559 ramp=6.534
zherk  min_size=68
zherk  cpu call=0.02447 gflop=13558 a_mb=187.2 b_mb=0 c_mb=45.29 k1000=0 ramp=0
zherk  gpu call=44.77 gflop=459.5 a_mb=89.77 b_mb=0 c_mb=120.2 k1000=0 ramp=0
ssyr2k min_size=121
ssyr2k cpu call=0 gflop=5953 a_mb=350.6 b_mb=0 c_mb=104.2 k1000=0 ramp=0
ssyr2k gpu call=46.49 gflop=0 a_mb=222.5 b_mb=0 c_mb=155.1 k1000=0 ramp=17.94
dsyr2k min_size=86
dsyr2k cpu call=0 gflop=14290 a_mb=234.7 b_mb=0 c_mb=29.72 k1000=6.982 ramp=0
dsyr2k gpu call=49.93 gflop=0 a_mb=234.5 b_mb=0 c_mb=164.6 k1000=9.708 ramp=1.709
csyr2k min_size=72
csyr2k cpu call=0 gflop=6954 a_mb=174.6 b_mb=0 c_mb=58.9 k1000=10.77 ramp=8.528
csyr2k gpu call=17.49 gflop=38.53 a_mb=109.7 b_mb=0 c_mb=123.1 k1000=1.088 ramp=101.7
zsyr2k min_size=60
zsyr2k cpu call=2.168 gflop=16147 a_mb=157.2 b_mb=0 c_mb=20.37 k1000=9.803 ramp=0
zsyr2k gpu call=48.62 gflop=618.1 a_mb=169.6 b_mb=0 c_mb=148.4 k1000=0 ramp=0
cher2k min_size=69
cher2k cpu call=0 gflop=7225 a_mb=243.2 b_mb=0 c_mb=46.33 k1000=10.67 ramp=0
cher2k gpu call=27.34 gflop=0 a_mb=188.8 b_mb=0 c_mb=134.7 k1000=0 ramp=59.29
zher2k min_size=56
zher2k cpu call=5.81 gflop=15595 a_mb=204.6 b_mb=0 c_mb=8.2 k1000=16.46 ramp=0
zher2k gpu call=49.08 gflop=282.1 a_mb=199.6 b_mb=0 c_mb=149.4 k1000=0 ramp=0
strmm  min_size=187
strmm  cpu call=6.992 gflop=6741 a_mb=147.6 b_mb=0 c_mb=112.4 k1000=0 ramp=0
strmm  gpu call=69.04 gflop=53.47 a_mb=179.3 b_mb=0 c_mb=215.6 k1000=58.78 ramp=0
dtrmm  min_size=158
dtrmm  cpu call=0 gflop=16286 a_mb=117.9 b_mb=0 c_mb=75.95 k1000=0 ramp=0
dtrmm  gpu call=15.92 gflop=0 a_mb=164.7 b_mb=0 c_mb=245.9 k1000=256.9 ramp=0
ctrmm  min_size=75
ctrmm  cpu call=4.734 gflop=11109 a_mb=121.4 b_mb=0 c_mb=217.2 k1000=0 ramp=14.02
ctrmm  gpu call=48.46 gflop=0 a_mb=184 b_mb=0 c_mb=207.8 k1000=102.4 ramp=10.52
ztrmm  min_size=65
ztrmm  cpu call=26.87 gflop=21698 a_mb=51.19 b_mb=0 c_mb=151.6 k1000=0 ramp=0
ztrmm  gpu call=66.83 gflop=268.7 a_mb=206 b_mb=0 c_mb=198.1 k1000=19.46 ramp=0
strsm  min_size=102
strsm  cpu call=0 gflop=9371 a_mb=77.77 b_mb=0 c_mb=846 k1000=109.9 ramp=56.03
strsm  gpu call=33.34 gflop=525.6 a_mb=141.9 b_mb=0 c_mb=71.85 k1000=107.2 ramp=133.7
dtrsm  min_size=101
dtrsm  cpu call=31.48 gflop=41757 a_mb=38.23 b_mb=0 c_mb=311.1 k1000=62.59 ramp=0
dtrsm  gpu call=25.32 gflop=721.8 a_mb=165.9 b_mb=0 c_mb=144.5 k1000=181 ramp=70.07
ctrsm  min_size=69
ctrsm  cpu call=11.85 gflop=12244 a_mb=0 b_mb=0 c_mb=433.6 k1000=130.9 ramp=89.03
ctrsm  gpu call=4.811 gflop=493.2 a_mb=69.01 b_mb=0 c_mb=72.78 k1000=532 ramp=111.2
ztrsm  min_size=64
ztrsm  cpu call=42.99 gflop=20419 a_mb=16.54 b_mb=0 c_mb=461.4 k1000=0 ramp=0
ztrsm  gpu call=33.28 gflop=736.5 a_mb=192.3 b_mb=0 c_mb=98.81 k1000=32.01 ramp=108.7
sgetrf min_size=544
sgetrf cpu call=0 gflop=6240 a_mb=2309 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=1849 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=15980 a_mb=1798 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.17 a_mb=500 b_mb=0 c_mb=0 k1000=1747 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=7329 a_mb=2130 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.92 a_mb=500 b_mb=0 c_mb=0 k1000=1945 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=14349 a_mb=1029 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.23 a_mb=500 b_mb=0 c_mb=0 k1000=2003 ramp=0
sgetrs min_size=272
sgetrs cpu call=0 gflop=6240 a_mb=0 b_mb=3614 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=510 ramp=0
dgetrs min_size=192
dgetrs cpu call=0 gflop=15980 a_mb=0 b_mb=4119 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.17 a_mb=250 b_mb=500 c_mb=0 k1000=587.5 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=7329 a_mb=0 b_mb=6586 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.92 a_mb=250 b_mb=500 c_mb=0 k1000=1311 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=14349 a_mb=0 b_mb=3024 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.23 a_mb=250 b_mb=500 c_mb=0 k1000=1191 ramp=0
sgesv  min_size=604
sgesv  cpu call=0 gflop=6240 a_mb=1879 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=2560 ramp=0
dgesv  min_size=427
dgesv  cpu call=0 gflop=15980 a_mb=1536 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.17 a_mb=500 b_mb=500 c_mb=0 k1000=2301 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=7329 a_mb=2500 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.92 a_mb=500 b_mb=500 c_mb=0 k1000=2553 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=14349 a_mb=1315 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.23 a_mb=500 b_mb=500 c_mb=0 k1000=3598 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=6240 a_mb=1109 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=1140 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=15980 a_mb=786.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.17 a_mb=500 b_mb=0 c_mb=0 k1000=1128 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=7329 a_mb=943 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.92 a_mb=500 b_mb=0 c_mb=0 k1000=1068 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=14349 a_mb=810 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.23 a_mb=500 b_mb=0 c_mb=0 k1000=1802 ramp=0
spotrs min_size=272
spotrs cpu call=0 gflop=6240 a_mb=0 b_mb=4619 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=0 k1000=661.3 ramp=0
dpotrs min_size=192
dpotrs cpu call=0 gflop=15980 a_mb=0 b_mb=4013 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.17 a_mb=250 b_mb=500 c_mb=0 k1000=576.3 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=7329 a_mb=0 b_mb=3766 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.92 a_mb=250 b_mb=500 c_mb=0 k1000=774.7 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=14349 a_mb=0 b_mb=3459 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.23 a_mb=250 b_mb=500 c_mb=0 k1000=1045 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=6240 a_mb=2690 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=1539 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=15980 a_mb=2250 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.17 a_mb=500 b_mb=500 c_mb=0 k1000=1822 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=7329 a_mb=4876 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.92 a_mb=500 b_mb=500 c_mb=0 k1000=2042 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=14349 a_mb=3039 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.23 a_mb=500 b_mb=500 c_mb=0 k1000=2532 ramp=0
sgeqrf min_size=272
sgeqrf cpu call=0 gflop=6240 a_mb=2617 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=3112 ramp=0
dgeqrf min_size=384
dgeqrf cpu call=0 gflop=15980 a_mb=1282 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.17 a_mb=500 b_mb=0 c_mb=0 k1000=2795 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=7329 a_mb=2831 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.92 a_mb=500 b_mb=0 c_mb=0 k1000=2900 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=14349 a_mb=2132 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.23 a_mb=500 b_mb=0 c_mb=0 k1000=3343 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=6240 a_mb=2572 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=564.5 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=15980 a_mb=1379 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.17 a_mb=500 b_mb=0 c_mb=0 k1000=1168 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=7329 a_mb=2375 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.92 a_mb=500 b_mb=0 c_mb=0 k1000=990.2 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=14349 a_mb=3640 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.23 a_mb=500 b_mb=0 c_mb=0 k1000=892.5 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=18719 a_mb=13663 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=9341 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=47940 a_mb=5182 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.17 a_mb=500 b_mb=0 c_mb=0 k1000=8992 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=21987 a_mb=3178 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.92 a_mb=500 b_mb=0 c_mb=0 k1000=7782 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=43048 a_mb=7047 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.23 a_mb=500 b_mb=0 c_mb=0 k1000=9987 ramp=0
ssyevd min_size=384
ssyevd cpu call=0 gflop=18719 a_mb=11705 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=500 b_mb=0 c_mb=0 k1000=9230 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=47940 a_mb=5084 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.17 a_mb=500 b_mb=0 c_mb=0 k1000=9438 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=21987 a_mb=2935 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.92 a_mb=500 b_mb=0 c_mb=0 k1000=7888 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=43048 a_mb=7780 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.23 a_mb=500 b_mb=0 c_mb=0 k1000=10560 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=18719 a_mb=28852 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=500 b_mb=500 c_mb=0 k1000=10825 ramp=0
dsygvd min_size=272
dsygvd cpu call=0 gflop=47940 a_mb=9993 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.17 a_mb=500 b_mb=500 c_mb=0 k1000=11854 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=21987 a_mb=16010 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.92 a_mb=500 b_mb=500 c_mb=0 k1000=10939 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=43048 a_mb=10581 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.23 a_mb=500 b_mb=500 c_mb=0 k1000=13615 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=18719 a_mb=17142 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=250 b_mb=500 c_mb=250 k1000=11762 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=47940 a_mb=5657 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.17 a_mb=250 b_mb=500 c_mb=250 k1000=11032 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=21987 a_mb=1673 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.92 a_mb=250 b_mb=500 c_mb=250 k1000=10047 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=43048 a_mb=13035 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.23 a_mb=250 b_mb=500 c_mb=250 k1000=13324 ramp=0

[threads 2]
staging copy_threads=2 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=117
sgemm  cpu call=0 gflop=4073 a_mb=62.16 b_mb=74.71 c_mb=32.85 k1000=17 ramp=44.34
sgemm  gpu call=19.59 gflop=0 a_mb=29.53 b_mb=43.18 c_mb=49.18 k1000=24.36 ramp=97.68
dgemm  min_size=108
dgemm  cpu call=0 gflop=9370 a_mb=33.42 b_mb=80.59 c_mb=37.82 k1000=23.97 ramp=6.267
dgemm  gpu call=29.78 gflop=223.2 a_mb=46.91 b_mb=38.8 c_mb=47.69 k1000=15.88 ramp=68.47
cgemm  min_size=93
cgemm  cpu call=0 gflop=4055 a_mb=39.3 b_mb=73.42 c_mb=39.26 k1000=20.63 ramp=17.03
cgemm  gpu call=35.94 gflop=0 a_mb=39.68 b_mb=51.55 c_mb=57.33 k1000=0 ramp=64.69
zgemm  min_size=78
zgemm  cpu call=0 gflop=8128 a_mb=22.47 b_mb=44.61 c_mb=9.283 k1000=24.47 ramp=35.44
zgemm  gpu call=71.11 gflop=180.7 a_mb=55.18 b_mb=63.19 c_mb=67.42 k1000=0 ramp=0
ssymm  min_size=176
ssymm  cpu call=10.14 gflop=3588 a_mb=209.8 b_mb=165.3 c_mb=0 k1000=0 ramp=0
ssymm  gpu call=18.91 gflop=66.1 a_mb=76.82 b_mb=44.2 c_mb=0 k1000=50.98 ramp=121.3
dsymm  min_size=121
dsymm  cpu call=0 gflop=7330 a_mb=152.8 b_mb=100.5 c_mb=0 k1000=86.11 ramp=0
dsymm  gpu call=22.84 gflop=0 a_mb=74.56 b_mb=100 c_mb=0 k1000=151.7 ramp=79.5
csymm  min_size=79
csymm  cpu call=0 gflop=3943 a_mb=84.28 b_mb=30.57 c_mb=0 k1000=131.8 ramp=20.42
csymm  gpu call=32.27 gflop=77.22 a_mb=69.28 b_mb=60.41 c_mb=0 k1000=103.1 ramp=76.23
zsymm  min_size=77
zsymm  cpu call=0 gflop=7352 a_mb=170.1 b_mb=51.63 c_mb=0 k1000=0 ramp=13.53
zsymm  gpu call=15.83 gflop=163.9 a_mb=84.98 b_mb=50.58 c_mb=0 k1000=62.96 ramp=108.6
chemm  min_size=98
chemm  cpu call=5.698 gflop=4072 a_mb=149.8 b_mb=62.91 c_mb=0 k1000=7.607 ramp=12.37
chemm  gpu call=20.81 gflop=2.855 a_mb=50.59 b_mb=91.91 c_mb=0 k1000=168.7 ramp=78.62
zhemm  min_size=92
zhemm  cpu call=7.827 gflop=8057 a_mb=110.3 b_mb=66.01 c_mb=0 k1000=0 ramp=0
zhemm  gpu call=33.13 gflop=0 a_mb=84.33 b_mb=91.36 c_mb=0 k1000=125 ramp=67.44
ssyrk  min_size=121
ssyrk  cpu call=0 gflop=4582 a_mb=182 b_mb=0 c_mb=25.43 k1000=0 ramp=53.9
ssyrk  gpu call=28.06 gflop=56.79 a_mb=19.36 b_mb=0 c_mb=68.67 k1000=22.26 ramp=76.98
dsyrk  min_size=105
dsyrk  cpu call=0.9158 gflop=7886 a_mb=148.4 b_mb=0 c_mb=42.72 k1000=0.6663 ramp=41.56
dsyrk  gpu call=35.6 gflop=81.33 a_mb=40.24 b_mb=0 c_mb=60.49 k1000=2.703 ramp=68.71
csyrk  min_size=64
csyrk  cpu call=0 gflop=3937 a_mb=172 b_mb=0 c_mb=17.56 k1000=0 ramp=52.7
csyrk  gpu call=21.29 gflop=0 a_mb=25.12 b_mb=0 c_mb=59.02 k1000=1.057 ramp=98.6
zsyrk  min_size=65
zsyrk  cpu call=3.707 gflop=8764 a_mb=100.8 b_mb=0 c_mb=13.38 k1000=0 ramp=49.54
zsyrk  gpu call=28.04 gflop=9.331 a_mb=39.19 b_mb=0 c_mb=62.69 k1000=0 ramp=73.63
cherk  min_size=64
cherk  cpu call=2.088 gflop=3878 a_mb=170.8 b_mb=0 c_mb=18.2 k1000=0 ramp=58.5
cherk  gpu call=16.46 gflop=41.95 a_mb=24.2 b_mb=0 c_mb=53.2 k1000=0 ramp=101.9
zherk  min_size=68
zherk  cpu call=0 gflop=8802 a_mb=117.8 b_mb=0 c_mb=17.88 k1000=0 ramp=51.14
zherk  gpu call=35.83 gflop=185.3 a_mb=37.38 b_mb=0 c_mb=54.66 k1000=0 ramp=63.97
ssyr2k min_size=89
ssyr2k cpu call=0.9015 gflop=3375 a_mb=290.8 b_mb=0 c_mb=53.97 k1000=6.338 ramp=3.028
ssyr2k gpu call=37.88 gflop=0 a_mb=108.7 b_mb=0 c_mb=76.31 k1000=0 ramp=72.78
dsyr2k min_size=86
dsyr2k cpu call=2.481 gflop=6927 a_mb=246.9 b_mb=0 c_mb=42.11 k1000=0 ramp=0
dsyr2k gpu call=39.3 gflop=27.73 a_mb=99.76 b_mb=0 c_mb=75.96 k1000=0 ramp=73.83
csyr2k min_size=94
csyr2k cpu call=0 gflop=3373 a_mb=125.4 b_mb=0 c_mb=23.6 k1000=12.82 ramp=31.56
csyr2k gpu call=30.28 gflop=58.65 a_mb=13.76 b_mb=0 c_mb=64.77 k1000=16.82 ramp=108.1
zsyr2k min_size=72
zsyr2k cpu call=0 gflop=7557 a_mb=164.8 b_mb=0 c_mb=36.71 k1000=6.317 ramp=16.67
zsyr2k gpu call=42.72 gflop=144.5 a_mb=62.34 b_mb=0 c_mb=68.5 k1000=0 ramp=71.66
cher2k min_size=71
cher2k cpu call=4.926 gflop=3389 a_mb=196.6 b_mb=0 c_mb=44.38 k1000=11.13 ramp=0
cher2k gpu call=35.68 gflop=0 a_mb=68.49 b_mb=0 c_mb=72.85 k1000=18.88 ramp=71.36
zher2k min_size=72
zher2k cpu call=0 gflop=7490 a_mb=199.5 b_mb=0 c_mb=77.47 k1000=0 ramp=0
zher2k gpu call=52.25 gflop=19.37 a_mb=111.1 b_mb=0 c_mb=93.07 k1000=0 ramp=36.14
strmm  min_size=258
strmm  cpu call=0 gflop=3659 a_mb=170.3 b_mb=0 c_mb=29.59 k1000=0 ramp=34.63
strmm  gpu call=72.76 gflop=60.45 a_mb=76.24 b_mb=0 c_mb=86.98 k1000=41.72 ramp=89.77
dtrmm  min_size=172
dtrmm  cpu call=0 gflop=9081 a_mb=93.58 b_mb=0 c_mb=11.95 k1000=0 ramp=37.08
dtrmm  gpu call=56.78 gflop=557 a_mb=59.64 b_mb=0 c_mb=61.86 k1000=23.26 ramp=136.3
ctrmm  min_size=97
ctrmm  cpu call=0 gflop=5410 a_mb=157.1 b_mb=0 c_mb=135 k1000=0 ramp=31.72
ctrmm  gpu call=30.54 gflop=0 a_mb=71 b_mb=0 c_mb=67.92 k1000=0 ramp=161.6
ztrmm  min_size=102
ztrmm  cpu call=12.31 gflop=12885 a_mb=84.09 b_mb=0 c_mb=62.89 k1000=0 ramp=0
ztrmm  gpu call=76.39 gflop=0 a_mb=87.04 b_mb=0 c_mb=90.31 k1000=68.47 ramp=94.33
strsm  min_size=106
strsm  cpu call=15.25 gflop=5817 a_mb=89.92 b_mb=0 c_mb=410.1 k1000=132.6 ramp=0
strsm  gpu call=27 gflop=49.46 a_mb=35.43 b_mb=0 c_mb=74.55 k1000=196.6 ramp=132
dtrsm  min_size=104
dtrsm  cpu call=0 gflop=21826 a_mb=0 b_mb=0 c_mb=163.7 k1000=349.1 ramp=0
dtrsm  gpu call=6.84 gflop=214.2 a_mb=60.07 b_mb=0 c_mb=59.17 k1000=174.3 ramp=155.3
ctrsm  min_size=72
ctrsm  cpu call=12.04 gflop=6606 a_mb=107.1 b_mb=0 c_mb=317 k1000=32.08 ramp=76.21
ctrsm  gpu call=0 gflop=145.3 a_mb=14.13 b_mb=0 c_mb=34.57 k1000=461.2 ramp=194.8
ztrsm  min_size=75
ztrsm  cpu call=0 gflop=8990 a_mb=65.08 b_mb=0 c_mb=363.7 k1000=149 ramp=0
ztrsm  gpu call=0 gflop=0 a_mb=59.96 b_mb=0 c_mb=70.32 k1000=265.5 ramp=166.3
sgetrf min_size=384
sgetrf cpu call=0 gflop=4161 a_mb=2091 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=1910 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=9520 a_mb=1348 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.17 a_mb=250 b_mb=0 c_mb=0 k1000=1877 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=4093 a_mb=1269 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.92 a_mb=250 b_mb=0 c_mb=0 k1000=2211 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=8167 a_mb=849.6 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.23 a_mb=250 b_mb=0 c_mb=0 k1000=2389 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=4161 a_mb=0 b_mb=1480 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=739.7 ramp=0
dgetrs min_size=384
dgetrs cpu call=0 gflop=9520 a_mb=0 b_mb=1711 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.17 a_mb=125 b_mb=250 c_mb=0 k1000=1037 ramp=0
cgetrs min_size=192
cgetrs cpu call=0 gflop=4093 a_mb=0 b_mb=2155 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.92 a_mb=125 b_mb=250 c_mb=0 k1000=1244 ramp=0
zgetrs min_size=192
zgetrs cpu call=0 gflop=8167 a_mb=0 b_mb=1205 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.23 a_mb=125 b_mb=250 c_mb=0 k1000=1335 ramp=0
sgesv  min_size=604
sgesv  cpu call=0 gflop=4161 a_mb=1831 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=2967 ramp=0
dgesv  min_size=427
dgesv  cpu call=0 gflop=9520 a_mb=1648 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.17 a_mb=250 b_mb=250 c_mb=0 k1000=2830 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=4093 a_mb=2356 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.92 a_mb=250 b_mb=250 c_mb=0 k1000=2936 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=8167 a_mb=1056 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.23 a_mb=250 b_mb=250 c_mb=0 k1000=3663 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=4161 a_mb=1823 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=1133 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=9520 a_mb=866.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.17 a_mb=250 b_mb=0 c_mb=0 k1000=1225 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=4093 a_mb=988.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.92 a_mb=250 b_mb=0 c_mb=0 k1000=1154 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=8167 a_mb=996.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.23 a_mb=250 b_mb=0 c_mb=0 k1000=1691 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=4161 a_mb=0 b_mb=1421 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=0 k1000=540.2 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=9520 a_mb=0 b_mb=1593 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.17 a_mb=125 b_mb=250 c_mb=0 k1000=960.7 ramp=0
cpotrs min_size=192
cpotrs cpu call=0 gflop=4093 a_mb=0 b_mb=2407 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.92 a_mb=125 b_mb=250 c_mb=0 k1000=823.5 ramp=0
zpotrs min_size=192
zpotrs cpu call=0 gflop=8167 a_mb=0 b_mb=1584 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.23 a_mb=125 b_mb=250 c_mb=0 k1000=881.7 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=4161 a_mb=2526 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=1545 ramp=0
dposv  min_size=462
dposv  cpu call=0 gflop=9520 a_mb=1618 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.17 a_mb=250 b_mb=250 c_mb=0 k1000=1741 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=4093 a_mb=2786 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.92 a_mb=250 b_mb=250 c_mb=0 k1000=1769 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=8167 a_mb=1545 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.23 a_mb=250 b_mb=250 c_mb=0 k1000=2628 ramp=0
sgeqrf min_size=272
sgeqrf cpu call=0 gflop=4161 a_mb=4693 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=3492 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=9520 a_mb=1981 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.17 a_mb=250 b_mb=0 c_mb=0 k1000=3358 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=4093 a_mb=3104 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.92 a_mb=250 b_mb=0 c_mb=0 k1000=3243 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=8167 a_mb=2710 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.23 a_mb=250 b_mb=0 c_mb=0 k1000=3806 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=4161 a_mb=3207 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=1043 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=9520 a_mb=1957 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.17 a_mb=250 b_mb=0 c_mb=0 k1000=1126 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=4093 a_mb=2827 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.92 a_mb=250 b_mb=0 c_mb=0 k1000=1385 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=8167 a_mb=2803 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.23 a_mb=250 b_mb=0 c_mb=0 k1000=1678 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=12482 a_mb=13809 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=9396 ramp=0
dsyev  min_size=272
dsyev  cpu call=0 gflop=28560 a_mb=9713 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.17 a_mb=250 b_mb=0 c_mb=0 k1000=9351 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=12278 a_mb=9656 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.92 a_mb=250 b_mb=0 c_mb=0 k1000=8029 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=24502 a_mb=13058 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.23 a_mb=250 b_mb=0 c_mb=0 k1000=9956 ramp=0
ssyevd min_size=384
ssyevd cpu call=0 gflop=12482 a_mb=14492 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=250 b_mb=0 c_mb=0 k1000=9423 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=28560 a_mb=7726 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.17 a_mb=250 b_mb=0 c_mb=0 k1000=9409 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=12278 a_mb=11234 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.92 a_mb=250 b_mb=0 c_mb=0 k1000=8495 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=24502 a_mb=12124 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.23 a_mb=250 b_mb=0 c_mb=0 k1000=10939 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=12482 a_mb=29749 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=250 b_mb=250 c_mb=0 k1000=10659 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=28560 a_mb=17227 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.17 a_mb=250 b_mb=250 c_mb=0 k1000=12113 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=12278 a_mb=34363 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.92 a_mb=250 b_mb=250 c_mb=0 k1000=10520 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=24502 a_mb=21589 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.23 a_mb=250 b_mb=250 c_mb=0 k1000=12925 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=12482 a_mb=17964 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=125 b_mb=250 c_mb=125 k1000=11065 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=28560 a_mb=10543 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.17 a_mb=125 b_mb=250 c_mb=125 k1000=11078 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=12278 a_mb=26481 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.92 a_mb=125 b_mb=250 c_mb=125 k1000=11192 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=24502 a_mb=23722 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.23 a_mb=125 b_mb=250 c_mb=125 k1000=13320 ramp=0

[threads 4]
staging copy_threads=4 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=141
sgemm  cpu call=11.52 gflop=2872 a_mb=21.11 b_mb=62.18 c_mb=16.42 k1000=41.48 ramp=8.967
sgemm  gpu call=44.66 gflop=0 a_mb=19.75 b_mb=23.33 c_mb=22.28 k1000=5.823 ramp=81.53
dgemm  min_size=114
dgemm  cpu call=16.72 gflop=5272 a_mb=12.69 b_mb=55.67 c_mb=16.58 k1000=27.94 ramp=0
dgemm  gpu call=50.91 gflop=84.79 a_mb=24.82 b_mb=22.93 c_mb=25.79 k1000=0 ramp=70.77
cgemm  min_size=98
cgemm  cpu call=1.801 gflop=2380 a_mb=0 b_mb=61.65 c_mb=10.86 k1000=46.57 ramp=31.58
cgemm  gpu call=40.39 gflop=35.21 a_mb=11.57 b_mb=19.89 c_mb=23.25 k1000=10.1 ramp=80.14
zgemm  min_size=97
zgemm  cpu call=17.07 gflop=4738 a_mb=13.4 b_mb=51.91 c_mb=19.95 k1000=36.28 ramp=0
zgemm  gpu call=44.71 gflop=158.3 a_mb=7.395 b_mb=18.51 c_mb=19.04 k1000=0 ramp=77.85
ssymm  min_size=135
ssymm  cpu call=0 gflop=3020 a_mb=91.69 b_mb=0 c_mb=0 k1000=5.018 ramp=49.38
ssymm  gpu call=37.9 gflop=35.18 a_mb=31.28 b_mb=14.49 c_mb=0 k1000=66.21 ramp=109.2
dsymm  min_size=138
dsymm  cpu call=12.24 gflop=4236 a_mb=82.48 b_mb=109.4 c_mb=0 k1000=0 ramp=0
dsymm  gpu call=34.28 gflop=55.58 a_mb=38.98 b_mb=32.52 c_mb=0 k1000=106.3 ramp=92.05
csymm  min_size=127
csymm  cpu call=0.07493 gflop=2493 a_mb=0 b_mb=0 c_mb=0 k1000=139.1 ramp=23.22
csymm  gpu call=16.74 gflop=41.34 a_mb=5.05 b_mb=9.282 c_mb=0 k1000=153.5 ramp=113.9
zsymm  min_size=121
zsymm  cpu call=0 gflop=5455 a_mb=22.35 b_mb=15.01 c_mb=0 k1000=29.21 ramp=14.55
zsymm  gpu call=14.07 gflop=41.78 a_mb=26.41 b_mb=8.655 c_mb=0 k1000=81.06 ramp=133.9
chemm  min_size=120
chemm  cpu call=0 gflop=2470 a_mb=83.02 b_mb=45.33 c_mb=0 k1000=159.7 ramp=3.366
chemm  gpu call=18.51 gflop=15.54 a_mb=35.42 b_mb=2.221 c_mb=0 k1000=58.57 ramp=129.1
zhemm  min_size=110
zhemm  cpu call=0 gflop=5208 a_mb=51.81 b_mb=0 c_mb=0 k1000=0 ramp=28.64
zhemm  gpu call=28.08 gflop=22.13 a_mb=41.17 b_mb=25.51 c_mb=0 k1000=49.4 ramp=110.7
ssyrk  min_size=117
ssyrk  cpu call=0 gflop=2097 a_mb=220.4 b_mb=0 c_mb=25.27 k1000=0 ramp=56.45
ssyrk  gpu call=37.54 gflop=0 a_mb=11.98 b_mb=0 c_mb=34.15 k1000=7.648 ramp=96.74
dsyrk  min_size=101
dsyrk  cpu call=11.49 gflop=4229 a_mb=150 b_mb=0 c_mb=20.34 k1000=0 ramp=38.82
dsyrk  gpu call=68.7 gflop=25.28 a_mb=28.66 b_mb=0 c_mb=38.71 k1000=0 ramp=48.42
csyrk  min_size=92
csyrk  cpu call=14.99 gflop=1961 a_mb=211.1 b_mb=0 c_mb=38.71 k1000=0 ramp=13.14
csyrk  gpu call=40.02 gflop=0 a_mb=26.81 b_mb=0 c_mb=28.39 k1000=2.372 ramp=82.35
zsyrk  min_size=71
zsyrk  cpu call=8.338 gflop=4758 a_mb=108.4 b_mb=0 c_mb=22.77 k1000=15.83 ramp=28.17
zsyrk  gpu call=41.24 gflop=4.81 a_mb=17.35 b_mb=0 c_mb=31.69 k1000=0 ramp=83.39
cherk  min_size=72
cherk  cpu call=0 gflop=1920 a_mb=216.7 b_mb=0 c_mb=30.97 k1000=0 ramp=35.26
cherk  gpu call=30.66 gflop=0 a_mb=14.5 b_mb=0 c_mb=30.06 k1000=6.747 ramp=101.2
zherk  min_size=76
zherk  cpu call=6.74 gflop=4537 a_mb=148.9 b_mb=0 c_mb=17.14 k1000=8.285 ramp=28.87
zherk  gpu call=30.83 gflop=85.29 a_mb=5.373 b_mb=0 c_mb=21.4 k1000=0 ramp=103.2
ssyr2k min_size=126
ssyr2k cpu call=0 gflop=2055 a_mb=279.2 b_mb=0 c_mb=14.25 k1000=6.111 ramp=18.95
ssyr2k gpu call=62.83 gflop=18.3 a_mb=31.5 b_mb=0 c_mb=35.38 k1000=7.279 ramp=75.23
dsyr2k min_size=90
dsyr2k cpu call=0 gflop=3690 a_mb=240 b_mb=0 c_mb=25.17 k1000=15.24 ramp=0
dsyr2k gpu call=69.08 gflop=50.79 a_mb=7.462 b_mb=0 c_mb=29.19 k1000=0 ramp=103.6
csyr2k min_size=93
csyr2k cpu call=11.51 gflop=1793 a_mb=231.9 b_mb=0 c_mb=27.89 k1000=0 ramp=0
csyr2k gpu call=38.33 gflop=0 a_mb=11.6 b_mb=0 c_mb=30.54 k1000=0 ramp=114.6
zsyr2k min_size=67
zsyr2k cpu call=4.54 gflop=3706 a_mb=204.9 b_mb=0 c_mb=33.63 k1000=0 ramp=0
zsyr2k gpu call=39.33 gflop=124.6 a_mb=0 b_mb=0 c_mb=36.08 k1000=0 ramp=109.4
cher2k min_size=67
cher2k cpu call=4.358 gflop=1563 a_mb=244.6 b_mb=0 c_mb=48.59 k1000=13.34 ramp=0
cher2k gpu call=50.26 gflop=0 a_mb=29.44 b_mb=0 c_mb=30.53 k1000=0 ramp=85.49
zher2k min_size=62
zher2k cpu call=0 gflop=3805 a_mb=194.6 b_mb=0 c_mb=31.31 k1000=5.703 ramp=12.93
zher2k gpu call=10.5 gflop=48.29 a_mb=0 b_mb=0 c_mb=26.95 k1000=0 ramp=153.8
strmm  min_size=278
strmm  cpu call=11.95 gflop=2376 a_mb=156.3 b_mb=0 c_mb=0 k1000=10.4 ramp=23.12
strmm  gpu call=79.06 gflop=17.56 a_mb=29.62 b_mb=0 c_mb=60.72 k1000=76.05 ramp=71.28
dtrmm  min_size=178
dtrmm  cpu call=0 gflop=4712 a_mb=108.8 b_mb=0 c_mb=18.32 k1000=0 ramp=20.58
dtrmm  gpu call=112 gflop=297.1 a_mb=30.64 b_mb=0 c_mb=43.96 k1000=0 ramp=89.36
ctrmm  min_size=141
ctrmm  cpu call=0 gflop=2973 a_mb=108.8 b_mb=0 c_mb=19.44 k1000=0 ramp=78.48
ctrmm  gpu call=51.95 gflop=2.778 a_mb=34.51 b_mb=0 c_mb=30.94 k1000=0 ramp=147
ztrmm  min_size=130
ztrmm  cpu call=13.58 gflop=4927 a_mb=107.8 b_mb=0 c_mb=89.69 k1000=0 ramp=0
ztrmm  gpu call=116.5 gflop=56.53 a_mb=36.65 b_mb=0 c_mb=47.53 k1000=0 ramp=85.02
strsm  min_size=135
strsm  cpu call=0 gflop=2360 a_mb=107.3 b_mb=0 c_mb=321.8 k1000=259.4 ramp=0
strsm  gpu call=51.72 gflop=0 a_mb=12.02 b_mb=0 c_mb=20.35 k1000=0 ramp=202.3
dtrsm  min_size=107
dtrsm  cpu call=0 gflop=9230 a_mb=72.27 b_mb=0 c_mb=115.9 k1000=364.7 ramp=0
dtrsm  gpu call=39.05 gflop=0 a_mb=28.64 b_mb=0 c_mb=21.82 k1000=87.77 ramp=164.3
ctrsm  min_size=121
ctrsm  cpu call=0 gflop=3129 a_mb=67.51 b_mb=0 c_mb=275.3 k1000=156.1 ramp=34.32
ctrsm  gpu call=68.46 gflop=79.17 a_mb=0 b_mb=0 c_mb=11.94 k1000=206.2 ramp=194.3
ztrsm  min_size=93
ztrsm  cpu call=15.97 gflop=6452 a_mb=72.18 b_mb=0 c_mb=117.9 k1000=145.8 ramp=0
ztrsm  gpu call=22.78 gflop=216.2 a_mb=25.69 b_mb=0 c_mb=6.938 k1000=158.7 ramp=184.9
sgetrf min_size=768
sgetrf cpu call=0 gflop=2923 a_mb=1551 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=2034 ramp=0
dgetrf min_size=544
dgetrf cpu call=0 gflop=5355 a_mb=811.8 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.17 a_mb=125 b_mb=0 c_mb=0 k1000=2354 ramp=0
cgetrf min_size=384
cgetrf cpu call=0 gflop=2399 a_mb=1093 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.92 a_mb=125 b_mb=0 c_mb=0 k1000=2188 ramp=0
zgetrf min_size=272
zgetrf cpu call=0 gflop=4779 a_mb=493.1 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.23 a_mb=125 b_mb=0 c_mb=0 k1000=2558 ramp=0
sgetrs min_size=384
sgetrs cpu call=0 gflop=2923 a_mb=0 b_mb=1273 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=1208 ramp=0
dgetrs min_size=272
dgetrs cpu call=0 gflop=5355 a_mb=0 b_mb=876 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.17 a_mb=62.5 b_mb=125 c_mb=0 k1000=1197 ramp=0
cgetrs min_size=384
cgetrs cpu call=0 gflop=2399 a_mb=0 b_mb=1474 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.92 a_mb=62.5 b_mb=125 c_mb=0 k1000=1357 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=4779 a_mb=0 b_mb=430.7 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.23 a_mb=62.5 b_mb=125 c_mb=0 k1000=1477 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=2923 a_mb=1478 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=2964 ramp=0
dgesv  min_size=431
dgesv  cpu call=0 gflop=5355 a_mb=1199 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.17 a_mb=125 b_mb=125 c_mb=0 k1000=3654 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=2399 a_mb=3842 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.92 a_mb=125 b_mb=125 c_mb=0 k1000=3268 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=4779 a_mb=622.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.23 a_mb=125 b_mb=125 c_mb=0 k1000=3863 ramp=0
spotrf min_size=544
spotrf cpu call=0 gflop=2923 a_mb=1053 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=1105 ramp=0
dpotrf min_size=384
dpotrf cpu call=0 gflop=5355 a_mb=590.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.17 a_mb=125 b_mb=0 c_mb=0 k1000=1203 ramp=0
cpotrf min_size=384
cpotrf cpu call=0 gflop=2399 a_mb=990.8 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.92 a_mb=125 b_mb=0 c_mb=0 k1000=1410 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=4779 a_mb=504 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.23 a_mb=125 b_mb=0 c_mb=0 k1000=1484 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=2923 a_mb=0 b_mb=1193 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=0 k1000=781.4 ramp=0
dpotrs min_size=384
dpotrs cpu call=0 gflop=5355 a_mb=0 b_mb=784.6 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.17 a_mb=62.5 b_mb=125 c_mb=0 k1000=769.5 ramp=0
cpotrs min_size=272
cpotrs cpu call=0 gflop=2399 a_mb=0 b_mb=1501 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.92 a_mb=62.5 b_mb=125 c_mb=0 k1000=1203 ramp=0
zpotrs min_size=272
zpotrs cpu call=0 gflop=4779 a_mb=0 b_mb=667.4 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.23 a_mb=62.5 b_mb=125 c_mb=0 k1000=1296 ramp=0
sposv  min_size=655
sposv  cpu call=0 gflop=2923 a_mb=1583 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=1743 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=5355 a_mb=1276 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.17 a_mb=125 b_mb=125 c_mb=0 k1000=1861 ramp=0
cposv  min_size=462
cposv  cpu call=0 gflop=2399 a_mb=2074 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.92 a_mb=125 b_mb=125 c_mb=0 k1000=1993 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=4779 a_mb=1318 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.23 a_mb=125 b_mb=125 c_mb=0 k1000=2786 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=2923 a_mb=3288 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=3662 ramp=0
dgeqrf min_size=272
dgeqrf cpu call=0 gflop=5355 a_mb=2064 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.17 a_mb=125 b_mb=0 c_mb=0 k1000=3698 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=2399 a_mb=2788 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.92 a_mb=125 b_mb=0 c_mb=0 k1000=3472 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=4779 a_mb=2326 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.23 a_mb=125 b_mb=0 c_mb=0 k1000=3732 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=2923 a_mb=3253 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=1763 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=5355 a_mb=2164 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.17 a_mb=125 b_mb=0 c_mb=0 k1000=1429 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=2399 a_mb=3013 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.92 a_mb=125 b_mb=0 c_mb=0 k1000=1991 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=4779 a_mb=3599 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.23 a_mb=125 b_mb=0 c_mb=0 k1000=2471 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=8768 a_mb=14481 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=9443 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=16066 a_mb=8637 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.17 a_mb=125 b_mb=0 c_mb=0 k1000=9446 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=7196 a_mb=17533 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.92 a_mb=125 b_mb=0 c_mb=0 k1000=8722 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=14338 a_mb=13196 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.23 a_mb=125 b_mb=0 c_mb=0 k1000=9999 ramp=0
ssyevd min_size=384
ssyevd cpu call=0 gflop=8768 a_mb=13649 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=125 b_mb=0 c_mb=0 k1000=9544 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=16066 a_mb=9556 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.17 a_mb=125 b_mb=0 c_mb=0 k1000=10310 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=7196 a_mb=15014 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.92 a_mb=125 b_mb=0 c_mb=0 k1000=8663 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=14338 a_mb=11360 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.23 a_mb=125 b_mb=0 c_mb=0 k1000=10442 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=8768 a_mb=31589 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=125 b_mb=125 c_mb=0 k1000=10511 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=16066 a_mb=20693 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.17 a_mb=125 b_mb=125 c_mb=0 k1000=12093 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=7196 a_mb=37421 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.92 a_mb=125 b_mb=125 c_mb=0 k1000=10910 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=14338 a_mb=29486 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.23 a_mb=125 b_mb=125 c_mb=0 k1000=13372 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=8768 a_mb=21121 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11097 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=16066 a_mb=12253 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.17 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=10744 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=7196 a_mb=19947 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.92 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=11275 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=14338 a_mb=19652 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.23 a_mb=62.5 b_mb=125 c_mb=62.5 k1000=13718 ramp=0

[threads 8]
staging copy_threads=8 slot=2M depth=16 tile=2048 stores=streaming
sgemm  min_size=200
sgemm  cpu call=0 gflop=1712 a_mb=0 b_mb=23.38 c_mb=0 k1000=40.71 ramp=51.04
sgemm  gpu call=42.15 gflop=0 a_mb=0 b_mb=13.91 c_mb=11.16 k1000=0 ramp=93.77
dgemm  min_size=98
dgemm  cpu call=1.393 gflop=3231 a_mb=5.17 b_mb=19.97 c_mb=28.45 k1000=45.67 ramp=18.21
dgemm  gpu call=63.24 gflop=18.74 a_mb=15.94 b_mb=12.52 c_mb=12.92 k1000=10.08 ramp=68.42
cgemm  min_size=105
cgemm  cpu call=0 gflop=1644 a_mb=0 b_mb=31.83 c_mb=0 k1000=75.19 ramp=27.25
cgemm  gpu call=32.37 gflop=9.563 a_mb=7.804 b_mb=9.374 c_mb=6.975 k1000=0.1795 ramp=97.94
zgemm  min_size=81
zgemm  cpu call=3.52 gflop=3303 a_mb=4.946 b_mb=34.48 c_mb=6.469 k1000=74.53 ramp=14.99
zgemm  gpu call=59.85 gflop=39.43 a_mb=14.87 b_mb=15.29 c_mb=10.39 k1000=0 ramp=68.09
ssymm  min_size=242
ssymm  cpu call=13.49 gflop=1979 a_mb=57.54 b_mb=52.78 c_mb=0 k1000=35.67 ramp=0
ssymm  gpu call=40.52 gflop=17.8 a_mb=13.9 b_mb=0 c_mb=0 k1000=62.85 ramp=105.9
dsymm  min_size=106
dsymm  cpu call=11.41 gflop=3701 a_mb=52.92 b_mb=9.363 c_mb=0 k1000=22.74 ramp=6.45
dsymm  gpu call=35 gflop=27.43 a_mb=18.78 b_mb=0 c_mb=0 k1000=0 ramp=136.5
csymm  min_size=149
csymm  cpu call=5.563 gflop=1710 a_mb=49.46 b_mb=25.54 c_mb=0 k1000=86.79 ramp=6.565
csymm  gpu call=23.97 gflop=12.23 a_mb=6.145 b_mb=0 c_mb=0 k1000=107.8 ramp=116.8
zsymm  min_size=121
zsymm  cpu call=0 gflop=3130 a_mb=36.54 b_mb=0 c_mb=0 k1000=90.4 ramp=29.34
zsymm  gpu call=23.3 gflop=6.927 a_mb=15.89 b_mb=0 c_mb=0 k1000=66.2 ramp=129.4
chemm  min_size=112
chemm  cpu call=6.279 gflop=1723 a_mb=65.29 b_mb=0 c_mb=0 k1000=2.181 ramp=29.89
chemm  gpu call=23.08 gflop=7.799 a_mb=1.575 b_mb=0 c_mb=0 k1000=79.53 ramp=124
zhemm  min_size=113
zhemm  cpu call=0.494 gflop=3302 a_mb=25.71 b_mb=0 c_mb=0 k1000=48.9 ramp=24.96
zhemm  gpu call=18.27 gflop=42.69 a_mb=13.21 b_mb=0 c_mb=0 k1000=113.7 ramp=126.3
ssyrk  min_size=124
ssyrk  cpu call=4.148 gflop=889.8 a_mb=254.8 b_mb=0 c_mb=34.36 k1000=11.07 ramp=14.47
ssyrk  gpu call=33.11 gflop=10.25 a_mb=6.393 b_mb=0 c_mb=11.21 k1000=3.793 ramp=107.7
dsyrk  min_size=102
dsyrk  cpu call=18.56 gflop=2571 a_mb=130.4 b_mb=0 c_mb=5.993 k1000=13.92 ramp=25.02
dsyrk  gpu call=39.4 gflop=50.62 a_mb=8.576 b_mb=0 c_mb=11.41 k1000=4.022 ramp=98.86
csyrk  min_size=84
csyrk  cpu call=3.595 gflop=812.8 a_mb=218.7 b_mb=0 c_mb=21.05 k1000=1.857 ramp=24.55
csyrk  gpu call=13.4 gflop=0.1144 a_mb=0 b_mb=0 c_mb=5.995 k1000=6.649 ramp=141.2
zsyrk  min_size=67
zsyrk  cpu call=14.89 gflop=1720 a_mb=201 b_mb=0 c_mb=24.62 k1000=73.85 ramp=0
zsyrk  gpu call=26.52 gflop=3.718 a_mb=9.08 b_mb=0 c_mb=15.22 k1000=0 ramp=110.7
cherk  min_size=86
cherk  cpu call=14.54 gflop=1048 a_mb=226.9 b_mb=0 c_mb=22.22 k1000=0 ramp=0
cherk  gpu call=19.03 gflop=3.666 a_mb=0 b_mb=0 c_mb=0 k1000=1.993 ramp=136.7
zherk  min_size=76
zherk  cpu call=32.44 gflop=2230 a_mb=207.7 b_mb=0 c_mb=13.97 k1000=0 ramp=0
zherk  gpu call=48.14 gflop=35.77 a_mb=13.52 b_mb=0 c_mb=17.16 k1000=0 ramp=78.26
ssyr2k min_size=80
ssyr2k cpu call=2.254 gflop=1358 a_mb=216.5 b_mb=0 c_mb=5.018 k1000=12.57 ramp=26.75
ssyr2k gpu call=42.21 gflop=12.7 a_mb=6.457 b_mb=0 c_mb=8.47 k1000=4.746 ramp=111.1
dsyr2k min_size=94
dsyr2k cpu call=18.15 gflop=2565 a_mb=233.5 b_mb=0 c_mb=0 k1000=5.371 ramp=0
dsyr2k gpu call=29.93 gflop=74.93 a_mb=0 b_mb=0 c_mb=7.219 k1000=0 ramp=139.9
csyr2k min_size=100
csyr2k cpu call=1.453 gflop=1194 a_mb=169.2 b_mb=0 c_mb=3.317 k1000=14.72 ramp=24.6
csyr2k gpu call=33.92 gflop=15.63 a_mb=0 b_mb=0 c_mb=13.25 k1000=1.788 ramp=122.9
zsyr2k min_size=77
zsyr2k cpu call=6.199 gflop=2451 a_mb=185.7 b_mb=0 c_mb=18.29 k1000=13.06 ramp=2.628
zsyr2k gpu call=33.52 gflop=50.69 a_mb=0 b_mb=0 c_mb=9.379 k1000=0 ramp=127.3
cher2k min_size=94
cher2k cpu call=0.8709 gflop=1008 a_mb=256.2 b_mb=0 c_mb=15.2 k1000=0 ramp=7.874
cher2k gpu call=38.19 gflop=0 a_mb=11.94 b_mb=0 c_mb=11.34 k1000=0.9279 ramp=112.2
zher2k min_size=77
zher2k cpu call=10.32 gflop=2367 a_mb=143.2 b_mb=0 c_mb=15.18 k1000=21.53 ramp=14.25
zher2k gpu call=50.33 gflop=98.94 a_mb=0 b_mb=0 c_mb=11.73 k1000=0 ramp=115
strmm  min_size=265
strmm  cpu call=6.046 gflop=1473 a_mb=147.5 b_mb=0 c_mb=0 k1000=1.666 ramp=35.53
strmm  gpu call=111.5 gflop=0 a_mb=26.78 b_mb=0 c_mb=38.57 k1000=15.17 ramp=62.13
dtrmm  min_size=197
dtrmm  cpu call=13.47 gflop=3211 a_mb=95.51 b_mb=0 c_mb=0 k1000=0 ramp=16.76
dtrmm  gpu call=86.82 gflop=71.11 a_mb=15.52 b_mb=0 c_mb=23.58 k1000=0 ramp=124.5
ctrmm  min_size=137
ctrmm  cpu call=0 gflop=2162 a_mb=51.3 b_mb=0 c_mb=48.16 k1000=185.6 ramp=0
ctrmm  gpu call=33.42 gflop=9.177 a_mb=2.388 b_mb=0 c_mb=0 k1000=49.31 ramp=167.4
ztrmm  min_size=106
ztrmm  cpu call=0 gflop=3238 a_mb=110 b_mb=0 c_mb=41.51 k1000=6.639 ramp=34.61
ztrmm  gpu call=71.39 gflop=0 a_mb=13.73 b_mb=0 c_mb=15.36 k1000=0 ramp=149.9
strsm  min_size=193
strsm  cpu call=0 gflop=2277 a_mb=121.1 b_mb=0 c_mb=120.4 k1000=65.66 ramp=78.57
strsm  gpu call=42.71 gflop=14.41 a_mb=0 b_mb=0 c_mb=0 k1000=62.24 ramp=184.6
dtrsm  min_size=144
dtrsm  cpu call=0 gflop=6053 a_mb=70.63 b_mb=0 c_mb=98.52 k1000=220.6 ramp=0
dtrsm  gpu call=46.01 gflop=0 a_mb=0 b_mb=0 c_mb=21.43 k1000=150.4 ramp=130
ctrsm  min_size=147
ctrsm  cpu call=0 gflop=2210 a_mb=73.08 b_mb=0 c_mb=110.3 k1000=190.5 ramp=39.25
ctrsm  gpu call=36.58 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=309.7 ramp=204.1
ztrsm  min_size=147
ztrsm  cpu call=0 gflop=2504 a_mb=114.9 b_mb=0 c_mb=120.1 k1000=190.1 ramp=0
ztrsm  gpu call=17.59 gflop=4.499 a_mb=0 b_mb=0 c_mb=14.08 k1000=187.6 ramp=177.2
sgetrf min_size=544
sgetrf cpu call=0 gflop=1730 a_mb=644.5 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=2151 ramp=0
dgetrf min_size=384
dgetrf cpu call=0 gflop=3288 a_mb=857.7 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.17 a_mb=62.5 b_mb=0 c_mb=0 k1000=2550 ramp=0
cgetrf min_size=272
cgetrf cpu call=0 gflop=1653 a_mb=655.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.92 a_mb=62.5 b_mb=0 c_mb=0 k1000=2348 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=3327 a_mb=412.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.23 a_mb=62.5 b_mb=0 c_mb=0 k1000=2981 ramp=0
sgetrs min_size=768
sgetrs cpu call=0 gflop=1730 a_mb=0 b_mb=725.5 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1158 ramp=0
dgetrs min_size=544
dgetrs cpu call=0 gflop=3288 a_mb=0 b_mb=624.9 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.17 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1552 ramp=0
cgetrs min_size=408
cgetrs cpu call=0 gflop=550.5 a_mb=0 b_mb=252.1 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.92 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=2856 ramp=0
zgetrs min_size=272
zgetrs cpu call=0 gflop=3327 a_mb=0 b_mb=205 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.23 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1884 ramp=0
sgesv  min_size=609
sgesv  cpu call=0 gflop=1730 a_mb=1015 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3218 ramp=0
dgesv  min_size=609
dgesv  cpu call=0 gflop=3288 a_mb=873 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.17 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=3979 ramp=0
cgesv  min_size=456
cgesv  cpu call=0 gflop=550.5 a_mb=1661 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.92 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=7255 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=3327 a_mb=596.5 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.23 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4304 ramp=0
spotrf min_size=1088
spotrf cpu call=0 gflop=1730 a_mb=633.3 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=1102 ramp=0
dpotrf min_size=544
dpotrf cpu call=0 gflop=3288 a_mb=813.4 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.17 a_mb=62.5 b_mb=0 c_mb=0 k1000=1400 ramp=0
cpotrf min_size=408
cpotrf cpu call=0 gflop=550.5 a_mb=561.5 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.92 a_mb=62.5 b_mb=0 c_mb=0 k1000=3073 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=3327 a_mb=599 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.23 a_mb=62.5 b_mb=0 c_mb=0 k1000=1739 ramp=0
spotrs min_size=384
spotrs cpu call=0 gflop=1730 a_mb=0 b_mb=56.1 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=735.7 ramp=0
dpotrs min_size=544
dpotrs cpu call=0 gflop=3288 a_mb=0 b_mb=649.2 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.17 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1137 ramp=0
cpotrs min_size=576
cpotrs cpu call=0 gflop=550.5 a_mb=0 b_mb=208.8 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.92 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1954 ramp=0
zpotrs min_size=384
zpotrs cpu call=0 gflop=3327 a_mb=0 b_mb=155.2 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.23 a_mb=31.25 b_mb=62.5 c_mb=0 k1000=1342 ramp=0
sposv  min_size=925
sposv  cpu call=0 gflop=1730 a_mb=1354 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=1630 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=3288 a_mb=864.6 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.17 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2299 ramp=0
cposv  min_size=551
cposv  cpu call=0 gflop=550.5 a_mb=731.7 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.92 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=4397 ramp=0
zposv  min_size=462
zposv  cpu call=0 gflop=3327 a_mb=1249 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.23 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=2632 ramp=0
sgeqrf min_size=384
sgeqrf cpu call=0 gflop=1730 a_mb=3703 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=3774 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=3288 a_mb=2030 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.17 a_mb=62.5 b_mb=0 c_mb=0 k1000=3842 ramp=0
cgeqrf min_size=288
cgeqrf cpu call=0 gflop=550.5 a_mb=1877 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.92 a_mb=62.5 b_mb=0 c_mb=0 k1000=8429 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=3327 a_mb=3711 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.23 a_mb=62.5 b_mb=0 c_mb=0 k1000=4312 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1730 a_mb=3182 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=1849 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=3288 a_mb=2360 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.17 a_mb=62.5 b_mb=0 c_mb=0 k1000=1846 ramp=0
cungqr min_size=288
cungqr cpu call=0 gflop=550.5 a_mb=2456 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.92 a_mb=62.5 b_mb=0 c_mb=0 k1000=4508 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=3327 a_mb=3695 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.23 a_mb=62.5 b_mb=0 c_mb=0 k1000=2868 ramp=0
ssyev  min_size=384
ssyev  cpu call=0 gflop=5189 a_mb=14365 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=9536 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=9863 a_mb=11053 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.17 a_mb=62.5 b_mb=0 c_mb=0 k1000=9594 ramp=0
cheev  min_size=288
cheev  cpu call=0 gflop=1651 a_mb=11350 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.92 a_mb=62.5 b_mb=0 c_mb=0 k1000=16723 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=9982 a_mb=13970 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.23 a_mb=62.5 b_mb=0 c_mb=0 k1000=10331 ramp=0
ssyevd min_size=272
ssyevd cpu call=0 gflop=5189 a_mb=16679 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=0 c_mb=0 k1000=9772 ramp=0
dsyevd min_size=192
dsyevd cpu call=0 gflop=9863 a_mb=12907 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.17 a_mb=62.5 b_mb=0 c_mb=0 k1000=9048 ramp=0
cheevd min_size=288
cheevd cpu call=0 gflop=1651 a_mb=12377 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.92 a_mb=62.5 b_mb=0 c_mb=0 k1000=18607 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=9982 a_mb=17734 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.23 a_mb=62.5 b_mb=0 c_mb=0 k1000=11228 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=5189 a_mb=34962 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=11604 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=9863 a_mb=24453 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.17 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=11674 ramp=0
chegvd min_size=288
chegvd cpu call=0 gflop=1651 a_mb=17756 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.92 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=21660 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=9982 a_mb=28049 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.23 a_mb=62.5 b_mb=62.5 c_mb=0 k1000=13603 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=5189 a_mb=21373 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11118 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=9863 a_mb=13531 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.17 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=11565 ramp=0
chegvx min_size=288
chegvx cpu call=0 gflop=1651 a_mb=16121 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.92 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=22015 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=9982 a_mb=25533 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.23 a_mb=31.25 b_mb=62.5 c_mb=31.25 k1000=13931 ramp=0

[threads 16]
staging copy_threads=16 slot=2M depth=16 tile=2048 stores=cached
sgemm  min_size=125
sgemm  cpu call=10.74 gflop=1249 a_mb=0 b_mb=13.63 c_mb=11.17 k1000=38.79 ramp=27.03
sgemm  gpu call=73.9 gflop=3.559 a_mb=20.77 b_mb=22.2 c_mb=19.39 k1000=1.84 ramp=32.62
dgemm  min_size=130
dgemm  cpu call=26.15 gflop=2606 a_mb=0 b_mb=15.01 c_mb=2.511 k1000=67.23 ramp=0
dgemm  gpu call=41.14 gflop=16.6 a_mb=17.28 b_mb=18.54 c_mb=14.16 k1000=0 ramp=70.19
cgemm  min_size=54
cgemm  cpu call=3.708 gflop=1095 a_mb=0 b_mb=20.11 c_mb=0 k1000=71.61 ramp=26.51
cgemm  gpu call=36.89 gflop=17.08 a_mb=12.53 b_mb=12.65 c_mb=12.41 k1000=0 ramp=70.26
zgemm  min_size=77
zgemm  cpu call=22.13 gflop=2208 a_mb=1.91 b_mb=8.49 c_mb=5.467 k1000=134.8 ramp=0
zgemm  gpu call=50.46 gflop=6.822 a_mb=18.77 b_mb=21.75 c_mb=17.36 k1000=0 ramp=52.19
ssymm  min_size=226
ssymm  cpu call=6.753 gflop=1478 a_mb=14.93 b_mb=0 c_mb=0 k1000=68.99 ramp=27.63
ssymm  gpu call=44.89 gflop=30.97 a_mb=19.62 b_mb=5.511 c_mb=0 k1000=34.73 ramp=80.6
dsymm  min_size=226
dsymm  cpu call=19.74 gflop=2686 a_mb=34.2 b_mb=0 c_mb=0 k1000=0 ramp=7.911
dsymm  gpu call=20.45 gflop=62.62 a_mb=16.84 b_mb=10.66 c_mb=0 k1000=56.08 ramp=101.4
csymm  min_size=166
csymm  cpu call=3.024 gflop=1164 a_mb=4.561 b_mb=14.38 c_mb=0 k1000=101.8 ramp=19.56
csymm  gpu call=41.72 gflop=21.55 a_mb=15.49 b_mb=4.676 c_mb=0 k1000=47.42 ramp=85.32
zsymm  min_size=125
zsymm  cpu call=20.21 gflop=2372 a_mb=7.567 b_mb=0 c_mb=0 k1000=124.4 ramp=0
zsymm  gpu call=25.26 gflop=52.04 a_mb=18.71 b_mb=1.531 c_mb=0 k1000=45.74 ramp=105.4
chemm  min_size=151
chemm  cpu call=6.965 gflop=1296 a_mb=16.64 b_mb=11.26 c_mb=0 k1000=108.9 ramp=7.789
chemm  gpu call=46.51 gflop=5.968 a_mb=20.69 b_mb=20.85 c_mb=0 k1000=53.6 ramp=73.81
zhemm  min_size=107
zhemm  cpu call=18.94 gflop=2393 a_mb=11.93 b_mb=6.317 c_mb=0 k1000=120.5 ramp=0
zhemm  gpu call=36.31 gflop=34.45 a_mb=20.15 b_mb=14.31 c_mb=0 k1000=105.2 ramp=78.88
ssyrk  min_size=131
ssyrk  cpu call=16 gflop=631.6 a_mb=216.2 b_mb=0 c_mb=7.624 k1000=10.81 ramp=33.99
ssyrk  gpu call=41.55 gflop=22.07 a_mb=2.102 b_mb=0 c_mb=15.84 k1000=11.31 ramp=79.41
dsyrk  min_size=112
dsyrk  cpu call=24.04 gflop=1231 a_mb=245.3 b_mb=0 c_mb=9.633 k1000=0 ramp=14.35
dsyrk  gpu call=37.37 gflop=36.1 a_mb=14.94 b_mb=0 c_mb=14.02 k1000=0 ramp=78.5
csyrk  min_size=68
csyrk  cpu call=23.3 gflop=442.6 a_mb=287 b_mb=0 c_mb=18.45 k1000=14.73 ramp=0
csyrk  gpu call=34.99 gflop=0 a_mb=17.11 b_mb=0 c_mb=15.46 k1000=1.539 ramp=81.38
zsyrk  min_size=70
zsyrk  cpu call=54.06 gflop=1254 a_mb=215.7 b_mb=0 c_mb=9.805 k1000=8.516 ramp=0
zsyrk  gpu call=34.63 gflop=60.29 a_mb=6.693 b_mb=0 c_mb=15.28 k1000=0 ramp=84.51
cherk  min_size=64
cherk  cpu call=23.39 gflop=486.9 a_mb=290 b_mb=0 c_mb=14.01 k1000=0 ramp=5.416
cherk  gpu call=34.71 gflop=10.65 a_mb=7.452 b_mb=0 c_mb=14.9 k1000=5.259 ramp=86.52
zherk  min_size=66
zherk  cpu call=43.64 gflop=1153 a_mb=208.4 b_mb=0 c_mb=11.67 k1000=0 ramp=3.182
zherk  gpu call=34.58 gflop=36.65 a_mb=9.002 b_mb=0 c_mb=15.13 k1000=0 ramp=82.04
ssyr2k min_size=124
ssyr2k cpu call=0 gflop=777.3 a_mb=395.7 b_mb=0 c_mb=4.762 k1000=0 ramp=25.59
ssyr2k gpu call=47.48 gflop=38.77 a_mb=2.624 b_mb=0 c_mb=13.08 k1000=2.776 ramp=89.18
dsyr2k min_size=100
dsyr2k cpu call=0 gflop=1409 a_mb=348.3 b_mb=0 c_mb=5.709 k1000=22.04 ramp=0
dsyr2k gpu call=35.56 gflop=51.06 a_mb=3.61 b_mb=0 c_mb=12.28 k1000=0 ramp=119.4
csyr2k min_size=75
csyr2k cpu call=10.13 gflop=829.3 a_mb=247.3 b_mb=0 c_mb=7.13 k1000=9.438 ramp=0
csyr2k gpu call=49.99 gflop=0 a_mb=25.09 b_mb=0 c_mb=19.95 k1000=0 ramp=79.62
zsyr2k min_size=55
zsyr2k cpu call=0 gflop=1825 a_mb=169.3 b_mb=0 c_mb=3.852 k1000=40.57 ramp=19.77
zsyr2k gpu call=25.43 gflop=84.37 a_mb=0 b_mb=0 c_mb=11.78 k1000=0 ramp=118.6
cher2k min_size=56
cher2k cpu call=0 gflop=759.9 a_mb=273.8 b_mb=0 c_mb=9.665 k1000=21.92 ramp=8.08
cher2k gpu call=53.26 gflop=8.215 a_mb=29.58 b_mb=0 c_mb=18.89 k1000=0 ramp=69.19
zher2k min_size=78
zher2k cpu call=13.16 gflop=1468 a_mb=234.7 b_mb=0 c_mb=12.94 k1000=11.14 ramp=0
zher2k gpu call=32.13 gflop=37.86 a_mb=12.31 b_mb=0 c_mb=14.01 k1000=0 ramp=106
strmm  min_size=188
strmm  cpu call=0.2453 gflop=940.5 a_mb=212.4 b_mb=0 c_mb=0 k1000=34.53 ramp=20.37
strmm  gpu call=77.46 gflop=0 a_mb=21.23 b_mb=0 c_mb=35.15 k1000=52.65 ramp=58.9
dtrmm  min_size=198
dtrmm  cpu call=0 gflop=2063 a_mb=154.6 b_mb=0 c_mb=15.24 k1000=67.47 ramp=0
dtrmm  gpu call=54.54 gflop=27.3 a_mb=13.88 b_mb=0 c_mb=21.59 k1000=0 ramp=129.9
ctrmm  min_size=116
ctrmm  cpu call=0 gflop=1011 a_mb=133.9 b_mb=0 c_mb=43.06 k1000=184.6 ramp=0
ctrmm  gpu call=54.16 gflop=29.46 a_mb=14.51 b_mb=0 c_mb=12.27 k1000=0.5035 ramp=116.7
ztrmm  min_size=89
ztrmm  cpu call=0 gflop=2339 a_mb=108.4 b_mb=0 c_mb=26.97 k1000=211.5 ramp=0
ztrmm  gpu call=73.33 gflop=2.777 a_mb=24.03 b_mb=0 c_mb=30.25 k1000=31 ramp=91.15
strsm  min_size=168
strsm  cpu call=27.18 gflop=1137 a_mb=167.2 b_mb=0 c_mb=106.4 k1000=130.5 ramp=0
strsm  gpu call=40 gflop=0 a_mb=6.716 b_mb=0 c_mb=17.8 k1000=143.6 ramp=118.1
dtrsm  min_size=160
dtrsm  cpu call=0 gflop=3661 a_mb=150.8 b_mb=0 c_mb=21.82 k1000=44.37 ramp=56.87
dtrsm  gpu call=38.37 gflop=11.54 a_mb=5.934 b_mb=0 c_mb=25.87 k1000=167.1 ramp=104.2
ctrsm  min_size=169
ctrsm  cpu call=0 gflop=1008 a_mb=136.7 b_mb=0 c_mb=123.6 k1000=235.3 ramp=0
ctrsm  gpu call=57.12 gflop=0.09329 a_mb=0.6255 b_mb=0 c_mb=25.27 k1000=318.8 ramp=119.2
ztrsm  min_size=144
ztrsm  cpu call=0.8014 gflop=1876 a_mb=123.3 b_mb=0 c_mb=59.31 k1000=225.9 ramp=5.8
ztrsm  gpu call=35.89 gflop=20.91 a_mb=12.32 b_mb=0 c_mb=22.21 k1000=262.4 ramp=108.5
dspmv  min_size=204
dspmv  cpu call=0 gflop=175246 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dspmv  gpu call=0 gflop=82607 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  min_size=162
scopy  cpu call=0 gflop=840111 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
scopy  gpu call=0 gflop=185938 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  min_size=81
dcopy  cpu call=0 gflop=1901605 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dcopy  gpu call=0 gflop=402251 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  min_size=81
ccopy  cpu call=0 gflop=786776 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
ccopy  gpu call=0 gflop=167575 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  min_size=102
zcopy  cpu call=0 gflop=1761369 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zcopy  gpu call=0 gflop=382892 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  min_size=162
sswap  cpu call=0 gflop=879496 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sswap  gpu call=0 gflop=277561 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  min_size=128
dswap  cpu call=0 gflop=2004193 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dswap  gpu call=0 gflop=739006 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  min_size=128
cswap  cpu call=0 gflop=860939 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
cswap  gpu call=0 gflop=253718 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  min_size=102
zswap  cpu call=0 gflop=1842952 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zswap  gpu call=0 gflop=588752 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  min_size=102
srotm  cpu call=0 gflop=231027 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
srotm  gpu call=0 gflop=60970 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  min_size=81
drotm  cpu call=0 gflop=443966 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
drotm  gpu call=0 gflop=108589 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  min_size=128
dnrm2  cpu call=0 gflop=1003426 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
dnrm2  gpu call=0 gflop=172381 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax min_size=204
idamax cpu call=0 gflop=1628495 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
idamax gpu call=0 gflop=273194 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax min_size=162
izamax cpu call=0 gflop=1445920 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
izamax gpu call=0 gflop=293603 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf min_size=272
sgetrf cpu call=0 gflop=1266 a_mb=1640 b_mb=0 c_mb=0 k1000=0 ramp=0
sgetrf gpu call=0 gflop=39.49 a_mb=52.4 b_mb=0 c_mb=0 k1000=2109 ramp=0
dgetrf min_size=192
dgetrf cpu call=0 gflop=2625 a_mb=1040 b_mb=0 c_mb=0 k1000=0 ramp=0
dgetrf gpu call=0 gflop=33.17 a_mb=52.4 b_mb=0 c_mb=0 k1000=2481 ramp=0
cgetrf min_size=192
cgetrf cpu call=0 gflop=1101 a_mb=1039 b_mb=0 c_mb=0 k1000=0 ramp=0
cgetrf gpu call=0 gflop=37.92 a_mb=52.4 b_mb=0 c_mb=0 k1000=2384 ramp=0
zgetrf min_size=192
zgetrf cpu call=0 gflop=2217 a_mb=665.4 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrf gpu call=0 gflop=34.23 a_mb=52.4 b_mb=0 c_mb=0 k1000=2911 ramp=0
sgetrs min_size=768
sgetrs cpu call=0 gflop=1266 a_mb=0 b_mb=254.4 c_mb=0 k1000=0 ramp=0
sgetrs gpu call=0 gflop=39.49 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=1162 ramp=0
dgetrs min_size=768
dgetrs cpu call=0 gflop=2625 a_mb=0 b_mb=200.1 c_mb=0 k1000=0 ramp=0
dgetrs gpu call=0 gflop=33.17 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=1329 ramp=0
cgetrs min_size=272
cgetrs cpu call=0 gflop=1101 a_mb=0 b_mb=504.2 c_mb=0 k1000=0 ramp=0
cgetrs gpu call=0 gflop=37.92 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=1428 ramp=0
zgetrs min_size=384
zgetrs cpu call=0 gflop=2037 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0
zgetrs gpu call=0 gflop=34.23 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=1562 ramp=0
sgesv  min_size=604
sgesv  cpu call=0 gflop=1266 a_mb=1034 b_mb=0 c_mb=0 k1000=0 ramp=0
sgesv  gpu call=0 gflop=39.49 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=3030 ramp=0
dgesv  min_size=304
dgesv  cpu call=0 gflop=2625 a_mb=1202 b_mb=0 c_mb=0 k1000=0 ramp=0
dgesv  gpu call=0 gflop=33.17 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=3597 ramp=0
cgesv  min_size=304
cgesv  cpu call=0 gflop=1101 a_mb=3323 b_mb=0 c_mb=0 k1000=0 ramp=0
cgesv  gpu call=0 gflop=37.92 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=3627 ramp=0
zgesv  min_size=304
zgesv  cpu call=0 gflop=2217 a_mb=731.3 b_mb=0 c_mb=0 k1000=0 ramp=0
zgesv  gpu call=0 gflop=34.23 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=4224 ramp=0
spotrf min_size=768
spotrf cpu call=0 gflop=1266 a_mb=726.3 b_mb=0 c_mb=0 k1000=0 ramp=0
spotrf gpu call=0 gflop=39.49 a_mb=52.4 b_mb=0 c_mb=0 k1000=1109 ramp=0
dpotrf min_size=768
dpotrf cpu call=0 gflop=2625 a_mb=612.5 b_mb=0 c_mb=0 k1000=0 ramp=0
dpotrf gpu call=0 gflop=33.17 a_mb=52.4 b_mb=0 c_mb=0 k1000=1186 ramp=0
cpotrf min_size=272
cpotrf cpu call=0 gflop=1101 a_mb=1123 b_mb=0 c_mb=0 k1000=0 ramp=0
cpotrf gpu call=0 gflop=37.92 a_mb=52.4 b_mb=0 c_mb=0 k1000=1537 ramp=0
zpotrf min_size=272
zpotrf cpu call=0 gflop=2217 a_mb=315 b_mb=0 c_mb=0 k1000=0 ramp=0
zpotrf gpu call=0 gflop=34.23 a_mb=52.4 b_mb=0 c_mb=0 k1000=1670 ramp=0
spotrs min_size=544
spotrs cpu call=0 gflop=1266 a_mb=0 b_mb=423.7 c_mb=0 k1000=0 ramp=0
spotrs gpu call=0 gflop=39.49 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=836.8 ramp=0
dpotrs min_size=544
dpotrs cpu call=0 gflop=2625 a_mb=0 b_mb=104.7 c_mb=0 k1000=0 ramp=0
dpotrs gpu call=0 gflop=33.17 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=928.4 ramp=0
cpotrs min_size=384
cpotrs cpu call=0 gflop=1101 a_mb=0 b_mb=417.7 c_mb=0 k1000=0 ramp=0
cpotrs gpu call=0 gflop=37.92 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=977 ramp=0
zpotrs min_size=384
zpotrs cpu call=0 gflop=2217 a_mb=0 b_mb=55.16 c_mb=0 k1000=0 ramp=0
zpotrs gpu call=0 gflop=34.23 a_mb=26.2 b_mb=52.4 c_mb=0 k1000=1214 ramp=0
sposv  min_size=925
sposv  cpu call=0 gflop=1266 a_mb=1071 b_mb=0 c_mb=0 k1000=0 ramp=0
sposv  gpu call=0 gflop=39.49 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=1549 ramp=0
dposv  min_size=925
dposv  cpu call=0 gflop=2625 a_mb=700.2 b_mb=0 c_mb=0 k1000=0 ramp=0
dposv  gpu call=0 gflop=33.17 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=1824 ramp=0
cposv  min_size=367
cposv  cpu call=0 gflop=1101 a_mb=1463 b_mb=0 c_mb=0 k1000=0 ramp=0
cposv  gpu call=0 gflop=37.92 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=2198 ramp=0
zposv  min_size=367
zposv  cpu call=0 gflop=2217 a_mb=618.2 b_mb=0 c_mb=0 k1000=0 ramp=0
zposv  gpu call=0 gflop=34.23 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=2636 ramp=0
sgeqrf min_size=192
sgeqrf cpu call=0 gflop=1266 a_mb=3750 b_mb=0 c_mb=0 k1000=0 ramp=0
sgeqrf gpu call=0 gflop=39.49 a_mb=52.4 b_mb=0 c_mb=0 k1000=3552 ramp=0
dgeqrf min_size=192
dgeqrf cpu call=0 gflop=2625 a_mb=2437 b_mb=0 c_mb=0 k1000=0 ramp=0
dgeqrf gpu call=0 gflop=33.17 a_mb=52.4 b_mb=0 c_mb=0 k1000=3983 ramp=0
cgeqrf min_size=192
cgeqrf cpu call=0 gflop=1101 a_mb=3754 b_mb=0 c_mb=0 k1000=0 ramp=0
cgeqrf gpu call=0 gflop=37.92 a_mb=52.4 b_mb=0 c_mb=0 k1000=4214 ramp=0
zgeqrf min_size=192
zgeqrf cpu call=0 gflop=2217 a_mb=3277 b_mb=0 c_mb=0 k1000=0 ramp=0
zgeqrf gpu call=0 gflop=34.23 a_mb=52.4 b_mb=0 c_mb=0 k1000=4121 ramp=0
sorgqr min_size=192
sorgqr cpu call=0 gflop=1266 a_mb=3946 b_mb=0 c_mb=0 k1000=0 ramp=0
sorgqr gpu call=0 gflop=39.49 a_mb=52.4 b_mb=0 c_mb=0 k1000=1969 ramp=0
dorgqr min_size=192
dorgqr cpu call=0 gflop=2625 a_mb=2100 b_mb=0 c_mb=0 k1000=0 ramp=0
dorgqr gpu call=0 gflop=33.17 a_mb=52.4 b_mb=0 c_mb=0 k1000=1768 ramp=0
cungqr min_size=192
cungqr cpu call=0 gflop=1101 a_mb=4911 b_mb=0 c_mb=0 k1000=0 ramp=0
cungqr gpu call=0 gflop=37.92 a_mb=52.4 b_mb=0 c_mb=0 k1000=2254 ramp=0
zungqr min_size=192
zungqr cpu call=0 gflop=2217 a_mb=3600 b_mb=0 c_mb=0 k1000=0 ramp=0
zungqr gpu call=0 gflop=34.23 a_mb=52.4 b_mb=0 c_mb=0 k1000=2729 ramp=0
ssyev  min_size=272
ssyev  cpu call=0 gflop=3797 a_mb=20848 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyev  gpu call=0 gflop=39.49 a_mb=52.4 b_mb=0 c_mb=0 k1000=9628 ramp=0
dsyev  min_size=192
dsyev  cpu call=0 gflop=7876 a_mb=13878 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyev  gpu call=0 gflop=33.17 a_mb=52.4 b_mb=0 c_mb=0 k1000=9100 ramp=0
cheev  min_size=192
cheev  cpu call=0 gflop=3303 a_mb=22700 b_mb=0 c_mb=0 k1000=0 ramp=0
cheev  gpu call=0 gflop=37.92 a_mb=52.4 b_mb=0 c_mb=0 k1000=8361 ramp=0
zheev  min_size=192
zheev  cpu call=0 gflop=6650 a_mb=14259 b_mb=0 c_mb=0 k1000=0 ramp=0
zheev  gpu call=0 gflop=34.23 a_mb=52.4 b_mb=0 c_mb=0 k1000=9713 ramp=0
ssyevd min_size=192
ssyevd cpu call=0 gflop=3797 a_mb=20614 b_mb=0 c_mb=0 k1000=0 ramp=0
ssyevd gpu call=0 gflop=39.49 a_mb=52.4 b_mb=0 c_mb=0 k1000=9698 ramp=0
dsyevd min_size=272
dsyevd cpu call=0 gflop=7876 a_mb=13153 b_mb=0 c_mb=0 k1000=0 ramp=0
dsyevd gpu call=0 gflop=33.17 a_mb=52.4 b_mb=0 c_mb=0 k1000=10059 ramp=0
cheevd min_size=192
cheevd cpu call=0 gflop=3303 a_mb=24754 b_mb=0 c_mb=0 k1000=0 ramp=0
cheevd gpu call=0 gflop=37.92 a_mb=52.4 b_mb=0 c_mb=0 k1000=9303 ramp=0
zheevd min_size=192
zheevd cpu call=0 gflop=6650 a_mb=15351 b_mb=0 c_mb=0 k1000=0 ramp=0
zheevd gpu call=0 gflop=34.23 a_mb=52.4 b_mb=0 c_mb=0 k1000=10865 ramp=0
ssygvd min_size=192
ssygvd cpu call=0 gflop=3797 a_mb=39613 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvd gpu call=0 gflop=39.49 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=11080 ramp=0
dsygvd min_size=192
dsygvd cpu call=0 gflop=7876 a_mb=25625 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvd gpu call=0 gflop=33.17 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=12343 ramp=0
chegvd min_size=192
chegvd cpu call=0 gflop=3303 a_mb=35513 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvd gpu call=0 gflop=37.92 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=10830 ramp=0
zhegvd min_size=192
zhegvd cpu call=0 gflop=6650 a_mb=28454 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvd gpu call=0 gflop=34.23 a_mb=52.4 b_mb=52.4 c_mb=0 k1000=14129 ramp=0
ssygvx min_size=192
ssygvx cpu call=0 gflop=3797 a_mb=27021 b_mb=0 c_mb=0 k1000=0 ramp=0
ssygvx gpu call=0 gflop=39.49 a_mb=26.2 b_mb=52.4 c_mb=26.2 k1000=11067 ramp=0
dsygvx min_size=192
dsygvx cpu call=0 gflop=7876 a_mb=16369 b_mb=0 c_mb=0 k1000=0 ramp=0
dsygvx gpu call=0 gflop=33.17 a_mb=26.2 b_mb=52.4 c_mb=26.2 k1000=11204 ramp=0
chegvx min_size=192
chegvx cpu call=0 gflop=3303 a_mb=32242 b_mb=0 c_mb=0 k1000=0 ramp=0
chegvx gpu call=0 gflop=37.92 a_mb=26.2 b_mb=52.4 c_mb=26.2 k1000=11008 ramp=0
zhegvx min_size=192
zhegvx cpu call=0 gflop=6650 a_mb=17200 b_mb=0 c_mb=0 k1000=0 ramp=0
zhegvx gpu call=0 gflop=34.23 a_mb=26.2 b_mb=52.4 c_mb=26.2 k1000=13485 ramp=0

[kernels]
sgemm min_m=385 max_m=768 min_n=3073 min_k=769 use=s_split_tf32
sgemm min_m=769 max_m=1536 min_n=1537 min_k=385 use=s_split_tf32
sgemm min_m=3073 min_n=385 max_n=768 min_k=769 use=s_split_tf32
sgemm min_m=1537 min_n=769 max_n=1536 min_k=385 use=s_split_tf32
sgemm min_m=12289 min_n=12289 min_k=17 max_k=160 use=s_split_tf32
sgemm min_m=1537 min_n=1537 min_k=161 use=s_split_tf32
sgemm max_m=16 max_n=12288 max_k=1536 unaligned=16 use=s_16x16_element
sgemm max_m=16 max_n=32 min_k=1537 unaligned=16 use=s_16x16_element
sgemm max_m=16 min_n=33 max_n=1536 min_k=1537 unaligned=16 use=s_16x64_element
sgemm min_m=17 max_m=3072 max_n=16 max_k=12288 unaligned=16 use=s_16x16_element
sgemm min_m=17 max_m=3072 max_n=16 min_k=12289 unaligned=16 use=s_64x16_element
sgemm min_m=3073 max_n=16 unaligned=16 use=s_64x16_element
sgemm min_m=17 max_m=1536 min_n=17 max_n=160 max_k=384 unaligned=16 use=s_16x16_element
sgemm min_m=1537 max_m=12288 min_n=17 max_n=160 max_k=64 unaligned=16 use=s_32x32_element
sgemm min_m=12289 min_n=33 max_n=160 min_k=17 max_k=384 unaligned=16 use=s_128x64_element
sgemm min_m=17 max_m=64 min_n=17 max_n=160 min_k=385 max_k=12288 unaligned=16 use=s_16x64_element
sgemm min_m=65 min_n=17 max_n=32 min_k=385 max_k=3072 unaligned=16 use=s_32x32_element
sgemm min_m=17 max_m=384 min_n=161 max_n=768 max_k=768 unaligned=16 use=s_16x16_element
sgemm min_m=17 max_m=384 min_n=769 max_n=12288 max_k=160 unaligned=16 use=s_32x32_element
sgemm min_m=385 min_n=161 max_n=1536 max_k=64 unaligned=16 use=s_64x64_element
sgemm min_m=1537 min_n=1537 min_k=65 max_k=3072 unaligned=16 use=s_64x64_element
sgemm max_m=3072 max_n=160 max_k=384 aligned=16 use=s_16x16_element
sgemm max_m=3072 max_n=160 min_k=385 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=3073 max_n=160 max_k=3072 aligned=16 use=s_128x64_full
sgemm min_m=3073 max_n=160 max_k=3072 aligned=16 use=s_128x16
sgemm max_m=64 max_n=16 min_k=3073 aligned=16 use=s_16x16
sgemm min_m=65 max_n=16 min_k=3073 aligned=16 use=s_128x16
sgemm min_n=17 max_n=160 min_k=3073 aligned=16 use=s_128x64_full
sgemm min_n=17 max_n=160 min_k=3073 aligned=16 use=s_32x32
sgemm max_m=16 min_n=161 max_n=12288 max_k=768 aligned=16 use=s_16x16_element
sgemm max_m=16 min_n=161 max_n=12288 min_k=769 aligned=16 use=s_16x128
sgemm min_m=17 max_m=160 min_n=161 max_n=12288 aligned=16 use=s_32x32
sgemm min_m=161 max_m=384 min_n=161 max_n=3072 max_k=3072 aligned=16 use=s_32x32
sgemm min_m=161 max_m=384 min_n=161 max_n=12288 min_k=3073 aligned=16 use=s_64x64
sgemm max_m=32 min_n=12289 aligned=16 use=s_16x128
sgemm min_m=33 max_m=384 min_n=12289 min_k=161 aligned=16 use=s_64x64
sgemm min_m=385 max_m=1536 min_n=161 max_n=768 max_k=1536 aligned=16 use=s_32x32
sgemm min_m=385 max_m=1536 min_n=769 aligned=16 use=s_64x64
sgemm min_m=1537 min_n=161 aligned=16 use=s_64x64
dgemm max_m=1536 max_n=160 max_k=384 unaligned=16 use=d_16x16_element
dgemm max_m=1536 max_n=160 max_k=384 aligned=16 use=d_16x16
dgemm min_m=1537 max_m=12288 max_n=64 max_k=64 use=d_64x16_element
dgemm min_m=1537 max_m=12288 min_n=17 max_n=160 min_k=65 max_k=384 use=d_64x32
dgemm max_m=160 max_n=160 min_k=385 max_k=12288 unaligned=16 use=d_32x32_element
dgemm max_m=160 max_n=160 min_k=385 max_k=12288 aligned=16 use=d_16x16
dgemm max_m=16 max_n=32 min_k=12289 use=d_16x16_element
dgemm min_m=161 max_m=3072 max_n=16 min_k=385 max_k=12288 use=d_64x16_element
dgemm min_m=12289 max_n=32 max_k=32 use=d_128x16
dgemm min_m=12289 max_n=32 max_k=32 use=d_64x16_element
dgemm max_m=64 min_n=161 max_n=3072 max_k=160 unaligned=16 use=d_16x16_element
dgemm min_m=65 max_m=160 min_n=161 max_n=3072 max_k=160 unaligned=16 use=d_16x64_element
dgemm max_m=160 min_n=161 max_n=3072 max_k=160 aligned=16 use=d_16x16
dgemm max_m=64 min_n=161 max_n=768 min_k=161 max_k=768 use=d_16x16_element
dgemm min_m=161 max_m=1536 min_n=161 max_n=768 max_k=160 use=d_32x32_element
dgemm max_m=16 min_n=3073 max_k=384 unaligned=16 use=d_16x64_element
dgemm min_m=17 max_m=32 min_n=3073 max_k=384 unaligned=16 use=d_32x32_element
dgemm max_m=32 min_n=3073 max_k=160 aligned=16 use=d_16x64
dgemm min_m=33 max_m=1536 min_n=12289 max_k=64 unaligned=16 use=d_64x64_element
dgemm min_m=65 max_m=1536 min_n=3073 max_k=64 aligned=16 use=d_64x64
dgemm max_m=16 min_n=161 max_n=1536 min_k=769 use=d_16x64
dgemm min_m=65 max_m=160 min_n=769 max_n=12288 min_k=3073 use=d_128x128_fixed_grid
dgemm min_m=1537 min_n=3073 max_k=12288 unaligned=16 use=d_128x64_element
dgemm min_m=1537 min_n=161 max_k=64 aligned=16 use=d_64x64
cgemm min_m=161 max_m=384 min_n=3073 min_k=385 use=c_split_tf32
cgemm min_m=385 max_m=768 min_n=1537 min_k=161 use=c_split_tf32
cgemm min_m=769 min_n=385 max_n=1536 min_k=161 use=c_split_tf32
cgemm min_m=1537 max_m=12288 min_n=12289 min_k=17 max_k=64 use=c_split_tf32
cgemm min_m=769 max_m=12288 min_n=1537 min_k=65 use=c_split_tf32
cgemm min_m=12289 min_n=1537 use=c_split_tf32
cgemm max_m=160 max_n=16 unaligned=16 use=c_16x16_element
cgemm max_m=160 min_n=17 max_n=1536 max_k=768 unaligned=16 use=c_16x16_element
cgemm max_m=160 min_n=1537 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cgemm max_m=16 min_n=12289 max_k=768 unaligned=16 use=c_16x64_element
cgemm max_m=64 min_n=17 max_n=32 min_k=769 max_k=12288 unaligned=16 use=c_16x16_element
cgemm max_m=64 min_n=33 min_k=769 unaligned=16 use=c_16x64_element
cgemm min_m=65 max_m=160 min_n=17 max_n=384 min_k=769 unaligned=16 use=c_32x32_element
cgemm min_m=161 max_m=3072 max_n=160 max_k=384 unaligned=16 use=c_16x16_element
cgemm min_m=161 max_m=3072 max_n=32 min_k=385 unaligned=16 use=c_64x16_element
cgemm min_m=3073 max_n=160 unaligned=16 use=c_64x16_element
cgemm min_m=161 max_m=768 min_n=161 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cgemm min_m=769 min_n=769 min_k=161 max_k=12288 unaligned=16 use=c_32x32_element
cgemm max_m=3072 max_n=64 aligned=16 use=c_16x16
cgemm min_m=3073 max_n=64 aligned=16 use=c_64x16
cgemm max_m=768 min_n=65 max_n=384 max_k=1536 aligned=16 use=c_16x16
cgemm min_m=769 min_n=65 max_n=384 max_k=64 aligned=16 use=c_64x16
cgemm min_m=769 min_n=65 max_n=384 min_k=65 max_k=1536 aligned=16 use=c_32x32
cgemm max_m=160 min_n=385 max_n=3072 max_k=1536 aligned=16 use=c_16x16
cgemm min_m=161 max_m=3072 min_n=385 max_n=3072 max_k=1536 aligned=16 use=c_32x32
cgemm max_m=3072 min_n=3073 max_k=160 aligned=16 use=c_16x64
cgemm max_m=64 min_n=3073 min_k=161 max_k=1536 aligned=16 use=c_16x64_element
cgemm min_m=65 max_m=3072 min_n=3073 min_k=161 max_k=1536 aligned=16 use=c_32x32
cgemm min_m=3073 min_n=385 max_k=1536 aligned=16 use=c_64x32
cgemm max_m=64 min_n=65 min_k=1537 aligned=16 use=c_16x64_element
cgemm min_m=65 min_n=65 min_k=1537 aligned=16 use=c_32x32
zgemm min_m=1537 min_n=769 max_n=3072 min_k=161 max_k=1536 use=z_64x32_3m
zgemm min_m=769 min_n=3073 min_k=161 max_k=12288 use=z_64x32_3m
zgemm max_m=768 max_n=160 max_k=768 use=z_16x16
zgemm max_m=384 max_n=160 min_k=769 max_k=12288 unaligned=32 use=z_32x32
zgemm max_m=64 max_n=64 min_k=769 max_k=12288 aligned=32 use=z_16x16
zgemm min_m=769 max_m=3072 max_n=64 max_k=160 use=z_16x16
zgemm min_m=769 max_m=3072 min_n=65 max_n=160 max_k=160 use=z_64x16
zgemm min_m=3073 max_m=12288 max_n=64 max_k=64 unaligned=32 use=z_32x32
zgemm min_m=3073 max_m=12288 max_n=64 max_k=160 aligned=32 use=z_64x16
zgemm min_m=12289 max_n=16 max_k=768 use=z_64x16
zgemm min_m=12289 min_n=17 max_n=160 max_k=384 use=z_64x32
zgemm max_m=160 min_n=161 max_n=768 max_k=384 use=z_16x16
zgemm max_m=16 min_n=161 max_n=768 min_k=385 max_k=12288 use=z_16x64
zgemm max_m=16 min_n=769 max_k=768 use=z_16x64
zgemm min_m=17 max_m=160 min_n=769 max_n=12288 max_k=64 use=z_16x64
zgemm min_m=17 max_m=32 min_n=12289 max_k=768 use=z_32x32
zgemm min_m=33 max_m=160 min_n=12289 max_k=160 use=z_64x32
zgemm min_m=161 max_m=1536 min_n=161 max_n=1536 max_k=64 use=z_32x32
zgemm min_m=1537 min_n=161 max_n=1536 max_k=160 use=z_64x32
zgemm min_m=161 max_m=12288 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_64x32
zgemm min_m=12289 min_n=1537 max_k=160 use=z_general
zgemm min_m=769 min_n=1537 min_k=161 max_k=1536 unaligned=32 use=z_64x64
ssymm max_m=32 max_n=12288 use=s_16x16_element
ssymm max_m=32 min_n=12289 unaligned=16 use=s_16x64_element
ssymm max_m=32 min_n=12289 aligned=16 use=s_16x128
ssymm min_m=33 max_m=768 max_n=384 unaligned=16 use=s_16x16_element
ssymm min_m=33 max_m=768 max_n=384 aligned=16 use=s_16x16
ssymm min_m=33 max_m=160 min_n=385 max_n=3072 use=s_16x16_element
ssymm min_m=161 max_m=768 min_n=385 max_n=3072 use=s_32x32
ssymm min_m=65 max_m=160 min_n=12289 unaligned=16 use=s_128x64_element
ssymm min_m=33 max_m=768 min_n=3073 aligned=16 use=s_64x64
ssymm min_m=769 max_n=16 use=s_128x16
ssymm min_m=769 max_n=16 use=s_64x16_element
ssymm min_m=3073 min_n=17 max_n=160 unaligned=16 use=s_32x32_element
ssymm min_m=769 min_n=17 max_n=384 aligned=16 use=s_32x32
ssymm min_m=769 min_n=385 use=s_64x64
dsymm max_m=384 max_n=160 unaligned=16 use=d_16x16_element
dsymm max_m=160 min_n=161 max_n=3072 unaligned=16 use=d_64x16_element
dsymm max_m=16 min_n=3073 unaligned=16 use=d_16x64_element
dsymm max_m=384 max_n=768 aligned=16 use=d_16x16
dsymm max_m=32 min_n=769 aligned=16 use=d_16x64
dsymm min_m=33 max_m=64 min_n=769 max_n=12288 aligned=16 use=d_16x64
csymm max_n=160 unaligned=16 use=c_16x16_element
csymm max_n=160 aligned=16 use=c_16x16
csymm max_m=768 min_n=161 max_n=1536 unaligned=16 use=c_16x16_element
csymm min_m=769 min_n=161 max_n=1536 unaligned=16 use=c_64x16_element
csymm max_m=64 min_n=1537 unaligned=16 use=c_16x64_element
csymm min_m=65 min_n=1537 unaligned=16 use=c_32x32_element
csymm max_m=768 min_n=161 max_n=768 aligned=16 use=c_16x16
csymm max_m=64 min_n=769 aligned=16 use=c_16x64
csymm min_m=65 max_m=768 min_n=769 aligned=16 use=c_32x32
csymm min_m=769 min_n=161 aligned=16 use=c_32x32
zsymm max_m=160 max_n=1536 use=z_16x16
zsymm max_m=32 min_n=1537 use=z_16x64
zsymm min_m=33 max_m=64 min_n=1537 max_n=3072 use=z_16x64
zsymm min_m=33 max_m=64 min_n=3073 use=z_64x32
zsymm min_m=161 max_m=384 max_n=384 use=z_16x16
chemm max_n=384 unaligned=16 use=c_16x16_element
chemm max_m=64 min_n=385 unaligned=16 use=c_16x64_element
chemm min_m=161 min_n=385 unaligned=16 use=c_32x32_element
chemm max_m=384 max_n=768 aligned=16 use=c_16x16
chemm max_m=384 min_n=769 aligned=16 use=c_16x64
chemm min_m=385 max_n=160 aligned=16 use=c_16x16
chemm min_m=385 min_n=161 aligned=16 use=c_32x32
zhemm max_m=64 max_n=3072 use=z_16x16
zhemm max_m=16 min_n=3073 use=z_16x64
zhemm min_m=17 max_m=32 min_n=3073 use=z_32x32
zhemm min_m=33 max_m=64 min_n=12289 use=z_64x32
zhemm min_m=65 max_m=384 max_n=384 use=z_16x16
zhemm min_m=65 max_m=160 min_n=385 aligned=32 use=z_32x32
ssyrk max_n=16 min_k=17 unaligned=16 use=s_16x16_element
ssyrk max_n=16 min_k=65 aligned=16 use=s_16x16
ssyrk min_n=17 max_n=384 min_k=17 max_k=1536 unaligned=16 use=s_16x16_element
ssyrk min_n=17 max_n=384 min_k=65 max_k=1536 aligned=16 use=s_16x16
ssyrk min_n=385 max_n=1536 max_k=1536 unaligned=16 use=s_32x32_element
ssyrk min_n=385 max_n=1536 max_k=1536 aligned=16 use=s_32x32
ssyrk min_n=17 max_n=160 min_k=1537 unaligned=16 use=s_32x32_element
ssyrk min_n=161 max_n=768 min_k=1537 unaligned=16 use=s_64x64_element
ssyrk min_n=17 max_n=1536 min_k=1537 aligned=16 use=s_32x32
ssyrk min_n=1537 max_n=12288 unaligned=16 use=s_64x64_element
ssyrk min_n=1537 max_n=12288 aligned=16 use=s_64x64
ssyrk min_n=12289 max_k=384 use=s_general
dsyrk max_n=384 min_k=33 max_k=384 unaligned=16 use=d_16x16_element
dsyrk max_n=160 min_k=385 max_k=12288 unaligned=16 use=d_64x16_element
dsyrk max_n=160 max_k=12288 aligned=16 use=d_16x16
dsyrk min_n=161 max_n=384 min_k=17 max_k=768 aligned=16 use=d_16x16
dsyrk max_n=16 min_k=12289 use=d_16x16_element
dsyrk min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyrk min_n=33 max_n=384 min_k=12289 unaligned=16 use=d_64x64_element
dsyrk min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
dsyrk min_n=385 max_n=1536 max_k=384 unaligned=16 use=d_32x32_element
dsyrk min_n=385 max_n=1536 min_k=17 max_k=160 aligned=16 use=d_32x32_element
dsyrk min_n=1537 max_n=12288 max_k=768 unaligned=16 use=d_64x64_element
dsyrk min_n=12289 max_k=1536 unaligned=16 use=d_general
dsyrk min_n=1537 max_n=12288 max_k=384 aligned=16 use=d_64x64
dsyrk min_n=12289 max_k=384 aligned=16 use=d_128x64_index64
csyrk max_n=64 min_k=161 unaligned=16 use=c_16x16_element
csyrk min_n=65 max_n=384 min_k=385 unaligned=16 use=c_32x32_element
csyrk max_n=160 min_k=161 aligned=16 use=c_16x16
csyrk min_n=161 max_n=384 max_k=3072 aligned=16 use=c_16x16_element
csyrk min_n=161 max_n=384 min_k=3073 aligned=16 use=c_64x32_element
csyrk min_n=385 max_n=768 use=c_16x16_element
csyrk min_n=769 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
csyrk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyrk min_n=769 max_n=12288 max_k=32 aligned=16 use=c_16x64
csyrk min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
csyrk min_n=12289 use=c_general
zsyrk max_n=16 use=z_16x16
zsyrk min_n=17 max_n=384 max_k=768 use=z_16x16
zsyrk min_n=385 max_n=1536 max_k=384 use=z_32x32
zsyrk min_n=17 max_n=64 min_k=769 max_k=12288 use=z_16x16
zsyrk min_n=65 max_n=384 min_k=769 max_k=12288 use=z_32x32
zsyrk min_n=17 max_n=768 min_k=12289 use=z_32x32
zsyrk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zsyrk min_n=1537 max_n=12288 min_k=161 max_k=3072 aligned=32 use=z_64x64
zsyrk min_n=12289 max_k=160 use=z_general
cherk min_n=385 max_n=12288 max_k=160 unaligned=16 use=c_16x64_element
cherk max_n=768 min_k=161 unaligned=16 use=c_16x16_element
cherk min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
cherk max_n=160 min_k=65 aligned=16 use=c_16x16
cherk min_n=161 max_n=768 min_k=33 max_k=1536 aligned=16 use=c_16x16
cherk min_n=161 max_n=768 min_k=1537 aligned=16 use=c_32x32
cherk min_n=769 max_n=12288 aligned=16 use=c_32x32
cherk min_n=12289 max_k=160 use=c_general
zherk max_n=16 use=z_16x16
zherk min_n=17 max_n=160 min_k=65 max_k=12288 use=z_16x16
zherk min_n=17 max_n=160 min_k=12289 use=z_32x32
zherk min_n=161 max_n=384 max_k=768 use=z_16x16
zherk min_n=385 max_n=1536 min_k=17 max_k=160 unaligned=32 use=z_32x32
zherk min_n=385 max_n=1536 max_k=768 aligned=32 use=z_32x32
zherk min_n=1537 max_n=12288 max_k=160 use=z_64x32
zherk min_n=1537 max_n=12288 min_k=161 max_k=1536 use=z_64x64
zherk min_n=12289 max_k=384 use=z_general
ssyr2k max_n=160 max_k=160 use=s_16x16_element
ssyr2k min_n=161 max_n=768 max_k=160 use=s_64x16_element
ssyr2k max_n=16 min_k=161 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=64 min_k=161 max_k=12288 unaligned=16 use=s_16x16_element
ssyr2k min_n=17 max_n=64 min_k=12289 unaligned=16 use=s_32x32_element
ssyr2k min_n=65 max_n=1536 min_k=161 unaligned=16 use=s_32x32_element
ssyr2k max_n=768 min_k=161 max_k=1536 aligned=16 use=s_32x32
ssyr2k max_n=32 min_k=1537 aligned=16 use=s_16x16
ssyr2k min_n=33 max_n=768 min_k=1537 max_k=12288 aligned=16 use=s_32x32_element
ssyr2k min_n=33 max_n=768 min_k=12289 aligned=16 use=s_64x64
ssyr2k min_n=769 max_n=1536 min_k=161 aligned=16 use=s_32x32
ssyr2k min_n=1537 max_n=12288 min_k=769 unaligned=16 use=s_64x64_element
ssyr2k min_n=1537 max_n=12288 aligned=16 use=s_64x64
dsyr2k max_n=768 max_k=160 unaligned=16 use=d_16x16_element
dsyr2k max_n=16 min_k=161 max_k=12288 unaligned=16 use=d_16x64_element
dsyr2k min_n=17 max_n=64 min_k=385 max_k=12288 unaligned=16 use=d_16x16_element
dsyr2k min_n=65 max_n=768 min_k=1537 max_k=12288 unaligned=16 use=d_64x64_element
dsyr2k min_n=769 max_n=12288 max_k=160 unaligned=16 use=d_64x64_element
dsyr2k max_n=160 max_k=12288 aligned=16 use=d_16x16
dsyr2k min_n=3073 max_n=12288 max_k=32 aligned=16 use=d_64x64
dsyr2k max_n=16 min_k=12289 use=d_16x16
dsyr2k max_n=16 min_k=12289 use=d_16x16_element
dsyr2k min_n=17 max_n=32 min_k=12289 use=d_32x32_element
dsyr2k min_n=33 max_n=768 min_k=12289 unaligned=16 use=d_64x64_element
dsyr2k min_n=33 max_n=384 min_k=12289 aligned=16 use=d_64x64
csyr2k max_n=64 unaligned=16 use=c_16x16_element
csyr2k min_n=65 max_n=768 max_k=1536 unaligned=16 use=c_16x16_element
csyr2k min_n=65 max_n=768 min_k=1537 unaligned=16 use=c_32x32_element
csyr2k max_n=160 aligned=16 use=c_16x16
csyr2k min_n=161 max_n=768 min_k=65 max_k=3072 aligned=16 use=c_16x16_element
csyr2k min_n=161 max_n=768 min_k=3073 aligned=16 use=c_32x32
csyr2k min_n=769 max_n=12288 min_k=161 unaligned=16 use=c_32x32_element
csyr2k min_n=769 max_n=12288 min_k=65 aligned=16 use=c_32x32
zsyr2k max_n=16 use=z_16x16
zsyr2k min_n=17 max_n=160 max_k=3072 use=z_16x16
zsyr2k min_n=161 max_n=384 min_k=769 max_k=3072 use=z_32x32
zsyr2k min_n=17 max_n=768 min_k=3073 unaligned=32 use=z_32x32
zsyr2k min_n=17 max_n=384 min_k=3073 aligned=32 use=z_32x32
zsyr2k min_n=1537 max_n=12288 max_k=384 use=z_64x32
zsyr2k min_n=12289 max_k=384 use=z_general
zsyr2k min_n=1537 max_n=12288 min_k=385 max_k=12288 aligned=32 use=z_64x64
cher2k max_n=64 unaligned=16 use=c_16x16_element
cher2k min_n=65 max_n=768 min_k=17 max_k=1536 unaligned=16 use=c_16x16_element
cher2k min_n=65 max_n=768 min_k=1537 unaligned=16 use=c_32x32_element
cher2k max_n=768 aligned=16 use=c_16x16
cher2k min_n=769 max_n=12288 min_k=65 unaligned=16 use=c_32x32_element
cher2k min_n=769 max_n=12288 min_k=33 aligned=16 use=c_32x32
zher2k max_n=16 use=z_16x16
zher2k min_n=17 max_n=160 max_k=3072 use=z_16x16
zher2k min_n=17 max_n=160 min_k=3073 use=z_32x32
zher2k min_n=769 max_n=1536 max_k=160 use=z_32x32
zher2k min_n=1537 max_n=12288 max_k=384 use=z_64x32
zher2k min_n=12289 max_k=384 use=z_general
zher2k min_n=1537 max_n=12288 min_k=385 max_k=1536 use=z_64x64
strmm min_m=17 max_m=160 min_n=385 max_n=12288 output=separate use=s_triangular
strmm max_m=160 min_n=385 output=in_place use=s_triangular
strmm min_m=161 use=s_triangular
dtrmm max_m=160 min_n=17 max_n=12288 output=separate use=d_triangular
dtrmm min_m=161 max_m=1536 max_n=32 output=separate use=d_triangular
dtrmm min_m=65 max_n=12288 output=in_place use=d_triangular
dtrmm min_m=33 max_m=384 min_n=12289 output=separate use=d_triangular
dtrmm min_m=161 max_m=12288 min_n=12289 output=in_place use=d_triangular
ctrmm min_m=17 max_m=160 min_n=33 max_n=12288 output=separate use=c_triangular
ctrmm min_m=161 use=c_triangular
ztrmm max_m=32 max_n=12288 output=separate use=z_triangular
ztrmm min_m=33 max_m=160 min_n=769 max_n=12288 output=in_place use=z_triangular
ztrmm max_m=160 min_n=12289 use=z_triangular
ztrmm min_m=161 max_m=384 max_n=768 output=separate use=z_triangular
ztrmm min_m=161 output=in_place use=z_triangular
strsm min_m=17 max_m=384 min_n=161 use=s_triangular
strsm min_m=385 use=s_triangular
dtrsm max_m=32 min_n=12289 use=d_triangular
dtrsm min_m=33 use=d_triangular
ctrsm max_m=32 min_n=12289 aligned=16 use=c_triangular
ctrsm min_m=33 max_m=1536 min_n=1537 use=c_triangular
ctrsm min_m=1537 min_n=769 use=c_triangular
ztrsm min_m=33 max_n=768 use=z_triangular
ztrsm min_n=769 use=z_triangular
any use=cublas

end
