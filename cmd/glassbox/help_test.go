package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestNoLineOfTurkishHelpIsEnglish(t *testing.T) {
	d := newDesk(t)
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		args := strings.Fields(cmd.CommandPath() + " --help")[1:]
		english := d.output(args...)
		turkish := strings.Join(strings.Fields(d.output(append(args, "--lang", "tr")...)), " ")
		for line := range strings.Lines(english) {
			if words := strings.Join(strings.Fields(line), " "); words != "" && !strings.Contains(cmd.Example, strings.TrimSpace(line)) && strings.Contains(turkish, words) {
				t.Errorf("%s: %s", cmd.CommandPath(), line)
			}
		}
		if strings.Contains(cmd.Example, " > ") {
			t.Errorf("an example of %s redirects, which corrupts UTF-8 in PowerShell", cmd.Name())
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(newApp().root())
}

func TestADoubleClickServesAndAShortcutKeepsItsArguments(t *testing.T) {
	for _, c := range []struct {
		given, want []string
		clicked     bool
	}{
		{nil, []string{"serve", "--open"}, true},
		{[]string{"serve", "--share"}, []string{"serve", "--share"}, true},
		{nil, nil, false},
	} {
		if got := arguments(c.given, c.clicked); !slices.Equal(got, c.want) {
			t.Errorf("%+v gave %v", c, got)
		}
	}
}
