// Every compiler extension that the module uses, each with a plain C11 fallback.
// -DEXPR_PORTABLE selects the fallbacks. Every file includes this header before its own code.
#ifndef EXPR_PLATFORM_H
#define EXPR_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A fused multiply-add rounds once where Lua rounds twice, and gcc fuses whenever the target can.
#if defined(__clang__) || !defined(__GNUC__)
#pragma STDC FP_CONTRACT OFF
#else
// The rest is for speed under the bare -O2 of LuaRocks, and each was measured: calls to Lua skip a
// jump; each instruction of the machine keeps its own ending, and is aligned; and pairs of stores
// are not merged, which stalls the loads after them.
#pragma GCC optimize("fp-contract=off", "no-plt", "no-crossjumping", "no-tree-slp-vectorize")
#pragma GCC optimize("align-jumps=32", "align-functions=32")
#endif

#if defined(__GNUC__) && !defined(EXPR_PORTABLE)

#define HAS_COMPUTED_GOTO 1
#if defined(__x86_64__)
#define HAS_X86_VECTORS 1
#define TARGET(features) __attribute__((target(features)))
#define VECTOR_OF(bytes) __attribute__((vector_size(bytes), aligned(8), may_alias))
#define LINKED_AS(symbol) __asm__(symbol)
#define CPU_SUPPORTS(feature) __builtin_cpu_supports(feature)
#endif

// Shared between our files, and invisible outside the library.
#if defined(_WIN32)
#define INTERNAL extern
#else
#define INTERNAL extern __attribute__((visibility("hidden")))
#endif
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
// Error paths: kept out of line, so that their buffers stay out of the caller's stack frame.
#define COLD __attribute__((cold, noinline))
#define UNROLLED _Pragma("GCC unroll 4")
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// The address may lie in no object, so it is worked out as a number.
static ALWAYS_INLINE void prefetch_past(const void *address, size_t distance) {
  __builtin_prefetch((const void *)((uintptr_t)address + distance)); // NOLINT(*-int-to-ptr)
}

// Each stores the result and returns true, or returns false where it does not fit.
static inline bool checked_add(int64_t a, int64_t b, int64_t *result) {
  return !__builtin_add_overflow(a, b, result);
}
static inline bool checked_subtract(int64_t a, int64_t b, int64_t *result) {
  return !__builtin_sub_overflow(a, b, result);
}
static inline bool checked_multiply(int64_t a, int64_t b, int64_t *result) {
  return !__builtin_mul_overflow(a, b, result);
}

#else

#define INTERNAL extern
#define ALWAYS_INLINE inline
#define NOINLINE
#define COLD
#define UNROLLED
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#define PRINTF_LIKE(format_at)
#define prefetch_past(address, distance) (void)(address)

static inline bool checked_add(int64_t a, int64_t b, int64_t *result) {
  if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) return false;
  *result = a + b;
  return true;
}
static inline bool checked_subtract(int64_t a, int64_t b, int64_t *result) {
  if (b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b) return false;
  *result = a - b;
  return true;
}
static inline bool checked_multiply(int64_t a, int64_t b, int64_t *result) {
  if (a > 0 && (b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a)) return false;
  if (a < 0 && (b > 0 ? a < INT64_MIN / b : b < INT64_MAX / a)) return false;
  *result = a * b;
  return true;
}

#endif

// AddressSanitizer sees an arena's block as one object, unless it is told of the pieces.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER 1
#endif
#endif
#if defined(HAS_ADDRESS_SANITIZER) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define FORBID_MEMORY ASAN_POISON_MEMORY_REGION
#define ALLOW_MEMORY ASAN_UNPOISON_MEMORY_REGION
#define GUARD_BYTES 32
#else
#define FORBID_MEMORY(address, size) ((void)0)
#define ALLOW_MEMORY(address, size) ((void)0)
#define GUARD_BYTES 0
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
