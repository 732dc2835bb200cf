//! What the player carries, with the amounts that the run's own rules give each thing.

use cavern_rules::content::{Effect, Rule, Terms};
use cavern_rules::{Deep, Item, Offer};
use cues::{Line, Sfx};

use super::help::amount;
use super::valley;
use crate::language::Locale;
use crate::names;
use crate::session::Session;

/// One thing: its words, and its sound if it has one.
pub(crate) type Entry = (Vec<Line>, Option<Sfx>);

/// Health first, then gear, then what only the Deep has.
pub(crate) fn entries(session: &Session, locale: Locale) -> Vec<Entry> {
    let mut entries: Vec<Entry> = gear(session, locale).into_iter().map(|it| (it, None)).collect();
    if let Some(deep) = &session.run().deep {
        entries.extend(build(session, deep, locale));
    }
    entries.extend(valley::carried(session.run(), locale).into_iter().map(|it| (it, None)));
    entries
}

fn gear(session: &Session, locale: Locale) -> Vec<Vec<Line>> {
    let (run, rules) = (session.run(), session.rules());
    let (player, terms) = (&rules.player, run.terms(rules));
    let count = |name, number: i32| amount(name, number, locale);
    let worth = |item, what: Vec<Line>, name, number| {
        [what, if terms.voids(item) { vec![Line::DeepForsworn] } else { count(name, number) }]
            .concat()
    };
    let mut lines = vec![
        [count(Line::StatHealth, run.hp), count(Line::StatMax, run.max_hp(rules))].concat(),
        count(Line::CarryAttack, run.attack(rules)),
    ];
    if run.weapon > 0 {
        let name = if run.weapon >= player.blade { Line::GetBlade } else { Line::GetDagger };
        lines.push(worth(Item::Blade, vec![name], Line::AmountEdge, run.weapon));
    }
    if run.armor > 0 {
        lines.push(worth(Item::Armor, vec![Line::GetArmor], Line::AmountArmor, run.armor));
    }
    if run.potions > 0 {
        let potions = amount(Line::StatPotions, run.potions, locale);
        lines.push(worth(Item::Potion, potions, Line::AmountHeal, player.potion_hp));
    }
    if run.charm {
        lines.push([vec![Line::UnlockCharm], count(Line::AmountHeal, player.charm_hp)].concat());
    }
    lines.push(amount(Line::CarryGold, run.gold, locale));
    lines
}

fn build(session: &Session, deep: &Deep, locale: Locale) -> Vec<Entry> {
    let data = &session.rules().deep;
    let mut entries = Vec::new();
    for (name, number) in [(Line::DeepWard, deep.ward), (Line::AmountEdge, deep.edge)] {
        entries.extend((number > 0).then(|| (amount(name, number, locale), None)));
    }
    if let Some(kit) = session.run().origin.kit.and_then(|kit| data.kit(kit)) {
        let words = names::deep::kit(Some(kit.kit));
        entries.push(([words, of_terms(&kit.terms, locale)].concat(), None));
    }
    let held = |offer, amounts: Vec<Line>| {
        let voiced = names::deep::offer(offer);
        ([vec![voiced.name, voiced.about], amounts].concat(), Some(voiced.sound))
    };
    for relic in &deep.relics {
        entries.push(held(Offer::Relic(*relic), of_rules(&data.relics[relic].rules, locale)));
    }
    for covenant in &deep.covenants {
        let sworn = &data.covenants[covenant];
        let amounts = [of_terms(&sworn.terms, locale), of_rules(&sworn.rules, locale)];
        entries.push(held(Offer::Covenant(*covenant), amounts.concat()));
    }
    if deep.relics.is_empty() && deep.covenants.is_empty() {
        entries.push((vec![Line::DeepBuild, Line::DeepBuildNone], None));
    }
    entries
}

fn of_rules(rules: &[Rule], locale: Locale) -> Vec<Line> {
    let effects = rules.iter().flat_map(|rule| &rule.effects);
    let lines = effects.flat_map(|effect| match *effect {
        Effect::Shock(damage) | Effect::Riposte(damage) => {
            amount(Line::AmountDamage, damage, locale)
        }
        Effect::Ward(ward) => amount(Line::AmountWard, ward, locale),
        Effect::Edge(edge) => amount(Line::AmountEdge, edge, locale),
        Effect::Heal(hp) => amount(Line::AmountHeal, hp, locale),
        Effect::Vigor(hp) => amount(Line::AmountVigor, hp, locale),
        Effect::Gold(gold) => amount(Line::AmountGold, gold, locale),
        Effect::MarkNear(steps) | Effect::Lull(steps) => amount(Line::AmountRange, steps, locale),
        _ => Vec::new(),
    });
    lines.collect()
}

fn of_terms(terms: &Terms, locale: Locale) -> Vec<Line> {
    let shares = [
        (Line::AmountDamagePercent, terms.damage_percent),
        (Line::AmountHealthPercent, terms.max_hp_percent),
        (Line::AmountWindowPercent, terms.window_percent),
    ];
    let changed = shares.into_iter().filter(|(_, share)| *share != 100);
    let pulses = terms.pulses.into_iter().flat_map(|left| amount(Line::AmountPulses, left, locale));
    changed.flat_map(|(name, share)| amount(name, share, locale)).chain(pulses).collect()
}
