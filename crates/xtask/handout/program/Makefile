# `make check` grades the program in this folder, and `make submit` packs it. GUIDE.md has the task.

CODE = $(filter-out Makefile README.md GUIDE.md starters supplied build %.tar,$(wildcard *))
WORK = *
NOT_WORK = ./README.md ./starters
include supplied/tools.mk supplied/papers.mk
include supplied/hand-in.mk
