//! The screens that are open, and the only place where one gives way to another.

use crate::context::Context;
use crate::route::{Next, Route};
use crate::screen::Screen;
use crate::screens;

pub(crate) struct Router {
    open: Box<dyn Screen>,
    /// The screens that wait under it, the nearest last.
    waiting: Vec<Box<dyn Screen>>,
}

impl Router {
    pub fn new(cx: &mut Context, route: Route) -> Router {
        Router { open: screens::open(cx, route), waiting: Vec::new() }
    }

    pub fn screen(&self) -> &dyn Screen {
        self.open.as_ref()
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        self.open.as_mut()
    }

    /// Whether a session is being played on the open screen, or on one that waits under it.
    pub fn is_in_cave(&self, cx: &Context) -> bool {
        self.waiting.iter().chain([&self.open]).any(|screen| screen.is_in_cave(cx))
    }

    pub fn follow(&mut self, cx: &mut Context, next: Next) {
        match next {
            Next::Stay => return,
            Next::Go(route) => self.open = screens::open(cx, route),
            Next::Over(route) => {
                self.waiting.push(std::mem::replace(&mut self.open, screens::open(cx, route)));
            }
            Next::Back => {
                if let Some(under) = self.waiting.pop() {
                    self.open = under;
                }
                self.open.resume(cx);
            }
            Next::Restart(route) => *self = Router::new(cx, route),
        }
        cx.sound().forget_echo();
    }
}
