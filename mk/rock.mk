# The rock, packed from the last commit.

ROCKSPEC := $(wildcard rockspec/expr-*.rockspec)
# expr-0.1.0-1, and expr-0.1.0 without the rockspec's revision
ROCK := $(basename $(notdir $(ROCKSPEC)))
RELEASE := expr-$(word 2,$(subst -, ,$(ROCK)))

.PHONY: rock test-rock

# The archive is the rockspec's `source.url`, so its folder does not follow BUILD.
rock: ## pack the last commit as a source rock in build/
	@$(call need,git luarocks zip,$(TOOLS_ADVICE))
	@mkdir -p build
	git archive --prefix=$(RELEASE)/ --output=build/$(RELEASE).tar.gz HEAD
	luarocks --lua-version $(LUA_VERSION) pack $(ROCKSPEC)
	mv $(ROCK).src.rock build/

test-rock: rock ## install from the rock and from git, and use both outside the checkout
	scripts/test_rock.sh build/$(ROCK).src.rock $(ROCKSPEC)
