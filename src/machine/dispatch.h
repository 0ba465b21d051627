// How the machine's loop goes from one instruction to the next, and moves its accumulator.
// The macros are for `machine_execute` alone, and use its `machine`, `context`, `ip`, `frame` and
// `acc`.
#ifndef EXPR_DISPATCH_H
#define EXPR_DISPATCH_H

#include "handlers.h"

// With a computed goto each instruction ends in a jump of its own, which is better predicted.
// Each pays for itself here. Whether steps are left is asked at calls, in loops, and at the end.
#ifdef HAS_COMPUTED_GOTO
#define CASE(name) do_##name:
#define DISPATCH()                   \
  do {                               \
    context->left.steps -= ip->cost; \
    goto *labels[ip->op];            \
  } while (0)
#else
#define CASE(name) case OP_##name:
#define DISPATCH() goto dispatch
#endif

#define GO(distance)  \
  do {                \
    ip += (distance); \
    DISPATCH();       \
  } while (0)
#define NEXT() GO(1)

// Sets the accumulator to the result of a call that may fail.
#define TAKE(call)                                 \
  do {                                             \
    acc = unpack(call);                            \
    if (UNLIKELY(acc.tag == TAG_FAULT)) goto fail; \
  } while (0)

#define HANDLED(name, handler)                  \
  CASE(name)                                    \
  TAKE(handler(machine, ip, frame, pack(acc))); \
  NEXT();

static ALWAYS_INLINE Register boolean(bool holds) {
  return (Register){.tag = TAG_BOOLEAN, .integer = holds};
}

static ALWAYS_INLINE Register on_stack(Tag tag, int index) {
  return (Register){.tag = tag, .integer = index};
}

static ALWAYS_INLINE Register load(const Value *slot) {
  return (Register){slot->tag, slot->real, slot->integer};
}

static ALWAYS_INLINE void store(Value *slot, Register value) {
  slot->tag = value.tag;
  if (LIKELY(value.tag == TAG_FLOAT)) {
    slot->real = value.real;
  } else {
    slot->integer = value.integer;
  }
}

#endif
