//! What every screen reader can be asked.

/// How words get to a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// Through [`crate::ReaderLink::say`].
    Direct,
    /// The reader takes no calls. It says what the window announces, or what the terminal prints.
    Announcements,
}

/// Words for a reader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Speech {
    /// One line of plain text.
    pub text: String,
    /// A tag such as `en`. Only Speech Dispatcher needs it: a reader has its own voice and pace.
    pub language: &'static str,
    /// Percent of the normal pace, also for Speech Dispatcher alone.
    pub pace: u16,
}

impl Speech {
    /// Control characters become spaces, since some would end the text early.
    pub fn new(text: &str, language: &'static str, pace: u16) -> Speech {
        Speech { text: text.replace(char::is_control, " "), language, pace }
    }
}

/// A reader that has been found. Any call may block for as long as the reader hangs.
pub trait Reader {
    fn reach(&self) -> Reach {
        Reach::Direct
    }

    fn is_running(&mut self) -> bool;

    /// Queues words behind those being said. Returns whether the reader took them.
    fn say(&mut self, speech: &Speech) -> bool;

    fn hush(&mut self);
}

/// A reader that can only be seen to run, by this function.
#[cfg(any(windows, target_os = "macos"))]
pub struct Announced(pub fn() -> bool);

#[cfg(any(windows, target_os = "macos"))]
impl Reader for Announced {
    fn reach(&self) -> Reach {
        Reach::Announcements
    }

    fn is_running(&mut self) -> bool {
        self.0()
    }

    fn say(&mut self, _: &Speech) -> bool {
        false
    }

    fn hush(&mut self) {}
}

/// The reader, if it is running.
pub fn running(mut reader: impl Reader + 'static) -> Option<Box<dyn Reader>> {
    reader.is_running().then(|| Box::new(reader) as _)
}
