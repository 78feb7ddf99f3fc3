package kenken

import "example.com/glassbox/recorder/trace"

// lessons words the rules that KenKen shares with Sudoku, without the boxes.
var lessons = map[string]trace.Text{
	"full-house":    trace.Msg("Each row or column needs every digit. If one has a single empty cell, that cell takes the digit that is missing."),
	"hidden-single": trace.Msg("Each row or column needs every digit. If a digit has only one place left in one of them, it goes there."),
	"no-place":      trace.Msg("If a row or column has nowhere to put one of its digits, the grid cannot be finished."),
	"naked-pair":    trace.Msg("If two cells of a row or column have only two digits between them, each takes one, and no other cell there can have any."),
	"naked-triple":  trace.Msg("If three cells of a row or column have only three digits between them, each takes one, and no other cell there can have any."),
	"naked-quad":    trace.Msg("If four cells of a row or column have only four digits between them, each takes one, and no other cell there can have any."),
	"hidden-pair":   trace.Msg("If two digits have only two cells of a row or column between them, they need all of those cells, so nothing else can go there."),
	"hidden-triple": trace.Msg("If three digits have only three cells of a row or column between them, they need all of those cells, so nothing else can go there."),
	"hidden-quad":   trace.Msg("If four digits have only four cells of a row or column between them, they need all of those cells, so nothing else can go there."),
}
