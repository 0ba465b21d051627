# Formatters and linters. Each check is a target of its own, so `make -k lint` shows every fault.

CODE := $(wildcard bench examples fuzz lua scripts spec src types)
LUA_FILES = $(shell find $(CODE) -name '*.lua') bin/lexpr .busted .luacheckrc $(ROCKSPEC)
C_FILES = $(shell find $(CODE) -name '*.[ch]' -o -name '*.cpp')
SHELL_FILES = $(shell find $(CODE) -name '*.sh') .ci/install .ci/run
TIDY_TARGETS := $(addprefix tidy/,$(SOURCES) $(wildcard $(addsuffix /*.c,bench examples fuzz spec/hosts)))

.PHONY: format lint lint-format lint-lua lint-types lint-shell lint-c $(TIDY_TARGETS)

format: ## format the C and the Lua
	@$(call need,clang-format stylua,$(TOOLS_ADVICE))
	@clang-format -i $(C_FILES)
	@stylua $(LUA_FILES)

lint: lint-format lint-lua lint-types lint-shell lint-c ## check the formatting and run every linter

lint-format:
	@$(call need,clang-format stylua,$(TOOLS_ADVICE))
	@clang-format --dry-run --Werror $(C_FILES)
	@stylua --check $(LUA_FILES)

lint-lua:
	@$(call need,luacheck,$(TOOLS_ADVICE))
	@luacheck --quiet $(LUA_FILES)

# .luarc.json leaves the specs out: they pass wrong types on purpose.
lint-types:
	@$(call need,lua-language-server,$(TOOLS_ADVICE))
	lua-language-server --check . --checklevel Warning --logpath $(BUILD)/lua-language-server

lint-shell:
	@$(call need,shellcheck,$(TOOLS_ADVICE))
	shellcheck $(SHELL_FILES)

lint-c: $(TIDY_TARGETS)

$(TIDY_TARGETS): tidy/%:
	@$(call need,clang-tidy,$(TOOLS_ADVICE))
	@clang-tidy --quiet $* -- $(WARNINGS) -fno-caret-diagnostics $(LUA_CFLAGS:-I%=-isystem %)
