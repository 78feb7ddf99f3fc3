package nonogram

import (
	"regexp"
	"slices"
	"strconv"

	"example.com/glassbox/solvers/puzzle"
)

// This file reads the links of puzz.link, which spell the clues out. No link is ever fetched.

var (
	puzzLink = regexp.MustCompile(`\?nonogram(?:_edit)?/(?:v:/)?(\d+)/(\d+)/([^\s",;/]*)`)
	// linkPart matches a number in hexadecimal, or one other character.
	linkPart = regexp.MustCompile(`-([\da-f]{2})|([\da-f])|.`)
)

// readLink reads the columns and then the rows. Each has a slot for as many blocks
// as could fit it, from its last block to its first. A letter from g skips slots.
func readLink(at int, parts []string) (*draft, error) {
	width, height, err := readSizes(at, parts[1], parts[2])
	if err != nil {
		return nil, err
	}
	perColumn, perRow := (height+1)/2, (width+1)/2
	slots, next := make([]int, width*perColumn+height*perRow), 0
	for _, part := range linkPart.FindAllStringSubmatch(parts[3], -1) {
		size, err := strconv.ParseInt(part[1]+part[2], 16, 0)
		switch letter := part[0][0]; {
		case next < len(slots) && err == nil:
			slots[next] = int(size)
			next++
		case next < len(slots) && 'g' <= letter && letter <= 'z':
			next += int(letter - 'f')
		default:
			return nil, puzzle.Errorf(at, "this link does not spell out the clues of a %dx%d puzzle; copy it again", width, height)
		}
	}
	cut := func(slots []int, each int) (clues []typedClue) {
		for blocks := range slices.Chunk(slots, each) {
			slices.Reverse(blocks)
			clues = append(clues, typedClue{blocks: slices.DeleteFunc(blocks, func(size int) bool { return size == 0 }), at: at})
		}
		return clues
	}
	return &draft{columns: cut(slots[:width*perColumn], perColumn), rows: cut(slots[width*perColumn:], perRow)}, nil
}
