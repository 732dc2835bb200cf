//! The game in a terminal, and the faults that its captions let a test follow.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use cavern_bank::Cue;

use crate::banks::write_bank;
use crate::desktop::{Desktop, cpu_time, spawn, wait_until};
use crate::support::{Home, Running, assert_has};

struct Terminal<'a> {
    script: Running,
    home: &'a Home,
}

impl<'a> Terminal<'a> {
    /// Runs the game under a pseudo-terminal, and then prints the terminal's modes.
    fn open(mut script: Command, home: &'a Home, flags: &str) -> Terminal<'a> {
        let game = format!("exec \"$GAME\" --data-dir data --seed 42 --skip-tutorial {flags}");
        let line = format!("sh -c 'echo $$ >pid; {game}'; echo exit $?; stty -a");
        script
            .args(["-qfc", &line, "/dev/null"])
            .env("GAME", env!("CARGO_BIN_EXE_echo-cavern"))
            .stdin(Stdio::piped())
            .stdout(File::create(home.path("shown")).unwrap());
        let terminal = Terminal { script: spawn(&mut script), home };
        terminal.shows("Ctrl+C quits");
        terminal
    }

    fn types(&mut self, keys: &str) {
        self.script.0.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        let shown = || std::fs::read(self.home.path("shown")).unwrap();
        wait_until(&format!("it shows {text:?}"), || {
            String::from_utf8_lossy(&shown()).contains(text)
        });
    }

    fn pid(&self) -> u32 {
        self.home.read("pid").trim().parse().unwrap()
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn with_no_display_and_no_device_it_plays_in_captions_and_restores_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.command("script"), &home, "");
    terminal.shows("There is no sound device. Captions only.");
    terminal.shows("Press the space bar.");
    terminal.types(" ");
    terminal.shows("[Exploring]");
    terminal.types("e");
    terminal.shows("[Turn]");
    terminal.types("\x03");
    terminal.shows("exit 0");
    terminal.shows(" icanon");
    assert_eq!(home.json("data/save.json")["run"]["record"]["commands"], "R");
    assert!(!home.read("shown").contains("ALSA lib"));
}

#[test]
#[ignore = "needs script, from util-linux"]
fn cyrillic_and_full_width_keys_act_and_any_other_is_answered() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.command("script"), &home, "");
    terminal.types("\u{3000}");
    terminal.shows("[Exploring]");
    // The last is the Delete key.
    terminal.types("уｑЙ中,\x1b[3~\x03");
    terminal.shows("exit 0");
    assert_eq!(home.json("data/save.json")["run"]["record"]["commands"], "RLL");
    assert_eq!(home.read("shown").matches("[Not possible]").count(), 3);
}

#[test]
#[ignore = "needs script, from util-linux"]
fn the_language_follows_the_system() {
    let home = Home::new();
    let mut script = home.command("script");
    script.env("LANG", "zh_CN.UTF-8");
    Terminal::open(script, &home, "").shows("空格");
}

#[test]
#[ignore = "needs script, from util-linux"]
fn new_banks_are_taken_up_in_live_play() {
    let home = Home::new();
    write_bank(&home, "sfx.bank", &[]);
    let mut terminal = Terminal::open(home.command("script"), &home, "--banks banks");
    let cue = Cue { id: "set_paused".into(), caption: "A new take.".into(), sound: None };
    write_bank(&home, "voice-en-female.bank", &[cue]);
    terminal.shows("banks reloaded");
    terminal.types(" ");
    terminal.shows("[Exploring]");
    terminal.types("\x1b");
    terminal.shows("A new take.");
}

#[test]
#[ignore = "needs script, Xvfb and PulseAudio"]
fn it_pauses_without_spinning_while_the_sound_server_is_away_and_then_goes_on() {
    let mut desktop = Desktop::new();
    desktop.start_sound_server();
    let home = Home::new();
    let mut script = desktop.command("script");
    script.current_dir(home.path(""));
    let mut terminal = Terminal::open(script, &home, "--terminal");
    desktop.listen().sound_above(0.05);
    terminal.types(" ");
    wait_until("the run has begun", || home.json("data/save.json")["run"].is_object());

    desktop.sound_server = None;
    terminal.shows("The game is paused.");
    let (before, away) = (cpu_time(terminal.pid()), Instant::now());
    sleep(Duration::from_secs(3));
    let share = cpu_time(terminal.pid()).saturating_sub(before).div_duration_f32(away.elapsed());
    assert!(share < 0.2, "it used {share} of a core");

    desktop.start_sound_server();
    terminal.shows("The sound is back.");
    desktop.listen().sound_above(0.05);
    terminal.types("\x03");
    terminal.shows("exit 0");
    assert_has(&home.read("data/save.json"), "checksum");
    assert!(!home.read("shown").contains("ALSA lib"));
}

#[test]
fn a_demo_with_nowhere_to_play_prints_its_captions() {
    let shown = Home::new().run(&["demo", "--seconds", "1", "--locale", "en"]);
    assert_has(&shown, "There is no sound device.");
}
