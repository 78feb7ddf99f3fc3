package core

import (
	"io"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

// Separators name what may stand between the cells of CSV.
var Separators = []string{",", ";", "|", "tab"}

var separators = map[string]rune{",": ',', ";": ';', "|": '|', "tab": '\t', "\t": '\t'}

// CheckSeparator refuses a name that is neither empty nor one of [Separators].
func CheckSeparator(name string) error {
	if name != "" && separators[name] == 0 {
		return puzzle.Unknown(trace.Msg("separator"), name, Separators)
	}
	return nil
}

func writeCSV(w io.Writer, rows [][]string, separator string) error {
	if err := CheckSeparator(separator); err != nil {
		return err
	}
	table, err := words.NewCSV(w, separators[separator])
	if err != nil {
		return err
	}
	return table.WriteAll(rows)
}
