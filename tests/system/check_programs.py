"""Real programs give frames with GPU times on each driver. Their packages are large: run by name.

apt-get install glmark2-x11 glmark2-es2-x11 xscreensaver-gl gstreamer1.0-{tools,gl,plugins-base}
    gtk-4-examples neverball openarena mangohud libglfw3 python3-pyqt5.qtopengl
"""

import os

import pytest
from harness import DRIVERS, ROOT, TRACER

SCENES = "-s 320x240 -b build:duration=1 -b buffer:duration=1:update-method=map"
GAME = (
    "openarena +set net_enabled 0 +set s_initsound 0 +set r_fullscreen 0 +set r_mode 0 "
    "+set com_introplayed 1 +set com_hunkMegs 512 +set timedemo 1 +set nextdemo quit "
    "+set cl_renderer {} +demo demo088-test1 +wait 600 +quit"
)
PIPELINES = (
    "gltestsrc num-buffers=60 ! glimagesink sync=false videotestsrc num-buffers=60 ! glupload ! "
    "gleffects effect=blur ! glimagesink sync=false"
)
SCRIPTS = ROOT / "tests" / "programs" / "python"
COMMANDS = {
    "glxgears": "timeout 2 glxgears",
    "glmark2": f"glmark2 {SCENES} -b desktop:duration=1",
    "glmark2-es2": f"glmark2-es2 {SCENES} -b desktop:duration=1",
    "xscreensaver": "timeout 3 /usr/libexec/xscreensaver/gears -delay 0 -geometry 320x240",
    "gstreamer": f"gst-launch-1.0 {PIPELINES}",
    "gtk4": "gtk4-demo --run=gears --autoquit",
    "neverball": "timeout 8 neverball --replay /usr/share/games/neverball/gui/demo1.nbr",
    "openarena-opengl1": GAME.format("opengl1"),
    "openarena-opengl2": GAME.format("opengl2"),
    "qt": f"/usr/bin/python3 {SCRIPTS / 'qt_widget.py'}",
    "glfw": f"/usr/bin/python3 {SCRIPTS / 'glfw_ctypes.py'}",
}
VARIABLES = {
    "PATH": os.environ["PATH"] + ":/usr/games",
    "SDL_AUDIODRIVER": "dummy",
    "ALSOFT_DRIVERS": "null",
    "GST_GL_PLATFORM": "glx",
    "GSK_RENDERER": "gl",
}


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("name", COMMANDS)
def test_it_gives_frames_with_gpu_times(traced, name, driver):
    command = COMMANDS[name].split()
    if driver == "softpipe" and command[0] == "openarena":
        command = ["timeout", "-s", "KILL", "--foreground", "30", *command]
    if driver == "softpipe" and name == "neverball":
        command[1] = "40"
    trace = traced(*command, env={**VARIABLES, **DRIVERS[driver]}, status=None, timeout=300)
    assert trace.process.returncode == 0 or command[0] == "timeout"
    assert driver in trace.info["renderer"]
    swaps = trace.dump("calls", "--class", "swap").splitlines()
    assert len(trace.frames) >= max(2, len(swaps) - 1)
    assert sum(frame["gpu_ms"] != "" for frame in trace.frames) >= len(trace.frames) / 2


@pytest.mark.parametrize("order", ["{tracer}:{hud}", "{hud}:{tracer}"])
@pytest.mark.parametrize("hud", ["{0}.so", "{0}_dlsym.so:{0}.so"])
@pytest.mark.parametrize("program", ["clear_frames 30", COMMANDS["glfw"]])
def test_mangohud_does_not_hide_or_double_a_frame(traced, order, hud, program):
    libraries = hud.format("/usr/$LIB/mangohud/libMangoHud")
    preload = order.format(tracer=TRACER, hud=libraries)
    trace = traced(*program.split(), env={"LD_PRELOAD": preload, "MANGOHUD": 1})
    assert len(trace.frames) == len(trace.named("glClear")) >= 30
