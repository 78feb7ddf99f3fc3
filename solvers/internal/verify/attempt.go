package verify

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// IsAttempt reports whether a run is a person's attempt.
func IsAttempt(h *trace.Header) bool { return Declares(h, "attempt-tally") }

// ForAttempts returns a checker of a person's attempts that asks a puzzle's own
// checker about its rules. A mistake is a true step if the review calls it one.
func ForAttempts(newChecker NewChecker) NewChecker {
	return func(h *trace.Header) (Checker, error) {
		checker, err := newChecker(h)
		if err != nil {
			return nil, err
		}
		a := &attemptChecker{Base: &Base{}, header: h, checker: checker, counts: map[string]int{}}
		if own, ok := checker.(interface{ base() *Base }); ok {
			a.Base = own.base()
		}
		a.inOrder, _ = checker.(InOrder)
		a.referee, _ = checker.(Referee)
		if layer := h.View.LayerAt(0); layer != nil && (a.inOrder != nil || a.referee != nil) {
			a.places = layer.Len()
			a.line = &line{board: a.digest(h.Start)}
			a.lines = []*line{a.line}
			return a, nil
		}
		return nil, ErrUnsettled
	}
}

type attemptChecker struct {
	*Base
	header  *trace.Header
	checker Checker
	referee Referee
	inOrder InOrder // nil if moves may come in any order
	places  int     // the slots before this one are those that moves are made on

	line    *line   // the position as it stands
	lines   []*line // by step
	history []passed

	counts        map[string]int // by argument of the tally
	millis        int            // when the last action came
	pause, paused int            // the longest pause, and the one that was claimed, in seconds
}

// passed is how things stood after a step.
type passed struct{ moves, millis int }

func (a *attemptChecker) Rules() map[string]Rule {
	rules := map[string]Rule{
		"attempt-forced": a.move("forced", a.forced), "attempt-lucky": a.move("lucky", a.sound), "attempt-sound": a.move("sound", a.sound),
		"attempt-shortest": a.move("shortest", a.shortest(true)), "attempt-detour": a.move("detours", a.shortest(false)),
		"attempt-broken": a.move("mistakes", a.broken), "attempt-dead-end": a.move("mistakes", a.deadEnd),
		"attempt-moot": a.move("moot", a.moot), "attempt-unsettled": a.move("unsettled", claimsNothing), "attempt-turning": a.move("", claimsNothing),

		"attempt-begin": a.begin, "attempt-erase": a.acting(a.erase), "attempt-retreat": a.acting(a.erase),
		"attempt-undo": a.acting(a.travel(true)), "attempt-redo": a.acting(a.travel(false)),
		"attempt-mark": a.acting(a.mark), "attempt-lost-mark": a.acting(a.lostMark),
		"attempt-hint": a.acting(a.hint), "attempt-check": a.acting(func(*Step) error { a.counts["checks"]++; return nil }),

		"attempt-impossible": func(s *Step) error { return a.want(s, a.line, s.Board, false) },
		"attempt-mended":     a.spell(true), "attempt-recovered": a.spell(true), "attempt-stuck": a.spell(false),
		"attempt-pause": a.notePause, "attempt-tally": a.acting(a.tally),
	}
	framed := map[string]Rule{}
	for _, reason := range a.header.Messages.Reasons {
		code, _, _ := strings.Cut(reason.Code, ":")
		if rule := rules[code]; rule != nil {
			framed[reason.Code] = a.framed(rule)
		}
	}
	return framed
}

// framed does what every step of an attempt needs.
func (a *attemptChecker) framed(rule Rule) Rule {
	return func(s *Step) error {
		if len(a.lines) != s.N { // a step of an unknown reason may have done anything
			s.Abort(False("it follows a step that is no part of an attempt"))
		}
		a.spent -= effortPerStep
		s.WantFrom(0, 0)
		err := rule(s)
		a.lines, a.history = append(a.lines, a.line), append(a.history, passed{a.counts["moves"], a.millis})
		return err
	}
}

// Each action is this many integers, and the last is its time.
const actionInts = 6

// acting follows the clock through the actions that a step tells.
func (a *attemptChecker) acting(rule Rule) Rule {
	return func(s *Step) error {
		for action := range slices.Chunk(s.Raw("actions"), actionInts) {
			millis := max(action[len(action)-1], a.millis)
			a.pause, a.millis = max(a.pause, (millis-a.millis)/1000), millis
		}
		return rule(s)
	}
}

// allowNoteMarks lets a step mark the evidence of its note, which is wording, and is not judged here.
func allowNoteMarks(s *Step) {
	if len(s.List("note")) > 0 {
		s.marks = append(s.marks, s.step.Marks...)
	}
}

func (a *attemptChecker) hint(s *Step) error {
	a.counts["hints"]++
	allowNoteMarks(s)
	return nil
}

func (a *attemptChecker) notePause(s *Step) error {
	allowNoteMarks(s)
	time := s.Raw("time")
	if len(time) != 2 || a.paused != 0 {
		return errPause
	}
	a.paused = 60*time[0] + time[1]
	return nil
}

var errPause = False("it is wrong about the longest pause")

func wantTime(s *Step, millis int) {
	if seconds := millis / 1000; seconds > 0 {
		s.WantList("time", []int{seconds / 60, seconds % 60})
	} else {
		s.WantList("time", nil)
	}
}

// spell judges a claim that the puzzle has been impossible since a step, and is or is not possible again.
func (a *attemptChecker) spell(over bool) Rule {
	return func(s *Step) error {
		since := s.Int("since")
		if since < 1 || since >= s.N {
			return errNoSuchStep
		}
		last := s.N - 1
		if over {
			last-- // the step that put it right
		}
		if last < since || !over && a.lines[since-1].outlook == impossible ||
			slices.ContainsFunc(a.lines[since:last+1], func(l *line) bool { return l.outlook == possible }) {
			return False("the puzzle was not impossible for just that time")
		}
		if slices.ContainsFunc(a.lines[since:last+1], func(l *line) bool { return l.outlook != impossible }) {
			s.Unsettled()
		}
		s.Want("moves", a.history[last-1].moves-a.history[since-1].moves)
		wantTime(s, a.millis-a.history[since-1].millis)
		return a.want(s, a.line, s.Board, over)
	}
}

var errNoSuchStep = False("it names a step that has not been made")

func (a *attemptChecker) tally(s *Step) error {
	for _, name := range []string{"moves", "forced", "lucky", "sound", "shortest", "detours", "mistakes", "moot", "unsettled", "hints", "checks"} {
		s.Want(name, a.counts[name])
	}
	wantTime(s, a.millis)
	if a.paused != 0 && a.paused != a.pause {
		return errPause
	}
	return nil
}

func (a *attemptChecker) End(board []int, ending trace.Ending) error {
	switch {
	case ending.Outcome != trace.Solved || ending.Answer != "" || ending.Unique != nil:
		return False("an attempt can only claim that its last board is solved")
	case a.inOrder == nil:
		a.studentSteps = true // the checker has followed none of the steps
		return a.checker.End(board, ending)
	case !a.inOrder.IsSolved(board):
		return False("the last board is not solved")
	}
	return nil
}
