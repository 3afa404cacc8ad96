{
  global: switchblas_device_*;
  local: *;
};
