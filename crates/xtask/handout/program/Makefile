# `make check` grades the program in this folder, and `make submit` packs it. GUIDE.md has the task.

CODE = $(filter-out Makefile GUIDE.md supplied build %.tar,$(wildcard *))
WORK = *
include supplied/tools.mk supplied/papers.mk
include supplied/hand-in.mk
