package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"example.com/glassbox/recorder/trace"
)

// Languages returns those that a page made in lang can switch between, that one first.
func Languages(lang trace.Lang) []trace.Lang {
	lang = lang.OrEnglish()
	others := slices.DeleteFunc([]trace.Lang{trace.English, trace.Turkish}, func(builtIn trace.Lang) bool { return builtIn == lang })
	return append([]trace.Lang{lang}, others...)
}

var scriptText = regexp.MustCompile(`msg\(("(?:[^"\\]|\\.)*")`)

// writeWording writes the catalogue's entries that the page's scripts pass to msg.
func (p Page) writeWording(w io.Writer) error {
	texts := map[string]trace.Text{}
	for _, script := range p.Scripts {
		for _, match := range scriptText.FindAllStringSubmatch(script, -1) {
			id, err := strconv.Unquote(match[1])
			if err != nil {
				return fmt.Errorf("a script's text %s: %w", match[1], err)
			}
			texts[id] = trace.Msg(trace.MsgID(id))
		}
	}
	if len(texts) == 0 {
		return nil
	}
	data, err := JSON(map[string]any{"languages": slices.Sorted(slices.Values(Languages(p.Lang))), "texts": texts}, p.Lang)
	fmt.Fprintf(w, "<script type=\"application/json\" id=\"wording\">%s</script>\n", data)
	return err
}

// JSON marshals a value for a page's script, with each [trace.Text] in all the
// page's languages, as the loaded catalogues have it.
func JSON(value any, lang trace.Lang) ([]byte, error) {
	data, err := json.Marshal(value)
	changed := map[[2]string]map[string]any{}
	eachText(reflect.ValueOf(value), func(text trace.Text) {
		if text.TR == "" || text.In(trace.English) == text.EN && text.In(trace.Turkish) == text.TR && len(Languages(lang)) == 2 {
			return
		}
		wording := map[string]any{}
		for _, lang := range Languages(lang) {
			wording[string(lang)] = text.In(lang)
		}
		changed[[2]string{text.EN, text.TR}] = wording
	})
	if err != nil || len(changed) == 0 {
		return data, err
	}
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		return nil, err
	}
	return json.Marshal(replaceTexts(tree, changed))
}

func eachText(v reflect.Value, visit func(trace.Text)) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		eachText(v.Elem(), visit)
	case reflect.Map:
		for _, item := range v.Seq2() {
			eachText(item, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && v.Type().Elem().Kind() > reflect.Complex128; i++ { // a board is millions of numbers
			eachText(v.Index(i), visit)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[trace.Text]() {
			visit(v.Interface().(trace.Text))
			return
		}
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() || field.Anonymous {
				eachText(v.Field(i), visit)
			}
		}
	}
}

func replaceTexts(tree any, changed map[[2]string]map[string]any) any {
	switch node := tree.(type) {
	case []any:
		for i, child := range node {
			node[i] = replaceTexts(child, changed)
		}
	case map[string]any:
		english, _ := node["en"].(string)
		turkish, _ := node["tr"].(string)
		if wording, ok := changed[[2]string{english, turkish}]; ok {
			return wording
		}
		for key, child := range node {
			node[key] = replaceTexts(child, changed)
		}
	}
	return tree
}
