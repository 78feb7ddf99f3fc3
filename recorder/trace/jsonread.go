package trace

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	maxLineBytes = 128 << 20 // a header holds the largest board and its puzzle's text
	maxSaidBytes = 4 << 10
)

// LineError says that a line of a trace cannot be read.
type LineError struct {
	Line  int
	Cause error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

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
}

// loose is a JSON string, number or boolean, taken as text.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	if data[0] == '{' || data[0] == '[' {
		return fmt.Errorf("%.40s should be a string or a number", data)
	}
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(l))
	}
	*l = loose(data)
	return nil
}

// NewReader reads the header of a trace. Its errors, and those of the reader's
// methods, are [*LineError] unless reading itself failed.
func NewReader(trace io.Reader) (*Reader, error) {
	r := &Reader{Header: &Header{}, lines: bufio.NewScanner(trace)}
	r.lines.Buffer(nil, maxLineBytes)
	first := struct {
		jsonHeader
		Input   loose            `json:"input"`
		Options map[string]loose `json:"options"`
	}{jsonHeader: jsonHeader{Header: r.Header}}
	data, err := r.nextLine()
	if errors.Is(err, io.EOF) {
		return nil, &LineError{1, errors.New("the trace is empty")}
	} else if err != nil {
		return nil, err
	}
	if err := r.decode(data, &first); err != nil {
		return nil, err
	}
	switch {
	case first.Glassbox > Format:
		return nil, r.Refuse(fmt.Errorf("this trace has format %d, and needs a newer glassbox", first.Glassbox))
	case first.Glassbox < 1 || r.Header.Puzzle == "":
		return nil, r.Refuse(errors.New(`a trace starts with a header such as {"glassbox": 1, "puzzle": "sudoku", "input": "…"}`))
	}
	r.Header.Input = string(first.Input)
	for key, value := range first.Options {
		if r.Header.Options == nil {
			r.Header.Options = map[string]string{}
		}
		r.Header.Options[key] = string(value)
	}
	return r, nil
}

// Refuse returns an error for the line last read.
func (r *Reader) Refuse(cause error) error { return &LineError{r.line, cause} }

// NextMove reads a step of the short form. After the last it returns [io.EOF].
func (r *Reader) NextMove() (Move, error) {
	var line struct {
		Kind               *Kind
		Place, Value, Text loose
	}
	if err := r.nextStep(&line, func() bool { return line.Kind != nil }); err != nil {
		return Move{}, err
	}
	if len(line.Text) > maxSaidBytes {
		return Move{}, r.Refuse(fmt.Errorf("a step's text may be at most %d bytes", maxSaidBytes))
	}
	return Move{*line.Kind, string(line.Place), string(line.Value), string(line.Text)}, nil
}

// Run reads every step of the full form into memory, where a step takes a byte or two.
func (r *Reader) Run(ctx context.Context) (*Run, error) {
	book, err := NewBook(r.Header)
	if err != nil {
		return nil, r.Refuse(err)
	}
	tape := NewTape(r.Header)
	steps := stepParser{book: book, codes: map[string]int{}}
	for i, reason := range r.Header.Messages.Reasons {
		steps.codes[reason.Code] = i
	}
	for ctx.Err() == nil {
		var line jsonStep
		if err := r.nextStep(&line, func() bool { return line.Kind != nil }); errors.Is(err, io.EOF) {
			return tape.Finish(r.Ending)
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
			return r.Refuse(errors.New("nothing may follow the ending"))
		}
		if err := r.decode(data, step); err != nil || hasKind() {
			return err
		}
		if err := r.decode(data, &r.Ending); err != nil {
			return err
		}
		if !slices.Contains([]Outcome{Solved, Unsolvable, Stopped, Unfinished}, r.Ending.Outcome) {
			return r.Refuse(errors.New(`a step needs a "kind", and an ending an "outcome" of solved, unsolvable or stopped`))
		}
	}
}

func (r *Reader) nextLine() ([]byte, error) {
	for r.lines.Scan() {
		r.line++
		if data := bytes.TrimSpace(r.lines.Bytes()); len(data) > 0 {
			return data, nil
		}
	}
	switch err := r.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, &LineError{r.line + 1, errors.New("a line may be at most 128 MB")}
	case err != nil:
		return nil, err
	}
	return nil, io.EOF
}

// embeddedNames drops the Go structs that encoding/json puts in the path of a field.
var embeddedNames = strings.NewReplacer("jsonHeader.", "", "Header.", "")

func (r *Reader) decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return r.Refuse(fmt.Errorf("%.40q cannot be a JSON %s", embeddedNames.Replace(wrong.Field), wrong.Value))
	} else if _, syntax := errors.AsType[*json.SyntaxError](err); ok || syntax {
		return r.Refuse(fmt.Errorf("it is not one whole JSON object: %.60q", data))
	} else if err != nil {
		return r.Refuse(err)
	}
	return nil
}
