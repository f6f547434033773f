# Small tools for the Makefile.

# The commands that differ between a Unix shell and that of Windows, which keeps the quotes here.
ifeq ($(shell echo ""),"")
IS_CMD = yes
NOWHERE = nul
make_folder = if not exist $(1) mkdir $(1)
remove_folder = if exist $(1) rmdir /s /q $(1)
remove_files = for %%f in ($(1)) do @if exist %%f del %%f
list = dir /b $(1) 2>nul
else
NOWHERE = /dev/null
make_folder = mkdir -p $(1)
remove_folder = rm -rf $(1)
remove_files = rm -f $(1)
list = find . -maxdepth 1 ! -name '.*' \( $(patsubst %,-iname '%' -o,$(1)) -false \)
endif

NOTHING =
SPACE = $(NOTHING) $(NOTHING)

LETTERS = A.a B.b C.c D.d E.e F.f G.g H.h I.i J.j K.k L.l M.m N.n O.o P.p Q.q R.r S.s T.t U.u V.v W.w X.x Y.y Z.z
lowercase = $(call lower_letters,$(1),$(LETTERS))
lower_letters = $(if $(2),$(call lower_letters,$(call lower_letter,$(1),$(firstword $(2))),$(wordlist 2,26,$(2))),$(1))
lower_letter = $(subst $(basename $(2)),$(subst .,,$(suffix $(2))),$(1))
