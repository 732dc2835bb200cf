//! The window. It passes input to the game's thread, and draws what comes back.

mod access;
mod canvas;
mod font;
mod keys;
mod map;
mod scene;
mod sonar;

use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use accesskit_winit::Adapter;
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Theme, Window, WindowId};

use crate::error::{Error, Result};
use crate::held_keys::HeldKeys;
use crate::live::{Event, Live, Snapshot};
use crate::title::TITLE;
use access::Access;
use canvas::Canvas;
use keys::Controls;
use scene::Scene;

enum Message {
    Snapshot(Box<Snapshot>),
    Access(accesskit_winit::WindowEvent),
    Ended,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Message {
        Message::Access(event.window_event)
    }
}

/// Closes the window when the game's thread ends, by a panic too.
struct GameLink(EventLoopProxy<Message>);

impl Drop for GameLink {
    fn drop(&mut self) {
        let _ = self.0.send_event(Message::Ended);
    }
}

/// A connection to the display.
pub struct Display(EventLoop<Message>);

impl Display {
    pub fn connect() -> Option<Display> {
        // winit panics where a library such as libxkbcommon-x11 is missing. The terminal still works.
        std::panic::catch_unwind(|| EventLoop::with_user_event().build().ok()).ok()?.map(Display)
    }

    pub fn run(self, live: Live) -> Result<()> {
        let mut app = App {
            events: live.sender(),
            proxy: self.0.create_proxy(),
            open: None,
            controls: Controls::default(),
            held_keys: HeldKeys::default(),
            scene: None,
            redraw_at: None,
            access: Access::default(),
            had_focus: false,
            failure: None,
        };
        let link = GameLink(self.0.create_proxy());
        let game = thread::spawn(move || {
            let link = link;
            live.run(|snapshot| _ = link.0.send_event(Message::Snapshot(Box::new(snapshot))));
        });
        let ran = self.0.run_app(&mut app);
        app.send(Event::Quit);
        if let Err(panic) = game.join() {
            std::panic::resume_unwind(panic);
        }
        app.failure
            .or(ran.err().map(|cause| cause.to_string()))
            .map_or(Ok(()), |cause| Err(Error::Window(cause)))
    }
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

struct OpenWindow {
    adapter: Adapter,
    surface: Surface<Rc<Window>, Rc<Window>>,
    window: Rc<Window>,
    canvas: Canvas,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, proxy: EventLoopProxy<Message>) -> Fallible<OpenWindow> {
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_inner_size(LogicalSize::new(canvas::WIDTH, canvas::HEIGHT))
            .with_min_inner_size(LogicalSize::new(canvas::WIDTH / 3.0, canvas::HEIGHT / 3.0))
            .with_theme(Some(Theme::Dark))
            // accesskit must be attached before the window first shows.
            .with_visible(false);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let adapter = Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        // An input method would swallow the letters.
        window.set_ime_allowed(false);
        window.set_visible(true);
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        Ok(OpenWindow { adapter, surface, window, canvas: Canvas::new() })
    }

    fn draw(&mut self, scene: &Scene, now: Instant) -> Fallible<()> {
        let size = self.window.inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        self.canvas.begin(size.width, size.height);
        scene.draw(&mut self.canvas, now);
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        self.canvas.copy_to(&mut buffer);
        self.window.pre_present_notify();
        Ok(buffer.present()?)
    }
}

struct App {
    events: Sender<Event>,
    proxy: EventLoopProxy<Message>,
    open: Option<OpenWindow>,
    controls: Controls,
    held_keys: HeldKeys,
    scene: Option<Scene>,
    /// When the picture next changes by itself.
    redraw_at: Option<Instant>,
    access: Access,
    had_focus: bool,
    failure: Option<String>,
}

impl App {
    fn send(&self, event: Event) {
        let _ = self.events.send(event);
    }

    fn fail(&mut self, cause: impl ToString) {
        self.failure = Some(cause.to_string());
        self.send(Event::Quit);
    }

    fn publish_tree(&mut self) {
        if let (Some(open), Some(scene)) = (&mut self.open, &self.scene) {
            open.adapter.update_if_active(|| self.access.tree(scene.snapshot()));
        }
    }

    fn request_redraw(&self) {
        if let Some(open) = &self.open {
            open.window.request_redraw();
        }
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match OpenWindow::new(event_loop, self.proxy.clone()) {
                Ok(open) => self.open = Some(open),
                Err(cause) => self.fail(cause),
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if let Some(input) = self.held_keys.take_due(now) {
            self.send(Event::Input(input));
        }
        // A hidden window is never redrawn, and must not be left with a deadline in the past.
        if self.redraw_at.take_if(|at| *at <= now).is_some() {
            self.request_redraw();
        }
        let next = self.redraw_at.into_iter().chain(self.held_keys.deadline()).min();
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        use accesskit_winit::WindowEvent::*;
        match message {
            Message::Snapshot(snapshot) => {
                self.access.announce(&snapshot.announcements);
                let changed =
                    self.scene.as_ref().is_none_or(|scene| scene.is_changed_by(&snapshot));
                self.scene = Some(Scene::next(self.scene.take(), *snapshot, Instant::now()));
                self.publish_tree();
                if changed {
                    self.request_redraw();
                }
            }
            Message::Access(InitialTreeRequested) => {
                if let Some(open) = &mut self.open {
                    open.adapter.update_if_active(|| self.access.greet());
                }
                self.send(Event::CanAnnounce(true));
                self.publish_tree();
            }
            Message::Access(ActionRequested(request)) => {
                let snapshot = self.scene.as_ref().map(Scene::snapshot);
                if let Some(click) = snapshot.and_then(|shown| access::click(&request, shown)) {
                    self.send(click);
                }
            }
            Message::Access(AccessibilityDeactivated) => self.send(Event::CanAnnounce(false)),
            Message::Ended => event_loop.exit(),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        if let Some(input) = self.controls.input(&event, open.window.scale_factor()) {
            for input in self.held_keys.press(input, Instant::now()) {
                let _ = self.events.send(Event::Input(input));
            }
        }
        open.adapter.process_event(&open.window, &event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.send(Event::Quit),
            // A new window is told that it lacks the focus, which is no loss.
            WindowEvent::Focused(focused) if focused || self.had_focus => {
                self.had_focus = true;
                self.send(Event::Focus(focused));
            }
            WindowEvent::KeyboardInput {
                event:
                    KeyEvent {
                        physical_key: PhysicalKey::Code(KeyCode::F11),
                        state: ElementState::Pressed,
                        repeat: false,
                        ..
                    },
                is_synthetic: false,
                ..
            } => {
                open.window.set_fullscreen(
                    open.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                );
            }
            WindowEvent::KeyboardInput { event, .. } if !event.state.is_pressed() => {
                self.held_keys.release(Instant::now());
            }
            WindowEvent::Resized(_) => open.window.request_redraw(),
            WindowEvent::RedrawRequested => {
                let (Some(scene), now) = (&self.scene, Instant::now()) else { return };
                self.redraw_at = scene.next_change(now);
                if let Err(cause) = open.draw(scene, now) {
                    self.fail(cause);
                }
            }
            _ => {}
        }
    }
}
