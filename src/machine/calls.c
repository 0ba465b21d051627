// The instructions that call the host's functions, and closures with their frames.
#include "../runtime/host.h"
#include "../runtime/table.h"
#include "handlers.h"

#include <inttypes.h>

// A userdata. What it captured from the Lua stack is in its user value, a list.
typedef struct Closure {
  uint32_t head; // the index of its FUNCTION instruction
  Value captured[];
} Closure;

Value run_call_host(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)value;
  push_constant(machine->context.L, instruction);
  return host_call(&machine->context, node_of(machine, instruction)->as.text,
                   &frame[instruction->a], instruction->b);
}

Value run_trace(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame;
  Context *context = &machine->context;
  lua_State *L = context->L;
  int top = lua_gettop(L);
  lua_rawgeti(L, machine->inputs.traced_nodes, instruction->node + 1);
  lua_pushvalue(L, machine->inputs.trace);
  Value arguments[] = {stack_value(TAG_OBJECT, top + 1),
                       instruction->mode == MODE_GIVES_NULL ? NULL_VALUE : value};
  context->left.calls++; // it is no call of the expression's
  Value answer = host_call(context, text_of("trace"), arguments, COUNT_OF(arguments));
  context->left.calls--;
  // A `type` fault is a value that holds a function, which is not traced.
  if (failed(answer) && context->fault.code != FAULT_TYPE) return answer;
  lua_settop(L, top);
  return value;
}

Value run_closure(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)value;
  Context *context = &machine->context;
  lua_State *L = context->L;
  const Value *captured = &frame[instruction->a];
  size_t count = (size_t)instruction->b, on_stack = 0;
  for (size_t i = 0; i < count; i++) on_stack += is_on_stack(captured[i]);
  if (!charge_allocation(context, TABLE_BYTES, count, sizeof(Value))) return FAULT_VALUE;
  Closure *closure = lua_newuserdata(L, sizeof(Closure) + count * sizeof(Value));
  closure->head = (uint32_t)instruction->integer;
  lua_rawgetp(L, LUA_REGISTRYINDEX, &context->runtime->closure_metatable);
  lua_setmetatable(L, -2);

  Value kept = on_stack ? list_new(context, on_stack) : NULL_VALUE;
  if (failed(kept)) return kept;
  for (size_t i = 0, position = 0; i < count; i++) {
    closure->captured[i] = captured[i];
    if (!is_on_stack(captured[i])) continue;
    closure->captured[i].integer = (int64_t)++position;
    value_push(L, captured[i]);
    lua_rawseti(L, stack_index(kept), (int64_t)position);
  }
  if (on_stack) lua_setuservalue(L, -2);
  return stack_value(TAG_CLOSURE, lua_gettop(L));
}

Value run_captured(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  lua_State *L = machine->context.L;
  int index = stack_index(frame[instruction->b]);
  const Closure *closure = lua_touserdata(L, index);
  value = closure->captured[instruction->a];
  if (!is_on_stack(value)) return value;
  lua_getuservalue(L, index);
  lua_rawgeti(L, -1, value.integer);
  return stack_value(value.tag, lua_gettop(L));
}

bool grow_slots(Machine *machine, int64_t needed) {
  Context *context = &machine->context;
  int64_t capacity = needed > 2 * machine->capacity ? needed : 2 * machine->capacity;
  // The slots that are left behind are garbage at once, so only the growth is charged.
  if (!charge_allocation(context, 0, (uint64_t)(capacity - machine->capacity), sizeof(Value)))
    return false;
  Value *slots = lua_newuserdata(context->L, (size_t)capacity * sizeof(Value));
  memcpy(slots, machine->slots, (size_t)machine->capacity * sizeof(Value));
  lua_replace(context->L, machine->slots_anchor);
  machine->slots = slots;
  machine->capacity = capacity;
  return true;
}

static COLD Resumption refuse_callee(Machine *machine, Value callee) {
  fault_set(&machine->context.fault, FAULT_TYPE, "%s cannot be called%s",
            describe(&machine->context, callee).text,
            is_number(callee)           ? "; to multiply, write * before the bracket"
            : callee.tag == TAG_BOOLEAN ? "; write true and false without brackets"
                                        : "");
  return (Resumption){0};
}

static COLD Resumption refuse_count(Machine *machine, int64_t parameters, int32_t arguments) {
  fault_set(&machine->context.fault, FAULT_ARITY,
            "the function has %" PRId64 " parameter%s, but is called with %" PRId32 " argument%s",
            parameters, parameters == 1 ? "" : "s", arguments, arguments == 1 ? "" : "s");
  return (Resumption){0};
}

// The new frame begins at the arguments. Its FRAME_CALLER slot holds the index of the call in the
// high half, and the caller's base in the low half.
Resumption enter_function(Machine *machine, const Instruction *call, Value *frame, Value callee) {
  Context *context = &machine->context;
  if (UNLIKELY(callee.tag != TAG_CLOSURE)) return refuse_callee(machine, callee);
  const Instruction *code = machine->program->code;
  const Closure *closure = lua_touserdata(context->L, stack_index(callee));
  const Instruction *head = &code[closure->head];
  if (UNLIKELY(head->integer != call->b)) return refuse_count(machine, head->integer, call->b);
  int64_t start = frame - machine->slots + call->a;
  if (UNLIKELY(!charge_steps(context, 0) || !charge_call(context) ||
               !context_reserve_stack(context, head->b) ||
               (start + head->a > machine->capacity && !grow_slots(machine, start + head->a)))) {
    return (Resumption){0};
  }
  frame = machine->slots + start;
  frame[call->b + FRAME_CLOSURE] = callee;
  frame[call->b + FRAME_CALLER].integer = (int64_t)(call - code) << 32 | machine->base;
  machine->base = lua_gettop(context->L);
  return (Resumption){head, frame};
}

Resumption leave_function(Machine *machine, const Instruction *leave, Value *frame, Value *result) {
  Context *context = &machine->context;
  if (!charge_steps(context, 0)) return (Resumption){0};
  int64_t caller = frame[leave->a + FRAME_CALLER].integer;
  const Instruction *call = &machine->program->code[caller >> 32];
  forget_paths(context);
  *result = value_settle(context->L, machine->base, *result);
  machine->base = (int)(caller & INT32_MAX);
  context->left.calls++;
  return (Resumption){call, frame - call->a};
}
