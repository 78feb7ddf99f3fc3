package graph

import (
	_ "embed"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

//go:embed romania.txt
var romania string

var examples = []puzzle.Example{
	{
		ID: "romania", Text: romania,
		Title:   trace.Msg("The roads of Romania"),
		Teaches: trace.Msg("Russell and Norvig's map, with straight lines to Bucharest as estimates. Greedy search takes 450 km, and A* finds 418."),
	},
	{
		ID:      "tiny",
		Title:   trace.Msg("Five nodes"),
		Teaches: trace.Msg("The route with the fewest edges is not the cheapest."),
		Text: `start: A
goal: E
A - B 2
A - C 5
B - C 1
B - D 4
C - E 7
C - D 2
D - E 3
h(A) = 7
h(B) = 6
h(C) = 5
h(D) = 3`,
	},
	{
		ID:      "reopen",
		Title:   trace.Msg("A second look"),
		Teaches: trace.Msg("The estimates are admissible but not consistent, so A* reaches the bridge the dear way first, and must reopen it."),
		Text: `start: Home
goal: School
Home -> Park 2
Home -> Market 3
Park -> Bridge 2
Market -> Bridge 4
Bridge -> School 6
h(Home) = 4
h(Park) = 8
h(Market) = 2
h(Bridge) = 1`,
	},
	{
		ID:      "overestimate",
		Title:   trace.Msg("A gloomy estimate"),
		Teaches: trace.Msg("One estimate is too high, so A* misses the cheapest route, which Dijkstra's algorithm finds."),
		Text: `start: Camp
goal: Peak
Camp - Ridge 3
Camp - Lake 4
Ridge - Peak 3
Lake - Peak 5
h(Camp) = 6
h(Ridge) = 8
h(Lake) = 4`,
	},
}
