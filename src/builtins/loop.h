// Built-ins that take a function are loops of the machine, so that no callback uses the C stack.
// The machine fetches each element and runs the function; a LoopKind says what the answers mean.
#ifndef EXPR_LOOP_H
#define EXPR_LOOP_H

#include "builtin.h"

// The state of a loop, which is these slots of the machine's frame. The first three begin as the
// call's arguments.
typedef struct Loop {
  Value list, function, result;
  Value element; // the one that the function is asked about
  Value position, length;
  Value count; // the kind's own, from 0
  Value home;  // a Lua stack slot of the kind's own; `begin` may push three more
  Value top;   // of the Lua stack, between elements
} Loop;

#define LOOP_SLOTS ((int)(sizeof(Loop) / sizeof(Value)))
#define LOOP_SLOT(field) ((int)(offsetof(Loop, field) / sizeof(Value)))

typedef enum Progress { LOOP_GOES_ON, LOOP_STOPS, LOOP_FAILS } Progress;

// What a loop does to each element, where a later loop may take them one by one instead of as a
// list.
typedef enum Stage { STAGE_NONE, STAGE_KEEPS, STAGE_CHANGES } Stage;

struct LoopKind {
  Stage stage;
  // `result` is what the call gives. It begins as the third argument, which the function then
  // receives before each element; or as `initial`; or as `begin`, which may be NULL, sets it.
  bool passes_result;
  Value initial;
  bool (*begin)(Context *context, Loop *loop);
  // Takes the function's answer for `element`. Without a function, that is the element itself.
  Progress (*step)(Context *context, Loop *loop, Value answer);
  // May be NULL.
  Value (*finish)(Context *context, Loop *loop);
};

#endif
