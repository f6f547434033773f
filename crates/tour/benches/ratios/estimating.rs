//! `count --estimate` beside a plain estimator in C++, and `count --forecast` beside the counts that it foretells.

use std::process::{Command, Stdio};

use crate::measure::{Target, capture, discard, json, named_baseline, report, tour};

pub fn run() {
    println!("The reach of the 95% interval");
    for (args, most_percent) in [
        ("8 --closed", 2.0),
        ("8", 3.0),
        ("9x10 --closed", 5.0),
        ("10 --closed", 5.0),
        ("12 --closed", 10.0),
        ("16 --closed --time-limit 60", 1.0),
    ] {
        report(
            args,
            estimate(args).percent,
            "%",
            Target::AtMost(most_percent),
            "",
        );
    }
    beside_baseline();

    println!("Forecast / count");
    for args in [
        "8 --closed",
        "8x9 --closed",
        "7x8",
        "6x100 --closed",
        "5x300",
        "10 --piece king --closed",
        "18 --piece wazir --closed",
    ] {
        let forecast = json(
            &capture(tour(&format!("count {args} --forecast --format json")).stderr(Stdio::null()))
                .stdout,
        );
        let count = discard(&mut tour(&format!("count {args}")));
        let foretold = |name: &str| forecast[name].as_f64().expect("it is a number");
        let within_two = || Target::Between(0.5, 2.0);
        let time = foretold("cpu_seconds") / count.cpu_seconds;
        report(
            &format!("{args}, time"),
            time,
            "x",
            within_two(),
            &format!("of {:.1} s", count.cpu_seconds),
        );
        let memory = foretold("bytes") / f64::from(1 << 20) / count.peak_mib;
        report(
            &format!("{args}, memory"),
            memory,
            "x",
            within_two(),
            &format!("of {:.0} MiB", count.peak_mib),
        );
    }
}

struct Precision {
    percent: f64,
    cpu_seconds: f64,
}

impl Precision {
    /// An interval half as wide takes four times as long.
    fn seconds_for_one_percent(&self) -> f64 {
        self.cpu_seconds * self.percent.powi(2)
    }
}

fn estimate(args: &str) -> Precision {
    let cost =
        capture(tour(&format!("count {args} --estimate --format json")).stderr(Stdio::null()));
    let figures = json(&cost.stdout);
    let figure = |name: &str| {
        figures[name]
            .as_str()
            .and_then(|text| text.parse::<f64>().ok())
            .expect("it is a number")
    };
    Precision {
        percent: 50.0 * (figure("high") - figure("low")) / figure("estimate"),
        cpu_seconds: cost.cpu_seconds,
    }
}

fn beside_baseline() {
    println!("CPU time for the same interval: estimate.cc / tour");
    let Some(program) = named_baseline("ESTIMATOR") else {
        return;
    };
    // The board, the walks in a run, the runs, and its best power. It prints `10x10 1.08e+26 +- 2.1% in 16.0 s`.
    let cost = capture(Command::new(program).args(["10", "10", "10000", "200", "0.4"]));
    let percent = cost
        .stdout
        .split_whitespace()
        .find_map(|word| word.strip_suffix('%')?.parse().ok());
    let theirs = Precision {
        percent: percent.expect("it prints its interval"),
        cpu_seconds: cost.cpu_seconds,
    };

    let [theirs, ours] =
        [theirs, estimate("10 --closed")].map(|precision| precision.seconds_for_one_percent());
    report(
        "10x10 closed",
        theirs / ours,
        "x",
        Target::AtLeast(5.0),
        &format!("{theirs:.1} s / {ours:.1} s for 1%"),
    );
}
