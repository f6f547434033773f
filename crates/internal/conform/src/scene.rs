//! The walk that a module is in the middle of, kept where it survives a panic or an endless loop.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, panic, thread};

use tour_api::{Board, Square};

/// How long one tour, or one step of another check, may take.
const PATIENCE: Duration = Duration::from_secs(5);

/// What the check's thread shares with its supervisor.
#[derive(Clone, Default)]
pub(crate) struct Scene(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    path: Vec<Square>,
    heartbeats: u64,
}

impl Scene {
    /// Tells the supervisor that the check is getting on.
    pub(crate) fn next_step(&self) {
        let mut state = self.state();
        state.heartbeats += 1;
        state.path.clear();
    }

    /// The squares that a [`Recorder`] has been told to visit.
    pub(crate) fn path(&self) -> Vec<Square> {
        self.state().path.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs a check on a thread of its own, and turns a panic or a hang into a fault.
pub(crate) fn supervise(
    check: impl FnOnce(&Scene) -> Result<(), String> + Send + 'static,
) -> Result<(), String> {
    let (scene, (sender, verdict)) = (Scene::default(), mpsc::channel());
    let shared = scene.clone();
    let worker = thread::spawn(move || sender.send(check(&shared)));
    let trouble = loop {
        let heartbeats = scene.state().heartbeats;
        match verdict.recv_timeout(PATIENCE) {
            Ok(verdict) => return verdict,
            Err(RecvTimeoutError::Timeout) if scene.state().heartbeats > heartbeats => {}
            Err(RecvTimeoutError::Timeout) => {
                break "It does not finish. Is there a loop that never ends when no move is left?"
                    .to_owned();
            }
            Err(RecvTimeoutError::Disconnected) => {
                let cause = worker.join().err().unwrap_or_else(|| Box::new(()));
                let message = cause.downcast_ref::<String>().map(String::as_str);
                let message = message.or(cause.downcast_ref::<&str>().copied());
                break format!("It panicked: {}", message.unwrap_or("no message"));
            }
        }
    };
    Err(illustrated(&trouble, &scene.path()))
}

/// A fault, followed by the start square and the board after `path`.
pub(crate) fn illustrated(fault: &str, path: &[Square]) -> String {
    let Some(start) = path.first() else {
        return fault.to_owned();
    };
    let mut board = reference::board();
    path.iter().for_each(|&square| board.visit(square));
    format!(
        "{fault}\nThe tour began on square {}, {start}. The board:\n\n{}",
        start.number(),
        printed(&*board)
    )
}

pub(crate) fn printed(board: &dyn Board) -> String {
    let mut text = Vec::new();
    match board.print(&mut text) {
        Ok(()) => String::from_utf8_lossy(&text).into_owned(),
        Err(error) => format!("(an error: {error})\n"),
    }
}

/// What a [`Recorder`] unwinds with when a tour goes on and on.
pub(crate) struct TooManyVisits;

/// The reference board, with every visit written to the scene.
pub(crate) struct Recorder(pub Box<dyn Board>, pub Scene);

impl Board for Recorder {
    fn clear(&mut self) {
        self.1.state().path.clear();
        self.0.clear();
    }

    fn init_access(&mut self) {
        self.0.init_access();
    }

    fn visit(&mut self, square: Square) {
        let mut state = self.1.state();
        if state.path.len() > 64 {
            panic::resume_unwind(Box::new(TooManyVisits));
        }
        state.path.push(square);
        self.0.visit(square);
    }

    fn step(&self, square: Square) -> Option<u8> {
        self.0.step(square)
    }

    fn accessibility(&self, square: Square) -> u8 {
        self.0.accessibility(square)
    }

    fn print(&self, out: &mut dyn io::Write) -> io::Result<()> {
        self.0.print(out)
    }
}
