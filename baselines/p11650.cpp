// Chunked read(), SWAR parsing, 3 x 12-bit LSD radix sort, table formatting, 64 KiB output chunks.
#include <unistd.h>

#include <cstdint>
#include <cstring>
using u32 = uint32_t;
using u64 = uint64_t;
static char buf[65536 + 64], *p = buf, *end = buf;
static u64 a[100000], b[100000];
static u32 count[3][4096], digits[1000];
static bool eof;
static void refill() {
    long left = end > p ? end - p : 0, got = 1;
    memmove(buf, p, left);
    while (left < 32 && (got = read(0, buf + left, 65536 - left)) > 0) left += got;
    eof = got <= 0, p = buf, end = buf + left, *end = 0;
}
static inline int number() {  // exactly one separator after each number
    u64 w;
    memcpy(&w, p, 8);
    int neg = (char)w == '-', stop = __builtin_ctzll(~w & 0x1010101010101000);
    p += (stop >> 3) + 1;
    w = (w & ~(u64)(-neg & 255)) << (68 - stop) & 0x0f0f0f0f0f0f0f0f;
    w = (w * 2561 >> 8) & 0x00ff00ff00ff00ff;
    w = (w * 6553601 >> 16) & 0x0000ffff0000ffff;
    return ((int)(w * 42949672960001 >> 32) ^ -neg) + neg;
}
static inline char *put(char *o, int v, u64 sep) {
    *o = '-', o += v < 0;
    u32 u = v < 0 ? -v : v;
    u64 w = digits[u / 1000] | (u64)digits[u % 1000] << 24;
    int zeros = __builtin_ctzll(w | 1ull << 40) & 56;
    w = (w | 0x303030303030 | sep << 48) >> zeros;
    memcpy(o, &w, 8);
    return o + 7 - zeros / 8;
}
int main() {
    refill();
    int n = number();
    for (int i = 0; i < n; i++) {
        if (end - p < 32 && !eof) refill();
        u64 x = number() + 100000, k = x << 18 | (number() + 100000);
        a[i] = k, count[0][k & 4095]++, count[1][k >> 12 & 4095]++, count[2][k >> 24]++;
    }
    u64 *from = a, *to = b;
    for (int d = 0; d < 3; d++) {
        u32 *c = count[d], sum = 0;
        if (c[from[0] >> 12 * d & 4095] == (u32)n) continue;
        for (int i = 0; i < 4096; i++) sum += c[i], c[i] = sum - c[i];
        for (int i = 0; i < n; i++) to[c[from[i] >> 12 * d & 4095]++] = from[i];
        u64 *t = from;
        from = to, to = t;
    }
    for (int i = 0; i < 1000; i++) digits[i] = i / 100 | i / 10 % 10 << 8 | i % 10 << 16;
    char *o = buf;
    for (int i = 0; i < n; i++) {
        o = put(put(o, (from[i] >> 18) - 100000, ' '), (from[i] & 262143) - 100000, '\n');
        if (o - buf >= 65536) write(1, buf, 65536), memcpy(buf, buf + 65536, 32), o -= 65536;
    }
    write(1, buf, o - buf);
}
