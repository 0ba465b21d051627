// The faults for a name that means nothing, with the likeliest thing that it was meant to be.
#ifndef EXPR_UNKNOWN_H
#define EXPR_UNKNOWN_H

#include "../syntax/suggest.h"
#include "compiler.h"

// Each is for the name that node `index` holds, and returns false.

// The `suggestion` has been offered the host's variables.
COLD INTERNAL bool refuse_unknown_name(Fault *fault, const BuiltinIndex *builtins,
                                       const Node *nodes, uint32_t index, Suggestion *suggestion);
COLD INTERNAL bool refuse_unknown_function(Fault *fault, const Target *target, const Node *nodes,
                                           uint32_t index);

#endif
