package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "australia", Text: australia,
		Title:   trace.Msg("The map of Australia ¦¦ Avustralya haritası"),
		Teaches: trace.Msg("Russell and Norvig's map to colour: with South Australia first, the rest of the mainland follows. ¦¦ Russell ve Norvig'in boyanacak haritası: önce Güney Avustralya boyanırsa anakaranın kalanı kendiliğinden gelir."),
	},
	{
		ID: "tiny", Text: "A B C: 1..3\nA > B\nB != C\nA + C = 5",
		Title:   trace.Msg("Three numbers ¦¦ Üç sayı"),
		Teaches: trace.Msg("Three names and three constraints: every arc can be checked by hand. ¦¦ Üç ad ve üç kısıt: her yay elle denetlenebilir."),
	},
	{
		ID: "zebra", Text: zebra,
		Title:   trace.Msg("Who owns the zebra? ¦¦ Zebra kimin?"),
		Teaches: trace.Msg("A logic puzzle as constraints: each name is the number of a house, and each clue is quoted where it is used. ¦¦ Kısıtlarla yazılmış bir mantık bulmacası: her ad bir evin numarasıdır ve her ipucu kullanıldığı yerde anılır."),
	},
	{
		ID: "money", Text: money,
		Title:   trace.Msg("SEND + MORE = MONEY ¦¦ SEND + MORE = MONEY toplamı"),
		Teaches: trace.Msg("Dudeney's sum, column by column with carries: constraints on many names at once. ¦¦ Dudeney'nin toplaması, eldelerle sütun sütun: aynı anda birçok adı bağlayan kısıtlar."),
	},
	{
		ID: "impossible", Text: wheel, Options: puzzle.Options{"order": byFirst},
		Title:   trace.Msg("A wheel that needs four colours ¦¦ Dört renk isteyen tekerlek"),
		Teaches: trace.Msg("No three colours will do, and the island has no part in that: compare backjump with backtrack. ¦¦ Üç renk yetmez ve adanın bunda payı yoktur: backjump ile backtrack stratejilerini karşılaştırın."),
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
NSW != V`

const zebra = `# Credit: a traditional puzzle, here with instruments in place of cigarettes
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
