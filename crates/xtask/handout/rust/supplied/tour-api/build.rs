//! Tells the compiler where the supplied modules are.

use std::env;

fn main() {
    let target = env::var("TARGET").expect("Cargo names the target");
    let here = env::current_dir().expect("Cargo runs this in the crate's folder");
    let folder = here.with_file_name(&target);
    if !folder.is_dir() {
        println!("cargo::error=This hand-out has no modules for {target}. Tell your teacher.");
    }
    println!("cargo::rustc-link-search={}", folder.display());
}
