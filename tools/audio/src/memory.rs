//! The two allowances that keep a process under 1 GB, however long its audio and many its threads.
//!
//! A [`Spool`](crate::Spool) borrows from the first, and moves to disk when it is refused. Work
//! that needs something whole in memory waits for a [`Reservation`] from the second.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

const SPOOL_BYTES: usize = 128 << 20;
const RESERVABLE_BYTES: usize = 512 << 20;

static LENT: AtomicUsize = AtomicUsize::new(0);
static RESERVED: Mutex<usize> = Mutex::new(0);
static RELEASED: Condvar = Condvar::new();

/// Bytes borrowed by one spool.
#[derive(Debug, Default)]
pub(crate) struct Loan(usize);

impl Loan {
    /// Raises the loan to `bytes`, if that much is to be had now.
    pub fn raise_to(&mut self, bytes: usize) -> bool {
        let more = bytes.saturating_sub(self.0);
        let lend = |lent: usize| Some(lent + more).filter(|lent| *lent <= SPOOL_BYTES);
        let granted = LENT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, lend).is_ok();
        self.0 += if granted { more } else { 0 };
        granted
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        LENT.fetch_sub(self.0, Ordering::Relaxed);
    }
}

/// A share of the 512 MB that the process's threads may hold between them, until it is dropped.
///
/// A thread that holds one must not ask for another, nor use rayon, which might hand it a task
/// that does: it would wait for itself.
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub struct Reservation(usize);

impl Reservation {
    /// Waits until `bytes` are free. A request for more than there is waits to be the only one.
    pub fn wait_for(bytes: usize) -> Self {
        let bytes = bytes.min(RESERVABLE_BYTES);
        let reserved = RESERVED.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = RELEASED.wait_while(reserved, |held| *held + bytes > RESERVABLE_BYTES);
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Self(bytes)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        *RESERVED.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        RELEASED.notify_all();
    }
}
