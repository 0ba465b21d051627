-- LPeg patterns that build expr's own trees and tokens, for arithmetic and calls on one line.

local found, lpeg = pcall(require, "lpeg")

local grammar = {}

---@return string?
function grammar.missing()
  return not found and "needs lua-lpeg" or nil
end

if not found then
  return grammar
end

local C, Cc, Cf, Cg, Cp, Ct = lpeg.C, lpeg.Cc, lpeg.Cf, lpeg.Cg, lpeg.Cp, lpeg.Ct
local P, R, S, V = lpeg.P, lpeg.R, lpeg.S, lpeg.V

local space = P " " ^ 0
local ending = (P "#" * P(1) ^ 0) ^ -1 * -1
local digits = R "09" ^ 1
local numeral = digits * ("." * digits) ^ -1 * ("e" * S "+-" ^ -1 * digits) ^ -1
local word = R("az", "AZ", "__") * R("az", "AZ", "__", "09") ^ 0

local sign = P "+" * Cc "plus" + P "-" * Cc "minus"
local scale = P "*" * Cc "multiply"
  + P "//" * Cc "floor_divide"
  + P "/" * Cc "divide"
  + P "%" * Cc "modulo"
local caret = P "^" * Cc "power"

-- Functions with table constructors build nodes faster than LPeg's named groups do.

local function number(text)
  return { kind = "number", value = tonumber(text) }
end

local function name_or_call(text, args)
  local name = { kind = "name", name = text }
  return args and { kind = "call", callee = name, args = args } or name
end

local function neg(operand)
  return { kind = "neg", operand = operand }
end

local function binary(left, op, right)
  return { kind = "binary", op = op, left = left, right = right }
end

local open, close, comma = "(" * space, ")" * space, "," * space
local arguments = open * Ct(V "sum" * (comma * V "sum") ^ 0) * close

local formula = P {
  space * V "sum" * ending,
  sum = Cf(V "product" * Cg(sign * space * V "product") ^ 0, binary),
  product = Cf(V "unary" * Cg(scale * space * V "unary") ^ 0, binary),
  unary = "-" * space * V "unary" / neg
    + Cf(V "primary" * Cg(caret * space * V "unary") ^ -1, binary),
  primary = numeral / number * space
    + C(word) * space * arguments ^ -1 / name_or_call
    + open * V "sum" * close,
}

local function token(pos, text, kind)
  local value = kind == "name" and text or kind == "number" and tonumber(text) or nil
  return { kind = kind, value = value, text = text, pos = pos, line = 1, column = pos }
end

local punctuation = P "(" * Cc "lparen" + P ")" * Cc "rparen" + P "," * Cc "comma"
local lexeme = numeral * Cc "number" + word * Cc "name" + sign + scale + caret + punctuation
local tokens = space * Ct((Cp() * C(lexeme) / token * space) ^ 0) * ending

grammar.match, grammar.formula, grammar.tokens = lpeg.match, formula, tokens

return grammar
