//! How well blows have been met, in the whole run and of late.

use crate::Run;

/// About the last three fights.
const LATEST_BLOWS: usize = 10;

impl Run {
    pub(crate) fn count_blow(&mut self, is_met: bool) {
        self.blows += 1;
        self.parries += u32::from(is_met);
        self.latest_blows.push(is_met);
        self.latest_blows.drain(..self.latest_blows.len().saturating_sub(LATEST_BLOWS));
    }

    /// Whether most blows of the last fights were parried or dodged.
    pub fn has_parried_well_lately(&self) -> bool {
        let known = self.latest_blows.len() as f64;
        let met = self.latest_blows.iter().filter(|is_met| **is_met).count() as f64;
        // An older save has only the totals, whose average stands in for the blows that it lacks.
        let (blows, parries) = (f64::from(self.blows), f64::from(self.parries));
        let latest = blows.min(LATEST_BLOWS as f64);
        let estimated = (latest - known).max(0.0) * (parries - met) / (blows - known).max(1.0);
        2.0 * (met + estimated) > latest
    }
}
