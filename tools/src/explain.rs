//! `explain`: one cue, from its source to its final gain.

use cavern_audio::{Decoded, Loudness};
use cavern_pipeline::{Explanation, Pipeline};
use cavern_project::{Project, SoundKind, layout, words};
use serde_json::{Value, json};

use crate::context::{Context, Outcome, Usage};
use crate::diagnostics;
use crate::output::{self, count, size};

#[derive(clap::Args)]
pub struct Args {
    /// A line, an effect or a piece of music
    id: String,
}

pub fn run(Args { id }: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let project = match Project::open(&context.root()?) {
        Ok(project) => project,
        Err(problems) => return diagnostics::report(&problems, context),
    };
    let pipeline = Pipeline::new(&project, &project.root.join(layout::CACHE));
    let (cues, errors) = pipeline.explain(Some(id), &());
    if cues.is_empty() && errors.is_empty() {
        return Err(nothing_to_explain(&project, id));
    }
    let mut documents = Vec::new();
    for cue in &cues {
        let source = cavern_audio::decode_file(&cue.file.path)?;
        if context.json {
            documents.push(document(cue, &source));
        } else {
            print(cue, &source);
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
        None => format!("no cue is called `{id}`; {}", words::suggest(id, ids, "check the ID")),
    };
    Usage(message).into()
}

fn measure_name(measure: Loudness) -> &'static str {
    match measure {
        Loudness::Integrated => "integrated",
        Loudness::Loudest100Ms => "loudest 100 ms",
    }
}

fn print(cue: &Explanation, Decoded { audio, format, .. }: &Decoded) {
    let Explanation { target, sound, .. } = cue;
    say!("{} in {}", cue.id, cue.bank);
    say!("  source    {}", cue.file.file);
    let channels = count(audio.channels.len(), "channel");
    say!("            {format}, {} Hz, {channels}, {:.3} s", audio.sample_rate, audio.seconds());
    say!("  measured  {} ({})", cue.measured, measure_name(cue.measure));
    let group = cue.group.map(|name| format!(", for the loudest of the group `{name}`"));
    let (lufs, ceiling, group) = (target.lufs, target.true_peak, group.unwrap_or_default());
    say!("  target    {lufs:.1} LUFS under {ceiling:.1} dBTP{group}");
    for step in &cue.steps {
        say!("  step      {step}");
    }
    say!("  gain      {:+.2} dB", cue.gain_db);
    let repeat = sound.loop_points.as_ref().map(|points| format!(", loop {points:?}"));
    let (seconds, repeat) = (sound.duration().as_secs_f64(), repeat.unwrap_or_default());
    say!("  result    {}, {seconds:.3} s, {}{repeat}", cue.result, size(sound.size()));
    diagnostics::print(&cue.diagnostics);
}

fn document(cue: &Explanation, Decoded { audio, format, .. }: &Decoded) -> Value {
    json!({
        "id": cue.id,
        "bank": cue.bank,
        "source": {
            "file": cue.file.file,
            "format": format,
            "sample_rate": audio.sample_rate,
            "channels": audio.channels.len(),
            "frames": audio.frames(),
        },
        "measure": measure_name(cue.measure),
        "measured": cue.measured,
        "target": cue.target,
        "group": cue.group,
        "steps": cue.steps,
        "gain_db": cue.gain_db,
        "shortfall": cue.shortfall,
        "result": cue.result,
        "frames": cue.sound.frames(),
        "bytes": cue.sound.size(),
        "diagnostics": cue.diagnostics,
    })
}
