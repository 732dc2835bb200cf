//! Hands each event to the part that tells it, and adds what the command as a whole has changed.

use cavern_rules::works::WorkEvent;
use cavern_rules::{Event, Item};
use cues::{Line, Sfx};

use super::narrator::{BEAT, Narrator};
use super::{deep, fighting, valley, walking};
use crate::audio::Scope;
use crate::narration::script::Script;
use crate::preferences::Preferences;
use crate::session::{Outcome, Session};

/// How things stood before a command.
pub(crate) struct Before {
    is_in_danger: bool,
    is_floor_finished: bool,
}

impl Before {
    pub fn of(session: &Session) -> Before {
        Before {
            is_in_danger: session.is_in_danger(),
            is_floor_finished: session.is_floor_finished(),
        }
    }
}

/// The script for the events of one command, which have left the run as `session` has it.
pub(crate) fn narrate(
    events: &[Event],
    outcome: &Outcome,
    session: &Session,
    player: &Preferences,
    before: Before,
) -> Script {
    let is_relic_unheard = events.iter().any(|event| {
        matches!(
            event,
            Event::Wagered { .. }
                | Event::Passed { .. }
                | Event::Took(Item::Relic)
                | Event::Work(WorkEvent::Passed { .. })
        )
    });
    let is_wall_thin = events.iter().any(|it| matches!(it, Event::Work(WorkEvent::ThinWall(_))));
    let script = Script::default();
    let narrator = &mut Narrator {
        session,
        player,
        script,
        has_foe_cried: false,
        is_relic_unheard,
        is_wall_thin,
    };
    events.iter().for_each(|event| tell(narrator, *event, outcome));
    if session.run().ending.is_none() {
        if !before.is_in_danger && session.is_in_danger() {
            narrator.sound(Sfx::Danger, 0);
        }
        if !before.is_floor_finished && session.is_floor_finished() {
            narrator.sound(Sfx::FloorDone, 4 * BEAT);
            narrator.remark(Line::FloorDone, Scope::Screen);
            narrator.explain(Line::HearFloorDone, Scope::Screen);
        }
    }
    std::mem::take(&mut narrator.script)
}

fn tell(narrator: &mut Narrator, event: Event, outcome: &Outcome) {
    use Event::*;
    match event {
        Pulsed { .. } => {
            outcome.pulse.into_iter().for_each(|pulse| walking::pulse(narrator, pulse))
        }
        Stepped { .. }
        | Turned
        | Bumped(_)
        | Took(_)
        | AtStairs
        | Descended
        | Rested
        | Fell(_)
        | BrokeThrough
        | RoofCreaked
        | RocksFell => walking::tell(narrator, event),
        Encountered { .. }
        | Missed
        | Struck
        | StruckWeakSide
        | Glanced { .. }
        | Enraged
        | Rallied(_)
        | Killed(_)
        | LevelledUp
        | StairsOpened
        | Circled(_)
        | Vanished
        | Sought(_)
        | Sounded(_)
        | BlowFell { .. }
        | DrankPotion
        | CharmBroke
        | Fled => fighting::tell(narrator, event),
        Ambushed
        | RelicFired(_)
        | Did(_)
        | GainedRelic(_)
        | Evolved(_)
        | Swore(_)
        | GainedVigor
        | Wagered { .. }
        | Declined
        | Foretold(_)
        | Began(_)
        | Followed(_)
        | Passed { .. } => deep::tell(narrator, event),
        Work(event) => valley::tell(narrator, event),
        // Gold is heard as the coin or the kill that brought it, and the others with the rest of
        // the surroundings.
        Earned(_) | HuntersMoved | Found(_) => {}
        // These open a turn or a screen, which keeps its own time.
        PlayerTurn | Threatened { .. } | Offered | Ended(_) => {}
    }
}
