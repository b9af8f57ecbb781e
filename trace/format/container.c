#include "format/container.h"

#include <errno.h>
#include <libdeflate.h>
#include <string.h>
#include <unistd.h>

void container_seal(void *block, size_t size)
{
    uint32_t crc = libdeflate_crc32(0, block, size - sizeof crc);
    memcpy((char *)block + size - sizeof crc, &crc, sizeof crc);
}

bool container_is_sealed(const void *block, size_t size)
{
    uint32_t crc = libdeflate_crc32(0, block, size - sizeof crc);
    return memcmp((const char *)block + size - sizeof crc, &crc, sizeof crc) == 0;
}

bool container_read(int descriptor, void *data, size_t size, uint64_t offset)
{
    return TEMP_FAILURE_RETRY(pread(descriptor, data, size, (off_t)offset)) == (ssize_t)size;
}
