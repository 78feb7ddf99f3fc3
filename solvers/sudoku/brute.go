package sudoku

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var brute = &puzzle.Strategy{
	ID:   "brute",
	Name: trace.Text{EN: "Brute force", TR: "Kaba kuvvet"},
	Idea: trace.Text{
		EN: "Fill in every empty cell without thinking, then test the whole grid. If it fails, count on to the next arrangement, as an odometer does.",
		TR: "Bütün boş hücreleri düşünmeden doldurun, sonra tabloyu baştan sona denetleyin. Olmadıysa, kilometre sayacı gibi sayarak sıradaki dizilişe geçin.",
	},
	Cost: trace.Text{
		EN: "Each empty cell multiplies the arrangements by the number of digits. A newspaper Sudoku has about 10⁴⁸ of them.",
		TR: "Her boş hücre, diziliş sayısını rakam sayısıyla çarpar. Bir gazete Sudoku’sunda yaklaşık 10⁴⁸ diziliş vardır.",
	},
	Weakness: trace.Text{
		EN: "It learns nothing from a clash, and meets the same one again and again. It finishes only the very smallest puzzles.",
		TR: "Çakışmalardan hiçbir şey öğrenmez; aynı çakışmaya defalarca düşer. Yalnızca en küçük bulmacaları bitirebilir.",
	},
	Pseudocode: []puzzle.Line{
		{Text: trace.Text{EN: "for each way to fill all the empty cells:", TR: "boş hücreleri doldurmanın her yolu için:"}},
		{Indent: 1, Text: trace.Text{EN: "if two digits clash: go on to the next", TR: "iki rakam çakışıyorsa: sıradakine geç"}, Reasons: []*puzzle.Reason{arrangementFails}},
		{Indent: 1, Text: trace.Text{EN: "otherwise: solved", TR: "çakışma yoksa: çözüldü"}, Reasons: []*puzzle.Reason{arrangementHolds}},
		{Text: trace.Text{EN: "none is left: there is no solution", TR: "diziliş kalmadı: çözüm yok"}, Reasons: []*puzzle.Reason{noArrangement}},
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		o, more := newOdometer(in.Data.(*latin.Square))
		for ; more; more = o.advance() {
			cell, other, clashes := o.firstClash()
			if !clashes {
				unique := game.Unique(o.Square, log.Poll)
				o.emit(log.Step(arrangementHolds, log.Steps()))
				return trace.Ending{Outcome: trace.Solved, Answer: o.Answer(o.digits), Unique: unique}
			}
			o.emit(log.Step(arrangementFails, cell, o.digits[cell], o.Shared(cell, other), other))
		}
		log.Step(noArrangement, log.Steps()).Emit()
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
	Name: trace.Text{EN: "Arrangement fails", TR: "Diziliş tutmadı"},
	Sentence: trace.Text{
		EN: "This arrangement fails: {unit} has the {digit} twice, at {cell} and at {other}.",
		TR: "Bu diziliş tutmuyor: {unit} hem {cell} hem de {other} hücresinde {digit} var.",
	},
	Brief: trace.Text{EN: "two {digit}s in {unit}", TR: "{unit} iki tane {digit}"},
	Lesson: trace.Text{
		EN: "One clash is enough to spoil a whole arrangement. Brute force notes the first that it finds, and changes the last cell, wherever the clash was.",
		TR: "Tek bir çakışma bütün dizilişi bozmaya yeter. Kaba kuvvet bulduğu ilk çakışmayı söyler ve çakışma nerede olursa olsun son hücreyi değiştirir.",
	},
})

var failedArg = []trace.Arg{{Name: "failed"}}

var arrangementHolds = puzzle.Declare(trace.Reason{
	Code: "arrangement-holds", Kind: trace.Conclude, Args: failedArg,
	Name: trace.Text{EN: "Arrangement holds", TR: "Diziliş tuttu"},
	Sentence: trace.Text{
		EN: "This arrangement has no clash: the puzzle is solved{failed||, after one that failed|, after {failed} that failed}.",
		TR: "Bu dizilişte çakışma yok: bulmaca {failed|ilk dizilişte|tutmayan bir dizilişten sonra|tutmayan {failed} dizilişten sonra} çözüldü.",
	},
	Lesson: trace.Text{
		EN: "Brute force is sure to reach a solution if there is one, because it leaves nothing out.",
		TR: "Kaba kuvvet hiçbir dizilişi atlamadığı için, çözüm varsa ona mutlaka ulaşır.",
	},
})

var noArrangement = puzzle.Declare(trace.Reason{
	Code: "no-arrangement", Kind: trace.Conclude, Args: failedArg,
	Name: trace.Text{EN: "No arrangement holds", TR: "Hiçbir diziliş tutmadı"},
	Sentence: trace.Text{
		EN: "{failed|There is no way to fill the cells|The only arrangement has a clash|All {failed} arrangements have a clash}. The puzzle has no solution.",
		TR: "{failed|Hücreleri doldurmanın hiçbir yolu yok|Tek dizilişte çakışma var|{failed} dizilişin hepsinde çakışma var}. Bulmacanın çözümü yoktur.",
	},
	Lesson: trace.Text{
		EN: "A solution would be one of the arrangements, and every one of them has been tested.",
		TR: "Bir çözüm olsaydı dizilişlerden biri olurdu; oysa hepsi denendi.",
	},
})
