package draw

import (
	"fmt"
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
)

func TestTextListsTheCandidatesOfAWholeCitedRow(t *testing.T) {
	for _, side := range []int{3, 16} {
		want := []string{"r2c3: 1 2", "r2c2: 1 2"} // the cited cell comes first
		for column := 4; column <= side; column++ {
			want = append(want, fmt.Sprintf("r2c%d: 1 2", column))
		}
		h := gridBook(t, side).Header()
		row, width := len(h.Start), 40*float64(side)
		h.Start = append(h.Start, 0)
		h.View.Layers = append(h.View.Layers, trace.Layer{Name: "rows", First: row, Places: []trace.Place{{X: width / 2, Y: 60, W: width, H: 40}}})
		book, err := trace.NewBook(h)
		if err != nil {
			t.Fatal(err)
		}
		board := slices.Concat(make([]int, side*side), slices.Repeat([]int{0b110}, side*side), []int{0})
		board[side], board[side*side+side] = 3, 0 // r2c1 is filled
		scene := Scene{Board: board, Marks: []trace.Mark{mark(trace.Because, row, trace.None), mark(trace.Because, side+2, trace.None)}}
		if got := NewText(book, scene, trace.English, 80, 24).Candidates; !slices.Equal(got, want) {
			t.Errorf("side %d: got %q, want %q", side, got, want)
		}
	}
}
