//! The Windows programs, under Wine.

use std::thread::{self, sleep};
use std::time::Duration;

use cavern_bank::Bank;

use crate::desktop::{HELD_LEFT, VOICE_RETURNS_IN, voice_alone, wait_until};
use crate::support::{FIRST_FLOOR, Script, assert_has};
use crate::wine::{Wine, program, quit};

const TITLE: &str = "Echo Cavern 回声地窟";

fn headless(wine: &Wine) -> Script {
    let args = [&["headless", "--data-dir", "data"][..], &FIRST_FLOOR].concat();
    Script::start(&mut wine.run(program("echo-cavern.exe"), &args))
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn a_double_click_opens_one_window_that_takes_keys_and_is_heard() {
    let wine = Wine::new(2);
    let (desktop, ear) = (&wine.desktop, wine.desktop.listen());
    desktop
        .home
        .write("data/settings.json", r#"{"schema": 1, "volumes": {"music": 0, "ambience": 0}}"#);
    let mut game = wine.double_click(&FIRST_FLOOR.join(" "));
    desktop.focus();
    ear.sound_above(0.05);
    assert_eq!(wine.windows(), TITLE);

    desktop.xdotool(&format!("key space sleep 0.5 {HELD_LEFT} key q"));
    let commands = || desktop.home.json("data/save.json")["run"]["record"]["commands"].take();
    wait_until("the keys have acted", || commands().as_str().is_some_and(|all| all.ends_with('L')));
    assert_eq!(commands(), "lL");
    desktop.xdotool("key Escape");
    ear.silence(1000);
    ear.answer_to(|| drop(desktop.xdotool("key Left")));
    desktop.xdotool("key space");
    wait_until("Quit has ended it", || game.0.try_wait().unwrap().is_some_and(|end| end.success()));
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn an_error_waits_in_a_dialog_after_a_double_click_and_goes_down_a_script_s_pipe() {
    let wine = Wine::new(2);
    for (flags, status) in [("--rules absent.yaml", 1), ("--no-such-flag", 2)] {
        let mut game = wine.double_click(flags);
        wait_until("a dialog shows", || wine.windows().lines().any(|title| title == TITLE));
        assert_eq!(game.0.try_wait().unwrap(), None);
        wait_until("Enter has closed it", || {
            let dialog = wine.desktop.xdotool("search --onlyvisible --name ^Echo.Cavern");
            wine.desktop.xdotool(&format!("windowfocus {dialog} key Return sleep 0.2"));
            game.0.try_wait().unwrap().is_some()
        });
        assert_eq!(game.0.wait().unwrap().code(), Some(status));
    }
    for (command, status) in [("replay absent.json --check", 1), ("simulate --no-such-flag", 2)] {
        let mut script = wine.double_click(command);
        wait_until("it has ended with no dialog", || script.0.try_wait().unwrap().is_some());
        assert_eq!(script.0.wait().unwrap().code(), Some(status));
    }
    let refused =
        wine.run(program("echo-cavern.exe"), &["--rules", "absent.yaml"]).output().unwrap();
    assert_has(&String::from_utf8_lossy(&refused.stderr), "absent.yaml");
    assert_eq!(refused.status.code(), Some(1));
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn headless_answers_as_on_linux_and_saves_while_an_antivirus_holds_the_file() {
    let wine = Wine::new(2);
    let (mut windows, linux_home) = (headless(&wine), crate::support::Home::new());
    let mut linux = linux_home.headless(&FIRST_FLOOR);
    let mut play = |commands: &[&str]| {
        commands.iter().for_each(|command| assert_eq!(windows.send(command), linux.send(command)));
    };
    play(&["tap", "wait 20000", "tap", "wait 2000", "state"]);
    for (file, step) in [("data/save.json", "left"), ("data/save.json.bak", "down")] {
        let antivirus = wine.stand_in(&["hold", file]);
        let scan = thread::spawn(move || {
            sleep(Duration::from_millis(300));
            quit(antivirus);
        });
        play(&[step, "wait 2000"]);
        scan.join().unwrap();
        assert_eq!(wine.desktop.home.read(file), linux_home.read(file));
    }
    assert_eq!(windows.quit(), "");
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn each_reader_gets_the_lines_while_it_runs_and_no_other_program_mutes_the_game() {
    let wine = Wine::new(2);
    let (desktop, voice) = (&wine.desktop, wine.desktop.listen());
    desktop.home.write("data/settings.json", voice_alone(true));
    // The first stand-in installs them all.
    quit(wine.stand_in(&["installer"]));
    let _game = wine.double_click("--skip-tutorial");
    desktop.focus();
    voice.sound_above(0.05);
    quit(wine.stand_in(&["inspect", TITLE]));
    desktop.xdotool("key space");
    voice.silence(1000);
    voice.answer_to(|| drop(desktop.xdotool("key Escape")));

    for name in ["nvda", "jaws", "zdsr", "boy", "narrator"] {
        let reader = wine.stand_in(&[name]);
        wait_until(&format!("{name} has the lines"), || {
            voice.silence(300);
            desktop.xdotool("key i");
            voice.stays_silent(700)
        });
        if name != "narrator" {
            desktop.xdotool("key Escape sleep 0.3 key Escape");
            let paused = format!("{name}: (hush)\n{name}: The game is paused. Back to the game.\n");
            wait_until(&paused, || desktop.home.read("said").contains(&paused));
        }
        assert!(voice.stays_silent(300), "the recorded voice talks over {name}");
        let delay = voice.answer_to(|| quit(reader));
        println!("The recorded voice returned {delay:?} after {name}");
        assert!(delay < VOICE_RETURNS_IN, "{name}: {delay:?}");
    }
    assert_has(&desktop.home.read("said"), "braille: The game is paused.");
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn on_a_mono_device_one_ear_mode_is_offered() {
    let wine = Wine::new(1);
    let desktop = &wine.desktop;
    desktop.home.write("data/settings.json", voice_alone(true).replace("\"en\"", "\"zh\""));
    let (_nvda, _game) = (wine.stand_in(&["nvda"]), wine.double_click(""));
    desktop.focus();
    wait_until("it is offered", || desktop.home.read("said").contains("单声道模式。已经关闭"));
    assert_has(&desktop.home.read("said"), "nvda: 这个声音设备分不出左右");
    desktop.xdotool("key space");
    wait_until("it is on", || desktop.home.json("data/settings.json")["mono"] == true);
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn the_tools_build_a_project_in_a_folder_with_a_space_and_chinese_in_its_name() {
    let wine = Wine::new(2);
    let home = &wine.desktop.home;
    let tools = |args: &[&str]| {
        let output = wine.run(program("cavern-tools.exe"), args).output().unwrap();
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    };
    let caption = || {
        let bank = Bank::open(&home.path("我的 游戏/build/banks/voice-en-female.bank")).unwrap();
        let cue = bank.get("welcome").unwrap();
        assert!(cue.duration() > Duration::ZERO);
        cue.caption.clone()
    };
    tools(&["init", "我的 游戏"]);
    tools(&["build", "--project", "我的 游戏"]);
    let (first, lines) = (caption(), "我的 游戏/voice-manifest/lines/core.yaml");

    // Built again, while an antivirus reads the bank that is to be replaced.
    home.write(lines, home.read(lines).replacen(&first, &first.replace('.', "!"), 1));
    let antivirus = wine.stand_in(&["hold", "我的 游戏/build/banks/voice-en-female.bank"]);
    thread::scope(|scope| {
        scope.spawn(|| {
            let draft = home.path("我的 游戏/build/banks/.voice-en-female.bank.part");
            wait_until("the new bank is written", || draft.exists());
            sleep(Duration::from_millis(300));
            quit(antivirus);
        });
        tools(&["build", "--project", "我的 游戏"]);
    });
    assert_ne!(caption(), first);
}
