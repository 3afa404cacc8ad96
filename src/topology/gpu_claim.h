// Lets the ranks on a node see each other's use of a GPU. A claim is a name in Linux's abstract
// socket space: it is no file, carries no data, and is given up however its process ends.
#ifndef SRC_TOPOLOGY_GPU_CLAIM_H_
#define SRC_TOPOLOGY_GPU_CLAIM_H_

enum { CLAIMS_A_GPU = 256 };

// Returns the descriptor that holds the claim, or -1 if it is taken or claims cannot be had.
int gpu_claim_take(const char *gpu, int number);

// Closes the descriptor, unless the program has since used its number for something else.
void gpu_claim_release(int descriptor);

int gpu_claim_count(const char *gpu);

#endif  // SRC_TOPOLOGY_GPU_CLAIM_H_
