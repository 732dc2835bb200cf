//! The calls that Windows needs.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;

use windows::Win32::System::Console::{AllocConsole, FreeConsole, GetConsoleProcessList};
use windows::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows::core::HSTRING;

pub fn is_unwatched() -> bool {
    fn is_redirected(stream: impl AsRawHandle + IsTerminal) -> bool {
        !stream.as_raw_handle().is_null() && !stream.is_terminal()
    }
    // SAFETY: it writes no more than the slice holds.
    let sharers = unsafe { GetConsoleProcessList(&mut [0; 2]) };
    sharers <= 1
        && !(is_redirected(io::stdin())
            || is_redirected(io::stdout())
            || is_redirected(io::stderr()))
}

pub fn close() {
    use windows::Win32::Foundation::HANDLE;
    use windows::Win32::System::Console::{
        STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };
    // SAFETY: neither call takes a pointer, and Rust's streams allow a null handle.
    unsafe {
        let _ = FreeConsole();
        // The old handles' numbers will be given to other files, which errors must not reach.
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            let _ = SetStdHandle(stream, HANDLE::default());
        }
    }
}

pub fn open() {
    // SAFETY: it takes nothing, and fails harmlessly where there is a console already.
    let _ = unsafe { AllocConsole() };
}

pub fn alert(title: &str, text: &str) {
    let (title, text) = (HSTRING::from(title), HSTRING::from(text));
    // SAFETY: both strings outlive the call.
    unsafe { MessageBoxW(None, &text, &title, MB_ICONERROR | MB_SETFOREGROUND) };
}
