use cavern_rules::{Command, Content, Kind, Origin, Replay, ReplayError, Run, Side};

#[test]
fn an_override_changes_only_what_it_names() {
    let content = Content::with_overrides("\u{feff}monsters:\r\n  bat: { hp: 9 }\r\n").unwrap();
    let bat = content.monster(Kind::Bat);
    assert_eq!((bat.hp, bat.gold, content.monster(Kind::Rat).hp), (9, 3, 6));
}

#[test]
fn a_bad_override_names_its_place_and_cause() {
    for (yaml, expected) in [
        ("player: { max_hpp: 3 }", "unknown field `max_hpp`"),
        ("player: { max_hp: 0 }", "player.max_hp: must be at least 1"),
        ("player: { attack: -1 }", "player.attack: -1 is out of range"),
        ("timing: { pause: [9, 1] }", "timing.pause: put the smaller number first"),
        ("floors: []", "give all 7 floors"),
        ("deep: { relics: { sandbag: { rules: [] } } }", "deep.relics.sandbag: works with 0"),
        ("a: &x 1\nb: *x", "line 2: aliases are not allowed"),
        ("a: &x 1  # *\nb: [' #', *x]", "line 2: aliases are not allowed"),
        ("player: {}\nplayer: {}", "duplicate entry"),
        (&"[".repeat(100), "brackets nest"),
        (&"#".repeat(300_000), "over the limit"),
    ] {
        let error = Content::with_overrides(yaml).unwrap_err().to_string();
        assert!(error.contains(expected), "{expected}: {error}");
    }
}

#[test]
fn a_replay_that_was_edited_cut_or_is_newer_is_refused() {
    let content = Content::builtin();
    let mut run = Run::new(&content, Origin::classic(7, &[]));
    crate::play(
        &content,
        &mut run,
        &[Command::Pulse, Command::Step(Side::Front), Command::Turn(Side::Left)],
    );
    let json = run.replay().unwrap().to_json();
    let open = |json: &str| Replay::parse(json.as_bytes())?.verify(content.clone());
    assert_eq!(open(&json).unwrap().run, run);
    assert_eq!(open(&json.replace("pfL", "pfR")), Err(ReplayError::Strayed(3)));
    assert_eq!(open(&json.replace("\"format\": 1", "\"format\": 2")), Err(ReplayError::Newer));
    assert!(matches!(open(&json[..40]), Err(ReplayError::Damaged(_))));
}
