//! Drawing, in the units of a fixed design that is scaled to fit the window and centred in it.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::font::Font;

pub const WIDTH: f32 = 960.0;
pub const HEIGHT: f32 = 600.0;

pub type Point = (f32, f32);

/// Red, green, blue and opacity.
#[derive(Clone, Copy)]
pub struct Colour(u8, u8, u8, u8);

// Each colour that text takes has a contrast over 7:1 on the backdrop.
pub const WHITE: Colour = Colour(255, 255, 255, 255);
pub const GREY: Colour = Colour(178, 192, 208, 255);
pub const CYAN: Colour = Colour(94, 226, 255, 255);
pub const BLUE: Colour = Colour(122, 168, 255, 255);
pub const GOLD: Colour = Colour(255, 214, 92, 255);
pub const WOOD: Colour = Colour(226, 164, 108, 255);
pub const RED: Colour = Colour(255, 138, 122, 255);
pub const BLACK: Colour = Colour(2, 4, 9, 255);

impl Colour {
    pub fn faded(self, opacity: f32) -> Colour {
        Colour(self.0, self.1, self.2, (f32::from(self.3) * opacity) as u8)
    }

    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color_rgba8(self.0, self.1, self.2, self.3);
        paint
    }
}

/// Which part of a text its point names. The point is always halfway up the letters.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

pub struct Canvas {
    pub font: Font,
    pixels: Pixmap,
    backdrop: Pixmap,
    transform: Transform,
}

impl Canvas {
    pub fn new() -> Canvas {
        Canvas {
            font: Font::new(),
            pixels: backdrop(1, 1),
            backdrop: backdrop(1, 1),
            transform: Transform::identity(),
        }
    }

    /// Starts a frame of this many pixels.
    pub fn begin(&mut self, width: u32, height: u32) {
        if (width, height) != (self.backdrop.width(), self.backdrop.height()) {
            self.backdrop = backdrop(width, height);
            self.pixels = self.backdrop.clone();
            let (width, height) = (width as f32, height as f32);
            let scale = (width / WIDTH).min(height / HEIGHT);
            let (x, y) = ((width - WIDTH * scale) / 2.0, (height - HEIGHT * scale) / 2.0);
            self.transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        }
        self.pixels.data_mut().copy_from_slice(self.backdrop.data());
    }

    /// Writes the frame as softbuffer wants it: 0, red, green, blue.
    pub fn copy_to(&self, buffer: &mut [u32]) {
        for (slot, pixel) in buffer.iter_mut().zip(self.pixels.data().as_chunks().0) {
            *slot = u32::from_be_bytes(*pixel) >> 8;
        }
    }

    /// Fills a box with round corners.
    pub fn panel(&mut self, (x, y): Point, (width, height): Point, radius: f32, colour: Colour) {
        let r = radius.min(width / 2.0).min(height / 2.0);
        let (right, bottom) = (x + width, y + height);
        let mut path = PathBuilder::new();
        path.move_to(x, y + r);
        path.quad_to(x, y, x + r, y);
        path.line_to(right - r, y);
        path.quad_to(right, y, right, y + r);
        path.line_to(right, bottom - r);
        path.quad_to(right, bottom, right - r, bottom);
        path.line_to(x + r, bottom);
        path.quad_to(x, bottom, x, bottom - r);
        self.fill(path.finish(), colour);
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, colour: Colour) {
        self.fill(through(corners), colour);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = through(points) {
            self.pixels.stroke_path(&path, &colour.paint(), &stroke, self.transform, None);
        }
    }

    /// Strokes part of a circle: `spread` degrees each way from `bearing`.
    pub fn arc(
        &mut self,
        centre: Point,
        radius: f32,
        (bearing, spread): (f32, f32),
        width: f32,
        colour: Colour,
    ) {
        let pieces = (spread * radius.sqrt() / 20.0).ceil().max(4.0);
        let bearings =
            (0..=pieces as u32).map(|piece| bearing + spread * (2.0 * piece as f32 / pieces - 1.0));
        self.line(bearings.map(|bearing| toward(centre, bearing, radius)), width, colour);
    }

    /// Draws an arrowhead that points along `bearing`.
    pub fn pointer(&mut self, centre: Point, bearing: f32, size: f32, colour: Colour) {
        let corners = [(0.0, 1.0), (140.0, 1.0), (180.0, 0.35), (220.0, 1.0)];
        self.polygon(
            corners.map(|(turn, reach)| toward(centre, bearing + turn, size * reach)),
            colour,
        );
    }

    /// The size, up to `em`, at which a text fits in `width`.
    pub fn fitting(&self, text: &str, em: f32, width: f32) -> f32 {
        em.min((em * width / self.font.width(text, em)).floor())
    }

    pub fn text(&mut self, text: &str, (x, y): Point, anchor: Anchor, em: f32, colour: Colour) {
        let Transform { sx: scale, tx, ty, .. } = self.transform;
        let em = (em * scale).round();
        let before = match anchor {
            Anchor::Left => 0.0,
            Anchor::Centre => self.font.width(text, em) / 2.0,
            Anchor::Right => self.font.width(text, em),
        };
        let mut pen = x * scale + tx - before;
        let baseline = (y * scale + ty + 0.37 * em).round() as i32;
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            self.letter(letter, (pen.round() as i32, baseline), em as u32, colour);
            pen += self.font.advance(letter, em);
        }
    }

    fn letter(
        &mut self,
        letter: char,
        (x, y): (i32, i32),
        em: u32,
        Colour(red, green, blue, opacity): Colour,
    ) {
        let ink = self.font.ink(letter, em);
        let (width, height) = (self.pixels.width() as i32, self.pixels.height() as i32);
        let (pixels, _) = self.pixels.data_mut().as_chunks_mut::<4>();
        for (row, y) in ink.coverage.chunks(ink.width.max(1)).zip(y + ink.top..) {
            for (&cover, x) in row.iter().zip(x + ink.left..) {
                if cover > 0 && (0..width).contains(&x) && (0..height).contains(&y) {
                    let share = u32::from(cover) * u32::from(opacity) / 255;
                    for (below, above) in
                        pixels[(y * width + x) as usize].iter_mut().zip([red, green, blue])
                    {
                        *below = ((u32::from(*below) * (255 - share) + u32::from(above) * share)
                            / 255) as u8;
                    }
                }
            }
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixels.fill_path(&path, &colour.paint(), FillRule::Winding, self.transform, None);
        }
    }
}

/// The point at `distance` along `bearing`, in degrees clockwise from straight up.
pub fn toward((x, y): Point, bearing: f32, distance: f32) -> Point {
    let (sin, cos) = bearing.to_radians().sin_cos();
    (x + sin * distance, y - cos * distance)
}

fn through(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// A dim glow in the dark, seen through rings of rock.
fn backdrop(width: u32, height: u32) -> Pixmap {
    let mut pixels =
        Pixmap::new(width, height).expect("a window is neither empty nor absurdly large");
    pixels.fill(tiny_skia::Color::from_rgba8(3, 6, 12, 255));
    let stretch = Transform::from_scale(width as f32 / WIDTH, height as f32 / HEIGHT);
    for ring in 0..7u8 {
        let (depth, radius) = (f32::from(ring), 400.0 - 47.0 * f32::from(ring));
        let edge = (0..44).map(|corner| {
            let corner = corner as f32;
            let rough = (corner * 2.4 + depth * 1.7).sin() * 0.035
                + (corner * 0.571 + depth * 0.9).sin() * 0.045;
            let (x, y) = toward((0.0, 0.0), corner * 360.0 / 44.0, radius * (1.0 + rough));
            (WIDTH / 2.0 + x * 1.4, 270.0 + y * 0.95)
        });
        if let Some(path) = through(edge) {
            let rock = Colour(5 + ring, 10 + 3 * ring, 19 + 4 * ring, 255);
            pixels.fill_path(&path, &rock.paint(), FillRule::Winding, stretch, None);
        }
    }
    pixels
}
