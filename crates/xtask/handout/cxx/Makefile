# `make` links ./tour. Each NAME.cc that you have written takes the place of the supplied NAME.o.

CXX = g++
CXXFLAGS = -std=gnu++2a -O2 -Wall -Wextra -g
LDLIBS = -pthread -ldl

MODULES = tour brute heuristic board timing
SOURCES = $(wildcard $(MODULES:=.cc))

# Your objects go to build/, so the supplied ones are never written over.
object = $(if $(wildcard $(1).cc),build/$(1).o,$(1).o)
OBJECTS = $(foreach module,$(MODULES),$(call object,$(module)))

# No built-in rule may turn your brute.cc into brute.o.
MAKEFLAGS += --no-builtin-rules
.SUFFIXES:
.PHONY: testTiming depend clean always

$(foreach file,$(wildcard $(MODULES:=.cpp) $(MODULES:=.cxx) $(MODULES:=.C)), \
	$(info Note: $(file) is not used. Name it $(basename $(file)).cc.))

tour: $(OBJECTS) build/sources
	$(CXX) $(LDFLAGS) -o $@ $(OBJECTS) $(LDLIBS)

testTiming: build/timingTest.o $(call object,timing)
	$(CXX) $(LDFLAGS) -o $@ $^ $(LDLIBS)
	./$@

build/%.o: %.cc build/sources
	$(CXX) $(CXXFLAGS) -MMD -MP -c $< -o $@

# This changes when a source comes, goes, or is replaced by one with an older date.
build/sources: always
	@mkdir -p build
	@cksum $(SOURCES) *.h | cmp -s - $@ || cksum $(SOURCES) *.h > $@

$(MODULES:=.o):
	@echo 'The supplied $@ is gone. Copy it from the hand-out again.' >&2; exit 1

# Lists the headers that each source includes. Compiling keeps the lists up to date.
depend: build/sources
	$(foreach file,$(SOURCES:.cc=) timingTest, \
		$(CXX) $(CXXFLAGS) -MM -MP -MT build/$(file).o $(file).cc > build/$(file).d &&) true

clean:
	rm -rf build tour testTiming

WORK = tour.cc brute.cc heuristic.cc *.h *.hpp tour.1 [Rr][Ee][Pp][Oo][Rr][Tt]*
PAPERS = tour.1 report
include supplied/hand-in.mk
-include $(wildcard $(patsubst %.cc,build/%.d,$(SOURCES) timingTest.cc))
