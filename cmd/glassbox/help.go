package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/glassbox/recorder/trace"
)

// This file puts what cobra and pflag would say into the user's language.

// languageFlag finds --lang ahead of cobra, since the commands are built in that language.
func languageFlag(args []string) string {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "")
	name := flags.String("lang", "", "")
	_ = flags.Parse(args) // cobra reports any fault
	return *name
}

// addBuiltIns adds cobra's own commands and flags, in our words.
func (a *app) addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	root.Flags().Lookup("version").Usage = trace.Msg("print the version").In(a.lang)
	root.PersistentFlags().BoolP("help", "h", false, trace.Msg("show this help").In(a.lang))
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Use = "help " + trace.Msg("[COMMAND]").In(a.lang)
			cmd.Short = trace.Msg("Show a command's help").In(a.lang)
			cmd.Long, cmd.Example = "", "  glassbox help record"
		case "completion":
			a.describeCompletion(cmd)
		}
	}
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		cmd.Print(a.usageOf(cmd))
		return nil
	})
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return usage(trace.Msgf("%s; see %s --help", flagErrorText(err), cmd.CommandPath()))
	})
}

func (a *app) describeCompletion(cmd *cobra.Command) {
	examples := map[string]string{
		"bash":       "  glassbox completion bash -o ~/.local/share/bash-completion/completions/glassbox",
		"zsh":        `  glassbox completion zsh -o "${fpath[1]}/_glassbox"`,
		"fish":       "  glassbox completion fish -o ~/.config/fish/completions/glassbox.fish",
		"powershell": "  glassbox completion powershell | Out-String | Invoke-Expression",
	}
	cmd.Short = trace.Msg("Write a script that completes commands in your shell").In(a.lang)
	cmd.Long, cmd.Example = "", examples["bash"]
	for _, shell := range cmd.Commands() {
		shell.Short = trace.Msgf("Write the completion script for %s", shell.Name()).In(a.lang)
		shell.Long, shell.Example, shell.Args = "", examples[shell.Name()], between(0, 0)
		shell.Flags().Lookup("no-descriptions").Usage = trace.Msg("complete without descriptions").In(a.lang)
		a.withOutput(shell)
	}
}

// usageOf is the part of a command's help that follows its description.
func (a *app) usageOf(cmd *cobra.Command) string {
	var sections []string
	section := func(title trace.Text, body string) {
		if body != "" {
			sections = append(sections, title.In(a.lang)+":\n"+strings.TrimRight(body, "\n")+"\n")
		}
	}
	commands := func(group string) string {
		var lines strings.Builder
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group && !sub.Hidden {
				lines.WriteString("  " + sub.Name() + strings.Repeat(" ", sub.NamePadding()-len(sub.Name())+1) + sub.Short + "\n")
			}
		}
		return lines.String()
	}
	form := trace.Msgf("%s [flags]", formOf(cmd))
	if cmd.HasSubCommands() {
		form = trace.Msgf("%s COMMAND [flags]", formOf(cmd))
	}
	section(trace.Msg("Usage"), "  "+form.In(a.lang))
	section(trace.Msg("Examples"), cmd.Example)
	for _, group := range cmd.Groups() {
		section(trace.Same(group.Title), commands(group.ID))
	}
	section(trace.Msg("More commands"), commands(""))
	section(trace.Msg("Flags"), a.flagLines(cmd.LocalFlags()))
	section(trace.Msg("Flags of every command"), a.flagLines(cmd.InheritedFlags()))
	if cmd.HasSubCommands() {
		sections = append(sections, trace.Msgf("For more about a command: %s COMMAND --help", cmd.CommandPath()).In(a.lang)+"\n")
	}
	return strings.Join(sections, "\n")
}

// flagLines stands in for pflag's, which says "default" in English and aligns by bytes.
func (a *app) flagLines(flags *pflag.FlagSet) string {
	var lines strings.Builder
	table := tabwriter.NewWriter(&lines, 0, 0, 3, ' ', 0)
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		short := "   "
		if flag.Shorthand != "" {
			short = "-" + flag.Shorthand + ","
		}
		value, help := pflag.UnquoteUsage(flag)
		if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
			help = trace.Msgf("%s (default: %s)", help, flag.DefValue).In(a.lang)
		}
		fmt.Fprintf(table, "  %s --%s %s\t%s\n", short, flag.Name, value, help)
	})
	_ = table.Flush() // a builder takes every write
	return lines.String()
}

// formOf returns a command with its arguments, such as "glassbox show [RUN]".
func formOf(cmd *cobra.Command) string {
	return cmd.CommandPath() + strings.TrimPrefix(cmd.Use, cmd.Name())
}

func flagErrorText(err error) trace.Text {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := "--" + e.GetSpecifiedName()
		if e.GetSpecifiedShortnames() != "" {
			name = "-" + e.GetSpecifiedShortnames()
		}
		return trace.Msgf("unknown flag: %s", name)
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return trace.Msgf("--%s needs a value", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return trace.Msgf("unknown flag: %s", e.GetSpecifiedFlag())
	}
	e, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return trace.ErrorText(err)
	}
	switch name, value := e.GetFlag().Name, e.GetValue(); e.GetFlag().Value.Type() {
	case "int":
		return trace.Msgf("--%s takes a whole number, not %.40q", name, value)
	case "uint64":
		return trace.Msgf("--%s takes a whole number from 0 up, not %.40q", name, value)
	case "duration":
		return trace.Msgf("--%s takes a time such as 30s or 2m, not %.40q", name, value)
	default:
		return trace.Msgf("--%s cannot be %.40q", name, value)
	}
}

const excludesAnnotation = "excludes"

// exclude has a flag refuse the company of others.
func exclude(cmd *cobra.Command, flag string, others ...string) {
	cmd.Flags().Lookup(flag).Annotations = map[string][]string{excludesAnnotation: others}
}

func checkExclusions(flags *pflag.FlagSet) (err error) {
	flags.Visit(func(flag *pflag.Flag) {
		for _, other := range flag.Annotations[excludesAnnotation] {
			if flags.Changed(other) {
				err = usage(trace.Msgf("give --%s or --%s, not both", flag.Name, other))
			}
		}
	})
	return err
}
