// The machine's loop. Ordinary numbers are dealt with here, in registers; all else is a call.
#include "../compiler/set.h"
#include "../runtime/arithmetic.h"
#include "../runtime/comparison.h"
#include "dispatch.h"
#include "fields.h"

#define SLOT load(&frame[ip->a])
#define NUMBER small_constant(ip)
#define CONSTANT_TEXT machine->program->nodes[ip->a].as.text
#define NUMBER_AS_FLOAT ((Register){.tag = TAG_FLOAT, .real = ip->real})

// Goes on with an ordinary result; otherwise falls through. A call into libm would make the C
// compiler keep the operands in memory throughout, so those operators save them here instead.
#define TRY(op, a, b)                                             \
  do {                                                            \
    Register result;                                              \
    if (TOKEN_##op > TOKEN_DIVIDE) store(&saved, acc);            \
    if (LIKELY(ordinary_arithmetic(TOKEN_##op, a, b, &result))) { \
      acc = result;                                               \
      NEXT();                                                     \
    }                                                             \
    if (TOKEN_##op > TOKEN_DIVIDE) acc = load(&saved);            \
  } while (0)

#define ARITHMETIC(unused, op)                                     \
  CASE(op##_SLOT)                                                  \
  TRY(op, acc, SLOT);                                              \
  goto unusual_arithmetic;                                         \
  CASE(op##_CONSTANT)                                              \
  if (LIKELY(acc.tag == TAG_FLOAT)) TRY(op, acc, NUMBER_AS_FLOAT); \
  TRY(op, acc, NUMBER);                                            \
  goto unusual_arithmetic;                                         \
  CASE(SLOT_##op)                                                  \
  TRY(op, SLOT, acc);                                              \
  goto unusual_arithmetic;                                         \
  CASE(CONSTANT_##op)                                              \
  if (LIKELY(acc.tag == TAG_FLOAT)) TRY(op, NUMBER_AS_FLOAT, acc); \
  TRY(op, NUMBER, acc);                                            \
  goto unusual_arithmetic;

// Sets the accumulator to the boolean that the instruction's comparison gives.
#define COMPARE(a, b)                                                                          \
  do {                                                                                         \
    Register left = (a), right = (b);                                                          \
    if (left.tag == right.tag && left.tag <= TAG_INTEGER) {                                    \
      Order order = left.tag == TAG_FLOAT ? float_order(left.real, right.real)                 \
                                          : integer_order(left.integer, right.integer);        \
      acc = boolean((ip->mode & order) != 0);                                                  \
    } else if ((left.tag | right.tag) == TAG_INTEGER) {                                        \
      acc = boolean((ip->mode & number_order(pack(left), pack(right))) != 0);                  \
    } else {                                                                                   \
      TAKE(answer_value(compare(context, node_of(machine, ip)->op, pack(left), pack(right)))); \
    }                                                                                          \
  } while (0)

// Goes on with a boolean, and straight past an `and` or an `or` that it does not settle.
#define ANSWER_WITH(holds, passed)     \
  do {                                 \
    acc = boolean(holds);              \
    if (ip[1].op != (passed)) NEXT();  \
    context->left.steps -= ip[1].cost; \
    GO(2);                             \
  } while (0)

#define ANSWER(holds)                     \
  do {                                    \
    if (holds) ANSWER_WITH(true, OP_AND); \
    ANSWER_WITH(false, OP_OR);            \
  } while (0)

// The same for a call that gives an Answer.
#define TEST(call)                                   \
  do {                                               \
    Answer answer = (call);                          \
    if (UNLIKELY(answer == ANSWER_FAULT)) goto fail; \
    ANSWER(answer == ANSWER_YES);                    \
  } while (0)

#define READ_FIELDS(start)                                            \
  do {                                                                \
    acc = read_fields(machine, &ip, (int)acc.integer, start);         \
    if (LIKELY(acc.tag < TAG_MISSING || acc.tag > TAG_FAULT)) NEXT(); \
    goto not_found_raw;                                               \
  } while (0)

// Makes the accumulator the boolean that it counts as.
#define AS_CONDITION()                                  \
  do {                                                  \
    if (LIKELY(acc.tag == TAG_BOOLEAN)) break;          \
    TAKE(run_condition(machine, ip, frame, pack(acc))); \
  } while (0)

Value machine_execute(Machine *machine, const Instruction *ip, Value *frame) {
  Context *context = &machine->context;
  Register acc = {.tag = TAG_NULL};
  Value saved;
  Resumption resumption;

#ifdef HAS_COMPUTED_GOTO
#define X(name, pushes, listing) &&do_##name,
  static const void *const labels[OPCODE_COUNT] = {OPCODES(X)};
#undef X
  DISPATCH();
#else
dispatch:
  context->left.steps -= ip->cost;
  switch (ip->op)
#endif
  // clang-format off
  {
    ARITHMETIC_OPERATORS(ARITHMETIC, unused)
    CASE(SQUARE)
      if (acc.tag == TAG_INTEGER) acc = (Register){.tag = TAG_FLOAT, .real = (double)acc.integer};
      if (LIKELY(acc.tag == TAG_FLOAT)) TRY(MULTIPLY, acc, acc);
    unusual_arithmetic:
      TAKE(run_arithmetic(machine, ip, frame, pack(acc)));
      NEXT();
    CASE(NEGATE)
      if (LIKELY(acc.tag == TAG_FLOAT)) {
        acc.real = -acc.real;
        NEXT();
      }
      TAKE(negate(context, pack(acc)));
      NEXT();

    CASE(CONSTANT)
      acc = (Register){ip->mode, ip->real, ip->integer};
      NEXT();
    CASE(LOAD)
      acc = SLOT;
      NEXT();
    CASE(STORE)
      store(&frame[ip->a], acc);
      NEXT();
    CASE(STORE_LOAD)
      store(&frame[ip->a], acc);
      acc = load(&frame[ip->b]);
      NEXT();
    CASE(VARIABLE)
      if (!(context->known_paths >> ip->memo.recalls & 1)) {
        acc = on_stack(machine->inputs.env.tag, (int)machine->inputs.env.integer);
        if (UNLIKELY(acc.tag < TAG_TABLE)) goto unusual_lookup;
        READ_FIELDS(START_AT_ENV);
      }
      acc = load(remembered_path(machine, ip->memo.recalls));
      ip += ip->memo.skips;
      if (ip[1].op != OP_FIELD || UNLIKELY(acc.tag < TAG_TABLE)) NEXT();
      context->left.steps -= (++ip)->cost;
      READ_FIELDS(START_AT_REMEMBERED);
    CASE(FIELD)
      if (UNLIKELY(acc.tag < TAG_TABLE)) goto unusual_lookup;
      READ_FIELDS(START_ELSEWHERE);
    not_found_raw:
      if (acc.tag == TAG_FAULT) goto fail;
      if (acc.integer == 0) goto found_nothing;
      acc.tag = TAG_TABLE;
    unusual_lookup:
      TAKE((ip->op == OP_FIELD ? run_field : run_variable)(machine, ip, frame, pack(acc)));
    looked_up:
      if (LIKELY(acc.tag != TAG_MISSING)) NEXT();
    found_nothing:
      acc.tag = TAG_NULL;
      GO(ip->b);
    CASE(ARGUMENT)
      acc = read_argument(machine, ip);
      if (LIKELY(acc.tag != TAG_MISSING)) NEXT();
      TAKE(run_argument(machine, ip, frame, NULL_VALUE));
      goto looked_up;
    CASE(INDEX)
      TAKE(run_index(machine, ip, frame, pack(acc)));
      goto looked_up;
    CASE(STRING)
      if (LIKELY(!ip->constant.position)) {
        acc = on_stack(TAG_STRING, ip->constant.index);
        NEXT();
      }
      push_constant(context->L, ip);
      acc = on_stack(TAG_STRING, lua_gettop(context->L));
      NEXT();
    HANDLED(CAPTURED, run_captured)

    CASE(COMPARE_SLOT)
      COMPARE(acc, SLOT);
      NEXT();
    CASE(COMPARE_CONSTANT)
      if (LIKELY(acc.tag == TAG_FLOAT)) ANSWER(ip->mode & float_order(acc.real, ip->real));
      COMPARE(acc, NUMBER);
      NEXT();
    CASE(SLOT_COMPARE)
      if (acc.tag == TAG_STRING && frame[ip->a].tag == TAG_STRING && ip->mode == ORDER_EQUAL)
        TEST(strings_equal(context, frame[ip->a], pack(acc)));
      COMPARE(SLOT, acc);
      NEXT();
    CASE(LINK)
      store(&saved, acc);
      COMPARE(SLOT, acc);
      store(&frame[ip->a], load(&saved));
      GO(acc.integer ? 1 : ip->b);
    CASE(EQUAL_TEXT)
      if (LIKELY(acc.tag == TAG_STRING)) {
        Text text = text_at(context->L, (int)acc.integer);
        bool is_equal = text_equal(text, CONSTANT_TEXT);
        ANSWER(is_equal == (ip->mode == ORDER_EQUAL));
      }
      TAKE(run_equal_text(machine, ip, frame, pack(acc)));
      NEXT();
    CASE(IN_SET)
      TEST(set_has(context, &machine->program->nodes[ip->a], (uint32_t)ip->b, pack(acc)));
    HANDLED(SLOT_IN, run_slot_in)

    CASE(NOT)
      AS_CONDITION();
      acc.integer = !acc.integer;
      NEXT();
    CASE(TO_BOOLEAN)
      AS_CONDITION();
      NEXT();
    CASE(JUMP)
      GO(ip->b);
    CASE(JUMP_UNLESS)
      AS_CONDITION();
      if (acc.integer) NEXT();
      GO(ip->b);
    CASE(AND)
      if (UNLIKELY(acc.tag != TAG_BOOLEAN)) goto unusual_logic;
      if (acc.integer) NEXT();
      GO(ip->b);
    CASE(OR)
      if (UNLIKELY(acc.tag != TAG_BOOLEAN)) goto unusual_logic;
      if (!acc.integer) NEXT();
      GO(ip->b);
    unusual_logic:
      TAKE(run_logic(machine, ip, frame, pack(acc)));
      GO(acc.tag == TAG_MISSING ? 1 : ip->b);
    CASE(COALESCE)
      if (acc.tag == TAG_NULL) NEXT();
      GO(ip->b);
    CASE(SKIP_IF_NULL)
      if (acc.tag != TAG_NULL) NEXT();
      GO(ip->b);

    HANDLED(CHECK_CONCAT, run_check_concat)
    HANDLED(CONCAT, run_concat)
    HANDLED(NEW_LIST, run_new_list)
    HANDLED(NEW_RECORD, run_new_record)
    HANDLED(SET_ITEM, run_set_item)
    HANDLED(SET_FIELD, run_set_field)

    CASE(CALL_FLOAT)
      store(&frame[ip->a], acc);
      if (LIKELY(acc.tag <= TAG_INTEGER)) {
        double real = ip->builtin->of_float(acc.tag == TAG_FLOAT ? acc.real : (double)acc.integer);
        acc = (Register){.tag = TAG_FLOAT, .real = real};
        if (LIKELY(is_finite(real))) NEXT();
      }
      goto call_builtin;
    CASE(CALL_TEXTS)
      if (UNLIKELY(frame[ip->b].tag != TAG_STRING)) {
        refuse_argument(&(Call){context, ip->builtin, &frame[ip->b], 1}, "a string", frame[ip->b]);
        goto fail;
      }
      TEST(ip->builtin->of_texts(context, string_text(context, frame[ip->b]), CONSTANT_TEXT));
    CASE(CALL_BUILTIN)
      store(&frame[ip->a + ip->b - 1], acc);
    call_builtin:
      TAKE(builtin_call(&(Call){context, ip->builtin, &frame[ip->a], ip->b}));
      NEXT();
    HANDLED(CALL_HOST, run_call_host)
    HANDLED(CLOSURE, run_closure)
    CASE(CALL)
      resumption = enter_function(machine, ip, frame, pack(acc));
      acc = (Register){.tag = TAG_NULL};
      goto resume;
    CASE(RETURN)
      store(&saved, acc);
      resumption = leave_function(machine, ip, frame, &saved);
      acc = load(&saved);
    resume:
      if (UNLIKELY(!resumption.instruction)) goto fail;
      ip = resumption.instruction;
      frame = resumption.frame;
      NEXT();
    CASE(LOOP_BEGIN)
      TAKE(run_loop_begin(machine, ip, frame, NULL_VALUE));
      GO(acc.tag == TAG_MISSING ? 1 : ip->b);
    CASE(LOOP_KEEP)
      AS_CONDITION();
      if (acc.integer) NEXT();
      acc.tag = TAG_MISSING;
      GO(ip->b);
    CASE(LOOP_STEP)
      TAKE(run_loop_step(machine, ip, frame, pack(acc)));
      if (LIKELY(acc.tag == TAG_MISSING)) GO(ip->b);
      NEXT();

    HANDLED(SETTLE, run_settle)
    HANDLED(TRACE, run_trace)
    CASE(FUNCTION)
    CASE(NOTHING)
      NEXT();
    CASE(END)
      if (LIKELY(context->left.steps >= 0)) return pack(acc);
      context_exceeds(context, LIMIT_STEPS);
  }
  // clang-format on
fail:
  context->fault.node = ip->node;
  return FAULT_VALUE;
}
