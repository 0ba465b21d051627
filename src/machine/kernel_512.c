// The kernel's loops in AVX-512.
#include "kernel.h"

#ifdef HAS_X86_VECTORS
#include <immintrin.h>

#define RUN_BLOCK run_block_512
#define VECTOR_BYTES 64
#define FEATURES "avx512f,avx512dq"
#define SQUARE_ROOT _mm512_sqrt_pd
#define LIBRARY_PREFIX "_ZGVeN8"
#include "kernel_loops.h"
#endif
