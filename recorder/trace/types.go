package trace

import (
	"strings"
)

const (
	listPrefix = "[]"
	// shortListLimit is how many items a "[]t" list names before it counts the rest.
	shortListLimit = 12
	maxTypeNesting = 8
	maxTupleSize   = 128
)

// IsCounted reports whether an argument of the named type is a list or a tuple,
// and so has a count in front of it in [Step.Args].
func (v *View) IsCounted(name string) bool {
	if name == "" {
		return false
	}
	t := v.Types[name]
	return strings.HasPrefix(name, listPrefix) || t.Item != "" || len(t.Fields) > 0
}

// argType is a Type with its names resolved.
type argType struct {
	Type
	layer    *Layer
	item     *argType
	fields   *record
	template wording
	height   int // how deeply types are nested within it
	size     int // how many plain fields it has, counting those of nested tuples
}

// record is the arguments of a reason, or the fields of a tuple.
type record struct {
	args  []Arg
	types []*argType
}

// resolve looks a type up. Limiting the nesting also rules out cycles.
func (b *Book) resolve(name string, nesting int) (*argType, error) {
	known, resolved := b.types[name]
	if nesting > maxTypeNesting || resolved && nesting+known.height > maxTypeNesting {
		return nil, Msgf("type %q is nested too deeply", name).Err()
	}
	if resolved {
		return known, nil
	}
	declared, ok := b.header.View.Types[name]
	item, isList := strings.CutPrefix(name, listPrefix)
	switch {
	case name == "":
		declared = Type{}
	case isList:
		declared = Type{Item: item, Join: Same(", "), Last: Msg(" and "), Limit: shortListLimit}
	case !ok:
		return nil, Msgf("there is no type %q", name).Err()
	}

	t := &argType{Type: declared}
	var err error
	switch {
	case isList || t.Item != "":
		t.item, err = b.resolve(t.Item, nesting+1)
	case len(t.Fields) > 0:
		if t.fields, err = b.resolveRecord(t.Fields, nesting+1); err == nil {
			t.template, err = parseWording(t.Template, t.Fields)
		}
	case !t.Pattern.IsZero() && (t.Columns < 1 || t.Rows < 1 || t.Columns > maxSlots || t.Rows > maxSlots):
		err = Msgf("type %q needs its rows and columns", name).Err()
	case t.Scale < 0 || t.Scale > maxInteger/100:
		err = Msgf("type %q has a scale out of range", name).Err()
	case t.Layer != "":
		if t.layer = b.Layer(t.Layer); t.layer == nil {
			err = Msgf("type %q: there is no layer %q", name, t.Layer).Err()
		}
	}
	if err != nil {
		return nil, err
	}
	if t.measure(); t.size > maxTupleSize {
		return nil, Msgf("type %q has too many fields", name).Err()
	}
	b.types[name] = t
	return t, nil
}

func (t *argType) measure() {
	t.size = 1
	if t.item != nil {
		t.height = t.item.height + 1
	} else if t.fields != nil {
		for _, field := range t.fields.types {
			t.height, t.size = max(t.height, field.height+1), t.size+field.size
		}
	}
}

func (b *Book) resolveRecord(args []Arg, nesting int) (*record, error) {
	if len(args) > maxArgs {
		return nil, Msgf("there are more than %d arguments", maxArgs).Err()
	}
	r := &record{args: args, types: make([]*argType, len(args))}
	for i, arg := range args {
		if arg.Name == "" || argIndex(args, arg.Name) != i {
			return nil, Msgf("the argument name %q is empty or used twice", arg.Name).Err()
		}
		var err error
		if r.types[i], err = b.resolve(arg.Type, nesting); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// value is an argument's integers, without the count that may stand before them.
// Its methods make what they can of malformed integers, and never fail.
type value struct {
	typ  *argType
	ints []int
}

// cut splits a nested value of type t off the front of ints.
func (t *argType) cut(ints []int) (v value, rest []int) {
	switch {
	case len(ints) == 0:
		return value{typ: t}, nil
	case t.item != nil:
		return cutCounted(t, ints)
	case t.fields != nil:
		rest = ints
		for _, field := range t.fields.types {
			_, rest = field.cut(rest)
		}
		return value{t, ints[:len(ints)-len(rest)]}, rest
	}
	return value{t, ints[:1]}, ints[1:]
}

func cutCounted(t *argType, ints []int) (v value, rest []int) {
	end := 1 + min(max(ints[0], 0), len(ints)-1)
	return value{t, ints[1:end]}, ints[end:]
}

// values splits a step's arguments.
func (r *record) values(args []int) []value {
	values := make([]value, len(r.types))
	for i, t := range r.types {
		if t.fields != nil && len(args) > 0 {
			values[i], args = cutCounted(t, args)
		} else {
			values[i], args = t.cut(args)
		}
	}
	return values
}

// parts returns a list's items or a tuple's fields.
func (v value) parts() []value {
	var parts []value
	var part value
	rest := v.ints
	if v.typ.fields != nil {
		for _, field := range v.typ.fields.types {
			part, rest = field.cut(rest)
			parts = append(parts, part)
		}
		return parts
	}
	for len(rest) > 0 {
		part, rest = v.typ.item.cut(rest)
		parts = append(parts, part)
	}
	return parts
}

// items returns a list's items, or else the value alone.
func (v value) items() []value {
	if v.typ.item != nil {
		return v.parts()
	}
	return []value{v}
}

// number is what a plural agrees with: a list's length, or else the integer.
func (v value) number() int {
	switch {
	case v.typ.item != nil:
		return len(v.parts())
	case len(v.ints) == 0:
		return None
	}
	return v.ints[0]
}

// slot returns the slot of the place that a plain value names, or None.
func (v value) slot() int {
	if layer, n := v.typ.layer, v.number(); layer != nil && 0 <= n && n < layer.Len() {
		return layer.First + n
	}
	return None
}
