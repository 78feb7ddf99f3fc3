package nonogram

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/puzzle"
)

// solver is what the three strategies share: a grid that is kept in step with
// the recorded board, and the steps that change both.
type solver struct {
	*grid
	log       *puzzle.Log
	slots     slots
	branches  []int           // the length of the trail when each open branch began
	broken    int             // the line that last failed to fit its clue
	clash     int             // the step that showed it
	settledBy *grounds.Ledger // its facts are the cells
}

func newSolver(in *puzzle.Instance, log *puzzle.Log) *solver {
	c := in.Data.(*clues)
	return &solver{grid: newGrid(c), log: log, slots: slotsOf(c), settledBy: grounds.NewLedger(c.cells())}
}

// followLines records findings until there are none. It returns false if a line stops fitting.
func (s *solver) followLines(a *agenda) bool {
	for {
		switch l, f := a.next(); {
		case l == nil:
			return true
		case !l.fits:
			s.explainClash(l)
			return false
		default:
			s.deduce(l, f)
		}
	}
}

// deduce records a finding, with the line's two packings.
func (s *solver) deduce(l *line, f finding) {
	s.log.Step(f.reason, l.number, l.number)
	s.writeStretches(l, f.settles.filled, filled)
	s.writeStretches(l, f.settles.empty, empty)
	s.log.Int(f.args...)
	s.showPackings(l)
	s.log.RestsOn(s.groundsOf(l, f)...)

	for p := range f.settles.settled().all() {
		s.log.Set(l.cellArg(p), f.settles.at(p))
		s.settledBy.Establish(l.cellArg(p), s.log.Steps()+1)
		s.strikeFinished(s.put(l.number, p, f.settles.at(p)))
	}
	s.strikeFinished(l.number)
	s.strikePinned(l)
	s.log.Emit()
}

func (s *solver) writeStretches(l *line, cells bitset, value int) {
	s.log.Open()
	for _, stretch := range cells.spans() {
		s.log.Int(value, l.cellArg(stretch.from), l.cellArg(stretch.to-1), stretch.size())
		for p := stretch.from; p < stretch.to; p++ {
			s.log.Int(l.cellArg(p))
		}
	}
	s.log.Close()
}

func (s *solver) showPackings(l *line) {
	if len(l.clue) == 0 {
		return
	}
	s.log.Mark(trace.Shown, s.slots.tracks+l.slideArg(), 1+l.slideArg())
	for track, starts := range [...][]int{l.leftmost, l.rightmost} {
		for block, start := range starts {
			slot := s.slots.rowPackings + track*s.width + start
			if !s.isRow(l.number) {
				slot = s.slots.columnPackings + 2*start + track
			}
			s.log.Mark(trace.Shown, slot, l.clue[block])
		}
	}
}

// play ends the step being written, by making a move.
func (s *solver) play(m move) {
	row, p := s.inRow(m.cell)
	s.log.Set(m.cell, m.value)
	s.strikeFinished(s.put(row, p, m.value))
	s.strikeFinished(row)
	s.settledBy.Establish(m.cell, s.log.Emit())
}

// openBranch and closeBranch go with the steps that open and close a branch.
func (s *solver) openBranch() {
	s.branches = append(s.branches, len(s.trail))
	s.settledBy.Open()
}

func (s *solver) closeBranch() {
	last := len(s.branches) - 1
	s.rewind(s.branches[last])
	s.branches = s.branches[:last]
	s.settledBy.Close()
}

// finish runs a search, and records how it ends.
func (s *solver) finish(search backtrack.Search) trace.Ending {
	why, ok := search.Solve()
	switch {
	case !ok && why.Place == backtrack.None:
		s.log.Step(impossibleLine, s.broken).RestsOn(s.clash).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	case !ok:
		s.log.Step(impossibleCell, why.Place).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	answer, unique := answerOf(s.log.Board()[:s.cells()]), s.isUnique()
	s.log.Step(solved, strings.Count(answer, "1")).Emit()
	return trace.Ending{Outcome: trace.Solved, Answer: answer, Unique: unique}
}

func answerOf(cells []int) string {
	answer := make([]byte, len(cells))
	for cell, value := range cells {
		answer[cell] = '0'
		if value == filled {
			answer[cell] = '1'
		}
	}
	return string(answer)
}
