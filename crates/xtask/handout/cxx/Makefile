# `make` links ./tour. Each module that you have written takes the place of the supplied one.

CXXFLAGS = -std=$(STANDARD) -O2 -Wall -Wextra -g
MODULES = tour brute heuristic board timing

.DEFAULT_GOAL = tour
.PHONY: testTiming depend clean always
MAKEFLAGS += --no-builtin-rules
include supplied/system.mk

# board.cc and timing.cc are supplied as source, and the other three as objects for each system.
vpath %.cc supplied
source = $(or $(call yours,$(1)),$(notdir $(wildcard supplied/$(1).cc)))
object = $(or $(patsubst %,build/%.o,$(call source,$(1))),supplied/$(SYSTEM)/$(1).o)
OBJECTS := $(foreach module,$(MODULES),$(call object,$(module)))

tour: build/fingerprint $(OBJECTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) -o $@$(EXE) $(OBJECTS) $(LDLIBS)

testTiming: build/timingTest.cc.o $(call object,timing)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) -o $@$(EXE) $^ $(LDLIBS)
	./$@$(EXE)

build/%.o: % build/fingerprint
	$(CXX) $(CXXFLAGS) -I. -MMD -MP -x c++ -c $< -o $@

# Lists the headers that each source includes. Compiling keeps the lists up to date.
depend: build/fingerprint
	$(foreach file,$(SOURCES),$(CXX) $(CXXFLAGS) -MM -MP -MT build/$(file).o -MF build/$(file).d -x c++ $(file) &&) cd .

clean:
	$(call remove_folder,build)
	$(call remove_files,tour testTiming tour.exe testTiming.exe)

CODE = $(CXX_FILES)
WORK = *.c *.cc* *.cpp* *.cxx* *.h *.hpp Makefile tour.1 *report*
EXPECTED = brute heuristic tour.c tour.1 report
NOT_WORK = timingTest.cc
include supplied/hand-in.mk
-include $(wildcard $(SOURCES:%=build/%.d))
