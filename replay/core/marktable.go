package core

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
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

// Tries is the work that the solver did: the moves that it tried, or the states that it visited.
func (m Marked) Tries() int { return m.Summary.Kinds[trace.Try.String()] }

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

// CheckSeparator refuses a name that is neither empty nor one of [Separators].
func CheckSeparator(name string) error {
	if name != "" && separators[name] == 0 {
		return puzzle.Unknown(trace.Msg("separator"), name, Separators)
	}
	return nil
}

// WriteTable writes marks as CSV, each with its work beside that of our own solver.
func (m *Marker) WriteTable(ctx context.Context, w io.Writer, marks []Marked, separator string) error {
	ours, err := m.solve(ctx, m.Job)
	if err != nil {
		return err
	}
	ourWork := []string{ours.Strategy, strconv.Itoa(Marked{Summary: ours}.Tries())}
	if ours.Outcome == trace.Stopped {
		ourWork[1] = ""
	}
	rows := [][]string{{"file", "run", "verdict", "step", "problem", "cost", "best", "steps", "tries", "our_strategy", "our_tries"}}
	for _, mark := range marks {
		work := []string{"", ""}
		if mark.Standing != solvers.Unreadable {
			work = []string{strconv.Itoa(mark.Summary.Steps), strconv.Itoa(mark.Tries())}
		}
		rows = append(rows, slices.Concat([]string{
			words.Cell(mark.File), unlessZero(mark.Summary.Run), string(mark.Standing), unlessZero(mark.Step),
			words.Cell(mark.Problem.In(m.Lang)), costFigure(mark.Cost), costFigure(mark.Best),
		}, work, ourWork))
	}
	// Without a byte-order mark, Excel misreads Turkish letters.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.Comma = cmp.Or(separators[separator], ',')
	return table.WriteAll(rows)
}

func unlessZero(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
