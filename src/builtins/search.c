// Built-ins that look for one string in another.
#include "../runtime/buffer.h"
#include "../runtime/comparison.h"
#include "../runtime/table.h"
#include "builtin.h"

#define SEARCHED_BYTES_PER_STEP 4
#define SHORT_PART 64

// A short part is tried at each place. A long one gets the search of Knuth, Morris and Pratt,
// which never goes back in the text. So both take linear time.
typedef struct Search {
  Text text, part;
  // For each prefix of a long part, the length of the longest shorter prefix that also ends it.
  uint32_t *borders;
} Search;

// Pushes the memory of the borders.
static NOINLINE uint32_t *find_borders(Context *context, Text part) {
  if (!charge_allocation(context, STRING_BYTES, part.length, sizeof(uint32_t)) ||
      !charge_steps(context, (int64_t)(part.length / SEARCHED_BYTES_PER_STEP))) {
    return NULL;
  }
  uint32_t *borders = lua_newuserdata(context->L, part.length * sizeof *borders);
  borders[0] = 0;
  for (uint32_t i = 1, border = 0; i < part.length; i++) {
    while (border > 0 && part.bytes[i] != part.bytes[border]) border = borders[border - 1];
    border += part.bytes[i] == part.bytes[border];
    borders[i] = border;
  }
  return borders;
}

static bool search_open(Context *context, Search *search, Text text, Text part) {
  *search = (Search){text, part, NULL};
  if (part.length <= SHORT_PART || part.length > text.length) return true;
  return (search->borders = find_borders(context, part));
}

static bool search_arguments(const Call *call, Search *search) {
  Text text, part;
  return text_argument(call, 0, &text) && text_argument(call, 1, &part) &&
         search_open(call->context, search, text, part);
}

// The first match from `from` on, or NULL. It is charged to the steps, which the caller checks.
static ALWAYS_INLINE const char *search_next(Context *context, const Search *search,
                                             const char *from) {
  const char *at = from, *end = search->text.bytes + search->text.length;
  Text part = search->part;
  size_t matched = 0, compared = 0;
  for (; matched < part.length && part.length - matched <= (size_t)(end - at); compared++) {
    if (matched == 0 && *at != part.bytes[0]) {
      const char *start = memchr(at, part.bytes[0], (size_t)(end - at));
      at = start ? start : end;
    } else if (search->borders) {
      while (matched > 0 && *at != part.bytes[matched]) matched = search->borders[matched - 1];
      matched += *at++ == part.bytes[matched];
    } else {
      matched = text_equal((Text){at, part.length}, part) ? part.length : 0;
      at += matched ? matched : 1;
    }
  }
  context->left.steps -=
      (int64_t)(compared / SEARCHED_BYTES_PER_STEP + (size_t)(at - from) / BYTES_PER_STEP);
  return matched == part.length ? at - matched : NULL;
}

static Value call_with_texts(const Call *call) {
  Text text, part;
  if (!text_argument(call, 0, &text) || !text_argument(call, 1, &part)) return FAULT_VALUE;
  return answer_value(call->builtin->of_texts(call->context, text, part));
}

static Answer contains(Context *context, Text text, Text part) {
  Search search;
  if (!search_open(context, &search, text, part)) return ANSWER_FAULT;
  bool found = search_next(context, &search, text.bytes);
  if (search.borders) lua_pop(context->L, 1);
  return charge_steps(context, 0) ? found : ANSWER_FAULT;
}

static Value call_index_of(const Call *call) {
  Context *context = call->context;
  Value where = call->arguments[0];
  if (is_list(context, where)) return find_element(context, where, call->arguments[1], false);
  if (where.tag != TAG_STRING) return refuse_argument(call, "a string or a list", where);
  Search search;
  size_t before;
  if (!search_arguments(call, &search)) return FAULT_VALUE;
  const char *found = search_next(context, &search, search.text.bytes);
  if (!charge_steps(context, 0)) return FAULT_VALUE;
  if (!found) return NULL_VALUE;
  if (!count_characters(call, text_between(search.text.bytes, found), &before)) return FAULT_VALUE;
  return integer_value((int64_t)before + 1);
}

static Answer starts_with(Context *context, Text text, Text part) {
  if (part.length > text.length) return ANSWER_NO;
  if (!charge_bytes_visited(context, part.length)) return ANSWER_FAULT;
  return text_equal((Text){text.bytes, part.length}, part);
}

static Answer ends_with(Context *context, Text text, Text part) {
  if (part.length > text.length) return ANSWER_NO;
  return starts_with(context, (Text){text.bytes + text.length - part.length, part.length}, part);
}

// On a mismatch only the last `*` takes more: whatever an earlier one could take, it can too.
static Answer is_like(Context *context, Text text, Text pattern) {
  const char *at = text.bytes, *end = at + text.length;
  const char *wanted = pattern.bytes, *pattern_end = wanted + pattern.length;
  const char *after_star = NULL, *star_end = NULL;
  int64_t work = 0, most = context->left.steps;
  for (; work / SEARCHED_BYTES_PER_STEP <= most; work++) {
    const char *from = at;
    if (wanted < pattern_end && *wanted == '*') {
      after_star = ++wanted;
      star_end = at = wanted == pattern_end ? end : at;
      continue;
    }
    if (at == end) break;
    if (wanted < pattern_end && (*wanted == '?' || *wanted == *at)) {
      at = *wanted++ == '?' ? utf8_next(at) : at + 1;
    } else if (after_star) {
      from = star_end;
      at = star_end = utf8_next(star_end);
      wanted = after_star;
    } else {
      break;
    }
    work += at - from - 1;
  }
  if (!charge_steps(context, work / SEARCHED_BYTES_PER_STEP)) return ANSWER_FAULT;
  return at == end && wanted == pattern_end;
}

static bool open_for_cutting(const Call *call, Search *search) {
  return search_arguments(call, search) &&
         (search->part.length > 0 ||
          fault_set(&call->context->fault, FAULT_DOMAIN, "%s cannot look for an empty string",
                    call->builtin->name));
}

// Gives the text from `*at` to the next match, and moves past that match, or to NULL at the end.
static Text next_piece(Context *context, const Search *search, const char **at) {
  const char *start = *at, *found = search_next(context, search, start);
  *at = found ? found + search->part.length : NULL;
  return text_between(start, found ? found : search->text.bytes + search->text.length);
}

static Value call_replace(const Call *call) {
  Context *context = call->context;
  Search search;
  Text replacement;
  if (!open_for_cutting(call, &search) || !text_argument(call, 2, &replacement)) return FAULT_VALUE;
  Buffer out;
  buffer_open(context, &out);
  for (const char *at = search.text.bytes; at;) {
    if (!buffer_add(context, &out, next_piece(context, &search, &at)) ||
        !charge_steps(context, 1) || (at && !buffer_add(context, &out, replacement))) {
      return FAULT_VALUE;
    }
  }
  return buffer_string(context, &out);
}

static Value call_split(const Call *call) {
  Context *context = call->context;
  Search search;
  Value pieces = open_for_cutting(call, &search) ? list_new(context, 0) : FAULT_VALUE;
  if (failed(pieces)) return pieces;
  int64_t count = 0;
  for (const char *at = search.text.bytes; at;) {
    if (!charge_growth(context, 1) ||
        failed(string_new(context, next_piece(context, &search, &at)))) {
      return FAULT_VALUE;
    }
    lua_rawseti(context->L, stack_index(pieces), ++count);
  }
  return pieces;
}

static const Builtin rows[] = {
    {"contains", 2, 2, 2, .call = call_with_texts, .of_texts = contains,
     .signature = "contains(s: string, part: string) -> boolean",
     .help = "Whether the part occurs anywhere in s."},
    {"index_of", 2, 2, 3, .call = call_index_of,
     .signature = "index_of(s: string, part: string) -> number|null; "
                  "index_of(l: [any], x: any) -> number|null",
     .help = "The position of the first match, counted from 1, or null where there is none."},
    {"starts_with", 2, 2, 2, .call = call_with_texts, .of_texts = starts_with,
     .signature = "starts_with(s: string, part: string) -> boolean",
     .help = "Whether s begins with the part."},
    {"ends_with", 2, 2, 2, .call = call_with_texts, .of_texts = ends_with,
     .signature = "ends_with(s: string, part: string) -> boolean",
     .help = "Whether s ends with the part."},
    {"like", 2, 2, 2, .call = call_with_texts, .of_texts = is_like,
     .signature = "like(s: string, pattern: string) -> boolean",
     .help = "Whether all of s fits the pattern, in which * is any text and ? any one character."},
    {"replace", 3, 3, 3, .call = call_replace,
     .signature = "replace(s: string, old: string, new: string) -> string",
     .help = "s with every occurrence of the plain text old changed to new."},
    {"split", 2, 2, 3, .call = call_split,
     .signature = "split(s: string, separator: string) -> [string]",
     .help = "The pieces of s between the separators, empty ones too."},
};

const BuiltinGroup search_builtins = BUILTIN_GROUP("Strings", rows);
