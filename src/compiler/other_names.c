#include "other_names.h"

#include "../syntax/suggest.h"

static const struct {
  const char *names, *advice;
} functions[] = {
    {"average|mean", "write avg(list)"},
    {"power", "write pow(x, y), or x ^ y"},
    {"mod|fmod", "write a % b"},
    {"roundup", "write sign(x) * ceil(abs(x)) for a whole number"},
    {"rounddown", "write trunc(x) for a whole number"},
    {"product", "write reduce(list, (a, b) => a * b, 1)"},
    {"greatest", "write max(a, b)"},
    {"least", "write min(a, b)"},
    {"radians", "write rad(x)"},
    {"degrees", "write deg(x)"},
    {"pi", "write pi, without brackets"},
    {"size|length|counta", "write len(x)"},
    {"count", "len(l) counts every element"},
    {"countif", "write count(list, x => condition)"},
    {"sumif", "write sum(filter(list, x => condition))"},
    {"some", "write any(list, x => condition)"},
    {"every", "write all(list, x => condition)"},
    {"append|push", "write concat(list, [x]) for a longer list"},
    {"first", "write list[1]"},
    {"last", "write list[-1]"},
    {"distinct", "write unique(list)"},
    {"concat|concatenate", "to join text, write a .. b"},
    {"tostring|string", "write str(x)"},
    {"tonumber|value|parsefloat", "write number(x)"},
    {"parseint", "write int(x)"},
    {"text|tofixed", "write fixed(x, digits) to format a number"},
    {"substitute", "write replace(s, old, new)"},
    {"left", "write slice(s, 1, n)"},
    {"right", "write slice(s, -n)"},
    {"mid", "write slice(s, first, first + count - 1)"},
    {"sub|substr|substring", "write slice(s, first, last), counting from 1"},
    {"strip", "write trim(s)"},
    {"touppercase|ucase", "write upper(s)"},
    {"tolowercase|lcase", "write lower(s)"},
    {"includes", "write contains(s, part), or x in list"},
    {"isblank|isnull", "write x == null"},
    {"coalesce|ifnull|nvl", "write a ?? b"},
    {"isnumber", "write type(x) == \"number\""},
    {"istext", "write type(x) == \"string\""},
    {"iif|ifs|switch", "write if(condition, yes, no)"},
    {"iferror", "errors cannot be caught; test first, as in if(b == 0, 0, a / b)"},
    {"function", "write fn(x) { ... }, or x => ..."},
    {"now|today|rand|random",
     "there is no clock or chance here, so the host must supply the value"},
};

const char *advice_for_function(Text name) {
  for (size_t i = 0; i < COUNT_OF(functions); i++) {
    if (spells_one_of(name, functions[i].names)) return functions[i].advice;
  }
  return NULL;
}

const char *advice_for_value(Text name) {
  if (spells_one_of(name, "π")) return "write pi";
  return spells_one_of(name, "none|undefined") ? "write null for no value" : NULL;
}

const char *advice_for_library(Text name) {
  if (!spells_one_of(name, "math|string|np|numpy")) return NULL;
  return "built-ins need no prefix, as in sqrt(x), upper(s) and pi";
}
