package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "australia", Text: australia,
		Title:   trace.Msg("The map of Australia"),
		Teaches: trace.Msg("Russell and Norvig's map to colour: with South Australia first, the rest of the mainland follows."),
	},
	{
		ID: "tiny", Text: "A B C: 1..3\nA > B\nB != C\nA + C = 5",
		Title:   trace.Msg("Three numbers"),
		Teaches: trace.Msg("Three names and three constraints: every arc can be checked by hand."),
	},
	{
		ID: "zebra", Text: zebra,
		Title:   trace.Msg("Who owns the zebra?"),
		Teaches: trace.Msg("A logic puzzle as constraints: each name is the number of a house, and each clue is quoted where it is used."),
	},
	{
		ID: "money", Text: money,
		Title:   trace.Msg("SEND + MORE = MONEY"),
		Teaches: trace.Msg("Dudeney's sum, column by column with carries: constraints on many names at once."),
	},
	{
		ID: "impossible", Text: wheel, Options: puzzle.Options{"order": byFirst},
		Title:   trace.Msg("A wheel that needs four colours"),
		Teaches: trace.Msg("No three colours will do, and the island has no part in that: compare backjump with backtrack."),
	},
}

const australia = `# Credit: Stuart Russell and Peter Norvig, Artificial Intelligence: A Modern Approach
WA NT SA Q NSW V T: red green blue
SA != WA
SA != NT
SA != Q
SA != NSW
SA != V
WA != NT
NT != Q
Q != NSW
NSW != V
# WA at 0, 10
# NT at 11, 0
# SA at 14, 17
# Q at 28, 2
# NSW at 33, 15
# V at 26, 27
# T at 28, 36`

const zebra = `# Credit: Traditional, retold with instruments in place of cigarettes
red green ivory yellow blue: 1..5
English Spanish Ukrainian Norwegian Japanese: 1..5
dog snails fox horse zebra: 1..5
coffee tea milk juice water: 1..5
piano violin flute drums harp: 1..5
milk = 3                   # milk is drunk in the middle house
Norwegian = 1              # the Norwegian lives in the first house
abs(Norwegian - blue) = 1  # the Norwegian lives next to the blue house
green = ivory + 1          # the green house is just right of the ivory one
English = red              # the Englishman lives in the red house
Spanish = dog              # the Spaniard owns the dog
coffee = green             # coffee is drunk in the green house
Ukrainian = tea            # the Ukrainian drinks tea
piano = snails             # the pianist keeps snails
violin = yellow            # the violinist lives in the yellow house
abs(flute - fox) = 1       # the flautist lives next to the fox
abs(violin - horse) = 1    # the violinist lives next to the horse
drums = juice              # the drummer drinks juice
Japanese = harp            # the Japanese plays the harp
alldifferent(red, green, ivory, yellow, blue)
alldifferent(English, Spanish, Ukrainian, Norwegian, Japanese)
alldifferent(dog, snails, fox, horse, zebra)
alldifferent(coffee, tea, milk, juice, water)
alldifferent(piano, violin, flute, drums, harp)`

const money = `# Credit: Henry Dudeney
S M: 1..9
E N D O R Y: 0..9
c10 c100 c1000: 0 1
S + M + c1000 = 10*M + O     # thousands
E + O + c100 = 10*c1000 + N  # hundreds
N + R + c10 = 10*c100 + E    # tens
D + E = 10*c10 + Y           # units
alldifferent(S, E, N, D, M, O, R, Y)`

const wheel = `Hub A B Island C D E: red green blue
Hub != A
Hub != B
Hub != C
Hub != D
Hub != E
A != B
B != C
C != D
D != E
E != A`
