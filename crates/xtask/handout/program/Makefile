# `make check` grades the program in this folder, and `make submit` packs it. GUIDE.md has the task.

WORK = *
include supplied/papers.mk
include supplied/hand-in.mk
