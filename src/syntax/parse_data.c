// Lists and records, and the calls, fields and positions that follow an operand.
#include "parser.h"

// arguments := expression ("," expression)* ","?     in brackets that `closer` ends
static bool parse_arguments(Parser *parser, TokenKind closer, uint32_t *count) {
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

// The name that the next token spells where a keyword is a name too; else its `bytes` are NULL.
static Text word_of(const Parser *parser) {
  const Token *token = &parser->token;
  if (token->kind == TOKEN_NAME) return token->as.text;
  const char *spelling = token_info[token->kind].spelling;
  if (token->kind == TOKEN_BOOLEAN) spelling = token->as.integer ? "true" : "false";
  if (!spelling || token_keyword(text_of(spelling)) == TOKEN_NAME) return (Text){0};
  if (parser->list) return text_of(spelling);
  Text typed = {parser->lexer.start + token->span.start, token->span.end - token->span.start};
  return token_keyword(typed) == TOKEN_NAME ? (Text){0} : typed; // `&&` is no name
}

// key ":" expression
static bool parse_entry(Parser *parser) {
  Span span = parser->token.span;
  Text key = parser->token.kind == TOKEN_STRING ? parser->token.as.text : word_of(parser);
  if (!key.bytes) return refuse_token(parser, "a name or a string as the key of a record");
  advance(parser);
  if (!accept_token(parser, TOKEN_COLON)) return refuse_token(parser, "':' after a record's key");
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

// Begins `step` as a call of the last subtree. A call holds a callee that is a name itself.
static NOINLINE bool begin_call(Parser *parser, Node *step) {
  const Node *callee = last_node(parser);
  if (callee->kind == NODE_NUMBER || callee->kind == NODE_NEG ||
      (callee->kind == NODE_BINARY && is_arithmetic(callee->op))) {
    return refuse_implied_product(parser, step->span.start);
  }
  step->kind = NODE_CALL;
  if (callee->kind == NODE_NAME) {
    step->flags = NODE_NAMED;
    step->count = 0;
    step->at = callee->at;
    step->as.text = tree_take_leaf(parser->tree).as.text;
  }
  return true;
}

// ("." | "?.") name, which begins `step` as a call where a bracket follows.
static NOINLINE bool parse_member(Parser *parser, Node *step) {
  step->flags = parser->token.kind == TOKEN_OPTIONAL_DOT ? NODE_OPTIONAL : 0;
  advance(parser);
  Node key = {.kind = NODE_STRING, .span = parser->token.span, .as.text = word_of(parser)};
  if (!key.as.text.bytes) return refuse_token(parser, "the name of a field");
  step->at = key.at = key.span.start;
  advance(parser);
  if (on_same_line(parser, TOKEN_LPAREN)) {
    step->kind = NODE_CALL;
    step->flags |= NODE_METHOD | NODE_NAMED;
    step->as = key.as;
    return true;
  }
  step->count++;
  return tree_add_any(parser->tree, &key);
}

// postfix := primary ("(" arguments? ")" | "[" expression "]" | ("." | "?.") name)*
bool parse_postfix(Parser *parser, uint32_t start) {
  for (;;) {
    Span opener = parser->token.span;
    Node step = {.kind = NODE_INDEX, .count = 1, .at = opener.start, .span.start = start};
    bool parsed;
    if (on_same_line(parser, TOKEN_LPAREN)) {
      parsed = begin_call(parser, &step);
    } else if (on_same_line(parser, TOKEN_LBRACKET)) {
      step.count++;
      parsed = open_bracket(parser) && parse_expression(parser) &&
               close_bracket(parser, TOKEN_RBRACKET, opener);
    } else if (parser->token.kind == TOKEN_DOT || parser->token.kind == TOKEN_OPTIONAL_DOT) {
      parsed = parse_member(parser, &step);
    } else {
      return true;
    }
    if (!parsed) return false;
    if (step.kind == NODE_CALL && !parse_arguments(parser, TOKEN_RPAREN, &step.count)) return false;
    step.span.end = parser->previous.end;
    if (!tree_add_any(parser->tree, &step)) return false;
  }
}
