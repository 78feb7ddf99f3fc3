package trace

// Row is a step in plain words, as a spreadsheet or an SQL table holds it.
type Row struct {
	N      int
	Kind   string
	Reason string
	Place  string // "" if the step is about no one place
	Value  string
	Depth  int
	Parent int
	Text   string
}

// Row returns s as a row.
func (b *Book) Row(s *Step, lang Lang) Row {
	reason := b.Reason(s)
	row := Row{N: s.N, Kind: reason.Kind.String(), Reason: reason.Code, Depth: s.Depth, Parent: s.Parent, Text: b.Sentence(s, lang)}
	if subject, ok := b.Subject(s); ok {
		row.Place = b.PlaceName(subject.Slot, lang)
		if layer := b.LayerAt(subject.Slot); layer != nil && layer.RowPlaceType != "" {
			row.Place = b.Word(layer.RowPlaceType, lang, subject.Slot-layer.First)
		}
		if subject.Value != None {
			row.Value = b.ValueName(subject.Slot, subject.Value, lang)
		}
	}
	return row
}
