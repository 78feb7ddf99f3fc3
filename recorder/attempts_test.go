package recorder

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
)

func TestRacingAppendsAreEachStoredOrRefused(t *testing.T) {
	s, err := Open(filepath.Join(t.TempDir(), "runs.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if _, err := s.Attempt("0"); !errors.Is(err, ErrNoAttempt) {
		t.Errorf("an empty store gives %v", err)
	}
	const attempts = 5
	results := make([][2]error, attempts)
	var appends sync.WaitGroup
	for i := range attempts {
		if err := s.AddAttempt(strconv.Itoa(i), json.RawMessage("{}")); err != nil {
			t.Fatal(err)
		}
		for tab := range 2 {
			appends.Go(func() {
				results[i][tab] = s.AppendActions(strconv.Itoa(i), 0, []json.RawMessage{[]byte(strconv.Itoa(tab)), []byte("9")})
			})
		}
	}
	appends.Wait()
	for i, result := range results {
		actions, err := s.Actions(strconv.Itoa(i))
		if err != nil || len(actions) != 2 {
			t.Fatalf("attempt %d holds %s: %v", i, actions, err)
		}
		winner := int(actions[0][0] - '0')
		if result[winner] != nil || !errors.Is(result[1-winner], ErrAttemptChanged) {
			t.Errorf("attempt %d holds %s, but its writers were told %v", i, actions, result)
		}
	}
	if err := s.RemoveAttempt("0"); err != nil {
		t.Fatal(err)
	}
	if open, err := s.OpenAttempts(9); err != nil || len(open) != attempts-1 || open[0].Actions != 2 {
		t.Errorf("the open attempts are %v: %v", open, err)
	}
}
