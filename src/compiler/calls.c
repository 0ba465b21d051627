// Code for calls. The arguments wait in consecutive slots, and a called name is a `let` or a
// parameter, else a host function, else a built-in.
#include "emitter.h"
#include "other_names.h"
#include "unknown.h"

#include <inttypes.h>

#define CALL_STEPS 1

static bool push_raw_field(lua_State *L, int table, Text name) {
  lua_pushlstring(L, name.bytes, name.length);
  if (lua_rawget(L, table) != LUA_TNIL) return true;
  lua_pop(L, 1);
  return false;
}

bool push_host_function(const Target *target, Text name) {
  if (!target->functions) return false;
  if (push_raw_field(target->L, target->functions, name)) return true;
  const Builtin *replaced = target->overrides ? builtin_find(target->builtins, name) : NULL;
  return replaced && push_raw_field(target->L, target->overrides, text_of(replaced->name));
}

const Builtin *called_builtin(const Target *target, Text name, bool *is_hosts) {
  *is_hosts = target->functions && push_host_function(target, name);
  if (*is_hosts) lua_pop(target->L, 1);
  return *is_hosts ? NULL : builtin_find(target->builtins, name);
}

static COLD bool refuse_arity(Compiler *c, const Builtin *builtin) {
  const Node *call = &c->nodes[c->node];
  Fault *fault = c->arena->fault;
  fault_set(fault, FAULT_ARITY, "%s takes %d", builtin->name, builtin->fewest);
  fault->name = call->as.text;
  if (builtin->most == ANY_COUNT) {
    fault_append(fault, " or more");
  } else if (builtin->most > builtin->fewest) {
    fault_append(fault, " or %d", builtin->most);
  }
  fault_append(fault, " argument%s, not %" PRIu32 "%s; write ", builtin->most == 1 ? "" : "s",
               call->count,
               call->flags & NODE_METHOD ? " (what stands before the dot is the first)" : "");
  // The last form of the signature, without its types.
  const char *at = strrchr(builtin->signature, ';');
  int brackets = 0;
  bool in_type = false;
  for (at = at ? at + 2 : builtin->signature; *at != ')' || brackets > 1; at++) {
    brackets += (*at == '(') - (*at == ')');
    in_type = *at == ':' || (in_type && !(*at == ',' && brackets == 1));
    if (!in_type) fault_append(fault, "%c", *at);
  }
  const char *advice = advice_for_function(call->as.text);
  return fault_append(fault, ")%s%s", advice ? "; " : "", advice ? advice : "");
}

void emit_call(Compiler *c, uint32_t count) {
  to_accumulator(c, operand_at(c, 0));
  c->cost += CALL_STEPS;
  c->builds = true;
  emit(c, OP_CALL, own_slot(c, operand_at(c, count)), (int32_t)count);
  replace_with_result(c, count + 1);
}

// A rule's starts_with(path, "/api/") needs no Lua string for its constant.
static void compile_text_test(Compiler *c, const Builtin *builtin) {
  Operand *part = operand_at(c, 0), *text = part - 1;
  c->cost += builtin->cost + (uint32_t)(c->nodes[part->index].as.text.length / BYTES_PER_STEP);
  free_accumulator(c);
  emit(c, OP_CALL_TEXTS, part->index, text->index)->builtin = builtin;
  replace_with_result(c, 2)->is_boolean = true;
}

static bool compile_builtin(Compiler *c, const Builtin *builtin, uint32_t count) {
  if (count < builtin->fewest || (count > builtin->most && builtin->most != ANY_COUNT)) {
    return refuse_arity(c, builtin);
  }
  if (builtin->of_texts && operand_at(c, 0)->where == IN_TEXT) {
    compile_text_test(c, builtin);
    return true;
  }
  if (builtin->takes == TAKES_ANYTHING) {
    if (c->is_formula) return false;
    c->builds = true;
  }
  if (builtin->loop || (count > 0 && c->nodes[c->node - 1].notes & NOTE_FUSED)) {
    compile_loop(c, builtin, count);
    return true;
  }
  Operand *last = operand_at(c, 0);
  to_accumulator(c, last);
  uses_slot(c, own_slot(c, last));
  c->cost += builtin->cost;
  Opcode op = builtin->of_float && count == 1 ? OP_CALL_FLOAT : OP_CALL_BUILTIN;
  emit(c, op, own_slot(c, last) + 1 - (int32_t)count, (int32_t)count)->builtin = builtin;
  replace_with_result(c, count);
  return true;
}

static bool compile_named_call(Compiler *c, Text name, uint32_t count) {
  uint32_t binding = find_binding(c, name);
  if (binding == NOWHERE) {
    bool is_hosts;
    const Builtin *builtin = called_builtin(c->target, name, &is_hosts);
    if (builtin) return compile_builtin(c, builtin, count);
    if (!is_hosts && !c->is_formula) {
      return refuse_unknown_function(c->arena->fault, c->target, c->nodes, c->node);
    }
  }
  if (c->is_formula) return false;
  if (count > 0) to_own_slot(c, operand_at(c, 0));
  if (binding != NOWHERE) {
    if (!push_binding(c, binding)) return false;
    emit_call(c, count);
    return true;
  }
  c->calls_host = true;
  push_result(c);
  emit_with_constant(c, OP_CALL_HOST, own_slot(c, operand_at(c, count)), c->node)->b =
      (int32_t)count;
  replace_with_result(c, count + 1);
  return true;
}

bool compile_call(Compiler *c) {
  const Node *call = &c->nodes[c->node];
  if (call->flags & NODE_NAMED) {
    if (!compile_named_call(c, call->as.text, call->count)) return false;
    if (!(call->notes & NOTE_FUSED)) finish_path(c);
    return true;
  }
  if (c->is_formula) return false;
  to_own_slot(c, operand_at(c, 0));
  push_slot(c, operand_at(c, call->count - 1)->index);
  emit_call(c, call->count - 1);
  replace_with_result(c, 2);
  return true;
}
