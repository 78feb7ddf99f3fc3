package csp

import (
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

// begin returns a game of a problem, and its position after some moves such as "A=1".
func begin(t *testing.T, text string, moves ...string) (*game, puzzle.State) {
	t.Helper()
	begun, narrator, err := Puzzle.Begin(puzzle.Source{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	g := begun.(*game)
	state := puzzle.State{Board: narrator.Instance().Start}
	for _, move := range moves {
		name, word, _ := strings.Cut(move, "=")
		state = after(g, state, puzzle.Move{Slot: g.nameIndex(name), Value: g.valueIndex(word)})
	}
	return g, state
}

func after(g *game, state puzzle.State, m puzzle.Move) puzzle.State {
	board := append([]int(nil), state.Board...)
	for _, c := range g.assignment(m.Slot, m.Value) {
		board[c.Slot] = c.Value
	}
	return puzzle.State{Board: board, Moves: append(state.Moves, m)}
}

func TestHintsLeadToASolution(t *testing.T) {
	for _, text := range []string{australia, zebra, money} {
		g, state := begin(t, text)
		for range g.names {
			advice, ok := g.Next(t.Context(), state)
			if !ok {
				t.Fatalf("no hint after %v in:\n%s", state.Moves, text)
			}
			state = after(g, state, advice.Move)
		}
		if status := g.Status(state); !status.Solved {
			t.Errorf("the hints end with %+v in:\n%s", status, text)
		}
	}
}

func TestMistakesAreExplained(t *testing.T) {
	g, state := begin(t, australia, "WA=red", "NT=red")
	if broken := g.Status(state).Broken; len(broken) != 1 || broken[0].Text.EN != "NT cannot be red: WA is red, and they must differ." {
		t.Errorf("got %+v", broken)
	}
	g, state = begin(t, australia, "WA=red")
	wrong := puzzle.Move{Slot: g.nameIndex("Q"), Value: g.valueIndex("green")}
	if proof := g.Refute(t.Context(), state, wrong); len(proof) != 6 || proof[5].Rule.Code != deadEnd.Code() {
		t.Errorf("got %+v", proof)
	}
	if possible, settled := g.Solvable(t.Context(), after(g, state, wrong)); possible || !settled {
		t.Errorf("possible %v, settled %v", possible, settled)
	}
}
