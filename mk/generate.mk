# Files that are generated and committed, so that users need neither the scripts nor their data.

UNICODE_DATA ?= /usr/share/unicode

# $(call generate,FILE,COMMAND) replaces FILE with what COMMAND prints, unless COMMAND fails.
generate = mkdir -p $(BUILD) && $(2) >$(BUILD)/$(notdir $(1)) && mv $(BUILD)/$(notdir $(1)) $(1)

.PHONY: docs unicode rockspec

docs: $(MODULE) ## write docs/functions.md from expr.builtins
	$(call generate,docs/functions.md,$(IN_CHECKOUT) $(LUA) scripts/functions_doc.lua)

unicode: ## write the Unicode tables from the Unicode Character Database
	@test -f $(UNICODE_DATA)/UnicodeData.txt || \
	  { echo '$(UNICODE_DATA) (unicode-data) is missing: $(TOOLS_ADVICE)' >&2; exit 1; }
	$(call generate,src/syntax/unicode_tables.c,$(LUA) scripts/unicode_tables.lua $(UNICODE_DATA))
	$(call generate,lua/expr/render/widths.lua,$(LUA) scripts/display_widths.lua $(UNICODE_DATA))

rockspec: ## rewrite the rockspec's lists of files from the tree
	$(call generate,$(ROCKSPEC),$(LUA) scripts/rockspec.lua $(ROCKSPEC))
