//! Which cues deserve a look first.

use cavern_pipeline::{Explanation, Step};

/// A take whose level is this far from its bank's usual one was recorded differently.
const ODD_GAIN_DB: f64 = 6.0;
/// Limiting starts to be heard about here.
const HEAVY_LIMITING_DB: f64 = 3.0;
/// Puts any warning ahead of any number of decibels.
const WARNING: f64 = 1000.0;

#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    /// Higher comes first. It is 0 without notes.
    pub weight: f64,
}

impl Remarks {
    fn add(&mut self, weight: f64, note: String) {
        self.weight += weight;
        self.notes.push(note);
    }
}

/// The remarks on each of `cues`, which are in order of bank.
pub fn remarks(cues: &[Explanation]) -> Vec<Remarks> {
    let of_bank = |bank: &[Explanation]| {
        let mut gains: Vec<_> = bank.iter().map(|cue| cue.gain_db).collect();
        gains.sort_by(f64::total_cmp);
        bank.iter().map(|cue| remarks_on(cue, gains[gains.len() / 2])).collect::<Vec<_>>()
    };
    cues.chunk_by(|a, b| a.bank == b.bank).flat_map(of_bank).collect()
}

fn remarks_on(cue: &Explanation, median_gain_db: f64) -> Remarks {
    let mut remarks = Remarks::default();
    for warning in &cue.diagnostics {
        remarks.add(WARNING + cue.shortfall, format!("{}: {}", warning.rule, warning.message));
    }
    for step in &cue.steps {
        if let Step::Limit { reduction_db: db @ HEAVY_LIMITING_DB.., .. } = step {
            remarks.add(*db, format!("limited by {db:.1} dB"));
        }
    }
    // Effects come from anywhere at any level. Only takes, which have captions, should agree.
    let odd_db = cue.gain_db - median_gain_db;
    if !cue.caption.is_empty() && odd_db.abs() >= ODD_GAIN_DB {
        let way = if odd_db > 0.0 { "quieter" } else { "louder" };
        remarks.add(odd_db.abs(), format!("{:.1} dB {way} than this voice's median", odd_db.abs()));
    }
    remarks
}
