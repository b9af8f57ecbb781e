/* Stores to a variable with a GL function's name before any lookup. */
static void do_nothing(void)
{
}

void (*glFinish)(void);

__attribute__((constructor)) static void start(void)
{
    glFinish = do_nothing;
}
