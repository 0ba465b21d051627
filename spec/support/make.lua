-- Runs `make` in the checkout, free of any make that is running the specs. Gives all that it
-- wrote, to both streams, and the exit status. `path` replaces PATH for what make runs.
local command = require "spec.support.command"

return function(arguments, path)
  local line = 'env -u MAKEFLAGS -u MAKELEVEL PATH=%s "$(command -v make)" --silent %s 2>&1'
  return command.shell(line:format(command.quoted(path or os.getenv "PATH"), arguments))
end
