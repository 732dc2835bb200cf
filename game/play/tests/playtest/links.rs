//! Coming by a link, and sharing one.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Kind, Origin, Run};
use cues::Line;

use crate::sitting::*;

fn link(seed: Option<u32>, mode: Option<Mode>, tier: Option<u8>) -> Link {
    let mut link = Link::default();
    (link.seed, link.mode, link.tier) = (seed, mode, tier);
    link
}

pub fn seeded(seed: u32) -> Link {
    link(Some(seed), None, None)
}

pub fn daily() -> Link {
    let mut link = Link::default();
    link.is_daily = true;
    link
}

pub fn with_waiting(run: Run) -> Save {
    let mut save = veteran(1);
    save.run = Some(run);
    save
}

fn arriving(save: Save, link: Link) -> Sitting {
    Sitting::visiting(Setup { save, today: 20_000, ..Setup::default() }, Some(link))
}

fn run_of(link: Link) -> Run {
    let mut sitting = arriving(veteran(1), link);
    sitting.send(Tap);
    assert_eq!(sitting.play.link(), None);
    sitting.run()
}

/// Goes on with a lost fight that began as `origin`, until the run is over and input counts again.
fn killed_in(origin: Origin, link: Option<Link>) -> Sitting {
    let mut run = duel(Kind::King);
    (run.hp, run.origin) = (1, origin);
    let mut sitting =
        Sitting::visiting(Setup { save: with_waiting(run), ..Setup::default() }, link);
    sitting.ask(Tap);
    sitting.send(Tap);
    sitting.until(|state| state.screen == ScreenName::Settle);
    sitting.wait(800);
    sitting
}

pub fn just_killed() -> Sitting {
    killed_in(Origin::classic(5, &[]), None)
}

#[test]
fn a_seed_alone_is_the_classic_run_of_the_command_line() {
    let mut typed = Sitting::new(Setup { save: veteran(1), seed: Some(7), ..Setup::default() });
    typed.send(Tap);
    assert_eq!(run_of(seeded(7)), typed.run());

    let setup = Setup { save: veteran(1), mode: Some(Mode::Deep), ..Setup::default() };
    let mut delver = Sitting::visiting(setup, Some(seeded(7)));
    assert_eq!(delver.listen().words()[..2], ["link_cave", "sys_start"]);
    delver.send(Tap);
    assert_eq!(delver.run(), typed.run());
}

#[test]
fn a_seed_in_the_deep_is_the_same_for_everyone_and_opens_nothing() {
    let content = Content::builtin();
    for (mode, tier) in [(Some(Mode::Deep), None), (None, Some(3)), (Some(Mode::Classic), Some(2))]
    {
        let mut sitting = arriving(veteran(1), link(Some(7), mode, tier));
        sitting.send(Tap);
        let shared = Origin::deep(&content, 7, tier.unwrap_or(1), usize::MAX);
        assert_eq!(
            sitting.run().origin,
            shared.with_outfit(&content, cavern_rules::Outfit::shared())
        );
        let json = sitting.play.save().to_json();
        let mut later = Sitting::with_save(Save::parse(json.as_bytes(), &content).unwrap());
        later.send(Right);
        later.send(Right);
        assert_eq!(later.state().mode, Some(Mode::Classic));
    }
}

#[test]
fn a_link_without_a_seed_draws_one_and_plays_with_what_is_earned() {
    let origin = |entropy| {
        let setup = Setup { save: veteran(1), entropy, ..Setup::default() };
        let mut sitting = Sitting::visiting(setup, Some(link(None, None, Some(2))));
        sitting.send(Tap);
        sitting.run().origin
    };
    let first = origin(1);
    assert_eq!((first.mode, first.tier, first.unlocked), (Mode::Deep, 2, 0));
    assert_ne!(first.seed, origin(2).seed);
}

#[test]
fn an_empty_link_is_no_link() {
    let mut sitting = arriving(veteran(1), Link::default());
    assert_eq!(sitting.play.link(), None);
    assert_eq!(sitting.listen().words(), ["sys_start", "menu_touch"]);
}

#[test]
fn the_daily_link_is_the_daily_run_of_the_menu() {
    let mut save = veteran(1);
    save.meta.wins = 1;
    let mut sitting = arriving(save, daily());
    assert_eq!(sitting.listen().words()[0], "link_daily");
    sitting.send(Down);
    sitting.choose(&[Line::DeepDaily]);
    assert_eq!((sitting.run(), sitting.play.link()), (run_of(daily()), None));
}

#[test]
fn the_largest_seed_is_spoken_and_saved_in_the_deep() {
    let mut sitting = arriving(veteran(1), link(Some(u32::MAX), Some(Mode::Deep), None));
    sitting.ask(Tap);
    sitting.button(Action::Menu);
    assert_eq!(sitting.choose(&[Line::DeepSeed]).words().len(), 1 + 10);
    let read = Save::parse(sitting.play.save().to_json().as_bytes(), &Content::builtin());
    assert_eq!(read.unwrap().run, Some(sitting.run()));
}

#[test]
fn a_newcomer_has_the_tutorial_first() {
    let mut sitting = arriving(Save::default(), seeded(7));
    sitting.send(Tap);
    assert_eq!((sitting.state().screen, sitting.play.link()), (ScreenName::Drill, Some(seeded(7))));
    sitting.button(Action::Menu);
    sitting.choose(&[Line::SetSkipTutorial]);
    assert_eq!((sitting.state().seed, sitting.play.link()), (Some(7), None));
}

#[test]
fn a_waiting_run_is_given_up_only_after_asking() {
    let waiting = corridor("......>", 0);
    let mut sitting = arriving(with_waiting(waiting.clone()), seeded(7));
    assert_eq!(sitting.listen().words(), ["link_cave", "link_continue_ask", "menu_touch"]);
    assert_eq!(sitting.ask(Right).words(), ["sys_discard_ask"]);
    assert_eq!((sitting.run(), sitting.play.link()), (waiting, Some(seeded(7))));
    sitting.send(Right);
    assert_eq!((sitting.state().seed, sitting.play.link()), (Some(7), None));
}

#[test]
fn a_link_outlasts_the_waiting_run() {
    let mut sitting = killed_in(Origin::classic(5, &[]), Some(seeded(7)));
    assert!(sitting.ask(Tap).has("'link_cave'"));
    sitting.send(Tap);
    assert_eq!(sitting.state().seed, Some(7));
}

#[test]
fn the_run_after_the_linked_one_is_fresh() {
    let mut sitting = killed_in(Origin::classic(7, &[]), Some(seeded(7)));
    assert!(!sitting.ask(Tap).has("'link_cave'"));
    sitting.send(Tap);
    assert_ne!(sitting.state().seed, Some(7));
}

#[test]
fn a_reload_finds_its_link_used() {
    for used in [seeded(7), daily(), link(Some(7), None, Some(2))] {
        let mut sitting = arriving(with_waiting(run_of(used)), used);
        assert_eq!(sitting.play.link(), None);
        assert_eq!(sitting.listen().words()[0], "sys_continue_ask");
    }
    let deeper = link(Some(7), None, Some(3));
    let save = with_waiting(run_of(link(Some(7), None, Some(2))));
    assert_eq!(arriving(save, deeper).play.link(), Some(deeper));
}

#[test]
fn the_end_of_a_run_offers_its_link() {
    let mut sitting = just_killed();
    assert!(sitting.verdict().words().ends_with(&["settle_again", "link_share"]));
    assert_eq!(sitting.ask(Left), ["invalid", "'settle_again'"]);
    assert!(!sitting.play.take_share_request());
    assert_eq!(sitting.send(Up), ["ok"]);
    assert_eq!([(); 2].map(|()| sitting.play.take_share_request()), [true, false]);
    assert_eq!(sitting.play.shareable(), Some(link(Some(5), Some(Mode::Classic), None)));
    sitting.key(Key::H);
    assert!(sitting.listen().words().ends_with(&["ctl_link_share", "press_up"]));
}

#[test]
fn a_link_to_the_deep_carries_its_tier() {
    let setup = Setup { save: veteran(1), ..Setup::default() };
    let shared = link(Some(9), Some(Mode::Deep), Some(3));
    let mut sitting = Sitting::visiting(setup, Some(shared));
    assert_eq!(sitting.play.shareable(), None);
    sitting.hand_to_bot(cavern_bots::Skill::Novice, 1);
    assert_eq!(sitting.play.shareable(), Some(shared));
}

#[test]
fn a_game_without_links_shares_nothing() {
    let mut sitting = Sitting::dying(|_| {});
    assert!(!sitting.listen().has("'link_share'"));
    assert_eq!(sitting.ask(Up), ["invalid", "'settle_no_swipe'"]);
    assert_eq!((sitting.play.take_share_request(), sitting.play.shareable()), (false, None));
}
