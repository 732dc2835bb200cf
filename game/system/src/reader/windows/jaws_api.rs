//! The COM interface of JAWS.

// The macro names its items as COM does.
#![allow(non_snake_case)]

use windows::Win32::Foundation::VARIANT_BOOL;
use windows::Win32::System::Com::{IDispatch, IDispatch_Impl, IDispatch_Vtbl};
use windows::core::{HRESULT, interface};

/// The first three methods of the interface. Each `*const u16` is a `BSTR`.
#[interface("123dedb4-2cf6-429c-a2ab-cc809e5516ce")]
pub unsafe trait JawsApi: IDispatch {
    fn run_script(&self, name: *const u16, worked: *mut VARIANT_BOOL) -> HRESULT;
    pub fn say_string(
        &self,
        text: *const u16,
        interrupts: VARIANT_BOOL,
        worked: *mut VARIANT_BOOL,
    ) -> HRESULT;
    pub fn stop_speech(&self) -> HRESULT;
}
