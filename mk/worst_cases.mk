.PHONY: worst-cases

SHARE ?= 1

worst-cases: $(MODULE) ## time the slowest inputs at the limits; takes SHARE=0.1 and ONLY=pattern
	@$(call need,$(LUA),$(SETUP_ADVICE))
	$(IN_CHECKOUT) $(LUA) bench/worst_cases/run.lua $(SHARE) '$(ONLY)'
