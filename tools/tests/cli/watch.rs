//! `watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::Value;

use crate::signals::speech;
use crate::support::{HELLO, SCRIPT, SOUNDS, Sandbox, VOICE_BANK, rules};

struct Watch {
    process: Child,
    builds: Receiver<Value>,
}

impl Watch {
    fn start(project: &Sandbox, flags: &[&str]) -> Self {
        let mut command = project.command(&[&["watch", "--json"], flags].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, builds) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map(|line| serde_json::from_str(&line).unwrap()).try_for_each(|b| sender.send(b))
        });
        Self { process, builds }
    }

    fn until(&self, wanted: impl Fn(&Value) -> bool) {
        while !wanted(&self.builds.recv_timeout(Duration::from_secs(60)).unwrap()) {}
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn watch_outlasts_a_half_written_file_and_rests_between_changes() {
    let project = Sandbox::project();
    let watch = Watch::start(&project, &[]);
    watch.until(|build| build["processed"] == 2);
    let first = project.read(VOICE_BANK);
    assert!(watch.builds.recv_timeout(Duration::from_secs(1)).is_err());

    let retake = cavern_audio::encode_wav(&speech(5, 0.2), None).unwrap();
    project.write(HELLO, &retake[..retake.len() / 2]);
    watch.until(|build| rules(build) == ["unreadable-audio"]);
    assert!(project.read(VOICE_BANK) == first);

    project.write(HELLO, retake);
    watch.until(|build| build["processed"] == 1 && rules(build).is_empty());
    assert!(project.read(VOICE_BANK) != first);

    project.edit(SCRIPT, "Hello.", "Hi.");
    watch.until(|_| project.bank(VOICE_BANK).get("hello").unwrap().caption == "Hi.");
}

#[test]
fn watch_builds_a_profile_and_outlasts_its_absence() {
    let project = Sandbox::project();
    project.run(&["watch", "--profile", "web"]).exits(2).says("has no profile `web`");
    project.write(SOUNDS, "schema: 1\nbanks:\nprofiles:\n  web: { split: true }\n");
    let watch = Watch::start(&project, &["--profile", "web"]);
    watch.until(|build| build["banks"][0]["name"] == "voice-en-female.core.bank");

    project.edit(SOUNDS, "web:", "phone:");
    watch.until(|build| rules(build) == ["unknown-profile"]);
    project.edit(SOUNDS, "phone: { split: true }", "web:");
    watch.until(|build| build["banks"][0]["name"] == "voice-en-female.bank");
}
