#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "schema/constants.h"
#include "schema/packed.h"
#include "state/state.h"

#define CALL(name, ...) call(name, (const uint64_t[TRACE_MAX_PARAMS + 1]){__VA_ARGS__})
#define MAX_EVENTS 64

static struct trace_schema *schema;
static struct state *state;
static struct seen {
    enum effect_verb verb;
    enum object_kind kind;
    uint64_t name;
    bool is_unchanged;
} events[MAX_EVENTS];
static unsigned event_count, ended[OBJECT_EGL_SYNC + 1];

static void on_event(void *user, const struct state_event *event)
{
    (void)user;
    const struct state_object *subject = event->subject ? event->subject : event->context;
    if (event_count < MAX_EVENTS)
        events[event_count++] =
            (struct seen){event->effect->verb, subject->kind, subject->name, event->is_unchanged};
}

static void on_end(void *user, struct state_object *object)
{
    (void)user;
    ended[object->kind]++;
}

/* A pointer's number is its one element. Returns whether the call changed nothing. */
static bool call(const char *name, const uint64_t *numbers)
{
    const struct trace_signature *signature = trace_schema_find(schema, name);
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (unsigned i = 0; i <= signature->param_count; i++) {
        bool is_pointer = i < signature->param_count && signature->params[i].passing;
        values[i] = (struct trace_value){is_pointer ? TRACE_FORM_DATA : TRACE_FORM_SCALAR,
                                         .u = numbers[i], .size = 4, .data = &numbers[i]};
    }
    event_count = 0;
    state_follow(state, 0, signature, values);
    bool is_unchanged = event_count;
    for (unsigned i = 0; i < event_count; i++)
        is_unchanged &= events[i].is_unchanged;
    return is_unchanged;
}

static bool saw(enum effect_verb verb, enum object_kind kind, uint64_t name)
{
    for (unsigned i = 0; i < event_count; i++)
        if (events[i].verb == verb && events[i].kind == kind && events[i].name == name)
            return true;
    return false;
}

static int set_up(void **unused)
{
    (void)unused;
    state = state_create(&(struct state_client){.on_event = on_event, .on_end = on_end});
    memset(ended, 0, sizeof ended);
    return !state;
}

static int tear_down(void **unused)
{
    (void)unused;
    state_destroy(state);
    return 0;
}

static void only_a_true_repetition_is_unchanged(void **unused)
{
    (void)unused;
    assert_false(CALL("glEnable", GL_BLEND));
    assert_true(CALL("glEnable", GL_BLEND));
    CALL("glDisablei", GL_BLEND, 1);
    assert_false(CALL("glEnable", GL_BLEND));

    CALL("glEnable", GL_TEXTURE_2D);
    CALL("glDisableIndexedEXT", GL_TEXTURE_2D, 0);
    assert_false(CALL("glEnable", GL_TEXTURE_2D));
    CALL("glActiveTexture", GL_TEXTURE1);
    assert_false(CALL("glEnable", GL_TEXTURE_2D));

    CALL("glBindTexture", GL_TEXTURE_2D, 4);
    assert_true(CALL("glBindTextureUnit", 1, 4));
    CALL("glTexParameteri", GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    assert_true(CALL("glTexParameteri", GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR));
    CALL("glTextureParameteri", 4, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    assert_false(CALL("glTexParameteri", GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR));
    CALL("glDeleteTextures", 1, 4);
    assert_false(CALL("glBindTexture", GL_TEXTURE_2D, 4));

    CALL("glPushAttrib", GL_HINT_BIT);
    CALL("glHint", GL_FOG_HINT, GL_NICEST);
    CALL("glPopAttrib", 0);
    assert_false(CALL("glHint", GL_FOG_HINT, GL_NICEST));
    CALL("glTranslatef", 1, 1, 1);
    assert_false(CALL("glTranslatef", 1, 1, 1));
}

static void a_uniform_belongs_to_its_program_until_a_link(void **unused)
{
    (void)unused;
    CALL("glUseProgram", 1);
    CALL("glUniform1i", 3, 7);
    CALL("glUseProgram", 2);
    assert_false(CALL("glUniform1i", 3, 7));
    CALL("glUseProgram", 1);
    assert_true(CALL("glUniform1i", 3, 7));
    CALL("glProgramUniform1iv", 1, 2, 2, 8);
    assert_false(CALL("glUniform1i", 3, 7));
    CALL("glLinkProgram", 1);
    assert_false(CALL("glUniform1i", 3, 7));
}

static void a_draw_reads_and_writes_what_is_bound(void **unused)
{
    (void)unused;
    CALL("glBindFramebuffer", GL_FRAMEBUFFER, 1);
    CALL("glBindMultiTextureEXT", GL_TEXTURE3, GL_TEXTURE_3D, 2);
    CALL("glBindBufferBase", GL_SHADER_STORAGE_BUFFER, 5, 3);
    CALL("glBindBufferBase", GL_TRANSFORM_FEEDBACK_BUFFER, 0, 4);
    CALL("glBindBufferBase", GL_UNIFORM_BUFFER, 0, 5);
    CALL("glBindBuffer", GL_SHADER_STORAGE_BUFFER, 6);
    CALL("glBindBuffer", GL_ELEMENT_ARRAY_BUFFER, 7);
    CALL("glDrawElements", GL_TRIANGLES, 3, GL_UNSIGNED_INT, 0);
    assert_true(saw(EFFECT_WRITES, OBJECT_FRAMEBUFFER, 1) && saw(EFFECT_READS, OBJECT_TEXTURE, 2));
    assert_true(saw(EFFECT_WRITES, OBJECT_BUFFER, 3) && saw(EFFECT_WRITES, OBJECT_BUFFER, 4));
    assert_true(saw(EFFECT_READS, OBJECT_BUFFER, 5) && saw(EFFECT_READS, OBJECT_BUFFER, 7));
    assert_false(saw(EFFECT_WRITES, OBJECT_BUFFER, 5) || saw(EFFECT_WRITES, OBJECT_BUFFER, 6));
    assert_false(saw(EFFECT_WRITES, OBJECT_TEXTURE, 2));

    CALL("glTexImage2D", GL_TEXTURE_CUBE_MAP_NEGATIVE_Y);
    assert_true(saw(EFFECT_WRITES, OBJECT_TEXTURE, 0));
    CALL("glTexImage2D", GL_PROXY_TEXTURE_2D);
    assert_int_equal(event_count, 0);
}

static void a_deleted_object_ends_with_what_holds_it(void **unused)
{
    (void)unused;
    CALL("eglCreateContext", 1, 1, 0, 0, 0x100);
    CALL("eglMakeCurrent", 1, 0, 0, 0x100, 1);
    CALL("glNamedFramebufferTexture", 1, GL_COLOR_ATTACHMENT0, 2);
    CALL("glDeleteTextures", 1, 2);
    CALL("eglDestroyContext", 1, 0x100, 1);
    assert_int_equal(ended[OBJECT_TEXTURE], 0);
    unsigned contexts = ended[OBJECT_CONTEXT];
    CALL("eglReleaseThread", 1);
    assert_int_equal(ended[OBJECT_CONTEXT], contexts + 1);
    assert_int_equal(ended[OBJECT_FRAMEBUFFER], 1);
    assert_int_equal(ended[OBJECT_TEXTURE], 1);
}

static void chains_and_lists_that_gl_would_refuse_do_no_harm(void **unused)
{
    (void)unused;
    const struct trace_signature *view = trace_schema_find(schema, "glTextureView");
    struct trace_value values[TRACE_MAX_PARAMS + 1] = {0};
    const unsigned length = 200000;
    for (unsigned i = 1; i < length; i++) {
        values[0] = (struct trace_value){TRACE_FORM_SCALAR, .u = i + 1};
        values[2] = (struct trace_value){TRACE_FORM_SCALAR, .u = i};
        state_follow(state, 0, view, values);
    }
    const struct trace_signature *deletion = trace_schema_find(schema, "glDeleteTextures");
    for (uint32_t i = 1; i <= length; i++) {
        values[1] = (struct trace_value){TRACE_FORM_DATA, .size = sizeof i, .data = &i};
        state_follow(state, 0, deletion, values);
    }
    assert_int_equal(ended[OBJECT_TEXTURE], length);

    CALL("glNewList", 1, GL_COMPILE);
    CALL("glCallList", 1);
    CALL("glCallList", 1);
    CALL("glEnable", GL_FOG);
    CALL("glEndList", 0);
    CALL("glCallList", 1);
    assert_true(CALL("glEnable", GL_FOG));
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(only_a_true_repetition_is_unchanged),
        TEST(a_uniform_belongs_to_its_program_until_a_link),
        TEST(a_draw_reads_and_writes_what_is_bound),
        TEST(a_deleted_object_ends_with_what_holds_it),
        TEST(chains_and_lists_that_gl_would_refuse_do_no_harm),
    };
    schema = trace_schema_unpack(&schema_packed, &(struct trace_error){0});
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    trace_schema_destroy(schema);
    return failures;
}
