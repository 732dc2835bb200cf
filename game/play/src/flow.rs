//! Begins and ends sessions, and says which screen each step of one leads to.

use cavern_rules::works::Puzzle;
use cavern_rules::{Command, Ending, Kind, Mulberry32, Origin, Phase, Run, Side};
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::career::Gain;
use crate::context::Context;
use crate::narration::{valley, works};
use crate::output::Output;
use crate::route::{Arrival, Bench, Next, Opening, Route};
use crate::save::Lesson;
use crate::session::{Outcome, Purpose, Session, Shift};
use crate::time::Millis;

/// From the reward that ends the tutorial or a work to the words about it.
pub(crate) const REWARD_RINGS: Millis = 600;
/// From the sound of a work to its name.
const WORK_OPENS: Millis = 400;

/// Where the outcome of a command leads, if it leaves the present screen.
pub(crate) fn after(cx: &mut Context, outcome: Outcome) -> Option<Next> {
    let delay = outcome.length;
    Some(Next::Go(match (outcome.shift?, cx.session().purpose()) {
        (Shift::BattleOver | Shift::RunOver, Purpose::Practice) => {
            return Some(end_practice(cx, delay));
        }
        (Shift::BattleOver | Shift::RunOver, Purpose::Tutorial(_)) => {
            cx.sound().play(Effect::after(Sfx::Reward, delay));
            stage_fork(cx);
            Route::Drill
        }
        (Shift::RunOver, _) => Route::Settle(delay),
        (Shift::BattleOver, _) => Route::Explore(Arrival::AfterBattle(delay)),
        (Shift::BattleBegun, _) => Route::Battle(Opening::Met(outcome)),
        (Shift::Offered, _) => Route::Altar(0),
        (Shift::OfferedAgain, _) => Route::Altar(cx.quiet_at() - cx.now()),
        (Shift::Equipped, _) => Route::Explore(Arrival::NewRun(delay)),
        (Shift::WorkBegun, _) => to_work(cx, Bench::Run(cx.run().puzzle()?.work())),
        (Shift::WorkOver, _) => Route::Explore(Arrival::AfterWork(delay)),
        (Shift::Descended, _) => Route::Descend,
    }))
}

/// Goes on with the tutorial or the run that is waiting, or else begins one.
pub(crate) fn go_on(cx: &mut Context, delay: Millis) -> Route {
    let skips_tutorial = cx.career().skips_tutorial();
    if skips_tutorial {
        cx.sessions_mut().drop_tutorial();
    }
    match cx.sessions().current().map(|session| (session.run().phase(), session.lesson())) {
        None if skips_tutorial || cx.career().meta().tutorial_done => {
            let origin = cx.career_mut().next_run();
            begin_run(cx, origin, delay)
        }
        None => begin_tutorial(cx),
        Some((Phase::Fighting, _)) => Route::Battle(Opening::SavedRun),
        Some((_, Some(lesson))) if lesson != Lesson::Hunt => Route::Drill,
        Some((Phase::Choosing, _)) => {
            cx.sound().tell(&[Line::SysResumed], Scope::Moment, 0);
            Route::Altar(0)
        }
        Some(_) if let Some(work) = cx.run().puzzle().map(Puzzle::work) => {
            cx.sound().tell(&[Line::SysResumed], Scope::Moment, 0);
            announce_work(cx, Bench::Run(work))
        }
        Some(_) => Route::Explore(Arrival::SavedRun),
    }
}

/// Begins a run, giving up the one that was waiting. It is heard from `delay` on.
pub(crate) fn begin_run(cx: &mut Context, origin: Origin, delay: Millis) -> Route {
    if let Some(given_up) = cx.sessions_mut().clear() {
        keep_replay(cx, &given_up);
    }
    cx.career_mut().spend_link_on(&origin);
    cx.career_mut().finish_tutorial();
    cx.career_mut().forget_mistakes();
    open(cx, Purpose::Run, Run::new(cx.career().content(), origin));
    let brought = valley::brought(cx.run());
    cx.sound().tell(&brought, Scope::Always, delay);
    match cx.run().phase() {
        Phase::Choosing => Route::Altar(cx.quiet_at() - cx.now()),
        _ => Route::Explore(Arrival::NewRun(delay)),
    }
}

/// Names a work, and goes to it.
pub(crate) fn announce_work(cx: &mut Context, bench: Bench) -> Route {
    cx.sound().play(Sfx::WorkOpen);
    cx.sound().tell(&[works::guide(bench.work()).name], Scope::Screen, WORK_OPENS);
    to_work(cx, bench)
}

/// A work that is new to the player begins with its lesson. `--work` asks for the instance of its
/// seed, and gets that at once.
fn to_work(cx: &Context, bench: Bench) -> Route {
    let is_direct = matches!(bench, Bench::Practice { is_over_menu: false, .. });
    if is_direct || cx.career().meta().valley.taught.contains(&bench.work()) {
        Route::Work(bench)
    } else {
        Route::WorkLesson(bench)
    }
}

/// Leaves a work that is no part of a run.
pub(crate) fn leave_work(cx: &mut Context, bench: Bench) -> Next {
    cx.sound().silence(Group::Echo);
    cx.sound().end(Scope::Moment);
    match bench {
        Bench::Practice { is_over_menu: false, .. } => Next::Go(Route::Title),
        _ => Next::Back,
    }
}

pub(crate) struct FinishedRun {
    pub run: Run,
    pub ending: Ending,
    pub gains: Vec<Gain>,
}

/// Enters the run that has just ended in the save.
pub(crate) fn end_run(cx: &mut Context) -> FinishedRun {
    let ended = cx.sessions_mut().clear().and_then(|run| Some((run.ending?, run)));
    let (ending, run) = ended.expect("only a saved run that has ended is settled");
    let gains = cx.career_mut().enter(&run);
    cx.career_mut().forget_mistakes();
    cx.store();
    keep_replay(cx, &run);
    FinishedRun { run, ending, gains }
}

pub(crate) fn begin_tutorial(cx: &mut Context) -> Route {
    cx.sessions_mut().drop_tutorial();
    cx.career_mut().forget_mistakes();
    open(
        cx,
        Purpose::Tutorial(Lesson::Pulse),
        Run::tutorial_from_afar(cx.career().content(), Side::Left),
    );
    Route::Drill
}

/// Moves the tutorial's corridor to the right, for a player who has come to where it turns.
pub(crate) fn mirror_tutorial(cx: &mut Context) {
    let run = Run::tutorial_from_afar(cx.rules(), Side::Right);
    cx.change_session(|session| {
        session.restage(run);
        while session.run().echo().tier > 1 {
            session.lead_forward();
        }
    });
}

/// Stands the player before the tutorial's last turn, whose side is left to chance.
pub(crate) fn stage_fork(cx: &mut Context) {
    let is_left = Mulberry32::for_purpose(cx.now() as u32, b"fork").percent(50);
    let run = Run::tutorial_fork(cx.rules(), if is_left { Side::Left } else { Side::Right });
    cx.change_session(|session| {
        session.restage(run);
        session.move_to_lesson(Lesson::Fork);
    });
    cx.sound().forget_echo();
}

/// The last turn is taken: praise, then the first real floor.
pub(crate) fn graduate(cx: &mut Context, delay: Millis) -> Route {
    cx.sound().play(Effect::after(Sfx::Reward, delay));
    cx.sound().tell(&[Line::TutDone], Scope::Always, delay + REWARD_RINGS);
    leave_tutorial(cx, cx.quiet_at() - cx.now())
}

pub(crate) fn leave_tutorial(cx: &mut Context, delay: Millis) -> Route {
    cx.sessions_mut().drop_tutorial();
    cx.career_mut().finish_tutorial();
    go_on(cx, delay)
}

/// Opens a fight with one monster over the menu.
pub(crate) fn begin_practice(cx: &mut Context, foe: Kind) -> Next {
    open(cx, Purpose::Practice, Run::practice(cx.career().content(), foe, cx.now() as u32));
    let outcome = cx.command(Command::Step(Side::Front)).expect("the foe stands straight ahead");
    Next::Over(Route::Battle(Opening::Met(outcome)))
}

/// Goes back from a practice fight to the menu.
pub(crate) fn end_practice(cx: &mut Context, delay: Millis) -> Next {
    cx.sessions_mut().pop();
    cx.sound().silence(Group::Threat);
    cx.sound().end(Scope::Screen);
    cx.sound().tell(&[Line::SetPracticeEnd], Scope::Moment, delay);
    Next::Back
}

/// Lays a new session over those that are waiting.
pub(crate) fn open(cx: &mut Context, purpose: Purpose, run: Run) {
    let session = Session::new(purpose, run, cx.career().content().clone());
    if session.is_saved() {
        cx.store();
    }
    cx.sessions_mut().push(session);
}

fn keep_replay(cx: &mut Context, run: &Run) {
    if let Some(replay) = run.replay() {
        cx.output(Output::Replay(Box::new(replay)));
    }
}
