/*
 * Preloaded into one process, this steps its calendar clock back by the seconds in the file STEPPED_CLOCK. As with a real
 * step, the monotonic clock goes on.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int (*real)(clockid_t, struct timespec *);
static volatile int64_t *seconds_back;

__attribute__((constructor)) static void load(void) {
    int file = open(getenv("STEPPED_CLOCK"), O_RDONLY | O_CLOEXEC);
    seconds_back = mmap(NULL, sizeof *seconds_back, PROT_READ, MAP_SHARED, file, 0);
    if (seconds_back == MAP_FAILED) {
        abort();
    }
    real = dlsym(RTLD_NEXT, "clock_gettime");
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!real) {
        return (int) syscall(SYS_clock_gettime, clock, now);
    }
    int result = real(clock, now);
    if (result == 0 && clock == CLOCK_REALTIME) {
        now->tv_sec -= *seconds_back;
    }
    return result;
}
