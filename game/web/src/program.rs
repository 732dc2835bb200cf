//! Hands each packet to the part that it is for.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::catalog::Catalog;
use crate::decoding::Decoding;
use crate::game::{Game, Request};
use crate::lobby;
use crate::news::News;
use crate::orders::Delivery;
use crate::post::{Kind, Outbox};

/// One copy of the program. Only the part that is sent packets ever does anything.
#[derive(Default)]
pub struct Program {
    pub outbox: Outbox,
    catalog: Arc<Catalog>,
    game: Option<Game>,
    decoding: Decoding,
}

impl Program {
    pub fn receive(&mut self, kind: Kind, place: usize, bytes: Vec<u8>) {
        if let Err(text) = self.act(kind, place, bytes) {
            self.outbox.send_json(Kind::News, &[News::Fault { text }]);
        }
        self.collect_from_game();
    }

    fn act(&mut self, kind: Kind, place: usize, bytes: Vec<u8>) -> Result<(), String> {
        let outbox = &mut self.outbox;
        match kind {
            Kind::Catalog => self.catalog = Arc::new(Catalog::parse(&bytes)?),
            Kind::Preview => outbox.send_json(Kind::News, &lobby::preview(&json(&bytes)?)),
            Kind::Import => outbox.send_json(Kind::News, &lobby::import(&bytes)),
            Kind::Request => match (json(&bytes)?, &mut self.game) {
                (Request::Start(start), game) => {
                    *game = Some(Game::start(&start, self.catalog.clone()));
                }
                (request, Some(game)) => game.handle(request),
                (_, None) => {}
            },
            Kind::Bank => self.decoding.add_bank(&self.catalog, place, bytes, outbox)?,
            Kind::Orders => self.decoding.take_orders(json(&bytes)?, outbox),
            Kind::Delivery => {
                if let Some(game) = &mut self.game {
                    game.accept(Delivery::read(&bytes).ok_or("a delivery is malformed")?);
                }
            }
            Kind::News => return Err("news is for the page".into()),
        }
        Ok(())
    }

    /// Before the game has started there is silence.
    pub fn render(&mut self, samples: &mut [f32]) {
        if let Some(game) = &mut self.game {
            game.render(samples);
        }
        self.collect_from_game();
    }

    pub fn work(&mut self) -> bool {
        self.decoding.work(&mut self.outbox)
    }

    fn collect_from_game(&mut self) {
        if let Some(game) = &mut self.game {
            game.post(&mut self.outbox);
        }
    }
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    serde_json::from_slice(bytes).map_err(|cause| format!("a message is malformed: {cause}"))
}
