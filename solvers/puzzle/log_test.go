package puzzle

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
)

var (
	opens  = Declare(trace.Reason{Code: "opens", Kind: trace.Try, Args: []trace.Arg{{Name: "list", Type: "[]"}}})
	closes = Declare(trace.Reason{Code: "closes", Kind: trace.Undo})
	stays  = Declare(trace.Reason{Code: "stays", Kind: trace.Deduce})
	named  = Declare(trace.Reason{Code: "named", Kind: trace.Deduce, Args: []trace.Arg{{Name: "a"}, {Name: "list", Type: "[]"}, {Name: "b"}}})
)

func jobOf(solve func(*Log)) *Job {
	p := &Puzzle{Read: func(Source) (*Instance, error) { return &Instance{Start: make([]int, 4), View: &trace.View{}}, nil }}
	job, _ := p.Prepare(Source{}, &Strategy{
		Pseudocode: []Line{{Reasons: []*Reason{opens, closes, stays, named}}},
		Solve: func(_ *Instance, log *Log) trace.Ending {
			solve(log)
			return trace.Ending{Outcome: trace.Solved}
		},
	})
	return job
}

type sinkFunc func(*trace.Step) error

func (f sinkFunc) Write(s *trace.Step) error { return f(s) }

func TestClosingABranchRestoresTheBoard(t *testing.T) {
	var steps []*trace.Step
	_, _ = jobOf(func(log *Log) {
		log.Step(opens).Open().Int(7, 8).Close().Set(0, 1).Emit()
		log.Step(opens).List().Set(1, 2).Set(1, 3).Set(2, 0).Emit()
		log.Step(stays).Set(0, 9).Emit()
		log.Step(closes).Set(1, 3).Set(3, 4).Emit() // keeps one change, and makes another
		log.Step(closes).Emit()
	}).Solve(t.Context(), sinkFunc(func(s *trace.Step) error { steps = append(steps, s.Clone()); return nil }), Limits{})

	for i, want := range []struct {
		parent, depth int
		set           []int
	}{{0, 1, []int{0, 1}}, {1, 2, []int{1, 3}}, {2, 2, []int{0, 9}}, {2, 1, []int{0, 1, 3, 4}}, {1, 0, []int{3, 0, 1, 0, 0, 0}}} {
		var set []int
		for _, c := range steps[i].Set {
			set = append(set, c.Slot, c.Value)
		}
		if steps[i].Parent != want.parent || steps[i].Depth != want.depth || !slices.Equal(set, want.set) {
			t.Errorf("step %d is %+v, want %+v", i+1, steps[i], want)
		}
	}
	if !slices.Equal(steps[0].Args, []int{2, 7, 8}) {
		t.Errorf("the list is %v", steps[0].Args)
	}
}

func TestAnArgumentMustHaveTheNextName(t *testing.T) {
	for name, write := range map[string]func(*Log){
		"b":    func(log *Log) { log.Step(named).Arg("b", 1) },
		"list": func(log *Log) { log.Step(named, 1).Arg("list", 2) },
		"c":    func(log *Log) { log.Step(named, 1).List(2, 3).Arg("b", 4).Arg("c", 5) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, strconv.Quote(name)) {
					t.Errorf("the panic is %q", message)
				}
			}()
			_, _ = jobOf(write).Solve(t.Context(), nil, Limits{})
		})
	}
}

func TestEmittingAllocatesNothing(t *testing.T) {
	_, _ = jobOf(func(log *Log) {
		if allocations := testing.AllocsPerRun(100, func() {
			log.Step(opens).List(1, 2, 3).Set(0, 1).Mark(trace.Because, 1, trace.None).Emit()
			log.Step(named).Arg("a", 1).List(2, 3).Arg("b", 4).Emit()
			log.Step(closes).Emit()
		}); allocations > 0 {
			t.Errorf("%v allocations a step", allocations)
		}
	}).Solve(t.Context(), nil, Limits{})
}

func TestASolveEnds(t *testing.T) {
	emit := func(count int) *Job {
		return jobOf(func(log *Log) {
			for range count {
				log.Step(stays).Emit()
			}
		})
	}
	if sum, _ := emit(5).Solve(t.Context(), nil, Limits{MaxSteps: 5}); sum.Outcome != trace.Solved {
		t.Errorf("a solve that just fits its limit is %s", sum.Outcome)
	}
	if sum, _ := emit(6).Solve(t.Context(), nil, Limits{MaxSteps: 5}); sum.Outcome != trace.Stopped || sum.Steps != 5 {
		t.Errorf("past its limit: %+v", sum)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if sum, err := emit(1e9).Solve(ctx, sinkFunc(func(*trace.Step) error { cancel(); return nil }), Limits{}); err != nil || sum.Steps != pollEvery {
		t.Errorf("once cancelled: %+v, %v", sum, err)
	}
	full := errors.New("the disk is full")
	if sum, err := emit(9).Solve(t.Context(), sinkFunc(func(*trace.Step) error { return full }), Limits{}); !errors.Is(err, full) || sum.Steps != 0 {
		t.Errorf("with a failing sink: %+v, %v", sum, err)
	}
}

func TestGenerateNeverRepeats(t *testing.T) {
	p := &Puzzle{Generator: &Generator{Make: func(_ context.Context, random *rand.Rand, _ Options) (string, error) {
		return strconv.Itoa(random.IntN(10)), nil
	}}}
	all, err := p.Generate(t.Context(), 1, 10, nil)
	if got := strings.Join(slices.Sorted(slices.Values(all)), ""); got != "0123456789" {
		t.Fatalf("got %q, %v", got, err)
	}
	if some, _ := p.Generate(t.Context(), 1, 4, nil); !slices.Equal(some, all[:4]) {
		t.Errorf("%v does not begin %v", some, all)
	}
	if _, err := p.Generate(t.Context(), 1, 11, nil); err == nil || !strings.Contains(err.Error(), "only 10 different") {
		t.Errorf("got %v", err)
	}
}
