package sudoku

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var brute = &puzzle.Strategy{
	ID:       "brute",
	Name:     trace.Msg("Brute force"),
	Idea:     trace.Msg("Fill in every empty cell without thinking, then test the whole grid. If it fails, count on to the next arrangement, as an odometer does."),
	Cost:     trace.Msg("Each empty cell multiplies the arrangements by the number of digits. A newspaper Sudoku has about 10⁴⁸ of them."),
	Weakness: trace.Msg("It learns nothing from a clash, and meets the same one again and again. It finishes only the very smallest puzzles."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("for each way to fill all the empty cells:")},
		{Indent: 1, Text: trace.Msg("if two digits clash: go on to the next"), Reasons: []*puzzle.Reason{arrangementFails}},
		{Indent: 1, Text: trace.Msg("otherwise: solved"), Reasons: []*puzzle.Reason{arrangementHolds}},
		{Text: trace.Msg("none is left: there is no solution"), Reasons: []*puzzle.Reason{noArrangement}},
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		o, more := newOdometer(in.Data.(*latin.Square))
		for ; more; more = o.advance() {
			cell, other, clashes := o.firstClash()
			if !clashes {
				unique := game.Unique(o.Square, log.Poll)
				o.emit(log.Step(arrangementHolds).Arg("failed", log.Steps()))
				return trace.Ending{Outcome: trace.Solved, Answer: o.Answer(o.digits), Unique: unique}
			}
			o.emit(log.Step(arrangementFails, cell, o.digits[cell]).Arg("unit", o.Shared(cell, other)).Arg("other", other))
		}
		log.Step(noArrangement).Arg("failed", log.Steps()).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	},
}

// odometer counts through the ways to fill a square. Its last empty cell turns fastest.
type odometer struct {
	*latin.Square
	digits []int
	wheels []int // the cells without a given
}

// newOdometer returns the first arrangement, or false if there is none.
func newOdometer(q *latin.Square) (*odometer, bool) {
	o := &odometer{Square: q, digits: slices.Clone(q.Givens)}
	for cell, given := range q.Givens {
		if given == 0 {
			o.wheels, o.digits[cell] = append(o.wheels, cell), q.Domain(cell).First()
		}
	}
	return o, !slices.ContainsFunc(o.wheels, func(cell int) bool { return q.Domain(cell) == 0 })
}

// advance moves on to the next arrangement, or returns false after the last.
func (o *odometer) advance() bool {
	for _, cell := range slices.Backward(o.wheels) {
		if higher := o.Domain(cell).Above(o.digits[cell]); higher != 0 {
			o.digits[cell] = higher.First()
			return true
		}
		o.digits[cell] = o.Domain(cell).First()
	}
	return false
}

func (o *odometer) firstClash() (cell, other int, found bool) {
	for _, cell := range o.wheels {
		if other := o.Holder(o.digits, cell, o.digits[cell]); other >= 0 {
			return cell, other, true
		}
	}
	return 0, 0, false
}

// emit ends the step that has been begun, by showing the arrangement.
func (o *odometer) emit(log *puzzle.Log) {
	for _, cell := range o.wheels {
		log.Set(cell, o.digits[cell]).Set(o.MarkSlot(cell), 0)
	}
	log.Emit()
}

var arrangementFails = puzzle.Declare(trace.Reason{
	Code: "arrangement-fails", Kind: trace.Reject,
	Args: []trace.Arg{
		latin.CellArg, latin.DigitArg,
		{Name: "unit", Type: latin.InUnitType, Role: trace.Because}, {Name: "other", Type: latin.CellType, Role: trace.Clash},
	},
	Name:     trace.Msg("Arrangement fails"),
	Sentence: trace.Msg("This arrangement fails: {unit} has the {digit} twice, at {cell} and at {other}."),
	Brief:    trace.Msg("two {digit}s in {unit}"),
	Lesson:   trace.Msg("One clash is enough to spoil a whole arrangement. Brute force notes the first that it finds, and changes the last cell, wherever the clash was."),
})

var failedArg = []trace.Arg{{Name: "failed"}}

var arrangementHolds = puzzle.Declare(trace.Reason{
	Code: "arrangement-holds", Kind: trace.Conclude, Args: failedArg,
	Name:     trace.Msg("Arrangement holds"),
	Sentence: trace.Msg("This arrangement has no clash: the puzzle is solved{failed||, after one that failed|, after {failed} that failed}."),
	Lesson:   trace.Msg("Brute force is sure to reach a solution if there is one, because it leaves nothing out."),
})

var noArrangement = puzzle.Declare(trace.Reason{
	Code: "no-arrangement", Kind: trace.Conclude, Args: failedArg,
	Name:     trace.Msg("No arrangement holds"),
	Sentence: trace.Msg("{failed|There is no way to fill the cells|The only arrangement has a clash|All {failed} arrangements have a clash}. The puzzle has no solution."),
	Lesson:   trace.Msg("A solution would be one of the arrangements, and every one of them has been tested."),
})
