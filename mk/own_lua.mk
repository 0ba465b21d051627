# Lua itself, compiled from Debian's source package with the flags of the current build.
# That is how sanitizers and LUA_USE_APICHECK get inside it, and how it reaches another processor.

LUA_SOURCE := $(TOOLS)/lua-source/src
LUA_LIBRARY_SOURCES := $(filter-out %/lua.c %/luac.c,$(wildcard $(LUA_SOURCE)/*.c))

# Given to a variant, these compile and link it against that Lua.
OWN_LUA := LUA_CFLAGS=-I$(LUA_SOURCE) LUA_LIBS='$$(BUILD)/liblua.a'

.PHONY: interpreter

interpreter: $(BUILD)/lua

# The whole library goes in, for the modules that the interpreter will load.
$(BUILD)/lua: $(BUILD)/lua-objects/lua.o $(BUILD)/liblua.a
	$(CC) $(CFLAGS) -rdynamic -o $@ -Wl,--whole-archive $^ -Wl,--no-whole-archive -lm

$(BUILD)/liblua.a: $(LUA_LIBRARY_SOURCES:$(LUA_SOURCE)/%.c=$(BUILD)/lua-objects/%.o)
	$(AR) rcs $@ $^

$(BUILD)/lua-objects/%.o: $(LUA_SOURCE)/%.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -w -DLUA_USE_LINUX -DLUA_COMPAT_5_3 -c -o $@ $<

$(LUA_SOURCE)/lua.c:
	@echo "Lua's source is missing: $(TOOLS_ADVICE)" >&2; exit 1
