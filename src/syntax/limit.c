#include "limit.h"

#define X(id, name, initial, largest, complaint) {name, largest, complaint},
const LimitInfo limit_info[LIMIT_COUNT] = {LIMITS(X)};
#undef X
