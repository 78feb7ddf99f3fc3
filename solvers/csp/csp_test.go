package csp

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/csp/check"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
)

var suite = conformance.Suite{Puzzle: Puzzle, Checker: check.New, Random: randomProblem}

func randomProblem(random *rand.Rand) (string, puzzle.Options) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	forms := []string{
		"X != Y", "X != Y", "X < Y", "X + Y >= Z", "abs(X - Y) != 1", "X*Y <= Z + 2", "not X = Y or Z > 1", "-X*(Y - 2) != Z",
		"alldifferent(X, Y, Z)", "alldifferent(X + 1, Y, -Z)", "X != 2 # a comment", "not alldifferent(X, Y, Z) and X != X + Z", "0 < X <= Y",
	}
	text := "A B C: 1..4\nD E: 3 -1 2\nF: " + pick("0..2", "2", "-20..20")
	for range 3 + random.IntN(8) {
		name := func() string { return pick("A", "B", "C", "D", "E", "F") }
		text += "\n" + strings.NewReplacer("X", name(), "Y", name(), "Z", name()).Replace(pick(forms...))
	}
	return text, puzzle.Options{"order": pick(byFirst, byFewest, byDegree), "values": pick("first", "lcv")}
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

// verified records a run, and fails the test unless the checker vouches for all of it.
func verified(t *testing.T, strategy, text string, options puzzle.Options) *trace.Run {
	t.Helper()
	run := conformance.Record(t, Puzzle, strategy, text, options, 200_000)
	if result := suite.Verify(t, run); result.Flaw != nil || result.Unchecked > 0 || result.EndingUnchecked {
		t.Fatalf("%s %v: %+v, %+v, in:\n%s", strategy, options, result, result.Flaw, text)
	}
	return run
}

func TestCompleteStrategiesAgreeAndInferenceSavesTries(t *testing.T) {
	for seed := range uint64(150) {
		text, options := randomProblem(rand.New(rand.NewPCG(seed, 1)))
		verified(t, Puzzle.Strategies[seed%4].ID, text, options)
		var tries []int
		var answers []string
		for _, strategy := range []string{"propagate", "forward", "backjump", "backtrack"} {
			sum := verified(t, strategy, text, puzzle.Options{"order": byFirst}).Summary
			tries, answers = append(tries, sum.Kinds["try"]), append(answers, sum.Answer)
		}
		if len(slices.Compact(answers)) > 1 || tries[0] > tries[1] || max(tries[1], tries[2]) > tries[3] {
			t.Errorf("tries %v and answers %q in:\n%s", tries, answers, text)
		}
	}
}

const oneSum = `S M: 1..9
E N D O R Y: 0..9
alldifferent(S, E, N, D, M, O, R, Y)
1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E = 10000*M + 1000*O + 100*N + 10*E + Y`

func TestKnownAnswers(t *testing.T) {
	for text, want := range map[string]string{
		oneSum: "S=9 M=1 E=5 N=6 D=7 O=0 R=8 Y=2",
		money:  "S=9 M=1 E=5 N=6 D=7 O=0 R=8 Y=2",
		zebra:  "Japanese=5 dog=4 snails=3 fox=1 horse=2 zebra=5 coffee=5 tea=2 milk=3 juice=4 water=1",
		"in nil Çağ OR: 1..4\nin < nil < Çağ AND Çağ < OR": "in=1 nil=2 Çağ=3 OR=4",
		"A B: Mon Tue Wed\nA > B\nnot A = Wed":             "A=Tue B=Mon",
		"A: 1..30\nB: 31..60\nB = 2*A\nB > 058":            "A=30 B=60",
		"\"A, B: {1, 2}\";;\nA ≠ 1 // no\nB <> A":          "A=2 B=1",
	} {
		if sum := verified(t, "", text, nil).Summary; !strings.Contains(sum.Answer, want) || sum.Unique == nil || !*sum.Unique {
			t.Errorf("got %q, unique %v, for:\n%s", sum.Answer, sum.Unique, text)
		}
	}
}

func TestSentences(t *testing.T) {
	const pair = "WA NT: red green blue\nWA != NT"
	for _, c := range []struct {
		strategy, text, want string
		options              puzzle.Options
	}{
		{"forward", pair, "Strike red from NT: WA is red, and they must differ.", nil},
		{"backtrack", pair + " # a border", "NT cannot be red: WA is red, and they must differ (“a border”).", nil},
		{"propagate", pair, "Begin with every arc in the queue: WA→NT, NT→WA.", nil},
		{"propagate", "A B: 1..3\nA < B", "Strike 3 from A: B is 1, 2 or 3, so it would break A < B.", nil},
		{"forward", "A B: 1..3\nA >= B", "open neighbours: 3 (0), 2 (1), 1 (2).", puzzle.Options{"values": "lcv"}},
		{"backjump", "A B C: 1 2\nC < A", "No value works for C. Its conflict set is just A", puzzle.Options{"order": byFirst}},
		{"backjump", "A B C: 1 2\nC < A", "B is not in the conflict set of C.", puzzle.Options{"order": byFirst}},
	} {
		run, told := verified(t, c.strategy, c.text, c.options), ""
		book, err := trace.NewBook(run.Header)
		if err != nil {
			t.Fatal(err)
		}
		for cursor := trace.NewCursor(run); cursor.Next(); {
			told += book.Sentence(cursor.Step(), trace.English) + "\n"
		}
		if !strings.Contains(told, c.want) {
			t.Errorf("%s lacks %q in:\n%s", c.strategy, c.want, told)
		}
	}
}

func TestMinConflictsNeverClaimsThatThereIsNoSolution(t *testing.T) {
	run := verified(t, "min-conflicts", wheel, nil)
	if run.Summary.Outcome != trace.Stopped {
		t.Errorf("it ended %s", run.Summary.Outcome)
	}
	if run.Summary.Outcome = trace.Unsolvable; suite.Verify(t, run).Flaw == nil {
		t.Error("the checker let it claim so")
	}
}

// parity has no solution, which bounds cannot show.
const parity = "A B C D E F G H I J: 0..29\n2*A + 2*B + 2*C + 2*D + 2*E + 2*F + 2*G + 2*H + 2*I + 2*J = 301"

func TestAHardConstraintIsLeftForLater(t *testing.T) {
	run := conformance.Record(t, Puzzle, "", parity, nil, 14)
	if result := suite.Verify(t, run); run.Summary.Reasons[arcTooLarge.Code()] == 0 || result.Checked != 14 {
		t.Errorf("got %v and %+v", run.Summary.Reasons, result)
	}
}

func TestAnInterruptIsNoticedWithinAnArc(t *testing.T) {
	job, err := Puzzle.Prepare(puzzle.Source{Text: parity}, propagate)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	sum, err := job.Solve(ctx, nil, puzzle.Limits{Progress: func(p puzzle.Progress) {
		if p.Done > 0 {
			cancel()
		}
	}})
	if err != nil || sum.Outcome != trace.Stopped || sum.Steps != 1 {
		t.Errorf("got %+v, %v", sum, err)
	}
}

func TestCheckerRefusesFalseEndings(t *testing.T) {
	for name, forge := range map[string]func(*trace.Ending){
		"answer":     func(e *trace.Ending) { e.Answer = strings.Replace(e.Answer, "=red", "=blue", 1) },
		"unique":     func(e *trace.Ending) { e.Unique = new(true) },
		"unsolvable": func(e *trace.Ending) { *e = trace.Ending{Outcome: trace.Unsolvable} },
	} {
		run := verified(t, "", australia, nil)
		if forge(&run.Summary.Ending); suite.Verify(t, run).Flaw == nil {
			t.Errorf("%s: the ending passed", name)
		}
	}
}

// The zebra puzzle should take at most ten times as long as the Sudoku.
func BenchmarkRecord(b *testing.B) {
	hard, err := sudoku.Puzzle.Generate(b.Context(), 1, 1, puzzle.Options{"level": "hard"})
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name, text string
		puzzle     *puzzle.Puzzle
	}{{"zebra", zebra, Puzzle}, {"one-sum", oneSum, Puzzle}, {"hard", hard[0], sudoku.Puzzle}} {
		b.Run(fmt.Sprint(c.puzzle.ID, "-", c.name), func(b *testing.B) {
			for b.Loop() {
				conformance.Record(b, c.puzzle, "", c.text, nil, 0)
			}
		})
	}
}
