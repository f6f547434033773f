//! The page as a front end: the labels of its fields, and the notes that it is given.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use commands::Frontend;
use wasm_bindgen::prelude::wasm_bindgen;

/// The script hears of progress once in so many calls.
const CALLS_PER_REPORT: u64 = 64;

#[wasm_bindgen]
extern "C" {
    /// Whoever calls the engine defines it. It answers whether to go on.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(steps: f64) -> bool;
}

#[derive(Default)]
pub(crate) struct Page {
    notes: Mutex<Vec<String>>,
    has_named_a_field: AtomicBool,
    calls: AtomicU64,
    must_stop: AtomicBool,
}

impl Page {
    pub(crate) fn take_notes(&self) -> Vec<String> {
        self.notes
            .lock()
            .map(|mut notes| std::mem::take(&mut *notes))
            .unwrap_or_default()
    }

    /// Whether a message has named one of the fields that the Check screen keeps folded away.
    pub(crate) fn has_named_a_field(&self) -> bool {
        self.has_named_a_field.load(Ordering::Relaxed)
    }
}

impl Frontend for Page {
    fn option(&self, name: &str) -> String {
        let label = match name {
            "file" => return "Text".to_owned(),
            "from" => "Start",
            "holes" => "Marks for holes",
            "wrap" => "Edges",
            name => &(name[..1].to_uppercase() + &name[1..]),
        };
        self.has_named_a_field.store(true, Ordering::Relaxed);
        label.to_owned()
    }

    fn setting(&self, name: &str, value: &str) -> String {
        format!("“{value}” in {}", self.option(name))
    }

    fn note(&self, text: &str) {
        if let Ok(mut notes) = self.notes.lock() {
            notes.push(text.to_owned());
        }
    }

    fn progress(&self, done: u64) -> ControlFlow<()> {
        let calls = self.calls.fetch_add(1, Ordering::Relaxed) + 1;
        let is_due = cfg!(target_family = "wasm") && calls.is_multiple_of(CALLS_PER_REPORT);
        if is_due && !report_progress(done as f64) {
            self.must_stop.store(true, Ordering::Relaxed);
        }
        if self.must_stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
