//! The seccomp filter: system calls that fail with "permission denied".

use std::collections::BTreeMap;
use std::io;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// A confined process has no use for these.
const ALWAYS_DENIED: [c_long; 13] = [
    // Landlock guards only TCP. A local socket, such as Docker's, is a way out too.
    libc::SYS_socket,
    // A ring makes system calls that no filter sees.
    libc::SYS_io_uring_setup,
    // A process stays in its group, so that one signal ends all that a student has started.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // The user's keys, and memory that other processes share.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_shmget,
    // Landlock guards truncation only from Linux 6.2 on. See also `truncates_without_writing`.
    libc::SYS_truncate,
    libc::SYS_openat2,
    libc::SYS_mount_setattr,
];

/// These send a signal to the process that their first argument names.
const SIGNALLING: [c_long; 5] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// Stands for the process's own number, which is known only after the fork. It is no real number,
/// and occurs nowhere else in the filter.
const OWN_PROCESS: u32 = 0x7EAD_BEEF;

/// On x86-64, each system call has a second number with this bit set.
const X32: c_long = 1 << 30;

#[derive(Clone)]
pub(super) struct Filter(BpfProgram);

impl Filter {
    /// With `guards_signals`, a process may signal only its own group, and the first of that group.
    pub(super) fn new(guards_signals: bool) -> Result<Self, BackendError> {
        use SeccompCmpOp::{Eq, MaskedEq, Ne};
        // A call is denied if any of its rules holds, or if it has none.
        let mut denied = BTreeMap::from_iter(ALWAYS_DENIED.map(|call| (call, Vec::new())));

        // Pairs of connected sockets serve as pipes, but a datagram can be sent to any address.
        for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
            let rules = denied.entry(libc::SYS_socketpair).or_default();
            rules.push(rule(&[(1, MaskedEq(0xF), kind as u32)])?);
        }
        let truncates_without_writing = |flags_argument| {
            let mask = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
            rule(&[(flags_argument, MaskedEq(mask), libc::O_TRUNC as u32)])
        };
        denied.insert(libc::SYS_openat, vec![truncates_without_writing(2)?]);
        #[cfg(target_arch = "x86_64")]
        denied.insert(libc::SYS_open, vec![truncates_without_writing(1)?]);

        // To lower another process's limits would end it. The number 0 means the caller.
        let another_process = rule(&[(0, Ne, 0), (0, Ne, OWN_PROCESS)])?;
        denied.insert(libc::SYS_prlimit64, vec![another_process.clone()]);
        if guards_signals {
            denied.extend(SIGNALLING.map(|call| (call, vec![another_process.clone()])));
            denied.insert(libc::SYS_pidfd_send_signal, Vec::new());
            denied.insert(
                libc::SYS_fcntl,
                vec![rule(&[(1, Eq, libc::F_SETOWN as u32)])?],
            );
        }
        if cfg!(target_arch = "x86_64") {
            denied.extend(
                denied
                    .clone()
                    .into_iter()
                    .map(|(call, rules)| (call | X32, rules)),
            );
        }

        let refusal = SeccompAction::Errno(libc::EACCES as u32);
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(denied, SeccompAction::Allow, refusal, processor)?
            .try_into()
            .map(Self)
    }

    /// Confines the calling process. It allocates nothing.
    pub(super) fn apply(&mut self) -> io::Result<()> {
        for instruction in &mut self.0 {
            if instruction.k == OWN_PROCESS {
                instruction.k = std::process::id();
            }
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// A rule that holds if all its conditions do. Each is an argument's index, a comparison and a value.
fn rule(conditions: &[(u8, SeccompCmpOp, u32)]) -> Result<SeccompRule, BackendError> {
    let conditions = conditions
        .iter()
        .cloned()
        .map(|(argument, comparison, value)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())
        });
    SeccompRule::new(conditions.collect::<Result<_, _>>()?)
}
