//! Keeps `docs/deep.md` true to `rules.yaml`.

use std::collections::BTreeSet;

use cavern_rules::content::{Condition, Effect, Rule, Trigger};
use cavern_rules::{Content, Relic};

const PAGE: &str = include_str!("../../../../docs/deep.md");

/// The words in backticks.
fn keys(text: &str) -> BTreeSet<String> {
    text.split('`').skip(1).step_by(2).map(String::from).collect()
}

/// The cells of each row of the table that has this header.
fn table(header: &str) -> Vec<Vec<&'static str>> {
    let rows = PAGE.lines().skip_while(|line| !line.starts_with(header)).skip(2);
    let cells = |row: &'static str| row.trim_matches('|').split('|').map(str::trim).collect();
    let rows: Vec<_> = rows.take_while(|line| line.starts_with('|')).map(cells).collect();
    assert!(!rows.is_empty(), "{header}");
    rows
}

fn relics_with(is_it: impl Fn(&Rule) -> bool) -> BTreeSet<String> {
    let content = Content::builtin();
    let relics = content.deep.relics.iter().filter(|(_, data)| data.rules.iter().any(&is_it));
    relics.map(|(relic, _)| relic.to_string()).collect()
}

#[test]
fn the_synergy_matrix_lists_each_relic_by_its_key() {
    let given = |effect: &Effect| match effect {
        Effect::Mark | Effect::MarkNear(_) => "Mark",
        Effect::Riposte(_) => "Riposte",
        Effect::Stun => "Stun",
        Effect::Ward(_) => "Ward",
        Effect::Lull(_) => "Sleep",
        _ => "",
    };
    let used = |rule: &Rule| match (rule.on, rule.condition) {
        (Trigger::Mark, _) | (_, Some(Condition::Marked)) => "Mark",
        (Trigger::Riposte, _) | (_, Some(Condition::ByRiposte)) => "Riposte",
        (Trigger::Stun, _) => "Stun",
        (Trigger::WardHit, _) | (_, Some(Condition::Warded)) => "Ward",
        (Trigger::Ambush | Trigger::Lull, _) | (_, Some(Condition::Ambushed)) => "Sleep",
        _ => "",
    };
    let mut listed = BTreeSet::new();
    for row in table("| Link |") {
        let givers = relics_with(|rule| rule.effects.iter().any(|it| given(it) == row[0]));
        let users = relics_with(|rule| used(rule) == row[0]);
        assert_eq!((&keys(row[1]), &keys(row[2])), (&givers, &users), "{}", row[0]);
        listed.extend(givers.into_iter().chain(users));
    }
    assert_eq!(listed.len(), Relic::ALL.len());
}

#[test]
fn the_evolutions_are_those_of_the_data() {
    let content = Content::builtin();
    let evolutions = content.deep.relics.iter().filter_map(|(relic, data)| {
        let [one, other] = data.evolves_from?;
        Some(format!("`{one}` and `{other}` | `{relic}`"))
    });
    let rows: Vec<String> = table("| Pair |").iter().map(|row| row.join(" | ")).collect();
    assert_eq!(rows, evolutions.collect::<Vec<_>>());
}

#[test]
fn every_word_of_the_rule_language_is_accepted() {
    for row in table("| Part |") {
        for word in keys(row[1]) {
            let rule = match row[0] {
                "`on`" => format!("on: {word}, do: []"),
                "`if`" => format!("on: kill, if: {word}, do: []"),
                "`do`, alone" => format!("on: kill, do: [{word}]"),
                _ => format!("on: kill, do: [{word}: 1]"),
            };
            let yaml = format!("deep: {{ covenants: {{ glass: {{ rules: [{{ {rule} }}] }} }} }}");
            Content::with_overrides(&yaml).unwrap();
        }
    }
}

#[test]
fn every_example_is_accepted() {
    let echoed = PAGE.split("echo '").skip(1).filter_map(|rest| rest.split('\'').next());
    let blocks = PAGE.split("```yaml").skip(1).filter_map(|rest| rest.split("```").next());
    let accepted = echoed.chain(blocks).map(|yaml| Content::with_overrides(yaml).unwrap());
    assert_eq!(accepted.map(|content| content.version()).collect::<Vec<_>>(), [3, 4]);
}
