//! Reads the state and the view off the game.

use cavern_rules::{Monster, Run};

use crate::context::Context;
use crate::screen::Screen;
use crate::session::Session;
use crate::view::{MonsterState, RunView, State, View};

pub(crate) fn state(cx: &Context, screen: &dyn Screen) -> State {
    let (run, meta) = (cx.sessions().current().map(Session::run), cx.career().meta());
    let deep = run.and_then(|run| run.deep.as_ref());
    let monster = |monster: &Monster| MonsterState {
        kind: monster.kind.to_string(),
        pos: monster.pos,
        hp: monster.hp,
    };
    State {
        screen: screen.name(cx),
        speaking: cx.audio().speech().is_busy(),
        floor: run.map(|run| run.floor),
        pos: run.map(|run| run.pos),
        face: run.map(|run| run.face),
        hp: run.map(|run| run.hp),
        max_hp: run.map(|run| run.max_hp(cx.rules())),
        gold: meta.gold,
        unlocks: meta.unlocks.clone(),
        map: run.map(|run| run.cave.map.rows()),
        monsters: run.map(|run| run.cave.monsters.iter().map(monster).collect()),
        turn: screen.turn(),
        foe: screen.turn().and(run.and_then(Run::foe_side)),
        mode: run.map(|run| run.origin.mode),
        seed: run.map(|run| run.origin.seed),
        tier: deep.and(run).map(|run| run.origin.tier),
        relics: deep.map(|deep| deep.relics.iter().map(ToString::to_string).collect()),
        work: screen.work(cx),
    }
}

pub(crate) fn view(cx: &Context, screen: &dyn Screen) -> View {
    let run_view = |session: &Session| {
        let run = session.run();
        RunView {
            floor: run.floor,
            hp: run.hp,
            max_hp: run.max_hp(session.rules()),
            pos: run.pos,
            face: run.face,
            size: run.cave.map.size(),
            heard: session.heard_cells(),
            foe: run.foe_side().filter(|_| !run.has_foe_vanished()),
            turn: screen.turn(),
            is_in_danger: session.is_in_danger(),
            echo: cx.audio().echo(),
            parry: screen.parry(cx),
        }
    };
    View {
        screen: screen.name(cx),
        caption: cx.audio().speech().caption().to_vec(),
        gold: cx.career().meta().gold,
        run: cx.sessions().current().map(run_view),
        menu: screen.choices(cx),
        work: screen.work(cx),
    }
}
