//! What the narration of every work is asked.

use cavern_rules::works::Deed;
use cues::{Line, Sfx};

use super::stage::Stage;
use crate::input::{Action, control};
use crate::preferences::Preferences;

/// Something to do, in the words of the device in the player's hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prompt {
    Say(Line),
    /// A lead-in, and the control that it leads up to.
    To(Line, Action),
    Press(Action),
}

impl Prompt {
    pub fn words(prompts: &[Prompt], player: &Preferences) -> Vec<Line> {
        let name = |action| control(action, player.device, &player.settings.keys);
        let words = |prompt: &Prompt| match *prompt {
            Prompt::Say(line) => vec![line],
            Prompt::To(lead_in, action) => vec![lead_in, name(action)],
            Prompt::Press(action) => vec![name(action)],
        };
        prompts.iter().flat_map(words).collect()
    }

    /// The control that it asks for.
    pub fn action(self) -> Option<Action> {
        match self {
            Prompt::Say(_) => None,
            Prompt::To(_, action) | Prompt::Press(action) => Some(action),
        }
    }
}

/// What is said of a work whatever its state.
pub(crate) struct Guide {
    pub name: Line,
    pub about: Line,
    /// The rest of its rules, and its controls.
    pub rules: &'static [Prompt],
    pub way_out: Prompt,
    /// Each step of its lesson. The last prompt of a step names the control that passes it.
    pub lesson: &'static [&'static [Prompt]],
    /// For "learn the sounds".
    pub samples: &'static [(Line, &'static [Sfx])],
}

pub(super) trait Teller {
    /// The sound of the whole as it stands, which is better the better that is.
    fn sound(&self, stage: &mut Stage);

    /// The sound of the part in hand, or of the place where the player is.
    fn here(&self, stage: &mut Stage);

    /// What is heard on coming to it.
    fn opening(&self, stage: &mut Stage) {
        self.here(stage);
    }

    /// What [`Teller::here`] tells, for a player who has chosen spoken echoes.
    fn here_in_words(&self, stage: &Stage) -> Vec<Line>;

    /// Answers a move that has changed or sounded something.
    fn answer(&self, stage: &mut Stage, deed: Deed);

    /// What help says of the state, after the score.
    fn facts(&self, stage: &Stage) -> Vec<Line>;

    /// One useful thing to do next, unless all that is left is to finish.
    fn advice(&self, stage: &Stage) -> Option<Prompt>;

    /// Names the part that does least, if there is one.
    fn worst(&self, stage: &Stage) -> Option<Vec<Line>>;
}
