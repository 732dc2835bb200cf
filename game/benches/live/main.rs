//! `cargo bench -p game`: the real game beside a bare kira and winit program.
//! Needs Linux, Xvfb, xdotool and PulseAudio.

#[cfg(target_os = "linux")]
mod baseline;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/desktop.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/support.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|arg| arg == "--be-the-baseline") {
        baseline::run();
    } else {
        measure::all();
    }
}
