// The comparison operators, and the types that each refuses.
#include "comparison.h"

#include "container.h"

static COLD Answer refuse_comparison(Context *context, TokenKind op, Value a, Value b) {
  Fault *fault = &context->fault;
  fault_set(fault, FAULT_TYPE, "'%s' cannot compare %s with %s", token_info[op].spelling,
            describe(context, a).text, describe(context, b).text);
  if ((a.tag == TAG_STRING && is_number(b)) || (is_number(a) && b.tag == TAG_STRING)) {
    fault_append(fault, "; convert one with number(x) or str(x)");
  } else if (a.tag == TAG_NULL || b.tag == TAG_NULL) {
    fault_append(fault, "; test x != null first, or give it a default with ??");
  } else if (token_info[op].grouping == GROUPING_CHAIN) {
    fault_append(fault, "; it takes two numbers or two strings");
  } else if ((a.tag == TAG_STRING && b.tag == TAG_BOOLEAN) ||
             (a.tag == TAG_BOOLEAN && b.tag == TAG_STRING)) {
    fault_append(fault, "; write true and false without quotes, or convert with str(x)");
  }
  return ANSWER_FAULT;
}

Answer compare(Context *context, TokenKind op, Value a, Value b) {
  if (is_number(a) && is_number(b)) return (orders_accepted(op) & number_order(a, b)) != 0;
  if (op == TOKEN_EQUAL || op == TOKEN_NOT_EQUAL) {
    if (a.tag == TAG_NULL || b.tag == TAG_NULL) return (a.tag == b.tag) == (op == TOKEN_EQUAL);
    bool comparable = (a.tag == b.tag && !is_container(a)) ||
                      types_match(type_of(context, a), type_of(context, b)) ||
                      (is_host_object(context, a) && is_host_object(context, b));
    if (!comparable) return refuse_comparison(context, op, a, b);
    Answer equal = values_equal(context, a, b);
    return equal == ANSWER_FAULT ? equal : equal == (op == TOKEN_EQUAL);
  }
  if (a.tag != TAG_STRING || b.tag != TAG_STRING) return refuse_comparison(context, op, a, b);
  Text x = string_text(context, a), y = string_text(context, b);
  if (!charge_bytes_visited(context, x.length < y.length ? x.length : y.length))
    return ANSWER_FAULT;
  return (orders_accepted(op) & integer_order(text_compare(x, y), 0)) != 0;
}

Answer refuse_membership(Context *context, Value item, Type of_elements) {
  fault_set(&context->fault, FAULT_TYPE, "'in' cannot look for %s in a list of %ss",
            describe(context, item).text, type_name(of_elements));
  if (of_elements <= TYPE_STRING && (is_number(item) || item.tag == TAG_STRING)) {
    fault_append(&context->fault, "; convert it with %s(x)", is_number(item) ? "str" : "number");
  }
  return ANSWER_FAULT;
}

Value find_element(Context *context, Value list, Value item, bool is_strict) {
  Cursor cursor;
  if (!cursor_open(context, &cursor, list, TYPE_LIST)) return FAULT_VALUE;
  Type wanted = type_of(context, item), other = TYPE_NULL;
  bool type_seen = !is_strict || wanted == TYPE_NULL;
  Answer equal = ANSWER_NO;
  while (equal == ANSWER_NO) {
    Value element = cursor_next(context, &cursor);
    if (element.tag == TAG_MISSING) break;
    if (failed(element)) return element;
    equal = values_equal(context, item, element);
    if (!type_seen && element.tag != TAG_NULL) {
      other = type_of(context, element);
      type_seen = types_match(other, wanted) || equal == ANSWER_YES;
    }
    if (equal == ANSWER_NO && is_number(item) && is_number(element) &&
        !cursor_skip_numbers(context, &cursor, &(double){as_float(item)})) {
      return FAULT_VALUE;
    }
  }
  if (equal == ANSWER_NO && !type_seen && other != TYPE_NULL) {
    equal = refuse_membership(context, item, other);
  }
  if (equal == ANSWER_FAULT) return FAULT_VALUE;
  cursor_close(context, &cursor);
  return equal == ANSWER_YES ? integer_value(cursor.position) : NULL_VALUE;
}

Answer is_member(Context *context, Value item, Value collection) {
  Type type = type_of(context, collection);
  if (type == TYPE_RECORD) return record_has_key(context, collection, item);
  if (type_serves(type, TYPE_LIST)) {
    Value position = find_element(context, collection, item, true);
    return failed(position) ? ANSWER_FAULT : position.tag != TAG_NULL;
  }
  fault_set(&context->fault, FAULT_TYPE, "'in' needs a list or a record on its right, not %s; %s",
            describe(context, collection).text,
            type == TYPE_STRING ? "write contains(text, part) to search text"
            : type == TYPE_NULL ? "write (x ?? []) to give it a default"
                                : "a list is written [a, b]");
  return ANSWER_FAULT;
}
