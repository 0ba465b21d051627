// What spreadsheets and other languages call the things that we spell differently.
#ifndef EXPR_OTHER_NAMES_H
#define EXPR_OTHER_NAMES_H

#include "../syntax/text.h"

// Each takes a name in any letter case, and gives advice that stands alone, or NULL.

// For a function that we do not have, or a built-in that takes other arguments elsewhere.
COLD INTERNAL const char *advice_for_function(Text name);
COLD INTERNAL const char *advice_for_value(Text name);
// For a name that stands before a dot.
COLD INTERNAL const char *advice_for_library(Text name);

#endif
