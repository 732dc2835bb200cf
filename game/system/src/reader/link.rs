//! Two threads between the game and a reader: one makes the calls, and one notices when they hang.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::contract::{Reach, Reader, Speech};

const CHECK_INTERVAL: Duration = Duration::from_millis(200);
const SEARCH_INTERVAL: Duration = Duration::from_secs(1);
/// A reader that has not answered for this long counts as gone.
const PATIENCE: Duration = Duration::from_millis(1400);

enum Order {
    Say(Speech),
    Hush,
}

/// A connection to whichever screen reader is running. No call on it blocks, and dropping it cuts
/// what the reader has been given.
pub struct ReaderLink(Sender<(Instant, Order)>);

impl ReaderLink {
    /// `finder` runs on the thread that makes the calls, since a reader may belong to its thread.
    pub(super) fn with<F: FnMut() -> Option<Box<dyn Reader>>>(
        finder: impl FnOnce() -> F + Send + 'static,
        on_change: impl FnMut(Option<Reach>) + Send + 'static,
    ) -> ReaderLink {
        let ((link, orders), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || call(finder(), &orders, &answer));
        thread::spawn(move || watch(&answers, on_change));
        ReaderLink(link)
    }

    /// Queues words behind those that the reader is saying.
    pub fn say(&self, speech: Speech) {
        let _ = self.0.send((Instant::now(), Order::Say(speech)));
    }

    /// Cuts what the reader is saying.
    pub fn hush(&self) {
        let _ = self.0.send((Instant::now(), Order::Hush));
    }
}

/// Carries out orders, and answers after each one and each check with how the reader is reached.
fn call(
    mut find: impl FnMut() -> Option<Box<dyn Reader>>,
    orders: &Receiver<(Instant, Order)>,
    answer: &Sender<Option<Reach>>,
) {
    let mut found: Option<Box<dyn Reader>> = None;
    // One that runs and refuses words is left alone until it ends, or every other line would be lost.
    let mut is_refusing = false;
    loop {
        if found.is_none() {
            (found, is_refusing) = (find(), false);
        } else if let Some(mut gone) = found.take_if(|reader| !reader.is_running()) {
            // Speech Dispatcher outlives Orca, and would talk over the recorded voice.
            let _ = answer.send(None);
            gone.hush();
        }
        let _ = answer.send(found.as_ref().filter(|_| !is_refusing).map(|reader| reader.reach()));
        let wait = if found.is_some() { CHECK_INTERVAL } else { SEARCH_INTERVAL };
        match (orders.recv_timeout(wait), found.as_mut()) {
            // What waited behind a hang has been said by the recorded voice, or is no longer true.
            (Ok((sent, Order::Say(speech))), Some(reader))
                if !is_refusing && sent.elapsed() < PATIENCE =>
            {
                is_refusing = !reader.say(&speech);
            }
            (Ok((_, Order::Hush)), Some(reader)) => reader.hush(),
            (Err(RecvTimeoutError::Disconnected), reader) => {
                return reader.into_iter().for_each(|reader| reader.hush());
            }
            _ => {}
        }
    }
}

fn watch(answers: &Receiver<Option<Reach>>, mut on_change: impl FnMut(Option<Reach>)) {
    let mut told = None;
    loop {
        let reach = match answers.recv_timeout(PATIENCE) {
            Ok(reach) => reach,
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if told.replace(reach) != Some(reach) {
            on_change(reach);
        }
    }
    // Also after a panic in a reader's library.
    if told != Some(None) {
        on_change(None);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::{Arc, Mutex};

    use super::super::contract::running;
    use super::*;

    #[derive(Clone, Copy, PartialEq)]
    enum Mood {
        Absent,
        Speaking,
        Refusing,
    }

    /// Hangs for as long as the test holds its mood's lock.
    #[derive(Clone)]
    struct Fake(Arc<Mutex<Mood>>, Sender<String>);

    impl Reader for Fake {
        fn is_running(&mut self) -> bool {
            *self.0.lock().unwrap() != Mood::Absent
        }

        fn say(&mut self, speech: &Speech) -> bool {
            *self.0.lock().unwrap() == Mood::Speaking && self.1.send(speech.text.clone()).is_ok()
        }

        fn hush(&mut self) {
            let _ = self.1.send("(hush)".into());
        }
    }

    /// A link, its reader's mood, and what the reader says mixed with what the game is told.
    fn linked(mood: Mood) -> (ReaderLink, Arc<Mutex<Mood>>, impl Fn() -> String) {
        let (mood, (log, logged)) = (Arc::new(Mutex::new(mood)), mpsc::channel());
        let fake = Fake(mood.clone(), log.clone());
        let link = ReaderLink::with(
            move || move || running(fake.clone()),
            move |reach| _ = log.send(format!("{reach:?}")),
        );
        (link, mood, move || logged.recv_timeout(Duration::from_secs(60)).unwrap())
    }

    fn speech(text: &str) -> Speech {
        Speech::new(text, "en", 100)
    }

    #[test]
    fn a_reader_is_followed_as_it_comes_and_goes() {
        let (link, mood, next) = linked(Mood::Absent);
        assert_eq!(next(), "None");
        *mood.lock().unwrap() = Mood::Speaking;
        assert_eq!(next(), "Some(Direct)");
        link.say(speech("one\r\n.\0"));
        link.hush();
        link.say(speech("two"));
        assert_eq!([next(), next(), next()], ["one  . ", "(hush)", "two"]);
        *mood.lock().unwrap() = Mood::Absent;
        // Two threads tell these, in either order.
        assert_eq!(BTreeSet::from([next(), next()]), ["(hush)", "None"].map(String::from).into());
    }

    #[test]
    fn a_reader_that_hangs_counts_as_gone_and_is_spared_old_lines() {
        let (link, mood, next) = linked(Mood::Speaking);
        assert_eq!(next(), "Some(Direct)");
        let hang = mood.lock().unwrap();
        assert_eq!(next(), "None");
        link.say(speech("old"));
        thread::sleep(PATIENCE);
        drop(hang);
        assert_eq!(next(), "Some(Direct)");
        link.say(speech("new"));
        assert_eq!(next(), "new");
    }

    #[test]
    fn a_reader_that_refuses_a_line_gets_no_more_until_it_starts_again() {
        let (link, mood, next) = linked(Mood::Refusing);
        assert_eq!(next(), "Some(Direct)");
        link.say(speech("refused"));
        assert_eq!(next(), "None");
        *mood.lock().unwrap() = Mood::Speaking;
        link.say(speech("withheld"));
        link.hush();
        assert_eq!(next(), "(hush)");
        *mood.lock().unwrap() = Mood::Absent;
        assert_eq!(next(), "(hush)");
        *mood.lock().unwrap() = Mood::Speaking;
        assert_eq!(next(), "Some(Direct)");
        link.say(speech("new"));
        assert_eq!(next(), "new");
    }

    #[test]
    fn dropping_the_link_cuts_the_reader() {
        let (link, _mood, next) = linked(Mood::Speaking);
        assert_eq!(next(), "Some(Direct)");
        drop(link);
        assert_eq!(next(), "(hush)");
    }
}
