"""Traces as another driver would have left them: with other names and locations than Mesa's."""

from replaying import BLUE, DISPLAY, GREEN, RED, WINDOW, colors, make_current, window_script
from synthetic import Script

PROGRAM = 700
POSITION = "void main() { gl_Position = gl_Vertex; }"


def define_texture(script, name, color):
    script.call("glBindTexture", "GL_TEXTURE_2D", name)
    script.call("glTexImage2D", "GL_TEXTURE_2D", 0, 3, 1, 1, 0, "GL_RGB", "GL_UNSIGNED_BYTE",
                bytes(color))


def present(script):
    script.call("glRectf", -1, -1, 1, 1)
    script.swap()


def show_texture(script, name):
    script.call("glEnable", "GL_TEXTURE_2D")
    script.call("glBindTexture", "GL_TEXTURE_2D", name)
    present(script)


def link(script, vertex, fragment):
    script.call("glCreateProgram", ret=PROGRAM)
    for name, stage, text in (701, "VERTEX", vertex), (702, "FRAGMENT", fragment):
        script.call("glCreateShader", f"GL_{stage}_SHADER", ret=name)
        script.call("glShaderSource", name, 1, ["#version 430 compatibility\n" + text])
        script.call("glCompileShader", name)
        script.call("glAttachShader", PROGRAM, name)
    script.call("glLinkProgram", PROGRAM)
    script.call("glDetachShader", PROGRAM, 701)
    script.call("glGetProgramiv", PROGRAM, "GL_LINK_STATUS", [1])
    script.call("glUseProgram", PROGRAM)


def set_color(script, location, color):
    script.call("glUniform3f", location, *(part / 255 for part in color))


def test_a_name_that_the_program_picks_gives_way_to_a_generated_one(tmp_path):
    script = window_script()
    script.call("glGenTextures", 1, [50])
    define_texture(script, 50, RED)
    define_texture(script, 1, GREEN)
    show_texture(script, 50)
    show_texture(script, 1)
    assert colors(script, tmp_path) == [RED, GREEN]


def test_names_belong_to_a_share_group(tmp_path):
    script = window_script()
    script.call("glGenTextures", 2, [8, 9])
    define_texture(script, 8, RED)
    define_texture(script, 9, BLUE)
    make_current(script, 0xC1)
    script.call("glGenTextures", 2, [9, 8])
    define_texture(script, 8, GREEN)
    make_current(script, 0xC2, share=0xC0)
    script.call("glXDestroyContext", DISPLAY, 0xC0)
    show_texture(script, 8)
    script.call("glXMakeCurrent", DISPLAY, WINDOW, 0xC1, ret=1)
    show_texture(script, 8)
    assert colors(script, tmp_path) == [RED, GREEN]


def test_lists_are_called_through_a_base(tmp_path):
    script = window_script()
    script.call("glGenLists", 2, ret=1000)
    for name, color in (1000, RED), (1001, BLUE):
        script.call("glNewList", name, "GL_COMPILE")
        script.call("glColor3ub", *color)
        script.call("glEndList")
    script.call("glListBase", 990)
    script.call("glCallLists", 2, "GL_UNSIGNED_BYTE", bytes([10, 11]))
    present(script)
    assert colors(script, tmp_path) == [BLUE]


def test_uniforms_by_lookup_by_offset_and_by_explicit_location(tmp_path):
    script = window_script()
    link(script, POSITION, "uniform vec3 parts[3]; layout(location = 9) uniform vec3 more;"
         "void main() { gl_FragColor = vec4(parts[0] + parts[2] + more, 1); }")
    script.call("glGetUniformLocation", PROGRAM, "parts", ret=40)
    for location, color in (40, RED), (42, GREEN), (9, BLUE):
        set_color(script, location, color)
        present(script)
        set_color(script, location, (0, 0, 0))
    assert colors(script, tmp_path) == [RED, GREEN, BLUE]


def test_an_attribute_is_where_the_recorded_link_put_it(tmp_path):
    script = window_script()
    link(script, "in vec4 tint; void main() { gl_Position = gl_Vertex; gl_FrontColor = tint; }",
         "void main() { gl_FragColor = gl_Color; }")
    script.call("glGetAttribLocation", PROGRAM, "tint", ret=11)
    script.call("glVertexAttrib4f", 11, 0, 1, 0, 1)
    present(script)
    assert colors(script, tmp_path) == [GREEN]


def test_a_uniform_block_in_a_mapped_buffer(tmp_path):
    script = window_script()
    link(script, POSITION, "layout(std140) uniform Tint { uint tint; };"
         "void main() { gl_FragColor = unpackUnorm4x8(tint); }")
    script.call("glGetUniformBlockIndex", PROGRAM, "Tint", ret=5)
    script.call("glUniformBlockBinding", PROGRAM, 5, 3)
    script.call("glCreateBuffers", 1, [77])
    script.call("glNamedBufferData", 77, 16, None, "GL_STATIC_DRAW")
    script.call("glMapNamedBuffer", 77, "GL_WRITE_ONLY", ret=0x7000000)
    script.call("@mapped_write", 0x7000000, bytes(BLUE))
    script.call("glUnmapNamedBuffer", 77, ret=1)
    script.call("glBindBufferBase", "GL_UNIFORM_BUFFER", 3, 77)
    present(script)
    assert colors(script, tmp_path) == [BLUE]


def test_subroutines(tmp_path):
    script = window_script()
    link(script, POSITION, "subroutine vec4 Paint(); subroutine uniform Paint paint;"
         "subroutine(Paint) vec4 red() { return vec4(1, 0, 0, 1); }"
         "subroutine(Paint) vec4 blue() { return vec4(0, 0, 1, 1); }"
         "void main() { gl_FragColor = paint(); }")
    for name, index in ("red", 20), ("blue", 21):
        script.call("glGetSubroutineIndex", PROGRAM, "GL_FRAGMENT_SHADER", name, ret=index)
        script.call("glUniformSubroutinesuiv", "GL_FRAGMENT_SHADER", 1, [index])
        present(script)
    assert colors(script, tmp_path) == [RED, BLUE]


def test_a_pbuffer_serves_as_a_texture(tmp_path):
    script, pbuffer, context, width, height = Script(), 2, 0xC0, 0x3057, 0x3056
    script.call("eglBindAPI", "EGL_OPENGL_API", ret=1)
    script.call("eglCreateContext", DISPLAY, ret=context)
    for surface in WINDOW, pbuffer:
        script.call("eglCreatePbufferSurface", DISPLAY, 1, [width, 4, height, 4, 0x3038],
                    ret=surface)
        script.call("eglMakeCurrent", DISPLAY, surface, surface, context, ret=1)
    script.call("glClearColor", 0, 0, 1, 1)
    script.call("glClear", "GL_COLOR_BUFFER_BIT")
    script.call("eglMakeCurrent", DISPLAY, WINDOW, WINDOW, context, ret=1)
    script.call("eglBindTexImage", DISPLAY, pbuffer, "EGL_BACK_BUFFER", ret=1)
    script.call("glTexParameteri", "GL_TEXTURE_2D", "GL_TEXTURE_MIN_FILTER", "GL_NEAREST")
    script.call("glEnable", "GL_TEXTURE_2D")
    script.call("glRectf", -1, -1, 1, 1)
    script.call("eglSwapBuffers", DISPLAY, WINDOW, ret=1, surface=WINDOW)
    assert colors(script, tmp_path) == [BLUE]
