//! The measurements, printed as a table.

use std::io::Write;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use cavern_rules::Mulberry32;

use crate::desktop::{Desktop, cpu_time, spawn};
use crate::support::{FIRST_FLOOR, Home, Running};

/// −50 dBFS.
const AUDIBLE: f32 = 0.003;

#[derive(Clone, Copy, PartialEq)]
enum Program {
    Game,
    Baseline,
}

pub fn all() {
    println!("| Measure | Game | Baseline |\n|---|---|---|");
    let row = |name: &str, measure: fn(Program) -> String| {
        println!("| {name} | {} | {} |", measure(Program::Game), measure(Program::Baseline));
    };
    row("Key to sound", key_to_sound);
    row("Launch to first sound", launch_to_sound);
    row("Idle", idle);
    println!("| Sound server's return to sound | {} | |", recovery());
    println!("| Memory in simulated play | {} | |", long_play());
}

fn desktop() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start_sound_server();
    desktop
}

fn launch(desktop: &Desktop, program: Program, flags: &[&str]) -> Running {
    match program {
        Program::Game => spawn(desktop.game(&FIRST_FLOOR).args(["--data-dir", "data"]).args(flags)),
        Program::Baseline => {
            let mut command = desktop.command(std::env::current_exe().unwrap());
            spawn(command.arg("--be-the-baseline").stderr(Stdio::null()))
        }
    }
}

/// The median and the ninth decile.
fn spread(times: impl Iterator<Item = Duration>) -> String {
    let mut millis: Vec<f64> = times.map(|time| time.as_secs_f64() * 1000.0).collect();
    millis.sort_by(f64::total_cmp);
    format!("{:.1} ms ({:.1})", millis[millis.len() / 2], millis[(millis.len() - 1) * 9 / 10])
}

/// A pulse in the cave, which also saves and draws, with nothing else to be heard.
fn key_to_sound(program: Program) -> String {
    let desktop = desktop();
    let settings = r#"{"schema": 1, "volumes": {"music": 0, "ambience": 0}}"#;
    desktop.home.write("data/settings.json", settings);
    desktop.home.write("quiet.yaml", "hearing: { monsters: 0, threats: 0, loot: 0 }");
    let _running = launch(&desktop, program, &["--rules", "quiet.yaml"]);
    let ear = desktop.listen();
    desktop.focus();
    // One xdotool for all presses, so that its own start is not timed.
    let mut keyboard = spawn(desktop.command("xdotool").arg("-").stdin(Stdio::piped()));
    let mut random = Mulberry32::new(1);
    let press = |_| {
        ear.silence(if program == Program::Game { 700 } else { 200 });
        sleep(Duration::from_micros(random.below(10_000).into()));
        let pressed = Instant::now();
        keyboard.0.stdin.as_mut().unwrap().write_all(b"key space\n").unwrap();
        ear.sound_above(AUDIBLE) - pressed
    };
    spread((0..53).map(press).skip(3))
}

fn launch_to_sound(program: Program) -> String {
    let desktop = desktop();
    let ear = desktop.listen();
    spread((0..20).map(|_| {
        ear.silence(300);
        let launched = Instant::now();
        let _running = launch(&desktop, program, &[]);
        ear.sound_above(AUDIBLE) - launched
    }))
}

/// Standing in the cave, with its music, its ambience and its monsters.
fn idle(program: Program) -> String {
    let desktop = desktop();
    let running = launch(&desktop, program, &[]);
    desktop.focus();
    desktop.xdotool("key space sleep 8");
    let (before, start) = (cpu_time(running.0.id()), Instant::now());
    sleep(Duration::from_secs(20));
    let share = (cpu_time(running.0.id()) - before).div_duration_f32(start.elapsed());
    format!("{:.1}% of a core, {} MB at most", share * 100.0, megabytes(&running, "VmHWM"))
}

fn recovery() -> String {
    let mut desktop = desktop();
    let _running = launch(&desktop, Program::Game, &[]);
    desktop.listen().sound_above(AUDIBLE);
    spread((0..10).map(|round| {
        desktop.sound_server = None;
        sleep(Duration::from_millis(1000 + 70 * round));
        desktop.start_sound_server();
        let returned = Instant::now();
        desktop.listen().sound_above(AUDIBLE) - returned
    }))
}

/// Two hours of random play through the mixer.
fn long_play() -> String {
    let home = Home::new();
    let mut game = home.explorer(&["--wav", "/dev/null"]);
    let (mut random, mut now) = (Mulberry32::new(1), 0);
    let readings = [10, 60, 120].map(|minutes| {
        while now < minutes * 60_000 {
            game.send(["tap", "tap", "up", "up", "left", "right"][random.below(6) as usize]);
            now = game.send("wait 1300")["t"].as_u64().unwrap();
        }
        format!("{} MB at {minutes} min", megabytes(&game.process, "VmRSS"))
    });
    readings.join(", ")
}

fn megabytes(running: &Running, field: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", running.0.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
}
