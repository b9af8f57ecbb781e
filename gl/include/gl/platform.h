/*
 * The types that the registry takes from other headers, so that no GL, EGL or X11 header is needed.
 * A file that wants Xlib's own includes X11/Xutil.h first.
 */
#ifndef GL_PLATFORM_H
#define GL_PLATFORM_H

#include <stddef.h>
#include <stdint.h>

typedef int8_t khronos_int8_t;
typedef uint8_t khronos_uint8_t;
typedef int16_t khronos_int16_t;
typedef uint16_t khronos_uint16_t;
typedef int32_t khronos_int32_t;
typedef int64_t khronos_int64_t;
typedef uint64_t khronos_uint64_t;
typedef float khronos_float_t;
typedef long khronos_intptr_t;
typedef long khronos_ssize_t;
typedef int64_t khronos_stime_nanoseconds_t;
typedef uint64_t khronos_utime_nanoseconds_t;

typedef int32_t EGLint;
typedef void *EGLNativeDisplayType;
typedef uintptr_t EGLNativePixmapType;
typedef uintptr_t EGLNativeWindowType;

#ifndef _X11_XLIB_H_
typedef struct _XDisplay Display;
typedef struct x_visual_info XVisualInfo;
typedef int Bool;
typedef int Status;
typedef unsigned long XID;
typedef XID Colormap;
typedef XID Font;
typedef XID Pixmap;
typedef XID Window;
#endif

/* SGI's video libraries, which only IRIX had. */
typedef struct sgi_dm_params DMparams;
typedef void *DMbuffer;
typedef void *VLServer;
typedef int VLPath;
typedef int VLNode;

#endif
