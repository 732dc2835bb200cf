// Stands in for the libraries of JAWS, ZDSR and Boy PC Reader, under each one's file name.
#include <stdbool.h>

#include "note.h"

#define EXPORT __declspec(dllexport)

// program.c holds a mutex of its role's name.
static bool is_running(const wchar_t *role) {
    HANDLE mutex = OpenMutexW(SYNCHRONIZE, FALSE, role);
    return mutex && CloseHandle(mutex);
}

static int say(const char *reader, const wchar_t *text, bool interrupts) {
    if (interrupts) note(reader, L"(hush)");
    note(reader, text);
    return 0;
}

EXPORT int InitTTS(int, const wchar_t *, BOOL) { return 0; }
EXPORT int GetSpeakState(void) { return is_running(L"zdsr") ? 4 : 2; }
EXPORT int Speak(const wchar_t *text, BOOL interrupts) { return say("zdsr", text, interrupts); }
EXPORT int Braille(const wchar_t *, BOOL) { return 0; }
EXPORT void StopSpeak(void) { note("zdsr", L"(hush)"); }

EXPORT int BoyCtrlInitializeU8(const char *) { return 0; }
EXPORT void BoyCtrlUninitialize(void) {}
EXPORT bool BoyCtrlIsReaderRunning(void) { return is_running(L"boy"); }
EXPORT int BoyCtrlSpeak(const wchar_t *text, bool queues, void *) { return say("boy", text, !queues); }
EXPORT int BoyCtrlStopSpeaking(void) { return say("boy", L"(hush)", false); }

// A COM object is a pointer to a table of functions. These two objects live for ever.
static HRESULT query(void *self, const IID *, void **found) { return *found = self, S_OK; }
static ULONG count(void *) { return 1; }

static HRESULT say_string(void *, BSTR text, VARIANT_BOOL interrupts, VARIANT_BOOL *worked) {
    // The length before a BSTR must be there, as well as the zero after it.
    *worked = SysStringLen(text) == wcslen(text) ? VARIANT_TRUE : VARIANT_FALSE;
    return say("jaws", text, interrupts);
}

static HRESULT stop_speech(void *) { return say("jaws", L"(hush)", false); }
static void *api_table[13] = {query, count, count, [8] = say_string, stop_speech}, *api = api_table;

static HRESULT create(void *, void *, const IID *, void **made) { return *made = &api, S_OK; }
static void *factory_table[5] = {query, count, count, create}, *factory = factory_table;

EXPORT HRESULT get_class(const CLSID *, const IID *, void **found) __asm__("DllGetClassObject");
HRESULT get_class(const CLSID *, const IID *, void **found) { return *found = &factory, S_OK; }
