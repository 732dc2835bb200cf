//! What can be asked of a run, and why it may say no.

use crate::geometry::Side;
use crate::senses::Lock;
use crate::works::Move;

/// What the player did about a blow. Timing is judged before the rules see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Tapped inside the window.
    Parry,
    /// Stepped aside inside the window.
    Sidestep,
    /// Spent the parry before the wind-up.
    Early,
    /// Did nothing.
    Still,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// In a fight in the Deep, it sounds the foe.
    Pulse,
    /// Left and right turn and then step; behind steps back without turning.
    Step(Side),
    /// Turn on the spot, exploring or in battle.
    Turn(Side),
    Descend,
    /// Take one of the three offers at the stairs in the Deep. Behind declines them all.
    Choose(Side),
    Swing,
    /// Swing at the left or the right of a foe whose weak side has been sounded.
    Strike(Side),
    Flee,
    /// Let the coming blow fall.
    Meet(Answer),
    /// Give the player the turn, calling off any blow. Only older replays hold it: a saved battle
    /// now opens with `Run::renewed_threat`.
    Resume,
    /// A move in the work that is in hand.
    Work(Move),
}

impl Command {
    /// How replays spell each command.
    const SYMBOLS: [(Command, char); 29] = [
        (Command::Pulse, 'p'),
        (Command::Step(Side::Front), 'f'),
        (Command::Step(Side::Right), 'r'),
        (Command::Step(Side::Behind), 'b'),
        (Command::Step(Side::Left), 'l'),
        (Command::Turn(Side::Front), 'F'),
        (Command::Turn(Side::Right), 'R'),
        (Command::Turn(Side::Behind), 'B'),
        (Command::Turn(Side::Left), 'L'),
        (Command::Descend, '>'),
        (Command::Choose(Side::Left), '1'),
        (Command::Choose(Side::Front), '2'),
        (Command::Choose(Side::Right), '3'),
        (Command::Choose(Side::Behind), '4'),
        (Command::Swing, 's'),
        (Command::Strike(Side::Left), '['),
        (Command::Strike(Side::Right), ']'),
        (Command::Flee, '<'),
        (Command::Meet(Answer::Parry), '!'),
        (Command::Meet(Answer::Sidestep), '/'),
        (Command::Meet(Answer::Early), '?'),
        (Command::Meet(Answer::Still), '.'),
        (Command::Resume, '='),
        (Command::Work(Move::Tap), 't'),
        (Command::Work(Move::Swipe(Side::Front)), 'w'),
        (Command::Work(Move::Swipe(Side::Right)), 'd'),
        (Command::Work(Move::Swipe(Side::Behind)), 'x'),
        (Command::Work(Move::Swipe(Side::Left)), 'a'),
        (Command::Work(Move::Auto), '*'),
    ];

    pub(crate) fn symbol(self) -> char {
        Self::SYMBOLS
            .iter()
            .find(|(command, _)| *command == self)
            .expect("every command has a symbol")
            .1
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Command> {
        Self::SYMBOLS.iter().find(|(_, known)| *known == symbol).map(|(command, _)| *command)
    }
}

/// A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The command belongs to another part of the game, or to the other side's turn.
    NotNow,
    StairsLocked(Lock),
    /// A covenant allows no more pulses on this floor.
    NoPulses,
    /// A grappler holds the player.
    Grappled,
    BossBarsFlight,
    /// A covenant forbids it, or no cell beside the fight is free.
    NoWayOut,
    NotFacing,
}
