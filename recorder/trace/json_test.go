package trace

import (
	"bytes"
	"errors"
	"strings"
	"testing"
)

func readBack(tb testing.TB, text []byte) (*Run, error) {
	reader, err := NewReader(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	return reader.Run(tb.Context())
}

func TestTraceReadsBackUnchanged(t *testing.T) {
	steps := randomSteps(3, 500)
	original := taped(t, steps)
	text := jsonl(t, original)
	run, err := readBack(t, text)
	if err != nil {
		t.Fatal(err)
	}
	book, err := NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	written, read := NewGrounds(original, book), NewGrounds(run, book)
	for n := 1; n <= len(steps); n++ {
		want, _, _ := written.Step(n)
		if got, _, err := read.Step(n); err != nil || !sameStep(got, want) {
			t.Fatalf("read %+v (%v), want %+v", got, err, want)
		}
	}
	if !bytes.Equal(jsonl(t, run), text) {
		t.Error("writing it again gives another text")
	}
}

func TestUnreadableLinesAreNamed(t *testing.T) {
	header, _, _ := strings.Cut(string(jsonl(t, taped(t, nil))), "\n")
	const step = `{"n":1,"kind":"try","reason":"put","args":{"cell":1,"digit":2}`
	for _, test := range []struct {
		text string
		line int
		says string
	}{
		{"", 1, "empty"},
		{`{"puzzle":"test"}`, 1, "starts with a header"},
		{`{"glassbox":2,"puzzle":"test"}`, 1, "newer glassbox"},
		{`{"glassbox":"1","puzzle":"test"}`, 1, `"glassbox" cannot be a JSON string`},
		{`{"glassbox":1,"puzzle":7}`, 1, `"puzzle" cannot be a JSON number`},
		{strings.Replace(header, `"first":9`, `"first":10`, 1), 1, "past the board"},
		{header + "\n\n" + step, 3, "whole JSON object"},
		{header + "\n" + `{"n":1,"kind":"guess"}`, 2, "not a kind"},
		{header + "\n" + `{"n":1,"kind":"try","reason":"luck"}`, 2, `no reason "luck"`},
		{header + "\n" + `{"n":1,"kind":"undo","reason":"put"}`, 2, "of kind try"},
		{header + "\n" + `{"n":5,"kind":"try","reason":"put"}`, 2, "should be step 1"},
		{header + "\n" + `{"n":1,"kind":"try","reason":"put","args":{"cell":[1]}}`, 2, `argument "cell"`},
		{header + "\n" + step + `,"set":[[18,1]]}`, 2, "no slot 18"},
		{header + "\n" + step + `,"set":[[1,4294967296]]}`, 2, "32-bit"},
		{header + "\n" + step + `,"marks":[{"role":"tie","slot":-1}]}`, 2, "out of range"},
		{header + "\n" + step + `,"parent":1}`, 2, "parent"},
		{header + "\n" + `{"place":"r1c1"}`, 2, `needs a "kind"`},
		{header + "\n" + `{"outcome":"solved"}` + "\n" + step + "}", 3, "follow the ending"},
	} {
		_, err := readBack(t, []byte(test.text))
		if fault, ok := errors.AsType[*LineError](err); !ok || fault.Line != test.line || !strings.Contains(err.Error(), test.says) {
			t.Errorf("got %v, want line %d and %q", err, test.line, test.says)
		}
	}
}

// FuzzReader holds that whatever is accepted can be played and written again.
func FuzzReader(f *testing.F) {
	f.Add(jsonl(f, taped(f, randomSteps(4, 12))))
	f.Fuzz(func(t *testing.T, text []byte) {
		if run, err := readBack(t, text); err == nil {
			jsonl(t, run)
		}
	})
}
