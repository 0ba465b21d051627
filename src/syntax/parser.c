// Where parsing starts and ends, and the steps that both syntaxes share.
#include "parser.h"

void parser_open(Parser *parser, Text source, TokenList *list, uint32_t start, Tree *tree) {
  parser->token.kind = TOKEN_END;
  parser->token.span = span_of(start, start);
  lexer_open(&parser->lexer, source, list ? 0 : start, tree->arena);
  parser->list = list;
  parser->tree = tree;
  parser->fault = tree->arena->fault;
  parser->brackets_left = parser->levels_left = (int32_t)tree->arena->limits->of[LIMIT_DEPTH];
  parser->block_end = NOWHERE;
  parser->conditionals.items = NULL;
  parser->conditionals.count = parser->conditionals.capacity = 0;
  advance(parser);
}

Token peek(Parser *parser) {
  Parser ahead = *parser;
  advance(&ahead);
  return ahead.token;
}

bool next_is(Parser *parser, TokenKind kind) { return peek(parser).kind == kind; }

bool parse_front(Parser *parser, Syntax syntax) {
  return syntax == SYNTAX_PREFIX ? parse_prefix_form(parser) : parse_expression(parser);
}

bool parse_whole(Parser *parser, Syntax syntax) {
  uint32_t start = parser->token.span.start, count = 1;
  bool parsed =
      syntax == SYNTAX_PREFIX ? parse_prefix_form(parser) : parse_statements(parser, &count);
  return parsed && finish_block(parser, start, count) &&
         (parser->token.kind == TOKEN_END || refuse_leftovers(parser));
}

void parser_prefer_invalid_token(Parser *parser) {
  if (parser->fault->code == FAULT_LIMIT) return;
  // An invalid token is read again, since a refusal may have taken the place of its fault.
  do advance(parser);
  while (parser->token.kind != TOKEN_END && parser->token.kind != TOKEN_INVALID);
}

Node *add_node(Parser *parser, NodeKind kind, uint32_t count, uint32_t start, uint32_t at) {
  return tree_add(parser->tree, kind, 0, 0, count, span_from(parser, start), at);
}

bool parse_atom(Parser *parser) {
  switch (parser->token.kind) {
  case TOKEN_NUMBER: return take_leaf(parser, NODE_NUMBER);
  case TOKEN_STRING: return take_leaf(parser, NODE_STRING);
  case TOKEN_BOOLEAN: return take_leaf(parser, NODE_BOOLEAN);
  case TOKEN_NULL: return take_leaf(parser, NODE_NULL);
  case TOKEN_NAME: return take_leaf(parser, NODE_NAME);
  default: return refuse_token(parser, "a value");
  }
}

bool refuse_repeats(Parser *parser, const char *what) {
  uint32_t repeated;
  if (!tree_find_repeat(parser->tree, &repeated)) return false;
  if (repeated == NOWHERE) return true;
  const Node *node = &parser->tree->nodes.items[repeated];
  fault_at(parser->fault, FAULT_SYNTAX, node->span, "the %s '%s' is repeated; remove or rename one",
           what, excerpt(node->as.text).text);
  parser->fault->name = node->as.text;
  return false;
}

bool open_conditional(Parser *parser, uint32_t start, uint32_t at) {
  OpenConditional *conditional = ARRAY_PUSH(parser->tree->arena, parser->conditionals);
  if (conditional) *conditional = (OpenConditional){start, at};
  return conditional;
}

bool close_conditionals(Parser *parser, uint32_t keep) {
  while (parser->conditionals.count > keep) {
    OpenConditional conditional = parser->conditionals.items[--parser->conditionals.count];
    if (!add_node(parser, NODE_IF, 3, conditional.start, conditional.at)) return false;
  }
  return true;
}
