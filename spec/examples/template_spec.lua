local fill = require "examples.template"

describe("examples/template", function()
  it("fills in values, and leaves the other text alone", function()
    local text = fill("it's {{n}} @ {{ n / 4 }}, {{ n > 9 }} } #1 \"", { n = 2 })
    assert.equal("it's 2 @ 0.5, false } #1 \"", text)
  end)

  it("is not misled by braces in an expression or in its value", function()
    assert.equal(
      "}} 1 {{ x }}",
      fill("{{ '}}' }} {{ {a: {b: 1}}.a.b }} {{ s }}", { s = "{{ x }}" })
    )
  end)

  it("locates a fault in the template", function()
    assert.matches("^2:6: division by zero", select(2, fill("a\n{{ 1 / 0 }}", {})))
    assert.matches("^2:8: ", select(2, fill("a\n{{ 1 + }}", {})))
    assert.matches("byte 3 needs }}", select(2, fill("a {{ 1 } b", {})))
  end)

  it("takes many expressions #large", function()
    assert.is_true(("1\n"):rep(20000) == fill(("{{ x }}\n"):rep(20000), { x = 1 }))
  end)
end)
