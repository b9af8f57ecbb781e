/*
 * Preloaded into a replay, it makes a second driver out of the first, which gets chosen calls
 * wrong. SPOIL has up to four rules, parted by commas, each for another function:
 *
 *   glDrawArrays@3       leaves out the third such call
 *   glDrawArrays@3-5     the third to the fifth
 *   glDrawArrays@2=6     each call whose integer argument 2, counted from 0, is 6
 *   glDrawArrays@2=6-9   or from 6 to 9
 *   glDrawArrays@3/red   makes the call, but writes no red
 *   glDrawArrays@3/crash and /hang do as they say
 */
#include <GL/gl.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))
#define MOST_RULES 4

/* On 64-bit machines, these cover the registers and the stack of any GL function. */
#define PARAMETERS                                                                                 \
    uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, uintptr_t f, uintptr_t g,     \
        uintptr_t h, uintptr_t i, uintptr_t j, uintptr_t k, uintptr_t l, uintptr_t m, uintptr_t n, \
        uintptr_t o, double p, double q, double r, double s
#define ARGUMENTS a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s

typedef void any_function(void);
typedef void gl_function(PARAMETERS);
typedef any_function *lookup_function(const char *name);

static lookup_function *real_lookup;

static struct rule {
    gl_function *real;
    const char *text; /* after the @ */
    unsigned long calls;
} rules[MOST_RULES];

static void pass_on(struct rule *rule, PARAMETERS)
{
    const uintptr_t integers[] = {a, b, c, d, e, f, g, h};
    char *end;
    unsigned long first = strtoul(rule->text, &end, 0), value = ++rule->calls;
    if (*end == '=') {
        value = (uint32_t)integers[first % 8];
        first = strtoul(end + 1, &end, 0);
    }
    unsigned long last = *end == '-' ? strtoul(end + 1, &end, 0) : first;
    if (value < first || value > last) {
        rule->real(ARGUMENTS);
    } else if (!strncmp(end, "/crash", 6)) {
        raise(SIGSEGV);
    } else if (!strncmp(end, "/hang", 5)) {
        for (;;)
            pause();
    } else if (*end == '/') {
        GLboolean mask[4];
        __typeof__(glColorMask) *set_mask = (__typeof__(set_mask))real_lookup("glColorMask");
        ((__typeof__(glGetBooleanv) *)real_lookup("glGetBooleanv"))(GL_COLOR_WRITEMASK, mask);
        set_mask(GL_FALSE, mask[1], mask[2], mask[3]);
        rule->real(ARGUMENTS);
        set_mask(mask[0], mask[1], mask[2], mask[3]);
    }
}

#define STAND_IN(index)                                                                            \
    static void stand_in_##index(PARAMETERS)                                                       \
    {                                                                                              \
        pass_on(&rules[index], ARGUMENTS);                                                         \
    }

STAND_IN(0)
STAND_IN(1)
STAND_IN(2)
STAND_IN(3)

static any_function *look_up(const char *through, const char *name)
{
    static gl_function *const stand_ins[] = {stand_in_0, stand_in_1, stand_in_2, stand_in_3};
    *(void **)&real_lookup = dlsym(RTLD_NEXT, through);
    any_function *real = real_lookup(name);
    const char *text = getenv("SPOIL");
    size_t length = strlen(name);
    for (size_t i = 0; real && text && i < MOST_RULES; i++, text = strchr(text, ',')) {
        text += *text == ',';
        if (!strncmp(text, name, length) && text[length] == '@') {
            rules[i].real = (gl_function *)real;
            rules[i].text = text + length + 1;
            return (any_function *)stand_ins[i];
        }
    }
    return real;
}

EXPORTED lookup_function glXGetProcAddressARB, eglGetProcAddress;

any_function *glXGetProcAddressARB(const char *name)
{
    return look_up("glXGetProcAddressARB", name);
}

any_function *eglGetProcAddress(const char *name)
{
    return look_up("eglGetProcAddress", name);
}
