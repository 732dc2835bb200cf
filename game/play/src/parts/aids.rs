//! The aids that finishing a work by hand earns: first a hint, then a kept layout, then the
//! automatic solution.

use cavern_rules::Work;
use cues::Line;

use crate::audio::Scope;
use crate::context::Context;
use crate::route::Bench;

/// How often the work has been finished. A shared run ignores the Valley, and so gets `None`.
fn times_finished(cx: &Context, bench: Bench) -> Option<u32> {
    let is_shared = matches!(bench, Bench::Run(_)) && !cx.run().is_of_the_camp();
    (!is_shared).then(|| cx.career().meta().valley.camp.times_finished(bench.work()))
}

pub(crate) fn has_hint(cx: &Context, bench: Bench) -> bool {
    times_finished(cx, bench) >= Some(cx.career().content().works.aids.hint)
}

pub(crate) fn has_auto(cx: &Context, bench: Bench) -> bool {
    let is_practice = matches!(bench, Bench::Practice { .. });
    !is_practice && times_finished(cx, bench) >= Some(cx.career().content().works.aids.auto)
}

/// Counts a work that has been finished by hand, and tells of any aid that it has earned.
pub(crate) fn count(cx: &mut Context, bench: Bench) {
    let is_own = times_finished(cx, bench).is_some();
    let Some(times) =
        is_own.then(|| cx.career_mut().valley_mut().camp.count(bench.work())).flatten()
    else {
        return;
    };
    cx.store();
    let aids = cx.career().content().works.aids.clone();
    let has_layout = matches!(bench.work(), Work::Loom | Work::Workshop);
    let kept = has_layout.then_some((aids.kept, Line::AidKept));
    for (needed, line) in
        [(aids.hint, Line::AidHint), (aids.auto, Line::AidAuto)].into_iter().chain(kept)
    {
        if times == needed {
            cx.sound().tell(&[line], Scope::Always, 0);
        }
    }
}
