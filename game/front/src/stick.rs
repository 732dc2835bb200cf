//! A gamepad's stick.

use cavern_play::Action;

/// A push past this swipes, and the stick must come back inside `RESTING` before the next one.
const PUSHED: f32 = 0.6;
const RESTING: f32 = 0.3;

/// Turns each push of the stick into one swipe.
#[derive(Default)]
#[non_exhaustive]
pub struct Stick {
    pushed: bool,
}

impl Stick {
    /// Takes the stick's place, from -1 to 1, with `y` growing upward.
    pub fn moved(&mut self, x: f32, y: f32) -> Option<Action> {
        let reach = x.hypot(y);
        let was_pushed = self.pushed;
        self.pushed = reach > if was_pushed { RESTING } else { PUSHED };
        (self.pushed && !was_pushed).then(|| match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Action::Right,
            (true, false, _) => Action::Left,
            (false, _, true) => Action::Up,
            (false, _, false) => Action::Down,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_or_trembling_stick_swipes_once() {
        let mut stick = Stick::default();
        let path = [
            (0.0, 0.2),
            (0.1, 0.7),
            (0.0, 0.55),
            (0.0, 0.9),
            (0.9, 0.1),
            (0.1, 0.0),
            (-0.8, 0.3),
            (0.0, 0.0),
        ];
        let swipes: Vec<_> = path.into_iter().filter_map(|(x, y)| stick.moved(x, y)).collect();
        assert_eq!(swipes, [Action::Up, Action::Left]);
    }
}
