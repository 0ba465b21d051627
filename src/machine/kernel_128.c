// The kernel's loops in SSE2.
#include "kernel.h"

#ifdef HAS_X86_VECTORS
#include <immintrin.h>

#define RUN_BLOCK run_block_128
#define VECTOR_BYTES 16
#define FEATURES "sse2"
#define SQUARE_ROOT _mm_sqrt_pd
#define LIBRARY_PREFIX "_ZGVbN2"
#include "kernel_loops.h"
#endif
