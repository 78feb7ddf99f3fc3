package nonogram

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// signs draws an open, a filled and an empty cell.
const signs = ".#x"

// lineOf studies a row that is drawn with signs.
func lineOf(drawn string, clue []int) *line {
	g := newGrid(newClues([][]int{clue}, make([][]int, len(drawn))))
	for p, sign := range drawn {
		if value := strings.IndexRune(signs, sign); value != open {
			g.put(0, p, value)
		}
	}
	l := new(line)
	g.study(0, l)
	return l
}

func fires(t *testing.T, technique *technique, before, after string, clue ...int) {
	t.Helper()
	l := lineOf(before, clue)
	if !l.fits {
		t.Fatalf("%v does not fit %s", clue, before)
	}
	settles, _ := technique.find(l)
	got := []byte(before)
	for p := range settles.settled().all() {
		got[p] = signs[settles.at(p)]
	}
	if string(got) != after {
		t.Errorf("%v in %s: got %s, want %s", clue, before, got, after)
	}
}

func mustNotFire(t *testing.T, technique *technique, drawn string, clue ...int) {
	t.Helper()
	fires(t, technique, drawn, drawn, clue...)
}

func TestTechniquesAreInOrderOfRank(t *testing.T) {
	if !slices.IsSortedFunc(techniques, func(a, b *technique) int { return a.rank - b.rank }) {
		t.Error("the list is out of order")
	}
}

// randomLine hides some cells of a random line, and returns what is left with the whole.
func randomLine(random *rand.Rand, length int) (drawn string, whole bitset) {
	ink, shown := random.Float64(), random.Float64()
	cells := []byte(strings.Repeat(".", length))
	for p := range cells {
		value := empty
		if random.Float64() < ink {
			value, whole = filled, whole.or(only(p))
		}
		if random.Float64() < shown {
			cells[p] = signs[value]
		}
	}
	return string(cells), whole
}

func TestNoTechniqueRemovesATrueValue(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	fired := map[*technique]int{}
	for i := range 6000 {
		length := 1 + random.IntN(20)
		if i%10 == 0 {
			length = 1 + random.IntN(maxSide)
		}
		drawn, whole := randomLine(random, length)
		l := lineOf(drawn, cluesOfLines([]bitset{whole})[0])
		if !l.fits {
			t.Fatalf("%v is said not to fit %s", l.clue, drawn)
		}
		truth := known{filled: whole, empty: below(length).without(whole)}
		for n, technique := range techniques {
			settles, _ := technique.find(l)
			if !truth.includes(settles) || !l.sure.includes(settles) {
				t.Fatalf("technique %d is unsound for %v in %s", n, l.clue, drawn)
			}
			fired[technique] += settles.settled().count()
		}
	}
	for n, technique := range techniques {
		if fired[technique] == 0 {
			t.Errorf("technique %d never fired", n)
		}
	}
}

func TestLineSolverAgreesWithListingEveryLine(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	for range 1500 {
		length := 1 + random.IntN(10)
		drawn, whole := randomLine(random, length)
		if random.IntN(3) == 0 { // a clue that may not fit
			_, whole = randomLine(random, length)
		}
		l := lineOf(drawn, cluesOfLines([]bitset{whole})[0])

		ways, shared := 0, known{l.open(), l.open()}
		for bits := range uint64(1) << length {
			cells := known{filled: bitset{low: bits}, empty: below(length).without(bitset{low: bits})}
			if cells.includes(l.known) && showsClue(cells.filled.spans(), l.clue) {
				ways, shared = ways+1, known{shared.filled.and(cells.filled), shared.empty.and(cells.empty)}
			}
		}
		if l.fits != (ways > 0) || l.fits && (l.sure != shared || l.ways() != ways) {
			t.Fatalf("%v in %s: got %+v, want %d ways that share %+v", l.clue, drawn, l, ways, shared)
		}
	}
}
