# Julia's products and factorisations, against sums that use no BLAS.
using LinearAlgebra

whole_numbers(m, n, seed) = [Float64((i * i + seed * i * j + j) % 11 - 5) for i in 1:m, j in 1:n]
product(a, b) = [sum(a[i, l] * b[l, j] for l in axes(a, 2)) for i in axes(a, 1), j in axes(b, 2)]
check(holds) = holds || error("a result is wrong")

a, b = whole_numbers(67, 53, 2), whole_numbers(53, 45, 3)
z, w = complex.(a, whole_numbers(67, 53, 4)), complex.(b, whole_numbers(53, 45, 5))
check(a * b == product(a, b))
check(Float32.(a) * Float32.(b) == product(a, b))
check(z * w == product(z, w))
check(transpose(a) * a == product(permutedims(a), a))
check(a * b[:, 1] == product(a, b)[:, 1])
check(dot(z, z) == sum(abs2, z))
check(dot(Float32.(a), Float32.(a)) == sum(abs2, a))

a, x = whole_numbers(150, 150, 6), whole_numbers(150, 7, 7)
positive = product(a, permutedims(a)) + 150I
check(positive \ product(positive, x) ≈ x)
check(cholesky(positive) \ product(positive, x) ≈ x)
values, vectors = eigen(Symmetric(positive))
check(product(vectors, values .* permutedims(vectors)) ≈ positive)
println("right")
