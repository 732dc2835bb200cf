//! Gamepads: buttons and the left stick in, rumble out.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread;

use cavern_front::Stick;
use cavern_play::{Action, Input, Millis, Notice};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use super::event::Event;

/// These do nothing, and are answered all the same. The logo button belongs to the system.
const SPARE_BUTTONS: [Button; 6] = [
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::LeftThumb,
    Button::RightThumb,
    Button::C,
    Button::Z,
];

/// The motors of the gamepad that was used last.
#[derive(Clone, Default)]
pub struct Rumble(Arc<Mutex<Option<Effect>>>);

impl Rumble {
    pub fn play(&self, strength: f32, duration: Millis) {
        if let Ok(Some(effect)) = self.0.lock().as_deref() {
            // A gamepad that has just been unplugged refuses, and its loss is reported by itself.
            let _ = effect
                .set_gain(strength)
                .and_then(|()| effect.set_repeat(Repeat::For(Ticks::from_ms(duration as u32))))
                .and_then(|()| effect.play());
        }
    }

    fn aim(&self, gilrs: &mut Gilrs, pad: GamepadId) {
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: u16::MAX }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: u16::MAX / 2 }))
            .gamepads(&[pad])
            .finish(gilrs);
        if let Ok(mut aimed) = self.0.lock() {
            *aimed = effect.ok();
        }
    }
}

/// Listens to every gamepad, those plugged in later too. A system with no gamepad support has none.
pub fn listen(events: Sender<Event>) -> Rumble {
    let rumble = Rumble::default();
    let motors = rumble.clone();
    thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut stick = Stick::default();
        let mut in_use = None;
        loop {
            let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
                continue;
            };
            let action = match event {
                EventType::ButtonPressed(button, _) if SPARE_BUTTONS.contains(&button) => {
                    let _ = events.send(Event::SpareButton);
                    None
                }
                EventType::ButtonPressed(button, _) => action(button),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let pad = gilrs.gamepad(id);
                    stick.moved(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY))
                }
                EventType::Disconnected if in_use == Some(id) => {
                    (in_use, stick) = (None, Stick::default());
                    let _ = events.send(Event::Notice(Notice::PadLost));
                    None
                }
                _ => None,
            };
            if let Some(action) = action {
                if in_use.replace(id) != Some(id) {
                    motors.aim(&mut gilrs, id);
                }
                let _ = events.send(Event::Input(Input::Pad(action)));
            }
        }
    });
    rumble
}

fn action(button: Button) -> Option<Action> {
    Some(match button {
        Button::South => Action::Tap,
        Button::East => Action::Hold,
        Button::West => Action::Repeat,
        Button::North => Action::Status,
        Button::Select => Action::Earlier,
        Button::Start => Action::Menu,
        Button::DPadUp => Action::Up,
        Button::DPadDown => Action::Down,
        Button::DPadLeft => Action::Left,
        Button::DPadRight => Action::Right,
        Button::LeftTrigger => Action::TurnLeft,
        Button::RightTrigger => Action::TurnRight,
        _ => return None,
    })
}
