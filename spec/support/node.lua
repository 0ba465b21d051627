-- Short ways to write trees by hand.
local node = {}

function node.number(value)
  return { kind = "number", value = value }
end

function node.string(value)
  return { kind = "string", value = value }
end

function node.name(name)
  return { kind = "name", name = name }
end

function node.binary(op, left, right)
  return { kind = "binary", op = op, left = left, right = right }
end

function node.call(name, ...)
  return { kind = "call", callee = node.name(name), args = { ... } }
end

return node
