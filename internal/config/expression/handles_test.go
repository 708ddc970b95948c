package expression

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHandles(t *testing.T) {
	want := Handles{
		Numbers: []NumberHandle{{0, 2, -2}, {29, 30, 1}, {35, 36, 0}, {38, 42, -0.5}, {46, 48, 50}, {50, 51, 1}},
		Curves:  []CurveHandle{{"stat(self,'😀') - 1", [][2]float64{{0, -0.5}, {50, 1}}, 33, 53}},
	}
	if diff := cmp.Diff(want, HandlesOf("-2 * curve(stat(self,'😀') - 1,  [[0, -0.5], [50, 1]])")); diff != "" {
		t.Error(diff)
	}
	for _, broken := range []string{"", "curve(", "curve(,[", "curve(,[])", "curve(x, [[1", "'"} {
		if h := HandlesOf(broken); len(h.Curves) > 0 {
			t.Errorf("%q has %v", broken, h.Curves)
		}
	}
}
