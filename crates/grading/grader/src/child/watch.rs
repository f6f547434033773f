//! Looks at a running program now and then, to see whether it is past a limit.

use std::fs::File;
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{End, Limits, MOST_PROCESSES, MustStop, scratch, system};

/// Holds a process to the limits that `ulimit` cannot: macOS has none for memory, Java and Python
/// outlive that on files, and none counts waiting, or all the files of a folder.
pub(super) struct Watch<'a> {
    system: System,
    process: Pid,
    limits: Limits,
    outputs: [&'a File; 2],
    folder: &'a Path,
    looks: u32,
    most_memory_mib: u64,
    cpu: Duration,
    waited: Duration,
}

impl<'a> Watch<'a> {
    /// A short program is over before the first look.
    const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

    /// It takes longer to look at every file of a folder.
    const LOOKS_PER_WALK: u32 = 4;

    pub(super) fn new(
        child: &Child,
        limits: Limits,
        outputs: [&'a File; 2],
        folder: &'a Path,
    ) -> Self {
        Self {
            system: System::new(),
            process: Pid::from_u32(child.id()),
            limits,
            outputs,
            folder,
            looks: 0,
            most_memory_mib: 0,
            cpu: Duration::ZERO,
            waited: Duration::ZERO,
        }
    }

    /// `None` if the child ends within the limits.
    pub(super) fn until_end(&mut self, child: &mut Child, stop: MustStop<'_>) -> Option<End> {
        let mut looked = Instant::now();
        while !system::has_ended(child) {
            if stop() {
                return Some(End::Killed);
            }
            if looked.elapsed() > Self::BETWEEN_LOOKS {
                looked = Instant::now();
                if let Some(overrun) = self.look() {
                    return Some(overrun);
                }
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        None
    }

    /// Only a process that is found asleep is charged for waiting, so a busy or suspended machine
    /// changes no verdict.
    fn look(&mut self) -> Option<End> {
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_memory()
            .with_cpu();
        let only = ProcessesToUpdate::Some(&[self.process]);
        self.system.refresh_processes_specifics(only, true, wanted);
        let process = self.system.process(self.process);
        let cpu_before = self.cpu;
        if let Some(process) = process {
            self.most_memory_mib = self.most_memory_mib.max(process.memory() >> 20);
            self.cpu = Duration::from_millis(process.accumulated_cpu_time());
        }
        if self.cpu == cpu_before
            && process.is_none_or(|process| process.status() != ProcessStatus::Run)
        {
            self.waited += Self::BETWEEN_LOOKS;
        }
        self.looks += 1;
        if system::processes_in_group(self.process.as_u32()) > MOST_PROCESSES {
            Some(End::TooManyProcesses)
        } else if self.looks.is_multiple_of(Self::LOOKS_PER_WALK)
            && scratch::is_overfull(self.folder)
        {
            Some(End::FolderFull)
        } else if self.most_memory_mib > self.limits.memory_mib {
            Some(End::OutOfMemory)
        } else if self.is_flooded() {
            Some(End::Flooded)
        } else if self.cpu.as_secs() > self.limits.seconds {
            Some(End::OutOfTime)
        } else {
            (self.waited.as_secs() >= 4 * self.limits.seconds).then_some(End::Idle)
        }
    }

    fn is_flooded(&self) -> bool {
        let lengths = self
            .outputs
            .iter()
            .flat_map(|file| file.metadata())
            .map(|file| file.len());
        lengths.max() >= Some(self.limits.file_mib << 20)
    }

    /// A container with less memory than the limit kills a program without a word.
    pub(super) fn explain(&self, end: End) -> End {
        match end {
            _ if self.is_flooded() => End::Flooded,
            End::Killed if self.cpu.as_secs() >= self.limits.seconds => End::OutOfTime,
            End::Killed if 2 * self.most_memory_mib >= self.limits.memory_mib => End::OutOfMemory,
            end => end,
        }
    }
}
