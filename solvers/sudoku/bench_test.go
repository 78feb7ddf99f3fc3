package sudoku_test

import (
	"testing"

	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
)

func BenchmarkRecordInkala(b *testing.B) {
	for _, strategy := range []string{"logic", "propagate", "mrv", "backtrack"} {
		b.Run(strategy, func(b *testing.B) {
			for b.Loop() {
				recordExample(b, "inkala", strategy)
			}
		})
	}
}

func BenchmarkVerifyInkala(b *testing.B) {
	run := recordExample(b, "inkala", "backtrack")
	for b.Loop() {
		suite.Verify(b, run)
	}
}

func BenchmarkRecordExpert(b *testing.B) {
	texts, err := sudoku.Puzzle.Generate(b.Context(), 1, 30, puzzle.Options{"level": "expert"})
	if err != nil {
		b.Fatal(err)
	}
	for i := 0; b.Loop(); i++ {
		conformance.Record(b, sudoku.Puzzle, "logic", texts[i%len(texts)], nil, 0)
	}
}

func BenchmarkGenerate30(b *testing.B) {
	for _, level := range []string{"easy", "medium", "hard", "expert"} {
		b.Run(level, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := sudoku.Puzzle.Generate(b.Context(), seed, 30, puzzle.Options{"level": level}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
