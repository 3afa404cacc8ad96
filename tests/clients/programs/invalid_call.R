# R's xerbla_ leaves the call with a longjmp. The second error and the product show what that left.
dyn.load("./invalid_call.so", local = TRUE)
for (i in 1:2) cat(tryCatch(.C("invalid_call"), error = conditionMessage), "\n")
cat(sum(matrix(1, 30, 20) %*% matrix(2, 20, 10)), "\n")
