//! What `-o` and `--plot` do to the things that a path can name.

use crate::{Ran, shell, tour};

fn in_new_folder(script: &str) -> Ran {
    shell(tempfile::tempdir().unwrap().path(), script)
}

#[test]
fn a_link_to_standard_output_is_written_through() {
    let script = "ln -s /proc/self/fd/1 out; echo old >log
        $TOUR solve 1 -o out >>log; $TOUR solve 1 -o out >>log; test -L out; cat log";
    assert_eq!(in_new_folder(script).ok(), "old\n1\n1\n");
}

#[test]
fn a_pipe_stays_a_pipe() {
    let script = "mkfifo pipe; cat pipe & $TOUR solve 1 -o pipe; wait; test -p pipe";
    assert_eq!(in_new_folder(script).ok(), "1\n");
}

#[test]
fn links_stay_links() {
    let script = "umask 022; mkdir in; ln -s ../new in/dangling; $TOUR solve 1 -o in/dangling
        test -L in/dangling; stat -c %a new
        ln new twin; $TOUR solve 1 --base 0 -o in/dangling; cat twin; ls -A";
    assert_eq!(in_new_folder(script).ok(), "644\n0\nin\nnew\ntwin\n");
    in_new_folder("ln -s loop loop; $TOUR solve 1 -o loop").fails(2, "cannot write loop");
}

#[test]
fn a_file_keeps_its_mode_under_any_name() {
    let name = "n".repeat(255);
    let script = format!(
        "echo a longer text >{name}; chmod 640 {name}; $TOUR solve 1 -o {name}; stat -c %a *; cat *"
    );
    assert_eq!(in_new_folder(&script).ok(), "640\n1\n");
}

#[test]
fn a_bad_target_is_refused_before_the_work_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    shell(
        folder.path(),
        "echo kept >file; cp file locked; chmod 444 locked",
    )
    .ok();
    for target in [
        "locked",
        "file/",
        "newdir/",
        "newdir/.",
        "no/file",
        ".",
        &"n".repeat(256),
    ] {
        // Neither of these would ever end.
        for command in ["solve 8 --all -o", "1,000,000,000,000,000 --plot"] {
            shell(folder.path(), &format!("$TOUR {command} {target}")).fails(2, "cannot write");
        }
    }
    assert_eq!(
        shell(folder.path(), "ls -A; cat *").ok(),
        "file\nlocked\nkept\nkept\n"
    );
}

#[test]
fn text_is_not_passed_off_as_a_picture() {
    tour("solve 8 -o a.eps").fails(2, ".svg, .png or .pdf");
    tour("solve 8 -o a.JPG").fails(2, ".svg, .png or .pdf");
    assert_eq!(
        in_new_folder("$TOUR solve 1 --format grid -o a.eps; cat a.eps").ok(),
        "1\n"
    );
}
