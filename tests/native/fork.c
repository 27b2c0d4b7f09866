/* A child that is forked while another thread builds a curve's table must still make the right public key. */
/* lint-flags: -D_DEFAULT_SOURCE */
#include <pthread.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

enum { TRIALS = 40, SECONDS_ALLOWED = 10 };

static curvelane_curve curve;
static uint8_t secret[MAX_SECRET];
static atomic_bool started;

static void *make_first_key(void *output) {
    started = true;
    EXPECT(public_key(curve, output, CURVES[curve].public_length, secret) == CURVELANE_OK);
    return NULL;
}

static void expect_clean_exit(pid_t child) {
    int status;
    EXPECT(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

/* Runs in a process that has built no table yet. Each trial forks a little later in the build. */
static void run_trial(int trial) {
    uint8_t ours[MAX_PUBLIC] = {0};
    uint8_t theirs[MAX_PUBLIC] = {0};
    int channel[2];
    pthread_t builder;
    EXPECT(pipe(channel) == 0 && pthread_create(&builder, NULL, make_first_key, ours) == 0);
    while (!started) {
    }
    for (volatile int delay = 0; delay < 2000 * trial; delay++) {
    }

    const pid_t child = fork();
    if (child == 0) {
        alarm(SECONDS_ALLOWED);
        make_first_key(theirs);
        _exit(write(channel[1], theirs, sizeof theirs) != sizeof theirs);
    }
    expect_clean_exit(child);
    EXPECT(pthread_join(builder, NULL) == 0 && read(channel[0], theirs, sizeof theirs) == sizeof theirs);
    EXPECT(memcmp(ours, theirs, sizeof ours) == 0);
}

int main(void) {
    fill_bytes(secret, sizeof secret, 1);
    for (curve = 0; curve <= CURVELANE_E521; curve++) {
        for (int trial = 0; trial < TRIALS; trial++) {
            const pid_t child = fork();
            if (child == 0) {
                run_trial(trial);
                _exit(0);
            }
            expect_clean_exit(child);
        }
    }
    return 0;
}
