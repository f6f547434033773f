//! The variables that a confined process gets. The user's others may hold passwords.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

/// The variables by which compilers and interpreters are chosen, or find their parts.
const KEPT: [&str; 27] = [
    "PATH",
    "CC",
    "CXX",
    "CFLAGS",
    "CXXFLAGS",
    "CPPFLAGS",
    "LDFLAGS",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "PKG_CONFIG_PATH",
    "SDKROOT",
    "DEVELOPER_DIR",
    "CONDA_PREFIX",
    "JAVA_HOME",
    "PYTHONHOME",
    "PYENV_VERSION",
    "VIRTUAL_ENV",
    "RUSTC",
    "RUSTUP_TOOLCHAIN",
    "CARGO_NET_OFFLINE",
    "NIX_CFLAGS_COMPILE",
    "NIX_LDFLAGS",
    "GOROOT",
    "USER",
];

/// Tools look for these folders under `HOME`, which a confined process has elsewhere.
const UNDER_HOME: [(&str, &str); 4] = [
    ("CARGO_HOME", ".cargo"),
    ("RUSTUP_HOME", ".rustup"),
    ("PYENV_ROOT", ".pyenv"),
    ("PYTHONUSERBASE", ".local"),
];

pub(super) fn for_toolchains() -> Vec<(&'static str, OsString)> {
    let kept = KEPT
        .into_iter()
        .filter_map(|name| Some((name, env::var_os(name)?)));
    let folders = UNDER_HOME
        .into_iter()
        .filter_map(|(name, _)| Some((name, folder(name)?.into())));
    // A cache of compilers would be shared with classmates.
    let no_caches = [
        ("CCACHE_DISABLE", "1".into()),
        ("RUSTC_WRAPPER", OsString::new()),
    ];
    kept.chain(folders).chain(no_caches).collect()
}

/// The folder that one of the variables in [`UNDER_HOME`] names, or would name by default.
pub(super) fn folder(variable: &str) -> Option<PathBuf> {
    let (_, default) = UNDER_HOME.into_iter().find(|&(name, _)| name == variable)?;
    env::var_os(variable)
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(default)))
}
