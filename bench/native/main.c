/* Times the contenders in turns, in many short rounds, and prints JSON. Arguments: the number of rounds, and then
 * optionally words, one of which a group's name must contain. */
/* lint-flags: -D_DEFAULT_SOURCE */
#include "clock.h"
#include "contender.h"

enum { MAX_CONTENDERS = 192, MAX_ROUNDS = 5000, SAMPLE_TICKS = 400000 };

static struct entry {
    contender who;
    /* Steps in one sample; 0 if the contender cannot run here. */
    size_t steps;
    double ticks[MAX_ROUNDS];
} entries[MAX_CONTENDERS];
static size_t entry_count;

void enter_contender(const contender *entrant) {
    EXPECT(entry_count < MAX_CONTENDERS);
    entries[entry_count++].who = *entrant;
}

static int select_backend(const contender *who) {
    return who->backend ? curvelane_use_backend(who->curve, who->backend) : CURVELANE_OK;
}

/* One untimed step first refills the caches that the other contenders emptied. */
static double sample(const contender *who, size_t steps) {
    EXPECT(select_backend(who) == CURVELANE_OK);
    who->run(1);
    const uint64_t start = clock_ticks();
    who->run(steps);
    return (double)(clock_ticks() - start);
}

static void prepare(struct entry *entry) {
    if (select_backend(&entry->who) != CURVELANE_OK) {
        return;
    }
    if (entry->who.prepare) {
        entry->who.prepare();
    }
    /* Two long samples end the search, so that one interruption cannot. */
    entry->steps = 1;
    for (int long_samples = 0; long_samples < 2;) {
        if (sample(&entry->who, entry->steps) < SAMPLE_TICKS) {
            entry->steps *= 2;
        } else {
            long_samples++;
        }
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_row(struct entry *entry, size_t rounds, double cycles_per_tick) {
    printf("{\"group\": \"%s\", \"name\": \"%s\", ", entry->who.group, entry->who.name);
    if (entry->steps == 0) {
        printf("\"unmeasured\": \"%s\"}", curvelane_error_message(select_backend(&entry->who)));
        return;
    }
    const double scale = cycles_per_tick / (double)(entry->steps * entry->who.operations);
    qsort(entry->ticks, rounds, sizeof(double), ascending);
    printf("\"minimum\": %.1f, \"median\": %.1f}", entry->ticks[0] * scale, entry->ticks[rounds / 2] * scale);
}

static void keep_groups(char **words, int word_count) {
    size_t kept = 0;
    for (size_t i = 0; i < entry_count; i++) {
        bool wanted = word_count == 0;
        for (int k = 0; k < word_count; k++) {
            wanted |= strstr(entries[i].who.group, words[k]) != NULL;
        }
        entries[kept].who = entries[i].who;
        kept += wanted;
    }
    entry_count = kept;
}

int main(int argc, char **argv) {
    EXPECT(argc >= 2);
    const size_t rounds = strtoul(argv[1], NULL, 10);
    EXPECT(rounds >= 1 && rounds <= MAX_ROUNDS);
    keep_groups(argv + 2, argc - 2);
    const char *clock_name = clock_open();
    for (size_t i = 0; i < entry_count; i++) {
        prepare(&entries[i]);
    }

    double cycles_per_tick = 0;
    for (size_t round = 0; round < rounds; round++) {
        const double ratio = clock_cycles_per_tick();
        cycles_per_tick = ratio > cycles_per_tick ? ratio : cycles_per_tick;
        for (struct entry *entry = entries; entry < entries + entry_count; entry++) {
            entry->ticks[round] = entry->steps > 0 ? sample(&entry->who, entry->steps) : 0;
        }
    }

    printf("{\"clock\": \"%s\", \"cyclesPerTick\": %.4f, \"rows\": [\n", clock_name, cycles_per_tick);
    for (size_t i = 0; i < entry_count; i++) {
        print_row(&entries[i], rounds, cycles_per_tick);
        puts(i + 1 < entry_count ? "," : "");
    }
    puts("]}");
    return 0;
}
