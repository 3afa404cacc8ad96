// Which routines' code the GPUs have loaded, and the loading of more.
#ifndef SRC_RUNTIME_ROUTINE_CODE_H_
#define SRC_RUNTIME_ROUTINE_CODE_H_

#include "src/route/decision.h"

// Sets those of the facts that come from here.
void routine_code_read(int routine, struct route_facts *facts);

// All of it, and not only that of the in-house variants.
bool routine_code_is_loaded(int routine);

// After a call by that plan. True if the routine's code is loaded now, and was not before.
bool routine_code_note_call(int routine, const struct plan *plan);

// Asks the start to prepare a routine, or the next load to load all of its code.
void routine_code_expect(int routine);
void routine_code_want(int routine);

// What the device's properties give, before anything is loaded.
void routine_code_set_cublas_seconds(double seconds);

// For the start and for a load: each runs a call on the open GPUs if the routine was asked for.
void routine_code_prepare_if_expected(int routine);
void routine_code_load_if_wanted(int routine);

#endif  // SRC_RUNTIME_ROUTINE_CODE_H_
