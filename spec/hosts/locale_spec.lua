-- Nothing depends on the process locale. German writes 1,5 and sorts "a" before "B"; Turkish does
-- not pair "i" with "I"; in their one-byte encodings, the bytes of UTF-8 are letters and spaces.
local command = require "spec.support.command"
local run_here = require "spec.support.run_here"

local topics = "number_literals names_and_spellings spaces_and_comments comparison refusals "
  .. "builtin_numbers builtin_strings builtin_types builtin_records"
local files = topics:gsub("%S+", "spec/cases/%0.lua")

for _, locale in ipairs { { "de_DE", "ISO-8859-1" }, { "tr_TR", "ISO-8859-9" } } do
  local name = table.concat(locale, ".")

  describe("under the locale " .. name, function()
    it("the cases on numbers, letters and order still pass", function()
      local folder = command.quoted(command.folder())
      finally(function()
        run_here("rm -r " .. folder)
      end)
      local define = ("localedef -i %s -f %s %s"):format(
        locale[1],
        locale[2],
        folder .. "/" .. name
      )
      if select(2, run_here(define)) ~= 0 then
        return pending "needs localedef and the package locales"
      end

      local enter = ("assert(os.setlocale '%s' and tostring(1.5) == '1,5')"):format(name)
      local run = ("LOCPATH=%s lua5.4 -e %s spec/run_cases.lua %s"):format(
        folder,
        command.quoted(enter),
        files
      )
      assert.matches("^%d+ passed, 0 failed\n$", (run_here(run)))
    end)
  end)
end
