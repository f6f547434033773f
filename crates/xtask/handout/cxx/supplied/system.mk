# Finds the compiler, the system that it compiles for, and your sources.

include supplied/tools.mk

# What a compiler, with any flags, says that its system is. Nothing, if it does not run.
ask = $(subst ",,$(strip $(shell $(1) -E -P -x c++ supplied/system.h 2>$(NOWHERE))))

ifeq ($(origin CXX),default)
CXX := $(if $(call ask,g++),g++,$(if $(call ask,clang++),clang++,g++))
endif
STANDARD := $(if $(call ask,$(CXX) -std=gnu++2a),gnu++2a,gnu++14)
SYSTEM := $(call ask,$(CXX) $(CXXFLAGS))

ifeq ($(findstring windows,$(SYSTEM)),)
LDLIBS = -pthread
else
EXE = .exe
# Otherwise the program needs the compiler's DLLs, and may find those of another.
LDLIBS = -static
endif

# Your source for a module: Brute.cpp is as good as brute.cc. A name with a space is several words
# to make, and the outer wildcard drops them.
CXX_FILES := $(filter-out timingTest.cc %~,$(wildcard *.[cC] *.[cC][cCpPxX]*))
yours = $(sort $(wildcard $(foreach file,$(CXX_FILES),\
	$(if $(filter $(addprefix $(1).,cc cpp cxx c),$(call lowercase,$(file))),$(file)))))
SOURCES := $(foreach module,$(MODULES),$(call yours,$(module)))

UNUSED = $(filter-out $(SOURCES),$(CXX_FILES))
$(if $(UNUSED),$(info Note: this is not tour.cc, brute.cc or heuristic.cc, so it is not used: $(UNUSED)))

# Stops a build that cannot work, and says why.
check_setup = $(if $(SYSTEM),,$(error `$(CXX) $(CXXFLAGS)` does not run. Install g++ or clang: see GUIDE.md))\
	$(foreach module,$(MODULES),$(if $(word 2,$(call yours,$(module))),\
		$(error There is more than one source for $(module): $(call yours,$(module)). Keep one)))

supplied/%.o:
	$(error There is no $@. Either it is lost, or the hand-out is not for this compiler, which must \
		be a 64-bit one: see GUIDE.md. Your own $(notdir $*).cc would take its place)

# This changes when the compiler does, or a source comes, goes, or is replaced by an older one.
FINGERPRINT = { echo '$(subst ',,$(CXX) $(CXXFLAGS) $(LDFLAGS))' $(SYSTEM); cksum $(SOURCES) *.h; }
build/fingerprint: always
	@$(check_setup) $(call make_folder,build)
ifdef IS_CMD
	@echo unknown > build\fingerprint
else
	@$(FINGERPRINT) | cmp -s - $@ || $(FINGERPRINT) > $@
endif
