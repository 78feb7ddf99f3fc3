package check

import (
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
)

// Models implements [departure.Fillable]. They differ in what mrv counts: the nuts that fit,
// or their turns, with or without those that look the same.
func (c *checker) Models() (models []departure.Model) {
	for _, count := range []func(board []int, place int) int{
		func(board []int, place int) int { return len(c.fitting(board, place)) },
		func(board []int, place int) int { return len(c.fittingNuts(board, place)) },
		func(board []int, place int) (turns int) {
			for _, value := range c.fitting(board, place) {
				turns += 6 / len(c.turns(nutIn(value)))
			}
			return turns
		},
		func(board []int, place int) int {
			looks := map[[6]int]bool{}
			for _, value := range c.fitting(board, place) {
				looks[c.faces[value]] = true
			}
			return len(looks)
		},
	} {
		models = append(models, departure.Model{
			Places: 7, Name: placeName, Count: count, Options: c.options, Same: c.isSameMove,
			Filled: func(board []int, place int) bool { return board[place] != 0 },
		})
	}
	return models
}

func (c *checker) options(board []int, place int) (options []trace.Change) {
	for _, value := range c.fitting(board, place) {
		options = append(options, trace.Change{Slot: place, Value: value})
	}
	return options
}

// isSameMove allows that, until the first nut is down, any turn of the centre is the same move, with the whole board turned.
func (c *checker) isSameMove(board []int, a, b trace.Change) bool {
	if a.Slot != b.Slot || min(a.Value, b.Value) < 1 {
		return false
	}
	return c.faces[a.Value] == c.faces[b.Value] || a.Slot == 0 && slices.Max(board[:7]) == 0 && c.areEqual(nutIn(a.Value), nutIn(b.Value))
}

// Identity implements [departure.Identified]. The nuts may come in any order, each read from any side.
func (c *checker) Identity() string {
	var nuts []string
	for nut := range 7 {
		nuts = append(nuts, fmt.Sprint(slices.MinFunc(c.faces[6*nut+1:6*nut+7], func(a, b [6]int) int { return slices.Compare(a[:], b[:]) })))
	}
	slices.Sort(nuts)
	return fmt.Sprint(nuts)
}
