//! The end of a run: what it earned, and what to do better.

use cavern_rules::{Ending, Legacy, Mode, Run};
use cues::{Line, Music, Sfx};

use super::{Next, Press, Screen, Title};
use crate::game::Game;
use crate::launch::Launch;
use crate::sound::{Effect, Scope, Strand};
use crate::{Action, Millis, Output, PastRun, ScreenName, help, menu, names};

const HISTORY: usize = 30;
/// The sound of death or victory has this long to itself.
const FANFARE: Millis = 1400;

pub(super) struct Settle {
    /// Until then a tap is a parry or a swing that was already on its way.
    deaf_until: Millis,
    /// What a hold says again.
    verdict: Vec<Line>,
}

impl Settle {
    pub fn open(game: &mut Game, delay: Millis) -> Settle {
        let run = game.save.run.take().expect("only a saved run is settled");
        let is_won = run.ending == Some(Ending::Won);
        let news = credit(game, &run, is_won);
        game.save.corrected.clear();
        game.store();
        if let Some(replay) = run.replay() {
            game.audio.out.push(Output::Replay(Box::new(replay)));
        }

        let audio = &mut game.audio;
        audio.end(Scope::Always);
        audio.music(Music::Menu);
        audio.play(Effect::after(if is_won { Sfx::Victory } else { Sfx::Death }, delay));
        audio.play(Effect::after(Sfx::StateSettle, delay + FANFARE).on(Strand::Lesson));
        let mut verdict = match run.ending {
            Some(Ending::Died { by, defence }) => {
                [vec![Line::SettleDead], names::cause_of_death(by, defence), vec![advice(&run)]]
                    .concat()
            }
            _ => vec![Line::SettleWin],
        };
        verdict.push(haul(game, &run));
        let audio = &mut game.audio;
        audio.tell(&verdict, Scope::Screen, delay + FANFARE);
        if run.gold > 0 && game.save.meta.runs <= 1 || !news.legacies.is_empty() {
            // Critical lines go ahead of the queue, and this one belongs after the verdict.
            audio.tell_last(Line::SettlePromise);
        }
        let news: Vec<Line> = news.legacies.into_iter().chain(news.other).collect();
        if !news.is_empty() {
            let at = audio.quiet_at() - audio.now();
            audio.play(Effect::after(Sfx::Unlock, at).on(Strand::Lesson));
            // What has been gained is told even if the player hurries on.
            news.iter().for_each(|line| audio.tell(&[*line], Scope::Always, 0));
        }
        game.audio.tell(&help::next_reward(game), Scope::Screen, 0);
        game.audio.tell(&[Line::SettleAgain], Scope::Screen, 0);
        verdict.push(Line::SettleAgain);
        Settle { deaf_until: game.now() + game.content.timing.settle_dead, verdict }
    }
}

#[derive(Default)]
struct News {
    legacies: Vec<Line>,
    other: Vec<Line>,
}

/// Enters a finished run in the save, and returns what it has opened.
fn credit(game: &mut Game, run: &Run, won: bool) -> News {
    let (content, meta) = (&game.content, &mut game.save.meta);
    let (stage, had_deep, deepest) =
        (meta.stage(), meta.is_deep_open(), Launch::deepest_tier(content, meta));
    let cavern_rules::Origin { mode, tier, seed, .. } = run.origin;
    meta.runs = meta.runs.saturating_add(1);
    meta.wins = meta.wins.saturating_add(won.into());
    meta.history.insert(0, PastRun { mode, tier, seed, floor: run.floor, gold: run.gold, won });
    meta.history.truncate(HISTORY);
    // A daily run or `--tier` may be deeper than the player has earned, and opens nothing.
    if won && mode == Mode::Deep && tier == deepest {
        meta.tier_won = tier;
    }

    let mut news = News::default();
    for legacy in Legacy::ALL {
        if meta.gold >= content.legacies[legacy] && !meta.unlocks.contains(legacy) {
            meta.unlocks.push(*legacy);
            news.legacies.push(names::legacy(*legacy).0);
        }
    }
    meta.unlocks.sort();
    match (stage, meta.stage()) {
        (..2, 2) => news.other.push(Line::UnlockMenu),
        (2, 3) => news.other.push(Line::UnlockDouble),
        _ => {}
    }
    news.other.extend((meta.is_deep_open() && !had_deep).then_some(Line::DeepOpen));
    if Launch::deepest_tier(content, meta) > deepest {
        meta.tier = deepest + 1;
        news.other.push(Line::DeepTierOpen);
    }
    let unlocked = content.deep.unlocked_by(meta.gold);
    for unlock in content.deep.unlocks.iter().take(unlocked).skip(meta.announced) {
        news.other.extend([Line::DeepUnlocked, names::deep::unlockable(unlock.opens)]);
    }
    meta.announced = unlocked;
    news
}

fn advice(run: &Run) -> Line {
    match run.parries {
        0 => Line::DieAdvNone,
        _ if run.has_parried_well_lately() => Line::DieAdvGood,
        _ => Line::DieAdvFew,
    }
}

fn haul(game: &Game, run: &Run) -> Line {
    match run.gold {
        0 => Line::GoldNone,
        gold if gold < game.content.haul.good => Line::GoldSome,
        gold if gold < game.content.haul.rich => Line::GoldGood,
        _ => Line::GoldRich,
    }
}

impl Screen for Settle {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Settle
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        match press.action {
            // Pressed in the dead window, though released after it.
            _ if press.at < self.deaf_until => {}
            Action::Tap => {
                game.audio.play(Sfx::Ok);
                game.audio.hush();
                game.audio.effects.cancel(Strand::Lesson);
                return Next::Go(Box::new(Title::open(game)));
            }
            Action::Hold => {
                game.audio.effects.cancel(Strand::Lesson);
                game.help(&self.verdict);
            }
            Action::Down if game.save.meta.stage() >= 2 => return self.menu(game),
            _ => game.refuse(Line::SettleNoSwipe),
        }
        Next::Stay
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.music(Music::Menu);
        game.audio.play(Sfx::StateSettle);
        game.audio.tell(&[Line::SettleAgain], Scope::Screen, 0);
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        game.audio.effects.cancel(Strand::Lesson);
        Next::Over(menu::open(game, true))
    }

    fn is_deaf(&self, game: &Game) -> bool {
        game.now() < self.deaf_until
    }
}
