package trace

import (
	"strconv"
	"strings"
)

// sentenceBudget bounds the work of one sentence, since nested templates from a
// stranger could otherwise multiply without end. No honest sentence comes near it.
const sentenceBudget = 50_000

var (
	andMore = Msg(" and %s more")
	theySay = Msg(" Their reason: “%s”")
)

// Phrase is a stretch of a sentence.
type Phrase struct {
	Text string
	Arg  string // the argument of the reason that it words, or ""
	Slot int    // the place that it names, or None
}

// Sentence returns what s does and why.
func (b *Book) Sentence(s *Step, lang Lang) string { return joined(b.Phrases(s, lang)) }

// Phrases returns the sentence of s in pieces, so that places can be picked out.
func (b *Book) Phrases(s *Step, lang Lang) []Phrase {
	e := b.reasons[s.Reason]
	w := writer{lang: lang, budget: sentenceBudget}
	w.fill(e.sentence.in(lang), e.values(s.Args), e.args)
	if s.Said != "" {
		w.phrases = append(w.phrases, Phrase{Text: theySay.With(s.Said).In(lang), Slot: None})
	}
	return w.phrases
}

// Fill words another template of the reason that s gives, such as its Brief.
func (b *Book) Fill(text Text, s *Step, lang Lang) string {
	e := b.reasons[s.Reason]
	t, err := parseTemplate(text.In(lang), e.args)
	if err != nil {
		return text.In(lang)
	}
	w := writer{lang: lang, budget: sentenceBudget}
	w.fill(t, e.values(s.Args), nil)
	return joined(w.phrases)
}

// Word words one value of the named type. An unknown type is worded as a count.
func (b *Book) Word(typeName string, lang Lang, ints ...int) string {
	t, ok := b.types[typeName]
	if !ok {
		t = b.types[""]
	}
	w := writer{lang: lang, budget: sentenceBudget}
	w.value(value{t, ints})
	return joined(w.phrases)
}

func joined(phrases []Phrase) string {
	var out strings.Builder
	for _, phrase := range phrases {
		out.WriteString(phrase.Text)
	}
	return out.String()
}

type writer struct {
	lang    Lang
	budget  int
	arg     string
	phrases []Phrase
}

func (w *writer) write(text string, slot int) {
	if w.budget -= len(text); text != "" && w.budget > 0 {
		w.phrases = append(w.phrases, Phrase{Text: text, Arg: w.arg, Slot: slot})
	}
}

// fill writes a template. With names, it notes which argument each phrase words.
func (w *writer) fill(t template, values []value, names []Arg) {
	for _, p := range t {
		if w.budget--; w.budget <= 0 {
			return
		}
		switch {
		case p.arg == None:
			w.write(p.literal, None)
		case p.forms != nil:
			w.fill(p.form(values[p.arg].number()), values, names)
		case p.length:
			w.write(grouped(values[p.arg].number(), w.lang), None)
		case names != nil:
			w.arg = names[p.arg].Name
			w.value(values[p.arg])
			w.arg = ""
		default:
			w.value(values[p.arg])
		}
	}
}

func (w *writer) value(v value) {
	switch {
	case v.typ.item != nil:
		w.list(v.typ, v.parts())
	case v.typ.fields != nil:
		w.fill(v.typ.template.in(w.lang), v.parts(), nil)
	default:
		w.write(v.typ.word(v.number(), w.lang), v.slot())
	}
}

func (w *writer) list(t *argType, items []value) {
	named := len(items)
	if t.Limit > 0 && named > t.Limit+1 { // "and 1 more" would save nothing
		named = t.Limit
	}
	for i, item := range items[:named] {
		switch {
		case i == 0:
		case i == len(items)-1 && !t.Last.IsZero():
			w.write(t.Last.In(w.lang), None)
		default:
			w.write(t.Join.In(w.lang), None)
		}
		w.value(item)
	}
	if named < len(items) {
		w.write(andMore.With(Count(len(items)-named)).In(w.lang), None)
	}
}

// word words one integer of a plain type.
func (t *argType) word(n int, lang Lang) string {
	isName := len(t.Names) > 0 || !t.Pattern.IsZero()
	switch {
	case isName && n == None:
		return ""
	case 0 <= n && n < len(t.Names):
		return t.Names[n].In(lang)
	case !t.Pattern.IsZero() && 0 <= n && n < t.Columns*t.Rows:
		return t.cellName(n%t.Columns, n/t.Columns, lang)
	case t.Scale > 0:
		return fixedPoint(n, t.Scale, lang)
	}
	return grouped(n, lang)
}

func (t *argType) cellName(x, y int, lang Lang) string {
	name := t.Pattern.In(lang)
	for _, part := range [...]struct {
		placeholder string
		n           int
	}{{"{row}", y + 1}, {"{column}", x + 1}, {"{x}", x}, {"{y}", y}, {"{rank}", t.Rows - y}} {
		name = strings.Replace(name, part.placeholder, strconv.Itoa(part.n), 1)
	}
	return strings.Replace(name, "{file}", string(rune('a'+x%26)), 1)
}
