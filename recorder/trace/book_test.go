package trace

import (
	"slices"
	"strings"
	"testing"
)

func TestSentences(t *testing.T) {
	book := testBook(t)
	for _, test := range []struct {
		step Step
		lang Lang
		want string
	}{
		{Step{Reason: pick, Args: []int{4, 0}}, English, "Pick r2c2."},
		{Step{Reason: pick, Args: []int{4, 1, 5}}, English, "Pick r2c2. One tie: r2c3."},
		{Step{Reason: pick, Args: []int{4, 3, 5, 6, 8}}, English, "Pick r2c2. 3 ties: r2c3, r3c1 and r3c3."},
		{Step{Reason: pick, Args: []int{4, 2, 5, 6}}, Turkish, "r2c2 seçilir: r2c3 ve r3c1."},
		{Step{Reason: put, Args: []int{99, 1234567}}, Turkish, "Put 1.234.567 in 99."},
		{Step{Reason: chain, Args: []int{7, 1, 0, 3, 2, 1, 2, 1}}, English, "3 in r1c1 → 1 in r1c2 and r1c3."},
		{Step{Reason: chain, Args: []int{2, 50, 0}}, English, "-1 in r1c1."}, // malformed, but worded
		{Step{Reason: assume, Said: "{why} not"}, English, "Suppose. Their reason: “{why} not”"},
	} {
		if got := book.Sentence(&test.step, test.lang); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestWords(t *testing.T) {
	book := testBook(t)
	for _, test := range []struct {
		typ    string
		ints   []int
		en, tr string
	}{
		{"", []int{-123456}, "-123,456", "-123.456"},
		{"cost", []int{1414}, "1.41", "1,41"},
		{"cost", []int{2500}, "2.5", "2,5"},
		{"cost", []int{999996}, "1,000", "1.000"},
		{"square", []int{7}, "b1", "b1"},
		{"colour", []int{0}, "red", "kırmızı"},
		{"colour", []int{None}, "", ""},
		{"[]cell", make([]int, 15), strings.Repeat("r1c1, ", 11) + "r1c1 and 3 more", strings.Repeat("r1c1, ", 11) + "r1c1 ve 3 tane daha"},
	} {
		if en, tr := book.Word(test.typ, English, test.ints...), book.Word(test.typ, Turkish, test.ints...); en != test.en || tr != test.tr {
			t.Errorf("%s %v: got %q and %q, want %q and %q", test.typ, test.ints, en, tr, test.en, test.tr)
		}
	}
}

func TestMarksFollowFromArguments(t *testing.T) {
	book := testBook(t)
	step := &Step{Reason: chain, Args: []int{7, 1, 0, 3, 2, 1, 2, 1}, Marks: []Mark{{Clash, 8, None}}}
	if got, want := book.Marks(step), []Mark{{Link, 9, 3}, {Link, 10, 1}, {Link, 11, 1}, {Clash, 8, None}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if row := book.Row(&Step{Reason: put, Args: []int{5, 2}}, English); row.Place != "r2c3" || row.Value != "2" {
		t.Errorf("the row is %+v", row)
	}
	if place, held := book.PlaceName(14, English), book.Content(14, 0b1010, English); place != "r2c3" || held != "1 3" {
		t.Errorf("the pencil marks are %q at %q", held, place)
	}
}

func TestUnsoundHeadersAreRefused(t *testing.T) {
	for says, spoil := range map[string]func(*Header){
		"lacks its view":    func(h *Header) { h.View = nil },
		"shares slots":      func(h *Header) { h.View.Layers[1].First = 8 },
		"not an earlier":    func(h *Header) { h.View.Layers[0].Of = "pencil" },
		"not a colour":      func(h *Header) { h.View.Backdrop = []Shape{{Form: Rect, Fill: `"><script>`}} },
		"not path data":     func(h *Header) { h.View.Layers[0].Outline = `M0 0"onload="x` },
		"nested too deeply": func(h *Header) { h.View.Types["loop"] = Type{Item: "loop"} },
		"no type":           func(h *Header) { delete(h.View.Types, "links") },
		"no argument":       func(h *Header) { h.Messages.Reasons[put].Sentence.TR = "{cel}" },
		"not closed":        func(h *Header) { h.Messages.Reasons[put].Brief.EN = "{digit|one|many" },
		"used twice":        func(h *Header) { h.Messages.Reasons[put].Code = "pick" },
	} {
		h := testHeader()
		spoil(h)
		if _, err := NewBook(h); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestNestedTemplatesCannotMultiplyWithoutEnd(t *testing.T) {
	h, inner := testHeader(), ""
	for _, name := range []string{"a", "b", "c", "links"} {
		h.View.Types[name] = Type{Fields: []Arg{{Name: "x", Type: inner}}, Template: Same(strings.Repeat("{x}", 2000))}
		inner = name
	}
	book, err := NewBook(h)
	if err != nil {
		t.Fatal(err)
	}
	if sentence := book.Sentence(&Step{Reason: chain, Args: []int{1, 7}}, English); len(sentence) > sentenceBudget {
		t.Errorf("the sentence has %d bytes", len(sentence))
	}
}
