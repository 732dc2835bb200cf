//! Says a touch prompt in the words of the device in the player's hands.

use cues::Line;

use super::action::Action;
use super::bindings::Bindings;
use super::event::Device;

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
        L::UnlockMenu => lead(L::CtlMenu, Menu),
        L::UnlockDouble => vec![L::CtlDouble],
        L::OfferHelp => {
            [vec![L::OfferListen], lead(L::CtlDetail, Hold), lead(L::CtlConfirm, Tap)].concat()
        }
        _ => vec![line],
    }
}

fn control(action: Action, device: Device, keys: &Bindings) -> Line {
    match (device, action) {
        (Device::Gamepad, Action::Tap) => Line::PadSouth,
        (Device::Gamepad, Action::Hold) => Line::PadEast,
        (Device::Gamepad, Action::Up) => Line::PadUp,
        (Device::Gamepad, Action::Down) => Line::PadDown,
        (Device::Gamepad, Action::Left) => Line::PadLeft,
        (Device::Gamepad, Action::Right) => Line::PadRight,
        (Device::Gamepad, _) => Line::PadStart,
        _ => keys.label(action).line(),
    }
}
