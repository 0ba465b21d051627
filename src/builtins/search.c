// Built-ins that look for one string in another.
#include "../runtime/buffer.h"
#include "../runtime/comparison.h"
#include "../runtime/table.h"
#include "builtin.h"

#define SEARCHED_BYTES_PER_STEP 4

// The search of Knuth, Morris and Pratt, which never goes back in the text and so is linear.
typedef struct Search {
  Text text, part;
  // For each prefix of `part`, the length of the longest shorter prefix that also ends it.
  uint32_t *borders;
  uint32_t few_borders[16];
  Buffer memory; // for more than those
} Search;

static bool search_open(const Call *call, Search *search) {
  Context *context = call->context;
  if (!text_argument(call, 0, &search->text) || !text_argument(call, 1, &search->part))
    return false;
  Text part = search->part;
  if (part.length > UINT32_MAX) {
    context_exceeds(context, LIMIT_MEMORY);
    return false;
  }
  if (part.length > search->text.length) part.length = 0; // `search_next` will look no further
  uint32_t *borders = search->few_borders;
  if (part.length > COUNT_OF(search->few_borders)) {
    buffer_open(context, &search->memory);
    borders = buffer_extend(context, &search->memory, part.length * sizeof *borders);
  }
  if (!borders || !charge_steps(context, (int64_t)(part.length / SEARCHED_BYTES_PER_STEP)))
    return false;
  borders[0] = 0;
  for (uint32_t i = 1, border = 0; i < part.length; i++) {
    while (border > 0 && part.bytes[i] != part.bytes[border]) border = borders[border - 1];
    border += part.bytes[i] == part.bytes[border];
    borders[i] = border;
  }
  search->borders = borders;
  return true;
}

// The first match from `from` on, or NULL. It is charged to the steps, which the caller checks.
static const char *search_next(Context *context, const Search *search, const char *from) {
  const char *at = from, *end = search->text.bytes + search->text.length;
  Text part = search->part;
  if (part.length > (size_t)(end - from)) return NULL;
  size_t matched = 0;
  int64_t compared = 0;
  for (; matched < part.length && at < end; at++, compared++) {
    if (matched == 0 && *at != part.bytes[0]) {
      const char *start = memchr(at, part.bytes[0], (size_t)(end - at));
      at = start ? start : end - 1;
    }
    while (matched > 0 && *at != part.bytes[matched]) matched = search->borders[matched - 1];
    matched += *at == part.bytes[matched];
  }
  context->left.steps -= compared / SEARCHED_BYTES_PER_STEP + (at - from) / BYTES_PER_STEP;
  return matched == part.length ? at - matched : NULL;
}

static Value call_contains(const Call *call) {
  Search search;
  if (!search_open(call, &search)) return FAULT_VALUE;
  bool found = search_next(call->context, &search, search.text.bytes);
  return charge_steps(call->context, 0) ? boolean_value(found) : FAULT_VALUE;
}

static Value call_index_of(const Call *call) {
  Context *context = call->context;
  Value where = call->arguments[0];
  if (is_list(context, where)) return find_element(context, where, call->arguments[1], false);
  if (where.tag != TAG_STRING) return refuse_argument(call, "a string or a list", where);
  Search search;
  size_t before;
  if (!search_open(call, &search)) return FAULT_VALUE;
  const char *found = search_next(context, &search, search.text.bytes);
  if (!charge_steps(context, 0)) return FAULT_VALUE;
  if (!found) return NULL_VALUE;
  if (!count_characters(call, text_between(search.text.bytes, found), &before)) return FAULT_VALUE;
  return integer_value((int64_t)before + 1);
}

static Value has_affix(const Call *call, bool at_end) {
  Text text, part;
  if (!text_argument(call, 0, &text) || !text_argument(call, 1, &part)) return FAULT_VALUE;
  if (part.length > text.length) return boolean_value(false);
  if (!charge_bytes_visited(call->context, part.length)) return FAULT_VALUE;
  Text affix = {text.bytes + (at_end ? text.length - part.length : 0), part.length};
  return boolean_value(text_equal(affix, part));
}

static Value call_starts_with(const Call *call) { return has_affix(call, false); }
static Value call_ends_with(const Call *call) { return has_affix(call, true); }

// On a mismatch only the last `*` takes more: whatever an earlier one could take, it can too.
static Value call_like(const Call *call) {
  Text text, pattern;
  if (!text_argument(call, 0, &text) || !text_argument(call, 1, &pattern)) return FAULT_VALUE;
  const char *at = text.bytes, *end = at + text.length;
  const char *wanted = pattern.bytes, *pattern_end = wanted + pattern.length;
  const char *after_star = NULL, *star_end = NULL;
  int64_t work = 0, most = call->context->left.steps;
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
  if (!charge_steps(call->context, work / SEARCHED_BYTES_PER_STEP)) return FAULT_VALUE;
  return boolean_value(at == end && wanted == pattern_end);
}

static bool open_for_cutting(const Call *call, Search *search) {
  return search_open(call, search) &&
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
    {"contains", 2, 2, 2, .call = call_contains,
     .signature = "contains(s: string, part: string) -> boolean",
     .help = "Whether the part occurs anywhere in s."},
    {"index_of", 2, 2, 3, .call = call_index_of,
     .signature = "index_of(s: string, part: string) -> number|null; "
                  "index_of(l: [any], x: any) -> number|null",
     .help = "The position of the first match, counted from 1, or null where there is none."},
    {"starts_with", 2, 2, 2, .call = call_starts_with,
     .signature = "starts_with(s: string, part: string) -> boolean",
     .help = "Whether s begins with the part."},
    {"ends_with", 2, 2, 2, .call = call_ends_with,
     .signature = "ends_with(s: string, part: string) -> boolean",
     .help = "Whether s ends with the part."},
    {"like", 2, 2, 2, .call = call_like, .signature = "like(s: string, pattern: string) -> boolean",
     .help = "Whether all of s fits the pattern, in which * is any text and ? any one character."},
    {"replace", 3, 3, 3, .call = call_replace,
     .signature = "replace(s: string, old: string, new: string) -> string",
     .help = "s with every occurrence of the plain text old changed to new."},
    {"split", 2, 2, 3, .call = call_split,
     .signature = "split(s: string, separator: string) -> [string]",
     .help = "The pieces of s between the separators, empty ones too."},
};

const BuiltinGroup search_builtins = BUILTIN_GROUP("Strings", rows);
