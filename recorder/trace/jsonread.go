package trace

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxLineBytes   = 128 << 20 // a header holds the largest board and its puzzle's text
	maxSaidBytes   = 4 << 10
	maxNameLength  = 500  // characters of a title, a strategy or a puzzle's name
	maxProseLength = 8000 // characters of a credit or a remark
)

// LineError says that a line of a trace cannot be read.
type LineError struct {
	Line  int
	Cause error
}

// Text returns the whole message.
func (e *LineError) Text() Text {
	return Msgf("line %d: %s", e.Line, ErrorText(e.Cause))
}

func (e *LineError) Error() string { return e.Text().EN }

func (e *LineError) Unwrap() error { return e.Cause }

// Reader reads a JSON Lines trace, in its full form or its short one. It refuses
// only what it cannot read: whether a step is true is for a checker to say.
type Reader struct {
	// Header has no View in the short form, whose steps come from NextMove. The
	// full form's come from Run.
	Header *Header
	// Ending is known once every step has been read. Its outcome is empty if the trace has none.
	Ending Ending

	lines *bufio.Scanner
	line  int
}

// Move is a step in the short form, which needs no knowledge of slots.
type Move struct {
	Kind  Kind
	Place string
	Value string
	Text  string
	Board string // in place of a place and a value, the whole board that a frontier search visits
}

// NewReader reads the header of a trace. Its errors, and those of the reader's
// methods, are [*LineError] unless reading itself failed.
func NewReader(trace io.Reader) (*Reader, error) {
	r := &Reader{Header: &Header{}, lines: bufio.NewScanner(trace)}
	r.lines.Buffer(nil, maxLineBytes)
	first := struct {
		jsonHeader
		Input   looseInput       `json:"input"`
		Options map[string]loose `json:"options"`
	}{jsonHeader: jsonHeader{Header: r.Header}}
	data, err := r.nextLine()
	if errors.Is(err, io.EOF) {
		return nil, &LineError{1, Msg("the trace is empty").Err()}
	} else if err != nil {
		return nil, err
	}
	if err := r.decode(data, &first); err != nil {
		return nil, err
	}
	switch {
	case first.Glassbox > Format:
		return nil, r.Refuse(Msgf("this trace has format %d, and needs a newer glassbox", first.Glassbox).Err())
	case first.Glassbox < 1 || r.Header.Puzzle == "":
		return nil, r.Refuse(Msg(`a trace starts with a header such as {"glassbox": 1, "puzzle": "sudoku", "input": "…"}`).Err())
	}
	h := r.Header
	if err := cmp.Or(
		checkLength("title", maxNameLength, h.Title, h.Titles.EN, h.Titles.TR), checkLength("strategy", maxNameLength, h.Strategy),
		checkLength("puzzle", maxNameLength, h.Puzzle), checkLength("credit", maxProseLength, h.Credit),
	); err != nil {
		return nil, r.Refuse(err)
	}
	h.Input = string(first.Input)
	for key, value := range first.Options {
		if r.Header.Options == nil {
			r.Header.Options = map[string]string{}
		}
		r.Header.Options[key] = string(value)
	}
	return r, nil
}

func checkLength(field string, limit int, texts ...string) error {
	if slices.ContainsFunc(texts, func(text string) bool { return utf8.RuneCountInString(text) > limit }) {
		return Msgf("%q may be at most %s characters", field, Count(limit)).Err()
	}
	return nil
}

// Refuse returns an error for the line last read.
func (r *Reader) Refuse(cause error) error { return &LineError{r.line, cause} }

// NextMove reads a step of the short form. After the last it returns [io.EOF].
func (r *Reader) NextMove() (Move, error) {
	var line struct {
		Kind               *looseKind
		Place, Value, Text loose
		Board              looseInput
	}
	if err := r.nextStep(&line, func() bool { return line.Kind != nil }); err != nil {
		return Move{}, err
	}
	if len(line.Text) > maxSaidBytes {
		return Move{}, r.Refuse(Msgf("a step's text may be at most %d bytes", maxSaidBytes).Err())
	}
	return Move{line.Kind.Kind, strings.TrimSpace(string(line.Place)), wholeDecimal.ReplaceAllString(strings.TrimSpace(string(line.Value)), "$1"), string(line.Text), string(line.Board)}, nil
}

// Run reads every step of the full form into memory, where a step takes a byte or two.
func (r *Reader) Run(ctx context.Context) (*Run, error) {
	book, err := NewBook(r.Header)
	if err != nil {
		return nil, r.Refuse(err)
	}
	tape := NewTape(r.Header)
	steps := stepParser{book: book, history: newHistory(book), codes: map[string]int{}}
	for i, reason := range r.Header.Messages.Reasons {
		steps.codes[reason.Code] = i
	}
	for ctx.Err() == nil {
		var line jsonStep
		if err := r.nextStep(&line, func() bool { return line.Kind != nil }); errors.Is(err, io.EOF) {
			run, err := tape.Finish(r.Ending)
			if err == nil {
				run.Summary.OwnWording = steps.reworded
			}
			return run, err
		} else if err != nil {
			return nil, err
		}
		if err := steps.parse(&line); err != nil {
			return nil, r.Refuse(err)
		}
		if err := tape.Write(&steps.step); err != nil {
			return nil, r.Refuse(err)
		}
	}
	return nil, ctx.Err()
}

// nextStep decodes the next line into step. A line with no kind is the ending.
func (r *Reader) nextStep(step any, hasKind func() bool) error {
	for {
		data, err := r.nextLine()
		if err != nil {
			return err
		}
		if r.Ending.Outcome != "" {
			return r.Refuse(Msg("nothing may follow the ending").Err())
		}
		if err := r.decode(data, step); err != nil || hasKind() {
			return err
		}
		if err := r.readEnding(data); err != nil {
			return err
		}
		if !slices.Contains([]Outcome{Solved, Unsolvable, Stopped, Unfinished}, r.Ending.Outcome) {
			return r.Refuse(Msg(`a step needs a "kind", and an ending an "outcome" of solved, unsolvable or stopped`).Err())
		}
	}
}

func (r *Reader) readEnding(data []byte) error {
	line := struct {
		*Ending
		Answer looseAnswer  `json:"answer"`
		Unique loose        `json:"unique"`
		Cost   *json.Number `json:"cost"`
		Remark looseText    `json:"remark"`
	}{Ending: &r.Ending}
	if err := r.decode(data, &line); err != nil {
		return err
	}
	e := &r.Ending
	e.Outcome, e.Answer, e.Remark = Outcome(keyword(string(e.Outcome))), string(line.Answer), Text(line.Remark)
	if line.Unique != "" {
		unique, err := strconv.ParseBool(string(line.Unique))
		if e.Unique = &unique; err != nil {
			return r.Refuse(Msg(`"unique" is true or false`).Err())
		}
	}
	if line.Cost != nil {
		cost, err := line.Cost.Float64()
		if e.Cost = &cost; err != nil {
			return r.Refuse(Msg(`"cost" is out of range`).Err())
		}
	}
	if err := cmp.Or(checkLength("remark", maxProseLength, e.Remark.EN, e.Remark.TR), checkLength("answer", maxLineBytes/8, e.Answer)); err != nil {
		return r.Refuse(err)
	}
	return nil
}

func (r *Reader) nextLine() ([]byte, error) {
	for r.lines.Scan() {
		r.line++
		if data := bytes.TrimSpace(r.lines.Bytes()); len(data) > 0 {
			withoutZeroFractions(data)
			return data, nil
		}
	}
	switch err := r.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, &LineError{r.line + 1, Msg("a line may be at most 128 MB").Err()}
	case err != nil:
		return nil, err
	}
	return nil, io.EOF
}

// embeddedNames drops the Go structs that encoding/json puts in the path of a field.
var embeddedNames = strings.NewReplacer("jsonHeader.", "", "Header.", "", "Ending.", "")

func (r *Reader) decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return r.Refuse(Msgf("%.40q cannot be a JSON %s", embeddedNames.Replace(wrong.Field), wrong.Value).Err())
	} else if _, syntax := errors.AsType[*json.SyntaxError](err); ok || syntax {
		return r.Refuse(Msgf("it is not one whole JSON object: %.60q", data).Err())
	} else if err != nil {
		return r.Refuse(err)
	}
	return nil
}
