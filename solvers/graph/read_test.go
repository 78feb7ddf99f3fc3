package graph

import (
	"fmt"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

var ends = puzzle.Options{"from": "İzmir", "to": "Eski Foça"}

func TestEveryFormatGivesTheSameGraph(t *testing.T) {
	const want = "start: İzmir\ngoal: Eski Foça\nİzmir - Menemen 33.5\nMenemen - Eski Foça 35"
	for _, text := range []string{
		want,
		"İzmir - Menemen 33,5 km\nMenemen - Eski Foça: 35km",
		"from;to;cost\nİzmir;Menemen;33,5 km\nMenemen;Eski Foça;35 km",
		"graph {\n İzmir -- Menemen [label=\"33.5 km\"]\n Menemen -- \"Eski Foça\" [label=\" 35 \"]\n}",
		"İzmir-Menemen 33,5\nMenemen  –  Eski  Foça: 35  # by the coast",
		"Başlangıç: İzmir\nHedef: Eski Foça\nİzmir <-> Menemen (33.5)\nMenemen -- \"Eski Foça\" = 35\nMenemen - İzmir 33.5",
		"\"İzmir - Menemen 33,5\";;\nMenemen - Eski Foça 35;;",
		"İzmir - Menemen\t33.5\nMenemen - Eski Foça\t35",
		"Ege yolları;;\n;;\nfrom,to,cost\nİzmir,Menemen,\"33,5\"\nMenemen,Eski Foça,35",
		"sep=;\nMesafe (km);Nereden;Nereye;Not\n33,5;İzmir;Menemen;otoyol\n;;;\n35;Menemen;Eski Foça;",
		"İzmir\tMenemen\t33.5\nMenemen\tEski Foc\u0327a\t35",
		";Şehir 1;Şehir 2;Yol\n;İzmir;Menemen;33,5\n;Menemen;Eski Foça;35",
		"// roads -- two\ngraph G {\n edge [weight=35]\n İzmir -- Menemen [label=\"33.5\"]\n Menemen -- {\"Eski Foça\"} [label=coast]\n}",
	} {
		in, err := read(puzzle.Source{Text: text, Line: 1, Options: ends})
		if err != nil {
			t.Errorf("%v, for:\n%s", err, text)
		} else if in.Input != want || len(in.Warnings) > 0 {
			t.Errorf("%q is read as %q, with %v", text, in.Input, in.Warnings)
		}
	}
}

func TestOddNamesSurviveTheNormalForm(t *testing.T) {
	const text = "start: a - b\ngoal: Paris, TX\n\"a - b\" -> 1 2\n1 - Room 2 3\nRoom 2 - <b>#1 4\n<b>#1 - \"h(x) = 3\" 1\n\"h(x) = 3\" - Paris, TX 0\nnode: 東京"
	run := conformance.Record(t, Puzzle, "", text, nil, 0)
	again := conformance.Record(t, Puzzle, "", run.Header.Input, nil, 0)
	if flaw := suite.Verify(t, run).Flaw; flaw != nil || again.Header.Input != run.Header.Input || run.Summary.Answer != "a - b, 1, Room 2, <b>#1, h(x) = 3, Paris, TX" {
		t.Errorf("flaw %v, answer %q, and %q for %q", flaw, run.Summary.Answer, again.Header.Input, run.Header.Input)
	}
}

func TestRefusalsNameTheCauseAndTheLine(t *testing.T) {
	var tooMany strings.Builder
	for node := range maxNodes {
		fmt.Fprintf(&tooMany, "n%d - n%d 1\n", node, node+1)
	}
	for text, want := range map[string]string{
		"start: A\ngoal: C\nA - B 1\nB - C -2":                      "line 4: -2 is negative",
		"A-B 1\nB-C -2":                                             "line 2: -2 is negative",
		"from;to;cost\nA;B;1\nB;C;-2,5":                             "line 3: -2,5 is negative",
		"digraph {\nA -> B [label=\"->\"]\n\nB -> C [weight=-2]\n}": "line 4: -2 is negative",
		"digraph {\nA -> B\nB [h=-1]\n}":                            "line 3: -1 is negative",
		"digraph {\nA -> B\nB -> [h=1]\n}":                          "line 3: this is not valid DOT",
		"A,B,1\nB,C,1,5":                                            "line 2: \"B,C,1,5\" is not a row",
		"A - B 1\nB - C":                                            "line 2: this edge has no cost",
		"A - B - C 1":                                               "line 1: \"A - B - C 1\" is not understood",
		"A - B 1":                                                   "there is no start",
		"start: Ankra\ngoal: B\nAnkara - B 1":                       "line 1: there is no node \"Ankra\"; the most alike is \"Ankara\"",
		"start: A\ngoal: B\nA - B 1\nh(A) = 1\nh(A) = 2":            "line 5: \"A\" is given two different values",
		tooMany.String():                                            "line 10000: a graph may have at most 10,000 nodes",
	} {
		if _, err := read(puzzle.Source{Text: text, Line: 1}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, not %s", text, err, want)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	sliptest.Check(t, Puzzle, "İzmir - Menemen 33\nMenemen -> Eski Foça 35\nMenemen - Manisa 31\nh(İzmir) = 50\nh(Menemen) = 30\nh(Manisa) = 55", ends)
	sliptest.Check(t, Puzzle, "İzmir;Menemen;33,5\nMenemen;Eski Foça;35\nEski Foça;Manisa;70\nManisa;İzmir;38", ends)
}

func TestNamesThatLookAlikeAreWarnedOf(t *testing.T) {
	in, err := read(puzzle.Source{Text: "İzmir - Menemen 33\nMENEMEN - Eski Foça 35", Line: 1, Options: ends})
	if err != nil || len(in.Warnings) != 1 || !strings.HasPrefix(in.Warnings[0].EN, `line 2: "MENEMEN" and "Menemen"`) {
		t.Errorf("error %v, for %+v", err, in)
	}
}
