//! The game in a terminal. Captions scroll as plain lines, which is what a screen reader follows best.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use cavern_play::{Input, Key, Locale, Output};
use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, KeyboardEnhancementFlags,
};
use crossterm::{execute, terminal};

use crate::error::{Error, Result};
use crate::held_keys::HeldKeys;
use crate::live::{Event, Live, Snapshot};
use crate::title::TITLE;
use crate::typed_key::key_of;

/// No finger strikes one key again this soon, and a held key does.
const REPEAT_GAP: Duration = Duration::from_millis(70);

/// Plays with captions on standard output, and with `keyboard` takes keys from the terminal.
pub fn run(live: Live, keyboard: bool) -> Result<()> {
    let events = live.sender();
    let _raw =
        keyboard.then(|| RawMode::enter(events.clone())).transpose().map_err(Error::Streams)?;
    let ending = if keyboard { "\r\n" } else { "\n" };
    if keyboard {
        write!(io::stdout(), "{TITLE} (Ctrl+C quits){ending}").map_err(Error::Streams)?;
        let events = events.clone();
        thread::spawn(move || read_keys(&events));
    }
    // A screen reader reads a terminal unasked, and this one has the focus already.
    let _ = events.send(Event::CanAnnounce(true));
    let _ = events.send(Event::Focus(true));
    let mut captions = Captions::default();
    live.run(|snapshot| {
        if captions
            .of(&snapshot)
            .iter()
            .try_for_each(|text| write!(io::stdout(), "{text}{ending}"))
            .is_err()
        {
            let _ = events.send(Event::Quit);
        }
    });
    Ok(())
}

#[derive(Default)]
struct Captions {
    /// The landmarks in earshot. One is printed when it comes into earshot or changes sides.
    landmarks: Vec<String>,
}

impl Captions {
    /// Lines unless a screen reader has them already, and sounds when there is no device for them.
    fn of(&mut self, snapshot: &Snapshot) -> Vec<String> {
        let mut captions = Vec::new();
        for output in &snapshot.outputs {
            match *output {
                Output::Speak(line) if !snapshot.is_read_directly => {
                    let words = snapshot.banks.caption(snapshot.locale, line);
                    captions.push(words.replace(char::is_control, " "));
                }
                _ if snapshot.audible => {}
                _ => {
                    let sounds = self.sounds(output, snapshot.locale);
                    captions.extend(sounds.iter().map(|sound| format!("  [{sound}]")));
                }
            }
        }
        captions
    }

    fn sounds(&mut self, output: &Output, locale: Locale) -> Vec<String> {
        match *output {
            Output::Sfx { cue, .. } => vec![locale.sound_caption(cue)],
            Output::SfxFrom { cue, side, .. } => vec![locale.sound_caption_from(cue, Some(side))],
            Output::Landmarks(ref landmarks) => {
                let heard = landmarks.iter().map(|it| locale.landmark_caption(*it)).collect();
                let before = std::mem::replace(&mut self.landmarks, heard);
                self.landmarks.iter().filter(|it| !before.contains(it)).cloned().collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The terminal in raw mode, which it leaves when this is dropped or any thread panics.
struct RawMode;

impl RawMode {
    fn enter(events: Sender<Event>) -> io::Result<RawMode> {
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            RawMode::leave();
            print_panic(panic);
            let _ = events.send(Event::Quit);
        }));
        terminal::enable_raw_mode()?;
        // Terminals that know these report focus and mark repeats. The others ignore them.
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        let _ = execute!(
            io::stdout(),
            event::EnableFocusChange,
            event::PushKeyboardEnhancementFlags(flags)
        );
        Ok(RawMode)
    }

    fn leave() {
        if terminal::is_raw_mode_enabled().unwrap_or(true) {
            let _ = execute!(
                io::stdout(),
                event::DisableFocusChange,
                event::PopKeyboardEnhancementFlags
            );
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        RawMode::leave();
    }
}

fn read_keys(events: &Sender<Event>) {
    let (mut repeats, mut held_keys) = (Repeats::default(), HeldKeys::default());
    while let Ok(read) = read_before(held_keys.deadline()) {
        let now = Instant::now();
        let mut due = Vec::from_iter(held_keys.take_due(now).map(Event::Input));
        match read {
            Some(event::Event::Key(key)) if repeats.is_fresh(key, now) => match meaning(key) {
                Some(Event::Input(input)) => {
                    due.extend(held_keys.press(input, now).into_iter().map(Event::Input));
                }
                other => due.extend(other),
            },
            Some(event::Event::Key(key)) if key.is_release() => held_keys.release(now),
            Some(event::Event::FocusGained) => due.push(Event::Focus(true)),
            Some(event::Event::FocusLost) => due.push(Event::Focus(false)),
            _ => {}
        }
        if due.into_iter().any(|event| events.send(event).is_err()) {
            return;
        }
    }
    let _ = events.send(Event::Quit);
}

fn read_before(deadline: Option<Instant>) -> io::Result<Option<event::Event>> {
    match deadline {
        Some(at) if !event::poll(at.saturating_duration_since(Instant::now()))? => Ok(None),
        _ => event::read().map(Some),
    }
}

/// Tells fresh presses from a held key's repeats, as well as the terminal allows.
#[derive(Default)]
struct Repeats {
    last: Option<(KeyCode, Instant)>,
    /// The Windows console reports releases, but marks no repeats.
    sees_releases: bool,
}

impl Repeats {
    fn is_fresh(&mut self, key: KeyEvent, now: Instant) -> bool {
        match key.kind {
            KeyEventKind::Press => self.last.replace((key.code, now)).is_none_or(|(code, at)| {
                code != key.code
                    || now - at
                        > if self.sees_releases { Duration::from_secs(1) } else { REPEAT_GAP }
            }),
            KeyEventKind::Repeat => false,
            KeyEventKind::Release => {
                *self = Repeats { last: None, sees_releases: true };
                false
            }
        }
    }
}

fn meaning(key: KeyEvent) -> Option<Event> {
    // A terminal knows what a key types, and not where it is.
    let typed = key.code.as_char();
    let letter = typed.and_then(key_of);
    if key.modifiers == KeyModifiers::CONTROL && matches!(letter, Some(Key::C | Key::D)) {
        return Some(Event::Quit);
    }
    // Caps Lock arrives as Shift.
    let capital = key.modifiers == KeyModifiers::SHIFT && typed.is_some();
    if !key.modifiers.is_empty() && !capital {
        return None;
    }
    let position = match key.code {
        KeyCode::Char(_) => letter,
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Escape),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::F(2) => return Some(Event::Input(Input::RecordedVoice)),
        KeyCode::Delete
        | KeyCode::Home
        | KeyCode::End
        | KeyCode::PageUp
        | KeyCode::PageDown
        | KeyCode::F(_) => None,
        // The rest belong to the screen reader and the system.
        _ => return None,
    };
    let label = typed.map_or(position, Key::from_char);
    Some(Event::Input(Input::Key { position, label }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_of_repeats_is_one_press() {
        let (start, mut repeats) = (Instant::now(), Repeats::default());
        let fresh = [0, 33, 66, 99, 132, 300]
            .map(|ms| repeats.is_fresh(KeyCode::Up.into(), start + Duration::from_millis(ms)));
        assert_eq!(fresh, [true, false, false, false, false, true]);
    }

    #[test]
    fn a_landmark_is_printed_again_only_when_its_side_has_changed() {
        let mut captions = Captions::default();
        let printed = [(0.0, 0.5), (27.0, 0.7), (90.0, 0.7)].map(|(bearing, gain)| {
            let drip = cavern_play::Landmark::new(cues::Music::LandmarkDrip, bearing, gain);
            captions.sounds(&Output::Landmarks(vec![drip]), Locale::En).concat()
        });
        assert_eq!(printed, ["Dripping ahead", "", "Dripping right"]);
    }

    /// Runs this same test again under a pseudo-terminal, where it panics in raw mode.
    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "needs script, from util-linux"]
    fn a_panic_restores_the_terminal() {
        if std::env::var_os("PANIC_IN_RAW_MODE").is_some() {
            std::mem::forget(RawMode::enter(std::sync::mpsc::channel().0).unwrap());
            panic!("raw: {}", terminal::is_raw_mode_enabled().unwrap());
        }
        let output = std::process::Command::new("script")
            .args([
                "-qc",
                "\"$PANIC_IN_RAW_MODE\" --ignored --nocapture a_panic_restores; stty -a",
                "/dev/null",
            ])
            .env("PANIC_IN_RAW_MODE", std::env::current_exe().unwrap())
            .output()
            .unwrap();
        let shown = String::from_utf8_lossy(&output.stdout);
        assert!(
            shown.contains("raw: true") && shown.contains(" icanon") && shown.contains(" echo "),
            "{shown}"
        );
    }
}
