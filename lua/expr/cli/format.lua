-- The view `fmt`: the source of each statement, with the comments that a tree does not hold.

local render = require "expr.render"
local terminal = require "expr.render.terminal"

local NO_ESCAPES = "fmt cannot write a name that holds a control character: names have no escapes"

---The source of `node`, which is refused where it could drive a terminal. Only a name can.
---@param node expr.Node
---@param tokens expr.Token[]
---@param job expr.cli.Job
---@return string
local function source_of(node, tokens, job)
  local text = job.check(render.source(node, job.options))
  if terminal.printable(text) ~= text then
    for _, token in ipairs(tokens) do
      local is_raw = token.kind == "name" and terminal.printable(token.text) ~= token.text
      if is_raw and token.pos >= node.pos then
        local detail = { reason = NO_ESCAPES, pos = token.pos, line = token.line }
        detail.column = token.column
        job.check(nil, NO_ESCAPES, detail)
      end
    end
  end
  return text
end

---@class expr.cli.Comment
---@field text string
---@field pos integer
---@field follows_code boolean It starts on the line where a token, or such a comment, ends.

---@param tokens expr.Token[]
---@return expr.cli.Comment[]
local function comments_in(tokens)
  local comments, code_line = {}, nil
  for _, token in ipairs(tokens) do
    local follows_code = token.line == code_line
    if token.kind == "comment" then
      local text = token.text:gsub("\r\n?", "\n"):gsub("[^\n]+", terminal.printable)
      comments[#comments + 1] = { text = text, pos = token.pos, follows_code = follows_code }
    end
    if token.kind ~= "comment" or follows_code then
      code_line = token.line + select(2, token.text:gsub("\n", ""))
    end
  end
  return comments
end

---@param tree expr.Node with positions
---@param tokens expr.Token[] with comments
---@param job expr.cli.Job
---@return string
local function format(tree, tokens, job)
  local comments = comments_in(tokens)
  local statements = comments[1] and tree.statements or { tree }
  local pieces, next_comment = {}, 1

  ---Writes the comments before the byte `limit`. With `is_open`, they may join the last line.
  local function write_comments(limit, is_open)
    while comments[next_comment] and comments[next_comment].pos < limit do
      local comment = comments[next_comment]
      is_open = is_open and comment.follows_code
      pieces[#pieces + 1] = (is_open and " " or "\n") .. comment.text
      is_open = is_open and not comment.text:find "^#" -- which would swallow what follows it
      next_comment = next_comment + 1
    end
  end

  for index, statement in ipairs(statements) do
    local following = statements[index + 1]
    write_comments(statement.last, false)
    pieces[#pieces + 1] = "\n" .. source_of(statement, tokens, job) .. (following and ";" or "")
    write_comments(following and following.pos or math.huge, true)
  end
  return table.concat(pieces):sub(2)
end

return format
