package queens

import (
	"strconv"
	"testing"
)

func TestHintsFillEveryBoard(t *testing.T) {
	for _, n := range []int{1, 5, 8, 13, 20, 26} {
		if hints := suite.FollowHints(t, strconv.Itoa(n), nil); hints != n {
			t.Errorf("%d queens took %d hints", n, hints)
		}
	}
}
