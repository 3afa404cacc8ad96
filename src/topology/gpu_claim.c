#include "src/topology/gpu_claim.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "src/base/text.h"

// Claims are taken from 0 upward, so a gap this wide is the end.
enum { WIDEST_GAP = 8 };

static const char prefix[] = "switchblas/";

static struct sockaddr_un address_of(const char *gpu, int number) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  text_format(address.sun_path + 1, sizeof address.sun_path - 1, "%s%s/%d", prefix, gpu, number);
  return address;
}

static int open_socket(void) { return socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0); }

int gpu_claim_take(const char *gpu, int number) {
  struct sockaddr_un address = address_of(gpu, number);
  int descriptor = open_socket();
  if (descriptor < 0) return -1;
  if (bind(descriptor, (struct sockaddr *)&address, sizeof address) != 0) {
    close(descriptor);
    return -1;
  }
  shutdown(descriptor, SHUT_RDWR);
  return descriptor;
}

void gpu_claim_release(int descriptor) {
  struct sockaddr_un address = {0};
  socklen_t length = sizeof address;
  if (getsockname(descriptor, (struct sockaddr *)&address, &length) == 0 &&
      address.sun_family == AF_UNIX && !address.sun_path[0] &&
      text_starts_with(address.sun_path + 1, prefix)) {
    close(descriptor);
  }
}

int gpu_claim_count(const char *gpu) {
  int descriptor = open_socket();
  int count = 0;
  for (int number = 0, gap = 0; descriptor >= 0 && number < CLAIMS_A_GPU && gap < WIDEST_GAP;
       number++) {
    struct sockaddr_un address = address_of(gpu, number);
    bool taken = connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0;
    count += taken;
    gap = taken ? 0 : gap + 1;
  }
  if (descriptor >= 0) close(descriptor);
  return count;
}
