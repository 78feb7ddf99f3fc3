package browsertest

import (
	"os"
	"path/filepath"
)

// CheckAccessibility reports whatever axe-core finds in the page as it stands.
// It needs `npm ci --prefix .ci`, and skips the rest of the test without it.
func (p *Page) CheckAccessibility() {
	p.tb.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		p.Do(p.axeSource())
	}
	for _, violation := range Eval[[]string](p, `axe.run().then(found => found.violations.flatMap(rule =>
		rule.nodes.slice(0, 3).map(node => rule.id + " at " + node.target + ": " + node.failureSummary)))`) {
		p.tb.Errorf("axe-core: %s", violation)
	}
}

func (p *Page) axeSource() string {
	folder, err := os.Getwd()
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if source, err := os.ReadFile(filepath.Join(folder, ".ci", "node_modules", "axe-core", "axe.min.js")); err == nil {
			return string(source)
		}
	}
	lack(p.tb, "axe-core is not installed: run npm ci --prefix .ci")
	return ""
}
