//! Waits for the key that an action is to have.

use cues::{Line, Sfx};

use crate::audio::Scope;
use crate::context::Context;
use crate::input::{Action, Key};
use crate::route::Next;
use crate::screen::{Press, Screen};
use crate::view::ScreenName;

pub(super) struct Rebind(Action);

pub(super) fn open(cx: &mut Context, action: Action) -> Rebind {
    cx.sound().answer(&[Line::SetupPressKey]);
    Rebind(action)
}

impl Screen for Rebind {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Menu
    }

    fn capture(&mut self, cx: &mut Context, key: Option<Key>) -> Option<Next> {
        cx.sound().end(Scope::Screen);
        Some(match key {
            Some(Key::Escape) => Next::Back,
            Some(key) => {
                if cx.change_settings(|settings| settings.keys.bind(self.0, key)) {
                    cx.sound().tell(&[Line::SetupKeySwapped], Scope::Moment, 0);
                }
                Next::Back
            }
            None => {
                cx.sound().play(Sfx::Invalid);
                cx.sound().say(&[Line::SetupKeyRefused], Scope::Moment);
                Next::Stay
            }
        })
    }

    /// Anything but a key calls it off.
    fn act(&mut self, cx: &mut Context, _: Press) -> Next {
        self.menu(cx)
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.sound().tell(&[Line::SetupPressKey], Scope::Moment, 0);
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        cx.sound().end(Scope::Screen);
        Next::Back
    }
}
