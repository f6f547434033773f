# `make check` and `make submit`. WORK names the files to hand in.

# The shell finds the files, so a name may have spaces.
pack = set --; for file in $(WORK); do \
		case $$file in supplied | build | GUIDE.md | submission.tar) ;; \
		*) [ ! -e "$$file" ] || set -- "$$@" "./$$file" ;; esac; done; \
	[ $$\# -gt 0 ] || { echo 'There is nothing to hand in yet: see GUIDE.md.' >&2; exit 1; }; \
	tar -cf $(1) --exclude target --exclude __pycache__ --exclude venv "$$@"

.PHONY: check submit

# The grader sees just what `make submit` would pack.
check:
	@mkdir -p build
	@$(call pack,build/your-work.tar)
	@chmod +x supplied/grader
	@supplied/grader grade --assignment supplied/assignment.toml build/your-work.tar

submit:
	@$(call pack,submission.tar)
	@echo 'Hand in submission.tar. It holds:'; tar -tf submission.tar | sed 's|^\./||'
	@for word in $(PAPERS); do tar -tf submission.tar | grep -qiF "$$word" || \
		echo "Note: there is no file with \"$$word\" in its name yet."; done
