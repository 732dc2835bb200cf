//! Which of its kind each monster of a floor is, so that it keeps one voice for life.

use cavern_rules::{Content, Event, Monster, Pos, Run};

/// For each of the cave's monsters in order, how many of its kind came before it on the new floor.
#[derive(Default)]
pub(super) struct Voices(Vec<usize>);

impl Voices {
    /// Numbers the monsters as they stand.
    pub fn new(monsters: &[Monster]) -> Voices {
        let elders = |(index, monster): (usize, &Monster)| {
            monsters[..index].iter().filter(|other| other.kind == monster.kind).count()
        };
        Voices(monsters.iter().enumerate().map(elders).collect())
    }

    /// A save does not say which monsters have died, so the run is played again to find out.
    /// `None` for a run that no replay leads to.
    pub fn recalled(run: &Run, content: &Content) -> Option<Voices> {
        let replay = run.replay()?;
        let mut again = replay.start(content);
        let mut voices = Voices::new(&again.cave.monsters);
        for command in replay.commands() {
            let before = again.cave.monsters.clone();
            let events = again.apply(content, command).ok()?;
            voices.follow(&before, &again, &events);
        }
        (again.cave.monsters == run.cave.monsters).then_some(voices)
    }

    /// Follows one command, which found the monsters as in `before`.
    pub fn follow(&mut self, before: &[Monster], run: &Run, events: &[Event]) {
        let after = &run.cave.monsters;
        if events.contains(&Event::Descended) {
            *self = Voices::new(after);
        } else if after.len() < before.len() {
            self.0.remove(fallen(before, after, run.pos));
        }
    }

    pub fn of(&self, index: usize) -> usize {
        self.0[index]
    }
}

/// Which monster has died at `grave`. The rest keep their order, but hunters may have moved in the
/// same command, so it is the one whose death needs the fewest steps.
fn fallen(before: &[Monster], after: &[Monster], grave: Pos) -> usize {
    let misfit = |dead: &usize| {
        let living = || before[..*dead].iter().chain(&before[dead + 1..]).zip(after);
        let steps: u64 = living().map(|(was, is)| was.pos.manhattan(is.pos)).sum();
        (living().any(|(was, is)| was.kind != is.kind), steps + before[*dead].pos.manhattan(grave))
    };
    (0..before.len()).min_by_key(misfit).unwrap_or(0)
}
