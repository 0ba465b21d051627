// Built-ins on the 64 bits of integers.
#include "builtin.h"

static ALWAYS_INLINE Value on_bits(const Call *call, uint64_t (*operation)(uint64_t, uint64_t)) {
  int64_t a, b = 0;
  if (!integer_argument(call, 0, &a) || (call->count == 2 && !integer_argument(call, 1, &b))) {
    return FAULT_VALUE;
  }
  return integer_value((int64_t)operation((uint64_t)a, (uint64_t)b));
}

static uint64_t both(uint64_t a, uint64_t b) { return a & b; }
static uint64_t either(uint64_t a, uint64_t b) { return a | b; }
static uint64_t different(uint64_t a, uint64_t b) { return a ^ b; }
static uint64_t neither(uint64_t a, uint64_t b) { return ~(a | b); }

// A negative count shifts the other way, and zeros come in at either end.
static uint64_t shift_left(uint64_t a, uint64_t count) {
  return count < 64 ? a << count : 0 - count < 64 ? a >> (0 - count) : 0;
}
static uint64_t shift_right(uint64_t a, uint64_t count) { return shift_left(a, 0 - count); }

static Value call_bitand(const Call *call) { return on_bits(call, both); }
static Value call_bitor(const Call *call) { return on_bits(call, either); }
static Value call_bitxor(const Call *call) { return on_bits(call, different); }
static Value call_bitnot(const Call *call) { return on_bits(call, neither); }
static Value call_shl(const Call *call) { return on_bits(call, shift_left); }
static Value call_shr(const Call *call) { return on_bits(call, shift_right); }

static const Builtin rows[] = {
    {"bitand", 2, 2, 1, TAKES_NUMBERS, call_bitand,
     .signature = "bitand(a: number, b: number) -> number",
     .help = "The bits that are set in both a and b."},
    {"bitor", 2, 2, 1, TAKES_NUMBERS, call_bitor,
     .signature = "bitor(a: number, b: number) -> number",
     .help = "The bits that are set in a, in b, or in both."},
    {"bitxor", 2, 2, 1, TAKES_NUMBERS, call_bitxor,
     .signature = "bitxor(a: number, b: number) -> number",
     .help = "The bits that are set in just one of a and b."},
    {"bitnot", 1, 1, 1, TAKES_NUMBERS, call_bitnot, .signature = "bitnot(a: number) -> number",
     .help = "a with each of its 64 bits flipped."},
    {"shl", 2, 2, 1, TAKES_NUMBERS, call_shl, .signature = "shl(a: number, n: number) -> number",
     .help = "a shifted left by n bits, filled with zeros."},
    {"shr", 2, 2, 1, TAKES_NUMBERS, call_shr, .signature = "shr(a: number, n: number) -> number",
     .help = "a shifted right by n bits, filled with zeros."},
};

const BuiltinGroup bit_builtins = BUILTIN_GROUP("Bits", rows);
