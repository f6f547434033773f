# `make check` and `make submit`. WORK names the sources to hand in.

HANDED_IN = $(WORK) tour.1 [Rr][Ee][Pp][Oo][Rr][Tt]*

# The shell finds the files, so a name may have spaces.
pack = set --; for file in $(HANDED_IN); do [ ! -e "$$file" ] || set -- "$$@" "$$file"; done; \
	[ $$\# -gt 0 ] || { echo 'There is nothing to hand in yet: see GUIDE.md.' >&2; exit 1; }; \
	tar -cf $(1) --exclude target "$$@"

.PHONY: check submit

# The grader sees just what `make submit` would pack.
check:
	@mkdir -p build
	@$(call pack,build/your-work.tar)
	@chmod +x supplied/grader
	@supplied/grader grade build/your-work.tar

submit:
	@$(call pack,submission.tar)
	@echo 'Hand in submission.tar. It holds:'; tar -tf submission.tar
	@[ -e tour.1 ] || echo 'Note: there is no tour.1 yet.'
	@tar -tf submission.tar | grep -qi '^report' || echo 'Note: there is no REPORT.txt yet.'
