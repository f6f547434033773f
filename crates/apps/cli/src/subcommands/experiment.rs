//! `tour [TOURS]`: the experiment.

use std::io::Write;
use std::path::PathBuf;

use commands::{Error, Experiment};
use experiment::{Format, STEADY_TIME};
use tour_api::Modules;

use crate::plumbing::interrupt;
use crate::plumbing::status::conclude;
use crate::plumbing::target_file::TargetFile;
use crate::plumbing::terminal::TERMINAL;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Experiment,

    /// How to write the results.
    #[arg(long, default_value = "table")]
    format: Format,

    /// Also draw the histograms in this file, or for a range the share of full tours against size.
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
}

impl Options {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Error> {
        let mut plan = self.request.plan(TERMINAL)?;
        plan.repeat_for(STEADY_TIME);
        let plot_file = self.plot.as_deref().map(TargetFile::open).transpose()?;
        interrupt::defer();
        let findings = self.request.run(&plan, modules, TERMINAL)?;
        if let Some(file) = plot_file {
            file.fill(|out| Ok(findings.write_plot(out)?))?;
        }
        if self.request.course.seed.is_none() && self.format == Format::Csv {
            TERMINAL.note(&format!("Seed {}.", plan.boards[0].seed.0));
        }
        let written = findings.write(self.format, out);
        conclude(written, findings.verdict(TERMINAL))
    }
}

fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path
        .extension()
        .is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
    if is_svg {
        Ok(path)
    } else {
        Err("the plot is an SVG picture, so its name must end in .svg")
    }
}
