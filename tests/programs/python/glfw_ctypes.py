"""Thirty frames through GLFW, with GL reached by ctypes."""

import ctypes

GL_COLOR_BUFFER_BIT = 0x4000

glfw = ctypes.CDLL("libglfw.so.3")
gl = ctypes.CDLL("libGL.so.1")
glfw.glfwCreateWindow.restype = ctypes.c_void_p

assert glfw.glfwInit()
window = ctypes.c_void_p(glfw.glfwCreateWindow(64, 64, b"frames", None, None))
glfw.glfwMakeContextCurrent(window)
for _ in range(30):
    gl.glClear(GL_COLOR_BUFFER_BIT)
    gl.glRecti(0, 0, 1, 1)
    glfw.glfwSwapBuffers(window)
glfw.glfwTerminate()
