//! The functions that JavaScript calls.
//!
//! They pass only numbers, since an audio worklet lacks what generated bindings need. Every buffer
//! is owned here, so nothing follows a pointer that JavaScript gave.

use std::cell::RefCell;

use crate::post::Kind;
use crate::program::Program;

#[derive(Default)]
struct State {
    program: Program,
    /// The packet that is on its way in or out.
    packet: Vec<u8>,
    samples: Vec<f32>,
}

thread_local!(static STATE: RefCell<State> = RefCell::default());

/// Makes room for a packet, and returns where to write it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        state.packet = vec![0; length];
        state.packet.as_mut_ptr()
    })
}

/// Acts on the packet that has been written. A bank comes with its `place` in the catalog.
#[unsafe(no_mangle)]
extern "C" fn receive(kind: u32, place: usize) {
    let kind = Kind::from_number(kind).expect("the page and the program are of one version");
    STATE.with_borrow_mut(|state| {
        state.program.receive(kind, place, std::mem::take(&mut state.packet))
    });
}

/// Lays out the next outgoing packet. Returns its kind, or -1 if there is none.
#[unsafe(no_mangle)]
extern "C" fn next_packet() -> i32 {
    STATE.with_borrow_mut(|state| {
        let Some((kind, bytes)) = state.program.outbox.take() else { return -1 };
        state.packet = bytes;
        kind as i32
    })
}

#[unsafe(no_mangle)]
extern "C" fn packet_start() -> *const u8 {
    STATE.with_borrow(|state| state.packet.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn packet_length() -> usize {
    STATE.with_borrow(|state| state.packet.len())
}

/// Plays on for this many frames. Returns where their samples are, left and right in turn.
#[unsafe(no_mangle)]
extern "C" fn render(frames: usize) -> *const f32 {
    STATE.with_borrow_mut(|state| {
        state.samples.resize(2 * frames, 0.0);
        state.program.render(&mut state.samples);
        state.samples.as_ptr()
    })
}

/// Decodes a little. Returns whether there was anything to do.
#[unsafe(no_mangle)]
extern "C" fn work() -> bool {
    STATE.with_borrow_mut(|state| state.program.work())
}
