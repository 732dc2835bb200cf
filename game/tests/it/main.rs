//! The real program, driven as its users drive it.

mod banks;
mod headless;
mod outputs;
mod outside;
mod place;
mod recording;
mod saves;
mod support;
mod unread;
mod versions;
mod whole_run;
mod works;

#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod readers;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod windows;
#[cfg(target_os = "linux")]
mod wine;
