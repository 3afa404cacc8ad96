// Tells what a call did about the simulated GPU's start, whatever the timing. A start on another
// thread is held until the main thread waits for it or asks for the outcome.
#ifndef TESTS_SCENARIO_HELD_START_H_
#define TESTS_SCENARIO_HELD_START_H_

// Comes right before the first call.
void held_start_begin(void);

// "waits" if the main thread has started the GPU or waited for it, "background" if only another
// thread has, and "later" if none has.
const char *held_start_outcome(void);

#endif  // TESTS_SCENARIO_HELD_START_H_
