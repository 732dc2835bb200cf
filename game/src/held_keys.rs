//! Makes one press of a held arrow that arrives as many.
//!
//! JAWS takes the arrows for itself, and sends a press and a release for each repeat. The repeats
//! are known by their pace. The first of them comes after a pause, just as a second step would, so
//! a press that may be that one waits a moment to see whether more follow.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use cavern_play::{Input, Key};

const fn millis(from: u64, to: u64) -> RangeInclusive<Duration> {
    Duration::from_millis(from)..=Duration::from_millis(to)
}

/// Between two repeats. A finger is slower, and only a script is faster.
const REPEAT_GAP: RangeInclusive<Duration> = millis(20, 70);
/// Before the first repeat. Windows offers 250 to 1,000 ms.
const FIRST_GAP: RangeInclusive<Duration> = millis(200, 1100);
/// No finger lets go this soon, so such a press has been sent by a program.
const INSTANT: Duration = Duration::from_millis(20);

struct Arrow {
    input: Input,
    pressed_at: Instant,
    was_instant: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Sent,
    Waiting,
    Repeating,
}

/// The last key that was pressed, if it was an arrow.
#[derive(Default)]
pub struct HeldKeys(Option<Arrow>);

impl HeldKeys {
    /// Returns the inputs to pass on, in order.
    pub fn press(&mut self, input: Input, now: Instant) -> Vec<Input> {
        let mut inputs = Vec::from_iter(self.take_due(now));
        let state = match self.0.take() {
            Some(last) if last.input == input => last.next_state(now),
            Some(last) if last.state == State::Waiting => {
                inputs.push(last.input);
                State::Sent
            }
            _ => State::Sent,
        };
        inputs.extend((state == State::Sent).then_some(input));
        use Key::{Down, Left, Right, Up};
        if matches!(input, Input::Key { position: Some(Up | Down | Left | Right), .. }) {
            self.0 = Some(Arrow { input, pressed_at: now, was_instant: false, state });
        }
        inputs
    }

    pub fn release(&mut self, now: Instant) {
        if let Some(last) = &mut self.0 {
            last.was_instant |= now - last.pressed_at < INSTANT;
        }
    }

    /// When a waiting press turns out to be a real one.
    pub fn deadline(&self) -> Option<Instant> {
        let waiting = self.0.as_ref().filter(|last| last.state == State::Waiting)?;
        Some(waiting.pressed_at + *REPEAT_GAP.end())
    }

    pub fn take_due(&mut self, now: Instant) -> Option<Input> {
        self.deadline().filter(|due| *due <= now)?;
        let last = self.0.as_mut()?;
        last.state = State::Sent;
        Some(last.input)
    }
}

impl Arrow {
    /// What the same key is, pressed again now.
    fn next_state(&self, now: Instant) -> State {
        let gap = now - self.pressed_at;
        // Repeats can come in a bunch, or late, on a busy machine.
        let goes_on = self.state != State::Sent && gap < 2 * *REPEAT_GAP.end();
        if goes_on || REPEAT_GAP.contains(&gap) {
            State::Repeating
        } else if self.was_instant && FIRST_GAP.contains(&gap) {
            State::Waiting
        } else {
            State::Sent
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When the game gets each of these presses, each of which is held for `held` ms.
    fn passed(presses: impl IntoIterator<Item = (u64, Key)>, held: u64) -> Vec<(u64, Key)> {
        let (start, presses) = (Instant::now(), Vec::from_iter(presses));
        let (mut keys, mut passed) = (HeldKeys::default(), Vec::new());
        for time in 0..3000 {
            let now = start + Duration::from_millis(time);
            let mut inputs = Vec::from_iter(keys.take_due(now));
            for (at, key) in &presses {
                if *at == time {
                    inputs
                        .extend(keys.press(Input::Key { position: Some(*key), label: None }, now));
                }
                if at + held == time {
                    keys.release(now);
                }
            }
            passed.extend(inputs.into_iter().map(|input| match input {
                Input::Key { position: Some(key), .. } => (time, key),
                other => panic!("{other:?}"),
            }));
        }
        passed
    }

    fn ups(times: impl IntoIterator<Item = u64>) -> Vec<(u64, Key)> {
        times.into_iter().map(|time| (time, Key::Up)).collect()
    }

    #[test]
    fn a_held_arrow_is_one_step_at_every_delay_of_windows() {
        for (delay, gap) in [(250, 33), (500, 33), (750, 50), (1000, 66)] {
            let presses = ups([0].into_iter().chain((delay..2500).step_by(gap)));
            assert_eq!(passed(presses, 1), ups([0]), "{delay} {gap}");
        }
    }

    #[test]
    fn a_late_repeat_is_no_step_and_the_next_real_press_is_one() {
        assert_eq!(passed(ups([0, 500, 533, 640, 641, 674, 1000]), 1), ups([0, 1070]));
    }

    #[test]
    fn a_finger_s_presses_pass_at_once_however_quick() {
        let presses = ups([0, 110, 220, 720, 1220]);
        assert_eq!(passed(presses.clone(), 50), presses);
    }

    #[test]
    fn single_presses_through_a_reader_all_pass_in_order() {
        let presses =
            [(0, Key::Up), (150, Key::Up), (650, Key::Up), (1150, Key::Up), (1160, Key::Space)];
        let expected =
            [(0, Key::Up), (150, Key::Up), (720, Key::Up), (1160, Key::Up), (1160, Key::Space)];
        assert_eq!(passed(presses, 1), expected);
    }
}
