//! What the compiler's warnings and sanitizers add to a verdict.

use std::process::Command;

use crate::child::{Ran, SANITIZER_OPTIONS};
use crate::verdict::Halt;
use crate::wording::quoted;

pub(crate) const SANITIZER_FLAGS: [&str; 4] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];

/// What the compiler had to say of sources that it accepted.
#[derive(Default)]
pub(crate) struct Notes {
    /// Its first error, if they needed allowances.
    pub(super) habit: Option<String>,
    warnings: Vec<String>,
}

impl Notes {
    pub(super) fn add_warnings(&mut self, messages: &str) {
        let kinds = [
            "return-type",
            "uninitialized",
            "array-bounds",
            "empty-body",
            "loop-opt",
        ];
        let is_wanted = |line: &&str| {
            let kind = line.rsplit_once(" [-W").map_or("", |(_, kind)| kind);
            kinds.iter().any(|wanted| kind.contains(wanted)) && !line.starts_with("/usr/")
        };
        self.warnings.extend(
            messages
                .lines()
                .filter(is_wanted)
                .take(3)
                .map(str::to_owned),
        );
    }

    fn warnings(&self) -> Option<String> {
        let lines = quoted(self.warnings.iter().map(String::as_str));
        (!lines.is_empty()).then(|| format!("The compiler warns:{lines}"))
    }

    pub(crate) fn remarks(&self) -> Vec<String> {
        let habit = self.habit.as_deref().map(|error| {
            format!(
                "It builds only with allowances for other systems, such as Windows and macOS. As it \
                 stands, the compiler says:{}",
                quoted([error])
            )
        });
        habit.into_iter().chain(self.warnings()).collect()
    }

    /// Adds what the compiler knows to a fault. `run_sanitized` is called only for a crash, or for a
    /// function that may lack its `return`.
    pub(crate) fn explain(
        &self,
        fault: String,
        has_crashed: bool,
        run_sanitized: impl FnOnce() -> Result<Ran, Halt>,
    ) -> String {
        let lacks_return = self
            .warnings
            .iter()
            .any(|warning| warning.contains("return-type"));
        let report =
            (has_crashed || lacks_return).then(|| sanitizer_report(&run_sanitized().ok()?));
        let parts = match report.flatten() {
            // Anything may happen after that, so what did happen would only mislead.
            Some(report) if report.contains("without returning a value") => [
                Some(format!("A function ends without a `return`. {report}")),
                None,
                None,
            ],
            report => [Some(fault), report, self.warnings()],
        };
        Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
    }
}

/// Prepares a program that was built with [`SANITIZER_FLAGS`] to run.
pub(crate) fn sanitize(command: &mut Command) {
    command.env(
        SANITIZER_OPTIONS,
        "detect_leaks=0:verify_asan_link_order=0:handle_abort=1:handle_sigill=1",
    );
}

/// The first error that a sanitizer found, with its place in the student's source.
fn sanitizer_report(ran: &Ran) -> Option<String> {
    let lines = || ran.errors.lines();
    let bad_access = || {
        let kind = lines().find_map(|line| line.strip_prefix("SUMMARY: AddressSanitizer: "))?;
        let place = lines().find_map(|line| line.split_once("/submission/"));
        let place = place
            .map(|(_, place)| format!("{place}: "))
            .unwrap_or_default();
        Some(format!("{place}{}", kind.split(' ').next()?))
    };
    let undefined = lines()
        .find(|line| line.contains("runtime error:"))
        .map(str::to_owned);
    let report = undefined.or_else(bad_access)?;
    // Addresses differ from run to run.
    let report = Vec::from_iter(report.split(' ').filter(|word| !word.starts_with("0x"))).join(" ");
    Some(format!(
        "With the compiler's checks on, it stops here:{}",
        quoted([&*report])
    ))
}
