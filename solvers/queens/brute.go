package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var brute = &puzzle.Strategy{
	ID:       "brute",
	Name:     trace.Msg("Brute force"),
	Idea:     trace.Msg("Set out a queen in every row, and only then look for a clash. Go through the arrangements as a counter does, moving the top queen fastest."),
	Cost:     trace.Msg("With N queens there are N to the power N arrangements: 256 for 4 queens, and nearly 17 million for 8."),
	Weakness: trace.Msg("It learns nothing from a clash. While the two lowest queens attack each other, it goes on shuffling those above them."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("for each way to put one queen in every row:")},
		{Indent: 1, Text: trace.Msg("if two queens attack each other, pass on"), Reasons: []*puzzle.Reason{arrangementFails}},
		{Indent: 1, Text: trace.Msg("otherwise stop: solved"), Reasons: []*puzzle.Reason{arrangementHolds, solved}},
		{Text: trace.Msg("no arrangement worked: fail"), Reasons: []*puzzle.Reason{noArrangement}},
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		p := newPosition(in)
		columns := make([]int, p.Ranks)
		for number := 1; ; number++ {
			square, attacker, bearing := p.firstClash(columns)
			if square == trace.None {
				p.show(log.Step(arrangementHolds, number, p.inRow[p.Ranks-1], queen), columns).Emit()
				return p.finish(log)
			}
			log.Step(arrangementFails, number, square, queen).Arg("attacker", attacker).Arg("line", bearing).Mark(trace.Link, square, trace.None)
			p.show(log, columns).Emit()
			if !advance(columns) {
				log.Step(noArrangement, number).Emit()
				return trace.Ending{Outcome: trace.Unsolvable}
			}
		}
	},
}

// firstClash sets out an arrangement afresh, as far as the lowest queen that
// one below her attacks. If there is none, square is trace.None.
func (p *position) firstClash(columns []int) (square, attacker, bearing int) {
	if len(p.placed) > 0 {
		p.liftFrom(p.placed[0])
	}
	for row, column := range columns {
		if attacker, bearing = p.attacker(column, row); attacker != trace.None {
			return p.Square(column, row), attacker, bearing
		}
		p.put(p.Square(column, row))
	}
	return trace.None, trace.None, trace.None
}

// show makes the board hold an arrangement in place of the one before it.
func (p *position) show(log *puzzle.Log, columns []int) *puzzle.Log {
	for row, column := range columns {
		before := (column + p.Files - 1) % p.Files
		log.Set(p.Square(before, row), empty).Set(p.Square(column, row), queen)
	}
	return log
}

// advance counts on to the next arrangement, and reports whether there is one.
func advance(columns []int) bool {
	for row := len(columns) - 1; row >= 0; row-- {
		if columns[row]++; columns[row] < len(columns) {
			return true
		}
		columns[row] = 0
	}
	return false
}

var arrangementFails = puzzle.Declare(trace.Reason{
	Code: "arrangement-fails", Kind: trace.Reject,
	Args:     []trace.Arg{{Name: "number"}, squareArg, pieceArg, attackerArg, bearingArg},
	Name:     trace.Msg("Failed arrangement"),
	Sentence: trace.Msg("Arrangement {number} fails: the queens on {attacker} and {square} share a {line}."),
	Brief:    trace.Msg("no. {number} ({attacker} attacks {square})"),
	Lesson:   trace.Msg("One pair of queens in a line spoils a whole arrangement. The test goes up the rows and stops at the first."),
})

var arrangementHolds = puzzle.Declare(trace.Reason{
	Code: "arrangement-holds", Kind: trace.Try,
	Args:     []trace.Arg{{Name: "number"}, squareArg, pieceArg},
	Name:     trace.Msg("Sound arrangement"),
	Sentence: trace.Msg("Arrangement {number} passes the test: right up to the top queen, on {square}, none is attacked."),
	Brief:    trace.Msg("Arrangement {number} passes the test."),
	Lesson:   trace.Msg("Going through every arrangement is sure to find a solution if there is one, however long that takes."),
})

var noArrangement = puzzle.Declare(trace.Reason{
	Code: "no-arrangement", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "count"}},
	Name:     noSolution,
	Sentence: trace.Msg("There is no solution: in all {count} arrangements, two queens attack each other."),
	Lesson:   proofByCovering,
})
