//! How each system wants its audio device to be opened, and what the device's own format tells.

use cavern_sound::SAMPLE_RATE;
use kira::backend::cpal::cpal::{BufferSize, SampleFormat, StreamConfig, SupportedStreamConfig};

/// A device that is no faster than this is a headset in the mode for calls.
const HANDS_FREE_RATE: u32 = 24_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Windows,
    Mac,
    Other,
}

impl System {
    pub const THIS: System = if cfg!(windows) {
        System::Windows
    } else if cfg!(target_os = "macos") {
        System::Mac
    } else {
        System::Other
    };

    /// Buffer sizes in frames. The first keeps a key close to its sound, and a machine that cannot
    /// keep up moves on to the next.
    pub fn buffers(self) -> [u32; 3] {
        match self {
            // WASAPI rounds anything smaller up to about 22 ms, so a step has to pass that.
            System::Windows => [256, 1920, 2880],
            _ => [256, 512, 1024],
        }
    }

    /// The formats to try in turn: the mixer's, which the system converts, and then the device's
    /// `own`. macOS would switch the hardware to the mixer's rate, for every program and for good.
    pub fn formats(
        self,
        own: Option<&SupportedStreamConfig>,
        frames: u32,
    ) -> Vec<(StreamConfig, SampleFormat)> {
        let buffer_size = BufferSize::Fixed(frames);
        let own = own.map(|own| (own.config(), own.sample_format()));
        let first = if self == System::Mac {
            own.map(|(config, format)| (StreamConfig { buffer_size, ..config }, format))
        } else {
            let config = StreamConfig { channels: 2, sample_rate: SAMPLE_RATE, buffer_size };
            Some((config, SampleFormat::F32))
        };
        first.into_iter().chain(own).collect()
    }
}

/// Whether left and right are lost on a device of this format, whatever the system accepts for it.
pub fn is_one_channel(own: &SupportedStreamConfig) -> bool {
    own.channels() < 2 || own.sample_rate() <= HANDS_FREE_RATE
}

#[cfg(test)]
mod tests {
    use kira::backend::cpal::cpal::SupportedBufferSize;

    use super::*;

    fn device(channels: u16, rate: u32) -> SupportedStreamConfig {
        SupportedStreamConfig::new(channels, rate, SupportedBufferSize::Unknown, SampleFormat::F32)
    }

    #[test]
    fn a_mac_is_only_ever_asked_for_the_rate_that_it_has() {
        let rates = |system: System, own: Option<&SupportedStreamConfig>| {
            Vec::from_iter(system.formats(own, 256).iter().map(|(config, _)| config.sample_rate))
        };
        assert_eq!(rates(System::Mac, Some(&device(2, 44_100))), [44_100, 44_100]);
        assert_eq!(rates(System::Mac, None), [0; 0]);
        assert_eq!(rates(System::Windows, Some(&device(2, 44_100))), [48_000, 44_100]);
    }

    #[test]
    fn a_mono_or_hands_free_device_has_one_channel() {
        let formats = [(1, 48_000), (1, 16_000), (2, 16_000), (2, 44_100), (6, 48_000)];
        let found = formats.map(|(channels, rate)| is_one_channel(&device(channels, rate)));
        assert_eq!(found, [true, true, true, false, false]);
    }
}
