package sudoku

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku/internal/format"
)

const (
	symbols = "123456789ABCDEFGHIJKLMNOP"
	// effort, divided by the square of the number of cells, is how many full grids
	// are dug before a request is given up.
	effort      = 40_000_000
	maxAttempts = 5_000
)

var generator = &puzzle.Generator{Options: generatorOptions(), OneLine: true, Make: generate}

// generate digs givens out of full grids until one of them makes a puzzle that meets the request.
func generate(ctx context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
	want, err := newRequest(options)
	if err != nil {
		return "", err
	}
	attempts := min(effort/want.shape.Cells/want.shape.Cells, maxAttempts)
	for attempt := range attempts {
		d := &draft{request: want, random: random, solution: latin.RandomFill(want.shape, random)}
		d.dig()
		g, err := d.ease(ctx)
		// The rarest techniques hardly ever come without a harder one.
		lenient := want.technique != "" && attempt > attempts/4
		if err != nil || g.wanted > 0 && (g.tooHard == 0 || lenient) {
			return d.text(), err
		}
	}
	return "", puzzle.Errorf(0, "no %[1]d×%[1]d Sudoku with %[2]s turned up: they are rare, or there are none; try another size, level or technique", want.shape.Size, want.name)
}

// draft is a puzzle in the making. Its givens come in pairs, opposite each other across the centre.
type draft struct {
	request
	random           *rand.Rand
	solution, givens []int
}

// pairs returns one cell of each pair, in a random order.
func (d *draft) pairs() []int { return d.random.Perm((d.shape.Cells + 1) / 2) }

func (d *draft) give(cell int) {
	opposite := d.shape.Cells - 1 - cell
	d.givens[cell], d.givens[opposite] = d.solution[cell], d.solution[opposite]
}

func (d *draft) blank(cell int) { d.givens[cell], d.givens[d.shape.Cells-1-cell] = 0, 0 }

// dig takes away every pair of givens that the solution stays unique without.
func (d *draft) dig() {
	d.givens = slices.Clone(d.solution)
	q, blanks := &latin.Square{Shape: d.shape, Givens: d.givens}, 0
	for _, cell := range d.pairs() {
		if d.blank(cell); !game.IsUniqueWithin(q, d.guesses) {
			d.give(cell)
		} else if blanks += 2; blanks >= d.maxBlanks {
			return
		}
	}
}

// ease gives pairs back while that rids the solve of steps that are too hard and
// keeps one that is wanted. It returns the grade that this leaves.
func (d *draft) ease(ctx context.Context) (grade, error) {
	best, err := d.grade(ctx)
	for _, cell := range d.pairs() {
		if err != nil || best.wanted == 0 || best.tooHard == 0 {
			break
		}
		if d.givens[cell] != 0 {
			continue
		}
		d.give(cell)
		var eased grade
		if eased, err = d.grade(ctx); eased.wanted > 0 && eased.tooHard < best.tooHard {
			best = eased
		} else {
			d.blank(cell)
		}
	}
	return best, err
}

func (d *draft) text() string {
	return format.Grid{
		BoxRows: d.shape.BoxRows, BoxColumns: d.shape.BoxColumns, Symbols: strings.Split(symbols[:d.shape.Size], ""), Cells: d.givens,
	}.String()
}

// grade counts the steps of a solve by logic that a request wants, and those that are too hard for it.
type grade struct {
	request
	reasons         []trace.Reason
	wanted, tooHard int
}

var (
	// grader reads drafts. Puzzle cannot, since it is declared in terms of the generator.
	grader     = &puzzle.Puzzle{Read: read}
	errGuessed = errors.New("logic had to guess")
)

func (d *draft) grade(ctx context.Context) (grade, error) {
	job, err := grader.Prepare(puzzle.Source{Text: d.text()}, logic)
	if err != nil {
		return grade{}, err
	}
	g := grade{request: d.request, reasons: job.Header.Messages.Reasons}
	if _, err := job.Solve(ctx, &g, puzzle.Limits{}); errors.Is(err, errGuessed) {
		return grade{}, nil
	}
	return g, ctx.Err()
}

// Write implements [trace.Sink].
func (g *grade) Write(s *trace.Step) error {
	switch r := &g.reasons[s.Reason]; {
	case r.Kind == trace.Choose:
		return errGuessed
	case r.Rank > g.hardest:
		g.tooHard++
	case r.Rank >= g.easiest && (g.technique == "" || g.technique == r.Code):
		g.wanted++
	}
	return nil
}
