# `make setup run` shows a formula at work; `make setup test` runs the specs.
# The targets for developers are in mk/, and `make help` lists them all.

LUA_VERSION ?= 5.4
LUA ?= lua$(LUA_VERSION)
LUA_CFLAGS ?= -I/usr/include/lua$(LUA_VERSION)
LUA_LIBS ?= -llua$(LUA_VERSION)
BUILD ?= build
# The flags that LuaRocks uses, so that what is measured here is what users install.
CFLAGS ?= -O2
WARNINGS := -std=c11 -Wall -Wextra
OBJCOPY ?= objcopy
export FORMULA ?= 1.0 + 2.0 * 3.0

SOURCES := $(wildcard src/*/*.c)
OBJECTS := $(SOURCES:src/%.c=$(BUILD)/objects/%.o)
MODULE := $(BUILD)/expr.so
ARCHIVE := $(BUILD)/libexpr.a

# Where .ci/install puts the tools that Debian does not have.
TOOLS := .tools
export PATH := $(CURDIR)/$(TOOLS)/bin:$(PATH)

# Put before a command, this makes `require` find the modules of this checkout.
IN_CHECKOUT := LUA_PATH='lua/?.lua;lua/?/init.lua;;' LUA_CPATH='$(BUILD)/?.so;;'
# Arguments that make any Lua run the specs. Left to itself, busted restarts and loses quoting.
BUSTED := "$$(command -v busted)" --ignore-lua

.PHONY: all static run test clean help

all: $(MODULE) ## build the C module, build/expr.so

static: $(ARCHIVE) ## build build/libexpr.a, for hosts that link the module in

run: $(MODULE) ## print the tree and the value of FORMULA
	@$(call need,$(LUA),$(SETUP_ADVICE))
	@printf '%s\n\n' "$$FORMULA"
	@$(IN_CHECKOUT) $(LUA) bin/lexpr tree "$$FORMULA"
	@echo
	@$(IN_CHECKOUT) $(LUA) bin/lexpr "$$FORMULA"

test: $(MODULE) ## run the specs; ARGS go to busted
	@$(call need,$(LUA) busted,$(SETUP_ADVICE))
	$(LUA) $(BUSTED) --cpath='$(BUILD)/?.so' $(ARGS)

# `luarocks make` leaves its objects beside the sources.
clean: ## remove what was built
	rm -rf $(BUILD) $(SOURCES:.c=.o) expr.so

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z0-9.-]+:.*## / { printf "%-18s %s\n", $$1, $$2 }' Makefile mk/*.mk

$(MODULE): $(OBJECTS)
	$(CC) -shared $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

# The files are joined into one object first, so that the names they share can be made local
# and cannot collide with a host's.
$(ARCHIVE): $(OBJECTS)
	$(CC) -r -nostdlib -o $(BUILD)/expr.o $^
	$(OBJCOPY) --keep-global-symbol=luaopen_expr $(BUILD)/expr.o
	$(AR) rcs $@ $(BUILD)/expr.o

$(BUILD)/embed: examples/embed.c $(ARCHIVE)
	$(CC) $(WARNINGS) $(CFLAGS) $(LUA_CFLAGS) $(LDFLAGS) -o $@ $^ $(LUA_LIBS) -lm

$(BUILD)/objects/%.o: src/%.c | compiler
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $(CFLAGS) -fPIC $(LUA_CFLAGS) -MMD -MP -c -o $@ $<

.DELETE_ON_ERROR:

include $(wildcard mk/*.mk)
-include $(OBJECTS:.o=.d)
