// Lists and records, and the calls, fields and positions that follow an operand.
#include "parser.h"

// arguments := expression ("," expression)* ","?     in brackets that `closer` ends
static ALWAYS_INLINE bool parse_arguments(Parser *parser, TokenKind closer, uint32_t *count) {
  Span opener = parser->token.span;
  if (!open_bracket(parser)) return false;
  while (parser->token.kind != closer && parser->token.kind != TOKEN_END) {
    if (!parse_expression(parser)) return false;
    ++*count;
    if (!accept_token(parser, TOKEN_COMMA)) break;
  }
  return close_bracket(parser, closer, opener);
}

// "[" arguments? "]"
bool parse_list(Parser *parser) {
  uint32_t start = parser->token.span.start, count = 0;
  return parse_arguments(parser, TOKEN_RBRACKET, &count) &&
         add_node(parser, NODE_LIST, count, start, start);
}

// The `text` of the host's next token, such as `AND` or `nil`, or else `spelling`.
static COLD Text word_in_list(const Parser *parser, const char *spelling) {
  Excerpt typed = parser->list->text(parser->list, parser->token.span);
  size_t length = strlen(typed.text);
  if (length == 0) return text_of(spelling);
  char *copy = arena_allocate(parser->tree->arena, length);
  return copy ? (Text){memcpy(copy, typed.text, length), length} : text_of("");
}

// The name that the next token spells where a keyword is a name too; else its `bytes` are NULL.
static Text word_of(const Parser *parser) {
  const Token *token = &parser->token;
  if (token->kind == TOKEN_NAME) return token->as.text;
  const char *spelling = token_info[token->kind].spelling;
  if (token->kind == TOKEN_BOOLEAN) spelling = token->as.integer ? "true" : "false";
  if (!spelling || token_keyword(text_of(spelling)) == TOKEN_NAME) return (Text){0};
  Text typed = parser->list ? word_in_list(parser, spelling)
                            : text_between(parser->lexer.start + token->span.start,
                                           parser->lexer.start + token->span.end);
  return token_keyword(typed) == TOKEN_NAME ? (Text){0} : typed; // `&&` is no name
}

// key ":" expression
static bool parse_entry(Parser *parser) {
  Span span = parser->token.span;
  Text key = parser->token.kind == TOKEN_STRING ? parser->token.as.text : word_of(parser);
  if (!key.bytes) return refuse_key(parser, "a name or a string as the key of a record");
  advance(parser);
  if (!accept_token(parser, TOKEN_COLON)) return refuse_key(parser, "':' after a record's key");
  Node *entry = parse_expression(parser) ? add_node(parser, NODE_ENTRY, 1, 0, span.start) : NULL;
  if (!entry) return false;
  entry->span = span;
  entry->as.text = key;
  return true;
}

// "{" (key ":" expression ("," key ":" expression)* ","?)? "}"
bool parse_record(Parser *parser) {
  Span opener = parser->token.span;
  uint32_t count = 0;
  if (!open_bracket(parser)) return false;
  while (parser->token.kind != TOKEN_RBRACE && parser->token.kind != TOKEN_END) {
    if (!parse_entry(parser)) return false;
    count++;
    if (!accept_token(parser, TOKEN_COMMA)) break;
  }
  return close_bracket(parser, TOKEN_RBRACE, opener) &&
         add_node(parser, NODE_RECORD, count, opener.start, opener.start) &&
         refuse_repeats(parser, "key");
}

static bool on_same_line(const Parser *parser, TokenKind bracket) {
  return parser->token.kind == bracket && !parser->token.starts_line;
}

// The last subtree is the callee. A call holds one that is a name itself.
static NOINLINE bool parse_call(Parser *parser, uint32_t start) {
  const Node *callee = last_node(parser);
  uint32_t at = parser->token.span.start, count = 0;
  if (LIKELY(callee->kind == NODE_NAME)) {
    Text name = tree_take_leaf(parser->tree)->as.text;
    at = callee->at;
    Node *call =
        parse_arguments(parser, TOKEN_RPAREN, &count)
            ? tree_add(parser->tree, NODE_CALL, 0, NODE_NAMED, count, span_from(parser, start), at)
            : NULL;
    if (call) call->as.text = name;
    return call;
  }
  if (callee->kind == NODE_NUMBER || callee->kind == NODE_NEG ||
      (callee->kind == NODE_BINARY && is_arithmetic(callee->op))) {
    return refuse_implied_product(parser, start);
  }
  return parse_arguments(parser, TOKEN_RPAREN, &count) &&
         add_node(parser, NODE_CALL, count + 1, start, at);
}

static NOINLINE bool parse_position(Parser *parser, uint32_t start) {
  Span opener = parser->token.span;
  return open_bracket(parser) && parse_expression(parser) &&
         close_bracket(parser, TOKEN_RBRACKET, opener) &&
         add_node(parser, NODE_INDEX, 2, start, opener.start);
}

// ("." | "?.") name, which is a call where a bracket follows.
static NOINLINE bool parse_member(Parser *parser, uint32_t start) {
  unsigned flags = parser->token.kind == TOKEN_OPTIONAL_DOT ? NODE_OPTIONAL : 0;
  advance(parser);
  Span at = parser->token.span;
  Text name = word_of(parser);
  if (!name.bytes) return refuse_token(parser, "the name of a field");
  advance(parser);
  uint32_t count = 1;
  if (on_same_line(parser, TOKEN_LPAREN)) {
    Node *call = parse_arguments(parser, TOKEN_RPAREN, &count)
                     ? tree_add(parser->tree, NODE_CALL, 0, flags | NODE_METHOD | NODE_NAMED, count,
                                span_from(parser, start), at.start)
                     : NULL;
    if (call) call->as.text = name;
    return call;
  }
  Node *key = tree_add(parser->tree, NODE_STRING, 0, 0, 0, at, at.start);
  if (key) key->as.text = name;
  return key && tree_add(parser->tree, NODE_INDEX, 0, flags, 2, span_from(parser, start), at.start);
}

// postfix := primary ("(" arguments? ")" | "[" expression "]" | ("." | "?.") name)*
bool parse_postfix(Parser *parser, uint32_t start) {
  for (bool parsed = true; parsed;) {
    if (on_same_line(parser, TOKEN_LPAREN)) {
      parsed = parse_call(parser, start);
    } else if (on_same_line(parser, TOKEN_LBRACKET)) {
      parsed = parse_position(parser, start);
    } else if (parser->token.kind == TOKEN_DOT || parser->token.kind == TOKEN_OPTIONAL_DOT) {
      parsed = parse_member(parser, start);
    } else {
      return true;
    }
  }
  return false;
}
