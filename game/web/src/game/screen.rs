//! Tells the page what has been heard, and what to show.

use std::sync::Arc;
use std::time::Duration;

use cavern_front::{Heard, Recent, words};
use cavern_play::{Output, Play, RunView, ScreenName, Tile, Timed, View, needs_recorded_voice};
use cues::Label;

use crate::address::query_of;
use crate::catalog::Catalog;
use crate::news::{Cave, Echo, Map, Menu, News, Preferences, Scene, Vitals, Work};

pub struct Screen {
    catalog: Arc<Catalog>,
    recent: Recent,
    /// Whether the last line was cut, so that the next has to cut it in a screen reader too.
    was_hushed: bool,
    shown: Option<Scene>,
    /// When the scene next changes by itself.
    next_change: Option<Duration>,
}

impl Screen {
    pub fn new(catalog: Arc<Catalog>) -> Screen {
        let recent = Recent::default();
        Screen { catalog, recent, was_hushed: false, shown: None, next_change: None }
    }

    pub fn is_due(&self, now: Duration) -> bool {
        self.next_change.is_some_and(|at| at <= now)
    }

    /// Passes on an output that has just started. With `has_reader` a line may be the reader's.
    pub fn tell(&mut self, timed: &Timed, play: &Play, has_reader: bool, news: &mut Vec<News>) {
        news.extend(Heard::of(timed).map(News::Heard));
        match timed.output {
            Output::Hush => self.was_hushed = true,
            Output::Speak(line) => {
                let interrupts = std::mem::take(&mut self.was_hushed);
                if has_reader && play.settings().screen_reader && !needs_recorded_voice(line) {
                    let captions = self.catalog.captions((play.locale(), play.settings().voice));
                    news.push(News::Line { text: words::sentence(&captions, &[line]), interrupts });
                }
            }
            Output::Rumble { strength, duration } => news.push(News::Rumble { strength, duration }),
            _ => {}
        }
    }

    /// The scene after these outputs, if it differs from the last.
    pub fn update(
        &mut self,
        play: &Play,
        started: &[Timed],
        awaited_bank: Option<usize>,
        now: Duration,
    ) -> Option<News> {
        let view = play.view();
        self.recent.follow(&view, started.iter().map(|timed| &timed.output), now);
        self.next_change = self.recent.next_leaving(now);
        let scene = self.scene(play, &view, awaited_bank, now);
        let is_new = self.shown.as_ref() != Some(&scene);
        is_new.then(|| News::Scene(Box::new(self.shown.insert(scene).clone())))
    }

    fn scene(&self, play: &Play, view: &View, awaited_bank: Option<usize>, now: Duration) -> Scene {
        let (settings, locale) = (play.settings(), play.locale());
        let captions = self.catalog.captions((locale, settings.voice));
        let is_in_cave = view.menu.is_none()
            && !matches!(view.screen, ScreenName::Title | ScreenName::Settle | ScreenName::Work);
        let sounds = self.recent.captions(locale, now).into_iter();
        let sounds = sounds.filter(|_| view.screen != ScreenName::Title);
        Scene {
            screen: view.screen,
            preferences: Preferences::of(play),
            gold: words::filled(locale, Label::Gold, view.gold),
            vitals: view.run.as_ref().map(|run| Vitals {
                floor: words::filled(locale, Label::Floor, run.floor),
                health: run.hp.max(0),
                most_health: run.max_hp,
                is_in_danger: run.is_in_danger,
            }),
            caption: words::sentence(&captions, &view.caption),
            caption_holds: self.recent.caption_holds(),
            sounds: sounds.map(|(text, tone)| (text, tone.map_or("", |tone| tone.id()))).collect(),
            cave: view.run.as_ref().filter(|_| is_in_cave).map(|run| self.cave(play, run, now)),
            menu: view.menu.as_ref().map(|menu| Menu {
                title: words::item(&captions, &[menu.title]),
                items: menu.items.iter().map(|lines| words::item(&captions, lines)).collect(),
                selected: menu.selected,
            }),
            work: view.work.map(|work| Work {
                name: words::item(&captions, &[work.title]),
                words: words::score(&work, locale),
                score: work.score,
                best: work.best,
            }),
            legend: words::legend(settings, locale),
            shareable: play.shareable().map(query_of),
            is_link_waiting: play.link().is_some(),
            awaited_bank,
        }
    }

    fn cave(&self, play: &Play, run: &RunView, now: Duration) -> Cave {
        Cave {
            echo: run.echo.map(|echo| Echo {
                sent_at: echo.sent_at,
                steps: echo.steps,
                material: echo.material.map(name_of),
                left_open: echo.left_open,
                right_open: echo.right_open,
            }),
            threats: self.recent.threats(run, now),
            loot: self.recent.loot(now),
            blow: run.parry.map(|parry| play.locale().sound_caption(parry.cry)),
            map: play.settings().show_map.then(|| Map {
                size: run.size,
                cells: run.heard.iter().map(|(pos, tile)| (pos.x, pos.y, name_of(*tile))).collect(),
                player: (run.pos.x, run.pos.y, run.face),
            }),
        }
    }
}

fn name_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Stone => "stone",
        Tile::Floor => "floor",
        Tile::Door => "door",
        Tile::Water => "water",
        Tile::Stairs => "stairs",
        Tile::Pit => "pit",
    }
}
