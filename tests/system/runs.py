"""Synthetic runs of one small scene, for the tests of compare and report."""

from synthetic import Script

MS = 1_000_000
NOISE = (1.0, 1.004, 0.996, 1.002, 0.998)


def start(**notes):
    script = Script()
    facts = dict(program="game", renderer="OldPipe", version="4.5", mode="full", gpu_mode="draw")
    for key, value in {**facts, **notes}.items():
        script.note(key, value)
    return script


def draw(script, label, ns, **options):
    script.push(label, cpu=0)
    number = script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, cpu=round(ns), **options)
    script.pop(cpu=0)
    return number


def scene(scale=1.0, lighting=4, own=1, loading=0, frames=10, label="lighting", **notes):
    """A frame takes own + 4 + lighting + 1 milliseconds, times scale. Each has eight calls."""
    script = start(**notes)
    for frame in range(frames):
        script.call("glViewport", cpu=loading * MS * (frame == 0), gap=round(scale * own * MS))
        draw(script, "shadow", scale * 4 * MS, gpu=round(scale * 3 * MS))
        draw(script, label, scale * lighting * MS, gpu=round(scale * (lighting - 1) * MS))
        script.swap(cpu=round(scale * MS))
    return script


def side(folder, name, build=scene, runs=len(NOISE), **options):
    """The paths of so many runs of a script, a little apart in speed."""
    return [
        build(scale=scale, **options).write(folder / f"{name}{number}.trace").path
        for number, scale in enumerate(NOISE[:runs])
    ]
