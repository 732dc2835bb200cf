//! NVDA, through the RPC interface that its controller library wraps. So no DLL has to be shipped.

use std::ffi::c_void;
use std::{process, ptr};

use windows::Win32::Foundation::HANDLE;
use windows::Win32::System::RemoteDesktop::ProcessIdToSessionId;
use windows::Win32::System::Rpc::{
    I_RpcFreeBuffer, I_RpcGetBuffer, I_RpcSendReceive, RPC_CLIENT_INTERFACE, RPC_MESSAGE, RPC_S_OK,
    RPC_SYNTAX_IDENTIFIER, RPC_VERSION, RpcBindingFree, RpcBindingFromStringBindingW,
};
use windows::Win32::System::StationsAndDesktops::{
    GetThreadDesktop, GetUserObjectInformationW, UOI_NAME,
};
use windows::Win32::System::Threading::GetCurrentThreadId;
use windows::core::{GUID, HSTRING};

use super::super::contract::{Reader, Speech, running};

const CONTROLLER: RPC_SYNTAX_IDENTIFIER = syntax(0xdff50b99_f7fd_4ca7_a82c_daeb3e025295, 1);
/// The encoding of arguments that every RPC server takes.
const NDR: RPC_SYNTAX_IDENTIFIER = syntax(0x8a885d04_1ceb_11c9_9fe8_08002b104860, 2);

/// The interface's procedures, in the order that numbers them.
#[derive(Clone, Copy)]
enum Procedure {
    TestIfRunning,
    SpeakText,
    CancelSpeech,
    BrailleMessage,
}

struct Nvda {
    binding: *mut c_void,
    /// Boxed, because the runtime may keep its address for as long as the binding lives.
    interface: Box<RPC_CLIENT_INTERFACE>,
}

pub fn find() -> Option<Box<dyn Reader>> {
    let address = HSTRING::from(format!("ncalrpc:[{}]", endpoint()?));
    let mut binding = ptr::null_mut();
    // SAFETY: the address outlives the call, which fills in the binding if it succeeds.
    unsafe { RpcBindingFromStringBindingW(&address, &mut binding) }.ok().ok()?;
    let interface = Box::new(RPC_CLIENT_INTERFACE {
        Length: size_of::<RPC_CLIENT_INTERFACE>() as u32,
        InterfaceId: CONTROLLER,
        TransferSyntax: NDR,
        ..Default::default()
    });
    running(Nvda { binding, interface })
}

/// NVDA listens under the number of the session and the name of the desktop.
fn endpoint() -> Option<String> {
    let (mut session, mut name) = (0, [0u16; 64]);
    // SAFETY: each call writes only to what it is given here, within the size that it is told.
    unsafe {
        ProcessIdToSessionId(process::id(), &mut session).ok()?;
        let desktop = HANDLE(GetThreadDesktop(GetCurrentThreadId()).ok()?.0);
        let size = size_of_val(&name) as u32;
        GetUserObjectInformationW(desktop, UOI_NAME, Some(name.as_mut_ptr().cast()), size, None)
            .ok()?;
    }
    let name = String::from_utf16_lossy(name.split(|unit| *unit == 0).next()?);
    Some(format!("NvdaCtlr.{session}.{name}"))
}

impl Nvda {
    /// Returns whether NVDA answered with the status 0.
    fn call(&mut self, procedure: Procedure, arguments: &[u8]) -> bool {
        let mut message = RPC_MESSAGE {
            Handle: self.binding,
            RpcInterfaceInformation: (&raw mut *self.interface).cast(),
            ProcNum: procedure as u32,
            BufferLength: arguments.len() as u32,
            ..Default::default()
        };
        // SAFETY: the runtime gives a buffer of the length asked for, and swaps it for the answer,
        // whose length is checked. After a failed call the runtime has freed the buffer itself.
        unsafe {
            if I_RpcGetBuffer(&mut message) != RPC_S_OK {
                return false;
            }
            if !arguments.is_empty() {
                ptr::copy_nonoverlapping(
                    arguments.as_ptr(),
                    message.Buffer.cast(),
                    arguments.len(),
                );
            }
            if I_RpcSendReceive(&mut message) != RPC_S_OK {
                return false;
            }
            let is_fine =
                message.BufferLength >= 4 && message.Buffer.cast::<u32>().read_unaligned() == 0;
            let _ = I_RpcFreeBuffer(&mut message);
            is_fine
        }
    }
}

impl Reader for Nvda {
    fn is_running(&mut self) -> bool {
        self.call(Procedure::TestIfRunning, &[])
    }

    fn say(&mut self, speech: &Speech) -> bool {
        let text = encode(&speech.text);
        let is_taken = self.call(Procedure::SpeakText, &text);
        self.call(Procedure::BrailleMessage, &text);
        is_taken
    }

    fn hush(&mut self) {
        self.call(Procedure::CancelSpeech, &[]);
    }
}

impl Drop for Nvda {
    fn drop(&mut self) {
        // SAFETY: the binding is this value's own, and is not used again.
        let _ = unsafe { RpcBindingFree(&mut self.binding) };
    }
}

/// A string in NDR: its capacity, an offset of 0, its length, and UTF-16 that ends in a zero.
fn encode(text: &str) -> Vec<u8> {
    let units: Vec<u16> = text.encode_utf16().chain([0]).collect();
    let header = [units.len() as u32, 0, units.len() as u32].into_iter().flat_map(u32::to_le_bytes);
    header.chain(units.into_iter().flat_map(u16::to_le_bytes)).collect()
}

const fn syntax(id: u128, major_version: u16) -> RPC_SYNTAX_IDENTIFIER {
    RPC_SYNTAX_IDENTIFIER {
        SyntaxGUID: GUID::from_u128(id),
        SyntaxVersion: RPC_VERSION { MajorVersion: major_version, MinorVersion: 0 },
    }
}
