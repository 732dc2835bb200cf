//! The sounds around the player as a picture, with ahead at the top. It shows only what was heard.

use std::time::{Duration, Instant};

use cavern_play::{EchoView, Side, Tile};

use super::canvas::{BLUE, CYAN, Canvas, Colour, GOLD, GREY, Point, RED, WHITE, WOOD, toward};

pub const PLAYER: Point = (480.0, 322.0);

/// The distance drawn for each step of an echo.
const STEP: f32 = 58.0;
/// Units a second. The ripple reaches each wall about when its echo sounds.
const RIPPLE_SPEED: f32 = 215.0;
const RIPPLE_LIFE: Duration = Duration::from_millis(1200);
const RETURN_LIFE: Duration = Duration::from_millis(450);
const SIDE_DISTANCE: f32 = 52.0;

/// The view's echo, and when its pulse and its return appeared, which the ripples start from.
#[derive(Default)]
pub struct Sonar {
    echo: EchoView,
    pulsed: Option<Instant>,
    returned: Option<Instant>,
}

impl Sonar {
    pub fn follow(&mut self, echo: Option<EchoView>, now: Instant) {
        let Some(echo) = echo else { return *self = Sonar::default() };
        if self.pulsed.is_none() || self.echo.sent_at != echo.sent_at {
            (self.pulsed, self.returned) = (Some(now), None);
        }
        self.returned = self.returned.or(echo.steps.map(|_| now));
        self.echo = echo;
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.pulsed.is_some_and(|at| now < at + RIPPLE_LIFE)
            || self.returned.is_some_and(|at| now < at + RETURN_LIFE)
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Instant) {
        for step in 1..=4u8 {
            canvas.arc(PLAYER, STEP * f32::from(step), (0.0, 34.0), 1.5, CYAN.faded(0.22));
        }
        if let Some(age) = self.pulsed.and_then(|at| progress(at, now, RIPPLE_LIFE)) {
            let front = age * RIPPLE_LIFE.as_secs_f32() * RIPPLE_SPEED;
            for (behind, width, opacity) in [(0.0, 5.0, 1.0), (14.0, 3.0, 0.55), (28.0, 2.0, 0.3)] {
                // Once it would run into the caption, the ring opens into a forward arc.
                let spread = (-92.0 / (front - behind).max(92.0)).acos().to_degrees();
                let colour = CYAN.faded(opacity * (1.0 - age * age));
                canvas.arc(PLAYER, (front - behind).max(0.0), (0.0, spread), width, colour);
            }
        }
        if let Some((steps, at)) = self.echo.steps.zip(self.returned) {
            let (distance, colour) =
                (STEP * f32::from(steps), self.echo.material.map_or(CYAN, colour));
            canvas.arc(PLAYER, distance, (0.0, 34.0), 22.0, colour.faded(0.16));
            canvas.arc(PLAYER, distance, (0.0, 34.0), 9.0, colour);
            if let Some(age) = progress(at, now, RETURN_LIFE) {
                for lag in [0.0, 0.12, 0.24] {
                    let radius = distance * (1.0 - age + lag).min(1.0);
                    canvas.arc(
                        PLAYER,
                        radius,
                        (0.0, 26.0),
                        3.0,
                        colour.faded((1.0 - age) * (1.0 - 3.0 * lag)),
                    );
                }
            }
        }
        for (side, open) in [(Side::Left, self.echo.left_open), (Side::Right, self.echo.right_open)]
        {
            let at = |distance| toward(PLAYER, bearing(side), distance);
            match open {
                Some(true) => {
                    for tip in [SIDE_DISTANCE, SIDE_DISTANCE + 17.0].map(at) {
                        let arm = |turn: f32| toward(tip, bearing(side) + turn, 17.0);
                        canvas.line([arm(135.0), tip, arm(-135.0)], 5.0, CYAN);
                    }
                }
                Some(false) => canvas.arc(PLAYER, SIDE_DISTANCE, (bearing(side), 26.0), 9.0, GREY),
                None => {}
            }
        }
        canvas.disc(PLAYER, 27.0, CYAN.faded(0.14));
        canvas.pointer(PLAYER, 0.0, 18.0, WHITE);
    }
}

/// Where a sound from one side is marked.
pub fn mark(side: Side) -> Point {
    toward(
        PLAYER,
        bearing(side),
        if side == Side::Behind {
            66.0
        } else if side == Side::Front {
            87.0
        } else {
            124.0
        },
    )
}

fn colour(material: Tile) -> Colour {
    match material {
        Tile::Stone | Tile::Floor => WHITE,
        Tile::Door => WOOD,
        Tile::Stairs => GOLD,
        Tile::Water => BLUE,
        Tile::Pit => RED,
    }
}

fn bearing(side: Side) -> f32 {
    match side {
        Side::Front => 0.0,
        Side::Right => 90.0,
        Side::Behind => 180.0,
        Side::Left => 270.0,
    }
}

/// How much of `life` has passed, from 0 to 1, or `None` once it is over.
fn progress(start: Instant, now: Instant, life: Duration) -> Option<f32> {
    Some((now - start).div_duration_f32(life)).filter(|share| *share < 1.0)
}
