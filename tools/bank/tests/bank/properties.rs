use cavern_bank::{Bank, Cue, Sound, write};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn sounds() -> impl Strategy<Value = (Sound, Vec<Vec<f32>>)> {
    let sample = any::<i16>().prop_map(|sample| f32::from(sample) / 32_768.0);
    let channels =
        (1..40usize).prop_flat_map(move |frames| vec(vec(sample.clone(), frames), 1..=2));
    (channels, 1000..=768_000u32, any::<bool>()).prop_map(|(channels, rate, looped)| {
        let mut sound = Sound::pcm(rate, &channels);
        sound.loop_points = looped.then(|| sound.frames() as u32 / 2..sound.frames() as u32);
        (sound, channels)
    })
}

/// Sorted by ID.
fn cues() -> impl Strategy<Value = Vec<Cue>> {
    let entries = btree_map("[a-zA-Z0-9_-]{1,12}", (".{0,12}", option::of(sounds())), 0..6);
    entries.prop_map(|entries| {
        let cues = entries.into_iter().map(|(id, (caption, sound))| Cue {
            id,
            caption,
            sound: sound.map(|(sound, _)| sound),
        });
        cues.collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_bank_round_trips_in_any_order(cues in cues(), id_hash: u64) {
        let bytes = write(id_hash, &cues).unwrap();
        let reversed: Vec<_> = cues.iter().rev().cloned().collect();
        prop_assert_eq!(&write(id_hash, &reversed).unwrap(), &bytes);
        let bank = Bank::from_bytes("any.bank", bytes).unwrap();
        prop_assert_eq!((bank.id_hash(), bank.cues()), (id_hash, &cues[..]));
    }

    #[test]
    fn sixteen_bit_audio_decodes_exactly((sound, channels) in sounds()) {
        prop_assert_eq!(sound.decode().unwrap(), channels);
    }

    #[test]
    fn any_changed_cut_or_added_byte_is_refused_by_name(cues in cues(), change in 1..=255u8) {
        let bytes = write(0, &cues).unwrap();
        let refused = |bytes: Vec<u8>| {
            Bank::from_bytes("any.bank", bytes).is_err_and(|e| e.to_string().starts_with("any.bank: "))
        };
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= change;
            prop_assert!(refused(changed) && refused(bytes[..at].to_vec()), "at {}", at);
        }
        prop_assert!(refused([&bytes[..], &[change]].concat()));
    }
}
