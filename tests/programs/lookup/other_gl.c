/* A GL library that is not the system's. */
unsigned glCreateProgram(void)
{
    return 77;
}

void glFromAnotherVendor(void)
{
}
