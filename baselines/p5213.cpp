// Tile t's neighbours are t-1, t-n, t+n-1 (left half) and t+1, t-n+1, t+n (right half), except at
// the ends of long rows. One phantom tile on each side of the short rows would cost a renumbering;
// instead a byte of edge bits per tile is built by vectorised compares, then BFS runs over a flat
// queue. Fixed "a b\n" lines.
#pragma GCC optimize("O3")
#include <unistd.h>

#include <cstdint>
#include <cstring>
using u8 = uint8_t;
using u32 = uint32_t;
using u64 = uint64_t;
enum { PAD = 512, MAX = 250000 + 2 * PAD };
static u8 left[MAX], right[MAX], edges[MAX];
static char buf[65536 + 64];
static u32 queue[1 << 18], digits[1000];
int main() {
    long have = read(0, buf, 65536), p = 0;
    int n = 0;
    while (buf[p] >= '0') n = n * 10 + buf[p++] - '0';
    const int last = PAD + n * n - n / 2 - 1;
    p++;
    for (int t = PAD;;) {
        int k = (have - p + 1) / 4;
        if (k > last + 1 - t) k = last + 1 - t;
        for (int i = 0; i < k; i++) left[t + i] = buf[p + 4 * i], right[t + i] = buf[p + 4 * i + 2];
        t += k, p += 4 * k;
        if (t > last) break;
        if (p > have)
            p = 1, have = 0;
        else
            memmove(buf, buf + p, have -= p), p = 0;
        long got = read(0, buf + have, 65536 - have);
        if (got <= 0) return 1;
        have += got;
    }
    for (int t = PAD; t <= last; t++)
        edges[t] = (left[t] == right[t - n]) | (left[t] == right[t - 1]) << 1 |
                   (left[t] == right[t + n - 1]) << 2 | (right[t] == left[t - n + 1]) << 3 |
                   (right[t] == left[t + 1]) << 4 | (right[t] == left[t + n]) << 5;
    for (int t = PAD; t <= last; t += 2 * n - 1) {
        edges[t] &= ~7, edges[t + n - 1] &= ~56;
        edges[t + n] &= ~2, edges[t + 2 * n - 2] &= n > 1 ? ~16 : 0;
    }
    const int step[6] = {-n, -1, n - 1, 1 - n, 1, n};
    u8 *from = left;  // reused: values below 8 mean "visited, entered by this direction"
    u32 head = 0, tail = 0, best = PAD;
    queue[tail++] = PAD, from[PAD] = 7;
    while (head != tail && from[last] > 7) {
        u32 t = queue[head++], e = edges[t];
        if (t > best) best = t;
        for (; e; e &= e - 1) {
            u32 d = __builtin_ctz(e), u = t + step[d];
            if (from[u] > 7) from[u] = d, queue[tail++] = u;
        }
        if (head == 4096)
            memmove(queue, queue + head, (tail -= head) * 4), head = 0;  // stay in few pages
    }
    if (from[last] <= 7) best = last;
    u32 len = 1, t = best;
    for (u8 *next = right; t != PAD; len++) {
        u8 d = from[t];
        t -= step[d], next[t] = d;
    }
    for (int i = 0; i < 1000; i++) digits[i] = i / 100 | i / 10 % 10 << 8 | i % 10 << 16;
    char *o = buf;
    auto put = [&](u32 v, u64 sep) {
        u64 w = digits[v / 1000] | (u64)digits[v % 1000] << 24;
        int zeros = __builtin_ctzll(w) & 56;
        w = (w | 0x303030303030 | sep << 48) >> zeros;
        memcpy(o, &w, 8), o += 7 - zeros / 8;
        if (o - buf >= 65536) write(1, buf, 65536), memcpy(buf, buf + 65536, 8), o -= 65536;
    };
    for (put(len, '\n'); t != best; t += step[right[t]]) put(t - PAD + 1, ' ');
    put(best - PAD + 1, '\n');
    write(1, buf, o - buf);
}
