#include "output/diff/drivers.h"

#include <inttypes.h>
#include <math.h>

#include "schema/constants.h"
#include "stream/escape.h"
#include "tables/json.h"

static const char *const kinds[] = {"buffer", "texture", "renderbuffer", "window"};
static const char *const faces[] = {"+X", "-X", "+Y", "-Y", "+Z", "-Z"};

static const char *face_of(const struct probe_part *part)
{
    uint32_t face = part->target - GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    return face < sizeof faces / sizeof *faces ? faces[face] : NULL;
}

static const char *aspect_of(const struct probe_part *part)
{
    if (!part->target)
        return NULL;
    return part->channels > 1 ? "color" : part->texel_type == TEXEL_DEPTH ? "depth" : "stencil";
}

static uint64_t layer_of(const struct origin *origin)
{
    return origin->texel / ((uint64_t)origin->part.width * origin->part.height);
}

static void print_object(struct out *out, const struct resource *resource)
{
    if (resource->subject.kind == PROBE_WINDOW)
        out_text(out, "the window");
    else
        out_printf(out, "%s %" PRIu64, kinds[resource->subject.kind], resource->subject.name);
    if (!resource->label)
        return;
    out_text(out, " \"");
    escape_text(out, ESCAPE_QUOTED, resource->label);
    out_char(out, '"');
}

static void print_result(struct out *out, const struct driver_diff *diff)
{
    const struct origin *origin = &diff->cause.origin;
    const struct probe_part *part = &origin->part;
    out_text(out, "  writes    ");
    print_object(out, diff->resource);
    if (diff->resource->subject.kind == PROBE_TEXTURE)
        out_printf(out, ", first in level %u", part->level);
    if (face_of(part))
        out_printf(out, ", face %s", face_of(part));
    if (part->layers > 1)
        out_printf(out, ", layer %" PRIu64, layer_of(origin));
    if (part->target)
        out_printf(out, " (%s, %ux%u)", aspect_of(part), part->width, part->height);
    else
        out_printf(out, ", first at byte %zu", 4 * origin->texel);
    out_printf(out, "\n  differs   in %" PRIu64 " %s%s", origin->texels,
               part->target ? "pixel" : "32-bit word", origin->texels == 1 ? "" : "s");
    if (isinf(origin->largest))
        out_text(out, ", without bound, or in size");
    else if (part->texel_type == TEXEL_BYTE)
        out_printf(out, ", by up to %.0f of 255", 255 * origin->largest);
    else if (!isnan(origin->largest))
        out_printf(out, ", by up to %.6g", origin->largest);
    out_text(out, origin->is_fault ? "\n" : ": little enough for rounding, but it is magnified\n");
}

static void print_line(struct out *out, const char *label, const char *text)
{
    if (!text)
        return;
    out_printf(out, "  %-10s", label);
    escape_text(out, ESCAPE_LINE, text);
    out_char(out, '\n');
}

struct image_path {
    char text[PATH_MAX + 96];
};

/* The two sides, and then their difference. NULL if there is no such file. */
static const char *image_path(struct image_path *path, const struct diff_images *images,
                              const char *stem, const struct picture pictures[2], size_t which)
{
    bool exists = which < 2 ? pictures[which].pixels != NULL
                            : pictures[0].pixels && pictures[1].pixels &&
                                  pictures[0].width == pictures[1].width &&
                                  pictures[0].height == pictures[1].height;
    snprintf(path->text, sizeof path->text, "%s-%s.png", stem,
             which < 2 ? images->names[which] : "difference");
    return stem[0] && exists ? path->text : NULL;
}

static void print_images(struct out *out, const struct diff_images *images, const char *stem,
                         const struct picture pictures[2])
{
    struct image_path path;
    for (size_t i = 0; i < 3; i++)
        print_line(out, i ? "" : "pictures", image_path(&path, images, stem, pictures, i));
}

static void print_cause(struct out *out, const struct driver_diff *diff,
                        const struct diff_images *images)
{
    static const char *const reasons[] = {
        [EVIDENCE_PIXELS] = "its differing pixels were followed to what is shown",
        [EVIDENCE_TRIAL] = "given the first driver's result here, the second shows something else",
        [EVIDENCE_READ] = "a guess: its result is read, but could not be replaced for a trial",
        [EVIDENCE_NONE] = "nothing differed until it was shown, or replays are not repeatable"};
    out_style(out, STYLE_BOLD);
    out_printf(out, "\nIt comes from %s %" PRIu64 ", ",
               diff->cause.is_exact ? "call" : "shortly before call", diff->first->call);
    escape_text(out, ESCAPE_LINE, diff->first->signature->name);
    out_printf(out, ", in frame %" PRIu64 "\n", diff->first->frame);
    out_style(out, STYLE_PLAIN);
    print_line(out, "pass", diff->pass);
    print_line(out, "program", diff->program);
    if (diff->cause.origin.texels)
        print_result(out, diff);
    print_line(out, "evidence", reasons[diff->cause.evidence]);
    print_images(out, images, images->result, diff->cause.origin.pictures);
}

void driver_diff_print_text(struct out *out, const struct driver_diff *diff,
                            const struct diff_images *images)
{
    for (size_t i = 0; i < 2; i++) {
        out_printf(out, "%s: ", diff->pair.drivers[i].name);
        escape_text(out, ESCAPE_LINE, diff->renderers[i]);
        out_printf(out, "%s\n", diff->flawed[i] ? ", which lacks or refuses some calls" : "");
    }
    if (!diff->differs) {
        out_printf(out, "\nNo difference in %" PRIu64 " %s%s, at a tolerance of %u\n",
                   diff->compared, diff->by_readbacks ? "result" : "frame",
                   diff->compared == 1 ? "" : "s", diff->tolerance);
        return;
    }
    if (diff->by_readbacks) {
        out_printf(out, "\nAt call %" PRIu64 ", ", diff->shown->call);
        print_object(out, diff->shown_resource);
    } else {
        out_printf(out, "\nFrame %" PRIu64, diff->shown->frame);
    }
    if (diff->difference.pixels)
        out_printf(out, " differs in %s\n", picture_difference_words(&diff->difference).text);
    else
        out_printf(out, " differs in %" PRIu64 " 32-bit words\n", diff->difference.differing);
    print_images(out, images, images->shown, diff->pictures);
    print_cause(out, diff, images);
}

static void json_images(struct json *json, const struct diff_images *images, const char *stem,
                        const struct picture pictures[2])
{
    static const char *const keys[] = {"a", "b", "difference"};
    struct image_path path;
    json_begin_object(json, "images");
    for (size_t i = 0; i < 3; i++)
        json_text(json, keys[i], image_path(&path, images, stem, pictures, i));
    json_end_object(json);
}

static void json_result(struct json *json, const struct driver_diff *diff)
{
    const struct origin *origin = &diff->cause.origin;
    const struct probe_part *part = &origin->part;
    const struct probe_subject *subject = &diff->resource->subject;
    json_begin_object(json, "result");
    json_text(json, "kind", kinds[subject->kind]);
    json_measured(json, "object", subject->kind == PROBE_WINDOW ? -1 : (int64_t)subject->name);
    json_text(json, "label", diff->resource->label);
    json_text(json, "aspect", aspect_of(part));
    json_measured(json, "level", subject->kind == PROBE_TEXTURE ? (int64_t)part->level : -1);
    json_text(json, "face", face_of(part));
    json_measured(json, "layer", part->layers > 1 ? (int64_t)layer_of(origin) : -1);
    json_measured(json, "offset", part->target ? -1 : 4 * (int64_t)origin->texel);
    json_unsigned(json, "differing", origin->texels);
    json_real(json, "largest", origin->largest);
    json_bool(json, "is_rounding", !origin->is_fault);
    json_end_object(json);
}

static void json_first(struct json *json, const struct driver_diff *diff,
                       const struct diff_images *images)
{
    static const char *const evidence[] = {"pixels", "trial", "read", NULL};
    const struct origin *origin = &diff->cause.origin;
    json_begin_object(json, "first");
    json_unsigned(json, "call", diff->first->call);
    json_unsigned(json, "frame", diff->first->frame);
    json_text(json, "name", diff->first->signature->name);
    json_text(json, "pass", diff->pass);
    json_text(json, "program", diff->program);
    json_unsigned(json, "pixels",
                  origin->part.target ? origin->texels : diff->difference.differing);
    json_bool(json, "is_exact", diff->cause.is_exact);
    json_text(json, "evidence", evidence[diff->cause.evidence]);
    if (origin->texels)
        json_result(json, diff);
    else
        json_null(json, "result");
    json_images(json, images, images->result, origin->pictures);
    json_end_object(json);

    json_begin_object(json, "shown");
    json_unsigned(json, "call", diff->shown->call);
    json_unsigned(json, "frame", diff->shown->frame);
    json_unsigned(json, "pixels", diff->difference.differing);
    json_real(json, "pixels_percent",
              diff->difference.pixels ? picture_differing_percent(&diff->difference) : NAN);
    json_measured(json, "largest",
                  diff->difference.pixels ? (int64_t)diff->difference.largest : -1);
    json_images(json, images, images->shown, diff->pictures);
    json_end_object(json);
}

void driver_diff_print_json(struct out *out, const struct driver_diff *diff,
                            const struct diff_images *images)
{
    struct json json = {.out = out, .line_depth = 2};
    json_begin_object(&json, NULL);
    if (diff->differs) {
        json_first(&json, diff, images);
    } else {
        json_null(&json, "first");
        json_null(&json, "shown");
    }
    json_begin_array(&json, "drivers");
    for (size_t i = 0; i < 2; i++) {
        json_begin_object(&json, NULL);
        json_text(&json, "name", diff->pair.drivers[i].name);
        json_text(&json, "renderer", diff->renderers[i]);
        json_bool(&json, "replayed_cleanly", !diff->flawed[i]);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_unsigned(&json, "tolerance", diff->tolerance);
    json_unsigned(&json, "compared", diff->compared);
    json_unsigned(&json, "replays", diff->pair.launches);
    json_end_object(&json);
}
