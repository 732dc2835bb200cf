//! The works in a career: how they arrive, the camp, and what is saved.

use cavern_bots::{Bot, Skill, Works, gesture, play_out};
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::works::Harvest;
use cavern_rules::{Command, Mulberry32, Origin, Outfit, Provision, Run};
use cues::Line;

use crate::sitting::*;
use crate::works::LESSONS;

/// Someone who has come home from so many runs of the Deep, and has had every lesson.
fn camper(runs: u32) -> Save {
    let (mut save, mut harvest) = (veteran(20), Harvest::default());
    (harvest.sand, harvest.sigils) = (100, 70);
    (0..runs).for_each(|_| save.meta.valley.camp.come_home(&Content::builtin().works, 3, harvest));
    save.meta.valley.taught = Work::ALL.iter().copied().collect();
    save
}

fn in_the_deep(save: Save) -> Sitting {
    Sitting::new(Setup { save, mode: Some(Mode::Deep), seed: Some(1), ..Setup::default() })
}

fn reopened(sitting: &Sitting) -> Sitting {
    let json = sitting.play.save().to_json();
    in_the_deep(Save::parse(json.as_bytes(), &Content::builtin()).unwrap())
}

/// One step from the first floor's chamber, which is straight ahead.
fn at_the_chamber(save: Save) -> Sitting {
    let mut sitting = in_the_deep(save);
    sitting.send(Tap);
    let mut json = serde_json::to_value(sitting.run()).unwrap();
    let chamber = json["cave"]["chamber"].clone();
    (json["pos"], json["face"]) = (chamber["porch"].clone(), chamber["way"].clone());
    json["cameFrom"] = json["pos"].clone();
    let mut save = sitting.play.save();
    save.run = serde_json::from_value::<Run>(json).ok();
    save.run.as_mut().unwrap().cave.monsters.clear();
    let mut sitting = in_the_deep(save);
    sitting.make(&[Tap]);
    sitting
}

fn play_a_run(sitting: &mut Sitting, works: Works) {
    let mut bot = Bot::new(Skill::Expert, 1).with_works(works);
    sitting.log.clear();
    sitting.send(Hold);
    sitting.log.iter().for_each(|timed| bot.hear(timed));
    let trial =
        play_out(&mut sitting.play, &mut bot, sitting.now, |it| sitting.log.push(it.clone()));
    sitting.now = sitting.log.last().unwrap().t;
    assert!(!trial.is_lost);
}

fn solve_in_camp(sitting: &mut Sitting, name: Line) -> Vec<String> {
    sitting.choose(&[name]);
    sitting.settle();
    let (camp, content) = (sitting.play.save().meta.valley.camp, Content::builtin());
    let solution = camp.puzzle(sitting.work().name).unwrap().task.solution(&content.works);
    let mut heard = sitting.make(&Vec::from_iter(solution.into_iter().map(gesture)));
    while sitting.state().screen == ScreenName::Work {
        heard = sitting.make(&[Down]);
    }
    heard
}

/// On the first stairs of a run that has gates there.
fn above_gates(provisions: &[Provision]) -> Sitting {
    let (content, mut outfit) = (Content::builtin(), Outfit::shared());
    outfit.provisions = provisions.to_vec();
    let on_stairs = |seed| {
        let origin = Origin::deep(&content, seed, 1, 0).with_outfit(&content, outfit.clone());
        let mut run = Run::new(&content, origin);
        run.cave.monsters.clear();
        run.pos = run.cave.map.stairs().unwrap();
        run
    };
    let has_gates = |run: &Run| {
        let mut run = run.clone();
        [Command::Descend, Command::Choose(Side::Left)]
            .map(|it| run.apply(&content, it))
            .iter()
            .all(Result::is_ok)
            && run.puzzle().is_some()
    };
    let mut save = camper(0);
    save.run = (0..).map(on_stairs).find(has_gates);
    in_the_deep(save)
}

/// Moments that bots do not come to.
pub fn rare_moments() -> Vec<Sitting> {
    let mut sittings = vec![a_provisioned_run().0, helped_by_the_valley()];
    let mut poor = camper(0);
    poor.meta.valley.camp.runs = 10;
    let mut sitting = in_the_deep(poor);
    sitting.make(&[Up, Right, Tap, Right, Hold, Down, Down, Down, Tap]);
    let mut away = reopened(&sitting);
    away.make(&[Up, Right]);
    sittings.push(away);
    sittings.push(sitting);
    let mut save = at_the_chamber(camper(2)).play.save();
    save.run.as_mut().and_then(|run| run.deep.as_mut()?.works.as_mut()).unwrap().burst = 5;
    let mut sitting = in_the_deep(save);
    sitting.make(&[Tap, Down, Left]);
    sittings.push(sitting);
    for times in [1, 2, 5] {
        let mut save = camper(8);
        save.meta.valley.camp.finished.insert(Work::Loom, times);
        let mut sitting = in_the_deep(save);
        sitting.make(&[Hold, Up]);
        solve_in_camp(&mut sitting, Line::WorkLoom);
        sittings.push(sitting);
    }
    for waits in [0, 25] {
        for provisions in [&[Provision::Key, Provision::Draw][..], &[]] {
            let mut sitting = above_gates(provisions);
            sitting.make(&[Tap, Tap]);
            while sitting.state().work.is_none() {
                assert_eq!(sitting.state().floor, Some(1));
                sitting.make(&[Down]);
            }
            sitting.make(&[&vec![Tap; waits][..], &[Hold, Left, Left]].concat());
            sittings.push(sitting);
        }
    }
    sittings
}

#[test]
fn a_save_from_before_opens_with_an_empty_valley_and_title_names_what_is_next() {
    let mut save =
        Save::parse(include_bytes!("../stored/save-2-deep.json"), &Content::builtin()).unwrap();
    assert_eq!(save.meta.valley, Valley::default());
    assert!(!save.to_json().contains("valley"));
    save.run = None;
    let mut sitting = in_the_deep(save);
    let words = sitting.listen().words().join(" ");
    assert!(words.contains("valley_next work_conduits valley_runs num_1"), "{words}");
    play_a_run(&mut sitting, Works::Used);
    assert_eq!(sitting.count("work_open"), 0);
    assert!(sitting.verdict().words().join(" ").contains("valley_new work_conduits"));
    assert!(sitting.ask(Tap).words().join(" ").contains("valley_next work_sigils"));
    play_a_run(&mut sitting, Works::Used);
    assert_eq!((sitting.count("'work_lesson'"), sitting.count("'work_sigils'") > 2), (1, false));
    assert!(sitting.play.save().meta.valley.camp.stock(cavern_rules::Stuff::Sand) > 0);
}

#[test]
fn the_classic_game_has_nothing_of_the_valley() {
    let mut sitting = Sitting::with_save(camper(12));
    let before = sitting.play.save().meta.valley;
    assert!(!sitting.listen().has("'valley_visit'"));
    play_a_run(&mut sitting, Works::Used);
    assert_eq!((sitting.count("chamber"), sitting.play.save().meta.valley), (0, before));
}

#[test]
fn the_daily_run_is_the_same_for_everyone_and_brings_nothing_home() {
    let [mut rich, poor] = [camper(12), veteran(1)].map(|save| {
        let mut sitting = in_the_deep(save);
        sitting.send(TwoFingers);
        sitting.choose(&[Line::DeepDaily]);
        sitting
    });
    assert_eq!(rich.run(), poor.run());
    let mut bot = Bot::new(Skill::Expert, 1).with_works(Works::Used);
    rich.log.iter().for_each(|timed| bot.hear(timed));
    let trial = play_out(&mut rich.play, &mut bot, rich.now, |it| rich.log.push(it.clone()));
    assert!(!trial.is_lost && rich.count("'work_score'") > 0);
    assert_eq!(rich.play.save().meta.valley, camper(12).meta.valley);
}

#[test]
fn leaving_the_game_at_any_move_of_a_lesson_or_a_work_changes_nothing() {
    let mut save = camper(1);
    save.meta.valley.taught.clear();
    let (mut staying, mut luck) = (at_the_chamber(save), Mulberry32::new(1));
    let wandering = [(); 25].map(|()| luck.pick(&[Tap, Up, Up, Left, Right]).unwrap());
    staying.make(&[Up]);
    for gesture in [LESSONS[0].2, &wandering, &[Down, Down]].concat() {
        let mut returning = reopened(&staying);
        returning.make(&[Tap]);
        assert_eq!(returning.state().work, staying.state().work);
        drop([&mut staying, &mut returning].map(|sitting| sitting.make(&[gesture])));
        let kept = |it: &Sitting| (it.run(), it.play.save().meta.valley, it.state().screen);
        assert_eq!(kept(&returning), kept(&staying));
    }
    assert_eq!(staying.state().screen, ScreenName::Explore);
}

#[test]
fn the_camp_counts_a_work_once_between_runs_and_shuts_the_workshop_while_a_run_is_out() {
    let mut sitting = in_the_deep(camper(10));
    sitting.make(&[Up]);
    assert!(
        solve_in_camp(&mut sitting, Line::WorkWorkshop)
            .iter()
            .any(|it| it.starts_with("'workshop_"))
    );
    sitting.make(&[Tap, Down, Down]);
    assert_eq!(sitting.play.save().meta.valley.camp.times_finished(Work::Workshop), 1);
    sitting.make(&[Down, Tap]);
    let mut away = reopened(&sitting);
    assert!(away.make(&[Up, Right, Tap]).has("'workshop_waits'"));
    assert_eq!(away.state().screen, ScreenName::Menu);
}

#[test]
fn a_thin_wall_that_is_walked_into_says_which_swipe_takes_up_the_brush() {
    let mut save = at_the_chamber(camper(6)).play.save();
    let run = save.run.as_mut().unwrap();
    let cells = Vec::from_iter(run.cave.map.walkable());
    let has_one_on_the_left = |(pos, face)| {
        (run.pos, run.face) = (pos, face);
        run.has_thin_wall(Side::Left)
    };
    assert!(
        cells.into_iter().flat_map(|pos| Dir::ALL.map(|face| (pos, face))).any(has_one_on_the_left)
    );
    let mut sitting = in_the_deep(save);
    sitting.make(&[Tap]);
    assert!(sitting.make(&[Tap]).has("ink_whistle"));
    let heard = sitting.ask(Left);
    assert!(
        heard.words() == ["contour_wall", "contour_begin", "nav_forward"] && !heard.has("invalid")
    );
    sitting.make(&[Up]);
    assert_eq!(sitting.work().name, Work::Contour);
}

#[test]
fn each_move_in_the_camp_is_saved() {
    for name in [Line::WorkLoom, Line::WorkWorkshop] {
        let mut sitting = in_the_deep(camper(10));
        sitting.make(&[Up]);
        sitting.choose(&[name]);
        for gesture in [Right, Tap, Up, Right] {
            sitting.log.clear();
            sitting.make(&[gesture]);
            assert!(sitting.log.iter().any(|timed| timed.output == Output::Save));
            assert_eq!(reopened(&sitting).play.save().meta.valley, sitting.play.save().meta.valley);
        }
    }
}

/// Works the loom and the workshop between runs until one sets out with a first relic.
fn a_provisioned_run() -> (Sitting, Vec<String>) {
    let mut save = camper(10);
    for _ in 0..20 {
        let mut sitting = in_the_deep(save);
        sitting.make(&[Up]);
        solve_in_camp(&mut sitting, Line::WorkWorkshop);
        let heard = sitting.make(&[Down, Tap]);
        if heard.has("'provision_relic'") {
            return (sitting, heard);
        }
        save = sitting.play.save();
        let mut harvest = Harvest::default();
        (harvest.sand, harvest.sigils, save.run) = (200, 200, None);
        save.meta.valley.camp.finished.clear();
        save.meta.valley.camp.come_home(&Content::builtin().works, 0, harvest);
    }
    panic!("no run set out with a relic")
}

#[test]
fn the_workshop_provides_for_the_next_run() {
    let (mut sitting, heard) = a_provisioned_run();
    assert!(heard.has("'valley_brought'") && heard.has("'offer_intro'"));
    assert!(sitting.make(&[Left, Tap]).has("'st_floor_1'"));
    let state = sitting.state();
    assert_eq!((state.screen, state.relics.unwrap().len()), (ScreenName::Explore, 1));
}

fn helped_by_the_valley() -> Sitting {
    let mut save = camper(1);
    save.meta.valley.camp.finished.insert(Work::Conduits, 6);
    let mut sitting = at_the_chamber(save);
    sitting.make(&[Up, Right]);
    sitting
}

#[test]
fn by_hand_first_then_with_a_hint_and_then_by_itself() {
    let mut first = at_the_chamber(camper(1));
    assert!(!first.make(&[Up]).has("'work_auto'"));
    let helped = helped_by_the_valley();
    assert_eq!((helped.count("'work_auto'"), helped.state().screen), (1, ScreenName::Explore));
    assert!(helped.run().works().unwrap().sand > 0);
    assert_eq!(helped.play.save().meta.valley.camp.times_finished(Work::Conduits), 6);
    let heard = |line| rare_moments().iter().map(|sitting| sitting.count(line)).sum::<usize>();
    assert_eq!(["'aid_hint'", "'aid_kept'", "'aid_auto'"].map(heard), [1; 3]);
}
