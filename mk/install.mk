# Installing without LuaRocks. Debian's Lua searches the prefixes /usr/local and /usr by itself.

PREFIX ?= /usr/local
BIN_DIR ?= $(PREFIX)/bin
C_MODULE_DIR ?= $(PREFIX)/lib/lua/$(LUA_VERSION)
LUA_MODULE_DIR ?= $(PREFIX)/share/lua/$(LUA_VERSION)
DATA_DIR ?= $(PREFIX)/share/lua-expr

.PHONY: install uninstall

# The installed command is told where its modules are, so that it works under any PREFIX.
install: $(MODULE) ## install the modules and lexpr under PREFIX, staged in DESTDIR
	install -D -m 755 $(MODULE) "$(DESTDIR)$(C_MODULE_DIR)/expr.so"
	find lua -name '*.lua' | while read -r file; do \
	  install -D -m 644 "$$file" "$(DESTDIR)$(LUA_MODULE_DIR)/$${file#lua/}" || exit 1; done
	install -D -m 644 types/expr.lua "$(DESTDIR)$(DATA_DIR)/types/expr.lua"
	install -D -m 755 /dev/null "$(DESTDIR)$(BIN_DIR)/lexpr"
	{ echo '#!/usr/bin/env $(LUA)'; \
	  echo 'package.path = "$(LUA_MODULE_DIR)/?.lua;$(LUA_MODULE_DIR)/?/init.lua;" .. package.path'; \
	  echo 'package.cpath = "$(C_MODULE_DIR)/?.so;" .. package.cpath'; \
	  tail -n +2 bin/lexpr; } >"$(DESTDIR)$(BIN_DIR)/lexpr"

uninstall: ## remove what `install` put under PREFIX
	rm -f "$(DESTDIR)$(BIN_DIR)/lexpr" "$(DESTDIR)$(C_MODULE_DIR)/expr.so"
	rm -f "$(DESTDIR)$(DATA_DIR)/types/expr.lua"
	rm -rf "$(DESTDIR)$(LUA_MODULE_DIR)/expr"
