//! The console that Windows gives a program that is started by a double-click.
//!
//! The game stays a console program, because a shell neither waits for any other kind nor lets it
//! have the keyboard. Its manifest asks for no console of its own, which Windows 11 24H2 grants.
//! An older Windows opens one all the same, and the game closes it at once.

use std::fmt::Display;

/// Where the player will see an error.
#[derive(Clone, Copy, Debug)]
pub struct Console {
    /// Whether no shell and no other program has the standard streams.
    is_unwatched: bool,
}

impl Console {
    /// Finds out how the program was started. Call it before anything else.
    pub fn find() -> Console {
        Console { is_unwatched: system::is_unwatched() }
    }

    /// Closes a console that was opened only for this program.
    pub fn close(self) {
        if self.is_unwatched {
            system::close();
        }
    }

    /// Opens a console, if the program was started with none.
    pub fn open(self) {
        if self.is_unwatched {
            system::open();
        }
    }

    /// Shows an error in a dialog until it is dismissed, if nobody would see standard error.
    pub fn alert(self, title: &str, error: impl Display) {
        if self.is_unwatched {
            system::alert(title, &error.to_string());
        }
    }
}

#[cfg(windows)]
mod system {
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
}

/// Other systems open no console unasked.
#[cfg(not(windows))]
mod system {
    pub fn is_unwatched() -> bool {
        false
    }

    pub fn close() {}

    pub fn open() {}

    pub fn alert(_title: &str, _text: &str) {}
}
