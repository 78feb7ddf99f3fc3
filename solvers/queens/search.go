package queens

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/puzzle"
)

// search is the puzzle as the shared backtracker sees it: places are rows, and
// values are columns.
type search struct {
	*position
	log *puzzle.Log
	// forwardCheck says that attacked squares are crossed out, and rows chosen by what is left.
	forwardCheck bool
	emptyDomain  line // where inference last met a contradiction
	scratch      []int
	placedBy     *grounds.Ledger // its facts are the rows
}

func newSearch(p *position, log *puzzle.Log, forwardCheck bool) *search {
	return &search{position: p, log: log, forwardCheck: forwardCheck, placedBy: grounds.NewLedger(p.Ranks)}
}

// line is a row or a column. The other field is trace.None.
type line struct{ row, column int }

func (s *search) run(order backtrack.Order, infer func() bool) trace.Ending {
	why, found := (&backtrack.Search{Problem: s, Order: order, Infer: infer}).Solve()
	if found {
		return s.finish(s.log)
	}
	stuck := s.failedLine(why)
	s.log.Step(impossible, stuck.row, stuck.column, why.Tried).Emit()
	return trace.Ending{Outcome: trace.Unsolvable}
}

func (s *search) Places() int { return s.Ranks }

func (s *search) IsOpen(row int) bool { return s.inRow[row] == trace.None }

func (s *search) Left(row int) int { return len(s.safe(row)) }

// safe returns the safe squares of a row, which last until the next call.
func (s *search) safe(row int) []int {
	s.scratch = s.safeInRow(s.scratch[:0], row)
	return s.scratch
}

// Next skips crossed squares, unless the row has no others: their rejections
// then show why it is a dead end.
func (s *search) Next(row, after int) int {
	skipping := s.forwardCheck && s.Left(row) > 0
	for column := after + 1; column < s.Files; column++ {
		if !skipping || s.isSafe(column, row) {
			return column
		}
	}
	return backtrack.None
}

func (s *search) Choose(c backtrack.Choice) {
	switch {
	case !s.forwardCheck:
		s.log.Step(nextRow, c.Place).Emit()
	case c.Left == 0:
		s.log.Step(blockedRow, c.Place).List(c.Ties...).Emit()
	default:
		s.log.Step(fewestSquares, c.Place, c.Left).List(s.safe(c.Place)...).List(c.Ties...).Emit()
	}
}

func (s *search) Try(row, column int) bool {
	square := s.Square(column, row)
	if attacker, bearing := s.attacker(column, row); attacker != trace.None {
		s.log.Step(attacked, square, queen).Arg("attacker", attacker).Arg("line", bearing).Mark(trace.Link, square, trace.None).Emit()
		return false
	}
	safe := s.safe(row)
	s.log.Step(tryQueen, square, queen).Arg("spare", len(safe)-1-slices.Index(safe, square))
	s.placedBy.Open()
	s.place(square)
	return true
}

func (s *search) Undo(row, column int, why backtrack.Failure) {
	square, stuck := s.Square(column, row), s.failedLine(why)
	s.liftFrom(square)
	s.placedBy.Close()
	s.log.Step(takeBack, square, queen).Arg("row", stuck.row).Arg("column", stuck.column).Arg("tried", why.Tried).Emit()
}

func (s *search) failedLine(why backtrack.Failure) line {
	if why.Place == backtrack.None {
		return s.emptyDomain
	}
	return line{why.Place, trace.None}
}

// place ends the step that is being written by putting a queen on a square.
func (s *search) place(square int) {
	s.put(square)
	s.log.Set(square, queen)
	if s.forwardCheck {
		for other, held := range s.log.Board()[:s.Squares()] {
			if held == empty && !s.isSafe(s.File(other), s.Rank(other)) {
				s.log.Set(other, crossed)
			}
		}
	}
	s.placedBy.Establish(s.Rank(square), s.log.Emit())
}
