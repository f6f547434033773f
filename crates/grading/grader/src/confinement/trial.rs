//! Makes sure of the confinement, before any student's code runs.
//!
//! A system may ignore a restriction in silence. So the script `kit/reach.sh` tries to reach a decoy
//! file, two sockets that are opened here, and the grader's process. It runs twice: unconfined it
//! must reach them, which shows that it tests something, and confined it must not.

use std::io;
use std::net::{Ipv4Addr, TcpListener, UdpSocket};
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Confinement, Folders};

const SCRIPT: &str = include_str!("../../kit/reach.sh");

/// What the script can print, and what that means.
const OWN_FOLDER: &str = "own";
const FORBIDDEN: [(&str, &str); 5] = [
    ("read", "read another's file"),
    ("write", "write another's file"),
    ("signal", "signal another process"),
    ("tcp", "open a TCP connection"),
    ("udp", "send a UDP packet"),
];

pub(super) fn check(confinement: &Confinement, scratch: &Path) -> io::Result<()> {
    let own = tempfile::tempdir_in(scratch)?;
    let decoy = tempfile::NamedTempFile::new_in(scratch)?;
    let tcp = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let udp = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
    let ports = [tcp.local_addr()?, udp.local_addr()?].map(|address| address.port().to_string());
    let reached_by = |mut shell: Command| {
        shell
            .args(["-c", r#"exec bash -c "$@""#, "sh", SCRIPT, "reach"])
            .arg(decoy.path());
        shell.args(&ports).arg(std::process::id().to_string());
        let ended = shell
            .current_dir(own.path())
            .stdin(Stdio::null())
            .output()?;
        let words = String::from_utf8_lossy(&ended.stdout);
        io::Result::Ok(Vec::from_iter(words.split_whitespace().map(str::to_owned)))
    };

    if reached_by(Command::new("sh"))?.len() != 1 + FORBIDDEN.len() {
        return Err(io::Error::other(
            "the confinement cannot be tested, for which bash is needed",
        ));
    }
    let folders = Folders {
        own: own.path(),
        writable: own.path(),
    };
    let reached = reached_by(confinement.shell(folders, own.path())?)?;
    let has_reached = |word: &str| reached.iter().any(|reached| reached == word);
    if !has_reached(OWN_FOLDER) {
        return Err(io::Error::other("a confined program does not run"));
    }
    let escapes = FORBIDDEN.iter().filter(|(word, _)| has_reached(word));
    let escapes: Vec<_> = escapes.map(|&(_, meaning)| meaning.to_owned()).collect();
    if escapes.is_empty() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "a confined program could {}",
        geometry::listed(escapes, "and")
    )))
}
