package server

import (
	"crypto/rand"
	"errors"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/tryit"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

// formPage is a form with what went wrong, if anything did.
type formPage struct {
	*form
	Purposes []purpose
	Examples []exampleCard
	PageID   string // tells a double click from a second request
	problem  problem
}

// problem is a fault as a form shows it. With no Field, it stands at the top.
type problem struct {
	Field string
	Why   trace.Text
	Line  int
	Quote string
}

type exampleCard struct {
	puzzle.Example
	Picture template.HTML
}

func (s *Server) renderForm(v *visit, f *form, fault error) error {
	p := formPage{form: f, Purposes: purposes, PageID: rand.Text()}
	for _, e := range f.Puzzle.Examples {
		p.Examples = append(p.Examples, exampleCard{e, s.examplePicture(v, f.Puzzle, e)})
	}
	if fault != nil {
		r := explain(fault, v.Teacher)
		v.status, p.problem.Why = r.status, r.why
	}
	if e, ok := errors.AsType[*fieldError](fault); ok {
		p.problem.Field, p.problem.Quote = e.field, e.quote
	}
	if e, ok := errors.AsType[*puzzle.InputError](fault); ok {
		p.problem.Line = e.Line
	}
	whole := v.page("form", f.Puzzle.Name, p)
	whole.Styles, whole.Scripts = append(whole.Styles, tryit.EditorCSS), append(whole.Scripts, previewScript())
	return v.sendPage(whole)
}

// Problem returns the fault that belongs beside a field, or nil.
func (p formPage) Problem(field string) *problem {
	if p.problem.Why.IsZero() || p.problem.Field != field {
		return nil
	}
	return &p.problem
}

// field is a labelled input: a menu if it has Choices and is not Free.
type field struct {
	Name, Value string
	Label, Help trace.Text
	Choices     []choice
	Free        bool
	Problem     *problem
}

type choice struct {
	Value string
	Label trace.Text
}

var usual = choice{"", trace.Msg("Default")}

// Field returns a box to type in, with its label and its help in each language.
func (p formPage) Field(name string, label trace.MsgID, help trace.MsgID) field {
	return p.field(name, trace.Msg(label), trace.Msg(help))
}

func (p formPage) field(name string, label, help trace.Text) field {
	return field{Name: name, Value: p.Value(name), Label: label, Help: help, Free: true, Problem: p.Problem(name)}
}

// Options returns a field for each of a puzzle's or a generator's options.
func (p formPage) Options(prefix string, options []puzzle.Option) (fields []field) {
	for _, o := range options {
		f := p.field(prefix+o.Key, optionName(o.Key), o.Help)
		if f.Free = o.Free; !f.Free {
			f.Choices = []choice{usual}
		}
		for _, value := range o.Values {
			f.Choices = append(f.Choices, choice{value, valueName(value)})
		}
		fields = append(fields, f)
	}
	return fields
}

// Limit returns the menu of step limits.
func (p formPage) Limit() field {
	f := p.field("max-steps", trace.Msg("Stop after"), trace.Msgf(
		"The default is %s steps, unless the search is sure to end soon.", trace.Count(puzzle.DefaultMaxSteps)))
	f.Free, f.Choices = false, []choice{usual}
	for n := 1000; n <= maxSteps; n *= 10 {
		f.Choices = append(f.Choices, choice{strconv.Itoa(n), words.Steps(n)})
	}
	return f
}

// HasSettings reports whether the settings that are folded away hold a value.
func (p formPage) HasSettings() bool {
	names := []string{"title", "max-steps", "index"}
	for _, o := range p.Puzzle.Options {
		names = append(names, optionPrefix+o.Key)
	}
	return slices.ContainsFunc(names, func(name string) bool { return p.Value(name) != "" })
}

// Sample returns the first example that is short enough to show how a puzzle is typed.
func (p formPage) Sample() string {
	for _, e := range p.Puzzle.Examples {
		if text := strings.Trim(e.Text, "\n"); len(text) < 500 && strings.Count(text, "\n") < 14 {
			return text
		}
	}
	return ""
}

// MaxFileBytes returns the size of the largest file that the form takes.
func (formPage) MaxFileBytes() int { return maxPuzzleBytes }
