//! `build --report`: one page, which needs nothing else, with every cue before and after.

mod outliers;
mod picture;

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use cavern_audio::Audio;
use cavern_pipeline::{Explanation, Levels, Pipeline, Progress};
use cavern_project::outputs::{self, BLANK_SEAL};
use cavern_project::{Diagnostic, files};
use rayon::prelude::*;

use crate::output::count;
use crate::overwrite::Overwrite;
use crate::progress::Bar;
use outliers::Remarks;

pub const FILE: &str = "build/reports/audio.html";

pub fn write(
    pipeline: &Pipeline,
    root: &Path,
    overwrite: Overwrite,
) -> Result<(), Vec<Diagnostic>> {
    let is_report =
        |old: &[u8]| String::from_utf8_lossy(old).contains("<title>Audio report</title>");
    let check = || outputs::may_replace_sealed(&root.join(FILE), is_report);
    overwrite.or_check(check).map_err(|refusal| vec![refusal.in_file(FILE)])?;
    let (cues, errors) = pipeline.explain(None, &Bar::new("Reading"));
    if !errors.is_empty() {
        return Err(errors);
    }
    let mut cues: Vec<_> = cues.iter().zip(outliers::remarks(&cues)).collect();
    cues.sort_by(|(_, a), (_, b)| b.weight.total_cmp(&a.weight));

    let bar = Bar::new("Drawing");
    bar.start(cues.len());
    let draw = |(cue, remarks): &(&Explanation, Remarks)| {
        bar.advance();
        article(cue, remarks).map_err(|error| {
            vec![Diagnostic::error("unreadable-audio", error.to_string()).in_file(&cue.file.file)]
        })
    };
    let articles: Vec<_> = cues.par_iter().map(draw).collect::<Result<_, _>>()?;

    let outliers = cues.iter().filter(|(_, remarks)| !remarks.notes.is_empty()).count();
    let summary =
        format!("{}, with {} first.", count(cues.len(), "cue"), count(outliers, "outlier"));
    let page = include_str!("page.html").replace("{summary}", &summary);
    let page = page.replace("{cues}", &articles.join("\n")) + &format!("<!-- {BLANK_SEAL} -->\n");
    files::write_atomic(&root.join(FILE), &outputs::seal(page.into()))
        .map_err(|error| vec![files::write_error(FILE, &error)])
}

fn article(cue: &Explanation, remarks: &Remarks) -> anyhow::Result<String> {
    let before = cavern_audio::decode_file(&cue.file.path)?.audio;
    let after = Audio { sample_rate: cue.sound.sample_rate(), channels: cue.sound.decode()? };
    let [id, caption, file, bank] = [cue.id, cue.caption, &cue.file.file, cue.bank].map(escape);
    let note = |note: &String| format!("<p class=note>{}</p>", escape(note));
    let notes: String = remarks.notes.iter().map(note).collect();
    let steps: String = cue.steps.iter().map(|step| format!("{step}; ")).collect();
    Ok(format!(
        "<article><div><h2>{id}</h2><p>{caption}</p>{notes}\
         <small>{file} in {bank}<br>{steps}gain {:+.1} dB</small></div>{}{}</article>",
        cue.gain_db,
        figure("Before", &before, cue.measured, before.seconds())?,
        figure("After", &after, cue.result, before.seconds())?,
    ))
}

fn figure(name: &str, audio: &Audio, levels: Levels, seconds: f64) -> anyhow::Result<String> {
    let (width, height) = (picture::WIDTH, picture::HEIGHT);
    let png = BASE64_STANDARD.encode(picture::png(audio, seconds)?);
    Ok(format!(
        "<figure><img loading=lazy width={width} height={height} alt=\"Waveform and spectrogram\" \
         src=\"data:image/png;base64,{png}\"><figcaption>{name}: {levels}, {:.2} s</figcaption></figure>",
        audio.seconds()
    ))
}

/// For text between tags.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
