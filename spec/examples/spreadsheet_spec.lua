local calculate = require "examples.spreadsheet"
local expr = require "expr"

describe("examples/spreadsheet", function()
  it("computes each cell after those that it reads", function()
    local values = calculate { A = "B + C", B = "C * C", C = "floor(pi)", D = "A < 0", E = "null" }
    assert.same({ A = 12, B = 9, C = 3, D = false, E = expr.null }, values)
  end)

  it("does not take a bound name for a cell", function()
    assert.same({ A = 2 }, calculate { A = "let A = 1; A + 1" })
  end)

  it("reports the cells of a cycle, and no others", function()
    local _, message = calculate { A = "B", B = "Z + C", C = "D", D = "B", Z = "1" }
    assert.equal("circular reference: B -> C -> D -> B", message)
    assert.equal("circular reference: A -> A", select(2, calculate { A = "A + 1" }))
  end)

  it("names the cell at fault", function()
    assert.matches("^B:1:3: division by zero", select(2, calculate { A = "0", B = "1 / A" }))
    assert.matches("^A:1:4: ", select(2, calculate { A = "1 +" }))
  end)

  it("takes a long run of cells #large", function()
    local sources = { A10000 = "0" }
    for row = 1, 9999 do
      sources["A" .. row] = ("A%d + 1"):format(row + 1)
    end
    assert.equal(9999, calculate(sources).A1)
  end)
end)
