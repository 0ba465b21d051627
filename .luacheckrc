std = "lua54"
max_line_length = 100
exclude_files = { "build", ".tools" }
files["spec"] = { std = "+busted" }
-- A LuaCATS file declares functions without bodies.
files["types"] = { unused_args = false }
