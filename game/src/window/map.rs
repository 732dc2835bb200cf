//! The optional map of what steps and echoes have told, with north at the top.

use cavern_play::{Dir, Locale, Pos, RunView, Tile};
use cues::Label;

use super::canvas::{Anchor, BLACK, BLUE, CYAN, Canvas, GOLD, GREY, Point, RED, WHITE, WOOD};

const CORNER: Point = (708.0, 130.0);
const SIDE: f32 = 220.0;

pub fn draw(canvas: &mut Canvas, run: &RunView, locale: Locale) {
    canvas.panel(
        (CORNER.0 - 8.0, CORNER.1 - 38.0),
        (SIDE + 16.0, SIDE + 46.0),
        14.0,
        BLACK.faded(0.7),
    );
    canvas.text(
        locale.label(Label::North),
        (CORNER.0 + SIDE / 2.0, CORNER.1 - 18.0),
        Anchor::Centre,
        20.0,
        GREY,
    );
    // One more cell on each side holds the boundary.
    let cell = SIDE / (run.size + 2) as f32;
    let centre =
        |pos: Pos| (CORNER.0 + (pos.x as f32 + 1.5) * cell, CORNER.1 + (pos.y as f32 + 1.5) * cell);
    for &(pos, tile) in &run.heard {
        let (x, y) = centre(pos);
        let half = cell / 2.0 - 1.0;
        let ground = if tile == Tile::Stone { GREY } else { CYAN.faded(0.24) };
        canvas.panel((x - half, y - half), (2.0 * half, 2.0 * half), 2.0, ground);
        // Landmarks differ in shape as well as in colour.
        let reach = half * 0.75;
        match tile {
            Tile::Stone | Tile::Floor => {}
            Tile::Door => {
                canvas.panel((x - reach / 2.0, y - reach), (reach, 2.0 * reach), 1.0, WOOD)
            }
            Tile::Pit => canvas
                .polygon([(x - reach, y + reach), (x + reach, y + reach), (x, y - reach)], RED),
            Tile::Water => canvas.disc((x, y), reach, BLUE),
            Tile::Stairs => canvas
                .polygon([(x - reach, y - reach), (x + reach, y - reach), (x, y + reach)], GOLD),
        }
    }
    let bearing = match run.face {
        Dir::N => 0.0,
        Dir::E => 90.0,
        Dir::S => 180.0,
        Dir::W => 270.0,
    };
    canvas.pointer(centre(run.pos), bearing, cell * 0.5, WHITE);
}
