//! The module's functions, each as a request to `commands`.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;

use clap::Args;
use commands::values::fresh_seed;
use commands::{
    Book, Check, Count, Error, Experiment, Figure, Format, Frontend, Result, SetPuzzles, Solve,
    TourFormat, WalkSource,
};
use geometry::Walk;
use serde_json::json;
use tour_api::Modules;

use crate::call::Call;
use crate::demand::Demand;
use crate::frames::{Frame, Python};

const FRONT: &dyn Frontend = &Python;

/// `lines` is what Python sends after the call.
pub(crate) fn answer(mut call: Call, lines: &Receiver<String>, modules: &Modules) -> Result<()> {
    match call.function.as_str() {
        "solve" => solve(&mut call, lines),
        "count" => count(&mut call),
        "check" => check(&mut call),
        "show" => show(&mut call),
        "puzzle" => puzzle(&mut call, lines),
        "book" => book(&mut call),
        "experiment" => experiment(&call, modules),
        other => Err(Error::about(other, "there is no such function")),
    }
}

fn solve(call: &mut Call, lines: &Receiver<String>) -> Result<()> {
    let mut request: Solve = call.request()?;
    request.question.board = call.source("board");
    request.question.graph = call.source("graph");
    let task = request.task(FRONT)?;
    task.question().shape().size().holdable().map_err(|cause| {
        FRONT.refusal(
            "board",
            format!("{cause}, as it is in Python. The command `tour solve` writes larger tours."),
        )
    })?;
    let mut writer = task.writer(&TourFormat::JSON, None, FRONT)?;
    let mut demand = Demand::begin(lines, call.is_lazy)?;
    task.run(FRONT, &mut |solution| {
        send(|out| writer.write(&solution, out))?;
        demand.after_result()
    })
}

fn count(call: &mut Call) -> Result<()> {
    let mut request: Count = call.request()?;
    request.question.board = call.source("board");
    request.question.graph = call.source("graph");
    // Python reads a decimal number only up to 4,300 digits.
    request.run(FRONT, &mut |counted| {
        let size = counted.question.shape().size();
        let by_start = counted.by_start_as_json(|count| format!("{count:x}"));
        let Figure::Count(count) = &counted.figure else {
            return send(|out| counted.write_json(out));
        };
        let count = format!("{count:x}");
        let line =
            json!({ "size": [size.rows(), size.cols()], "count": count, "by_start": by_start });
        send(|out| write!(out, "{line}"))
    })
}

fn check(call: &mut Call) -> Result<()> {
    let mut request: Check = call.request()?;
    take_sources(call, &mut request.source);
    request.graph = call.source("graph");
    let walks = request.run(FRONT)?;
    for note in walks.notes.iter() {
        Python.send(Frame::Caveat, note.as_bytes())?;
    }
    send(|out| walks.write_json(out))
}

#[derive(Args)]
#[group(skip)]
struct Show {
    #[command(flatten)]
    source: WalkSource,
    #[command(flatten)]
    format: TourFormat,
}

fn show(call: &mut Call) -> Result<()> {
    let Show { mut source, format } = call.request()?;
    take_sources(call, &mut source);
    let walks = source.read(FRONT)?;
    let mut writer = format.writer(walks.readings[0].attempt.shape(), None, FRONT)?;
    for note in walks.notes.iter() {
        Python.send(Frame::Caveat, note.as_bytes())?;
    }
    let mut shown = Vec::new();
    writer.show(&walks.readings, FRONT, &mut shown)?;
    Ok(Python.send(Frame::Result, &shown)?)
}

fn take_sources(call: &mut Call, source: &mut WalkSource) {
    source.file = call.source("walk").unwrap_or_default();
    source.board = call.source("board");
}

fn puzzle(call: &mut Call, lines: &Receiver<String>) -> Result<()> {
    let mut request: SetPuzzles = call.request()?;
    request.board = call.source("board");
    request.words.texts = call.source("texts");
    let seed = *request.seed.get_or_insert_with(fresh_seed);
    let blanks = request.blanks(FRONT)?;
    let mut demand = Demand::begin(lines, call.is_lazy)?;
    request.run(&blanks, FRONT, &mut |puzzle| {
        let text = |format| {
            let mut bytes = Vec::new();
            puzzle
                .write(format, false, &mut bytes)
                .and_then(|()| io::read_to_string(&bytes[..]))
        };
        let parts = json!({
            "json": text(Format::Json)?,
            "board_file": text(Format::Grid)?,
            "picture": text(Format::Svg)?,
            "seed": seed,
        });
        send(|out| write!(out, "{parts}"))?;
        demand.after_result()
    })
}

fn book(call: &mut Call) -> Result<()> {
    let mut request: Book = call.request()?;
    request.files = (0..)
        .map_while(|index| call.source(&format!("puzzles[{index}]")))
        .collect();
    let mut pdf = Vec::new();
    request.write(FRONT, &mut pdf)?;
    Ok(Python.send(Frame::Result, &pdf)?)
}

fn experiment(call: &Call, modules: &Modules) -> Result<()> {
    let request: Experiment = call.request()?;
    let findings = request.run(&request.plan(FRONT)?, modules, FRONT)?;
    findings.verdict(FRONT)?;
    send(|out| findings.write(::experiment::Format::Json, out))
}

/// Sends what is written as one result.
fn send(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut content = Vec::new();
    write(&mut content)?;
    Ok(Python.send(Frame::Result, &content)?)
}
