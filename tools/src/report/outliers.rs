//! Which cues deserve a look first.

use cavern_pipeline::{Explanation, Step};

/// A take whose level is this far from its bank's usual one was recorded differently.
const ODD_GAIN_DB: f64 = 6.0;
/// Limiting starts to be heard about here.
const HEAVY_LIMITING_DB: f64 = 3.0;
/// Puts any warning ahead of any number of decibels.
const WARNING: f64 = 1000.0;

pub struct Remarks<'a> {
    pub notes: Vec<String>,
    /// Higher comes first. It is 0 without notes.
    pub weight: f64,
    bank: &'a str,
    gain_db: f64,
    is_take: bool,
}

impl<'a> Remarks<'a> {
    /// What a cue shows by itself.
    pub fn on(cue: &Explanation<'a>) -> Self {
        let (bank, gain_db, is_take) = (cue.bank, cue.gain_db, !cue.caption.is_empty());
        let mut remarks = Self { notes: Vec::new(), weight: 0.0, bank, gain_db, is_take };
        for warning in &cue.diagnostics {
            remarks.add(WARNING + cue.shortfall, format!("{}: {}", warning.rule, warning.message));
        }
        for step in &cue.steps {
            if let Step::Limit { reduction_db: db @ HEAVY_LIMITING_DB.., .. } = step {
                remarks.add(*db, format!("limited by {db:.1} dB"));
            }
        }
        remarks
    }

    fn add(&mut self, weight: f64, note: String) {
        self.weight += weight;
        self.notes.push(note);
    }
}

/// Adds what shows only beside the other `cues`, which are in order of bank.
pub fn compare(cues: &mut [&mut Remarks]) {
    for bank in cues.chunk_by_mut(|a, b| a.bank == b.bank) {
        let mut gains: Vec<_> = bank.iter().map(|cue| cue.gain_db).collect();
        gains.sort_by(f64::total_cmp);
        // Effects come from anywhere at any level. Only takes should agree.
        for take in bank.iter_mut().filter(|cue| cue.is_take) {
            let odd_db = take.gain_db - gains[gains.len() / 2];
            let (size, way) = (odd_db.abs(), if odd_db > 0.0 { "quieter" } else { "louder" });
            if size >= ODD_GAIN_DB {
                take.add(size, format!("{size:.1} dB {way} than this voice's median"));
            }
        }
    }
}
