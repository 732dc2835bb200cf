//! `--work`, and the measure of the works.

use cavern_play::Work;
use serde_json::Value;

use crate::support::{Home, assert_has};

#[test]
fn each_work_opens_for_practice_from_its_seed_and_tells_its_state() {
    let home = Home::new();
    for work in Work::ALL.iter().map(|work| work.id()) {
        let [first, again] = [(); 2].map(|()| {
            let mut game = home.headless(&["--work", work, "--seed", "5"]);
            let state = game.state();
            assert_eq!(game.quit(), "");
            state
        });
        assert_eq!((&first["screen"], &first), (&"work".into(), &again));
        let best = first["work"]["best"].as_u64().filter(|best| *best > 0);
        assert_eq!(
            first["work"],
            serde_json::json!({ "name": work, "score": 0, "best": best.unwrap() })
        );
    }
    assert_eq!(home.headless(&[]).state()["work"], Value::Null);
}

#[test]
fn simulate_measures_one_work() {
    let home = Home::new();
    let json = home.run(&["simulate", "--work", "gates", "--runs", "20", "--json"]);
    let rows = &serde_json::from_str::<Value>(&json).unwrap()["works"];
    assert!(
        rows[0]["expert_percent"].as_f64() > rows[0]["recipe_percent"].as_f64()
            && rows[1].is_null()
    );
    assert_has(&home.run(&["simulate", "--work", "gates", "--runs", "2"]), "gates");
}
