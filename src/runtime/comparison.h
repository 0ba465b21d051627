// The meaning of == != < <= > >= and `in`.
#ifndef EXPR_COMPARISON_H
#define EXPR_COMPARISON_H

#include "../syntax/token.h"
#include "type.h"

// Bits, so that a comparison is the set of orders that make it true.
typedef enum Order { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4, ORDER_NONE = 8 } Order;

static inline unsigned orders_accepted(TokenKind op) {
  switch (op) {
  case TOKEN_EQUAL: return ORDER_EQUAL;
  case TOKEN_LESS: return ORDER_LESS;
  case TOKEN_LESS_EQUAL: return ORDER_LESS | ORDER_EQUAL;
  case TOKEN_GREATER: return ORDER_GREATER;
  case TOKEN_GREATER_EQUAL: return ORDER_GREATER | ORDER_EQUAL;
  default: return ORDER_LESS | ORDER_GREATER | ORDER_NONE;
  }
}

static inline Order integer_order(int64_t a, int64_t b) { return 1 << ((a >= b) + (a > b)); }

static inline Order float_order(double a, double b) {
  return UNLIKELY(isunordered(a, b)) ? ORDER_NONE : 1 << ((a >= b) + (a > b));
}

// By exact value, which converting a large integer to a float would lose.
static inline Order number_order(Value a, Value b) {
  if (a.tag == TAG_INTEGER && b.tag == TAG_INTEGER) return integer_order(a.integer, b.integer);
  Order order = float_order(as_float(a), as_float(b));
  if (order != ORDER_EQUAL || a.tag == b.tag) return order;
  int64_t whole;
  if (a.tag == TAG_FLOAT) {
    return float_to_integer(a.real, &whole) ? integer_order(whole, b.integer) : ORDER_GREATER;
  }
  return float_to_integer(b.real, &whole) ? integer_order(a.integer, whole) : ORDER_LESS;
}

// Each leaves the Lua stack as it was, unless it fails.

// Equality by content, as inside lists and records: values of different types are unequal.
INTERNAL Answer values_equal(Context *context, Value a, Value b);

static ALWAYS_INLINE Answer strings_equal(Context *context, Value a, Value b) {
  Text x = string_text(context, a), y = string_text(context, b);
  if (x.length != y.length) return ANSWER_NO;
  return x.bytes == y.bytes                        ? ANSWER_YES
         : charge_bytes_visited(context, x.length) ? text_equal(x, y)
                                                   : ANSWER_FAULT;
}

INTERNAL Answer compare(Context *context, TokenKind op, Value a, Value b);
INTERNAL Answer is_member(Context *context, Value item, Value collection);
// The position of the first element equal to `item`, or null. `is_strict` makes it a fault where
// the list has elements, but none of the item's type.
INTERNAL Value find_element(Context *context, Value list, Value item, bool is_strict);
COLD INTERNAL Answer refuse_membership(Context *context, Value item, Type of_elements);

// Whether the host defines what this container equals.
INTERNAL bool is_host_object(const Context *context, Value container);
// A hash that equal values share, or a fault. Leaves the stack as it was, unless it fails.
INTERNAL bool value_hash(Context *context, Value value, uint64_t seed, uint64_t *hash);

#endif
