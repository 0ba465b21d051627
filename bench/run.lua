-- The benchmark: `lua5.4 bench/run.lua --help`, from the project's root, after `make`.

package.path = "./?.lua;lua/?.lua;lua/?/init.lua;" .. package.path
package.cpath = (os.getenv("BUILD") or "build") .. "/?.so;" .. package.cpath

os.exit(require("bench.main")(arg), true)
