//! A run of a probe that did not end as it should.

use super::observation::Observation;
use crate::child::End;
use crate::verdict::Halt;
use crate::wording::check_end;

pub(crate) fn check(seen: &Observation) -> Result<(), Halt> {
    let fault = match (seen.ran.end, seen.note("panic")) {
        (End::Exited(_), _) if seen.note("finished").is_some() => return Ok(()),
        (_, Some(panic)) => format!("It {:.400}", panic.trim()),
        _ if seen.note("overflow").is_some()
            || seen.ran.errors.contains("overflowed its stack") =>
        {
            "It overflows the stack, which has 8 MiB.".to_owned()
        }
        _ if seen.note("halted").is_some() => "It does not finish.".to_owned(),
        (End::Exited(status), _) => {
            check_end(&seen.ran)?;
            format!("It ends the program, as `exit` does, with status {status}. It must return.")
        }
        _ => return check_end(&seen.ran),
    };
    Err(fault.into())
}
