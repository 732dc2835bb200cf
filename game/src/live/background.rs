//! The threads that wait on the disk and the system, so that the game never does.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cavern_front::Record;

use super::event::Event;
use crate::bank_folder::BankFolder;
use crate::store::Store;

const BANK_CHECK_INTERVAL: Duration = Duration::from_millis(200);

/// Stores records in order. Dropping it, even in a panic, waits until all are written.
pub struct Writer(Option<(Sender<Record>, JoinHandle<()>)>);

impl Writer {
    pub fn start(store: Option<Store>, events: Sender<Event>) -> Writer {
        Writer(store.map(|mut store| {
            let (sender, records) = mpsc::channel();
            let thread = thread::spawn(move || {
                while let Ok(first) = records.recv() {
                    let mut batch: Vec<Record> =
                        [first].into_iter().chain(records.try_iter()).collect();
                    // A slow disk skips to the newest save, and so never falls further behind.
                    batch.reverse();
                    batch.dedup_by(|a, b| matches!((a, b), (Record::Save(_), Record::Save(_))));
                    for notice in batch.into_iter().rev().filter_map(|record| store.write(record)) {
                        let _ = events.send(Event::Notice(notice));
                    }
                }
            });
            (sender, thread)
        }))
    }

    pub fn write(&self, record: Record) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(record);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

pub fn watch_banks(mut folder: BankFolder, events: Sender<Event>) {
    thread::spawn(move || {
        while folder.reload().is_none_or(|banks| events.send(Event::Banks(banks)).is_ok()) {
            thread::sleep(BANK_CHECK_INTERVAL);
        }
    });
}

/// Makes the polite signals quit as closing the window does. A second one ends the process at once.
#[cfg(unix)]
pub fn quit_on_signals(events: Sender<Event>) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
        return;
    };
    thread::spawn(move || {
        for (earlier, signal) in signals.forever().enumerate() {
            // A closing terminal can hang up twice, and that must not cut the last save short.
            if earlier > 0 && signal != SIGHUP {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
            let _ = events.send(Event::Quit);
        }
    });
}
