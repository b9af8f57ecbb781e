/* Generated from the specs. Do not edit. */
#include "gl/counts.h"
#include "markers/markers.h"
#include "recording.h"
#include "thread.h"
#include "timing/timing.h"
#include "values.h"
#include "winsys/contexts.h"
TRACER_SHARED unsigned int wrap_eglBindTexImage(EGLDisplay p0, EGLSurface p1, EGLint p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint);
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
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglBindTexImage(EGLDisplay p0, EGLSurface p1, EGLint p2)
{ return wrap_eglBindTexImage(p0, p1, p2, GL_ID_eglBindTexImage, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglGetCompositorTimingSupportedANDROID(EGLDisplay p0, EGLSurface p1, EGLint p2)
{ return wrap_eglBindTexImage(p0, p1, p2, GL_ID_eglGetCompositorTimingSupportedANDROID, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglGetFrameTimestampSupportedANDROID(EGLDisplay p0, EGLSurface p1, EGLint p2)
{ return wrap_eglBindTexImage(p0, p1, p2, GL_ID_eglGetFrameTimestampSupportedANDROID, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int eglReleaseTexImage(EGLDisplay p0, EGLSurface p1, EGLint p2)
{ return wrap_eglBindTexImage(p0, p1, p2, GL_ID_eglReleaseTexImage, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglClientWaitSync(EGLDisplay p0, EGLSync p1, EGLint p2, khronos_utime_nanoseconds_t p3, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDisplay, EGLSync, EGLint, khronos_utime_nanoseconds_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, p3);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_flush);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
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
TRACER_EXPORT EGLint eglClientWaitSync(EGLDisplay p0, EGLSync p1, EGLint p2, khronos_utime_nanoseconds_t p3)
{ return wrap_eglClientWaitSync(p0, p1, p2, p3, GL_ID_eglClientWaitSync, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglClientWaitSyncKHR(EGLDisplay p0, EGLSyncKHR p1, EGLint p2, khronos_utime_nanoseconds_t p3, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDisplay, EGLSyncKHR, EGLint, khronos_utime_nanoseconds_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, p3);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_flush);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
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
TRACER_EXPORT EGLint eglClientWaitSyncKHR(EGLDisplay p0, EGLSyncKHR p1, EGLint p2, khronos_utime_nanoseconds_t p3)
{ return wrap_eglClientWaitSyncKHR(p0, p1, p2, p3, GL_ID_eglClientWaitSyncKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglClientWaitSyncNV(EGLSyncNV p0, EGLint p1, khronos_utime_nanoseconds_t p2, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLSyncNV, EGLint, khronos_utime_nanoseconds_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, p2);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_flush);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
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
TRACER_EXPORT EGLint eglClientWaitSyncNV(EGLSyncNV p0, EGLint p1, khronos_utime_nanoseconds_t p2)
{ return wrap_eglClientWaitSyncNV(p0, p1, p2, GL_ID_eglClientWaitSyncNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglCompositorSwapPolicyEXT(EGLint p0, EGLint p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLint, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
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
TRACER_EXPORT unsigned int eglCompositorSwapPolicyEXT(EGLint p0, EGLint p1)
{ return wrap_eglCompositorSwapPolicyEXT(p0, p1, GL_ID_eglCompositorSwapPolicyEXT, __builtin_return_address(0)); }
TRACER_INLINE EGLContext wrap_eglCreateContext(EGLDisplay p0, EGLConfig p1, EGLContext p2, const EGLint * p3, enum gl_id call, const void *site)
{
typedef EGLContext (*driver_type)(EGLDisplay, EGLConfig, EGLContext, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLContext result = 0;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (recorded) {
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 137);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), sizeof *p3);
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit_definition(thread, cursor);
}
tracer_after_create_context(thread, TRACER_EGL, p0, p2, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLContext eglCreateContext(EGLDisplay p0, EGLConfig p1, EGLContext p2, const EGLint * p3)
{ return wrap_eglCreateContext(p0, p1, p2, p3, GL_ID_eglCreateContext, __builtin_return_address(0)); }
TRACER_INLINE EGLSyncNV wrap_eglCreateFenceSyncNV(EGLDisplay p0, unsigned int p1, const EGLint * p2, enum gl_id call, const void *site)
{
typedef EGLSyncNV (*driver_type)(EGLDisplay, unsigned int, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSyncNV result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSyncNV eglCreateFenceSyncNV(EGLDisplay p0, unsigned int p1, const EGLint * p2)
{ return wrap_eglCreateFenceSyncNV(p0, p1, p2, GL_ID_eglCreateFenceSyncNV, __builtin_return_address(0)); }
TRACER_INLINE EGLImage wrap_eglCreateImage(EGLDisplay p0, EGLContext p1, unsigned int p2, EGLClientBuffer p3, const intptr_t * p4, enum gl_id call, const void *site)
{
typedef EGLImage (*driver_type)(EGLDisplay, EGLContext, unsigned int, EGLClientBuffer, const intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLImage result = 0;
cursor = trace_lane_begin(&thread->lane, 139, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = tracer_put_words(thread, cursor, p4, (int64_t)gl_count_attribs(p4, sizeof *p4, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLImage eglCreateImage(EGLDisplay p0, EGLContext p1, unsigned int p2, EGLClientBuffer p3, const intptr_t * p4)
{ return wrap_eglCreateImage(p0, p1, p2, p3, p4, GL_ID_eglCreateImage, __builtin_return_address(0)); }
TRACER_INLINE EGLSurface wrap_eglCreatePbufferSurface(EGLDisplay p0, EGLConfig p1, const EGLint * p2, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, const EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLSurface result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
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
TRACER_EXPORT EGLSurface eglCreatePbufferSurface(EGLDisplay p0, EGLConfig p1, const EGLint * p2)
{ return wrap_eglCreatePbufferSurface(p0, p1, p2, GL_ID_eglCreatePbufferSurface, __builtin_return_address(0)); }
TRACER_SHARED EGLSurface wrap_eglCreatePlatformPixmapSurface(EGLDisplay p0, EGLConfig p1, void * p2, const intptr_t * p3, enum gl_id call, const void *site)
{
typedef EGLSurface (*driver_type)(EGLDisplay, EGLConfig, void *, const intptr_t *);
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
cursor = tracer_put_words(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSurface eglCreatePlatformPixmapSurface(EGLDisplay p0, EGLConfig p1, void * p2, const intptr_t * p3)
{ return wrap_eglCreatePlatformPixmapSurface(p0, p1, p2, p3, GL_ID_eglCreatePlatformPixmapSurface, __builtin_return_address(0)); }
TRACER_EXPORT EGLSurface eglCreatePlatformWindowSurface(EGLDisplay p0, EGLConfig p1, void * p2, const intptr_t * p3)
{ return wrap_eglCreatePlatformPixmapSurface(p0, p1, p2, p3, GL_ID_eglCreatePlatformWindowSurface, __builtin_return_address(0)); }
TRACER_INLINE EGLStreamKHR wrap_eglCreateStreamAttribKHR(EGLDisplay p0, const intptr_t * p1, enum gl_id call, const void *site)
{
typedef EGLStreamKHR (*driver_type)(EGLDisplay, const intptr_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLStreamKHR result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)gl_count_attribs(p1, sizeof *p1, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLStreamKHR eglCreateStreamAttribKHR(EGLDisplay p0, const intptr_t * p1)
{ return wrap_eglCreateStreamAttribKHR(p0, p1, GL_ID_eglCreateStreamAttribKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLSyncKHR wrap_eglCreateSyncKHR(EGLDisplay p0, unsigned int p1, const EGLint * p2, enum gl_id call, const void *site)
{
typedef EGLSyncKHR (*driver_type)(EGLDisplay, unsigned int, const EGLint *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLSyncKHR eglCreateSyncKHR(EGLDisplay p0, unsigned int p1, const EGLint * p2)
{ return wrap_eglCreateSyncKHR(p0, p1, p2, GL_ID_eglCreateSyncKHR, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglDupNativeFenceFDANDROID(EGLDisplay p0, EGLSyncKHR p1, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDisplay, EGLSyncKHR);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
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
TRACER_EXPORT EGLint eglDupNativeFenceFDANDROID(EGLDisplay p0, EGLSyncKHR p1)
{ return wrap_eglDupNativeFenceFDANDROID(p0, p1, GL_ID_eglDupNativeFenceFDANDROID, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglExportDMABUFImageMESA(EGLDisplay p0, EGLImageKHR p1, int * p2, EGLint * p3, EGLint * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLImageKHR, int *, EGLint *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglExportDMABUFImageMESA(EGLDisplay p0, EGLImageKHR p1, int * p2, EGLint * p3, EGLint * p4)
{ return wrap_eglExportDMABUFImageMESA(p0, p1, p2, p3, p4, GL_ID_eglExportDMABUFImageMESA, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglExportDMABUFImageQueryMESA(EGLDisplay p0, EGLImageKHR p1, int * p2, int * p3, khronos_uint64_t * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLImageKHR, int *, int *, khronos_uint64_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglExportDMABUFImageQueryMESA(EGLDisplay p0, EGLImageKHR p1, int * p2, int * p3, khronos_uint64_t * p4)
{ return wrap_eglExportDMABUFImageQueryMESA(p0, p1, p2, p3, p4, GL_ID_eglExportDMABUFImageQueryMESA, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglExportDRMImageMESA(EGLDisplay p0, EGLImageKHR p1, EGLint * p2, EGLint * p3, EGLint * p4, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLImageKHR, EGLint *, EGLint *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 393, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglExportDRMImageMESA(EGLDisplay p0, EGLImageKHR p1, EGLint * p2, EGLint * p3, EGLint * p4)
{ return wrap_eglExportDRMImageMESA(p0, p1, p2, p3, p4, GL_ID_eglExportDRMImageMESA, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetConfigAttrib(EGLDisplay p0, EGLConfig p1, EGLint p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLConfig, EGLint, EGLint *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetConfigAttrib(EGLDisplay p0, EGLConfig p1, EGLint p2, EGLint * p3)
{ return wrap_eglGetConfigAttrib(p0, p1, p2, p3, GL_ID_eglGetConfigAttrib, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetConfigs(EGLDisplay p0, EGLConfig * p1, EGLint p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLConfig *, EGLint, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p1, (int64_t)gl_count_written(p3, p2), false);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetConfigs(EGLDisplay p0, EGLConfig * p1, EGLint p2, EGLint * p3)
{ return wrap_eglGetConfigs(p0, p1, p2, p3, GL_ID_eglGetConfigs, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglGetError(enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLint eglGetError(void)
{ return wrap_eglGetError(GL_ID_eglGetError, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetMscRateANGLE(EGLDisplay p0, EGLSurface p1, EGLint * p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetMscRateANGLE(EGLDisplay p0, EGLSurface p1, EGLint * p2, EGLint * p3)
{ return wrap_eglGetMscRateANGLE(p0, p1, p2, p3, GL_ID_eglGetMscRateANGLE, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetNextFrameIdANDROID(EGLDisplay p0, EGLSurface p1, khronos_uint64_t * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, khronos_uint64_t *);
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
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetNextFrameIdANDROID(EGLDisplay p0, EGLSurface p1, khronos_uint64_t * p2)
{ return wrap_eglGetNextFrameIdANDROID(p0, p1, p2, GL_ID_eglGetNextFrameIdANDROID, __builtin_return_address(0)); }
TRACER_INLINE EGLDisplay wrap_eglGetPlatformDisplay(unsigned int p0, void * p1, const intptr_t * p2, enum gl_id call, const void *site)
{
typedef EGLDisplay (*driver_type)(unsigned int, void *, const intptr_t *);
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
cursor = tracer_put_words(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, EGL_NONE), true);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLDisplay eglGetPlatformDisplay(unsigned int p0, void * p1, const intptr_t * p2)
{ return wrap_eglGetPlatformDisplay(p0, p1, p2, GL_ID_eglGetPlatformDisplay, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglGetSyncAttribKHR(EGLDisplay p0, EGLSyncKHR p1, EGLint p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSyncKHR, EGLint, EGLint *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglGetSyncAttribKHR(EGLDisplay p0, EGLSyncKHR p1, EGLint p2, EGLint * p3)
{ return wrap_eglGetSyncAttribKHR(p0, p1, p2, p3, GL_ID_eglGetSyncAttribKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglInitialize(EGLDisplay p0, EGLint * p1, EGLint * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLint *, EGLint *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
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
TRACER_EXPORT unsigned int eglInitialize(EGLDisplay p0, EGLint * p1, EGLint * p2)
{ return wrap_eglInitialize(p0, p1, p2, GL_ID_eglInitialize, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglMakeCurrent(EGLDisplay p0, EGLSurface p1, EGLSurface p2, EGLContext p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLSurface, EGLContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
timing_before_switch(thread);
tracer_context_switching(thread, TRACER_EGL, p3);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3);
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
cursor = tracer_event_begin(thread, call, 10);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
timing_after_switch(thread);
tracer_after_make_current(thread, TRACER_EGL, p0, (uintptr_t)p1, (uintptr_t)p2, p3, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglMakeCurrent(EGLDisplay p0, EGLSurface p1, EGLSurface p2, EGLContext p3)
{ return wrap_eglMakeCurrent(p0, p1, p2, p3, GL_ID_eglMakeCurrent, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglOutputLayerAttribEXT(EGLDisplay p0, EGLOutputLayerEXT p1, EGLint p2, intptr_t p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLOutputLayerEXT, EGLint, intptr_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglOutputLayerAttribEXT(EGLDisplay p0, EGLOutputLayerEXT p1, EGLint p2, intptr_t p3)
{ return wrap_eglOutputLayerAttribEXT(p0, p1, p2, p3, GL_ID_eglOutputLayerAttribEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglOutputPortAttribEXT(EGLDisplay p0, EGLOutputPortEXT p1, EGLint p2, intptr_t p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLOutputPortEXT, EGLint, intptr_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglOutputPortAttribEXT(EGLDisplay p0, EGLOutputPortEXT p1, EGLint p2, intptr_t p3)
{ return wrap_eglOutputPortAttribEXT(p0, p1, p2, p3, GL_ID_eglOutputPortAttribEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglPostSubBufferNV(EGLDisplay p0, EGLSurface p1, EGLint p2, EGLint p3, EGLint p4, EGLint p5, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, EGLint, EGLint, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
tracer_before_swap(thread, (uintptr_t)p1);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 14, call, TRACE_RECORD_SWAP, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
}
MARKERS_IF_ON(thread, markers_begin_swap);
TIMING_ENTER(thread, gl_timer_on_swap);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3, p4, p5);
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
TRACER_EXPORT unsigned int eglPostSubBufferNV(EGLDisplay p0, EGLSurface p1, EGLint p2, EGLint p3, EGLint p4, EGLint p5)
{ return wrap_eglPostSubBufferNV(p0, p1, p2, p3, p4, p5, GL_ID_eglPostSubBufferNV, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_eglQueryAPI(enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryAPI(void)
{ return wrap_eglQueryAPI(GL_ID_eglQueryAPI, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glCreateProgressFenceNVX(void)
{ return wrap_eglQueryAPI(GL_ID_glCreateProgressFenceNVX, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetError(void)
{ return wrap_eglQueryAPI(GL_ID_glGetError, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetGraphicsResetStatus(void)
{ return wrap_eglQueryAPI(GL_ID_glGetGraphicsResetStatus, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetGraphicsResetStatusARB(void)
{ return wrap_eglQueryAPI(GL_ID_glGetGraphicsResetStatusARB, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetGraphicsResetStatusEXT(void)
{ return wrap_eglQueryAPI(GL_ID_glGetGraphicsResetStatusEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetGraphicsResetStatusKHR(void)
{ return wrap_eglQueryAPI(GL_ID_glGetGraphicsResetStatusKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryContext(EGLDisplay p0, EGLContext p1, EGLint p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLContext, EGLint, EGLint *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryContext(EGLDisplay p0, EGLContext p1, EGLint p2, EGLint * p3)
{ return wrap_eglQueryContext(p0, p1, p2, p3, GL_ID_eglQueryContext, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_eglQueryDeviceStringEXT(EGLDeviceEXT p0, EGLint p1, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(EGLDeviceEXT, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * eglQueryDeviceStringEXT(EGLDeviceEXT p0, EGLint p1)
{ return wrap_eglQueryDeviceStringEXT(p0, p1, GL_ID_eglQueryDeviceStringEXT, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryNativePixmapNV(EGLDisplay p0, EGLSurface p1, EGLNativePixmapType * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLNativePixmapType *);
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
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryNativePixmapNV(EGLDisplay p0, EGLSurface p1, EGLNativePixmapType * p2)
{ return wrap_eglQueryNativePixmapNV(p0, p1, p2, GL_ID_eglQueryNativePixmapNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryNativeWindowNV(EGLDisplay p0, EGLSurface p1, EGLNativeWindowType * p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLNativeWindowType *);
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
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, false);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryNativeWindowNV(EGLDisplay p0, EGLSurface p1, EGLNativeWindowType * p2)
{ return wrap_eglQueryNativeWindowNV(p0, p1, p2, GL_ID_eglQueryNativeWindowNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryStreamKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, EGLint *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryStreamKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, EGLint * p3)
{ return wrap_eglQueryStreamKHR(p0, p1, p2, p3, GL_ID_eglQueryStreamKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryStreamTimeKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, khronos_utime_nanoseconds_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, khronos_utime_nanoseconds_t *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryStreamTimeKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, khronos_utime_nanoseconds_t * p3)
{ return wrap_eglQueryStreamTimeKHR(p0, p1, p2, p3, GL_ID_eglQueryStreamTimeKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryStreamu64KHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, khronos_uint64_t * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, khronos_uint64_t *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryStreamu64KHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, khronos_uint64_t * p3)
{ return wrap_eglQueryStreamu64KHR(p0, p1, p2, p3, GL_ID_eglQueryStreamu64KHR, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_eglQueryString(EGLDisplay p0, EGLint p1, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(EGLDisplay, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * eglQueryString(EGLDisplay p0, EGLint p1)
{ return wrap_eglQueryString(p0, p1, GL_ID_eglQueryString, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQuerySurface(EGLDisplay p0, EGLSurface p1, EGLint p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, EGLint *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQuerySurface(EGLDisplay p0, EGLSurface p1, EGLint p2, EGLint * p3)
{ return wrap_eglQuerySurface(p0, p1, p2, p3, GL_ID_eglQuerySurface, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglQueryWaylandBufferWL(EGLDisplay p0, struct wl_resource * p1, EGLint p2, EGLint * p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, struct wl_resource *, EGLint, EGLint *);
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglQueryWaylandBufferWL(EGLDisplay p0, struct wl_resource * p1, EGLint p2, EGLint * p3)
{ return wrap_eglQueryWaylandBufferWL(p0, p1, p2, p3, GL_ID_eglQueryWaylandBufferWL, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglReleaseThread(enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
timing_before_switch(thread);
tracer_context_switching(thread, TRACER_EGL, NULL);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver();
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
timing_leave_switch(thread);
if (recorded) {
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
}
timing_after_switch(thread);
tracer_after_make_current(thread, TRACER_EGL, NULL, 0, 0, NULL, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglReleaseThread(void)
{ return wrap_eglReleaseThread(GL_ID_eglReleaseThread, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSetStreamAttribKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, intptr_t p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, intptr_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglSetStreamAttribKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, intptr_t p3)
{ return wrap_eglSetStreamAttribKHR(p0, p1, p2, p3, GL_ID_eglSetStreamAttribKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSignalSyncKHR(EGLDisplay p0, EGLSyncKHR p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSyncKHR, unsigned int);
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
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglSignalSyncKHR(EGLDisplay p0, EGLSyncKHR p1, unsigned int p2)
{ return wrap_eglSignalSyncKHR(p0, p1, p2, GL_ID_eglSignalSyncKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglStreamAttribKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, EGLint p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, unsigned int, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglStreamAttribKHR(EGLDisplay p0, EGLStreamKHR p1, unsigned int p2, EGLint p3)
{ return wrap_eglStreamAttribKHR(p0, p1, p2, p3, GL_ID_eglStreamAttribKHR, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglStreamReleaseImageNV(EGLDisplay p0, EGLStreamKHR p1, EGLImage p2, EGLSync p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLStreamKHR, EGLImage, EGLSync);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglStreamReleaseImageNV(EGLDisplay p0, EGLStreamKHR p1, EGLImage p2, EGLSync p3)
{ return wrap_eglStreamReleaseImageNV(p0, p1, p2, p3, GL_ID_eglStreamReleaseImageNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglSurfaceAttrib(EGLDisplay p0, EGLSurface p1, EGLint p2, EGLint p3, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSurface, EGLint, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT unsigned int eglSurfaceAttrib(EGLDisplay p0, EGLSurface p1, EGLint p2, EGLint p3)
{ return wrap_eglSurfaceAttrib(p0, p1, p2, p3, GL_ID_eglSurfaceAttrib, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_eglWaitSync(EGLDisplay p0, EGLSync p1, EGLint p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(EGLDisplay, EGLSync, EGLint);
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
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int eglWaitSync(EGLDisplay p0, EGLSync p1, EGLint p2)
{ return wrap_eglWaitSync(p0, p1, p2, GL_ID_eglWaitSync, __builtin_return_address(0)); }
TRACER_INLINE EGLint wrap_eglWaitSyncKHR(EGLDisplay p0, EGLSyncKHR p1, EGLint p2, enum gl_id call, const void *site)
{
typedef EGLint (*driver_type)(EGLDisplay, EGLSyncKHR, EGLint);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
EGLint result = 0;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT EGLint eglWaitSyncKHR(EGLDisplay p0, EGLSyncKHR p1, EGLint p2)
{ return wrap_eglWaitSyncKHR(p0, p1, p2, GL_ID_eglWaitSyncKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glActiveVaryingNV(unsigned int p0, const char * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glActiveVaryingNV(unsigned int p0, const char * p1)
{ wrap_glActiveVaryingNV(p0, p1, GL_ID_glActiveVaryingNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glAlphaFragmentOp1ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glAlphaFragmentOp1ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glAlphaFragmentOp1ATI(p0, p1, p2, p3, p4, p5, GL_ID_glAlphaFragmentOp1ATI, __builtin_return_address(0)); }
TRACER_EXPORT void glCombinerInputNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glAlphaFragmentOp1ATI(p0, p1, p2, p3, p4, p5, GL_ID_glCombinerInputNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramEnvParameterI4uiNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glAlphaFragmentOp1ATI(p0, p1, p2, p3, p4, p5, GL_ID_glProgramEnvParameterI4uiNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameterI4uiNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glAlphaFragmentOp1ATI(p0, p1, p2, p3, p4, p5, GL_ID_glProgramLocalParameterI4uiNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSwizzleEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glAlphaFragmentOp1ATI(p0, p1, p2, p3, p4, p5, GL_ID_glSwizzleEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glWriteMaskEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glAlphaFragmentOp1ATI(p0, p1, p2, p3, p4, p5, GL_ID_glWriteMaskEXT, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glAreProgramsResidentNV(int p0, const unsigned int * p1, unsigned char * p2, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(int, const unsigned int *, unsigned char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p0, sizeof *p2);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glAreProgramsResidentNV(int p0, const unsigned int * p1, unsigned char * p2)
{ return wrap_glAreProgramsResidentNV(p0, p1, p2, GL_ID_glAreProgramsResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glAreTexturesResident(int p0, const unsigned int * p1, unsigned char * p2)
{ return wrap_glAreProgramsResidentNV(p0, p1, p2, GL_ID_glAreTexturesResident, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glAreTexturesResidentEXT(int p0, const unsigned int * p1, unsigned char * p2)
{ return wrap_glAreProgramsResidentNV(p0, p1, p2, GL_ID_glAreTexturesResidentEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glArrayObjectATI(unsigned int p0, int p1, unsigned int p2, int p3, unsigned int p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glArrayObjectATI(unsigned int p0, int p1, unsigned int p2, int p3, unsigned int p4, unsigned int p5)
{ wrap_glArrayObjectATI(p0, p1, p2, p3, p4, p5, GL_ID_glArrayObjectATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glBegin(unsigned int p0, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_begin, p0);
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
TRACER_EXPORT void glBegin(unsigned int p0)
{ wrap_glBegin(p0, GL_ID_glBegin, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBeginConditionalRender(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_use_query, p0);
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
TRACER_EXPORT void glBeginConditionalRender(unsigned int p0, unsigned int p1)
{ wrap_glBeginConditionalRender(p0, p1, GL_ID_glBeginConditionalRender, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginConditionalRenderNV(unsigned int p0, unsigned int p1)
{ wrap_glBeginConditionalRender(p0, p1, GL_ID_glBeginConditionalRenderNV, __builtin_return_address(0)); }
TRACER_EXPORT void glQueryCounter(unsigned int p0, unsigned int p1)
{ wrap_glBeginConditionalRender(p0, p1, GL_ID_glQueryCounter, __builtin_return_address(0)); }
TRACER_EXPORT void glQueryCounterEXT(unsigned int p0, unsigned int p1)
{ wrap_glBeginConditionalRender(p0, p1, GL_ID_glQueryCounterEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBeginFragmentShaderATI(enum gl_id call, const void *site)
{
typedef void (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))();
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 0, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
driver();
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBeginFragmentShaderATI(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glBeginFragmentShaderATI, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginVertexShaderEXT(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glBeginVertexShaderEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendBarrier(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glBlendBarrier, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendBarrierKHR(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glBlendBarrierKHR, __builtin_return_address(0)); }
TRACER_EXPORT void glBlendBarrierNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glBlendBarrierNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEndConditionalRender(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndConditionalRender, __builtin_return_address(0)); }
TRACER_EXPORT void glEndConditionalRenderNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndConditionalRenderNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEndConditionalRenderNVX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndConditionalRenderNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glEndFragmentShaderATI(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndFragmentShaderATI, __builtin_return_address(0)); }
TRACER_EXPORT void glEndOcclusionQueryNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndOcclusionQueryNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEndTransformFeedback(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT void glEndTransformFeedbackEXT(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndTransformFeedbackEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glEndTransformFeedbackNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEndVertexShaderEXT(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glEndVertexShaderEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFinishTextureSUNX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glFinishTextureSUNX, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushRasterSGIX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glFlushRasterSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushVertexArrayRangeNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glFlushVertexArrayRangeNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFrameTerminatorGREMEDY(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glFrameTerminatorGREMEDY, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferFetchBarrierEXT(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glFramebufferFetchBarrierEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferFetchBarrierQCOM(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glFramebufferFetchBarrierQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glInitNames(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glInitNames, __builtin_return_address(0)); }
TRACER_EXPORT void glLGPUInterlockNVX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glLGPUInterlockNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadIdentity(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glLoadIdentity, __builtin_return_address(0)); }
TRACER_EXPORT void glLoadPaletteFromModelViewMatrixOES(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glLoadPaletteFromModelViewMatrixOES, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastBarrierNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glMulticastBarrierNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPauseTransformFeedback(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPauseTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT void glPauseTransformFeedbackNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPauseTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPopAttrib(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPopAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glPopClientAttrib(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPopClientAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glPopMatrix(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPopMatrix, __builtin_return_address(0)); }
TRACER_EXPORT void glPopName(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPopName, __builtin_return_address(0)); }
TRACER_EXPORT void glPrimitiveRestartNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPrimitiveRestartNV, __builtin_return_address(0)); }
TRACER_EXPORT void glPushMatrix(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glPushMatrix, __builtin_return_address(0)); }
TRACER_EXPORT void glReleaseShaderCompiler(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glReleaseShaderCompiler, __builtin_return_address(0)); }
TRACER_EXPORT void glResizeBuffersMESA(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glResizeBuffersMESA, __builtin_return_address(0)); }
TRACER_EXPORT void glResumeTransformFeedback(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glResumeTransformFeedback, __builtin_return_address(0)); }
TRACER_EXPORT void glResumeTransformFeedbackNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glResumeTransformFeedbackNV, __builtin_return_address(0)); }
TRACER_EXPORT void glStartInstrumentsSGIX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glStartInstrumentsSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glTagSampleBufferSGIX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glTagSampleBufferSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureBarrier(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glTextureBarrier, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureBarrierNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glTextureBarrierNV, __builtin_return_address(0)); }
TRACER_EXPORT void glUnlockArraysEXT(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glUnlockArraysEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVDPAUFiniNV(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glVDPAUFiniNV, __builtin_return_address(0)); }
TRACER_EXPORT void glXWaitX(void)
{ wrap_glBeginFragmentShaderATI(GL_ID_glXWaitX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBeginQuery(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_begin_query, p0, p1);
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
TRACER_EXPORT void glBeginQuery(unsigned int p0, unsigned int p1)
{ wrap_glBeginQuery(p0, p1, GL_ID_glBeginQuery, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginQueryARB(unsigned int p0, unsigned int p1)
{ wrap_glBeginQuery(p0, p1, GL_ID_glBeginQueryARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBeginQueryEXT(unsigned int p0, unsigned int p1)
{ wrap_glBeginQuery(p0, p1, GL_ID_glBeginQueryEXT, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_glBindLightParameterEXT(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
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
TRACER_EXPORT unsigned int glBindLightParameterEXT(unsigned int p0, unsigned int p1)
{ return wrap_glBindLightParameterEXT(p0, p1, GL_ID_glBindLightParameterEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glBindMaterialParameterEXT(unsigned int p0, unsigned int p1)
{ return wrap_glBindLightParameterEXT(p0, p1, GL_ID_glBindMaterialParameterEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glBindTextureUnitParameterEXT(unsigned int p0, unsigned int p1)
{ return wrap_glBindLightParameterEXT(p0, p1, GL_ID_glBindTextureUnitParameterEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glCheckNamedFramebufferStatus(unsigned int p0, unsigned int p1)
{ return wrap_glBindLightParameterEXT(p0, p1, GL_ID_glCheckNamedFramebufferStatus, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glCheckNamedFramebufferStatusEXT(unsigned int p0, unsigned int p1)
{ return wrap_glBindLightParameterEXT(p0, p1, GL_ID_glCheckNamedFramebufferStatusEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glGetCommandHeaderNV(unsigned int p0, unsigned int p1)
{ return wrap_glBindLightParameterEXT(p0, p1, GL_ID_glGetCommandHeaderNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBlitFramebuffer(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int, int, int, int, int, unsigned int, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 20, call, 0, site);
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
TRACER_EXPORT void glBlitFramebuffer(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9)
{ wrap_glBlitFramebuffer(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glBlitFramebuffer, __builtin_return_address(0)); }
TRACER_EXPORT void glBlitFramebufferANGLE(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9)
{ wrap_glBlitFramebuffer(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glBlitFramebufferANGLE, __builtin_return_address(0)); }
TRACER_EXPORT void glBlitFramebufferEXT(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9)
{ wrap_glBlitFramebuffer(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glBlitFramebufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glBlitFramebufferNV(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, unsigned int p8, unsigned int p9)
{ wrap_glBlitFramebuffer(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glBlitFramebufferNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferData(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_ssize_t, const void *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = tracer_put_upload(thread, cursor, p2, (int64_t)p1);
cursor = trace_put_u32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferData(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glBufferData, __builtin_return_address(0)); }
TRACER_EXPORT void glBufferDataARB(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glBufferDataARB, __builtin_return_address(0)); }
TRACER_EXPORT void glBufferStorage(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glBufferStorage, __builtin_return_address(0)); }
TRACER_EXPORT void glBufferStorageEXT(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glBufferStorageEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferData(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glNamedBufferData, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferDataEXT(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glNamedBufferDataEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferStorage(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glNamedBufferStorage, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferStorageEXT(unsigned int p0, khronos_ssize_t p1, const void * p2, unsigned int p3)
{ wrap_glBufferData(p0, p1, p2, p3, GL_ID_glNamedBufferStorageEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, const void * p3)
{ wrap_glBufferSubData(p0, p1, p2, p3, GL_ID_glBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glBufferSubDataARB(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, const void * p3)
{ wrap_glBufferSubData(p0, p1, p2, p3, GL_ID_glBufferSubDataARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, const void * p3)
{ wrap_glBufferSubData(p0, p1, p2, p3, GL_ID_glNamedBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedBufferSubDataEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, const void * p3)
{ wrap_glBufferSubData(p0, p1, p2, p3, GL_ID_glNamedBufferSubDataEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClear(unsigned int p0, enum gl_id call, const void *site)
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
TRACER_EXPORT void glClear(unsigned int p0)
{ wrap_glClear(p0, GL_ID_glClear, __builtin_return_address(0)); }
TRACER_EXPORT void glGenerateMipmap(unsigned int p0)
{ wrap_glClear(p0, GL_ID_glGenerateMipmap, __builtin_return_address(0)); }
TRACER_EXPORT void glGenerateMipmapEXT(unsigned int p0)
{ wrap_glClear(p0, GL_ID_glGenerateMipmapEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenerateMipmapOES(unsigned int p0)
{ wrap_glClear(p0, GL_ID_glGenerateMipmapOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGenerateTextureMipmap(unsigned int p0)
{ wrap_glClear(p0, GL_ID_glGenerateTextureMipmap, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearBufferData(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, const void *);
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
cursor = tracer_put_upload(thread, cursor, p4, (int64_t)gl_count_pixel(p2, p3));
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
TRACER_EXPORT void glClearBufferData(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, const void * p4)
{ wrap_glClearBufferData(p0, p1, p2, p3, p4, GL_ID_glClearBufferData, __builtin_return_address(0)); }
TRACER_EXPORT void glClearNamedBufferData(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, const void * p4)
{ wrap_glClearBufferData(p0, p1, p2, p3, p4, GL_ID_glClearNamedBufferData, __builtin_return_address(0)); }
TRACER_EXPORT void glClearNamedBufferDataEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, const void * p4)
{ wrap_glClearBufferData(p0, p1, p2, p3, p4, GL_ID_glClearNamedBufferDataEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearBufferSubData(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_ssize_t p3, unsigned int p4, unsigned int p5, const void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_intptr_t, khronos_ssize_t, unsigned int, unsigned int, const void *);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_upload(thread, cursor, p6, (int64_t)gl_count_pixel(p4, p5));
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
TRACER_EXPORT void glClearBufferSubData(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_ssize_t p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glClearBufferSubData(p0, p1, p2, p3, p4, p5, p6, GL_ID_glClearBufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glClearNamedBufferSubData(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_ssize_t p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glClearBufferSubData(p0, p1, p2, p3, p4, p5, p6, GL_ID_glClearNamedBufferSubData, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearBufferfi(unsigned int p0, int p1, khronos_float_t p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_float_t, int);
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
cursor = trace_put_f32(cursor, p2);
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
TRACER_EXPORT void glClearBufferfi(unsigned int p0, int p1, khronos_float_t p2, int p3)
{ wrap_glClearBufferfi(p0, p1, p2, p3, GL_ID_glClearBufferfi, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearNamedBufferSubDataEXT(unsigned int p0, unsigned int p1, khronos_ssize_t p2, khronos_ssize_t p3, unsigned int p4, unsigned int p5, const void * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_ssize_t, khronos_ssize_t, unsigned int, unsigned int, const void *);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_upload(thread, cursor, p6, (int64_t)gl_count_pixel(p4, p5));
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
TRACER_EXPORT void glClearNamedBufferSubDataEXT(unsigned int p0, unsigned int p1, khronos_ssize_t p2, khronos_ssize_t p3, unsigned int p4, unsigned int p5, const void * p6)
{ wrap_glClearNamedBufferSubDataEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glClearNamedBufferSubDataEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glClearNamedFramebufferfi(unsigned int p0, unsigned int p1, int p2, khronos_float_t p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, khronos_float_t, int);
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
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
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
TRACER_EXPORT void glClearNamedFramebufferfi(unsigned int p0, unsigned int p1, int p2, khronos_float_t p3, int p4)
{ wrap_glClearNamedFramebufferfi(p0, p1, p2, p3, p4, GL_ID_glClearNamedFramebufferfi, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glClearTexImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int, const void *);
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
cursor = tracer_put_upload(thread, cursor, p4, (int64_t)gl_count_pixel(p2, p3));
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
TRACER_EXPORT void glClearTexImage(unsigned int p0, int p1, unsigned int p2, unsigned int p3, const void * p4)
{ wrap_glClearTexImage(p0, p1, p2, p3, p4, GL_ID_glClearTexImage, __builtin_return_address(0)); }
TRACER_EXPORT void glClearTexImageEXT(unsigned int p0, int p1, unsigned int p2, unsigned int p3, const void * p4)
{ wrap_glClearTexImage(p0, p1, p2, p3, p4, GL_ID_glClearTexImageEXT, __builtin_return_address(0)); }
TRACER_SHARED unsigned int wrap_glClientWaitSync(GLsync p0, unsigned int p1, khronos_uint64_t p2, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(GLsync, unsigned int, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, p2);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_flush);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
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
TRACER_EXPORT unsigned int glClientWaitSync(GLsync p0, unsigned int p1, khronos_uint64_t p2)
{ return wrap_glClientWaitSync(p0, p1, p2, GL_ID_glClientWaitSync, __builtin_return_address(0)); }
TRACER_EXPORT unsigned int glClientWaitSyncAPPLE(GLsync p0, unsigned int p1, khronos_uint64_t p2)
{ return wrap_glClientWaitSync(p0, p1, p2, GL_ID_glClientWaitSyncAPPLE, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4fNormal3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 20, call, 0, site);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4fNormal3fVertex3fSUN(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9)
{ wrap_glColor4fNormal3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glColor4fNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColor4ubVertex3fvSUN(const khronos_uint8_t * p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColor4ubVertex3fvSUN(const khronos_uint8_t * p0, const khronos_float_t * p1)
{ wrap_glColor4ubVertex3fvSUN(p0, p1, GL_ID_glColor4ubVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColorFragmentOp2ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 20, call, 0, site);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorFragmentOp2ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9)
{ wrap_glColorFragmentOp2ATI(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glColorFragmentOp2ATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glColorFragmentOp3ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, unsigned int p11, unsigned int p12, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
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
cursor = trace_put_u32(cursor, p12);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorFragmentOp3ATI(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned int p7, unsigned int p8, unsigned int p9, unsigned int p10, unsigned int p11, unsigned int p12)
{ wrap_glColorFragmentOp3ATI(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, GL_ID_glColorFragmentOp3ATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glColorPointer(int p0, unsigned int p1, int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int, int, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glColorPointer(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glColorPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixIndexPointerARB(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glMatrixIndexPointerARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixIndexPointerOES(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glMatrixIndexPointerOES, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColorPointer(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glSecondaryColorPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glSecondaryColorPointerEXT(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glSecondaryColorPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoordPointer(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glTexCoordPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexPointer(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glVertexPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexWeightPointerEXT(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glVertexWeightPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glWeightPointerARB(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glWeightPointerARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWeightPointerOES(int p0, unsigned int p1, int p2, const void * p3)
{ wrap_glColorPointer(p0, p1, p2, p3, GL_ID_glWeightPointerOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCombinerOutputNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned char p7, unsigned char p8, unsigned char p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned char, unsigned char, unsigned char);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 20, call, 0, site);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCombinerOutputNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, unsigned int p6, unsigned char p7, unsigned char p8, unsigned char p9)
{ wrap_glCombinerOutputNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCombinerOutputNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCombinerParameterfvNV(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pname(p0), sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCombinerParameterfvNV(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glCombinerParameterfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFogfv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glFogfv, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightModelfvSGIX(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glFragmentLightModelfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModelfv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glLightModelfv, __builtin_return_address(0)); }
TRACER_EXPORT void glPatchParameterfv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glPatchParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTexGenParameterfvSGIS(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glPixelTexGenParameterfvSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfv(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glPointParameterfv, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfvARB(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glPointParameterfvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfvEXT(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glPointParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterfvSGIS(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glPointParameterfvSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glSpriteParameterfvSGIX(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glSpriteParameterfvSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBumpParameterfvATI(unsigned int p0, const khronos_float_t * p1)
{ wrap_glCombinerParameterfvNV(p0, p1, GL_ID_glTexBumpParameterfvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCombinerParameterivNV(unsigned int p0, const int * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pname(p0), sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCombinerParameterivNV(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glCombinerParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glFogiv(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glFogiv, __builtin_return_address(0)); }
TRACER_EXPORT void glFragmentLightModelivSGIX(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glFragmentLightModelivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModeliv(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glLightModeliv, __builtin_return_address(0)); }
TRACER_EXPORT void glPixelTexGenParameterivSGIS(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glPixelTexGenParameterivSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameteriv(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glPointParameteriv, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterivNV(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glPointParameterivNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSpriteParameterivSGIX(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glSpriteParameterivSGIX, __builtin_return_address(0)); }
TRACER_EXPORT void glTexBumpParameterivATI(unsigned int p0, const int * p1)
{ wrap_glCombinerParameterivNV(p0, p1, GL_ID_glTexBumpParameterivATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCompileShaderIncludeARB(unsigned int p0, int p1, const char *const * p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const char *const *, const int *);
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
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, p3);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCompileShaderIncludeARB(unsigned int p0, int p1, const char *const * p2, const int * p3)
{ wrap_glCompileShaderIncludeARB(p0, p1, p2, p3, GL_ID_glCompileShaderIncludeARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedMultiTexImage3DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, int p8, const void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int, int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_upload(thread, cursor, p9, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p8, gl_pixels_box(3, p4, p5, p6)), p1)));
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
TRACER_EXPORT void glCompressedMultiTexImage3DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, int p8, const void * p9)
{ wrap_glCompressedMultiTexImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCompressedMultiTexImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTextureImage3DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, int p8, const void * p9)
{ wrap_glCompressedMultiTexImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCompressedTextureImage3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCompressedTexImage3D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, const void * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, int, int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p8) ? trace_put_address(cursor, (uintptr_t)p8) : tracer_put_upload(thread, cursor, p8, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_compressed(tracer_caps(thread), GL_PIXELS_UNPACK, p7, gl_pixels_box(3, p3, p4, p5)), p0)));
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
TRACER_EXPORT void glCompressedTexImage3D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, const void * p8)
{ wrap_glCompressedTexImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTexImage3D, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexImage3DARB(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, const void * p8)
{ wrap_glCompressedTexImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTexImage3DARB, __builtin_return_address(0)); }
TRACER_EXPORT void glCompressedTexImage3DOES(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, int p7, const void * p8)
{ wrap_glCompressedTexImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCompressedTexImage3DOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyColorSubTable(unsigned int p0, int p1, int p2, int p3, int p4, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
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
TRACER_EXPORT void glCopyColorSubTable(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glCopyColorSubTable(p0, p1, p2, p3, p4, GL_ID_glCopyColorSubTable, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyColorSubTableEXT(unsigned int p0, int p1, int p2, int p3, int p4)
{ wrap_glCopyColorSubTable(p0, p1, p2, p3, p4, GL_ID_glCopyColorSubTableEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyColorTable(unsigned int p0, unsigned int p1, int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int);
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
TRACER_EXPORT void glCopyColorTable(unsigned int p0, unsigned int p1, int p2, int p3, int p4)
{ wrap_glCopyColorTable(p0, p1, p2, p3, p4, GL_ID_glCopyColorTable, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyColorTableSGI(unsigned int p0, unsigned int p1, int p2, int p3, int p4)
{ wrap_glCopyColorTable(p0, p1, p2, p3, p4, GL_ID_glCopyColorTableSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyConvolutionFilter1D(unsigned int p0, unsigned int p1, int p2, int p3, int p4)
{ wrap_glCopyColorTable(p0, p1, p2, p3, p4, GL_ID_glCopyConvolutionFilter1D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyConvolutionFilter1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4)
{ wrap_glCopyColorTable(p0, p1, p2, p3, p4, GL_ID_glCopyConvolutionFilter1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyImageSubData(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, unsigned int, unsigned int, int, int, int, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int saved_errno;
saved_errno = *thread->errno_place;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 30, call, 0, site);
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
}
TIMING_ENTER(thread, gl_timer_on_work);
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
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
TRACER_EXPORT void glCopyImageSubData(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14)
{ wrap_glCopyImageSubData(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, GL_ID_glCopyImageSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyImageSubDataEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14)
{ wrap_glCopyImageSubData(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, GL_ID_glCopyImageSubDataEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyImageSubDataNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14)
{ wrap_glCopyImageSubData(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, GL_ID_glCopyImageSubDataNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyImageSubDataOES(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, unsigned int p6, unsigned int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14)
{ wrap_glCopyImageSubData(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, GL_ID_glCopyImageSubDataOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyMultiTexImage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, int p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int, int, int, int);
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
TRACER_EXPORT void glCopyMultiTexImage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyMultiTexImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyMultiTexImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureImage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyMultiTexImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyTextureImage2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyMultiTexSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int);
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
TRACER_EXPORT void glCopyMultiTexSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6)
{ wrap_glCopyMultiTexSubImage1DEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCopyMultiTexSubImage1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureSubImage1DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6)
{ wrap_glCopyMultiTexSubImage1DEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCopyTextureSubImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyMultiTexSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, int);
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
TRACER_EXPORT void glCopyMultiTexSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyMultiTexSubImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyMultiTexSubImage2DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureSubImage2DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyMultiTexSubImage2DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyTextureSubImage2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyMultiTexSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int, int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 20, call, 0, site);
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
TRACER_EXPORT void glCopyMultiTexSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9)
{ wrap_glCopyMultiTexSubImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCopyMultiTexSubImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureSubImage3DEXT(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9)
{ wrap_glCopyMultiTexSubImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glCopyTextureSubImage3DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glCopyPixels(int p0, int p1, int p2, int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int, int, int, unsigned int);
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
TRACER_EXPORT void glCopyPixels(int p0, int p1, int p2, int p3, unsigned int p4)
{ wrap_glCopyPixels(p0, p1, p2, p3, p4, GL_ID_glCopyPixels, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyTexImage1D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, int);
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
TRACER_EXPORT void glCopyTexImage1D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6)
{ wrap_glCopyTexImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCopyTexImage1D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTexImage1DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6)
{ wrap_glCopyTexImage1D(p0, p1, p2, p3, p4, p5, p6, GL_ID_glCopyTexImage1DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCopyTexSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, int, int);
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
TRACER_EXPORT void glCopyTexSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyTexSubImage3D, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTexSubImage3DEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyTexSubImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTexSubImage3DOES(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyTexSubImage3DOES, __builtin_return_address(0)); }
TRACER_EXPORT void glCopyTextureSubImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8)
{ wrap_glCopyTexSubImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glCopyTextureSubImage3D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCreateBuffers(int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCreateBuffers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateBuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateCommandListsNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateCommandListsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateFramebuffers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateFramebuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateMemoryObjectsEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateMemoryObjectsEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateProgramPipelines(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateProgramPipelines, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateRenderbuffers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateRenderbuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateSamplers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateSamplers, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateSemaphoresNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateSemaphoresNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateStatesNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateStatesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateTransformFeedbacks(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateTransformFeedbacks, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateVertexArrays(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glCreateVertexArrays, __builtin_return_address(0)); }
TRACER_EXPORT void glGenBuffers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenBuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glGenBuffersARB(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenBuffersARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGenFencesAPPLE(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenFencesAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glGenFencesNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenFencesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGenFramebuffers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenFramebuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glGenFramebuffersEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenFramebuffersEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenFramebuffersOES(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenFramebuffersOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGenOcclusionQueriesNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenOcclusionQueriesNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGenPerfMonitorsAMD(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenPerfMonitorsAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glGenProgramPipelines(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenProgramPipelines, __builtin_return_address(0)); }
TRACER_EXPORT void glGenProgramPipelinesEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenProgramPipelinesEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenProgramsARB(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenProgramsARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGenProgramsNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenProgramsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGenQueries(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenQueries, __builtin_return_address(0)); }
TRACER_EXPORT void glGenQueriesARB(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenQueriesARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGenQueriesEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenQueriesEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenRenderbuffers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenRenderbuffers, __builtin_return_address(0)); }
TRACER_EXPORT void glGenRenderbuffersEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenRenderbuffersEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenRenderbuffersOES(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenRenderbuffersOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGenSamplers(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenSamplers, __builtin_return_address(0)); }
TRACER_EXPORT void glGenSemaphoresEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenSemaphoresEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenTextures(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenTextures, __builtin_return_address(0)); }
TRACER_EXPORT void glGenTexturesEXT(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenTexturesEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGenTransformFeedbacks(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenTransformFeedbacks, __builtin_return_address(0)); }
TRACER_EXPORT void glGenTransformFeedbacksNV(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenTransformFeedbacksNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGenVertexArrays(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenVertexArrays, __builtin_return_address(0)); }
TRACER_EXPORT void glGenVertexArraysAPPLE(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenVertexArraysAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glGenVertexArraysOES(int p0, unsigned int * p1)
{ wrap_glCreateBuffers(p0, p1, GL_ID_glGenVertexArraysOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glCreateQueries(unsigned int p0, int p1, unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glCreateQueries(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glCreateQueries(p0, p1, p2, GL_ID_glCreateQueries, __builtin_return_address(0)); }
TRACER_EXPORT void glCreateTextures(unsigned int p0, int p1, unsigned int * p2)
{ wrap_glCreateQueries(p0, p1, p2, GL_ID_glCreateTextures, __builtin_return_address(0)); }
TRACER_INLINE GLhandleARB wrap_glCreateShaderObjectARB(unsigned int p0, enum gl_id call, const void *site)
{
typedef GLhandleARB (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLhandleARB result = 0;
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
TRACER_EXPORT GLhandleARB glCreateShaderObjectARB(unsigned int p0)
{ return wrap_glCreateShaderObjectARB(p0, GL_ID_glCreateShaderObjectARB, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glCreateShaderProgramEXT(unsigned int p0, const char * p1, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 133);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glCreateShaderProgramEXT(unsigned int p0, const char * p1)
{ return wrap_glCreateShaderProgramEXT(p0, p1, GL_ID_glCreateShaderProgramEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDebugMessageCallback(GLDEBUGPROC p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLDEBUGPROC, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageCallback(GLDEBUGPROC p0, const void * p1)
{ wrap_glDebugMessageCallback(p0, p1, GL_ID_glDebugMessageCallback, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDebugMessageCallbackAMD(GLDEBUGPROCAMD p0, void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLDEBUGPROCAMD, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageCallbackAMD(GLDEBUGPROCAMD p0, void * p1)
{ wrap_glDebugMessageCallbackAMD(p0, p1, GL_ID_glDebugMessageCallbackAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDebugMessageCallbackARB(GLDEBUGPROCARB p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLDEBUGPROCARB, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageCallbackARB(GLDEBUGPROCARB p0, const void * p1)
{ wrap_glDebugMessageCallbackARB(p0, p1, GL_ID_glDebugMessageCallbackARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDebugMessageCallbackKHR(GLDEBUGPROCKHR p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLDEBUGPROCKHR, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageCallbackKHR(GLDEBUGPROCKHR p0, const void * p1)
{ wrap_glDebugMessageCallbackKHR(p0, p1, GL_ID_glDebugMessageCallbackKHR, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDebugMessageEnableAMD(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, unsigned char p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const unsigned int *, unsigned char);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDebugMessageEnableAMD(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, unsigned char p4)
{ wrap_glDebugMessageEnableAMD(p0, p1, p2, p3, p4, GL_ID_glDebugMessageEnableAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeformationMap3dSGIX(unsigned int p0, double p1, double p2, int p3, int p4, double p5, double p6, int p7, int p8, double p9, double p10, int p11, int p12, const double * p13, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double, int, int, double, double, int, int, double, double, int, int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 28, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_f64(cursor, p5);
cursor = trace_put_f64(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_f64(cursor, p9);
cursor = trace_put_f64(cursor, p10);
cursor = trace_put_u32(cursor, p11);
cursor = trace_put_u32(cursor, p12);
cursor = trace_put_u64(cursor, (uintptr_t)p13);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeformationMap3dSGIX(unsigned int p0, double p1, double p2, int p3, int p4, double p5, double p6, int p7, int p8, double p9, double p10, int p11, int p12, const double * p13)
{ wrap_glDeformationMap3dSGIX(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, GL_ID_glDeformationMap3dSGIX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeleteNamedStringARB(int p0, const char * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)p0);
trace_lane_enter_early(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
tracer_commit_detailed(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteNamedStringARB(int p0, const char * p1)
{ wrap_glDeleteNamedStringARB(p0, p1, GL_ID_glDeleteNamedStringARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDeleteObjectARB(GLhandleARB p0, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 2, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter_early(&thread->lane, cursor);
}
driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
tracer_commit_detailed(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 2);
cursor = trace_put_u32(cursor, p0);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteObjectARB(GLhandleARB p0)
{ wrap_glDeleteObjectARB(p0, GL_ID_glDeleteObjectARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteProgram(unsigned int p0, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 2, call, 0|TRACE_LANE_EARLY, site);
cursor = trace_put_u32(cursor, p0);
}
if (recorded) {
trace_lane_enter_early(&thread->lane, cursor);
}
driver(p0);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
tracer_commit_detailed(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 2);
cursor = trace_put_u32(cursor, p0);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDeleteProgram(unsigned int p0)
{ wrap_glDeleteProgram(p0, GL_ID_glDeleteProgram, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteShader(unsigned int p0)
{ wrap_glDeleteProgram(p0, GL_ID_glDeleteShader, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDeleteQueries(int p0, const unsigned int * p1, enum gl_id call, const void *site)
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
TIMING_ENTER(thread, gl_timer_on_delete_queries, p0, p1);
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
TRACER_EXPORT void glDeleteQueries(int p0, const unsigned int * p1)
{ wrap_glDeleteQueries(p0, p1, GL_ID_glDeleteQueries, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteQueriesARB(int p0, const unsigned int * p1)
{ wrap_glDeleteQueries(p0, p1, GL_ID_glDeleteQueriesARB, __builtin_return_address(0)); }
TRACER_EXPORT void glDeleteQueriesEXT(int p0, const unsigned int * p1)
{ wrap_glDeleteQueries(p0, p1, GL_ID_glDeleteQueriesEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthBoundsEXT(double p0, double p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_f64(cursor, p0);
cursor = trace_put_f64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthBoundsEXT(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glDepthBoundsEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthBoundsdNV(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glDepthBoundsdNV, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRange(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glDepthRange, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangedNV(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glDepthRangedNV, __builtin_return_address(0)); }
TRACER_EXPORT void glEvalCoord2d(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glEvalCoord2d, __builtin_return_address(0)); }
TRACER_EXPORT void glRasterPos2d(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glRasterPos2d, __builtin_return_address(0)); }
TRACER_EXPORT void glTexCoord2d(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glTexCoord2d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertex2d(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glVertex2d, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2d(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glWindowPos2d, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2dARB(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glWindowPos2dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowPos2dMESA(double p0, double p1)
{ wrap_glDepthBoundsEXT(p0, p1, GL_ID_glWindowPos2dMESA, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDepthRangeIndexed(unsigned int p0, double p1, double p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glDepthRangeIndexed(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glDepthRangeIndexed, __builtin_return_address(0)); }
TRACER_EXPORT void glDepthRangeIndexeddNV(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glDepthRangeIndexeddNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2d(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glMultiTexCoord2d, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord2dARB(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glMultiTexCoord2dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2d(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glVertexAttrib2d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2dARB(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glVertexAttrib2dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib2dNV(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glVertexAttrib2dNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL2d(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glVertexAttribL2d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL2dEXT(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glVertexAttribL2dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream2dATI(unsigned int p0, double p1, double p2)
{ wrap_glDepthRangeIndexed(p0, p1, p2, GL_ID_glVertexStream2dATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDispatchComputeIndirect(khronos_intptr_t p0, enum gl_id call, const void *site)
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
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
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
TRACER_EXPORT void glDispatchComputeIndirect(khronos_intptr_t p0)
{ wrap_glDispatchComputeIndirect(p0, GL_ID_glDispatchComputeIndirect, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawElementsIndirect(unsigned int p0, unsigned int p1, const void * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_INDIRECT, p2) ? trace_put_address(cursor, (uintptr_t)p2) : tracer_put_upload(thread, cursor, p2, (int64_t)20);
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
TRACER_EXPORT void glDrawElementsIndirect(unsigned int p0, unsigned int p1, const void * p2)
{ wrap_glDrawElementsIndirect(p0, p1, p2, GL_ID_glDrawElementsIndirect, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawElementsInstancedBaseInstance(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *, int, unsigned int);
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
cursor = trace_lane_begin(&thread->lane, 139, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_indices(p1, p2));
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
TRACER_EXPORT void glDrawElementsInstancedBaseInstance(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, unsigned int p5)
{ wrap_glDrawElementsInstancedBaseInstance(p0, p1, p2, p3, p4, p5, GL_ID_glDrawElementsInstancedBaseInstance, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedBaseInstanceEXT(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, unsigned int p5)
{ wrap_glDrawElementsInstancedBaseInstance(p0, p1, p2, p3, p4, p5, GL_ID_glDrawElementsInstancedBaseInstanceEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawElementsInstancedBaseVertex(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *, int, int);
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
cursor = trace_lane_begin(&thread->lane, 139, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_indices(p1, p2));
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
TRACER_EXPORT void glDrawElementsInstancedBaseVertex(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5)
{ wrap_glDrawElementsInstancedBaseVertex(p0, p1, p2, p3, p4, p5, GL_ID_glDrawElementsInstancedBaseVertex, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedBaseVertexEXT(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5)
{ wrap_glDrawElementsInstancedBaseVertex(p0, p1, p2, p3, p4, p5, GL_ID_glDrawElementsInstancedBaseVertexEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawElementsInstancedBaseVertexOES(unsigned int p0, int p1, unsigned int p2, const void * p3, int p4, int p5)
{ wrap_glDrawElementsInstancedBaseVertex(p0, p1, p2, p3, p4, p5, GL_ID_glDrawElementsInstancedBaseVertexOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glDrawRangeElements(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, int, unsigned int, const void *);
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
cursor = trace_lane_begin(&thread->lane, 139, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_ELEMENT, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_upload(thread, cursor, p5, (int64_t)gl_count_indices(p3, p4));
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
TRACER_EXPORT void glDrawRangeElements(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5)
{ wrap_glDrawRangeElements(p0, p1, p2, p3, p4, p5, GL_ID_glDrawRangeElements, __builtin_return_address(0)); }
TRACER_EXPORT void glDrawRangeElementsEXT(unsigned int p0, unsigned int p1, unsigned int p2, int p3, unsigned int p4, const void * p5)
{ wrap_glDrawRangeElements(p0, p1, p2, p3, p4, p5, GL_ID_glDrawRangeElementsEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glDrawTextureNV(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
cursor = trace_put_u32(cursor, p0);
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
TRACER_EXPORT void glDrawTextureNV(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10)
{ wrap_glDrawTextureNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glDrawTextureNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEGLImageTargetRenderbufferStorageOES(unsigned int p0, GLeglImageOES p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, GLeglImageOES);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEGLImageTargetRenderbufferStorageOES(unsigned int p0, GLeglImageOES p1)
{ wrap_glEGLImageTargetRenderbufferStorageOES(p0, p1, GL_ID_glEGLImageTargetRenderbufferStorageOES, __builtin_return_address(0)); }
TRACER_EXPORT void glEGLImageTargetTexture2DOES(unsigned int p0, GLeglImageOES p1)
{ wrap_glEGLImageTargetRenderbufferStorageOES(p0, p1, GL_ID_glEGLImageTargetTexture2DOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glEdgeFlagPointer(int p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEdgeFlagPointer(int p0, const void * p1)
{ wrap_glEdgeFlagPointer(p0, p1, GL_ID_glEdgeFlagPointer, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayRangeNV(int p0, const void * p1)
{ wrap_glEdgeFlagPointer(p0, p1, GL_ID_glVertexArrayRangeNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glEdgeFlagPointerListIBM(int p0, const unsigned char ** p1, int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned char **, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glEdgeFlagPointerListIBM(int p0, const unsigned char ** p1, int p2)
{ wrap_glEdgeFlagPointerListIBM(p0, p1, p2, GL_ID_glEdgeFlagPointerListIBM, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glElementPointerAPPLE(unsigned int p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glElementPointerAPPLE(unsigned int p0, const void * p1)
{ wrap_glElementPointerAPPLE(p0, p1, GL_ID_glElementPointerAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glElementPointerATI(unsigned int p0, const void * p1)
{ wrap_glElementPointerAPPLE(p0, p1, GL_ID_glElementPointerATI, __builtin_return_address(0)); }
TRACER_EXPORT void glIglooInterfaceSGIX(unsigned int p0, const void * p1)
{ wrap_glElementPointerAPPLE(p0, p1, GL_ID_glIglooInterfaceSGIX, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glExtGetProgramBinarySourceQCOM(unsigned int p0, unsigned int p1, char * p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, char *, int *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glExtGetProgramBinarySourceQCOM(unsigned int p0, unsigned int p1, char * p2, int * p3)
{ wrap_glExtGetProgramBinarySourceQCOM(p0, p1, p2, p3, GL_ID_glExtGetProgramBinarySourceQCOM, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glExtGetTexLevelParameterivQCOM(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_pname(p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glExtGetTexLevelParameterivQCOM(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int * p4)
{ wrap_glExtGetTexLevelParameterivQCOM(p0, p1, p2, p3, p4, GL_ID_glExtGetTexLevelParameterivQCOM, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultiTexLevelParameterivEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int * p4)
{ wrap_glExtGetTexLevelParameterivQCOM(p0, p1, p2, p3, p4, GL_ID_glGetMultiTexLevelParameterivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureLevelParameterivEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int * p4)
{ wrap_glExtGetTexLevelParameterivQCOM(p0, p1, p2, p3, p4, GL_ID_glGetTextureLevelParameterivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFlushMappedBufferRange(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_intptr_t, khronos_ssize_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFlushMappedBufferRange(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2)
{ wrap_glFlushMappedBufferRange(p0, p1, p2, GL_ID_glFlushMappedBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushMappedBufferRangeAPPLE(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2)
{ wrap_glFlushMappedBufferRange(p0, p1, p2, GL_ID_glFlushMappedBufferRangeAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushMappedBufferRangeEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2)
{ wrap_glFlushMappedBufferRange(p0, p1, p2, GL_ID_glFlushMappedBufferRangeEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushMappedNamedBufferRange(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2)
{ wrap_glFlushMappedBufferRange(p0, p1, p2, GL_ID_glFlushMappedNamedBufferRange, __builtin_return_address(0)); }
TRACER_EXPORT void glFlushMappedNamedBufferRangeEXT(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2)
{ wrap_glFlushMappedBufferRange(p0, p1, p2, GL_ID_glFlushMappedNamedBufferRangeEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glInvalidateBufferSubData(unsigned int p0, khronos_intptr_t p1, khronos_ssize_t p2)
{ wrap_glFlushMappedBufferRange(p0, p1, p2, GL_ID_glInvalidateBufferSubData, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFlushVertexArrayRangeAPPLE(int p0, void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFlushVertexArrayRangeAPPLE(int p0, void * p1)
{ wrap_glFlushVertexArrayRangeAPPLE(p0, p1, GL_ID_glFlushVertexArrayRangeAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayRangeAPPLE(int p0, void * p1)
{ wrap_glFlushVertexArrayRangeAPPLE(p0, p1, GL_ID_glVertexArrayRangeAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFogxv(unsigned int p0, const khronos_int32_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pname(p0), sizeof *p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFogxv(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glFogxv(p0, p1, GL_ID_glFogxv, __builtin_return_address(0)); }
TRACER_EXPORT void glFogxvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glFogxv(p0, p1, GL_ID_glFogxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModelxv(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glFogxv(p0, p1, GL_ID_glLightModelxv, __builtin_return_address(0)); }
TRACER_EXPORT void glLightModelxvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glFogxv(p0, p1, GL_ID_glLightModelxvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterxv(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glFogxv(p0, p1, GL_ID_glPointParameterxv, __builtin_return_address(0)); }
TRACER_EXPORT void glPointParameterxvOES(unsigned int p0, const khronos_int32_t * p1)
{ wrap_glFogxv(p0, p1, GL_ID_glPointParameterxvOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferSampleLocationsfvARB(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferSampleLocationsfvARB(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glFramebufferSampleLocationsfvARB(p0, p1, p2, p3, GL_ID_glFramebufferSampleLocationsfvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferSampleLocationsfvNV(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glFramebufferSampleLocationsfvARB(p0, p1, p2, p3, GL_ID_glFramebufferSampleLocationsfvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferSampleLocationsfvARB(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glFramebufferSampleLocationsfvARB(p0, p1, p2, p3, GL_ID_glNamedFramebufferSampleLocationsfvARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferSampleLocationsfvNV(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glFramebufferSampleLocationsfvARB(p0, p1, p2, p3, GL_ID_glNamedFramebufferSampleLocationsfvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFramebufferTexture2DMultisampleEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int, int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFramebufferTexture2DMultisampleEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5)
{ wrap_glFramebufferTexture2DMultisampleEXT(p0, p1, p2, p3, p4, p5, GL_ID_glFramebufferTexture2DMultisampleEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture2DMultisampleIMG(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5)
{ wrap_glFramebufferTexture2DMultisampleEXT(p0, p1, p2, p3, p4, p5, GL_ID_glFramebufferTexture2DMultisampleIMG, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture3D(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5)
{ wrap_glFramebufferTexture2DMultisampleEXT(p0, p1, p2, p3, p4, p5, GL_ID_glFramebufferTexture3D, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture3DEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5)
{ wrap_glFramebufferTexture2DMultisampleEXT(p0, p1, p2, p3, p4, p5, GL_ID_glFramebufferTexture3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glFramebufferTexture3DOES(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5)
{ wrap_glFramebufferTexture2DMultisampleEXT(p0, p1, p2, p3, p4, p5, GL_ID_glFramebufferTexture3DOES, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedFramebufferTexture3DEXT(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, int p5)
{ wrap_glFramebufferTexture2DMultisampleEXT(p0, p1, p2, p3, p4, p5, GL_ID_glNamedFramebufferTexture3DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glFrustumx(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t, khronos_int32_t);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glFrustumx(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5)
{ wrap_glFrustumx(p0, p1, p2, p3, p4, p5, GL_ID_glFrustumx, __builtin_return_address(0)); }
TRACER_EXPORT void glFrustumxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5)
{ wrap_glFrustumx(p0, p1, p2, p3, p4, p5, GL_ID_glFrustumxOES, __builtin_return_address(0)); }
TRACER_EXPORT void glOrthox(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5)
{ wrap_glFrustumx(p0, p1, p2, p3, p4, p5, GL_ID_glOrthox, __builtin_return_address(0)); }
TRACER_EXPORT void glOrthoxOES(khronos_int32_t p0, khronos_int32_t p1, khronos_int32_t p2, khronos_int32_t p3, khronos_int32_t p4, khronos_int32_t p5)
{ wrap_glFrustumx(p0, p1, p2, p3, p4, p5, GL_ID_glOrthoxOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGenNamesAMD(unsigned int p0, unsigned int p1, unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGenNamesAMD(unsigned int p0, unsigned int p1, unsigned int * p2)
{ wrap_glGenNamesAMD(p0, p1, p2, GL_ID_glGenNamesAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGenQueryResourceTagNV(int p0, int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGenQueryResourceTagNV(int p0, int * p1)
{ wrap_glGenQueryResourceTagNV(p0, p1, GL_ID_glGenQueryResourceTagNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetActiveAtomicCounterBufferiv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_counter_query(tracer_caps(thread), p0, p1, p2), sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveAtomicCounterBufferiv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetActiveAtomicCounterBufferiv(p0, p1, p2, p3, GL_ID_glGetActiveAtomicCounterBufferiv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetActiveAttrib(unsigned int p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int *, int *, unsigned int *, char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 522, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = tracer_put_text_output(thread, cursor, p6, (int64_t)p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveAttrib(unsigned int p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttrib(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetActiveAttrib, __builtin_return_address(0)); }
TRACER_EXPORT void glGetActiveUniform(unsigned int p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttrib(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetActiveUniform, __builtin_return_address(0)); }
TRACER_EXPORT void glGetActiveVaryingNV(unsigned int p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttrib(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetActiveVaryingNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTransformFeedbackVarying(unsigned int p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttrib(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetTransformFeedbackVarying, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTransformFeedbackVaryingEXT(unsigned int p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttrib(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetTransformFeedbackVaryingEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetActiveAttribARB(GLhandleARB p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, unsigned int, int, int *, int *, unsigned int *, char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 522, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = tracer_put_text_output(thread, cursor, p6, (int64_t)p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetActiveAttribARB(GLhandleARB p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttribARB(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetActiveAttribARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetActiveUniformARB(GLhandleARB p0, unsigned int p1, int p2, int * p3, int * p4, unsigned int * p5, char * p6)
{ wrap_glGetActiveAttribARB(p0, p1, p2, p3, p4, p5, p6, GL_ID_glGetActiveUniformARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetBooleanIndexedvEXT(unsigned int p0, unsigned int p1, unsigned char * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned char *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p0), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBooleanIndexedvEXT(unsigned int p0, unsigned int p1, unsigned char * p2)
{ wrap_glGetBooleanIndexedvEXT(p0, p1, p2, GL_ID_glGetBooleanIndexedvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetBooleani_v(unsigned int p0, unsigned int p1, unsigned char * p2)
{ wrap_glGetBooleanIndexedvEXT(p0, p1, p2, GL_ID_glGetBooleani_v, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetBufferPointerv(unsigned int p0, unsigned int p1, void ** p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, void **);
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
cursor = tracer_put_words(thread, cursor, p2, (int64_t)1, false);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetBufferPointerv(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetBufferPointerv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetBufferPointervARB(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetBufferPointervARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetBufferPointervOES(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetBufferPointervOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferPointerv(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetNamedBufferPointerv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedBufferPointervEXT(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetNamedBufferPointervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPointerIndexedvEXT(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetPointerIndexedvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPointeri_vEXT(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetPointeri_vEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexParameterPointervAPPLE(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetTexParameterPointervAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVariantPointervEXT(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetVariantPointervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexArrayPointervEXT(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetVertexArrayPointervEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribPointerv(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetVertexAttribPointerv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribPointervARB(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetVertexAttribPointervARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetVertexAttribPointervNV(unsigned int p0, unsigned int p1, void ** p2)
{ wrap_glGetBufferPointerv(p0, p1, p2, GL_ID_glGetVertexAttribPointervNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetClipPlane(unsigned int p0, double * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetClipPlane(unsigned int p0, double * p1)
{ wrap_glGetClipPlane(p0, p1, GL_ID_glGetClipPlane, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetClipPlanef(unsigned int p0, khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetClipPlanef(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetClipPlanef(p0, p1, GL_ID_glGetClipPlanef, __builtin_return_address(0)); }
TRACER_EXPORT void glGetClipPlanefOES(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetClipPlanef(p0, p1, GL_ID_glGetClipPlanefOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetClipPlanex(unsigned int p0, khronos_int32_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetClipPlanex(unsigned int p0, khronos_int32_t * p1)
{ wrap_glGetClipPlanex(p0, p1, GL_ID_glGetClipPlanex, __builtin_return_address(0)); }
TRACER_EXPORT void glGetClipPlanexOES(unsigned int p0, khronos_int32_t * p1)
{ wrap_glGetClipPlanex(p0, p1, GL_ID_glGetClipPlanexOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetColorTable(unsigned int p0, unsigned int p1, unsigned int p2, void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetColorTable(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetColorTable, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableEXT(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetColorTableEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetColorTableSGI(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetColorTableSGI, __builtin_return_address(0)); }
TRACER_EXPORT void glGetConvolutionFilter(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetConvolutionFilter, __builtin_return_address(0)); }
TRACER_EXPORT void glGetConvolutionFilterEXT(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetConvolutionFilterEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedProgramStringEXT(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetNamedProgramStringEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPerfMonitorCounterInfoAMD(unsigned int p0, unsigned int p1, unsigned int p2, void * p3)
{ wrap_glGetColorTable(p0, p1, p2, p3, GL_ID_glGetPerfMonitorCounterInfoAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCombinerInputParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_pname(p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCombinerInputParameterfvNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, khronos_float_t * p4)
{ wrap_glGetCombinerInputParameterfvNV(p0, p1, p2, p3, p4, GL_ID_glGetCombinerInputParameterfvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCombinerInputParameterivNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_pname(p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCombinerInputParameterivNV(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int * p4)
{ wrap_glGetCombinerInputParameterivNV(p0, p1, p2, p3, p4, GL_ID_glGetCombinerInputParameterivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCompressedTextureImage(unsigned int p0, int p1, int p2, void * p3, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p3) ? trace_put_address(cursor, (uintptr_t)p3) : tracer_put_readback(thread, cursor, p3, gl_pixels_within(gl_pixels_compressed_level(tracer_caps(thread), gl_texture_named(p0, GL_NONE), p1), p2));
tracer_commit(thread, cursor);
}
timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCompressedTextureImage(unsigned int p0, int p1, int p2, void * p3)
{ wrap_glGetCompressedTextureImage(p0, p1, p2, p3, GL_ID_glGetCompressedTextureImage, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetCoverageModulationTableNV(int p0, khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0 / 4, sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetCoverageModulationTableNV(int p0, khronos_float_t * p1)
{ wrap_glGetCoverageModulationTableNV(p0, p1, GL_ID_glGetCoverageModulationTableNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetDetailTexFuncSGIS(unsigned int p0, khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetDetailTexFuncSGIS(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetDetailTexFuncSGIS(p0, p1, GL_ID_glGetDetailTexFuncSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathCoordsNV(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetDetailTexFuncSGIS(p0, p1, GL_ID_glGetPathCoordsNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetPathDashArrayNV(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetDetailTexFuncSGIS(p0, p1, GL_ID_glGetPathDashArrayNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetSharpenTexFuncSGIS(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetDetailTexFuncSGIS(p0, p1, GL_ID_glGetSharpenTexFuncSGIS, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetDoubleIndexedvEXT(unsigned int p0, unsigned int p1, double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p0), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetDoubleIndexedvEXT(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetDoubleIndexedvEXT(p0, p1, p2, GL_ID_glGetDoubleIndexedvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetDoublei_v(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetDoubleIndexedvEXT(p0, p1, p2, GL_ID_glGetDoublei_v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetDoublei_vEXT(unsigned int p0, unsigned int p1, double * p2)
{ wrap_glGetDoubleIndexedvEXT(p0, p1, p2, GL_ID_glGetDoublei_vEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetFloatIndexedvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p0), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFloatIndexedvEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetFloatIndexedvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFloati_v(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetFloati_v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFloati_vEXT(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetFloati_vEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFloati_vNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetFloati_vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glGetFloati_vOES(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetFloati_vOES, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultisamplefv(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetMultisamplefv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetMultisamplefvNV(unsigned int p0, unsigned int p1, khronos_float_t * p2)
{ wrap_glGetFloatIndexedvEXT(p0, p1, p2, GL_ID_glGetMultisamplefvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetFramebufferParameterfvAMD(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, khronos_float_t * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, unsigned int, int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p5, (int64_t)p4 / 4, sizeof *p5);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetFramebufferParameterfvAMD(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, khronos_float_t * p5)
{ wrap_glGetFramebufferParameterfvAMD(p0, p1, p2, p3, p4, p5, GL_ID_glGetFramebufferParameterfvAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glGetNamedFramebufferParameterfvAMD(unsigned int p0, unsigned int p1, unsigned int p2, unsigned int p3, int p4, khronos_float_t * p5)
{ wrap_glGetFramebufferParameterfvAMD(p0, p1, p2, p3, p4, p5, GL_ID_glGetNamedFramebufferParameterfvAMD, __builtin_return_address(0)); }
TRACER_INLINE GLhandleARB wrap_glGetHandleARB(unsigned int p0, enum gl_id call, const void *site)
{
typedef GLhandleARB (*driver_type)(unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLhandleARB result = 0;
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
TRACER_EXPORT GLhandleARB glGetHandleARB(unsigned int p0)
{ return wrap_glGetHandleARB(p0, GL_ID_glGetHandleARB, __builtin_return_address(0)); }
TRACER_SHARED khronos_uint64_t wrap_glGetImageHandleARB(unsigned int p0, int p1, unsigned char p2, int p3, unsigned int p4, enum gl_id call, const void *site)
{
typedef khronos_uint64_t (*driver_type)(unsigned int, int, unsigned char, int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_uint64_t result = 0;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_uint64_t glGetImageHandleARB(unsigned int p0, int p1, unsigned char p2, int p3, unsigned int p4)
{ return wrap_glGetImageHandleARB(p0, p1, p2, p3, p4, GL_ID_glGetImageHandleARB, __builtin_return_address(0)); }
TRACER_EXPORT khronos_uint64_t glGetImageHandleNV(unsigned int p0, int p1, unsigned char p2, int p3, unsigned int p4)
{ return wrap_glGetImageHandleARB(p0, p1, p2, p3, p4, GL_ID_glGetImageHandleNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetInteger64i_v(unsigned int p0, unsigned int p1, khronos_int64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p0), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetInteger64i_v(unsigned int p0, unsigned int p1, khronos_int64_t * p2)
{ wrap_glGetInteger64i_v(p0, p1, p2, GL_ID_glGetInteger64i_v, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetIntegerIndexedvEXT(unsigned int p0, unsigned int p1, int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p0), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetIntegerIndexedvEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetIntegerIndexedvEXT(p0, p1, p2, GL_ID_glGetIntegerIndexedvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetIntegeri_v(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetIntegerIndexedvEXT(p0, p1, p2, GL_ID_glGetIntegeri_v, __builtin_return_address(0)); }
TRACER_EXPORT void glGetIntegeri_vEXT(unsigned int p0, unsigned int p1, int * p2)
{ wrap_glGetIntegerIndexedvEXT(p0, p1, p2, GL_ID_glGetIntegeri_vEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetMultiTexLevelParameterfvEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, khronos_float_t * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, khronos_float_t *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)gl_count_pname(p3), sizeof *p4);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetMultiTexLevelParameterfvEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, khronos_float_t * p4)
{ wrap_glGetMultiTexLevelParameterfvEXT(p0, p1, p2, p3, p4, GL_ID_glGetMultiTexLevelParameterfvEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTextureLevelParameterfvEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, khronos_float_t * p4)
{ wrap_glGetMultiTexLevelParameterfvEXT(p0, p1, p2, p3, p4, GL_ID_glGetTextureLevelParameterfvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetNamedProgramivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedProgramivEXT(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetNamedProgramivEXT(p0, p1, p2, p3, GL_ID_glGetNamedProgramivEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glGetProgramStageiv(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetNamedProgramivEXT(p0, p1, p2, p3, GL_ID_glGetProgramStageiv, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTrackMatrixivNV(unsigned int p0, unsigned int p1, unsigned int p2, int * p3)
{ wrap_glGetNamedProgramivEXT(p0, p1, p2, p3, GL_ID_glGetTrackMatrixivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetNamedStringARB(int p0, const char * p1, int p2, int * p3, char * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const char *, int, int *, char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 391, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)p0);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = tracer_put_text_output(thread, cursor, p4, (int64_t)p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetNamedStringARB(int p0, const char * p1, int p2, int * p3, char * p4)
{ wrap_glGetNamedStringARB(p0, p1, p2, p3, p4, GL_ID_glGetNamedStringARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPathCommandsNV(unsigned int p0, khronos_uint8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPathCommandsNV(unsigned int p0, khronos_uint8_t * p1)
{ wrap_glGetPathCommandsNV(p0, p1, GL_ID_glGetPathCommandsNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPathSpacingNV(unsigned int p0, int p1, unsigned int p2, const void * p3, unsigned int p4, khronos_float_t p5, khronos_float_t p6, unsigned int p7, khronos_float_t * p8, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, const void *, unsigned int, khronos_float_t, khronos_float_t, unsigned int, khronos_float_t *);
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
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)gl_count_values(p1, p2));
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u64(cursor, (uintptr_t)p8);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPathSpacingNV(unsigned int p0, int p1, unsigned int p2, const void * p3, unsigned int p4, khronos_float_t p5, khronos_float_t p6, unsigned int p7, khronos_float_t * p8)
{ wrap_glGetPathSpacingNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glGetPathSpacingNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetPixelMapxv(unsigned int p0, int p1, khronos_int32_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_int32_t *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPixelMapxv(unsigned int p0, int p1, khronos_int32_t * p2)
{ wrap_glGetPixelMapxv(p0, p1, p2, GL_ID_glGetPixelMapxv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetPixelTexGenParameterfvSGIS(unsigned int p0, khronos_float_t * p1, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pname(p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPixelTexGenParameterfvSGIS(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetPixelTexGenParameterfvSGIS(p0, p1, GL_ID_glGetPixelTexGenParameterfvSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexBumpParameterfvATI(unsigned int p0, khronos_float_t * p1)
{ wrap_glGetPixelTexGenParameterfvSGIS(p0, p1, GL_ID_glGetTexBumpParameterfvATI, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetPixelTexGenParameterivSGIS(unsigned int p0, int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int *);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_pname(p0), sizeof *p1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetPixelTexGenParameterivSGIS(unsigned int p0, int * p1)
{ wrap_glGetPixelTexGenParameterivSGIS(p0, p1, GL_ID_glGetPixelTexGenParameterivSGIS, __builtin_return_address(0)); }
TRACER_EXPORT void glGetTexBumpParameterivATI(unsigned int p0, int * p1)
{ wrap_glGetPixelTexGenParameterivSGIS(p0, p1, GL_ID_glGetTexBumpParameterivATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetShaderPrecisionFormat(unsigned int p0, unsigned int p1, int * p2, int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int *, int *);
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
cursor = tracer_put_fixed(cursor, p2, 2 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetShaderPrecisionFormat(unsigned int p0, unsigned int p1, int * p2, int * p3)
{ wrap_glGetShaderPrecisionFormat(p0, p1, p2, p3, GL_ID_glGetShaderPrecisionFormat, __builtin_return_address(0)); }
TRACER_INLINE const khronos_uint8_t * wrap_glGetStringi(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef const khronos_uint8_t * (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const khronos_uint8_t *result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const khronos_uint8_t * glGetStringi(unsigned int p0, unsigned int p1)
{ return wrap_glGetStringi(p0, p1, GL_ID_glGetStringi, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetTextureImageEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, void * p5, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_readback(thread, cursor, p5, gl_pixels_level(tracer_caps(thread), gl_texture_named(p0, p1), p2, p3, p4));
tracer_commit(thread, cursor);
}
if (thread->recording) timing_after(thread);
tracer_thread_after_work(thread);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetTextureImageEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned int p4, void * p5)
{ wrap_glGetTextureImageEXT(p0, p1, p2, p3, p4, p5, GL_ID_glGetTextureImageEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glGetUnsignedBytei_vEXT(unsigned int p0, unsigned int p1, khronos_uint8_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_uint8_t *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_pname(p0), sizeof *p2);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetUnsignedBytei_vEXT(unsigned int p0, unsigned int p1, khronos_uint8_t * p2)
{ wrap_glGetUnsignedBytei_vEXT(p0, p1, p2, GL_ID_glGetUnsignedBytei_vEXT, __builtin_return_address(0)); }
TRACER_INLINE GLVULKANPROCNV wrap_glGetVkProcAddrNV(const char * p0, enum gl_id call, const void *site)
{
typedef GLVULKANPROCNV (*driver_type)(const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLVULKANPROCNV result = 0;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = tracer_put_text(thread, cursor, p0, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLVULKANPROCNV glGetVkProcAddrNV(const char * p0)
{ return wrap_glGetVkProcAddrNV(p0, GL_ID_glGetVkProcAddrNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glGetnHistogram(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, int p4, void * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned char, unsigned int, unsigned int, int, void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_PACK, p5) ? trace_put_address(cursor, (uintptr_t)p5) : tracer_put_readback(thread, cursor, p5, gl_readback_bytes(p4));
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glGetnHistogram(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetnHistogram(p0, p1, p2, p3, p4, p5, GL_ID_glGetnHistogram, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnHistogramARB(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetnHistogram(p0, p1, p2, p3, p4, p5, GL_ID_glGetnHistogramARB, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnMinmax(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetnHistogram(p0, p1, p2, p3, p4, p5, GL_ID_glGetnMinmax, __builtin_return_address(0)); }
TRACER_EXPORT void glGetnMinmaxARB(unsigned int p0, unsigned char p1, unsigned int p2, unsigned int p3, int p4, void * p5)
{ wrap_glGetnHistogram(p0, p1, p2, p3, p4, p5, GL_ID_glGetnMinmaxARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glIndexPointerEXT(unsigned int p0, int p1, int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glIndexPointerEXT(unsigned int p0, int p1, int p2, const void * p3)
{ wrap_glIndexPointerEXT(p0, p1, p2, p3, GL_ID_glIndexPointerEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalPointerEXT(unsigned int p0, int p1, int p2, const void * p3)
{ wrap_glIndexPointerEXT(p0, p1, p2, p3, GL_ID_glNormalPointerEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glInstrumentsBufferSGIX(int p0, int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glInstrumentsBufferSGIX(int p0, int * p1)
{ wrap_glInstrumentsBufferSGIX(p0, p1, GL_ID_glInstrumentsBufferSGIX, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glInvalidateNamedFramebufferSubData(unsigned int p0, int p1, const unsigned int * p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const unsigned int *, int, int, int, int);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1, sizeof *p2);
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
TRACER_EXPORT void glInvalidateNamedFramebufferSubData(unsigned int p0, int p1, const unsigned int * p2, int p3, int p4, int p5, int p6)
{ wrap_glInvalidateNamedFramebufferSubData(p0, p1, p2, p3, p4, p5, p6, GL_ID_glInvalidateNamedFramebufferSubData, __builtin_return_address(0)); }
TRACER_EXPORT void glInvalidateSubFramebuffer(unsigned int p0, int p1, const unsigned int * p2, int p3, int p4, int p5, int p6)
{ wrap_glInvalidateNamedFramebufferSubData(p0, p1, p2, p3, p4, p5, p6, GL_ID_glInvalidateSubFramebuffer, __builtin_return_address(0)); }
TRACER_SHARED unsigned char wrap_glIsEnabledIndexedEXT(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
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
TRACER_EXPORT unsigned char glIsEnabledIndexedEXT(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsEnabledIndexedEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsEnabledi(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsEnabledi, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsEnablediEXT(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsEnablediEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsEnablediNV(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsEnablediNV, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsEnablediOES(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsEnablediOES, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsNameAMD(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsNameAMD, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsVariantEnabledEXT(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsVariantEnabledEXT, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glIsVertexAttribEnabledAPPLE(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glIsVertexAttribEnabledAPPLE, __builtin_return_address(0)); }
TRACER_EXPORT unsigned char glTestObjectAPPLE(unsigned int p0, unsigned int p1)
{ return wrap_glIsEnabledIndexedEXT(p0, p1, GL_ID_glTestObjectAPPLE, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glIsNamedStringARB(int p0, const char * p1, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glIsNamedStringARB(int p0, const char * p1)
{ return wrap_glIsNamedStringARB(p0, p1, GL_ID_glIsNamedStringARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glLGPUNamedBufferSubDataNVX(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_ssize_t p3, const void * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_intptr_t, khronos_ssize_t, const void *);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = tracer_put_upload(thread, cursor, p4, (int64_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glLGPUNamedBufferSubDataNVX(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_ssize_t p3, const void * p4)
{ wrap_glLGPUNamedBufferSubDataNVX(p0, p1, p2, p3, p4, GL_ID_glLGPUNamedBufferSubDataNVX, __builtin_return_address(0)); }
TRACER_EXPORT void glMulticastBufferSubDataNV(unsigned int p0, unsigned int p1, khronos_intptr_t p2, khronos_ssize_t p3, const void * p4)
{ wrap_glLGPUNamedBufferSubDataNVX(p0, p1, p2, p3, p4, GL_ID_glMulticastBufferSubDataNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glListDrawCommandsStatesClientNV(unsigned int p0, unsigned int p1, const void ** p2, const int * p3, const unsigned int * p4, const unsigned int * p5, unsigned int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void **, const int *, const unsigned int *, const unsigned int *, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 522, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_words(thread, cursor, p2, (int64_t)p6, false);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p6, sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p6, sizeof *p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)p6, sizeof *p5);
cursor = trace_put_u32(cursor, p6);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glListDrawCommandsStatesClientNV(unsigned int p0, unsigned int p1, const void ** p2, const int * p3, const unsigned int * p4, const unsigned int * p5, unsigned int p6)
{ wrap_glListDrawCommandsStatesClientNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glListDrawCommandsStatesClientNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMakeImageHandleNonResidentARB(khronos_uint64_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u64(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMakeImageHandleNonResidentARB(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glMakeImageHandleNonResidentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeImageHandleNonResidentNV(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glMakeImageHandleNonResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeTextureHandleNonResidentARB(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glMakeTextureHandleNonResidentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeTextureHandleNonResidentNV(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glMakeTextureHandleNonResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeTextureHandleResidentARB(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glMakeTextureHandleResidentARB, __builtin_return_address(0)); }
TRACER_EXPORT void glMakeTextureHandleResidentNV(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glMakeTextureHandleResidentNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSignalVkFenceNV(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glSignalVkFenceNV, __builtin_return_address(0)); }
TRACER_EXPORT void glSignalVkSemaphoreNV(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glSignalVkSemaphoreNV, __builtin_return_address(0)); }
TRACER_EXPORT void glWaitVkSemaphoreNV(khronos_uint64_t p0)
{ wrap_glMakeImageHandleNonResidentARB(p0, GL_ID_glWaitVkSemaphoreNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMap1xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, int p3, int p4, khronos_int32_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t, khronos_int32_t, int, int, khronos_int32_t);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMap1xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, int p3, int p4, khronos_int32_t p5)
{ wrap_glMap1xOES(p0, p1, p2, p3, p4, p5, GL_ID_glMap1xOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMap2xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, int p3, int p4, khronos_int32_t p5, khronos_int32_t p6, int p7, int p8, khronos_int32_t p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int32_t, khronos_int32_t, int, int, khronos_int32_t, khronos_int32_t, int, int, khronos_int32_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 20, call, 0, site);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMap2xOES(unsigned int p0, khronos_int32_t p1, khronos_int32_t p2, int p3, int p4, khronos_int32_t p5, khronos_int32_t p6, int p7, int p8, khronos_int32_t p9)
{ wrap_glMap2xOES(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glMap2xOES, __builtin_return_address(0)); }
TRACER_SHARED void * wrap_glMapBuffer(unsigned int p0, unsigned int p1, enum gl_id call, const void *site)
{
typedef void * (*driver_type)(unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
void *result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
if (thread->recording) TIMING_ENTER(thread, gl_timer_on_map, p1 != GL_WRITE_ONLY);
*thread->errno_place = saved_errno;
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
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
TRACER_EXPORT void * glMapBuffer(unsigned int p0, unsigned int p1)
{ return wrap_glMapBuffer(p0, p1, GL_ID_glMapBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapBufferARB(unsigned int p0, unsigned int p1)
{ return wrap_glMapBuffer(p0, p1, GL_ID_glMapBufferARB, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapBufferOES(unsigned int p0, unsigned int p1)
{ return wrap_glMapBuffer(p0, p1, GL_ID_glMapBufferOES, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapNamedBuffer(unsigned int p0, unsigned int p1)
{ return wrap_glMapBuffer(p0, p1, GL_ID_glMapNamedBuffer, __builtin_return_address(0)); }
TRACER_EXPORT void * glMapNamedBufferEXT(unsigned int p0, unsigned int p1)
{ return wrap_glMapBuffer(p0, p1, GL_ID_glMapNamedBufferEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMapGrid1d(int p0, double p1, double p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapGrid1d(int p0, double p1, double p2)
{ wrap_glMapGrid1d(p0, p1, p2, GL_ID_glMapGrid1d, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2d(int p0, double p1, double p2)
{ wrap_glMapGrid1d(p0, p1, p2, GL_ID_glUniform2d, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapGrid2d(int p0, double p1, double p2, int p3, double p4, double p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, double, double, int, double, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_f64(cursor, p4);
cursor = trace_put_f64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapGrid2d(int p0, double p1, double p2, int p3, double p4, double p5)
{ wrap_glMapGrid2d(p0, p1, p2, p3, p4, p5, GL_ID_glMapGrid2d, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMapVertexAttrib2fAPPLE(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, int p4, int p5, khronos_float_t p6, khronos_float_t p7, int p8, int p9, const khronos_float_t * p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t, khronos_float_t, int, int, khronos_float_t, khronos_float_t, int, int, const khronos_float_t *);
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
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_f32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_u32(cursor, p9);
cursor = tracer_put_array(thread, cursor, p10, (int64_t)gl_count_map_points(p1, p4, p5, p8, p9), sizeof *p10);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMapVertexAttrib2fAPPLE(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, int p4, int p5, khronos_float_t p6, khronos_float_t p7, int p8, int p9, const khronos_float_t * p10)
{ wrap_glMapVertexAttrib2fAPPLE(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glMapVertexAttrib2fAPPLE, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMatrixScalefEXT(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMatrixScalefEXT(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glMatrixScalefEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMatrixTranslatefEXT(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glMatrixTranslatefEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glMultiTexCoord3f, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord3fARB(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glMultiTexCoord3fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glNormalStream3fATI(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glNormalStream3fATI, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeuiVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glReplacementCodeuiVertex3fSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3f(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glVertexAttrib3f, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3fARB(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glVertexAttrib3fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib3fNV(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glVertexAttrib3fNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream3fATI(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glMatrixScalefEXT(p0, p1, p2, p3, GL_ID_glVertexStream3fATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawArraysIndirectBindlessCountNV(unsigned int p0, const void * p1, int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void *, int, int, int, int);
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
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT void glMultiDrawArraysIndirectBindlessCountNV(unsigned int p0, const void * p1, int p2, int p3, int p4, int p5)
{ wrap_glMultiDrawArraysIndirectBindlessCountNV(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawArraysIndirectBindlessCountNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawArraysIndirectBindlessNV(unsigned int p0, const void * p1, int p2, int p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void *, int, int, int);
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
TRACER_EXPORT void glMultiDrawArraysIndirectBindlessNV(unsigned int p0, const void * p1, int p2, int p3, int p4)
{ wrap_glMultiDrawArraysIndirectBindlessNV(p0, p1, p2, p3, p4, GL_ID_glMultiDrawArraysIndirectBindlessNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawElements(unsigned int p0, const int * p1, unsigned int p2, const void *const * p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const int *, unsigned int, const void *const *, int);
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
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p4, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)p4, false);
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
TRACER_EXPORT void glMultiDrawElements(unsigned int p0, const int * p1, unsigned int p2, const void *const * p3, int p4)
{ wrap_glMultiDrawElements(p0, p1, p2, p3, p4, GL_ID_glMultiDrawElements, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawElementsEXT(unsigned int p0, const int * p1, unsigned int p2, const void *const * p3, int p4)
{ wrap_glMultiDrawElements(p0, p1, p2, p3, p4, GL_ID_glMultiDrawElementsEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiDrawElementsBaseVertex(unsigned int p0, const int * p1, unsigned int p2, const void *const * p3, int p4, const int * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const int *, unsigned int, const void *const *, int, const int *);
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
cursor = trace_lane_begin(&thread->lane, 393, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p4, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)p4, false);
cursor = trace_put_u32(cursor, p4);
cursor = tracer_put_array(thread, cursor, p5, (int64_t)p4, sizeof *p5);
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
TRACER_EXPORT void glMultiDrawElementsBaseVertex(unsigned int p0, const int * p1, unsigned int p2, const void *const * p3, int p4, const int * p5)
{ wrap_glMultiDrawElementsBaseVertex(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawElementsBaseVertex, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiDrawElementsBaseVertexEXT(unsigned int p0, const int * p1, unsigned int p2, const void *const * p3, int p4, const int * p5)
{ wrap_glMultiDrawElementsBaseVertex(p0, p1, p2, p3, p4, p5, GL_ID_glMultiDrawElementsBaseVertexEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawElementsIndirectBindlessCountNV(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4, int p5, int p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, int, int, int, int);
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
cursor = trace_lane_begin(&thread->lane, 14, call, TRACE_RECORD_DRAW, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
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
TRACER_EXPORT void glMultiDrawElementsIndirectBindlessCountNV(unsigned int p0, unsigned int p1, const void * p2, int p3, int p4, int p5, int p6)
{ wrap_glMultiDrawElementsIndirectBindlessCountNV(p0, p1, p2, p3, p4, p5, p6, GL_ID_glMultiDrawElementsIndirectBindlessCountNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiDrawMeshTasksIndirectCountNV(khronos_intptr_t p0, khronos_intptr_t p1, int p2, int p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_intptr_t, khronos_intptr_t, int, int);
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
cursor = trace_put_u64(cursor, p0);
cursor = trace_put_u64(cursor, p1);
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
TRACER_EXPORT void glMultiDrawMeshTasksIndirectCountNV(khronos_intptr_t p0, khronos_intptr_t p1, int p2, int p3)
{ wrap_glMultiDrawMeshTasksIndirectCountNV(p0, p1, p2, p3, GL_ID_glMultiDrawMeshTasksIndirectCountNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glMultiModeDrawElementsIBM(const unsigned int * p0, const int * p1, unsigned int p2, const void *const * p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const unsigned int *, const int *, unsigned int, const void *const *, int, int);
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
cursor = trace_lane_begin(&thread->lane, 393, call, TRACE_RECORD_DRAW, site);
cursor = tracer_put_array(thread, cursor, p0, (int64_t)gl_count_modes(p4, p5), sizeof *p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p4, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_words(thread, cursor, p3, (int64_t)p4, false);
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
TRACER_EXPORT void glMultiModeDrawElementsIBM(const unsigned int * p0, const int * p1, unsigned int p2, const void *const * p3, int p4, int p5)
{ wrap_glMultiModeDrawElementsIBM(p0, p1, p2, p3, p4, p5, GL_ID_glMultiModeDrawElementsIBM, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glMultiTexCoord1d(unsigned int p0, double p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glMultiTexCoord1d(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glMultiTexCoord1d, __builtin_return_address(0)); }
TRACER_EXPORT void glMultiTexCoord1dARB(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glMultiTexCoord1dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1d(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glVertexAttrib1d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1dARB(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glVertexAttrib1dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttrib1dNV(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glVertexAttrib1dNV, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL1d(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glVertexAttribL1d, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexAttribL1dEXT(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glVertexAttribL1dEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexStream1dATI(unsigned int p0, double p1)
{ wrap_glMultiTexCoord1d(p0, p1, GL_ID_glVertexStream1dATI, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNamedProgramLocalParameter4dEXT(unsigned int p0, unsigned int p1, unsigned int p2, double p3, double p4, double p5, double p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, double, double, double, double);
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
TRACER_EXPORT void glNamedProgramLocalParameter4dEXT(unsigned int p0, unsigned int p1, unsigned int p2, double p3, double p4, double p5, double p6)
{ wrap_glNamedProgramLocalParameter4dEXT(p0, p1, p2, p3, p4, p5, p6, GL_ID_glNamedProgramLocalParameter4dEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glNamedRenderbufferStorageMultisampleAdvancedAMD(unsigned int p0, int p1, int p2, unsigned int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, unsigned int, int, int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNamedRenderbufferStorageMultisampleAdvancedAMD(unsigned int p0, int p1, int p2, unsigned int p3, int p4, int p5)
{ wrap_glNamedRenderbufferStorageMultisampleAdvancedAMD(p0, p1, p2, p3, p4, p5, GL_ID_glNamedRenderbufferStorageMultisampleAdvancedAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glNamedRenderbufferStorageMultisampleCoverageEXT(unsigned int p0, int p1, int p2, unsigned int p3, int p4, int p5)
{ wrap_glNamedRenderbufferStorageMultisampleAdvancedAMD(p0, p1, p2, p3, p4, p5, GL_ID_glNamedRenderbufferStorageMultisampleCoverageEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleAdvancedAMD(unsigned int p0, int p1, int p2, unsigned int p3, int p4, int p5)
{ wrap_glNamedRenderbufferStorageMultisampleAdvancedAMD(p0, p1, p2, p3, p4, p5, GL_ID_glRenderbufferStorageMultisampleAdvancedAMD, __builtin_return_address(0)); }
TRACER_EXPORT void glRenderbufferStorageMultisampleCoverageNV(unsigned int p0, int p1, int p2, unsigned int p3, int p4, int p5)
{ wrap_glNamedRenderbufferStorageMultisampleAdvancedAMD(p0, p1, p2, p3, p4, p5, GL_ID_glRenderbufferStorageMultisampleCoverageNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glNormalPointervINTEL(unsigned int p0, const void ** p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const void **);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glNormalPointervINTEL(unsigned int p0, const void ** p1)
{ wrap_glNormalPointervINTEL(p0, p1, GL_ID_glNormalPointervINTEL, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glPathGlyphIndexArrayNV(unsigned int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, int p5, unsigned int p6, khronos_float_t p7, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int, const void *, unsigned int, unsigned int, int, unsigned int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 145, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_f32(cursor, p7);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glPathGlyphIndexArrayNV(unsigned int p0, unsigned int p1, const void * p2, unsigned int p3, unsigned int p4, int p5, unsigned int p6, khronos_float_t p7)
{ return wrap_glPathGlyphIndexArrayNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPathGlyphIndexArrayNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glPathGlyphIndexRangeNV(unsigned int p0, const void * p1, unsigned int p2, unsigned int p3, khronos_float_t p4, unsigned int * p5, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, const void *, unsigned int, unsigned int, khronos_float_t, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 268, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p5, 2 * sizeof *p5);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glPathGlyphIndexRangeNV(unsigned int p0, const void * p1, unsigned int p2, unsigned int p3, khronos_float_t p4, unsigned int * p5)
{ return wrap_glPathGlyphIndexRangeNV(p0, p1, p2, p3, p4, p5, GL_ID_glPathGlyphIndexRangeNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathGlyphsNV(unsigned int p0, unsigned int p1, const void * p2, unsigned int p3, int p4, unsigned int p5, const void * p6, unsigned int p7, unsigned int p8, khronos_float_t p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, const void *, unsigned int, int, unsigned int, const void *, unsigned int, unsigned int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 274, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_text(thread, cursor, p2, (int64_t)-1);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = tracer_put_upload(thread, cursor, p6, (int64_t)gl_count_values(p4, p5));
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_u32(cursor, p8);
cursor = trace_put_f32(cursor, p9);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
trace_lane_leave(&thread->lane);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathGlyphsNV(unsigned int p0, unsigned int p1, const void * p2, unsigned int p3, int p4, unsigned int p5, const void * p6, unsigned int p7, unsigned int p8, khronos_float_t p9)
{ wrap_glPathGlyphsNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glPathGlyphsNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned int wrap_glPathMemoryGlyphIndexArrayNV(unsigned int p0, unsigned int p1, khronos_ssize_t p2, const void * p3, int p4, unsigned int p5, int p6, unsigned int p7, khronos_float_t p8, enum gl_id call, const void *site)
{
typedef unsigned int (*driver_type)(unsigned int, unsigned int, khronos_ssize_t, const void *, int, unsigned int, int, unsigned int, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned int result = 0;
cursor = trace_lane_begin(&thread->lane, 147, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)p2);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
cursor = trace_put_u32(cursor, p6);
cursor = trace_put_u32(cursor, p7);
cursor = trace_put_f32(cursor, p8);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6, p7, p8);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
tracer_commit(thread, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned int glPathMemoryGlyphIndexArrayNV(unsigned int p0, unsigned int p1, khronos_ssize_t p2, const void * p3, int p4, unsigned int p5, int p6, unsigned int p7, khronos_float_t p8)
{ return wrap_glPathMemoryGlyphIndexArrayNV(p0, p1, p2, p3, p4, p5, p6, p7, p8, GL_ID_glPathMemoryGlyphIndexArrayNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPathTexGenNV(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_path_coefficients(p1, p2), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPathTexGenNV(unsigned int p0, unsigned int p1, int p2, const khronos_float_t * p3)
{ wrap_glPathTexGenNV(p0, p1, p2, p3, GL_ID_glPathTexGenNV, __builtin_return_address(0)); }
TRACER_INLINE unsigned char wrap_glPointAlongPathNV(unsigned int p0, int p1, int p2, khronos_float_t p3, khronos_float_t * p4, khronos_float_t * p5, khronos_float_t * p6, khronos_float_t * p7, enum gl_id call, const void *site)
{
typedef unsigned char (*driver_type)(unsigned int, int, int, khronos_float_t, khronos_float_t *, khronos_float_t *, khronos_float_t *, khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
unsigned char result = 0;
cursor = trace_lane_begin(&thread->lane, 526, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5, p6, p7);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p4, 1 * sizeof *p4);
cursor = tracer_put_fixed(cursor, p5, 1 * sizeof *p5);
cursor = tracer_put_fixed(cursor, p6, 1 * sizeof *p6);
cursor = tracer_put_fixed(cursor, p7, 1 * sizeof *p7);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT unsigned char glPointAlongPathNV(unsigned int p0, int p1, int p2, khronos_float_t p3, khronos_float_t * p4, khronos_float_t * p5, khronos_float_t * p6, khronos_float_t * p7)
{ return wrap_glPointAlongPathNV(p0, p1, p2, p3, p4, p5, p6, p7, GL_ID_glPointAlongPathNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glPolygonStipple(const khronos_uint8_t * p0, enum gl_id call, const void *site)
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p0) ? trace_put_address(cursor, (uintptr_t)p0) : tracer_put_array(thread, cursor, p0, (int64_t)gl_pixels_extent(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, GL_COLOR_INDEX, GL_BITMAP, gl_pixels_box(2, 32, 32, 1))), sizeof *p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glPolygonStipple(const khronos_uint8_t * p0)
{ wrap_glPolygonStipple(p0, GL_ID_glPolygonStipple, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramBufferParametersIivNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const int * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramBufferParametersIivNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const int * p4)
{ wrap_glProgramBufferParametersIivNV(p0, p1, p2, p3, p4, GL_ID_glProgramBufferParametersIivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramBufferParametersIuivNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramBufferParametersIuivNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const unsigned int * p4)
{ wrap_glProgramBufferParametersIuivNV(p0, p1, p2, p3, p4, GL_ID_glProgramBufferParametersIuivNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glProgramBufferParametersfvNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const khronos_float_t * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramBufferParametersfvNV(unsigned int p0, unsigned int p1, unsigned int p2, int p3, const khronos_float_t * p4)
{ wrap_glProgramBufferParametersfvNV(p0, p1, p2, p3, p4, GL_ID_glProgramBufferParametersfvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParameter4dARB(unsigned int p0, unsigned int p1, double p2, double p3, double p4, double p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, double, double, double, double);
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
TRACER_EXPORT void glProgramEnvParameter4dARB(unsigned int p0, unsigned int p1, double p2, double p3, double p4, double p5)
{ wrap_glProgramEnvParameter4dARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramEnvParameter4dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameter4dARB(unsigned int p0, unsigned int p1, double p2, double p3, double p4, double p5)
{ wrap_glProgramEnvParameter4dARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramLocalParameter4dARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameter4dNV(unsigned int p0, unsigned int p1, double p2, double p3, double p4, double p5)
{ wrap_glProgramEnvParameter4dARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramParameter4dNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParameter4fARB(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
TRACER_EXPORT void glProgramEnvParameter4fARB(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glProgramEnvParameter4fARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramEnvParameter4fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameter4fARB(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glProgramEnvParameter4fARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramLocalParameter4fARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramParameter4fNV(unsigned int p0, unsigned int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glProgramEnvParameter4fARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramParameter4fNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramEnvParameterI4iNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, int, int, int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramEnvParameterI4iNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5)
{ wrap_glProgramEnvParameterI4iNV(p0, p1, p2, p3, p4, p5, GL_ID_glProgramEnvParameterI4iNV, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramLocalParameterI4iNV(unsigned int p0, unsigned int p1, int p2, int p3, int p4, int p5)
{ wrap_glProgramEnvParameterI4iNV(p0, p1, p2, p3, p4, p5, GL_ID_glProgramLocalParameterI4iNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform1d(unsigned int p0, int p1, double p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, double);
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
cursor = trace_put_f64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform1d(unsigned int p0, int p1, double p2)
{ wrap_glProgramUniform1d(p0, p1, p2, GL_ID_glProgramUniform1d, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform1dEXT(unsigned int p0, int p1, double p2)
{ wrap_glProgramUniform1d(p0, p1, p2, GL_ID_glProgramUniform1dEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2dv(unsigned int p0, int p1, int p2, const double * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2dv(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform2dv(p0, p1, p2, p3, GL_ID_glProgramUniform2dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2dvEXT(unsigned int p0, int p1, int p2, const double * p3)
{ wrap_glProgramUniform2dv(p0, p1, p2, p3, GL_ID_glProgramUniform2dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2fv(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform2fv(p0, p1, p2, p3, GL_ID_glProgramUniform2fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2fvEXT(unsigned int p0, int p1, int p2, const khronos_float_t * p3)
{ wrap_glProgramUniform2fv(p0, p1, p2, p3, GL_ID_glProgramUniform2fvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2i64vARB(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform2i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform2i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2i64vNV(unsigned int p0, int p1, int p2, const khronos_int64_t * p3)
{ wrap_glProgramUniform2i64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform2i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2iv(unsigned int p0, int p1, int p2, const int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2iv(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform2iv(p0, p1, p2, p3, GL_ID_glProgramUniform2iv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2ivEXT(unsigned int p0, int p1, int p2, const int * p3)
{ wrap_glProgramUniform2iv(p0, p1, p2, p3, GL_ID_glProgramUniform2ivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2ui64vARB(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform2ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform2ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2ui64vNV(unsigned int p0, int p1, int p2, const khronos_uint64_t * p3)
{ wrap_glProgramUniform2ui64vARB(p0, p1, p2, p3, GL_ID_glProgramUniform2ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform2uiv(unsigned int p0, int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2 * 2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform2uiv(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform2uiv(p0, p1, p2, p3, GL_ID_glProgramUniform2uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform2uivEXT(unsigned int p0, int p1, int p2, const unsigned int * p3)
{ wrap_glProgramUniform2uiv(p0, p1, p2, p3, GL_ID_glProgramUniform2uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3d(unsigned int p0, int p1, double p2, double p3, double p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, double, double, double);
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
cursor = trace_put_f64(cursor, p2);
cursor = trace_put_f64(cursor, p3);
cursor = trace_put_f64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3d(unsigned int p0, int p1, double p2, double p3, double p4)
{ wrap_glProgramUniform3d(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3d, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3dEXT(unsigned int p0, int p1, double p2, double p3, double p4)
{ wrap_glProgramUniform3d(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3dEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3i64ARB(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_int64_t, khronos_int64_t, khronos_int64_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3i64ARB(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4)
{ wrap_glProgramUniform3i64ARB(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3i64NV(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4)
{ wrap_glProgramUniform3i64ARB(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform3ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform3ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4)
{ wrap_glProgramUniform3ui64ARB(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform3ui64NV(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4)
{ wrap_glProgramUniform3ui64ARB(p0, p1, p2, p3, p4, GL_ID_glProgramUniform3ui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4d(unsigned int p0, int p1, double p2, double p3, double p4, double p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, double, double, double, double);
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
TRACER_EXPORT void glProgramUniform4d(unsigned int p0, int p1, double p2, double p3, double p4, double p5)
{ wrap_glProgramUniform4d(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4d, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4dEXT(unsigned int p0, int p1, double p2, double p3, double p4, double p5)
{ wrap_glProgramUniform4d(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4dEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4f(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
TRACER_EXPORT void glProgramUniform4f(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glProgramUniform4f(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4f, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4fEXT(unsigned int p0, int p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glProgramUniform4f(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4fEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4i(unsigned int p0, int p1, int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4i(unsigned int p0, int p1, int p2, int p3, int p4, int p5)
{ wrap_glProgramUniform4i(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4i, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4iEXT(unsigned int p0, int p1, int p2, int p3, int p4, int p5)
{ wrap_glProgramUniform4i(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4iEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4i64ARB(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4, khronos_int64_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_int64_t, khronos_int64_t, khronos_int64_t, khronos_int64_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
cursor = trace_put_u64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4i64ARB(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4, khronos_int64_t p5)
{ wrap_glProgramUniform4i64ARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4i64NV(unsigned int p0, int p1, khronos_int64_t p2, khronos_int64_t p3, khronos_int64_t p4, khronos_int64_t p5)
{ wrap_glProgramUniform4i64ARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4ui(unsigned int p0, int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, unsigned int, unsigned int, unsigned int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4ui(unsigned int p0, int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glProgramUniform4ui(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4ui, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4uiEXT(unsigned int p0, int p1, unsigned int p2, unsigned int p3, unsigned int p4, unsigned int p5)
{ wrap_glProgramUniform4ui(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4uiEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniform4ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4, khronos_uint64_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, p3);
cursor = trace_put_u64(cursor, p4);
cursor = trace_put_u64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniform4ui64ARB(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4, khronos_uint64_t p5)
{ wrap_glProgramUniform4ui64ARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniform4ui64NV(unsigned int p0, int p1, khronos_uint64_t p2, khronos_uint64_t p3, khronos_uint64_t p4, khronos_uint64_t p5)
{ wrap_glProgramUniform4ui64ARB(p0, p1, p2, p3, p4, p5, GL_ID_glProgramUniform4ui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix4dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 16, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix4dv(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4dv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4dvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const double * p4)
{ wrap_glProgramUniformMatrix4dv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4dvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glProgramUniformMatrix4fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2 * 16, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glProgramUniformMatrix4fv(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glProgramUniformMatrix4fvEXT(unsigned int p0, int p1, int p2, unsigned char p3, const khronos_float_t * p4)
{ wrap_glProgramUniformMatrix4fv(p0, p1, p2, p3, p4, GL_ID_glProgramUniformMatrix4fvEXT, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glQueryResourceNV(unsigned int p0, int p1, unsigned int p2, int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(unsigned int, int, unsigned int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glQueryResourceNV(unsigned int p0, int p1, unsigned int p2, int * p3)
{ return wrap_glQueryResourceNV(p0, p1, p2, p3, GL_ID_glQueryResourceNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glQueryResourceTagNV(int p0, const char * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const char *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 131, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glQueryResourceTagNV(int p0, const char * p1)
{ wrap_glQueryResourceTagNV(p0, p1, GL_ID_glQueryResourceTagNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glRectf(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
cursor = trace_put_f32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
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
TRACER_EXPORT void glRectf(khronos_float_t p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glRectf(p0, p1, p2, p3, GL_ID_glRectf, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glReplacementCodeuiColor3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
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
TRACER_EXPORT void glReplacementCodeuiColor3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6)
{ wrap_glReplacementCodeuiColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, GL_ID_glReplacementCodeuiColor3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeuiNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6)
{ wrap_glReplacementCodeuiColor3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, GL_ID_glReplacementCodeuiNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glReplacementCodeuiColor3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 3 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiColor3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2)
{ wrap_glReplacementCodeuiColor3fVertex3fvSUN(p0, p1, p2, GL_ID_glReplacementCodeuiColor3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_EXPORT void glReplacementCodeuiNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2)
{ wrap_glReplacementCodeuiColor3fVertex3fvSUN(p0, p1, p2, GL_ID_glReplacementCodeuiNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiColor4fNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 22, call, 0, site);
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
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiColor4fNormal3fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, khronos_float_t p6, khronos_float_t p7, khronos_float_t p8, khronos_float_t p9, khronos_float_t p10)
{ wrap_glReplacementCodeuiColor4fNormal3fVertex3fSUN(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, GL_ID_glReplacementCodeuiColor4fNormal3fVertex3fSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiTexCoord2fNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p1, 2 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 3 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiTexCoord2fNormal3fVertex3fvSUN(const unsigned int * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3)
{ wrap_glReplacementCodeuiTexCoord2fNormal3fVertex3fvSUN(p0, p1, p2, p3, GL_ID_glReplacementCodeuiTexCoord2fNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glReplacementCodeuiTexCoord2fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t, khronos_float_t);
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
cursor = trace_put_f32(cursor, p3);
cursor = trace_put_f32(cursor, p4);
cursor = trace_put_f32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glReplacementCodeuiTexCoord2fVertex3fSUN(unsigned int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, khronos_float_t p4, khronos_float_t p5)
{ wrap_glReplacementCodeuiTexCoord2fVertex3fSUN(p0, p1, p2, p3, p4, p5, GL_ID_glReplacementCodeuiTexCoord2fVertex3fSUN, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glScissorArrayv(unsigned int p0, int p1, const int * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glScissorArrayv(unsigned int p0, int p1, const int * p2)
{ wrap_glScissorArrayv(p0, p1, p2, GL_ID_glScissorArrayv, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorArrayvNV(unsigned int p0, int p1, const int * p2)
{ wrap_glScissorArrayv(p0, p1, p2, GL_ID_glScissorArrayvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorArrayvOES(unsigned int p0, int p1, const int * p2)
{ wrap_glScissorArrayv(p0, p1, p2, GL_ID_glScissorArrayvOES, __builtin_return_address(0)); }
TRACER_EXPORT void glScissorExclusiveArrayvNV(unsigned int p0, int p1, const int * p2)
{ wrap_glScissorArrayv(p0, p1, p2, GL_ID_glScissorExclusiveArrayvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glWindowRectanglesEXT(unsigned int p0, int p1, const int * p2)
{ wrap_glScissorArrayv(p0, p1, p2, GL_ID_glWindowRectanglesEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glSelectBuffer(int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSelectBuffer(int p0, unsigned int * p1)
{ wrap_glSelectBuffer(p0, p1, GL_ID_glSelectBuffer, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glSelectPerfMonitorCountersAMD(unsigned int p0, unsigned char p1, unsigned int p2, int p3, unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned char, unsigned int, int, unsigned int *);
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
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p3, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSelectPerfMonitorCountersAMD(unsigned int p0, unsigned char p1, unsigned int p2, int p3, unsigned int * p4)
{ wrap_glSelectPerfMonitorCountersAMD(p0, p1, p2, p3, p4, GL_ID_glSelectPerfMonitorCountersAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glSetMultisamplefvAMD(unsigned int p0, unsigned int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p2, 2 * sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSetMultisamplefvAMD(unsigned int p0, unsigned int p1, const khronos_float_t * p2)
{ wrap_glSetMultisamplefvAMD(p0, p1, p2, GL_ID_glSetMultisamplefvAMD, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glShaderBinary(int p0, const unsigned int * p1, unsigned int p2, const void * p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, const unsigned int *, unsigned int, const void *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)p4);
cursor = trace_put_u32(cursor, p4);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3, p4);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 264);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)p0, sizeof *p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_upload(thread, cursor, p3, (int64_t)p4);
cursor = trace_put_u32(cursor, p4);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glShaderBinary(int p0, const unsigned int * p1, unsigned int p2, const void * p3, int p4)
{ wrap_glShaderBinary(p0, p1, p2, p3, p4, GL_ID_glShaderBinary, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glShaderSource(unsigned int p0, int p1, const char *const * p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const char *const *, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, p3);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 262);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, p3);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glShaderSource(unsigned int p0, int p1, const char *const * p2, const int * p3)
{ wrap_glShaderSource(p0, p1, p2, p3, GL_ID_glShaderSource, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glShaderSourceARB(GLhandleARB p0, int p1, const char ** p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(GLhandleARB, int, const char **, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, p3);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 262);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = tracer_put_texts(thread, cursor, p2, (int64_t)p1, p3);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p1, sizeof *p3);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glShaderSourceARB(GLhandleARB p0, int p1, const char ** p2, const int * p3)
{ wrap_glShaderSourceARB(p0, p1, p2, p3, GL_ID_glShaderSourceARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glSpecializeShader(unsigned int p0, const char * p1, unsigned int p2, const unsigned int * p3, const unsigned int * p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const char *, unsigned int, const unsigned int *, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 391, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = tracer_put_text(thread, cursor, p1, (int64_t)-1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = tracer_put_array(thread, cursor, p4, (int64_t)p2, sizeof *p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glSpecializeShader(unsigned int p0, const char * p1, unsigned int p2, const unsigned int * p3, const unsigned int * p4)
{ wrap_glSpecializeShader(p0, p1, p2, p3, p4, GL_ID_glSpecializeShader, __builtin_return_address(0)); }
TRACER_EXPORT void glSpecializeShaderARB(unsigned int p0, const char * p1, unsigned int p2, const unsigned int * p3, const unsigned int * p4)
{ wrap_glSpecializeShader(p0, p1, p2, p3, p4, GL_ID_glSpecializeShaderARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexCoord2fColor4fNormal3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3, enum gl_id call, const void *site)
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
cursor = tracer_put_fixed(cursor, p0, 2 * sizeof *p0);
cursor = tracer_put_fixed(cursor, p1, 4 * sizeof *p1);
cursor = tracer_put_fixed(cursor, p2, 3 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 3 * sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexCoord2fColor4fNormal3fVertex3fvSUN(const khronos_float_t * p0, const khronos_float_t * p1, const khronos_float_t * p2, const khronos_float_t * p3)
{ wrap_glTexCoord2fColor4fNormal3fVertex3fvSUN(p0, p1, p2, p3, GL_ID_glTexCoord2fColor4fNormal3fVertex3fvSUN, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexGend(unsigned int p0, unsigned int p1, double p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, double);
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
cursor = trace_put_f64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexGend(unsigned int p0, unsigned int p1, double p2)
{ wrap_glTexGend(p0, p1, p2, GL_ID_glTexGend, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexImage2DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, unsigned char);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexImage2DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5)
{ wrap_glTexImage2DMultisample(p0, p1, p2, p3, p4, p5, GL_ID_glTexImage2DMultisample, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage2DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5)
{ wrap_glTexImage2DMultisample(p0, p1, p2, p3, p4, p5, GL_ID_glTexStorage2DMultisample, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorage2DMultisample(unsigned int p0, int p1, unsigned int p2, int p3, int p4, unsigned char p5)
{ wrap_glTexImage2DMultisample(p0, p1, p2, p3, p4, p5, GL_ID_glTextureStorage2DMultisample, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_upload(thread, cursor, p9, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p7, p8, gl_pixels_box(3, p3, p4, p5)), p0)));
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
TRACER_EXPORT void glTexImage3D(unsigned int p0, int p1, int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glTexImage3D(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glTexImage3D, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexImage3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int, int, unsigned int, unsigned int, const void *);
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
cursor = gl_pointer_is_offset(tracer_caps(thread), GL_BINDING_UNPACK, p9) ? trace_put_address(cursor, (uintptr_t)p9) : tracer_put_upload(thread, cursor, p9, (int64_t)gl_pixels_extent(gl_pixels_unless_proxy(gl_pixels_image(tracer_caps(thread), GL_PIXELS_UNPACK, p7, p8, gl_pixels_box(3, p3, p4, p5)), p0)));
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
TRACER_EXPORT void glTexImage3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glTexImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glTexImage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTexImage3DOES(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, int p6, unsigned int p7, unsigned int p8, const void * p9)
{ wrap_glTexImage3DEXT(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, GL_ID_glTexImage3DOES, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorage3D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorage3D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5)
{ wrap_glTexStorage3D(p0, p1, p2, p3, p4, p5, GL_ID_glTexStorage3D, __builtin_return_address(0)); }
TRACER_EXPORT void glTexStorage3DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5)
{ wrap_glTexStorage3D(p0, p1, p2, p3, p4, p5, GL_ID_glTexStorage3DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorage3D(unsigned int p0, int p1, unsigned int p2, int p3, int p4, int p5)
{ wrap_glTexStorage3D(p0, p1, p2, p3, p4, p5, GL_ID_glTextureStorage3D, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTexStorageAttribs2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, const int * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p5, (int64_t)gl_count_attribs(p5, sizeof *p5, GL_NONE), sizeof *p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageAttribs2DEXT(unsigned int p0, int p1, unsigned int p2, int p3, int p4, const int * p5)
{ wrap_glTexStorageAttribs2DEXT(p0, p1, p2, p3, p4, p5, GL_ID_glTexStorageAttribs2DEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glTexStorageMem1DEXT(unsigned int p0, int p1, unsigned int p2, int p3, unsigned int p4, khronos_uint64_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, unsigned int, int, unsigned int, khronos_uint64_t);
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
cursor = trace_put_u64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTexStorageMem1DEXT(unsigned int p0, int p1, unsigned int p2, int p3, unsigned int p4, khronos_uint64_t p5)
{ wrap_glTexStorageMem1DEXT(p0, p1, p2, p3, p4, p5, GL_ID_glTexStorageMem1DEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glTextureStorageMem1DEXT(unsigned int p0, int p1, unsigned int p2, int p3, unsigned int p4, khronos_uint64_t p5)
{ wrap_glTexStorageMem1DEXT(p0, p1, p2, p3, p4, p5, GL_ID_glTextureStorageMem1DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glTextureStorage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glTextureStorage2DEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, int p5)
{ wrap_glTextureStorage2DEXT(p0, p1, p2, p3, p4, p5, GL_ID_glTextureStorage2DEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform1d(int p0, double p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, double);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1d(int p0, double p1)
{ wrap_glUniform1d(p0, p1, GL_ID_glUniform1d, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform1dv(int p0, int p1, const double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1dv(int p0, int p1, const double * p2)
{ wrap_glUniform1dv(p0, p1, p2, GL_ID_glUniform1dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1fv(int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1fv(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform1fv(p0, p1, p2, GL_ID_glUniform1fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1fvARB(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform1fv(p0, p1, p2, GL_ID_glUniform1fvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1i64vARB(int p0, int p1, const khronos_int64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1i64vARB(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform1i64vARB(p0, p1, p2, GL_ID_glUniform1i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1i64vNV(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform1i64vARB(p0, p1, p2, GL_ID_glUniform1i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1iv(int p0, int p1, const int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1iv(int p0, int p1, const int * p2)
{ wrap_glUniform1iv(p0, p1, p2, GL_ID_glUniform1iv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1ivARB(int p0, int p1, const int * p2)
{ wrap_glUniform1iv(p0, p1, p2, GL_ID_glUniform1ivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1ui64vARB(int p0, int p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1ui64vARB(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform1ui64vARB(p0, p1, p2, GL_ID_glUniform1ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1ui64vNV(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform1ui64vARB(p0, p1, p2, GL_ID_glUniform1ui64vNV, __builtin_return_address(0)); }
TRACER_EXPORT void glUniformui64vNV(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform1ui64vARB(p0, p1, p2, GL_ID_glUniformui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform1uiv(int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 1, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform1uiv(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform1uiv(p0, p1, p2, GL_ID_glUniform1uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform1uivEXT(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform1uiv(p0, p1, p2, GL_ID_glUniform1uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2i64ARB(int p0, khronos_int64_t p1, khronos_int64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_int64_t, khronos_int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2i64ARB(int p0, khronos_int64_t p1, khronos_int64_t p2)
{ wrap_glUniform2i64ARB(p0, p1, p2, GL_ID_glUniform2i64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2i64NV(int p0, khronos_int64_t p1, khronos_int64_t p2)
{ wrap_glUniform2i64ARB(p0, p1, p2, GL_ID_glUniform2i64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform2ui64ARB(int p0, khronos_uint64_t p1, khronos_uint64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_uint64_t, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform2ui64ARB(int p0, khronos_uint64_t p1, khronos_uint64_t p2)
{ wrap_glUniform2ui64ARB(p0, p1, p2, GL_ID_glUniform2ui64ARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform2ui64NV(int p0, khronos_uint64_t p1, khronos_uint64_t p2)
{ wrap_glUniform2ui64ARB(p0, p1, p2, GL_ID_glUniform2ui64NV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform3f(int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(int, khronos_float_t, khronos_float_t, khronos_float_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_f32(cursor, p1);
cursor = trace_put_f32(cursor, p2);
cursor = trace_put_f32(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform3f(int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glUniform3f(p0, p1, p2, p3, GL_ID_glUniform3f, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform3fARB(int p0, khronos_float_t p1, khronos_float_t p2, khronos_float_t p3)
{ wrap_glUniform3f(p0, p1, p2, p3, GL_ID_glUniform3fARB, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glUniform4dv(int p0, int p1, const double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4dv(int p0, int p1, const double * p2)
{ wrap_glUniform4dv(p0, p1, p2, GL_ID_glUniform4dv, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4fv(int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4fv(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform4fv(p0, p1, p2, GL_ID_glUniform4fv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4fvARB(int p0, int p1, const khronos_float_t * p2)
{ wrap_glUniform4fv(p0, p1, p2, GL_ID_glUniform4fvARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4i64vARB(int p0, int p1, const khronos_int64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4i64vARB(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform4i64vARB(p0, p1, p2, GL_ID_glUniform4i64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4i64vNV(int p0, int p1, const khronos_int64_t * p2)
{ wrap_glUniform4i64vARB(p0, p1, p2, GL_ID_glUniform4i64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4iv(int p0, int p1, const int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4iv(int p0, int p1, const int * p2)
{ wrap_glUniform4iv(p0, p1, p2, GL_ID_glUniform4iv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4ivARB(int p0, int p1, const int * p2)
{ wrap_glUniform4iv(p0, p1, p2, GL_ID_glUniform4ivARB, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4ui64vARB(int p0, int p1, const khronos_uint64_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4ui64vARB(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform4ui64vARB(p0, p1, p2, GL_ID_glUniform4ui64vARB, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4ui64vNV(int p0, int p1, const khronos_uint64_t * p2)
{ wrap_glUniform4ui64vARB(p0, p1, p2, GL_ID_glUniform4ui64vNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUniform4uiv(int p0, int p1, const unsigned int * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUniform4uiv(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform4uiv(p0, p1, p2, GL_ID_glUniform4uiv, __builtin_return_address(0)); }
TRACER_EXPORT void glUniform4uivEXT(int p0, int p1, const unsigned int * p2)
{ wrap_glUniform4uiv(p0, p1, p2, GL_ID_glUniform4uivEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glUseProgramStages(unsigned int p0, unsigned int p1, unsigned int p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
driver(p0, p1, p2);
if (recorded) {
trace_lane_leave(&thread->lane);
}
if (recorded) {
trace_lane_commit(&thread->lane, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 6);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
tracer_commit_definition(thread, cursor);
}
tracer_gate_leave(thread);
}
TRACER_EXPORT void glUseProgramStages(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glUseProgramStages(p0, p1, p2, GL_ID_glUseProgramStages, __builtin_return_address(0)); }
TRACER_EXPORT void glUseProgramStagesEXT(unsigned int p0, unsigned int p1, unsigned int p2)
{ wrap_glUseProgramStages(p0, p1, p2, GL_ID_glUseProgramStagesEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVDPAUInitNV(const void * p0, const void * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(const void *, const void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVDPAUInitNV(const void * p0, const void * p1)
{ wrap_glVDPAUInitNV(p0, p1, GL_ID_glVDPAUInitNV, __builtin_return_address(0)); }
TRACER_SHARED khronos_intptr_t wrap_glVDPAURegisterOutputSurfaceNV(const void * p0, unsigned int p1, int p2, const unsigned int * p3, enum gl_id call, const void *site)
{
typedef khronos_intptr_t (*driver_type)(const void *, unsigned int, int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
khronos_intptr_t result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT khronos_intptr_t glVDPAURegisterOutputSurfaceNV(const void * p0, unsigned int p1, int p2, const unsigned int * p3)
{ return wrap_glVDPAURegisterOutputSurfaceNV(p0, p1, p2, p3, GL_ID_glVDPAURegisterOutputSurfaceNV, __builtin_return_address(0)); }
TRACER_EXPORT khronos_intptr_t glVDPAURegisterVideoSurfaceNV(const void * p0, unsigned int p1, int p2, const unsigned int * p3)
{ return wrap_glVDPAURegisterOutputSurfaceNV(p0, p1, p2, p3, GL_ID_glVDPAURegisterVideoSurfaceNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVDPAUUnregisterSurfaceNV(khronos_intptr_t p0, enum gl_id call, const void *site)
{
typedef void (*driver_type)(khronos_intptr_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
cursor = trace_put_u64(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
driver(p0);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVDPAUUnregisterSurfaceNV(khronos_intptr_t p0)
{ wrap_glVDPAUUnregisterSurfaceNV(p0, GL_ID_glVDPAUUnregisterSurfaceNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantPointerEXT(unsigned int p0, unsigned int p1, unsigned int p2, const void * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, const void *);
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
cursor = trace_put_u64(cursor, (uintptr_t)p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantPointerEXT(unsigned int p0, unsigned int p1, unsigned int p2, const void * p3)
{ wrap_glVariantPointerEXT(p0, p1, p2, p3, GL_ID_glVariantPointerEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantbvEXT(unsigned int p0, const khronos_int8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantbvEXT(unsigned int p0, const khronos_int8_t * p1)
{ wrap_glVariantbvEXT(p0, p1, GL_ID_glVariantbvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantdvEXT(unsigned int p0, const double * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const double *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantdvEXT(unsigned int p0, const double * p1)
{ wrap_glVariantdvEXT(p0, p1, GL_ID_glVariantdvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantfvEXT(unsigned int p0, const khronos_float_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_float_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantfvEXT(unsigned int p0, const khronos_float_t * p1)
{ wrap_glVariantfvEXT(p0, p1, GL_ID_glVariantfvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantivEXT(unsigned int p0, const int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantivEXT(unsigned int p0, const int * p1)
{ wrap_glVariantivEXT(p0, p1, GL_ID_glVariantivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantsvEXT(unsigned int p0, const khronos_int16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_int16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantsvEXT(unsigned int p0, const khronos_int16_t * p1)
{ wrap_glVariantsvEXT(p0, p1, GL_ID_glVariantsvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantubvEXT(unsigned int p0, const khronos_uint8_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint8_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantubvEXT(unsigned int p0, const khronos_uint8_t * p1)
{ wrap_glVariantubvEXT(p0, p1, GL_ID_glVariantubvEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantuivEXT(unsigned int p0, const unsigned int * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantuivEXT(unsigned int p0, const unsigned int * p1)
{ wrap_glVariantuivEXT(p0, p1, GL_ID_glVariantuivEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVariantusvEXT(unsigned int p0, const khronos_uint16_t * p1, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, const khronos_uint16_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVariantusvEXT(unsigned int p0, const khronos_uint16_t * p1)
{ wrap_glVariantusvEXT(p0, p1, GL_ID_glVariantusvEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexArrayAttribFormat(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned char p4, unsigned int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, unsigned char, unsigned int);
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
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayAttribFormat(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned char p4, unsigned int p5)
{ wrap_glVertexArrayAttribFormat(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArrayAttribFormat, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexAttribFormatEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, unsigned char p4, unsigned int p5)
{ wrap_glVertexArrayAttribFormat(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArrayVertexAttribFormatEXT, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexArrayBindVertexBufferEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, int p4, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, unsigned int, khronos_intptr_t, int);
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
cursor = trace_put_u32(cursor, p4);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayBindVertexBufferEXT(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, int p4)
{ wrap_glVertexArrayBindVertexBufferEXT(p0, p1, p2, p3, p4, GL_ID_glVertexArrayBindVertexBufferEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexBuffer(unsigned int p0, unsigned int p1, unsigned int p2, khronos_intptr_t p3, int p4)
{ wrap_glVertexArrayBindVertexBufferEXT(p0, p1, p2, p3, p4, GL_ID_glVertexArrayVertexBuffer, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexArrayColorOffsetEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, khronos_intptr_t p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, unsigned int, int, khronos_intptr_t);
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
cursor = trace_put_u64(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayColorOffsetEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, khronos_intptr_t p5)
{ wrap_glVertexArrayColorOffsetEXT(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArrayColorOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArraySecondaryColorOffsetEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, khronos_intptr_t p5)
{ wrap_glVertexArrayColorOffsetEXT(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArraySecondaryColorOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayTexCoordOffsetEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, khronos_intptr_t p5)
{ wrap_glVertexArrayColorOffsetEXT(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArrayTexCoordOffsetEXT, __builtin_return_address(0)); }
TRACER_EXPORT void glVertexArrayVertexOffsetEXT(unsigned int p0, unsigned int p1, int p2, unsigned int p3, int p4, khronos_intptr_t p5)
{ wrap_glVertexArrayColorOffsetEXT(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArrayVertexOffsetEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexArrayVertexBuffers(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, const khronos_intptr_t * p4, const int * p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, unsigned int, int, const unsigned int *, const khronos_intptr_t *, const int *);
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
cursor = tracer_put_array(thread, cursor, p5, (int64_t)p2, sizeof *p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexArrayVertexBuffers(unsigned int p0, unsigned int p1, int p2, const unsigned int * p3, const khronos_intptr_t * p4, const int * p5)
{ wrap_glVertexArrayVertexBuffers(p0, p1, p2, p3, p4, p5, GL_ID_glVertexArrayVertexBuffers, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL2i64NV(unsigned int p0, khronos_int64_t p1, khronos_int64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_int64_t, khronos_int64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL2i64NV(unsigned int p0, khronos_int64_t p1, khronos_int64_t p2)
{ wrap_glVertexAttribL2i64NV(p0, p1, p2, GL_ID_glVertexAttribL2i64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribL2ui64NV(unsigned int p0, khronos_uint64_t p1, khronos_uint64_t p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, khronos_uint64_t, khronos_uint64_t);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribL2ui64NV(unsigned int p0, khronos_uint64_t p1, khronos_uint64_t p2)
{ wrap_glVertexAttribL2ui64NV(p0, p1, p2, GL_ID_glVertexAttribL2ui64NV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs4dvNV(unsigned int p0, int p1, const double * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs4dvNV(unsigned int p0, int p1, const double * p2)
{ wrap_glVertexAttribs4dvNV(p0, p1, p2, GL_ID_glVertexAttribs4dvNV, __builtin_return_address(0)); }
TRACER_SHARED void wrap_glVertexAttribs4fvNV(unsigned int p0, int p1, const khronos_float_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs4fvNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glVertexAttribs4fvNV(p0, p1, p2, GL_ID_glVertexAttribs4fvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportArrayv(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glVertexAttribs4fvNV(p0, p1, p2, GL_ID_glViewportArrayv, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportArrayvNV(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glVertexAttribs4fvNV(p0, p1, p2, GL_ID_glViewportArrayvNV, __builtin_return_address(0)); }
TRACER_EXPORT void glViewportArrayvOES(unsigned int p0, int p1, const khronos_float_t * p2)
{ wrap_glVertexAttribs4fvNV(p0, p1, p2, GL_ID_glViewportArrayvOES, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs4hvNV(unsigned int p0, int p1, const unsigned short * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs4hvNV(unsigned int p0, int p1, const unsigned short * p2)
{ wrap_glVertexAttribs4hvNV(p0, p1, p2, GL_ID_glVertexAttribs4hvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs4svNV(unsigned int p0, int p1, const khronos_int16_t * p2, enum gl_id call, const void *site)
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs4svNV(unsigned int p0, int p1, const khronos_int16_t * p2)
{ wrap_glVertexAttribs4svNV(p0, p1, p2, GL_ID_glVertexAttribs4svNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glVertexAttribs4ubvNV(unsigned int p0, int p1, const khronos_uint8_t * p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(unsigned int, int, const khronos_uint8_t *);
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
cursor = tracer_put_array(thread, cursor, p2, (int64_t)p1 * 4, sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glVertexAttribs4ubvNV(unsigned int p0, int p1, const khronos_uint8_t * p2)
{ wrap_glVertexAttribs4ubvNV(p0, p1, p2, GL_ID_glVertexAttribs4ubvNV, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXBindTexImageEXT(Display * p0, XID p1, int p2, const int * p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, int, const int *);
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
cursor = tracer_put_array(thread, cursor, p3, (int64_t)gl_count_attribs(p3, sizeof *p3, 0), sizeof *p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXBindTexImageEXT(Display * p0, XID p1, int p2, const int * p3)
{ wrap_glXBindTexImageEXT(p0, p1, p2, p3, GL_ID_glXBindTexImageEXT, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXCopyContext(Display * p0, GLXContext p1, GLXContext p2, unsigned long p3, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, GLXContext, GLXContext, unsigned long);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 8, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u64(cursor, p3);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXCopyContext(Display * p0, GLXContext p1, GLXContext p2, unsigned long p3)
{ wrap_glXCopyContext(p0, p1, p2, p3, GL_ID_glXCopyContext, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXCopySubBufferMESA(Display * p0, XID p1, int p2, int p3, int p4, int p5, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, XID, int, int, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
return;
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
cursor = trace_lane_begin(&thread->lane, 12, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXCopySubBufferMESA(Display * p0, XID p1, int p2, int p3, int p4, int p5)
{ wrap_glXCopySubBufferMESA(p0, p1, p2, p3, p4, p5, GL_ID_glXCopySubBufferMESA, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXCreateAssociatedContextAMD(unsigned int p0, GLXContext p1, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(unsigned int, GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
cursor = trace_lane_begin(&thread->lane, 6, call, 0, site);
cursor = trace_put_u32(cursor, p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXCreateAssociatedContextAMD(unsigned int p0, GLXContext p1)
{ return wrap_glXCreateAssociatedContextAMD(p0, p1, GL_ID_glXCreateAssociatedContextAMD, __builtin_return_address(0)); }
TRACER_INLINE GLXContext wrap_glXCreateContext(Display * p0, XVisualInfo * p1, GLXContext p2, Bool p3, enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(Display *, XVisualInfo *, GLXContext, Bool);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
int saved_errno;
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
}
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3);
if (recorded) {
trace_lane_leave(&thread->lane);
}
saved_errno = *thread->errno_place;
if (recorded) {
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit(thread, cursor);
}
if (!recorded && tracer_keeps_definitions()) {
cursor = tracer_event_begin(thread, call, 10);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)result);
tracer_commit_definition(thread, cursor);
}
tracer_after_create_context(thread, TRACER_GLX, p0, p2, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXCreateContext(Display * p0, XVisualInfo * p1, GLXContext p2, Bool p3)
{ return wrap_glXCreateContext(p0, p1, p2, p3, GL_ID_glXCreateContext, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreateGLXVideoSourceSGIX(Display * p0, int p1, VLServer p2, VLPath p3, int p4, VLNode p5, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, int, VLServer, VLPath, int, VLNode);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u64(cursor, (uintptr_t)p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u32(cursor, p4);
cursor = trace_put_u32(cursor, p5);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreateGLXVideoSourceSGIX(Display * p0, int p1, VLServer p2, VLPath p3, int p4, VLNode p5)
{ return wrap_glXCreateGLXVideoSourceSGIX(p0, p1, p2, p3, p4, p5, GL_ID_glXCreateGLXVideoSourceSGIX, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXCreatePbuffer(Display * p0, GLXFBConfig p1, const int * p2, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(Display *, GLXFBConfig, const int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
cursor = tracer_put_array(thread, cursor, p2, (int64_t)gl_count_attribs(p2, sizeof *p2, 0), sizeof *p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXCreatePbuffer(Display * p0, GLXFBConfig p1, const int * p2)
{ return wrap_glXCreatePbuffer(p0, p1, p2, GL_ID_glXCreatePbuffer, __builtin_return_address(0)); }
TRACER_INLINE void wrap_glXCushionSGI(Display * p0, Window p1, float p2, enum gl_id call, const void *site)
{
typedef void (*driver_type)(Display *, Window, float);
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
cursor = trace_put_f32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
}
TRACER_EXPORT void glXCushionSGI(Display * p0, Window p1, float p2)
{ wrap_glXCushionSGI(p0, p1, p2, GL_ID_glXCushionSGI, __builtin_return_address(0)); }
TRACER_SHARED const char * wrap_glXGetClientString(Display * p0, int p1, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(Display *, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * glXGetClientString(Display * p0, int p1)
{ return wrap_glXGetClientString(p0, p1, GL_ID_glXGetClientString, __builtin_return_address(0)); }
TRACER_EXPORT const char * glXQueryExtensionsString(Display * p0, int p1)
{ return wrap_glXGetClientString(p0, p1, GL_ID_glXQueryExtensionsString, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXGetConfig(Display * p0, XVisualInfo * p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, XVisualInfo *, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT int glXGetConfig(Display * p0, XVisualInfo * p1, int p2, int * p3)
{ return wrap_glXGetConfig(p0, p1, p2, p3, GL_ID_glXGetConfig, __builtin_return_address(0)); }
TRACER_INLINE XID wrap_glXGetContextIDEXT(const GLXContext p0, enum gl_id call, const void *site)
{
typedef XID (*driver_type)(const GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XID result = 0;
cursor = trace_lane_begin(&thread->lane, 4, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0);
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT XID glXGetContextIDEXT(const GLXContext p0)
{ return wrap_glXGetContextIDEXT(p0, GL_ID_glXGetContextIDEXT, __builtin_return_address(0)); }
TRACER_SHARED GLXContext wrap_glXGetCurrentAssociatedContextAMD(enum gl_id call, const void *site)
{
typedef GLXContext (*driver_type)(void);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))();
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXContext result = 0;
cursor = trace_lane_begin(&thread->lane, 2, call, 0, site);
trace_lane_enter(&thread->lane, cursor);
result = driver();
trace_lane_leave(&thread->lane);
cursor = trace_put_u64(cursor, (uintptr_t)result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT GLXContext glXGetCurrentAssociatedContextAMD(void)
{ return wrap_glXGetCurrentAssociatedContextAMD(GL_ID_glXGetCurrentAssociatedContextAMD, __builtin_return_address(0)); }
TRACER_EXPORT GLXContext glXGetCurrentContext(void)
{ return wrap_glXGetCurrentAssociatedContextAMD(GL_ID_glXGetCurrentContext, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXGetFBConfigAttrib(Display * p0, GLXFBConfig p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, GLXFBConfig, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT int glXGetFBConfigAttrib(Display * p0, GLXFBConfig p1, int p2, int * p3)
{ return wrap_glXGetFBConfigAttrib(p0, p1, p2, p3, GL_ID_glXGetFBConfigAttrib, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXGetFBConfigAttribSGIX(Display * p0, GLXFBConfigSGIX p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, GLXFBConfigSGIX, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT int glXGetFBConfigAttribSGIX(Display * p0, GLXFBConfigSGIX p1, int p2, int * p3)
{ return wrap_glXGetFBConfigAttribSGIX(p0, p1, p2, p3, GL_ID_glXGetFBConfigAttribSGIX, __builtin_return_address(0)); }
TRACER_INLINE GLXFBConfigSGIX wrap_glXGetFBConfigFromVisualSGIX(Display * p0, XVisualInfo * p1, enum gl_id call, const void *site)
{
typedef GLXFBConfigSGIX (*driver_type)(Display *, XVisualInfo *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
GLXFBConfigSGIX result = 0;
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
TRACER_EXPORT GLXFBConfigSGIX glXGetFBConfigFromVisualSGIX(Display * p0, XVisualInfo * p1)
{ return wrap_glXGetFBConfigFromVisualSGIX(p0, p1, GL_ID_glXGetFBConfigFromVisualSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXGetMscRateOML(Display * p0, XID p1, int32_t * p2, int32_t * p3, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, int32_t *, int32_t *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXGetMscRateOML(Display * p0, XID p1, int32_t * p2, int32_t * p3)
{ return wrap_glXGetMscRateOML(p0, p1, p2, p3, GL_ID_glXGetMscRateOML, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXGetVideoDeviceNV(Display * p0, int p1, int p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, unsigned int *);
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
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p3, (int64_t)p2, sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXGetVideoDeviceNV(Display * p0, int p1, int p2, unsigned int * p3)
{ return wrap_glXGetVideoDeviceNV(p0, p1, p2, p3, GL_ID_glXGetVideoDeviceNV, __builtin_return_address(0)); }
TRACER_INLINE XVisualInfo * wrap_glXGetVisualFromFBConfig(Display * p0, GLXFBConfig p1, enum gl_id call, const void *site)
{
typedef XVisualInfo * (*driver_type)(Display *, GLXFBConfig);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XVisualInfo *result = 0;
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
TRACER_EXPORT XVisualInfo * glXGetVisualFromFBConfig(Display * p0, GLXFBConfig p1)
{ return wrap_glXGetVisualFromFBConfig(p0, p1, GL_ID_glXGetVisualFromFBConfig, __builtin_return_address(0)); }
TRACER_INLINE XVisualInfo * wrap_glXGetVisualFromFBConfigSGIX(Display * p0, GLXFBConfigSGIX p1, enum gl_id call, const void *site)
{
typedef XVisualInfo * (*driver_type)(Display *, GLXFBConfigSGIX);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
XVisualInfo *result = 0;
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
TRACER_EXPORT XVisualInfo * glXGetVisualFromFBConfigSGIX(Display * p0, GLXFBConfigSGIX p1)
{ return wrap_glXGetVisualFromFBConfigSGIX(p0, p1, GL_ID_glXGetVisualFromFBConfigSGIX, __builtin_return_address(0)); }
TRACER_SHARED Bool wrap_glXMakeContextCurrent(Display * p0, XID p1, XID p2, GLXContext p3, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, XID, GLXContext);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, true)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
int saved_errno;
saved_errno = *thread->errno_place;
timing_before_switch(thread);
tracer_context_switching(thread, TRACER_GLX, p3);
bool recorded = thread->recording;
if (recorded) {
cursor = trace_lane_begin(&thread->lane, 10, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
}
*thread->errno_place = saved_errno;
if (recorded) {
trace_lane_enter(&thread->lane, cursor);
}
result = driver(p0, p1, p2, p3);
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
cursor = tracer_event_begin(thread, call, 10);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
cursor = trace_put_u64(cursor, p2);
cursor = trace_put_u64(cursor, (uintptr_t)p3);
cursor = trace_put_u32(cursor, result);
tracer_commit_definition(thread, cursor);
}
timing_after_switch(thread);
tracer_after_make_current(thread, TRACER_GLX, p0, p1, p2, p3, result);
*thread->errno_place = saved_errno;
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXMakeContextCurrent(Display * p0, XID p1, XID p2, GLXContext p3)
{ return wrap_glXMakeContextCurrent(p0, p1, p2, p3, GL_ID_glXMakeContextCurrent, __builtin_return_address(0)); }
TRACER_EXPORT Bool glXMakeCurrentReadSGI(Display * p0, XID p1, XID p2, GLXContext p3)
{ return wrap_glXMakeContextCurrent(p0, p1, p2, p3, GL_ID_glXMakeCurrentReadSGI, __builtin_return_address(0)); }
TRACER_SHARED int wrap_glXQueryContext(Display * p0, GLXContext p1, int p2, int * p3, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, GLXContext, int, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 137, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, (uintptr_t)p1);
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
TRACER_EXPORT int glXQueryContext(Display * p0, GLXContext p1, int p2, int * p3)
{ return wrap_glXQueryContext(p0, p1, p2, p3, GL_ID_glXQueryContext, __builtin_return_address(0)); }
TRACER_EXPORT int glXQueryContextInfoEXT(Display * p0, GLXContext p1, int p2, int * p3)
{ return wrap_glXQueryContext(p0, p1, p2, p3, GL_ID_glXQueryContextInfoEXT, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXQueryCurrentRendererIntegerMESA(int p0, unsigned int * p1, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(int, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 133, call, 0, site);
cursor = trace_put_u32(cursor, p0);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1);
trace_lane_leave(&thread->lane);
cursor = tracer_put_array(thread, cursor, p1, (int64_t)gl_count_renderer_query(p0), sizeof *p1);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXQueryCurrentRendererIntegerMESA(int p0, unsigned int * p1)
{ return wrap_glXQueryCurrentRendererIntegerMESA(p0, p1, GL_ID_glXQueryCurrentRendererIntegerMESA, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_glXQueryCurrentRendererStringMESA(int p0, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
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
TRACER_EXPORT const char * glXQueryCurrentRendererStringMESA(int p0)
{ return wrap_glXQueryCurrentRendererStringMESA(p0, GL_ID_glXQueryCurrentRendererStringMESA, __builtin_return_address(0)); }
TRACER_SHARED Bool wrap_glXQueryExtension(Display * p0, int * p1, int * p2, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, int *, int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 262, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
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
TRACER_EXPORT Bool glXQueryExtension(Display * p0, int * p1, int * p2)
{ return wrap_glXQueryExtension(p0, p1, p2, GL_ID_glXQueryExtension, __builtin_return_address(0)); }
TRACER_EXPORT Bool glXQueryVersion(Display * p0, int * p1, int * p2)
{ return wrap_glXQueryExtension(p0, p1, p2, GL_ID_glXQueryVersion, __builtin_return_address(0)); }
TRACER_INLINE int wrap_glXQueryHyperpipeBestAttribSGIX(Display * p0, int p1, int p2, int p3, void * p4, void * p5, enum gl_id call, const void *site)
{
typedef int (*driver_type)(Display *, int, int, int, void *, void *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3, p4, p5);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
int result = 0;
cursor = trace_lane_begin(&thread->lane, 14, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
cursor = trace_put_u32(cursor, p3);
cursor = trace_put_u64(cursor, (uintptr_t)p4);
cursor = trace_put_u64(cursor, (uintptr_t)p5);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3, p4, p5);
trace_lane_leave(&thread->lane);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT int glXQueryHyperpipeBestAttribSGIX(Display * p0, int p1, int p2, int p3, void * p4, void * p5)
{ return wrap_glXQueryHyperpipeBestAttribSGIX(p0, p1, p2, p3, p4, p5, GL_ID_glXQueryHyperpipeBestAttribSGIX, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXQueryMaxSwapGroupsNV(Display * p0, int p1, unsigned int * p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, int, unsigned int *, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXQueryMaxSwapGroupsNV(Display * p0, int p1, unsigned int * p2, unsigned int * p3)
{ return wrap_glXQueryMaxSwapGroupsNV(p0, p1, p2, p3, GL_ID_glXQueryMaxSwapGroupsNV, __builtin_return_address(0)); }
TRACER_INLINE const char * wrap_glXQueryServerString(Display * p0, int p1, int p2, enum gl_id call, const void *site)
{
typedef const char * (*driver_type)(Display *, int, int);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
const char *result = 0;
cursor = trace_lane_begin(&thread->lane, 135, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u32(cursor, p1);
cursor = trace_put_u32(cursor, p2);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2);
trace_lane_leave(&thread->lane);
cursor = tracer_put_text(thread, cursor, result, (int64_t)-1);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT const char * glXQueryServerString(Display * p0, int p1, int p2)
{ return wrap_glXQueryServerString(p0, p1, p2, GL_ID_glXQueryServerString, __builtin_return_address(0)); }
TRACER_INLINE Bool wrap_glXQuerySwapGroupNV(Display * p0, XID p1, unsigned int * p2, unsigned int * p3, enum gl_id call, const void *site)
{
typedef Bool (*driver_type)(Display *, XID, unsigned int *, unsigned int *);
struct tracer_thread *thread = &tracer_this_thread;
if (!tracer_gate_enter(thread, false)) {
return ((driver_type)tracer_gate_driver(call))(p0, p1, p2, p3);
}
driver_type driver = (driver_type)tracer_gate_driver(call);
uint32_t *cursor = NULL;
Bool result = 0;
cursor = trace_lane_begin(&thread->lane, 264, call, 0, site);
cursor = trace_put_u64(cursor, (uintptr_t)p0);
cursor = trace_put_u64(cursor, p1);
trace_lane_enter(&thread->lane, cursor);
result = driver(p0, p1, p2, p3);
trace_lane_leave(&thread->lane);
cursor = tracer_put_fixed(cursor, p2, 1 * sizeof *p2);
cursor = tracer_put_fixed(cursor, p3, 1 * sizeof *p3);
cursor = trace_put_u32(cursor, result);
trace_lane_commit(&thread->lane, cursor);
tracer_gate_leave(thread);
return result;
}
TRACER_EXPORT Bool glXQuerySwapGroupNV(Display * p0, XID p1, unsigned int * p2, unsigned int * p3)
{ return wrap_glXQuerySwapGroupNV(p0, p1, p2, p3, GL_ID_glXQuerySwapGroupNV, __builtin_return_address(0)); }
