#include "src/topology/claim.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "src/base/text.h"

// Claims are taken from 0 upward, so a gap this wide is the end.
enum { WIDEST_GAP = 8 };

static const char prefix[] = "switchblas/";

static struct sockaddr_un address_of(const char *subject, int number) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  text_format(address.sun_path + 1, sizeof address.sun_path - 1, "%s%s/%d", prefix, subject,
              number);
  return address;
}

static int open_socket(void) { return socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0); }

static int take_between(const char *subject, int first, int end) {
  int descriptor = open_socket();
  if (descriptor < 0) return CLAIM_IS_IMPOSSIBLE;
  int outcome = CLAIM_IS_TAKEN;
  for (int number = first; number < end && outcome == CLAIM_IS_TAKEN; number++) {
    struct sockaddr_un address = address_of(subject, number);
    if (bind(descriptor, (struct sockaddr *)&address, sizeof address) == 0) {
      shutdown(descriptor, SHUT_RDWR);
      return descriptor;
    }
    if (errno != EADDRINUSE) outcome = CLAIM_IS_IMPOSSIBLE;
  }
  close(descriptor);
  return outcome;
}

int claim_take(const char *subject, int number) {
  return take_between(subject, number, number + 1);
}

int claim_take_first(const char *subject, int end) { return take_between(subject, 0, end); }

void claim_release(int descriptor) {
  struct sockaddr_un address = {0};
  socklen_t length = sizeof address;
  if (getsockname(descriptor, (struct sockaddr *)&address, &length) == 0 &&
      address.sun_family == AF_UNIX && !address.sun_path[0] &&
      text_starts_with(address.sun_path + 1, prefix)) {
    close(descriptor);
  }
}

int claim_count(const char *subject) {
  int descriptor = open_socket();
  int count = 0;
  for (int number = 0, gap = 0; descriptor >= 0 && number < CLAIMS_A_SUBJECT && gap < WIDEST_GAP;
       number++) {
    struct sockaddr_un address = address_of(subject, number);
    bool taken = connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0;
    count += taken;
    gap = taken ? 0 : gap + 1;
  }
  if (descriptor >= 0) close(descriptor);
  return count;
}
