//! Tells the compiler where the supplied modules are.

fn main() {
    let folder = std::env::current_dir().expect("Cargo runs this in the crate's folder");
    println!("cargo::rustc-link-search={}", folder.with_file_name("lib").display());
}
