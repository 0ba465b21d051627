// The functions of the table `expr`, which docs/api.md describes.
#ifndef EXPR_API_H
#define EXPR_API_H

#include "module.h"

typedef int ApiFunction(lua_State *L);

INTERNAL ApiFunction api_lex, api_parse, api_read, api_read_at; // reading.c
INTERNAL ApiFunction api_eval, api_inspect;                     // eval.c
INTERNAL ApiFunction api_compile, api_disassemble;              // compile.c
INTERNAL ApiFunction api_literal;                               // literal.c
INTERNAL ApiFunction api_batch;                                 // batch.c
INTERNAL ApiFunction api_column, api_column_from_bytes;         // column.c

// Sets `nodes`, `operators`, `builtins`, `constants` and `limits` in the table at the top.
INTERNAL void set_descriptions(lua_State *L);

#endif
