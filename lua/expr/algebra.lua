-- Rewrites trees: into smaller ones with the same value, and into their derivatives.
return {
  simplify = require "expr.algebra.simplify",
  derive = require "expr.algebra.derive",
}
