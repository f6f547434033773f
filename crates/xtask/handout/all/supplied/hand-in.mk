# `make check` and `make submit`. The Makefile sets these:
#
#   CODE       the sources, without which there is nothing to hand in
#   WORK       patterns for all that is handed in, whatever its letter case
#   NOT_WORK   exceptions to those
#   EXPECTED   for each file that is asked for, a part of its name

ACCOUNT = $(or $(USER),$(LOGNAME),$(USERNAME),$(shell whoami))
ARCHIVE = $(subst $(SPACE),_,$(strip $(notdir $(subst \,/,$(ACCOUNT))))).tar

NOT_WORK += supplied build target venv __pycache__ GUIDE.md *.tar *~

# Otherwise macOS adds a hidden file for each of yours.
export COPYFILE_DISABLE = 1

# The shell finds the files, so a name may have spaces.
define pack
$(if $(strip $(CODE)),,$(error There is no code to hand in yet: see GUIDE.md))
@$(call make_folder,build)
@$(call list,$(WORK)) > "build/work.txt"
@tar -cf "$(1)" $(NOT_WORK:%=--exclude "%") -T build/work.txt
endef

PACKED = $(call lowercase,$(shell tar -tf "$(ARCHIVE)"))
lacking = $(strip $(foreach word,$(EXPECTED),$(if $(findstring $(call lowercase,$(word)),$(1)),,$(word))))
note_lacking = $(if $(1),echo Note: it has no file yet for: $(1))

.PHONY: check submit archive

# The grader sees just what `make submit` would pack.
check:
ifeq ($(OS),Windows_NT)
	$(error The grader does not run on Windows itself. Run `make check` in this folder from WSL, or on \
		the course's machines. All else works here)
endif
	$(call pack,build/your-work.tar)
	@sh supplied/check.sh build/your-work.tar

submit: archive
	@echo Hand in "$(ARCHIVE)". It holds:
	@tar -tf "$(ARCHIVE)"
	@$(call note_lacking,$(call lacking,$(PACKED)))

archive:
	$(call pack,$(ARCHIVE))
