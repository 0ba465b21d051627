-- Cases that read a text which neither side has seen before.

local agreement = require "bench.agreement"
local expr = require "expr"
local fresh_texts = require "bench.workloads.fresh_texts"
local grammar = require "bench.rivals.grammar"
local loaded = require "bench.rivals.loaded"

local reading = {}

---@class bench.Sample
---@field texts string[]
---@field chunks string[] the same in Lua
---@field tokens expr.Token[][] the same, lexed
---@field env table

---Reads the texts from `first` to `last`, and gives what it made of the last.
---@alias bench.Reader fun(sample: bench.Sample, first: integer, last: integer): any

---@param name "lex"|"parse"|"eval"|"compile"
---@param input "texts"|"tokens"
---@return bench.Reader
local function with_expr(name, input)
  return function(sample, first, last)
    local read, sources, result = expr[name], sample[input], nil
    local env = name == "eval" and sample.env or nil
    for i = first, last do
      result = read(sources[i], env)
    end
    return result
  end
end

---@type bench.Reader
local function load_and_call(sample, first, last)
  local load, chunks, env, result = load, sample.chunks, sample.env, nil
  for i = first, last do
    result = load(chunks[i], "=", "t", env)()
  end
  return result
end

---@type bench.Reader
local function load_only(sample, first, last)
  local load, chunks, env, result = load, sample.chunks, sample.env, nil
  for i = first, last do
    result = load(chunks[i], "=", "t", env)
  end
  return result
end

---@param name "formula"|"tokens"
---@return bench.Reader
local function with_lpeg(name)
  return function(sample, first, last)
    local match, pattern, texts, result = grammar.match, grammar[name], sample.texts, nil
    for i = first, last do
      result = match(pattern, texts[i])
    end
    return result
  end
end

---@param stream bench.TextStream
---@param ours bench.Reader
---@param rival bench.Reader
---@param lexed? boolean whether a side reads tokens
---@return bench.Case
local function make_case(stream, ours, rival, lexed)
  local sample = { texts = {}, chunks = {}, tokens = {}, env = loaded.environment(stream.env) }
  local function renew()
    for i = 1, stream.count do
      sample.texts[i], sample.chunks[i] = stream.next()
      sample.tokens[i] = lexed and assert(expr.lex(sample.texts[i])) or nil
    end
  end
  local function outcome(reader, i)
    local result = reader(sample, i, i)
    return type(result) == "function" and result(sample.env) or result
  end
  return {
    part = stream.part,
    units = stream.count,
    renew = renew,
    ours = function()
      return ours(sample, 1, stream.count)
    end,
    rival = function()
      return rival(sample, 1, stream.count)
    end,
    verify = function()
      renew()
      for i, text in ipairs(sample.texts) do
        agreement.check(text, outcome(ours, i), outcome(rival, i))
      end
    end,
  }
end

---@param ours bench.Reader
---@param rival bench.Reader
---@param lexed? boolean
---@return fun(settings: bench.Settings): bench.Case[]
local function compare(ours, rival, lexed)
  return function(settings)
    local cases = {}
    for i, stream in ipairs(fresh_texts.streams(settings)) do
      cases[i] = make_case(stream, ours, rival, lexed)
    end
    return cases
  end
end

reading.eval = compare(with_expr("eval", "texts"), load_and_call)
reading.compile = compare(with_expr("compile", "texts"), load_only)
reading.parse = compare(with_expr("parse", "texts"), with_lpeg("formula"))
reading.lex = compare(with_expr("lex", "texts"), with_lpeg("tokens"))
reading.eval_tokens = compare(with_expr("eval", "tokens"), load_and_call, true)
reading.parse_tokens = compare(with_expr("parse", "tokens"), with_expr("parse", "texts"), true)

return reading
