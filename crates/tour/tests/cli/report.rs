//! `REPORT.txt` has the form of a paper, and the figures of the run that it names.

use geometry::Grouped;

use crate::{top_level, tour};

fn report() -> String {
    std::fs::read_to_string(top_level("REPORT.txt")).unwrap()
}

#[test]
fn has_the_form_of_a_paper() {
    let report = report();
    assert!(report.is_ascii() && report.lines().all(|line| line.len() <= 80));
    for line in report.lines().take(3) {
        assert_eq!(line, format!("{:^80}", line.trim()).trim_end());
    }
    let sections = ["Introduction", "Method", "Results", "Discussion"];
    assert_eq!(
        report
            .lines()
            .filter(|line| sections.contains(line))
            .collect::<Vec<_>>(),
        sections
    );
}

#[test]
fn has_the_figures_of_its_run() {
    let report = report();
    let command = report
        .lines()
        .find_map(|line| line.strip_prefix("    tour "))
        .unwrap();
    let results = tour(&format!(
        "{} --format json",
        command.replace("--threads 1", "")
    ))
    .json();
    let rows: Vec<String> = report
        .lines()
        .map(|line| {
            line.replace('#', "")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        })
        .collect();
    let assert_row = |label: &str, figure: &dyn Fn(&serde_json::Value, &[u64]) -> String| {
        let cells = [0, 1].map(|index| {
            let trial = &results["algorithms"][index];
            figure(
                trial,
                &serde_json::from_value::<Vec<u64>>(trial["lengths"].clone()).unwrap(),
            )
        });
        let row = format!("{label} {}", cells.join(" "));
        assert!(rows.contains(&row), "{row}");
    };

    for (low, high) in (0..8).map(|band| (8 * band, 62.min(8 * band + 7))) {
        assert_row(&format!("{low}-{high}"), &|_, lengths| {
            Grouped(lengths[low..=high].iter().sum()).to_string()
        });
    }
    for (label, field) in [
        ("63", "full"),
        ("Attempts", "tours"),
        ("Full tours", "full"),
        ("Closed tours", "closed"),
    ] {
        assert_row(label, &|trial, _| {
            Grouped(trial[field].as_u64().unwrap()).to_string()
        });
    }
    assert_row("Shortest length", &|_, lengths| {
        lengths
            .iter()
            .position(|&tours| tours > 0)
            .unwrap()
            .to_string()
    });
    assert_row("Commonest length", &|_, lengths| {
        (0..64)
            .max_by_key(|&moves| lengths[moves])
            .unwrap()
            .to_string()
    });
    assert_row("Mean length", &|trial, _| {
        format!("{:.3}", trial["mean_moves"].as_f64().unwrap())
    });
}
