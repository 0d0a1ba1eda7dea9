/*
 * A PKCS#11 module in front of a real one, as slow as a network HSM: a signature takes SLOW_TOKEN_MILLIS, and
 * SLOW_TOKEN_AT_ONCE of them are under way at most. Each process that loads it has that capacity to itself.
 */
#include <dlfcn.h>
#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

typedef unsigned long word;
typedef word (*sign_function)(word session, void *data, word length, void *signature, word *room);

enum { SIGN = 43, FUNCTIONS = 68, CKR_OK = 0, CKR_GENERAL_ERROR = 5, NANOS = 1000000000 };

/* Only C_Sign is called from here, so its type stands for all. */
struct function_list {
    word version;
    sign_function functions[FUNCTIONS];
};

static struct function_list *real, own;
static sem_t places;
static long nanos;

/* The real token's time is part of the delay. */
static word sign(word session, void *data, word length, void *signature, word *room) {
    while (sem_wait(&places) != 0) {
    }
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    due.tv_sec += (due.tv_nsec + nanos) / NANOS;
    due.tv_nsec = (due.tv_nsec + nanos) % NANOS;
    word result = real->functions[SIGN](session, data, length, signature, room);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL) == EINTR) {
    }
    sem_post(&places);
    return result;
}

word C_GetFunctionList(struct function_list **list) {
    void *module = dlopen(getenv("SLOW_TOKEN_MODULE"), RTLD_NOW);
    word (*list_of)(struct function_list **) = module ? dlsym(module, "C_GetFunctionList") : NULL;
    if (!list_of || list_of(&real) != CKR_OK || sem_init(&places, 0, (unsigned) atoi(getenv("SLOW_TOKEN_AT_ONCE")))) {
        return CKR_GENERAL_ERROR;
    }
    nanos = atol(getenv("SLOW_TOKEN_MILLIS")) * 1000000;
    own = *real;
    own.functions[SIGN] = sign;
    *list = &own;
    return CKR_OK;
}
