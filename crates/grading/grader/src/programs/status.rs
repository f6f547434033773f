//! How a program ended, and what that does to the verdict on what it printed.

use super::output::Output;
use crate::assignment::{Case, Expect};
use crate::child::End;
use crate::language::{self, Uncaught};
use crate::verdict::{Halt, Outcome};
use crate::wording::{check_end, ending};

/// The shell's status for a program that it cannot find.
const NOT_FOUND: i32 = 127;

/// A program must both end well and print what is asked. `printed` is the verdict on the latter.
pub(super) fn judge(case: &Case, output: &Output, printed: Outcome) -> Outcome {
    let ran = &output.ran;
    let before = if printed.is_ok() {
        "It prints what is asked, but then ends with an error. "
    } else {
        ""
    };
    let so_far = match ran.end {
        End::OutOfTime | End::Idle if ran.output.trim().is_empty() => {
            " It has printed nothing by then.".to_owned()
        }
        End::OutOfTime | End::Idle => format!(" Its output so far ends:{}", ending(&ran.output)),
        _ => String::new(),
    };
    check_end(ran).map_err(|halt| halt.reworded(|fault| format!("{before}{fault}{so_far}")))?;

    let End::Exited(status @ 1..) = ran.end else {
        return printed;
    };
    let errors = ending(&ran.errors);
    let is_own_file = ran.errors.contains("./") || ran.errors.contains("/submission/");
    let remark = match language::uncaught(&ran.errors) {
        Some(Uncaught::Lacking) => {
            return Err(Halt::Doubt(format!(
                "It needs something that it does not find here.{errors}"
            )));
        }
        // Many programs wait for a key before their window closes.
        Some(Uncaught::EndOfInput) if printed.is_ok() => {
            "After its answer it asks for more input, and ends with an error as there is none."
                .to_owned()
        }
        Some(Uncaught::EndOfInput) => {
            let fault = "It asks for more input than the case gives.";
            return Err(format!("{fault}{}{errors}", ending(&ran.output)).into());
        }
        Some(Uncaught::Other) => {
            return Err(format!("{before}It ends with an error.{errors}").into());
        }
        None if status == NOT_FOUND && is_own_file => {
            return Err(format!("The program that is to be run is not there.{errors}").into());
        }
        None if status == NOT_FOUND => {
            return Err(Halt::Tools(format!("a tool is not installed.{errors}")));
        }
        None if case.expect == Expect::None => return printed,
        None => format!("It ends with status {status}, which means failure. Return 0."),
    };
    Ok([printed?, vec![remark]].concat())
}
