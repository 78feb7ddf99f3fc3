package trace

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"strconv"
)

// jsonHeader is the first line of a trace.
type jsonHeader struct {
	Glassbox int `json:"glassbox"`
	*Header
}

// jsonStep is a step in a trace. Its arguments are raw, to keep their order.
type jsonStep struct {
	N       int             `json:"n"`
	Kind    *looseKind      `json:"kind"`
	Reason  string          `json:"reason"`
	Args    json.RawMessage `json:"args"`
	Marks   []jsonMark      `json:"marks"`
	Set     [][]int         `json:"set"`
	Parent  int             `json:"parent"`
	Depth   *int            `json:"depth"`
	RestsOn []int           `json:"rests_on,omitempty"`
	Table   []int           `json:"table,omitempty"`
	Because string          `json:"because,omitempty"`
	Text    string          `json:"text"`
	Said    string          `json:"said,omitempty"`
	Note    string          `json:"note,omitempty"`
	Board   []int           `json:"board,omitempty"`
}

type jsonMark struct {
	Role  Role `json:"role"`
	Slot  int  `json:"slot"`
	Value *int `json:"value,omitempty"`
}

// WriteJSONL writes some steps of a run as a trace: a header, a line a step, and
// an ending. If the range starts late, the header's start is the board before it.
func WriteJSONL(ctx context.Context, w io.Writer, run *Run, steps Range, lang Lang) error {
	book, err := NewBook(run.Header)
	if err != nil {
		return err
	}
	if steps, err = run.Clip(steps); err != nil {
		return err
	}
	before := NewCursor(run)
	if err := before.Seek(steps.From - 1); err != nil {
		return err
	}
	header, ending := *run.Header, run.Summary.Ending
	header.Start = before.Board()
	if steps.To < run.Summary.Steps {
		ending = Ending{Outcome: Stopped, Remark: Msg("The export was cut short.")}
	}

	out := bufio.NewWriter(w)
	lines := jsonLines(out)
	if err := lines.Encode(jsonHeader{Format, &header}); err != nil {
		return err
	}
	if err := book.WriteSteps(ctx, out, run, steps, lang); err != nil {
		return err
	}
	if err := lines.Encode(ending); err != nil {
		return err
	}
	return out.Flush()
}

// WriteSteps writes some steps of the book's run as the lines of a trace, with all their [Grounds].
func (b *Book) WriteSteps(ctx context.Context, w io.Writer, run *Run, steps Range, lang Lang) error {
	steps, err := run.Clip(steps)
	if err != nil {
		return err
	}
	grounds, lines := NewGrounds(run, b), jsonLines(w)
	for n := steps.From; n <= steps.To && ctx.Err() == nil; n++ {
		step, _, err := grounds.Step(n)
		if err != nil {
			return err
		}
		if err := lines.Encode(b.jsonStep(step, lang)); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// WriteStep writes s as one line of a trace, with the board if one is given.
// A nil step stands for the start of the run.
func (b *Book) WriteStep(w io.Writer, s *Step, board []int, lang Lang) error {
	return b.WriteAnswer(w, Text{}, s, board, lang)
}

// WriteAnswer is [Book.WriteStep] for a step that answers a question, with the answer in words.
func (b *Book) WriteAnswer(w io.Writer, because Text, s *Step, board []int, lang Lang) error {
	if s == nil {
		return jsonLines(w).Encode(struct {
			N       int    `json:"n"`
			Because string `json:"because,omitempty"`
			Board   []int  `json:"board"`
		}{Because: because.In(lang), Board: board})
	}
	line := b.jsonStep(s, lang)
	line.Because, line.Board = because.In(lang), board
	return jsonLines(w).Encode(line)
}

func jsonLines(w io.Writer) *json.Encoder {
	lines := json.NewEncoder(w)
	lines.SetEscapeHTML(false)
	return lines
}

func (b *Book) jsonStep(s *Step, lang Lang) *jsonStep {
	reason := b.Reason(s)
	line := &jsonStep{
		N: s.N, Kind: &looseKind{reason.Kind}, Reason: reason.Code, Args: b.jsonArgs(s), Marks: []jsonMark{}, Set: [][]int{},
		Parent: s.Parent, Depth: &s.Depth, RestsOn: s.RestsOn, Table: s.Table, Text: b.Sentence(s, lang), Said: s.Said, Note: b.header.Notes[s.N],
	}
	for _, m := range b.Marks(s) {
		mark := jsonMark{Role: m.Role, Slot: m.Slot}
		if m.Value != None {
			mark.Value = &m.Value
		}
		line.Marks = append(line.Marks, mark)
	}
	for _, c := range s.Set {
		line.Set = append(line.Set, []int{c.Slot, c.Value})
	}
	return line
}

func (b *Book) jsonArgs(s *Step) []byte {
	args := b.reasons[s.Reason].record
	out := []byte{'{'}
	for i, v := range args.values(s.Args) {
		if i > 0 {
			out = append(out, ',')
		}
		name, _ := json.Marshal(args.args[i].Name) // every string can be marshalled
		out = append(append(out, name...), ':')
		if !b.header.View.IsCounted(args.args[i].Type) {
			out = strconv.AppendInt(out, int64(v.number()), 10)
			continue
		}
		out = append(out, '[')
		for j, n := range v.ints {
			if j > 0 {
				out = append(out, ',')
			}
			out = strconv.AppendInt(out, int64(n), 10)
		}
		out = append(out, ']')
	}
	return append(out, '}')
}
