/* Draws to a labelled framebuffer and deletes it, and then draws on, in that frame and the next. */
#include "scaffold/scaffold.h"

static void draw_on_after_deleting(GLuint next)
{
    struct scaffold_window window = scaffold_window_open(16, 16, NULL);
    GLuint framebuffer = 1;
    glBindFramebufferEXT(GL_FRAMEBUFFER, framebuffer);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, 8);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 8);
    glObjectLabel(GL_FRAMEBUFFER, framebuffer, -1, "shadow");
    glRectf(0, 0, 1, 1);
    glDeleteFramebuffers(1, &framebuffer);
    glRectf(0, 0, 1, 1);
    scaffold_window_swap(&window);
    if (next)
        glBindFramebufferEXT(GL_FRAMEBUFFER, next);
    glRectf(0, 0, 1, 1);
    scaffold_window_swap(&window);
    scaffold_window_close(&window);
}

static void bound(void)
{
    draw_on_after_deleting(0);
}

static void reused(void)
{
    draw_on_after_deleting(1);
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(bound), SCAFFOLD_CASE(reused), {0}};
    return scaffold_run_case(argc, argv, cases);
}
