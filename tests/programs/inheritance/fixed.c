#include "frames.h"

static void compile_lists(GLuint picked_texture)
{
    static const GLfloat triangle[] = {0, 0, 0.9F, 0, 0, 0.9F};
    static const GLubyte rows[] = {0xf0, 0x3c, 0x0f, 0xff};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, triangle);
    glNewList(1, GL_COMPILE_AND_EXECUTE);
    glBindTexture(GL_TEXTURE_2D, picked_texture);
    glRotatef(20, 0, 0, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndList();

    GLuint vertices = buffer(GL_ARRAY_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, sizeof triangle, triangle, GL_STATIC_DRAW);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glNewList(2, GL_COMPILE);
    glCallList(1);
    glRotatef(70, 0, 0, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBitmap(8, 4, 0, 0, 1, 1, rows);
    glEndList();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glDeleteBuffers(1, &vertices);
}

/* Its matrices, raster position and lists carry on from frame to frame. */
void lists(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    const GLuint picked_texture = 77;
    glBindTexture(GL_TEXTURE_2D, picked_texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_FLOAT,
                 (GLfloat[]){0.9F, 0.5F, 0.7F});
    glEnable(GL_TEXTURE_2D);
    glWindowPos2i(2, 2);
    glScalef(0.9F, 0.9F, 1);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){0.3F, 0.2F, 0.4F, 1});
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHTING);
    glPushMatrix();
    compile_lists(picked_texture);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame == FRAMES - 2)
            glPopMatrix();
        glCallList(2);
        glCallList(3);
        glNewList(3, GL_COMPILE);
        glRectf(-1, -1, 0.1F * (float)frame - 0.9F, -0.5F);
        glEndList();
        glBindTexture(GL_TEXTURE_2D, 0);
        present();
    }
}

/* Arrays and storage modes are set once. Each frame leaves an error for the next to read. */
void client_state(void)
{
    static GLfloat corners[] = {-1, -1, 1, -1, -1, 1, 1, 1};
    static const GLubyte indices[] = {0, 1, 2, 3};
    window = scaffold_window_open(SIDE, SIDE, NULL);
    leaves_errors = 1;
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glClientActiveTexture(GL_TEXTURE1);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexCoordPointer(2, GL_FLOAT, 0, corners);
    glActiveTexture(GL_TEXTURE1);
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 11);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 2);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 8, 8, 0, GL_RGB, GL_UNSIGNED_SHORT, noise(9));
    for (int frame = 0; frame < FRAMES; frame++) {
        CHECK(glGetError() == (frame ? GL_INVALID_ENUM : GL_NO_ERROR));
        glClear(GL_COLOR_BUFFER_BIT);
        corners[0] += 0.1F;
        glTexSubImage2D(GL_TEXTURE_2D, 0, frame, 0, 1, 8, GL_RGB, GL_UNSIGNED_SHORT, noise(frame));
        glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_BYTE, indices);
        glEnable(GL_RGBA);
        present();
    }
}

static void push_all(int frame)
{
    static const GLfloat triangles[2][6] = {{-1, -1, 1, -1, 0, 1}, {0, 0, 0.1F, 0, 0, 0.1F}};
    float step = 0.1F * (float)frame;
    glClearColor(step, 0.5F, 0, 1);
    glVertexPointer(2, GL_FLOAT, 0, triangles[0]);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){step, 0.2F, 0.4F, 1});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glPushAttrib(GL_COLOR_BUFFER_BIT);
    glClearColor(0, 0, 1, 1);
    glPushAttrib(GL_LIGHTING_BIT | GL_TEXTURE_BIT | GL_VIEWPORT_BIT);
    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    glPushMatrix();
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "held");
    glTranslatef(0.5F, 0, 0);
    glViewport(0, 0, 3, 3);
    glDisable(GL_LIGHTING);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){0, 0, -1, 0});
    glVertexPointer(2, GL_FLOAT, 0, triangles[1]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glBindTexture(GL_TEXTURE_2D, 0);
    glLineWidth((float)frame + 1); /* which nothing saves */
}

/* Every stack is held across each swap. */
void stacks(void)
{
    window = scaffold_window_open(SIDE, SIDE, NULL);
    texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise(3));
    const GLenum switches[] = {GL_TEXTURE_2D, GL_TEXTURE_GEN_S, GL_LIGHTING, GL_LIGHT0};
    for (size_t i = 0; i < 4; i++)
        glEnable(switches[i]);
    glEnableClientState(GL_VERTEX_ARRAY);
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "whole run");
    glPushMatrix();
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame) {
            glPopDebugGroup();
            glPopMatrix();
            glPopClientAttrib();
            glPopAttrib();
            glPopAttrib();
        }
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame)
            glDrawArrays(GL_TRIANGLES, 0, 3);
        glDrawArrays(GL_LINE_LOOP, 0, frame ? 3 : 0);
        if (frame == FRAMES - 1) {
            glPopMatrix();
            glRectf(0, 0, 0.9F, 0.3F);
        }
        glRotatef(10, 0, 0, 1);
        push_all(frame);
        present();
    }
}

/* A motion blur that never starts afresh. */
void accumulation(void)
{
    window = scaffold_window_open_with(SIDE, SIDE, (int[]){GLX_ACCUM_RED_SIZE, 16, None});
    glClear(GL_ACCUM_BUFFER_BIT);
    for (int frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glRotatef(20, 0, 0, 1);
        glBegin(GL_TRIANGLES);
        for (int corner = 0; corner < 3; corner++) {
            glColor3f(corner == 0, corner == 1, corner == 2);
            glVertex2f(corner == 1 ? 1.5F : -0.7F, corner == 2 ? 1.5F : -0.7F);
        }
        glEnd();
        glAccum(GL_MULT, 0.83F);
        glAccum(GL_ACCUM, frame == 2 ? -0.4F : 0.17F);
        glAccum(GL_RETURN, 1.7F);
        present();
    }
}

/* No snapshot holds this mode, in which the next frame's first rectangle draws nothing. */
void selection(void)
{
    GLuint hits[16];
    window = scaffold_window_open(SIDE, SIDE, NULL);
    glSelectBuffer(16, hits);
    for (int frame = 0; frame < FRAMES; frame++) {
        glRectf(-1, -1, 0, frame ? 1 : 0);
        glRenderMode(GL_RENDER);
        glRectf(0, 0, 1, 1);
        glRenderMode(GL_SELECT);
        present();
    }
}
