//! Magic, longest and uncrossed tours, distinct counts, and few turns or crossings.

use crate::measure::{
    REPEATS, Target, against_seq, capture, discard, json, median, report, scratch, tour,
};

pub fn run() {
    println!("CPU time: tour / seq 16000000");
    for args in [
        "8 --uncrossed",
        "7x12 --uncrossed",
        "9 --uncrossed --closed",
        "1001 --closed --longest",
    ] {
        against_seq(args, &mut tour(&format!("solve {args}")), Target::None);
    }
    println!("CPU time: count --distinct / count");
    for args in ["count 8 --closed", "count 6x8"] {
        let seconds = |args: &str| discard(&mut tour(args)).cpu_seconds;
        let ratios = (0..REPEATS).map(|_| seconds(&format!("{args} --distinct")) / seconds(args));
        report(args, median(ratios), "x", Target::AtMost(1.5), "");
    }
    uncrossed();
    magic();
    longest();
    fewest();
}

fn magic() {
    println!("CPU time of --magic, the median of five seeds");
    for side in [8, 12, 16, 32] {
        let times =
            (0..5).map(|seed| discard(&mut tour(&format!("solve {side} --magic --seed {seed}"))));
        let times: Vec<_> = times.map(|cost| cost.cpu_seconds).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        report(
            &format!("{side}x{side}"),
            median(times),
            " s",
            Target::None,
            &format!("at most {slowest:.2} s"),
        );
    }
}

fn uncrossed() {
    println!("--uncrossed, the moves found within 20 seconds");
    for (args, least) in [
        ("10 --piece antelope", 17.0),
        ("10 --piece giraffe", 25.0),
        ("8 --closed --from a1 --to b3", 32.0),
        ("16", 170.0),
        ("24", 380.0),
        ("24 --closed", 300.0),
    ] {
        let cost = capture(
            tour(&format!(
                "solve {args} --uncrossed --time-limit 20 --format json"
            ))
            .stderr(std::process::Stdio::null()),
        );
        let walk = json(&cost.stdout);
        let proof = if walk["proved"] == true {
            format!("proved in {:.1} s", cost.cpu_seconds)
        } else {
            String::new()
        };
        report(
            args,
            walk["moves"].as_f64().expect("it is a number"),
            "",
            Target::AtLeast(least),
            &proof,
        );
    }
}

fn longest() {
    println!("--longest on 50 boards of 30x30 with 10% holes, within two seconds each");
    for kind in ["--longest", "--longest --closed", "--longest --from 15,15"] {
        let mut random = fastrand::Rng::with_seed(1);
        let file = scratch("holes-30-10.txt");
        let costs: Vec<_> = (0..50)
            .map(|_| {
                let mut cells: Vec<_> = (0..900)
                    .map(|_| if random.u8(..10) == 0 { b'#' } else { b'.' })
                    .collect();
                cells[15 * 30 + 15] = b'.';
                std::fs::write(&file, Vec::from_iter(cells.chunks(30)).join(&b'\n'))
                    .expect("target/ is writable");
                let mut command = tour(&format!("solve {kind} --time-limit 2 --format json"));
                capture(command.arg(&file).stderr(std::process::Stdio::null()))
            })
            .collect();
        let proved = costs
            .iter()
            .filter(|cost| json(&cost.stdout)["proved"] == true)
            .count();
        let seconds = median(costs.iter().map(|cost| cost.cpu_seconds));
        report(
            kind,
            proved as f64,
            "",
            Target::AtLeast(40.0),
            &format!("proved; the median takes {seconds:.3} s"),
        );
    }
}

fn fewest() {
    println!("--fewest, in its default time");
    for (side, objective, most) in [
        (100, "turns", 830.0),
        (100, "crossings", 1200.0),
        (500, "turns", 4800.0),
        (500, "crossings", 6600.0),
    ] {
        let file = scratch("fewest.txt");
        discard(tour(&format!("solve {side} --fewest {objective} -o")).arg(&file));
        let verdict = json(&capture(tour("check --format json").arg(&file)).stdout);
        let figure = verdict[objective].as_f64().expect("it is a tour");
        report(
            &format!("{side}x{side}, {objective}"),
            figure,
            "",
            Target::AtMost(most),
            "",
        );
    }
}
