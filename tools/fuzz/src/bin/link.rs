//! The web page's address, and the run that it starts.
#![no_main]

#[path = "../../../../game/web/src/address.rs"]
mod address;

use address::{Address, query_of};
use cavern_play::{Content, FixedDurations, Play, Setup};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let Some(link) = read(query).link else { return };
    assert_eq!(read(&query_of(link)).link, Some(link));
    let setup = Setup { skip_tutorial: true, ..Setup::default() };
    fuzz::play_a_little(Play::visit(setup, Box::new(FixedDurations), Some(link)));
});

/// The browser has taken the address apart before the game gets it.
fn read(query: &str) -> Address {
    let pairs = query.split('&').map(|part| part.split_once('=').unwrap_or((part, "")));
    let pairs: Vec<_> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
    Address::read(&pairs, &Content::builtin())
}
