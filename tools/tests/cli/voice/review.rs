//! What `voice review` serves, saves and refuses.

use super::served::Served;
use super::*;

const TAKE: &str = "raw-audio/voice/zh/female/tut_move.wav";

#[test]
fn a_decision_holds_only_for_the_audio_and_words_that_were_shown() {
    let studio = recorded();
    let server = Served::review(&studio);
    let approvals = server.decisions("approved", "");
    studio.write_wav(TAKE, &speech(77, 0.3));
    studio.edit(SCRIPT, "Swipe forward.", "Swipe on.");
    let post = |body: &String| server.ask("POST /verdict", &[], body).0;
    assert_eq!(approvals[..4].iter().map(post).collect::<Vec<_>>(), [409, 200, 409, 409]);
    assert_eq!(post(&server.decisions("rejected", " ")[0]), 400);
    assert_eq!(having(&studio, "approved"), ["zh/male/tut_move"]);
}

#[test]
fn only_takes_are_served() {
    let studio = recorded();
    studio.write("raw-audio/voice/zh/male/tut_move.wav", "not audio");
    studio.write_wav("raw-audio/voice/zh/male/stray.wav", &speech(1, 0.3));
    let server = Served::review(&studio);
    assert!(server.ask("GET /audio/zh/female/tut_move", &[], "") == (200, studio.read(TAKE)));
    for (path, status) in [
        ("/voice-manifest/manifest.yaml", 404),
        ("/audio/../../voice-manifest/manifest.yaml", 404),
        ("/audio/zh/male/../female/tut_move", 404),
        ("/audio/zh/male/stray", 404),
        ("/audio/zh/male/tut_move", 415),
    ] {
        assert_eq!(server.ask(&format!("GET {path}"), &[], "").0, status, "{path}");
    }
}

#[test]
fn other_origins_hosts_and_oversized_requests_are_refused() {
    let studio = recorded();
    let server = Served::review(&studio);
    let approval = &server.decisions("approved", "")[0];
    let padding = format!("Cookie: {}", "a".repeat(40_000));
    for (header, status) in [
        ("Host: elsewhere.invalid", 403),
        ("Origin: http://elsewhere.invalid", 403),
        ("Origin: null", 403),
        ("Sec-Fetch-Site: same-site", 403),
        ("Content-Type: text/plain", 415),
        ("Content-Length: 99999999999", 413),
        (&padding, 431),
    ] {
        assert_eq!(server.ask("POST /verdict", &[header], approval).0, status, "{header}");
    }
    assert_eq!(server.ask("GET /", &["Host: elsewhere.invalid"], "").0, 403);
    assert!(!studio.path(LOCK).exists());
    let own = format!("Origin: http://{}", server.host);
    assert_eq!(server.ask("POST /verdict", &[&own], approval).0, 200);
}

#[test]
fn an_export_holds_the_chosen_takes_and_overwrites_nothing_else() {
    let studio = recorded();
    for _ in 0..2 {
        studio.run(&words("voice review --export out --locale en")).exits(0).says("6 takes");
    }
    assert_eq!(tree(&studio.path("out/audio")).len(), 6);
    studio.run(&words("voice review --export voice-manifest")).exits(2).says("holds other files");
}

#[test]
fn an_export_copies_a_take_that_browsers_can_play_and_converts_a_chain_of_streams() {
    let studio = super::studio();
    let ogg = cavern_audio::encode_ogg(&crate::signals::speech(1, 0.3), 2.0).unwrap();
    studio.write("raw-audio/voice/en/male/tut_move.ogg", &ogg);
    studio.write("raw-audio/voice/en/male/st_floor_3.ogg", ogg.repeat(2));
    studio.run(&words("voice review --export out")).exits(0);
    assert!(studio.read("out/audio/en/male/tut_move.ogg") == ogg);
    assert!(studio.read("out/audio/en/male/st_floor_3.ogg") != ogg.repeat(2));
}
