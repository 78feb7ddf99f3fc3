package nonogram

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

func TestGeneratedPuzzlesHaveTheirLevel(t *testing.T) {
	for level, hardest := range map[string][]string{
		"easy":   {"overlap", "stretch", "complete-block"},
		"medium": {"small-gap", "small-gap-in-reach", "out-of-reach", "joining", "splitting", "arrangements"},
		"hard":   {"suppose"},
	} {
		for size, prefix := range map[string]string{"5": "5x5:", "15x10": "15x10:"} {
			texts, err := Puzzle.Generate(t.Context(), 3, 4, puzzle.Options{"level": level, "size": size})
			if err != nil {
				t.Fatal(err)
			}
			for _, text := range texts {
				got := recordVerified(t, "logic", text)
				if !strings.HasPrefix(text, prefix) || !*got.Unique || !slices.Contains(hardest, got.Hardest.Reason) {
					t.Errorf("%s, size %s: %s needs %s, unique: %t", level, size, text, got.Hardest.Reason, *got.Unique)
				}
			}
		}
	}
}

func TestGeneratorRefusesBadSizes(t *testing.T) {
	for _, size := range []string{"4", "31", "10x", "big", "10x200"} {
		if _, err := Puzzle.Generate(t.Context(), 1, 1, puzzle.Options{"size": size}); err == nil {
			t.Errorf("size %s was accepted", size)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, level := range []string{"easy", "medium", "hard"} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				if _, err := Puzzle.Generate(b.Context(), 1, 30, puzzle.Options{"level": level}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
