#include "launch/digests.h"

#include <inttypes.h>
#include <string.h>

struct digests digests_open(const char *first, const char *second)
{
    return (struct digests){.files = {fopen(first, "re"), fopen(second, "re")}};
}

static bool read_digest(FILE *file, uint64_t *call, char hash[17])
{
    return file && fscanf(file, "%" SCNu64 " %16s", call, hash) == 2;
}

bool digests_next(struct digests *digests)
{
    char hashes[2][17];
    uint64_t call;
    if (!read_digest(digests->files[0], &digests->call, hashes[0]))
        return false;
    digests->is_in_both = read_digest(digests->files[1], &call, hashes[1]) && call == digests->call;
    digests->differs = !digests->is_in_both || strcmp(hashes[0], hashes[1]) != 0;
    return true;
}

void digests_close(struct digests *digests)
{
    for (size_t i = 0; i < 2; i++)
        if (digests->files[i])
            (void)fclose(digests->files[i]);
}
