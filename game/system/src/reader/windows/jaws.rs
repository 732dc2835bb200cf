//! JAWS, through the COM object that it installs.

use windows::Win32::Foundation::{HWND, VARIANT_BOOL, VARIANT_FALSE};
use windows::Win32::System::Com::{
    CLSCTX_ALL, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx,
};
use windows::Win32::UI::WindowsAndMessaging::FindWindowW;
use windows::core::{BSTR, GUID, w};

use super::super::contract::{Reader, Speech, running};
use super::jaws_api::JawsApi;

const CLASS: GUID = GUID::from_u128(0xcce5b1e5_b2ed_45d5_b09f_8ec54b75abf4);

struct Jaws {
    api: JawsApi,
    /// JAWS that has been started again has another window, and needs another object.
    window: HWND,
}

pub fn find() -> Option<Box<dyn Reader>> {
    // The object can be made wherever JAWS is installed, running or not.
    let window = window()?;
    // SAFETY: COM is set up on this thread, which is the only one to use the object.
    let api = unsafe {
        let _ = CoInitializeEx(None, COINIT_APARTMENTTHREADED);
        CoCreateInstance(&CLASS, None, CLSCTX_ALL).ok()?
    };
    running(Jaws { api, window })
}

fn window() -> Option<HWND> {
    // SAFETY: the name of the class is a constant.
    unsafe { FindWindowW(w!("JFWUI2"), None) }.ok()
}

impl Reader for Jaws {
    fn is_running(&mut self) -> bool {
        window() == Some(self.window)
    }

    fn say(&mut self, speech: &Speech) -> bool {
        let (text, mut worked) = (BSTR::from(&speech.text), VARIANT_BOOL::default());
        // SAFETY: both pointers outlive the call.
        let called = unsafe { self.api.say_string(text.as_ptr(), VARIANT_FALSE, &mut worked) };
        called.is_ok() && worked.as_bool()
    }

    fn hush(&mut self) {
        // SAFETY: it takes nothing.
        let _ = unsafe { self.api.stop_speech() };
    }
}
