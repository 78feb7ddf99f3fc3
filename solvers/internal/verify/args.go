package verify

import (
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Claim is a step's reason and arguments.
//
// Int and List give only what the argument's type in the view allows, so a rule
// may index with it. For anything else they do not return, and the step is false.
type Claim struct {
	step   *trace.Step
	reason *trace.Reason
	*layout
}

// layout is a reason's arguments. Rules look these up several times a step, so
// those before the first list or tuple, which never move, are in a hash table.
type layout struct {
	params  []param
	leading [64]leadingArg // by the hash of its name
}

type leadingArg struct {
	name  string
	index int
}

func hash(name string) uint8 { return (uint8(len(name))*13 + name[0]*3 + name[len(name)-1]) % 64 }

func newLayout(view *trace.View, args []trace.Arg) *layout {
	l, fixed := &layout{}, true
	for i, arg := range args {
		counted := view.IsCounted(arg.Type)
		fixed = fixed && !counted
		l.params = append(l.params, param{arg.Name, counted, newDomain(view, arg.Type)})
		if fixed {
			l.leading[hash(arg.Name)] = leadingArg{arg.Name, i}
		}
	}
	return l
}

// param is one argument of a reason.
type param struct {
	name    string
	counted bool // it is a list or a tuple, with a count in front
	*domain
}

// Code returns the reason's code.
func (c *Claim) Code() string { return c.reason.Code }

// Number returns the number of the step that made the claim.
func (c *Claim) Number() int { return c.step.N }

// find returns where an argument's integers stand, past any count, and which argument it is.
func (c *Claim) find(name string) (at, index int) {
	if arg := &c.leading[hash(name)]; arg.name == name {
		return arg.index, arg.index
	}
	for i := range c.params {
		p := &c.params[i]
		if p.counted {
			at++
		}
		if p.name == name {
			return at, i
		}
		if p.counted {
			at += c.step.Args[at-1]
		} else {
			at++
		}
	}
	panic("reason " + c.reason.Code + " has no argument " + name)
}

// Int returns a plain argument.
func (c *Claim) Int(name string) int {
	at, i := c.find(name)
	n := c.step.Args[at]
	if !c.params[i].has(n) {
		panic(outOfRange(name))
	}
	return n
}

// Optional is [Claim.Int] for an argument that may be [trace.None].
func (c *Claim) Optional(name string) int {
	if c.Raw(name)[0] == trace.None {
		return trace.None
	}
	return c.Int(name)
}

// List returns a list or a tuple, flat. It lasts only as long as the step.
func (c *Claim) List(name string) []int {
	ints, i := c.raw(name)
	if !c.params[i].holds(ints) {
		panic(outOfRange(name))
	}
	return ints
}

// Raw returns an argument's integers as they are, to be compared and never indexed with.
func (c *Claim) Raw(name string) []int {
	ints, _ := c.raw(name)
	return ints
}

func (c *Claim) raw(name string) (ints []int, index int) {
	at, i := c.find(name)
	end := at + 1
	if c.params[i].counted {
		end = at + c.step.Args[at-1]
	}
	return c.step.Args[at:end:end], i
}

func outOfRange(name string) error {
	return False("its “%s” names a place or a value that this puzzle does not have", name)
}

// domain is the integers that one of a view's types can hold.
type domain struct {
	size   int // how many places or names there are, or 0 for any number
	names  []trace.Text
	item   *domain
	fields []*domain
}

// newDomain relies on [trace.NewBook] having ruled out cycles among the types.
func newDomain(view *trace.View, typeName string) *domain {
	t := view.Types[typeName]
	if item, isList := strings.CutPrefix(typeName, "[]"); isList {
		return &domain{item: newDomain(view, item)}
	}
	switch {
	case typeName == "":
		return &domain{}
	case t.Item != "":
		return &domain{item: newDomain(view, t.Item)}
	case len(t.Fields) > 0:
		d := &domain{}
		for _, field := range t.Fields {
			d.fields = append(d.fields, newDomain(view, field.Type))
		}
		return d
	case !t.Pattern.IsZero():
		return &domain{size: t.Columns * t.Rows}
	}
	return &domain{size: len(t.Names), names: t.Names}
}

// has reports whether n is a value of a plain type. A gap in a table of names is none.
func (d *domain) has(n int) bool {
	return d.size == 0 || 0 <= n && n < d.size && (n >= len(d.names) || d.names[n].EN != "")
}

// holds reports whether ints is exactly one value, with no count in front.
func (d *domain) holds(ints []int) bool {
	ok := true
	if d.item == nil {
		ints, ok = d.cut(ints)
	}
	for d.item != nil && ok && len(ints) > 0 {
		ints, ok = d.item.cut(ints)
	}
	return ok && len(ints) == 0
}

// cut takes one nested value off the front of ints.
func (d *domain) cut(ints []int) (rest []int, ok bool) {
	switch {
	case len(ints) == 0, d.item != nil && (ints[0] < 0 || ints[0] >= len(ints)):
		return nil, false
	case d.item != nil:
		return ints[1+ints[0]:], d.holds(ints[1 : 1+ints[0]])
	case d.fields == nil:
		return ints[1:], d.has(ints[0])
	}
	for _, field := range d.fields {
		if ints, ok = field.cut(ints); !ok {
			break
		}
	}
	return ints, ok
}
