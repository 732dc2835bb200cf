// Stands in for other programs on Windows, until its input ends.
//   nvda | jaws | zdsr | boy | narrator   a screen reader
//   hold FILE                             an antivirus that has FILE open
//   inspect TITLE                         a program that asks for a window's accessibility tree
//   explorer COMMAND                      a double-click
#include "nvda.h"
#include "note.h"

void *MIDL_user_allocate(size_t size) { return malloc(size); }
void MIDL_user_free(void *memory) { free(memory); }
ULONG nvda_test(void) { return 0; }
ULONG nvda_speak(const wchar_t *text) { return note("nvda", text), 0; }
ULONG nvda_cancel(void) { return note("nvda", L"(hush)"), 0; }
ULONG nvda_braille(const wchar_t *text) { return note("braille", text), 0; }

static void serve_nvda(void) {
    DWORD session;
    wchar_t desktop[64], endpoint[128];
    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    GetUserObjectInformationW(GetThreadDesktop(GetCurrentThreadId()), UOI_NAME, desktop, 128, NULL);
    swprintf(endpoint, 128, L"NvdaCtlr.%lu.%ls", session, desktop);
    RpcServerUseProtseqEpW(L"ncalrpc", 10, endpoint, NULL);
    RpcServerRegisterIfEx(nvda_v1_0_s_ifspec, NULL, NULL, RPC_IF_AUTOLISTEN, 10, NULL);
}

static void set(const wchar_t *key, const wchar_t *name, const wchar_t *text) {
    RegSetKeyValueW(HKEY_LOCAL_MACHINE, key, name, REG_SZ, text, 2 * (wcslen(text) + 1));
}

// Registers every reader as its installer would, in this program's folder.
static void install(void) {
    wchar_t path[MAX_PATH];
    GetModuleFileNameW(NULL, path, MAX_PATH);
    *wcsrchr(path, '\\') = 0;
    set(L"SOFTWARE\\WOW6432Node\\zhiduo\\zdsr", L"path", path);
    set(L"SOFTWARE\\WOW6432Node\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\"
        L"{1F0FDAE0-3E94-4B86-8F08-C68E70D5D87D}_is1", L"InstallLocation", path);
    const wchar_t *jaws =
        L"SOFTWARE\\Classes\\CLSID\\{CCE5B1E5-B2ED-45D5-B09F-8EC54B75ABF4}\\InprocServer32";
    set(jaws, NULL, wcscat(path, L"\\jaws.dll"));
    set(jaws, L"ThreadingModel", L"Apartment");
}

// Starts a program as Explorer does: with a console of its own, and none of our streams.
static int double_click(wchar_t *command) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    DWORD status = 99;
    if (CreateProcessW(NULL, command, 0, 0, FALSE, CREATE_NEW_CONSOLE, 0, 0, &startup, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return status;
}

int wmain(int, wchar_t **arguments) {
    const wchar_t *role = arguments[1];
    if (!wcscmp(role, L"explorer")) return double_click(arguments[2]);
    if (!wcscmp(role, L"hold")) {
        HANDLE file = CreateFileW(arguments[2], GENERIC_READ, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0);
        if (file == INVALID_HANDLE_VALUE) return 1;
    }
    if (!wcscmp(role, L"inspect")) {
        const LPARAM root_of_ui_automation = -25;
        SendMessageW(FindWindowW(NULL, arguments[2]), WM_GETOBJECT, 0, root_of_ui_automation);
    }
    install();
    if (!wcscmp(role, L"nvda")) serve_nvda();
    if (!wcscmp(role, L"jaws")) {
        RegisterClassW(&(WNDCLASSW){.lpfnWndProc = DefWindowProcW, .lpszClassName = L"JFWUI2"});
        CreateWindowW(L"JFWUI2", L"", 0, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    }
    CreateMutexW(NULL, FALSE, wcscmp(role, L"narrator") ? role : L"NarratorRunning");
    puts("ready");
    fflush(stdout);
    while (getchar() != EOF) {}
    return 0;
}
