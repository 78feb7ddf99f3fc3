package page

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Modules is the JavaScript that one Go package embeds.
type Modules struct {
	// Dir is the package's folder in the repository. With it, a module imports
	// another package's by the relative path that an editor would follow.
	Dir   string
	Files fs.FS
}

// Link returns an ES module and all that it imports as one plain script, since a
// page may load no file. The entry is a path in the repository. Each module keeps
// a scope of its own, and runs once, after those that it imports.
//
// Link knows only these forms, each at the start of a line:
//
//	import { a, b } from "./relative/path.js";
//	export function, export async function, export class, export const
//
// It panics at any other, at a cycle and at a name that is not exported, naming
// the file and the line. The sources are embedded, so these are our own bugs.
func Link(entry string, sources ...Modules) string {
	l := linker{sources: sources, modules: map[string]*module{}}
	if _, err := l.link(entry); err != nil {
		panic(fmt.Errorf("linking %w", err))
	}
	return "(() => {\n\"use strict\";\n" + l.script.String() + "})();\n"
}

type linker struct {
	sources []Modules
	modules map[string]*module // by path
	script  strings.Builder
}

type module struct {
	variable string // holds its exports in the script
	exports  []string
	linked   bool // false while its imports are being linked
}

// link adds a module to the script, unless it is there.
func (l *linker) link(name string) (*module, error) {
	if m, ok := l.modules[name]; ok {
		if !m.linked {
			return nil, fmt.Errorf("%s is part of an import cycle", name)
		}
		return m, nil
	}
	source, err := l.read(name)
	if err != nil {
		return nil, err
	}
	m := &module{variable: fmt.Sprint("$module", len(l.modules))}
	l.modules[name] = m

	var body strings.Builder
	inJSDoc := false
	for i, line := range strings.Split(source, "\n") {
		if code := strings.TrimLeft(line, " "); inJSDoc || strings.HasPrefix(code, "/**") {
			_, rest, closed := strings.Cut(code, "*/")
			line, inJSDoc = strings.TrimLeft(rest, " "), !closed
			if line == "" {
				continue
			}
		}
		switch {
		case strings.HasPrefix(line, "import "):
			line, err = l.resolveImport(path.Dir(name), line)
		case strings.HasPrefix(line, "export "):
			line, err = m.addExport(line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
		body.WriteString(line + "\n")
	}
	fmt.Fprintf(&l.script, "const %s = (() => {\n%sreturn { %s };\n})();\n", m.variable, &body, strings.Join(m.exports, ", "))
	m.linked = true
	return m, nil
}

// resolveImport links the module that a line imports, and returns a line that takes the names from it.
func (l *linker) resolveImport(dir, line string) (string, error) {
	list, rest, hasPath := strings.Cut(line, ` } from "`)
	list, hasNames := strings.CutPrefix(list, "import { ")
	target, ends := strings.CutSuffix(rest, `";`)
	if !hasPath || !hasNames || !ends || !strings.HasPrefix(target, ".") {
		return "", errors.New(`an import must read: import { a, b } from "./file.js";`)
	}
	imported, err := l.link(path.Join(dir, target))
	if err != nil {
		return "", err
	}
	for name := range strings.SplitSeq(list, ", ") {
		if !slices.Contains(imported.exports, name) {
			return "", fmt.Errorf("%s does not export %q", target, name)
		}
	}
	return fmt.Sprintf("const { %s } = %s;", list, imported.variable), nil
}

// addExport notes the name that a line exports, and returns the line as a plain
// declaration. A variable is refused, since its importers would not see it change.
func (m *module) addExport(line string) (string, error) {
	declaration := strings.TrimPrefix(line, "export ")
	for _, keyword := range []string{"function ", "async function ", "class ", "const "} {
		if rest, ok := strings.CutPrefix(declaration, keyword); ok {
			if end := strings.IndexAny(rest, " ({["); end > 0 {
				m.exports = append(m.exports, rest[:end])
				return declaration, nil
			}
		}
	}
	return "", errors.New("an export must declare one function, class or constant")
}

func (l *linker) read(name string) (string, error) {
	for _, source := range l.sources {
		if within, ok := strings.CutPrefix(name, source.Dir+"/"); ok {
			content, err := fs.ReadFile(source.Files, within)
			// Browsers drop carriage returns before they compare a script with its hash.
			return strings.ReplaceAll(string(content), "\r", ""), err
		}
	}
	return "", fmt.Errorf("%s is in none of the packages given", name)
}
