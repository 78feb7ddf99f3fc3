package trace

import (
	"slices"
	"strings"
)

// template is a parsed sentence; see [Reason] for the syntax.
type template []piece

type piece struct {
	literal string
	arg     int // an index into the arguments, or None for a literal
	length  bool
	forms   []template
}

// wording is a template in each language.
type wording map[Lang]template

func (w wording) in(lang Lang) template {
	if t, ok := w[lang]; ok {
		return t
	}
	return w[English]
}

func parseWording(text Text, args []Arg) (wording, error) {
	w := wording{}
	for _, lang := range Languages() {
		t, err := parseTemplate(text.carried(lang), args)
		if err != nil {
			return nil, err
		}
		if w[lang] = t; text.In(lang) != text.carried(lang) {
			// Two reasons may share their English, and not the other arguments that a translation names.
			if t, err := parseTemplate(text.In(lang), args); err == nil {
				w[lang] = t
			}
		}
	}
	return w, nil
}

func parseTemplate(source string, args []Arg) (template, error) {
	if len(source) > maxWording {
		return nil, Msgf("a template is longer than %d bytes", maxWording).Err()
	}
	p := templateParser{rest: source, args: args}
	t, err := p.sequence("{")
	if err != nil {
		return nil, Msgf("template %q: %s", source, ErrorText(err)).Err(err)
	}
	return t, nil
}

type templateParser struct {
	rest string
	args []Arg
}

// sequence reads up to the end, or to a character of stops other than "{".
func (p *templateParser) sequence(stops string) (template, error) {
	var t template
	for {
		end := strings.IndexAny(p.rest, stops)
		if end < 0 {
			end = len(p.rest)
		}
		if end > 0 {
			t = append(t, piece{literal: p.rest[:end], arg: None})
		}
		p.rest = p.rest[end:]
		if !p.take("{") {
			return t, nil
		}
		placeholder, err := p.placeholder()
		if err != nil {
			return nil, err
		}
		t = append(t, placeholder)
	}
}

func (p *templateParser) placeholder() (piece, error) {
	result := piece{length: p.take("#")}
	end := max(strings.IndexAny(p.rest, "|}"), 0)
	name := p.rest[:end]
	p.rest = p.rest[end:]
	if result.arg = argIndex(p.args, name); result.arg < 0 {
		return result, Msgf("there is no argument %q", name).Err()
	}
	for p.take("|") {
		form, err := p.sequence("{|}")
		if err != nil {
			return result, err
		}
		result.forms = append(result.forms, form)
	}
	if !p.take("}") || len(result.forms) == 1 || len(result.forms) > 3 {
		return result, Msgf("{%s} is not closed, or is a plural without two or three forms", name).Err()
	}
	return result, nil
}

func (p *templateParser) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

// form picks the plural form for n.
func (p piece) form(n int) template {
	last := len(p.forms) - 1
	switch {
	case n == 1:
		return p.forms[last-1]
	case n == 0 && last == 2:
		return p.forms[0]
	}
	return p.forms[last]
}

func argIndex(args []Arg, name string) int {
	return slices.IndexFunc(args, func(a Arg) bool { return a.Name == name })
}
