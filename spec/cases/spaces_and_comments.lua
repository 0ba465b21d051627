-- What may stand between tokens, and how lines and columns are counted.
local cases = {
  -- A leading byte-order mark is skipped, and takes no column.
  { "\u{FEFF}7", 7 },
  { "\u{FEFF}", error = "unexpected_end" },
  { "\u{FEFF}1 @", error = "invalid_token", at = "1:3" },

  -- LF, CRLF and CR each end one line.
  { "1 +\n\n@", error = "invalid_token", at = "3:1" },
  { "1 +\r\n\r\n@", error = "invalid_token", at = "3:1" },
  { "1 +\r\r@", error = "invalid_token", at = "3:1" },
  { "1 +\n\r @", error = "invalid_token", at = "3:2" },
  { "let a = 1\ra", 1 },
  { "let a = 1\r\na", 1 },
  { "1 +\r\n  2 / 0", error = "division_by_zero", at = "2:5" },
  { "len('日本語😀') / 0", error = "division_by_zero", at = "1:13" },
  { "\t1 / 0", error = "division_by_zero", at = "1:4" },
  { " \t\r\n", error = "unexpected_end" },

  -- `#` starts a comment before a space, `#`, `!` or the line's end.
  { "1 # + 2", 1 },
  { "1 #\t+ 2", 1 },
  { "1 #\u{A0}pasted", 1 },
  { "1 ## + 2", 1 },
  { "#!/usr/bin/env lexpr\n2", 2 },
  { "1 #", 1 },
  { "1 #\n+ 2", 3 },
  { "1 #\r\n+ 2", 3 },
  { "1 # one\r+ 2", 3 },
  { "1 # it's /* open\n+ 2", 3 },
  { "# nothing else", error = "unexpected_end" },
  { "'a # b'", "a # b" },
  { "let a = 1 # one\na", 1 },

  -- `/* */` comments span lines, and do not nest.
  { "1/**/+/***/2", 3 },
  { "/* a\nb */ 1", 1 },
  { "/* /* */ 1", 1 },
  { "/* # */ 1", 1 },
  { "/* é\r\n日本 */ @", error = "invalid_token", at = "2:7" },
  { "let a = 1 /*\n*/ a", 1 },
  { "'/* a */'", "/* a */" },
  { "1 /* open", error = "unexpected_end", says = "*/" },
  { "1 /*/", error = "unexpected_end" },
  { "1/**/2", error = "unexpected_tokens" },

  -- `--` is two minus signs.
  { "--3", 3 },
  { "5 --3", 8 },
  { "5 - - 3", 8 },
  { "5---3", 2 },

  -- The source is UTF-8.
  { "1 + \xff", error = "invalid_token", at = "1:5", says = "UTF-8" },
  { "gr\xf6\xdfe", error = "invalid_token", says = "UTF-8" },
  { "'\xc3'", error = "invalid_token", says = "UTF-8" },
  { "1 # caf\xe9", error = "invalid_token", at = "1:8", says = "UTF-8" },
  { "'\xc0\xaf'", error = "invalid_token", says = "UTF-8" },
  { "'\xed\xa0\x80'", error = "invalid_token", says = "UTF-8" },
  { "'\xf4\x90\x80\x80'", error = "invalid_token", says = "UTF-8" },
  { "`\x80`", error = "invalid_token", says = "UTF-8" },
  { "a\xe2\x82", error = "invalid_token", says = "UTF-8" },
  { "\xff\xfe1\0", error = "invalid_token", says = "UTF-" },

  -- Anything else is no token, and the message shows it.
  { "$5", error = "invalid_token", at = "1:1", says = "$" },
  { "5 €", error = "invalid_token", at = "1:3", says = "€" },
  { "1 \\ 2", error = "invalid_token", says = "\\" },
  { "~1", error = "invalid_token", says = "~" },
  { "1 \27[2J", error = "invalid_token", hides = "\27" },
}

-- No-break, en, em, figure, thin, hair, zero-width, narrow no-break and ideographic spaces.
for _, space in
  utf8.codes "\t\u{A0}\u{2002}\u{2003}\u{2007}\u{2009}\u{200A}\u{200B}\u{202F}\u{3000}"
do
  cases[#cases + 1] = { ("_a_+_1_"):gsub("_", utf8.char(space)), 3, env = { a = 2 } }
end

return cases
