//! How a run has ended.

use crate::base::limits::Limits;
use crate::exec::language;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

const SIGXCPU: i32 = 24;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Finished,
    OverTime,
    OverMemory,
    Crashed(ExitStatus),
}

pub struct Outcome {
    pub ending: Ending,
    pub cpu_time: Duration,
    pub peak_kib: u64,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

/// What the system tells of a run.
pub struct Measured {
    pub status: ExitStatus,
    /// It passed its bound on real time or on memory, and was killed.
    pub stopped: bool,
    pub cpu_time: Duration,
    pub peak_kib: u64,
    pub stderr: String,
}

impl Measured {
    pub fn was_cut_short(&self) -> bool {
        self.stopped || self.status.signal() == Some(SIGXCPU)
    }

    pub fn ending(&self, limits: Option<Limits>) -> Ending {
        let failed = !self.status.success();
        match limits {
            Some(limits) if self.peak_kib > limits.memory_mib * 1024 => Ending::OverMemory,
            _ if failed && language::tells_of_failed_allocation(&self.stderr) => Ending::OverMemory,
            Some(limits) if self.was_cut_short() || self.cpu_time > limits.time => Ending::OverTime,
            _ if failed => Ending::Crashed(self.status),
            _ => Ending::Finished,
        }
    }

    pub fn outcome(self, limits: Option<Limits>, stdout: Vec<u8>) -> Outcome {
        let ending = self.ending(limits);
        let Measured { cpu_time, peak_kib, stderr, .. } = self;
        Outcome { ending, cpu_time, peak_kib, stdout, stderr }
    }
}
