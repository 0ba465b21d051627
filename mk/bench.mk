.PHONY: bench

bench: $(MODULE) ## print the ratios to each rival; takes FORMULAS=file and ARGS
	@$(call need,$(LUA),$(SETUP_ADVICE))
	$(IN_CHECKOUT) $(LUA) bench/run.lua $(if $(FORMULAS),"$(FORMULAS)") $(ARGS)
