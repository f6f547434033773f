#!/bin/sh
# Grades the archive $1, with the grader that came with this folder or else an installed `tour`.

bundled=supplied/grader-$(uname -sm | tr ' ' -)
# Mail and zip files lose this.
[ -x "$bundled" ] || chmod +x "$bundled" 2>/dev/null

for grader in "$TOUR" "$bundled" "$(command -v tour)" "$HOME/.local/bin/tour" "$HOME/.cargo/bin/tour"; do
    # The program that you are writing is also called tour.
    if [ ! "$grader" -ef tour ] && "$grader" grade --help </dev/null 2>/dev/null | grep -q -e --assignment; then
        exec "$grader" grade --assignment supplied/assignment.toml "$1"
    fi
done

cat >&2 <<END
The grader that came with this folder does not run on this computer ($(uname -sm)), and the tour
toolkit is not installed. Either run \`make check\` on the course's machines, or ask your teacher for
the toolkit's wheel for this computer, and install it:

    pipx install knights_tour-*.whl

If you have the toolkit elsewhere: make check TOUR=/path/to/tour
All else works without a grader.
END
exit 2
