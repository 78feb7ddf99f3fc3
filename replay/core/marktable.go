package core

import (
	"context"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers"
)

var standingNames = map[solvers.Standing]trace.Text{
	solvers.Unreadable:  trace.Msg("verdict::Unreadable"),
	solvers.WrongPuzzle: trace.Msg("verdict::Wrong puzzle"),
	solvers.Illegal:     trace.Msg("verdict::Illegal"),
	solvers.Departs:     trace.Msg("verdict::Departs"),
	solvers.Unfinished:  trace.Msg("verdict::Unfinished"),
	solvers.Right:       trace.Msg("verdict::Right"),
}

// Verdict words the standing.
func (m Marked) Verdict() trace.Text { return standingNames[m.Standing] }

// tries is the work that the solver did: the moves that it tried, or the states that it visited.
func tries(s trace.Summary) int { return s.Kinds[trace.Try.String()] }

// Remark says what is wrong or, of a right solver with a path, how good that is.
func (m Marked) Remark() trace.Text {
	if !m.Problem.IsZero() || m.Cost == nil || m.Best == nil {
		return m.Problem
	}
	return trace.Msgf("Your path costs %s, and the cheapest costs %s.", costFigure(m.Cost), costFigure(m.Best))
}

func costFigure(cost *float64) string {
	if cost == nil {
		return ""
	}
	return strconv.FormatFloat(math.Round(*cost*1e4)/1e4, 'f', -1, 64)
}

// WriteTable writes marks as CSV, each with its work beside that of our own solver.
func (m *Marker) WriteTable(ctx context.Context, w io.Writer, marks []Marked, separator string) error {
	ours, err := m.solve(ctx, m.Job)
	if err != nil {
		return err
	}
	ourWork := []string{ours.Strategy, strconv.Itoa(tries(ours))}
	if ours.Outcome == trace.Stopped {
		ourWork[1] = ""
	}
	rows := [][]string{{"file", "run", "verdict", "step", "problem", "cost", "best", "steps", "tries", "our_strategy", "our_tries"}}
	for _, mark := range marks {
		work := []string{"", ""}
		if mark.Standing != solvers.Unreadable {
			work = []string{strconv.Itoa(mark.Summary.Steps), strconv.Itoa(tries(mark.Summary))}
		}
		rows = append(rows, slices.Concat([]string{
			words.Cell(mark.File), unlessZero(mark.Summary.Run), string(mark.Standing), unlessZero(mark.Step),
			words.Cell(mark.Problem.In(m.Lang)), costFigure(mark.Cost), costFigure(mark.Best),
		}, work, ourWork))
	}
	return writeCSV(w, rows, separator)
}

func unlessZero(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
