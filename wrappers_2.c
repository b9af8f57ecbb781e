/* Generated from the specs. Do not edit. */
#include "gl/counts.h"
#include "lookup/resolve.h"
#include "markers/markers.h"
#include "recording.h"
#include "thread.h"
#include "timing/disjoint.h"
#include "timing/timing.h"
#include "values.h"
#include "winsys/contexts.h"
TRACER_SHARED unsigned int wrap_eglBindWaylandDisplayWL(EGLDisplay p0, struct wl_display * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, struct wl_display *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglBindWaylandDisplayWL(EGLDisplay p0, struct wl_display * p1)
{ return wrap_eglBindWaylandDisplayWL(p0, p1, GL_ID_eglBindWaylandDisplayWL, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglUnbindWaylandDisplayWL(EGLDisplay p0, struct wl_display * p1)
{ return wrap_eglBindWaylandDisplayWL(p0, p1, GL_ID_eglUnbindWaylandDisplayWL, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglChooseConfig(EGLDisplay p0, const EGLint * p1, EGLConfig * p2, EGLint p3, EGLint * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, const EGLint *, EGLConfig *, EGLint, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_attribs(p1, sizeof *p1, EGL_NONE), sizeof *p1);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_written(p4, p3), false);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglChooseConfig(EGLDisplay p0, const EGLint * p1, EGLConfig * p2, EGLint p3, EGLint * p4)
{ return wrap_eglChooseConfig(p0, p1, p2, p3, p4, GL_ID_eglChooseConfig, __builtin_return_address(0)); }
TRACER_INLINE EGLImageKHR wrap_eglCreateDRMImageMESA(EGLDisplay p0, const EGLint * p1, enum gl_id call, const void *site)
{
typedef EGLImageKHR (*driver_type)(EGLDisplay, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLImageKHR result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_attribs(p1, sizeof *p1, EGL_NONE), sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLImageKHR eglCreateDRMImageMESA(EGLDisplay p0, const EGLint * p1)
{ return wrap_eglCreateDRMImageMESA(p0, p1, GL_ID_eglCreateDRMImageMESA, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetCompositorTimingANDROID(EGLDisplay p0, EGLSurface p1, EGLint p2, const EGLint * p3, khronos_stime_nanoseconds_t * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, const EGLint *, khronos_stime_nanoseconds_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 266, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2, sizeof *p4);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetCompositorTimingANDROID(EGLDisplay p0, EGLSurface p1, EGLint p2, const EGLint * p3, khronos_stime_nanoseconds_t * p4)
{ return wrap_eglGetCompositorTimingANDROID(p0, p1, p2, p3, p4, GL_ID_eglGetCompositorTimingANDROID, __builtin_return_address(0)); }
TRACER_INLINE EGLDisplay wrap_eglGetCurrentDisplay(enum gl_id call, const void *site)
{
typedef EGLDisplay (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLDisplay result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLDisplay eglGetCurrentDisplay(void)
{ return wrap_eglGetCurrentDisplay(GL_ID_eglGetCurrentDisplay, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_eglGetDisplayDriverName(EGLDisplay p0, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(EGLDisplay);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * eglGetDisplayDriverName(EGLDisplay p0)
{ return wrap_eglGetDisplayDriverName(p0, GL_ID_eglGetDisplayDriverName, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetFrameTimestampsANDROID(EGLDisplay p0, EGLSurface p1, khronos_uint64_t p2, EGLint p3, const EGLint * p4, khronos_stime_nanoseconds_t * p5, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, khronos_uint64_t, EGLint, const EGLint *, khronos_stime_nanoseconds_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 268, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)p3, sizeof *p5);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetFrameTimestampsANDROID(EGLDisplay p0, EGLSurface p1, khronos_uint64_t p2, EGLint p3, const EGLint * p4, khronos_stime_nanoseconds_t * p5)
{ return wrap_eglGetFrameTimestampsANDROID(p0, p1, p2, p3, p4, p5, GL_ID_eglGetFrameTimestampsANDROID, __builtin_return_address(0)); }
TRACER_INLINE EGLDisplay wrap_eglGetPlatformDisplayEXT(unsigned int p0, void * p1, const EGLint * p2, enum gl_id call, const void *site)
{
typedef EGLDisplay (*driver_type)(unsigned int, void *, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLDisplay result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLDisplay eglGetPlatformDisplayEXT(unsigned int p0, void * p1, const EGLint * p2)
{ return wrap_eglGetPlatformDisplayEXT(p0, p1, p2, GL_ID_eglGetPlatformDisplayEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetSyncAttrib(EGLDisplay p0, EGLSync p1, EGLint p2, intptr_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSync, EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetSyncAttrib(EGLDisplay p0, EGLSync p1, EGLint p2, intptr_t * p3)
{ return wrap_eglGetSyncAttrib(p0, p1, p2, p3, GL_ID_eglGetSyncAttrib, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglPresentationTimeANDROID(EGLDisplay p0, EGLSurface p1, khronos_stime_nanoseconds_t p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, khronos_stime_nanoseconds_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglPresentationTimeANDROID(EGLDisplay p0, EGLSurface p1, khronos_stime_nanoseconds_t p2)
{ return wrap_eglPresentationTimeANDROID(p0, p1, p2, GL_ID_eglPresentationTimeANDROID, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryNativeDisplayNV(EGLDisplay p0, EGLNativeDisplayType * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLNativeDisplayType *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryNativeDisplayNV(EGLDisplay p0, EGLNativeDisplayType * p1)
{ return wrap_eglQueryNativeDisplayNV(p0, p1, GL_ID_eglQueryNativeDisplayNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryOutputLayerAttribEXT(EGLDisplay p0, EGLOutputLayerEXT p1, EGLint p2, intptr_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLOutputLayerEXT, EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryOutputLayerAttribEXT(EGLDisplay p0, EGLOutputLayerEXT p1, EGLint p2, intptr_t * p3)
{ return wrap_eglQueryOutputLayerAttribEXT(p0, p1, p2, p3, GL_ID_eglQueryOutputLayerAttribEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryOutputPortAttribEXT(EGLDisplay p0, EGLOutputPortEXT p1, EGLint p2, intptr_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLOutputPortEXT, EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryOutputPortAttribEXT(EGLDisplay p0, EGLOutputPortEXT p1, EGLint p2, intptr_t * p3)
{ return wrap_eglQueryOutputPortAttribEXT(p0, p1, p2, p3, GL_ID_eglQueryOutputPortAttribEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryStreamAttribKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, intptr_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryStreamAttribKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, intptr_t * p3)
{ return wrap_eglQueryStreamAttribKHR(p0, p1, p2, p3, GL_ID_eglQueryStreamAttribKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryStreamMetadataNV(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, EGLint p3, EGLint p4, EGLint p5, void * p6, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, EGLint, EGLint, EGLint, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 143, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = tracer_put_readback(thread, cursor, p6, gl_readback_bytes(p5));
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryStreamMetadataNV(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, EGLint p3, EGLint p4, EGLint p5, void * p6)
{ return wrap_eglQueryStreamMetadataNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_eglQueryStreamMetadataNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQuerySurface64KHR(EGLDisplay p0, EGLSurface p1, EGLint p2, intptr_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQuerySurface64KHR(EGLDisplay p0, EGLSurface p1, EGLint p2, intptr_t * p3)
{ return wrap_eglQuerySurface64KHR(p0, p1, p2, p3, GL_ID_eglQuerySurface64KHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQuerySurfacePointerANGLE(EGLDisplay p0, EGLSurface p1, EGLint p2, void ** p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, void **);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQuerySurfacePointerANGLE(EGLDisplay p0, EGLSurface p1, EGLint p2, void ** p3)
{ return wrap_eglQuerySurfacePointerANGLE(p0, p1, p2, p3, GL_ID_eglQuerySurfacePointerANGLE, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglResetStreamNV(EGLDisplay p0, EGLStreamKHR p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglResetStreamNV(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglResetStreamNV(p0, p1, GL_ID_eglResetStreamNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglStreamConsumerAcquireKHR(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglResetStreamNV(p0, p1, GL_ID_eglStreamConsumerAcquireKHR, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglStreamConsumerGLTextureExternalKHR(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglResetStreamNV(p0, p1, GL_ID_eglStreamConsumerGLTextureExternalKHR, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglStreamConsumerReleaseKHR(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglResetStreamNV(p0, p1, GL_ID_eglStreamConsumerReleaseKHR, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglStreamFlushNV(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglResetStreamNV(p0, p1, GL_ID_eglStreamFlushNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSetStreamMetadataNV(EGLDisplay p0, EGLStreamKHR p1, EGLint p2, EGLint p3, EGLint p4, const void * p5, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, EGLint, EGLint, EGLint, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 141, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = tracer_put_upload(thread, cursor, p5, (int64_t)p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglSetStreamMetadataNV(EGLDisplay p0, EGLStreamKHR p1, EGLint p2, EGLint p3, EGLint p4, const void * p5)
{ return wrap_eglSetStreamMetadataNV(p0, p1, p2, p3, p4, p5, GL_ID_eglSetStreamMetadataNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglStreamAcquireImageNV(EGLDisplay p0, EGLStreamKHR p1, EGLImage * p2, EGLSync p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, EGLImage *, EGLSync);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglStreamAcquireImageNV(EGLDisplay p0, EGLStreamKHR p1, EGLImage * p2, EGLSync p3)
{ return wrap_eglStreamAcquireImageNV(p0, p1, p2, p3, GL_ID_eglStreamAcquireImageNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglUnlockSurfaceKHR(EGLDisplay p0, EGLSurface p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglUnlockSurfaceKHR(EGLDisplay p0, EGLSurface p1)
{ return wrap_eglUnlockSurfaceKHR(p0, p1, GL_ID_eglUnlockSurfaceKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glAccum(unsigned int p0, khronos_float_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAccum(unsigned int p0, khronos_float_t p1)
{ wrap_glAccum(p0, p1, GL_ID_glAccum, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glActiveShaderProgram(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glActiveShaderProgram(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glActiveShaderProgram, __builtin_return_address(0)); }
TRACER_EXPORT void glActiveShaderProgramEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glActiveShaderProgramEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBuffer(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBufferARB(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindBufferARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBindProgramARB(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindProgramARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBindProgramNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindProgramNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBindRenderbuffer(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindRenderbuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glBindRenderbufferEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindRenderbufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindRenderbufferOES(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindRenderbufferOES, __builtin_return_address(0)); }
TRACER_EXPORT void glBindSampler(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindSampler, __builtin_return_address(0)); }
TRACER_EXPORT void glBindTexture(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindTexture, __builtin_return_address(0)); }
TRACER_EXPORT void glBindTextureEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindTextureEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindTextureUnit(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindTextureUnit, __builtin_return_address(0)); }
TRACER_EXPORT void glBindTransformFeedback(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT void glBindTransformFeedbackNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBindTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationIndexedAMD(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationIndexedAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparate(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationSeparate, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparateEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationSeparateEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparateOES(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationSeparateOES, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationi(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationi, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationiARB(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationiARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationiEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationiOES(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendEquationiOES, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFunc(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glBlendFunc, __builtin_return_address(0)); }
TRACER_EXPORT void glClampColor(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glClampColor, __builtin_return_address(0)); }
TRACER_EXPORT void glClampColorARB(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glClampColorARB, __builtin_return_address(0)); }
TRACER_EXPORT void glClipControl(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glClipControl, __builtin_return_address(0)); }
TRACER_EXPORT void glClipControlEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glClipControlEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColorMaterial(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glColorMaterial, __builtin_return_address(0)); }
TRACER_EXPORT void glColorP3ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glColorP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glColorP4ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glColorP4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glCommandListSegmentsNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glCommandListSegmentsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyPathNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glCopyPathNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableClientStateIndexedEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableClientStateIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableClientStateiEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableClientStateiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableIndexedEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVertexArrayAttrib(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableVertexArrayAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVertexArrayAttribEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableVertexArrayAttribEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVertexArrayEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableVertexArrayEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVertexAttribAPPLE(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableVertexAttribAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glDisablei(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisablei, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableiEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableiNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableiNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableiOES(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glDisableiOES, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableClientStateIndexedEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableClientStateIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableClientStateiEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableClientStateiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableIndexedEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVertexArrayAttrib(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableVertexArrayAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVertexArrayAttribEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableVertexArrayAttribEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVertexArrayEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableVertexArrayEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVertexAttribAPPLE(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableVertexAttribAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glEnablei(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnablei, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableiEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableiNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableiNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableiOES(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glEnableiOES, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentColorMaterialSGIX(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glFragmentColorMaterialSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferDrawBufferEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glFramebufferDrawBufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferReadBufferEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glFramebufferReadBufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glHint(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glHint, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexMaterialEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glIndexMaterialEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeBufferResidentNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glMakeBufferResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeNamedBufferResidentNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glMakeNamedBufferResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastWaitSyncNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glMulticastWaitSyncNV, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferDrawBuffer(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glNamedFramebufferDrawBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferReadBuffer(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glNamedFramebufferReadBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalP3ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glNormalP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonMode(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glPolygonMode, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonModeNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glPolygonModeNV, __builtin_return_address(0)); }
TRACER_EXPORT void glResetMemoryObjectParameterNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glResetMemoryObjectParameterNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleMaskIndexedNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glSampleMaskIndexedNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleMaski(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glSampleMaski, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColorP3ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glSecondaryColorP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glSetFenceNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glSetFenceNV, __builtin_return_address(0)); }
TRACER_EXPORT void glShadingRateCombinerOpsEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glShadingRateCombinerOpsEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glStateCaptureNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glStateCaptureNV, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilMaskSeparate(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glStencilMaskSeparate, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilOpValueAMD(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glStencilOpValueAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glSubpixelPrecisionBiasNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glSubpixelPrecisionBiasNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP1ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glTexCoordP1ui, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP2ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glTexCoordP2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP3ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glTexCoordP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP4ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glTexCoordP4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glTexRenderbufferNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glTexRenderbufferNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureMaterialEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glTextureMaterialEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glUseShaderProgramEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glUseShaderProgramEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayElementBuffer(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexArrayElementBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribBinding(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribBinding, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribDivisor(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribDivisor, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribDivisorANGLE(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribDivisorANGLE, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribDivisorARB(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribDivisorARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribDivisorEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribDivisorEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribDivisorNV(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribDivisorNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribI1ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1uiEXT(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexAttribI1uiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexBindingDivisor(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexBindingDivisor, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexP2ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexP2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexP3ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexP4ui(unsigned int p0, unsigned int p1)
{ wrap_glActiveShaderProgram(p0, p1, GL_ID_glVertexP4ui, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glAlphaFuncx(unsigned int p0, khronos_int32_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAlphaFuncx(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glAlphaFuncx, __builtin_return_address(0)); }
TRACER_EXPORT void glAlphaFuncxOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glAlphaFuncxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glFogx(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glFogx, __builtin_return_address(0)); }
TRACER_EXPORT void glFogxOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glFogxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModelx(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glLightModelx, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModelxOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glLightModelxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1xOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glMultiTexCoord1xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelStorex(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glPixelStorex, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransferxOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glPixelTransferxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterx(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glPointParameterx, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterxOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAlphaFuncx(p0, p1, GL_ID_glPointParameterxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glApplyFramebufferAttachmentCMAAINTEL(enum gl_id call, const void *site)
{
typedef void (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))();
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 0, call, 0, site);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver();
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glApplyFramebufferAttachmentCMAAINTEL(void)
{ wrap_glApplyFramebufferAttachmentCMAAINTEL(GL_ID_glApplyFramebufferAttachmentCMAAINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glEvaluateDepthValuesARB(void)
{ wrap_glApplyFramebufferAttachmentCMAAINTEL(GL_ID_glEvaluateDepthValuesARB, __builtin_return_address(0)); }
TRACER_EXPORT void glResolveDepthValuesNV(void)
{ wrap_glApplyFramebufferAttachmentCMAAINTEL(GL_ID_glResolveDepthValuesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glResolveMultisampleFramebufferAPPLE(void)
{ wrap_glApplyFramebufferAttachmentCMAAINTEL(GL_ID_glResolveMultisampleFramebufferAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glAttachObjectARB(GLhandleARB p0, GLhandleARB p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, GLhandleARB);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 4);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAttachObjectARB(GLhandleARB p0, GLhandleARB p1)
{ wrap_glAttachObjectARB(p0, p1, GL_ID_glAttachObjectARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDetachObjectARB(GLhandleARB p0, GLhandleARB p1)
{ wrap_glAttachObjectARB(p0, p1, GL_ID_glDetachObjectARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glAttachShader(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 4);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAttachShader(unsigned int p0, unsigned int p1)
{ wrap_glAttachShader(p0, p1, GL_ID_glAttachShader, __builtin_return_address(0)); }
TRACER_EXPORT void glDetachShader(unsigned int p0, unsigned int p1)
{ wrap_glAttachShader(p0, p1, GL_ID_glDetachShader, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindBufferBase(unsigned int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindBufferBase(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBindBufferBase, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBufferBaseEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBindBufferBaseEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBufferBaseNV(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBindBufferBaseNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBindMultiTextureEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBindMultiTextureEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparateIndexedAMD(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendEquationSeparateIndexedAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparatei(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendEquationSeparatei, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparateiARB(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendEquationSeparateiARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparateiEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendEquationSeparateiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationSeparateiOES(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendEquationSeparateiOES, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncIndexedAMD(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendFuncIndexedAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFunci(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendFunci, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFunciARB(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendFunciARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFunciEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendFunciEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFunciOES(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glBlendFunciOES, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glColor3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glExtractComponentEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glExtractComponentEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glInsertComponentEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glInsertComponentEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP1ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glMultiTexCoordP1ui, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP2ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glMultiTexCoordP2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP3ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glMultiTexCoordP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP4ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glMultiTexCoordP4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexRenderbufferEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glMultiTexRenderbufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPassTexCoordATI(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glPassTexCoordATI, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleMapATI(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glSampleMapATI, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glSecondaryColor3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3uiEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glSecondaryColor3uiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glShaderOp1EXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glShaderOp1EXT, __builtin_return_address(0)); }
TRACER_EXPORT void glShaderStorageBlockBinding(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glShaderStorageBlockBinding, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilOp(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glStencilOp, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBuffer(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTexBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBufferARB(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTexBufferARB, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBufferEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTexBufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBufferOES(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTexBufferOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureBuffer(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTextureBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureRenderbufferEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTextureRenderbufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTransformFeedbackBufferBase(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glTransformFeedbackBufferBase, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformBlockBinding(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glUniformBlockBinding, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayAttribBinding(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexArrayAttribBinding, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayBindingDivisor(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexArrayBindingDivisor, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribBindingEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexArrayVertexAttribBindingEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribDivisorEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexArrayVertexAttribDivisorEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexBindingDivisorEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexArrayVertexBindingDivisorEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2ui(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexAttribI2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2uiEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBindBufferBase(p0, p1, p2, GL_ID_glVertexAttribI2uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindFragDataLocationIndexed(unsigned int p0, unsigned int p1, unsigned int p2, const char * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_text(thread, cursor, p3, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindFragDataLocationIndexed(unsigned int p0, unsigned int p1, unsigned int p2, const char * p3)
{ wrap_glBindFragDataLocationIndexed(p0, p1, p2, p3, GL_ID_glBindFragDataLocationIndexed, __builtin_return_address(0)); }
TRACER_EXPORT void glBindFragDataLocationIndexedEXT(unsigned int p0, unsigned int p1, unsigned int p2, const char * p3)
{ wrap_glBindFragDataLocationIndexed(p0, p1, p2, p3, GL_ID_glBindFragDataLocationIndexedEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindImageTextures(unsigned int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindImageTextures(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glBindImageTextures, __builtin_return_address(0)); }
TRACER_EXPORT void glBindSamplers(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glBindSamplers, __builtin_return_address(0)); }
TRACER_EXPORT void glBindTextures(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glBindTextures, __builtin_return_address(0)); }
TRACER_EXPORT void glDiscardFramebufferEXT(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glDiscardFramebufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferDrawBuffersEXT(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glFramebufferDrawBuffersEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glInvalidateFramebuffer(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glInvalidateFramebuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glInvalidateNamedFramebufferData(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glInvalidateNamedFramebufferData, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferDrawBuffers(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glNamedFramebufferDrawBuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramSubroutineParametersuivNV(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glProgramSubroutineParametersuivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformSubroutinesuiv(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glBindImageTextures(p0, p1, p2, GL_ID_glUniformSubroutinesuiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBindVertexBuffers(unsigned int p0, int p1, const unsigned int * p2, const khronos_intptr_t * p3, const int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *, const khronos_intptr_t *, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 391, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)p1, true);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p1, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindVertexBuffers(unsigned int p0, int p1, const unsigned int * p2, const khronos_intptr_t * p3, const int * p4)
{ wrap_glBindVertexBuffers(p0, p1, p2, p3, p4, GL_ID_glBindVertexBuffers, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3bEXT(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int8_t, khronos_int8_t, khronos_int8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3bEXT(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glBinormal3bEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3b(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glColor3b, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3b(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glNormal3b, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3b(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glSecondaryColor3b, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3bEXT(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glSecondaryColor3bEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3bEXT(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glTangent3bEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3bOES(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glTexCoord3bOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3bOES(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glBinormal3bEXT(p0, p1, p2, GL_ID_glVertex3bOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3dEXT(double p0, double p1, double p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_f64(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3dEXT(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glBinormal3dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glColor3d, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glNormal3d, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glRasterPos3d, __builtin_return_address(0)); }
TRACER_EXPORT void glScaled(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glScaled, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glSecondaryColor3d, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3dEXT(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glSecondaryColor3dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3dEXT(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glTangent3dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glTexCoord3d, __builtin_return_address(0)); }
TRACER_EXPORT void glTranslated(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glTranslated, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glVertex3d, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3d(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glWindowPos3d, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3dARB(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glWindowPos3dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3dMESA(double p0, double p1, double p2)
{ wrap_glBinormal3dEXT(p0, p1, p2, GL_ID_glWindowPos3dMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3fEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3fEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glBinormal3fEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glColor3f, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glNormal3f, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonOffsetClamp(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glPolygonOffsetClamp, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonOffsetClampEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glPolygonOffsetClampEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glRasterPos3f, __builtin_return_address(0)); }
TRACER_EXPORT void glScalef(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glScalef, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glSecondaryColor3f, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3fEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glSecondaryColor3fEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3fEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glTangent3fEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glTexCoord3f, __builtin_return_address(0)); }
TRACER_EXPORT void glTranslatef(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glTranslatef, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glVertex3f, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glWindowPos3f, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3fARB(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glWindowPos3fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3fMESA(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glBinormal3fEXT(p0, p1, p2, GL_ID_glWindowPos3fMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3iEXT(int p0, int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3iEXT(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glBinormal3iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glColor3i, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glNormal3i, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glRasterPos3i, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glSecondaryColor3i, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3iEXT(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glSecondaryColor3iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3iEXT(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glTangent3iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glTexCoord3i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glUniform2i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2iARB(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glUniform2iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glVertex3i, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3i(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glWindowPos3i, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3iARB(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glWindowPos3iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3iMESA(int p0, int p1, int p2)
{ wrap_glBinormal3iEXT(p0, p1, p2, GL_ID_glWindowPos3iMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3sEXT(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int16_t, khronos_int16_t, khronos_int16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3sEXT(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glBinormal3sEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glColor3s, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glNormal3s, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glRasterPos3s, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glSecondaryColor3s, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3sEXT(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glSecondaryColor3sEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3sEXT(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glTangent3sEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glTexCoord3s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glVertex3s, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glWindowPos3s, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3sARB(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glWindowPos3sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3sMESA(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glBinormal3sEXT(p0, p1, p2, GL_ID_glWindowPos3sMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBlendParameteriNV(unsigned int p0, int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBlendParameteriNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glBlendParameteriNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCombinerParameteriNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glCombinerParameteriNV, __builtin_return_address(0)); }
TRACER_EXPORT void glConservativeRasterParameteriNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glConservativeRasterParameteriNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFinishObjectAPPLE(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glFinishObjectAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordFormatNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glFogCoordFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFogi(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glFogi, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightModeliSGIX(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glFragmentLightModeliSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferPixelLocalStorageSizeEXT(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glFramebufferPixelLocalStorageSizeEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glHintPGI(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glHintPGI, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexFormatNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glIndexFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glInvalidateTexImage(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glInvalidateTexImage, __builtin_return_address(0)); }
TRACER_EXPORT void glLightEnviSGIX(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glLightEnviSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModeli(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glLightModeli, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1i(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glMultiTexCoord1i, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1iARB(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glMultiTexCoord1iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalFormatNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glNormalFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPNTrianglesiATI(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPNTrianglesiATI, __builtin_return_address(0)); }
TRACER_EXPORT void glPatchParameteri(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPatchParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glPatchParameteriEXT(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPatchParameteriEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPatchParameteriOES(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPatchParameteriOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelStorei(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPixelStorei, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTexGenParameteriSGIS(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPixelTexGenParameteriSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransferi(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPixelTransferi, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameteri(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPointParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameteriNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glPointParameteriNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramVertexLimitNV(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glProgramVertexLimitNV, __builtin_return_address(0)); }
TRACER_EXPORT void glReadBufferIndexedEXT(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glReadBufferIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSpriteParameteriSGIX(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glSpriteParameteriSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glUnmapTexture2DINTEL(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glUnmapTexture2DINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayParameteriAPPLE(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glVertexArrayParameteriAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1i(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glVertexAttribI1i, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1iEXT(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glVertexAttribI1iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexBlendEnviATI(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glVertexBlendEnviATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1iATI(unsigned int p0, int p1)
{ wrap_glBlendParameteriNV(p0, p1, GL_ID_glVertexStream1iATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferPageCommitmentARB(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned char p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferPageCommitmentARB(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned char p3)
{ wrap_glBufferPageCommitmentARB(p0, p1, p2, p3, GL_ID_glBufferPageCommitmentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferPageCommitmentARB(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned char p3)
{ wrap_glBufferPageCommitmentARB(p0, p1, p2, p3, GL_ID_glNamedBufferPageCommitmentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferPageCommitmentEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned char p3)
{ wrap_glBufferPageCommitmentARB(p0, p1, p2, p3, GL_ID_glNamedBufferPageCommitmentEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferParameteriAPPLE(unsigned int p0, unsigned int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferParameteriAPPLE(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glBufferParameteriAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glConvolutionParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameteriEXT(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glConvolutionParameteriEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glExtTexObjectStateOverrideiQCOM(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glExtTexObjectStateOverrideiQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightiSGIX(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glFragmentLightiSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentMaterialiSGIX(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glFragmentMaterialiSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glFramebufferParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferParameteriMESA(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glFramebufferParameteriMESA, __builtin_return_address(0)); }
TRACER_EXPORT void glImageTransformParameteriHP(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glImageTransformParameteriHP, __builtin_return_address(0)); }
TRACER_EXPORT void glImportSemaphoreFdEXT(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glImportSemaphoreFdEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glLighti(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glLighti, __builtin_return_address(0)); }
TRACER_EXPORT void glListParameteriSGIX(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glListParameteriSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glMateriali(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glMateriali, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glNamedFramebufferParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferParameteriEXT(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glNamedFramebufferParameteriEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPathParameteriNV(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glPathParameteriNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransformParameteriEXT(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glPixelTransformParameteriEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glProgramParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameteriARB(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glProgramParameteriARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameteriEXT(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glProgramParameteriEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glSamplerParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvi(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glTexEnvi, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGeni(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glTexGeni, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGeniOES(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glTexGeniOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glTexParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameteri(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glTextureParameteri, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribParameteriAMD(unsigned int p0, unsigned int p1, int p2)
{ wrap_glBufferParameteriAPPLE(p0, p1, p2, GL_ID_glVertexAttribParameteriAMD, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferStorageExternalEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, GLeglClientBufferEXT p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t, GLeglClientBufferEXT, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferStorageExternalEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, GLeglClientBufferEXT p3, unsigned int p4)
{ wrap_glBufferStorageExternalEXT(p0, p1, p2, p3, p4, GL_ID_glBufferStorageExternalEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferStorageExternalEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, GLeglClientBufferEXT p3, unsigned int p4)
{ wrap_glBufferStorageExternalEXT(p0, p1, p2, p3, p4, GL_ID_glNamedBufferStorageExternalEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferStorageMemEXT(unsigned int p0, khronos_ssize_t p1, unsigned int p2, khronos_uint64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_ssize_t, unsigned int, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferStorageMemEXT(unsigned int p0, khronos_ssize_t p1, unsigned int p2, khronos_uint64_t p3)
{ wrap_glBufferStorageMemEXT(p0, p1, p2, p3, GL_ID_glBufferStorageMemEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferStorageMemEXT(unsigned int p0, khronos_ssize_t p1, unsigned int p2, khronos_uint64_t p3)
{ wrap_glBufferStorageMemEXT(p0, p1, p2, p3, GL_ID_glNamedBufferStorageMemEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCallLists(int p0, unsigned int p1, const void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 133, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_values(p0, p1));
}
TIMING_ENTER(thread, gl_timer_on_call_lists);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCallLists(int p0, unsigned int p1, const void * p2)
{ wrap_glCallLists(p0, p1, p2, GL_ID_glCallLists, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearDepth(double p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_f64(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClearDepth(double p0)
{ wrap_glClearDepth(p0, GL_ID_glClearDepth, __builtin_return_address(0)); }
TRACER_EXPORT void glClearDepthdNV(double p0)
{ wrap_glClearDepth(p0, GL_ID_glClearDepthdNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalCoord1d(double p0)
{ wrap_glClearDepth(p0, GL_ID_glEvalCoord1d, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordd(double p0)
{ wrap_glClearDepth(p0, GL_ID_glFogCoordd, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoorddEXT(double p0)
{ wrap_glClearDepth(p0, GL_ID_glFogCoorddEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGlobalAlphaFactordSUN(double p0)
{ wrap_glClearDepth(p0, GL_ID_glGlobalAlphaFactordSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexd(double p0)
{ wrap_glClearDepth(p0, GL_ID_glIndexd, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1d(double p0)
{ wrap_glClearDepth(p0, GL_ID_glTexCoord1d, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 258, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1)
{ wrap_glColor3fVertex3fvSUN(p0, p1, GL_ID_glColor3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1)
{ wrap_glColor3fVertex3fvSUN(p0, p1, GL_ID_glNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3hNV(unsigned short p0, unsigned short p1, unsigned short p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned short, unsigned short, unsigned short);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3hNV(unsigned short p0, unsigned short p1, unsigned short p2)
{ wrap_glColor3hNV(p0, p1, p2, GL_ID_glColor3hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3hNV(unsigned short p0, unsigned short p1, unsigned short p2)
{ wrap_glColor3hNV(p0, p1, p2, GL_ID_glNormal3hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3hNV(unsigned short p0, unsigned short p1, unsigned short p2)
{ wrap_glColor3hNV(p0, p1, p2, GL_ID_glSecondaryColor3hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3hNV(unsigned short p0, unsigned short p1, unsigned short p2)
{ wrap_glColor3hNV(p0, p1, p2, GL_ID_glTexCoord3hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3hNV(unsigned short p0, unsigned short p1, unsigned short p2)
{ wrap_glColor3hNV(p0, p1, p2, GL_ID_glVertex3hNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3ub(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint8_t, khronos_uint8_t, khronos_uint8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3ub(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2)
{ wrap_glColor3ub(p0, p1, p2, GL_ID_glColor3ub, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3ub(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2)
{ wrap_glColor3ub(p0, p1, p2, GL_ID_glSecondaryColor3ub, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3ubEXT(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2)
{ wrap_glColor3ub(p0, p1, p2, GL_ID_glSecondaryColor3ubEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3us(khronos_uint16_t p0, khronos_uint16_t p1, khronos_uint16_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint16_t, khronos_uint16_t, khronos_uint16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3us(khronos_uint16_t p0, khronos_uint16_t p1, khronos_uint16_t p2)
{ wrap_glColor3us(p0, p1, p2, GL_ID_glColor3us, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3us(khronos_uint16_t p0, khronos_uint16_t p1, khronos_uint16_t p2)
{ wrap_glColor3us(p0, p1, p2, GL_ID_glSecondaryColor3us, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3usEXT(khronos_uint16_t p0, khronos_uint16_t p1, khronos_uint16_t p2)
{ wrap_glColor3us(p0, p1, p2, GL_ID_glSecondaryColor3usEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, khronos_int32_t, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glColor3xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3x(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glNormal3x, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glNormal3xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glRasterPos3xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glScalex(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glScalex, __builtin_return_address(0)); }
TRACER_EXPORT void glScalexOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glScalexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glTexCoord3xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTranslatex(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glTranslatex, __builtin_return_address(0)); }
TRACER_EXPORT void glTranslatexOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glTranslatexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glColor3xOES(p0, p1, p2, GL_ID_glVertex4xOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4bv(const khronos_int8_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4bv(const khronos_int8_t * p0)
{ wrap_glColor4bv(p0, GL_ID_glColor4bv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4bvOES(const khronos_int8_t * p0)
{ wrap_glColor4bv(p0, GL_ID_glTexCoord4bvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4bvOES(const khronos_int8_t * p0)
{ wrap_glColor4bv(p0, GL_ID_glVertex4bvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4d(double p0, double p1, double p2, double p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(double, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_f64(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4d(double p0, double p1, double p2, double p3)
{ wrap_glColor4d(p0, p1, p2, p3, GL_ID_glColor4d, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4d(double p0, double p1, double p2, double p3)
{ wrap_glColor4d(p0, p1, p2, p3, GL_ID_glRasterPos4d, __builtin_return_address(0)); }
TRACER_EXPORT void glRotated(double p0, double p1, double p2, double p3)
{ wrap_glColor4d(p0, p1, p2, p3, GL_ID_glRotated, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4d(double p0, double p1, double p2, double p3)
{ wrap_glColor4d(p0, p1, p2, p3, GL_ID_glTexCoord4d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4d(double p0, double p1, double p2, double p3)
{ wrap_glColor4d(p0, p1, p2, p3, GL_ID_glVertex4d, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4dMESA(double p0, double p1, double p2, double p3)
{ wrap_glColor4d(p0, p1, p2, p3, GL_ID_glWindowPos4dMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4dv(const double * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4dv(const double * p0)
{ wrap_glColor4dv(p0, GL_ID_glColor4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4dv(const double * p0)
{ wrap_glColor4dv(p0, GL_ID_glRasterPos4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glReferencePlaneSGIX(const double * p0)
{ wrap_glColor4dv(p0, GL_ID_glReferencePlaneSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4dv(const double * p0)
{ wrap_glColor4dv(p0, GL_ID_glTexCoord4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4dv(const double * p0)
{ wrap_glColor4dv(p0, GL_ID_glVertex4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4dvMESA(const double * p0)
{ wrap_glColor4dv(p0, GL_ID_glWindowPos4dvMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4fv(const khronos_float_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4fv(const khronos_float_t * p0)
{ wrap_glColor4fv(p0, GL_ID_glColor4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4fv(const khronos_float_t * p0)
{ wrap_glColor4fv(p0, GL_ID_glRasterPos4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4fv(const khronos_float_t * p0)
{ wrap_glColor4fv(p0, GL_ID_glTexCoord4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4fv(const khronos_float_t * p0)
{ wrap_glColor4fv(p0, GL_ID_glVertex4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4fvMESA(const khronos_float_t * p0)
{ wrap_glColor4fv(p0, GL_ID_glWindowPos4fvMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4hvNV(const unsigned short * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned short *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4hvNV(const unsigned short * p0)
{ wrap_glColor4hvNV(p0, GL_ID_glColor4hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4hvNV(const unsigned short * p0)
{ wrap_glColor4hvNV(p0, GL_ID_glTexCoord4hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4hvNV(const unsigned short * p0)
{ wrap_glColor4hvNV(p0, GL_ID_glVertex4hvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4iv(const int * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4iv(const int * p0)
{ wrap_glColor4iv(p0, GL_ID_glColor4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4iv(const int * p0)
{ wrap_glColor4iv(p0, GL_ID_glRasterPos4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4iv(const int * p0)
{ wrap_glColor4iv(p0, GL_ID_glTexCoord4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4iv(const int * p0)
{ wrap_glColor4iv(p0, GL_ID_glVertex4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4ivMESA(const int * p0)
{ wrap_glColor4iv(p0, GL_ID_glWindowPos4ivMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4sv(const khronos_int16_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4sv(const khronos_int16_t * p0)
{ wrap_glColor4sv(p0, GL_ID_glColor4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4sv(const khronos_int16_t * p0)
{ wrap_glColor4sv(p0, GL_ID_glRasterPos4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4sv(const khronos_int16_t * p0)
{ wrap_glColor4sv(p0, GL_ID_glTexCoord4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4sv(const khronos_int16_t * p0)
{ wrap_glColor4sv(p0, GL_ID_glVertex4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4svMESA(const khronos_int16_t * p0)
{ wrap_glColor4sv(p0, GL_ID_glWindowPos4svMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4ubv(const khronos_uint8_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4ubv(const khronos_uint8_t * p0)
{ wrap_glColor4ubv(p0, GL_ID_glColor4ubv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4uiv(const unsigned int * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4uiv(const unsigned int * p0)
{ wrap_glColor4uiv(p0, GL_ID_glColor4uiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4usv(const khronos_uint16_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_uint16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4usv(const khronos_uint16_t * p0)
{ wrap_glColor4usv(p0, GL_ID_glColor4usv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4xvOES(const khronos_int32_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4xvOES(const khronos_int32_t * p0)
{ wrap_glColor4xvOES(p0, GL_ID_glColor4xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4xvOES(const khronos_int32_t * p0)
{ wrap_glColor4xvOES(p0, GL_ID_glRasterPos4xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4xvOES(const khronos_int32_t * p0)
{ wrap_glColor4xvOES(p0, GL_ID_glTexCoord4xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4xvOES(const khronos_int32_t * p0)
{ wrap_glColor4xvOES(p0, GL_ID_glVertex4xvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorFormatNV(int p0, unsigned int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorFormatNV(int p0, unsigned int p1, int p2)
{ wrap_glColorFormatNV(p0, p1, p2, GL_ID_glColorFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColorFormatNV(int p0, unsigned int p1, int p2)
{ wrap_glColorFormatNV(p0, p1, p2, GL_ID_glSecondaryColorFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordFormatNV(int p0, unsigned int p1, int p2)
{ wrap_glColorFormatNV(p0, p1, p2, GL_ID_glTexCoordFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexFormatNV(int p0, unsigned int p1, int p2)
{ wrap_glColorFormatNV(p0, p1, p2, GL_ID_glVertexFormatNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorP3uiv(unsigned int p0, const unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorP3uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glColorP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glColorP4uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glColorP4uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalP3uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glNormalP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColorP3uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glSecondaryColorP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP1uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glTexCoordP1uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP2uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glTexCoordP2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP3uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glTexCoordP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordP4uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glTexCoordP4uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glVertexAttribI1uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1uivEXT(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glVertexAttribI1uivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexP2uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glVertexP2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexP3uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glVertexP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexP4uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glColorP3uiv(p0, p1, GL_ID_glVertexP4uiv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorPointerEXT(int p0, unsigned int p1, int p2, int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, int, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorPointerEXT(int p0, unsigned int p1, int p2, int p3, const void * p4)
{ wrap_glColorPointerEXT(p0, p1, p2, p3, p4, GL_ID_glColorPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordPointerEXT(int p0, unsigned int p1, int p2, int p3, const void * p4)
{ wrap_glColorPointerEXT(p0, p1, p2, p3, p4, GL_ID_glTexCoordPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexPointerEXT(int p0, unsigned int p1, int p2, int p3, const void * p4)
{ wrap_glColorPointerEXT(p0, p1, p2, p3, p4, GL_ID_glVertexPointerEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorTableParameterfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorTableParameterfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glColorTableParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glColorTableParameterfvSGI(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glColorTableParameterfvSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glCombinerStageParameterfvNV(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glCombinerStageParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameterfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glConvolutionParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameterfvEXT(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glConvolutionParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightfvSGIX(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glFragmentLightfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentMaterialfvSGIX(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glFragmentMaterialfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glImageTransformParameterfvHP(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glImageTransformParameterfvHP, __builtin_return_address(0)); }
TRACER_EXPORT void glLightfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glLightfv, __builtin_return_address(0)); }
TRACER_EXPORT void glListParameterfvSGIX(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glListParameterfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glMapParameterfvNV(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glMapParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glMaterialfv, __builtin_return_address(0)); }
TRACER_EXPORT void glPathParameterfvNV(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glPathParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransformParameterfvEXT(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glPixelTransformParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glSamplerParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glTexEnvfv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glTexGenfv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenfvOES(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glTexGenfvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glTexParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterfv(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glColorTableParameterfv(p0, p1, p2, GL_ID_glTextureParameterfv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorTableParameteriv(unsigned int p0, unsigned int p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorTableParameteriv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glColorTableParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glColorTableParameterivSGI(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glColorTableParameterivSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameteriv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glConvolutionParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameterivEXT(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glConvolutionParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightivSGIX(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glFragmentLightivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentMaterialivSGIX(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glFragmentMaterialivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glImageTransformParameterivHP(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glImageTransformParameterivHP, __builtin_return_address(0)); }
TRACER_EXPORT void glLightiv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glLightiv, __builtin_return_address(0)); }
TRACER_EXPORT void glListParameterivSGIX(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glListParameterivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glMapParameterivNV(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glMapParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialiv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glMaterialiv, __builtin_return_address(0)); }
TRACER_EXPORT void glMemoryObjectParameterivEXT(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glMemoryObjectParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPathParameterivNV(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glPathParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransformParameterivEXT(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glPixelTransformParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterIiv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glSamplerParameterIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterIivEXT(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glSamplerParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterIivOES(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glSamplerParameterIivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameteriv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glSamplerParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glSemaphoreParameterivNV(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glSemaphoreParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnviv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexEnviv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGeniv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexGeniv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenivOES(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexGenivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterIiv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexParameterIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterIivEXT(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterIivOES(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexParameterIivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameteriv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTexParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterIiv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTextureParameterIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameteriv(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glColorTableParameteriv(p0, p1, p2, GL_ID_glTextureParameteriv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedMultiTexImage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 143, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_upload(thread, cursor, p7, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p6, gl_pixels_box(1, p4, 1, 1)), p1)));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompressedMultiTexImage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, const void * p7)
{ wrap_glCompressedMultiTexImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCompressedMultiTexImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureImage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, const void * p7)
{ wrap_glCompressedMultiTexImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCompressedTextureImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedMultiTexSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, unsigned int p5, int p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, unsigned int, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 143, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_upload(thread, cursor, p7, (int64_t)gl_pixels_extent(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p6, gl_pixels_box(1, p4, 1, 1))));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompressedMultiTexSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, unsigned int p5, int p6, const void * p7)
{ wrap_glCompressedMultiTexSubImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCompressedMultiTexSubImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, unsigned int p5, int p6, const void * p7)
{ wrap_glCompressedMultiTexSubImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCompressedTextureSubImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedMultiTexSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, int p10, const void * p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, int, unsigned int, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 151, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_u32(cursor, p9);
cursor = trace_put_u32(cursor, p10);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p11) ? trace_put_address(cursor, (uintptr_t)p11) : tracer_put_upload(thread, cursor, p11, (int64_t)gl_pixels_extent(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p10, gl_pixels_box(3, p6, p7, p8))));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompressedMultiTexSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, int p10, const void * p11)
{ wrap_glCompressedMultiTexSubImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glCompressedMultiTexSubImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, int p10, const void * p11)
{ wrap_glCompressedMultiTexSubImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glCompressedTextureSubImage3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedTexSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, int p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, unsigned int, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 145, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p8) ? trace_put_address(cursor, (uintptr_t)p8) : tracer_put_upload(thread, cursor, p8, (int64_t)gl_pixels_extent(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p7, gl_pixels_box(2, p4, p5, 1))));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompressedTexSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, int p7, const void * p8)
{ wrap_glCompressedTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTexSubImage2D, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexSubImage2DARB(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, int p7, const void * p8)
{ wrap_glCompressedTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTexSubImage2DARB, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, int p7, const void * p8)
{ wrap_glCompressedTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTextureSubImage2D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glConvolutionFilter2D(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, unsigned int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 141, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_upload(thread, cursor, p6, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p4, p5, gl_pixels_box(2, p2, p3, 1))));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glConvolutionFilter2D(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glConvolutionFilter2D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glConvolutionFilter2D, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionFilter2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glConvolutionFilter2D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glConvolutionFilter2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glConvolutionParameterxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glConvolutionParameterxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glConvolutionParameterxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMaterialxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glGetMaterialxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glLightx(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glLightx, __builtin_return_address(0)); }
TRACER_EXPORT void glLightxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glLightxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialx(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glMaterialx, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glMaterialxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvx(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glTexEnvx, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glTexEnvxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glTexGenxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterx(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glTexParameterx, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterxOES(unsigned int p0, unsigned int p1, khronos_int32_t p2)
{ wrap_glConvolutionParameterxOES(p0, p1, p2, GL_ID_glTexParameterxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glConvolutionParameterxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glConvolutionParameterxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glConvolutionParameterxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glLightxv(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glLightxv, __builtin_return_address(0)); }
TRACER_EXPORT void glLightxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glLightxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialxv(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glMaterialxv, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glMaterialxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvxv(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glTexEnvxv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glTexEnvxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glTexGenxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterxv(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glTexParameterxv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterxvOES(unsigned int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glConvolutionParameterxvOES(p0, p1, p2, GL_ID_glTexParameterxvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyBufferSubData(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_intptr_t p3, khronos_ssize_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_intptr_t, khronos_intptr_t, khronos_ssize_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCopyBufferSubData(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glCopyBufferSubData(p0, p1, p2, p3, p4, GL_ID_glCopyBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyBufferSubDataNV(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glCopyBufferSubData(p0, p1, p2, p3, p4, GL_ID_glCopyBufferSubDataNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyNamedBufferSubData(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glCopyBufferSubData(p0, p1, p2, p3, p4, GL_ID_glCopyNamedBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedCopyBufferSubDataEXT(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glCopyBufferSubData(p0, p1, p2, p3, p4, GL_ID_glNamedCopyBufferSubDataEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCreatePerfQueryINTEL(unsigned int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCreatePerfQueryINTEL(unsigned int p0, unsigned int * p1)
{ wrap_glCreatePerfQueryINTEL(p0, p1, GL_ID_glCreatePerfQueryINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNextPerfQueryIdINTEL(unsigned int p0, unsigned int * p1)
{ wrap_glCreatePerfQueryINTEL(p0, p1, GL_ID_glGetNextPerfQueryIdINTEL, __builtin_return_address(0)); }
TRACER_INLINE GLhandleARB wrap_glCreateProgramObjectARB(enum gl_id call, const void *site)
{
typedef GLhandleARB (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLhandleARB result = 0;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver();
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 2);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLhandleARB glCreateProgramObjectARB(void)
{ return wrap_glCreateProgramObjectARB(GL_ID_glCreateProgramObjectARB, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glCreateShaderProgramv(unsigned int p0, int p1, const char *const * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, int, const char *const *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, NULL);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 135);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, NULL);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glCreateShaderProgramv(unsigned int p0, int p1, const char *const * p2)
{ return wrap_glCreateShaderProgramv(p0, p1, p2, GL_ID_glCreateShaderProgramv, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glCreateShaderProgramvEXT(unsigned int p0, int p1, const char ** p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, int, const char **);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, NULL);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 135);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, NULL);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glCreateShaderProgramvEXT(unsigned int p0, int p1, const char ** p2)
{ return wrap_glCreateShaderProgramvEXT(p0, p1, p2, GL_ID_glCreateShaderProgramvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDebugMessageInsert(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, const char * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = tracer_put_text(thread, cursor, p5, (int64_t)p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageInsert(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, const char * p5)
{ wrap_glDebugMessageInsert(p0, p1, p2, p3, p4, p5, GL_ID_glDebugMessageInsert, __builtin_return_address(0)); }
TRACER_EXPORT void glDebugMessageInsertARB(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, const char * p5)
{ wrap_glDebugMessageInsert(p0, p1, p2, p3, p4, p5, GL_ID_glDebugMessageInsertARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDebugMessageInsertKHR(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, const char * p5)
{ wrap_glDebugMessageInsert(p0, p1, p2, p3, p4, p5, GL_ID_glDebugMessageInsertKHR, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteFramebuffers(int p0, const unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
}
TIMING_ENTER(thread, gl_timer_on_delete_framebuffers, p0, p1);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter_early(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit_detailed(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteFramebuffers(int p0, const unsigned int * p1)
{ wrap_glDeleteFramebuffers(p0, p1, GL_ID_glDeleteFramebuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteFramebuffersEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteFramebuffers(p0, p1, GL_ID_glDeleteFramebuffersEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteFramebuffersOES(int p0, const unsigned int * p1)
{ wrap_glDeleteFramebuffers(p0, p1, GL_ID_glDeleteFramebuffersOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeleteNamesAMD(unsigned int p0, unsigned int p1, const unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteNamesAMD(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glDeleteNamesAMD(p0, p1, p2, GL_ID_glDeleteNamesAMD, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthRangeIndexedfNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthRangeIndexedfNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glDepthRangeIndexedfNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangeIndexedfOES(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glDepthRangeIndexedfOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2f(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glMultiTexCoord2f, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2fARB(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glMultiTexCoord2fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2f(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glVertexAttrib2f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2fARB(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glVertexAttrib2fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2fNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glVertexAttrib2fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2fATI(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glVertexStream2fATI, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportPositionWScaleNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glDepthRangeIndexedfNV(p0, p1, p2, GL_ID_glViewportPositionWScaleNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthRangex(khronos_int32_t p0, khronos_int32_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthRangex(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glDepthRangex, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangexOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glDepthRangexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalCoord2xOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glEvalCoord2xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelZoomxOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glPixelZoomxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonOffsetx(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glPolygonOffsetx, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonOffsetxOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glPolygonOffsetxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2xOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glRasterPos2xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2xOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glTexCoord2xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3xOES(khronos_int32_t p0, khronos_int32_t p1)
{ wrap_glDepthRangex(p0, p1, GL_ID_glVertex3xOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawArrays(unsigned int p0, int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawArrays(unsigned int p0, int p1, int p2)
{ wrap_glDrawArrays(p0, p1, p2, GL_ID_glDrawArrays, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawArraysEXT(unsigned int p0, int p1, int p2)
{ wrap_glDrawArrays(p0, p1, p2, GL_ID_glDrawArraysEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementArrayAPPLE(unsigned int p0, int p1, int p2)
{ wrap_glDrawArrays(p0, p1, p2, GL_ID_glDrawElementArrayAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalMesh1(unsigned int p0, int p1, int p2)
{ wrap_glDrawArrays(p0, p1, p2, GL_ID_glEvalMesh1, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawArraysIndirect(unsigned int p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_INDIRECT, p1) ? trace_put_address(cursor, (uintptr_t)p1) : tracer_put_upload(thread, cursor, p1, (int64_t)16);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawArraysIndirect(unsigned int p0, const void * p1)
{ wrap_glDrawArraysIndirect(p0, p1, GL_ID_glDrawArraysIndirect, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawCommandsStatesAddressNV(const khronos_uint64_t * p0, const int * p1, const unsigned int * p2, const unsigned int * p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_uint64_t *, const int *, const unsigned int *, const unsigned int *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 518, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)p4, sizeof *p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p4, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p4, sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p4, sizeof *p3);
cursor = trace_put_u32(cursor, p4);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawCommandsStatesAddressNV(const khronos_uint64_t * p0, const int * p1, const unsigned int * p2, const unsigned int * p3, unsigned int p4)
{ wrap_glDrawCommandsStatesAddressNV(p0, p1, p2, p3, p4, GL_ID_glDrawCommandsStatesAddressNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawElements(unsigned int p0, int p1, unsigned int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_indices(p1, p2));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawElements(unsigned int p0, int p1, unsigned int p2, const void * p3)
{ wrap_glDrawElements(p0, p1, p2, p3, GL_ID_glDrawElements, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawPixels(int p0, int p1, unsigned int p2, unsigned int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, unsigned int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 137, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p4) ? trace_put_address(cursor, (uintptr_t)p4) : tracer_put_upload(thread, cursor, p4, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p2, p3, gl_pixels_box(2, p0, p1, 1))));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawPixels(int p0, int p1, unsigned int p2, unsigned int p3, const void * p4)
{ wrap_glDrawPixels(p0, p1, p2, p3, p4, GL_ID_glDrawPixels, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawTransformFeedbackInstanced(unsigned int p0, unsigned int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawTransformFeedbackInstanced(unsigned int p0, unsigned int p1, int p2)
{ wrap_glDrawTransformFeedbackInstanced(p0, p1, p2, GL_ID_glDrawTransformFeedbackInstanced, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawTransformFeedbackInstancedEXT(unsigned int p0, unsigned int p1, int p2)
{ wrap_glDrawTransformFeedbackInstanced(p0, p1, p2, GL_ID_glDrawTransformFeedbackInstancedEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawTransformFeedbackStream(unsigned int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawTransformFeedbackStream(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glDrawTransformFeedbackStream(p0, p1, p2, GL_ID_glDrawTransformFeedbackStream, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilFillPathNV(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glDrawTransformFeedbackStream(p0, p1, p2, GL_ID_glStencilFillPathNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawVkImageNV(khronos_uint64_t p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint64_t, unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 22, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u64(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
cursor = trace_put_f32(cursor, p9);
cursor = trace_put_f32(cursor, p10);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawVkImageNV(khronos_uint64_t p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10)
{ wrap_glDrawVkImageNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glDrawVkImageNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEnd(enum gl_id call, const void *site)
{
typedef void (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))();
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 0, call, TRACE_RECORD_DRAW, site);
}
TIMING_ENTER(thread, gl_timer_on_end);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver();
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEnd(void)
{ wrap_glEnd(GL_ID_glEnd, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEndQuery(unsigned int p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
TIMING_ENTER(thread, gl_timer_on_end_query, p0);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEndQuery(unsigned int p0)
{ wrap_glEndQuery(p0, GL_ID_glEndQuery, __builtin_return_address(0)); }
TRACER_EXPORT void glEndQueryARB(unsigned int p0)
{ wrap_glEndQuery(p0, GL_ID_glEndQueryARB, __builtin_return_address(0)); }
TRACER_EXPORT void glEndQueryEXT(unsigned int p0)
{ wrap_glEndQuery(p0, GL_ID_glEndQueryEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalPoint2(int p0, int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalPoint2(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glEvalPoint2, __builtin_return_address(0)); }
TRACER_EXPORT void glLockArraysEXT(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glLockArraysEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2i(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glRasterPos2i, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2i(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glTexCoord2i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1i(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glUniform1i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1iARB(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glUniform1iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2i(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glVertex2i, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2i(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glWindowPos2i, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2iARB(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glWindowPos2iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2iMESA(int p0, int p1)
{ wrap_glEvalPoint2(p0, p1, GL_ID_glWindowPos2iMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glExtGetBufferPointervQCOM(unsigned int p0, void ** p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, void **);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)1, false);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glExtGetBufferPointervQCOM(unsigned int p0, void ** p1)
{ wrap_glExtGetBufferPointervQCOM(p0, p1, GL_ID_glExtGetBufferPointervQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPointerv(unsigned int p0, void ** p1)
{ wrap_glExtGetBufferPointervQCOM(p0, p1, GL_ID_glGetPointerv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPointervEXT(unsigned int p0, void ** p1)
{ wrap_glExtGetBufferPointervQCOM(p0, p1, GL_ID_glGetPointervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPointervKHR(unsigned int p0, void ** p1)
{ wrap_glExtGetBufferPointervQCOM(p0, p1, GL_ID_glGetPointervKHR, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glExtGetBuffersQCOM(unsigned int * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)p1, sizeof *p0);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glExtGetBuffersQCOM(unsigned int * p0, int p1, int * p2)
{ wrap_glExtGetBuffersQCOM(p0, p1, p2, GL_ID_glExtGetBuffersQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glExtGetFramebuffersQCOM(unsigned int * p0, int p1, int * p2)
{ wrap_glExtGetBuffersQCOM(p0, p1, p2, GL_ID_glExtGetFramebuffersQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glExtGetProgramsQCOM(unsigned int * p0, int p1, int * p2)
{ wrap_glExtGetBuffersQCOM(p0, p1, p2, GL_ID_glExtGetProgramsQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glExtGetRenderbuffersQCOM(unsigned int * p0, int p1, int * p2)
{ wrap_glExtGetBuffersQCOM(p0, p1, p2, GL_ID_glExtGetRenderbuffersQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glExtGetShadersQCOM(unsigned int * p0, int p1, int * p2)
{ wrap_glExtGetBuffersQCOM(p0, p1, p2, GL_ID_glExtGetShadersQCOM, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glExtGetTexturesQCOM(unsigned int * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)gl_count_written(p2, p1), sizeof *p0);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glExtGetTexturesQCOM(unsigned int * p0, int p1, int * p2)
{ wrap_glExtGetTexturesQCOM(p0, p1, p2, GL_ID_glExtGetTexturesQCOM, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glFinishAsyncSGIX(unsigned int * p0, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glFinishAsyncSGIX(unsigned int * p0)
{ return wrap_glFinishAsyncSGIX(p0, GL_ID_glFinishAsyncSGIX, __builtin_return_address(0)); }
TRACER_EXPORT int glPollAsyncSGIX(unsigned int * p0)
{ return wrap_glFinishAsyncSGIX(p0, GL_ID_glPollAsyncSGIX, __builtin_return_address(0)); }
TRACER_EXPORT int glXGetVideoSyncSGI(unsigned int * p0)
{ return wrap_glFinishAsyncSGIX(p0, GL_ID_glXGetVideoSyncSGI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFogFuncSGIS(int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0 * 2, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFogFuncSGIS(int p0, const khronos_float_t * p1)
{ wrap_glFogFuncSGIS(p0, p1, GL_ID_glFogFuncSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferFoveationParametersQCOM(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferFoveationParametersQCOM(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glFramebufferFoveationParametersQCOM(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glFramebufferFoveationParametersQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureFoveationParametersQCOM(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glFramebufferFoveationParametersQCOM(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureFoveationParametersQCOM, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glGenSymbolsEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glGenSymbolsEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ return wrap_glGenSymbolsEXT(p0, p1, p2, p3, GL_ID_glGenSymbolsEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetActiveUniformsiv(unsigned int p0, int p1, const unsigned int * p2, unsigned int p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p1, sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveUniformsiv(unsigned int p0, int p1, const unsigned int * p2, unsigned int p3, int * p4)
{ wrap_glGetActiveUniformsiv(p0, p1, p2, p3, p4, GL_ID_glGetActiveUniformsiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetBooleanv(unsigned int p0, unsigned char * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_got_boolean(thread, p0, p1);
if (recorded) {
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
tracer_commit(thread, cursor);
}
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBooleanv(unsigned int p0, unsigned char * p1)
{ wrap_glGetBooleanv(p0, p1, GL_ID_glGetBooleanv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetBufferParameteri64v(unsigned int p0, unsigned int p1, khronos_int64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBufferParameteri64v(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetBufferParameteri64v(p0, p1, p2, GL_ID_glGetBufferParameteri64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferParameteri64v(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetBufferParameteri64v(p0, p1, p2, GL_ID_glGetNamedBufferParameteri64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribLi64vNV(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetBufferParameteri64v(p0, p1, p2, GL_ID_glGetVertexAttribLi64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoi64vNV(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetBufferParameteri64v(p0, p1, p2, GL_ID_glGetVideoi64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetBufferParameteriv(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBufferParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetBufferParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetBufferParameterivARB(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetBufferParameterivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetColorTableParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetColorTableParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableParameterivSGI(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetColorTableParameterivSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetConvolutionParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetConvolutionParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetConvolutionParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetConvolutionParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFenceivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFenceivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFinalCombinerInputParameterivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFinalCombinerInputParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFragmentLightivSGIX(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFragmentLightivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFragmentMaterialivSGIX(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFragmentMaterialivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFramebufferParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFramebufferParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFramebufferParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFramebufferParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFramebufferParameterivMESA(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetFramebufferParameterivMESA, __builtin_return_address(0)); }
TRACER_EXPORT void glGetHistogramParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetHistogramParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetHistogramParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetHistogramParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetImageTransformParameterivHP(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetImageTransformParameterivHP, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLightiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetLightiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetListParameterivSGIX(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetListParameterivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMapParameterivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetMapParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMaterialiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetMaterialiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMemoryObjectParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetMemoryObjectParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMinmaxParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetMinmaxParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMinmaxParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetMinmaxParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetNamedBufferParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetNamedBufferParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedFramebufferParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetNamedFramebufferParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedFramebufferParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetNamedFramebufferParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedRenderbufferParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetNamedRenderbufferParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedRenderbufferParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetNamedRenderbufferParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetOcclusionQueryivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetOcclusionQueryivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathColorGenivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetPathColorGenivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathParameterivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetPathParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathTexGenivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetPathTexGenivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPixelTransformParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetPixelTransformParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramPipelineiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetProgramPipelineiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramPipelineivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetProgramPipelineivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetProgramiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramivARB(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetProgramivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetProgramivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetQueryiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryivARB(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetQueryivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetQueryivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetRenderbufferParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetRenderbufferParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetRenderbufferParameterivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetRenderbufferParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetRenderbufferParameterivOES(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetRenderbufferParameterivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterIiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetSamplerParameterIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterIivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetSamplerParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterIivOES(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetSamplerParameterIivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetSamplerParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSemaphoreParameterivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetSemaphoreParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetShaderiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetShaderiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexEnviv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexEnviv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexGeniv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexGeniv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexGenivOES(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexGenivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterIiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexParameterIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterIivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterIivOES(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexParameterIivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTexParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterIiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTextureParameterIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameteriv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTextureParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTransformFeedbackiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetTransformFeedbackiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexArrayIntegervEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexArrayIntegervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexArrayiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexArrayiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribArrayObjectivATI(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexAttribArrayObjectivATI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribIiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexAttribIiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribIivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexAttribIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexAttribiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribivARB(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexAttribivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVertexAttribivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoCaptureivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVideoCaptureivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetBufferParameteriv(p0, p1, p2, GL_ID_glGetVideoivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetBufferParameterui64vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBufferParameterui64vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetBufferParameterui64vNV(p0, p1, p2, GL_ID_glGetBufferParameterui64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferParameterui64vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetBufferParameterui64vNV(p0, p1, p2, GL_ID_glGetNamedBufferParameterui64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSemaphoreParameterui64vEXT(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetBufferParameterui64vNV(p0, p1, p2, GL_ID_glGetSemaphoreParameterui64vEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribLui64vARB(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetBufferParameterui64vNV(p0, p1, p2, GL_ID_glGetVertexAttribLui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribLui64vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetBufferParameterui64vNV(p0, p1, p2, GL_ID_glGetVertexAttribLui64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoui64vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetBufferParameterui64vNV(p0, p1, p2, GL_ID_glGetVideoui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
}
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_readback);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
if (recorded) {
cursor = tracer_put_readback(thread, cursor, p3, gl_readback_bytes(p2));
tracer_commit(thread, cursor);
}
if (thread->recording) timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, void * p3)
{ wrap_glGetBufferSubData(p0, p1, p2, p3, GL_ID_glGetBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glGetBufferSubDataARB(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, void * p3)
{ wrap_glGetBufferSubData(p0, p1, p2, p3, GL_ID_glGetBufferSubDataARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, void * p3)
{ wrap_glGetBufferSubData(p0, p1, p2, p3, GL_ID_glGetNamedBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferSubDataEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, void * p3)
{ wrap_glGetBufferSubData(p0, p1, p2, p3, GL_ID_glGetNamedBufferSubDataEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetColorTableParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetColorTableParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetColorTableParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableParameterfvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetColorTableParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableParameterfvSGI(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetColorTableParameterfvSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetCombinerStageParameterfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetCombinerStageParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetConvolutionParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetConvolutionParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetConvolutionParameterfvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetConvolutionParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFinalCombinerInputParameterfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetFinalCombinerInputParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFragmentLightfvSGIX(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetFragmentLightfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFragmentMaterialfvSGIX(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetFragmentMaterialfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGetHistogramParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetHistogramParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetHistogramParameterfvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetHistogramParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetImageTransformParameterfvHP(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetImageTransformParameterfvHP, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLightfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetLightfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetListParameterfvSGIX(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetListParameterfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMapParameterfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetMapParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMaterialfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetMaterialfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMinmaxParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetMinmaxParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMinmaxParameterfvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetMinmaxParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathColorGenfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetPathColorGenfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathParameterfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetPathParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathTexGenfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetPathTexGenfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPixelTransformParameterfvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetPixelTransformParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetSamplerParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexEnvfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetTexEnvfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexGenfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetTexGenfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexGenfvOES(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetTexGenfvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetTexParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetTextureParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribArrayObjectfvATI(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetVertexAttribArrayObjectfvATI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetVertexAttribfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribfvARB(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetVertexAttribfvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribfvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetColorTableParameterfv(p0, p1, p2, GL_ID_glGetVertexAttribfvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCompressedTextureImageEXT(unsigned int p0, unsigned int p1, int p2, void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_readback(thread, cursor, p3, gl_pixels_compressed_level(tracer_caps(thread), gl_texture_named(p0, p1), p2));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCompressedTextureImageEXT(unsigned int p0, unsigned int p1, int p2, void * p3)
{ wrap_glGetCompressedTextureImageEXT(p0, p1, p2, p3, GL_ID_glGetCompressedTextureImageEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCompressedTextureSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 147, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_readback(thread, cursor, p9, gl_readback_bytes(p8));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCompressedTextureSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, void * p9)
{ wrap_glGetCompressedTextureSubImage(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glGetCompressedTextureSubImage, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetConvolutionParameterxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetConvolutionParameterxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetConvolutionParameterxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetHistogramParameterxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetHistogramParameterxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLightxOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetLightxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLightxv(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetLightxv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLightxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetLightxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMaterialxv(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetMaterialxv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMaterialxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetMaterialxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexEnvxv(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetTexEnvxv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexEnvxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetTexEnvxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexGenxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetTexGenxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterxv(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetTexParameterxv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetConvolutionParameterxvOES(p0, p1, p2, GL_ID_glGetTexParameterxvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetFloatv(unsigned int p0, khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_got_float(thread, p0, p1);
if (recorded) {
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
tracer_commit(thread, cursor);
}
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFloatv(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetFloatv(p0, p1, GL_ID_glGetFloatv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetFogFuncSGIS(khronos_float_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFogFuncSGIS(khronos_float_t * p0)
{ wrap_glGetFogFuncSGIS(p0, GL_ID_glGetFogFuncSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetHistogram(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned char, unsigned int, unsigned int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetHistogram(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, void * p4)
{ wrap_glGetHistogram(p0, p1, p2, p3, p4, GL_ID_glGetHistogram, __builtin_return_address(0)); }
TRACER_EXPORT void glGetHistogramEXT(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, void * p4)
{ wrap_glGetHistogram(p0, p1, p2, p3, p4, GL_ID_glGetHistogramEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMinmax(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, void * p4)
{ wrap_glGetHistogram(p0, p1, p2, p3, p4, GL_ID_glGetMinmax, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMinmaxEXT(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, void * p4)
{ wrap_glGetHistogram(p0, p1, p2, p3, p4, GL_ID_glGetMinmaxEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetInteger64v(unsigned int p0, khronos_int64_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_got_integer64(thread, p0, p1);
if (recorded) {
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
tracer_commit(thread, cursor);
}
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInteger64v(unsigned int p0, khronos_int64_t * p1)
{ wrap_glGetInteger64v(p0, p1, GL_ID_glGetInteger64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetInteger64vAPPLE(unsigned int p0, khronos_int64_t * p1)
{ wrap_glGetInteger64v(p0, p1, GL_ID_glGetInteger64vAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glGetInteger64vEXT(unsigned int p0, khronos_int64_t * p1)
{ wrap_glGetInteger64v(p0, p1, GL_ID_glGetInteger64vEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetIntegerui64vNV(unsigned int p0, khronos_uint64_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetIntegerui64vNV(unsigned int p0, khronos_uint64_t * p1)
{ wrap_glGetIntegerui64vNV(p0, p1, GL_ID_glGetIntegerui64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetInternalformatSampleivNV(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)gl_count_format_query(p3, p4), sizeof *p5);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInternalformatSampleivNV(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int * p5)
{ wrap_glGetInternalformatSampleivNV(p0, p1, p2, p3, p4, p5, GL_ID_glGetInternalformatSampleivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMapControlPointsNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, unsigned char p5, void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int, unsigned char, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u64(cursor, (uintptr_t)p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMapControlPointsNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, unsigned char p5, void * p6)
{ wrap_glGetMapControlPointsNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetMapControlPointsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMapdv(unsigned int p0, unsigned int p1, double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_map_query(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMapdv(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetMapdv(p0, p1, p2, GL_ID_glGetMapdv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMapfv(unsigned int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_map_query(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMapfv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetMapfv(p0, p1, p2, GL_ID_glGetMapfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMapiv(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_map_query(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMapiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetMapiv(p0, p1, p2, GL_ID_glGetMapiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMapxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_map_query(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMapxvOES(unsigned int p0, unsigned int p1, khronos_int32_t * p2)
{ wrap_glGetMapxvOES(p0, p1, p2, GL_ID_glGetMapxvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetNamedProgramLocalParameterIivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedProgramLocalParameterIivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetNamedProgramLocalParameterIivEXT(p0, p1, p2, p3, GL_ID_glGetNamedProgramLocalParameterIivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetNamedProgramLocalParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedProgramLocalParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int * p3)
{ wrap_glGetNamedProgramLocalParameterIuivEXT(p0, p1, p2, p3, GL_ID_glGetNamedProgramLocalParameterIuivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetNamedProgramLocalParameterdvEXT(unsigned int p0, unsigned int p1, unsigned int p2, double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedProgramLocalParameterdvEXT(unsigned int p0, unsigned int p1, unsigned int p2, double * p3)
{ wrap_glGetNamedProgramLocalParameterdvEXT(p0, p1, p2, p3, GL_ID_glGetNamedProgramLocalParameterdvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramParameterdvNV(unsigned int p0, unsigned int p1, unsigned int p2, double * p3)
{ wrap_glGetNamedProgramLocalParameterdvEXT(p0, p1, p2, p3, GL_ID_glGetProgramParameterdvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetNamedProgramLocalParameterfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedProgramLocalParameterfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetNamedProgramLocalParameterfvEXT(p0, p1, p2, p3, GL_ID_glGetNamedProgramLocalParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetNamedProgramLocalParameterfvEXT(p0, p1, p2, p3, GL_ID_glGetProgramParameterfvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetObjectParameterfvARB(GLhandleARB p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetObjectParameterfvARB(GLhandleARB p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetObjectParameterfvARB(p0, p1, p2, GL_ID_glGetObjectParameterfvARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetObjectParameterivARB(GLhandleARB p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetObjectParameterivARB(GLhandleARB p0, unsigned int p1, int * p2)
{ wrap_glGetObjectParameterivARB(p0, p1, p2, GL_ID_glGetObjectParameterivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetOcclusionQueryuivNV(unsigned int p0, unsigned int p1, unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetOcclusionQueryuivNV(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetOcclusionQueryuivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterIuiv(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetSamplerParameterIuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetSamplerParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSamplerParameterIuivOES(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetSamplerParameterIuivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterIuiv(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetTexParameterIuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetTexParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterIuivOES(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetTexParameterIuivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterIuiv(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetTextureParameterIuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribIuiv(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetVertexAttribIuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribIuivEXT(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetVertexAttribIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideouivNV(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetOcclusionQueryuivNV(p0, p1, p2, GL_ID_glGetVideouivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPathMetricRangeNV(unsigned int p0, unsigned int p1, int p2, int p3, khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPathMetricRangeNV(unsigned int p0, unsigned int p1, int p2, int p3, khronos_float_t * p4)
{ wrap_glGetPathMetricRangeNV(p0, p1, p2, p3, p4, GL_ID_glGetPathMetricRangeNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPerfCounterInfoINTEL(unsigned int p0, unsigned int p1, unsigned int p2, char * p3, unsigned int p4, char * p5, unsigned int * p6, unsigned int * p7, unsigned int * p8, unsigned int * p9, khronos_uint64_t * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, char *, unsigned int, char *, unsigned int *, unsigned int *, unsigned int *, unsigned int *, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 911, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text_output(thread, cursor, p3, (int64_t)p2);
cursor = tracer_put_text_output(thread, cursor, p5, (int64_t)p4);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
cursor = tracer_put_fixed(cursor, p7, 1 * sizeof *p7);
cursor = tracer_put_fixed(cursor, p8, 1 * sizeof *p8);
cursor = tracer_put_fixed(cursor, p9, 1 * sizeof *p9);
cursor = tracer_put_fixed(cursor, p10, 1 * sizeof *p10);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPerfCounterInfoINTEL(unsigned int p0, unsigned int p1, unsigned int p2, char * p3, unsigned int p4, char * p5, unsigned int * p6, unsigned int * p7, unsigned int * p8, unsigned int * p9, khronos_uint64_t * p10)
{ wrap_glGetPerfCounterInfoINTEL(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glGetPerfCounterInfoINTEL, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPerfMonitorCounterDataAMD(unsigned int p0, unsigned int p1, int p2, unsigned int * p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 / 4, sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPerfMonitorCounterDataAMD(unsigned int p0, unsigned int p1, int p2, unsigned int * p3, int * p4)
{ wrap_glGetPerfMonitorCounterDataAMD(p0, p1, p2, p3, p4, GL_ID_glGetPerfMonitorCounterDataAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPerfMonitorCountersAMD(unsigned int p0, int * p1, int * p2, int p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int *, int *, int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 391, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPerfMonitorCountersAMD(unsigned int p0, int * p1, int * p2, int p3, unsigned int * p4)
{ wrap_glGetPerfMonitorCountersAMD(p0, p1, p2, p3, p4, GL_ID_glGetPerfMonitorCountersAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPixelMapfv(unsigned int p0, khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p1) ? trace_put_address(cursor, (uintptr_t)p1) : tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pixel_map(tracer_caps(thread), p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPixelMapfv(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetPixelMapfv(p0, p1, GL_ID_glGetPixelMapfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPixelMapuiv(unsigned int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p1) ? trace_put_address(cursor, (uintptr_t)p1) : tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pixel_map(tracer_caps(thread), p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPixelMapuiv(unsigned int p0, unsigned int * p1)
{ wrap_glGetPixelMapuiv(p0, p1, GL_ID_glGetPixelMapuiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPixelMapusv(unsigned int p0, khronos_uint16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p1) ? trace_put_address(cursor, (uintptr_t)p1) : tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pixel_map(tracer_caps(thread), p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPixelMapusv(unsigned int p0, khronos_uint16_t * p1)
{ wrap_glGetPixelMapusv(p0, p1, GL_ID_glGetPixelMapusv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPolygonStipple(khronos_uint8_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p0) ? trace_put_address(cursor, (uintptr_t)p0) : tracer_put_readback(thread, cursor, p0, gl_pixels_image(tracer_caps(thread), GL_PIXELS_PACK, GL_COLOR_INDEX, GL_BITMAP, gl_pixels_box(2, 32, 32, 1)));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPolygonStipple(khronos_uint8_t * p0)
{ wrap_glGetPolygonStipple(p0, GL_ID_glGetPolygonStipple, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetProgramNamedParameterdvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)gl_count_not_negative(p1));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramNamedParameterdvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, double * p3)
{ wrap_glGetProgramNamedParameterdvNV(p0, p1, p2, p3, GL_ID_glGetProgramNamedParameterdvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetProgramNamedParameterfvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)gl_count_not_negative(p1));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramNamedParameterfvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, khronos_float_t * p3)
{ wrap_glGetProgramNamedParameterfvNV(p0, p1, p2, p3, GL_ID_glGetProgramNamedParameterfvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetProgramResourcefvNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, int p5, int * p6, khronos_float_t * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const unsigned int *, int, int *, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 397, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
cursor = tracer_put_array(thread, cursor, p7, (int64_t)gl_count_written(p6, p5), sizeof *p7);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramResourcefvNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, int p5, int * p6, khronos_float_t * p7)
{ wrap_glGetProgramResourcefvNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetProgramResourcefvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetProgramResourceiv(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, int p5, int * p6, int * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const unsigned int *, int, int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 397, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
cursor = tracer_put_array(thread, cursor, p7, (int64_t)gl_count_written(p6, p5), sizeof *p7);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramResourceiv(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, int p5, int * p6, int * p7)
{ wrap_glGetProgramResourceiv(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetProgramResourceiv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetQueryObjecti64v(unsigned int p0, unsigned int p1, khronos_int64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
}
TIMING_ENTER(thread, gl_timer_on_ask_query, p0);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_QUERY, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetQueryObjecti64v(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetQueryObjecti64v(p0, p1, p2, GL_ID_glGetQueryObjecti64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryObjecti64vEXT(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetQueryObjecti64v(p0, p1, p2, GL_ID_glGetQueryObjecti64vEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetQueryObjectiv(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
}
TIMING_ENTER(thread, gl_timer_on_ask_query, p0);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_QUERY, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetQueryObjectiv(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetQueryObjectiv(p0, p1, p2, GL_ID_glGetQueryObjectiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryObjectivARB(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetQueryObjectiv(p0, p1, p2, GL_ID_glGetQueryObjectivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryObjectivEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetQueryObjectiv(p0, p1, p2, GL_ID_glGetQueryObjectivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetQueryObjectui64v(unsigned int p0, unsigned int p1, khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
}
TIMING_ENTER(thread, gl_timer_on_ask_query, p0);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_QUERY, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetQueryObjectui64v(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetQueryObjectui64v(p0, p1, p2, GL_ID_glGetQueryObjectui64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryObjectui64vEXT(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetQueryObjectui64v(p0, p1, p2, GL_ID_glGetQueryObjectui64vEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetQueryObjectuiv(unsigned int p0, unsigned int p1, unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
}
TIMING_ENTER(thread, gl_timer_on_ask_query, p0);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_QUERY, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetQueryObjectuiv(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetQueryObjectuiv(p0, p1, p2, GL_ID_glGetQueryObjectuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryObjectuivARB(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetQueryObjectuiv(p0, p1, p2, GL_ID_glGetQueryObjectuivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryObjectuivEXT(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetQueryObjectuiv(p0, p1, p2, GL_ID_glGetQueryObjectuivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetSeparableFilter(unsigned int p0, unsigned int p1, unsigned int p2, void * p3, void * p4, void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, void *, void *, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
cursor = trace_put_u64(cursor, (uintptr_t)p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetSeparableFilter(unsigned int p0, unsigned int p1, unsigned int p2, void * p3, void * p4, void * p5)
{ wrap_glGetSeparableFilter(p0, p1, p2, p3, p4, p5, GL_ID_glGetSeparableFilter, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSeparableFilterEXT(unsigned int p0, unsigned int p1, unsigned int p2, void * p3, void * p4, void * p5)
{ wrap_glGetSeparableFilter(p0, p1, p2, p3, p4, p5, GL_ID_glGetSeparableFilterEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetSynciv(GLsync p0, unsigned int p1, int p2, int * p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLsync, unsigned int, int, int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_within(1, p2), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetSynciv(GLsync p0, unsigned int p1, int p2, int * p3, int * p4)
{ wrap_glGetSynciv(p0, p1, p2, p3, p4, GL_ID_glGetSynciv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSyncivAPPLE(GLsync p0, unsigned int p1, int p2, int * p3, int * p4)
{ wrap_glGetSynciv(p0, p1, p2, p3, p4, GL_ID_glGetSyncivAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetTexGendv(unsigned int p0, unsigned int p1, double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTexGendv(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetTexGendv(p0, p1, p2, GL_ID_glGetTexGendv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribLdv(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetTexGendv(p0, p1, p2, GL_ID_glGetVertexAttribLdv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribLdvEXT(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetTexGendv(p0, p1, p2, GL_ID_glGetVertexAttribLdvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribdv(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetTexGendv(p0, p1, p2, GL_ID_glGetVertexAttribdv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribdvARB(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetTexGendv(p0, p1, p2, GL_ID_glGetVertexAttribdvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribdvNV(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetTexGendv(p0, p1, p2, GL_ID_glGetVertexAttribdvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTexImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
}
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_readback);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p4) ? trace_put_address(cursor, (uintptr_t)p4) : tracer_put_readback(thread, cursor, p4, gl_pixels_level(tracer_caps(thread), gl_texture_bound(p0), p1, p2, p3));
tracer_commit(thread, cursor);
}
if (thread->recording) timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTexImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, void * p4)
{ wrap_glGetTexImage(p0, p1, p2, p3, p4, GL_ID_glGetTexImage, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTransformFeedbacki64_v(unsigned int p0, unsigned int p1, unsigned int p2, khronos_int64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p1), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTransformFeedbacki64_v(unsigned int p0, unsigned int p1, unsigned int p2, khronos_int64_t * p3)
{ wrap_glGetTransformFeedbacki64_v(p0, p1, p2, p3, GL_ID_glGetTransformFeedbacki64_v, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTransformFeedbacki_v(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p1), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTransformFeedbacki_v(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetTransformFeedbacki_v(p0, p1, p2, p3, GL_ID_glGetTransformFeedbacki_v, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformIndices(unsigned int p0, int p1, const char *const * p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const char *const *, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, NULL);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformIndices(unsigned int p0, int p1, const char *const * p2, unsigned int * p3)
{ wrap_glGetUniformIndices(p0, p1, p2, p3, GL_ID_glGetUniformIndices, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformdv(unsigned int p0, int p1, double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformdv(unsigned int p0, int p1, double * p2)
{ wrap_glGetUniformdv(p0, p1, p2, GL_ID_glGetUniformdv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformfv(unsigned int p0, int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformfv(unsigned int p0, int p1, khronos_float_t * p2)
{ wrap_glGetUniformfv(p0, p1, p2, GL_ID_glGetUniformfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformfvARB(GLhandleARB p0, int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformfvARB(GLhandleARB p0, int p1, khronos_float_t * p2)
{ wrap_glGetUniformfvARB(p0, p1, p2, GL_ID_glGetUniformfvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetUniformi64vARB(unsigned int p0, int p1, khronos_int64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformi64vARB(unsigned int p0, int p1, khronos_int64_t * p2)
{ wrap_glGetUniformi64vARB(p0, p1, p2, GL_ID_glGetUniformi64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetUniformi64vNV(unsigned int p0, int p1, khronos_int64_t * p2)
{ wrap_glGetUniformi64vARB(p0, p1, p2, GL_ID_glGetUniformi64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformiv(unsigned int p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformiv(unsigned int p0, int p1, int * p2)
{ wrap_glGetUniformiv(p0, p1, p2, GL_ID_glGetUniformiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformivARB(GLhandleARB p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformivARB(GLhandleARB p0, int p1, int * p2)
{ wrap_glGetUniformivARB(p0, p1, p2, GL_ID_glGetUniformivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetUniformui64vARB(unsigned int p0, int p1, khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformui64vARB(unsigned int p0, int p1, khronos_uint64_t * p2)
{ wrap_glGetUniformui64vARB(p0, p1, p2, GL_ID_glGetUniformui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetUniformui64vNV(unsigned int p0, int p1, khronos_uint64_t * p2)
{ wrap_glGetUniformui64vARB(p0, p1, p2, GL_ID_glGetUniformui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetUniformuiv(unsigned int p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_uniform(tracer_caps(thread), p0, p1), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformuiv(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glGetUniformuiv(p0, p1, p2, GL_ID_glGetUniformuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetUniformuivEXT(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glGetUniformuiv(p0, p1, p2, GL_ID_glGetUniformuivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetVertexArrayPointeri_vEXT(unsigned int p0, unsigned int p1, unsigned int p2, void ** p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, void **);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, false);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetVertexArrayPointeri_vEXT(unsigned int p0, unsigned int p1, unsigned int p2, void ** p3)
{ wrap_glGetVertexArrayPointeri_vEXT(p0, p1, p2, p3, GL_ID_glGetVertexArrayPointeri_vEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnPixelMapusv(unsigned int p0, int p1, khronos_uint16_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_uint16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_array(thread, cursor, p2, (int64_t)gl_count_within(gl_count_pixel_map(tracer_caps(thread), p0), p1 / 2), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnPixelMapusv(unsigned int p0, int p1, khronos_uint16_t * p2)
{ wrap_glGetnPixelMapusv(p0, p1, p2, GL_ID_glGetnPixelMapusv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnPixelMapusvARB(unsigned int p0, int p1, khronos_uint16_t * p2)
{ wrap_glGetnPixelMapusv(p0, p1, p2, GL_ID_glGetnPixelMapusvARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glImportMemoryFdEXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glImportMemoryFdEXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, int p3)
{ wrap_glImportMemoryFdEXT(p0, p1, p2, p3, GL_ID_glImportMemoryFdEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glInsertEventMarkerEXT(int p0, const char * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)gl_count_unless_zero(p0));
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (recorded) {
tracer_commit(thread, cursor);
}
MARKERS_IF_ON(thread, markers_mark, p1, p0 ? p0 : -1);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glInsertEventMarkerEXT(int p0, const char * p1)
{ wrap_glInsertEventMarkerEXT(p0, p1, GL_ID_glInsertEventMarkerEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glIsPointInFillPathNV(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int, unsigned int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glIsPointInFillPathNV(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3)
{ return wrap_glIsPointInFillPathNV(p0, p1, p2, p3, GL_ID_glIsPointInFillPathNV, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glIsQuery(unsigned int p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
TIMING_ENTER(thread, gl_timer_on_ask_query, p0);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glIsQuery(unsigned int p0)
{ return wrap_glIsQuery(p0, GL_ID_glIsQuery, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsQueryARB(unsigned int p0)
{ return wrap_glIsQuery(p0, GL_ID_glIsQueryARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsQueryEXT(unsigned int p0)
{ return wrap_glIsQuery(p0, GL_ID_glIsQueryEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glLineStipple(int p0, khronos_uint16_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_uint16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLineStipple(int p0, khronos_uint16_t p1)
{ wrap_glLineStipple(p0, p1, GL_ID_glLineStipple, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMakeImageHandleResidentARB(khronos_uint64_t p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint64_t, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMakeImageHandleResidentARB(khronos_uint64_t p0, unsigned int p1)
{ wrap_glMakeImageHandleResidentARB(p0, p1, GL_ID_glMakeImageHandleResidentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeImageHandleResidentNV(khronos_uint64_t p0, unsigned int p1)
{ wrap_glMakeImageHandleResidentARB(p0, p1, GL_ID_glMakeImageHandleResidentNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMap1d(unsigned int p0, double p1, double p2, int p3, int p4, const double * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double, int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)gl_count_map_points(gl_count_map_components(p0), p3, p4, 0, 1), sizeof *p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMap1d(unsigned int p0, double p1, double p2, int p3, int p4, const double * p5)
{ wrap_glMap1d(p0, p1, p2, p3, p4, p5, GL_ID_glMap1d, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMapGrid1f(int p0, khronos_float_t p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapGrid1f(int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glMapGrid1f(p0, p1, p2, GL_ID_glMapGrid1f, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2f(int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glMapGrid1f(p0, p1, p2, GL_ID_glUniform2f, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2fARB(int p0, khronos_float_t p1, khronos_float_t p2)
{ wrap_glMapGrid1f(p0, p1, p2, GL_ID_glUniform2fARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapGrid1xOES(int p0, khronos_int32_t p1, khronos_int32_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_int32_t, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapGrid1xOES(int p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glMapGrid1xOES(p0, p1, p2, GL_ID_glMapGrid1xOES, __builtin_return_address(0)); }
TRACER_INLINE void * wrap_glMapObjectBufferATI(unsigned int p0, enum gl_id call, const void *site)
{
typedef void * (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
void *result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT void * glMapObjectBufferATI(unsigned int p0)
{ return wrap_glMapObjectBufferATI(p0, GL_ID_glMapObjectBufferATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapVertexAttrib1dAPPLE(unsigned int p0, unsigned int p1, double p2, double p3, int p4, int p5, const double * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, double, double, int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 141, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_array(thread, cursor, p6, (int64_t)gl_count_map_points(p1, p4, p5, 0, 1), sizeof *p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapVertexAttrib1dAPPLE(unsigned int p0, unsigned int p1, double p2, double p3, int p4, int p5, const double * p6)
{ wrap_glMapVertexAttrib1dAPPLE(p0, p1, p2, p3, p4, p5, p6, GL_ID_glMapVertexAttrib1dAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixLoad3x3fNV(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 9 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixLoad3x3fNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoad3x3fNV(p0, p1, GL_ID_glMatrixLoad3x3fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixLoadTranspose3x3fNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoad3x3fNV(p0, p1, GL_ID_glMatrixLoadTranspose3x3fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMult3x3fNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoad3x3fNV(p0, p1, GL_ID_glMatrixMult3x3fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMultTranspose3x3fNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoad3x3fNV(p0, p1, GL_ID_glMatrixMultTranspose3x3fNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixLoadTransposedEXT(unsigned int p0, const double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 16 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixLoadTransposedEXT(unsigned int p0, const double * p1)
{ wrap_glMatrixLoadTransposedEXT(p0, p1, GL_ID_glMatrixLoadTransposedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixLoaddEXT(unsigned int p0, const double * p1)
{ wrap_glMatrixLoadTransposedEXT(p0, p1, GL_ID_glMatrixLoaddEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMultTransposedEXT(unsigned int p0, const double * p1)
{ wrap_glMatrixLoadTransposedEXT(p0, p1, GL_ID_glMatrixMultTransposedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMultdEXT(unsigned int p0, const double * p1)
{ wrap_glMatrixLoadTransposedEXT(p0, p1, GL_ID_glMatrixMultdEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixLoadTransposefEXT(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 16 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixLoadTransposefEXT(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoadTransposefEXT(p0, p1, GL_ID_glMatrixLoadTransposefEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixLoadfEXT(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoadTransposefEXT(p0, p1, GL_ID_glMatrixLoadfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMultTransposefEXT(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoadTransposefEXT(p0, p1, GL_ID_glMatrixMultTransposefEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMultfEXT(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoadTransposefEXT(p0, p1, GL_ID_glMatrixMultfEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixRotatedEXT(unsigned int p0, double p1, double p2, double p3, double p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_f64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixRotatedEXT(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glMatrixRotatedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4d(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4d, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4dARB(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4d(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4dARB(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4dNV(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4dNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL4d(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribL4d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL4dEXT(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribL4dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4dATI(unsigned int p0, double p1, double p2, double p3, double p4)
{ wrap_glMatrixRotatedEXT(p0, p1, p2, p3, p4, GL_ID_glVertexStream4dATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixRotatefEXT(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixRotatefEXT(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glMatrixRotatefEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4f, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4fARB(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4fARB(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4fNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4fATI(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glVertexStream4fATI, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportIndexedf(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glViewportIndexedf, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportIndexedfNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glViewportIndexedfNV, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportIndexedfOES(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glMatrixRotatefEXT(p0, p1, p2, p3, p4, GL_ID_glViewportIndexedfOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMinmax(unsigned int p0, unsigned int p1, unsigned char p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMinmax(unsigned int p0, unsigned int p1, unsigned char p2)
{ wrap_glMinmax(p0, p1, p2, GL_ID_glMinmax, __builtin_return_address(0)); }
TRACER_EXPORT void glMinmaxEXT(unsigned int p0, unsigned int p1, unsigned char p2)
{ wrap_glMinmax(p0, p1, p2, GL_ID_glMinmaxEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawArraysIndirect(unsigned int p0, const void * p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void *, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_INDIRECT, p1) ? trace_put_address(cursor, (uintptr_t)p1) : tracer_put_upload(thread, cursor, p1, (int64_t)gl_count_strided(p2, p3, 16));
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiDrawArraysIndirect(unsigned int p0, const void * p1, int p2, int p3)
{ wrap_glMultiDrawArraysIndirect(p0, p1, p2, p3, GL_ID_glMultiDrawArraysIndirect, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawArraysIndirectAMD(unsigned int p0, const void * p1, int p2, int p3)
{ wrap_glMultiDrawArraysIndirect(p0, p1, p2, p3, GL_ID_glMultiDrawArraysIndirectAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawArraysIndirectEXT(unsigned int p0, const void * p1, int p2, int p3)
{ wrap_glMultiDrawArraysIndirect(p0, p1, p2, p3, GL_ID_glMultiDrawArraysIndirectEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiModeDrawArraysIBM(const unsigned int * p0, const int * p1, const int * p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const int *, const int *, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 391, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)gl_count_modes(p3, p4), sizeof *p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p3, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p3, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiModeDrawArraysIBM(const unsigned int * p0, const int * p1, const int * p2, int p3, int p4)
{ wrap_glMultiModeDrawArraysIBM(p0, p1, p2, p3, p4, GL_ID_glMultiModeDrawArraysIBM, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord1bOES(unsigned int p0, khronos_int8_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1bOES(unsigned int p0, khronos_int8_t p1)
{ wrap_glMultiTexCoord1bOES(p0, p1, GL_ID_glMultiTexCoord1bOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord1bvOES(unsigned int p0, const khronos_int8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1bvOES(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord1bvOES(p0, p1, GL_ID_glMultiTexCoord1bvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1dv(unsigned int p0, const double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glMultiTexCoord1dv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1dvARB(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glMultiTexCoord1dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glVertexAttrib1dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1dvARB(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glVertexAttrib1dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1dvNV(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glVertexAttrib1dvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL1dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glVertexAttribL1dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL1dvEXT(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glVertexAttribL1dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1dvATI(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord1dv(p0, p1, GL_ID_glVertexStream1dvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1fv(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord1fv(p0, p1, GL_ID_glMultiTexCoord1fv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord1fv(p0, p1, GL_ID_glMultiTexCoord1fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord1fv(p0, p1, GL_ID_glVertexAttrib1fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord1fv(p0, p1, GL_ID_glVertexAttrib1fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1fvNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord1fv(p0, p1, GL_ID_glVertexAttrib1fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1fvATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord1fv(p0, p1, GL_ID_glVertexStream1fvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1hNV(unsigned int p0, unsigned short p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned short);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1hNV(unsigned int p0, unsigned short p1)
{ wrap_glMultiTexCoord1hNV(p0, p1, GL_ID_glMultiTexCoord1hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1hNV(unsigned int p0, unsigned short p1)
{ wrap_glMultiTexCoord1hNV(p0, p1, GL_ID_glVertexAttrib1hNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1hvNV(unsigned int p0, const unsigned short * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const unsigned short *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord1hvNV(p0, p1, GL_ID_glMultiTexCoord1hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord1hvNV(p0, p1, GL_ID_glVertexAttrib1hvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1iv(unsigned int p0, const int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord1iv(p0, p1, GL_ID_glMultiTexCoord1iv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1ivARB(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord1iv(p0, p1, GL_ID_glMultiTexCoord1ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord1iv(p0, p1, GL_ID_glVertexAttribI1iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI1ivEXT(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord1iv(p0, p1, GL_ID_glVertexAttribI1ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1ivATI(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord1iv(p0, p1, GL_ID_glVertexStream1ivATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1s(unsigned int p0, khronos_int16_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1s(unsigned int p0, khronos_int16_t p1)
{ wrap_glMultiTexCoord1s(p0, p1, GL_ID_glMultiTexCoord1s, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1sARB(unsigned int p0, khronos_int16_t p1)
{ wrap_glMultiTexCoord1s(p0, p1, GL_ID_glMultiTexCoord1sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1s(unsigned int p0, khronos_int16_t p1)
{ wrap_glMultiTexCoord1s(p0, p1, GL_ID_glVertexAttrib1s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1sARB(unsigned int p0, khronos_int16_t p1)
{ wrap_glMultiTexCoord1s(p0, p1, GL_ID_glVertexAttrib1sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1sNV(unsigned int p0, khronos_int16_t p1)
{ wrap_glMultiTexCoord1s(p0, p1, GL_ID_glVertexAttrib1sNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1sATI(unsigned int p0, khronos_int16_t p1)
{ wrap_glMultiTexCoord1s(p0, p1, GL_ID_glVertexStream1sATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1sv(unsigned int p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord1sv(p0, p1, GL_ID_glMultiTexCoord1sv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord1sv(p0, p1, GL_ID_glMultiTexCoord1svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord1sv(p0, p1, GL_ID_glVertexAttrib1sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord1sv(p0, p1, GL_ID_glVertexAttrib1svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1svNV(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord1sv(p0, p1, GL_ID_glVertexAttrib1svNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1svATI(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord1sv(p0, p1, GL_ID_glVertexStream1svATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord1xvOES(unsigned int p0, const khronos_int32_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1xvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glMultiTexCoord1xvOES(p0, p1, GL_ID_glMultiTexCoord1xvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord2bOES(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int8_t, khronos_int8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2bOES(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2)
{ wrap_glMultiTexCoord2bOES(p0, p1, p2, GL_ID_glMultiTexCoord2bOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2hNV(unsigned int p0, unsigned short p1, unsigned short p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned short, unsigned short);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2hNV(unsigned int p0, unsigned short p1, unsigned short p2)
{ wrap_glMultiTexCoord2hNV(p0, p1, p2, GL_ID_glMultiTexCoord2hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2hNV(unsigned int p0, unsigned short p1, unsigned short p2)
{ wrap_glMultiTexCoord2hNV(p0, p1, p2, GL_ID_glVertexAttrib2hNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2i(unsigned int p0, int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2i(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glMultiTexCoord2i, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2iARB(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glMultiTexCoord2iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1i(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glProgramUniform1i, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1iEXT(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glProgramUniform1iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2i(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glVertexAttribI2i, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2iEXT(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glVertexAttribI2iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2iATI(unsigned int p0, int p1, int p2)
{ wrap_glMultiTexCoord2i(p0, p1, p2, GL_ID_glVertexStream2iATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int16_t, khronos_int16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glMultiTexCoord2s(p0, p1, p2, GL_ID_glMultiTexCoord2s, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2sARB(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glMultiTexCoord2s(p0, p1, p2, GL_ID_glMultiTexCoord2sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glMultiTexCoord2s(p0, p1, p2, GL_ID_glVertexAttrib2s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2sARB(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glMultiTexCoord2s(p0, p1, p2, GL_ID_glVertexAttrib2sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2sNV(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glMultiTexCoord2s(p0, p1, p2, GL_ID_glVertexAttrib2sNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2sATI(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2)
{ wrap_glMultiTexCoord2s(p0, p1, p2, GL_ID_glVertexStream2sATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord2xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2)
{ wrap_glMultiTexCoord2xOES(p0, p1, p2, GL_ID_glMultiTexCoord2xOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3bvOES(unsigned int p0, const khronos_int8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3bvOES(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord3bvOES(p0, p1, GL_ID_glMultiTexCoord3bvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3bvATI(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord3bvOES(p0, p1, GL_ID_glNormalStream3bvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3dv(unsigned int p0, const double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glMultiTexCoord3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3dvARB(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glMultiTexCoord3dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3dvATI(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glNormalStream3dvATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glVertexAttrib3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3dvARB(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glVertexAttrib3dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3dvNV(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glVertexAttrib3dvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL3dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glVertexAttribL3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL3dvEXT(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glVertexAttribL3dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3dvATI(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord3dv(p0, p1, GL_ID_glVertexStream3dvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3fv(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glMultiTexCoord3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glMultiTexCoord3fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3fvATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glNormalStream3fvATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glVertexAttrib3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glVertexAttrib3fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3fvNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glVertexAttrib3fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3fvATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord3fv(p0, p1, GL_ID_glVertexStream3fvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3hvNV(unsigned int p0, const unsigned short * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const unsigned short *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord3hvNV(p0, p1, GL_ID_glMultiTexCoord3hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord3hvNV(p0, p1, GL_ID_glVertexAttrib3hvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3iv(unsigned int p0, const int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord3iv(p0, p1, GL_ID_glMultiTexCoord3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3ivARB(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord3iv(p0, p1, GL_ID_glMultiTexCoord3ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3ivATI(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord3iv(p0, p1, GL_ID_glNormalStream3ivATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord3iv(p0, p1, GL_ID_glVertexAttribI3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3ivEXT(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord3iv(p0, p1, GL_ID_glVertexAttribI3ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3ivATI(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord3iv(p0, p1, GL_ID_glVertexStream3ivATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3sv(unsigned int p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glMultiTexCoord3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glMultiTexCoord3svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3svATI(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glNormalStream3svATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glVertexAttrib3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glVertexAttrib3svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3svNV(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glVertexAttrib3svNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3svATI(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord3sv(p0, p1, GL_ID_glVertexStream3svATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord3xvOES(unsigned int p0, const khronos_int32_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3xvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glMultiTexCoord3xvOES(p0, p1, GL_ID_glMultiTexCoord3xvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoordPointerEXT(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoordPointerEXT(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glMultiTexCoordPointerEXT(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoordPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribIPointer(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glMultiTexCoordPointerEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribIPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribIPointerEXT(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glMultiTexCoordPointerEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribIPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribLPointer(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glMultiTexCoordPointerEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribLPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribLPointerEXT(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glMultiTexCoordPointerEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribLPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribPointerNV(unsigned int p0, int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glMultiTexCoordPointerEXT(p0, p1, p2, p3, p4, GL_ID_glVertexAttribPointerNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexEnvfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexEnvfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glMultiTexEnvfvEXT(p0, p1, p2, p3, GL_ID_glMultiTexEnvfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexGenfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glMultiTexEnvfvEXT(p0, p1, p2, p3, GL_ID_glMultiTexGenfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexParameterfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glMultiTexEnvfvEXT(p0, p1, p2, p3, GL_ID_glMultiTexParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glMultiTexEnvfvEXT(p0, p1, p2, p3, GL_ID_glTextureParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVideoCaptureStreamParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glMultiTexEnvfvEXT(p0, p1, p2, p3, GL_ID_glVideoCaptureStreamParameterfvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexEnvivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexEnvivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glMultiTexEnvivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexGenivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glMultiTexGenivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexParameterIivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glMultiTexParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexParameterivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glMultiTexParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterIivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glTextureParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glTextureParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVideoCaptureStreamParameterivNV(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glMultiTexEnvivEXT(p0, p1, p2, p3, GL_ID_glVideoCaptureStreamParameterivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexGendvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexGendvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const double * p3)
{ wrap_glMultiTexGendvEXT(p0, p1, p2, p3, GL_ID_glMultiTexGendvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVideoCaptureStreamParameterdvNV(unsigned int p0, unsigned int p1, unsigned int p2, const double * p3)
{ wrap_glMultiTexGendvEXT(p0, p1, p2, p3, GL_ID_glVideoCaptureStreamParameterdvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const unsigned int * p3)
{ wrap_glMultiTexParameterIuivEXT(p0, p1, p2, p3, GL_ID_glMultiTexParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const unsigned int * p3)
{ wrap_glMultiTexParameterIuivEXT(p0, p1, p2, p3, GL_ID_glTextureParameterIuivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedStringARB(unsigned int p0, int p1, const char * p2, int p3, const char * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const char *, int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)p1);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_text(thread, cursor, p4, (int64_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedStringARB(unsigned int p0, int p1, const char * p2, int p3, const char * p4)
{ wrap_glNamedStringARB(p0, p1, p2, p3, p4, GL_ID_glNamedStringARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glObjectLabel(unsigned int p0, unsigned int p1, int p2, const char * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_text(thread, cursor, p3, (int64_t)p2);
}
TIMING_ENTER(thread, gl_timer_on_ask_object, p0, p1);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 135);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_text(thread, cursor, p3, (int64_t)p2);
tracer_commit_definition(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glObjectLabel(unsigned int p0, unsigned int p1, int p2, const char * p3)
{ wrap_glObjectLabel(p0, p1, p2, p3, GL_ID_glObjectLabel, __builtin_return_address(0)); }
TRACER_EXPORT void glObjectLabelKHR(unsigned int p0, unsigned int p1, int p2, const char * p3)
{ wrap_glObjectLabel(p0, p1, p2, p3, GL_ID_glObjectLabelKHR, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glObjectPtrLabel(const void * p0, int p1, const char * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const void *, int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glObjectPtrLabel(const void * p0, int p1, const char * p2)
{ wrap_glObjectPtrLabel(p0, p1, p2, GL_ID_glObjectPtrLabel, __builtin_return_address(0)); }
TRACER_EXPORT void glObjectPtrLabelKHR(const void * p0, int p1, const char * p2)
{ wrap_glObjectPtrLabel(p0, p1, p2, GL_ID_glObjectPtrLabelKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathCommandsNV(unsigned int p0, int p1, const khronos_uint8_t * p2, int p3, unsigned int p4, const void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 266, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = tracer_put_upload(thread, cursor, p5, (int64_t)gl_count_values(p3, p4));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathCommandsNV(unsigned int p0, int p1, const khronos_uint8_t * p2, int p3, unsigned int p4, const void * p5)
{ wrap_glPathCommandsNV(p0, p1, p2, p3, p4, p5, GL_ID_glPathCommandsNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPathDashArrayNV(unsigned int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathDashArrayNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glPathDashArrayNV(p0, p1, p2, GL_ID_glPathDashArrayNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribs1fvNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glPathDashArrayNV(p0, p1, p2, GL_ID_glVertexAttribs1fvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPathStencilFuncNV(unsigned int p0, int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathStencilFuncNV(unsigned int p0, int p1, unsigned int p2)
{ wrap_glPathStencilFuncNV(p0, p1, p2, GL_ID_glPathStencilFuncNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1ui(unsigned int p0, int p1, unsigned int p2)
{ wrap_glPathStencilFuncNV(p0, p1, p2, GL_ID_glProgramUniform1ui, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1uiEXT(unsigned int p0, int p1, unsigned int p2)
{ wrap_glPathStencilFuncNV(p0, p1, p2, GL_ID_glProgramUniform1uiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilFunc(unsigned int p0, int p1, unsigned int p2)
{ wrap_glPathStencilFuncNV(p0, p1, p2, GL_ID_glStencilFunc, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformBufferEXT(unsigned int p0, int p1, unsigned int p2)
{ wrap_glPathStencilFuncNV(p0, p1, p2, GL_ID_glUniformBufferEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPixelMapx(unsigned int p0, int p1, const khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPixelMapx(unsigned int p0, int p1, const khronos_int32_t * p2)
{ wrap_glPixelMapx(p0, p1, p2, GL_ID_glPixelMapx, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glPollInstrumentsSGIX(int * p0, enum gl_id call, const void *site)
{
typedef int (*driver_type)(int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glPollInstrumentsSGIX(int * p0)
{ return wrap_glPollInstrumentsSGIX(p0, GL_ID_glPollInstrumentsSGIX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramNamedParameter4fNV(unsigned int p0, int p1, const khronos_uint8_t * p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 141, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)gl_count_not_negative(p1));
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramNamedParameter4fNV(unsigned int p0, int p1, const khronos_uint8_t * p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6)
{ wrap_glProgramNamedParameter4fNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glProgramNamedParameter4fNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramPathFragmentInputGenNV(unsigned int p0, int p1, unsigned int p2, int p3, const khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_path_coefficients(p2, p3), sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramPathFragmentInputGenNV(unsigned int p0, int p1, unsigned int p2, int p3, const khronos_float_t * p4)
{ wrap_glProgramPathFragmentInputGenNV(p0, p1, p2, p3, p4, GL_ID_glProgramPathFragmentInputGenNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3dv(unsigned int p0, int p1, int p2, const double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 3, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3dv(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform3dv(p0, p1, p2, p3, GL_ID_glProgramUniform3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3dvEXT(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform3dv(p0, p1, p2, p3, GL_ID_glProgramUniform3dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 3, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform3fv(p0, p1, p2, p3, GL_ID_glProgramUniform3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3fvEXT(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform3fv(p0, p1, p2, p3, GL_ID_glProgramUniform3fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 3, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform3i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform3i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3i64vNV(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform3i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform3i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3iv(unsigned int p0, int p1, int p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 3, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3iv(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform3iv(p0, p1, p2, p3, GL_ID_glProgramUniform3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3ivEXT(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform3iv(p0, p1, p2, p3, GL_ID_glProgramUniform3ivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 3, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform3ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform3ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3ui64vNV(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform3ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform3ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3uiv(unsigned int p0, int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 3, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3uiv(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform3uiv(p0, p1, p2, p3, GL_ID_glProgramUniform3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3uivEXT(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform3uiv(p0, p1, p2, p3, GL_ID_glProgramUniform3uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix2x3dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, unsigned char, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 6, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix2x3dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x3dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix2x3dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x3dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x3dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3x2dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x3dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3x2dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x3dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x2dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix2x3fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, unsigned char, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 6, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix2x3fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x3fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix2x3fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x3fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x3fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3x2fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x3fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3x2fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x3fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x2fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPushDebugGroup(unsigned int p0, unsigned int p1, int p2, const char * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_text(thread, cursor, p3, (int64_t)p2);
}
TIMING_ENTER(thread, gl_timer_on_group);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
MARKERS_IF_ON(thread, markers_push_group, p3, p2);
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPushDebugGroup(unsigned int p0, unsigned int p1, int p2, const char * p3)
{ wrap_glPushDebugGroup(p0, p1, p2, p3, GL_ID_glPushDebugGroup, __builtin_return_address(0)); }
TRACER_EXPORT void glPushDebugGroupKHR(unsigned int p0, unsigned int p1, int p2, const char * p3)
{ wrap_glPushDebugGroup(p0, p1, p2, p3, GL_ID_glPushDebugGroupKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glQueryMatrixxOES(khronos_int32_t * p0, int * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(khronos_int32_t *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p0, 16 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 16 * sizeof *p1);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glQueryMatrixxOES(khronos_int32_t * p0, int * p1)
{ return wrap_glQueryMatrixxOES(p0, p1, GL_ID_glQueryMatrixxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glRasterPos2s(khronos_int16_t p0, khronos_int16_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int16_t, khronos_int16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glRasterPos2s(khronos_int16_t p0, khronos_int16_t p1)
{ wrap_glRasterPos2s(p0, p1, GL_ID_glRasterPos2s, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2s(khronos_int16_t p0, khronos_int16_t p1)
{ wrap_glRasterPos2s(p0, p1, GL_ID_glTexCoord2s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2s(khronos_int16_t p0, khronos_int16_t p1)
{ wrap_glRasterPos2s(p0, p1, GL_ID_glVertex2s, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2s(khronos_int16_t p0, khronos_int16_t p1)
{ wrap_glRasterPos2s(p0, p1, GL_ID_glWindowPos2s, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2sARB(khronos_int16_t p0, khronos_int16_t p1)
{ wrap_glRasterPos2s(p0, p1, GL_ID_glWindowPos2sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2sMESA(khronos_int16_t p0, khronos_int16_t p1)
{ wrap_glRasterPos2s(p0, p1, GL_ID_glWindowPos2sMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRasterSamplesEXT(unsigned int p0, unsigned char p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glRasterSamplesEXT(unsigned int p0, unsigned char p1)
{ wrap_glRasterSamplesEXT(p0, p1, GL_ID_glRasterSamplesEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiColor4ubVertex3fSUN(unsigned int p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiColor4ubVertex3fSUN(unsigned int p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glReplacementCodeuiColor4ubVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glReplacementCodeuiColor4ubVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiTexCoord2fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 387, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiTexCoord2fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2)
{ wrap_glReplacementCodeuiTexCoord2fVertex3fvSUN(p0, p1, p2, GL_ID_glReplacementCodeuiTexCoord2fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 258, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1)
{ wrap_glReplacementCodeuiVertex3fvSUN(p0, p1, GL_ID_glReplacementCodeuiVertex3fvSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSampleCoverage(khronos_float_t p0, unsigned char p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSampleCoverage(khronos_float_t p0, unsigned char p1)
{ wrap_glSampleCoverage(p0, p1, GL_ID_glSampleCoverage, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleCoverageARB(khronos_float_t p0, unsigned char p1)
{ wrap_glSampleCoverage(p0, p1, GL_ID_glSampleCoverageARB, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleMaskEXT(khronos_float_t p0, unsigned char p1)
{ wrap_glSampleCoverage(p0, p1, GL_ID_glSampleMaskEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleMaskSGIS(khronos_float_t p0, unsigned char p1)
{ wrap_glSampleCoverage(p0, p1, GL_ID_glSampleMaskSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSampleCoveragex(khronos_int32_t p0, unsigned char p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSampleCoveragex(khronos_int32_t p0, unsigned char p1)
{ wrap_glSampleCoveragex(p0, p1, GL_ID_glSampleCoveragex, __builtin_return_address(0)); }
TRACER_EXPORT void glSampleCoveragexOES(khronos_int32_t p0, unsigned char p1)
{ wrap_glSampleCoveragex(p0, p1, GL_ID_glSampleCoveragexOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSamplerParameterIuiv(unsigned int p0, unsigned int p1, const unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSamplerParameterIuiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glSamplerParameterIuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterIuivEXT(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glSamplerParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterIuivOES(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glSamplerParameterIuivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterIuiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glTexParameterIuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterIuivEXT(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glTexParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterIuivOES(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glTexParameterIuivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterIuiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glSamplerParameterIuiv(p0, p1, p2, GL_ID_glTextureParameterIuiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glSemaphoreParameterui64vEXT(unsigned int p0, unsigned int p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSemaphoreParameterui64vEXT(unsigned int p0, unsigned int p1, const khronos_uint64_t * p2)
{ wrap_glSemaphoreParameterui64vEXT(p0, p1, p2, GL_ID_glSemaphoreParameterui64vEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSeparableFilter2D(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, unsigned int, unsigned int, const void *, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 270, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_upload(thread, cursor, p6, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p4, p5, gl_pixels_box(1, p2, 1, 1))));
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_upload(thread, cursor, p7, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p4, p5, gl_pixels_box(1, p3, 1, 1))));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSeparableFilter2D(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6, const void * p7)
{ wrap_glSeparableFilter2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glSeparableFilter2D, __builtin_return_address(0)); }
TRACER_EXPORT void glSeparableFilter2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6, const void * p7)
{ wrap_glSeparableFilter2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glSeparableFilter2DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glShadingRateSampleOrderCustomNV(unsigned int p0, unsigned int p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_sample_order(p0, p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glShadingRateSampleOrderCustomNV(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glShadingRateSampleOrderCustomNV(p0, p1, p2, GL_ID_glShadingRateSampleOrderCustomNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSignalSemaphoreEXT(unsigned int p0, unsigned int p1, const unsigned int * p2, unsigned int p3, const unsigned int * p4, const unsigned int * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const unsigned int *, unsigned int, const unsigned int *, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)p3, sizeof *p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSignalSemaphoreEXT(unsigned int p0, unsigned int p1, const unsigned int * p2, unsigned int p3, const unsigned int * p4, const unsigned int * p5)
{ wrap_glSignalSemaphoreEXT(p0, p1, p2, p3, p4, p5, GL_ID_glSignalSemaphoreEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glWaitSemaphoreEXT(unsigned int p0, unsigned int p1, const unsigned int * p2, unsigned int p3, const unsigned int * p4, const unsigned int * p5)
{ wrap_glSignalSemaphoreEXT(p0, p1, p2, p3, p4, p5, GL_ID_glWaitSemaphoreEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSignalSemaphoreui64NVX(unsigned int p0, int p1, const unsigned int * p2, const khronos_uint64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSignalSemaphoreui64NVX(unsigned int p0, int p1, const unsigned int * p2, const khronos_uint64_t * p3)
{ wrap_glSignalSemaphoreui64NVX(p0, p1, p2, p3, GL_ID_glSignalSemaphoreui64NVX, __builtin_return_address(0)); }
TRACER_EXPORT void glWaitSemaphoreui64NVX(unsigned int p0, int p1, const unsigned int * p2, const khronos_uint64_t * p3)
{ wrap_glSignalSemaphoreui64NVX(p0, p1, p2, p3, GL_ID_glWaitSemaphoreui64NVX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glStencilClearTagEXT(int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glStencilClearTagEXT(int p0, unsigned int p1)
{ wrap_glStencilClearTagEXT(p0, p1, GL_ID_glStencilClearTagEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1ui(int p0, unsigned int p1)
{ wrap_glStencilClearTagEXT(p0, p1, GL_ID_glUniform1ui, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1uiEXT(int p0, unsigned int p1)
{ wrap_glStencilClearTagEXT(p0, p1, GL_ID_glUniform1uiEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilFillPathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, const khronos_float_t * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void *, unsigned int, unsigned int, unsigned int, unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 270, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_values(p0, p1));
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = tracer_put_array(thread, cursor, p7, (int64_t)gl_count_path_transforms(p0, p6), sizeof *p7);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glStencilFillPathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, const khronos_float_t * p7)
{ wrap_glStencilFillPathInstancedNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glStencilFillPathInstancedNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilStrokePathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, int p4, unsigned int p5, unsigned int p6, const khronos_float_t * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void *, unsigned int, int, unsigned int, unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 270, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_values(p0, p1));
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = tracer_put_array(thread, cursor, p7, (int64_t)gl_count_path_transforms(p0, p6), sizeof *p7);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glStencilStrokePathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, int p4, unsigned int p5, unsigned int p6, const khronos_float_t * p7)
{ wrap_glStencilStrokePathInstancedNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glStencilStrokePathInstancedNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilStrokePathNV(unsigned int p0, int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glStencilStrokePathNV(unsigned int p0, int p1, unsigned int p2)
{ wrap_glStencilStrokePathNV(p0, p1, p2, GL_ID_glStencilStrokePathNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStringMarkerGREMEDY(int p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)gl_count_unless_zero(p0));
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (recorded) {
tracer_commit(thread, cursor);
}
MARKERS_IF_ON(thread, markers_mark, p1, p0 ? p0 : -1);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glStringMarkerGREMEDY(int p0, const void * p1)
{ wrap_glStringMarkerGREMEDY(p0, p1, GL_ID_glStringMarkerGREMEDY, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexCoord2bOES(khronos_int8_t p0, khronos_int8_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int8_t, khronos_int8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2bOES(khronos_int8_t p0, khronos_int8_t p1)
{ wrap_glTexCoord2bOES(p0, p1, GL_ID_glTexCoord2bOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2bOES(khronos_int8_t p0, khronos_int8_t p1)
{ wrap_glTexCoord2bOES(p0, p1, GL_ID_glVertex2bOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord2fColor4fNormal3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, khronos_float_t p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 24, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
cursor = trace_put_f32(cursor, p9);
cursor = trace_put_f32(cursor, p10);
cursor = trace_put_f32(cursor, p11);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2fColor4fNormal3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, khronos_float_t p11)
{ wrap_glTexCoord2fColor4fNormal3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glTexCoord2fColor4fNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord2fColor4ubVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4, khronos_uint8_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 18, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2fColor4ubVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4, khronos_uint8_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8)
{ wrap_glTexCoord2fColor4ubVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexCoord2fColor4ubVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord2fColor4ubVertex3fvSUN(const khronos_float_t * p0, const khronos_uint8_t * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *, const khronos_uint8_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 387, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2fColor4ubVertex3fvSUN(const khronos_float_t * p0, const khronos_uint8_t * p1, const khronos_float_t * p2)
{ wrap_glTexCoord2fColor4ubVertex3fvSUN(p0, p1, p2, GL_ID_glTexCoord2fColor4ubVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord2fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 258, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1)
{ wrap_glTexCoord2fVertex3fvSUN(p0, p1, GL_ID_glTexCoord2fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexCoord2hNV(unsigned short p0, unsigned short p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned short, unsigned short);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2hNV(unsigned short p0, unsigned short p1)
{ wrap_glTexCoord2hNV(p0, p1, GL_ID_glTexCoord2hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2hNV(unsigned short p0, unsigned short p1)
{ wrap_glTexCoord2hNV(p0, p1, GL_ID_glVertex2hNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord4fColor4fNormal3fVertex4fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, khronos_float_t p11, khronos_float_t p12, khronos_float_t p13, khronos_float_t p14, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 30, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
cursor = trace_put_f32(cursor, p9);
cursor = trace_put_f32(cursor, p10);
cursor = trace_put_f32(cursor, p11);
cursor = trace_put_f32(cursor, p12);
cursor = trace_put_f32(cursor, p13);
cursor = trace_put_f32(cursor, p14);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord4fColor4fNormal3fVertex4fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, khronos_float_t p11, khronos_float_t p12, khronos_float_t p13, khronos_float_t p14)
{ wrap_glTexCoord4fColor4fNormal3fVertex4fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, GL_ID_glTexCoord4fColor4fNormal3fVertex4fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexGendv(unsigned int p0, unsigned int p1, const double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p1), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexGendv(unsigned int p0, unsigned int p1, const double * p2)
{ wrap_glTexGendv(p0, p1, p2, GL_ID_glTexGendv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexPageCommitmentMemNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, khronos_uint64_t p10, unsigned char p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, int, unsigned int, khronos_uint64_t, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 24, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_u32(cursor, p9);
cursor = trace_put_u64(cursor, p10);
cursor = trace_put_u32(cursor, p11);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexPageCommitmentMemNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, khronos_uint64_t p10, unsigned char p11)
{ wrap_glTexPageCommitmentMemNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glTexPageCommitmentMemNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexturePageCommitmentMemNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, khronos_uint64_t p10, unsigned char p11)
{ wrap_glTexPageCommitmentMemNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glTexturePageCommitmentMemNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexStorageAttribs3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, const int * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 141, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_array(thread, cursor, p6, (int64_t)gl_count_attribs(p6, sizeof *p6, GL_NONE), sizeof *p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageAttribs3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, const int * p6)
{ wrap_glTexStorageAttribs3DEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexStorageAttribs3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexSubImage1D(unsigned int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, unsigned int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 141, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_upload(thread, cursor, p6, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p4, p5, gl_pixels_box(1, p3, 1, 1))));
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexSubImage1D(unsigned int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glTexSubImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexSubImage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glTexSubImage1DEXT(unsigned int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glTexSubImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexSubImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureSubImage1D(unsigned int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glTexSubImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTextureSubImage1D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTransformFeedbackVaryings(unsigned int p0, int p1, const char *const * p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const char *const *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, NULL);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTransformFeedbackVaryings(unsigned int p0, int p1, const char *const * p2, unsigned int p3)
{ wrap_glTransformFeedbackVaryings(p0, p1, p2, p3, GL_ID_glTransformFeedbackVaryings, __builtin_return_address(0)); }
TRACER_EXPORT void glTransformFeedbackVaryingsEXT(unsigned int p0, int p1, const char *const * p2, unsigned int p3)
{ wrap_glTransformFeedbackVaryings(p0, p1, p2, p3, GL_ID_glTransformFeedbackVaryingsEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTransformFeedbackVaryingsNV(unsigned int p0, int p1, const int * p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const int *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTransformFeedbackVaryingsNV(unsigned int p0, int p1, const int * p2, unsigned int p3)
{ wrap_glTransformFeedbackVaryingsNV(p0, p1, p2, p3, GL_ID_glTransformFeedbackVaryingsNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2ui(int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2ui(int p0, unsigned int p1, unsigned int p2)
{ wrap_glUniform2ui(p0, p1, p2, GL_ID_glUniform2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2uiEXT(int p0, unsigned int p1, unsigned int p2)
{ wrap_glUniform2ui(p0, p1, p2, GL_ID_glUniform2uiEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform3dv(int p0, int p1, const double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3dv(int p0, int p1, const double * p2)
{ wrap_glUniform3dv(p0, p1, p2, GL_ID_glUniform3dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3fv(int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3fv(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform3fv(p0, p1, p2, GL_ID_glUniform3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3fvARB(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform3fv(p0, p1, p2, GL_ID_glUniform3fvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3i64ARB(int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_int64_t, khronos_int64_t, khronos_int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3i64ARB(int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3)
{ wrap_glUniform3i64ARB(p0, p1, p2, p3, GL_ID_glUniform3i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3i64NV(int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3)
{ wrap_glUniform3i64ARB(p0, p1, p2, p3, GL_ID_glUniform3i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3i64vARB(int p0, int p1, const khronos_int64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3i64vARB(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform3i64vARB(p0, p1, p2, GL_ID_glUniform3i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3i64vNV(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform3i64vARB(p0, p1, p2, GL_ID_glUniform3i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3iv(int p0, int p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3iv(int p0, int p1, const int * p2)
{ wrap_glUniform3iv(p0, p1, p2, GL_ID_glUniform3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3ivARB(int p0, int p1, const int * p2)
{ wrap_glUniform3iv(p0, p1, p2, GL_ID_glUniform3ivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3ui64ARB(int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3ui64ARB(int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3)
{ wrap_glUniform3ui64ARB(p0, p1, p2, p3, GL_ID_glUniform3ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3ui64NV(int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3)
{ wrap_glUniform3ui64ARB(p0, p1, p2, p3, GL_ID_glUniform3ui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3ui64vARB(int p0, int p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3ui64vARB(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform3ui64vARB(p0, p1, p2, GL_ID_glUniform3ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3ui64vNV(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform3ui64vARB(p0, p1, p2, GL_ID_glUniform3ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3uiv(int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3uiv(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform3uiv(p0, p1, p2, GL_ID_glUniform3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3uivEXT(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform3uiv(p0, p1, p2, GL_ID_glUniform3uivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform4d(int p0, double p1, double p2, double p3, double p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, double, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_f64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4d(int p0, double p1, double p2, double p3, double p4)
{ wrap_glUniform4d(p0, p1, p2, p3, p4, GL_ID_glUniform4d, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4f(int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4f(int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glUniform4f(p0, p1, p2, p3, p4, GL_ID_glUniform4f, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4fARB(int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glUniform4f(p0, p1, p2, p3, p4, GL_ID_glUniform4fARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformHandleui64vARB(int p0, int p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformHandleui64vARB(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniformHandleui64vARB(p0, p1, p2, GL_ID_glUniformHandleui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformHandleui64vIMG(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniformHandleui64vARB(p0, p1, p2, GL_ID_glUniformHandleui64vIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformHandleui64vNV(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniformHandleui64vARB(p0, p1, p2, GL_ID_glUniformHandleui64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniformMatrix2dv(int p0, int p1, unsigned char p2, const double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, unsigned char, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix2dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix2dv(p0, p1, p2, p3, GL_ID_glUniformMatrix2dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix2fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, unsigned char, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix2fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2fv(p0, p1, p2, p3, GL_ID_glUniformMatrix2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix2fvARB(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2fv(p0, p1, p2, p3, GL_ID_glUniformMatrix2fvARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVDPAUSurfaceAccessNV(khronos_intptr_t p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_intptr_t, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVDPAUSurfaceAccessNV(khronos_intptr_t p0, unsigned int p1)
{ wrap_glVDPAUSurfaceAccessNV(p0, p1, GL_ID_glVDPAUSurfaceAccessNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexArrayFogCoordOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, khronos_intptr_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, khronos_intptr_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayFogCoordOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, khronos_intptr_t p4)
{ wrap_glVertexArrayFogCoordOffsetEXT(p0, p1, p2, p3, p4, GL_ID_glVertexArrayFogCoordOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayIndexOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, khronos_intptr_t p4)
{ wrap_glVertexArrayFogCoordOffsetEXT(p0, p1, p2, p3, p4, GL_ID_glVertexArrayIndexOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayNormalOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, khronos_intptr_t p4)
{ wrap_glVertexArrayFogCoordOffsetEXT(p0, p1, p2, p3, p4, GL_ID_glVertexArrayNormalOffsetEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribI3uiv(unsigned int p0, const unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribI3uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttribI3uiv(p0, p1, GL_ID_glVertexAttribI3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3uivEXT(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttribI3uiv(p0, p1, GL_ID_glVertexAttribI3uivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL1i64vNV(unsigned int p0, const khronos_int64_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL1i64vNV(unsigned int p0, const khronos_int64_t * p1)
{ wrap_glVertexAttribL1i64vNV(p0, p1, GL_ID_glVertexAttribL1i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribL1ui64vARB(unsigned int p0, const khronos_uint64_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL1ui64vARB(unsigned int p0, const khronos_uint64_t * p1)
{ wrap_glVertexAttribL1ui64vARB(p0, p1, GL_ID_glVertexAttribL1ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL1ui64vNV(unsigned int p0, const khronos_uint64_t * p1)
{ wrap_glVertexAttribL1ui64vARB(p0, p1, GL_ID_glVertexAttribL1ui64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL3i64NV(unsigned int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int64_t, khronos_int64_t, khronos_int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL3i64NV(unsigned int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3)
{ wrap_glVertexAttribL3i64NV(p0, p1, p2, p3, GL_ID_glVertexAttribL3i64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL3i64vNV(unsigned int p0, const khronos_int64_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL3i64vNV(unsigned int p0, const khronos_int64_t * p1)
{ wrap_glVertexAttribL3i64vNV(p0, p1, GL_ID_glVertexAttribL3i64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL3ui64NV(unsigned int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL3ui64NV(unsigned int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3)
{ wrap_glVertexAttribL3ui64NV(p0, p1, p2, p3, GL_ID_glVertexAttribL3ui64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL3ui64vNV(unsigned int p0, const khronos_uint64_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL3ui64vNV(unsigned int p0, const khronos_uint64_t * p1)
{ wrap_glVertexAttribL3ui64vNV(p0, p1, GL_ID_glVertexAttribL3ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribPointer(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4, const void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned char, int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u64(cursor, (uintptr_t)p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribPointer(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4, const void * p5)
{ wrap_glVertexAttribPointer(p0, p1, p2, p3, p4, p5, GL_ID_glVertexAttribPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribPointerARB(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4, const void * p5)
{ wrap_glVertexAttribPointer(p0, p1, p2, p3, p4, p5, GL_ID_glVertexAttribPointerARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs1dvNV(unsigned int p0, int p1, const double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs1dvNV(unsigned int p0, int p1, const double * p2)
{ wrap_glVertexAttribs1dvNV(p0, p1, p2, GL_ID_glVertexAttribs1dvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs1hvNV(unsigned int p0, int p1, const unsigned short * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned short *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs1hvNV(unsigned int p0, int p1, const unsigned short * p2)
{ wrap_glVertexAttribs1hvNV(p0, p1, p2, GL_ID_glVertexAttribs1hvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs1svNV(unsigned int p0, int p1, const khronos_int16_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs1svNV(unsigned int p0, int p1, const khronos_int16_t * p2)
{ wrap_glVertexAttribs1svNV(p0, p1, p2, GL_ID_glVertexAttribs1svNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs3dvNV(unsigned int p0, int p1, const double * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs3dvNV(unsigned int p0, int p1, const double * p2)
{ wrap_glVertexAttribs3dvNV(p0, p1, p2, GL_ID_glVertexAttribs3dvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs3fvNV(unsigned int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs3fvNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glVertexAttribs3fvNV(p0, p1, p2, GL_ID_glVertexAttribs3fvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs3hvNV(unsigned int p0, int p1, const unsigned short * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned short *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs3hvNV(unsigned int p0, int p1, const unsigned short * p2)
{ wrap_glVertexAttribs3hvNV(p0, p1, p2, GL_ID_glVertexAttribs3hvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs3svNV(unsigned int p0, int p1, const khronos_int16_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 3, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs3svNV(unsigned int p0, int p1, const khronos_int16_t * p2)
{ wrap_glVertexAttribs3svNV(p0, p1, p2, GL_ID_glVertexAttribs3svNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glWeightPathsNV(unsigned int p0, int p1, const unsigned int * p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glWeightPathsNV(unsigned int p0, int p1, const unsigned int * p2, const khronos_float_t * p3)
{ wrap_glWeightPathsNV(p0, p1, p2, p3, GL_ID_glWeightPathsNV, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXAssociateDMPbufferSGIX(Display * p0, XID p1, DMparams * p2, DMbuffer p3, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, DMparams *, DMbuffer);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXAssociateDMPbufferSGIX(Display * p0, XID p1, DMparams * p2, DMbuffer p3)
{ return wrap_glXAssociateDMPbufferSGIX(p0, p1, p2, p3, GL_ID_glXAssociateDMPbufferSGIX, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXChannelRectSGIX(Display * p0, int p1, int p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXChannelRectSGIX(Display * p0, int p1, int p2, int p3, int p4, int p5, int p6)
{ return wrap_glXChannelRectSGIX(p0, p1, p2, p3, p4, p5, p6, GL_ID_glXChannelRectSGIX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXCopyImageSubDataNV(Display * p0, GLXContext p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6, int p7, GLXContext p8, unsigned int p9, unsigned int p10, int p11, int p12, int p13, int p14, int p15, int p16, int p17, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, GLXContext, unsigned int, unsigned int, int, int, int, int, GLXContext, unsigned int, unsigned int, int, int, int, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 36, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u64(cursor, (uintptr_t)p8);
cursor = trace_put_u32(cursor, p9);
cursor = trace_put_u32(cursor, p10);
cursor = trace_put_u32(cursor, p11);
cursor = trace_put_u32(cursor, p12);
cursor = trace_put_u32(cursor, p13);
cursor = trace_put_u32(cursor, p14);
cursor = trace_put_u32(cursor, p15);
cursor = trace_put_u32(cursor, p16);
cursor = trace_put_u32(cursor, p17);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXCopyImageSubDataNV(Display * p0, GLXContext p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6, int p7, GLXContext p8, unsigned int p9, unsigned int p10, int p11, int p12, int p13, int p14, int p15, int p16, int p17)
{ wrap_glXCopyImageSubDataNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, GL_ID_glXCopyImageSubDataNV, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXCreateAssociatedContextAttribsAMD(unsigned int p0, GLXContext p1, const int * p2, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(unsigned int, GLXContext, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, 0), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXCreateAssociatedContextAttribsAMD(unsigned int p0, GLXContext p1, const int * p2)
{ return wrap_glXCreateAssociatedContextAttribsAMD(p0, p1, p2, GL_ID_glXCreateAssociatedContextAttribsAMD, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXCreateContextWithConfigSGIX(Display * p0, GLXFBConfigSGIX p1, int p2, GLXContext p3, Bool p4, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(Display *, GLXFBConfigSGIX, int, GLXContext, Bool);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, p4);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (recorded) {
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 12);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit_definition(thread, cursor);
}
tracer_after_create_context(thread, TRACER_GLX, p0, p3, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXCreateContextWithConfigSGIX(Display * p0, GLXFBConfigSGIX p1, int p2, GLXContext p3, Bool p4)
{ return wrap_glXCreateContextWithConfigSGIX(p0, p1, p2, p3, p4, GL_ID_glXCreateContextWithConfigSGIX, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreateGLXPbufferSGIX(Display * p0, GLXFBConfigSGIX p1, unsigned int p2, unsigned int p3, int * p4, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, GLXFBConfigSGIX, unsigned int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_attribs(p4, sizeof *p4, 0), sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreateGLXPbufferSGIX(Display * p0, GLXFBConfigSGIX p1, unsigned int p2, unsigned int p3, int * p4)
{ return wrap_glXCreateGLXPbufferSGIX(p0, p1, p2, p3, p4, GL_ID_glXCreateGLXPbufferSGIX, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXCreateNewContext(Display * p0, GLXFBConfig p1, int p2, GLXContext p3, Bool p4, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(Display *, GLXFBConfig, int, GLXContext, Bool);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, p4);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (recorded) {
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 12);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit_definition(thread, cursor);
}
tracer_after_create_context(thread, TRACER_GLX, p0, p3, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXCreateNewContext(Display * p0, GLXFBConfig p1, int p2, GLXContext p3, Bool p4)
{ return wrap_glXCreateNewContext(p0, p1, p2, p3, p4, GL_ID_glXCreateNewContext, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXFreeContextEXT(Display * p0, GLXContext p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXFreeContextEXT(Display * p0, GLXContext p1)
{ wrap_glXFreeContextEXT(p0, p1, GL_ID_glXFreeContextEXT, __builtin_return_address(0)); }
TRACER_SHARED XID wrap_glXGetCurrentDrawable(enum gl_id call, const void *site)
{
typedef XID (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXGetCurrentDrawable(void)
{ return wrap_glXGetCurrentDrawable(GL_ID_glXGetCurrentDrawable, __builtin_return_address(0)); }
TRACER_EXPORT XID glXGetCurrentReadDrawable(void)
{ return wrap_glXGetCurrentDrawable(GL_ID_glXGetCurrentReadDrawable, __builtin_return_address(0)); }
TRACER_EXPORT XID glXGetCurrentReadDrawableSGI(void)
{ return wrap_glXGetCurrentDrawable(GL_ID_glXGetCurrentReadDrawableSGI, __builtin_return_address(0)); }
TRACER_SHARED __GLXextFuncPtr wrap_glXGetProcAddress(const khronos_uint8_t * p0, enum gl_id call, const void *site)
{
typedef __GLXextFuncPtr (*driver_type)(const khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
__GLXextFuncPtr result = 0;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = tracer_put_text(thread, cursor, p0, (int64_t)-1);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
tracer_wrap_proc(thread, p0, &result, site);
if (recorded) {
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit(thread, cursor);
}
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT __GLXextFuncPtr glXGetProcAddress(const khronos_uint8_t * p0)
{ return wrap_glXGetProcAddress(p0, GL_ID_glXGetProcAddress, __builtin_return_address(0)); }
TRACER_EXPORT __GLXextFuncPtr glXGetProcAddressARB(const khronos_uint8_t * p0)
{ return wrap_glXGetProcAddress(p0, GL_ID_glXGetProcAddressARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXGetSelectedEvent(Display * p0, XID p1, unsigned long * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, unsigned long *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, false);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXGetSelectedEvent(Display * p0, XID p1, unsigned long * p2)
{ wrap_glXGetSelectedEvent(p0, p1, p2, GL_ID_glXGetSelectedEvent, __builtin_return_address(0)); }
TRACER_EXPORT void glXGetSelectedEventSGIX(Display * p0, XID p1, unsigned long * p2)
{ wrap_glXGetSelectedEvent(p0, p1, p2, GL_ID_glXGetSelectedEventSGIX, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXHyperpipeConfigSGIX(Display * p0, int p1, int p2, GLXHyperpipeConfigSGIX * p3, int * p4, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, GLXHyperpipeConfigSGIX *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXHyperpipeConfigSGIX(Display * p0, int p1, int p2, GLXHyperpipeConfigSGIX * p3, int * p4)
{ return wrap_glXHyperpipeConfigSGIX(p0, p1, p2, p3, p4, GL_ID_glXHyperpipeConfigSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXIsDirect(Display * p0, GLXContext p1, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXIsDirect(Display * p0, GLXContext p1)
{ return wrap_glXIsDirect(p0, p1, GL_ID_glXIsDirect, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXJoinSwapGroupSGIX(Display * p0, XID p1, XID p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXJoinSwapGroupSGIX(Display * p0, XID p1, XID p2)
{ wrap_glXJoinSwapGroupSGIX(p0, p1, p2, GL_ID_glXJoinSwapGroupSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXMakeCurrent(Display * p0, XID p1, GLXContext p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
timing_before_switch(thread);
tracer_context_switching(thread, TRACER_GLX, p2);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave_switch(thread);
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 8);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
timing_after_switch(thread);
tracer_after_make_current(thread, TRACER_GLX, p0, p1, p1, p2, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXMakeCurrent(Display * p0, XID p1, GLXContext p2)
{ return wrap_glXMakeCurrent(p0, p1, p2, GL_ID_glXMakeCurrent, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXReleaseVideoImageNV(Display * p0, XID p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXReleaseVideoImageNV(Display * p0, XID p1)
{ return wrap_glXReleaseVideoImageNV(p0, p1, GL_ID_glXReleaseVideoImageNV, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXResetFrameCountNV(Display * p0, int p1, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXResetFrameCountNV(Display * p0, int p1)
{ return wrap_glXResetFrameCountNV(p0, p1, GL_ID_glXResetFrameCountNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXSelectEvent(Display * p0, XID p1, unsigned long p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, unsigned long);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXSelectEvent(Display * p0, XID p1, unsigned long p2)
{ wrap_glXSelectEvent(p0, p1, p2, GL_ID_glXSelectEvent, __builtin_return_address(0)); }
TRACER_EXPORT void glXSelectEventSGIX(Display * p0, XID p1, unsigned long p2)
{ wrap_glXSelectEvent(p0, p1, p2, GL_ID_glXSelectEventSGIX, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXSendPbufferToVideoNV(Display * p0, XID p1, int p2, unsigned long * p3, unsigned char p4, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, XID, int, unsigned long *, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXSendPbufferToVideoNV(Display * p0, XID p1, int p2, unsigned long * p3, unsigned char p4)
{ return wrap_glXSendPbufferToVideoNV(p0, p1, p2, p3, p4, GL_ID_glXSendPbufferToVideoNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXSwapBuffers(Display * p0, XID p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_swap(thread, (uintptr_t)p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, TRACE_RECORD_SWAP, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
}
MARKERS_IF_ON(thread, markers_begin_swap);
TIMING_ENTER(thread, gl_timer_on_swap);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
tracer_commit_detailed(thread, cursor);
}
timing_after(thread);
tracer_after_swap(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXSwapBuffers(Display * p0, XID p1)
{ wrap_glXSwapBuffers(p0, p1, GL_ID_glXSwapBuffers, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXWaitForMscOML(Display * p0, XID p1, int64_t p2, int64_t p3, int64_t p4, int64_t * p5, int64_t * p6, int64_t * p7, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, int64_t, int64_t, int64_t, int64_t *, int64_t *, int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 399, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
cursor = tracer_put_fixed(cursor, p7, 1 * sizeof *p7);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXWaitForMscOML(Display * p0, XID p1, int64_t p2, int64_t p3, int64_t p4, int64_t * p5, int64_t * p6, int64_t * p7)
{ return wrap_glXWaitForMscOML(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glXWaitForMscOML, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXWaitForSbcOML(Display * p0, XID p1, int64_t p2, int64_t * p3, int64_t * p4, int64_t * p5, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, int64_t, int64_t *, int64_t *, int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 395, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXWaitForSbcOML(Display * p0, XID p1, int64_t p2, int64_t * p3, int64_t * p4, int64_t * p5)
{ return wrap_glXWaitForSbcOML(p0, p1, p2, p3, p4, p5, GL_ID_glXWaitForSbcOML, __builtin_return_address(0)); }
