//! `tour solve` beside `seq`, which only writes numbers, and beside a general solver.

use std::path::PathBuf;

use geometry::{Size, Square};

use crate::measure::{
    Target, against_seq, bytes_a_square, discard, report, scratch, source, tour, tour_allowing,
};
use crate::peers;

/// The status of a search that reached its time limit.
const GAVE_UP: u8 = 3;

pub fn run() {
    println!("CPU time: tour / seq 16000000");
    for args in ["4000 --closed", "3x1,000,000", "4x1,000,000", "1,000,000x4"] {
        against_seq(
            args,
            &mut tour(&format!("solve {args}")),
            Target::AtMost(1.5),
        );
    }
    let far_ends = &mut tour("solve 2000 --from 0,0 --to 1999,1998");
    let peak = against_seq("2000, corner to corner", far_ends, Target::AtMost(10.0));
    bytes_a_square("2000, corner to corner, memory", peak, 4e6);
    for (file, most) in [
        (source("holes-100-15.txt"), 1.0),
        (source("holes-100-25.txt"), 1.0),
        (large_board(), 10.0),
    ] {
        let name = file.file_name().unwrap_or_default().display().to_string();
        against_seq(
            &name,
            tour("solve --closed").arg(&file),
            Target::AtMost(most),
        );
    }

    println!("Peak memory when streaming");
    for board in ["10,000 --closed", "9,999 --from 5000,5000", "4x1,000,000"] {
        let formats = ["grid", "moves", "csv", "json", "directions"];
        let costs =
            formats.map(|format| discard(&mut tour(&format!("solve {board} --format {format}"))));
        let peak = costs.iter().map(|cost| cost.peak_mib).fold(0.0, f64::max);
        let times: Vec<_> = formats
            .iter()
            .zip(costs)
            .map(|(name, cost)| format!("{name} {:.2} s", cost.cpu_seconds))
            .collect();
        report(board, peak, " MiB", Target::AtMost(32.0), &times.join(", "));
    }

    println!("Wall time, as a multiple of --time-limit 1");
    for args in [
        "4000 --closed --symmetry half-turn",
        "5000 --piece king",
        "100 --magic",
        "1000 --fewest turns",
    ] {
        let cost = discard(&mut tour_allowing(
            GAVE_UP,
            &format!("solve {args} --time-limit 1"),
        ));
        report(args, cost.wall_seconds, "x", Target::AtMost(2.0), "");
    }

    println!("CPU time: OR-Tools CP-SAT / tour");
    let file = source("holes-50-5.txt");
    let path = file.to_string_lossy();
    let status = peers::against(
        "holes-50-5.txt",
        "ortools",
        "cp_sat.py",
        &[&path, "1", "2"],
        tour("solve --closed").arg(&file),
        300.0,
    );
    assert_eq!(status, "OPTIMAL");
}

pub fn other_pieces() {
    println!("CPU time: OR-Tools CP-SAT / tour");
    let file = scratch("30x30.txt");
    std::fs::write(&file, vec![".".repeat(30); 30].join("\n")).expect("target/ is writable");
    for (piece, short, long) in [("zebra", "2", "3"), ("antelope", "3", "4")] {
        let ours = format!("solve 30 --closed --piece {piece}");
        let path = file.to_string_lossy();
        let what = format!("{piece}, 30x30");
        let status = peers::against(
            &what,
            "ortools",
            "cp_sat.py",
            &[&path, short, long],
            &mut tour(&ours),
            30.0,
        );
        assert_eq!(status, "OPTIMAL");
    }
    println!("CPU time: tour / seq 16000000");
    for args in [
        "solve 100 --piece zebra",
        "solve 301 --piece king",
        "solve 201 --wrap torus",
        "solve 100 --symmetry half-turn",
        "solve 102 --symmetry quarter-turn",
        "count 8 --symmetry half-turn",
        "count 10 --symmetry quarter-turn",
        "count 8 --piece king",
        "count 10 --piece zebra",
    ] {
        against_seq(args, &mut tour(&format!("{args} --closed")), Target::None);
    }
}

/// 1000x1000 with 5% holes, as many of each colour. Every open square keeps four ways in, and those
/// near the edge all of theirs, so that a closed tour is very likely.
fn large_board() -> PathBuf {
    let size = Size::new(1000, 1000).expect("within the limit");
    let mut random = fastrand::Rng::with_seed(1);
    let mut cells = vec![b'.'; 1_000_000];
    let mut holes = 0;
    while holes < 50_000 {
        let hole = Square::new(random.u32(..1000), random.u32(..1000));
        let is_open = |square: &Square| cells[size.index(*square)] == b'.';
        let can_spare_one = |square: Square| size.reach(square).filter(is_open).count() > 4;
        if is_open(&hole)
            && hole.is_light() == (holes % 2 == 0)
            && size.reach(hole).filter(is_open).all(can_spare_one)
        {
            cells[size.index(hole)] = b'#';
            holes += 1;
        }
    }
    let file = scratch("holes-1000-5.txt");
    std::fs::write(&file, cells.chunks(1000).collect::<Vec<_>>().join(&b'\n'))
        .expect("target/ is writable");
    file
}
