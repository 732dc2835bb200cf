//! ZDSR (争渡读屏), through its own library.

use std::ptr;
use std::sync::LazyLock;

use windows::core::{BOOL, HSTRING};

use super::super::contract::{Reader, Speech, running};
use super::vendor_library::VendorLibrary;

const FOLDER: (&str, &str) = (r"SOFTWARE\WOW6432Node\zhiduo\zdsr", "path");
/// The reader's own voice, and not a second one beside it.
const MAIN_CHANNEL: i32 = 0;
const SPEAKING: i32 = 3;
const IDLE: i32 = 4;

#[derive(Clone, Copy)]
struct Zdsr {
    init: unsafe extern "system" fn(channel: i32, name: *const u16, keys_cut: BOOL) -> i32,
    speak: unsafe extern "system" fn(text: *const u16, interrupts: BOOL) -> i32,
    state: unsafe extern "system" fn() -> i32,
    stop: unsafe extern "system" fn(),
}

static ZDSR: LazyLock<Option<Zdsr>> = LazyLock::new(|| {
    let library = VendorLibrary::load("ZDSRAPI_x64.dll", FOLDER)?;
    // SAFETY: the fields have the types of the library's header.
    unsafe {
        Some(Zdsr {
            init: library.function("InitTTS")?,
            speak: library.function("Speak")?,
            state: library.function("GetSpeakState")?,
            stop: library.function("StopSpeak")?,
        })
    }
});

pub fn find() -> Option<Box<dyn Reader>> {
    let zdsr = (*ZDSR)?;
    // SAFETY: the main channel needs no name.
    let status = unsafe { (zdsr.init)(MAIN_CHANNEL, ptr::null(), true.into()) };
    running(zdsr).filter(|_| status == 0)
}

impl Reader for Zdsr {
    fn is_running(&mut self) -> bool {
        // SAFETY: it takes nothing.
        matches!(unsafe { (self.state)() }, SPEAKING | IDLE)
    }

    fn say(&mut self, speech: &Speech) -> bool {
        let text = HSTRING::from(&speech.text);
        // SAFETY: the text ends in a zero, and outlives the call.
        unsafe { (self.speak)(text.as_ptr(), false.into()) == 0 }
    }

    fn hush(&mut self) {
        // SAFETY: it takes nothing.
        unsafe { (self.stop)() }
    }
}
