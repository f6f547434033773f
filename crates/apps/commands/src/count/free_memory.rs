//! How much memory this process could get now.

use std::fs;
use std::path::Path;

/// In bytes: the least of what the system, the control groups and `ulimit -v` allow. `None` if
/// none of them says.
pub(crate) fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // Some systems report 0 where they do not know.
    let available = [system.available_memory(), system.total_memory()]
        .into_iter()
        .find(|&b| b > 0);
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits = available
        .into_iter()
        .chain(room_in_groups(Path::new("/sys/fs/cgroup"), &groups));
    limits.chain(address_space()).min()
}

/// The bytes that `ulimit -v` allows. Unlike free memory, no swapping can stretch this.
pub(crate) fn address_space() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    None
}

/// Slurm and systemd set their limits on a process's own control group or on one above it, whereas
/// sysinfo looks only at the root. `groups` has lines of `ID:CONTROLLERS:PATH`.
fn room_in_groups(root: &Path, groups: &str) -> Option<u64> {
    let room = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (limit, in_use) = match controllers {
            "" => ("memory.max", "anon "),
            "memory" => ("memory.limit_in_bytes", "total_rss "),
            _ => return None,
        };
        let room_in = |group: &Path| {
            let read = |file| fs::read_to_string(root.join(controllers).join(group).join(file));
            let limit: u64 = read(limit).ok()?.trim().parse().ok()?;
            let figures = read("memory.stat").unwrap_or_default();
            let used = figures
                .lines()
                .find_map(|line| line.strip_prefix(in_use)?.parse().ok());
            Some(limit.saturating_sub(used.unwrap_or(0)))
        };
        Path::new(group).ancestors().filter_map(room_in).min()
    };
    groups.lines().filter_map(room).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_group_on_the_way_to_the_root_counts() {
        let root = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("job/memory.max", "1000\n"),
            ("job/memory.stat", "anon 300\nanon_thp 5\nfile 600\n"),
            ("job/step/memory.max", "max\n"),
            ("memory/memory.limit_in_bytes", "9000\n"),
            ("memory/old/memory.limit_in_bytes", "500\n"),
            ("memory/old/memory.stat", "rss 1\ntotal_rss 100\n"),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(room_in_groups(root.path(), "0::/job/step\n"), Some(700));
        assert_eq!(
            room_in_groups(root.path(), "3:cpu:/job\n2:memory:/old\n0::/\n"),
            Some(400)
        );
        assert_eq!(room_in_groups(root.path(), "0::/elsewhere\n"), None);
    }
}
