// The habits that people bring from spreadsheets and other languages, and what to write here.
#include "advice.h"

#include "suggest.h"

#define AMONG_STATEMENTS (AT_TOP | IN_BLOCK)
#define AMONG_COMMAS (IN_RECORD | IN_SQUARE | IN_CALL | IN_IF)
#define AFTER_VALUE (AMONG_STATEMENTS | AMONG_COMMAS | IN_MEMBERSHIP | IN_GROUP)

#define ANY NULL
#define LEAF "a number|a string|a boolean|null|a name"
#define VALUE LEAF "|(|[|{|fn|if"
#define KEYWORD "and|or|not|in|let|fn|if|else|return|null|a boolean"
#define FRACTION ".5" // stands for every number that starts with a point
#define CONDITIONAL "write if(condition, yes, no)"
#define FUNCTION "write a function as x => ..., or fn(x) { ... }"
#define PERCENTAGE "'%' gives a remainder; for a percentage write / 100"
#define NO_CHANGES "a variable cannot be changed; write let x = ... to name a new value"

#define WINDOW 4 // tokens: the last one taken, the refused one, and two more

// The first rule that fits gives the advice, in which $1 to $4 stand for what was typed.
// Each pattern lists spellings from token.h, and words in lower case.
static const struct {
  unsigned situations;
  const char *patterns[WINDOW], *advice;
} rules[] = {
    {WANTS_VALUE, {"the start", "="}, "leave out the '=' at the start"},
    {WANTS_VALUE, {"==|!=", "="}, "write == or != to compare"},
    {WANTS_VALUE, {"<|>", "="}, "write $1= without a space"},
    {WANTS_VALUE, {"+|-|*|/|//|%|^|..|??", "="}, NO_CHANGES},
    {WANTS_VALUE, {"%"}, PERCENTAGE},
    {WANTS_VALUE, {"-", ">"}, FUNCTION},
    {WANTS_VALUE, {"?", ":"}, "write a ?? b to give a default for null"},
    {WANTS_VALUE, {"<", "<"}, "write shl(a, n) to shift bits"},
    {WANTS_VALUE, {">", ">"}, "write shr(a, n) to shift bits"},
    {WANTS_VALUE,
     {ANY, "<|>|<=|>=|==|!="},
     "a comparison needs a value on each side, as in x > 1 and x < 5"},
    {WANTS_VALUE, {ANY, "//"}, "a comment starts with '# '"},
    {WANTS_VALUE, {ANY, "and"}, "write it between its conditions: a and b"},
    {WANTS_VALUE, {ANY, "or"}, "write it between its conditions: a or b"},
    {WANTS_VALUE, {ANY, "not"}, "put brackets around 'not' and its condition"},
    {WANTS_VALUE, {"[|,", "..", "."}, "write concat(a, b) to join lists"},
    {WANTS_VALUE, {ANY, "let", "a name"}, "'let' may stand only at the start of a statement"},
    {WANTS_VALUE, {ANY, "in|let|else|return"}, "put a keyword in `backticks` to use it as a name"},

    {WANTS_KEY, {"let|return", LEAF}, "a block needs 'fn' before it: fn(x) { ... }"},
    {WANTS_KEY, {"{", "a number|-|[|{"}, "a list is written [a, b], and a record {key: value}"},
    {WANTS_KEY, {LEAF, "="}, "write a field as $1: value"},
    {WANTS_KEY, {LEAF, ",|}"}, "a list is written [a, b], and a record {key: value}"},
    {WANTS_OTHER, {".", "a string"}, "write such a key in square brackets: [$2]"},
    {WANTS_OTHER, {"let", KEYWORD}, "put a keyword in `backticks` to use it as a name"},
    {WANTS_OTHER | AFTER_VALUE, {ANY, "then"}, CONDITIONAL},

    {AFTER_VALUE, {ANY, "=", "<"}, "write <= for 'at most'"},
    {AFTER_VALUE, {ANY, "=", "!"}, "write != for 'not equal', or == to compare"},
    {AFTER_VALUE, {ANY, "!", "="}, "write != without a space"},
    {AFTER_LONE_NAME,
     {"a name", "=", LEAF},
     "write == to compare: $1 == $3, or let $1 = ... to name a value"},
    {IN_CALL, {"a name", "=", LEAF}, "arguments have no names; write == to compare: $1 == $3"},
    {AFTER_VALUE, {"a name", "=", LEAF}, "write == to compare: $1 == $3"},
    {AFTER_VALUE, {ANY, "="}, "write == to compare"},
    {AFTER_VALUE, {ANY, "=>"}, "write >= for 'at least', or put a function in brackets"},
    {AFTER_VALUE,
     {ANY, "!"},
     "'!' means 'not', and goes before a condition; there is no factorial"},
    {AFTER_VALUE, {"a number", FRACTION}, "a number has at most one decimal point"},
    {AFTER_VALUE, {"a number", "a string", "a number"}, NO_APOSTROPHES},
    {AFTER_VALUE, {"a name|]|)", FRACTION}, "write a position in square brackets: list[1]"},

    {AFTER_VALUE, {"a name", ":", "="}, "write let $1 = ... to name a value"},
    {IN_SQUARE, {ANY, ":"}, "write slice(x, first, last) for a part, counting from 1"},
    {AFTER_VALUE, {ANY, ":", "a name", "("}, "write .$3(...) to call a function on a value"},
    {IN_CALL, {ANY, ":"}, "there are no cell ranges or named arguments; put commas between values"},
    {AT_TOP | IN_GROUP,
     {"a number", ":", "a number"},
     "put a time in quotes, or write / to divide"},
    {IN_MEMBERSHIP, {ANY, ","}, "write the list in square brackets: x in [a, b]"},
    {IN_SQUARE, {ANY, ","}, "write each position in brackets of its own: x[1][2]"},
    {IN_IF, {ANY, ","}, "'if' has three parts: if(condition, yes, no)"},
    {AT_TOP | IN_GROUP,
     {"a number", ",", "a number"},
     "a number has no commas, as in 1234.5, and a list is written [a, b]"},
    {AT_TOP | IN_GROUP, {ANY, ","}, "a list is written [a, b]"},
    {AMONG_COMMAS, {ANY, ";"}, "put commas between arguments and items"},
    {AMONG_STATEMENTS, {";", ";"}, "remove one ';'"},
    {AT_TOP, {ANY, ")"}, "remove it, or add its '('"},
    {AT_TOP, {ANY, "]"}, "remove it, or add its '['"},
    {AT_TOP, {ANY, "}"}, "remove it, or add its '{'"},

    {AFTER_VALUE, {ANY, "is", "not", "null|none"}, "write != null"},
    {AFTER_VALUE, {ANY, "is", "null|none"}, "write == null"},
    {AFTER_VALUE, {ANY, "is", "not|a number|a string|a boolean"}, "write == or != to compare"},
    {AFTER_VALUE, {ANY, "like", LEAF}, "write like(text, pattern), with the wildcards * and ?"},
    {AFTER_VALUE,
     {ANY, "not", "like"},
     "write not like(text, pattern), with the wildcards * and ?"},
    {AFTER_VALUE, {ANY, "contains|starts_with|ends_with", LEAF}, "write $2(text, part)"},
    {AFTER_VALUE, {ANY, "between", LEAF "|-"}, "write low <= x <= high"},
    {AFTER_VALUE, {ANY, "x", "a number|a name"}, "write * to multiply"},
    {AFTER_VALUE, {"of", LEAF}, PERCENTAGE},
    {AFTER_VALUE, {ANY, "mod", VALUE}, "write % for a remainder"},
    {AFTER_VALUE, {ANY, "div", VALUE}, "write // to divide and round down"},
    {AFTER_VALUE, {ANY, "xor", VALUE}, "write (a) != (b) for conditions, or bitxor(a, b) for bits"},
    {IN_CALL, {ANY, "as", "a name"}, "write int(x), float(x) or str(x) to convert"},
    {AFTER_VALUE, {ANY, "for", "a name", "in"}, "write map(list, $3 => ...)"},
    {AFTER_VALUE, {"for|while", "a name|{"}, "there are no loops; use map, filter or reduce"},
    {AFTER_VALUE, {"var|local|const", "a name", "="}, "write let $2 = ..."},
    {AFTER_VALUE, {"lambda|def|function", "a name|{|return"}, FUNCTION},
    {AFTER_VALUE, {"elseif|elif"}, "write else if (condition) { ... }"},
    {AFTER_VALUE, {"case", "when"}, CONDITIONAL},
    {AFTER_VALUE, {"typeof", LEAF}, "write type(x)"},
    {AT_TOP, {"select|where", "a name"}, "write only the value or the condition, without '$1'"},

    {AMONG_STATEMENTS, {ANY, "let|return"}, "put ';' between two statements"},
    {AFTER_PARAMETER, {ANY, "a name"}, "put a comma between two parameters"},
    {AFTER_LET,
     {"a name", "a name"},
     "end the 'let' with ';', put an operator before it, or write a name with spaces in "
     "`backticks`"},
    {AFTER_LET, {ANY, VALUE}, "end the 'let' with ';', or put an operator before it"},
    {ON_NEW_LINE, {ANY, VALUE "|not"}, "put an operator or ';' between the two lines"},
    {AFTER_VALUE, {ANY, "if"}, CONDITIONAL},
    {IN_SQUARE | IN_RECORD, {ANY, VALUE}, "put a comma or an operator before it"},
    {AFTER_VALUE,
     {"a string", "a string"},
     "write \\\" or \\' for a quote inside text, or .. to join two texts"},
    {AFTER_VALUE, {"a string", LEAF}, "write .. to join text, or \\\" for a quote inside it"},
    {AFTER_VALUE, {"f", "a string"}, "write .. to put a value into text: \"total: \" .. x"},
    {AFTER_VALUE,
     {"a name", "a name"},
     "put an operator between the two names, a name with spaces in `backticks`, or a function's "
     "argument in brackets"},
    {AFTER_VALUE,
     {"a name", LEAF},
     "put an operator before it, or write $1($2) to call a function"},
    {IN_CALL | IN_IF, {ANY, VALUE}, "put a comma or an operator before it"},
    {AFTER_VALUE, {ANY, LEAF "|("}, "put an operator, such as * or +, before it"},
};

typedef struct Seen {
  const char *spelling; // of its kind
  Excerpt text;
} Seen;

static Seen see(const Parser *parser, TokenKind kind, Span span, const char *nothing) {
  if (kind == TOKEN_END || kind == TOKEN_INVALID) return (Seen){nothing, {""}};
  return (Seen){token_info[kind].spelling,
                typed(parser, span, kind == TOKEN_NAME ? "name" : "...")};
}

static bool fits(const Seen *seen, const char *pattern) {
  const char *text = seen->text.text;
  if (text[0] == '.' && is_digit(text[1])) text = FRACTION;
  return !pattern || spells_one_of(text_of(seen->spelling), pattern) ||
         spells_one_of(text_of(text), pattern);
}

// Looks at the value that has just ended, and gives the situations that it adds. A call is seen
// as its name, since `function(x)` and `elseif (c)` are read as calls.
static unsigned study_value(const Parser *parser, Situation situation, Seen *last) {
  const Node *node = last_node(parser);
  unsigned more = node->kind == NODE_PARAMETER ? AFTER_PARAMETER : 0;
  if (situation & AMONG_STATEMENTS) {
    if (situation == AT_TOP && node->kind == NODE_BLOCK) node--;
    more = node->kind == NODE_LET ? AFTER_LET : node->kind == NODE_NAME ? AFTER_LONE_NAME : 0;
    if (parser->token.starts_line) more |= ON_NEW_LINE;
    if (node->kind == NODE_LET) node--;
  }
  if (node->flags & NODE_NAMED) last->text = excerpt(node->as.text);
  return more;
}

static bool append_filled(Fault *fault, const char *advice, const Seen *window) {
  fault_append(fault, "; ");
  for (const char *mark; (mark = strchr(advice, '$')); advice = mark + 2) {
    fault_append(fault, "%.*s%s", (int)(mark - advice), advice, window[mark[1] - '1'].text.text);
  }
  return fault_append(fault, "%s", advice);
}

bool append_advice(Parser *parser, Situation situation) {
  if (situation & (AMONG_STATEMENTS | IN_GROUP) && advise_on_split_number(parser)) return false;
  Seen window[WINDOW];
  window[0] = see(parser, parser->previous_kind, parser->previous, "the start");
  Parser ahead = *parser;
  for (int i = 1; i < WINDOW; i++, look_ahead(&ahead)) {
    window[i] = see(parser, ahead.token.kind, ahead.token.span, "the end");
  }
  unsigned situations = situation;
  if (situation & AFTER_VALUE && parser->tree->nodes.count) {
    situations |= study_value(parser, situation, &window[0]);
  }
  for (size_t rule = 0; rule < COUNT_OF(rules); rule++) {
    int fitting = 0;
    while (fitting < WINDOW && fits(&window[fitting], rules[rule].patterns[fitting])) fitting++;
    if (fitting == WINDOW && rules[rule].situations & situations) {
      return append_filled(parser->fault, rules[rule].advice, window);
    }
  }
  return false;
}
