package graph

import (
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

func TestHintsLeadAlongTheCheapestRoute(t *testing.T) {
	in, err := read(puzzle.Source{Text: romania})
	if err != nil {
		t.Fatal(err)
	}
	game, state, route := play.New(in, nil), puzzle.State{Board: in.Start}, []int{}
	for !game.Status(state).Solved {
		advice, _ := game.Next(t.Context(), state)
		if _, err := game.Apply(state, advice.Move); err != nil {
			t.Fatal(err)
		}
		state.Moves, route = append(state.Moves, advice.Move), append(route, advice.Move.Slot)
	}
	g := in.Data.(*network)
	if names := g.namesOf(route); names != "Sibiu, Rimnicu Vilcea, Pitesti, Bucharest" {
		t.Errorf("the hints lead through %s", names)
	}
	if _, err := game.Apply(state, puzzle.Move{Slot: g.start}); err == nil {
		t.Error("a move with no edge is let stand")
	}
}
