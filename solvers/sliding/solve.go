package sliding

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// search emits the steps that find a solution to a board which has one, and is not yet solved.
type search func(*game, *puzzle.Log) []slide

// solver wraps a search in what all strategies share: parity first, and the solution played last.
func solver(find search, sure frontier.Verdict) func(*puzzle.Instance, *puzzle.Log) trace.Ending {
	return func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		g := in.Data.(*game)
		switch {
		case !g.checkParity(log):
			return trace.Ending{Outcome: trace.Unsolvable}
		case bytes.Equal(g.start, g.goal):
			log.Step(alreadySolved).Emit()
			return trace.Ending{Outcome: trace.Solved, Cost: new(0.0)}
		}
		solution, verdict := find(g, log), sure
		if g.weight != frontier.Unweighted {
			verdict = g.weight.Verdict()
		}
		answer := g.play(solution, log)
		return trace.Ending{Outcome: trace.Solved, Answer: answer, Cost: new(float64(len(solution))), Remark: verdict.Give(log, len(solution))}
	}
}

// parityStep is the number of the first step, which leaves the board as it starts.
const parityStep = 1

// disorder returns the pairs of tiles that are out of order, and the rows that count with them.
func (g *game) disorder() (pairs []int, rows int) {
	for i, a := range g.start {
		for _, b := range g.start[i+1:] {
			if a != gap && b != gap && g.home[a] > g.home[b] {
				pairs = append(pairs, int(a), int(b))
			}
		}
	}
	// On a board of even width, an upright move changes the count of pairs by an odd number.
	if g.columns%2 == 0 {
		rows, _ = g.apart(slices.Index(g.start, gap), g.home[gap])
	}
	return pairs, rows
}

// parity is 0 if the board can be solved, and 1 if not. No slide changes it.
func (g *game) parity() int {
	pairs, rows := g.disorder()
	return (len(pairs)/2 + rows) % 2
}

// checkParity emits the count that settles whether the board can be solved.
func (g *game) checkParity(log *puzzle.Log) (solvable bool) {
	pairs, rows := g.disorder()
	evenWidth, total, reason := 1-g.columns%2, len(pairs)/2+rows, evenParity
	if total%2 == 1 {
		reason = oddParity
	}
	log.Step(reason, len(pairs)/2).List(pairs...).Arg("evenWidth", evenWidth).Arg("rows", rows).Arg("total", total).Emit()
	return total%2 == 0
}

// play goes back to the start and makes the solution's moves. It returns the answer.
func (g *game) play(solution []slide, log *puzzle.Log) string {
	log.Step(rewind, len(solution)).From(parityStep, 0)
	show(log, string(g.start))
	step := log.Emit()
	names := make([]string, len(solution))
	for i, s := range solution {
		names[i] = strconv.Itoa(log.Board()[s.from])
		s.begin(log, playMove).Arg("move", i+1).Arg("moves", len(solution)).From(step, i+1)
		step = s.make(log).Emit()
	}
	return strings.Join(names, " ")
}

func show(log *puzzle.Log, tiles string) {
	for cell := range len(tiles) {
		log.Set(cell, int(tiles[cell]))
	}
}

// begin starts a step with the slideArgs of s, which has not been made.
func (s slide) begin(log *puzzle.Log, reason *puzzle.Reason) *puzzle.Log {
	return log.Step(reason).Arg("to", s.to).Arg("from", s.from).Arg("tile", log.Board()[s.from]).Arg("direction", int(s.direction))
}

func (s slide) make(log *puzzle.Log) *puzzle.Log {
	return log.Set(s.to, log.Board()[s.from]).Set(s.from, gap)
}

// pseudocode puts a search's lines between those that all strategies share.
func pseudocode(search []puzzle.Line, verdicts ...frontier.Verdict) []puzzle.Line {
	ending := []*puzzle.Reason{alreadySolved, rewind, playMove}
	for _, verdict := range verdicts {
		ending = append(ending, verdict.Reason)
	}
	return slices.Concat([]puzzle.Line{{
		Text:    trace.Msg("if the parity count is odd, there is no solution"),
		Reasons: []*puzzle.Reason{evenParity, oddParity},
	}}, search, []puzzle.Line{{
		Text: trace.Msg("play the moves that led to the goal"), Reasons: ending,
	}})
}

var estimateLine = puzzle.Line{
	Text:    trace.Msg("estimate the moves that the board needs"),
	Reasons: []*puzzle.Reason{explainMisplaced, explainManhattan, explainConflict, explainPattern, frontier.Weighted},
}
