//! What came back from a pulse.

use cavern_rules::{Content, Echo, Run, Side};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pulse {
    pub echo: Echo,
    /// The way to the stairs, with the echo legacy.
    pub chime: Option<Side>,
    /// The ways to a hollow wall and a stalker that have been found.
    pub hollow: Option<Side>,
    pub stalker: Option<Side>,
    /// For each of [`Side::ALL`], whether an open pit lies there, new ground, or a thin wall.
    pits: [bool; 4],
    fresh: [bool; 4],
    thin: [bool; 4],
}

impl Pulse {
    /// The pulse that has just been sent in `run`.
    pub fn new(run: &Run, rules: &Content, echo: Echo, chime: Option<Side>) -> Pulse {
        let monsters = run.audible_monsters(rules);
        let stalker = monsters.iter().find(|(monster, _)| rules.monster(monster.kind).stalks);
        Pulse {
            echo,
            chime,
            hollow: run.audible_hollow(rules).map(|way| way.side),
            stalker: stalker.map(|(_, way)| way.side),
            pits: Side::ALL.map(|side| run.has_open_pit(side)),
            fresh: Side::ALL.map(|side| run.leads_to_new_ground(side)),
            thin: Side::ALL.map(|side| run.has_thin_wall(side)),
        }
    }

    /// For the tutorial, which teaches one thing at a time.
    pub fn without_new_ground(self) -> Pulse {
        Pulse { fresh: [false; 4], ..self }
    }

    pub fn has_pit(self, side: Side) -> bool {
        self.pits[side as usize]
    }

    pub fn has_thin_wall(self, side: Side) -> bool {
        self.thin[side as usize]
    }

    pub fn has_new_ground(self, side: Side) -> bool {
        self.fresh[side as usize]
    }
}
