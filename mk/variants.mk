# The same specs and language cases on other builds: other compilers, Luas and processors.
# Each build has its own folder under $(BUILD).

# $(call variant,NAME,FLAGS) makes the targets that follow it in $(BUILD)/NAME.
variant = $(MAKE) --no-print-directory BUILD=$(BUILD)/$(1) CFLAGS='$(2)'
# $(call cases,NAME,LUA) runs the language cases on that build.
cases = LUA_CPATH='$(BUILD)/$(1)/?.so' $(2) spec/run_cases.lua

STRICT := -O2 -Werror
# float-cast-overflow is undefined behaviour too, but gcc leaves it out of `undefined`.
SANITIZED := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all \
  -fsanitize=address,undefined,float-cast-overflow -DLUA_USE_APICHECK
COVERAGE_FLOOR := 95

# $(call eager_collector,STEP_MULTIPLIER). The pause is the shortest that Lua takes.
eager_collector = -e 'collectgarbage("incremental", 4, $(1))'
C_MODULE_SPECS := spec/api spec/batch spec/hosts spec/cases_spec.lua spec/notebook_spec.lua

.PHONY: test-gcc test-clang test-portable test-lua5.3 test-lua5.4.8 test-lua5.5 test-aarch64 \
  sanitized test-sanitized test-eager test-soak coverage

test-gcc: ## run the cases on a gcc build where warnings are errors
test-clang: ## the same with clang
test-gcc test-clang: test-%:
	@$(call need,$*,$(TOOLS_ADVICE))
	+$(call variant,$*,$(STRICT)) CC=$*
	$(call cases,$*,$(LUA))

test-portable: ## run the cases on plain C11, without compiler extensions
	+$(call variant,portable,$(STRICT) -pedantic -DEXPR_PORTABLE)
	$(call cases,portable,$(LUA))

test-lua5.3: ## run the cases on Lua 5.3
	@$(call need,lua5.3,$(TOOLS_ADVICE))
	+$(call variant,lua5.3,$(STRICT)) LUA_VERSION=5.3
	$(call cases,lua5.3,lua5.3)

test-lua5.4.8: ## run the cases on Lua 5.4.8
test-lua5.5: ## run the cases on Lua 5.5
test-lua5.4.8 test-lua5.5: test-%:
	@$(call need,$(TOOLS)/$*/bin/lua,$(TOOLS_ADVICE))
	+$(call variant,$*,$(STRICT)) LUA_CFLAGS=-I$(TOOLS)/$*/include
	$(call cases,$*,$(TOOLS)/$*/bin/lua)

# gnu17 is the dialect that LuaRocks compiles in. It lets gcc fuse `a * b + c` on this processor.
test-aarch64: ## run the cases on aarch64 under qemu-user
	@$(call need,aarch64-linux-gnu-gcc qemu-aarch64,$(TOOLS_ADVICE))
	+$(call variant,aarch64,$(STRICT) -std=gnu17) $(OWN_LUA) CC=aarch64-linux-gnu-gcc all interpreter
	$(call cases,aarch64,qemu-aarch64 -L /usr/aarch64-linux-gnu $(BUILD)/aarch64/lua)

sanitized:
	+$(call variant,sanitized,$(SANITIZED)) $(OWN_LUA) all interpreter

# Specs that start another process use the plain build, so these three need it too.
test-sanitized: $(MODULE) sanitized ## run the specs under ASan and UBSan, with every stack push checked
	$(BUILD)/sanitized/lua $(BUSTED) --cpath='$(BUILD)/sanitized/?.so' $(ARGS)

# A whole collection at every allocation is affordable only on the small heap of the jobs.
# The specs of the C module get a collector that starts each cycle as the last one ends.
test-eager: $(MODULE) sanitized ## run the C module's specs under ASan with an eager collector
	LUA_CPATH='$(BUILD)/sanitized/?.so' $(BUILD)/sanitized/lua $(call eager_collector,1000) \
	  -e 'for _, job in ipairs(dofile "spec/hosts/jobs.lua") do job[2]() end'
	$(BUILD)/sanitized/lua $(call eager_collector,100) \
	  $(BUSTED) --cpath='$(BUILD)/sanitized/?.so' --exclude-tags=large $(ARGS) $(C_MODULE_SPECS)

coverage: $(MODULE) ## print the share of C lines that the specs run; fails under 95%
	@$(call need,gcov,$(TOOLS_ADVICE))
	+$(call variant,coverage,-O0 --coverage) CC=gcc
	rm -f $(BUILD)/coverage/objects/*/*.gcda
	$(LUA) $(BUSTED) --cpath='$(BUILD)/coverage/?.so' $(ARGS)
	gcov --stdout --relative-only $(OBJECTS:$(BUILD)/%=$(BUILD)/coverage/%) | \
	  $(LUA) scripts/coverage.lua $(COVERAGE_FLOOR) $(BUILD)/coverage/missed.txt

test-soak: $(MODULE) ## check that memory stays flat over ten million calls
	EXPR_SOAK=1 $(LUA) $(BUSTED) --cpath='$(BUILD)/?.so' spec/hosts/memory_spec.lua
