//! The least that a kira and winit program can be: a tone at launch, and one for each key.

use kira::backend::cpal::CpalBackendSettings;
use kira::backend::cpal::cpal::{BufferSize, StreamConfig};
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Frame};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

struct Baseline {
    audio: AudioManager,
    tone: StaticSoundData,
    window: Option<Window>,
}

pub fn run() {
    let event_loop = EventLoop::new().unwrap();
    // The game's own buffer size. kira's default is slower.
    let buffer_size = BufferSize::Fixed(256);
    let config = Some(StreamConfig { channels: 2, sample_rate: 48_000, buffer_size });
    let backend_settings = CpalBackendSettings { config, ..Default::default() };
    let audio = AudioManager::new(AudioManagerSettings { backend_settings, ..Default::default() });
    let frames = (0..4800).map(|n| Frame::from_mono(0.3 * (n as f32 * 0.1).cos())).collect();
    let tone =
        StaticSoundData { sample_rate: 48_000, frames, settings: Default::default(), slice: None };
    let mut baseline = Baseline { audio: audio.unwrap(), tone, window: None };
    baseline.sound();
    event_loop.run_app(&mut baseline).unwrap();
}

impl Baseline {
    fn sound(&mut self) {
        self.audio.play(self.tone.clone()).unwrap();
    }
}

impl ApplicationHandler for Baseline {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_title("Echo Cavern's baseline");
        self.window = event_loop.create_window(attributes).ok();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed()) {
            self.sound();
        }
    }
}
