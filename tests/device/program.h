// What a program does with the GPU itself, on the simulator or through the CUDA driver.
#ifndef TESTS_DEVICE_PROGRAM_H_
#define TESTS_DEVICE_PROGRAM_H_

#include <memory>
#include <string>

extern "C" {
#include "src/call/call.h"
}

class Program {
 public:
  // For "sim" or "cuda". Its failures throw.
  static Program &For(const std::string &route);
  virtual ~Program() = default;

  std::shared_ptr<char> Allocate(residence where, size_t bytes, int device = 0);
  void Copy(void *to, const void *from, size_t bytes);

  // Queues a copy on the default stream, behind enough work that it has not happened on return.
  virtual void CopyLater(void *to, const void *from, size_t bytes) = 0;

 protected:
  virtual std::shared_ptr<char> AllocateKnown(residence where, size_t bytes, int device) = 0;
  virtual void CopyNow(void *to, const void *from, size_t bytes) = 0;
};

#endif  // TESTS_DEVICE_PROGRAM_H_
