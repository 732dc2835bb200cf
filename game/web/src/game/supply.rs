//! The mixer's decoding jobs, which are sent to the decoder once it has their banks.

use std::collections::HashSet;
use std::sync::Arc;

use cavern_sound::{Banks, Clip, Frame, Job, JobState};

use crate::catalog::Catalog;
use crate::orders::{ClipName, Delivery, Order, Ticket};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The decoder does not have the bank at this place in the catalog yet.
    NeedsBank(Option<usize>),
    Ordered,
    /// A line or an effect has been hurried, or more music asked for.
    Pressed,
}

struct Pending {
    ticket: Ticket,
    job: Job,
    stage: Stage,
}

pub struct Supply {
    catalog: Arc<Catalog>,
    arrived: HashSet<usize>,
    pending: Vec<Pending>,
    next_ticket: Ticket,
}

impl Supply {
    /// Each game counts from a ticket of its own, since frames for the last may still be on their way.
    pub fn new(catalog: Arc<Catalog>, next_ticket: Ticket) -> Supply {
        Supply { catalog, arrived: HashSet::new(), pending: Vec::new(), next_ticket }
    }

    pub fn outline(&self) -> Arc<Banks> {
        self.catalog.outline()
    }

    pub fn add(&mut self, jobs: Vec<Job>) {
        for job in jobs {
            let stage = Stage::NeedsBank(self.catalog.bank_of(job.clip()));
            self.pending.push(Pending { ticket: self.next_ticket, job, stage });
            self.next_ticket = self.next_ticket.wrapping_add(1);
        }
    }

    pub fn accept(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Bank(place) => _ = self.arrived.insert(place),
            Delivery::Frames { ticket, frames, is_last } => self.pass_on(ticket, &frames, is_last),
        }
    }

    fn pass_on(&mut self, ticket: Ticket, frames: &[Frame], is_last: bool) {
        let Some(index) = self.pending.iter().position(|p| p.ticket == ticket) else { return };
        let Pending { job, stage, .. } = &mut self.pending[index];
        job.supply(frames);
        if let Clip::Music(_) = job.clip() {
            *stage = Stage::Ordered;
        }
        if is_last {
            job.finish();
            self.pending.remove(index);
        }
    }

    /// The bank that a clip cannot be decoded without, if it has not come.
    pub fn missing_bank(&self, clip: Clip) -> Option<usize> {
        self.catalog.bank_of(clip).filter(|bank| !self.arrived.contains(bank))
    }

    /// Whether a clip may start. A line waits out its own decoding, but an effect is never late.
    pub fn is_ready(&self, clip: Clip) -> bool {
        match clip.effect() {
            // The mixer may choose any of its variations.
            Some(cue) => self.pending.iter().all(|p| p.job.clip().effect() != Some(cue)),
            None => self.missing_bank(clip).is_none(),
        }
    }

    /// Adds what the decoder has to be told now. The game has stopped for `awaited`.
    pub fn order(&mut self, awaited: Option<Clip>, orders: &mut Vec<Order>) {
        self.pending.retain_mut(|Pending { ticket, job, stage }| {
            let (clip, state) = (job.clip(), job.supply(&[]));
            if state == JobState::Done {
                orders.push(Order::Cancel(*ticket));
                return false;
            }
            if let Stage::NeedsBank(bank) = *stage
                && bank.is_none_or(|bank| self.arrived.contains(&bank))
            {
                orders.extend(ClipName::of(clip).map(|name| Order::Decode(*ticket, name)));
                *stage = Stage::Ordered;
            }
            let is_awaited = awaited == Some(clip.effect().map_or(clip, Clip::Effect));
            let order = match clip {
                _ if *stage != Stage::Ordered => None,
                Clip::Music(_) => (state == JobState::Hungry).then_some(Order::More(*ticket)),
                _ => (job.is_urgent() || is_awaited).then_some(Order::Hurry(*ticket)),
            };
            if let Some(order) = order {
                orders.push(order);
                *stage = Stage::Pressed;
            }
            true
        });
    }
}
