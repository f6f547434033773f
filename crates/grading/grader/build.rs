//! Packs the sources that a submission is built with, so that an installed program has them.

use std::fs::File;
use std::path::Path;
use std::{env, io};

use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    let file = File::create(Path::new(&out).join("kit.tar.gz"))?;
    let mut kit = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    kit.mode(tar::HeaderMode::Deterministic);
    for (name, folder) in [
        ("tour-api/src", "../../tour-api/src"),
        ("probe/src", "../probe/src"),
        ("cxx", "../probe/cxx"),
        ("kit", "kit"),
    ] {
        println!("cargo::rerun-if-changed={folder}");
        kit.append_dir_all(name, folder)?;
    }
    kit.into_inner()?.finish().map(drop)
}
