//! What each effect does. One that would change nothing makes no sound.

use crate::content::{Effect, Trigger};
use crate::run::Act;
use crate::{Event, Feat, Item, Loot, Monster, Pos, Rarity, Tile};

const HOARD_PILES: usize = 3;
/// Floods and hoards land within this many steps, where the player will meet them.
const NEARBY: u8 = 5;

impl Act<'_> {
    /// Returns whether any of them changed something.
    pub(super) fn cause_all(&mut self, effects: &[Effect]) -> bool {
        effects.iter().filter(|effect| self.cause(**effect)).count() > 0
    }

    pub(super) fn cause(&mut self, effect: Effect) -> bool {
        let (content, has_foe) = (self.content, self.run.foe().is_some_and(|foe| foe.hp > 0));
        let raise = |value: &mut i32, by: i32, max: i32| {
            std::mem::replace(value, (*value + by).min(max)) < max
        };
        let (changed, feat, trigger) = match effect {
            Effect::Mark => (
                has_foe && !std::mem::replace(&mut self.foe().marked, true),
                Feat::Mark,
                Some(Trigger::Mark),
            ),
            Effect::MarkNear(range) => {
                let marked = self
                    .change_nearby(range, |monster| !std::mem::replace(&mut monster.marked, true));
                (marked, Feat::Mark, Some(Trigger::Mark))
            }
            Effect::Shock(damage) | Effect::Riposte(damage) => {
                let riposte = matches!(effect, Effect::Riposte(_));
                if has_foe {
                    self.wound(damage, riposte);
                }
                (
                    has_foe,
                    if riposte { Feat::Riposte } else { Feat::Shock },
                    riposte.then_some(Trigger::Riposte),
                )
            }
            Effect::Stun => {
                let battle = self.run.battle.as_mut().filter(|_| has_foe);
                (
                    battle.is_some_and(|battle| !std::mem::replace(&mut battle.stunned, true)),
                    Feat::Stun,
                    Some(Trigger::Stun),
                )
            }
            Effect::Ward(amount) => {
                (raise(&mut self.deep().ward, amount, content.deep.max_ward), Feat::Ward, None)
            }
            Effect::Edge(amount) => {
                (raise(&mut self.deep().edge, amount, content.deep.max_edge), Feat::Edge, None)
            }
            Effect::Heal(hp) => (self.heal(hp), Feat::Heal, None),
            Effect::Bleed(hp) => {
                self.run.hp = (self.run.hp - hp).max(1);
                (true, Feat::Bleed, None)
            }
            Effect::Lull(range) => {
                let lull = |monster: &mut Monster| {
                    !content.monster(monster.kind).boss
                        && !std::mem::replace(&mut monster.asleep, true)
                };
                (
                    !self.terms().all_hunt && self.change_nearby(range, lull),
                    Feat::Lull,
                    Some(Trigger::Lull),
                )
            }
            Effect::Wake(range) => return !self.muffled && self.wake(range),
            Effect::Gold(gold) => return self.earn(gold),
            Effect::Muffle => return !std::mem::replace(&mut self.muffled, true),
            Effect::Noise => {
                self.make_noise();
                return true;
            }
            Effect::Relic => return self.grant_relic(Rarity::Common),
            Effect::Collapse(cells) => return self.collapse(cells),
            Effect::Flood(cells) => {
                let cells = self.bare_cells(NEARBY).into_iter().take(cells);
                return cells.map(|pos| self.run.cave.map.set(pos, Tile::Water)).count() > 0;
            }
            Effect::Scatter(gold) => {
                let cells = self.bare_cells(NEARBY).into_iter().take(HOARD_PILES);
                return cells
                    .map(|pos| self.run.cave.loot.push(Loot { item: Item::Hoard(gold), pos }))
                    .count()
                    > 0;
            }
        };
        if changed {
            self.emit(Event::Did(feat));
            trigger.into_iter().for_each(|trigger| self.trigger(trigger));
        }
        changed
    }

    /// Applies `change` to the monsters in range, other than the foe. Returns whether any changed.
    pub(super) fn change_nearby(
        &mut self,
        range: u8,
        mut change: impl FnMut(&mut Monster) -> bool,
    ) -> bool {
        let (pos, cave) = (self.run.pos, &mut self.run.cave);
        let mut distances = None;
        let close = cave
            .monsters
            .iter_mut()
            .filter(|monster| (1..=range.into()).contains(&monster.pos.manhattan(pos)));
        let near = close.filter(|monster| {
            distances.get_or_insert_with(|| cave.map.distances(pos)).within(monster.pos, range)
        });
        near.map(&mut change).filter(|changed| *changed).count() > 0
    }

    /// Empty floor within `range` of the player, shuffled.
    fn bare_cells(&mut self, range: u8) -> Vec<Pos> {
        let (cave, distances) = (&self.run.cave, self.run.cave.map.distances(self.run.pos));
        let fits =
            |pos: &Pos| *pos != self.run.pos && cave.is_bare(*pos) && distances.within(*pos, range);
        let mut cells: Vec<Pos> = cave.map.walkable().filter(fits).collect();
        self.deep().event_rng.shuffle(&mut cells);
        cells
    }

    fn collapse(&mut self, cells: usize) -> bool {
        let mut fallen = 0;
        for pos in self.bare_cells(u8::MAX) {
            if fallen == cells {
                break;
            }
            let map = &mut self.run.cave.map;
            map.set(pos, Tile::Stone);
            if map.is_connected() { fallen += 1 } else { map.set(pos, Tile::Floor) }
        }
        fallen > 0
    }
}
