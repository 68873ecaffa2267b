// Doubling by memcpy up to 14 discs (64 KiB blocks), then one writev() of the reused blocks.
#include <sys/uio.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
static uint32_t block[3][1 << 14], middle[64];
static iovec parts[130];
static int used = 1, moves;
static const uint32_t *known[15][4][4];
static uint32_t line(int a, int b) {
    return 0x0a302030 + a + (b << 16);
}
static void build(uint32_t *o, int n, int a, int b) {
    if (n == 0) return;
    if (known[n][a][b]) {
        memcpy(o, known[n][a][b], (4 << n) - 4);
        return;
    }
    int half = 1 << (n - 1), c = 6 - a - b;
    build(o, n - 1, a, c), o[half - 1] = line(a, b), build(o + half, n - 1, c, b);
    known[n][a][b] = o;
}
static void plan(int n, int a, int b) {
    if (n <= 14) {  // at one depth the source peg determines the target peg
        if (!known[n][a][b]) build(block[a - 1], n, a, b);
        parts[used++] = {block[a - 1], (size_t)(4 << n) - 4};
        return;
    }
    plan(n - 1, a, 6 - a - b);
    middle[moves] = line(a, b), parts[used++] = {&middle[moves++], 4};
    plan(n - 1, 6 - a - b, b);
}
int main() {
    char s[16] = {};
    read(0, s, 15);
    int n = s[1] >= '0' ? (s[0] - '0') * 10 + s[1] - '0' : s[0] - '0';
    parts[0] = {s, (size_t)sprintf(s, "%d\n", (1 << n) - 1)};
    plan(n, 1, 3);
    writev(1, parts, used);
}
