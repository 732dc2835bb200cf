// What the Windows stand-ins share: a log, in the file that STAND_IN_LOG names.
#include <stdio.h>
#include <windows.h>

static void note(const char *what, const wchar_t *text) {
    char utf8[4096];
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
    FILE *log = _wfopen(_wgetenv(L"STAND_IN_LOG"), L"ab");
    fprintf(log, "%s: %s\n", what, utf8);
    fclose(log);
}
