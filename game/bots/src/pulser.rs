//! Decides when a walker pulses for something other than the way.

use cues::Sfx;

use crate::habits::Pulses;

/// The steps between two pulses that search for a hollow wall, and for a quiet walker.
const SEARCH_EVERY: u32 = 4;
const QUIET_SEARCH_EVERY: u32 = 7;
/// The steps after which a roof that creaked bears a pulse again.
const ROOF_EASES: u32 = 2;

#[derive(Default)]
pub(crate) struct Pulser {
    pub habit: Pulses,
    /// Whether it knows that floors hide things.
    pub seeks_secrets: bool,
    steps_since_pulse: u32,
    has_roof_creaked: bool,
    has_found_hollow: bool,
    is_stalked: bool,
    is_out_of_pulses: bool,
}

impl Pulser {
    /// The same habits, on a new floor.
    pub fn afresh(&self) -> Pulser {
        Pulser { habit: self.habit, seeks_secrets: self.seeks_secrets, ..Pulser::default() }
    }

    pub fn hear(&mut self, cue: Sfx) {
        use Sfx::*;
        match cue {
            Pulse => {
                (self.steps_since_pulse, self.has_roof_creaked, self.is_stalked) = (0, false, false)
            }
            PulseDry => self.is_out_of_pulses = true,
            RoofCreak => self.has_roof_creaked = true,
            Hush => self.is_stalked = true,
            HollowL | HollowC | HollowR | HollowB => self.has_found_hollow = true,
            StepOwn | StepDoor | StepWater | StepWorn => self.steps_since_pulse += 1,
            _ => {}
        }
    }

    fn is_able(&self) -> bool {
        self.habit != Pulses::Never && !self.is_out_of_pulses
    }

    /// Whether a pulse is possible and the roof will bear it.
    pub fn is_free(&self) -> bool {
        self.is_able() && (!self.has_roof_creaked || self.steps_since_pulse >= ROOF_EASES)
    }

    /// Whether to pulse before going on, even though it knows the way.
    pub fn is_due(&self, is_ground_loose: bool, quiet: bool) -> bool {
        let every = if quiet { QUIET_SEARCH_EVERY } else { SEARCH_EVERY };
        let is_searching =
            self.seeks_secrets && !self.has_found_hollow && self.steps_since_pulse >= every;
        let has_omen = is_ground_loose || self.is_stalked;
        self.is_able() && (self.habit == Pulses::EveryStep || has_omen || is_searching)
    }
}
