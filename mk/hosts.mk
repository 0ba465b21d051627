# C hosts that put the module where busted cannot: short of memory, on threads, on a small stack.

HOSTS := spec/hosts

.PHONY: test-allocation test-threads test-stack test-push-check

test-allocation: sanitized ## fail the Nth allocation of every job, for every N
	+$(call variant,sanitized,$(SANITIZED)) $(OWN_LUA) $(BUILD)/sanitized/hosts/failing_allocator
	$(BUILD)/sanitized/hosts/failing_allocator $(HOSTS)/jobs.lua

test-threads: ## run four states on four threads under ThreadSanitizer
	+$(call variant,threads,-O1 -g -fsanitize=thread) $(OWN_LUA) $(BUILD)/threads/hosts/four_threads
	$(BUILD)/threads/hosts/four_threads $(HOSTS)/jobs.lua

test-stack: $(BUILD)/hosts/small_stack ## run the deepest inputs on a thread with a 1 MiB stack
	$< 1024 $(HOSTS)/deepest_inputs.lua

# test-sanitized means nothing for stack pushes unless its Lua stops at the first one too many.
test-push-check: sanitized
	+$(call variant,sanitized,$(SANITIZED)) $(OWN_LUA) $(BUILD)/sanitized/hosts/unreserved_pushes
	$(BUILD)/sanitized/hosts/unreserved_pushes 20
	$(BUILD)/sanitized/hosts/unreserved_pushes 21 2>&1 | grep 'stack overflow'

$(BUILD)/hosts/%: $(HOSTS)/%.c $(HOSTS)/host.h $(ARCHIVE) $(filter %.a,$(LUA_LIBS))
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $(CFLAGS) $(LUA_CFLAGS) -pthread -o $@ $< $(ARCHIVE) $(LUA_LIBS) -lm
