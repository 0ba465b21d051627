local command = require "spec.support.command"
local expr = require "expr"
local node = require "spec.support.node"
local render = require "expr.render"

local parse = expr.parse

describe("render.dump", function()
  for source, dump in pairs {
    ["40 + 2"] = "Add(Int(40), Int(2))",
    ["1.5 * -x"] = "Mul(Float(1.5), Neg(Name(x)))",
    ["[1.0, 'a', true, null]"] = 'List(Float(1.0), String("a"), Bool(true), Null)',
    ["a not in b or c"] = "Or(Not(In(Name(a), Name(b))), Name(c))",
    ["0 <= x < 9"] = "Chain(Int(0), Le, Name(x), Lt, Int(9))",
    ["a?.b.f()"] = 'MethodCall(Name(f), OptionalIndex(Name(a), String("b")))',
    ["if (f()) { {k: 1} }"] = "If(Call(Name(f)), Record(k: Int(1)))",
    ["let f = fn(a, b) { return a }"] = "Block(Let(f, Function([a, b], Block(Return(Name(a))))))",
  } do
    it("writes " .. source, function()
      assert.equal(dump, render.dump(parse(source)))
    end)
  end
end)

describe("render.draw", function()
  it("joins each node to its children", function()
    local drawing = [[
block
├── let f
│   └── fn(a, b)
│       └── <= <
│           ├── 0
│           ├── a
│           └── b
└── optional method call
    ├── g
    ├── {k}
    │   └── []
    └── index
        ├── r
        └── "x"]]
    assert.equal(drawing, render.draw(parse "let f = (a, b) => 0 <= a < b; {k: []}?.g(r.x)"))
  end)
end)

describe("render.dot", function()
  it("gives a shared node a box for each use", function()
    local x = node.name "x"
    local graph = [[
digraph tree {
  ordering=out;
  node [shape=box, style=rounded];
  n1 [label="x"];
  n2 [label="x"];
  n3 [label="-"];
  n3 -> n1;
  n3 -> n2;
}]]
    assert.equal(graph, render.dot(node.binary("minus", x, x)))
  end)

  it("gives Graphviz labels that it shows as they are", function()
    if command.shell "command -v dot" == "" then
      return pending "needs graphviz"
    end
    local root = parse [=[["a\"]; n9 [", "\\N\n", "&lt;", `b\`]]=]
    table.insert(root.items, node.name(("é"):rep(20000)))
    local svg = command.shell("printf %s " .. command.quoted(render.dot(root)) .. " | dot -Tsvg")
    local shown = {}
    for text in svg:gmatch "<text[^>]*>(.-)</text>" do
      shown[#shown + 1] = text:gsub("&(%a+);", { quot = '"', amp = "&", lt = "<" })
    end
    local long = ("é"):rep(200) .. "…"
    assert.same({ [["a\"]; n9 ["]], [["\\N\n"]], '"&lt;"', [[`b\`]], long, "[]" }, shown)
  end)
end)

describe("a view for the terminal", function()
  it("holds no control character of a name, a key or a string", function()
    local text = "\27[2J\u{9B}"
    local body =
      { kind = "record", keys = { text }, values = { node.call(text, node.string(text)) } }
    local let =
      { kind = "let", name = text, value = { kind = "function", params = { text }, body = body } }
    for _, view in ipairs { render.dump, render.draw, render.dot } do
      local shown = view { kind = "block", statements = { let } }
      assert.is_nil(shown:find "\27" or shown:find "\u{9B}")
      assert.equal(5, select(2, shown:gsub("u[{0]+9[bB]", "")))
    end
  end)
end)
