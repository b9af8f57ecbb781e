/* Links no GL, and finds it at run time in each of the ways that toolkits do. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "scaffold/scaffold.h"

#include <EGL/eglext.h>

#define CALL(library, name) ((__typeof__(&(name)))found(library, #name))

static void *found(void *library, const char *name)
{
    void *symbol = dlsym(library, name);
    CHECK(symbol && !dlerror());
    return symbol;
}

static void *open_library(const char *name, int flags)
{
    void *library = dlopen(name, RTLD_LAZY | flags);
    CHECK(library);
    return library;
}

static EGLDisplay make_context(void *egl)
{
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE};
    EGLDisplay display =
        CALL(egl, eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    CHECK(CALL(egl, eglInitialize)(display, NULL, NULL));
    EGLContext context = CALL(egl, eglCreateContext)(display, NULL, NULL, version);
    CHECK(CALL(egl, eglMakeCurrent)(display, NULL, NULL, context));
    return display;
}

static void by_handle(void)
{
    make_context(open_library("libEGL.so.1", RTLD_LOCAL));
    CALL(open_library("libGLESv2.so.2", RTLD_LOCAL), glLineWidth)(2);
}

static void by_default_scope(void)
{
    open_library("libEGL.so.1", RTLD_GLOBAL);
    open_library("libGLESv2.so.2", RTLD_GLOBAL);
    make_context(RTLD_DEFAULT);
    CALL(RTLD_NEXT, glLineWidth)(2);
}

static void by_proc_address(void)
{
    void *egl = open_library("libEGL.so.1", RTLD_LOCAL);
    make_context(egl);
    ((void (*)(GLfloat))CALL(egl, eglGetProcAddress)("glLineWidth"))(2);
    CHECK(!CALL(egl, eglGetProcAddress)("eglSwapBuffersRegion2NOK"));
}

static void after_reloading(void)
{
    void *egl = open_library("libEGL.so.1", RTLD_LOCAL);
    EGLDisplay display = make_context(egl);
    CALL(egl, eglMakeCurrent)(display, NULL, NULL, NULL);
    CALL(egl, eglTerminate)(display);
    dlclose(egl);
    by_handle();
}

static void print_absence(void *library, const char *name)
{
    CHECK(!dlsym(library, name));
    const char *error = dlerror();
    CHECK(error);
    puts(strstr(error, "libGL") ? error : strstr(error, "undefined symbol"));
    CHECK(!dlerror());
}

static void absent_names(void)
{
    print_absence(RTLD_DEFAULT, "glClear");
    print_absence(RTLD_NEXT, "glXSwapBuffers");
    print_absence(dlopen(NULL, RTLD_LAZY), "eglInitialize");
    void *gles = open_library("libGLESv2.so.2", RTLD_LOCAL);
    print_absence(gles, "glBegin");
    print_absence(gles, "glNoSuchFunction");
    print_absence(gles, "no_such_function");
    print_absence(RTLD_DEFAULT, "glClear");
}

static void unknown_function(void)
{
    ((void (*)(void))found(open_library("libother_gl.so", RTLD_LOCAL), "glFromAnotherVendor"))();
    void *egl = open_library("libEGL.so.1", RTLD_LOCAL);
    make_context(egl);
    CALL(egl, eglGetProcAddress)("glFromTheFutureEXT")();
}

static void run_plugin(const char *name, int flags)
{
    void *plugin = open_library(name, flags);
    CHECK(((int (*)(void))found(plugin, "plugin_knows_its_place"))());
    ((void (*)(void))found(plugin, "plugin_draw"))();
}

static void local_plugin(void)
{
    run_plugin("libplugin.so", RTLD_LOCAL);
}

static void deep_plugin(void)
{
    run_plugin("libplugin.so", RTLD_DEEPBIND);
}

static void deep_sealed_plugin(void)
{
    run_plugin("libplugin_now.so", RTLD_DEEPBIND);
}

static void deep_constructor(void)
{
    open_library("libearly_and_late.so", RTLD_DEEPBIND);
}

static void unknown_context(void)
{
    deep_constructor();
    CALL(open_library("libGL.so.1", RTLD_LOCAL), glClear)(GL_COLOR_BUFFER_BIT);
}

static void other_library(void)
{
    printf("%u\n", CALL(open_library("libother_gl.so", RTLD_LOCAL), glCreateProgram)());
}

static void two_libraries(void)
{
    make_context(open_library("libEGL.so.1", RTLD_LOCAL));
    printf("%u\n", CALL(open_library("libGLESv2.so.2", RTLD_LOCAL), glCreateProgram)());
    other_library();
}

static void plugin_with_variables(void)
{
    void *plugin = open_library("libvariables.so", RTLD_GLOBAL);
    CHECK(((int (*)(void))found(plugin, "variables_load"))());
    CHECK(found(RTLD_DEFAULT, "glFlush") == found(plugin, "glFlush"));
    (*(void (**)(void))found(plugin, "glFlush"))();
}

static void no_gl(void)
{
    CHECK(found(RTLD_NEXT, "puts") == found(RTLD_DEFAULT, "puts"));
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(by_handle),
                                                 SCAFFOLD_CASE(by_default_scope),
                                                 SCAFFOLD_CASE(by_proc_address),
                                                 SCAFFOLD_CASE(after_reloading),
                                                 SCAFFOLD_CASE(absent_names),
                                                 SCAFFOLD_CASE(unknown_function),
                                                 SCAFFOLD_CASE(local_plugin),
                                                 SCAFFOLD_CASE(deep_plugin),
                                                 SCAFFOLD_CASE(deep_sealed_plugin),
                                                 SCAFFOLD_CASE(deep_constructor),
                                                 SCAFFOLD_CASE(unknown_context),
                                                 SCAFFOLD_CASE(other_library),
                                                 SCAFFOLD_CASE(two_libraries),
                                                 SCAFFOLD_CASE(plugin_with_variables),
                                                 SCAFFOLD_CASE(no_gl),
                                                 {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
