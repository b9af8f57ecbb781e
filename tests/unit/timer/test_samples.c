/* Where the timer places work, and what it asks of a context, on the fake driver. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <unistd.h>

#include "gl/entry.h"
#include "gl/timer.h"
#include "trace/clock.h"

#define MS 1000000
/* The timer keeps a clock reading that took 0.1 ms, and drift shows until it has two. */
#define TOLERANCE_NS (MS / 2)

gl_function eglGetProcAddress(const char *name);

static struct {
    struct gl_caps caps;
    struct gl_timer *timer;
    struct trace_gpu_sample samples[16];
    size_t count;
    uint64_t next_tag;
} run;

static gl_function resolve(enum gl_id id, const char *name)
{
    (void)id;
    return eglGetProcAddress(name);
}

static void keep(void *data, const struct trace_gpu_sample *samples, size_t count)
{
    (void)data;
    for (size_t i = 0; i < count; i++)
        run.samples[run.count++] = samples[i];
}

static void start(EGLenum api, const char *script, enum gl_timer_mode mode)
{
    setenv("FAKE_GL", script, 1);
    gl_entry_set_resolver(resolve);
    GL_REAL(eglBindAPI)(api);
    GL_REAL(eglMakeCurrent)(NULL, NULL, NULL, GL_REAL(eglCreateContext)(NULL, NULL, NULL, NULL));
    gl_caps_read(&run.caps);
    run.timer = gl_timer_create(&run.caps, 7, keep, NULL);
    run.count = run.next_tag = 0;
    assert_null(gl_timer_set_mode(run.timer, mode));
}

static void finish(void)
{
    gl_timer_destroy(run.timer);
    assert_int_equal(GL_REAL(glGetError)(), GL_NO_ERROR);
}

static void end_if(bool carries)
{
    if (carries)
        gl_timer_end(run.timer, run.next_tag++);
}

static void draw(int microseconds)
{
    bool carries = gl_timer_on_work(run.timer);
    GL_REAL(glDrawArrays)(GL_POINTS, 0, microseconds);
    end_if(carries);
}

static void swap(void)
{
    bool carries = gl_timer_on_swap(run.timer);
    GL_REAL(eglSwapBuffers)(NULL, NULL);
    end_if(carries);
    gl_timer_drain(run.timer);
}

/* The fake GPU starts on a frame at its first command. */
static void check_frame_is_placed(void)
{
    run.count = 0;
    int64_t before_ns = (int64_t)trace_monotonic_ns();
    draw(3000);
    int64_t after_ns = (int64_t)trace_monotonic_ns();
    swap();
    assert_int_equal(run.count, 1);
    assert_int_equal(run.samples[0].context, 7);
    assert_in_range(run.samples[0].start_ns, before_ns, after_ns + TOLERANCE_NS);
}

static void a_clock_with_an_offset_is_placed(void **state)
{
    (void)state;
    start(EGL_OPENGL_API, "offset_ns=-123456789012", GL_TIMER_DRAW);
    check_frame_is_placed();
    finish();
}

static void a_span_across_a_wrap_is_exact(void **state)
{
    (void)state;
    start(EGL_OPENGL_ES_API, "stamp_bits=36 wrap_in_ns=2000000", GL_TIMER_FRAME);
    for (int frame = 0; frame < 2; frame++) {
        check_frame_is_placed();
        assert_int_equal(run.samples[0].kind, TRACE_GPU_SPAN);
        assert_int_equal(run.samples[0].duration_ns, 3 * MS);
    }
    finish();
}

static void a_drifting_clock_is_followed(void **state)
{
    (void)state;
    start(EGL_OPENGL_API, "drift_ppm=20000", GL_TIMER_DRAW);
    draw(1);
    swap();
    usleep(300000);
    draw(1);
    swap();
    /* Left uncorrected, this would put the work 4 ms late. */
    usleep(200000);
    check_frame_is_placed();
    finish();
}

static void only_the_first_call_of_a_pass_has_a_start(void **state)
{
    (void)state;
    start(EGL_OPENGL_API, "", GL_TIMER_DRAW);
    draw(100);
    draw(200);
    assert_false(gl_timer_on_group(run.timer));
    draw(400);
    swap();
    assert_int_equal(run.count, 3);
    assert_int_equal(run.samples[1].start_ns, TRACE_UNMEASURED);
    int64_t apart_ns = run.samples[2].start_ns - run.samples[0].start_ns;
    assert_int_equal(apart_ns, 300000);
    finish();
}

static void results_that_cannot_be_read_still_come_once(void **state)
{
    (void)state;
    start(EGL_OPENGL_API, "", GL_TIMER_DRAW);
    draw(1);
    gl_timer_on_begin(run.timer, GL_POINTS);
    gl_timer_drain(run.timer);
    end_if(gl_timer_on_end(run.timer));
    gl_timer_drain(run.timer);
    assert_int_equal(run.count, 2);
    assert_int_equal(run.samples[0].duration_ns, TRACE_UNMEASURED);
    assert_int_equal(run.samples[1].call, 1);
    finish();
}

static void caps_follow_version_and_extensions(void **state)
{
    (void)state;
    start(EGL_OPENGL_API, "version=21 timers=1", GL_TIMER_DRAW);
    assert_true(run.caps.legacy && run.caps.pixel_buffers && run.caps.elapsed_queries);
    assert_false(run.caps.es || run.caps.timestamp_queries || run.caps.vertex_array_objects);
    assert_true(gl_caps_has_extension(&run.caps, "GL_EXT_timer_query"));
    assert_false(gl_caps_has_extension(&run.caps, "GL_EXT_timer"));
    finish();

    start(EGL_OPENGL_ES_API, "", GL_TIMER_DRAW);
    assert_int_equal(run.caps.version, 30);
    assert_true(run.caps.es && run.caps.disjoint_queries && run.caps.unpack_images);
    assert_false(run.caps.legacy || run.caps.pack_images || run.caps.query_buffers);
    finish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clock_with_an_offset_is_placed),
        cmocka_unit_test(a_span_across_a_wrap_is_exact),
        cmocka_unit_test(a_drifting_clock_is_followed),
        cmocka_unit_test(only_the_first_call_of_a_pass_has_a_start),
        cmocka_unit_test(results_that_cannot_be_read_still_come_once),
        cmocka_unit_test(caps_follow_version_and_extensions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
