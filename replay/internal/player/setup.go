package player

import (
	"cmp"
	"encoding/base64"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/replay/internal/words"
)

// longestInput is the most of a puzzle's text that is worth reading out.
const longestInput = 4000

// setup is all that the script knows before it opens a chunk. Its twin is in js/types.js.
type setup struct {
	Lang     trace.Lang      `json:"lang"`
	Title    trace.Text      `json:"title"`
	Input    string          `json:"input,omitempty"`
	Start    []int           `json:"start,omitempty"`
	View     *trace.View     `json:"view"`
	Messages *trace.Messages `json:"messages"`
	Grounds  bool            `json:"grounds,omitempty"`

	LacksGrounds bool `json:"lacksGrounds,omitempty"`

	FirstStep int          `json:"firstStep,omitempty"`
	Steps     int          `json:"steps"`
	Spans     []trace.Span `json:"spans,omitempty"`
	Gap       gap          `json:"gap,omitzero"`
	ChunkURL  string       `json:"chunkURL,omitempty"`
	Profile   profile      `json:"profile"`

	Chapters  []Chapter       `json:"chapters,omitempty"`
	Questions []quiz.Question `json:"questions,omitempty"`
	Quiz      bool            `json:"quiz,omitempty"`
	Notes     map[int]string  `json:"notes,omitempty"` // HTML
	Flaw      *Chapter        `json:"flaw,omitempty"`

	Attempt       bool         `json:"attempt,omitempty"` // a person played it
	Verdict       trace.Text   `json:"verdict"`
	Kinds         []words.Kind `json:"kinds"`
	StartingBoard trace.Text   `json:"startingBoard"`
	TeachersNote  trace.Text   `json:"teachersNote"`
}

func newSetup(run *trace.Run, o Options) (*setup, error) {
	h := run.Header
	// The script relies on the limits that a book puts on a header.
	if _, err := trace.NewBook(h); err != nil {
		return nil, err
	}
	spans, err := run.Chunks.Index()
	if err != nil {
		return nil, err
	}
	s := &setup{
		Lang: o.Lang, Start: h.Start, View: h.View, Messages: h.Messages, Grounds: h.Grounds, LacksGrounds: words.LacksGrounds(h),
		FirstStep: o.FirstStep, Steps: run.Summary.Steps, Spans: spans, ChunkURL: o.ChunkURL, Profile: newProfile(run, spans),
		Chapters: o.Chapters, Questions: o.Questions, Quiz: o.Quiz, Notes: map[int]string{},
		Title:   words.Titles(h),
		Verdict: trace.InEach(func(lang trace.Lang) string { return words.Verdict(&run.Summary, lang) }),
		Attempt: h.Strategy == trace.Attempt,
		Kinds:   words.KindsOf(h.Strategy), StartingBoard: words.StartingBoard, TeachersNote: words.TeachersNote,
	}
	if len(h.Input) <= longestInput {
		s.Input = h.Input
	}
	if o.ChunkURL == "" {
		s.Gap = leaveOut(spans, cmp.Or(o.MaxBytes, defaultMaxBytes))
	}
	for step, note := range h.Notes {
		s.Notes[step] = markup.NoteHTML(note)
	}
	if flaw := run.Summary.Flaw; flaw != nil {
		s.Flaw = &Chapter{flaw.Step, words.Flaw(flaw)}
	}
	return s, nil
}

// gap is the steps that a page has no room for.
type gap struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

func (g gap) holds(step int) bool { return g.First <= step && step <= g.Last }

// leaveOut takes chunks from each end in turn, until there is no room for the next.
func leaveOut(spans []trace.Span, room int) gap {
	for taken := 0; len(spans) > 0; taken++ {
		next, rest := spans[0], spans[1:]
		if taken%2 == 1 {
			next, rest = spans[len(spans)-1], spans[:len(spans)-1]
		}
		if room -= base64.StdEncoding.EncodedLen(next.Bytes); room < 0 && taken >= 2 {
			return gap{spans[0].First, spans[len(spans)-1].Last()}
		}
		spans = rest
	}
	return gap{}
}
