//! `tour grade`.

use std::io::Write;

use clap::Args;
use commands::Error;
use commands::grade::Grade;

use crate::plumbing::interrupt;
use crate::plumbing::status::conclude;
use crate::plumbing::terminal::TERMINAL;

/// Grade students' modules or whole programs.
///
/// Each module or case gets a verdict. "pass" and "warn" (with a remark) were seen to be right, and earn
/// its points. "review" could not be verified, so its points are pending until a person has looked, as
/// are those of a rubric. "fail" and "missing" earn nothing. The status is 1 if anything fails or needs review, or a submission holds no work. It is 2 if
/// this machine lacks a tool for some submission; the others are graded all the same.
///
/// Modules are in C++ or Rust. A whole program is in C, C++, Java, Python or Rust, or has a Makefile.
/// The variables CC, CXX, CARGO and PYTHON name other tools than gcc, g++, cargo and python3.
///
/// The students' code is confined, as it is built and as it runs. It can write only a scratch folder,
/// and read only that, the system and the toolchains. It has no network. If this machine cannot do that,
/// nothing is graded, and the status is 2.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Grade,
}

impl Options {
    /// `shipped` are the assignments that may be named in place of a file.
    pub(crate) fn run(self, shipped: &[(&str, &str)], out: &mut dyn Write) -> Result<(), Error> {
        let assignment = self.request.assignment(shipped)?;
        // What has been started must be ended, and what has been unpacked cleared away.
        interrupt::defer();
        let graded = self.request.run(&assignment, TERMINAL)?;
        let written = graded.write(out);
        graded.finish(TERMINAL)?;
        conclude(written, graded.verdict())
    }
}
