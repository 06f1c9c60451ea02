/* A package's program: loads the Python that the package carries, and runs it in this process.
 *
 * So the task bar, the Dock and the firewall know the program as Playshelf, and no shell reads its arguments.
 * The build defines LIBRARY and PYTHON, the paths of Python's library and program from this file's folder.
 * LOADED_FIRST lists more paths, each with a comma after it: see packager/private_libraries.py.
 * With PLAIN it is that program: it passes its arguments on as they are.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INCOMPLETE "Some of Playshelf's files are missing. Install it again: the children's work is kept."

#ifdef _WIN32
#include <windows.h>
typedef wchar_t Letter;
#define WORD_OF(text) L"" text
#define LONGEST 32768
#define set_variable _putenv_s

static Letter *beside_me(const Letter *name) {
    Letter *joined = calloc(LONGEST + wcslen(name), sizeof(Letter)), *path = calloc(LONGEST, sizeof(Letter));
    GetModuleFileNameW(NULL, joined, LONGEST);
    wcscpy(wcsrchr(joined, L'\\') + 1, name);
    GetFullPathNameW(joined, LONGEST, path, NULL);
    return path;
}

static int run_python(int count, Letter **words) {
    /* Compiled modules look here for the Visual C++ runtime. */
    AddDllDirectory(beside_me(WORD_OF(PYTHON) L"\\.."));
    HMODULE library = LoadLibraryExW(beside_me(WORD_OF(LIBRARY)), NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    int (*python)(int, Letter **) = library ? (void *)GetProcAddress(library, "Py_Main") : NULL;
    if (python) return python(count, words);
#ifdef CONSOLE
    fputs(INCOMPLETE "\n", stderr);
#else
    MessageBoxW(NULL, WORD_OF(INCOMPLETE), L"Playshelf", MB_ICONERROR);
#endif
    return 1;
}

#else
#include <dlfcn.h>
#include <limits.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
typedef char Letter;
#define WORD_OF(text) text
#define set_variable(name, value) (*value ? setenv(name, value, 1) : unsetenv(name))

/* Follows links, such as /usr/bin/playshelf. NULL if there is no such file. */
static Letter *beside_me(const Letter *name) {
    char me[PATH_MAX] = "/proc/self/exe", joined[2 * PATH_MAX];
#ifdef __APPLE__
    uint32_t size = sizeof me;
    _NSGetExecutablePath(me, &size);
#endif
    if (!realpath(me, joined)) return NULL;
    strcpy(strrchr(joined, '/') + 1, name);
    return realpath(joined, NULL);
}

static int run_python(int count, Letter **words) {
    const char *path = beside_me(LIBRARY);
    void *library = path && words[0] ? dlopen(path, RTLD_NOW | RTLD_GLOBAL) : NULL;
    int (*python)(int, Letter **) = library ? dlsym(library, "Py_BytesMain") : NULL;
    for (const char **module = (const char *[]){LOADED_FIRST NULL}; python && *module; module++)
        dlopen(beside_me(*module), RTLD_NOW);
    if (python) return python(count, words);
    const char *cause = dlerror();
    fprintf(stderr, "%s\n", cause ? cause : INCOMPLETE);
    return 1;
}
#endif

static int launch(int count, Letter **given) {
    Letter **words = calloc(count + 5, sizeof(Letter *));
    int next = 0;
    words[next++] = beside_me(WORD_OF(PYTHON)); /* This becomes sys.executable. */
#ifndef PLAIN
    /* What is set up for another Python must reach neither this one nor its child processes. */
    set_variable("PYTHONHOME", "");
    set_variable("PYTHONPATH", "");
    set_variable("PYTHONNOUSERSITE", "1");
    words[next++] = WORD_OF("-I");
    words[next++] = WORD_OF("-m");
    words[next++] = WORD_OF("playshelf");
#endif
    for (int each = 1; each < count; each++) words[next++] = given[each];
    return run_python(next, words);
}

#if !defined _WIN32
int main(int count, char **words) { return launch(count, words); }
#elif defined CONSOLE
int wmain(int count, wchar_t **words) { return launch(count, words); }
#else
int WINAPI wWinMain(HINSTANCE me, HINSTANCE before, PWSTR line, int show) { return launch(__argc, __wargv); }
#endif
