//! A process's own view of the file systems, in which all but one folder is read-only.

use std::ffi::{CStr, CString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::process::{chdir, getegid, geteuid};
use rustix::thread::{UnshareFlags, unshare_unsafe};

/// Containers and some distributions forbid user namespaces, or all that can be done in one.
pub(super) fn are_allowed(scratch: &Path) -> bool {
    let Ok(mounts) = ReadOnlyMounts::new(scratch, scratch) else {
        return false;
    };
    let mut shell = Command::new("sh");
    // SAFETY: `enter` only makes system calls. It takes no lock and allocates nothing.
    unsafe { shell.pre_exec(move || mounts.enter()) };
    shell
        .args(["-c", "test -w ."])
        .status()
        .is_ok_and(|status| status.success())
}

/// All that is needed to enter the view, prepared before the fork.
pub(super) struct ReadOnlyMounts {
    writable: CString,
    current: CString,
    /// The user and the group keep their numbers.
    user_map: String,
    group_map: String,
}

impl ReadOnlyMounts {
    pub(super) fn new(writable: &Path, current: &Path) -> io::Result<Self> {
        Ok(Self {
            writable: CString::new(writable.as_os_str().as_bytes())?,
            current: CString::new(current.as_os_str().as_bytes())?,
            user_map: format!("{0} {0} 1", geteuid().as_raw()),
            group_map: format!("{0} {0} 1", getegid().as_raw()),
        })
    }

    /// For a child between fork and exec.
    pub(super) fn enter(&self) -> io::Result<()> {
        // SAFETY: the danger is in unsharing the table of open files, which is not done here.
        unsafe { unshare_unsafe(UnshareFlags::NEWUSER | UnshareFlags::NEWNS) }?;
        write(c"/proc/self/setgroups", "deny")?;
        write(c"/proc/self/uid_map", &self.user_map)?;
        write(c"/proc/self/gid_map", &self.group_map)?;

        // The folder becomes a mount of its own, which can then differ from the rest.
        rustix::mount::mount_bind(&*self.writable, &*self.writable)?;
        set_read_only(c"/", true)?;
        set_read_only(&self.writable, false)?;
        // The current folder is still the one under that mount.
        Ok(chdir(&*self.current)?)
    }
}

fn write(file: &CStr, text: &str) -> io::Result<()> {
    let file = rustix::fs::open(file, OFlags::WRONLY | OFlags::CLOEXEC, Mode::empty())?;
    rustix::io::write(file, text.as_bytes())?;
    Ok(())
}

/// Changes a mount and all that lie within it.
fn set_read_only(mount: &CStr, is_read_only: bool) -> io::Result<()> {
    let change = libc::mount_attr {
        attr_set: if is_read_only {
            libc::MOUNT_ATTR_RDONLY
        } else {
            0
        },
        attr_clr: if is_read_only {
            0
        } else {
            libc::MOUNT_ATTR_RDONLY
        },
        propagation: 0,
        userns_fd: 0,
    };
    // SAFETY: the path ends in a zero, and the size is that of `change`. The call only reads both.
    let status = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            mount.as_ptr(),
            libc::AT_RECURSIVE,
            &raw const change,
            size_of_val(&change),
        )
    };
    if status == 0 {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}
