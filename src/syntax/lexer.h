// The lexer turns text into tokens, one at a time, as the parser asks for them.
#ifndef EXPR_LEXER_H
#define EXPR_LEXER_H

#include "arena.h"
#include "token.h"

// Copying a Lexer saves its place.
typedef struct Lexer {
  const char *at;
  const char *start, *end; // of the source; a NUL must stand at `end`, as it does in a Lua string
  TokenKind previous, symbol; // `symbol` is the byte at `at` in `single_symbols`
  bool keeps_comments, skips_values;
  bool takes_least_integer; // reads 2^63 after a minus, wrapped, for a reader whose negation wraps
  Arena *arena;             // holds the fault, and strings that have escapes
} Lexer;

INTERNAL void lexer_open(Lexer *lexer, Text source, uint32_t offset, Arena *arena);

// Reads one token. At the end it gives TOKEN_END. For text that is no token it gives
// TOKEN_INVALID, sets the fault, and stays before that text.
INTERNAL void lexer_next(Lexer *lexer, Token *token);

// Where the token ends that has been read from the byte `start` before.
INTERNAL uint32_t lexer_token_end(Text source, uint32_t start);

// Whether `name` lexes as a name without backticks.
INTERNAL bool is_plain_name(Text name);

// What follows is shared by the lexer's own files. A `lex_` function reads the token that starts
// at `lexer->at`, moves past it, fills in its value, and returns its kind.

INTERNAL TokenKind lex_number(Lexer *lexer, Token *token);
// Anything but a word, or a number that starts with a digit.
INTERNAL TokenKind lex_other(Lexer *lexer, Token *token);
INTERNAL TokenKind lex_quoted(Lexer *lexer, Token *token);
// Explains the character that starts no token.
COLD INTERNAL TokenKind lex_stray_character(Lexer *lexer);

// The tokens that one ASCII character spells, unless a longer symbol starts with it.
INTERNAL const uint8_t single_symbols[256];

// The end of the run of letters, marks and digits that begins at `at`.
INTERNAL const char *lexer_skip_word(const char *at, const char *end);
// Passes spaces and line ends, but not comments.
INTERNAL const char *lexer_skip_spaces(const char *at, const char *end);
// The length of the minus sign at `at`, in any spelling, or 0.
INTERNAL size_t lexer_minus_length(const char *at, const char *end);

static inline Span lexer_span(const Lexer *lexer, const char *start, const char *end) {
  return span_of((uint32_t)(start - lexer->start), (uint32_t)(end - lexer->start));
}

// A symbol may start a longer one where the byte after it has a bit that the symbol watches for.
INTERNAL const uint8_t symbol_watches[TOKEN_KIND_COUNT], byte_extends[256];

// Moves to `end` and past one space, and looks up what starts there. That is then ready by the time
// it is branched on, which counts, because the processor can seldom foresee the next token.
static ALWAYS_INLINE void lexer_move_to(Lexer *lexer, const char *end) {
  lexer->at = end + (*end == ' ');
  lexer->symbol = single_symbols[(unsigned char)*lexer->at];
}

// Does what `lexer_next` would, if the next token is plainly a symbol of one character.
static ALWAYS_INLINE bool lexer_take_symbol(Lexer *lexer, Token *token) {
  const char *start = lexer->at;
  TokenKind kind = lexer->symbol;
  if (kind == TOKEN_INVALID ||
      UNLIKELY(symbol_watches[kind] & byte_extends[(unsigned char)start[1]]))
    return false;
  lexer_move_to(lexer, start + 1);
  token->starts_line = false;
  token->span = lexer_span(lexer, start, start + 1);
  lexer->previous = token->kind = kind;
  return true;
}

// For 1'000, which the lexer refuses, and 1'000'000, which the parser does.
#define NO_APOSTROPHES "a number has no apostrophes; write 1000 or 1_000"

// Sets an `invalid_token` fault for the text from `start` up to `end`, and gives TOKEN_INVALID.
#define REFUSE(lexer, start, end, ...)                                                 \
  (fault_at((lexer)->arena->fault, FAULT_INVALID_TOKEN, lexer_span(lexer, start, end), \
            __VA_ARGS__),                                                              \
   TOKEN_INVALID)

#endif
