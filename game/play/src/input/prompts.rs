//! Says a touch prompt in the words of the device in the player's hands.

use cues::Line;

use super::action::Action;
use super::bindings::Bindings;
use super::event::Device;
use super::keys::Key;

/// The lines that stand for `line` on a device.
pub(crate) fn reword(line: Line, device: Device, keys: &Bindings) -> Vec<Line> {
    use Action::*;
    use Line as L;
    if device == Device::Touch {
        return vec![line];
    }
    let press = |action| control(action, device, keys);
    let lead = |lead_in, action| vec![lead_in, press(action)];
    match line {
        L::SysStart => lead(L::CtlStart, Tap),
        L::SysContinueAsk => [lead(L::CtlContinue, Tap), lead(L::CtlRestart, Right)].concat(),
        L::LinkContinueAsk => [lead(L::CtlContinue, Tap), lead(L::CtlLinkFollow, Right)].concat(),
        L::LinkShare => lead(L::CtlLinkShare, Up),
        L::SysDiscardAsk => lead(L::CtlDiscard, Right),
        L::TutPulse => lead(L::CtlPulse, Tap),
        L::TutMove | L::NavForward => lead(L::CtlForward, Up),
        L::TutTurn => lead(L::CtlTurn, Left),
        L::TutGold => lead(L::CtlGold, Tap),
        L::TutHelpHold => lead(L::CtlLost, Hold),
        L::TutWhere => lead(L::CtlWhere, Hold),
        L::TutParryTap => lead(L::CtlParry, Tap),
        L::TutParryMiss => vec![L::CtlLate],
        L::TutSwing => lead(L::CtlSwing, Tap),
        L::GdPulse => vec![press(Tap)],
        L::GdAgain => lead(L::CtlAgain, Tap),
        L::GdTapFirst => lead(L::CtlFirst, Tap),
        L::GdSwipe => vec![press(Up)],
        L::GdHold => vec![press(Hold)],
        L::GdAttack => lead(L::CtlAttack, Tap),
        L::LpParry => lead(L::CtlParryShort, Tap),
        L::LpStairs => lead(L::CtlDescend, Tap),
        L::LpMenu => {
            [lead(L::CtlNext, Right), lead(L::CtlConfirm, Tap), lead(L::CtlLeave, Down)].concat()
        }
        L::NavLeft => lead(L::CtlLeft, Left),
        L::NavRight => lead(L::CtlRight, Right),
        L::NavBack => lead(L::CtlBack, Down),
        L::EvtStairs => lead(L::CtlStairs, Tap),
        L::BtlSwish => vec![L::CtlSwish],
        L::BtlEarly => vec![L::CtlEarly],
        L::SettleAgain | L::SettleNoSwipe => lead(L::CtlSettle, Tap),
        L::SettleMore => lead(L::CtlMore, Hold),
        L::DeepSound => lead(L::CtlSound, Up),
        L::DeepSeek => lead(L::CtlSeek, Up),
        L::OfferDecline => lead(L::CtlDecline, Down),
        L::UnlockMenu | L::MenuTouch => lead(L::CtlMenu, Menu),
        L::UnlockDouble => vec![L::CtlDouble],
        L::OfferHelp => {
            [vec![L::OfferListen], lead(L::CtlDetail, Hold), lead(L::CtlConfirm, Tap)].concat()
        }
        _ => vec![line],
    }
}

/// The controls of a gamepad that prompts name. Any other action is reached through its menu.
const PAD: [(Action, Line); 7] = [
    (Action::Tap, Line::PadSouth),
    (Action::Hold, Line::PadEast),
    (Action::Up, Line::PadUp),
    (Action::Down, Line::PadDown),
    (Action::Left, Line::PadLeft),
    (Action::Right, Line::PadRight),
    (Action::Menu, Line::PadStart),
];

/// The gestures that prompts name.
const TOUCH: [(Action, Line); 6] = [
    (Action::Tap, Line::GdPulse),
    (Action::Hold, Line::GdHold),
    (Action::Up, Line::NavForward),
    (Action::Down, Line::NavBack),
    (Action::Left, Line::NavLeft),
    (Action::Right, Line::NavRight),
];

/// The line that names the control for an action.
pub(crate) fn control(action: Action, device: Device, keys: &Bindings) -> Line {
    let (named, otherwise) = match device {
        Device::Keyboard => return keys.label(action).line(),
        Device::Gamepad => (&PAD[..], Line::PadStart),
        Device::Touch => (&TOUCH[..], Line::MenuTouch),
    };
    named.iter().find(|(known, _)| *known == action).map_or(otherwise, |(_, line)| *line)
}

/// Whether a line names a key, a button or a gesture.
pub(crate) fn is_control(line: Line) -> bool {
    let named = PAD.iter().chain(&TOUCH).map(|(_, line)| *line);
    Key::ALL.iter().map(|key| key.line()).chain(named).any(|own| own == line)
}
