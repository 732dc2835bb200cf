use cavern_rules::{Command, Content, Kind, Origin, Replay, ReplayError, Run, Side};

#[test]
fn an_override_changes_only_what_it_names() {
    let content = Content::with_overrides("\u{feff}monsters:\r\n  bat: { hp: 9 }\r\n").unwrap();
    let bat = content.monster(Kind::Bat);
    assert_eq!((bat.hp, bat.gold, content.monster(Kind::Rat).hp), (9, 3, 6));
}

#[test]
fn a_copy_of_the_whole_file_is_a_valid_override_that_changes_nothing() {
    let copy = Content::with_overrides(include_str!("../../rules.yaml")).unwrap();
    assert_eq!(format!("{copy:?}"), format!("{:?}", Content::builtin()));
}

#[test]
fn a_bad_override_names_its_place_and_cause() {
    let with_rules =
        |rules: &str| format!("deep: {{ covenants: {{ glass: {{ rules: [{rules}] }} }} }}");
    for (yaml, expected) in [
        ("player: { max_hpp: 3 }", "unknown field `max_hpp`"),
        ("player: { max_hp: 0 }", "player.max_hp: must be at least 1"),
        ("player: { attack: -1 }", "player.attack: -1 is out of range"),
        ("timing: { pause: [9, 1] }", "timing.pause: put the smaller number first"),
        ("generation: { room_side: [2, 8] }", "generation.room_side: use 1 to 7"),
        ("generation: { attempts: 40000 }", "generation.attempts: use 1 to 256"),
        ("generation: { rooms_by_size: { 6: 3 } }", "the sizes are 7 to 15"),
        ("generation: { rooms_by_size: { 9: 2 } }", "rooms_by_size.9: use 3 to 32"),
        ("battle: { circle_every: 0 }", "battle.circle_every: must be at least 1"),
        (&with_rules(&"{ on: riposte, do: [riposte: 0] },".repeat(300)), "at most 256 rules"),
        (
            &with_rules(&format!("{{ on: kill, do: [{}] }}", "noise,".repeat(33))),
            "at most 32 effects",
        ),
        ("version: 5", "version: use 3 to change the rules as they are, or 4 to declare"),
        ("version: two", "version: use 3"),
        ("earlier: [1]", "earlier: give a map"),
        ("earlier: { 3: {} }", "earlier.3: name a version before `version`, which is 3"),
        ("{ version: 2, earlier: { 1: 5 } }", "earlier.1: give only the values that differ"),
        (
            "{ version: 4, earlier: { 1: { floors: [] } } }",
            "earlier.1: this differs from version 1",
        ),
        (
            "deep: { keepers: { crab: [{ from_percent: 60, stance: hiding, attack: 1, blows: [plain] }] } }",
            "deep.keepers.crab: begin with `from_percent: 100`",
        ),
        (
            "deep: { kits: [{ kit: fencer, runs: 1, relics: [sandbag, sandbag], terms: {} }] }",
            "deep.kits[0]: name each kit once",
        ),
        ("works: { conduits: { stones: [4, 9] } }", "works.conduits.stones: use 3 to 5"),
        ("works: { gates: { gust: 12 } }", "works.gates.gust: use 0 to 11"),
        ("works: { gates: { window: [2, 9] } }", "works.gates.window: the wind could skip a gate"),
        ("works: { loom: { sizes: [] } }", "works.loom.sizes: give at least one"),
        (
            "works: { arrivals: [{ work: loom, runs: 1 }, { work: loom, runs: 2 }] }",
            "each work once",
        ),
        ("7", "invalid type"),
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
