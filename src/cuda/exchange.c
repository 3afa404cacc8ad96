// Small arrays between the host and the GPU, in the order of a compute stream.
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/cuda/cuda.h"

#define BUFFER_BYTES (512 * KIB)

static enum device_status finish(cudaStream_t stream) {
  return cuda_check(cudaStreamSynchronize(stream), "waiting for the GPU");
}

enum device_status cuda_exchange(struct device *device, int stream, bool upward, void *to,
                                 const void *from, size_t bytes) {
  enum cudaMemcpyKind kind = upward ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost;
  cudaStream_t queue = device->streams[stream];
  enum device_status status =
      cuda_check(cudaMemcpyAsync(to, from, bytes, kind, queue), "copying a small array");
  return status ? status : finish(queue);
}

// A copy engine stays with one stream for as long as that has work, so a kernel does the copying.
enum device_status cuda_exchange_past_copies(struct device *device, int stream, bool upward,
                                             void *to, const void *from, size_t bytes) {
  enum device_status status = DEVICE_OK;
  if (!device->exchange_buffer) {
    status =
        cuda_check(cudaMallocHost(&device->exchange_buffer, BUFFER_BYTES), "pinning host memory");
  }
  void *buffer = device->exchange_buffer;
  cudaStream_t queue = device->streams[stream];
  for (size_t done = 0; !status && done < bytes; done += BUFFER_BYTES) {
    size_t part = (size_t)min64((int64_t)(bytes - done), BUFFER_BYTES);
    void *target = (char *)to + done;
    const void *source = (const char *)from + done;
    if (upward) memcpy(buffer, source, part);
    status = cuda_check_primitive(
        kernel_copy_words(upward ? target : buffer, upward ? buffer : source, part, queue));
    if (!status) status = finish(queue);
    if (!upward && !status) memcpy(target, buffer, part);
  }
  return status;
}
