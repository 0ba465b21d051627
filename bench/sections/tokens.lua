-- Making tokens, and tokens as input.

local grammar = require "bench.rivals.grammar"
local reading = require "bench.cases.reading"

---@type bench.Section
return {
  name = "tokens",
  title = "Tokens",
  rows = {
    {
      name = "lex",
      work = "`lex(text)`",
      rival = "an LPeg lexer",
      missing = grammar.missing,
      cases = reading.lex,
    },
    {
      name = "parse",
      work = "`parse(tokens)`",
      rival = "our `parse(text)`",
      cases = reading.parse_tokens,
    },
    {
      name = "eval",
      work = "`eval(tokens, env)`",
      rival = "`load(text)()`",
      cases = reading.eval_tokens,
    },
  },
}
