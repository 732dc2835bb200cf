//! Keeps the mixer connected to an audio device, through unplugging and server restarts.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use cavern_sound::{KeepAwake, Renderer, SAMPLE_RATE};
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{
    self, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig,
};
use kira::{Frame, interpolate_frame};

use super::event::Event;
use super::format::{System, is_one_channel};
use super::health::{CHECK_INTERVAL, DryBuffers, Ending, Health, STALL, Watchdog};
use crate::error::report;

const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// Frames mixed at a time. It divides the buffer sizes, so that nothing mixed waits for the next.
const BLOCK: usize = 128;

/// The thread that owns the device.
pub struct Speaker {
    first_try: Receiver<bool>,
}

impl Speaker {
    pub fn open(renderer: Renderer, events: Sender<Event>) -> Speaker {
        let (tried, first_try) = mpsc::channel();
        let source = FrameSource {
            renderer,
            keep_awake: KeepAwake::default(),
            block: [0.0; 2 * BLOCK],
            taken: BLOCK,
            recent: [Frame::ZERO; 4],
            between: 0.0,
        };
        thread::spawn(move || supervise(&Arc::new(Mutex::new(source)), &tried, &events));
        Speaker { first_try }
    }

    /// Whether a device opened at launch.
    pub fn wait_for_first_try(&self, patience: Duration) -> bool {
        self.first_try.recv_timeout(patience).unwrap_or(false)
    }
}

/// The mixer's output, a frame at a time.
struct FrameSource {
    renderer: Renderer,
    keep_awake: KeepAwake,
    block: [f32; 2 * BLOCK],
    taken: usize,
    recent: [Frame; 4],
    between: f32,
}

impl FrameSource {
    fn next(&mut self) -> Frame {
        if self.taken == BLOCK {
            self.renderer.render(&mut self.block);
            self.keep_awake.add_to(&mut self.block);
            self.taken = 0;
        }
        self.taken += 1;
        Frame::new(self.block[2 * self.taken - 2], self.block[2 * self.taken - 1])
    }

    /// The next frame for a device that runs at `rate`, where the system does not convert.
    fn next_at(&mut self, rate: u32) -> Frame {
        if rate == SAMPLE_RATE {
            return self.next();
        }
        self.between += SAMPLE_RATE as f32 / rate as f32;
        while self.between >= 1.0 {
            self.between -= 1.0;
            self.recent = [self.recent[1], self.recent[2], self.recent[3], self.next()];
        }
        let [a, b, c, d] = self.recent;
        interpolate_frame(a, b, c, d, self.between)
    }
}

fn supervise(source: &Arc<Mutex<FrameSource>>, tried: &Sender<bool>, events: &Sender<Event>) {
    let (buffers, mut size) = (System::THIS.buffers(), 0);
    let (mut first, mut had_one_channel, mut was_lost) = (true, false, false);
    loop {
        // Left alone, ALSA prints a screenful at every failed try.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let health = Arc::new(Health::default());
        let opened = connect(source, buffers[size], &health);
        if std::mem::take(&mut first) {
            if let Err(cause) = &opened {
                report(format_args!(
                    "no audio device, so the game goes on with captions until there is one: {cause}"
                ));
            }
            let _ = tried.send(opened.is_ok());
        }
        if let Ok(Connection { _stream, has_one_channel }) = opened {
            if std::mem::take(&mut was_lost) {
                // A device that has just come is often wireless, and would lose the first word.
                thread::sleep(Duration::from_millis(KeepAwake::WAKING));
            }
            let _ = events.send(Event::Audible(true));
            if !std::mem::replace(&mut had_one_channel, has_one_channel) && has_one_channel {
                let _ = events.send(Event::OneChannel);
            }
            if let Ending::Crackling = watch(&health, size + 1 < buffers.len()) {
                size += 1;
                continue;
            }
            let _ = events.send(Event::Audible(false));
        }
        was_lost = true;
        // Sounds go on ending while nobody hears them, or they would all play when the device is back.
        thread::sleep(RETRY_INTERVAL);
        let mut source = source.lock().unwrap_or_else(PoisonError::into_inner);
        for _ in 0..(RETRY_INTERVAL.as_secs_f32() * SAMPLE_RATE as f32) as usize {
            source.next();
        }
    }
}

/// Returns when the stream has to be opened anew.
fn watch(health: &Health, can_grow: bool) -> Ending {
    let mut watchdog = Watchdog::default();
    loop {
        thread::sleep(CHECK_INTERVAL);
        match watchdog.check(health) {
            Some(Ending::Crackling) if !can_grow => {}
            Some(ending) => return ending,
            None => {}
        }
    }
}

struct Connection {
    _stream: cpal::Stream,
    has_one_channel: bool,
}

/// Opens the default device, in the first format that it takes.
fn connect(
    source: &Arc<Mutex<FrameSource>>,
    frames: u32,
    health: &Arc<Health>,
) -> Result<Connection, cpal::Error> {
    let device =
        cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let own = device.default_output_config();
    let mut opened =
        Err(own.as_ref().err().cloned().unwrap_or(ErrorKind::UnsupportedConfig.into()));
    for (config, format) in System::THIS.formats(own.as_ref().ok(), frames) {
        let build = match format {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        opened = opened.or_else(|_| build(&device, config, source, health));
    }
    let stream = opened?;
    stream.play()?;
    let has_one_channel =
        own.is_ok_and(|own| is_one_channel(&own)) || cavern_system::mixes_to_mono();
    Ok(Connection { _stream: stream, has_one_channel })
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    source: &Arc<Mutex<FrameSource>>,
    health: &Arc<Health>,
) -> Result<cpal::Stream, cpal::Error> {
    let (source, on_data, on_error) = (source.clone(), health.clone(), health.clone());
    let mut dry_buffers = (System::THIS == System::Windows).then(DryBuffers::default);
    let fill = move |buffer: &mut [T], _: &cpal::OutputCallbackInfo| {
        if dry_buffers.as_mut().is_some_and(|dry| dry.has_run_dry(buffer.len())) {
            on_data.note_error(ErrorKind::Xrun);
        }
        // Nothing else takes this lock while a stream is open.
        let mut source = source.lock().unwrap_or_else(PoisonError::into_inner);
        for channels in buffer.chunks_mut(config.channels.into()) {
            let frame = source.next_at(config.sample_rate);
            let frame = if channels.len() == 1 { frame.as_mono() } else { frame };
            for (slot, sample) in channels
                .iter_mut()
                .zip([frame.left, frame.right].into_iter().chain(std::iter::repeat(0.0)))
            {
                *slot = T::from_sample(sample);
            }
        }
        on_data.note_buffer();
    };
    let failed = move |error: cpal::Error| {
        on_error.note_error(error.kind());
        // cpal tries again at once, and on a dead server would spin until the stream is dropped.
        if error.kind() != ErrorKind::Xrun {
            thread::sleep(Duration::from_millis(2));
        }
    };
    device.build_output_stream(config, fill, failed, Some(STALL))
}
