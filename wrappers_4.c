/* Generated from the specs. Do not edit. */
#include "gl/counts.h"
#include "markers/markers.h"
#include "recording.h"
#include "thread.h"
#include "timing/disjoint.h"
#include "timing/timing.h"
#include "values.h"
#include "winsys/contexts.h"
TRACER_SHARED unsigned int wrap_eglClientSignalSyncEXT(EGLDisplay p0, EGLSync p1, const intptr_t * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSync, const intptr_t *);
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
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglClientSignalSyncEXT(EGLDisplay p0, EGLSync p1, const intptr_t * p2)
{ return wrap_eglClientSignalSyncEXT(p0, p1, p2, GL_ID_eglClientSignalSyncEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglUnsignalSyncEXT(EGLDisplay p0, EGLSync p1, const intptr_t * p2)
{ return wrap_eglClientSignalSyncEXT(p0, p1, p2, GL_ID_eglUnsignalSyncEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglCompositorSetContextListEXT(const EGLint * p0, EGLint p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(const EGLint *, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)p1, sizeof *p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglCompositorSetContextListEXT(const EGLint * p0, EGLint p1)
{ return wrap_eglCompositorSetContextListEXT(p0, p1, GL_ID_eglCompositorSetContextListEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglCopyBuffers(EGLDisplay p0, EGLSurface p1, EGLNativePixmapType p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLNativePixmapType);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglCopyBuffers(EGLDisplay p0, EGLSurface p1, EGLNativePixmapType p2)
{ return wrap_eglCopyBuffers(p0, p1, p2, GL_ID_eglCopyBuffers, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglCreatePbufferFromClientBuffer(EGLDisplay p0, unsigned int p1, EGLClientBuffer p2, EGLConfig p3, const EGLint * p4, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, unsigned int, EGLClientBuffer, EGLConfig, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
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
TRACER_EXPORT EGLSurface eglCreatePbufferFromClientBuffer(EGLDisplay p0, unsigned int p1, EGLClientBuffer p2, EGLConfig p3, const EGLint * p4)
{ return wrap_eglCreatePbufferFromClientBuffer(p0, p1, p2, p3, p4, GL_ID_eglCreatePbufferFromClientBuffer, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglCreatePixmapSurface(EGLDisplay p0, EGLConfig p1, EGLNativePixmapType p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, EGLNativePixmapType, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSurface eglCreatePixmapSurface(EGLDisplay p0, EGLConfig p1, EGLNativePixmapType p2, const EGLint * p3)
{ return wrap_eglCreatePixmapSurface(p0, p1, p2, p3, GL_ID_eglCreatePixmapSurface, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglCreatePixmapSurfaceHI(EGLDisplay p0, EGLConfig p1, struct EGLClientPixmapHI * p2, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, struct EGLClientPixmapHI *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSurface eglCreatePixmapSurfaceHI(EGLDisplay p0, EGLConfig p1, struct EGLClientPixmapHI * p2)
{ return wrap_eglCreatePixmapSurfaceHI(p0, p1, p2, GL_ID_eglCreatePixmapSurfaceHI, __builtin_return_address(0)); }
TRACER_SHARED EGLSurface wrap_eglCreatePlatformPixmapSurfaceEXT(EGLDisplay p0, EGLConfig p1, void * p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, void *, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSurface eglCreatePlatformPixmapSurfaceEXT(EGLDisplay p0, EGLConfig p1, void * p2, const EGLint * p3)
{ return wrap_eglCreatePlatformPixmapSurfaceEXT(p0, p1, p2, p3, GL_ID_eglCreatePlatformPixmapSurfaceEXT, __builtin_return_address(0)); }
TRACER_EXPORT EGLSurface eglCreatePlatformWindowSurfaceEXT(EGLDisplay p0, EGLConfig p1, void * p2, const EGLint * p3)
{ return wrap_eglCreatePlatformPixmapSurfaceEXT(p0, p1, p2, p3, GL_ID_eglCreatePlatformWindowSurfaceEXT, __builtin_return_address(0)); }
TRACER_INLINE EGLStreamKHR wrap_eglCreateStreamFromFileDescriptorKHR(EGLDisplay p0, int p1, enum gl_id call, const void *site)
{
typedef EGLStreamKHR (*driver_type)(EGLDisplay, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLStreamKHR result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLStreamKHR eglCreateStreamFromFileDescriptorKHR(EGLDisplay p0, int p1)
{ return wrap_eglCreateStreamFromFileDescriptorKHR(p0, p1, GL_ID_eglCreateStreamFromFileDescriptorKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLStreamKHR wrap_eglCreateStreamKHR(EGLDisplay p0, const EGLint * p1, enum gl_id call, const void *site)
{
typedef EGLStreamKHR (*driver_type)(EGLDisplay, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLStreamKHR result = 0;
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
TRACER_EXPORT EGLStreamKHR eglCreateStreamKHR(EGLDisplay p0, const EGLint * p1)
{ return wrap_eglCreateStreamKHR(p0, p1, GL_ID_eglCreateStreamKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglCreateStreamProducerSurfaceKHR(EGLDisplay p0, EGLConfig p1, EGLStreamKHR p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, EGLStreamKHR, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSurface eglCreateStreamProducerSurfaceKHR(EGLDisplay p0, EGLConfig p1, EGLStreamKHR p2, const EGLint * p3)
{ return wrap_eglCreateStreamProducerSurfaceKHR(p0, p1, p2, p3, GL_ID_eglCreateStreamProducerSurfaceKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLSyncKHR wrap_eglCreateStreamSyncNV(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef EGLSyncKHR (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSyncKHR result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSyncKHR eglCreateStreamSyncNV(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, const EGLint * p3)
{ return wrap_eglCreateStreamSyncNV(p0, p1, p2, p3, GL_ID_eglCreateStreamSyncNV, __builtin_return_address(0)); }
TRACER_INLINE EGLSync wrap_eglCreateSync(EGLDisplay p0, unsigned int p1, const intptr_t * p2, enum gl_id call, const void *site)
{
typedef EGLSync (*driver_type)(EGLDisplay, unsigned int, const intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSync result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSync eglCreateSync(EGLDisplay p0, unsigned int p1, const intptr_t * p2)
{ return wrap_eglCreateSync(p0, p1, p2, GL_ID_eglCreateSync, __builtin_return_address(0)); }
TRACER_INLINE EGLSyncKHR wrap_eglCreateSync64KHR(EGLDisplay p0, unsigned int p1, const intptr_t * p2, enum gl_id call, const void *site)
{
typedef EGLSyncKHR (*driver_type)(EGLDisplay, unsigned int, const intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSyncKHR result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSyncKHR eglCreateSync64KHR(EGLDisplay p0, unsigned int p1, const intptr_t * p2)
{ return wrap_eglCreateSync64KHR(p0, p1, p2, GL_ID_eglCreateSync64KHR, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglCreateWindowSurface(EGLDisplay p0, EGLConfig p1, EGLNativeWindowType p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, EGLNativeWindowType, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSurface eglCreateWindowSurface(EGLDisplay p0, EGLConfig p1, EGLNativeWindowType p2, const EGLint * p3)
{ return wrap_eglCreateWindowSurface(p0, p1, p2, p3, GL_ID_eglCreateWindowSurface, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroyContext(EGLDisplay p0, EGLContext p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_destroy_context(thread, TRACER_EGL, p0, p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter_early(&thread->lane, cursor);
}
result = driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 6);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroyContext(EGLDisplay p0, EGLContext p1)
{ return wrap_eglDestroyContext(p0, p1, GL_ID_eglDestroyContext, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglDestroySyncNV(EGLSyncNV p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLSyncNV);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter_early(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglDestroySyncNV(EGLSyncNV p0)
{ return wrap_eglDestroySyncNV(p0, GL_ID_eglDestroySyncNV, __builtin_return_address(0)); }
TRACER_INLINE EGLContext wrap_eglGetCurrentContext(enum gl_id call, const void *site)
{
typedef EGLContext (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLContext result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLContext eglGetCurrentContext(void)
{ return wrap_eglGetCurrentContext(GL_ID_eglGetCurrentContext, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetSyncAttribNV(EGLSyncNV p0, EGLint p1, EGLint * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLSyncNV, EGLint, EGLint *);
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetSyncAttribNV(EGLSyncNV p0, EGLint p1, EGLint * p2)
{ return wrap_eglGetSyncAttribNV(p0, p1, p2, GL_ID_eglGetSyncAttribNV, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglLabelObjectKHR(EGLDisplay p0, unsigned int p1, EGLObjectKHR p2, EGLLabelKHR p3, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDisplay, unsigned int, EGLObjectKHR, EGLLabelKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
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
TRACER_EXPORT EGLint eglLabelObjectKHR(EGLDisplay p0, unsigned int p1, EGLObjectKHR p2, EGLLabelKHR p3)
{ return wrap_eglLabelObjectKHR(p0, p1, p2, p3, GL_ID_eglLabelObjectKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryDeviceBinaryEXT(EGLDeviceEXT p0, EGLint p1, EGLint p2, void * p3, EGLint * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDeviceEXT, EGLint, EGLint, void *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 266, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_readback(thread, cursor, p3, gl_readback_bytes(gl_count_written(p4, p2)));
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDeviceBinaryEXT(EGLDeviceEXT p0, EGLint p1, EGLint p2, void * p3, EGLint * p4)
{ return wrap_eglQueryDeviceBinaryEXT(p0, p1, p2, p3, p4, GL_ID_eglQueryDeviceBinaryEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryDmaBufModifiersEXT(EGLDisplay p0, EGLint p1, EGLint p2, khronos_uint64_t * p3, unsigned int * p4, EGLint * p5, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLint, EGLint, khronos_uint64_t *, unsigned int *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 395, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_written(p5, p2), sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_written(p5, p2), sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryDmaBufModifiersEXT(EGLDisplay p0, EGLint p1, EGLint p2, khronos_uint64_t * p3, unsigned int * p4, EGLint * p5)
{ return wrap_eglQueryDmaBufModifiersEXT(p0, p1, p2, p3, p4, p5, GL_ID_eglQueryDmaBufModifiersEXT, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_eglQueryOutputLayerStringEXT(EGLDisplay p0, EGLOutputLayerEXT p1, EGLint p2, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(EGLDisplay, EGLOutputLayerEXT, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * eglQueryOutputLayerStringEXT(EGLDisplay p0, EGLOutputLayerEXT p1, EGLint p2)
{ return wrap_eglQueryOutputLayerStringEXT(p0, p1, p2, GL_ID_eglQueryOutputLayerStringEXT, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_eglQueryOutputPortStringEXT(EGLDisplay p0, EGLOutputPortEXT p1, EGLint p2, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(EGLDisplay, EGLOutputPortEXT, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * eglQueryOutputPortStringEXT(EGLDisplay p0, EGLOutputPortEXT p1, EGLint p2)
{ return wrap_eglQueryOutputPortStringEXT(p0, p1, p2, GL_ID_eglQueryOutputPortStringEXT, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglQueryStreamConsumerEventNV(EGLDisplay p0, EGLStreamKHR p1, khronos_utime_nanoseconds_t p2, unsigned int * p3, intptr_t * p4, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDisplay, EGLStreamKHR, khronos_utime_nanoseconds_t, unsigned int *, intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
cursor = trace_lane_begin(&thread->lane, 266, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_words(thread, cursor, p4, (int64_t)1, true);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLint eglQueryStreamConsumerEventNV(EGLDisplay p0, EGLStreamKHR p1, khronos_utime_nanoseconds_t p2, unsigned int * p3, intptr_t * p4)
{ return wrap_eglQueryStreamConsumerEventNV(p0, p1, p2, p3, p4, GL_ID_eglQueryStreamConsumerEventNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_eglSetBlobCacheFuncsANDROID(EGLDisplay p0, EGLSetBlobFuncANDROID p1, EGLGetBlobFuncANDROID p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(EGLDisplay, EGLSetBlobFuncANDROID, EGLGetBlobFuncANDROID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void eglSetBlobCacheFuncsANDROID(EGLDisplay p0, EGLSetBlobFuncANDROID p1, EGLGetBlobFuncANDROID p2)
{ wrap_eglSetBlobCacheFuncsANDROID(p0, p1, p2, GL_ID_eglSetBlobCacheFuncsANDROID, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSetDamageRegionKHR(EGLDisplay p0, EGLSurface p1, EGLint * p2, EGLint p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint *, EGLint);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p3 * 4, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglSetDamageRegionKHR(EGLDisplay p0, EGLSurface p1, EGLint * p2, EGLint p3)
{ return wrap_eglSetDamageRegionKHR(p0, p1, p2, p3, GL_ID_eglSetDamageRegionKHR, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglStreamConsumerAcquireAttribKHR(EGLDisplay p0, EGLStreamKHR p1, const intptr_t * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, const intptr_t *);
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
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglStreamConsumerAcquireAttribKHR(EGLDisplay p0, EGLStreamKHR p1, const intptr_t * p2)
{ return wrap_eglStreamConsumerAcquireAttribKHR(p0, p1, p2, GL_ID_eglStreamConsumerAcquireAttribKHR, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglStreamConsumerGLTextureExternalAttribsNV(EGLDisplay p0, EGLStreamKHR p1, const intptr_t * p2)
{ return wrap_eglStreamConsumerAcquireAttribKHR(p0, p1, p2, GL_ID_eglStreamConsumerGLTextureExternalAttribsNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglStreamConsumerReleaseAttribKHR(EGLDisplay p0, EGLStreamKHR p1, const intptr_t * p2)
{ return wrap_eglStreamConsumerAcquireAttribKHR(p0, p1, p2, GL_ID_eglStreamConsumerReleaseAttribKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglStreamConsumerOutputEXT(EGLDisplay p0, EGLStreamKHR p1, EGLOutputLayerEXT p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, EGLOutputLayerEXT);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglStreamConsumerOutputEXT(EGLDisplay p0, EGLStreamKHR p1, EGLOutputLayerEXT p2)
{ return wrap_eglStreamConsumerOutputEXT(p0, p1, p2, GL_ID_eglStreamConsumerOutputEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglStreamImageConsumerConnectNV(EGLDisplay p0, EGLStreamKHR p1, EGLint p2, const khronos_uint64_t * p3, const intptr_t * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, EGLint, const khronos_uint64_t *, const intptr_t *);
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
cursor = tracer_put_words(thread, cursor, p4, (int64_t)gl_count_attribs(p4, sizeof *p4, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglStreamImageConsumerConnectNV(EGLDisplay p0, EGLStreamKHR p1, EGLint p2, const khronos_uint64_t * p3, const intptr_t * p4)
{ return wrap_eglStreamImageConsumerConnectNV(p0, p1, p2, p3, p4, GL_ID_eglStreamImageConsumerConnectNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSwapBuffers(EGLDisplay p0, EGLSurface p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_swap(thread, (uintptr_t)p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, TRACE_RECORD_SWAP, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
}
MARKERS_IF_ON(thread, markers_begin_swap);
TIMING_ENTER(thread, gl_timer_on_swap);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
}
timing_after(thread);
tracer_after_swap(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglSwapBuffers(EGLDisplay p0, EGLSurface p1)
{ return wrap_eglSwapBuffers(p0, p1, GL_ID_eglSwapBuffers, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglSwapBuffersRegion2NOK(EGLDisplay p0, EGLSurface p1, EGLint p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_swap(thread, (uintptr_t)p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 137, call, TRACE_RECORD_SWAP, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
}
MARKERS_IF_ON(thread, markers_begin_swap);
TIMING_ENTER(thread, gl_timer_on_swap);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
}
timing_after(thread);
tracer_after_swap(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglSwapBuffersRegion2NOK(EGLDisplay p0, EGLSurface p1, EGLint p2, const EGLint * p3)
{ return wrap_eglSwapBuffersRegion2NOK(p0, p1, p2, p3, GL_ID_eglSwapBuffersRegion2NOK, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglSwapBuffersRegionNOK(EGLDisplay p0, EGLSurface p1, EGLint p2, const EGLint * p3)
{ return wrap_eglSwapBuffersRegion2NOK(p0, p1, p2, p3, GL_ID_eglSwapBuffersRegionNOK, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglSwapBuffersWithDamageEXT(EGLDisplay p0, EGLSurface p1, const EGLint * p2, EGLint p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, const EGLint *, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_swap(thread, (uintptr_t)p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 137, call, TRACE_RECORD_SWAP, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p3 * 4, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
}
MARKERS_IF_ON(thread, markers_begin_swap);
TIMING_ENTER(thread, gl_timer_on_swap);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
}
timing_after(thread);
tracer_after_swap(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglSwapBuffersWithDamageEXT(EGLDisplay p0, EGLSurface p1, const EGLint * p2, EGLint p3)
{ return wrap_eglSwapBuffersWithDamageEXT(p0, p1, p2, p3, GL_ID_eglSwapBuffersWithDamageEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglSwapBuffersWithDamageKHR(EGLDisplay p0, EGLSurface p1, const EGLint * p2, EGLint p3)
{ return wrap_eglSwapBuffersWithDamageEXT(p0, p1, p2, p3, GL_ID_eglSwapBuffersWithDamageKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglTerminate(EGLDisplay p0, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_context_destroying(thread, TRACER_EGL, p0, NULL);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter_early(&thread->lane, cursor);
}
result = driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit_detailed(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglTerminate(EGLDisplay p0)
{ return wrap_eglTerminate(p0, GL_ID_eglTerminate, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglWaitClient(enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_finish);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
if (thread->recording) timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglWaitClient(void)
{ return wrap_eglWaitClient(GL_ID_eglWaitClient, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglWaitGL(void)
{ return wrap_eglWaitClient(GL_ID_eglWaitGL, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glAccumxOES(unsigned int p0, khronos_int32_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t);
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
TRACER_EXPORT void glAccumxOES(unsigned int p0, khronos_int32_t p1)
{ wrap_glAccumxOES(p0, p1, GL_ID_glAccumxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glActiveProgramEXT(unsigned int p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glActiveProgramEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glActiveProgramEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glActiveStencilFaceEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glActiveStencilFaceEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glActiveTexture(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glActiveTexture, __builtin_return_address(0)); }
TRACER_EXPORT void glActiveTextureARB(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glActiveTextureARB, __builtin_return_address(0)); }
TRACER_EXPORT void glAlphaToCoverageDitherControlNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glAlphaToCoverageDitherControlNV, __builtin_return_address(0)); }
TRACER_EXPORT void glApplyTextureEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glApplyTextureEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glAsyncMarkerSGIX(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glAsyncMarkerSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginOcclusionQueryNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginOcclusionQueryNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginPerfMonitorAMD(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginPerfMonitorAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginPerfQueryINTEL(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginPerfQueryINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginTransformFeedback(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginTransformFeedbackEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginTransformFeedbackEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginTransformFeedbackNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginVideoCaptureNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBeginVideoCaptureNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBindFragmentShaderATI(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindFragmentShaderATI, __builtin_return_address(0)); }
TRACER_EXPORT void glBindProgramPipeline(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindProgramPipeline, __builtin_return_address(0)); }
TRACER_EXPORT void glBindProgramPipelineEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindProgramPipelineEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindShadingRateImageNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindShadingRateImageNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBindVertexArray(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindVertexArray, __builtin_return_address(0)); }
TRACER_EXPORT void glBindVertexArrayAPPLE(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindVertexArrayAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glBindVertexArrayOES(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindVertexArrayOES, __builtin_return_address(0)); }
TRACER_EXPORT void glBindVertexShaderEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBindVertexShaderEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquation(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBlendEquation, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBlendEquationEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendEquationOES(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glBlendEquationOES, __builtin_return_address(0)); }
TRACER_EXPORT void glClientActiveTexture(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glClientActiveTexture, __builtin_return_address(0)); }
TRACER_EXPORT void glClientActiveTextureARB(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glClientActiveTextureARB, __builtin_return_address(0)); }
TRACER_EXPORT void glClientActiveVertexStreamATI(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glClientActiveVertexStreamATI, __builtin_return_address(0)); }
TRACER_EXPORT void glClientAttribDefaultEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glClientAttribDefaultEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompileCommandListNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glCompileCommandListNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCompileShader(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glCompileShader, __builtin_return_address(0)); }
TRACER_EXPORT void glCoverageModulationNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glCoverageModulationNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCoverageOperationNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glCoverageOperationNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCullFace(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glCullFace, __builtin_return_address(0)); }
TRACER_EXPORT void glCurrentPaletteMatrixOES(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glCurrentPaletteMatrixOES, __builtin_return_address(0)); }
TRACER_EXPORT void glDeformSGIX(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDeformSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthFunc(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDepthFunc, __builtin_return_address(0)); }
TRACER_EXPORT void glDisable(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDisable, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableClientState(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDisableClientState, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableDriverControlQCOM(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDisableDriverControlQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVariantClientStateEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDisableVariantClientStateEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVertexAttribArray(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDisableVertexAttribArray, __builtin_return_address(0)); }
TRACER_EXPORT void glDisableVertexAttribArrayARB(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDisableVertexAttribArrayARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawBuffer(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glDrawBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glEnable(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEnable, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableClientState(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEnableClientState, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableDriverControlQCOM(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEnableDriverControlQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVariantClientStateEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEnableVariantClientStateEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVertexAttribArray(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEnableVertexAttribArray, __builtin_return_address(0)); }
TRACER_EXPORT void glEnableVertexAttribArrayARB(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEnableVertexAttribArrayARB, __builtin_return_address(0)); }
TRACER_EXPORT void glEndPerfMonitorAMD(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEndPerfMonitorAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glEndPerfQueryINTEL(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEndPerfQueryINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glEndTilingQCOM(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEndTilingQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glEndVideoCaptureNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glEndVideoCaptureNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFinishFenceAPPLE(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glFinishFenceAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glFinishFenceNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glFinishFenceNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushPixelDataRangeNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glFlushPixelDataRangeNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushStaticDataIBM(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glFlushStaticDataIBM, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentCoverageColorNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glFragmentCoverageColorNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFrontFace(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glFrontFace, __builtin_return_address(0)); }
TRACER_EXPORT void glGlobalAlphaFactoruiSUN(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glGlobalAlphaFactoruiSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexMask(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glIndexMask, __builtin_return_address(0)); }
TRACER_EXPORT void glInvalidateBufferData(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glInvalidateBufferData, __builtin_return_address(0)); }
TRACER_EXPORT void glListBase(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glListBase, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadIdentityDeformationMapSGIX(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glLoadIdentityDeformationMapSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadName(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glLoadName, __builtin_return_address(0)); }
TRACER_EXPORT void glLogicOp(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glLogicOp, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeBufferNonResidentNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMakeBufferNonResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeNamedBufferNonResidentNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMakeNamedBufferNonResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixLoadIdentityEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMatrixLoadIdentityEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMode(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMatrixMode, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixPopEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMatrixPopEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixPushEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMatrixPushEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMaxShaderCompilerThreadsARB(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMaxShaderCompilerThreadsARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMaxShaderCompilerThreadsKHR(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMaxShaderCompilerThreadsKHR, __builtin_return_address(0)); }
TRACER_EXPORT void glMemoryBarrier(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMemoryBarrier, __builtin_return_address(0)); }
TRACER_EXPORT void glMemoryBarrierByRegion(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMemoryBarrierByRegion, __builtin_return_address(0)); }
TRACER_EXPORT void glMemoryBarrierEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glMemoryBarrierEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPathCoverDepthFuncNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPathCoverDepthFuncNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPathFogGenNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPathFogGenNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTexGenSGIX(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPixelTexGenSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glPrimitiveRestartIndex(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPrimitiveRestartIndex, __builtin_return_address(0)); }
TRACER_EXPORT void glPrimitiveRestartIndexNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPrimitiveRestartIndexNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProvokingVertex(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glProvokingVertex, __builtin_return_address(0)); }
TRACER_EXPORT void glProvokingVertexEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glProvokingVertexEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPushAttrib(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPushAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glPushClientAttrib(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPushClientAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glPushClientAttribDefaultEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPushClientAttribDefaultEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPushName(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glPushName, __builtin_return_address(0)); }
TRACER_EXPORT void glReadBuffer(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glReadBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glReadBufferNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glReadBufferNV, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderGpuMaskNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glRenderGpuMaskNV, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeuiSUN(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glReplacementCodeuiSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glResetHistogram(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glResetHistogram, __builtin_return_address(0)); }
TRACER_EXPORT void glResetHistogramEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glResetHistogramEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glResetMinmax(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glResetMinmax, __builtin_return_address(0)); }
TRACER_EXPORT void glResetMinmaxEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glResetMinmaxEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplePatternEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glSamplePatternEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glSamplePatternSGIS(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glSamplePatternSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glSetFenceAPPLE(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glSetFenceAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glShadeModel(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glShadeModel, __builtin_return_address(0)); }
TRACER_EXPORT void glShadingRateEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glShadingRateEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glShadingRateQCOM(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glShadingRateQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glShadingRateSampleOrderNV(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glShadingRateSampleOrderNV, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilMask(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glStencilMask, __builtin_return_address(0)); }
TRACER_EXPORT void glSyncTextureINTEL(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glSyncTextureINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glTbufferMask3DFX(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glTbufferMask3DFX, __builtin_return_address(0)); }
TRACER_EXPORT void glTessellationModeAMD(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glTessellationModeAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureLightEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glTextureLightEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureNormalEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glTextureNormalEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glUnmapObjectBufferATI(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glUnmapObjectBufferATI, __builtin_return_address(0)); }
TRACER_EXPORT void glUploadGpuMaskNVX(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glUploadGpuMaskNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glUseProgram(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glUseProgram, __builtin_return_address(0)); }
TRACER_EXPORT void glValidateProgram(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glValidateProgram, __builtin_return_address(0)); }
TRACER_EXPORT void glValidateProgramPipeline(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glValidateProgramPipeline, __builtin_return_address(0)); }
TRACER_EXPORT void glValidateProgramPipelineEXT(unsigned int p0)
{ wrap_glActiveProgramEXT(p0, GL_ID_glValidateProgramPipelineEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glAlphaFragmentOp3ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, unsigned int p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p10);
cursor = trace_put_u32(cursor, p11);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAlphaFragmentOp3ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, unsigned int p11)
{ wrap_glAlphaFragmentOp3ATI(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glAlphaFragmentOp3ATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glArrayElement(int p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glArrayElement(int p0)
{ wrap_glArrayElement(p0, GL_ID_glArrayElement, __builtin_return_address(0)); }
TRACER_EXPORT void glArrayElementEXT(int p0)
{ wrap_glArrayElement(p0, GL_ID_glArrayElementEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glClearStencil(int p0)
{ wrap_glArrayElement(p0, GL_ID_glClearStencil, __builtin_return_address(0)); }
TRACER_EXPORT void glCurrentPaletteMatrixARB(int p0)
{ wrap_glArrayElement(p0, GL_ID_glCurrentPaletteMatrixARB, __builtin_return_address(0)); }
TRACER_EXPORT void glEdgeFlagFormatNV(int p0)
{ wrap_glArrayElement(p0, GL_ID_glEdgeFlagFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalPoint1(int p0)
{ wrap_glArrayElement(p0, GL_ID_glEvalPoint1, __builtin_return_address(0)); }
TRACER_EXPORT void glFrameZoomSGIX(int p0)
{ wrap_glArrayElement(p0, GL_ID_glFrameZoomSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glGlobalAlphaFactoriSUN(int p0)
{ wrap_glArrayElement(p0, GL_ID_glGlobalAlphaFactoriSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexi(int p0)
{ wrap_glArrayElement(p0, GL_ID_glIndexi, __builtin_return_address(0)); }
TRACER_EXPORT void glReadInstrumentsSGIX(int p0)
{ wrap_glArrayElement(p0, GL_ID_glReadInstrumentsSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glStopInstrumentsSGIX(int p0)
{ wrap_glArrayElement(p0, GL_ID_glStopInstrumentsSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1i(int p0)
{ wrap_glArrayElement(p0, GL_ID_glTexCoord1i, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexBlendARB(int p0)
{ wrap_glArrayElement(p0, GL_ID_glVertexBlendARB, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glAsyncCopyBufferSubDataNVX(int p0, const unsigned int * p1, const khronos_uint64_t * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, khronos_intptr_t p7, khronos_intptr_t p8, khronos_ssize_t p9, int p10, const unsigned int * p11, const khronos_uint64_t * p12, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(int, const unsigned int *, const khronos_uint64_t *, unsigned int, unsigned int, unsigned int, unsigned int, khronos_intptr_t, khronos_intptr_t, khronos_ssize_t, int, const unsigned int *, const khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 536, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u64(cursor, p7);
cursor = trace_put_u64(cursor, p8);
cursor = trace_put_u64(cursor, p9);
cursor = trace_put_u32(cursor, p10);
cursor = tracer_put_array(thread, cursor, p11, (int64_t)p10, sizeof *p11);
cursor = tracer_put_array(thread, cursor, p12, (int64_t)p10, sizeof *p12);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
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
TRACER_EXPORT unsigned int glAsyncCopyBufferSubDataNVX(int p0, const unsigned int * p1, const khronos_uint64_t * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, khronos_intptr_t p7, khronos_intptr_t p8, khronos_ssize_t p9, int p10, const unsigned int * p11, const khronos_uint64_t * p12)
{ return wrap_glAsyncCopyBufferSubDataNVX(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, GL_ID_glAsyncCopyBufferSubDataNVX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBeginConditionalRenderNVX(unsigned int p0, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_use_query, p0);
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
TRACER_EXPORT void glBeginConditionalRenderNVX(unsigned int p0)
{ wrap_glBeginConditionalRenderNVX(p0, GL_ID_glBeginConditionalRenderNVX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBeginQueryIndexed(unsigned int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_begin_query, p0, p2);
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
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBeginQueryIndexed(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glBeginQueryIndexed(p0, p1, p2, GL_ID_glBeginQueryIndexed, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindAttribLocation(unsigned int p0, unsigned int p1, const char * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const char *);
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
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindAttribLocation(unsigned int p0, unsigned int p1, const char * p2)
{ wrap_glBindAttribLocation(p0, p1, p2, GL_ID_glBindAttribLocation, __builtin_return_address(0)); }
TRACER_EXPORT void glBindFragDataLocation(unsigned int p0, unsigned int p1, const char * p2)
{ wrap_glBindAttribLocation(p0, p1, p2, GL_ID_glBindFragDataLocation, __builtin_return_address(0)); }
TRACER_EXPORT void glBindFragDataLocationEXT(unsigned int p0, unsigned int p1, const char * p2)
{ wrap_glBindAttribLocation(p0, p1, p2, GL_ID_glBindFragDataLocationEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBindAttribLocationARB(GLhandleARB p0, unsigned int p1, const char * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, unsigned int, const char *);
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
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindAttribLocationARB(GLhandleARB p0, unsigned int p1, const char * p2)
{ wrap_glBindAttribLocationARB(p0, p1, p2, GL_ID_glBindAttribLocationARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindBufferOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_intptr_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindBufferOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glBindBufferOffsetEXT(p0, p1, p2, p3, GL_ID_glBindBufferOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindBufferOffsetNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glBindBufferOffsetEXT(p0, p1, p2, p3, GL_ID_glBindBufferOffsetNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBindVideoCaptureStreamBufferNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glBindBufferOffsetEXT(p0, p1, p2, p3, GL_ID_glBindVideoCaptureStreamBufferNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindFramebuffer(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_bind_framebuffer, p0, p1);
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
MARKERS_IF_ON(thread, markers_bind_framebuffer, p0, p1);
timing_after(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindFramebuffer(unsigned int p0, unsigned int p1)
{ wrap_glBindFramebuffer(p0, p1, GL_ID_glBindFramebuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glBindFramebufferEXT(unsigned int p0, unsigned int p1)
{ wrap_glBindFramebuffer(p0, p1, GL_ID_glBindFramebufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBindFramebufferOES(unsigned int p0, unsigned int p1)
{ wrap_glBindFramebuffer(p0, p1, GL_ID_glBindFramebufferOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBindImageTexture(unsigned int p0, unsigned int p1, int p2, unsigned char p3, int p4, unsigned int p5, unsigned int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned char, int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindImageTexture(unsigned int p0, unsigned int p1, int p2, unsigned char p3, int p4, unsigned int p5, unsigned int p6)
{ wrap_glBindImageTexture(p0, p1, p2, p3, p4, p5, p6, GL_ID_glBindImageTexture, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBindImageTextureEXT(unsigned int p0, unsigned int p1, int p2, unsigned char p3, int p4, unsigned int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned char, int, unsigned int, int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindImageTextureEXT(unsigned int p0, unsigned int p1, int p2, unsigned char p3, int p4, unsigned int p5, int p6)
{ wrap_glBindImageTextureEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glBindImageTextureEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBindVertexBuffer(unsigned int p0, unsigned int p1, khronos_intptr_t p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_intptr_t, int);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindVertexBuffer(unsigned int p0, unsigned int p1, khronos_intptr_t p2, int p3)
{ wrap_glBindVertexBuffer(p0, p1, p2, p3, GL_ID_glBindVertexBuffer, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBindVideoCaptureStreamTextureNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBindVideoCaptureStreamTextureNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glBindVideoCaptureStreamTextureNV, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateIndexedAMD(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glBlendFuncSeparateIndexedAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparatei(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glBlendFuncSeparatei, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateiARB(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glBlendFuncSeparateiARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateiEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glBlendFuncSeparateiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateiOES(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glBlendFuncSeparateiOES, __builtin_return_address(0)); }
TRACER_EXPORT void glShaderOp3EXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glShaderOp3EXT, __builtin_return_address(0)); }
TRACER_EXPORT void glStartTilingQCOM(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glStartTilingQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4ui(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glVertexAttribI4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4uiEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glVertexAttribI4uiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportSwizzleNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glBindVideoCaptureStreamTextureNV(p0, p1, p2, p3, p4, GL_ID_glViewportSwizzleNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3bvEXT(const khronos_int8_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3bvEXT(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glBinormal3bvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3bv(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glColor3bv, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3bv(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glNormal3bv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3bv(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glSecondaryColor3bv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3bvEXT(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glSecondaryColor3bvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3bvEXT(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glTangent3bvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3bvOES(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glTexCoord3bvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3bvOES(const khronos_int8_t * p0)
{ wrap_glBinormal3bvEXT(p0, GL_ID_glVertex3bvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3dvEXT(const double * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3dvEXT(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glBinormal3dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glColor3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glNormal3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glRasterPos3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glSecondaryColor3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3dvEXT(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glSecondaryColor3dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3dvEXT(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glTangent3dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glTexCoord3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glVertex3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3dv(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glWindowPos3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3dvARB(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glWindowPos3dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3dvMESA(const double * p0)
{ wrap_glBinormal3dvEXT(p0, GL_ID_glWindowPos3dvMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3fvEXT(const khronos_float_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3fvEXT(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glBinormal3fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glColor3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glNormal3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glRasterPos3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glSecondaryColor3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3fvEXT(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glSecondaryColor3fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3fvEXT(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glTangent3fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glTexCoord3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glVertex3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3fv(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glWindowPos3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3fvARB(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glWindowPos3fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3fvMESA(const khronos_float_t * p0)
{ wrap_glBinormal3fvEXT(p0, GL_ID_glWindowPos3fvMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3ivEXT(const int * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3ivEXT(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glBinormal3ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glColor3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glNormal3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glRasterPos3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glSecondaryColor3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3ivEXT(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glSecondaryColor3ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3ivEXT(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glTangent3ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glTexCoord3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glVertex3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3iv(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glWindowPos3iv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3ivARB(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glWindowPos3ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3ivMESA(const int * p0)
{ wrap_glBinormal3ivEXT(p0, GL_ID_glWindowPos3ivMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBinormal3svEXT(const khronos_int16_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBinormal3svEXT(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glBinormal3svEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glColor3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glNormal3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glRasterPos3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glSecondaryColor3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3svEXT(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glSecondaryColor3svEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTangent3svEXT(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glTangent3svEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glTexCoord3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glVertex3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3sv(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glWindowPos3sv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3svARB(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glWindowPos3svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos3svMESA(const khronos_int16_t * p0)
{ wrap_glBinormal3svEXT(p0, GL_ID_glWindowPos3svMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBitmap(int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, const khronos_uint8_t * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, const khronos_uint8_t *);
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
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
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
TRACER_EXPORT void glBitmap(int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, const khronos_uint8_t * p6)
{ wrap_glBitmap(p0, p1, p2, p3, p4, p5, p6, GL_ID_glBitmap, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBlendColorxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBlendColorxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glBlendColorxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glClearAccumxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glClearAccumxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glClearColorx(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glClearColorx, __builtin_return_address(0)); }
TRACER_EXPORT void glClearColorxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glClearColorxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glColor4x(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glColor4x, __builtin_return_address(0)); }
TRACER_EXPORT void glColor4xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glColor4xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glRasterPos4xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRotatex(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glRotatex, __builtin_return_address(0)); }
TRACER_EXPORT void glRotatexOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glRotatexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4xOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glBlendColorxOES(p0, p1, p2, p3, GL_ID_glTexCoord4xOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBlendFuncSeparate(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBlendFuncSeparate(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glBlendFuncSeparate, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glBlendFuncSeparateEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateINGR(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glBlendFuncSeparateINGR, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendFuncSeparateOES(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glBlendFuncSeparateOES, __builtin_return_address(0)); }
TRACER_EXPORT void glClearColorIuiEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glClearColorIuiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor4ui(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glColor4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glFinalCombinerInputNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glFinalCombinerInputNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferRenderbuffer(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glFramebufferRenderbuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferRenderbufferEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glFramebufferRenderbufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferRenderbufferOES(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glFramebufferRenderbufferOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexBufferEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glMultiTexBufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferRenderbuffer(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glNamedFramebufferRenderbuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferRenderbufferEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glNamedFramebufferRenderbufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glQueryObjectParameteruiAMD(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glQueryObjectParameteruiAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glShaderOp2EXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glShaderOp2EXT, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilOpSeparate(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glStencilOpSeparate, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilOpSeparateATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glStencilOpSeparateATI, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureBufferEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glTextureBufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTrackMatrixNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glTrackMatrixNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3ui(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glVertexAttribI3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3uiEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glBlendFuncSeparate(p0, p1, p2, p3, GL_ID_glVertexAttribI3uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBlitNamedFramebuffer(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, unsigned int p10, unsigned int p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, int, int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p10);
cursor = trace_put_u32(cursor, p11);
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
TRACER_EXPORT void glBlitNamedFramebuffer(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, unsigned int p10, unsigned int p11)
{ wrap_glBlitNamedFramebuffer(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glBlitNamedFramebuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastBlitFramebufferNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, unsigned int p10, unsigned int p11)
{ wrap_glBlitNamedFramebuffer(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glMulticastBlitFramebufferNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBufferAddressRangeNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2, khronos_ssize_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_uint64_t, khronos_ssize_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferAddressRangeNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2, khronos_ssize_t p3)
{ wrap_glBufferAddressRangeNV(p0, p1, p2, p3, GL_ID_glBufferAddressRangeNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferAttachMemoryNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferAttachMemoryNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2)
{ wrap_glBufferAttachMemoryNV(p0, p1, p2, GL_ID_glBufferAttachMemoryNV, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferAttachMemoryNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2)
{ wrap_glBufferAttachMemoryNV(p0, p1, p2, GL_ID_glNamedBufferAttachMemoryNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexAttachMemoryNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2)
{ wrap_glBufferAttachMemoryNV(p0, p1, p2, GL_ID_glTexAttachMemoryNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureAttachMemoryNV(unsigned int p0, unsigned int p1, khronos_uint64_t p2)
{ wrap_glBufferAttachMemoryNV(p0, p1, p2, GL_ID_glTextureAttachMemoryNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCallCommandListNV(unsigned int p0, enum gl_id call, const void *site)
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
TRACER_EXPORT void glCallCommandListNV(unsigned int p0)
{ wrap_glCallCommandListNV(p0, GL_ID_glCallCommandListNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearColorIiEXT(int p0, int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClearColorIiEXT(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glClearColorIiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColor4i(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glColor4i, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4i(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glRasterPos4i, __builtin_return_address(0)); }
TRACER_EXPORT void glScissor(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glScissor, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorExclusiveNV(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glScissorExclusiveNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4i(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glTexCoord4i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3i(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glUniform3i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3iARB(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glUniform3iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4i(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glVertex4i, __builtin_return_address(0)); }
TRACER_EXPORT void glViewport(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glViewport, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4iMESA(int p0, int p1, int p2, int p3)
{ wrap_glClearColorIiEXT(p0, p1, p2, p3, GL_ID_glWindowPos4iMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearDepthx(khronos_int32_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClearDepthx(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glClearDepthx, __builtin_return_address(0)); }
TRACER_EXPORT void glClearDepthxOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glClearDepthxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalCoord1xOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glEvalCoord1xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexxOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glIndexxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glLineWidthx(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glLineWidthx, __builtin_return_address(0)); }
TRACER_EXPORT void glLineWidthxOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glLineWidthxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPassThroughxOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glPassThroughxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPointSizex(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glPointSizex, __builtin_return_address(0)); }
TRACER_EXPORT void glPointSizexOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glPointSizexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1xOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glTexCoord1xOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2xOES(khronos_int32_t p0)
{ wrap_glClearDepthx(p0, GL_ID_glVertex2xOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearPixelLocalStorageuiEXT(int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, const unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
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
TRACER_EXPORT void glClearPixelLocalStorageuiEXT(int p0, int p1, const unsigned int * p2)
{ wrap_glClearPixelLocalStorageuiEXT(p0, p1, p2, GL_ID_glClearPixelLocalStorageuiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClipPlane(unsigned int p0, const double * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClipPlane(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glClipPlane, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4dv(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glMultiTexCoord4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4dvARB(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glMultiTexCoord4dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4dv(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glVertexAttrib4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4dvARB(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glVertexAttrib4dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4dvNV(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glVertexAttrib4dvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL4dv(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glVertexAttribL4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL4dvEXT(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glVertexAttribL4dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4dvATI(unsigned int p0, const double * p1)
{ wrap_glClipPlane(p0, p1, GL_ID_glVertexStream4dvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClipPlanef(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClipPlanef(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glClipPlanef, __builtin_return_address(0)); }
TRACER_EXPORT void glClipPlanefIMG(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glClipPlanefIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glClipPlanefOES(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glClipPlanefOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glMultiTexCoord4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glMultiTexCoord4fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glSetFragmentShaderConstantATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glSetFragmentShaderConstantATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glVertexAttrib4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glVertexAttrib4fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4fvNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glVertexAttrib4fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4fvATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glVertexStream4fvATI, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportIndexedfv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glViewportIndexedfv, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportIndexedfvNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glViewportIndexedfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportIndexedfvOES(unsigned int p0, const khronos_float_t * p1)
{ wrap_glClipPlanef(p0, p1, GL_ID_glViewportIndexedfvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClipPlanex(unsigned int p0, const khronos_int32_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glClipPlanex(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glClipPlanex(p0, p1, GL_ID_glClipPlanex, __builtin_return_address(0)); }
TRACER_EXPORT void glClipPlanexIMG(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glClipPlanex(p0, p1, GL_ID_glClipPlanexIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glClipPlanexOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glClipPlanex(p0, p1, GL_ID_glClipPlanexOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4xvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glClipPlanex(p0, p1, GL_ID_glMultiTexCoord4xvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3hvNV(const unsigned short * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3hvNV(const unsigned short * p0)
{ wrap_glColor3hvNV(p0, GL_ID_glColor3hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3hvNV(const unsigned short * p0)
{ wrap_glColor3hvNV(p0, GL_ID_glNormal3hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3hvNV(const unsigned short * p0)
{ wrap_glColor3hvNV(p0, GL_ID_glSecondaryColor3hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3hvNV(const unsigned short * p0)
{ wrap_glColor3hvNV(p0, GL_ID_glTexCoord3hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3hvNV(const unsigned short * p0)
{ wrap_glColor3hvNV(p0, GL_ID_glVertex3hvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3ubv(const khronos_uint8_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3ubv(const khronos_uint8_t * p0)
{ wrap_glColor3ubv(p0, GL_ID_glColor3ubv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3ubv(const khronos_uint8_t * p0)
{ wrap_glColor3ubv(p0, GL_ID_glSecondaryColor3ubv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3ubvEXT(const khronos_uint8_t * p0)
{ wrap_glColor3ubv(p0, GL_ID_glSecondaryColor3ubvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3uiv(const unsigned int * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3uiv(const unsigned int * p0)
{ wrap_glColor3uiv(p0, GL_ID_glColor3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3uiv(const unsigned int * p0)
{ wrap_glColor3uiv(p0, GL_ID_glSecondaryColor3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3uivEXT(const unsigned int * p0)
{ wrap_glColor3uiv(p0, GL_ID_glSecondaryColor3uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3usv(const khronos_uint16_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3usv(const khronos_uint16_t * p0)
{ wrap_glColor3usv(p0, GL_ID_glColor3usv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3usv(const khronos_uint16_t * p0)
{ wrap_glColor3usv(p0, GL_ID_glSecondaryColor3usv, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColor3usvEXT(const khronos_uint16_t * p0)
{ wrap_glColor3usv(p0, GL_ID_glSecondaryColor3usvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor3xvOES(const khronos_int32_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 3 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor3xvOES(const khronos_int32_t * p0)
{ wrap_glColor3xvOES(p0, GL_ID_glColor3xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNormal3xvOES(const khronos_int32_t * p0)
{ wrap_glColor3xvOES(p0, GL_ID_glNormal3xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos3xvOES(const khronos_int32_t * p0)
{ wrap_glColor3xvOES(p0, GL_ID_glRasterPos3xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord3xvOES(const khronos_int32_t * p0)
{ wrap_glColor3xvOES(p0, GL_ID_glTexCoord3xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex3xvOES(const khronos_int32_t * p0)
{ wrap_glColor3xvOES(p0, GL_ID_glVertex3xvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4b(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int8_t, khronos_int8_t, khronos_int8_t, khronos_int8_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4b(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3)
{ wrap_glColor4b(p0, p1, p2, p3, GL_ID_glColor4b, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4bOES(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3)
{ wrap_glColor4b(p0, p1, p2, p3, GL_ID_glTexCoord4bOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4bOES(khronos_int8_t p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3)
{ wrap_glColor4b(p0, p1, p2, p3, GL_ID_glVertex4bOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4fNormal3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4fNormal3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2)
{ wrap_glColor4fNormal3fVertex3fvSUN(p0, p1, p2, GL_ID_glColor4fNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4hNV(unsigned short p0, unsigned short p1, unsigned short p2, unsigned short p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned short, unsigned short, unsigned short, unsigned short);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4hNV(unsigned short p0, unsigned short p1, unsigned short p2, unsigned short p3)
{ wrap_glColor4hNV(p0, p1, p2, p3, GL_ID_glColor4hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4hNV(unsigned short p0, unsigned short p1, unsigned short p2, unsigned short p3)
{ wrap_glColor4hNV(p0, p1, p2, p3, GL_ID_glTexCoord4hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4hNV(unsigned short p0, unsigned short p1, unsigned short p2, unsigned short p3)
{ wrap_glColor4hNV(p0, p1, p2, p3, GL_ID_glVertex4hNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColor4s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int16_t, khronos_int16_t, khronos_int16_t, khronos_int16_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glColor4s(p0, p1, p2, p3, GL_ID_glColor4s, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos4s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glColor4s(p0, p1, p2, p3, GL_ID_glRasterPos4s, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord4s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glColor4s(p0, p1, p2, p3, GL_ID_glTexCoord4s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex4s(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glColor4s(p0, p1, p2, p3, GL_ID_glVertex4s, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos4sMESA(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glColor4s(p0, p1, p2, p3, GL_ID_glWindowPos4sMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4ub(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4ub(khronos_uint8_t p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3)
{ wrap_glColor4ub(p0, p1, p2, p3, GL_ID_glColor4ub, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4us(khronos_uint16_t p0, khronos_uint16_t p1, khronos_uint16_t p2, khronos_uint16_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint16_t, khronos_uint16_t, khronos_uint16_t, khronos_uint16_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4us(khronos_uint16_t p0, khronos_uint16_t p1, khronos_uint16_t p2, khronos_uint16_t p3)
{ wrap_glColor4us(p0, p1, p2, p3, GL_ID_glColor4us, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorFragmentOp1ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorFragmentOp1ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6)
{ wrap_glColorFragmentOp1ATI(p0, p1, p2, p3, p4, p5, p6, GL_ID_glColorFragmentOp1ATI, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedProgramLocalParameterI4uiEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6)
{ wrap_glColorFragmentOp1ATI(p0, p1, p2, p3, p4, p5, p6, GL_ID_glNamedProgramLocalParameterI4uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorMask(unsigned char p0, unsigned char p1, unsigned char p2, unsigned char p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned char, unsigned char, unsigned char, unsigned char);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorMask(unsigned char p0, unsigned char p1, unsigned char p2, unsigned char p3)
{ wrap_glColorMask(p0, p1, p2, p3, GL_ID_glColorMask, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureColorMaskSGIS(unsigned char p0, unsigned char p1, unsigned char p2, unsigned char p3)
{ wrap_glColorMask(p0, p1, p2, p3, GL_ID_glTextureColorMaskSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorMaskIndexedEXT(unsigned int p0, unsigned char p1, unsigned char p2, unsigned char p3, unsigned char p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned char, unsigned char, unsigned char, unsigned char);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorMaskIndexedEXT(unsigned int p0, unsigned char p1, unsigned char p2, unsigned char p3, unsigned char p4)
{ wrap_glColorMaskIndexedEXT(p0, p1, p2, p3, p4, GL_ID_glColorMaskIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColorMaski(unsigned int p0, unsigned char p1, unsigned char p2, unsigned char p3, unsigned char p4)
{ wrap_glColorMaskIndexedEXT(p0, p1, p2, p3, p4, GL_ID_glColorMaski, __builtin_return_address(0)); }
TRACER_EXPORT void glColorMaskiEXT(unsigned int p0, unsigned char p1, unsigned char p2, unsigned char p3, unsigned char p4)
{ wrap_glColorMaskIndexedEXT(p0, p1, p2, p3, p4, GL_ID_glColorMaskiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glColorMaskiOES(unsigned int p0, unsigned char p1, unsigned char p2, unsigned char p3, unsigned char p4)
{ wrap_glColorMaskIndexedEXT(p0, p1, p2, p3, p4, GL_ID_glColorMaskiOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompileShaderARB(GLhandleARB p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompileShaderARB(GLhandleARB p0)
{ wrap_glCompileShaderARB(p0, GL_ID_glCompileShaderARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUseProgramObjectARB(GLhandleARB p0)
{ wrap_glCompileShaderARB(p0, GL_ID_glUseProgramObjectARB, __builtin_return_address(0)); }
TRACER_EXPORT void glValidateProgramARB(GLhandleARB p0)
{ wrap_glCompileShaderARB(p0, GL_ID_glValidateProgramARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedMultiTexImage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p8) ? trace_put_address(cursor, (uintptr_t)p8) : tracer_put_upload(thread, cursor, p8, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p7, gl_pixels_box(2, p4, p5, 1)), p1)));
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
TRACER_EXPORT void glCompressedMultiTexImage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, const void * p8)
{ wrap_glCompressedMultiTexImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedMultiTexImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureImage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, const void * p8)
{ wrap_glCompressedMultiTexImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTextureImage2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedTexImage1D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, const void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_upload(thread, cursor, p6, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p5, gl_pixels_box(1, p3, 1, 1)), p0)));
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
TRACER_EXPORT void glCompressedTexImage1D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, const void * p6)
{ wrap_glCompressedTexImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCompressedTexImage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexImage1DARB(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, const void * p6)
{ wrap_glCompressedTexImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCompressedTexImage1DARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedTexSubImage1D(unsigned int p0, int p1, int p2, int p3, unsigned int p4, int p5, const void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, unsigned int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_upload(thread, cursor, p6, (int64_t)gl_pixels_extent(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p5, gl_pixels_box(1, p3, 1, 1))));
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
TRACER_EXPORT void glCompressedTexSubImage1D(unsigned int p0, int p1, int p2, int p3, unsigned int p4, int p5, const void * p6)
{ wrap_glCompressedTexSubImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCompressedTexSubImage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexSubImage1DARB(unsigned int p0, int p1, int p2, int p3, unsigned int p4, int p5, const void * p6)
{ wrap_glCompressedTexSubImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCompressedTexSubImage1DARB, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureSubImage1D(unsigned int p0, int p1, int p2, int p3, unsigned int p4, int p5, const void * p6)
{ wrap_glCompressedTexSubImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCompressedTextureSubImage1D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCopyTextureLevelsAPPLE(unsigned int p0, unsigned int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int);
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
TRACER_EXPORT void glCopyTextureLevelsAPPLE(unsigned int p0, unsigned int p1, int p2, int p3)
{ wrap_glCopyTextureLevelsAPPLE(p0, p1, p2, p3, GL_ID_glCopyTextureLevelsAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCoverFillPathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, const khronos_float_t * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void *, unsigned int, unsigned int, unsigned int, const khronos_float_t *);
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
cursor = trace_lane_begin(&thread->lane, 268, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_values(p0, p1));
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_array(thread, cursor, p6, (int64_t)gl_count_path_transforms(p0, p5), sizeof *p6);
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
TRACER_EXPORT void glCoverFillPathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, const khronos_float_t * p6)
{ wrap_glCoverFillPathInstancedNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCoverFillPathInstancedNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCoverStrokePathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, const khronos_float_t * p6)
{ wrap_glCoverFillPathInstancedNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCoverStrokePathInstancedNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCoverageMaskNV(unsigned char p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCoverageMaskNV(unsigned char p0)
{ wrap_glCoverageMaskNV(p0, GL_ID_glCoverageMaskNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthMask(unsigned char p0)
{ wrap_glCoverageMaskNV(p0, GL_ID_glDepthMask, __builtin_return_address(0)); }
TRACER_EXPORT void glEdgeFlag(unsigned char p0)
{ wrap_glCoverageMaskNV(p0, GL_ID_glEdgeFlag, __builtin_return_address(0)); }
TRACER_EXPORT void glShadingRateImageBarrierNV(unsigned char p0)
{ wrap_glCoverageMaskNV(p0, GL_ID_glShadingRateImageBarrierNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glCreateProgram(enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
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
TRACER_EXPORT unsigned int glCreateProgram(void)
{ return wrap_glCreateProgram(GL_ID_glCreateProgram, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCullParameterdvEXT(unsigned int p0, double * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCullParameterdvEXT(unsigned int p0, double * p1)
{ wrap_glCullParameterdvEXT(p0, p1, GL_ID_glCullParameterdvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCullParameterfvEXT(unsigned int p0, khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCullParameterfvEXT(unsigned int p0, khronos_float_t * p1)
{ wrap_glCullParameterfvEXT(p0, p1, GL_ID_glCullParameterfvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeformationMap3fSGIX(unsigned int p0, khronos_float_t p1, khronos_float_t p2, int p3, int p4, khronos_float_t p5, khronos_float_t p6, int p7, int p8, khronos_float_t p9, khronos_float_t p10, int p11, int p12, const khronos_float_t * p13, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, int, int, khronos_float_t, khronos_float_t, int, int, khronos_float_t, khronos_float_t, int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 28, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_f32(cursor, p9);
cursor = trace_put_f32(cursor, p10);
cursor = trace_put_u32(cursor, p11);
cursor = trace_put_u32(cursor, p12);
cursor = trace_put_u64(cursor, (uintptr_t)p13);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeformationMap3fSGIX(unsigned int p0, khronos_float_t p1, khronos_float_t p2, int p3, int p4, khronos_float_t p5, khronos_float_t p6, int p7, int p8, khronos_float_t p9, khronos_float_t p10, int p11, int p12, const khronos_float_t * p13)
{ wrap_glDeformationMap3fSGIX(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, GL_ID_glDeformationMap3fSGIX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteAsyncMarkersSGIX(unsigned int p0, int p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteAsyncMarkersSGIX(unsigned int p0, int p1)
{ wrap_glDeleteAsyncMarkersSGIX(p0, p1, GL_ID_glDeleteAsyncMarkersSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteLists(unsigned int p0, int p1)
{ wrap_glDeleteAsyncMarkersSGIX(p0, p1, GL_ID_glDeleteLists, __builtin_return_address(0)); }
TRACER_EXPORT void glDeletePathsNV(unsigned int p0, int p1)
{ wrap_glDeleteAsyncMarkersSGIX(p0, p1, GL_ID_glDeletePathsNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteBuffers(int p0, const unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteBuffers(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteBuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteBuffersARB(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteBuffersARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteCommandListsNV(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteCommandListsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteFencesAPPLE(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteFencesAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteFencesNV(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteFencesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteMemoryObjectsEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteMemoryObjectsEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteOcclusionQueriesNV(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteOcclusionQueriesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteProgramPipelines(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteProgramPipelines, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteProgramPipelinesEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteProgramPipelinesEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteProgramsARB(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteProgramsARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteProgramsNV(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteProgramsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteRenderbuffers(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteRenderbuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteRenderbuffersEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteRenderbuffersEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteRenderbuffersOES(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteRenderbuffersOES, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteSamplers(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteSamplers, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteSemaphoresEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteSemaphoresEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteStatesNV(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteStatesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteTextures(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteTextures, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteTexturesEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteTexturesEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteTransformFeedbacks(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteTransformFeedbacks, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteTransformFeedbacksNV(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteTransformFeedbacksNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteVertexArrays(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteVertexArrays, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteVertexArraysAPPLE(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteVertexArraysAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteVertexArraysOES(int p0, const unsigned int * p1)
{ wrap_glDeleteBuffers(p0, p1, GL_ID_glDeleteVertexArraysOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteFragmentShaderATI(unsigned int p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteFragmentShaderATI(unsigned int p0)
{ wrap_glDeleteFragmentShaderATI(p0, GL_ID_glDeleteFragmentShaderATI, __builtin_return_address(0)); }
TRACER_EXPORT void glDeletePerfQueryINTEL(unsigned int p0)
{ wrap_glDeleteFragmentShaderATI(p0, GL_ID_glDeletePerfQueryINTEL, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteVertexShaderEXT(unsigned int p0)
{ wrap_glDeleteFragmentShaderATI(p0, GL_ID_glDeleteVertexShaderEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFreeObjectBufferATI(unsigned int p0)
{ wrap_glDeleteFragmentShaderATI(p0, GL_ID_glFreeObjectBufferATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeletePerfMonitorsAMD(int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeletePerfMonitorsAMD(int p0, unsigned int * p1)
{ wrap_glDeletePerfMonitorsAMD(p0, p1, GL_ID_glDeletePerfMonitorsAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeleteQueryResourceTagNV(int p0, const int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteQueryResourceTagNV(int p0, const int * p1)
{ wrap_glDeleteQueryResourceTagNV(p0, p1, GL_ID_glDeleteQueryResourceTagNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthRangeArraydvNV(unsigned int p0, int p1, const double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthRangeArraydvNV(unsigned int p0, int p1, const double * p2)
{ wrap_glDepthRangeArraydvNV(p0, p1, p2, GL_ID_glDepthRangeArraydvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangeArrayv(unsigned int p0, int p1, const double * p2)
{ wrap_glDepthRangeArraydvNV(p0, p1, p2, GL_ID_glDepthRangeArrayv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribs2dvNV(unsigned int p0, int p1, const double * p2)
{ wrap_glDepthRangeArraydvNV(p0, p1, p2, GL_ID_glVertexAttribs2dvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthRangeArrayfvNV(unsigned int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthRangeArrayfvNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glDepthRangeArrayfvNV(p0, p1, p2, GL_ID_glDepthRangeArrayfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangeArrayfvOES(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glDepthRangeArrayfvNV(p0, p1, p2, GL_ID_glDepthRangeArrayfvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glDetailTexFuncSGIS(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glDepthRangeArrayfvNV(p0, p1, p2, GL_ID_glDetailTexFuncSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glSharpenTexFuncSGIS(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glDepthRangeArrayfvNV(p0, p1, p2, GL_ID_glSharpenTexFuncSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribs2fvNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glDepthRangeArrayfvNV(p0, p1, p2, GL_ID_glVertexAttribs2fvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawArraysInstancedBaseInstance(unsigned int p0, int p1, int p2, int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, unsigned int);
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
TRACER_EXPORT void glDrawArraysInstancedBaseInstance(unsigned int p0, int p1, int p2, int p3, unsigned int p4)
{ wrap_glDrawArraysInstancedBaseInstance(p0, p1, p2, p3, p4, GL_ID_glDrawArraysInstancedBaseInstance, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawArraysInstancedBaseInstanceEXT(unsigned int p0, int p1, int p2, int p3, unsigned int p4)
{ wrap_glDrawArraysInstancedBaseInstance(p0, p1, p2, p3, p4, GL_ID_glDrawArraysInstancedBaseInstanceEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawCommandsNV(unsigned int p0, unsigned int p1, const khronos_intptr_t * p2, const int * p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const khronos_intptr_t *, const int *, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 264, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)p4, true);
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
TRACER_EXPORT void glDrawCommandsNV(unsigned int p0, unsigned int p1, const khronos_intptr_t * p2, const int * p3, unsigned int p4)
{ wrap_glDrawCommandsNV(p0, p1, p2, p3, p4, GL_ID_glDrawCommandsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawCommandsStatesNV(unsigned int p0, const khronos_intptr_t * p1, const int * p2, const unsigned int * p3, const unsigned int * p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_intptr_t *, const int *, const unsigned int *, const unsigned int *, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 520, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)p5, true);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p5, sizeof *p2);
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
TRACER_EXPORT void glDrawCommandsStatesNV(unsigned int p0, const khronos_intptr_t * p1, const int * p2, const unsigned int * p3, const unsigned int * p4, unsigned int p5)
{ wrap_glDrawCommandsStatesNV(p0, p1, p2, p3, p4, p5, GL_ID_glDrawCommandsStatesNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawMeshTasksIndirectNV(khronos_intptr_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_intptr_t);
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
cursor = trace_put_u64(cursor, p0);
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
TRACER_EXPORT void glDrawMeshTasksIndirectNV(khronos_intptr_t p0)
{ wrap_glDrawMeshTasksIndirectNV(p0, GL_ID_glDrawMeshTasksIndirectNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawRangeElementArrayAPPLE(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int);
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
TRACER_EXPORT void glDrawRangeElementArrayAPPLE(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4)
{ wrap_glDrawRangeElementArrayAPPLE(p0, p1, p2, p3, p4, GL_ID_glDrawRangeElementArrayAPPLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexiOES(int p0, int p1, int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int, int);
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
TRACER_EXPORT void glDrawTexiOES(int p0, int p1, int p2, int p3, int p4)
{ wrap_glDrawTexiOES(p0, p1, p2, p3, p4, GL_ID_glDrawTexiOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexsOES(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int16_t, khronos_int16_t, khronos_int16_t, khronos_int16_t, khronos_int16_t);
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
TRACER_EXPORT void glDrawTexsOES(khronos_int16_t p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glDrawTexsOES(p0, p1, p2, p3, p4, GL_ID_glDrawTexsOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTexxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
TRACER_EXPORT void glDrawTexxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4)
{ wrap_glDrawTexxOES(p0, p1, p2, p3, p4, GL_ID_glDrawTexxOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEGLImageTargetTexStorageEXT(unsigned int p0, GLeglImageOES p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, GLeglImageOES, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, GL_NONE), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEGLImageTargetTexStorageEXT(unsigned int p0, GLeglImageOES p1, const int * p2)
{ wrap_glEGLImageTargetTexStorageEXT(p0, p1, p2, GL_ID_glEGLImageTargetTexStorageEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEGLImageTargetTextureStorageEXT(unsigned int p0, GLeglImageOES p1, const int * p2)
{ wrap_glEGLImageTargetTexStorageEXT(p0, p1, p2, GL_ID_glEGLImageTargetTextureStorageEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalCoord2dv(const double * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalCoord2dv(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glEvalCoord2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2dv(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glRasterPos2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2dv(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glTexCoord2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2dv(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glVertex2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2dv(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glWindowPos2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2dvARB(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glWindowPos2dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2dvMESA(const double * p0)
{ wrap_glEvalCoord2dv(p0, GL_ID_glWindowPos2dvMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalCoord2fv(const khronos_float_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalCoord2fv(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glEvalCoord2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2fv(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glRasterPos2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2fv(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glTexCoord2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2fv(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glVertex2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2fv(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glWindowPos2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2fvARB(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glWindowPos2fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2fvMESA(const khronos_float_t * p0)
{ wrap_glEvalCoord2fv(p0, GL_ID_glWindowPos2fvMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEvalCoord2xvOES(const khronos_int32_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEvalCoord2xvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord2xvOES(p0, GL_ID_glEvalCoord2xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2xvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord2xvOES(p0, GL_ID_glRasterPos2xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2xvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord2xvOES(p0, GL_ID_glTexCoord2xvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2xvOES(const khronos_int32_t * p0)
{ wrap_glEvalCoord2xvOES(p0, GL_ID_glVertex2xvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEvalMesh2(unsigned int p0, int p1, int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int);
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
TRACER_EXPORT void glEvalMesh2(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glEvalMesh2(p0, p1, p2, p3, p4, GL_ID_glEvalMesh2, __builtin_return_address(0)); }
TRACER_SHARED GLsync wrap_glFenceSync(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef GLsync (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLsync result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLsync glFenceSync(unsigned int p0, unsigned int p1)
{ return wrap_glFenceSync(p0, p1, GL_ID_glFenceSync, __builtin_return_address(0)); }
TRACER_EXPORT GLsync glFenceSyncAPPLE(unsigned int p0, unsigned int p1)
{ return wrap_glFenceSync(p0, p1, GL_ID_glFenceSyncAPPLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFlush(enum gl_id call, const void *site)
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
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_flush);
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
TRACER_EXPORT void glFlush(void)
{ wrap_glFlush(GL_ID_glFlush, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFogCoordhNV(unsigned short p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned short);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFogCoordhNV(unsigned short p0)
{ wrap_glFogCoordhNV(p0, GL_ID_glFogCoordhNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1hNV(unsigned short p0)
{ wrap_glFogCoordhNV(p0, GL_ID_glTexCoord1hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexWeighthNV(unsigned short p0)
{ wrap_glFogCoordhNV(p0, GL_ID_glVertexWeighthNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFramebufferFoveationConfigQCOM(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int *);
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
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferFoveationConfigQCOM(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int * p4)
{ wrap_glFramebufferFoveationConfigQCOM(p0, p1, p2, p3, p4, GL_ID_glFramebufferFoveationConfigQCOM, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferShadingRateEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int, int, int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferShadingRateEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6)
{ wrap_glFramebufferShadingRateEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glFramebufferShadingRateEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureLayerDownsampleIMG(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6)
{ wrap_glFramebufferShadingRateEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glFramebufferTextureLayerDownsampleIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedProgramLocalParameterI4iEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6)
{ wrap_glFramebufferShadingRateEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glNamedProgramLocalParameterI4iEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferTexture(unsigned int p0, unsigned int p1, unsigned int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTexture(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glFramebufferTexture, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glFramebufferTextureARB, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glFramebufferTextureEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureOES(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glFramebufferTextureOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexEnviEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glMultiTexEnviEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexGeniEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glMultiTexGeniEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexParameteriEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glMultiTexParameteriEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTexture(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glNamedFramebufferTexture, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTextureEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glNamedFramebufferTextureEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameteriEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3)
{ wrap_glFramebufferTexture(p0, p1, p2, p3, GL_ID_glTextureParameteriEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferTexture1D(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTexture1D(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glFramebufferTexture1D, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture1DEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glFramebufferTexture1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture2D(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glFramebufferTexture2D, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture2DEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glFramebufferTexture2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture2DOES(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glFramebufferTexture2DOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTexture1DEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glNamedFramebufferTexture1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTexture2DEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4)
{ wrap_glFramebufferTexture1D(p0, p1, p2, p3, p4, GL_ID_glNamedFramebufferTexture2DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFramebufferTexture2DDownsampleIMG(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int, int, int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTexture2DDownsampleIMG(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6)
{ wrap_glFramebufferTexture2DDownsampleIMG(p0, p1, p2, p3, p4, p5, p6, GL_ID_glFramebufferTexture2DDownsampleIMG, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferTextureFaceARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, unsigned int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTextureFaceARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4)
{ wrap_glFramebufferTextureFaceARB(p0, p1, p2, p3, p4, GL_ID_glFramebufferTextureFaceARB, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureFaceEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4)
{ wrap_glFramebufferTextureFaceARB(p0, p1, p2, p3, p4, GL_ID_glFramebufferTextureFaceEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTextureFaceEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4)
{ wrap_glFramebufferTextureFaceARB(p0, p1, p2, p3, p4, GL_ID_glNamedFramebufferTextureFaceEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferTextureLayer(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTextureLayer(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4)
{ wrap_glFramebufferTextureLayer(p0, p1, p2, p3, p4, GL_ID_glFramebufferTextureLayer, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureLayerARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4)
{ wrap_glFramebufferTextureLayer(p0, p1, p2, p3, p4, GL_ID_glFramebufferTextureLayerARB, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTextureLayerEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4)
{ wrap_glFramebufferTextureLayer(p0, p1, p2, p3, p4, GL_ID_glFramebufferTextureLayerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTextureLayer(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4)
{ wrap_glFramebufferTextureLayer(p0, p1, p2, p3, p4, GL_ID_glNamedFramebufferTextureLayer, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTextureLayerEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4)
{ wrap_glFramebufferTextureLayer(p0, p1, p2, p3, p4, GL_ID_glNamedFramebufferTextureLayerEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glFramebufferTextureMultiviewOVR(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int, int);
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
TIMING_ENTER(thread, gl_timer_on_multiview);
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
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTextureMultiviewOVR(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5)
{ wrap_glFramebufferTextureMultiviewOVR(p0, p1, p2, p3, p4, p5, GL_ID_glFramebufferTextureMultiviewOVR, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFrustum(double p0, double p1, double p2, double p3, double p4, double p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(double, double, double, double, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_f64(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_f64(cursor, p4);
cursor = trace_put_f64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFrustum(double p0, double p1, double p2, double p3, double p4, double p5)
{ wrap_glFrustum(p0, p1, p2, p3, p4, p5, GL_ID_glFrustum, __builtin_return_address(0)); }
TRACER_EXPORT void glOrtho(double p0, double p1, double p2, double p3, double p4, double p5)
{ wrap_glFrustum(p0, p1, p2, p3, p4, p5, GL_ID_glOrtho, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGenerateMultiTexMipmapEXT(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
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
TRACER_EXPORT void glGenerateMultiTexMipmapEXT(unsigned int p0, unsigned int p1)
{ wrap_glGenerateMultiTexMipmapEXT(p0, p1, GL_ID_glGenerateMultiTexMipmapEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenerateTextureMipmapEXT(unsigned int p0, unsigned int p1)
{ wrap_glGenerateMultiTexMipmapEXT(p0, p1, GL_ID_glGenerateTextureMipmapEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetActiveSubroutineName(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int * p4, char * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int *, char *);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_text_output(thread, cursor, p5, (int64_t)p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveSubroutineName(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int * p4, char * p5)
{ wrap_glGetActiveSubroutineName(p0, p1, p2, p3, p4, p5, GL_ID_glGetActiveSubroutineName, __builtin_return_address(0)); }
TRACER_EXPORT void glGetActiveSubroutineUniformName(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int * p4, char * p5)
{ wrap_glGetActiveSubroutineName(p0, p1, p2, p3, p4, p5, GL_ID_glGetActiveSubroutineUniformName, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramResourceName(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int * p4, char * p5)
{ wrap_glGetActiveSubroutineName(p0, p1, p2, p3, p4, p5, GL_ID_glGetProgramResourceName, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetActiveUniformBlockName(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int *, char *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_text_output(thread, cursor, p4, (int64_t)p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveUniformBlockName(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4)
{ wrap_glGetActiveUniformBlockName(p0, p1, p2, p3, p4, GL_ID_glGetActiveUniformBlockName, __builtin_return_address(0)); }
TRACER_EXPORT void glGetActiveUniformName(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4)
{ wrap_glGetActiveUniformBlockName(p0, p1, p2, p3, p4, GL_ID_glGetActiveUniformName, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPerfMonitorCounterStringAMD(unsigned int p0, unsigned int p1, int p2, int * p3, char * p4)
{ wrap_glGetActiveUniformBlockName(p0, p1, p2, p3, p4, GL_ID_glGetPerfMonitorCounterStringAMD, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetArrayObjectfvATI(unsigned int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetArrayObjectfvATI(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetArrayObjectfvATI(p0, p1, p2, GL_ID_glGetArrayObjectfvATI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetObjectBufferfvATI(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetArrayObjectfvATI(p0, p1, p2, GL_ID_glGetObjectBufferfvATI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVariantArrayObjectfvATI(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetArrayObjectfvATI(p0, p1, p2, GL_ID_glGetVariantArrayObjectfvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetArrayObjectivATI(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetArrayObjectivATI(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetArrayObjectivATI(p0, p1, p2, GL_ID_glGetArrayObjectivATI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetObjectBufferivATI(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetArrayObjectivATI(p0, p1, p2, GL_ID_glGetObjectBufferivATI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTransformFeedbackVaryingNV(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetArrayObjectivATI(p0, p1, p2, GL_ID_glGetTransformFeedbackVaryingNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVariantArrayObjectivATI(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetArrayObjectivATI(p0, p1, p2, GL_ID_glGetVariantArrayObjectivATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCompressedMultiTexImageEXT(unsigned int p0, unsigned int p1, int p2, void * p3, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_readback(thread, cursor, p3, gl_pixels_compressed_level(tracer_caps(thread), gl_texture_on_unit(p0, p1), p2));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCompressedMultiTexImageEXT(unsigned int p0, unsigned int p1, int p2, void * p3)
{ wrap_glGetCompressedMultiTexImageEXT(p0, p1, p2, p3, GL_ID_glGetCompressedMultiTexImageEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetCompressedTexImage(unsigned int p0, int p1, void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_readback(thread, cursor, p2, gl_pixels_compressed_level(tracer_caps(thread), gl_texture_bound(p0), p1));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCompressedTexImage(unsigned int p0, int p1, void * p2)
{ wrap_glGetCompressedTexImage(p0, p1, p2, GL_ID_glGetCompressedTexImage, __builtin_return_address(0)); }
TRACER_EXPORT void glGetCompressedTexImageARB(unsigned int p0, int p1, void * p2)
{ wrap_glGetCompressedTexImage(p0, p1, p2, GL_ID_glGetCompressedTexImageARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetDriverControlsQCOM(int * p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int *, int, unsigned int *);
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
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetDriverControlsQCOM(int * p0, int p1, unsigned int * p2)
{ wrap_glGetDriverControlsQCOM(p0, p1, p2, GL_ID_glGetDriverControlsQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPerfMonitorGroupsAMD(int * p0, int p1, unsigned int * p2)
{ wrap_glGetDriverControlsQCOM(p0, p1, p2, GL_ID_glGetPerfMonitorGroupsAMD, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glGetFramebufferPixelLocalStorageSizeEXT(unsigned int p0, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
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
TRACER_EXPORT int glGetFramebufferPixelLocalStorageSizeEXT(unsigned int p0)
{ return wrap_glGetFramebufferPixelLocalStorageSizeEXT(p0, GL_ID_glGetFramebufferPixelLocalStorageSizeEXT, __builtin_return_address(0)); }
TRACER_EXPORT int glRenderMode(unsigned int p0)
{ return wrap_glGetFramebufferPixelLocalStorageSizeEXT(p0, GL_ID_glRenderMode, __builtin_return_address(0)); }
TRACER_EXPORT int glXSwapIntervalMESA(unsigned int p0)
{ return wrap_glGetFramebufferPixelLocalStorageSizeEXT(p0, GL_ID_glXSwapIntervalMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetIntegerui64i_vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetIntegerui64i_vNV(unsigned int p0, unsigned int p1, khronos_uint64_t * p2)
{ wrap_glGetIntegerui64i_vNV(p0, p1, p2, GL_ID_glGetIntegerui64i_vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetIntegerv(unsigned int p0, int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int *);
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
timing_got_integer(thread, p0, p1);
if (recorded) {
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_state(tracer_caps(thread), p0), sizeof *p1);
tracer_commit(thread, cursor);
}
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetIntegerv(unsigned int p0, int * p1)
{ wrap_glGetIntegerv(p0, p1, GL_ID_glGetIntegerv, __builtin_return_address(0)); }
TRACER_INLINE khronos_float_t wrap_glGetPathLengthNV(unsigned int p0, int p1, int p2, enum gl_id call, const void *site)
{
typedef khronos_float_t (*driver_type)(unsigned int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_float_t result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_f32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_float_t glGetPathLengthNV(unsigned int p0, int p1, int p2)
{ return wrap_glGetPathLengthNV(p0, p1, p2, GL_ID_glGetPathLengthNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPerfQueryIdByNameINTEL(char * p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(char *, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 258, call, 0, site);
cursor = tracer_put_text(thread, cursor, p0, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p1, 1 * sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPerfQueryIdByNameINTEL(char * p0, unsigned int * p1)
{ wrap_glGetPerfQueryIdByNameINTEL(p0, p1, GL_ID_glGetPerfQueryIdByNameINTEL, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPerfQueryInfoINTEL(unsigned int p0, unsigned int p1, char * p2, unsigned int * p3, unsigned int * p4, unsigned int * p5, unsigned int * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, char *, unsigned int *, unsigned int *, unsigned int *, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 649, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text_output(thread, cursor, p2, (int64_t)p1);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPerfQueryInfoINTEL(unsigned int p0, unsigned int p1, char * p2, unsigned int * p3, unsigned int * p4, unsigned int * p5, unsigned int * p6)
{ wrap_glGetPerfQueryInfoINTEL(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetPerfQueryInfoINTEL, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetProgramBinary(unsigned int p0, int p1, int * p2, unsigned int * p3, void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int *, unsigned int *, void *);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_readback(thread, cursor, p4, gl_readback_bytes(gl_count_written(p2, p1)));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramBinary(unsigned int p0, int p1, int * p2, unsigned int * p3, void * p4)
{ wrap_glGetProgramBinary(p0, p1, p2, p3, p4, GL_ID_glGetProgramBinary, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramBinaryOES(unsigned int p0, int p1, int * p2, unsigned int * p3, void * p4)
{ wrap_glGetProgramBinary(p0, p1, p2, p3, p4, GL_ID_glGetProgramBinaryOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetProgramSubroutineParameteruivNV(unsigned int p0, unsigned int p1, unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetProgramSubroutineParameteruivNV(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetProgramSubroutineParameteruivNV(p0, p1, p2, GL_ID_glGetProgramSubroutineParameteruivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetShadingRateImagePaletteNV(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGetProgramSubroutineParameteruivNV(p0, p1, p2, GL_ID_glGetShadingRateImagePaletteNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetQueryBufferObjecti64v(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_intptr_t);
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
cursor = trace_put_u64(cursor, p3);
}
TIMING_ENTER(thread, gl_timer_on_ask_query, p0);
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
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetQueryBufferObjecti64v(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glGetQueryBufferObjecti64v(p0, p1, p2, p3, GL_ID_glGetQueryBufferObjecti64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryBufferObjectiv(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glGetQueryBufferObjecti64v(p0, p1, p2, p3, GL_ID_glGetQueryBufferObjectiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryBufferObjectui64v(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glGetQueryBufferObjecti64v(p0, p1, p2, p3, GL_ID_glGetQueryBufferObjectui64v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetQueryBufferObjectuiv(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3)
{ wrap_glGetQueryBufferObjecti64v(p0, p1, p2, p3, GL_ID_glGetQueryBufferObjectuiv, __builtin_return_address(0)); }
TRACER_INLINE khronos_uint16_t wrap_glGetStageIndexNV(unsigned int p0, enum gl_id call, const void *site)
{
typedef khronos_uint16_t (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_uint16_t result = 0;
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
TRACER_EXPORT khronos_uint16_t glGetStageIndexNV(unsigned int p0)
{ return wrap_glGetStageIndexNV(p0, GL_ID_glGetStageIndexNV, __builtin_return_address(0)); }
TRACER_INLINE const khronos_uint8_t * wrap_glGetString(unsigned int p0, enum gl_id call, const void *site)
{
typedef const khronos_uint8_t * (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const khronos_uint8_t *result = 0;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const khronos_uint8_t * glGetString(unsigned int p0)
{ return wrap_glGetString(p0, GL_ID_glGetString, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTextureImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, int p4, void * p5, enum gl_id call, const void *site)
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
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_readback);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_readback(thread, cursor, p5, gl_pixels_within(gl_pixels_level(tracer_caps(thread), gl_texture_named(p0, GL_NONE), p1, p2, p3), p4));
tracer_commit(thread, cursor);
}
if (thread->recording) timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTextureImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetTextureImage(p0, p1, p2, p3, p4, p5, GL_ID_glGetTextureImage, __builtin_return_address(0)); }
TRACER_SHARED khronos_uint64_t wrap_glGetTextureSamplerHandleARB(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef khronos_uint64_t (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_uint64_t result = 0;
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
TRACER_EXPORT khronos_uint64_t glGetTextureSamplerHandleARB(unsigned int p0, unsigned int p1)
{ return wrap_glGetTextureSamplerHandleARB(p0, p1, GL_ID_glGetTextureSamplerHandleARB, __builtin_return_address(0)); }
TRACER_EXPORT khronos_uint64_t glGetTextureSamplerHandleIMG(unsigned int p0, unsigned int p1)
{ return wrap_glGetTextureSamplerHandleARB(p0, p1, GL_ID_glGetTextureSamplerHandleIMG, __builtin_return_address(0)); }
TRACER_EXPORT khronos_uint64_t glGetTextureSamplerHandleNV(unsigned int p0, unsigned int p1)
{ return wrap_glGetTextureSamplerHandleARB(p0, p1, GL_ID_glGetTextureSamplerHandleNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glGetUniformBlockIndex(unsigned int p0, const char * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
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
TRACER_EXPORT unsigned int glGetUniformBlockIndex(unsigned int p0, const char * p1)
{ return wrap_glGetUniformBlockIndex(p0, p1, GL_ID_glGetUniformBlockIndex, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glGetUniformBufferSizeEXT(unsigned int p0, int p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glGetUniformBufferSizeEXT(unsigned int p0, int p1)
{ return wrap_glGetUniformBufferSizeEXT(p0, p1, GL_ID_glGetUniformBufferSizeEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUniformSubroutineuiv(unsigned int p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUniformSubroutineuiv(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glGetUniformSubroutineuiv(p0, p1, p2, GL_ID_glGetUniformSubroutineuiv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnMapdv(unsigned int p0, unsigned int p1, int p2, double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, double *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_map_query(tracer_caps(thread), p0, p1), p2 / 8), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnMapdv(unsigned int p0, unsigned int p1, int p2, double * p3)
{ wrap_glGetnMapdv(p0, p1, p2, p3, GL_ID_glGetnMapdv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnMapdvARB(unsigned int p0, unsigned int p1, int p2, double * p3)
{ wrap_glGetnMapdv(p0, p1, p2, p3, GL_ID_glGetnMapdvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnMapfv(unsigned int p0, unsigned int p1, int p2, khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_map_query(tracer_caps(thread), p0, p1), p2 / 4), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnMapfv(unsigned int p0, unsigned int p1, int p2, khronos_float_t * p3)
{ wrap_glGetnMapfv(p0, p1, p2, p3, GL_ID_glGetnMapfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnMapfvARB(unsigned int p0, unsigned int p1, int p2, khronos_float_t * p3)
{ wrap_glGetnMapfv(p0, p1, p2, p3, GL_ID_glGetnMapfvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnMapiv(unsigned int p0, unsigned int p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_map_query(tracer_caps(thread), p0, p1), p2 / 4), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnMapiv(unsigned int p0, unsigned int p1, int p2, int * p3)
{ wrap_glGetnMapiv(p0, p1, p2, p3, GL_ID_glGetnMapiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnMapivARB(unsigned int p0, unsigned int p1, int p2, int * p3)
{ wrap_glGetnMapiv(p0, p1, p2, p3, GL_ID_glGetnMapivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnPixelMapfv(unsigned int p0, int p1, khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_array(thread, cursor, p2, (int64_t)gl_count_within(gl_count_pixel_map(tracer_caps(thread), p0), p1 / 4), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnPixelMapfv(unsigned int p0, int p1, khronos_float_t * p2)
{ wrap_glGetnPixelMapfv(p0, p1, p2, GL_ID_glGetnPixelMapfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnPixelMapfvARB(unsigned int p0, int p1, khronos_float_t * p2)
{ wrap_glGetnPixelMapfv(p0, p1, p2, GL_ID_glGetnPixelMapfvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnPixelMapuiv(unsigned int p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_array(thread, cursor, p2, (int64_t)gl_count_within(gl_count_pixel_map(tracer_caps(thread), p0), p1 / 4), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnPixelMapuiv(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glGetnPixelMapuiv(p0, p1, p2, GL_ID_glGetnPixelMapuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnPixelMapuivARB(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glGetnPixelMapuiv(p0, p1, p2, GL_ID_glGetnPixelMapuivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnSeparableFilter(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4, int p5, void * p6, void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, void *, int, void *, void *);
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
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u64(cursor, (uintptr_t)p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p4) ? trace_put_address(cursor, (uintptr_t)p4) : tracer_put_readback(thread, cursor, p4, gl_readback_bytes(p3));
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_readback(thread, cursor, p6, gl_readback_bytes(p5));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnSeparableFilter(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4, int p5, void * p6, void * p7)
{ wrap_glGetnSeparableFilter(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetnSeparableFilter, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnSeparableFilterARB(unsigned int p0, unsigned int p1, unsigned int p2, int p3, void * p4, int p5, void * p6, void * p7)
{ wrap_glGetnSeparableFilter(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glGetnSeparableFilterARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnUniformdv(unsigned int p0, int p1, int p2, double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, double *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_uniform(tracer_caps(thread), p0, p1), p2 / 8), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnUniformdv(unsigned int p0, int p1, int p2, double * p3)
{ wrap_glGetnUniformdv(p0, p1, p2, p3, GL_ID_glGetnUniformdv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformdvARB(unsigned int p0, int p1, int p2, double * p3)
{ wrap_glGetnUniformdv(p0, p1, p2, p3, GL_ID_glGetnUniformdvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnUniformfv(unsigned int p0, int p1, int p2, khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_uniform(tracer_caps(thread), p0, p1), p2 / 4), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnUniformfv(unsigned int p0, int p1, int p2, khronos_float_t * p3)
{ wrap_glGetnUniformfv(p0, p1, p2, p3, GL_ID_glGetnUniformfv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformfvARB(unsigned int p0, int p1, int p2, khronos_float_t * p3)
{ wrap_glGetnUniformfv(p0, p1, p2, p3, GL_ID_glGetnUniformfvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformfvEXT(unsigned int p0, int p1, int p2, khronos_float_t * p3)
{ wrap_glGetnUniformfv(p0, p1, p2, p3, GL_ID_glGetnUniformfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformfvKHR(unsigned int p0, int p1, int p2, khronos_float_t * p3)
{ wrap_glGetnUniformfv(p0, p1, p2, p3, GL_ID_glGetnUniformfvKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetnUniformi64vARB(unsigned int p0, int p1, int p2, khronos_int64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, khronos_int64_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_uniform(tracer_caps(thread), p0, p1), p2 / 8), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnUniformi64vARB(unsigned int p0, int p1, int p2, khronos_int64_t * p3)
{ wrap_glGetnUniformi64vARB(p0, p1, p2, p3, GL_ID_glGetnUniformi64vARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnUniformiv(unsigned int p0, int p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_uniform(tracer_caps(thread), p0, p1), p2 / 4), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnUniformiv(unsigned int p0, int p1, int p2, int * p3)
{ wrap_glGetnUniformiv(p0, p1, p2, p3, GL_ID_glGetnUniformiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformivARB(unsigned int p0, int p1, int p2, int * p3)
{ wrap_glGetnUniformiv(p0, p1, p2, p3, GL_ID_glGetnUniformivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformivEXT(unsigned int p0, int p1, int p2, int * p3)
{ wrap_glGetnUniformiv(p0, p1, p2, p3, GL_ID_glGetnUniformivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformivKHR(unsigned int p0, int p1, int p2, int * p3)
{ wrap_glGetnUniformiv(p0, p1, p2, p3, GL_ID_glGetnUniformivKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetnUniformui64vARB(unsigned int p0, int p1, int p2, khronos_uint64_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, khronos_uint64_t *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_uniform(tracer_caps(thread), p0, p1), p2 / 8), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnUniformui64vARB(unsigned int p0, int p1, int p2, khronos_uint64_t * p3)
{ wrap_glGetnUniformui64vARB(p0, p1, p2, p3, GL_ID_glGetnUniformui64vARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnUniformuiv(unsigned int p0, int p1, int p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_within(gl_count_uniform(tracer_caps(thread), p0, p1), p2 / 4), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnUniformuiv(unsigned int p0, int p1, int p2, unsigned int * p3)
{ wrap_glGetnUniformuiv(p0, p1, p2, p3, GL_ID_glGetnUniformuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformuivARB(unsigned int p0, int p1, int p2, unsigned int * p3)
{ wrap_glGetnUniformuiv(p0, p1, p2, p3, GL_ID_glGetnUniformuivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnUniformuivKHR(unsigned int p0, int p1, int p2, unsigned int * p3)
{ wrap_glGetnUniformuiv(p0, p1, p2, p3, GL_ID_glGetnUniformuivKHR, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGlobalAlphaFactorbSUN(khronos_int8_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGlobalAlphaFactorbSUN(khronos_int8_t p0)
{ wrap_glGlobalAlphaFactorbSUN(p0, GL_ID_glGlobalAlphaFactorbSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1bOES(khronos_int8_t p0)
{ wrap_glGlobalAlphaFactorbSUN(p0, GL_ID_glTexCoord1bOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGlobalAlphaFactorsSUN(khronos_int16_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGlobalAlphaFactorsSUN(khronos_int16_t p0)
{ wrap_glGlobalAlphaFactorsSUN(p0, GL_ID_glGlobalAlphaFactorsSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexs(khronos_int16_t p0)
{ wrap_glGlobalAlphaFactorsSUN(p0, GL_ID_glIndexs, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord1s(khronos_int16_t p0)
{ wrap_glGlobalAlphaFactorsSUN(p0, GL_ID_glTexCoord1s, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGlobalAlphaFactorubSUN(khronos_uint8_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint8_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGlobalAlphaFactorubSUN(khronos_uint8_t p0)
{ wrap_glGlobalAlphaFactorubSUN(p0, GL_ID_glGlobalAlphaFactorubSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glIndexub(khronos_uint8_t p0)
{ wrap_glGlobalAlphaFactorubSUN(p0, GL_ID_glIndexub, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeubSUN(khronos_uint8_t p0)
{ wrap_glGlobalAlphaFactorubSUN(p0, GL_ID_glReplacementCodeubSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGlobalAlphaFactorusSUN(khronos_uint16_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint16_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGlobalAlphaFactorusSUN(khronos_uint16_t p0)
{ wrap_glGlobalAlphaFactorusSUN(p0, GL_ID_glGlobalAlphaFactorusSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeusSUN(khronos_uint16_t p0)
{ wrap_glGlobalAlphaFactorusSUN(p0, GL_ID_glReplacementCodeusSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glHistogram(unsigned int p0, int p1, unsigned int p2, unsigned char p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned char);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glHistogram(unsigned int p0, int p1, unsigned int p2, unsigned char p3)
{ wrap_glHistogram(p0, p1, p2, p3, GL_ID_glHistogram, __builtin_return_address(0)); }
TRACER_EXPORT void glHistogramEXT(unsigned int p0, int p1, unsigned int p2, unsigned char p3)
{ wrap_glHistogram(p0, p1, p2, p3, GL_ID_glHistogramEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glInterpolatePathsNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_float_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glInterpolatePathsNV(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3)
{ wrap_glInterpolatePathsNV(p0, p1, p2, p3, GL_ID_glInterpolatePathsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexEnvfEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3)
{ wrap_glInterpolatePathsNV(p0, p1, p2, p3, GL_ID_glMultiTexEnvfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexGenfEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3)
{ wrap_glInterpolatePathsNV(p0, p1, p2, p3, GL_ID_glMultiTexGenfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexParameterfEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3)
{ wrap_glInterpolatePathsNV(p0, p1, p2, p3, GL_ID_glMultiTexParameterfEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureParameterfEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3)
{ wrap_glInterpolatePathsNV(p0, p1, p2, p3, GL_ID_glTextureParameterfEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glIsPointInStrokePathNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glIsPointInStrokePathNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2)
{ return wrap_glIsPointInStrokePathNV(p0, p1, p2, GL_ID_glIsPointInStrokePathNV, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glIsSync(GLsync p0, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(GLsync);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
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
TRACER_EXPORT unsigned char glIsSync(GLsync p0)
{ return wrap_glIsSync(p0, GL_ID_glIsSync, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsSyncAPPLE(GLsync p0)
{ return wrap_glIsSync(p0, GL_ID_glIsSyncAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glLGPUCopyImageSubDataNVX(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, int p10, int p11, int p12, int p13, int p14, int p15, int p16, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int, int, int, int, unsigned int, unsigned int, int, int, int, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 34, call, 0, site);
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
cursor = trace_put_u32(cursor, p12);
cursor = trace_put_u32(cursor, p13);
cursor = trace_put_u32(cursor, p14);
cursor = trace_put_u32(cursor, p15);
cursor = trace_put_u32(cursor, p16);
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16);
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
TRACER_EXPORT void glLGPUCopyImageSubDataNVX(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, int p10, int p11, int p12, int p13, int p14, int p15, int p16)
{ wrap_glLGPUCopyImageSubDataNVX(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, GL_ID_glLGPUCopyImageSubDataNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastCopyImageSubDataNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, int p10, int p11, int p12, int p13, int p14, int p15, int p16)
{ wrap_glLGPUCopyImageSubDataNVX(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, GL_ID_glMulticastCopyImageSubDataNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glLinkProgram(unsigned int p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 2);
cursor = trace_put_u32(cursor, p0);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLinkProgram(unsigned int p0)
{ wrap_glLinkProgram(p0, GL_ID_glLinkProgram, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glLinkProgramARB(GLhandleARB p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 2);
cursor = trace_put_u32(cursor, p0);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLinkProgramARB(GLhandleARB p0)
{ wrap_glLinkProgramARB(p0, GL_ID_glLinkProgramARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glLoadMatrixd(const double * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 16 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLoadMatrixd(const double * p0)
{ wrap_glLoadMatrixd(p0, GL_ID_glLoadMatrixd, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadTransposeMatrixd(const double * p0)
{ wrap_glLoadMatrixd(p0, GL_ID_glLoadTransposeMatrixd, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadTransposeMatrixdARB(const double * p0)
{ wrap_glLoadMatrixd(p0, GL_ID_glLoadTransposeMatrixdARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMultMatrixd(const double * p0)
{ wrap_glLoadMatrixd(p0, GL_ID_glMultMatrixd, __builtin_return_address(0)); }
TRACER_EXPORT void glMultTransposeMatrixd(const double * p0)
{ wrap_glLoadMatrixd(p0, GL_ID_glMultTransposeMatrixd, __builtin_return_address(0)); }
TRACER_EXPORT void glMultTransposeMatrixdARB(const double * p0)
{ wrap_glLoadMatrixd(p0, GL_ID_glMultTransposeMatrixdARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glLoadMatrixf(const khronos_float_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 16 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLoadMatrixf(const khronos_float_t * p0)
{ wrap_glLoadMatrixf(p0, GL_ID_glLoadMatrixf, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadTransposeMatrixf(const khronos_float_t * p0)
{ wrap_glLoadMatrixf(p0, GL_ID_glLoadTransposeMatrixf, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadTransposeMatrixfARB(const khronos_float_t * p0)
{ wrap_glLoadMatrixf(p0, GL_ID_glLoadTransposeMatrixfARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMultMatrixf(const khronos_float_t * p0)
{ wrap_glLoadMatrixf(p0, GL_ID_glMultMatrixf, __builtin_return_address(0)); }
TRACER_EXPORT void glMultTransposeMatrixf(const khronos_float_t * p0)
{ wrap_glLoadMatrixf(p0, GL_ID_glMultTransposeMatrixf, __builtin_return_address(0)); }
TRACER_EXPORT void glMultTransposeMatrixfARB(const khronos_float_t * p0)
{ wrap_glLoadMatrixf(p0, GL_ID_glMultTransposeMatrixfARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glLoadMatrixx(const khronos_int32_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 16 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLoadMatrixx(const khronos_int32_t * p0)
{ wrap_glLoadMatrixx(p0, GL_ID_glLoadMatrixx, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadMatrixxOES(const khronos_int32_t * p0)
{ wrap_glLoadMatrixx(p0, GL_ID_glLoadMatrixxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadTransposeMatrixxOES(const khronos_int32_t * p0)
{ wrap_glLoadMatrixx(p0, GL_ID_glLoadTransposeMatrixxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultMatrixx(const khronos_int32_t * p0)
{ wrap_glLoadMatrixx(p0, GL_ID_glMultMatrixx, __builtin_return_address(0)); }
TRACER_EXPORT void glMultMatrixxOES(const khronos_int32_t * p0)
{ wrap_glLoadMatrixx(p0, GL_ID_glMultMatrixxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMultTransposeMatrixxOES(const khronos_int32_t * p0)
{ wrap_glLoadMatrixx(p0, GL_ID_glMultTransposeMatrixxOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glLoadProgramNV(unsigned int p0, unsigned int p1, int p2, const khronos_uint8_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const khronos_uint8_t *);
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
cursor = tracer_put_text(thread, cursor, p3, (int64_t)gl_count_not_negative(p2));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLoadProgramNV(unsigned int p0, unsigned int p1, int p2, const khronos_uint8_t * p3)
{ wrap_glLoadProgramNV(p0, p1, p2, p3, GL_ID_glLoadProgramNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMap1f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, int p3, int p4, const khronos_float_t * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)gl_count_map_points(gl_count_map_components(p0), p3, p4, 0, 1), sizeof *p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMap1f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, int p3, int p4, const khronos_float_t * p5)
{ wrap_glMap1f(p0, p1, p2, p3, p4, p5, GL_ID_glMap1f, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMap2d(unsigned int p0, double p1, double p2, int p3, int p4, double p5, double p6, int p7, int p8, const double * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double, int, int, double, double, int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 147, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_f64(cursor, p5);
cursor = trace_put_f64(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = tracer_put_array(thread, cursor, p9, (int64_t)gl_count_map_points(gl_count_map_components(p0), p3, p4, p7, p8), sizeof *p9);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMap2d(unsigned int p0, double p1, double p2, int p3, int p4, double p5, double p6, int p7, int p8, const double * p9)
{ wrap_glMap2d(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glMap2d, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMap2f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, int p3, int p4, khronos_float_t p5, khronos_float_t p6, int p7, int p8, const khronos_float_t * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, int, int, khronos_float_t, khronos_float_t, int, int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 147, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = tracer_put_array(thread, cursor, p9, (int64_t)gl_count_map_points(gl_count_map_components(p0), p3, p4, p7, p8), sizeof *p9);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMap2f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, int p3, int p4, khronos_float_t p5, khronos_float_t p6, int p7, int p8, const khronos_float_t * p9)
{ wrap_glMap2f(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glMap2f, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapControlPointsNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned char p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, int, int, int, unsigned char, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapControlPointsNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned char p7, const void * p8)
{ wrap_glMapControlPointsNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glMapControlPointsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapGrid2xOES(int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapGrid2xOES(int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4)
{ wrap_glMapGrid2xOES(p0, p1, p2, p3, p4, GL_ID_glMapGrid2xOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapVertexAttrib2dAPPLE(unsigned int p0, unsigned int p1, double p2, double p3, int p4, int p5, double p6, double p7, int p8, int p9, const double * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, double, double, int, int, double, double, int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 149, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_f64(cursor, p6);
cursor = trace_put_f64(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_u32(cursor, p9);
cursor = tracer_put_array(thread, cursor, p10, (int64_t)gl_count_map_points(p1, p4, p5, p8, p9), sizeof *p10);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapVertexAttrib2dAPPLE(unsigned int p0, unsigned int p1, double p2, double p3, int p4, int p5, double p6, double p7, int p8, int p9, const double * p10)
{ wrap_glMapVertexAttrib2dAPPLE(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glMapVertexAttrib2dAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixLoad3x2fNV(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 6 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixLoad3x2fNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoad3x2fNV(p0, p1, GL_ID_glMatrixLoad3x2fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixMult3x2fNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMatrixLoad3x2fNV(p0, p1, GL_ID_glMatrixMult3x2fNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawArraysIndirectCount(unsigned int p0, const void * p1, khronos_intptr_t p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void *, khronos_intptr_t, int, int);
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
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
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
TRACER_EXPORT void glMultiDrawArraysIndirectCount(unsigned int p0, const void * p1, khronos_intptr_t p2, int p3, int p4)
{ wrap_glMultiDrawArraysIndirectCount(p0, p1, p2, p3, p4, GL_ID_glMultiDrawArraysIndirectCount, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawArraysIndirectCountARB(unsigned int p0, const void * p1, khronos_intptr_t p2, int p3, int p4)
{ wrap_glMultiDrawArraysIndirectCount(p0, p1, p2, p3, p4, GL_ID_glMultiDrawArraysIndirectCountARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawElementsIndirect(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, int, int);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_INDIRECT, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_strided(p3, p4, 20));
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
TRACER_EXPORT void glMultiDrawElementsIndirect(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4)
{ wrap_glMultiDrawElementsIndirect(p0, p1, p2, p3, p4, GL_ID_glMultiDrawElementsIndirect, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawElementsIndirectAMD(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4)
{ wrap_glMultiDrawElementsIndirect(p0, p1, p2, p3, p4, GL_ID_glMultiDrawElementsIndirectAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawElementsIndirectEXT(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4)
{ wrap_glMultiDrawElementsIndirect(p0, p1, p2, p3, p4, GL_ID_glMultiDrawElementsIndirectEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawElementsIndirectBindlessNV(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 12, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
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
TRACER_EXPORT void glMultiDrawElementsIndirectBindlessNV(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4, int p5)
{ wrap_glMultiDrawElementsIndirectBindlessNV(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawElementsIndirectBindlessNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawElementsIndirectCount(unsigned int p0, unsigned int p1, const void * p2, khronos_intptr_t p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, khronos_intptr_t, int, int);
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
cursor = trace_lane_begin(&thread->lane, 12, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u64(cursor, p3);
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
TRACER_EXPORT void glMultiDrawElementsIndirectCount(unsigned int p0, unsigned int p1, const void * p2, khronos_intptr_t p3, int p4, int p5)
{ wrap_glMultiDrawElementsIndirectCount(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawElementsIndirectCount, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawElementsIndirectCountARB(unsigned int p0, unsigned int p1, const void * p2, khronos_intptr_t p3, int p4, int p5)
{ wrap_glMultiDrawElementsIndirectCount(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawElementsIndirectCountARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawMeshTasksIndirectNV(khronos_intptr_t p0, int p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_intptr_t, int, int);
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
cursor = trace_put_u64(cursor, p0);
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
TRACER_EXPORT void glMultiDrawMeshTasksIndirectNV(khronos_intptr_t p0, int p1, int p2)
{ wrap_glMultiDrawMeshTasksIndirectNV(p0, p1, p2, GL_ID_glMultiDrawMeshTasksIndirectNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord2bvOES(unsigned int p0, const khronos_int8_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2bvOES(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord2bvOES(p0, p1, GL_ID_glMultiTexCoord2bvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2dv(unsigned int p0, const double * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glMultiTexCoord2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2dvARB(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glMultiTexCoord2dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glVertexAttrib2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2dvARB(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glVertexAttrib2dvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2dvNV(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glVertexAttrib2dvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL2dv(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glVertexAttribL2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL2dvEXT(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glVertexAttribL2dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2dvATI(unsigned int p0, const double * p1)
{ wrap_glMultiTexCoord2dv(p0, p1, GL_ID_glVertexStream2dvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2fv(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord2fv(p0, p1, GL_ID_glMultiTexCoord2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord2fv(p0, p1, GL_ID_glMultiTexCoord2fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2fv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord2fv(p0, p1, GL_ID_glVertexAttrib2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2fvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord2fv(p0, p1, GL_ID_glVertexAttrib2fvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2fvNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord2fv(p0, p1, GL_ID_glVertexAttrib2fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2fvATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glMultiTexCoord2fv(p0, p1, GL_ID_glVertexStream2fvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2hvNV(unsigned int p0, const unsigned short * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord2hvNV(p0, p1, GL_ID_glMultiTexCoord2hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord2hvNV(p0, p1, GL_ID_glVertexAttrib2hvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2iv(unsigned int p0, const int * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord2iv(p0, p1, GL_ID_glMultiTexCoord2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2ivARB(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord2iv(p0, p1, GL_ID_glMultiTexCoord2ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord2iv(p0, p1, GL_ID_glVertexAttribI2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2ivEXT(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord2iv(p0, p1, GL_ID_glVertexAttribI2ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2ivATI(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord2iv(p0, p1, GL_ID_glVertexStream2ivATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord2sv(unsigned int p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord2sv(p0, p1, GL_ID_glMultiTexCoord2sv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord2sv(p0, p1, GL_ID_glMultiTexCoord2svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord2sv(p0, p1, GL_ID_glVertexAttrib2sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord2sv(p0, p1, GL_ID_glVertexAttrib2svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2svNV(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord2sv(p0, p1, GL_ID_glVertexAttrib2svNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2svATI(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord2sv(p0, p1, GL_ID_glVertexStream2svATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord2xvOES(unsigned int p0, const khronos_int32_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord2xvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glMultiTexCoord2xvOES(p0, p1, GL_ID_glMultiTexCoord2xvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3bOES(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int8_t, khronos_int8_t, khronos_int8_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3bOES(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3)
{ wrap_glMultiTexCoord3bOES(p0, p1, p2, p3, GL_ID_glMultiTexCoord3bOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3bATI(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3)
{ wrap_glMultiTexCoord3bOES(p0, p1, p2, p3, GL_ID_glNormalStream3bATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3hNV(unsigned int p0, unsigned short p1, unsigned short p2, unsigned short p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned short, unsigned short, unsigned short);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3hNV(unsigned int p0, unsigned short p1, unsigned short p2, unsigned short p3)
{ wrap_glMultiTexCoord3hNV(p0, p1, p2, p3, GL_ID_glMultiTexCoord3hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3hNV(unsigned int p0, unsigned short p1, unsigned short p2, unsigned short p3)
{ wrap_glMultiTexCoord3hNV(p0, p1, p2, p3, GL_ID_glVertexAttrib3hNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3i(unsigned int p0, int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3i(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glMultiTexCoord3i, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3iARB(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glMultiTexCoord3iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3iATI(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glNormalStream3iATI, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2i(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glProgramUniform2i, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2iEXT(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glProgramUniform2iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3i(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glVertexAttribI3i, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI3iEXT(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glVertexAttribI3iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3iATI(unsigned int p0, int p1, int p2, int p3)
{ wrap_glMultiTexCoord3i(p0, p1, p2, p3, GL_ID_glVertexStream3iATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord3s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int16_t, khronos_int16_t, khronos_int16_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glMultiTexCoord3s, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3sARB(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glMultiTexCoord3sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3sATI(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glNormalStream3sATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glVertexAttrib3s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3sARB(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glVertexAttrib3sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3sNV(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glVertexAttrib3sNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3sATI(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3)
{ wrap_glMultiTexCoord3s(p0, p1, p2, p3, GL_ID_glVertexStream3sATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord3xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord3xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3)
{ wrap_glMultiTexCoord3xOES(p0, p1, p2, p3, GL_ID_glMultiTexCoord3xOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexCoord4bOES(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3, khronos_int8_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int8_t, khronos_int8_t, khronos_int8_t, khronos_int8_t);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4bOES(unsigned int p0, khronos_int8_t p1, khronos_int8_t p2, khronos_int8_t p3, khronos_int8_t p4)
{ wrap_glMultiTexCoord4bOES(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4bOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4bvOES(unsigned int p0, const khronos_int8_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4bvOES(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glMultiTexCoord4bvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4Nbv(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glVertexAttrib4Nbv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NbvARB(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glVertexAttrib4NbvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4bv(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glVertexAttrib4bv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4bvARB(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glVertexAttrib4bvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4bv(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glVertexAttribI4bv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4bvEXT(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glMultiTexCoord4bvOES(p0, p1, GL_ID_glVertexAttribI4bvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4hNV(unsigned int p0, unsigned short p1, unsigned short p2, unsigned short p3, unsigned short p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned short, unsigned short, unsigned short, unsigned short);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4hNV(unsigned int p0, unsigned short p1, unsigned short p2, unsigned short p3, unsigned short p4)
{ wrap_glMultiTexCoord4hNV(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4hNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4hNV(unsigned int p0, unsigned short p1, unsigned short p2, unsigned short p3, unsigned short p4)
{ wrap_glMultiTexCoord4hNV(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4hNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4hvNV(unsigned int p0, const unsigned short * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord4hvNV(p0, p1, GL_ID_glMultiTexCoord4hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4hvNV(unsigned int p0, const unsigned short * p1)
{ wrap_glMultiTexCoord4hvNV(p0, p1, GL_ID_glVertexAttrib4hvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4i(unsigned int p0, int p1, int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4i(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4i, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4iARB(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4iARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3i(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3i, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3iEXT(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorIndexed(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glScissorIndexed, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorIndexedNV(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glScissorIndexedNV, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorIndexedOES(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glScissorIndexedOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4i(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glVertexAttribI4i, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4iEXT(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glVertexAttribI4iEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4iATI(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glMultiTexCoord4i(p0, p1, p2, p3, p4, GL_ID_glVertexStream4iATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4iv(unsigned int p0, const int * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glMultiTexCoord4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4ivARB(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glMultiTexCoord4ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorIndexedv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glScissorIndexedv, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorIndexedvNV(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glScissorIndexedvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorIndexedvOES(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glScissorIndexedvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4Niv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexAttrib4Niv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NivARB(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexAttrib4NivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexAttrib4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4ivARB(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexAttrib4ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4iv(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexAttribI4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4ivEXT(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexAttribI4ivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4ivATI(unsigned int p0, const int * p1)
{ wrap_glMultiTexCoord4iv(p0, p1, GL_ID_glVertexStream4ivATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int16_t, khronos_int16_t, khronos_int16_t, khronos_int16_t);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glMultiTexCoord4s(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4s, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4sARB(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glMultiTexCoord4s(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4s(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glMultiTexCoord4s(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4s, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4sARB(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glMultiTexCoord4s(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4sARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4sNV(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glMultiTexCoord4s(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4sNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4sATI(unsigned int p0, khronos_int16_t p1, khronos_int16_t p2, khronos_int16_t p3, khronos_int16_t p4)
{ wrap_glMultiTexCoord4s(p0, p1, p2, p3, p4, GL_ID_glVertexStream4sATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4sv(unsigned int p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glMultiTexCoord4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glMultiTexCoord4svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4Nsv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttrib4Nsv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NsvARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttrib4NsvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttrib4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4svARB(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttrib4svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4svNV(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttrib4svNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4sv(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttribI4sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4svEXT(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexAttribI4svEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream4svATI(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glMultiTexCoord4sv(p0, p1, GL_ID_glVertexStream4svATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord4x(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord4x(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4)
{ wrap_glMultiTexCoord4x(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4x, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord4xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4)
{ wrap_glMultiTexCoord4x(p0, p1, p2, p3, p4, GL_ID_glMultiTexCoord4xOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoordP1uiv(unsigned int p0, unsigned int p1, const unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoordP1uiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glMultiTexCoordP1uiv(p0, p1, p2, GL_ID_glMultiTexCoordP1uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP2uiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glMultiTexCoordP1uiv(p0, p1, p2, GL_ID_glMultiTexCoordP2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP3uiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glMultiTexCoordP1uiv(p0, p1, p2, GL_ID_glMultiTexCoordP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoordP4uiv(unsigned int p0, unsigned int p1, const unsigned int * p2)
{ wrap_glMultiTexCoordP1uiv(p0, p1, p2, GL_ID_glMultiTexCoordP4uiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiTexGendEXT(unsigned int p0, unsigned int p1, unsigned int p2, double p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, double);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_f64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexGendEXT(unsigned int p0, unsigned int p1, unsigned int p2, double p3)
{ wrap_glMultiTexGendEXT(p0, p1, p2, p3, GL_ID_glMultiTexGendEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p8) ? trace_put_address(cursor, (uintptr_t)p8) : tracer_put_upload(thread, cursor, p8, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p6, p7, gl_pixels_box(1, p4, 1, 1)), p1)));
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
TRACER_EXPORT void glMultiTexImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8)
{ wrap_glMultiTexImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glMultiTexImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, const void * p8)
{ wrap_glMultiTexImage1DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTextureImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, unsigned int p10, const void * p11, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p11) ? trace_put_address(cursor, (uintptr_t)p11) : tracer_put_upload(thread, cursor, p11, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p9, p10, gl_pixels_box(3, p6, p7, p8))));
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
TRACER_EXPORT void glMultiTexSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, unsigned int p10, const void * p11)
{ wrap_glMultiTexSubImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glMultiTexSubImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, unsigned int p9, unsigned int p10, const void * p11)
{ wrap_glMultiTexSubImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, GL_ID_glTextureSubImage3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMulticastScissorArrayvNVX(unsigned int p0, unsigned int p1, int p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMulticastScissorArrayvNVX(unsigned int p0, unsigned int p1, int p2, const int * p3)
{ wrap_glMulticastScissorArrayvNVX(p0, p1, p2, p3, GL_ID_glMulticastScissorArrayvNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramEnvParametersI4ivNV(unsigned int p0, unsigned int p1, int p2, const int * p3)
{ wrap_glMulticastScissorArrayvNVX(p0, p1, p2, p3, GL_ID_glProgramEnvParametersI4ivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParametersI4ivNV(unsigned int p0, unsigned int p1, int p2, const int * p3)
{ wrap_glMulticastScissorArrayvNVX(p0, p1, p2, p3, GL_ID_glProgramLocalParametersI4ivNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMulticastViewportArrayvNVX(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMulticastViewportArrayvNVX(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glMulticastViewportArrayvNVX(p0, p1, p2, p3, GL_ID_glMulticastViewportArrayvNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramEnvParameters4fvEXT(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glMulticastViewportArrayvNVX(p0, p1, p2, p3, GL_ID_glProgramEnvParameters4fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameters4fvEXT(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glMulticastViewportArrayvNVX(p0, p1, p2, p3, GL_ID_glProgramLocalParameters4fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameters4fvNV(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glMulticastViewportArrayvNVX(p0, p1, p2, p3, GL_ID_glProgramParameters4fvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameter4fEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
TRACER_EXPORT void glNamedProgramLocalParameter4fEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6)
{ wrap_glNamedProgramLocalParameter4fEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glNamedProgramLocalParameter4fEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramStringEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, const void *);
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
cursor = tracer_put_text(thread, cursor, p4, (int64_t)gl_count_not_negative(p3));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedProgramStringEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const void * p4)
{ wrap_glNamedProgramStringEXT(p0, p1, p2, p3, p4, GL_ID_glNamedProgramStringEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glNamedRenderbufferStorage(unsigned int p0, unsigned int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedRenderbufferStorage(unsigned int p0, unsigned int p1, int p2, int p3)
{ wrap_glNamedRenderbufferStorage(p0, p1, p2, p3, GL_ID_glNamedRenderbufferStorage, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedRenderbufferStorageEXT(unsigned int p0, unsigned int p1, int p2, int p3)
{ wrap_glNamedRenderbufferStorage(p0, p1, p2, p3, GL_ID_glNamedRenderbufferStorageEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorage(unsigned int p0, unsigned int p1, int p2, int p3)
{ wrap_glNamedRenderbufferStorage(p0, p1, p2, p3, GL_ID_glRenderbufferStorage, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageEXT(unsigned int p0, unsigned int p1, int p2, int p3)
{ wrap_glNamedRenderbufferStorage(p0, p1, p2, p3, GL_ID_glRenderbufferStorageEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageOES(unsigned int p0, unsigned int p1, int p2, int p3)
{ wrap_glNamedRenderbufferStorage(p0, p1, p2, p3, GL_ID_glRenderbufferStorageOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glNamedRenderbufferStorageMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedRenderbufferStorageMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glNamedRenderbufferStorageMultisample, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedRenderbufferStorageMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glNamedRenderbufferStorageMultisampleEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glRenderbufferStorageMultisample, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleANGLE(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glRenderbufferStorageMultisampleANGLE, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleAPPLE(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glRenderbufferStorageMultisampleAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glRenderbufferStorageMultisampleEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleIMG(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glRenderbufferStorageMultisampleIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleNV(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glRenderbufferStorageMultisampleNV, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage2D(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glTexStorage2D, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glTexStorage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorage2D(unsigned int p0, int p1, unsigned int p2, int p3, int p4)
{ wrap_glNamedRenderbufferStorageMultisample(p0, p1, p2, p3, p4, GL_ID_glTextureStorage2D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNewList(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_new_list, p0, p1);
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
TRACER_EXPORT void glNewList(unsigned int p0, unsigned int p1)
{ wrap_glNewList(p0, p1, GL_ID_glNewList, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glNewObjectBufferATI(int p0, const void * p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(int, const void *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_upload(thread, cursor, p1, (int64_t)p0);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glNewObjectBufferATI(int p0, const void * p1, unsigned int p2)
{ return wrap_glNewObjectBufferATI(p0, p1, p2, GL_ID_glNewObjectBufferATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathCoordsNV(unsigned int p0, int p1, unsigned int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *);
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
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_values(p1, p2));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathCoordsNV(unsigned int p0, int p1, unsigned int p2, const void * p3)
{ wrap_glPathCoordsNV(p0, p1, p2, p3, GL_ID_glPathCoordsNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glPathStringNV(unsigned int p0, unsigned int p1, int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const void *);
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
cursor = tracer_put_text(thread, cursor, p3, (int64_t)gl_count_not_negative(p2));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathStringNV(unsigned int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glPathStringNV(p0, p1, p2, p3, GL_ID_glPathStringNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramStringARB(unsigned int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glPathStringNV(p0, p1, p2, p3, GL_ID_glProgramStringARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathSubCommandsNV(unsigned int p0, int p1, int p2, int p3, const khronos_uint8_t * p4, int p5, unsigned int p6, const void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, const khronos_uint8_t *, int, unsigned int, const void *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = tracer_put_upload(thread, cursor, p7, (int64_t)gl_count_values(p5, p6));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathSubCommandsNV(unsigned int p0, int p1, int p2, int p3, const khronos_uint8_t * p4, int p5, unsigned int p6, const void * p7)
{ wrap_glPathSubCommandsNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPathSubCommandsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathSubCoordsNV(unsigned int p0, int p1, int p2, unsigned int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, unsigned int, const void *);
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
cursor = tracer_put_upload(thread, cursor, p4, (int64_t)gl_count_values(p2, p3));
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathSubCoordsNV(unsigned int p0, int p1, int p2, unsigned int p3, const void * p4)
{ wrap_glPathSubCoordsNV(p0, p1, p2, p3, p4, GL_ID_glPathSubCoordsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPixelMapfv(unsigned int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPixelMapfv(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glPixelMapfv(p0, p1, p2, GL_ID_glPixelMapfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPixelMapuiv(unsigned int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPixelMapuiv(unsigned int p0, int p1, const unsigned int * p2)
{ wrap_glPixelMapuiv(p0, p1, p2, GL_ID_glPixelMapuiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPixelMapusv(unsigned int p0, int p1, const khronos_uint16_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint16_t *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPixelMapusv(unsigned int p0, int p1, const khronos_uint16_t * p2)
{ wrap_glPixelMapusv(p0, p1, p2, GL_ID_glPixelMapusv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPresentFrameDualFillNV(unsigned int p0, khronos_uint64_t p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, unsigned int p11, unsigned int p12, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 26, call, 0, site);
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
cursor = trace_put_u32(cursor, p11);
cursor = trace_put_u32(cursor, p12);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPresentFrameDualFillNV(unsigned int p0, khronos_uint64_t p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, unsigned int p11, unsigned int p12)
{ wrap_glPresentFrameDualFillNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, GL_ID_glPresentFrameDualFillNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramBinary(unsigned int p0, unsigned int p1, const void * p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)p3);
cursor = trace_put_u32(cursor, p3);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 135);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)p3);
cursor = trace_put_u32(cursor, p3);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramBinary(unsigned int p0, unsigned int p1, const void * p2, int p3)
{ wrap_glProgramBinary(p0, p1, p2, p3, GL_ID_glProgramBinary, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramBinaryOES(unsigned int p0, unsigned int p1, const void * p2, int p3)
{ wrap_glProgramBinary(p0, p1, p2, p3, GL_ID_glProgramBinaryOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParametersI4uivNV(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramEnvParametersI4uivNV(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3)
{ wrap_glProgramEnvParametersI4uivNV(p0, p1, p2, p3, GL_ID_glProgramEnvParametersI4uivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParametersI4uivNV(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3)
{ wrap_glProgramEnvParametersI4uivNV(p0, p1, p2, p3, GL_ID_glProgramLocalParametersI4uivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramParameters4dvNV(unsigned int p0, unsigned int p1, int p2, const double * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const double *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramParameters4dvNV(unsigned int p0, unsigned int p1, int p2, const double * p3)
{ wrap_glProgramParameters4dvNV(p0, p1, p2, p3, GL_ID_glProgramParameters4dvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1i64ARB(unsigned int p0, int p1, khronos_int64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_int64_t);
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
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1i64ARB(unsigned int p0, int p1, khronos_int64_t p2)
{ wrap_glProgramUniform1i64ARB(p0, p1, p2, GL_ID_glProgramUniform1i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1i64NV(unsigned int p0, int p1, khronos_int64_t p2)
{ wrap_glProgramUniform1i64ARB(p0, p1, p2, GL_ID_glProgramUniform1i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2)
{ wrap_glProgramUniform1ui64ARB(p0, p1, p2, GL_ID_glProgramUniform1ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1ui64NV(unsigned int p0, int p1, khronos_uint64_t p2)
{ wrap_glProgramUniform1ui64ARB(p0, p1, p2, GL_ID_glProgramUniform1ui64NV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformHandleui64ARB(unsigned int p0, int p1, khronos_uint64_t p2)
{ wrap_glProgramUniform1ui64ARB(p0, p1, p2, GL_ID_glProgramUniformHandleui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformHandleui64IMG(unsigned int p0, int p1, khronos_uint64_t p2)
{ wrap_glProgramUniform1ui64ARB(p0, p1, p2, GL_ID_glProgramUniformHandleui64IMG, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformHandleui64NV(unsigned int p0, int p1, khronos_uint64_t p2)
{ wrap_glProgramUniform1ui64ARB(p0, p1, p2, GL_ID_glProgramUniformHandleui64NV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformui64NV(unsigned int p0, int p1, khronos_uint64_t p2)
{ wrap_glProgramUniform1ui64ARB(p0, p1, p2, GL_ID_glProgramUniformui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2i64ARB(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_int64_t, khronos_int64_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2i64ARB(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3)
{ wrap_glProgramUniform2i64ARB(p0, p1, p2, p3, GL_ID_glProgramUniform2i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2i64NV(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3)
{ wrap_glProgramUniform2i64ARB(p0, p1, p2, p3, GL_ID_glProgramUniform2i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2ui(unsigned int p0, int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2ui(unsigned int p0, int p1, unsigned int p2, unsigned int p3)
{ wrap_glProgramUniform2ui(p0, p1, p2, p3, GL_ID_glProgramUniform2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2uiEXT(unsigned int p0, int p1, unsigned int p2, unsigned int p3)
{ wrap_glProgramUniform2ui(p0, p1, p2, p3, GL_ID_glProgramUniform2uiEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribIFormat(unsigned int p0, int p1, unsigned int p2, unsigned int p3)
{ wrap_glProgramUniform2ui(p0, p1, p2, p3, GL_ID_glVertexAttribIFormat, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribLFormat(unsigned int p0, int p1, unsigned int p2, unsigned int p3)
{ wrap_glProgramUniform2ui(p0, p1, p2, p3, GL_ID_glVertexAttribLFormat, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_uint64_t, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3)
{ wrap_glProgramUniform2ui64ARB(p0, p1, p2, p3, GL_ID_glProgramUniform2ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2ui64NV(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3)
{ wrap_glProgramUniform2ui64ARB(p0, p1, p2, p3, GL_ID_glProgramUniform2ui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3f(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_float_t, khronos_float_t, khronos_float_t);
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
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3f(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glProgramUniform3f(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3f, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3fEXT(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4)
{ wrap_glProgramUniform3f(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3fEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3ui(unsigned int p0, int p1, unsigned int p2, unsigned int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3ui(unsigned int p0, int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glProgramUniform3ui(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3uiEXT(unsigned int p0, int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glProgramUniform3ui(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4dv(unsigned int p0, int p1, int p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4dv(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform4dv(p0, p1, p2, p3, GL_ID_glProgramUniform4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4dvEXT(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform4dv(p0, p1, p2, p3, GL_ID_glProgramUniform4dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform4fv(p0, p1, p2, p3, GL_ID_glProgramUniform4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4fvEXT(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform4fv(p0, p1, p2, p3, GL_ID_glProgramUniform4fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform4i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform4i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4i64vNV(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform4i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform4i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4iv(unsigned int p0, int p1, int p2, const int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4iv(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform4iv(p0, p1, p2, p3, GL_ID_glProgramUniform4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4ivEXT(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform4iv(p0, p1, p2, p3, GL_ID_glProgramUniform4ivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform4ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform4ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4ui64vNV(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform4ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform4ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4uiv(unsigned int p0, int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 4, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4uiv(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform4uiv(p0, p1, p2, p3, GL_ID_glProgramUniform4uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4uivEXT(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform4uiv(p0, p1, p2, p3, GL_ID_glProgramUniform4uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix3dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 9, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix3dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix3dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix3dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix3fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 9, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix3fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix3fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix3fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix3x4dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 12, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix3x4dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix3x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3x4dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix3x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x4dvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x3dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix3x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x3dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix3x4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x3dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix3x4fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 12, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix3x4fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix3x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix3x4fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix3x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix3x4fvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x3fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix3x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4x3fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix3x4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4x3fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glRasterPos2iv(const int * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glRasterPos2iv(const int * p0)
{ wrap_glRasterPos2iv(p0, GL_ID_glRasterPos2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2iv(const int * p0)
{ wrap_glRasterPos2iv(p0, GL_ID_glTexCoord2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2iv(const int * p0)
{ wrap_glRasterPos2iv(p0, GL_ID_glVertex2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2iv(const int * p0)
{ wrap_glRasterPos2iv(p0, GL_ID_glWindowPos2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2ivARB(const int * p0)
{ wrap_glRasterPos2iv(p0, GL_ID_glWindowPos2ivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2ivMESA(const int * p0)
{ wrap_glRasterPos2iv(p0, GL_ID_glWindowPos2ivMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glRasterPos2sv(const khronos_int16_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glRasterPos2sv(const khronos_int16_t * p0)
{ wrap_glRasterPos2sv(p0, GL_ID_glRasterPos2sv, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2sv(const khronos_int16_t * p0)
{ wrap_glRasterPos2sv(p0, GL_ID_glTexCoord2sv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2sv(const khronos_int16_t * p0)
{ wrap_glRasterPos2sv(p0, GL_ID_glVertex2sv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2sv(const khronos_int16_t * p0)
{ wrap_glRasterPos2sv(p0, GL_ID_glWindowPos2sv, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2svARB(const khronos_int16_t * p0)
{ wrap_glRasterPos2sv(p0, GL_ID_glWindowPos2svARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2svMESA(const khronos_int16_t * p0)
{ wrap_glRasterPos2sv(p0, GL_ID_glWindowPos2svMESA, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReadPixels(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int, unsigned int, unsigned int, void *);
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
}
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_readback);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p6) ? trace_put_address(cursor, (uintptr_t)p6) : tracer_put_readback(thread, cursor, p6, gl_pixels_image(tracer_caps(thread), GL_PIXELS_PACK, p4, p5, gl_pixels_box(2, p2, p3, 1)));
tracer_commit(thread, cursor);
}
if (thread->recording) timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReadPixels(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, void * p6)
{ wrap_glReadPixels(p0, p1, p2, p3, p4, p5, p6, GL_ID_glReadPixels, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glReadnPixels(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, int p6, void * p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int, unsigned int, unsigned int, int, void *);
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
}
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_readback);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (thread->recording) timing_leave(thread);
if (recorded) {
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p7) ? trace_put_address(cursor, (uintptr_t)p7) : tracer_put_readback(thread, cursor, p7, gl_pixels_within(gl_pixels_image(tracer_caps(thread), GL_PIXELS_PACK, p4, p5, gl_pixels_box(2, p2, p3, 1)), p6));
tracer_commit(thread, cursor);
}
if (thread->recording) timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReadnPixels(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, int p6, void * p7)
{ wrap_glReadnPixels(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glReadnPixels, __builtin_return_address(0)); }
TRACER_EXPORT void glReadnPixelsARB(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, int p6, void * p7)
{ wrap_glReadnPixels(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glReadnPixelsARB, __builtin_return_address(0)); }
TRACER_EXPORT void glReadnPixelsEXT(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, int p6, void * p7)
{ wrap_glReadnPixels(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glReadnPixelsEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glReadnPixelsKHR(int p0, int p1, int p2, int p3, unsigned int p4, unsigned int p5, int p6, void * p7)
{ wrap_glReadnPixels(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glReadnPixelsKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectdv(const double * p0, const double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const double *, const double *);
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
cursor = trace_lane_begin(&thread->lane, 258, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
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
TRACER_EXPORT void glRectdv(const double * p0, const double * p1)
{ wrap_glRectdv(p0, p1, GL_ID_glRectdv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectfv(const khronos_float_t * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *, const khronos_float_t *);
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
cursor = trace_lane_begin(&thread->lane, 258, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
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
TRACER_EXPORT void glRectfv(const khronos_float_t * p0, const khronos_float_t * p1)
{ wrap_glRectfv(p0, p1, GL_ID_glRectfv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectiv(const int * p0, const int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const int *, const int *);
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
cursor = trace_lane_begin(&thread->lane, 258, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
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
TRACER_EXPORT void glRectiv(const int * p0, const int * p1)
{ wrap_glRectiv(p0, p1, GL_ID_glRectiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectsv(const khronos_int16_t * p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int16_t *, const khronos_int16_t *);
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
cursor = trace_lane_begin(&thread->lane, 258, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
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
TRACER_EXPORT void glRectsv(const khronos_int16_t * p0, const khronos_int16_t * p1)
{ wrap_glRectsv(p0, p1, GL_ID_glRectsv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectxvOES(const khronos_int32_t * p0, const khronos_int32_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_int32_t *, const khronos_int32_t *);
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
cursor = trace_lane_begin(&thread->lane, 258, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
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
TRACER_EXPORT void glRectxvOES(const khronos_int32_t * p0, const khronos_int32_t * p1)
{ wrap_glRectxvOES(p0, p1, GL_ID_glRectxvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiColor4ubVertex3fvSUN(const unsigned int * p0, const khronos_uint8_t * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const khronos_uint8_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 387, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 1 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiColor4ubVertex3fvSUN(const unsigned int * p0, const khronos_uint8_t * p1, const khronos_float_t * p2)
{ wrap_glReplacementCodeuiColor4ubVertex3fvSUN(p0, p1, p2, GL_ID_glReplacementCodeuiColor4ubVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, khronos_float_t p11, khronos_float_t p12, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 26, call, 0, site);
cursor = trace_put_u32(cursor, p0);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, khronos_float_t p11, khronos_float_t p12)
{ wrap_glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, GL_ID_glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiTexCoord2fNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 18, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiTexCoord2fNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8)
{ wrap_glReplacementCodeuiTexCoord2fNormal3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glReplacementCodeuiTexCoord2fNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glStencilFuncSeparate(unsigned int p0, unsigned int p1, int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glStencilFuncSeparate(unsigned int p0, unsigned int p1, int p2, unsigned int p3)
{ wrap_glStencilFuncSeparate(p0, p1, p2, p3, GL_ID_glStencilFuncSeparate, __builtin_return_address(0)); }
TRACER_EXPORT void glStencilFuncSeparateATI(unsigned int p0, unsigned int p1, int p2, unsigned int p3)
{ wrap_glStencilFuncSeparate(p0, p1, p2, p3, GL_ID_glStencilFuncSeparateATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilThenCoverFillPathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, const khronos_float_t * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void *, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, const khronos_float_t *);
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
cursor = trace_lane_begin(&thread->lane, 272, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_values(p0, p1));
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = tracer_put_array(thread, cursor, p8, (int64_t)gl_count_path_transforms(p0, p7), sizeof *p8);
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
TRACER_EXPORT void glStencilThenCoverFillPathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, const khronos_float_t * p8)
{ wrap_glStencilThenCoverFillPathInstancedNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glStencilThenCoverFillPathInstancedNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glStencilThenCoverStrokePathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, int p4, unsigned int p5, unsigned int p6, unsigned int p7, const khronos_float_t * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, const void *, unsigned int, int, unsigned int, unsigned int, unsigned int, const khronos_float_t *);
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
cursor = trace_lane_begin(&thread->lane, 272, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)gl_count_values(p0, p1));
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = tracer_put_array(thread, cursor, p8, (int64_t)gl_count_path_transforms(p0, p7), sizeof *p8);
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
TRACER_EXPORT void glStencilThenCoverStrokePathInstancedNV(int p0, unsigned int p1, const void * p2, unsigned int p3, int p4, unsigned int p5, unsigned int p6, unsigned int p7, const khronos_float_t * p8)
{ wrap_glStencilThenCoverStrokePathInstancedNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glStencilThenCoverStrokePathInstancedNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexCoord2bvOES(const khronos_int8_t * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2bvOES(const khronos_int8_t * p0)
{ wrap_glTexCoord2bvOES(p0, GL_ID_glTexCoord2bvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2bvOES(const khronos_int8_t * p0)
{ wrap_glTexCoord2bvOES(p0, GL_ID_glVertex2bvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexCoord2hvNV(const unsigned short * p0, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2hvNV(const unsigned short * p0)
{ wrap_glTexCoord2hvNV(p0, GL_ID_glTexCoord2hvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2hvNV(const unsigned short * p0)
{ wrap_glTexCoord2hvNV(p0, GL_ID_glVertex2hvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord4fColor4fNormal3fVertex4fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const khronos_float_t *, const khronos_float_t *, const khronos_float_t *, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 516, call, 0, site);
cursor = tracer_put_fixed(cursor, p0, 4 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 4 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord4fColor4fNormal3fVertex4fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3)
{ wrap_glTexCoord4fColor4fNormal3fVertex4fvSUN(p0, p1, p2, p3, GL_ID_glTexCoord4fColor4fNormal3fVertex4fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexEstimateMotionRegionsQCOM(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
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
TRACER_EXPORT void glTexEstimateMotionRegionsQCOM(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glTexEstimateMotionRegionsQCOM(p0, p1, p2, p3, GL_ID_glTexEstimateMotionRegionsQCOM, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexImage2DMultisampleCoverageNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned char p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexImage2DMultisampleCoverageNV(unsigned int p0, int p1, int p2, int p3, int p4, int p5, unsigned char p6)
{ wrap_glTexImage2DMultisampleCoverageNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexImage2DMultisampleCoverageNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexImage3DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexImage3DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6)
{ wrap_glTexImage3DMultisample(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexImage3DMultisample, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage3DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6)
{ wrap_glTexImage3DMultisample(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexStorage3DMultisample, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage3DMultisampleOES(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6)
{ wrap_glTexImage3DMultisample(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexStorage3DMultisampleOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorage3DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6)
{ wrap_glTexImage3DMultisample(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTextureStorage3DMultisample, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorage1D(unsigned int p0, int p1, unsigned int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorage1D(unsigned int p0, int p1, unsigned int p2, int p3)
{ wrap_glTexStorage1D(p0, p1, p2, p3, GL_ID_glTexStorage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage1DEXT(unsigned int p0, int p1, unsigned int p2, int p3)
{ wrap_glTexStorage1D(p0, p1, p2, p3, GL_ID_glTexStorage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorage1D(unsigned int p0, int p1, unsigned int p2, int p3)
{ wrap_glTexStorage1D(p0, p1, p2, p3, GL_ID_glTextureStorage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribIFormatNV(unsigned int p0, int p1, unsigned int p2, int p3)
{ wrap_glTexStorage1D(p0, p1, p2, p3, GL_ID_glVertexAttribIFormatNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribLFormatNV(unsigned int p0, int p1, unsigned int p2, int p3)
{ wrap_glTexStorage1D(p0, p1, p2, p3, GL_ID_glVertexAttribLFormatNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorageMem2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned int p5, khronos_uint64_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, unsigned int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageMem2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned int p5, khronos_uint64_t p6)
{ wrap_glTexStorageMem2DEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexStorageMem2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorageMem2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned int p5, khronos_uint64_t p6)
{ wrap_glTexStorageMem2DEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTextureStorageMem2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorageMem2DMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5, unsigned int p6, khronos_uint64_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, unsigned char, unsigned int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageMem2DMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5, unsigned int p6, khronos_uint64_t p7)
{ wrap_glTexStorageMem2DMultisampleEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexStorageMem2DMultisampleEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorageMem2DMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5, unsigned int p6, khronos_uint64_t p7)
{ wrap_glTexStorageMem2DMultisampleEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureStorageMem2DMultisampleEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorageMem3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned int p6, khronos_uint64_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, unsigned int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageMem3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned int p6, khronos_uint64_t p7)
{ wrap_glTexStorageMem3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTexStorageMem3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorageMem3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned int p6, khronos_uint64_t p7)
{ wrap_glTexStorageMem3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glTextureStorageMem3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorageMem3DMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6, unsigned int p7, khronos_uint64_t p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, unsigned char, unsigned int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageMem3DMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6, unsigned int p7, khronos_uint64_t p8)
{ wrap_glTexStorageMem3DMultisampleEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTexStorageMem3DMultisampleEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorageMem3DMultisampleEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, unsigned char p6, unsigned int p7, khronos_uint64_t p8)
{ wrap_glTexStorageMem3DMultisampleEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glTextureStorageMem3DMultisampleEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexStorageSparseAMD(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, unsigned int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageSparseAMD(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6)
{ wrap_glTexStorageSparseAMD(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTexStorageSparseAMD, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p10) ? trace_put_address(cursor, (uintptr_t)p10) : tracer_put_upload(thread, cursor, p10, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p8, p9, gl_pixels_box(3, p5, p6, p7))));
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
TRACER_EXPORT void glTexSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glTexSubImage3D, __builtin_return_address(0)); }
TRACER_EXPORT void glTexSubImage3DEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glTexSubImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexSubImage3DOES(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glTexSubImage3DOES, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, const void * p10)
{ wrap_glTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glTextureSubImage3D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureBufferRangeEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, khronos_intptr_t p4, khronos_ssize_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, khronos_intptr_t, khronos_ssize_t);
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
cursor = trace_put_u64(cursor, p4);
cursor = trace_put_u64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureBufferRangeEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, khronos_intptr_t p4, khronos_ssize_t p5)
{ wrap_glTextureBufferRangeEXT(p0, p1, p2, p3, p4, p5, GL_ID_glTextureBufferRangeEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureImage2DMultisampleNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned char p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureImage2DMultisampleNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned char p6)
{ wrap_glTextureImage2DMultisampleNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTextureImage2DMultisampleNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureStorage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureStorage1DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4)
{ wrap_glTextureStorage1DEXT(p0, p1, p2, p3, p4, GL_ID_glTextureStorage1DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureStorage2DMultisampleEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, unsigned char p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureStorage2DMultisampleEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, unsigned char p6)
{ wrap_glTextureStorage2DMultisampleEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTextureStorage2DMultisampleEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureStorage3DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureStorage3DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6)
{ wrap_glTextureStorage3DEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glTextureStorage3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1i64ARB(int p0, khronos_int64_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1i64ARB(int p0, khronos_int64_t p1)
{ wrap_glUniform1i64ARB(p0, p1, GL_ID_glUniform1i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1i64NV(int p0, khronos_int64_t p1)
{ wrap_glUniform1i64ARB(p0, p1, GL_ID_glUniform1i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1ui64ARB(int p0, khronos_uint64_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1ui64ARB(int p0, khronos_uint64_t p1)
{ wrap_glUniform1ui64ARB(p0, p1, GL_ID_glUniform1ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1ui64NV(int p0, khronos_uint64_t p1)
{ wrap_glUniform1ui64ARB(p0, p1, GL_ID_glUniform1ui64NV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformHandleui64ARB(int p0, khronos_uint64_t p1)
{ wrap_glUniform1ui64ARB(p0, p1, GL_ID_glUniformHandleui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformHandleui64IMG(int p0, khronos_uint64_t p1)
{ wrap_glUniform1ui64ARB(p0, p1, GL_ID_glUniformHandleui64IMG, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformHandleui64NV(int p0, khronos_uint64_t p1)
{ wrap_glUniform1ui64ARB(p0, p1, GL_ID_glUniformHandleui64NV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformui64NV(int p0, khronos_uint64_t p1)
{ wrap_glUniform1ui64ARB(p0, p1, GL_ID_glUniformui64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform2dv(int p0, int p1, const double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2dv(int p0, int p1, const double * p2)
{ wrap_glUniform2dv(p0, p1, p2, GL_ID_glUniform2dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2fv(int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2fv(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform2fv(p0, p1, p2, GL_ID_glUniform2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2fvARB(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform2fv(p0, p1, p2, GL_ID_glUniform2fvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2i64vARB(int p0, int p1, const khronos_int64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2i64vARB(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform2i64vARB(p0, p1, p2, GL_ID_glUniform2i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2i64vNV(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform2i64vARB(p0, p1, p2, GL_ID_glUniform2i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2iv(int p0, int p1, const int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2iv(int p0, int p1, const int * p2)
{ wrap_glUniform2iv(p0, p1, p2, GL_ID_glUniform2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2ivARB(int p0, int p1, const int * p2)
{ wrap_glUniform2iv(p0, p1, p2, GL_ID_glUniform2ivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2ui64vARB(int p0, int p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2ui64vARB(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform2ui64vARB(p0, p1, p2, GL_ID_glUniform2ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2ui64vNV(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform2ui64vARB(p0, p1, p2, GL_ID_glUniform2ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2uiv(int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2uiv(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform2uiv(p0, p1, p2, GL_ID_glUniform2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2uivEXT(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform2uiv(p0, p1, p2, GL_ID_glUniform2uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3ui(int p0, unsigned int p1, unsigned int p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3ui(int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glUniform3ui(p0, p1, p2, p3, GL_ID_glUniform3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3uiEXT(int p0, unsigned int p1, unsigned int p2, unsigned int p3)
{ wrap_glUniform3ui(p0, p1, p2, p3, GL_ID_glUniform3uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4i(int p0, int p1, int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4i(int p0, int p1, int p2, int p3, int p4)
{ wrap_glUniform4i(p0, p1, p2, p3, p4, GL_ID_glUniform4i, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4iARB(int p0, int p1, int p2, int p3, int p4)
{ wrap_glUniform4i(p0, p1, p2, p3, p4, GL_ID_glUniform4iARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4i64ARB(int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_int64_t, khronos_int64_t, khronos_int64_t, khronos_int64_t);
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
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4i64ARB(int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4)
{ wrap_glUniform4i64ARB(p0, p1, p2, p3, p4, GL_ID_glUniform4i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4i64NV(int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4)
{ wrap_glUniform4i64ARB(p0, p1, p2, p3, p4, GL_ID_glUniform4i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4ui(int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4ui(int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glUniform4ui(p0, p1, p2, p3, p4, GL_ID_glUniform4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4uiEXT(int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4)
{ wrap_glUniform4ui(p0, p1, p2, p3, p4, GL_ID_glUniform4uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4ui64ARB(int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4ui64ARB(int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4)
{ wrap_glUniform4ui64ARB(p0, p1, p2, p3, p4, GL_ID_glUniform4ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4ui64NV(int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4)
{ wrap_glUniform4ui64ARB(p0, p1, p2, p3, p4, GL_ID_glUniform4ui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix2x3dv(int p0, int p1, unsigned char p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 6, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix2x3dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix2x3dv(p0, p1, p2, p3, GL_ID_glUniformMatrix2x3dv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix3x2dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix2x3dv(p0, p1, p2, p3, GL_ID_glUniformMatrix3x2dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix2x3fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 6, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix2x3fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x3fv(p0, p1, p2, p3, GL_ID_glUniformMatrix2x3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix2x3fvNV(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x3fv(p0, p1, p2, p3, GL_ID_glUniformMatrix2x3fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix3x2fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x3fv(p0, p1, p2, p3, GL_ID_glUniformMatrix3x2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix3x2fvNV(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x3fv(p0, p1, p2, p3, GL_ID_glUniformMatrix3x2fvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix2x4dv(int p0, int p1, unsigned char p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 8, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix2x4dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix2x4dv(p0, p1, p2, p3, GL_ID_glUniformMatrix2x4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4x2dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix2x4dv(p0, p1, p2, p3, GL_ID_glUniformMatrix4x2dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix2x4fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 8, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix2x4fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix2x4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix2x4fvNV(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix2x4fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4x2fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix4x2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4x2fvNV(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix2x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix4x2fvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix3x4dv(int p0, int p1, unsigned char p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 12, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix3x4dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix3x4dv(p0, p1, p2, p3, GL_ID_glUniformMatrix3x4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4x3dv(int p0, int p1, unsigned char p2, const double * p3)
{ wrap_glUniformMatrix3x4dv(p0, p1, p2, p3, GL_ID_glUniformMatrix4x3dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniformMatrix3x4fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1 * 12, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniformMatrix3x4fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix3x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix3x4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix3x4fvNV(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix3x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix3x4fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4x3fv(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix3x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix4x3fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformMatrix4x3fvNV(int p0, int p1, unsigned char p2, const khronos_float_t * p3)
{ wrap_glUniformMatrix3x4fv(p0, p1, p2, p3, GL_ID_glUniformMatrix4x3fvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVDPAUMapSurfacesNV(int p0, const khronos_intptr_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const khronos_intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)p0, true);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVDPAUMapSurfacesNV(int p0, const khronos_intptr_t * p1)
{ wrap_glVDPAUMapSurfacesNV(p0, p1, GL_ID_glVDPAUMapSurfacesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVDPAUUnmapSurfacesNV(int p0, const khronos_intptr_t * p1)
{ wrap_glVDPAUMapSurfacesNV(p0, p1, GL_ID_glVDPAUUnmapSurfacesNV, __builtin_return_address(0)); }
TRACER_INLINE khronos_intptr_t wrap_glVDPAURegisterVideoSurfaceWithPictureStructureNV(const void * p0, unsigned int p1, int p2, const unsigned int * p3, unsigned char p4, enum gl_id call, const void *site)
{
typedef khronos_intptr_t (*driver_type)(const void *, unsigned int, int, const unsigned int *, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_intptr_t result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_intptr_t glVDPAURegisterVideoSurfaceWithPictureStructureNV(const void * p0, unsigned int p1, int p2, const unsigned int * p3, unsigned char p4)
{ return wrap_glVDPAURegisterVideoSurfaceWithPictureStructureNV(p0, p1, p2, p3, p4, GL_ID_glVDPAURegisterVideoSurfaceWithPictureStructureNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVariantArrayObjectATI(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantArrayObjectATI(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4)
{ wrap_glVariantArrayObjectATI(p0, p1, p2, p3, p4, GL_ID_glVariantArrayObjectATI, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayAttribIFormat(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4)
{ wrap_glVariantArrayObjectATI(p0, p1, p2, p3, p4, GL_ID_glVertexArrayAttribIFormat, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayAttribLFormat(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4)
{ wrap_glVariantArrayObjectATI(p0, p1, p2, p3, p4, GL_ID_glVertexArrayAttribLFormat, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribIFormatEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4)
{ wrap_glVariantArrayObjectATI(p0, p1, p2, p3, p4, GL_ID_glVertexArrayVertexAttribIFormatEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribLFormatEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4)
{ wrap_glVariantArrayObjectATI(p0, p1, p2, p3, p4, GL_ID_glVertexArrayVertexAttribLFormatEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexArrayEdgeFlagOffsetEXT(unsigned int p0, unsigned int p1, int p2, khronos_intptr_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, khronos_intptr_t);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayEdgeFlagOffsetEXT(unsigned int p0, unsigned int p1, int p2, khronos_intptr_t p3)
{ wrap_glVertexArrayEdgeFlagOffsetEXT(p0, p1, p2, p3, GL_ID_glVertexArrayEdgeFlagOffsetEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexArrayMultiTexCoordOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, int p5, khronos_intptr_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, unsigned int, int, khronos_intptr_t);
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
cursor = trace_put_u64(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayMultiTexCoordOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, int p5, khronos_intptr_t p6)
{ wrap_glVertexArrayMultiTexCoordOffsetEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glVertexArrayMultiTexCoordOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribIOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, int p5, khronos_intptr_t p6)
{ wrap_glVertexArrayMultiTexCoordOffsetEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glVertexArrayVertexAttribIOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribLOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, int p5, khronos_intptr_t p6)
{ wrap_glVertexArrayMultiTexCoordOffsetEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glVertexArrayVertexAttribLOffsetEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexArrayVertexAttribOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, unsigned char p5, int p6, khronos_intptr_t p7, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, unsigned int, unsigned char, int, khronos_intptr_t);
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
cursor = trace_put_u64(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayVertexAttribOffsetEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, unsigned char p5, int p6, khronos_intptr_t p7)
{ wrap_glVertexArrayVertexAttribOffsetEXT(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glVertexArrayVertexAttribOffsetEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttrib4Nub(unsigned int p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t, khronos_uint8_t);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttrib4Nub(unsigned int p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4)
{ wrap_glVertexAttrib4Nub(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4Nub, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NubARB(unsigned int p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4)
{ wrap_glVertexAttrib4Nub(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4NubARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4ubNV(unsigned int p0, khronos_uint8_t p1, khronos_uint8_t p2, khronos_uint8_t p3, khronos_uint8_t p4)
{ wrap_glVertexAttrib4Nub(p0, p1, p2, p3, p4, GL_ID_glVertexAttrib4ubNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttrib4Nubv(unsigned int p0, const khronos_uint8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttrib4Nubv(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttrib4Nubv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NubvARB(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttrib4NubvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4ubv(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttrib4ubv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4ubvARB(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttrib4ubvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4ubvNV(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttrib4ubvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4ubv(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttribI4ubv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4ubvEXT(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVertexAttrib4Nubv(p0, p1, GL_ID_glVertexAttribI4ubvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttrib4Nuiv(unsigned int p0, const unsigned int * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttrib4Nuiv(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttrib4Nuiv(p0, p1, GL_ID_glVertexAttrib4Nuiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NuivARB(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttrib4Nuiv(p0, p1, GL_ID_glVertexAttrib4NuivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttrib4Nuiv(p0, p1, GL_ID_glVertexAttrib4uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4uivARB(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttrib4Nuiv(p0, p1, GL_ID_glVertexAttrib4uivARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttrib4Nuiv(p0, p1, GL_ID_glVertexAttribI4uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4uivEXT(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttrib4Nuiv(p0, p1, GL_ID_glVertexAttribI4uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttrib4Nusv(unsigned int p0, const khronos_uint16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttrib4Nusv(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVertexAttrib4Nusv(p0, p1, GL_ID_glVertexAttrib4Nusv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4NusvARB(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVertexAttrib4Nusv(p0, p1, GL_ID_glVertexAttrib4NusvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4usv(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVertexAttrib4Nusv(p0, p1, GL_ID_glVertexAttrib4usv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib4usvARB(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVertexAttrib4Nusv(p0, p1, GL_ID_glVertexAttrib4usvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4usv(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVertexAttrib4Nusv(p0, p1, GL_ID_glVertexAttribI4usv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI4usvEXT(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVertexAttrib4Nusv(p0, p1, GL_ID_glVertexAttribI4usvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribArrayObjectATI(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4, unsigned int p5, unsigned int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned char, int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribArrayObjectATI(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4, unsigned int p5, unsigned int p6)
{ wrap_glVertexAttribArrayObjectATI(p0, p1, p2, p3, p4, p5, p6, GL_ID_glVertexAttribArrayObjectATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribFormat(unsigned int p0, int p1, unsigned int p2, unsigned char p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned char, unsigned int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribFormat(unsigned int p0, int p1, unsigned int p2, unsigned char p3, unsigned int p4)
{ wrap_glVertexAttribFormat(p0, p1, p2, p3, p4, GL_ID_glVertexAttribFormat, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribFormatNV(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned char, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribFormatNV(unsigned int p0, int p1, unsigned int p2, unsigned char p3, int p4)
{ wrap_glVertexAttribFormatNV(p0, p1, p2, p3, p4, GL_ID_glVertexAttribFormatNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribI2uiv(unsigned int p0, const unsigned int * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribI2uiv(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttribI2uiv(p0, p1, GL_ID_glVertexAttribI2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribI2uivEXT(unsigned int p0, const unsigned int * p1)
{ wrap_glVertexAttribI2uiv(p0, p1, GL_ID_glVertexAttribI2uivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL1i64NV(unsigned int p0, khronos_int64_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL1i64NV(unsigned int p0, khronos_int64_t p1)
{ wrap_glVertexAttribL1i64NV(p0, p1, GL_ID_glVertexAttribL1i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribL1ui64ARB(unsigned int p0, khronos_uint64_t p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL1ui64ARB(unsigned int p0, khronos_uint64_t p1)
{ wrap_glVertexAttribL1ui64ARB(p0, p1, GL_ID_glVertexAttribL1ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL1ui64NV(unsigned int p0, khronos_uint64_t p1)
{ wrap_glVertexAttribL1ui64ARB(p0, p1, GL_ID_glVertexAttribL1ui64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL2i64vNV(unsigned int p0, const khronos_int64_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL2i64vNV(unsigned int p0, const khronos_int64_t * p1)
{ wrap_glVertexAttribL2i64vNV(p0, p1, GL_ID_glVertexAttribL2i64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL2ui64vNV(unsigned int p0, const khronos_uint64_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL2ui64vNV(unsigned int p0, const khronos_uint64_t * p1)
{ wrap_glVertexAttribL2ui64vNV(p0, p1, GL_ID_glVertexAttribL2ui64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL4i64NV(unsigned int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int64_t, khronos_int64_t, khronos_int64_t, khronos_int64_t);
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
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL4i64NV(unsigned int p0, khronos_int64_t p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4)
{ wrap_glVertexAttribL4i64NV(p0, p1, p2, p3, p4, GL_ID_glVertexAttribL4i64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL4i64vNV(unsigned int p0, const khronos_int64_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL4i64vNV(unsigned int p0, const khronos_int64_t * p1)
{ wrap_glVertexAttribL4i64vNV(p0, p1, GL_ID_glVertexAttribL4i64vNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL4ui64NV(unsigned int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL4ui64NV(unsigned int p0, khronos_uint64_t p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4)
{ wrap_glVertexAttribL4ui64NV(p0, p1, p2, p3, p4, GL_ID_glVertexAttribL4ui64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL4ui64vNV(unsigned int p0, const khronos_uint64_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL4ui64vNV(unsigned int p0, const khronos_uint64_t * p1)
{ wrap_glVertexAttribL4ui64vNV(p0, p1, GL_ID_glVertexAttribL4ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribP1ui(unsigned int p0, unsigned int p1, unsigned char p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned char, unsigned int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribP1ui(unsigned int p0, unsigned int p1, unsigned char p2, unsigned int p3)
{ wrap_glVertexAttribP1ui(p0, p1, p2, p3, GL_ID_glVertexAttribP1ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribP2ui(unsigned int p0, unsigned int p1, unsigned char p2, unsigned int p3)
{ wrap_glVertexAttribP1ui(p0, p1, p2, p3, GL_ID_glVertexAttribP2ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribP3ui(unsigned int p0, unsigned int p1, unsigned char p2, unsigned int p3)
{ wrap_glVertexAttribP1ui(p0, p1, p2, p3, GL_ID_glVertexAttribP3ui, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribP4ui(unsigned int p0, unsigned int p1, unsigned char p2, unsigned int p3)
{ wrap_glVertexAttribP1ui(p0, p1, p2, p3, GL_ID_glVertexAttribP4ui, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribP1uiv(unsigned int p0, unsigned int p1, unsigned char p2, const unsigned int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned char, const unsigned int *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribP1uiv(unsigned int p0, unsigned int p1, unsigned char p2, const unsigned int * p3)
{ wrap_glVertexAttribP1uiv(p0, p1, p2, p3, GL_ID_glVertexAttribP1uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribP2uiv(unsigned int p0, unsigned int p1, unsigned char p2, const unsigned int * p3)
{ wrap_glVertexAttribP1uiv(p0, p1, p2, p3, GL_ID_glVertexAttribP2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribP3uiv(unsigned int p0, unsigned int p1, unsigned char p2, const unsigned int * p3)
{ wrap_glVertexAttribP1uiv(p0, p1, p2, p3, GL_ID_glVertexAttribP3uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribP4uiv(unsigned int p0, unsigned int p1, unsigned char p2, const unsigned int * p3)
{ wrap_glVertexAttribP1uiv(p0, p1, p2, p3, GL_ID_glVertexAttribP4uiv, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs2hvNV(unsigned int p0, int p1, const unsigned short * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs2hvNV(unsigned int p0, int p1, const unsigned short * p2)
{ wrap_glVertexAttribs2hvNV(p0, p1, p2, GL_ID_glVertexAttribs2hvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs2svNV(unsigned int p0, int p1, const khronos_int16_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 2, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs2svNV(unsigned int p0, int p1, const khronos_int16_t * p2)
{ wrap_glVertexAttribs2svNV(p0, p1, p2, GL_ID_glVertexAttribs2svNV, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXBindHyperpipeSGIX(Display * p0, int p1, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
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
TRACER_EXPORT int glXBindHyperpipeSGIX(Display * p0, int p1)
{ return wrap_glXBindHyperpipeSGIX(p0, p1, GL_ID_glXBindHyperpipeSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXBindSwapBarrierNV(Display * p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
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
TRACER_EXPORT Bool glXBindSwapBarrierNV(Display * p0, unsigned int p1, unsigned int p2)
{ return wrap_glXBindSwapBarrierNV(p0, p1, p2, GL_ID_glXBindSwapBarrierNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXBindSwapBarrierSGIX(Display * p0, XID p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, int);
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
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXBindSwapBarrierSGIX(Display * p0, XID p1, int p2)
{ wrap_glXBindSwapBarrierSGIX(p0, p1, p2, GL_ID_glXBindSwapBarrierSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glXReleaseTexImageEXT(Display * p0, XID p1, int p2)
{ wrap_glXBindSwapBarrierSGIX(p0, p1, p2, GL_ID_glXReleaseTexImageEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glXSwapIntervalEXT(Display * p0, XID p1, int p2)
{ wrap_glXBindSwapBarrierSGIX(p0, p1, p2, GL_ID_glXSwapIntervalEXT, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXBindVideoCaptureDeviceNV(Display * p0, unsigned int p1, XID p2, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, unsigned int, XID);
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
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXBindVideoCaptureDeviceNV(Display * p0, unsigned int p1, XID p2)
{ return wrap_glXBindVideoCaptureDeviceNV(p0, p1, p2, GL_ID_glXBindVideoCaptureDeviceNV, __builtin_return_address(0)); }
TRACER_INLINE GLXFBConfig * wrap_glXChooseFBConfig(Display * p0, int p1, const int * p2, int * p3, enum gl_id call, const void *site)
{
typedef GLXFBConfig * (*driver_type)(Display *, int, const int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXFBConfig *result = 0;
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
TRACER_EXPORT GLXFBConfig * glXChooseFBConfig(Display * p0, int p1, const int * p2, int * p3)
{ return wrap_glXChooseFBConfig(p0, p1, p2, p3, GL_ID_glXChooseFBConfig, __builtin_return_address(0)); }
TRACER_INLINE XVisualInfo * wrap_glXChooseVisual(Display * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef XVisualInfo * (*driver_type)(Display *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XVisualInfo *result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_visual_attribs(p2), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XVisualInfo * glXChooseVisual(Display * p0, int p1, int * p2)
{ return wrap_glXChooseVisual(p0, p1, p2, GL_ID_glXChooseVisual, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXCreateContextAttribsARB(Display * p0, GLXFBConfig p1, GLXContext p2, Bool p3, const int * p4, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(Display *, GLXFBConfig, GLXContext, Bool, const int *);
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
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_attribs(p4, sizeof *p4, 0), sizeof *p4);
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
cursor = tracer_event_begin(thread, call, 139);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_attribs(p4, sizeof *p4, 0), sizeof *p4);
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit_definition(thread, cursor);
}
tracer_after_create_context(thread, TRACER_GLX, p0, p2, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXCreateContextAttribsARB(Display * p0, GLXFBConfig p1, GLXContext p2, Bool p3, const int * p4)
{ return wrap_glXCreateContextAttribsARB(p0, p1, p2, p3, p4, GL_ID_glXCreateContextAttribsARB, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreateGLXPixmap(Display * p0, XVisualInfo * p1, Pixmap p2, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, XVisualInfo *, Pixmap);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreateGLXPixmap(Display * p0, XVisualInfo * p1, Pixmap p2)
{ return wrap_glXCreateGLXPixmap(p0, p1, p2, GL_ID_glXCreateGLXPixmap, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreateGLXPixmapWithConfigSGIX(Display * p0, GLXFBConfigSGIX p1, Pixmap p2, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, GLXFBConfigSGIX, Pixmap);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreateGLXPixmapWithConfigSGIX(Display * p0, GLXFBConfigSGIX p1, Pixmap p2)
{ return wrap_glXCreateGLXPixmapWithConfigSGIX(p0, p1, p2, GL_ID_glXCreateGLXPixmapWithConfigSGIX, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreatePixmap(Display * p0, GLXFBConfig p1, Pixmap p2, const int * p3, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, GLXFBConfig, Pixmap, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, 0), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreatePixmap(Display * p0, GLXFBConfig p1, Pixmap p2, const int * p3)
{ return wrap_glXCreatePixmap(p0, p1, p2, p3, GL_ID_glXCreatePixmap, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreateWindow(Display * p0, GLXFBConfig p1, Window p2, const int * p3, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, GLXFBConfig, Window, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, 0), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreateWindow(Display * p0, GLXFBConfig p1, Window p2, const int * p3)
{ return wrap_glXCreateWindow(p0, p1, p2, p3, GL_ID_glXCreateWindow, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXDelayBeforeSwapNV(Display * p0, XID p1, khronos_float_t p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXDelayBeforeSwapNV(Display * p0, XID p1, khronos_float_t p2)
{ return wrap_glXDelayBeforeSwapNV(p0, p1, p2, GL_ID_glXDelayBeforeSwapNV, __builtin_return_address(0)); }
TRACER_SHARED Bool wrap_glXDeleteAssociatedContextAMD(GLXContext p0, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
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
TRACER_EXPORT Bool glXDeleteAssociatedContextAMD(GLXContext p0)
{ return wrap_glXDeleteAssociatedContextAMD(p0, GL_ID_glXDeleteAssociatedContextAMD, __builtin_return_address(0)); }
TRACER_EXPORT Bool glXMakeAssociatedContextCurrentAMD(GLXContext p0)
{ return wrap_glXDeleteAssociatedContextAMD(p0, GL_ID_glXMakeAssociatedContextCurrentAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXDestroyContext(Display * p0, GLXContext p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_destroy_context(thread, TRACER_GLX, p0, p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 4, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter_early(&thread->lane, cursor);
}
driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
tracer_commit_detailed(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 4);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXDestroyContext(Display * p0, GLXContext p1)
{ wrap_glXDestroyContext(p0, p1, GL_ID_glXDestroyContext, __builtin_return_address(0)); }
TRACER_INLINE unsigned int * wrap_glXEnumerateVideoDevicesNV(Display * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef unsigned int * (*driver_type)(Display *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int *result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_array(thread, cursor, result, (int64_t)gl_count_written(p2, INT32_MAX), sizeof *result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int * glXEnumerateVideoDevicesNV(Display * p0, int p1, int * p2)
{ return wrap_glXEnumerateVideoDevicesNV(p0, p1, p2, GL_ID_glXEnumerateVideoDevicesNV, __builtin_return_address(0)); }
TRACER_INLINE GLXFBConfig * wrap_glXGetFBConfigs(Display * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef GLXFBConfig * (*driver_type)(Display *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXFBConfig *result = 0;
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
TRACER_EXPORT GLXFBConfig * glXGetFBConfigs(Display * p0, int p1, int * p2)
{ return wrap_glXGetFBConfigs(p0, p1, p2, GL_ID_glXGetFBConfigs, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glXGetGPUIDsAMD(unsigned int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_within(result, p0), sizeof *p1);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glXGetGPUIDsAMD(unsigned int p0, unsigned int * p1)
{ return wrap_glXGetGPUIDsAMD(p0, p1, GL_ID_glXGetGPUIDsAMD, __builtin_return_address(0)); }
TRACER_INLINE Status wrap_glXGetTransparentIndexSUN(Display * p0, Window p1, Window p2, unsigned long * p3, enum gl_id call, const void *site)
{
typedef Status (*driver_type)(Display *, Window, Window, unsigned long *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Status result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Status glXGetTransparentIndexSUN(Display * p0, Window p1, Window p2, unsigned long * p3)
{ return wrap_glXGetTransparentIndexSUN(p0, p1, p2, p3, GL_ID_glXGetTransparentIndexSUN, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXImportContextEXT(Display * p0, XID p1, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(Display *, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXImportContextEXT(Display * p0, XID p1)
{ return wrap_glXImportContextEXT(p0, p1, GL_ID_glXImportContextEXT, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXJoinSwapGroupNV(Display * p0, XID p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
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
TRACER_EXPORT Bool glXJoinSwapGroupNV(Display * p0, XID p1, unsigned int p2)
{ return wrap_glXJoinSwapGroupNV(p0, p1, p2, GL_ID_glXJoinSwapGroupNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glXLockVideoCaptureDeviceNV(Display * p0, XID p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXLockVideoCaptureDeviceNV(Display * p0, XID p1)
{ wrap_glXLockVideoCaptureDeviceNV(p0, p1, GL_ID_glXLockVideoCaptureDeviceNV, __builtin_return_address(0)); }
TRACER_EXPORT void glXReleaseVideoCaptureDeviceNV(Display * p0, XID p1)
{ wrap_glXLockVideoCaptureDeviceNV(p0, p1, GL_ID_glXReleaseVideoCaptureDeviceNV, __builtin_return_address(0)); }
TRACER_INLINE GLXHyperpipeConfigSGIX * wrap_glXQueryHyperpipeConfigSGIX(Display * p0, int p1, int * p2, enum gl_id call, const void *site)
{
typedef GLXHyperpipeConfigSGIX * (*driver_type)(Display *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXHyperpipeConfigSGIX *result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXHyperpipeConfigSGIX * glXQueryHyperpipeConfigSGIX(Display * p0, int p1, int * p2)
{ return wrap_glXQueryHyperpipeConfigSGIX(p0, p1, p2, GL_ID_glXQueryHyperpipeConfigSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXQueryRendererIntegerMESA(Display * p0, int p1, int p2, int p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, int, int, int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_renderer_query(p3), sizeof *p4);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXQueryRendererIntegerMESA(Display * p0, int p1, int p2, int p3, unsigned int * p4)
{ return wrap_glXQueryRendererIntegerMESA(p0, p1, p2, p3, p4, GL_ID_glXQueryRendererIntegerMESA, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_glXQueryRendererStringMESA(Display * p0, int p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(Display *, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * glXQueryRendererStringMESA(Display * p0, int p1, int p2, int p3)
{ return wrap_glXQueryRendererStringMESA(p0, p1, p2, p3, GL_ID_glXQueryRendererStringMESA, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXQueryVideoCaptureDeviceNV(Display * p0, XID p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, XID, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXQueryVideoCaptureDeviceNV(Display * p0, XID p1, int p2, int * p3)
{ return wrap_glXQueryVideoCaptureDeviceNV(p0, p1, p2, p3, GL_ID_glXQueryVideoCaptureDeviceNV, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXReleaseBuffersMESA(Display * p0, XID p1, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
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
TRACER_EXPORT Bool glXReleaseBuffersMESA(Display * p0, XID p1)
{ return wrap_glXReleaseBuffersMESA(p0, p1, GL_ID_glXReleaseBuffersMESA, __builtin_return_address(0)); }
TRACER_INLINE int64_t wrap_glXSwapBuffersMscOML(Display * p0, XID p1, int64_t p2, int64_t p3, int64_t p4, enum gl_id call, const void *site)
{
typedef int64_t (*driver_type)(Display *, XID, int64_t, int64_t, int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int64_t result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_swap(thread, (uintptr_t)p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 12, call, TRACE_RECORD_SWAP, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
}
MARKERS_IF_ON(thread, markers_begin_swap);
TIMING_ENTER(thread, gl_timer_on_swap);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave(thread);
if (recorded) {
cursor = trace_put_u64(cursor, result);
tracer_commit_detailed(thread, cursor);
}
timing_after(thread);
tracer_after_swap(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int64_t glXSwapBuffersMscOML(Display * p0, XID p1, int64_t p2, int64_t p3, int64_t p4)
{ return wrap_glXSwapBuffersMscOML(p0, p1, p2, p3, p4, GL_ID_glXSwapBuffersMscOML, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXSwapIntervalSGI(int p0, enum gl_id call, const void *site)
{
typedef int (*driver_type)(int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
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
TRACER_EXPORT int glXSwapIntervalSGI(int p0)
{ return wrap_glXSwapIntervalSGI(p0, GL_ID_glXSwapIntervalSGI, __builtin_return_address(0)); }
