// Statements, and the expressions that hold them: `if` and functions.
#include "parser.h"

// statement := "let" name "=" expression | "return" expression | expression
static bool parse_statement(Parser *parser) {
  uint32_t start = parser->token.span.start;
  if (accept_token(parser, TOKEN_RETURN)) {
    return parse_expression(parser) && add_node(parser, NODE_RETURN, 1, start, start);
  }
  if (!accept_token(parser, TOKEN_LET)) return parse_expression(parser);
  if (parser->token.kind != TOKEN_NAME) return refuse_token(parser, "a name, as in let x = 1,");
  Text name = parser->token.as.text;
  advance(parser);
  if (!accept_token(parser, TOKEN_ASSIGN)) return refuse_token(parser, "'=' and a value");
  Node *let = parse_expression(parser) ? add_node(parser, NODE_LET, 1, start, start) : NULL;
  if (let) let->as.text = name;
  return let;
}

// program := statement ((";")? statement)* (";")?
bool parse_statements(Parser *parser, uint32_t *count) {
  for (*count = 1;; ++*count) {
    if (!parse_statement(parser)) return false;
    bool ended = parser->previous.end == parser->block_end ||
                 (last_node(parser)->kind == NODE_LET && parser->token.starts_line);
    if (!accept_token(parser, TOKEN_SEMICOLON) && !ended) return true;
    TokenKind next = parser->token.kind;
    if (!starts_expression(next) && next != TOKEN_LET && next != TOKEN_RETURN) return true;
  }
}

bool finish_block(Parser *parser, uint32_t start, uint32_t count) {
  return is_block_of_one_expression(parser->tree, count) ||
         add_node(parser, NODE_BLOCK, count, start, start);
}

// block := "{" program? "}"
static bool parse_block(Parser *parser) {
  Span opener = parser->token.span;
  if (parser->token.kind != TOKEN_LBRACE) return refuse_token(parser, "'{' to open a block");
  if (!open_bracket(parser)) return false;
  uint32_t count = 0;
  bool is_empty = parser->token.kind == TOKEN_RBRACE || parser->token.kind == TOKEN_END;
  if (!is_empty && !parse_statements(parser, &count)) return false;
  if (!close_bracket(parser, TOKEN_RBRACE, opener)) return false;
  parser->block_end = parser->previous.end;
  return finish_block(parser, opener.start, count);
}

// The rest of "if" "(" expression "," expression "," expression ")", from the first comma.
static bool parse_if_arguments(Parser *parser, uint32_t start, Span opener) {
  for (int branch = 0; branch < 2; branch++) {
    if (!accept_token(parser, TOKEN_COMMA)) {
      return refuse_token(parser, "',' and a third part, as in if(condition, yes, no),");
    }
    if (!parse_expression(parser)) return false;
  }
  return close_bracket(parser, TOKEN_RPAREN, opener) && add_node(parser, NODE_IF, 3, start, start);
}

// if := "if" "(" expression ")" block ("else" (block | if))?
bool parse_if(Parser *parser) {
  uint32_t outer = parser->conditionals.count;
  do {
    uint32_t start = parser->token.span.start;
    advance(parser);
    Span opener = parser->token.span;
    if (parser->token.kind != TOKEN_LPAREN) {
      return refuse_token(parser, "'(', as in if(condition, yes, no),");
    }
    if (!open_bracket(parser) || !parse_expression(parser)) return false;
    if (parser->token.kind == TOKEN_COMMA && parser->conditionals.count == outer) {
      return parse_if_arguments(parser, start, opener);
    }
    if (!close_bracket(parser, TOKEN_RPAREN, opener) || !parse_block(parser)) return false;
    if (!accept_token(parser, TOKEN_ELSE)) {
      return add_node(parser, NODE_IF, 2, start, start) && close_conditionals(parser, outer);
    }
    if (!open_conditional(parser, start, start)) return false;
  } while (parser->token.kind == TOKEN_IF);
  return parse_block(parser) && close_conditionals(parser, outer);
}

// names := name ("," name)*     and the bracket that closes them
static bool parse_names(Parser *parser, Span opener, uint32_t *count) {
  do {
    if (parser->token.kind != TOKEN_NAME) return refuse_token(parser, "the name of a parameter");
    if (!take_leaf(parser, NODE_PARAMETER)) return false;
    ++*count;
  } while (accept_token(parser, TOKEN_COMMA));
  return close_bracket(parser, TOKEN_RPAREN, opener);
}

static bool finish_parameters(Parser *parser, uint32_t start, uint32_t count) {
  return add_node(parser, NODE_PARAMETERS, count, start, start) &&
         refuse_repeats(parser, "parameter");
}

// A lambda's first parameter was read as a name, before anything showed what it is.
static NOINLINE bool make_parameter(Parser *parser) {
  Node name = *tree_take_leaf(parser->tree);
  name.kind = NODE_PARAMETER;
  return tree_add_any(parser->tree, &name);
}

bool parse_more_parameters(Parser *parser, Span opener) {
  if (!next_is(parser, TOKEN_NAME) && !next_is(parser, TOKEN_END))
    return refuse_unclosed(parser, TOKEN_RPAREN, opener);
  advance(parser);
  uint32_t count = 1;
  return make_parameter(parser) && parse_names(parser, opener, &count) &&
         parse_lambda(parser, opener.start, count);
}

// lambda := (name | "(" names? ")") "=>" expression
bool parse_lambda(Parser *parser, uint32_t start, uint32_t count) {
  uint32_t at = parser->token.span.start;
  if (count == 1 && !make_parameter(parser)) return false;
  if (!finish_parameters(parser, start, count)) return false;
  if (!accept_token(parser, TOKEN_ARROW)) {
    return refuse_token(parser, "'=>' after these parameters (a list is written [a, b])");
  }
  return parse_child(parser) && add_node(parser, NODE_FUNCTION, 2, start, at);
}

// "fn" "(" names? ")" block
bool parse_function(Parser *parser) {
  uint32_t start = parser->token.span.start, count = 0;
  advance(parser);
  Span opener = parser->token.span;
  if (parser->token.kind != TOKEN_LPAREN) return refuse_token(parser, "'(', as in fn(x) { ... },");
  if (!open_bracket(parser)) return false;
  bool closed = parser->token.kind == TOKEN_RPAREN ? close_bracket(parser, TOKEN_RPAREN, opener)
                                                   : parse_names(parser, opener, &count);
  return closed && finish_parameters(parser, start, count) && parse_block(parser) &&
         add_node(parser, NODE_FUNCTION, 2, start, start);
}
