package nuts

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

// maxCases is the most dead ends that a proof by cases goes through.
const maxCases = 14

// byCases proves that a board cannot be finished, with one remark for each dead end of a
// search. It is nil if there are too many.
func (t *toy) byCases(board []int) []puzzle.Remark {
	var cases []puzzle.Remark
	var follow func(board []int, tried trace.Text) bool
	follow = func(board []int, tried trace.Text) bool {
		sofar := table{t.set, board[:count]}
		place, poses := sofar.tightest()
		if place == trace.None || len(cases) == maxCases {
			return false
		}
		if len(poses) == 0 {
			r := t.needsOf(sofar, place, trace.Msg("No unused nut will do, so this is a dead end."))
			r.Text, r.Board = trace.Msgf("Case %[1]d: %[2]s. %[3]s", len(cases)+1, tried, r.Text), board
			cases = append(cases, r)
		}
		return !slices.ContainsFunc(poses, func(pose int) bool {
			m := puzzle.Move{Slot: place, Value: pose}
			moves := t.Name(puzzle.State{Board: board}, m).Text
			if !tried.IsZero() {
				moves = trace.Same("%s, %s").With(tried, moves)
			}
			return !follow(withMove(board, m), moves)
		})
	}
	sofar := table{t.set, board[:count]}
	place, poses := sofar.tightest()
	if len(poses) == 0 || !follow(board, trace.Text{}) {
		return nil
	}
	opening := t.needsOf(sofar, place, trace.Msg("Try each way to fill it, and go on with every nut that then fits the place with the fewest options."))
	closing := puzzle.Remark{
		Text:  trace.Msgf("Every way to fill %s ends at a place that no nut fits.", t.narrator.PlaceName(place)),
		Marks: []trace.Mark{highlight.Place(trace.Clash, place)}, Rule: tryAndSee,
	}
	opening.Board, closing.Board = board, board
	return slices.Concat([]puzzle.Remark{opening}, cases, []puzzle.Remark{closing})
}
