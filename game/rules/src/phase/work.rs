//! Working: moves in the work that is in hand.

use super::transition::Next;
use super::world::{FloorFacts, World, deep_scope};
use crate::command::{Command, Refusal};
use crate::deep::reach::Log;
use crate::deep::valley::pay;
use crate::event::Event;
use crate::ids::Work;
use crate::works::{Deed, Move, WorkEvent};

pub(crate) fn check(command: Command) -> Result<Move, Refusal> {
    if let Command::Work(made) = command { Ok(made) } else { Err(Refusal::NotNow) }
}

pub(crate) fn execute(cx: &FloorFacts, world: &mut World, log: &mut Log, made: Move) -> Next {
    let Some(mut reach) = deep_scope(cx, world, None, log) else { return Next::Explore };
    let Some(held) = reach.deep.works.as_mut().map(|works| &mut works.puzzle) else {
        return Next::Explore;
    };
    let deed = held.as_mut().map_or(Deed::Finished, |puzzle| puzzle.act(&cx.rules.works, made));
    let Some(puzzle) = held.take_if(|_| deed == Deed::Finished) else {
        reach.log.events.push(Event::Work(WorkEvent::Did(deed)));
        return Next::Work;
    };
    pay::finish(&mut reach, &puzzle);
    if puzzle.work() == Work::Gates { Next::Descend(Some(Box::new(puzzle))) } else { Next::Explore }
}
