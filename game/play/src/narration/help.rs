//! What the game says when asked where the player is and how they are doing.

use cavern_rules::{Blow, Happening, Legacy, Side, Stance};
use cues::Line;

use crate::audio::Speech;
use crate::career::Career;
use crate::health::FoeHealth;
use crate::language::Locale;
use crate::names;
use crate::session::Session;
use crate::time::Millis;

/// Help that is asked for again within this long leaves out what has not changed.
const SOON: Millis = 20_000;

/// What a hold says, in parts that are said or left out whole.
pub(crate) struct Help(Vec<Part>);

enum Part {
    Fact(Vec<Line>),
    /// What to do next, which is always said.
    Advice(Line),
}

impl Help {
    fn of(facts: impl IntoIterator<Item = Line>) -> Help {
        Help(facts.into_iter().map(|fact| Part::Fact(vec![fact])).collect())
    }

    pub fn lines(&self) -> Vec<Line> {
        self.without(|_| false)
    }

    fn without(&self, is_known: impl Fn(&[Line]) -> bool) -> Vec<Line> {
        let lines = self.0.iter().flat_map(|part| match part {
            Part::Fact(lines) if is_known(lines) => &[][..],
            Part::Fact(lines) => lines,
            Part::Advice(line) => std::slice::from_ref(line),
        });
        lines.copied().collect()
    }

    fn states(&self, fact: &[Line]) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Fact(lines) if lines == fact))
    }
}

/// The help that was last asked for, and when.
#[derive(Default)]
pub(crate) struct LastHelp(Option<(Millis, Help)>);

impl LastHelp {
    /// Remembers `help`, and returns as much of it as needs saying. A fact that was cut short, or
    /// that has been left out for a while, is said again.
    pub fn shorten(&mut self, now: Millis, help: Help, speech: &Speech) -> Vec<Line> {
        let is_recent = |at: Millis| now - at < SOON;
        let was_heard = |line: &Line| speech.finished_at(*line).is_some_and(is_recent);
        let news = self.0.take().filter(|(asked, _)| is_recent(*asked)).map(|(_, earlier)| {
            help.without(|fact| earlier.states(fact) && fact.iter().all(was_heard))
        });
        let lines = news.filter(|news| !news.is_empty()).unwrap_or_else(|| help.lines());
        self.0 = Some((now, help));
        lines
    }
}

/// The one thing to do next.
pub(crate) fn next_move(session: &Session) -> Line {
    session.run().guidance(session.rules()).map_or(Line::LpStairs, |way| names::swipe(way.side))
}

/// Floor, health, facing and one action. The Deep adds its own state, and tells only how far the
/// stairs are: free directions would make the pulse, and so its noise, needless.
pub(crate) fn exploring(session: &Session, locale: Locale) -> Help {
    let (run, rules) = (session.run(), session.rules());
    let Help(mut parts) = Help::of([
        names::floor(run.floor),
        names::health(session.health()),
        names::facing(run.face),
    ]);
    let Some(deep) = &run.deep else {
        parts.push(Part::Advice(next_move(session)));
        return Help(parts);
    };
    parts.push(Part::Advice(match (run.is_on_stairs(), run.lock(rules)) {
        (true, Some(lock)) => names::lock(lock),
        (true, None) => Line::LpStairs,
        (false, _) => distance_to_stairs(session),
    }));
    if let Happening::Foretold { event, steps } | Happening::Active { event, steps } =
        deep.happening
    {
        let voiced = names::deep::event(event);
        parts.push(Part::Fact(match deep.happening.active() {
            Some(_) => vec![voiced.name, voiced.about],
            None => vec![Line::EventComing, voiced.name],
        }));
        parts.push(Part::Fact(amount(Line::EventSteps, steps, locale)));
    }
    if let Some(left) = run.pulses_left(rules) {
        parts.push(Part::Fact(amount(Line::DeepPulses, left, locale)));
    }
    Help(parts)
}

pub(crate) fn distance_to_stairs(session: &Session) -> Line {
    let steps = session.run().stairs_bearing().map_or(0, |way| way.steps);
    let is_near = steps <= session.rules().hearing.stairs_near;
    if is_near { Line::StairHintNear } else { Line::StairHintFar }
}

/// The one thing to do next in a battle. There is none when the parry of the `coming` blow is spent.
/// It never names the side that only a pulse tells.
pub(crate) fn next_blow(session: &Session, coming: Option<Blow>) -> Option<Line> {
    let run = session.run();
    let is_shelled = run.foe_stance(session.rules()) == Some(Stance::Shelled);
    match (run.foe_side(), coming) {
        _ if run.has_foe_vanished() => Some(Line::DeepSeek),
        (Some(side), _) if side != Side::Front => Some(names::swipe(side)),
        (_, Some(blow)) if run.is_parry_spent() => without_parry(blow),
        (_, Some(blow)) => Some(names::trick(blow).map_or(Line::LpParry, |(line, _)| line)),
        (_, None) if run.weak_side().is_some() => Some(Line::HearWeak),
        (_, None) if is_shelled && run.can_sound_foes(session.rules()) => Some(Line::DeepSound),
        (_, None) => Some(Line::GdAttack),
    }
}

/// How to meet a blow that no parry answers.
pub(crate) fn without_parry(blow: Blow) -> Option<Line> {
    names::trick(blow).filter(|_| matches!(blow, Blow::Charge | Blow::Snare)).map(|(line, _)| line)
}

/// Health, how the foe is doing and where it is, and one action.
pub(crate) fn fighting(session: &Session, coming: Option<Blow>) -> Help {
    let run = session.run();
    let foe = run.foe().map(|foe| names::foe_health(FoeHealth::of(foe)).0);
    let side = run.foe_side().filter(|_| !run.has_foe_vanished()).map(names::foe_side);
    let mut help = Help::of([names::health(session.health())].into_iter().chain(foe).chain(side));
    help.0.extend(next_blow(session, coming).map(Part::Advice));
    help
}

/// Exact health and gold.
pub(crate) fn status(session: Option<&Session>, career: &Career, locale: Locale) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(session) = session {
        let run = session.run();
        lines.extend(amount(Line::StatHealth, run.hp, locale));
        lines.extend(amount(Line::StatMax, run.max_hp(session.rules()), locale));
        if let Some(deep) = run.deep.as_ref().filter(|deep| deep.ward > 0) {
            lines.extend(amount(Line::DeepWard, deep.ward, locale));
        }
        if run.potions > 0 {
            lines.extend(amount(Line::StatPotions, run.potions, locale));
        }
    }
    lines.extend(amount(Line::StatGold, career.meta().gold, locale));
    lines
}

/// Lifetime gold, the legacies that it has brought, and what more will bring.
pub(crate) fn legacies(career: &Career, locale: Locale) -> Vec<Line> {
    let held = career.meta().unlocks.iter().map(|legacy| names::legacy(*legacy).0);
    let gold = amount(Line::StatGold, career.meta().gold, locale);
    [gold, held.collect(), next_reward(career, locale)].concat()
}

/// What more gold will bring: the next legacy, and after those the next unlock of the Deep.
pub(crate) fn next_reward(career: &Career, locale: Locale) -> Vec<Line> {
    let prices = &career.content().legacies;
    let missing = Legacy::ALL.iter().filter(|legacy| !career.meta().unlocks.contains(legacy));
    let Some(legacy) = missing.min_by_key(|legacy| prices[legacy]) else {
        return next_unlock(career, locale);
    };
    let (name, promise) = names::legacy(*legacy);
    if prices[legacy] == names::spoken_price(*legacy) {
        vec![promise]
    } else {
        still_needed(career, name, prices[legacy], locale)
    }
}

pub(crate) fn next_unlock(career: &Career, locale: Locale) -> Vec<Line> {
    match career.content().deep.unlocks.get(career.unlocked()) {
        Some(_) if career.is_gift_due() => vec![Line::DeepNextRun],
        Some(next) => still_needed(career, names::deep::unlockable(next.opens), next.gold, locale),
        None => vec![Line::DeepAllOpen],
    }
}

fn still_needed(career: &Career, name: Line, price: u32, locale: Locale) -> Vec<Line> {
    let missing = price.saturating_sub(career.meta().gold);
    [vec![Line::DeepNext, name], amount(Line::DeepNeeds, missing, locale)].concat()
}

/// A line, and the number that it leads up to.
pub(crate) fn amount(name: Line, number: impl TryInto<u32>, locale: Locale) -> Vec<Line> {
    [vec![name], locale.number(number)].concat()
}
