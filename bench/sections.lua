-- The sections, in the order in which they run.

---@type bench.Section[]
return {
  require "bench.sections.targets",
  require "bench.sections.load_wins",
  require "bench.sections.batches",
  require "bench.sections.ten_million",
  require "bench.sections.memory",
  require "bench.sections.growth",
  require "bench.sections.tokens",
  require "bench.sections.walk",
  require "bench.sections.modules",
  require "bench.sections.command",
  (require "bench.sections.builtins"),
}
