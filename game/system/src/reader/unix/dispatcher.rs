//! A connection to Speech Dispatcher's socket, which needs none of its libraries.

use std::env;
use std::io::{self, ErrorKind};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use ssip_client_async::fifo::synchronous::Builder;
use ssip_client_async::{
    Client, ClientName, ClientResult, ClientScope, MessageScope, OK_GET,
    OK_OUTPUT_MODULES_LIST_SENT, Priority,
};

use super::super::contract::Speech;

/// The module that stands in when no synthesizer works. It only plays a message that says so.
const DUMMY: &str = "dummy";

pub struct Dispatcher {
    client: Client<UnixStream>,
    /// The user's own rate, on the dispatcher's scale from -100 to 100.
    own_rate: i32,
    is_espeak: bool,
}

impl Dispatcher {
    /// Never starts the dispatcher: if nobody has, there is no reader.
    pub fn connect() -> ClientResult<Dispatcher> {
        let socket = socket().ok_or_else(|| io::Error::from(ErrorKind::NotFound))?;
        let mut client = Builder::new().path(socket).build()?;
        client.set_client_name(ClientName::new("player", "echo-cavern"))?.receive()?;
        // Orca's own priority, at which neither cuts the other.
        client.set_priority(Priority::Message)?.receive()?;
        let own_rate = client.get_rate()?.receive_string(OK_GET)?.parse().unwrap_or(0);
        let module = client.get_output_module()?.receive_string(OK_GET)?;
        Ok(Dispatcher { client, own_rate, is_espeak: module == "espeak-ng" })
    }

    pub fn has_voice(&mut self) -> ClientResult<bool> {
        let modules =
            self.client.list_output_modules()?.receive_lines(OK_OUTPUT_MODULES_LIST_SENT)?;
        Ok(modules.iter().any(|module| module != DUMMY))
    }

    pub fn say(&mut self, speech: &Speech) -> ClientResult<()> {
        let client = &mut self.client;
        // For `zh`, eSpeak NG 1.51 turns each character into pinyin and reads that as English.
        let needs_pinyin = self.is_espeak && speech.language == "zh";
        let language = if needs_pinyin { "cmn-latn-pinyin" } else { speech.language };
        client.set_language(ClientScope::Current, language)?.receive()?;
        client.set_rate(ClientScope::Current, rate(self.own_rate, speech.pace))?.receive()?;
        // A line that begins with a dot could be taken for the end of the text.
        let line = format!(" {}", speech.text);
        client.speak()?.check_receiving_data()?.send_line(&line)?.receive_message_id()?;
        Ok(())
    }

    /// Cuts the game's lines, and nobody else's.
    pub fn hush(&mut self) -> ClientResult<()> {
        self.client.cancel(MessageScope::Last)?.receive().map(drop)
    }
}

/// Where the dispatcher's own clients look.
fn socket() -> Option<PathBuf> {
    let address = env::var("SPEECHD_ADDRESS").unwrap_or_default();
    if let Some(path) = address.strip_prefix("unix_socket:") {
        return Some(path.into());
    }
    let folder = env::var_os("XDG_RUNTIME_DIR").or_else(|| env::var_os("XDG_CACHE_HOME"));
    let folder = folder.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(folder.join("speech-dispatcher/speechd.sock"))
}

/// With eSpeak, 100 on the dispatcher's scale is about two and a half times the normal pace.
fn rate(own_rate: i32, pace: u16) -> i8 {
    (own_rate + (i32::from(pace) - 100) * 100 / 150).clamp(-100, 100) as i8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_s_pace_is_added_to_the_user_s_rate() {
        let rates = [(0, 100), (40, 100), (0, 80), (0, 250), (40, 250)];
        assert_eq!(rates.map(|(own, pace)| rate(own, pace)), [0, 40, -13, 100, 100]);
    }
}
