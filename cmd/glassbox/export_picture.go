package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
)

// pictureFlags are the flags of an export that shape a picture or an animation.
type pictureFlags struct {
	core.PictureOptions
	speed string
	given func(flag string) bool
}

func (a *app) addPictureFlags(cmd *cobra.Command, f *pictureFlags) {
	flags := cmd.Flags()
	f.given = flags.Changed
	flags.IntVar(&f.Step, "step", 0, trace.Msg("draw step `N` in a picture; 0 is the starting board (default: the last)").In(a.lang))
	flags.StringVar(&f.speed, "speed", "", trace.Msg("`STEPS` a second, or max").In(a.lang))
	flags.StringVar(&f.Theme, "theme", "", trace.Msg("the colours of a picture or an animation, `light|dark`").In(a.lang))
	flags.BoolVar(&f.NoCaption, "no-caption", false, trace.Msg("leave the sentence out of a picture or an animation").In(a.lang))
	completeWith(cmd, "speed", "1", "10", "100", "max")
	completeWith(cmd, "theme", core.Themes...)
}

func (f *pictureFlags) options(run *trace.Run) (o core.PictureOptions, err error) {
	o = f.PictureOptions
	if !f.given("step") {
		o.Step = run.Summary.Steps
	}
	if f.speed == "max" {
		o.Speed = core.MaxSpeed
		return o, nil
	}
	o.Speed, err = parseSpeed(f.speed)
	return o, err
}

// check refuses a flag that the format would pass over. A speed is let by, since replay has always taken one with any format.
func (f *pictureFlags) check(format core.Format) error {
	switch {
	case f.given("step") && !format.Still:
		return usage(trace.Msg("--step goes with a picture, as in -o step.png; other formats take --from and --to"))
	case format.Still && (f.given("from") || f.given("to") || f.given("steps")):
		return usage(trace.Msg("a picture shows one step, which --step picks; for several, write an animation, as in -o steps.gif"))
	case (f.Theme != "" || f.NoCaption) && !format.Still && format.ID != "gif":
		return usage(trace.Msg("--theme and --no-caption go with a picture or an animation, as in -o step.png"))
	}
	return nil
}
