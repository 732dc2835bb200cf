//! Mistakes, each of which is explained once a run.

use cavern_rules::Side;
use cues::Line;

use super::lesson::Lesson;
use crate::input::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// Whatever this line corrects.
    CorrectedBy(Line),
    Wall(Side),
    SwipeAtTitle,
    /// An action that a lesson did not ask for.
    InLesson(Lesson, Action),
}

impl Mistake {
    /// Its name in a save. The names are spelled out, so that no renaming in the code changes them.
    pub fn stored_name(self) -> String {
        match self {
            Mistake::CorrectedBy(line) => line.id().into(),
            Mistake::Wall(Side::Front) => "wall_front".into(),
            Mistake::Wall(Side::Right) => "wall_right".into(),
            Mistake::Wall(Side::Behind) => "wall_behind".into(),
            Mistake::Wall(Side::Left) => "wall_left".into(),
            Mistake::SwipeAtTitle => "title_swipe".into(),
            Mistake::InLesson(lesson, action) => {
                format!("{}_{}", lesson_name(lesson), action_name(action))
            }
        }
    }
}

fn lesson_name(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Pulse => "pulse",
        Lesson::PulseAgain => "pulseagain",
        Lesson::Forward => "forward",
        Lesson::Turn => "turn",
        Lesson::Gold => "gold",
        Lesson::Hold => "hold",
        Lesson::Hunt => "hunt",
        Lesson::Fork => "fork",
    }
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Tap => "tap",
        Action::Hold => "hold",
        Action::Up => "up",
        Action::Down => "down",
        Action::Left => "left",
        Action::Right => "right",
        Action::TurnLeft => "turnleft",
        Action::TurnRight => "turnright",
        Action::Menu => "menu",
        Action::Repeat => "repeat",
        Action::Earlier => "earlier",
        Action::Status => "status",
    }
}
