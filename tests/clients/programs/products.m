% Octave's products and factorisations, against sums that use no BLAS.
rand("state", 1);
whole_numbers = @(m, n) randi([-4, 4], m, n);
product = @(a, b) squeeze(sum(a .* permute(b, [3, 1, 2]), 2));

a = whole_numbers(67, 53);
b = whole_numbers(53, 45);
z = a + 1i * whole_numbers(67, 53);
assert(a * b, product(a, b));
assert(single(a) * single(b), single(product(a, b)));
assert(z * (1i * b), product(z, 1i * b));
assert(a' * a, product(a', a));
assert(z' * z, product(z', z));
assert(a * b(:, 1), product(a, b(:, 1)));

a = whole_numbers(150, 150);
x = whole_numbers(150, 7);
positive = product(a, a') + 150 * eye(150);
assert(positive \ product(positive, x), x, 1e-8);
[vectors, values] = eig(positive);
assert(product(vectors, diag(values) .* vectors'), positive, 1e-8);
[q, r] = qr(a);
assert(product(q, r), a, 1e-8);
disp("right");
