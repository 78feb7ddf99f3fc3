package maze_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/maze"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

func TestWalking(t *testing.T) {
	for moves, want := range map[string]string{
		"":                    "Go down, to (0,1). It is the only way on, since no goal lies beyond (1,0).",
		"0,0 1,0 2,0":         "Go left, to (1,0): it is the only way out",
		"1,0 0,0 0,1 0,2 1,2": "You have solved it",
		"1,0 1,1":             "(1,1) is a wall",
		"0,2":                 "not one move from there",
	} {
		p, err := play.New(maze.Puzzle, puzzle.Source{Text: "S..\n.##\n.G."})
		for place := range strings.FieldsSeq(moves) {
			action, _ := p.ParseMove(place, "")
			err = p.Do(action)
		}
		hint, _ := p.Hint(t.Context(), play.LevelMove)
		got := hint.Text.EN
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("after %q: %s", moves, got)
		}
	}
}

func TestAMovedStartIsWhereOneHasWalkedTo(t *testing.T) {
	p, err := play.New(maze.Puzzle, puzzle.Source{Text: "S..\n.##\n.G."})
	if err != nil {
		t.Fatal(err)
	}
	mine, _ := read("...\n.##\nSG.", "", nil)
	if err := p.StartFrom(mine.Start); err != nil {
		t.Fatal(err)
	}
	if hint, _ := p.Hint(t.Context(), play.LevelMove); hint.Place != "1,2" || slices.Equal(p.Board(), p.Header().Start) {
		t.Errorf("got %+v", hint)
	}
}
