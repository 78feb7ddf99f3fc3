package latin

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Syllabus is the techniques that logic may use. The singles are always among them.
type Syllabus struct {
	game     Game // with only those techniques
	noProofs bool
}

// SyllabusOptions returns the options that [Game.Syllabus] reads.
func (game *Game) SyllabusOptions() []puzzle.Option {
	return []puzzle.Option{
		{
			Key: "without", Tuning: true, Free: true, Values: game.techniqueNames(),
			Help: trace.Msg("techniques that logic must not use, with commas between them (default none)"),
		},
		{
			Key: "up-to", Tuning: true, Values: append(codesOf(fullHouse, hiddenSingle, nakedSingle), game.techniqueNames()...),
			Help: trace.Msg("the hardest technique that logic may use before it turns to a proof (default all)"),
		},
	}
}

// techniqueNames returns the codes of the reasons that can be left out, easiest first.
func (game *Game) techniqueNames() (names []string) {
	for _, stage := range game.Stages {
		names = append(names, codesOf(reasonsOf(stage.Techniques)...)...)
	}
	return append(names, suppose.Code())
}

func codesOf(reasons ...*puzzle.Reason) (codes []string) {
	for _, r := range reasons {
		codes = append(codes, r.Code())
	}
	return codes
}

// Syllabus reads the options "without" and "up-to". It returns nil if neither is set.
func (game *Game) Syllabus(options puzzle.Options) (*Syllabus, error) {
	if options["without"] == "" && options["up-to"] == "" {
		return nil, nil
	}
	names := game.techniqueNames()
	banned := strings.FieldsFunc(options["without"], func(r rune) bool { return r == ',' || r == ' ' })
	for _, name := range banned {
		if !slices.Contains(names, name) {
			return nil, puzzle.Errorf(0, "option %s cannot be %.40q; use one of: %s", "without", name, strings.Join(names, ", "))
		}
	}
	isBanned := func(t Technique) bool {
		return slices.ContainsFunc(t.Reasons, func(r *puzzle.Reason) bool { return slices.Contains(banned, r.Code()) })
	}
	// Each forced technique counts on the ones before it having nothing left to find.
	if i := slices.IndexFunc(game.Forced, isBanned); i >= 0 {
		banned = append(banned, codesOf(reasonsOf(game.Forced[i:])...)...)
	}
	hardest := len(names)
	if name := options["up-to"]; name != "" {
		hardest = slices.Index(names, name) // -1 for a single
	}
	learnt := func(techniques []Technique) []Technique {
		return slices.DeleteFunc(slices.Clone(techniques), func(t Technique) bool {
			return isBanned(t) || slices.Index(names, t.Reasons[0].Code()) > hardest
		})
	}
	s := &Syllabus{game: *game, noProofs: slices.Contains(banned, suppose.Code())}
	s.game.Stages, s.game.Forced, s.game.InProofs = nil, learnt(game.Forced), learnt(game.InProofs)
	for _, stage := range game.Stages {
		s.game.Stages = append(s.game.Stages, Stage{stage.Text, learnt(stage.Techniques)})
	}
	return s, nil
}
