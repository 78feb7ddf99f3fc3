package puzzle

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Option is a setting that a puzzle or its generator takes.
type Option struct {
	Key  string
	Help trace.Text // with the default
	// Values lists what the option may be. If Free is set, they are only suggestions.
	Values []string
	Free   bool
	// Tuning says that the option only steers the search, and leaves the problem as it is.
	Tuning bool
}

// Options is the settings that a user gave, by key.
type Options map[string]string

// Check refuses keys and values that are not among the known ones.
func (o Options) Check(known []Option) error {
	var keys []string
	for _, option := range known {
		keys = append(keys, option.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(o)) {
		i := slices.Index(keys, key)
		if i < 0 {
			return Unknown(trace.Msg("option"), key, keys)
		}
		if option := known[i]; !option.Free && !slices.Contains(option.Values, o[key]) {
			return Errorf(0, "option %s cannot be %.40q; use one of: %s", key, o[key], strings.Join(option.Values, ", "))
		}
	}
	return nil
}

// Int returns an option that is a whole number from low to high, or fallback if it is not set.
func (o Options) Int(key string, fallback, low, high int) (int, error) {
	text, ok := o[key]
	if !ok {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, Errorf(0, "option %s cannot be %.40q; use a whole number from %d to %d", key, text, low, high)
	}
	return n, nil
}
