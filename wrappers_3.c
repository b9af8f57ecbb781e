/* Generated from the specs. Do not edit. */
#include "gl/counts.h"
#include "lookup/resolve.h"
#include "markers/markers.h"
#include "recording.h"
#include "thread.h"
#include "timing/timing.h"
#include "values.h"
TRACER_SHARED unsigned int wrap_eglBindAPI(unsigned int p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglBindAPI(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_eglBindAPI, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glBindParameterEXT(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_glBindParameterEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glCheckFramebufferStatus(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_glCheckFramebufferStatus, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glCheckFramebufferStatusEXT(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_glCheckFramebufferStatusEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glCheckFramebufferStatusOES(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_glCheckFramebufferStatusOES, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGenFragmentShadersATI(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_glGenFragmentShadersATI, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGenVertexShadersEXT(unsigned int p0)
{ return wrap_eglBindAPI(p0, GL_ID_glGenVertexShadersEXT, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglCompositorBindTexWindowEXT(EGLint p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglCompositorBindTexWindowEXT(EGLint p0)
{ return wrap_eglCompositorBindTexWindowEXT(p0, GL_ID_eglCompositorBindTexWindowEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglWaitNative(EGLint p0)
{ return wrap_eglCompositorBindTexWindowEXT(p0, GL_ID_eglWaitNative, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglCompositorSetContextAttributesEXT(EGLint p0, const EGLint * p1, EGLint p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLint, const EGLint *, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p2, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglCompositorSetContextAttributesEXT(EGLint p0, const EGLint * p1, EGLint p2)
{ return wrap_eglCompositorSetContextAttributesEXT(p0, p1, p2, GL_ID_eglCompositorSetContextAttributesEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglCompositorSetWindowAttributesEXT(EGLint p0, const EGLint * p1, EGLint p2)
{ return wrap_eglCompositorSetContextAttributesEXT(p0, p1, p2, GL_ID_eglCompositorSetWindowAttributesEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglCompositorSetWindowListEXT(EGLint p0, const EGLint * p1, EGLint p2)
{ return wrap_eglCompositorSetContextAttributesEXT(p0, p1, p2, GL_ID_eglCompositorSetWindowListEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglCompositorSetSizeEXT(EGLint p0, EGLint p1, EGLint p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLint, EGLint, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglCompositorSetSizeEXT(EGLint p0, EGLint p1, EGLint p2)
{ return wrap_eglCompositorSetSizeEXT(p0, p1, p2, GL_ID_eglCompositorSetSizeEXT, __builtin_return_address(0)); }
TRACER_INLINE EGLImageKHR wrap_eglCreateImageKHR(EGLDisplay p0, EGLContext p1, unsigned int p2, EGLClientBuffer p3, const EGLint * p4, enum gl_id call, const void *site)
{
typedef EGLImageKHR (*driver_type)(EGLDisplay, EGLContext, unsigned int, EGLClientBuffer, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLImageKHR result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_attribs(p4, sizeof *p4, EGL_NONE), sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLImageKHR eglCreateImageKHR(EGLDisplay p0, EGLContext p1, unsigned int p2, EGLClientBuffer p3, const EGLint * p4)
{ return wrap_eglCreateImageKHR(p0, p1, p2, p3, p4, GL_ID_eglCreateImageKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLClientBuffer wrap_eglCreateNativeClientBufferANDROID(const EGLint * p0, enum gl_id call, const void *site)
{
typedef EGLClientBuffer (*driver_type)(const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLClientBuffer result = 0;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)gl_count_attribs(p0, sizeof *p0, EGL_NONE), sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLClientBuffer eglCreateNativeClientBufferANDROID(const EGLint * p0)
{ return wrap_eglCreateNativeClientBufferANDROID(p0, GL_ID_eglCreateNativeClientBufferANDROID, __builtin_return_address(0)); }
TRACER_INLINE struct wl_buffer * wrap_eglCreateWaylandBufferFromImageWL(EGLDisplay p0, EGLImageKHR p1, enum gl_id call, const void *site)
{
typedef struct wl_buffer * (*driver_type)(EGLDisplay, EGLImageKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
struct wl_buffer *result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT struct wl_buffer * eglCreateWaylandBufferFromImageWL(EGLDisplay p0, EGLImageKHR p1)
{ return wrap_eglCreateWaylandBufferFromImageWL(p0, p1, GL_ID_eglCreateWaylandBufferFromImageWL, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglDebugMessageControlKHR(EGLDEBUGPROCKHR p0, const intptr_t * p1, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDEBUGPROCKHR, const intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)gl_count_attribs(p1, sizeof *p1, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLint eglDebugMessageControlKHR(EGLDEBUGPROCKHR p0, const intptr_t * p1)
{ return wrap_eglDebugMessageControlKHR(p0, p1, GL_ID_eglDebugMessageControlKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroyImage(EGLDisplay p0, EGLImage p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLImage);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroyImage(EGLDisplay p0, EGLImage p1)
{ return wrap_eglDestroyImage(p0, p1, GL_ID_eglDestroyImage, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroyImageKHR(EGLDisplay p0, EGLImageKHR p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLImageKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroyImageKHR(EGLDisplay p0, EGLImageKHR p1)
{ return wrap_eglDestroyImageKHR(p0, p1, GL_ID_eglDestroyImageKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroyStreamKHR(EGLDisplay p0, EGLStreamKHR p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroyStreamKHR(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglDestroyStreamKHR(p0, p1, GL_ID_eglDestroyStreamKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroySurface(EGLDisplay p0, EGLSurface p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroySurface(EGLDisplay p0, EGLSurface p1)
{ return wrap_eglDestroySurface(p0, p1, GL_ID_eglDestroySurface, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroySync(EGLDisplay p0, EGLSync p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSync);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroySync(EGLDisplay p0, EGLSync p1)
{ return wrap_eglDestroySync(p0, p1, GL_ID_eglDestroySync, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroySyncKHR(EGLDisplay p0, EGLSyncKHR p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSyncKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroySyncKHR(EGLDisplay p0, EGLSyncKHR p1)
{ return wrap_eglDestroySyncKHR(p0, p1, GL_ID_eglDestroySyncKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglFenceNV(EGLSyncNV p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLSyncNV);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglFenceNV(EGLSyncNV p0)
{ return wrap_eglFenceNV(p0, GL_ID_eglFenceNV, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglGetCurrentSurface(EGLint p0, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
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
TRACER_EXPORT EGLSurface eglGetCurrentSurface(EGLint p0)
{ return wrap_eglGetCurrentSurface(p0, GL_ID_eglGetCurrentSurface, __builtin_return_address(0)); }
TRACER_INLINE EGLDisplay wrap_eglGetDisplay(EGLNativeDisplayType p0, enum gl_id call, const void *site)
{
typedef EGLDisplay (*driver_type)(EGLNativeDisplayType);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLDisplay result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLDisplay eglGetDisplay(EGLNativeDisplayType p0)
{ return wrap_eglGetDisplay(p0, GL_ID_eglGetDisplay, __builtin_return_address(0)); }
TRACER_INLINE char * wrap_eglGetDisplayDriverConfig(EGLDisplay p0, enum gl_id call, const void *site)
{
typedef char * (*driver_type)(EGLDisplay);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
char *result = 0;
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
TRACER_EXPORT char * eglGetDisplayDriverConfig(EGLDisplay p0)
{ return wrap_eglGetDisplayDriverConfig(p0, GL_ID_eglGetDisplayDriverConfig, __builtin_return_address(0)); }
TRACER_INLINE EGLClientBuffer wrap_eglGetNativeClientBufferANDROID(const struct AHardwareBuffer * p0, enum gl_id call, const void *site)
{
typedef EGLClientBuffer (*driver_type)(const struct AHardwareBuffer *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLClientBuffer result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLClientBuffer eglGetNativeClientBufferANDROID(const struct AHardwareBuffer * p0)
{ return wrap_eglGetNativeClientBufferANDROID(p0, GL_ID_eglGetNativeClientBufferANDROID, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetOutputLayersEXT(EGLDisplay p0, const intptr_t * p1, EGLOutputLayerEXT * p2, EGLint p3, EGLint * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, const intptr_t *, EGLOutputLayerEXT *, EGLint, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)gl_count_attribs(p1, sizeof *p1, EGL_NONE), true);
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
TRACER_EXPORT unsigned int eglGetOutputLayersEXT(EGLDisplay p0, const intptr_t * p1, EGLOutputLayerEXT * p2, EGLint p3, EGLint * p4)
{ return wrap_eglGetOutputLayersEXT(p0, p1, p2, p3, p4, GL_ID_eglGetOutputLayersEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetOutputPortsEXT(EGLDisplay p0, const intptr_t * p1, EGLOutputPortEXT * p2, EGLint p3, EGLint * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, const intptr_t *, EGLOutputPortEXT *, EGLint, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)gl_count_attribs(p1, sizeof *p1, EGL_NONE), true);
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
TRACER_EXPORT unsigned int eglGetOutputPortsEXT(EGLDisplay p0, const intptr_t * p1, EGLOutputPortEXT * p2, EGLint p3, EGLint * p4)
{ return wrap_eglGetOutputPortsEXT(p0, p1, p2, p3, p4, GL_ID_eglGetOutputPortsEXT, __builtin_return_address(0)); }
TRACER_INLINE __eglMustCastToProperFunctionPointerType wrap_eglGetProcAddress(const char * p0, enum gl_id call, const void *site)
{
typedef __eglMustCastToProperFunctionPointerType (*driver_type)(const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
__eglMustCastToProperFunctionPointerType result = 0;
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
TRACER_EXPORT __eglMustCastToProperFunctionPointerType eglGetProcAddress(const char * p0)
{ return wrap_eglGetProcAddress(p0, GL_ID_eglGetProcAddress, __builtin_return_address(0)); }
TRACER_INLINE int wrap_eglGetStreamFileDescriptorKHR(EGLDisplay p0, EGLStreamKHR p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(EGLDisplay, EGLStreamKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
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
TRACER_EXPORT int eglGetStreamFileDescriptorKHR(EGLDisplay p0, EGLStreamKHR p1)
{ return wrap_eglGetStreamFileDescriptorKHR(p0, p1, GL_ID_eglGetStreamFileDescriptorKHR, __builtin_return_address(0)); }
TRACER_SHARED khronos_utime_nanoseconds_t wrap_eglGetSystemTimeFrequencyNV(enum gl_id call, const void *site)
{
typedef khronos_utime_nanoseconds_t (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_utime_nanoseconds_t result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_utime_nanoseconds_t eglGetSystemTimeFrequencyNV(void)
{ return wrap_eglGetSystemTimeFrequencyNV(GL_ID_eglGetSystemTimeFrequencyNV, __builtin_return_address(0)); }
TRACER_EXPORT khronos_utime_nanoseconds_t eglGetSystemTimeNV(void)
{ return wrap_eglGetSystemTimeFrequencyNV(GL_ID_eglGetSystemTimeNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglLockSurfaceKHR(EGLDisplay p0, EGLSurface p1, const EGLint * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglLockSurfaceKHR(EGLDisplay p0, EGLSurface p1, const EGLint * p2)
{ return wrap_eglLockSurfaceKHR(p0, p1, p2, GL_ID_eglLockSurfaceKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryDebugKHR(EGLint p0, intptr_t * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDebugKHR(EGLint p0, intptr_t * p1)
{ return wrap_eglQueryDebugKHR(p0, p1, GL_ID_eglQueryDebugKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryDeviceAttribEXT(EGLDeviceEXT p0, EGLint p1, intptr_t * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDeviceEXT, EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDeviceAttribEXT(EGLDeviceEXT p0, EGLint p1, intptr_t * p2)
{ return wrap_eglQueryDeviceAttribEXT(p0, p1, p2, GL_ID_eglQueryDeviceAttribEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryDevicesEXT(EGLint p0, EGLDeviceEXT * p1, EGLint * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLint, EGLDeviceEXT *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)gl_count_written(p2, p0), false);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDevicesEXT(EGLint p0, EGLDeviceEXT * p1, EGLint * p2)
{ return wrap_eglQueryDevicesEXT(p0, p1, p2, GL_ID_eglQueryDevicesEXT, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglQueryDisplayAttribEXT(EGLDisplay p0, EGLint p1, intptr_t * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLint, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDisplayAttribEXT(EGLDisplay p0, EGLint p1, intptr_t * p2)
{ return wrap_eglQueryDisplayAttribEXT(p0, p1, p2, GL_ID_eglQueryDisplayAttribEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglQueryDisplayAttribKHR(EGLDisplay p0, EGLint p1, intptr_t * p2)
{ return wrap_eglQueryDisplayAttribEXT(p0, p1, p2, GL_ID_eglQueryDisplayAttribKHR, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglQueryDisplayAttribNV(EGLDisplay p0, EGLint p1, intptr_t * p2)
{ return wrap_eglQueryDisplayAttribEXT(p0, p1, p2, GL_ID_eglQueryDisplayAttribNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryDmaBufFormatsEXT(EGLDisplay p0, EGLint p1, EGLint * p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLint, EGLint *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_written(p3, p1), sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDmaBufFormatsEXT(EGLDisplay p0, EGLint p1, EGLint * p2, EGLint * p3)
{ return wrap_eglQueryDmaBufFormatsEXT(p0, p1, p2, p3, GL_ID_eglQueryDmaBufFormatsEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQuerySupportedCompressionRatesEXT(EGLDisplay p0, EGLConfig p1, const intptr_t * p2, EGLint * p3, EGLint p4, EGLint * p5, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLConfig, const intptr_t *, EGLint *, EGLint, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 395, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), true);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_written(p5, p4), sizeof *p3);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQuerySupportedCompressionRatesEXT(EGLDisplay p0, EGLConfig p1, const intptr_t * p2, EGLint * p3, EGLint p4, EGLint * p5)
{ return wrap_eglQuerySupportedCompressionRatesEXT(p0, p1, p2, p3, p4, p5, GL_ID_eglQuerySupportedCompressionRatesEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSignalSyncNV(EGLSyncNV p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLSyncNV, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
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
TRACER_EXPORT unsigned int eglSignalSyncNV(EGLSyncNV p0, unsigned int p1)
{ return wrap_eglSignalSyncNV(p0, p1, GL_ID_eglSignalSyncNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSwapInterval(EGLDisplay p0, EGLint p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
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
TRACER_EXPORT unsigned int eglSwapInterval(EGLDisplay p0, EGLint p1)
{ return wrap_eglSwapInterval(p0, p1, GL_ID_eglSwapInterval, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glAcquireKeyedMutexWin32EXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int, khronos_uint64_t, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glAcquireKeyedMutexWin32EXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2)
{ return wrap_glAcquireKeyedMutexWin32EXT(p0, p1, p2, GL_ID_glAcquireKeyedMutexWin32EXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glAlphaFragmentOp2ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 18, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAlphaFragmentOp2ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8)
{ wrap_glAlphaFragmentOp2ATI(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glAlphaFragmentOp2ATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glAlphaFunc(unsigned int p0, khronos_float_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAlphaFunc(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glAlphaFunc, __builtin_return_address(0)); }
TRACER_EXPORT void glAlphaFuncQCOM(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glAlphaFuncQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glCombinerParameterfNV(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glCombinerParameterfNV, __builtin_return_address(0)); }
TRACER_EXPORT void glConservativeRasterParameterfNV(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glConservativeRasterParameterfNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFogf(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glFogf, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightModelfSGIX(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glFragmentLightModelfSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexFuncEXT(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glIndexFuncEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModelf(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glLightModelf, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1f(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glMultiTexCoord1f, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1fARB(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glMultiTexCoord1fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glPNTrianglesfATI(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPNTrianglesfATI, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelStoref(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPixelStoref, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTexGenParameterfSGIS(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPixelTexGenParameterfSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransferf(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPixelTransferf, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterf(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPointParameterf, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfARB(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPointParameterfARB, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfEXT(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPointParameterfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfSGIS(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glPointParameterfSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glSpriteParameterfSGIX(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glSpriteParameterfSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1f(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glVertexAttrib1f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1fARB(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glVertexAttrib1fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1fNV(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glVertexAttrib1fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexBlendEnvfATI(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glVertexBlendEnvfATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1fATI(unsigned int p0, khronos_float_t p1)
{ wrap_glAlphaFunc(p0, p1, GL_ID_glVertexStream1fATI, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glAsyncCopyImageSubDataNVX(int p0, const unsigned int * p1, const khronos_uint64_t * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, int p7, int p8, int p9, int p10, unsigned int p11, unsigned int p12, int p13, int p14, int p15, int p16, int p17, int p18, int p19, int p20, const unsigned int * p21, const khronos_uint64_t * p22, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(int, const unsigned int *, const khronos_uint64_t *, unsigned int, unsigned int, unsigned int, unsigned int, int, int, int, int, unsigned int, unsigned int, int, int, int, int, int, int, int, int, const unsigned int *, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21, p22);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 556, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_u32(cursor, p9);
cursor = trace_put_u32(cursor, p10);
cursor = trace_put_u32(cursor, p11);
cursor = trace_put_u32(cursor, p12);
cursor = trace_put_u32(cursor, p13);
cursor = trace_put_u32(cursor, p14);
cursor = trace_put_u32(cursor, p15);
cursor = trace_put_u32(cursor, p16);
cursor = trace_put_u32(cursor, p17);
cursor = trace_put_u32(cursor, p18);
cursor = trace_put_u32(cursor, p19);
cursor = trace_put_u32(cursor, p20);
cursor = tracer_put_array(thread, cursor, p21, (int64_t)p20, sizeof *p21);
cursor = tracer_put_array(thread, cursor, p22, (int64_t)p20, sizeof *p22);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21, p22);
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
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glAsyncCopyImageSubDataNVX(int p0, const unsigned int * p1, const khronos_uint64_t * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, int p7, int p8, int p9, int p10, unsigned int p11, unsigned int p12, int p13, int p14, int p15, int p16, int p17, int p18, int p19, int p20, const unsigned int * p21, const khronos_uint64_t * p22)
{ return wrap_glAsyncCopyImageSubDataNVX(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21, p22, GL_ID_glAsyncCopyImageSubDataNVX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindBufferRange(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_intptr_t, khronos_ssize_t);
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
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindBufferRange(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glBindBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBufferRangeEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glBindBufferRangeEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBufferRangeNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glBindBufferRangeNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBufferRange(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glTexBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBufferRangeEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glTexBufferRangeEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBufferRangeOES(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glTexBufferRangeOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureBufferRange(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glTextureBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void glTransformFeedbackBufferRange(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, khronos_ssize_t p4)
{ wrap_glBindBufferRange(p0, p1, p2, p3, p4, GL_ID_glTransformFeedbackBufferRange, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindBuffersBase(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindBuffersBase(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3)
{ wrap_glBindBuffersBase(p0, p1, p2, p3, GL_ID_glBindBuffersBase, __builtin_return_address(0)); }
TRACER_EXPORT void glShadingRateImagePaletteNV(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3)
{ wrap_glBindBuffersBase(p0, p1, p2, p3, GL_ID_glShadingRateImagePaletteNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBindBuffersRange(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, const khronos_intptr_t * p4, const khronos_ssize_t * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const unsigned int *, const khronos_intptr_t *, const khronos_ssize_t *);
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
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = tracer_put_words(thread, cursor, p4, (int64_t)p2, true);
cursor = tracer_put_words(thread, cursor, p5, (int64_t)p2, true);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindBuffersRange(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, const khronos_intptr_t * p4, const khronos_ssize_t * p5)
{ wrap_glBindBuffersRange(p0, p1, p2, p3, p4, p5, GL_ID_glBindBuffersRange, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_glBindTexGenParameterEXT(unsigned int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glBindTexGenParameterEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ return wrap_glBindTexGenParameterEXT(p0, p1, p2, GL_ID_glBindTexGenParameterEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glObjectPurgeableAPPLE(unsigned int p0, unsigned int p1, unsigned int p2)
{ return wrap_glBindTexGenParameterEXT(p0, p1, p2, GL_ID_glObjectPurgeableAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glObjectUnpurgeableAPPLE(unsigned int p0, unsigned int p1, unsigned int p2)
{ return wrap_glBindTexGenParameterEXT(p0, p1, p2, GL_ID_glObjectUnpurgeableAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormalPointerEXT(unsigned int p0, int p1, const void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormalPointerEXT(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glBinormalPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordPointer(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glFogCoordPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordPointerEXT(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glFogCoordPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexPointer(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glIndexPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glInterleavedArrays(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glInterleavedArrays, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalPointer(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glNormalPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelDataRangeNV(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glPixelDataRangeNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPointSizePointerOES(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glPointSizePointerOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTangentPointerEXT(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glTangentPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureRangeAPPLE(unsigned int p0, int p1, const void * p2)
{ wrap_glBinormalPointerEXT(p0, p1, p2, GL_ID_glTextureRangeAPPLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBitmapxOES(int p0, int p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5, const khronos_uint8_t * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t, const khronos_uint8_t *);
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
cursor = trace_lane_begin(&thread->lane, 141, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_array(thread, cursor, p6, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, GL_COLOR_INDEX, GL_BITMAP, gl_pixels_box(2, p0, p1, 1))), sizeof *p6);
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
TRACER_EXPORT void glBitmapxOES(int p0, int p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5, const khronos_uint8_t * p6)
{ wrap_glBitmapxOES(p0, p1, p2, p3, p4, p5, p6, GL_ID_glBitmapxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBlendColor(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBlendColor(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glBlendColor, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendColorEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glBlendColorEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glClearAccum(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glClearAccum, __builtin_return_address(0)); }
TRACER_EXPORT void glClearColor(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glClearColor, __builtin_return_address(0)); }
TRACER_EXPORT void glColor4f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glColor4f, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glRasterPos4f, __builtin_return_address(0)); }
TRACER_EXPORT void glRotatef(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glRotatef, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glTexCoord4f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4f(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glVertex4f, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4fMESA(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glBlendColor(p0, p1, p2, p3, GL_ID_glWindowPos4fMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferPageCommitmentMemNV(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3, khronos_uint64_t p4, unsigned char p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t, unsigned int, khronos_uint64_t, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferPageCommitmentMemNV(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3, khronos_uint64_t p4, unsigned char p5)
{ wrap_glBufferPageCommitmentMemNV(p0, p1, p2, p3, p4, p5, GL_ID_glBufferPageCommitmentMemNV, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferPageCommitmentMemNV(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3, khronos_uint64_t p4, unsigned char p5)
{ wrap_glBufferPageCommitmentMemNV(p0, p1, p2, p3, p4, p5, GL_ID_glNamedBufferPageCommitmentMemNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCallList(unsigned int p0, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 2, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
}
TIMING_ENTER(thread, gl_timer_on_call_list, p0);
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
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCallList(unsigned int p0)
{ wrap_glCallList(p0, GL_ID_glCallList, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearBufferfv(unsigned int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_clear_value(p0), sizeof *p2);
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
TRACER_EXPORT void glClearBufferfv(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glClearBufferfv(p0, p1, p2, GL_ID_glClearBufferfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearBufferiv(unsigned int p0, int p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_clear_value(p0), sizeof *p2);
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
TRACER_EXPORT void glClearBufferiv(unsigned int p0, int p1, const int * p2)
{ wrap_glClearBufferiv(p0, p1, p2, GL_ID_glClearBufferiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearBufferuiv(unsigned int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_clear_value(p0), sizeof *p2);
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
TRACER_EXPORT void glClearBufferuiv(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glClearBufferuiv(p0, p1, p2, GL_ID_glClearBufferuiv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearDepthf(khronos_float_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_f32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClearDepthf(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glClearDepthf, __builtin_return_address(0)); }
TRACER_EXPORT void glClearDepthfOES(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glClearDepthfOES, __builtin_return_address(0)); }
TRACER_EXPORT void glClearIndex(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glClearIndex, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalCoord1f(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glEvalCoord1f, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordf(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glFogCoordf, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordfEXT(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glFogCoordfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGlobalAlphaFactorfSUN(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glGlobalAlphaFactorfSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexf(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glIndexf, __builtin_return_address(0)); }
TRACER_EXPORT void glLineWidth(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glLineWidth, __builtin_return_address(0)); }
TRACER_EXPORT void glMinSampleShading(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glMinSampleShading, __builtin_return_address(0)); }
TRACER_EXPORT void glMinSampleShadingARB(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glMinSampleShadingARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMinSampleShadingOES(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glMinSampleShadingOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPassThrough(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glPassThrough, __builtin_return_address(0)); }
TRACER_EXPORT void glPointSize(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glPointSize, __builtin_return_address(0)); }
TRACER_EXPORT void glTessellationFactorAMD(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glTessellationFactorAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1f(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glTexCoord1f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexWeightfEXT(khronos_float_t p0)
{ wrap_glClearDepthf(p0, GL_ID_glVertexWeightfEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearNamedFramebufferfv(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_clear_value(p1), sizeof *p3);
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
TRACER_EXPORT void glClearNamedFramebufferfv(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glClearNamedFramebufferfv(p0, p1, p2, p3, GL_ID_glClearNamedFramebufferfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearNamedFramebufferiv(unsigned int p0, unsigned int p1, int p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_clear_value(p1), sizeof *p3);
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
TRACER_EXPORT void glClearNamedFramebufferiv(unsigned int p0, unsigned int p1, int p2, const int * p3)
{ wrap_glClearNamedFramebufferiv(p0, p1, p2, p3, GL_ID_glClearNamedFramebufferiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearNamedFramebufferuiv(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_clear_value(p1), sizeof *p3);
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
TRACER_EXPORT void glClearNamedFramebufferuiv(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3)
{ wrap_glClearNamedFramebufferuiv(p0, p1, p2, p3, GL_ID_glClearNamedFramebufferuiv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearTexSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = trace_lane_begin(&thread->lane, 149, call, 0, site);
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
cursor = tracer_put_upload(thread, cursor, p10, (int64_t)gl_count_pixel(p8, p9));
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
TRACER_EXPORT void glClearTexSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glClearTexSubImage(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glClearTexSubImage, __builtin_return_address(0)); }
TRACER_EXPORT void glClearTexSubImageEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glClearTexSubImage(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glClearTexSubImageEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClientWaitSemaphoreui64NVX(int p0, const unsigned int * p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClientWaitSemaphoreui64NVX(int p0, const unsigned int * p1, const khronos_uint64_t * p2)
{ wrap_glClientWaitSemaphoreui64NVX(p0, p1, p2, GL_ID_glClientWaitSemaphoreui64NVX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glColor3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glFrustumf(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glFrustumf, __builtin_return_address(0)); }
TRACER_EXPORT void glFrustumfOES(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glFrustumfOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glOrthof(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glOrthof, __builtin_return_address(0)); }
TRACER_EXPORT void glOrthofOES(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glOrthofOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4ubVertex2fSUN(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_float_t p4, khronos_float_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_float_t, khronos_float_t);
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
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4ubVertex2fSUN(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glColor4ubVertex2fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glColor4ubVertex2fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4ubVertex2fvSUN(const khronos_uint8_t * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_uint8_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 258, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4ubVertex2fvSUN(const khronos_uint8_t * p0, const khronos_float_t * p1)
{ wrap_glColor4ubVertex2fvSUN(p0, p1, GL_ID_glColor4ubVertex2fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4ubVertex3fSUN(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4ubVertex3fSUN(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6)
{ wrap_glColor4ubVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, GL_ID_glColor4ubVertex3fSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorPointerListIBM(int p0, unsigned int p1, int p2, const void ** p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, int, const void **, int);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorPointerListIBM(int p0, unsigned int p1, int p2, const void ** p3, int p4)
{ wrap_glColorPointerListIBM(p0, p1, p2, p3, p4, GL_ID_glColorPointerListIBM, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColorPointerListIBM(int p0, unsigned int p1, int p2, const void ** p3, int p4)
{ wrap_glColorPointerListIBM(p0, p1, p2, p3, p4, GL_ID_glSecondaryColorPointerListIBM, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordPointerListIBM(int p0, unsigned int p1, int p2, const void ** p3, int p4)
{ wrap_glColorPointerListIBM(p0, p1, p2, p3, p4, GL_ID_glTexCoordPointerListIBM, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexPointerListIBM(int p0, unsigned int p1, int p2, const void ** p3, int p4)
{ wrap_glColorPointerListIBM(p0, p1, p2, p3, p4, GL_ID_glVertexPointerListIBM, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorPointervINTEL(int p0, unsigned int p1, const void ** p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void **);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorPointervINTEL(int p0, unsigned int p1, const void ** p2)
{ wrap_glColorPointervINTEL(p0, p1, p2, GL_ID_glColorPointervINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordPointervINTEL(int p0, unsigned int p1, const void ** p2)
{ wrap_glColorPointervINTEL(p0, p1, p2, GL_ID_glTexCoordPointervINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexPointervINTEL(int p0, unsigned int p1, const void ** p2)
{ wrap_glColorPointervINTEL(p0, p1, p2, GL_ID_glVertexPointervINTEL, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorSubTable(unsigned int p0, int p1, int p2, unsigned int p3, unsigned int p4, const void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_upload(thread, cursor, p5, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p3, p4, gl_pixels_box(1, p2, 1, 1))));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorSubTable(unsigned int p0, int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorSubTable(p0, p1, p2, p3, p4, p5, GL_ID_glColorSubTable, __builtin_return_address(0)); }
TRACER_EXPORT void glColorSubTableEXT(unsigned int p0, int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorSubTable(p0, p1, p2, p3, p4, p5, GL_ID_glColorSubTableEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorTable(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, const void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_upload(thread, cursor, p5, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p3, p4, gl_pixels_box(1, p2, 1, 1))));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorTable(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorTable(p0, p1, p2, p3, p4, p5, GL_ID_glColorTable, __builtin_return_address(0)); }
TRACER_EXPORT void glColorTableEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorTable(p0, p1, p2, p3, p4, p5, GL_ID_glColorTableEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColorTableSGI(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorTable(p0, p1, p2, p3, p4, p5, GL_ID_glColorTableSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionFilter1D(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorTable(p0, p1, p2, p3, p4, p5, GL_ID_glConvolutionFilter1D, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionFilter1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, const void * p5)
{ wrap_glColorTable(p0, p1, p2, p3, p4, p5, GL_ID_glConvolutionFilter1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedMultiTexSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, int p8, const void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, unsigned int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_upload(thread, cursor, p9, (int64_t)gl_pixels_extent(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p8, gl_pixels_box(2, p5, p6, 1))));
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
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompressedMultiTexSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, int p8, const void * p9)
{ wrap_glCompressedMultiTexSubImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCompressedMultiTexSubImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, int p8, const void * p9)
{ wrap_glCompressedMultiTexSubImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCompressedTextureSubImage2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedTexImage2D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_upload(thread, cursor, p7, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p6, gl_pixels_box(2, p3, p4, 1)), p0)));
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
TRACER_EXPORT void glCompressedTexImage2D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, const void * p7)
{ wrap_glCompressedTexImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCompressedTexImage2D, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexImage2DARB(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, const void * p7)
{ wrap_glCompressedTexImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCompressedTexImage2DARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedTexSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, int p9, const void * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, unsigned int, int, const void *);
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
cursor = trace_lane_begin(&thread->lane, 149, call, 0, site);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p10) ? trace_put_address(cursor, (uintptr_t)p10) : tracer_put_upload(thread, cursor, p10, (int64_t)gl_pixels_extent(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p9, gl_pixels_box(3, p5, p6, p7))));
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
TRACER_EXPORT void glCompressedTexSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, int p9, const void * p10)
{ wrap_glCompressedTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glCompressedTexSubImage3D, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexSubImage3DARB(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, int p9, const void * p10)
{ wrap_glCompressedTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glCompressedTexSubImage3DARB, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexSubImage3DOES(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, int p9, const void * p10)
{ wrap_glCompressedTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glCompressedTexSubImage3DOES, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, int p9, const void * p10)
{ wrap_glCompressedTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glCompressedTextureSubImage3D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glConvolutionParameterf(unsigned int p0, unsigned int p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t);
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
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glConvolutionParameterf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glConvolutionParameterf, __builtin_return_address(0)); }
TRACER_EXPORT void glConvolutionParameterfEXT(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glConvolutionParameterfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightfSGIX(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glFragmentLightfSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentMaterialfSGIX(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glFragmentMaterialfSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glImageTransformParameterfHP(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glImageTransformParameterfHP, __builtin_return_address(0)); }
TRACER_EXPORT void glLightf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glLightf, __builtin_return_address(0)); }
TRACER_EXPORT void glListParameterfSGIX(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glListParameterfSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glMaterialf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glMaterialf, __builtin_return_address(0)); }
TRACER_EXPORT void glPathParameterfNV(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glPathParameterfNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTransformParameterfEXT(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glPixelTransformParameterfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplerParameterf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glSamplerParameterf, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEnvf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glTexEnvf, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glTexGenf, __builtin_return_address(0)); }
TRACER_EXPORT void glTexGenfOES(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glTexGenfOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexParameterf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glTexParameterf, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterf(unsigned int p0, unsigned int p1, khronos_float_t p2)
{ wrap_glConvolutionParameterf(p0, p1, p2, GL_ID_glTextureParameterf, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyConvolutionFilter2D(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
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
TRACER_EXPORT void glCopyConvolutionFilter2D(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5)
{ wrap_glCopyConvolutionFilter2D(p0, p1, p2, p3, p4, p5, GL_ID_glCopyConvolutionFilter2D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyConvolutionFilter2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5)
{ wrap_glCopyConvolutionFilter2D(p0, p1, p2, p3, p4, p5, GL_ID_glCopyConvolutionFilter2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyMultiTexImage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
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
TRACER_EXPORT void glCopyMultiTexImage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyMultiTexImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyMultiTexImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureImage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyMultiTexImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyTextureImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyTexImage2D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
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
TRACER_EXPORT void glCopyTexImage2D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyTexImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyTexImage2D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTexImage2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyTexImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyTexImage2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyTexSubImage1D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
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
TRACER_EXPORT void glCopyTexSubImage1D(unsigned int p0, int p1, int p2, int p3, int p4, int p5)
{ wrap_glCopyTexSubImage1D(p0, p1, p2, p3, p4, p5, GL_ID_glCopyTexSubImage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTexSubImage1DEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5)
{ wrap_glCopyTexSubImage1D(p0, p1, p2, p3, p4, p5, GL_ID_glCopyTexSubImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureSubImage1D(unsigned int p0, int p1, int p2, int p3, int p4, int p5)
{ wrap_glCopyTexSubImage1D(p0, p1, p2, p3, p4, p5, GL_ID_glCopyTextureSubImage1D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyTexSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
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
TRACER_EXPORT void glCopyTexSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyTexSubImage2D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTexSubImage2DEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyTexSubImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7)
{ wrap_glCopyTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glCopyTextureSubImage2D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCoverFillPathNV(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 4, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glCoverFillPathNV(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glCoverFillPathNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCoverStrokePathNV(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glCoverStrokePathNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawMeshTasksNV(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glDrawMeshTasksNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawTransformFeedback(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glDrawTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawTransformFeedbackEXT(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glDrawTransformFeedbackEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawTransformFeedbackNV(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glDrawTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalMapsNV(unsigned int p0, unsigned int p1)
{ wrap_glCoverFillPathNV(p0, p1, GL_ID_glEvalMapsNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCoverageModulationTableNV(int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCoverageModulationTableNV(int p0, const khronos_float_t * p1)
{ wrap_glCoverageModulationTableNV(p0, p1, GL_ID_glCoverageModulationTableNV, __builtin_return_address(0)); }
TRACER_EXPORT void glWeightfvARB(int p0, const khronos_float_t * p1)
{ wrap_glCoverageModulationTableNV(p0, p1, GL_ID_glWeightfvARB, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glCreateShader(unsigned int p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 4);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glCreateShader(unsigned int p0)
{ return wrap_glCreateShader(p0, GL_ID_glCreateShader, __builtin_return_address(0)); }
TRACER_INLINE GLsync wrap_glCreateSyncFromCLeventARB(struct _cl_context * p0, struct _cl_event * p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef GLsync (*driver_type)(struct _cl_context *, struct _cl_event *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLsync result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLsync glCreateSyncFromCLeventARB(struct _cl_context * p0, struct _cl_event * p1, unsigned int p2)
{ return wrap_glCreateSyncFromCLeventARB(p0, p1, p2, GL_ID_glCreateSyncFromCLeventARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDebugMessageControl(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, unsigned char p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const unsigned int *, unsigned char);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageControl(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, unsigned char p5)
{ wrap_glDebugMessageControl(p0, p1, p2, p3, p4, p5, GL_ID_glDebugMessageControl, __builtin_return_address(0)); }
TRACER_EXPORT void glDebugMessageControlARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, unsigned char p5)
{ wrap_glDebugMessageControl(p0, p1, p2, p3, p4, p5, GL_ID_glDebugMessageControlARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDebugMessageControlKHR(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, unsigned char p5)
{ wrap_glDebugMessageControl(p0, p1, p2, p3, p4, p5, GL_ID_glDebugMessageControlKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDebugMessageInsertAMD(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const char * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const char *);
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
cursor = tracer_put_text(thread, cursor, p4, (int64_t)gl_count_unless_zero(p3));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageInsertAMD(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const char * p4)
{ wrap_glDebugMessageInsertAMD(p0, p1, p2, p3, p4, GL_ID_glDebugMessageInsertAMD, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteSync(GLsync p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLsync);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteSync(GLsync p0)
{ wrap_glDeleteSync(p0, GL_ID_glDeleteSync, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteSyncAPPLE(GLsync p0)
{ wrap_glDeleteSync(p0, GL_ID_glDeleteSyncAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthRangef(khronos_float_t p0, khronos_float_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthRangef(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glDepthRangef, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangefOES(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glDepthRangefOES, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalCoord2f(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glEvalCoord2f, __builtin_return_address(0)); }
TRACER_EXPORT void glPathStencilDepthOffsetNV(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glPathStencilDepthOffsetNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelZoom(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glPixelZoom, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonOffset(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glPolygonOffset, __builtin_return_address(0)); }
TRACER_EXPORT void glPolygonOffsetEXT(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glPolygonOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2f(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glRasterPos2f, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2f(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glTexCoord2f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2f(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glVertex2f, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2f(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glWindowPos2f, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2fARB(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glWindowPos2fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2fMESA(khronos_float_t p0, khronos_float_t p1)
{ wrap_glDepthRangef(p0, p1, GL_ID_glWindowPos2fMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDispatchCompute(unsigned int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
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
TRACER_EXPORT void glDispatchCompute(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glDispatchCompute(p0, p1, p2, GL_ID_glDispatchCompute, __builtin_return_address(0)); }
TRACER_EXPORT void glTexEstimateMotionQCOM(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glDispatchCompute(p0, p1, p2, GL_ID_glTexEstimateMotionQCOM, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDispatchComputeGroupSizeARB(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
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
TRACER_EXPORT void glDispatchComputeGroupSizeARB(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glDispatchComputeGroupSizeARB(p0, p1, p2, p3, p4, p5, GL_ID_glDispatchComputeGroupSizeARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawArraysInstanced(unsigned int p0, int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glDrawArraysInstanced(unsigned int p0, int p1, int p2, int p3)
{ wrap_glDrawArraysInstanced(p0, p1, p2, p3, GL_ID_glDrawArraysInstanced, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawArraysInstancedANGLE(unsigned int p0, int p1, int p2, int p3)
{ wrap_glDrawArraysInstanced(p0, p1, p2, p3, GL_ID_glDrawArraysInstancedANGLE, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawArraysInstancedARB(unsigned int p0, int p1, int p2, int p3)
{ wrap_glDrawArraysInstanced(p0, p1, p2, p3, GL_ID_glDrawArraysInstancedARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawArraysInstancedEXT(unsigned int p0, int p1, int p2, int p3)
{ wrap_glDrawArraysInstanced(p0, p1, p2, p3, GL_ID_glDrawArraysInstancedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawArraysInstancedNV(unsigned int p0, int p1, int p2, int p3)
{ wrap_glDrawArraysInstanced(p0, p1, p2, p3, GL_ID_glDrawArraysInstancedNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawMeshArraysSUN(unsigned int p0, int p1, int p2, int p3)
{ wrap_glDrawArraysInstanced(p0, p1, p2, p3, GL_ID_glDrawMeshArraysSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawBuffers(int p0, const unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawBuffers(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glDrawBuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawBuffersARB(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glDrawBuffersARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawBuffersATI(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glDrawBuffersATI, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawBuffersEXT(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glDrawBuffersEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawBuffersNV(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glDrawBuffersNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixIndexuivARB(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glMatrixIndexuivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glRequestResidentProgramsNV(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glRequestResidentProgramsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glWeightuivARB(int p0, const unsigned int * p1)
{ wrap_glDrawBuffers(p0, p1, GL_ID_glWeightuivARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawBuffersIndexedEXT(int p0, const unsigned int * p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawBuffersIndexedEXT(int p0, const unsigned int * p1, const int * p2)
{ wrap_glDrawBuffersIndexedEXT(p0, p1, p2, GL_ID_glDrawBuffersIndexedEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawCommandsAddressNV(unsigned int p0, const khronos_uint64_t * p1, const int * p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint64_t *, const int *, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 262, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p3, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p3, sizeof *p2);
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
TRACER_EXPORT void glDrawCommandsAddressNV(unsigned int p0, const khronos_uint64_t * p1, const int * p2, unsigned int p3)
{ wrap_glDrawCommandsAddressNV(p0, p1, p2, p3, GL_ID_glDrawCommandsAddressNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawElementArrayATI(unsigned int p0, int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int);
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
cursor = trace_lane_begin(&thread->lane, 4, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glDrawElementArrayATI(unsigned int p0, int p1)
{ wrap_glDrawElementArrayATI(p0, p1, GL_ID_glDrawElementArrayATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawElementsBaseVertex(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *, int);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_indices(p1, p2));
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
TRACER_EXPORT void glDrawElementsBaseVertex(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsBaseVertex, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsBaseVertexEXT(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsBaseVertexEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsBaseVertexOES(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsBaseVertexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstanced(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsInstanced, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedANGLE(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsInstancedANGLE, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedARB(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsInstancedARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedEXT(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsInstancedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedNV(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4)
{ wrap_glDrawElementsBaseVertex(p0, p1, p2, p3, p4, GL_ID_glDrawElementsInstancedNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawElementsInstancedBaseVertexBaseInstance(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5, unsigned int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *, int, int, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 141, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_indices(p1, p2));
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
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
TRACER_EXPORT void glDrawElementsInstancedBaseVertexBaseInstance(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5, unsigned int p6)
{ wrap_glDrawElementsInstancedBaseVertexBaseInstance(p0, p1, p2, p3, p4, p5, p6, GL_ID_glDrawElementsInstancedBaseVertexBaseInstance, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedBaseVertexBaseInstanceEXT(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5, unsigned int p6)
{ wrap_glDrawElementsInstancedBaseVertexBaseInstance(p0, p1, p2, p3, p4, p5, p6, GL_ID_glDrawElementsInstancedBaseVertexBaseInstanceEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawRangeElementArrayATI(unsigned int p0, unsigned int p1, unsigned int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glDrawRangeElementArrayATI(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glDrawRangeElementArrayATI(p0, p1, p2, p3, GL_ID_glDrawRangeElementArrayATI, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawTransformFeedbackStreamInstanced(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glDrawRangeElementArrayATI(p0, p1, p2, p3, GL_ID_glDrawTransformFeedbackStreamInstanced, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawRangeElementsBaseVertex(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, unsigned int, const void *, int);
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
cursor = trace_lane_begin(&thread->lane, 141, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_upload(thread, cursor, p5, (int64_t)gl_count_indices(p3, p4));
cursor = trace_put_u32(cursor, p6);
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
TRACER_EXPORT void glDrawRangeElementsBaseVertex(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5, int p6)
{ wrap_glDrawRangeElementsBaseVertex(p0, p1, p2, p3, p4, p5, p6, GL_ID_glDrawRangeElementsBaseVertex, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawRangeElementsBaseVertexEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5, int p6)
{ wrap_glDrawRangeElementsBaseVertex(p0, p1, p2, p3, p4, p5, p6, GL_ID_glDrawRangeElementsBaseVertexEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawRangeElementsBaseVertexOES(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5, int p6)
{ wrap_glDrawRangeElementsBaseVertex(p0, p1, p2, p3, p4, p5, p6, GL_ID_glDrawRangeElementsBaseVertexOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexfOES(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
cursor = trace_lane_begin(&thread->lane, 10, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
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
TRACER_EXPORT void glDrawTexfOES(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glDrawTexfOES(p0, p1, p2, p3, p4, GL_ID_glDrawTexfOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexfvOES(const khronos_float_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *);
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
cursor = trace_lane_begin(&thread->lane, 129, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 5 * sizeof *p0);
}
TIMING_ENTER(thread, gl_timer_on_work);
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
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawTexfvOES(const khronos_float_t * p0)
{ wrap_glDrawTexfvOES(p0, GL_ID_glDrawTexfvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexivOES(const int * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const int *);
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
cursor = trace_lane_begin(&thread->lane, 129, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 5 * sizeof *p0);
}
TIMING_ENTER(thread, gl_timer_on_work);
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
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawTexivOES(const int * p0)
{ wrap_glDrawTexivOES(p0, GL_ID_glDrawTexivOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexsvOES(const khronos_int16_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int16_t *);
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
cursor = trace_lane_begin(&thread->lane, 129, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 5 * sizeof *p0);
}
TIMING_ENTER(thread, gl_timer_on_work);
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
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawTexsvOES(const khronos_int16_t * p0)
{ wrap_glDrawTexsvOES(p0, GL_ID_glDrawTexsvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexxvOES(const khronos_int32_t * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int32_t *);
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
cursor = trace_lane_begin(&thread->lane, 129, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 5 * sizeof *p0);
}
TIMING_ENTER(thread, gl_timer_on_work);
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
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDrawTexxvOES(const khronos_int32_t * p0)
{ wrap_glDrawTexxvOES(p0, GL_ID_glDrawTexxvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEdgeFlagPointerEXT(int p0, int p1, const unsigned char * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const unsigned char *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEdgeFlagPointerEXT(int p0, int p1, const unsigned char * p2)
{ wrap_glEdgeFlagPointerEXT(p0, p1, p2, GL_ID_glEdgeFlagPointerEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEdgeFlagv(const unsigned char * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 129, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEdgeFlagv(const unsigned char * p0)
{ wrap_glEdgeFlagv(p0, GL_ID_glEdgeFlagv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEndList(enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_end_list);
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
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEndList(void)
{ wrap_glEndList(GL_ID_glEndList, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEndQueryIndexed(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p1);
}
TIMING_ENTER(thread, gl_timer_on_end_query, p0);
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
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEndQueryIndexed(unsigned int p0, unsigned int p1)
{ wrap_glEndQueryIndexed(p0, p1, GL_ID_glEndQueryIndexed, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalCoord1dv(const double * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalCoord1dv(const double * p0)
{ wrap_glEvalCoord1dv(p0, GL_ID_glEvalCoord1dv, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoorddv(const double * p0)
{ wrap_glEvalCoord1dv(p0, GL_ID_glFogCoorddv, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoorddvEXT(const double * p0)
{ wrap_glEvalCoord1dv(p0, GL_ID_glFogCoorddvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexdv(const double * p0)
{ wrap_glEvalCoord1dv(p0, GL_ID_glIndexdv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1dv(const double * p0)
{ wrap_glEvalCoord1dv(p0, GL_ID_glTexCoord1dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalCoord1fv(const khronos_float_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalCoord1fv(const khronos_float_t * p0)
{ wrap_glEvalCoord1fv(p0, GL_ID_glEvalCoord1fv, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordfv(const khronos_float_t * p0)
{ wrap_glEvalCoord1fv(p0, GL_ID_glFogCoordfv, __builtin_return_address(0)); }
TRACER_EXPORT void glFogCoordfvEXT(const khronos_float_t * p0)
{ wrap_glEvalCoord1fv(p0, GL_ID_glFogCoordfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexfv(const khronos_float_t * p0)
{ wrap_glEvalCoord1fv(p0, GL_ID_glIndexfv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1fv(const khronos_float_t * p0)
{ wrap_glEvalCoord1fv(p0, GL_ID_glTexCoord1fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexWeightfvEXT(const khronos_float_t * p0)
{ wrap_glEvalCoord1fv(p0, GL_ID_glVertexWeightfvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalCoord1xvOES(const khronos_int32_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalCoord1xvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord1xvOES(p0, GL_ID_glEvalCoord1xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexxvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord1xvOES(p0, GL_ID_glIndexxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1xvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord1xvOES(p0, GL_ID_glTexCoord1xvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glExecuteProgramNV(unsigned int p0, unsigned int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glExecuteProgramNV(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glExecuteProgramNV(p0, p1, p2, GL_ID_glExecuteProgramNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramEnvParameter4fvARB(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glExecuteProgramNV(p0, p1, p2, GL_ID_glProgramEnvParameter4fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameter4fvARB(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glExecuteProgramNV(p0, p1, p2, GL_ID_glProgramLocalParameter4fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameter4fvNV(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glExecuteProgramNV(p0, p1, p2, GL_ID_glProgramParameter4fvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glExtGetTexSubImageQCOM(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, void * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, unsigned int, unsigned int, void *);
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
cursor = trace_lane_begin(&thread->lane, 22, call, 0, site);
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
cursor = trace_put_u64(cursor, (uintptr_t)p10);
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
TRACER_EXPORT void glExtGetTexSubImageQCOM(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, void * p10)
{ wrap_glExtGetTexSubImageQCOM(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glExtGetTexSubImageQCOM, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glExtIsProgramBinaryQCOM(unsigned int p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glExtIsProgramBinaryQCOM(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glExtIsProgramBinaryQCOM, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsAsyncMarkerSGIX(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsAsyncMarkerSGIX, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsBuffer(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsBuffer, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsBufferARB(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsBufferARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsBufferResidentNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsBufferResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsCommandListNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsCommandListNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsEnabled(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsEnabled, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsFenceAPPLE(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsFenceAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsFenceNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsFenceNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsFramebuffer(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsFramebuffer, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsFramebufferEXT(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsFramebufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsFramebufferOES(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsFramebufferOES, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsList(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsList, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsMemoryObjectEXT(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsMemoryObjectEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsNamedBufferResidentNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsNamedBufferResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsObjectBufferATI(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsObjectBufferATI, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsOcclusionQueryNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsOcclusionQueryNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsPathNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsPathNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsProgram(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsProgram, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsProgramARB(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsProgramARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsProgramNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsProgramNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsProgramPipeline(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsProgramPipeline, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsProgramPipelineEXT(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsProgramPipelineEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsRenderbuffer(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsRenderbuffer, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsRenderbufferEXT(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsRenderbufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsRenderbufferOES(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsRenderbufferOES, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsSampler(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsSampler, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsSemaphoreEXT(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsSemaphoreEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsShader(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsShader, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsStateNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsStateNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsTexture(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsTexture, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsTextureEXT(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsTextureEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsTransformFeedback(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsTransformFeedbackNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsVertexArray(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsVertexArray, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsVertexArrayAPPLE(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsVertexArrayAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsVertexArrayOES(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glIsVertexArrayOES, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glTestFenceAPPLE(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glTestFenceAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glTestFenceNV(unsigned int p0)
{ return wrap_glExtIsProgramBinaryQCOM(p0, GL_ID_glTestFenceNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glExtrapolateTex2DQCOM(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_float_t);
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
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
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
TRACER_EXPORT void glExtrapolateTex2DQCOM(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3)
{ wrap_glExtrapolateTex2DQCOM(p0, p1, p2, p3, GL_ID_glExtrapolateTex2DQCOM, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFeedbackBuffer(int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, khronos_float_t *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFeedbackBuffer(int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glFeedbackBuffer(p0, p1, p2, GL_ID_glFeedbackBuffer, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFeedbackBufferxOES(int p0, unsigned int p1, const khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const khronos_int32_t *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFeedbackBufferxOES(int p0, unsigned int p1, const khronos_int32_t * p2)
{ wrap_glFeedbackBufferxOES(p0, p1, p2, GL_ID_glFeedbackBufferxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFinish(enum gl_id call, const void *site)
{
typedef void (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))();
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 0, call, 0, site);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_finish);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
driver();
trace_lane_leave(&thread->lane);
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
tracer_commit(thread, cursor);
if (thread->recording) timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFinish(void)
{ wrap_glFinish(GL_ID_glFinish, __builtin_return_address(0)); }
TRACER_EXPORT void glXWaitGL(void)
{ wrap_glFinish(GL_ID_glXWaitGL, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFogCoordPointerListIBM(unsigned int p0, int p1, const void ** p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const void **, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFogCoordPointerListIBM(unsigned int p0, int p1, const void ** p2, int p3)
{ wrap_glFogCoordPointerListIBM(p0, p1, p2, p3, GL_ID_glFogCoordPointerListIBM, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexPointerListIBM(unsigned int p0, int p1, const void ** p2, int p3)
{ wrap_glFogCoordPointerListIBM(p0, p1, p2, p3, GL_ID_glIndexPointerListIBM, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalPointerListIBM(unsigned int p0, int p1, const void ** p2, int p3)
{ wrap_glFogCoordPointerListIBM(p0, p1, p2, p3, GL_ID_glNormalPointerListIBM, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFogCoordhvNV(const unsigned short * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFogCoordhvNV(const unsigned short * p0)
{ wrap_glFogCoordhvNV(p0, GL_ID_glFogCoordhvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1hvNV(const unsigned short * p0)
{ wrap_glFogCoordhvNV(p0, GL_ID_glTexCoord1hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexWeighthvNV(const unsigned short * p0)
{ wrap_glFogCoordhvNV(p0, GL_ID_glVertexWeighthvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferSamplePositionsfvAMD(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferSamplePositionsfvAMD(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glFramebufferSamplePositionsfvAMD(p0, p1, p2, p3, GL_ID_glFramebufferSamplePositionsfvAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferSamplePositionsfvAMD(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glFramebufferSamplePositionsfvAMD(p0, p1, p2, p3, GL_ID_glNamedFramebufferSamplePositionsfvAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFramebufferTextureMultisampleMultiviewOVR(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
}
TIMING_ENTER(thread, gl_timer_on_multiview);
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
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTextureMultisampleMultiviewOVR(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6)
{ wrap_glFramebufferTextureMultisampleMultiviewOVR(p0, p1, p2, p3, p4, p5, p6, GL_ID_glFramebufferTextureMultisampleMultiviewOVR, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_glGenAsyncMarkersSGIX(int p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glGenAsyncMarkersSGIX(int p0)
{ return wrap_glGenAsyncMarkersSGIX(p0, GL_ID_glGenAsyncMarkersSGIX, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGenLists(int p0)
{ return wrap_glGenAsyncMarkersSGIX(p0, GL_ID_glGenLists, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGenPathsNV(int p0)
{ return wrap_glGenAsyncMarkersSGIX(p0, GL_ID_glGenPathsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetActiveSubroutineUniformiv(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_subroutine_query(tracer_caps(thread), p0, p1, p2, p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveSubroutineUniformiv(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int * p4)
{ wrap_glGetActiveSubroutineUniformiv(p0, p1, p2, p3, p4, GL_ID_glGetActiveSubroutineUniformiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetActiveUniformBlockiv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_block_query(tracer_caps(thread), p0, p1, p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveUniformBlockiv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetActiveUniformBlockiv(p0, p1, p2, p3, GL_ID_glGetActiveUniformBlockiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetAttachedObjectsARB(GLhandleARB p0, int p1, int * p2, GLhandleARB * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, int, int *, GLhandleARB *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_written(p2, p1), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetAttachedObjectsARB(GLhandleARB p0, int p1, int * p2, GLhandleARB * p3)
{ wrap_glGetAttachedObjectsARB(p0, p1, p2, p3, GL_ID_glGetAttachedObjectsARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetAttachedShaders(unsigned int p0, int p1, int * p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int *, unsigned int *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_written(p2, p1), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetAttachedShaders(unsigned int p0, int p1, int * p2, unsigned int * p3)
{ wrap_glGetAttachedShaders(p0, p1, p2, p3, GL_ID_glGetAttachedShaders, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glGetAttribLocation(unsigned int p0, const char * p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glGetAttribLocation(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetAttribLocation, __builtin_return_address(0)); }
TRACER_EXPORT int glGetFragDataIndex(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetFragDataIndex, __builtin_return_address(0)); }
TRACER_EXPORT int glGetFragDataIndexEXT(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetFragDataIndexEXT, __builtin_return_address(0)); }
TRACER_EXPORT int glGetFragDataLocation(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetFragDataLocation, __builtin_return_address(0)); }
TRACER_EXPORT int glGetFragDataLocationEXT(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetFragDataLocationEXT, __builtin_return_address(0)); }
TRACER_EXPORT int glGetUniformLocation(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetUniformLocation, __builtin_return_address(0)); }
TRACER_EXPORT int glGetVaryingLocationNV(unsigned int p0, const char * p1)
{ return wrap_glGetAttribLocation(p0, p1, GL_ID_glGetVaryingLocationNV, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glGetAttribLocationARB(GLhandleARB p0, const char * p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(GLhandleARB, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glGetAttribLocationARB(GLhandleARB p0, const char * p1)
{ return wrap_glGetAttribLocationARB(p0, p1, GL_ID_glGetAttribLocationARB, __builtin_return_address(0)); }
TRACER_EXPORT int glGetUniformLocationARB(GLhandleARB p0, const char * p1)
{ return wrap_glGetAttribLocationARB(p0, p1, GL_ID_glGetUniformLocationARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetCombinerOutputParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCombinerOutputParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetCombinerOutputParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMapAttribParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetMapAttribParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexEnvfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetMultiTexEnvfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexGenfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetMultiTexGenfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexParameterfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetMultiTexParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterfvEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetTextureParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoCaptureStreamfvNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetCombinerOutputParameterfvNV(p0, p1, p2, p3, GL_ID_glGetVideoCaptureStreamfvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetCombinerOutputParameterivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCombinerOutputParameterivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetCombinerOutputParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFramebufferAttachmentParameteriv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetFramebufferAttachmentParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFramebufferAttachmentParameterivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetFramebufferAttachmentParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFramebufferAttachmentParameterivOES(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetFramebufferAttachmentParameterivOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMapAttribParameterivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetMapAttribParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexEnvivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetMultiTexEnvivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexGenivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetMultiTexGenivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexParameterIivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetMultiTexParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexParameterivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetMultiTexParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedFramebufferAttachmentParameteriv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetNamedFramebufferAttachmentParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedFramebufferAttachmentParameterivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetNamedFramebufferAttachmentParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetObjectParameterivAPPLE(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetObjectParameterivAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramInterfaceiv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetProgramInterfaceiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryIndexediv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetQueryIndexediv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterIivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetTextureParameterIivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetTextureParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexArrayIndexediv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetVertexArrayIndexediv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexArrayIntegeri_vEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetVertexArrayIntegeri_vEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoCaptureStreamivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glGetVideoCaptureStreamivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastGetQueryObjectivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetCombinerOutputParameterivNV(p0, p1, p2, p3, GL_ID_glMulticastGetQueryObjectivNV, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_glGetDebugMessageLog(unsigned int p0, int p1, unsigned int * p2, unsigned int * p3, unsigned int * p4, unsigned int * p5, int * p6, char * p7, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, int, unsigned int *, unsigned int *, unsigned int *, unsigned int *, int *, char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 780, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_within(result, p0), sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(result, p0), sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_within(result, p0), sizeof *p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)gl_count_within(result, p0), sizeof *p5);
cursor = tracer_put_array(thread, cursor, p6, (int64_t)gl_count_within(result, p0), sizeof *p6);
cursor = tracer_put_text_output(thread, cursor, p7, (int64_t)p1);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glGetDebugMessageLog(unsigned int p0, int p1, unsigned int * p2, unsigned int * p3, unsigned int * p4, unsigned int * p5, int * p6, char * p7)
{ return wrap_glGetDebugMessageLog(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetDebugMessageLog, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetDebugMessageLogARB(unsigned int p0, int p1, unsigned int * p2, unsigned int * p3, unsigned int * p4, unsigned int * p5, int * p6, char * p7)
{ return wrap_glGetDebugMessageLog(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetDebugMessageLogARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetDebugMessageLogKHR(unsigned int p0, int p1, unsigned int * p2, unsigned int * p3, unsigned int * p4, unsigned int * p5, int * p6, char * p7)
{ return wrap_glGetDebugMessageLog(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetDebugMessageLogKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glGetDebugMessageLogAMD(unsigned int p0, int p1, unsigned int * p2, unsigned int * p3, unsigned int * p4, int * p5, char * p6, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, int, unsigned int *, unsigned int *, unsigned int *, int *, char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 651, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_within(result, p0), sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(result, p0), sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_within(result, p0), sizeof *p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)gl_count_within(result, p0), sizeof *p5);
cursor = tracer_put_text_output(thread, cursor, p6, (int64_t)p1);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glGetDebugMessageLogAMD(unsigned int p0, int p1, unsigned int * p2, unsigned int * p3, unsigned int * p4, int * p5, char * p6)
{ return wrap_glGetDebugMessageLogAMD(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetDebugMessageLogAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetDoublev(unsigned int p0, double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetDoublev(unsigned int p0, double * p1)
{ wrap_glGetDoublev(p0, p1, GL_ID_glGetDoublev, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetDriverControlStringQCOM(unsigned int p0, int p1, int * p2, char * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int *, char *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_text_output(thread, cursor, p3, (int64_t)p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetDriverControlStringQCOM(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetDriverControlStringQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPerfMonitorGroupStringAMD(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetPerfMonitorGroupStringAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramInfoLog(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetProgramInfoLog, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramPipelineInfoLog(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetProgramPipelineInfoLog, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramPipelineInfoLogEXT(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetProgramPipelineInfoLogEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetShaderInfoLog(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetShaderInfoLog, __builtin_return_address(0)); }
TRACER_EXPORT void glGetShaderSource(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetShaderSource, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTranslatedShaderSourceANGLE(unsigned int p0, int p1, int * p2, char * p3)
{ wrap_glGetDriverControlStringQCOM(p0, p1, p2, p3, GL_ID_glGetTranslatedShaderSourceANGLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetFirstPerfQueryIdINTEL(unsigned int * p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int *);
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFirstPerfQueryIdINTEL(unsigned int * p0)
{ wrap_glGetFirstPerfQueryIdINTEL(p0, GL_ID_glGetFirstPerfQueryIdINTEL, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetFixedv(unsigned int p0, khronos_int32_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFixedv(unsigned int p0, khronos_int32_t * p1)
{ wrap_glGetFixedv(p0, p1, GL_ID_glGetFixedv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFixedvOES(unsigned int p0, khronos_int32_t * p1)
{ wrap_glGetFixedv(p0, p1, GL_ID_glGetFixedvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetFragmentShadingRatesEXT(int p0, int p1, int * p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int *, unsigned int *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_written(p2, p1), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFragmentShadingRatesEXT(int p0, int p1, int * p2, unsigned int * p3)
{ wrap_glGetFragmentShadingRatesEXT(p0, p1, p2, p3, GL_ID_glGetFragmentShadingRatesEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetInfoLogARB(GLhandleARB p0, int p1, int * p2, char * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, int, int *, char *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_text_output(thread, cursor, p3, (int64_t)p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInfoLogARB(GLhandleARB p0, int p1, int * p2, char * p3)
{ wrap_glGetInfoLogARB(p0, p1, p2, p3, GL_ID_glGetInfoLogARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetShaderSourceARB(GLhandleARB p0, int p1, int * p2, char * p3)
{ wrap_glGetInfoLogARB(p0, p1, p2, p3, GL_ID_glGetShaderSourceARB, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glGetInstrumentsSGIX(enum gl_id call, const void *site)
{
typedef int (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glGetInstrumentsSGIX(void)
{ return wrap_glGetInstrumentsSGIX(GL_ID_glGetInstrumentsSGIX, __builtin_return_address(0)); }
TRACER_EXPORT int glXGetSwapIntervalMESA(void)
{ return wrap_glGetInstrumentsSGIX(GL_ID_glXGetSwapIntervalMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetInternalformati64v(unsigned int p0, unsigned int p1, unsigned int p2, int p3, khronos_int64_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, khronos_int64_t *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_format_query(p2, p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInternalformati64v(unsigned int p0, unsigned int p1, unsigned int p2, int p3, khronos_int64_t * p4)
{ wrap_glGetInternalformati64v(p0, p1, p2, p3, p4, GL_ID_glGetInternalformati64v, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetInternalformativ(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_format_query(p2, p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInternalformativ(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int * p4)
{ wrap_glGetInternalformativ(p0, p1, p2, p3, p4, GL_ID_glGetInternalformativ, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetInvariantBooleanvEXT(unsigned int p0, unsigned int p1, unsigned char * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned char *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInvariantBooleanvEXT(unsigned int p0, unsigned int p1, unsigned char * p2)
{ wrap_glGetInvariantBooleanvEXT(p0, p1, p2, GL_ID_glGetInvariantBooleanvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLocalConstantBooleanvEXT(unsigned int p0, unsigned int p1, unsigned char * p2)
{ wrap_glGetInvariantBooleanvEXT(p0, p1, p2, GL_ID_glGetLocalConstantBooleanvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVariantBooleanvEXT(unsigned int p0, unsigned int p1, unsigned char * p2)
{ wrap_glGetInvariantBooleanvEXT(p0, p1, p2, GL_ID_glGetVariantBooleanvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetInvariantFloatvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInvariantFloatvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetInvariantFloatvEXT(p0, p1, p2, GL_ID_glGetInvariantFloatvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLocalConstantFloatvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetInvariantFloatvEXT(p0, p1, p2, GL_ID_glGetLocalConstantFloatvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexFilterFuncSGIS(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetInvariantFloatvEXT(p0, p1, p2, GL_ID_glGetTexFilterFuncSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVariantFloatvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetInvariantFloatvEXT(p0, p1, p2, GL_ID_glGetVariantFloatvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetInvariantIntegervEXT(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInvariantIntegervEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetInvariantIntegervEXT(p0, p1, p2, GL_ID_glGetInvariantIntegervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetLocalConstantIntegervEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetInvariantIntegervEXT(p0, p1, p2, GL_ID_glGetLocalConstantIntegervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVariantIntegervEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetInvariantIntegervEXT(p0, p1, p2, GL_ID_glGetVariantIntegervEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMemoryObjectDetachedResourcesuivNV(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, unsigned int *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMemoryObjectDetachedResourcesuivNV(unsigned int p0, unsigned int p1, int p2, int p3, unsigned int * p4)
{ wrap_glGetMemoryObjectDetachedResourcesuivNV(p0, p1, p2, p3, p4, GL_ID_glGetMemoryObjectDetachedResourcesuivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetMultiTexGendvEXT(unsigned int p0, unsigned int p1, unsigned int p2, double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMultiTexGendvEXT(unsigned int p0, unsigned int p1, unsigned int p2, double * p3)
{ wrap_glGetMultiTexGendvEXT(p0, p1, p2, p3, GL_ID_glGetMultiTexGendvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVideoCaptureStreamdvNV(unsigned int p0, unsigned int p1, unsigned int p2, double * p3)
{ wrap_glGetMultiTexGendvEXT(p0, p1, p2, p3, GL_ID_glGetVideoCaptureStreamdvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetMultiTexImageEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, unsigned int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_readback(thread, cursor, p5, gl_pixels_level(tracer_caps(thread), gl_texture_on_unit(p0, p1), p2, p3, p4));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMultiTexImageEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, void * p5)
{ wrap_glGetMultiTexImageEXT(p0, p1, p2, p3, p4, p5, GL_ID_glGetMultiTexImageEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetMultiTexParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMultiTexParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int * p3)
{ wrap_glGetMultiTexParameterIuivEXT(p0, p1, p2, p3, GL_ID_glGetMultiTexParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureParameterIuivEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int * p3)
{ wrap_glGetMultiTexParameterIuivEXT(p0, p1, p2, p3, GL_ID_glGetTextureParameterIuivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastGetQueryObjectuivNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int * p3)
{ wrap_glGetMultiTexParameterIuivEXT(p0, p1, p2, p3, GL_ID_glMulticastGetQueryObjectuivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetNamedStringivARB(int p0, const char * p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const char *, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)p0);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedStringivARB(int p0, const char * p1, unsigned int p2, int * p3)
{ wrap_glGetNamedStringivARB(p0, p1, p2, p3, GL_ID_glGetNamedStringivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetObjectLabel(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int *, char *);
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
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
TIMING_ENTER(thread, gl_timer_on_ask_object, p0, p1);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_text_output(thread, cursor, p4, (int64_t)p2);
tracer_commit(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetObjectLabel(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4)
{ wrap_glGetObjectLabel(p0, p1, p2, p3, p4, GL_ID_glGetObjectLabel, __builtin_return_address(0)); }
TRACER_EXPORT void glGetObjectLabelEXT(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4)
{ wrap_glGetObjectLabel(p0, p1, p2, p3, p4, GL_ID_glGetObjectLabelEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetObjectLabelKHR(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4)
{ wrap_glGetObjectLabel(p0, p1, p2, p3, p4, GL_ID_glGetObjectLabelKHR, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetObjectPtrLabel(const void * p0, int p1, int * p2, char * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const void *, int, int *, char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_text_output(thread, cursor, p3, (int64_t)p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetObjectPtrLabel(const void * p0, int p1, int * p2, char * p3)
{ wrap_glGetObjectPtrLabel(p0, p1, p2, p3, GL_ID_glGetObjectPtrLabel, __builtin_return_address(0)); }
TRACER_EXPORT void glGetObjectPtrLabelKHR(const void * p0, int p1, int * p2, char * p3)
{ wrap_glGetObjectPtrLabel(p0, p1, p2, p3, GL_ID_glGetObjectPtrLabelKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPathMetricsNV(unsigned int p0, int p1, unsigned int p2, const void * p3, unsigned int p4, int p5, khronos_float_t * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *, unsigned int, int, khronos_float_t *);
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
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_values(p1, p2));
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u64(cursor, (uintptr_t)p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPathMetricsNV(unsigned int p0, int p1, unsigned int p2, const void * p3, unsigned int p4, int p5, khronos_float_t * p6)
{ wrap_glGetPathMetricsNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetPathMetricsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPerfQueryDataINTEL(unsigned int p0, unsigned int p1, int p2, void * p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, void *, unsigned int *);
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
cursor = tracer_put_readback(thread, cursor, p3, gl_readback_bytes(p2));
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPerfQueryDataINTEL(unsigned int p0, unsigned int p1, int p2, void * p3, unsigned int * p4)
{ wrap_glGetPerfQueryDataINTEL(p0, p1, p2, p3, p4, GL_ID_glGetPerfQueryDataINTEL, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetProgramEnvParameterIivNV(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramEnvParameterIivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetProgramEnvParameterIivNV(p0, p1, p2, GL_ID_glGetProgramEnvParameterIivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramLocalParameterIivNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetProgramEnvParameterIivNV(p0, p1, p2, GL_ID_glGetProgramLocalParameterIivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetProgramEnvParameterIuivNV(unsigned int p0, unsigned int p1, unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramEnvParameterIuivNV(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetProgramEnvParameterIuivNV(p0, p1, p2, GL_ID_glGetProgramEnvParameterIuivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramLocalParameterIuivNV(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetProgramEnvParameterIuivNV(p0, p1, p2, GL_ID_glGetProgramLocalParameterIuivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetProgramEnvParameterdvARB(unsigned int p0, unsigned int p1, double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramEnvParameterdvARB(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetProgramEnvParameterdvARB(p0, p1, p2, GL_ID_glGetProgramEnvParameterdvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramLocalParameterdvARB(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetProgramEnvParameterdvARB(p0, p1, p2, GL_ID_glGetProgramLocalParameterdvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetProgramEnvParameterfvARB(unsigned int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramEnvParameterfvARB(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetProgramEnvParameterfvARB(p0, p1, p2, GL_ID_glGetProgramEnvParameterfvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramLocalParameterfvARB(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetProgramEnvParameterfvARB(p0, p1, p2, GL_ID_glGetProgramLocalParameterfvARB, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_glGetProgramResourceIndex(unsigned int p0, unsigned int p1, const char * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glGetProgramResourceIndex(unsigned int p0, unsigned int p1, const char * p2)
{ return wrap_glGetProgramResourceIndex(p0, p1, p2, GL_ID_glGetProgramResourceIndex, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetSubroutineIndex(unsigned int p0, unsigned int p1, const char * p2)
{ return wrap_glGetProgramResourceIndex(p0, p1, p2, GL_ID_glGetSubroutineIndex, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glGetProgramResourceLocation(unsigned int p0, unsigned int p1, const char * p2, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int, unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glGetProgramResourceLocation(unsigned int p0, unsigned int p1, const char * p2)
{ return wrap_glGetProgramResourceLocation(p0, p1, p2, GL_ID_glGetProgramResourceLocation, __builtin_return_address(0)); }
TRACER_EXPORT int glGetProgramResourceLocationIndex(unsigned int p0, unsigned int p1, const char * p2)
{ return wrap_glGetProgramResourceLocation(p0, p1, p2, GL_ID_glGetProgramResourceLocationIndex, __builtin_return_address(0)); }
TRACER_EXPORT int glGetProgramResourceLocationIndexEXT(unsigned int p0, unsigned int p1, const char * p2)
{ return wrap_glGetProgramResourceLocation(p0, p1, p2, GL_ID_glGetProgramResourceLocationIndexEXT, __builtin_return_address(0)); }
TRACER_EXPORT int glGetSubroutineUniformLocation(unsigned int p0, unsigned int p1, const char * p2)
{ return wrap_glGetProgramResourceLocation(p0, p1, p2, GL_ID_glGetSubroutineUniformLocation, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetProgramStringARB(unsigned int p0, unsigned int p1, void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, void *);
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
cursor = tracer_put_readback(thread, cursor, p2, gl_readback_bytes(gl_count_assembly_text(tracer_caps(thread), p0)));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramStringARB(unsigned int p0, unsigned int p1, void * p2)
{ wrap_glGetProgramStringARB(p0, p1, p2, GL_ID_glGetProgramStringARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetProgramStringNV(unsigned int p0, unsigned int p1, khronos_uint8_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_uint8_t *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramStringNV(unsigned int p0, unsigned int p1, khronos_uint8_t * p2)
{ wrap_glGetProgramStringNV(p0, p1, p2, GL_ID_glGetProgramStringNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetShadingRateSampleLocationivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p3, 3 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetShadingRateSampleLocationivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetShadingRateSampleLocationivNV(p0, p1, p2, p3, GL_ID_glGetShadingRateSampleLocationivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetTexLevelParameterfv(unsigned int p0, int p1, unsigned int p2, khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTexLevelParameterfv(unsigned int p0, int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetTexLevelParameterfv(p0, p1, p2, p3, GL_ID_glGetTexLevelParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureLevelParameterfv(unsigned int p0, int p1, unsigned int p2, khronos_float_t * p3)
{ wrap_glGetTexLevelParameterfv(p0, p1, p2, p3, GL_ID_glGetTextureLevelParameterfv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetTexLevelParameteriv(unsigned int p0, int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTexLevelParameteriv(unsigned int p0, int p1, unsigned int p2, int * p3)
{ wrap_glGetTexLevelParameteriv(p0, p1, p2, p3, GL_ID_glGetTexLevelParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureLevelParameteriv(unsigned int p0, int p1, unsigned int p2, int * p3)
{ wrap_glGetTexLevelParameteriv(p0, p1, p2, p3, GL_ID_glGetTextureLevelParameteriv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTexLevelParameterxvOES(unsigned int p0, int p1, unsigned int p2, khronos_int32_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, khronos_int32_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTexLevelParameterxvOES(unsigned int p0, int p1, unsigned int p2, khronos_int32_t * p3)
{ wrap_glGetTexLevelParameterxvOES(p0, p1, p2, p3, GL_ID_glGetTexLevelParameterxvOES, __builtin_return_address(0)); }
TRACER_SHARED khronos_uint64_t wrap_glGetTextureHandleARB(unsigned int p0, enum gl_id call, const void *site)
{
typedef khronos_uint64_t (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_uint64_t result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_uint64_t glGetTextureHandleARB(unsigned int p0)
{ return wrap_glGetTextureHandleARB(p0, GL_ID_glGetTextureHandleARB, __builtin_return_address(0)); }
TRACER_EXPORT khronos_uint64_t glGetTextureHandleIMG(unsigned int p0)
{ return wrap_glGetTextureHandleARB(p0, GL_ID_glGetTextureHandleIMG, __builtin_return_address(0)); }
TRACER_EXPORT khronos_uint64_t glGetTextureHandleNV(unsigned int p0)
{ return wrap_glGetTextureHandleARB(p0, GL_ID_glGetTextureHandleNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTextureSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, int p10, void * p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, unsigned int, unsigned int, int, void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p11) ? trace_put_address(cursor, (uintptr_t)p11) : tracer_put_readback(thread, cursor, p11, gl_pixels_within(gl_pixels_image(tracer_caps(thread), GL_PIXELS_PACK, p8, p9, gl_pixels_box(3, p5, p6, p7)), p10));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTextureSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, int p10, void * p11)
{ wrap_glGetTextureSubImage(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glGetTextureSubImage, __builtin_return_address(0)); }
TRACER_INLINE khronos_intptr_t wrap_glGetUniformOffsetEXT(unsigned int p0, int p1, enum gl_id call, const void *site)
{
typedef khronos_intptr_t (*driver_type)(unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_intptr_t result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_intptr_t glGetUniformOffsetEXT(unsigned int p0, int p1)
{ return wrap_glGetUniformOffsetEXT(p0, p1, GL_ID_glGetUniformOffsetEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUnsignedBytevEXT(unsigned int p0, khronos_uint8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint8_t *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUnsignedBytevEXT(unsigned int p0, khronos_uint8_t * p1)
{ wrap_glGetUnsignedBytevEXT(p0, p1, GL_ID_glGetUnsignedBytevEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetVertexArrayIndexed64iv(unsigned int p0, unsigned int p1, unsigned int p2, khronos_int64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetVertexArrayIndexed64iv(unsigned int p0, unsigned int p1, unsigned int p2, khronos_int64_t * p3)
{ wrap_glGetVertexArrayIndexed64iv(p0, p1, p2, p3, GL_ID_glGetVertexArrayIndexed64iv, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastGetQueryObjecti64vNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_int64_t * p3)
{ wrap_glGetVertexArrayIndexed64iv(p0, p1, p2, p3, GL_ID_glMulticastGetQueryObjecti64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnColorTable(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, void *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p4) ? trace_put_address(cursor, (uintptr_t)p4) : tracer_put_readback(thread, cursor, p4, gl_readback_bytes(p3));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnColorTable(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4)
{ wrap_glGetnColorTable(p0, p1, p2, p3, p4, GL_ID_glGetnColorTable, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnColorTableARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4)
{ wrap_glGetnColorTable(p0, p1, p2, p3, p4, GL_ID_glGetnColorTableARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnConvolutionFilter(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4)
{ wrap_glGetnColorTable(p0, p1, p2, p3, p4, GL_ID_glGetnConvolutionFilter, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnConvolutionFilterARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4)
{ wrap_glGetnColorTable(p0, p1, p2, p3, p4, GL_ID_glGetnConvolutionFilterARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnCompressedTexImage(unsigned int p0, int p1, int p2, void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_readback(thread, cursor, p3, gl_pixels_within(gl_pixels_compressed_level(tracer_caps(thread), gl_texture_bound(p0), p1), p2));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnCompressedTexImage(unsigned int p0, int p1, int p2, void * p3)
{ wrap_glGetnCompressedTexImage(p0, p1, p2, p3, GL_ID_glGetnCompressedTexImage, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnCompressedTexImageARB(unsigned int p0, int p1, int p2, void * p3)
{ wrap_glGetnCompressedTexImage(p0, p1, p2, p3, GL_ID_glGetnCompressedTexImageARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnPolygonStipple(int p0, khronos_uint8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_uint8_t *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p1) ? trace_put_address(cursor, (uintptr_t)p1) : tracer_put_readback(thread, cursor, p1, gl_pixels_within(gl_pixels_image(tracer_caps(thread), GL_PIXELS_PACK, GL_COLOR_INDEX, GL_BITMAP, gl_pixels_box(2, 32, 32, 1)), p0));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnPolygonStipple(int p0, khronos_uint8_t * p1)
{ wrap_glGetnPolygonStipple(p0, p1, GL_ID_glGetnPolygonStipple, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnPolygonStippleARB(int p0, khronos_uint8_t * p1)
{ wrap_glGetnPolygonStipple(p0, p1, GL_ID_glGetnPolygonStippleARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnTexImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, int p4, void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int, int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_readback(thread, cursor, p5, gl_pixels_within(gl_pixels_level(tracer_caps(thread), gl_texture_bound(p0), p1, p2, p3), p4));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnTexImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetnTexImage(p0, p1, p2, p3, p4, p5, GL_ID_glGetnTexImage, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnTexImageARB(unsigned int p0, int p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetnTexImage(p0, p1, p2, p3, p4, p5, GL_ID_glGetnTexImageARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glImportMemoryWin32HandleEXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, unsigned int, void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glImportMemoryWin32HandleEXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, void * p3)
{ wrap_glImportMemoryWin32HandleEXT(p0, p1, p2, p3, GL_ID_glImportMemoryWin32HandleEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glImportMemoryWin32NameEXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, unsigned int, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glImportMemoryWin32NameEXT(unsigned int p0, khronos_uint64_t p1, unsigned int p2, const void * p3)
{ wrap_glImportMemoryWin32NameEXT(p0, p1, p2, p3, GL_ID_glImportMemoryWin32NameEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glImportSemaphoreWin32HandleEXT(unsigned int p0, unsigned int p1, void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glImportSemaphoreWin32HandleEXT(unsigned int p0, unsigned int p1, void * p2)
{ wrap_glImportSemaphoreWin32HandleEXT(p0, p1, p2, GL_ID_glImportSemaphoreWin32HandleEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glImportSemaphoreWin32NameEXT(unsigned int p0, unsigned int p1, const void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glImportSemaphoreWin32NameEXT(unsigned int p0, unsigned int p1, const void * p2)
{ wrap_glImportSemaphoreWin32NameEXT(p0, p1, p2, GL_ID_glImportSemaphoreWin32NameEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSetInvariantEXT(unsigned int p0, unsigned int p1, const void * p2)
{ wrap_glImportSemaphoreWin32NameEXT(p0, p1, p2, GL_ID_glSetInvariantEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSetLocalConstantEXT(unsigned int p0, unsigned int p1, const void * p2)
{ wrap_glImportSemaphoreWin32NameEXT(p0, p1, p2, GL_ID_glSetLocalConstantEXT, __builtin_return_address(0)); }
TRACER_INLINE GLsync wrap_glImportSyncEXT(unsigned int p0, khronos_intptr_t p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef GLsync (*driver_type)(unsigned int, khronos_intptr_t, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLsync result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLsync glImportSyncEXT(unsigned int p0, khronos_intptr_t p1, unsigned int p2)
{ return wrap_glImportSyncEXT(p0, p1, p2, GL_ID_glImportSyncEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glIndexiv(const int * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glIndexiv(const int * p0)
{ wrap_glIndexiv(p0, GL_ID_glIndexiv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1iv(const int * p0)
{ wrap_glIndexiv(p0, GL_ID_glTexCoord1iv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glIndexsv(const khronos_int16_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glIndexsv(const khronos_int16_t * p0)
{ wrap_glIndexsv(p0, GL_ID_glIndexsv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1sv(const khronos_int16_t * p0)
{ wrap_glIndexsv(p0, GL_ID_glTexCoord1sv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glIndexubv(const khronos_uint8_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glIndexubv(const khronos_uint8_t * p0)
{ wrap_glIndexubv(p0, GL_ID_glIndexubv, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeubvSUN(const khronos_uint8_t * p0)
{ wrap_glIndexubv(p0, GL_ID_glReplacementCodeubvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glInvalidateTexSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glInvalidateTexSubImage(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7)
{ wrap_glInvalidateTexSubImage(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glInvalidateTexSubImage, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glIsImageHandleResidentARB(khronos_uint64_t p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glIsImageHandleResidentARB(khronos_uint64_t p0)
{ return wrap_glIsImageHandleResidentARB(p0, GL_ID_glIsImageHandleResidentARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsImageHandleResidentNV(khronos_uint64_t p0)
{ return wrap_glIsImageHandleResidentARB(p0, GL_ID_glIsImageHandleResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsTextureHandleResidentARB(khronos_uint64_t p0)
{ return wrap_glIsImageHandleResidentARB(p0, GL_ID_glIsTextureHandleResidentARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsTextureHandleResidentNV(khronos_uint64_t p0)
{ return wrap_glIsImageHandleResidentARB(p0, GL_ID_glIsTextureHandleResidentNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glLabelObjectEXT(unsigned int p0, unsigned int p1, int p2, const char * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_text(thread, cursor, p3, (int64_t)gl_count_unless_zero(p2));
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
cursor = tracer_put_text(thread, cursor, p3, (int64_t)gl_count_unless_zero(p2));
tracer_commit_definition(thread, cursor);
}
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLabelObjectEXT(unsigned int p0, unsigned int p1, int p2, const char * p3)
{ wrap_glLabelObjectEXT(p0, p1, p2, p3, GL_ID_glLabelObjectEXT, __builtin_return_address(0)); }
TRACER_SHARED void * wrap_glMapBufferRange(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void * (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
void *result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_map, p3 & GL_MAP_READ_BIT);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit(thread, cursor);
if (thread->recording) timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT void * glMapBufferRange(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3)
{ return wrap_glMapBufferRange(p0, p1, p2, p3, GL_ID_glMapBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapBufferRangeEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3)
{ return wrap_glMapBufferRange(p0, p1, p2, p3, GL_ID_glMapBufferRangeEXT, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapNamedBufferRange(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3)
{ return wrap_glMapBufferRange(p0, p1, p2, p3, GL_ID_glMapNamedBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapNamedBufferRangeEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, unsigned int p3)
{ return wrap_glMapBufferRange(p0, p1, p2, p3, GL_ID_glMapNamedBufferRangeEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapGrid2f(int p0, khronos_float_t p1, khronos_float_t p2, int p3, khronos_float_t p4, khronos_float_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_float_t, khronos_float_t, int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapGrid2f(int p0, khronos_float_t p1, khronos_float_t p2, int p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glMapGrid2f(p0, p1, p2, p3, p4, p5, GL_ID_glMapGrid2f, __builtin_return_address(0)); }
TRACER_INLINE void * wrap_glMapTexture2DINTEL(unsigned int p0, int p1, unsigned int p2, int * p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef void * (*driver_type)(unsigned int, int, unsigned int, int *, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
void *result = 0;
cursor = trace_lane_begin(&thread->lane, 266, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT void * glMapTexture2DINTEL(unsigned int p0, int p1, unsigned int p2, int * p3, unsigned int * p4)
{ return wrap_glMapTexture2DINTEL(p0, p1, p2, p3, p4, GL_ID_glMapTexture2DINTEL, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapVertexAttrib1fAPPLE(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, int p4, int p5, const khronos_float_t * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t, khronos_float_t, int, int, const khronos_float_t *);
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
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_array(thread, cursor, p6, (int64_t)gl_count_map_points(p1, p4, p5, 0, 1), sizeof *p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapVertexAttrib1fAPPLE(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, int p4, int p5, const khronos_float_t * p6)
{ wrap_glMapVertexAttrib1fAPPLE(p0, p1, p2, p3, p4, p5, p6, GL_ID_glMapVertexAttrib1fAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixFrustumEXT(unsigned int p0, double p1, double p2, double p3, double p4, double p5, double p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double, double, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_f64(cursor, p4);
cursor = trace_put_f64(cursor, p5);
cursor = trace_put_f64(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixFrustumEXT(unsigned int p0, double p1, double p2, double p3, double p4, double p5, double p6)
{ wrap_glMatrixFrustumEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glMatrixFrustumEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixOrthoEXT(unsigned int p0, double p1, double p2, double p3, double p4, double p5, double p6)
{ wrap_glMatrixFrustumEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glMatrixOrthoEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixIndexubvARB(int p0, const khronos_uint8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixIndexubvARB(int p0, const khronos_uint8_t * p1)
{ wrap_glMatrixIndexubvARB(p0, p1, GL_ID_glMatrixIndexubvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWeightubvARB(int p0, const khronos_uint8_t * p1)
{ wrap_glMatrixIndexubvARB(p0, p1, GL_ID_glWeightubvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixIndexusvARB(int p0, const khronos_uint16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const khronos_uint16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixIndexusvARB(int p0, const khronos_uint16_t * p1)
{ wrap_glMatrixIndexusvARB(p0, p1, GL_ID_glMatrixIndexusvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWeightusvARB(int p0, const khronos_uint16_t * p1)
{ wrap_glMatrixIndexusvARB(p0, p1, GL_ID_glWeightusvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixScaledEXT(unsigned int p0, double p1, double p2, double p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixScaledEXT(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glMatrixScaledEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixTranslatedEXT(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glMatrixTranslatedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3d(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glMultiTexCoord3d, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3dARB(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glMultiTexCoord3dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3dATI(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glNormalStream3dATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3d(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glVertexAttrib3d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3dARB(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glVertexAttrib3dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3dNV(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glVertexAttrib3dNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL3d(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glVertexAttribL3d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL3dEXT(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glVertexAttribL3dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3dATI(unsigned int p0, double p1, double p2, double p3)
{ wrap_glMatrixScaledEXT(p0, p1, p2, p3, GL_ID_glVertexStream3dATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawArrays(unsigned int p0, const int * p1, const int * p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const int *, const int *, int);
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
cursor = trace_lane_begin(&thread->lane, 262, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p3, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p3, sizeof *p2);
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
TRACER_EXPORT void glMultiDrawArrays(unsigned int p0, const int * p1, const int * p2, int p3)
{ wrap_glMultiDrawArrays(p0, p1, p2, p3, GL_ID_glMultiDrawArrays, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawArraysEXT(unsigned int p0, const int * p1, const int * p2, int p3)
{ wrap_glMultiDrawArrays(p0, p1, p2, p3, GL_ID_glMultiDrawArraysEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawElementArrayAPPLE(unsigned int p0, const int * p1, const int * p2, int p3)
{ wrap_glMultiDrawArrays(p0, p1, p2, p3, GL_ID_glMultiDrawElementArrayAPPLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawRangeElementArrayAPPLE(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3, const int * p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const int *, const int *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 266, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p5, sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p5, sizeof *p4);
cursor = trace_put_u32(cursor, p5);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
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
TRACER_EXPORT void glMultiDrawRangeElementArrayAPPLE(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3, const int * p4, int p5)
{ wrap_glMultiDrawRangeElementArrayAPPLE(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawRangeElementArrayAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_upload(thread, cursor, p9, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p7, p8, gl_pixels_box(2, p4, p5, 1)), p1)));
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
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glMultiTexImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glMultiTexImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glMultiTexImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glTextureImage2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = trace_lane_begin(&thread->lane, 149, call, 0, site);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p10) ? trace_put_address(cursor, (uintptr_t)p10) : tracer_put_upload(thread, cursor, p10, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p8, p9, gl_pixels_box(3, p4, p5, p6)), p1)));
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
TRACER_EXPORT void glMultiTexImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glMultiTexImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glMultiTexImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glMultiTexImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glTextureImage3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, unsigned int p5, unsigned int p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_upload(thread, cursor, p7, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p5, p6, gl_pixels_box(1, p4, 1, 1))));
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
TRACER_EXPORT void glMultiTexSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, unsigned int p5, unsigned int p6, const void * p7)
{ wrap_glMultiTexSubImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glMultiTexSubImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, unsigned int p5, unsigned int p6, const void * p7)
{ wrap_glMultiTexSubImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureSubImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_upload(thread, cursor, p9, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p7, p8, gl_pixels_box(2, p5, p6, 1))));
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
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glMultiTexSubImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glMultiTexSubImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glMultiTexSubImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glTextureSubImage2DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMulticastCopyBufferSubDataNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, khronos_intptr_t p4, khronos_intptr_t p5, khronos_ssize_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, khronos_intptr_t, khronos_intptr_t, khronos_ssize_t);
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
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, p4);
cursor = trace_put_u64(cursor, p5);
cursor = trace_put_u64(cursor, p6);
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
TRACER_EXPORT void glMulticastCopyBufferSubDataNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, khronos_intptr_t p4, khronos_intptr_t p5, khronos_ssize_t p6)
{ wrap_glMulticastCopyBufferSubDataNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glMulticastCopyBufferSubDataNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMulticastFramebufferSampleLocationsfvNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3 * 2, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMulticastFramebufferSampleLocationsfvNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const khronos_float_t * p4)
{ wrap_glMulticastFramebufferSampleLocationsfvNV(p0, p1, p2, p3, p4, GL_ID_glMulticastFramebufferSampleLocationsfvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMulticastGetQueryObjectui64vNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_uint64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_uint64_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_pname(p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMulticastGetQueryObjectui64vNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_uint64_t * p3)
{ wrap_glMulticastGetQueryObjectui64vNV(p0, p1, p2, p3, GL_ID_glMulticastGetQueryObjectui64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMulticastViewportPositionWScaleNVX(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMulticastViewportPositionWScaleNVX(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMulticastViewportPositionWScaleNVX(p0, p1, p2, p3, GL_ID_glMulticastViewportPositionWScaleNVX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameter4dvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParameter4dvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const double * p3)
{ wrap_glNamedProgramLocalParameter4dvEXT(p0, p1, p2, p3, GL_ID_glNamedProgramLocalParameter4dvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameter4fvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParameter4fvEXT(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glNamedProgramLocalParameter4fvEXT(p0, p1, p2, p3, GL_ID_glNamedProgramLocalParameter4fvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameterI4ivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParameterI4ivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const int * p3)
{ wrap_glNamedProgramLocalParameterI4ivEXT(p0, p1, p2, p3, GL_ID_glNamedProgramLocalParameterI4ivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameterI4uivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const unsigned int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParameterI4uivEXT(unsigned int p0, unsigned int p1, unsigned int p2, const unsigned int * p3)
{ wrap_glNamedProgramLocalParameterI4uivEXT(p0, p1, p2, p3, GL_ID_glNamedProgramLocalParameterI4uivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameters4fvEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3 * 4, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParameters4fvEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const khronos_float_t * p4)
{ wrap_glNamedProgramLocalParameters4fvEXT(p0, p1, p2, p3, p4, GL_ID_glNamedProgramLocalParameters4fvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParametersI4ivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3 * 4, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParametersI4ivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const int * p4)
{ wrap_glNamedProgramLocalParametersI4ivEXT(p0, p1, p2, p3, p4, GL_ID_glNamedProgramLocalParametersI4ivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParametersI4uivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3 * 4, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramLocalParametersI4uivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4)
{ wrap_glNamedProgramLocalParametersI4uivEXT(p0, p1, p2, p3, p4, GL_ID_glNamedProgramLocalParametersI4uivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathColorGenNV(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_path_coefficients(p1, gl_count_pixel(p2, GL_BYTE)), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathColorGenNV(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glPathColorGenNV(p0, p1, p2, p3, GL_ID_glPathColorGenNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathGlyphRangeNV(unsigned int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, int p5, unsigned int p6, unsigned int p7, khronos_float_t p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, unsigned int, unsigned int, int, unsigned int, unsigned int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 145, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathGlyphRangeNV(unsigned int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, int p5, unsigned int p6, unsigned int p7, khronos_float_t p8)
{ wrap_glPathGlyphRangeNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glPathGlyphRangeNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPopDebugGroup(enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_group);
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
MARKERS_IF_ON(thread, markers_pop_group);
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPopDebugGroup(void)
{ wrap_glPopDebugGroup(GL_ID_glPopDebugGroup, __builtin_return_address(0)); }
TRACER_EXPORT void glPopDebugGroupKHR(void)
{ wrap_glPopDebugGroup(GL_ID_glPopDebugGroupKHR, __builtin_return_address(0)); }
TRACER_EXPORT void glPopGroupMarkerEXT(void)
{ wrap_glPopDebugGroup(GL_ID_glPopGroupMarkerEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPresentFrameKeyedNV(unsigned int p0, khronos_uint64_t p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 22, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_u32(cursor, p9);
cursor = trace_put_u32(cursor, p10);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPresentFrameKeyedNV(unsigned int p0, khronos_uint64_t p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10)
{ wrap_glPresentFrameKeyedNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glPresentFrameKeyedNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPrimitiveBoundingBox(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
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
TRACER_EXPORT void glPrimitiveBoundingBox(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPrimitiveBoundingBox, __builtin_return_address(0)); }
TRACER_EXPORT void glPrimitiveBoundingBoxARB(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPrimitiveBoundingBoxARB, __builtin_return_address(0)); }
TRACER_EXPORT void glPrimitiveBoundingBoxEXT(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPrimitiveBoundingBoxEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPrimitiveBoundingBoxOES(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPrimitiveBoundingBoxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2fColor3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexCoord2fColor3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2fNormal3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexCoord2fNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4fVertex4fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7)
{ wrap_glPrimitiveBoundingBox(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexCoord4fVertex4fSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPrioritizeTextures(int p0, const unsigned int * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPrioritizeTextures(int p0, const unsigned int * p1, const khronos_float_t * p2)
{ wrap_glPrioritizeTextures(p0, p1, p2, GL_ID_glPrioritizeTextures, __builtin_return_address(0)); }
TRACER_EXPORT void glPrioritizeTexturesEXT(int p0, const unsigned int * p1, const khronos_float_t * p2)
{ wrap_glPrioritizeTextures(p0, p1, p2, GL_ID_glPrioritizeTexturesEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPrioritizeTexturesxOES(int p0, const unsigned int * p1, const khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *, const khronos_int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 260, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPrioritizeTexturesxOES(int p0, const unsigned int * p1, const khronos_int32_t * p2)
{ wrap_glPrioritizeTexturesxOES(p0, p1, p2, GL_ID_glPrioritizeTexturesxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParameter4dvARB(unsigned int p0, unsigned int p1, const double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramEnvParameter4dvARB(unsigned int p0, unsigned int p1, const double * p2)
{ wrap_glProgramEnvParameter4dvARB(p0, p1, p2, GL_ID_glProgramEnvParameter4dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameter4dvARB(unsigned int p0, unsigned int p1, const double * p2)
{ wrap_glProgramEnvParameter4dvARB(p0, p1, p2, GL_ID_glProgramLocalParameter4dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameter4dvNV(unsigned int p0, unsigned int p1, const double * p2)
{ wrap_glProgramEnvParameter4dvARB(p0, p1, p2, GL_ID_glProgramParameter4dvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParameterI4ivNV(unsigned int p0, unsigned int p1, const int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramEnvParameterI4ivNV(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glProgramEnvParameterI4ivNV(p0, p1, p2, GL_ID_glProgramEnvParameterI4ivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameterI4ivNV(unsigned int p0, unsigned int p1, const int * p2)
{ wrap_glProgramEnvParameterI4ivNV(p0, p1, p2, GL_ID_glProgramLocalParameterI4ivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParameterI4uivNV(unsigned int p0, unsigned int p1, const unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramEnvParameterI4uivNV(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glProgramEnvParameterI4uivNV(p0, p1, p2, GL_ID_glProgramEnvParameterI4uivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameterI4uivNV(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glProgramEnvParameterI4uivNV(p0, p1, p2, GL_ID_glProgramLocalParameterI4uivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramNamedParameter4dNV(unsigned int p0, int p1, const khronos_uint8_t * p2, double p3, double p4, double p5, double p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, double, double, double, double);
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
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_f64(cursor, p4);
cursor = trace_put_f64(cursor, p5);
cursor = trace_put_f64(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramNamedParameter4dNV(unsigned int p0, int p1, const khronos_uint8_t * p2, double p3, double p4, double p5, double p6)
{ wrap_glProgramNamedParameter4dNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glProgramNamedParameter4dNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramNamedParameter4dvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, const double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, const double *);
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
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramNamedParameter4dvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, const double * p3)
{ wrap_glProgramNamedParameter4dvNV(p0, p1, p2, p3, GL_ID_glProgramNamedParameter4dvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramNamedParameter4fvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *, const khronos_float_t *);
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
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramNamedParameter4fvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, const khronos_float_t * p3)
{ wrap_glProgramNamedParameter4fvNV(p0, p1, p2, p3, GL_ID_glProgramNamedParameter4fvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1dv(unsigned int p0, int p1, int p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1dv(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform1dv(p0, p1, p2, p3, GL_ID_glProgramUniform1dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1dvEXT(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform1dv(p0, p1, p2, p3, GL_ID_glProgramUniform1dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1f(unsigned int p0, int p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_float_t);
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
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1f(unsigned int p0, int p1, khronos_float_t p2)
{ wrap_glProgramUniform1f(p0, p1, p2, GL_ID_glProgramUniform1f, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1fEXT(unsigned int p0, int p1, khronos_float_t p2)
{ wrap_glProgramUniform1f(p0, p1, p2, GL_ID_glProgramUniform1fEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform1fv(p0, p1, p2, p3, GL_ID_glProgramUniform1fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1fvEXT(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform1fv(p0, p1, p2, p3, GL_ID_glProgramUniform1fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform1i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform1i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1i64vNV(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform1i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform1i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1iv(unsigned int p0, int p1, int p2, const int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1iv(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform1iv(p0, p1, p2, p3, GL_ID_glProgramUniform1iv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1ivEXT(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform1iv(p0, p1, p2, p3, GL_ID_glProgramUniform1ivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform1ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform1ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1ui64vNV(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform1ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform1ui64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformHandleui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform1ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniformHandleui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformHandleui64vIMG(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform1ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniformHandleui64vIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformHandleui64vNV(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform1ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniformHandleui64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformui64vNV(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform1ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniformui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1uiv(unsigned int p0, int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1uiv(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform1uiv(p0, p1, p2, p3, GL_ID_glProgramUniform1uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1uivEXT(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform1uiv(p0, p1, p2, p3, GL_ID_glProgramUniform1uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2d(unsigned int p0, int p1, double p2, double p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2d(unsigned int p0, int p1, double p2, double p3)
{ wrap_glProgramUniform2d(p0, p1, p2, p3, GL_ID_glProgramUniform2d, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2dEXT(unsigned int p0, int p1, double p2, double p3)
{ wrap_glProgramUniform2d(p0, p1, p2, p3, GL_ID_glProgramUniform2dEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2f(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2f(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glProgramUniform2f(p0, p1, p2, p3, GL_ID_glProgramUniform2f, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2fEXT(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glProgramUniform2f(p0, p1, p2, p3, GL_ID_glProgramUniform2fEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix2dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 4, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix2dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix2dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix2fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 4, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix2fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix2fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix2x4dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 8, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix2x4dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix2x4dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x4dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x2dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x2dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix2x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x2dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix2x4fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 8, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix2x4fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix2x4fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix2x4fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x2fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x2fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix2x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x2fvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPushGroupMarkerEXT(int p0, const char * p1, enum gl_id call, const void *site)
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
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)gl_count_unless_zero(p0));
}
TIMING_ENTER(thread, gl_timer_on_group);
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
MARKERS_IF_ON(thread, markers_push_group, p1, p0 ? p0 : -1);
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPushGroupMarkerEXT(int p0, const char * p1)
{ wrap_glPushGroupMarkerEXT(p0, p1, GL_ID_glPushGroupMarkerEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectd(double p0, double p1, double p2, double p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(double, double, double, double);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_f64(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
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
TRACER_EXPORT void glRectd(double p0, double p1, double p2, double p3)
{ wrap_glRectd(p0, p1, p2, p3, GL_ID_glRectd, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRecti(int p0, int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glRecti(int p0, int p1, int p2, int p3)
{ wrap_glRecti(p0, p1, p2, p3, GL_ID_glRecti, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRects(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int16_t, khronos_int16_t, khronos_int16_t, khronos_int16_t);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glRects(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glRects(p0, p1, p2, p3, GL_ID_glRects, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glRectxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glRectxOES(p0, p1, p2, p3, GL_ID_glRectxOES, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glReleaseKeyedMutexWin32EXT(unsigned int p0, khronos_uint64_t p1, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glReleaseKeyedMutexWin32EXT(unsigned int p0, khronos_uint64_t p1)
{ return wrap_glReleaseKeyedMutexWin32EXT(p0, p1, GL_ID_glReleaseKeyedMutexWin32EXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodePointerSUN(unsigned int p0, int p1, const void ** p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const void **);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodePointerSUN(unsigned int p0, int p1, const void ** p2)
{ wrap_glReplacementCodePointerSUN(p0, p1, p2, GL_ID_glReplacementCodePointerSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiColor4fNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const khronos_float_t *, const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 516, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 3 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiColor4fNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3)
{ wrap_glReplacementCodeuiColor4fNormal3fVertex3fvSUN(p0, p1, p2, p3, GL_ID_glReplacementCodeuiColor4fNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3, const khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const khronos_float_t *, const khronos_float_t *, const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 645, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 4 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 3 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 3 * sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3, const khronos_float_t * p4)
{ wrap_glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fvSUN(p0, p1, p2, p3, p4, GL_ID_glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuivSUN(const unsigned int * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuivSUN(const unsigned int * p0)
{ wrap_glReplacementCodeuivSUN(p0, GL_ID_glReplacementCodeuivSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeusvSUN(const khronos_uint16_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeusvSUN(const khronos_uint16_t * p0)
{ wrap_glReplacementCodeusvSUN(p0, GL_ID_glReplacementCodeusvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilThenCoverFillPathNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glStencilThenCoverFillPathNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glStencilThenCoverFillPathNV(p0, p1, p2, p3, GL_ID_glStencilThenCoverFillPathNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilThenCoverStrokePathNV(unsigned int p0, int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 8, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT void glStencilThenCoverStrokePathNV(unsigned int p0, int p1, unsigned int p2, unsigned int p3)
{ wrap_glStencilThenCoverStrokePathNV(p0, p1, p2, p3, GL_ID_glStencilThenCoverStrokePathNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord1bvOES(const khronos_int8_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord1bvOES(const khronos_int8_t * p0)
{ wrap_glTexCoord1bvOES(p0, GL_ID_glTexCoord1bvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexCoord2fColor3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *, const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 387, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2fColor3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2)
{ wrap_glTexCoord2fColor3fVertex3fvSUN(p0, p1, p2, GL_ID_glTexCoord2fColor3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2fNormal3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2)
{ wrap_glTexCoord2fColor3fVertex3fvSUN(p0, p1, p2, GL_ID_glTexCoord2fNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord2fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_f32(cursor, p0);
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
TRACER_EXPORT void glTexCoord2fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glTexCoord2fVertex3fSUN(p0, p1, p2, p3, p4, GL_ID_glTexCoord2fVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord4fVertex4fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord4fVertex4fvSUN(const khronos_float_t * p0, const khronos_float_t * p1)
{ wrap_glTexCoord4fVertex4fvSUN(p0, p1, GL_ID_glTexCoord4fVertex4fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexFilterFuncSGIS(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexFilterFuncSGIS(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glTexFilterFuncSGIS(p0, p1, p2, p3, GL_ID_glTexFilterFuncSGIS, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexImage1D(unsigned int p0, int p1, int p2, int p3, int p4, unsigned int p5, unsigned int p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_upload(thread, cursor, p7, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p5, p6, gl_pixels_box(1, p3, 1, 1)), p0)));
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
TRACER_EXPORT void glTexImage1D(unsigned int p0, int p1, int p2, int p3, int p4, unsigned int p5, unsigned int p6, const void * p7)
{ wrap_glTexImage1D(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexImage1D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p8) ? trace_put_address(cursor, (uintptr_t)p8) : tracer_put_upload(thread, cursor, p8, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p6, p7, gl_pixels_box(2, p3, p4, 1)), p0)));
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
TRACER_EXPORT void glTexImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8)
{ wrap_glTexImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexImage2D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexImage3DMultisampleCoverageNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, unsigned char p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexImage3DMultisampleCoverageNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, unsigned char p7)
{ wrap_glTexImage3DMultisampleCoverageNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexImage3DMultisampleCoverageNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexImage4DSGIS(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = trace_lane_begin(&thread->lane, 22, call, 0, site);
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
cursor = trace_put_u64(cursor, (uintptr_t)p10);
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
TRACER_EXPORT void glTexImage4DSGIS(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glTexImage4DSGIS(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glTexImage4DSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexPageCommitmentARB(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned char p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 18, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexPageCommitmentARB(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned char p8)
{ wrap_glTexPageCommitmentARB(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexPageCommitmentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glTexPageCommitmentEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned char p8)
{ wrap_glTexPageCommitmentARB(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexPageCommitmentEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexturePageCommitmentEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned char p8)
{ wrap_glTexPageCommitmentARB(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexturePageCommitmentEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p8) ? trace_put_address(cursor, (uintptr_t)p8) : tracer_put_upload(thread, cursor, p8, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p6, p7, gl_pixels_box(2, p4, p5, 1))));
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
TRACER_EXPORT void glTexSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8)
{ wrap_glTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexSubImage2D, __builtin_return_address(0)); }
TRACER_EXPORT void glTexSubImage2DEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8)
{ wrap_glTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexSubImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureSubImage2D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8)
{ wrap_glTexSubImage2D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTextureSubImage2D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexSubImage4DSGIS(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, unsigned int p10, unsigned int p11, const void * p12, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, int, int, unsigned int, unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 26, call, 0, site);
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
cursor = trace_put_u32(cursor, p11);
cursor = trace_put_u64(cursor, (uintptr_t)p12);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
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
TRACER_EXPORT void glTexSubImage4DSGIS(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, unsigned int p10, unsigned int p11, const void * p12)
{ wrap_glTexSubImage4DSGIS(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, GL_ID_glTexSubImage4DSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTextureImage2DMultisampleCoverageNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned char p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureImage2DMultisampleCoverageNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned char p7)
{ wrap_glTextureImage2DMultisampleCoverageNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureImage2DMultisampleCoverageNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureImage3DMultisampleNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, unsigned char p7)
{ wrap_glTextureImage2DMultisampleCoverageNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureImage3DMultisampleNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureImage3DMultisampleCoverageNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned char p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 18, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureImage3DMultisampleCoverageNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned char p8)
{ wrap_glTextureImage3DMultisampleCoverageNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTextureImage3DMultisampleCoverageNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureStorage3DMultisampleEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, unsigned char p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureStorage3DMultisampleEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, unsigned char p7)
{ wrap_glTextureStorage3DMultisampleEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureStorage3DMultisampleEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureStorageSparseAMD(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned int p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int, int, int, unsigned int);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureStorageSparseAMD(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned int p7)
{ wrap_glTextureStorageSparseAMD(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureStorageSparseAMD, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTextureView(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureView(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7)
{ wrap_glTextureView(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureView, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureViewEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7)
{ wrap_glTextureView(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureViewEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureViewOES(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7)
{ wrap_glTextureView(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureViewOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTransformFeedbackAttribsNV(int p0, const int * p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const int *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0 * 3, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTransformFeedbackAttribsNV(int p0, const int * p1, unsigned int p2)
{ wrap_glTransformFeedbackAttribsNV(p0, p1, p2, GL_ID_glTransformFeedbackAttribsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTransformFeedbackStreamAttribsNV(int p0, const int * p1, int p2, const int * p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const int *, int, const int *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0 * 3, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTransformFeedbackStreamAttribsNV(int p0, const int * p1, int p2, const int * p3, unsigned int p4)
{ wrap_glTransformFeedbackStreamAttribsNV(p0, p1, p2, p3, p4, GL_ID_glTransformFeedbackStreamAttribsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTransformPathNV(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_path_transforms(1, p2), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTransformPathNV(unsigned int p0, unsigned int p1, unsigned int p2, const khronos_float_t * p3)
{ wrap_glTransformPathNV(p0, p1, p2, p3, GL_ID_glTransformPathNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1f(int p0, khronos_float_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1f(int p0, khronos_float_t p1)
{ wrap_glUniform1f(p0, p1, GL_ID_glUniform1f, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1fARB(int p0, khronos_float_t p1)
{ wrap_glUniform1f(p0, p1, GL_ID_glUniform1fARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform3d(int p0, double p1, double p2, double p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3d(int p0, double p1, double p2, double p3)
{ wrap_glUniform3d(p0, p1, p2, p3, GL_ID_glUniform3d, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniformMatrix3dv(int p0, int p1, unsigned char p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 9, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix3dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix3dv(p0, p1, p2, p3, GL_ID_glUniformMatrix3dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix3fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 9, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix3fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix3fv(p0, p1, p2, p3, GL_ID_glUniformMatrix3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix3fvARB(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix3fv(p0, p1, p2, p3, GL_ID_glUniformMatrix3fvARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniformMatrix4dv(int p0, int p1, unsigned char p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 16, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix4dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix4dv(p0, p1, p2, p3, GL_ID_glUniformMatrix4dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix4fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 16, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix4fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4fvARB(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix4fvARB, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glUnmapBuffer(unsigned int p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glUnmapBuffer(unsigned int p0)
{ return wrap_glUnmapBuffer(p0, GL_ID_glUnmapBuffer, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glUnmapBufferARB(unsigned int p0)
{ return wrap_glUnmapBuffer(p0, GL_ID_glUnmapBufferARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glUnmapBufferOES(unsigned int p0)
{ return wrap_glUnmapBuffer(p0, GL_ID_glUnmapBufferOES, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glUnmapNamedBuffer(unsigned int p0)
{ return wrap_glUnmapBuffer(p0, GL_ID_glUnmapNamedBuffer, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glUnmapNamedBufferEXT(unsigned int p0)
{ return wrap_glUnmapBuffer(p0, GL_ID_glUnmapNamedBufferEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUpdateObjectBufferATI(unsigned int p0, unsigned int p1, int p2, const void * p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const void *, unsigned int);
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
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)p2);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUpdateObjectBufferATI(unsigned int p0, unsigned int p1, int p2, const void * p3, unsigned int p4)
{ wrap_glUpdateObjectBufferATI(p0, p1, p2, p3, p4, GL_ID_glUpdateObjectBufferATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVDPAUGetSurfaceivNV(khronos_intptr_t p0, unsigned int p1, int p2, int * p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_intptr_t, unsigned int, int, int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, p0);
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
TRACER_EXPORT void glVDPAUGetSurfaceivNV(khronos_intptr_t p0, unsigned int p1, int p2, int * p3, int * p4)
{ wrap_glVDPAUGetSurfaceivNV(p0, p1, p2, p3, p4, GL_ID_glVDPAUGetSurfaceivNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glVDPAUIsSurfaceNV(khronos_intptr_t p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(khronos_intptr_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glVDPAUIsSurfaceNV(khronos_intptr_t p0)
{ return wrap_glVDPAUIsSurfaceNV(p0, GL_ID_glVDPAUIsSurfaceNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glVideoCaptureNV(unsigned int p0, unsigned int * p1, khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int *, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glVideoCaptureNV(unsigned int p0, unsigned int * p1, khronos_uint64_t * p2)
{ return wrap_glVideoCaptureNV(p0, p1, p2, GL_ID_glVideoCaptureNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glWaitSync(GLsync p0, unsigned int p1, khronos_uint64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLsync, unsigned int, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glWaitSync(GLsync p0, unsigned int p1, khronos_uint64_t p2)
{ wrap_glWaitSync(p0, p1, p2, GL_ID_glWaitSync, __builtin_return_address(0)); }
TRACER_EXPORT void glWaitSyncAPPLE(GLsync p0, unsigned int p1, khronos_uint64_t p2)
{ wrap_glWaitSync(p0, p1, p2, GL_ID_glWaitSyncAPPLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glWeightbvARB(int p0, const khronos_int8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const khronos_int8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glWeightbvARB(int p0, const khronos_int8_t * p1)
{ wrap_glWeightbvARB(p0, p1, GL_ID_glWeightbvARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glWeightdvARB(int p0, const double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glWeightdvARB(int p0, const double * p1)
{ wrap_glWeightdvARB(p0, p1, GL_ID_glWeightdvARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glWeightivARB(int p0, const int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glWeightivARB(int p0, const int * p1)
{ wrap_glWeightivARB(p0, p1, GL_ID_glWeightivARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glWeightsvARB(int p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glWeightsvARB(int p0, const khronos_int16_t * p1)
{ wrap_glWeightsvARB(p0, p1, GL_ID_glWeightsvARB, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXBindChannelToWindowSGIX(Display * p0, int p1, int p2, Window p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, Window);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXBindChannelToWindowSGIX(Display * p0, int p1, int p2, Window p3)
{ return wrap_glXBindChannelToWindowSGIX(p0, p1, p2, p3, GL_ID_glXBindChannelToWindowSGIX, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXBindVideoDeviceNV(Display * p0, unsigned int p1, unsigned int p2, const int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, unsigned int, unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, 0), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXBindVideoDeviceNV(Display * p0, unsigned int p1, unsigned int p2, const int * p3)
{ return wrap_glXBindVideoDeviceNV(p0, p1, p2, p3, GL_ID_glXBindVideoDeviceNV, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXBindVideoImageNV(Display * p0, unsigned int p1, XID p2, int p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, unsigned int, XID, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXBindVideoImageNV(Display * p0, unsigned int p1, XID p2, int p3)
{ return wrap_glXBindVideoImageNV(p0, p1, p2, p3, GL_ID_glXBindVideoImageNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXBlitContextFramebufferAMD(GLXContext p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, unsigned int p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLXContext, int, int, int, int, int, int, int, int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 22, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXBlitContextFramebufferAMD(GLXContext p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, unsigned int p10)
{ wrap_glXBlitContextFramebufferAMD(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glXBlitContextFramebufferAMD, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXChannelRectSyncSGIX(Display * p0, int p1, int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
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
TRACER_EXPORT int glXChannelRectSyncSGIX(Display * p0, int p1, int p2, unsigned int p3)
{ return wrap_glXChannelRectSyncSGIX(p0, p1, p2, p3, GL_ID_glXChannelRectSyncSGIX, __builtin_return_address(0)); }
TRACER_INLINE GLXFBConfigSGIX * wrap_glXChooseFBConfigSGIX(Display * p0, int p1, int * p2, int * p3, enum gl_id call, const void *site)
{
typedef GLXFBConfigSGIX * (*driver_type)(Display *, int, int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXFBConfigSGIX *result = 0;
cursor = trace_lane_begin(&thread->lane, 391, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, 0), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_words(thread, cursor, result, (int64_t)gl_count_written(p3, INT32_MAX), false);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXFBConfigSGIX * glXChooseFBConfigSGIX(Display * p0, int p1, int * p2, int * p3)
{ return wrap_glXChooseFBConfigSGIX(p0, p1, p2, p3, GL_ID_glXChooseFBConfigSGIX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXCopyBufferSubDataNV(Display * p0, GLXContext p1, GLXContext p2, unsigned int p3, unsigned int p4, khronos_intptr_t p5, khronos_intptr_t p6, khronos_ssize_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, GLXContext, GLXContext, unsigned int, unsigned int, khronos_intptr_t, khronos_intptr_t, khronos_ssize_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 16, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u64(cursor, p5);
cursor = trace_put_u64(cursor, p6);
cursor = trace_put_u64(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXCopyBufferSubDataNV(Display * p0, GLXContext p1, GLXContext p2, unsigned int p3, unsigned int p4, khronos_intptr_t p5, khronos_intptr_t p6, khronos_ssize_t p7)
{ wrap_glXCopyBufferSubDataNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glXCopyBufferSubDataNV, __builtin_return_address(0)); }
TRACER_EXPORT void glXNamedCopyBufferSubDataNV(Display * p0, GLXContext p1, GLXContext p2, unsigned int p3, unsigned int p4, khronos_intptr_t p5, khronos_intptr_t p6, khronos_ssize_t p7)
{ wrap_glXCopyBufferSubDataNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glXNamedCopyBufferSubDataNV, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreateGLXPixmapMESA(Display * p0, XVisualInfo * p1, Pixmap p2, Colormap p3, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, XVisualInfo *, Pixmap, Colormap);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreateGLXPixmapMESA(Display * p0, XVisualInfo * p1, Pixmap p2, Colormap p3)
{ return wrap_glXCreateGLXPixmapMESA(p0, p1, p2, p3, GL_ID_glXCreateGLXPixmapMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXDestroyGLXPbufferSGIX(Display * p0, XID p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXDestroyGLXPbufferSGIX(Display * p0, XID p1)
{ wrap_glXDestroyGLXPbufferSGIX(p0, p1, GL_ID_glXDestroyGLXPbufferSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glXDestroyGLXPixmap(Display * p0, XID p1)
{ wrap_glXDestroyGLXPbufferSGIX(p0, p1, GL_ID_glXDestroyGLXPixmap, __builtin_return_address(0)); }
TRACER_EXPORT void glXDestroyGLXVideoSourceSGIX(Display * p0, XID p1)
{ wrap_glXDestroyGLXPbufferSGIX(p0, p1, GL_ID_glXDestroyGLXVideoSourceSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glXDestroyPbuffer(Display * p0, XID p1)
{ wrap_glXDestroyGLXPbufferSGIX(p0, p1, GL_ID_glXDestroyPbuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glXDestroyPixmap(Display * p0, XID p1)
{ wrap_glXDestroyGLXPbufferSGIX(p0, p1, GL_ID_glXDestroyPixmap, __builtin_return_address(0)); }
TRACER_EXPORT void glXDestroyWindow(Display * p0, XID p1)
{ wrap_glXDestroyGLXPbufferSGIX(p0, p1, GL_ID_glXDestroyWindow, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXDestroyHyperpipeConfigSGIX(Display * p0, int p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXDestroyHyperpipeConfigSGIX(Display * p0, int p1)
{ return wrap_glXDestroyHyperpipeConfigSGIX(p0, p1, GL_ID_glXDestroyHyperpipeConfigSGIX, __builtin_return_address(0)); }
TRACER_INLINE XID * wrap_glXEnumerateVideoCaptureDevicesNV(Display * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef XID * (*driver_type)(Display *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID *result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_words(thread, cursor, result, (int64_t)gl_count_written(p2, INT32_MAX), false);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID * glXEnumerateVideoCaptureDevicesNV(Display * p0, int p1, int * p2)
{ return wrap_glXEnumerateVideoCaptureDevicesNV(p0, p1, p2, GL_ID_glXEnumerateVideoCaptureDevicesNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glXGetAGPOffsetMESA(const void * p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glXGetAGPOffsetMESA(const void * p0)
{ return wrap_glXGetAGPOffsetMESA(p0, GL_ID_glXGetAGPOffsetMESA, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glXGetContextGPUIDAMD(GLXContext p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glXGetContextGPUIDAMD(GLXContext p0)
{ return wrap_glXGetContextGPUIDAMD(p0, GL_ID_glXGetContextGPUIDAMD, __builtin_return_address(0)); }
TRACER_SHARED Display * wrap_glXGetCurrentDisplay(enum gl_id call, const void *site)
{
typedef Display * (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Display *result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Display * glXGetCurrentDisplay(void)
{ return wrap_glXGetCurrentDisplay(GL_ID_glXGetCurrentDisplay, __builtin_return_address(0)); }
TRACER_EXPORT Display * glXGetCurrentDisplayEXT(void)
{ return wrap_glXGetCurrentDisplay(GL_ID_glXGetCurrentDisplayEXT, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXGetGPUInfoAMD(unsigned int p0, int p1, unsigned int p2, unsigned int p3, void * p4, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int, int, unsigned int, unsigned int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_readback(thread, cursor, p4, gl_readback_bytes(gl_count_values(p3, p2)));
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXGetGPUInfoAMD(unsigned int p0, int p1, unsigned int p2, unsigned int p3, void * p4)
{ return wrap_glXGetGPUInfoAMD(p0, p1, p2, p3, p4, GL_ID_glXGetGPUInfoAMD, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXGetSyncValuesOML(Display * p0, XID p1, int64_t * p2, int64_t * p3, int64_t * p4, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, int64_t *, int64_t *, int64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXGetSyncValuesOML(Display * p0, XID p1, int64_t * p2, int64_t * p3, int64_t * p4)
{ return wrap_glXGetSyncValuesOML(p0, p1, p2, p3, p4, GL_ID_glXGetSyncValuesOML, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXGetVideoInfoNV(Display * p0, int p1, unsigned int p2, unsigned long * p3, unsigned long * p4, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, unsigned int, unsigned long *, unsigned long *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 266, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, false);
cursor = tracer_put_words(thread, cursor, p4, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXGetVideoInfoNV(Display * p0, int p1, unsigned int p2, unsigned long * p3, unsigned long * p4)
{ return wrap_glXGetVideoInfoNV(p0, p1, p2, p3, p4, GL_ID_glXGetVideoInfoNV, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glXHyperpipeAttribSGIX(Display * p0, int p1, int p2, int p3, void * p4, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXHyperpipeAttribSGIX(Display * p0, int p1, int p2, int p3, void * p4)
{ return wrap_glXHyperpipeAttribSGIX(p0, p1, p2, p3, p4, GL_ID_glXHyperpipeAttribSGIX, __builtin_return_address(0)); }
TRACER_EXPORT int glXQueryHyperpipeAttribSGIX(Display * p0, int p1, int p2, int p3, void * p4)
{ return wrap_glXHyperpipeAttribSGIX(p0, p1, p2, p3, p4, GL_ID_glXQueryHyperpipeAttribSGIX, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glXQueryChannelDeltasSGIX(Display * p0, int p1, int p2, int * p3, int * p4, int * p5, int * p6, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, int *, int *, int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 524, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXQueryChannelDeltasSGIX(Display * p0, int p1, int p2, int * p3, int * p4, int * p5, int * p6)
{ return wrap_glXQueryChannelDeltasSGIX(p0, p1, p2, p3, p4, p5, p6, GL_ID_glXQueryChannelDeltasSGIX, __builtin_return_address(0)); }
TRACER_EXPORT int glXQueryChannelRectSGIX(Display * p0, int p1, int p2, int * p3, int * p4, int * p5, int * p6)
{ return wrap_glXQueryChannelDeltasSGIX(p0, p1, p2, p3, p4, p5, p6, GL_ID_glXQueryChannelRectSGIX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXQueryDrawable(Display * p0, XID p1, int p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXQueryDrawable(Display * p0, XID p1, int p2, unsigned int * p3)
{ wrap_glXQueryDrawable(p0, p1, p2, p3, GL_ID_glXQueryDrawable, __builtin_return_address(0)); }
TRACER_EXPORT void glXQueryGLXPbufferSGIX(Display * p0, XID p1, int p2, unsigned int * p3)
{ wrap_glXQueryDrawable(p0, p1, p2, p3, GL_ID_glXQueryGLXPbufferSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXQueryFrameCountNV(Display * p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXQueryFrameCountNV(Display * p0, int p1, unsigned int * p2)
{ return wrap_glXQueryFrameCountNV(p0, p1, p2, GL_ID_glXQueryFrameCountNV, __builtin_return_address(0)); }
TRACER_INLINE GLXHyperpipeNetworkSGIX * wrap_glXQueryHyperpipeNetworkSGIX(Display * p0, int * p1, enum gl_id call, const void *site)
{
typedef GLXHyperpipeNetworkSGIX * (*driver_type)(Display *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXHyperpipeNetworkSGIX *result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXHyperpipeNetworkSGIX * glXQueryHyperpipeNetworkSGIX(Display * p0, int * p1)
{ return wrap_glXQueryHyperpipeNetworkSGIX(p0, p1, GL_ID_glXQueryHyperpipeNetworkSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXQueryMaxSwapBarriersSGIX(Display * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXQueryMaxSwapBarriersSGIX(Display * p0, int p1, int * p2)
{ return wrap_glXQueryMaxSwapBarriersSGIX(p0, p1, p2, GL_ID_glXQueryMaxSwapBarriersSGIX, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXReleaseVideoDeviceNV(Display * p0, int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXReleaseVideoDeviceNV(Display * p0, int p1, unsigned int p2)
{ return wrap_glXReleaseVideoDeviceNV(p0, p1, p2, GL_ID_glXReleaseVideoDeviceNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glXSet3DfxModeMESA(int p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glXSet3DfxModeMESA(int p0)
{ return wrap_glXSet3DfxModeMESA(p0, GL_ID_glXSet3DfxModeMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXUseXFont(Font p0, int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Font, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXUseXFont(Font p0, int p1, int p2, int p3)
{ wrap_glXUseXFont(p0, p1, p2, p3, GL_ID_glXUseXFont, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXWaitVideoSyncSGI(int p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
{
typedef int (*driver_type)(int, int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXWaitVideoSyncSGI(int p0, int p1, unsigned int * p2)
{ return wrap_glXWaitVideoSyncSGI(p0, p1, p2, GL_ID_glXWaitVideoSyncSGI, __builtin_return_address(0)); }
