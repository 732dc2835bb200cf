//! Coverage for people: the totals by pack, category and actor, and then what is wanting.

use cavern_desk::coverage::{Row, Totals};
use cavern_project::{Category, Project, Status};

use super::percent;
use super::table::Page;
use crate::output::count;

pub fn print(project: &Project, rows: &[Row], done: &[Status], markdown: bool) {
    let page = Page { markdown };
    let header = ["", "takes"].into_iter().chain(Status::ALL.map(Status::name));
    let header = header.chain(["done", "min recorded", "min remaining"]);
    let mut table = vec![header.map(String::from).collect()];
    let mut add = |name: String, belongs: &dyn Fn(&Row) -> bool| {
        let totals = Totals::of(rows.iter().filter(|row| belongs(row)));
        if totals.takes > 0 || name == "all" {
            table.push(cells(name, &totals, done));
        }
    };
    for pack in &project.manifest.packs {
        add(format!("pack {}", pack.name), &|row| row.pack == pack.name);
    }
    for category in Category::ALL {
        add(format!("category {}", category.name()), &|row| row.category == category);
    }
    for locale in &project.manifest.locales {
        for gender in &project.manifest.genders {
            add(format!("voice {locale}/{gender}"), &|row| {
                row.locale == locale && row.gender == gender
            });
        }
    }
    add("all".into(), &|_| true);
    page.table(&table);
    for status in Status::ALL.into_iter().filter(|status| status.needs_recording()) {
        list_takes(&page, rows, status);
    }
    list_unheard(&page, rows);
}

fn cells(name: String, totals: &Totals, done: &[Status]) -> Vec<String> {
    let mut cells = vec![name, totals.takes.to_string()];
    cells.extend(totals.statuses.values().map(usize::to_string));
    cells.push(percent(totals.percent(done)));
    let times = [totals.seconds_recorded, totals.seconds_remaining];
    cells.extend(times.map(|seconds| format!("{:.1}", seconds / 60.0)));
    cells
}

fn list_takes(page: &Page, rows: &[Row], status: Status) {
    let rows: Vec<_> = rows.iter().filter(|row| row.status == status).collect();
    if !rows.is_empty() {
        page.heading(&format!("{} {}", count(rows.len(), "take"), status.name()));
    }
    for line in rows.chunk_by(|a, b| a.id == b.id) {
        let voices: Vec<_> = line.iter().map(|row| [row.locale, row.gender].join("/")).collect();
        page.item(line[0].id, &voices.join(", "));
    }
}

fn list_unheard(page: &Page, rows: &[Row]) {
    let lines = rows.chunk_by(|a, b| a.id == b.id);
    let lines: Vec<_> = lines.filter_map(|line| Some((line[0].id, line[0].heard?))).collect();
    let unheard: Vec<_> = lines.iter().filter(|(_, plays)| plays.finished == 0).collect();
    if !lines.is_empty() {
        let of = count(lines.len(), "line");
        page.heading(&format!("{} of {of} never heard to the end", unheard.len()));
    }
    for (id, plays) in unheard {
        let about = match (plays.asked, plays.started) {
            (0, 0) => "never asked for".into(),
            (asked, 0) => format!("asked for {}, never started", count(asked as usize, "time")),
            (_, started) => format!("started {}, always cut off", count(started as usize, "time")),
        };
        page.item(id, &about);
    }
}
