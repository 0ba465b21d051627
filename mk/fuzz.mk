# Fuzzing with libFuzzer, ASan and UBSan. Each file of fuzz/targets/ is a target.
# An input that fails is saved in $(FUZZ)/, and `make fuzz/NAME FUZZ_INPUT=file` runs it again.

FUZZ_SECONDS ?= 900
# Beyond the seeds, which all run.
FUZZ_SHORT_RUNS ?= 500
FUZZ := $(BUILD)/fuzz
FUZZ_NAMES := $(basename $(notdir $(wildcard fuzz/targets/*.lua)))

# Lua checks its stack and hashes alike in every run, but has no instruments: they would slow the
# oracle, and steer the fuzzer towards Lua's own code.
FUZZ_LUA := -O1 -DLUA_USE_APICHECK -D"luai_makeseed(L)=0"
FUZZ_FLAGS = $(SANITIZED) -gline-tables-only -fsanitize=fuzzer-no-link

# $(call fuzzer,NAME) is that target's command.
fuzzer = FUZZ_TARGET=fuzz.targets.$(1) $(IN_CHECKOUT) $(FUZZ)/driver -max_len=400 -timeout=20 \
  -entropic=0 -print_funcs=0 -dict=$(FUZZ)/seeds/dictionary -artifact_prefix=$(FUZZ)/$(1)-

.PHONY: fuzz fuzz-short fuzz-driver fuzz-seeds $(FUZZ_NAMES:%=fuzz/%) $(FUZZ_NAMES:%=fuzz-short/%)

fuzz: $(FUZZ_NAMES:%=fuzz/%) ## fuzz each target for FUZZ_SECONDS; fuzz/NAME runs one

fuzz-short: $(FUZZ_NAMES:%=fuzz-short/%) ## fuzz each target briefly, from a fixed seed

# What a run learns stays in its corpus for the next.
$(FUZZ_NAMES:%=fuzz/%): fuzz/%: fuzz-driver fuzz-seeds
	@mkdir -p $(FUZZ)/corpus/$*
	$(call fuzzer,$*) -max_total_time=$(FUZZ_SECONDS) -print_final_stats=1 \
	  $(or $(FUZZ_INPUT),$(FUZZ)/corpus/$* $(FUZZ)/seeds/$*)

$(FUZZ_NAMES:%=fuzz-short/%): fuzz-short/%: fuzz-driver fuzz-seeds
	rm -rf $(FUZZ)/short/$* && mkdir -p $(FUZZ)/short/$*
	$(call fuzzer,$*) -seed=1 -verbosity=0 \
	  -runs=$$(($$(ls $(FUZZ)/seeds/$* | wc -l) + $(FUZZ_SHORT_RUNS))) $(FUZZ)/short/$* $(FUZZ)/seeds/$*
	@echo "$*: nothing found"

fuzz-driver:
	@$(call need,clang,$(TOOLS_ADVICE))
	+$(call variant,fuzz,$(FUZZ_LUA)) CC=clang $(FUZZ)/liblua.a
	+$(call variant,fuzz,$(FUZZ_FLAGS)) $(OWN_LUA) CC=clang $(FUZZ)/driver

fuzz-seeds: $(MODULE)
	rm -rf $(FUZZ)/seeds && mkdir -p $(FUZZ_NAMES:%=$(FUZZ)/seeds/%)
	$(IN_CHECKOUT) $(LUA) fuzz/seeds.lua $(FUZZ)/seeds

$(BUILD)/driver: fuzz/driver.c $(OBJECTS) $(filter %.a,$(LUA_LIBS))
	$(CC) $(WARNINGS) $(CFLAGS) -fsanitize=fuzzer $(LUA_CFLAGS) -o $@ $< $(OBJECTS) $(LUA_LIBS) -lm
