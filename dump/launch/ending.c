#include "launch/ending.h"

#include <inttypes.h>
#include <string.h>

#include "cli/turns.h"

struct replayer_ending replayer_read_ending(FILE *log)
{
    struct replayer_ending ending = {0};
    if (log)
        rewind(log);
    for (char line[512]; log && !replayer_ended_badly(&ending) && fgets(line, sizeof line, log);) {
        ending.has_crashed = strstr(line, ": " REPLAYER_CRASHED);
        ending.has_hung = strstr(line, ": " REPLAYER_HUNG);
        if (replayer_ended_badly(&ending))
            (void)sscanf(line, "tracereplay: call %" SCNu64 " %100[A-Za-z0-9_@]", &ending.call,
                         ending.function);
    }
    return ending;
}
