---@meta expr
-- Types of the C module, for editors and lua-language-server. This file is never run.

---@alias expr.Operator
---| "plus"
---| "minus"
---| "multiply"
---| "divide"
---| "floor_divide"
---| "modulo"
---| "power"
---| "concat"
---| "coalesce"
---| "equal"
---| "not_equal"
---| "less"
---| "less_equal"
---| "greater"
---| "greater_equal"
---| "and"
---| "or"
---| "in"

---@alias expr.TokenKind
---| expr.Operator
---| "number"
---| "string"
---| "boolean"
---| "null"
---| "name"
---| "comment"
---| "not"
---| "lparen"
---| "rparen"
---| "lbracket"
---| "rbracket"
---| "lbrace"
---| "rbrace"
---| "comma"
---| "colon"
---| "semicolon"
---| "dot"
---| "optional_dot"
---| "question"
---| "arrow"
---| "assign"
---| "let"
---| "fn"
---| "if"
---| "else"
---| "return"

---@alias expr.NodeKind
---| "number"
---| "string"
---| "boolean"
---| "null"
---| "name"
---| "neg"
---| "not"
---| "binary"
---| "chain"
---| "if"
---| "index"
---| "call"
---| "list"
---| "record"
---| "function"
---| "block"
---| "let"
---| "return"

---@alias expr.Code
---| "invalid_token"
---| "syntax"
---| "unexpected_end"
---| "unexpected_tokens"
---| "invalid_tree"
---| "unknown_name"
---| "unknown_function"
---| "missing_field"
---| "index"
---| "arity"
---| "type"
---| "division_by_zero"
---| "overflow"
---| "domain"
---| "host"
---| "limit"

---@alias expr.TypeName "number"|"string"|"boolean"|"null"|"list"|"record"

---Source text, or a list of tokens.
---@alias expr.Source string|expr.Token[]

---Source text, a list of tokens, or a tree.
---@alias expr.Input string|expr.Token[]|expr.Node

---@class expr.Token
---@field kind expr.TokenKind
---@field value? any For `number`, `string`, `boolean` and `name`.
---@field text? string The token as it was typed.
---@field pos? integer Its first byte, from 1.
---@field line? integer
---@field column? integer In code points, from 1.

---A node of a tree. `expr.nodes` says which fields each kind has.
---@class expr.Node
---@field kind expr.NodeKind
---@field value? any A literal's value; the child node of `let` and `return`.
---@field name? string `name`, `let`
---@field operand? expr.Node `neg`, `not`
---@field op? expr.Operator `binary`
---@field left? expr.Node `binary`
---@field right? expr.Node `binary`
---@field ops? expr.Operator[] `chain`
---@field operands? expr.Node[] `chain`
---@field condition? expr.Node `if`
---@field consequent? expr.Node `if`
---@field alternative? expr.Node `if`; absent without an `else`.
---@field object? expr.Node `index`
---@field key? expr.Node `index`
---@field optional? boolean `index`, `call`: the step was written `?.`.
---@field callee? expr.Node `call`
---@field args? expr.Node[] `call`
---@field method? boolean `call`: written `a.f(b)`, with `a` first in `args`.
---@field items? expr.Node[] `list`
---@field keys? string[] `record`
---@field values? expr.Node[] `record`
---@field params? string[] `function`
---@field body? expr.Node `function`
---@field statements? expr.Node[] `block`
---@field pos? integer With `positions`: the first byte.
---@field last? integer With `positions`: the last byte.
---@field line? integer With `positions`: the line where an error in this node points.
---@field column? integer With `positions`: the column where an error in this node points.

---@class expr.Limits
---@field source? number Bytes of source.
---@field nodes? number Tree nodes.
---@field depth? number Nesting of brackets, trees and values; at most 1,000.
---@field calls? number Function calls in progress.
---@field steps? number Work, in proportion to time.
---@field memory? number Bytes built, garbage included.

---One table of options can be passed to every call.
---@class expr.Options
---@field syntax? "infix"|"prefix"
---@field positions? boolean `true` locates nodes; `false` leaves tokens only `kind` and `value`.
---@field comments? boolean `lex` keeps comments.
---@field name? string The source's name, for messages.
---@field limits? expr.Limits
---@field functions? table<string, function|table|userdata> What expressions may call.
---@field ieee? boolean Float operations give infinities and NaN instead of errors.
---@field truthy? boolean Conditions follow Lua.
---@field missing? "null" A missing name, field or position is null.
---@field expect? expr.TypeName The type that the result must have.
---@field raise? boolean Raise an error's message instead of returning it.
---@field trace? fun(node: expr.Node, value: any) `eval` of a tree calls it after each node.
---@field params? string[] Variable names, in the order of a compiled function's arguments.
---@field parens? "full" `render.source` brackets every operation.
---@field signatures? table<string, any> Host functions' types, for `types.check`.
---@field env? table|userdata The variables that all rows of a batch share.
---@field into? expr.Column Where a batch writes its results.
---@field approximate? boolean A batch may use the C library's vector functions (4 ULP).
---@field vector_bits? 0|128|256|512 The widest vectors that a batch may use.

---The third result of a call that failed.
---@class expr.Detail
---@field code expr.Code
---@field reason string The message without its name and position.
---@field pos? integer The first byte at fault.
---@field last? integer The last byte at fault.
---@field line? integer
---@field column? integer In code points, from 1.
---@field name? string The name, field or limit at fault.
---@field node? expr.Node The node at fault, for tree input.
---@field rest? expr.Token[] The tokens left over after a whole program.
---@field row? integer The row of a batch that failed.
---@field cause? any What the host's code raised.
---@field report? string What `explain` had seen up to the failure.

---A packed column of floats, read with `c[i]` and written with `c[i] = x`.
---@class expr.Column
---@field [integer] number
---@operator len: integer
local Column = {} -- luacheck: ignore 241

---@return number[]
function Column:totable() end

---@return string bytes Eight for each float, in the machine's byte order.
function Column:bytes() end

---@alias expr.Holds
---| "node"
---| "nodes"
---| "number"
---| "string"
---| "strings"
---| "name"
---| "names"
---| "boolean"
---| "flag"
---| "operator"
---| "operators"

---@class expr.FieldDescription
---@field name string
---@field holds expr.Holds
---@field optional? boolean

---@class expr.NodeDescription
---@field kind expr.NodeKind
---@field children string[] The fields that hold nodes, in evaluation order.
---@field fields expr.FieldDescription[]

---@class expr.OperatorDescription
---@field name string
---@field spelling string
---@field precedence integer Higher binds tighter.
---@field grouping "left"|"right"|"none"|"chain"|"prefix"
---@field operands 1|2

---@class expr.BuiltinDescription
---@field name string
---@field group string
---@field signature string One or more forms, joined by "; ".
---@field help string
---@field min_args integer
---@field max_args? integer Absent where there is no upper bound.

---@class expr
---@field null lightuserdata Null inside lists and records; equal to `cjson.null`.
---@field nodes table<string, expr.NodeDescription>
---@field operators table<string, expr.OperatorDescription>
---@field builtins table<string, expr.BuiltinDescription>
---@field constants table<string, number>
---@field limits table<string, integer> The default limits.
---@field vector_bits 0|128|256|512 The widest vectors that this machine has.
---@field _VERSION string
local expr = {}

---Splits text into tokens.
---@param source string
---@param options? expr.Options
---@return expr.Token[]? tokens
---@return string? message
---@return expr.Detail? detail
function expr.lex(source, options) end

---Gives the tree of a whole program.
---@param input expr.Source
---@param options? expr.Options
---@return expr.Node? tree
---@return string? message
---@return expr.Detail? detail
function expr.parse(input, options) end

---Gives the tree of the one expression at the front, and the tokens after it.
---@param input expr.Source
---@param options? expr.Options
---@return expr.Node? tree
---@return expr.Token[]|string rest_or_message
---@return expr.Detail? detail
function expr.read(input, options) end

---Gives the tree of the expression that starts at a byte or token, and the index after it.
---@param input expr.Source
---@param index integer
---@param options? expr.Options
---@return expr.Node? tree
---@return integer|string index_or_message
---@return expr.Detail? detail
function expr.read_at(input, index, options) end

---Evaluates an expression. Null is `nil`, so only `message` tells a failure.
---@param input expr.Input
---@param env? table|userdata
---@param options? expr.Options
---@return any value
---@return string? message
---@return expr.Detail? detail
function expr.eval(input, env, options) end

---Makes a function that gives what `eval` gives: `f(env)`, or `f(x, y)` with `params`.
---@param input expr.Input
---@param options? expr.Options
---@return (fun(...): any, string?, expr.Detail?)? compiled
---@return string? message
---@return expr.Detail? detail
function expr.compile(input, options) end

---Evaluates an expression for each row of some columns of one length.
---@param input expr.Input
---@param columns table<string, any[]|expr.Column>
---@param options? expr.Options
---@return any[]|expr.Column|nil values
---@return string? message
---@return expr.Detail? detail
function expr.batch(input, columns, options) end

---Packs a list of numbers, or makes a column of that many zeros.
---@param contents number[]|integer
---@return expr.Column? column
---@return string? message
---@return expr.Detail? detail
function expr.column(contents) end

---Makes a column from what `Column:bytes` gives.
---@param bytes string
---@return expr.Column? column
---@return string? message
---@return expr.Detail? detail
function expr.column_from_bytes(bytes) end

---Lists the instructions that `compile` makes, for people. The format may change.
---@param input expr.Input
---@param options? expr.Options
---@return string? listing
---@return string? message
---@return expr.Detail? detail
function expr.disassemble(input, options) end

---Writes a value as source text that reads back.
---@param value any
---@param options? expr.Options
---@return string? text
---@return string? message
---@return expr.Detail? detail
function expr.inspect(value, options) end

---Reads a source made only of literals, such as a JSON document. Nothing is evaluated.
---@param input expr.Input
---@param options? expr.Options
---@return any value
---@return string? message
---@return expr.Detail? detail
function expr.literal(input, options) end

return expr
