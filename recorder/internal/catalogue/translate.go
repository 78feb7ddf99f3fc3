package catalogue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

const (
	// longestFormatted is the longest text that is worth taking apart. Recordings come from strangers.
	longestFormatted = 2000
	maxNesting       = 4
	maxRemembered    = 1 << 14
)

// Translator puts texts into one language, by a user's catalogue. It is safe for concurrent use.
type Translator struct {
	Catalogue Catalogue
	// Fallback picks the wording for what the catalogue lacks.
	Fallback func(Pair) string

	mu         sync.Mutex
	remembered map[Pair]string
}

// Translate returns a text in the translator's language. A recording holds "row 3"
// where the catalogue has "row %d", so such a text is taken apart and made again.
func (t *Translator) Translate(text Pair) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	translation, ok := t.remembered[text]
	if !ok {
		if t.remembered == nil || len(t.remembered) >= maxRemembered {
			t.remembered = map[Pair]string{}
		}
		translation = t.translate(text, 0)
		t.remembered[text] = translation
	}
	return translation
}

func (t *Translator) translate(text Pair, nesting int) string {
	key := text.key()
	builtIn, isEntry := Turkish()[key]
	// An argument that reads alike in both languages is a number or someone's own words.
	if nesting > 0 && text.English == text.Turkish && builtIn != text.Turkish {
		return text.English
	}
	if translation, ok := t.Catalogue[key]; ok {
		return translation
	}
	if !isEntry && nesting < maxNesting && len(text.English) <= longestFormatted {
		for _, f := range formats() {
			if args, ok := f.arguments(text); ok {
				format := cmp.Or(t.Catalogue[f.key], t.Fallback(Pair{f.key.English, f.key.Turkish()}))
				return fill(format, func(v Verb) string { return t.translate(args[v.Index], nesting+1) })
			}
		}
	}
	return t.Fallback(text)
}

// format is a built-in entry that has verbs.
type format struct {
	key              Key
	longestLiteral   string
	english, turkish func() matcher
}

// formats lists the most particular first, so that "row %d" is preferred to "%s %s".
var formats = sync.OnceValue(func() (all []format) {
	for key, turkish := range Turkish() {
		if literals, verbs := split(key.English); len(verbs) > 0 {
			longest := slices.MaxFunc(literals, func(a, b string) int { return len(a) - len(b) })
			all = append(all, format{key, longest, newMatcher(key.English), newMatcher(turkish)})
		}
	}
	slices.SortFunc(all, func(a, b format) int {
		return cmp.Or(len(b.longestLiteral)-len(a.longestLiteral), cmp.Compare(a.key.English, b.key.English), cmp.Compare(a.key.Context, b.key.Context))
	})
	return all
})

// arguments returns what the format was given to make text, if it made both languages of it.
func (f format) arguments(text Pair) (map[int]Pair, bool) {
	if !strings.Contains(text.English, f.longestLiteral) {
		return nil, false
	}
	english, turkish := f.english().match(text.English), f.turkish().match(text.Turkish)
	args := map[int]Pair{}
	for index, arg := range english {
		args[index] = Pair{arg, cmp.Or(turkish[index], arg)}
	}
	return args, english != nil && turkish != nil
}

type matcher struct {
	pattern *regexp.Regexp
	verbs   []Verb
}

func newMatcher(format string) func() matcher {
	return sync.OnceValue(func() matcher {
		literals, verbs := split(format)
		for i, literal := range literals {
			literals[i] = regexp.QuoteMeta(literal)
		}
		return matcher{regexp.MustCompile(`(?s)^` + strings.Join(literals, "(.*?)") + "$"), verbs}
	})
}

// match returns the text of each argument by its index, or nil.
func (m matcher) match(text string) map[int]string {
	groups := m.pattern.FindStringSubmatch(text)
	if groups == nil {
		return nil
	}
	args := map[int]string{}
	for i, verb := range m.verbs {
		args[verb.Index] = groups[i+1]
	}
	return args
}
