package trace

import (
	"encoding/binary"
	"slices"
)

const (
	// A chunk ends at chunkSteps steps or chunkBytes of them, whichever comes
	// first, but on a large board not before the steps outweigh the keyframe.
	chunkSteps = 1 << 14
	chunkBytes = 1 << 20
)

// Encoder is a [Sink] that packs steps into chunks.
type Encoder struct {
	reasons []Reason
	shapes  [][]bool
	emit    func(Draft) error
	tally   *Tally

	board    []int
	nest     Nest
	span     Span
	touched  touchSet
	plain    []byte
	keyframe int // the bytes of plain before its first step
}

// NewEncoder returns an encoder that hands each finished chunk to emit.
func NewEncoder(h *Header, emit func(Draft) error) *Encoder {
	return &Encoder{
		reasons: h.Messages.Reasons, shapes: argShapes(h), emit: emit,
		tally: NewTally(h), board: slices.Clone(h.Start),
	}
}

// argShapes says, for each argument of each reason, whether it has a count in front.
func argShapes(h *Header) [][]bool {
	shapes := make([][]bool, len(h.Messages.Reasons))
	for i := range h.Messages.Reasons {
		args := h.Messages.Reasons[i].Args
		shapes[i] = make([]bool, len(args))
		for j, arg := range args {
			shapes[i][j] = h.View.IsCounted(arg.Type)
		}
	}
	return shapes
}

// Write adds the next step.
func (e *Encoder) Write(s *Step) error {
	if e.span.Steps == 0 {
		e.begin()
	}
	if s.N != e.span.First+e.span.Steps || s.Reason < 0 || s.Reason >= len(e.reasons) || s.Parent < 0 || s.Parent >= s.N {
		return Msgf("step %d is out of order, or its reason or parent does not exist", s.N).Err()
	}
	if !groundsAreInOrder(s) {
		return Msgf("step %d can rest only on earlier steps, each named once and in order", s.N).Err()
	}
	reason := &e.reasons[s.Reason]
	usualParent := e.nest.Parent(reason)
	e.nest.Pass(s.N, reason)
	extras := flagIf(s.Parent != usualParent, extraParent) | flagIf(s.Depth != e.nest.Level(), extraDepth) |
		flagIf(len(s.Marks) > 0, extraMarks) | flagIf(s.Said != "", extraSaid) | flagIf(len(s.RestsOn) > 0, extraGrounds) |
		flagIf(len(s.Table) > 0, extraTable)

	out := appendUint(e.plain, s.Reason<<headFlagBits|flagIf(len(s.Set) > 0, hasSet)|flagIf(extras != 0, hasExtras))
	out, ok := appendArgs(out, e.shapes[s.Reason], s.Args)
	if !ok {
		return Msgf("step %d: the arguments do not fit reason %q", s.N, reason.Code).Err()
	}
	if len(s.Set) > 0 {
		out = appendUint(out, len(s.Set))
		for _, c := range s.Set {
			if uint(c.Slot) >= uint(len(e.board)) {
				return Msgf("step %d: the board has no slot %d", s.N, c.Slot).Err()
			}
			e.touched.add(c.Slot, e.board[c.Slot])
			e.board[c.Slot] = c.Value
			out = appendInt(appendUint(out, c.Slot), c.Value)
		}
	}
	if extras != 0 {
		out = appendExtras(out, extras, s)
		for _, m := range s.Marks {
			e.touched.add(m.Slot, m.Value)
		}
	}
	e.plain = out
	e.count(s)

	if stepBytes := len(out) - e.keyframe; (e.span.Steps >= chunkSteps || stepBytes >= chunkBytes) && stepBytes >= e.keyframe {
		return e.Flush()
	}
	return nil
}

// Flush ends the current chunk, if it has any steps.
func (e *Encoder) Flush() error {
	if e.span.Steps == 0 {
		return nil
	}
	if len(e.plain) > maxChunkBytes {
		return Msgf("steps %d to %d are too large to store", e.span.First, e.span.Last()).Err()
	}
	e.span.Touched = e.touched.take(e.span.Steps)
	draft := Draft{span: e.span, plain: e.plain}
	e.span, e.plain = Span{}, nil
	return e.emit(draft)
}

// Summary sums up the steps written so far, under the given ending.
func (e *Encoder) Summary(ending Ending) Summary { return e.tally.Summary(ending) }

func (e *Encoder) begin() {
	level := e.nest.Level()
	e.span = Span{First: e.tally.steps + 1, MinLevel: level, MaxLevel: level, Counts: make([]int, len(e.reasons))}
	out := appendUint((*plainBuffers.Get().(*[]byte))[:0], len(e.board))
	for _, value := range e.board {
		out = appendInt(out, value)
	}
	out = appendUint(out, level)
	for _, f := range e.nest.outer {
		out = appendUint(appendUint(out, f.opener), f.chooser)
	}
	e.plain = appendUint(appendUint(out, e.nest.opener), e.nest.chooser)
	e.keyframe = len(e.plain)
}

func (e *Encoder) count(s *Step) {
	e.tally.Add(s)
	level := e.nest.Level()
	e.span.Steps++
	e.span.Counts[s.Reason]++
	e.span.MinLevel, e.span.MaxLevel = min(e.span.MinLevel, level), max(e.span.MaxLevel, level)
	e.span.MaxDepth = max(e.span.MaxDepth, s.Depth)
}

func appendArgs(out []byte, shape []bool, args []int) (_ []byte, ok bool) {
	at := 0
	for _, counted := range shape {
		if at >= len(args) {
			return out, false
		}
		first := args[at]
		at++
		if !counted {
			out = appendInt(out, first)
			continue
		}
		if first < 0 || first > len(args)-at {
			return out, false
		}
		out = appendUint(out, first)
		for _, n := range args[at : at+first] {
			out = appendInt(out, n)
		}
		at += first
	}
	return out, at == len(args)
}

func appendExtras(out []byte, extras int, s *Step) []byte {
	out = appendUint(out, extras)
	if extras&extraParent != 0 {
		out = appendUint(out, s.N-s.Parent)
	}
	if extras&extraDepth != 0 {
		out = appendUint(out, s.Depth)
	}
	if extras&extraMarks != 0 {
		out = appendUint(out, len(s.Marks))
		for _, m := range s.Marks {
			out = appendInt(appendUint(appendUint(out, int(m.Role)), m.Slot), m.Value)
		}
	}
	if extras&extraSaid != 0 {
		out = append(appendUint(out, len(s.Said)), s.Said...)
	}
	if extras&extraGrounds != 0 {
		out = appendUint(out, len(s.RestsOn))
		after := s.N
		for _, ground := range slices.Backward(s.RestsOn) {
			out, after = appendUint(out, after-ground), ground
		}
	}
	if extras&extraTable != 0 {
		out = appendUint(out, len(s.Table))
		for _, n := range s.Table {
			out = appendInt(out, n)
		}
	}
	return out
}

func groundsAreInOrder(s *Step) bool {
	last := 0
	for _, ground := range s.RestsOn {
		if ground <= last {
			return false
		}
		last = ground
	}
	return last < s.N
}

func flagIf(holds bool, flag int) int {
	if holds {
		return flag
	}
	return 0
}

func appendUint(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendInt(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n<<1^n>>63)) }
