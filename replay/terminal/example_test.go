package terminal_test

import (
	"os"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/terminal"
)

func ExamplePrinter_Brief() {
	summary := trace.Summary{Run: 7, Puzzle: "queens", Strategy: "mrv", Steps: 1200, Ending: trace.Ending{Outcome: trace.Solved, Answer: "b1 d2 a3 c4"}}
	terminal.NewPrinter(os.Stdout, trace.Turkish).Brief(&summary)
	// Output: Kayıt 7 · queens · mrv: 1.200 adımda çözüldü. b1 d2 a3 c4
}
