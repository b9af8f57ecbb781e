/* Things that programs do to their process, which a library inside it must live with. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scaffold/scaffold.h"

#define REUSED_DESCRIPTORS 32

static struct scaffold_pbuffer pbuffer;

static void start(void)
{
    pbuffer = scaffold_pbuffer_open(16, 16, EGL_OPENGL_API);
}

/* Enough data that does not compress for the tracer to be writing while the program runs. */
static void upload_megabytes(int count)
{
    static unsigned noise[1 << 18];
    static unsigned seed = 1;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    for (int i = 0; i < count; i++) {
        for (size_t word = 0; word < sizeof noise / sizeof *noise; word++)
            noise[word] = seed = seed * 1664525 + 1013904223;
        glBufferData(GL_ARRAY_BUFFER, sizeof noise, noise, GL_STREAM_DRAW);
        scaffold_pbuffer_swap(&pbuffer);
    }
}

static void forks(void)
{
    /* Before the driver starts, whose exit handlers would wait for threads that the child lacks. */
    glFlush();
    if (_Fork() == 0)
        exit(0);
    CHECK(wait(NULL) > 0);
    start();
    glLineWidth(1);
    if (fork() == 0)
        exit(0);
    CHECK(wait(NULL) > 0);
    if (fork() == 0) {
        glLineWidth(2);
        _exit(0);
    }
    CHECK(wait(NULL) > 0);
    CHECK(system("true") == 0); // NOLINT(cert-env33-c)
    CHECK(wait(NULL) < 0 && errno == ECHILD);
    glLineWidth(3);
}

static void fork_from_callback(GLenum source, GLenum type, GLuint id, GLenum severity,
                               GLsizei length, const GLchar *message, const void *child)
{
    (void)source, (void)type, (void)id, (void)severity, (void)length, (void)message;
    *(pid_t *)child = fork();
}

static void forks_inside_a_call(void)
{
    pid_t child = -1;
    int status = -1;
    start();
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(fork_from_callback, &child);
    glDrawArrays(GL_POINTS, 0, -1);
    glLineWidth(child ? 1 : 2);
    if (!child)
        _exit(0);
    CHECK(wait(&status) == child && status == 0);
}

static void execs_itself(void)
{
    start();
    glLineWidth(1);
    execl("/proc/self/exe", "habits", "changes_directory", NULL);
}

static void changes_directory(void)
{
    CHECK(chdir("/") == 0 && clearenv() == 0);
    start();
    glLineWidth(2);
}

static void moves_its_folder(void)
{
    start();
    CHECK(rename("before", "after") == 0);
    glLineWidth(2);
}

static void call_at_thread_end(void *unused)
{
    (void)unused;
    glPointSize(2);
}

static void *call_once(void *key)
{
    pthread_setspecific(*(pthread_key_t *)key, key);
    glPointSize(1);
    return NULL;
}

static long peak_kib_after_threads(pthread_key_t key, int count)
{
    for (int i = 0; i < count; i++) {
        pthread_t thread;
        CHECK(pthread_create(&thread, NULL, call_once, &key) == 0);
        pthread_join(thread, NULL);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void starts_many_threads(void)
{
    pthread_key_t key;
    start();
    pthread_key_create(&key, call_at_thread_end);
    long before = peak_kib_after_threads(key, 1000);
    printf("%ld\n", peak_kib_after_threads(key, 2000) - before);
}

static void waits_for_a_signal(void)
{
    sigset_t wanted;
    int number = 0;
    start();
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &wanted, NULL);
    kill(getpid(), SIGUSR1);
    upload_megabytes(1);
    CHECK(sigwait(&wanted, &number) == 0);

    for (number = 1; number < SIGRTMIN; number++) {
        struct sigaction action = {.sa_handler = SIG_DFL};
        sigaction(number, NULL, &action);
        printf("%d", action.sa_handler == SIG_DFL);
    }
}

static void replace_descriptors(void)
{
    closefrom(0);
    for (int i = 0; i < REUSED_DESCRIPTORS; i++)
        CHECK(open("own_file", O_WRONLY | O_CREAT | O_APPEND, 0600) == i);
}

static void reuses_descriptors(void)
{
    replace_descriptors();
    start();
    replace_descriptors();
    upload_megabytes(4);
}

static void lists_descriptors(void)
{
    start();
    upload_megabytes(1);
    DIR *folder = opendir("/proc/self/fd");
    CHECK(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        puts(entry->d_name);
    closedir(folder);
}

static void limits_file_size(void)
{
    start();
    glLineWidth(1);
    upload_megabytes(1);
    CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){3 << 20, 3 << 20}) == 0);
    upload_megabytes(8);
    puts("ran on");
}

static void sets_locale(void)
{
    CHECK(setlocale(LC_ALL, ""));
    start();
    glLineWidth(1.5F);
    printf("%.1f\n", 1.5);
}

static void relies_on_errno(void)
{
    errno = EDOM;
    glGetError();
    CHECK(errno == EDOM);
    start();
    glClear(GL_COLOR_BUFFER_BIT);
    glFinish();
    for (int i = 0; i < 200000; i++) {
        errno = EDOM;
        glLineWidth(1);
        CHECK(errno == EDOM);
    }
}

int main(int argc, char **argv)
{
    static const struct scaffold_case cases[] = {SCAFFOLD_CASE(forks),
                                                 SCAFFOLD_CASE(forks_inside_a_call),
                                                 SCAFFOLD_CASE(moves_its_folder),
                                                 SCAFFOLD_CASE(execs_itself),
                                                 SCAFFOLD_CASE(changes_directory),
                                                 SCAFFOLD_CASE(starts_many_threads),
                                                 SCAFFOLD_CASE(waits_for_a_signal),
                                                 SCAFFOLD_CASE(reuses_descriptors),
                                                 SCAFFOLD_CASE(lists_descriptors),
                                                 SCAFFOLD_CASE(limits_file_size),
                                                 SCAFFOLD_CASE(sets_locale),
                                                 SCAFFOLD_CASE(relies_on_errno),
                                                 {NULL, NULL}};
    return scaffold_run_case(argc, argv, cases);
}
