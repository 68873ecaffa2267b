// mmap, SSE2 newline scan, MSD radix on two letters at a time, 64 KiB output chunks.
#include <emmintrin.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
using u32 = uint32_t;
static const char *in;
static u32 word[20000], tmp[20000], start[53];
static unsigned char length[20000];
static char out[65536 + 64], *o = out;
static void emit(u32 w, int len) {
    memcpy(o, in + w, 64);
    o += len, *o++ = '\n';
    if (o - out >= 65536) write(1, out, 65536), memcpy(out, out + 65536, 64), o -= 65536;
}
static u32 equal16(const char *a, __m128i b) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_loadu_si128((const __m128i *)a), b));
}
static int mismatch(u32 a, u32 b, int d, int len) {  // first differing position, or len
    for (; d < len; d += 16)
        if (u32 m = 0xffff ^ equal16(in + a + d, _mm_loadu_si128((const __m128i *)(in + b + d))))
            return std::min(len, d + __builtin_ctz(m));
    return len;
}
template <int W>
static void split(u32 *a, int n, int d, int len);
static void solve(u32 *a, int n, int d, int len) {  // the n words agree on their first d letters
    int common = len;
    for (int i = 1; i < n && common > d; i++) common = mismatch(a[0], a[i], d, common);
    if (common == len) return emit(a[0], len);
    if (n == 2) {
        bool swap = in[a[0] + common] > in[a[1] + common];
        return emit(a[swap], len), emit(a[!swap], len);
    }
    n > 200 && common + 1 < len ? split<2>(a, n, common, len) : split<1>(a, n, common, len);
}
template <int W>
static void split(u32 *a, int n, int d, int len) {
    auto key = [&](u32 w) {
        return W == 1 ? in[w + d] & 31 : (in[w + d] & 31) << 5 | (in[w + d + 1] & 31);
    };
    uint16_t end[1 << 5 * W] = {};
    u32 used[W == 1 ? 1 : 32] = {}, sum = 0;
    for (int i = 0; i < n; i++) {
        u32 k = key(tmp[i] = a[i]);
        end[k]++, used[k >> 5] |= 1u << (k & 31);
    }
    auto each = [&](auto f) {
        int hi = 0;
        for (u32 m : used) {
            for (; m; m &= m - 1) f(hi + __builtin_ctz(m));
            hi += 32;
        }
    };
    each([&](int k) { sum += end[k], end[k] = sum - end[k]; });
    for (int i = 0; i < n; i++) a[end[key(tmp[i])]++] = tmp[i];
    sum = 0;
    each([&](int k) {
        end[k] - sum == 1 ? emit(a[sum], len) : solve(a + sum, end[k] - sum, d + W, len),
            sum = end[k];
    });
}
int main() {
    struct stat st;
    fstat(0, &st);  // a zero page after the file makes over-reads safe
    void *area = mmap(0, st.st_size + 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    in = (char *)mmap(area, st.st_size, PROT_READ, MAP_PRIVATE | MAP_FIXED | MAP_POPULATE, 0, 0);
    u32 p = 0, n = 0;
    while (in[p] >= '0') n = n * 10 + in[p++] - '0';
    for (u32 i = 0; i < n; i++) {
        while (in[p] < 'a') p++;
        uint64_t stop = 0;
        for (int k = 0; k < 64; k += 16)
            stop |= (uint64_t)_mm_movemask_epi8(_mm_cmplt_epi8(
                        _mm_loadu_si128((const __m128i *)(in + p + k)), _mm_set1_epi8('a')))
                    << k;
        tmp[i] = p, length[i] = __builtin_ctzll(stop), p += length[i] + 1, start[length[i] + 2]++;
    }
    for (int l = 1; l < 53; l++) start[l] += start[l - 1];
    for (u32 i = 0; i < n; i++) word[start[length[i] + 1]++] = tmp[i];
    for (int l = 1; l <= 50; l++)
        if (start[l + 1] > start[l]) solve(word + start[l], start[l + 1] - start[l], 0, l);
    write(1, out, o - out);
}
