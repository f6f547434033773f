//! Why an experiment has no results.

use std::fmt;

use tour_api::{Kernel, Square};

use crate::Name;

#[derive(Debug)]
pub enum Error {
    /// The processor lacks the kernel that was asked for.
    NoSuchKernel(Kernel),
    /// The swapped-in heuristic has no such tie-break.
    NotOffered(Name),
    /// A tour of this algorithm would have to be walked twice.
    Unrepeatable(String),
    /// A tour of this algorithm would have to be shown.
    Unseen(String),
    /// A tour is wrong, so nothing that the modules came up with is reported.
    Broken {
        name: String,
        index: u64,
        fault: &'static str,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchKernel(kernel) => {
                let available = Vec::from_iter(Kernel::available().map(Kernel::name)).join(", ");
                write!(
                    f,
                    "this processor lacks the kernel {}; it has {available}",
                    kernel.name()
                )
            }
            Self::NotOffered(name) => write!(
                f,
                "{name}: the swapped-in heuristic module does not offer it; plain `make` brings it \
                 back"
            ),
            Self::Unrepeatable(name) => write!(
                f,
                "{name}: the swapped-in module has its own randomness, so a tour cannot be walked \
                 again, as --until-full and --index need"
            ),
            Self::Unseen(name) => {
                write!(
                    f,
                    "{name}: the swapped-in module does not number its steps on chessBoard"
                )
            }
            Self::Broken { name, index, fault } => write!(
                f,
                "tour {index} of {name}, from {}, {fault}. A module is faulty: run `make conform` \
                 with the same modules to see why.",
                Square::start_of(*index)
            ),
        }
    }
}

impl std::error::Error for Error {}
