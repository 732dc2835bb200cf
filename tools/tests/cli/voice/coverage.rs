//! `coverage`.

use super::*;

#[test]
fn minutes_and_statuses_are_summed_for_the_chosen_takes() {
    let studio = recorded();
    studio.remove("raw-audio/voice/zh/male/tut_move.wav");
    let totals = &studio.json(&words("coverage --locale zh --category content"), 0)["totals"];
    assert_eq!((&totals["takes"], &totals["statuses"]["missing"]), (&4.into(), &1.into()));
    let seconds = |name: &str| totals[name].as_f64().unwrap();
    assert!((seconds("seconds_recorded") - 3.0).abs() < 0.3, "three takes of a second: {totals}");
    assert!((1.0..2.0).contains(&seconds("seconds_remaining")), "five syllables: {totals}");

    let run = |line, status| studio.run(&words(line)).exits(status);
    run("coverage", 0).says("voice zh/male").says("1 take missing\n  tut_move: zh/male");
    run("coverage --format markdown", 0).says("|---|--:|").says("- `tut_move`: zh/male");
    let csv = run("coverage --format csv --status missing", 0).stdout;
    assert_eq!(csv.lines().nth(1), Some("core,tut_move,zh,male,missing,content,,朝前，滑一下。"));
    run("coverage --fail-under 91", 0);
    run("coverage --fail-under 92", 1).says("91.6%");
    run("coverage --fail-under 1 --done approved", 1);
    run("coverage --fail-under 101", 2);
    run("coverage --status stail", 2).says("`stail` is no status; choose from missing, stale");
    run("coverage --pack cor", 2).says("choose from core");
}

#[test]
fn a_record_of_play_shows_the_lines_that_nobody_hears() {
    let studio = studio();
    let record = r#"{"schema":1,"lines":{"tut_move":{"asked":3,"started":2,"finished":1},
        "st_floor_3":{"asked":4,"started":2,"finished":0},"gone":{"asked":1,"started":1,"finished":1}}}"#;
    studio.write("heard.json", record);
    let command = words("coverage --heard heard.json");
    (studio.run(&command).exits(0).says("2 of 3 lines never heard to the end"))
        .says("tut_parry_tap: never asked for")
        .says("st_floor_3: started 2 times, always cut off")
        .says("1 line that the script lacks");
    assert_eq!(studio.json(&command, 0)["takes"][0]["heard"]["asked"], 3);
    studio.edit("heard.json", "\"schema\":1", "\"schema\":2");
    studio.run(&command).exits(1).says("heard.json").says("version 2");
}
