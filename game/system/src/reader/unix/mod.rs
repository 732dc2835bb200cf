//! Speech Dispatcher, which is what Orca and the other readers of Linux speak through.

mod dispatcher;
mod orca;

use std::cell::RefCell;
use std::rc::Rc;

use super::contract::{Reader, Speech, running};
use dispatcher::Dispatcher;
use orca::Orca;

/// The dispatcher outlives Orca for as long as the game is connected. A player who quits Orca
/// wants no more of its voice, so the two count as one reader.
struct Session {
    dispatcher: Dispatcher,
    orca: Rc<RefCell<Orca>>,
}

pub fn finder() -> impl FnMut() -> Option<Box<dyn Reader>> {
    let orca = Rc::new(RefCell::new(Orca::default()));
    move || {
        if orca.borrow_mut().has_quit() {
            return None;
        }
        running(Session { dispatcher: Dispatcher::connect().ok()?, orca: orca.clone() })
    }
}

impl Reader for Session {
    fn is_running(&mut self) -> bool {
        !self.orca.borrow_mut().has_quit() && self.dispatcher.has_voice().unwrap_or(false)
    }

    fn say(&mut self, speech: &Speech) -> bool {
        self.dispatcher.say(speech).is_ok()
    }

    fn hush(&mut self) {
        let _ = self.dispatcher.hush();
    }
}
