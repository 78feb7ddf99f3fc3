package nuts

import "example.com/glassbox/recorder/trace"

// theCentre stands for the centre nut among the neighbours, after the seven names.
const theCentre = count

// types says how the arguments of reasons are worded.
func types(s *set) map[string]trace.Type {
	var nuts, symbols, neighbours, edges []trace.Text
	poses := []trace.Text{{}}
	// The edges carry numbers too, so a sentence never gives a place's number alone.
	places := []trace.Text{centre: trace.Msg("the centre")}
	for place := 1; place < count; place++ {
		places = append(places, trace.Msgf("place %d", place))
	}
	for nut := range count {
		name := nutName(nut)
		nuts = append(nuts, trace.Same(name))
		neighbours = append(neighbours, trace.Msgf("nut %s", name))
		for side := range sides {
			poses = append(poses, trace.Same(name))
			edges = append(edges, trace.Msgf("edge %d of place %s", side+1, placeNames[nut]))
		}
	}
	for _, symbol := range s.symbols {
		symbols = append(symbols, trace.Same(symbol))
	}
	return map[string]trace.Type{
		"place":       {Names: placeNames, Layer: "places"},
		"named-place": {Names: places, Layer: "places"},
		"nut":         {Names: nuts, Layer: "tray"},
		"edge":        {Names: edges, Layer: "edges"},
		"pose":        {Names: poses},
		"waiting":     {Names: append([]trace.Text{{}}, nuts...)},
		"symbol":      {Names: symbols},
		"neighbour":   {Names: append(neighbours, trace.Msg("to the centre::the centre"))},
		// A match is two edges that show each other the same symbol.
		"match": {
			Fields: []trace.Arg{
				{Name: "symbol", Type: "symbol"}, {Name: "neighbour", Type: "neighbour"},
				{Name: "edge", Type: "edge", Role: trace.Because}, {Name: "facing", Type: "edge", Role: trace.Because},
			},
			Template: trace.Msg("{symbol} to {neighbour}"),
		},
		// A need is a symbol that a neighbour shows to an empty place.
		"need": {
			Fields:   []trace.Arg{{Name: "symbol", Type: "symbol"}, {Name: "facing", Type: "edge", Role: trace.Because}},
			Template: trace.Same("{symbol}"),
		},
		"needs": {Item: "need", Join: trace.Same("-")},
	}
}
