#ifndef WRAPPERS_LOOKUP_REBIND_H
#define WRAPPERS_LOOKUP_REBIND_H

/*
 * A library opened with RTLD_DEEPBIND binds straight to GL, past every preload. This points its
 * imports of GL and dlsym, and those of its dependencies, at ours. For any other library that is
 * where they point already. It does nothing while no GL library is loaded.
 */
void tracer_rebind(void *handle);

#endif
