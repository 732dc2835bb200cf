//! What the window shows, and where.

use std::time::{Duration, Instant};

use cavern_front::{Recent, words};
use cavern_play::{MenuView, Output, RunView, ScreenName, WorkView};
use cues::Label;
use cues::facts::Tone;

use super::canvas::{Anchor, BLACK, CYAN, Canvas, Colour, GOLD, GREY, RED, WHITE, WIDTH, toward};
use super::map;
use super::sonar::{self, Sonar};
use crate::live::Snapshot;

const CENTRE: f32 = WIDTH / 2.0;
const MARGIN: f32 = 24.0;
const FRAME: Duration = Duration::from_millis(25);
const ITEMS_SHOWN: usize = 6;
const CAPTION_TOP: f32 = 430.0;
const CAPTION_HEIGHT: f32 = 154.0;

/// Only the ripples move. All else is drawn when it changes, so that an idle window costs nothing.
pub struct Scene {
    snapshot: Snapshot,
    sonar: Sonar,
    recent: Recent,
    /// What the times of `recent` count from.
    opened: Instant,
}

impl Scene {
    /// The scene that follows `before` once the game has moved on.
    pub fn next(before: Option<Scene>, snapshot: Snapshot, now: Instant) -> Scene {
        let (mut sonar, mut recent, opened) = match before {
            Some(before) => (before.sonar, before.recent, before.opened),
            None => (Sonar::default(), Recent::default(), now),
        };
        sonar.follow(snapshot.view.run.as_ref().and_then(|run| run.echo), now);
        recent.follow(&snapshot.view, &snapshot.outputs, now - opened);
        Scene { snapshot, sonar, recent, opened }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn is_changed_by(&self, new: &Snapshot) -> bool {
        let old = &self.snapshot;
        new.outputs.iter().any(|output| {
            matches!(
                output,
                Output::Sfx { .. }
                    | Output::SfxFrom { .. }
                    | Output::Landmarks(_)
                    | Output::Speak(_)
            )
        }) || (&old.view, &old.settings, old.audible) != (&new.view, &new.settings, new.audible)
    }

    /// When the picture next changes by itself.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let leaving = self.recent.next_leaving(now - self.opened).map(|at| self.opened + at);
        leaving.into_iter().chain(self.sonar.is_moving(now).then(|| now + FRAME)).min()
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let Snapshot { view, settings, locale, .. } = &self.snapshot;
        match (&view.menu, &view.run) {
            (Some(menu), _) => self.draw_menu(canvas, menu),
            _ if let Some(work) = &view.work => self.draw_work(canvas, work),
            (None, Some(run)) if !matches!(view.screen, ScreenName::Title | ScreenName::Settle) => {
                self.sonar.draw(canvas, now);
                self.draw_surroundings(canvas, run, now - self.opened);
                if settings.show_map {
                    map::draw(canvas, run, *locale);
                }
            }
            _ => self.draw_title(canvas),
        }
        self.draw_header(canvas);
        if view.screen != ScreenName::Title {
            self.draw_sounds(canvas, now - self.opened);
        }
        let ink = if self.recent.caption_holds() { WHITE } else { GREY.faded(0.6) };
        draw_caption(canvas, &words::sentence(&self.snapshot, &view.caption), ink);
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let Snapshot { view, locale, audible, .. } = &self.snapshot;
        canvas.text(
            &words::filled(*locale, Label::Gold, view.gold),
            (WIDTH - MARGIN, 36.0),
            Anchor::Right,
            28.0,
            GOLD,
        );
        if !audible {
            canvas.text(
                locale.label(Label::NoAudio),
                (WIDTH - MARGIN, 72.0),
                Anchor::Right,
                22.0,
                RED,
            );
        }
        let Some(run) = &view.run else { return };
        canvas.text(
            &words::filled(*locale, Label::Floor, run.floor),
            (MARGIN, 36.0),
            Anchor::Left,
            28.0,
            WHITE,
        );
        let share = (run.hp as f32 / run.max_hp.max(1) as f32).clamp(0.0, 1.0);
        canvas.panel((CENTRE - 170.0, 27.0), (240.0, 18.0), 9.0, WHITE.faded(0.18));
        canvas.panel(
            (CENTRE - 170.0, 27.0),
            (240.0 * share, 18.0),
            9.0,
            if run.is_in_danger { RED } else { CYAN },
        );
        canvas.text(
            &format!("{} / {}", run.hp.max(0), run.max_hp),
            (CENTRE + 84.0, 36.0),
            Anchor::Left,
            26.0,
            WHITE,
        );
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let locale = self.snapshot.locale;
        for ring in 1..=4u8 {
            let (radius, colour) =
                (19.0 * f32::from(ring), CYAN.faded(1.2 - 0.22 * f32::from(ring)));
            canvas.arc((CENTRE, 150.0), 12.0 + radius, (0.0, 48.0), 7.0 - f32::from(ring), colour);
        }
        canvas.pointer((CENTRE, 152.0), 0.0, 16.0, WHITE);
        canvas.text(locale.label(Label::Name), (CENTRE, 224.0), Anchor::Centre, 72.0, WHITE);
        canvas.text(locale.label(Label::Motto), (CENTRE, 288.0), Anchor::Centre, 24.0, CYAN);
        for ((keys, meaning), column) in
            words::legend(&self.snapshot.settings, locale).into_iter().zip([-1.5, -0.5, 0.5, 1.5])
        {
            let x = CENTRE + 168.0 * column;
            canvas.panel((x - 68.0, 330.0), (136.0, 42.0), 10.0, WHITE.faded(0.14));
            canvas.text(
                &keys,
                (x, 351.0),
                Anchor::Centre,
                canvas.fitting(&keys, 24.0, 124.0),
                WHITE,
            );
            canvas.text(meaning, (x, 395.0), Anchor::Centre, 22.0, GREY);
        }
    }

    fn draw_work(&self, canvas: &mut Canvas, work: &WorkView) {
        let (left, width) = (CENTRE - 160.0, 320.0);
        let share = (work.score as f32 / work.best.max(1) as f32).min(1.0);
        let name = words::item(&self.snapshot, &[work.title]);
        canvas.text(
            &name,
            (CENTRE, 190.0),
            Anchor::Centre,
            canvas.fitting(&name, 52.0, width),
            WHITE,
        );
        canvas.panel((left, 246.0), (width, 22.0), 11.0, WHITE.faded(0.18));
        canvas.panel((left, 246.0), (width * share, 22.0), 11.0, GOLD);
        let score = words::score(work, self.snapshot.locale);
        canvas.text(&score, (CENTRE, 306.0), Anchor::Centre, 28.0, CYAN);
    }

    fn draw_menu(&self, canvas: &mut Canvas, menu: &MenuView) {
        let (left, width) = (250.0, 560.0);
        let title = words::item(&self.snapshot, &[menu.title]);
        canvas.text(
            &title,
            (left + 18.0, 98.0),
            Anchor::Left,
            canvas.fitting(&title, 28.0, width - 130.0),
            CYAN,
        );
        let place = format!("{} / {}", menu.selected + 1, menu.items.len());
        canvas.text(&place, (left + width - 18.0, 98.0), Anchor::Right, 22.0, GREY);
        let first = menu
            .selected
            .saturating_sub(ITEMS_SHOWN / 2)
            .min(menu.items.len().saturating_sub(ITEMS_SHOWN));
        for (row, (index, lines)) in
            menu.items.iter().enumerate().skip(first).take(ITEMS_SHOWN).enumerate()
        {
            let (text, y) = (words::item(&self.snapshot, lines), 150.0 + 48.0 * row as f32);
            let (paper, ink) =
                if index == menu.selected { (GOLD, BLACK) } else { (BLACK.faded(0.6), WHITE) };
            canvas.panel((left, y - 22.0), (width, 44.0), 10.0, paper);
            canvas.text(
                &text,
                (left + 18.0, y),
                Anchor::Left,
                canvas.fitting(&text, 28.0, width - 36.0),
                ink,
            );
        }
    }

    /// Marks monsters and loot on the side from which they were heard.
    fn draw_surroundings(&self, canvas: &mut Canvas, run: &RunView, now: Duration) {
        for side in self.recent.threats(run, now) {
            let (x, y) = sonar::mark(side);
            canvas.disc((x, y), 23.0, RED.faded(0.16));
            for eye in [-1.0, 1.0] {
                let corners = [(3.0, 2.0), (17.0, -8.0), (15.0, 4.0), (8.0, 7.0)];
                canvas.polygon(corners.map(|(dx, dy)| (x + eye * dx, y + dy)), RED);
            }
        }
        for side in self.recent.loot(now) {
            let (x, y) = sonar::mark(side);
            let star = (0..8u8)
                .map(|corner| (45.0 * f32::from(corner), if corner % 2 == 0 { 15.0 } else { 5.0 }));
            canvas.polygon(
                star.map(|(bearing, reach)| toward((x + 34.0, y - 22.0), bearing, reach)),
                GOLD,
            );
        }
        if let Some(parry) = run.parry {
            let text = self.snapshot.locale.sound_caption(parry.cry);
            canvas.arc(sonar::PLAYER, 40.0, (0.0, 180.0), 7.0, RED);
            canvas.panel((CENTRE - 190.0, 96.0), (380.0, 84.0), 16.0, RED);
            canvas.text(
                &text,
                (CENTRE, 138.0),
                Anchor::Centre,
                canvas.fitting(&text, 52.0, 350.0),
                BLACK,
            );
        }
    }

    fn draw_sounds(&self, canvas: &mut Canvas, now: Duration) {
        let captions = self.recent.captions(self.snapshot.locale, now);
        for (row, (text, tone)) in captions.into_iter().enumerate() {
            let y = 112.0 + 44.0 * row as f32;
            let em = canvas.fitting(&text, 22.0, 190.0);
            canvas.panel(
                (MARGIN, y - 19.0),
                (canvas.font.width(&text, em) + 28.0, 38.0),
                10.0,
                BLACK.faded(0.75),
            );
            canvas.text(&text, (MARGIN + 14.0, y), Anchor::Left, em, tone.map_or(GREY, colour));
        }
    }
}

/// Sets the caption as large as its panel allows.
fn draw_caption(canvas: &mut Canvas, text: &str, ink: Colour) {
    const LEADING: f32 = 1.25;
    let width = WIDTH - 2.0 * MARGIN;
    canvas.panel((MARGIN, CAPTION_TOP), (width, CAPTION_HEIGHT), 18.0, BLACK);
    canvas.line([(CENTRE - 40.0, CAPTION_TOP), (CENTRE + 40.0, CAPTION_TOP)], 3.0, CYAN.faded(0.7));
    let room = |em: f32| ((CAPTION_HEIGHT - 12.0) / (em * LEADING)) as usize;
    let wrap = |em| canvas.font.wrap(text, em, width - 48.0);
    let em = [54.0, 46.0, 37.0].into_iter().find(|em| wrap(*em).len() <= room(*em)).unwrap_or(28.0);
    // The end of a very long utterance is the part being spoken.
    let rows = wrap(em);
    let rows = &rows[rows.len().saturating_sub(room(em))..];
    for (index, row) in rows.iter().enumerate() {
        let y = CAPTION_TOP
            + CAPTION_HEIGHT / 2.0
            + (index as f32 - (rows.len() - 1) as f32 / 2.0) * em * LEADING;
        canvas.text(row, (CENTRE, y), Anchor::Centre, em, ink);
    }
}

fn colour(tone: Tone) -> Colour {
    match tone {
        Tone::Sonar => CYAN,
        Tone::Plain => GREY,
        Tone::Good => GOLD,
        Tone::Threat | Tone::Alarm => RED,
    }
}
