package core

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// maxListedSteps is the most steps that a list may name.
const maxListedSteps = 10_000

// A word processor turns a hyphen into a dash.
var stepsEntry = regexp.MustCompile(`^(0|[1-9]\d{0,9})(?:\s*[-–]\s*(0|[1-9]\d{0,9}))?$`)

// ParseSteps reads a list of a run's steps, such as 3,9-10, and puts them in order.
func ParseSteps(list string, run *trace.Run) (steps []int, err error) {
	for entry := range strings.SplitSeq(list, ",") {
		entry = strings.TrimSpace(entry)
		match := stepsEntry.FindStringSubmatch(entry)
		if match == nil {
			return nil, puzzle.Errorf(0, "%.40q is neither a step nor a range of steps; write a list such as 3,9-10", entry)
		}
		from, _ := strconv.Atoi(match[1]) // it is a few digits
		to := from
		if match[2] != "" {
			to, _ = strconv.Atoi(match[2])
		}
		switch {
		case from > to:
			return nil, puzzle.Errorf(0, "the range %s runs backwards; write %d-%d", entry, to, from)
		case from < 1:
			return nil, &trace.RangeError{Step: from, Steps: run.Summary.Steps}
		case to > run.Summary.Steps:
			return nil, &trace.RangeError{Step: to, Steps: run.Summary.Steps}
		case len(steps)+to-from >= maxListedSteps:
			return nil, puzzle.Errorf(0, "a list names up to %s steps; for more, give the first step and the last", trace.Count(maxListedSteps))
		}
		for n := from; n <= to; n++ {
			steps = append(steps, n)
		}
	}
	slices.Sort(steps)
	return slices.Compact(steps), nil
}
