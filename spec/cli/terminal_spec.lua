-- The REPL in a real terminal, which tmux provides.

local command = require "spec.support.command"

local ATTEMPTS = 1000 -- at 20 ms each; reached only by a failing test
local NO_READLINE = "package.path = package.path:gsub('[^;]*/lua/5.4/[^;]*', '')"

local folder

local function tmux(arguments)
  return (command.shell(("tmux -u -f /dev/null -S %s/socket %s 2>&1"):format(folder, arguments)))
end

local function eventually(condition)
  for _ = 1, ATTEMPTS do
    if condition() then
      return true
    end
    os.execute "sleep 0.02"
  end
  return false
end

-- Waits until the screen, without its trailing blanks, ends with the pattern.
local function await(pattern)
  local screen
  eventually(function()
    screen = tmux("capture-pane -p"):gsub("%s+$", "")
    return screen:find(pattern .. "$")
  end)
  assert.matches(pattern .. "$", screen)
  return screen
end

local function press(keys)
  tmux("send-keys " .. keys)
end

local function type_in(text)
  press("-l " .. command.quoted(text))
end

-- Types a line, and waits for the answer and the next prompt.
local function enter(line, answer)
  type_in(line .. "\r")
  return await(line:gsub("%p", "%%%0") .. "\n" .. answer)
end

local function start(setup, environment, arguments)
  folder = command.folder { ["lib.expr"] = "let twice = x => x * 2\n", ["data.json"] = '{"n": 7}' }
  local line = ("cd %s; unset NO_COLOR LEXPR_HISTORY; HOME=. %s"):format(folder, environment or "")
  line = ("trap : INT; %s %s %s; echo status $?; cat"):format(
    line,
    command.lexpr(setup),
    arguments or ""
  )
  tmux("new-session -d -x 100 -y 100 sh -c " .. command.quoted(line))
end

local function needs_readline()
  return package.searchpath("readline", package.path)
end

describe("the REPL at a terminal", function()
  if not os.execute "command -v tmux >/dev/null" then
    pending "needs tmux"
    return
  end

  after_each(function()
    if folder then
      tmux "kill-server"
      os.execute("rm -r " .. folder)
      folder = nil
    end
  end)

  for _, way in ipairs { { "with readline" }, { "without readline", NO_READLINE } } do
    local test = (way[2] or needs_readline()) and it or pending

    test("evaluates, continues and survives errors " .. way[1], function()
      start(way[2], "", "n=20")
      await ">>"
      enter("let f = fn(x) {", "%.%.")
      enter("x + n }", ">>")
      enter("1 / 0", "1:3: division by zero\n1 / 0\n  %^\n>>")
      enter("# only a comment", ">>")
      enter("f(1)", "21\n>>")
      enter("(1 +", "%.%.")
      press "C-d"
      await "%^\n>>"
      press "C-d"
      await "status 0"
    end)

    test("survives every Ctrl-C " .. way[1], function()
      start(way[2], "", "--limit steps=1e15 --limit memory=1e15 n=20")
      await ">>"
      enter("let slow = k => k == 0 ? n : slow(k - 1) + slow(k - 1)", ">>")
      for count = 1, 3 do
        type_in("junk" .. count)
        await("junk" .. count)
        press "C-c"
        await("junk" .. count .. "[^\n]*\n>>")
      end
      enter("[1,", "%.%.")
      press "C-c"
      await "\n>>"
      enter("slow(1)", "40\n>>")
      type_in "slow(99)\r"
      await "slow%(99%)"
      os.execute "sleep 0.1"
      press "C-c"
      await "\n>>"
      enter("slow(2)", "80\n>>")
      enter(":quit", "status 0")
      local has_history = os.execute(("test -s %s/.lexpr_history"):format(folder)) or false
      assert.equal(way[2] == nil, has_history)
    end)
  end

  it("has help and the views as commands", function()
    start(NO_READLINE)
    await ">>"
    enter(":help", ".*:explain .*\n>>")
    enter(":help ROUND", "round%(x: number.*\n>>")
    enter(":help functions", ".* round .*\n>>")
    enter(":help nothing", "lexpr: there is no help on nothing.*\n>>")
    enter(":nothing", "lexpr: :nothing is not a command.*\n>>")
    enter(":load lib.expr", ">>")
    enter("n = 4", "lexpr: to keep a value, write let n = 4; to compare, write ==\n>>")
    enter("let n = 4", ">>")
    enter(":vars", "n = 4\ntwice = x => x %* 2\n>>")
    enter(":ast 1 +", "%.%.")
    enter("2", "Add%(Int%(1%), Int%(2%)%)\n>>")
    enter(":check n > 1", "boolean\n>>")
    enter(":explain twice(n) > 9", ".*8.*\n>>")
    enter("let quit = 1", ">>")
    enter("quit", "1\n>>")
    enter("exit", "status 0")
  end)

  it(
    "keeps the JSON that it started with, and removes its copy when the terminal closes",
    function()
      local tell = "local name = os.tmpname(); os.tmpname = function() print(name) return name end"
      start(tell, "", "--env data.json")
      local journal = await(">>"):match "\n([^\n]+)"
      assert(os.remove(folder .. "/data.json"))
      press "C-c"
      await ">>[^\n]*\n>>"
      enter("n", "7\n>>")
      assert.is_true(os.execute("test -s " .. journal))
      tmux "kill-server"
      assert.is_true(eventually(function()
        return not os.execute("test -e " .. journal)
      end))
    end
  )

  local with_readline = needs_readline() and it or pending
  with_readline("edits, completes and keeps history with readline", function()
    start()
    await ">>"
    enter("let price = 2.5", ">>")
    type_in "rou\tpri\t)\r"
    await "round%(price%)\n3\n>>"
    press "C-c"
    await "3\n>>[^\n]*\n>>"
    press "Up C-a - Enter"
    await "%-round%(price%)\n%-3\n>>"
    local history = command.shell(("cat %s/.lexpr_history"):format(folder))
    assert.equal("let price = 2.5\nround(price)\n-round(price)\n", history)
  end)

  for environment, coloured in pairs {
    ["NO_COLOR="] = true,
    ["NO_COLOR=1"] = false,
    ["TERM=dumb"] = false,
  } do
    it((coloured and "colours" or "does not colour") .. " a fault with " .. environment, function()
      start(nil, environment, "1/0")
      await "status 1"
      assert.equal(coloured, tmux("capture-pane -p -e"):find "\27%[[%d;]*31m" ~= nil)
    end)
  end

  it("does not wait for a view's source", function()
    start(nil, "", "tree")
    await "tree needs an expression.*status 2"
  end)
end)
