//! What must hold of the works' numbers. The upper limits keep each search for a best quick.

use super::error::{ContentError, require, within};
use super::works::WorkRules;

pub(super) fn validate(works: &WorkRules) -> Result<(), ContentError> {
    let WorkRules { arrivals, conduits, gates, contour, sigils, loom, workshop, .. } = works;
    for (name, [low, high], range) in [
        ("conduits.stones", conduits.stones, 3..=5),
        ("conduits.gap", conduits.gap, 1..=4),
        ("gates.stairs", gates.stairs, 0..=6),
        ("gates.centres", gates.centres, 0..=360),
        ("gates.window", gates.window, 1..=90),
        ("sigils.pillars", sigils.pillars, 1..=9),
        ("sigils.steps", sigils.steps, 8..=13),
        ("workshop.capacity", workshop.capacity, 1..=9),
        ("workshop.delay", workshop.delay, 0..=3),
        ("workshop.loss", workshop.loss, 0..=3),
    ] {
        let name = format!("works.{name}");
        within(&name, low as usize, range.clone())?;
        within(&name, high as usize, range)?;
        require(low <= high, || format!("{name}: put the smaller number first"))?;
    }
    let sizes = loom.sizes.iter().flat_map(|it| {
        [("loom.sizes", it.size.into(), 3..=5), ("loom.sizes: pieces", it.pieces.into(), 1..=4)]
    });
    let drops = workshop.per_drop.values().map(|it| ("workshop.per_drop", *it, 1..=999));
    let prices =
        workshop.stations.values().map(|it| ("workshop.stations: price", it.price, 1..=99));
    let boosts = conduits.boosts.iter().map(|it| ("conduits.boosts", u32::from(*it), 1..=400));
    let inlets = loom.inlets.iter().map(|it| ("loom.inlets", u32::from(*it), 1..=99));
    let others = [
        ("auto_percent", works.auto_percent, 0..=100),
        ("gates.drift", gates.drift, 1..=90),
        ("gates.gust", gates.gust, 0..=gates.drift.saturating_sub(1) as usize),
        ("contour.ink", contour.ink.into(), 0..=9),
        ("sigils.cave_steps", sigils.cave_steps as u32, 0..=99),
        ("workshop.most_stock", workshop.most_stock.into(), 1..=99),
    ];
    let numbers = others.into_iter().chain(sizes).chain(drops).chain(prices);
    for (name, value, range) in numbers.chain(boosts).chain(inlets) {
        within(&format!("works.{name}"), value as usize, range)?;
    }
    for (name, share) in [
        ("conduits.keep", conduits.keep),
        ("contour.fade", contour.fade),
        ("loom.resistance", loom.resistance),
        ("loom.calm", loom.calm),
        ("workshop.patience", workshop.patience),
    ] {
        require(share <= 1.0, || format!("works.{name}: use a share from 0 to 1"))?;
    }
    for (name, is_empty) in [
        ("conduits.boosts", conduits.boosts.is_empty()),
        ("loom.sizes", loom.sizes.is_empty()),
        ("loom.inlets", loom.inlets.is_empty()),
        ("workshop.rooms", workshop.rooms.is_empty()),
    ] {
        require(!is_empty, || format!("works.{name}: give at least one"))?;
    }
    require(gates.sigma > 0.0, || "works.gates.sigma: must be more than 0".into())?;
    require(loom.capacity > 0.0, || "works.loom.capacity: must be more than 0".into())?;
    require(gates.prizes.is_sorted(), || "works.gates.prizes: put the smallest first".into())?;
    require(2 * gates.window[0] >= gates.drift + gates.gust, || {
        "works.gates.window: the wind could skip a gate; use half of `drift` and `gust` or more"
            .into()
    })?;
    let is_first = |at: usize| arrivals[..at].iter().all(|it| it.work != arrivals[at].work);
    require(arrivals.is_sorted_by_key(|it| it.runs) && (0..arrivals.len()).all(is_first), || {
        "works.arrivals: name each work once, by rising `runs`".into()
    })
}
