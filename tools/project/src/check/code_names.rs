//! Facts, their values and labels become names in Rust and C, so those that cannot are dropped as
//! the project loads.

use std::collections::HashMap;

use super::ids::is_plain;
use crate::codegen::variant;
use crate::facts::Fact;
use crate::layout::SOUNDS;
use crate::yaml::FileProblems;
use crate::{Diagnostic, Project};

/// A fact names a method of `Sfx` and an enum. These are Rust's keywords, then the methods that
/// `Sfx` has already, then the one type that the enums' module uses.
const NOT_FOR_FACTS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield \
    id from_id side caption clamp clone cmp eq fmt ge gt hash into le lt max min ne partial_cmp \
    option";

pub(super) fn drop_bad_names(project: &mut Project, found: &mut FileProblems) {
    let mut facts = Names::default();
    // C has one scope, where `a_b` with the value `c` meets `a` with the value `b_c`.
    let mut constants = Names::default();
    project.facts.side.values.iter().for_each(|side| constants.reserve("side", &side.name));
    facts.reserve("side", "id");

    let mut passes = |result: Result<(), Diagnostic>, line| {
        result.map_err(|problem| found.push(problem.at(SOUNDS, line))).is_ok()
    };
    project.facts.declared.retain_mut(|fact| {
        if !passes(admit_fact(fact, &mut facts), fact.line) {
            return false;
        }
        let mut variants = Names::default();
        fact.values.retain(|value| {
            let constant = format!("{}_{}", fact.name, value.name);
            let owner = format!("`{}` of `{}`", value.name, fact.name);
            let result = (variants.admit_variant(&value.name))
                .and_then(|()| constants.claim(constant, owner, "C"));
            passes(result, value.line)
        });
        true
    });

    let mut labels = Names::default();
    project.shown_text.labels.retain(|label| {
        labels
            .admit_variant(&label.id.value)
            .map_err(|problem| found.push(label.locate(problem)))
            .is_ok()
    });
}

fn admit_fact(fact: &Fact, facts: &mut Names) -> Result<(), Diagnostic> {
    let name = &fact.name;
    if NOT_FOR_FACTS.split(' ').any(|taken| variant(taken) == variant(name)) {
        return Err(bad_name(name, "already means something in the generated Rust"));
    }
    facts.admit_variant(name)?;
    if name.contains("__") {
        return Err(bad_name(name, "has `__`, which Rust allows no method"));
    }
    // The C type of a fact `x_id` would have the name of the function that gives an ID of `x`.
    facts.claim(name.clone(), format!("`{name}`"), "C")?;
    facts.claim(format!("{name}_id"), format!("`{name}`"), "C")?;
    if fact.values.is_empty() {
        let problem = Diagnostic::error("bad-value", format!("`{name}` has no values"));
        return Err(problem.with_fix("list them under `values`, each with its effects"));
    }
    Ok(())
}

fn bad_name(name: &str, fault: &str) -> Diagnostic {
    Diagnostic::error("bad-id", format!("`{name:.80}` {fault}")).with_fix("choose another name")
}

/// The names of one scope in generated code, and what has taken each.
#[derive(Default)]
struct Names(HashMap<String, String>);

impl Names {
    fn reserve(&mut self, fact: &str, suffix: &str) {
        self.0.insert(format!("{fact}_{suffix}"), format!("`{fact}`"));
    }

    fn admit_variant(&mut self, name: &str) -> Result<(), Diagnostic> {
        let variant = variant(name);
        if !is_plain(name) {
            let fix = "use up to 64 lower-case letters, digits and `_`, beginning with a letter";
            Err(bad_name(name, "cannot be a name in Rust and C").with_fix(fix))
        } else if matches!(variant.as_str(), "Self" | "ALL") {
            Err(bad_name(name, &format!("would be `{variant}`, which Rust code has a use for")))
        } else {
            self.claim(variant, format!("`{name}`"), "Rust")
        }
    }

    fn claim(&mut self, name: String, owner: String, language: &str) -> Result<(), Diagnostic> {
        let Some(first) = self.0.get(&name) else {
            self.0.insert(name, owner);
            return Ok(());
        };
        let message = match *first == owner {
            true => format!("{owner} is already used"),
            false => format!("{owner} collides with {first} in {language}"),
        };
        Err(Diagnostic::error("duplicate-id", message).with_fix("rename or remove one of them"))
    }
}
