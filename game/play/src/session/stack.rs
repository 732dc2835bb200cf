//! The session in the player's hands, and those that wait under it.

use std::sync::Arc;

use cavern_rules::{Content, Run};

use super::playing::{Purpose, Session};
use crate::save::Tutorial;

/// A tutorial may lie over a waiting run, and a practice fight or a replay over either.
pub(crate) struct Sessions(Vec<Session>);

impl Sessions {
    pub fn restore(run: Option<Run>, tutorial: Option<Tutorial>, content: &Arc<Content>) -> Self {
        let run = run.map(|run| (Purpose::Run, run));
        let tutorial = tutorial.map(|Tutorial { lesson, run }| (Purpose::Tutorial(lesson), run));
        let open = |(purpose, run)| Session::new(purpose, run, content.clone());
        Sessions(run.into_iter().chain(tutorial).map(open).collect())
    }

    pub fn current(&self) -> Option<&Session> {
        self.0.last()
    }

    pub fn current_mut(&mut self) -> Option<&mut Session> {
        self.0.last_mut()
    }

    /// The run that counts, whether it is being played or waits.
    pub fn saved_run(&self) -> Option<&Run> {
        self.0.iter().find(|session| session.purpose() == Purpose::Run).map(Session::run)
    }

    pub fn saved_tutorial(&self) -> Option<Tutorial> {
        let saved =
            |one: &Session| Some(Tutorial { lesson: one.lesson()?, run: one.run().clone() });
        self.0.iter().find_map(saved)
    }

    pub fn push(&mut self, session: Session) {
        self.0.push(session);
    }

    pub fn pop(&mut self) -> Option<Session> {
        self.0.pop()
    }

    pub fn drop_tutorial(&mut self) {
        self.0.retain(|session| session.lesson().is_none());
    }

    /// Ends every session, and returns the run that counted.
    pub fn clear(&mut self) -> Option<Run> {
        self.0.drain(..).find(|session| session.purpose() == Purpose::Run).map(Session::into_run)
    }
}
