/* Defines an entry point that is both exported and found by the GetProcAddress functions. */
#ifndef FAKE_DRIVER_ENTRY_H
#define FAKE_DRIVER_ENTRY_H

typedef void (*fake_function)(void);

struct fake_entry {
    const char *name;
    fake_function function;
};

/* The section holds pointers, since a sanitizer may pad anything larger. */
#define ENTRY(result, name, parameters)                                                            \
    __attribute__((visibility("default"))) result name parameters;                                 \
    static const struct fake_entry entry_##name = {#name, (fake_function)(name)};                  \
    static const struct fake_entry *const listed_##name                                            \
        __attribute__((used, section("fake_entries"))) = &entry_##name;                            \
    result name parameters

/* As in libglvnd, any name that starts with "gl" is found, and does nothing if it is unknown. */
fake_function fake_lookup(const char *name);

#endif
