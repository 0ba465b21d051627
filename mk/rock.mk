# The rock, packed from the last commit.

ROCKSPEC := $(wildcard rockspec/expr-*.rockspec)
ROCK := $(BUILD)/$(basename $(notdir $(ROCKSPEC)))

.PHONY: rock test-rock

# LuaRocks fetches only from an absolute URL, so it is given a rockspec that names this checkout.
rock: ## pack the last commit as a source rock in build/
	@$(call need,git luarocks zip,$(TOOLS_ADVICE))
	@mkdir -p $(BUILD)
	sed 's|"git+file://\."|"git+file://$(CURDIR)"|' $(ROCKSPEC) >$(ROCK).rockspec
	cd $(BUILD) && luarocks --lua-version $(LUA_VERSION) pack $(notdir $(ROCK)).rockspec

test-rock: rock ## install from the rock and from git, and use each copy outside the checkout
	scripts/test_rock.sh "$(abspath $(ROCK).src.rock)" "$(abspath $(ROCK).rockspec)"
