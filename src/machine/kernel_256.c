// The kernel's loops in AVX2.
#include "kernel.h"

#ifdef HAS_X86_VECTORS
#include <immintrin.h>

#define RUN_BLOCK run_block_256
#define VECTOR_BYTES 32
#define FEATURES "avx2"
#define SQUARE_ROOT _mm256_sqrt_pd
#define LIBRARY_PREFIX "_ZGVdN4"
#include "kernel_loops.h"
#endif
