//! The worker's part: it holds the banks, so that the audio thread never decodes.

use cavern_bank::Bank;
use cavern_sound::{Banks, Clip, Decoder, Frame, SAMPLE_RATE};

use crate::catalog::Catalog;
use crate::news::News;
use crate::orders::{Delivery, Order, Ticket};
use crate::post::{Kind, Outbox};

/// A quarter of a second, which the audio thread copies in a small part of its time.
const FRAMES_PER_DELIVERY: usize = SAMPLE_RATE as usize / 4;

/// Lower goes first. Music has a second in hand, and effects are decoded long before their use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Awaited,
    Music,
    Line,
    Effect,
}

struct Task {
    ticket: Ticket,
    decoder: Decoder,
    frames: Vec<Frame>,
    /// `None` for music that has room for no more.
    priority: Option<Priority>,
    is_music: bool,
}

#[derive(Default)]
pub struct Decoding {
    banks: Banks,
    /// The places in the catalog of the banks that have come.
    arrived: Vec<usize>,
    /// Oldest first.
    tasks: Vec<Task>,
}

impl Decoding {
    pub fn add_bank(
        &mut self,
        catalog: &Catalog,
        place: usize,
        bytes: Vec<u8>,
        outbox: &mut Outbox,
    ) -> Result<(), String> {
        let (file, id) = catalog.bank(place).ok_or("a bank is not in the catalog")?;
        self.banks.overlay(id, &Bank::from_bytes(file, bytes).map_err(|e| e.to_string())?);
        self.arrived.push(place);
        deliver(&Delivery::Bank(place), outbox);
        Ok(())
    }

    pub fn take_orders(&mut self, orders: Vec<Order>, outbox: &mut Outbox) {
        for order in orders {
            match order {
                Order::Begin => {
                    self.tasks.clear();
                    self.arrived.iter().for_each(|place| deliver(&Delivery::Bank(*place), outbox));
                }
                Order::Decode(ticket, name) => self.begin(ticket, name.clip()),
                Order::More(ticket) => self.set_priority(ticket, Priority::Music),
                Order::Hurry(ticket) => self.set_priority(ticket, Priority::Awaited),
                Order::Cancel(ticket) => self.tasks.retain(|task| task.ticket != ticket),
            }
        }
    }

    fn begin(&mut self, ticket: Ticket, clip: Clip) {
        let priority = match clip {
            Clip::Music(_) => None,
            Clip::Line(..) => Some(Priority::Line),
            _ => Some(Priority::Effect),
        };
        let (decoder, is_music) = (Decoder::new(&self.banks, clip), priority.is_none());
        self.tasks.push(Task { ticket, decoder, frames: Vec::new(), priority, is_music });
    }

    fn set_priority(&mut self, ticket: Ticket, priority: Priority) {
        if let Some(task) = self.tasks.iter_mut().find(|task| task.ticket == ticket) {
            task.priority = Some(priority);
        }
    }

    /// Decodes one slice of what is needed soonest. Returns whether there was any.
    pub fn work(&mut self, outbox: &mut Outbox) -> bool {
        let waiting = self.tasks.iter().enumerate();
        let next = waiting.filter_map(|(index, task)| Some((task.priority?, index))).min();
        let Some((_, index)) = next else { return false };
        let task = &mut self.tasks[index];
        let slice = task.decoder.next().and_then(|slice| {
            let mut report = |text| outbox.send_json(Kind::News, &[News::Fault { text }]);
            slice.map_err(|fault| report(fault.to_string())).ok()
        });
        let is_last = slice.is_none();
        task.frames.extend(slice.unwrap_or_default());
        if is_last || task.frames.len() >= FRAMES_PER_DELIVERY {
            let frames = std::mem::take(&mut task.frames);
            deliver(&Delivery::Frames { ticket: task.ticket, frames, is_last }, outbox);
            task.priority = task.priority.filter(|_| !task.is_music);
        }
        if is_last {
            self.tasks.remove(index);
        }
        true
    }
}

fn deliver(delivery: &Delivery, outbox: &mut Outbox) {
    outbox.send(Kind::Delivery, delivery.to_bytes());
}
