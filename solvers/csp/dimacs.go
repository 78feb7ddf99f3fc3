package csp

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var (
	sizeLine = regexp.MustCompile(`^p (?:edges?|col) (\d{1,9}) (\d{1,9})$`)
	edgeLine = regexp.MustCompile(`^e (\d{1,9}) (\d{1,9})$`)
)

func fields(line string) string { return strings.Join(text.Words(line), " ") }

func isDIMACS(statements []statement) bool {
	return slices.ContainsFunc(statements, func(s statement) bool {
		return (s.text[0] == 'p' || s.text[0] == 'e') && (sizeLine.MatchString(fields(s.text)) || edgeLine.MatchString(fields(s.text)))
	})
}

// fromDIMACS restates a graph to colour as names v1, v2 and so on, which differ along each edge.
func fromDIMACS(src puzzle.Source, in *puzzle.Instance) (statements []statement, err error) {
	colours, err := src.Options.Int("colours", 0, 1, maxValues)
	if err != nil {
		return nil, err
	}
	var nodes, promised, edges, sizeAt int
	seen := map[[2]int]bool{}
	for _, line := range text.Content(src) {
		words := fields(line.Text)
		a, b, isEdge := twoNumbers(edgeLine, words)
		switch n, m, isSize := twoNumbers(sizeLine, words); {
		case words == "c" || strings.HasPrefix(words, "c "):
			if in.Title == "" && sizeAt == 0 {
				in.Title = text.Bare(text.Bare(line.Text)[1:])
			}
		case isSize && sizeAt == 0 && n > maxNames:
			return nil, puzzle.Errorf(line.Number, "a problem may have at most %d names", maxNames)
		case isSize && sizeAt == 0 && n > 0:
			nodes, promised, sizeAt = n, m, line.Number
		case !isEdge || sizeAt == 0:
			return nil, puzzle.Errorf(line.Number, "a DIMACS file has one line “p edge NODES EDGES”, and then a line “e A B” for each edge, not %.40q", words)
		case min(a, b) < 1 || max(a, b) > nodes:
			return nil, text.WithOtherLine(puzzle.Errorf(line.Number, "the nodes are numbered from 1 to %d", nodes), sizeAt)
		default:
			if edge := [2]int{min(a, b), max(a, b)}; !seen[edge] {
				seen[edge], statements = true, append(statements, statement{line: line.Number, text: fmt.Sprintf("v%d != v%d", a, b)})
			}
			edges++
		}
	}
	if colours == 0 {
		return nil, puzzle.Errorf(0, "a DIMACS graph needs the number of colours: add the option colours=K")
	}
	if promised != edges && promised != len(seen) {
		in.Warnings = append(in.Warnings, trace.Msgf("line %d promises %d edges, but the file has %d", sizeAt, promised, edges))
	}
	return append(statements, statement{line: sizeAt, text: declareNodes(nodes, colours)}), nil
}

func twoNumbers(pattern *regexp.Regexp, line string) (a, b int, ok bool) {
	match := pattern.FindStringSubmatch(line)
	if match == nil {
		return 0, 0, false
	}
	a, _ = strconv.Atoi(match[1]) // the patterns admit only numbers that fit
	b, _ = strconv.Atoi(match[2])
	return a, b, true
}

func declareNodes(nodes, colours int) string {
	var words []string
	for node := range nodes {
		words = append(words, "v"+strconv.Itoa(node+1))
	}
	if words = append(words, ":"); colours > len(paints) {
		return strings.Join(words, " ") + " 1.." + strconv.Itoa(colours)
	}
	for _, paint := range paints[:colours] {
		words = append(words, paint.word.EN)
	}
	return strings.Join(words, " ")
}
