//! Boy PC Reader (保益悦听), through its own library.

use std::ptr;
use std::sync::LazyLock;

use windows::core::HSTRING;

use super::super::contract::{Reader, Speech, running};
use super::vendor_library::VendorLibrary;

const FOLDER: (&str, &str) = (
    concat!(
        r"SOFTWARE\WOW6432Node\Microsoft\Windows\CurrentVersion\Uninstall\",
        "{1F0FDAE0-3E94-4B86-8F08-C68E70D5D87D}_is1"
    ),
    "InstallLocation",
);

type OnEnd = extern "system" fn(reason: i32);

struct Functions {
    open: unsafe extern "system" fn(log_path: *const u8) -> i32,
    close: unsafe extern "system" fn(),
    is_running: unsafe extern "system" fn() -> bool,
    speak: unsafe extern "system" fn(text: *const u16, queues: bool, on_end: OnEnd) -> i32,
    stop: unsafe extern "system" fn() -> i32,
}

static FUNCTIONS: LazyLock<Option<Functions>> = LazyLock::new(|| {
    let library = VendorLibrary::load("byctrl-x64.dll", FOLDER)?;
    // SAFETY: the fields have the types of the library's header.
    unsafe {
        Some(Functions {
            open: library.function("BoyCtrlInitializeU8")?,
            close: library.function("BoyCtrlUninitialize")?,
            is_running: library.function("BoyCtrlIsReaderRunning")?,
            speak: library.function("BoyCtrlSpeak")?,
            stop: library.function("BoyCtrlStopSpeaking")?,
        })
    }
});

/// The library while it is open.
struct Boy(&'static Functions);

pub fn find() -> Option<Box<dyn Reader>> {
    let functions = FUNCTIONS.as_ref()?;
    // SAFETY: a null path asks for no log.
    let is_open = unsafe { (functions.open)(ptr::null()) == 0 };
    running(is_open.then(|| Boy(functions))?)
}

impl Reader for Boy {
    fn is_running(&mut self) -> bool {
        // SAFETY: the library is open.
        unsafe { (self.0.is_running)() }
    }

    fn say(&mut self, speech: &Speech) -> bool {
        extern "system" fn ignore(_: i32) {}
        let text = HSTRING::from(&speech.text);
        // SAFETY: the library is open. The text ends in a zero, and outlives the call.
        unsafe { (self.0.speak)(text.as_ptr(), true, ignore) == 0 }
    }

    fn hush(&mut self) {
        // SAFETY: the library is open.
        unsafe { (self.0.stop)() };
    }
}

impl Drop for Boy {
    fn drop(&mut self) {
        // SAFETY: the library is open, and is not used again until it is opened anew.
        unsafe { (self.0.close)() }
    }
}
