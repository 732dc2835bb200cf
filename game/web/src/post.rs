//! The packets that go into and out of the program.

use std::collections::VecDeque;

use serde::Serialize;

/// What a packet holds. `page/app/threads/program.js` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The text of `catalog.json`.
    Catalog,
    /// For the lobby: a `Visit`, which gets a `Preview`.
    Preview,
    /// For the lobby: the bytes of a file, which get an `Import`.
    Import,
    /// For the game: a `Request`.
    Request,
    /// For the decoder: the bytes of a bank.
    Bank,
    /// From the game to the decoder: a list of `Order`s.
    Orders,
    /// From the decoder to the game: a `Delivery`.
    Delivery,
    /// For the page: a list of `News`, or the lobby's answer.
    News,
}

impl Kind {
    pub fn from_number(number: u32) -> Option<Kind> {
        use Kind::*;
        let all = [Catalog, Preview, Import, Request, Bank, Orders, Delivery, News];
        all.into_iter().find(|kind| *kind as u32 == number)
    }
}

/// Packets that JavaScript has not collected yet.
#[derive(Default)]
pub struct Outbox(VecDeque<(Kind, Vec<u8>)>);

impl Outbox {
    pub fn send(&mut self, kind: Kind, bytes: Vec<u8>) {
        self.0.push_back((kind, bytes));
    }

    pub fn send_json(&mut self, kind: Kind, message: &impl Serialize) {
        self.send(kind, serde_json::to_vec(message).expect("a message is plain data"));
    }

    /// Sends a list and empties it, unless it is empty.
    pub fn send_all(&mut self, kind: Kind, messages: &mut Vec<impl Serialize>) {
        if !messages.is_empty() {
            self.send_json(kind, messages);
            messages.clear();
        }
    }

    pub fn take(&mut self) -> Option<(Kind, Vec<u8>)> {
        self.0.pop_front()
    }
}
