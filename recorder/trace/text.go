package trace

import (
	"fmt"
	"strconv"
	"strings"
)

// Lang is a language that explanations are written in.
type Lang string

// The languages.
const (
	English Lang = "en"
	Turkish Lang = "tr"
)

// Text is one piece of wording in every language.
type Text struct {
	EN string `json:"en,omitempty"`
	TR string `json:"tr,omitempty"`
}

// Same returns a Text that reads alike in every language, such as a symbol.
func Same(s string) Text { return Text{EN: s} }

// Textf formats both languages from one list of arguments. An argument that is
// itself a Text appears in the matching language.
func Textf(en, tr string, args ...any) Text {
	return Text{EN: en, TR: tr}.With(args...)
}

// With treats t as a pair of format strings, as [Textf] does.
func (t Text) With(args ...any) Text {
	format := func(lang Lang) string {
		local := make([]any, len(args))
		for i, arg := range args {
			if text, ok := arg.(Text); ok {
				arg = text.In(lang)
			}
			local[i] = arg
		}
		return fmt.Sprintf(t.In(lang), local...)
	}
	return Text{EN: format(English), TR: format(Turkish)}
}

// In returns the wording in lang, or the English where there is none.
func (t Text) In(lang Lang) string {
	if lang == Turkish && t.TR != "" {
		return t.TR
	}
	return t.EN
}

// IsZero reports whether there is no wording at all.
func (t Text) IsZero() bool { return t == Text{} }

// Count writes a whole number with each language's thousands separator.
func Count(n int) Text {
	return Text{EN: grouped(n, English), TR: grouped(n, Turkish)}
}

func grouped(n int, lang Lang) string {
	digits := strconv.Itoa(n)
	if -1000 < n && n < 1000 {
		return digits
	}
	separator := byte(',')
	if lang == Turkish {
		separator = '.'
	}
	var out strings.Builder
	for i := range len(digits) {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			out.WriteByte(separator)
		}
		out.WriteByte(digits[i])
	}
	return out.String()
}

// fixedPoint writes n/scale to at most two decimals. It uses integers alone,
// so that the browser player rounds in the same way.
func fixedPoint(n, scale int, lang Lang) string {
	if n < 0 {
		return "-" + fixedPoint(-n, scale, lang)
	}
	whole, hundredths := n/scale, (n%scale*100+scale/2)/scale
	if hundredths == 100 {
		whole, hundredths = whole+1, 0
	}
	if hundredths == 0 {
		return grouped(whole, lang)
	}
	point := Text{EN: ".", TR: ","}.In(lang)
	return grouped(whole, lang) + point + strings.TrimRight(fmt.Sprintf("%02d", hundredths), "0")
}
