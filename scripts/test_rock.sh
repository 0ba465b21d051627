#!/bin/sh
# Installs the last commit from a packed rock, from a git URL and by `luarocks make`, and uses
# each copy far from the checkout.
# Usage, from the checkout and with absolute paths: test_rock.sh ROCK GIT_ROCKSPEC
set -eu

checkout=$PWD
rock=$1
git_rockspec=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
  [ "$2" = "$3" ] || { echo "$1 gave '$2', not '$3'" >&2; exit 1; }
}

# Usage: install_into TREE LUAROCKS_ARGUMENT...
install_into() {
  tree=$scratch/$1
  shift
  luarocks --lua-version 5.4 --tree "$tree" "$@" >"$tree.log" 2>&1 || { cat "$tree.log"; exit 1; }
}

use() {
  tree=$scratch/$1
  modules=$tree/share/lua/5.4
  expect lexpr "$("$tree/bin/lexpr" '1 + 2 * x' x=3)" 7
  expect "lexpr ast" "$("$tree/bin/lexpr" ast --prefix '(+ 40 2)')" 'Add(Int(40), Int(2))'
  expect require "$(LUA_PATH="$modules/?.lua;$modules/?/init.lua" LUA_CPATH="$tree/lib/lua/5.4/?.so" \
    lua5.4 -l expr -e '
      for name in ("tree render algebra types explain"):gmatch "%a+" do require("expr." .. name) end
      print(expr.eval("price * qty", { price = 2.5, qty = 4 }))')" 10.0
  expect "the exports" "$(nm -D --defined-only -j "$tree/lib/lua/5.4/expr.so")" luaopen_expr
  cmp "$checkout/types/expr.lua" "$tree"/lib/luarocks/rocks-5.4/expr/*/types/expr.lua
  echo "Installed and used: $1"
}

install_into from-rock install "$rock"
use from-rock

install_into from-git install "$git_rockspec"
use from-git

git clone --quiet "$checkout" clone
(cd clone && install_into from-make make)
rm -rf clone
use from-make
