//! The window under the real Orca and Speech Dispatcher.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::time::Instant;

use cavern_play::Save;
use cavern_rules::{Content, Origin, Run};

use crate::desktop::{
    Desktop, Ear, VOICE_RETURNS_IN, serve, signal, spawn, voice_alone, wait_until,
};
use crate::support::{Running, assert_has};

/// A desktop with a session bus, where the game has been told to speak through a screen reader.
struct Session {
    _bus: Running,
    address: String,
    desktop: Desktop,
    /// A user has one Orca, and the game would follow that of another test.
    _turn: File,
}

impl Drop for Session {
    fn drop(&mut self) {
        // Shown only if the test fails.
        println!("Spoken:\n{}", self.spoken());
    }
}

impl Session {
    fn new() -> Session {
        let turn = File::create(concat!(env!("CARGO_TARGET_TMPDIR"), "/orca.lock")).unwrap();
        turn.lock().unwrap();
        let mut desktop = Desktop::new();
        desktop.start_sound_server();
        desktop.home.write("data/settings.json", voice_alone(true));
        let listen = format!("--address=unix:dir={}", desktop.sockets.path().display());
        let (bus, address) =
            serve(desktop.command("dbus-daemon").args(["--session", "--print-address", &listen]));
        Session { _bus: bus, address, desktop, _turn: turn }
    }

    fn on_bus<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.address).env("GSETTINGS_BACKEND", "memory")
    }

    fn game(&self) -> Running {
        let game = spawn(self.on_bus(&mut self.desktop.game(&["--data-dir", "data"])));
        self.desktop.focus();
        game
    }

    fn dispatcher(&self) -> Running {
        let (desktop, folder) =
            (&self.desktop, self.desktop.sockets.path().join("speech-dispatcher"));
        let settings = "AudioOutputMethod \"pulse\"\nAudioPulseDevice \"reader\"\n\
                        AddModule \"espeak-ng\" \"sd_espeak-ng\" \"espeak-ng.conf\"\n";
        desktop.home.write(".config/speech-dispatcher/speechd.conf", settings);
        let mut command = desktop.command("speech-dispatcher");
        command.args(["--run-single", "--timeout=0", "--log-level=5"]);
        let dispatcher = spawn(command.stdout(Stdio::null()).stderr(Stdio::null()));
        let socket = folder.join("speechd.sock");
        wait_until("Speech Dispatcher is up", || UnixStream::connect(&socket).is_ok());
        dispatcher
    }

    fn orca(&self) -> Running {
        let mut command = self.desktop.command("/usr/bin/python3");
        command.arg("/usr/bin/orca").stdout(Stdio::null()).stderr(Stdio::null());
        let orca = spawn(self.on_bus(&mut command));
        self.hears("Screen reader on");
        orca
    }

    /// The stand-in for a reader's clicks. Like many programs, it wakes the accessibility tree.
    fn clicker(&self) -> Running {
        let clicker = spawn(
            self.on_bus(&mut self.desktop.command("/usr/bin/python3"))
                .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand-ins/clicker.py"))
                .stdin(Stdio::piped())
                .stdout(File::create(self.desktop.home.path("clicks")).unwrap()),
        );
        wait_until("the clicker is ready", || self.desktop.home.read("clicks").contains("ready"));
        clicker
    }

    /// All that Speech Dispatcher has been given to say, by Orca and by the game, a line each.
    fn spoken(&self) -> String {
        let log = self.desktop.sockets.path().join("speech-dispatcher/log/speech-dispatcher.log");
        let log = String::from_utf8_lossy(&fs::read(log).unwrap_or_default()).into_owned();
        let texts = log.lines().filter_map(|line| line.split_once("Queueing message |"));
        let without_markup = |text: &str| -> String {
            text.split('<')
                .map(|part| part.split_once('>').map_or(part, |(_, rest)| rest))
                .collect()
        };
        texts
            .map(|(_, rest)| {
                without_markup(rest.split('|').next().unwrap()).trim().to_owned() + "\n"
            })
            .collect()
    }

    #[track_caller]
    fn hears(&self, text: &str) {
        wait_until(&format!("{text:?} is spoken"), || self.spoken().contains(text));
    }

    /// Presses keys, and returns what has been spoken from then until `last`.
    #[track_caller]
    fn answer(&self, keys: &str, last: &str) -> String {
        let before = self.spoken().len();
        // Any quicker, and two presses of an arrow would be one held key.
        self.desktop.xdotool(&format!("sleep 0.15 key {keys}"));
        wait_until(&format!("{last:?} is spoken"), || self.spoken()[before..].contains(last));
        self.spoken()[before..].to_owned()
    }

    fn uses_reader(&self) -> bool {
        self.desktop.home.json("data/settings.json")["screen_reader"] == true
    }
}

#[track_caller]
fn assert_voice_returns(voice: &Ear, end_reader: impl FnOnce()) {
    assert!(voice.stays_silent(300), "the recorded voice talks over the reader");
    let delay = voice.answer_to(end_reader);
    println!("The recorded voice returned after {delay:?}");
    assert!(delay < VOICE_RETURNS_IN, "{delay:?}");
}

#[test]
#[ignore = "needs Orca, Speech Dispatcher, Xvfb and PulseAudio"]
fn under_orca_the_tutorial_and_the_menu_are_spoken_once_and_the_voice_returns_when_it_quits() {
    let session = Session::new();
    let _dispatcher = session.dispatcher();
    let orca = session.orca();
    let (voice, reader) = (session.desktop.listen(), session.desktop.listen_to("reader"));
    let _game = session.game();
    session.hears("To enter the cave, press the space bar.");
    session.answer("space", "To hear the echo, press the space bar.");
    session.answer("Escape", "The game is paused. Back to the game.");
    session.answer("Right", "Skip the tutorial.");
    session.answer("Right", "Speech settings.");
    session.answer("space", "Language.");
    session.answer("Left sleep 0.3 key Left", "Terse speech. Turned off.");
    let before = session.spoken().len();
    session.answer("space", "Turned on.");
    reader.sound_above(0.05);
    reader.silence(1000);
    for once in ["The game is paused", "Back to the game", "Skip the tutorial", "Terse"] {
        assert_eq!(session.spoken().matches(once).count(), 1, "{once}");
    }
    assert_eq!(&session.spoken()[before..], "Turned on.\n");

    session.desktop.xdotool("key Escape");
    for (key, last) in [
        ("space", "The quicker the echo, the nearer the wall."),
        ("space", "The last sounds are your sides."),
        ("Up", "To turn"),
        ("Left", "That glint is treasure"),
        ("space", "When you are lost"),
        ("h", "Footsteps."),
        ("Up sleep 0.5 key Up", "It cries out before it strikes."),
    ] {
        session.answer(key, last);
        reader.silence(1000);
    }
    session.answer("Escape", "Back to the game.");
    reader.silence(1000);
    // Orca goes while the dispatcher is saying the menu's help, which lasts for seconds.
    session.answer("h", "\n");
    assert_voice_returns(&voice, || signal(&orca, "KILL"));
    let start = Instant::now();
    reader.silence(500);
    assert!(start.elapsed() < VOICE_RETURNS_IN, "the dispatcher talks over the recorded voice");
    assert!(session.uses_reader());
}

#[test]
#[ignore = "needs Speech Dispatcher, Xvfb and PulseAudio"]
fn speech_dispatcher_has_the_lines_only_while_it_answers() {
    let session = Session::new();
    let (_clicker, voice) = (session.clicker(), session.desktop.listen());
    let _game = session.game();
    voice.sound_above(0.05);

    let dispatcher = session.dispatcher();
    let takes_over = || {
        let before = session.spoken().len();
        wait_until("the dispatcher has the lines", || {
            session.desktop.xdotool("key h sleep 0.5");
            session.spoken()[before..].contains("To enter the cave")
        });
        voice.silence(300);
    };
    takes_over();
    assert_voice_returns(&voice, || signal(&dispatcher, "STOP"));
    signal(&dispatcher, "CONT");
    takes_over();
    assert_voice_returns(&voice, || signal(&dispatcher, "TERM"));
}

#[test]
#[ignore = "needs Speech Dispatcher, Xvfb and PulseAudio"]
fn one_key_brings_the_voice_back_and_the_recorded_voice_names_it() {
    let session = Session::new();
    let (_dispatcher, voice) = (session.dispatcher(), session.desktop.listen());
    let _game = session.game();
    session.answer("Escape", "Back to the game.");
    for _ in 0..5 {
        session.answer("Right", "\n");
    }
    session.answer("space", "Language.");
    session.answer("Left", "Speak through my screen reader. Turned on.");
    assert_voice_returns(&voice, || drop(session.desktop.xdotool("key F2")));
    wait_until("the setting is off", || !session.uses_reader());

    voice.silence(1000);
    let before = session.spoken();
    voice.answer_to(|| drop(session.desktop.xdotool("key space")));
    voice.silence(1000);
    assert_eq!(session.spoken(), before);
    session.answer("Left", "Terse speech.");
    assert!(voice.stays_silent(500) && session.uses_reader());
}

#[test]
#[ignore = "needs Speech Dispatcher, Xvfb and PulseAudio"]
fn the_key_brings_the_voice_back_during_a_replay() {
    let session = Session::new();
    let (_dispatcher, voice) = (session.dispatcher(), session.desktop.listen());
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/play/tests/stored/replay-1-classic.json");
    let _game = spawn(&mut session.desktop.game(&["replay", replay, "--data-dir", "data"]));
    session.desktop.focus();
    session.hears("\n");
    assert_voice_returns(&voice, || drop(session.desktop.xdotool("key F2")));
}

#[test]
#[ignore = "needs Speech Dispatcher, Xvfb and PulseAudio"]
fn the_lines_are_spoken_in_mandarin_too() {
    let session = Session::new();
    session.desktop.home.write("data/settings.json", voice_alone(true).replace("\"en\"", "\"zh\""));
    session.desktop.home.write(".config/speech-dispatcher/modules/espeak-ng.conf", "Debug 1\n");
    let (_dispatcher, reader) = (session.dispatcher(), session.desktop.listen_to("reader"));
    let _game = session.game();
    session.hears("空格");
    reader.sound_above(0.05);
    let log = session.desktop.sockets.path().join("speech-dispatcher/log/espeak-ng.log");
    assert_has(
        &String::from_utf8_lossy(&fs::read(log).unwrap()),
        r#"set voice to "cmn-latn-pinyin""#,
    );
}

#[test]
#[ignore = "needs Speech Dispatcher, Xvfb, PulseAudio and python3-pyatspi"]
fn a_click_on_the_middle_offer_takes_the_middle_offer_and_no_focus_moves() {
    let (session, content) = (Session::new(), Content::builtin());
    let mut run = Run::new(&content, Origin::deep(&content, 3, 1, content.deep.unlocked_by(0)));
    run.cave.monsters.clear();
    run.pos = run.cave.map.stairs().unwrap();
    let mut save = Save::default();
    (save.run, save.meta.tutorial_done) = (Some(run.clone()), true);
    session.desktop.home.write("data/save.json", save.to_json());
    run.apply(&content, cavern_rules::Command::Descend).unwrap();
    run.apply(&content, cavern_rules::Command::Choose(cavern_rules::Side::Front)).unwrap();

    let (_dispatcher, mut clicker) = (session.dispatcher(), session.clicker());
    let _game = session.game();
    session.hears("Echo Cavern");
    wait_until("the altars are open", || {
        session.desktop.xdotool("key space sleep 0.5");
        session.spoken().contains("altar")
    });
    session.answer("Left", "\n");
    writeln!(clicker.0.stdin.as_mut().unwrap(), "1").unwrap();
    let saved = || session.desktop.home.json("data/save.json")["run"].take();
    wait_until("an offer is taken", || saved()["floor"] == 2);
    let taken = Save::parse(session.desktop.home.read("data/save.json").as_bytes(), &content);
    assert_eq!(taken.unwrap().run.unwrap().deep, run.deep);
    assert!(!session.desktop.home.read("clicks").contains("focused: push button"));
}
