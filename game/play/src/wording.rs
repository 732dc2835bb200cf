//! Says a touch prompt in the words of the device in the player's hands, and says numbers.

use cues::Line;

use crate::{Action, Bindings, Device, Locale};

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

#[rustfmt::skip]
const UNITS: [Line; 20] = {
    use Line::*;
    [
        Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
        Num10, Num11, Num12, Num13, Num14, Num15, Num16, Num17, Num18, Num19,
    ]
};
#[rustfmt::skip]
const PLACES: [(u32, [Line; 9]); 3] = {
    use Line::*;
    [
        (1000, [Num1000, Num2000, Num3000, Num4000, Num5000, Num6000, Num7000, Num8000, Num9000]),
        (100, [Num100, Num200, Num300, Num400, Num500, Num600, Num700, Num800, Num900]),
        (10, [Num10, Num20, Num30, Num40, Num50, Num60, Num70, Num80, Num90]),
    ]
};

pub(crate) fn digits(number: u32) -> Vec<Line> {
    number.to_string().bytes().map(|digit| UNITS[usize::from(digit - b'0')]).collect()
}

/// A number as it is said. From ten thousand on it is read digit by digit.
pub(crate) fn number(number: u32, locale: Locale) -> Vec<Line> {
    if number >= 10_000 {
        return digits(number);
    }
    let (mut lines, mut rest, mut skipped) = (Vec::new(), number, false);
    // Mandarin marks an empty place with one 零, and says 一十 for a ten inside a larger number.
    let mandarin = locale == Locale::Zh;
    for (place, names) in PLACES {
        let is_teen = place == 10 && (10..20).contains(&rest);
        match (rest / place) as usize {
            0 => skipped = !lines.is_empty(),
            count => {
                lines.extend((std::mem::take(&mut skipped) && mandarin).then_some(Line::Num0));
                if is_teen {
                    lines.extend((mandarin && !lines.is_empty()).then_some(Line::Num1));
                    break;
                }
                lines.push(names[count - 1]);
                rest %= place;
            }
        }
    }
    if rest > 0 || lines.is_empty() {
        lines.extend((skipped && mandarin).then_some(Line::Num0));
        lines.push(UNITS[rest as usize]);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_each_language() {
        let said = |n, locale| {
            number(n, locale).iter().map(|line| &line.id()[4..]).collect::<Vec<_>>().join(" ")
        };
        for (n, en, zh) in [
            (0, "0", "0"),
            (15, "15", "15"),
            (40, "40", "40"),
            (268, "200 60 8", "200 60 8"),
            (105, "100 5", "100 0 5"),
            (115, "100 15", "100 1 15"),
            (1005, "1000 5", "1000 0 5"),
            (1050, "1000 50", "1000 0 50"),
            (3000, "3000", "3000"),
            (10_203, "1 0 2 0 3", "1 0 2 0 3"),
        ] {
            assert_eq!((said(n, Locale::En).as_str(), said(n, Locale::Zh).as_str()), (en, zh));
        }
    }
}
