#include "analysis/hitches/profile.h"

#include "input/waits.h"
#include "summary/measured.h"

/* Once so many shares are known, only a long call or pause starts another. */
#define MANY_SHARES 1024U
#define MAX_SHARES 2048U
#define LONG_NS 500000

void profile_init(struct profile *profile, const struct trace_frame *row)
{
    *profile = (struct profile){.upload_bytes = measured_or_zero(row->upload_bytes),
                                .has_spans = true,
                                .wait = WAIT_UNMEASURED,
                                .shares = MAP_OF(struct share, MAX_SHARES),
                                .thread = row->thread,
                                .last_end_ns = row->start_ns};
    profile->blocked_left_ns = row->usage.blocked_ns < 0 ? INT64_MAX : row->usage.blocked_ns;
    profile->ns[CAUSE_DRIVER] = measured_or_zero(row->gl_ns);
    profile->ns[CAUSE_SWAP] = measured_or_zero(row->swap_ns);
    profile->ns[CAUSE_APP] = measured_or_zero(row->app_ns);
    profile->ns[CAUSE_TRACER] = measured_or_zero(row->tracer_ns);
    profile->ns[CAUSE_GPU] = measured_or_zero(row->gpu_ns);
    if (row->app_ns < 0)
        profile->ns[CAUSE_UNKNOWN] =
            measured_or_zero(row->frame_ns - measured_sum(profile->ns[CAUSE_SWAP], row->tracer_ns));
}

void profile_free(struct profile *profile)
{
    map_free(&profile->shares);
}

void profile_begin_calls(struct profile *profile, const struct trace_signature *before)
{
    profile->ns[CAUSE_DRIVER] = profile->ns[CAUSE_SWAP] = profile->ns[CAUSE_GPU] = 0;
    profile->has_spans = false;
    profile->last_signature = before;
}

static void add_share(struct profile *profile, uint64_t key, const struct share *part)
{
    struct share *share = map_find(&profile->shares, key);
    if (!share && (profile->shares.count < MANY_SHARES || part->ns >= LONG_NS))
        share = map_add(&profile->shares, key);
    if (!share)
        return;
    struct share before = *share;
    if (part->ns >= share->longest_ns)
        *share = *part;
    share->ns = measured_sum(before.ns, part->ns);
    share->bytes = measured_sum(before.bytes, part->bytes);
    share->calls = before.calls + 1;
}

static void add_part(struct profile *profile, enum cause cause, uint32_t id,
                     const struct share *part)
{
    measured_add(&profile->ns[cause], part->ns);
    add_share(profile, map_pair(cause, id), part);
}

static void add_gpu_work(struct profile *profile, const struct trace_call *call,
                         const struct scope *scope)
{
    enum trace_class call_class = call->signature->call_class;
    if (scope->span_ns >= 0) {
        struct share part = share_of_call(call, scope, scope->span_ns);
        part.pass = scope->span_pass;
        part.program = PROGRAM_NONE;
        profile->has_spans = true;
        add_part(profile, CAUSE_GPU, part.pass, &part);
    } else if (call->gpu_ns >= 0 && call_class != TRACE_CLASS_UPLOAD &&
               call_class != TRACE_CLASS_READBACK) {
        struct share part = share_of_call(call, scope, call->gpu_ns);
        add_part(profile, CAUSE_GPU, part.pass, &part);
    }
}

/* Where a pass is timed as a whole, the number of draws has to stand for the time. */
static void add_drawing(struct profile *profile, const struct trace_call *call,
                        const struct scope *scope)
{
    struct share part = share_of_call(call, scope, measured_or_zero(call->gpu_ns));
    add_share(profile, map_pair(CAUSE_GPU_PROGRAM, part.pass * 0x9e3779b1U + part.program), &part);
}

/* The row has the program's total; the pauses only tell where it went. */
static void add_pause(struct profile *profile, const struct trace_call *call,
                      const struct scope *scope)
{
    int64_t gap_ns = measured_or_zero(call->start_ns - measured_or_zero(profile->last_end_ns));
    int64_t own_ns = gap_ns - measured_or_zero(call->tracer_ns);
    if (own_ns < 0) {
        /* The tracer's time may be charged some calls after the pause that held it. */
        struct share *longest = map_find(&profile->shares, profile->longest_pause);
        if (longest) {
            longest->ns = measured_or_zero(longest->ns + own_ns);
            profile->longest_pause_ns = measured_or_zero(profile->longest_pause_ns + own_ns);
        }
        return;
    }
    if (!profile->last_signature)
        return;
    struct share part = share_of_call(call, scope, own_ns);
    part.before = profile->last_signature;
    part.start_ns = profile->last_end_ns;
    part.end_ns = call->start_ns;
    part.bytes = 0;
    part.program = PROGRAM_NONE;
    uint64_t key = map_pair(CAUSE_APP, (uint32_t)part.before->id << 16 | call->signature->id);
    add_share(profile, key, &part);
    if (own_ns > profile->longest_pause_ns) {
        profile->longest_pause = key;
        profile->longest_pause_ns = own_ns;
    }
}

static void move_wait(struct profile *profile, enum cause cause, int64_t ns, struct share *call)
{
    if (ns <= 0)
        return;
    struct share part = *call;
    part.ns = part.longest_ns = ns;
    add_part(profile, cause, call->signature->id, &part);
    call->ns = call->longest_ns = call->ns - ns;
}

/* A wait for a core looks the same in a call, but the kernel's count for the frame tells. */
static int64_t take_blocked(struct profile *profile, int64_t ns)
{
    int64_t taken_ns = ns < profile->blocked_left_ns ? ns : profile->blocked_left_ns;
    profile->blocked_left_ns -= taken_ns;
    return taken_ns;
}

/* An ordinary call answers only for its work. Of the other kinds, a wait is the point. */
static void add_call(struct profile *profile, const struct trace_call *call,
                     const struct scope *scope, struct share part)
{
    enum cause cause = cause_of_call(call->signature, scope);
    wait_add_call(&profile->wait, call, scope);
    if (cause == CAUSE_DRIVER) {
        move_wait(profile, CAUSE_WAIT, take_blocked(profile, scope->wait.gpu_ns), &part);
        move_wait(profile, CAUSE_SWAP, take_blocked(profile, scope->wait.vsync_ns), &part);
    }
    if (cause == CAUSE_DRIVER || cause == CAUSE_WAIT)
        move_wait(profile, CAUSE_DRIVER_THREAD, scope->wait.driver_thread_ns, &part);
    add_part(profile, cause, call->signature->id, &part);
}

void profile_add(struct profile *profile, const struct trace_call *call, const struct scope *scope)
{
    if (call->gpu)
        add_gpu_work(profile, call, scope);
    if (call->signature->timed && scope->program != PROGRAM_NONE)
        add_drawing(profile, call, scope);
    if (call->start_ns < 0 || call->cpu_ns < 0)
        return;
    struct share part = share_of_call(call, scope, call->cpu_ns);
    if (call->thread != profile->thread) {
        if (!(call->flags & TRACE_RECORD_SWAP))
            add_part(profile, CAUSE_OTHER_THREAD, call->signature->id, &part);
        return;
    }
    add_call(profile, call, scope, part);
    add_pause(profile, call, scope);
    profile->last_end_ns = measured_sum(call->start_ns, call->cpu_ns);
    profile->last_signature = call->signature;
}

/* Of the pass's programs, the one whose time grew most, or else its draws; or else its only one. */
static const struct share *find_grown_program(const struct profile *profile,
                                              const struct profile *typical, uint32_t pass)
{
    const struct share *found = NULL;
    int64_t most = INT64_MIN;
    size_t count = 0;
    for (uint32_t i = 0; i < profile->shares.count; i++) {
        uint64_t key = map_key(&profile->shares, i);
        const struct share *share = map_item(&profile->shares, i);
        if (key >> 32 != CAUSE_GPU_PROGRAM || (share->pass != pass && pass != PASS_NONE))
            continue;
        const struct share *usual = map_find(&typical->shares, key);
        int64_t growth = profile->has_spans ? share->calls - (usual ? usual->calls : 0)
                                            : share->ns - (usual ? usual->ns : 0);
        count++;
        if (growth > most) {
            most = growth;
            found = share;
        }
    }
    return most > 0 || (count == 1 && profile->has_spans) ? found : NULL;
}

/* The call that ends a span only waited for the work. */
static void blame_program(struct finding *finding, const struct profile *profile,
                          const struct profile *typical)
{
    struct share *share = &finding->share;
    if (!share->signature || (!profile->has_spans && share->program == PROGRAM_NONE))
        return;
    const struct share *drawing = find_grown_program(profile, typical, share->pass);
    if (drawing) {
        share->program = drawing->program;
        share->signature = drawing->signature;
        share->call = drawing->call;
    } else if (profile->has_spans) {
        share->signature = NULL;
    }
}

struct finding profile_compare(const struct profile *profile, const struct profile *typical,
                               enum cause cause)
{
    static const struct share nothing;
    struct finding finding = {.cause = cause,
                              .excess_ns = profile->ns[cause] - typical->ns[cause],
                              .share.ns = profile->ns[cause],
                              .typical_ns = typical->ns[cause]};
    if (cause == CAUSE_TRACER && profile->upload_bytes / 2 > typical->upload_bytes)
        finding.share.bytes = profile->upload_bytes;
    int64_t most_ns = 0;
    for (uint32_t i = 0; i < profile->shares.count; i++) {
        uint64_t key = map_key(&profile->shares, i);
        if (key >> 32 != cause)
            continue;
        const struct share *share = map_item(&profile->shares, i);
        const struct share *usual = map_find(&typical->shares, key);
        usual = usual ? usual : &nothing;
        if (share->ns - usual->ns > most_ns) {
            most_ns = share->ns - usual->ns;
            finding.share = *share;
            finding.typical_ns = usual->ns;
            finding.typical_calls = usual->calls;
            finding.typical_bytes = usual->bytes;
        }
    }
    if (cause == CAUSE_GPU)
        blame_program(&finding, profile, typical);
    return finding;
}
