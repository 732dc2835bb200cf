//! An X server and a sound server of the test's own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use cavern_sound::KeepAwake;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Home, Running};

/// Far more than anything takes, so that a busy machine fails no test.
const PATIENCE: Duration = Duration::from_secs(60);

/// The game is silent when it plays no more than the tone that keeps a link awake.
const SILENT: f32 = 1.2 * KeepAwake::PEAK;

/// The left arrow, held for a second, as JAWS sends it on.
pub const HELD_LEFT: &str =
    "key --delay 0 Left sleep 0.5 key --delay 0 --repeat 15 --repeat-delay 33 Left sleep 0.2";
/// How soon after a screen reader's end the recorded voice must be heard.
pub const VOICE_RETURNS_IN: Duration = Duration::from_secs(2);

/// Settings under which all that the game plays is its recorded voice.
pub fn voice_alone(screen_reader: bool) -> String {
    let volumes = json!({"effects": 0, "music": 0, "ambience": 0});
    json!({"schema": 1, "locale": "en", "screen_reader": screen_reader, "volumes": volumes})
        .to_string()
}

#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

pub fn spawn(command: &mut Command) -> Running {
    let program = command.get_program().to_owned();
    Running(command.spawn().unwrap_or_else(|cause| panic!("cannot start {program:?}: {cause}")))
}

/// Starts a server that prints its address once it is ready.
pub fn serve(command: &mut Command) -> (Running, String) {
    let mut server = spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut address = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    (server, address.trim().into())
}

/// Sends a signal to a process that the test started.
pub fn signal(process: &Running, name: &str) {
    let script = format!("kill -{name} {}", process.0.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// The processor time that all of a process's living threads have used.
pub fn cpu_time(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    stats.map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())).sum()
}

pub struct Desktop {
    pub sound_server: Option<Running>,
    x_server: Running,
    display: String,
    /// Socket addresses want a short and plain path.
    pub sockets: TempDir,
    pub home: Home,
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked politely, the X server removes its socket.
        signal(&self.x_server, "TERM");
        let _ = self.x_server.0.wait();
    }
}

impl Desktop {
    /// A desktop with no sound server yet.
    pub fn new() -> Desktop {
        let (home, sockets) = (Home::new(), TempDir::new().unwrap());
        let options = "-displayfd 1 -screen 0 960x600x24 -nolisten tcp -noreset".split(' ');
        let (x_server, number) = serve(home.command("Xvfb").args(options));
        fs::write(sockets.path().join("alsa"), "pcm.!default { type pulse }\n").unwrap();
        Desktop { sound_server: None, x_server, display: format!(":{number}"), sockets, home }
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = self.home.command(program);
        command
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.sockets.path())
            .env("PULSE_SERVER", format!("unix:{}/pulse.socket", self.sockets.path().display()))
            .env("PULSE_SINK", "game")
            .env("ALSA_CONFIG_PATH", self.sockets.path().join("alsa"));
        command
    }

    pub fn game(&self, args: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_echo-cavern"));
        command.args(args).stderr(File::create(self.home.path("errors")).unwrap());
        command
    }

    pub fn start_sound_server(&mut self) {
        self.start_sound_server_with(2);
    }

    /// The game plays on a device with so many channels. A screen reader has one of its own.
    pub fn start_sound_server_with(&mut self, channels: u8) {
        let game =
            format!("module-null-sink sink_name=game rate=48000 channels={channels} norewinds=1");
        let socket = self.sockets.path().join("pulse.socket");
        let mut command = self.command("pulseaudio");
        command
            .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["-L", &game, "-L", "module-null-sink sink_name=reader norewinds=1"])
            .args(["-L", &format!("module-native-protocol-unix socket={}", socket.display())]);
        self.sound_server = Some(spawn(command.stderr(Stdio::null())));
        wait_until("the sound server is up", || UnixStream::connect(&socket).is_ok());
    }

    /// Runs xdotool, and returns what it printed.
    pub fn xdotool(&self, words: &str) -> String {
        let output =
            self.command("xdotool").args(words.split(' ')).output().expect("needs xdotool");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits for a window, and gives it the focus.
    pub fn focus(&self) {
        wait_until("a window has the focus", || {
            let window = self.xdotool("search --onlyvisible --name Echo.Cavern");
            self.xdotool(&format!("windowfocus {window}"));
            !window.is_empty() && self.xdotool("getwindowfocus") == window
        });
    }

    /// Captures what the game plays from now on.
    pub fn listen(&self) -> Ear {
        self.listen_to("game")
    }

    pub fn listen_to(&self, device: &str) -> Ear {
        let options = format!(
            "-d {device}.monitor --format=s16le --rate=48000 --channels=2 --latency-msec=2 --raw"
        );
        let mut recorder =
            spawn(self.command("parec").args(options.split(' ')).stdout(Stdio::piped()));
        let (mut stream, (sender, blocks)) = (recorder.0.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            // A millisecond of stereo.
            let mut block = [0; 48 * 4];
            while stream.read_exact(&mut block).is_ok() {
                let samples = block.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair));
                let peak = f32::from(samples.map(i16::unsigned_abs).max().unwrap()) / 32768.0;
                let _ = sender.send((Instant::now(), peak));
            }
        });
        let ear = Ear { _recorder: recorder, blocks };
        ear.next();
        ear
    }
}

pub struct Ear {
    _recorder: Running,
    blocks: Receiver<(Instant, f32)>,
}

impl Ear {
    fn next(&self) -> (Instant, f32) {
        self.blocks.recv_timeout(PATIENCE).expect("the sound server plays")
    }

    /// When the sound next rises above a level.
    #[track_caller]
    pub fn sound_above(&self, level: f32) -> Instant {
        let start = Instant::now();
        loop {
            let (at, peak) = self.next();
            if peak > level {
                return at;
            }
            assert!(start.elapsed() < PATIENCE, "nothing louder than {level} was heard");
        }
    }

    /// How long it takes from `act` until a sound, all having been silent before.
    #[track_caller]
    pub fn answer_to(&self, act: impl FnOnce()) -> Duration {
        self.silence(300);
        let start = Instant::now();
        act();
        self.sound_above(0.02).saturating_duration_since(start)
    }

    /// Whether it has been silent since the last time it was listened to, and stays so this long.
    pub fn stays_silent(&self, millis: u32) -> bool {
        let was_silent = self.blocks.try_iter().all(|(_, peak)| peak < SILENT);
        was_silent && (0..millis).all(|_| self.next().1 < SILENT)
    }

    /// How many of the next `most` milliseconds keep a link awake, up to the first sound.
    pub fn kept_awake_for(&self, most: usize) -> usize {
        let peaks = (0..most).map(|_| self.next().1).take_while(|peak| *peak < SILENT);
        peaks.filter(|peak| *peak > KeepAwake::PEAK / 2.0).count()
    }

    /// Waits until it has been silent this long, counting from now.
    pub fn silence(&self, millis: u32) {
        self.blocks.try_iter().count();
        let (start, mut silent) = (Instant::now(), 0);
        while silent < millis {
            silent = if self.next().1 < SILENT { silent + 1 } else { 0 };
            assert!(start.elapsed() < PATIENCE, "it never fell silent");
        }
    }
}
