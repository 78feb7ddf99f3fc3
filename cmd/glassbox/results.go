package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
)

func (a *app) resultsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "results " + trace.Msg("[ACTIVITY]").In(a.lang),
		Short: trace.Msg("List class activities, or show who understood what in one").In(a.lang),
		Example: `  glassbox results
  glassbox results 2
  glassbox results last -o class.csv --separator ";"
  glassbox results 2 --delete`,
		Args:              between(0, 1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	output := cmd.Flags().StringP("output", "o", "", trace.Msg("write the table to `FILE`, which ends with .csv").In(a.lang))
	separator := cmd.Flags().String("separator", "", trace.Msg("the `SIGN` between the cells of a CSV: , ; | or tab (default: a comma)").In(a.lang))
	remove := cmd.Flags().Bool("delete", false, trace.Msg("delete the activity, with every nickname, attempt and answer").In(a.lang))
	completeWith(cmd, "separator", core.Separators...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch _, err := chooseFormat("", *output, "csv"); {
		case err != nil:
			return err
		case len(args) == 0 && (*remove || *output != ""):
			return usage(trace.Msg("say which activity: give a number from `glassbox results`, or last"))
		case *output != "" && (*remove || a.json):
			return usage(trace.Msg("-o writes a CSV, and goes with neither --json nor --delete"))
		case *separator != "" && *output == "":
			return usage(trace.Msg("--separator goes with a CSV, as in -o class.csv"))
		}
		store, err := a.store()
		if err != nil {
			return err
		}
		if len(args) == 0 {
			return a.listActivities(store)
		}
		id, err := activityID(store, args[0])
		if err != nil {
			return err
		}
		if *remove {
			return a.removeActivity(store, id)
		}
		results, err := core.ResultsOf(cmd.Context(), store, id)
		switch {
		case err != nil:
			return err
		case *output != "":
			return a.write(*output, func(w io.Writer) error { return results.WriteCSV(w, a.lang, *separator) })
		case a.json:
			return a.printJSON(results)
		}
		a.printResults(results)
		return nil
	}
	return cmd
}

func activityID(store *recorder.Store, name string) (int, error) {
	id, _ := strconv.Atoi(name)
	if name == "last" {
		if all, err := store.Activities(); err != nil {
			return 0, err
		} else if len(all) > 0 {
			id = all[0].ID
		}
	}
	_, err := store.Activity(id)
	if errors.Is(err, recorder.ErrNoActivity) {
		return 0, usage(trace.Msgf("there is no activity %.40q; `glassbox results` lists them", name))
	}
	return id, err
}

func (a *app) removeActivity(store *recorder.Store, id int) error {
	if err := store.RemoveActivity(id); err != nil {
		return err
	}
	if a.json {
		return a.printJSON(map[string]int{"removed": id})
	}
	a.out.Say(trace.Msgf("Deleted activity %d, with its nicknames, attempts and answers.", id))
	return nil
}

func (a *app) inLang(texts ...trace.Text) (cells []string) {
	for _, text := range texts {
		cells = append(cells, text.In(a.lang))
	}
	return cells
}

func yesOrNo(yes bool) trace.Text {
	if yes {
		return trace.Msg("pupil::yes")
	}
	return trace.Msg("pupil::no")
}

func (a *app) listActivities(store *recorder.Store) error {
	listings, err := core.ListActivities(store)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, l := range listings {
		if a.json {
			if err := a.printJSON(l); err != nil {
				return err
			}
			continue
		}
		date := trace.Same(l.Created.Local().Format(trace.Msg("2 Jan 2006, 15:04").In(a.lang)))
		rows = append(rows, a.inLang(trace.Same(strconv.Itoa(l.Activity)), date, trace.Count(l.Joined), yesOrNo(l.Open), l.Title))
	}
	if len(listings) == 0 {
		a.hints.Say(trace.Msg("There are no class activities yet. Set one in: glassbox serve --share"))
	} else if !a.json {
		a.out.Table(a.inLang(
			trace.Msg("column::Activity"), trace.Msg("column::Date"), trace.Msg("column::Pupils"),
			trace.Msg("column::Open"), trace.Msg("column::Title")), rows)
	}
	return nil
}

func (a *app) printResults(r *core.Results) {
	a.out.Heading(trace.Msgf("Results: %s", r.Title))
	if len(r.Pupils) == 0 {
		a.out.Say(trace.Msg("No pupil has joined this activity."))
		return
	}
	a.out.Paragraph(trace.Msg("Each cell is right / right after a hint / wrong."))
	cell := func(t core.Tally) trace.Text { return trace.Same(fmt.Sprintf("%d/%d/%d", t.Right, t.Hinted, t.Wrong)) }
	header := []trace.Text{trace.Msg("Nickname"), trace.Msg("pupil::Finished"), trace.Msg("All rules")}
	class := []trace.Text{trace.Msg("Whole class"), {}, cell(r.Total)}
	for _, rule := range r.Rules {
		header, class = append(header, rule.Name), append(class, cell(rule.Tally))
	}
	var rows [][]string
	for _, p := range r.Pupils {
		row := []trace.Text{trace.Same(p.Nickname), yesOrNo(p.Finished), cell(p.Total)}
		for _, t := range p.Rules {
			row = append(row, cell(t))
		}
		rows = append(rows, a.inLang(row...))
	}
	a.out.Say(trace.Text{})
	a.out.Table(a.inLang(header...), append(rows, a.inLang(class...)))
	if len(r.Mistakes) == 0 {
		return
	}
	a.out.Say(trace.Text{})
	a.out.Heading(trace.Msg("The commonest mistakes"))
	rows = nil
	for _, m := range r.Mistakes {
		rows = append(rows, []string{fmt.Sprintf("%d×", len(m.Pupils)), m.What.In(a.lang) + ". " + m.Why.In(a.lang)})
	}
	a.out.Table(nil, rows)
}
