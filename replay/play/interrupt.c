#include "play/interrupt.h"

#include <signal.h>
#include <stddef.h>
#include <stdint.h>

#include "trace/clock.h"

/* timeout, and launchers that pass signals on, send each one twice. */
#define ECHO_NS 500000000

atomic_int replay_interruption;

static void note_signal(int number)
{
    static _Atomic uint64_t first_ns;
    uint64_t none = 0, now = trace_monotonic_ns();
    replay_interruption = number;
    if (!atomic_compare_exchange_strong(&first_ns, &none, now) && now > none + ECHO_NS)
        replay_interrupt_obey();
}

void replay_interrupt_catch(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

void replay_interrupt_obey(void)
{
    if (!replay_interruption)
        return;
    signal(replay_interruption, SIG_DFL);
    raise(replay_interruption);
}
