package puzzle

import (
	"sync"
	"sync/atomic"

	"example.com/glassbox/recorder/trace"
)

// Strategy is one way to solve a kind of puzzle. It must not change once it is in use.
type Strategy struct {
	ID       string
	Name     trace.Text
	Idea     trace.Text
	Cost     trace.Text
	Weakness trace.Text
	// Pseudocode also declares which reasons the strategy gives.
	Pseudocode []Line
	// Grounds says that every deduction names its grounds, with [Log.RestsOn].
	Grounds bool
	// Solve writes every step to log, and returns the result.
	Solve func(in *Instance, log *Log) trace.Ending

	catalogues sync.Map // catalogueKey to *catalogue
}

// Line is a line of pseudocode, with the reasons whose steps light it.
type Line struct {
	Indent  int
	Text    trace.Text
	Reasons []*Reason
}

// Reason is a declared reason, which steps can give.
type Reason struct {
	declared trace.Reason
	serial   int // lets a log find the reason without hashing
}

var declaredReasons atomic.Int64

// Declare makes a reason. Call it once for each, at package level. The reason's
// Line is filled in from each strategy's pseudocode.
func Declare(r trace.Reason) *Reason {
	return &Reason{declared: r, serial: int(declaredReasons.Add(1)) - 1}
}

// Code returns the code that the reason was declared with.
func (r *Reason) Code() string { return r.declared.Code }

// catalogue is a strategy's messages, and where in them each reason stands.
type catalogue struct {
	messages *trace.Messages
	index    []int // by serial, or trace.None
}

// Messages returns the wording that a run of strategy s carries. The caller must not change it.
func (p *Puzzle) Messages(s *Strategy) *trace.Messages { return s.catalogue(p, p.Rules).messages }

type catalogueKey struct {
	puzzle *Puzzle
	rules  trace.Text
}

func (s *Strategy) catalogue(p *Puzzle, rules trace.Text) *catalogue {
	key := catalogueKey{p, rules}
	if c, ok := s.catalogues.Load(key); ok {
		return c.(*catalogue)
	}
	m := &trace.Messages{Puzzle: p.Name, Rules: rules, Strategy: s.Name, Idea: s.Idea, Cost: s.Cost, Weakness: s.Weakness}
	index := make([]int, declaredReasons.Load())
	for i := range index {
		index[i] = trace.None
	}
	for number, line := range s.Pseudocode {
		m.Pseudocode = append(m.Pseudocode, trace.Line{Indent: line.Indent, Text: line.Text})
		for _, r := range line.Reasons {
			if index[r.serial] == trace.None {
				index[r.serial] = len(m.Reasons)
				reason := r.declared
				reason.Line = number
				if lesson, reworded := p.Lessons[reason.Code]; reworded {
					reason.Lesson = lesson
				}
				m.Reasons = append(m.Reasons, reason)
			}
		}
	}
	c, _ := s.catalogues.LoadOrStore(key, &catalogue{messages: m, index: index})
	return c.(*catalogue)
}
