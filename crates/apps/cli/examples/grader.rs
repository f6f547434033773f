//! `tour grade` alone, for a hand-out's `make check`. It is small, and solves nothing for a student.

#[global_allocator]
static ALLOCATOR: cli::Allocator = cli::Allocator;

fn main() -> std::process::ExitCode {
    cli::grader_main()
}
