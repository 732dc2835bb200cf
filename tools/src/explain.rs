//! `explain`: one cue, from its source to its final gain.

use std::io;
use std::path::Path;

use cavern_audio::{DecodeError, Loudness, Recording, Tape};
use cavern_pipeline::{Details, Explanation, Levels, Pipeline};
use cavern_project::{CheckOptions, Diagnostic, Project, SoundKind, layout, words};
use serde_json::{Value, json};

use crate::context::{Context, Outcome, Usage};
use crate::diagnostics;
use crate::output::{self, count, size};

pub const MEASURED_AFTER: &str = "after any trimming, resampling and filters";

#[derive(clap::Args)]
pub struct Args {
    /// A line by ID or key, an effect or a piece of music, or one variation such as step-2
    id: String,
}

/// One cue in both forms, without its audio.
struct ExplainedCue {
    text: String,
    warnings: Vec<Diagnostic>,
    document: Value,
}

pub fn run(Args { id }: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let project = match Project::open(&context.root()?) {
        Ok(project) => project,
        Err(problems) => return diagnostics::report(&problems, context),
    };
    let id = project.line_named(id).map_or(id, |line| &line.id);
    let pipeline = Pipeline::new(&project, &project.root.join(layout::CACHE));
    let (cues, mut errors) = pipeline.explain_in_detail(Some(id), &(), explained);
    // Of two files for one cue, only the first is explained.
    let is_rival = |it: &Diagnostic| it.rule == "ambiguous-audio" && it.id.as_ref() == Some(id);
    errors.extend(project.check(CheckOptions::default()).into_iter().filter(is_rival));
    if cues.is_empty() && errors.is_empty() {
        return Err(nothing_to_explain(&project, id));
    }
    let mut documents = Vec::new();
    for cue in cues {
        let ExplainedCue { text, warnings, mut document } = cue?;
        if context.json {
            let is_voice = document["bank"].as_str().is_some_and(|bank| bank.starts_with("voice-"));
            let line = project.line(id).filter(|_| is_voice);
            document["key"] = line.map_or_else(|| document["id"].clone(), |line| line.key().into());
            document["speaker"] = json!(line.and_then(|line| line.speaker.as_ref()));
            documents.push(document);
        } else {
            say!("{text}");
            diagnostics::print(&warnings);
        }
    }
    if context.json {
        output::json(&json!({ "cues": documents, "diagnostics": errors }))?;
    } else {
        diagnostics::print(&errors);
    }
    Ok(Outcome::errors_if(!errors.is_empty()))
}

fn nothing_to_explain(project: &Project, id: &str) -> anyhow::Error {
    let sounds = SoundKind::ALL.iter().flat_map(|kind| project.sounds.of(*kind));
    let ids = project.lines.iter().map(|line| &*line.id).chain(sounds.map(|sound| &*sound.id));
    if ids.clone().any(|known| known == id) {
        return anyhow::anyhow!("`{id}` has no audio yet; `cavern-tools check` says where it goes");
    }
    let message = match project.retired_line(id) {
        Some(retired) => project.retirement(retired),
        None => {
            let stem = Path::new(id).file_stem().unwrap_or_default().to_string_lossy();
            let fix =
                words::suggest(&stem, ids, "a cue's ID is its file's name, with no extension");
            format!("no cue is called `{id}`; {fix}")
        }
    };
    Usage(message).into()
}

fn measure_name(measure: Loudness) -> &'static str {
    match measure {
        Loudness::Integrated => "integrated",
        Loudness::Loudest100Ms => "loudest 100 ms",
    }
}

fn explained(cue: Explanation, details: Details) -> Result<ExplainedCue, DecodeError> {
    let source = Recording::open(&cue.file.path)?;
    let levels = source_levels(&cue, &source.tape).map_err(DecodeError::Scratch)?;
    let text = text(&cue, &details, &source, levels);
    let document = document(&cue, &details, &source, levels);
    Ok(ExplainedCue { text, document, warnings: cue.diagnostics })
}

/// Of a cue's whole source as it is, by the measure of its bank.
pub fn source_levels(cue: &Explanation, source: &Tape) -> io::Result<Levels> {
    Ok(Levels { lufs: source.loudness(cue.measure)?, true_peak: source.true_peak()? })
}

/// What sets a cue's gain: its target, its ceiling, and the cues that share the gain.
pub fn target(cue: &Explanation, details: &Details) -> String {
    let peers = cue.group.map(|name| ("group", name)).or(details.set.map(|name| ("set", name)));
    let group = peers.map(|(kind, name)| format!(", for the loudest of the {kind} `{name}`"));
    let (lufs, ceiling, group) = (cue.target.lufs, cue.target.true_peak, group.unwrap_or_default());
    let trim = Some(details.trim_db).filter(|db| *db != 0.0);
    let trim = trim.map(|db| format!(" (`trim_db` {db:+.1})")).unwrap_or_default();
    format!("{lufs:.1} LUFS{trim} under {ceiling:.1} dBTP{group}")
}

fn text(
    cue: &Explanation,
    details: &Details,
    Recording { tape, format, .. }: &Recording,
    levels: Levels,
) -> String {
    let sound = &cue.sound;
    let (rate, channels) = (tape.sample_rate(), count(tape.channel_count(), "channel"));
    let repeat = sound.loop_points.as_ref().map(|points| format!(", loop {points:?}"));
    let (seconds, repeat) = (sound.duration().as_secs_f64(), repeat.unwrap_or_default());
    let mut lines = vec![
        format!("{} in {}", cue.id, cue.bank),
        format!("  source    {}", cue.file.file),
        format!("            {format}, {rate} Hz, {channels}, {:.3} s, {levels}", tape.seconds()),
        format!("  measured  {} ({}), {MEASURED_AFTER}", cue.measured, measure_name(cue.measure)),
        format!("  target    {}", target(cue, details)),
    ];
    lines.extend(details.told_with(&cue.steps).iter().map(|step| format!("  step      {step}")));
    lines.push(format!("  gain      {:+.2} dB", cue.gain_db));
    lines.push(format!(
        "  result    {}, {seconds:.3} s, {}{repeat}",
        cue.result,
        size(sound.size())
    ));
    lines.join("\n")
}

fn document(
    cue: &Explanation,
    details: &Details,
    Recording { tape, format, .. }: &Recording,
    levels: Levels,
) -> Value {
    json!({
        "id": cue.id,
        "bank": cue.bank,
        "source": {
            "file": cue.file.file,
            "format": format,
            "sample_rate": tape.sample_rate(),
            "channels": tape.channel_count(),
            "frames": tape.frames(),
            "lufs": levels.lufs,
            "true_peak": levels.true_peak,
        },
        "measure": measure_name(cue.measure),
        "measured": cue.measured,
        "target": cue.target,
        "group": cue.group,
        "set": details.set,
        "trim_db": details.trim_db,
        "steps": cue.steps,
        "processing": details.treatments,
        "gain_db": cue.gain_db,
        "shortfall": cue.shortfall,
        "result": cue.result,
        "frames": cue.sound.frames(),
        "bytes": cue.sound.size(),
        "diagnostics": cue.diagnostics,
    })
}
