package solvers_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// line is a line of a student's trace.
type line map[string]any

// set is a puzzle as the teacher gives it.
type set struct {
	puzzle, text string
	options      puzzle.Options
}

func succeeds[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s set) assignment(expect string) *solvers.Assignment {
	p := succeeds(solvers.Find(s.puzzle))
	job := succeeds(p.Prepare(puzzle.Source{Text: s.text, Options: s.options}, p.Strategies[0]))
	return succeeds(solvers.NewAssignment(job.Header, s.options, expect))
}

func (s set) run(t *testing.T, lines []line) *trace.Run {
	var text bytes.Buffer
	for _, l := range slices.Concat([]line{{"glassbox": 1, "puzzle": s.puzzle, "input": s.text, "options": s.options}}, lines) {
		text.Write(append(succeeds(json.Marshal(l)), '\n'))
	}
	return succeeds(solvers.Import(t.Context(), &text))
}

func (s set) mark(t *testing.T, expect string, lines []line) solvers.Mark {
	return succeeds(s.assignment(expect).Mark(t.Context(), s.run(t, lines)))
}

func TestOurOwnSolversKeepToTheirAlgorithms(t *testing.T) {
	marked := 0
	for _, p := range solvers.All() {
		for _, id := range solvers.Algorithms(p) {
			strategy, err := p.Strategy(id)
			if err != nil {
				continue
			}
			for _, example := range p.Examples {
				job := succeeds(p.Prepare(puzzle.Source{Text: example.Text, Options: example.Options}, strategy))
				if p.ID == "sliding" && len(job.Header.Start) > 9 {
					continue // its pattern databases are slow to build
				}
				run := succeeds(job.Record(t.Context(), puzzle.Limits{MaxSteps: 3000}))
				got := succeeds(succeeds(solvers.NewAssignment(job.Header, example.Options, id)).Mark(t.Context(), run))
				if marked++; got.Standing != solvers.Right && (got.Standing != solvers.Unfinished || run.Summary.Outcome != trace.Stopped) {
					t.Errorf("%s %s on %s: %+v", p.ID, id, example.ID, got)
				}
			}
		}
	}
	if marked < 50 {
		t.Errorf("marked only %d runs", marked)
	}
}

// A student's solver may pass over hopeless options in silence, where ours rejects each.
func TestOurBacktrackersAreRightWithoutTheirRejections(t *testing.T) {
	for _, id := range []string{"kenken", "nuts"} {
		p := succeeds(solvers.Find(id))
		for _, expect := range solvers.Algorithms(p) {
			s := set{puzzle: id, text: succeeds(p.Example(map[string]string{"kenken": "proof"}[id])).Text}
			run := succeeds(succeeds(p.Prepare(puzzle.Source{Text: s.text}, succeeds(p.Strategy(expect)))).Record(t.Context(), puzzle.Limits{}))
			book := succeeds(trace.NewBook(run.Header))
			var lines []line
			for c := trace.NewCursor(run); c.Next(); {
				if row := book.Row(c.Step(), trace.English); row.Kind == "try" || row.Kind == "undo" {
					lines = append(lines, line{"kind": row.Kind, "place": row.Place, "value": strings.TrimPrefix(row.Value, "nut ")})
				}
			}
			if got := s.mark(t, expect, lines); got.Standing != solvers.Right {
				t.Errorf("%s %s: %+v", id, expect, got)
			}
		}
	}
}

func TestThePuzzleMayComeInAnotherFormat(t *testing.T) {
	route := set{"graph", "start: A\ngoal: C\nA - B 1\nB - C 2", nil}
	for _, c := range []struct {
		theirs, ours set
		same         bool
	}{
		{set{"sudoku", "1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4", nil}, set{"sudoku", "1.....2..3.....4", nil}, true},
		{set{"sudoku", "1.....2..3......", nil}, set{"sudoku", "1.....2..3.....4", nil}, false},
		{set{"sliding", "1 2 3\n4 5 6\n7 _ 8", puzzle.Options{"goal": "123456780", "heuristic": "misplaced"}}, set{"sliding", "123456708", nil}, true},
		{set{"sliding", "123456708", puzzle.Options{"goal": "spiral"}}, set{"sliding", "123456708", nil}, false},
		{set{"maze", "S.\n.G", nil}, set{"maze", "S.\n.G", puzzle.Options{"moves": "8"}}, false},
		{set{"maze", "S2\n.G", nil}, set{"maze", "S.\n.G", nil}, false},
		{set{"graph", "start: A\ngoal: C\nC - B 2\nB - A 1", nil}, route, true},
		{set{"graph", "start: A\ngoal: C\nA - B 1\nB - C 3", nil}, route, false},
		{set{"graph", "start: A\ngoal: C\nA - B 1\nB -> C 2", nil}, route, false},
		{set{"graph", "start: A\ngoal: C\nA - B 1\nB - C 2\nh(B) = 1", nil}, route, false},
		{set{"queens", "8x8", nil}, set{"queens", "8", nil}, true},
		{set{"queens", "8", nil}, set{"knight", "8", nil}, false},
	} {
		got := succeeds(c.ours.assignment("").Mark(t.Context(), c.theirs.run(t, nil)))
		if (got.Standing != solvers.WrongPuzzle) != c.same {
			t.Errorf("%v for %v: %+v", c.theirs, c.ours, got)
		}
	}
}

// filling is a puzzle as a student's backtracker knows it: a value, or 0, for each place.
type filling struct {
	set
	values []int
	size   int
	clash  func(a, x, b, y int) bool // of x in place a with y in place b
	move   func(place, value int) line
}

func sudoku() filling {
	const text = "200080300060070084030500209000105408000000000402706000301007040720040060004010003"
	f := filling{set: set{puzzle: "sudoku", text: text}, size: 9}
	for _, digit := range text {
		f.values = append(f.values, int(digit-'0'))
	}
	f.clash = func(a, x, b, y int) bool {
		return x == y && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
	}
	f.move = func(cell, digit int) line {
		return line{"place": fmt.Sprintf("r%dc%d", cell/9+1, cell%9+1), "value": digit}
	}
	return f
}

func queens(n int, byColumns bool) filling {
	return filling{
		set: set{puzzle: "queens", text: fmt.Sprint(n)}, values: make([]int, n), size: n,
		clash: func(a, x, b, y int) bool { return x == y || a-b == x-y || a-b == y-x },
		move: func(row, column int) line {
			if row++; byColumns {
				row, column = column, row
			}
			return line{"place": fmt.Sprintf("%c%d", 'a'+column-1, row)}
		},
	}
}

// backtracker is one way to write backtracking.
type backtracker struct {
	filling
	random           *rand.Rand
	mrv, talks, sure bool // it takes the tightest place; writes choices and rejections; deduces an only option
	skips            bool // it leaves out one option of the first place that has several and fails

	lines              []line
	notFewest, skipped int // the first steps at fault
}

func (b *backtracker) say(kind string, place, value int) {
	l := b.move(place, value)
	l["kind"], b.lines = kind, append(b.lines, l)
}

func (b *backtracker) options(place int) (options []int) {
	for value := 1; value <= b.size; value++ {
		fits := true
		for other, held := range b.values {
			fits = fits && (held == 0 || !b.clash(place, value, other, held))
		}
		if fits {
			options = append(options, value)
		}
	}
	return options
}

func (b *backtracker) solve() bool {
	place, tightest, fewest := slices.Index(b.values, 0), -1, b.size+1
	if place < 0 {
		return true
	}
	for _, other := range b.random.Perm(len(b.values)) {
		if b.values[other] == 0 && len(b.options(other)) < fewest {
			tightest, fewest = other, len(b.options(other))
		}
	}
	if b.mrv {
		place = tightest
	}
	options := b.options(place)
	if len(options) > fewest && b.notFewest == 0 {
		b.notFewest = len(b.lines) + 1
	}
	if b.talks {
		b.say("choose", place, 1)
	}
	kind, skipping := "try", b.skips && len(options) > 1
	if b.sure && len(options) == 1 {
		kind = "deduce"
	}
	if skipping {
		options = options[1:]
	}
	for _, i := range b.random.Perm(b.size) {
		if value := i + 1; slices.Contains(options, value) {
			b.values[place] = value
			if b.say(kind, place, value); b.solve() {
				return true
			}
			b.values[place] = 0
			b.say("undo", place, value)
		} else if b.talks && !b.skips {
			b.say("reject", place, value)
		}
	}
	if skipping && b.skipped == 0 {
		b.skipped = len(b.lines) + 1
	}
	return false
}

func TestBacktrackersDepartJustWhereTheyGoWrong(t *testing.T) {
	departures := 0
	for seed := range uint64(16) {
		for _, f := range []filling{sudoku(), queens(8, false), queens(8, true), queens(3, true)} {
			b := &backtracker{filling: f, random: rand.New(rand.NewPCG(seed, 3)), mrv: seed&1 > 0, talks: seed&2 > 0, sure: seed&4 > 0, skips: seed&8 > 0}
			b.values = slices.Clone(b.values)
			outcome := map[bool]string{true: "solved", false: "unsolvable"}[b.solve()]
			run := f.run(t, append(b.lines, line{"outcome": outcome}))
			for expect, faults := range map[string][]int{"backtrack": {b.skipped}, "mrv": {b.skipped, b.notFewest}} {
				want, step := solvers.Right, 0
				if faults = slices.DeleteFunc(faults, func(step int) bool { return step == 0 }); len(faults) > 0 {
					want, step = solvers.Departs, min(slices.Min(faults), len(b.lines))
					departures++
				}
				// Queens that go wrong by rows may be right by columns for a few steps more.
				got := succeeds(f.assignment(expect).Mark(t.Context(), run))
				if got.Standing != want || got.Step < step || got.Step > step && f.puzzle == "sudoku" {
					t.Errorf("seed %d, %s %s: got %+v, want %s at step %d", seed, f.puzzle, expect, got, want, step)
				}
			}
		}
	}
	if departures < 40 {
		t.Errorf("only %d searches departed", departures)
	}
}

func TestTheGoalNeedNotBeWritten(t *testing.T) {
	maze, graph := set{puzzle: "maze", text: "S.9G\n...."}, set{puzzle: "graph", text: "start: A\ngoal: C\nA - B 1\nB - C 1"}
	visits := []line{{"kind": "try", "place": "1,0"}, {"kind": "try", "place": "0,1"}, {"kind": "try", "place": "2,0"}}
	for _, c := range []struct {
		set
		expect string
		visits []line
		ending line
		want   solvers.Standing
	}{
		{maze, "bfs", visits, line{"answer": "0,0 1,0 2,0 3,0"}, solvers.Right},
		{maze, "bfs", visits, line{"cost": 11}, solvers.Right},
		{maze, "bfs", visits, line{"cost": 2}, solvers.Illegal},
		{maze, "bfs", visits, line{}, solvers.Illegal},
		{maze, "bfs", visits[:2], line{"cost": 11}, solvers.Illegal},
		{graph, "astar", []line{{"kind": "try", "place": "B"}}, line{"answer": "A, B, C"}, solvers.Right},
		{graph, "astar", []line{{"kind": "try", "place": "A"}}, line{"answer": "A, B, C"}, solvers.Departs},
	} {
		c.ending["outcome"] = "solved"
		if got := c.mark(t, c.expect, append(slices.Clip(c.visits), c.ending)); got.Standing != c.want {
			t.Errorf("%s %v: got %+v, want %s", c.puzzle, c.ending, got, c.want)
		}
	}
}

func TestASolverThatGoesByRowsHearsOfRows(t *testing.T) {
	var lines []line
	for step := range strings.FieldsSeq("try:a1 try:c2 try:e3 try:b4 try:d5 undo:d5 undo:b4 undo:e3 try:f3") {
		kind, place, _ := strings.Cut(step, ":")
		lines = append(lines, line{"kind": kind, "place": place})
	}
	if got := (set{puzzle: "queens", text: "6"}).mark(t, "mrv", lines); got.Standing != solvers.Departs || !strings.Contains(got.Problem.EN, "You chose row") {
		t.Errorf("got %+v", got)
	}
	// By columns, step 7 would stand.
	lines = nil
	for step := range strings.FieldsSeq("try:c1 try:e2 try:b3 try:d4 try:a5 undo:a5 undo:d4 undo:b3 undo:e2 try:a2") {
		kind, place, _ := strings.Cut(step, ":")
		lines = append(lines, line{"kind": kind, "place": place})
	}
	if got := (set{puzzle: "queens", text: "6"}).mark(t, "backtrack", lines); got.Step != 7 || !strings.Contains(got.Problem.EN, "f5 for row 5") {
		t.Errorf("a skipped square: got %+v", got)
	}
}

func TestACageMayGoUncheckedUntilItIsFull(t *testing.T) {
	kenken := set{puzzle: "kenken", text: "3; 2* r1c1 r1c2; 3= r1c3; 12+ r2c1 r2c2 r2c3 r3c1 r3c2 r3c3"}
	overshoots := line{"kind": "try", "place": "r1c1", "value": 3}
	if got := kenken.mark(t, "backtrack", []line{overshoots, {"kind": "undo", "place": "r1c1"}}); got.Standing != solvers.Unfinished {
		t.Errorf("an open cage: got %+v", got)
	}
	for _, next := range []line{{"kind": "try", "place": "r1c2", "value": 1}, {"kind": "try", "place": "r2c1", "value": 3}} {
		if got := kenken.mark(t, "backtrack", []line{overshoots, next}); got.Standing != solvers.Illegal || got.Step != 2 {
			t.Errorf("%v: got %+v", next, got)
		}
	}
}

func TestWhatIsWrongWithABacktracker(t *testing.T) {
	sudoku, four := set{puzzle: "sudoku", text: "1..............."}, set{puzzle: "queens", text: "4"}
	kenken := set{puzzle: "kenken", text: "3; 3= r1c1; 3+ r1c2 r1c3; 12+ r2c1 r2c2 r2c3 r3c1 r3c2 r3c3"}
	nuts := set{puzzle: "nuts", text: "123456 123465 123546 123564 123645 123654 124356"}
	for _, c := range []struct {
		set
		expect, steps, says string
	}{
		{sudoku, "mrv", "try:r4c4=1", "You chose r4c4 with 4 options while r1c2 had only 3."},
		{sudoku, "backtrack", "try:r1c2=2 undo:r1c2", "every empty place still had an option"},
		{sudoku, "backtrack", "deduce:r1c2=2", "not forced"},
		{four, "backtrack", "try:a1 try:c2 undo:c2 undo:a1", "You went back without trying d2 for row 2"},
		{four, "backtrack", "try:a1 try:c2 undo:c2 try:c2", "You tried c2 for row 2 again"},
		{four, "backtrack", "try:a1 try:c2 undo:c2 try:b3", "You went on to row 3 without trying d2 for row 2"},
		{kenken, "mrv", "try:r1c1=3 try:r2c2=1", "You chose r2c2 with 3 options"},
		{nuts, "mrv", "try:centre=A try:1=B try:4=C", "You chose place 4"},
	} {
		var lines []line
		for step := range strings.FieldsSeq(c.steps) {
			kind, move, _ := strings.Cut(step, ":")
			place, value, _ := strings.Cut(move, "=")
			lines = append(lines, line{"kind": kind, "place": place, "value": value})
		}
		if got := c.mark(t, c.expect, lines); got.Step != len(lines) || !strings.Contains(got.Problem.EN, c.says) {
			t.Errorf("%s: got %+v, want %q", c.steps, got, c.says)
		}
	}
}
