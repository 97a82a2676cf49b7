#include "judge/grading/course.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/language.h"
#include "judge/grading/building.h"

enum { POLL_MS = 100 };

typedef struct {
    pid_t process; /* 0 while it is free */
    size_t index;
} Worker;

typedef struct {
    Course *course;
    const char *root;
    Workplace library;
    Worker *workers;
    struct pollfd *pipes; /* by worker; each brings its Marks, in one write */
} Grader;

static Marks marks_of(size_t passed, const char *start, const char *words)
{
    Marks marks = {.passed = passed};
    const size_t room = sizeof marks.verdict - strlen(start) - 1;
    snprintf(marks.verdict, sizeof marks.verdict, "%s%.*s", start, (int)utf8_prefix(words, room),
             words);
    return marks;
}

static Marks grade_one(const Course *course, const Workplace *workplace, const char *path,
                       Arena *arena)
{
    Error error = {0};
    Submission submission;
    Launch launch;
    SuiteResult result;
    if (!make_private_directory(workplace->directory, &error) ||
        !submission_copy(path, workplace->directory, arena, &submission, &error))
        return marks_of(0, error.is_system ? "not graded: " : "rejected: ", error.message);
    const Allowance run = {course->milliseconds, .megabytes = course->megabytes};
    if (!build_submission(workplace, &submission, run, arena, &launch, &error)) {
        if (error.is_system)
            return marks_of(0, "not graded: ", error.message);
        error_set(&error, NULL, _("it does not compile: %s"), error.message);
        return marks_of(0, "rejected: ", error.message);
    }
    if (!suite_run(course->suite, &launch, (SuiteWatcher){0}, arena, &result, &error))
        return marks_of(0, "not graded: ", error.message);
    return marks_of(result.passed, "", suite_verdict(course->suite, &result, arena));
}

/*
 * If memory runs out all the same, the kernel is to end a student's program, and not the desktop.
 */
static void raise_oom_score(void)
{
    FILE *file = fopen("/proc/self/oom_score_adj", "w");
    if (file) {
        fputs("1000", file);
        fclose(file);
    }
}

/* It dies of an interruption, and its supervisor then ends the program. */
static _Noreturn void work(const Grader *grader, size_t index, int pipe)
{
    Arena arena = {0};
    signal(SIGTERM, SIG_DFL);
    raise_oom_score();
    Workplace workplace = grader->library;
    workplace.directory = path_in(grader->root, label("%zu", index).text, &arena);
    workplace.clock.poll = (Poll){0};
    const Marks marks = grade_one(grader->course, &workplace, grader->course->paths[index], &arena);
    remove_directory(workplace.directory);
    _exit(write(pipe, &marks, sizeof marks) != sizeof marks);
}

static bool start_worker(Grader *grader, int slot, size_t index, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return fail_system(error, _("cannot open a pipe to a worker"));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    const pid_t process = fork();
    if (process == 0)
        work(grader, index, ends[1]);
    const bool ok = process > 0 || fail_system(error, _("cannot start a worker"));
    close(ends[1]);
    if (!ok) {
        close(ends[0]);
        return false;
    }
    grader->workers[slot] = (Worker){process, index};
    grader->pipes[slot] = (struct pollfd){ends[0], POLLIN, 0};
    return true;
}

/* The pipe closes only when the worker's supervisor has ended too. */
static void collect(Grader *grader, int slot)
{
    Worker *worker = &grader->workers[slot];
    Marks *marks = &grader->course->marks[worker->index];
    if (read(grader->pipes[slot].fd, marks, sizeof *marks) != sizeof *marks)
        *marks = marks_of(0, "not graded: ", _("the process that judged it was killed"));
    close(grader->pipes[slot].fd);
    waitpid(worker->process, NULL, 0);
    worker->process = 0;
    grader->pipes[slot].fd = -1;
    grader->course->done++;
}

static bool grade_all(Grader *grader, Error *error)
{
    Course *course = grader->course;
    bool ok = true;
    for (size_t next = 0; ok && course->done < course->count;) {
        for (int slot = 0; ok && slot < course->workers && next < course->count; slot++)
            if (!grader->workers[slot].process)
                ok = start_worker(grader, slot, next++, error);
        const bool has_news = ok && poll(grader->pipes, (nfds_t)course->workers, POLL_MS) > 0;
        ok = ok && poll_between(course->clock.poll, error);
        for (int slot = 0; ok && has_news && slot < course->workers; slot++)
            if (grader->pipes[slot].revents)
                collect(grader, slot);
    }
    for (int slot = 0; slot < course->workers; slot++)
        if (grader->workers[slot].process && kill(grader->workers[slot].process, SIGTERM) == 0)
            collect(grader, slot);
    return ok;
}

bool grade_course(Course *course, Arena *arena, Error *error)
{
    const char *root = make_temporary_directory(arena, error);
    if (!root)
        return false;
    const char *library = path_in(root, "library", arena);
    Grader grader = {course,
                     root,
                     {library, library, course->is_sandboxed, course->clock},
                     NEW(arena, Worker, (size_t)course->workers),
                     NEW(arena, struct pollfd, (size_t)course->workers)};
    for (int slot = 0; slot < course->workers; slot++)
        grader.pipes[slot].fd = -1;
    course->marks = NEW(arena, Marks, course->count);
    bool ok = make_private_directory(library, error) &&
              (!course->is_sandboxed || workplace_try_sandbox(&grader.library, error));
    if (ok) {
        /*
         * Without a C compiler, Python and Java can still be graded; the others' rows will say so.
         */
        build_library(&grader.library, &(Error){0});
        fflush(NULL);
        ok = grade_all(&grader, error);
    }
    remove_directory(root);
    return ok;
}
