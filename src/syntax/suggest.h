// Finds the name that someone probably meant.
#ifndef EXPR_SUGGEST_H
#define EXPR_SUGGEST_H

#include "fault.h"

// A search looks at no more names than this, however many the host has.
#define MAX_CANDIDATES 2000
#define SAME_LETTERS 1 // the score of a name that differs only in letter case

// Start one as `{.typed = name}`, offer it names, and add the best to the fault.
typedef struct Suggestion {
  Text typed;
  int offered, steps;
  unsigned score; // of the best so far; lower is nearer, and 0 is none
  Excerpt best;
} Suggestion;

// Returns false once it has seen enough names.
COLD INTERNAL bool suggestion_offer(Suggestion *suggestion, Text candidate);
// Appends "; did you mean ...?" where a name was near enough, and returns whether one was.
COLD INTERNAL bool suggestion_append(const Suggestion *suggestion, Fault *fault);

// Whether `text` spells, in any letter case, one of `words`, which are written "a|b|c".
COLD INTERNAL bool spells_one_of(Text text, const char *words);

#endif
