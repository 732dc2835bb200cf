//! `cargo bench -p game`: the real game beside a bare kira and winit program.
//! Needs Linux, Xvfb, xdotool and PulseAudio.

#[cfg(target_os = "linux")]
mod baseline;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/desktop.rs"]
#[allow(dead_code)]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/it/support.rs"]
#[allow(dead_code)]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|arg| arg == "--be-the-baseline") {
        baseline::run();
    } else {
        measure::all();
    }
}
