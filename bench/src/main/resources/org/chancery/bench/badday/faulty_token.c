/*
 * A PKCS#11 module in front of a real one. It fails as a network HSM does when the switches say so, and writes each
 * signature into a ledger before the caller sees it. FaultyToken.java and Ledger.java hold the other ends of both files.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* No function of the standard's first list takes more than eight arguments, and each is one word. */
typedef unsigned long word;
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h
#define ARGUMENTS a, b, c, d, e, f, g, h
typedef word (*function)(PARAMETERS);

enum { INITIALIZE, FINALIZE, GET_SLOT_LIST = 4, OPEN_SESSION = 12, CLOSE_ALL_SESSIONS = 14 };
enum { GET_ATTRIBUTE_VALUE = 24, SIGN_INIT = 42, SIGN = 43, FUNCTIONS = 68 };
enum { CKR_OK, CKR_GENERAL_ERROR = 5, CKR_DEVICE_REMOVED = 0x32, CKA_ID = 0x102 };

struct function_list {
    word version;
    function functions[FUNCTIONS];
};

struct switches {
    _Atomic int64_t era, absent, wrong_signatures, delay_micros, dropped, refused;
};

struct entry {
    int64_t millis;
    uint8_t replica, spoiled, key_length, unused[5], key[32], head[32];
};

static struct function_list *real, own;
static struct switches *switches;
static int ledger;
static uint8_t replica;

static pthread_rwlock_t sessions = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static _Atomic int64_t era;
static _Atomic word slot;
static _Thread_local struct entry next;

static void drop_sessions_of_an_earlier_era(void) {
    if (era == switches->era) {
        return;
    }
    pthread_rwlock_wrlock(&sessions);
    if (era != switches->era) {
        era = switches->era;
        real->functions[CLOSE_ALL_SESSIONS](slot, 0, 0, 0, 0, 0, 0, 0);
        switches->dropped++;
    }
    pthread_rwlock_unlock(&sessions);
}

static void note_key(word session, word key) {
    word attribute[] = {CKA_ID, (word) next.key, sizeof next.key};
    word result = real->functions[GET_ATTRIBUTE_VALUE](session, key, (word) attribute, 1, 0, 0, 0, 0);
    next.key_length = result == CKR_OK ? (uint8_t) attribute[2] : 0;
}

static int takes_a_wrong_signature(void) {
    int64_t left = switches->wrong_signatures;
    while (left > 0 && !atomic_compare_exchange_weak(&switches->wrong_signatures, &left, left - 1)) {
    }
    return left > 0;
}

static word count(uint8_t *signature, word length) {
    /* From the kernel, since the process's own clock may be stepped. */
    struct timespec now;
    syscall(SYS_clock_gettime, CLOCK_REALTIME, &now);
    next.millis = now.tv_sec * 1000 + now.tv_nsec / 1000000;
    next.replica = replica;
    next.spoiled = (uint8_t) takes_a_wrong_signature();
    if (next.spoiled) {
        signature[length / 2] ^= 1;
    }
    memcpy(next.head, signature, sizeof next.head);
    return write(ledger, &next, sizeof next) == sizeof next ? CKR_OK : CKR_GENERAL_ERROR;
}

static word forward(int index, PARAMETERS) {
    if (index == OPEN_SESSION) {
        slot = a;
    }
    word result = real->functions[index](ARGUMENTS);
    if (result == CKR_OK && index == SIGN_INIT) {
        note_key(a, c);
    }
    return result == CKR_OK && index == SIGN && d ? count((uint8_t *) d, *(word *) e) : result;
}

static word absent(int index, word *slot_count) {
    switches->refused++;
    if (index != GET_SLOT_LIST) {
        return CKR_DEVICE_REMOVED;
    }
    *slot_count = 0;
    return CKR_OK;
}

static word call(int index, PARAMETERS) {
    if (index == INITIALIZE || index == FINALIZE) {
        return real->functions[index](ARGUMENTS);
    }
    if (switches->absent) {
        return absent(index, (word *) c);
    }
    drop_sessions_of_an_earlier_era();
    pthread_rwlock_rdlock(&sessions);
    word result = forward(index, ARGUMENTS);
    pthread_rwlock_unlock(&sessions);
    if (index == SIGN && switches->delay_micros) {
        usleep((useconds_t) switches->delay_micros);
    }
    /* The token has signed, and its answer is lost on the way. */
    return index == SIGN && (switches->absent || era != switches->era) ? CKR_DEVICE_REMOVED : result;
}

#define TEN(X, t) X(t##0) X(t##1) X(t##2) X(t##3) X(t##4) X(t##5) X(t##6) X(t##7) X(t##8) X(t##9)
#define EACH(X) TEN(X, ) TEN(X, 1) TEN(X, 2) TEN(X, 3) TEN(X, 4) TEN(X, 5) TEN(X, 6)
#define DEFINE(n) \
    static word function_##n(PARAMETERS) { return call(n, ARGUMENTS); }
#define NAME(n) function_##n,
EACH(DEFINE)

word C_GetFunctionList(struct function_list **list) {
    static const function all[] = {EACH(NAME)};
    void *module = dlopen(getenv("FAULTY_TOKEN_MODULE"), RTLD_NOW);
    word (*list_of)(struct function_list **) = module ? dlsym(module, "C_GetFunctionList") : NULL;
    int file = open(getenv("FAULTY_TOKEN_SWITCHES"), O_RDWR | O_CLOEXEC);
    switches = mmap(NULL, sizeof *switches, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    ledger = open(getenv("FAULTY_TOKEN_LEDGER"), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (!list_of || list_of(&real) != CKR_OK || switches == MAP_FAILED || ledger < 0) {
        return CKR_GENERAL_ERROR;
    }
    replica = (uint8_t) atoi(getenv("FAULTY_TOKEN_REPLICA"));
    era = switches->era;
    own.version = real->version;
    memcpy(own.functions, all, sizeof own.functions);
    *list = &own;
    return CKR_OK;
}
