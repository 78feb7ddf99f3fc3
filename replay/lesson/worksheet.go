package lesson

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"html/template"
	"io"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

// MaxSheets is the most worksheets that one file holds.
const MaxSheets = 500

// SheetOptions shapes worksheets and their key. Give both the same.
type SheetOptions struct {
	Lang trace.Lang
	// Title, if set, heads each sheet in place of its puzzle's title.
	Title string
	// Copies is how many times each run's sheet is repeated, from 1.
	Copies int
	// Label goes at the foot of each sheet and on the key, after the code that pairs them.
	Label string
	// Bare leaves out the worked example: a sheet has only the rules and the puzzle.
	Bare bool
}

// Worksheets writes a page that prints a sheet for each run, on A4 or Letter. A
// sheet explains the first steps, leaves gaps in the next, and leaves the rest to the pupil.
func Worksheets(ctx context.Context, w io.Writer, runs []*trace.Run, o SheetOptions) error {
	return writeSheets(ctx, w, runs, o, "worksheets", trace.Msg("Worksheet: %s"), (*recording).sheet)
}

// AnswerKey writes the solutions to the same runs' [Worksheets], and what goes in their gaps.
func AnswerKey(ctx context.Context, w io.Writer, runs []*trace.Run, o SheetOptions) error {
	o.Copies = 1
	return writeSheets(ctx, w, runs, o, "key", trace.Msg("Answer key: %s"), (*recording).key)
}

// sheetSet is some sheets, or their entries in a key.
type sheetSet[T any] struct {
	localiser
	Title, Heading, Label string
	Bare                  bool
	Code                  string // pairs the sheets with their key
	Sheets                []numbered[T]
}

type numbered[T any] struct {
	Number int // 0 if all the sheets are alike
	Sheet  T
}

func writeSheets[T any](ctx context.Context, w io.Writer, runs []*trace.Run, o SheetOptions, name string, title trace.Text,
	compose func(*recording, example, localiser) (T, error),
) error {
	// A run that was interrupted looks like one that is too long, so ask the context first.
	if err := cmp.Or(ctx.Err(), checkSheets(runs, o.Copies)); err != nil {
		return err
	}
	recordings, err := open(runs...)
	if err != nil {
		return err
	}
	loc := newLocaliser(o.Lang)
	s := sheetSet[T]{
		localiser: loc, Title: loc.In(title.With(runs[0].Header.Messages.Puzzle)), Heading: words.Line(o.Title), Label: words.Line(o.Label),
		Bare: o.Bare, Code: setCode(runs, o.Bare),
	}
	for i, r := range recordings {
		var e example
		if !o.Bare {
			if e, err = r.example(loc); err != nil {
				return err
			}
		}
		var next numbered[T]
		if next.Sheet, err = compose(r, e, loc); err != nil {
			return err
		}
		if len(runs) > 1 {
			next.Number = i + 1
		}
		s.Sheets = append(s.Sheets, slices.Repeat([]numbered[T]{next}, o.Copies)...)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return page.Page{
		Title: s.Title, Lang: loc.Lang, Styles: []string{lessonCSS, worksheetCSS, cutOutCSS(runs[0].Header.View)},
		Body: func(w io.Writer) error {
			if err := pages.ExecuteTemplate(w, name, s); err != nil {
				return err
			}
			_, err := fmt.Fprintln(w, defs(recordings))
			return err
		},
	}.Write(w)
}

// setCode returns a few characters that depend on all that a key depends on.
func setCode(runs []*trace.Run, bare bool) string {
	hash := crc32.NewIEEE()
	for _, run := range runs {
		fmt.Fprintln(hash, run.Header.Puzzle, run.Header.Strategy, run.Header.Input, run.Header.Options, bare)
	}
	return fmt.Sprintf("%05X", hash.Sum32()>>12)
}

func checkSheets(runs []*trace.Run, copies int) error {
	if len(runs) == 0 || copies < 1 || copies > MaxSheets || len(runs)*copies > MaxSheets {
		return badCount(MaxSheets)
	}
	for _, run := range runs {
		if flaw := run.Summary.Flaw; flaw != nil {
			return puzzle.Errorf(0, "step %s of this run is false, so it cannot be a worked example", trace.Count(flaw.Step))
		}
		if sum := run.Summary; sum.Outcome != trace.Solved && sum.Outcome != trace.Unsolvable {
			return puzzle.Errorf(0, "strategy %.40q stopped after %s steps, so there is no answer for the key; use another strategy or an easier puzzle",
				run.Header.Strategy, trace.Count(sum.Steps))
		}
	}
	return nil
}

type sheet struct {
	Title, Rules, Strategy, Credit string

	Shown   []shownStep
	Faded   []fadedStep
	Legend  []legendEntry
	Board   template.HTML
	Wide    bool // the board needs the whole width of the page
	Pieces  []template.HTML
	HasCost bool
	Guesses bool
}

type shownStep struct {
	Rule     string
	Sentence []phrase
	Picture  template.HTML
}

const (
	// thumbnailRoom is how many units of a board are legible in a third of a sheet's width.
	thumbnailRoom = 400
	// A board this much wider than tall, with so many places, is cramped beside the text.
	wideRatio, manyPlaces = 1.3, 200
)

func (r *recording) sheet(e example, loc localiser) (sheet, error) {
	h := r.Header
	start := draw.Scene{Board: withoutPencilMarks(h.View, h.Start)}
	s := sheet{
		Title: loc.title(h), Rules: loc.In(h.Messages.Rules), Strategy: loc.In(h.Messages.Strategy), Credit: words.Line(h.Credit),
		Faded: e.faded, Guesses: e.guesses, Board: r.picture(start, loc.In(words.StartingBoard)), HasCost: r.Summary.Cost != nil,
		Wide: h.View.Width > wideRatio*h.View.Height && h.View.Layers[0].Len() > manyPlaces,
	}
	scenes := []draw.Scene{start}
	for i, m := range e.shown {
		scenes = append(scenes, m.scene)
		picture := r.closeUp(m.scene, loc.Say("Step %s", i+1), thumbnailRoom)
		s.Shown = append(s.Shown, shownStep{loc.In(r.book.Reason(m.step).Name), r.phrases(m, loc), picture})
	}
	s.Legend = r.legend(loc, scenes...)
	for _, piece := range h.View.Pieces {
		s.Pieces = append(s.Pieces, template.HTML(draw.Piece(piece)))
	}
	return s, nil
}

// withoutPencilMarks leaves a board's candidates for the pupil to write in, if they
// are the same everywhere. Otherwise they are part of the puzzle.
func withoutPencilMarks(view *trace.View, board []int) []int {
	board = slices.Clone(board)
	for _, layer := range view.Layers {
		marks := board[layer.First:][:layer.Len()]
		written := slices.DeleteFunc(slices.Clone(marks), func(set int) bool { return set == 0 })
		if layer.Bits && layer.Of != "" && len(written) > 1 && len(slices.Compact(written)) == 1 {
			clear(marks)
		}
	}
	return board
}

// The room on a sheet for a row of pieces and for the board that they go on, in millimetres.
const piecesWidth, cutOutBoardWidth, cutOutBoardHeight = 176.0, 116.0, 92.0

// cutOutCSS prints pieces and their board to one scale, so that what is cut out fits.
func cutOutCSS(view *trace.View) string {
	if len(view.Pieces) == 0 {
		return ""
	}
	piece := view.Pieces[0].Size + 2 // with the margins that draw gives them
	width, height := view.Width+6, view.Height+6
	scale := min(piecesWidth/float64(len(view.Pieces))/piece, cutOutBoardWidth/width, cutOutBoardHeight/height)
	return fmt.Sprintf(".cut-out{--piece:%.2fmm;--board:%.2fmm}", scale*piece, scale*width)
}

type keyEntry struct {
	Picture template.HTML
	Remarks []string
	Gaps    []numbered[string]
}

// longestAnswer is the most of a path or a list of moves that a key spells out.
const longestAnswer = 160

func (r *recording) key(e example, loc localiser) (keyEntry, error) {
	last, err := r.at(r.Summary.Steps)
	if err != nil {
		return keyEntry{}, err
	}
	solution := draw.Scene{Board: last.scene.Board}
	k := keyEntry{Picture: r.picture(solution, loc.Say("The solution"))}
	for i, step := range e.faded {
		if step.Answer != "" {
			k.Gaps = append(k.Gaps, numbered[string]{len(e.shown) + i + 1, step.Answer})
		}
	}
	sum := &r.Summary
	switch {
	case sum.Outcome == trace.Unsolvable && last.step != nil:
		k.Remarks = append(k.Remarks, loc.Say("There is no solution."), r.sentence(last.step, loc))
	case sum.Cost != nil:
		k.Remarks = append(k.Remarks, loc.Say("Cost: %s.", cost(sum, loc)))
		if answer := sum.ShownAnswer(); answer != "" && len(answer) <= longestAnswer {
			k.Remarks = append(k.Remarks, loc.Say("Answer: %s.", answer))
		}
	}
	if sum.AnswerInRemark {
		k.Remarks = append(k.Remarks, loc.In(sum.Remark))
	}
	if sum.Outcome == trace.Solved && (sum.Unique == nil || !*sum.Unique) {
		k.Remarks = append(k.Remarks, loc.Say("Other answers may be right too."))
	}
	return k, nil
}
