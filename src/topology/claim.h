// Lets the processes on a node see each other. A claim is a numbered name in Linux's abstract
// socket space: it is no file, carries no data, and is given up however its process ends.
#ifndef SRC_TOPOLOGY_CLAIM_H_
#define SRC_TOPOLOGY_CLAIM_H_

enum { CLAIMS_A_SUBJECT = 256, CLAIM_SUBJECT_CAPACITY = 64 };
enum { CLAIM_IS_TAKEN = -1, CLAIM_IS_IMPOSSIBLE = -2 };

// Both return the descriptor that holds the claim, or one of the two above. The second takes the
// lowest free number before `end`.
int claim_take(const char *subject, int number);
int claim_take_first(const char *subject, int end);

// Closes the descriptor, unless the program has since used its number for something else.
void claim_release(int descriptor);

int claim_count(const char *subject);

#endif  // SRC_TOPOLOGY_CLAIM_H_
