#include "suggest.h"

#include "lexer.h"
#include "unicode.h"

#define LONGEST_NAME 40 // in code points; longer names are not compared

typedef struct Letters {
  uint32_t at[LONGEST_NAME];
  unsigned count;
} Letters;

static bool lower_case_letters(Text name, Letters *letters) {
  letters->count = 0;
  for (const char *at = name.bytes, *end = at + name.length; at < end;) {
    uint32_t lower[MAX_CASE_EXPANSION];
    if (letters->count == LONGEST_NAME) return false;
    unicode_change_case(utf8_decode(&at, end), LOWER_CASE, lower);
    letters->at[letters->count++] = lower[0];
  }
  return true;
}

static unsigned least(unsigned a, unsigned b) { return a < b ? a : b; }

// The insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
static unsigned edit_distance(const Letters *a, const Letters *b) {
  unsigned char rows[3][LONGEST_NAME + 1] = {{0}};
  for (unsigned j = 0; j <= b->count; j++) rows[0][j] = (unsigned char)j;
  for (unsigned i = 1; i <= a->count; i++) {
    unsigned char *row = rows[i % 3];
    const unsigned char *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    row[0] = (unsigned char)i;
    for (unsigned j = 1; j <= b->count; j++) {
      unsigned changed = above[j - 1] + (unsigned)(a->at[i - 1] != b->at[j - 1]);
      unsigned best = least(changed, least(above[j], row[j - 1]) + 1);
      bool swapped = i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1];
      row[j] = (unsigned char)(swapped ? least(best, two_above[j - 2] + 1U) : best);
    }
  }
  return rows[a->count % 3][b->count];
}

static unsigned score_of(Text typed_name, Text candidate_name) {
  Letters typed, candidate;
  if (!lower_case_letters(typed_name, &typed) || !lower_case_letters(candidate_name, &candidate)) {
    return 0;
  }
  unsigned distance = edit_distance(&typed, &candidate);
  unsigned shorter = least(typed.count, candidate.count);
  bool same_start = memcmp(typed.at, candidate.at, shorter * sizeof *typed.at) == 0;
  bool near = distance < typed.count && distance <= (typed.count + 2) / 3;
  if (!near && !(same_start && shorter >= 3)) return 0;
  bool completes = same_start && candidate.count >= typed.count;
  return 2 * distance + (completes ? 1 : 2);
}

// A step for every two letters whose case is looked up, and for every 8 pairs of letters.
static int comparing_steps(Text a, Text b) {
  int rows = a.length < LONGEST_NAME ? (int)a.length : LONGEST_NAME;
  int columns = b.length < LONGEST_NAME ? (int)b.length : LONGEST_NAME;
  return (rows + columns) / 2 + rows * columns / 8;
}

bool suggestion_offer(Suggestion *suggestion, Text candidate) {
  unsigned score = score_of(suggestion->typed, candidate);
  suggestion->steps += comparing_steps(suggestion->typed, candidate);
  if (score && (!suggestion->score || score <= suggestion->score) &&
      !text_equal(suggestion->typed, candidate)) {
    // Ties go by spelling, since the order of a Lua table differs from run to run.
    Excerpt name = excerpt(candidate);
    if (score != suggestion->score || strcmp(name.text, suggestion->best.text) < 0) {
      suggestion->best = name;
    }
    suggestion->score = score;
  }
  return ++suggestion->offered < MAX_CANDIDATES;
}

bool suggestion_append(const Suggestion *suggestion, Fault *fault) {
  fault->steps = suggestion->steps;
  if (!suggestion->score) return false;
  Text name = text_of(suggestion->best.text);
  bool is_word = is_plain_name(name) || token_keyword(name) != TOKEN_NAME;
  fault_append(fault, is_word ? "; did you mean '%s'?" : "; did you mean `%s`, in backticks?",
               name.bytes);
  return true;
}

bool spells_one_of(Text text, const char *words) {
  for (const char *word = words;; word++) {
    size_t length = strcspn(word, "|"), same = 0;
    while (same < length && length == text.length && ascii_lower(text.bytes[same]) == word[same]) {
      same++;
    }
    if (same == length) return true;
    word += length;
    if (!*word) return false;
  }
}
