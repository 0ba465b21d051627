# `make setup run` shows a formula at work; `make setup test` runs the specs.

LUA ?= lua5.4
LUA_CFLAGS ?= -I/usr/include/lua5.4
BUILD ?= build
# The flags that LuaRocks uses, so that what is measured here is what users install.
CFLAGS ?= -O2
WARNINGS := -std=c11 -Wall -Wextra

SOURCES := $(wildcard src/*/*.c)
OBJECTS := $(SOURCES:src/%.c=$(BUILD)/objects/%.o)
MODULE := $(BUILD)/expr.so

.PHONY: all test clean

all: $(MODULE)

$(MODULE): $(OBJECTS)
	$(CC) -shared $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/objects/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $(CFLAGS) -fPIC $(LUA_CFLAGS) -MMD -MP -c -o $@ $<

test: $(MODULE)
	$(LUA) $$(command -v busted) --ignore-lua

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d)
