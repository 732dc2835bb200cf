//! Every audio container, and the meters on whatever one accepts.
#![no_main]

use cavern_audio::Loudness;

libfuzzer_sys::fuzz_target!(
    init: {
        // The decoder turns a panic in a codec into an error, so only one that escapes counts.
        drop(std::panic::take_hook());
    },
    |input: &[u8]| {
        let Ok(file) = cavern_audio::decode(input) else { return };
        let audio = &file.audio;
        assert!(audio.channels.iter().all(|channel| channel.len() == audio.frames()));
        assert!(!cavern_audio::true_peak(audio).is_nan());
        assert!(!cavern_audio::loudness(audio, Loudness::Loudest100Ms).is_nan());
        assert!(cavern_audio::audible_range(audio).end <= audio.frames());
    }
);
