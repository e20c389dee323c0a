// strike-unit-return as a speed-minded C++ contestant writes it: block reads,
// no input checks, static arrays, compressed adjacency and an array queue.
#include <cstdio>
#include <cstring>
#include <unistd.h>

#ifndef SCALE
#define SCALE 1
#endif

static char buffer[1 << 16], *at = buffer, *end = buffer;
static int from[500000 * SCALE], to[500000 * SCALE], offset[100000 * SCALE + 3], target[1000000 * SCALE];
static int distance[100000 * SCALE + 1], queue[100000 * SCALE + 1], sources[500];

static inline int next_byte() {
    if (at == end) {
        ssize_t got = read(0, buffer, sizeof buffer);
        if (got <= 0) return -1;
        at = buffer, end = buffer + got;
    }
    return *at++;
}

static int depth;

// The next number, or -1 where a top-level list closes first.
static inline int next_number() {
    int c = next_byte();
    for (; c < '0' || c > '9'; c = next_byte()) {
        if (c == '[') depth++;
        if (c < 0 || (c == ']' && --depth == 0)) return -1;
    }
    int value = 0;
    for (; c >= '0' && c <= '9'; c = next_byte()) value = value * 10 + c - '0';
    if (c >= 0) at--;
    return value;
}

int main() {
    int n = next_number(), roads = 0, count = 0;
    for (int a; (a = next_number()) >= 0; roads++) {
        int b = next_number();
        from[roads] = a, to[roads] = b, offset[a]++, offset[b]++;
    }
    for (int s; (s = next_number()) >= 0;) sources[count++] = s;
    int destination = next_number();

    for (int v = 1; v <= n + 1; v++) offset[v] += offset[v - 1];
    for (int i = 0; i < roads; i++) target[--offset[from[i]]] = to[i], target[--offset[to[i]]] = from[i];

    memset(distance, -1, sizeof(int) * (n + 1));
    int head = 0, tail = 0;
    distance[queue[tail++] = destination] = 0;
    while (head < tail) {
        int v = queue[head++];
        for (int i = offset[v]; i < offset[v + 1]; i++)
            if (distance[target[i]] < 0) distance[queue[tail++] = target[i]] = distance[v] + 1;
    }
    for (int i = 0; i < count; i++) printf("%s%d", i ? ", " : "[", distance[sources[i]]);
    puts("]");
}
