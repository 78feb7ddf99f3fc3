package lesson

import (
	"maps"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// withDistinctNames returns copies of the runs whose strategies have names that tell them
// apart: by the options that differ or, failing that, by their numbers.
func withDistinctNames(runs []*trace.Run) []*trace.Run {
	return renameClashing(renameClashing(runs, nameByOptions), nameByNumber)
}

// renameClashing renames each run that shares its name. The group is all the runs that have it.
func renameClashing(runs []*trace.Run, name func(run *trace.Run, group []*trace.Run) trace.Text) []*trace.Run {
	renamed := slices.Clone(runs)
	for i, run := range runs {
		group := slices.DeleteFunc(slices.Clone(runs), func(other *trace.Run) bool {
			return other.Header.Messages.Strategy != run.Header.Messages.Strategy
		})
		if len(group) > 1 {
			header, messages := *run.Header, *run.Header.Messages
			header.Messages, messages.Strategy = &messages, name(run, group)
			renamed[i] = &trace.Run{Header: &header, Summary: run.Summary, Chunks: run.Chunks}
		}
	}
	return renamed
}

func nameByOptions(run *trace.Run, group []*trace.Run) trace.Text {
	all := map[string]string{}
	for _, other := range group {
		maps.Copy(all, other.Header.Options)
	}
	name := run.Header.Messages.Strategy
	for _, key := range slices.Sorted(maps.Keys(all)) {
		value := run.Header.Options[key]
		switch differs := slices.ContainsFunc(group, func(other *trace.Run) bool { return other.Header.Options[key] != value }); {
		case differs && value == "":
			name = trace.Msgf("%s (default %s)", name, key)
		case differs:
			name = trace.Same("%s (%s=%s)").With(name, key, value)
		}
	}
	return name
}

func nameByNumber(run *trace.Run, _ []*trace.Run) trace.Text {
	name := run.Header.Messages.Strategy
	if run.Summary.Run == 0 {
		return name
	}
	return trace.Msgf("%s (run %s)", name, trace.Count(run.Summary.Run))
}
