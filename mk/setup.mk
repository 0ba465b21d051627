# What the build needs. Only `setup` installs; every other target names what is missing.

SETUP_ADVICE := run `make setup` to install it
TOOLS_ADVICE := run .ci/install to get the tools for development

# $(call need,PROGRAMS,ADVICE) is a command that fails with the name of the first missing program.
need = for program in $(1); do \
	command -v $$program >/dev/null || { echo "$$program is missing:" '$(2)' >&2; exit 1; }; done

FINDS_LUA_HEADERS = $(CC) $(LUA_CFLAGS) -E -include lua.h -x c /dev/null >/dev/null 2>&1

.PHONY: setup compiler

setup: ## install the Debian packages that building and testing need
	@set --; \
	command -v $(firstword $(CC)) >/dev/null || set -- gcc; \
	command -v $(LUA) >/dev/null || set -- "$$@" lua$(LUA_VERSION); \
	$(FINDS_LUA_HEADERS) || set -- "$$@" liblua$(LUA_VERSION)-dev; \
	command -v busted >/dev/null || set -- "$$@" lua-busted; \
	scripts/install_packages.sh "$$@"

compiler:
	@$(call need,$(firstword $(CC)),$(SETUP_ADVICE))
	@$(FINDS_LUA_HEADERS) || \
	  { echo 'lua.h (liblua$(LUA_VERSION)-dev) is missing: $(SETUP_ADVICE), or set LUA_CFLAGS' >&2; exit 1; }

# `make -j setup test` must not start building before the packages are there.
ifneq ($(filter setup,$(MAKECMDGOALS)),)
compiler: | setup
endif
