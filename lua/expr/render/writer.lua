-- Turns a tree into text. A layout says how one node is written, as a list of pieces, and the
-- writer expands the pieces on a stack of its own: no recursion, and each byte is copied once.
local guard = require "expr.tree.guard"

local writer = {}

---Text; a node, to be laid out in its turn; or a list of pieces.
---@alias expr.Piece string|table

---Gives the piece for a node, or nil and the reason why it cannot be written.
---@alias expr.Layout fun(node: expr.Node): expr.Piece?, string?

---The pieces from `first` on, with `separator` between them.
---@param pieces expr.Piece[]
---@param separator string
---@param first? integer
---@return expr.Piece
function writer.separated(pieces, separator, first)
  local list = {}
  for i = first or 1, #pieces do
    if #list > 0 then
      list[#list + 1] = separator
    end
    list[#list + 1] = pieces[i]
  end
  return list
end

---@param start expr.Piece
---@param layout expr.Layout
---@param options? expr.Options
---@return string? text, string? message, expr.Detail? detail
function writer.write(start, layout, options)
  local room = guard.limit("memory", options)
  local output, pending, top = {}, { start }, 1
  while top > 0 do
    local piece = pending[top]
    if type(piece) == "string" then
      output[#output + 1] = piece
      room, top = room - #piece, top - 1
    elseif piece.kind then
      local laid_out, reason = layout(piece)
      if not laid_out then
        return guard.fault("invalid_tree", assert(reason), piece, options)
      end
      pending[top] = laid_out
    else
      for i = #piece, 1, -1 do
        pending[top], top = piece[i], top + 1
      end
      top = top - 1
    end
  end
  if room < 0 then
    return guard.over_limit("memory", "the text", options)
  end
  return table.concat(output)
end

return writer
