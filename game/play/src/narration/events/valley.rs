//! What the works do to a run.

use cavern_rules::works::WorkEvent;
use cavern_rules::{Side, Work};
use cues::{Line, Sfx};

use super::narrator::{BEAT, Narrator};
use crate::audio::Scope;
use crate::input::Action;
use crate::narration::help::amount;
use crate::narration::works::{self, Prompt, Telling};

pub(super) fn tell(narrator: &mut Narrator, event: WorkEvent) {
    let (session, player) = (narrator.session, narrator.player);
    let count = |name, number: u32| amount(name, number, player.locale());
    match event {
        WorkEvent::Entered(work) => {
            narrator.sound(Sfx::WorkOpen, 3 * BEAT);
            narrator.say(&[works::guide(work).name], Scope::Screen);
        }
        WorkEvent::Did(deed) => {
            let Some(puzzle) = session.run().puzzle() else { return };
            let script = Telling { puzzle, rules: &session.rules().works, player }.answer(deed);
            narrator.script.directions.extend(script.directions);
            narrator.wait(script.length);
        }
        WorkEvent::Finished { work, score, best, .. } => {
            narrator.sound(Sfx::Ok, BEAT);
            if score > 0 && work != Work::Gates {
                narrator.sound(Sfx::Reward, 3 * BEAT);
            }
            if score > 0 {
                narrator.say(&works::result(score, best, player.locale()), Scope::Screen);
            }
        }
        WorkEvent::Howled => {
            narrator.sound(Sfx::StoneHowl, 4 * BEAT);
            narrator.say(&[Line::ConduitsHowled], Scope::Screen);
        }
        WorkEvent::Relit => narrator.say(&[Line::ConduitsRelit], Scope::Screen),
        WorkEvent::Redrawn => narrator.say(&[Line::ProvisionDraw], Scope::Screen),
        WorkEvent::Passed { hunters, .. } => {
            narrator.sound(Sfx::GateOpen, 4 * BEAT);
            if hunters > 0 {
                narrator.sound(Sfx::Wake, 2 * BEAT);
                narrator.say(&count(Line::GatesHunters, hunters), Scope::Screen);
            }
        }
        WorkEvent::GiftLost => narrator.say(&[Line::GatesLost], Scope::Screen),
        WorkEvent::KeyTurned => narrator.say(&[Line::GatesKey], Scope::Screen),
        WorkEvent::ThinWall(side) => {
            narrator.sound(works::whistle(Some(side)), 2 * BEAT);
            if !player.settings.terse {
                let push = if side == Side::Behind { Action::Down } else { Action::Up };
                let offer = [Prompt::Say(Line::ContourWall), Prompt::To(Line::ContourBegin, push)];
                narrator.say(&Prompt::words(&offer, player), Scope::Moment);
            }
        }
        WorkEvent::Carved => narrator.remark(Line::ContourChanged, Scope::Screen),
        WorkEvent::GainedInk => narrator.say(&[Line::ProvisionInk], Scope::Screen),
        WorkEvent::Ringed => {
            narrator.sound(Sfx::SigilChime, 3 * BEAT);
            narrator.remark(Line::SigilsRinged, Scope::Screen);
        }
        WorkEvent::Steadied(stability) => {
            narrator.say(&count(Line::SigilsStability, stability.into()), Scope::Screen);
        }
        WorkEvent::BurstReady(burst) => {
            narrator.say(&count(Line::SigilsBurst, burst.unsigned_abs()), Scope::Screen);
        }
        WorkEvent::Burst => narrator.sound(Sfx::SigilBurst, 2 * BEAT),
        WorkEvent::BurstFaded => narrator.say(&[Line::SigilsFaded], Scope::Screen),
        _ => {}
    }
}
