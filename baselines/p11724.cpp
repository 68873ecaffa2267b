// Chunked read(), SSE2 separator bitmask, SWAR digits, quick-find DSU with early exit.
#include <emmintrin.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
using u32 = uint32_t;
using u64 = uint64_t;
static char area[8 + 65536 + 128], *const buf = area + 8;
static uint16_t label[1024];
static int parts;
static inline u32 number(const char *end, int len) {  // the len <= 4 digits before end
    static const u32 keep[] = {0, 0x0f000000, 0x0f0f0000, 0x0f0f0f00, 0x0f0f0f0f};
    u32 w;
    memcpy(&w, end - 4, 4);
    return ((w & keep[len]) * 2561 >> 8 & 0x00ff00ff) * 6553601 >> 16;
}
__attribute__((noinline)) static void merge(uint16_t a, uint16_t b) {
    for (auto &l : label) l = l == a ? b : l;  // vectorised; at most N - 1 times
    parts--;
}
int main() {
    long have = read(0, buf, 65536), p = 0, m = 0;
    while (buf[p] >= '0') parts = parts * 10 + buf[p++] - '0';
    for (p++; buf[p] >= '0';) m = m * 10 + buf[p++] - '0';
    for (int i = 0; i < 1024; i++) label[i] = i;
    p++;
    for (bool eof = false; m > 0 && parts > 1;) {
        if (have - p < 64 && !eof) {
            memmove(buf, buf + p, have -= p), p = 0;
            long got = read(0, buf + have, 65536 - have);
            if (got > 0)
                have += got;
            else
                eof = true, memset(buf + have, 0, 64);
            continue;
        }
        const char *s = buf + p;
        u64 seps = 0;
        for (int k = 0; k < 64; k += 16)
            seps |= (u64)_mm_movemask_epi8(_mm_cmplt_epi8(_mm_loadu_si128((const __m128i *)(s + k)),
                                                          _mm_set1_epi8('0')))
                    << k;
        int last = -1, lines = m < 6 ? m : 6;  // a line is at most 10 bytes, so 64 bytes hold 6
        for (int k = 0; k < lines; k++) {
            int i = __builtin_ctzll(seps);
            seps &= seps - 1;
            int j = __builtin_ctzll(seps);
            seps &= seps - 1;
            u32 a = label[number(s + i, i - last - 1)], b = label[number(s + j, j - i - 1)];
            if (__builtin_expect(a != b, 0)) merge(a, b);
            last = j;
        }
        p += last + 1, m -= lines;
    }
    char out[8];
    write(1, out, sprintf(out, "%d\n", parts));
}
